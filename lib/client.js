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
var NON_ASCII = /[\u0080-\uffff]/;
var NON_ASCII_CHARACTERS = /\P{ASCII}/gu;
function isAscii(text2) {
  return !NON_ASCII.test(text2);
}
function fold(text2) {
  if (isAscii(text2)) return text2.toLowerCase();
  return text2.normalize("NFC").replace(NON_ASCII_CHARACTERS, foldCharacter).toLowerCase();
}
function foldCharacter(character) {
  if (character === "İ") return "i";
  const upper = character.toUpperCase();
  return (upper.length === character.length ? upper : character).toLowerCase();
}
function unquote(text2) {
  const trimmed = text2.trim();
  return /^(".*"|'.*'|“.*”|`.*`)$/s.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}
var LINE_BREAKING = /[\p{Cc}\u2028\u2029]/gu;
function oneLine(text2) {
  if (text2.search(LINE_BREAKING) < 0) return text2;
  return JSON.stringify(text2).replace(LINE_BREAKING, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// src/core/wildcard.ts
var STAR = 42;
var QUESTION_MARK = 63;
function hasWildcard(text2) {
  return text2.includes("*") || text2.includes("?");
}
function matchesWildcard(pattern, text2) {
  let inPattern = 0;
  let inText = 0;
  let afterStar = -1;
  let starEnd = 0;
  while (inText < text2.length) {
    const wanted = inPattern < pattern.length ? pattern.charCodeAt(inPattern) : -1;
    if (wanted === STAR) {
      afterStar = ++inPattern;
      starEnd = inText;
    } else if (wanted === QUESTION_MARK) {
      inPattern++;
      inText += widthAt(text2, inText);
    } else if (wanted === text2.charCodeAt(inText)) {
      inPattern++;
      inText++;
    } else if (afterStar < 0) {
      return false;
    } else {
      inPattern = afterStar;
      starEnd += widthAt(text2, starEnd);
      inText = starEnd;
    }
  }
  while (inPattern < pattern.length && pattern.charCodeAt(inPattern) === STAR) inPattern++;
  return inPattern === pattern.length;
}
function widthAt(text2, index) {
  return (text2.codePointAt(index) ?? 0) > 65535 ? 2 : 1;
}

// src/core/exclusions.ts
var MAX_LIST_ENTRIES = 256;
var MAX_ENTRY_LENGTH = 255;
function readNameList(lines) {
  const entries = /* @__PURE__ */ new Set();
  const refusals = [];
  for (const line of lines.flatMap((text2) => text2.split(/[\r\n]+/))) {
    const entry = line.replace(/^[\s!]+/, "").trimEnd();
    const character = /[\\/"|<>\p{Cc}]/u.exec(entry)?.[0];
    if (character) refusals.push({ reason: "character", line: line.trim(), character });
    else if (entry.length > MAX_ENTRY_LENGTH) refusals.push({ reason: "too-long", line: line.trim() });
    else if (entry) entries.add(entry);
  }
  if (entries.size > MAX_LIST_ENTRIES) refusals.push({ reason: "too-many", count: entries.size });
  return { entries: [...entries], refusals };
}
function nameTest(entries) {
  if (entries.length === 0) return () => false;
  const folded = entries.map(fold);
  const names2 = new Set(folded.filter((entry) => !hasWildcard(entry)));
  const patterns = folded.filter(hasWildcard);
  return (name) => {
    const key = fold(name);
    return names2.has(key) || patterns.some((pattern) => matchesWildcard(pattern, key));
  };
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
var flag = (initial) => ({ type: "flag", default: initial });
var count = (initial, max) => ({ type: "count", default: initial, max });
var text = (initial) => ({ type: "text", default: initial });
var paths = () => ({ type: "paths", default: [] });
var names = (initial = []) => ({ type: "names", default: initial });
var choice = (...options) => ({ type: "choice", default: options[0], options });
var FIELDS = {
  engine: choice("auto", "everything", "embedded"),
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
  everythingTransport: choice("auto", "es", "ipc"),
  everythingInstance: text(""),
  esCommand: text("es.exe"),
  extraPathDirectories: paths(),
  maxCandidates: count(300, 1e5),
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
    else problems.push({ field, message: `${field} ${read.problem}` });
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
    case "names":
      return readList(field.type, typeof value === "string" ? value.split(/[\r\n]+/) : value);
  }
}
function readList(type, lines) {
  if (!Array.isArray(lines) || lines.some((line) => typeof line !== "string" && typeof line !== "number")) {
    return { problem: "must be a list of text" };
  }
  if (type === "paths") return { value: lines.map(String).map(unquote).filter(Boolean) };
  const { entries, refusals } = readNameList(lines.map(String));
  return refusals.length > 0 ? { problem: describeRefusal(refusals[0]) } : { value: entries };
}
function describeRefusal(refusal) {
  switch (refusal.reason) {
    case "character":
      return `takes names, not paths or operators: ${JSON.stringify(refusal.line)} holds ${JSON.stringify(refusal.character)}`;
    case "too-long":
      return `has an entry of over ${MAX_ENTRY_LENGTH} characters`;
    case "too-many":
      return `has ${refusal.count} entries; the limit is ${MAX_LIST_ENTRIES}`;
  }
}

// src/client/card.tsx
var import_react7 = require("react");

// src/client/card-body.tsx
var import_react6 = require("react");

// src/client/controls.tsx
var import_react2 = require("react");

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
    refused: "The Host did not accept these values. They are still here for you to correct.",
    invalid: "Correct the marked field to save.",
    loading: "Loading the settings…",
    unavailable: "Settings are unavailable on this page. Open DSH on its own machine, or edit `cordis.patch.yml`.",
    readOnly: "This deployment stores settings read-only."
  },
  status: {
    checking: "Checking…",
    unreachable: "Could not ask the Host",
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
      "no-client": "There is no way to reach Everything. Install it with `winget install voidtools.Everything`, and give the path of es.exe below.",
      "not-running": "Everything is not running. Start it, or install it with `winget install voidtools.Everything`.",
      loading: "Everything is still loading its database, and takes over when that is done.",
      "not-indexed": "Everything does not index this folder. Add it in Everything, under Tools → Options → Indexes → Folders.",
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
    unreachable: "Could not ask the Host which es.exe is in effect.",
    nothingFound: "No es.exe was found.",
    notNeeded: " None is needed while direct IPC works.",
    configured: {
      missing: "The configured path does not exist.",
      unusable: "The configured es.exe cannot be started, or is too old."
    },
    instead: (path) => ` ${path} runs instead.`,
    candidates: "es.exe candidates, in order",
    sources: { configured: "configured", extra: "extra folder", path: "PATH", bundled: "bundled" },
    states: { "in-effect": "in effect", untried: "in reserve", missing: "missing", unusable: "unusable" }
  },
  workspaces: {
    label: "Workspaces in use",
    empty: "None yet. Type `@` in a conversation, and its workspace shows here.",
    engines: { everything: "Everything", embedded: "Embedded index", none: "No engine" },
    entries: (total) => many(total, "entry", "entries"),
    memory: (size) => `${size} of memory`,
    notBuilt: "built on first use",
    building: (read, queued) => `Indexing: ${many(read, "folder", "folders")} read, ${count2(queued)} waiting`,
    failed: "The index failed:",
    cut: "The index was cut at `maxIndexEntries`, so some files are missing. Exclude folders, or raise that limit.",
    unreadable: (total) => `${many(total, "folder", "folders")} could not be read`,
    more: (total) => `and ${count2(total)} more`,
    weighing: "Counting folders…",
    heaviest: "Heaviest top-level folders",
    exclude: "Exclude",
    excludeNamed: (name) => `Exclude ${name}`,
    staged: "Added",
    stagedNamed: (name) => `Added ${name}`,
    unlistable: "This name cannot be written as an entry.",
    excludeNote: "“Exclude” adds the name to “Exclude folders”. Once saved, it hides folders of that name at any depth, in every workspace, and from the model too."
  },
  lists: {
    excludeInQuery: {
      label: "Exclude folders",
      hint: "One name a line, in any case; `*` and `?` are wildcards. Their contents go too.",
      example: "e.g. Library"
    },
    excludeFilePatterns: {
      label: "Exclude files",
      hint: "One name or pattern a line.",
      example: "e.g. *.meta"
    },
    excludedDirectories: {
      label: "Exclude from results only",
      hint: "These folders are still searched, then dropped from the results: a change needs no new index, but saves no time or memory. The two lists above prune the search itself.",
      example: "e.g. snapshots"
    }
  },
  refusals: {
    character: (line, character) => `“${line}” is refused: an entry is one name, without ${character}`,
    tooLong: (start) => `“${start}” is longer than ${MAX_ENTRY_LENGTH} characters.`,
    tooMany: (total) => `This list has ${count2(total)} entries; the limit is ${MAX_LIST_ENTRIES}.`
  },
  choices: {
    engine: {
      label: "Engine",
      hint: "Automatic prefers Everything to the embedded index.",
      options: { auto: "Automatic", everything: "Everything only", embedded: "Embedded index" }
    },
    findScope: {
      label: "Reach of find_files",
      hint: "Where the agent may look for files by name.",
      options: { machine: "Whole machine", workspace: "Workspace only" }
    }
  },
  groups: { menu: "The @ menu", tools: "The agent’s tools" },
  switches: {
    fuzzyFallback: { label: "Fuzzy matches", hint: "Also match letters in order: `plpf` finds PlayablePrefab." },
    rankRecent: { label: "Prefer recent files", hint: "Files mentioned, read or written in the workspace win ties." },
    followLinks: {
      label: "Follow links",
      hint: "Search inside symbolic links and junctions. Only the embedded index can."
    },
    installPrompt: { label: "Explain mentions to the model", hint: "Tells the model what `@path` in a message means." },
    shadowGlob: {
      label: "Skip dependency and build folders in glob",
      hint: "Leaves out node_modules, dist and the like, unless the model asks for them."
    },
    sampleOverCapGlobResults: {
      label: "Sample long glob results",
      hint: "Shows files from every top-level folder, not just the newest."
    },
    fffTools: { label: "fffind and ffgrep", hint: "Typo-tolerant path search, and indexed search of file contents." },
    enableWatch: {
      label: "Watch files for fffind and ffgrep",
      hint: "Keeps their index warm in the background, in place of refreshing it on a call."
    }
  },
  fffAbsence: {
    "no-binary": "fffind and ffgrep are absent: their native library is not available on this machine.",
    "name-taken": "fffind and ffgrep are absent: another plugin has tools with these names."
  },
  hint: {
    building: "Still indexing",
    incomplete: "Files may be missing from this list",
    unavailable: "Search is down",
    causes: {
      "not-windows": "Everything needs Windows: see Settings → Plugins",
      "no-client": "Cannot reach Everything: see Settings → Plugins",
      "not-running": "Everything is not running",
      loading: "Everything is still loading",
      "not-indexed": "Everything does not index this folder",
      failed: "See Settings → Plugins for the cause"
    }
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
    refused: "Host 没有接受这些值，已保留供你修改。",
    invalid: "请先改正标红的内容再保存。",
    loading: "正在读取设置…",
    unavailable: "此页面无法使用设置。请在运行 DSH 的电脑上打开，或直接编辑 `cordis.patch.yml`。",
    readOnly: "本部署的设置为只读。"
  },
  status: {
    checking: "正在检测…",
    unreachable: "无法连接 Host",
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
      "no-client": "无法连接 Everything。请用 `winget install voidtools.Everything` 安装，并在下方填写 es.exe 路径。",
      "not-running": "Everything 没有运行。请启动它；尚未安装可运行 `winget install voidtools.Everything`。",
      loading: "Everything 正在加载数据库，完成后会自动接管。",
      "not-indexed": "Everything 没有索引此文件夹。请在 Everything 的“工具 → 选项 → 索引 → 文件夹”中添加。",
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
    unreachable: "无法连接 Host，不能确定正在使用哪个 es.exe。",
    nothingFound: "没有找到 es.exe。",
    notNeeded: "IPC 直连可用时不需要它。",
    configured: {
      missing: "配置的路径不存在。",
      unusable: "配置的 es.exe 无法启动，或版本过旧。"
    },
    instead: (path) => `已改用 ${path}。`,
    candidates: "es.exe 候选路径（按顺序）",
    sources: { configured: "手动配置", extra: "额外目录", path: "PATH", bundled: "插件自带" },
    states: { "in-effect": "使用中", untried: "备用", missing: "不存在", unusable: "不可用" }
  },
  workspaces: {
    label: "使用中的工作区",
    empty: "暂时没有。在对话中输入 `@` 后，它的工作区就会显示在这里。",
    engines: { everything: "Everything", embedded: "内置索引", none: "无可用引擎" },
    entries: (total) => `${count2(total)} 项`,
    memory: (size) => `占用内存 ${size}`,
    notBuilt: "首次使用时建立",
    building: (read, queued) => `正在建立索引：已读取 ${count2(read)} 个文件夹，${count2(queued)} 个待读取`,
    failed: "索引出错：",
    cut: "索引已达到 `maxIndexEntries` 上限，部分文件搜不到。请排除一些文件夹，或调高上限。",
    unreadable: (total) => `${count2(total)} 个文件夹无法读取`,
    more: (total) => `另有 ${count2(total)} 个`,
    weighing: "正在统计文件夹…",
    heaviest: "条目最多的顶层文件夹",
    exclude: "排除",
    excludeNamed: (name) => `排除 ${name}`,
    staged: "已添加",
    stagedNamed: (name) => `已添加 ${name}`,
    unlistable: "这个名称无法写进排除列表。",
    excludeNote: "点“排除”会把名称加入“排除文件夹”。保存后，所有工作区中任意层级的同名文件夹都会隐藏，模型也搜不到。"
  },
  lists: {
    excludeInQuery: {
      label: "排除文件夹",
      hint: "每行一个名称，不区分大小写，可用通配符 `*` 和 `?`。文件夹里的内容一并跳过。",
      example: "例如 Library"
    },
    excludeFilePatterns: {
      label: "排除文件",
      hint: "每行一个文件名，可用通配符。",
      example: "例如 *.meta"
    },
    excludedDirectories: {
      label: "仅从结果中排除",
      hint: "这些文件夹照常搜索，只是不出现在结果里：修改后无需重建索引，但也不省时间和内存。上面两项则在搜索时直接跳过。",
      example: "例如 snapshots"
    }
  },
  refusals: {
    character: (line, character) => `“${line}”无效：每行只能是一个名称，不能含有 ${character}`,
    tooLong: (start) => `“${start}”超过了 ${MAX_ENTRY_LENGTH} 个字符。`,
    tooMany: (total) => `列表有 ${count2(total)} 项，最多只能有 ${MAX_LIST_ENTRIES} 项。`
  },
  choices: {
    engine: {
      label: "引擎",
      hint: "“自动”优先使用 Everything，不可用时改用内置索引。",
      options: { auto: "自动", everything: "仅 Everything", embedded: "内置索引" }
    },
    findScope: {
      label: "find_files 的范围",
      hint: "Agent 可以在哪里按名称查找文件。",
      options: { machine: "整台电脑", workspace: "仅工作区" }
    }
  },
  groups: { menu: "@ 菜单", tools: "Agent 工具" },
  switches: {
    fuzzyFallback: { label: "模糊匹配", hint: "字母顺序对就能匹配：输入 `plpf` 可找到 PlayablePrefab。" },
    rankRecent: { label: "最近用过的文件优先", hint: "匹配程度相同时，提到过或读写过的文件排在前面。" },
    followLinks: { label: "跟随链接", hint: "搜索符号链接和目录联接里的内容。只有内置索引支持。" },
    installPrompt: { label: "向模型说明文件引用", hint: "告诉模型消息中的 `@path` 是什么意思。" },
    shadowGlob: {
      label: "glob 跳过依赖和构建目录",
      hint: "除非模型明确要求，否则不搜索 node_modules、dist 等目录。"
    },
    sampleOverCapGlobResults: {
      label: "glob 结果过多时抽样",
      hint: "从各个顶层文件夹中抽取，而不是只列出最新的文件。"
    },
    fffTools: { label: "fffind 和 ffgrep", hint: "能容忍拼写错误的路径搜索，以及带索引的内容搜索。" },
    enableWatch: {
      label: "为 fffind 和 ffgrep 监听文件变化",
      hint: "在后台保持索引最新，不必在调用时刷新。"
    }
  },
  fffAbsence: {
    "no-binary": "fffind 和 ffgrep 不可用：这台电脑上没有它们所需的原生库。",
    "name-taken": "fffind 和 ffgrep 不可用：另一个插件已注册了同名工具。"
  },
  hint: {
    building: "正在建立索引",
    incomplete: "列表可能还不完整",
    unavailable: "搜索不可用",
    causes: {
      "not-windows": "Everything 仅支持 Windows，详见“设置 → 插件”",
      "no-client": "无法连接 Everything，详见“设置 → 插件”",
      "not-running": "Everything 没有运行",
      loading: "Everything 仍在加载",
      "not-indexed": "Everything 没有索引此文件夹",
      failed: "原因详见“设置 → 插件”"
    }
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
function facts(...parts) {
  return parts.filter(Boolean).join(" · ");
}

// src/client/controls.tsx
var import_jsx_runtime2 = require("react/jsx-runtime");
var MAX_REFUSALS_SHOWN = 3;
var MAX_QUOTED_LENGTH = 60;
var MAX_LIST_ROWS = 8;
function Switch({ form, field, children }) {
  const id = (0, import_react2.useId)();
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
  const id = (0, import_react2.useId)();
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
function NameList({ form, field }) {
  const id = (0, import_react2.useId)();
  const copy = useCopy();
  const { label, hint, example } = copy.lists[field];
  const text2 = String(form.input(field));
  const problems = [...new Set(readNameList([text2]).refusals.map((refusal) => describeRefusal2(refusal, copy)))];
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("div", { className: "afe-field", children: [
    /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("label", { className: "afe-label", htmlFor: id, children: label }),
    /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(
      "textarea",
      {
        className: "afe-input",
        id,
        rows: Math.min(Math.max(text2.split("\n").length, 2), MAX_LIST_ROWS),
        placeholder: example,
        spellCheck: false,
        "aria-invalid": problems.length > 0,
        "aria-describedby": `${id}-notes`,
        disabled: !form.isEditable,
        value: text2,
        onChange: (event) => form.edit(field, event.target.value)
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("div", { id: `${id}-notes`, children: [
      problems.slice(0, MAX_REFUSALS_SHOWN).map((problem) => /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Note, { tone: "error", role: "alert", children: problem }, problem)),
      /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Note, { children: prose(hint) })
    ] })
  ] });
}
function Chevron() {
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("svg", { className: "afe-chevron", width: "14", height: "14", viewBox: "0 0 14 14", "aria-hidden": "true", children: /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("path", { d: "M2.6 5.1 6.3 8.8a1 1 0 0 0 1.4 0l3.7-3.7", fill: "none", stroke: "currentColor", strokeWidth: "1.2" }) });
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
function describeRefusal2(refusal, { refusals }) {
  if (refusal.reason === "too-many") return refusals.tooMany(refusal.count);
  const { line } = refusal;
  const quoted = oneLine(line.length > MAX_QUOTED_LENGTH ? `${line.slice(0, MAX_QUOTED_LENGTH)}…` : line);
  if (refusal.reason === "too-long") return refusals.tooLong(quoted);
  return refusals.character(quoted, oneLine(refusal.character));
}

// src/client/engine-status.tsx
var import_jsx_runtime3 = require("react/jsx-runtime");
function EngineStatus({ watch, onRecheck }) {
  const copy = useCopy().status;
  const status = watch.failure === void 0 ? watch.status : void 0;
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("div", { className: "afe-section afe-status", children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("div", { className: "afe-grow", role: "status", children: status ? /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Answer, { status }) : /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(import_jsx_runtime3.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("p", { className: "afe-headline", "data-tone": watch.isChecking ? void 0 : "error", children: watch.isChecking ? copy.checking : copy.unreachable }),
      !watch.isChecking && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Note, { children: watch.failure })
    ] }) }),
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("button", { type: "button", className: "afe-button afe-small", "aria-disabled": watch.isChecking, onClick: onRecheck, children: watch.isChecking && status ? copy.checking : copy.recheck })
  ] });
}
function Answer({ status }) {
  const copy = useCopy().status;
  const { engine, embeddedBy, isWindows } = status;
  const exceptions = status.workspaces.filter((workspace) => workspace.engine !== engine).length;
  const obstacle = !embeddedBy && (isWindows || engine === "none") ? status.everything.obstacle : void 0;
  const everything = describeEverything(status, copy);
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(import_jsx_runtime3.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("p", { className: "afe-headline", "data-tone": engine === "none" ? "error" : obstacle || exceptions ? "warn" : "good", children: [
      copy.answering[engine],
      exceptions > 0 && copy.exceptions(exceptions)
    ] }),
    isWindows && embeddedBy && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("p", { className: "afe-reason", children: copy.embeddedBy[embeddedBy] }),
    obstacle && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Obstacle, { obstacle, isFatal: engine === "none" }),
    everything && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Note, { children: everything })
  ] });
}
function Obstacle({ obstacle, isFatal }) {
  const copy = useCopy().status;
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)(import_jsx_runtime3.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("p", { className: "afe-reason", children: prose(copy.obstacles[obstacle.reason]) }),
    obstacle.reason === "failed" && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Note, { children: obstacle.message }),
    isFatal && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("p", { className: "afe-reason", children: copy.chooseAutomatic })
  ] });
}
function describeEverything({ everything }, copy) {
  const { version, instance = "", transport } = everything;
  if (!version) return "";
  return facts(`Everything ${version}`, copy.instance(instance), transport && copy.transports[transport]);
}

