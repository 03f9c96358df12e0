import { fork } from 'node:child_process'
import { tmpdir } from 'node:os'
import { Worker, type WorkerOptions } from 'node:worker_threads'
import { childEnvironment } from './child-environment.ts'
import type { Reply, Request } from './protocol.ts'

export interface PeerEvents {
  reply(reply: Reply): void
  end(cause: string): void
}

/** The thread or process behind a `Resident`. */
export interface Peer {
  /** The process id or the thread id. */
  readonly id: number | undefined
  send(request: Request): void
  /** Whether it keeps Node running. */
  hold(isHeld: boolean): void
  stop(): Promise<void>
}

export type StartPeer = (events: PeerEvents) => Peer

/** The garbage of a thread that reads the disk dies young: a small nursery costs no time, and saves tens of megabytes. */
const THREAD_LIMITS = { maxYoungGenerationSizeMb: 3 }

export function threadPeer(file: string, options: WorkerOptions = {}): StartPeer {
  return (events) => {
    const worker = new Worker(file, { execArgv: [], resourceLimits: THREAD_LIMITS, ...options })
    worker.on('message', (reply: Reply) => {
      if ('error' in reply) mendWorkingFolder(reply.error)
      events.reply(reply)
    })
    worker.on('error', ({ message }) => {
      mendWorkingFolder(message)
      events.end(message.includes('uv_cwd') ? `the folder that DSH was started in is gone: ${message}` : message)
    })
    worker.on('exit', (code) => events.end(`exit code ${code}`))
    return {
      id: worker.threadId,
      send: (request) => worker.postMessage(request),
      hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
      stop: async () => void (await worker.terminate()),
    }
  }
}

/** No thread starts once the process's working folder was deleted, until the one now at its path is entered. */
function mendWorkingFolder(failure: string): void {
  try {
    if (failure.includes('uv_cwd')) process.chdir(process.cwd())
  } catch {
    // It has not come back, or this is not the main thread, which then hears of the failure too.
  }
}

/** For native code, whose crash must not take DSH down. */
export function processPeer(file: string, args: readonly string[] = []): StartPeer {
  return (events) => {
    // Windows locks a process's working folder, so it is not a workspace.
    const options = { cwd: tmpdir(), env: childEnvironment(), execArgv: [], windowsHide: true }
    const child = fork(file, args, { ...options, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
    const ended = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(error.message))
      child.on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`))
    })
    child.on('message', events.reply)
    void ended.then(events.end)
    return {
      id: child.pid,
      // A failed send means that the child is gone, which `exit` reports.
      send: (request) => void child.send(request, () => {}),
      hold: (isHeld) => {
        for (const handle of [child, child.channel]) handle?.[isHeld ? 'ref' : 'unref']()
      },
      stop: async () => {
        child.ref()
        child.kill('SIGKILL')
        await ended
      },
    }
  }
}
