import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { serveStatus } from '../../src/host/status-route.ts'
import { type Conversation, type Dsh, eventually, startDsh } from '../support/dsh.ts'
import { hostPackage, startNextHost } from '../support/next-host.ts'
import { makeTree } from '../support/tree.ts'

const PATH = '/api/dsh-at-file-everything/status'
const config = { engine: 'embedded' }

describe('the status route in real DSH', () => {
  let dsh: Dsh
  let root: string
  let conversation: Conversation

  /** Always goes to our own DSH; `fetch` would not let the Host header be set. */
  async function ask(query = '', { method = 'GET', headers = {} } = {}) {
    const [response] = await once(request(dsh.url + PATH + query, { method, headers }).end(), 'response')
    return { code: response.statusCode, headers: response.headers, body: await text(response) }
  }
  const askJson = async (query = '') => JSON.parse((await ask(query)).body)

  beforeAll(async () => {
    dsh = await startDsh({ config })
    root = makeTree(['Library/a', 'Library/b', 'src/c'])
    conversation = await dsh.open(root)
  })

  afterAll(() => dsh?.stop())

  it('lists an open conversation’s workspace, and builds and counts only when asked to weigh', async () => {
    expect((await askJson()).workspaces).toEqual([{ root, engine: 'embedded' }])
    await eventually(async () => {
      const [{ weights }] = (await askJson('?weigh')).workspaces
      expect(weights.folders.map(({ name }) => name)).toEqual(['Library', 'src'])
    })
    expect((await askJson()).workspaces).toEqual([{ root, engine: 'embedded', index: expect.anything() }])
  })

  it('counts only the workspace at the place that is named, and refuses what is no place', async () => {
    expect((await askJson('?weigh&only=0')).workspaces[0].weights.total).toBe(5)
    expect((await askJson('?weigh&only=1')).workspaces[0].weights).toBeUndefined()
    expect((await ask('?weigh&only=src')).code).toBe(400)
  })

  it('gives one session’s workspace, and 404 for any other text', async () => {
    expect(await askJson(`?session=${conversation.id}`)).toMatchObject({ root, engine: 'embedded' })
    for (const session of ['', 'nobody', root]) {
      expect((await ask(`?${new URLSearchParams({ session })}`)).code).toBe(404)
    }
  })

  it('starts a session’s index when asked to warm it', async () => {
    const { id } = await dsh.open(makeTree(['a', 'b']))
    expect((await askJson(`?session=${id}`)).index).toBeUndefined()
    await ask(`?session=${id}&warm`)
    await eventually(async () => expect((await askJson(`?session=${id}`)).index).toMatchObject({ entries: 2 }))
  })

  it('counts what entries hide in the current conversation’s workspace, and refuses those of no setting', async () => {
    const current = `current=${conversation.id}`
    expect((await askJson(`?${current}`)).workspaces[0].root).toBe(root)
    const counts = await askJson(`?hidden&${current}&folders=library&folders=none&files=?&rules=/src/c&rules=../*`)
    expect(counts).toMatchObject({ folders: [3, 0], files: [3], rules: [1, 0] })
    expect((await ask(`?hidden&${current}&folders=../a`)).code).toBe(400)
  })

  it('takes no path from the request', async () => {
    const other = makeTree(['secret/a'])
    const query = new URLSearchParams({ weigh: other, root: other, roots: other, path: other, current: other })
    const roots = async (given) => (await askJson(given)).workspaces.map((workspace) => workspace.root).sort()
    expect(await roots(`?${query}`)).toEqual(await roots(''))
    expect(await roots('')).not.toContain(other)
  })

  it.each([
    { host: 'example.test' },
    { host: '127.0.0.1.example.test' },
    { host: 'localhost.example.test', origin: 'http://localhost.example.test' },
    { host: 'not a host' },
    { origin: 'https://example.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ])('answers 403 to %j', async (headers) => {
    expect(await ask('', { headers })).toMatchObject({ code: 403, body: 'Forbidden' })
  })

  it.each(['127.0.0.1', 'localhost', '[::1]'])('answers a page of its own at %s, uncached', async (name) => {
    const host = `${name}:${new URL(dsh.url).port}`
    const { headers, body } = await ask('', { headers: { host, origin: `http://${host}` } })
    expect([JSON.parse(body).engine, headers['cache-control']]).toEqual(['embedded', 'no-store'])
  })

  it('answers only GET', async () => {
    expect((await ask('', { method: 'POST' })).code).toBe(405)
  })
})

describe('the status route on the 0.1.7 line', () => {
  it('goes through connection.fetch alone, follows the working directory, and leaves with the plugin', async () => {
    const unguarded = []
    const prepare = (ctx) => ctx.provide('webServer', { register: (route) => unguarded.push(route) })
    const host = await startNextHost({ config, prepare })
    onTestFinished(host.stop)
    const { agent } = host.open(makeTree())
    agent.directory = makeTree()

    expect(await (await host.fetch(`${PATH}?session=${agent.id}`)).json()).toMatchObject({ root: agent.directory })
    expect(await (await host.fetch(PATH)).json()).toMatchObject({ workspaces: [{ root: agent.directory }] })
    expect(unguarded).toEqual([])
    await host.editRow({ disabled: true })
    expect(host.routes.size).toBe(0)
  })

  it('reports the workspaces of the three newest conversations alone', async () => {
    const host = await startNextHost({ config })
    onTestFinished(host.stop)
    const roots = Array.from({ length: 5 }, () => host.open(makeTree()).agent.directory)
    const { workspaces } = await (await host.fetch(PATH)).json()
    expect(workspaces.map(({ root }) => root)).toEqual(roots.toReversed().slice(0, 3))
  })
})

describe('the status route on a web server that starts late', () => {
  async function serveLate(status, fffAbsence?) {
    const ctx = new (hostPackage('cordis').Context)()
    onTestFinished(() => ctx.fiber.dispose())
    await ctx.plugin((scope) => serveStatus(scope, { search: { status }, warn: expect.unreachable }, fffAbsence))
    await ctx.plugin(hostPackage('dsh-host-webserver').WebServer, { host: '127.0.0.1', port: 0 })
    ctx.provide('connection', {})
    return () => fetch(`http://127.0.0.1:${ctx.webServer.port}${PATH}?recheck`)
  }

  it('is served, with the reason why fffind and ffgrep are absent', async () => {
    const fffAbsence = { reason: 'name-taken', detail: 'fffind' }
    const ask = await serveLate(
      async (options) => ({ options }),
      () => fffAbsence,
    )
    const options = { recheck: true, weigh: false, roots: [] }
    await eventually(async () => expect(await (await ask()).json()).toEqual({ options, fffAbsence }))
  })

  it('turns a failure into 500 with its cause', async () => {
    const ask = await serveLate(() => Promise.reject(new Error('The search is closed')))
    await eventually(async () => {
      const response = await ask()
      expect([response.status, await response.text()]).toEqual([500, 'The search is closed'])
    })
  })
})
