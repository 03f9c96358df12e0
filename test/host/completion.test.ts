import { FILE_REFERENCE_PROMPT } from '@deepseek-ai/dsh-file-reference'
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { composerOf, describeInBrowser, launchBrowser, openApp } from '../support/browser.ts'
import { casesOf, runCase } from '../support/cases.ts'
import { type Dsh, eventually, startDsh } from '../support/dsh.ts'
import { makeTree } from '../support/tree.ts'

let dsh: Dsh
beforeAll(async () => {
  dsh = await startDsh()
})
afterAll(() => dsh?.stop())
beforeEach(() => dsh.setSettings({}))

// First, while the app has no other conversation to show.
describeInBrowser('@ in the composer', () => {
  it('descends into a folder, picks a file, and sends it to the model', async () => {
    const root = makeTree(['Assets/Prefabs/PlayablePrefab.prefab', 'team notes/部署说明.md', 'README.md'])
    const browser = await launchBrowser()
    try {
      const page = await openApp(browser, dsh, root)
      const composer = composerOf(page)
      const row = (name: string) => page.getByRole('option').filter({ hasText: name }).first()

      await composer.pressSequentially('@')
      await row('team notes').click()
      await row('部署说明.md').click()
      await composer.pressSequentially(' and @playablep')
      await row('PlayablePrefab.prefab').click()
      const { prompt, done } = dsh.model.script()
      await composer.pressSequentially(` ${prompt}`)
      await composer.press('Enter')

      expect((await done).message).toMatch(/^@"team notes\/部署说明.md" +and @Assets\/Prefabs\/PlayablePrefab.prefab /)
    } finally {
      await browser.close()
    }
  }, 120_000)
})

describe('@ through DSH', () => {
  it.each(casesOf('at'))('$id', (each) => runCase(dsh, each), 180_000)

  it('gives folders their kind, and no closing slash', async () => {
    const conversation = await dsh.open(makeTree(['src/a.ts', 'b.ts']))
    expect(await conversation.complete('')).toEqual([
      { path: 'src', kind: 'directory' },
      { path: 'b.ts', kind: 'file' },
    ])
  })

  it('answers the last keystroke when the earlier ones are aborted', async () => {
    const conversation = await dsh.open(makeTree(['src/invoice.ts']))
    for (const query of ['i', 'in', 'inv']) {
      await conversation.complete(query, AbortSignal.timeout(2)).catch(() => {})
    }
    expect(await conversation.completePaths('invo')).toEqual(['src/invoice.ts'])
  })

  it('keeps the conversations of ten workspaces apart, with 300 queries at once', async () => {
    const names = Array.from({ length: 10 }, (_, n) => `src/report${n}.ts`)
    const conversations = await Promise.all(names.map((name) => dsh.open(makeTree([name]))))
    const asked = Array.from({ length: 300 }, (_, n) => n % 10)
    const answers = await Promise.all(asked.map((n) => conversations[n].completePaths('report')))
    expect(answers).toEqual(asked.map((n) => [names[n]]))
  })

  it('has warned of nothing', () => {
    expect(dsh.process.output()).not.toContain('dsh-at-file-everything:')
  })
})

describe('the @ prompt section', () => {
  it('is there once, and follows installPrompt in a live conversation', async () => {
    const conversation = await dsh.open(makeTree())
    expect((await conversation.run()).system.split(FILE_REFERENCE_PROMPT)).toHaveLength(2)
    await dsh.setSettings({ installPrompt: false })
    expect((await conversation.run()).system).not.toContain(FILE_REFERENCE_PROMPT)
  })
})

describe('recent use', () => {
  const files = { 'a/notes.md': 'a', 'b/notes.md': 'b' }
  const read = { name: 'read', args: { file_path: 'b/notes.md' } }

  it.each([
    ['mentioned', [], '请看 @b/notes.md，然后修改'],
    ['read', [read], ''],
    ['written', [{ name: 'write', args: { file_path: 'b/notes.md', content: 'new' } }], ''],
  ])('lets a file that was %s win a tie, in every conversation of the workspace', async (use, steps, text) => {
    const root = makeTree(use === 'written' ? ['a/notes.md'] : files)
    const [first, second] = [await dsh.open(root), await dsh.open(root)]
    expect((await second.completePaths('notes'))[0]).toBe('a/notes.md')
    await first.run(steps, text)
    await eventually(async () => expect(await second.completePaths('notes')).toEqual(['b/notes.md', 'a/notes.md']))
  })

  it('counts for nothing with rankRecent off', async () => {
    const conversation = await dsh.open(makeTree(files))
    await conversation.run([read])
    await eventually(async () => expect((await conversation.completePaths('notes'))[0]).toBe('b/notes.md'))
    await dsh.setSettings({ rankRecent: false })
    expect((await conversation.completePaths('notes'))[0]).toBe('a/notes.md')
  })
})
