// Those who answer `@`. Each has `build`, which ends when its index is complete, and `type`, which gives the rows' paths.
import { setTimeout as sleep } from 'node:timers/promises'

const ROWS = 20
const pathsOf = (rows) => rows.map((row) => row.path)

export const CONTENDERS = {
  async ours(root) {
    const { createFileSearch } = await import('../../lib/pure.js')
    const settings = { engine: 'embedded', followLinks: true, rankRecent: true, fuzzyFallback: true }
    const search = createFileSearch({ settings: () => settings, asksAgain: true, warn: console.error })
    return {
      search,
      build: () => search.find(root, { query: 'zzqxjzzq' }),
      type: async (text) => pathsOf(await search.complete(root, text)),
      find: async (query, path) => pathsOf((await search.find(root, { query, path })).entries),
    }
  },

  /** Ours with its default settings, asked over HTTP as the composer asks. */
  async 'ours-in-dsh'(root) {
    const dsh = await (await import('./hosted.mjs')).startHosted({ hasPlugin: true })
    const conversation = await dsh.open(root)
    return {
      residentMb: dsh.residentMb,
      async build() {
        await conversation.complete('zzqxjzzq')
        while ((await conversation.status()).index?.state === 'building') await sleep(50)
      },
      type: async (text) => pathsOf(await conversation.complete(text)),
    }
  },

  async fff(root, { watches = false }) {
    const { FileFinder } = await import('@ff-labs/fff-node')
    const options = { basePath: root, disableMmapCache: true, disableContentIndexing: true, disableWatch: !watches }
    let finder
    const started = () => (finder ??= FileFinder.create(options).value)
    const type = (text) =>
      started()
        .mixedSearch(text, { pageSize: ROWS })
        .value.items.map(({ item }) => item.relativePath.replace(/\/$/, ''))
    return { build: () => started().waitForScan(600_000), type, find: (query, path) => type(`${path}/ ${query}`) }
  },

  dsh: (root) => dshProvider(root, 10_000),
  'dsh-uncapped': (root) => dshProvider(root, Number.MAX_SAFE_INTEGER),
}

/** The pinned DSH exports its provider's search; later ones do not. */
async function dshProvider(root, maxEntries) {
  const { WorkspaceFileSearch } = await import('../dsh/node_modules/@deepseek-ai/dsh-file-reference-local/lib/index.js')
  const excludedDirectories = ['.git', 'node_modules']
  const search = new WorkspaceFileSearch(root, { maxResults: ROWS, maxEntries, excludedDirectories })
  const type = async (text) => pathsOf(await search.list(text, new AbortController().signal))
  return { build: () => type('zzqxjzzq'), type, afterToolCall: () => search.invalidate() }
}
