// How people misremember a name: a kindred word, a word between, another order of its words, or another ending of one.
import { type Typed, textOf } from './pasted-path.ts'
import { syllablesOf } from './pinyin.ts'

const reworded = (typed: Typed, fragment: string): Typed => ({ ...typed, fragment, isReworded: true })

/** Projects differ in these, and nobody remembers which one has which. */
const KINDRED_WORDS = [
  ['test', 'spec'],
  ['css', 'scss', 'less', 'wxss'],
  ['html', 'wxml'],
  ['yml', 'yaml'],
]

/** `Button.test.tsx` for `Button.spec.tsx`. */
export function withKindredWord(typed: Typed): Typed[] {
  const parts = typed.fragment.split(/([\s._-]+|(?<=[a-z\d])(?=Test|Spec))/)
  return KINDRED_WORDS.flatMap((words) => {
    const at = parts.findLastIndex((part) => words.includes(part.toLowerCase()))
    const others = at > 0 ? words.filter((word) => word !== parts[at].toLowerCase()) : []
    return others.map((word) => reworded(typed, parts.with(at, word).join('')))
  })
}

const LINKING_WORDS = /(?<=\S)(?:(?:目录|文件夹|模块)?(?:[下里中]面?)?的|和|与|以?及| (?:in|of|under) )(?=\S)/g
/** A number keeps its unit: 3月考勤表 is 3月 and 考勤表. */
const CHANGE_OF_SCRIPT = /(?<=[a-zA-Z_]|\d(?![月号章期])|\d[月号章期])(?=\p{sc=Han})|(?<=\p{sc=Han})(?=\w)/gu
/** Names write a date in many ways, and its numbers find them all: 2024年预算 for `预算_20240305.xlsx`. */
const CHINESE_DATE = /\d{4}年(?:度|\d\d?月(?:\d\d?[日号])?)?|\d\d?月\d\d?[日号]/
/** A word of three characters comes last, or first. */
const PAIRS = [/..(?=..)/gu, /...?(?=(?:..)+$)/gu]

/** `api下的user.js` and `user.js in api` are the words `api user.js`. Chinese has no spaces: `llama3微调` is two too. */
export function asSeparateWords(typed: Typed): Typed[] {
  const unlinked = typed.fragment.replace(LINKING_WORDS, ' ')
  const fragment = unlinked.replace(CHANGE_OF_SCRIPT, ' ')
  // Most of its words have two characters, and their order is easily swapped: 下载模型 for 模型下载.
  const paired = PAIRS.map((pair) => fragment.replace(/\p{sc=Han}{4,}/gu, (run) => run.replace(pair, '$& ')))
  return [...new Set([typed.fragment, fragment, ...paired, ...withDateAsWord(unlinked)])]
    .slice(1)
    .map((words) => reworded(typed, words))
}

function withDateAsWord(text: string): string[] {
  const numbers = CHINESE_DATE.exec(text)?.[0].match(/\d+/g)
  if (!numbers) return []
  // `2024-3` finds its numbers with any zeros and separators, but not run together.
  const dates = [numbers.join('-'), numbers.map((number) => number.padStart(2, '0')).join('')]
  return dates.map((date) => text.replace(CHINESE_DATE, ` ${date} `))
}

/** Folders are often named for these, and then people run a name and its folder together. */
const ROLES =
  'api|command|component|config|controller|factory|handler|helper|hook|layout|middleware|model|page|plugin|reducer|' +
  'route|schema|serializer|service|store|type|util|view|workflow'
const WORD_GAP = new RegExp(`[-_&]+|(?<=[a-z])(?=[A-Z])|(?<=[a-z]{3})(?=(?:${ROLES})s?(?:\\.|$))`)

/** `factory_test.py` for `test_factory.py`, `addcommand` for `commands/add.py`, and `ADR-7` for `adr/0007-queue.md`. */
export function asLooseWords(typed: Typed): Typed[] {
  const words = typed.fragment.split(WORD_GAP)
  const isLastNumber = (word: string, at: number) => at > 0 && at === words.length - 1 && /^\d+$/.test(word)
  // Short pieces alone are an abbreviation, and are found in any path.
  const isWord = words.some((word) => /^[a-z]{4}/i.test(word)) ? /^[a-z]{2}[\w.]*$/i : /^[a-z]{3}[\w.]*$/i
  const isName = words.length > 1 && words.every((word, at) => isWord.test(word) || isLastNumber(word, at))
  return isName ? [reworded(typed, words.join(' ').replace(/\.\w+$/, ' $&'))] : []
}

/** `dev.dockerfile` for `Dockerfile.dev`, and `local.env` for `.env.local`. */
export function withPartsSwapped(typed: Typed): Typed[] {
  const [, first, last] = /^([a-z]{3,})\.([a-z]{3,})$/i.exec(typed.fragment) ?? []
  return first ? [reworded(typed, `${last}.${first}`)] : []
}

/** `main_activity.xml` is `activity_main.xml` sooner than `MainActivity.kt`. */
export function withWordsSwapped(typed: Typed): Typed[] {
  const [, first, last, ending] = /^([A-Z]?[a-z]+)(?:[-_]|(?=[A-Z]))([A-Z]?[a-z]+)(\.\w+)$/.exec(typed.fragment) ?? []
  return first ? [reworded(typed, `${last}_${first}${ending}`)] : []
}

