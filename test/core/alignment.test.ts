import { expect, it } from 'vitest'
import { Aligner, COST } from '../../src/core/ranking/alignment.ts'
import { findWords, Name } from '../../src/core/ranking/name.ts'

const NONE = 9999
const costOf = (letters: string, name: string, mayDrop = true) =>
  new Aligner(letters).cost(Name.of(name), 0, mayDrop, NONE)
const DROP = COST.abbreviation + COST.gap

it.each([
  ['XMLHttp_request2', 'XML|Http|_|request|2'],
  ['getURL', 'get|URL'],
  ['a--b', 'a|-|-|b'],
  ['utf16le', 'utf|16|le'],
  ['api设计v2', 'api|设|计|v|2'],
  ['привет мир', 'привет| |мир'],
  ['ＡpiＫey', 'Api|Key'],
])('the words of %s are %s', (spelled, words) => {
  const name = Name.of(spelled)
  const starts = []
  const count = findWords(name, starts)
  expect(Array.from({ length: count }, (_, at) => name.text.slice(starts[at], starts[at + 1])).join('|')).toBe(words)
})

it.each([
  ['whole words', 'tabbar', 'tab_bar.ts', 0],
  ['a long text', 'inputbar', 'input_bar.ts', COST.longText],
  ['a word left early', 'inpbar', 'InputBar.ts', COST.jump],
  ['initials', 'mli', 'MessageListItem.ts', 2 * COST.jump],
  ['a skipped word', 'mapitem', 'map_list_item.ts', COST.jump + COST.skippedWord],
  ['a skipped part of a version', '1.3', '1.2.3.json', COST.jump + COST.skippedWord],
  ["a number's unit", '3报告', '3月报告.md', COST.jump + COST.skippedEnding],
  ['a later start', 'bar', 'InputBar.ts', COST.laterStart],
  ['a later start that stops short', 'ba', 'InputBar.ts', COST.laterStart + COST.laterUnfinished],
  ['words left untyped', 'map', 'map-list-item.ts', 2 * COST.untypedWord],
  ['three of them at most', 'a', 'a-b-c-d-e-f.ts', 3 * COST.untypedWord],
  ['the extension', 'cartts', 'cart.ts', COST.intoExtension],
  ['the extension, when its dot is typed', 'cart.ts', 'cart.ts', 0],
  ['one word before a typed extension', 'cart.ts', 'cart-list.ts', COST.jump + COST.skippedWord],
  ['any number of them', 'cart.ts', 'cart-a-b-c-d-e-f-g.ts', COST.skippedToExtension],
  [
    'characters after a Latin word',
    'jvm.md',
    'JVM垃圾回收.md',
    COST.jump + COST.skippedWord + 3 * COST.furtherSkippedCharacter,
  ],
  ['a start in the extension', 'ts', 'cart.ts', COST.laterStart + COST.intoExtension],
  ...[...'aeiou'].map((vowel) => [`a dropped ${vowel}`, 'bt', `b${vowel}t`, DROP]),
  ['a dropped consonant', 'bt', 'bst', DROP + COST.droppedConsonant],
  ['a doubled letter', 'btn', 'bttn', DROP],
  ['two gaps', 'btn', 'baton', DROP + COST.gap],
  ['a gap after a run', 'btn', 'btan', DROP],
  ['gaps in two words', 'btcn', 'batCan', DROP + COST.gap],
])('charges for %s: %s in %s', (_, letters, name, cost) => {
  expect(costOf(letters, name)).toBe(cost)
})

it('drops no letter when it may not, and uses no letter twice', () => {
  expect([costOf('bt', 'bat', false), costOf('bb', 'bat'), costOf('ba', 'a-b')]).toEqual([NONE, NONE, NONE])
})

it('remembers nothing of one name for the next', () => {
  const aligner = new Aligner(`${'a'.repeat(12)}b`)
  const [first, second] = [1, 2].map(() => aligner.cost(Name.of(`${'aa_'.repeat(30)}b`), 0, true, NONE))
  expect(first).toBe(COST.laterStart)
  expect(second).toBe(first)
})