// src/client/es-path.tsx
var import_react3 = require("react");

// src/client/field-input.ts
function inputOf(field, stored) {
  if (FIELDS[field].type === "names") return [stored ?? DEFAULT_SETTINGS[field]].flat().join("\n");
  const value = readSettings({ [field]: stored }).settings[field];
  if (FIELDS[field].type === "text" && value === DEFAULT_SETTINGS[field]) return "";
  return typeof value === "boolean" ? value : String(value);
}
function readInput(field, input) {
  if (FIELDS[field].type === "names") {
    const { entries, refusals } = readNameList([String(input)]);
    return refusals.length > 0 ? { refusals } : { value: entries };
  }
  const { settings, problems } = readSettings({ [field]: input });
  return problems.length > 0 ? { refusals: [] } : { value: settings[field] };
}
function meansTheSame(field, left, right) {
  return JSON.stringify(readInput(field, left)) === JSON.stringify(readInput(field, right));
}

// src/client/es-path.tsx
var import_jsx_runtime4 = require("react/jsx-runtime");
var isInEffect = (candidate) => candidate.state === "in-effect";
function EsPath({ form, watch }) {
  const id = (0, import_react3.useId)();
  const copy = useCopy().es;
  if (!(watch.status?.isWindows ?? navigator.userAgent.includes("Windows"))) return null;
  const text2 = String(form.input("esCommand"));
  const isRefused = !("value" in readInput("esCommand", text2));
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
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("div", { className: "afe-detected", role: "status", children: watch.isChecking ? /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Note, { children: copy.checking }) : everything && watch.failure === void 0 ? /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Detected, { ...everything, command: String(form.storedInput("esCommand")) }) : /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Note, { tone: "error", children: copy.unreachable }) })
  ] });
}
function Detected({ candidates, transport, command }) {
  const copy = useCopy().es;
  const inEffect = candidates.find(isInEffect);
  const configured = stateOfCommand(command, candidates);
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)(import_jsx_runtime4.Fragment, { children: [
    (configured === "missing" || configured === "unusable") && /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)(Note, { tone: "warn", children: [
      copy.configured[configured],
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
function stateOfCommand(command, candidates) {
  const own = candidates.find(({ source }) => source === "configured");
  if (own || !command) return own?.state;
  const stem = (path) => path.toLowerCase().replace(/\.exe$/, "");
  const found = candidates.filter(
    ({ path, state }) => state !== "missing" && stem(path).split("\\").at(-1) === stem(command)
  );
  return (found.find(isInEffect) ?? found[0])?.state ?? "missing";
}

// src/core/errors.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/client/status-request.ts
var STATUS_URL = `api/${PACKAGE_NAME}/status`;
function fetchStatus(extra, signal) {
  return ask(extra ? `?${extra}` : "", signal);
}
function fetchSessionStatus(session, signal) {
  return ask(`?${new URLSearchParams({ session })}`, signal);
}
async function ask(query, signal) {
  const response = await fetch(STATUS_URL + query, { signal });
  if (!response.ok) throw new Error(`HTTP ${response.status} ${(await response.text()).slice(0, 200)}`.trim());
  return response.json();
}
function isBuilding(workspace) {
  return workspace.index?.state === "building";
}

// src/client/store.ts
var import_react4 = require("react");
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
  const subscribe = (0, import_react4.useCallback)((listener) => store.subscribe(listener), [store]);
  return (0, import_react4.useSyncExternalStore)(subscribe, () => store.getSnapshot());
}

// src/client/status-watch.ts
var POLL_MS = 3e3;
var POLL_WHILE_BUSY_MS = 500;
var StatusWatch = class extends StateStore {
  run;
  timer;
  /** Roots to weigh again when their build ends. */
  unfinished = /* @__PURE__ */ new Set();
  constructor() {
    super({ isChecking: true, isWeighing: false, weights: /* @__PURE__ */ new Map() });
  }
  start(extra) {
    this.stop();
    this.run = new AbortController();
    this.update({ isChecking: true, isWeighing: false });
    void this.poll(this.run.signal, extra, true);
  }
  /** Detects Everything and es.exe anew, unless the card was closed meanwhile. */
  recheck() {
    if (this.run) this.start("recheck");
  }
  stop() {
    clearTimeout(this.timer);
    this.run?.abort();
    this.run = void 0;
    this.unfinished.clear();
  }
  async poll(signal, extra, owesWeights) {
    let delayMs = POLL_MS;
    try {
      const status = await fetchStatus(extra, signal);
      this.update({ status, isChecking: false, failure: void 0 });
      if (!this.getSnapshot().isWeighing && (this.noteBuilds(status) || owesWeights)) void this.weigh(signal);
      owesWeights = false;
      if (this.getSnapshot().isWeighing || status.workspaces.some(isBuilding)) delayMs = POLL_WHILE_BUSY_MS;
    } catch (error) {
      if (!signal.aborted) this.update({ isChecking: false, failure: messageOf(error) });
    }
    if (!signal.aborted) this.timer = setTimeout(() => this.poll(signal, void 0, owesWeights), delayMs);
  }
  /** Beside the polls, which show the progress of a build that the count waits for. */
  async weigh(signal) {
    this.update({ isWeighing: true });
    try {
      const status = await fetchStatus("weigh", signal);
      this.noteBuilds(status);
      this.update({ weights: new Map(status.workspaces.map(({ root, weights }) => [root, weights])) });
    } catch {
      if (!signal.aborted) this.update({ weights: /* @__PURE__ */ new Map() });
    }
    if (!signal.aborted) this.update({ isWeighing: false });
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

// src/client/workspaces.tsx
var import_react5 = require("react");

// src/client/heavy-folders.tsx
var import_jsx_runtime5 = require("react/jsx-runtime");
var MAX_FOLDERS_SHOWN = 5;
function HeavyFolders(props) {
  const { form, weights } = props;
  const copy = useCopy().workspaces;
  const list = String(form.input("excludeInQuery"));
  const isListed = nameTest(readNameList([list]).entries);
  const stage = (name) => form.edit("excludeInQuery", `${list.trimEnd()}
${name}`.trimStart());
  if (weights.folders.length === 0) return null;
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("ul", { className: "afe-weights", "aria-label": copy.heaviest, children: weights.folders.slice(0, MAX_FOLDERS_SHOWN).map(({ name, entries }) => {
    const share = entries / (weights.total || 1);
    const isStaged = isListed(name);
    return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)("li", { "data-staged": isStaged, children: [
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(DiskName, { name }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("progress", { className: "afe-bar", "aria-hidden": "true", value: share }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("span", { className: "afe-share", children: percent(share) }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("span", { className: "afe-count", children: count2(entries) }),
      /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(
        "button",
        {
          type: "button",
          className: "afe-button afe-small",
          "aria-label": (isStaged ? copy.stagedNamed : copy.excludeNamed)(oneLine(name)),
          "aria-describedby": props.noteId,
          "aria-disabled": isStaged,
          title: isListable(name) ? void 0 : copy.unlistable,
          disabled: !form.isEditable || !isListable(name),
          onClick: isStaged ? void 0 : () => stage(name),
          children: isStaged ? copy.staged : copy.exclude
        }
      )
    ] }, name);
  }) });
}
function isListable(name) {
  return !hasWildcard(name) && readNameList([name]).entries[0] === name;
}

// src/client/workspaces.tsx
var import_jsx_runtime6 = require("react/jsx-runtime");
function Workspaces({ form, watch }) {
  const id = (0, import_react5.useId)();
  const copy = useCopy().workspaces;
  const { status, weights, isWeighing } = watch;
  if (!status || watch.failure !== void 0) return null;
  const hasFolders = status.workspaces.some(({ root }) => weights.get(root)?.folders.length);
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("section", { className: "afe-field afe-section", "aria-labelledby": id, children: [
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("h3", { className: "afe-label", id, children: copy.label }),
    status.workspaces.length === 0 && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Note, { children: prose(copy.empty) }),
    status.workspaces.map((workspace) => {
      const counted = weights.get(workspace.root);
      return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "afe-workspace", children: [
        /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Summary, { workspace, weights: counted, status }),
        counted && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(HeavyFolders, { form, weights: counted, noteId: `${id}-note` }),
        !counted && isWeighing && !isBuilding(workspace) && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Note, { children: copy.weighing })
      ] }, workspace.root);
    }),
    hasFolders && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Note, { id: `${id}-note`, children: copy.excludeNote })
  ] });
}
function Summary(props) {
  const copy = useCopy().workspaces;
  const { root, engine, obstacle, failure, index } = props.workspace;
  const entries = index?.entries ?? props.weights?.total;
  const isOwnObstacle = obstacle && obstacle.reason !== props.status.everything.obstacle?.reason;
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(import_jsx_runtime6.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(DiskName, { className: "afe-path", name: root }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Note, { children: facts(
        copy.engines[engine],
        entries !== void 0 && copy.entries(entries),
        index && copy.memory(memory(index.bytes)),
        engine === "embedded" && entries === void 0 && copy.notBuilt
      ) })
    ] }),
    isOwnObstacle && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Obstacle, { obstacle, isFatal: engine === "none" && !failure }),
    failure && /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(Note, { tone: "error", children: [
      copy.failed,
      " ",
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(DiskName, { name: failure })
    ] }),
    index && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(IndexNotes, { ...index })
  ] });
}
function IndexNotes({ state, foldersRead, foldersQueued, isCut, unreadable, unreadableCount }) {
  const copy = useCopy().workspaces;
  const progress = copy.building(foldersRead, foldersQueued);
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(import_jsx_runtime6.Fragment, { children: [
    state === "building" && /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(import_jsx_runtime6.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("progress", { className: "afe-bar", "aria-label": progress, value: foldersRead, max: foldersRead + foldersQueued }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Note, { children: progress })
    ] }),
    isCut && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Note, { tone: "warn", children: prose(copy.cut) }),
    unreadableCount > 0 && /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("details", { className: "afe-unreadable", children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("summary", { children: copy.unreadable(unreadableCount) }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("ul", { children: [
        unreadable.map((path) => /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("li", { children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(DiskName, { className: "afe-path", name: path || "." }) }, path)),
        unreadableCount > unreadable.length && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("li", { children: copy.more(unreadableCount - unreadable.length) })
      ] })
    ] })
  ] });
}

