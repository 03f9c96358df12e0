import { expect, it } from 'vitest'
import { createIpcService } from '../../../src/engines/everything/ipc-service.ts'
import { StandIn } from './support/stand-in.ts'
import { standInWin32 } from './support/stand-in-ipc.ts'
import { hitsOf } from './support/tree.ts'
import { stopClock } from './support/world.ts'

it('hears the reply to the first search after a pause', async () => {
  const advance = stopClock()
  const win32 = standInWin32({ instances: { '': new StandIn(hitsOf('W:', ['cart.ts'])) } })
  const service = createIpcService({ ...win32, deliverMessages: () => advance(4) ?? win32.deliverMessages() })
  advance(7000)
  const answer = await service.search({ instance: '', search: { text: '"cart"', offset: 0, limit: 5 }, timeoutMs: 40 })
  expect(answer).toMatchObject({ value: { hits: [{ path: 'W:\\cart.ts' }] } })
})
