// Which ways a reading is tried in: by name, with folders before it, as words, as a pattern, across folders, or as a
// site's address.
import { type Typed, textOf } from '../../pasted-path.ts'
import { prepareQuery, withChoices } from '../../query.ts'
import { AS_SPELLED, BAND } from '../key-matcher.ts'
import { InsideWay } from './inside.ts'
import { PathWay, SPELLED_OUT } from './path.ts'
import { PatternWay } from './pattern.ts'
import { RouteWay } from './route.ts'
import type { Way } from './way.ts'
import { MAX_WORDS, WordsWay } from './words.ts'

/** A loose start is cut to this many folders, so that dropping all but the last still leaves a score. */
const LOOSE_FOLDERS = 4

/** In the order in which they are likely to fill the list. With `isExhaustive`, `src/` also finds what its subfolders hold. */
export function waysFor(typed: Typed, isFuzzy: boolean, isExhaustive = false): Way[] {
  return [...waysOfText(typed, isFuzzy, isExhaustive), ...(typed.route ? [new RouteWay(typed.route)] : [])]
}

function waysOfText(typed: Typed, isFuzzy: boolean, isExhaustive: boolean): Way[] {
  const { folders, hasTypos = false, hasLaterTypos: laterTypos, isCutOut, isReworded, hasLooseStart } = typed
  if ((isReworded || hasTypos) && !isFuzzy) return []
  const [text, name] = [textOf(typed), typed.fragment.trim()]
  const { pattern, text: folded } = prepareQuery(text)
  if (pattern) return hasTypos ? [] : withChoices(pattern, folded).map((each) => new PatternWay(each))
  if (isCutOut) {
    const kept = hasLooseStart ? folders?.slice(-LOOSE_FOLDERS) : folders
    return [new PathWay(kept, name, AS_SPELLED, { least: SPELLED_OUT, hasLooseStart })]
  }
  const hasWords = /\S\s+\S/.test(text)
  // Several words are abbreviated one by one, not as one name. A weak match of a guess is chance.
  const asOne = { abbreviations: isFuzzy && !hasWords, typos: isFuzzy, laterTypos, isExhaustive }
  const asName = isReworded
    ? new PathWay(folders, name, AS_SPELLED, { least: BAND.inFolder })
    : new PathWay(folders, name, asOne)
  const words = hasWords ? text.split(/[\s/]+/).filter(Boolean) : []
  const leniency = { abbreviations: isFuzzy && !isReworded, typos: hasTypos, laterTypos, isExhaustive }
  const asWords = words.length === 0 || words.length > MAX_WORDS ? [] : [new WordsWay(words, leniency)]
  if (isExhaustive && name === '' && folders?.length) {
    const below = new InsideWay(folders.slice(0, -1), folders[folders.length - 1], { ...AS_SPELLED, isExhaustive })
    return [asName, below, ...asWords]
  }
  if (!hasWords)
    return name === '' || isReworded || hasTypos ? [asName] : [asName, new InsideWay(folders ?? [], name, asOne)]
  // The reading without typos came first, and has tried all else.
  return hasTypos ? asWords : [asName, ...asWords]
}
