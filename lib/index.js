// src/core/text.ts
var NON_ASCII = /[\u0080-\uffff]/;
var NON_ASCII_CHARACTERS = new RegExp("\\P{ASCII}", "gu");
function isAscii(text3) {
  return !NON_ASCII.test(text3);
}
function fold(text3) {
  if (isAscii(text3)) return text3.toLowerCase();
  return text3.normalize("NFC").replace(NON_ASCII_CHARACTERS, foldCharacter).toLowerCase();
}
function foldCharacter(character) {
  if (character === "İ") return "i";
  const upper = character.toUpperCase();
  return (upper.length === character.length ? upper : character).toLowerCase();
}
function compareCodeUnits(left, right) {
  return left < right ? -1 : left > right ? 1 : 0;
}
function unquote(text3) {
  const trimmed = text3.trim();
  return /^(".*"|'.*'|“.*”|`.*`)$/s.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}
var LINE_BREAKING = /[\p{Cc}\u2028\u2029]/gu;
function oneLine(text3) {
  if (text3.search(LINE_BREAKING) < 0) return text3;
  return JSON.stringify(text3).replace(LINE_BREAKING, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// src/core/wildcard.ts
var STAR = 42;
var QUESTION_MARK = 63;
function hasWildcard(text3) {
  return text3.includes("*") || text3.includes("?");
}
function matchesWildcard(pattern2, text3) {
  let inPattern = 0;
  let inText = 0;
  let afterStar = -1;
  let starEnd = 0;
  while (inText < text3.length) {
    const wanted = inPattern < pattern2.length ? pattern2.charCodeAt(inPattern) : -1;
    if (wanted === STAR) {
      afterStar = ++inPattern;
      starEnd = inText;
    } else if (wanted === QUESTION_MARK) {
      inPattern++;
      inText += widthAt(text3, inText);
    } else if (wanted === text3.charCodeAt(inText)) {
      inPattern++;
      inText++;
    } else if (afterStar < 0) {
      return false;
    } else {
      inPattern = afterStar;
      starEnd += widthAt(text3, starEnd);
      inText = starEnd;
    }
  }
  while (inPattern < pattern2.length && pattern2.charCodeAt(inPattern) === STAR) inPattern++;
  return inPattern === pattern2.length;
}
function widthAt(text3, index) {
  return (text3.codePointAt(index) ?? 0) > 65535 ? 2 : 1;
}

// src/core/exclusions.ts
var MAX_LIST_ENTRIES = 256;
var MAX_ENTRY_LENGTH = 255;
var VERSION_CONTROL_FOLDERS = [".git", ".svn", ".hg", ".bzr", ".jj", ".sl"];
function readNameList(lines) {
  const entries = /* @__PURE__ */ new Set();
  const refusals = [];
  for (const line of lines.flatMap((text3) => text3.split(/[\r\n]+/))) {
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
  return (name2) => {
    const key = fold(name2);
    return names2.has(key) || patterns.some((pattern2) => matchesWildcard(pattern2, key));
  };
}
function touchesFolder(entry, test) {
  const segments = entry.path.split("/");
  if (entry.kind === "file") segments.pop();
  return segments.some(test);
}
function exclusionTest(exclusions) {
  const folder = nameTest([...VERSION_CONTROL_FOLDERS, ...exclusions.prunedFolders, ...exclusions.filteredFolders]);
  const file = nameTest(exclusions.prunedFiles);
  return (entry) => touchesFolder(entry, folder) || entry.kind === "file" && file(entry.path.slice(entry.path.lastIndexOf("/") + 1));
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
var DEFAULT_SETTINGS = Object.fromEntries(FIELD_NAMES.map((name2) => [name2, FIELDS[name2].default]));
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
function exclusionsOf(settings) {
  return {
    prunedFolders: settings.excludeInQuery,
    prunedFiles: settings.excludeFilePatterns,
    filteredFolders: settings.excludedDirectories
  };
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

// src/host/host-lines.ts
async function workspaceOf(ctx, agent, signal) {
  if (!agent) return process.cwd();
  const workingDirectory = ctx.get("workingDirectory");
  return await workingDirectory?.ensure(agent, signal) ?? agent.session.header.cwd ?? process.cwd();
}
var FIXED_ORDERS = { FILE_REFERENCE: 99, TOOL_GLOB: 103, TOOL_GREP: 104 };
function sectionOrder(systemPrompt, section) {
  const { getSectionOrder } = systemPrompt;
  return getSectionOrder?.call(systemPrompt, section) ?? FIXED_ORDERS[section];
}

// src/core/errors.ts
var SearchError = class extends Error {
  name = "SearchError";
  code;
  constructor(code, message, options) {
    super(message, options);
    this.code = code;
  }
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/host/plugin.ts
var REMEMBERED_WARNINGS = 500;
function createWarn(ctx) {
  const said = /* @__PURE__ */ new Set();
  return (message) => {
    if (said.has(message)) return;
    if (said.size >= REMEMBERED_WARNINGS) said.clear();
    said.add(message);
    const line = `${PACKAGE_NAME}: ${oneLine(message)}`;
    ctx.logger.warn("%s", line);
    console.warn(line);
  };
}
function guard(warn, what, work) {
  const report = (error) => warn(`${what} failed: ${messageOf(error)}`);
  try {
    const result = work();
    if (result instanceof Promise) result.catch(report);
  } catch (error) {
    report(error);
  }
}

// src/host/agent-features.ts
function hasSearchTools(setup) {
  return setup.tool("glob") !== void 0 || setup.tool("grep") !== void 0;
}
var AgentFeatures = class {
  features = /* @__PURE__ */ new Map();
  published = /* @__PURE__ */ new Set();
  disposers = /* @__PURE__ */ new Map();
  ctx;
  warn;
  constructor(ctx, warn) {
    this.ctx = ctx;
    this.warn = warn;
  }
  add(name2, feature) {
    this.features.set(name2, feature);
    this.refresh();
  }
  /**
   * Makes a tool of our own known to the whole host, which draws the cards of a stored conversation without an agent,
   * and checks subagents' tool filters against global names. An agent still gets it only from a feature.
   */
  publish(tool) {
    this.ctx.inject(["agents", "tools", "systemPrompt"], (scope) => {
      let isActive = true;
      scope.effect(() => () => {
        isActive = false;
        this.published.delete(tool);
      });
      guard(this.warn, `Publishing ${tool.name}`, async () => {
        await scope.get("loader")?.await();
        if (!isActive || scope.tools.get(tool.name)) return;
        scope.tools.register(tool);
        this.published.add(tool);
        this.refresh();
      });
    });
  }
  /** Decides again for every live agent. */
  refresh() {
    for (const agent of [...this.disposers.keys()]) this.equip(agent);
  }
  /** Serves the host's agents for as long as it has the services for that. */
  follow() {
    this.ctx.inject(["agents", "tools", "systemPrompt"], (scope) => {
      scope.effect(() => () => {
        for (const agent of [...this.disposers.keys()]) this.strip(agent);
      });
      scope.on("agent/created", ({ agent }) => this.equip(agent));
      scope.on("agent/disposed", ({ agent }) => this.strip(agent));
      scope.on("agent-preset/selected", (sessionId) => {
        const agent = scope.agents.get(sessionId);
        if (agent) this.equip(agent);
      });
      for (const agent of scope.agents.list()) this.equip(agent);
    });
  }
  equip(agent) {
    this.strip(agent);
    const kept = [];
    this.disposers.set(agent, kept);
    const ruledOut = /* @__PURE__ */ new Set();
    guard(this.warn, "Hiding the published tools", () => {
      for (const tool of this.published) {
        const inherited = agent.ctx.tools.get(tool.name, agent);
        if (inherited === void 0) ruledOut.add(tool.name);
        else if (inherited === tool) kept.push(agent.ctx.tools.restrict({ deny: [tool.name] }));
      }
    });
    for (const [name2, feature] of this.features) {
      const added = [];
      guard(this.warn, `Giving an agent ${name2}`, () => {
        feature(setupOf(agent, ruledOut, added));
        kept.push(...added.splice(0));
      });
      this.dispose(added);
    }
  }
  strip(agent) {
    this.dispose(this.disposers.get(agent) ?? []);
    this.disposers.delete(agent);
  }
  dispose(disposers) {
    for (const dispose of disposers) guard(this.warn, "Removing an agent's tool", dispose);
  }
};
function setupOf(agent, ruledOut, disposers) {
  const { tools, systemPrompt } = agent.ctx;
  return {
    agent,
    tool: (name2) => tools.get(name2, agent),
    addTool(tool) {
      if (ruledOut.has(tool.name)) return false;
      disposers.push(tools.register(tool));
      return true;
    },
    addSection({ name: name2, at, shift = 0, text: text3 }) {
      disposers.push(systemPrompt.section({ name: name2, order: sectionOrder(systemPrompt, at) + shift, text: text3 }));
    }
  };
}

// src/host/completion.ts
import {
  FILE_REFERENCE_PROMPT,
  FileReferenceService
} from "@deepseek-ai/dsh-file-reference";
var Provider = class extends FileReferenceService {
  // The host calls through a proxy, where a `#private` member would throw.
  plugin;
  constructor(ctx, plugin) {
    super(ctx);
    this.plugin = plugin;
  }
  async list(agent, query, signal) {
    try {
      return await this.plugin.search.complete(await workspaceOf(this.ctx, agent, signal), query, signal);
    } catch (error) {
      if (!signal.aborted) this.plugin.warn(`@ completion failed: ${messageOf(error)}`);
      return [];
    }
  }
};
function installCompletion(ctx, plugin) {
  let provider;
  function decide() {
    const rival = [...ctx.registry.values()].find(({ callback }) => callback.prototype instanceof FileReferenceService);
    if (rival) {
      plugin.warn(`@ is answered by ${rival.name}; disable that plugin to use this one`);
      const leaving = provider;
      provider = void 0;
      if (leaving) guard(plugin.warn, "Giving @ up", leaving.dispose);
    } else if (!provider && !ctx.get("fileReferences", false)) {
      provider = ctx.inject([], (scope) => guard(plugin.warn, "Providing @", () => new Provider(scope, plugin)));
    }
  }
  ctx.on("internal/plugin", (fiber) => {
    if (fiber.runtime?.callback.prototype instanceof FileReferenceService) guard(plugin.warn, "Providing @", decide);
  });
  ctx.on("internal/service", (name2) => {
    if (name2 === "fileReferences") guard(plugin.warn, "Providing @", decide);
  });
  decide();
  plugin.agents.add("the @ prompt section", ({ tool, addSection }) => {
    if (!plugin.settings().installPrompt) return;
    addSection({
      // Not the built-in provider's name for it, since both may be loaded.
      name: `context:${ROW_ID}`,
      at: "FILE_REFERENCE",
      text: () => provider && tool("read") ? FILE_REFERENCE_PROMPT : ""
    });
  });
}

// src/fff/fff-search.ts
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { createRequire as createRequire2 } from "node:module";
import { tmpdir as tmpdir2 } from "node:os";
import { join } from "node:path";

// src/glob/target.ts
import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import flavour, { isAbsolute, resolve, sep } from "node:path";

// src/core/pasted-path.ts
var FILE_URL = /^file:\/\/(localhost)?/i;
function cleanPath(pasted, flavour2) {
  let text3 = unquote(pasted);
  if (FILE_URL.test(text3)) text3 = decoded(text3.replace(FILE_URL, "")).replace(/^(?!\/)/, "//");
  text3 = text3.replaceAll("\\", "/");
  if (flavour2.sep === "/") return text3;
  return text3.replace(/^\/\/\?\/UNC\//i, "//").replace(/^(\/\/\?)?\/(?=[a-z]:)/i, "").replace(/^\/([a-z])\//i, "$1:/");
}
function decoded(text3) {
  try {
    return decodeURIComponent(text3);
  } catch {
    return text3;
  }
}
function afterRoot(root, absolute) {
  const rootSegments = fold(root).split(/[\\/]+/).filter(Boolean);
  const segments = absolute.split(/\/+/);
  if (segments[0] === "") segments.shift();
  if (rootSegments.some((segment, index) => segment !== fold(segments[index] ?? ""))) return void 0;
  return segments.slice(rootSegments.length).join("/");
}
function readTyped(typed, roots, flavour2) {
  const text3 = typed.replace(/^[\r\n\t]+|[\r\n\t]+$/g, "");
  if (!/[\\/]/.test(text3)) return { folders: text3 === "" ? [] : void 0, fragment: withoutQuotes(text3) };
  const closingSpace = /(?<![\\/"'”`\s])\s+$/.exec(text3)?.[0] ?? "";
  const cleaned = cleanPath(text3.replace(/^\s*"([^"]*)$/, "$1"), flavour2);
  const relative = flavour2.isAbsolute(cleaned) ? roots.map((root) => afterRoot(root, cleaned)).find((rest) => rest !== void 0) : cleaned;
  if (relative === void 0) return void 0;
  const segments = relative.split("/");
  const fragment = (segments.pop() ?? "") + closingSpace;
  const folders = segments.filter((segment) => segment !== "" && segment !== ".");
  return folders.includes("..") ? void 0 : { folders, fragment };
}
function withoutQuotes(text3) {
  return unquote(text3) !== text3.trim() && unquote(text3) || text3;
}

// src/core/paths.ts
function relativeInside(root, target, flavour2) {
  const relative = flavour2.relative(root, target);
  if (relative === ".." || relative.startsWith(`..${flavour2.sep}`) || flavour2.isAbsolute(relative)) return void 0;
  return relative.replaceAll(flavour2.sep, "/");
}
function folderKey(folder, flavour2) {
  const resolved = flavour2.resolve(folder);
  return flavour2.sep === "\\" ? resolved.toLowerCase() : resolved;
}

// src/core/query.ts
var MAX_QUERY_LENGTH = 1024;
function prepareQuery(typed) {
  const text3 = fold(typed.replaceAll("\\", "/"));
  const pattern2 = hasWildcard(text3) ? patternOf(text3) : void 0;
  const isPath = text3.includes("/");
  return {
    text: text3,
    words: /\s/.test(text3) ? [...new Set(text3.split(/\s+/).filter(Boolean))] : [],
    pattern: pattern2,
    isPath,
    maySpellPinyin: !pattern2 && !isPath && /[a-z]/.test(text3)
  };
}
function patternOf(text3) {
  const nameStart = text3.lastIndexOf("/") + 1;
  const name2 = text3.slice(nameStart) || "*";
  if (nameStart === 0) return { name: name2 };
  const deeper = name2.includes("**") ? "*" : "";
  return { name: name2, folders: `*${text3.slice(0, nameStart).replaceAll("**/", "*")}${deeper}` };
}
var LINE_SUFFIX = /(?<=[^\\/:#])(?:[:：]\d{0,9}(?:[:：-]\d{0,9}){0,2}|#(?:L\d{0,9}(?:C\d{1,9})?(?:-L?\d{0,9}(?:C\d{1,9})?)?)?)$/i;
function withoutLineSuffix(typed) {
  return typed.replace(LINE_SUFFIX, "");
}

// src/glob/target.ts
function checkText(name2, text3) {
  if (text3.length > MAX_QUERY_LENGTH) {
    throw new SearchError("BAD_INPUT", `${name2} has ${text3.length} characters; the limit is ${MAX_QUERY_LENGTH}`);
  }
  if (text3.includes("\0")) throw new SearchError("BAD_INPUT", `${name2} cannot hold a NUL character`);
}
async function findTarget(workspace, path9) {
  if (!(await statOrNothing(workspace))?.isDirectory()) {
    throw new SearchError("NOT_FOUND", `The workspace folder does not exist: ${oneLine(workspace)}`);
  }
  if (path9 === void 0 || unquote(path9) === "") return { absolute: workspace, isFile: false };
  checkText("path", path9);
  const meant = cleanPath(path9, flavour).replace(/^~(?=$|\/)/, homedir).replaceAll("/", sep);
  for (const spelling of /* @__PURE__ */ new Set([path9, meant, meant.normalize("NFC"), meant.normalize("NFD")])) {
    const absolute = resolve(workspace, spelling);
    const stats = await statOrNothing(absolute);
    if (stats?.isDirectory() || stats?.isFile()) return { spelling, absolute, isFile: stats.isFile() };
  }
  throw new SearchError(
    "NOT_FOUND",
    `path is not a folder or file that can be read: ${oneLine(resolve(workspace, meant))}`
  );
}
function segmentsBelow(folder, path9) {
  return relativeInside(folder, path9, flavour)?.split("/").filter(Boolean);
}
function displayPath(workspace, path9) {
  const segments = isAbsolute(path9) ? segmentsBelow(workspace, path9) : void 0;
  return segments ? segments.join(sep) || "." : path9;
}
function statOrNothing(path9) {
  return stat(path9).catch(() => void 0);
}

// src/runtime/lib-path.ts
import { createRequire } from "node:module";
function libPath(name2) {
  return createRequire(import.meta.url).resolve(`#lib/${name2}`);
}

// src/runtime/peers.ts
import { fork } from "node:child_process";
import { tmpdir } from "node:os";
import { Worker } from "node:worker_threads";

// src/runtime/child-environment.ts
var SECRET_NAME = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|COOKIE|^DSH_|^DEEPSEEK_/i;
function childEnvironment(environment = process.env) {
  return Object.fromEntries(
    Object.entries(environment).filter(([name2]) => !SECRET_NAME.test(name2) && name2 !== "NODE_OPTIONS")
  );
}

// src/runtime/peers.ts
function threadPeer(file, options) {
  return (events) => {
    const worker = new Worker(file, { execArgv: [], ...options });
    worker.on("message", events.reply);
    worker.on("error", (error) => events.end(error.message));
    worker.on("exit", (code) => events.end(`exit code ${code}`));
    return {
      id: worker.threadId,
      send: (request) => worker.postMessage(request),
      hold: (isHeld) => isHeld ? worker.ref() : worker.unref(),
      stop: async () => void await worker.terminate()
    };
  };
}
function processPeer(file, args = []) {
  return (events) => {
    const options = { cwd: tmpdir(), env: childEnvironment(), execArgv: [], windowsHide: true };
    const child = fork(file, args, { ...options, stdio: ["ignore", "ignore", "ignore", "ipc"] });
    const ended = new Promise((resolve5) => {
      child.on("error", (error) => resolve5(error.message));
      child.on("exit", (code, signal) => resolve5(signal ?? `exit code ${code}`));
    });
    child.on("message", events.reply);
    void ended.then(events.end);
    return {
      id: child.pid,
      // A failed send means that the child is gone, which `exit` reports.
      send: (request) => void child.send(request, () => {
      }),
      hold: (isHeld) => {
        for (const handle of [child, child.channel]) handle?.[isHeld ? "ref" : "unref"]();
      },
      stop: async () => {
        child.ref();
        child.kill("SIGKILL");
        await ended;
      }
    };
  };
}

// src/runtime/resident.ts
var DEATH_MEMORY_MS = 12e4;
var FREE_RESTARTS = 2;
var FIRST_PAUSE_MS = 1e3;
var LONGEST_PAUSE_MS = 6e4;
var Resident = class {
  options;
  calls = /* @__PURE__ */ new Map();
  peer;
  stopped;
  lastId = 0;
  deaths = 0;
  lastDeath = { at: -Infinity, cause: "" };
  constructor(options) {
    this.options = options;
  }
  /** The process id or thread id, while it runs. */
  get id() {
    return this.peer?.id;
  }
  /** Why calls are refused for now, if they are. */
  get pause() {
    if (this.deaths <= FREE_RESTARTS) return void 0;
    const pauseMs = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (this.deaths - FREE_RESTARTS - 1));
    if (Date.now() - this.lastDeath.at >= pauseMs) return void 0;
    return `${this.options.name} keeps stopping (${this.lastDeath.cause}); it is started again within a minute`;
  }
  async call(method, argument, signal) {
    signal?.throwIfAborted();
    const peer = this.peer ?? this.start();
    const id = ++this.lastId;
    const cancel = () => {
      this.calls.get(id)?.reject(signal?.reason);
      peer.send({ id, cancel: true });
    };
    signal?.addEventListener("abort", cancel, { once: true });
    try {
      const value = await new Promise((resolve5, reject) => {
        this.calls.set(id, { resolve: resolve5, reject });
        peer.hold(true);
        peer.send({ id, method, argument });
      });
      return value;
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.calls.delete(id);
      if (this.calls.size === 0) this.peer?.hold(false);
    }
  }
  /** Ends the helper and fails its calls. A later call starts a new one. */
  async stop() {
    const { peer } = this;
    if (peer) {
      this.forget(`${this.options.name} was stopped`);
      this.stopped = peer.stop();
    }
    await this.stopped;
  }
  start() {
    const { pause } = this;
    if (pause) throw new SearchError("ENGINE_UNAVAILABLE", pause);
    const peer = this.options.start({
      reply: (reply2) => {
        if (this.peer === peer) this.receive(reply2);
      },
      end: (cause) => {
        if (this.peer === peer) this.died(cause);
      }
    });
    this.peer = peer;
    return peer;
  }
  receive(reply2) {
    if ("notice" in reply2) this.options.onNotice?.(reply2.notice);
    else if ("error" in reply2) this.calls.get(reply2.id)?.reject(new SearchError(reply2.code, reply2.error));
    else this.calls.get(reply2.id)?.resolve(reply2.value);
  }
  died(cause) {
    this.deaths = Date.now() - this.lastDeath.at < DEATH_MEMORY_MS ? this.deaths + 1 : 1;
    this.lastDeath = { at: Date.now(), cause };
    this.forget(`${this.options.name} stopped (${cause}); try again`);
  }
  forget(message) {
    this.peer = void 0;
    for (const call of this.calls.values()) call.reject(new SearchError("ENGINE_FAILED", message));
    this.options.onEnd?.();
  }
};

// src/fff/types.ts
var GREP_MODES = ["plain", "regex", "fuzzy"];
var MAX_FILE_BYTES = 10 * 1024 * 1024;
var IDLE_MS = 10 * 6e4;

// src/fff/fff-search.ts
var DEFAULT_PAGE_SIZE = 50;
var MAX_PAGE_SIZE = 500;
var MAX_CONTEXT_LINES = 20;
var SEARCHING_SHARE = 0.9;
var FffSearch = class {
  settings;
  helper;
  idle;
  isClosed = false;
  /** `onUnloadable` is told why, when the binary is installed and does not load. */
  constructor(settings, onUnloadable) {
    this.settings = settings;
    this.helper = new Resident({
      name: "The fff helper",
      start: (events) => processPeer(libPath("fff-helper.js"))(events),
      onNotice: (cause) => onUnloadable?.(String(cause))
    });
  }
  /** The helper's process id, while it runs. */
  get pid() {
    return this.helper.id;
  }
  async find(workspace, args, signal) {
    checkText("query", args.query);
    if (unquote(args.query) === "") throw new SearchError("BAD_INPUT", "query must not be empty");
    const useGlob = args.useGlob ?? false;
    return this.ask(
      workspace,
      args,
      signal,
      (request, until) => this.helper.call("find", { ...request, useGlob }, until)
    );
  }
  async grep(workspace, args, signal) {
    const options = {
      query: oneLineQuery(args.query),
      mode: args.mode ?? "plain",
      beforeContext: within("beforeContext", args.beforeContext ?? 0, 0, MAX_CONTEXT_LINES),
      afterContext: within("afterContext", args.afterContext ?? 0, 0, MAX_CONTEXT_LINES),
      classifyDefinitions: args.classifyDefinitions ?? false
    };
    return this.ask(
      workspace,
      args,
      signal,
      (request, until) => this.helper.call("grep", { ...request, ...options }, until)
    );
  }
  /** Ends the helper. A later call starts a new one. */
  stop() {
    clearTimeout(this.idle);
    return this.helper.stop();
  }
  /** Ends the helper for good. */
  close() {
    this.isClosed = true;
    return this.stop();
  }
  async ask(workspace, args, signal, send) {
    const { basePath, excludeInQuery: excluded, enableWatch, scanTimeoutMs, toolCallTimeoutMs } = this.settings();
    const pageSize = within("pageSize", args.pageSize ?? DEFAULT_PAGE_SIZE, 1, MAX_PAGE_SIZE);
    const base = basePath === "" ? workspace : await fixedBase(workspace, basePath);
    const { absolute: target, isFile } = await findTarget(base, args.path);
    if (this.isClosed || !this.settings().fffTools) {
      throw new SearchError("ENGINE_UNAVAILABLE", "This tool has just been switched off; use glob or grep");
    }
    const request = {
      query: args.query,
      base,
      target,
      isFile,
      excluded,
      pageSize,
      cursor: unquote(args.cursor ?? "") || void 0,
      watch: enableWatch,
      scanTimeoutMs,
      deadline: Date.now() + Math.round(toolCallTimeoutMs * SEARCHING_SHARE),
      scratch: join(tmpdir2(), `dsh-fff-${randomUUID()}`)
    };
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), toolCallTimeoutMs);
    clearTimeout(this.idle);
    this.idle = setTimeout(() => void this.stop(), Math.min(IDLE_MS + toolCallTimeoutMs, 2 ** 31 - 1)).unref();
    try {
      return { ...await send(request, AbortSignal.any([signal, timeout.signal])), base, excluded };
    } catch (error) {
      if (error instanceof SearchError && error.code === "ENGINE_UNAVAILABLE") await this.stop();
      if (error !== timeout.signal.reason) throw error;
      await this.stop();
      throw new SearchError("TIMED_OUT", `No answer within ${toolCallTimeoutMs} ms; narrow path, or use glob or grep`);
    } finally {
      clearTimeout(timer);
      await rm(request.scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => {
      });
    }
  }
};
function isFffInstalled() {
  const resolve5 = (name2, from2) => createRequire2(from2).resolve(`@ff-labs/${name2}/package.json`);
  return ["", "-gnu", "-musl"].some((libc) => {
    try {
      return resolve5(`fff-bin-${process.platform}-${process.arch}${libc}`, resolve5("fff-node", import.meta.url));
    } catch {
      return false;
    }
  });
}
async function fixedBase(workspace, basePath) {
  const target = await findTarget(workspace, basePath).catch(() => void 0);
  if (target && !target.isFile) return target.absolute;
  throw new SearchError("NOT_FOUND", `The setting basePath is not a folder: ${oneLine(basePath)}`);
}
function oneLineQuery(typed) {
  checkText("query", typed);
  const lines = typed.split(/[\r\n]+/).filter(Boolean);
  if (lines.length === 0) throw new SearchError("BAD_INPUT", "query must not be empty");
  if (lines.length > 1) {
    throw new SearchError(
      "BAD_INPUT",
      "query is matched within one line; search for one of its lines, with afterContext"
    );
  }
  return lines[0].toWellFormed();
}
function within(name2, value, least, most) {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new SearchError("BAD_INPUT", `${name2} must be a whole number from ${least} to ${most}`);
}

// src/tools/fff.ts
import { defineTool } from "@deepseek-ai/dsh-tools";

// src/tools/fff-text.ts
import { isAbsolute as isAbsolute2 } from "node:path";

// src/tools/glob-text.ts
import { sep as sep2 } from "node:path";
var PAGE_MAX_BYTES = 4e4;
var NAMED_AT_MOST = 12;
function globPage({ root, paths: paths2 }, settings) {
  const { globMaxResults, sampleOverCapGlobResults } = settings;
  const isSampled = sampleOverCapGlobResults && paths2.length > globMaxResults;
  let room = PAGE_MAX_BYTES;
  return (isSampled ? inTurns(paths2, root) : paths2).slice(0, globMaxResults).filter((path9) => {
    room -= Buffer.byteLength(oneLine(path9)) + 1;
    return room >= 0;
  });
}
function globText(value, settings) {
  const list = value.paths.length === 0 ? "No files found" : globPage(value, settings).map(oneLine).join("\n");
  return value.notes.length === 0 ? list : `${list}

${value.notes.map((note) => `(${note})`).join("\n")}`;
}
function pageNote(shown, total, settings, stored) {
  const isSampled = settings.sampleOverCapGlobResults && total > settings.globMaxResults;
  const basis = isSampled ? "sampled across top-level folders" : "newest first";
  const rest = stored ?? "The complete result could not be saved; narrow pattern or path to see more.";
  return `Showing ${shown} of ${total} paths, ${basis}. ${rest}`;
}
function searchNotes(args, { root, paths: paths2, skipped, unreadable }) {
  const notes = [
    paths2.length === 0 && patternHint(args.pattern, root),
    paths2.length === 0 && namesVersionControl(args) && "Version-control folders are never listed; use the shell.",
    skippedNote(skipped, paths2.length === 0),
    unreadable.length > 0 && `Not searched, because unreadable: ${some(unreadable, 3)}`
  ];
  return notes.filter((note) => typeof note === "string");
}
function some(items, atMost) {
  const named = items.slice(0, atMost).map((item) => oneLine(item.length > 300 ? `${item.slice(0, 150)}…${item.slice(-150)}` : item));
  return named.join(", ") + (items.length > atMost ? ` and ${items.length - atMost} more` : "");
}
function skippedNote({ paths: paths2, isComplete }, isEmpty) {
  if (paths2.length === 0) {
    return isComplete ? void 0 : 'Any dependency or build folder deep in the tree was skipped; include: ["**"] searches all.';
  }
  const names2 = [...new Set(paths2.map((path9) => path9.slice(path9.lastIndexOf("/") + 1)))];
  const others = isComplete ? "" : ", and any like them deeper down";
  if (!isEmpty) return `Skipped folders: ${some(names2, NAMED_AT_MOST)}${others}. Name one in include to search it.`;
  const include = oneLine(JSON.stringify(names2.length <= NAMED_AT_MOST ? names2 : ["**"]));
  return `Skipped folders: ${some(paths2, NAMED_AT_MOST)}. To search them, call again with include: ${include}.`;
}
function namesVersionControl({ pattern: pattern2, path: path9 = "", include = [] }) {
  const names2 = [pattern2, path9, ...include].flatMap((text3) => text3.split(/[\\/]/));
  return names2.some((name2) => VERSION_CONTROL_FOLDERS.includes(name2));
}
function patternHint(pattern2, root) {
  if (/\\[\w*]/.test(pattern2)) return 'In pattern, separate folders with "/" on every system.';
  if (/^["'\s]|["']$/.test(pattern2)) return "Quotes and spaces around pattern are taken as part of the name.";
  if (pattern2.endsWith("/")) return 'Only files are listed: end pattern with "/**" for those in a folder.';
  if (/^(\.\.?\/|[a-z]:|\/.*\/)/i.test(pattern2)) {
    return 'pattern is relative to the workspace, with no leading "./"; pass another folder as path.';
  }
  if (root !== "." && pattern2.includes("/") && !pattern2.startsWith("**/")) {
    return 'A pattern with "/" is matched from the workspace, not from path: start it with "**/".';
  }
  if (/\[[^[\]]+\]/.test(pattern2)) return 'Brackets match one character; for a name such as "[id]", write "[[]id]".';
  return void 0;
}
function inTurns(paths2, root) {
  const taken = /* @__PURE__ */ new Map();
  const turns = [];
  for (const path9 of paths2) {
    const below = root !== "." && path9.startsWith(root) ? path9.slice(root.length) : path9;
    const top = below.split(sep2).find((segment) => segment !== "" && segment !== ".") ?? "";
    const turn = taken.get(top) ?? 0;
    taken.set(top, turn + 1);
    turns[turn] ??= [];
    turns[turn].push(path9);
  }
  return turns.flat();
}

// src/tools/fff-text.ts
var NAMED_AT_MOST2 = 5;
var LOOKS_LIKE_REGEX = /[^|]\|[^|]|\.[*+?]|\\[\w.()[\]]|\[[^\]]+\]|^\^|\$$|\(\?|[\w)\]]\{\d/;
var REACH_IN = "To search one, pass it as path.";
function findValue({ query, useGlob, path: path9 }, answer) {
  const isEmpty = answer.totalMatched === 0;
  const isLoose = !useGlob && !isEmpty && answer.offset === 0 && !answer.items.some(holdsWordsOf(query));
  return valueWith(answer, [
    !useGlob && /[*?]/.test(query) && "The query was taken as text. If it is a glob, call again with useGlob: true.",
    useGlob && isEmpty && globHint(query, path9),
    isLoose && "These are near matches: none holds the query as it is spelled.",
    (isEmpty || isLoose || !answer.gaps.isRepository) && `${leftOut(answer)} were left out. ${REACH_IN} find_files and glob list them too.`
  ]);
}
function grepValue({ query, mode = "plain" }, answer) {
  const { oversized, isBinary, ranOutOfTime } = answer.gaps;
  const isEmpty = answer.totalMatched === 0;
  return valueWith(answer, [
    isEmpty && mode !== "regex" && LOOKS_LIKE_REGEX.test(query) && 'The query was taken as text, but looks like a regex: call again with mode "regex".',
    mode === "fuzzy" && !isAscii(query) && "Fuzzy mode forgives typos in ASCII text only, so this was matched exactly.",
    ranOutOfTime && "Time ran out before every file was searched; narrow path.",
    oversized.length > 0 && `Not searched, because over ${MAX_FILE_BYTES / 2 ** 20} MB: ${some(oversized, NAMED_AT_MOST2)}. Use grep.`,
    isBinary && "Not searched: the file is binary or UTF-16. Use grep.",
    (isEmpty || !answer.gaps.isRepository) && !isBinary && `${leftOut(answer)} were left out. ${REACH_IN} Binary and UTF-16 files are never searched.`,
    isEmpty && !isAscii(query) && "Files are read as UTF-8, so this cannot match in another encoding, such as GBK."
  ]);
}
function findText(value) {
  const lines = value.items.map(({ path: path9 }) => oneLine(path9));
  return text2(header(value, ["file", "files"], "best first"), lines, value.notes);
}
function grepText({ mode }, value) {
  const files = [...Map.groupBy(value.items, ({ path: path9 }) => path9)];
  const lines = files.flatMap(([path9, items]) => ["", oneLine(path9), ...numberedLines(items)]);
  return text2(
    header(value, ["matching line", "matching lines"], mode === "fuzzy" ? "closest first" : "by file"),
    lines,
    value.notes
  );
}
function valueWith(answer, own) {
  const { base, totalMatched, isLowerBound, totalFiles, items, offset, cursor, gaps, excluded } = answer;
  const range = items.length === 0 ? "No more results." : `Showing ${offset + 1} to ${offset + items.length}.`;
  const notes = [
    cursor ? `${range} For the next page, call again with cursor "${cursor}".` : offset > 0 && `${range} This is the last page.`,
    ...own,
    gaps.excludedFiles > 0 && `Folders excluded by the user's settings: ${some(excluded, 20)}. ${REACH_IN}`,
    gaps.unreadable.length > 0 && `Not searched, because unreadable: ${some(gaps.unreadable, NAMED_AT_MOST2)}`
  ].filter((note) => typeof note === "string");
  return { base, totalMatched, isLowerBound, totalFiles, items, ...cursor && { cursor }, notes };
}
function holdsWordsOf(query) {
  const words2 = fold(withoutLineSuffix(unquote(query))).split(/[\s\\/]+/);
  const wanted = isAbsolute2(unquote(query)) ? words2.slice(-1) : words2;
  return ({ path: path9 }) => wanted.every((word) => fold(path9).includes(word));
}
function globHint(query, path9) {
  if (/\\[\w*]/.test(query)) return 'In a glob, separate folders with "/" on every system.';
  return /^(?!\*\*\/).*\//.test(query) ? `A glob with "/" is matched from ${path9 ? "path" : "the top folder"}.` : void 0;
}
function leftOut({ gaps }) {
  return gaps.isRepository ? "Git-ignored files and folders" : "Hidden and ignored files and dependency folders";
}
function header(value, [one, many], order) {
  const { base, totalMatched, isLowerBound, totalFiles } = value;
  const count2 = `${isLowerBound && totalMatched > 0 ? "at least " : ""}${totalMatched || "no"} ${totalMatched === 1 ? one : many}`;
  const found = `Found ${count2} (${totalFiles} ${totalFiles === 1 ? "file" : "files"} searched from ${oneLine(base)})`;
  return totalMatched === 0 ? `${found}.` : `${found}, ${order}:`;
}
function text2(heading, lines, notes) {
  return [heading, ...lines, ...notes.length > 0 ? [""] : [], ...notes.map((note) => `(${note})`)].join("\n");
}
function numberedLines(items) {
  const lines = /* @__PURE__ */ new Map();
  for (const { lineNumber, before = [], after = [] } of items) {
    for (const [at, line] of before.entries()) lines.set(lineNumber - before.length + at, `- ${line}`);
    for (const [at, line] of after.entries()) lines.set(lineNumber + 1 + at, `- ${line}`);
  }
  for (const { lineNumber, line, isDefinition } of items)
    lines.set(lineNumber, `${isDefinition ? " [definition]" : ""}: ${line}`);
  return [...lines].sort(([left], [right]) => left - right).map(([number, line]) => number + withoutControls(line));
}
function withoutControls(line) {
  return line.replace(/[^\P{Cc}\t]|[\u2028\u2029]/gu, "�");
}

// src/tools/search-card.ts
var CARD_MAX_BYTES = 32 * 1024;
var bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));
function pathsMeta(paths2, total, maxBytes = CARD_MAX_BYTES) {
  const meta = { shape: "paths", paths: [], truncated: false, total };
  let room = maxBytes - bytesOf(meta);
  for (const path9 of paths2) {
    room -= bytesOf(path9) + 1;
    if (room < 0) break;
    meta.paths.push(path9);
  }
  return { ...meta, truncated: meta.paths.length < total };
}
function matchesMeta(matches, total, maxBytes = CARD_MAX_BYTES) {
  const meta = { shape: "matches", files: [], truncated: false, total };
  const files = /* @__PURE__ */ new Map();
  let room = maxBytes - bytesOf(meta);
  let kept = 0;
  for (const { path: path9, lineNumber, line } of matches) {
    const file = files.get(path9) ?? { path: path9, matches: [] };
    room -= bytesOf({ lineNumber, line }) + 1 + (files.has(path9) ? 0 : bytesOf(file) + 1);
    if (room < 0) break;
    file.matches.push({ lineNumber, line });
    files.set(path9, file);
    kept++;
  }
  return { ...meta, files: [...files.values()], truncated: kept < total };
}
function searchCard({ isError, meta }) {
  if (isError || !isRecord(meta)) return void 0;
  const { shape, paths: paths2, files, truncated, total } = meta;
  if (typeof truncated !== "boolean" || !isCount(total)) return void 0;
  const card = { card: "search", truncated, total };
  if (shape === "paths" && isListOf(paths2, isText)) return { ...card, shape, paths: paths2 };
  if (shape === "matches" && isListOf(files, isFileMatches)) return { ...card, shape, files };
  return void 0;
}
function isRecord(value) {
  return typeof value === "object" && value !== null;
}
function isText(value) {
  return typeof value === "string";
}
function isCount(value) {
  return Number.isInteger(value) && value >= 0;
}
function isListOf(value, isItem) {
  return Array.isArray(value) && value.every(isItem);
}
function isLineMatch(value) {
  return isRecord(value) && isCount(value.lineNumber) && isText(value.line);
}
function isFileMatches(value) {
  return isRecord(value) && isText(value.path) && isListOf(value.matches, isLineMatch);
}

// src/tools/fff.ts
var GUIDANCE = {
  fffind: "Use fffind when you know only roughly what a project file is called.",
  ffgrep: "Use ffgrep to search contents for literal text, with context lines, or despite typos."
};
function fffPrompt(present) {
  return present.map((name2) => GUIDANCE[name2]).join(" ");
}
var PATH = {
  type: "string",
  description: "Folder or file to keep to, even an ignored one. Default: the workspace."
};
var PAGING = {
  pageSize: { type: "integer", description: `${DEFAULT_PAGE_SIZE} by default, ${MAX_PAGE_SIZE} at most.` },
  cursor: { type: "string", description: "From the previous page, with the other arguments unchanged." }
};
var TEXTS = { type: "array", items: { type: "string" } };
var REQUIRED_TEXT = { type: "string", required: true };
var PAGE = {
  base: { ...REQUIRED_TEXT, description: "The folder that relative paths start from." },
  totalMatched: { type: "integer", required: true },
  isLowerBound: { type: "boolean", required: true, description: "Counting stopped at totalMatched." },
  totalFiles: { type: "integer", required: true },
  cursor: { type: "string", description: "Absent on the last page." },
  notes: { ...TEXTS, required: true, description: "What was left out." }
};
function fffindTool(search, workspace) {
  const item = { type: "object", additionalProperties: false, properties: { path: REQUIRED_TEXT } };
  return defineTool({
    name: "fffind",
    description: "Find project files by an approximate name or path, best match first; later ones may be loose. Beats glob when you are unsure of the spelling or the folder. Git-ignored files are left out.",
    parameters: {
      query: { ...REQUIRED_TEXT, description: "Words from the path, in any case and order. Typos are forgiven." },
      path: PATH,
      useGlob: { type: "boolean", description: 'Take query as a glob below path, such as "*.ts" or "src/**/*.ts".' },
      ...PAGING
    },
    isConcurrencySafe: () => true,
    output: {
      schema: {
        type: "object",
        additionalProperties: false,
        properties: { ...PAGE, items: { type: "array", required: true, items: item } }
      },
      render: (_args, value) => [{ type: "text", text: findText(value) }],
      presentationMeta: (_args, { items, totalMatched }) => pathsMeta(
        items.map(({ path: path9 }) => path9),
        totalMatched
      )
    },
    execute: async (args, exec) => findValue(args, await search.find(await workspace(exec), args, exec.signal)),
    presentCall: (args) => pendingCard("Find", args),
    presentResult: (_args, result) => searchCard(result)
  });
}
function ffgrepTool(search, workspace) {
  const item = {
    type: "object",
    additionalProperties: false,
    properties: {
      path: REQUIRED_TEXT,
      lineNumber: { type: "integer", required: true },
      line: REQUIRED_TEXT,
      before: TEXTS,
      after: TEXTS,
      isDefinition: { type: "boolean" }
    }
  };
  return defineTool({
    name: "ffgrep",
    description: "Search the contents of project files, line by line, from an index. Beats grep for literal text (nothing needs escaping), context lines, a half-remembered spelling and repeated searches. Case is ignored unless the query has a capital. Git-ignored and binary files are left out.",
    parameters: {
      query: { ...REQUIRED_TEXT, description: "The text to find, on one line." },
      path: PATH,
      mode: {
        type: "string",
        enum: GREP_MODES,
        description: "plain (default), regex (ripgrep syntax) or fuzzy (typos)."
      },
      beforeContext: { type: "integer", description: `Lines to show before a match, up to ${MAX_CONTEXT_LINES}.` },
      afterContext: { type: "integer", description: "Likewise, after it." },
      classifyDefinitions: { type: "boolean", description: "Mark the lines that look like definitions." },
      ...PAGING
    },
    isConcurrencySafe: () => true,
    output: {
      schema: {
        type: "object",
        additionalProperties: false,
        properties: { ...PAGE, items: { type: "array", required: true, items: item } }
      },
      render: (args, value) => [{ type: "text", text: grepText(args, value) }],
      presentationMeta: (_args, { items, totalMatched }) => matchesMeta(items, totalMatched)
    },
    execute: async (args, exec) => grepValue(args, await search.grep(await workspace(exec), args, exec.signal)),
    presentCall: (args) => pendingCard("Grep", args),
    presentResult: (_args, result) => searchCard(result)
  });
}
function pendingCard(verb, { query, path: path9 }) {
  return {
    card: "generic",
    kind: "search",
    title: `${verb} ${query}${path9 ? ` in ${path9}` : ""}`,
    rawInput: query
  };
}

// src/host/fff-tools.ts
function installFffTools(ctx, plugin) {
  let noBinary = isFffInstalled() ? void 0 : `@ff-labs/fff-node for ${process.platform}-${process.arch}`;
  let takenInPreset;
  const search = new FffSearch(plugin.settings, (cause) => {
    noBinary = cause;
    plugin.warn(`fffind and ffgrep are withdrawn, since fff cannot be loaded: ${cause}`);
    plugin.agents.refresh();
  });
  const workspace = ({ agent, signal }) => workspaceOf(ctx, agent, signal);
  const tools = [fffindTool(search, workspace), ffgrepTool(search, workspace)];
  const takenIn = (lookUp) => tools.find((tool) => (lookUp(tool.name) ?? tool) !== tool)?.name;
  let isPublished = false;
  const followSwitch = () => {
    if (!plugin.settings().fffTools) return guard(plugin.warn, "Stopping the fff helper", () => search.stop());
    if (!isPublished && !noBinary) for (const tool of tools) plugin.agents.publish(tool);
    isPublished = true;
  };
  ctx.effect(() => () => search.close());
  plugin.onSettingsChange(followSwitch);
  followSwitch();
  plugin.agents.add("fffind and ffgrep", (setup) => {
    if (!plugin.settings().fffTools || noBinary || !hasSearchTools(setup)) return;
    takenInPreset = takenIn(setup.tool);
    if (takenInPreset) return;
    const text3 = fffPrompt(tools.filter(setup.addTool).map(({ name: name2 }) => name2));
    if (text3) setup.addSection({ name: "tool:fff", at: "TOOL_GREP", shift: 0.5, text: text3 });
  });
  return () => {
    if (!plugin.settings().fffTools) return void 0;
    if (noBinary) return { reason: "no-binary", detail: noBinary };
    const taken = takenIn((name2) => ctx.get("tools")?.get(name2)) ?? takenInPreset;
    return taken ? { reason: "name-taken", detail: taken } : void 0;
  };
}

// src/tools/find-files.ts
import { defineTool as defineTool2 } from "@deepseek-ai/dsh-tools";

// src/search/find-arguments.ts
import { realpath as realpath3, stat as stat3 } from "node:fs/promises";
import { homedir as homedir2 } from "node:os";
import path2 from "node:path";

// src/search/disk.ts
import { lstat as lstat2, opendir, realpath as realpath2 } from "node:fs/promises";
import { join as join2 } from "node:path";

// src/core/pinyin.ts
import { createRequire as createRequire3 } from "node:module";
var CHINESE = /[\u3400-\u9fff]/;
var NO_READINGS = [];
var table;
var splitReadings = [NO_READINGS];
function hasChinese(text3) {
  return CHINESE.test(text3);
}
function readingsOf(unit) {
  if (unit < 13312 || unit > 40959) return NO_READINGS;
  table ??= createRequire3(import.meta.url)("#lib/pinyin.json");
  const number = table.characters[unit - table.first];
  splitReadings[number] ??= table.readings[number].split(" ");
  return splitReadings[number];
}
function pinyinMatchStart(name2, typed) {
  if (!hasChinese(name2)) return -1;
  for (let start = 0; start < name2.length; start++) {
    let reached = [0];
    for (let at = start; at < name2.length && reached.length > 0; at++) {
      const next = [];
      for (const offset of reached) spell(name2.charCodeAt(at), typed, offset, next);
      if (next.includes(typed.length)) return start;
      reached = next;
    }
  }
  return -1;
}
function spell(unit, typed, offset, reached) {
  if (typed.charCodeAt(offset) === unit) reach(reached, offset + 1);
  for (const reading of readingsOf(unit)) {
    for (let length = 1; length <= reading.length; length++) {
      const end = offset + length;
      if (reading[length - 1] !== typed[end - 1]) break;
      const isInitial = length === 1 || length === 2 && reading[1] === "h";
      if (!isInitial && length < reading.length && end < typed.length) continue;
      reach(reached, end);
      if (typed[end] === " " || typed[end] === "'") reach(reached, end + 1);
    }
  }
}
function reach(reached, offset) {
  if (!reached.includes(offset)) reached.push(offset);
}

// src/runtime/links.ts
import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { lstat, realpath, stat as stat2 } from "node:fs/promises";
import path from "node:path";
async function linkKindAsync(link, { realRoot, followLinks }) {
  try {
    const kind = kindOf(await stat2(link));
    if (followLinks || process.platform === "win32" && !(await lstat(link)).isSymbolicLink()) return kind;
    if (kind === "directory") return "unfollowed";
    return relativeInside(realRoot, await realpath(link), path) === void 0 ? void 0 : kind;
  } catch {
    return void 0;
  }
}
function kindOf(status) {
  return status.isFile() ? "file" : status.isDirectory() ? "directory" : void 0;
}

// src/search/disk.ts
var BATCH_ENTRIES = 512;
var Disk = class _Disk {
  root;
  linkRules;
  constructor(root, linkRules) {
    this.root = root;
    this.linkRules = linkRules;
  }
  static async at(root, followLinks) {
    return new _Disk(root, { realRoot: await realpath2(root).catch(() => root), followLinks });
  }
  async *entries(folder, signal) {
    for await (const entry of await opendir(join2(this.root, folder), { bufferSize: BATCH_ENTRIES })) {
      signal.throwIfAborted();
      yield entry;
    }
  }
  async kind(path9, status) {
    if (!status.isSymbolicLink()) return kindOf(status);
    const kind = await linkKindAsync(join2(this.root, path9), this.linkRules);
    return kind === "unfollowed" ? void 0 : kind;
  }
  async holds({ path: path9, kind }) {
    const status = await lstat2(join2(this.root, path9)).catch(() => void 0);
    return status !== void 0 && await this.kind(path9, status) === kind;
  }
  /** The entry that segments name, in any case and Unicode form, with the disk's spelling. The exact name wins. */
  async resolve(segments, signal, wanted = {}) {
    const exact = await this.asSpelled(segments.join("/"));
    if (exact && exact.kind === (wanted.lastKind ?? exact.kind)) return exact;
    let found = { path: "", kind: "directory" };
    for (const [index, segment] of segments.entries()) {
      const step = index < segments.length - 1 ? { ...wanted, lastKind: "directory" } : wanted;
      found = await this.child(found.path, segment, step, signal);
      if (!found) return void 0;
    }
    return found;
  }
  /** The entry, if the path is the disk's own spelling and leads through no link. This reads no folder. */
  async asSpelled(path9) {
    const isReal = async (spelling) => {
      const absolute = join2(this.linkRules.realRoot, spelling);
      return await realpath2(absolute).catch(() => void 0) === absolute;
    };
    const otherCase = path9 === path9.toUpperCase() ? path9.toLowerCase() : path9.toUpperCase();
    if (/(^|\/)\.{0,2}(\/|$)/.test(path9) || !await isReal(path9) || await isReal(otherCase)) return void 0;
    const status = await lstat2(join2(this.root, path9)).catch(() => void 0);
    const kind = status && kindOf(status);
    return kind && { path: path9, kind };
  }
  async child(folder, name2, { lastKind, byPinyin }, signal) {
    const key = fold(name2);
    let alike;
    for await (const entry of this.entries(folder, signal)) {
      const folded = fold(entry.name);
      if (folded !== key && !(byPinyin && pinyinMatchStart(folded, key) === 0)) continue;
      const path9 = folder ? `${folder}/${entry.name}` : entry.name;
      const kind = await this.kind(path9, entry);
      if (!kind || kind !== (lastKind ?? kind)) continue;
      if (entry.name === name2) return { path: path9, kind };
      if (!alike || path9 < alike.path) alike = { path: path9, kind };
    }
    return alike;
  }
};

// src/search/find-arguments.ts
var DEFAULT_FIND_LIMIT = 50;
var MAX_FIND_LIMIT = 500;
async function readFindArguments(workspace, args, settings, signal) {
  const { foldersOnly, filesOnly } = args;
  const limit = args.limit ?? DEFAULT_FIND_LIMIT;
  const offset = args.offset ?? 0;
  if (foldersOnly && filesOnly) refuse("foldersOnly and filesOnly cannot both be true; omit both to get both kinds");
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_FIND_LIMIT) {
    refuse(`limit must be a whole number from 1 to ${MAX_FIND_LIMIT}, not ${limit}; use offset for more`);
  }
  if (!Number.isSafeInteger(offset) || offset < 0) refuse(`offset must be a whole number, 0 or more, not ${offset}`);
  if ((args.query ?? "").length > MAX_QUERY_LENGTH)
    refuse(`query is over ${MAX_QUERY_LENGTH} characters; give part of a name`);
  if ((args.path ?? "").length > MAX_QUERY_LENGTH) refuse(`path is over ${MAX_QUERY_LENGTH} characters`);
  const given = unquote(args.path ?? "");
  const named = given === "" ? void 0 : await existingFolder(workspace, given, signal);
  const { text: text3, scope } = await splitPath(unquote(args.query ?? ""), named, workspace);
  if (settings.findScope === "workspace" && scope !== void 0) await confine(scope, workspace);
  const name2 = text3.replace(/^(\*\*[\\/]|\.[\\/])+/, "").replace(/[\\/]+$/, "");
  const namesFolder = name2 !== "" && /[\\/]$/.test(text3);
  return {
    text: /^\**$/.test(name2) ? "" : name2,
    scope: scope ?? (settings.findScope === "workspace" ? workspace : void 0),
    kind: filesOnly ? "file" : foldersOnly || namesFolder ? "directory" : void 0,
    offset,
    limit
  };
}
function refuse(message) {
  throw new SearchError("BAD_INPUT", message);
}
async function existingFolder(workspace, given, signal) {
  const cleaned = cleanPath(given, path2).replace(/^[a-z]:$/i, "$&/");
  const folder = path2.resolve(workspace, cleaned.replace(/^~(?=\/|$)/, homedir2));
  for (const candidate of /* @__PURE__ */ new Set([folder, path2.resolve(workspace, given)])) {
    const status = await stat3(candidate).catch(() => void 0);
    if (status?.isDirectory()) return candidate;
    if (status) refuse(`path ${oneLine(candidate)} is a file; pass its folder`);
  }
  const { root } = path2.parse(folder);
  const disk = await Disk.at(root, true);
  const segments = folder.slice(root.length).split(path2.sep);
  const alike = await disk.resolve(segments, signal, { lastKind: "directory" }).catch(() => void 0);
  if (alike) return path2.join(root, alike.path);
  throw new SearchError("NOT_FOUND", `the folder ${oneLine(folder)} does not exist, or cannot be read`);
}
async function splitPath(text3, scope, workspace) {
  const cleaned = cleanPath(text3, path2);
  if (!/\/./.test(cleaned)) return { text: text3, scope };
  const isAbsolute4 = path2.isAbsolute(cleaned);
  const absolute = isAbsolute4 ? cleaned : cleanPath(path2.join(workspace, cleaned), path2);
  const unsplit = { text: isAbsolute4 ? cleaned.replace(/^\/+/, "") : text3, scope };
  if (scope !== void 0) {
    const spellsScope = isAbsolute4 || relativeInside(scope, workspace, path2) === void 0;
    const rest = spellsScope ? afterRoot(scope, absolute) : void 0;
    return rest === void 0 ? unsplit : { text: rest, scope };
  }
  if (!isAbsolute4 && !cleaned.startsWith("../")) return unsplit;
  const folder = path2.dirname(absolute.replace(/([*?]).*/s, "$1"));
  const status = folder === "/" ? void 0 : await stat3(folder).catch(() => void 0);
  if (!status?.isDirectory()) return unsplit;
  return { text: absolute.slice(folder.length).replace(/^\/+/, ""), scope: path2.resolve(folder) };
}
async function confine(scope, workspace) {
  if (relativeInside(await realpath3(workspace), await realpath3(scope), path2) !== void 0) return;
  throw new SearchError(
    "OUTSIDE_WORKSPACE",
    `${oneLine(scope)} is outside the workspace, and the setting findScope confines the search to ${oneLine(workspace)}`
  );
}

// src/tools/find-files-text.ts
import { resolve as resolve2, sep as sep3 } from "node:path";
var LOOKS_LIKE_SYNTAX = /\{[^{]*,|[|[]|^\^|\$$|\\\.|\.\+/;
function findValue2(args, result, context) {
  const { query, scope, total, offset } = result;
  const paths2 = [];
  let room = context.maxPathBytes;
  for (const { path: path9, kind } of result.entries) {
    room -= Buffer.byteLength(oneLine(path9)) + 2;
    if (room < 0 && paths2.length > 0) break;
    paths2.push(kind === "directory" && !path9.endsWith(sep3) ? path9 + sep3 : path9);
  }
  const nextOffset = offset + paths2.length;
  return {
    query,
    ...scope === void 0 ? {} : { scope },
    total,
    offset,
    ...paths2.length > 0 && nextOffset < total ? { nextOffset } : {},
    paths: paths2,
    notes: notesOf(args, result, context)
  };
}
function notesOf(args, result, context) {
  const { workspace, isConfined, followLinks } = context;
  const { engine, query, scope, reading, total, exclusions, caveats } = result;
  const notes = [];
  if (!args.path?.trim() && scope === resolve2(workspace)) {
    notes.push(
      `Only the workspace was searched${isConfined ? ", by the user's settings" : "; pass path for another folder"}.`
    );
  }
  if (reading === "loose" && total > 0) {
    notes.push("No name holds that text, so it was read loosely: as part of a path, words in any order, or pinyin.");
  }
  if (total === 0) {
    if (LOOKS_LIKE_SYNTAX.test(query)) notes.push("Only * and ? are special in query; for braces or classes, use glob.");
    const links = followLinks && engine === "embedded" ? "" : " and linked";
    notes.push(`Version-control${links} folders were not searched; to search one, pass it as path.`);
  }
  const folders = [.../* @__PURE__ */ new Set([...exclusions.prunedFolders, ...exclusions.filteredFolders])];
  if (folders.length > 0)
    notes.push(`Folders excluded by the user's settings: ${folders.join(", ")}. To search one, pass it as path.`);
  if (exclusions.prunedFiles.length > 0 && !args.foldersOnly) {
    notes.push(`Files excluded by the user's settings: ${exclusions.prunedFiles.join(", ")}.`);
  }
  return [...notes, ...caveats];
}
function findText2(args, value) {
  const { total, nextOffset, paths: paths2, notes } = value;
  const more = nextOffset === void 0 ? [] : [`${total - nextOffset} more: call again with offset ${nextOffset}.`];
  return [header2(args, value), ...[...paths2, ...more, ...notes].map(oneLine)].join("\n");
}
function header2(args, { query, scope, total, offset, paths: paths2 }) {
  const [one, many] = args.foldersOnly ? ["folder", "folders"] : args.filesOnly ? ["file", "files"] : ["file or folder", "files or folders"];
  const count2 = total === 1 ? `1 ${one}` : `${total || "no"} ${many}`;
  const matching = query === "" ? "" : ` matching ${quoted(query)}`;
  const where = scope === void 0 ? "on the drives that Everything indexes" : `under ${quoted(scope)}`;
  const found = `Found ${count2}${matching} ${where}`;
  if (total === 0) return `${found}.`;
  if (paths2.length === 0) return `${found}, so offset ${offset} is past the end.`;
  return paths2.length === total ? `${found}:` : `${found}; showing ${offset + 1} to ${offset + paths2.length}:`;
}
var ENGINE_FAULTS = ["ENGINE_UNAVAILABLE", "ENGINE_FAILED", "TIMED_OUT"];
function failureText(error) {
  const cause = oneLine(messageOf(error));
  const isEngineFault = error instanceof SearchError && ENGINE_FAULTS.includes(error.code);
  return isEngineFault ? `${cause.replace(/\.$/, "")}. The glob tool can search without an index.` : cause;
}
function quoted(text3) {
  return oneLine(text3) === text3 ? `"${text3}"` : oneLine(text3);
}

// src/tools/find-files.ts
var NAME = "find_files";
var MAX_PATH_BYTES = 4e4;
var DESCRIPTION = "Find files and folders by name, from an index: fast on any number of files, and not confined to the workspace. Hidden and ignored files are included; version-control folders only when `path` is inside one. Returns the total, the scope searched and absolute paths, folders ending in a separator: exact names first, then prefixes, then the rest. It does not search contents.";
var PARAMETERS = {
  query: {
    type: "string",
    description: 'Part of a name, in any case. With * or ?, a pattern for the whole name, such as "*.prefab". Omit it to list the whole scope.'
  },
  path: {
    type: "string",
    description: 'Folder to search, at any depth: absolute, or relative to the workspace ("." for all of it). Without it: every indexed drive where Everything runs, else the workspace.'
  },
  foldersOnly: { type: "boolean", description: "Return only folders." },
  filesOnly: { type: "boolean", description: "Return only files." },
  limit: {
    type: "integer",
    description: `Paths on a page: ${DEFAULT_FIND_LIMIT} by default, ${MAX_FIND_LIMIT} at most.`
  },
  offset: { type: "integer", description: "Paths to skip, for the next page." }
};
var VALUE = {
  type: "object",
  additionalProperties: false,
  properties: {
    query: { type: "string", required: true },
    scope: { type: "string", description: "The folder searched; absent when it was every indexed drive." },
    total: { type: "integer", required: true },
    offset: { type: "integer", required: true },
    nextOffset: { type: "integer", description: "Absent on the last page." },
    paths: { type: "array", required: true, items: { type: "string" } },
    notes: { type: "array", required: true, items: { type: "string" }, description: "What was not searched." }
  }
};
function findFilesPrompt({ findScope }, hasTool) {
  const reach3 = findScope === "workspace" ? "anywhere in the workspace" : "anywhere, also outside the workspace";
  return [
    `Use the ${NAME} tool, not shell find or dir, to locate a file or folder by name ${reach3}.`,
    hasTool("glob") && "Use glob for a path pattern.",
    hasTool("grep") && "Use grep for contents."
  ].filter(Boolean).join(" ");
}
function findFilesTool(host) {
  return defineTool2({
    name: NAME,
    description: DESCRIPTION,
    parameters: PARAMETERS,
    output: {
      schema: VALUE,
      render: (args, value) => [{ type: "text", text: findText2(args, value) }],
      presentationMeta: (_args, { paths: paths2, total }) => pathsMeta(paths2, total)
    },
    isConcurrencySafe: () => true,
    async execute(args, exec) {
      const { signal, parent } = exec;
      try {
        const workspace = await host.workspace(exec);
        const { findScope, followLinks } = host.settings();
        const result = await host.search.find(workspace, args, signal);
        return findValue2(args, result, {
          workspace,
          isConfined: findScope === "workspace",
          followLinks,
          // A call with a parent comes from a program, which reads the value and expects whole pages.
          maxPathBytes: parent ? Infinity : MAX_PATH_BYTES
        });
      } catch (error) {
        signal.throwIfAborted();
        throw new Error(failureText(error), { cause: error });
      }
    },
    presentCall: (args) => ({ card: "generic", kind: "search", title: titleOf(args), rawInput: args.query ?? "*" }),
    presentResult: (_args, result) => searchCard(result)
  });
}
function titleOf({ query, path: path9 }) {
  return `Find ${query || "*"}${path9 ? ` in ${path9}` : ""}`;
}

// src/host/find-files.ts
function installFindFiles(ctx, { search, settings, agents }) {
  const tool = findFilesTool({ search, settings, workspace: ({ agent, signal }) => workspaceOf(ctx, agent, signal) });
  agents.publish(tool);
  agents.add(tool.name, (setup) => {
    if (!hasSearchTools(setup) || !setup.addTool(tool)) return;
    const text3 = () => findFilesPrompt(settings(), setup.tool);
    setup.addSection({ name: `tool:${tool.name}`, at: "TOOL_GLOB", shift: -0.5, text: text3 });
  });
}

// src/glob/disk-threads.ts
var IDLE_MS2 = 10 * 6e4;
var DiskThreads = class {
  threads = /* @__PURE__ */ new Map();
  isDisposed = false;
  /** Ask again for each call: a thread that was kept would start anew after `dispose`. */
  of(workspace) {
    if (this.isDisposed) throw new SearchError("ENGINE_UNAVAILABLE", "the plugin was unloaded");
    const thread = this.threads.get(workspace) ?? {
      worker: new Resident({ name: "glob's thread", start: threadPeer(libPath("glob-disk.js"), {}) }),
      smallSearches: /* @__PURE__ */ new Set(),
      idleTimer: setTimeout(() => this.drop(workspace), IDLE_MS2).unref()
    };
    this.threads.set(workspace, thread);
    thread.idleTimer.refresh();
    return thread;
  }
  async dispose() {
    this.isDisposed = true;
    await Promise.all([...this.threads.keys()].map((workspace) => this.drop(workspace)));
  }
  async drop(workspace) {
    const thread = this.threads.get(workspace);
    this.threads.delete(workspace);
    clearTimeout(thread?.idleTimer);
    await thread?.worker.stop();
  }
};

// src/tools/glob.ts
import { defineTool as defineTool3 } from "@deepseek-ai/dsh-tools";

// src/glob/glob.ts
import { isAbsolute as isAbsolute3, sep as sep4 } from "node:path";

// src/glob/pattern.ts
var MAX_MIXED_SEGMENTS = 4;
var PLAIN_NAME = /^(?!\.\.?$)[\w.@-]+$/;
var EVERYWHERE = { prefix: [], depth: Infinity };
function isPositive(pattern2) {
  return !/^[!#]/.test(pattern2);
}
function reachOf(pattern2) {
  if (!isPositive(pattern2) || !pattern2.trimEnd().replace(/\/$/, "").includes("/")) return EVERYWHERE;
  const folders = pattern2.replace(/^\//, "").split("/").slice(0, -1);
  const firstWild = folders.findIndex((folder) => !PLAIN_NAME.test(folder));
  return {
    prefix: firstWild < 0 ? folders : folders.slice(0, firstWild),
    // A character class can match a slash.
    depth: /\*\*|\[/.test(pattern2) ? Infinity : folders.length
  };
}
function namedFolders(pattern2) {
  if (!isPositive(pattern2)) return [];
  const folders = pattern2.slice(0, pattern2.lastIndexOf("/") + 1);
  return folders.split(/[/{},]/).filter((name2) => name2 !== "" && !/[*?[\\]/.test(name2));
}
function unicodeSpellings(pattern2) {
  const segments = pattern2.split("/").map(formsOf);
  if (segments.filter((forms) => forms.length > 1).length > MAX_MIXED_SEGMENTS) return formsOf(pattern2);
  return segments.reduce((starts, forms) => starts.flatMap((start) => forms.map((form) => `${start}/${form}`)));
}
function formsOf(text3) {
  const inForm = (form) => text3.replace(/(\[[^\]]*\])|[^[]+/g, (run, inClass) => inClass ?? run.normalize(form));
  return [.../* @__PURE__ */ new Set([text3, inForm("NFC"), inForm("NFD")])];
}

// src/glob/ripgrep.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
var KEPT_ERROR_CHARACTERS = 65536;
var OS_ERROR = /(?:rg: )?(.*?) \(os error \d+\)\r?\n/gsy;
async function listFiles({ program, args, cwd }, take, signal) {
  const child = spawn(program, args, {
    cwd,
    env: childEnvironment(),
    windowsHide: true,
    stdio: ["ignore", "pipe", "pipe"]
  });
  const ended = new Promise((resolve5) => child.on("close", resolve5));
  try {
    await once(child, "spawn");
  } catch (error) {
    throw new SearchError("ENGINE_UNAVAILABLE", `ripgrep could not be started: ${messageOf(error)}`, { cause: error });
  }
  const stop = () => void child.kill("SIGKILL");
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text3) => {
    if (errors.length < KEPT_ERROR_CHARACTERS) errors += text3;
  });
  signal.addEventListener("abort", stop);
  try {
    signal.throwIfAborted();
    let unfinished = "";
    for await (const text3 of child.stdout.setEncoding("utf8")) {
      const paths2 = (unfinished + text3).split("\0");
      unfinished = paths2.pop() ?? "";
      await take(paths2);
    }
    const code = await ended;
    signal.throwIfAborted();
    return complaintsOf(code, errors);
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
    await ended;
  }
}
function complaintsOf(code, errors) {
  if (code === 0 || code === 1) return [];
  const reason = oneLine(errors.replace(/^rg: /, "").trim().slice(0, 2e3));
  if (reason.includes("error parsing glob"))
    throw new SearchError("BAD_INPUT", `pattern is not a valid glob: ${reason}`);
  const complaints = [...errors.matchAll(OS_ERROR)].map(([, complaint]) => complaint);
  if (code === 2 && complaints.length > 0) return complaints;
  throw new SearchError(
    "ENGINE_FAILED",
    `ripgrep failed: ${reason || (code === null ? "it was killed" : `exit code ${code}`)}`
  );
}

// src/glob/ripgrep-arguments.ts
import { availableParallelism } from "node:os";

// src/glob/braces.ts
function multiplyOut(texts, choicesOf, limit) {
  const done = [];
  const waiting = [...texts];
  for (let text3 = waiting.pop(); text3 !== void 0; text3 = waiting.pop()) {
    const choices = choicesOf(text3);
    if (choices) waiting.push(...choices);
    else done.push(text3);
    if (done.length + waiting.length > limit) return void 0;
  }
  return done;
}

// src/glob/skip-rules.ts
var ANY_DEPTH = "**";
var OPEN = { isOpen: true, isSkipped: false, ahead: [] };
function readOpenings(include, rootPrefixes) {
  return withoutBraces(include).flatMap((entry) => {
    const path9 = fold(unquote(entry).replaceAll("\\", "/")).replace(/\/+$/, "");
    const segments = segmentsOf(path9);
    if (segments.length === 0) return [];
    if (!path9.includes("/")) return [tidy([ANY_DEPTH, path9])];
    const fromAbove = rootPrefixes.flatMap(
      (prefix) => segmentsOf(fold(prefix)).reduce((ahead, name2) => advance(ahead, name2, true), [tidy(segments)])
    );
    return [tidy(segments), ...fromAbove];
  });
}
var SkipRules = class {
  root;
  isSkippedName;
  places = /* @__PURE__ */ new Map();
  constructor(skipped, openings) {
    this.isSkippedName = nameTest(skipped);
    const opensAll = skipped.length === 0 || openings.some((opening) => opening.length === 0);
    this.root = opensAll ? OPEN : { isOpen: false, isSkipped: false, ahead: openings };
  }
  enter(parent, name2) {
    if (parent.isOpen) return OPEN;
    const isSkipped = parent.isSkipped || this.isSkippedName(name2);
    const ahead = advance(parent.ahead, fold(name2), isSkipped === parent.isSkipped);
    return ahead.some((rest) => rest.length === 0) ? OPEN : { isOpen: false, isSkipped, ahead };
  }
  /** Whether a file is listed. Its path is relative to the searched root, with `/`. */
  shows(path9) {
    if (this.root.isOpen) return true;
    const cut = path9.lastIndexOf("/");
    const folder = this.placeOf(path9.slice(0, Math.max(cut, 0)));
    return !folder.isSkipped || this.enter(folder, path9.slice(cut + 1)).isOpen;
  }
  placeOf(folder) {
    if (folder === "") return this.root;
    let place = this.places.get(folder);
    if (!place) {
      const cut = folder.lastIndexOf("/");
      place = this.enter(this.placeOf(folder.slice(0, Math.max(cut, 0))), folder.slice(cut + 1));
      this.places.set(folder, place);
    }
    return place;
  }
};
function advance(openings, name2, mayPassOver) {
  const ahead = /* @__PURE__ */ new Map();
  for (const opening of openings) {
    const isDeep = opening[0] === ANY_DEPTH;
    if (opening.length === 0 || isDeep && mayPassOver) ahead.set(opening.join("/"), opening);
    const [next, ...rest] = isDeep ? opening.slice(1) : opening;
    if (next !== void 0 && matchesWildcard(next, name2)) ahead.set(rest.join("/"), rest);
  }
  return [...ahead.values()];
}
function segmentsOf(path9) {
  return path9.split("/").filter((segment) => segment !== "" && segment !== ".");
}
function tidy(segments) {
  return segments.filter((segment, at) => segment !== ANY_DEPTH || (segments[at + 1] ?? ANY_DEPTH) !== ANY_DEPTH);
}
function withoutBraces(entries) {
  const spelled2 = multiplyOut(entries, choicesOfList, MAX_LIST_ENTRIES);
  if (spelled2) return spelled2;
  throw new SearchError("BAD_INPUT", `include takes at most ${MAX_LIST_ENTRIES} entries; ["**"] opens every folder`);
}
function choicesOfList(entry) {
  const group = /\{([^{}]*,[^{}]*)\}/.exec(entry);
  return group?.[1].split(",").map((choice2) => entry.replace(group[0], () => choice2));
}

// src/glob/ripgrep-arguments.ts
var MAX_GLOB_CHARACTERS = 24e3;
var THREADS = Math.min(12, 2 * availableParallelism());
function ripgrepArguments({ pattern: pattern2, path: path9, reach: reach3, skipped, openings }, isSmall) {
  const patterns = unicodeSpellings(pattern2);
  const pruning = [...skipped.flatMap(skipGlobs), ...openings.flatMap(openingGlobs), ...reachGlobs(reach3)];
  const fits = [...patterns, ...pruning].join(" --glob=").length <= MAX_GLOB_CHARACTERS;
  const globs = [
    ...isPositive(pattern2) ? patterns : ["*"],
    ...fits ? pruning : [],
    ...isPositive(pattern2) ? [] : patterns,
    // The second form holds when `path` lies inside such a folder.
    ...VERSION_CONTROL_FOLDERS.flatMap((name2) => path9 === void 0 ? [`!${name2}`] : [`!${name2}`, `!**/${name2}/**`])
  ];
  const flags = ["--no-config", "--files", "--null", "--no-ignore", "--hidden", `--threads=${isSmall ? 1 : THREADS}`];
  return [...flags, ...globs.map((glob2) => `--glob=${glob2}`), ...path9 === void 0 ? [] : ["--", path9]];
}
function skipGlobs(entry) {
  if (entry.includes("?")) return [];
  if (/[*[\]{}]/.test(entry)) return [`!**/${inAnyCase(entry)}/`];
  const lower = entry.toLowerCase();
  const spellings = [entry, lower, lower.replace(/[a-z]/, (letter) => letter.toUpperCase())];
  return [...new Set(spellings)].map((name2) => `!${name2}/`);
}
function openingGlobs(opening) {
  const segments = (opening[0] === ANY_DEPTH ? opening.slice(1) : opening).map(
    (segment) => segment === ANY_DEPTH ? segment : inAnyCase(segment.replace(/[a-z]?[^ -~]+|\?/g, "*"))
  );
  return [...segments, ANY_DEPTH].map((_, at, all) => `**/${all.slice(0, at + 1).join("/")}/`);
}
function reachGlobs({ prefix, depth }) {
  const toPrefix = prefix.flatMap((name2, at) => {
    const above = ["", ...prefix.slice(0, at)].join("/");
    return [`!${above}/*/`, `${above}/${name2}/`];
  });
  return depth === Infinity ? toPrefix : [...toPrefix, `!/${"*/".repeat(depth + 1)}`];
}
function inAnyCase(name2) {
  return name2.replace(/\*+/g, "*").replace(
    /[a-z[\]{}]/gi,
    (character) => `[${[.../* @__PURE__ */ new Set([character.toLowerCase(), character.toUpperCase()])].join("")}]`
  );
}

// src/glob/small-tree.ts
import { join as join3 } from "node:path";
var FEW_FOLDERS = 100;
var PLAIN_NAME2 = /^(?!.*\*\*)(?!.*\.$)(?=.)[\p{L}\p{M}\p{N}_.@*-]*(?:\{\w+(?:,\w+){1,9}\}[\w.*-]*)?$/u;
function isPlain({ pattern: pattern2, path: path9 }) {
  const segments = pattern2.replace(/^\*\*\//, "").split("/");
  if (path9 !== void 0 && (segments.length > 1 || path9.split(/[\\/]/).some(isVersionControl))) return false;
  if (pattern2.indexOf("{") !== pattern2.lastIndexOf("{")) return false;
  return segments.every((segment) => segment === ANY_DEPTH || PLAIN_NAME2.test(segment));
}
function isVersionControl(name2) {
  return VERSION_CONTROL_FOLDERS.includes(name2);
}

// src/glob/glob.ts
var FOOTNOTE_FOLDERS = 500;
async function glob(args, options, signal) {
  const { workspace, threads, maxOutputBytes } = options;
  checkArguments(args);
  const target = await findTarget(workspace, args.path);
  const route = segmentsBelow(workspace, target.absolute) ?? [];
  const listing = planListing(args, options, target);
  const rules = new SkipRules(listing.skipped, listing.openings);
  const rootLength = target.spelling?.length ?? 0;
  const files = [];
  let bytes = 0;
  async function take(printed) {
    const shown = printed.filter((path9) => rules.shows(withSlashes(path9.slice(rootLength))));
    for (const path9 of shown) bytes += Buffer.byteLength(path9) + 1;
    if (bytes > maxOutputBytes) {
      throw new SearchError("BAD_INPUT", `The matching paths pass ${maxOutputBytes} bytes; narrow pattern or path`);
    }
    const absolute = shown.map((path9) => isAbsolute3(path9) ? path9 : workspace + sep4 + path9);
    const times = await threads.of(workspace).worker.call("modifiedTimes", absolute, signal);
    for (const [at, path9] of shown.entries()) files.push({ path: displayPath(workspace, path9), modified: times[at] });
  }
  const walk = (maxFolders) => threads.of(workspace).worker.call("skippedFolders", { root: target.absolute, route, listing, maxFolders }, signal);
  const { smallSearches } = threads.of(workspace);
  const search = JSON.stringify([target.absolute, listing.reach, listing.skipped.length, listing.openings]);
  async function list(wasSmall) {
    const tree = { root: target.absolute, listing };
    const found = wasSmall && isPlain(listing) && await threads.of(workspace).worker.call("listSmallTree", tree, signal);
    if (found) {
      await take(found.map((segments) => spelledBelow(target, segments)));
      return [];
    }
    const command = { program: options.ripgrep, args: ripgrepArguments(listing, wasSmall), cwd: workspace };
    return listFiles(command, take, signal);
  }
  const [near, unreadable] = await Promise.all([walk(FOOTNOTE_FOLDERS), list(smallSearches.has(search))]);
  const isSmall = near.entered <= FEW_FOLDERS && !rules.root.isOpen && listing.openings.length === 0;
  smallSearches[isSmall ? "add" : "delete"](search);
  const { skipped } = files.length > 0 || near.skipped.isComplete ? near : await walk(Infinity);
  files.sort((left, right) => right.modified - left.modified || compareCodeUnits(left.path, right.path));
  return {
    root: displayPath(workspace, target.spelling ?? "."),
    paths: files.map(({ path: path9 }) => path9),
    skipped,
    unreadable
  };
}
function checkArguments({ pattern: pattern2, include = [] }) {
  checkText("pattern", pattern2);
  if (pattern2.trim() === "") throw new SearchError("BAD_INPUT", "pattern must not be empty");
  for (const entry of include) checkText("An entry of include", entry);
}
function planListing({ pattern: pattern2, include = [] }, options, target) {
  const isSkipped = nameTest(options.skipped);
  const route = segmentsBelow(options.workspace, target.absolute);
  const openings = [
    ...readOpenings(include, [route?.join("/") ?? "", withSlashes(target.absolute)]),
    ...namedFolders(pattern2).filter(isSkipped).map((name2) => [ANY_DEPTH, fold(name2)])
  ];
  const opensAll = route?.some(isSkipped) || openings.some((opening) => opening.length === 0);
  const isPlainRoute = route !== void 0 && !target.spelling?.includes("..");
  return {
    pattern: pattern2,
    path: target.spelling,
    reach: isPlainRoute ? reachOf(pattern2) : EVERYWHERE,
    skipped: opensAll ? [] : options.skipped,
    openings: opensAll ? [] : openings
  };
}
function spelledBelow({ spelling }, segments) {
  if (spelling === void 0) return segments.join(sep4);
  return spelling + (withSlashes(spelling).endsWith("/") ? "" : sep4) + segments.join(sep4);
}
function withSlashes(path9) {
  return sep4 === "/" ? path9 : path9.replaceAll(sep4, "/");
}

// src/tools/glob.ts
var GLOB_PROMPT = "Use the glob tool, not shell find, to list files by path pattern. It skips dependency and build folders unless pattern, path or include names them.";
function globTool(settings, host) {
  async function search(args, exec) {
    checkArguments(args);
    try {
      const options = {
        ripgrep: await host.ripgrep(),
        threads: host.threads,
        workspace: await host.workspace(exec),
        skipped: [...settings.globExcludeDirs, ...settings.excludeInQuery],
        maxOutputBytes: settings.rawOutputMaxBytes
      };
      const result = await glob(args, options, exec.signal);
      return { root: result.root, paths: result.paths, notes: searchNotes(args, result) };
    } catch (error) {
      if (exec.signal.aborted || error instanceof SearchError && !error.code.startsWith("ENGINE_")) throw error;
      host.warn(`The built-in glob answers in place of ours: ${messageOf(error)}`);
      const plain = args.path?.trim() ? { pattern: args.pattern, path: args.path } : { pattern: args.pattern };
      const { root, paths: oldestFirst } = await host.builtIn.execute(plain, exec);
      return { root, paths: oldestFirst.toReversed(), notes: ["DSH's built-in glob answered, and skipped no folder."] };
    }
  }
  return defineTool3({
    name: "glob",
    description: "Find files, not directories, whose paths match a glob pattern, newest first. Hidden and git-ignored files are included. Dependency and build folders (node_modules, dist, target, .venv and the like) are skipped unless pattern, path or include names them, and the result says which. A long result is saved to a file.",
    parameters: {
      pattern: {
        type: "string",
        required: true,
        description: 'Such as "src/**/*.test.js". With no "/" it matches the file name at any depth.'
      },
      path: {
        type: "string",
        description: "Directory to search in, absolute or relative to the workspace (the default)."
      },
      include: {
        type: "array",
        items: { type: "string" },
        description: 'Skipped folders to search as well: ["dist"], ["node_modules/a/**"], or ["**"] for all. Never narrows.'
      }
    },
    timeoutMs: host.builtIn.timeoutMs,
    isConcurrencySafe: () => true,
    output: {
      schema: {
        type: "object",
        additionalProperties: false,
        properties: {
          root: { type: "string", required: true },
          paths: { type: "array", required: true, items: { type: "string" } },
          notes: { type: "array", required: true, items: { type: "string" }, description: "What was left out." }
        }
      },
      render: (_args, value) => [{ type: "text", text: globText(value, settings) }],
      presentationMeta: (_args, value) => pathsMeta(globPage(value, settings), value.paths.length, settings.globMetaMaxBytes)
    },
    async execute(args, exec) {
      const value = await search(args, exec);
      const shown = globPage(value, settings).length;
      if (shown === value.paths.length || exec.parent !== void 0) return value;
      const stored = await host.spill(exec, value.paths.map(oneLine).join("\n"));
      return { ...value, notes: [pageNote(shown, value.paths.length, settings, stored), ...value.notes] };
    },
    presentCall: ({ pattern: pattern2, path: path9 }) => ({
      card: "generic",
      kind: "search",
      title: `Glob ${pattern2}${path9 === void 0 ? "" : ` in ${path9}`}`,
      rawInput: pattern2
    }),
    presentResult: (_args, result) => searchCard(result)
  });
}

// src/host/glob-shadow.ts
function installGlobShadow(ctx, plugin) {
  let ripgrep;
  const threads = new DiskThreads();
  ctx.effect(() => () => threads.dispose());
  const host = {
    threads,
    ripgrep: () => ripgrep ??= bundledRipgrep(),
    workspace: ({ agent, signal }) => workspaceOf(ctx, agent, signal),
    spill: (exec, text3) => spill(ctx, exec, text3).catch((error) => void plugin.warn(`Saving a glob result failed: ${messageOf(error)}`)),
    warn: plugin.warn
  };
  plugin.agents.add("glob", ({ tool, addTool, addSection }) => {
    const builtIn = tool("glob");
    if (!builtIn || !plugin.settings().shadowGlob) return;
    addTool(globTool(plugin.settings(), { ...host, builtIn }));
    addSection({ name: "tool:glob", at: "TOOL_GLOB", text: GLOB_PROMPT });
  });
}
async function bundledRipgrep() {
  return (await import("@deepseek-ai/dsh-tool-fs-search")).resolveRgPath();
}
async function spill(ctx, { agent, name: name2, callId }, content) {
  const store = ctx.get("spillStore");
  if (!store || !agent) return void 0;
  const { locator, retrievalHint } = await store.saveText({
    owner: { sessionId: agent.session.header.id },
    // Newer hosts ask for `kind`.
    source: { kind: "tool", toolName: name2, callId, label: "result" },
    suggestedName: "glob-results.txt",
    content
  });
  return `Full sorted result stored at: ${locator}. ${retrievalHint}`;
}

// src/host/live-settings.ts
import { isDeepStrictEqual } from "node:util";

// node_modules/@deepseek-ai/cosmokit/lib/index.js
function isNullable(value) {
  return value === null || value === void 0;
}
function isPlainObject(data) {
  return data && typeof data === "object" && !Array.isArray(data);
}
function filterKeys(object, filter) {
  return Object.fromEntries(Object.entries(object).filter(([key, value]) => filter(key, value)));
}
function mapValues(object, transform) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));
}
function pick(source, keys, forced) {
  if (!keys) return { ...source };
  const result = {};
  for (const key of keys) if (forced || source[key] !== void 0) result[key] = source[key];
  return result;
}
var write = /* @__PURE__ */ Symbol.for("cosmokit.volatile.write");
function snapshot(value, ancestors = /* @__PURE__ */ new Set()) {
  if (typeof value === "function") throw new TypeError("volatile config cannot contain functions");
  if (value === null || typeof value !== "object") return value;
  if (ancestors.has(value)) throw new TypeError("volatile config cannot contain cycles");
  ancestors.add(value);
  try {
    if (Array.isArray(value)) return Object.freeze(value.map((item) => snapshot(item, ancestors)));
    if (Object.getPrototypeOf(value) !== Object.prototype && Object.getPrototypeOf(value) !== null) throw new TypeError("volatile config objects must be plain objects or arrays");
    return Object.freeze(Object.fromEntries(Object.entries(value).map(([key, item]) => [key, snapshot(item, ancestors)])));
  } finally {
    ancestors.delete(value);
  }
}
function createVolatile(value) {
  let current = snapshot(value);
  return Object.freeze({
    get: () => current,
    [write]: (value2) => {
      current = value2;
    }
  });
}
function isVolatile(value) {
  return typeof value === "object" && value !== null && write in value;
}
function is(type, value) {
  if (arguments.length === 1) return (value2) => is(type, value2);
  return type in globalThis && value instanceof globalThis[type] || Object.prototype.toString.call(value).slice(8, -1) === type;
}
function isArrayBufferLike(value) {
  return is("ArrayBuffer", value) || is("SharedArrayBuffer", value);
}
function isArrayBufferSource(value) {
  return isArrayBufferLike(value) || ArrayBuffer.isView(value);
}
var Binary;
(function(Binary2) {
  Binary2.is = isArrayBufferLike;
  Binary2.isSource = isArrayBufferSource;
  function fromSource(source) {
    if (ArrayBuffer.isView(source)) return source.buffer.slice(source.byteOffset, source.byteOffset + source.byteLength);
    else return source;
  }
  Binary2.fromSource = fromSource;
  function toBase64(source) {
    source = fromSource(source);
    if (typeof Buffer !== "undefined") return Buffer.from(source).toString("base64");
    let binary = "";
    const bytes = new Uint8Array(source);
    for (let i = 0; i < bytes.byteLength; i++) binary += String.fromCharCode(bytes[i]);
    return btoa(binary);
  }
  Binary2.toBase64 = toBase64;
  function fromBase64(source) {
    if (typeof Buffer !== "undefined") return fromSource(Buffer.from(source, "base64"));
    return Uint8Array.from(atob(source), (c) => c.charCodeAt(0));
  }
  Binary2.fromBase64 = fromBase64;
  function toHex(source) {
    source = fromSource(source);
    if (typeof Buffer !== "undefined") return Buffer.from(source).toString("hex");
    return Array.from(new Uint8Array(source), (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
  Binary2.toHex = toHex;
  function fromHex(source) {
    if (typeof Buffer !== "undefined") return fromSource(Buffer.from(source, "hex"));
    const hex = source.length % 2 === 0 ? source : source.slice(0, source.length - 1);
    const buffer = [];
    for (let i = 0; i < hex.length; i += 2) buffer.push(parseInt(`${hex[i]}${hex[i + 1]}`, 16));
    return Uint8Array.from(buffer).buffer;
  }
  Binary2.fromHex = fromHex;
})(Binary || (Binary = {}));
var base64ToArrayBuffer = Binary.fromBase64;
var arrayBufferToBase64 = Binary.toBase64;
var hexToArrayBuffer = Binary.fromHex;
var arrayBufferToHex = Binary.toHex;
function clone(source, refs = /* @__PURE__ */ new Map()) {
  if (!source || typeof source !== "object") return source;
  if (is("Date", source)) return new Date(source.valueOf());
  if (is("RegExp", source)) return new RegExp(source.source, source.flags);
  if (isArrayBufferLike(source)) return source.slice(0);
  if (ArrayBuffer.isView(source)) return source.buffer.slice(source.byteOffset, source.byteOffset + source.byteLength);
  const cached = refs.get(source);
  if (cached) return cached;
  if (Array.isArray(source)) {
    const result2 = [];
    refs.set(source, result2);
    source.forEach((value, index) => {
      result2[index] = Reflect.apply(clone, null, [value, refs]);
    });
    return result2;
  }
  const result = Object.create(Object.getPrototypeOf(source));
  refs.set(source, result);
  for (const key of Reflect.ownKeys(source)) {
    const descriptor = { ...Reflect.getOwnPropertyDescriptor(source, key) };
    if ("value" in descriptor) descriptor.value = Reflect.apply(clone, null, [descriptor.value, refs]);
    Reflect.defineProperty(result, key, descriptor);
  }
  return result;
}
function deepEqual(a, b, strict) {
  const ancestors = /* @__PURE__ */ new Set();
  function compare(a2, b2) {
    if (a2 === b2) return true;
    if (isVolatile(a2) || isVolatile(b2)) return isVolatile(a2) && isVolatile(b2);
    if (!strict && isNullable(a2) && isNullable(b2)) return true;
    if (typeof a2 !== typeof b2 || typeof a2 !== "object" || !a2 || !b2) return false;
    if (ancestors.has(a2)) return false;
    function check(test, then) {
      return test(a2) ? test(b2) ? then(a2, b2) : false : test(b2) ? false : void 0;
    }
    ancestors.add(a2);
    try {
      return check(Array.isArray, (a3, b3) => {
        if (a3.length !== b3.length) return false;
        for (let index = 0; index < a3.length; index++) if (!compare(a3[index], b3[index])) return false;
        return true;
      }) ?? check(is("Date"), (a3, b3) => a3.valueOf() === b3.valueOf()) ?? check(is("URL"), (a3, b3) => a3.href === b3.href) ?? check(is("RegExp"), (a3, b3) => a3.source === b3.source && a3.flags === b3.flags) ?? check(isArrayBufferLike, (a3, b3) => {
        if (a3.byteLength !== b3.byteLength) return false;
        const viewA = new Uint8Array(a3);
        const viewB = new Uint8Array(b3);
        for (let i = 0; i < viewA.length; i++) if (viewA[i] !== viewB[i]) return false;
        return true;
      }) ?? ((!strict || [a2, b2].every((value) => Object.getPrototypeOf(value) === Object.prototype || Object.getPrototypeOf(value) === null)) && Object.keys({
        ...a2,
        ...b2
      }).every((key) => compare(a2[key], b2[key])));
    } finally {
      ancestors.delete(a2);
    }
  }
  return compare(a, b);
}
var Time;
(function(Time2) {
  Time2.millisecond = 1;
  Time2.second = 1e3;
  Time2.minute = Time2.second * 60;
  Time2.hour = Time2.minute * 60;
  Time2.day = Time2.hour * 24;
  Time2.week = Time2.day * 7;
  let timezoneOffset = (/* @__PURE__ */ new Date()).getTimezoneOffset();
  function setTimezoneOffset(offset) {
    timezoneOffset = offset;
  }
  Time2.setTimezoneOffset = setTimezoneOffset;
  function getTimezoneOffset() {
    return timezoneOffset;
  }
  Time2.getTimezoneOffset = getTimezoneOffset;
  function getDateNumber(date2 = /* @__PURE__ */ new Date(), offset) {
    if (typeof date2 === "number") date2 = new Date(date2);
    if (offset === void 0) offset = timezoneOffset;
    return Math.floor((date2.valueOf() / Time2.minute - offset) / 1440);
  }
  Time2.getDateNumber = getDateNumber;
  function fromDateNumber(value, offset) {
    const date2 = new Date(value * Time2.day);
    if (offset === void 0) offset = timezoneOffset;
    return new Date(+date2 + offset * Time2.minute);
  }
  Time2.fromDateNumber = fromDateNumber;
  const numeric = /\d+(?:\.\d+)?/.source;
  const timeRegExp = new RegExp(`^${[
    "w(?:eek(?:s)?)?",
    "d(?:ay(?:s)?)?",
    "h(?:our(?:s)?)?",
    "m(?:in(?:ute)?(?:s)?)?",
    "s(?:ec(?:ond)?(?:s)?)?"
  ].map((unit) => `(${numeric}${unit})?`).join("")}$`);
  function parseTime(source) {
    const capture = timeRegExp.exec(source);
    if (!capture) return 0;
    return (parseFloat(capture[1]) * Time2.week || 0) + (parseFloat(capture[2]) * Time2.day || 0) + (parseFloat(capture[3]) * Time2.hour || 0) + (parseFloat(capture[4]) * Time2.minute || 0) + (parseFloat(capture[5]) * Time2.second || 0);
  }
  Time2.parseTime = parseTime;
  function parseDate(date2) {
    const parsed = parseTime(date2);
    if (parsed) date2 = Date.now() + parsed;
    else if (/^\d{1,2}(:\d{1,2}){1,2}$/.test(date2)) date2 = `${(/* @__PURE__ */ new Date()).toLocaleDateString()}-${date2}`;
    else if (/^\d{1,2}-\d{1,2}-\d{1,2}(:\d{1,2}){1,2}$/.test(date2)) date2 = `${(/* @__PURE__ */ new Date()).getFullYear()}-${date2}`;
    return date2 ? new Date(date2) : /* @__PURE__ */ new Date();
  }
  Time2.parseDate = parseDate;
  function format(ms) {
    const abs = Math.abs(ms);
    if (abs >= Time2.day - Time2.hour / 2) return Math.round(ms / Time2.day) + "d";
    else if (abs >= Time2.hour - Time2.minute / 2) return Math.round(ms / Time2.hour) + "h";
    else if (abs >= Time2.minute - Time2.second / 2) return Math.round(ms / Time2.minute) + "m";
    else if (abs >= Time2.second) return Math.round(ms / Time2.second) + "s";
    return ms + "ms";
  }
  Time2.format = format;
  function toDigits(source, length = 2) {
    return source.toString().padStart(length, "0");
  }
  Time2.toDigits = toDigits;
  function template(template2, time = /* @__PURE__ */ new Date()) {
    return template2.replace("yyyy", time.getFullYear().toString()).replace("yy", time.getFullYear().toString().slice(2)).replace("MM", toDigits(time.getMonth() + 1)).replace("dd", toDigits(time.getDate())).replace("hh", toDigits(time.getHours())).replace("mm", toDigits(time.getMinutes())).replace("ss", toDigits(time.getSeconds())).replace("SSS", toDigits(time.getMilliseconds(), 3));
  }
  Time2.template = template;
})(Time || (Time = {}));

// node_modules/@deepseek-ai/schemastery/lib/index.mjs
var kSchema = /* @__PURE__ */ Symbol.for("schemastery");
var kValidationError = /* @__PURE__ */ Symbol.for("ValidationError");
globalThis.__schemastery_index__ ??= 0;
globalThis.__schemastery_refs__ = void 0;
var ValidationError = class extends TypeError {
  options;
  name = "ValidationError";
  constructor(message, options) {
    let prefix = "$";
    for (const segment of options.path || []) if (typeof segment === "string") prefix += "." + segment;
    else if (typeof segment === "number") prefix += "[" + segment + "]";
    else if (typeof segment === "symbol") prefix += `[Symbol(${segment.toString()})]`;
    if (prefix.startsWith(".")) prefix = prefix.slice(1);
    super((prefix === "$" ? "" : `${prefix} `) + message);
    this.options = options;
  }
  static is(error) {
    return !!error?.[kValidationError];
  }
};
Object.defineProperty(ValidationError.prototype, kValidationError, { value: true });
var Schema = function(options) {
  const schema = function(data, options2 = {}) {
    return Schema.resolve(data, schema, options2)[0];
  };
  if (options.refs) {
    const refs = mapValues(options.refs, (options2) => new Schema(options2));
    const getRef = (uid) => refs[uid];
    for (const key in refs) {
      const options2 = refs[key];
      options2.sKey = getRef(options2.sKey);
      options2.inner = getRef(options2.inner);
      options2.list = options2.list && options2.list.map(getRef);
      options2.dict = options2.dict && mapValues(options2.dict, getRef);
    }
    return refs[options.uid];
  }
  Object.assign(schema, options);
  if (typeof schema.callback === "string") try {
    schema.callback = new Function("return " + schema.callback)();
  } catch {
  }
  Object.defineProperty(schema, "uid", { value: globalThis.__schemastery_index__++ });
  Object.setPrototypeOf(schema, Schema.prototype);
  schema.meta ||= {};
  schema.toString = schema.toString.bind(schema);
  return schema;
};
Schema.prototype = Object.create(Function.prototype);
Schema.prototype[kSchema] = true;
Object.defineProperty(Schema.prototype, "~standard", { get() {
  return {
    version: 1,
    vendor: "schemastery",
    validate: (value) => {
      try {
        return { value: Schema.resolve(value, this, {})[0] };
      } catch (error) {
        if (ValidationError.is(error)) return { issues: [{
          message: error.message,
          path: error.options.path
        }] };
        throw error;
      }
    }
  };
} });
Schema.ValidationError = ValidationError;
Schema.prototype.toJSON = function toJSON() {
  if (globalThis.__schemastery_refs__) {
    globalThis.__schemastery_refs__[this.uid] ??= JSON.parse(JSON.stringify({ ...this }));
    return this.uid;
  }
  globalThis.__schemastery_refs__ = { [this.uid]: { ...this } };
  globalThis.__schemastery_refs__[this.uid] = JSON.parse(JSON.stringify({ ...this }));
  const result = {
    uid: this.uid,
    refs: globalThis.__schemastery_refs__
  };
  globalThis.__schemastery_refs__ = void 0;
  return result;
};
Schema.prototype.set = function set(key, value) {
  this.dict[key] = value;
  return this;
};
Schema.prototype.push = function push(value) {
  this.list.push(value);
  return this;
};
function mergeDesc(original, messages) {
  const result = typeof original === "string" ? { "": original } : { ...original };
  for (const locale in messages) {
    const value = messages[locale];
    if (value?.$description || value?.$desc) result[locale] = value.$description || value.$desc;
    else if (typeof value === "string") result[locale] = value;
  }
  return result;
}
function getInner(value) {
  return value?.$value ?? value?.$inner;
}
function extractKeys(data) {
  return filterKeys(data ?? {}, (key) => !key.startsWith("$"));
}
Schema.prototype.i18n = function i18n(messages) {
  const schema = Schema(this);
  const desc = mergeDesc(schema.meta.description, messages);
  if (Object.keys(desc).length) schema.meta.description = desc;
  if (schema.dict) schema.dict = mapValues(schema.dict, (inner, key) => {
    return inner.i18n(mapValues(messages, (data) => getInner(data)?.[key] ?? data?.[key]));
  });
  if (schema.list) schema.list = schema.list.map((inner, index) => {
    return inner.i18n(mapValues(messages, (data = {}) => {
      if (Array.isArray(getInner(data))) return getInner(data)[index];
      if (Array.isArray(data)) return data[index];
      return extractKeys(data);
    }));
  });
  if (schema.inner) schema.inner = schema.inner.i18n(mapValues(messages, (data) => {
    if (getInner(data)) return getInner(data);
    return extractKeys(data);
  }));
  if (schema.sKey) schema.sKey = schema.sKey.i18n(mapValues(messages, (data) => data?.$key));
  return schema;
};
Schema.prototype.extra = function extra(key, value) {
  const schema = Schema(this);
  schema.meta = {
    ...schema.meta,
    [key]: value
  };
  return schema;
};
for (const key of [
  "required",
  "disabled",
  "collapse",
  "hidden",
  "loose"
]) Object.assign(Schema.prototype, { [key](value = true) {
  const schema = Schema(this);
  schema.meta = {
    ...schema.meta,
    [key]: value
  };
  return schema;
} });
Schema.prototype.deprecated = function deprecated() {
  const schema = Schema(this);
  schema.meta.badges ||= [];
  schema.meta.badges.push({
    text: "deprecated",
    type: "danger"
  });
  return schema;
};
Schema.prototype.experimental = function experimental() {
  const schema = Schema(this);
  schema.meta.badges ||= [];
  schema.meta.badges.push({
    text: "experimental",
    type: "warning"
  });
  return schema;
};
Schema.prototype.pattern = function pattern(regexp) {
  const schema = Schema(this);
  const pattern2 = pick(regexp, ["source", "flags"]);
  schema.meta = {
    ...schema.meta,
    pattern: pattern2
  };
  return schema;
};
Schema.prototype.simplify = function simplify(value) {
  if (isVolatile(value)) value = value.get();
  if (deepEqual(value, this.meta.default, this.type === "dict")) return null;
  if (isNullable(value)) return value;
  if (this.type === "object" || this.type === "dict") {
    const result = {};
    for (const key in value) {
      const item = (this.type === "object" ? this.dict[key] : this.inner)?.simplify(value[key]);
      if (this.type === "dict" || !isNullable(item)) result[key] = item;
    }
    if (deepEqual(result, this.meta.default, this.type === "dict")) return null;
    return result;
  } else if (this.type === "array" || this.type === "tuple") {
    const result = [];
    value.forEach((value2, index) => {
      const schema = this.type === "array" ? this.inner : this.list[index];
      const item = schema ? schema.simplify(value2) : value2;
      result.push(item);
    });
    return result;
  } else if (this.type === "intersect") {
    const result = {};
    for (const item of this.list) Object.assign(result, item.simplify(value));
    return result;
  } else if (this.type === "union") for (const schema of this.list) try {
    Schema.resolve(value, schema, {});
    return schema.simplify(value);
  } catch {
  }
  return value;
};
Schema.prototype.toString = function toString(inline) {
  return formatters[this.type]?.(this, inline) ?? `Schema<${this.type}>`;
};
Schema.prototype.role = function role(role, extra2) {
  const schema = Schema(this);
  schema.meta = {
    ...schema.meta,
    role,
    extra: extra2
  };
  return schema;
};
for (const key of [
  "default",
  "link",
  "comment",
  "description",
  "max",
  "min",
  "step"
]) Object.assign(Schema.prototype, { [key](value) {
  const schema = Schema(this);
  schema.meta = {
    ...schema.meta,
    [key]: value
  };
  return schema;
} });
Schema.prototype.volatile = function volatile() {
  if (this.meta.volatile) throw new TypeError("volatile schema is already wrapped");
  return this.extra("volatile", true);
};
var resolvers = {};
var checkedVolatile = /* @__PURE__ */ Symbol("checked-volatile-schema");
function validateVolatileSchema(schema, path9 = [], blocked = false, seen = /* @__PURE__ */ new Map()) {
  const states = seen.get(schema) ?? /* @__PURE__ */ new Set();
  if (states.has(blocked)) return;
  states.add(blocked);
  seen.set(schema, states);
  if (schema.meta?.volatile && blocked) throw new ValidationError("volatile fields require a fixed object path without an enclosing volatile field", { path: path9 });
  const nested = blocked || !!schema.meta?.volatile;
  if (schema.dict) for (const [key, child] of Object.entries(schema.dict)) validateVolatileSchema(child, [...path9, key], nested, seen);
  if (schema.sKey) validateVolatileSchema(schema.sKey, [...path9, "<key>"], true, seen);
  if (schema.inner && (schema.type !== "lazy" || schema.inner[kSchema])) validateVolatileSchema(schema.inner, [...path9, "*"], true, seen);
  if (schema.list) for (let index = 0; index < schema.list.length; index++) validateVolatileSchema(schema.list[index], [...path9, String(index)], true, seen);
}
Schema.extend = function extend(type, resolve5) {
  resolvers[type] = resolve5;
};
Schema.resolve = function resolve3(data, schema, options = {}, strict = false) {
  if (!schema) return [data];
  if (!options[checkedVolatile]) {
    validateVolatileSchema(schema, options.path);
    options = {
      ...options,
      [checkedVolatile]: true
    };
  }
  if (schema.meta?.volatile) {
    const inner = Schema(schema);
    inner.meta = {
      ...schema.meta,
      volatile: false
    };
    const [value, adapted] = Schema.resolve(data, inner, options, strict);
    try {
      return [createVolatile(value), adapted];
    } catch (error) {
      throw new ValidationError(error instanceof Error ? error.message : String(error), options);
    }
  }
  if (options.ignore?.(data, schema)) return [data];
  if (isNullable(data) && schema.type !== "lazy") {
    if (schema.meta.required) throw new ValidationError(`missing required value`, options);
    let current = schema;
    let fallback = schema.meta.default;
    while (current?.type === "intersect" && isNullable(fallback)) {
      current = current.list[0];
      fallback = current?.meta.default;
    }
    if (isNullable(fallback)) return [data];
    data = clone(fallback);
  }
  const callback = resolvers[schema.type];
  if (!callback) throw new ValidationError(`unsupported type "${schema.type}"`, options);
  try {
    return callback(data, schema, options, strict);
  } catch (error) {
    if (!schema.meta.loose) throw error;
    return [schema.meta.default];
  }
};
Schema.from = function from(source) {
  if (isNullable(source)) return Schema.any();
  else if ([
    "string",
    "number",
    "boolean"
  ].includes(typeof source)) return Schema.const(source).required();
  else if (source[kSchema]) return source;
  else if (typeof source === "function") switch (source) {
    case String:
      return Schema.string().required();
    case Number:
      return Schema.number().required();
    case Boolean:
      return Schema.boolean().required();
    case Function:
      return Schema.function().required();
    default:
      return Schema.is(source).required();
  }
  else throw new TypeError(`cannot infer schema from ${source}`);
};
Schema.lazy = function lazy(builder) {
  const toJSON2 = () => {
    if (!schema.inner[kSchema]) {
      schema.inner = schema.builder();
      schema.inner.meta = {
        ...schema.meta,
        ...schema.inner.meta
      };
    }
    return schema.inner.toJSON();
  };
  const schema = new Schema({
    type: "lazy",
    builder,
    inner: { toJSON: toJSON2 }
  });
  return schema;
};
Schema.natural = function natural() {
  return Schema.number().step(1).min(0);
};
Schema.percent = function percent() {
  return Schema.number().step(0.01).min(0).max(1).role("slider");
};
Schema.date = function date() {
  return Schema.union([Schema.is(Date), Schema.transform(Schema.string().role("datetime"), (value, options) => {
    const date2 = new Date(value);
    if (isNaN(+date2)) throw new ValidationError(`invalid date "${value}"`, options);
    return date2;
  }, true)]);
};
Schema.regExp = function regExp(flag2 = "") {
  return Schema.union([Schema.is(RegExp), Schema.transform(Schema.string().role("regexp", { flag: flag2 }), (value, options) => {
    try {
      return new RegExp(value, flag2);
    } catch (e) {
      throw new ValidationError(e.message, options);
    }
  }, true)]);
};
Schema.arrayBuffer = function arrayBuffer(encoding) {
  return Schema.union([
    Schema.is(ArrayBuffer),
    Schema.is(SharedArrayBuffer),
    Schema.transform(Schema.any(), (value, options) => {
      if (Binary.isSource(value)) return Binary.fromSource(value);
      throw new ValidationError(`expected ArrayBufferSource but got ${value}`, options);
    }, true),
    ...encoding ? [Schema.transform(Schema.string(), (value, options) => {
      try {
        return encoding === "base64" ? Binary.fromBase64(value) : Binary.fromHex(value);
      } catch (e) {
        throw new ValidationError(e.message, options);
      }
    }, true)] : []
  ]);
};
Schema.extend("lazy", (data, schema, options, strict) => {
  if (!schema.inner[kSchema]) {
    schema.inner = schema.builder();
    schema.inner.meta = {
      ...schema.meta,
      ...schema.inner.meta
    };
    validateVolatileSchema(schema.inner, options.path, true);
  }
  return Schema.resolve(data, schema.inner, options, strict);
});
Schema.extend("any", (data) => {
  return [data];
});
Schema.extend("never", (data, _, options) => {
  throw new ValidationError(`expected nullable but got ${data}`, options);
});
Schema.extend("const", (data, { value }, options) => {
  if (deepEqual(data, value)) return [value];
  throw new ValidationError(`expected ${value} but got ${data}`, options);
});
function checkWithinRange(data, meta, description, options, skipMin = false) {
  const { max = Infinity, min = -Infinity } = meta;
  if (data > max) throw new ValidationError(`expected ${description} <= ${max} but got ${data}`, options);
  if (data < min && !skipMin) throw new ValidationError(`expected ${description} >= ${min} but got ${data}`, options);
}
Schema.extend("string", (data, { meta }, options) => {
  if (typeof data !== "string") throw new ValidationError(`expected string but got ${data}`, options);
  if (meta.pattern) {
    const regexp = new RegExp(meta.pattern.source, meta.pattern.flags);
    if (!regexp.test(data)) throw new ValidationError(`expect string to match regexp ${regexp}`, options);
  }
  checkWithinRange(data.length, meta, "string length", options);
  return [data];
});
function decimalShift(data, digits) {
  const str = data.toString();
  if (str.includes("e")) return data * Math.pow(10, digits);
  const index = str.indexOf(".");
  if (index === -1) return data * Math.pow(10, digits);
  const frac = str.slice(index + 1);
  const integer = str.slice(0, index);
  if (frac.length <= digits) return +(integer + frac.padEnd(digits, "0"));
  return +(integer + frac.slice(0, digits) + "." + frac.slice(digits));
}
function isMultipleOf(data, min, step) {
  step = Math.abs(step);
  if (!/^\d+\.\d+$/.test(step.toString())) return (data - min) % step === 0;
  const index = step.toString().indexOf(".");
  const digits = step.toString().slice(index + 1).length;
  return Math.abs(decimalShift(data, digits) - decimalShift(min, digits)) % decimalShift(step, digits) === 0;
}
Schema.extend("number", (data, { meta }, options) => {
  if (typeof data !== "number") throw new ValidationError(`expected number but got ${data}`, options);
  checkWithinRange(data, meta, "number", options);
  const { step } = meta;
  if (step && !isMultipleOf(data, meta.min ?? 0, step)) throw new ValidationError(`expected number multiple of ${step} but got ${data}`, options);
  return [data];
});
Schema.extend("boolean", (data, _, options) => {
  if (typeof data === "boolean") return [data];
  throw new ValidationError(`expected boolean but got ${data}`, options);
});
Schema.extend("bitset", (data, { bits, meta }, options) => {
  let value = 0, keys = [];
  if (typeof data === "number") {
    value = data;
    for (const key in bits) if (data & bits[key]) keys.push(key);
  } else if (Array.isArray(data)) {
    keys = data;
    for (const key of keys) {
      if (typeof key !== "string") throw new ValidationError(`expected string but got ${key}`, options);
      if (key in bits) value |= bits[key];
    }
  } else throw new ValidationError(`expected number or array but got ${data}`, options);
  if (value === meta.default) return [value];
  return [value, keys];
});
Schema.extend("function", (data, _, options) => {
  if (typeof data === "function") return [data];
  throw new ValidationError(`expected function but got ${data}`, options);
});
Schema.extend("is", (data, { constructor }, options) => {
  if (typeof constructor === "function") {
    if (data instanceof constructor) return [data];
    throw new ValidationError(`expected ${constructor.name} but got ${data}`, options);
  } else {
    if (isNullable(data)) throw new ValidationError(`expected ${constructor} but got ${data}`, options);
    let prototype = Object.getPrototypeOf(data);
    while (prototype) {
      if (prototype.constructor?.name === constructor) return [data];
      prototype = Object.getPrototypeOf(prototype);
    }
    throw new ValidationError(`expected ${constructor} but got ${data}`, options);
  }
});
function property(data, key, schema, options) {
  try {
    const [value, adapted] = Schema.resolve(data[key], schema, {
      ...options,
      path: [...options.path || [], key]
    });
    if (adapted !== void 0) data[key] = adapted;
    return value;
  } catch (e) {
    if (!options?.autofix) throw e;
    delete data[key];
    return schema.meta.volatile ? createVolatile(schema.meta.default) : schema.meta.default;
  }
}
Schema.extend("array", (data, { inner, meta }, options) => {
  if (!Array.isArray(data)) throw new ValidationError(`expected array but got ${data}`, options);
  checkWithinRange(data.length, meta, "array length", options, !isNullable(inner.meta.default));
  return [data.map((_, index) => property(data, index, inner, options))];
});
Schema.extend("dict", (data, { inner, sKey }, options, strict) => {
  if (!isPlainObject(data)) throw new ValidationError(`expected object but got ${data}`, options);
  const result = {};
  for (const key in data) {
    let rKey;
    try {
      rKey = Schema.resolve(key, sKey, options)[0];
    } catch (error) {
      if (strict) continue;
      throw error;
    }
    result[rKey] = property(data, key, inner, options);
    data[rKey] = data[key];
    if (key !== rKey) delete data[key];
  }
  return [result];
});
Schema.extend("tuple", (data, { list }, options, strict) => {
  if (!Array.isArray(data)) throw new ValidationError(`expected array but got ${data}`, options);
  const result = list.map((inner, index) => property(data, index, inner, options));
  if (strict) return [result];
  result.push(...data.slice(list.length));
  return [result];
});
function merge(result, data) {
  for (const key in data) {
    if (key in result) continue;
    result[key] = data[key];
  }
}
Schema.extend("object", (data, { dict }, options, strict) => {
  if (!isPlainObject(data)) throw new ValidationError(`expected object but got ${data}`, options);
  const result = {};
  for (const key in dict) {
    const value = property(data, key, dict[key], options);
    if (!isNullable(value) || key in data) result[key] = value;
  }
  if (!strict) merge(result, data);
  return [result];
});
Schema.extend("union", (data, { list, toString: toString2 }, options, strict) => {
  const messages = [];
  for (const inner of list) try {
    return Schema.resolve(data, inner, options, strict);
  } catch (error) {
    messages.push(error);
  }
  throw new ValidationError(`expected ${toString2()} but got ${JSON.stringify(data)}`, options);
});
Schema.extend("intersect", (data, { list, toString: toString2 }, options, strict) => {
  if (!list.length) return [data];
  let result;
  for (const inner of list) {
    const value = Schema.resolve(data, inner, options, true)[0];
    if (isNullable(value)) continue;
    if (isNullable(result)) result = value;
    else if (typeof result !== typeof value) throw new ValidationError(`expected ${toString2()} but got ${JSON.stringify(data)}`, options);
    else if (typeof value === "object") merge(result ??= {}, value);
    else if (result !== value) throw new ValidationError(`expected ${toString2()} but got ${JSON.stringify(data)}`, options);
  }
  if (!strict && isPlainObject(data)) merge(result, data);
  return [result];
});
Schema.extend("transform", (data, { inner, callback, preserve }, options) => {
  const [result, adapted = data] = Schema.resolve(data, inner, options, true);
  if (preserve) return [callback(result)];
  else return [callback(result), callback(adapted)];
});
var formatters = {};
function defineMethod(name2, keys, format) {
  formatters[name2] = format;
  Object.assign(Schema, { [name2](...args) {
    const schema = new Schema({ type: name2 });
    keys.forEach((key, index) => {
      switch (key) {
        case "sKey":
          schema.sKey = args[index] ?? Schema.string();
          break;
        case "inner":
          schema.inner = Schema.from(args[index]);
          break;
        case "list":
          schema.list = args[index].map(Schema.from);
          break;
        case "dict":
          schema.dict = mapValues(args[index], Schema.from);
          break;
        case "bits":
          schema.bits = {};
          for (const key2 in args[index]) {
            if (typeof args[index][key2] !== "number") continue;
            schema.bits[key2] = args[index][key2];
          }
          break;
        case "callback": {
          const callback = schema.callback = args[index];
          callback["toJSON"] ||= () => callback.toString();
          break;
        }
        case "constructor": {
          const constructor = schema.constructor = args[index];
          if (typeof constructor === "function") constructor["toJSON"] ||= () => constructor["name"];
          break;
        }
        default:
          schema[key] = args[index];
      }
    });
    if (name2 === "object" || name2 === "dict") schema.meta.default = {};
    else if (name2 === "array" || name2 === "tuple") schema.meta.default = [];
    else if (name2 === "bitset") schema.meta.default = 0;
    return schema;
  } });
}
defineMethod("is", ["constructor"], ({ constructor }) => {
  if (typeof constructor === "function") return constructor.name;
  else return constructor;
});
defineMethod("any", [], () => "any");
defineMethod("never", [], () => "never");
defineMethod("const", ["value"], ({ value }) => typeof value === "string" ? JSON.stringify(value) : value);
defineMethod("string", [], () => "string");
defineMethod("number", [], () => "number");
defineMethod("boolean", [], () => "boolean");
defineMethod("bitset", ["bits"], () => "bitset");
defineMethod("function", [], () => "function");
defineMethod("array", ["inner"], ({ inner }) => `${inner.toString(true)}[]`);
defineMethod("dict", ["inner", "sKey"], ({ inner, sKey }) => `{ [key: ${sKey.toString()}]: ${inner.toString()} }`);
defineMethod("tuple", ["list"], ({ list }) => `[${list.map((inner) => inner.toString()).join(", ")}]`);
defineMethod("object", ["dict"], ({ dict }) => {
  if (Object.keys(dict).length === 0) return "{}";
  return `{ ${Object.entries(dict).map(([key, inner]) => {
    return `${key}${inner.meta.required ? "" : "?"}: ${inner.toString()}`;
  }).join(", ")} }`;
});
defineMethod("union", ["list"], ({ list }, inline) => {
  const result = list.map(({ toString: format }) => format()).join(" | ");
  return inline ? `(${result})` : result;
});
defineMethod("intersect", ["list"], ({ list }) => {
  return `${list.map((inner) => inner.toString(true)).join(" & ")}`;
});
defineMethod("transform", [
  "inner",
  "callback",
  "preserve"
], ({ inner }, isInner) => inner.toString(isInner));

// src/host/config-schema.ts
function fieldSchema(field) {
  switch (field.type) {
    case "flag":
      return Schema.boolean().default(field.default);
    case "count":
      return Schema.number().step(1).min(1).max(field.max).default(field.default);
    case "choice":
      return Schema.union([...field.options]).default(field.default);
    case "text":
      return Schema.string().default(field.default);
    case "paths":
    case "names":
      return Schema.array(Schema.string()).default([...field.default]);
  }
}
function objectSchema(adapt) {
  return Schema.object(Object.fromEntries(FIELD_NAMES.map((name2) => [name2, adapt(fieldSchema(FIELDS[name2]))])));
}
function resolvingWith(schema, resolve5) {
  const standard = { ...schema["~standard"], validate: (raw) => ({ value: resolve5(raw) }) };
  return new Proxy(schema, {
    apply: (_schema, _this, [raw]) => resolve5(raw),
    get: (target, key) => key === "~standard" ? standard : Reflect.get(target, key)
  });
}
function asRecord(raw) {
  return typeof raw === "object" && raw !== null && !Array.isArray(raw) ? raw : {};
}
function sectionSchema(inspect) {
  return resolvingWith(
    objectSchema((field) => field),
    (raw) => {
      inspect(asRecord(raw));
      return readSettings(asRecord(raw)).settings;
    }
  );
}
var volatileSchema = objectSchema((field) => field.volatile());
var sources = /* @__PURE__ */ new WeakMap();
var Config = resolvingWith(volatileSchema, (raw) => {
  const config = volatileSchema(readSettings(asRecord(raw)).settings);
  sources.set(config, raw);
  return config;
});
function sourceOf(config) {
  return sources.get(config);
}

// src/host/live-settings.ts
var LiveSettings = class {
  ctx;
  config;
  warn;
  listeners = [];
  fromRow;
  section;
  constructor(ctx, config, warn) {
    this.ctx = ctx;
    this.config = config;
    this.warn = warn;
    this.fromRow = this.readRow();
  }
  get() {
    return this.section?.get() ?? this.fromRow;
  }
  onChange(listener) {
    this.listeners.push(listener);
  }
  /** Starts to follow the host's changes. */
  follow() {
    this.report(sourceOf(this.config));
    const attachment = this.ctx.inject(
      ["settings"],
      (scope) => guard(this.warn, `Reading the stored settings "${ROW_ID}"`, () => {
        if (typeof scope.settings.register === "function") this.registerSection(scope);
        else this.checkRowEdits(scope);
      })
    );
    this.ctx.on("loader/volatile-update", () => {
      this.fromRow = this.readRow();
      if (this.section) guard(this.warn, "Applying the changed config", () => attachment.ctx.fiber.restart());
      else this.announce();
    });
  }
  registerSection(scope) {
    const base = this.fromRow;
    const stored = () => {
      const registered = scope.settings.describe().find(({ ns }) => ns === ROW_ID);
      return registered && { ...base, ...asRecord(registered.user) };
    };
    const schema = sectionSchema((raw) => {
      if (readSettings(raw).problems.length > 0) refuseNewProblems(raw, stored() ?? raw);
      this.report(raw);
    });
    const section = scope.settings.register(ROW_ID, schema, { base });
    scope.effect(() => {
      this.section = section;
      const unwatch = section.watch(() => this.announce());
      return () => {
        unwatch();
        this.section = void 0;
      };
    });
    this.announce();
  }
  checkRowEdits(scope) {
    const owner = this.ctx.fiber;
    const inspect = (raw) => {
      refuseNewProblems(asRecord(raw), asRecord(owner.entry?.options.config));
      this.report(raw);
    };
    scope.on(
      "internal/config",
      function(subject, next) {
        const candidate = next();
        if (this === owner || subject === owner) inspect(sourceOf(candidate) ?? candidate);
        return candidate;
      },
      { prepend: true }
    );
    scope.effect(() => scope.settings.configure({ auto: false }, owner));
  }
  readRow() {
    return Object.fromEntries(FIELD_NAMES.map((name2) => [name2, this.config[name2].get()]));
  }
  report(raw) {
    const values = asRecord(raw);
    if (raw !== void 0 && raw !== null && raw !== values)
      this.warn("The config is not a map of settings, and is ignored");
    for (const { message } of readSettings(values).problems) this.warn(`${message}; using the default`);
    for (const name2 of Object.keys(values))
      if (!Object.hasOwn(FIELDS, name2)) this.warn(`${name2} is not a setting, and is ignored`);
  }
  announce() {
    for (const listener of this.listeners) guard(this.warn, "Applying a changed setting", listener);
  }
};
function refuseNewProblems(candidate, stored) {
  const known = readSettings(stored).problems.map(({ message }) => message);
  const isUnchanged = (field) => "__jsExpr" in asRecord(stored[field]) || isDeepStrictEqual(candidate[field], stored[field]);
  const refused = readSettings(candidate).problems.filter(
    ({ field, message }) => !known.includes(message) || !isUnchanged(field)
  );
  if (refused.length > 0) throw new TypeError(refused.map(({ message }) => message).join("; "));
}

// src/host/recent-use.ts
var MAX_MENTIONS = 50;
var MENTION = /(?<=^|\s)@(?:"([^"\n]{1,1024})"?|([^\s"]{1,1024}))/g;
var SENTENCE_TAIL = /[，。、；！？].*|[.,;:!?)：）]{1,4}$/;
function mentionedPaths(text3) {
  const paths2 = /* @__PURE__ */ new Set();
  let mentions = 0;
  for (const [, quoted2, bare] of text3.matchAll(MENTION)) {
    if (++mentions > MAX_MENTIONS) break;
    paths2.add(quoted2 ?? bare).add(withoutLineSuffix(quoted2 ?? bare.replace(SENTENCE_TAIL, "")));
  }
  paths2.delete("");
  return [...paths2];
}
function installRecentUse(ctx, plugin) {
  function note(agent, pathsOf) {
    guard(plugin.warn, "Noting a used file", async () => {
      const paths2 = agent && plugin.settings().rankRecent ? pathsOf() : [];
      if (paths2.length === 0) return;
      const root = await workspaceOf(ctx, agent);
      for (const path9 of paths2) await plugin.search.noteUse(root, path9);
    });
  }
  ctx.on("session/event", (session, event) => {
    if (event.type !== "user/message") return;
    note(ctx.get("agents")?.get(session.id), () => {
      const { source, content } = event.data;
      if (source.kind !== "user") return [];
      return mentionedPaths(content.map((block) => block.type === "text" ? block.text : "").join("\n"));
    });
  });
  ctx.on("fs/observed", (target, observation, actor) => {
    note(
      actor?.agent,
      () => observation.kind === "present" ? [target.displayPath] : []
    );
  });
}

// src/host/status-route.ts
import { isIPv4 } from "node:net";
var STATUS_PATH = `/api/${PACKAGE_NAME}/status`;
var MAX_OPEN_WORKSPACES = 3;
function serveStatus(ctx, { search, warn }, fffAbsence) {
  async function sessionStatus(id) {
    const agent = liveAgents(ctx).find(({ session }) => session.id === id);
    if (!agent) return reply(404, "No such session");
    return reply(200, await search.workspaceStatus(await workspaceOf(ctx, agent)));
  }
  async function pluginStatus(query) {
    const roots = await openWorkspaces(ctx);
    const status = await search.status({ recheck: query.has("recheck"), weigh: query.has("weigh"), roots });
    return reply(200, { ...status, fffAbsence: fffAbsence?.() });
  }
  const answer = (query) => {
    const session = query.get("session");
    const answered = session === null ? pluginStatus(query) : sessionStatus(session);
    return answered.catch((error) => reply(500, messageOf(error)));
  };
  ctx.inject(["connection"], (scope) => {
    const routes = scope.get("connection").fetch;
    const keep = (owner, register) => guard(warn, "Serving the status", () => void owner.effect(register));
    if (routes) {
      const fetch = (request) => answer(new URL(request.url).searchParams);
      keep(scope, () => routes.register({ path: STATUS_PATH, methods: ["GET"], requestBody: "buffered", fetch }));
    } else {
      scope.inject(["webServer"], (web) => keep(web, () => registerFencedRoute(web, answer)));
    }
  });
}
function registerFencedRoute(ctx, answer) {
  return ctx.webServer.register({
    kind: "exact",
    path: STATUS_PATH,
    async handler(request, response) {
      if (!isOwnPage(request.headers)) return void response.writeHead(403).end("Forbidden");
      if (request.method !== "GET") return void response.writeHead(405, { allow: "GET" }).end();
      const answered = await answer(new URL(request.url ?? "", "http://localhost").searchParams);
      response.writeHead(answered.status, Object.fromEntries(answered.headers)).end(await answered.text());
    }
  });
}
function isOwnPage({ host = "", origin, "sec-fetch-site": site }) {
  const own = URL.parse(`http://${host}`);
  if (!own || !isLoopback(own.hostname) || site === "cross-site") return false;
  return origin === void 0 || URL.parse(origin)?.host === own.host;
}
function isLoopback(hostname) {
  return hostname === "localhost" || hostname === "[::1]" || isIPv4(hostname) && hostname.startsWith("127.");
}
function liveAgents(ctx) {
  return ctx.get("agents")?.list() ?? [];
}
async function openWorkspaces(ctx) {
  const found = await Promise.allSettled(liveAgents(ctx).map((agent) => workspaceOf(ctx, agent)));
  const newestFirst = found.flatMap((root) => root.status === "fulfilled" ? [root.value] : []).reverse();
  return [...new Set(newestFirst)].slice(0, MAX_OPEN_WORKSPACES);
}
function reply(status, body) {
  const init = { status, headers: { "cache-control": "no-store", "x-content-type-options": "nosniff" } };
  return typeof body === "string" ? new Response(body, init) : Response.json(body, init);
}

// src/search/file-search.ts
import { setMaxListeners } from "node:events";
import { resolve as resolve4 } from "node:path";

// src/embedded/index.ts
import path4 from "node:path";

// src/embedded/index-pool.ts
import path3 from "node:path";

// src/embedded/walk.ts
import { availableParallelism as availableParallelism2 } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";

// src/embedded/masks.ts
var LOWER = Uint8Array.from({ length: 256 }, (_, byte) => byte >= 65 && byte <= 90 ? byte + 32 : byte);
var LETTER_BIT = Int32Array.from(LOWER, (byte) => {
  if (byte >= 97 && byte <= 122) return 1 << byte - 97;
  if (byte >= 48 && byte <= 57) return 1 << 26 + byte % 3;
  return 1 << (byte === 46 ? 29 : byte < 128 ? 30 : 31);
});
var LATIN_LETTERS = 2 ** 26 - 1;
var encoder = new TextEncoder();

// src/embedded/page.ts
var BYTES_PER_FILE = 20;
var PADDING = 3;
var STAR2 = 42;
var QUESTION_MARK2 = 63;
var Page = class _Page {
  count;
  letters;
  pairsLow;
  pairsHigh;
  /** Where each name starts in `bytes`, and after the last, where it ends. */
  starts;
  /** The length of the folded name in bytes. */
  sizes;
  /** The length of the spelled name in UTF-16 units, by which ties are broken. */
  lengths;
  bytes;
  words;
  /** The files that a folder still points to. */
  live = 0;
  constructor({ buffer, count: count2 }) {
    this.count = count2;
    this.letters = new Int32Array(buffer, 0, count2);
    this.pairsLow = new Int32Array(buffer, 4 * count2, count2);
    this.pairsHigh = new Int32Array(buffer, 8 * count2, count2);
    this.starts = new Uint32Array(buffer, 12 * count2, count2 + 1);
    this.sizes = new Uint16Array(buffer, 16 * count2 + 4, count2);
    this.lengths = new Uint16Array(buffer, 18 * count2 + 4, count2);
    this.bytes = Buffer.from(buffer, BYTES_PER_FILE * count2 + 4);
    this.words = new DataView(buffer, this.bytes.byteOffset);
  }
  static allocate(count2, nameBytes) {
    return new _Page({ buffer: new ArrayBuffer(BYTES_PER_FILE * count2 + 4 + nameBytes + PADDING), count: count2 });
  }
  name(file) {
    const foldedEnd = this.starts[file] + this.sizes[file];
    const end = this.starts[file + 1];
    return this.bytes.toString("utf8", foldedEnd === end ? this.starts[file] : foldedEnd, end);
  }
  isAscii(file) {
    return this.letters[file] >= 0 && this.starts[file] + this.sizes[file] === this.starts[file + 1];
  }
  /** The first file from `from` up to `to` whose masks hold `masks`, or `to`. */
  nextWith({ letters, pairsLow, pairsHigh }, from2, to) {
    const { letters: allLetters, pairsLow: allLow, pairsHigh: allHigh } = this;
    let file = from2;
    while (file < to && (letters & ~allLetters[file] | pairsLow & ~allLow[file] | pairsHigh & ~allHigh[file]) !== 0) {
      file++;
    }
    return file;
  }
  firstByte(file) {
    return LOWER[this.bytes[this.starts[file]]];
  }
  holdsAt(file, needle, offset) {
    if (offset < 0 || offset + needle.length > this.sizes[file]) return false;
    const start = this.starts[file] + offset;
    let matched = 0;
    while (matched < needle.length && LOWER[this.bytes[start + matched]] === needle[matched]) matched++;
    return matched === needle.length;
  }
  /** The byte offset of a needle, which is not empty, in the folded name; or -1. */
  indexOf(file, needle) {
    const { bytes } = this;
    const start = this.starts[file];
    const last = start + this.sizes[file] - needle.length;
    for (let at = this.seek(needle[0], start, last); at <= last; at = this.seek(needle[0], at + 1, last)) {
      let matched = 0;
      while (matched < needle.length && LOWER[bytes[at + matched]] === needle[matched]) matched++;
      if (matched === needle.length) return at - start;
    }
    return -1;
  }
  /** The first place from `from` that may hold `byte`, with the case bit ignored; beyond `last` if there is none. */
  seek(byte, from2, last) {
    const wanted = Math.imul(byte | 32, 16843009);
    let at = from2;
    for (; at <= last; at += 4) {
      const differences = (this.words.getInt32(at, true) | 538976288) ^ wanted;
      const zeroBytes = differences - 16843009 & ~differences & 2155905152;
      if (zeroBytes !== 0) return at + (31 - Math.clz32(zeroBytes & -zeroBytes) >> 3);
    }
    return at;
  }
  /**
   * Where the greedy subsequence of the needle's bytes from `from` on ends, in UTF-16 units; or -1. Other bytes can
   * pass for the wanted ones, so a match may be false, and ends no later than the true one.
   */
  subsequenceEnd(file, needle, from2) {
    const { bytes } = this;
    const start = this.starts[file];
    const end = start + this.sizes[file];
    let at = start;
    for (let next = from2; next < needle.length; next++) {
      const last = end - (needle.length - next);
      at = this.seek(needle[next], at, last);
      if (at++ > last) return -1;
    }
    if (this.letters[file] >= 0) return at - start;
    let units = 0;
    for (let byte = start; byte < at; byte++) units += bytes[byte] >= 240 ? 2 : isContinuation(bytes[byte]) ? 0 : 1;
    return units;
  }
  /** `matchesWildcard`, on bytes. */
  matches(file, pattern2) {
    const { bytes } = this;
    let at = this.starts[file];
    const end = at + this.sizes[file];
    let next = 0;
    let afterStar = -1;
    let starEnd = 0;
    while (at < end) {
      const wanted = next < pattern2.length ? pattern2[next] : -1;
      if (wanted === STAR2) {
        afterStar = ++next;
        if (next === pattern2.length) return true;
        starEnd = at;
      } else if (wanted === QUESTION_MARK2) {
        next++;
        at += characterSize(bytes[at]);
      } else if (wanted === LOWER[bytes[at]]) {
        next++;
        at++;
      } else if (afterStar < 0) {
        return false;
      } else {
        next = afterStar;
        starEnd += characterSize(bytes[starEnd]);
        at = starEnd;
      }
    }
    while (next < pattern2.length && pattern2[next] === STAR2) next++;
    return next === pattern2.length;
  }
};
var EMPTY_PAGE = Page.allocate(0, 0);
function isContinuation(byte) {
  return (byte & 192) === 128;
}
function characterSize(leadByte) {
  return leadByte < 192 ? 1 : leadByte < 224 ? 2 : leadByte < 240 ? 3 : 4;
}

// src/embedded/stamp.ts
var fields = new Float64Array(3);
var halves = new Int32Array(fields.buffer);

// src/embedded/folder.ts
var FLAG = {
  quiet: 1,
  dotted: 2,
  filtered: 4,
  chineseName: 8,
  removed: 16
};
var INHERITED_FLAGS = FLAG.quiet | FLAG.dotted | FLAG.filtered;

// src/embedded/walk.ts
var THREAD_LIMITS = { maxYoungGenerationSizeMb: 6 };

// src/embedded/root-index.ts
var STARTING = {
  state: "building",
  entries: 0,
  bytes: 0,
  foldersRead: 0,
  foldersQueued: 1,
  unreadableCount: 0,
  unreadable: [],
  isCut: false
};
var RootIndex = class {
  rules;
  /** Calls under way. */
  users = 0;
  /** Why the last call failed, unless it was cancelled or the worker has read the root since. */
  failure;
  worker;
  reported;
  constructor(rules, onReport = () => {
  }) {
    this.rules = rules;
    this.worker = new Resident({
      name: "the index worker",
      start: (events) => threadPeer(libPath("index-worker.js"), { workerData: rules, resourceLimits: THREAD_LIMITS })(events),
      onNotice: (status) => {
        this.reported = status;
        if (this.reported.state === "ready" && !this.reported.unreadable.includes(".")) this.failure = void 0;
        onReport();
      },
      onEnd: () => {
        this.reported = void 0;
      }
    });
  }
  /** Absent while no worker runs. */
  get status() {
    return this.worker.id === void 0 ? void 0 : this.reported ?? STARTING;
  }
  async call(method, argument, signal) {
    this.users++;
    try {
      const value = await this.worker.call(method, argument, signal);
      if (method !== "wake") this.failure = void 0;
      return value;
    } catch (error) {
      if (!signal?.aborted) this.failure = messageOf(error);
      throw error;
    } finally {
      this.users--;
    }
  }
  stop() {
    return this.worker.stop();
  }
};

// src/embedded/index-pool.ts
var IDLE_MS3 = 30 * 6e4;
var MAX_INDEXES = 16;
var IndexPool = class {
  /** In order of use, the latest last. */
  held = /* @__PURE__ */ new Map();
  /** Dropped, but still answering a call or ending. */
  leaving = /* @__PURE__ */ new Set();
  maxEntries;
  constructor(maxEntries) {
    this.maxEntries = maxEntries;
  }
  get indexes() {
    return [...this.held.values()].map(({ index }) => index);
  }
  peek(root) {
    return this.held.get(folderKey(root, path3))?.index;
  }
  /** Runs `work` on the root's index, which is made, or made anew if it does not fit the rules or the budget. */
  async use(rules, work) {
    const key = folderKey(rules.root, path3);
    const known = this.peek(rules.root);
    if (known && !this.fits(known, rules)) this.drop(rules.root);
    const held = this.held.get(key) ?? {
      index: new RootIndex(rules, () => this.trim()),
      idleTimer: setTimeout(() => this.drop(rules.root), IDLE_MS3).unref()
    };
    held.idleTimer.refresh();
    this.held.delete(key);
    this.held.set(key, held);
    try {
      return await work(held.index);
    } finally {
      if (this.leaving.has(held.index)) this.retire(held.index);
      this.trim();
    }
  }
  fits(index, { prunedFolders, prunedFiles, followLinks }) {
    const { rules } = index;
    return JSON.stringify([rules.prunedFolders, rules.prunedFiles, rules.followLinks]) === JSON.stringify([prunedFolders, prunedFiles, followLinks]) && (index.status?.entries ?? 0) <= this.maxEntries();
  }
  /** Frees a root's index, once its calls under way have their answers. */
  drop(root) {
    const key = folderKey(root, path3);
    const held = this.held.get(key);
    if (!held) return;
    clearTimeout(held.idleTimer);
    this.held.delete(key);
    this.leaving.add(held.index);
    this.retire(held.index);
  }
  async dispose() {
    for (const { rules } of this.indexes) this.drop(rules.root);
    await Promise.all([...this.leaving].map((index) => index.stop()));
  }
  retire(index) {
    if (index.users === 0) void index.stop().then(() => this.leaving.delete(index));
  }
  trim() {
    const { indexes } = this;
    let entries = indexes.reduce((sum, index) => sum + (index.status?.entries ?? 0), 0);
    for (const index of indexes.slice(0, -1)) {
      if (entries <= this.maxEntries() && this.held.size <= MAX_INDEXES) return;
      entries -= index.status?.entries ?? 0;
      this.drop(index.rules.root);
    }
  }
};

// src/embedded/index.ts
var WALK_MAX_ENTRIES = 2e6;
var WALK_MAX_MS = 15e3;
var UNREADABLE_NAMED = 3;
var EmbeddedEngine = class {
  settings;
  pool;
  walks = /* @__PURE__ */ new Set();
  isDisposed = false;
  constructor(settings) {
    this.settings = settings;
    this.pool = new IndexPool(() => settings().maxIndexEntries);
  }
  get roots() {
    return this.pool.indexes.map(({ rules }) => rules.root);
  }
  /** Starts building or checking a root's index, ahead of the first query. */
  wake(root, exclusions) {
    return this.pool.use(this.rules(root, exclusions), (index) => index.call("wake", this.view(exclusions)));
  }
  complete(request, signal) {
    const { root, exclusions, quietFolders, query, subsequences, limit } = request;
    const view = { ...this.view(exclusions), quietFolders };
    return this.pool.use(
      this.rules(root, exclusions),
      (index) => index.call("complete", { view, query, subsequences, limit }, signal)
    );
  }
  /** Tries all the attempts on one walk, or one check of the index. */
  async findFirst(request, signal) {
    const scope = request.scope ?? request.workspace;
    const found = await this.findIndexed(request, scope, signal);
    if (found && !(found.isCut && scope !== request.workspace)) {
      return toPage(found, scope, `${this.settings().maxIndexEntries} entries (maxIndexEntries)`);
    }
    const maxEntries = Math.min(WALK_MAX_ENTRIES, this.settings().maxIndexEntries);
    return toPage(await this.findByWalk(request, scope, maxEntries, signal), scope, `${maxEntries} entries`);
  }
  weigh(root, exclusions, signal) {
    return this.pool.use(this.rules(root, exclusions), (index) => index.call("weigh", this.view(exclusions), signal));
  }
  status(root) {
    const index = this.pool.peek(root);
    return { index: index?.status, failure: index?.failure };
  }
  release(root) {
    this.pool.drop(root);
  }
  async dispose() {
    this.isDisposed = true;
    await Promise.all([this.pool.dispose(), ...[...this.walks].map((walk) => walk.stop())]);
  }
  /** The workspace is indexed on first use; a folder in it, or elsewhere, uses an index only if one is held. */
  async findIndexed(request, scope, signal) {
    const { workspace, exclusions, attempts, kind, offset, limit } = request;
    const isWorkspace = relativeInside(workspace, scope, path4) === "";
    const root = isWorkspace ? workspace : this.roots.findLast((held) => relativeInside(held, scope, path4) !== void 0);
    if (root === void 0) return void 0;
    const argument = {
      attempts,
      kind,
      offset,
      limit,
      view: this.view(exclusions),
      scope: relativeInside(root, scope, path4) ?? ""
    };
    return this.pool.use(this.rules(root, exclusions), (index) => index.call("find", argument, signal));
  }
  async findByWalk(request, scope, maxEntries, signal) {
    const { exclusions, attempts, kind, offset, limit } = request;
    const prunedFolders = [...exclusions.prunedFolders, ...exclusions.filteredFolders];
    const walk = new RootIndex(this.rules(scope, { ...exclusions, prunedFolders }));
    this.walks.add(walk);
    try {
      const view = { ...this.view(exclusions), maxEntries };
      const found = await walk.call(
        "find",
        { attempts, kind, offset, limit, view, scope: "", waitMs: WALK_MAX_MS },
        signal
      );
      if (!found) throw new SearchError("ENGINE_FAILED", `the walk of ${oneLine(scope)} gave no answer`);
      return found;
    } finally {
      void walk.stop().then(() => this.walks.delete(walk));
    }
  }
  rules(root, { prunedFolders, prunedFiles }) {
    if (this.isDisposed) throw new SearchError("ENGINE_UNAVAILABLE", "the embedded index was disposed");
    return { root, prunedFolders, prunedFiles, followLinks: this.settings().followLinks };
  }
  view({ filteredFolders }) {
    const { quietDirectories, maxIndexEntries } = this.settings();
    return { quietFolders: quietDirectories, filteredFolders, maxEntries: maxIndexEntries };
  }
};
function toPage({ entries, total, attempt, unreadable, isCut, isWhole }, scope, bound) {
  const caveats = [];
  if (isCut || !isWhole) {
    const stop = isCut ? bound : `${WALK_MAX_MS / 1e3} seconds`;
    caveats.push(`The search was cut at ${stop}, so deeper folders were not searched: pass a narrower path.`);
  }
  if (unreadable.length > 0) {
    const named = unreadable.slice(0, UNREADABLE_NAMED).map(oneLine).join(", ");
    const more = unreadable.length > UNREADABLE_NAMED ? ` and ${unreadable.length - UNREADABLE_NAMED} more` : "";
    caveats.push(`Not searched, because unreadable: ${named}${more}.`);
  }
  return {
    entries: entries.map((entry) => ({ ...entry, path: path4.join(scope, entry.path) })),
    total,
    attempt,
    caveats
  };
}

// src/core/ranking.ts
var SCORE = { equal: 1e3, prefix: 900, inName: 700, inPath: 500, subsequence: 300, folder: 25 };
var SUBSEQUENCE_BONUS = 100;
var BAND = {
  contiguous: { ordinary: 6e4, quiet: 4e4 },
  loose: { ordinary: 5e4, quiet: 3e4 },
  subsequence: { ordinary: 2e4, quiet: 1e4 }
};
function quietFolderTest(quietFolders) {
  const exact = new Set(quietFolders.filter((name2) => DSH_QUIET_FOLDERS.includes(name2)));
  const added = nameTest(quietFolders.filter((name2) => !exact.has(name2)));
  return (name2) => exact.has(name2) || added(name2);
}
function showsDotNames(query) {
  return query.text.startsWith(".");
}
function grader(query, rules) {
  const isQuietFolder = quietFolderTest(rules.quietFolders);
  const hidesDots = !showsDotNames(query);
  return (entry) => {
    const found = matchPath(fold(entry.path), query, rules.subsequences);
    if (!found) return void 0;
    const hasDotSegment = entry.path.startsWith(".") || entry.path.includes("/.");
    return toRow(entry, found, hidesDots && hasDotSegment || touchesFolder(entry, isQuietFolder));
  };
}
function toRow({ path: path9, kind }, { match, score }, isQuiet) {
  const grade = BAND[match][isQuiet ? "quiet" : "ordinary"] + score + (kind === "directory" ? SCORE.folder : 0);
  return { path: path9, kind, match, grade, recency: 0 };
}
function matchPath(path9, query, subsequences) {
  const name2 = path9.slice(path9.lastIndexOf("/") + 1);
  const contiguous2 = nameScore(name2, query.text) || (path9.includes(query.text) ? SCORE.inPath : 0);
  if (contiguous2) return { match: "contiguous", score: contiguous2 };
  const loose = looseScore(path9, name2, query);
  if (loose) return { match: "loose", score: loose };
  const subsequence = subsequences ? subsequenceScore(path9, query.text) : 0;
  return subsequence ? { match: "subsequence", score: subsequence } : void 0;
}
function nameScore(name2, text3) {
  if (name2 === text3) return SCORE.equal;
  if (name2.startsWith(text3)) return SCORE.prefix;
  return name2.includes(text3) ? SCORE.inName : 0;
}
function looseScore(path9, name2, query) {
  const { text: text3, words: words2 } = query;
  let best = 0;
  if (words2.length > 0 && words2.every((word) => path9.includes(word))) {
    best = wordsScore(words2.filter((word) => name2.includes(word)).length, words2.length);
  }
  if (matchesPattern(path9, name2, query)) best = Math.max(best, SCORE.inName);
  const start = query.maySpellPinyin ? pinyinMatchStart(name2, text3) : -1;
  return start < 0 ? best : Math.max(best, start === 0 ? SCORE.prefix : SCORE.inName);
}
function wordsScore(wordsInName, words2) {
  return SCORE.inPath + Math.floor((SCORE.prefix - SCORE.inPath) * wordsInName / words2);
}
function matchesPattern(path9, name2, { pattern: pattern2 }) {
  if (!pattern2 || !matchesWildcard(pattern2.name, name2)) return false;
  return pattern2.folders === void 0 || matchesWildcard(pattern2.folders, `/${path9.slice(0, -name2.length)}`);
}
function subsequenceScore(path9, text3) {
  let end = 0;
  for (const character of text3) {
    const found = path9.indexOf(character, end);
    if (found < 0) return 0;
    end = found + character.length;
  }
  return skipScore(end - text3.length);
}
function skipScore(skipped) {
  return SCORE.subsequence + Math.max(0, SUBSEQUENCE_BONUS - skipped);
}
function compareRows(left, right) {
  return right.grade - left.grade || right.recency - left.recency || Number(left.kind === "file") - Number(right.kind === "file") || left.path.length - right.path.length || compareCodeUnits(left.path, right.path);
}
var BestRows = class {
  rows = [];
  limit;
  compare;
  constructor(limit, compare = compareRows) {
    this.limit = limit;
    this.compare = compare;
  }
  /** The row that a newcomer must beat; none while there is room. */
  get last() {
    return this.rows.length < this.limit ? void 0 : this.rows[this.limit - 1];
  }
  offer(row) {
    if (!row) return;
    let place = this.rows.length;
    while (place > 0 && this.compare(row, this.rows[place - 1]) < 0) place--;
    if (place >= this.limit || place > 0 && this.rows[place - 1].path === row.path) return;
    this.rows.splice(place, 0, row);
    if (this.rows.length > this.limit) this.rows.pop();
  }
};

// src/core/finding.ts
var FIND_GROUP = { exact: 0, prefix: 1, rest: 2 };
function findGroup(path9, query, reading) {
  if (query.text === "") return FIND_GROUP.rest;
  const name2 = path9.slice(path9.lastIndexOf("/") + 1);
  if (reading === "loose") {
    if (query.isPath && path9.endsWith(query.text)) return FIND_GROUP.exact;
    return query.isPath && path9.includes(query.text) || looseScore(path9, name2, query) ? FIND_GROUP.rest : void 0;
  }
  if (query.isPath) return void 0;
  if (query.pattern) return matchesPattern(path9, name2, query) ? FIND_GROUP.rest : void 0;
  return groupOfScore(nameScore(name2, query.text));
}
function groupOfScore(score) {
  if (score === SCORE.equal) return FIND_GROUP.exact;
  if (score === SCORE.prefix) return FIND_GROUP.prefix;
  return score === 0 ? void 0 : FIND_GROUP.rest;
}
function attemptsFor(typed) {
  const texts = [.../* @__PURE__ */ new Set([typed, withoutLineSuffix(typed)])].map((text3) => ({ text: text3, query: prepareQuery(text3) }));
  const byName = texts.filter(({ query }) => !query.isPath);
  const loosely = texts.filter(({ query }) => query.isPath || query.words.length > 0 || query.maySpellPinyin);
  return [
    ...byName.map((text3) => ({ ...text3, reading: "name" })),
    ...loosely.map((text3) => ({ ...text3, reading: "loose" }))
  ];
}
async function firstFound(attempts, find3) {
  const pages = [];
  for (const attempt of attempts) {
    const page = { ...await find3(attempt), attempt };
    if (page.total > 0) return page;
    pages.push(page);
  }
  return pages[0];
}

// src/everything/availability.ts
import { win32 } from "node:path";

// src/runtime/abortable.ts
function abortable(work, signal) {
  return new Promise((resolve5, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { once: true });
    work.then(resolve5, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

// src/everything/deadline.ts
async function withDeadline(subject, deadlineMs, signal, work) {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const cancel = () => controller.abort(signal?.reason);
  const expire = () => controller.abort(new SearchError("TIMED_OUT", `${subject} gave no answer in ${deadlineMs} ms`));
  const timer = setTimeout(expire, deadlineMs);
  signal?.addEventListener("abort", cancel, { once: true });
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  }
}
function waitAtMost(waitMs, work) {
  return new Promise((resolve5) => {
    const done = () => {
      clearTimeout(timer);
      resolve5();
    };
    const timer = setTimeout(done, waitMs);
    work.then(done, done);
  });
}

// src/everything/regex.ts
var IRREGULAR_RANGES = [
  [181, 498],
  [832, 1013],
  [7296, 7304],
  [7835, 7838],
  [8049, 8193],
  [8486, 8491],
  [9001, 9002],
  [63744, 64217]
];
var COMBINING_RANGES = [
  [768, 837],
  [4449, 4546],
  [12441, 12442]
];
var COMBINING = `[${COMBINING_RANGES.map((range) => range.map(codeOf).join("-")).join("")}]`;
var IN_SEGMENT = "[^\\x{5c}]";
var MAX_NESTING = 200;
var irregular;
function charactersIn(ranges) {
  return ranges.flatMap(
    ([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => String.fromCharCode(first + index))
  );
}
function remembered(compute) {
  const known = /* @__PURE__ */ new Map();
  return (character) => {
    const value = known.get(character) ?? compute(character);
    known.set(character, value);
    return value;
  };
}
var spellingsOf = remembered((character) => {
  irregular ??= Map.groupBy(charactersIn(IRREGULAR_RANGES), fold);
  const cases = [character, character.toUpperCase(), ...irregular.get(character) ?? []];
  const forms = cases.flatMap((form) => [form, form.normalize("NFD")]);
  return [...new Set(forms)].filter((form) => fold(form) === character);
});
function codeOf(point) {
  return `\\x{${point.toString(16)}}`;
}
function escaped(text3) {
  return text3.replaceAll("/", "\\").replace(/[\\^$.|?*+()[\]{}-]/g, "\\$&").replace(/["\p{Cc}]/gu, (character) => codeOf(character.charCodeAt(0)));
}
var anySpelling = remembered((character) => {
  const spellings = spellingsOf(character);
  const singles = spellings.filter((form) => [...form].length === 1);
  const single = singles.length > 1 ? `[${singles.map(escaped).join("")}]` : escaped(character);
  const sequences = spellings.filter((form) => !singles.includes(form));
  return sequences.length > 0 ? `(?:${[single, ...sequences.map(escaped)].join("|")})` : single;
});
var notComposedFurther = remembered((character) => {
  const composes = (mark) => (character + mark).normalize("NFC").length === character.length;
  const marks = charactersIn(COMBINING_RANGES).filter(composes);
  return marks.length > 0 ? `(?![${marks.map((mark) => codeOf(mark.charCodeAt(0))).join("")}])` : "";
});
function spelled(text3) {
  return [...text3].map(anySpelling).join("");
}
function textRegex(text3) {
  return spelled(text3) + notComposedFurther([...text3].at(-1) ?? "");
}
function wildcardRegex(pattern2, reach3) {
  const any = reach3 === "segment" ? IN_SEGMENT : ".";
  const piece = (text3, isOpen) => text3.split("?").map((part, index, parts) => isOpen || index < parts.length - 1 ? textRegex(part) : spelled(part)).join(`${any}${COMBINING}*(?!${COMBINING})`);
  const [first, ...rest] = pattern2.split(/\*+/);
  const last = rest.pop();
  if (last === void 0) return piece(first, false);
  const middle = rest.map((text3) => `(?>${any}*?${piece(text3, true)})`).join("");
  return `${piece(first, true)}${middle}${any}*${piece(last, false)}`;
}
function subsequenceRegex(text3) {
  const step = (character) => {
    const starts = [...new Set(spellingsOf(character).map((form) => escaped([...form][0])))].join("");
    return `[^${starts}]*+.`;
  };
  return [...text3].map(step).join("");
}
function sortsBeforeRegex(path9) {
  const [comparable] = path9.slice(0, MAX_NESTING).split(/[\ud800-\uffff]/);
  return [...comparable].reduceRight((rest, character) => {
    const separator = character > "/" ? "\\\\" : "";
    return `(?:[${separator}\\x{0}-${codeOf(character.charCodeAt(0) - 1)}]|${escaped(character)}${rest})`;
  }, "");
}

// src/everything/terms.ts
var PLAIN = /^[^"*?\\\p{Cc}\P{ASCII}]+$/u;
var RARE_FIRST = "zqjxvbywgfpmuhcdlnorate";
var SUBSEQUENCE_FILTERS = 3;
var HAS_NON_ASCII = nameRegex("^[ -~]*+.");
var HAS_CHINESE = [HAS_NON_ASCII, nameRegex("[\\x{3400}-\\x{9fff}]")];
function canBeInPath(text3) {
  return !new RegExp('["*?\\p{Cs}]|(?=\\p{ASCII})\\p{Cc}', "u").test(text3);
}
function matchablePattern({ text: text3, pattern: pattern2 }) {
  return canBeInPath(text3.replace(/[*?]/g, "")) ? pattern2 : void 0;
}
function isPlain2(text3) {
  return PLAIN.test(text3);
}
function anyOf(alternatives) {
  return alternatives.length === 1 ? alternatives[0] : `<${alternatives.join("|")}>`;
}
function allOf(terms) {
  return terms.length === 1 ? terms[0] : `<${terms.join(" ")}>`;
}
function nameRegex(source) {
  return `case:regex:"${source}"`;
}
function nameEquals(text3, precision) {
  if (isPlain2(text3) && precision === "superset") return [`wfn:"${text3}"`];
  return [...startFilter(text3), nameRegex(`^${textRegex(text3)}$`)];
}
function nameStarts(text3, precision) {
  if (isPlain2(text3) && precision === "superset") return startFilter(text3);
  return [...startFilter(text3), nameRegex(`^${textRegex(text3)}`)];
}
function nameHolds(text3, precision) {
  if (precision === "superset" && steadyRun(text3) === text3) return runFilter(text3);
  if (precision === "superset" && isPlain2(text3)) return [...runFilter(text3), `"${text3}"`];
  return [...runFilter(text3), nameRegex(textRegex(text3))];
}
function nameMatches(pattern2, precision) {
  const held = /^\*+([^*?]+)\*+$/.exec(pattern2)?.[1];
  if (held) return nameHolds(held, precision);
  const pieces = pattern2.split(/[*?]/);
  const [start, end] = [pieces[0], pieces.at(-1) ?? ""];
  const ends = [...isPlain2(start) ? startFilter(start) : [], ...isPlain2(end) ? [`endwith:"${end}"`] : []];
  const hasOnlyEnds = /^[^*?]*\*+[^*?]*$/.test(pattern2) && pieces.every((piece) => !piece || isPlain2(piece));
  if (hasOnlyEnds && precision === "superset") return ends;
  return [...ends.length > 0 ? ends : runFilter(pattern2), nameRegex(`^${wildcardRegex(pattern2, "path")}$`)];
}
function wholePathHolds(text3, start) {
  const isSteady = [...text3].every((character) => spellingsOf(character).every(isPlain2));
  const held = text3.replaceAll("/", "\\");
  return `${isSteady ? "diacritics:" : ""}path:${start ? `wfn:"${start}**${held}**"` : `"${held}"`}`;
}
function nameHasSubsequence(text3) {
  const rarest = [...new Set(text3)].filter((character) => steadyRun(character)).sort((left, right) => rarity(left) - rarity(right));
  const filters = rarest.slice(0, SUBSEQUENCE_FILTERS).flatMap(runFilter);
  return [...filters.length > 0 ? filters : runFilter(text3), nameRegex(`^${subsequenceRegex(text3)}`)];
}
function rarity(character) {
  return character === "." ? RARE_FIRST.length : RARE_FIRST.indexOf(character);
}
function startFilter(text3) {
  const start = /^[^"*?\\\p{Cc}\P{ASCII}]+/u.exec(text3)?.[0];
  return start ? [`startwith:"${start}"`] : runFilter(text3);
}
function runFilter(text3) {
  const run = steadyRun(text3);
  if (run) return [isPlain2(run) ? `diacritics:"${run}"` : `case:diacritics:"${run}"`];
  return new RegExp("\\P{ASCII}", "u").test(text3) ? [HAS_NON_ASCII] : [];
}
function steadyRun(text3) {
  const keep = (isSteady) => [...text3].map((character) => isSteady(character) ? character : "*").join("").split("*");
  const ascii = keep((character) => isPlain2(character) && character !== "/" && spellingsOf(character).every(isPlain2));
  const caseless = keep((character) => /[^\p{ASCII}\p{M}\p{C}]/u.test(character) && spellingsOf(character).length === 1);
  return [...caseless, ...ascii].reduce((longest, run) => run.length > longest.length ? run : longest);
}

// src/everything/scope.ts
var MAX_SEARCH_LENGTH = 31500;
var SMALL_SCOPE_ENTRIES = 1e5;
var Scope = class {
  /** With its closing backslash; empty for the whole machine. */
  prefix;
  isSmall;
  /** Everything and PCRE count code points. */
  length;
  constructor(folder, entries) {
    this.prefix = folder === void 0 ? "" : `${folder}\\`;
    this.isSmall = entries <= SMALL_SCOPE_ENTRIES;
    this.length = [...this.prefix].length;
  }
  /** The hits that lie in the scope, relative to it. */
  entriesOf(hits) {
    const { length } = this.prefix;
    const prefix = this.prefix.toLowerCase();
    return hits.filter(({ path: path9 }) => path9.length > length && path9.slice(0, length).toLowerCase() === prefix).map(({ path: path9, kind }) => ({ path: path9.slice(length).replaceAll("\\", "/"), kind }));
  }
  /** A whole search. Terms run in order, so the scope goes first only where it leaves little. */
  search(terms, optional = []) {
    const inside = this.prefix ? [this.below("")] : [];
    let text3 = (this.isSmall ? [...inside, ...terms] : [...terms, ...inside]).join(" ");
    if (text3.length > MAX_SEARCH_LENGTH) throw new SearchError("BAD_INPUT", "The query is too long for Everything.");
    let isLoosened = false;
    for (const term of optional) {
      if (text3.length + term.length < MAX_SEARCH_LENGTH) text3 += ` ${term}`;
      else isLoosened = true;
    }
    return { text: text3.trimStart(), isLoosened };
  }
  /** The contents of a folder, given by its relative path. */
  below(folder) {
    return `diacritics:path:"${this.prefix}${folder && `${folder.replaceAll("/", "\\")}\\`}"`;
  }
  /** Matches from the start of the relative path. */
  pathRegex(source) {
    return `case:path:regex:"^.{${this.length}}${source}"`;
  }
  pathHolds(text3, precision) {
    const filter = this.pathFilter(text3);
    if (filter.length > 0 && precision === "superset" && !text3.startsWith("/")) return filter;
    return [...filter, this.pathRegex(`.*?${textRegex(text3)}`)];
  }
  pathEnds(text3) {
    return [this.pathRegex(`.*${textRegex(text3)}$`)];
  }
  matches({ name: name2, folders = "*" }, precision) {
    if (/^\*+\/?$/.test(folders)) return nameMatches(name2, precision);
    const [longest] = folders.split(/[*?]/).sort((left, right) => right.length - left.length);
    const whole = `^.{${Math.max(0, this.length - 1)}}${wildcardRegex(folders, "path")}(?<=\\\\)[^\\\\]+$`;
    return [
      ...nameMatches(name2, precision),
      ...this.pathFilter(longest.replace(/^\//, "")),
      `case:path:regex:"${whole}"`
    ];
  }
  pathHasSubsequence(text3) {
    return [this.pathRegex(subsequenceRegex(text3))];
  }
  pathNoLongerThan(length) {
    return `path:len:0..${this.length + length}`;
  }
  /** The paths that win a tie against this one, and itself: shorter, or as long and earlier. */
  pathWinsTie(path9) {
    const wins = anyOf([this.pathNoLongerThan(path9.length - 1), this.pathRegex(sortsBeforeRegex(path9))]);
    return allOf([this.pathNoLongerThan(path9.length), wins]);
  }
  /** A term that is faster than a regex. It skips the scope's own path when the text could start there. */
  pathFilter(text3) {
    if (!isPlain2(text3)) return [];
    const own = fold(this.prefix.replaceAll("\\", "/").normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), ""));
    const startsInside = [...text3].some((_, index) => index > 0 && own.endsWith(text3.slice(0, index + 1)));
    return [wholePathHolds(text3, own.includes(text3) || startsInside ? this.prefix : void 0)];
  }
};

// src/everything/transport.ts
var ADVICE = {
  "not-windows": "Everything runs only on Windows.",
  "no-client": "Everything cannot be reached, because no working es.exe was found: set esCommand to its path, or put it on PATH.",
  "not-running": 'Everything is not running: start it, or install it with "winget install voidtools.Everything".',
  loading: "Everything is still loading or rebuilding its index: try again in a moment."
};
var Obstacle = class extends SearchError {
  reason;
  constructor(reason, message = ADVICE[reason]) {
    super("ENGINE_UNAVAILABLE", message);
    this.reason = reason;
  }
};
function unavailableBy(error) {
  if (error instanceof Obstacle) return { reason: error.reason, message: error.message };
  return { reason: "failed", message: `Everything could not be asked: ${messageOf(error)}.` };
}

// src/everything/availability.ts
var FIRST_WAIT_MS = 2e3;
var RECHECK_AFTER_MS = { served: 3e4, unserved: 3e3 };
var PAUSE_MS = 1500;
var MAX_ROOTS = 64;
var NEVER_ABORTED = new AbortController().signal;
var Availability = class {
  client;
  disk;
  hasFallback;
  roots = /* @__PURE__ */ new Map();
  constructor(client, disk, hasFallback) {
    this.client = client;
    this.disk = disk;
    this.hasFallback = hasFallback;
  }
  /** What is known of a root, or of the machine for `undefined`. With nothing known, it waits briefly. */
  async of(path9, signal) {
    const root = this.rootAt(path9);
    const age = performance.now() - root.checkedAt;
    if (root.verdict && "obstacle" in root.verdict && age > RECHECK_AFTER_MS.unserved) {
      this.check(path9, root);
      if (!this.hasFallback()) root.verdict = void 0;
    }
    if (!root.verdict) {
      const { done, startedAt } = this.check(path9, root);
      await abortable(waitAtMost(Math.max(0, startedAt + FIRST_WAIT_MS - performance.now()), done), signal);
      return root.verdict ?? { obstacle: unavailableBy(new Obstacle("loading")) };
    }
    if ("scope" in root.verdict && age > RECHECK_AFTER_MS.served) {
      clearTimeout(root.timer);
      root.timer = setTimeout(() => this.check(path9, root), PAUSE_MS).unref();
    }
    return root.verdict;
  }
  /** With nothing known, waits for the whole check. */
  async untilKnown(path9, signal) {
    const root = this.rootAt(path9);
    if (!root.verdict) await abortable(this.check(path9, root).done, signal);
  }
  /** Checks now. Only a check that outlasts the brief wait leaves the answer at `loading`. */
  anew(path9) {
    this.rootAt(path9).verdict = void 0;
    return this.of(path9, NEVER_ABORTED);
  }
  /** Drops every verdict, so that the next question waits for a new one. */
  forget() {
    for (const { timer } of this.roots.values()) clearTimeout(timer);
    this.roots.clear();
  }
  rootAt(path9) {
    const root = this.roots.get(path9) ?? { checkedAt: 0 };
    this.roots.delete(path9);
    this.roots.set(path9, root);
    if (this.roots.size > MAX_ROOTS) this.roots.delete(this.roots.keys().next().value);
    return root;
  }
  check(path9, root) {
    root.check ??= {
      startedAt: performance.now(),
      done: this.judge(path9).catch((error) => ({ obstacle: unavailableBy(error) })).then((verdict) => {
        if ("scope" in verdict) this.forgetOutages();
        Object.assign(root, { verdict, checkedAt: performance.now(), check: void 0 });
      })
    };
    return root.check;
  }
  /** Everything has answered for one root, so it is no longer away for any. */
  forgetOutages() {
    for (const root of this.roots.values()) {
      const { verdict } = root;
      if (verdict && "obstacle" in verdict && verdict.obstacle.reason !== "not-indexed") root.verdict = void 0;
    }
  }
  async judge(path9) {
    await this.client.detect();
    const scope = path9 === void 0 ? void 0 : await this.scopeOf(path9);
    if (scope) return { scope };
    if (!await this.hasRow("root:")) throw new Obstacle("loading");
    if (path9 === void 0) return { scope: new Scope(void 0, Number.POSITIVE_INFINITY) };
    const message = `Everything does not index ${oneLine(path9)}: add it under Tools > Options > Indexes > Folders.`;
    return { obstacle: { reason: "not-indexed", message } };
  }
  /**
   * Everything knows a folder by its real path, not through a junction or `subst`; but a share that was added to its
   * index as a mapped drive it knows only so.
   */
  async scopeOf(path9) {
    const given = indexSpelling(path9);
    const real = indexSpelling(await this.disk.realPath(path9) ?? path9);
    for (const folder of new Set([real, given].filter(canBeInPath))) {
      if (!await this.hasRow(`folder:diacritics:path:wfn:"${folder}"`)) continue;
      const entries = await this.client.count(new Scope(folder, 0).below(""), NEVER_ABORTED);
      if (entries > 0 || folder === real) return new Scope(folder, entries);
    }
    return void 0;
  }
  async hasRow(text3) {
    return (await this.client.search({ text: text3, offset: 0, limit: 1, waits: true }, NEVER_ABORTED)).hits.length > 0;
  }
};
function indexSpelling(path9) {
  return win32.normalize(path9).replace(/^\\\\[?.]\\(UNC\\)?/i, (_, share) => share ? "\\\\" : "").replace(/\\$/, "");
}

// src/everything/exclusion-terms.ts
var MAX_PLAIN_TERMS = 16;
var MAX_ALTERNATION_LENGTH = 4e3;
function prunedTerms(scope, exclusions) {
  return [...withoutFolders(scope, exclusions.prunedFolders, "any-case"), ...withoutFiles(exclusions.prunedFiles)];
}
function versionControlTerms(scope) {
  return withoutFolders(scope, VERSION_CONTROL_FOLDERS, "any-case");
}
function excludedTerms(scope, exclusions) {
  const filtered = withoutFolders(scope, exclusions.filteredFolders, "any-case");
  return [...prunedTerms(scope, exclusions), ...filtered, ...versionControlTerms(scope)];
}
function ordinaryTerms(scope, query, quietFolders) {
  const hidesDots = !showsDotNames(query);
  const names2 = quietFolders.filter((name2) => !(hidesDots && name2.startsWith(".")));
  const dshNames = names2.filter((name2) => DSH_QUIET_FOLDERS.includes(name2));
  const addedNames = names2.filter((name2) => !dshNames.includes(name2));
  const dots = scope.prefix.includes("\\.") ? scope.pathRegex("(?:.*\\\\)?\\.") : 'case:diacritics:path:"\\."';
  return [
    ...withoutFolders(scope, dshNames, "exact-case"),
    ...withoutFolders(scope, addedNames, "any-case"),
    ...hidesDots ? [`!${dots}`] : []
  ];
}
function withoutFolders(scope, names2, casing) {
  const plain = names2.filter((name2) => isPlain2(name2) && !fold(scope.prefix).includes(`\\${fold(name2)}\\`));
  const few = plain.length <= MAX_PLAIN_TERMS ? plain : [];
  const mode = casing === "exact-case" ? "case:diacritics:" : "diacritics:";
  const sources2 = names2.filter((name2) => !few.includes(name2)).map((name2) => casing === "exact-case" ? escaped(name2) : wildcardRegex(fold(name2), "segment"));
  return [
    ...few.flatMap((name2) => [`!${mode}path:"\\${name2}\\"`, `!folder:${mode}wfn:"${name2}"`]),
    ...alternations(sources2).flatMap((any) => [
      `!${scope.pathRegex(`(?:.*\\\\)?${any}\\\\`)}`,
      `!folder:${nameRegex(`^${any}$`)}`
    ])
  ];
}
function withoutFiles(patterns) {
  const plain = patterns.filter((pattern2) => isPlain2(pattern2.replace(/^\*/, ""))).slice(0, MAX_PLAIN_TERMS);
  const others = patterns.filter((pattern2) => !plain.includes(pattern2));
  const sources2 = others.map((pattern2) => wildcardRegex(fold(pattern2), "segment"));
  return [
    ...plain.map((pattern2) => `!file:diacritics:wfn:"${pattern2}"`),
    ...alternations(sources2).map((any) => `!file:${nameRegex(`^${any}$`)}`)
  ];
}
function alternations(sources2) {
  const groups = [];
  for (const source of sources2) {
    const last = groups.at(-1);
    if (last && last.length + source.length < MAX_ALTERNATION_LENGTH) groups[groups.length - 1] += `|${source}`;
    else groups.push(source);
  }
  return groups.map((group) => `(?:${group})`);
}

// src/everything/sources.ts
var contiguous = { match: "contiguous", isUniform: true };
function nameSources(text3) {
  const sets = [
    { kind: `is ${text3}`, text: text3 },
    { kind: "starts", text: text3 },
    { kind: "holds", text: text3 }
  ];
  const equal = { ...contiguous, score: SCORE.equal, terms: () => nameEquals(text3, "superset"), sets };
  const inner = { source: equal, term: `len:0..${text3.normalize("NFD").length}` };
  return {
    equal,
    prefix: {
      ...contiguous,
      score: SCORE.prefix,
      terms: () => nameStarts(text3, "superset"),
      sets: sets.slice(1),
      inner
    },
    inName: { ...contiguous, score: SCORE.inName, terms: () => nameHolds(text3, "superset"), sets: sets.slice(2) }
  };
}
function partialPathSource(scope, text3) {
  const cut = text3.lastIndexOf("/") + 1;
  const name2 = text3.slice(cut);
  return {
    ...contiguous,
    score: SCORE.inPath,
    terms: () => [...name2 ? nameStarts(name2, "superset") : [], ...scope.pathHolds(text3, "superset")],
    sets: [{ kind: `in ${text3.slice(0, cut)}`, text: name2 }]
  };
}
function belowSource(like, { terms, isSlow }) {
  return { ...like, isSlow, terms: () => terms, sets: [{ kind: terms.join(" "), text: "" }] };
}
function patternSource(scope, pattern2) {
  const sets = [{ kind: `matches ${JSON.stringify(pattern2)}`, text: "" }];
  const terms = () => scope.matches(pattern2, "superset");
  return { match: "loose", score: SCORE.inName, isUniform: true, terms, sets };
}
function wordSources(scope, { text: text3, words: words2 }, word) {
  const others = words2.filter((other) => other !== word);
  const sets = [
    { kind: "all words", text: text3 },
    { kind: `words with ${word}`, text: text3 },
    { kind: "holds", text: word }
  ];
  const terms = (holds) => () => [...nameHolds(word, "superset"), ...others.flatMap(holds)];
  const inPath = (other) => scope.pathHolds(other, "superset");
  const inName = (other) => other.includes("/") ? inPath(other) : nameHolds(other, "superset");
  const score = wordsScore(others.length, words2.length);
  return {
    some: { match: "loose", score, isUniform: false, terms: terms(inPath), sets: sets.slice(1) },
    all: { match: "loose", score: SCORE.prefix, isUniform: !text3.includes("/"), terms: terms(inName), sets }
  };
}
function subsequenceSource(scope, text3) {
  return {
    match: "subsequence",
    score: skipScore(0),
    isUniform: false,
    terms: () => scope.isSmall ? scope.pathHasSubsequence(text3) : nameHasSubsequence(text3),
    sets: [{ kind: "subsequence", text: text3 }]
  };
}

// src/everything/completion.ts
var MAX_NAMED_FOLDERS = 8;
var FOLDERS = "folder:";
var keyOf = ({ kind, text: text3 }) => `${kind}
${text3}`;
var foldersFirst = (left, right) => Number(right === FOLDERS) - Number(left === FOLDERS);
var Completion = class {
  view;
  request;
  signal;
  best;
  grade;
  /** The sets whose first page was ranked. */
  opened = /* @__PURE__ */ new Set();
  /** The sets that have no more rows for the list: in any band, or in the one that their key starts with. */
  settled = /* @__PURE__ */ new Set();
  constructor(view, request, signal) {
    this.view = view;
    this.request = request;
    this.signal = signal;
    this.best = new BestRows(request.limit);
    this.grade = grader(request.query, request);
  }
  async run() {
    const { query, subsequences } = this.request;
    const isLiteral = canBeInPath(query.text);
    const pattern2 = matchablePattern(query);
    for (const band of ["ordinary", "quiet"]) {
      if (isLiteral) await this.addContiguous(band);
      if (query.words.length > 0 && query.words.every(canBeInPath)) await this.addWords(band);
      if (pattern2) await this.add(patternSource(this.view.scope, pattern2), band);
      if (query.maySpellPinyin && band === "ordinary") await this.addPinyin();
    }
    if (isLiteral && subsequences && (this.view.scope.isSmall || !query.isPath)) await this.addSubsequences();
    return this.best.rows;
  }
  async addContiguous(band) {
    const { text: text3, isPath } = this.request.query;
    const { equal, prefix, inName } = nameSources(text3);
    const ending = isPath ? partialPathSource(this.view.scope, text3) : inName;
    if (!isPath) {
      const isAsCheap = this.view.scope.isSmall || this.view.startsProcesses || !isAscii(text3);
      if (isAsCheap && !this.view.recent.recall(prefix.sets)) await this.open(inName);
      await this.add(prefix, band);
      await this.add(equal, band);
    }
    await this.add(ending, band);
    const like = { match: "contiguous", score: SCORE.inPath, isUniform: true };
    if (text3.endsWith("/") || !this.hasRoomFor(like, band)) return;
    const below = await this.belowFoldersOf(ending, text3);
    if (below) await this.add(belowSource(like, below), band);
  }
  async addWords(band) {
    const { query } = this.request;
    const { scope } = this.view;
    const inPaths = (words2) => words2.flatMap((word2) => scope.pathHolds(word2, "superset"));
    const like = {
      match: "loose",
      score: wordsScore(query.words.length - 1, query.words.length),
      isUniform: false
    };
    const [word] = query.words.filter((text3) => !text3.includes("/")).sort((left, right) => right.length - left.length);
    if (!word) return this.add(belowSource(like, { terms: inPaths(query.words), isSlow: true }), band);
    const { some: some2, all } = wordSources(scope, query, word);
    if (this.hasRoomFor(all, band)) await this.open(some2);
    await this.add(all, band);
    await this.add(some2, band);
    if (!this.hasRoomFor(like, band)) return;
    const below = await this.belowFoldersOf(nameSources(word).inName, word);
    const others = query.words.filter((other) => other !== word);
    if (below) await this.add(belowSource(like, { ...below, terms: [...below.terms, ...inPaths(others)] }), band);
  }
  async addPinyin() {
    if (!this.hasRoomFor({ match: "loose", score: SCORE.prefix }, "ordinary")) return;
    const { entries } = await this.view.chineseNames.spelledBy(this.request.query.text, this.signal);
    this.offer(this.view.shown(entries));
  }
  async addSubsequences() {
    const source = subsequenceSource(this.view.scope, this.request.query.text);
    if (!this.hasRoomFor(source, "ordinary")) return;
    if (!this.view.scope.isSmall && this.best.rows.some(({ match }) => match !== "subsequence")) {
      this.offer(this.view.recent.recall(source.sets)?.entries ?? []);
      if (!this.isFullDownTo(source, "ordinary")) await this.open(source);
      if (this.isFullDownTo(source, "ordinary")) return;
    }
    await this.add(source, "ordinary");
  }
  /** Terms for the contents of the folders in `source`, whose paths hold `text`; none when there is no such folder. */
  async belowFoldersOf(source, text3) {
    const { scope } = this.view;
    const sets = [...source.sets.map((set2) => ({ ...set2, kind: `folder ${set2.kind}` })), ...source.sets];
    const found = await this.view.firstPage({ sets, terms: () => [FOLDERS, ...source.terms()] }, this.signal);
    const paths2 = found.entries.filter(({ path: path9, kind }) => kind === "directory" && fold(path9).includes(text3)).map(({ path: path9 }) => path9);
    const topmost = paths2.filter((path9) => !fold(path9.slice(0, Math.max(0, path9.lastIndexOf("/")))).includes(text3));
    if (!found.isComplete || topmost.length > MAX_NAMED_FOLDERS) {
      return { terms: scope.pathHolds(text3, "superset"), isSlow: true };
    }
    return topmost.length > 0 ? { terms: [anyOf(topmost.map((path9) => scope.below(path9)))], isSlow: false } : void 0;
  }
  /** Ranks the rows of `source` that lie in `band`, as far as they can enter the list. */
  async add(source, band) {
    if (!this.hasRoomFor(source, band) || this.isSettled(source, band)) return;
    if (!this.isBounded(source, band) && await this.open(source)) return;
    const { query, quietFolders } = this.request;
    const { scope, excluded, pageSize } = this.view;
    const hidden = band === "ordinary" ? [...ordinaryTerms(scope, query, quietFolders), ...excluded] : excluded;
    let asked = { text: "", offset: 0 };
    while (this.hasRoomFor(source, band)) {
      const [own, bound] = [source.terms(), this.couldWin(source, band)];
      const { text: text3 } = scope.search(
        (source.isSlow ? [...bound, ...own] : [...own, ...bound]).sort(foldersFirst),
        hidden
      );
      asked = { text: text3, offset: text3 === asked.text ? asked.offset + pageSize : 0 };
      const page = await this.view.narrowerPage(source, asked, this.signal);
      this.offer(page.entries);
      if (page.isComplete && source.inner) this.settled.add(`${band} ${keyOf(source.inner.source.sets[0])}`);
      if (page.isComplete || !source.isUniform) return;
    }
  }
  /** Whether the last row, perhaps from an earlier keystroke's page, makes a bound that saves a first page. */
  isBounded(source, band) {
    const known = this.view.recent.recall(source.sets);
    if (!source.isUniform || (known ? known.isComplete : !source.isSlow)) return false;
    this.offer(known?.entries ?? []);
    return this.leadOver(source, band) >= 0;
  }
  /** Ranks the first page of `source`, once, and tells whether that was all of it. */
  async open(source) {
    const key = keyOf(source.sets[0]);
    if (!this.opened.has(key)) {
      const { entries, isComplete } = await this.view.firstPage(source, this.signal);
      this.offer(entries);
      this.opened.add(key);
      if (isComplete) this.settled.add(key);
    }
    return this.settled.has(key);
  }
  isSettled({ sets }, band) {
    return sets.map(keyOf).some((key) => this.settled.has(key) || this.settled.has(`${band} ${key}`));
  }
  /** Terms that keep the rows of `source` that could beat the last row. Unless it is uniform, that is a guess. */
  couldWin(source, band) {
    const { scope } = this.view;
    const { last, rows } = this.best;
    if (!last || !this.isFullDownTo(source, band)) return [];
    if (!source.isUniform) {
      const shortest = Math.min(...rows.filter(({ match }) => match === last.match).map(({ path: path9 }) => path9.length));
      return [scope.pathNoLongerThan(Math.floor((shortest + last.path.length) / 2))];
    }
    const lead = this.leadOver(source, band);
    if (lead < 0) return [];
    const tie = scope.pathWinsTie(last.path);
    const wins = lead === 0 ? [anyOf([FOLDERS, tie])] : lead < SCORE.folder ? [FOLDERS] : [FOLDERS, tie];
    return source.inner ? [anyOf([source.inner.term, allOf(wins)])] : wins;
  }
  /** By how much the last row beats a file of this source. */
  leadOver({ match, score }, band) {
    return (this.best.last?.grade ?? 0) - BAND[match][band] - score;
  }
  hasRoomFor(ceiling, band) {
    return this.leadOver(ceiling, band) <= SCORE.folder;
  }
  /** Whether the list is full of rows from this band and better ones. */
  isFullDownTo({ match }, band) {
    return (this.best.last?.grade ?? 0) > BAND[match][band];
  }
  offer(entries) {
    for (const entry of entries) if (!this.view.links.has(entry.path)) this.best.offer(this.grade(entry));
  }
};

// src/everything/es-transport.ts
import { mkdtemp, readFile, rm as rm2 } from "node:fs/promises";
import { tmpdir as tmpdir3 } from "node:os";
import { join as join4 } from "node:path";

// src/everything/es-command-line.ts
var ES_BUILD = { oldestUsable: 26, utf8Output: 27 };
var PLAIN_MATCHING = "-no-case -no-whole-word -no-p -no-diacritics -header -sort name-ascending";
var LATER_UNDOING = [
  { since: 37, switches: "-no-argv" },
  { since: 35, switches: `-count ${2n ** 64n - 1n}` },
  { since: 31, switches: "-crlf" },
  { since: 27, switches: "-no-pause -no-highlight" }
];
function isAtLeast(version, build) {
  return version.localeCompare(`1.1.0.${build}`, "en", { numeric: true }) >= 0;
}
function isUsable(version) {
  return isAtLeast(version, ES_BUILD.oldestUsable);
}
function printsUtf8(version) {
  return isAtLeast(version, ES_BUILD.utf8Output);
}
function versionLine(target) {
  return `${reach2(target, 0)} -get-everything-version`;
}
function countLine(target, text3) {
  return `${reach2(target, 0)} ${PLAIN_MATCHING} -offset 0 -no-digit-grouping -get-result-count ${text3}`;
}
function searchLine(target, search, how) {
  const output = how.exportFile ? `-export-efu "${how.exportFile}"` : "-cp 65001 -efu";
  const page = `-offset ${search.offset} -max-results ${search.limit}`;
  return `${reach2(target, search.waits ? how.timeoutMs : 0)} ${PLAIN_MATCHING} ${page} ${output} ${search.text}`;
}
function reach2({ version, instance }, timeoutMs) {
  const undone = LATER_UNDOING.filter(({ since }) => isAtLeast(version, since)).map(({ switches }) => switches);
  const waitsInVain = isAtLeast(version, 31) && !isAtLeast(version, 33);
  return [...undone, `-instance "${instance}" -timeout ${waitsInVain ? 0 : timeoutMs}`].join(" ");
}

// src/everything/es-output.ts
import { parse } from "csv-parse/sync";
import iconv from "iconv-lite";
var FOLDER_ATTRIBUTE = 16;
var NO_EVERYTHING = 8;
var EXIT_MEANINGS = {
  1: "it could not register its window class",
  2: "it could not create its window",
  3: "it ran out of memory",
  4: "a switch lacked its parameter",
  5: "it could not create its export file",
  6: "it does not know a switch",
  7: "it could not send the query to Everything",
  9: "it found nothing, and was told to call that an error"
};
function outputOf({ exitCode, stdout }) {
  if (exitCode === 0) return stdout;
  if (exitCode === NO_EVERYTHING) throw new Obstacle("not-running");
  if (exitCode === null) throw new SearchError("ENGINE_FAILED", "es.exe was killed");
  throw new SearchError(
    "ENGINE_FAILED",
    `es.exe exited with code ${exitCode}: ${EXIT_MEANINGS[exitCode] ?? "it failed"}`
  );
}
function readVersion(bytes) {
  const text3 = decode(bytes).trim();
  if (!/^\d+(\.\d+){3}[a-z]?$/.test(text3)) throw garbled("a version", text3);
  return text3;
}
function readCount(bytes) {
  const text3 = decode(bytes);
  if (!/^\d+\r?\n$/.test(text3)) throw garbled("a count", text3);
  return Number(text3);
}
function readRows(bytes) {
  const text3 = decode(bytes);
  const [header3 = [], ...rows] = text3.endsWith("\n") ? records(text3) : [];
  const [name2, attributes] = [header3.indexOf("Filename"), header3.indexOf("Attributes")];
  if (name2 < 0 || attributes < 0) throw garbled("a whole list of files", text3);
  return rows.map((row) => {
    if (!row[name2] || !/^\d*$/.test(row[attributes])) throw garbled("a file", row.join());
    const isFolder = Number(row[attributes]) & FOLDER_ATTRIBUTE || row[name2].endsWith("\\");
    return { path: row[name2].replace(/\\$/, ""), kind: isFolder ? "directory" : "file" };
  });
}
function records(text3) {
  try {
    return parse(text3);
  } catch {
    return [];
  }
}
function decode(bytes) {
  return iconv.decode(bytes, "utf8");
}
function garbled(wanted, text3) {
  return new SearchError(
    "ENGINE_FAILED",
    `es.exe printed something other than ${wanted}: ${oneLine(text3.slice(0, 80))}`
  );
}

// src/everything/es-resolution.ts
var CLIENT_NAME = "es.exe";
var EVERYTHING_ITSELF = /^everything[\w.-]*\.exe$/i;
async function resolveClients(machine, settings, versionOf) {
  const locations = await locate(machine, settings);
  const kinds = await Promise.all(locations.map(({ path: path9 }) => machine.disk.kindOf(path9)));
  const candidates = [];
  for (const [index, location] of locations.entries()) {
    if (kinds[index] !== "file") {
      if (location.source !== "path") candidates.push({ ...location, state: "missing" });
    } else if (candidates.some(({ state }) => state === "in-effect")) {
      candidates.push({ ...location, state: "untried" });
    } else {
      const isClient = !EVERYTHING_ITSELF.test(machine.path.basename(location.path));
      const version = isClient ? await versionOf(location.path).catch(() => void 0) : void 0;
      candidates.push({ ...location, state: version && isUsable(version) ? "in-effect" : "unusable", version });
    }
  }
  return candidates;
}
async function locate({ path: path9, searchPath, bundledClient, disk }, settings) {
  const command = settings.esCommand;
  const isBare = path9.basename(command) === command;
  const name2 = !isBare ? CLIENT_NAME : /\.exe$/i.test(command) ? command : `${command}.exe`;
  const inFolders = (folders, source) => folders.filter(path9.isAbsolute).map((folder) => ({ path: path9.join(folder, name2), source }));
  const locations = [
    ...inFolders(settings.extraPathDirectories, "extra"),
    ...inFolders(searchPath().split(path9.delimiter).map(unquote), "path"),
    { path: bundledClient(), source: "bundled" }
  ];
  if (path9.isAbsolute(command)) {
    const isFolder = await disk.kindOf(command) === "directory";
    locations.unshift({ path: path9.join(command, isFolder ? CLIENT_NAME : ""), source: "configured" });
  }
  const keys = locations.map((location) => location.path.toLowerCase());
  return locations.filter((_, index) => keys.indexOf(keys[index]) === index);
}

// src/everything/es-transport.ts
var VERSION_DEADLINE_MS = 5e3;
var EsTransport = class {
  name = "es";
  machine;
  settings;
  resolved;
  runs = /* @__PURE__ */ new Set();
  lifetime = new AbortController();
  constructor(machine, settings) {
    this.machine = machine;
    this.settings = settings;
  }
  candidates() {
    this.resolved ??= resolveClients(this.machine, this.settings(), (path9) => this.askVersion(path9, "-version"));
    return this.resolved;
  }
  forgetClients() {
    this.resolved = void 0;
  }
  async probe(instance) {
    const { path: path9, version } = await this.client();
    return this.askVersion(path9, versionLine({ version, instance }));
  }
  async search(instance, search, signal) {
    const { path: path9, version } = await this.client();
    const { timeoutMs, deadlineMs } = this.settings();
    const run = (exportFile) => this.run(path9, searchLine({ version, instance }, search, { timeoutMs, exportFile }), deadlineMs, signal);
    try {
      return { hits: readRows(await (printsUtf8(version) ? run() : throughFile(run))) };
    } catch (error) {
      throw search.waits && error instanceof Obstacle ? new Obstacle("loading") : error;
    }
  }
  async count(instance, text3, signal) {
    const { path: path9, version } = await this.client();
    return readCount(await this.run(path9, countLine({ version, instance }, text3), this.settings().deadlineMs, signal));
  }
  /** Kills what runs, and refuses to run more. */
  async dispose() {
    this.lifetime.abort();
    await Promise.allSettled(this.runs);
  }
  async client() {
    const client = (await this.candidates()).find(({ state }) => state === "in-effect");
    if (client?.version) return { path: client.path, version: client.version };
    this.forgetClients();
    throw new Obstacle("no-client");
  }
  async askVersion(path9, commandLine) {
    return readVersion(await this.run(path9, commandLine, Math.min(VERSION_DEADLINE_MS, this.settings().deadlineMs)));
  }
  async run(path9, commandLine, deadlineMs, signal) {
    const either = AbortSignal.any(signal ? [signal, this.lifetime.signal] : [this.lifetime.signal]);
    const run = withDeadline("es.exe", deadlineMs, either, (limited) => this.machine.runEs(path9, commandLine, limited));
    this.runs.add(run);
    try {
      return outputOf(await run);
    } finally {
      this.runs.delete(run);
    }
  }
};
async function throughFile(write2) {
  const folder = await mkdtemp(join4(tmpdir3(), "dsh-es-"));
  try {
    await write2(join4(folder, "rows.efu"));
    return await readFile(join4(folder, "rows.efu"));
  } finally {
    await rm2(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

// src/everything/ipc-transport.ts
var IpcTransport = class {
  name = "ipc";
  helper;
  settings;
  constructor(start, settings) {
    this.helper = new Resident({ name: "the IPC helper", start });
    this.settings = settings;
  }
  async probe(instance) {
    return unwrap(await this.call((signal) => this.helper.call("probe", instance, signal)));
  }
  async search(instance, search, signal) {
    const request = { instance, search, timeoutMs: this.settings().timeoutMs };
    return unwrap(await this.call((either) => this.helper.call("search", request, either), signal));
  }
  async count(instance, text3, signal) {
    return (await this.search(instance, { text: text3, offset: 0, limit: 0 }, signal)).total;
  }
  stop() {
    return this.helper.stop();
  }
  async call(work, signal) {
    try {
      return await withDeadline("the IPC helper", this.settings().deadlineMs, signal, work);
    } catch (error) {
      if (!signal?.aborted && error instanceof SearchError && error.code === "TIMED_OUT") await this.stop();
      throw error;
    }
  }
};
function unwrap(answer) {
  if ("obstacle" in answer) throw new Obstacle(answer.obstacle);
  return answer.value;
}

// src/everything/es-client.ts
var USUAL_INSTANCES = ["", "1.5a"];
var BULK_ROWS = 2e3;
var EsClient = class {
  machine;
  settings;
  warn;
  ipc;
  es;
  route;
  detection;
  queue = Promise.resolve();
  isDisposed = false;
  constructor(machine, settings, warn) {
    this.machine = machine;
    this.settings = settings;
    this.warn = warn;
    this.ipc = new IpcTransport(machine.startIpcHelper, settings);
    this.es = new EsTransport(machine, settings);
  }
  /** The route that worked last. */
  get current() {
    return this.route;
  }
  candidates() {
    return this.es.candidates();
  }
  /** Looks for Everything anew. Callers at the same time share one look. */
  detect(failed) {
    if (this.detection) return this.detection;
    const settle = (route) => {
      if (this.detection !== detection) return;
      this.detection = void 0;
      this.route = route;
    };
    const detection = this.findRoute(failed);
    this.detection = detection;
    detection.then(settle, () => settle());
    return detection;
  }
  /** Forgets the route and the clients. */
  reset() {
    this.route = void 0;
    this.detection = void 0;
    this.es.forgetClients();
  }
  async search(search, signal) {
    const { hits, total } = await this.send(signal, (route) => route.transport.search(route.instance, search, signal));
    const hasMore = total === void 0 ? hits.length >= search.limit : search.offset + hits.length < total;
    return { hits, isCut: hits.length > 0 && hasMore };
  }
  /** Up to about `maxRows` rows, page after page. */
  async searchAll(text3, maxRows, signal) {
    const hits = [];
    for (; ; ) {
      const page = await this.search({ text: text3, offset: hits.length, limit: BULK_ROWS }, signal);
      hits.push(...page.hits);
      if (!page.isCut || hits.length >= maxRows) return { hits, isCut: page.isCut };
    }
  }
  count(text3, signal) {
    return this.send(signal, (route) => route.transport.count(route.instance, text3, signal));
  }
  /** Ends the IPC helper unless it is the route. */
  async rest() {
    if (this.route?.transport !== this.ipc) await this.ipc.stop();
  }
  async dispose() {
    this.isDisposed = true;
    this.reset();
    await Promise.all([this.ipc.stop(), this.es.dispose()]);
    await this.queue;
  }
  send(signal, ask) {
    const turn = this.queue.then(async () => {
      signal.throwIfAborted();
      const route = this.route ?? await abortable(this.detect(), signal);
      try {
        return await ask(route);
      } catch (error) {
        if (signal.aborted || !this.mayBeTheRoute(error)) throw error;
        this.warn(`Everything did not answer through ${route.transport.name}: ${messageOf(error)}`);
        this.reset();
        return ask(await abortable(this.detect(route.transport), signal));
      }
    });
    this.queue = turn.catch(() => {
    });
    return abortable(turn, signal);
  }
  /** Whether another route, or the same one started anew, might answer at once. */
  mayBeTheRoute(error) {
    return !this.isDisposed && !(error instanceof SearchError && error.code !== "ENGINE_FAILED");
  }
  async findRoute(failed) {
    const transports = this.allowedTransports().sort(
      (left, right) => Number(left === failed) - Number(right === failed)
    );
    let failure;
    for (const transport of transports) {
      try {
        return await this.findInstance(transport);
      } catch (error) {
        if (error instanceof Obstacle && error.reason !== "no-client") throw error;
        if (transport === this.es) this.es.forgetClients();
        else if (!this.isDisposed) this.warn(`Everything did not answer through ipc: ${messageOf(error)}`);
        failure = error;
      }
    }
    throw failure;
  }
  async findInstance(transport) {
    const chosen = this.settings().everythingInstance;
    for (const instance of chosen ? [chosen] : USUAL_INSTANCES) {
      if (this.isDisposed) throw new SearchError("ENGINE_UNAVAILABLE", "the plugin was unloaded");
      try {
        return { transport, instance, version: await transport.probe(instance) };
      } catch (error) {
        if (!(error instanceof Obstacle && error.reason === "not-running")) throw error;
      }
    }
    const advice = `Everything's instance "${chosen}" is not running: start it, or clear everythingInstance.`;
    throw new Obstacle("not-running", chosen ? advice : void 0);
  }
  allowedTransports() {
    const { everythingTransport, esCommand } = this.settings();
    if (everythingTransport === "es" || this.machine.path.isAbsolute(esCommand)) return [this.es];
    return everythingTransport === "ipc" ? [this.ipc] : [this.ipc, this.es];
  }
};

// src/everything/chinese-names.ts
import { setImmediate } from "node:timers/promises";
var MAX_CHINESE_NAMES = 4e4;
var LIFETIME_PER_COST = 50;
var LIFETIME_MS = { least: 950, most: 3e4 };
var SLICE = 2e3;
var ChineseNames = class {
  fetchRows;
  list;
  fetching;
  /** No caller can cancel a fetch, because the next keystroke needs the same list. */
  constructor(client, scope, exclusionTerms) {
    this.fetchRows = async () => {
      const { text: text3 } = scope.search(HAS_CHINESE, exclusionTerms);
      const { hits, isCut } = await client.searchAll(text3, MAX_CHINESE_NAMES, new AbortController().signal);
      return { entries: scope.entriesOf(hits), isCut };
    };
  }
  async spelledBy(text3, signal) {
    const list = this.list && performance.now() < this.list.expiresAt ? this.list : await abortable(this.fetch(), signal);
    const candidates = list.last && text3.startsWith(list.last.text) ? list.last.entries : list.entries;
    const entries = [];
    for (const [index, entry] of candidates.entries()) {
      if (index % SLICE === SLICE - 1) await abortable(setImmediate(), signal);
      if (pinyinMatchStart(fold(entry.path.slice(entry.path.lastIndexOf("/") + 1)), text3) >= 0) entries.push(entry);
    }
    list.last = { text: text3, entries };
    return { entries, isCut: list.isCut };
  }
  fetch() {
    const start = performance.now();
    this.fetching ??= this.fetchRows().then((rows) => {
      const now = performance.now();
      const lifetime = Math.min(LIFETIME_MS.most, Math.max(LIFETIME_MS.least, (now - start) * LIFETIME_PER_COST));
      this.list = { ...rows, expiresAt: now + lifetime };
      return this.list;
    }).finally(() => {
      this.fetching = void 0;
    });
    return this.fetching;
  }
};

// src/everything/find.ts
var MAX_CHECKED_ROWS = 5e4;
var LAG = "Everything can lag a just-written file by a second.";
var PINYIN_CUT = `Pinyin was matched against the first ${MAX_CHINESE_NAMES} Chinese names only; pass a narrower path.`;
var UNCOUNTED = "The exclusion lists are too long for one Everything search, so the total counts some excluded entries, and a page may be short.";
async function find(client, view, request, signal) {
  const { query, reading, kind, offset, limit } = request;
  const { scope } = view;
  const groupOf = (entry) => findGroup(fold(entry.path), query, reading);
  const wanted = (entries) => view.shown(entries).filter((entry) => (!kind || entry.kind === kind) && groupOf(entry) !== void 0);
  const kindTerms = kind ? [kind === "file" ? "file:" : "folder:"] : [];
  const searchFor = (terms) => scope.search([...kindTerms, ...terms], view.excluded);
  const caveats = [];
  const page = new PageOfRuns(offset, limit);
  const candidates = matchTerms(scope, request, "superset");
  if (candidates) {
    const { text: text3, isLoosened } = searchFor(candidates);
    const { hits, isCut } = await client.searchAll(text3, isLoosened ? MAX_CHECKED_ROWS : BULK_ROWS, signal);
    if (!isCut) {
      const groups = Map.groupBy(wanted(scope.entriesOf(hits)), groupOf);
      for (const group of Object.values(FIND_GROUP)) page.addEntries(groups.get(group) ?? []);
    } else {
      const searches = groupTerms(scope, request).map(searchFor);
      if (searches.some((search) => search.isLoosened)) caveats.push(UNCOUNTED);
      for (const search of searches) {
        const part = page.addRun(await client.count(search.text, signal));
        if (part.limit === 0) continue;
        const rows = await client.search({ text: search.text, ...part }, signal);
        page.entries.push(...wanted(scope.entriesOf(rows.hits)));
      }
    }
  }
  if (reading === "loose" && query.maySpellPinyin) {
    const { entries, isCut } = await view.chineseNames.spelledBy(query.text, signal);
    const hasWords = ({ path: path9 }) => query.words.length > 0 && query.words.every((word) => fold(path9).includes(word));
    page.addEntries(wanted(entries).filter((entry) => !hasWords(entry)));
    if (isCut) caveats.push(PINYIN_CUT);
  }
  return { entries: page.entries, total: page.total, caveats: page.total === 0 ? [...caveats, LAG] : caveats };
}
var PageOfRuns = class {
  entries = [];
  total = 0;
  start;
  end;
  constructor(offset, limit) {
    this.start = offset;
    this.end = offset + limit;
  }
  /** Counts a run, and gives the part of it that is on the page. */
  addRun(length) {
    const offset = Math.max(0, this.start - this.total);
    const limit = Math.max(0, Math.min(length, this.end - this.total) - offset);
    this.total += length;
    return { offset, limit };
  }
  addEntries(run) {
    const { offset, limit } = this.addRun(run.length);
    this.entries.push(...run.slice(offset, offset + limit));
  }
};
function matchTerms(scope, { query, reading }, precision) {
  const { text: text3, words: words2 } = query;
  if (text3 === "") return [];
  const pattern2 = matchablePattern(query);
  if (reading === "name") {
    if (query.isPath) return void 0;
    if (pattern2) return scope.matches(pattern2, precision);
    return canBeInPath(text3) ? nameHolds(text3, precision) : void 0;
  }
  const readings = [];
  if (query.isPath && canBeInPath(text3)) readings.push(scope.pathHolds(text3, precision));
  if (words2.length > 0 && words2.every(canBeInPath))
    readings.push(words2.flatMap((word) => scope.pathHolds(word, precision)));
  if (pattern2) readings.push(scope.matches(pattern2, precision));
  if (readings.length <= 1) return readings[0];
  return readings.some((terms) => terms.length === 0) ? [] : [anyOf(readings.map(allOf))];
}
function groupTerms(scope, request) {
  const { query, reading } = request;
  const all = matchTerms(scope, request, "exact") ?? [];
  if (query.text === "" || !canBeInPath(query.text)) return [all];
  const nested = reading === "name" ? [nameEquals(query.text, "exact"), nameStarts(query.text, "exact"), all] : [...query.isPath ? [[...all, ...scope.pathEnds(query.text)]] : [], all];
  return nested.map((terms, index) => index === 0 ? terms : [...terms, `!${allOf(nested[index - 1])}`]);
}

// src/everything/links.ts
var DISK_WAIT_MS = 150;
var LIFETIME_MS2 = 1e4;
var Links = class {
  machine;
  root;
  looks = /* @__PURE__ */ new Map();
  hidden = /* @__PURE__ */ new Set();
  since = 0;
  constructor(machine, root) {
    this.machine = machine;
    this.root = root;
  }
  /** Whether this path was found to be a linked folder, or a link that leads outside or nowhere. */
  has(path9) {
    return this.hidden.has(path9);
  }
  forgetIfOld() {
    if (performance.now() - this.since < LIFETIME_MS2) return;
    this.since = performance.now();
    this.looks.clear();
    this.hidden.clear();
  }
  async lookAt(entries) {
    for (const entry of entries) if (!this.looks.has(entry.path)) this.looks.set(entry.path, this.look(entry));
    await waitAtMost(DISK_WAIT_MS, Promise.all(entries.map(({ path: path9 }) => this.looks.get(path9))));
  }
  async look(entry) {
    const { disk, path: path9 } = this.machine;
    if (await disk.isUnfollowedLink(path9.join(this.root, entry.path), this.root)) this.hidden.add(entry.path);
  }
};

// src/everything/recent-answers.ts
var LIFETIME_MS3 = 950;
var RecentAnswers = class {
  answers = [];
  remember(set2, answer) {
    this.answers = [{ ...answer, set: set2 }, ...this.fresh()];
  }
  /** The latest complete answer that contains one of these sets; failing that, the latest page of one that does. */
  recall(sets) {
    const wider = this.fresh().filter(
      ({ set: set2 }) => sets.some(({ kind, text: text3 }) => kind === set2.kind && text3.startsWith(set2.text))
    );
    return wider.find(({ isComplete }) => isComplete) ?? wider[0];
  }
  fresh() {
    const now = performance.now();
    return this.answers.filter(({ askedAt }) => now - askedAt < LIFETIME_MS3);
  }
};

// src/everything/view.ts
var View = class {
  scope;
  links;
  recent = new RecentAnswers();
  chineseNames;
  /** Terms for all that is excluded. */
  excluded;
  pruned;
  isExcluded;
  client;
  settings;
  constructor({ client, scope, exclusions, links, settings }) {
    this.client = client;
    this.scope = scope;
    this.links = links;
    this.settings = settings;
    this.excluded = excludedTerms(scope, exclusions);
    this.pruned = prunedTerms(scope, exclusions);
    this.isExcluded = exclusionTest(exclusions);
    this.chineseNames = new ChineseNames(client, scope, this.excluded);
  }
  get pageSize() {
    return Math.min(this.settings().maxCandidates, BULK_ROWS);
  }
  get startsProcesses() {
    return this.client.current?.transport.name === "es";
  }
  shown(entries) {
    return entries.filter((entry) => !this.isExcluded(entry));
  }
  /** All of a set or of a wider one if that is remembered, else the first page that Everything has of it. */
  async firstPage(source, signal) {
    const known = this.recent.recall(source.sets);
    if (known?.isComplete) return known;
    const answer = await this.page(this.scope.search(source.terms(), this.pruned).text, 0, signal);
    this.recent.remember(source.sets[0], answer);
    return answer;
  }
  /** A page of a search for part of a set. Keystrokes in one folder's name repeat such a search. */
  async narrowerPage(source, search, signal) {
    const own = { kind: `${search.offset} ${search.text}`, text: "" };
    const known = this.recent.recall([own]);
    if (known) return known;
    const answer = await this.page(search.text, search.offset, signal);
    this.recent.remember(own, answer);
    if (answer.entries.length > 0) this.recent.remember(source.sets[0], { ...answer, isComplete: false });
    return answer;
  }
  async page(text3, offset, signal) {
    const askedAt = performance.now();
    const { hits, isCut } = await this.client.search({ text: text3, offset, limit: this.pageSize }, signal);
    return { entries: this.shown(this.scope.entriesOf(hits)), isComplete: !isCut, askedAt };
  }
};

// src/everything/weigh.ts
var MAX_COUNTED_FOLDERS = 24;
var SAMPLE = { pages: 16, rows: 100 };
async function weigh(client, scope, exclusions, signal) {
  const hidden = [...prunedTerms(scope, exclusions), ...versionControlTerms(scope)];
  const isPruned = exclusionTest({ ...exclusions, filteredFolders: [] });
  const searchFor = (...terms) => scope.search(terms, hidden).text;
  const entriesAt = async (text3, offset, limit) => scope.entriesOf((await client.search({ text: text3, offset, limit }, signal)).hits).filter((entry) => !isPruned(entry));
  const total = await client.count(searchFor(), signal);
  let names2 = (await entriesAt(searchFor("folder:", `parent:"${scope.prefix}"`), 0, BULK_ROWS)).map(({ path: path9 }) => path9);
  if (names2.length > MAX_COUNTED_FOLDERS) {
    const sampled = new Map(names2.map((name2) => [name2, 0]));
    for (let page = 0; page < SAMPLE.pages; page++) {
      for (const { path: path9 } of await entriesAt(searchFor(), Math.floor(total * page / SAMPLE.pages), SAMPLE.rows)) {
        const [name2, inside] = path9.split("/");
        if (inside) sampled.set(name2, (sampled.get(name2) ?? 0) + 1);
      }
    }
    names2 = [...sampled].sort(([, left], [, right]) => right - left).map(([name2]) => name2);
  }
  const folders = [];
  for (const name2 of names2.slice(0, MAX_COUNTED_FOLDERS)) {
    folders.push({ name: name2, entries: 1 + await client.count(searchFor(scope.below(name2)), signal) });
  }
  folders.sort((left, right) => right.entries - left.entries || compareCodeUnits(left.name, right.name));
  return { total, folders };
}

// src/everything/engine.ts
var KEYSTROKE_DEADLINE_MS = 4e3;
var MAX_REFILLS = 3;
var IDLE_MS4 = 6e4;
var MAX_VIEWS = 16;
var Everything = class {
  machine;
  settings;
  client;
  availability;
  views = /* @__PURE__ */ new Map();
  routeSettings = "";
  idleTimer;
  constructor({ settings, warn }, machine) {
    this.machine = machine;
    this.settings = settings;
    this.client = new EsClient(machine, settings, warn);
    this.availability = new Availability(this.client, machine.disk, () => settings().engine === "auto");
  }
  async obstacle(root, signal) {
    if (!this.machine.isWindows) return unavailableBy(new Obstacle("not-windows"));
    this.wake();
    const verdict = await this.availability.of(root, signal);
    return "obstacle" in verdict ? verdict.obstacle : void 0;
  }
  complete(request, signal) {
    const { engine, deadlineMs } = this.settings();
    const patienceMs = engine === "auto" ? Math.min(deadlineMs, KEYSTROKE_DEADLINE_MS) : deadlineMs;
    return this.inScope(
      request.root,
      signal,
      (scope) => withDeadline("Everything", patienceMs, signal, async (limited) => {
        const view = this.viewOf(request.root, scope, request.exclusions);
        view.links.forgetIfOld();
        for (let refills = 0; ; refills++) {
          const rows = await new Completion(view, request, limited).run();
          await view.links.lookAt(rows);
          const kept = rows.filter(({ path: path9 }) => !view.links.has(path9));
          if (kept.length === rows.length || refills === MAX_REFILLS) return kept;
        }
      })
    );
  }
  findFirst({ attempts, ...request }, signal) {
    return firstFound(attempts, ({ query, reading }) => this.find({ ...request, query, reading }, signal));
  }
  async find(request, signal) {
    this.wake();
    await this.availability.untilKnown(request.scope, signal);
    return this.inScope(request.scope, signal, async (scope) => {
      const view = this.createView(request.scope ?? "", scope, request.exclusions);
      const page = await find(this.client, view, request, signal);
      const entries = page.entries.map(({ path: path9, kind }) => ({ path: this.absolute(request.scope, path9), kind }));
      return { ...page, entries };
    });
  }
  weigh(root, exclusions, signal) {
    return this.inScope(root, signal, (scope) => weigh(this.client, scope, exclusions, signal));
  }
  async status(recheck) {
    if (!this.machine.isWindows) return { obstacle: unavailableBy(new Obstacle("not-windows")), candidates: [] };
    this.wake();
    if (recheck) this.forget();
    const [verdict, candidates] = await Promise.all([this.availability.anew(void 0), this.client.candidates()]);
    const route = this.client.current;
    const found = route && { version: route.version, instance: route.instance, transport: route.transport.name };
    return { ..."obstacle" in verdict && verdict, ...found, candidates };
  }
  async dispose() {
    clearTimeout(this.idleTimer);
    this.forget();
    await this.client.dispose();
  }
  async inScope(root, signal, work) {
    this.wake();
    const verdict = await this.availability.of(root, signal);
    if ("obstacle" in verdict) throw new SearchError("ENGINE_UNAVAILABLE", verdict.obstacle.message);
    try {
      return await work(verdict.scope);
    } catch (error) {
      if (!signal.aborted && !(error instanceof SearchError && error.code === "BAD_INPUT")) this.availability.forget();
      throw error;
    }
  }
  viewOf(root, scope, exclusions) {
    const key = JSON.stringify([root, scope.prefix, scope.isSmall, exclusions]);
    const view = this.views.get(key) ?? this.createView(root, scope, exclusions);
    this.views.delete(key);
    this.views.set(key, view);
    const [oldest] = this.views.keys();
    if (this.views.size > MAX_VIEWS) this.views.delete(oldest);
    return view;
  }
  createView(root, scope, exclusions) {
    const { client, settings } = this;
    return new View({ client, scope, exclusions, settings, links: new Links(this.machine, root) });
  }
  absolute(scope, relative) {
    if (scope !== void 0) return this.machine.path.join(scope, relative);
    return relative.replaceAll("/", "\\").replace(/:$/, ":\\");
  }
  /** Follows the settings, and lets go of what is kept once nobody has asked for a minute. */
  wake() {
    if (!this.machine.isWindows) throw new Obstacle("not-windows");
    const { everythingTransport, everythingInstance, esCommand, extraPathDirectories } = this.settings();
    const routeSettings = JSON.stringify([everythingTransport, everythingInstance, esCommand, extraPathDirectories]);
    if (routeSettings !== this.routeSettings) this.forget();
    this.routeSettings = routeSettings;
    this.idleTimer ??= setTimeout(() => {
      this.views.clear();
      void this.client.rest();
    }, IDLE_MS4).unref();
    this.idleTimer.refresh();
  }
  forget() {
    this.client.reset();
    this.availability.forget();
    this.views.clear();
  }
};

// src/everything/machine.ts
import { lstat as lstat3, realpath as realpath4, stat as stat4 } from "node:fs/promises";
import path5 from "node:path";

// src/everything/es-process.ts
import { spawn as spawn2 } from "node:child_process";
import { tmpdir as tmpdir4 } from "node:os";
var MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
var runEs = (path9, commandLine, signal) => new Promise((resolve5, reject) => {
  signal.throwIfAborted();
  const child = spawn2(path9, [commandLine], {
    // es.exe splits the raw line by its own rules. Node then leaves the program's name unquoted too, so the
    // rest of a path with a space in it would become a search term.
    windowsVerbatimArguments: true,
    argv0: "es.exe",
    windowsHide: true,
    cwd: tmpdir4(),
    env: childEnvironment(),
    stdio: ["ignore", "pipe", "ignore"]
  });
  const chunks = [];
  let bytes = 0;
  let failure;
  function fail(error) {
    failure ??= error;
    child.kill("SIGKILL");
    child.stdout?.destroy();
  }
  const abort = () => fail(signal.reason);
  signal.addEventListener("abort", abort, { once: true });
  child.stdout?.on("error", fail).on("data", (chunk) => {
    bytes += chunk.length;
    if (bytes > MAX_OUTPUT_BYTES) fail(new SearchError("ENGINE_FAILED", "es.exe printed without end"));
    else chunks.push(chunk);
  });
  child.on("error", (cause) => {
    failure ??= new SearchError("ENGINE_FAILED", `es.exe could not be started (${cause.message})`, { cause });
  });
  child.on("close", (exitCode) => {
    signal.removeEventListener("abort", abort);
    if (failure) reject(failure);
    else resolve5({ exitCode, stdout: Buffer.concat(chunks) });
  });
});

// src/everything/machine.ts
var nothing = () => void 0;
async function isUnfollowedLink(target, root) {
  if (!(await lstat3(target).catch(nothing))?.isSymbolicLink()) return false;
  const realRoot = await realpath4(root).catch(() => root);
  return await linkKindAsync(target, { realRoot, followLinks: false }) !== "file";
}
function thisMachine() {
  const helper = () => libPath("everything-ipc.js");
  return {
    isWindows: process.platform === "win32",
    path: path5,
    searchPath: () => process.env.PATH ?? "",
    bundledClient: () => path5.join(helper(), "..", "..", "bin", "es.exe"),
    disk: {
      kindOf: (target) => stat4(target).then((stats) => stats.isDirectory() ? "directory" : "file", nothing),
      realPath: (target) => realpath4(target).catch(nothing),
      isUnfollowedLink
    },
    runEs,
    startIpcHelper: (events) => processPeer(helper())(events)
  };
}

// src/everything/index.ts
function createEverythingEngine(options) {
  return new Everything(options, thisMachine());
}

// src/search/completion.ts
import path6 from "node:path";

// src/search/listing.ts
function compareUnfiltered(left, right) {
  return right.grade - left.grade || right.recency - left.recency || compareCodeUnits(left.path, right.path);
}
async function listFolder(disk, request, signal) {
  const { folder, fragment, settings, recency } = request;
  const exclusions = exclusionsOf(settings);
  const isExcludedFolder = nameTest([...exclusions.prunedFolders, ...exclusions.filteredFolders]);
  if (folder && touchesFolder({ path: folder, kind: "directory" }, isExcludedFolder)) return [];
  const isExcluded = exclusionTest(exclusions);
  const isQuiet = quietFolderTest(settings.quietDirectories);
  const query = prepareQuery(fragment);
  const prefix = folder && `${folder}/`;
  const foldedPrefix = fold(prefix);
  const best = new BestRows(settings.maxResults, fragment === "" ? compareUnfiltered : compareRows);
  for await (const entry of disk.entries(folder, signal)) {
    const { name: name2 } = entry;
    if (name2.startsWith(".") && !showsDotNames(query)) continue;
    const match = matchPath(foldedPrefix + fold(name2), query, settings.fuzzyFallback);
    const path9 = prefix + name2;
    const kind = match && await disk.kind(path9, entry);
    if (!kind || isExcluded({ path: name2, kind })) continue;
    best.offer({ ...toRow({ path: path9, kind }, match, kind === "directory" && isQuiet(name2)), recency: recency(path9) });
  }
  return best.rows;
}

// src/search/completion.ts
var Completion2 = class {
  parts;
  diskWork = /* @__PURE__ */ new Map();
  constructor(parts) {
    this.parts = parts;
  }
  async complete(root, typed, signal) {
    if (typed.length > MAX_QUERY_LENGTH) {
      throw new SearchError("BAD_INPUT", `the text after @ is over ${MAX_QUERY_LENGTH} characters`);
    }
    const settings = this.parts.settings();
    const unquoted = unquote(typed);
    const bare = withoutLineSuffix(unquoted);
    if (bare === unquoted) return this.rowsFor(root, typed, settings, signal);
    const mayBeInName = path6.sep === "/" || !unquoted.slice(bare.length).includes(":");
    const literal = mayBeInName ? await this.rowsFor(root, typed, { ...settings, fuzzyFallback: false }, signal) : [];
    return literal.some((row) => row.match === "contiguous") ? literal : this.rowsFor(root, bare, settings, signal);
  }
  async noteUse(root, used, signal) {
    const settings = this.parts.settings();
    if (!settings.rankRecent) return;
    const entry = await this.onDisk(root, settings, signal, async (disk) => {
      for (const text3 of /* @__PURE__ */ new Set([used, withoutLineSuffix(used)])) {
        const typed = readTyped(path6.posix.normalize(text3), [root, disk.linkRules.realRoot], path6);
        const found = typed && await disk.resolve([...typed.folders ?? [], typed.fragment].filter(Boolean), signal);
        if (found?.path) return found;
      }
      return void 0;
    });
    if (entry) this.parts.workspaces.use(root).note(entry);
  }
  async rowsFor(root, text3, settings, signal) {
    const recent = this.parts.workspaces.use(root);
    const typed = readTyped(text3, [root], path6) ?? await this.onDisk(root, settings, signal, async (disk) => readTyped(text3, [disk.linkRules.realRoot], path6));
    if (!typed) return [];
    const { folders, fragment } = typed;
    if (!folders) return this.search(root, fragment, settings, signal);
    this.wake(root, settings);
    const recency = (entry) => settings.rankRecent ? recent.recency(entry) : 0;
    const list = (byPinyin) => this.onDisk(root, settings, signal, async (disk) => {
      const folder = await disk.resolve(folders, signal, { lastKind: "directory", byPinyin });
      return folder && listFolder(disk, { folder: folder.path, fragment, settings, recency }, signal);
    });
    const listed = await list(false);
    if (listed) return listed;
    const found = await this.search(root, [...folders, fragment].join("/"), settings, signal);
    const spelled2 = found.some((row) => row.match !== "subsequence") ? void 0 : await list(true);
    return spelled2?.length ? spelled2 : found;
  }
  async search(root, text3, settings, signal) {
    const request = {
      root,
      query: prepareQuery(text3),
      exclusions: exclusionsOf(settings),
      quietFolders: settings.quietDirectories,
      subsequences: settings.fuzzyFallback,
      limit: settings.maxResults
    };
    const complete = (engine) => engine.complete(request, signal);
    const rows = await this.parts.engines.ask(root, { everything: complete, embedded: complete }, signal);
    if (!settings.rankRecent) return rows;
    const { workspaces } = this.parts;
    return workspaces.use(root).promote(rows, request, (entry) => this.onDisk(root, settings, signal, (disk) => disk.holds(entry)));
  }
  /** A listing needs no engine, but the next keystroke may. */
  wake(root, settings) {
    const { engines, warn } = this.parts;
    engines.choose(root, new AbortController().signal).then(({ engine }) => engine === "embedded" ? engines.embedded.wake(root, exclusionsOf(settings)) : void 0).catch((error) => warn(messageOf(error)));
  }
  /** One read at a time for each root: a hung disk then takes one of the four threads that all of DSH shares. */
  onDisk(root, settings, signal, work) {
    const key = folderKey(root, path6);
    const result = Promise.resolve(this.diskWork.get(key)).then(async () => {
      signal.throwIfAborted();
      return work(await Disk.at(root, settings.followLinks));
    });
    const turn = result.catch(() => {
    }).then(() => this.diskWork.get(key) === turn && this.diskWork.delete(key));
    this.diskWork.set(key, turn);
    return abortable(result, signal);
  }
};

// src/search/engines.ts
function settingAgainstEverything({ engine, followLinks }) {
  if (engine === "embedded") return "engine";
  return engine === "auto" && followLinks ? "followLinks" : void 0;
}
function choiceGiven(obstacle, settings) {
  if (settingAgainstEverything(settings)) return { engine: "embedded" };
  if (!obstacle) return { engine: "everything" };
  return { engine: settings.engine === "everything" ? "none" : "embedded", obstacle };
}
var Engines = class {
  everything;
  embedded;
  settings;
  warn;
  constructor(everything, embedded, settings, warn) {
    this.everything = everything;
    this.embedded = embedded;
    this.settings = settings;
    this.warn = warn;
  }
  /** `root` is `undefined` for the whole machine. */
  async choose(root, signal) {
    const settings = this.settings();
    const obstacle = settingAgainstEverything(settings) ? void 0 : await this.everything.obstacle(root, signal);
    const choice2 = choiceGiven(obstacle, settings);
    if (root !== void 0 && choice2.engine !== "embedded") this.embedded.release(root);
    return choice2;
  }
  /** Asks the root's engine. Under `auto`, the embedded index answers a call that Everything fails. */
  async ask(root, calls, signal) {
    const choice2 = await this.choose(root, signal);
    signal.throwIfAborted();
    if (choice2.engine === "embedded") return calls.embedded(this.embedded, choice2.obstacle);
    if (choice2.engine === "none") throw new SearchError("ENGINE_UNAVAILABLE", choice2.obstacle.message);
    try {
      return await calls.everything(this.everything);
    } catch (error) {
      const isCallersFault = error instanceof SearchError && error.code === "BAD_INPUT";
      if (signal.aborted || isCallersFault || this.settings().engine === "everything") throw error;
      this.warn(`Everything failed, so the embedded index answers: ${messageOf(error)}`);
      return calls.embedded(this.embedded, { reason: "failed", message: messageOf(error) });
    }
  }
};

// src/search/find.ts
async function find2(parts, workspace, args, signal) {
  const { engines } = parts;
  const settings = parts.settings();
  const { text: text3, scope, kind, offset, limit } = await readFindArguments(workspace, args, settings, signal);
  const call = {
    workspace,
    scope,
    kind,
    offset,
    limit,
    exclusions: exclusionsOf(settings),
    attempts: attemptsFor(text3)
  };
  parts.workspaces.use(workspace);
  const deciding = scope ?? (settings.engine === "everything" ? void 0 : workspace);
  const { attempt, ...found } = await engines.ask(
    deciding,
    {
      async everything(engine) {
        const exclusions = scope === void 0 ? sparing(workspace, call.exclusions) : call.exclusions;
        const page = await engine.findFirst({ ...call, exclusions }, signal);
        const missing = deciding === void 0 ? await engine.obstacle(workspace, signal) : void 0;
        const caveats = missing ? [...page.caveats, `The workspace was not searched: ${missing.message}`] : page.caveats;
        return { ...page, caveats, engine: "everything", scope, exclusions };
      },
      async embedded(engine) {
        const page = await engine.findFirst(call, signal);
        return { ...page, engine: "embedded", scope: scope ?? workspace, exclusions: call.exclusions };
      }
    },
    signal
  );
  return { ...found, query: attempt.text, reading: attempt.reading, offset };
}
function sparing(workspace, exclusions) {
  const names2 = workspace.split(/[\\/]/).filter(Boolean);
  const spares = (entry) => !names2.some(nameTest([entry]));
  const { prunedFolders, filteredFolders } = exclusions;
  return { ...exclusions, prunedFolders: prunedFolders.filter(spares), filteredFolders: filteredFolders.filter(spares) };
}

// src/search/recent.ts
import path7 from "node:path";
var PATHS_KEPT = 200;
var WORKSPACES_KEPT = 64;
var RecentPaths = class {
  used = /* @__PURE__ */ new Map();
  clock = 0;
  note(entry) {
    setLatest(this.used, entry.path, { ...entry, recency: ++this.clock }, PATHS_KEPT);
  }
  recency(path9) {
    return this.used.get(path9)?.recency ?? 0;
  }
  /**
   * Lets used paths win ties. The best rows with history are among the best without it and the used paths, so the
   * engines need not know of history. A path that the engine did not give is shown only if it still exists.
   */
  async promote(rows, request, exists) {
    const best = new BestRows(request.limit);
    for (const row of rows) best.offer({ ...row, recency: this.recency(row.path) });
    const grade = grader(request.query, request);
    const isExcluded = exclusionTest(request.exclusions);
    const given = new Set(rows.map((row) => row.path));
    for (const used of [...this.used.values()].reverse()) {
      const graded = given.has(used.path) ? void 0 : grade(used);
      const row = graded && { ...graded, recency: used.recency };
      if (!row || best.last && compareRows(row, best.last) > 0 || isExcluded(row)) continue;
      if (await exists(row)) best.offer(row);
    }
    return best.rows;
  }
};
var Workspaces = class {
  known = /* @__PURE__ */ new Map();
  /** The latest first. */
  get roots() {
    return [...this.known.values()].map(({ root }) => root).reverse();
  }
  use(root) {
    const key = folderKey(root, path7);
    const workspace = this.known.get(key) ?? { root, recent: new RecentPaths() };
    setLatest(this.known, key, workspace, WORKSPACES_KEPT);
    return workspace.recent;
  }
};
function setLatest(map, key, value, kept) {
  map.delete(key);
  map.set(key, value);
  for (const oldest of map.keys()) {
    if (map.size <= kept) return;
    map.delete(oldest);
  }
}

// src/search/status.ts
import path8 from "node:path";
var WORKSPACES_REPORTED = 16;
async function workspaceStatus({ engines }, root, signal) {
  const choice2 = await engines.choose(root, signal);
  if (choice2.engine !== "embedded") return { root, ...choice2 };
  const { index, failure } = engines.embedded.status(root);
  return { root, engine: failure ? "none" : "embedded", obstacle: choice2.obstacle, failure, index };
}
async function searchStatus(parts, options, signal) {
  const settings = parts.settings();
  const everything = await parts.engines.everything.status(options.recheck ?? false);
  const named = (options.roots ?? []).map((root) => path8.resolve(root));
  const roots = new Map([...named, ...parts.workspaces.roots].map((root) => [folderKey(root, path8), root]));
  const workspaces = [];
  for (const root of [...roots.values()].slice(0, WORKSPACES_REPORTED)) {
    const weights = options.weigh ? await weigh2(parts, root, signal) : void 0;
    workspaces.push({ ...await workspaceStatus(parts, root, signal), weights });
  }
  return {
    isWindows: process.platform === "win32",
    engine: choiceGiven(everything.obstacle, settings).engine,
    embeddedBy: settingAgainstEverything(settings),
    everything,
    workspaces
  };
}
function weigh2(parts, root, signal) {
  const exclusions = exclusionsOf(parts.settings());
  const count2 = (engine) => engine.weigh(root, exclusions, signal);
  return parts.engines.ask(root, { everything: count2, embedded: count2 }, signal).catch(() => void 0);
}

// src/search/file-search.ts
var CAUSES_REMEMBERED = 256;
function createFileSearch(options = {}) {
  const life = new AbortController();
  setMaxListeners(0, life.signal);
  const causes = /* @__PURE__ */ new Set();
  const settings = () => ({ ...DEFAULT_SETTINGS, ...options.settings?.() });
  function warn(message) {
    if (life.signal.aborted || causes.has(message)) return;
    if (causes.size === CAUSES_REMEMBERED) causes.clear();
    causes.add(message);
    options.warn?.(message);
  }
  const everything = options.everything ?? createEverythingEngine({ settings, warn });
  const embedded = new EmbeddedEngine(settings);
  const parts = {
    engines: new Engines(everything, embedded, settings, warn),
    workspaces: new Workspaces(),
    settings,
    warn
  };
  const completion = new Completion2(parts);
  return {
    async complete(root, typed, signal = life.signal) {
      try {
        life.signal.throwIfAborted();
        const rows = await completion.complete(resolve4(root), typed, signal);
        return rows.map(({ path: path9, kind }) => ({ path: path9, kind }));
      } catch (error) {
        if (!signal.aborted) warn(`@ completion failed: ${messageOf(error)}`);
        return [];
      }
    },
    async find(workspace, args, signal = life.signal) {
      life.signal.throwIfAborted();
      return find2(parts, resolve4(workspace), args, signal);
    },
    async noteUse(root, path9) {
      await completion.noteUse(resolve4(root), path9, life.signal).catch(() => {
      });
    },
    workspaceStatus: async (root) => workspaceStatus(parts, resolve4(root), life.signal),
    status: (statusOptions = {}) => searchStatus(parts, statusOptions, life.signal),
    async dispose() {
      life.abort(new Error("the file search was disposed"));
      await Promise.all([everything.dispose(), embedded.dispose()]);
    }
  };
}

// src/index.ts
var name = ROW_ID;
function apply(ctx, config) {
  const warn = createWarn(ctx);
  const start = (part, install) => guard(warn, `Starting ${part}`, install);
  start("the search", () => {
    const live = new LiveSettings(ctx, config, warn);
    const settings = () => live.get();
    const search = createFileSearch({ settings, warn });
    ctx.effect(() => () => search.dispose());
    const agents = new AgentFeatures(ctx, warn);
    const plugin = { settings, onSettingsChange: (listener) => live.onChange(listener), search, agents, warn };
    live.onChange(() => agents.refresh());
    start("live settings", () => live.follow());
    start("@ completion", () => installCompletion(ctx, plugin));
    start("the history of use", () => installRecentUse(ctx, plugin));
    start("find_files", () => installFindFiles(ctx, plugin));
    start("glob", () => installGlobShadow(ctx, plugin));
    let fffAbsence;
    start("fffind and ffgrep", () => {
      fffAbsence = installFffTools(ctx, plugin);
    });
    start("the status route", () => serveStatus(ctx, plugin, fffAbsence));
    start("the agents' tools", () => agents.follow());
  });
}
export {
  Config,
  apply,
  name
};
