import { execFileSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

/** The standard tree of that many files, made under `trees` unless it is there. */
export function standardTree(trees, files) {
  const root = resolve(trees, files)
  if (!existsSync(`${root}.complete`)) {
    console.log(`Making ${root}`)
    execFileSync(process.execPath, [join(import.meta.dirname, 'make-tree.mjs'), root, files])
    writeFileSync(`${root}.complete`, '')
  }
  return root
}

export const round = (value) => (value === undefined ? '' : value < 10 ? value.toFixed(1) : value.toFixed(0))

export function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)))
  for (const row of rows)
    console.log(`| ${row.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`)
}
