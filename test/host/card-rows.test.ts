// Our tools' rows in real DSH.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { beforeAll, expect, it } from 'vitest'
import { expectText, LOOKS, overflowOf, SLOW_DISK, startApp, USUAL_LOOK, wear } from '../client/app.ts'
// What version 0.1.0 logged for the first five calls below.
import OLD_RESULTS from '../client/fixtures/results-0.1.0.json'
import { composerOf, describeInBrowser } from '../support/browser.ts'
import { type Dsh, eventually } from '../support/dsh.ts'
import { makeTree, writeFiles } from '../support/tree.ts'

const FILES = {
  'src/cart.ts': '// the cart\nconst empty = 0\nexport const needle = 1\nconst next = 2\n',
  'src/cart.test.ts': '',
  'docs/cart.md': 'A <b>needle</b> here\n',
  'docs/a & b; {{x}}.txt': `one hay\ntwo\n${'wide'.repeat(60)} hay\n`,
  'far.txt': 'pin\n2\n3\npin\n5\n',
  'node_modules/x/only.js': '',
}
const CALLS = [
  ...OLD_RESULTS.map(({ name, args }) => ({ name, args })),
  { name: 'ffgrep', args: { query: '<img src=x>', path: 'nowhere' } },
  { name: 'ffgrep', args: { pattern: 'h.y', mode: 'regex', path: 'docs', context: 2 } },
  { name: 'ffgrep', args: { query: 'hay', output: 'count' } },
  { name: 'ffgrep', args: { query: 'pin', afterContext: 1 } },
  { name: 'ffgrep', args: { query: 'pin', include: '*.md' } },
]
const [FIND, GLOB, FFFIND, GREP, MANY, FAILED, OVERLAPPING, COUNTED, PARTED, FILTERED] = CALLS.keys()

