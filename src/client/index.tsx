// The browser half: the card on Settings → Plugins, and the hint row of the `@` menu.
import { PACKAGE_NAME, ROW_ID } from '../core/settings.ts'
import { BundlePage, FoldingCard } from './card.tsx'
import type { ClientContext } from './host.ts'
import { menuHint } from './menu-hint.ts'
import { SettingsForm } from './settings-form.ts'
import { addStyles } from './styles/index.ts'

/** A missing service named here would replace the page with an error, so the rest are taken when they come. */
export const inject = ['slots', 'locale']

export function apply(ctx: ClientContext): void {
  const form = new SettingsForm()
  const whenPresent = (services: string[], start: (scope: ClientContext) => () => void) =>
    ctx.inject(services, (scope) => contain(() => scope.effect(() => start(scope))))
  const fill = (name: string, key: string, view: Parameters<ClientContext['slots']['register']>[1]) =>
    contain(() => ctx.slots.inject(name, () => ctx.slots.register({ name, key }, view)))

  contain(() => ctx.effect(addStyles))
  whenPresent(['settingsScope'], (scope) => form.connect(scope.settingsScope.bind({ namespace: ROW_ID })))
  whenPresent(['configForms'], (scope) => form.connect(scope.configForms.get(ROW_ID)))
  whenPresent(['inputTriggers', 'sessions'], (scope) => scope.inputTriggers.registerSource(menuHint(scope)))

  fill('settings.plugin.item', ROW_ID, () => <FoldingCard form={form} locale={ctx.locale} />)
  fill('plugins.bundle.config', PACKAGE_NAME, ({ view }) => <BundlePage form={form} locale={ctx.locale} view={view} />)
}

/** A throw from `apply` would replace the page with an error. */
function contain(step: () => unknown): void {
  try {
    step()
  } catch (error) {
    console.error(`[${PACKAGE_NAME}]`, error)
  }
}
