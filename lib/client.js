window.__ModuleLoader__.load({ id: 'dsh-at-file-everything', factory(require) {
const module = { exports: {} };
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/client/index.tsx
var client_exports = {};
__export(client_exports, {
  apply: () => apply,
  inject: () => inject
});
module.exports = __toCommonJS(client_exports);

// src/core/text.ts
var escapeRegex = (text2) => text2.replace(/[\\$()*+.?[\]^{|}]/g, "\\$&");
var UNSEEN = "[\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069]";
var UNSEEN_ENDS = new RegExp(`^${UNSEEN}+|(?<!${UNSEEN})${UNSEEN}+$`, "g");
var trim = (text2) => text2.trim().replace(UNSEEN_ENDS, "").trim();
function unquote(text2) {
  const trimmed = trim(text2);
  return /^(".*"|'.*'|“.*”|`.*`)$/s.test(trimmed) ? trim(trimmed.slice(1, -1)) : trimmed;
}
var LINE_BREAKING = /[\p{Cc}\u2028\u2029]/gu;
function oneLine(text2) {
  if (text2.search(LINE_BREAKING) < 0) return text2;
  return JSON.stringify(text2).replace(LINE_BREAKING, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// src/core/lists.ts
var MAX_LIST_ENTRIES = 256;
var MAX_ENTRY_LENGTH = 255;
var MAX_QUOTED_LENGTH = 80;
function isAbsolutePath(path) {
  return /^(\/|\\\\|[a-z]:[\\/])/i.test(path);
}
function shorten(line) {
  return line.length > MAX_QUOTED_LENGTH ? `${line.slice(0, MAX_QUOTED_LENGTH)}…` : line;
}
function readLines(raw) {
  const items = [raw].flat().filter((item) => item !== null && item !== void 0);
  const isText = (item) => typeof item === "string" || typeof item === "number";
  const lines = items.filter(isText).flatMap((item) => String(item).split(/[\r\n]+/));
  return {
    entries: lines.filter((line) => line.trim()),
    refusals: items.filter((item) => !isText(item)).map((item) => ({ reason: "not-text", line: JSON.stringify(item) }))
  };
}
function readNameList(raw) {
  const { entries, refusals } = readEntries(raw, (line) => line.replace(/^[\s!]+/, "").trimEnd(), /[\\/"|<>\p{Cc}]/u);
  return capped([...new Set(entries)], refusals);
}
function readRuleList(raw) {
  const trim2 = (line) => line.trim() + (/\\ +$/.test(line) ? " " : "");
  const { entries, refusals } = readEntries(raw, trim2, /\p{Cc}/u);
  return capped(entries, refusals);
}
var READERS = { folders: readNameList, files: readNameList, rules: readRuleList };
function readWorkspaceRules(raw) {
  const entries = [];
  const refusals = [];
  for (const item of [raw].flat().filter(Boolean)) {
    const given = item;
    const workspace = typeof given.workspace === "string" ? unquote(given.workspace) : "";
    if (!isAbsolutePath(workspace) || !("hide" in given)) {
      refusals.push({ reason: "no-workspace", line: JSON.stringify(item) });
      continue;
    }
    const hide = readRuleList(given.hide);
    refusals.push(...hide.refusals);
    if (hide.entries.length > 0) entries.push({ workspace, hide: hide.entries });
  }
  return capped(entries, refusals);
}
function readEntries(raw, clean, forbidden) {
  const { entries: lines, refusals } = readLines(raw);
  const entries = [];
  for (const line of lines) {
    const entry = clean(line);
    const character = forbidden.exec(entry)?.[0];
    if (character) refusals.push({ reason: "character", line: line.trim(), character });
    else if (entry.length > MAX_ENTRY_LENGTH) refusals.push({ reason: "too-long", line: line.trim() });
    else if (entry) entries.push(entry);
  }
  return { entries, refusals };
}
function capped(entries, refusals) {
  if (entries.length > MAX_LIST_ENTRIES) refusals.push({ reason: "too-many", count: entries.length });
  return { entries: entries.slice(0, MAX_LIST_ENTRIES), refusals };
}

// src/core/settings.ts
var PACKAGE_NAME = "dsh-at-file-everything";
var ROW_ID = "file-reference-everything";
var words = (list) => list.trim().split(/\s+/);
var DSH_QUIET_FOLDERS = words(`
  node_modules dist build out coverage target .next .nuxt .turbo .venv __pycache__ .pytest_cache .mypy_cache .gradle`);
var GLOB_SKIPPED_FOLDERS = words(`
  node_modules bower_components vendor Pods .yarn dist build out target obj .next .nuxt .output .svelte-kit .turbo
  .parcel-cache .cache coverage __pycache__ .venv venv .tox .mypy_cache .pytest_cache .ruff_cache .gradle .terraform
  .idea`);
var MAX_MS = 2 ** 31 - 1;
var MAX_REFUSALS_NAMED = 5;
var flag = (initial) => ({ type: "flag", default: initial });
var count = (initial, max) => ({ type: "count", default: initial, max });
var text = (initial) => ({ type: "text", default: initial });
var paths = () => ({ type: "paths", default: [] });
var names = (initial = []) => ({ type: "names", default: initial });
var workspaceRules = () => ({ type: "rules", default: [] });
var choice = (...options) => ({ type: "choice", default: options[0], options });
var FIELDS = {
  engine: choice("auto", "everything", "embedded"),
  ranking: choice("best", "dsh"),
  maxResults: count(20, 1e3),
  fuzzyFallback: flag(true),
  followLinks: flag(false),
  rankRecent: flag(true),
  installPrompt: flag(true),
  findScope: choice("machine", "workspace"),
  maxIndexEntries: count(5e6, 1e8),
  quietDirectories: names(DSH_QUIET_FOLDERS),
  excludeInQuery: names(),
  excludeFilePatterns: names(),
  excludedDirectories: names(),
  workspaceRules: workspaceRules(),
  everythingTransport: choice("auto", "es", "ipc"),
  everythingInstance: text(""),
  esCommand: text("es.exe"),
  extraPathDirectories: paths(),
  maxCandidates: count(1500, 1e5),
  timeoutMs: count(1e4, MAX_MS),
  deadlineMs: count(25e3, MAX_MS),
  shadowGlob: flag(true),
  globExcludeDirs: names(GLOB_SKIPPED_FOLDERS),
  globMaxResults: count(100, 1e5),
  sampleOverCapGlobResults: flag(false),
  globMetaMaxBytes: count(65536, 1e8),
  rawOutputMaxBytes: count(2e7, 5e8),
  fffTools: flag(true),
  basePath: text(""),
  enableWatch: flag(false),
  scanTimeoutMs: count(3e4, MAX_MS),
  toolCallTimeoutMs: count(3e4, MAX_MS)
};
var FIELD_NAMES = Object.keys(FIELDS);
var DEFAULT_SETTINGS = Object.fromEntries(FIELD_NAMES.map((name) => [name, FIELDS[name].default]));
function readSettings(raw) {
  const values = { ...DEFAULT_SETTINGS };
  const problems = [];
  for (const field of FIELD_NAMES) {
    if (raw[field] === void 0 || raw[field] === null) continue;
    const read = readField(FIELDS[field], raw[field]);
    if ("value" in read) values[field] = read.value;
    if (!read.problem) continue;
    problems.push({ field, message: `${field} ${read.problem}`, ..."value" in read && { isPartial: true } });
  }
  const { timeoutMs, deadlineMs } = values;
  if (deadlineMs <= timeoutMs) {
    problems.push({ field: "deadlineMs", message: `deadlineMs (${deadlineMs}) must exceed timeoutMs (${timeoutMs})` });
    values.timeoutMs = DEFAULT_SETTINGS.timeoutMs;
    values.deadlineMs = DEFAULT_SETTINGS.deadlineMs;
  }
  return { settings: values, problems };
}
function readField(field, value) {
  switch (field.type) {
    case "flag":
      return typeof value === "boolean" ? { value } : { problem: "must be true or false" };
    case "count":
      return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= field.max ? { value } : { problem: `must be a whole number from 1 to ${field.max}` };
    case "choice": {
      const option = field.options.find((known) => typeof value === "string" && known === value.trim().toLowerCase());
      return option ? { value: option } : { problem: `must be one of ${field.options.join(", ")}` };
    }
    case "text":
      if (typeof value !== "string") return { problem: "must be text" };
      if (/["\p{Cc}]/u.test(unquote(value))) return { problem: "cannot hold a quote or a control character" };
      return { value: unquote(value) || field.default };
    case "paths":
      return readList(value, readFolderList);
    case "names":
      return readList(value, readNameList);
    case "rules":
      return readList([value].flat(), readWorkspaceRules);
  }
}
function readFolderList(raw) {
  const { entries, refusals } = readLines(raw);
  return { entries: entries.map(unquote).filter(Boolean), refusals };
}
function readList(value, read) {
  if (typeof value !== "string" && !Array.isArray(value)) return { problem: "must be a list of text" };
  const { entries, refusals } = read(value);
  const named = refusals.slice(0, MAX_REFUSALS_NAMED).map(describeRefusal);
  if (refusals.length > named.length) named.push(`has ${refusals.length - named.length} more bad lines`);
  const problem = named.join(", and ");
  return problem && entries.length === 0 ? { problem } : { value: entries, problem };
}
function describeRefusal(refusal) {
  if (refusal.reason === "too-many") return `has ${refusal.count} entries; the limit is ${MAX_LIST_ENTRIES}`;
  const line = shorten(refusal.line);
  switch (refusal.reason) {
    case "character":
      return `cannot take ${JSON.stringify(line)}, which holds ${JSON.stringify(refusal.character)}`;
    case "too-long":
      return `cannot take ${JSON.stringify(line)}, which has over ${MAX_ENTRY_LENGTH} characters`;
    case "not-text":
      return `cannot take ${line}, which is not text`;
    case "no-workspace":
      return `cannot take ${line}, which needs "workspace", an absolute path, and "hide", a list`;
  }
}

// src/client/card/card.tsx
var import_react9 = require("react");

// src/client/copy/index.ts
var import_react = require("react");

// src/client/copy/numbers.ts
function count2(value) {
  return value.toLocaleString("en");
}
function memory(bytes) {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} KB`;
  return `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
}
function percent(share) {
  return share < 0.01 ? "<1%" : `${Math.round(share * 100)}%`;
}

// src/client/copy/en.ts
var many = (value, one, more) => `${count2(value)} ${value === 1 ? one : more}`;
var en = {
  title: "Everything file search",
  description: "Finds files for the @ menu and for the agent’s search tools.",
  fault: "This card ran into an error. Searching is not affected.",
  retry: "Try again",
  form: {
    unsaved: "Unsaved",
    discard: "Discard",
    save: "Save",
    saving: "Saving…",
    saved: "Saved.",
    refused: "DSH did not accept these values. They are kept here. If they look right, check DSH’s settings file for a typo.",
    unreachable: "DSH cannot be reached, so this is not saved yet. Your edits are kept: save again when DSH runs.",
    merged: (labels) => `${labels} changed elsewhere meanwhile. Both changes are kept here.`,
    conflict: (labels) => `${labels} changed elsewhere meanwhile. Save to replace that, or Discard to see it.`,
    invalid: "Correct the marked field to save.",
    loading: "Loading the settings…",
    unavailable: "Settings are unavailable on this page. Open DSH on its own machine, or edit `cordis.patch.yml`.",
    readOnly: "This deployment stores settings read-only."
  },
  status: {
    checking: "Checking…",
    unreachable: "DSH cannot be reached",
    startDsh: "Start it again. This page then catches up by itself.",
    noStatus: "DSH gave no status",
    detail: "Details",
    someCut: "An index below is cut short, so some files are missing.",
    recheck: "Re-check",
    answering: {
      everything: "Searching with Everything",
      embedded: "Searching with the embedded index",
      none: "No engine can answer"
    },
    exceptions: (total) => `, except in ${many(total, "workspace", "workspaces")} below`,
    embeddedBy: {
      engine: "It is the chosen engine. Choose Automatic to use Everything.",
      followLinks: "Everything cannot follow links. Turn off “Follow links” to use it."
    },
    obstacles: {
      "not-windows": "Everything runs only on Windows.",
      "no-client": "There is no way to reach Everything. Reinstall the plugin with its optional dependencies, or give the path of es.exe below. If Everything is missing too, run `winget install voidtools.Everything`.",
      "not-running": "Everything is not running. Start it, or install it with `winget install voidtools.Everything`.",
      loading: "Everything is still loading its database, and takes over when that is done.",
      "not-indexed": "Everything does not index this folder. Add it in Everything, under Tools → Options → Indexes → Folders.",
      "wrong-instance": "No Everything runs under the name in `everythingInstance`. Correct or clear that setting: the name stands in brackets in Everything’s title bar.",
      "ipc-off": "Everything refuses queries. Exit it, set `ipc=1` in Everything.ini, and start it. The Lite version cannot be queried: install the full one.",
      "empty-index": "Everything’s index is empty. Unless it has only just started, include a drive under Tools → Options → Indexes → NTFS (this needs its service, or admin rights), or add a folder under Folders.",
      "lacks-entries": "Everything lacks some files of this workspace, such as those below. Check Tools → Options → Indexes → Exclude in Everything, or choose Force Rebuild.",
      failed: "Everything did not answer. Restart it, then re-check."
    },
    chooseAutomatic: "Choose the Automatic engine to search without it.",
    instance: (name) => name ? `instance ${name}` : "default instance",
    transports: { ipc: "direct IPC", es: "through es.exe" }
  },
  es: {
    label: "es.exe path",
    hint: "Leave empty to detect it. es.exe is Everything’s command-line client.",
    refused: "A path cannot hold a quote or a control character.",
    checking: "Checking for es.exe…",
    unreachable: "Could not ask DSH which es.exe is in effect.",
    nothingFound: "No es.exe was found.",
    notNeeded: " None is needed while direct IPC works.",
    faults: {
      "no-such-file": "There is no such file. Correct the path, or clear it.",
      relative: "A relative path is not looked up. Give the full path.",
      "everything-itself": "This is Everything itself, not es.exe. Clear the path, or download es.exe from `voidtools.com/downloads/#cli`.",
      "not-es": "This file cannot be started, or is not es.exe. Correct the path, or clear it.",
      "too-old": "This es.exe is too old. Download a new one from `voidtools.com/downloads/#cli`, or clear the path."
    },
    instead: (path) => ` ${path} runs instead.`,
    candidates: "es.exe candidates, in order",
    sources: { configured: "configured", extra: "extra folder", path: "PATH", bundled: "bundled" },
    states: { "in-effect": "in effect", untried: "in reserve", missing: "missing", unusable: "unusable" }
  },
  workspaces: {
    label: "Workspaces in use",
    empty: "None yet. Open a conversation, and its workspace shows here.",
    engines: {
      everything: "Everything",
      both: "Everything, with the project in memory",
      embedded: "Embedded index",
      none: "No engine"
    },
    entries: (total) => many(total, "entry", "entries"),
    memory: (size) => `${size} of memory`,
    notBuilt: "built on first use",
    building: (read, queued) => `Indexing: ${many(read, "folder", "folders")} read, ${count2(queued)} waiting`,
    failed: "The index failed. Re-check to try again.",
    gone: "This folder no longer exists. Put it back, or open another workspace.",
    cut: "The index was cut at `maxIndexEntries`, so some files are missing. Exclude folders, or raise that limit.",
    unreadable: (total) => `${many(total, "folder", "folders")} could not be read`,
    more: (total) => `and ${count2(total)} more`,
    weighing: "Counting folders…",
    heaviest: "Heaviest top-level folders",
    exclude: "Exclude",
    excludeNamed: (name) => `Exclude ${name}`,
    undo: "Undo",
    undoNamed: (name) => `Undo excluding ${name}`,
    unlistable: "This name cannot be written as a rule.",
    rules: (total) => `Rules (${count2(total)})`,
    others: (total) => `Rules of ${many(total, "other workspace", "other workspaces")}`,
    unplaced: "These are not applied: each needs `workspace`, a full path, and `hide`. Remove them, or mend the settings file."
  },
  lists: {
    workspaceRules: {
      label: "Exclude in this workspace",
      hint: "One rule a line, as in `.gitignore`. What it matches is hidden from `@` and from this plugin’s tools, but not from DSH’s `grep`.",
      example: "e.g. /Library/"
    },
    excludeInQuery: {
      label: "Exclude folders",
      hint: "One name a line, at any depth and in any case; `*` and `?` are wildcards.",
      example: "e.g. Library"
    },
    excludeFilePatterns: {
      label: "Exclude files",
      hint: "One name or pattern a line. The agent’s `glob` still lists them.",
      example: "e.g. *.meta"
    },
    excludedDirectories: {
      label: "Exclude everywhere but in glob",
      hint: "Folder names, as above. The agent’s `glob` still lists their files.",
      example: "e.g. snapshots"
    }
  },
  entries: {
    label: "What each line does",
    counting: "counting…",
    uncounted: "could not be counted",
    hides: (total, workspace) => `hides ${total ? many(total, "path", "paths") : "nothing"} in ${workspace}`,
    partial: ", in the part that there was time to count",
    keeps: "brings back what a rule above hides, unless a whole folder above it is hidden",
    remove: "Remove",
    removeNamed: (line) => `Remove ${line}`
  },
  advice: {
    comment: "`#` starts no comment here: it is part of the name.",
    several: "This is read as one name. Put each on its own line.",
    braces: "Braces are part of the name here.",
    quotes: "The quotes are part of the name here.",
    brackets: "Brackets are part of the name here, and case is ignored anyway.",
    path: "This list takes names, not paths.",
    rulePath: "A rule is a path from the workspace’s top folder, written with `/`.",
    route: "In a rule, brackets stand for one of the letters in them.",
    negation: "`!` makes no exception here: this line hides the name. To keep it visible, remove the line.",
    everything: "This matches every name.",
    filePattern: "This list matches folders only.",
    extension: "This matches only a file with exactly that name."
  },
  fixes: {
    use: (entries) => `Change to ${entries}`,
    folders: (entries) => `Exclude folders named ${entries}`,
    files: (entries) => `Exclude files named ${entries}`,
    rules: (entries) => `Exclude ${entries} in this workspace`
  },
  refusals: {
    character: (line, character) => `“${line}” is not applied: a line here cannot hold ${character}`,
    tooLong: (start) => `“${start}” is longer than ${MAX_ENTRY_LENGTH} characters.`,
    tooMany: (total) => `This list has ${count2(total)} entries; the limit is ${MAX_LIST_ENTRIES}.`
  },
  choices: {
    engine: {
      label: "Engine",
      hint: "Automatic holds the project in memory, and asks Everything for the rest where it runs.",
      options: { auto: "Automatic", everything: "Everything only", embedded: "Embedded index" }
    },
    ranking: {
      label: "Order",
      hint: "Best match weighs the name, your current work and ignore files. DSH’s order goes by the text.",
      options: { best: "Best match", dsh: "DSH’s order" }
    },
    findScope: {
      label: "Reach of find_files",
      hint: "It limits this tool only. Others can still search outside the workspace.",
      options: { machine: "Whole machine", workspace: "Workspace only" }
    }
  },
  groups: { everywhere: "In every workspace", menu: "The @ menu", tools: "The agent’s tools" },
  switches: {
    fuzzyFallback: { label: "Abbreviations and typos", hint: "`MsgItem` finds MessageItem, and `sotre` finds store." },
    rankRecent: {
      label: "Prefer current work",
      hint: "Among similar matches, files from the conversation, uncommitted changes and recent commits come first."
    },
    followLinks: {
      label: "Follow links",
      hint: "Search inside symbolic links and junctions. Only the embedded index can."
    },
    installPrompt: { label: "Explain mentions to the model", hint: "Tells the model what `@path` in a message means." },
    shadowGlob: {
      label: "Keep glob to the project",
      hint: "Skips ignored, dependency and build folders, unless the model asks for them."
    },
    sampleOverCapGlobResults: {
      label: "Sample long glob results",
      hint: "Shows files from every top-level folder, not just the newest."
    },
    fffTools: { label: "fffind and ffgrep", hint: "Typo-tolerant path search, and indexed search of file contents." },
    enableWatch: {
      label: "Watch files for ffgrep",
      hint: "Notices edits as they happen, so that a search need not check every file."
    }
  },
  nameTaken: "fffind and ffgrep are absent: another plugin has tools with these names.",
  hint: {
    building: { name: "Still indexing", description: "More files may appear" },
    listingCut: { name: "More here", description: "Type on to narrow the list" },
    indexCut: { name: "Index cut", description: "Files are missing: see the Plugins page" },
    failed: { name: "Search failed", description: "Type on to try again" },
    unavailable: "Search is down",
    causes: {
      "not-windows": "Everything needs Windows: see the Plugins page",
      "no-client": "Cannot reach Everything: see the Plugins page",
      "not-running": "Everything is not running",
      loading: "Everything is still loading",
      "not-indexed": "Everything does not index this folder",
      failed: "See the Plugins page for the cause"
    }
  },
  rows: {
    within: (folder) => `in ${folder}`,
    allDrives: "on all drives",
    defaultScope: "in the default scope",
    states: { running: "Searching…", error: "Failed", stopped: "Stopped" },
    none: "Nothing found",
    atLeast: "at least ",
    units: {
      files: (total) => many(total, "file", "files"),
      results: (total) => many(total, "result", "results"),
      lines: (total) => many(total, "line", "lines")
    },
    listed: (shown) => `${count2(shown)} listed here`,
    notes: (total) => many(total, "note", "notes"),
    told: "The model was told",
    copy: "Copy",
    copied: "Copied",
    inspect: "Inspect"
  }
};

// src/client/copy/zh.ts
var zh = {
  title: "Everything 文件搜索",
  description: "为 @ 菜单和 Agent 的搜索工具查找文件。",
  fault: "这张卡片出错了，搜索不受影响。",
  retry: "重试",
  form: {
    unsaved: "未保存",
    discard: "放弃修改",
    save: "保存",
    saving: "保存中…",
    saved: "已保存。",
    refused: "DSH 没有接受这些值，已为你保留。如果它们看起来没有问题，请检查 DSH 的设置文件是否写错。",
    unreachable: "无法连接 DSH，尚未保存。修改已保留，请在 DSH 运行后再次保存。",
    merged: (labels) => `${labels}刚在别处被修改，两边的改动都已保留在这里。`,
    conflict: (labels) => `${labels}刚在别处被修改。保存会覆盖它，放弃修改则可看到它。`,
    invalid: "请先改正标红的内容再保存。",
    loading: "正在读取设置…",
    unavailable: "此页面无法使用设置。请在运行 DSH 的电脑上打开，或直接编辑 `cordis.patch.yml`。",
    readOnly: "本部署的设置为只读。"
  },
  status: {
    checking: "正在检测…",
    unreachable: "无法连接 DSH",
    startDsh: "请重新启动它，此页面随后会自动恢复。",
    noStatus: "DSH 没有返回状态",
    detail: "详细信息",
    someCut: "下方有索引被截断，部分文件搜不到。",
    recheck: "重新检测",
    answering: {
      everything: "正在使用 Everything 搜索",
      embedded: "正在使用内置索引搜索",
      none: "没有可用的搜索引擎"
    },
    exceptions: (total) => `，下方 ${count2(total)} 个工作区除外`,
    embeddedBy: {
      engine: "这是你指定的引擎。改为“自动”即可使用 Everything。",
      followLinks: "Everything 无法跟随链接。关闭“跟随链接”即可使用它。"
    },
    obstacles: {
      "not-windows": "Everything 只能在 Windows 上运行。",
      "no-client": "无法连接 Everything。请连同可选依赖一起重新安装插件，或在下方填写 es.exe 路径。若尚未安装 Everything，可运行 `winget install voidtools.Everything`。",
      "not-running": "Everything 没有运行。请启动它；尚未安装可运行 `winget install voidtools.Everything`。",
      loading: "Everything 正在加载数据库，完成后会自动接管。",
      "not-indexed": "Everything 没有索引此文件夹。请在 Everything 的“工具 → 选项 → 索引 → 文件夹”中添加。",
      "wrong-instance": "没有以 `everythingInstance` 中的名称运行的 Everything。请改正或清空该设置：实例名在 Everything 标题栏的括号里。",
      "ipc-off": "Everything 拒绝查询。请退出它，在 Everything.ini 中设置 `ipc=1` 后再启动。精简版（Lite）无法查询，请安装完整版。",
      "empty-index": "Everything 的索引是空的。如果它不是刚刚启动，请在它的“工具 → 选项 → 索引 → NTFS”中包含一个分区（需要 Everything 服务或管理员权限），或在“文件夹”中添加。",
      "lacks-entries": "Everything 缺少此工作区的部分文件，例如下面这些。请检查它的“工具 → 选项 → 索引 → 排除列表”，或选择“强制重建”。",
      failed: "Everything 没有响应。请重启它，再重新检测。"
    },
    chooseAutomatic: "把引擎改为“自动”，没有它也能搜索。",
    instance: (name) => name ? `实例 ${name}` : "默认实例",
    transports: { ipc: "IPC 直连", es: "通过 es.exe" }
  },
  es: {
    label: "es.exe 路径",
    hint: "留空则自动检测。es.exe 是 Everything 的命令行客户端。",
    refused: "路径中不能有引号或控制字符。",
    checking: "正在检测 es.exe…",
    unreachable: "无法连接 DSH，不能确定正在使用哪个 es.exe。",
    nothingFound: "没有找到 es.exe。",
    notNeeded: "IPC 直连可用时不需要它。",
    faults: {
      "no-such-file": "这个文件不存在。请改正或清空路径。",
      relative: "不支持相对路径，请填写完整路径。",
      "everything-itself": "这是 Everything 主程序，不是 es.exe。请清空路径，或从 `voidtools.com/downloads/#cli` 下载 es.exe。",
      "not-es": "这个文件无法启动，或不是 es.exe。请改正或清空路径。",
      "too-old": "这个 es.exe 版本过旧。请从 `voidtools.com/downloads/#cli` 下载新版，或清空路径。"
    },
    instead: (path) => `已改用 ${path}。`,
    candidates: "es.exe 候选路径（按顺序）",
    sources: { configured: "手动配置", extra: "额外目录", path: "PATH", bundled: "插件自带" },
    states: { "in-effect": "使用中", untried: "备用", missing: "不存在", unusable: "不可用" }
  },
  workspaces: {
    label: "使用中的工作区",
    empty: "暂时没有。打开一个对话后，它的工作区就会显示在这里。",
    engines: {
      everything: "Everything",
      both: "Everything，项目文件常驻内存",
      embedded: "内置索引",
      none: "无可用引擎"
    },
    entries: (total) => `${count2(total)} 项`,
    memory: (size) => `占用内存 ${size}`,
    notBuilt: "首次使用时建立",
    building: (read, queued) => `正在建立索引：已读取 ${count2(read)} 个文件夹，${count2(queued)} 个待读取`,
    failed: "索引出错了，可点“重新检测”重试。",
    gone: "这个文件夹已不存在。请恢复它，或打开别的工作区。",
    cut: "索引已达到 `maxIndexEntries` 上限，部分文件搜不到。请排除一些文件夹，或调高上限。",
    unreadable: (total) => `${count2(total)} 个文件夹无法读取`,
    more: (total) => `另有 ${count2(total)} 个`,
    weighing: "正在统计文件夹…",
    heaviest: "条目最多的顶层文件夹",
    exclude: "排除",
    excludeNamed: (name) => `排除 ${name}`,
    undo: "撤销",
    undoNamed: (name) => `撤销排除 ${name}`,
    unlistable: "这个名称无法写成规则。",
    rules: (total) => `规则（${count2(total)}）`,
    others: (total) => `其他 ${count2(total)} 个工作区的规则`,
    unplaced: "以下内容没有生效：每一项都需要 `workspace`（完整路径）和 `hide`。请删除它们，或修改设置文件。"
  },
  lists: {
    workspaceRules: {
      label: "在此工作区中排除",
      hint: "每行一条规则，写法同 `.gitignore`。匹配的内容不会出现在 `@` 和本插件的工具中，但 DSH 的 `grep` 仍能搜到。",
      example: "例如 /Library/"
    },
    excludeInQuery: {
      label: "排除文件夹",
      hint: "每行一个名称，不限层级，不区分大小写，可用通配符 `*` 和 `?`。",
      example: "例如 Library"
    },
    excludeFilePatterns: {
      label: "排除文件",
      hint: "每行一个文件名，可用通配符。Agent 的 `glob` 仍会列出这些文件。",
      example: "例如 *.meta"
    },
    excludedDirectories: {
      label: "除 glob 外都排除",
      hint: "文件夹名称，写法同上。Agent 的 `glob` 仍会列出其中的文件。",
      example: "例如 snapshots"
    }
  },
  entries: {
    label: "每一行的效果",
    counting: "正在统计…",
    uncounted: "无法统计",
    hides: (total, workspace) => `在 ${workspace} 中${total ? `隐藏 ${count2(total)} 项` : "没有隐藏任何内容"}`,
    partial: "（只来得及统计一部分）",
    keeps: "恢复被上方规则隐藏的内容；若其上级文件夹被整个隐藏则无效",
    remove: "删除",
    removeNamed: (line) => `删除 ${line}`
  },
  advice: {
    comment: "这里的 `#` 不是注释，而是名称的一部分。",
    several: "这会被当作一个名称，请每行写一个。",
    braces: "这里的花括号是名称的一部分。",
    quotes: "这里的引号是名称的一部分。",
    brackets: "这里的方括号是名称的一部分，而且本来就不区分大小写。",
    path: "此列表只接受名称，不接受路径。",
    rulePath: "规则是从工作区顶层算起的路径，用 `/` 分隔。",
    route: "在规则中，方括号表示其中的任意一个字符。",
    negation: "这里的 `!` 不表示例外：这一行会隐藏该名称。想保留它，请删除这一行。",
    everything: "这会匹配所有名称。",
    filePattern: "此列表只匹配文件夹。",
    extension: "这只匹配名称与它完全相同的文件。"
  },
  fixes: {
    use: (entries) => `改为${entries}`,
    folders: (entries) => `排除名为${entries}的文件夹`,
    files: (entries) => `排除名为${entries}的文件`,
    rules: (entries) => `在此工作区中排除${entries}`
  },
  refusals: {
    character: (line, character) => `“${line}”无效：这里的一行不能含有 ${character}`,
    tooLong: (start) => `“${start}”超过了 ${MAX_ENTRY_LENGTH} 个字符。`,
    tooMany: (total) => `列表有 ${count2(total)} 项，最多只能有 ${MAX_LIST_ENTRIES} 项。`
  },
  choices: {
    engine: {
      label: "引擎",
      hint: "“自动”把项目文件放在内存中，其余交给 Everything（如可用）。",
      options: { auto: "自动", everything: "仅 Everything", embedded: "内置索引" }
    },
    ranking: {
      label: "排序",
      hint: "“最佳匹配”综合名称、当前工作和忽略文件；“DSH 的顺序”按文字匹配排序。",
      options: { best: "最佳匹配", dsh: "DSH 的顺序" }
    },
    findScope: {
      label: "find_files 的范围",
      hint: "只限制这一个工具，其他工具仍可搜索工作区之外。",
      options: { machine: "整台电脑", workspace: "仅工作区" }
    }
  },
  groups: { everywhere: "所有工作区", menu: "@ 菜单", tools: "Agent 工具" },
  switches: {
    fuzzyFallback: { label: "缩写和拼写错误", hint: "`MsgItem` 可找到 MessageItem，`sotre` 可找到 store。" },
    rankRecent: { label: "当前工作优先", hint: "匹配程度相近时，对话中用到的、尚未提交的和最近提交过的文件排在前面。" },
    followLinks: { label: "跟随链接", hint: "搜索符号链接和目录联接里的内容。只有内置索引支持。" },
    installPrompt: { label: "向模型说明文件引用", hint: "告诉模型消息中的 `@path` 是什么意思。" },
    shadowGlob: {
      label: "glob 跳过被忽略的目录",
      hint: "除非模型明确要求，否则跳过被忽略的目录以及依赖和构建目录。"
    },
    sampleOverCapGlobResults: {
      label: "glob 结果过多时抽样",
      hint: "从各个顶层文件夹中抽取，而不是只列出最新的文件。"
    },
    fffTools: { label: "fffind 和 ffgrep", hint: "能容忍拼写错误的路径搜索，以及带索引的内容搜索。" },
    enableWatch: {
      label: "为 ffgrep 监听文件变化",
      hint: "随时获知文件改动，搜索时不必逐个检查。"
    }
  },
  nameTaken: "fffind 和 ffgrep 不可用：另一个插件已注册了同名工具。",
  hint: {
    building: { name: "正在建立索引", description: "可能还有更多文件" },
    listingCut: { name: "还有更多", description: "继续输入以缩小范围" },
    indexCut: { name: "索引被截断", description: "部分文件搜不到，详见“插件”页面" },
    failed: { name: "搜索失败", description: "继续输入即可重试" },
    unavailable: "搜索不可用",
    causes: {
      "not-windows": "Everything 仅支持 Windows，详见“插件”页面",
      "no-client": "无法连接 Everything，详见“插件”页面",
      "not-running": "Everything 没有运行",
      loading: "Everything 仍在加载",
      "not-indexed": "Everything 没有索引此文件夹",
      failed: "原因详见“插件”页面"
    }
  },
  rows: {
    within: (folder) => `范围 ${folder}`,
    allDrives: "范围 所有磁盘",
    defaultScope: "默认范围",
    states: { running: "搜索中…", error: "失败", stopped: "已停止" },
    none: "没有找到",
    atLeast: "至少 ",
    units: {
      files: (total) => `${count2(total)} 个文件`,
      results: (total) => `${count2(total)} 个结果`,
      lines: (total) => `${count2(total)} 行`
    },
    listed: (shown) => `此处列出 ${count2(shown)} 项`,
    notes: (total) => `${count2(total)} 条说明`,
    told: "模型收到的说明",
    copy: "复制",
    copied: "已复制",
    inspect: "查看详情"
  }
};

// src/client/copy/index.ts
function copyFor(language) {
  return /^zh\b/i.test(language) ? zh : en;
}
var CopyContext = (0, import_react.createContext)(en);
function useCopy() {
  return (0, import_react.useContext)(CopyContext);
}

// src/client/store.ts
var import_react2 = require("react");
var StateStore = class {
  listeners = /* @__PURE__ */ new Set();
  state;
  constructor(initial) {
    this.state = initial;
  }
  getSnapshot() {
    return this.state;
  }
  subscribe(listener) {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
  update(change) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
};
function useStore(store) {
  const subscribe = (0, import_react2.useCallback)((listener) => store.subscribe(listener), [store]);
  return (0, import_react2.useSyncExternalStore)(subscribe, () => store.getSnapshot());
}

// src/client/text.tsx
var import_jsx_runtime = require("react/jsx-runtime");
function prose(sentence) {
  return sentence.split("`").map((part, at) => at % 2 === 0 ? part : /* @__PURE__ */ (0, import_jsx_runtime.jsx)("code", { children: part }, part));
}
function DiskName({ name, className }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("bdi", { className, dir: "ltr", title: oneLine(name), children: oneLine(name) });
}
function Note(props) {
  const { tone, ...rest } = props;
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("p", { className: "afe-note", "data-tone": tone, ...rest });
}
function Detail({ text: text2 }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)(Fold, { summary: useCopy().status.detail, children: /* @__PURE__ */ (0, import_jsx_runtime.jsx)(DiskName, { className: "afe-path", name: text2 }) });
}
function Fold({ summary, isOpen, children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsxs)("details", { className: "afe-fold", open: isOpen, children: [
    /* @__PURE__ */ (0, import_jsx_runtime.jsx)("summary", { children: summary }),
    children
  ] });
}
function facts(...parts) {
  return parts.filter(Boolean).join(" · ");
}
function Chevron() {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("svg", { className: "afe-chevron", width: "14", height: "14", viewBox: "0 0 14 14", "aria-hidden": "true", children: /* @__PURE__ */ (0, import_jsx_runtime.jsx)("path", { d: "M2.6 5.1 6.3 8.8a1 1 0 0 0 1.4 0l3.7-3.7", fill: "none", stroke: "currentColor", strokeWidth: "1.2" }) });
}

// src/client/card/card-body.tsx
var import_react8 = require("react");

// src/client/card/controls.tsx
var import_react3 = require("react");
var import_jsx_runtime2 = require("react/jsx-runtime");
function Switch({ form, field, children }) {
  const id = (0, import_react3.useId)();
  const isOn = form.input(field) === true;
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Row, { id, ...useCopy().switches[field], notice: children, children: /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(
    "button",
    {
      type: "button",
      role: "switch",
      className: "afe-switch",
      id,
      "aria-checked": isOn,
      "aria-describedby": `${id}-hint`,
      disabled: !form.isEditable,
      onClick: () => form.edit(field, !isOn)
    }
  ) });
}
function Choice({ form, field }) {
  const id = (0, import_react3.useId)();
  const copy = useCopy().choices[field];
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Row, { id, label: copy.label, hint: copy.hint, children: /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("span", { className: "afe-select", children: [
    /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(
      "select",
      {
        className: "afe-input",
        id,
        "aria-describedby": `${id}-hint`,
        disabled: !form.isEditable,
        value: String(form.input(field)),
        onChange: (event) => form.edit(field, event.target.value),
        children: FIELDS[field].options.map((option) => /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("option", { value: option, children: copy.options[option] }, option))
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Chevron, {})
  ] }) });
}
function Row(props) {
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("div", { className: "afe-row", children: [
    /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("div", { className: "afe-grow", children: [
      /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("label", { className: "afe-label", htmlFor: props.id, children: props.label }),
      /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("div", { id: `${props.id}-hint`, children: [
        /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Note, { children: prose(props.hint) }),
        props.notice
      ] })
    ] }),
    props.children
  ] });
}

// src/client/card/engine-status.tsx
var import_jsx_runtime3 = require("react/jsx-runtime");
function EngineStatus({ watch, onRecheck }) {
  const copy = useCopy().status;
  const status = watch.failure === void 0 ? watch.status : void 0;
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("div", { className: "afe-section afe-status", children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("div", { className: "afe-grow", role: "status", children: status ? /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Answer, { status }) : /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(import_jsx_runtime3.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("p", { className: "afe-headline", "data-tone": watch.isChecking ? void 0 : "error", children: watch.isChecking ? copy.checking : watch.failure ? copy.noStatus : copy.unreachable }),
      !watch.isChecking && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Note, { children: watch.failure || copy.startDsh })
    ] }) }),
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("button", { type: "button", className: "afe-button afe-small", "aria-disabled": watch.isChecking, onClick: onRecheck, children: watch.isChecking && status ? copy.checking : copy.recheck })
  ] });
}
function Answer({ status }) {
  const copy = useCopy().status;
  const { engine, embeddedBy, isWindows } = status;
  const exceptions = status.workspaces.filter((workspace) => workspace.engine !== engine).length;
  const obstacle = !embeddedBy && (isWindows || engine === "none") ? status.everything.obstacle : void 0;
  const isCut = status.workspaces.some(({ index }) => index?.isCut);
  const everything = describeEverything(status, copy);
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(import_jsx_runtime3.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(
      "p",
      {
        className: "afe-headline",
        "data-tone": engine === "none" ? "error" : obstacle || exceptions || isCut ? "warn" : "good",
        children: [
          copy.answering[engine],
          exceptions > 0 && copy.exceptions(exceptions)
        ]
      }
    ),
    isWindows && embeddedBy && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("p", { className: "afe-reason", children: copy.embeddedBy[embeddedBy] }),
    obstacle && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Obstacle, { obstacle, isFatal: engine === "none" }),
    isCut && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Note, { tone: "warn", children: copy.someCut }),
    everything && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Note, { children: everything })
  ] });
}
function Obstacle({ obstacle, isFatal }) {
  const copy = useCopy().status;
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(import_jsx_runtime3.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("p", { className: "afe-reason", children: prose(copy.obstacles[obstacle.cause ?? obstacle.reason]) }),
    obstacle.lacking && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Note, { children: facts(...obstacle.lacking.map(oneLine)) }),
    obstacle.reason === "failed" && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Detail, { text: obstacle.message }),
    isFatal && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("p", { className: "afe-reason", children: copy.chooseAutomatic })
  ] });
}
function describeEverything({ everything }, copy) {
  const { version, instance = "", transport } = everything;
  if (!version) return "";
  return facts(`Everything ${version}`, copy.instance(instance), transport && copy.transports[transport]);
}

