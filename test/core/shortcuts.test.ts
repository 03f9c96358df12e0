// An index skips names by sieves, bounds and the score that is needed. None of those may change an answer.
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { prepareQuery } from '../../src/core/query.ts'
import { BestOrder } from '../../src/core/ranking/best-order.ts'
import { DshOrder } from '../../src/core/ranking/dsh-order.ts'
import { Name } from '../../src/core/ranking/name.ts'
import { BestRows, byScore, offerAll } from '../../src/core/ranking/order.ts'
import { marksOf } from '../../src/core/ranking/place.ts'
import { siftAll } from '../../src/core/ranking/sieve.ts'
import { Term } from '../../src/core/ranking/term.ts'
import { Work } from '../../src/core/ranking/work.ts'
import { pack } from '../../src/engines/embedded/page.ts'

const WORDS = [
  'cart',
  'Item',
  'message',
  'XML',
  'List',
  'q',
  '42',
  '07',
  '03-',
  '第三章',
  '_',
  '-',
  ' ',
  '.',
  '设计',
  '★',
  '📝',
  'テスト',
  '重',
  '额',
  'é',
  'a0b1c2d3e4',
]
const names = fc
  .tuple(fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4 }), fc.constantFrom('', '.ts', '.meta'))
  .map(([words, ending]) => words.join('') + ending)

/** What people make of a text: a piece, a slip, an abbreviation, pinyin, words, a pattern. */
const EDITS = [
  (text) => text,
  (text, at) => text.slice(0, at + 1),
  (text, at) => text.slice(at),
  (text) => text.replace(/.*(?=mess|List|Item)(.)(.)(.)/, '$1$3$2'),
  (text, at) => text.slice(0, at) + text.slice(at + 1),
  (text, at) => `${text.slice(0, at)}z${text.slice(at + 1)}`,
  (text, at) => text.slice(0, at) + text.slice(at + 1, at + 2) + text[at] + text.slice(at + 2),
  (text) => text.replace(/(?<=.)[aeiou]/g, ''),
  (text) => text.replace(/\.\w+$/, ''),
  (text) => text.replace(/.*\d[-_ .]|\.\w+$/g, ''),
  (text) => text.replace('设计', 'shej').replace('重', 'c'),
  (text) => text.replace(/设计(?=.*设计)/, 'sj').replaceAll('额', 'e'),
  (text) => text.replace(/(?<!\d)0/g, '').replace('三', '3'),
  (text) => text.split('/').toReversed().join(' '),
  (text) => text.replace(/(..)[^/]*\//g, '$1'),
  (text) => text.slice(text.lastIndexOf('/') + 1),
  (text, at) => `${text.slice(0, at)}*${text.slice(at + 2)}`,
]
const searches = fc
  .tuple(
    fc.array(names, { minLength: 1, maxLength: 3 }),
    fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(30)), { minLength: 1, maxLength: 3 }),
  )
  .map(([segments, edits]) => ({
    segments,
    text: edits.reduce((text, [edit, at]) => edit(text, at % text.length) || text, segments.join('/')),
  }))

function bestOrder(text: string, work?: Work, hasTypos?: true) {
  const folders = text.split('/')
  const fragment = folders.pop()
  const typed = {
    folders: folders.length > 0 ? folders.filter(Boolean) : undefined,
    fragment,
    hasTypos,
    hasLaterTypos: hasTypos,
  }
  return new BestOrder(typed, { limit: 5, isFuzzy: true, work })
}
const dshOrder = (text: string) =>
  new DshOrder(prepareQuery(text), { limit: 5, isFuzzy: true, quietFolders: [], used: [] })
const passes = (sieves, name: string) => (siftAll(sieves, pack([name]), 0) & 1) === 1

describe.each([
  ['the default order', bestOrder],
  ['the default order with typos in any word', (text) => bestOrder(text, undefined, true)],
  ["DSH's order", dshOrder],
])('in %s', (_, orderFor) => {
  it('a match passes its sieves, keeps its score when just that is needed, and stays under its ceiling', () => {
    let matches = 0
    const holds = fc.property(searches, ({ segments, text }) => {
      const [plain, fast] = [orderFor(text).ways, orderFor(text).ways]
      const spotIn = (way, isTelling) =>
        segments
          .slice(0, -1)
          .reduce((spot, each) => way.enter(spot, Name.of(isTelling(spot, each) ? each : '')), way.top)
      for (const [at, way] of fast.entries()) {
        const score = plain[at].score(
          spotIn(plain[at], () => true),
          Name.of(segments.at(-1)),
          1,
        )
        if (score <= 0) continue
        matches++
        const spot = spotIn(way, (above, folder) => way.telling(above) && passes(way.telling(above), folder))
        const name = Name.of(segments.at(-1))
        for (const need of [1, score]) {
          const sieves = way.sieves(spot, need)
          if (!sieves || !passes(sieves, segments.at(-1))) throw new Error(`Sieved out at ${need}`)
          if (way.score(spot, name, need) !== score) throw new Error(`Not ${score} at ${need}`)
        }
        if (score > way.ceiling) throw new Error(`${score} is over the ceiling`)
      }
    })
    fc.assert(holds, { seed: 1, numRuns: 2500 })
    expect(matches).toBeGreaterThan(1000)
  })
})

