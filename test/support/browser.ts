import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import { describe, it } from 'vitest'
import type { Dsh } from './dsh.ts'

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge']
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge']
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
]
const NO_BROWSER = 'No Chromium, Chrome or Edge was found; install one, or set CHROME_PATH'

/** `CHROME_PATH` when that is set, else the first Chromium, Chrome or Edge in the usual places. */
export function findBrowser(env = process.env): string | undefined {
  const within = (folders, names) => folders.filter(Boolean).flatMap((at) => names.map((name) => join(at, name)))
  const usual = [
    ...within(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_APPS),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    chromium.executablePath(),
  ]
  return (env.CHROME_PATH ? [env.CHROME_PATH] : usual).find((path) => existsSync(path))
}

/** `describe` for a suite that needs a browser. With none it says so and skips, or fails under `CI=true`. */
export function describeInBrowser(name: string, suite: () => void): void {
  if (findBrowser()) {
    describe(name, suite)
  } else if (process.env.CI === 'true') {
    it(name, () => {
      throw new Error(NO_BROWSER)
    })
  } else {
    process.stderr.write(`${NO_BROWSER}. Skipping: ${name}\n`)
    describe.skip(name, suite)
  }
}

export function launchBrowser(): Promise<Browser> {
  // No name resolves, so the browser can reach nothing but the loopback address.
  const args = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']
  return chromium.launch({ executablePath: findBrowser(), args })
}

/** Until its conversation is open, the composer is read-only and drops what is typed. */
export const composerOf = (page: Page) => page.locator('[data-composer-card] textarea:enabled:not([readonly])')

/** Adds `workspace` to DSH and opens the app, which shows a blank conversation in its latest workspace. */
export async function openApp(browser: Browser, dsh: Dsh, workspace: string, options?: BrowserContextOptions) {
  await dsh.rpc('workspace.create', { path: workspace })
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1280, height: 900 }, ...options })
  await page.goto(dsh.url)
  await composerOf(page).waitFor({ timeout: 60_000 })
  return page
}
