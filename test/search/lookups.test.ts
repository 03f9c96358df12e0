import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { abortable } from '../../src/runtime/abortable.ts'
import { Lookups } from '../../src/search/lookups.ts'

const LONG_MS = 60_000

/** A lookup that has outlasted its wait, and the means to end it. */
async function lateLookup() {
  const lookups = new Lookups()
  const disk = Promise.withResolvers()
  const signals = []
  const work = (signal) => signals.push(signal) && abortable(disk.promise, signal)
  expect(await lookups.ask(['q'], 0, work)).toBeUndefined()
  return { lookups, disk, signal: signals[0], askAgain: () => lookups.ask(['q'], LONG_MS, async () => 'anew') }
}

it('asks a quick disk anew each time', async () => {
  const lookups = new Lookups()
  for (const value of [1, 2]) expect(await lookups.ask(['q'], LONG_MS, async () => value)).toEqual({ value })
})

it('gives a late answer to the next asking, and to no new menu', async () => {
  const { lookups, disk, askAgain } = await lateLookup()
  disk.resolve('late')
  expect(await askAgain()).toEqual({ value: 'late' })
  lookups.forget()
  expect(await askAgain()).toEqual({ value: 'anew' })
})

it('stops a late lookup for a new menu, without failing whoever waits for it', async () => {
  const { lookups, signal, askAgain } = await lateLookup()
  const waiting = askAgain()
  lookups.forget()
  expect([signal.aborted, await waiting]).toEqual([true, undefined])
})

it("leaves another caller's lookup to its first wait", async () => {
  const lookups = new Lookups()
  const waiting = lookups.ask(['q'], LONG_MS, (signal) => sleep(1, 'found', { signal }))
  lookups.forget()
  expect(await waiting).toEqual({ value: 'found' })
})

it('keeps no failure', async () => {
  const { disk, askAgain } = await lateLookup()
  disk.reject(new Error('the thread ended'))
  await expect(askAgain()).rejects.toThrow('the thread ended')
  expect(await askAgain()).toEqual({ value: 'anew' })
})
