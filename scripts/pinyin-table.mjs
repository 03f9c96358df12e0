// Takes every character's readings from pinyin-pro at build time. Loading the library itself builds a phrase
// trie that we do not use, and would hold DSH's event loop; this table parses in about a millisecond.
import { polyphonic } from 'pinyin-pro'

const FIRST = 0x3400
const LAST = 0x9fff

export function pinyinTable() {
  const numbers = new Map([['', 0]])
  const characters = []
  for (let code = FIRST; code <= LAST; code++) {
    const [found] = polyphonic(String.fromCharCode(code), { toneType: 'none', type: 'array' })
    // ü is typed as v, and often as u.
    const typed = found.flatMap((reading) => [reading.replace('ü', 'v'), reading.replace('ü', 'u')])
    const readings = [...new Set(typed.filter((reading) => /^[a-z]+$/.test(reading)))].join(' ')
    if (!numbers.has(readings)) numbers.set(readings, numbers.size)
    characters.push(numbers.get(readings))
  }
  return { source: 'pinyin-pro, MIT licence, (c) zh-lx', first: FIRST, readings: [...numbers.keys()], characters }
}
