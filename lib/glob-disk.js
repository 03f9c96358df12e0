// src/glob/glob-disk.entry.ts
import { lstatSync as lstatSync3 } from "node:fs";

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

// src/glob/skipped-folders.ts
import { lstatSync as lstatSync2 } from "node:fs";
import { sep } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";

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
var MAX_LIST_ENTRIES = 256;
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
function readEntries(folder) {
  return readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const own = entry.isSymbolicLink() && lstatSync(path.join(folder, entry.name), { throwIfNoEntry: false });
    return { name: entry.name, kind: kindOf(own || entry) };
  });
}
function kindOf(status) {
  return status.isFile() ? "file" : status.isDirectory() ? "directory" : void 0;
}

// src/glob/pattern.ts
var MAX_MIXED_SEGMENTS = 4;
function isWithinReach(folders, { prefix, depth }) {
  return folders.length <= depth && prefix.every((name, at) => at >= folders.length || folders[at] === name);
}
function unicodeSpellings(pattern) {
  const segments = pattern.split("/").map(formsOf);
  if (segments.filter((forms) => forms.length > 1).length > MAX_MIXED_SEGMENTS) return formsOf(pattern);
  return segments.reduce((starts, forms) => starts.flatMap((start) => forms.map((form) => `${start}/${form}`)));
}
function formsOf(text) {
  const inForm = (form) => text.replace(/(\[[^\]]*\])|[^[]+/g, (run, inClass) => inClass ?? run.normalize(form));
  return [.../* @__PURE__ */ new Set([text, inForm("NFC"), inForm("NFD")])];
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

// src/glob/skip-rules.ts
var ANY_DEPTH = "**";
var OPEN = { isOpen: true, isSkipped: false, ahead: [] };
var SkipRules = class {
  root;
  isSkippedName;
  places = /* @__PURE__ */ new Map();
  constructor(skipped, openings) {
    this.isSkippedName = nameTest(skipped);
    const opensAll = skipped.length === 0 || openings.some((opening) => opening.length === 0);
    this.root = opensAll ? OPEN : { isOpen: false, isSkipped: false, ahead: openings };
  }
  enter(parent, name) {
    if (parent.isOpen) return OPEN;
    const isSkipped = parent.isSkipped || this.isSkippedName(name);
    const ahead = advance(parent.ahead, fold(name), isSkipped === parent.isSkipped);
    return ahead.some((rest) => rest.length === 0) ? OPEN : { isOpen: false, isSkipped, ahead };
  }
  /** Whether a file is listed. Its path is relative to the searched root, with `/`. */
  shows(path2) {
    if (this.root.isOpen) return true;
    const cut = path2.lastIndexOf("/");
    const folder = this.placeOf(path2.slice(0, Math.max(cut, 0)));
    return !folder.isSkipped || this.enter(folder, path2.slice(cut + 1)).isOpen;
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
function advance(openings, name, mayPassOver) {
  const ahead = /* @__PURE__ */ new Map();
  for (const opening of openings) {
    const isDeep = opening[0] === ANY_DEPTH;
    if (opening.length === 0 || isDeep && mayPassOver) ahead.set(opening.join("/"), opening);
    const [next, ...rest] = isDeep ? opening.slice(1) : opening;
    if (next !== void 0 && matchesWildcard(next, name)) ahead.set(rest.join("/"), rest);
  }
  return [...ahead.values()];
}
function withoutBraces(entries) {
  const spelled = multiplyOut(entries, choicesOfList, MAX_LIST_ENTRIES);
  if (spelled) return spelled;
  throw new SearchError("BAD_INPUT", `include takes at most ${MAX_LIST_ENTRIES} entries; ["**"] opens every folder`);
}
function choicesOfList(entry) {
  const group = /\{([^{}]*,[^{}]*)\}/.exec(entry);
  return group?.[1].split(",").map((choice) => entry.replace(group[0], () => choice));
}

// src/glob/skipped-folders.ts
var OWN_LINKS = 2;
var FOLDERS_PER_TURN = 64;
async function findSkippedFolders({ root, route, listing, maxFolders }, signal) {
  const rules = new SkipRules(listing.skipped, listing.openings);
  const paths = [];
  const queue = rules.root.isOpen ? [] : [{ absolute: root, segments: [], place: rules.root, links: linksOf(root) }];
  let entered = 0;
  function readFolder(parent) {
    const names = subfolders(parent.absolute);
    const countsLinks = parent.links === OWN_LINKS + names.length;
    for (const name of names) {
      const segments = [...parent.segments, name];
      if (VERSION_CONTROL_FOLDERS.includes(name) || !isWithinReach([...route, ...segments], listing.reach)) continue;
      const place = rules.enter(parent.place, name);
      if (place.isSkipped) paths.push(segments.join("/"));
      if (place.isSkipped || place.isOpen) continue;
      entered++;
      const absolute = parent.absolute.endsWith(sep) ? parent.absolute + name : parent.absolute + sep + name;
      const links = countsLinks ? linksOf(absolute) : void 0;
      if (links !== OWN_LINKS) queue.push({ absolute, segments, place, links });
    }
  }
  let read = 0;
  while (read < queue.length && entered <= maxFolders) {
    readFolder(queue[read++]);
    if (read % FOLDERS_PER_TURN === 0) await nextTurn(void 0, { signal });
  }
  return { skipped: { paths, isComplete: read === queue.length }, entered };
}
function subfolders(folder) {
  try {
    return readEntries(folder).flatMap(({ name, kind }) => kind === "directory" ? [name] : []);
  } catch {
    return [];
  }
}
function linksOf(folder) {
  try {
    return lstatSync2(folder).nlink;
  } catch {
    return void 0;
  }
}

// src/glob/small-tree.ts
import { join } from "node:path";
var FEW_FOLDERS = 100;
function listSmallTree({ root, listing }) {
  const patterns = withoutBraces(unicodeSpellings(listing.pattern)).map(readPattern);
  const isSkipped = nameTest(listing.skipped);
  const folders = [[]];
  const files = [];
  try {
    for (const folder of folders) {
      const wanted = patterns.filter((pattern) => leadsTo(pattern.folders, folder));
      for (const { name, kind } of readEntries(join(root, ...folder))) {
        if (isVersionControl(name)) continue;
        const segments = [...folder, name];
        if (kind === "file" && wanted.some((pattern) => matchesWildcard(pattern.name, name))) files.push(segments);
        if (kind === "directory" && !isSkipped(name) && isWithinReach(segments, listing.reach)) folders.push(segments);
      }
      if (folders.length > FEW_FOLDERS + 1) return void 0;
    }
  } catch {
    return void 0;
  }
  return files;
}
function readPattern(pattern) {
  const segments = pattern.includes("/") ? pattern.split("/") : [ANY_DEPTH, pattern];
  if (segments.at(-1) === ANY_DEPTH) segments.push("*");
  return { folders: segments.slice(0, -1), name: segments[segments.length - 1] };
}
function leadsTo(wanted, folders) {
  let matched = [true, ...folders.map(() => false)];
  for (const segment of wanted) {
    const first = matched.indexOf(true);
    matched = matched.map(
      (_, n, before) => segment === ANY_DEPTH ? first >= 0 && n >= first : n > 0 && before[n - 1] && matchesWildcard(segment, folders[n - 1])
    );
  }
  return matched[folders.length];
}
function isVersionControl(name) {
  return VERSION_CONTROL_FOLDERS.includes(name);
}

// src/glob/glob-disk.entry.ts
var methods = {
  skippedFolders: findSkippedFolders,
  listSmallTree,
  modifiedTimes: (paths) => paths.map(modifiedAt)
};
function modifiedAt(path2) {
  try {
    return lstatSync3(path2).mtimeMs;
  } catch {
    return 0;
  }
}
serve(methods);