it.each([
  'a/cart.ts',
  'a/cart.js',
  'a/cart.png',
  'a/cart.scss',
  'a/cart.test.ts',
  'tests/cart.test.ts',
  '.a/cart.ts',
  'de/cart.md',
  'out/cart.obj',
])('foresees the whole score of %s, within the lift of its folder', (path) => {
  const work = Work.of({ used: ['a/cart.ts'], changed: ['a/cart.js'], commits: [] })
  const [folder, name] = path.split('/')
  for (const isOther of [false, true]) {
    const order = bestOrder('cart', work)
    const [row] = offerAll(order, [{ path, kind: 'file', isOther }])
    const place = { depth: 1, isOther, marks: marksOf(folder), work: work.folders.get(folder) }
    expect(order.mostFor(row.match, Name.of(name), 'file', place, 0)).toBe(row.score)
    expect(row.score).toBeLessThanOrEqual(row.match + order.lift(place))
  }
})

it('lifts a name by its own work and path, and not by those of its neighbours', () => {
  const work = Work.of({ used: ['bin/deploy.sh'], changed: [], commits: [] })
  const place = { depth: 1, isOther: false, marks: 0, work: work.folders.get('bin') }
  for (const name of ['deploy', 'deploy.sh', 'deploy.md']) {
    const order = new BestOrder({ folders: ['bin'], fragment: 'deploy' }, { limit: 1, isFuzzy: true, work })
    const [row] = offerAll(order, [{ path: `bin/${name}`, kind: 'file', isOther: false }])
    expect(order.mostFor(row.match, Name.of(name), 'file', place, 0)).toBe(row.score)
  }
})

it.each([
  ['whole', 'cart'],
  ['prefix', 'carts.ts'],
  ['within', 'myCart.ts'],
  ['within', '03-cart.ts'],
  ['path', 'cart/x.ts'],
  ['fuzzy', 'ca-x-rt.ts'],
])('a %s match stays under the ceiling of its tier', (tier, path) => {
  for (const order of [bestOrder('cart'), dshOrder('cart')]) {
    const [{ score }] = offerAll(order, [{ path, kind: 'directory', isOther: false }])
    expect(order.ceilingOf(tier, false)).toBeGreaterThanOrEqual(score)
    expect(order.ceilingOf(tier, false)).toBeLessThan(score + 250)
  }
})

it.each([
  ['a missing letter', 'cart', 1, 'card.md'],
  ['a later word, when a prefix is needed', 'cart', 750, 'myCart.ts'],
  ['the middle of a word, when a word is needed', 'cart', 600, 'descartes.ts'],
  ['a long prefix, when a stem is needed', 'cart', 900, 'cartoons.ts'],
  ['letters that spell no words', 'cart', 780, 'crate.ts'],
  ['an abbreviation, when only word starts will do', 'be', 760, 'Bundle.cs'],
  ['a run without its separator', 'e e', 1, 'sleep.ts'],
  ['too few of a repeated letter', 'banana', 1, 'banan.ts'],
  ["a hash's scattered letters", 'abd', 1, 'a0b1c2d3e4f5a6b7c8d9e0f1'],
])('a sieve stops %s', (_, text, need, name) => {
  const sieves = new Term(text, { abbreviations: true, typos: false }).sievesFor(need)
  expect([text, name].map((each) => passes(sieves, each))).toEqual([true, false])
})

it("the best rows are the head of a full sort, with each path's best score once", () => {
  const rows = fc.array(fc.record({ path: fc.stringMatching(/^[ab]{1,3}$/), score: fc.integer({ min: -5, max: 9 }) }))
  const holds = fc.property(rows, fc.integer({ min: 1, max: 5 }), fc.nat(9), (offered, limit, cut) => {
    const best = new BestRows(limit, cut)
    for (const row of offered) best.offer(row)
    const sorted = offered.toSorted(byScore)
    const distinct = sorted.filter((row, at) => sorted.findIndex(({ path }) => path === row.path) === at)
    expect(best.rows).toEqual(distinct.filter(({ score }) => score >= sorted[0].score - cut).slice(0, limit))
  })
  fc.assert(holds, { seed: 1, numRuns: 200 })
})
