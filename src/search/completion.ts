import path from 'node:path'
import type { CompletionRequest, Engine } from '../core/engine.ts'
import { messageOf, SearchError } from '../core/errors.ts'
import { readTyped } from '../core/pasted-path.ts'
import { folderKey } from '../core/paths.ts'
import { MAX_QUERY_LENGTH, prepareQuery, withoutLineSuffix } from '../core/query.ts'
import type { Row } from '../core/ranking.ts'
import { exclusionsOf, type Settings } from '../core/settings.ts'
import { unquote } from '../core/text.ts'
import { abortable } from '../runtime/abortable.ts'
import { Disk } from './disk.ts'
import type { Engines } from './engines.ts'
import { listFolder } from './listing.ts'
import type { Workspaces } from './recent.ts'

export interface SearchParts {
  engines: Engines
  workspaces: Workspaces
  settings(): Settings
  warn(message: string): void
}

/** Answers the text after `@`, from the disk for a folder and from an engine for the rest. */
export class Completion {
  private readonly parts: SearchParts
  private readonly diskWork = new Map<string, Promise<unknown>>()

  constructor(parts: SearchParts) {
    this.parts = parts
  }

  async complete(root: string, typed: string, signal: AbortSignal): Promise<Row[]> {
    if (typed.length > MAX_QUERY_LENGTH) {
      throw new SearchError('BAD_INPUT', `the text after @ is over ${MAX_QUERY_LENGTH} characters`)
    }
    const settings = this.parts.settings()
    const unquoted = unquote(typed)
    const bare = withoutLineSuffix(unquoted)
    if (bare === unquoted) return this.rowsFor(root, typed, settings, signal)
    const mayBeInName = path.sep === '/' || !unquoted.slice(bare.length).includes(':')
    const literal = mayBeInName ? await this.rowsFor(root, typed, { ...settings, fuzzyFallback: false }, signal) : []
    return literal.some((row) => row.match === 'contiguous') ? literal : this.rowsFor(root, bare, settings, signal)
  }

  async noteUse(root: string, used: string, signal: AbortSignal): Promise<void> {
    const settings = this.parts.settings()
    if (!settings.rankRecent) return
    const entry = await this.onDisk(root, settings, signal, async (disk) => {
      for (const text of new Set([used, withoutLineSuffix(used)])) {
        const typed = readTyped(path.posix.normalize(text), [root, disk.linkRules.realRoot], path)
        const found = typed && (await disk.resolve([...(typed.folders ?? []), typed.fragment].filter(Boolean), signal))
        if (found?.path) return found
      }
      return undefined
    })
    if (entry) this.parts.workspaces.use(root).note(entry)
  }

  private async rowsFor(root: string, text: string, settings: Settings, signal: AbortSignal): Promise<Row[]> {
    const recent = this.parts.workspaces.use(root)
    const typed =
      readTyped(text, [root], path) ??
      (await this.onDisk(root, settings, signal, async (disk) => readTyped(text, [disk.linkRules.realRoot], path)))
    if (!typed) return []
    const { folders, fragment } = typed
    if (!folders) return this.search(root, fragment, settings, signal)

    this.wake(root, settings)
    const recency = (entry: string) => (settings.rankRecent ? recent.recency(entry) : 0)
    const list = (byPinyin: boolean) =>
      this.onDisk(root, settings, signal, async (disk) => {
        const folder = await disk.resolve(folders, signal, { lastKind: 'directory', byPinyin })
        return folder && listFolder(disk, { folder: folder.path, fragment, settings, recency }, signal)
      })
    const listed = await list(false)
    if (listed) return listed
    const found = await this.search(root, [...folders, fragment].join('/'), settings, signal)
    // Pinyin comes last, so that a folder 技术 does not take `js/app` from `web/js/app.js`.
    const spelled = found.some((row) => row.match !== 'subsequence') ? undefined : await list(true)
    return spelled?.length ? spelled : found
  }

  private async search(root: string, text: string, settings: Settings, signal: AbortSignal): Promise<Row[]> {
    const request: CompletionRequest = {
      root,
      query: prepareQuery(text),
      exclusions: exclusionsOf(settings),
      quietFolders: settings.quietDirectories,
      subsequences: settings.fuzzyFallback,
      limit: settings.maxResults,
    }
    const complete = (engine: Engine) => engine.complete(request, signal)
    const rows = await this.parts.engines.ask(root, { everything: complete, embedded: complete }, signal)
    if (!settings.rankRecent) return rows
    const { workspaces } = this.parts
    return workspaces
      .use(root)
      .promote(rows, request, (entry) => this.onDisk(root, settings, signal, (disk) => disk.holds(entry)))
  }

  /** A listing needs no engine, but the next keystroke may. */
  private wake(root: string, settings: Settings): void {
    const { engines, warn } = this.parts
    engines
      .choose(root, new AbortController().signal)
      .then(({ engine }) => (engine === 'embedded' ? engines.embedded.wake(root, exclusionsOf(settings)) : undefined))
      .catch((error) => warn(messageOf(error)))
  }

  /** One read at a time for each root: a hung disk then takes one of the four threads that all of DSH shares. */
  private onDisk<T>(
    root: string,
    settings: Settings,
    signal: AbortSignal,
    work: (disk: Disk) => Promise<T>,
  ): Promise<T> {
    const key = folderKey(root, path)
    const result = Promise.resolve(this.diskWork.get(key)).then(async () => {
      signal.throwIfAborted()
      return work(await Disk.at(root, settings.followLinks))
    })
    const turn: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.diskWork.get(key) === turn && this.diskWork.delete(key))
    this.diskWork.set(key, turn)
    return abortable(result, signal)
  }
}
