// Settings on every host line. Up to 0.1.6 the `settings` service lays a stored section over the row's config; later
// hosts edit the row's config itself. On both, a bad value is refused on its way in, and tolerated once it is stored.
import { isDeepStrictEqual } from 'node:util'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type { SettingsNamespace } from '@deepseek-ai/dsh-settings'
import { FIELD_NAMES, FIELDS, type FieldName, ROW_ID, readSettings, type Settings } from '../core/settings.ts'
import { asRecord, type LiveConfig, type RawSettings, sectionSchema, sourceOf } from './config-schema.ts'
import { guard, type Warn } from './plugin.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'loader/volatile-update'(): void
  }
}

interface SettingsForms {
  configure(presentation: { auto: boolean }, owner: Fiber): () => void
}

export class LiveSettings {
  private readonly ctx: Context
  private readonly config: LiveConfig
  private readonly warn: Warn
  private readonly listeners: (() => void)[] = []
  private fromRow: Settings
  private section: { get(): Settings } | undefined

  constructor(ctx: Context, config: LiveConfig, warn: Warn) {
    this.ctx = ctx
    this.config = config
    this.warn = warn
    this.fromRow = this.readRow()
  }

  get(): Settings {
    return this.section?.get() ?? this.fromRow
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener)
  }

  /** Starts to follow the host's changes. */
  follow(): void {
    this.report(sourceOf(this.config))
    const attachment = this.ctx.inject(['settings'], (scope) =>
      guard(this.warn, `Reading the stored settings "${ROW_ID}"`, () => {
        if (typeof scope.settings.register === 'function') this.registerSection(scope)
        else this.checkRowEdits(scope)
      }),
    )
    this.ctx.on('loader/volatile-update', () => {
      this.fromRow = this.readRow()
      // A registered section keeps the base that it was given.
      if (this.section) guard(this.warn, 'Applying the changed config', () => attachment.ctx.fiber.restart())
      else this.announce()
    })
  }

  private registerSection(scope: Context): void {
    const base = this.fromRow
    const stored = () => {
      const registered = scope.settings.describe().find(({ ns }) => ns === ROW_ID)
      return registered && { ...base, ...asRecord(registered.user) }
    }
    // The host resolves a section from its file after storing it, and one from a write before.
    const schema = sectionSchema((raw) => {
      if (readSettings(raw).problems.length > 0) refuseNewProblems(raw, stored() ?? raw)
      this.report(raw)
    })
    const section = scope.settings.register<Settings>(ROW_ID as SettingsNamespace, schema, { base })
    scope.effect(() => {
      this.section = section
      const unwatch = section.watch(() => this.announce())
      return () => {
        unwatch()
        this.section = undefined
      }
    })
    this.announce()
    // An open page hears of no new base by itself, and would save its edits over the old one.
    scope.emit('settings/document-updated', ROW_ID as SettingsNamespace, 0)
  }

  private checkRowEdits(scope: Context): void {
    const owner = this.ctx.fiber
    const inspect = (raw: unknown) => {
      refuseNewProblems(asRecord(raw), asRecord(owner.entry?.options.config))
      this.report(raw)
    }
    // The host's editor passes its candidate through this event before it writes the patch file. Going first, the
    // listener gets it with `!!js` expressions evaluated. Cordis 4.1 passes the fiber as an argument, and resolves too.
    scope.on(
      'internal/config',
      function (subject, next) {
        const candidate = next()
        if (this === owner || subject === owner) inspect(sourceOf(candidate) ?? candidate)
        return candidate
      },
      { prepend: true },
    )
    scope.effect(() => (scope.settings as unknown as SettingsForms).configure({ auto: false }, owner))
  }

  private readRow(): Settings {
    return Object.fromEntries(FIELD_NAMES.map((name) => [name, this.config[name].get()])) as Settings
  }

  private report(raw: unknown): void {
    const values = asRecord(raw)
    if (raw !== undefined && raw !== null && raw !== values)
      this.warn('The config is not a map of settings, and is ignored')
    for (const { message, isPartial } of readSettings(values).problems)
      this.warn(`${message}; using ${isPartial ? 'the rest of the list' : 'the default'}`)
    for (const name of Object.keys(values))
      if (!Object.hasOwn(FIELDS, name)) this.warn(`${name} is not a setting, and is ignored`)
  }

  private announce(): void {
    for (const listener of this.listeners) guard(this.warn, 'Applying a changed setting', listener)
  }
}

/** A bad value that is stored already must not block the saving of other fields. */
function refuseNewProblems(candidate: RawSettings, stored: RawSettings): void {
  const known = readSettings(stored).problems.map(({ message }) => message)
  const isUnchanged = (field: FieldName) =>
    '__jsExpr' in asRecord(stored[field]) || isDeepStrictEqual(candidate[field], stored[field])
  const refused = readSettings(candidate).problems.filter(
    ({ field, message }) => !known.includes(message) || !isUnchanged(field),
  )
  if (refused.length > 0) throw new TypeError(refused.map(({ message }) => message).join('; '))
}
