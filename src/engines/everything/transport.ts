import type { EntryKind } from '../../core/engine.ts'
import { messageOf, SearchError } from '../../core/errors.ts'
import type { Unavailable } from '../../core/status.ts'

/** A row as Everything has it: an absolute Windows path with no closing backslash. */
export interface Hit {
  path: string
  kind: EntryKind
}

export interface Search {
  /** In Everything's syntax. */
  text: string
  offset: number
  /** 0 asks for the total alone. */
  limit: number
  /** Wait `timeoutMs` for a database that is loading. Never set on a keystroke. */
  waits?: boolean
}

/** Folders first, then by name. */
export interface Page {
  hits: Hit[]
  /** es.exe gives it only for a limit of 0. */
  total?: number
}

/** One way to reach Everything. `instance` is empty for the default one. */
export interface Transport {
  readonly name: 'ipc' | 'es'
  /** Everything's version. Rejects with an `Obstacle` when it knows why there is none. */
  probe(instance: string): Promise<string>
  search(instance: string, search: Search, signal: AbortSignal): Promise<Page>
}

const ADVICE = {
  'not-windows': 'Everything runs only on Windows.',
  'no-client':
    'Everything cannot be reached, because no working es.exe was found: set esCommand to its path, or put it on PATH.',
  'not-running': 'Everything is not running: start it, or install it with "winget install voidtools.Everything".',
  loading: 'Everything is still loading or rebuilding its index: try again in a moment.',
  'ipc-off': 'Everything runs with IPC switched off: exit it, set ipc=1 in Everything.ini, and start it again.',
  // Clients before 1.1.0.33 get no rows, and no error, from a database that is still loading.
  'empty-index':
    "Everything's index is empty: unless it has only just started, include a drive or add a folder under Tools > Options > Indexes.",
} as const

/** Everything cannot answer, for a known reason. */
export class Obstacle extends SearchError {
  readonly kind: keyof typeof ADVICE | 'wrong-instance'

  constructor(kind: keyof typeof ADVICE, instance = '') {
    const wrongName = `Everything's instance "${instance}" is not running: start it, or correct or clear everythingInstance.`
    super('ENGINE_UNAVAILABLE', instance ? wrongName : ADVICE[kind])
    this.kind = instance ? 'wrong-instance' : kind
  }
}

export function unavailableBy(error: unknown): Unavailable {
  if (!(error instanceof Obstacle)) {
    return { reason: 'failed', message: `Everything could not be asked: ${messageOf(error)}.` }
  }
  const { kind, message } = error
  if (kind === 'wrong-instance') return { reason: 'not-running', cause: kind, message }
  if (kind === 'ipc-off' || kind === 'empty-index') return { reason: 'not-indexed', cause: kind, message }
  return { reason: kind, message }
}
