import { readRuleList } from '../../core/lists.ts'
import { ruleForPath } from '../../core/rule-escapes.ts'
import type { FolderWeights } from '../../core/status.ts'
import { oneLine } from '../../core/text.ts'
import { useCopy } from '../copy/index.ts'
import { count, percent } from '../copy/numbers.ts'
import { DiskName } from '../text.tsx'
import { linesOf } from './field-input.ts'
import { listText, replaceLine } from './lists.ts'
import type { SettingsForm } from './settings-form.ts'

const MAX_FOLDERS_SHOWN = 5

export function HeavyFolders(props: { form: SettingsForm; root: string; weights: FolderWeights; isStale: boolean }) {
  const { form, root, weights } = props
  const copy = useCopy().workspaces
  const rules = linesOf(listText(form, 'workspaceRules', root))
  if (weights.folders.length === 0) return null
  return (
    <ul className="afe-weights" aria-label={copy.heaviest} aria-busy={props.isStale}>
      {weights.folders.slice(0, MAX_FOLDERS_SHOWN).map(({ name, entries }) => {
        const share = entries / (weights.total || 1)
        const rule = `${ruleForPath(name)}/`
        const isStaged = rules.includes(rule)
        const isListable = readRuleList(rule).entries[0] === rule
        return (
          <li key={name} data-staged={isStaged}>
            <DiskName name={name} />
            <progress className="afe-bar" aria-hidden="true" value={share} />
            <span className="afe-share">{percent(share)}</span>
            <span className="afe-count">{count(entries)}</span>
            <button
              type="button"
              className="afe-button afe-small"
              aria-label={(isStaged ? copy.undoNamed : copy.excludeNamed)(oneLine(name))}
              title={isListable ? undefined : copy.unlistable}
              disabled={!form.isEditable || !isListable}
              onClick={() =>
                replaceLine(form, 'workspaceRules', root, isStaged ? rule : undefined, isStaged ? [] : [rule])
              }
            >
              {isStaged ? copy.undo : copy.exclude}
            </button>
          </li>
        )
      })}
    </ul>
  )
}
