import { useId } from 'react'
import type { FolderWeights, IndexStatus, PluginStatus, WorkspaceStatus } from '../core/status.ts'
import { useCopy } from './copy/index.ts'
import { memory } from './copy/numbers.ts'
import { Obstacle } from './engine-status.tsx'
import { HeavyFolders } from './heavy-folders.tsx'
import type { SettingsForm } from './settings-form.ts'
import { isBuilding } from './status-request.ts'
import type { WatchState } from './status-watch.ts'
import { DiskName, facts, Note, prose } from './text.tsx'

export function Workspaces({ form, watch }: { form: SettingsForm; watch: WatchState }) {
  const id = useId()
  const copy = useCopy().workspaces
  const { status, weights, isWeighing } = watch
  if (!status || watch.failure !== undefined) return null
  const hasFolders = status.workspaces.some(({ root }) => weights.get(root)?.folders.length)
  return (
    <section className="afe-field afe-section" aria-labelledby={id}>
      <h3 className="afe-label" id={id}>
        {copy.label}
      </h3>
      {status.workspaces.length === 0 && <Note>{prose(copy.empty)}</Note>}
      {status.workspaces.map((workspace) => {
        const counted = weights.get(workspace.root)
        return (
          <div className="afe-workspace" key={workspace.root}>
            <Summary workspace={workspace} weights={counted} status={status} />
            {counted && <HeavyFolders form={form} weights={counted} noteId={`${id}-note`} />}
            {!counted && isWeighing && !isBuilding(workspace) && <Note>{copy.weighing}</Note>}
          </div>
        )
      })}
      {hasFolders && <Note id={`${id}-note`}>{copy.excludeNote}</Note>}
    </section>
  )
}

function Summary(props: { workspace: WorkspaceStatus; weights?: FolderWeights; status: PluginStatus }) {
  const copy = useCopy().workspaces
  const { root, engine, obstacle, failure, index } = props.workspace
  const entries = index?.entries ?? props.weights?.total
  const isOwnObstacle = obstacle && obstacle.reason !== props.status.everything.obstacle?.reason
  return (
    <>
      <div>
        <DiskName className="afe-path" name={root} />
        <Note>
          {facts(
            copy.engines[engine],
            entries !== undefined && copy.entries(entries),
            index && copy.memory(memory(index.bytes)),
            engine === 'embedded' && entries === undefined && copy.notBuilt,
          )}
        </Note>
      </div>
      {isOwnObstacle && <Obstacle obstacle={obstacle} isFatal={engine === 'none' && !failure} />}
      {failure && (
        <Note tone="error">
          {copy.failed} <DiskName name={failure} />
        </Note>
      )}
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
        <details className="afe-unreadable">
          <summary>{copy.unreadable(unreadableCount)}</summary>
          <ul>
            {unreadable.map((path) => (
              <li key={path}>
                <DiskName className="afe-path" name={path || '.'} />
              </li>
            ))}
            {unreadableCount > unreadable.length && <li>{copy.more(unreadableCount - unreadable.length)}</li>}
          </ul>
        </details>
      )}
    </>
  )
}