// src/client/card-body.tsx
var import_jsx_runtime7 = require("react/jsx-runtime");
function CardBody({ form }) {
  const copy = useCopy();
  const [watcher] = (0, import_react6.useState)(() => new StatusWatch());
  const watch = useStore(watcher);
  const { stored } = useStore(form);
  (0, import_react6.useEffect)(() => {
    watcher.start();
    return () => watcher.stop();
  }, [watcher]);
  const fffAbsence = watch.status?.fffAbsence;
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(EngineStatus, { watch, onRecheck: () => watcher.recheck() }),
    !form.isEditable && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("div", { className: "afe-section", children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Note, { tone: stored.status === "loading" ? void 0 : "warn", role: "status", children: prose(copy.form[stored.status === "ready" ? "readOnly" : stored.status]) }) }),
    stored.status === "ready" && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("div", { className: "afe-section", children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Choice, { form, field: "engine" }) }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(EsPath, { form, watch }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Workspaces, { form, watch }),
    stored.status === "ready" && /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "afe-section afe-stack", children: [
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(NameList, { form, field: "excludeInQuery" }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(NameList, { form, field: "excludeFilePatterns" }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(NameList, { form, field: "excludedDirectories" })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("section", { className: "afe-section afe-stack", children: [
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("h3", { className: "afe-group", children: copy.groups.menu }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Switch, { form, field: "fuzzyFallback" }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Switch, { form, field: "rankRecent" }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Switch, { form, field: "followLinks" }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Switch, { form, field: "installPrompt" })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("section", { className: "afe-section afe-stack", children: [
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("h3", { className: "afe-group", children: copy.groups.tools }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Choice, { form, field: "findScope" }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Switch, { form, field: "shadowGlob" }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Switch, { form, field: "sampleOverCapGlobResults" }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Switch, { form, field: "fffTools", children: fffAbsence && /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Note, { tone: "warn", children: copy.fffAbsence[fffAbsence.reason] }),
          /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Note, { children: fffAbsence.detail })
        ] }) }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Switch, { form, field: "enableWatch" })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Footer, { form, onSaved: () => watcher.recheck() })
    ] })
  ] });
}
function Footer({ form, onSaved }) {
  const copy = useCopy().form;
  const { phase } = form.getSnapshot();
  const { isDirty, hasRefusedEdit } = form;
  const isIdle = !isDirty || phase === "saving";
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "afe-footer", "data-dirty": isDirty, children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Note, { tone: "error", role: "status", children: hasRefusedEdit ? copy.invalid : phase === "refused" && copy.refused }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("button", { type: "button", className: "afe-button", disabled: isIdle, onClick: () => form.discard(), children: copy.discard }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(
      "button",
      {
        type: "button",
        className: "afe-button afe-primary",
        disabled: isIdle || hasRefusedEdit || !form.isEditable,
        onClick: () => form.save().then(onSaved),
        children: phase === "saving" ? copy.saving : copy.save
      }
    )
  ] });
}

