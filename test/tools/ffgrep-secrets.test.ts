// What ffgrep keeps back from files that may hold keys.
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { makeTree } from '../support/tree.ts'
import { filled, isWindows, makeRepository, placeOf, toolsForSuite } from './support.ts'

const fff = toolsForSuite()

describe('secrets', () => {
  const secret = ['.env', '.ENV.local', 'api/.env.production', 'api/prod.env', '.envrc', '.env.test.local']
  const ordinary = ['.env.example', '.env.local.sample', 'api/example.env', 'api/.env.d.ts', 'api/environment']
  const root = makeRepository({ ...filled(secret, 'KEY=s3cr3t'), ...filled(ordinary, 'KEY='), '.gitignore': '/.env' })

  it.each([{}, { include: '*env*' }, { mode: 'fuzzy' }, { afterContext: 2 }, { path: '.' }])(
    'stay out with %j',
    async (args) => {
      const answer = await fff.grep(root, 'KEY', args)
      expect(JSON.stringify(answer)).not.toContain('s3cr3t')
      expect(answer.items.map(placeOf)).toEqual(ordinary.map((path) => `${path}:1`).sort())
      expect(answer.text).toMatch(/Matched, but not shown, as it may hold secrets: .* and 1 more/)
    },
  )

  it('are known by a stage after env, and source files are none', async () => {
    const staged = ['prod.env.local', 'env.production', 'app.env.bak', '.flaskenv', '.dev.vars']
    staged.push('.env~', '.env copy', '.env2', '#.env#', '.dev.vars.production', 'env.test', 'app.env.uat', 'prod.env~')
    const answer = await fff.grep(makeTree(filled([...staged, 'env.go', 'env.test.ts', 'vite.env.ts'], 'KEY=')), 'KEY')
    expect(answer.items.map(placeOf)).toEqual(['env.go:1', 'env.test.ts:1', 'vite.env.ts:1'])
  })

  it.each([{}, { path: '.envs' }, { path: '.envs/.production' }])('stay out below .envs with %j', async (args) => {
    const root = makeTree({ '.envs/.production/.postgres': 'KEY=s3cr3t', '.envs/.production/notes.txt': 'KEY=' })
    const { items, text } = await fff.grep(root, 'KEY', args)
    expect(items.map(placeOf)).toEqual(['.envs/.production/notes.txt:1'])
    expect(text).toContain(`it may hold secrets: ${join('.envs/.production/.postgres')}`)
  })

  it.each(['files', 'count'])('are not among the %s', async (output) => {
    expect(await fff.grep(root, 's3cr3t', { output })).toMatchObject({ items: [], matchedLines: 0 })
  })

  it.skipIf(isWindows)('stay out behind a link', async () => {
    const root = makeTree({ '.env': 'KEY=s3cr3t' })
    symlinkSync('.env', join(root, 'config'))
    expect((await fff.grep(root, 'KEY')).text).not.toContain('s3cr3t')
  })

  it.each(secret)('are shown when path names %s', async (path) => {
    expect((await fff.grep(root, 'KEY', { path })).text).toContain('KEY=s3cr3t')
  })
})

it('says that a secret matched in fuzzy mode only when it did', async () => {
  const root = makeTree({ '.env': 'invoiceTotal=hunter2\n' })
  const textFor = async (query) => (await fff.grep(root, query, { mode: 'fuzzy' })).text
  expect(await textFor('export invoiceTotal')).not.toContain('.env')
  expect(await textFor('invioceTotal')).toContain('may hold secrets: .env')
  expect(await textFor('invioceTotal')).not.toContain('hunter2')
  expect(await textFor('invTot')).toContain('as an abbreviation')
})
