import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { makeTree } from '../support/tree.ts'
import { isWindows, RIPGREP, toolsForSuite } from '../tools/support.ts'

const fff = toolsForSuite()

it.skipIf(isWindows).each(['lines', 'count'])('names no binary of a bulky kind to ripgrep, for %s', async (output) => {
  const root = makeTree({ 'train.py': 'torch', 'weights.bin': '\0torch', 'table.dat': 'torch', 'x/.keep': '' })
  const program = join(makeTree([]), 'rg')
  writeFileSync(program, `#!/bin/sh\necho "$@" >> "$0.log"\nexec '${RIPGREP}' "$@"\n`, { mode: 0o755 })
  fff.configure({}, program)
  const { items } = await fff.grep(root, 'torch', { output, exclude: '.keep,x' })
  expect(items.map(({ path }) => path)).toEqual(['table.dat', 'train.py'])
  expect(readFileSync(`${program}.log`, 'utf8')).not.toContain('weights.bin')
})

it('still refuses a bad regex when every file is skipped', async () => {
  await expect(fff.grep(makeTree({ 'a.zip': '\0' }), 'needle(', { mode: 'regex' })).rejects.toThrow('regex')
})

it('still says that a binary which path names has matched', async () => {
  const { text } = await fff.grep(makeTree({ 'weights.bin': '\0torch' }), 'torch', { path: 'weights.bin' })
  expect(text).toMatch(/binary/i)
})