// src/client/card/es-path.tsx
var import_react4 = require("react");

// src/core/paths.ts
function withoutDevicePrefix(path) {
  return path.replace(/^\\\\[?.]\\(UNC\\)?/i, (_, share) => share ? "\\\\" : "");
}

// src/client/paths.ts
var isWindowsPath = (path) => /^([a-z]:|\\\\)/i.test(path);
function tidy(path) {
  return (isWindowsPath(path) ? withoutDevicePrefix(path).replaceAll("\\", "/") : path).replace(/\/+$/, "");
}
function pathInside(folder, path) {
  const [outer, inner] = [`${tidy(folder)}/`, `${tidy(path)}/`];
  const start = inner.slice(0, outer.length);
  const isInside = isWindowsPath(folder) ? start.toLowerCase() === outer.toLowerCase() : start === outer;
  return isInside ? inner.slice(outer.length, -1) : void 0;
}
function isSameFolder(left, right) {
  return pathInside(left, right) === "";
}
function nameOf(path) {
  return tidy(path).split("/").at(-1) || path;
}
function joinPath(folder, relative) {
  const joined = `${folder.replace(/[\\/]+$/, "")}/${relative}`;
  return isWindowsPath(folder) ? joined.replaceAll("/", "\\") : joined;
}

// src/client/card/field-input.ts
function inputOf(field, stored) {
  if (FIELDS[field].type === "names") return textOf(stored ?? DEFAULT_SETTINGS[field]);
  if (FIELDS[field].type === "rules") return ruleTextsOf(stored);
  const value = readSettings({ [field]: stored }).settings[field];
  if (FIELDS[field].type === "text" && value === DEFAULT_SETTINGS[field]) return "";
  return typeof value === "boolean" ? value : String(value);
}
function readInput(field, input) {
  const written = typeof input === "object" ? Object.entries(input).filter(([, hide]) => hide.trim()) : void 0;
  const { settings, problems } = readSettings({
    [field]: written?.map(([workspace, hide]) => ({ workspace, hide })) ?? input
  });
  return { value: settings[field], problems };
}
function meansTheSame(field, left, right) {
  return JSON.stringify(readInput(field, left)) === JSON.stringify(readInput(field, right));
}
function ruleKey(texts, root) {
  return Object.keys(texts).find((key) => isSameFolder(key, root)) ?? root;
}
function linesOf(text2 = "") {
  return readLines(text2).entries;
}
function mergeInputs(field, base, mine, theirs) {
  if (FIELDS[field].type === "names") return mergeLines(String(base), String(mine), String(theirs));
  if (typeof base !== "object" || typeof mine !== "object" || typeof theirs !== "object") return void 0;
  const merged = { ...theirs };
  for (const [root, text2] of Object.entries(mine)) {
    const key = ruleKey(theirs, root);
    merged[key] = theirs[key] === base[root] ? text2 : mergeLines(base[root], text2, theirs[key]);
  }
  return merged;
}
function mergeLines(...texts) {
  const [base, mine, theirs] = texts.map((text2) => linesOf(text2).map((line) => line.trim()));
  const shared = (lines, others) => lines.filter((line) => others.includes(line)).join("\n");
  const isReordered = (lines) => shared(lines, base) !== shared(base, lines);
  const [leading, other] = isReordered(theirs) && !isReordered(mine) ? [theirs, mine] : [mine, theirs];
  const merged = leading.filter((line) => other.includes(line) || !base.includes(line));
  let place = 0;
  for (const line of other) {
    if (leading.includes(line) || base.includes(line)) place = Math.max(place, merged.indexOf(line) + 1);
    else merged.splice(place++, 0, line);
  }
  return merged.join("\n");
}
function textOf(list) {
  const lines = [list].flat().filter((line) => line !== null);
  return lines.map((line) => typeof line === "string" ? line : JSON.stringify(line)).join("\n");
}
function ruleTextsOf(stored) {
  const texts = {};
  for (const item of [stored].flat().filter(Boolean)) {
    const isPlaced = readWorkspaceRules([item]).refusals[0]?.reason !== "no-workspace";
    const { workspace, hide } = isPlaced ? item : { workspace: "", hide: [item] };
    const key = ruleKey(texts, unquote(workspace));
    texts[key] = textOf([texts[key] ?? [], hide].flat());
  }
  return texts;
}

