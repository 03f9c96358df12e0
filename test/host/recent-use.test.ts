import { describe, expect, it, vi } from 'vitest'
import { installRecentUse, mentionedPaths } from '../../src/host/recent-use.ts'

describe('mentions in a message', () => {
  it.each([
    ['@src/a.ts', 'src/a.ts'],
    ['see\r\n@src/a.ts\r\n', 'src/a.ts'],
    ['see @"team notes/plan.md" now', 'team notes/plan.md'],
    ['see @"team notes/', 'team notes/'],
    ['is it in @src/a.ts?', 'src/a.ts'],
    ['(or @src/a.ts).', 'src/a.ts'],
    ['@src/a.ts:42:7, please', 'src/a.ts'],
    ['@src/a.ts#L42', 'src/a.ts'],
    ['请看 @文档/部署.md，然后修改。', '文档/部署.md'],
    ['@git/client.go的问题', 'git/client.go'],
    ['@b/list.go：有问题', 'b/list.go'],
    ['@b/list.go（新的）', 'b/list.go'],
    ['@b/list.go,帮我看看', 'b/list.go'],
    ['@app/(shop)', 'app/(shop)'],
  ])('reads %j as naming %j', (text, path) => {
    expect(mentionedPaths(text)).toContain(path)
  })

  it.each(['mail me@example.com', '@', '@ a.ts', '@""'])('finds none in %j', (text) => {
    expect(mentionedPaths(text)).toEqual([])
  })

  it('takes the first 50 of a pasted log', () => {
    const names = Array.from({ length: 10_000 }, (_, n) => `f${n}`)
    expect(mentionedPaths(names.map((name) => `@${name}`).join(' '))).toEqual(names.slice(0, 50))
  })
})

describe("a message in the user's role", () => {
  function send(kind: string, noteUse, warn = expect.unreachable) {
    const listeners = new Map()
    const ctx = { on: (name, listener) => listeners.set(name, listener), get: (name) => ({ agents })[name] }
    const agent = { ctx, session: { id: 'one', header: { cwd: 'shop' } } }
    const agents = new Map([['one', agent]])
    installRecentUse(ctx, { settings: () => ({ rankRecent: true }), search: { noteUse }, warn })
    const data = { source: { kind }, content: [{ type: 'text', text: 'see @a.ts' }] }
    listeners.get('session/event')(agent.session, { type: 'user/message', data })
  }

  it.each([
    ['user', [['shop', 'a.ts']]],
    ['plugin', []],
  ])('counts as a use only when the user wrote it: %s', (kind, uses) => {
    const noteUse = vi.fn()
    send(kind, noteUse)
    expect(noteUse.mock.calls).toEqual(uses)
  })

  it('gives a warning, and no rejection that would end DSH, when it cannot be noted', async () => {
    const warn = vi.fn()
    send('user', () => Promise.reject(new Error('broken')), warn)
    await vi.waitFor(() => expect(warn.mock.calls).toEqual([['Noting a used file failed: broken']]))
  })
})
