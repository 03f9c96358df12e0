// src/embedded/index-worker.entry.ts
import { setImmediate as nextTurn3 } from "node:timers/promises";
import { workerData } from "node:worker_threads";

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
function widthAt(text2, index2) {
  return (text2.codePointAt(index2) ?? 0) > 65535 ? 2 : 1;
}

// src/core/exclusions.ts
var VERSION_CONTROL_FOLDERS = [".git", ".svn", ".hg", ".bzr", ".jj", ".sl"];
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

// src/core/pinyin.ts
import { createRequire } from "node:module";
var CHINESE = /[\u3400-\u9fff]/;
var NO_READINGS = [];
var table;
var splitReadings = [NO_READINGS];
function hasChinese(text2) {
  return CHINESE.test(text2);
}
function readingsOf(unit) {
  if (unit < 13312 || unit > 40959) return NO_READINGS;
  table ??= createRequire(import.meta.url)("#lib/pinyin.json");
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
function toRow({ path: path2, kind }, { match, score }, isQuiet) {
  const grade = BAND[match][isQuiet ? "quiet" : "ordinary"] + score + (kind === "directory" ? SCORE.folder : 0);
  return { path: path2, kind, match, grade, recency: 0 };
}
function matchPath(path2, query, subsequences) {
  const name = path2.slice(path2.lastIndexOf("/") + 1);
  const contiguous = nameScore(name, query.text) || (path2.includes(query.text) ? SCORE.inPath : 0);
  if (contiguous) return { match: "contiguous", score: contiguous };
  const loose = looseScore(path2, name, query);
  if (loose) return { match: "loose", score: loose };
  const subsequence = subsequences ? subsequenceScore(path2, query.text) : 0;
  return subsequence ? { match: "subsequence", score: subsequence } : void 0;
}
function nameScore(name, text2) {
  if (name === text2) return SCORE.equal;
  if (name.startsWith(text2)) return SCORE.prefix;
  return name.includes(text2) ? SCORE.inName : 0;
}
function looseScore(path2, name, query) {
  const { text: text2, words: words2 } = query;
  let best = 0;
  if (words2.length > 0 && words2.every((word) => path2.includes(word))) {
    best = wordsScore(words2.filter((word) => name.includes(word)).length, words2.length);
  }
  if (matchesPattern(path2, name, query)) best = Math.max(best, SCORE.inName);
  const start = query.maySpellPinyin ? pinyinMatchStart(name, text2) : -1;
  return start < 0 ? best : Math.max(best, start === 0 ? SCORE.prefix : SCORE.inName);
}
function wordsScore(wordsInName, words2) {
  return SCORE.inPath + Math.floor((SCORE.prefix - SCORE.inPath) * wordsInName / words2);
}
function matchesPattern(path2, name, { pattern }) {
  if (!pattern || !matchesWildcard(pattern.name, name)) return false;
  return pattern.folders === void 0 || matchesWildcard(pattern.folders, `/${path2.slice(0, -name.length)}`);
}
function subsequenceScore(path2, text2) {
  let end = 0;
  for (const character of text2) {
    const found = path2.indexOf(character, end);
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
function findGroup(path2, query, reading) {
  if (query.text === "") return FIND_GROUP.rest;
  const name = path2.slice(path2.lastIndexOf("/") + 1);
  if (reading === "loose") {
    if (query.isPath && path2.endsWith(query.text)) return FIND_GROUP.exact;
    return query.isPath && path2.includes(query.text) || looseScore(path2, name, query) ? FIND_GROUP.rest : void 0;
  }
  if (query.isPath) return void 0;
  if (query.pattern) return matchesPattern(path2, name, query) ? FIND_GROUP.rest : void 0;
  return groupOfScore(nameScore(name, query.text));
}
function groupOfScore(score) {
  if (score === SCORE.equal) return FIND_GROUP.exact;
  if (score === SCORE.prefix) return FIND_GROUP.prefix;
  return score === 0 ? void 0 : FIND_GROUP.rest;
}
async function firstFound(attempts, find2) {
  const pages = [];
  for (const attempt of attempts) {
    const page = { ...await find2(attempt), attempt };
    if (page.total > 0) return page;
    pages.push(page);
  }
  return pages[0];
}

// src/runtime/serve.ts
import { parentPort } from "node:worker_threads";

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

// src/runtime/serve.ts
function send(reply) {
  if (parentPort) parentPort.postMessage(reply);
  else process.send?.(reply, () => {
  });
}
function notify(notice) {
  send({ notice });
}
function serve(methods2) {
  const running = /* @__PURE__ */ new Map();
  async function receive(request) {
    const { id } = request;
    if ("cancel" in request) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    try {
      send({ id, value: await methods2[request.method](request.argument, controller.signal) });
    } catch (error) {
      send({ id, error: messageOf(error), code: error instanceof SearchError ? error.code : "ENGINE_FAILED" });
    } finally {
      running.delete(id);
    }
  }
  if (parentPort) {
    parentPort.on("message", receive);
  } else {
    process.on("message", receive);
    process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  }
}

// src/embedded/masks.ts
var LOWER = Uint8Array.from({ length: 256 }, (_, byte) => byte >= 65 && byte <= 90 ? byte + 32 : byte);
var LETTER_BIT = Int32Array.from(LOWER, (byte) => {
  if (byte >= 97 && byte <= 122) return 1 << byte - 97;
  if (byte >= 48 && byte <= 57) return 1 << 26 + byte % 3;
  return 1 << (byte === 46 ? 29 : byte < 128 ? 30 : 31);
});
var LATIN_LETTERS = 2 ** 26 - 1;
function pairBit(first, second) {
  return Math.imul(first << 8 | second, 2654435761) >>> 26;
}
function lettersOf(folded) {
  let letters = 0;
  for (let at = 0; at < folded.length; at++) letters |= LETTER_BIT[Math.min(folded.charCodeAt(at), 255)];
  return letters;
}
function pinyinLettersOf(folded) {
  let letters = 0;
  for (let at = 0; at < folded.length; at++) {
    for (const reading of readingsOf(folded.charCodeAt(at))) letters |= lettersOf(reading);
  }
  return letters;
}
var encoder = new TextEncoder();
function needleOf(text2) {
  const bytes = encoder.encode(text2);
  let pairsLow = 0;
  let pairsHigh = 0;
  for (let at = 1; at < bytes.length; at++) {
    const bit = pairBit(bytes[at - 1], bytes[at]);
    if (bit < 32) pairsLow |= 1 << bit;
    else pairsHigh |= 1 << bit;
  }
  return { text: text2, bytes, letters: lettersOf(text2), pairsLow, pairsHigh };
}
var EDGE = "\0";
function pairsOf(text2) {
  const { pairsLow, pairsHigh } = needleOf(text2);
  return { letters: 0, pairsLow, pairsHigh };
}
function masksOf(needles) {
  const masks = { letters: 0, pairsLow: 0, pairsHigh: 0 };
  for (const needle of needles) {
    masks.letters |= needle.letters;
    masks.pairsLow |= needle.pairsLow;
    masks.pairsHigh |= needle.pairsHigh;
  }
  return masks;
}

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
var SCRATCH_FILES = 16384;
var MOST_BYTES_PER_UNIT = 12;
var PageWriter = class {
  scratch = Page.allocate(SCRATCH_FILES, SCRATCH_FILES * 48);
  count = 0;
  add(name, summary) {
    const file = this.count;
    const end = this.scratch.starts[file] + name.length * MOST_BYTES_PER_UNIT + PADDING;
    if (file === this.scratch.count || end > this.scratch.bytes.length) this.scratch = this.copy(2 * file + 1, 2 * end);
    if (!this.addAscii(name)) this.addWide(name, summary);
    this.scratch.lengths[file] = name.length;
    summary.count++;
    summary.letters |= this.scratch.letters[file];
    summary.firstLetters |= LETTER_BIT[this.scratch.firstByte(file)];
    summary.shortest = Math.min(summary.shortest, name.length);
    this.count++;
  }
  finish() {
    const { count: count2 } = this;
    const page = this.copy(count2, this.scratch.starts[count2]);
    if (count2 > 4 * SCRATCH_FILES) this.scratch = Page.allocate(SCRATCH_FILES, SCRATCH_FILES * 48);
    this.count = 0;
    return { buffer: page.bytes.buffer, count: count2 };
  }
  addAscii(name) {
    const { scratch: page, count: file } = this;
    const { bytes } = page;
    const start = page.starts[file];
    let letters = 0;
    let pairsLow = 0;
    let pairsHigh = 0;
    let previous = 0;
    for (let at = 0; at <= name.length; at++) {
      let lower = 0;
      if (at < name.length) {
        const unit = name.charCodeAt(at);
        if (unit > 127) return false;
        bytes[start + at] = unit;
        letters |= LETTER_BIT[unit];
        lower = LOWER[unit];
      }
      const bit = pairBit(previous, lower);
      const isHigh = bit >>> 5;
      pairsLow |= (isHigh ^ 1) << bit;
      pairsHigh |= isHigh << bit;
      previous = lower;
    }
    this.describe({ letters, pairsLow, pairsHigh }, name.length, name.length);
    return true;
  }
  addWide(name, summary) {
    const { bytes, starts } = this.scratch;
    const start = starts[this.count];
    const folded = needleOf(fold(name));
    bytes.set(folded.bytes, start);
    const spelledSize = folded.text === name ? 0 : bytes.write(name, start + folded.bytes.length);
    const pinyinLetters = pinyinLettersOf(folded.text);
    const masks = masksOf([folded, pairsOf(EDGE + folded.text + EDGE)]);
    masks.letters |= pinyinLetters;
    this.describe(masks, folded.bytes.length, folded.bytes.length + spelledSize);
    summary.shortest = Math.min(summary.shortest, folded.text.length);
    summary.hasChinese ||= pinyinLetters !== 0;
  }
  describe(masks, foldedSize, storedSize) {
    const { scratch: page, count: file } = this;
    page.letters[file] = masks.letters;
    page.pairsLow[file] = masks.pairsLow;
    page.pairsHigh[file] = masks.pairsHigh;
    page.sizes[file] = foldedSize;
    page.starts[file + 1] = page.starts[file] + storedSize;
  }
  copy(files, nameBytes) {
    const { scratch, count: count2 } = this;
    const page = Page.allocate(files, nameBytes);
    for (const column of ["letters", "pairsLow", "pairsHigh", "sizes", "lengths"]) {
      page[column].set(scratch[column].subarray(0, count2));
    }
    page.starts.set(scratch.starts.subarray(0, count2 + 1));
    page.bytes.set(scratch.bytes.subarray(0, scratch.starts[count2]));
    return page;
  }
};

// src/embedded/stamp.ts
var STALE = 0;
var FINE_TICK_MS = 50;
var COARSE_TICK_MS = 2100;
var fields = new Float64Array(3);
var halves = new Int32Array(fields.buffer);
function stampOf(status) {
  fields[0] = status.mtimeMs;
  fields[1] = status.ctimeMs;
  fields[2] = status.ino;
  let stamp = 0;
  for (let half = 0; half < halves.length; half++) {
    stamp = Math.imul(stamp ^ halves[half], 2654435761);
    stamp ^= stamp >>> 15;
  }
  return stamp === STALE ? 1 : stamp;
}
function stampBeforeReading(status) {
  const age = Math.min(Math.abs(Date.now() - status.mtimeMs), Math.abs(Date.now() - status.ctimeMs));
  return age < (status.mtimeMs % 1e3 === 0 ? COARSE_TICK_MS : FINE_TICK_MS) ? STALE : stampOf(status);
}

// src/embedded/folder.ts
var FLAG = {
  quiet: 1,
  dotted: 2,
  filtered: 4,
  chineseName: 8,
  removed: 16
};
var INHERITED_FLAGS = FLAG.quiet | FLAG.dotted | FLAG.filtered;
var NO_IDENTITY = -1;
var NO_CHILDREN = [];
var NAMES_SHARED = 8192;
var sharedNames = /* @__PURE__ */ new Map();
function folderName(name) {
  let shared = sharedNames.get(name);
  if (!shared) {
    const key = fold(name);
    const pinyinLetters = pinyinLettersOf(key);
    shared = { name, key, letters: lettersOf(key) | pinyinLetters, isChinese: pinyinLetters !== 0 };
    if (sharedNames.size === NAMES_SHARED) sharedNames.clear();
    sharedNames.set(name, shared);
  }
  return shared;
}
var Folder = class {
  parent;
  name;
  /** The folded name, and its letter mask. */
  key;
  letters;
  /** The length of the relative path with a closing slash, as spelled and as folded; 0 for the root. */
  prefixLength;
  keyPrefixLength;
  flags;
  children = NO_CHILDREN;
  stamp = STALE;
  /** With `followLinks`: the same for every path to one folder on disk. */
  identity = NO_IDENTITY;
  page = EMPTY_PAGE;
  firstFile = 0;
  endFile = 0;
  fileLetters = 0;
  fileFirstLetters = 0;
  shortestFile = 0;
  /** Scratch for the search that is running: what this folder's path has matched, and where that ended. */
  matched = 0;
  matchEnd = 0;
  constructor(parent, spelled) {
    const { name, key, letters, isChinese } = folderName(spelled);
    this.parent = parent;
    this.name = name;
    this.key = key;
    this.letters = letters;
    this.prefixLength = parent ? parent.prefixLength + name.length + 1 : 0;
    this.keyPrefixLength = parent ? parent.keyPrefixLength + key.length + 1 : 0;
    this.flags = isChinese ? FLAG.chineseName : 0;
  }
  /** The relative path with a closing slash; empty for the root. */
  prefix() {
    let prefix = "";
    for (let folder = this; folder.parent; folder = folder.parent) prefix = `${folder.name}/${prefix}`;
    return prefix;
  }
  path() {
    return this.prefix().slice(0, -1);
  }
  /** The next file whose masks hold `masks`, or `endFile`. */
  nextFile(masks, after = this.firstFile - 1) {
    return this.page.nextWith(masks, after + 1, this.endFile);
  }
  isWithin(top) {
    let folder = this;
    while (folder && folder !== top) folder = folder.parent;
    return folder === top;
  }
  setChildren(children) {
    this.children = children.length > 0 ? children : NO_CHILDREN;
  }
  /** This folder and all below it, breadth first, in an order that only the disk decides. */
  subtree() {
    const folders = [this];
    for (const folder of folders) for (const child of folder.children) folders.push(child);
    return folders;
  }
};

// src/embedded/scan/scan.ts
var DOT = 46;
var HIDDEN = FLAG.filtered | FLAG.removed;
var Scan = class {
  query;
  /** The searched folder, then those below it, each after its parent. */
  folders;
  /** What an entry must reach: a higher grade, or this grade and a path no longer than this. */
  floorGrade = 0;
  floorLength = 0;
  floorFolderLength = 0;
  quietFlags;
  constructor(query, folders) {
    this.query = query;
    this.folders = folders;
    this.quietFlags = showsDotNames(query) ? FLAG.quiet : FLAG.quiet | FLAG.dotted;
  }
  /** Whether an entry with this grade can get in, however short its path. */
  reaches(grade) {
    return grade >= this.floorGrade;
  }
  admitsFolder(folder, grade) {
    return grade > this.floorGrade || grade === this.floorGrade && folder.prefixLength - 1 <= this.floorFolderLength;
  }
  admitsFile(grade, pathLength) {
    return grade > this.floorGrade || grade === this.floorGrade && pathLength <= this.floorLength;
  }
  isQuiet(folder) {
    return (folder.flags & this.quietFlags) !== 0;
  }
  /** The band of a folder, and the best for its files. */
  band(bands, folder) {
    return this.isQuiet(folder) ? bands.quiet : bands.ordinary;
  }
  /** Offers a file whose score is known, in the band that its own name may still lower. */
  offerScored(bands, folder, file, score) {
    const isDotFile = (this.quietFlags & FLAG.dotted) !== 0 && folder.page.firstByte(file) === DOT;
    const grade = (isDotFile ? bands.quiet : this.band(bands, folder)) + score;
    if (this.admitsFile(grade, folder.prefixLength + folder.page.lengths[file])) this.offerFile(folder, file, grade);
  }
  /** Whether any file of the folder, with these letters and at best this grade, can get in. */
  admitsFilesOf(folder, letters, grade) {
    return folder.endFile > 0 && (folder.fileLetters & letters) === letters && this.admitsFile(grade, folder.prefixLength + folder.shortestFile);
  }
};

// src/embedded/scan/contiguous.ts
var BANDS = BAND.contiguous;
function scanNames(scan) {
  const { folders } = scan;
  const needle = needleOf(scan.query.text);
  const { text: text2, letters } = needle;
  const anywhere = masksOf([needle]);
  const atStart = masksOf([needle, pairsOf(EDGE + text2)]);
  const firstLetter = LETTER_BIT[needle.bytes[0]];
  const matchedFolders = [];
  for (let index2 = 0; index2 < folders.length; index2++) {
    const folder = folders[index2];
    if (folder.flags & HIDDEN) continue;
    const band = scan.band(BANDS, folder);
    const score = index2 > 0 && (folder.letters & letters) === letters ? nameScore(folder.key, text2) : 0;
    if (score) {
      matchedFolders.push(folder);
      scan.offerFolder(folder, band + score + SCORE.folder);
    }
    if ((folder.fileLetters & letters) !== letters) continue;
    if (scan.admitsFilesOf(folder, letters, band + SCORE.inName)) {
      scanFileNames(scan, folder, needle, anywhere);
    } else if (folder.fileFirstLetters & firstLetter) {
      const best = folder.shortestFile <= text2.length ? SCORE.equal : SCORE.prefix;
      if (scan.admitsFilesOf(folder, letters, band + best)) scanFileNames(scan, folder, needle, atStart);
    }
  }
  return matchedFolders;
}
function scanFileNames(scan, folder, { bytes }, masks) {
  const { page, endFile, prefixLength } = folder;
  const band = scan.band(BANDS, folder);
  for (let file = folder.nextFile(masks); file < endFile; file = folder.nextFile(masks, file)) {
    const length = prefixLength + page.lengths[file];
    const startScore = page.sizes[file] === bytes.length ? SCORE.equal : SCORE.prefix;
    if (scan.admitsFile(band + SCORE.inName, length)) {
      const offset = page.indexOf(file, bytes);
      if (offset >= 0) scan.offerScored(BANDS, folder, file, offset === 0 ? startScore : SCORE.inName);
    } else if (scan.admitsFile(band + startScore, length) && page.holdsAt(file, bytes, 0)) {
      scan.offerScored(BANDS, folder, file, startScore);
    }
  }
}
function scanBelow(scan, tops) {
  if (!scan.reaches(BANDS.ordinary + SCORE.inPath + SCORE.folder)) return;
  const isTop = new Set(tops);
  const folders = [...tops];
  for (const folder of folders) {
    if (!scan.reaches(scan.band(BANDS, folder) + SCORE.inPath + SCORE.folder)) continue;
    offerContent(scan, folder, EVERY_NAME, (child) => {
      if (!isTop.has(child)) folders.push(child);
    });
  }
}
var EVERY_NAME = needleOf("");
function scanPartialPaths(scan) {
  const segments = scan.query.text.split("/");
  const start = needleOf(segments.pop() ?? "");
  const matchedFolders = [];
  for (const folder of scan.folders) {
    if (folder.flags & HIDDEN || !endsWithSegments(folder, segments)) continue;
    offerContent(scan, folder, start, (child) => matchedFolders.push(child));
  }
  scanBelow(scan, matchedFolders);
}
function endsWithSegments(last, segments) {
  let folder = last;
  for (let index2 = segments.length - 1; index2 > 0; index2--) {
    if (!folder?.parent || folder.key !== segments[index2]) return false;
    folder = folder.parent;
  }
  return folder?.parent !== void 0 && folder.key.endsWith(segments[0]);
}
function offerContent(scan, folder, start, onChild) {
  for (const child of folder.children) {
    if (child.flags & HIDDEN || !child.key.startsWith(start.text)) continue;
    scan.offerFolder(child, scan.band(BANDS, child) + SCORE.inPath + SCORE.folder);
    onChild(child);
  }
  if (!scan.admitsFilesOf(folder, start.letters, scan.band(BANDS, folder) + SCORE.inPath)) return;
  for (let file = folder.firstFile; file < folder.endFile; file++) {
    if (folder.page.holdsAt(file, start.bytes, 0)) scan.offerScored(BANDS, folder, file, SCORE.inPath);
  }
}

// src/embedded/scan/loose.ts
var BANDS2 = BAND.loose;
var MAX_FRAGMENTS = 30;
function scanLoose(scan, chineseFolders) {
  const { words: words2, pattern, maySpellPinyin } = scan.query;
  if (!scan.reaches(BANDS2.ordinary + SCORE.prefix + SCORE.folder)) return;
  if (words2.length > 0) scanWords(scan, words2);
  if (pattern) scanPattern(scan, pattern);
  if (maySpellPinyin) scanPinyin(scan, chineseFolders);
}
function scanPattern(scan, pattern) {
  const { folders } = scan;
  const { bytes } = needleOf(pattern.name);
  const literals = pattern.name.split(/[*?]/).map(needleOf);
  const masks = masksOf([...literals, ...`${EDGE}${pattern.name}${EDGE}`.split(/[*?]/).map(pairsOf)]);
  const ending = literals[literals.length - 1].bytes;
  const leastSize = bytes.length - (pattern.name.split("*").length - 1);
  const mostLength = pattern.name.includes("*") ? Infinity : 2 * pattern.name.length;
  const pathLetters = lettersOf(pattern.folders?.replace(/[*?/]/g, "") ?? "");
  const isInPlace = (folder) => pattern.folders === void 0 || (folder.matched & pathLetters) === pathLetters && matchesWildcard(pattern.folders, `/${fold(folder.prefix().slice(folders[0].prefixLength))}`);
  for (let index2 = 0; index2 < folders.length; index2++) {
    const folder = folders[index2];
    if (folder.flags & HIDDEN) continue;
    const parent = index2 > 0 ? folder.parent : void 0;
    folder.matched = parent ? parent.matched | folder.letters : 0;
    const grade = scan.band(BANDS2, folder) + SCORE.inName;
    if (parent && (folder.letters & masks.letters) === masks.letters && scan.admitsFolder(folder, grade + SCORE.folder)) {
      if (matchesWildcard(pattern.name, folder.key) && isInPlace(parent)) scan.offerFolder(folder, grade + SCORE.folder);
    }
    if (folder.shortestFile > mostLength || !scan.admitsFilesOf(folder, masks.letters, grade)) continue;
    const { page, endFile } = folder;
    let isPlaceChecked = false;
    for (let file = folder.nextFile(masks); file < endFile; file = folder.nextFile(masks, file)) {
      const size = page.sizes[file];
      if (size < leastSize || !scan.admitsFile(grade, folder.prefixLength + page.lengths[file])) continue;
      if (!page.holdsAt(file, ending, size - ending.length) || !page.matches(file, bytes)) continue;
      if (!isPlaceChecked && !isInPlace(folder)) break;
      isPlaceChecked = true;
      scan.offerScored(BANDS2, folder, file, SCORE.inName);
    }
  }
}
function scanWords(scan, words2) {
  const { folders } = scan;
  const inNames = words2.filter((word) => !word.includes("/")).map(needleOf);
  const scores = Array.from({ length: inNames.length + 1 }, (_, count2) => wordsScore(count2, words2.length));
  const fragments = new Fragments(words2.flatMap((word) => word.split("/")));
  for (let index2 = 0; index2 < folders.length; index2++) {
    const folder = folders[index2];
    if (folder.flags & HIDDEN) continue;
    const band = scan.band(BANDS2, folder);
    folder.matched = index2 > 0 ? fragments.inPathOf(folder) : 0;
    const { needles, masks } = fragments.missing(folder.matched);
    if (index2 > 0 && needles.length === 0) {
      if (scan.admitsFolder(folder, band + scores[countWithin(inNames, folder.letters)] + SCORE.folder)) {
        const count2 = inNames.filter((word) => folder.key.includes(word.text)).length;
        scan.offerFolder(folder, band + scores[count2] + SCORE.folder);
      }
    }
    if ((folder.fileLetters & masks.letters) !== masks.letters) continue;
    const best = band + scores[countWithin(inNames, folder.fileLetters)];
    if (!scan.admitsFilesOf(folder, 0, best)) continue;
    const { page, endFile } = folder;
    for (let file = folder.nextFile(masks); file < endFile; file = folder.nextFile(masks, file)) {
      const length = folder.prefixLength + page.lengths[file];
      if (!scan.admitsFile(best, length)) continue;
      if (!scan.admitsFile(band + scores[countWithin(inNames, page.letters[file])], length)) continue;
      if (countInName(needles, page, file) < needles.length) continue;
      scan.offerScored(BANDS2, folder, file, scores[countInName(inNames, page, file)]);
    }
  }
}
function countWithin(needles, letters) {
  let count2 = 0;
  for (let index2 = 0; index2 < needles.length; index2++) if ((needles[index2].letters & ~letters) === 0) count2++;
  return count2;
}
function countInName(needles, page, file) {
  let count2 = 0;
  for (let index2 = 0; index2 < needles.length; index2++) {
    const needle = needles[index2];
    if (page.nextWith(needle, file, file + 1) === file && page.indexOf(file, needle.bytes) >= 0) count2++;
  }
  return count2;
}
var Fragments = class {
  needles;
  missingBy = /* @__PURE__ */ new Map();
  constructor(texts) {
    const distinct = [...new Set(texts)].filter(Boolean).sort((left, right) => right.length - left.length);
    this.needles = distinct.slice(0, MAX_FRAGMENTS).map(needleOf);
  }
  /** Continues from the parent's `matched`. */
  inPathOf(folder) {
    let matched = folder.parent?.matched ?? 0;
    for (let bit = 0; bit < this.needles.length; bit++) {
      const { letters, text: text2 } = this.needles[bit];
      if (matched & 1 << bit || (folder.letters & letters) !== letters) continue;
      if (folder.key.includes(text2)) matched |= 1 << bit;
    }
    return matched;
  }
  missing(matched) {
    let missing = this.missingBy.get(matched);
    if (!missing) {
      const needles = this.needles.filter((_, bit) => !(matched & 1 << bit));
      missing = { needles, masks: masksOf(needles) };
      this.missingBy.set(matched, missing);
    }
    return missing;
  }
};
function scanPinyin(scan, chineseFolders) {
  const { text: text2 } = scan.query;
  const masks = { letters: lettersOf(text2) & LATIN_LETTERS | 1 << 31, pairsLow: 0, pairsHigh: 0 };
  const scoreOf = (name) => {
    const start = pinyinMatchStart(name, text2);
    return start < 0 ? 0 : start === 0 ? SCORE.prefix : SCORE.inName;
  };
  for (const folder of chineseFolders) {
    if (folder.flags & HIDDEN) continue;
    const band = scan.band(BANDS2, folder);
    const mayMatch = folder !== scan.folders[0] && (folder.letters & masks.letters) === masks.letters;
    const folderScore = mayMatch ? scoreOf(folder.key) : 0;
    if (folderScore) scan.offerFolder(folder, band + folderScore + SCORE.folder);
    if (!scan.admitsFilesOf(folder, masks.letters, band + SCORE.prefix)) continue;
    const { page, endFile } = folder;
    for (let file = folder.nextFile(masks); file < endFile; file = folder.nextFile(masks, file)) {
      if (!scan.admitsFile(band + SCORE.prefix, folder.prefixLength + page.lengths[file])) continue;
      const score = scoreOf(fold(page.name(file)));
      if (score) scan.offerScored(BANDS2, folder, file, score);
    }
  }
}

// src/embedded/scan/subsequence.ts
var BANDS3 = BAND.subsequence;
function scanSubsequences(scan, narrowing) {
  if (!scan.reaches(BANDS3.ordinary + SCORE.subsequence + SUBSEQUENCE_BONUS + SCORE.folder)) return;
  const { folders } = scan;
  const { text: text2 } = scan.query;
  const { bytes } = needleOf(text2);
  const rests = restsOf(text2);
  narrowing.follow(text2);
  let struckPage = EMPTY_PAGE;
  let struck = narrowing.struckIn(struckPage);
  for (let index2 = 0; index2 < folders.length; index2++) {
    const folder = folders[index2];
    if (folder.flags & HIDDEN) continue;
    const band = scan.band(BANDS3, folder);
    const isFolderMatch = advance(folder, rests);
    if (isFolderMatch) scan.offerFolder(folder, band + skipScore(folder.matchEnd - text2.length) + SCORE.folder);
    const { page, endFile } = folder;
    if (folder.matched === rests.length) {
      const score = skipScore(folder.matchEnd - text2.length);
      if (!scan.admitsFilesOf(folder, 0, band + score)) continue;
      for (let file = folder.firstFile; file < endFile; file++) scan.offerScored(BANDS3, folder, file, score);
      continue;
    }
    const { letters, byteOffset, length, hasSlash } = rests[folder.matched];
    const skippedBefore = folder.keyPrefixLength - text2.length;
    const best = band + skipScore(skippedBefore + length);
    if (hasSlash || !scan.admitsFilesOf(folder, letters, best)) continue;
    if (page !== struckPage) struck = narrowing.struckIn(page);
    struckPage = page;
    for (let file = folder.firstFile; file < endFile; file++) {
      const bits = struck[file >> 3];
      if (bits === 255) file |= 7;
      if (bits & 1 << (file & 7)) continue;
      if ((page.letters[file] & letters) === letters) {
        if (!scan.admitsFile(best, folder.prefixLength + page.lengths[file])) continue;
        const end = page.subsequenceEnd(file, bytes, byteOffset);
        if (end >= 0) {
          scan.offerScored(BANDS3, folder, file, skipScore(skippedBefore + end));
          continue;
        }
      }
      struck[file >> 3] = bits | 1 << (file & 7);
    }
  }
}
function advance(folder, rests) {
  const { parent, key } = folder;
  folder.matched = parent?.matched ?? 0;
  folder.matchEnd = parent?.matchEnd ?? 0;
  if (!parent) return false;
  let from = 0;
  while (folder.matched < rests.length) {
    const { character, characterLetters } = rests[folder.matched];
    const found = folder.letters & characterLetters ? key.indexOf(character, from) : -1;
    if (found < 0) {
      if (character === "/") {
        folder.matched++;
        folder.matchEnd = folder.keyPrefixLength;
      }
      return false;
    }
    from = found + character.length;
    folder.matched++;
    folder.matchEnd = parent.keyPrefixLength + from;
  }
  return true;
}
function restsOf(text2) {
  const rests = [];
  let offset = 0;
  let byteOffset = 0;
  for (const character of text2) {
    const rest = text2.slice(offset);
    rests.push({
      character,
      characterLetters: lettersOf(character),
      byteOffset,
      length: rest.length,
      hasSlash: rest.includes("/"),
      letters: lettersOf(rest)
    });
    offset += character.length;
    byteOffset += Buffer.byteLength(character);
  }
  return rests;
}

// src/embedded/complete.ts
function complete(tree2, query, rules, limit) {
  const scan = new BestRowsScan(query, tree2.folders, rules, limit);
  if (query.isPath) scanPartialPaths(scan);
  else scanBelow(scan, scanNames(scan));
  scanLoose(scan, tree2.chinese);
  if (rules.subsequences) scanSubsequences(scan, tree2.narrowing);
  return scan.best.rows;
}
var BestRowsScan = class extends Scan {
  best;
  grade;
  lastFolder;
  lastPrefix = "";
  constructor(query, folders, rules, limit) {
    super(query, folders);
    this.best = new BestRows(limit);
    this.grade = grader(query, rules);
  }
  offerFolder(folder, grade) {
    if (!this.admitsFolder(folder, grade)) return;
    const path2 = folder.path();
    const isTie = grade === this.floorGrade && path2.length === this.floorFolderLength;
    if (!isTie || path2 < (this.best.last?.path ?? "")) this.offer({ path: path2, kind: "directory" });
  }
  offerFile(folder, file, grade) {
    if (folder !== this.lastFolder) {
      this.lastFolder = folder;
      this.lastPrefix = folder.prefix();
    }
    const isTie = grade === this.floorGrade && folder.prefixLength + folder.page.lengths[file] === this.floorLength;
    if (!isTie || !this.sortsAfterLast(folder, file))
      this.offer({ path: this.lastPrefix + folder.page.name(file), kind: "file" });
  }
  /** Generated names tie by the thousand, so this decides without making their strings. */
  sortsAfterLast({ page }, file) {
    const lastPath = this.best.last?.path ?? "";
    const prefix = this.lastPrefix;
    if (!lastPath.startsWith(prefix)) return prefix > lastPath;
    if (!page.isAscii(file)) return false;
    for (let at = 0; at < page.lengths[file]; at++) {
      const difference = page.bytes[page.starts[file] + at] - lastPath.charCodeAt(prefix.length + at);
      if (difference !== 0) return difference > 0;
    }
    return true;
  }
  offer(entry) {
    this.best.offer(this.grade(entry));
    const { last } = this.best;
    if (!last) return;
    this.floorGrade = last.grade;
    this.floorLength = last.kind === "directory" ? -1 : last.path.length;
    this.floorFolderLength = last.kind === "directory" ? last.path.length : Infinity;
  }
};

// src/embedded/find.ts
var ITSELF = -1;
function find(tree2, scope, request) {
  const { query, reading } = request;
  const scan = new FindScan(scope, request);
  if (reading === "loose") {
    if (query.isPath) scanPartialPaths(scan);
    scanLoose(
      scan,
      scan.folders.filter((folder) => tree2.chinese.has(folder))
    );
  } else if (!query.isPath) {
    if (query.pattern || query.text === "") scanPattern(scan, query.pattern ?? { name: "*" });
    else scanNames(scan);
  }
  return { entries: scan.page(), total: scan.total };
}
var FindScan = class extends Scan {
  total = 0;
  scope;
  request;
  /** Two for each group. None keeps more matches than the page can reach. */
  lists = Array.from({ length: 6 }, () => ({ folders: [], files: [] }));
  /** The loose passes overlap. */
  offered = /* @__PURE__ */ new Map();
  constructor(scope, request) {
    super(request.query, scope.subtree());
    this.scope = scope;
    this.request = request;
  }
  offerFolder(folder, grade) {
    if (this.request.kind !== "file") this.add(folder, ITSELF, grade - SCORE.folder);
  }
  offerFile(folder, file, grade) {
    if (this.request.kind !== "directory") this.add(folder, file, grade);
  }
  page() {
    const { limit } = this.request;
    const entries = [];
    let skip = this.request.offset;
    for (const { folders, files } of this.lists) {
      for (let at = skip; at < files.length && entries.length < limit; at++) {
        entries.push({ path: this.pathOf(folders[at], files[at]), kind: files[at] === ITSELF ? "directory" : "file" });
      }
      skip = Math.max(0, skip - files.length);
    }
    return entries;
  }
  add(folder, file, grade) {
    const group = this.request.reading === "name" ? this.nameGroup(grade) : this.looseGroup(folder, file);
    if (group === void 0) return;
    this.total++;
    const list = this.lists[2 * group + Number(this.isQuiet(folder))];
    if (list.files.length >= this.request.offset + this.request.limit) return;
    list.folders.push(folder);
    list.files.push(file);
  }
  nameGroup(grade) {
    if (this.query.pattern || this.query.text === "") return FIND_GROUP.rest;
    const { ordinary, quiet } = BAND.contiguous;
    return groupOfScore(grade - (grade > ordinary ? ordinary : quiet));
  }
  looseGroup(folder, file) {
    const offered = this.offered.get(folder) ?? /* @__PURE__ */ new Set();
    if (offered.has(file)) return void 0;
    this.offered.set(folder, offered.add(file));
    return findGroup(fold(this.pathOf(folder, file)), this.query, "loose");
  }
  pathOf(folder, file) {
    const path2 = file === ITSELF ? folder.path() : folder.prefix() + folder.page.name(file);
    return path2.slice(this.scope.prefixLength);
  }
};

// src/embedded/live-index.ts
import { realpathSync as realpathSync2 } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

// src/runtime/abortable.ts
function abortable(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

// src/embedded/changes.ts
import { statSync as statSync2 } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";

// src/runtime/links.ts
import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { lstat, realpath, stat } from "node:fs/promises";
import path from "node:path";

// src/core/paths.ts
function relativeInside(root, target, flavour) {
  const relative = flavour.relative(root, target);
  if (relative === ".." || relative.startsWith(`..${flavour.sep}`) || flavour.isAbsolute(relative)) return void 0;
  return relative.replaceAll(flavour.sep, "/");
}

// src/runtime/links.ts
function linkKind(link, { realRoot, followLinks }) {
  try {
    const kind = kindOf(statSync(link));
    if (followLinks || process.platform === "win32" && !lstatSync(link).isSymbolicLink()) return kind;
    if (kind === "directory") return "unfollowed";
    return relativeInside(realRoot, realpathSync.native(link), path) === void 0 ? void 0 : kind;
  } catch {
    return void 0;
  }
}
function kindOf(status) {
  return status.isFile() ? "file" : status.isDirectory() ? "directory" : void 0;
}

// src/embedded/changes.ts
var SLICE_MS = 1;
var FOLDERS_PER_CLOCK_READING = 16;
async function changedFolders(tree2, reader, linkRules) {
  const changed = [];
  let sliceEnd = performance.now() + SLICE_MS;
  let checked = 0;
  let parent;
  let parentPath = reader.absolute("");
  function hasChanged(folder) {
    if (tree2.cut.has(folder) && tree2.room > 0) return true;
    if (folder.stamp === STALE) return true;
    if (folder.page.live * 2 < folder.page.count && tree2.room > 0) return true;
    if (folder.parent !== parent) {
      parent = folder.parent;
      parentPath = reader.absolute(parent?.prefix() ?? "");
    }
    const path2 = parentPath + folder.name;
    if (stampAt(path2) !== folder.stamp) return true;
    return tree2.links.get(folder)?.some(({ name, kind }) => linkKind(`${path2}/${name}`, linkRules) !== kind) ?? false;
  }
  for (const folder of tree2.folders) {
    if (hasChanged(folder)) changed.push(folder);
    if (++checked % FOLDERS_PER_CLOCK_READING === 0 && performance.now() > sliceEnd) {
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  return changed;
}
function stampAt(path2) {
  try {
    const status = statSync2(path2, { throwIfNoEntry: false });
    return status ? stampOf(status) : STALE;
  } catch {
    return STALE;
  }
}

// src/embedded/folder-reader.ts
import { readdirSync as readdirSync2, statSync as statSync3 } from "node:fs";
import { sep } from "node:path";
var SYSTEM_FOLDERS = /* @__PURE__ */ new Set(["/proc", "/sys", "/dev"]);
var FolderReader = class {
  writer = new PageWriter();
  base;
  followLinks;
  isPrunedFolder;
  isPrunedFile;
  constructor(rules) {
    this.base = rules.root.endsWith(sep) ? rules.root : rules.root + sep;
    this.followLinks = rules.followLinks;
    this.isPrunedFolder = nameTest([...VERSION_CONTROL_FOLDERS, ...rules.prunedFolders]);
    this.isPrunedFile = nameTest(rules.prunedFiles);
  }
  absolute(prefix) {
    return this.base + prefix;
  }
  read({ prefixes, realRoot, budgetMs }) {
    const stopAt = performance.now() + budgetMs;
    const listings = [];
    for (const prefix of prefixes) {
      listings.push(this.readFolder(prefix, realRoot));
      if (performance.now() >= stopAt) break;
    }
    return { page: this.writer.finish(), listings };
  }
  readFolder(prefix, realRoot) {
    const folder = this.absolute(prefix);
    const listing = {
      count: 0,
      letters: 0,
      firstLetters: 0,
      shortest: 65535,
      hasChinese: false,
      stamp: 0,
      subfolders: []
    };
    const isSystemRoot = prefix === "" && realRoot === "/";
    try {
      listing.stamp = stampBeforeReading(statSync3(folder));
      if (this.followLinks) listing.identity = identityOf(folder);
      for (const entry of readdirSync2(folder, { withFileTypes: true })) {
        const { name } = entry;
        const kind = kindOf(entry) ?? (entry.isSymbolicLink() ? this.readLink(folder, name, realRoot, listing) : void 0);
        if (kind === "file") {
          if (!this.isPrunedFile(name)) this.writer.add(name, listing);
        } else if (kind === "directory" && !this.isPrunedFolder(name)) {
          if (!(isSystemRoot && SYSTEM_FOLDERS.has(`/${name}`))) listing.subfolders.push(name);
        }
      }
    } catch (error) {
      listing.error = error.code ?? messageOf(error);
    }
    return listing;
  }
  readLink(folder, name, realRoot, listing) {
    const kind = linkKind(folder + name, { realRoot, followLinks: this.followLinks });
    if (kind === "unfollowed") return kind;
    listing.links ??= [];
    listing.links.push({ name, kind });
    if (kind === "directory") {
      listing.linkedFolders ??= [];
      listing.linkedFolders.push(name);
    }
    return kind;
  }
};
var IDENTITY_MODULUS = 2n ** 53n - 111n;
function identityOf(folder) {
  const { dev, ino } = statSync3(folder, { bigint: true });
  return Number((BigInt.asUintN(64, dev) << 64n | BigInt.asUintN(64, ino)) % IDENTITY_MODULUS);
}

// src/embedded/link-cycles.ts
var LinkCycles = class {
  allFolders;
  links = /* @__PURE__ */ new WeakSet();
  ended = /* @__PURE__ */ new Set();
  /** Made for the first link behind a link, which most trees never have. */
  firstWith;
  constructor(allFolders) {
    this.allFolders = allFolders;
  }
  noteLink(folder) {
    this.links.add(folder);
  }
  /** Records a folder that was read, and says whether its content is to be left out. */
  endsAt(folder, { identity }) {
    if (identity === void 0) return false;
    if (folder.identity !== identity) this.forget(folder);
    let isBehindLink = false;
    let isCycle = false;
    for (let above = folder.parent; above; above = above.parent) {
      isCycle ||= above.identity === identity;
      isBehindLink ||= this.links.has(above);
    }
    if (isCycle || isBehindLink && this.links.has(folder) && (this.first(identity) ?? folder) !== folder) {
      this.ended.add(folder);
      return true;
    }
    folder.identity = identity;
    if (this.firstWith?.has(identity) === false) this.firstWith.set(identity, folder);
    return false;
  }
  forget(folder) {
    const { identity } = folder;
    this.ended.delete(folder);
    folder.identity = NO_IDENTITY;
    if (identity === NO_IDENTITY || this.firstWith?.get(identity) !== folder) return;
    this.firstWith.delete(identity);
    for (const ended of this.ended) ended.stamp = STALE;
    this.ended.clear();
  }
  first(identity) {
    this.firstWith ??= new Map(
      this.allFolders().map((folder) => [folder.identity, folder]).reverse()
    );
    return this.firstWith.get(identity);
  }
};

// src/embedded/scan/narrowing.ts
var Narrowing = class {
  text = "";
  struck = /* @__PURE__ */ new WeakMap();
  /** Call before each search. */
  follow(text2) {
    if (!text2.startsWith(this.text)) this.struck = /* @__PURE__ */ new WeakMap();
    this.text = text2;
  }
  /** One bit for each file of the page. */
  struckIn(page) {
    let bits = this.struck.get(page);
    if (!bits) {
      bits = new Uint8Array((page.count >> 3) + 1);
      this.struck.set(page, bits);
    }
    return bits;
  }
};

// src/embedded/tree.ts
var BYTES_PER_FOLDER = 220;
var Tree = class {
  root = new Folder(void 0, "");
  /** Every folder comes after its parent. Removed ones stay, flagged and empty, until `tidy`. */
  folders = [this.root];
  /** Files and folders below the root. */
  entries = 0;
  maxEntries = Infinity;
  /** With the system's error code. */
  unreadable = /* @__PURE__ */ new Map();
  /** Folders whose content did not all fit under `maxEntries`. */
  cut = /* @__PURE__ */ new Set();
  /** Folders with a Chinese name, or a file with one. */
  chinese = /* @__PURE__ */ new Set();
  links = /* @__PURE__ */ new Map();
  narrowing = new Narrowing();
  pages = /* @__PURE__ */ new Set();
  cycles = new LinkCycles(() => this.folders);
  hasRemoved = false;
  viewKey = "";
  isQuiet = () => false;
  isFiltered = () => false;
  get room() {
    return Math.max(0, this.maxEntries - this.entries);
  }
  get bytes() {
    let bytes = this.folders.length * BYTES_PER_FOLDER;
    for (const page of this.pages) bytes += page.bytes.buffer.byteLength;
    return bytes;
  }
  setView({ quietFolders, filteredFolders, maxEntries }) {
    this.maxEntries = maxEntries;
    const viewKey = JSON.stringify([quietFolders, filteredFolders]);
    if (viewKey === this.viewKey) return;
    this.viewKey = viewKey;
    this.isQuiet = quietFolderTest(quietFolders);
    this.isFiltered = nameTest(filteredFolders);
    for (const folder of this.folders) this.classify(folder);
  }
  /** The folder at a relative path, as spelled on disk. */
  folderAt(path2) {
    let folder = this.root;
    for (const name of path2.split("/").filter(Boolean)) folder = folder?.children.find((child) => child.name === name);
    return folder;
  }
  /** Puts in what was read for `folders`, and returns their new subfolders, which are yet to be read. */
  apply(folders, { page: packed, listings }) {
    const page = new Page(packed);
    const added = [];
    let firstFile = 0;
    listings.forEach((listing, index2) => {
      const folder = folders[index2];
      if (!(folder.flags & FLAG.removed)) this.replace(folder, listing, page, firstFile, added);
      firstFile += listing.count;
    });
    return added;
  }
  /** Drops removed folders from the list. It moves folders, so no loop over the list may be under way. */
  tidy() {
    if (this.hasRemoved) this.folders = this.folders.filter((folder) => !(folder.flags & FLAG.removed));
    this.hasRemoved = false;
  }
  replace(folder, listing, page, firstFile, added) {
    this.empty(folder);
    const isEnd = this.cycles.endsAt(folder, listing);
    folder.stamp = listing.error === void 0 ? listing.stamp : STALE;
    if (listing.error !== void 0) this.unreadable.set(folder, listing.error);
    this.replaceChildren(folder, isEnd ? [] : listing.subfolders, added);
    if (isEnd) return;
    if (listing.links) this.links.set(folder, listing.links);
    if (listing.linkedFolders) {
      const linked = new Set(listing.linkedFolders);
      for (const child of folder.children) if (linked.has(child.name)) this.cycles.noteLink(child);
    }
    const count2 = Math.min(listing.count, this.room);
    if (count2 < listing.count) this.cut.add(folder);
    if (count2 === 0) return;
    folder.page = page;
    folder.firstFile = firstFile;
    folder.endFile = firstFile + count2;
    folder.fileLetters = listing.letters;
    folder.shortestFile = listing.shortest;
    folder.fileFirstLetters = listing.firstLetters;
    if (listing.hasChinese) this.chinese.add(folder);
    page.live += count2;
    this.pages.add(page);
    this.entries += count2;
  }
  replaceChildren(folder, names2, added) {
    if (names2.length === 0 && folder.children.length === 0) return;
    const known = new Map(folder.children.map((child) => [child.name, child]));
    const kept = new Set(names2);
    for (const child of folder.children) if (!kept.has(child.name)) this.remove(child);
    const children = [];
    for (const name of kept) {
      let child = known.get(name);
      if (!child && this.room > 0) {
        child = new Folder(folder, name);
        this.classify(child);
        this.folders.push(child);
        if (child.flags & FLAG.chineseName) this.chinese.add(child);
        this.entries++;
        added.push(child);
      }
      if (child) children.push(child);
      else this.cut.add(folder);
    }
    folder.setChildren(children.slice());
  }
  remove(top) {
    for (const folder of top.subtree()) {
      this.empty(folder);
      this.cycles.forget(folder);
      this.chinese.delete(folder);
      folder.flags |= FLAG.removed;
      this.entries--;
    }
    this.hasRemoved = true;
  }
  empty(folder) {
    const { page } = folder;
    const count2 = folder.endFile - folder.firstFile;
    this.entries -= count2;
    page.live -= count2;
    if (page.live === 0) this.pages.delete(page);
    folder.page = EMPTY_PAGE;
    folder.firstFile = folder.endFile = folder.fileLetters = 0;
    if (!(folder.flags & FLAG.chineseName)) this.chinese.delete(folder);
    this.unreadable.delete(folder);
    this.cut.delete(folder);
    this.links.delete(folder);
  }
  classify(folder) {
    const { parent, name } = folder;
    if (!parent) return;
    let flags = folder.flags & ~INHERITED_FLAGS | parent.flags & INHERITED_FLAGS;
    if (!(flags & FLAG.quiet) && this.isQuiet(name)) flags |= FLAG.quiet;
    if (name.startsWith(".")) flags |= FLAG.dotted;
    if (this.isFiltered(name)) flags |= FLAG.filtered;
    folder.flags = flags;
  }
};

// src/embedded/walk.ts
import { availableParallelism } from "node:os";
import { setImmediate as nextTurn2 } from "node:timers/promises";

// src/runtime/lib-path.ts
import { createRequire as createRequire2 } from "node:module";
function libPath(name) {
  return createRequire2(import.meta.url).resolve(`#lib/${name}`);
}

// src/runtime/peers.ts
import { fork } from "node:child_process";
import { tmpdir } from "node:os";
import { Worker } from "node:worker_threads";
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
      const value = await new Promise((resolve, reject) => {
        this.calls.set(id, { resolve, reject });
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
var BATCH_FOLDERS = 256;
var OWN_SLICE_MS = 4;
var HELPER_SLICE_MS = 15;
var HIRE_AFTER_MS = 30;
var HIRE_AT_FOLDERS = 64;
var MAX_HELPERS = 3;
var THREAD_LIMITS = { maxYoungGenerationSizeMb: 6 };
var Walk = class {
  options;
  ordinary = new Queue();
  quiet = new Queue();
  helpers = [];
  idle = [];
  lent = /* @__PURE__ */ new Set();
  constructor(options) {
    this.options = options;
  }
  get foldersQueued() {
    return this.ordinary.length + this.quiet.length;
  }
  async run(folders) {
    const hireAt = performance.now() + HIRE_AFTER_MS;
    this.enqueue(folders);
    try {
      while (this.foldersQueued > 0 || this.lent.size > 0) {
        if (this.helpers.length === 0 && this.foldersQueued >= HIRE_AT_FOLDERS && performance.now() > hireAt)
          this.hire();
        this.lend();
        const own = this.take();
        if (own.length > 0) this.accept(own, this.options.reader.read(this.batchOf(own, OWN_SLICE_MS)));
        await (this.foldersQueued === 0 && this.lent.size > 0 ? Promise.race(this.lent) : nextTurn2());
      }
    } finally {
      for (const helper of this.helpers) void helper.stop();
    }
  }
  hire() {
    const start = threadPeer(libPath("folder-reader.js"), {
      workerData: this.options.rules,
      resourceLimits: THREAD_LIMITS
    });
    while (this.helpers.length < Math.min(MAX_HELPERS, availableParallelism() - 1)) {
      const helper = new Resident({ name: "a folder reader", start });
      this.helpers.push(helper);
      helper.call("read", this.batchOf([], 0)).then(
        // Twice: it has a second batch at hand while the first one's reply waits for this thread.
        () => this.idle.push(helper, helper),
        () => {
        }
      );
    }
  }
  lend() {
    while (this.foldersQueued > 0) {
      const helper = this.idle.pop();
      if (!helper) return;
      const folders = this.take();
      const loan = helper.call("read", this.batchOf(folders, HELPER_SLICE_MS)).then(
        (result) => {
          this.accept(folders, result);
          this.idle.push(helper);
        },
        // This thread does the work of a helper that died.
        () => this.enqueue(folders)
      ).finally(() => this.lent.delete(loan));
      this.lent.add(loan);
    }
  }
  take() {
    const { tree: tree2 } = this.options;
    const queue = this.ordinary.length > 0 ? this.ordinary : this.quiet;
    const share = Math.min(BATCH_FOLDERS, Math.ceil(queue.length / (1 + 2 * this.helpers.length)));
    return queue.take(share).filter((folder) => {
      if (folder.flags & FLAG.removed) return false;
      if (tree2.room > 0 || folder.endFile > 0 || folder.children.length > 0) return true;
      tree2.cut.add(folder);
      return false;
    });
  }
  batchOf(folders, budgetMs) {
    return { prefixes: folders.map((folder) => folder.prefix()), realRoot: this.options.realRoot, budgetMs };
  }
  accept(folders, result) {
    const read = result.listings.length;
    if (read < folders.length) this.queueOf(folders[0]).putBack(folders.slice(read));
    this.enqueue(this.options.tree.apply(folders, result));
    this.options.onProgress();
  }
  enqueue(folders) {
    for (const folder of folders) this.queueOf(folder).add(folder);
  }
  queueOf(folder) {
    return folder.flags & INHERITED_FLAGS ? this.quiet : this.ordinary;
  }
};
var Queue = class {
  folders = [];
  head = 0;
  get length() {
    return this.folders.length - this.head;
  }
  add(folder) {
    this.folders.push(folder);
  }
  take(count2) {
    this.head += count2;
    return this.folders.slice(this.head - count2, this.head);
  }
  /** Returns folders to the front, into places that taking freed. */
  putBack(folders) {
    if (folders.length > this.head) this.folders.splice(this.head, 0, ...folders);
    else for (let index2 = folders.length - 1; index2 >= 0; index2--) this.folders[--this.head] = folders[index2];
  }
};

// src/embedded/live-index.ts
var FRESH_MS = 1e3;
var TYPING_MS = 5e3;
var UNNOTICED_MS = 5;
var BUILD_WAIT_MS = 500;
var BUILD_POLL_MS = 50;
var REPORT_EVERY_MS = 100;
var UNREADABLE_SHOWN = 10;
var LiveIndex = class {
  tree = new Tree();
  rules;
  reader;
  report;
  round;
  walk;
  timer;
  /** When the last finished round started, and how long its check took. */
  seenAt = -Infinity;
  checkMs = 0;
  typedAt = -Infinity;
  answeredAt = -Infinity;
  reportedAt = -Infinity;
  constructor(rules, report) {
    this.rules = rules;
    this.reader = new FolderReader(rules);
    this.report = report;
  }
  get isBuilt() {
    return this.seenAt > -Infinity;
  }
  /** Someone is typing: builds the index, or starts checking it. */
  wake() {
    this.typedAt = performance.now();
    if (!this.round && !this.timer) this.scheduleRound();
  }
  /** Resolves when the tree holds every change made before `time`. */
  async catchUp(time, signal) {
    while (this.seenAt < time) await abortable(this.round ?? this.startRound(), signal);
    const error = this.tree.unreadable.get(this.tree.root);
    if (error) throw new SearchError("NOT_FOUND", `the folder ${oneLine(this.rules.root)} cannot be read (${error})`);
  }
  /** Runs a keystroke's search once the tree is fresh enough. `isEnough` may accept an answer from a partial build. */
  async answer(search, isEnough, signal) {
    this.wake();
    for (let waitMs = BUILD_WAIT_MS; !this.isBuilt; waitMs = BUILD_POLL_MS) {
      const round = this.round ?? this.startRound();
      await abortable(Promise.race([round, sleep(waitMs, void 0, { ref: false })]), signal);
      const early = search();
      if (this.isBuilt) await this.catchUp(-Infinity, signal);
      if (this.isBuilt || isEnough(early)) return this.answered(early);
    }
    const now = performance.now();
    const mayWait = now - this.answeredAt > FRESH_MS || this.checkMs < UNNOTICED_MS;
    const isRootLost = this.tree.unreadable.has(this.tree.root);
    await this.catchUp(isRootLost ? now : mayWait ? now - FRESH_MS : -Infinity, signal);
    return this.answered(search());
  }
  answered(answer) {
    this.answeredAt = performance.now();
    return answer;
  }
  scheduleRound() {
    const delayMs = Math.max(0, this.seenAt + 0.8 * FRESH_MS - 1.5 * this.checkMs - performance.now());
    this.timer = setTimeout(() => this.startRound().catch(() => {
    }), delayMs);
  }
  startRound() {
    clearTimeout(this.timer);
    this.timer = void 0;
    this.round = this.runRound().finally(() => {
      this.round = void 0;
    });
    return this.round;
  }
  async runRound() {
    const { tree: tree2, rules, reader } = this;
    const startedAt = performance.now();
    const realRoot = realPathOf(rules.root);
    const changed = await changedFolders(tree2, reader, { realRoot, followLinks: rules.followLinks });
    const checkedAt = performance.now();
    if (changed.length > 0) {
      this.walk = new Walk({ tree: tree2, rules, reader, realRoot, onProgress: () => this.reportProgress() });
      await this.walk.run(changed);
      tree2.tidy();
    }
    this.checkMs = (this.isBuilt ? checkedAt : performance.now()) - startedAt;
    this.seenAt = startedAt;
    if (changed.length > 0) this.report(this.status());
    this.walk = void 0;
    if (performance.now() - this.typedAt < TYPING_MS) this.scheduleRound();
  }
  reportProgress() {
    if (performance.now() - this.reportedAt < REPORT_EVERY_MS) return;
    this.reportedAt = performance.now();
    this.report(this.status());
  }
  status() {
    const { tree: tree2 } = this;
    const foldersQueued = this.walk?.foldersQueued ?? 0;
    return {
      state: this.isBuilt ? "ready" : "building",
      entries: tree2.entries,
      bytes: tree2.bytes,
      foldersRead: tree2.folders.length - foldersQueued,
      foldersQueued,
      unreadableCount: tree2.unreadable.size,
      unreadable: [...tree2.unreadable.keys()].slice(0, UNREADABLE_SHOWN).map((folder) => folder.path() || "."),
      isCut: tree2.cut.size > 0
    };
  }
};
function realPathOf(root) {
  try {
    return realpathSync2.native(root);
  } catch {
    return root;
  }
}

// src/embedded/index-worker.entry.ts
var index = new LiveIndex(workerData, notify);
var { tree } = index;
var methods = {
  wake(view) {
    tree.setView(view);
    index.wake();
  },
  async complete(request, signal) {
    const { view, query, subsequences, limit } = request;
    await nextTurn3();
    signal.throwIfAborted();
    tree.setView(view);
    const search = () => {
      tree.setView(view);
      return complete(tree, query, { quietFolders: view.quietFolders, subsequences }, limit);
    };
    return index.answer(search, (rows) => rows.some((row) => row.match === "contiguous"), signal);
  },
  /** `undefined` when the scope is not a folder of this index. */
  async find(request, signal) {
    tree.setView(request.view);
    const isWhole = await catchUpWithin(performance.now(), request.waitMs, signal);
    tree.setView(request.view);
    const scope = tree.folderAt(request.scope);
    if (!scope || scope.flags & FLAG.filtered) return void 0;
    const inScope = (folders) => [...folders].filter((folder) => folder.isWithin(scope));
    return {
      ...await firstFound(request.attempts, (attempt) => find(tree, scope, { ...request, ...attempt })),
      unreadable: inScope(tree.unreadable.keys()).map((folder) => folder.path().slice(scope.prefixLength) || "."),
      isCut: inScope(tree.cut).length > 0,
      isWhole
    };
  },
  async weigh(view, signal) {
    tree.setView(view);
    await index.catchUp(performance.now(), signal);
    const folders = tree.root.children.map((top) => ({
      name: top.name,
      entries: top.subtree().reduce((sum, folder) => sum + 1 + folder.endFile - folder.firstFile, 0)
    }));
    return { total: tree.entries, folders: folders.sort((left, right) => right.entries - left.entries) };
  }
};
async function catchUpWithin(time, waitMs, signal) {
  const deadline = waitMs === void 0 ? void 0 : AbortSignal.timeout(waitMs);
  try {
    await index.catchUp(time, deadline ? AbortSignal.any([signal, deadline]) : signal);
    return true;
  } catch (error) {
    if (deadline?.aborted) return false;
    throw error;
  }
}
serve(methods);
