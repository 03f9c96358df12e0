import { useMemo, useState } from 'react'
import { isAbsolutePath } from '../../core/lists.ts'
import { oneLine } from '../../core/text.ts'
import { type Copy, useCopy } from '../copy/index.ts'
import type { ToolViewProps } from '../host.ts'
import { nameOf, pathInside } from '../paths.ts'
import { Chevron, DiskName, facts } from '../text.tsx'
import { type Call, readCall } from './call.ts'
import { Results } from './results.tsx'

export const TOOL_NAMES = ['find_files', 'glob', 'fffind', 'ffgrep']

/** One line that unfolds, as DSH's own rows are. A failure, and why nothing was found, show without unfolding. */
export function ToolRow({ toolName, block, cwd, openFile, inspect }: ToolViewProps) {
  const copy = useCopy().rows
  const [isOpen, setOpen] = useState(false)
  const call = useMemo(() => readCall(toolName, block), [toolName, block])
  const { state, meta, text } = call
  const notes = meta?.notes ?? []
  const areNotesShown = isOpen || meta?.total === 0
  const scope = scopeOf(toolName, call, cwd, copy)
  return (
    <div className="afe afe-tool" data-tool={toolName} data-state={state}>
      <button type="button" className="afe-tool-head" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span className="afe-tool-icon">
          <Magnifier />
          <Chevron />
        </span>
        <span className="afe-tool-name">{toolName}</span>
        <DiskName className="afe-tool-query" name={call.query || (state === 'running' ? '' : '*')} />
        {scope && <span className="afe-tool-scope">{scope}</span>}
        <span className="afe-tool-outcome">
          {facts(outcomeOf(toolName, call, copy), !areNotesShown && notes.length > 0 && copy.notes(notes.length))}
        </span>
      </button>
      {state === 'error' && <p className="afe-tool-error">{text}</p>}
      {areNotesShown && call.options.length > 0 && <p className="afe-tool-aside">{oneLine(facts(...call.options))}</p>}
      {isOpen && meta && <Results meta={meta} cwd={cwd} openFile={openFile} />}
      {isOpen && !meta && state === 'ok' && <pre className="afe-results">{text}</pre>}
      {areNotesShown && notes.length > 0 && (
        <div className="afe-tool-aside" role="note">
          <p className="afe-tool-told">{copy.told}</p>
          {[...new Set(notes)].map((note) => (
            <p key={note} lang="en">
              {note}
            </p>
          ))}
        </div>
      )}
      {isOpen && (
        <div className="afe-tool-actions">
          {state === 'ok' && <CopyButton text={text} />}
          {inspect && (
            <button type="button" onClick={inspect}>
              {copy.inspect}
            </button>
          )}
        </div>
      )}
    </div>
  )
}

function scopeOf(toolName: string, { path, meta }: Call, cwd: string | undefined, copy: Copy['rows']) {
  // Where Everything can answer, `find_files` without a path may search every drive, and only its result tells.
  if (toolName === 'find_files' && !path && !meta?.base) {
    if (meta) return copy.allDrives
    if (!cwd?.startsWith('/')) return copy.defaultScope
  }
  const folder = (path !== '.' && path) || meta?.base || cwd
  if (!folder) return undefined
  const inside = cwd && isAbsolutePath(folder) ? pathInside(cwd, folder) : undefined
  return copy.within(oneLine(inside === undefined ? folder : inside || nameOf(folder)))
}

function outcomeOf(toolName: string, { state, meta }: Call, copy: Copy['rows']): string | undefined {
  if (state !== 'ok') return copy.states[state]
  if (!meta) return undefined
  const unit = meta.shape === 'matches' ? 'lines' : toolName === 'find_files' ? 'results' : 'files'
  if (meta.total === 0) return copy.none
  return (meta.isLowerBound ? copy.atLeast : '') + copy.units[unit](meta.total)
}

function CopyButton({ text }: { text: string }) {
  const copy = useCopy().rows
  const [isCopied, setCopied] = useState(false)
  // A page that is not served from loopback or over HTTPS has no clipboard.
  if (!navigator.clipboard) return null
  return (
    <button
      type="button"
      onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(true))}
      onBlur={() => setCopied(false)}
    >
      {isCopied ? copy.copied : copy.copy}
    </button>
  )
}

function Magnifier() {
  return (
    <svg className="afe-magnifier" width="14" height="14" viewBox="0 0 14 14" aria-hidden="true">
      <path d="M9.8 9.8 13 13M11 6A5 5 0 1 1 1 6a5 5 0 0 1 10 0Z" fill="none" stroke="currentColor" strokeWidth="1.2" />
    </svg>
  )
}
