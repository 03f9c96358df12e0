// A project commits an example of its settings and ignores the real ones.
import { expect, it } from 'vitest'
import { filled, makeRepository, toolsForSuite } from './support.ts'

const fff = toolsForSuite()
const root = makeRepository({
  '.gitignore': '*.tfvars\nlocal.tf\n*.log',
  ...filled(['main.tf', 'local.tf', 'prod.tfvars', 'prod.tfvars.example', 'run.log'].map((name) => `env/${name}`)),
})

it.each([
  ['*.{tf,tfvars}', true],
  ['*.tfvars*', true],
  ['*.tf', false],
  ['*', false],
  ['*.*', false],
])('names the ignored files of a kind that %s asks for, if it has no other', async (include, isNamed) => {
  const { notes } = await fff.grep(root, 'needle', { include })
  expect(notes).toEqual(isNamed ? [expect.stringMatching(/git-ignored and so left out: env.prod\.tfvars\. /)] : [])
})

it.each([
  ['prod.tfvars', true],
  ['env/Prod.tfvars', true],
  ['prod.tfvars.example', false],
  ['main.tf', false],
])('says whether %s lies ignored beside the file that was found', async (query, isSaid) => {
  const { notes } = await fff.find(root, query)
  expect(notes).toEqual(isSaid ? [expect.stringMatching(/not searched: env.prod\.tfvars$/)] : [])
})
