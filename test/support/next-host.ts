// The host line of DSH 0.1.7, which cannot be installed here. Real: Cordis 4.0.4, its loader 1.0.5, the built plugin,
// and the pinned DSH's tool and prompt registries. Stand-ins, written from 0.1.7's source: `settings`, `agents`,
// `connection` and `getSectionOrder`; from 0.2.1's: `workingDirectory`; from 0.2.3's: `tools.registered` and `get`.
import { createRequire, registerHooks } from 'node:module'
import { ROW_ID } from '../../src/core/settings.ts'

const project = new URL('../../', import.meta.url)
const NEXT_PACKAGES = /^@deepseek-ai\/(cordis|cordis-plugin-loader|cosmokit)$/
const SECTION_ORDERS = { FILE_REFERENCE: 900, TOOL_GLOB: 1400, TOOL_GREP: 1500 }

// As in a profile, all share the host's one Cordis, and the plugin's peers come from the host.
registerHooks({
  resolve(specifier, context, nextResolve) {
    if (!specifier.startsWith('@deepseek-ai/') || context.parentURL?.includes('schemastery')) {
      return nextResolve(specifier, context)
    }
    const from = NEXT_PACKAGES.test(specifier) ? 'package.json' : 'scripts/dsh/package.json'
    return nextResolve(specifier, { ...context, parentURL: new URL(from, project).href })
  },
})

const requireHere = createRequire(new URL('package.json', project))
const requirePinned = createRequire(new URL('scripts/dsh/package.json', project))

/** A package of this host, loaded by Node itself: `hostPackage('dsh-tools')`. */
export function hostPackage(name: string) {
  const specifier = `@deepseek-ai/${name}`
  return (NEXT_PACKAGES.test(specifier) ? requireHere : requirePinned)(specifier)
}

export interface NextHostOptions {
  /** The row's config. */
  config?: unknown
  /** Services to leave out: `tools`, `settings`, `workingDirectory`, `connection`. */
  without?: string[]
  /** As in the `code` preset, where `tools.get` shows no registered tool. `call` is then a program's call. */
  writesPrograms?: boolean
  /** Runs before the plugin is loaded, with the root context. */
  prepare?(ctx): unknown
}

