// src/embedded/folder-reader.entry.ts
import { workerData } from "node:worker_threads";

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

// src/embedded/folder-reader.ts
import { readdirSync as readdirSync2, statSync as statSync2 } from "node:fs";
import { sep } from "node:path";

// src/core/text.ts
var NON_ASCII = /[\u0080-\uffff]/;
var NON_ASCII_CHARACTERS = new RegExp("\\P{ASCII}", "gu");
function isAscii(text) {
  return !NON_ASCII.test(text);
}
function fold(text) {
  if (isAscii(text)) return text.toLowerCase();
  return text.normalize("NFC").replace(NON_ASCII_CHARACTERS, foldCharacter).toLowerCase();
}
function foldCharacter(character) {
  if (character === "İ") return "i";
  const upper = character.toUpperCase();
  return (upper.length === character.length ? upper : character).toLowerCase();
}

// src/core/wildcard.ts
var STAR = 42;
var QUESTION_MARK = 63;
function hasWildcard(text) {
  return text.includes("*") || text.includes("?");
}
function matchesWildcard(pattern, text) {
  let inPattern = 0;
  let inText = 0;
  let afterStar = -1;
  let starEnd = 0;
  while (inText < text.length) {
    const wanted = inPattern < pattern.length ? pattern.charCodeAt(inPattern) : -1;
    if (wanted === STAR) {
      afterStar = ++inPattern;
      starEnd = inText;
    } else if (wanted === QUESTION_MARK) {
      inPattern++;
      inText += widthAt(text, inText);
    } else if (wanted === text.charCodeAt(inText)) {
      inPattern++;
      inText++;
    } else if (afterStar < 0) {
      return false;
    } else {
      inPattern = afterStar;
      starEnd += widthAt(text, starEnd);
      inText = starEnd;
    }
  }
  while (inPattern < pattern.length && pattern.charCodeAt(inPattern) === STAR) inPattern++;
  return inPattern === pattern.length;
}
function widthAt(text, index) {
  return (text.codePointAt(index) ?? 0) > 65535 ? 2 : 1;
}

// src/core/exclusions.ts
var VERSION_CONTROL_FOLDERS = [".git", ".svn", ".hg", ".bzr", ".jj", ".sl"];
function nameTest(entries) {
  if (entries.length === 0) return () => false;
  const folded = entries.map(fold);
  const names = new Set(folded.filter((entry) => !hasWildcard(entry)));
  const patterns = folded.filter(hasWildcard);
  return (name) => {
    const key = fold(name);
    return names.has(key) || patterns.some((pattern) => matchesWildcard(pattern, key));
  };
}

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

// src/core/pinyin.ts
import { createRequire } from "node:module";
var NO_READINGS = [];
var table;
var splitReadings = [NO_READINGS];
function readingsOf(unit) {
  if (unit < 13312 || unit > 40959) return NO_READINGS;
  table ??= createRequire(import.meta.url)("#lib/pinyin.json");
  const number = table.characters[unit - table.first];
  splitReadings[number] ??= table.readings[number].split(" ");
  return splitReadings[number];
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
function needleOf(text) {
  const bytes = encoder.encode(text);
  let pairsLow = 0;
  let pairsHigh = 0;
  for (let at = 1; at < bytes.length; at++) {
    const bit = pairBit(bytes[at - 1], bytes[at]);
    if (bit < 32) pairsLow |= 1 << bit;
    else pairsHigh |= 1 << bit;
  }
  return { text, bytes, letters: lettersOf(text), pairsLow, pairsHigh };
}
var EDGE = "\0";
function pairsOf(text) {
  const { pairsLow, pairsHigh } = needleOf(text);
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
  constructor({ buffer, count }) {
    this.count = count;
    this.letters = new Int32Array(buffer, 0, count);
    this.pairsLow = new Int32Array(buffer, 4 * count, count);
    this.pairsHigh = new Int32Array(buffer, 8 * count, count);
    this.starts = new Uint32Array(buffer, 12 * count, count + 1);
    this.sizes = new Uint16Array(buffer, 16 * count + 4, count);
    this.lengths = new Uint16Array(buffer, 18 * count + 4, count);
    this.bytes = Buffer.from(buffer, BYTES_PER_FILE * count + 4);
    this.words = new DataView(buffer, this.bytes.byteOffset);
  }
  static allocate(count, nameBytes) {
    return new _Page({ buffer: new ArrayBuffer(BYTES_PER_FILE * count + 4 + nameBytes + PADDING), count });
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
    const { count } = this;
    const page = this.copy(count, this.scratch.starts[count]);
    if (count > 4 * SCRATCH_FILES) this.scratch = Page.allocate(SCRATCH_FILES, SCRATCH_FILES * 48);
    this.count = 0;
    return { buffer: page.bytes.buffer, count };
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
    const { scratch, count } = this;
    const page = Page.allocate(files, nameBytes);
    for (const column of ["letters", "pairsLow", "pairsHigh", "sizes", "lengths"]) {
      page[column].set(scratch[column].subarray(0, count));
    }
    page.starts.set(scratch.starts.subarray(0, count + 1));
    page.bytes.set(scratch.bytes.subarray(0, scratch.starts[count]));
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

// src/embedded/folder-reader.ts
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
      listing.stamp = stampBeforeReading(statSync2(folder));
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
  const { dev, ino } = statSync2(folder, { bigint: true });
  return Number((BigInt.asUintN(64, dev) << 64n | BigInt.asUintN(64, ino)) % IDENTITY_MODULUS);
}

// src/embedded/folder-reader.entry.ts
var reader = new FolderReader(workerData);
var methods = { read: (batch) => reader.read(batch) };
serve(methods);