// src/client/card/es-path.tsx
var import_jsx_runtime4 = require("react/jsx-runtime");
var isInEffect = (candidate) => candidate.state === "in-effect";
function EsPath({ form, watch }) {
  const id = (0, import_react4.useId)();
  const copy = useCopy().es;
  if (!(watch.status?.isWindows ?? navigator.userAgent.includes("Windows"))) return null;
  const text2 = String(form.input("esCommand"));
  const isRefused = readInput("esCommand", text2).problems.length > 0;
  const everything = watch.status?.everything;
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("div", { className: "afe-field afe-section", children: [
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("label", { className: "afe-label", htmlFor: id, children: copy.label }),
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(
      "input",
      {
        className: "afe-input",
        id,
        type: "text",
        placeholder: everything?.candidates.find(isInEffect)?.path,
        spellCheck: false,
        autoComplete: "off",
        "aria-invalid": isRefused,
        "aria-describedby": `${id}-hint`,
        disabled: !form.isEditable,
        value: text2,
        onChange: (event) => form.edit("esCommand", event.target.value)
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Note, { id: `${id}-hint`, tone: isRefused ? "error" : void 0, role: isRefused ? "alert" : void 0, children: isRefused ? copy.refused : copy.hint }),
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("div", { className: "afe-detected", role: "status", children: watch.isChecking ? /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Note, { children: copy.checking }) : everything && watch.failure === void 0 ? /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Detected, { ...everything }) : /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Note, { tone: "error", children: copy.unreachable }) })
  ] });
}
function Detected({ candidates, transport }) {
  const copy = useCopy().es;
  const inEffect = candidates.find(isInEffect);
  const fault = candidates.find(({ source }) => source === "configured")?.fault;
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)(import_jsx_runtime4.Fragment, { children: [
    fault && /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)(Note, { tone: "warn", children: [
      prose(copy.faults[fault]),
      inEffect && copy.instead(oneLine(inEffect.path))
    ] }),
    !inEffect && /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)(Note, { tone: transport === "ipc" ? void 0 : "warn", children: [
      copy.nothingFound,
      transport === "ipc" && copy.notNeeded
    ] }),
    candidates.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("ol", { "aria-label": copy.candidates, children: candidates.map(({ path, source, state, version }) => /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("li", { "data-state": state, children: [
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(DiskName, { name: path }),
      " ",
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("span", { children: facts(copy.states[state], copy.sources[source], version) })
    ] }, `${source} ${path}`)) })
  ] });
}