export async function startNextHost({ config, without = [], writesPrograms, prepare }: NextHostOptions = {}) {
  const { Context, Service, resolveConfig } = hostPackage('cordis')
  const { createScope } = hostPackage('dsh-scope')
  const { SystemPrompt, renderPrompt } = hostPackage('dsh-system-prompt')
  const { ToolRuntime, defineTool } = hostPackage('dsh-tools')

  const ctx = new Context()
  const agents = new Map()
  const routes = new Map()
  /** The page policy that each plugin's fiber has asked for. */
  const presentations = new Map()
  const provide = (name, service) => without.includes(name) || ctx.provide(name, service)

  await ctx.plugin(hostPackage('cordis-plugin-loader').Loader)
  await ctx.plugin(
    class extends SystemPrompt {
      getSectionOrder(name) {
        return SECTION_ORDERS[name]
      }
    },
  )
  class Tools extends ToolRuntime {
    registered(name, scope) {
      return super.get(name, scope)
    }
    get(name, scope) {
      return writesPrograms ? undefined : super.get(name, scope)
    }
    resolveExecution(name, scope) {
      return super.get(name, scope)
    }
  }
  if (!without.includes('tools')) await ctx.plugin(Tools)
  provide('agents', { list: () => [...agents.values()], get: (id) => agents.get(id) })
  provide('workingDirectory', {
    get: (session) => agents.get(session.id).directory,
    ensure: async (agent) => agent.directory,
  })
  provide('settings', {
    configure(presentation, owner) {
      if (presentations.has(owner)) throw new Error('Settings presentation is already configured')
      presentations.set(owner, presentation)
      return () => presentations.delete(owner)
    },
  })
  if (!without.includes('connection')) {
    await ctx.plugin(
      class extends Service {
        constructor(owner) {
          super(owner, 'connection')
        }

        /** A route lasts as long as the context that registered it. */
        get fetch() {
          const register = (route) =>
            this.ctx.effect(() => {
              if (routes.has(route.path)) throw new Error(`${route.path} is already registered`)
              routes.set(route.path, route)
              return () => routes.delete(route.path)
            })
          return { register }
        }
      },
    )
  }
  const loop = await ctx.inject(
    ['systemPrompt', 'tools'].filter((name) => !without.includes(name)),
    () => {},
  )
  await prepare?.(ctx)

  const entry = ctx.loader.resolve(
    await ctx.loader.create({ id: ROW_ID, name: new URL('lib/index.js', project).href, config }),
  )

  /** Waits until no plugin, nor a child of one, is loading or unloading. */
  async function settle() {
    const busy = () => [...ctx.registry.values()].flatMap(({ fibers }) => [...fibers]).filter(({ inertia }) => inertia)
    await ctx.loader.await()
    while (busy().length > 0) await Promise.all(busy().map(({ inertia }) => inertia))
  }

  /** Changes the row as a hand edit of the patch file does. */
  async function editRow(options: { config?: unknown; disabled?: boolean }) {
    const { fiber } = entry
    await entry.update(options)
    await fiber?.inertia
    await settle()
  }

  function builtIn(name: string) {
    const output = { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] }
    return defineTool({ name, description: name, parameters: {}, output, execute: async () => `built-in ${name}` })
  }

  await settle()
  return {
    ctx,
    entry,
    routes,
    presentations,
    settle,
    editRow,

    /** Saves fields as the host's form editor does: it resolves the candidate, which may throw, and then stores it. */
    async save(fields: object) {
      const next = { ...entry.options.config, ...fields }
      const { fiber } = entry
      resolveConfig(
        fiber.runtime,
        fiber.ctx.waterfall(fiber, 'internal/config', next, () => next),
      )
      await editRow({ config: next })
    },

    /** A request to a route of `connection.fetch`, which the host has already authenticated. */
    async fetch(pathAndQuery: string, init?: RequestInit): Promise<Response> {
      const request = new Request(new URL(pathAndQuery, 'http://127.0.0.1'), init)
      const route = routes.get(new URL(request.url).pathname)
      return route?.methods.includes(request.method) ? route.fetch(request) : new Response(null, { status: 404 })
    },

    /** A live agent whose preset has these tools. Set `agent.directory` to change its working directory. */
    open(cwd: string, builtIns = without.includes('tools') ? [] : ['read', 'glob', 'grep']) {
      const preset = {}
      const presetContext = createScope(loop.ctx, preset).ctx
      for (const name of builtIns) {
        presetContext.tools.register(builtIn(name))
        const order = SECTION_ORDERS[`TOOL_${name.toUpperCase()}`] ?? 1100
        presetContext.systemPrompt.section({ name: `tool:${name}`, order, text: `Built-in guidance on ${name}.` })
      }
      const id = `agent-${agents.size}`
      const agent = { id, session: { id, header: { cwd } }, directory: cwd, ctx: undefined }
      agent.ctx = createScope(loop.ctx, agent, { parent: preset }).ctx
      agents.set(id, agent)
      ctx.emit('agent/created', { agent })

      const assemble = () => ctx.systemPrompt.assemble({ scope: agent, agent })
      return {
        agent,
        system: async () => renderPrompt(await assemble()),
        sectionNames: async () => (await assemble()).sections.filter(({ text }) => text).map(({ name }) => name),
        toolNames: async () => (await assemble()).tools.map(({ name }) => name),
        completePaths: async (query: string, signal = new AbortController().signal) =>
          (await ctx.fileReferences.list(agent, query, signal)).map(({ path }) => path),
        /** The text that the model would read. */
        async call(name: string, args: object = {}, signal = new AbortController().signal): Promise<string> {
          const { content } = await ctx.tools.execute({ callId: 'call', name, arguments: args, agent, signal })
          return content.map(({ text }) => text).join('')
        },
      }
    },

    stop: () => ctx.fiber.dispose(),
  }
}

export type NextHost = Awaited<ReturnType<typeof startNextHost>>
