import { useEffect, useState } from 'react'
import type { FieldName } from '../../core/settings.ts'
import { type Copy, useCopy } from '../copy/index.ts'
import { useStore } from '../store.ts'
import { Note, prose } from '../text.tsx'
import { Choice, Switch } from './controls.tsx'
import { EngineStatus } from './engine-status.tsx'
import { EsPath } from './es-path.tsx'
import { ListEditor } from './list-editor.tsx'
import type { SettingsForm } from './settings-form.ts'
import { StatusWatch } from './status-watch.ts'
import { Workspaces } from './workspaces.tsx'

const NAME_LISTS = ['excludeInQuery', 'excludeFilePatterns', 'excludedDirectories'] as const

export interface CardProps {
  form: SettingsForm
  currentSession(): string | undefined
}

/** Status and controls. The Host is polled for as long as this is mounted. */
export function CardBody({ form, currentSession }: CardProps) {
  const copy = useCopy()
  const [watcher] = useState(() => new StatusWatch(currentSession()))
  const watch = useStore(watcher)
  const { stored } = useStore(form)
  const settings = JSON.stringify(stored.value)
  useEffect(() => () => watcher.stop(), [watcher])
  useEffect(() => {
    if (watch.failure === undefined) form.noteReached()
  }, [form, watch.failure])
  // biome-ignore lint/correctness/useExhaustiveDependencies: figures go stale when a setting is saved, here or elsewhere
  useEffect(() => watcher.check(), [watcher, settings])

  return (
    <>
      <EngineStatus watch={watch} onRecheck={() => watcher.check()} />
      {!form.isEditable && (
        <div className="afe-section">
          <Note tone={stored.status === 'loading' ? undefined : 'warn'} role="status">
            {prose(copy.form[stored.status === 'ready' ? 'readOnly' : stored.status])}
          </Note>
        </div>
      )}
      {stored.status === 'ready' && (
        <div className="afe-section">
          <Choice form={form} field="engine" />
        </div>
      )}
      <EsPath form={form} watch={watch} />
      <Workspaces form={form} watch={watch} />
      {stored.status === 'ready' && (
        <>
          <section className="afe-section afe-stack">
            <h3 className="afe-group">{copy.groups.everywhere}</h3>
            {NAME_LISTS.map((field) => (
              <ListEditor
                key={field}
                form={form}
                field={field}
                root={watch.status?.workspaces[0]?.root}
                watch={watch}
              />
            ))}
          </section>
          <section className="afe-section afe-stack">
            <h3 className="afe-group">{copy.groups.menu}</h3>
            <Choice form={form} field="ranking" />
            <Switch form={form} field="fuzzyFallback" />
            <Switch form={form} field="rankRecent" />
            <Switch form={form} field="followLinks" />
            <Switch form={form} field="installPrompt" />
          </section>
          <section className="afe-section afe-stack">
            <h3 className="afe-group">{copy.groups.tools}</h3>
            <Choice form={form} field="findScope" />
            <Switch form={form} field="shadowGlob" />
            <Switch form={form} field="sampleOverCapGlobResults" />
            <Switch form={form} field="fffTools">
              {watch.status?.fffAbsence && <Note tone="warn">{copy.nameTaken}</Note>}
            </Switch>
            <Switch form={form} field="enableWatch" />
          </section>
          <Footer form={form} />
        </>
      )}
    </>
  )
}

/** The buttons are never `disabled`, which would drop the focus from the one just pressed. */
function Footer({ form }: { form: SettingsForm }) {
  const copy = useCopy()
  const { phase } = form.getSnapshot()
  const { isDirty, hasRefusedEdit } = form
  const isIdle = !isDirty || phase === 'saving'
  const [tone, message] = noticeOf(form, copy)
  return (
    <div className="afe-footer" data-dirty={isDirty}>
      <Note tone={tone} role="status">
        {message}
      </Note>
      <button type="button" className="afe-button" aria-disabled={isIdle} onClick={() => isIdle || form.discard()}>
        {copy.form.discard}
      </button>
      <button
        type="button"
        className="afe-button afe-primary"
        aria-disabled={isIdle || hasRefusedEdit || !form.isEditable}
        onClick={() => form.isEditable && form.save()}
      >
        {phase === 'saving' ? copy.form.saving : copy.form.save}
      </button>
    </div>
  )
}

function noticeOf(form: SettingsForm, copy: Copy): [tone?: 'warn' | 'error', message?: string] {
  const { phase } = form.getSnapshot()
  const controls: Partial<Record<FieldName, { label: string }>> = {
    ...copy.lists,
    ...copy.choices,
    ...copy.switches,
    esCommand: copy.es,
  }
  const labels = (overlap: 'merged' | 'conflict') =>
    form
      .overlapping(overlap)
      .map((field) => `“${controls[field]?.label}”`)
      .join(' ')
  if (!form.isDirty) return phase === 'saved' ? [undefined, copy.form.saved] : []
  if (form.hasRefusedEdit) return ['error', copy.form.invalid]
  if (labels('conflict')) return ['warn', copy.form.conflict(labels('conflict'))]
  if (phase === 'unreachable') return ['error', copy.form.unreachable]
  if (phase === 'refused') return ['error', copy.form.refused]
  return labels('merged') ? ['warn', copy.form.merged(labels('merged'))] : []
}