// src/client/card/list-editor.tsx
var import_react6 = require("react");

// src/core/rule-escapes.ts
var routeBrackets = ({ before, inside, after }) => new RegExp(String.raw`(?<=^|[${before}])\[\[?(?:\.{3})?(?!(\w)\1\])[a-z]\w[\w${inside}]*\]\]?(?=[${after}]|$)`, "gi");
var ROUTE_NAME = routeBrackets({ before: "/", inside: "-", after: "/." });
var ROUTE_PARAMETER = routeBrackets({ before: "/_{,-", inside: "=-", after: "/._,}-" });
function ruleForPath(path) {
  return `/${path.replace(/[\\*?[\]]| $/g, "\\$&")}`;
}
var escapeBrackets = (text2) => text2.replace(/[[\]]/g, "\\$&");
var withPlainRoutes = (rule) => rule.replace(ROUTE_NAME, escapeBrackets);

// src/client/card/advice.ts
var MAX_PIECES = 32;
var MAX_ROUNDS = 12;
var MAX_LINE_LENGTH = 1e3;
var EVERYTHING = /^\/?\*[*/]*(\.\*)?$/;
var HABITS = [
  { why: "comment", isRuleSyntax: true, finds: /^#/, rewrite: () => [] },
  { why: "comment", finds: /^(.+?)\s+#\s/, rewrite: ([, entry]) => [entry] },
  { why: "several", finds: /^\[(.*["',].*)\]$|^- +(.+)/, rewrite: ([, list, item]) => [list ?? item] },
  {
    why: "braces",
    finds: /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/,
    rewrite: ([, start, options, end]) => options.split(",").map((option) => start + option.trim() + end)
  },
  { why: "several", finds: /[,，、;；|]/, rewrite: ({ input }) => input.split(/[,，、;；|]/) },
  { why: "quotes", finds: /^["'`“‘](.*)["'`”’]$/, rewrite: ([, entry]) => [entry] },
  {
    why: "brackets",
    isRuleSyntax: true,
    finds: /^(.*?)\[(\p{L})\2\](.*)$/iu,
    rewrite: ([, start, letter, end]) => [start + letter + end]
  },
  {
    why: "brackets",
    isRuleSyntax: true,
    finds: /^(.*?[^\\/[])\[(\w{1,3})\](.*)$/,
    rewrite: ([, start, letters, end]) => [...letters].map((letter) => start + letter + end)
  }
];
function adviceFor(list, typed, root) {
  const line = typed.trim();
  if (line.length > MAX_LINE_LENGTH || list === "rules" && line.startsWith("#")) return void 0;
  if (EVERYTHING.test(line)) return { why: "everything", fixes: [], mayBeLiteral: false };
  const isNegated = list !== "rules" && line.startsWith("!");
  const entry = isNegated ? line.replace(/^[\s!]+/, "") : line;
  const isFullPath = root !== void 0 && pathInside(root, unquote(entry)) !== void 0;
  const habit = isFullPath ? void 0 : habitIn(list, entry);
  const pieces = isFullPath ? [unquote(entry)] : piecesOf(list, entry);
  const fix = pieces.flatMap((piece) => placeOf(list, piece, root));
  const isPath = list !== "rules" && !habit && fix[0]?.list === "rules";
  const fixes = [fix, isPath ? placeOf(list, pieces[0], void 0) : []].filter(isAccepted);
  if (isNegated) return { why: "negation", fixes: isPath ? [] : fixes, mayBeLiteral: false };
  if (habit) return { why: habit.why, fixes, mayBeLiteral: true };
  if (list === "rules") {
    const why = fix[0]?.entry === withPlainRoutes(line) ? "route" : "rulePath";
    return fix[0]?.entry === line ? void 0 : { why, fixes, mayBeLiteral: true };
  }
  if (/[\\/]/.test(line)) return { why: "path", fixes, mayBeLiteral: false };
  if (list === "folders" && /^\*\.\w+$/.test(line)) {
    return { why: "filePattern", fixes: [[{ list: "files", entry: line }]], mayBeLiteral: true };
  }
  if (list === "files" && /^\.\w+$/.test(line)) {
    return { why: "extension", fixes: [[{ list, entry: `*${line}` }]], mayBeLiteral: true };
  }
  return void 0;
}
function isAccepted(fix) {
  return fix.length > 0 && fix.every(({ list, entry }) => READERS[list](entry).entries.length > 0 && !EVERYTHING.test(entry));
}
function habitIn(list, piece) {
  return HABITS.find((habit) => !(list === "rules" && "isRuleSyntax" in habit) && habit.finds.test(piece));
}
function piecesOf(list, line) {
  const step = (piece) => {
    const habit = habitIn(list, piece);
    const match = habit?.finds.exec(piece);
    return habit && match ? habit.rewrite(match).map((part) => part.trim()) : [piece];
  };
  let pieces = [line];
  for (let round = 0; round < MAX_ROUNDS && pieces.length <= MAX_PIECES; round++) pieces = pieces.flatMap(step);
  return pieces.length > MAX_PIECES ? [] : [...new Set(pieces.filter(Boolean))];
}
function placeOf(list, piece, root) {
  const inside = root === void 0 ? void 0 : pathInside(root, piece);
  if (inside !== void 0) return inside ? [{ list: "rules", entry: ruleForPath(inside).replaceAll("\\*", "*") }] : [];
  const hasEscapes = list === "rules" && !/(?<!\\)\\[^\\*?[\] #!]/.test(piece);
  const path = piece.replace(hasEscapes ? /(?<!\\)\\$/ : /\\+(?! )/g, "/").replace(/^\.\//, "/");
  const isElsewhere = isAbsolutePath(piece) && !piece.startsWith("/");
  if (list === "rules") return isElsewhere && piece.includes(":") ? [] : [{ list, entry: withPlainRoutes(path) }];
  const [, name, folderSign] = /^(?:\*\*\/)?(.*?)(\/\*\*\/\*|\/\**)?$/.exec(path) ?? [];
  if (name.includes("/") && root !== void 0 && !isElsewhere) return [{ list: "rules", entry: escapeBrackets(path) }];
  return name ? [{ list: folderSign ? "folders" : list, entry: nameOf(name) }] : [];
}

// src/client/card/lists.ts
var import_react5 = require("react");

// src/client/status-request.ts
var STATUS_URL = `api/${PACKAGE_NAME}/status`;
var PROBE_TIMEOUT_MS = 2e3;
var MAX_QUERY_LENGTH = 6e3;
function fetchStatus(extra, current, signal) {
  return ask([extra, current && new URLSearchParams({ current })], signal);
}
function fetchSessionStatus(session, signal, extra) {
  return ask([new URLSearchParams({ session }), extra], signal);
}
async function fetchHiddenCounts(list, entries, current, signal) {
  const counts = [];
  while (counts.length < entries.length) {
    const query = new URLSearchParams({ current: current ?? "" });
    for (const entry of entries.slice(counts.length)) {
      if (String(query).length < MAX_QUERY_LENGTH) query.append(list, entry);
    }
    const answer = await ask(["hidden", query], signal);
    counts.push(...query.getAll(list).map((_, at) => ({ paths: answer[list][at], isLowerBound: answer.isLowerBound })));
  }
  return counts;
}
function isHostReachable() {
  const answered = fetch(`${STATUS_URL}?session=`, { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
  return answered.then(({ status }) => status < 502).catch(() => false);
}
function within(timeoutMs, signal) {
  return AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]);
}
async function ask(parts, signal) {
  const query = parts.filter(Boolean).join("&");
  const response = await fetch(query ? `${STATUS_URL}?${query}` : STATUS_URL, { signal });
  if (!response.ok) throw new Error(`HTTP ${response.status} ${(await response.text()).slice(0, 200)}`.trim());
  return response.json();
}
function isBuilding(workspace) {
  return workspace.index?.state === "building";
}

// src/client/card/lists.ts
var KIND_OF = {
  excludeInQuery: "folders",
  excludeFilePatterns: "files",
  excludedDirectories: "folders",
  workspaceRules: "rules"
};
var FIELD_OF = { folders: "excludeInQuery", files: "excludeFilePatterns", rules: "workspaceRules" };
var TYPING_PAUSE_MS = 300;
function listText(form, field, root = "") {
  const input = form.input(field);
  return typeof input === "object" ? input[ruleKey(input, root)] ?? "" : String(input);
}
function editList(form, field, root, text2) {
  const texts = form.input("workspaceRules");
  form.edit(field, field === "workspaceRules" ? { ...texts, [ruleKey(texts, root ?? "")]: text2 } : text2);
}
function replaceLine(form, field, root, line, entries) {
  const lines = linesOf(listText(form, field, root));
  const added = entries.filter((entry) => entry === line || !lines.includes(entry));
  const edited = line === void 0 ? [...lines, ...added] : lines.flatMap((each) => each === line ? added : each);
  editList(form, field, root, edited.join("\n"));
}
function useHiddenCounts(list, entries, watch) {
  const { session, weights } = watch ?? {};
  const [counts, setCounts] = (0, import_react5.useState)(/* @__PURE__ */ new Map());
  const text2 = entries.join("\n");
  (0, import_react5.useEffect)(() => {
    if (!weights || !text2) return;
    const run = new AbortController();
    const asked = text2.split("\n");
    const timer = setTimeout(async () => {
      const answer = await fetchHiddenCounts(list, asked, session, run.signal).catch(() => []);
      if (!run.signal.aborted) setCounts(new Map(asked.map((entry, at) => [entry, answer[at] ?? null])));
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      run.abort();
    };
  }, [list, text2, session, weights]);
  return counts;
}

// src/client/card/list-editor.tsx
var import_jsx_runtime5 = require("react/jsx-runtime");
var MAX_TEXT_ROWS = 8;
var TOP_FOLDER = /^\/[^/]+\/$/;
function ListEditor({ form, field, root, watch }) {
  const id = (0, import_react6.useId)();
  const copy = useCopy();
  const textarea = (0, import_react6.useRef)(null);
  const { label, hint, example } = copy.lists[field];
  const kind = KIND_OF[field];
  const read = READERS[kind];
  const text2 = listText(form, field, root);
  const { entries, refusals } = read(text2);
  const counts = useHiddenCounts(kind, entries, watch);
  const lines = [...new Set(linesOf(text2))].filter((line) => kind !== "rules" || !line.trim().startsWith("#"));
  const tooMany = refusals.find((refusal) => refusal.reason === "too-many");
  function apply2(line, fix) {
    const entriesFor = (list) => fix.filter((part) => part.list === list).map(({ entry }) => entry);
    replaceLine(form, field, root, line, entriesFor(kind));
    for (const list of new Set(fix.map((part) => part.list))) {
      if (list !== kind) replaceLine(form, FIELD_OF[list], root, void 0, entriesFor(list));
    }
    textarea.current?.focus();
  }
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("div", { className: "afe-field", children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("label", { className: "afe-label", htmlFor: id, children: label }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
      "textarea",
      {
        className: "afe-input",
        id,
        ref: textarea,
        rows: Math.min(Math.max(text2.split("\n").length, 2), MAX_TEXT_ROWS),
        placeholder: example,
        spellCheck: false,
        "aria-invalid": refusals.length > 0,
        "aria-describedby": `${id}-hint`,
        disabled: !form.isEditable,
        value: text2,
        onChange: (event) => editList(form, field, root, event.target.value)
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Note, { id: `${id}-hint`, children: prose(hint) }),
    tooMany && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Note, { tone: "error", role: "alert", children: describeRefusal2(tooMany, copy) }),
    lines.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("ul", { className: "afe-entries", "aria-label": copy.entries.label, children: lines.slice(0, MAX_LIST_ENTRIES).map((line) => {
      const reading = read(line);
      const count3 = counts.get(reading.entries[0]);
      const advice = adviceFor(kind, line, root || void 0);
      const isReal = watch ? count3?.paths : kind === "rules" && TOP_FOLDER.test(line);
      return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
        Entry,
        {
          ...{ line, kind },
          refusal: reading.refusals[0],
          effect: reading.entries[0] && watch && root && describeEffect(kind, line, count3, root, copy),
          advice: isReal && advice?.mayBeLiteral ? void 0 : advice,
          onFix: form.isEditable ? (fix) => apply2(line, fix) : void 0
        },
        line
      );
    }) })
  ] });
}
function Entry({ line, kind, refusal, effect, advice, onFix }) {
  const copy = useCopy();
  const name = shorten(line.trim());
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("li", { children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("div", { className: "afe-entry", children: [
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(DiskName, { className: "afe-path", name }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("span", { className: "afe-note", children: effect }),
      onFix && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
        "button",
        {
          type: "button",
          className: "afe-button afe-small afe-quiet",
          "aria-label": copy.entries.removeNamed(oneLine(name)),
          onClick: () => onFix([]),
          children: copy.entries.remove
        }
      )
    ] }),
    refusal && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Note, { tone: "error", role: "alert", children: describeRefusal2(refusal, copy) }),
    advice && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Note, { tone: "warn", children: prose(copy.advice[advice.why]) }),
    onFix && advice?.fixes.map((fix) => {
      const label = describeFix(fix, kind, copy);
      return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("button", { type: "button", className: "afe-button afe-small afe-fix", onClick: () => onFix(fix), children: label }, label);
    })
  ] });
}
function describeEffect(kind, line, count3, root, { entries }) {
  if (kind === "rules" && line.trim().startsWith("!")) return entries.keeps;
  if (count3 === void 0) return entries.counting;
  if (count3 === null) return entries.uncounted;
  return entries.hides(count3.paths, oneLine(nameOf(root))) + (count3.isLowerBound ? entries.partial : "");
}
function describeFix(fix, kind, { fixes }) {
  const groups = [...Map.groupBy(fix, ({ list }) => list)];
  const quoted = (parts) => parts.map(({ entry }) => `“${oneLine(shorten(entry))}”`).join(" ");
  return groups.map(([list, parts]) => fixes[list === kind ? "use" : list](quoted(parts))).join(" · ");
}
function describeRefusal2(refusal, { refusals }) {
  if (refusal.reason === "too-many") return refusals.tooMany(refusal.count);
  const quoted = oneLine(shorten(refusal.line));
  return refusal.reason === "character" ? refusals.character(quoted, oneLine(refusal.character)) : refusals.tooLong(quoted);
}

// src/core/errors.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/client/card/status-watch.ts
var POLL_MS = 3e3;
var POLL_WHILE_BUSY_MS = 500;
var POLL_TIMEOUT_MS = 3e4;
var FIRST_TURN_MS = 2e3;
var StatusWatch = class extends StateStore {
  run;
  timer;
  /** Roots to weigh again when their build ends. */
  unfinished = /* @__PURE__ */ new Set();
  weighed = /* @__PURE__ */ new Set();
  constructor(session) {
    super({ session, isChecking: true, uncounted: [], weights: /* @__PURE__ */ new Map() });
  }
  /** Asks for everything anew. After the first time, the Host also detects Everything and es.exe again. */
  check() {
    const extra = this.run && "recheck";
    this.stop();
    this.run = new AbortController();
    this.update({ isChecking: true, uncounted: [] });
    void this.poll(this.run.signal, extra);
  }
  stop() {
    clearTimeout(this.timer);
    this.run?.abort();
    this.run = void 0;
    this.unfinished.clear();
    this.weighed.clear();
  }
  get isWeighing() {
    return this.getSnapshot().uncounted.length > 0;
  }
  async poll(signal, extra) {
    let delayMs = POLL_MS;
    try {
      const status = await fetchStatus(extra, this.getSnapshot().session, within(POLL_TIMEOUT_MS, signal));
      this.update({ status: this.withOpenWorkspace(status), isChecking: false, failure: void 0 });
      const isNew = status.workspaces.some(({ root }) => !this.weighed.has(root));
      if (!this.isWeighing && (this.noteBuilds(status) || isNew)) void this.weigh(status, signal);
      if (this.isWeighing || status.workspaces.some(isBuilding)) delayMs = POLL_WHILE_BUSY_MS;
    } catch (error) {
      this.weighed.clear();
      const failure = error instanceof TypeError || error instanceof DOMException ? "" : messageOf(error);
      if (!signal.aborted) this.update({ isChecking: false, failure });
    }
    if (!signal.aborted) this.timer = setTimeout(() => this.poll(signal), delayMs);
  }
  /** A Host that has just restarted lists none, and the field of its rules would go while someone types in it. */
  withOpenWorkspace(status) {
    const { session, status: before } = this.getSnapshot();
    const root = session && status.workspaces.length === 0 && before?.workspaces[0]?.root;
    return root ? { ...status, workspaces: [{ root, engine: status.engine }] } : status;
  }
  /** Beside the polls, which show the progress of a build that the count waits for. */
  async weigh({ workspaces }, signal) {
    for (const { root } of workspaces) this.weighed.add(root);
    try {
      const turns = workspaces.map(({ root }, place) => ({ root, place, ms: FIRST_TURN_MS }));
      for (let turn = turns.shift(); turn; turn = turns.shift()) {
        this.update({ uncounted: [turn, ...turns].map(({ root }) => root) });
        const foldersRead = this.foldersReadAt(turn.place);
        if (await this.count(turn, turns.length > 0 ? within(turn.ms, signal) : signal)) continue;
        const isGrowing = this.foldersReadAt(turn.place) !== foldersRead;
        turns.splice(isGrowing ? 0 : turns.length, 0, { ...turn, ms: 2 * turn.ms });
      }
    } catch {
      if (!signal.aborted) this.update({ weights: /* @__PURE__ */ new Map() });
    }
    if (!signal.aborted) this.update({ uncounted: [] });
  }
  foldersReadAt(place) {
    return this.getSnapshot().status?.workspaces[place]?.index?.foldersRead ?? 0;
  }
  /** False when the time ran out. */
  async count({ root, place }, signal) {
    const status = await fetchStatus(`weigh&only=${place}`, this.getSnapshot().session, signal).catch((error) => {
      if (signal.reason?.name !== "TimeoutError") throw error;
    });
    if (!status) return false;
    const counted = status.workspaces.at(place);
    if (counted?.root !== root) this.weighed.delete(root);
    if (counted) this.update({ weights: new Map(this.getSnapshot().weights).set(counted.root, counted.weights) });
    this.noteBuilds(status);
    return true;
  }
  /** Returns whether a build has ended. */
  noteBuilds(status) {
    let hasEnded = false;
    for (const workspace of status.workspaces) {
      if (isBuilding(workspace)) this.unfinished.add(workspace.root);
      else if (this.unfinished.delete(workspace.root)) hasEnded = true;
    }
    return hasEnded;
  }
};

// src/client/card/workspaces.tsx
var import_react7 = require("react");

// src/client/card/heavy-folders.tsx
var import_jsx_runtime6 = require("react/jsx-runtime");
var MAX_FOLDERS_SHOWN = 5;
function HeavyFolders(props) {
  const { form, root, weights } = props;
  const copy = useCopy().workspaces;
  const rules = linesOf(listText(form, "workspaceRules", root));
  if (weights.folders.length === 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("ul", { className: "afe-weights", "aria-label": copy.heaviest, "aria-busy": props.isStale, children: weights.folders.slice(0, MAX_FOLDERS_SHOWN).map(({ name, entries }) => {
    const share = entries / (weights.total || 1);
    const rule = `${ruleForPath(name)}/`;
    const isStaged = rules.includes(rule);
    const isListable = readRuleList(rule).entries[0] === rule;
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("li", { "data-staged": isStaged, children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(DiskName, { name }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("progress", { className: "afe-bar", "aria-hidden": "true", value: share }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { className: "afe-share", children: percent(share) }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { className: "afe-count", children: count2(entries) }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(
        "button",
        {
          type: "button",
          className: "afe-button afe-small",
          "aria-label": (isStaged ? copy.undoNamed : copy.excludeNamed)(oneLine(name)),
          title: isListable ? void 0 : copy.unlistable,
          disabled: !form.isEditable || !isListable,
          onClick: () => replaceLine(form, "workspaceRules", root, isStaged ? rule : void 0, isStaged ? [] : [rule]),
          children: isStaged ? copy.undo : copy.exclude
        }
      )
    ] }, name);
  }) });
}

// src/client/card/workspaces.tsx
var import_jsx_runtime7 = require("react/jsx-runtime");
function Workspaces({ form, watch }) {
  const id = (0, import_react7.useId)();
  const copy = useCopy().workspaces;
  const { status, weights } = watch;
  const inUse = status?.workspaces ?? [];
  const hasSettings = form.getSnapshot().stored.status === "ready";
  const others = Object.keys(form.input("workspaceRules")).filter(
    (key) => !inUse.some(({ root }) => isSameFolder(key, root))
  );
  if (!status) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("section", { className: "afe-field afe-section", "aria-labelledby": id, children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("h3", { className: "afe-group", id, children: copy.label }),
    inUse.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Note, { children: prose(copy.empty) }),
    inUse.map((workspace, at) => {
      const { root } = workspace;
      const counted = weights.get(root);
      const isCounting = watch.isChecking || watch.uncounted.includes(root);
      const rules = hasSettings && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(ListEditor, { form, field: "workspaceRules", root, watch: at === 0 ? watch : void 0 });
      return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "afe-workspace", children: [
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(DiskName, { className: "afe-path", name: root }),
        watch.failure === void 0 && /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Summary, { workspace, weights: counted, status }),
          counted && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(HeavyFolders, { form, root, weights: counted, isStale: isCounting }),
          !counted && isCounting && !isBuilding(workspace) && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Note, { children: copy.weighing })
        ] }),
        at === 0 ? rules : rules && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Fold, { summary: copy.rules(linesOf(listText(form, "workspaceRules", root)).length), children: rules })
      ] }, root);
    }),
    others.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Fold, { summary: copy.others(others.length), isOpen: others.includes(""), children: others.map((root) => /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "afe-workspace", children: [
      root ? /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(DiskName, { className: "afe-path", name: root }) : /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Note, { tone: "error", children: prose(copy.unplaced) }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(ListEditor, { form, field: "workspaceRules", root })
    ] }, root)) })
  ] });
}
function Summary(props) {
  const copy = useCopy().workspaces;
  const { engine, obstacle, failure, index, lacking } = props.workspace;
  const entries = index?.entries ?? props.weights?.total;
  const isOwnObstacle = obstacle && obstacle.reason !== props.status.everything.obstacle?.reason;
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Note, { children: facts(
      copy.engines[engine === "everything" && index ? "both" : engine],
      entries !== void 0 && copy.entries(entries),
      index && copy.memory(memory(index.bytes)),
      engine === "embedded" && entries === void 0 && copy.notBuilt
    ) }),
    isOwnObstacle && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Obstacle, { obstacle, isFatal: engine === "none" && !failure }),
    lacking && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Obstacle, { obstacle: { reason: "not-indexed", cause: "lacks-entries", lacking, message: "" } }),
    failure && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Note, { tone: "error", children: /\bENOENT\b/.test(failure) ? copy.gone : copy.failed }),
    failure && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Detail, { text: failure }),
    index && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(IndexNotes, { ...index })
  ] });
}
function IndexNotes({ state, foldersRead, foldersQueued, isCut, unreadable, unreadableCount }) {
  const copy = useCopy().workspaces;
  const progress = copy.building(foldersRead, foldersQueued);
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
    state === "building" && /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("progress", { className: "afe-bar", "aria-label": progress, value: foldersRead, max: foldersRead + foldersQueued }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Note, { children: progress })
    ] }),
    isCut && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Note, { tone: "warn", children: prose(copy.cut) }),
    unreadableCount > 0 && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Fold, { summary: copy.unreadable(unreadableCount), children: /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("ul", { children: [
      unreadable.map((path) => /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("li", { children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(DiskName, { className: "afe-path", name: path || "." }) }, path)),
      unreadableCount > unreadable.length && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("li", { children: copy.more(unreadableCount - unreadable.length) })
    ] }) })
  ] });
}

