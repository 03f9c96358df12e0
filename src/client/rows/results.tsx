import type { ReactNode } from 'react'
import { isAbsolutePath } from '../../core/lists.ts'
import { type NumberedLine, numberedLines, type ToolMeta } from '../../core/tool-meta.ts'
import { useCopy } from '../copy/index.ts'
import type { ToolViewProps } from '../host.ts'
import { joinPath, pathInside } from '../paths.ts'
import { DiskName } from '../text.tsx'

export function Results({ meta, cwd, openFile }: { meta: ToolMeta } & Pick<ToolViewProps, 'cwd' | 'openFile'>) {
  const copy = useCopy().rows
  const shown = meta.shape === 'paths' ? meta.paths.length : meta.files.flatMap(({ matches }) => matches).length
  const link = (path: string, line?: number) => {
    const target = meta.base && !isAbsolutePath(path) ? joinPath(meta.base, path) : path
    const inside = cwd && isAbsolutePath(path) && pathInside(cwd, path)
    return (
      <button type="button" className="afe-link" onClick={() => openFile(target, { line })}>
        <DiskName name={inside ? path.slice(-inside.length - Number(/[\\/]$/.test(path))) : path} />
      </button>
    )
  }
  if (shown === 0) return null
  return (
    <div className="afe-results" data-search={meta.shape}>
      {meta.shape === 'paths'
        ? meta.paths.map((path, at) => (
            <div className="afe-result" key={path}>
              {link(path)}
              {meta.details?.[at] && <span className="afe-detail">{meta.details[at]}</span>}
            </div>
          ))
        : meta.files.map(({ path, matches }) => (
            <div className="afe-file" key={path}>
              {link(path, matches[0]?.lineNumber)}
              {numberedLines(matches).map((line, at, lines) => (
                <Line
                  key={line.number}
                  {...line}
                  isAfterGap={at > 0 && lines[at - 1].number < line.number - 1 && lines.length > matches.length}
                />
              ))}
            </div>
          ))}
      {shown < meta.total && <p className="afe-detail">{copy.listed(shown)}</p>}
    </div>
  )
}

function Line({ number, text, match, isAfterGap }: NumberedLine & { isAfterGap: boolean }) {
  const parts: ReactNode[] = []
  let done = 0
  for (const [start, end] of match?.ranges ?? []) {
    if (start < done || end <= start) continue
    parts.push(text.slice(done, start), <mark key={start}>{text.slice(start, end)}</mark>)
    done = end
  }
  return (
    <div className="afe-line" data-context={!match} data-after-gap={isAfterGap}>
      <span className="afe-detail">{number}</span>
      <bdi dir="ltr">
        {parts}
        {text.slice(done)}
      </bdi>
    </div>
  )
}
