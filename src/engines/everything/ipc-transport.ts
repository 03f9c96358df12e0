import type { Settings } from '../../core/settings.ts'
import { withDeadline } from '../../runtime/abortable.ts'
import type { StartPeer } from '../../runtime/peers.ts'
import { Resident } from '../../runtime/resident.ts'
import type { IpcAnswer, IpcService } from './ipc-service.ts'
import { Obstacle, type Page, type Search, type Transport } from './transport.ts'

/** Everything's own messages, sent from a resident process so that a native crash cannot take DSH down. */
export class IpcTransport implements Transport {
  readonly name = 'ipc'
  readonly helper: Resident<IpcService>
  private readonly settings: () => Settings

  constructor(start: StartPeer, settings: () => Settings) {
    this.helper = new Resident({ name: 'the IPC helper', start })
    this.settings = settings
  }

  probe(instance: string): Promise<string> {
    return this.call((limited) => this.helper.call('probe', instance, limited))
  }

  search(instance: string, search: Search, signal: AbortSignal): Promise<Page> {
    const request = { instance, search, timeoutMs: this.settings().timeoutMs }
    return this.call((limited) => this.helper.call('search', request, limited), signal)
  }

  private async call<Value>(work: (signal: AbortSignal) => Promise<IpcAnswer<Value>>, signal?: AbortSignal) {
    const answer = await withDeadline('the IPC helper', this.settings().deadlineMs, [signal], work).catch(
      async (error) => {
        if (!signal?.aborted && error.code === 'TIMED_OUT') await this.helper.stop()
        throw error
      },
    )
    if ('obstacle' in answer) throw new Obstacle(answer.obstacle)
    return answer.value
  }
}
