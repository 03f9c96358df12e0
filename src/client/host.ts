// The parts of DSH's browser services that we use. They span host lines, so no one package declares them all.
import type { ReactNode } from 'react'

export interface Store<Snapshot> {
  getSnapshot(): Snapshot
  subscribe(listener: () => void): () => void
}

export type Locale = Store<{ active: string }>

export interface SettingsSnapshot {
  status: 'loading' | 'ready' | 'unavailable'
  value?: Record<string, unknown>
  /** The user's own values, as written. */
  user?: Record<string, unknown>
  /** What a field falls back to without the user's own value. */
  base?: Record<string, unknown>
  writable: boolean
}

export type SettingsWrite = { op: 'set'; path: [string]; value: unknown } | { op: 'unset'; path: [string] }

/** A `settingsScope` binding or, from DSH 0.1.7, a `configForms` form. A refused write may resolve like any other. */
export interface SettingsTransport extends Store<SettingsSnapshot> {
  set(field: string, value: unknown): Promise<unknown>
  unset(field: string): Promise<unknown>
  mutate?(writes: SettingsWrite[]): Promise<unknown>
}

export interface MenuRow {
  name: string
  description?: string
  value?: string
  /** Ours: the row tells of a state that will end by itself. */
  isPassing?: boolean
}

export interface MenuSource {
  trigger: '@'
  name: string
  order: number
  showGroupTitle: boolean
  warm(session: { sessionId: string }): void
  candidates(session: { sessionId: string }, request: { signal: AbortSignal }): Promise<MenuRow[]>
  onPick(): 'handled'
}

export interface MenuPlace {
  source: string
  index: number
}

export interface MenuState {
  open: boolean
  /** A new object for each change of the typed text. */
  hit: object | null
  groups: readonly { source: string; status: 'pending' | 'ready'; items: readonly MenuRow[] }[]
  highlight: MenuPlace | null
}

export interface MenuController {
  menu: Store<MenuState> & { set(state: MenuState): void }
  refreshOpenMenu?(): void
  /** These three are private. They are what `refreshOpenMenu` uses, for the hosts that came before it. */
  fetchCandidates?(hit: unknown, sources: unknown): void
  hit?: unknown
  deps?: { roster: { sources(trigger: '@'): unknown } }
}

/** A running call has `argsRaw`; one that has ended has `call`, `content` and the rest. */
export interface ToolBlock {
  argsRaw?: string
  call?: { argsRaw: string } | null
  content?: readonly { text?: string }[]
  isError?: boolean
  error?: { code: string }
  meta?: unknown
}

export interface ToolViewProps {
  toolName: string
  block: ToolBlock
  cwd?: string
  /** Only later hosts go to the line. */
  openFile(path: string, options: { line?: number }): void
  inspect?(): void
}

export interface SlotEntry {
  name: string
  key: string
  priority?: number
}

export interface ClientContext {
  effect(start: () => () => void): unknown
  inject(services: string[], start: (scope: ClientContext) => void): unknown
  get(service: 'sessions'): ClientContext['sessions'] | undefined
  locale: Locale
  slots: {
    inject(slot: string, register: () => () => void): unknown
    register<Props>(entry: SlotEntry, view: (props: Props) => ReactNode): () => void
  }
  settingsScope: { bind(spec: { namespace: string }): SettingsTransport }
  configForms: { get(rowId: string): SettingsTransport }
  sessions: { scope(sessionId: string): unknown; list?: Store<SessionList> }
  inputTriggers: { registerSource(source: MenuSource): () => void; sessionOf(scope: unknown): MenuController }
}

export interface SessionList {
  current?: string
  byId?: Record<string, { id: string; retainedBy?: { mainView?: number } }>
}

/** From DSH 0.1.7 the list has no `current`, and the main view holds the open conversation. */
export function openSessionIn({ current, byId = {} }: SessionList = {}): string | undefined {
  return current ?? Object.values(byId).find(({ retainedBy }) => retainedBy?.mainView)?.id
}
