// The Win32 calls of ipc-window.ts, answered by a stand-in.
import type { Hit } from '../../../../src/engines/everything/transport.ts'
import type { StandIn } from './stand-in.ts'

export interface IpcWorld {
  instances: Record<string, StandIn | undefined>
  isLoading?: boolean
  isIpcOff?: boolean
  /** Queries are taken, and not answered while this holds. */
  isStalled?: boolean
}

/** Everything drops its reply to a window that has not looked for messages for this long. */
const HUNG_AFTER_MS = 5000

export function encodeList(hits: Hit[], total: number, offset = 0): Buffer {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer)
  const texts = hits.map(({ path }) => Buffer.concat([words(path.length), Buffer.from(`${path}\0`, 'utf16le')]))
  let end = 20 + 8 * hits.length
  const items = hits.map(({ kind }, index) => {
    end += texts[index].length
    return words(kind === 'directory' ? 1 : 0, end - texts[index].length)
  })
  return Buffer.concat([words(total, hits.length, offset, 4, 1), ...items, ...texts])
}

export function standInWin32(world: IpcWorld) {
  const windows: StandIn[] = []
  const stillExists = (window: number) => Object.values(world.instances).includes(windows[window - 1])
  let lastListened = performance.now()
  let receive: (id: number, bytes: Buffer) => void
  let pending: { window: number; id: number; reply: Buffer } | undefined
  return {
    stillExists,
    findEverything(instance: string) {
      const everything = world.instances[instance]
      return everything ? windows.indexOf(everything) + 1 || windows.push(everything) : 0
    },
    command: (_window: number, code: number) =>
      world.isIpcOff ? 0 : code === 401 ? Number(!world.isLoading) : [1, 4, 1, 1032][code],
    sendQuery(window: number, _replyWindow: number, bytes: Buffer) {
      const [id, offset, limit] = [4, 12, 16].map((at) => bytes.readUInt32LE(at))
      const { hits, total } = windows[window - 1].search(bytes.toString('utf16le', 28, bytes.length - 2), offset, limit)
      const isHung = performance.now() - lastListened > HUNG_AFTER_MS
      pending = isHung ? undefined : { window, id, reply: encodeList(hits, total, offset) }
      return true
    },
    onReply(callback: typeof receive) {
      receive = callback
    },
    openReplyWindow: () => 1,
    closeWindow() {
      pending = undefined
    },
    deliverMessages() {
      lastListened = performance.now()
      if (!pending || world.isStalled || !stillExists(pending.window)) return
      receive(pending.id, pending.reply)
      pending = undefined
    },
  }
}
