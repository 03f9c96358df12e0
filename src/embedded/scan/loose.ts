import { pinyinMatchStart } from '../../core/pinyin.ts'
import { BAND, SCORE, wordsScore } from '../../core/ranking.ts'
import { fold } from '../../core/text.ts'
import { matchesWildcard } from '../../core/wildcard.ts'
import { FLAG, type Folder } from '../folder.ts'
import { LATIN_LETTERS, lettersOf, type Masks, masksOf, type Needle, needleOf } from '../masks.ts'
import type { Page } from '../page.ts'
import { HIDDEN, type Scan } from './scan.ts'

const BANDS = BAND.loose
/** One bit for each fragment. Any further ones are left to the plain ranker. */
const MAX_FRAGMENTS = 30

/** Words, patterns and pinyin. */
export function scanLoose(scan: Scan): void {
  const { words, isPattern, isPath, maySpellPinyin } = scan.query
  if (!scan.reaches(BANDS.ordinary + SCORE.prefix + SCORE.folder)) return
  if (words.length > 0) scanWords(scan, words)
  if (isPattern && isPath) scanPathPattern(scan, scan.query.text)
  if (isPattern && !isPath) scanNamePattern(scan, scan.query.text)
  if (maySpellPinyin) scanPinyin(scan)
}

/** Names that the pattern matches, with their exact grades. */
export function scanNamePattern(scan: Scan, pattern: string): void {
  const { folders } = scan
  const { bytes } = needleOf(pattern)
  const literals = pattern.split(/[*?]/).map(needleOf)
  const masks = masksOf(literals)
  const ending = literals[literals.length - 1].bytes
  for (let index = 0; index < folders.length; index++) {
    const folder = folders[index]
    if (folder.flags & HIDDEN) continue
    const grade = scan.band(BANDS, folder) + SCORE.inName
    if (index > 0 && (folder.letters & masks.letters) === masks.letters && matchesWildcard(pattern, folder.key)) {
      scan.offerFolder(folder, grade + SCORE.folder)
    }
    if (!scan.admitsFilesOf(folder, masks.letters, grade)) continue
    const { page, endFile } = folder
    for (
      let file = page.nextWith(masks, folder.firstFile, endFile);
      file < endFile;
      file = page.nextWith(masks, file + 1, endFile)
    ) {
      if (!scan.admitsFile(grade, folder.prefixLength + page.lengths[file]) || !endsWith(page, file, ending)) continue
      if (page.matches(file, bytes)) scan.offerScored(BANDS, folder, file, SCORE.inName)
    }
  }
}

function endsWith(page: Page, file: number, ending: Uint8Array): boolean {
  return page.holdsAt(file, ending, page.sizes[file] - ending.length)
}

function scanPathPattern(scan: Scan, pattern: string): void {
  const literals = pattern.split(/[*?/]/)
  const ending = needleOf(literals[literals.length - 1])
  scanFragments(scan, literals, {
    best: SCORE.inName,
    ofFolder: (folder) => (folder.key.endsWith(ending.text) ? SCORE.inName : 0),
    atBest: (page, file) => (endsWith(page, file, ending.bytes) ? SCORE.inName : 0),
    ofFile: () => SCORE.inName,
  })
}

function scanWords(scan: Scan, words: readonly string[]): void {
  const inNames = words.filter((word) => !word.includes('/')).map(needleOf)
  const scoreBy = (holds: (page: Page, file: number, word: Needle) => boolean) => (page: Page, file: number) => {
    let count = 0
    for (const word of inNames) if (holds(page, file, word)) count++
    return wordsScore(count, words.length)
  }
  scanFragments(
    scan,
    words.flatMap((word) => word.split('/')),
    {
      best: wordsScore(inNames.length, words.length),
      ofFolder: ({ key }) => wordsScore(inNames.filter((word) => key.includes(word.text)).length, words.length),
      atBest: scoreBy((page, file, word) => page.nextWith(word, file, file + 1) === file),
      ofFile: scoreBy((page, file, word) => page.indexOf(file, word.bytes) >= 0),
    },
  )
}

