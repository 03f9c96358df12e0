import type { Context } from '@deepseek-ai/cordis'
import type { SaveTextSpill } from '@deepseek-ai/dsh-spill'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../core/errors.ts'
import { DiskThreads } from '../glob/disk-threads.ts'
import { GLOB_PROMPT, type GlobHost, globTool } from '../tools/glob.ts'
import { workspaceOf } from './host-lines.ts'
import type { Plugin } from './plugin.ts'

export function installGlobShadow(ctx: Context, plugin: Plugin): void {
  let ripgrep: Promise<string> | undefined
  const threads = new DiskThreads()
  ctx.effect(() => () => threads.dispose())
  const host: Omit<GlobHost, 'builtIn'> = {
    threads,
    ripgrep: () => (ripgrep ??= bundledRipgrep()),
    workspace: ({ agent, signal }) => workspaceOf(ctx, agent, signal),
    spill: (exec, text) =>
      spill(ctx, exec, text).catch((error) => void plugin.warn(`Saving a glob result failed: ${messageOf(error)}`)),
    warn: plugin.warn,
  }
  plugin.agents.add('glob', ({ tool, addTool, addSection }) => {
    const builtIn = tool('glob')
    if (!builtIn || !plugin.settings().shadowGlob) return
    addTool(globTool(plugin.settings(), { ...host, builtIn }))
    addSection({ name: 'tool:glob', at: 'TOOL_GLOB', text: GLOB_PROMPT })
  })
}

/** Imported late: a host without this package must still boot, and then its own `glob` answers. */
async function bundledRipgrep(): Promise<string> {
  return (await import('@deepseek-ai/dsh-tool-fs-search')).resolveRgPath()
}

async function spill(ctx: Context, { agent, name, callId }: ToolRunContext, content: string) {
  const store = ctx.get('spillStore')
  if (!store || !agent) return undefined
  const { locator, retrievalHint } = await store.saveText({
    owner: { sessionId: agent.session.header.id },
    // Newer hosts ask for `kind`.
    source: { kind: 'tool', toolName: name, callId, label: 'result' } as SaveTextSpill['source'],
    suggestedName: 'glob-results.txt',
    content,
  })
  return `Full sorted result stored at: ${locator}. ${retrievalHint}`
}