// src/client/card/card-body.tsx
var import_jsx_runtime8 = require("react/jsx-runtime");
var NAME_LISTS = ["excludeInQuery", "excludeFilePatterns", "excludedDirectories"];
function CardBody({ form, currentSession }) {
  const copy = useCopy();
  const [watcher] = (0, import_react8.useState)(() => new StatusWatch(currentSession()));
  const watch = useStore(watcher);
  const { stored } = useStore(form);
  const settings = JSON.stringify(stored.value);
  (0, import_react8.useEffect)(() => () => watcher.stop(), [watcher]);
  (0, import_react8.useEffect)(() => {
    if (watch.failure === void 0) form.noteReached();
  }, [form, watch.failure]);
  (0, import_react8.useEffect)(() => watcher.check(), [watcher, settings]);
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)(import_jsx_runtime8.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(EngineStatus, { watch, onRecheck: () => watcher.check() }),
    !form.isEditable && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("div", { className: "afe-section", children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Note, { tone: stored.status === "loading" ? void 0 : "warn", role: "status", children: prose(copy.form[stored.status === "ready" ? "readOnly" : stored.status]) }) }),
    stored.status === "ready" && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("div", { className: "afe-section", children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Choice, { form, field: "engine" }) }),
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(EsPath, { form, watch }),
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Workspaces, { form, watch }),
    stored.status === "ready" && /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)(import_jsx_runtime8.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("section", { className: "afe-section afe-stack", children: [
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("h3", { className: "afe-group", children: copy.groups.everywhere }),
        NAME_LISTS.map((field) => /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(
          ListEditor,
          {
            form,
            field,
            root: watch.status?.workspaces[0]?.root,
            watch
          },
          field
        ))
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("section", { className: "afe-section afe-stack", children: [
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("h3", { className: "afe-group", children: copy.groups.menu }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Choice, { form, field: "ranking" }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Switch, { form, field: "fuzzyFallback" }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Switch, { form, field: "rankRecent" }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Switch, { form, field: "followLinks" }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Switch, { form, field: "installPrompt" })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("section", { className: "afe-section afe-stack", children: [
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("h3", { className: "afe-group", children: copy.groups.tools }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Choice, { form, field: "findScope" }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Switch, { form, field: "shadowGlob" }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Switch, { form, field: "sampleOverCapGlobResults" }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Switch, { form, field: "fffTools", children: watch.status?.fffAbsence && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Note, { tone: "warn", children: copy.nameTaken }) }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Switch, { form, field: "enableWatch" })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Footer, { form })
    ] })
  ] });
}
function Footer({ form }) {
  const copy = useCopy();
  const { phase } = form.getSnapshot();
  const { isDirty, hasRefusedEdit } = form;
  const isIdle = !isDirty || phase === "saving";
  const [tone, message] = noticeOf(form, copy);
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "afe-footer", "data-dirty": isDirty, children: [
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Note, { tone, role: "status", children: message }),
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("button", { type: "button", className: "afe-button", "aria-disabled": isIdle, onClick: () => isIdle || form.discard(), children: copy.form.discard }),
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(
      "button",
      {
        type: "button",
        className: "afe-button afe-primary",
        "aria-disabled": isIdle || hasRefusedEdit || !form.isEditable,
        onClick: () => form.isEditable && form.save(),
        children: phase === "saving" ? copy.form.saving : copy.form.save
      }
    )
  ] });
}
function noticeOf(form, copy) {
  const { phase } = form.getSnapshot();
  const controls = {
    ...copy.lists,
    ...copy.choices,
    ...copy.switches,
    esCommand: copy.es
  };
  const labels = (overlap) => form.overlapping(overlap).map((field) => `“${controls[field]?.label}”`).join(" ");
  if (!form.isDirty) return phase === "saved" ? [void 0, copy.form.saved] : [];
  if (form.hasRefusedEdit) return ["error", copy.form.invalid];
  if (labels("conflict")) return ["warn", copy.form.conflict(labels("conflict"))];
  if (phase === "unreachable") return ["error", copy.form.unreachable];
  if (phase === "refused") return ["error", copy.form.refused];
  return labels("merged") ? ["warn", copy.form.merged(labels("merged"))] : [];
}

