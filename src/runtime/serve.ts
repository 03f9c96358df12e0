import { parentPort } from 'node:worker_threads'
import { messageOf, SearchError } from '../core/errors.ts'
import { type Methods, type Moving, PING, type Reply, type Request } from './protocol.ts'

function send(reply: Reply, moved?: ArrayBuffer[]): void {
  if (parentPort) parentPort.postMessage(reply, moved)
  // A failed send means that the parent is gone, which `disconnect` reports.
  else process.send?.(reply, () => {})
}

/** Answers a `Resident` from inside its thread or process. A process ends when its parent does. */
export function serve(methods: Methods): void {
  const running = new Map<number, AbortController>()

  async function receive(request: Request): Promise<void> {
    const { id } = request
    if ('cancel' in request) return running.get(id)?.abort()
    if (request.method === PING) return send({ id, value: undefined })
    const controller = new AbortController()
    running.set(id, controller)
    try {
      const value = await methods[request.method](request.argument as never, controller.signal)
      send({ id, value }, (value as Moving | undefined)?.moved)
    } catch (error) {
      send({ id, error: messageOf(error), code: error instanceof SearchError ? error.code : 'ENGINE_FAILED' })
    } finally {
      running.delete(id)
    }
  }

  if (parentPort) {
    parentPort.on('message', receive)
  } else {
    process.on('message', receive)
    // `exit` would wait for native threads that are still scanning.
    process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
  }
}
