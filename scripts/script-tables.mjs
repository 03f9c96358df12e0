// Tables of scripts, taken from libraries at build time. Loading those builds phrase tries that we do not use, and
// would take hundreds of milliseconds; these tables parse in about one.
import { disassemble } from 'es-hangul'
import { Converter } from 'opencc-js/t2cn'
import { polyphonic } from 'pinyin-pro'

const FIRST = 0x3400
const LAST = 0x9fff

const charactersFrom = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at))

const readingsOf = (character) => polyphonic(character, { toneType: 'none', type: 'array' })[0]

/** Each traditional character and its simplified form. 么 is both, and stays, or 什麼 would not find 什么. */
function simplifications() {
  const simplify = Converter({ from: 'tw', to: 'cn' })
  const pairs = charactersFrom(FIRST, LAST)
    .map((character) => [character, simplify(character)])
    .filter(([from, to]) => from !== to)
  const simplified = new Set(pairs.map(([, to]) => to))
  return pairs.filter(([from]) => !simplified.has(from))
}

export function pinyinTable() {
  // Names are ranked in their simplified form, where 著名 and 乾隆 must still be zhuming and qianlong.
  const variants = Map.groupBy(simplifications(), ([, to]) => to)
  const numbers = new Map([['', 0]])
  const characters = []
  for (const character of charactersFrom(FIRST, LAST)) {
    const found = [...readingsOf(character), ...(variants.get(character) ?? []).map(([from]) => readingsOf(from)[0])]
    // ü is typed as v, and often as u.
    const typed = found.flatMap((reading) => [reading.replace('ü', 'v'), reading.replace('ü', 'u')])
    const readings = [...new Set(typed.filter((reading) => /^[a-z]+$/.test(reading)))].join(' ')
    if (!numbers.has(readings)) numbers.set(readings, numbers.size)
    characters.push(numbers.get(readings))
  }
  return { source: 'pinyin-pro, MIT licence, (c) zh-lx', first: FIRST, readings: [...numbers.keys()], characters }
}

/** For each character that people type as others, those others. Unicode's decomposition has been applied already. */
export function letterTable() {
  // An input method builds a syllable key by key, so final consonants and compound vowels are spelled as their keys.
  const hangul = [
    ...charactersFrom(0x1161, 0x1175).map((vowel) => [vowel, disassemble(`\u1100${vowel}`.normalize()).slice(1)]),
    ...charactersFrom(0x11a8, 0x11c2).map((last) => [last, disassemble(`\uac00${last}`.normalize()).slice(2)]),
  ].map(([jamo, keys]) => [jamo, keys.normalize('NFKD')])

  // Letters such as ø, ł and đ, whose stroke is no accent to Unicode, and those that stand for two, such as ß and œ.
  const { compare } = new Intl.Collator('en', { sensitivity: 'base' })
  const alphabet = charactersFrom(0x61, 0x7a)
  const plain = [...alphabet, ...alphabet.flatMap((first) => alphabet.map((second) => first + second))]
  const stroked = charactersFrom(0xc0, 0x17f)
    .filter((letter) => letter.normalize('NFKD') === letter && letter.toLowerCase() === letter)
    .map((letter) => [letter, plain.find((spelling) => compare(spelling, letter) === 0) ?? letter])

  // A Japanese input method gives hiragana until the word is converted.
  const kana = charactersFrom(0x30a1, 0x30f6).map((each) => [each, String.fromCharCode(each.charCodeAt(0) - 0x60)])

  // Marks that Unicode does not decompose: as letters, they would join the words on either side. And a few letters.
  const marks = "【[ 】] 「[ 」] 『[ 』] 〔[ 〕] 《< 》> 〈< 〉> 、, “' ”' ‘' ’' «' »' „' ·- ・- —- –- ‐- 〇零 ıi"
    .split(' ')
    .map((pair) => [...pair])

  return Object.fromEntries(
    [...simplifications(), ...hangul, ...stroked, ...kana, ...marks].filter(([from, to]) => from !== to),
  )
}
