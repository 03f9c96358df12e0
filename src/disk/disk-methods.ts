// Small questions to the disk, as a worker thread answers them.
import { lstatSync } from 'node:fs'
import type { Entry, EntryKind } from '../core/engine.ts'
import type { ProjectRules } from '../core/project.ts'
import type { Threads } from '../runtime/threads.ts'
import { FolderReader } from './folder-reader.ts'
import { aliasIn, kindOf, realPathOf } from './links.ts'
import { Project } from './project.ts'
import { sample } from './sample.ts'
import { saysNotThere, statusOf } from './stamp.ts'

export interface FileStatus {
  kind: EntryKind | undefined
  /** In milliseconds since 1970. */
  modified: number
  size: number
}

export interface Identity {
  /** Absent for a link, and for what is there but cannot be read. */
  kind?: EntryKind
  /** The same under every spelling of a path. */
  id?: string
}

/** Of a link itself, which may be broken or lead to a share that is gone. */
function identityOf(path: string): Identity | undefined {
  try {
    const status = lstatSync(path, { bigint: true })
    return { kind: kindOf(status), id: `${status.dev}/${status.ino}` }
  } catch (error) {
    return saysNotThere(error) ? undefined : {}
  }
}

export const diskMethods = {
  realPath: realPathOf,
  aliasIn,
  sample,

  /** Of absolute paths, through links. What cannot be read is not there. */
  statuses: (paths: readonly string[]) =>
    paths.map((path): FileStatus | undefined => {
      const status = statusOf(path)
      return status && { kind: kindOf(status), modified: status.mtimeMs, size: status.size }
    }),

  identities: (paths: readonly string[]) => paths.map(identityOf),

  standings({ rules, entries }: { rules: ProjectRules; entries: readonly Entry[] }) {
    const project = new Project(rules)
    return entries.map((entry) => {
      const isOther = project.standingOf(entry) === 'other'
      const above = { path: entry.path.replace(/\/?[^/]*$/, ''), kind: 'directory' } as const
      return { isOther, isBeside: isOther && project.standingOf(above) === 'project' }
    })
  },

  /** Whether each entry is there now, and is no link that the rules leave out. */
  exist({ rules, entries }: { rules: ProjectRules; entries: readonly Entry[] }) {
    const reader = new FolderReader(rules)
    return entries.map(({ path, kind }) => reader.look(path).kind === kind)
  },
}

/** The door to the disk from a thread that must not wait: `disk.call(workspace, 'statuses', paths)`. */
export type Disk = Pick<Threads<typeof diskMethods>, 'call'>
