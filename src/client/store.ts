import { useCallback, useSyncExternalStore } from 'react'
import type { Store } from './host.ts'

/** State that lives outside React. */
export class StateStore<State> implements Store<State> {
  private readonly listeners = new Set<() => void>()
  private state: State

  constructor(initial: State) {
    this.state = initial
  }

  getSnapshot(): State {
    return this.state
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  protected update(change: Partial<State>): void {
    this.state = { ...this.state, ...change }
    for (const listener of this.listeners) listener()
  }
}

export function useStore<Snapshot>(store: Store<Snapshot>): Snapshot {
  const subscribe = useCallback((listener: () => void) => store.subscribe(listener), [store])
  return useSyncExternalStore(subscribe, () => store.getSnapshot())
}