// src/client/card/card.tsx
var import_jsx_runtime9 = require("react/jsx-runtime");
function FoldingCard(props) {
  const { form } = props;
  const [isOpen, setOpen] = (0, import_react9.useState)(false);
  const copy = useCopy();
  useStore(form);
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("li", { className: "afe afe-card", "data-open": isOpen, children: [
    /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("button", { type: "button", className: "afe-header", "aria-expanded": isOpen, onClick: () => setOpen(!isOpen), children: [
      /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("span", { className: "afe-grow", children: [
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("span", { className: "afe-title", children: copy.title }),
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("span", { className: "afe-description", children: copy.description })
      ] }),
      form.isDirty && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("span", { className: "afe-badge", children: copy.form.unsaved }),
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Chevron, {})
    ] }),
    isOpen && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("div", { className: "afe-body", children: /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(GuardedBody, { ...props, copy }) })
  ] });
}
function BundlePage({ view, ...props }) {
  const copy = useCopy();
  if (view === "summary") return copy.description;
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("div", { className: "afe", children: /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(GuardedBody, { ...props, copy }) });
}
var GuardedBody = class extends import_react9.Component {
  state = { hasFailed: false };
  static getDerivedStateFromError() {
    return { hasFailed: true };
  }
  retry = ({ currentTarget }) => {
    currentTarget.closest(".afe")?.querySelector("button")?.focus();
    this.setState({ hasFailed: false });
  };
  render() {
    const { copy, ...props } = this.props;
    if (!this.state.hasFailed) return /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(CardBody, { ...props });
    return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("div", { className: "afe-section afe-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Note, { tone: "error", role: "alert", children: copy.fault }),
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("button", { type: "button", className: "afe-button afe-small", onClick: this.retry, children: copy.retry })
    ] });
  }
};

// src/client/card/settings-form.ts
var UNAVAILABLE = { status: "unavailable", writable: false };
var SAVE_TIMEOUT_MS = 8e3;
var SettingsForm = class extends StateStore {
  isHostReachable;
  transport;
  /** The latest write of each field, to tell its echo from a save made elsewhere. */
  sent = /* @__PURE__ */ new Map();
  constructor(isHostReachable2) {
    super({ stored: UNAVAILABLE, drafts: {}, phase: "editing" });
    this.isHostReachable = isHostReachable2;
  }
  /** Follows a transport until the returned function is called. */
  connect(transport) {
    const follow = () => {
      this.update({ stored: this.transport?.getSnapshot() ?? UNAVAILABLE });
      if (this.getSnapshot().stored.status === "ready") this.rebaseDrafts();
    };
    const unsubscribe = transport.subscribe(follow);
    this.transport = transport;
    follow();
    return () => {
      unsubscribe();
      if (this.transport === transport) this.transport = void 0;
      follow();
    };
  }
  get isEditable() {
    const { stored } = this.getSnapshot();
    return stored.status === "ready" && stored.writable;
  }
  get isDirty() {
    return this.changedFields().length > 0;
  }
  get hasRefusedEdit() {
    return this.changedFields().some((field) => readInput(field, this.input(field)).problems.length > 0);
  }
  overlapping(overlap) {
    return this.changedFields().filter((field) => this.getSnapshot().drafts[field]?.overlap === overlap);
  }
  input(field) {
    return this.getSnapshot().drafts[field]?.input ?? this.storedInput(field);
  }
  storedInput(field) {
    const { user, value } = this.getSnapshot().stored;
    return inputOf(field, user?.[field] ?? value?.[field]);
  }
  edit(field, input) {
    const { drafts, phase } = this.getSnapshot();
    const draft = { base: this.storedInput(field), ...drafts[field], input };
    this.update({ drafts: { ...drafts, [field]: draft }, phase: phase === "saving" ? phase : "editing" });
  }
  /** The Host has answered again. */
  noteReached() {
    if (this.getSnapshot().phase === "unreachable") this.update({ phase: "editing" });
  }
  discard() {
    this.update({ drafts: {}, phase: "editing" });
  }
  /** Writes the changed fields. A field that the host did not take keeps its draft. Never rejects. */
  async save() {
    const { transport } = this;
    if (!transport || !this.isDirty || this.hasRefusedEdit || this.getSnapshot().phase === "saving") return;
    this.update({ phase: "saving" });
    const deadline = AbortSignal.timeout(SAVE_TIMEOUT_MS);
    const timedOut = new Promise((resolve) => deadline.addEventListener("abort", () => resolve(false)));
    if (await Promise.race([this.writeChanges(transport, deadline), timedOut])) return this.update({ phase: "saved" });
    this.update({ phase: !deadline.aborted && await this.isHostReachable() ? "refused" : "unreachable" });
  }
  /** The host refuses a write made on settings that have changed since. The drafts then move on, and are sent again. */
  async writeChanges(transport, deadline) {
    const knownConflicts = this.overlapping("conflict");
    const waiting = new Set(this.changedFields());
    let isAllTaken = true;
    while (waiting.size > 0 && !deadline.aborted) {
      if (this.hasRefusedEdit || this.overlapping("conflict").some((field) => !knownConflicts.includes(field)))
        return false;
      const fields = [...waiting].slice(0, transport.mutate ? void 0 : 1);
      const before = JSON.stringify(this.getSnapshot().stored);
      const isTaken = await this.write(transport, fields);
      if (!isTaken && before !== JSON.stringify(this.getSnapshot().stored)) continue;
      isAllTaken &&= isTaken;
      for (const field of fields) waiting.delete(field);
    }
    return isAllTaken && waiting.size === 0;
  }
  async write(transport, fields) {
    const inputs = fields.map((field) => this.input(field));
    for (const [at, field] of fields.entries()) this.sent.set(field, inputs[at]);
    await send(
      transport,
      fields.map((field) => this.writeFor(field))
    ).catch(() => {
    });
    return fields.every((field, at) => meansTheSame(field, inputs[at], this.storedInput(field)));
  }
  rebaseDrafts() {
    const drafts = {};
    for (const [field, draft] of Object.entries(this.getSnapshot().drafts)) {
      const { input, base } = draft;
      const stored = this.storedInput(field);
      const isStored = (other) => other !== void 0 && meansTheSame(field, other, stored);
      if (isStored(base)) drafts[field] = draft;
      else if (isStored(input)) continue;
      else if (isStored(this.sent.get(field))) drafts[field] = { input, base: stored };
      else if (!meansTheSame(field, input, base)) {
        const merged = mergeInputs(field, base, input, stored);
        drafts[field] = { input: merged ?? input, base: stored, overlap: merged === void 0 ? "conflict" : "merged" };
      }
    }
    for (const [field, input] of this.sent)
      if (meansTheSame(field, input, this.storedInput(field))) this.sent.delete(field);
    this.update({ drafts });
  }
  changedFields() {
    const drafted = Object.keys(this.getSnapshot().drafts);
    return drafted.filter((field) => !meansTheSame(field, this.input(field), this.storedInput(field)));
  }
  writeFor(field) {
    const input = this.input(field);
    const inherited = inputOf(field, this.getSnapshot().stored.base?.[field]);
    if (field !== "esCommand" && meansTheSame(field, input, inherited)) return { op: "unset", path: [field] };
    return { op: "set", path: [field], value: readInput(field, input).value };
  }
};
async function send(transport, writes) {
  if (transport.mutate) return transport.mutate(writes);
  const [write] = writes;
  return write.op === "set" ? transport.set(write.path[0], write.value) : transport.unset(write.path[0]);
}

// src/client/host.ts
function openSessionIn({ current, byId = {} } = {}) {
  return current ?? Object.values(byId).find(({ retainedBy }) => retainedBy?.mainView)?.id;
}

// src/client/menu/open-menu.ts
var HINT_SOURCE = "file-search-hint";
var ASK_AGAIN_MS = { least: 200, most: 500 };
var PATIENCE_MS = 900;
var COMPOSER = "[data-composer-card]";
var ROWS = `${COMPOSER} [role=listbox]`;
var HINT_ROW = `${ROWS} [id^=dsh-slash-option-${HINT_SOURCE}]`;
var movedIn = /* @__PURE__ */ new WeakSet();
var pointedIn = /* @__PURE__ */ new WeakSet();
var typedAt = /* @__PURE__ */ new WeakMap();
var OpenMenu = class {
  controller;
  signal;
  atStart;
  last;
  answered = Promise.withResolvers();
  constructor(controller, signal) {
    this.controller = controller;
    this.signal = signal;
    this.atStart = this.last = controller.menu.getSnapshot();
    if (this.last.hit && !typedAt.has(this.last.hit)) typedAt.set(this.last.hit, performance.now());
    const unsubscribe = controller.menu.subscribe(() => this.follow());
    signal.addEventListener("abort", () => {
      unsubscribe();
      this.answered.resolve();
    });
    document.addEventListener("keydown", (event) => this.holdEnter(event), { capture: true, signal });
    for (const type of ["pointermove", "wheel"])
      document.addEventListener(type, (event) => this.notePointer(event), { capture: true, passive: true, signal });
    document.addEventListener("mousedown", keepOpenAtHint, { capture: true, signal });
    this.follow();
  }
  /** Our row tells of the list that the other sources give, so it waits for them. */
  othersAnswered() {
    return this.answered.promise;
  }
  /** Whether the person has nothing to pick, or has waited long enough to be told why. */
  get isWanting() {
    const { hit, highlight } = this.last;
    return !hit || !highlight || highlight.source === HINT_SOURCE || this.waitedMs > PATIENCE_MS;
  }
  get waitedMs() {
    return performance.now() - (typedAt.get(Object(this.last.hit)) ?? 0);
  }
  askAgainSoon() {
    const delayMs = Math.min(ASK_AGAIN_MS.most, Math.max(ASK_AGAIN_MS.least, this.waitedMs));
    setTimeout(() => {
      if (this.signal.aborted || !this.last.open) return;
      if (this.isAimedAt) return this.askAgainSoon();
      const { controller } = this;
      if (controller.refreshOpenMenu) controller.refreshOpenMenu();
      else controller.fetchCandidates?.(controller.hit, controller.deps?.roster.sources("@"));
    }, delayMs);
  }
  /** Rows must not change under a pointer that is about to pick one. */
  get isAimedAt() {
    const { hit, groups } = this.last;
    const hasRows = groups.some(({ source, items }) => source !== HINT_SOURCE && items.length > 0);
    return hasRows && pointedIn.has(Object(hit)) && document.querySelector(`${ROWS}:hover`) !== null;
  }
  notePointer({ target }) {
    if (this.last.hit && target instanceof Element && target.closest(ROWS)) pointedIn.add(this.last.hit);
  }
  follow() {
    const state = this.controller.menu.getSnapshot();
    const steadied = steady(this.last, state);
    this.last = steadied;
    if (steadied !== state) this.controller.menu.set(steadied);
    if (!state.groups.some((group) => group.source !== HINT_SOURCE && this.atStart.groups.includes(group))) {
      this.answered.resolve();
    }
  }
  /** With no row to pick, DSH takes Enter for "send". While rows may yet come, it does nothing. */
  holdEnter(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !this.last.open) return;
    if (!(event.target instanceof Element) || !event.target.closest(COMPOSER)?.querySelector("[role=listbox]")) return;
    const row = rowAt(this.last, this.last.highlight);
    if (row && !row.isPassing) return;
    event.preventDefault();
    event.stopPropagation();
  }
};
function keepOpenAtHint(event) {
  if (!(event.target instanceof Element && event.target.closest(HINT_ROW))) return;
  event.preventDefault();
  event.stopPropagation();
}
function steady(before, after) {
  const { hit, groups } = after;
  if (!hit || hit !== before.hit) return after;
  const place = before.highlight;
  if (groups === before.groups) {
    if (after.highlight !== place) movedIn.add(hit);
    return after;
  }
  const chosen = rowAt(before, place);
  const group = groups.find(({ source }) => source === place?.source);
  if (!movedIn.has(hit) || !place || !chosen || !group || group.source === HINT_SOURCE) {
    const best = groups.find(({ source, status, items: items2 }) => source !== HINT_SOURCE && status === "ready" && items2[0]);
    return best ? { ...after, highlight: { source: best.source, index: 0 } } : after;
  }
  const isChosen = ({ name, value }) => name === chosen.name && value === chosen.value;
  const items = group.items.some(isChosen) ? group.items : group.items.toSpliced(place.index, 0, chosen);
  const kept = items === group.items ? groups : groups.map((each) => each === group ? { ...group, items } : each);
  return { ...after, groups: kept, highlight: { ...place, index: items.findIndex(isChosen) } };
}
function rowAt({ groups }, place) {
  return place && groups.find(({ source }) => source === place.source)?.items[place.index];
}

// src/client/menu/source.ts
var STATUS_TIMEOUT_MS = 3e3;
var WARM_DELAYS_MS = [0, 300, 1e3, 3e3];
function menuSource({ inputTriggers, sessions, locale }) {
  return {
    trigger: "@",
    name: HINT_SOURCE,
    order: Number.MAX_SAFE_INTEGER,
    showGroupTitle: false,
    warm: ({ sessionId }) => void warm(sessionId),
    async candidates({ sessionId }, { signal }) {
      try {
        const menu = new OpenMenu(inputTriggers.sessionOf(sessions.scope(sessionId)), signal);
        await menu.othersAnswered();
        const status = await fetchSessionStatus(sessionId, within(STATUS_TIMEOUT_MS, signal)).catch((error) => {
          if (error.name === "TimeoutError") menu.askAgainSoon();
          throw error;
        });
        const row = hintFor(status, menu.isWanting, copyFor(locale.getSnapshot().active).hint);
        if (row?.isPassing || status.lastAnswer?.isPartial) menu.askAgainSoon();
        return row ? [row] : [];
      } catch {
        return [];
      }
    },
    onPick: () => "handled"
  };
}
function warmOnReturn({ sessions }) {
  function onFocus() {
    const sessionId = openSessionIn(sessions.list?.getSnapshot());
    if (sessionId) fetchSessionStatus(sessionId, void 0, "warm").catch(() => {
    });
  }
  window.addEventListener("focus", onFocus);
  return () => window.removeEventListener("focus", onFocus);
}
async function warm(sessionId) {
  for (const delayMs of WARM_DELAYS_MS) {
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    if (await fetchSessionStatus(sessionId, void 0, "warm").catch(() => void 0)) return;
  }
}
function hintFor(status, isWanting, copy) {
  const { engine, failure, obstacle, lastAnswer, index } = status;
  if (engine === "none") {
    const cause = failure || !obstacle || obstacle.cause ? "failed" : obstacle.reason;
    return { name: copy.unavailable, description: copy.causes[cause], isPassing: cause === "loading" };
  }
  if (lastAnswer?.isFailed) return copy.failed;
  if (lastAnswer?.isPartial && (isWanting || isBuilding(status))) return { ...copy.building, isPassing: true };
  if (lastAnswer?.isListingCut) return copy.listingCut;
  return index?.isCut ? copy.indexCut : void 0;
}

// src/client/rows/tool-row.tsx
var import_react10 = require("react");

// src/core/argument-names.ts
var PROJECT_PATH_ALIASES = ["directory", "dir", "folder", "filePath"];
var ALIASES = {
  glob: { query: ["query", "glob", "globPattern"], path: ["directory", "dir", "folder", "cwd"] },
  find_files: { query: ["pattern", "name", "glob"], path: ["directory", "dir", "folder", "scope"] },
  fffind: { query: ["pattern", "name", "glob"], path: PROJECT_PATH_ALIASES },
  ffgrep: { query: ["pattern", "text"], path: PROJECT_PATH_ALIASES }
};
var plainName = (name) => name.toLowerCase().replace(/[-_ ]/g, "");
function offersFor(names2, given) {
  return names2.flatMap((known) => given.filter(([key]) => plainName(key) === plainName(known)));
}