/** `user.service.ts` for `user-service.ts`. With a capital it is a class and its member. */
export function withDotsAsDashes(typed: Typed): Typed[] {
  const { fragment } = typed
  if (!/^[a-z][\w-]*(?:\.[a-z\d_-]+)+$/.test(fragment)) return []
  const dashed = [fragment.replace(/\.(?=.*\.)/g, '-'), fragment.replaceAll('.', '-')]
  return dashed.filter((each) => each !== fragment).map((each) => reworded(typed, each))
}

const KIND_WORD =
  /(?<=\S)(?:\s*(?:文件夹?|目录|文档|表格?|图片?|页面?|脚本|组件|模块)| (?:file|folder|dir|directory|page|script|doc|component|module|class))$/i

export const endsInFolderWord = (text: string) => /(?:文件夹|目录| folder| dir| directory)\s*$/i.test(text)

/** People say what a thing is after its name: 预算表 for `预算.xlsx`, and `login page` for `login/index.vue`. */
export function withoutKindWord(typed: Typed): Typed[] {
  const name = typed.fragment.trim().replace(KIND_WORD, '')
  // One character is the start of too many names: 代表 is no table of 代.
  if (name.length < 2 || name === typed.fragment.trim()) return []
  return [{ ...reworded(typed, name.replace(/^the /i, '')), dropsWord: true }]
}

/** A Chinese title often lies in a file with an English name: `HashMap源码` in `hashmap-source-code.md`. */
export function withoutChineseEnd(typed: Typed): Typed[] {
  const [, name] = /^([a-z][\w-]{2,}) ?\p{sc=Han}{2,}$/iu.exec(typed.fragment) ?? []
  return name ? [{ ...reworded(typed, name), dropsWord: true }] : []
}

const PROGRAM = /(?<=\S)(?:的|\s+|(?<=\p{sc=Han}))(?:(excel)|word)(?:文[件档]|表格?| file| doc)?$/iu

/** An Office file goes by its program: `预算excel` for `预算.xlsx`. */
export function withProgramAsEnding(typed: Typed): Typed[] {
  const text = typed.fragment.trim()
  const fragment = text.replace(PROGRAM, (_, excel) => (excel ? ' .xls' : ' .doc'))
  return fragment === text ? [] : [reworded(typed, fragment)]
}

/** A class's companion lies in its file: `_HomePageState` in `home_page.dart`, `ButtonProps` in `Button.tsx`. */
export function withoutCompanion(typed: Typed): Typed[] {
  const [, name] =
    /^_?([A-Z]\w+?)_?(?:State|Props|Options|Impl|Factory|Builder|Binding|Model)$/.exec(typed.fragment) ?? []
  return name ? [{ ...reworded(typed, name), isCutOut: true }] : []
}

/** `orderService.getById` for `OrderServiceImpl.java`. Words as these are seldom an extension. */
export function withoutMember(typed: Typed): Typed[] {
  const [, receiver] = /^([A-Z]?[a-z]+[A-Z]\w+)\.(?:[a-z]*[A-Z][a-z]\w*$|\w+\()/.exec(typed.fragment) ?? []
  return receiver ? [reworded(typed, receiver), ...asLooseWords({ ...typed, fragment: receiver })] : []
}

/** Other singulars start their plurals, or differ by a typo. `entity/user` is as surely `entities/user.ts`. */
export function withoutClosingY(typed: Typed): Typed[] {
  const cut = (text: string) => text.replace(/(?<=[a-z]{3}[^aeiou\W])(?:y|ies)(?= |$)/gi, '')
  const shorter = { ...reworded(typed, cut(typed.fragment)), folders: typed.folders?.map(cut) }
  return /[ /]/.test(textOf(typed)) && textOf(shorter) !== textOf(typed) ? [shorter] : []
}

/** Before a consonant, `e` and `y` may end a word. */
const ENDING = /(?<=[a-z]{3})(?:(?:ur)?ation|ion|ing|ies|[ey](?=[^aeiou].{3}))/gi
/** Each is a search of its own. */
const MOST_ENDINGS = 2
/** What is left of a shorter text starts too many names. */
const MIN_LETTERS = 8

/** Without its ending, a word starts its other forms: `encodehelper` for `EncodingHelper.cs`. */
export function withShorterWord(typed: Typed): Typed[] {
  const { fragment } = typed
  const endings = fragment.length > MIN_LETTERS ? [...fragment.matchAll(ENDING)].slice(0, MOST_ENDINGS) : []
  return endings.map(({ 0: { length }, index }) =>
    reworded(typed, fragment.slice(0, index) + fragment.slice(index + length)),
  )
}

/** An input method's usual slip is another character of the same sound. Spells the runs of `least` characters or more. */
export function bySound(text: string, least: number): string {
  const spelled = (run: string) => run.replace(/./g, (each) => syllablesOf(each.charCodeAt(0))[0] ?? each)
  return text.replace(/[\u3400-\u9fff]+/g, (run) => (run.length >= least ? spelled(run) : run))
}

/**
 * 登陆 for 登录, and 订单 for `dingdan`. Many words of two characters sound alike, so it must be a whole name, unless a
 * Latin word narrows it down, as in `qwen3/部暑`.
 */
export function withShortWordsBySound(typed: Typed): Typed[] {
  const spell = (text: string) => bySound(text, 2)
  if (spell(textOf(typed)) === textOf(typed)) return []
  const spelled = { ...reworded(typed, spell(typed.fragment)), folders: typed.folders?.map(spell) }
  const words = { ...spelled, fragment: spell(typed.fragment.replace(CHANGE_OF_SCRIPT, ' ')) }
  return [{ ...spelled, isCutOut: true }, ...(/(?<![.\w])[a-z]{3}/i.test(textOf(typed)) ? [words] : [])]
}
