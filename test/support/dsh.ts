// The pinned real DSH, with the packed plugin installed, offline on loopback.
import { setTimeout as sleep } from 'node:timers/promises'
import { vi } from 'vitest'
import {
  bootWeb,
  callApi,
  DSH,
  NO_REUSE,
  offlineEnvironment,
  runToEnd,
  sessionStatus,
} from '../../scripts/dsh-home.mjs'
import type { Entry } from '../../src/core/engine.ts'
import { ROW_ID } from '../../src/core/settings.ts'
import { type HomeOptions, makeHome, writePatchFile, writeSettingsFile } from './home.ts'
import { type Model, type Step, startModel, type Transcript } from './model.ts'
import { scratchFolder } from './tree.ts'

export interface DshOptions extends HomeOptions {
  env?: Record<string, string>
}

/** Retries until the check stops throwing, with patience for a loaded machine. */
export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 30_000, interval: 25 })
}

/** Boots the web profile. Call `stop` when done. */
export async function startDsh(options: DshOptions = {}): Promise<Dsh> {
  const home = await makeHome('web', options)
  const model = await startModel()
  const userHome = scratchFolder('user')
  const env = { ...offlineEnvironment(home, model.url), HOME: userHome, USERPROFILE: userHome, ...options.env }
  try {
    return new Dsh(home, model, env, await bootWeb(env))
  } catch (error) {
    await model.close()
    throw error
  }
}

/** Runs one task in the headless profile. */
export async function runHeadless(cwd: string, steps: Step[], options: DshOptions = {}): Promise<Transcript> {
  const home = await makeHome('headless', options)
  const model = await startModel()
  try {
    const { prompt, done } = model.script(steps)
    const env = { ...offlineEnvironment(home, model.url), ...options.env }
    const ended = runToEnd([DSH, '--profile', 'headless', prompt], { cwd, env, timeout: 120_000 })
    return (await Promise.all([done, ended]))[0]
  } finally {
    await model.close()
  }
}

export class Dsh {
  constructor(
    readonly home: string,
    readonly model: Model,
    private readonly env: Record<string, string>,
    /** `pid`, `output()`, `isRunning()` and `stop(signal)` of the current process. */
    public process: Awaited<ReturnType<typeof bootWeb>>,
  ) {}

  get url(): string {
    return this.process.url
  }

  /** What `~` means to this DSH. */
  get userHome(): string {
    return this.env.HOME
  }

  /** Calls DSH's API, and throws its refusal. */
  rpc(method: string, payload: object = {}, signal?: AbortSignal) {
    return callApi(this.url, method, payload, { signal, headers: NO_REUSE })
  }

  /** A new conversation in that folder. Presets: `standard` (the default), `code`, `minimal`, `cordis`. */
  async open(cwd: string, agentPreset?: string): Promise<Conversation> {
    const { sessionId } = await this.rpc('session.create', { cwd, agentPreset })
    return new Conversation(this, sessionId)
  }

  /** Replaces the plugin's stored settings through the API that the card uses; `{}` restores the defaults. */
  setSettings(section: object) {
    return this.rpc('settings.replace', { ns: ROW_ID, section })
  }

  /** The plugin's `value`, `base` and `user` settings, as the card sees them. */
  async describeSettings() {
    return (await this.rpc('settings.describe')).namespaces.find(({ ns }) => ns === ROW_ID)
  }

  /** Rewrites `settings.yaml` as an editor would. DSH notices a moment later. */
  editSettingsFile(options: Pick<HomeOptions, 'settings' | 'sections'>): void {
    writeSettingsFile(this.home, options)
  }

  /** Rewrites the profile's patch file. DSH notices a moment later. */
  async editPatchFile(options: Pick<HomeOptions, 'config' | 'patch'>): Promise<void> {
    // DSH's watcher drops a change that comes within 50 ms of the last one.
    await sleep(100)
    writePatchFile(this.home, 'web', options)
  }

  /** Stops DSH, and boots it again on the same home and port. */
  async restart(): Promise<void> {
    await this.process.stop()
    this.process = await bootWeb(this.env, Number(new URL(this.url).port))
  }

  async stop(): Promise<void> {
    await this.process.stop()
    await this.model.close()
  }
}

export class Conversation {
  constructor(
    private readonly dsh: Dsh,
    readonly id: string,
  ) {}

  /** The rows for the text after `@`. */
  complete(query: string, signal?: AbortSignal): Promise<Entry[]> {
    return this.dsh.rpc('fileReferences/list', { args: { agentId: this.id, query } }, signal)
  }

  async completePaths(query: string): Promise<string[]> {
    return (await this.complete(query)).map(({ path }) => path)
  }

  /** Asks again while more is to come, as the menu does. On Windows a first answer does not wait for Everything. */
  settledPaths(query: string): Promise<string[]> {
    return eventually(async () => {
      const paths = await this.completePaths(query)
      const { lastAnswer } = await sessionStatus(this.dsh.url, this.id, { headers: NO_REUSE })
      if (lastAnswer?.isPartial) throw new Error('The answer is partial')
      return paths
    })
  }

  /** One turn: the user says `text`, and the model takes these steps. With none, it shows the prompt and tools. */
  async run(steps: Step[] = [], text = ''): Promise<Transcript> {
    const { prompt, done } = this.dsh.model.script(steps)
    const content = [{ type: 'text', text: `${text} ${prompt}`.trim() }]
    await this.dsh.rpc('session.prompt', { sessionId: this.id, mode: 'queue', content })
    const transcript = await done
    await eventually(async () => {
      const { items } = await this.dsh.rpc('session.list')
      if (items.find(({ sessionId }) => sessionId === this.id).running) throw new Error('The turn has not ended')
    })
    return transcript
  }

  /** The text that the model reads for one call. A failure starts with `Error: `. */
  async call(name: string, args: object = {}): Promise<string> {
    return (await this.run([{ name, args }])).results[0]
  }

  /** Only before the first turn. */
  selectPreset(agentPreset: string) {
    return this.dsh.rpc('agentPreset.select', { sessionId: this.id, agentPreset })
  }

  /** Each logged tool result: its `event`, whose data holds the stored `meta`, and the `view` that DSH draws. */
  async toolResults() {
    const { events } = await this.dsh.rpc('session.history', { sessionId: this.id, maxMessages: 1000 })
    return events.filter(({ event }) => event.type === 'tool/result')
  }
}
