// The search thread. It holds every workspace's index and ranks, and leaves the disk to its reader threads, so neither
// a long search nor a stalled disk holds up DSH, and a stalled disk does not hold up a search.
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Entry } from '../core/engine.ts'
import type { FolderWeights } from '../core/status.ts'
import type { CountRequest } from '../disk/hidden-counts.ts'
import { laneOf, restLane } from '../disk/lanes.ts'
import { isOpen } from '../engines/embedded/folder.ts'
import { serve } from '../runtime/serve.ts'
import { Threads } from '../runtime/threads.ts'
import { everythingPage, type Listed } from './everything-page.ts'
import type { readFindArguments } from './find-arguments.ts'
import { type Answer, Keystroke } from './keystroke.ts'
import { type MemoryRequest, memoryPage, projectPage } from './memory-page.ts'
import type { Question } from './orders.ts'
import { type ProjectFilesRequest, rankProjectFiles } from './project-ranking.ts'
import { Scopes } from './scopes.ts'
import { type Pasted, pathMeantBy, spellingsOf } from './spelling.ts'
import type { ProjectFiles } from './types.ts'
import type { Readers, Setup } from './workspace.ts'
import { Workspaces } from './workspaces.ts'

const readers: Readers = new Threads('the disk reader', 'reader.cjs')
const workspaces = new Workspaces(readers)
const scopes = new Scopes(workspaces, readers)
void readers.ready()

const methods = {
  async answer({ setup, question }: { setup: Setup; question: Question }, signal: AbortSignal): Promise<Answer> {
    // Lets in the cancellation of a keystroke that was superseded while it queued. A thread's start is no disk work.
    await Promise.all([nextTurn(), readers.ready()])
    signal.throwIfAborted()
    workspaces.shrink(setup)
    return workspaces.use(setup, (workspace) => new Keystroke(workspace, question, signal).answer())
  },

  join(
    request: { setup: Setup; question: Question; own: Answer; found: Entry[]; isOnDisk: boolean },
    signal: AbortSignal,
  ) {
    const { setup, question, own, found, isOnDisk } = request
    return workspaces.use(setup, (workspace) => new Keystroke(workspace, question, signal).join(own, found, isOnDisk))
  },

  warm: ({ setup, usesHistory }: { setup: Setup; usesHistory: boolean }) =>
    workspaces.use(setup, (workspace) => workspace.warm(usesHistory)),

  spellings: (pasted: Pasted) => spellingsOf(pasted, readers),

  resolve: ({ setup, text }: { setup: Setup; text: string }) =>
    workspaces.use(setup, (workspace) => pathMeantBy(text, setup.rules.root, workspace)),

  readFindArguments: (given: Parameters<typeof readFindArguments>[0], signal: AbortSignal) =>
    readers.call(
      laneOf(given.workspace, given.args.path || given.args.query || ''),
      'readFindArguments',
      given,
      signal,
    ),

  find: async (request: MemoryRequest, signal: AbortSignal) =>
    memoryPage(request, await scopes.read({ ...request, withRest: true }, signal), readers, signal),

  findInProject: async (request: MemoryRequest, signal: AbortSignal) =>
    projectPage(request, await scopes.indexed({ ...request, withRest: false }, signal), readers, signal),

  everythingPage: (listed: Listed, signal: AbortSignal) => everythingPage(listed, readers, signal),

  async findProjectFiles(request: ProjectFilesRequest, signal: AbortSignal): Promise<ProjectFiles> {
    const scope = await scopes.read({ ...request, withRest: false }, signal)
    const workspace = workspaces.peek(request.setup.rules)
    const { used } = request.question
    const work = used && workspace?.index === scope.index ? await workspace.workForTool(used) : undefined
    return rankProjectFiles(request, { ...scope, work }, readers, signal)
  },

  async weigh(setup: Setup, signal: AbortSignal): Promise<FolderWeights> {
    const { index, top } = await scopes.read({ setup, scope: setup.rules.root, withRest: true }, signal)
    const folders = top.children.filter(isOpen).map((child) => ({
      name: child.spelled,
      entries: child.subtree(isOpen).reduce((sum, folder) => sum + 1 + folder.endFile - folder.firstFile, 0),
    }))
    return { total: index.tree.entries, folders: folders.sort((left, right) => right.entries - left.entries) }
  },

  countHidden: (request: CountRequest, signal: AbortSignal) =>
    readers.call(restLane(request.root), 'countHidden', request, signal),

  status(root: string) {
    const workspace = workspaces.peek({ root })
    return { index: workspace?.index.status(workspace.holds === 'all'), failure: workspace?.index.failure }
  },
}

export type SearchMethods = typeof methods

serve(methods)