describeInBrowser('the rows of our tools', () => {
  let dsh: Dsh
  let page: Page
  let root: string
  const row = (at: number) => page.locator('[data-tool]').nth(at)
  const head = (at: number) => row(at).locator('[aria-expanded]')
  const words = async (place) => (await place.innerText()).replace(/\s+/g, ' ')

  async function run(calls) {
    const { prompt, done } = dsh.model.script(calls)
    await composerOf(page).fill(prompt)
    await page.keyboard.press('Enter')
    await done
  }

  async function unfold(at: number) {
    if ((await head(at).getAttribute('aria-expanded')) === 'false') await head(at).click()
    return row(at)
  }

  async function opened(at: number, name: string): Promise<string> {
    const asked = Promise.withResolvers()
    await page.route('**/api/host.openPath', asked.resolve, { times: 1 })
    await (await unfold(at)).getByRole('button', { name }).last().click()
    const route = await asked.promise
    const { rpcId, payload } = route.request().postDataJSON()
    await route.fulfill({ json: { type: 'server-response', rpcId, result: { ok: true, value: { opened: true } } } })
    return payload.path
  }

  /** What the logs of every version hold. */
  async function expectRows(folder: string) {
    await expectText(row(GLOB), 'node_modules')
    expect(await words(head(GLOB))).toMatch(/^glob \*\*\/only\.js in workspace Nothing found$/)
    expect(await words(head(FIND))).toMatch(new RegExp(`^find_files cart in ${folder} 3 results`))
    expect(await words(await unfold(FIND))).toContain('2 listed here')
    expect(await words(await unfold(FFFIND))).toMatch(/^fffind cart\.test in \S+ \d files? src.cart\.test\.ts/)
    expect(await words(await unfold(GREP))).toMatch(
      /2 lines .*docs.cart\.md 1 A <b>needle<\/b> here src.cart\.ts 2 const empty = 0 3 export const needle = 1 4 const next = 2/,
    )
    expect(await row(GREP).locator('mark').allInnerTexts()).toEqual(['needle', 'needle'])
  }

  beforeAll(async () => {
    root = makeTree(FILES)
    const app = await startApp(root, { env: SLOW_DISK })
    dsh = app.dsh
    page = app.page
    await run(CALLS)
    await page.getByText('Done.').waitFor()
    return app.stop
  })

  it('draw as the calls end', () => expectRows('workspace'))

  it('name the query and the scope of a call that failed, as text', async () => {
    expect(await words(row(FAILED))).toMatch(/^ffgrep <img src=x> in nowhere Failed Error: .*nowhere/)
    expect(await page.locator('[data-tool] :is(img, b)').count()).toBe(0)
  })

  it('mark what a regex matched, and print a line of two contexts once', async () => {
    const text = await words(await unfold(OVERLAPPING))
    expect(text).toMatch(/^ffgrep h\.y in docs 2 lines.* docs.a & b; \{\{x\}\}\.txt 1 one hay 2 two 3 (wide)+ hay/)
    expect(await row(OVERLAPPING).locator('mark').allInnerTexts()).toEqual(['hay', 'hay'])
  })

  it('show what a file is listed with', async () => {
    expect(await words(await unfold(COUNTED))).toMatch(/1 file output: count docs.a & b; \{\{x\}\}\.txt 2 /)
  })

  it('mark the gap before a match that has context only after it', async () => {
    expect(await words((await unfold(PARTED)).locator('[data-after-gap=true]'))).toBe('4 pin')
  })

  it('show without a click the options under which nothing was found', async () => {
    expect(await words(row(FILTERED))).toContain('Nothing found include: *.md')
  })

  it('open a path', async () => {
    expect(await opened(GREP, 'cart.ts')).toBe(join(root, 'src/cart.ts'))
    expect(await opened(OVERLAPPING, 'a & b')).toBe(join(root, 'docs/a & b; {{x}}.txt'))
    expect(await opened(FFFIND, 'cart.test.ts')).toBe(join(root, 'src/cart.test.ts'))
  })

  it.each(LOOKS)('follow the language, and fit: %j', async (look) => {
    await wear(dsh, page, look)
    await expectText(head(GLOB), look.language === 'zh' ? '没有找到' : 'Nothing found')
    // DSH's side bar takes a moment to fold.
    for (const at of CALLS.keys()) await eventually(async () => expect(await overflowOf(await unfold(at))).toEqual([]))
    await wear(dsh, page, USUAL_LOOK)
  })

  it('replay from the log after a restart', async () => {
    await dsh.restart()
    await page.reload()
    await expectRows('workspace')
  }, 180_000)

  it('draw what 0.1.0 logged, with the notes and the context that only its text holds', async () => {
    await page.route('**/api/session.history', async (route) => {
      const json = await (await route.fetch()).json()
      const results = json.result.value.events.filter(({ event }) => event.type === 'tool/result')
      for (const [at, { text, meta }] of OLD_RESULTS.entries()) {
        results[at].event.data.meta = meta
        results[at].event.data.message.content[0].content = [{ type: 'text', text }]
      }
      results[OVERLAPPING].event.data.meta = { shape: 'matches', total: 1, files: [null] }
      await route.fulfill({ json })
    })
    await page.reload()
    await expectRows('/home/me/shop')
    expect(await words(row(FIND).getByRole('note'))).toBe(
      'The model was told 1 more: call again with offset 2. Only the workspace was searched; pass path for another folder.',
    )
    expect(await words(head(MANY))).toContain('at least 1,000 lines · 2 notes')
    expect(await opened(GREP, 'cart.ts')).toBe('/home/me/shop/src/cart.ts')
    // Metadata of no known shape leaves the text.
    expect(await words(await unfold(OVERLAPPING))).toContain('one hay')
    await page.unrouteAll()
  })

  it('draw the results of DSH’s own glob', async () => {
    await dsh.setSettings({ shadowGlob: false })
    await run([{ name: 'glob', args: { pattern: '**/only.js' } }])
    await expectText(head(CALLS.length), '1 file')
    expect(await opened(CALLS.length, 'only.js')).toBe(join(root, 'node_modules/x/only.js'))
  })

  it('name the query and the scope of a call that runs, and of one that was stopped', async ({ onTestFinished }) => {
    writeFiles(root, ['stalled', 'slow/late.ts'])
    onTestFinished(() => rmSync(join(root, 'stalled')))
    void run([{ name: 'find_files', args: { query: 'late', path: 'slow' } }])
    const last = page.locator('[data-tool]').last()
    await eventually(async () => expect(await words(last)).toBe('find_files late in slow Searching…'))
    await page.getByRole('button', { name: /^Stop/ }).click()
    await eventually(async () => expect(await words(last)).toBe('find_files late in slow Stopped'))
  })
})