// src/client/card.tsx
var import_jsx_runtime8 = require("react/jsx-runtime");
function FoldingCard({ form, locale }) {
  const [isOpen, setOpen] = (0, import_react7.useState)(false);
  const copy = copyFor(useStore(locale).active);
  useStore(form);
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("li", { className: "afe afe-card", "data-open": isOpen, children: [
    /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("button", { type: "button", className: "afe-header", "aria-expanded": isOpen, onClick: () => setOpen(!isOpen), children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("span", { className: "afe-grow", children: [
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { className: "afe-title", children: copy.title }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { className: "afe-description", children: copy.description })
      ] }),
      form.isDirty && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { className: "afe-badge", children: copy.form.unsaved }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Chevron, {})
    ] }),
    isOpen && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("div", { className: "afe-body", children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(GuardedBody, { form, copy }) })
  ] });
}
function BundlePage({ form, locale, view }) {
  const copy = copyFor(useStore(locale).active);
  if (view === "summary") return copy.description;
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("div", { className: "afe", children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(GuardedBody, { form, copy }) });
}
var GuardedBody = class extends import_react7.Component {
  state = { hasFailed: false };
  static getDerivedStateFromError() {
    return { hasFailed: true };
  }
  render() {
    const { form, copy } = this.props;
    if (!this.state.hasFailed) {
      return /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(CopyContext.Provider, { value: copy, children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(CardBody, { form }) });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "afe-section afe-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Note, { tone: "error", role: "alert", children: copy.fault }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("button", { type: "button", className: "afe-button afe-small", onClick: () => this.setState({ hasFailed: false }), children: copy.retry })
    ] });
  }
};

