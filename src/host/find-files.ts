import type { Context } from '@deepseek-ai/cordis'
import { findFilesPrompt, findFilesTool } from '../tools/find-files.ts'
import { hasSearchTools } from './agent-features.ts'
import { workspaceOf } from './host-lines.ts'
import type { Plugin } from './plugin.ts'

export function installFindFiles(ctx: Context, { search, settings, agents }: Plugin): void {
  const tool = findFilesTool({ search, settings, workspace: ({ agent, signal }) => workspaceOf(ctx, agent, signal) })
  agents.publish(tool)
  agents.add(tool.name, (setup) => {
    if (!hasSearchTools(setup) || !setup.addTool(tool)) return
    const text = () => findFilesPrompt(settings(), setup.tool)
    setup.addSection({ name: `tool:${tool.name}`, at: 'TOOL_GLOB', shift: -0.5, text })
  })
}
