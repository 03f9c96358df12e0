// DSH's side of the fff helper: checks a call's arguments, and has the helper answer it in time.
import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { SearchError } from '../core/errors.ts'
import type { Settings } from '../core/settings.ts'
import { oneLine, unquote } from '../core/text.ts'
import { checkText, findTarget } from '../glob/target.ts'
import { libPath } from '../runtime/lib-path.ts'
import { processPeer } from '../runtime/peers.ts'
import { Resident } from '../runtime/resident.ts'
import {
  type FileItem,
  type GrepMode,
  type HelperApi,
  IDLE_MS,
  type LineItem,
  type Page,
  type SearchRequest,
} from './types.ts'

export const DEFAULT_PAGE_SIZE = 50
export const MAX_PAGE_SIZE = 500
export const MAX_CONTEXT_LINES = 20
/** The helper stops searching after this share of the time, so that it can still say what it found. */
const SEARCHING_SHARE = 0.9

interface Arguments {
  query: string
  path?: string
  pageSize?: number
  cursor?: string
}

export interface FindArguments extends Arguments {
  useGlob?: boolean
}

export interface GrepArguments extends Arguments {
  mode?: GrepMode
  beforeContext?: number
  afterContext?: number
  classifyDefinitions?: boolean
}

export interface Answer<Item> extends Page<Item> {
  base: string
  excluded: readonly string[]
}

export class FffSearch {
  private readonly settings: () => Settings
  private readonly helper: Resident<HelperApi>
  private idle: NodeJS.Timeout | undefined
  private isClosed = false

  /** `onUnloadable` is told why, when the binary is installed and does not load. */
  constructor(settings: () => Settings, onUnloadable?: (cause: string) => void) {
    this.settings = settings
    this.helper = new Resident({
      name: 'The fff helper',
      start: (events) => processPeer(libPath('fff-helper.js'))(events),
      onNotice: (cause) => onUnloadable?.(String(cause)),
    })
  }

  /** The helper's process id, while it runs. */
  get pid(): number | undefined {
    return this.helper.id
  }

  async find(workspace: string, args: FindArguments, signal: AbortSignal): Promise<Answer<FileItem>> {
    checkText('query', args.query)
    if (unquote(args.query) === '') throw new SearchError('BAD_INPUT', 'query must not be empty')
    const useGlob = args.useGlob ?? false
    return this.ask(workspace, args, signal, (request, until) =>
      this.helper.call('find', { ...request, useGlob }, until),
    )
  }

  async grep(workspace: string, args: GrepArguments, signal: AbortSignal): Promise<Answer<LineItem>> {
    const options = {
      query: oneLineQuery(args.query),
      mode: args.mode ?? 'plain',
      beforeContext: within('beforeContext', args.beforeContext ?? 0, 0, MAX_CONTEXT_LINES),
      afterContext: within('afterContext', args.afterContext ?? 0, 0, MAX_CONTEXT_LINES),
      classifyDefinitions: args.classifyDefinitions ?? false,
    }
    return this.ask(workspace, args, signal, (request, until) =>
      this.helper.call('grep', { ...request, ...options }, until),
    )
  }

  /** Ends the helper. A later call starts a new one. */
  stop(): Promise<void> {
    clearTimeout(this.idle)
    return this.helper.stop()
  }

  /** Ends the helper for good. */
  close(): Promise<void> {
    this.isClosed = true
    return this.stop()
  }

  private async ask<Item>(
    workspace: string,
    args: Arguments,
    signal: AbortSignal,
    send: (request: SearchRequest, signal: AbortSignal) => Promise<Page<Item>>,
  ): Promise<Answer<Item>> {
    const { basePath, excludeInQuery: excluded, enableWatch, scanTimeoutMs, toolCallTimeoutMs } = this.settings()
    const pageSize = within('pageSize', args.pageSize ?? DEFAULT_PAGE_SIZE, 1, MAX_PAGE_SIZE)
    const base = basePath === '' ? workspace : await fixedBase(workspace, basePath)
    const { absolute: target, isFile } = await findTarget(base, args.path)
    // Else a call that was under way would start a helper that nobody is left to stop.
    if (this.isClosed || !this.settings().fffTools) {
      throw new SearchError('ENGINE_UNAVAILABLE', 'This tool has just been switched off; use glob or grep')
    }
    const request: SearchRequest = {
      query: args.query,
      base,
      target,
      isFile,
      excluded,
      pageSize,
      cursor: unquote(args.cursor ?? '') || undefined,
      watch: enableWatch,
      scanTimeoutMs,
      deadline: Date.now() + Math.round(toolCallTimeoutMs * SEARCHING_SHARE),
      scratch: join(tmpdir(), `dsh-fff-${randomUUID()}`),
    }
    const timeout = new AbortController()
    const timer = setTimeout(() => timeout.abort(), toolCallTimeoutMs)
    clearTimeout(this.idle)
    this.idle = setTimeout(() => void this.stop(), Math.min(IDLE_MS + toolCallTimeoutMs, 2 ** 31 - 1)).unref()
    try {
      return { ...(await send(request, AbortSignal.any([signal, timeout.signal]))), base, excluded }
    } catch (error) {
      // A helper that cannot load fff is of no more use.
      if (error instanceof SearchError && error.code === 'ENGINE_UNAVAILABLE') await this.stop()
      if (error !== timeout.signal.reason) throw error
      // It is stuck in native code, which nothing else interrupts.
      await this.stop()
      throw new SearchError('TIMED_OUT', `No answer within ${toolCallTimeoutMs} ms; narrow path, or use glob or grep`)
    } finally {
      clearTimeout(timer)
      await rm(request.scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => {})
    }
  }
}

/** Whether fff and its binary for this platform are installed. It loads neither: that is the helper's risk. */
export function isFffInstalled(): boolean {
  const resolve = (name: string, from: string) => createRequire(from).resolve(`@ff-labs/${name}/package.json`)
  return ['', '-gnu', '-musl'].some((libc) => {
    try {
      return resolve(`fff-bin-${process.platform}-${process.arch}${libc}`, resolve('fff-node', import.meta.url))
    } catch {
      return false
    }
  })
}

async function fixedBase(workspace: string, basePath: string): Promise<string> {
  const target = await findTarget(workspace, basePath).catch(() => undefined)
  if (target && !target.isFile) return target.absolute
  throw new SearchError('NOT_FOUND', `The setting basePath is not a folder: ${oneLine(basePath)}`)
}

/** Spaces count, but the line breaks that come with a pasted line do not. */
function oneLineQuery(typed: string): string {
  checkText('query', typed)
  const lines = typed.split(/[\r\n]+/).filter(Boolean)
  if (lines.length === 0) throw new SearchError('BAD_INPUT', 'query must not be empty')
  if (lines.length > 1) {
    throw new SearchError(
      'BAD_INPUT',
      'query is matched within one line; search for one of its lines, with afterContext',
    )
  }
  return lines[0].toWellFormed()
}

function within(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value
  throw new SearchError('BAD_INPUT', `${name} must be a whole number from ${least} to ${most}`)
}
