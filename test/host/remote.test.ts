import { join } from 'node:path'
import { FILE_REFERENCE_PROMPT } from '@deepseek-ai/dsh-file-reference'
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { type Dsh, eventually, startDsh } from '../support/dsh.ts'
import { startNextHost } from '../support/next-host.ts'
import { makeTree, writeFiles } from '../support/tree.ts'

const PROVIDERS = new URL('../support/file-systems.mjs', import.meta.url)
const STATUS = '/api/dsh-at-file-everything/status'
const OUR_TOOLS = ['find_files', 'fffind', 'ffgrep']

/** A folder that holds other files on the other machine. */
function twoMachines(): string {
  const root = makeTree(['here.ts', 'a/notes.md', 'b/notes.md'])
  writeFiles(`${root}.remote`, ['there.ts', '.env', 'b/notes.md', 'src/Main.ts', 'src/domain.ts', 'src/other.ts'])
  return root
}

describe('a preset whose files are on another machine, in real DSH', () => {
  let dsh: Dsh
  beforeAll(async () => {
    const tools = [
      { id: 'tool-fs', name: '@deepseek-ai/dsh-tool-fs' },
      { id: 'search', name: '@deepseek-ai/dsh-tool-fs-search', config: { sampleOverCapGlobResults: false } },
    ]
    const config = [{ id: 'fs', name: PROVIDERS.href }, ...tools]
    const rows = [{ id: 'world', name: 'cordis:group', group: true, isolate: { fs: true }, config }]
    const preset = { '.agent-presets/remote/agent.cordis.yml': JSON.stringify(rows) }
    dsh = await startDsh({ prepare: (home) => writeFiles(home, preset) })
  })
  afterAll(() => dsh?.stop())

  it("lists that machine's folders in @, one at a time", async () => {
    const conversation = await dsh.open(twoMachines(), 'remote')
    expect(await conversation.complete('')).toEqual([
      { path: 'b', kind: 'directory' },
      { path: 'src', kind: 'directory' },
      { path: 'there.ts', kind: 'file' },
    ])
    expect(await conversation.completePaths('src\\MAIN')).toEqual(['src/Main.ts', 'src/domain.ts'])
    expect(await conversation.completePaths('.e')).toEqual(['.env'])
    for (const text of ['notes', 'a/', 'there.ts/', '../']) expect(await conversation.completePaths(text)).toEqual([])
    expect(dsh.process.output()).not.toContain('dsh-at-file-everything:')
  })

  it("leaves the model DSH's own tools, and follows a change of preset", async () => {
    const [remote, local] = [await dsh.open(twoMachines()), await dsh.open(twoMachines(), 'remote')]
    await remote.selectPreset('remote')
    await local.selectPreset('standard')
    const { toolNames, tools, system } = await remote.run()
    expect(toolNames.filter((name) => OUR_TOOLS.includes(name))).toEqual([])
    expect(tools.find(({ name }) => name === 'glob').parameters.properties).not.toHaveProperty('include')
    expect(system).toContain(FILE_REFERENCE_PROMPT)
    expect(system).not.toContain('find_files')
    expect((await local.run()).toolNames).toEqual(expect.arrayContaining(OUR_TOOLS))
  })

  it('counts no use there as a use here', async () => {
    const root = twoMachines()
    const [remote, local] = [await dsh.open(root, 'remote'), await dsh.open(root)]
    await local.run([], '@a/notes.md')
    await eventually(async () => expect((await local.completePaths('notes'))[0]).toBe('a/notes.md'))
    for (const _ of [1, 2, 3]) await remote.run([{ name: 'read', args: { file_path: 'b/notes.md' } }], '@b/notes.md')
    expect((await local.completePaths('notes'))[0]).toBe('a/notes.md')
  })

  it('reports and reads nothing of our disk for the status', async () => {
    const root = twoMachines()
    const { id } = await dsh.open(root, 'remote')
    const ask = async (query: string) => (await fetch(dsh.url + STATUS + query)).text()
    expect(await ask(`?session=${id}&warm`)).toBe('The workspace is on another machine')
    expect(JSON.parse(await ask(`?weigh&current=${id}`)).workspaces.map((each) => each.root)).not.toContain(root)
  })
})

describe("the host's own provider", () => {
  async function open(provider: string) {
    const providers = await import(PROVIDERS.href)
    const host = await startNextHost({ prepare: (ctx) => ctx.plugin(providers[provider], {}) })
    onTestFinished(() => host.stop())
    return { host, conversation: host.open(twoMachines()) }
  }

  it.each([
    ['default', 'there.ts'],
    ['WslFileSystem', 'there.ts'],
    ['RoutingFileSystem', 'there.ts'],
    ['SharingFileSystem', 'here.ts'],
    ['GuardedFileSystem', 'here.ts'],
  ])('%s is searched where it reads: %s', async (provider, found) => {
    const { conversation } = await open(provider)
    expect(await conversation.completePaths('here.ts')).toEqual([found])
    expect((await conversation.toolNames()).includes('find_files')).toBe(found === 'here.ts')
  })

  it('gives no more rows than maxResults from another machine', async () => {
    const { host, conversation } = await open('default')
    await host.save({ maxResults: 2 })
    expect(await conversation.completePaths('')).toEqual(['b', 'src'])
  })

  it('refuses a call once the conversation has moved to a folder that is not shared', async () => {
    const { host, conversation } = await open('SharingFileSystem')
    conversation.agent.directory = join(conversation.agent.directory, 'a')
    vi.spyOn(Object.getPrototypeOf(host.ctx.fs), 'processPathFromHostPath').mockReturnValue(undefined)
    onTestFinished(() => void vi.restoreAllMocks())
    expect(await conversation.call('find_files', { query: 'notes' })).toMatch(/^Error: .*not on this machine's disk/)
  })
})
