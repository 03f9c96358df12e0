import { describe, expect, it } from 'vitest'
import { mentionedPaths } from '../../src/host/recent-use.ts'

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
