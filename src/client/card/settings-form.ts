import type { FieldName } from '../../core/settings.ts'
import type { SettingsSnapshot, SettingsTransport, SettingsWrite } from '../host.ts'
import { StateStore } from '../store.ts'
import { type Input, inputOf, meansTheSame, mergeInputs, readInput } from './field-input.ts'

interface Draft {
  input: Input
  /** What was stored when the edit was made. */
  base: Input
  /** The field was saved elsewhere since. A list then holds both changes; any other value would replace theirs. */
  overlap?: 'merged' | 'conflict'
}

export interface FormState {
  stored: SettingsSnapshot
  drafts: Partial<Record<FieldName, Draft>>
  phase: 'editing' | 'saving' | 'saved' | 'refused' | 'unreachable'
}

const UNAVAILABLE: SettingsSnapshot = { status: 'unavailable', writable: false }
const SAVE_TIMEOUT_MS = 8000

/** Edits staged over the host's settings. They outlive the card, as those of DSH's own cards do. */
export class SettingsForm extends StateStore<FormState> {
  private readonly isHostReachable: () => Promise<boolean>
  private transport?: SettingsTransport
  /** The latest write of each field, to tell its echo from a save made elsewhere. */
  private readonly sent = new Map<FieldName, Input>()

  constructor(isHostReachable: () => Promise<boolean>) {
    super({ stored: UNAVAILABLE, drafts: {}, phase: 'editing' })
    this.isHostReachable = isHostReachable
  }

  /** Follows a transport until the returned function is called. */
  connect(transport: SettingsTransport): () => void {
    const follow = () => {
      this.update({ stored: this.transport?.getSnapshot() ?? UNAVAILABLE })
      if (this.getSnapshot().stored.status === 'ready') this.rebaseDrafts()
    }
    const unsubscribe = transport.subscribe(follow)
    this.transport = transport
    follow()
    return () => {
      unsubscribe()
      if (this.transport === transport) this.transport = undefined
      follow()
    }
  }

  get isEditable(): boolean {
    const { stored } = this.getSnapshot()
    return stored.status === 'ready' && stored.writable
  }

  get isDirty(): boolean {
    return this.changedFields().length > 0
  }

  get hasRefusedEdit(): boolean {
    return this.changedFields().some((field) => readInput(field, this.input(field)).problems.length > 0)
  }

  overlapping(overlap: Draft['overlap']): FieldName[] {
    return this.changedFields().filter((field) => this.getSnapshot().drafts[field]?.overlap === overlap)
  }

  input(field: FieldName): Input {
    return this.getSnapshot().drafts[field]?.input ?? this.storedInput(field)
  }

  storedInput(field: FieldName): Input {
    const { user, value } = this.getSnapshot().stored
    return inputOf(field, user?.[field] ?? value?.[field])
  }

  edit(field: FieldName, input: Input): void {
    const { drafts, phase } = this.getSnapshot()
    const draft = { base: this.storedInput(field), ...drafts[field], input }
    this.update({ drafts: { ...drafts, [field]: draft }, phase: phase === 'saving' ? phase : 'editing' })
  }

  /** The Host has answered again. */
  noteReached(): void {
    if (this.getSnapshot().phase === 'unreachable') this.update({ phase: 'editing' })
  }

  discard(): void {
    this.update({ drafts: {}, phase: 'editing' })
  }

  /** Writes the changed fields. A field that the host did not take keeps its draft. Never rejects. */
  async save(): Promise<void> {
    const { transport } = this
    if (!transport || !this.isDirty || this.hasRefusedEdit || this.getSnapshot().phase === 'saving') return
    this.update({ phase: 'saving' })
    const deadline = AbortSignal.timeout(SAVE_TIMEOUT_MS)
    const timedOut = new Promise<false>((resolve) => deadline.addEventListener('abort', () => resolve(false)))
    if (await Promise.race([this.writeChanges(transport, deadline), timedOut])) return this.update({ phase: 'saved' })
    this.update({ phase: !deadline.aborted && (await this.isHostReachable()) ? 'refused' : 'unreachable' })
  }

  /** The host refuses a write made on settings that have changed since. The drafts then move on, and are sent again. */
  private async writeChanges(transport: SettingsTransport, deadline: AbortSignal): Promise<boolean> {
    const knownConflicts = this.overlapping('conflict')
    const waiting = new Set(this.changedFields())
    let isAllTaken = true
    while (waiting.size > 0 && !deadline.aborted) {
      if (this.hasRefusedEdit || this.overlapping('conflict').some((field) => !knownConflicts.includes(field)))
        return false
      const fields = [...waiting].slice(0, transport.mutate ? undefined : 1)
      const before = JSON.stringify(this.getSnapshot().stored)
      const isTaken = await this.write(transport, fields)
      if (!isTaken && before !== JSON.stringify(this.getSnapshot().stored)) continue
      isAllTaken &&= isTaken
      for (const field of fields) waiting.delete(field)
    }
    return isAllTaken && waiting.size === 0
  }

  private async write(transport: SettingsTransport, fields: FieldName[]): Promise<boolean> {
    const inputs = fields.map((field) => this.input(field))
    for (const [at, field] of fields.entries()) this.sent.set(field, inputs[at])
    // Hosts differ in how they refuse, so only the values that they hold afterwards are believed.
    await send(
      transport,
      fields.map((field) => this.writeFor(field)),
    ).catch(() => {})
    return fields.every((field, at) => meansTheSame(field, inputs[at], this.storedInput(field)))
  }

  private rebaseDrafts(): void {
    const drafts: FormState['drafts'] = {}
    for (const [field, draft] of Object.entries(this.getSnapshot().drafts) as [FieldName, Draft][]) {
      const { input, base } = draft
      const stored = this.storedInput(field)
      const isStored = (other: Input | undefined) => other !== undefined && meansTheSame(field, other, stored)
      if (isStored(base)) drafts[field] = draft
      else if (isStored(input)) continue
      else if (isStored(this.sent.get(field))) drafts[field] = { input, base: stored }
      else if (!meansTheSame(field, input, base)) {
        const merged = mergeInputs(field, base, input, stored)
        drafts[field] = { input: merged ?? input, base: stored, overlap: merged === undefined ? 'conflict' : 'merged' }
      }
    }
    for (const [field, input] of this.sent)
      if (meansTheSame(field, input, this.storedInput(field))) this.sent.delete(field)
    this.update({ drafts })
  }

  private changedFields(): FieldName[] {
    const drafted = Object.keys(this.getSnapshot().drafts) as FieldName[]
    return drafted.filter((field) => !meansTheSame(field, this.input(field), this.storedInput(field)))
  }

  private writeFor(field: FieldName): SettingsWrite {
    const input = this.input(field)
    const inherited = inputOf(field, this.getSnapshot().stored.base?.[field])
    // A value that is put back is cleared, so that the patch file governs it again. Auto-detection is always stored.
    if (field !== 'esCommand' && meansTheSame(field, input, inherited)) return { op: 'unset', path: [field] }
    return { op: 'set', path: [field], value: readInput(field, input).value }
  }
}

/** Without `mutate` there is one write. */
async function send(transport: SettingsTransport, writes: SettingsWrite[]): Promise<unknown> {
  if (transport.mutate) return transport.mutate(writes)
  const [write] = writes
  return write.op === 'set' ? transport.set(write.path[0], write.value) : transport.unset(write.path[0])
}
