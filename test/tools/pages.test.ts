// Cursors, also while the files are being edited.
import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readLines } from '../../src/ripgrep/lines.ts'
import { makeTree, writeFiles } from '../support/tree.ts'
import { allPages, filled, grepRequest, placeOf, RIPGREP, toolsForSuite } from './support.ts'

const fff = toolsForSuite()

describe('pages', () => {
  const root = makeTree({
    many: 'hit\n'.repeat(2300),
    ...Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`f${n}`, 'hit\nfew\n'])),
  })

  it('hold 50 matches, and count them all', async () => {
    expect(await fff.grep(root, 'hit')).toMatchObject({ items: { length: 50 }, totalMatched: 2330 })
    expect(await fff.grep(root, 'few', { pageSize: 7 })).toMatchObject({
      totalMatched: 30,
      totalFiles: 31,
      isLowerBound: false,
    })
  })

  it('reach every match once, however many one file has', async () => {
    const places = (await allPages((cursor) => fff.grep(root, 'hit', { pageSize: 500, cursor }))).map(placeOf)
    expect([places.length, new Set(places).size]).toEqual([2330, 2330])
  })

  it('neither skip nor repeat when files change between them', async () => {
    const changing = makeTree({ b: 'hit', c: 'hit', d: 'hit' })
    const { cursor } = await fff.grep(changing, 'hit', { pageSize: 2 })
    writeFiles(changing, { a: 'hit', b: 'mended' })
    expect(await fff.places(changing, 'hit', { cursor })).toEqual(['a:1', 'd:1'])
  })

  it.each([
    ['deleted', 'hit\nhit', [1, 2]],
    ['changed', 'hit 1\nhit 2\nhit 3\nhit\nhit', [1, 2, 3, 4, 5]],
    ['moved down', `import\n${'hit\n'.repeat(5)}`, [4, 5, 6]],
    ['joined by a new one', `new hit\n${'hit\n'.repeat(5)}`, [1, 4, 5, 6]],
    ['mended by a new one below', 'ok\nok\nok\nhit\nhit\nthe hit', [4, 5, 6]],
    ['mended in part', 'hit\nok\nhit\nhit\nhit', [4, 5]],
  ])('go on with the like lines that were not shown, when those shown were %s', async (_, after, lines) => {
    for (const mode of ['plain', 'fuzzy']) {
      const changing = makeTree({ a: 'hit\n'.repeat(5) })
      const { cursor } = await fff.grep(changing, 'hit', { pageSize: 3, mode })
      writeFiles(changing, { a: after })
      expect(await fff.places(changing, 'hit', { cursor, mode })).toEqual(lines.map((line) => `a:${line}`))
    }
  })

  it('hold one match, though it is longer than a page with its context', async () => {
    const context = `${'"'.repeat(600)}\n`.repeat(20)
    const root = makeTree({ f: `${context}hit\n${context}` })
    expect(await fff.places(root, 'hit', { context: 20 })).toEqual(['f:21'])
  })

  it('stay under the size at which DSH cuts a result, though control characters are shown wider', async () => {
    const context = `${'\x01'.repeat(600)}\n`.repeat(20)
    const { text } = await fff.grep(makeTree({ f: `${context}hit\n${context}` }), 'hit', { context: 20 })
    expect(text).toContain('21: hit')
    expect(Buffer.byteLength(text)).toBeLessThan(50_000)
  })

  it('take a cursor with any spelling of its path', async () => {
    const root = makeTree({ 'src/a.ts': 'hit', 'src/b.ts': 'hit' })
    const spellings = [
      ['src', 'src/'],
      ['src', `${root}/src`],
      ['./src', '"src\\"'],
      [undefined, '.'],
      ['', root],
    ]
    for (const [call, query] of [
      [fff.grep, 'hit'],
      [fff.find, '*.ts'],
    ]) {
      for (const [first, second] of spellings) {
        const { cursor } = await call(root, query, { path: first, pageSize: 1 })
        expect((await call(root, query, { path: second, cursor })).items).toMatchObject([
          { path: expect.stringContaining('b.ts') },
        ])
      }
    }
  })

  it('refuse the cursor of another search, or of none', async () => {
    const { cursor } = await fff.grep(root, 'hit')
    await expect(fff.grep(root, 'few', { cursor })).rejects.toThrow('another search')
    for (const other of [{ path: 'many' }, { include: 'f*' }, { output: 'files' }, { mode: 'fuzzy' }]) {
      await expect(fff.grep(root, 'hit', { cursor, ...other })).rejects.toThrow('another search')
    }
    await expect(fff.grep(makeTree(), 'hit', { cursor })).rejects.toThrow('another search')
    await expect(fff.grep(root, 'hit', { cursor: 'c0' })).rejects.toThrow('search again without it')
  })
})

