import type { FieldName } from '../core/settings.ts'
import { type Input, inputOf, meansTheSame, readInput } from './field-input.ts'
import type { SettingsSnapshot, SettingsTransport, SettingsWrite } from './host.ts'
import { StateStore } from './store.ts'

export interface FormState {
  stored: SettingsSnapshot
  drafts: Partial<Record<FieldName, Input>>
  phase: 'editing' | 'saving' | 'refused'
}

const UNAVAILABLE: SettingsSnapshot = { status: 'unavailable', writable: false }

/** Edits staged over the host's settings. They outlive the card, as those of DSH's own cards do. */
export class SettingsForm extends StateStore<FormState> {
  private transport?: SettingsTransport

  constructor() {
    super({ stored: UNAVAILABLE, drafts: {}, phase: 'editing' })
  }

  /** Follows a transport until the returned function is called. */
  connect(transport: SettingsTransport): () => void {
    const follow = () => this.update({ stored: this.transport?.getSnapshot() ?? UNAVAILABLE })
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
    return this.changedFields().some((field) => !('value' in readInput(field, this.input(field))))
  }

  input(field: FieldName): Input {
    return this.getSnapshot().drafts[field] ?? this.storedInput(field)
  }

  storedInput(field: FieldName): Input {
    const { user, value } = this.getSnapshot().stored
    return inputOf(field, user?.[field] ?? value?.[field])
  }

  edit(field: FieldName, input: Input): void {
    const { drafts, phase } = this.getSnapshot()
    this.update({ drafts: { ...drafts, [field]: input }, phase: phase === 'saving' ? phase : 'editing' })
  }

  discard(): void {
    this.update({ drafts: {}, phase: 'editing' })
  }

  /** Writes the changed fields. A field that the host did not take keeps its draft. Never rejects. */
  async save(): Promise<void> {
    if (!this.transport || this.hasRefusedEdit || this.getSnapshot().phase === 'saving') return
    const sent = this.changedFields().map((field) => ({ field, input: this.input(field) }))
    const writes = sent.map(({ field, input }) => this.writeFor(field, input))
    this.update({ phase: 'saving' })
    // Hosts differ in how they refuse, so only the values that they hold afterwards are believed.
    await send(this.transport, writes).catch(() => {})
    const isTaken = sent.every(({ field, input }) => meansTheSame(field, input, this.storedInput(field)))
    const drafts = Object.fromEntries(this.changedFields().map((field) => [field, this.input(field)]))
    this.update({ drafts, phase: isTaken ? 'editing' : 'refused' })
  }

  private changedFields(): FieldName[] {
    const drafted = Object.keys(this.getSnapshot().drafts) as FieldName[]
    return drafted.filter((field) => !meansTheSame(field, this.input(field), this.storedInput(field)))
  }

  private writeFor(field: FieldName, input: Input): SettingsWrite {
    const inherited = inputOf(field, this.getSnapshot().stored.base?.[field])
    // A value that is put back is cleared, so that the patch file governs it again. Auto-detection is always stored.
    if (field !== 'esCommand' && meansTheSame(field, input, inherited)) return { op: 'unset', path: [field] }
    return { op: 'set', path: [field], value: (readInput(field, input) as { value: unknown }).value }
  }
}

async function send(transport: SettingsTransport, writes: SettingsWrite[]): Promise<void> {
  if (transport.mutate) return void (await transport.mutate(writes))
  for (const write of writes) {
    await (write.op === 'set' ? transport.set(write.path[0], write.value) : transport.unset(write.path[0]))
  }
}
