import type { Locator } from 'playwright-core'
import { expect } from 'vitest'
import { launchBrowser, openApp } from '../support/browser.ts'
import { eventually, startDsh } from '../support/dsh.ts'

/** Real DSH on the embedded index, with a page open on that workspace. */
export async function startApp(root: string) {
  const dsh = await startDsh({ config: { engine: 'embedded' } })
  const browser = await launchBrowser()
  const stop = () => Promise.all([browser.close(), dsh.stop()])
  return { dsh, page: await openApp(browser, dsh, root), stop }
}

export function expectText(place: Locator, text: string) {
  return eventually(async () => expect(await place.innerText()).toContain(text))
}
