import { PACKAGE_NAME } from '../../core/settings.ts'
import card from './card.css' with { type: 'text' }
import controls from './controls.css' with { type: 'text' }
import menuHint from './menu-hint.css' with { type: 'text' }
import status from './status.css' with { type: 'text' }

/** Adds our styles to the page, until the returned function is called. */
export function addStyles(): () => void {
  const style = document.createElement('style')
  style.dataset.plugin = PACKAGE_NAME
  style.textContent = card + controls + status + menuHint
  document.head.append(style)
  return () => style.remove()
}
