// `fffind` in the search thread: the project's files in a scope, in the order of `@`.
import path from 'node:path'
import { bestAnswer } from '../core/best-answer.ts'
import { holdsWords } from '../core/held-text.ts'
import { CUT } from '../core/ranking/best-order.ts'
import type { Row } from '../core/ranking/order.ts'
import type { Work } from '../core/ranking/work.ts'
import { readingsOf } from '../core/readings.ts'
import { isOpenProject } from '../engines/embedded/folder.ts'
import { scan } from '../engines/embedded/scan.ts'
import { orderFor, type Question } from './orders.ts'
import type { Scope, ScopeRequest } from './scopes.ts'
import type { ProjectFiles } from './types.ts'
import type { Readers } from './workspace.ts'

/** How far the matches are counted. */
const COUNTED_FILES = 1000

export interface ProjectFilesRequest extends Omit<ScopeRequest, 'withRest'> {
  query: string
  question: Omit<Question, 'typed'>
}

export async function rankProjectFiles(
  { setup, query, question }: ProjectFilesRequest,
  { index, top, caveats, isCut, emptySubmodules, work }: Scope & { work?: Work },
  readers: Readers,
  signal: AbortSignal,
): Promise<ProjectFiles> {
  const limit = Math.max(COUNTED_FILES, question.limit)
  const roots = [index.rules.root, (await readers.call(setup.rules.root, 'realPath', index.rules.root, signal)) ?? '']
  // Another wording may match better, and these are listed all the same.
  const holding = new Set<string>()
  const answer = await bestAnswer(
    readingsOf(query, { roots: roots.filter(Boolean), flavour: path }, true),
    async (typed) => {
      const order = orderFor({ ...question, typed, limit, isUncut: true }, work)
      await scan(index.tree, order, { top, below: 'project', isProjectFiles: true, work }, signal)
      const all = order.best.rows
      const holdsQuery = (row: Row) => !typed.isCutOut && !typed.isReworded && holdsWords(row.path, typed)
      // A model takes the list for whole, so only near matches are cut.
      const rows = all.filter((row) => row.score >= all[0].score - CUT || holdsQuery(row))
      for (const row of rows.filter(holdsQuery)) holding.add(row.path)
      return { rows, isListing: false, isLowerBound: all.length === limit }
    },
  )
  const paths = [...new Set([...(answer?.rows ?? []).map((row) => row.path), ...holding])]
  const folders = top.subtree(isOpenProject)
  const others = [
    ...folders.filter(({ isProject }) => !isProject),
    ...index.otherTops(top).filter(({ parent }) => parent?.isProject),
  ]
  const unreadRules = [...new Set(folders.flatMap(({ context }) => context?.unread ?? []))]
  return {
    paths: paths
      .slice(0, question.limit)
      .map((each) => path.relative(setup.rules.root, path.join(index.rules.root, each)).replaceAll(path.sep, '/')),
    total: paths.length,
    isLowerBound: isCut || paths.length >= limit || Boolean(answer?.isLowerBound),
    totalFiles: folders.reduce(
      (sum, folder) => sum + (folder.isProject ? folder.firstOtherFile - folder.firstFile : 0),
      0,
    ),
    isExact: holding.size > 0,
    otherFolders: others.map((folder) => folder.path().slice(top.prefix().length)),
    caveats,
    ...(emptySubmodules.length > 0 && { emptySubmodules }),
    ...(unreadRules.length > 0 && { unreadRules }),
  }
}
