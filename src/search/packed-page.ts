// A page of `find_files` on its way to the search thread. One that is to be sorted has up to 200,000 rows, and text
// crosses threads many times as fast as objects do.
import type { Entry, FindPage } from '../core/engine.ts'
import type { Attempt } from '../core/finding.ts'
import { inSlices } from '../disk/walk.ts'

export type Page = FindPage & { attempt: Attempt }
export type PackedPage = Omit<Page, 'entries'> & { texts: string[] }

const ROWS_IN_TEXT = 1000

export async function packed({ entries, ...page }: Page, signal: AbortSignal): Promise<PackedPage> {
  const starts = Array.from({ length: Math.ceil(entries.length / ROWS_IN_TEXT) }, (_, at) => at * ROWS_IN_TEXT)
  const texts: string[] = []
  const rowsFrom = (start: number) => entries.slice(start, start + ROWS_IN_TEXT).map(({ kind, path }) => kind[0] + path)
  await inSlices(starts, (start) => texts.push(rowsFrom(start).join('\0')), signal)
  return { ...page, texts }
}

export function unpacked({ texts, ...page }: PackedPage): Page {
  const rows = texts.flatMap((text) => text.split('\0'))
  return {
    ...page,
    entries: rows.map((row): Entry => ({ path: row.slice(1), kind: row[0] === 'f' ? 'file' : 'directory' })),
  }
}
