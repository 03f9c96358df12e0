import type { Entry, FindRequest } from '../../core/engine.ts'
import { findGroup } from '../../core/finding.ts'
import { allOf, Sieve } from '../../core/ranking/sieve.ts'
import { fold } from '../../core/text.ts'
import { Cursor } from './cursor.ts'
import { Descent } from './descent.ts'
import type { Folder } from './folder.ts'
import { FLAG, FolderSieve, type Outline } from './outline.ts'
import type { Tree } from './tree.ts'

export interface TreeFindRequest extends Pick<FindRequest, 'query' | 'reading' | 'kind' | 'offset' | 'limit'> {
  /** Folders outside the project are listed, but not entered. */
  keepsToProject?: boolean
}

/** Deeper than any path that a system allows. */
const DEPTHS = 2 ** 16

interface Level {
  /** Relative to the scope, as spelled and folded. */
  prefix: string
  folded: string
  depth: number
  isOther: boolean
  sieves: FolderSieve
}

/** A page of the matches below `scope`, relative to it. In each group: the project first, and shallow paths first. */
export async function find(tree: Tree, scope: Folder, request: TreeFindRequest, signal: AbortSignal) {
  const { query, reading, kind, offset, limit } = request
  const outline = tree.outline()
  /** None keeps more matches than the page can reach. */
  const shelves = new Map<number, Entry[]>()
  const sievesBelow = siever(outline, request)
  const descent = new Descent<Level>(outline)
  const files = new Cursor()
  let total = 0

  function offer(
    spelled: string,
    own: Entry['kind'],
    { prefix, folded }: Level,
    isOther: boolean,
    depth: number,
  ): void {
    const group = findGroup(query.text === '' ? '' : (reading === 'name' ? '' : folded) + fold(spelled), query, reading)
    if (group === undefined) return
    total++
    const place = (2 * group + Number(isOther)) * DEPTHS + depth
    const shelf = shelves.get(place) ?? []
    if (shelf.length === 0) shelves.set(place, shelf)
    if (shelf.length < offset + limit) shelf.push({ path: prefix + spelled, kind: own })
  }

  function visit(place: number, above: Level): void {
    const flags = outline.flags[place]
    if (flags & FLAG.versionControl) return
    const { spelled } = outline.folders[place]
    const isOther = above.isOther || (flags & FLAG.other) !== 0
    const depth = above.depth + 1
    if (kind !== 'file' && above.sieves.next(place, place + 1) === place)
      offer(spelled, 'directory', above, isOther, depth)
    if (flags & FLAG.shut || (isOther && request.keepsToProject)) return
    const folded = reading === 'name' ? '' : `${above.folded}${fold(spelled)}/`
    search(place, { prefix: `${above.prefix}${spelled}/`, folded, depth, isOther, sieves: sievesBelow(folded) })
  }

  function search(place: number, level: Level): void {
    descent.addBelow(place, place + 1, level)
    if (kind === 'directory') return
    for (outline.startOnFiles(files, place, place + 1, level.sieves.sieves); files.next(); ) {
      const isOther = level.isOther || files.file >= outline.firstOtherFiles[place]
      offer(files.name().spelled, 'file', level, isOther, level.depth)
    }
  }

  const top = outline.placeOf(scope)
  if (top !== undefined) search(top, { prefix: '', folded: '', depth: 0, isOther: false, sieves: sievesBelow('') })
  await descent.run((from, to, above) => {
    for (let place = from; place < to; place++) visit(place, above)
  }, signal)
  const inOrder = [...shelves].sort(([left], [right]) => left - right).flatMap(([, shelf]) => shelf)
  return { entries: inOrder.slice(offset, offset + limit), total }
}

/** What a name must hold, given the folded path of its folder. */
function siever(outline: Outline, { query, reading }: TreeFindRequest): (folded: string) => FolderSieve {
  const { text, words, pattern } = query
  if (reading === 'name' || (pattern && words.length === 0)) {
    const runs = (pattern?.name ?? text).split(/[*?]+/).filter(Boolean)
    const sieve = new FolderSieve(outline, allOf(...runs.map((run) => new Sieve(run, { anywhere: 'run' }))))
    return () => sieve
  }
  // A piece that no folder above holds is in the name. Input methods put apostrophes between syllables.
  const pieces = text.split(/[\s/*?']+/)
  const known = new Map<string, FolderSieve>()
  return (folded) => {
    const missing = pieces.filter((piece) => !folded.includes(piece)).join('')
    if (!known.has(missing))
      known.set(missing, new FolderSieve(outline, allOf(new Sieve(missing, { anywhere: 'letters' }))))
    return known.get(missing) as FolderSieve
  }
}
