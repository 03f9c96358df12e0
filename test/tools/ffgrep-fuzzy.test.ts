// Which lines ffgrep's fuzzy mode finds, by typos and by abbreviation, and in what order.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { makeTree } from '../support/tree.ts'
import { placeOf, toolsForSuite } from './support.ts'

const fff = toolsForSuite()

describe('fuzzy mode', () => {
  const root = makeTree({
    a: 'resolveRigPath\n',
    b: 'resolveRgPath\nif (!ready) copy *.log src/\n部署说明\n',
    c: 'unrelated\n',
  })

  it.each([
    ['resolveRgPath', ['b:1', 'a:1']],
    ['RESOLVRGPATH', ['b:1', 'a:1']],
    ['copi *.log src/', ['b:2']],
    ['!redy', ['b:2']],
    ['部署', ['b:3']],
    ['部暑说明', ['b:3']],
    ['unrleated', ['c:1']],
    ['unrxlxtxd', []],
  ])('finds %j, exact matches first', async (query, places) => {
    expect(await fff.places(root, query, { mode: 'fuzzy' })).toEqual(places)
  })

  it('takes another case for a typo with ignoreCase false', async () => {
    const root = makeTree({ a: 'Needle', b: 'needle' })
    expect(await fff.places(root, 'needle', { mode: 'fuzzy', ignoreCase: false })).toEqual(['b:1', 'a:1'])
  })

  it('finds a text with as many typos as its length allows, wherever they fall', async () => {
    const text = 'abcdefghijklmnopqrstuvwxyz'
    const typos = [
      (s, i) => s.slice(0, i) + s.slice(i + 1),
      (s, i) => `${s.slice(0, i)}#${s.slice(i)}`,
      (s, i) => `${s.slice(0, i)}#${s.slice(i + 1)}`,
      (s, i) => s.slice(0, i) + s[i + 1] + s[i] + s.slice(i + 2),
    ]
    const edits = (s, from) =>
      typos.flatMap((typo) => Array.from({ length: Math.max(0, from) }, (_, i) => [typo(s, i), i]))
    for (const [length, count] of [
      [6, 1],
      [9, 2],
      [16, 3],
    ]) {
      let lines = [[text.slice(0, length), length]]
      for (let made = 0; made < count; made++) lines = lines.flatMap(([line, at]) => edits(line, at - 1))
      const root = makeTree({
        f: lines
          .slice(0, 19_000)
          .map(([line]) => line)
          .join('\n'),
      })
      const { totalMatched } = await fff.grep(root, text.slice(0, length), { mode: 'fuzzy' })
      expect(totalMatched).toBe(Math.min(lines.length, 19_000))
    }
  })

  it('puts an exact match first among more near ones than it weighs', async () => {
    const root = makeTree({ a: 'neadle\n'.repeat(21_000), z: 'needle' })
    const { items, isLowerBound } = await fff.grep(root, 'needle', { mode: 'fuzzy' })
    expect([items.slice(0, 2).map(placeOf), isLowerBound]).toEqual([['z:1', 'a:1'], true])
  })

  it('puts one typo before two, among more lines than it weighs, and says that it did not end', async () => {
    const root = makeTree({ a: 'invoiseTotel\n'.repeat(21_000), y: 'invoiceTotl', z: 'invoiceTotal' })
    const { items, text } = await fff.grep(root, 'invoiceTotal', { mode: 'fuzzy' })
    expect(items.slice(0, 3).map(placeOf)).toEqual(['z:1', 'y:1', 'a:1'])
    expect(text).toContain('3 files partly searched')
  })

  it('weighs no line that only comes near one half of the query', async () => {
    const root = makeTree({ a: 'return err\n'.repeat(21_000), z: 'authKeyErr' })
    const { items, isLowerBound } = await fff.grep(root, 'atuhKeyEr.', { mode: 'fuzzy' })
    expect([items.map(placeOf), isLowerBound]).toEqual([['z:1'], false])
  })

  it('misses no line behind the many that hold one half of the query', async () => {
    const root = makeTree({ a: 'create(x)\n'.repeat(21_000), z: 'creatElement' })
    const { items, isLowerBound } = await fff.grep(root, 'createElemnt', { mode: 'fuzzy' })
    expect([items.map(placeOf), isLowerBound]).toEqual([['z:1'], false])
  })

  it('takes the longest query among more lines than it weighs', async () => {
    const query = Array.from({ length: 256 }, (_, at) => `(${at.toString(36).padStart(2)})`).join('')
    const root = makeTree({ a: `${query.slice(0, 40)}\n`.repeat(21_000), z: query })
    expect(await fff.places(root, query, { mode: 'fuzzy' })).toEqual(['z:1'])
  })
})

describe('fuzzy mode, where no line comes near', () => {
  const fuzzy = (root, query, more) => fff.grep(root, query, { mode: 'fuzzy', ...more })

  it.each([
    ['getusrname', 'def _get_user_name():'],
    ['createSearch', 'createFileSearch()'],
    ['WRKSPCE', 'a workspace'],
    ['usrSvc', 'getUserService()'],
    ['retry_cnt_mx', 'THE_RETRY_COUNT_MAX'],
    ['usrMgr', 'class UserManager'],
    ['pwdEncdr', 'new PasswordEncoder()'],
    ['qty_lft', 'quantity_left = 1'],
  ])('reads %s as an abbreviation, and says so', async (query, line) => {
    const { items, text } = await fuzzy(makeTree({ a: `w r k s p c e\nw1r2k3s4p5c6e\n${line}` }), query)
    expect(items).toMatchObject([{ lineNumber: 3 }])
    expect(text).toMatch(/by file:.*read as an abbreviation/s)
  })

  it('takes no word for an abbreviation of letters that only come in its order', async () => {
    const root = makeTree({ a: 'interactiveChoice\nInvalidCookieException' })
    expect((await fuzzy(root, 'invoice')).items).toEqual([])
  })

  it('keeps the case when asked to, and tells how many typos it forgave', async () => {
    const { items, notes } = await fuzzy(makeTree({ a: 'workspace' }), 'WRKSPCE', { ignoreCase: false })
    expect([items, notes]).toEqual([[], [expect.stringContaining('forgives 1 typo.')]])
  })

  it("keeps to the first page's reading", async () => {
    const root = makeTree({ a: 'workspace', b: 'workspace' })
    const { cursor } = await fuzzy(root, 'wrkspce', { pageSize: 1 })
    writeFileSync(join(root, 'c'), 'wrkspce\nwrkspce')
    expect((await fuzzy(root, 'wrkspce', { cursor })).items.map(placeOf)).toEqual(['b:1', 'c:1', 'c:2'])
    const near = await fuzzy(root, 'wrkspce', { pageSize: 1 })
    writeFileSync(join(root, 'c'), '')
    expect((await fuzzy(root, 'wrkspce', { cursor: near.cursor })).items).toEqual([])
  })
})

it('marks the near match after a letter that is longer in lower case', async () => {
  const [{ line, ranges }] = (await fff.grep(makeTree({ f: 'İİİİ needle x' }), 'neadle', { mode: 'fuzzy' })).items
  expect(line.slice(...ranges[0])).toBe('needle')
})
