import { useId, useRef } from 'react'
import { MAX_LIST_ENTRIES, READERS, type Refusal, shorten } from '../../core/lists.ts'
import type { HiddenList } from '../../core/status.ts'
import { oneLine } from '../../core/text.ts'
import { type Copy, useCopy } from '../copy/index.ts'
import { nameOf } from '../paths.ts'
import type { HiddenCount } from '../status-request.ts'
import { DiskName, Note, prose } from '../text.tsx'
import { type Advice, adviceFor, type Fix } from './advice.ts'
import { linesOf } from './field-input.ts'
import { editList, FIELD_OF, KIND_OF, type ListField, listText, replaceLine, useHiddenCounts } from './lists.ts'
import type { SettingsForm } from './settings-form.ts'
import type { WatchState } from './status-watch.ts'

const MAX_TEXT_ROWS = 8
/** As Exclude writes it. Where nothing is counted, such a rule is taken at its word. */
const TOP_FOLDER = /^\/[^/]+\/$/

interface ListEditorProps {
  form: SettingsForm
  field: ListField
  /** The workspace that these rules are for, or where these names are tried. */
  root?: string
  /** Given for the open workspace, where entries are counted. */
  watch?: WatchState
}

/** A list as text, and below it what each line would do. */
export function ListEditor({ form, field, root, watch }: ListEditorProps) {
  const id = useId()
  const copy = useCopy()
  const textarea = useRef<HTMLTextAreaElement>(null)
  const { label, hint, example } = copy.lists[field]
  const kind = KIND_OF[field]
  const read = READERS[kind]
  const text = listText(form, field, root)
  const { entries, refusals } = read(text)
  const counts = useHiddenCounts(kind, entries, watch)
  const lines = [...new Set(linesOf(text))].filter((line) => kind !== 'rules' || !line.trim().startsWith('#'))
  const tooMany = refusals.find((refusal) => refusal.reason === 'too-many')

  function apply(line: string, fix: Fix): void {
    const entriesFor = (list: HiddenList) => fix.filter((part) => part.list === list).map(({ entry }) => entry)
    replaceLine(form, field, root, line, entriesFor(kind))
    for (const list of new Set(fix.map((part) => part.list))) {
      if (list !== kind) replaceLine(form, FIELD_OF[list], root, undefined, entriesFor(list))
    }
    // The button goes with its line.
    textarea.current?.focus()
  }

  return (
    <div className="afe-field">
      <label className="afe-label" htmlFor={id}>
        {label}
      </label>
      <textarea
        className="afe-input"
        id={id}
        ref={textarea}
        rows={Math.min(Math.max(text.split('\n').length, 2), MAX_TEXT_ROWS)}
        placeholder={example}
        spellCheck={false}
        aria-invalid={refusals.length > 0}
        aria-describedby={`${id}-hint`}
        disabled={!form.isEditable}
        value={text}
        onChange={(event) => editList(form, field, root, event.target.value)}
      />
      <Note id={`${id}-hint`}>{prose(hint)}</Note>
      {tooMany && (
        <Note tone="error" role="alert">
          {describeRefusal(tooMany, copy)}
        </Note>
      )}
      {lines.length > 0 && (
        <ul className="afe-entries" aria-label={copy.entries.label}>
          {lines.slice(0, MAX_LIST_ENTRIES).map((line) => {
            const reading = read(line)
            const count = counts.get(reading.entries[0])
            const advice = adviceFor(kind, line, root || undefined)
            const isReal = watch ? count?.paths : kind === 'rules' && TOP_FOLDER.test(line)
            return (
              <Entry
                key={line}
                {...{ line, kind }}
                refusal={reading.refusals[0]}
                effect={reading.entries[0] && watch && root && describeEffect(kind, line, count, root, copy)}
                advice={isReal && advice?.mayBeLiteral ? undefined : advice}
                onFix={form.isEditable ? (fix) => apply(line, fix) : undefined}
              />
            )
          })}
        </ul>
      )}
    </div>
  )
}

interface EntryProps {
  line: string
  kind: HiddenList
  refusal?: Refusal
  effect?: string
  advice?: Advice
  onFix?(fix: Fix): void
}

function Entry({ line, kind, refusal, effect, advice, onFix }: EntryProps) {
  const copy = useCopy()
  const name = shorten(line.trim())
  return (
    <li>
      <div className="afe-entry">
        <DiskName className="afe-path" name={name} />
        <span className="afe-note">{effect}</span>
        {onFix && (
          <button
            type="button"
            className="afe-button afe-small afe-quiet"
            aria-label={copy.entries.removeNamed(oneLine(name))}
            onClick={() => onFix([])}
          >
            {copy.entries.remove}
          </button>
        )}
      </div>
      {refusal && (
        <Note tone="error" role="alert">
          {describeRefusal(refusal, copy)}
        </Note>
      )}
      {advice && <Note tone="warn">{prose(copy.advice[advice.why])}</Note>}
      {onFix &&
        advice?.fixes.map((fix) => {
          const label = describeFix(fix, kind, copy)
          return (
            <button key={label} type="button" className="afe-button afe-small afe-fix" onClick={() => onFix(fix)}>
              {label}
            </button>
          )
        })}
    </li>
  )
}

function describeEffect(
  kind: HiddenList,
  line: string,
  count: HiddenCount | null | undefined,
  root: string,
  { entries }: Copy,
) {
  if (kind === 'rules' && line.trim().startsWith('!')) return entries.keeps
  if (count === undefined) return entries.counting
  if (count === null) return entries.uncounted
  return entries.hides(count.paths, oneLine(nameOf(root))) + (count.isLowerBound ? entries.partial : '')
}

function describeFix(fix: Fix, kind: HiddenList, { fixes }: Copy): string {
  const groups = [...Map.groupBy(fix, ({ list }) => list)]
  const quoted = (parts: Fix) => parts.map(({ entry }) => `“${oneLine(shorten(entry))}”`).join(' ')
  return groups.map(([list, parts]) => fixes[list === kind ? 'use' : list](quoted(parts))).join(' · ')
}

function describeRefusal(refusal: Refusal, { refusals }: Copy): string {
  if (refusal.reason === 'too-many') return refusals.tooMany(refusal.count)
  const quoted = oneLine(shorten(refusal.line))
  return refusal.reason === 'character'
    ? refusals.character(quoted, oneLine(refusal.character))
    : refusals.tooLong(quoted)
}
