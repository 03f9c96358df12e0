import { rmSync } from 'node:fs'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { DEFAULT_SETTINGS, FIELD_NAMES, ROW_ID } from '../../src/core/settings.ts'
import { listedPaths } from '../support/cases.ts'
import { eventually } from '../support/dsh.ts'
import { hostPackage, type NextHost, type NextHostOptions, startNextHost } from '../support/next-host.ts'
import { makeTree } from '../support/tree.ts'

const AT_SECTION = 'context:file-reference-everything'
const FILES = ['Hero.cs', 'Library/Hero.dll']

let host: NextHost
let warnings: string[]

async function open(options?: NextHostOptions, builtIns?: string[]) {
  host = await startNextHost(options)
  return host.open(makeTree(FILES), builtIns)
}

beforeEach(() => {
  warnings = []
  vi.spyOn(console, 'warn').mockImplementation((line) => warnings.push(line))
})
afterEach(() => host.stop())

describe('volatile config', () => {
  it('offers every setting to the form, and asks for no generated page', async () => {
    await open()
    const { fiber } = host.entry
    const { uid, refs } = fiber.runtime.Config.toJSON()
    expect(Object.keys(refs[uid].dict).filter((name) => refs[refs[uid].dict[name]].meta.volatile)).toEqual(FIELD_NAMES)
    expect(Object.fromEntries(FIELD_NAMES.map((name) => [name, fiber.config[name].get()]))).toEqual(DEFAULT_SETTINGS)
    expect(host.presentations.get(fiber)).toEqual({ auto: false })
    expect(warnings).toEqual([])
  })

  it('applies a saved value to live agents without loading the plugin again', async () => {
    const agent = await open()
    const { config } = host.entry.fiber
    expect(await agent.completePaths('hero')).toEqual(FILES)
    await host.save({ excludeInQuery: ['library'], installPrompt: false })
    expect(await agent.completePaths('hero')).toEqual(['Hero.cs'])
    expect(await agent.sectionNames()).not.toContain(AT_SECTION)
    expect(host.entry.fiber.config).toBe(config)
  })

  it.each([{ maxResults: 0 }, { excludeInQuery: ['a/b'] }, { deadlineMs: 5 }])('refuses to save %j', async (fields) => {
    await open()
    await expect(host.save(fields)).rejects.toThrow(Object.keys(fields)[0])
  })

  it('judges a !!js expression by its value', async () => {
    const agent = await open()
    await host.save({ maxResults: { __jsExpr: '3 - 2' } })
    expect(await agent.completePaths('hero')).toEqual(['Hero.cs'])
    expect(warnings).toEqual([])
  })

  it('saves a field beside a stored expression whose value is bad', async () => {
    const agent = await open({ config: { maxResults: { __jsExpr: '1 - 2' } } })
    await host.save({ excludeInQuery: ['Library'] })
    expect(await agent.completePaths('hero')).toEqual(['Hero.cs'])
    expect(warnings).toEqual([expect.stringContaining('maxResults')])
  })

  it('refuses a bad value when its listener is called as in the source of Cordis 4.1', async () => {
    await open()
    const { fiber } = host.entry
    const [{ callback }] = host.ctx.events._hooks['internal/config']
    expect(() => callback.call(null, fiber, () => fiber.runtime.Config({ maxResults: 0 }))).toThrow('maxResults')
  })

  it('starts on a bad stored value, keeps the good ones, and still saves others', async () => {
    const agent = await open({ config: { maxResults: 'many', excludeFilePatterns: ['*.cs'] } })
    expect(await agent.completePaths('hero')).toEqual(['Library/Hero.dll'])
    await host.save({ excludeFilePatterns: [] })
    expect(await agent.completePaths('hero')).toEqual(FILES)
    expect(warnings).toEqual([expect.stringMatching(/maxResults must be.*using the default/)])
  })

  it('applies the good part of a hand edit, and warns of the bad', async () => {
    const agent = await open({ config: { maxResults: 1 } })
    await host.editRow({ config: { maxResults: -1, excludeFilePatterns: ['*.txt'] } })
    expect(await agent.completePaths('hero')).toEqual(FILES)
    expect(await agent.call('find_files')).toContain('*.txt')
    expect(warnings).toEqual([expect.stringMatching(/maxResults must be.*using the default/)])
  })

  it('lays a stored section over a changing row, where the new loader meets the old settings service', async () => {
    class Stored extends hostPackage('dsh-settings').SettingsProvider {
      load = async () => ({ [ROW_ID]: { excludeFilePatterns: ['*.cs'] } })
    }
    const agent = await open({ without: ['settings'], prepare: (ctx) => ctx.plugin(Stored) })
    expect(await agent.completePaths('hero')).toEqual(['Library/Hero.dll'])
    await host.editRow({ config: { excludeInQuery: ['Library'] } })
    expect(await agent.completePaths('hero')).toEqual([])
    expect(warnings).toEqual([])
  })
})

