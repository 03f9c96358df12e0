import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { esThread } from '../../../../src/engines/everything/es-thread.ts'
import { scratchFolder } from '../../../support/tree.ts'

export function runInThread(path: string, commandLine: string, signal: AbortSignal) {
  const { runEs, dispose } = esThread()
  onTestFinished(dispose)
  return runEs(path, commandLine, signal)
}

/** Runs this script the way that es.exe is run. It has `fs`. */
export function runScript(script: string, signal: AbortSignal, run = runInThread) {
  const file = join(scratchFolder('client'), 'es.cjs')
  writeFileSync(file, `const fs = require('node:fs'); ${script}`)
  return run(process.execPath, process.platform === 'win32' ? `"${file}"` : file, signal)
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
