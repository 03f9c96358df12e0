// Searches contents in two steps. ripgrep first counts the matching lines of each file. It then prints the lines of just
// the files on the page. So the total is exact, the order is fixed, and common text costs little more than rare text.
// For a few files with a few lines, the second step does for both.
import { join } from 'node:path'
import { compareCodeUnits } from '../core/text.ts'
import { inSlices } from '../disk/walk.ts'
import { Delivered, RUN_OF } from './delivered.ts'
import { needsOf, type Verdict } from './filters.ts'
import { isBinary } from './indexing.ts'
import { type FileCount, readLines } from './lines.ts'
import { catchUp } from './listings.ts'
import { isCommonIn, narrowing } from './narrowing.ts'
import { nearestLines } from './nearest-lines.ts'
import { ProjectFiles, type ProjectFolder } from './project-files.ts'
import { requiredTexts, ripgrepQuery } from './query.ts'
import { givenPath, type Run, runRipgrep } from './run.ts'
import { leaveOut } from './scope.ts'
import { isSecret } from './secrets.ts'
import { FEW_FILES, Targets } from './targets.ts'
import type { GrepItem, GrepMeans, GrepRequest, GrepResult } from './types.ts'

/** Only a finished walk knows which trees are whole, but ripgrep does not wait for a long one. */
const WALK_ALONE_MS = 300
/** ripgrep looks at the paths that it is given one by one, which on a slow disk costs more than the wait. */
const SLOW_WALK_ALONE_MS = 3000
const FEW_LINES = 100
const COUNT_RECORD = /([^\0]*)\0(\d+)\r?\n/gy

/** Only these are looked into before ripgrep: on a slow disk, a look at every file would double the time. */
const MAY_BE_BULKY =
  /\.(?:bin|dat|pth?|ckpt|safetensors|gguf|onnx|h5|pb|np[yz]|pkl|parquet|arrow|db|sqlite3?|mdf|dmp|mp[34]|mov|mkv|avi|webm|wav|flac|zip|tar|t?gz|xz|bz2|zst|7z|rar|iso|img|dmg|vhdx?|vmdk|qcow2|exe|msi|dll|so|a|lib|pdb|jar|war|apk|whl|pak|psd|tiff?|fbx|blend|pdf|pptx)$/i

/** Binary files that people think of as text. */
const DOCUMENT = /\.(?:docx?|xls[xm]?|pptx?|pdf|od[pst]|wps)$/i

export async function searchContents(request: GrepRequest & GrepMeans, signal: AbortSignal): Promise<GrepResult> {
  if (request.watches) await catchUp()
  const search = new ContentSearch(request, signal)
  const { files, run } = search
  const isCounted = await search.count()
  let counts = search.counts.sort((left, right) => compareCodeUnits(left.path, right.path))
  const delivered = new Delivered(request.delivered)
  let needed = request.delivered.length + request.pageSize + 1
  let isLowerBound = !isCounted
  let items: GrepItem[] = []

  if (request.mode === 'fuzzy') {
    const near = await nearestLines(run, request, counts, signal)
    items = near.items
    counts = [...Map.groupBy(items, ({ path }) => path)].map(([path, { length }]) => ({ path, count: length }))
    isLowerBound ||= near.isCut
  }
  // Only now is it known that they match.
  const isWithheld = ({ path }: { path: string }) => !files.scope.file && isSecret(files.display(path))
  for (const { path } of counts.filter(isWithheld)) leaveOut(files.leftOut, 'secret', files.display(path))
  counts = counts.filter((file) => !isWithheld(file))
  items = items.filter((item) => !isWithheld(item))

  if (request.output === 'lines' && request.mode !== 'fuzzy') {
    const rest = counts.filter(({ path, count }) => delivered.hasMoreIn(files.display(path), count))
    needed = rest.reduce((sum, { path }) => sum + delivered.countIn(files.display(path)), request.pageSize + 1)
    const { lines } = search
    items = lines
      ? rest.flatMap(({ path }) => lines.get(path) ?? [])
      : await readLines(run, request, rest, needed, signal)
  }
  if (request.output === 'files') items = counts.map(({ path }) => ({ path }))
  if (request.output === 'count') items = counts.toSorted((left, right) => right.count - left.count)

  const matchedLines = counts.reduce((sum, { count }) => sum + count, 0)
  const displayed = (item: GrepItem) => ({ ...item, path: files.display(item.path) })
  const paths = new Set(items.slice(0, needed).map(({ path }) => path))
  const runOf = request.mode === 'fuzzy' ? RUN_OF.closestFirst : RUN_OF.byFile
  const matches = new Map<string, number>()
  for (const each of request.mode === 'fuzzy' ? items : counts) {
    if (request.delivered.length === 0 && !paths.has(each.path)) continue
    const run = runOf(displayed(each))
    matches.set(run, (matches.get(run) ?? 0) + (each.count ?? 1))
  }
  const near = items.filter(({ path }) => paths.has(path)).map(displayed)
  const next = delivered.sift(near, matches, runOf, request.pageSize + 1)
  return {
    items: next.map(({ item }) => item),
    keys: next.map(({ key }) => key),
    mayRepeat: delivered.mayRepeat || (!isLowerBound && delivered.hasLostRun(matches)),
    total: request.output === 'lines' ? matchedLines : counts.length,
    matchedLines,
    isLowerBound,
    totalFiles: files.scope.file ? 1 : search.totalFiles,
    ignoredFiles: search.ignoredFiles,
    leftOut: files.leftOut,
    wantsIndex:
      search.unknownFiles > FEW_FILES && files.scope.route !== undefined && files.scope.place.standing === 'project',
  }
}

