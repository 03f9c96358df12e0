// What the IPC helper does for its parent, on top of the Win32 calls.
import { setImmediate } from 'node:timers/promises'
import { SearchError } from '../../core/errors.ts'
import { decodeList, encodeQuery } from './ipc-messages.ts'
import type * as Win32 from './ipc-window.ts'
import type { Page, Search } from './transport.ts'

const VERSION_COMMANDS = [0, 1, 2, 3]
const IS_DB_LOADED = 401
const COMMAND_WAIT_MS = 2000
/** How long the helper is deaf to its parent while it waits for Everything. */
const LISTEN_MS = 4

export type IpcAnswer<Value> = { value: Value } | { obstacle: 'not-running' | 'loading' }

export type IpcService = {
  probe(instance: string): IpcAnswer<string>
  search(request: { instance: string; search: Search; timeoutMs: number }): Promise<IpcAnswer<Required<Page>>>
}

export function createIpcService(win32: typeof Win32): IpcService {
  let latest: { id: number; reply?: Buffer } = { id: 0 }
  win32.onReply((id, bytes) => {
    if (id === latest.id) latest.reply = bytes
  })
  let replyWindow = win32.openReplyWindow()

  function ask(window: number, code: number): number {
    const answer = win32.command(window, code, COMMAND_WAIT_MS)
    if (answer === undefined) throw new SearchError('ENGINE_FAILED', 'Everything does not answer messages')
    return answer
  }

  return {
    probe(instance) {
      const window = win32.findEverything(instance)
      return window
        ? { value: VERSION_COMMANDS.map((code) => ask(window, code)).join('.') }
        : { obstacle: 'not-running' }
    },

    // A cancelled search is still waited for, because Everything blocks until its reply is taken. The next search
    // ends that wait: Everything drops a window's query when the same window sends another.
    async search({ instance, search, timeoutMs }) {
      const window = win32.findEverything(instance)
      if (!window) return { obstacle: 'not-running' }
      if (!ask(window, IS_DB_LOADED)) return { obstacle: 'loading' }
      // After five idle seconds Windows counts our window as hung, and Everything drops its reply to such a window.
      win32.deliverMessages(0)
      const query: typeof latest = { id: latest.id + 1 }
      latest = query
      if (!win32.sendQuery(window, replyWindow, encodeQuery(search, replyWindow, query.id), COMMAND_WAIT_MS)) {
        throw new SearchError('ENGINE_FAILED', 'Everything refused a query; it must be version 1.4.1 or later')
      }
      for (const end = performance.now() + timeoutMs; ; await setImmediate()) {
        if (latest !== query) throw new SearchError('ENGINE_FAILED', 'a later search took the place of this one')
        if (!query.reply) win32.deliverMessages(LISTEN_MS)
        if (query.reply) return { value: decodeList(query.reply) }
        if (!win32.stillExists(window)) return { obstacle: 'not-running' }
        if (performance.now() > end) break
      }
      // A late reply must find no window, or Everything would block on it.
      win32.closeWindow(replyWindow)
      replyWindow = win32.openReplyWindow()
      return { obstacle: 'loading' }
    },
  }
}
