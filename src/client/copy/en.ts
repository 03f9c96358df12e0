// In fixed sentences, `backticks` mark code. Functions take users' text, and their results are shown as they are.
import { MAX_ENTRY_LENGTH, MAX_LIST_ENTRIES } from '../../core/lists.ts'
import { count } from './numbers.ts'

const many = (value: number, one: string, more: string) => `${count(value)} ${value === 1 ? one : more}`

export const en = {
  title: 'Everything file search',
  description: 'Finds files for the @ menu and for the agent’s search tools.',
  fault: 'This card ran into an error. Searching is not affected.',
  retry: 'Try again',

  form: {
    unsaved: 'Unsaved',
    discard: 'Discard',
    save: 'Save',
    saving: 'Saving…',
    saved: 'Saved.',
    refused:
      'DSH did not accept these values. They are kept here. If they look right, check DSH’s settings file for a typo.',
    unreachable: 'DSH cannot be reached, so this is not saved yet. Your edits are kept: save again when DSH runs.',
    merged: (labels: string) => `${labels} changed elsewhere meanwhile. Both changes are kept here.`,
    conflict: (labels: string) => `${labels} changed elsewhere meanwhile. Save to replace that, or Discard to see it.`,
    invalid: 'Correct the marked field to save.',
    loading: 'Loading the settings…',
    unavailable: 'Settings are unavailable on this page. Open DSH on its own machine, or edit `cordis.patch.yml`.',
    readOnly: 'This deployment stores settings read-only.',
  },

  status: {
    checking: 'Checking…',
    unreachable: 'DSH cannot be reached',
    startDsh: 'Start it again. This page then catches up by itself.',
    noStatus: 'DSH gave no status',
    detail: 'Details',
    someCut: 'An index below is cut short, so some files are missing.',
    recheck: 'Re-check',
    answering: {
      everything: 'Searching with Everything',
      embedded: 'Searching with the embedded index',
      none: 'No engine can answer',
    },
    exceptions: (total: number) => `, except in ${many(total, 'workspace', 'workspaces')} below`,
    embeddedBy: {
      engine: 'It is the chosen engine. Choose Automatic to use Everything.',
      followLinks: 'Everything cannot follow links. Turn off “Follow links” to use it.',
    },
    obstacles: {
      'not-windows': 'Everything runs only on Windows.',
      'no-client':
        'There is no way to reach Everything. Reinstall the plugin with its optional dependencies, or give the path of es.exe below. If Everything is missing too, run `winget install voidtools.Everything`.',
      'not-running': 'Everything is not running. Start it, or install it with `winget install voidtools.Everything`.',
      loading: 'Everything is still loading its database, and takes over when that is done.',
      'not-indexed':
        'Everything does not index this folder. Add it in Everything, under Tools → Options → Indexes → Folders.',
      'wrong-instance':
        'No Everything runs under the name in `everythingInstance`. Correct or clear that setting: the name stands in brackets in Everything’s title bar.',
      'ipc-off':
        'Everything refuses queries. Exit it, set `ipc=1` in Everything.ini, and start it. The Lite version cannot be queried: install the full one.',
      'empty-index':
        'Everything’s index is empty. Unless it has only just started, include a drive under Tools → Options → Indexes → NTFS (this needs its service, or admin rights), or add a folder under Folders.',
      'lacks-entries':
        'Everything lacks some files of this workspace, such as those below. Check Tools → Options → Indexes → Exclude in Everything, or choose Force Rebuild.',
      failed: 'Everything did not answer. Restart it, then re-check.',
    },
    chooseAutomatic: 'Choose the Automatic engine to search without it.',
    instance: (name: string) => (name ? `instance ${name}` : 'default instance'),
    transports: { ipc: 'direct IPC', es: 'through es.exe' },
  },

  es: {
    label: 'es.exe path',
    hint: 'Leave empty to detect it. es.exe is Everything’s command-line client.',
    refused: 'A path cannot hold a quote or a control character.',
    checking: 'Checking for es.exe…',
    unreachable: 'Could not ask DSH which es.exe is in effect.',
    nothingFound: 'No es.exe was found.',
    notNeeded: ' None is needed while direct IPC works.',
    faults: {
      'no-such-file': 'There is no such file. Correct the path, or clear it.',
      relative: 'A relative path is not looked up. Give the full path.',
      'everything-itself':
        'This is Everything itself, not es.exe. Clear the path, or download es.exe from `voidtools.com/downloads/#cli`.',
      'not-es': 'This file cannot be started, or is not es.exe. Correct the path, or clear it.',
      'too-old': 'This es.exe is too old. Download a new one from `voidtools.com/downloads/#cli`, or clear the path.',
    },
    instead: (path: string) => ` ${path} runs instead.`,
    candidates: 'es.exe candidates, in order',
    sources: { configured: 'configured', extra: 'extra folder', path: 'PATH', bundled: 'bundled' },
    states: { 'in-effect': 'in effect', untried: 'in reserve', missing: 'missing', unusable: 'unusable' },
  },

  workspaces: {
    label: 'Workspaces in use',
    empty: 'None yet. Open a conversation, and its workspace shows here.',
    engines: {
      everything: 'Everything',
      both: 'Everything, with the project in memory',
      embedded: 'Embedded index',
      none: 'No engine',
    },
    entries: (total: number) => many(total, 'entry', 'entries'),
    memory: (size: string) => `${size} of memory`,
    notBuilt: 'built on first use',
    building: (read: number, queued: number) =>
      `Indexing: ${many(read, 'folder', 'folders')} read, ${count(queued)} waiting`,
    failed: 'The index failed. Re-check to try again.',
    gone: 'This folder no longer exists. Put it back, or open another workspace.',
    cut: 'The index was cut at `maxIndexEntries`, so some files are missing. Exclude folders, or raise that limit.',
    unreadable: (total: number) => `${many(total, 'folder', 'folders')} could not be read`,
    more: (total: number) => `and ${count(total)} more`,
    weighing: 'Counting folders…',
    heaviest: 'Heaviest top-level folders',
    exclude: 'Exclude',
    excludeNamed: (name: string) => `Exclude ${name}`,
    undo: 'Undo',
    undoNamed: (name: string) => `Undo excluding ${name}`,
    unlistable: 'This name cannot be written as a rule.',
    rules: (total: number) => `Rules (${count(total)})`,
    others: (total: number) => `Rules of ${many(total, 'other workspace', 'other workspaces')}`,
    unplaced:
      'These are not applied: each needs `workspace`, a full path, and `hide`. Remove them, or mend the settings file.',
  },

  lists: {
    workspaceRules: {
      label: 'Exclude in this workspace',
      hint: 'One rule a line, as in `.gitignore`. What it matches is hidden from `@` and from this plugin’s tools, but not from DSH’s `grep`.',
      example: 'e.g. /Library/',
    },
    excludeInQuery: {
      label: 'Exclude folders',
      hint: 'One name a line, at any depth and in any case; `*` and `?` are wildcards.',
      example: 'e.g. Library',
    },
    excludeFilePatterns: {
      label: 'Exclude files',
      hint: 'One name or pattern a line. The agent’s `glob` still lists them.',
      example: 'e.g. *.meta',
    },
    excludedDirectories: {
      label: 'Exclude everywhere but in glob',
      hint: 'Folder names, as above. The agent’s `glob` still lists their files.',
      example: 'e.g. snapshots',
    },
  },
  entries: {
    label: 'What each line does',
    counting: 'counting…',
    uncounted: 'could not be counted',
    hides: (total: number, workspace: string) =>
      `hides ${total ? many(total, 'path', 'paths') : 'nothing'} in ${workspace}`,
    partial: ', in the part that there was time to count',
    keeps: 'brings back what a rule above hides, unless a whole folder above it is hidden',
    remove: 'Remove',
    removeNamed: (line: string) => `Remove ${line}`,
  },
  advice: {
    comment: '`#` starts no comment here: it is part of the name.',
    several: 'This is read as one name. Put each on its own line.',
    braces: 'Braces are part of the name here.',
    quotes: 'The quotes are part of the name here.',
    brackets: 'Brackets are part of the name here, and case is ignored anyway.',
    path: 'This list takes names, not paths.',
    rulePath: 'A rule is a path from the workspace’s top folder, written with `/`.',
    route: 'In a rule, brackets stand for one of the letters in them.',
    negation: '`!` makes no exception here: this line hides the name. To keep it visible, remove the line.',
    everything: 'This matches every name.',
    filePattern: 'This list matches folders only.',
    extension: 'This matches only a file with exactly that name.',
  },
  fixes: {
    use: (entries: string) => `Change to ${entries}`,
    folders: (entries: string) => `Exclude folders named ${entries}`,
    files: (entries: string) => `Exclude files named ${entries}`,
    rules: (entries: string) => `Exclude ${entries} in this workspace`,
  },
  refusals: {
    character: (line: string, character: string) => `“${line}” is not applied: a line here cannot hold ${character}`,
    tooLong: (start: string) => `“${start}” is longer than ${MAX_ENTRY_LENGTH} characters.`,
    tooMany: (total: number) => `This list has ${count(total)} entries; the limit is ${MAX_LIST_ENTRIES}.`,
  },

  choices: {
    engine: {
      label: 'Engine',
      hint: 'Automatic holds the project in memory, and asks Everything for the rest where it runs.',
      options: { auto: 'Automatic', everything: 'Everything only', embedded: 'Embedded index' },
    },
    ranking: {
      label: 'Order',
      hint: 'Best match weighs the name, your current work and ignore files. DSH’s order goes by the text.',
      options: { best: 'Best match', dsh: 'DSH’s order' },
    },
    findScope: {
      label: 'Reach of find_files',
      hint: 'It limits this tool only. Others can still search outside the workspace.',
      options: { machine: 'Whole machine', workspace: 'Workspace only' },
    },
  },

  groups: { everywhere: 'In every workspace', menu: 'The @ menu', tools: 'The agent’s tools' },
  switches: {
    fuzzyFallback: { label: 'Abbreviations and typos', hint: '`MsgItem` finds MessageItem, and `sotre` finds store.' },
    rankRecent: {
      label: 'Prefer current work',
      hint: 'Among similar matches, files from the conversation, uncommitted changes and recent commits come first.',
    },
    followLinks: {
      label: 'Follow links',
      hint: 'Search inside symbolic links and junctions. Only the embedded index can.',
    },
    installPrompt: { label: 'Explain mentions to the model', hint: 'Tells the model what `@path` in a message means.' },
    shadowGlob: {
      label: 'Keep glob to the project',
      hint: 'Skips ignored, dependency and build folders, unless the model asks for them.',
    },
    sampleOverCapGlobResults: {
      label: 'Sample long glob results',
      hint: 'Shows files from every top-level folder, not just the newest.',
    },
    fffTools: { label: 'fffind and ffgrep', hint: 'Typo-tolerant path search, and indexed search of file contents.' },
    enableWatch: {
      label: 'Watch files for ffgrep',
      hint: 'Notices edits as they happen, so that a search need not check every file.',
    },
  },
  nameTaken: 'fffind and ffgrep are absent: another plugin has tools with these names.',

  hint: {
    building: { name: 'Still indexing', description: 'More files may appear' },
    listingCut: { name: 'More here', description: 'Type on to narrow the list' },
    indexCut: { name: 'Index cut', description: 'Files are missing: see the Plugins page' },
    failed: { name: 'Search failed', description: 'Type on to try again' },
    unavailable: 'Search is down',
    causes: {
      'not-windows': 'Everything needs Windows: see the Plugins page',
      'no-client': 'Cannot reach Everything: see the Plugins page',
      'not-running': 'Everything is not running',
      loading: 'Everything is still loading',
      'not-indexed': 'Everything does not index this folder',
      failed: 'See the Plugins page for the cause',
    },
  },

  rows: {
    within: (folder: string) => `in ${folder}`,
    allDrives: 'on all drives',
    defaultScope: 'in the default scope',
    states: { running: 'Searching…', error: 'Failed', stopped: 'Stopped' },
    none: 'Nothing found',
    atLeast: 'at least ',
    units: {
      files: (total: number) => many(total, 'file', 'files'),
      results: (total: number) => many(total, 'result', 'results'),
      lines: (total: number) => many(total, 'line', 'lines'),
    },
    listed: (shown: number) => `${count(shown)} listed here`,
    notes: (total: number) => many(total, 'note', 'notes'),
    told: 'The model was told',
    copy: 'Copy',
    copied: 'Copied',
    inspect: 'Inspect',
  },
}
