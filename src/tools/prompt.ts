import type { Settings } from '../core/settings.ts'

/** The one section of the prompt. It speaks only of the tools of ours that the agent has. */
export function searchPrompt(tools: readonly string[], { findScope }: Settings): string {
  const uses: Record<string, string> = {
    ffgrep: 'ffgrep for contents',
    glob: 'glob for a path pattern',
    fffind: 'fffind for a project file whose name you know only roughly',
    find_files: `find_files for a file or folder by name, ${findScope === 'workspace' ? 'only inside' : 'also outside'} the workspace`,
  }
  const present = Object.keys(uses).filter((name) => tools.includes(name))
  return `To search files, use these tools and not the shell: ${present.map((name) => uses[name]).join('; ')}.`
}