// src/client/menu-hint.ts
var SOURCE = "file-search-hint";
var SHORT_BUILD_MS = 500;
function menuHint({ inputTriggers, sessions, locale }) {
  return {
    trigger: "@",
    name: SOURCE,
    order: Number.MAX_SAFE_INTEGER,
    showGroupTitle: false,
    async candidates({ sessionId }, { query, signal }) {
      try {
        await othersSettled(inputTriggers.sessionOf(sessions.scope(sessionId)).menu, signal);
        let status = await fetchSessionStatus(sessionId, signal);
        if (query === "" && isBuilding(status)) {
          await new Promise((resolve) => setTimeout(resolve, SHORT_BUILD_MS));
          status = await fetchSessionStatus(sessionId, signal);
        }
        return rowsFor(status, copyFor(locale.getSnapshot().active));
      } catch {
        return [];
      }
    },
    onPick: () => "handled"
  };
}
function othersSettled(menu, signal) {
  return new Promise((resolve) => {
    const check = () => {
      const isPending = menu.getSnapshot().groups.some((group) => group.source !== SOURCE && group.status === "pending");
      if (isPending && !signal.aborted) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = menu.subscribe(check);
    signal.addEventListener("abort", check);
    check();
  });
}
function rowsFor(status, { hint }) {
  if (status.engine === "none") {
    const description = hint.causes[status.failure || !status.obstacle ? "failed" : status.obstacle.reason];
    return [{ name: hint.unavailable, description }];
  }
  return isBuilding(status) ? [{ name: hint.building, description: hint.incomplete }] : [];
}

// src/client/settings-form.ts
var UNAVAILABLE = { status: "unavailable", writable: false };
var SettingsForm = class extends StateStore {
  transport;
  constructor() {
    super({ stored: UNAVAILABLE, drafts: {}, phase: "editing" });
  }
  /** Follows a transport until the returned function is called. */
  connect(transport) {
    const follow = () => this.update({ stored: this.transport?.getSnapshot() ?? UNAVAILABLE });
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
    return this.changedFields().some((field) => !("value" in readInput(field, this.input(field))));
  }
  input(field) {
    return this.getSnapshot().drafts[field] ?? this.storedInput(field);
  }
  storedInput(field) {
    const { user, value } = this.getSnapshot().stored;
    return inputOf(field, user?.[field] ?? value?.[field]);
  }
  edit(field, input) {
    const { drafts, phase } = this.getSnapshot();
    this.update({ drafts: { ...drafts, [field]: input }, phase: phase === "saving" ? phase : "editing" });
  }
  discard() {
    this.update({ drafts: {}, phase: "editing" });
  }
  /** Writes the changed fields. A field that the host did not take keeps its draft. Never rejects. */
  async save() {
    if (!this.transport || this.hasRefusedEdit || this.getSnapshot().phase === "saving") return;
    const sent = this.changedFields().map((field) => ({ field, input: this.input(field) }));
    const writes = sent.map(({ field, input }) => this.writeFor(field, input));
    this.update({ phase: "saving" });
    await send(this.transport, writes).catch(() => {
    });
    const isTaken = sent.every(({ field, input }) => meansTheSame(field, input, this.storedInput(field)));
    const drafts = Object.fromEntries(this.changedFields().map((field) => [field, this.input(field)]));
    this.update({ drafts, phase: isTaken ? "editing" : "refused" });
  }
  changedFields() {
    const drafted = Object.keys(this.getSnapshot().drafts);
    return drafted.filter((field) => !meansTheSame(field, this.input(field), this.storedInput(field)));
  }
  writeFor(field, input) {
    const inherited = inputOf(field, this.getSnapshot().stored.base?.[field]);
    if (field !== "esCommand" && meansTheSame(field, input, inherited)) return { op: "unset", path: [field] };
    return { op: "set", path: [field], value: readInput(field, input).value };
  }
};
async function send(transport, writes) {
  if (transport.mutate) return void await transport.mutate(writes);
  for (const write of writes) {
    await (write.op === "set" ? transport.set(write.path[0], write.value) : transport.unset(write.path[0]));
  }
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
    color: color-mix(in srgb, var(--afe-warn) 70%, var(--afe-text));
  }
  &[data-tone="error"] {
    color: var(--afe-error);
  }
}

