import { execFileSync } from 'node:child_process'
import { join, resolve } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'

export { standardTree } from './trees.mjs'

/** The variables under which a process waits 2 ms for each call that names a path below `root`. Linux, with cc. */
export function slowDisk(trees, root) {
  const LD_PRELOAD = resolve(trees, 'slow-disk.so')
  execFileSync('cc', ['-shared', '-fPIC', '-o', LD_PRELOAD, join(import.meta.dirname, 'slow-disk.c'), '-ldl'])
  return { LD_PRELOAD, SLOW_UNDER: root, SLOW_MICROSECONDS: '2000' }
}

export async function timed(work) {
  const started = performance.now()
  const value = await work()
  return { ms: performance.now() - started, value }
}

/** Also gives the longest time for which the main thread could do nothing else. */
export async function watched(work) {
  const loop = monitorEventLoopDelay({ resolution: 1 })
  loop.enable()
  // The monitor sees a hold only between two of its own ticks.
  await sleep(5)
  const result = await timed(work)
  await sleep(5)
  loop.disable()
  return { ...result, heldMs: loop.max / 1e6 }
}

export const percentile = (values, share) =>
  values.toSorted((left, right) => left - right)[Math.ceil(share * values.length) - 1]

export const round = (value) => (value === undefined ? '' : value < 10 ? value.toFixed(1) : value.toFixed(0))

export function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)))
  for (const row of rows)
    console.log(`| ${row.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`)
}