/** The first step. Paths are relative to the scope. */
class ContentSearch {
  readonly files: ProjectFiles
  readonly run: Omit<Run, 'read'>
  readonly counts: FileCount[] = []
  /** Every matching line of each file, when they were few enough to count by reading them. */
  lines: Map<string, GrepItem[]> | undefined
  totalFiles = 0
  unknownFiles = 0
  ignoredFiles = 0
  private readonly request: GrepRequest & GrepMeans
  private readonly signal: AbortSignal
  private readonly targets = new Targets((path) => this.isBulky(path))
  /** The walk may not end in time, and then the answer is what ripgrep has read since this moment. */
  private readonly hurryAt: number
  private chosenFiles = 0
  private bulkyFiles = 0
  /** Those that the index lets through, which mostly do match. */
  private likelyFiles = 0

  constructor(request: GrepRequest & GrepMeans, signal: AbortSignal) {
    const files = new ProjectFiles(request, request.watches)
    this.files = files
    this.request = request
    this.signal = signal
    this.hurryAt = (Date.now() + request.deadline) / 2
    this.run = {
      ripgrep: request.ripgrep,
      folder: files.scope.folder,
      args: ripgrepQuery(request),
      onUnreadable(path) {
        const shown = files.display(path)
        if (!files.leftOut.unreadable?.paths.includes(shown)) leaveOut(files.leftOut, 'unreadable', shown)
      },
    }
  }

  /** False when time ran out. */
  async count(): Promise<boolean> {
    const { file } = this.files.scope
    const stop = new AbortController()
    const timer = setTimeout(() => stop.abort(), Math.max(0, this.request.deadline - Date.now()))
    const signal = AbortSignal.any([this.signal, stop.signal])
    const run = { ...this.run, args: [...this.run.args, '--count', '--null'], read: (text: string) => this.read(text) }
    const countWaiting = () =>
      Promise.all(
        this.targets
          .take()
          .map(({ paths, isShallow }) =>
            runRipgrep({ ...run, args: isShallow ? [...run.args, '--max-depth=1'] : run.args }, paths, signal),
          ),
      )
    let running: Promise<void> | undefined
    let hasStarted = false
    let aloneSince = performance.now()
    const take = (folder: ProjectFolder, verdictOf?: (at: number) => Verdict) => {
      this.choose(folder, verdictOf)
      // What the index lets through is seldom worth a ripgrep of its own.
      const read = verdictOf ? this.unknownFiles : this.chosenFiles
      const aloneMs = this.files.reader.speed.wantsHelp ? SLOW_WALK_ALONE_MS : WALK_ALONE_MS
      const isDue = read >= FEW_FILES && performance.now() - aloneSince >= aloneMs
      if (running || !(isDue || Date.now() >= this.hurryAt)) return
      aloneSince = performance.now()
      hasStarted = true
      running = countWaiting().then(() => {
        running = undefined
      })
      // A failure is heard below, after the walk.
      running.catch(() => {})
    }
    try {
      if (file === undefined) await this.walk(take, signal)
      else {
        this.noteDocument('', file)
        this.targets.addFile(file)
      }
      if (!hasStarted && (await this.readFew(signal))) return true
      const counting = countWaiting()
      // Even with no file to search, ripgrep is the judge of a regex and of an encoding.
      const hasNone = !file && this.chosenFiles === this.bulkyFiles
      const mustCheck = hasNone && (this.request.mode === 'regex' || this.request.encoding)
      await Promise.all([running, counting, mustCheck && runRipgrep(run, [], signal)])
      return true
    } catch (error) {
      if (error !== stop.signal.reason) throw error
      return false
    } finally {
      clearTimeout(timer)
      stop.abort()
    }
  }