.afe .afe-footer {
  display: flex;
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

// src/client/styles/menu-hint.css
var menu_hint_default = `/* The hint's source answers last, and its wait is not worth a row. */
[role="listbox"] [data-source="file-search-hint"] {
  display: none;
}

/* The menu shows seven rows. The hint stays in sight below them, and clear of the row that the arrow keys reach. */
[role="listbox"] [id^="dsh-slash-option-file-search-hint"] {
  position: sticky;
  bottom: 0;
  background: var(--dsw-alias-bg-layer-3, Canvas);
  color: var(--dsw-alias-label-secondary, GrayText);

  &[aria-selected="true"] {
    box-shadow: inset 0 0 0 40px var(--dsw-alias-interactive-bg-hover, #8882);
  }
}
[role="listbox"]:has([id^="dsh-slash-option-file-search-hint"]) [role="option"] {
  scroll-margin-bottom: 40px;
}
`;

// src/client/styles/status.css
var status_default = '.afe-status {\n  display: flex;\n  align-items: flex-start;\n  gap: 16px;\n\n  .afe-grow {\n    display: flex;\n    flex-direction: column;\n    gap: 2px;\n    padding: 2px 0 0 16px;\n  }\n}\n.afe-headline {\n  font-weight: 500;\n\n  &::before {\n    content: "";\n    display: inline-block;\n    width: 8px;\n    height: 8px;\n    margin: 0 8px 1px -16px;\n    border-radius: 50%;\n    background: var(--afe-faint);\n  }\n  &[data-tone="good"]::before {\n    background: var(--afe-good);\n  }\n  &[data-tone="warn"]::before {\n    background: var(--afe-warn);\n  }\n  &[data-tone="error"]::before {\n    background: var(--afe-error);\n  }\n}\n.afe-reason {\n  color: var(--afe-muted);\n  font-size: 12px;\n\n  /* One click selects a command to copy. */\n  code {\n    display: inline-block;\n    padding: 0 4px;\n    border-radius: 4px;\n    background: var(--afe-tint);\n    user-select: all;\n  }\n}\n\n.afe-detected {\n  display: flex;\n  flex-direction: column;\n  gap: 4px;\n  padding: 8px 12px;\n  border-radius: 8px;\n  background: var(--afe-tint);\n\n  li {\n    display: grid;\n    grid-template-columns: 1fr max-content;\n    padding: 2px 0;\n    column-gap: 12px;\n    color: var(--afe-faint);\n    font-family: var(--afe-mono);\n    font-size: 11px;\n    line-height: 16px;\n  }\n  li[data-state="in-effect"] {\n    color: var(--afe-text);\n  }\n}\n\n.afe-workspace {\n  display: flex;\n  flex-direction: column;\n  gap: 6px;\n  padding: 10px 12px;\n  border: 1px solid var(--afe-line);\n  border-radius: 8px;\n}\n.afe-path {\n  font-family: var(--afe-mono);\n  font-size: 12px;\n}\n\n.afe-bar {\n  appearance: none;\n  width: 100%;\n  height: 6px;\n  overflow: hidden;\n  border: 0;\n  border-radius: 3px;\n  background: var(--afe-tint);\n\n  &::-webkit-progress-bar {\n    background: none;\n  }\n  &::-webkit-progress-value {\n    border-radius: 3px;\n    background: var(--afe-accent);\n  }\n  &::-moz-progress-bar {\n    border-radius: 3px;\n    background: var(--afe-accent);\n  }\n}\n\n.afe-weights {\n  display: grid;\n  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto auto auto;\n  gap: 4px 10px;\n  font-size: 12px;\n  font-variant-numeric: tabular-nums;\n\n  li {\n    display: grid;\n    grid-column: 1 / -1;\n    grid-template-columns: subgrid;\n    align-items: center;\n  }\n  bdi {\n    overflow: hidden;\n    text-overflow: ellipsis;\n    white-space: pre;\n  }\n  li[data-staged="true"] {\n    --afe-accent: var(--afe-faint);\n  }\n  li[data-staged="true"] bdi {\n    color: var(--afe-faint);\n    text-decoration: line-through;\n  }\n}\n.afe-share {\n  text-align: right;\n}\n.afe-count {\n  color: var(--afe-faint);\n  text-align: right;\n}\n\n.afe-unreadable {\n  color: var(--afe-muted);\n  font-size: 12px;\n\n  summary {\n    width: fit-content;\n    cursor: pointer;\n  }\n  li {\n    padding-left: 14px;\n    color: var(--afe-faint);\n  }\n}\n';

// src/client/styles/index.ts
function addStyles() {
  const style = document.createElement("style");
  style.dataset.plugin = PACKAGE_NAME;
  style.textContent = card_default + controls_default + status_default + menu_hint_default;
  document.head.append(style);
  return () => style.remove();
}

// src/client/index.tsx
var import_jsx_runtime9 = require("react/jsx-runtime");
var inject = ["slots", "locale"];
function apply(ctx) {
  const form = new SettingsForm();
  const whenPresent = (services, start) => ctx.inject(services, (scope) => contain(() => scope.effect(() => start(scope))));
  const fill = (name, key, view) => contain(() => ctx.slots.inject(name, () => ctx.slots.register({ name, key }, view)));
  contain(() => ctx.effect(addStyles));
  whenPresent(["settingsScope"], (scope) => form.connect(scope.settingsScope.bind({ namespace: ROW_ID })));
  whenPresent(["configForms"], (scope) => form.connect(scope.configForms.get(ROW_ID)));
  whenPresent(["inputTriggers", "sessions"], (scope) => scope.inputTriggers.registerSource(menuHint(scope)));
  fill("settings.plugin.item", ROW_ID, () => /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(FoldingCard, { form, locale: ctx.locale }));
  fill("plugins.bundle.config", PACKAGE_NAME, ({ view }) => /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(BundlePage, { form, locale: ctx.locale, view }));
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
