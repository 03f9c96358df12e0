import { useId } from 'react'
import type { FolderWeights, IndexStatus, PluginStatus, WorkspaceStatus } from '../../core/status.ts'
import { useCopy } from '../copy/index.ts'
import { memory } from '../copy/numbers.ts'
import { isSameFolder } from '../paths.ts'
import { isBuilding } from '../status-request.ts'
import { Detail, DiskName, Fold, facts, Note, prose } from '../text.tsx'
import { Obstacle } from './engine-status.tsx'
import { linesOf } from './field-input.ts'
import { HeavyFolders } from './heavy-folders.tsx'
import { ListEditor } from './list-editor.tsx'
import { listText } from './lists.ts'
import type { SettingsForm } from './settings-form.ts'
import type { WatchState } from './status-watch.ts'

/** The workspaces in use, each with its figures and its rules. While DSH is out of reach, only the rules stay. */
export function Workspaces({ form, watch }: { form: SettingsForm; watch: WatchState }) {
  const id = useId()
  const copy = useCopy().workspaces
  const { status, weights } = watch
  const inUse = status?.workspaces ?? []
  const hasSettings = form.getSnapshot().stored.status === 'ready'
  const others = Object.keys(form.input('workspaceRules')).filter(
    (key) => !inUse.some(({ root }) => isSameFolder(key, root)),
  )
  if (!status) return null
  return (
    <section className="afe-field afe-section" aria-labelledby={id}>
      <h3 className="afe-group" id={id}>
        {copy.label}
      </h3>
      {inUse.length === 0 && <Note>{prose(copy.empty)}</Note>}
      {inUse.map((workspace, at) => {
        const { root } = workspace
        const counted = weights.get(root)
        const isCounting = watch.isChecking || watch.uncounted.includes(root)
        const rules = hasSettings && (
          <ListEditor form={form} field="workspaceRules" root={root} watch={at === 0 ? watch : undefined} />
        )
        return (
          <div className="afe-workspace" key={root}>
            <DiskName className="afe-path" name={root} />
            {watch.failure === undefined && (
              <>
                <Summary workspace={workspace} weights={counted} status={status} />
                {counted && <HeavyFolders form={form} root={root} weights={counted} isStale={isCounting} />}
                {!counted && isCounting && !isBuilding(workspace) && <Note>{copy.weighing}</Note>}
              </>
            )}
            {at === 0
              ? rules
              : rules && (
                  <Fold summary={copy.rules(linesOf(listText(form, 'workspaceRules', root)).length)}>{rules}</Fold>
                )}
          </div>
        )
      })}
      {others.length > 0 && (
        <Fold summary={copy.others(others.length)} isOpen={others.includes('')}>
          {others.map((root) => (
            <div className="afe-workspace" key={root}>
              {root ? <DiskName className="afe-path" name={root} /> : <Note tone="error">{prose(copy.unplaced)}</Note>}
              <ListEditor form={form} field="workspaceRules" root={root} />
            </div>
          ))}
        </Fold>
      )}
    </section>
  )
}

function Summary(props: { workspace: WorkspaceStatus; weights?: FolderWeights; status: PluginStatus }) {
  const copy = useCopy().workspaces
  const { engine, obstacle, failure, index, lacking } = props.workspace
  const entries = index?.entries ?? props.weights?.total
  const isOwnObstacle = obstacle && obstacle.reason !== props.status.everything.obstacle?.reason
  return (
    <>
      <Note>
        {facts(
          copy.engines[engine === 'everything' && index ? 'both' : engine],
          entries !== undefined && copy.entries(entries),
          index && copy.memory(memory(index.bytes)),
          engine === 'embedded' && entries === undefined && copy.notBuilt,
        )}
      </Note>
      {isOwnObstacle && <Obstacle obstacle={obstacle} isFatal={engine === 'none' && !failure} />}
      {lacking && <Obstacle obstacle={{ reason: 'not-indexed', cause: 'lacks-entries', lacking, message: '' }} />}
      {failure && <Note tone="error">{/\bENOENT\b/.test(failure) ? copy.gone : copy.failed}</Note>}
      {failure && <Detail text={failure} />}
      {index && <IndexNotes {...index} />}
    </>
  )
}

function IndexNotes({ state, foldersRead, foldersQueued, isCut, unreadable, unreadableCount }: IndexStatus) {
  const copy = useCopy().workspaces
  const progress = copy.building(foldersRead, foldersQueued)
  return (
    <>
      {state === 'building' && (
        <>
          <progress className="afe-bar" aria-label={progress} value={foldersRead} max={foldersRead + foldersQueued} />
          <Note>{progress}</Note>
        </>
      )}
      {isCut && <Note tone="warn">{prose(copy.cut)}</Note>}
      {unreadableCount > 0 && (
        <Fold summary={copy.unreadable(unreadableCount)}>
          <ul>
            {unreadable.map((path) => (
              <li key={path}>
                <DiskName className="afe-path" name={path || '.'} />
              </li>
            ))}
            {unreadableCount > unreadable.length && <li>{copy.more(unreadableCount - unreadable.length)}</li>}
          </ul>
        </Fold>
      )}
    </>
  )
}
