// src/fff/fff-helper.entry.ts
import { rmSync } from "node:fs";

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
function serve(methods) {
  const running = /* @__PURE__ */ new Map();
  async function receive(request) {
    const { id } = request;
    if ("cancel" in request) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    try {
      send({ id, value: await methods[request.method](request.argument, controller.signal) });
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

// src/fff/find.ts
import flavour2, { isAbsolute as isAbsolute2 } from "node:path";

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
function compareCodeUnits(left, right) {
  return left < right ? -1 : left > right ? 1 : 0;
}
function unquote(text) {
  const trimmed = text.trim();
  return /^(".*"|'.*'|“.*”|`.*`)$/s.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
}
var LINE_BREAKING = /[\p{Cc}\u2028\u2029]/gu;
function oneLine(text) {
  if (text.search(LINE_BREAKING) < 0) return text;
  return JSON.stringify(text).replace(LINE_BREAKING, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// src/core/pasted-path.ts
var FILE_URL = /^file:\/\/(localhost)?/i;
function cleanPath(pasted, flavour3) {
  let text = unquote(pasted);
  if (FILE_URL.test(text)) text = decoded(text.replace(FILE_URL, "")).replace(/^(?!\/)/, "//");
  text = text.replaceAll("\\", "/");
  if (flavour3.sep === "/") return text;
  return text.replace(/^\/\/\?\/UNC\//i, "//").replace(/^(\/\/\?)?\/(?=[a-z]:)/i, "").replace(/^\/([a-z])\//i, "$1:/");
}
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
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

// src/core/query.ts
var LINE_SUFFIX = /(?<=[^\\/:#])(?:[:：]\d{0,9}(?:[:：-]\d{0,9}){0,2}|#(?:L\d{0,9}(?:C\d{1,9})?(?:-L?\d{0,9}(?:C\d{1,9})?)?)?)$/i;
function withoutLineSuffix(typed) {
  return typed.replace(LINE_SUFFIX, "");
}

// src/glob/target.ts
import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import flavour, { isAbsolute, resolve, sep } from "node:path";

// src/core/paths.ts
function relativeInside(root, target, flavour3) {
  const relative2 = flavour3.relative(root, target);
  if (relative2 === ".." || relative2.startsWith(`..${flavour3.sep}`) || flavour3.isAbsolute(relative2)) return void 0;
  return relative2.replaceAll(flavour3.sep, "/");
}

// src/glob/target.ts
function segmentsBelow(folder, path2) {
  return relativeInside(folder, path2, flavour)?.split("/").filter(Boolean);
}
function displayPath(workspace, path2) {
  const segments = isAbsolute(path2) ? segmentsBelow(workspace, path2) : void 0;
  return segments ? segments.join(sep) || "." : path2;
}

// src/fff/paging.ts
import { randomBytes } from "node:crypto";
var KEPT_CURSORS = 100;
var PAGE_MAX_BYTES = 36e3;
var cursors = /* @__PURE__ */ new Map();
var Pager = class {
  delivered;
  search;
  pageSize;
  /** `search` is all that must stay the same from page to page. */
  constructor(search, { cursor, pageSize }) {
    this.search = JSON.stringify(search);
    this.pageSize = pageSize;
    const earlier = cursor === void 0 ? { search: this.search, delivered: /* @__PURE__ */ new Set() } : cursors.get(cursor);
    if (!earlier) throw new SearchError("BAD_INPUT", "cursor is unknown or has expired; search again without it");
    if (earlier.search !== this.search) {
      throw new SearchError("BAD_INPUT", "cursor belongs to another search; pass it with the same query, path and mode");
    }
    this.delivered = earlier.delivered;
  }
  /** The first results not yet delivered that fit a page. `hasMore` says that others exist beyond `results`. */
  page(results, hasMore, itemOf) {
    const waiting = results.filter(({ key }) => !this.delivered.has(key));
    const items = [];
    let room = PAGE_MAX_BYTES;
    for (const result of waiting.slice(0, this.pageSize)) {
      const item = itemOf(result);
      room -= Buffer.byteLength(JSON.stringify(item));
      if (room < 0 && items.length > 0) break;
      items.push(item);
    }
    const isLast = items.length === 0 || items.length === waiting.length && !hasMore;
    const keys = waiting.slice(0, items.length).map(({ key }) => key);
    return { items, offset: this.delivered.size, cursor: isLast ? void 0 : this.cursorAfter(keys) };
  }
  cursorAfter(keys) {
    const cursor = `c${randomBytes(4).toString("hex")}`;
    cursors.set(cursor, { search: this.search, delivered: /* @__PURE__ */ new Set([...this.delivered, ...keys]) });
    for (const oldest of [...cursors.keys()].slice(0, -KEPT_CURSORS)) cursors.delete(oldest);
    return cursor;
  }
};

// src/fff/scope.ts
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, realpathSync as realpathSync2, statSync as statSync2, writeFileSync } from "node:fs";
import { homedir as homedir2 } from "node:os";
import { basename, dirname, join } from "node:path";

// src/fff/lines.ts
import { closeSync, openSync, readFileSync, readSync } from "node:fs";

// src/fff/types.ts
var MAX_FILE_BYTES = 10 * 1024 * 1024;
var IDLE_MS = 10 * 6e4;

// src/fff/lines.ts
var LINE_MAX_BYTES = 600;
var SHOWN_BEFORE_MATCH = 60;
var MODIFIERS = "export|default|declare|pub(?:\\([\\w ]+\\))?|public|private|protected|internal|static|abstract|final|sealed|partial|open|data|override|virtual|async|unsafe|extern|readonly|local";
var KEYWORDS = "class|struct|enum|interface|trait|impl|record|namespace|module|mod|object|type|typedef|function|func|fun|fn|def";
var DEFINITIONS = [
  `(?:(?:${MODIFIERS}) +)*(?:${KEYWORDS})\\*? +[\\p{L}_$(]`,
  `(?:(?:${MODIFIERS}) +)+(?:const|let|var|val) `,
  `(?:(?:${MODIFIERS}) +)+[\\w<>[\\],.? ]*\\w\\(`
].join("|");
var DEFINITION = new RegExp(`^(?:\\s*(?:${DEFINITIONS})|(?:const|let|var|#define) )`, "u");
function isDefinition(line) {
  return DEFINITION.test(line.slice(0, 200));
}
function readLines(file) {
  try {
    const lines = new TextDecoder().decode(readFileSync(file)).split(/\r?\n/);
    return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
  } catch {
    return [];
  }
}
function excerpt(line, focus = 0) {
  if (Buffer.byteLength(line) <= LINE_MAX_BYTES) return line;
  const start = Math.max(0, focus - SHOWN_BEFORE_MATCH);
  const end = start + new TextEncoder().encodeInto(line.slice(start), new Uint8Array(LINE_MAX_BYTES)).read;
  return `${start > 0 ? "…" : ""}${line.slice(start, end).toWellFormed()}${end < line.length ? "…" : ""}`;
}
function isBinary(file) {
  const chunk = Buffer.allocUnsafe(65536);
  let handle;
  try {
    handle = openSync(file, "r");
    for (let total = 0, read = 1; read > 0 && total < MAX_FILE_BYTES; total += read) {
      read = readSync(handle, chunk);
      if (chunk.subarray(0, read).includes(0)) return true;
    }
    return false;
  } catch {
    return false;
  } finally {
    if (handle !== void 0) closeSync(handle);
  }
}

// src/fff/survey.ts
import { accessSync, constants, lstatSync as lstatSync2 } from "node:fs";
import { sep as sep2 } from "node:path";

// src/runtime/links.ts
import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { lstat, realpath, stat as stat2 } from "node:fs/promises";
import path from "node:path";
function readEntries(folder) {
  return readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const own = entry.isSymbolicLink() && lstatSync(path.join(folder, entry.name), { throwIfNoEntry: false });
    return { name: entry.name, kind: kindOf(own || entry) };
  });
}
function kindOf(status) {
  return status.isFile() ? "file" : status.isDirectory() ? "directory" : void 0;
}

// src/fff/survey.ts
var TICK_MS = 20;
var COARSE_TICK_MS = 2e3;
var READABLE_BY_ALL = 292;
function isIgnoreFile(path2) {
  return /(^|[\\/])\.(git)?ignore$/.test(path2);
}
function isWithin(folder, path2) {
  return folder === "" || path2 === folder || path2.startsWith(`${folder}/`);
}
var Survey = class {
  oversized = /* @__PURE__ */ new Set();
  unreadable = /* @__PURE__ */ new Set();
  root;
  scanStart;
  folders;
  constructor(root, folders, scanStart) {
    this.root = root.endsWith(sep2) ? root : root + sep2;
    this.scanStart = scanStart;
    this.folders = new Map(folders.map((path2) => [path2, this.readFolder(path2)]));
  }
  /** Whether fff knows of every change that bears on a search of that folder. */
  holds(scope, depth) {
    return [...this.folders.values()].every((folder) => {
      const isSearched = isWithin(scope, folder.path);
      if (!isSearched && !isWithin(folder.path, scope)) return true;
      if (!hasSameNames(folder) || !folder.ignoreFiles.every(isSame)) return false;
      return !isSearched || depth === "names" || [...folder.files.values()].every(isSame);
    });
  }
  /** Takes in a change to a file that fff's watcher has applied. A new or removed folder still calls for a scan. */
  follow(path2) {
    const cut = path2.lastIndexOf("/");
    const folder = this.folders.get(path2.slice(0, Math.max(cut, 0)));
    const name = path2.slice(cut + 1);
    const stats = statOrNothing(this.root + path2);
    if (!folder || this.folders.has(path2) || stats?.isFile() === false) return;
    this.noteGaps(path2, stats);
    if (stats) {
      folder.names?.set(name, true);
      folder.files.set(name, { path: this.root + path2, value: stampOf(stats) });
    } else {
      folder.names?.delete(name);
      folder.files.delete(name);
    }
  }
  readFolder(path2) {
    const folder = { path: path2, own: this.inspect(path2), ignoreFiles: [], files: /* @__PURE__ */ new Map() };
    this.oversized.delete(path2);
    try {
      const entries = readEntries(this.root + path2);
      for (const { name } of entries.filter(({ kind }) => kind === "file")) {
        const stamp = this.inspect(path2 === "" ? name : `${path2}/${name}`);
        if (isIgnoreFile(name)) folder.ignoreFiles.push(stamp);
        else folder.files.set(name, stamp);
      }
      if (isSame(folder.own)) folder.names = new Map(entries.map(({ name, kind }) => [name, kind === "file"]));
    } catch {
      this.unreadable.add(path2);
    }
    return folder;
  }
  inspect(path2) {
    const stats = statOrNothing(this.root + path2);
    this.noteGaps(path2, stats);
    return { path: this.root + path2, value: stampBefore(this.scanStart, stats) };
  }
  noteGaps(path2, stats) {
    const isUnreadable = stats ? !canRead(this.root + path2, stats) : path2.includes("�");
    this.oversized[stats && stats.size > MAX_FILE_BYTES ? "add" : "delete"](path2);
    this.unreadable[isUnreadable ? "add" : "delete"](path2);
  }
};
function isSame({ path: path2, value }) {
  return stampOf(statOrNothing(path2)) === value;
}
function hasSameNames({ own, names }) {
  if (isSame(own)) return true;
  const value = stampBefore(Date.now(), statOrNothing(own.path));
  try {
    const found = readEntries(own.path);
    if (found.length !== names?.size || found.some(({ name, kind }) => names.get(name) !== (kind === "file")))
      return false;
  } catch {
    return false;
  }
  own.value = value;
  return true;
}
function stampBefore(time, stats) {
  const mayFollow = stats && stats.ctimeMs >= time - (stats.ctimeMs % 1e3 === 0 ? COARSE_TICK_MS : TICK_MS);
  return mayFollow ? Number.NaN : stampOf(stats);
}
function stampOf(stats) {
  return stats ? stats.ctimeMs + stats.mtimeMs + stats.size : -1;
}
function statOrNothing(path2) {
  try {
    return lstatSync2(path2);
  } catch {
    return void 0;
  }
}
function canRead(path2, { mode }) {
  try {
    if ((mode & READABLE_BY_ALL) !== READABLE_BY_ALL) accessSync(path2, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

// src/core/exclusions.ts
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

// src/glob/braces.ts
function multiplyOut(texts, choicesOf, limit) {
  const done = [];
  const waiting = [...texts];
  for (let text = waiting.pop(); text !== void 0; text = waiting.pop()) {
    const choices = choicesOf(text);
    if (choices) waiting.push(...choices);
    else done.push(text);
    if (done.length + waiting.length > limit) return void 0;
  }
  return done;
}

// src/fff/glob-shapes.ts
var MAX_ALTERNATIVES = 256;
var ESCAPE_OR_CLASS = /\\.|\[!?\]?[^\]]*\]/gs;
function globShapes(typed) {
  const syntax = syntaxOf(typed);
  if (syntax.includes("[") || syntax.split("{").length !== syntax.split("}").length) {
    throw new SearchError("BAD_INPUT", "query is not a valid glob: a [ or { is not closed");
  }
  const glob = typed.includes("/") ? typed.replace(/^\.?\//, "") : `**/${typed}`;
  const alternatives = multiplyOut([glob], choicesOfInnerGroup, MAX_ALTERNATIVES);
  if (!alternatives) {
    const message = `query may spell at most ${MAX_ALTERNATIVES} alternatives with braces; use the glob tool`;
    throw new SearchError("BAD_INPUT", message);
  }
  return [...new Set((hasFolderInBraces(glob) ? alternatives : [glob]).map(withPlainGlobstars))];
}
function syntaxOf(glob) {
  return glob.replace(ESCAPE_OR_CLASS, (text) => "_".repeat(text.length));
}
function hasFolderInBraces(glob) {
  let depth = 0;
  for (const [mark] of syntaxOf(glob).matchAll(/[{}/]|\*\*/g)) {
    if (mark === "{") depth++;
    else if (mark === "}") depth--;
    else if (depth > 0) return true;
  }
  return false;
}
function choicesOfInnerGroup(glob) {
  const group = /\{([^{}]*)\}/.exec(syntaxOf(glob));
  if (!group) return void 0;
  const [before, after] = [glob.slice(0, group.index), glob.slice(group.index + group[0].length)];
  let start = group.index + 1;
  return group[1].split(",").map(({ length }) => {
    const choice = glob.slice(start, start + length);
    start += length + 1;
    return before + choice + after;
  });
}
function withPlainGlobstars(glob) {
  const single = (segment) => segment.replace(/(\\.)|\*+/gs, (_, escaped) => escaped ?? "*");
  return glob.replace(/[^/]+/g, (segment) => segment === "**" ? segment : single(segment)).replace(/\/(\*\*)?$/, "/**/*");
}

// src/fff/syntax.ts
var SHORT_WORD = 3;
var READ_AS_CONSTRAINT = /[*?[{(]|^[!/\\]|\/$|^(type|status|st|git|g):/;
var READ_AS_LOCATION = /[:(][\d:,-]+\)?$/;
function below(folder) {
  return folder === "" ? [] : [`${globStart(folder)}**`];
}
function exactly(file) {
  return withWildcard(`./${literal(file)}`);
}
function outsideFolders(folder, entries, foldersOnDisk) {
  const varied = entries.filter(hasOtherSpellings);
  const onDisk = varied.length === 0 ? [] : [...new Set(foldersOnDisk().flatMap((path2) => path2.split("/")))];
  const names = [
    ...entries.filter((entry) => !hasOtherSpellings(entry)).map(patternInAnyCase),
    ...onDisk.filter(Boolean).filter(nameTest(varied)).map(literal)
  ];
  return names.map((name) => `!${globStart(folder)}**/${name}/**`);
}
function globsBelow(folder, typed) {
  return globShapes(typed).map((pattern) => {
    const glob = globStart(folder) + withoutSpace(pattern);
    if (pattern.includes("**")) return [glob];
    const tooDeep = `!${globStart(folder)}${"*/".repeat(pattern.split("/").length)}*`;
    return [withWildcard(glob), tooDeep];
  });
}
function fuzzyWords(text) {
  return wordsOf(text).map(
    (word) => /^[*/!]|\/$|^type:|\/.*[*?[{]|[*?[{].*\/|\{.*,.*\}/.test(word) ? `\\${word}` : word
  );
}
function pathWords(text) {
  return wordsOf(text.toLowerCase()).flatMap((word) => {
    const shielded = (READ_AS_CONSTRAINT.test(word) ? "\\" : "") + word + (READ_AS_LOCATION.test(word) ? "\\" : "");
    const characters = [...word];
    return characters.length > SHORT_WORD ? [shielded] : [`*${characters.map(inAnyCase).join("*")}*`, shielded];
  });
}
function wordsOf(text) {
  return text.split(new RegExp("\\p{White_Space}+", "u")).filter(Boolean);
}
function withWildcard(glob) {
  if (/[*?[]|(?<!\\)\{/.test(glob)) return glob;
  const withClass = glob.replace(/^((?:\\.|[^\\])*)([\w,])/s, "$1[$2]");
  return withClass !== glob ? withClass : glob.replace(/[^/]+$/, "{$&,$&}");
}
function globStart(folder) {
  return folder === "" ? "./" : `./${literal(folder)}/`;
}
function literal(text) {
  return withoutSpace(text.replace(/[\\*?[\]{}()!]/g, "\\$&"));
}
function hasOtherSpellings(text) {
  const beyondAscii = text.replace(new RegExp("\\p{ASCII}", "gu"), "");
  return beyondAscii.toLowerCase() !== beyondAscii.toUpperCase() || text.normalize("NFC") !== text.normalize("NFD");
}
function patternInAnyCase(pattern) {
  return pattern.replace(/[^*?]+/g, inAnyCase).replace(/\*+/g, "*");
}
function inAnyCase(text) {
  const spellings = [...text].map((character) => {
    const [lower, upper] = [character.toLowerCase(), character.toUpperCase()];
    if (lower === upper) return literal(character);
    return /[a-z]/i.test(character) ? `[${lower}${upper}]` : `{${lower},${upper}}`;
  });
  return spellings.join("");
}
function withoutSpace(glob) {
  return glob.replace(new RegExp("\\p{White_Space}", "gu"), (space) => "[!!-~]".repeat(Buffer.byteLength(space)));
}

// src/fff/scope.ts
async function inScope(call, work) {
  const { target, isFile, base } = call.request;
  if (isFile) return inCopy(call, work);
  const folder = realpathSync2.native(target);
  if (folder === "/") throw new SearchError("BAD_INPUT", "All of / is too much to search; pass a folder as path");
  const repository = repositoryOf(folder);
  const top = [repository, realpathSync2.native(base)].find(
    (above) => above && !isVast(above) && segmentsBelow(above, folder)
  );
  const isRepository = repository !== void 0;
  if (top && top !== folder) {
    const route = segmentsBelow(top, folder)?.join("/") ?? "";
    const answer = await inFolder(
      call,
      { root: top, folder: route, isRepository },
      async (scope) => scope.finder.count(below(route)) > 0 ? { value: await work(scope) } : void 0
    );
    if (answer) return answer.value;
  }
  return inFolder(call, { root: folder, folder: "", isRepository }, work);
}
function inFolder(call, place, work) {
  const { pool: pool2, request, depth, patience } = call;
  const { root, folder, isRepository } = place;
  const keeps = depth === "contents" && !isVast(root);
  return pool2.use({ root, scope: folder, depth, watches: request.watch, keeps }, patience, (finder) => {
    const exclusions = outsideFolders(folder, request.excluded, () => finder.folders());
    const limits = [...below(folder), ...exclusions];
    const totalFiles = finder.count(limits);
    const display = (path2) => displayPath(request.base, join(request.target, path2.slice(folder.length)));
    const inside = (paths) => [...paths].filter((path2) => isWithin(folder, path2));
    const isOversizedText = (path2) => !isBinary(join(root, path2)) && finder.has(exactly(path2));
    const gaps = (thorough) => ({
      isRepository,
      excludedFiles: exclusions.length === 0 ? 0 : finder.count(below(folder)) - totalFiles,
      oversized: thorough && depth === "contents" ? inside(finder.survey.oversized).filter(isOversizedText).map(display) : [],
      unreadable: thorough ? inside(finder.survey.unreadable).map(display) : []
    });
    return work({ finder, folder, limits, totalFiles, display, gaps });
  });
}
function inCopy(call, work) {
  const { target, base } = call.request;
  const path2 = displayPath(base, target);
  const gaps = { isRepository: true, excludedFiles: 0, oversized: [], unreadable: [] };
  const fill = (folder) => {
    if (call.depth === "names") writeFileSync(join(folder, basename(target)), "");
    else if (isBinary(target)) gaps.isBinary = true;
    else if (statSync2(target).size > MAX_FILE_BYTES) gaps.oversized.push(path2);
    else copyFileSync(target, join(folder, "copy.txt"));
  };
  return inScratch(
    call,
    fill,
    (finder) => work({ finder, folder: "", limits: [], totalFiles: 1, display: () => path2, gaps: () => gaps })
  );
}
function inScratch(call, fill, work) {
  const { pool: pool2, request, depth, patience } = call;
  mkdirSync(request.scratch, { recursive: true, mode: 448 });
  const root = mkdtempSync(join(request.scratch, "tree-"));
  for (const name of ["objects", "refs"]) mkdirSync(join(root, ".git", name), { recursive: true });
  writeFileSync(join(root, ".git", "HEAD"), "ref: refs/heads/main\n");
  fill(root);
  return pool2.use({ root, scope: "", depth, watches: false, keeps: false }, patience, work);
}
function repositoryOf(folder) {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? void 0 : repositoryOf(dirname(folder));
}
function isVast(folder) {
  const home = existsSync(homedir2()) ? realpathSync2.native(homedir2()) : homedir2();
  return dirname(folder) === folder || segmentsBelow(folder, home) !== void 0;
}

// src/fff/find.ts
async function find(request, call) {
  const { query, target, useGlob, pageSize } = request;
  const pager = new Pager(["find", query, target, useGlob], request);
  const text = useGlob ? pastedGlob(query, target) : pastedPath(query, request.base);
  const limit = pager.delivered.size + pageSize;
  return inScope(call, ({ finder, folder, limits, totalFiles, display, gaps }) => {
    const answers = [.../* @__PURE__ */ new Set([text.normalize("NFC"), text.normalize("NFD")])].flatMap((form) => useGlob ? globsBelow(folder, form) : [pathWords(form)]).map((terms) => finder.find([...limits, ...terms], limit));
    const ranked = answers.flatMap(
      ({ items, scores }) => items.map((item, at) => ({ key: item.relativePath, score: scores[at].total }))
    );
    ranked.sort((left, right) => right.score - left.score);
    const results = [...new Set(ranked.map(({ key }) => key))].filter((key) => isWithin(folder, key)).map((key) => ({ key }));
    const hasMore = answers.some(({ items, totalMatched }) => totalMatched > items.length);
    const totals = answers.map(({ totalMatched }) => totalMatched);
    return {
      ...pager.page(results, hasMore, ({ key }) => ({ path: display(key) })),
      totalMatched: hasMore ? Math.max(results.length, ...totals) : results.length,
      isLowerBound: hasMore && totals.filter((total) => total > 0).length > 1,
      totalFiles,
      gaps: gaps(results.length === 0)
    };
  });
}
function pastedGlob(query, target) {
  const path2 = cleanPath(query, flavour2);
  return isAbsolute2(path2) && segmentsBelow(target, path2)?.join("/") || unquote(query);
}
function pastedPath(query, base) {
  const path2 = withoutLineSuffix(cleanPath(query, flavour2));
  return isAbsolute2(path2) && segmentsBelow(base, path2)?.join("/") || path2.replace(/^\.\/(?=.)/, "");
}

// src/fff/grep.ts
import { writeFileSync as writeFileSync2 } from "node:fs";
import { join as join2 } from "node:path";
import { runInNewContext } from "node:vm";

// src/fff/line-regex.ts
var AS_TEXT = "\\x00{0}";
var WITHIN_LINE = "[^\\x0D\\x0A\\x{FEFF}]";
var OR_UNKNOWN = "|\\x00\\x00";
var CLASS_OPENING = "(?:[";
var CLASS_CLOSING = `&&${WITHIN_LINE}]${OR_UNKNOWN})`;
var ESCAPE = String.raw`\\(?:[pPxuUb]\{[^{}\s]*\}|[pP]\w|x\w{2}|u\w{4}|U\w{8}|.)`;
var CLASS_START = String.raw`\[\^?\]?`;
var GROUP_START = String.raw`\(\?(?:P?<\w+>|[a-zA-Z-]*[:)])`;
var TOKEN = new RegExp(String.raw`${ESCAPE}|${CLASS_START}|${GROUP_START}|\{[\d, ]+\}|.`, "suy");
var TOKEN_IN_CLASS = new RegExp(String.raw`${ESCAPE}|\[:\^?[a-z]+:\]|${CLASS_START}|.`, "suy");
var REWRITTEN = {
  ".": WITHIN_LINE,
  // A file's first line starts after its byte order mark.
  "^": "(?:^\\x{FEFF}?)",
  "\\A": "(?:^\\x{FEFF}?)",
  "\\z": "$"
};
function hasUpperCase(text) {
  return new RegExp("\\p{Uppercase}", "u").test(text);
}
function literalRegex(text) {
  return withFlags(text.replace(/[^\p{L}\p{N}]/gu, hexEscape), !hasUpperCase(text));
}
function lineRegex(pattern) {
  let rewritten = "";
  let literals = "";
  let classDepth = 0;
  let hasGroup = false;
  for (let at = 0; at < pattern.length; ) {
    const reader = classDepth > 0 ? TOKEN_IN_CLASS : TOKEN;
    reader.lastIndex = at;
    const token = reader.exec(pattern)?.[0] ?? pattern[at];
    at += token.length;
    literals += literalOf(token);
    hasGroup ||= token === ")" && classDepth === 0;
    if (/^\[\^?\]?$/.test(token)) rewritten += classDepth++ === 0 ? CLASS_OPENING + token : token;
    else if (token === "]" && classDepth > 0) rewritten += --classDepth === 0 ? token + CLASS_CLOSING : token;
    else rewritten += classDepth > 0 ? disguise(token) : rewriteOutsideClass(token);
  }
  if (hasGroup || pattern.includes("|") && /[^ -~]|\\[tfvarxuU]/.test(pattern)) rewritten += OR_UNKNOWN;
  return withFlags(rewritten, literals !== "" && !hasUpperCase(literals));
}
function rewriteOutsideClass(token) {
  if (/^\\(n|[xuU]\{?0*[aA]\}?)$/.test(token)) {
    throw new SearchError("BAD_INPUT", "A regex matches within one line, so it cannot hold \\n; use afterContext");
  }
  if (/^\(\?[a-zA-Z]*x/.test(token)) throw new SearchError("BAD_INPUT", "The regex flag x is not supported");
  if (/^\\[sSwWdDpP]/.test(token)) return CLASS_OPENING + token + CLASS_CLOSING;
  if (token === "\\") throw new SearchError("BAD_INPUT", "query is not a valid regex: it ends in a backslash");
  if (token.startsWith("{")) return token.replaceAll(" ", "");
  return REWRITTEN[token] ?? disguise(token);
}
function disguise(token) {
  if (token === "\\n") return hexEscape("\n");
  return new RegExp("^(\\\\?\\p{White_Space}|\\\\\\\\)$", "u").test(token) ? hexEscape(token.at(-1) ?? "") : token;
}
function literalOf(token) {
  const hex = new RegExp("^\\\\[xuU]\\{?(\\p{AHex}{1,8})\\}?$", "u").exec(token)?.[1];
  if (hex) return String.fromCodePoint(Math.min(Number.parseInt(hex, 16), 1114111));
  return /^(?:\\(\W)|([^.^$*+?()|[\]]))$/u.exec(token)?.slice(1).join("") ?? "";
}
function hexEscape(character) {
  return `\\x{${character.codePointAt(0)?.toString(16)}}`;
}
function withFlags(regex, ignoresCase) {
  return `${AS_TEXT}(?uR${ignoresCase ? "i" : ""})${regex}`;
}

// src/fff/grep.ts
var COUNTED_MATCHES = 1e3;
var CUT_LINE_BYTES = 508;
var INDEXED_FILE_BYTES = 2 * 1024 * 1024;
var LOCATE_TIMEOUT_MS = 20;
var lastSearch = /* @__PURE__ */ new WeakMap();
async function grep(request, call) {
  const { query, target, mode, pageSize } = request;
  const pager = new Pager(["grep", query, target, mode], request);
  const regex = mode === "regex" ? lineRegex(query) : literalRegex(mode === "fuzzy" ? query.toLowerCase() : query);
  const page = await inScope(call, (scope) => {
    const { hits, stoppedAt } = hitsFor(pager, pageSize, scope.finder, (limit) => collect(scope, request, regex, limit));
    return {
      ...pager.page(hits, stoppedAt === "limit", itemMaker(scope, request)),
      totalMatched: hits.length,
      isLowerBound: stoppedAt !== void 0,
      totalFiles: scope.totalFiles,
      gaps: { ...scope.gaps(true), ranOutOfTime: stoppedAt === "deadline" }
    };
  });
  if (mode === "regex" && page.totalMatched === 0) {
    const fill = (folder) => writeFileSync2(join2(folder, "any.txt"), "text");
    await inScratch(call, fill, (finder) => checkRegex(finder.grep([regex], { mode: "regex" })));
  }
  return page;
}
function hitsFor(pager, pageSize, { revision }, collectUpTo) {
  const delivered = pager.delivered.size;
  const last = lastSearch.get(revision);
  let limit = Math.max(COUNTED_MATCHES, 2 * (delivered + pageSize));
  let found = delivered > 0 && last?.search === pager.search && last.stoppedAt !== "deadline" ? last : collectUpTo(limit);
  for (; found.stoppedAt === "limit" && found.hits.length < delivered + pageSize; limit *= 2) found = collectUpTo(limit);
  lastSearch.set(revision, { ...found, search: pager.search });
  return found;
}
function collect({ finder, folder, limits }, request, regex, limit) {
  const { hasReadContent } = finder;
  const run = (terms, mode) => finder.grep([...limits, ...terms], {
    mode,
    smartCase: mode === "fuzzy",
    pageSize: limit,
    maxMatchesPerFile: limit,
    timeBudgetMs: Math.max(1, request.deadline - Date.now()),
    enforceTimeBudget: true
  });
  const results = [checkRegex(run([regex], "regex"))];
  if (request.mode === "fuzzy" && isAscii(request.query))
    results.push(run(fuzzyWords(request.query.toLowerCase()), "fuzzy"));
  const isText = memoized((path2) => !isBinary(join2(finder.root, path2)));
  const hits = /* @__PURE__ */ new Map();
  for (const [at, { items }] of results.entries()) {
    for (const match of items) {
      const { relativePath: path2, lineNumber, lineContent, size } = match;
      const place = `${path2}\0${lineNumber}`;
      if (hits.has(place) || !isWithin(folder, path2)) continue;
      if (hasReadContent && size <= INDEXED_FILE_BYTES || isText(path2)) {
        hits.set(place, {
          key: `${place}\0${lineContent}`,
          match,
          distance: at === 0 ? 0 : distanceOf(match, request.query)
        });
      }
    }
  }
  const isLate = results.some(({ items, nextCursor }) => nextCursor && items.length < limit);
  const isFull = results.some(({ items }) => items.length >= limit);
  return { hits: [...hits.values()].sort(compareHits), stoppedAt: isLate ? "deadline" : isFull ? "limit" : void 0 };
}
function distanceOf({ matchRanges }, query) {
  const matched = matchRanges.reduce((sum, [start, end]) => sum + end - start, 0);
  const span = (matchRanges.at(-1)?.[1] ?? 0) - (matchRanges[0]?.[0] ?? 0);
  return 1 + Math.abs(query.length - matched) + span - matched;
}
function compareHits(left, right) {
  return left.distance - right.distance || compareCodeUnits(left.match.relativePath, right.match.relativePath) || left.match.lineNumber - right.match.lineNumber;
}
function checkRegex(result) {
  if (result.regexFallbackError === void 0) return result;
  const reason = result.regexFallbackError.trim().split("\n").at(-1)?.replace(/^error: |\.$/g, "");
  throw new SearchError("BAD_INPUT", `query is not a valid regex: ${reason}. Use mode "plain" to search for it as text`);
}
function itemMaker({ finder, display }, request) {
  const { beforeContext, afterContext, classifyDefinitions } = request;
  const linesOf = memoized((path2) => readLines(join2(finder.root, path2)));
  return ({ match: { relativePath: path2, lineNumber, lineContent } }) => {
    const mayBeCut = Buffer.byteLength(lineContent) >= CUT_LINE_BYTES;
    const line = mayBeCut && linesOf(path2)[lineNumber - 1] || lineContent.replace(/^\ufeff/, "");
    const context = (from, to) => linesOf(path2).slice(Math.max(0, from), to).map((text) => excerpt(text));
    return {
      path: display(path2),
      lineNumber,
      line: excerpt(line, mayBeCut ? locate(line, request) : 0),
      ...beforeContext > 0 && { before: context(lineNumber - 1 - beforeContext, lineNumber - 1) },
      ...afterContext > 0 && { after: context(lineNumber, lineNumber + afterContext) },
      ...classifyDefinitions && { isDefinition: isDefinition(line) }
    };
  };
}
function locate(line, { query, mode }) {
  if (mode !== "regex")
    return line.includes(query) ? line.indexOf(query) : line.toLowerCase().indexOf(query.toLowerCase());
  try {
    const regex = new RegExp(query, hasUpperCase(query) ? "" : "i");
    return runInNewContext("line.search(regex)", { line, regex }, { timeout: LOCATE_TIMEOUT_MS });
  } catch {
    return 0;
  }
}
function memoized(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

// src/fff/finder.ts
import { relative, sep as sep3 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var WATCH_SETTLE_MS = 150;
var WATCH_PATIENCE_MS = 2e3;
var WATCH_START_MS = 3e4;
var EVERY_ITEM = 2 ** 31 - 1;
var Finder = class _Finder {
  root;
  options;
  native;
  scanStart;
  rootIdentity;
  surveyed;
  /** `lost` when fff has put off a change. A watcher that is `trusted` spares looking at every file's times. */
  watch = "none";
  lastEventAt = 0;
  /** Replaced at each change that the watcher applies. */
  revision = {};
  static async open(root, options) {
    return new _Finder(await loadLibrary(), root, options);
  }
  constructor(library, root, options) {
    this.root = root;
    this.options = options;
    this.rootIdentity = identityOf(root);
    this.scanStart = Date.now();
    this.native = unwrap(
      library.create({
        basePath: root,
        disableContentIndexing: !options.indexesContent,
        disableWatch: !options.watches,
        // A mapped file that another program shortens would crash the helper.
        disableMmapCache: true,
        enableHomeDirScanning: true,
        enableFsRootScanning: true
      })
    );
    if (options.watches) this.followWatcher().catch(() => {
    });
  }
  /** Whether fff has told its binary files from text yet. */
  get hasReadContent() {
    return this.options.indexesContent && unwrap(this.native.getScanProgress()).isWarmupComplete;
  }
  get survey() {
    this.surveyed ??= new Survey(this.root, this.folders(), this.scanStart);
    return this.surveyed;
  }
  folders() {
    const { items } = unwrap(this.native.directorySearch("", { pageSize: EVERY_ITEM }));
    return [.../* @__PURE__ */ new Set(["", ...items.map(({ relativePath }) => relativePath.replace(/\/$/, ""))])];
  }
  async scanned({ startedAt, scanTimeoutMs, deadline, signal }) {
    while (this.native.isScanning()) {
      if (Date.now() >= Math.min(startedAt + scanTimeoutMs, deadline)) {
        const message = `Scanning ${oneLine(this.root)} takes too long; call again with a narrower path, or use glob or grep`;
        throw new SearchError("TIMED_OUT", message);
      }
      await sleep(Date.now() - this.scanStart < 200 ? 1 : 10, void 0, { signal });
    }
  }
  /** Whether a search of `scope` would see every change made before the call. */
  async isCurrent(scope, depth, patience) {
    await this.scanned(patience);
    if (this.watch === "lost" || identityOf(this.root) !== this.rootIdentity) return false;
    if (this.watch === "none") return this.survey.holds(scope, depth);
    if (this.watch === "trusted") return await this.watcherSettles(patience) && this.survey.holds(scope, "names");
    const now = Date.now();
    if (now - this.lastEventAt < WATCH_SETTLE_MS || !this.survey.holds(scope, depth)) {
      return await this.watcherSettles(patience) && this.survey.holds(scope, depth);
    }
    const wasSlow = scope === "" && depth === "contents" && Date.now() - now > WATCH_SETTLE_MS;
    if (wasSlow && process.platform !== "linux") this.watch = "trusted";
    return true;
  }
  find(terms, limit) {
    return unwrap(this.native.fileSearch(terms.join(" "), { pageSize: limit }));
  }
  count(terms) {
    return this.find(terms, 1).totalMatched;
  }
  has(glob) {
    return unwrap(this.native.glob(glob, { pageSize: 1 })).totalMatched > 0;
  }
  grep(terms, options) {
    return unwrap(this.native.grep(terms.join(" "), options));
  }
  close() {
    this.native.destroy();
  }
  /** Without a watcher the index is checked and scanned again as usual, so that a failure here costs only time. */
  async followWatcher() {
    while (!unwrap(this.native.getScanProgress()).isWatcherReady) {
      if (Date.now() - this.scanStart > WATCH_START_MS) return;
      await sleep(25);
    }
    unwrap(this.native.watch((events) => this.noteEvents(events)));
    this.watch = "running";
  }
  async watcherSettles(patience) {
    const { startedAt, signal } = patience;
    const timeLeft = () => Math.max(startedAt, this.lastEventAt) + WATCH_SETTLE_MS - Date.now();
    do {
      if (Date.now() - startedAt > WATCH_PATIENCE_MS && timeLeft() > 0) return false;
      await sleep(Math.max(0, timeLeft()), void 0, { signal });
    } while (timeLeft() > 0);
    await this.scanned(patience);
    return this.watch !== "lost";
  }
  noteEvents(events) {
    this.lastEventAt = Date.now();
    this.revision = {};
    for (const { kind, path: path2, from } of events) {
      if (kind === "rescan" || isIgnoreFile(path2)) this.watch = "lost";
      for (const changed of from ? [from, path2] : [path2])
        this.surveyed?.follow(relative(this.root, changed).replaceAll(sep3, "/"));
    }
  }
};
async function loadLibrary() {
  try {
    const { FileFinder } = await import("@ff-labs/fff-node");
    FileFinder.ensureLoaded();
    return FileFinder;
  } catch (error) {
    const cause = messageOf(error).split("\n")[0];
    notify(cause);
    throw new SearchError("ENGINE_UNAVAILABLE", `fff cannot be loaded (${cause}); use glob or grep`);
  }
}
function identityOf(folder) {
  const stats = statOrNothing(folder);
  return `${stats?.ino} ${stats?.birthtimeMs}`;
}
function unwrap(result) {
  if (!result.ok) throw new SearchError("ENGINE_FAILED", `fff failed: ${oneLine(result.error)}`);
  return result.value;
}

// src/fff/pool.ts
var MAX_FINDERS = 4;
var FinderPool = class {
  /** The least recently used comes first. */
  slots = /* @__PURE__ */ new Map();
  async use(need, patience, work) {
    const slot = this.slots.get(need.root) ?? { turn: Promise.resolve(), calls: 0 };
    this.slots.delete(need.root);
    this.slots.set(need.root, slot);
    clearTimeout(slot.idle);
    slot.calls++;
    const done = slot.turn.then(() => takeTurn(slot, need, patience, work));
    slot.turn = done.catch(() => {
    });
    try {
      return await done;
    } finally {
      if (--slot.calls === 0) this.release(need.root, slot);
    }
  }
  release(root, slot) {
    if (slot.finder) slot.idle = setTimeout(() => this.evict(root), IDLE_MS).unref();
    else this.evict(root);
    const kept = [...this.slots].filter(([, { finder }]) => finder);
    for (const [oldest, { calls }] of kept.slice(0, -MAX_FINDERS)) if (calls === 0) this.evict(oldest);
  }
  evict(root) {
    const slot = this.slots.get(root);
    clearTimeout(slot?.idle);
    slot?.finder?.close();
    this.slots.delete(root);
  }
};
async function takeTurn(slot, need, patience, work) {
  patience.signal.throwIfAborted();
  const kept = slot.finder;
  if (kept?.options.watches === need.watches && await kept.isCurrent(need.scope, need.depth, patience))
    return work(kept);
  slot.finder = void 0;
  kept?.close();
  const finder = await Finder.open(need.root, { indexesContent: need.keeps, watches: need.keeps && need.watches });
  if (need.keeps) slot.finder = finder;
  try {
    await finder.scanned(patience);
    return await work(finder);
  } finally {
    if (!need.keeps) finder.close();
  }
}

// src/fff/fff-helper.entry.ts
var pool = new FinderPool();
var underWay = /* @__PURE__ */ new Set();
function method(search, depth) {
  return (request, signal) => {
    const { scanTimeoutMs, deadline } = request;
    underWay.add(request);
    const patience = { startedAt: Date.now(), scanTimeoutMs, deadline, signal };
    return search(request, { pool, request, depth, patience }).finally(() => {
      removeScratch(request);
      underWay.delete(request);
    });
  };
}
function removeScratch({ scratch }) {
  try {
    rmSync(scratch, { recursive: true, force: true });
  } catch {
  }
}
process.on("disconnect", () => underWay.forEach(removeScratch));
serve({ find: method(find, "names"), grep: method(grep, "contents") });
