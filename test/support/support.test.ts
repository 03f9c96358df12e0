// The checks that other suites lean on must be able to fail.
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { findBrowser } from './browser.ts'
import { judge } from './cases.ts'
import { eventually } from './dsh.ts'
import { watchResources } from './leftovers.ts'
import { makeTree } from './tree.ts'

describe('judging a case', () => {
  const answer = { paths: ['a', 'b'], text: 'a\nb' }

  it.each([
    { first: 'b' },
    { exactly: ['a'] },
    { exactly: [] },
    { order: ['b', 'a'] },
    { order: ['a', 'c'] },
    { includes: ['c'] },
    { excludes: ['b'] },
    { says: ['c'] },
    { never: ['b'] },
    { error: true },
    { anyOf: [{ first: 'b' }, { says: ['c'] }] },
    { misspelled: true },
  ])('rejects an answer that misses %j', (wanted) => {
    expect(() => judge(wanted, answer)).toThrow()
  })

  it('does not take a failed call for an empty answer', () => {
    expect(() => judge({ exactly: [] }, { paths: [], isError: true })).toThrow()
  })
})

describe('finding a browser', () => {
  it('looks on PATH, and obeys CHROME_PATH', () => {
    const folder = makeTree(['google-chrome', 'other'])
    expect(findBrowser({ PATH: folder })).toBe(join(folder, 'google-chrome'))
    expect(findBrowser({ PATH: folder, CHROME_PATH: join(folder, 'other') })).toBe(join(folder, 'other'))
    expect(findBrowser({ PATH: folder, CHROME_PATH: join(folder, 'missing') })).toBeUndefined()
  })
})

describe('watching resources', () => {
  it('sees a timer that does not keep Node running, until it is cleared', async () => {
    const resources = watchResources('support.test.ts')
    const timer = setInterval(() => {}, 1000).unref()
    expect(resources.live()).toHaveLength(1)
    clearInterval(timer)
    await eventually(() => expect(resources.live()).toEqual([]))
    resources.stop()
  })
})
