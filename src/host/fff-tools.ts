import type { Context } from '@deepseek-ai/cordis'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { FffAbsence } from '../core/status.ts'
import { FffSearch, isFffInstalled } from '../fff/fff-search.ts'
import { fffindTool, fffPrompt, ffgrepTool } from '../tools/fff.ts'
import { hasSearchTools } from './agent-features.ts'
import { workspaceOf } from './host-lines.ts'
import { guard, type Plugin } from './plugin.ts'

/** Gives agents `fffind` and `ffgrep`. The result says why they are absent, when they are switched on and are. */
export function installFffTools(ctx: Context, plugin: Plugin): () => FffAbsence | undefined {
  let noBinary = isFffInstalled() ? undefined : `@ff-labs/fff-node for ${process.platform}-${process.arch}`
  let takenInPreset: string | undefined
  const search = new FffSearch(plugin.settings, (cause) => {
    noBinary = cause
    plugin.warn(`fffind and ffgrep are withdrawn, since fff cannot be loaded: ${cause}`)
    plugin.agents.refresh()
  })
  const workspace = ({ agent, signal }: ToolRunContext) => workspaceOf(ctx, agent, signal)
  const tools = [fffindTool(search, workspace), ffgrepTool(search, workspace)]
  const takenIn = (lookUp: (name: string) => unknown) =>
    tools.find((tool) => (lookUp(tool.name) ?? tool) !== tool)?.name

  let isPublished = false
  const followSwitch = () => {
    if (!plugin.settings().fffTools) return guard(plugin.warn, 'Stopping the fff helper', () => search.stop())
    // Publishing takes the names, so it waits until they are wanted.
    if (!isPublished && !noBinary) for (const tool of tools) plugin.agents.publish(tool)
    isPublished = true
  }

  ctx.effect(() => () => search.close())
  plugin.onSettingsChange(followSwitch)
  followSwitch()
  plugin.agents.add('fffind and ffgrep', (setup) => {
    if (!plugin.settings().fffTools || noBinary || !hasSearchTools(setup)) return
    takenInPreset = takenIn(setup.tool)
    if (takenInPreset) return
    const text = fffPrompt(tools.filter(setup.addTool).map(({ name }) => name))
    if (text) setup.addSection({ name: 'tool:fff', at: 'TOOL_GREP', shift: 0.5, text })
  })

  return () => {
    if (!plugin.settings().fffTools) return undefined
    if (noBinary) return { reason: 'no-binary', detail: noBinary }
    const taken = takenIn((name) => ctx.get('tools')?.get(name)) ?? takenInPreset
    return taken ? { reason: 'name-taken', detail: taken } : undefined
  }
}