describe('a page of lines', () => {
  it('is filled from later files, when one has lost its matches since it was counted', async () => {
    const root = makeTree({ a: 'mended', ...filled(['b', 'c', 'd']) })
    const request = grepRequest(root, 'needle')
    const search = { ripgrep: RIPGREP, folder: root, args: ['--regexp=needle'] }
    const counts = [...'abcd'].map((path) => ({ path, count: 1 }))
    const lines = await readLines(search, request, counts, 2, new AbortController().signal)
    expect(lines.map(placeOf)).toEqual(['b:1', 'c:1'])
  })

  it("keeps to the first page's reading of a pattern", async () => {
    const root = makeTree(filled(['a', 'b'], 'user.id'))
    const first = (pattern) => fff.grep(root, undefined, { pattern, pageSize: 1 })
    const [asRegex, asText] = [await first('user|pin'), await first('user.id')]
    expect(await fff.places(root, 'user|pin', { cursor: asRegex.cursor })).toEqual(['b:1'])
    await expect(fff.grep(root, 'user|pin', { cursor: asRegex.cursor, mode: 'plain' })).rejects.toThrow('mode "regex"')
    writeFiles(root, filled(['a', 'b'], 'user_id'))
    expect(await fff.places(root, undefined, { pattern: 'user.id', cursor: asText.cursor })).toEqual([])
  })

  it('is not numbered past the total, after earlier lines were mended', async () => {
    const root = makeTree(filled(['a', 'b', 'c']))
    const { cursor } = await fff.grep(root, 'needle', { pageSize: 2 })
    writeFiles(root, { a: '' })
    const { text } = await fff.grep(root, 'needle', { cursor })
    expect(text).toMatch(/^Found 2 .*\nc\n.*Showing 1 more\. Files have changed.*last page/s)
  })

  it.each([
    ['mended', 'done\ndone\nneedle 3\nneedle 4\nneedle 5\nneedle 6'],
    ['edited, and still match', 'a needle 1\na needle 2\nneedle 3\nneedle 4'],
  ])('is not numbered up to the total while more follow, after earlier lines were %s', async (_, edited) => {
    const root = makeTree({ a: edited.replace(/^.*\n.*/, 'needle 1\nneedle 2') })
    const { cursor } = await fff.grep(root, 'needle', { pageSize: 2 })
    writeFiles(root, { a: edited })
    const { text } = await fff.grep(root, 'needle', { cursor, pageSize: 2 })
    expect(text).toMatch(/^Found 4 .*Showing 2 more\. Files have changed.*next page/s)
  })

  const calls = Array.from({ length: 8 }, (_, number) => `save(${number})\n`)

  it('is not numbered on, nor is the next, when it shows again the lines that were edited', async () => {
    const root = makeTree({ a: calls.join('') })
    const page = (cursor?: string) => fff.grep(root, 'save', { cursor, pageSize: 2 })
    const first = await page()
    writeFiles(root, { a: calls.map((call, at) => (at < 2 ? `await ${call}` : call)).join('') })
    const second = await page(first.cursor)
    const third = await page(second.cursor)
    expect(third.items.map(placeOf)).toEqual(['a:3', 'a:4'])
    for (const { text } of [second, third]) expect(text).toContain('Showing 2 more. Files have changed')
  })

  it('repeats no line that only moved up, after one was deleted', async () => {
    const root = makeTree({ a: calls.join('') })
    const { cursor } = await fff.grep(root, 'save', { pageSize: 5 })
    writeFiles(root, { a: calls.slice(1).join('') })
    expect(await fff.places(root, 'save', { cursor })).toEqual(['a:5', 'a:6', 'a:7'])
  })

  it('does not take the next line for its like that was mended, when a new match lies below', async () => {
    const root = makeTree({ a: 'print(error)\nprint(error)\nprint(other)' })
    const { cursor } = await fff.grep(root, 'print', { pageSize: 1 })
    writeFiles(root, { a: 'log(error)\nprint(error)\nprint(other)\nlog = print' })
    expect(await fff.places(root, 'print', { cursor })).toEqual(['a:2', 'a:3', 'a:4'])
  })

  it.each([1, 2, 3])('skips no like line, after a shown one became %i new ones below', async (added) => {
    const [first, ...others] = ['get(a)', 'get(b)', 'get(c)', 'get(a)', 'get(a)'].map((call) => `${call}\n\n`)
    const root = makeTree({ a: first + others.join('') })
    const { cursor } = await fff.grep(root, 'get', { pageSize: 2 })
    writeFiles(root, { a: `make()\n\n${others.join('')}${first.repeat(added)}` })
    expect((await fff.places(root, 'get', { cursor })).slice(0, 3)).toEqual(['a:5', 'a:7', 'a:9'])
  })

  it('repeats none of a page of like lines that only moved', async () => {
    const handlers = 'try:\n  run()\nexcept Exception:\n'.repeat(6)
    const root = makeTree({ a: handlers })
    const { cursor } = await fff.grep(root, 'except', { pageSize: 3 })
    writeFiles(root, { a: `import logging\n${handlers}` })
    expect(await fff.places(root, 'except', { cursor })).toEqual(['a:13', 'a:16', 'a:19'])
  })

  it.each([
    ['repeats none that have all moved far', [10, 14, 30, 45, 60], 4, [12, 16, 32, 47, 62], [62]],
    ['repeats none after lines were added below the last', [10, 12, 30, 34, 50], 3, [11, 13, 31, 43, 59], [43, 59]],
    ['takes none for the one before it, which is gone', [10, 20, 23, 40], 2, [10, 23, 40, 60], [23, 40, 60]],
    ['skips none of an even series that has lost its first', [3, 6, 9, 12], 2, [6, 9, 12, 15], [9, 12, 15]],
  ])('of like lines, %s', async (_, before, pageSize, after, wanted) => {
    const at = (numbers) =>
      Array.from({ length: 70 }, (_, line) => (numbers.includes(line + 1) ? 'log()' : '')).join('\n')
    const root = makeTree({ a: at(before) })
    const { cursor } = await fff.grep(root, 'log', { pageSize })
    writeFiles(root, { a: at(after) })
    expect(await fff.places(root, 'log', { cursor })).toEqual(wanted.map((line) => `a:${line}`))
  })

  it('repeats none of them after a line was added below each', async () => {
    const handler = 'try:\n  run()\nexcept Exception:\n'
    const root = makeTree({ a: handler.repeat(4) })
    const { cursor } = await fff.grep(root, 'except', { pageSize: 2 })
    writeFiles(root, { a: `${handler}  log()\n`.repeat(2) + handler.repeat(2) })
    expect(await fff.places(root, 'except', { cursor })).toEqual(['a:11', 'a:14'])
  })

  it('tells of no change when only the order of the files has changed', async () => {
    const root = makeTree(Array.from({ length: 30 }, (_, at) => `item${100 + at}.ts`))
    const { cursor } = await fff.find(root, 'item', { pageSize: 3 })
    for (let at = 120; at < 130; at++) await fff.search.noteUse(root, `item${at}.ts`)
    expect((await fff.find(root, 'item', { cursor, pageSize: 3 })).text).toContain('Showing 4 to 6.')
  })

  it('repeats no like line that moved, above one that is known by its text', async () => {
    const root = makeTree({ a: 'get(a)\nget(a)\nget(b)\nget(a)' })
    const { cursor } = await fff.grep(root, 'get', { pageSize: 3 })
    writeFiles(root, { a: `${'import\n'.repeat(5)}get(a)\nget(a)\nget(b)\nget(a)` })
    expect((await fff.grep(root, 'get', { cursor })).text).toMatch(/\na\n9: get\(a\)\n\n\(Showing 4 to 4/)
  })

  it.each([
    ['grep', 'needle'],
    ['find', '*.ts'],
  ])('is not numbered on by %s %s, after a folder was renamed', async (tool, query) => {
    const root = makeTree(filled([1, 2, 3, 4, 5, 6].map((number) => `old/item${number}.ts`)))
    const { cursor } = await fff[tool](root, query, { pageSize: 2 })
    renameSync(join(root, 'old'), join(root, 'new'))
    expect((await fff[tool](root, query, { cursor, pageSize: 2 })).text).toContain('Showing 2 more. Files have changed')
  })

  it('skips no fuzzy match, after like lines were mended and so moved down', async () => {
    const root = makeTree({ a: 'colour: red\n'.repeat(5) })
    const { cursor } = await fff.grep(root, 'colour', { mode: 'fuzzy', pageSize: 2 })
    writeFiles(root, { a: 'color: red\n'.repeat(2) + 'colour: red\n'.repeat(3) })
    expect((await fff.places(root, 'colour', { mode: 'fuzzy', cursor })).slice(0, 3)).toEqual(['a:3', 'a:4', 'a:5'])
  })

  it('tells of no change when only the first page did not count all', async () => {
    const root = makeTree(Array.from({ length: 1300 }, (_, number) => `item${number}.ts`))
    const pages = [await fff.find(root, 'item', { pageSize: 400 })]
    while (pages.at(-1).cursor) pages.push(await fff.find(root, 'item', { pageSize: 400, cursor: pages.at(-1).cursor }))
    expect([pages[0].isLowerBound, pages.at(-1).notes.at(-1)]).toEqual([
      true,
      'Showing 1201 to 1300. This is the last page.',
    ])
  })

  it('is numbered on while nothing changes, and warns on a last page that may lack a new match', async () => {
    const root = makeTree({ a: 'needle 1\nneedle 2', b: 'needle 3' })
    const { cursor } = await fff.grep(root, 'needle', { pageSize: 2 })
    expect((await fff.grep(root, 'needle', { cursor })).notes).toEqual(['Showing 3 to 3. This is the last page.'])
    writeFiles(root, { a: 'needle 4', b: '' })
    expect((await fff.grep(root, 'needle', { cursor })).text).toMatch(/Showing no more\. .*a new match may be missed/)
  })
})
