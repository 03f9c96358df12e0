// The provider behind `@`, and the prompt section that the built-in provider would have added.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import {
  FILE_REFERENCE_PROMPT,
  type FileReferenceCandidate,
  FileReferenceService,
} from '@deepseek-ai/dsh-file-reference'
import { messageOf } from '../core/errors.ts'
import { ROW_ID } from '../core/settings.ts'
import type { Feature } from './agent-features.ts'
import { browse } from './browse.ts'
import { fileSystemOf, folderOf, localFolderOf, workspaceOf } from './host-lines.ts'
import { guard, type Plugin } from './plugin.ts'

class Provider extends FileReferenceService {
  // The host calls through a proxy, where a `#private` member would throw.
  private readonly plugin: Plugin

  constructor(ctx: Context, plugin: Plugin) {
    super(ctx)
    this.plugin = plugin
  }

  override async list(agent: Agent, query: string, signal: AbortSignal): Promise<FileReferenceCandidate[]> {
    try {
      const root = localFolderOf(this.ctx, agent)
      if (root !== undefined) return await this.complete(agent, root, query, signal)
      const files = fileSystemOf(this.ctx, agent)
      const rows = files ? await browse(files, folderOf(this.ctx, agent), query, signal) : []
      return rows.slice(0, this.plugin.settings().maxResults)
    } catch (error) {
      if (!signal.aborted) this.plugin.warn(`@ completion failed: ${messageOf(error)}`)
      return []
    }
  }

  private async complete(agent: Agent, root: string, query: string, signal: AbortSignal) {
    const { search } = this.plugin
    const rows = await search.complete(root, query, signal)
    const mayBeGone = rows.length === 0 && !signal.aborted && root !== agent.session.header.cwd
    if (!mayBeGone || !(await search.workspaceStatus(root)).failure) return rows
    // The host moves a conversation back from a folder that is gone, such as a removed worktree.
    return search.complete(await workspaceOf(this.ctx, agent, signal), query, signal)
  }
}

export function installCompletion(ctx: Context, plugin: Plugin): void {
  let provider: ReturnType<Context['inject']> | undefined

  // Of two providers the later one throws, and that stops DSH from booting. So ours gives way, whichever is first.
  function decide(): void {
    const rival = [...ctx.registry.values()].find(({ callback }) => callback.prototype instanceof FileReferenceService)
    if (rival) {
      plugin.warn(`@ is answered by ${rival.name}; disable that plugin to use this one`)
      const leaving = provider
      provider = undefined
      if (leaving) guard(plugin.warn, 'Giving @ up', leaving.dispose)
    } else if (!provider && !ctx.get('fileReferences', false)) {
      provider = ctx.inject([], (scope) => guard(plugin.warn, 'Providing @', () => new Provider(scope, plugin)))
    }
  }

  ctx.on('internal/plugin', (fiber) => {
    if (fiber.runtime?.callback.prototype instanceof FileReferenceService) guard(plugin.warn, 'Providing @', decide)
  })
  ctx.on('internal/service', (name) => {
    if (name === 'fileReferences') guard(plugin.warn, 'Providing @', decide)
  })
  decide()

  const promptSection: Feature = ({ tool, addSection }) => {
    if (!plugin.settings().installPrompt) return
    addSection({
      // Not the built-in provider's name for it, since both may be loaded.
      name: `context:${ROW_ID}`,
      at: 'FILE_REFERENCE',
      text: () => (provider && tool('read') ? FILE_REFERENCE_PROMPT : ''),
    })
  }
  plugin.agents.add('the @ prompt section', promptSection, 'anywhere')
}
