// A keystroke goes one way: read the text, have the search thread rank what it holds, add Everything's candidates.
import path from 'node:path'
import { bestAnswer } from '../core/best-answer.ts'
import type { CompletionRequest, Entry, Tier } from '../core/engine.ts'
import { isBadInput, refuse } from '../core/errors.ts'
import { cleanPath, readTyped, textOf } from '../core/pasted-path.ts'
import { MAX_QUERY_LENGTH, prepareQuery } from '../core/query.ts'
import { offerAll } from '../core/ranking/order.ts'
import { readingsOf } from '../core/readings.ts'
import type { Settings } from '../core/settings.ts'
import { stoppedAfter, within } from '../runtime/abortable.ts'
import { type Engines, exclusionsIn, setupFor } from './engines.ts'
import type { Answer } from './keystroke.ts'
import { isSettled, orderFor, type Question, withGuessedStanding } from './orders.ts'
import type { Visit, Visits } from './visits.ts'

/** How long a first row that the project has settled waits for Everything. */
const OPTIONAL_WAIT_MS = 20
/** An open menu asks again well within this long of a partial answer. */
const FOLLOW_UP_MS = 3000

export interface SearchParts {
  engines: Engines
  visits: Visits
  /** Everything's rows are checked on disk. Those of a caller's own engine are taken at their word. */
  isOnDisk: boolean
  asksAgain: boolean
  settings(): Settings
}

export function questionFor(settings: Settings, visit: Visit): Omit<Question, 'typed'> {
  const { ranking, maxResults: limit, fuzzyFallback: isFuzzy, quietDirectories: quietFolders } = settings
  return { ranking, limit, isFuzzy, quietFolders, used: settings.rankRecent ? [...visit.used.keys()] : undefined }
}

export async function complete(parts: SearchParts, root: string, text: string, signal: AbortSignal): Promise<Entry[]> {
  const visit = parts.visits.use(root)
  try {
    return await rowsFor(parts, visit, text, signal)
  } catch (error) {
    // Or the menu would show the hint of the text before.
    if (!signal.aborted)
      visit.lastAnswer = { isPartial: false, isListingCut: false, ...(!isBadInput(error) && { isFailed: true }) }
    throw error
  }
}

async function rowsFor(parts: SearchParts, visit: Visit, text: string, signal: AbortSignal): Promise<Entry[]> {
  const { engines } = parts
  const { root } = visit
  const settings = parts.settings()
  if (text.length > MAX_QUERY_LENGTH) refuse(`the text after @ is over ${MAX_QUERY_LENGTH} characters`)
  const mayHurry = text !== visit.lastTyped
  const isNewMenu = mayHurry || performance.now() - (visit.partialAt ?? -Infinity) > FOLLOW_UP_MS
  visit.lastTyped = text

  const absolute = pathOutside(text, root)
  const { isLate, ...spellings } = absolute
    ? await engines.thread.call('spellings', { root, absolute, isNewMenu }, signal)
    : { roots: [root], isLate: false }
  const readings = readingsOf(text, { ...spellings, flavour: path }, settings.ranking === 'best')
  const asked = { ...questionFor(settings, visit), isBare: text === '', mayHurry, asksAgain: parts.asksAgain }
  const start = performance.now()
  let isPartial = isLate
  const answer = await bestAnswer(readings, async (typed) => {
    const startsAfresh = isNewMenu && typed === readings[0]
    const question = { ...asked, typed, startsAfresh, spentMs: performance.now() - start }
    const own = await answerTo({ ...parts, settings, visit, signal }, question)
    // A reading that was cut short may yet give a better answer than the one that won.
    isPartial ||= own.isPartial
    return own
  })
  visit.lastAnswer = { isPartial, isListingCut: answer?.isListingCut ?? false }
  visit.partialAt = isPartial ? performance.now() : undefined
  return answer?.rows.map((row) => ({ path: row.path, kind: row.kind })) ?? []
}

/** A pasted path may spell the workspace otherwise: through a link, with its links resolved, or as a copy. */
function pathOutside(text: string, root: string): string | undefined {
  const [found] = /(?<![\w.])(?:[a-z]:|file:)?\/.*/is.exec(cleanPath(text, path)) ?? []
  const absolute = found && cleanPath(found, path)
  return absolute && !(path.isAbsolute(absolute) && readTyped(absolute, [root], path)) ? absolute : undefined
}

interface Asking extends Pick<SearchParts, 'engines' | 'isOnDisk'> {
  settings: Settings
  visit: Visit
  signal: AbortSignal
}

async function answerTo(asking: Asking, question: Question): Promise<Answer> {
  const { engines, isOnDisk, settings, visit, signal } = asking
  const { root } = visit
  const held = (engine: 'embedded' | 'everything') =>
    engines.thread.call('answer', { setup: setupFor(root, settings, engine), question }, signal)
  // The first look for Everything takes a while, and the project need not wait for it.
  const choosing = engines.choose(root, settings, signal)
  const known = await within(0, choosing)
  const holdsAll = known?.engine === 'embedded' || (visit.isFallenBack && settings.engine === 'auto')
  const own = await held(holdsAll ? 'embedded' : 'everything')
  if (own.isListing || known?.engine === 'embedded') return own
  // Everything cannot look for typos in words, and a rewording is tried only on the project.
  const { hasTypos, isReworded } = question.typed
  if (hasTypos || (isReworded && own.holdsProject)) return own

  let isLate = false
  const request = { ...requestFor(asking, question, own), noteLate: () => (isLate = true) }
  if (!known && request.isOptional) return { ...own, isPartial: true }
  const embedded = async () => {
    visit.isFallenBack = true
    return holdsAll ? own : held('embedded')
  }
  const everything = async () => {
    const finding = (until: AbortSignal) => engines.everything.complete(request, until)
    const found = await (request.isOptional ? stoppedAfter(OPTIONAL_WAIT_MS, finding, signal) : finding(signal))
    const isPartial =
      own.isPartial || isLate || (request.isOptional && !found?.length && request.hasRoom([], 'whole', true))
    if (found) visit.isFallenBack = false
    if (!found?.length && own.holdsProject) return { ...own, isPartial }
    const setup = setupFor(root, settings, 'everything')
    return engines.thread.call(
      'join',
      { setup, question, own: { ...own, isPartial }, found: found ?? [], isOnDisk },
      signal,
    )
  }
  return engines.ask(await choosing, settings, { everything, embedded }, signal)
}

function requestFor({ settings, visit }: Asking, question: Question, own: Answer): CompletionRequest {
  const { holdsProject = false, otherFolders = [] } = own
  const { typed } = question
  const order = orderFor(question)
  offerAll(order, own.rows)
  const offered = new Set(own.rows.map((row) => row.path))
  return {
    root: visit.root,
    query: prepareQuery(textOf(typed.hasLooseStart ? { ...typed, folders: typed.folders?.slice(-1) } : typed)),
    route: typed.route,
    exclusions: exclusionsIn(visit.root, settings),
    quietFolders: question.quietFolders,
    subsequences: question.isFuzzy && !typed.isCutOut,
    limit: question.limit,
    order: question.ranking,
    otherFolders,
    holdsProject,
    isOptional: holdsProject && isSettled(order, question),
    hasRoom(candidates: readonly Entry[], tier: Tier, isOther = false) {
      const unseen = candidates.filter((entry) => !offered.has(entry.path) && offered.add(entry.path))
      offerAll(order, withGuessedStanding(unseen, otherFolders, question.quietFolders))
      return order.ceilingOf(tier, isOther) >= order.best.floor
    },
  }
}