// src/core/tool-meta.ts
function isToolMeta(value) {
  const { shape, paths: paths2, files, truncated, total, notes = [], details = [], base = "" } = Object(value);
  if (typeof truncated !== "boolean" || !Number.isInteger(total) || total < 0 || !isTexts(notes)) return false;
  if (typeof base !== "string") return false;
  if (shape === "paths") return isTexts(paths2) && isTexts(details);
  const isMatch = ({ lineNumber, line, before = [], after = [], ranges = [] }) => Number.isInteger(lineNumber) && typeof line === "string" && [before, after].every(isTexts) && isListOf(ranges, Array.isArray);
  const isFile = ({ path, matches }) => typeof path === "string" && isListOf(matches, isMatch);
  return shape === "matches" && isListOf(files, isFile);
}
var isTexts = (list) => Array.isArray(list) && list.every((item) => typeof item === "string");
var isListOf = (list, test) => Array.isArray(list) && list.every((item) => test(Object(item)));
function numberedLines(matches) {
  const lines = /* @__PURE__ */ new Map();
  const add = (texts, first, match) => {
    for (const [at, text2] of texts.entries()) lines.set(first + at, { number: first + at, text: text2, match });
  };
  for (const { lineNumber = 0, before = [], after = [] } of matches) {
    add(before, lineNumber - before.length);
    add(after, lineNumber + 1);
  }
  for (const match of matches) add([match.line ?? ""], match.lineNumber ?? 0, match);
  return [...lines.values()].sort((left, right) => left.number - right.number);
}

// src/client/rows/result-text.ts
var BASE = /^Found .*? searched from (.+)\)(?:\.|, [a-z ]+:)$|^Found .* under "(.+)"[^"]*$/;
function withFactsFromText(meta, toolName, text2, query) {
  const [heading, ...lines] = text2.split("\n");
  const blocks = text2.split("\n\n").map((block) => block.split("\n"));
  const closing = blocks.length > 1 ? blocks[blocks.length - 1] : [];
  const notes = toolName === "find_files" ? lines.filter((line) => !isAbsolutePath(line.replace(/^"/, ""))) : closing.every((line) => /^\(.*\)$/.test(line)) ? closing.map((line) => line.slice(1, -1)) : [];
  const [, from, under] = BASE.exec(heading) ?? [];
  const facts2 = { notes, base: from ?? under, isLowerBound: heading.startsWith("Found at least ") };
  if (meta.shape === "paths") return { ...facts2, ...meta };
  return { ...facts2, ...meta, files: meta.files.map((file) => withContext(file, blocks, query)) };
}
function withContext({ path, matches }, blocks, query) {
  const found = (blocks.find(([first]) => first === path) ?? []).map((line) => /^(\d+)- (.*)$/s.exec(line));
  const context = new Map(found.flatMap((parts) => parts ? [[Number(parts[1]), parts[2]]] : []));
  const run = (number, step) => {
    const line = context.get(number);
    return line === void 0 ? [] : [line, ...run(number + step, step)];
  };
  const complete = (match) => ({
    before: run(match.lineNumber - 1, -1).reverse(),
    after: run(match.lineNumber + 1, 1),
    ranges: literalRanges(match.line, query),
    ...match
  });
  return { path, matches: matches.map(complete) };
}
function literalRanges(line, query) {
  const literal = new RegExp(escapeRegex(query), /\p{Lu}/u.test(query) ? "g" : "gi");
  return query ? [...line.matchAll(literal)].map(({ index }) => [index, index + query.length]) : [];
}

// src/client/rows/call.ts
var STOP_CODES = ["interrupted", "ABORTED", "ABORTED_BEFORE_DISPATCH"];
function readCall(toolName, block) {
  const args = Object.entries(readArguments(block.call?.argsRaw ?? block.argsRaw));
  const given = args.filter(([, value]) => value !== null && value !== "");
  const aliases = ALIASES[toolName];
  const [query] = offersFor([toolName === "glob" ? "pattern" : "query", ...aliases.query], given);
  const [path] = offersFor(["path", ...aliases.path], given);
  const text2 = (block.content ?? []).map((part) => part.text ?? "").join("\n");
  const wanted = asText(query?.[1]);
  const state = stateOf(block);
  const meta = state === "ok" && isToolMeta(block.meta) ? block.meta : void 0;
  return {
    state,
    query: wanted,
    path: asText(path?.[1]),
    options: given.filter((each) => each !== query && each !== path).map(([name, value]) => `${name}: ${asText(value)}`),
    text: text2,
    meta: meta && (meta.notes ? meta : withFactsFromText(meta, toolName, text2, wanted))
  };
}
function stateOf({ content, error, isError }) {
  if (!content) return "running";
  if (error && STOP_CODES.includes(error.code)) return "stopped";
  return isError ? "error" : "ok";
}
function readArguments(raw = "") {
  try {
    return { ...JSON.parse(raw) };
  } catch {
    return { query: raw };
  }
}
function asText(value) {
  return typeof value === "string" ? value : value === void 0 || value === null ? "" : JSON.stringify(value);
}

// src/client/rows/results.tsx
var import_jsx_runtime10 = require("react/jsx-runtime");
function Results({ meta, cwd, openFile }) {
  const copy = useCopy().rows;
  const shown = meta.shape === "paths" ? meta.paths.length : meta.files.flatMap(({ matches }) => matches).length;
  const link = (path, line) => {
    const target = meta.base && !isAbsolutePath(path) ? joinPath(meta.base, path) : path;
    const inside = cwd && isAbsolutePath(path) && pathInside(cwd, path);
    return /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("button", { type: "button", className: "afe-link", onClick: () => openFile(target, { line }), children: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(DiskName, { name: inside ? path.slice(-inside.length - Number(/[\\/]$/.test(path))) : path }) });
  };
  if (shown === 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { className: "afe-results", "data-search": meta.shape, children: [
    meta.shape === "paths" ? meta.paths.map((path, at) => /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { className: "afe-result", children: [
      link(path),
      meta.details?.[at] && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { className: "afe-detail", children: meta.details[at] })
    ] }, path)) : meta.files.map(({ path, matches }) => /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { className: "afe-file", children: [
      link(path, matches[0]?.lineNumber),
      numberedLines(matches).map((line, at, lines) => /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(
        Line,
        {
          ...line,
          isAfterGap: at > 0 && lines[at - 1].number < line.number - 1 && lines.length > matches.length
        },
        line.number
      ))
    ] }, path)),
    shown < meta.total && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("p", { className: "afe-detail", children: copy.listed(shown) })
  ] });
}
function Line({ number, text: text2, match, isAfterGap }) {
  const parts = [];
  let done = 0;
  for (const [start, end] of match?.ranges ?? []) {
    if (start < done || end <= start) continue;
    parts.push(text2.slice(done, start), /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("mark", { children: text2.slice(start, end) }, start));
    done = end;
  }
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { className: "afe-line", "data-context": !match, "data-after-gap": isAfterGap, children: [
    /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { className: "afe-detail", children: number }),
    /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("bdi", { dir: "ltr", children: [
      parts,
      text2.slice(done)
    ] })
  ] });
}

// src/client/rows/tool-row.tsx
var import_jsx_runtime11 = require("react/jsx-runtime");
var TOOL_NAMES = ["find_files", "glob", "fffind", "ffgrep"];
function ToolRow({ toolName, block, cwd, openFile, inspect }) {
  const copy = useCopy().rows;
  const [isOpen, setOpen] = (0, import_react10.useState)(false);
  const call = (0, import_react10.useMemo)(() => readCall(toolName, block), [toolName, block]);
  const { state, meta, text: text2 } = call;
  const notes = meta?.notes ?? [];
  const areNotesShown = isOpen || meta?.total === 0;
  const scope = scopeOf(toolName, call, cwd, copy);
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "afe afe-tool", "data-tool": toolName, "data-state": state, children: [
    /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("button", { type: "button", className: "afe-tool-head", "aria-expanded": isOpen, onClick: () => setOpen(!isOpen), children: [
      /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("span", { className: "afe-tool-icon", children: [
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Magnifier, {}),
        /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Chevron, {})
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("span", { className: "afe-tool-name", children: toolName }),
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(DiskName, { className: "afe-tool-query", name: call.query || (state === "running" ? "" : "*") }),
      scope && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("span", { className: "afe-tool-scope", children: scope }),
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("span", { className: "afe-tool-outcome", children: facts(outcomeOf(toolName, call, copy), !areNotesShown && notes.length > 0 && copy.notes(notes.length)) })
    ] }),
    state === "error" && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("p", { className: "afe-tool-error", children: text2 }),
    areNotesShown && call.options.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("p", { className: "afe-tool-aside", children: oneLine(facts(...call.options)) }),
    isOpen && meta && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Results, { meta, cwd, openFile }),
    isOpen && !meta && state === "ok" && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("pre", { className: "afe-results", children: text2 }),
    areNotesShown && notes.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "afe-tool-aside", role: "note", children: [
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("p", { className: "afe-tool-told", children: copy.told }),
      [...new Set(notes)].map((note) => /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("p", { lang: "en", children: note }, note))
    ] }),
    isOpen && /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("div", { className: "afe-tool-actions", children: [
      state === "ok" && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(CopyButton, { text: text2 }),
      inspect && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("button", { type: "button", onClick: inspect, children: copy.inspect })
    ] })
  ] });
}
function scopeOf(toolName, { path, meta }, cwd, copy) {
  if (toolName === "find_files" && !path && !meta?.base) {
    if (meta) return copy.allDrives;
    if (!cwd?.startsWith("/")) return copy.defaultScope;
  }
  const folder = path !== "." && path || meta?.base || cwd;
  if (!folder) return void 0;
  const inside = cwd && isAbsolutePath(folder) ? pathInside(cwd, folder) : void 0;
  return copy.within(oneLine(inside === void 0 ? folder : inside || nameOf(folder)));
}
function outcomeOf(toolName, { state, meta }, copy) {
  if (state !== "ok") return copy.states[state];
  if (!meta) return void 0;
  const unit = meta.shape === "matches" ? "lines" : toolName === "find_files" ? "results" : "files";
  if (meta.total === 0) return copy.none;
  return (meta.isLowerBound ? copy.atLeast : "") + copy.units[unit](meta.total);
}
function CopyButton({ text: text2 }) {
  const copy = useCopy().rows;
  const [isCopied, setCopied] = (0, import_react10.useState)(false);
  if (!navigator.clipboard) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(
    "button",
    {
      type: "button",
      onClick: () => navigator.clipboard.writeText(text2).then(() => setCopied(true)),
      onBlur: () => setCopied(false),
      children: isCopied ? copy.copied : copy.copy
    }
  );
}
function Magnifier() {
  return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("svg", { className: "afe-magnifier", width: "14", height: "14", viewBox: "0 0 14 14", "aria-hidden": "true", children: /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("path", { d: "M9.8 9.8 13 13M11 6A5 5 0 1 1 1 6a5 5 0 0 1 10 0Z", fill: "none", stroke: "currentColor", strokeWidth: "1.2" }) });
}

// src/client/styles/card.css
var card_default = `/* Sizes follow DSH's own plugin cards. Each theme token is named once, here, with a fallback. */
.afe {
  --afe-text: var(--dsw-alias-label-primary, #0f1115);
  --afe-muted: var(--dsw-alias-label-secondary, #61666b);
  --afe-faint: var(--dsw-alias-label-tertiary, #81858c);
  --afe-line: var(--dsw-alias-border-l2, #0000001a);
  --afe-line-strong: var(--dsw-alias-label-dimmed, #8885);
  --afe-track: var(--dsw-alias-border-l3, #0000001f);
  --afe-surface: var(--dsw-alias-bg-base, #fff);
  --afe-raised: var(--dsw-alias-bg-layer-3, #fff);
  --afe-tint: var(--dsw-alias-interactive-bg-hover, #2631480f);
  --afe-fill: var(--dsw-alias-button-primary-fill, #0f1115);
  --afe-on-fill: var(--dsw-alias-label-primary-foreground, #fff);
  --afe-accent: var(--dsw-alias-state-business-primary, #4176e6);
  --afe-good: var(--dsw-alias-state-success-primary, #22c55e);
  --afe-warn: var(--dsw-alias-state-warn-primary, #f59e0b);
  --afe-warn-text: color-mix(in srgb, var(--afe-warn) 70%, var(--afe-text));
  --afe-error: var(--dsw-alias-state-error-primary, #ec1313);
  --afe-mono: var(--ds-font-family-code, Consolas), monospace;
  color: var(--afe-text);
  font-size: 13px;
  line-height: 1.5;
  overflow-wrap: anywhere;

  :where(p, h3, ol, ul) {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  :where(button, input, select, textarea) {
    appearance: none;
    box-sizing: border-box;
    color: inherit;
    font: inherit;
  }
  :where(button, summary):focus-visible {
    outline: 2px solid var(--afe-fill);
    outline-offset: 1px;
  }
  /* Keeps a control that takes the focus clear of the footer. */
  :where(button, input, select, textarea, summary) {
    scroll-margin-bottom: 80px;
  }
  code {
    font-family: var(--afe-mono);
    font-size: 0.95em;
  }
}

.afe-card {
  --afe-surface: var(--dsw-alias-bg-layer-2, #fff);
  /* The settings dialog's own padding, through which the fields would show below the footer. */
  --afe-footer-bottom: -24px;
  list-style: none;
  border: 1px solid var(--afe-line);
  border-radius: 12px;
  background: var(--afe-raised);
  transition:
    border-color 0.16s,
    background 0.16s;

  &:hover {
    border-color: var(--afe-line-strong);
  }
  &[data-open="true"] {
    border-color: var(--afe-line-strong);
    background: var(--afe-surface);
  }
}

.afe-chevron {
  flex: none;
  color: var(--afe-faint);
  transition: transform 0.16s;
}

.afe .afe-header {
  display: flex;
  align-items: center;
  gap: 12px;
  width: 100%;
  padding: 14px 16px;
  border: 0;
  border-radius: 12px;
  background: none;
  text-align: left;
  cursor: pointer;
  outline-offset: -2px;

  &[aria-expanded="true"] .afe-chevron {
    transform: rotate(180deg);
  }
}
.afe-title {
  display: block;
  margin-bottom: 4px;
  font-size: 15px;
  font-weight: 600;
  line-height: 1.4;
}
.afe-description {
  display: block;
  color: var(--afe-faint);
}
.afe-badge {
  flex: none;
  padding: 1px 8px;
  border-radius: 999px;
  background: var(--afe-tint);
  color: var(--afe-muted);
  font-size: 11px;
  font-weight: 500;
  line-height: 17px;
}
.afe-body {
  margin: 0 16px;
  border-top: 1px solid var(--afe-line);
}

.afe-section {
  padding: 12px 0;
  & + & {
    border-top: 1px solid var(--afe-line);
  }
}
.afe-field {
  display: flex;
  flex-direction: column;
  gap: 6px;
}
.afe-stack {
  display: flex;
  flex-direction: column;
  gap: 12px;
}
.afe-row {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
}
.afe-grow {
  flex: 1;
  min-width: 0;
}
.afe-label {
  font-size: 13px;
  font-weight: 500;
}
.afe-group {
  color: var(--afe-faint);
  font-size: 12px;
  font-weight: 500;
}

.afe-note {
  color: var(--afe-faint);
  font-size: 12px;

  &[data-tone="warn"] {
    color: var(--afe-warn-text);
  }
  &[data-tone="error"] {
    color: var(--afe-error);
  }
}

.afe .afe-footer {
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  align-items: center;
  gap: 8px;
  padding: 12px 0;
  border-top: 1px solid var(--afe-line);
  background: var(--afe-surface);

  /* The card is taller than the dialog, so Save stays in sight while there is something to save. */
  &[data-dirty="true"] {
    position: sticky;
    bottom: var(--afe-footer-bottom, 0);
  }
  .afe-note {
    flex: 1;
  }
}

@media (max-width: 700px) {
  /* DSH's dialog keeps a side bar of 188 px at any width. While our card is in it, the side bar goes on top. */
  [role="dialog"]:has(.afe-card) {
    flex-direction: column;
    max-width: calc(100vw - 16px);

    > nav {
      gap: 8px;
      width: auto;

      > :last-child {
        flex-flow: row wrap;
      }
    }
    > nav + div {
      min-height: 0;
    }
  }
  .afe-body {
    margin: 0 12px;
  }
  .afe-row:has(.afe-select) {
    flex-direction: column;
    align-items: stretch;
    gap: 6px;
  }
  .afe .afe-footer .afe-note:not(:empty) {
    flex-basis: 100%;
  }
}
`;

