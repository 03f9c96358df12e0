import { useEffect, useState } from 'react'
import { Choice, NameList, Switch } from './controls.tsx'
import { useCopy } from './copy/index.ts'
import { EngineStatus } from './engine-status.tsx'
import { EsPath } from './es-path.tsx'
import type { SettingsForm } from './settings-form.ts'
import { StatusWatch } from './status-watch.ts'
import { useStore } from './store.ts'
import { Note, prose } from './text.tsx'
import { Workspaces } from './workspaces.tsx'

/** Status and controls. The Host is polled for as long as this is mounted. */
export function CardBody({ form }: { form: SettingsForm }) {
  const copy = useCopy()
  const [watcher] = useState(() => new StatusWatch())
  const watch = useStore(watcher)
  const { stored } = useStore(form)
  useEffect(() => {
    watcher.start()
    return () => watcher.stop()
  }, [watcher])

  const fffAbsence = watch.status?.fffAbsence
  return (
    <>
      <EngineStatus watch={watch} onRecheck={() => watcher.recheck()} />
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
          <div className="afe-section afe-stack">
            <NameList form={form} field="excludeInQuery" />
            <NameList form={form} field="excludeFilePatterns" />
            <NameList form={form} field="excludedDirectories" />
          </div>
          <section className="afe-section afe-stack">
            <h3 className="afe-group">{copy.groups.menu}</h3>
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
              {fffAbsence && (
                <>
                  <Note tone="warn">{copy.fffAbsence[fffAbsence.reason]}</Note>
                  <Note>{fffAbsence.detail}</Note>
                </>
              )}
            </Switch>
            <Switch form={form} field="enableWatch" />
          </section>
          <Footer form={form} onSaved={() => watcher.recheck()} />
        </>
      )}
    </>
  )
}

function Footer({ form, onSaved }: { form: SettingsForm; onSaved: () => void }) {
  const copy = useCopy().form
  const { phase } = form.getSnapshot()
  const { isDirty, hasRefusedEdit } = form
  const isIdle = !isDirty || phase === 'saving'
  return (
    <div className="afe-footer" data-dirty={isDirty}>
      <Note tone="error" role="status">
        {hasRefusedEdit ? copy.invalid : phase === 'refused' && copy.refused}
      </Note>
      <button type="button" className="afe-button" disabled={isIdle} onClick={() => form.discard()}>
        {copy.discard}
      </button>
      <button
        type="button"
        className="afe-button afe-primary"
        disabled={isIdle || hasRefusedEdit || !form.isEditable}
        onClick={() => form.save().then(onSaved)}
      >
        {phase === 'saving' ? copy.saving : copy.save}
      </button>
    </div>
  )
}
