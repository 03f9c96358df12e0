// What happens between the start of the shell and that of ripgrep.
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { runRipgrep } from '../../src/ripgrep/run.ts'
import { makeTree } from '../support/tree.ts'
import { isWindows, RIPGREP } from '../tools/support.ts'

async function outputAfter(command: string, paths: string[]): Promise<string> {
  const top = makeTree({ rg: `#!/bin/sh\n${command}\nexec '${RIPGREP}' "$@"`, 'shop/a.ts': 'needle\n' })
  chmodSync(join(top, 'rg'), 0o755)
  let output = ''
  const read = (text: string) => {
    output += text
    return ''
  }
  const run = { ripgrep: join(top, 'rg'), folder: join(top, 'shop'), args: ['needle'], read, onUnreadable() {} }
  await runRipgrep(run, paths, new AbortController().signal)
  return output
}

describe.skipIf(isWindows)('ripgrep', () => {
  it("passes over a deleted file after the shell's warning", async () => {
    const warning = "echo '/bin/sh: warning: setlocale: LC_ALL: cannot change locale (zh_CN.UTF-8)' >&2"
    expect(await outputAfter(warning, ['a.ts', 'deleted.ts'])).toBe('./a.ts:needle\n')
  })

  it('is not blamed for a folder that goes as it starts', async () => {
    await expect(outputAfter('rm -r ../shop; unset PWD', ['a.ts'])).rejects.toMatchObject({ code: 'NOT_FOUND' })
  })
})
