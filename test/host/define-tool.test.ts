import { describe, expect, it, vi } from 'vitest'
import { SearchError } from '../../src/core/errors.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { toDshTool } from '../../src/host/define-tool.ts'
import { builtInGlobValue, globTool } from '../../src/tools/glob.ts'

function globThatFails(error: Error, signal = new AbortController().signal) {
  const settings = { ...DEFAULT_SETTINGS, globMaxResults: 1 }
  const rescue = vi.fn(async () => builtInGlobValue({ root: '.', paths: ['old', 'new'] }, settings))
  const means = { settings: () => settings, searcher: { call: () => Promise.reject(error) } }
  const tool = toDshTool({ ctx: {}, warn() {} }, globTool(means), { rescue })
  const args = { query: '*' }
  return { rescue, text: tool.execute(args, { signal }).then((value) => tool.output.render(args, value)[0].text) }
}

describe("DSH's own glob", () => {
  it.each([new SearchError('ENGINE_FAILED', 'died'), new TypeError('a bug')])('answers after %s', async (error) => {
    expect(await globThatFails(error).text).toMatch(/^new\n\n\(Showing 1 of 2 .*built-in glob answered/s)
  })

  it.each([
    ['bad input', new SearchError('BAD_INPUT', 'bad'), undefined, 'BAD_INPUT'],
    ['a stop', new Error('any'), AbortSignal.abort({ kind: 'user' }), 'ABORTED'],
  ])('is not asked after %s, which keeps its code', async (_what, error, signal, code) => {
    const { text, rescue } = globThatFails(error, signal)
    await expect(text).rejects.toMatchObject({ code })
    expect(rescue).not.toHaveBeenCalled()
  })
})

it('gives the page, and one warning, when the whole result cannot be saved', async () => {
  const found = {
    root: '.',
    paths: ['a', 'b'],
    total: 2,
    page: ['a'],
    liberties: [],
    skipped: { count: 0 },
    leftOut: {},
  }
  const means = { settings: () => DEFAULT_SETTINGS, searcher: { call: async () => found } }
  const spillStore = { saveText: () => Promise.reject(new Error('disk full')) }
  const [ctx, warn] = [{ get: (name) => ({ spillStore })[name] }, vi.fn()]
  const agent = { ctx, session: { header: { cwd: '.' } } }
  const tool = toDshTool({ ctx, warn }, globTool(means))
  expect(await tool.execute({ pattern: '*' }, { agent, signal: new AbortController().signal })).toMatchObject({
    page: ['a'],
    notes: [expect.stringContaining('could not be saved')],
  })
  expect(warn.mock.calls).toEqual([[expect.stringContaining('disk full')]])
})
