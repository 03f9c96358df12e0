import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '../core/errors.ts'
import { PACKAGE_NAME, type Settings } from '../core/settings.ts'
import { oneLine } from '../core/text.ts'
import type { FullFileSearch } from '../search/types.ts'
import type { AgentFeatures } from './agent-features.ts'

const REMEMBERED_WARNINGS = 500

export type Warn = (message: string) => void

/** What the parts of the plugin share. */
export interface Plugin {
  /** Clean values. Read them at the point of use; the object is replaced when one changes. */
  settings(): Settings
  /** The listener lasts as long as the plugin. */
  onSettingsChange(listener: () => void): void
  search: FullFileSearch
  agents: AgentFeatures
  /** Says each distinct message once. */
  warn: Warn
}

export function createWarn(ctx: Context): Warn {
  const said = new Set<string>()
  return (message) => {
    if (said.has(message)) return
    if (said.size >= REMEMBERED_WARNINGS) said.clear()
    said.add(message)
    const line = `${PACKAGE_NAME}: ${oneLine(message)}`
    ctx.logger.warn('%s', line)
    // DSH's shipped profiles show the logger's messages nowhere.
    console.warn(line)
  }
}

/** Runs `work`, and turns its failure into a warning: a throw would stop DSH from booting, a rejection would end it. */
export function guard(warn: Warn, what: string, work: () => unknown): void {
  const report = (error: unknown) => warn(`${what} failed: ${messageOf(error)}`)
  try {
    const result = work()
    if (result instanceof Promise) result.catch(report)
  } catch (error) {
    report(error)
  }
}
