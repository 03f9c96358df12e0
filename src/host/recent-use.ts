// Tells the search which files were mentioned, read or written, from the host's own events.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-fs'
import { withoutLineSuffix } from '../core/query.ts'
import { localFolderOf } from './host-lines.ts'
import { guard, type Plugin } from './plugin.ts'

/** A pasted log can hold thousands of `@` words, which would push the real history out. */
const MAX_MENTIONS = 50
const MENTION = /(?<=^|\s)@(?:"([^"\n]{1,1024})"?|([^\s"]{1,1024}))/g
/** Chinese is written with no space after a path, so its punctuation ends one wherever it stands. */
const SENTENCE_TAIL = /[，。、；！？].*|[.,;:!?)：）]{1,4}$/
const CHINESE_TAIL = /(?<=\.\w+)(?:[：（“]|[,:;(]?\p{sc=Han})[^\\/]*$/u

/** The paths that a message may mean by its `@` mentions: each as written, and without what follows a path in prose. */
export function mentionedPaths(text: string): string[] {
  const paths = new Set<string>()
  let mentions = 0
  for (const [, quoted, bare] of text.matchAll(MENTION)) {
    if (++mentions > MAX_MENTIONS) break
    paths.add(quoted ?? bare).add(withoutLineSuffix(quoted ?? bare.replace(SENTENCE_TAIL, '')))
    if (bare) paths.add(bare.replace(CHINESE_TAIL, ''))
  }
  paths.delete('')
  return [...paths]
}

export function installRecentUse(ctx: Context, plugin: Plugin): void {
  function note(agent: Agent | undefined, pathsOf: () => string[]): void {
    guard(plugin.warn, 'Noting a used file', async () => {
      const root = agent && plugin.settings().rankRecent ? localFolderOf(ctx, agent) : undefined
      if (root !== undefined) for (const path of pathsOf()) await plugin.search.noteUse(root, path)
    })
  }

  ctx.on('session/event', (session, event) => {
    if (event.type !== 'user/message') return
    note(ctx.get('agents')?.get(session.id), () => {
      const { source, content } = event.data
      // The host and other plugins also write in the user's role.
      if (source.kind !== 'user') return []
      return mentionedPaths(content.map((block) => (block.type === 'text' ? block.text : '')).join('\n'))
    })
  })

  // Every file tool reports here what it read or wrote, with its call as the actor.
  ctx.on('fs/observed', (target, observation, actor) => {
    note((actor as { agent?: Agent } | undefined)?.agent, () =>
      observation.kind === 'present' ? [target.displayPath] : [],
    )
  })
}
