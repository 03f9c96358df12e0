// A path that a window has cut short, with `...` or `…` in place of what is gone.
import type { Typed } from './pasted-path.ts'

/** The dots of `[...slug]` stand for no letters. */
const CUT = /(?<![[.])\.{3,}|…+/g

/** The words of `go vet ./...` are a command's, and start no name. */
export function withoutCutEnd(text: string): string {
  const [start, ...later] = text.split(CUT)
  return later.length === 1 && later[0] === '' && /\p{L}/u.test(start) && !/\s\S*\/$/.test(start) ? start : text
}

/** Among words, dots are a sentence's own unless they lie inside a file's name: `Tax Re…final.docx`. */
export function withCutAsWildcard(text: string): string {
  const mayBeCut = !/\s/.test(text) || /[^\s.](?:\.{3}|…)[^\s\\/][^\\/]*\.\w+$/.test(text)
  return mayBeCut && /\p{L}/u.test(text) ? text.replace(CUT, '*') : text
}

const CUT_FOLDER = /^(?:\.{3}|…)(?=.)/

/** A window's cut may fall in the workspace's own name, or above it: `...hop/src/a.ts`. */
export function withoutCutFolder({ folders: [top = '', ...folders] = [], fragment }: Typed): Typed[] {
  return CUT_FOLDER.test(top) ? [{ folders, fragment, hasLooseStart: true }] : []
}

/** A cut in the middle may have taken folders too: `src/ma…oller.java`. */
export function withFoldersInCut({ folders = [], fragment }: Typed): Typed[] {
  const [, start, end] = /^([^\s.…]*)(?:\.{3}|…)([^\s…]+\.\w+)$/.exec(fragment) ?? []
  return end ? [{ folders: [...folders, `${start}*`], fragment: `*${end}` }] : []
}

/** `...et/socket`, and then `...et/soc`, on the way to `net/socket.rs`. */
export function asUnfinishedAfterCut({ folders: [top = '', ...folders] = [], fragment }: Typed): Typed[] {
  const ends = CUT_FOLDER.test(top) ? ['.*', '*'] : []
  return ends.map((end) => ({ folders: [top.replace(CUT_FOLDER, '*'), ...folders], fragment: fragment + end }))
}
