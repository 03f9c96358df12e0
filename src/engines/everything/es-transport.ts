import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Settings } from '../../core/settings.ts'
import type { EsCandidate } from '../../core/status.ts'
import { withDeadline } from '../../runtime/abortable.ts'
import { printsUtf8, searchLine, versionLine } from './es-command-line.ts'
import { outputOf, readCount, readRows, readVersion } from './es-output.ts'
import { resolveClients } from './es-resolution.ts'
import type { Machine } from './machine.ts'
import { Obstacle, type Page, type Search, type Transport } from './transport.ts'

/** A version needs no search, so a client that takes this long is not going to answer. */
const VERSION_DEADLINE_MS = 5000
/** es.exe prints a field at a time, and writes a file in blocks: for a full page, that is several times as fast. */
const MAX_PRINTED_ROWS = 50

/** One run of es.exe for each search. */
export class EsTransport implements Transport {
  readonly name = 'es'
  private readonly machine: Machine
  private readonly settings: () => Settings
  private resolved: Promise<EsCandidate[]> | undefined
  private readonly runs = new Set<Promise<unknown>>()
  private readonly lifetime = new AbortController()

  constructor(machine: Machine, settings: () => Settings) {
    this.machine = machine
    this.settings = settings
  }

  candidates(): Promise<EsCandidate[]> {
    this.resolved ??= resolveClients(this.machine, this.settings(), (path) => this.askVersion(path, '-version'))
    this.resolved.catch(() => this.forgetClients())
    return this.resolved
  }

  forgetClients(): void {
    this.resolved = undefined
  }

  async probe(instance: string): Promise<string> {
    const { path, version } = await this.client()
    return this.askVersion(path, versionLine({ version, instance }))
  }

  async search(instance: string, search: Search, signal: AbortSignal): Promise<Page> {
    const { path, version } = await this.client()
    const { timeoutMs, deadlineMs } = this.settings()
    const run = (exportFile?: string) =>
      this.run(path, searchLine({ version, instance }, search, { timeoutMs, exportFile }), deadlineMs, signal)
    try {
      if (search.limit === 0) return { hits: [], total: readCount(await run()) }
      const isPrinted = printsUtf8(version) && search.limit <= MAX_PRINTED_ROWS
      return { hits: readRows(await (isPrinted ? run() : throughFile(run))) }
    } catch (error) {
      // A search that waits follows a probe, so Everything is there.
      throw search.waits && error instanceof Obstacle ? new Obstacle('loading') : error
    }
  }

  /** Kills what runs, and refuses to run more. */
  async dispose(): Promise<void> {
    this.lifetime.abort()
    await Promise.allSettled(this.runs)
    await this.machine.dispose?.()
  }

  private async client(): Promise<{ path: string; version: string }> {
    const client = (await this.candidates()).find(({ state }) => state === 'in-effect')
    if (client?.version) return { path: client.path, version: client.version }
    this.forgetClients()
    throw new Obstacle('no-client')
  }

  private async askVersion(path: string, commandLine: string): Promise<string> {
    return readVersion(await this.run(path, commandLine, Math.min(VERSION_DEADLINE_MS, this.settings().deadlineMs)))
  }

  private async run(path: string, commandLine: string, deadlineMs: number, signal?: AbortSignal): Promise<Buffer> {
    const signals = [signal, this.lifetime.signal]
    const run = withDeadline('es.exe', deadlineMs, signals, (limited) => this.machine.runEs(path, commandLine, limited))
    this.runs.add(run)
    return outputOf(await run.finally(() => this.runs.delete(run)))
  }
}

async function throughFile(write: (file: string) => Promise<Buffer>): Promise<Buffer> {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-es-'))
  try {
    const printed = await write(join(folder, 'rows.efu'))
    // With no list written, what it printed instead tells the user why.
    return await readFile(join(folder, 'rows.efu')).catch(() => printed)
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
