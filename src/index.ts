// The plugin: wiring only. Each part is guarded, so that its fault stops neither DSH nor the others.
import type { Context } from '@deepseek-ai/cordis'
import { ROW_ID } from './core/settings.ts'
import { AgentFeatures } from './host/agent-features.ts'
import { installCompletion } from './host/completion.ts'
import type { LiveConfig } from './host/config-schema.ts'
import { LiveSettings } from './host/live-settings.ts'
import { createWarn, guard, type Plugin } from './host/plugin.ts'
import { installRecentUse } from './host/recent-use.ts'
import { serveStatus } from './host/status-route.ts'
import { installTools } from './host/tools.ts'
import { createFileSearch } from './search/index.ts'

export { Config } from './host/config-schema.ts'
export const name = ROW_ID

export function apply(ctx: Context, config: LiveConfig): void {
  const warn = createWarn(ctx)
  const start = (part: string, install: () => unknown) => guard(warn, `Starting ${part}`, install)

  start('the search', () => {
    const live = new LiveSettings(ctx, config, warn)
    const settings = () => live.get()
    const search = createFileSearch({ settings, warn, asksAgain: true })
    ctx.effect(() => () => search.dispose())
    const agents = new AgentFeatures(ctx, warn)
    const plugin: Plugin = { settings, onSettingsChange: (listener) => live.onChange(listener), search, agents, warn }
    live.onChange(() => agents.refresh())

    start('live settings', () => live.follow())
    start('@ completion', () => installCompletion(ctx, plugin))
    start('the history of use', () => installRecentUse(ctx, plugin))
    let fffAbsence: ReturnType<typeof installTools> | undefined
    start('the tools', () => {
      fffAbsence = installTools(ctx, plugin)
    })
    start('the status route', () => serveStatus(ctx, plugin, fffAbsence))
    start("the agents' tools", () => agents.follow())
  })
}
