// src/glob/glob-disk.entry.ts
import { lstatSync as lstatSync2 } from "node:fs";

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
import { lstatSync, readdirSync } from "node:fs";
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

// src/glob/pattern.ts
function isWithinReach(folders, { prefix, depth }) {
  return folders.length <= depth && prefix.every((name, at) => at >= folders.length || folders[at] === name);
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
  shows(path) {
    if (this.root.isOpen) return true;
    const cut = path.lastIndexOf("/");
    const folder = this.placeOf(path.slice(0, Math.max(cut, 0)));
    return !folder.isSkipped || this.enter(folder, path.slice(cut + 1)).isOpen;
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
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  } catch {
    return [];
  }
}
function linksOf(folder) {
  try {
    return lstatSync(folder).nlink;
  } catch {
    return void 0;
  }
}

// src/glob/glob-disk.entry.ts
var methods = {
  skippedFolders: findSkippedFolders,
  modifiedTimes: (paths) => paths.map(modifiedAt)
};
function modifiedAt(path) {
  try {
    return lstatSync2(path).mtimeMs;
  } catch {
    return 0;
  }
}
serve(methods);
