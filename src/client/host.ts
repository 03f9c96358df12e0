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
  description: string
}

export interface MenuSource {
  trigger: '@'
  name: string
  order: number
  showGroupTitle: boolean
  candidates(session: { sessionId: string }, request: { query: string; signal: AbortSignal }): Promise<MenuRow[]>
  onPick(): 'handled'
}

export type Menu = Store<{ groups: readonly { source: string; status: 'pending' | 'ready' }[] }>

export interface ClientContext {
  effect(start: () => () => void): unknown
  inject(services: string[], start: (scope: ClientContext) => void): unknown
  locale: Locale
  slots: {
    inject(slot: string, register: () => () => void): unknown
    register(entry: { name: string; key: string }, view: (props: { view?: string }) => ReactNode): () => void
  }
  settingsScope: { bind(spec: { namespace: string }): SettingsTransport }
  configForms: { get(rowId: string): SettingsTransport }
  sessions: { scope(sessionId: string): unknown }
  inputTriggers: { registerSource(source: MenuSource): () => void; sessionOf(scope: unknown): { menu: Menu } }
}
