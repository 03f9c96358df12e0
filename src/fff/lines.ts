// Lines as they are shown. fff cuts a line at 512 bytes, wherever the match is, and marks neither that nor definitions.
import { closeSync, openSync, readFileSync, readSync } from 'node:fs'
import { MAX_FILE_BYTES } from './types.ts'

const LINE_MAX_BYTES = 600
const SHOWN_BEFORE_MATCH = 60
const MODIFIERS =
  'export|default|declare|pub(?:\\([\\w ]+\\))?|public|private|protected|internal|static|abstract|final|sealed|partial|' +
  'open|data|override|virtual|async|unsafe|extern|readonly|local'
const KEYWORDS =
  'class|struct|enum|interface|trait|impl|record|namespace|module|mod|object|type|typedef|function|func|fun|fn|def'
const DEFINITIONS = [
  `(?:(?:${MODIFIERS}) +)*(?:${KEYWORDS})\\*? +[\\p{L}_$(]`,
  `(?:(?:${MODIFIERS}) +)+(?:const|let|var|val) `,
  `(?:(?:${MODIFIERS}) +)+[\\w<>[\\],.? ]*\\w\\(`,
].join('|')
const DEFINITION = new RegExp(`^(?:\\s*(?:${DEFINITIONS})|(?:const|let|var|#define) )`, 'u')

/** A guess from the line's first words, for the common languages. */
export function isDefinition(line: string): boolean {
  return DEFINITION.test(line.slice(0, 200))
}

/** Empty for a file that has gone. */
export function readLines(file: string): string[] {
  try {
    const lines = new TextDecoder().decode(readFileSync(file)).split(/\r?\n/)
    return lines.at(-1) === '' ? lines.slice(0, -1) : lines
  } catch {
    return []
  }
}

/** The line, or the part of a long one that starts just before `focus`, with `…` for what is cut. */
export function excerpt(line: string, focus = 0): string {
  if (Buffer.byteLength(line) <= LINE_MAX_BYTES) return line
  const start = Math.max(0, focus - SHOWN_BEFORE_MATCH)
  const end = start + new TextEncoder().encodeInto(line.slice(start), new Uint8Array(LINE_MAX_BYTES)).read
  return `${start > 0 ? '…' : ''}${line.slice(start, end).toWellFormed()}${end < line.length ? '…' : ''}`
}

/** Whether a NUL byte comes within what fff would read. */
export function isBinary(file: string): boolean {
  const chunk = Buffer.allocUnsafe(65_536)
  let handle: number | undefined
  try {
    handle = openSync(file, 'r')
    for (let total = 0, read = 1; read > 0 && total < MAX_FILE_BYTES; total += read) {
      read = readSync(handle, chunk)
      if (chunk.subarray(0, read).includes(0)) return true
    }
    return false
  } catch {
    return false
  } finally {
    if (handle !== undefined) closeSync(handle)
  }
}
