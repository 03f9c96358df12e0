import type { EverythingEngine } from '../core/engine.ts'

const obstacle = { reason: 'no-client', message: 'This build has no Everything client.' } as const
const refuse = () => Promise.reject(new Error(obstacle.message))

export function createEverythingEngine(_options: unknown): EverythingEngine {
  return {
    obstacle: async () => obstacle,
    status: async () => ({ obstacle, candidates: [] }),
    complete: refuse,
    find: refuse,
    weigh: refuse,
    dispose: async () => {},
  }
}
