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

// src/core/text.ts
var NON_ASCII = /[\u0080-\uffff]/;
var NON_ASCII_CHARACTERS = new RegExp("\\P{ASCII}", "gu");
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
function compareCodeUnits(left, right) {
  return left < right ? -1 : left > right ? 1 : 0;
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
var VERSION_CONTROL_FOLDERS = [".git", ".svn", ".hg", ".bzr", ".jj", ".sl"];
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

// src/search/file-search.ts
import { setMaxListeners } from "node:events";
import { resolve } from "node:path";

// src/embedded/index.ts
import path2 from "node:path";

// src/core/paths.ts
function relativeInside(root, target, flavour) {
  const relative = flavour.relative(root, target);
  if (relative === ".." || relative.startsWith(`..${flavour.sep}`) || flavour.isAbsolute(relative)) return void 0;
  return relative.replaceAll(flavour.sep, "/");
}
function folderKey(folder, flavour) {
  const resolved = flavour.resolve(folder);
  return flavour.sep === "\\" ? resolved.toLowerCase() : resolved;
}

// src/embedded/index-pool.ts
import path from "node:path";

// src/runtime/lib-path.ts
import { createRequire } from "node:module";
function libPath(name) {
  return createRequire(import.meta.url).resolve(`#lib/${name}`);
}

// src/runtime/peers.ts
import { fork } from "node:child_process";
import { tmpdir } from "node:os";
import { Worker } from "node:worker_threads";

// src/runtime/child-environment.ts
var SECRET_NAME = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|COOKIE|^DSH_|^DEEPSEEK_/i;
function childEnvironment(environment = process.env) {
  return Object.fromEntries(
    Object.entries(environment).filter(([name]) => !SECRET_NAME.test(name) && name !== "NODE_OPTIONS")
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
    const ended = new Promise((resolve2) => {
      child.on("error", (error) => resolve2(error.message));
      child.on("exit", (code, signal) => resolve2(signal ?? `exit code ${code}`));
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
      const value = await new Promise((resolve2, reject) => {
        this.calls.set(id, { resolve: resolve2, reject });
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
      reply: (reply) => {
        if (this.peer === peer) this.receive(reply);
      },
      end: (cause) => {
        if (this.peer === peer) this.died(cause);
      }
    });
    this.peer = peer;
    return peer;
  }
  receive(reply) {
    if ("notice" in reply) this.options.onNotice?.(reply.notice);
    else if ("error" in reply) this.calls.get(reply.id)?.reject(new SearchError(reply.code, reply.error));
    else this.calls.get(reply.id)?.resolve(reply.value);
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

// src/embedded/walk.ts
import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";

// src/core/pinyin.ts
import { createRequire as createRequire2 } from "node:module";
var CHINESE = /[\u3400-\u9fff]/;
var NO_READINGS = [];
var table;
var splitReadings = [NO_READINGS];
function hasChinese(text2) {
  return CHINESE.test(text2);
}
function readingsOf(unit) {
  if (unit < 13312 || unit > 40959) return NO_READINGS;
  table ??= createRequire2(import.meta.url)("#lib/pinyin.json");
  const number = table.characters[unit - table.first];
  splitReadings[number] ??= table.readings[number].split(" ");
  return splitReadings[number];
}
function pinyinMatchStart(name, typed) {
  if (!hasChinese(name)) return -1;
  for (let start = 0; start < name.length; start++) {
    let reached = [0];
    for (let at = start; at < name.length && reached.length > 0; at++) {
      const next = [];
      for (const offset of reached) spell(name.charCodeAt(at), typed, offset, next);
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
  nextWith({ letters, pairsLow, pairsHigh }, from, to) {
    const { letters: allLetters, pairsLow: allLow, pairsHigh: allHigh } = this;
    let file = from;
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
  seek(byte, from, last) {
    const wanted = Math.imul(byte | 32, 16843009);
    let at = from;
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
  subsequenceEnd(file, needle, from) {
    const { bytes } = this;
    const start = this.starts[file];
    const end = start + this.sizes[file];
    let at = start;
    for (let next = from; next < needle.length; next++) {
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
  matches(file, pattern) {
    const { bytes } = this;
    let at = this.starts[file];
    const end = at + this.sizes[file];
    let next = 0;
    let afterStar = -1;
    let starEnd = 0;
    while (at < end) {
      const wanted = next < pattern.length ? pattern[next] : -1;
      if (wanted === STAR2) {
        afterStar = ++next;
        if (next === pattern.length) return true;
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
    while (next < pattern.length && pattern[next] === STAR2) next++;
    return next === pattern.length;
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
var IDLE_MS = 30 * 6e4;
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
    return this.held.get(folderKey(root, path))?.index;
  }
  /** Runs `work` on the root's index, which is made, or made anew if it does not fit the rules or the budget. */
  async use(rules, work) {
    const key = folderKey(rules.root, path);
    const known = this.peek(rules.root);
    if (known && !this.fits(known, rules)) this.drop(rules.root);
    const held = this.held.get(key) ?? {
      index: new RootIndex(rules, () => this.trim()),
      idleTimer: setTimeout(() => this.drop(rules.root), IDLE_MS).unref()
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
    const key = folderKey(root, path);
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
    const isWorkspace = relativeInside(workspace, scope, path2) === "";
    const root = isWorkspace ? workspace : this.roots.findLast((held) => relativeInside(held, scope, path2) !== void 0);
    if (root === void 0) return void 0;
    const argument = {
      attempts,
      kind,
      offset,
      limit,
      view: this.view(exclusions),
      scope: relativeInside(root, scope, path2) ?? ""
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
    entries: entries.map((entry) => ({ ...entry, path: path2.join(scope, entry.path) })),
    total,
    attempt,
    caveats
  };
}

// src/core/query.ts
var MAX_QUERY_LENGTH = 1024;
function prepareQuery(typed) {
  const text2 = fold(typed.replaceAll("\\", "/"));
  const pattern = hasWildcard(text2) ? patternOf(text2) : void 0;
  const isPath = text2.includes("/");
  return {
    text: text2,
    words: /\s/.test(text2) ? [...new Set(text2.split(/\s+/).filter(Boolean))] : [],
    pattern,
    isPath,
    maySpellPinyin: !pattern && !isPath && /[a-z]/.test(text2)
  };
}
function patternOf(text2) {
  const nameStart = text2.lastIndexOf("/") + 1;
  const name = text2.slice(nameStart) || "*";
  if (nameStart === 0) return { name };
  const deeper = name.includes("**") ? "*" : "";
  return { name, folders: `*${text2.slice(0, nameStart).replaceAll("**/", "*")}${deeper}` };
}
var LINE_SUFFIX = /(?<=[^\\/:#])(?:[:：]\d{0,9}(?:[:：-]\d{0,9}){0,2}|#(?:L\d{0,9}(?:C\d{1,9})?(?:-L?\d{0,9}(?:C\d{1,9})?)?)?)$/i;
function withoutLineSuffix(typed) {
  return typed.replace(LINE_SUFFIX, "");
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
  const exact = new Set(quietFolders.filter((name) => DSH_QUIET_FOLDERS.includes(name)));
  const added = nameTest(quietFolders.filter((name) => !exact.has(name)));
  return (name) => exact.has(name) || added(name);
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
  const name = path9.slice(path9.lastIndexOf("/") + 1);
  const contiguous2 = nameScore(name, query.text) || (path9.includes(query.text) ? SCORE.inPath : 0);
  if (contiguous2) return { match: "contiguous", score: contiguous2 };
  const loose = looseScore(path9, name, query);
  if (loose) return { match: "loose", score: loose };
  const subsequence = subsequences ? subsequenceScore(path9, query.text) : 0;
  return subsequence ? { match: "subsequence", score: subsequence } : void 0;
}
function nameScore(name, text2) {
  if (name === text2) return SCORE.equal;
  if (name.startsWith(text2)) return SCORE.prefix;
  return name.includes(text2) ? SCORE.inName : 0;
}
function looseScore(path9, name, query) {
  const { text: text2, words: words2 } = query;
  let best = 0;
  if (words2.length > 0 && words2.every((word) => path9.includes(word))) {
    best = wordsScore(words2.filter((word) => name.includes(word)).length, words2.length);
  }
  if (matchesPattern(path9, name, query)) best = Math.max(best, SCORE.inName);
  const start = query.maySpellPinyin ? pinyinMatchStart(name, text2) : -1;
  return start < 0 ? best : Math.max(best, start === 0 ? SCORE.prefix : SCORE.inName);
}
function wordsScore(wordsInName, words2) {
  return SCORE.inPath + Math.floor((SCORE.prefix - SCORE.inPath) * wordsInName / words2);
}
function matchesPattern(path9, name, { pattern }) {
  if (!pattern || !matchesWildcard(pattern.name, name)) return false;
  return pattern.folders === void 0 || matchesWildcard(pattern.folders, `/${path9.slice(0, -name.length)}`);
}
function subsequenceScore(path9, text2) {
  let end = 0;
  for (const character of text2) {
    const found = path9.indexOf(character, end);
    if (found < 0) return 0;
    end = found + character.length;
  }
  return skipScore(end - text2.length);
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
  const name = path9.slice(path9.lastIndexOf("/") + 1);
  if (reading === "loose") {
    if (query.isPath && path9.endsWith(query.text)) return FIND_GROUP.exact;
    return query.isPath && path9.includes(query.text) || looseScore(path9, name, query) ? FIND_GROUP.rest : void 0;
  }
  if (query.isPath) return void 0;
  if (query.pattern) return matchesPattern(path9, name, query) ? FIND_GROUP.rest : void 0;
  return groupOfScore(nameScore(name, query.text));
}
function groupOfScore(score) {
  if (score === SCORE.equal) return FIND_GROUP.exact;
  if (score === SCORE.prefix) return FIND_GROUP.prefix;
  return score === 0 ? void 0 : FIND_GROUP.rest;
}
function attemptsFor(typed) {
  const texts = [.../* @__PURE__ */ new Set([typed, withoutLineSuffix(typed)])].map((text2) => ({ text: text2, query: prepareQuery(text2) }));
  const byName = texts.filter(({ query }) => !query.isPath);
  const loosely = texts.filter(({ query }) => query.isPath || query.words.length > 0 || query.maySpellPinyin);
  return [
    ...byName.map((text2) => ({ ...text2, reading: "name" })),
    ...loosely.map((text2) => ({ ...text2, reading: "loose" }))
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
  return new Promise((resolve2, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { once: true });
    work.then(resolve2, reject).finally(() => signal.removeEventListener("abort", abort));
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
  return new Promise((resolve2) => {
    const done = () => {
      clearTimeout(timer);
      resolve2();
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
function escaped(text2) {
  return text2.replaceAll("/", "\\").replace(/[\\^$.|?*+()[\]{}-]/g, "\\$&").replace(/["\p{Cc}]/gu, (character) => codeOf(character.charCodeAt(0)));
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
function spelled(text2) {
  return [...text2].map(anySpelling).join("");
}
function textRegex(text2) {
  return spelled(text2) + notComposedFurther([...text2].at(-1) ?? "");
}
function wildcardRegex(pattern, reach3) {
  const any = reach3 === "segment" ? IN_SEGMENT : ".";
  const piece = (text2, isOpen) => text2.split("?").map((part, index, parts) => isOpen || index < parts.length - 1 ? textRegex(part) : spelled(part)).join(`${any}${COMBINING}*(?!${COMBINING})`);
  const [first, ...rest] = pattern.split(/\*+/);
  const last = rest.pop();
  if (last === void 0) return piece(first, false);
  const middle = rest.map((text2) => `(?>${any}*?${piece(text2, true)})`).join("");
  return `${piece(first, true)}${middle}${any}*${piece(last, false)}`;
}
function subsequenceRegex(text2) {
  const step = (character) => {
    const starts = [...new Set(spellingsOf(character).map((form) => escaped([...form][0])))].join("");
    return `[^${starts}]*+.`;
  };
  return [...text2].map(step).join("");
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
function canBeInPath(text2) {
  return !new RegExp('["*?\\p{Cs}]|(?=\\p{ASCII})\\p{Cc}', "u").test(text2);
}
function matchablePattern({ text: text2, pattern }) {
  return canBeInPath(text2.replace(/[*?]/g, "")) ? pattern : void 0;
}
function isPlain(text2) {
  return PLAIN.test(text2);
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
function nameEquals(text2, precision) {
  if (isPlain(text2) && precision === "superset") return [`wfn:"${text2}"`];
  return [...startFilter(text2), nameRegex(`^${textRegex(text2)}$`)];
}
function nameStarts(text2, precision) {
  if (isPlain(text2) && precision === "superset") return startFilter(text2);
  return [...startFilter(text2), nameRegex(`^${textRegex(text2)}`)];
}
function nameHolds(text2, precision) {
  if (precision === "superset" && steadyRun(text2) === text2) return runFilter(text2);
  if (precision === "superset" && isPlain(text2)) return [...runFilter(text2), `"${text2}"`];
  return [...runFilter(text2), nameRegex(textRegex(text2))];
}
function nameMatches(pattern, precision) {
  const held = /^\*+([^*?]+)\*+$/.exec(pattern)?.[1];
  if (held) return nameHolds(held, precision);
  const pieces = pattern.split(/[*?]/);
  const [start, end] = [pieces[0], pieces.at(-1) ?? ""];
  const ends = [...isPlain(start) ? startFilter(start) : [], ...isPlain(end) ? [`endwith:"${end}"`] : []];
  const hasOnlyEnds = /^[^*?]*\*+[^*?]*$/.test(pattern) && pieces.every((piece) => !piece || isPlain(piece));
  if (hasOnlyEnds && precision === "superset") return ends;
  return [...ends.length > 0 ? ends : runFilter(pattern), nameRegex(`^${wildcardRegex(pattern, "path")}$`)];
}
function wholePathHolds(text2, start) {
  const isSteady = [...text2].every((character) => spellingsOf(character).every(isPlain));
  const held = text2.replaceAll("/", "\\");
  return `${isSteady ? "diacritics:" : ""}path:${start ? `wfn:"${start}**${held}**"` : `"${held}"`}`;
}
function nameHasSubsequence(text2) {
  const rarest = [...new Set(text2)].filter((character) => steadyRun(character)).sort((left, right) => rarity(left) - rarity(right));
  const filters = rarest.slice(0, SUBSEQUENCE_FILTERS).flatMap(runFilter);
  return [...filters.length > 0 ? filters : runFilter(text2), nameRegex(`^${subsequenceRegex(text2)}`)];
}
function rarity(character) {
  return character === "." ? RARE_FIRST.length : RARE_FIRST.indexOf(character);
}
function startFilter(text2) {
  const start = /^[^"*?\\\p{Cc}\P{ASCII}]+/u.exec(text2)?.[0];
  return start ? [`startwith:"${start}"`] : runFilter(text2);
}
function runFilter(text2) {
  const run = steadyRun(text2);
  if (run) return [isPlain(run) ? `diacritics:"${run}"` : `case:diacritics:"${run}"`];
  return new RegExp("\\P{ASCII}", "u").test(text2) ? [HAS_NON_ASCII] : [];
}
function steadyRun(text2) {
  const keep = (isSteady) => [...text2].map((character) => isSteady(character) ? character : "*").join("").split("*");
  const ascii = keep((character) => isPlain(character) && character !== "/" && spellingsOf(character).every(isPlain));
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
    let text2 = (this.isSmall ? [...inside, ...terms] : [...terms, ...inside]).join(" ");
    if (text2.length > MAX_SEARCH_LENGTH) throw new SearchError("BAD_INPUT", "The query is too long for Everything.");
    let isLoosened = false;
    for (const term of optional) {
      if (text2.length + term.length < MAX_SEARCH_LENGTH) text2 += ` ${term}`;
      else isLoosened = true;
    }
    return { text: text2.trimStart(), isLoosened };
  }
  /** The contents of a folder, given by its relative path. */
  below(folder) {
    return `diacritics:path:"${this.prefix}${folder && `${folder.replaceAll("/", "\\")}\\`}"`;
  }
  /** Matches from the start of the relative path. */
  pathRegex(source) {
    return `case:path:regex:"^.{${this.length}}${source}"`;
  }
  pathHolds(text2, precision) {
    const filter = this.pathFilter(text2);
    if (filter.length > 0 && precision === "superset" && !text2.startsWith("/")) return filter;
    return [...filter, this.pathRegex(`.*?${textRegex(text2)}`)];
  }
  pathEnds(text2) {
    return [this.pathRegex(`.*${textRegex(text2)}$`)];
  }
  matches({ name, folders = "*" }, precision) {
    if (/^\*+\/?$/.test(folders)) return nameMatches(name, precision);
    const [longest] = folders.split(/[*?]/).sort((left, right) => right.length - left.length);
    const whole = `^.{${Math.max(0, this.length - 1)}}${wildcardRegex(folders, "path")}(?<=\\\\)[^\\\\]+$`;
    return [
      ...nameMatches(name, precision),
      ...this.pathFilter(longest.replace(/^\//, "")),
      `case:path:regex:"${whole}"`
    ];
  }
  pathHasSubsequence(text2) {
    return [this.pathRegex(subsequenceRegex(text2))];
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
  pathFilter(text2) {
    if (!isPlain(text2)) return [];
    const own = fold(this.prefix.replaceAll("\\", "/").normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), ""));
    const startsInside = [...text2].some((_, index) => index > 0 && own.endsWith(text2.slice(0, index + 1)));
    return [wholePathHolds(text2, own.includes(text2) || startsInside ? this.prefix : void 0)];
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
  async hasRow(text2) {
    return (await this.client.search({ text: text2, offset: 0, limit: 1, waits: true }, NEVER_ABORTED)).hits.length > 0;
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
  const names2 = quietFolders.filter((name) => !(hidesDots && name.startsWith(".")));
  const dshNames = names2.filter((name) => DSH_QUIET_FOLDERS.includes(name));
  const addedNames = names2.filter((name) => !dshNames.includes(name));
  const dots = scope.prefix.includes("\\.") ? scope.pathRegex("(?:.*\\\\)?\\.") : 'case:diacritics:path:"\\."';
  return [
    ...withoutFolders(scope, dshNames, "exact-case"),
    ...withoutFolders(scope, addedNames, "any-case"),
    ...hidesDots ? [`!${dots}`] : []
  ];
}
function withoutFolders(scope, names2, casing) {
  const plain = names2.filter((name) => isPlain(name) && !fold(scope.prefix).includes(`\\${fold(name)}\\`));
  const few = plain.length <= MAX_PLAIN_TERMS ? plain : [];
  const mode = casing === "exact-case" ? "case:diacritics:" : "diacritics:";
  const sources = names2.filter((name) => !few.includes(name)).map((name) => casing === "exact-case" ? escaped(name) : wildcardRegex(fold(name), "segment"));
  return [
    ...few.flatMap((name) => [`!${mode}path:"\\${name}\\"`, `!folder:${mode}wfn:"${name}"`]),
    ...alternations(sources).flatMap((any) => [
      `!${scope.pathRegex(`(?:.*\\\\)?${any}\\\\`)}`,
      `!folder:${nameRegex(`^${any}$`)}`
    ])
  ];
}
function withoutFiles(patterns) {
  const plain = patterns.filter((pattern) => isPlain(pattern.replace(/^\*/, ""))).slice(0, MAX_PLAIN_TERMS);
  const others = patterns.filter((pattern) => !plain.includes(pattern));
  const sources = others.map((pattern) => wildcardRegex(fold(pattern), "segment"));
  return [
    ...plain.map((pattern) => `!file:diacritics:wfn:"${pattern}"`),
    ...alternations(sources).map((any) => `!file:${nameRegex(`^${any}$`)}`)
  ];
}
function alternations(sources) {
  const groups = [];
  for (const source of sources) {
    const last = groups.at(-1);
    if (last && last.length + source.length < MAX_ALTERNATION_LENGTH) groups[groups.length - 1] += `|${source}`;
    else groups.push(source);
  }
  return groups.map((group) => `(?:${group})`);
}

// src/everything/sources.ts
var contiguous = { match: "contiguous", isUniform: true };
function nameSources(text2) {
  const sets = [
    { kind: `is ${text2}`, text: text2 },
    { kind: "starts", text: text2 },
    { kind: "holds", text: text2 }
  ];
  const equal = { ...contiguous, score: SCORE.equal, terms: () => nameEquals(text2, "superset"), sets };
  const inner = { source: equal, term: `len:0..${text2.normalize("NFD").length}` };
  return {
    equal,
    prefix: {
      ...contiguous,
      score: SCORE.prefix,
      terms: () => nameStarts(text2, "superset"),
      sets: sets.slice(1),
      inner
    },
    inName: { ...contiguous, score: SCORE.inName, terms: () => nameHolds(text2, "superset"), sets: sets.slice(2) }
  };
}
function partialPathSource(scope, text2) {
  const cut = text2.lastIndexOf("/") + 1;
  const name = text2.slice(cut);
  return {
    ...contiguous,
    score: SCORE.inPath,
    terms: () => [...name ? nameStarts(name, "superset") : [], ...scope.pathHolds(text2, "superset")],
    sets: [{ kind: `in ${text2.slice(0, cut)}`, text: name }]
  };
}
function belowSource(like, { terms, isSlow }) {
  return { ...like, isSlow, terms: () => terms, sets: [{ kind: terms.join(" "), text: "" }] };
}
function patternSource(scope, pattern) {
  const sets = [{ kind: `matches ${JSON.stringify(pattern)}`, text: "" }];
  const terms = () => scope.matches(pattern, "superset");
  return { match: "loose", score: SCORE.inName, isUniform: true, terms, sets };
}
function wordSources(scope, { text: text2, words: words2 }, word) {
  const others = words2.filter((other) => other !== word);
  const sets = [
    { kind: "all words", text: text2 },
    { kind: `words with ${word}`, text: text2 },
    { kind: "holds", text: word }
  ];
  const terms = (holds) => () => [...nameHolds(word, "superset"), ...others.flatMap(holds)];
  const inPath = (other) => scope.pathHolds(other, "superset");
  const inName = (other) => other.includes("/") ? inPath(other) : nameHolds(other, "superset");
  const score = wordsScore(others.length, words2.length);
  return {
    some: { match: "loose", score, isUniform: false, terms: terms(inPath), sets: sets.slice(1) },
    all: { match: "loose", score: SCORE.prefix, isUniform: !text2.includes("/"), terms: terms(inName), sets }
  };
}
function subsequenceSource(scope, text2) {
  return {
    match: "subsequence",
    score: skipScore(0),
    isUniform: false,
    terms: () => scope.isSmall ? scope.pathHasSubsequence(text2) : nameHasSubsequence(text2),
    sets: [{ kind: "subsequence", text: text2 }]
  };
}

// src/everything/completion.ts
var MAX_NAMED_FOLDERS = 8;
var FOLDERS = "folder:";
var keyOf = ({ kind, text: text2 }) => `${kind}
${text2}`;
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
    const pattern = matchablePattern(query);
    for (const band of ["ordinary", "quiet"]) {
      if (isLiteral) await this.addContiguous(band);
      if (query.words.length > 0 && query.words.every(canBeInPath)) await this.addWords(band);
      if (pattern) await this.add(patternSource(this.view.scope, pattern), band);
      if (query.maySpellPinyin && band === "ordinary") await this.addPinyin();
    }
    if (isLiteral && subsequences && (this.view.scope.isSmall || !query.isPath)) await this.addSubsequences();
    return this.best.rows;
  }
  async addContiguous(band) {
    const { text: text2, isPath } = this.request.query;
    const { equal, prefix, inName } = nameSources(text2);
    const ending = isPath ? partialPathSource(this.view.scope, text2) : inName;
    if (!isPath) {
      const isAsCheap = this.view.scope.isSmall || this.view.startsProcesses || !isAscii(text2);
      if (isAsCheap && !this.view.recent.recall(prefix.sets)) await this.open(inName);
      await this.add(prefix, band);
      await this.add(equal, band);
    }
    await this.add(ending, band);
    const like = { match: "contiguous", score: SCORE.inPath, isUniform: true };
    if (text2.endsWith("/") || !this.hasRoomFor(like, band)) return;
    const below = await this.belowFoldersOf(ending, text2);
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
    const [word] = query.words.filter((text2) => !text2.includes("/")).sort((left, right) => right.length - left.length);
    if (!word) return this.add(belowSource(like, { terms: inPaths(query.words), isSlow: true }), band);
    const { some, all } = wordSources(scope, query, word);
    if (this.hasRoomFor(all, band)) await this.open(some);
    await this.add(all, band);
    await this.add(some, band);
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
  async belowFoldersOf(source, text2) {
    const { scope } = this.view;
    const sets = [...source.sets.map((set) => ({ ...set, kind: `folder ${set.kind}` })), ...source.sets];
    const found = await this.view.firstPage({ sets, terms: () => [FOLDERS, ...source.terms()] }, this.signal);
    const paths2 = found.entries.filter(({ path: path9, kind }) => kind === "directory" && fold(path9).includes(text2)).map(({ path: path9 }) => path9);
    const topmost = paths2.filter((path9) => !fold(path9.slice(0, Math.max(0, path9.lastIndexOf("/")))).includes(text2));
    if (!found.isComplete || topmost.length > MAX_NAMED_FOLDERS) {
      return { terms: scope.pathHolds(text2, "superset"), isSlow: true };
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
      const { text: text2 } = scope.search(
        (source.isSlow ? [...bound, ...own] : [...own, ...bound]).sort(foldersFirst),
        hidden
      );
      asked = { text: text2, offset: text2 === asked.text ? asked.offset + pageSize : 0 };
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
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir as tmpdir2 } from "node:os";
import { join } from "node:path";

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
function countLine(target, text2) {
  return `${reach2(target, 0)} ${PLAIN_MATCHING} -offset 0 -no-digit-grouping -get-result-count ${text2}`;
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
  const text2 = decode(bytes).trim();
  if (!/^\d+(\.\d+){3}[a-z]?$/.test(text2)) throw garbled("a version", text2);
  return text2;
}
function readCount(bytes) {
  const text2 = decode(bytes);
  if (!/^\d+\r?\n$/.test(text2)) throw garbled("a count", text2);
  return Number(text2);
}
function readRows(bytes) {
  const text2 = decode(bytes);
  const [header = [], ...rows] = text2.endsWith("\n") ? records(text2) : [];
  const [name, attributes] = [header.indexOf("Filename"), header.indexOf("Attributes")];
  if (name < 0 || attributes < 0) throw garbled("a whole list of files", text2);
  return rows.map((row) => {
    if (!row[name] || !/^\d*$/.test(row[attributes])) throw garbled("a file", row.join());
    const isFolder = Number(row[attributes]) & FOLDER_ATTRIBUTE || row[name].endsWith("\\");
    return { path: row[name].replace(/\\$/, ""), kind: isFolder ? "directory" : "file" };
  });
}
function records(text2) {
  try {
    return parse(text2);
  } catch {
    return [];
  }
}
function decode(bytes) {
  return iconv.decode(bytes, "utf8");
}
function garbled(wanted, text2) {
  return new SearchError(
    "ENGINE_FAILED",
    `es.exe printed something other than ${wanted}: ${oneLine(text2.slice(0, 80))}`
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
  const name = !isBare ? CLIENT_NAME : /\.exe$/i.test(command) ? command : `${command}.exe`;
  const inFolders = (folders, source) => folders.filter(path9.isAbsolute).map((folder) => ({ path: path9.join(folder, name), source }));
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
  async count(instance, text2, signal) {
    const { path: path9, version } = await this.client();
    return readCount(await this.run(path9, countLine({ version, instance }, text2), this.settings().deadlineMs, signal));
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
async function throughFile(write) {
  const folder = await mkdtemp(join(tmpdir2(), "dsh-es-"));
  try {
    await write(join(folder, "rows.efu"));
    return await readFile(join(folder, "rows.efu"));
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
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
  async count(instance, text2, signal) {
    return (await this.search(instance, { text: text2, offset: 0, limit: 0 }, signal)).total;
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
  async searchAll(text2, maxRows, signal) {
    const hits = [];
    for (; ; ) {
      const page = await this.search({ text: text2, offset: hits.length, limit: BULK_ROWS }, signal);
      hits.push(...page.hits);
      if (!page.isCut || hits.length >= maxRows) return { hits, isCut: page.isCut };
    }
  }
  count(text2, signal) {
    return this.send(signal, (route) => route.transport.count(route.instance, text2, signal));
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
      const { text: text2 } = scope.search(HAS_CHINESE, exclusionTerms);
      const { hits, isCut } = await client.searchAll(text2, MAX_CHINESE_NAMES, new AbortController().signal);
      return { entries: scope.entriesOf(hits), isCut };
    };
  }
  async spelledBy(text2, signal) {
    const list = this.list && performance.now() < this.list.expiresAt ? this.list : await abortable(this.fetch(), signal);
    const candidates = list.last && text2.startsWith(list.last.text) ? list.last.entries : list.entries;
    const entries = [];
    for (const [index, entry] of candidates.entries()) {
      if (index % SLICE === SLICE - 1) await abortable(setImmediate(), signal);
      if (pinyinMatchStart(fold(entry.path.slice(entry.path.lastIndexOf("/") + 1)), text2) >= 0) entries.push(entry);
    }
    list.last = { text: text2, entries };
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
    const { text: text2, isLoosened } = searchFor(candidates);
    const { hits, isCut } = await client.searchAll(text2, isLoosened ? MAX_CHECKED_ROWS : BULK_ROWS, signal);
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
  const { text: text2, words: words2 } = query;
  if (text2 === "") return [];
  const pattern = matchablePattern(query);
  if (reading === "name") {
    if (query.isPath) return void 0;
    if (pattern) return scope.matches(pattern, precision);
    return canBeInPath(text2) ? nameHolds(text2, precision) : void 0;
  }
  const readings = [];
  if (query.isPath && canBeInPath(text2)) readings.push(scope.pathHolds(text2, precision));
  if (words2.length > 0 && words2.every(canBeInPath))
    readings.push(words2.flatMap((word) => scope.pathHolds(word, precision)));
  if (pattern) readings.push(scope.matches(pattern, precision));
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
  remember(set, answer) {
    this.answers = [{ ...answer, set }, ...this.fresh()];
  }
  /** The latest complete answer that contains one of these sets; failing that, the latest page of one that does. */
  recall(sets) {
    const wider = this.fresh().filter(
      ({ set }) => sets.some(({ kind, text: text2 }) => kind === set.kind && text2.startsWith(set.text))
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
  async page(text2, offset, signal) {
    const askedAt = performance.now();
    const { hits, isCut } = await this.client.search({ text: text2, offset, limit: this.pageSize }, signal);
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
  const entriesAt = async (text2, offset, limit) => scope.entriesOf((await client.search({ text: text2, offset, limit }, signal)).hits).filter((entry) => !isPruned(entry));
  const total = await client.count(searchFor(), signal);
  let names2 = (await entriesAt(searchFor("folder:", `parent:"${scope.prefix}"`), 0, BULK_ROWS)).map(({ path: path9 }) => path9);
  if (names2.length > MAX_COUNTED_FOLDERS) {
    const sampled = new Map(names2.map((name) => [name, 0]));
    for (let page = 0; page < SAMPLE.pages; page++) {
      for (const { path: path9 } of await entriesAt(searchFor(), Math.floor(total * page / SAMPLE.pages), SAMPLE.rows)) {
        const [name, inside] = path9.split("/");
        if (inside) sampled.set(name, (sampled.get(name) ?? 0) + 1);
      }
    }
    names2 = [...sampled].sort(([, left], [, right]) => right - left).map(([name]) => name);
  }
  const folders = [];
  for (const name of names2.slice(0, MAX_COUNTED_FOLDERS)) {
    folders.push({ name, entries: 1 + await client.count(searchFor(scope.below(name)), signal) });
  }
  folders.sort((left, right) => right.entries - left.entries || compareCodeUnits(left.name, right.name));
  return { total, folders };
}

// src/everything/engine.ts
var KEYSTROKE_DEADLINE_MS = 4e3;
var MAX_REFILLS = 3;
var IDLE_MS2 = 6e4;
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
    }, IDLE_MS2).unref();
    this.idleTimer.refresh();
  }
  forget() {
    this.client.reset();
    this.availability.forget();
    this.views.clear();
  }
};

// src/everything/machine.ts
import { lstat as lstat2, realpath as realpath2, stat as stat2 } from "node:fs/promises";
import path4 from "node:path";

// src/runtime/links.ts
import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { lstat, realpath, stat } from "node:fs/promises";
import path3 from "node:path";
async function linkKindAsync(link, { realRoot, followLinks }) {
  try {
    const kind = kindOf(await stat(link));
    if (followLinks || process.platform === "win32" && !(await lstat(link)).isSymbolicLink()) return kind;
    if (kind === "directory") return "unfollowed";
    return relativeInside(realRoot, await realpath(link), path3) === void 0 ? void 0 : kind;
  } catch {
    return void 0;
  }
}
function kindOf(status) {
  return status.isFile() ? "file" : status.isDirectory() ? "directory" : void 0;
}

// src/everything/es-process.ts
import { spawn } from "node:child_process";
import { tmpdir as tmpdir3 } from "node:os";
var MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
var runEs = (path9, commandLine, signal) => new Promise((resolve2, reject) => {
  signal.throwIfAborted();
  const child = spawn(path9, [commandLine], {
    // es.exe splits the raw line by its own rules. Node then leaves the program's name unquoted too, so the
    // rest of a path with a space in it would become a search term.
    windowsVerbatimArguments: true,
    argv0: "es.exe",
    windowsHide: true,
    cwd: tmpdir3(),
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
    else resolve2({ exitCode, stdout: Buffer.concat(chunks) });
  });
});

// src/everything/machine.ts
var nothing = () => void 0;
async function isUnfollowedLink(target, root) {
  if (!(await lstat2(target).catch(nothing))?.isSymbolicLink()) return false;
  const realRoot = await realpath2(root).catch(() => root);
  return await linkKindAsync(target, { realRoot, followLinks: false }) !== "file";
}
function thisMachine() {
  const helper = () => libPath("everything-ipc.js");
  return {
    isWindows: process.platform === "win32",
    path: path4,
    searchPath: () => process.env.PATH ?? "",
    bundledClient: () => path4.join(helper(), "..", "..", "bin", "es.exe"),
    disk: {
      kindOf: (target) => stat2(target).then((stats) => stats.isDirectory() ? "directory" : "file", nothing),
      realPath: (target) => realpath2(target).catch(nothing),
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
import path5 from "node:path";

// src/core/pasted-path.ts
var FILE_URL = /^file:\/\/(localhost)?/i;
function cleanPath(pasted, flavour) {
  let text2 = unquote(pasted);
  if (FILE_URL.test(text2)) text2 = decoded(text2.replace(FILE_URL, "")).replace(/^(?!\/)/, "//");
  text2 = text2.replaceAll("\\", "/");
  if (flavour.sep === "/") return text2;
  return text2.replace(/^\/\/\?\/UNC\//i, "//").replace(/^(\/\/\?)?\/(?=[a-z]:)/i, "").replace(/^\/([a-z])\//i, "$1:/");
}
function decoded(text2) {
  try {
    return decodeURIComponent(text2);
  } catch {
    return text2;
  }
}
function afterRoot(root, absolute) {
  const rootSegments = fold(root).split(/[\\/]+/).filter(Boolean);
  const segments = absolute.split(/\/+/);
  if (segments[0] === "") segments.shift();
  if (rootSegments.some((segment, index) => segment !== fold(segments[index] ?? ""))) return void 0;
  return segments.slice(rootSegments.length).join("/");
}
function readTyped(typed, roots, flavour) {
  const text2 = typed.replace(/^[\r\n\t]+|[\r\n\t]+$/g, "");
  if (!/[\\/]/.test(text2)) return { folders: text2 === "" ? [] : void 0, fragment: withoutQuotes(text2) };
  const closingSpace = /(?<![\\/"'”`\s])\s+$/.exec(text2)?.[0] ?? "";
  const cleaned = cleanPath(text2.replace(/^\s*"([^"]*)$/, "$1"), flavour);
  const relative = flavour.isAbsolute(cleaned) ? roots.map((root) => afterRoot(root, cleaned)).find((rest) => rest !== void 0) : cleaned;
  if (relative === void 0) return void 0;
  const segments = relative.split("/");
  const fragment = (segments.pop() ?? "") + closingSpace;
  const folders = segments.filter((segment) => segment !== "" && segment !== ".");
  return folders.includes("..") ? void 0 : { folders, fragment };
}
function withoutQuotes(text2) {
  return unquote(text2) !== text2.trim() && unquote(text2) || text2;
}

// src/search/disk.ts
import { lstat as lstat3, opendir, realpath as realpath3 } from "node:fs/promises";
import { join as join2 } from "node:path";
var BATCH_ENTRIES = 512;
var Disk = class _Disk {
  root;
  linkRules;
  constructor(root, linkRules) {
    this.root = root;
    this.linkRules = linkRules;
  }
  static async at(root, followLinks) {
    return new _Disk(root, { realRoot: await realpath3(root).catch(() => root), followLinks });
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
    const status = await lstat3(join2(this.root, path9)).catch(() => void 0);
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
      return await realpath3(absolute).catch(() => void 0) === absolute;
    };
    const otherCase = path9 === path9.toUpperCase() ? path9.toLowerCase() : path9.toUpperCase();
    if (/(^|\/)\.{0,2}(\/|$)/.test(path9) || !await isReal(path9) || await isReal(otherCase)) return void 0;
    const status = await lstat3(join2(this.root, path9)).catch(() => void 0);
    const kind = status && kindOf(status);
    return kind && { path: path9, kind };
  }
  async child(folder, name, { lastKind, byPinyin }, signal) {
    const key = fold(name);
    let alike;
    for await (const entry of this.entries(folder, signal)) {
      const folded = fold(entry.name);
      if (folded !== key && !(byPinyin && pinyinMatchStart(folded, key) === 0)) continue;
      const path9 = folder ? `${folder}/${entry.name}` : entry.name;
      const kind = await this.kind(path9, entry);
      if (!kind || kind !== (lastKind ?? kind)) continue;
      if (entry.name === name) return { path: path9, kind };
      if (!alike || path9 < alike.path) alike = { path: path9, kind };
    }
    return alike;
  }
};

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
    const { name } = entry;
    if (name.startsWith(".") && !showsDotNames(query)) continue;
    const match = matchPath(foldedPrefix + fold(name), query, settings.fuzzyFallback);
    const path9 = prefix + name;
    const kind = match && await disk.kind(path9, entry);
    if (!kind || isExcluded({ path: name, kind })) continue;
    best.offer({ ...toRow({ path: path9, kind }, match, kind === "directory" && isQuiet(name)), recency: recency(path9) });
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
    const mayBeInName = path5.sep === "/" || !unquoted.slice(bare.length).includes(":");
    const literal = mayBeInName ? await this.rowsFor(root, typed, { ...settings, fuzzyFallback: false }, signal) : [];
    return literal.some((row) => row.match === "contiguous") ? literal : this.rowsFor(root, bare, settings, signal);
  }
  async noteUse(root, used, signal) {
    const settings = this.parts.settings();
    if (!settings.rankRecent) return;
    const entry = await this.onDisk(root, settings, signal, async (disk) => {
      for (const text2 of /* @__PURE__ */ new Set([used, withoutLineSuffix(used)])) {
        const typed = readTyped(path5.posix.normalize(text2), [root, disk.linkRules.realRoot], path5);
        const found = typed && await disk.resolve([...typed.folders ?? [], typed.fragment].filter(Boolean), signal);
        if (found?.path) return found;
      }
      return void 0;
    });
    if (entry) this.parts.workspaces.use(root).note(entry);
  }
  async rowsFor(root, text2, settings, signal) {
    const recent = this.parts.workspaces.use(root);
    const typed = readTyped(text2, [root], path5) ?? await this.onDisk(root, settings, signal, async (disk) => readTyped(text2, [disk.linkRules.realRoot], path5));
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
  async search(root, text2, settings, signal) {
    const request = {
      root,
      query: prepareQuery(text2),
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
    const key = folderKey(root, path5);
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

// src/search/find-arguments.ts
import { realpath as realpath4, stat as stat3 } from "node:fs/promises";
import { homedir } from "node:os";
import path6 from "node:path";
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
  const { text: text2, scope } = await splitPath(unquote(args.query ?? ""), named, workspace);
  if (settings.findScope === "workspace" && scope !== void 0) await confine(scope, workspace);
  const name = text2.replace(/^(\*\*[\\/]|\.[\\/])+/, "").replace(/[\\/]+$/, "");
  const namesFolder = name !== "" && /[\\/]$/.test(text2);
  return {
    text: /^\**$/.test(name) ? "" : name,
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
  const cleaned = cleanPath(given, path6).replace(/^[a-z]:$/i, "$&/");
  const folder = path6.resolve(workspace, cleaned.replace(/^~(?=\/|$)/, homedir));
  for (const candidate of /* @__PURE__ */ new Set([folder, path6.resolve(workspace, given)])) {
    const status = await stat3(candidate).catch(() => void 0);
    if (status?.isDirectory()) return candidate;
    if (status) refuse(`path ${oneLine(candidate)} is a file; pass its folder`);
  }
  const { root } = path6.parse(folder);
  const disk = await Disk.at(root, true);
  const segments = folder.slice(root.length).split(path6.sep);
  const alike = await disk.resolve(segments, signal, { lastKind: "directory" }).catch(() => void 0);
  if (alike) return path6.join(root, alike.path);
  throw new SearchError("NOT_FOUND", `the folder ${oneLine(folder)} does not exist, or cannot be read`);
}
async function splitPath(text2, scope, workspace) {
  const cleaned = cleanPath(text2, path6);
  if (!/\/./.test(cleaned)) return { text: text2, scope };
  const isAbsolute = path6.isAbsolute(cleaned);
  const absolute = isAbsolute ? cleaned : cleanPath(path6.join(workspace, cleaned), path6);
  const unsplit = { text: isAbsolute ? cleaned.replace(/^\/+/, "") : text2, scope };
  if (scope !== void 0) {
    const spellsScope = isAbsolute || relativeInside(scope, workspace, path6) === void 0;
    const rest = spellsScope ? afterRoot(scope, absolute) : void 0;
    return rest === void 0 ? unsplit : { text: rest, scope };
  }
  if (!isAbsolute && !cleaned.startsWith("../")) return unsplit;
  const folder = path6.dirname(absolute.replace(/([*?]).*/s, "$1"));
  const status = folder === "/" ? void 0 : await stat3(folder).catch(() => void 0);
  if (!status?.isDirectory()) return unsplit;
  return { text: absolute.slice(folder.length).replace(/^\/+/, ""), scope: path6.resolve(folder) };
}
async function confine(scope, workspace) {
  if (relativeInside(await realpath4(workspace), await realpath4(scope), path6) !== void 0) return;
  throw new SearchError(
    "OUTSIDE_WORKSPACE",
    `${oneLine(scope)} is outside the workspace, and the setting findScope confines the search to ${oneLine(workspace)}`
  );
}

// src/search/find.ts
async function find2(parts, workspace, args, signal) {
  const { engines } = parts;
  const settings = parts.settings();
  const { text: text2, scope, kind, offset, limit } = await readFindArguments(workspace, args, settings, signal);
  const call = {
    workspace,
    scope,
    kind,
    offset,
    limit,
    exclusions: exclusionsOf(settings),
    attempts: attemptsFor(text2)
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
        const rows = await completion.complete(resolve(root), typed, signal);
        return rows.map(({ path: path9, kind }) => ({ path: path9, kind }));
      } catch (error) {
        if (!signal.aborted) warn(`@ completion failed: ${messageOf(error)}`);
        return [];
      }
    },
    async find(workspace, args, signal = life.signal) {
      life.signal.throwIfAborted();
      return find2(parts, resolve(workspace), args, signal);
    },
    async noteUse(root, path9) {
      await completion.noteUse(resolve(root), path9, life.signal).catch(() => {
      });
    },
    workspaceStatus: async (root) => workspaceStatus(parts, resolve(root), life.signal),
    status: (statusOptions = {}) => searchStatus(parts, statusOptions, life.signal),
    async dispose() {
      life.abort(new Error("the file search was disposed"));
      await Promise.all([everything.dispose(), embedded.dispose()]);
    }
  };
}
export {
  DEFAULT_SETTINGS,
  SearchError,
  createFileSearch,
  readSettings
};
