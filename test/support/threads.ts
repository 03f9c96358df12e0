import type { Worker } from 'node:worker_threads'
import { onTestFinished } from 'vitest'

/** The threads that this test starts from now on. One that has ended has the id -1. */
export function startedThreads(): Worker[] {
  const started: Worker[] = []
  const track = (worker: Worker) => started.push(worker)
  process.on('worker', track)
  onTestFinished(() => void process.off('worker', track))
  return started
}
