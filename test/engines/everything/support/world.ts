// A Windows computer with a stand-in for Everything, all in this process.
import { win32 } from 'node:path'
import { inject, onTestFinished, vi } from 'vitest'
import { messageOf } from '../../../../src/core/errors.ts'
import { DEFAULT_SETTINGS, type Settings } from '../../../../src/core/settings.ts'
import { sample } from '../../../../src/disk/sample.ts'
import { Everything } from '../../../../src/engines/everything/engine.ts'
import { createIpcService } from '../../../../src/engines/everything/ipc-service.ts'
import type { Machine } from '../../../../src/engines/everything/machine.ts'
import { completion, NEVER, rowsOf } from './requests.ts'
import { StandIn } from './stand-in.ts'
import { standInEs } from './stand-in-es.ts'
import { standInWin32 } from './stand-in-ipc.ts'
import { BESIDE, hitsOf } from './tree.ts'

export const ROOT = 'W:\\proj'
export const BUNDLED = 'C:\\plugin\\bin\\es.exe'

export class World {
  readonly everything: StandIn
  instances: Record<string, StandIn | undefined>
  isLoading = false
  isStalled = false
  hasIpc = true
  /** `ipc=0` in Everything.ini. */
  isIpcOff = false
  /** Everything 1.5, which es.exe can reach through a pipe. */
  hasPipe = false
  /** The build of each es.exe; 0 for a file that is no client. */
  clients: Record<string, number> = { [BUNDLED]: 30 }
  searchPath = ''
  realPaths: Record<string, string> = {}
  settings: Settings
  readonly warnings: string[] = []
  readonly commandLines: string[] = []
  helpers = { started: 0, running: 0 }
  readonly machine: Machine
  readonly engine: Everything

  constructor(settings: Partial<Settings> = {}, hits = hitsOf('W:', BESIDE), machine: Partial<Machine> = {}) {
    this.everything = new StandIn(hits)
    this.instances = { '': this.everything }
    this.settings = { ...DEFAULT_SETTINGS, ...settings }
    this.machine = { ...this.standInMachine(), ...machine }
    this.engine = new Everything(
      { settings: () => this.settings, warn: (text) => this.warnings.push(text) },
      this.machine,
    )
    onTestFinished(() => this.engine.dispose())
  }

  configure = (settings: Partial<Settings>) => {
    this.settings = { ...this.settings, ...settings }
  }

  at = (typed: string, signal = NEVER, root = ROOT) =>
    rowsOf(this.engine, completion(root, typed, { subsequences: false }), signal)

  private standInMachine(): Machine {
    const holdsClient = (folder: string) => Object.keys(this.clients).some((path) => win32.dirname(path) === folder)
    const kindOf = (path: string) => (path in this.clients ? 'file' : holdsClient(path) ? 'directory' : undefined)
    return {
      isWindows: true,
      path: win32,
      searchPath: () => this.searchPath,
      bundledClient: () => BUNDLED,
      disk: {
        call: async (_lane, method, argument) =>
          ({
            statuses: (paths: string[]) => paths.map((path) => ({ kind: kindOf(path) })),
            realPath: (path: string) => this.realPaths[path] ?? path,
            // A root of this machine is real; one of the stand-in's drives has nothing on disk to compare.
            sample: (rules) => (rules.root.startsWith(inject('runFolder')) ? sample(rules) : { paths: [] }),
          })[method](argument),
      },
      runEs: async (path, commandLine, signal) => {
        this.commandLines.push(commandLine)
        await new Promise(setImmediate)
        signal.throwIfAborted()
        if (!this.clients[path]) throw new Error(`spawn ${path} failed`)
        const { exitCode, stdout } = standInEs(commandLine, { ...this, build: this.clients[path] })
        return { exitCode, stdout: Buffer.from(stdout) }
      },
      startIpcHelper: (events) => {
        const service = createIpcService(standInWin32(this))
        const count = (change: number) => {
          this.helpers.running += change
        }
        this.helpers.started++
        count(1)
        return {
          id: this.helpers.started,
          hold() {},
          stop: async () => count(-1),
          send: async (request) => {
            await new Promise(setImmediate)
            if ('cancel' in request) return
            if (!this.hasIpc) return count(-1) ?? events.end('exit code 1')
            try {
              events.reply({ id: request.id, value: await service[request.method](request.argument) })
            } catch (error) {
              events.reply({ id: request.id, error: messageOf(error), code: 'ENGINE_FAILED' })
            }
          },
        }
      },
    }
  }
}

/** Stops `performance.now()`, and gives the function that moves it on. */
export function stopClock(): (ms: number) => void {
  let now = performance.now()
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now)
  onTestFinished(() => spy.mockRestore())
  return (ms) => {
    now += ms
  }
}
