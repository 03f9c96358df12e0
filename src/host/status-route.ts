// GET /api/dsh-at-file-everything/status. A request may name a session, never a path or a command.
import type { IncomingHttpHeaders } from 'node:http'
import { isIPv4 } from 'node:net'
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-host-webserver'
import { messageOf } from '../core/errors.ts'
import { READERS } from '../core/lists.ts'
import { PACKAGE_NAME } from '../core/settings.ts'
import type { FffAbsence, HiddenList, PluginStatus } from '../core/status.ts'
import { localFolderOf } from './host-lines.ts'
import { guard, type Plugin } from './plugin.ts'

const STATUS_PATH = `/api/${PACKAGE_NAME}/status`
/** Weighing a workspace builds its index, so only those of the newest conversations are added to the searched ones. */
const MAX_OPEN_WORKSPACES = 3

type Answer = (query: URLSearchParams, signal: AbortSignal) => Promise<Response>

interface Connection {
  /** From DSH 0.1.3. It checks Host, Origin and the login itself. */
  fetch?: {
    register(route: {
      path: string
      methods: string[]
      requestBody: 'buffered'
      fetch(request: Request): Promise<Response>
    }): () => unknown
  }
}

export function serveStatus(
  ctx: Context,
  { search, warn }: Pick<Plugin, 'search' | 'warn'>,
  fffAbsence?: () => FffAbsence | undefined,
): void {
  async function sessionStatus(query: URLSearchParams): Promise<Response> {
    const agent = liveAgents(ctx).find(({ session }) => session.id === query.get('session'))
    if (!agent) return reply(404, 'No such session')
    const root = localFolderOf(ctx, agent)
    if (root === undefined) return reply(409, 'The workspace is on another machine')
    if (query.has('warm')) guard(warn, 'Starting the index', () => search.warm(root))
    return reply(200, await search.workspaceStatus(root))
  }

  async function pluginStatus(query: URLSearchParams): Promise<Response> {
    const roots = openWorkspaces(ctx, query.get('current'))
    const only = query.has('only') ? Number(query.get('only')) : undefined
    if (only !== undefined && !Number.isInteger(only)) return reply(400, '`only` takes the place of a workspace')
    const status = await search.status({ recheck: query.has('recheck'), weigh: query.has('weigh'), only, roots })
    return reply(200, { ...status, fffAbsence: fffAbsence?.() } satisfies PluginStatus)
  }

  /** The entries are patterns, which are only matched against the names below the open workspace. */
  async function hiddenCounts(query: URLSearchParams, signal: AbortSignal): Promise<Response> {
    const [root] = openWorkspaces(ctx, query.get('current'))
    if (root === undefined) return reply(404, 'No workspace is open')
    const lists = { folders: query.getAll('folders'), files: query.getAll('files'), rules: query.getAll('rules') }
    const isClean = (list: HiddenList) => isDeepStrictEqual(READERS[list](lists[list]).entries, lists[list])
    if (!(['folders', 'files', 'rules'] as const).every(isClean)) return reply(400, 'No setting takes these entries')
    return reply(200, await search.countHidden(root, lists, signal))
  }

  const answer: Answer = (query, signal) => {
    const respond = query.has('session') ? sessionStatus : query.has('hidden') ? hiddenCounts : pluginStatus
    return respond(query, signal).catch((error) => reply(500, messageOf(error)))
  }

  // The connection starts after the web server. Waiting for it keeps our own route from bypassing its login.
  ctx.inject(['connection'], (scope) => {
    const routes = (scope.get('connection') as Connection).fetch
    const keep = (owner: Context, register: () => () => unknown) =>
      guard(warn, 'Serving the status', () => void owner.effect(register))
    if (routes) {
      const fetch = (request: Request) => answer(new URL(request.url).searchParams, request.signal)
      keep(scope, () => routes.register({ path: STATUS_PATH, methods: ['GET'], requestBody: 'buffered', fetch }))
    } else {
      scope.inject(['webServer'], (web) => keep(web, () => registerFencedRoute(web, answer)))
    }
  })
}

function registerFencedRoute(ctx: Context, answer: Answer): () => void {
  return ctx.webServer.register({
    kind: 'exact',
    path: STATUS_PATH,
    async handler(request, response) {
      if (!isOwnPage(request.headers)) return void response.writeHead(403).end('Forbidden')
      if (request.method !== 'GET') return void response.writeHead(405, { allow: 'GET' }).end()
      const left = new AbortController()
      response.on('close', () => left.abort())
      const answered = await answer(new URL(request.url ?? '', 'http://localhost').searchParams, left.signal)
      response.writeHead(answered.status, Object.fromEntries(answered.headers)).end(await answered.text())
    },
  })
}

/** The status names folders of this machine, so like DSH's settings it goes only to a page served from loopback. */
function isOwnPage({ host = '', origin, 'sec-fetch-site': site }: IncomingHttpHeaders): boolean {
  const own = URL.parse(`http://${host}`)
  if (!own || !isLoopback(own.hostname) || site === 'cross-site') return false
  return origin === undefined || URL.parse(origin)?.host === own.host
}

function isLoopback(hostname: string): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || (isIPv4(hostname) && hostname.startsWith('127.'))
}

function liveAgents(ctx: Context) {
  return ctx.get('agents')?.list() ?? []
}

/** That of the conversation on the screen, then the newest. */
function openWorkspaces(ctx: Context, current: string | null): string[] {
  const agents = liveAgents(ctx).toReversed()
  const inOrder = [...agents.filter(({ session }) => session.id === current), ...agents]
  return [...new Set(inOrder.flatMap((agent) => localFolderOf(ctx, agent) ?? []))].slice(0, MAX_OPEN_WORKSPACES)
}

function reply(status: number, body: object | string): Response {
  const init = { status, headers: { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' } }
  return typeof body === 'string' ? new Response(body, init) : Response.json(body, init)
}
