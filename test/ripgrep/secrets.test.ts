import { posix, win32 } from 'node:path'
import { expect, it } from 'vitest'
import { isSecret } from '../../src/ripgrep/secrets.ts'

it.each([
  ['api/.envrc', true],
  ['api/env.production', true],
  ['my-example-app/.env', true],
  ['.envs/.production/.postgres', true],
  ['.env/lib/site.py', false],
  ['api/.env.example', false],
])('takes %s for a secret: %s, with either slash on Windows', (path, expected) => {
  const answers = [isSecret(path, posix), isSecret(path, win32), isSecret(win32.normalize(path), win32)]
  expect(answers).toEqual([expected, expected, expected])
})
