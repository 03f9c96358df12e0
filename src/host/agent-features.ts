import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-agent-presets/lib/types/types.js'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { type HostSection, sectionOrder } from './host-lines.ts'
import { guard, type Warn } from './plugin.ts'

export interface Section {
  /** A host section's name replaces that section for this agent. */
  name: string
  /** It takes this host section's place in the order, moved by `shift` (between -1 and 1). */
  at: HostSection
  shift?: number
  /** The host interpolates `{{x}}`, so this never holds users' text. */
  text: string | (() => string)
}

/** One agent, while its features are decided. Of our own tools it has only those that earlier features added. */
export interface AgentSetup {
  agent: Agent
  tool(name: string): ToolDefinition | undefined
  /** Shadows an inherited tool of the same name. False when the agent's tool filter rules a published tool out. */
  addTool(tool: ToolDefinition): boolean
  addSection(section: Section): void
}

export type Feature = (setup: AgentSetup) => void
type Disposer = () => unknown

export function hasSearchTools(setup: AgentSetup): boolean {
  return setup.tool('glob') !== undefined || setup.tool('grep') !== undefined
}

/**
 * Tools and prompt sections, registered on each agent: a global tool alone would also show in presets without search
 * tools, and could not shadow a preset's own. All are decided anew when an agent's preset or a setting changes.
 */
export class AgentFeatures {
  private readonly features = new Map<string, Feature>()
  private readonly published = new Set<ToolDefinition>()
  private readonly disposers = new Map<Agent, Disposer[]>()
  private readonly ctx: Context
  private readonly warn: Warn

  constructor(ctx: Context, warn: Warn) {
    this.ctx = ctx
    this.warn = warn
  }

  add(name: string, feature: Feature): void {
    this.features.set(name, feature)
    this.refresh()
  }

  /**
   * Makes a tool of our own known to the whole host, which draws the cards of a stored conversation without an agent,
   * and checks subagents' tool filters against global names. An agent still gets it only from a feature.
   */
  publish(tool: ToolDefinition): void {
    this.ctx.inject(['agents', 'tools', 'systemPrompt'], (scope) => {
      let isActive = true
      scope.effect(() => () => {
        isActive = false
        this.published.delete(tool)
      })
      guard(this.warn, `Publishing ${tool.name}`, async () => {
        // Another plugin that found its tool's name taken would stop DSH from booting, so all others go first.
        await scope.get('loader')?.await()
        if (!isActive || scope.tools.get(tool.name)) return
        scope.tools.register(tool)
        this.published.add(tool)
        this.refresh()
      })
    })
  }

  /** Decides again for every live agent. */
  refresh(): void {
    for (const agent of [...this.disposers.keys()]) this.equip(agent)
  }

  /** Serves the host's agents for as long as it has the services for that. */
  follow(): void {
    this.ctx.inject(['agents', 'tools', 'systemPrompt'], (scope) => {
      scope.effect(() => () => {
        for (const agent of [...this.disposers.keys()]) this.strip(agent)
      })
      scope.on('agent/created', ({ agent }) => this.equip(agent))
      scope.on('agent/disposed', ({ agent }) => this.strip(agent))
      scope.on('agent-preset/selected', (sessionId) => {
        const agent = scope.agents.get(sessionId)
        if (agent) this.equip(agent)
      })
      for (const agent of scope.agents.list()) this.equip(agent)
    })
  }

  private equip(agent: Agent): void {
    this.strip(agent)
    const kept: Disposer[] = []
    this.disposers.set(agent, kept)

    const ruledOut = new Set<string>()
    guard(this.warn, 'Hiding the published tools', () => {
      for (const tool of this.published) {
        const inherited = agent.ctx.tools.get(tool.name, agent)
        if (inherited === undefined) ruledOut.add(tool.name)
        else if (inherited === tool) kept.push(agent.ctx.tools.restrict({ deny: [tool.name] }))
      }
    })

    for (const [name, feature] of this.features) {
      const added: Disposer[] = []
      guard(this.warn, `Giving an agent ${name}`, () => {
        feature(setupOf(agent, ruledOut, added))
        kept.push(...added.splice(0))
      })
      // What a failed feature had added: a tool never stays without its section, or the reverse.
      this.dispose(added)
    }
  }

  private strip(agent: Agent): void {
    this.dispose(this.disposers.get(agent) ?? [])
    this.disposers.delete(agent)
  }

  private dispose(disposers: Disposer[]): void {
    for (const dispose of disposers) guard(this.warn, "Removing an agent's tool", dispose)
  }
}

function setupOf(agent: Agent, ruledOut: ReadonlySet<string>, disposers: Disposer[]): AgentSetup {
  const { tools, systemPrompt } = agent.ctx
  return {
    agent,
    tool: (name) => tools.get(name, agent),
    addTool(tool) {
      if (ruledOut.has(tool.name)) return false
      disposers.push(tools.register(tool))
      return true
    },
    addSection({ name, at, shift = 0, text }) {
      disposers.push(systemPrompt.section({ name, order: sectionOrder(systemPrompt, at) + shift, text }))
    },
  }
}
