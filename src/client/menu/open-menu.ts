import type { MenuController, MenuPlace, MenuRow, MenuState } from '../host.ts'

/** styles/menu.css finds this source's rows by its name. */
export const HINT_SOURCE = 'file-search-hint'
/** Current work is mostly read again within the least of these, and so is in place before anyone picks a row. */
const ASK_AGAIN_MS = { least: 200, most: 500 }
const PATIENCE_MS = 900
const COMPOSER = '[data-composer-card]'
const ROWS = `${COMPOSER} [role=listbox]`
const HINT_ROW = `${ROWS} [id^=dsh-slash-option-${HINT_SOURCE}]`

/** The typed texts in whose rows the person has moved the selection. */
const movedIn = new WeakSet<object>()
/** Those whose rows the pointer has moved over, or scrolled. One that only rests where the menu opens is no aim. */
const pointedIn = new WeakSet<object>()
const typedAt = new WeakMap<object, number>()

/** The `@` menu for one round of answers, which ends when `signal` aborts: at a key, a pick, or our asking again. */
export class OpenMenu {
  private readonly controller: MenuController
  private readonly signal: AbortSignal
  private readonly atStart: MenuState
  private last: MenuState
  private readonly answered = Promise.withResolvers<void>()

  constructor(controller: MenuController, signal: AbortSignal) {
    this.controller = controller
    this.signal = signal
    this.atStart = this.last = controller.menu.getSnapshot()
    if (this.last.hit && !typedAt.has(this.last.hit)) typedAt.set(this.last.hit, performance.now())
    const unsubscribe = controller.menu.subscribe(() => this.follow())
    signal.addEventListener('abort', () => {
      unsubscribe()
      this.answered.resolve()
    })
    document.addEventListener('keydown', (event) => this.holdEnter(event), { capture: true, signal })
    for (const type of ['pointermove', 'wheel'])
      document.addEventListener(type, (event) => this.notePointer(event), { capture: true, passive: true, signal })
    document.addEventListener('mousedown', keepOpenAtHint, { capture: true, signal })
    this.follow()
  }

  /** Our row tells of the list that the other sources give, so it waits for them. */
  othersAnswered(): Promise<void> {
    return this.answered.promise
  }

  /** Whether the person has nothing to pick, or has waited long enough to be told why. */
  get isWanting(): boolean {
    const { hit, highlight } = this.last
    return !hit || !highlight || highlight.source === HINT_SOURCE || this.waitedMs > PATIENCE_MS
  }

  private get waitedMs(): number {
    return performance.now() - (typedAt.get(Object(this.last.hit)) ?? 0)
  }

  askAgainSoon(): void {
    const delayMs = Math.min(ASK_AGAIN_MS.most, Math.max(ASK_AGAIN_MS.least, this.waitedMs))
    setTimeout(() => {
      if (this.signal.aborted || !this.last.open) return
      if (this.isAimedAt) return this.askAgainSoon()
      const { controller } = this
      // Both keep the rows in sight meanwhile. `dismiss` and `track` would blank them, and later hosts stay dismissed.
      if (controller.refreshOpenMenu) controller.refreshOpenMenu()
      else controller.fetchCandidates?.(controller.hit, controller.deps?.roster.sources('@'))
    }, delayMs)
  }

  /** Rows must not change under a pointer that is about to pick one. */
  private get isAimedAt(): boolean {
    const { hit, groups } = this.last
    const hasRows = groups.some(({ source, items }) => source !== HINT_SOURCE && items.length > 0)
    return hasRows && pointedIn.has(Object(hit)) && document.querySelector(`${ROWS}:hover`) !== null
  }

  private notePointer({ target }: Event): void {
    if (this.last.hit && target instanceof Element && target.closest(ROWS)) pointedIn.add(this.last.hit)
  }

  private follow(): void {
    const state = this.controller.menu.getSnapshot()
    const steadied = steady(this.last, state)
    this.last = steadied
    if (steadied !== state) this.controller.menu.set(steadied)
    // An answer replaces its group, also one that was ready from the round before.
    if (!state.groups.some((group) => group.source !== HINT_SOURCE && this.atStart.groups.includes(group))) {
      this.answered.resolve()
    }
  }

  /** With no row to pick, DSH takes Enter for "send". While rows may yet come, it does nothing. */
  private holdEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || !this.last.open) return
    if (!(event.target instanceof Element) || !event.target.closest(COMPOSER)?.querySelector('[role=listbox]')) return
    const row = rowAt(this.last, this.last.highlight)
    if (row && !row.isPassing) return
    event.preventDefault()
    event.stopPropagation()
  }
}

/** "More here" looks like a control, and DSH closes the menu at any pick. */
function keepOpenAtHint(event: Event): void {
  if (!(event.target instanceof Element && event.target.closest(HINT_ROW))) return
  event.preventDefault()
  event.stopPropagation()
}

/** DSH keeps the selection at its index when rows are replaced. It belongs on the row moved to, or else on the best. */
function steady(before: MenuState, after: MenuState): MenuState {
  const { hit, groups } = after
  if (!hit || hit !== before.hit) return after
  const place = before.highlight
  if (groups === before.groups) {
    if (after.highlight !== place) movedIn.add(hit)
    return after
  }
  const chosen = rowAt(before, place)
  const group = groups.find(({ source }) => source === place?.source)
  if (!movedIn.has(hit) || !place || !chosen || !group || group.source === HINT_SOURCE) {
    const best = groups.find(({ source, status, items }) => source !== HINT_SOURCE && status === 'ready' && items[0])
    return best ? { ...after, highlight: { source: best.source, index: 0 } } : after
  }
  const isChosen = ({ name, value }: MenuRow) => name === chosen.name && value === chosen.value
  const items = group.items.some(isChosen) ? group.items : group.items.toSpliced(place.index, 0, chosen)
  const kept = items === group.items ? groups : groups.map((each) => (each === group ? { ...group, items } : each))
  return { ...after, groups: kept, highlight: { ...place, index: items.findIndex(isChosen) } }
}

function rowAt({ groups }: MenuState, place: MenuPlace | null) {
  return place && groups.find(({ source }) => source === place.source)?.items[place.index]
}
