import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { DEFAULT_SETTINGS, ROW_ID } from '../../src/core/settings.ts'
import { type Conversation, type Dsh, eventually, startDsh } from '../support/dsh.ts'
import { makeTree } from '../support/tree.ts'

const FILES = ['Hero.cs', 'Hero.cs.meta', 'Library/Hero.dll', 'Temp/Hero.tmp']

describe('settings in DSH', () => {
  let dsh: Dsh
  let conversation: Conversation
  const save = (patch: object) => dsh.rpc('settings.update', { ns: ROW_ID, patch })
  const heroes = async () => (await conversation.completePaths('hero')).sort()

  beforeAll(async () => {
    dsh = await startDsh({
      config: { excludedDirectories: ['Temp'], engine: 'fastest', excludeInquery: ['typo'] },
      settings: { excludeFilePatterns: ['*.meta'], maxResults: 'many' },
    })
    conversation = await dsh.open(makeTree(FILES))
  })
  afterAll(() => dsh?.stop())

  it('boots on bad values in both files, warns of each, and keeps the good ones', async () => {
    expect(await heroes()).toEqual(['Hero.cs', 'Library/Hero.dll'])
    expect((await dsh.describeSettings()).value).toEqual({
      ...DEFAULT_SETTINGS,
      excludedDirectories: ['Temp'],
      excludeFilePatterns: ['*.meta'],
    })
    const warnings = dsh.process.output().match(/(?<=^dsh-at-file-everything: ).*/gm)
    expect(warnings).toEqual([
      'engine must be one of auto, everything, embedded; using the default',
      'excludeInquery is not a setting, and is ignored',
      'maxResults must be a whole number from 1 to 1000; using the default',
    ])
  })

  it('saves a field beside a bad stored one, and the next @ obeys it', async () => {
    await save({ excludeInQuery: [' !library ', ''] })
    expect(await heroes()).toEqual(['Hero.cs'])
  })

  it.each([
    ['maxResults', 0],
    ['maxResults', 'lots'],
    ['fuzzyFallback', 'yes'],
    ['engine', 'fastest'],
    ['excludeInQuery', ['Assets/Library']],
    ['excludeFilePatterns', Array.from({ length: 257 }, (_, n) => `*.${n}`)],
    ['esCommand', 5],
    ['deadlineMs', 10_000],
    ['timeoutMs', 25_000],
  ])('refuses a bad %s by name, and stores nothing (%#)', async (field, value) => {
    const before = await dsh.describeSettings()
    await expect(save({ [field]: value, followLinks: true })).rejects.toThrow(field)
    expect(await dsh.describeSettings()).toEqual(before)
  })

  it('follows a hand edit of settings.yaml, with a bad value in it', async () => {
    dsh.editSettingsFile({ settings: { excludeInQuery: ['a|b', 'Library'], excludeFilePatterns: '*.log\r\n*.cs' } })
    await eventually(async () => expect(await heroes()).toEqual(['Hero.cs.meta']))
    expect(dsh.process.output()).toMatch(/excludeInQuery cannot take "a\|b".*using the rest of the list/)
  })

  it('follows a hand edit of the patch file, with a bad value in it', async () => {
    await dsh.editPatchFile({ config: { followLinks: 'maybe' } })
    await eventually(async () => expect(await heroes()).toEqual(['Hero.cs.meta', 'Temp/Hero.tmp']))
    expect(dsh.process.output()).toContain('followLinks must be true or false')
  })

  it('answers by the old or the new settings when they change during queries', async () => {
    const filler = Array.from({ length: 2000 }, (_, n) => `Library/${n % 50}/f${n}`)
    const busy = await dsh.open(makeTree([...FILES, ...filler]))
    const sections = [{ excludeInQuery: ['Library', 'Temp'] }, { excludeFilePatterns: ['*.meta', '*.tmp'] }]
    const right = ['Hero.cs,Hero.cs.meta', 'Hero.cs,Library/Hero.dll']
    const ask = async () => (await busy.completePaths('hero')).sort().join()
    await dsh.setSettings(sections[1])
    await eventually(async () => expect(await ask()).toBe(right[1]))
    for (let round = 0; round < 20; round++) {
      const [early, , late] = await Promise.all([ask(), dsh.setSettings(sections[round % 2]), ask()])
      expect(right).toEqual(expect.arrayContaining([early, late]))
      expect(await ask()).toBe(right[round % 2])
    }
  })

  it('boots, warns and answers when neither file holds a map', async () => {
    dsh.editSettingsFile({ settings: ['oops'] })
    await dsh.editPatchFile({ config: 'oops' })
    await dsh.restart()
    expect(await heroes()).toEqual(FILES)
    expect(dsh.process.output()).toMatch(/not a map of settings.*must be an object of keys/s)
  })
})