// src/client/styles/controls.css
var controls_default = `.afe .afe-button {
  flex: none;
  padding: 5px 14px;
  border: 1px solid var(--afe-line);
  border-radius: 8px;
  background: none;
  color: var(--afe-muted);
  white-space: nowrap;
  cursor: pointer;

  &:hover {
    border-color: var(--afe-line-strong);
    color: var(--afe-text);
  }
  &:disabled,
  &[aria-disabled="true"] {
    border-color: var(--afe-line);
    color: var(--afe-muted);
    opacity: 0.4;
    cursor: default;
  }
  &.afe-small {
    padding: 2px 10px;
    font-size: 12px;
  }
  &.afe-primary {
    border-color: transparent;
    background: var(--afe-text);
    color: var(--afe-raised);
  }
}

.afe .afe-input {
  width: 100%;
  min-height: 34px;
  padding: 6px 12px;
  border: 1px solid var(--afe-line);
  border-radius: 8px;
  background: var(--afe-raised);
  resize: vertical;

  &::placeholder {
    color: var(--afe-faint);
    opacity: 0.8;
  }
  &:disabled {
    color: var(--afe-faint);
  }
  &:focus-visible {
    outline: none;
    border-color: var(--afe-fill);
  }
  &[aria-invalid="true"] {
    border-color: var(--afe-error);
  }
}

.afe .afe-select {
  position: relative;
  flex: none;

  .afe-input {
    min-width: 148px;
    padding-right: 32px;
    cursor: pointer;
  }
  .afe-chevron {
    position: absolute;
    top: 10px;
    right: 10px;
    pointer-events: none;
  }
}

.afe .afe-switch {
  flex: none;
  width: 36px;
  height: 20px;
  padding: 2px;
  border: 0;
  border-radius: 999px;
  background: var(--afe-track);
  cursor: pointer;

  &::before {
    content: "";
    display: block;
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--afe-on-fill);
    transition: transform 0.12s;
  }
  &[aria-checked="true"] {
    background: var(--afe-fill);
  }
  &[aria-checked="true"]::before {
    transform: translateX(16px);
  }
  &:disabled {
    opacity: 0.5;
    cursor: default;
  }

  /* Windows' contrast themes drop backgrounds. */
  @media (forced-colors: active) {
    outline: 1px solid;
    &::before {
      background: CanvasText;
    }
  }
}
`;

// src/client/styles/lists.css
var lists_default = ".afe .afe-entries {\n  max-height: 320px;\n  overflow-y: auto;\n  border-radius: 8px;\n  background: var(--afe-tint);\n\n  li {\n    padding: 4px 4px 4px 12px;\n  }\n  li + li {\n    border-top: 1px solid var(--afe-line);\n  }\n  .afe-quiet {\n    border-color: transparent;\n  }\n  .afe-fix {\n    max-width: 100%;\n    margin: 4px 6px 2px 0;\n    background: var(--afe-raised);\n    color: var(--afe-text);\n    text-align: left;\n    white-space: normal;\n  }\n}\n.afe-entry {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  column-gap: 10px;\n\n  button {\n    margin-left: auto;\n  }\n}\n";

// src/client/styles/menu.css
var menu_default = `/* The hint's source answers last, and its wait is not worth a row. */
[role="listbox"] [data-source="file-search-hint"] {
  display: none;
}

/* The menu shows seven rows or fewer. The hint stays in sight below them, and clear of the row that the arrow keys reach. */
[role="listbox"] [id^="dsh-slash-option-file-search-hint"] {
  position: sticky;
  bottom: 0;
  /* From DSH 0.1.7 the menu's own colour lets the rows show through. */
  background: linear-gradient(var(--dsw-specific-menu, Canvas) 0 0) var(--dsw-alias-bg-layer-3, Canvas);
  color: var(--dsw-alias-label-secondary, GrayText);

  span {
    white-space: normal;
  }
  &[aria-selected="true"] {
    box-shadow: inset 0 0 0 40px var(--dsw-alias-interactive-bg-hover, #8882);
  }
}
[role="listbox"]:has([id^="dsh-slash-option-file-search-hint"]) [role="option"] {
  scroll-margin-bottom: 40px;
}

/* DSH cuts names and paths short, so that files look alike. Here a path that does not fit goes below its name. */
[role="listbox"]:has([id^="dsh-slash-option-reference-"], [data-source="reference"]) {
  box-sizing: border-box;
  width: 100%;
  max-width: 100%;
}
/* Past conversations follow under a second title, and stay short. */
[role="listbox"]
  [id^="dsh-slash-option-reference-"]:not([id^="dsh-slash-option-reference-"] + [role="presentation"] ~ *) {
  flex: none;
  flex-wrap: wrap;
  row-gap: 0;
  padding-block: 4px;
  align-content: center;

  /* Later hosts have an icon before the name, and a folder's button after the path. */
  > span:not([aria-hidden], :has([role="button"])) {
    flex-basis: auto;
    max-width: calc(100% - 24px);
    white-space: normal;
    overflow-wrap: anywhere;

    + span {
      font-size: 12px;
      line-height: 16px;
      word-break: break-all;
    }
  }
}
`;

// src/client/styles/rows.css
var rows_default = `/* Sizes follow DSH's own tool rows and its search card. */
.afe-tool {
  --afe-state: var(--afe-faint);
  min-width: 0;

  &[data-state="error"] {
    --afe-state: var(--afe-error);
  }
  &[data-state="stopped"] {
    --afe-state: var(--afe-warn-text);
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    cursor: pointer;
  }
}

/* One line where that fits. The query and the scope are never pushed out of sight. */
.afe .afe-tool-head {
  display: flex;
  flex-wrap: wrap;
  column-gap: 8px;
  width: 100%;
  padding-left: 22px;
  color: var(--afe-faint);
  font-size: 14px;
  line-height: 24px;

  &[aria-expanded="false"] > * {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }
  &:is(:hover, [aria-expanded="true"]) .afe-magnifier,
  &:not(:hover, [aria-expanded="true"]) .afe-chevron {
    display: none;
  }
}
.afe-tool-icon {
  display: grid;
  place-items: center;
  width: 16px;
  height: 24px;
  margin: 0 -2px 0 -22px;
  color: var(--afe-state);
}
.afe-tool-name,
.afe-tool-query {
  color: var(--afe-muted);
}
.afe-tool-outcome {
  color: var(--afe-state);
}
.afe-tool-query::before,
.afe-tool-outcome:not(:empty)::before {
  content: "·" / "";
  margin-right: 8px;
  color: var(--afe-faint);
}

.afe .afe-tool-aside,
.afe .afe-tool-error {
  margin: 2px 0 4px 22px;
  color: var(--afe-faint);
  white-space: pre-wrap;
}
.afe .afe-tool-error {
  color: var(--afe-error);

  [aria-expanded="false"] + & {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
}
.afe-tool-told {
  color: var(--afe-muted);
  font-size: 12px;
}
.afe-tool-actions {
  display: flex;
  gap: 16px;
  margin: 0 0 4px 22px;
  color: var(--afe-muted);
  font-size: 12px;
}

.afe-results {
  max-height: 280px;
  margin: 4px 0 6px 4px;
  padding: 10px 18px;
  overflow: auto;
  border-radius: 12px;
  background: var(--dsw-alias-markdown-code-block, #8881);
  font: 12px / 20px var(--afe-mono);
  white-space: pre-wrap;
  tab-size: 4;
}
:is(.afe-link, .afe-tool-actions button):hover {
  text-decoration: underline;
  text-underline-offset: 3px;
}
.afe-result {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 16px;
}
.afe-detail {
  color: var(--afe-faint);
}
.afe-file {
  & + & {
    margin-top: 8px;
  }
  .afe-link {
    font-weight: 600;
  }
}
.afe-line {
  display: grid;
  grid-template-columns: minmax(4ch, max-content) minmax(0, 1fr);
  column-gap: 12px;

  .afe-detail {
    text-align: right;
    user-select: none;
  }
  &[data-context="true"] {
    color: var(--afe-faint);
  }
  &[data-after-gap="true"] {
    border-top: 1px dashed var(--afe-line);
  }
  mark {
    border-radius: 2px;
    background: color-mix(in srgb, var(--afe-warn) 35%, transparent);
    color: inherit;
  }
}
`;

// src/client/styles/status.css
var status_default = '.afe-status {\n  display: flex;\n  align-items: flex-start;\n  gap: 16px;\n\n  .afe-grow {\n    display: flex;\n    flex-direction: column;\n    gap: 2px;\n    padding: 2px 0 0 16px;\n  }\n}\n.afe-headline {\n  font-weight: 500;\n\n  &::before {\n    content: "";\n    display: inline-block;\n    width: 8px;\n    height: 8px;\n    margin: 0 8px 1px -16px;\n    border-radius: 50%;\n    background: var(--afe-faint);\n  }\n  &[data-tone="good"]::before {\n    background: var(--afe-good);\n  }\n  &[data-tone="warn"]::before {\n    background: var(--afe-warn);\n  }\n  &[data-tone="error"]::before {\n    background: var(--afe-error);\n  }\n}\n.afe-reason {\n  color: var(--afe-muted);\n  font-size: 12px;\n\n  /* One click selects a command to copy. */\n  code {\n    display: inline-block;\n    padding: 0 4px;\n    border-radius: 4px;\n    background: var(--afe-tint);\n    user-select: all;\n  }\n}\n\n.afe-detected {\n  display: flex;\n  flex-direction: column;\n  gap: 4px;\n  padding: 8px 12px;\n  border-radius: 8px;\n  background: var(--afe-tint);\n\n  li {\n    display: flex;\n    flex-wrap: wrap;\n    justify-content: space-between;\n    padding: 2px 0;\n    column-gap: 12px;\n    color: var(--afe-faint);\n    font-family: var(--afe-mono);\n    font-size: 11px;\n    line-height: 16px;\n  }\n  li[data-state="in-effect"] {\n    color: var(--afe-text);\n  }\n}\n\n.afe-workspace {\n  display: flex;\n  flex-direction: column;\n  gap: 6px;\n  padding: 10px 12px;\n  border: 1px solid var(--afe-line);\n  border-radius: 8px;\n}\n.afe-path {\n  font-family: var(--afe-mono);\n  font-size: 12px;\n}\n\n.afe-bar {\n  appearance: none;\n  width: 100%;\n  height: 6px;\n  overflow: hidden;\n  border: 0;\n  border-radius: 3px;\n  background: var(--afe-tint);\n\n  &::-webkit-progress-bar {\n    background: none;\n  }\n  &::-webkit-progress-value {\n    border-radius: 3px;\n    background: var(--afe-accent);\n  }\n  &::-moz-progress-bar {\n    border-radius: 3px;\n    background: var(--afe-accent);\n  }\n}\n\n.afe-weights {\n  display: grid;\n  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto auto auto;\n  gap: 4px 10px;\n  font-size: 12px;\n  font-variant-numeric: tabular-nums;\n\n  &[aria-busy="true"] {\n    opacity: 0.5;\n  }\n  @media (max-width: 700px) {\n    grid-template-columns: minmax(0, 1fr) auto auto auto;\n\n    .afe-bar {\n      display: none;\n    }\n  }\n  li {\n    display: grid;\n    grid-column: 1 / -1;\n    grid-template-columns: subgrid;\n    align-items: center;\n  }\n  bdi {\n    overflow: hidden;\n    text-overflow: ellipsis;\n    white-space: pre;\n  }\n  li[data-staged="true"] {\n    --afe-accent: var(--afe-faint);\n  }\n  li[data-staged="true"] bdi {\n    color: var(--afe-faint);\n    text-decoration: line-through;\n  }\n}\n.afe-share {\n  text-align: right;\n}\n.afe-count {\n  color: var(--afe-faint);\n  text-align: right;\n}\n\n.afe-fold {\n  color: var(--afe-muted);\n  font-size: 12px;\n\n  summary {\n    width: fit-content;\n    cursor: pointer;\n  }\n  > .afe-workspace {\n    margin-top: 6px;\n  }\n  > ul > li {\n    padding-left: 14px;\n    color: var(--afe-faint);\n  }\n}\n';

// src/client/styles/index.ts
function addStyles() {
  const style = document.createElement("style");
  style.dataset.plugin = PACKAGE_NAME;
  style.textContent = card_default + controls_default + status_default + lists_default + menu_default + rows_default;
  document.head.append(style);
  return () => style.remove();
}

// src/client/index.tsx
var import_jsx_runtime12 = require("react/jsx-runtime");
var inject = ["slots", "locale"];
function apply(ctx) {
  const form = new SettingsForm(isHostReachable);
  const card = { form, currentSession: () => openSessionIn(ctx.get("sessions")?.list?.getSnapshot()) };
  const whenPresent = (services, start) => ctx.inject(services, (scope) => contain(() => scope.effect(() => start(scope))));
  function fill(entry, view) {
    const translated = (props) => /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Translated, { locale: ctx.locale, children: view(props) });
    contain(() => ctx.slots.inject(entry.name, () => ctx.slots.register(entry, translated)));
  }
  contain(() => ctx.effect(addStyles));
  whenPresent(["settingsScope"], (scope) => form.connect(scope.settingsScope.bind({ namespace: ROW_ID })));
  whenPresent(["configForms"], (scope) => form.connect(scope.configForms.get(ROW_ID)));
  whenPresent(["inputTriggers", "sessions"], (scope) => scope.inputTriggers.registerSource(menuSource(scope)));
  whenPresent(["sessions"], warmOnReturn);
  fill({ name: "settings.plugin.item", key: ROW_ID }, () => /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(FoldingCard, { ...card }));
  fill({ name: "plugins.bundle.config", key: PACKAGE_NAME }, ({ view }) => /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(BundlePage, { ...card, view }));
  for (const key of TOOL_NAMES) {
    fill({ name: "tool.call.toolview", key, priority: -7 }, (props) => /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(ToolRow, { ...props }));
  }
}
function Translated({ locale, children }) {
  return /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(CopyContext.Provider, { value: copyFor(useStore(locale).active), children });
}
function contain(step) {
  try {
    step();
  } catch (error) {
    console.error(`[${PACKAGE_NAME}]`, error);
  }
}
return module.exports;
} });