  /** With the index, where it can help: it holds the bytes of UTF-8. */
  private async walk(take: ContentSearch['choose'], signal: AbortSignal): Promise<void> {
    const { request, files } = this
    const needs = request.encoding ? undefined : needsOf(requiredTexts(request))
    if (!request.filters || !needs) return files.walk(take, signal)
    const folders: ProjectFolder[] = []
    const gather = (folder: ProjectFolder) => {
      folders.push(folder)
      // The index is asked only after the walk, which may never end.
      if (Date.now() >= this.hurryAt) for (const waiting of folders.splice(0)) take(waiting)
    }
    await files.walk(gather, signal)
    const whole = folders.flatMap(({ listing, wantsAll }) => (wantsAll ? listing : []))
    if (isCommonIn(whole, request.filters, needs)) return inSlices(folders, (folder) => take(folder), signal)
    const wanted = folders.flatMap(({ listing, wants, wantsAll }) =>
      (wantsAll ? listing.files.length > 0 : listing.files.some(wants)) ? listing : [],
    )
    const verdictsIn = narrowing({ memory: request.filters, needs, reader: files.reader }, wanted, signal)
    await inSlices(folders, (folder) => take(folder, verdictsIn(folder.listing)), signal)
  }

  private choose(folder: ProjectFolder, verdictOf?: (at: number) => Verdict): void {
    const { listing, prefix, wants, wantsAll } = folder
    const text: string[] = []
    const unknown: string[] = []
    for (let at = 0; at < listing.files.length; at++) {
      const name = listing.files[at]
      if (!wantsAll && !(wants(name) && this.files.canOpen(folder, name))) continue
      this.totalFiles++
      this.noteDocument(prefix, name)
      const verdict = verdictOf?.(at) ?? 'unknown'
      if (verdict === 'unknown') unknown.push(name)
      else if (verdict === 'maybe') text.push(name)
    }
    const count = text.length + unknown.length
    this.chosenFiles += count
    this.likelyFiles += text.length
    if (verdictOf || !this.request.filters) this.unknownFiles += unknown.length
    if (count === listing.files.length && listing.otherFiles.length === 0) {
      this.targets.addFolder(folder)
      return
    }
    for (const name of listing.otherFiles.filter(wants)) {
      // Such files are mostly ignored, and it is still worth knowing that one matched.
      if (isSecret(prefix + name)) unknown.push(name)
      else this.ignoredFiles++
    }
    for (const name of text) this.targets.addFile(prefix + name, true)
    for (const name of unknown) this.targets.addFile(prefix + name)
  }

  private noteDocument(prefix: string, name: string): void {
    if (DOCUMENT.test(name)) leaveOut(this.files.leftOut, 'document', this.files.display(prefix + name))
  }

  private async readFew(signal: AbortSignal): Promise<boolean> {
    const { request } = this
    if (this.chosenFiles >= FEW_FILES || this.likelyFiles > request.pageSize) return false
    if (request.output !== 'lines' || request.mode === 'fuzzy') return false
    const uncounted = this.targets.byName().map((path) => ({ path, count: 0 }))
    if (uncounted.length === 0) return false
    const lines = Map.groupBy(await readLines(this.run, request, uncounted, FEW_LINES, signal), ({ path }) => path)
    if ([...lines.values()].some(({ length }) => length >= FEW_LINES)) return false
    for (const [path, { length }] of lines) this.admit(path, length)
    this.lines = lines
    return true
  }

  private read(output: string): string {
    let end = 0
    for (const [record, path, count] of output.matchAll(COUNT_RECORD)) {
      end += record.length
      this.admit(givenPath(path), Number(count))
    }
    return output.slice(end)
  }

  private admit(path: string, count: number): void {
    const { scope, leftOut, display } = this.files
    const isText = this.targets.isText(path)
    if (isText === undefined) return
    if (!isText && this.isBinary(path)) {
      if (scope.file) leaveOut(leftOut, 'binary', display(path))
    } else {
      this.counts.push({ path, count })
    }
  }

  private isBulky(path: string): boolean {
    const isBulky = this.files.scope.file === undefined && MAY_BE_BULKY.test(path) && this.isBinary(path, true)
    if (isBulky) this.bulkyFiles++
    return isBulky
  }

  private isBinary(path: string, isGlance = false): boolean {
    return (
      !/16|ucs|unicode/i.test(this.request.encoding ?? '') && isBinary(join(this.files.scope.folder, path), isGlance)
    )
  }
}
