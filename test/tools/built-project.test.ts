// The tools in a project that has been installed and built.
import { expect, it } from 'vitest'
import { writeFiles } from '../support/tree.ts'
import { filled, makeRepository, toolsForSuite, withSlashes } from './support.ts'

const fff = toolsForSuite()

function builtProject() {
  return makeRepository({
    ...filled([
      'api/config.yaml',
      'api/config.local.yaml',
      'logs/a.log',
      'target/site.txt',
      'api/target/classes/a.yml',
    ]),
    'logs/.gitkeep': '',
    '.gitignore': '*.local.yaml\n*.log\ntarget',
  })
}

it('says when dependencies that git does not ignore fill the first page of ffgrep', async () => {
  const root = builtProject()
  writeFiles(root, { '.venv/lib/dep.py': 'needle\n'.repeat(9) })
  const advises = async (args) =>
    (await fff.grep(root, 'needle', { pageSize: 3, ...args })).text.includes('is in .venv.')
  expect(await advises({})).toBe(true)
  for (const args of [{ exclude: '.venv' }, { path: '.venv' }, { include: '.venv' }, { pageSize: 50 }])
    expect(await advises(args), JSON.stringify(args)).toBe(false)
})

it.each([
  ['*', { path: 'logs' }, 'so left out: logs/a.log.'],
  ['api/config*.yaml', {}, 'so left out: api/config.local.yaml.'],
  ['api/target/classes/a.yml', {}, 'exists, but was not searched: api/target/classes/a.yml'],
])('names the ignored file that fffind is asked for by %s', async (query, args, note) => {
  const { notes } = await fff.find(builtProject(), query, args)
  expect(withSlashes(notes)).toContainEqual(expect.stringContaining(note))
})

it('does not say that ignored files were left out of an ignored folder, nor that a missing file exists', async () => {
  const root = builtProject()
  expect((await fff.find(root, 'absent', { path: 'target' })).text).not.toContain('Git-ignored')
  expect((await fff.find(root, 'api/absent.yml')).text).not.toContain('exists')
})

it("offers glob any folder when the top's own is ignored", async () => {
  const { notes } = await fff.glob(builtProject(), 'target/classes/a.yml')
  expect(notes).toEqual([expect.stringContaining('start it with **/')])
})
