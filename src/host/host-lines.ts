// What differs between DSH's releases. Features are detected, never versions.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-system-prompt'

interface WorkingDirectory {
  ensure(agent: Agent, signal?: AbortSignal): Promise<string>
}

/** The folder that an agent works in now. On hosts with `workingDirectory` it can change during a conversation. */
export async function workspaceOf(ctx: Context, agent: Agent | undefined, signal?: AbortSignal): Promise<string> {
  if (!agent) return process.cwd()
  const workingDirectory: WorkingDirectory | undefined = ctx.get('workingDirectory')
  return (await workingDirectory?.ensure(agent, signal)) ?? agent.session.header.cwd ?? process.cwd()
}

/** The orders of the host's own sections before it had `getSectionOrder`. */
const FIXED_ORDERS = { FILE_REFERENCE: 99, TOOL_GLOB: 103, TOOL_GREP: 104 }

export type HostSection = keyof typeof FIXED_ORDERS

/** Where the host puts one of its prompt sections. Neighbours are at least 1 away. */
export function sectionOrder(systemPrompt: Context['systemPrompt'], section: HostSection): number {
  const { getSectionOrder } = systemPrompt as { getSectionOrder?(section: HostSection): number | undefined }
  return getSectionOrder?.call(systemPrompt, section) ?? FIXED_ORDERS[section]
}