/** Scores for entries whose paths hold all fragments; 0 is no match. */
interface FragmentScores {
  best: number
  ofFolder(folder: Folder): number
  /** A cheap bound, asked before the name is searched. */
  atBest(page: Page, file: number): number
  ofFile(page: Page, file: number): number
}

/** Entries whose paths hold every fragment. A folder's `matched` has a bit for each fragment in its path. */
function scanFragments(scan: Scan, texts: readonly string[], scores: FragmentScores): void {
  const { folders } = scan
  const distinct = [...new Set(texts)].filter(Boolean).sort((left, right) => right.length - left.length)
  const fragments = distinct.slice(0, MAX_FRAGMENTS).map(needleOf)
  const all = 2 ** fragments.length - 1
  const wantedAfter = new Map<number, { needles: Needle[]; masks: Masks }>()

  for (let index = 0; index < folders.length; index++) {
    const folder = folders[index]
    if (folder.flags & HIDDEN) continue
    const band = scan.band(BANDS, folder)
    let matched = index > 0 && folder.parent ? folder.parent.matched : 0
    for (let bit = 0; index > 0 && bit < fragments.length; bit++) {
      const { letters, text } = fragments[bit]
      if (!(matched & (1 << bit)) && (folder.letters & letters) === letters && folder.key.includes(text))
        matched |= 1 << bit
    }
    folder.matched = matched
    if (index > 0 && matched === all && scan.reaches(band + scores.best + SCORE.folder)) {
      const score = scores.ofFolder(folder)
      if (score) scan.offerFolder(folder, band + score + SCORE.folder)
    }

    let wanted = wantedAfter.get(matched)
    if (!wanted) {
      const needles = fragments.filter((_, bit) => !(matched & (1 << bit)))
      wanted = { needles, masks: masksOf(needles) }
      wantedAfter.set(matched, wanted)
    }
    const { needles, masks } = wanted
    if (!scan.admitsFilesOf(folder, masks.letters, band + scores.best)) continue
    const { page, endFile } = folder
    for (
      let file = page.nextWith(masks, folder.firstFile, endFile);
      file < endFile;
      file = page.nextWith(masks, file + 1, endFile)
    ) {
      const atBest = scores.atBest(page, file)
      if (!atBest || !scan.admitsFile(band + atBest, folder.prefixLength + page.lengths[file])) continue
      if (holdsAll(page, file, needles)) scan.offerScored(BANDS, folder, file, scores.ofFile(page, file))
    }
  }
}

function holdsAll(page: Page, file: number, needles: readonly Needle[]): boolean {
  for (const needle of needles) if (page.indexOf(file, needle.bytes) < 0) return false
  return true
}

function scanPinyin(scan: Scan): void {
  const { folders } = scan
  const { text } = scan.query
  // The sign bit stands for a character outside ASCII.
  const masks = { letters: (lettersOf(text) & LATIN_LETTERS) | (1 << 31), pairsLow: 0, pairsHigh: 0 }
  const scoreOf = (name: string) => {
    const start = pinyinMatchStart(name, text)
    return start < 0 ? 0 : start === 0 ? SCORE.prefix : SCORE.inName
  }
  for (let index = 0; index < folders.length; index++) {
    const folder = folders[index]
    if (!(folder.flags & (FLAG.chineseName | FLAG.chineseFiles)) || folder.flags & HIDDEN) continue
    const band = scan.band(BANDS, folder)
    const folderScore = index > 0 && (folder.letters & masks.letters) === masks.letters ? scoreOf(folder.key) : 0
    if (folderScore) scan.offerFolder(folder, band + folderScore + SCORE.folder)
    if (!scan.admitsFilesOf(folder, masks.letters, band + SCORE.prefix)) continue
    const { page, endFile } = folder
    for (
      let file = page.nextWith(masks, folder.firstFile, endFile);
      file < endFile;
      file = page.nextWith(masks, file + 1, endFile)
    ) {
      if (!scan.admitsFile(band + SCORE.prefix, folder.prefixLength + page.lengths[file])) continue
      const score = scoreOf(fold(page.name(file)))
      if (score) scan.offerScored(BANDS, folder, file, score)
    }
  }
}
