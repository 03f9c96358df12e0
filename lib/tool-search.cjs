'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e4) {
    throw mod = 0, e4;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// node_modules/ignore/index.js
var require_ignore = __commonJS({
  "node_modules/ignore/index.js"(exports2, module2) {
    function makeArray(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var UNDEFINED = void 0;
    var EMPTY = "";
    var SPACE = " ";
    var ESCAPE2 = "\\";
    var REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
    var BOM = "\uFEFF";
    var REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
    var REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
    var REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
    var REGEX_SPLITALL_CRLF = /\r?\n/g;
    var DOUBLE_SLASH = "//";
    var SLASH_CODE = 47;
    var DOT_CODE = 46;
    var SLASH = "/";
    var TMP_KEY_IGNORE = "node-ignore";
    if (typeof Symbol !== "undefined") {
      TMP_KEY_IGNORE = /* @__PURE__ */ Symbol.for("node-ignore");
    }
    var KEY_IGNORE = TMP_KEY_IGNORE;
    var define = (object, key, value) => {
      Object.defineProperty(object, key, { value });
      return value;
    };
    var RETURN_FALSE = () => false;
    var POSIX_CLASSES = {
      alnum: "0-9A-Za-z",
      alpha: "A-Za-z",
      blank: " \\t",
      cntrl: "\\x00-\\x1f\\x7f",
      digit: "0-9",
      graph: "!-.0-~",
      lower: "a-z",
      print: " -.0-~",
      punct: "!-.:-@\\[-`{-~",
      // git's `sane-ctype.h` classifies \v and \f as control, not space,
      //   unlike C's `isspace`
      space: " \\t\\n\\r",
      upper: "A-Z",
      xdigit: "0-9A-Fa-f"
    };
    var CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE2 + char;
    var NON_SLASH = "(?!\\/)";
    var classSource = (negated, body) => {
      if (negated) {
        return `[^\\/${body}]`;
      }
      const source = `[${body}]`;
      return new RegExp(source).test("/") ? NON_SLASH + source : source;
    };
    var scanBracket = (pattern, start2) => {
      const { length } = pattern;
      let index = start2 + 1;
      let negated = EMPTY;
      const lead = pattern[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE2) {
          const escaped = pattern[++index];
          body += escapeMember(escaped);
          prev = escaped;
        } else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
          index++;
          let to = pattern[index];
          if (to === ESCAPE2) {
            to = pattern[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern[end - 1] === ":") {
            const name = pattern.slice(nameStart, end - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
              return null;
            }
            body += POSIX_CLASSES[name];
            prev = EMPTY;
            index = end;
          } else {
            body += escapeMember("[");
            prev = "[";
            index = nameStart - 2;
          }
        } else {
          body += escapeMember(char);
          prev = char;
        }
        index++;
        if (pattern[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var NEVER_MATCH = "[]";
    var PLACEHOLDER = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`,
      "g"
    );
    var TRAILING_WILDCARD = "";
    var TRAILING_DOUBLESTAR = "";
    var isReserved = (char) => char === PLACEHOLDER || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern) => {
      const sources = [];
      const hold = (source) => `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`;
      const { length } = pattern;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern[index];
        if (char === ESCAPE2) {
          const escaped = pattern[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE) {
            out += pattern.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE2 + escaped : isReserved(escaped) ? `[${escaped}]` : escaped
            );
          }
          index += 2;
        } else if (isReserved(char)) {
          out += hold(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern, index);
          if (scanned === null) {
            out += hold(NEVER_MATCH);
            index = length;
          } else {
            out += hold(scanned.source);
            index = scanned.end + 1;
          }
        } else {
          out += char;
          index++;
        }
      }
      return {
        source: out,
        sources
      };
    };
    var DIRECT = null;
    var REGEX_INNER_SLASH = /\/(?!$)/;
    var WILDCARD = "[^\\/]*";
    var REPLACERS = [
      // Replace (\ ) with ' '
      // Only a space: an escaped tab or other whitespace is already a literal by
      //   the time it reaches here, and a bare tab must be left as one, not turned
      //   into a space.
      // (\ ) -> ' '
      // (\\ ) -> '\\ '
      // (\\\ ) -> '\\ '
      [
        // A run of backslashes is taken whole, from its first one, so no match
        //   ever starts again inside it -- `(\\+?) ` did, which made a long run
        //   quadratic.
        /(\\+)( ?)/g,
        (_, run, space) => space ? run.slice(0, run.length - run.length % 2) + SPACE : run,
        ESCAPE2 + SPACE
      ],
      // git's wildmatch() reads a run of two or more asterisks as one globstar
      //   whenever the run fills a path segment: it starts the pattern or follows
      //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
      //   already `**`; a longer one is folded into `**` here, so the steps
      //   below only ever have to know `**`.
      // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
      // git also takes a run beside a literal prefix (`a***/b`) or beside an
      //   escaped slash (`***\/b`) as a globstar, and this does not; the README
      //   lists both, under "A run of asterisks".
      [
        /(^|\/)\*{3,}(?=\/|$)/g,
        (_, start2) => `${start2}**`,
        "*"
      ],
      // Escape metacharacters
      // which is written down by users but means special for regular expressions.
      // > There are 12 characters with special meanings:
      // > - the backslash \,
      // > - the caret ^,
      // > - the dollar sign $,
      // > - the period or dot .,
      // > - the vertical bar or pipe symbol |,
      // > - the question mark ?,
      // > - the asterisk or star *,
      // > - the plus sign +,
      // > - the opening parenthesis (,
      // > - the closing parenthesis ),
      // > - and the opening square bracket [,
      // > - the opening curly brace {,
      // > These special characters are often called "metacharacters".
      [
        /[\\$.|*+(){^]/g,
        (match) => `\\${match}`
      ],
      [
        // > a question mark (?) matches a single character
        /(?!\\)\?/g,
        () => "[^/]",
        "?"
      ],
      // leading slash
      [
        // > A leading slash matches the beginning of the pathname.
        // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
        // A leading slash matches the beginning of the pathname
        /^\//,
        () => "^",
        SLASH
      ],
      // replace special metacharacter slash after the leading slash
      [
        /\//g,
        () => "\\/",
        SLASH
      ],
      [
        // > A leading "**" followed by a slash means match in all directories.
        // > For example, "**/foo" matches file or directory "foo" anywhere,
        // > the same as pattern "foo".
        // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
        // >   under directory "foo".
        // Notice that the '*'s have been replaced as '\\*'
        /^\^*(?:\\\*\\\*\\\/)+/,
        // '**/foo' <-> 'foo'
        () => "(?:^|\\/)",
        "*"
      ],
      // starting
      [
        // there will be no leading '/'
        //   (which has been replaced by section "leading slash")
        // If starts with '**', adding a '^' to the regular expression also works
        DIRECT,
        (source, pattern) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern) ? "(?:^|\\/)" : "^";
          return anchor + source;
        }
      ],
      // two globstars
      [
        // Use lookahead assertions so that we could match more than one `'/**'`
        /\\\/\\\*\\\*(?=\\\/|$)/g,
        // Zero, one or several directories
        // should not use '*', or it will be replaced by the next replacer
        // Check if it is not the last `'/**'`
        (_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
        "*"
      ],
      // normal intermediate wildcards
      [
        // Never replace escaped '*'
        // ignore rule '\*' will match the path '*'
        // 'abc.*/' -> go
        // 'abc.*'  -> skip this rule,
        //    coz trailing single wildcard will be handed by [trailing wildcard]
        /(^|[^\\])(?:\\\*)+(?!$)/g,
        // '*.js' matches '.js'
        // '*.js' doesn't match 'abc'
        // 1. An asterisk "*" matches anything except a slash.
        // 2. Other consecutive asterisks are considered regular asterisks
        //    and collapse into one non-slash wildcard run.
        (_, p1) => p1 + WILDCARD,
        "*"
      ],
      // trailing wildcard, held apart from a literal star
      [
        // The step above leaves a trailing `*` alone, so a single `\*` is all that
        //   can be left at the end here, and what stands in front of it says which
        //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
        //   nothing before it; a literal arrives as the user's own escape, which
        //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
        //   There is no third case: every backslash still reaching the chain is
        //   one `\*`, `\[` or `\ ` carries itself, and each is followed by its
        //   own character, so a longer run can never form. This runs while the
        //   two are still distinct, before the unescape steps below collapse the
        //   literal onto the very `\*` a wildcard leaves behind.
        /(^|[^\\])((?:\\\\)*)\\\*$/,
        (match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
        "*"
      ],
      [
        // unescape, revert step 3 except for back slash
        // For example, if a user escape a '\\*',
        // after step 3, the result will be '\\\\\\*'
        /\\\\\\(?=[$.|*+(){^])/g,
        () => ESCAPE2,
        ESCAPE2 + ESCAPE2
      ],
      [
        // '\\\\' -> '\\'
        /\\\\/g,
        () => ESCAPE2,
        ESCAPE2 + ESCAPE2
      ],
      [
        // Every real bracket expression -- POSIX classes included -- has already
        //   been held aside by `extractBrackets`, so the only `[` left in the
        //   pattern is an escaped, literal one.
        // A backslash could only stand at the end of the range if it quoted the
        //   `]`, and `\]` is held aside long before this.
        /\\\[([^\]/]*?)($|\])/g,
        // '\\[bar]' -> '\\\\[bar]'
        (match, range, close) => `\\[${range}${close}`,
        "["
      ],
      // ending
      [
        // 'js' will not match 'js.'
        // 'ab' will not match 'abc'
        DIRECT,
        // WTF!
        // https://git-scm.com/docs/gitignore
        // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
        // which re-fixes #24, #38
        // > If there is a separator at the end of the pattern then the pattern
        // > will only match directories, otherwise the pattern can match both
        // > files and directories.
        // 'js*' will not match 'a.js'
        // 'js/' will not match 'a.js'
        // 'js' will match 'a.js' and 'a.js/'
        (source) => {
          const last = source[source.length - 1];
          if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
            return source;
          }
          return last === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
        }
      ]
    ];
    var REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
    var MODE_IGNORE = "regex";
    var MODE_CHECK_IGNORE = "checkRegex";
    var UNDERSCORE = "_";
    var replaceTrailingWildcard = (_, p1) => {
      const prefix = p1 ? `${p1}[^/]+` : "[^/]*";
      return `${prefix}(?=$|\\/$)`;
    };
    var REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
    var replaceTrailingDoublestar = () => "[\\s\\S]";
    var separatorAfter = (run, at) => {
      let separator = EMPTY;
      for (let index = at + 1; index < run.length && !run[index].wildcard; index++) {
        separator += run[index].single;
      }
      return separator;
    };
    var pinWildcards = (source) => {
      if (source.indexOf(WILDCARD) < 0) {
        return source;
      }
      const tokens = [];
      const { length } = source;
      let index = 0;
      while (index < length) {
        const char = source[index];
        if (source.startsWith(WILDCARD, index)) {
          tokens.push({ wildcard: true });
          index += WILDCARD.length;
        } else if (char === "[") {
          let end = index + 1;
          if (source[end] === "^") {
            end++;
          }
          if (source[end] === "]") {
            end++;
          }
          while (end < length && source[end] !== "]") {
            end += source[end] === ESCAPE2 ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE2) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE2) {
              end++;
            } else if (source[end] === "(") {
              depth++;
            } else if (source[end] === ")") {
              depth--;
            }
            end++;
          } while (end < length && depth > 0);
          if ("*+?".indexOf(source[end]) >= 0) {
            end++;
          }
          tokens.push({ boundary: source.slice(index, end) });
          index = end;
        } else if (char === "^" || char === "$") {
          tokens.push({ boundary: char });
          index++;
        } else {
          tokens.push({ single: char });
          index++;
        }
      }
      let out = EMPTY;
      let run = [];
      const flush = () => {
        let lastWildcard;
        run.forEach((token, at) => {
          if (token.wildcard) {
            lastWildcard = at;
          }
        });
        run.forEach((token, at) => {
          if (!token.wildcard) {
            out += token.single;
            return;
          }
          out += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at)})[^\\/])*`;
        });
        run = [];
      };
      tokens.forEach((token) => {
        if (token.boundary === void 0) {
          run.push(token);
          return;
        }
        flush();
        out += token.boundary;
      });
      flush();
      return out;
    };
    var makeRegexPrefix = (pattern) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
        pattern = "**";
      }
      const { source, sources } = extractBrackets(pattern);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher2, replacer, required]) => {
          if (matcher2 === DIRECT) {
            return replacer(prev, pattern);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher2.test(prev) ? prev.replace(matcher2, replacer.bind(pattern)) : prev;
        },
        source
      );
      return sources.length ? replaced.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources[index]
      ) : replaced;
    };
    var checkSourceOf = (body, prefix) => {
      if (body[body.length - 1] === SLASH) {
        prefix = makeRegexPrefix(body.slice(0, -1));
      }
      const head = prefix.slice(0, -1);
      const last = prefix[prefix.length - 1];
      return last === TRAILING_WILDCARD ? `${head}$` : last === TRAILING_DOUBLESTAR ? head : NEVER_MATCH;
    };
    var matchesBasename = (body) => {
      const index = body.indexOf(SLASH);
      return index < 0 || index === body.length - 1;
    };
    var basenameOf = (path5) => {
      const end = path5.length - 1;
      const index = path5.lastIndexOf(
        SLASH,
        path5[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path5 : path5.slice(index + 1);
    };
    var parentOf = (path5) => {
      if (path5.charCodeAt(0) === SLASH_CODE || path5.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path5.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path5.length - 1;
      const cut = path5.lastIndexOf(
        SLASH,
        path5.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path5.slice(0, cut + 1);
    };
    var isString = (subject) => typeof subject === "string";
    var checkPattern = (pattern) => pattern && isString(pattern);
    var splitPattern = (pattern) => (pattern[pattern.length - 1] === "\r" ? pattern.slice(0, -1) : pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern;
        this.mark = mark;
        this.negative = negative;
        define(this, "body", body);
        define(this, "ignoreCase", ignoreCase);
        define(this, "regexPrefix", prefix);
      }
      // Worked out on first use and kept behind an own property, the way `regex`
      //   caches itself in `_regex`. Deciding it in the constructor instead would
      //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
      //   every compile -- including the compiles of rules that are never matched
      //   against anything.
      get _basenameOnly() {
        return define(this, "_basenameOnly", matchesBasename(this.body));
      }
      get regex() {
        const key = UNDERSCORE + MODE_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_IGNORE, key);
      }
      get checkRegex() {
        const key = UNDERSCORE + MODE_CHECK_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_CHECK_IGNORE, key);
      }
      _make(mode, key) {
        const str = pinWildcards(
          mode === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix)
        );
        const regex = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count2 = 0;
      while (str[str.length - count2 - 1] === ESCAPE2) {
        count2++;
      }
      return count2 % 2 === 1;
    };
    var trimEnd = (body, stripLineEnd) => {
      let lineEnd = body.length;
      let end;
      for (; ; ) {
        if (stripLineEnd && body[lineEnd - 1] === "\r") {
          lineEnd--;
        }
        end = lineEnd;
        while (body[end - 1] === SPACE) {
          end--;
        }
        if (!stripLineEnd || body[end - 1] !== "\n") {
          break;
        }
        lineEnd = end - 1;
      }
      if (end === lineEnd) {
        return body.slice(0, lineEnd);
      }
      let backslashes = 0;
      while (body[end - backslashes - 1] === ESCAPE2) {
        backslashes++;
      }
      return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
    };
    var createRule = (pattern, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern[0] === BOM ? pattern.slice(1) : pattern;
      if (body[0] === "#") {
        return;
      }
      let negative = false;
      if (body[0] === "!") {
        negative = true;
        body = body.slice(1);
      }
      const last = body[body.length - 1];
      if (last === SPACE || stripLineEnd && (last === "\r" || last === "\n")) {
        body = trimEnd(body, stripLineEnd);
      }
      if (!body || hasTrailingBackslash(body)) {
        return;
      }
      body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
      const regexPrefix = makeRegexPrefix(body);
      return new IgnoreRule(
        pattern,
        mark,
        body,
        ignoreCase,
        negative,
        regexPrefix
      );
    };
    var RuleManager = class {
      constructor(ignoreCase) {
        this._ignoreCase = ignoreCase;
        this._rules = [];
        this._basenameCount = 0;
      }
      _add(pattern, index) {
        if (pattern && pattern[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern._rules._rules);
          this._basenameCount += pattern._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern);
        const raw = isStr ? pattern : pattern.pattern;
        const rule = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule) {
          this._added = true;
          this._rules.push(rule);
          if (matchesBasename(rule.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern) {
        this._added = false;
        this._split = isString(pattern);
        this._stripBOM = !this._split || pattern[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern) : pattern
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path5) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule.checkRegex.test(path5)) {
            ignored = !rule.negative;
            unignored = rule.negative;
            matchedRule = rule.negative ? UNDEFINED : rule;
            break;
          }
        }
        const ret = {
          ignored,
          unignored
        };
        if (matchedRule) {
          ret.rule = matchedRule;
        }
        return ret;
      }
      // Test one single path without recursively checking parent directories
      //
      // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`
      // @returns {TestResult}
      test(path5, mode) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename3 = shortcut ? basenameOf(path5) : path5;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule[mode].test(
            shortcut && rule._basenameOnly ? basename3 : path5
          )) {
            const { negative } = rule;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule;
            }
            return ret;
          }
        }
        return {
          ignored: false,
          unignored: false
        };
      }
    };
    var throwError = (message, Ctor) => {
      throw new Ctor(message);
    };
    var checkPath = (path5, originalPath, doThrow) => {
      if (!isString(path5)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path5) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path5)) {
        const r2 = "`path.relative()`d";
        return doThrow(
          `path should be a ${r2} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path5) => {
      const first = path5.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path5.length === 1) {
        return true;
      }
      const second = path5.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path5.length === 2 || path5.charCodeAt(2) === SLASH_CODE;
    };
    checkPath.isNotRelative = isNotRelative;
    checkPath.convert = (p2) => p2;
    var convertPath = (target) => isString(target) && checkPath.convert(target);
    var Ignore = class {
      constructor({
        ignorecase = true,
        ignoreCase = ignorecase,
        allowRelativePaths = false
      } = {}) {
        define(this, KEY_IGNORE, true);
        this._rules = new RuleManager(ignoreCase);
        this._strictPathCheck = !allowRelativePaths;
        this._initCache();
      }
      _initCache() {
        this._ignoreCache = /* @__PURE__ */ Object.create(null);
        this._testCache = /* @__PURE__ */ Object.create(null);
      }
      add(pattern) {
        if (this._rules.add(pattern)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern) {
        return this.add(pattern);
      }
      // @returns {TestResult}
      _test(originalPath, cache, path5) {
        checkPath(
          path5,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path5 ? this._t(path5, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path5 = convertPath(target);
        if (!path5 || path5.charCodeAt(path5.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path5);
        }
        const dir = this._t(path5, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path5);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path5, cache) {
        const cached = cache[path5];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path5);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path5] = parent && parent.ignored ? parent : this._rules.test(path5, MODE_IGNORE);
      }
      ignores(path5) {
        return this._test(path5, this._ignoreCache, convertPath(path5)).ignored;
      }
      createFilter() {
        return (path5) => !this.ignores(path5);
      }
      filter(paths2) {
        return makeArray(paths2).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path5) {
        return this._test(path5, this._testCache, convertPath(path5));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path5) => checkPath(convertPath(path5), path5, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path5) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path5) || isNotRelative(path5);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module2.exports = factory;
    factory.default = factory;
    module2.exports.isPathValid = isPathValid;
    define(module2.exports, /* @__PURE__ */ Symbol.for("setupWindows"), setupWindows);
  }
});

// src/ripgrep/tool-search.entry.ts
var tool_search_entry_exports = {};
module.exports = __toCommonJS(tool_search_entry_exports);

// src/runtime/serve.ts
var import_node_worker_threads = require("node:worker_threads");

// src/core/errors.ts
var SearchError = class extends Error {
  name = "SearchError";
  code;
  constructor(code, message, options) {
    super(message, options);
    this.code = code;
  }
};
function refuse(message) {
  throw new SearchError("BAD_INPUT", message);
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/runtime/protocol.ts
var PING = "";

// src/runtime/serve.ts
function send(reply, moved) {
  if (import_node_worker_threads.parentPort) import_node_worker_threads.parentPort.postMessage(reply, moved);
  else process.send?.(reply, () => {
  });
}
function serve(methods2) {
  const running = /* @__PURE__ */ new Map();
  async function receive(request) {
    const { id } = request;
    if ("cancel" in request) return running.get(id)?.abort();
    if (request.method === PING) return send({ id, value: void 0 });
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const value = await methods2[request.method](request.argument, controller.signal);
      send({ id, value }, value?.moved);
    } catch (error) {
      send({ id, error: messageOf(error), code: error instanceof SearchError ? error.code : "ENGINE_FAILED" });
    } finally {
      running.delete(id);
    }
  }
  if (import_node_worker_threads.parentPort) {
    import_node_worker_threads.parentPort.on("message", receive);
  } else {
    process.on("message", receive);
    process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  }
}

// src/ripgrep/contents.ts
var import_node_path13 = require("node:path");

// src/core/text.ts
var NON_ASCII = /[\u0080-\uffff]/;
var NON_ASCII_WITH_CASE = new RegExp("(?!\\p{ASCII})\\p{Changes_When_Casemapped}", "gu");
function isAscii(text2) {
  return !NON_ASCII.test(text2);
}
var escapeRegex = (text2) => text2.replace(/[\\$()*+.?[\]^{|}]/g, "\\$&");
function fold(text2) {
  if (isAscii(text2)) return text2.toLowerCase();
  return text2.normalize("NFC").replace(NON_ASCII_WITH_CASE, foldCharacter).toLowerCase();
}
function foldCharacter(character) {
  if (character === "İ") return "i";
  const upper = character.toUpperCase();
  return (upper.length === character.length ? upper : character).toLowerCase();
}
function compareCodeUnits(left, right) {
  return left < right ? -1 : left > right ? 1 : 0;
}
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
function printable(line) {
  return line.replace(/[^\P{Cc}\t]|[\u2028\u2029]/gu, "�");
}
var MAX_NAME_LENGTH = 300;
function some(items, atMost, count2 = items.length) {
  const half = MAX_NAME_LENGTH / 2;
  const named = items.slice(0, atMost).map((item) => oneLine(item.length > MAX_NAME_LENGTH ? `${item.slice(0, half)}…${item.slice(-half)}` : item));
  return named.join(", ").toWellFormed() + (count2 > named.length ? ` and ${count2 - named.length} more` : "");
}

// src/disk/walk.ts
var import_promises = require("node:timers/promises");

// src/disk/folder-reader.ts
var import_node_fs5 = require("node:fs");
var import_node_os2 = require("node:os");
var import_node_path4 = require("node:path");

// src/disk/closed-folders.ts
var import_node_os = require("node:os");
var import_node_path = __toESM(require("node:path"), 1);

// src/core/paths.ts
function relativeInside(root, target, flavour5) {
  const relative2 = flavour5.relative(withoutDevicePrefix(root), withoutDevicePrefix(target));
  if (relative2 === ".." || relative2.startsWith(`..${flavour5.sep}`) || flavour5.isAbsolute(relative2)) return void 0;
  return relative2.replaceAll(flavour5.sep, "/");
}
function withoutDevicePrefix(path5) {
  return path5.replace(/^\\\\[?.]\\(UNC\\)?/i, (_, share) => share ? "\\\\" : "");
}
function lastName(path5) {
  return path5.slice(path5.lastIndexOf("/") + 1);
}

// src/disk/closed-folders.ts
var SYSTEM_FOLDERS = ["/proc", "/sys", "/dev"];
var PRIVATE_IN_HOME = ["Desktop", "Documents", "Downloads", "Library", "Movies", "Music", "Pictures", ".Trash"];
var PRIVATE_VOLUMES = ["/Volumes", "/System/Volumes", "/Network"];
function closedFolders(realRoot, platform, home) {
  if (platform === "win32") return /* @__PURE__ */ new Set();
  const prompting = [...PRIVATE_IN_HOME.map((name) => import_node_path.posix.join(home, name)), ...PRIVATE_VOLUMES];
  const prefix = import_node_path.posix.join(realRoot, "/");
  const closed = [...SYSTEM_FOLDERS, ...platform === "darwin" ? prompting : []];
  return new Set(closed.filter((folder) => folder.startsWith(prefix)).map((folder) => folder.slice(prefix.length)));
}

// src/disk/links.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = __toESM(require("node:path"), 1);

// src/disk/stamp.ts
var import_node_fs = require("node:fs");
var STALE = 0;
var ABSENT = 1;
var FINE_TICK_MS = 50;
var COARSE_TICK_MS = 2100;
var FAT_TICK_MS = 10;
var CLOCK_DRIFT_MS = 30 * 6e4;
var NOT_THERE = ["ENOENT", "ENOTDIR"];
var IMPOSSIBLE_NAME = ["ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"];
var fields = new Float64Array(4);
var halves = new Int32Array(fields.buffer);
function statusOf(path5) {
  try {
    return (0, import_node_fs.statSync)(path5, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
var codeOf = (error) => error.code ?? messageOf(error);
var saysNotThere = (error) => NOT_THERE.includes(codeOf(error));
function isAbsent(path5) {
  try {
    return !(0, import_node_fs.statSync)(path5, { throwIfNoEntry: false });
  } catch (error) {
    return saysNotThere(error) || IMPOSSIBLE_NAME.includes(codeOf(error));
  }
}
function mix(hash, value) {
  const product = Math.imul(hash ^ value, 2654435761);
  return product ^ product >>> 15 || ABSENT;
}
function stampOf(status) {
  if (!status) return ABSENT;
  fields[0] = status.mtimeMs;
  fields[1] = status.ctimeMs;
  fields[2] = status.ino;
  fields[3] = status.size;
  return halves.reduce(mix, 0);
}
function stampBeforeReading(status) {
  if (!status) return ABSENT;
  if (status.mtimeMs % FAT_TICK_MS === 0 && status.ctimeMs % FAT_TICK_MS === 0 && status.isDirectory()) return STALE;
  const age = Math.min(Math.abs(Date.now() - status.mtimeMs), Math.abs(Date.now() - status.ctimeMs));
  return age < (status.mtimeMs % 1e3 === 0 ? COARSE_TICK_MS : FINE_TICK_MS) ? STALE : stampOf(status);
}
function joinStamps(left, right) {
  return left === STALE || right === STALE ? STALE : mix(Math.imul(left, 31), right);
}
function isUnchanged(stamp, path5, others = []) {
  if (stamp === STALE) return false;
  return stamp === others.reduce((all, other) => joinStamps(all, stampOf(statusOf(other))), stampOf(statusOf(path5)));
}

// src/disk/links.ts
function kindOf(status) {
  return status?.isFile() ? "file" : status?.isDirectory() ? "directory" : void 0;
}
function realPathOf(target) {
  try {
    return import_node_fs2.realpathSync.native(target);
  } catch {
    return void 0;
  }
}
function aliasIn({ absolute, root }) {
  const realRoot = realPathOf(root);
  const whole = import_node_path2.default.resolve(absolute);
  let start2 = import_node_path2.default.parse(whole).root;
  for (const name of ["", ...whole.slice(start2.length).split(import_node_path2.default.sep)]) {
    start2 = import_node_path2.default.join(start2, name);
    const real = realPathOf(start2);
    if (!real || !realRoot) return void 0;
    if (relativeInside(realRoot, real, import_node_path2.default) === "") return start2;
  }
  return void 0;
}
function ownStatusOf(target) {
  try {
    return (0, import_node_fs2.lstatSync)(target, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function pointsOutside(link, roots) {
  try {
    const target = import_node_path2.default.resolve(import_node_path2.default.dirname(link), (0, import_node_fs2.readlinkSync)(link));
    const names2 = target.split(import_node_path2.default.sep);
    return roots.every(
      (root) => !names2.includes(import_node_path2.default.basename(root)) && relativeInside(root, target, import_node_path2.default) === void 0
    );
  } catch {
    return false;
  }
}
function look(absolute, realRoot, followLinks) {
  const own = ownStatusOf(absolute);
  if (!own?.isSymbolicLink()) return { kind: kindOf(own) };
  const [kind, target] = [kindOf(statusOf(absolute)), realPathOf(absolute)];
  const isFileInside = kind === "file" && target && relativeInside(realRoot(), target, import_node_path2.default) !== void 0;
  return { kind: followLinks || isFileInside ? kind : void 0, target, leadsToFolder: kind === "directory" };
}

// src/disk/project.ts
var import_node_fs4 = require("node:fs");
var import_node_path3 = __toESM(require("node:path"), 1);
var import_node_zlib2 = require("node:zlib");
var import_ignore2 = __toESM(require_ignore(), 1);

// node_modules/lru-cache/dist/esm/node/index.min.js
var import_node_diagnostics_channel = require("node:diagnostics_channel");
var n = (0, import_node_diagnostics_channel.channel)(`lru-cache:metrics`);
var r = (0, import_node_diagnostics_channel.tracingChannel)(`lru-cache`);
var i = typeof performance == `object` && performance && typeof performance.now == `function` ? performance : Date;
var a = () => n.hasSubscribers || r.hasSubscribers;
var o = Object.freeze({});
var s = /* @__PURE__ */ new Set();
var c = typeof process == `object` && process ? process : {};
var l = (e4, t2, n2, r2) => {
  typeof c.emitWarning == `function` ? c.emitWarning(e4, t2, n2, r2) : console.error(`[${n2}] ${t2}: ${e4}`);
};
var u = (e4) => !s.has(e4);
var d = (e4) => !!e4 && e4 === Math.floor(e4) && e4 > 0 && isFinite(e4);
var f = (e4) => d(e4) ? e4 <= 256 ? Uint8Array : e4 <= 2 ** 16 ? Uint16Array : e4 <= 2 ** 32 ? Uint32Array : e4 <= 2 ** 53 - 1 ? p : null : null;
var p = class extends Array {
  constructor(e4) {
    super(e4), this.fill(0);
  }
};
var m = class e2 {
  heap;
  length;
  static #e = false;
  static create(t2) {
    let n2 = f(t2);
    if (!n2) return [];
    e2.#e = true;
    let r2 = new e2(t2, n2);
    return e2.#e = false, r2;
  }
  constructor(t2, n2) {
    if (!e2.#e) throw TypeError(`instantiate Stack using Stack.create(n)`);
    this.heap = new n2(t2), this.length = 0;
  }
  push(e4) {
    this.heap[this.length++] = e4;
  }
  pop() {
    return this.heap[--this.length];
  }
};
var h = class e3 {
  #e;
  #t;
  #n;
  #r;
  #i;
  #a;
  #o;
  #s;
  get perf() {
    return this.#s;
  }
  ttl;
  ttlResolution;
  ttlAutopurge;
  updateAgeOnGet;
  updateAgeOnHas;
  allowStale;
  noDisposeOnSet;
  noUpdateTTL;
  maxEntrySize;
  sizeCalculation;
  noDeleteOnFetchRejection;
  noDeleteOnStaleGet;
  allowStaleOnFetchAbort;
  allowStaleOnFetchRejection;
  ignoreFetchAbort;
  staleFetchTimeout;
  backgroundFetchSize;
  #c;
  #l = 0;
  #u;
  #d;
  #f;
  #p;
  #m;
  #h;
  #g;
  #_;
  #v;
  #y;
  #b;
  #x;
  #S;
  #C;
  #w;
  #T;
  #E;
  #D;
  static unsafeExposeInternals(e4) {
    return { starts: e4.#x, ttls: e4.#S, autopurgeTimers: e4.#C, sizes: e4.#b, keyMap: e4.#d, keyList: e4.#f, valList: e4.#p, next: e4.#m, prev: e4.#h, get head() {
      return e4.#g;
    }, get tail() {
      return e4.#_;
    }, free: e4.#v, isBackgroundFetch: (t2) => e4.#G(t2), backgroundFetch: (t2, n2, r2, i2) => e4.#W(t2, n2, r2, i2), moveToTail: (t2) => e4.#Z(t2), indexes: (t2) => e4.#L(t2), rindexes: (t2) => e4.#R(t2), isStale: (t2) => e4.#M(t2) };
  }
  get max() {
    return this.#e;
  }
  get maxSize() {
    return this.#t;
  }
  get calculatedSize() {
    return this.#u;
  }
  get size() {
    return this.#c;
  }
  get fetchMethod() {
    return this.#a;
  }
  get memoMethod() {
    return this.#o;
  }
  get dispose() {
    return this.#n;
  }
  get onInsert() {
    return this.#r;
  }
  get disposeAfter() {
    return this.#i;
  }
  constructor(t2) {
    let { max: n2 = 0, ttl: r2 = 0, ttlResolution: a2 = 1, ttlAutopurge: o2, updateAgeOnGet: c2, updateAgeOnHas: p2, allowStale: h2, dispose: g, onInsert: _, disposeAfter: v, noDisposeOnSet: y, noUpdateTTL: b, maxSize: x = 0, maxEntrySize: S = 0, sizeCalculation: C, fetchMethod: w, memoMethod: T, noDeleteOnFetchRejection: E, noDeleteOnStaleGet: D, allowStaleOnFetchRejection: O, allowStaleOnFetchAbort: k, ignoreFetchAbort: A, staleFetchTimeout: j = 0, backgroundFetchSize: M = 1, perf: N } = t2;
    if (M !== 0 && !d(M)) throw TypeError(`backgroundFetchSize must be a nonnegative integer`);
    if (this.backgroundFetchSize = M, N !== void 0 && typeof N?.now != `function`) throw TypeError(`perf option must have a now() method if specified`);
    if (this.#s = N ?? i, n2 !== 0 && !d(n2)) throw TypeError(`max option must be a nonnegative integer`);
    let P = n2 ? f(n2) : Array;
    if (!P) throw Error(`invalid max value: ` + n2);
    if (this.#e = n2, this.#t = x, this.maxEntrySize = S === 0 ? this.#t : S, this.sizeCalculation = C, this.sizeCalculation) {
      if (!this.#t && !this.maxEntrySize) throw TypeError(`cannot set sizeCalculation without setting maxSize or maxEntrySize`);
      if (typeof this.sizeCalculation != `function`) throw TypeError(`sizeCalculation set to non-function`);
    }
    if (T !== void 0 && typeof T != `function`) throw TypeError(`memoMethod must be a function if defined`);
    if (this.#o = T, w !== void 0 && typeof w != `function`) throw TypeError(`fetchMethod must be a function if specified`);
    this.#a = w, this.#T = !!w, this.#d = /* @__PURE__ */ new Map();
    let F = [];
    if (F.length = n2, F.fill(void 0), this.#f = F, this.#p = F.slice(), this.#m = new P(n2), this.#h = new P(n2), this.#g = 0, this.#_ = 0, this.#v = m.create(n2), this.#c = 0, this.#u = 0, typeof g == `function` && (this.#n = g), typeof _ == `function` && (this.#r = _), typeof v == `function` ? (this.#i = v, this.#y = []) : (this.#i = void 0, this.#y = void 0), this.#w = !!this.#n, this.#D = !!this.#r, this.#E = !!this.#i, this.noDisposeOnSet = !!y, this.noUpdateTTL = !!b, this.noDeleteOnFetchRejection = !!E, this.allowStaleOnFetchRejection = !!O, this.allowStaleOnFetchAbort = !!k, this.ignoreFetchAbort = !!A, this.staleFetchTimeout = j, j !== 0 && !d(j)) throw TypeError(`staleFetchTimeout must be a positive integer if specified`);
    if (this.maxEntrySize !== 0) {
      if (this.#t !== 0 && !d(this.#t)) throw TypeError(`maxSize must be a positive integer if specified`);
      if (!d(this.maxEntrySize)) throw TypeError(`maxEntrySize must be a positive integer if specified`);
      if (this.#t !== 0 && this.maxEntrySize > this.#t) throw TypeError(`maxEntrySize cannot be larger than maxSize`);
      this.#N();
    }
    if (this.allowStale = !!h2, this.noDeleteOnStaleGet = !!D, this.updateAgeOnGet = !!c2, this.updateAgeOnHas = !!p2, this.ttlResolution = d(a2) || a2 === 0 ? a2 : 1, this.ttlAutopurge = !!o2, this.ttl = r2, r2 !== 0) {
      if (!d(r2)) throw TypeError(`ttl must be a positive integer if specified`);
      this.#O();
    }
    if (this.#e === 0 && this.ttl === 0 && this.#t === 0) throw TypeError(`At least one of max, maxSize, or ttl is required`);
    if (!this.ttlAutopurge && !this.#e && !this.#t) {
      let t3 = `LRU_CACHE_UNBOUNDED`;
      u(t3) && (s.add(t3), l(`TTL caching without ttlAutopurge, max, or maxSize can result in unbounded memory consumption.`, `UnboundedCacheWarning`, t3, e3));
    }
  }
  getRemainingTTL(e4) {
    return this.#d.has(e4) ? 1 / 0 : 0;
  }
  #O() {
    let e4 = new p(this.#e), t2 = new p(this.#e);
    this.#S = e4, this.#x = t2;
    let n2 = this.ttlAutopurge ? Array.from({ length: this.#e }) : void 0;
    this.#C = n2, this.#j = (n3, i3, a3 = this.#s.now()) => {
      t2[n3] = i3 === 0 ? 0 : a3, e4[n3] = i3, r2(n3, i3);
    }, this.#k = (n3) => {
      t2[n3] = e4[n3] === 0 ? 0 : this.#s.now(), r2(n3, e4[n3]);
    };
    let r2 = this.ttlAutopurge ? (e5, t3) => {
      if (n2?.[e5] && (clearTimeout(n2[e5]), n2[e5] = void 0), t3 && t3 !== 0 && n2) {
        let i3 = Math.min(t3 + 1, 2 ** 31 - 1), a3 = setTimeout(() => {
          this.#M(e5) ? (this.#Q(e5), n2[e5] = void 0) : r2(e5, o2(e5) || 1);
        }, i3);
        a3.unref && a3.unref(), n2[e5] = a3;
      }
    } : () => {
    };
    this.#A = (n3, r3) => {
      if (e4[r3]) {
        let o3 = e4[r3], s2 = t2[r3];
        n3.ttl = o3, n3.start = s2, n3.now = i2 || a2(), n3.remainingTTL = o3 - (n3.now - s2);
      }
    };
    let i2 = 0, a2 = () => {
      let e5 = this.#s.now();
      if (this.ttlResolution > 0) {
        i2 = e5;
        let t3 = setTimeout(() => i2 = 0, this.ttlResolution);
        t3.unref && t3.unref();
      }
      return e5;
    };
    this.getRemainingTTL = (e5) => {
      let t3 = this.#d.get(e5);
      return t3 === void 0 ? 0 : o2(t3);
    };
    let o2 = (n3) => {
      let r3 = e4[n3];
      if (!r3) return 1 / 0;
      let o3 = t2[n3];
      return r3 - ((i2 || a2()) - o3);
    };
    this.#M = (n3) => {
      let r3 = t2[n3], o3 = e4[n3];
      return !!o3 && (i2 || a2()) - r3 > o3;
    };
  }
  #k = () => {
  };
  #A = () => {
  };
  #j = () => {
  };
  #M = () => false;
  #N() {
    let e4 = new p(this.#e);
    this.#u = 0, this.#b = e4, this.#P = (t2) => {
      this.#u -= e4[t2], e4[t2] = 0;
    }, this.#I = (e5, t2, n2, r2) => {
      if (!d(n2)) {
        if (this.#G(t2)) return this.backgroundFetchSize;
        if (r2) {
          if (typeof r2 != `function`) throw TypeError(`sizeCalculation must be a function`);
          if (n2 = r2(t2, e5), !d(n2)) throw TypeError(`sizeCalculation return invalid (expect positive integer)`);
        } else throw TypeError(`invalid size value (must be positive integer). When maxSize or maxEntrySize is used, sizeCalculation or size must be set.`);
      }
      return n2;
    }, this.#F = (t2, n2, r2) => {
      if (e4[t2] = n2, this.#t) {
        let n3 = this.#t - e4[t2];
        for (; this.#u > n3; ) this.#V(true);
      }
      this.#u += e4[t2], r2 && (r2.entrySize = n2, r2.totalCalculatedSize = this.#u);
    };
  }
  #P = (e4) => {
  };
  #F = (e4, t2, n2) => {
  };
  #I = (e4, t2, n2, r2) => {
    if (n2 || r2) throw TypeError(`cannot set size without setting maxSize or maxEntrySize on cache`);
    return 0;
  };
  *#L({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n2 = this.#l, r2 = [], i2;
      for (let a2 = this.#_; this.#z(a2); ) {
        let o2 = false;
        if (t2 && (i2 === void 0 && n2 !== this.#l && (i2 = new Set(r2)), i2 === void 0 ? r2.push(a2) : i2.has(a2) ? o2 = true : i2.add(a2)), o2 || !e4 && this.#M(a2) || (yield a2), a2 === this.#g) break;
        a2 = this.#h[a2];
      }
    }
  }
  *#R({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n2 = this.#l, r2 = [], i2;
      for (let a2 = this.#g; this.#z(a2); ) {
        let o2 = false;
        t2 && (i2 === void 0 && n2 !== this.#l && (i2 = new Set(r2)), i2 === void 0 ? r2.push(a2) : i2.has(a2) ? o2 = true : i2.add(a2));
        let s2 = a2 === this.#_;
        if (o2 || !e4 && this.#M(a2) || (yield a2), a2 !== this.#_) a2 = this.#m[a2];
        else if (s2 || !t2) break;
        else a2 = this.#g;
      }
    }
  }
  #z(e4) {
    return e4 !== void 0 && this.#d.get(this.#f[e4]) === e4;
  }
  *entries() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *rentries() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *keys() {
    for (let e4 of this.#L()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *rkeys() {
    for (let e4 of this.#R()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *values() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  *rvalues() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  [Symbol.toStringTag] = `LRUCache`;
  find(e4, t2 = {}) {
    for (let n2 of this.#L()) {
      let r2 = this.#p[n2], i2 = this.#G(r2) ? r2.__staleWhileFetching : r2;
      if (i2 !== void 0 && e4(i2, this.#f[n2], this)) return this.#Y(this.#f[n2], t2);
    }
  }
  forEach(e4, t2 = this) {
    if (!this.#c) return;
    let n2 = this.allowStale, r2 = this.#l, i2 = [], a2;
    for (let o2 = this.#_; this.#z(o2); ) {
      let s2 = false;
      if (a2 === void 0 && r2 !== this.#l && (a2 = new Set(i2)), a2 === void 0 ? i2.push(o2) : a2.has(o2) ? s2 = true : a2.add(o2), !s2 && (n2 || !this.#M(o2))) {
        let n3 = this.#p[o2], r3 = this.#G(n3) ? n3.__staleWhileFetching : n3;
        r3 !== void 0 && e4.call(t2, r3, this.#f[o2], this);
      }
      if (o2 === this.#g) break;
      o2 = this.#h[o2];
    }
  }
  rforEach(e4, t2 = this) {
    if (!this.#c) return;
    let n2 = this.allowStale, r2 = this.#l, i2 = [], a2;
    for (let o2 = this.#g; this.#z(o2); ) {
      let s2 = false;
      a2 === void 0 && r2 !== this.#l && (a2 = new Set(i2)), a2 === void 0 ? i2.push(o2) : a2.has(o2) ? s2 = true : a2.add(o2);
      let c2 = o2 === this.#_;
      if (!s2 && (n2 || !this.#M(o2))) {
        let n3 = this.#p[o2], r3 = this.#G(n3) ? n3.__staleWhileFetching : n3;
        r3 !== void 0 && e4.call(t2, r3, this.#f[o2], this);
      }
      if (o2 !== this.#_) o2 = this.#m[o2];
      else if (c2) break;
      else o2 = this.#g;
    }
  }
  purgeStale() {
    let e4 = false;
    for (let t2 of this.#R({ allowStale: true, once: false })) this.#M(t2) && (this.#Q(t2), e4 = true);
    return e4;
  }
  info(e4) {
    let t2 = this.#d.get(e4);
    if (t2 === void 0) return;
    let n2 = this.#p[t2], r2 = this.#G(n2) ? n2.__staleWhileFetching : n2;
    if (r2 === void 0) return;
    let i2 = { value: r2 };
    if (this.#S && this.#x) {
      let e5 = this.#S[t2];
      if (e5) {
        let n3 = this.#x[t2];
        i2.ttl = e5 - (this.#s.now() - n3), i2.start = Date.now();
      }
    }
    return this.#b && (i2.size = this.#b[t2]), i2;
  }
  dump() {
    let e4 = [];
    for (let t2 of this.#L({ allowStale: true })) {
      let n2 = this.#f[t2], r2 = this.#p[t2], i2 = this.#G(r2) ? r2.__staleWhileFetching : r2;
      if (i2 === void 0 || n2 === void 0) continue;
      let a2 = { value: i2 };
      if (this.#S && this.#x) {
        a2.ttl = this.#S[t2];
        let e5 = this.#s.now() - this.#x[t2];
        a2.start = Math.floor(Date.now() - e5);
      }
      this.#b && (a2.size = this.#b[t2]), e4.unshift([n2, a2]);
    }
    return e4;
  }
  load(e4) {
    this.clear();
    for (let [t2, n2] of e4) {
      let e5 = { ...n2 };
      if (e5.start) {
        let t3 = Date.now() - e5.start;
        e5.start = this.#s.now() - t3;
      }
      this.#B(t2, n2.value, e5);
    }
  }
  set(e4, t2, r2 = o) {
    let { status: i2 = n.hasSubscribers ? {} : void 0 } = r2;
    i2 && (i2.op = `set`, i2.key = e4, t2 !== void 0 && (i2.value = t2), i2.cache = this);
    let a2 = this.#B(e4, t2, r2, void 0, i2);
    return i2 && n.hasSubscribers && n.publish(i2), a2;
  }
  #B(e4, t2, n2, r2, i2 = n2.status) {
    let { ttl: a2 = this.ttl, start: o2, noDisposeOnSet: s2 = this.noDisposeOnSet, sizeCalculation: c2 = this.sizeCalculation } = n2, l2 = this.#G(t2);
    if (t2 === void 0) return i2 && (i2.set = `deleted`), this.delete(e4), this;
    let { noUpdateTTL: u2 = this.noUpdateTTL } = n2;
    i2 && !l2 && (i2.value = t2);
    let d2 = this.#I(e4, t2, n2.size || 0, c2, i2);
    if (this.maxEntrySize && d2 > this.maxEntrySize) return this.#$(e4, `set`), i2 && (i2.set = `miss`, i2.maxEntrySizeExceeded = true), this;
    let f2 = this.#c === 0 ? void 0 : this.#d.get(e4);
    if (f2 === void 0) f2 = this.#c === 0 ? this.#_ : this.#v.length === 0 ? this.#c === this.#e ? this.#V(false) : this.#c : this.#v.pop(), this.#f[f2] = e4, this.#p[f2] = t2, this.#d.set(e4, f2), this.#m[this.#_] = f2, this.#h[f2] = this.#_, this.#_ = f2, this.#c++, this.#F(f2, d2, i2), i2 && (i2.set = `add`), u2 = false, this.#D && !l2 && this.#r?.(t2, e4, `add`);
    else {
      this.#Z(f2);
      let n3 = this.#p[f2];
      if (t2 !== n3) {
        if (this.#G(n3)) {
          if (n3 !== r2 && n3.__abortController.abort(/* @__PURE__ */ Error(`replaced`)), n3.__staleWhileFetching === void 0 && (u2 = false), !s2) {
            let { __staleWhileFetching: r3 } = n3;
            r3 !== void 0 && r3 !== t2 && (this.#w && this.#n?.(r3, e4, `set`), this.#E && this.#y?.push([r3, e4, `set`]));
          }
        } else s2 || (this.#w && this.#n?.(n3, e4, `set`), this.#E && this.#y?.push([n3, e4, `set`]));
        if (this.#P(f2), this.#F(f2, d2, i2), this.#p[f2] = t2, !l2) {
          let r3 = n3 && this.#G(n3) ? n3.__staleWhileFetching : n3, a3 = r3 === void 0 ? `add` : t2 === r3 ? `update` : `replace`;
          i2 && (i2.set = a3, r3 !== void 0 && (i2.oldValue = r3)), this.#D && this.onInsert?.(t2, e4, a3);
        }
      } else l2 || (this.#P(f2), this.#F(f2, d2, i2), i2 && (i2.set = `update`), this.#D && this.onInsert?.(t2, e4, `update`));
    }
    if (a2 !== 0 && !this.#S && this.#O(), this.#S && (u2 || this.#j(f2, a2, o2), i2 && this.#A(i2, f2)), this.#E && this.#y) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return this;
  }
  pop() {
    try {
      for (; this.#c; ) {
        let e4 = this.#p[this.#g];
        if (this.#V(true), this.#G(e4)) {
          if (e4.__staleWhileFetching !== void 0) return e4.__staleWhileFetching;
        } else if (e4 !== void 0) return e4;
      }
    } finally {
      if (this.#E && this.#y) {
        let e4 = this.#y, t2;
        for (; t2 = e4?.shift(); ) this.#i?.(...t2);
      }
    }
  }
  #V(e4) {
    let t2 = this.#g;
    this.#l++;
    let n2 = this.#f[t2], r2 = this.#p[t2], i2 = this.#G(r2);
    i2 && r2.__abortController.abort(/* @__PURE__ */ Error(`evicted`));
    let a2 = i2 ? r2.__staleWhileFetching : r2;
    return (this.#w || this.#E) && a2 !== void 0 && (this.#w && this.#n?.(a2, n2, `evict`), this.#E && this.#y?.push([a2, n2, `evict`])), this.#P(t2), this.#C?.[t2] && (clearTimeout(this.#C[t2]), this.#C[t2] = void 0), e4 && (this.#f[t2] = void 0, this.#p[t2] = void 0, this.#v.push(t2)), this.#c === 1 ? (this.#g = this.#_ = 0, this.#v.length = 0) : this.#g = this.#m[t2], this.#d.delete(n2), this.#c--, t2;
  }
  has(e4, t2 = {}) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `has`, r2.key = e4, r2.cache = this);
    let i2 = this.#H(e4, t2, r2);
    return n.hasSubscribers && n.publish(r2), i2;
  }
  #H(e4, t2 = {}, n2 = t2.status) {
    let { updateAgeOnHas: r2 = this.updateAgeOnHas } = t2, i2 = this.#d.get(e4);
    if (i2 !== void 0) {
      let e5 = this.#p[i2];
      if (this.#G(e5) && e5.__staleWhileFetching === void 0) return false;
      if (this.#M(i2)) n2 && (n2.has = `stale`, this.#A(n2, i2));
      else return r2 && this.#k(i2), n2 && (n2.has = `hit`, this.#A(n2, i2)), true;
    } else n2 && (n2.has = `miss`);
    return false;
  }
  peek(e4, t2 = {}) {
    let { status: r2 = a() ? {} : void 0 } = t2;
    r2 && (r2.op = `peek`, r2.key = e4, r2.cache = this);
    let i2 = this.#U(e4, t2, r2);
    return n.hasSubscribers && n.publish(r2), i2;
  }
  #U(e4, t2, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale } = t2, i2 = this.#d.get(e4);
    if (i2 === void 0 || !r2 && this.#M(i2)) {
      n2 && (n2.peek = i2 === void 0 ? `miss` : `stale`);
      return;
    }
    let a2 = this.#p[i2], o2 = this.#G(a2) ? a2.__staleWhileFetching : a2;
    return n2 && (o2 === void 0 ? n2.peek = `miss` : (n2.peek = `hit`, n2.value = o2)), o2;
  }
  #W(e4, t2, n2, r2) {
    let i2 = t2 === void 0 ? void 0 : this.#p[t2];
    if (this.#G(i2)) return i2;
    let a2 = new AbortController(), { signal: o2 } = n2, s2 = () => a2.abort(o2?.reason), c2, l2 = () => {
      o2?.removeEventListener(`abort`, s2), c2 && a2.signal.removeEventListener(`abort`, c2);
    };
    o2?.aborted ? a2.abort(o2.reason) : o2?.addEventListener(`abort`, s2);
    let u2 = { signal: a2.signal, options: n2, context: r2 }, d2 = false, f2, p2 = (r3, i3 = false) => {
      if (!f2) return queueMicrotask(() => p2(r3, i3)), r3;
      if (d2 && !i3) return n2.status && (n2.status.fetchTimedOut = true, n2.status.returnedStale = true), f2.__staleWhileFetching;
      l2();
      let { aborted: o3 } = a2.signal, s3 = n2.ignoreFetchAbort && r3 !== void 0, c3 = n2.ignoreFetchAbort || !!(n2.allowStaleOnFetchAbort && r3 !== void 0);
      if (n2.status && (o3 && !i3 ? (n2.status.fetchAborted = true, n2.status.fetchError = a2.signal.reason, s3 && (n2.status.fetchAbortIgnored = true)) : n2.status.fetchResolved = true), o3 && !s3 && !i3) return h2(a2.signal.reason, c3);
      let m3 = f2, g2 = this.#p[t2];
      return (g2 === f2 || g2 === void 0 && s3 && i3) && (r3 === void 0 ? m3.__staleWhileFetching === void 0 ? this.#$(e4, `fetch`) : this.#p[t2] = m3.__staleWhileFetching : (n2.status && (n2.status.fetchUpdated = true), this.#B(e4, r3, u2.options, m3))), r3;
    }, m2 = (e5) => (l2(), n2.status && (n2.status.fetchRejected = true, n2.status.fetchError = e5), h2(e5, false)), h2 = (r3, i3) => {
      let { aborted: o3 } = a2.signal, s3 = o3 && n2.allowStaleOnFetchAbort, c3 = s3 || n2.allowStaleOnFetchRejection, l3 = c3 || n2.noDeleteOnFetchRejection, u3 = f2;
      if (this.#p[t2] === f2 && (!l3 || u3.__staleWhileFetching === void 0 && !(i3 && s3) ? this.#$(e4, `fetch`) : s3 || (this.#p[t2] = u3.__staleWhileFetching)), c3) return n2.status && u3.__staleWhileFetching !== void 0 && (n2.status.returnedStale = true), u3.__staleWhileFetching;
      if (u3.__returned === u3) throw r3;
    }, g = () => {
      if (l2(), this.#p[t2] !== f2) return;
      let r3 = f2;
      (n2.noDeleteOnFetchRejection || n2.allowStaleOnFetchRejection) && r3.__staleWhileFetching !== void 0 ? this.#p[t2] = r3.__staleWhileFetching : this.#$(e4, `fetch`);
    }, _ = (t3, r3) => {
      let o3 = this.#a?.(e4, i2, u2), s3, { staleFetchTimeout: f3 } = n2;
      f3 && i2 !== void 0 && o3 instanceof Promise && (s3 = setTimeout(() => {
        d2 = true, t3(void 0), t3 = (e5) => p2(e5, true), r3 = g;
      }, f3)).unref && s3.unref(), c2 = () => {
        l2(), d2 || (!n2.ignoreFetchAbort || n2.allowStaleOnFetchAbort) && (clearTimeout(s3), t3(void 0), n2.allowStaleOnFetchAbort && (t3 = (e5) => p2(e5, true), r3 = g));
      };
      let m3 = c2;
      a2.signal.addEventListener(`abort`, m3), a2.signal.aborted && m3(), o3 && o3 instanceof Promise ? o3.then((e5) => {
        clearTimeout(s3), t3(e5 === void 0 ? void 0 : e5);
      }, (e5) => {
        clearTimeout(s3), r3(e5);
      }) : t3(o3 === void 0 ? void 0 : o3);
    };
    n2.status && (n2.status.fetchDispatched = true), f2 = new Promise(_).then(p2, m2);
    let v = Object.assign(f2, { __abortController: a2, __staleWhileFetching: i2, __returned: void 0 });
    return t2 === void 0 ? (this.#B(e4, v, { ...u2.options, status: void 0, ttl: 0 }), t2 = this.#d.get(e4)) : this.#p[t2] = v, v;
  }
  #G(e4) {
    if (!this.#T) return false;
    let t2 = e4;
    return !!t2 && t2 instanceof Promise && Object.hasOwn(t2, `__staleWhileFetching`) && t2.__abortController instanceof AbortController;
  }
  fetch(e4, t2 = {}) {
    let n2 = r.hasSubscribers, { status: i2 = a() ? {} : void 0 } = t2;
    i2 && t2.context !== void 0 && (i2.context = t2.context);
    let o2 = this.#K(e4, t2, i2);
    return i2 && n2 && (i2.trace = true, r.tracePromise(() => o2, i2).catch(() => {
    })), o2;
  }
  async #K(e4, t2 = {}, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale, updateAgeOnGet: i2 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet, ttl: o2 = this.ttl, noDisposeOnSet: s2 = this.noDisposeOnSet, size: c2 = 0, sizeCalculation: l2 = this.sizeCalculation, noUpdateTTL: u2 = this.noUpdateTTL, noDeleteOnFetchRejection: d2 = this.noDeleteOnFetchRejection, allowStaleOnFetchRejection: f2 = this.allowStaleOnFetchRejection, ignoreFetchAbort: p2 = this.ignoreFetchAbort, allowStaleOnFetchAbort: m2 = this.allowStaleOnFetchAbort, staleFetchTimeout: h2 = this.staleFetchTimeout, context: g, forceRefresh: _ = false, signal: v } = t2;
    if (n2 && (n2.op = `fetch`, n2.key = e4, _ && (n2.forceRefresh = true), n2.cache = this), !this.#T) return n2 && (n2.fetch = `get`), this.#Y(e4, { allowStale: r2, updateAgeOnGet: i2, noDeleteOnStaleGet: a2, status: n2 });
    let y = { allowStale: r2, updateAgeOnGet: i2, noDeleteOnStaleGet: a2, ttl: o2, noDisposeOnSet: s2, size: c2, sizeCalculation: l2, noUpdateTTL: u2, noDeleteOnFetchRejection: d2, allowStaleOnFetchRejection: f2, allowStaleOnFetchAbort: m2, ignoreFetchAbort: p2, staleFetchTimeout: h2, status: n2, signal: v }, b = this.#d.get(e4);
    if (b === void 0) {
      n2 && (n2.fetch = `miss`);
      let t3 = this.#W(e4, b, y, g);
      return t3.__returned = t3;
    }
    {
      let t3 = this.#p[b];
      if (this.#G(t3)) {
        let e5 = r2 && t3.__staleWhileFetching !== void 0;
        return n2 && (n2.fetch = `inflight`, e5 && (n2.returnedStale = true)), e5 ? t3.__staleWhileFetching : t3.__returned = t3;
      }
      let a3 = this.#M(b);
      if (!_ && !a3) return n2 && (n2.fetch = `hit`), this.#Z(b), i2 && this.#k(b), n2 && this.#A(n2, b), t3;
      let o3 = this.#W(e4, b, y, g), s3 = o3.__staleWhileFetching !== void 0 && r2;
      return n2 && (n2.fetch = a3 ? `stale` : `refresh`, s3 && a3 && (n2.returnedStale = true)), s3 ? o3.__staleWhileFetching : o3.__returned = o3;
    }
  }
  forceFetch(e4, t2 = {}) {
    let n2 = r.hasSubscribers, { status: i2 = a() ? {} : void 0 } = t2;
    i2 && t2.context !== void 0 && (i2.context = t2.context);
    let o2 = this.#q(e4, t2, i2);
    return i2 && n2 && (i2.trace = true, r.tracePromise(() => o2, i2).catch(() => {
    })), o2;
  }
  async #q(e4, t2 = {}, n2 = t2.status) {
    let r2 = await this.#K(e4, t2, n2);
    if (r2 === void 0) throw Error(`fetch() returned undefined`);
    return r2;
  }
  memo(e4, t2 = {}) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `memo`, r2.key = e4, t2.context !== void 0 && (r2.context = t2.context), r2.cache = this);
    let i2 = this.#J(e4, t2, r2);
    return r2 && (r2.value = i2), n.hasSubscribers && n.publish(r2), i2;
  }
  #J(e4, t2 = {}, n2 = t2.status) {
    let r2 = this.#o;
    if (!r2) throw Error(`no memoMethod provided to constructor`);
    let { context: i2, status: a2 = n2, forceRefresh: o2, ...s2 } = t2;
    a2 && o2 && (a2.forceRefresh = true);
    let c2 = this.#Y(e4, s2), l2 = o2 || c2 === void 0;
    if (a2 && (a2.memo = l2 ? `miss` : `hit`, l2 || (a2.value = c2)), !l2) return c2;
    let u2 = r2(e4, c2, { options: s2, context: i2 });
    return a2 && (a2.value = u2), this.#B(e4, u2, s2), u2;
  }
  get(e4, t2 = o) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `get`, r2.key = e4, r2.cache = this);
    let i2 = this.#Y(e4, t2, r2);
    return r2 && (i2 !== void 0 && (r2.value = i2), n.hasSubscribers && n.publish(r2)), i2;
  }
  #Y(e4, t2 = {}, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale, updateAgeOnGet: i2 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet } = t2, o2 = this.#d.get(e4);
    if (o2 === void 0) {
      n2 && (n2.get = `miss`);
      return;
    }
    let s2 = this.#p[o2], c2 = this.#G(s2);
    return n2 && this.#A(n2, o2), this.#M(o2) ? c2 ? (n2 && (n2.get = `stale-fetching`), r2 && s2.__staleWhileFetching !== void 0 ? (n2 && (n2.returnedStale = true), s2.__staleWhileFetching) : void 0) : (a2 || this.#$(e4, `expire`), n2 && (n2.get = `stale`), r2 ? (n2 && (n2.returnedStale = true), s2) : void 0) : (n2 && (n2.get = c2 ? `fetching` : `hit`), this.#Z(o2), i2 && this.#k(o2), c2 ? s2.__staleWhileFetching : s2);
  }
  #X(e4, t2) {
    this.#h[t2] = e4, this.#m[e4] = t2;
  }
  #Z(e4) {
    e4 !== this.#_ && (this.#l++, e4 === this.#g ? this.#g = this.#m[e4] : this.#X(this.#h[e4], this.#m[e4]), this.#X(this.#_, e4), this.#_ = e4);
  }
  delete(e4) {
    return this.#$(e4, `delete`);
  }
  #Q(e4) {
    let t2 = this.#f[e4], n2 = this.#p[e4];
    if (!this.#G(n2)) {
      this.#$(t2, `expire`);
      return;
    }
    let r2 = n2.__staleWhileFetching;
    n2.__staleWhileFetching = void 0, this.#j(e4, 0), this.#w && this.#n?.(r2, t2, `expire`), this.#E && this.#i?.(r2, t2, `expire`);
  }
  #$(e4, t2) {
    n.hasSubscribers && n.publish({ op: `delete`, delete: t2, key: e4, cache: this });
    let r2 = false;
    if (this.#c !== 0) {
      let n2 = this.#d.get(e4);
      if (n2 !== void 0) {
        if (this.#C?.[n2] && (clearTimeout(this.#C[n2]), this.#C[n2] = void 0), r2 = true, this.#l++, this.#c === 1) this.#ee(t2);
        else {
          this.#P(n2);
          let r3 = this.#p[n2], i2 = this.#G(r3);
          i2 && r3.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
          let a2 = i2 ? r3.__staleWhileFetching : r3;
          if (a2 !== void 0 && (this.#w || this.#E) && (this.#w && this.#n?.(a2, e4, t2), this.#E && this.#y?.push([a2, e4, t2])), this.#d.delete(e4), this.#f[n2] = void 0, this.#p[n2] = void 0, n2 === this.#_) this.#_ = this.#h[n2];
          else if (n2 === this.#g) this.#g = this.#m[n2];
          else {
            let e5 = this.#h[n2];
            this.#m[e5] = this.#m[n2];
            let t3 = this.#m[n2];
            this.#h[t3] = this.#h[n2];
          }
          this.#c--, this.#v.push(n2);
        }
      }
    }
    if (this.#E && this.#y?.length) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return r2;
  }
  clear() {
    return this.#ee(`delete`);
  }
  #ee(e4) {
    this.#l++;
    for (let t2 of this.#R({ allowStale: true })) {
      let n2 = this.#p[t2], r2 = this.#G(n2);
      r2 && n2.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
      let i2 = r2 ? n2.__staleWhileFetching : n2;
      if (i2 !== void 0) {
        let n3 = this.#f[t2];
        this.#w && this.#n?.(i2, n3, e4), this.#E && this.#y?.push([i2, n3, e4]);
      }
    }
    if (this.#d.clear(), this.#p.fill(void 0), this.#f.fill(void 0), this.#S && this.#x) {
      this.#S.fill(0), this.#x.fill(0);
      for (let e5 of this.#C ?? []) e5 !== void 0 && clearTimeout(e5);
      this.#C?.fill(void 0);
    }
    if (this.#b && this.#b.fill(0), this.#g = 0, this.#_ = 0, this.#v.length = 0, this.#u = 0, this.#c = 0, this.#E && this.#y) {
      let e5 = this.#y, t2;
      for (; t2 = e5?.shift(); ) this.#i?.(...t2);
    }
  }
};

// src/core/script-tables.ts
var import_node_module = require("node:module");
var loaded = {};
function scriptTable(name) {
  loaded[name] ??= (0, import_node_module.createRequire)(__filename)(`#lib/${name}.json`);
  return loaded[name];
}

// src/core/ranking/name.ts
var Name = class _Name {
  text = "";
  start = 0;
  end = 0;
  /** The disk's spelling, for a name that is not ASCII. An ASCII name is its own key. */
  wide;
  /** Nobody abbreviates a hash, and among a cache's hashes a few letters are always some abbreviation. */
  isHash = false;
  /** Of a spelling in pinyin: a `SYLLABLE` for each letter. */
  syllables;
  static of(spelled) {
    const name = new _Name();
    name.text = keyOf(spelled);
    name.end = name.text.length;
    name.wide = isAscii(spelled) ? void 0 : spelled;
    name.isHash = startsWithHash(name);
    return name;
  }
  get spelled() {
    return this.wide ?? this.text.slice(this.start, this.end);
  }
};
var keys = /* @__PURE__ */ new Map();
function keyOf(text2) {
  return isAscii(text2) ? text2 : text2.replace(new RegExp("\\P{ASCII}", "gu"), keyOfCharacter);
}
function keyOfCharacter(character) {
  let key = keys.get(character);
  if (key === void 0) {
    const letters = scriptTable("letters");
    const parts = [...character.normalize("NFKD").replace(/[\u0300-\u036f]/g, "")];
    key = parts.map((part) => isAscii(part) ? part : letters[fold(part)] ?? fold(part)).join("");
    keys.set(character, key);
  }
  return key;
}
var [MARK, LOWER, UPPER, IDEOGRAPH, OTHER_SCRIPT] = [0, 1, 2, 4, 5];
var ASCII_CLASSES = Uint8Array.from(
  { length: 128 },
  (_, code) => [/[^a-z\d]/i, /[a-z]/, /[A-Z]/, /\d/].findIndex((kind) => kind.test(String.fromCharCode(code)))
);
var HASH_LENGTH = 20;
function classOf(code) {
  return code < 128 ? ASCII_CLASSES[code] : code >= 13312 && code <= 40959 ? IDEOGRAPH : wideClassOf(code);
}
function wideClassOf(code) {
  if (code < 880) return code < 192 ? MARK : LOWER;
  const isSymbol = code >= 8192 && code < 11264 || code >= 12296 && code <= 12320;
  return isSymbol || code >= 55296 && code <= 57343 || code === 65039 ? MARK : OTHER_SCRIPT;
}
var NEIGHBOURS = 511;
var STARTS_WORD = Uint8Array.from({ length: NEIGHBOURS + 1 }, (_, classes) => {
  const [before, own, next] = [classes >> 6, classes >> 3 & 7, classes & 7];
  if (own === LOWER) return Number(before !== LOWER && before !== UPPER);
  return Number(own !== before || own === MARK || own === IDEOGRAPH || own === UPPER && next === LOWER);
});
function startsWord({ text: text2, start: start2, end }, at) {
  if (at === start2) return true;
  const next = at + 1 < end ? classOf(text2.charCodeAt(at + 1)) : MARK;
  return STARTS_WORD[classOf(text2.charCodeAt(at - 1)) << 6 | classOf(text2.charCodeAt(at)) << 3 | next] === 1;
}
var isDigit = (code) => code >= 48 && code <= 57;
var CODE_BEHIND = [".xaml.cs", ".axaml.cs", ".razor.cs", ".cshtml.cs", ".aspx.cs"];
var TEMPLATES = [".blade.php", ".html.erb", ".html.haml", ".html.slim", ".html.twig", ".html.heex"];
var DOUBLE_EXTENSIONS = [...CODE_BEHIND, ...TEMPLATES];
var shapeOf = (text2, dot, end) => end - dot << 16 | text2.charCodeAt(dot + 1);
var LAST_SHAPES = new Set(DOUBLE_EXTENSIONS.map((ending) => shapeOf(ending, ending.lastIndexOf("."), ending.length)));
function startsWithHash({ text: text2, start: start2, end, wide }) {
  if (wide !== void 0 || end - start2 < HASH_LENGTH) return false;
  let hasLetter = false;
  for (let at = start2; at < start2 + HASH_LENGTH; at++) {
    const code = text2.charCodeAt(at);
    if (code >= 97 && code <= 102) hasLetter = true;
    else if (!isDigit(code)) return false;
  }
  return hasLetter;
}

// src/core/rule-escapes.ts
var routeBrackets = ({ before, inside, after }) => new RegExp(String.raw`(?<=^|[${before}])\[\[?(?:\.{3})?(?!(\w)\1\])[a-z]\w[\w${inside}]*\]\]?(?=[${after}]|$)`, "gi");
var ROUTE_NAME = routeBrackets({ before: "/", inside: "-", after: "/." });
var ROUTE_PARAMETER = routeBrackets({ before: "/_{,-", inside: "=-", after: "/._,}-" });
function spelledFromTop(rules, base) {
  const folder = base.replace(/[\\*?[\]!#]/g, "\\$&");
  const lines = rules.filter((line) => !/^(?:#|!?\/*\s*$)/.test(line));
  const moved = (line) => {
    const [, not, slash, pattern] = /^(!?)(\/?)(.*)$/s.exec(line) ?? [];
    return `${not}/${folder}${slash || /\/\s*\S/.test(pattern) ? "" : "**/"}${pattern}`;
  };
  return base === "" ? lines : lines.map(moved);
}
var escapeBrackets = (text2) => text2.replace(/[[\]]/g, "\\$&");
var withPlainRoutes = (rule) => rule.replace(ROUTE_NAME, escapeBrackets);
var withPlainParameters = (pattern) => pattern.replace(ROUTE_PARAMETER, escapeBrackets);

// src/core/wildcard.ts
var STAR = 42;
var QUESTION_MARK = 63;
var MAX_ALTERNATIVES = 256;
var GLOB_TOKEN = /\\.|\[[!^]?.[^\]]*\]|./gsu;
var TELLS_CASE = /^\[(?:[!^]|.+-.+\])/su;
var composed = (text2) => isAscii(text2) ? text2 : text2.normalize("NFC");
function hasWildcard(text2) {
  return text2.includes("*") || text2.includes("?");
}
function matchesWildcard(pattern, text2, classes, spelled = text2) {
  let inPattern = 0;
  let inText = 0;
  let afterStar = -1;
  let starEnd = 0;
  while (inText < text2.length) {
    const wanted = inPattern < pattern.length ? pattern.charCodeAt(inPattern) : -1;
    if (wanted === STAR) {
      afterStar = ++inPattern;
      starEnd = inText;
    } else if (wanted === QUESTION_MARK && (classes?.get(inPattern)?.test(spelled.slice(inText)) ?? true)) {
      inPattern++;
      inText += widthAt(text2, inText);
    } else if (wanted !== QUESTION_MARK && wanted === text2.charCodeAt(inText)) {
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
var Glob = class {
  start;
  next = /* @__PURE__ */ new Map();
  normalize;
  keepsCase;
  /**
   * `keepsWords`: the letters after a `*` match in another case only from a word's start.
   * `keepsRanges`: a range or a negated class matches in no other case.
   */
  constructor(patterns, { anyCase = false, keepsWords = false, keepsRanges = false } = {}) {
    this.normalize = anyCase ? fold : composed;
    this.keepsCase = (token) => !anyCase || keepsRanges && TELLS_CASE.test(token);
    const normalized = (token) => this.keepsCase(token) ? token : fold(token);
    this.start = [patterns].flat().flatMap((pattern) => {
      const anchored = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
      const words2 = keepsWords ? [...new Set(pattern.match(/(?<=\*)[a-z]+/gi))] : [];
      const tokens = (composed(anchored).match(GLOB_TOKEN) ?? []).map(normalized);
      return alternativesOf(tokens, pattern).flatMap((each) => this.link(each, pattern, words2));
    });
  }
  /** The state inside a folder. `by` can rule out passing it by `**`, or by any wildcard. */
  enter(state, folder, by = "any") {
    const name = this.normalize(folder);
    const inside = /* @__PURE__ */ new Set();
    for (const segment of state) {
      if (segment.isDeep ? by !== "any" : by === "name" && !segment.isPlain || !segment.test(name, folder)) continue;
      for (const following of this.next.get(segment) ?? []) inside.add(following);
    }
    return [...inside];
  }
  /** Whether the pattern ends with this entry of the folder. */
  accepts(state, entry, by = "any") {
    const name = this.normalize(entry);
    for (const { isLast, isPlain, test } of state)
      if (isLast && (isPlain || by === "any") && test(name, entry)) return true;
    return false;
  }
  /** Whether the pattern spells out this folder's name, on its way to a file. */
  names(state, folder) {
    return this.enter(state, folder, "name").length > 0;
  }
  /** Tests a relative path with `/`. */
  matches(path5) {
    const folders = path5.split("/");
    const name = folders.pop() ?? "";
    return this.accepts(this.after(folders), name);
  }
  after(folders) {
    return folders.reduce((state, folder) => this.enter(state, folder), this.start);
  }
  link(tokens, pattern, words2) {
    const parts = [[]];
    for (const token of tokens) token === "/" ? parts.push([]) : parts[parts.length - 1].push(token);
    let rest = [];
    for (const part of parts.reverse()) {
      const own = words2.filter((word) => part.join("").includes(`*${word.toLowerCase()}`));
      const segment = own.reduce(keepingWord, segmentOf(part, rest.length === 0, pattern, this.keepsCase));
      if (segment.isDeep && rest[0]?.isDeep) continue;
      const here = segment.isDeep ? [segment, ...rest] : [segment];
      this.next.set(segment, segment.isDeep ? here : rest);
      rest = here;
    }
    return rest;
  }
};
function withPlainBrackets(pattern) {
  return pattern.replace(/(?<!\\)[[\]]/g, "\\$&").replace(/\{\{([^{},]*)\}\}/g, "\\{\\{$1\\}\\}");
}
function bracketSpellingsOf(pattern) {
  return [.../* @__PURE__ */ new Set([pattern, withPlainBrackets(pattern), withPlainRoutes(pattern), withPlainParameters(pattern)])];
}
function withNamesInBrackets(pattern) {
  const runsBackwards = (text2) => [...text2.matchAll(/(.)-(?=([^\]]))/g)].some(([, from, to]) => from > to);
  return pattern.replace(
    GLOB_TOKEN,
    (token) => new RegExp("\\p{L}{3}", "u").test(token) && runsBackwards(token) ? withPlainBrackets(token) : token
  );
}
function withGroupsAsBraces(pattern) {
  return pattern.replace(
    /([@+?]|(?<!!)(?=\([^()]*\|))\(([^(){},]*)\)/g,
    (_, sign, choices) => `{${sign === "?" ? "," : ""}${choices.replaceAll("|", ",")}}`
  );
}
function withDeepStars(pattern) {
  return pattern.includes("/") ? pattern.replace(/(?<=^|[/{,])\*\*(?=[^/\\*,}])/g, "**/*") : pattern;
}
function withoutBraces(pattern) {
  return alternativesOf(pattern.match(GLOB_TOKEN) ?? [], pattern).map((tokens) => tokens.join(""));
}
function segmentOf(tokens, isLast, pattern, keepsCase) {
  const classes = /* @__PURE__ */ new Map();
  let text2 = "";
  for (const token of tokens) {
    if (token === "[" || token === "\\") refuse2(pattern, token === "[" ? "[ has nothing to close it" : "it ends in \\");
    const isClass = token.startsWith("[") || token === "\\*" || token === "\\?";
    if (isClass)
      classes.set(
        text2.length,
        classOf2(token.startsWith("[") ? token.slice(1, -1) : token[1], pattern, keepsCase(token))
      );
    text2 += isClass ? "?" : token.replace(/^\\/, "");
  }
  return { isDeep: text2 === "**", isLast, isPlain: !hasWildcard(text2), test: testOf(text2, classes) };
}
function keepingWord(segment, word) {
  const inAnyCase = new RegExp(`(?=${word})`, "gi");
  const startsWordIn = (name) => [...name.text.matchAll(inAnyCase)].some(({ index }) => startsWord(name, index));
  const holdsWord = (spelled) => spelled.includes(word) || startsWordIn(Name.of(spelled));
  return { ...segment, test: (name, spelled) => segment.test(name, spelled) && holdsWord(spelled) };
}
function testOf(text2, classes) {
  if (!hasWildcard(text2)) return (name) => name === text2;
  const pieces = text2.split(/[*?]+/);
  const end = pieces.pop() ?? "";
  if (/^\*+[^*?]*$/.test(text2)) return (name) => name.endsWith(end);
  const longest = pieces.reduce((left, right) => right.length > left.length ? right : left);
  return (name, spelled) => name.endsWith(end) && name.includes(longest) && matchesWildcard(text2, name, classes, classes.size > 0 ? composed(spelled) : name);
}
function classOf2(members, pattern, keepsCase) {
  const flags = keepsCase ? "u" : "iu";
  const isNegated2 = /^[!^]./su.test(members);
  try {
    return new RegExp(
      `^[${isNegated2 ? "^" : ""}${members.slice(isNegated2 ? 1 : 0).replace(/[\\\]^]/g, "\\$&")}]`,
      flags
    );
  } catch {
    return refuse2(pattern, `[${members}] has a range that runs backwards`);
  }
}
function alternativesOf(tokens, pattern) {
  let at = 0;
  function sequence(isNested) {
    let spelled = [[]];
    while (at < tokens.length && !(isNested && (tokens[at] === "," || tokens[at] === "}"))) {
      const token = tokens[at++];
      if (token === "}") refuse2(pattern, "} has nothing to open it");
      if (token !== "{") {
        for (const start2 of spelled) start2.push(token);
        continue;
      }
      const choices = sequence(true);
      while (tokens[at++] === ",") choices.push(...sequence(true));
      choices.push(...choices.filter((choice2) => choice2[0] === " ").map((choice2) => choice2.slice(1)));
      if (choices.length === 1) choices.push(...numbersOf(choices[0].join("")));
      if (at > tokens.length) refuse2(pattern, "{ has nothing to close it");
      if (spelled.length * choices.length > MAX_ALTERNATIVES) {
        refuse2(pattern, `its braces may spell at most ${MAX_ALTERNATIVES} alternatives`);
      }
      spelled = spelled.flatMap((start2) => choices.map((choice2) => [...start2, ...choice2]));
    }
    return spelled;
  }
  return sequence(false);
}
function numbersOf(range) {
  const ends = /^(\d{1,15})\.\.(\d{1,15})$/.exec(range)?.slice(1);
  if (!ends) return [];
  const [from, to] = ends.map(Number).sort((left, right) => left - right);
  const width = ends.some((end) => /^0./.test(end)) ? Math.max(...ends.map(({ length: length2 }) => length2)) : 0;
  const length = Math.min(to - from + 1, MAX_ALTERNATIVES);
  return Array.from({ length }, (_, at) => [...String(from + at).padStart(width, "0")]);
}
function refuse2(pattern, reason) {
  throw new SearchError("BAD_INPUT", `${oneLine(pattern)} is not a valid glob: ${oneLine(reason)}`);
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

// src/core/guessed-folders.ts
var DEPENDENCY_FOLDERS = ["node_modules", "bower_components", "vendor", "Pods", ".yarn", ".venv", "venv"];
var isJvmPackage = (path5) => /(?<![^/])src\/\w+\/(?:java|kotlin|scala|groovy)\/(?:\w+\/)*[a-z]+$/.test(path5);
var OWN_CODE = /(?<![^/])(?:views|pages|controllers|(?:src|app)\/(?:api|(?:view|page|component|controller|service|model|module|route|feature)s?))\//i;
var FOR_COPIES = /(?<![^/])(?:js|javascripts|s?css|stylesheets|libs?|assets|static|public|wwwroot|webapp)\//;
var MANIFESTS = ["go.mod", "composer.json", "Gemfile", "Cargo.toml"];
function holdsDependencies(path5, isTracked) {
  const parent = path5.slice(0, path5.lastIndexOf("/") + 1);
  const name = path5.slice(parent.length);
  if (name !== "vendor") return DEPENDENCY_FOLDERS.includes(name);
  return !OWN_CODE.test(parent) || FOR_COPIES.test(parent) || MANIFESTS.some((file) => isTracked(parent + file));
}

// src/core/hiding.ts
var import_ignore = __toESM(require_ignore(), 1);

// src/core/lists.ts
var MAX_LIST_ENTRIES = 256;

// src/core/pasted-path.ts
var FILE_URL = /^file:(?:\/\/(?:localhost)?|(?=\/))/i;
var VIEWS = [
  /(?:https?:\/\/|git\w+\.com\/).*?\/(?:blob|tree|blame|raw)/,
  /https:\/\/(?:git\w+\.com|bitbucket\.org)\/[^/]+\/[^/]+(?:\/-)?\/(?:edit|src)/,
  /https:\/\/raw\.githubusercontent\.com\/[^/]+\/[^/]+(?:\/refs\/\w+)?/
];
var REPOSITORY_URL = new RegExp(`^(?:${VIEWS.map(({ source }) => source).join("|")})/[^/]+/([^?]*).*$`);
function cleanPath(pasted, flavour5) {
  let text2 = unquote(pasted);
  if (FILE_URL.test(text2)) text2 = decodePercent(text2.replace(FILE_URL, "")).replace(/^(?!\/|[a-z]:)/i, "//");
  text2 = text2.replaceAll("\\", "/");
  if (flavour5.sep === "/") return text2;
  return text2.replace(/^\/\/\?\/UNC\//i, "//").replace(/^(\/\/\?)?\/(?=[a-z]:)/i, "").replace(/^(?:\/mnt|\/cygdrive)?\/([a-z])\//i, "$1:/");
}
function withoutShellEscapes(text2) {
  return /\\[\p{L}\p{N}_.]/u.test(text2) ? text2 : text2.replace(/\\(?=[ ()[\]&'])/g, "");
}
function decodePercent(text2) {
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

// src/core/hiding.ts
var matcherOf = (lines) => (0, import_ignore.default)({ ignorecase: true, allowRelativePaths: true }).add(lines);
var hides = (rules, path5, isFolder) => rules.ignores(path5.normalize() + (isFolder ? "/" : ""));
function isHiddenWhole(lines, folder) {
  if (folder === "") return false;
  const [rules, entry] = [matcherOf(lines), `${folder}/any name`];
  return hides(rules, entry, false) && hides(rules, entry, true);
}
function hidingTest(lines, top = "") {
  if (lines.length === 0 || isHiddenWhole(lines, top)) return () => false;
  const [rules, lead] = [matcherOf(lines), top && `${top}/`];
  return ({ path: path5, kind }) => hides(rules, lead + path5, kind === "directory");
}

// src/disk/tracked.ts
var import_node_zlib = require("node:zlib");

// src/disk/git-index.ts
var import_node_fs3 = require("node:fs");
var HEADER_BYTES = 12;
var STAT_BYTES = 40;
var MTIME_AT = 8;
var SIZE_AT = 36;
var HAS_MORE_FLAGS = 16384;
var SKIPS_WORKTREE = 16384;
var HASH_BYTES = { sha1: 20, sha256: 32 };
function readIndex(gitFolder, commonFolder) {
  const isSha256 = /\bobjectformat\s*=\s*sha256/i.test((0, import_node_fs3.readFileSync)(`${commonFolder}/config`, "utf8"));
  const hashBytes = isSha256 ? HASH_BYTES.sha256 : HASH_BYTES.sha1;
  const index = (0, import_node_fs3.readFileSync)(`${gitFolder}/index`);
  const { end, ...own } = entriesOf(index, hashBytes);
  const linkAt = index.toString("latin1", end, end + 4) === "IEOT" ? end + 8 + index.readUInt32BE(end + 4) : end;
  if (index.toString("latin1", linkAt, linkAt + 4) !== "link") return own;
  const link = index.subarray(linkAt + 8, linkAt + 8 + index.readUInt32BE(linkAt + 4));
  const shared = (0, import_node_fs3.readFileSync)(`${gitFolder}/sharedindex.${link.toString("hex", 0, hashBytes)}`);
  return joined(entriesOf(shared, hashBytes), own, link.subarray(hashBytes));
}
function entriesOf(index, hashBytes) {
  if (index.toString("latin1", 0, 4) !== "DIRC") throw new RangeError("this is no index");
  const version = index.readUInt32BE(4);
  const paths2 = [];
  const seen = [];
  const skips = [];
  let start2 = HEADER_BYTES;
  for (let left = index.readUInt32BE(8), path5 = ""; left > 0; left--) {
    const flagsAt = start2 + STAT_BYTES + hashBytes;
    const hasMoreFlags = index.readUInt16BE(flagsAt) & HAS_MORE_FLAGS;
    let at = flagsAt + (hasMoreFlags ? 4 : 2);
    let dropped = path5.length;
    if (version === 4) {
      for (dropped = index[at] & 127; index[at++] & 128; ) dropped = dropped + 1 << 7 | index[at] & 127;
    }
    const end = index.indexOf(0, at);
    if (end < 0) throw new RangeError("the index is cut short");
    path5 = path5.slice(0, path5.length - dropped) + index.toString("latin1", at, end);
    paths2.push(path5);
    skips.push(Boolean(hasMoreFlags && index.readUInt16BE(flagsAt + 2) & SKIPS_WORKTREE));
    const milliseconds = Math.ceil(index.readUInt32BE(start2 + MTIME_AT + 4) / 1e6);
    seen.push(index.readUInt32BE(start2 + MTIME_AT), milliseconds, index.readUInt32BE(start2 + SIZE_AT));
    start2 = version === 4 ? end + 1 : start2 + (end - start2 + 8 & ~7);
  }
  return { paths: paths2, seen, skips, end: start2 };
}
function joined(shared, own, bitmaps) {
  const deleted = bitmapAt(bitmaps, 0, shared.paths.length);
  const replaced = bitmapAt(bitmaps, deleted.end, shared.paths.length);
  const entry = (path5, { seen, skips }, at) => ({
    path: path5,
    seen: seen.slice(3 * at, 3 * at + 3),
    skip: skips[at]
  });
  let taken = 0;
  const kept2 = shared.paths.map((path5, at) => replaced.bits[at] ? entry(path5, own, taken++) : entry(path5, shared, at)).filter((_, at) => !deleted.bits[at]);
  const added = own.paths.map((path5, at) => entry(path5, own, at)).slice(taken);
  const all = [...kept2, ...added].sort((left, right) => compareCodeUnits(left.path, right.path));
  return {
    paths: all.map(({ path: path5 }) => path5),
    seen: all.flatMap(({ seen }) => seen),
    skips: all.map(({ skip }) => skip)
  };
}
function bitmapAt(bytes, start2, size) {
  const bits = new Uint8Array(size);
  const end = start2 + 8 + 8 * bytes.readUInt32BE(start2 + 4);
  for (let at = start2 + 8, place = 0, plain = 0; at < end; at += 8) {
    const word = bytes.readBigUInt64BE(at);
    if (plain-- > 0) {
      for (let bit = 0n; bit < 64n; bit++) bits[place++] = Number(word >> bit & 1n);
      continue;
    }
    const run = 64 * Number(word >> 1n & 0xffffffffn);
    bits.fill(Number(word & 1n), place, place + run);
    place += run;
    plain = Number(word >> 33n);
  }
  return { bits, end: end + 4 };
}

// src/disk/tracked.ts
var FEW_SKIPPED = 10;
var Tracked = class {
  paths;
  seen;
  skipped;
  spelling;
  /** Changes with the set of paths, and not with their contents. */
  digest;
  /** The index is there, but locked or damaged. */
  isUnread = false;
  constructor(entries, spelling) {
    const { paths: paths2, seen } = spelling.ignoresCase ? inLowerCase(entries) : entries;
    this.spelling = spelling;
    this.paths = paths2;
    this.seen = seen;
    this.skipped = entries.paths.filter((_, at) => entries.skips[at]);
    this.digest = (0, import_node_zlib.crc32)(paths2.join("\0"));
  }
  get count() {
    return this.paths.length;
  }
  /** A tracked file, or a submodule. */
  has(path5) {
    const key = this.keyOf(path5);
    return this.paths[firstFrom(this.paths, key)] === key;
  }
  hasBelow(folder) {
    const key = this.keyOf(`${folder}/`);
    return this.paths[firstFrom(this.paths, key)]?.startsWith(key) ?? false;
  }
  /** The first few paths, counted from this prefix, that git does not look for on disk. */
  skippedBelow(prefix) {
    const start2 = Buffer.from(prefix).toString("latin1");
    const at = firstFrom(this.skipped, start2);
    const first = this.skipped.slice(at, at + FEW_SKIPPED).filter((path5) => path5.startsWith(start2));
    return first.map((path5) => Buffer.from(path5.slice(start2.length), "latin1").toString());
  }
  /** Contents are not compared, since that would run filters. */
  differenceOf(path5, { mtimeMs, size }) {
    const at = 3 * firstFrom(this.paths, this.keyOf(path5));
    const [seconds, milliseconds, seenSize] = this.seen.slice(at, at + 3);
    if (seconds === 0 && seenSize === 0) return "unseen";
    if (seenSize !== 0 && seenSize !== size % 2 ** 32) return "size";
    const isSameTime = milliseconds === 0 ? Math.floor(mtimeMs / 1e3) === seconds : Math.abs(mtimeMs - seconds * 1e3 - milliseconds) < 2;
    return isSameTime && (seenSize !== 0 || size === 0) ? void 0 : "time";
  }
  keyOf(path5) {
    const { composes, ignoresCase } = this.spelling;
    const bytes = isAscii(path5) ? path5 : Buffer.from(composes ? path5.normalize() : path5).toString("latin1");
    return ignoresCase ? bytes.toLowerCase() : bytes;
  }
};
function firstFrom(paths2, key) {
  let [low, high] = [0, paths2.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (paths2[middle] < key) low = middle + 1;
    else high = middle;
  }
  return low;
}
function inLowerCase({ paths: paths2, seen }) {
  const lower = paths2.map((path5) => path5.toLowerCase());
  const order = [...lower.keys()].sort((left, right) => compareCodeUnits(lower[left], lower[right]));
  return { paths: order.map((at) => lower[at]), seen: seen.map((_, at) => seen[3 * order[at / 3 | 0] + at % 3]) };
}
var known = new h({ max: 16 });
function trackedIn({ gitFolder, commonFolder, ...spelling }) {
  const key = JSON.stringify([gitFolder, spelling]);
  const status = statusOf(`${gitFolder}/index`);
  const stamp = stampBeforeReading(status);
  const kept2 = known.get(key);
  if (stamp !== STALE && kept2?.stamp === stamp) return kept2.tracked;
  try {
    const tracked = new Tracked(readIndex(gitFolder, commonFolder), spelling);
    known.set(key, { stamp, tracked });
    return tracked;
  } catch (error) {
    const isUnread = status !== void 0 || !saysNotThere(error);
    return Object.assign(new Tracked({ paths: [], seen: [], skips: [] }, spelling), { isUnread });
  }
}

// src/disk/project.ts
var IGNORE_FILES = [".gitignore", ".ignore"];
var BARE_REPOSITORY = ["HEAD", "objects", "refs"];
var GITS_OWN = [
  ...["/*HEAD", "/config", "/description", "/packed-refs", "/shallow"],
  ...["/hooks/", "/info/", "/lfs/", "/logs/", "/modules/", "/objects/", "/refs/", "/reftable/"],
  // People also check out below `worktrees`.
  ...["*HEAD", "COMMIT_EDITMSG", "commondir", "gitdir", "index", "locked", "logs/", "refs/", "reftable/"].map(
    (name) => `/worktrees/*/${name}`
  )
].join("\n");
var MAX_RULE_FILE_BYTES = 1024 * 1024;
var IGNORES_CASE = process.platform !== "linux";
var ROOT_PLACE = { prefix: "", standing: "project" };
var NO_RULES = { key: 0, lead: "", strip: 0, layers: [] };
var matcher = (ignorecase) => (0, import_ignore2.default)({ ignorecase, allowRelativePaths: true });
var compiler = (ignoresCase) => new h({ max: 512, memoMethod: (rules) => matcher(ignoresCase).add(rules) });
var compilers = { anyCase: compiler(true), exact: compiler(false) };
var Project = class {
  rules;
  base;
  isExcludedFolder;
  isExcludedFile;
  isQuietFolder;
  isHidden;
  matchers = /* @__PURE__ */ new Map();
  tracked = /* @__PURE__ */ new Map();
  entered = /* @__PURE__ */ new Map();
  constructor(rules) {
    this.rules = rules;
    this.base = rules.root.endsWith(import_node_path3.sep) ? rules.root : rules.root + import_node_path3.sep;
    this.isExcludedFolder = nameTest([...VERSION_CONTROL_FOLDERS, ...rules.excludedFolders]);
    this.isExcludedFile = nameTest(rules.excludedFiles);
    this.isQuietFolder = nameTest(rules.quietFolders);
    this.isHidden = hidingTest(rules.hide, rules.inWorkspace);
  }
  absolute(relative2) {
    return this.base + relative2;
  }
  /**
   * The place as its own entries see it: with the folder's ignore files and repository. `has` tells which names it
   * holds, and `watch` is given each file that the answer depends on, before that is read.
   */
  enter(place, has, watch2 = () => {
  }) {
    const failed = [];
    const inside = this.withOwnRules(place, has, (file, hasFailed) => hasFailed ? failed.push(file) : watch2(file));
    const { context } = inside;
    if (!context || failed.length === 0) return inside;
    const unread = [...context.unread ?? [], ...failed];
    return { ...inside, context: { ...context, key: (0, import_node_zlib2.crc32)(failed.join("\0"), context.key), unread } };
  }
  withOwnRules(place, has, watch2) {
    const { prefix, standing } = place;
    if (standing !== "project" || this.rules.ignoresNothing) return place;
    const repository = has(".git") ? repositoryAt(this.absolute(prefix), watch2) : void 0;
    let context = place.context ?? NO_RULES;
    if (repository) {
      const isWorktree = repository.gitFolder !== repository.commonFolder;
      if (isWorktree && this.tracksRoot(context)) return { prefix, standing: "other" };
      context = this.inRepository(repository, { strip: prefix.length, lead: "" }, watch2);
    } else if (prefix === "") {
      context = this.aboveRoot(watch2);
    }
    const base = fromTop(context, prefix);
    if (!repository && !this.trackedBy(context)?.hasBelow(base.slice(0, -1))) {
      const mayBeCopy = prefix !== "" && this.tracksRoot(context) && has(".jj");
      if (mayBeCopy && isFurtherJjWorkspace(this.absolute(prefix), watch2)) return { prefix, standing: "other" };
      if (BARE_REPOSITORY.every(has) && statusOf(this.absolute(`${prefix}HEAD`))?.isFile())
        context = withRules(context, [GITS_OWN], base);
    }
    const files = IGNORE_FILES.filter(has).map((name) => this.absolute(prefix + name));
    return { prefix, standing, context: withLayers(context, files, base, watch2) };
  }
  /** The standing of an entry of a folder that was entered. */
  standingIn({ prefix, standing, context = NO_RULES }, name, kind) {
    const isFolder = kind === "directory";
    if (isFolder ? this.isExcludedFolder(name) : this.isExcludedFile(name)) return "excluded";
    if (this.rules.hide.length > 0 && this.isHidden({ path: prefix + name, kind })) return "excluded";
    if (standing !== "project" || name === ".git") return "other";
    if (!isFolder && context.layers.length === 0) return "project";
    const relative2 = fromTop(context, prefix + name);
    const tracked = this.trackedBy(context);
    const isTracked = tracked?.has(relative2) || isFolder && tracked?.hasBelow(relative2);
    if (isFolder && this.isQuietFolder(name)) return "other";
    if (isFolder && this.rules.guessedFolders.includes(name) && !isJvmPackage(relative2)) {
      return tracked && isTracked && !holdsDependencies(relative2, (file) => tracked.has(file)) ? "project" : "other";
    }
    return isTracked || !this.ignores(context, isFolder ? `${relative2}/` : relative2) ? "project" : "other";
  }
  /** The standing of any path below the root. It reads the ignore files on the way, and lists no folder. */
  standingOf({ path: relative2, kind }) {
    const place = this.placeOf(relative2, kind);
    return kind === "directory" ? this.entering(place).standing : place.standing;
  }
  /** Where to start a walk of a folder, given by its relative path. */
  placeOf(relative2, kind = "directory") {
    if (relative2 === "") return ROOT_PLACE;
    const cut = relative2.lastIndexOf("/") + 1;
    const parent = this.entered.get(relative2.slice(0, cut)) ?? this.entering(this.placeOf(relative2.slice(0, cut && cut - 1)));
    const standing = parent.standing === "excluded" ? "excluded" : this.standingIn(parent, relative2.slice(cut), kind);
    return { prefix: `${relative2}/`, standing, context: standing === "project" ? parent.context : void 0 };
  }
  /** `enter`, for a folder that is not listed. */
  entering(place) {
    const has = (name) => statusOf(this.absolute(place.prefix + name)) !== void 0;
    const entered = this.entered.get(place.prefix) ?? this.enter(place, has);
    this.entered.set(place.prefix, entered);
    return entered;
  }
  trackedBy({ repository }) {
    if (!repository) return void 0;
    const tracked = this.tracked.get(repository.gitFolder) ?? trackedIn(repository);
    this.tracked.set(repository.gitFolder, tracked);
    return tracked;
  }
  /** Git tracks no folder but a submodule, and a clone leaves that empty unless it is asked for. */
  isEmptySubmodule(folder) {
    const context = folder.files.length + folder.folders.length === 0 && this.contextIn(folder);
    return Boolean(context && this.trackedBy(context)?.has(fromTop(context, folder.prefix).slice(0, -1)));
  }
  /** Of a folder that was entered: a tracked path below it that a sparse checkout has left out. */
  sparsePathIn(folder) {
    const context = this.contextIn(folder);
    const skipped = context && this.trackedBy(context)?.skippedBelow(fromTop(context, folder.prefix));
    return skipped?.find((relative2) => !statusOf(this.absolute(folder.prefix + relative2)));
  }
  /** A folder of the project that is searched whole was read without one. */
  contextIn({ prefix, context }) {
    return context ?? this.entering(this.placeOf(prefix.slice(0, -1))).context;
  }
  /** Git's index has changed since the walk began, so the answers are not those that the context's key stands for. */
  hasOutrun({ context }) {
    return context !== void 0 && this.trackedBy(context)?.digest !== context.trackedDigest;
  }
  /** Whether the repository tracks anything in the workspace. One of dot files, above it, need not. */
  tracksRoot(context) {
    const tracked = this.trackedBy(context);
    return Boolean(context.lead ? tracked?.hasBelow(context.lead.slice(0, -1)) : tracked?.count);
  }
  ignores({ layers, repository }, relative2) {
    if (layers.length === 0) return false;
    let all = this.matchers.get(layers);
    if (!all) {
      const ignoresCase = repository?.ignoresCase ?? IGNORES_CASE;
      const compiled = compilers[ignoresCase ? "anyCase" : "exact"];
      all = layers.reduce((sum, layer) => sum.add(compiled.memo(layer)), matcher(ignoresCase));
      this.matchers.set(layers, all);
    }
    return all.ignores(relative2);
  }
  inRepository(repository, top, watch2) {
    watch2((0, import_node_path3.join)(repository.gitFolder, "index"));
    watch2((0, import_node_path3.join)(repository.commonFolder, "config"));
    const { digest: trackedDigest, isUnread } = this.trackedBy({ repository }) ?? {};
    if (isUnread) watch2((0, import_node_path3.join)(repository.gitFolder, "index"), true);
    const key = (0, import_node_zlib2.crc32)(JSON.stringify([top, repository]), trackedDigest);
    const context = { ...top, key, layers: [], repository, trackedDigest };
    return withLayers(context, [(0, import_node_path3.join)(repository.commonFolder, "info", "exclude")], "", watch2);
  }
  /** The rules of a repository that holds the root. A root that those ignore is a project of its own. */
  aboveRoot(watch2) {
    const root = realPathOf(this.rules.root) ?? this.rules.root;
    const route = [];
    for (let folder = root; folder !== (0, import_node_path3.dirname)(folder); folder = (0, import_node_path3.dirname)(folder)) {
      route.unshift((0, import_node_path3.basename)(folder));
      const top = (0, import_node_path3.dirname)(folder);
      const repository = repositoryAt(top, watch2);
      if (!repository) continue;
      const relative2 = relativeInside(top, root, import_node_path3.default) ?? "";
      let context = this.inRepository(repository, { strip: 0, lead: `${relative2}/` }, watch2);
      for (const depth of route.keys()) {
        const above = route.slice(0, depth);
        const files = IGNORE_FILES.map((name) => (0, import_node_path3.join)(top, ...above, name));
        context = withLayers(context, files, above.map((name) => `${name}/`).join(""), watch2);
      }
      const isTracked = this.tracksRoot(context);
      if (!this.ignores(context, `${relative2}/${isTracked ? "" : "any.name"}`)) return context;
      return isTracked ? { ...context, layers: [] } : NO_RULES;
    }
    return NO_RULES;
  }
};
function fromTop({ lead, strip }, relative2) {
  return lead + relative2.slice(strip);
}
function withLayers(context, files, base, watch2) {
  for (const file of files) watch2(file);
  return withRules(
    context,
    files.map((file) => readText(file, watch2)),
    base
  );
}
function withRules(context, texts, base) {
  const added = texts.map((rules) => spelledFromTop(rules.split(/\r?\n/), base).join("\n")).filter(Boolean);
  if (added.length === 0) return context;
  return { ...context, key: (0, import_node_zlib2.crc32)(added.join("\0"), context.key), layers: [...context.layers, ...added] };
}
function repositoryAt(folder, watch2 = () => {
}) {
  const marker = (0, import_node_path3.join)(folder, ".git");
  const status = statusOf(marker);
  if (status?.isDirectory()) {
    const head = (0, import_node_path3.join)(marker, "HEAD");
    watch2(head);
    return statusOf(head) && repositoryIn(marker, marker, watch2);
  }
  watch2(marker);
  const named = status && /^gitdir: (.+)/.exec(readText(marker, watch2))?.[1];
  if (!named) return void 0;
  const gitFolder = (0, import_node_path3.resolve)(folder, import_node_path3.sep === "/" ? named.trim() : cleanPath(named, import_node_path3.default));
  const usual = (0, import_node_path3.basename)((0, import_node_path3.dirname)(gitFolder)) === "worktrees" && !statusOf(gitFolder) ? "../.." : "";
  const common = readText((0, import_node_path3.join)(gitFolder, "commondir"), watch2).trim() || usual;
  return repositoryIn(gitFolder, (0, import_node_path3.resolve)(gitFolder, common), watch2);
}
function isFurtherJjWorkspace(folder, watch2 = () => {
}) {
  const marker = (0, import_node_path3.join)(folder, ".jj", "repo");
  watch2(marker);
  return Boolean(statusOf(marker)?.isFile());
}
function repositoryIn(gitFolder, commonFolder, watch2) {
  const config = readText((0, import_node_path3.join)(commonFolder, "config"), watch2);
  const isOn = (name) => {
    const settings = config.matchAll(new RegExp(`^[ \\t]*${name}\\b(?:[ \\t]*=[ \\t"]*(\\w*))?`, "gim"));
    const [, value = "true"] = [...settings].at(-1) ?? ["", "false"];
    return /^(?:true|yes|on|1)$/i.test(value);
  };
  return { gitFolder, commonFolder, ignoresCase: isOn("ignorecase"), composes: isOn("precomposeunicode") };
}
function readText(file, watch2) {
  const status = statusOf(file);
  if (!status?.isFile()) return "";
  try {
    if (status.size <= MAX_RULE_FILE_BYTES) return new TextDecoder().decode((0, import_node_fs4.readFileSync)(file));
  } catch (error) {
    if (saysNotThere(error)) return "";
  }
  watch2(file, true);
  return "";
}

// src/disk/folder-reader.ts
var FolderReader = class {
  project;
  resolved;
  constructor(rules) {
    this.project = new Project(rules);
  }
  get realRoot() {
    return this.resolve().realRoot;
  }
  /** A stamp doubles the calls to the disk, so only a listing that is to be kept has one. */
  read(place, { isKept = false } = {}) {
    const { project } = this;
    const folder = project.absolute(place.prefix);
    const { prefix, standing, context } = place;
    const stamp = isKept ? stampBeforeReading(statusOf(folder)) : STALE;
    const listing = { prefix, standing, context, files: [], otherFiles: [], folders: [], stamp, watched: [] };
    const watch2 = (file) => {
      listing.watched.push(file);
      if (isKept) listing.stamp = joinStamps(listing.stamp, stampBeforeReading(statusOf(file)));
    };
    try {
      const entries = this.entriesOf(folder);
      const inside = project.enter(place, (name) => entries.some((entry) => entry.name === name), watch2);
      listing.standing = inside.standing;
      listing.context = inside.context;
      const lacksRules = inside.context?.unread && inside.context.unread !== context?.unread;
      if (isKept && (lacksRules || project.hasOutrun(inside))) listing.stamp = STALE;
      for (const entry of entries) {
        if (!entry.isSymbolicLink()) {
          this.add(listing, entry.name, { kind: kindOf(entry) });
          continue;
        }
        if (this.passesOver(prefix + entry.name)) continue;
        const seen = this.look(prefix + entry.name);
        if (seen.kind ? seen.target : !seen.leadsToFolder) watch2(folder + entry.name);
        listing.links = (listing.links ?? /* @__PURE__ */ new Map()).set(entry.name, seen);
        this.add(listing, entry.name, seen);
      }
    } catch (error) {
      listing.stamp = STALE;
      if (!this.wasRemoved(prefix, error)) listing.error = codeOf(error);
    }
    return listing;
  }
  /** What a relative path counts as now, under the rules for links. */
  look(relative2) {
    return look(this.project.absolute(relative2), () => this.realRoot, this.project.rules.followLinks);
  }
  entriesOf(folder) {
    return (0, import_node_fs5.readdirSync)(folder, { withFileTypes: true });
  }
  /** A link that cannot count is not looked through. */
  passesOver(relative2) {
    const { root, followLinks } = this.project.rules;
    return !followLinks && pointsOutside((0, import_node_path4.join)(this.realRoot, relative2), [root, this.realRoot]);
  }
  /** A folder that a build has just deleted holds nothing. A lost share, and a name that is not UTF-8, look alike. */
  wasRemoved(prefix, error) {
    const isMissing = saysNotThere(error) && prefix !== "" && !prefix.includes("�");
    return isMissing && statusOf(this.project.rules.root) !== void 0;
  }
  add(listing, name, { kind, target }) {
    if (!kind) return;
    const standing = this.project.standingIn(listing, name, kind);
    if (kind === "directory") {
      listing.folders.push({ name, standing, target, isClosed: this.resolve().closed.has(listing.prefix + name) });
    } else if (standing === "excluded") {
      listing.excludedFiles ??= [];
      listing.excludedFiles.push(name);
    } else {
      listing[standing === "other" && listing.standing === "project" ? "otherFiles" : "files"].push(name);
    }
  }
  resolve() {
    if (!this.resolved) {
      const { root } = this.project.rules;
      const realRoot = realPathOf(root) ?? root;
      this.resolved = { realRoot, closed: closedFolders(realRoot, process.platform, (0, import_node_os2.homedir)()) };
    }
    return this.resolved;
  }
};
var places = /* @__PURE__ */ new WeakMap();
function placeBelow({ prefix, context }, folder) {
  const { name, standing } = folder;
  const place = places.get(folder) ?? {
    prefix: `${prefix}${name}/`,
    standing,
    context: standing === "project" ? context : void 0
  };
  places.set(folder, place);
  return place;
}

// src/disk/walk.ts
var BATCH_FOLDERS = 512;
var SLICE_MS = 12;
var WIDEN_AFTER_MS = 30;
async function walk(tops, visit, { width = 1, signal } = {}) {
  const widenAt = performance.now() + WIDEN_AFTER_MS;
  const running = /* @__PURE__ */ new Set();
  const queue = [...tops];
  const leftOver = [];
  let head = 0;
  while (head < queue.length || leftOver.length > 0 || running.size > 0) {
    signal?.throwIfAborted();
    const room = performance.now() < widenAt ? 1 : width;
    if (running.size >= room || head === queue.length && leftOver.length === 0) {
      await Promise.race(running);
      continue;
    }
    const size = Math.min(BATCH_FOLDERS, Math.ceil((queue.length - head) / room));
    const batch = leftOver[0] ?? queue.slice(head, head + size);
    if (!leftOver.shift()) head += size;
    const turn = visit(batch).then(({ done, next }) => {
      if (done < batch.length) leftOver.push(batch.slice(done));
      for (const node of next) queue.push(node);
      running.delete(turn);
    });
    turn.catch(() => {
    });
    running.add(turn);
  }
}
function mapSlice(batch, map) {
  const stopAt = performance.now() + SLICE_MS;
  const values = [];
  do
    values.push(map(batch[values.length]));
  while (values.length < batch.length && performance.now() < stopAt);
  return values;
}
function walkHere(reader, top, take, signal) {
  const read = (place) => {
    const listing = reader.read(place);
    return take(listing).map((folder) => placeBelow(listing, folder));
  };
  return inSlices([top], read, signal, reader.fetch?.bind(reader));
}
function inSlices(items, visit, signal, prepare) {
  const visitSome = async (batch) => {
    await prepare?.(batch, signal);
    const below = mapSlice(batch, visit);
    await (0, import_promises.setImmediate)();
    return { done: below.length, next: below.flatMap((next) => Array.isArray(next) ? next : []) };
  };
  return walk(items, visitSome, { signal });
}

// src/ripgrep/delivered.ts
var RUN_OF = {
  byFile: ({ path: path5 }) => path5,
  closestFirst: ({ path: path5, line = "" }) => `${path5}\0${line}`
};
var LINES_AHEAD = 50;
var Delivered = class {
  /** `sift` has let a line through that lies among those shown. */
  mayRepeat = false;
  runs;
  constructor(keys2) {
    const parsed = keys2.map((key) => JSON.parse(key));
    this.runs = Map.groupBy(parsed, ({ run }) => run);
  }
  countIn(path5) {
    return this.runs.get(path5)?.length ?? 0;
  }
  /** A file that was shown to its end has more only if it has gained matches. */
  hasMoreIn(path5, matches) {
    return matches > this.countIn(path5) || this.runs.get(path5)?.at(-1)?.after !== 0;
  }
  /** Its lines may come again, under another path. */
  hasLostRun(matches) {
    return [...this.runs.keys()].some((run) => !matches.has(run));
  }
  /** The first items that are yet to be shown, each with its key. `matches` counts the items that each run has in all. */
  sift(items, matches, runOf, most) {
    const keys2 = /* @__PURE__ */ new Map();
    for (const [run, own] of Map.groupBy(items, runOf)) {
      const count2 = matches.get(run) ?? 0;
      const shown = own[0].line === void 0 && this.runs.has(run) ? new Set(own) : this.shownOf(run, own, count2);
      const lastOfText = new Map(own.map((item) => [item.line, item]));
      for (const [at, item] of own.entries()) {
        if (shown.has(item)) continue;
        const { lineNumber, line } = item;
        const [after, gap] = [Math.max(0, count2 - 1 - at), gapAfter(own, at)];
        keys2.set(item, { run, after, gap, lineNumber, line, isLastOfItsText: lastOfText.get(line) === item });
      }
    }
    const waiting = items.filter((item) => keys2.has(item)).slice(0, most);
    return waiting.map((item) => ({ item, key: JSON.stringify(keys2.get(item)) }));
  }
  shownOf(run, items, count2) {
    const keys2 = this.runs.get(run) ?? [];
    const reached = items.slice(0, count2 - keys2.reduce((least, { after }) => Math.min(least, after), count2));
    if (reached.length === keys2.length && haveOnlyMoved(keys2, items)) return new Set(reached);
    const places2 = new Set(keys2.map(({ lineNumber, line }) => `${lineNumber} ${line}`));
    const telling = new Set(keys2.flatMap(({ line, isLastOfItsText }) => isLastOfItsText ? line : []));
    const last = reached.findLastIndex(
      ({ lineNumber, line }) => telling.has(line) || places2.has(`${lineNumber} ${line}`)
    );
    const byText = Map.groupBy(reached.slice(0, last + 1), ({ line }) => line);
    const shown = new Set(keys2.flatMap(({ line }) => byText.get(line)?.shift() ?? []));
    this.mayRepeat ||= shown.size < reached.length;
    return shown;
  }
};
function gapAfter(items, at) {
  return (items[at + 1]?.lineNumber ?? items[at].lineNumber ?? 0) - (items[at].lineNumber ?? 0);
}
function haveOnlyMoved(keys2, items) {
  if (keys2.length === 0 || keys2.some(({ line }, at) => line !== items[at].line)) return false;
  const changes = keys2.map(({ gap }, at) => Math.abs(gapAfter(items, at) - gap));
  const moves = [Math.abs((items[0].lineNumber ?? 0) - (keys2[0].lineNumber ?? 0)), ...changes.slice(0, -1)];
  const keptGaps = new Set(keys2.flatMap(({ gap }, at) => changes[at] === 0 ? gap : []));
  if (keptGaps.size > 1 && moves.slice(1).every((move) => move === 0)) return true;
  return moves.every((move, at) => move < Math.min(keys2[at].gap || Infinity, keys2[at - 1]?.gap ?? Infinity) / 2);
}

// src/ripgrep/filters.ts
var INDEX_BYTES = 128 * 2 ** 20;
var SLOTS = 2 ** 19;
var MAX_FILES = 4e5;
var [SLOT_WORDS, ID, FILE_COUNT, USED_BYTES] = [3, 3 * SLOTS, 3 * SLOTS + 1, 3 * SLOTS + 2];
var BITMAPS_AT = 4 * (USED_BYTES + 1);
var POWER = { base: 4, growth: 0.72 };
var [LEAST_POWER, MOST_POWER] = [10, 19];
var UNIT_BYTES = 2 ** LEAST_POWER / 8;
var [BINARY, OPAQUE] = [-1, -2];
var FOLDED_TO_ASCII = ["K", "ſ"].map((letter) => Buffer.from(letter));
var LOWER2 = Uint8Array.from({ length: 256 }, (_, byte) => byte >= 65 && byte <= 90 ? byte + 32 : byte);
var firstSlot = (path5, stamp) => (mix(path5, stamp) & SLOTS - 1) * SLOT_WORDS;
var nextSlot = (slot) => (slot + SLOT_WORDS) % (SLOTS * SLOT_WORDS);
var spread = (trigram) => Math.imul(trigram, 2654435761);
function needsOf(alternatives) {
  const needs = alternatives.map((texts) => {
    const runs = texts.flatMap((text2) => text2.split(/[^\p{ASCII}\P{Cased}]|\ufffd/u)).map((run) => Buffer.from(run));
    const trigramsOf = (run) => Array.from(run.subarray(2), (byte, at) => LOWER2[run[at]] << 16 | LOWER2[run[at + 1]] << 8 | LOWER2[byte]);
    return Int32Array.from(new Set(runs.flatMap(trigramsOf)), spread);
  });
  return needs.every(({ length }) => length > 0) ? needs : void 0;
}
function pathHashes(folder, names2) {
  const start2 = hashOf(folder);
  return Int32Array.from(names2, (name) => hashOf(name, start2));
}
function hashOf(text2, hash = 0) {
  for (let at = 0; at < text2.length; at++) hash = mix(hash, text2.charCodeAt(at));
  return hash;
}
function isUtf16(start2) {
  return start2.length >= 2 && [65534, 65279].includes(start2.readUInt16BE(0));
}
var isBinaryContent = (content) => !isUtf16(content) && content.includes(0);
var Filters = class {
  words;
  bytes;
  constructor(memory) {
    this.words = new Int32Array(memory, 0, USED_BYTES + 1);
    this.bytes = new Uint8Array(memory, BITMAPS_AT);
  }
  /** An entry holds only for the index that gave it. */
  get id() {
    return this.words[ID];
  }
  get count() {
    return this.words[FILE_COUNT];
  }
  get isFull() {
    return this.count >= MAX_FILES || this.words[USED_BYTES] + 2 ** MOST_POWER / 8 > this.bytes.length;
  }
  verdict(entry, needs) {
    if (entry <= 0) return entry === 0 ? "unknown" : entry === BINARY ? "no" : "maybe";
    const start2 = (entry >> 5) * UNIT_BYTES;
    const shift = 32 - (entry & 31);
    for (let alternative = 0; alternative < needs.length; alternative++) {
      const trigrams = needs[alternative];
      let at = 0;
      for (; at < trigrams.length; at++) {
        const bit = trigrams[at] >>> shift;
        if (!(this.bytes[start2 + (bit >> 3)] & 1 << (bit & 7))) break;
      }
      if (at === trigrams.length) return "maybe";
    }
    return "no";
  }
  /** `isWhole` is false when `content` is only the file's start. */
  add(path5, stamp, content, isWhole) {
    const isOpaque = () => !isWhole || isUtf16(content) || FOLDED_TO_ASCII.some((letter) => content.includes(letter));
    const entry = isBinaryContent(content) ? BINARY : isOpaque() ? OPAQUE : this.addBitmap(content);
    let slot = firstSlot(path5, stamp);
    while (this.words[slot + 2] !== 0) slot = nextSlot(slot);
    this.words.set([path5, stamp], slot);
    this.words[FILE_COUNT]++;
    Atomics.store(this.words, slot + 2, entry);
  }
  addBitmap(content) {
    const wanted = Math.round(POWER.base + POWER.growth * Math.log2(content.length + 1));
    const power = Math.min(MOST_POWER, Math.max(LEAST_POWER, wanted));
    const start2 = this.words[USED_BYTES];
    this.words[USED_BYTES] += 2 ** power / 8;
    const { bytes } = this;
    for (let at = 0, trigram = 0; at < content.length; at++) {
      trigram = (trigram << 8 | LOWER2[content[at]]) & 16777215;
      const bit = spread(trigram) >>> 32 - power;
      bytes[start2 + (bit >> 3)] |= 1 << (bit & 7);
    }
    return start2 / UNIT_BYTES << 5 | power;
  }
  /** 0 for a version that was not added. */
  entryOf(path5, stamp) {
    const { words: words2 } = this;
    for (let slot = firstSlot(path5, stamp); words2[slot + 2] !== 0; slot = nextSlot(slot)) {
      if (words2[slot] === path5 && words2[slot + 1] === stamp) return Atomics.load(words2, slot + 2);
    }
    return 0;
  }
};

// src/ripgrep/indexing.ts
var import_node_fs8 = require("node:fs");

// src/ripgrep/project-files.ts
var import_node_path10 = __toESM(require("node:path"), 1);

// src/ripgrep/listings.ts
var import_node_fs6 = require("node:fs");
var import_promises3 = require("node:timers/promises");
var import_node_zlib3 = require("node:zlib");

// src/runtime/threads.ts
var import_promises2 = require("node:timers/promises");
var import_node_worker_threads3 = require("node:worker_threads");

// src/runtime/abortable.ts
function abortable(work, signal) {
  return new Promise((resolve4, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { once: true });
    work.then(resolve4, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
function within(waitMs, work) {
  return new Promise((resolve4, reject) => {
    const timer = setTimeout(resolve4, Math.max(0, waitMs), void 0);
    work.then(resolve4, reject).finally(() => clearTimeout(timer));
  });
}

// src/runtime/lib-path.ts
var import_node_module2 = require("node:module");
function libPath(name) {
  return (0, import_node_module2.createRequire)(__filename).resolve(`#lib/${name}`);
}

// src/runtime/peers.ts
var import_node_child_process = require("node:child_process");
var import_node_os3 = require("node:os");
var import_node_worker_threads2 = require("node:worker_threads");

// src/runtime/child-environment.ts
var SECRET_NAME = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|COOKIE|^DSH_|^DEEPSEEK_/i;
function childEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !SECRET_NAME.test(name) && name !== "NODE_OPTIONS")
  );
}

// src/runtime/peers.ts
var THREAD_LIMITS = { maxYoungGenerationSizeMb: 3 };
function threadPeer(file, options = {}) {
  return (events) => {
    const worker = new import_node_worker_threads2.Worker(file, { execArgv: [], resourceLimits: THREAD_LIMITS, ...options });
    worker.on("message", (reply) => {
      if ("error" in reply) mendWorkingFolder(reply.error);
      events.reply(reply);
    });
    worker.on("error", ({ message }) => {
      mendWorkingFolder(message);
      events.end(message.includes("uv_cwd") ? `the folder that DSH was started in is gone: ${message}` : message);
    });
    worker.on("exit", (code) => events.end(`exit code ${code}`));
    return {
      id: worker.threadId,
      send: (request) => worker.postMessage(request),
      hold: (isHeld) => isHeld ? worker.ref() : worker.unref(),
      stop: async () => void await worker.terminate()
    };
  };
}
function mendWorkingFolder(failure) {
  try {
    if (failure.includes("uv_cwd")) process.chdir(process.cwd());
  } catch {
  }
}

// src/runtime/resident.ts
var KEPT_IDLE_MS = 30 * 6e4;
var STOP_WAIT_MS = 2e3;
var DEATH_MEMORY_MS = 12e4;
var FREE_RESTARTS = 2;
var FIRST_PAUSE_MS = 1e3;
var LONGEST_PAUSE_MS = 6e4;
function residentThread(name, file, options) {
  return new Resident({ name, start: (events) => threadPeer(libPath(file), options)(events) });
}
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
  /** Resolves once the helper answers. */
  async start() {
    await this.run(PING, void 0);
  }
  /** Rejects as soon as `signal` aborts, and tells the helper. */
  call(method, argument, signal) {
    const work = this.run(method, argument, signal);
    return signal ? abortable(work, signal) : work;
  }
  /** Settles only when the helper is done with the call, cancelled or not. */
  async run(method, argument, signal) {
    signal?.throwIfAborted();
    const peer = this.peer ?? this.spawn();
    const id = ++this.lastId;
    const cancel = () => peer.send({ id, cancel: true });
    signal?.addEventListener("abort", cancel, { once: true });
    try {
      const value = await new Promise((resolve4, reject) => {
        this.calls.set(id, { resolve: resolve4, reject });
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
      this.stopped = within(STOP_WAIT_MS, peer.stop());
    }
    await this.stopped;
  }
  spawn() {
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
    if ("error" in reply) this.calls.get(reply.id)?.reject(new SearchError(reply.code, reply.error));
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
  }
};

// src/runtime/threads.ts
var MAX_RUNNING = 4;
var STALLED_MS = 100;
var MAX_THREADS = 32;
var GROW_AFTER_MS = 5;
var REGROW_AFTER_MS = 1e3;
var SPARE_IDLE_MS = 2e3;
var IS_FIRST_OF_POOL = import_node_worker_threads3.workerData?.isFirstOfPool === true;
var Threads = class {
  name;
  file;
  /** The first free one is taken, so that the later ones fall idle and end. */
  threads = [];
  waiting = [];
  retry;
  first = Promise.resolve();
  isDisposed = false;
  /** `name` is for messages, and `file` is the built entry in `lib/`. */
  constructor(name, file) {
    this.name = name;
    this.file = file;
  }
  /** Runs a method on a thread that does nothing else meanwhile. `lane` stands for the disk that it touches. */
  call = (lane, method, argument, signal) => {
    const work = this.run(lane, method, argument, signal);
    return signal ? abortable(work, signal) : work;
  };
  /** As `call`, but a cancelled one settles only when its thread is free again. */
  run(lane, method, argument, signal) {
    return new Promise((resolve4, fail) => {
      const start2 = (thread) => void thread.worker.run(method, argument, signal).finally(() => this.release(thread)).then(resolve4, fail);
      this.waiting.push({ lane, since: performance.now(), signal, start: start2, fail });
      void this.ready();
      this.assign();
    });
  }
  /** Also with a call that was stopped, and that its disk still holds. */
  get isBusy() {
    return this.threads.some(({ call }) => call);
  }
  /** Starts a thread ahead of the first call, and resolves when there is one. */
  ready() {
    if (this.threads.length === 0 && !this.isDisposed) this.first = this.grow();
    return this.first;
  }
  async dispose() {
    this.isDisposed = true;
    this.assign();
    await Promise.all(this.threads.map((thread) => this.end(thread)));
  }
  assign() {
    clearTimeout(this.retry);
    let wantsThread = false;
    for (const call of this.waiting.splice(0)) {
      const hasRoom = this.hasRoomIn(call.lane);
      const free = hasRoom ? this.threads.find((thread) => !thread.call && !thread.isStarting) : void 0;
      if (this.isDisposed) call.fail(new SearchError("ENGINE_UNAVAILABLE", "the plugin was unloaded"));
      else if (call.signal?.aborted) call.fail(call.signal.reason);
      else if (free) this.lend(free, call);
      else {
        this.waiting.push(call);
        wantsThread ||= hasRoom && performance.now() - call.since >= GROW_AFTER_MS;
      }
    }
    if (wantsThread && !this.threads.some(({ isStarting }) => isStarting)) void this.grow();
    if (this.waiting.length > 0) this.retry = setTimeout(() => this.assign(), GROW_AFTER_MS);
  }
  hasRoomIn(lane) {
    const calls = this.threads.flatMap(({ call }) => call ?? []);
    const stalledBefore = performance.now() - STALLED_MS;
    const running = calls.filter((call) => call.lane === lane || call.startedAt > stalledBefore);
    return running.length < MAX_RUNNING && calls.length < MAX_THREADS;
  }
  lend(thread, { lane, start: start2 }) {
    clearTimeout(thread.idleTimer);
    thread.call = { lane, startedAt: performance.now() };
    start2(thread);
  }
  async grow() {
    const isFirstOfPool = this.threads.length === 0;
    const worker = residentThread(this.name, this.file, { workerData: { isFirstOfPool } });
    const thread = { worker, isStarting: true };
    this.threads.push(thread);
    const hasStarted = await worker.start().then(
      () => true,
      () => false
    );
    if (!hasStarted && this.threads.some((other) => other.worker.id !== void 0)) {
      await (0, import_promises2.setTimeout)(REGROW_AFTER_MS, void 0, { ref: false });
      return this.end(thread);
    }
    thread.isStarting = false;
    this.release(thread);
  }
  release(thread) {
    thread.call = void 0;
    if (this.isDisposed) return;
    const idleMs = thread === this.threads[0] ? KEPT_IDLE_MS : SPARE_IDLE_MS;
    thread.idleTimer = setTimeout(() => this.end(thread), idleMs).unref();
    this.assign();
  }
  end(thread) {
    clearTimeout(thread.idleTimer);
    this.threads = this.threads.filter((other) => other !== thread);
    return thread.worker.stop();
  }
};

// src/ripgrep/types.ts
var ENTRY = "tool-search.cjs";

// src/ripgrep/helpers.ts
var MAX_HELPERS = MAX_RUNNING;
var helpers = new Threads("The search", ENTRY);
var SLOW = { calls: 8, ms: 1, msAName: 5e-3 };
var DiskSpeed = class {
  slowCalls = 0;
  /** Each thread has its own helpers, so only one uses them for this. Busy ones are stuck in a search that was stopped. */
  get wantsHelp() {
    return this.slowCalls >= SLOW.calls && IS_FIRST_OF_POOL && !helpers.isBusy;
  }
  /** A call that read this many names has just ended. */
  note(startedAt, names2 = 0) {
    const wasSlow = performance.now() - startedAt > SLOW.ms + SLOW.msAName * names2;
    this.slowCalls = Math.max(0, this.slowCalls + (wasSlow ? 1 : -1));
  }
};
function inShares(items, work) {
  return Promise.all([...Map.groupBy(items, (_, at) => at % MAX_HELPERS).values()].map(work));
}
var modifiedTime = (file) => ownStatusOf(file)?.mtimeMs ?? 0;
async function modifiedTimes(lane, folder, paths2, signal) {
  const times = /* @__PURE__ */ new Map();
  const speed = new DiskSpeed();
  const date = (path5) => {
    if (times.has(path5)) return;
    const startedAt = performance.now();
    times.set(path5, modifiedTime(folder + path5));
    speed.note(startedAt);
  };
  const dateShare = async (share) => {
    const found = await helpers.call(lane, "dateFiles", { folder, paths: share }, signal);
    for (const [at, path5] of share.entries()) times.set(path5, found[at]);
  };
  await inSlices(
    paths2,
    date,
    signal,
    async (batch) => speed.wantsHelp && inShares(
      batch.filter((path5) => !times.has(path5)),
      dateShare
    )
  );
  return times;
}
var ToolReader = class extends FolderReader {
  /** A tool names the linked folders that it leaves out, and `glob` follows one that its pattern names. */
  passesOver() {
    return false;
  }
};
var helperMethods = {
  /** Works backwards, until it meets the stamps of the thread that asked. No stamp is 0. */
  async takeStamps({ folders, stamps }, signal) {
    let hasMet = false;
    const take = ({ folder, names: names2, start: start2 }) => {
      for (const [at, name] of hasMet ? [] : names2.split("\0").entries()) {
        hasMet ||= stamps[start2 + at] !== 0;
        if (!hasMet) stamps[start2 + at] = stampOf(ownStatusOf(folder + name));
      }
    };
    await inSlices(folders.reverse(), take, signal);
  },
  async dateFiles({ folder, paths: paths2 }, signal) {
    const times = [];
    await inSlices(paths2, (path5) => times.push(modifiedTime(folder + path5)), signal);
    return times;
  },
  /** Gives nothing for a folder that is as it was known. */
  async readFolders({ rules, isKept, folders }, signal) {
    const reader = new ToolReader(rules);
    const listings = [];
    const read = ({ place, known: known2 }) => {
      const isKnown = known2 && isUnchanged(known2.stamp, reader.project.absolute(place.prefix), known2.watched);
      listings.push(isKnown ? void 0 : reader.read(place, { isKept }));
    };
    await inSlices(folders, read, signal);
    return listings;
  }
};

// src/ripgrep/listings.ts
var MAX_NAMES = 4e5;
var FOLDER_WEIGHT = 8;
var MAX_TREE_WATCHERS = 4;
var FLOOD_EVENTS = 1e3;
var TRUSTED_FILE_SYSTEMS = [61267, 1481003842, 2435016766, 16914836, 2035054128, 801189825, 4076150800];
var kept = new h({
  maxSize: MAX_NAMES,
  sizeCalculation: ({ listing: { files, otherFiles, excludedFiles = [] } }) => FOLDER_WEIGHT + files.length + otherFiles.length + excludedFiles.length,
  dispose({ watcher, place }) {
    watcher?.close();
    vouchedFor.delete(place);
  }
});
var vouchedFor = /* @__PURE__ */ new WeakMap();
var treeWatchers = new h({
  max: MAX_TREE_WATCHERS,
  dispose(watcher) {
    watcher.close();
    kept.clear();
  }
});
var watchedListings = /* @__PURE__ */ new WeakSet();
var eventCount = 0;
function isOnTrustedDisk(root) {
  try {
    return process.platform === "linux" && TRUSTED_FILE_SYSTEMS.includes((0, import_node_fs6.statfsSync)(root).type);
  } catch {
    return false;
  }
}
var KeepingReader = class extends ToolReader {
  speed = new DiskSpeed();
  key;
  watchesFolders;
  watchesTree;
  keeps;
  fetched = /* @__PURE__ */ new Map();
  /** macOS reports changes too late to be trusted. On Windows, a watcher for each folder would lock them all. */
  constructor(rules, watches = false) {
    super(rules);
    this.key = `${(0, import_node_zlib3.crc32)(JSON.stringify([rules, watches]))}/`;
    const isTrusted = isOnTrustedDisk(rules.root);
    if (watches && process.platform === "win32" && !treeWatchers.has(this.key)) {
      const folderOf = (path5) => path5.replaceAll("\\", "/").replace(/[^/]*$/, "");
      treeWatchers.set(
        this.key,
        startWatcher(rules.root, true, (path5) => this.key + folderOf(path5))
      );
    }
    this.watchesFolders = watches && isTrusted;
    this.watchesTree = treeWatchers.get(this.key) !== void 0;
    this.keeps = isTrusted || this.watchesTree;
  }
  read(place) {
    const listing = this.fetched.get(place) ?? this.readHere(place);
    this.fetched.delete(place);
    return listing;
  }
  /** On a slow disk, has other threads read these folders. Not beside a watcher, which would miss a change meanwhile. */
  async fetch(places2, signal) {
    if (!this.speed.wantsHelp || this.watchesFolders || this.watchesTree) return;
    const { rules } = this.project;
    const fetchShare = async (share) => {
      const olds = share.map((place) => this.keeps ? this.keptFor(place)?.listing : void 0);
      const folders = olds.map((old, at) => ({
        place: share[at],
        known: old && { stamp: old.stamp, watched: old.watched }
      }));
      const listings = await helpers.call(rules.root, "readFolders", { rules, isKept: this.keeps, folders }, signal);
      for (const [at, place] of share.entries()) {
        const listing = listings[at] ?? olds[at];
        if (this.keeps) kept.set(this.key + place.prefix, { listing, place, isStale: listing.error !== void 0 });
        this.fetched.set(place, listing);
      }
    };
    const wanted = places2.filter((place) => !this.fetched.has(place));
    await inShares(wanted, fetchShare);
  }
  entriesOf(folder) {
    const startedAt = performance.now();
    const entries = super.entriesOf(folder);
    this.speed.note(startedAt, entries.length);
    return entries;
  }
  readHere(place) {
    if (!this.keeps) return super.read(place);
    const vouched = vouchedFor.get(place);
    if (vouched && !vouched.isStale) return vouched.listing;
    const current = this.stillTrue(place) ?? this.readAnew(place);
    vouchedFor.delete(current.place);
    current.place = place;
    if (current.watcher && place.prefix !== "" && current.listing.watched.length === 0) vouchedFor.set(place, current);
    return current.listing;
  }
  keptFor(place) {
    const old = kept.get(this.key + place.prefix);
    const fits = old?.place.standing === place.standing && old.place.context?.key === place.context?.key;
    return fits && !old.isStale ? old : void 0;
  }
  stillTrue(place) {
    const old = this.keptFor(place);
    if (!old) return void 0;
    const startedAt = performance.now();
    const isTrue = isUnchanged(old.listing.stamp, this.project.absolute(place.prefix), old.listing.watched);
    if (isTrue) this.speed.note(startedAt);
    return isTrue ? old : void 0;
  }
  readAnew(place) {
    const key = this.key + place.prefix;
    const watcher = this.watchesFolders ? startWatcher(this.project.absolute(place.prefix), false, () => key) : void 0;
    const listing = super.read(place, { isKept: true });
    if (watcher || this.watchesTree && listing.standing === "project") watchedListings.add(listing);
    const fresh = { listing, place, isStale: listing.error !== void 0, watcher };
    if (kept.set(key, fresh).has(key)) return fresh;
    watcher?.close();
    return { ...fresh, watcher: void 0 };
  }
};
async function catchUp() {
  for (let seen = -1; seen !== eventCount && eventCount < FLOOD_EVENTS; ) {
    seen = eventCount;
    await (0, import_promises3.setImmediate)();
    await (0, import_promises3.setImmediate)();
  }
  if (eventCount >= FLOOD_EVENTS) kept.clear();
  eventCount = 0;
}
function startWatcher(folder, recursive, keyOf2) {
  try {
    const watcher = (0, import_node_fs6.watch)(folder, { recursive, persistent: false }, (event, path5) => {
      eventCount += path5 === null ? FLOOD_EVENTS : 1;
      const changed = path5 === null ? void 0 : kept.peek(keyOf2(path5));
      if (changed) changed.isStale = true;
      if (recursive && event === "rename" && kept.has(keyOf2(`${path5}/`))) eventCount += FLOOD_EVENTS;
    });
    return watcher.on("error", () => {
      treeWatchers.clear();
      eventCount += FLOOD_EVENTS;
    });
  } catch {
    return void 0;
  }
}

// src/ripgrep/scope.ts
var import_node_path7 = __toESM(require("node:path"), 1);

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

// src/core/project.ts
function rulesAt(rules, folder, flavour5) {
  const workspace = flavour5.join(rules.root, (rules.inWorkspace ?? "").replace(/[^/]+/g, ".."));
  const inWorkspace = relativeInside(workspace, folder, flavour5);
  return { ...rules, root: folder, inWorkspace, hide: inWorkspace === void 0 ? [] : rules.hide };
}

// src/disk/locate.ts
var import_node_fs7 = require("node:fs");
var import_node_path6 = __toESM(require("node:path"), 1);

// src/disk/meant-path.ts
var import_node_os4 = require("node:os");
var import_node_path5 = __toESM(require("node:path"), 1);
function meantPath(typed) {
  return cleanPath(typed, import_node_path5.default).replace(/^~(?=$|\/)/, () => cleanPath((0, import_node_os4.homedir)(), import_node_path5.default));
}

// src/disk/locate.ts
var SURELY_ESCAPED = /\\[ )\]]/;
function locate(root, typed, wanted) {
  const at = (text2) => {
    const spelling = text2.replace(/^[a-z]:$/i, `$&${import_node_path6.sep}`);
    const absolute = (0, import_node_path6.resolve)(root, spelling);
    const kind = kindOf(statusOf(absolute));
    const inside = relativeInside(root, absolute, import_node_path6.default);
    const alias = kind && inside === void 0 && aliasIn({ absolute, root });
    if (alias) return at((0, import_node_path6.join)(root, (0, import_node_path6.relative)(alias, absolute)));
    const own = kind && inside && respelled(root, inside);
    if (!own) return { absolute, kind, spelling };
    return { absolute: (0, import_node_path6.join)(root, own), kind, spelling: (0, import_node_path6.isAbsolute)(spelling) ? (0, import_node_path6.join)(root, own) : (0, import_node_path6.join)(own) };
  };
  const meant = meantPath(SURELY_ESCAPED.test(typed) ? withoutShellEscapes(typed) : typed).replaceAll("/", import_node_path6.sep);
  for (const text2 of new Set(import_node_path6.sep === "/" ? [typed, unquote(typed), meant] : [meant, typed])) {
    const located = at(text2);
    if (located.kind) return located;
  }
  const alike = pathsLike((0, import_node_path6.resolve)(root, meant)).map((path5) => at((0, import_node_path6.isAbsolute)(meant) ? path5 : (0, import_node_path6.relative)(root, path5))).filter(({ kind }) => kind === (wanted ?? kind));
  const spellings = alike.map(({ spelling }) => spelling);
  if (alike.length > 1) refuse(`path may mean ${some(spellings, 3)}; pass one as it is spelled`);
  return alike[0] ?? at(meant);
}
function respelled(root, inside) {
  const real = relativeInside(realPathOf(root) ?? root, realPathOf((0, import_node_path6.join)(root, inside)) ?? root, import_node_path6.default);
  const own = real === inside && process.platform === "linux" ? asListed(root, inside) : real;
  return own && own !== inside && fold(own) === fold(inside) ? own : void 0;
}
function asListed(root, inside) {
  return inside.split("/").reduce((above, name) => {
    const other = name === name.toLowerCase() ? name.toUpperCase() : name.toLowerCase();
    const names2 = other !== name && ownStatusOf((0, import_node_path6.join)(root, above, other)) ? namesIn((0, import_node_path6.join)(root, above)) : [name];
    return (0, import_node_path6.join)(above, names2.includes(name) ? name : names2.find((each) => fold(each) === fold(name)) ?? name);
  }, "");
}
function pathsLike(absolute) {
  const { root } = (0, import_node_path6.parse)(absolute);
  const entriesLike = (folder, name) => {
    if (statusOf((0, import_node_path6.join)(folder, name))) return [(0, import_node_path6.join)(folder, name)];
    return namesIn(folder).flatMap((each) => fold(each) === fold(name) ? (0, import_node_path6.join)(folder, each) : []);
  };
  const names2 = absolute.slice(root.length).split(import_node_path6.sep);
  return names2.reduce((folders, name) => folders.flatMap((folder) => entriesLike(folder, name)), [root]);
}
function namesIn(folder) {
  try {
    return (0, import_node_fs7.readdirSync)(folder);
  } catch {
    return [];
  }
}

// src/ripgrep/scope.ts
var KEPT_PATHS = 20;
function scopeOf({ rules, path: path5 = "" }) {
  const { root } = rules;
  if (!canEnter(root)) {
    const why = isAbsent(root) || statusOf(root)?.isFile() ? "does not exist" : "cannot be read";
    throw new SearchError("NOT_FOUND", `The workspace folder ${why}: ${oneLine(root)}`);
  }
  if (unquote(path5) === "") return { folder: root, route: [], ...startIn(rules, []) };
  const { absolute, kind, spelling } = locate(root, path5);
  if (kind !== "file" && !canEnter(absolute)) {
    const isSparse = () => new Project(rules).sparsePathIn(ROOT_PLACE) !== void 0;
    const why = isAbsent(absolute) ? `was not found${isSparse() ? " in this sparse checkout" : ""}` : "cannot be read";
    throw new SearchError("NOT_FOUND", `path ${why}: ${oneLine(absolute)}`);
  }
  const [folder, file] = kind === "file" ? [(0, import_node_path7.dirname)(absolute), (0, import_node_path7.basename)(absolute)] : [absolute];
  const route = relativeInside(root, folder, import_node_path7.default)?.split("/").filter(Boolean);
  const start2 = route ? startIn(rules, route) : startIn(rulesAt(rules, folder, import_node_path7.default), []);
  return { folder, file, spelling, route, ...start2 };
}
function canEnter(folder) {
  return statusOf(`${folder}${import_node_path7.sep}.`)?.isDirectory() === true;
}
function startIn(rules, route) {
  const project = new Project(rules);
  const relative2 = route.join("/");
  const whole = { rules: { ...rules, hide: [] }, place: { prefix: `${relative2}/`, standing: "other" } };
  for (let depth = 1; depth <= route.length; depth++) {
    const above = route.slice(0, depth);
    const place = project.placeOf(above.join("/"));
    if (project.entering(place).standing === "project") continue;
    if (place.standing === "excluded") return whole;
    const top = (0, import_node_path7.join)(rules.root, ...above);
    if (repositoryAt(top) || isFurtherJjWorkspace(top))
      return startIn({ ...whole.rules, root: top }, route.slice(depth));
    if (depth === route.length) return whole;
  }
  const ignoresNew = (kind, prefix2) => project.standingOf({ path: `${prefix2}any.name`, kind }) !== "project";
  const { prefix } = whole.place;
  const ignoresAll = relative2 !== "" && ignoresNew("file", prefix) && (ignoresNew("directory", prefix) || !ignoresNew("file", ""));
  return ignoresAll && !statusOf(project.absolute(`${prefix}.git`)) ? whole : { rules, place: project.placeOf(relative2) };
}
function displayPath(root, path5) {
  const relative2 = (0, import_node_path7.isAbsolute)(path5) ? relativeInside(root, path5, import_node_path7.default) : void 0;
  return relative2 === void 0 ? path5 : relative2.replaceAll("/", import_node_path7.sep) || ".";
}
function displayBelow(shownFolder) {
  const prefix = shownFolder === "" || /[\\/]$/.test(shownFolder) ? shownFolder : shownFolder + import_node_path7.sep;
  return import_node_path7.sep === "/" ? (path5) => prefix + path5 : (path5) => prefix + path5.replaceAll("/", import_node_path7.sep);
}
function leaveOut(leftOut, reason, path5) {
  leftOut[reason] ??= { paths: [], count: 0 };
  if (leftOut[reason].count++ < KEPT_PATHS) leftOut[reason].paths.push(path5);
}
function noteGapsOf(leftOut, project, listing, { prefix, display }) {
  if (project.isEmptySubmodule(listing)) leaveOut(leftOut, "emptySubmodule", display(prefix.slice(0, -1)) || ".");
  const sparse = prefix === "" && project.sparsePathIn(listing);
  if (sparse) leaveOut(leftOut, "sparse", display(sparse));
  for (const file of listing.context?.unread ?? []) {
    const { paths: paths2 = [] } = leftOut.unreadRules ?? {};
    if (paths2.length < KEPT_PATHS && !paths2.includes(file)) leaveOut(leftOut, "unreadRules", file);
  }
}

// src/ripgrep/selection.ts
var import_node_path9 = __toESM(require("node:path"), 1);

// src/ripgrep/readings.ts
var import_node_path8 = require("node:path");
var meaningOf = ({ text: text2, route, anyCase, isFolder, choices }) => JSON.stringify([text2, route, anyCase, isFolder, choices]);
function rewriting(says, rewrite, asRival) {
  return [says, ({ text: text2 }) => rewrite(text2) !== text2 && { text: rewrite(text2) }, asRival];
}
var SEPARATOR = /(?<!\\)\\[\p{L}\p{N}]|\*\*\\_/u;
var MOST_CHOICES_ALONE = 16;
var LIBERTIES = [
  rewriting("without its quotes and spaces", unquote),
  rewriting('with "\\" as "/"', (text2) => text2.replace(/\\+/g, "/")),
  rewriting('without "./"', (text2) => text2.replace(/^\.\//, "/").replace(/(?<=^\{|^\{[^{}]*,)\.\//g, "")),
  rewriting('without "//", "/./" and "/../"', (text2) => /.\/\.{0,2}\//.test(text2) ? import_node_path8.posix.normalize(text2) : text2),
  rewriting("with (a|b) as {a,b}", withGroupsAsBraces),
  ["from path", ({ text: text2, route }) => route.length > 0 && /^(?!\*\*\/).*\/./.test(text2) && { route: [] }, "fromPath"],
  rewriting("with brackets as text", withPlainBrackets),
  rewriting("with a route's brackets as text", withPlainRoutes),
  rewriting("with a route's parameters as text", withPlainParameters),
  ["in any case", () => ({ anyCase: true }), "otherCase"],
  rewriting("with a route group such as (shop) in it", withRouteGroup),
  rewriting("with ** as **/*", withDeepStars, "deeper"),
  ["as a folder's name", ({ text: text2 }) => !text2.endsWith("**") && { isFolder: true }],
  ["with each choice of its braces on its own", choicesAlone, "ofChoice"]
];
function withRouteGroup(text2) {
  return text2.replace(/(?<=(?<![^/])(?:app|routes)\/)(?=[\w-]+\/)/, "(*)/");
}
function choicesAlone({ text: text2 }) {
  const written = choicesOf(text2);
  if (written.length < 2 || written.length > MOST_CHOICES_ALONE) return false;
  const choices = written.flatMap((each) => {
    const choice2 = each.replace(/^\.\//, "/");
    const mayBeFolder = choice2.endsWith("/") || !hasWildcard(lastName(choice2));
    return bracketSpellingsOf(choice2).flatMap((one) => mayBeFolder ? [one, insideFolder(one)] : one);
  });
  const isFreed = (choice2) => text2.includes("/") && !choice2.includes("/");
  return choices.some((choice2) => isFreed(choice2) || !written.includes(choice2)) && { choices };
}
function choicesOf(text2) {
  try {
    return withoutBraces(text2).filter(Boolean);
  } catch {
    return [];
  }
}
var RANGE_OF_LETTERS = /\[[^\]]*[a-z]-[a-z]/i;
var STARTS_WITH_FOLDER = /^(?![\\/!]|(?:\.\.?|~)[\\/]|\*\*|[a-z]:|file:).*[\\/]./i;
function insideFolder(pattern) {
  return `${/\/./.test(pattern) ? "" : "**/"}${pattern.replace(/\/$/, "")}/**`;
}
function globReadingsOf(pattern, route) {
  let drafts = [{ text: pattern, route, anyCase: false, liberties: [] }];
  for (const [says, take, reason] of LIBERTIES) {
    const freer = (draft) => {
      const change = take(draft);
      const hasChosenCase = reason === "otherCase" && RANGE_OF_LETTERS.test(draft.text);
      const rival = reason && !hasChosenCase ? { of: draft, reason } : void 0;
      return change ? { ...draft, ...change, liberties: [...draft.liberties, says], rival } : [];
    };
    const known2 = new Set(drafts.map(meaningOf));
    drafts = drafts.concat(drafts.flatMap(freer).filter((draft) => !known2.has(meaningOf(draft))));
  }
  let refusal;
  const valid = drafts.flatMap((draft) => {
    const { text: text2, isFolder, choices, anyCase, liberties } = draft;
    try {
      const glob = new Glob(choices ?? (isFolder ? insideFolder(text2) : text2), { anyCase });
      return SEPARATOR.test(text2) ? [] : { glob, draft };
    } catch (error) {
      if (liberties.length === 0) refusal = error;
      return [];
    }
  });
  const indexOf = new Map(valid.map(({ draft }, at) => [draft, at]));
  const readings = valid.map(({ glob, draft: { route: from, liberties, rival } }) => {
    const of = rival && indexOf.get(rival.of);
    return { glob, start: glob.after(from), liberties, ...rival && of !== void 0 && { rival: { ...rival, of } } };
  });
  return { readings, refusal };
}
function splitAbsolute(pattern, from) {
  const text2 = meantPath(pattern);
  const { root } = (0, import_node_path8.parse)(text2);
  if (root === "" && !text2.startsWith("../")) return void 0;
  const segments = text2.slice(root.length).replace(/\/$/, "").split("/");
  const top = (0, import_node_path8.resolve)(from, root);
  let path5 = top;
  while (segments.length > 1 && statusOf((0, import_node_path8.join)(path5, segments[0]))?.isDirectory())
    path5 = (0, import_node_path8.join)(path5, segments.shift() ?? "");
  return root === "/" && path5 === top ? void 0 : { path: path5, pattern: `/${segments.join("/")}` };
}

// src/ripgrep/selection.ts
var isNegated = (entry) => entry.startsWith("!");
function firstFolderOf(entry) {
  const glob = unquote(entry);
  return STARTS_WITH_FOLDER.test(glob) ? /^[^\\/*?[{(]+(?=[\\/])/.exec(glob)?.[0] : void 0;
}
function globsOf(selection, roots, isAtTop) {
  if (selection.isAsWritten) return { include: new Glob(selection.include), exclude: new Glob([]), absent: [] };
  const wanted = selection.include.filter((entry) => !isNegated(entry));
  const unwanted = [...selection.exclude, ...selection.include.filter(isNegated)].map((text2) => text2.replace(/^!/, ""));
  const absent = [...new Set(wanted.flatMap((entry) => firstFolderOf(entry) ?? []))].filter((name) => !isAtTop(name));
  const moved = (entry) => absent.includes(firstFolderOf(entry) ?? "") ? `**/${unquote(entry)}` : entry;
  const endings = asEndings(wanted.map(unquote), isAtTop);
  const cases = { anyCase: true, keepsRanges: true };
  const include = new Glob(spellingsOfAll([...wanted.map(moved), ...endings], roots), cases);
  const exclude = new Glob(spellingsOfAll(unwanted.map(moved), roots), { ...cases, keepsWords: true });
  return { include, exclude, absent };
}
function asEndings(entries, isAtTop) {
  const words2 = entries.filter((entry) => /^\w+$/.test(entry));
  const dotted = entries.filter((entry) => /^(?:\.[\w-]+|\.\{[\w,]+\})+$/.test(entry));
  return [...dotted.map((entry) => `*${entry}`), ...words2.every(isAtTop) ? [] : words2.map((word) => `*.${word}`)];
}
var withCasesAsBraces = (glob) => glob.replace(/(?<=\*)\[([a-z])(\1)\](?=[a-z])/gi, "{$1,$2}");
function asFileOrFolder(pattern) {
  if (/.\/$/.test(pattern)) return [insideFolder(pattern)];
  const anchored = pattern.includes("/") ? pattern : `**/${pattern}`;
  return hasWildcard(lastName(pattern)) ? [anchored] : [anchored, `${anchored}/**`];
}
function spellingsOfAll(patterns, roots) {
  const spellingsOf = (typed) => {
    const onDisk = cleanPath(typed, import_node_path9.default);
    const [relative2] = import_node_path9.default.isAbsolute(onDisk) ? roots.flatMap((root) => afterRoot(root, onDisk) ?? []) : [];
    if (relative2 === "" || /^\.\/*$/.test(onDisk)) return ["**"];
    const path5 = cleanPath(typed, import_node_path9.default.posix);
    const meant = withNamesInBrackets(relative2 ? `/${relative2}` : path5);
    const spellings = new Set(bracketSpellingsOf(meant).flatMap((each) => [each, withGroupsAsBraces(each)]));
    const tidied = (choice2) => import_node_path9.default.posix.normalize(choice2.replace(/^\.\//, "/"));
    const unbraced = [...spellings].map(withCasesAsBraces).flatMap(withoutBraces);
    const choices = unbraced.filter(Boolean).map(tidied).map(withDeepStars);
    const escaped = /\\[\])}]|\\\[/.test(typed) ? [unquote(typed)] : [];
    return [...new Set([...choices, ...escaped].flatMap(asFileOrFolder))];
  };
  return patterns.filter((pattern) => unquote(pattern) !== "").flatMap(spellingsOf);
}

// src/ripgrep/project-files.ts
var ANY_NAME = "any name";
var ProjectFiles = class {
  scope;
  reader;
  leftOut = {};
  /** From a path below the scope to the one that the caller sees. */
  display;
  include;
  exclude;
  isAsWritten;
  /** The project as it would be if no folder were left out by its name. */
  unguessed;
  constructor(selection, watches = false) {
    const { root } = selection.rules;
    const isRepository = new Project(selection.rules).entering(ROOT_PLACE).context?.repository;
    const rules = isRepository ? { ...selection.rules, guessedFolders: [], quietFolders: [] } : selection.rules;
    this.scope = scopeOf({ rules, path: selection.path });
    this.reader = new KeepingReader(this.scope.rules, watches);
    const { include, exclude, absent } = globsOf(selection, [this.scope.folder, root], (name) => this.isAtTop(name));
    this.include = include;
    this.exclude = exclude;
    this.isAsWritten = selection.isAsWritten ?? false;
    for (const name of absent) leaveOut(this.leftOut, "absentFolder", name);
    this.display = displayBelow(this.scope.route?.length === 0 ? "" : displayPath(root, this.scope.folder));
    this.unguessed = new Project({ ...this.scope.rules, guessedFolders: [], quietFolders: [] });
  }
  /** A listing shows links to files, and names each ignored file that it would have shown. */
  async walk(take, signal, { isListing = false } = {}) {
    const { include, exclude, leftOut, scope } = this;
    const includesAll = include.start.length === 0;
    const top = scope.place.prefix;
    const states = /* @__PURE__ */ new Map([[top, [this.startOf(include), this.excludedAtStart]]]);
    const namedFolders = [];
    const byEnding = [];
    const ignoredByEnding = [];
    const searched = [];
    const read = (listing) => {
      const prefix = listing.prefix.slice(top.length);
      const [included, excluded, named] = states.get(listing.prefix) ?? [[], []];
      states.delete(listing.prefix);
      if (listing.error || listing.standing !== scope.place.standing) {
        leaveOut(leftOut, listing.error ? "unreadable" : "worktree", this.display(prefix.slice(0, -1)) || ".");
        return [];
      }
      noteGapsOf(leftOut, this.reader.project, listing, { prefix, display: this.display });
      const isSelected = (name) => name !== ".git" && this.selects(name, included, excluded);
      const reaches = (name) => (includesAll || include.enter(included, name).length > 0) && !this.excludesAllIn(name, excluded);
      const wants = (name) => !listing.links?.get(name)?.target && isSelected(name);
      take({
        listing,
        prefix,
        isSelected,
        wants,
        wantsAll: includesAll && excluded.length === 0 && isOrdinary(listing)
      });
      for (const { name, standing } of includesAll ? [] : listing.folders) {
        const isMatched = standing === listing.standing && this.selects(name, included, excluded);
        if (!isMatched || include.accepts(include.enter(included, name), ANY_NAME)) continue;
        if (!isListing && this.takesEndingOf(name, included)) byEnding.push(this.display(prefix + name));
        else leaveOut(leftOut, "matchedFolder", this.display(prefix + name));
      }
      if (!includesAll) searched.push({ files: listing.files, isSelected });
      const below = listing.folders.filter(
        (folder) => reaches(folder.name) && this.admits(listing, prefix, folder, included)
      );
      for (const { name } of below) {
        if (includesAll && excluded.length === 0) break;
        const own = include.names(included, name) ? { hasSources: false, ignored: [] } : void 0;
        if (own) namedFolders.push(own);
        states.set(`${listing.prefix}${name}/`, [
          include.enter(included, name),
          exclude.enter(excluded, name),
          own ?? named
        ]);
      }
      if (named) named.hasSources ||= listing.files.some((name) => !name.startsWith(".") && isSelected(name));
      for (const name of listing.otherFiles.filter(wants)) {
        const path5 = this.display(prefix + name);
        if (isListing || include.accepts(included, name, "name")) leaveOut(leftOut, "named", path5);
        else if (named) named.ignored.push(path5);
        else if (!includesAll && this.takesEndingOf(name, included)) ignoredByEnding.push(path5);
        else leaveOut(leftOut, "ignored", path5);
      }
      for (const name of listing.excludedFiles ?? [])
        if (isSelected(name))
          leaveOut(leftOut, includesAll ? "anyExcludedFile" : "excludedFile", this.display(prefix + name));
      for (const [name, { kind, target, leadsToFolder }] of listing.links ?? []) {
        if (leadsToFolder && reaches(name))
          leaveOut(leftOut, include.names(included, name) ? "namedLink" : "link", this.display(prefix + name));
        if (leadsToFolder || !target || !isSelected(name)) continue;
        if (!kind || !(isListing || this.surelyHolds(target)))
          leaveOut(leftOut, "linkedFile", this.display(prefix + name));
      }
      return below;
    };
    await walkHere(this.reader, scope.place, read, signal);
    const selectsAny = (fits) => searched.some(({ files, isSelected }) => files.some((name) => fits(name) && isSelected(name)));
    if (byEnding.length > 0 && !selectsAny(() => true))
      for (const path5 of byEnding) leaveOut(leftOut, "matchedFolder", path5);
    const endings = [...new Set(ignoredByEnding.map(endingOf))];
    const alsoSearched = endings.filter((ending) => selectsAny((name) => endingOf(name) === ending));
    for (const path5 of ignoredByEnding)
      leaveOut(leftOut, alsoSearched.includes(endingOf(path5)) ? "ignored" : "named", path5);
    for (const { hasSources, ignored } of namedFolders)
      for (const path5 of ignored) leaveOut(leftOut, hasSources ? "ignored" : "named", path5);
  }
  /** Whether a file passes `include` and `exclude`, given their states in its folder: by default, the scope's own. */
  selects(name, included = this.startOf(this.include), excluded = this.excludedAtStart) {
    return (this.include.start.length === 0 || this.include.accepts(included, name)) && !this.excludes(name, excluded);
  }
  /** A name that is not valid UTF-8 was changed by reading it, and opens nothing. */
  canOpen({ listing, prefix }, name) {
    if (!name.includes("�") || statusOf(this.reader.project.absolute(listing.prefix + name))) return true;
    leaveOut(this.leftOut, "unreadable", this.display(prefix + name));
    return false;
  }
  /** Whether a glob that starts with this folder can match, counted from the scope or from the root. */
  isAtTop(folder) {
    if (this.scope.file !== void 0) return true;
    const { folders, links } = this.reader.read(this.scope.place);
    const names2 = [this.scope.route?.[0] ?? "", ...folders.map(({ name }) => name), ...links?.keys() ?? []];
    return names2.map(fold).includes(fold(folder));
  }
  excludes(name, excluded) {
    return excluded.length > 0 && this.exclude.accepts(excluded, name);
  }
  takesEndingOf(name, included) {
    const takes = (ending) => this.include.accepts(included, ANY_NAME + ending);
    return takes(import_node_path10.default.extname(name)) && !takes(`.${ANY_NAME}`);
  }
  excludesAllIn(folder, excluded) {
    return excluded.length > 0 && (this.excludes(folder, excluded) || this.exclude.enter(excluded, folder).some(takesAll));
  }
  /** A glob with a slash may count from the scope or from the root. */
  startOf(glob) {
    return this.isAsWritten ? glob.start : [...glob.start, ...glob.after(this.scope.route ?? [])];
  }
  /** What `path` names is wanted, though a habit excludes it or a folder above it, such as `node_modules`. */
  get excludedAtStart() {
    return [...this.exclude.start, ...this.exclude.after(this.scope.route ?? []).filter((step) => !takesAll(step))];
  }
  /** Whether a linked file is searched under its own name. */
  surelyHolds(target) {
    const { include, exclude, reader, scope } = this;
    const path5 = relativeInside(reader.realRoot, target, import_node_path10.default);
    if (!path5?.startsWith(scope.place.prefix)) return false;
    let [included, excluded] = [this.startOf(include), this.excludedAtStart];
    for (const folder of path5.slice(scope.place.prefix.length).split("/").slice(0, -1)) {
      if (this.excludesAllIn(folder, excluded)) return false;
      included = include.enter(included, folder);
      excluded = exclude.enter(excluded, folder);
    }
    return this.selects(lastName(path5), included, excluded) && reader.project.standingOf({ path: path5, kind: "file" }) === "project";
  }
  admits(listing, prefix, { name, standing, isClosed }, included) {
    if (standing === listing.standing && !isClosed) return true;
    if (VERSION_CONTROL_FOLDERS.includes(name)) {
      if (this.include.names(included, name)) leaveOut(this.leftOut, "versionControl", this.display(prefix + name));
      return false;
    }
    const isGuess = () => isClosed || this.unguessed.standingIn(listing, name, "directory") === "project";
    const ignored = this.include.names(included, name) ? "named" : "ignored";
    const reason = standing === "excluded" ? standing : isGuess() ? "guessed" : ignored;
    leaveOut(this.leftOut, reason, this.display(prefix + name));
    return false;
  }
};
var endingOf = (path5) => import_node_path10.default.extname(path5).toLowerCase();
var takesAll = ({ isDeep, isLast }) => isDeep && isLast;
var ordinary = /* @__PURE__ */ new WeakMap();
function isOrdinary(listing) {
  if (!ordinary.has(listing))
    ordinary.set(listing, !listing.links && !listing.files.some((name) => name === ".git" || name.includes("�")));
  return ordinary.get(listing) === true;
}
async function listFiles(request, signal) {
  const files = new ProjectFiles(request);
  const { file } = files.scope;
  const paths2 = [];
  let totalFiles = 0;
  const take = ({ listing, prefix, isSelected }) => {
    totalFiles += listing.files.length;
    for (const name of listing.files) if (isSelected(name)) paths2.push(prefix + name);
  };
  if (file === void 0) await files.walk(take, signal, { isListing: true });
  else if (files.selects(file)) paths2.push(file);
  const delivered = new Set(request.delivered);
  const waiting = paths2.sort(compareCodeUnits).map(files.display).filter((path5) => !delivered.has(path5));
  return {
    items: waiting.slice(0, request.pageSize + 1).map((path5) => ({ path: path5 })),
    mayRepeat: paths2.length - waiting.length < delivered.size,
    total: paths2.length,
    isLowerBound: false,
    totalFiles: file === void 0 ? totalFiles : 1,
    leftOut: files.leftOut
  };
}
function readAhead({ rules }, signal) {
  return new ProjectFiles({ rules, include: [], exclude: [] }).walk(() => {
  }, signal);
}

// src/ripgrep/indexing.ts
var MAX_FILE_BYTES = 16 * 2 ** 20;
var FIRST_BYTES = 65536;
var scratch;
async function indexFiles(request, signal) {
  const filters = new Filters(request.filters);
  const files = new ProjectFiles({ ...request, include: [], exclude: [] });
  await files.walk(({ listing }) => {
    const folder = files.reader.project.absolute(listing.prefix);
    const paths2 = pathHashes(folder, listing.files);
    for (const [at, name] of listing.files.entries()) {
      const status = filters.isFull || listing.links?.has(name) ? void 0 : ownStatusOf(folder + name);
      if (!status || status.size > 0 && status.blocks === 0 && process.platform !== "win32") continue;
      const [path5, stamp] = [paths2[at], stampBeforeReading(status)];
      if (stamp === STALE || filters.entryOf(path5, stamp) !== 0) continue;
      const content = readStart(folder + name);
      if (content) filters.add(path5, stamp, content, content.length === status.size);
    }
  }, signal);
}
function isBinary(file, isGlance = false) {
  const content = readStart(file, isGlance);
  return content !== void 0 && isBinaryContent(content);
}
function readStart(file, isGlance = false) {
  scratch ??= Buffer.allocUnsafe(MAX_FILE_BYTES);
  let handle;
  try {
    handle = (0, import_node_fs8.openSync)(file, import_node_fs8.constants.O_RDONLY | import_node_fs8.constants.O_NONBLOCK);
    const first = scratch.subarray(0, (0, import_node_fs8.readSync)(handle, scratch, 0, FIRST_BYTES, null));
    if (isGlance || first.length < FIRST_BYTES || first.includes(0)) return first;
    return scratch.subarray(0, FIRST_BYTES + (0, import_node_fs8.readSync)(handle, scratch, FIRST_BYTES, MAX_FILE_BYTES - FIRST_BYTES, null));
  } catch {
    return void 0;
  } finally {
    if (handle !== void 0) (0, import_node_fs8.closeSync)(handle);
  }
}

// src/ripgrep/fuzzy.ts
function typosAllowed(query) {
  const { length } = [...query];
  return length < 4 ? 0 : length < 9 ? 1 : length < 16 ? 2 : 3;
}
function nearMatcher(query) {
  const [forwards, backwards] = [endFinder(query), endFinder(reversed(query))];
  return (line) => {
    const { typos, end } = forwards(line);
    if (end < 0) return void 0;
    const before = line.slice(Math.max(0, end - query.length - 2 * typos), end);
    return { typos, range: [end - backwards(reversed(before)).end, end] };
  };
}
var reversed = (text2) => [...text2].reverse().join("");
function endFinder(query) {
  const wanted = Array.from(query, (letter) => letter.codePointAt(0));
  const allowed = typosAllowed(query);
  const columns = Array.from({ length: 3 }, () => new Int32Array(wanted.length + 1));
  return (line) => {
    let [older, previous, column] = columns;
    let best = { typos: allowed + 1, end: -1 };
    for (let row = 1; row <= best.typos; row++) previous[row] = row;
    for (let at = 0, last = -1, reach = allowed; at < line.length && best.typos > 0; ) {
      const letter = line.codePointAt(at) ?? 0;
      at += letter > 65535 ? 2 : 1;
      reach = Math.min(reach + 1, wanted.length);
      for (let row = 1; row <= reach; row++) {
        const changed = previous[row - 1] + (wanted[row - 1] === letter ? 0 : 1);
        const swapped = row > 1 && wanted[row - 1] === last && wanted[row - 2] === letter ? older[row - 2] + 1 : changed;
        column[row] = Math.min(changed, swapped, previous[row] + 1, column[row - 1] + 1);
      }
      if (reach < wanted.length) column[reach + 1] = best.typos;
      else if (column[reach] < best.typos) best = { typos: column[reach], end: at };
      while (reach > 0 && column[reach] >= best.typos) reach--;
      [older, previous, column, last] = [previous, column, older, letter];
    }
    return best;
  };
}

// src/ripgrep/run.ts
var import_node_child_process2 = require("node:child_process");
var import_node_events = require("node:events");
var import_node_path11 = require("node:path");
var isWindows = process.platform === "win32";
var MAX_PATH_CHARACTERS = isWindows ? 24e3 : 25e4;
var KEPT_ERROR_CHARACTERS = 65536;
var OS_ERROR = /(?:rg: )?\.[\\/](.*?): (?:IO error .*?: )?[^:]*? \(os error (\d+)\)\r?\n/gsy;
var SHELL_WARNINGS = /^(?:(?:(?:\/bin\/)?sh|shell-init): .*\n)+/;
var NOT_THERE2 = isWindows ? ["2", "3"] : ["2", "20"];
var FLAGS = ["--no-config", "--no-ignore", "--hidden", "--no-mmap", "--with-filename"];
var GUARD = `exec 3<&0
"$@" </dev/null 3<&- & search=$!
trap 'kill -9 $search' EXIT
{ read -r line; kill -9 $search; } <&3 >/dev/null 2>&1 & guard=$!
trap - EXIT
wait $search; code=$?
kill $guard 2>/dev/null; wait 2>/dev/null; exit $code`;
async function runRipgrep(run, paths2, signal) {
  const back = await runInBatches(run, paths2, signal);
  if (back.length > 0) for (const path5 of await runInBatches(run, back, signal)) run.onUnreadable(path5);
}
async function runInBatches(run, paths2, signal) {
  const back = [];
  let at = 0;
  do {
    const batch = [];
    for (let room = MAX_PATH_CHARACTERS; at < paths2.length && room > 0; room -= paths2[at++].length + 5) {
      batch.push(`./${paths2[at]}`);
    }
    back.push(...await runOnce(run, batch.length > 0 ? batch : ["-"], signal));
  } while (at < paths2.length);
  return back;
}
function givenPath(printed) {
  return (isWindows ? printed.replaceAll("\\", "/") : printed).slice("./".length);
}
async function runOnce(run, paths2, signal) {
  signal.throwIfAborted();
  const command = [run.ripgrep, ...FLAGS, ...run.args, "--", ...paths2];
  const [program, ...args] = isWindows ? command : ["/bin/sh", "-c", GUARD, "sh", ...command];
  const { child, ended } = await start(program, args, run.folder);
  const stop = () => void (isWindows ? child.kill() : child.stdin.destroy());
  if (isWindows) child.stdin.destroy();
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text2) => {
    if (errors.length < KEPT_ERROR_CHARACTERS) errors += text2;
  });
  signal.addEventListener("abort", stop);
  try {
    signal.throwIfAborted();
    let unfinished = "";
    for await (const text2 of child.stdout.setEncoding("utf8")) {
      unfinished = text2.includes("\n") ? run.read(unfinished + text2) : unfinished + (run.thin?.(text2) ?? text2);
    }
    const code = await ended;
    signal.throwIfAborted();
    if (code === 0 || code === 1) return [];
    if (code === 2) errors = errors.replace(SHELL_WARNINGS, "");
    if (/^(?:rg: )?failed to get current working directory/.test(errors)) throw movedAway(run.folder);
    const complaints = [...errors.matchAll(OS_ERROR)];
    if (code !== 2 || complaints.length === 0) explain(code, errors);
    return complaints.flatMap(([, path5, number]) => missedFile(givenPath(`./${path5}`), number, run));
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
    await ended;
  }
}
var movedAway = (folder) => new SearchError("NOT_FOUND", `The folder was moved or deleted during the search: ${oneLine(folder)}`);
async function start(program, args, folder) {
  try {
    const child = (0, import_node_child_process2.spawn)(program, args, { cwd: folder, env: childEnvironment(), windowsHide: true });
    const ended = new Promise((resolve4) => child.on("close", resolve4));
    await (0, import_node_events.once)(child, "spawn");
    return { child, ended };
  } catch (cause) {
    if (!statusOf(folder)?.isDirectory() || saysNotThere(cause) && statusOf(program)) throw movedAway(folder);
    throw new SearchError("ENGINE_UNAVAILABLE", `ripgrep could not be started: ${messageOf(cause)}`, { cause });
  }
}
function missedFile(path5, errorNumber, { folder, onUnreadable }) {
  const wasMissing = NOT_THERE2.includes(errorNumber);
  const status = wasMissing ? statusOf((0, import_node_path11.join)(folder, path5)) : void 0;
  if (status?.isFile() || status?.isDirectory()) return [path5];
  if (status || !wasMissing) onUnreadable(path5);
  return [];
}
function explain(code, errors) {
  const said = oneLine((/^error: (.*)/m.exec(errors)?.[1] ?? errors.replace(/^rg: /, "").split("\n")[0]).slice(0, 500));
  if (/^(?:rg: )?error.*--encoding/.test(errors)) {
    refuse("encoding is not known; use a name such as gbk, big5, shift_jis or utf-16le");
  }
  if (/^(?:rg: )?the literal .* is not allowed/.test(errors)) {
    refuse(
      'A regex matches within one line, so it cannot hold \\n. For the next lines, use afterContext; for CRLF, "\\r$". In a Windows path, write each \\ twice'
    );
  }
  if (code === 2 && /regex|pattern/.test(errors)) {
    const hint = said.includes("repetition") && /(?<!\\\w?)\{(?![ ,]*\d)/.test(errors) ? ". For a brace, write \\{" : "";
    refuse(`query is not a valid regex: ${said}${hint}. Use mode "plain" to search for it as text`);
  }
  throw new SearchError("ENGINE_FAILED", `ripgrep failed: ${said || `exit code ${code}`}`);
}

// src/ripgrep/lines.ts
var LINE_MAX_BYTES = 600;
var SHOWN_BEFORE_MATCH = 60;
var MAX_RANGES = 10;
var MODIFIERS = "export|default|declare|pub(?:\\([\\w ]+\\))?|public|private|protected|internal|static|abstract|final|sealed|partial|fileprivate|open|data|override|virtual|async|unsafe|extern|readonly|local";
var KEYWORDS = "class|struct|enum|interface|trait|(?:protocol|extension)(?= [A-Z])|impl|record|namespace|module|mod|object|type|typedef|function|func|fun|fn|def(?:module|macro|protocol|impl)?p?";
var DEFINITIONS = [
  `(?:(?:${MODIFIERS}|@\\w+) +)*(?:${KEYWORDS})\\*? +[\\p{L}_$(]`,
  `(?:(?:${MODIFIERS}) +)+(?:const|let|var|val) `,
  `(?:(?:${MODIFIERS}) +)+[\\w<>[\\],.? ]*\\w\\(`
].join("|");
var AT_MARGIN = /(?:const|let|var|#define) |(?:\w[\w:<>,*& ]* [*&]*\w+::\w+|(\w+)::~?\1)\((?!.*;$)/;
var DECLARED_AHEAD = /\s*class \w+;$/;
var DEFINITION = new RegExp(`^(?!${DECLARED_AHEAD.source})(?:\\s*(?:${DEFINITIONS})|${AT_MARGIN.source})`, "u");
async function readLines2(search, request, counts, needed, signal) {
  const rounds = [];
  for (let at = 0, missing = needed; at < counts.length && missing > 0; ) {
    const paths2 = [];
    for (let expected = 0; at < counts.length && expected < missing; expected += counts[at++].count) {
      paths2.push(counts[at].path);
    }
    const { lines, printed } = await linesOf(paths2, { search, request, needed }, signal);
    rounds.push(lines);
    missing -= printed;
  }
  return rounds.flat();
}
async function linesOf(paths2, { search, request, needed }, signal) {
  const { beforeContext, afterContext } = request;
  const nearestIn = request.mode === "fuzzy" ? matcherFor(request) : void 0;
  let printed = 0;
  const found = new Map(paths2.map((path5) => [path5, { matches: [], shown: /* @__PURE__ */ new Map() }]));
  function read(output) {
    const records = output.split("\n");
    for (const record of records.slice(0, -1)) {
      const { type, data } = JSON.parse(record);
      const file = (type === "match" || type === "context") && found.get(givenPath(data.path.text));
      if (!file) continue;
      const whole = data.lines.text ?? bytesOf(data).toString();
      const text2 = whole.slice(0, whole.endsWith("\r\n") ? -2 : whole.endsWith("\n") ? -1 : void 0);
      if (beforeContext + afterContext > 0) file.shown.set(data.line_number, excerpt(text2, []).line);
      if (type !== "match") continue;
      printed++;
      const match = matchOf(text2, data, request, nearestIn);
      if (match) file.matches.push(match);
    }
    return records[records.length - 1];
  }
  const flags = [
    "--json",
    `--max-count=${needed + LINES_AHEAD}`,
    `--before-context=${beforeContext}`,
    `--after-context=${afterContext}`
  ];
  await runRipgrep({ ...search, args: [...search.args, ...flags], read, thin: withFewMatches }, paths2, signal);
  const lines = [...found.values()].flatMap(({ matches, shown }) => {
    const context = (from, length) => Array.from({ length }, (_, at) => shown.get(from + at) ?? []).flat();
    for (const match of matches) {
      if (beforeContext > 0) match.before = context(match.lineNumber - beforeContext, beforeContext);
      if (afterContext > 0) match.after = context(match.lineNumber + 1, afterContext);
    }
    return matches;
  });
  return { lines, printed };
}
var SUBMATCH = '{"match":';
function withFewMatches(piece) {
  const first = piece.split(SUBMATCH, MAX_RANGES + 2);
  if (first.length < MAX_RANGES + 2) return piece;
  return first.with(-1, piece.slice(piece.lastIndexOf(SUBMATCH) + SUBMATCH.length)).join(SUBMATCH);
}
function bytesOf({ lines }, length) {
  return lines.text === void 0 ? Buffer.from(lines.bytes ?? "", "base64") : Buffer.from(lines.text.slice(0, length));
}
function rangesOf(text2, data) {
  const submatches = data.submatches.slice(0, MAX_RANGES);
  const shown = submatches.filter(({ start: start2 }) => start2 - submatches[0].start < LINE_MAX_BYTES);
  const bytes = bytesOf(data, shown.at(-1)?.end ?? 0);
  let [read, length] = [0, 0];
  const offset = (byte) => {
    length += bytes.toString("utf8", read, byte).length;
    read = byte;
    return Math.min(text2.length, length);
  };
  return shown.map(({ start: start2, end }) => [offset(start2), offset(end)]);
}
function matcherFor(request) {
  const inCase = (each) => request.ignoreCase === false ? each : each.replaceAll("İ", "i").toLowerCase();
  const nearestIn = nearMatcher(inCase(request.query));
  return (line) => nearestIn(inCase(line));
}
function matchOf(text2, data, request, nearestIn) {
  const near = nearestIn?.(text2);
  if (nearestIn && !near) return void 0;
  return {
    path: givenPath(data.path.text),
    lineNumber: data.line_number,
    ...excerpt(text2, near ? [near.range] : rangesOf(text2, data)),
    ...near && { typos: near.typos },
    ...request.classifyDefinitions && { isDefinition: DEFINITION.test(text2.slice(0, 200)) }
  };
}
function excerpt(text2, ranges) {
  if (text2.length <= LINE_MAX_BYTES && Buffer.byteLength(printable(text2)) <= LINE_MAX_BYTES)
    return { line: text2, ranges };
  const wanted = Math.max(0, (ranges[0]?.[0] ?? 0) - SHOWN_BEFORE_MATCH);
  const start2 = /[\udc00-\udfff]/.test(text2[wanted]) ? wanted + 1 : wanted;
  const rest = printable(text2.slice(start2, start2 + LINE_MAX_BYTES));
  const end = start2 + new TextEncoder().encodeInto(rest, new Uint8Array(LINE_MAX_BYTES)).read;
  const shift = start2 > 0 ? start2 - 1 : 0;
  return {
    line: `${start2 > 0 ? "…" : ""}${text2.slice(start2, end).toWellFormed()}${end < text2.length ? "…" : ""}`,
    ranges: ranges.filter(([from]) => from < end).map(([from, to]) => [from - shift, Math.min(to, end) - shift])
  };
}

// src/ripgrep/narrowing.ts
var import_node_os5 = require("node:os");

// src/ripgrep/targets.ts
var FEW_FILES = 300;
var Targets = class {
  folders = /* @__PURE__ */ new Map();
  /** Whether a file is known to be text, if it matches. */
  known = /* @__PURE__ */ new Map();
  waitingFolders = [];
  waitingFiles = [];
  isSkipped;
  /** ripgrep reads a named file to its end, though it be a binary of gigabytes, so `isSkipped` may rule one out. */
  constructor(isSkipped) {
    this.isSkipped = isSkipped;
  }
  /** A folder all of whose own files are to be read. A parent comes before its subfolders. */
  addFolder(folder) {
    this.folders.set(folder.prefix, folder.listing.files);
    this.waitingFolders.push(folder);
  }
  addFile(path5, isText = false) {
    if (!isText && this.isSkipped(path5)) return;
    this.known.set(path5, isText);
    this.waitingFiles.push(path5);
  }
  /** Every waiting file by name. They go on waiting. */
  byName() {
    this.nameFilesOf(this.waitingFolders.splice(0));
    return this.waitingFiles;
  }
  /** Hands over what is waiting. */
  take() {
    const filesBelow = /* @__PURE__ */ new Map();
    const rest = [];
    for (const folder of this.waitingFolders.splice(0).reverse()) {
      const { prefix } = folder;
      const { files, folders, links, excludedFiles } = folder.listing;
      const below = folders.map(({ name }) => `${prefix}${name}/`);
      if (links || excludedFiles || !below.every((path5) => filesBelow.has(path5))) {
        if (files.length > 0) rest.push(folder);
        continue;
      }
      const count2 = below.reduce((sum, path5) => sum + (filesBelow.get(path5) ?? 0), files.length);
      for (const path5 of below) filesBelow.delete(path5);
      filesBelow.set(prefix, count2);
    }
    if (rest.reduce((sum, { listing }) => sum + listing.files.length, 0) < FEW_FILES) this.nameFilesOf(rest.splice(0));
    const trees = [...filesBelow].flatMap(([prefix, count2]) => count2 > 0 ? prefix : []);
    const batches = [
      { paths: [...trees, ...this.waitingFiles.splice(0)], isShallow: false },
      { paths: rest.map(({ prefix }) => prefix), isShallow: true }
    ];
    return batches.filter(({ paths: paths2 }) => paths2.length > 0);
  }
  /**
   * For a file that matched: ripgrep skips the binary files of a folder, and searches a named one whatever it holds.
   * Nothing for a file that its folder's listing lacks: an excluded one, or a new one, which may be ignored.
   */
  isText(path5) {
    const prefix = path5.slice(0, path5.lastIndexOf("/") + 1);
    for (const name of this.folders.get(prefix) ?? []) this.known.set(prefix + name, true);
    this.folders.delete(prefix);
    return this.known.get(path5);
  }
  nameFilesOf(folders) {
    for (const { prefix, listing } of folders) {
      this.folders.delete(prefix);
      for (const name of listing.files) this.addFile(prefix + name);
    }
  }
};

// src/ripgrep/narrowing.ts
var FILES_A_THREAD = { fast: 2500, slow: 50 };
var COMMON_SHARE = 0.4;
var versions = /* @__PURE__ */ new WeakMap();
function isCommonIn(listings, memory, needs) {
  const filters = new Filters(memory);
  let [likely, all] = [0, 0];
  for (const listing of listings) {
    const known2 = versions.get(listing);
    all += listing.files.length;
    if (known2?.index !== filters.id) continue;
    for (const entry of known2.entries) if (filters.verdict(entry, needs) === "maybe") likely++;
  }
  return likely > Math.max(FEW_FILES, COMMON_SHARE * all);
}
function narrowing({ memory, needs, reader }, wanted, signal) {
  const { project, speed } = reader;
  const filters = new Filters(memory);
  const unsure = wanted.filter(
    (listing) => !watchedListings.has(listing) || versions.get(listing)?.index !== filters.id
  );
  const count2 = unsure.reduce((sum, { files }) => sum + files.length, 0);
  const stamps = new Int32Array(new SharedArrayBuffer(4 * count2));
  const entries = new Int32Array(count2);
  const threads = speed.wantsHelp ? count2 / FILES_A_THREAD.slow : Math.min(count2 / FILES_A_THREAD.fast, (0, import_node_os5.availableParallelism)(), MAX_HELPERS);
  const length = Math.max(0, Math.min(MAX_HELPERS, Math.floor(threads) - 1));
  const shares = Array.from({ length }, () => ({ folders: [], stamps }));
  let start2 = 0;
  for (const listing of unsure) {
    const { prefix, files } = listing;
    const folder = project.absolute(prefix);
    shares[Math.floor(start2 / count2 * length)]?.folders.push({ folder, names: files.join("\0"), start: start2 });
    const paths2 = versions.get(listing)?.paths ?? pathHashes(folder, files);
    versions.set(listing, {
      paths: paths2,
      stamps: stamps.subarray(start2, start2 + files.length),
      entries: entries.subarray(start2, start2 + files.length),
      index: filters.id
    });
    start2 += files.length;
  }
  for (const share of shares) helpers.call("", "takeStamps", share, signal).catch(() => {
  });
  return (listing) => {
    const known2 = versions.get(listing);
    return (at) => {
      if (!known2) return "unknown";
      known2.stamps[at] ||= stampOf(ownStatusOf(project.absolute(listing.prefix + listing.files[at])));
      known2.entries[at] ||= filters.entryOf(known2.paths[at], known2.stamps[at]);
      return filters.verdict(known2.entries[at], needs);
    };
  };
}

// src/ripgrep/fuzzy-filter.ts
var MOST_SPELLED_TYPOS = 2;
var MAX_PART_LETTERS = 32;
function fuzzyRegex(query, typos = typosAllowed(query)) {
  return partsOf(query, typos).map((part) => regexOf(part.letters.map(escapeRegex), part.typos)).join("|");
}
function fuzzyTexts(query) {
  return partsOf(query, typosAllowed(query)).flatMap(({ letters, typos }) => intactTextsOf(letters, typos));
}
function partsOf(query, typos) {
  const letters = [...query];
  if (typos === 0) return [{ letters, typos }];
  if (typos <= MOST_SPELLED_TYPOS) return [{ letters: letters.slice(0, MAX_PART_LETTERS), typos }];
  const middle = letters.length >> 1;
  return [letters.slice(0, middle), letters.slice(middle + 1)].map((half) => ({
    letters: half.slice(0, MAX_PART_LETTERS),
    typos: 1
  }));
}
function regexOf(letters, typos) {
  if (typos === 0 || letters.length === 0) return letters.join("");
  if (letters.length === 1) return `${letters[0]}?.{0,${typos}}`;
  const middle = letters.length >> 1;
  const shared = (count2, left, between, right) => Array.from({ length: count2 + 1 }, (_, own) => regexOf(left, own) + between + regexOf(right, count2 - own));
  const swapped = letters[middle] + letters[middle - 1] + (typos > 1 ? ".?" : "");
  return `(?:${[
    ...shared(typos, letters.slice(0, middle), "", letters.slice(middle)),
    ...shared(typos - 1, letters.slice(0, middle - 1), swapped, letters.slice(middle + 1))
  ].join("|")})`;
}
function intactTextsOf(letters, typos) {
  if (typos === 0 || letters.length === 0) return [[letters.join("")]];
  return Array.from({ length: Math.max(1, letters.length - 1) }).flatMap(
    (_, at) => intactTextsOf(letters.slice(at + 2), typos - 1).map((rest) => [letters.slice(0, at).join(""), ...rest])
  );
}

// src/ripgrep/query.ts
var ESCAPE = String.raw`\\(?:[pPxuUb]\{[^}]*\}|[pP].|x..|u.{4}|U.{8}|.)`;
var REGEX_TOKEN = new RegExp(String.raw`${ESCAPE}|\[\^?\]?|\{[^}]*\}|.`, "gsu");
var CR_BY_NUMBER = /^\\(?:x0d|u000d|[xu]\{0*d\})$/i;
var BYTE_ORDER_MARK = /\\[xu]\{?feff|\\xef\\xbb\\xbf/i;
function encodingFor(regex) {
  return BYTE_ORDER_MARK.test(regex) ? "none" : hasAnyCharacter(regex) && "utf-8";
}
function ripgrepQuery(query) {
  const { mode, ignoreCase } = query;
  const encoding = query.encoding || mode === "regex" && encodingFor(query.query);
  const byCase = ignoreCase === void 0 ? "--smart-case" : ignoreCase ? "--ignore-case" : "--case-sensitive";
  return [
    mode === "fuzzy" && ignoreCase === void 0 ? "--ignore-case" : byCase,
    ...mode === "plain" ? ["--fixed-strings"] : [],
    ...mode === "regex" && spellsLineEnd(query.query) ? [] : ["--crlf"],
    ...encoding ? [`--encoding=${encoding}`] : [],
    `--regexp=${mode === "fuzzy" ? fuzzyRegex(query.query) : query.query}`
  ];
}
function spellsLineEnd(regex) {
  const spelled = regex.replace(new RegExp(ESCAPE, "gsu"), (each) => CR_BY_NUMBER.test(each) ? "\\r" : each);
  const tokens = spelled.match(/\[(?:\\.|[^\\\]])*\]|\\.|\$/g) ?? [];
  const classWithCr = tokens.includes("$") ? /^\[(?:\\[rn])+\]/ : /^\[(?!\^)(?:\\.|[^\\])*\\r/;
  return tokens.some((token) => /^\\[rz]$/.test(token) || classWithCr.test(token));
}
function hasAnyCharacter(regex) {
  if (/\(\?[a-zA-Z]*-[a-zA-Z]*u/.test(regex)) return false;
  return [...regex.matchAll(REGEX_TOKEN)].some(([token]) => /^(?:\.|\[\^|\\[SWDP])/.test(token));
}
function requiredTexts({ query, mode }) {
  if (mode === "fuzzy") return fuzzyTexts(query);
  return mode === "plain" ? [[query]] : literalsOf(query);
}
function literalsOf(regex) {
  if (/\(\?[a-zA-Z-]*x/.test(regex)) return [[]];
  const alternatives = [[[]]];
  let [groups, classes] = [0, 0];
  for (const [token] of regex.matchAll(REGEX_TOKEN)) {
    const texts = alternatives[alternatives.length - 1];
    const text2 = texts[texts.length - 1];
    if (classes > 0 && token.startsWith("{") && /[[\]]/.test(token)) return [[]];
    if (token.startsWith("[")) classes++;
    else if (classes > 0) classes -= token === "]" ? 1 : 0;
    else if (token === "(" || token === ")") groups += token === "(" ? 1 : -1;
    else if (groups > 0) continue;
    else if (token === "|") alternatives.push([[]]);
    else if (/^[*+?{]/.test(token)) text2.pop();
    else if (/^(\\[^\w<>]|[^\\.^$])$/su.test(token)) {
      text2.push(token.replace(/^\\/, ""));
      continue;
    }
    texts.push([]);
  }
  return alternatives.map((texts) => texts.map((text2) => text2.join("")));
}

// src/ripgrep/nearest-lines.ts
var MAX_NEAR_LINES = 2e4;
var FILES_A_ROUND = 1e3;
var CLOSEST_TYPOS = [0, 1];
async function nearestLines(search, request, counts, signal) {
  async function linesWith(typos) {
    const query = fuzzyRegex(request.query, typos);
    const args = ripgrepQuery({ ...request, query, mode: "regex", ignoreCase: request.ignoreCase ?? true });
    const rounds = [];
    for (let at = 0, found = 0; at < counts.length && found < MAX_NEAR_LINES; at += FILES_A_ROUND) {
      const round = counts.slice(at, at + FILES_A_ROUND).map(({ path: path5 }) => ({ path: path5, count: 0 }));
      const lines = await readLines2({ ...search, args }, request, round, MAX_NEAR_LINES, signal);
      rounds.push(lines.filter((line) => line.typos === typos));
      found += lines.length;
    }
    return rounds.flat();
  }
  const isCut = counts.reduce((sum, { count: count2 }) => sum + count2, 0) > MAX_NEAR_LINES;
  const apart = isCut ? CLOSEST_TYPOS.filter((typos) => typos < typosAllowed(request.query)) : [];
  const weighed = await readLines2(search, request, counts, MAX_NEAR_LINES, signal);
  const groups = [weighed.filter(({ typos = 0 }) => !apart.includes(typos))];
  for (const typos of apart) groups.push(await linesWith(typos));
  const all = groups.flat();
  all.sort((left, right) => Number(left.typos) - Number(right.typos) || compareCodeUnits(left.path, right.path));
  return { items: all.map(({ typos, ...item }) => item), isCut };
}

// src/ripgrep/secrets.ts
var import_node_path12 = __toESM(require("node:path"), 1);
var SECRET_NAME2 = /^#?\.(env(rc)?|flaskenv|dev\.vars)(?![a-z])|.\.env~?$|(^|\.)env(\.(local|dev(elopment)?|prod(uction)?|stag(e|ing)|test|qa|uat|bak|backup|old))+~?$/i;
var SECRET_PLACE = /(^|[\\/])\.envs[\\/](\.?[\w-]+[\\/])?\.[^\\/]+$/i;
var TEMPLATE_NAME = /(^|[._-])(example|sample|template|tpl|dist|schema)s?($|[._-])|\.(md|d\.ts)$/i;
function isSecret(path5, flavour5 = import_node_path12.default) {
  const name = flavour5.basename(path5);
  return (SECRET_NAME2.test(name) || SECRET_PLACE.test(path5)) && !TEMPLATE_NAME.test(name);
}

// src/ripgrep/contents.ts
var WALK_ALONE_MS = 300;
var SLOW_WALK_ALONE_MS = 3e3;
var FEW_LINES = 100;
var COUNT_RECORD = /([^\0]*)\0(\d+)\r?\n/gy;
var MAY_BE_BULKY = /\.(?:bin|dat|pth?|ckpt|safetensors|gguf|onnx|h5|pb|np[yz]|pkl|parquet|arrow|db|sqlite3?|mdf|dmp|mp[34]|mov|mkv|avi|webm|wav|flac|zip|tar|t?gz|xz|bz2|zst|7z|rar|iso|img|dmg|vhdx?|vmdk|qcow2|exe|msi|dll|so|a|lib|pdb|jar|war|apk|whl|pak|psd|tiff?|fbx|blend|pdf|pptx)$/i;
var DOCUMENT = /\.(?:docx?|xls[xm]?|pptx?|pdf|od[pst]|wps)$/i;
async function searchContents(request, signal) {
  if (request.watches) await catchUp();
  const search = new ContentSearch(request, signal);
  const { files, run } = search;
  const isCounted = await search.count();
  let counts = search.counts.sort((left, right) => compareCodeUnits(left.path, right.path));
  const delivered = new Delivered(request.delivered);
  let needed = request.delivered.length + request.pageSize + 1;
  let isLowerBound = !isCounted;
  let items = [];
  if (request.mode === "fuzzy") {
    const near2 = await nearestLines(run, request, counts, signal);
    items = near2.items;
    counts = [...Map.groupBy(items, ({ path: path5 }) => path5)].map(([path5, { length }]) => ({ path: path5, count: length }));
    isLowerBound ||= near2.isCut;
  }
  const isWithheld = ({ path: path5 }) => !files.scope.file && isSecret(files.display(path5));
  for (const { path: path5 } of counts.filter(isWithheld)) leaveOut(files.leftOut, "secret", files.display(path5));
  counts = counts.filter((file) => !isWithheld(file));
  items = items.filter((item) => !isWithheld(item));
  if (request.output === "lines" && request.mode !== "fuzzy") {
    const rest = counts.filter(({ path: path5, count: count2 }) => delivered.hasMoreIn(files.display(path5), count2));
    needed = rest.reduce((sum, { path: path5 }) => sum + delivered.countIn(files.display(path5)), request.pageSize + 1);
    const { lines } = search;
    items = lines ? rest.flatMap(({ path: path5 }) => lines.get(path5) ?? []) : await readLines2(run, request, rest, needed, signal);
  }
  if (request.output === "files") items = counts.map(({ path: path5 }) => ({ path: path5 }));
  if (request.output === "count") items = counts.toSorted((left, right) => right.count - left.count);
  const matchedLines = counts.reduce((sum, { count: count2 }) => sum + count2, 0);
  const displayed = (item) => ({ ...item, path: files.display(item.path) });
  const paths2 = new Set(items.slice(0, needed).map(({ path: path5 }) => path5));
  const runOf = request.mode === "fuzzy" ? RUN_OF.closestFirst : RUN_OF.byFile;
  const matches = /* @__PURE__ */ new Map();
  for (const each of request.mode === "fuzzy" ? items : counts) {
    if (request.delivered.length === 0 && !paths2.has(each.path)) continue;
    const run2 = runOf(displayed(each));
    matches.set(run2, (matches.get(run2) ?? 0) + (each.count ?? 1));
  }
  const near = items.filter(({ path: path5 }) => paths2.has(path5)).map(displayed);
  const next = delivered.sift(near, matches, runOf, request.pageSize + 1);
  return {
    items: next.map(({ item }) => item),
    keys: next.map(({ key }) => key),
    mayRepeat: delivered.mayRepeat || !isLowerBound && delivered.hasLostRun(matches),
    total: request.output === "lines" ? matchedLines : counts.length,
    matchedLines,
    isLowerBound,
    totalFiles: files.scope.file ? 1 : search.totalFiles,
    ignoredFiles: search.ignoredFiles,
    leftOut: files.leftOut,
    wantsIndex: search.unknownFiles > FEW_FILES && files.scope.route !== void 0 && files.scope.place.standing === "project"
  };
}
var ContentSearch = class {
  files;
  run;
  counts = [];
  /** Every matching line of each file, when they were few enough to count by reading them. */
  lines;
  totalFiles = 0;
  unknownFiles = 0;
  ignoredFiles = 0;
  request;
  signal;
  targets = new Targets((path5) => this.isBulky(path5));
  /** The walk may not end in time, and then the answer is what ripgrep has read since this moment. */
  hurryAt;
  chosenFiles = 0;
  bulkyFiles = 0;
  /** Those that the index lets through, which mostly do match. */
  likelyFiles = 0;
  constructor(request, signal) {
    const files = new ProjectFiles(request, request.watches);
    this.files = files;
    this.request = request;
    this.signal = signal;
    this.hurryAt = (Date.now() + request.deadline) / 2;
    this.run = {
      ripgrep: request.ripgrep,
      folder: files.scope.folder,
      args: ripgrepQuery(request),
      onUnreadable(path5) {
        const shown = files.display(path5);
        if (!files.leftOut.unreadable?.paths.includes(shown)) leaveOut(files.leftOut, "unreadable", shown);
      }
    };
  }
  /** False when time ran out. */
  async count() {
    const { file } = this.files.scope;
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), Math.max(0, this.request.deadline - Date.now()));
    const signal = AbortSignal.any([this.signal, stop.signal]);
    const run = { ...this.run, args: [...this.run.args, "--count", "--null"], read: (text2) => this.read(text2) };
    const countWaiting = () => Promise.all(
      this.targets.take().map(
        ({ paths: paths2, isShallow }) => runRipgrep({ ...run, args: isShallow ? [...run.args, "--max-depth=1"] : run.args }, paths2, signal)
      )
    );
    let running;
    let hasStarted = false;
    let aloneSince = performance.now();
    const take = (folder, verdictOf) => {
      this.choose(folder, verdictOf);
      const read = verdictOf ? this.unknownFiles : this.chosenFiles;
      const aloneMs = this.files.reader.speed.wantsHelp ? SLOW_WALK_ALONE_MS : WALK_ALONE_MS;
      const isDue = read >= FEW_FILES && performance.now() - aloneSince >= aloneMs;
      if (running || !(isDue || Date.now() >= this.hurryAt)) return;
      aloneSince = performance.now();
      hasStarted = true;
      running = countWaiting().then(() => {
        running = void 0;
      });
      running.catch(() => {
      });
    };
    try {
      if (file === void 0) await this.walk(take, signal);
      else {
        this.noteDocument("", file);
        this.targets.addFile(file);
      }
      if (!hasStarted && await this.readFew(signal)) return true;
      const counting = countWaiting();
      const hasNone = !file && this.chosenFiles === this.bulkyFiles;
      const mustCheck = hasNone && (this.request.mode === "regex" || this.request.encoding);
      await Promise.all([running, counting, mustCheck && runRipgrep(run, [], signal)]);
      return true;
    } catch (error) {
      if (error !== stop.signal.reason) throw error;
      return false;
    } finally {
      clearTimeout(timer);
      stop.abort();
    }
  }
  /** With the index, where it can help: it holds the bytes of UTF-8. */
  async walk(take, signal) {
    const { request, files } = this;
    const needs = request.encoding ? void 0 : needsOf(requiredTexts(request));
    if (!request.filters || !needs) return files.walk(take, signal);
    const folders = [];
    const gather = (folder) => {
      folders.push(folder);
      if (Date.now() >= this.hurryAt) for (const waiting of folders.splice(0)) take(waiting);
    };
    await files.walk(gather, signal);
    const whole = folders.flatMap(({ listing, wantsAll }) => wantsAll ? listing : []);
    if (isCommonIn(whole, request.filters, needs)) return inSlices(folders, (folder) => take(folder), signal);
    const wanted = folders.flatMap(
      ({ listing, wants, wantsAll }) => (wantsAll ? listing.files.length > 0 : listing.files.some(wants)) ? listing : []
    );
    const verdictsIn = narrowing({ memory: request.filters, needs, reader: files.reader }, wanted, signal);
    await inSlices(folders, (folder) => take(folder, verdictsIn(folder.listing)), signal);
  }
  choose(folder, verdictOf) {
    const { listing, prefix, wants, wantsAll } = folder;
    const text2 = [];
    const unknown = [];
    for (let at = 0; at < listing.files.length; at++) {
      const name = listing.files[at];
      if (!wantsAll && !(wants(name) && this.files.canOpen(folder, name))) continue;
      this.totalFiles++;
      this.noteDocument(prefix, name);
      const verdict = verdictOf?.(at) ?? "unknown";
      if (verdict === "unknown") unknown.push(name);
      else if (verdict === "maybe") text2.push(name);
    }
    const count2 = text2.length + unknown.length;
    this.chosenFiles += count2;
    this.likelyFiles += text2.length;
    if (verdictOf || !this.request.filters) this.unknownFiles += unknown.length;
    if (count2 === listing.files.length && listing.otherFiles.length === 0) {
      this.targets.addFolder(folder);
      return;
    }
    for (const name of listing.otherFiles.filter(wants)) {
      if (isSecret(prefix + name)) unknown.push(name);
      else this.ignoredFiles++;
    }
    for (const name of text2) this.targets.addFile(prefix + name, true);
    for (const name of unknown) this.targets.addFile(prefix + name);
  }
  noteDocument(prefix, name) {
    if (DOCUMENT.test(name)) leaveOut(this.files.leftOut, "document", this.files.display(prefix + name));
  }
  async readFew(signal) {
    const { request } = this;
    if (this.chosenFiles >= FEW_FILES || this.likelyFiles > request.pageSize) return false;
    if (request.output !== "lines" || request.mode === "fuzzy") return false;
    const uncounted = this.targets.byName().map((path5) => ({ path: path5, count: 0 }));
    if (uncounted.length === 0) return false;
    const lines = Map.groupBy(await readLines2(this.run, request, uncounted, FEW_LINES, signal), ({ path: path5 }) => path5);
    if ([...lines.values()].some(({ length }) => length >= FEW_LINES)) return false;
    for (const [path5, { length }] of lines) this.admit(path5, length);
    this.lines = lines;
    return true;
  }
  read(output) {
    let end = 0;
    for (const [record, path5, count2] of output.matchAll(COUNT_RECORD)) {
      end += record.length;
      this.admit(givenPath(path5), Number(count2));
    }
    return output.slice(end);
  }
  admit(path5, count2) {
    const { scope, leftOut, display } = this.files;
    const isText = this.targets.isText(path5);
    if (isText === void 0) return;
    if (!isText && this.isBinary(path5)) {
      if (scope.file) leaveOut(leftOut, "binary", display(path5));
    } else {
      this.counts.push({ path: path5, count: count2 });
    }
  }
  isBulky(path5) {
    const isBulky = this.files.scope.file === void 0 && MAY_BE_BULKY.test(path5) && this.isBinary(path5, true);
    if (isBulky) this.bulkyFiles++;
    return isBulky;
  }
  isBinary(path5, isGlance = false) {
    return !/16|ucs|unicode/i.test(this.request.encoding ?? "") && isBinary((0, import_node_path13.join)(this.files.scope.folder, path5), isGlance);
  }
};

// src/ripgrep/paths.ts
var import_node_path14 = require("node:path");
async function findPaths(request, signal) {
  let search = new PathSearch(request, false);
  await search.run(signal);
  const absolute = search.hits.length === 0 && splitAbsolute(request.pattern, search.scope.folder);
  if (absolute) {
    search = new PathSearch({ ...request, ...absolute }, true);
    await search.run(signal);
  }
  if (search.hits.length === 0 && search.refusal) throw search.refusal;
  return search.result(signal);
}
var PathSearch = class {
  scope;
  refusal;
  /** Relative to the scope. */
  hits = [];
  request;
  isAbsolute;
  top;
  openings;
  negated;
  readers;
  display;
  /** `namedBy` are the ranks of the readings that went in all the same. */
  skipped = [];
  /** Each has the ranks of the readings that it fits. As to ripgrep, a link is no match beside an ordinary file. */
  passedOver = [];
  leftOut = {};
  /** By the index of a reading: what only its rivals match. */
  missedBy = {};
  best;
  bytes = 0;
  isStuckAtTop = true;
  constructor(request, isAbsolute3) {
    const scope = scopeOf(request);
    const { rules, place, folder, spelling, file } = scope;
    const shown = spelling === void 0 ? "" : displayPath(request.rules.root, spelling);
    const isRoot = shown === "" || shown === "." && spelling !== ".";
    const route = scope.route ?? folder.split(import_node_path14.sep).filter(Boolean);
    const isNegated2 = request.pattern.startsWith("!");
    const { readings, refusal } = globReadingsOf(isNegated2 ? "*" : request.pattern, isAbsolute3 ? [] : route);
    this.scope = scope;
    this.request = request;
    this.isAbsolute = isAbsolute3;
    this.refusal = refusal;
    this.display = file === void 0 ? displayBelow(isRoot ? "" : shown) : () => shown;
    this.negated = new Glob(isNegated2 ? negatedOf(request.pattern) : []);
    this.openings = openingsOf(request.include);
    const bare = { ...rules, excludedFolders: [], hide: [] };
    this.readers = { ruled: new KeepingReader(rules), bare: new KeepingReader(bare) };
    const routes = [[], route, folder.split(import_node_path14.sep).filter(Boolean)];
    const isOpened = route.some((_, at) => this.openings.matches(route.slice(0, at + 1).join("/")));
    const opensAll = isOpened || place.standing !== "project" || request.include.some((entry) => /^[*/ ]+$/.test(entry));
    this.top = {
      place: opensAll ? { prefix: place.prefix, standing: "other" } : place,
      trails: readings.map((reading, at) => ({ reading, state: reading.start, rank: 2 * at, isNamed: false })),
      access: opensAll ? "open" : "project",
      openings: routes.flatMap((each) => this.openings.after(each)),
      negated: this.negated.after(route)
    };
  }
  async run(signal) {
    const { file, folder, route } = this.scope;
    if (file !== void 0) return void this.hits.push(file);
    if ((route ?? folder.split(import_node_path14.sep)).some((name) => VERSION_CONTROL_FOLDERS.includes(name))) return;
    await inSlices(
      [this.top],
      (each) => this.read(each),
      signal,
      (batch) => this.fetch(batch, signal)
    );
    this.checkSize();
  }
  async result(signal) {
    const { scope, best, request } = this;
    const times = await modifiedTimes(scope.rules.root, scope.folder + import_node_path14.sep, this.hits, signal);
    const files = this.hits.map((path5) => ({ path: path5, modified: times.get(path5) ?? 0 }));
    files.sort((left, right) => right.modified - left.modified || compareCodeUnits(left.path, right.path));
    const sorted = files.map(({ path: path5 }) => path5);
    const paths2 = sorted.map(this.display);
    const isSampled = request.isSampled && paths2.length > request.pageSize;
    const won = best?.rank ?? Infinity;
    const skipped = this.skipped.flatMap(
      ({ path: path5, rank, namedBy }) => rank <= won && !namedBy.includes(won) ? path5 : []
    );
    for (const { path: path5, reason, ranks } of this.passedOver) {
      const wouldShow = reason === "excludedFile" ? Math.min(...ranks) <= won : won % 2 === 0 && ranks.includes(won);
      if (wouldShow) leaveOut(this.leftOut, reason, this.display(path5));
    }
    const names2 = [...new Set(skipped.map(lastName))];
    return {
      root: displayPath(request.rules.root, scope.spelling ?? "."),
      paths: paths2.slice(0, request.maxPaths),
      total: paths2.length,
      page: (isSampled ? inTurns(sorted) : sorted).slice(0, request.pageSize).map(this.display),
      text: paths2.map(oneLine).join("\n"),
      liberties: best ? [
        this.isAbsolute ? "as a path on the disk" : [],
        best.reading.liberties,
        best.rank % 2 ? "through a link" : []
      ].flat() : [],
      isStuckAtTop: this.isStuckAtTop && skipped.length === 0,
      skipped: { paths: skipped.slice(0, KEPT_PATHS), count: skipped.length, names: names2.slice(0, 100) },
      leftOut: { ...this.leftOut, ...best && this.missedBy[best.rank >> 1] }
    };
  }
  readerOf({ access }) {
    return this.readers[access === "project" ? "ruled" : "bare"];
  }
  trailsIn({ trails }) {
    const won = this.best?.rank ?? Infinity;
    return trails.filter(({ rank, reading: { rival } }) => (rival ? 2 * rival.of + rank % 2 : rank) <= won);
  }
  async fetch(batch, signal) {
    for (const reader of Object.values(this.readers).filter(({ speed }) => speed.wantsHelp)) {
      const own = batch.filter((folder) => this.readerOf(folder) === reader && this.trailsIn(folder).length > 0);
      await reader.fetch(
        own.map(({ place }) => place),
        signal
      );
    }
  }
  read(folder) {
    const trails = this.trailsIn(folder);
    if (trails.length === 0) return [];
    const listing = this.readerOf(folder).read(folder.place);
    const prefix = listing.prefix.slice(this.top.place.prefix.length);
    if (listing.error) leaveOut(this.leftOut, "unreadable", this.display(prefix.slice(0, -1)) || ".");
    noteGapsOf(this.leftOut, this.readers.ruled.project, listing, { prefix, display: this.display });
    if (folder.access === "project" && listing.standing !== "project") return folder.asSkipped?.() ?? [];
    const ending = trails.filter(({ state }) => state.some(({ isLast }) => isLast));
    if (folder === this.top ? ending.length > 0 : folder.access !== "skipped") this.isStuckAtTop = false;
    const links = [...listing.links ?? []].filter(([, { target }]) => target);
    if (ending.length > 0) {
      for (const names2 of [listing.files, listing.otherFiles]) {
        for (const name of names2) if (!listing.links?.get(name)?.target) this.test(folder, ending, prefix, name);
      }
      const passOver = (name, reason) => {
        const ranks = ending.flatMap((trail) => this.fits(folder, trail, name) ? trail.rank : []);
        if (ranks.length > 0) this.passedOver.push({ path: prefix + name, reason, ranks });
      };
      for (const name of listing.excludedFiles ?? []) passOver(name, "excludedFile");
      const beyond = ending.map((trail) => ({ ...trail, rank: trail.rank | 1 }));
      for (const [name] of links.filter(([, { leadsToFolder }]) => !leadsToFolder)) {
        this.test(folder, beyond, prefix, name);
        passOver(name, "linkedFile");
      }
    }
    const here = { ...folder, trails };
    const linked = links.flatMap(
      ([name, { leadsToFolder, target }]) => leadsToFolder ? { name, target, standing: "other" } : []
    );
    return [...listing.folders, ...linked].flatMap((each) => this.enter(here, listing, each));
  }
  test(folder, trails, prefix, name) {
    if (name === ".git") return;
    const fits = (each) => this.fits(folder, each, name);
    const trail = trails.find(fits);
    if (!trail) return;
    const shown = this.display(prefix + name);
    if (trail.rank > 1) this.noteMissed(trails.filter(fits), shown);
    if (this.best && trail.rank > this.best.rank) return;
    if (trail.rank !== this.best?.rank) [this.best, this.hits, this.bytes] = [trail, [], 0];
    this.bytes += Buffer.byteLength(shown) + 1;
    if (this.bytes <= this.request.maxBytes) this.hits.push(prefix + name);
    else if (trail.rank === 0) this.checkSize();
  }
  /** Once for each stricter reading whose rival fits, since any of those may yet win. */
  noteMissed(fitting, shown) {
    const rivals = fitting.flatMap(({ reading: { rival } }) => rival && rival.of < fitting[0].rank >> 1 ? rival : []);
    for (const [of, [{ reason }]] of Map.groupBy(rivals, (rival) => rival.of)) {
      this.missedBy[of] ??= {};
      leaveOut(this.missedBy[of], reason, shown);
    }
  }
  fits(folder, { reading, state, isNamed }, name) {
    if (!reading.glob.accepts(state, name)) return false;
    if (folder.access === "skipped" && !isNamed && !this.openings.accepts(folder.openings, name)) return false;
    return folder.negated.length === 0 || !this.negated.accepts(folder.negated, name);
  }
  enter(parent, listing, subfolder) {
    const { name, standing, target, isClosed } = subfolder;
    if (VERSION_CONTROL_FOLDERS.includes(name) || this.negated.accepts(parent.negated, name)) return [];
    const isSkippedHere = parent.access === "project" && (standing !== "project" || isClosed === true);
    const isOpen = parent.access === "open" || this.openings.accepts(parent.openings, name);
    const access = isOpen ? "open" : isSkippedHere ? "skipped" : parent.access;
    const openings = isOpen ? [] : this.openings.enter(parent.openings, name, isSkippedHere ? "segment" : "any");
    const path5 = (listing.prefix + name).slice(this.top.place.prefix.length);
    const inReach = parent.trails.flatMap(({ reading, state, rank, isNamed }) => {
      const inside = reading.glob.enter(state, name, target ? "name" : "any");
      if (inside.length === 0) return [];
      const names2 = access === "skipped" && !isNamed && isSkippedHere && reading.glob.names(state, name);
      const own = names2 && reading.rival?.reason === "ofChoice" ? reading.glob.enter(state, name, "name") : inside;
      return { reading, state: own, rank: target ? rank | 1 : rank, isNamed: isNamed || names2 };
    });
    const [barred] = isSkippedHere && !isOpen ? inReach.filter(({ isNamed }) => !isNamed) : [];
    if (barred)
      this.skipped.push({
        path: path5,
        rank: barred.rank,
        namedBy: inReach.flatMap(({ isNamed, rank }) => isNamed ? rank : [])
      });
    if (target) this.noteLink(parent, name, path5);
    const trails = access === "skipped" && openings.length === 0 ? inReach.filter(({ isNamed }) => isNamed) : inReach;
    if (trails.length === 0) return [];
    const other = { ...subfolder, standing: "other" };
    const place = placeBelow(listing, access === "project" ? subfolder : other);
    const asSkipped = () => this.enter(parent, listing, other);
    return [{ place, trails, access, openings, negated: this.negated.enter(parent.negated, name), asSkipped }];
  }
  noteLink({ trails }, name, path5) {
    const ranks = trails.flatMap(({ reading, state, rank }) => reading.glob.names(state, name) ? rank : []);
    if (ranks.length > 0) this.passedOver.push({ path: path5, reason: "namedLink", ranks });
    else if (trails.some(({ reading, state }) => reading.glob.enter(state, name).length > 0))
      leaveOut(this.leftOut, "link", this.display(path5));
  }
  checkSize() {
    const { maxBytes } = this.request;
    if (this.bytes <= maxBytes) return;
    refuse(`The matching paths pass ${maxBytes} bytes; narrow pattern or path`);
  }
};
var ESCAPED_BRACKET = /\\[\])}]|\\[[{][^\]}]*$/;
function negatedOf(pattern) {
  const hasEscapes = pattern.includes("/") ? !/\\[\p{L}\p{N}]/u.test(pattern) : ESCAPED_BRACKET.test(pattern);
  const slashed = hasEscapes ? pattern : pattern.replace(/\\+/g, "/");
  const glob = withDeepStars(withNamesInBrackets(slashed.slice(1).replace(/^\.\//, "/")));
  return bracketSpellingsOf(glob).map((each) => each.endsWith("/") ? insideFolder(each) : each);
}
function openingsOf(include) {
  const spellings = new Set(include.flatMap((entry) => [cleanPath(entry, import_node_path14.posix), meantPath(entry)]));
  const patterns = [...spellings].flatMap((entry) => {
    const path5 = withPlainBrackets(entry.replace(/\/+/g, "/")).replace(/\/$/, "");
    const anchored = path5.includes("/") ? `/${path5.replace(/^\.?\/+/, "").replace(/(\/\*\*)+$/, "")}` : path5;
    return path5 === "" ? [] : anchored;
  });
  let segments = 0;
  for (const pattern of patterns) {
    segments += new Glob(pattern).start.filter(({ isDeep }) => !isDeep).length;
    if (segments <= MAX_LIST_ENTRIES) continue;
    refuse(`include takes at most ${MAX_LIST_ENTRIES} entries; ["**"] opens every folder`);
  }
  return new Glob(patterns, { anyCase: true });
}
function inTurns(paths2) {
  const groups = [...Map.groupBy(paths2, (path5) => path5.split("/", 1)[0]).values()];
  const turns = groups.flatMap((group) => group.map((path5, turn) => ({ path: path5, turn })));
  return turns.sort((left, right) => left.turn - right.turn).map(({ path: path5 }) => path5);
}

// src/ripgrep/tool-search.entry.ts
var methods = { ...helperMethods, findPaths, indexFiles, listFiles, readAhead, scopeOf, searchContents };
serve(methods);