describe('the working directory', () => {
  it('is followed by @ and find_files when it changes', async () => {
    const conversation = await open()
    const other = makeTree(['other/Hero.ts'])
    conversation.agent.directory = other
    expect(await conversation.completePaths('hero')).toEqual(['other/Hero.ts'])
    expect(listedPaths(await conversation.call('find_files', { query: 'hero' }), other)).toEqual(['other/Hero.ts'])
  })

  it('is given back to the host when @ finds it gone', async () => {
    const conversation = await open()
    const { agent } = conversation
    const project = agent.directory
    host.ctx.workingDirectory.ensure = async () => Object.assign(agent, { directory: project }).directory
    agent.directory = makeTree(['Hero.ts'])
    expect(await conversation.completePaths('zzz')).toEqual([])
    expect(agent.directory).not.toBe(project)
    rmSync(agent.directory, { recursive: true })
    await vi.waitFor(async () => expect(await conversation.completePaths('hero')).toEqual(FILES), 20_000)
  })

  it('is only read by @, and fails a tool with the cause when it is gone', async () => {
    const agent = await open()
    host.ctx.workingDirectory.ensure = () => Promise.reject(new Error('directory does not exist'))
    expect(await agent.completePaths('hero')).toEqual(FILES)
    expect(await agent.call('find_files')).toBe('Error: directory does not exist')
  })
})

describe('prompt sections', () => {
  it("take their places in the host's order", async () => {
    const wanted = [AT_SECTION, 'tool:read', 'tool:file-search', 'tool:grep']
    const names = await (await open({ config: { fffTools: false } })).sectionNames()
    expect(names.slice(1)).toEqual(wanted)
  })

  it('speak only of tools that the agent has', async () => {
    const agent = await open({ config: { fffTools: false } }, ['grep'])
    expect(await agent.sectionNames()).not.toContain(AT_SECTION)
    expect(await agent.system()).toContain('find_files for')
    expect(await agent.system()).not.toContain('glob')
  })
})

describe('a host that lacks a part', () => {
  it('still gets @ with no tools, settings, connection or working directory', async () => {
    const agent = await open({ without: ['tools', 'settings', 'connection', 'workingDirectory'] })
    expect(await agent.completePaths('hero')).toEqual(FILES)
    expect(warnings).toEqual([])
  })

  it('keeps the other parts when one fails', async () => {
    const prepare = (ctx) => {
      ctx.settings.configure = () => {
        throw new Error('broken')
      }
    }
    const agent = await open({ prepare })
    expect(warnings).toEqual([expect.stringContaining('broken')])
    expect(await agent.completePaths('hero')).toEqual(FILES)
    expect(await agent.toolNames()).toContain('find_files')
  })

  it('takes a tool back when its section cannot be added, and keeps the rest', async () => {
    const conversation = await open()
    await host.editRow({ disabled: true })
    conversation.agent.ctx.systemPrompt.section({ name: 'tool:file-search', order: 1, text: 'Taken.' })
    await host.editRow({ disabled: false })
    expect(warnings).toEqual([expect.stringMatching(/file-search.*already registered/)])
    expect(await conversation.toolNames()).not.toContain('find_files')
    expect(await conversation.sectionNames()).toContain(AT_SECTION)
  })
})

describe('a published tool', () => {
  it('is withheld, with its section, from an agent whose tool filter rules it out', async () => {
    const conversation = await open()
    conversation.agent.ctx.tools.restrict({ deny: ['find_files'] })
    host.ctx.emit('agent-preset/selected', conversation.agent.id)
    expect(await conversation.toolNames()).not.toContain('find_files')
    expect(await conversation.system()).not.toContain('find_files')
  })

  it('leaves its global name to a plugin that is slower to load', async () => {
    const prepare = (ctx) => {
      const output = { schema: { type: 'string' }, render: () => [] }
      const tool = { name: 'find_files', description: 'Theirs', parameters: {}, output, execute: async () => '' }
      ctx.loader.builtins.slow = {
        inject: ['tools'],
        async apply(scope) {
          await eventually(() => expect(ctx.get('fileReferences')).toBeDefined())
          scope.tools.register(tool)
        },
      }
      return ctx.loader.create({ name: 'cordis:slow' })
    }
    await open({ prepare })
    expect(host.ctx.tools.get('find_files').description).toBe('Theirs')
    expect(warnings).toEqual([])
  })
})

it('lets go of an agent that is disposed', async () => {
  const conversation = await open()
  host.ctx.emit('agent/disposed', { agent: conversation.agent })
  await host.save({ maxResults: 5 })
  expect(await conversation.sectionNames()).not.toContain(AT_SECTION)
})

describe('another @ provider', () => {
  const Rival = hostPackage('dsh-file-reference-local').default
  const loadRival = (ctx) => ctx.plugin(Rival)

  it.each(['before', 'after'])('answers when it loads %s ours, and hands back when it goes', async (when) => {
    const agent = await open({ prepare: when === 'before' ? loadRival : undefined })
    if (when === 'after') await loadRival(host.ctx)
    await host.settle()
    expect(await agent.completePaths('*.cs')).toEqual([])
    expect(warnings).toEqual([expect.stringContaining('@ is answered by LocalFileReferenceService')])
    expect(await agent.toolNames()).toContain('find_files')
    expect(await agent.sectionNames()).not.toContain(AT_SECTION)

    await Promise.all([...host.ctx.registry.get(Rival).fibers].map((fiber) => fiber.dispose()))
    await host.settle()
    expect(await agent.completePaths('*.cs')).toEqual(['Hero.cs'])
    expect(await agent.sectionNames()).toContain(AT_SECTION)
  })
})
