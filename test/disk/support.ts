import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { projectRules } from '../../src/core/project.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { readHistory } from '../../src/disk/history.ts'
import { writeFiles } from '../support/tree.ts'

/** Runs git with none of the machine's configuration. */
export function git(cwd: string, ...args: string[]): string {
  const env = { PATH: process.env.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: '1' }
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'protocol.file.allow=always']
  return execFileSync('git', [...identity, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' })
}

export function commitAll(root: string, ...initOptions: string[]): string {
  git(root, 'init', '-q', ...initOptions)
  git(root, 'add', '-A')
  git(root, 'commit', '-qm', 'all', '--allow-empty')
  return root
}

let edits = 0
export function commit(root: string, ...paths: string[]) {
  for (const path of paths) writeFiles(root, { [path]: `edit ${edits++}` })
  git(root, 'add', ...paths)
  git(root, 'commit', '-qm', 'edit')
  return root
}

export const rulesFor = (root: string, settings = {}) => projectRules(root, { ...DEFAULT_SETTINGS, ...settings }, path)

export const historyOf = (root) => readHistory({ rules: rulesFor(root) }, new AbortController().signal)
