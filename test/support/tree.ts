import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inject } from 'vitest'

/** A new empty folder, removed when the test run ends. */
export function scratchFolder(name = 'tree'): string {
  return mkdtempSync(join(inject('runFolder'), `${name}-`))
}

export type Files = readonly string[] | Record<string, string>

/** Writes paths, or paths with their contents. A path that ends in `/` is a folder. */
export function writeFiles(root: string, files: Files): void {
  const entries = Array.isArray(files) ? files.map((path) => [path, '']) : Object.entries(files)
  for (const [path, contents] of entries) {
    const isFolder = path.endsWith('/')
    mkdirSync(isFolder ? join(root, path) : dirname(join(root, path)), { recursive: true })
    if (!isFolder) writeFileSync(join(root, path), contents)
  }
}

/** A new folder named `workspace` that holds these files. Its parent is free for siblings. */
export function makeTree(files: Files = []): string {
  const root = join(scratchFolder(), 'workspace')
  mkdirSync(root)
  writeFiles(root, files)
  return root
}

/** Root reads every folder, whatever its permissions. */
export async function withoutRoot(work) {
  const isRoot = process.geteuid() === 0
  if (isRoot) process.seteuid('nobody')
  try {
    return await work()
  } finally {
    if (isRoot) process.seteuid(0)
  }
}
