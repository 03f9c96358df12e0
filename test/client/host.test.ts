import { expect, it } from 'vitest'
import { openSessionIn } from '../../src/client/host.ts'

it.each([
  ['0.1.0-rc.8', { current: 'b', byId: { a: { id: 'a' }, b: { id: 'b' } } }, 'b'],
  [
    '0.1.7',
    { byId: { a: { id: 'a', retainedBy: { mainView: 0 } }, b: { id: 'b', retainedBy: { mainView: 1 } } } },
    'b',
  ],
  ['0.1.7, with none open', { byId: { a: { id: 'a', retainedBy: {} } } }, undefined],
  ['a host with no list', undefined, undefined],
])('knows the open conversation of %s', (_, list, id) => {
  expect(openSessionIn(list)).toBe(id)
})
