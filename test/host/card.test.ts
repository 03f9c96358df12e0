// The card in real DSH, over the real search.
import type { Locator, Page } from 'playwright-core'
import { afterEach, beforeAll, expect, it } from 'vitest'
import { FIELD_NAMES, FIELDS } from '../../src/core/settings.ts'
import { expectText, startApp } from '../client/app.ts'
import { cardOf, closeSettings, headerOf, menuRows, openCard } from '../client/card-page.ts'
import { composerOf, describeInBrowser } from '../support/browser.ts'
import { type Dsh, eventually } from '../support/dsh.ts'
import { makeTree } from '../support/tree.ts'

// Library holds 16 of the 20 entries.
const UNITY_PROJECT = [
  'Assets/Player.prefab',
  'Assets/Main.unity',
  'README.md',
  'Library/Player.cache',
  ...Array.from({ length: 14 }, (_, at) => `Library/${at}.bin`),
]

describeInBrowser('the card', () => {
  let dsh: Dsh
  let page: Page
  let card: Locator
  let root: string
  const pageErrors = []
  const button = (name: string) => card.getByRole('button', { name, exact: true })
  const field = (label: string) => card.getByLabel(label, { exact: true })
  const shows = (text: string) => expectText(card, text)
  const stores = (user: object) =>
    eventually(async () => expect((await dsh.describeSettings()).user ?? {}).toEqual(user))

  async function reload() {
    await page.reload()
    await composerOf(page).waitFor()
    await openCard(page)
  }

  beforeAll(async () => {
    root = makeTree(UNITY_PROJECT)
    const app = await startApp(root)
    dsh = app.dsh
    page = app.page
    page.on('pageerror', (error) => pageErrors.push(error))
    card = await openCard(page)
    return app.stop
  })

  afterEach(async () => {
    if (await button('Discard').isEnabled()) await button('Discard').click()
    await dsh.setSettings({})
    expect(pageErrors).toEqual([])
  })

  it('shows the engine, and the open workspace with its index', async () => {
    await shows('Searching with the embedded index')
    await shows(root)
    await eventually(async () =>
      expect(await card.innerText()).toMatch(/Embedded index · 20 entries · \d+ KB of memory/),
    )
  })

  it('stages the heaviest folder in one click; once saved, the next @ obeys, also after a restart', async () => {
    const heaviest = card.getByRole('list', { name: 'Heaviest top-level folders' }).getByRole('listitem').first()
    expect(await heaviest.innerText()).toMatch(/^Library\s+(75|80)%/)
    await button('Exclude Library').click()
    await shows('at any depth, in every workspace, and from the model')
    expect(await field('Exclude folders').inputValue()).toBe('Library')
    await closeSettings(page)
    expect((await menuRows(page, '@Player')).join()).toContain('Library/Player.cache')

    await openCard(page)
    expect(await headerOf(page).innerText()).toContain('Unsaved')
    await button('Save').click()
    await eventually(async () => expect(await heaviest.innerText()).toMatch(/^Assets/))
    await closeSettings(page)
    expect(await menuRows(page, '@Player')).toEqual([expect.stringContaining('Assets/Player.prefab')])

    await dsh.restart()
    await page.reload()
    expect(await menuRows(page, '@Player')).toEqual([expect.stringContaining('Assets/Player.prefab')])
    await openCard(page)
    expect(await field('Exclude folders').inputValue()).toBe('Library')
  }, 180_000)

  it('names a refused line, and will not save it', async () => {
    await field('Exclude from results only').fill('Temp\nAssets/Art')
    expect(await card.getByRole('alert').innerText()).toBe('“Assets/Art” is refused: an entry is one name, without /')
    expect(await field('Exclude from results only').getAttribute('aria-invalid')).toBe('true')
    expect(await button('Save').isDisabled()).toBe(true)
    await button('Discard').click()
    expect(await field('Exclude from results only').inputValue()).toBe('')
  })

  it('says so and keeps the draft when the Host refuses a save', async () => {
    // The card's rules are the Host's, so the value is spoiled on its way.
    const spoil = (route) => route.continue({ postData: route.request().postData().replace('*.meta', 'a/b') })
    await page.route('**/api/settings.mutate', spoil, { times: 1 })
    await field('Exclude files').fill('*.meta')
    await button('Save').click()
    await shows('The Host did not accept these values')
    expect(await field('Exclude files').inputValue()).toBe('*.meta')
    await stores({})

    await button('Save').click()
    await stores({ excludeFilePatterns: ['*.meta'] })
    expect(await card.innerText()).not.toContain('did not accept')
  })

  it('shows a hand-edited list that was refused as it is written, so that it can be mended', async () => {
    dsh.editSettingsFile({ settings: { excludeInQuery: ['Temp', 'obj/Debug'] } })
    await eventually(async () => expect((await dsh.describeSettings()).user.excludeInQuery).toHaveLength(2))
    await reload()
    await shows('“obj/Debug” is refused')
    expect(await field('Exclude folders').inputValue()).toBe('Temp\nobj/Debug')
    await field('Exclude folders').fill('Temp\nobj')
    await button('Save').click()
    await stores({ excludeInQuery: ['Temp', 'obj'] })
  })

  it('has a switch for every flag, and is worked by keyboard alone', async () => {
    await headerOf(page).focus()
    for (const isExpanded of ['false', 'true']) {
      await page.keyboard.press('Enter')
      expect(await headerOf(page).getAttribute('aria-expanded')).toBe(isExpanded)
    }
    await button('Exclude Library').waitFor()
    const focused = card.locator(':focus')
    while ((await focused.textContent({ timeout: 5000 })) !== 'Save') {
      if ((await focused.getAttribute('role')) === 'switch') await page.keyboard.press('Space')
      await page.keyboard.press('Tab')
    }
    await page.keyboard.press('Enter')
    const flags = FIELD_NAMES.filter((name) => FIELDS[name].type === 'flag')
    await stores(Object.fromEntries(flags.map((name) => [name, !FIELDS[name].default])))
  })

  it('saves the engine and the reach of find_files', async () => {
    await field('Engine').selectOption('Automatic')
    await field('Reach of find_files').selectOption('Workspace only')
    await button('Save').click()
    await stores({ engine: 'auto', findScope: 'workspace' })
  })

  it('uses only theme tokens that resolve, in light and in dark', async () => {
    const css = await page.locator('style[data-plugin="dsh-at-file-everything"]').textContent()
    const uses = [...css.matchAll(/var\((--ds[\w-]+)(,?)/g)]
    const tokens = [...css.matchAll(/var\((--[\w-]+)/g)].map(([, token]) => token)
    expect(uses.length).toBeGreaterThan(10)
    expect(uses.filter(([, , fallback]) => !fallback)).toEqual([])

    const backgrounds = new Set()
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme })
      await page.waitForFunction((isDark) => 'dsDarkTheme' in document.body.dataset === isDark, colorScheme === 'dark')
      const values = await card.evaluate(
        (element, names) => names.map((name) => getComputedStyle(element).getPropertyValue(name)),
        tokens,
      )
      expect(tokens.filter((_, at) => values[at] === '')).toEqual([])
      backgrounds.add(values[tokens.indexOf('--afe-surface')])
    }
    expect(backgrounds.size).toBe(2)
  })

  it('switches language live, and keeps the draft', async () => {
    await field('Exclude folders').fill('a|b')
    await dsh.rpc('settings.replace', { ns: 'locale', section: { preference: 'zh' } })
    await shows('Everything 文件搜索')
    await shows('正在使用内置索引搜索')
    await shows('“a|b”无效')
    expect(await field('排除文件夹').inputValue()).toBe('a|b')
    await dsh.rpc('settings.replace', { ns: 'locale', section: { preference: 'en' } })
    await cardOf(page).getByText('Exclude folders', { exact: true }).waitFor()
  })
})
