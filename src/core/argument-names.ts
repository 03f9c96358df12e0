// Other tools' names for what is searched for, and where. The tools read them, and so do their rows in the browser.

export const PROJECT_PATH_ALIASES = ['directory', 'dir', 'folder', 'filePath'] as const

export const ALIASES = {
  glob: { query: ['query', 'glob', 'globPattern'], path: ['directory', 'dir', 'folder', 'cwd'] },
  find_files: { query: ['pattern', 'name', 'glob'], path: ['directory', 'dir', 'folder', 'scope'] },
  fffind: { query: ['pattern', 'name', 'glob'], path: PROJECT_PATH_ALIASES },
  ffgrep: { query: ['pattern', 'text'], path: PROJECT_PATH_ALIASES },
} as const

export const plainName = (name: string) => name.toLowerCase().replace(/[-_ ]/g, '')

/** The given arguments that have one of these names, in the order of the names. */
export function offersFor(names: readonly string[], given: readonly [string, unknown][]): [string, unknown][] {
  return names.flatMap((known) => given.filter(([key]) => plainName(key) === plainName(known)))
}
