// DSH's own `glob`, and our tools up to 0.1.0, store only results and a total. The rest is in the text for the model.
import { isAbsolutePath } from '../../core/lists.ts'
import { escapeRegex } from '../../core/text.ts'
import type { FileMatches, LineMatch, ToolMeta } from '../../core/tool-meta.ts'

const BASE = /^Found .*? searched from (.+)\)(?:\.|, [a-z ]+:)$|^Found .* under "(.+)"[^"]*$/

export function withFactsFromText(meta: ToolMeta, toolName: string, text: string, query: string): ToolMeta {
  const [heading, ...lines] = text.split('\n')
  const blocks = text.split('\n\n').map((block) => block.split('\n'))
  const closing = blocks.length > 1 ? blocks[blocks.length - 1] : []
  const notes =
    toolName === 'find_files'
      ? lines.filter((line) => !isAbsolutePath(line.replace(/^"/, '')))
      : closing.every((line) => /^\(.*\)$/.test(line))
        ? closing.map((line) => line.slice(1, -1))
        : []
  const [, from, under] = BASE.exec(heading) ?? []
  const facts = { notes, base: from ?? under, isLowerBound: heading.startsWith('Found at least ') }
  if (meta.shape === 'paths') return { ...facts, ...meta }
  return { ...facts, ...meta, files: meta.files.map((file) => withContext(file, blocks, query)) }
}

/** The text has a block for each file, with `8- text` for a line of context. */
function withContext({ path, matches }: FileMatches, blocks: string[][], query: string): FileMatches {
  const found = (blocks.find(([first]) => first === path) ?? []).map((line) => /^(\d+)- (.*)$/s.exec(line))
  const context = new Map(found.flatMap((parts) => (parts ? [[Number(parts[1]), parts[2]]] : [])))
  const run = (number: number, step: number): string[] => {
    const line = context.get(number)
    return line === undefined ? [] : [line, ...run(number + step, step)]
  }
  const complete = (match: LineMatch): LineMatch => ({
    before: run(match.lineNumber - 1, -1).reverse(),
    after: run(match.lineNumber + 1, 1),
    ranges: literalRanges(match.line, query),
    ...match,
  })
  return { path, matches: matches.map(complete) }
}

/** A stored regex is never run in the page, so only a query that stands in the line as it is gets marked. */
function literalRanges(line: string, query: string): LineMatch['ranges'] {
  const literal = new RegExp(escapeRegex(query), /\p{Lu}/u.test(query) ? 'g' : 'gi')
  return query ? [...line.matchAll(literal)].map(({ index }) => [index, index + query.length]) : []
}
