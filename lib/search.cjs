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
    var ESCAPE = "\\";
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
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
    var NON_SLASH = "(?!\\/)";
    var classSource = (negated, body) => {
      if (negated) {
        return `[^\\/${body}]`;
      }
      const source = `[${body}]`;
      return new RegExp(source).test("/") ? NON_SLASH + source : source;
    };
    var scanBracket = (pattern, start) => {
      const { length } = pattern;
      let index = start + 1;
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
        if (char === ESCAPE) {
          const escaped = pattern[++index];
          body += escapeMember(escaped);
          prev = escaped;
        } else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
          index++;
          let to = pattern[index];
          if (to === ESCAPE) {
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
    var PLACEHOLDER2 = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER2}(\\d+)${PLACEHOLDER2}`,
      "g"
    );
    var TRAILING_WILDCARD = "";
    var TRAILING_DOUBLESTAR = "";
    var isReserved = (char) => char === PLACEHOLDER2 || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern) => {
      const sources = [];
      const hold = (source) => `${PLACEHOLDER2}${sources.push(source) - 1}${PLACEHOLDER2}`;
      const { length } = pattern;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern[index];
        if (char === ESCAPE) {
          const escaped = pattern[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE) {
            out += pattern.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped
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
        ESCAPE + SPACE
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
        (_, start) => `${start}**`,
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
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // '\\\\' -> '\\'
        /\\\\/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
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
            end += source[end] === ESCAPE ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE) {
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
    var basenameOf = (path14) => {
      const end = path14.length - 1;
      const index = path14.lastIndexOf(
        SLASH,
        path14[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path14 : path14.slice(index + 1);
    };
    var parentOf = (path14) => {
      if (path14.charCodeAt(0) === SLASH_CODE || path14.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path14.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path14.length - 1;
      const cut = path14.lastIndexOf(
        SLASH,
        path14.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path14.slice(0, cut + 1);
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
      while (str[str.length - count2 - 1] === ESCAPE) {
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
      while (body[end - backslashes - 1] === ESCAPE) {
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
      testLiteral(path14) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule.checkRegex.test(path14)) {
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
      test(path14, mode) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename2 = shortcut ? basenameOf(path14) : path14;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule[mode].test(
            shortcut && rule._basenameOnly ? basename2 : path14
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
    var checkPath = (path14, originalPath, doThrow) => {
      if (!isString(path14)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path14) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path14)) {
        const r2 = "`path.relative()`d";
        return doThrow(
          `path should be a ${r2} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path14) => {
      const first2 = path14.charCodeAt(0);
      if (first2 === SLASH_CODE) {
        return true;
      }
      if (first2 !== DOT_CODE) {
        return false;
      }
      if (path14.length === 1) {
        return true;
      }
      const second = path14.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path14.length === 2 || path14.charCodeAt(2) === SLASH_CODE;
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
      _test(originalPath, cache, path14) {
        checkPath(
          path14,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path14 ? this._t(path14, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path14 = convertPath(target);
        if (!path14 || path14.charCodeAt(path14.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path14);
        }
        const dir = this._t(path14, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path14);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path14, cache) {
        const cached = cache[path14];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path14);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path14] = parent && parent.ignored ? parent : this._rules.test(path14, MODE_IGNORE);
      }
      ignores(path14) {
        return this._test(path14, this._ignoreCache, convertPath(path14)).ignored;
      }
      createFilter() {
        return (path14) => !this.ignores(path14);
      }
      filter(paths2) {
        return makeArray(paths2).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path14) {
        return this._test(path14, this._testCache, convertPath(path14));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path14) => checkPath(convertPath(path14), path14, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path14) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path14) || isNotRelative(path14);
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

// src/search/search.entry.ts
var search_entry_exports = {};
module.exports = __toCommonJS(search_entry_exports);
var import_promises4 = require("node:timers/promises");

// src/disk/lanes.ts
var import_node_path2 = __toESM(require("node:path"), 1);

// src/core/paths.ts
function relativeInside(root, target, flavour2) {
  const relative = flavour2.relative(withoutDevicePrefix(root), withoutDevicePrefix(target));
  if (relative === ".." || relative.startsWith(`..${flavour2.sep}`) || flavour2.isAbsolute(relative)) return void 0;
  return relative.replaceAll(flavour2.sep, "/");
}
function withoutDevicePrefix(path14) {
  return path14.replace(/^\\\\[?.]\\(UNC\\)?/i, (_, share) => share ? "\\\\" : "");
}
function folderKey(folder, flavour2) {
  const resolved = flavour2.resolve(withoutDevicePrefix(folder));
  return flavour2.sep === "\\" ? resolved.toLowerCase() : resolved;
}
function lastName(path14) {
  return path14.slice(path14.lastIndexOf("/") + 1);
}
var EXTENSION = /\.(?:[jt]sx?|json|vue|s?css|html|py|go|rs|pyc|java|class|kt|cs|cpp|rb|php|sql|xml|ya?ml|toml|md|txt)$/i;

// src/disk/meant-path.ts
var import_node_os = require("node:os");
var import_node_path = __toESM(require("node:path"), 1);

// src/core/text.ts
var NON_ASCII = /[\u0080-\uffff]/;
var NON_ASCII_WITH_CASE = new RegExp("(?!\\p{ASCII})\\p{Changes_When_Casemapped}", "gu");
function isAscii(text2) {
  return !NON_ASCII.test(text2);
}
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
var MAX_NAME_LENGTH = 300;
function some(items, atMost, count2 = items.length) {
  const half = MAX_NAME_LENGTH / 2;
  const named = items.slice(0, atMost).map((item) => oneLine(item.length > MAX_NAME_LENGTH ? `${item.slice(0, half)}…${item.slice(-half)}` : item));
  return named.join(", ").toWellFormed() + (count2 > named.length ? ` and ${count2 - named.length} more` : "");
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
var SYLLABLE = { none: 0, initial: 1, half: 2, whole: 3 };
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
var DOT = 46;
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
function lower(code) {
  return code >= 65 && code <= 90 ? code + 32 : code;
}
function isMark(code) {
  return classOf(code) === MARK;
}
function isSeparator(code) {
  return code === 45 || code === 95 || code === 32 || code === 39;
}
function withoutSeparators(text2) {
  return text2.replace(/[-_ ']/g, "") || text2;
}
var NEIGHBOURS = 511;
var STARTS_WORD = Uint8Array.from({ length: NEIGHBOURS + 1 }, (_, classes) => {
  const [before, own, next] = [classes >> 6, classes >> 3 & 7, classes & 7];
  if (own === LOWER) return Number(before !== LOWER && before !== UPPER);
  return Number(own !== before || own === MARK || own === IDEOGRAPH || own === UPPER && next === LOWER);
});
function startsWord({ text: text2, start, end }, at) {
  if (at === start) return true;
  const next = at + 1 < end ? classOf(text2.charCodeAt(at + 1)) : MARK;
  return STARTS_WORD[classOf(text2.charCodeAt(at - 1)) << 6 | classOf(text2.charCodeAt(at)) << 3 | next] === 1;
}
function findWords({ text: text2, start, end }, starts) {
  let count2 = 0;
  let classes = start < end ? classOf(text2.charCodeAt(start)) : MARK;
  for (let at = start; at < end; at++) {
    classes = classes << 3 & NEIGHBOURS | (at + 1 < end ? classOf(text2.charCodeAt(at + 1)) : MARK);
    starts[count2] = at;
    count2 += STARTS_WORD[classes];
  }
  starts[count2] = end;
  return count2;
}
function firstLetterOf({ text: text2, start, end }) {
  let at = start;
  while (at < end && isMark(text2.charCodeAt(at))) at++;
  return at;
}
var isIdeograph = (code) => classOf(code) === IDEOGRAPH;
var isDigit = (code) => code >= 48 && code <= 57;
var CODE_BEHIND = [".xaml.cs", ".axaml.cs", ".razor.cs", ".cshtml.cs", ".aspx.cs"];
var TEMPLATES = [".blade.php", ".html.erb", ".html.haml", ".html.slim", ".html.twig", ".html.heex"];
var DOUBLE_EXTENSIONS = [...CODE_BEHIND, ...TEMPLATES];
var shapeOf = (text2, dot, end) => end - dot << 16 | text2.charCodeAt(dot + 1);
var LAST_SHAPES = new Set(DOUBLE_EXTENSIONS.map((ending) => shapeOf(ending, ending.lastIndexOf("."), ending.length)));
function stemEnd({ text: text2, start, end }) {
  let at = end - 1;
  while (at > start && text2.charCodeAt(at) !== DOT) at--;
  const isVersion = at + 1 < end && isDigit(text2.charCodeAt(at + 1)) && isDigit(text2.charCodeAt(at - 1));
  if (at <= start || isVersion) return end;
  if (!LAST_SHAPES.has(shapeOf(text2, at, end))) return at;
  let before = at - 1;
  while (before > start && text2.charCodeAt(before) !== DOT) before--;
  return before > start && DOUBLE_EXTENSIONS.includes(text2.slice(before, end)) ? before : at;
}
function titleStart(name) {
  const { text: text2, start, end } = name;
  let at = start;
  while (at < end && (isDigit(text2.charCodeAt(at)) || at > start && isMark(text2.charCodeAt(at)))) at++;
  return at > start && at < stemEnd(name) ? at : start;
}
function endsStem(name, at) {
  return (at === name.end || name.text.charCodeAt(at) === DOT) && at === stemEnd(name);
}
function sharedLength({ text: text2, end }, at, run, from = 0) {
  let length = 0;
  const most = Math.min(end - at, run.length - from);
  while (length < most && lower(text2.charCodeAt(at + length)) === run.charCodeAt(from + length)) length++;
  return length;
}
var SIDECARS = [".meta", ".map", ".import", ".uid"];
function startsExtension(name, at) {
  const last = stemEnd(name);
  return at === last || endsInAny(name, SIDECARS) && at === stemEnd({ text: name.text, start: name.start, end: last });
}
function endsInAny(name, endings) {
  for (const ending of endings) {
    const at = name.end - ending.length;
    if (at > name.start && sharedLength(name, at, ending) === ending.length) return true;
  }
  return false;
}
function startsWithHash({ text: text2, start, end, wide }) {
  if (wide !== void 0 || end - start < HASH_LENGTH) return false;
  let hasLetter = false;
  for (let at = start; at < start + HASH_LENGTH; at++) {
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

// src/core/wildcard.ts
var STAR = 42;
var QUESTION_MARK = 63;
var MAX_ALTERNATIVES = 256;
var GLOB_TOKEN = /\\.|\[[!^]?.[^\]]*\]|./gsu;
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
function withoutBraces(pattern) {
  return alternativesOf(pattern.match(GLOB_TOKEN) ?? [], pattern).map((tokens) => tokens.join(""));
}
function alternativesOf(tokens, pattern) {
  let at = 0;
  function sequence(isNested) {
    let spelled = [[]];
    while (at < tokens.length && !(isNested && (tokens[at] === "," || tokens[at] === "}"))) {
      const token = tokens[at++];
      if (token === "}") refuse(pattern, "} has nothing to open it");
      if (token !== "{") {
        for (const start of spelled) start.push(token);
        continue;
      }
      const choices = sequence(true);
      while (tokens[at++] === ",") choices.push(...sequence(true));
      choices.push(...choices.filter((choice2) => choice2[0] === " ").map((choice2) => choice2.slice(1)));
      if (choices.length === 1) choices.push(...numbersOf(choices[0].join("")));
      if (at > tokens.length) refuse(pattern, "{ has nothing to close it");
      if (spelled.length * choices.length > MAX_ALTERNATIVES) {
        refuse(pattern, `its braces may spell at most ${MAX_ALTERNATIVES} alternatives`);
      }
      spelled = spelled.flatMap((start) => choices.map((choice2) => [...start, ...choice2]));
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
function refuse(pattern, reason) {
  throw new SearchError("BAD_INPUT", `${oneLine(pattern)} is not a valid glob: ${oneLine(reason)}`);
}

// src/core/pasted-path.ts
var FILE_URL = /^file:(?:\/\/(?:localhost)?|(?=\/))/i;
var VIEWS = [
  /(?:https?:\/\/|git\w+\.com\/).*?\/(?:blob|tree|blame|raw)/,
  /https:\/\/(?:git\w+\.com|bitbucket\.org)\/[^/]+\/[^/]+(?:\/-)?\/(?:edit|src)/,
  /https:\/\/raw\.githubusercontent\.com\/[^/]+\/[^/]+(?:\/refs\/\w+)?/
];
var REPOSITORY_URL = new RegExp(`^(?:${VIEWS.map(({ source }) => source).join("|")})/[^/]+/([^?]*).*$`);
function cleanPath(pasted, flavour2) {
  let text2 = unquote(pasted);
  if (FILE_URL.test(text2)) text2 = decodePercent(text2.replace(FILE_URL, "")).replace(/^(?!\/|[a-z]:)/i, "//");
  text2 = text2.replaceAll("\\", "/");
  if (flavour2.sep === "/") return text2;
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
var IN_CONTAINER = /^\/(?:(?:usr\/src\/|opt\/|home\/\w+\/)?app|code|src|vercel\/path0|(?:github\/)?workspace|var\/(?:task|www(?:\/html)?))$/;
var ARCHIVE_ENDING = /-(?:v?\d+(?:\.\d+)+|main|master)$/;
var MOST_COPIES = 3;
function projectNameOf(path14) {
  return fold(path14.split(/[\\/]/).findLast(Boolean) ?? "").replace(ARCHIVE_ENDING, "");
}
function copiesIn(absolute, root) {
  const name = projectNameOf(root);
  const starts = [...absolute.matchAll(/([^/]+)(?=\/)/g)].flatMap(({ 1: folder, index }) => {
    const start = absolute.slice(0, index + folder.length);
    return projectNameOf(folder) === name || IN_CONTAINER.test(start) ? start : [];
  });
  return starts.slice(0, MOST_COPIES);
}
function textOf({ folders = [], fragment }) {
  return [...folders, fragment].join("/");
}
function wordsOf(typed) {
  return textOf(typed).trim().split(/\s+/);
}
function distinct(readings, isTrimmed) {
  const keys2 = readings.map((reading) => {
    const { folders, fragment, hasLooseStart = false } = reading;
    const name = isTrimmed && !hasWildcard(textOf(reading)) ? fragment.trim() : fragment;
    return JSON.stringify([folders, name, folders && hasLooseStart]);
  });
  return readings.filter((_, at) => keys2.indexOf(keys2[at]) === at);
}
function readTyped(typed, roots, flavour2) {
  const text2 = typed.replace(/^[\r\n\t]+|[\r\n\t]+$/g, "");
  if (!/[\\/]/.test(text2)) return { folders: text2 === "" ? [] : void 0, fragment: withoutQuotes(text2) };
  const closingSpace = /(?<![\\/"'”`\s])\s+$/.exec(text2)?.[0] ?? "";
  const cleaned = cleanPath(text2.replace(/^\s*"([^"]*)$/, "$1"), flavour2);
  const inRoots = /^(?:[a-z]:)?\//i.test(cleaned) ? roots.map((root) => afterRoot(root, cleaned)) : [];
  const relative = inRoots.find((rest) => rest !== void 0) ?? (flavour2.isAbsolute(cleaned) ? void 0 : cleaned);
  if (relative === void 0) return void 0;
  const segments = relative.split("/");
  const fragment = (segments.pop() ?? "") + closingSpace;
  const folders = segments.filter((segment) => segment !== "" && segment !== ".");
  return folders.includes("..") ? void 0 : { folders, fragment };
}
function withoutQuotes(text2) {
  return unquote(text2) !== text2.trim() && unquote(text2) || text2;
}

// src/disk/meant-path.ts
function meantPath(typed) {
  return cleanPath(typed, import_node_path.default).replace(/^~(?=$|\/)/, () => cleanPath((0, import_node_os.homedir)(), import_node_path.default));
}

// src/disk/lanes.ts
var restLane = (root) => `${root}\0rest`;
function laneOf(root, path14 = "") {
  const absolute = (0, import_node_path2.resolve)(root, meantPath(path14));
  return relativeInside(root, absolute, import_node_path2.default) === void 0 ? `${root}\0outside` : root;
}

// src/disk/stamp.ts
var import_node_fs = require("node:fs");
var STALE = 0;
var CLOCK_DRIFT_MS = 30 * 6e4;
var fields = new Float64Array(4);
var halves = new Int32Array(fields.buffer);

// src/core/pinyin.ts
var CHINESE = /[\u3400-\u9fff]/;
var NO_READINGS = [];
var table;
var splitReadings;
function hasChinese(text2) {
  return CHINESE.test(text2);
}
function soundOf(unit) {
  if (unit < 13312 || unit > 40959) return 0;
  table ??= scriptTable("pinyin");
  return table.characters[unit - table.first];
}
function sounds() {
  splitReadings ??= scriptTable("pinyin").readings.map((readings) => readings.split(" "));
  return splitReadings;
}
function syllablesOf(unit) {
  const sound = soundOf(unit);
  return sound === 0 ? NO_READINGS : sounds()[sound];
}
function pinyinMatchStart(name, typed) {
  if (!hasChinese(name)) return -1;
  for (let start = 0; start < name.length; start++) {
    let reached = [0];
    for (let at = start; at < name.length && reached.length > 0; at++) {
      const next = at > start && mayBeLeftOut(name[at]) ? [...reached] : [];
      for (const offset of reached) spell(name.charCodeAt(at), typed, offset, next);
      if (next.includes(typed.length)) return start;
      reached = next;
    }
  }
  return -1;
}
function mayBeLeftOut(character) {
  if (soundOf(character.charCodeAt(0)) > 0) return false;
  const key = keyOf(character).charCodeAt(0);
  return key !== DOT && isMark(key);
}
function spell(unit, typed, offset, reached) {
  if (typed.charCodeAt(offset) === unit) reach(reached, offset + 1);
  for (const reading of syllablesOf(unit)) {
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

// src/core/ranking/traits.ts
var [FIRST_DIGIT, DOT_SYMBOL, SEPARATOR_SYMBOL, MARK_SYMBOL, SYMBOLS] = [26, 36, 37, 38, 39];
var FIRSTS = 8;
var PAIRS = 96;
var HEAD_LETTERS = 5;
var LETTER_BITS = 5;
var SIZE_SHIFT = HEAD_LETTERS * LETTER_BITS;
var MAX_SIZE = 2 ** (32 - SIZE_SHIFT) - 1;
var LONGER_WHEN_SPELLED = 5;
var holding = (code) => code < 128 ? ASCII_SYMBOLS[code] : hashed(code);
var repeating = (symbol, times) => hashed(-SYMBOLS * times - symbol);
var REPEATS_FROM = 3;
var initial = (symbol) => SYMBOLS + symbol;
var first = (symbol) => initial(DOT_SYMBOL) + symbol % FIRSTS;
var HAS_SEPARATOR = SEPARATOR_SYMBOL;
var IS_HASH = first(0) + FIRSTS;
var IS_SIDECAR = IS_HASH + 1;
var IS_NUMBERED = IS_SIDECAR + 1;
var IS_WIDE = IS_NUMBERED + 1;
var TRAITS = IS_WIDE + 1 + PAIRS;
var pair = (left, right) => PAIR_TRAITS[left * SYMBOLS + right];
var hashed = (value) => IS_WIDE + 1 + (Math.imul(value, 2654435761) >>> 16) % PAIRS;
var PAIR_TRAITS = Uint8Array.from({ length: SYMBOLS * SYMBOLS }, (_, at) => hashed(at + 1));
var ASCII_SYMBOLS = Uint8Array.from({ length: 128 }, (_, code) => {
  if (lower(code) >= 97 && lower(code) <= 122) return lower(code) - 97;
  if (code >= 48 && code <= 57) return FIRST_DIGIT + code - 48;
  return code === DOT ? DOT_SYMBOL : isSeparator(code) ? SEPARATOR_SYMBOL : MARK_SYMBOL;
});
function symbolOf(code) {
  return code < 128 ? ASCII_SYMBOLS[code] : isMark(code) ? MARK_SYMBOL : FIRST_DIGIT + code % 10;
}
var isLetter = (symbol) => symbol < DOT_SYMBOL;
var inHead = (symbol, at) => symbol % 31 + 1 << LETTER_BITS * at;
var hasNoLetters = (head) => head << 32 - SIZE_SHIFT === 0;
function traitsFor(count2) {
  const blocks = count2 + 31 >> 5;
  const buffer = new ArrayBuffer(4 * TRAITS * blocks + 8 * count2 + 4);
  const bits = new Int32Array(buffer, 0, TRAITS * blocks);
  const offsets = new Int32Array(buffer, bits.byteLength, count2 + 1);
  return { bits, blocks, offsets, heads: new Int32Array(buffer, bits.byteLength + offsets.byteLength) };
}
function has({ bits, blocks }, row, trait) {
  return (bits[trait * blocks + (row >> 5)] & 1 << row) !== 0;
}
function set({ bits, blocks }, row, trait) {
  bits[trait * blocks + (row >> 5)] |= 1 << row;
}
function heldBy(codes) {
  counts.fill(0);
  const traits = codes.flatMap((code) => {
    const symbol = symbolOf(code);
    const isRepeated = code < 128 && isLetter(symbol) && ++counts[symbol] >= REPEATS_FROM;
    return isRepeated ? repeating(symbol, counts[symbol]) : holding(code);
  });
  return [...new Set(traits)];
}
var counts = new Int32Array(SYMBOLS);
function recordLetter(traits, row, symbol) {
  if (++counts[symbol] >= REPEATS_FROM) set(traits, row, repeating(symbol, counts[symbol]));
}
var word = new Uint8Array(SYMBOLS);
function record(traits, row, name) {
  const { text: text2, start, end, isHash } = name;
  const extension = stemEnd(name);
  let size2 = 0;
  let head = 0;
  let headSize = 0;
  let wordSize = 0;
  counts.fill(0);
  for (let at = start, followsLetter = false; at < end; at++) {
    const code = text2.charCodeAt(at);
    const symbol = symbolOf(code);
    set(traits, row, holding(code));
    if (at < extension && symbol !== DOT_SYMBOL && symbol !== SEPARATOR_SYMBOL) size2++;
    const isInWord = followsLetter && code >= 97 && code <= 122;
    followsLetter = symbol < FIRST_DIGIT;
    if (!isLetter(symbol)) continue;
    recordLetter(traits, row, symbol);
    if (headSize === 0) set(traits, row, first(symbol));
    if (headSize < HEAD_LETTERS) head |= inHead(symbol, headSize++);
    if (isHash ? at === start : !isInWord && startsWord(name, at)) {
      set(traits, row, initial(symbol));
      wordSize = 0;
    }
    let isNew = true;
    for (let earlier = 0; earlier < wordSize; earlier++) {
      set(traits, row, pair(word[earlier], symbol));
      isNew &&= word[earlier] !== symbol;
    }
    if (isHash) wordSize = 0;
    if (isHash || isNew) word[wordSize++] = symbol;
  }
  if (isHash) set(traits, row, IS_HASH);
  else if (titleStart(name) > start) set(traits, row, IS_NUMBERED);
  if (endsInAny(name, SIDECARS)) set(traits, row, IS_SIDECAR);
  if (name.wide !== void 0) set(traits, row, IS_WIDE);
  const isSpelled = name.wide !== void 0 && hasChinese(name.wide + text2.slice(start, end));
  if (isSpelled) size2 += recordReadings(traits, row, name);
  traits.heads[row] = (isSpelled || size2 > MAX_SIZE ? 0 : head) | Math.min(size2, MAX_SIZE) << SIZE_SHIFT;
}
function recordReadings(traits, row, name) {
  const key = name.text.slice(name.start, name.end);
  const [firstAt, extension] = [firstLetterOf(name) - name.start, stemEnd(name) - name.start];
  const characters = key === name.wide ? key : key + name.wide;
  let longer = 0;
  for (let at = 0; at < characters.length; at++) {
    let shortest = 0;
    for (const reading of syllablesOf(characters.charCodeAt(at))) {
      shortest = Math.min(shortest || reading.length, reading.length);
      for (let letter = 0, before = 0; letter < reading.length; letter++) {
        const symbol = symbolOf(reading.charCodeAt(letter));
        set(traits, row, holding(reading.charCodeAt(letter)));
        recordLetter(traits, row, symbol);
        set(traits, row, letter === 0 ? initial(symbol) : pair(before, symbol));
        if (at === firstAt && letter === 0) set(traits, row, first(symbol));
        before = symbol;
      }
    }
    if (at < extension && shortest > 0) longer += shortest - 1;
  }
  return Math.max(0, longer - LONGER_WHEN_SPELLED);
}

// src/engines/embedded/page.ts
function pack(names2) {
  const joined = names2.join("");
  const isPlain = isAscii(joined);
  const keys2 = isPlain ? names2 : names2.map(keyOf);
  const { bits, blocks, offsets, heads } = traitsFor(names2.length);
  const spellings = /* @__PURE__ */ new Map();
  const page = { bits, blocks, offsets, heads, keys: isPlain ? joined : keys2.join(""), spellings, live: 0 };
  const name = new Name();
  name.text = page.keys;
  for (let file = 0; file < names2.length; file++) {
    name.start = offsets[file];
    name.end = offsets[file + 1] = name.start + keys2[file].length;
    name.wide = isPlain || isAscii(names2[file]) ? void 0 : names2[file];
    name.isHash = startsWithHash(name);
    if (name.wide && keys2[file] !== name.wide) spellings.set(file, name.wide);
    record(page, file, name);
  }
  return page;
}
var EMPTY_PAGE = pack([]);
function shortestIn({ offsets, spellings }, firstFile, endFile) {
  let shortest = 255;
  for (let file = firstFile; file < endFile; file++) {
    const spelled = spellings.size > 0 ? spellings.get(file) : void 0;
    shortest = Math.min(shortest, spelled?.length ?? offsets[file + 1] - offsets[file]);
  }
  return shortest;
}
function bytesOf({ keys: keys2, bits }) {
  return keys2.length + bits.buffer.byteLength;
}

// src/engines/embedded/folder.ts
var NEVER_READ = -1;
var NO_RARITIES = {};
var NO_CHILDREN = [];
var Folder = class {
  parent;
  spelled;
  /** As its parent has it; `excluded` once it is gone. */
  standing;
  /** For its entries. */
  context;
  rare = NO_RARITIES;
  children = NO_CHILDREN;
  stamp = STALE;
  /** Of its files' names, so that reading it again need not replace them. */
  digest = 0;
  /** When the reading that it holds was asked for, in whole milliseconds. */
  readAt = NEVER_READ;
  page = EMPTY_PAGE;
  firstFile = 0;
  firstOtherFile = 0;
  endFile = 0;
  shortestName = 0;
  /** In the tree's outline. */
  place = 0;
  constructor(parent, name, standing) {
    this.parent = parent;
    this.spelled = name;
    this.standing = standing;
  }
  get isProject() {
    return this.standing === "project" && !this.rare.isWorktree;
  }
  /** The relative path with a closing slash; empty for the root. */
  prefix() {
    return this.parent ? `${this.parent.prefix()}${this.spelled}/` : "";
  }
  path() {
    return this.prefix().slice(0, -1);
  }
  /** The folders from below the root down to this one. */
  route() {
    return this.parent ? [...this.parent.route(), this] : [];
  }
  note(rarities) {
    const all = Object.entries({ ...this.rare, ...rarities }).filter(([, value]) => value);
    this.rare = all.length > 0 ? Object.fromEntries(all) : NO_RARITIES;
  }
  /** This folder and those below it that `enters` lets in, shallowest first. */
  subtree(enters = () => true) {
    const folders = [this];
    for (const folder of folders) for (const child of folder.children) if (enters(child)) folders.push(child);
    return folders;
  }
};
var isOpen = (folder) => !folder.rare.isShut;
var isOpenProject = (folder) => !folder.rare.isShut && folder.standing === "project";

// src/runtime/serve.ts
var import_node_worker_threads = require("node:worker_threads");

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

// src/runtime/threads.ts
var import_promises = require("node:timers/promises");
var import_node_worker_threads3 = require("node:worker_threads");

// src/runtime/abortable.ts
function abortable(work, signal) {
  return new Promise((resolve3, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { once: true });
    work.then(resolve3, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
function within(waitMs, work) {
  return new Promise((resolve3, reject) => {
    const timer = setTimeout(resolve3, Math.max(0, waitMs), void 0);
    work.then(resolve3, reject).finally(() => clearTimeout(timer));
  });
}
function stoppedAfter(waitMs, work, signal) {
  const late = new AbortController();
  return within(waitMs, work(signal ? AbortSignal.any([signal, late.signal]) : late.signal)).finally(() => late.abort());
}

// src/runtime/lib-path.ts
var import_node_module2 = require("node:module");
function libPath(name) {
  return (0, import_node_module2.createRequire)(__filename).resolve(`#lib/${name}`);
}

// src/runtime/peers.ts
var import_node_child_process = require("node:child_process");
var import_node_os2 = require("node:os");
var import_node_worker_threads2 = require("node:worker_threads");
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
      const value = await new Promise((resolve3, reject) => {
        this.calls.set(id, { resolve: resolve3, reject });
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
    return new Promise((resolve3, fail) => {
      const start = (thread) => void thread.worker.run(method, argument, signal).finally(() => this.release(thread)).then(resolve3, fail);
      this.waiting.push({ lane, since: performance.now(), signal, start, fail });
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
  lend(thread, { lane, start }) {
    clearTimeout(thread.idleTimer);
    thread.call = { lane, startedAt: performance.now() };
    start(thread);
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
      await (0, import_promises.setTimeout)(REGROW_AFTER_MS, void 0, { ref: false });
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

// src/search/everything-page.ts
var import_node_path8 = __toESM(require("node:path"), 1);

// src/core/query.ts
var MAX_QUERY_LENGTH = 1024;
var MAX_CHOICES = 16;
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
function withChoices(pattern, text2) {
  const isOpen2 = text2.lastIndexOf("{") > text2.lastIndexOf("}");
  try {
    const choices = text2.includes("{") ? withoutBraces(isOpen2 ? text2.replace(/,? ?$/, "*}") : text2) : [];
    const areFew = choices.length <= MAX_CHOICES && choices.join("").length <= MAX_QUERY_LENGTH;
    return [pattern, ...areFew ? choices.filter(Boolean).map(patternOf) : []];
  } catch {
    return [pattern];
  }
}
function matchesPattern(path14, name, { pattern }) {
  if (!pattern || !matchesWildcard(pattern.name, name)) return false;
  if (pattern.segments) return endsInSegments(path14.split("/").slice(0, -1), pattern.segments);
  return pattern.folders === void 0 || matchesWildcard(pattern.folders, `/${path14.slice(0, -name.length)}`);
}
function endsInSegments(folders, segments) {
  let reached = [true, ...folders.map(() => true)];
  for (const segment of segments) {
    const first2 = reached.indexOf(true);
    reached = reached.map(
      (_, n2, before) => segment === "**" ? first2 >= 0 && n2 >= first2 : n2 > 0 && before[n2 - 1] && matchesWildcard(segment, folders[n2 - 1])
    );
  }
  return reached[folders.length];
}
var POSITIONS = [
  /[:：]L?\d+(?:[-–~,]L?\d*)*(?:[:：].*|\s.*)?/,
  // a.ts:42:7, a.ts:42:text, a.ts:4-9,12, a.ts:L4-L9
  /[:：](?:line(?: \d*)?)?/,
  // A.cs:line 64
  /(?<!(?<!\S)(?:[a-z]*(?:error|exception)|warning|fatal|fail(?:ed|ure)?|panic|hint|note|info|debug|todo|fixme|错误|警告))[:：]\s(?!\S+\.\w+$)[^\\/]*/,
  // Makefile: message, but not log: src/a.ts
  /(?<=[.\\/][\w-]+)[:：]\s.*/,
  // a.ts: cannot find ./b
  /(?<=\.\w+):(?::|\(\.).*/,
  // test_a.py::TestRate::test_zero, a.c:(.text+0x1c)
  /(?<=\.\w+):?[([]\d+(?:[,:] ?\d*)*(?:[)\]](?:[:\s].*)?)?/,
  // A.cs(12,5): error, A.java:[12,5]
  /(?<=\.\w+"?),? \(?lines? \d+.*/,
  // a.py", line 3; a.ts (line 3)
  /(?<=\.[a-z]\w*) (?:L\d+(?:-L?\d*)?|line ?)/,
  // a.ts L3
  /(?<=\.\w+)\|\d.*/,
  // a.ts|3 col 5| message
  /(?<=\.\w+)-\d+-.*/,
  // a.ts-42-context
  /(?<=\.\w+)(?:#|\?\w+[=&]).*/,
  // a.md#install, a.ts?t=17, a.vue?vue&type=style
  /(?<=\.\w+)\?(?:[\da-f]{4,}(?::.*)?|\d+:.*)/,
  // a.ts?3c1f by webpack, a.ts?12:4:7 by React
  /(?<=\w\/?)\?\w+=.*/,
  // pages/goods/index?id=135
  /(?<=\.\w+)\? \[sm\].*/,
  // index.js? [sm]:12, in WeChat's tools
  /#L?\d*(?:C\d+)?(?:-L?\d*(?:C\d+)?)?/
  // a#L42-L50, a#11-23
];
var POSITION = new RegExp(`(?<=[^\\\\/:#])(?:${POSITIONS.map(({ source }) => source).join("|")})$`, "is");
function withoutLineSuffix(typed) {
  return typed.replace(POSITION, "");
}

// src/core/finding.ts
var FIND_GROUP = { exact: 0, prefix: 1, rest: 2 };
function findGroup(path14, query, reading) {
  if (query.text === "") return FIND_GROUP.rest;
  const name = lastName(path14);
  if (reading === "loose") {
    if (query.isPath && `/${path14}`.endsWith(`/${query.text}`)) return FIND_GROUP.exact;
    const isMatch = query.isPath && path14.includes(query.text) || query.words.length > 0 && query.words.every((word2) => path14.includes(word2)) || matchesPattern(path14, name, query) || query.maySpellPinyin && pinyinMatchStart(name, query.text) >= 0;
    return isMatch ? FIND_GROUP.rest : void 0;
  }
  if (query.isPath) return void 0;
  if (query.pattern) return matchesPattern(path14, name, query) ? FIND_GROUP.rest : void 0;
  if (name.startsWith(query.text)) return name === query.text ? FIND_GROUP.exact : FIND_GROUP.prefix;
  return name.includes(query.text) ? FIND_GROUP.rest : void 0;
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

// src/core/hiding.ts
var import_ignore = __toESM(require_ignore(), 1);
var NOT_PLAIN = /^#|[[\\]|\*\*|\s$/;
var NAME = /^[^/]+\/?$/;
var FILE_PATH = /\/[^/]+\.\w+$/;
var matcherOf = (lines) => (0, import_ignore.default)({ ignorecase: true, allowRelativePaths: true }).add(lines);
var hides = (rules, path14, isFolder) => rules.ignores(path14.normalize() + (isFolder ? "/" : ""));
function isHiddenWhole(lines, folder) {
  if (folder === "") return false;
  const [rules, entry] = [matcherOf(lines), `${folder}/any name`];
  return hides(rules, entry, false) && hides(rules, entry, true);
}
function hidingTest(lines, top = "") {
  if (lines.length === 0 || isHiddenWhole(lines, top)) return () => false;
  const [rules, lead] = [matcherOf(lines), top && `${top}/`];
  return ({ path: path14, kind }) => hides(rules, lead + path14, kind === "directory");
}
function asPlain(rule) {
  const line = rule.replace(/^\*\*\/(?=[^/]+\/?$)/, "");
  return !NOT_PLAIN.test(line) && (NAME.test(line) || !hasWildcard(line)) ? [line] : [];
}
function arePlain(lines) {
  const isTold = (line) => !line.startsWith("!") && asPlain(line).some((plain) => !FILE_PATH.test(plain));
  return lines.every((line) => line.startsWith("#") || isTold(line));
}

// src/search/lag.ts
var import_node_path3 = __toESM(require("node:path"), 1);
var MAX_COMPARED = 2500;
var BEHIND = "Everything has not seen the latest changes yet, so an ignored file that was just moved may be missing.";
var FAR_BEHIND = "Everything has not seen the latest changes yet, so the total may be too low: call again in a moment.";
function turnOf({ attempt }, { attempts }) {
  return attempts.findIndex(({ text: text2, reading }) => text2 === attempt.text && reading === attempt.reading);
}
async function withoutLag(listed, own, call, lookAt) {
  const { workspace, offset, limit } = call;
  const found = await asTheProjectHasThem(listed, own, lookAt);
  const pathsOf = ({ entries: entries2 }) => new Set(entries2.map((entry) => entry.path));
  const [inFound, inOwn] = [pathsOf(found), pathsOf(own)];
  const added = own.entries.filter((entry) => !inFound.has(entry.path));
  async function changesIn(entries2) {
    const unknown = [];
    for (const entry of entries2) {
      if (unknown.length === MAX_COMPARED) break;
      if (!inOwn.has(entry.path) && relativeInside(workspace, entry.path, import_node_path3.default) !== void 0) unknown.push(entry);
    }
    const doubted = [...added.slice(0, MAX_COMPARED), ...unknown];
    const changes2 = /* @__PURE__ */ new Map();
    for (const [at, now] of (await lookAt(doubted)).entries()) {
      const entry = doubted[at];
      const kind = now && (now.kind ?? entry.kind);
      if (kind !== entry.kind) changes2.set(entry, kind && !call.kind ? [{ ...entry, kind }] : []);
    }
    return changes2;
  }
  if (added.length === 0 && (await changesIn(found.entries.slice(0, offset + limit))).size === 0) return found;
  const changes = await changesIn(found.entries);
  const turn = (page) => turnOf(page, call);
  const sources = [{ ...own, entries: turn(own) === turn(found) ? added : own.entries }, found].map((page) => ({ ...page, entries: page.entries.flatMap((entry) => changes.get(entry) ?? entry) })).filter(({ entries: entries2 }) => entries2.length > 0).sort((left, right) => turn(left) - turn(right));
  const { attempt } = sources[0] ?? found;
  const entries = sources.flatMap((page) => turn(page) === turn(sources[0]) ? page.entries : []);
  const gone = [...changes.values()].filter((rows) => rows.length === 0);
  const caveats = gone.length > added.length ? [...found.caveats, BEHIND] : [...found.caveats];
  if (turn(own) <= turn(found) && own.total > Math.max(own.entries.length, found.total)) caveats.push(FAR_BEHIND);
  return { ...found, attempt, entries, total: entries.length, caveats };
}
async function asTheProjectHasThem(listed, own, lookAt) {
  const namesakes = Map.groupBy(own.entries, (entry) => fold(entry.path));
  const rows = listed.entries.map((entry) => {
    const alike = namesakes.get(fold(entry.path)) ?? [entry];
    return alike.find((row) => row.path === entry.path) ?? alike[0];
  });
  const respelled = [...rows.keys()].filter((at) => rows[at].path !== listed.entries[at].path).slice(0, MAX_COMPARED);
  const seen = await lookAt(respelled.flatMap((at) => [listed.entries[at], rows[at]]));
  for (const [pair2, at] of respelled.entries()) {
    const [asListed, asHeld] = seen.slice(2 * pair2, 2 * pair2 + 2);
    if (asListed && asListed.id !== asHeld?.id) rows[at] = listed.entries[at];
  }
  const entries = [...new Set(rows)];
  return { ...listed, entries, total: entries.length };
}

// src/disk/walk.ts
var import_promises2 = require("node:timers/promises");

// src/disk/folder-reader.ts
var import_node_fs5 = require("node:fs");
var import_node_os4 = require("node:os");
var import_node_path7 = require("node:path");

// src/disk/closed-folders.ts
var import_node_os3 = require("node:os");
var import_node_path4 = __toESM(require("node:path"), 1);

// src/disk/links.ts
var import_node_fs2 = require("node:fs");
var import_node_path5 = __toESM(require("node:path"), 1);

// src/disk/project.ts
var import_node_fs4 = require("node:fs");
var import_node_path6 = __toESM(require("node:path"), 1);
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
function pathTest(folders) {
  if (folders.length === 0) return () => false;
  const prefixes = folders.map((folder) => fold(`${folder}/`));
  return ({ path: path14, kind }) => {
    const key = fold(kind === "file" ? path14 : `${path14}/`);
    return prefixes.some((prefix) => key.startsWith(prefix));
  };
}
function exclusionTest(exclusions) {
  const folder = nameTest([...VERSION_CONTROL_FOLDERS, ...exclusions.prunedFolders, ...exclusions.filteredFolders]);
  const file = nameTest(exclusions.prunedFiles);
  const isPruned = pathTest(exclusions.prunedPaths ?? []);
  return (entry) => touchesFolder(entry, folder) || isPruned(entry) || entry.kind === "file" && file(lastName(entry.path));
}

// src/disk/tracked.ts
var import_node_zlib = require("node:zlib");

// src/disk/git-index.ts
var import_node_fs3 = require("node:fs");

// src/disk/tracked.ts
var known = new h({ max: 16 });

// src/disk/project.ts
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
var matcher = (ignorecase) => (0, import_ignore2.default)({ ignorecase, allowRelativePaths: true });
var compiler = (ignoresCase) => new h({ max: 512, memoMethod: (rules) => matcher(ignoresCase).add(rules) });
var compilers = { anyCase: compiler(true), exact: compiler(false) };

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
    const size2 = Math.min(BATCH_FOLDERS, Math.ceil((queue.length - head) / room));
    const batch = leftOver[0] ?? queue.slice(head, head + size2);
    if (!leftOver.shift()) head += size2;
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
function inSlices(items, visit, signal, prepare) {
  const visitSome = async (batch) => {
    await prepare?.(batch, signal);
    const below = mapSlice(batch, visit);
    await (0, import_promises2.setImmediate)();
    return { done: below.length, next: below.flatMap((next) => Array.isArray(next) ? next : []) };
  };
  return walk(items, visitSome, { signal });
}

// src/search/packed-page.ts
var ROWS_IN_TEXT = 1e3;
async function packed({ entries, ...page }, signal) {
  const starts = Array.from({ length: Math.ceil(entries.length / ROWS_IN_TEXT) }, (_, at) => at * ROWS_IN_TEXT);
  const texts = [];
  const rowsFrom = (start) => entries.slice(start, start + ROWS_IN_TEXT).map(({ kind, path: path14 }) => kind[0] + path14);
  await inSlices(starts, (start) => texts.push(rowsFrom(start).join("\0")), signal);
  return { ...page, texts };
}
function unpacked({ texts, ...page }) {
  const rows = texts.flatMap((text2) => text2.split("\0"));
  return {
    ...page,
    entries: rows.map((row) => ({ path: row.slice(1), kind: row[0] === "f" ? "file" : "directory" }))
  };
}

// src/search/sorting.ts
var MAX_SORTED = 2e5;
var STATUS_BATCH = 4e3;
async function sortedPage(request, readers2, signal) {
  const { workspace, scope, entries, total, sort, offset, limit } = request;
  const lane = laneOf(workspace, scope ?? "/");
  for (let start = 0; start < entries.length; start += STATUS_BATCH) {
    const batch = entries.slice(start, start + STATUS_BATCH);
    const paths2 = batch.map((entry) => entry.path);
    for (const [at, status] of (await readers2.call(lane, "statuses", paths2, signal)).entries()) {
      Object.assign(batch[at], { modified: status?.modified, size: status?.kind === "file" ? status.size : void 0 });
    }
  }
  const field = sort === "newest" ? "modified" : "size";
  entries.sort((left, right) => (right[field] ?? -1) - (left[field] ?? -1) || compareCodeUnits(left.path, right.path));
  const cut = `Only ${entries.length} of the ${total} matches were sorted, so the ${sort} may be missing: pass a narrower path or query.`;
  return {
    entries: entries.slice(offset, offset + limit),
    caveats: [...request.caveats, ...entries.length < total ? [cut] : []]
  };
}

// src/search/everything-page.ts
var MAY_COUNT_HIDDEN = "The total may count paths of other pages that the workspace's rules hide.";
async function everythingPage(given, readers2, signal) {
  const { call, sort, listed, own, isOnDisk } = given;
  let page = withoutHidden(unpacked(listed), given);
  if (given.hasLater && listed.total > 0 && page.total === 0) return void 0;
  const isWhole = page.entries.length === page.total;
  const arranged = (each) => isWhole && isOnDisk && !sort ? inOwnOrder(each, call.workspace) : each;
  if (isWhole && own) {
    const lookAt = async (entries) => {
      const paths2 = entries.map((entry) => entry.path);
      return paths2.length > 0 ? readers2.call(restLane(call.workspace), "identities", paths2, signal) : [];
    };
    page = await withoutLag(arranged(page), unpacked(own), sort ? { ...call, limit: page.total } : call, lookAt);
    if (given.hasLater && listed.total > 0 && (page.total === 0 || turnOf(page, call) > turnOf(listed, call)))
      return void 0;
  }
  if (sort) return { ...page, ...await sortedPage({ ...call, ...page, sort }, readers2, signal), hidden: void 0 };
  return isWhole ? { ...page, entries: arranged(page).entries.slice(call.offset, call.offset + call.limit) } : page;
}
function inOwnOrder(page, workspace) {
  const { query, reading } = page.attempt;
  const keyOf3 = (entry) => {
    const folded = fold(entry.path.replaceAll(import_node_path8.default.sep, "/"));
    const isOutside = relativeInside(workspace, entry.path, import_node_path8.default) === void 0;
    const group = findGroup(folded, query, reading) ?? FIND_GROUP.rest;
    return [group, Number(isOutside), entry.kind, lastName(folded), fold(entry.path), entry.path].join("\0");
  };
  const keyed = page.entries.map((entry) => ({ entry, key: keyOf3(entry) }));
  keyed.sort((left, right) => compareCodeUnits(left.key, right.key));
  return { ...page, entries: keyed.map(({ entry }) => entry) };
}
function withoutHidden(page, { call: { workspace, scope }, hide }) {
  if (hide.length === 0) return page;
  const top = scope && relativeInside(workspace, scope, import_node_path8.default);
  const isAbove = scope === void 0 || relativeInside(scope, workspace, import_node_path8.default) !== void 0;
  const isTotalSure = top === void 0 ? !isAbove : arePlain(hide) || isHiddenWhole(hide, top);
  const [isHidden, folder] = [hidingTest(hide, top), import_node_path8.default.join(workspace, top ?? "")];
  const entries = page.entries.filter(({ path: absolute, kind }) => {
    const relative = relativeInside(folder, absolute, import_node_path8.default);
    return !relative || !isHidden({ path: relative, kind });
  });
  const hidden = page.entries.length - entries.length;
  if (page.entries.length === page.total) return { ...page, entries, total: entries.length };
  if (hidden === 0) return isTotalSure ? page : { ...page, caveats: [...page.caveats, MAY_COUNT_HIDDEN] };
  const caveat = `${hidden} paths of this page are hidden by the workspace's rules, and still counted in the total.`;
  return { ...page, entries, hidden, caveats: [...page.caveats, caveat] };
}

// src/core/held-text.ts
function isNamedBy(path14, { folders = [], fragment }) {
  const text2 = [...folders.length > 0 ? ["", ...folders] : [], fragment].join("/");
  return keyOf(`/${path14}`).toLowerCase().includes(keyOf(text2).toLowerCase());
}
function holdsLetters(path14, { folders, fragment }) {
  return isNamedBy(withoutSeparators(path14), {
    folders: folders?.map(withoutSeparators),
    fragment: withoutSeparators(fragment)
  });
}
function holdsWords(path14, typed) {
  return wordsOf(typed).every((fragment) => isNamedBy(path14, { fragment }));
}
function holdsWholeWords(path14, typed) {
  return wordsOf(typed).every((word2) => !/^(?:in|of)$/i.test(word2) && holdsWholeWord(path14, word2));
}
function holdsWholeWord(path14, word2) {
  const name = Name.of(path14);
  const text2 = name.text.toLowerCase();
  const isEdge = (at2) => at2 === name.end || startsWord(name, at2);
  const key = keyOf(word2).toLowerCase();
  let at = text2.indexOf(key);
  while (at >= 0 && !(isEdge(at) && isEdge(at + key.length))) at = text2.indexOf(key, at + 1);
  return at >= 0;
}
var holdsParts = (path14, { folders = [], fragment }) => [...folders, fragment].every((part) => isNamedBy(path14, { fragment: part }));
function liesInFolders(path14, { folders = [], fragment }) {
  const hasFolder2 = (folder) => isNamedBy(path14, { folders: [folder], fragment: "" });
  const name = Name.of(lastName(path14));
  const key = keyOf(fragment).toLowerCase();
  const isWhole = [name.end, stemEnd(name)].some((end) => name.text.slice(0, end).toLowerCase() === key);
  return isWhole && folders.length > 0 && folders.every(hasFolder2);
}

// src/core/ranking/alignment.ts
var COST = {
  /** People start at a name's first word far more often than at a later one. */
  laterStart: 50,
  /** When they do, it is mostly to type the name's last words in full: `FactoryTest`. */
  laterUnfinished: 50,
  /** A long text seldom starts a name by chance: `bookcontr` is `BookController` sooner than `BookshelfController`. */
  longText: 25,
  /** Once, for dropping any letter inside a word. */
  abbreviation: 80,
  /** Leaving a word before its end. */
  jump: 6,
  /** Leaving a number so makes another of it: `2024-11` is not the 1 of 10 and the 1 of 11. */
  jumpInNumber: 50,
  skippedWord: 75,
  /** One after a dot is hardly part of the name: `invite.php` is `invite.blade.php`. Nor is a number's unit, as in 3月. */
  skippedEnding: 20,
  /** The most that the words before a typed extension cost: `teach.md` still finds what `teach` did. */
  skippedToExtension: 300,
  /** A word after the last one typed, up to three: initials tend to cover the whole name. */
  untypedWord: 35,
  /** Reaching the extension with no dot typed is mostly chance. */
  intoExtension: 120,
  /** An abbreviation drops vowels and doubled letters freely, and other consonants seldom. */
  gap: 8,
  droppedConsonant: 40,
  /** People type a syllable's initial or all of it, so `shuzi` is 数字 and hardly 顺子. */
  halfSyllable: 150,
  /** The last may be unfinished, but `chaofan` is 炒饭 sooner than 炒方便面. */
  halfLastSyllable: 90,
  /** A Chinese word has several characters, so after more than an initial, they count less than words: `tanxinwenti`. */
  furtherSkippedCharacter: 15,
  untypedCharacter: 10
};
var MAX_UNTYPED_WORDS = 3;
var LONG_TEXT = /^[a-z]{8}/;
var isVowel = (code) => code === 97 || code === 101 || code === 105 || code === 111 || code === 117;
var Aligner = class {
  letters;
  firstStart;
  /** For each place in the text and the name, with or without a dropped letter: the least cost at which it was reached. */
  reached = /* @__PURE__ */ new Map();
  name;
  /** Where the name's words start, and after the last of them, where it ends. */
  starts = new Int32Array(0);
  words = 0;
  extension = 0;
  mayDrop = false;
  cheapest = 0;
  steps = 0;
  /** Not part of `reached`: the first word is tried first, and a later one never ends cheaper from the same place. */
  isLater = false;
  /** In lower case, with no separators. */
  constructor(letters) {
    this.letters = letters;
    this.firstStart = LONG_TEXT.test(letters) ? COST.longText : 0;
  }
  /** `budget` or more when there is no cheaper way. A start after `firstWord` is a later one. */
  cost(name, firstWord, mayDrop, budget) {
    if (this.starts.length <= name.end - name.start) this.starts = new Int32Array(2 * (name.end - name.start + 1));
    const { starts } = this;
    this.name = name;
    this.words = findWords(name, starts);
    this.extension = stemEnd(name);
    this.mayDrop = mayDrop;
    this.cheapest = budget;
    this.steps = 0;
    if (this.reached.size > 0) this.reached.clear();
    const firstStart = name.syllables ? 0 : this.firstStart;
    for (let word2 = 0; word2 < this.words; word2++) {
      const at = starts[word2];
      if (lower(name.text.charCodeAt(at)) !== this.letters.charCodeAt(0)) continue;
      this.isLater = at > firstWord;
      const start = this.isLater ? COST.laterStart : firstStart;
      const isEnding = at > this.extension || this.isLater && name.text.charCodeAt(at) === DOT;
      this.extend(1, at, word2, start + (isEnding ? COST.intoExtension : 0), false);
    }
    return this.cheapest;
  }
  /** `typed` letters are placed, the last of them at `from`, in this word. */
  extend(typed, from, word2, cost, hasDropped) {
    if (cost >= this.cheapest || this.wasReached(typed, from, cost, hasDropped)) return;
    const { starts, extension } = this;
    const { text: text2, syllables: syllables2 } = this.name;
    const isHalf = syllables2?.[from] === SYLLABLE.half;
    const isCharacter = isHalf || syllables2?.[from] === SYLLABLE.whole || isIdeograph(text2.charCodeAt(from));
    if (typed === this.letters.length) {
      const unfinished = this.isLater && from + 1 < extension ? COST.laterUnfinished : 0;
      const untyped = (isCharacter ? COST.untypedCharacter : COST.untypedWord) * this.wordsAfter(word2);
      this.cheapest = Math.min(this.cheapest, cost + unfinished + untyped + (isHalf ? COST.halfLastSyllable : 0));
      return;
    }
    const wanted = this.letters.charCodeAt(typed);
    let step = 0;
    for (let at = from + 1; at < starts[word2 + 1] && cost + step < this.cheapest; at++) {
      const code = lower(text2.charCodeAt(at));
      if (code === wanted) this.extend(typed + 1, at, word2, cost + step, hasDropped || step > 0);
      if (!this.mayDrop) break;
      step ||= COST.gap + (hasDropped ? 0 : COST.abbreviation);
      if (!isVowel(code) && code !== lower(text2.charCodeAt(at - 1))) step += COST.droppedConsonant;
    }
    const jump = isHalf ? COST.halfSyllable : isDigit(text2.charCodeAt(from)) ? COST.jumpInNumber : COST.jump;
    step = from + 1 < starts[word2 + 1] ? jump : 0;
    if (wanted === DOT && from < extension && extension < this.name.end)
      this.extend(typed + 1, extension, starts.indexOf(extension), cost + COST.skippedToExtension, hasDropped);
    const isLatinWord = step === 0 && from > starts[word2] && !isCharacter;
    let skipped = COST.skippedWord;
    for (let next = word2 + 1; next < this.words && cost + step < this.cheapest; next++) {
      const at = starts[next];
      const code = lower(text2.charCodeAt(at));
      const intoExtension = at > extension && from < extension ? COST.intoExtension : 0;
      if (code === wanted) this.extend(typed + 1, at, next, cost + step + intoExtension, hasDropped);
      if (isMark(code)) continue;
      const before = text2.charCodeAt(at - 1);
      const isEnding = before === DOT && !this.isLater && !isDigit(code);
      const isUnit = isDigit(before) && isIdeograph(code);
      step = (step || COST.jump) + (isEnding || isUnit ? COST.skippedEnding : skipped);
      if (isCharacter || isLatinWord && (syllables2?.[at] || isIdeograph(code))) skipped = COST.furtherSkippedCharacter;
    }
  }
  wordsAfter(word2) {
    const { starts, name } = this;
    let count2 = 0;
    for (let next = word2 + 1; starts[next] < this.extension && count2 < MAX_UNTYPED_WORDS; next++) {
      if (!isMark(name.text.charCodeAt(starts[next]))) count2++;
    }
    return count2;
  }
  /** Most searches end within a few steps, and only the others are worth remembering. */
  wasReached(typed, at, cost, hasDropped) {
    if (++this.steps < 64) return false;
    const key = 2 * (2048 * (at - this.name.start) + typed) + Number(hasDropped);
    if ((this.reached.get(key) ?? Number.POSITIVE_INFINITY) <= cost) return true;
    this.reached.set(key, cost);
    return false;
  }
};

// src/core/ranking/key-matcher.ts
var BAND = {
  /** `cart.ts`: with its extension, a name is hardly ever a guess. */
  whole: 1200,
  /** `Makefile`, or a folder: the same text is as likely the stem of a file. */
  bareName: 1020,
  /** Also with a part of the extension, so that `cart.t` does not lose what `cart` had. */
  stem: 1e3,
  /** `deploy` for `03-deploy.md`: above any prefix, which pays for what is not typed. */
  title: 800,
  /** `Inp` for `InputBar`. */
  prefix: 800,
  /** `InpBar` and `mli`. An abbreviation such as `MsgItem` costs more: see alignment.ts. */
  words: 800,
  /** One slip in a whole stem. Just under a prefix of a long name. */
  typo: 750,
  /** `Bar`. A later word that is not the last costs more. */
  laterWord: 800 - COST.laterStart,
  /** What lies in a folder of that name. Under every good match by name, but not cut. */
  inFolder: 610,
  /** One slip in what has been typed so far. */
  typoInPrefix: 560,
  /** `putB`. */
  middle: 450
};
var COST2 = {
  /** Other separators than the name has. Small, but the exact spelling comes first. */
  otherSeparators: 30,
  /** A prefix that stops inside a word is less likely finished. */
  insideWord: 4,
  /** Each letter under six makes a slip likelier to be another word altogether. */
  shortTypo: 45,
  /** `cart_i` is on the way to `cart_item.rb`, and hardly a slip in `cart`, whatever the work. */
  nextWord: 110,
  /** `sha265` is a slip, but `chapter21` is likelier another file, even an ignored one. */
  swappedDigits: 200,
  /** A slip from a later word on stays under every match of that word as it is spelled. */
  laterTypo: 100,
  /** Many words sound nearly alike, so a slip in pinyin stays under a character's rarer reading: 印章 under 银行. */
  spelledTypo: 70,
  /** A separator at an end of the text is meant: `__in` is no `info.py`, nor `use-` a `user.ts`. More than work adds. */
  lostSeparator: 140
};
var MAX_UNTYPED = 30;
var LEAST_ALIGNED = 300;
var MIGRATIONS = [".sql"];
var SYLLABIC = /[\u1100-\u11ff\u3040-\u30ff]/;
var TYPO_FROM_LENGTH = { stem: 4, prefix: 5, sure: 6 };
var AS_SPELLED = { abbreviations: false, typos: false };
var KeyMatcher = class {
  /** The key, in lower case. */
  text;
  /** The most that any name can score. */
  ceiling;
  letters;
  /** Where a short extension starts. A slip there is as unsure as in a short word: `auth.mod` is hardly `auth.md`. */
  endingAt;
  firstAt;
  firstLetter;
  mayDrop;
  maySlip;
  maySlipInPrefix;
  maySlipLater;
  /** In the last reading of several words, the others make a slip in a short one sure. */
  isAmongWords;
  mayBeInMiddle;
  lostSeparator;
  aligner;
  /** Where `follow` stopped, in the text and in the name, and where it last passed over a separator of the name. */
  stop = { typed: 0, at: 0, cost: 0, skipTyped: -1, skipAt: -1 };
  constructor(typed, { abbreviations, typos, laterTypos = false, isFilter, isExhaustive = false }) {
    this.text = keyOf(typed).toLowerCase();
    this.ceiling = this.text.includes(".") ? BAND.whole : BAND.bareName;
    this.letters = withoutSeparators(this.text);
    this.endingAt = /(?<=.\.)\w{1,3}$/.exec(this.text)?.index ?? this.text.length;
    this.firstAt = firstLetterOf(Name.of(this.text));
    this.firstLetter = this.text.charCodeAt(this.firstAt) || 0;
    this.mayDrop = abbreviations && !/^\d[\da-f.-]*$/.test(this.text);
    this.maySlip = typos && this.letters.length >= TYPO_FROM_LENGTH.stem;
    this.isAmongWords = laterTypos && Boolean(isFilter);
    this.maySlipInPrefix = this.isAmongWords || this.letters.length >= TYPO_FROM_LENGTH.prefix;
    this.maySlipLater = this.maySlip && laterTypos && this.firstAt === 0;
    this.mayBeInMiddle = !isFilter || isExhaustive || this.text.length > 2 || SYLLABIC.test(this.text);
    this.lostSeparator = this.letters !== this.text && /^[-_]|[-_]$/.test(this.text) ? COST2.lostSeparator : 0;
    this.aligner = new Aligner(this.letters);
  }
  /** What a name that scores `need` or more may do. */
  reachFor(need) {
    const lost = need <= BAND.laterWord ? this.lostSeparator : 0;
    const typoStart = this.typoStartFor(need);
    const untypedIn = (band) => band - lost - need < MAX_UNTYPED ? Math.max(-1, band - lost - need) : void 0;
    return {
      title: need <= BAND.title,
      laterWord: need + lost <= BAND.laterWord,
      anywhere: lost > 0 || need <= BAND.middle && this.mayBeInMiddle ? "run" : void 0,
      typo: typoStart === "none" ? void 0 : need <= BAND.typoInPrefix ? "prefix" : "stem",
      laterTypo: typoStart === "any",
      wrongFirst: this.text.length >= TYPO_FROM_LENGTH.sure,
      untyped: this.text.includes(".") ? void 0 : untypedIn(BAND.prefix),
      untypedLater: untypedIn(BAND.laterWord),
      // A leading mark lets the letters start at any word.
      untypedDropping: this.firstAt > 0 ? void 0 : this.mayDrop ? untypedIn(BAND.words - COST.abbreviation) : -1
    };
  }
  typoStartFor(need) {
    if (!this.maySlip || need > BAND.typo) return "none";
    return this.maySlipLater && need <= BAND.typo - COST2.laterTypo ? "any" : "first";
  }
  /** 0 for no match. A spelling in pinyin is not literal: it has no abbreviations, and no middle of a word. */
  score(name, need, isLiteral) {
    const untyped = Math.min(MAX_UNTYPED, name.end - name.start - this.letters.length);
    if (untyped < -1) return 0;
    if (this.follow(name, 0, name.start)) return this.scoreStart(name, untyped);
    if (need > BAND.words) return 0;
    const isWorded = !name.isHash;
    let best = isWorded && this.maySlip && need <= BAND.typo ? this.scoreTypo(name, untyped) : 0;
    if (isWorded && this.maySlipLater && need <= BAND.typo - COST2.laterTypo)
      best = Math.max(best, this.scoreLaterTypo(name, untyped));
    if (!isLiteral && best > BAND.typoInPrefix) best -= COST2.spelledTypo;
    if (!holdsInOrder(name, this.letters)) return best;
    const title = isWorded ? titleStart(name) : name.start;
    if (title > name.start && this.follow(name, 0, title)) best = Math.max(best, this.scoreTitle(name, title, untyped));
    const first2 = firstLetterOf(name);
    const startsAlike = first2 < name.end && lower(name.text.charCodeAt(first2)) === this.firstLetter;
    const top = BAND.words - Math.max(0, untyped) - this.separatorCost(name);
    const budget = top - Math.max(need - 1, best, LEAST_ALIGNED);
    if (isWorded && budget > (startsAlike ? 0 : COST.laterStart)) {
      const cost = this.aligner.cost(name, startsAlike ? first2 : -1, isLiteral && this.mayDrop, budget);
      if (cost < budget) best = top - cost;
    }
    const middle = BAND.middle - untyped;
    const isWanted = isLiteral && this.mayBeInMiddle && middle >= need && middle > best;
    return isWanted && holdsRun(name, this.text) ? middle : best;
  }
  separatorCost(name) {
    if (this.lostSeparator === 0) return 0;
    const startsAlike = isSeparator(this.text.charCodeAt(0)) && isSeparator(name.text.charCodeAt(name.start));
    return startsAlike || holdsRun(name, this.text) ? 0 : this.lostSeparator;
  }
  /** Follows the text along the name, through separators of any style. True when the text is used up. */
  follow(name, typed, at) {
    const { text: text2, stop } = this;
    stop.cost = 0;
    stop.skipAt = -1;
    while (typed < text2.length && at < name.end) {
      const wanted = text2.charCodeAt(typed);
      const found = lower(name.text.charCodeAt(at));
      if (wanted === found) {
        typed++;
        at++;
        continue;
      }
      if (isSeparator(found) || found === DOT && !startsExtension(name, at)) {
        stop.skipTyped = typed;
        stop.skipAt = at++;
      } else if (isSeparator(wanted) && typed > 0 && typed + 1 < text2.length && startsWord(name, at)) typed++;
      else break;
      stop.cost = COST2.otherSeparators;
    }
    stop.typed = typed;
    stop.at = at;
    return typed === text2.length;
  }
  scoreStart(name, untyped) {
    const { at, cost } = this.stop;
    if (at === name.end) return this.ceiling - cost;
    if (endsStem(name, at)) return BAND.stem - cost;
    const band = this.ceiling === BAND.whole && at > stemEnd(name) ? BAND.stem : BAND.prefix;
    const inside = name.syllables?.[at - 1] === SYLLABLE.half ? COST.halfLastSyllable : COST2.insideWord;
    return band - cost - untyped - (startsWord(name, at) ? 0 : inside);
  }
  /** Nobody types the number before a title. Typed in part, the rest costs no more than a later start. */
  scoreTitle(name, title, untyped) {
    const { at, cost } = this.stop;
    const isApart = isMark(name.text.charCodeAt(title - 1)) || isIdeograph(name.text.charCodeAt(title));
    const isWhole = isApart && (at === name.end || endsStem(name, at));
    if (isWhole && !endsInAny(name, MIGRATIONS)) return BAND.title - cost;
    return Math.min(this.scoreStart(name, untyped), BAND.prefix - untyped) - COST.laterStart;
  }
  /** One slip where `follow` stopped: two letters swapped, one missing, one wrong, or one too many. */
  scoreTypo(name, untyped) {
    const { typed, at, skipTyped, skipAt } = this.stop;
    let next = at + 1;
    while (next < name.end && isSeparator(name.text.charCodeAt(next)) && !isSeparator(this.text.charCodeAt(typed)))
      next++;
    const isSwap = next < name.end && typed + 1 < this.text.length && lower(name.text.charCodeAt(at)) === this.text.charCodeAt(typed + 1) && lower(name.text.charCodeAt(next)) === this.text.charCodeAt(typed);
    const length = typed < this.endingAt ? this.letters.length : TYPO_FROM_LENGTH.stem;
    const short = COST2.shortTypo * Math.max(0, TYPO_FROM_LENGTH.sure - length - Number(isSwap));
    const swapped = isSwap ? this.scoreAfterSlip(name, typed + 2, next + 1, untyped, true) - short : 0;
    const isFirst = typed <= this.firstAt;
    if (isFirst && this.text.length < TYPO_FROM_LENGTH.sure) return Math.max(0, swapped);
    const asPrefix = isFirst ? void 0 : untyped;
    const missing = this.scoreAfterSlip(name, typed, at + 1, asPrefix) - short;
    const isOtherNumber = at < name.end && isDigit(this.text.charCodeAt(typed)) && isDigit(name.text.charCodeAt(at));
    if (isOtherNumber) return Math.max(0, swapped - COST2.swappedDigits, missing);
    if (this.text.charCodeAt(typed) >= 13312) return Math.max(0, swapped, missing);
    const wrong = this.scoreAfterSlip(name, typed + 1, at + 1, asPrefix) - short;
    const isNextWord = typed + 1 === this.text.length && isSeparator(this.text.charCodeAt(typed - 1));
    const extra = this.scoreAfterSlip(name, typed + 1, at, asPrefix) - (isNextWord ? COST2.nextWord : short);
    const early = skipAt < 0 ? 0 : this.scoreAfterSlip(name, skipTyped + 1, skipAt, asPrefix) - short;
    return Math.max(0, swapped, missing, wrong, extra, early);
  }
  /** `mainfest` for `AndroidManifest.xml`. A short text must be the name's last words in full. */
  scoreLaterTypo(name, untyped) {
    let best = 0;
    for (let at = name.start + 1, extension = stemEnd(name); at < extension; at++) {
      const code = lower(name.text.charCodeAt(at));
      if (code !== this.firstLetter && code !== this.letters.charCodeAt(1) || !startsWord(name, at)) continue;
      if (!this.follow(name, 0, at)) best = Math.max(best, this.scoreTypo(name, 0));
    }
    const isSure = this.isAmongWords || best > BAND.typoInPrefix || this.letters.length >= TYPO_FROM_LENGTH.sure;
    return isSure ? Math.max(0, best - COST2.laterTypo - Math.max(0, untyped)) : 0;
  }
  /** Without `untyped`, only the whole stem counts. */
  scoreAfterSlip(name, typed, from, untyped, isSwap = false) {
    if (from > name.end || !this.follow(name, typed, from)) return 0;
    const { at, cost } = this.stop;
    if (endsStem(name, at) || at === name.end && this.ceiling === BAND.whole) return BAND.typo - cost;
    const endsPart = isSwap && at < name.end && name.text.charCodeAt(at) === DOT;
    if (!(this.maySlipInPrefix || endsPart) || untyped === void 0) return 0;
    const isPastStem = this.ceiling === BAND.whole && at > stemEnd(name) && typed <= this.text.lastIndexOf(".");
    return (isPastStem ? BAND.typo : BAND.typoInPrefix) - cost - Math.max(0, untyped);
  }
};
var CASE_BIT = 32;
function holdsInOrder({ text: text2, start, end }, letters) {
  let at = start;
  for (let found = 0, last = end - letters.length; found < letters.length; found++, at++, last++) {
    const wanted = letters.charCodeAt(found) | CASE_BIT;
    while (at <= last && (text2.charCodeAt(at) | CASE_BIT) !== wanted) at++;
    if (at > last) return false;
  }
  return true;
}
function holdsRun(name, run) {
  const { text: text2 } = name;
  const first2 = run.charCodeAt(0) | CASE_BIT;
  for (let at = name.start, last = name.end - run.length; at <= last; at++) {
    if ((text2.charCodeAt(at) | CASE_BIT) === first2 && sharedLength(name, at, run) === run.length) return true;
  }
  return false;
}

// src/core/ranking/numerals.ts
var WIDTHS = [3, 4, 5, 6];
var MAX_NUMBERS = 3;
var DATE = /(?<!\d)(?:(\d{4})[-_.年](\d\d?)(?:[-_.月](\d\d?))?|(\d\d?)月(\d\d?)|(20\d\d)([01]\d)([0-3]\d))[月日号]?(?!\d)/;
var NUMERAL = /[\d一二三四五六七八九十]/;
var VERSION = /[a-z]-?\d+(?:\.\d+)+/;
var COUNT = /(?<=第)[\d一二三四五六七八九十]+|[\d一二三四五六七八九十]+(?=[章节课讲期季月])/g;
var DATE_DIGITS = 8;
var ZERO = 48;
var DIGITS = ["", ..."一二三四五六七八九"];
var IN_CHINESE = Array.from({ length: 100 }, (_, number) => {
  const tens = Math.floor(number / 10);
  return (tens > 1 ? DIGITS[tens] : "") + (tens > 0 ? "十" : "") + DIGITS[number % 10];
});
var numbersIn = (text2) => text2.match(/\d+/g) ?? [];
function holdsNumbers({ text: text2, start, end }, numbers) {
  let found = 0;
  for (let at = start; at < end && found < numbers.length; at++) {
    const from = at;
    while (at < end && isDigit(text2.charCodeAt(at))) at++;
    const { length } = numbers[found];
    const isWhole = at - from === length || length >= DATE_DIGITS && at - from > length;
    if (isWhole && text2.startsWith(numbers[found], from)) found++;
  }
  return found === numbers.length;
}
function compareNumbered(left, right) {
  let at = 0;
  while (left.charCodeAt(at) === right.charCodeAt(at)) at++;
  while (isDigit(left.charCodeAt(at - 1))) at--;
  return numberAt(left, at) - numberAt(right, at) || compareCodeUnits(left, right);
}
function numberAt(text2, start) {
  let number = 0;
  let at = start;
  for (; isDigit(text2.charCodeAt(at)); at++) number = 10 * number + text2.charCodeAt(at) - ZERO;
  return at > start ? number : Number.NaN;
}
function withOtherNumerals(text2) {
  if (!NUMERAL.test(text2) || numbersIn(text2).length > MAX_NUMBERS) return [];
  const counts2 = [text2, text2.replace(COUNT, inOtherScript)];
  const version = text2.replace(VERSION, (each) => each.replaceAll(".", "-"));
  return [.../* @__PURE__ */ new Set([text2, version, ...counts2.flatMap(inEachWidth), ...inEachLayout(text2)])].slice(1);
}
function inOtherScript(count2) {
  const number = IN_CHINESE.indexOf(count2);
  return number > 0 ? String(number) : IN_CHINESE[Number(count2)] || count2;
}
var padded = (text2, width) => text2.replace(/\d+/g, (digits) => digits.replace(/^0+/, "").padStart(width, "0"));
function inEachWidth(text2) {
  return [1, 2, ...numbersIn(text2).length === 1 ? WIDTHS : []].map((width) => padded(text2, width));
}
function inEachLayout(text2) {
  const [date, ...parts] = DATE.exec(text2) ?? [];
  if (!date) return [];
  const dashed = parts.filter(Boolean).join("-");
  return [padded(dashed, 1), padded(dashed, 2), padded(dashed, 2).replaceAll("-", "")].map(
    (each) => text2.replace(DATE, each)
  );
}

// src/core/ranking/order.ts
function offerAll(order, candidates) {
  for (const candidate of candidates) {
    const names2 = candidate.path.split("/").map(Name.of);
    const name = names2.pop();
    for (const way of order.ways) {
      const spot = names2.reduce((above, folder) => way.enter(above, folder), way.top);
      const match = way.score(spot, name, 1);
      if (match > 0) order.offer(candidate, match);
    }
  }
  return order.best.rows;
}
function byScore(left, right) {
  return right.score - left.score || left.path.length - right.path.length || compareCodeUnits(left.path, right.path);
}
function byScoreThenName(left, right) {
  return right.score - left.score || compareCodeUnits(left.path, right.path);
}
function byScoreThenNumber(left, right) {
  return right.score - left.score || compareNumbered(left.path, right.path);
}
var BestRows = class {
  rows = [];
  /** What a row must score. */
  floor = Number.NEGATIVE_INFINITY;
  /** The row that a newcomer at the floor must beat, if there is one. */
  rival;
  limit;
  cut;
  compare;
  /** Rows more than `cut` below the best are dropped. */
  constructor(limit, cut = Number.POSITIVE_INFINITY, compare = byScore) {
    this.limit = limit;
    this.cut = cut;
    this.compare = compare;
  }
  offer(row) {
    const { rows } = this;
    if (row.score < this.floor || this.rival && this.compare(row, this.rival) >= 0) return;
    const known3 = rows.findIndex(({ path: path14 }) => path14 === row.path);
    if (known3 >= 0 && rows[known3].score >= row.score) return;
    if (known3 >= 0) rows.splice(known3, 1);
    rows.splice(rows.findLastIndex((other) => this.compare(other, row) < 0) + 1, 0, row);
    const least = rows[0].score - this.cut;
    while (rows.length > this.limit || rows[rows.length - 1].score < least) rows.pop();
    this.rival = rows[this.limit - 1];
    this.floor = this.rival?.score ?? least;
  }
};

// src/core/ranking/demands.ts
var SLIPS = 4;
var known2 = new h({ max: 64, memoMethod: (typed) => read(typed) });
var demandsOf = (typed) => known2.memo(typed);
function read(typed) {
  const key = keyOf(typed).toLowerCase();
  const text2 = withoutSeparators(key);
  const codes = text2.split("").map((unit) => unit.charCodeAt(0));
  const wide = codes.filter((code) => code >= 128).length;
  const letters = codes.map(symbolOf).filter(isLetter);
  const size2 = text2.replace(/[-_ '.]/g, "").length;
  return {
    held: heldBy(codes),
    wide,
    letters,
    steps: letters.slice(1).flatMap((letter, at) => [pair(letters[at], letter), initial(letter)]),
    heads: headsFor(letters.slice(0, HEAD_LETTERS + 1)),
    length: text2.length,
    isSeparated: text2 !== key,
    sizes: { least: text2.includes(".") ? 0 : size2, most: size2 + wide * LONGER_WHEN_SPELLED }
  };
}
function headsFor(typed) {
  const slipped = typed.flatMap((letter, at) => [
    typed.toSpliced(at, 1, void 0),
    typed.toSpliced(at, 0, void 0),
    typed.toSpliced(at, 1),
    typed.toSpliced(at, 2, typed[at + 1], letter)
  ]);
  return [typed, ...slipped].map((symbols) => {
    const head = { letters: 0, mask: 0 };
    for (let at = 0; at < HEAD_LETTERS; at++) {
      const symbol = symbols[at];
      if (symbol === void 0) continue;
      head.letters |= inHead(symbol, at);
      head.mask |= 2 ** LETTER_BITS - 1 << LETTER_BITS * at;
    }
    return head;
  });
}

// src/core/ranking/sieve.ts
function isSameReach(left, right) {
  for (const key in left) if (left[key] !== right[key]) return false;
  return true;
}
var ALL = -1;
var LONGEST = 2 ** 20;
var lowestOf = (names2) => 31 - Math.clz32(names2 & (-names2 | 0));
var Sieve = class {
  reach;
  demands;
  held;
  others;
  /** Neighbouring folders share a block. */
  lastTraits;
  lastBlock = 0;
  lastPassed = 0;
  /** What passes one of the `others` passes this too. */
  constructor(typed, reach2, others = []) {
    this.others = others;
    const { title, laterWord, anywhere, typo, laterTypo, wrongFirst } = reach2;
    const { untyped = LONGEST, untypedLater = LONGEST, untypedDropping = LONGEST } = reach2;
    this.reach = { title, laterWord, anywhere, typo, laterTypo, wrongFirst, untyped, untypedLater, untypedDropping };
    this.demands = demandsOf(anywhere === "letters" ? [...new Set(keyOf(typed).toLowerCase())].join("") : typed);
    const { held, wide } = this.demands;
    this.held = wide > (typo ? 1 : 0) ? [...held, IS_WIDE] : held;
  }
  /** A bit for each name of the block that passes. */
  sift(traits, block) {
    if (block !== this.lastBlock || traits !== this.lastTraits) {
      this.lastTraits = traits;
      this.lastBlock = block;
      this.lastPassed = this.passed(traits, block);
      for (let at = 0; at < this.others.length; at++) this.lastPassed |= this.others[at].sift(traits, block);
    }
    return this.lastPassed;
  }
  passed(traits, block) {
    const { bits, blocks } = traits;
    const { held, reach: reach2 } = this;
    const { steps: steps2 } = this.demands;
    const maySlip = reach2.typo ? ~bits[IS_HASH * blocks + block] : 0;
    let holdAll = ALL;
    let lackOne = 0;
    for (let at = 0; at < held.length; at++) {
      const hold = bits[held[at] * blocks + block];
      lackOne = lackOne & hold | holdAll & maySlip;
      holdAll &= hold;
      if ((holdAll | lackOne) === 0) return 0;
    }
    if (reach2.anywhere === "letters") return holdAll;
    let whole = holdAll | lackOne;
    let oneIn = 0;
    let twoIn = 0;
    let past = 0;
    for (let at = 0; at < steps2.length; at += 2) {
      const take = bits[steps2[at] * blocks + block] | bits[steps2[at + 1] * blocks + block];
      past = past & take | twoIn;
      twoIn = oneIn;
      oneIn = whole & maySlip;
      whole &= take;
      if ((whole | oneIn | twoIn | past) === 0) return 0;
    }
    const slipped = (whole | oneIn | twoIn | past) & maySlip;
    const exact = this.startingWell(traits, block, whole & holdAll);
    return (slipped & ~exact) === 0 ? exact : exact | this.slippingWell(traits, block, slipped & ~exact);
  }
  startingWell(traits, block, names2) {
    const { reach: reach2 } = this;
    const { letters, length, isSeparated } = this.demands;
    if (names2 === 0 || letters.length === 0) return names2;
    const { bits, blocks, offsets, heads } = traits;
    const asRun = reach2.anywhere ? names2 & (isSeparated ? bits[HAS_SEPARATOR * blocks + block] : ALL) : 0;
    const atStart = this.startingWith(0, traits, block);
    const atWord = bits[initial(letters[0]) * blocks + block];
    const asTitle = reach2.title ? names2 & atWord & bits[IS_NUMBERED * blocks + block] : 0;
    let kept = names2 & ~asRun & (reach2.laterWord ? atWord : atStart);
    for (let left = kept; left !== 0; left &= left - 1) {
      const bit = lowestOf(left);
      const row = 32 * block + bit;
      const untyped = offsets[row + 1] - offsets[row] - length;
      if (untyped <= reach2.untypedLater && reach2.laterWord) continue;
      const fits2 = atStart & 1 << bit && (untyped <= reach2.untyped || this.mayBeStem(heads[row], 0));
      if (!fits2 || untyped > reach2.untypedDropping && this.mustDrop(traits, row)) kept ^= 1 << bit;
    }
    return kept | asRun | asTitle;
  }
  /** The name's head parts from the text before any of the text's letters can start a later word. */
  mustDrop(traits, row) {
    const head = traits.heads[row];
    const partsAt = this.partingFrom(head);
    for (let at = 1; at <= partsAt; at++) if (has(traits, row, initial(this.demands.letters[at]))) return false;
    return partsAt >= 0;
  }
  /** The first letter in which a head differs from the text, or -1. */
  partingFrom(head) {
    const { letters, mask } = this.demands.heads[0];
    const differing = (head ^ letters) & mask;
    return differing === 0 || hasNoLetters(head) ? -1 : lowestOf(differing) / LETTER_BITS | 0;
  }
  slippingWell(traits, block, names2) {
    const { typo, laterTypo, wrongFirst } = this.reach;
    const { letters } = this.demands;
    const starting = names2 & (this.startingWith(0, traits, block) | this.startingWith(1, traits, block));
    const withInitial = (at) => at < letters.length ? traits.bits[initial(letters[at]) * traits.blocks + block] : ALL;
    let kept = laterTypo ? names2 & (withInitial(0) | withInitial(1)) : 0;
    for (let left = (wrongFirst ? names2 : starting) & ~kept; left !== 0; left &= left - 1) {
      const bit = lowestOf(left);
      const head = traits.heads[32 * block + bit];
      const mayBePrefix = typo === "prefix" && (starting & 1 << bit) !== 0;
      if ((mayBePrefix || this.mayBeStem(head, 1)) && this.startsNearly(head)) kept |= 1 << bit;
    }
    return kept;
  }
  startsNearly(head) {
    const { heads } = this.demands;
    const partsAt = this.partingFrom(head);
    if (partsAt < 0) return true;
    const from = 1 + SLIPS * partsAt;
    for (let at = from; at < from + SLIPS; at++) if ((head & heads[at].mask) === heads[at].letters) return true;
    return false;
  }
  startingWith(at, { bits, blocks }, block) {
    const { letters } = this.demands;
    if (at >= letters.length) return ALL;
    return bits[initial(letters[at]) * blocks + block] & bits[first(letters[at]) * blocks + block];
  }
  mayBeStem(head, slack) {
    const size2 = head >>> SIZE_SHIFT;
    const { least, most } = this.demands.sizes;
    return size2 <= most + slack && (size2 >= least - slack || hasNoLetters(head));
  }
};
function allOf(...all) {
  return { all, any: [] };
}
function anyOf(any) {
  return { all: [], any };
}
var ANY_NAME = allOf();
function siftAll({ all, any }, traits, block) {
  let passed = any.length === 0 ? ALL : 0;
  for (let at = 0; at < any.length; at++) passed |= any[at].sift(traits, block);
  for (let at = 0; at < all.length && passed !== 0; at++) passed &= all[at].sift(traits, block);
  return passed;
}

// src/core/pinyin-spelling.ts
var TO_CAPITAL = 32;
var APOSTROPHE = 39;
var H = 104;
var ITSELF = "";
var COST3 = { halfTyped: 1, laterStart: 4, skippedLetter: 8, skippedCharacter: 64, strayLetter: 256 };
var units = [];
var syllables = [];
var size = 0;
var spelling = Object.assign(new Name(), { syllables, hasRareReading: false });
var PinyinSpeller = class {
  typed;
  isAscii;
  /** The reading for each sound that has been met; `null` where its place in a name decides. */
  choices;
  /** `typed` is in lower case, with no separators. */
  constructor(typed) {
    this.typed = typed;
    this.isAscii = isAscii(typed);
  }
  /**
   * The name with its Chinese characters spelled as capitalised words, as `SheJi.md` for `设计.md`; nothing if it has
   * none. A character that was typed as itself stays. The spelling holds until any speller is used again.
   */
  spell({ text: text2, start, end }) {
    size = 0;
    spelling.hasRareReading = false;
    let spelledTo = -1;
    let meant;
    for (let at = start; at < end; at++) {
      const unit = text2.charCodeAt(at);
      const sound = soundOf(unit);
      let reading = sound === 0 ? ITSELF : this.plainChoice(sound);
      if (sound > 0 && !this.isAscii && this.typed.includes(text2[at]))
        reading = asTyped(text2.slice(start, end), text2[at]);
      if (reading === null) {
        meant ??= readingsMeant(text2.slice(start, end), this.typed);
        reading = meant[at - start] ?? syllablesOf(unit)[0];
      }
      if (reading.length === 0) {
        write(at === spelledTo && unit >= 97 && unit <= 122 ? unit - TO_CAPITAL : unit, SYLLABLE.none);
      } else {
        writeSyllable(reading);
        spelling.hasRareReading ||= reading !== sounds()[sound][0];
        spelledTo = at + 1;
      }
    }
    if (spelledTo < 0) return void 0;
    spelling.text = String.fromCharCode.apply(null, units.slice(0, size));
    spelling.end = size;
    return spelling;
  }
  /** Mostly the text can mean a character in one way at most, and then places need no thought. */
  plainChoice(sound) {
    this.choices ??= new Array(sounds().length);
    let choice2 = this.choices[sound];
    if (choice2 === void 0) {
      const readings = sounds()[sound];
      const possible = readings.filter((reading) => this.typed.includes(reading[0]));
      const isContested = readings.some((_, at) => at > 0 && this.tellsApart(readings, at));
      choice2 = !isContested ? readings[0] : possible.length > 1 ? null : possible[0];
      this.choices[sound] = choice2;
    }
    return choice2;
  }
  /** The text holds a start of this reading that fits no commoner one as well. */
  tellsApart(readings, at) {
    const reading = readings[at];
    let held = reading;
    while (!this.typed.includes(held)) held = held.slice(0, -1);
    return held === reading || held !== "" && !readings.slice(0, at).some((other) => other.startsWith(held));
  }
};
function write(unit, part) {
  syllables[size] = part;
  units[size++] = unit;
}
function writeSyllable(reading) {
  if (reading.length === 1 && size > 0 && isCapital(units[size - 1])) write(APOSTROPHE, SYLLABLE.none);
  write(reading.charCodeAt(0) - TO_CAPITAL, SYLLABLE.initial);
  for (let at = 1; at < reading.length; at++) {
    const letter = reading.charCodeAt(at);
    write(letter, letter === H ? SYLLABLE.initial : SYLLABLE.half);
  }
  syllables[size - 1] = SYLLABLE.whole;
}
var isCapital = (unit) => unit >= 65 && unit <= 90;
function asTyped(name, character) {
  return name.indexOf(character) === name.lastIndexOf(character) ? ITSELF : null;
}
var costs = new Int32Array(0);
var steps = new Int32Array(0);
var stepOf = (reading, letters) => reading << 3 | letters;
var STRAY = -1;
var UNSPELLED = 31;
function readingsMeant(name, typed) {
  const width = typed.length + 1;
  const size2 = (name.length + 1) * width;
  if (costs.length < size2) [costs, steps] = [new Int32Array(2 * size2), new Int32Array(2 * size2)];
  for (let from = 0; from < width; from++) costs[size2 - width + from] = (typed.length - from) * COST3.strayLetter;
  for (let at = name.length - 1; at >= 0; at--) {
    const unit = name.charCodeAt(at);
    const readings = syllablesOf(unit);
    const skipped = readings.length > 0 ? COST3.skippedCharacter : COST3.skippedLetter;
    costs[at * width + typed.length] = 0;
    for (let from = typed.length - 1, cell = at * width + from; from >= 0; from--, cell--) {
      const wanted = typed.charCodeAt(from);
      let cost = costs[cell + width] + (from === 0 ? COST3.laterStart : skipped);
      let step = 0;
      if (costs[cell + 1] + COST3.strayLetter < cost) {
        cost = costs[cell + 1] + COST3.strayLetter;
        step = STRAY;
      }
      if ((unit | TO_CAPITAL) === (wanted | TO_CAPITAL) && costs[cell + width + 1] <= cost) {
        cost = costs[cell + width + 1];
        step = stepOf(UNSPELLED, 1);
      }
      for (let choice2 = readings.length - 1; choice2 >= 0; choice2--) {
        const reading = readings[choice2];
        for (let letters = 1; letters <= reading.length && from + letters < width; letters++) {
          if (reading.charCodeAt(letters - 1) !== typed.charCodeAt(from + letters - 1)) break;
          const through = costs[cell + width + letters] + (letters < reading.length ? COST3.halfTyped : 0);
          if (through > cost) continue;
          cost = through;
          step = stepOf(choice2, letters);
        }
      }
      costs[cell] = cost;
      steps[cell] = step;
    }
  }
  const meant = [];
  for (let at = 0, from = 0; at < name.length && from < typed.length; ) {
    const step = steps[at * width + from];
    if (step !== STRAY) meant[at] = syllablesOf(name.charCodeAt(at++))[step >> 3] ?? ITSELF;
    from += step === STRAY ? 1 : step & 7;
  }
  return meant;
}

// src/core/ranking/sound-filter.ts
var MAX_LETTERS = 30;
var isSmallLatin = (unit) => unit >= 97 && unit <= 122;
var SoundFilter = class {
  letters;
  whole;
  restart;
  states = /* @__PURE__ */ new Map();
  start;
  /** `letters` are in lower case, with no separators. */
  constructor(letters, typoStart) {
    this.letters = letters.slice(0, MAX_LETTERS);
    this.whole = 1 << this.letters.length;
    this.restart = Number(typoStart === "any");
    this.start = this.stateOf({ asStarts: 1, inWord: 1, exact: Number(typoStart !== "none"), swapping: 0, slipped: 0 });
  }
  passes({ text: text2, start, end }) {
    let state = this.start;
    for (let at = start; at < end && !state.passes; at++) {
      const unit = text2.charCodeAt(at);
      let next = state.next.get(unit);
      if (!next) {
        next = this.stateOf(this.after(state.placed, unit));
        state.next.set(unit, next);
      }
      state = next;
    }
    return state.passes;
  }
  after(before, unit) {
    const next = isMark(unit) ? { ...before } : { ...before, exact: this.restart, swapping: 0, slipped: 0 };
    for (const reading of [...syllablesOf(unit), String.fromCharCode(lower(unit))]) {
      let { exact, swapping, slipped } = before;
      let started = isSmallLatin(unit) ? before.inWord : before.asStarts;
      slipped |= exact << 1;
      for (const letter of reading) {
        const places = this.placesOf(letter);
        slipped = slipped << 1 & places | swapping & places << 1 | exact | exact << 1;
        swapping = exact << 2 & places;
        exact = exact << 1 & places;
        slipped |= exact << 1;
        started = started << 1 & places;
        next.asStarts |= started | slipped & this.whole;
      }
      next.inWord = isSmallLatin(lower(unit)) ? started : next.asStarts;
      next.exact |= exact;
      next.swapping |= swapping;
      next.slipped |= slipped;
    }
    return next;
  }
  stateOf(placed) {
    const key = `${placed.asStarts} ${placed.inWord} ${placed.exact} ${placed.swapping} ${placed.slipped}`;
    const state = this.states.get(key) ?? { placed, passes: (placed.asStarts & this.whole) !== 0, next: /* @__PURE__ */ new Map() };
    this.states.set(key, state);
    return state;
  }
  /** The bits after the letter's places in the text. */
  placesOf(letter) {
    let places = 0;
    for (let at = 0; at < this.letters.length; at++) if (this.letters[at] === letter) places |= 2 << at;
    return places;
  }
};

// src/core/ranking/term.ts
var COST4 = {
  /** Pinyin loses to a Latin name that matches as well. */
  pinyin: 20,
  /** Dictionaries know readings that few people do: 无骨 is `wugu` far sooner than `mogu`. */
  rareReading: 80,
  /** A part of a number is another file's: `issue-12` is hardly `issue-123`, however long the title after 12. */
  partOfNumber: 30,
  /** `day1` for `day01`. */
  otherNumerals: 10,
  /** Zeros that were typed are meant, so `02-setup` beats `2-setup` at any length. */
  otherZeros: 45,
  /** In a whole name, either is more than work adds: `1.jpg` is no `01.jpg` where there is both. */
  otherWholeName: 140
};
var FILTER_AFTER_NAMES = 2e3;
var Term = class _Term {
  /** The most that any name can score. */
  ceiling;
  matcher;
  spellers;
  soundFilters = {};
  wideNames = 0;
  numbers;
  renumbered;
  renumberedCost;
  sieves = /* @__PURE__ */ new Map();
  reaches = [];
  folderScores = /* @__PURE__ */ new Map();
  constructor(typed, leniency, mayRenumber = true) {
    this.matcher = new KeyMatcher(typed, leniency);
    const { text: text2, letters, ceiling } = this.matcher;
    this.ceiling = ceiling;
    this.spellers = /[a-z]/.test(text2) ? { meant: new PinyinSpeller(letters), usual: new PinyinSpeller(letters.replace(/[a-z]/g, "")) } : void 0;
    this.numbers = numbersIn(text2);
    this.renumberedCost = this.numbers.some((each) => /^0./.test(each)) ? COST4.otherZeros : COST4.otherNumerals;
    this.renumbered = mayRenumber ? withOtherNumerals(text2).map((each) => new _Term(each, AS_SPELLED, false)) : [];
  }
  /** What every name that scores `need` or more passes. */
  sievesFor(need) {
    let sieves = this.sieves.get(need);
    if (!sieves) {
      const reach2 = this.matcher.reachFor(need);
      const known3 = this.reaches.find((each) => isSameReach(each.reach, reach2));
      sieves = known3?.sieves ?? allOf(this.sieveFor(reach2));
      if (!known3) this.reaches.push({ reach: reach2, sieves });
      this.sieves.set(need, sieves);
    }
    return sieves;
  }
  sieveFor(reach2) {
    const others = this.renumbered.map(({ matcher: matcher2 }) => new Sieve(matcher2.text, { ...reach2, typo: void 0 }));
    return new Sieve(this.matcher.text, reach2, others);
  }
  /** 0 for no match. A score under `need` may be given as lower than it is. */
  score(name, need = 1) {
    let best = this.scoreText(name, need);
    if (name.isHash) return best;
    if (best >= need && !holdsNumbers(name, this.numbers)) best -= COST4.partOfNumber;
    for (let at = 0; at < this.renumbered.length; at++) {
      const term = this.renumbered[at];
      const least = Math.max(need, best + 1, BAND.typoInPrefix) + this.renumberedCost;
      const score = term.scoreText(name, least);
      if (score < least || !holdsNumbers(name, term.numbers)) continue;
      best = Math.max(best, score - (score > BAND.prefix ? COST4.otherWholeName : this.renumberedCost));
    }
    return best;
  }
  scoreText(name, need) {
    const literal = this.matcher.score(name, need, true);
    if (name.wide === void 0 || !this.spellers) return literal;
    if (++this.wideNames > FILTER_AFTER_NAMES && !this.soundFilterFor(need).passes(name)) return literal;
    const spelling2 = this.spellers.meant.spell(name);
    const meant = this.scoreSpelling(spelling2, need);
    if (meant < need) return literal;
    if (!spelling2?.hasRareReading) return Math.max(literal, meant);
    const usual = this.scoreSpelling(this.spellers.usual.spell(name), need);
    return Math.max(literal, meant - COST4.rareReading, Math.min(meant, usual));
  }
  soundFilterFor(need) {
    const typoStart = this.matcher.typoStartFor(need + COST4.pinyin);
    this.soundFilters[typoStart] ??= new SoundFilter(this.matcher.letters, typoStart);
    return this.soundFilters[typoStart];
  }
  /** Folders of one name are many, and an index hands over the same `Name` for them. */
  scoreFolder(folder) {
    let score = this.folderScores.get(folder);
    if (score === void 0) {
      score = this.score(folder, 1);
      this.folderScores.set(folder, score);
    }
    return score;
  }
  scoreSpelling(spelling2, need) {
    return spelling2 ? this.matcher.score(spelling2, need + COST4.pinyin, false) - COST4.pinyin : 0;
  }
};

// src/core/ranking/ways/way.ts
var NO = Number.POSITIVE_INFINITY;
var HIGHER_FOLDER = 50;
var SOURCE_FOLDER = "src";
function costOf(score) {
  return score > 0 ? Math.max(0, BAND.bareName - score) >> 2 : NO;
}
var PART_OF_FOLDER = costOf(BAND.prefix);
var orSourceFolder = ({ any }) => anyOf([...any, new Sieve(SOURCE_FOLDER, {})]);
function matchingAny(terms) {
  return anyOf(terms.flatMap((term) => term.sievesFor(1).all));
}

// src/core/ranking/ways/path.ts
var COST5 = {
  /** After the parent, people name the top folder most often. */
  topFolder: 25,
  /** Only so that a true parent wins a tie. */
  sourceFolder: 5,
  /** Between two typed folders. */
  skippedFolders: 15,
  /** Of a loose start. More than the weakest match of a folder costs. */
  droppedFolder: 200,
  /** `Shop/App.cs` is not in `Shop.Tests`. */
  looseFolders: 25,
  /** Nor in `Shop/Admin`, short of a recent use. Much more, and work could lift a prefix over a whole name beside it. */
  wholeNameElsewhere: 60
};
var FROM_ROOT = 150;
var AS_TYPED = 125;
var SPELLED_OUT = BAND.prefix + 1;
function costOfFolder(typed, folder) {
  const score = typed.scoreFolder(folder);
  const isStem = score >= SPELLED_OUT && score <= BAND.stem && stemEnd(folder) < folder.end;
  return isStem ? PART_OF_FOLDER : costOf(score);
}
var PathWay = class {
  ceiling;
  top;
  folders;
  name;
  anyFolder;
  anyOrSource;
  least;
  bonus;
  hasLooseStart;
  /** Each folder with those before it, as in `Shop.Api`. */
  joined;
  /** `least` is what the name must score. */
  constructor(folders, name, leniency, { least = 1, hasLooseStart = false } = {}) {
    this.least = least;
    this.hasLooseStart = hasLooseStart;
    this.joined = folders?.map((_, at) => fold(folders.slice(0, at + 1).join("."))) ?? [];
    const typos = leniency.typos && !leniency.laterTypos;
    this.folders = (folders ?? []).map((folder) => new Term(folder, { ...leniency, typos, isFilter: true }));
    this.name = name === "" ? void 0 : new Term(name, leniency);
    this.bonus = this.name && this.folders.length > 1 ? AS_TYPED : 0;
    this.ceiling = (this.name?.ceiling ?? BAND.prefix) + (folders ? FROM_ROOT : 0) + this.bonus;
    this.anyFolder = this.folders.length > 0 ? matchingAny(this.folders) : void 0;
    this.anyOrSource = orSourceFolder(this.anyFolder ?? ANY_NAME);
    const none = this.folders.map(() => NO);
    this.top = {
      above: none,
      here: none,
      fromRoot: folders ? 0 : -1,
      gain: !folders ? 0 : folders.length ? -NO : FROM_ROOT,
      bonus: 0
    };
  }
  get terms() {
    return this.name ? [...this.folders, this.name] : this.folders;
  }
  enter(spot, folder) {
    const { folders } = this;
    const last = folders.length - 1;
    if (last < 0) return spot.gain === 0 ? spot : { ...spot, gain: 0 };
    const isTop = spot === this.top;
    let here = this.top.here;
    for (let at = 0; at <= last; at++) {
      const dropped = this.hasLooseStart ? at * COST5.droppedFolder : NO;
      const before = at === 0 ? 0 : Math.min(spot.here[at - 1], spot.above[at - 1] + COST5.skippedFolders, dropped);
      const weight = at === last && !this.name ? 4 : 1;
      const cost2 = before === NO ? NO : before + weight * costOfFolder(folders[at], folder);
      const isJoined = at > 0 && here[0] !== NO && this.joined[at] === fold(folder.spelled);
      if (isJoined || cost2 !== NO) here = here.with(at, isJoined ? 0 : cost2);
    }
    const carried = this.name && folder.spelled === SOURCE_FOLDER ? spot.here[last] + COST5.sourceFolder : NO;
    if (carried < here[last]) here = here.with(last, carried);
    if (!isTop && here === this.top.here && spot.here === here) return spot;
    const isExact = spot.fromRoot >= 0 && here[spot.fromRoot] === 0 && (isTop || spot.here[spot.fromRoot - 1] === 0);
    const fromRoot = isExact ? spot.fromRoot + 1 : -1;
    const leaving = spot.fromRoot > 0 ? COST5.topFolder - HIGHER_FOLDER : 0;
    const above = spot.above.map((cost2, at) => Math.min(cost2, spot.here[at] + (at === last ? leaving : 0)));
    const cost = this.name ? Math.min(here[last], above[last] + HIGHER_FOLDER) : here[last];
    const isLoose = this.name !== void 0 && cost >= PART_OF_FOLDER;
    const gain = fromRoot === folders.length ? FROM_ROOT : -cost - (isLoose ? COST5.looseFolders : 0);
    const bonus = cost === 0 ? this.bonus : this.name && cost >= HIGHER_FOLDER ? -COST5.wholeNameElsewhere : 0;
    return { above, here, fromRoot, gain, bonus };
  }
  telling({ here }) {
    return (here.at(-1) ?? NO) === NO ? this.anyFolder : this.anyOrSource;
  }
  sieves(spot, need) {
    const ofName = this.neededOfName(spot, need);
    if (ofName > (this.name?.ceiling ?? BAND.prefix)) return void 0;
    return this.name?.sievesFor(ofName) ?? ANY_NAME;
  }
  score(spot, name, need) {
    if (spot.gain === -NO) return 0;
    const score = this.name ? this.name.score(name, this.neededOfName(spot, need)) : BAND.prefix;
    return score >= this.least ? score + spot.gain + (score >= SPELLED_OUT ? spot.bonus : 0) : 0;
  }
  neededOfName({ gain, bonus }, need) {
    return Math.max(this.least, Math.min(need - gain, Math.max(SPELLED_OUT, need - gain - bonus)));
  }
  scoreFolder({ gain }, folder) {
    const score = gain === -NO ? 0 : this.name?.scoreFolder(folder) ?? 0;
    return score > 0 ? score + gain : 0;
  }
};

// src/core/ranking/other-names.ts
var BY_FOLDER = BAND.prefix + 100;
var BY_FOLDER_ALONE = BAND.prefix + 10;
var OTHER_FORM = BAND.prefix - 20;
var CHIEF_ENTRY_NAMES = ["index", "page", "+page", "route", "+server", "main", "mod"];
var ENTRY_NAMES = [...CHIEF_ENTRY_NAMES, "init", "__init__", "readme"];
var MAY_BE_FOLDER = /^(?![ -~]{0,2}$)[^.*?]+$/;
var FOLDER_WEIGHT = 1.25;
var OTHER_NUMBERS = [
  [/(?<=[a-z]{2})ies/, "y"],
  [/(?<=[a-z]{2}[^aeiou\W])y(?![aeiou])/, "ies"],
  [/(?<=[sx]|[cs]h)es$/, ""],
  [/(?<=\w{2}[a-rt-z])s$/, ""]
];
var OTHER_ENDINGS = /* @__PURE__ */ new Map([
  [".hpp", ".h"],
  [".jpg", ".jpeg"],
  [".jpeg", ".jpg"],
  [".yml", ".yaml"],
  [".yaml", ".yml"]
]);
function otherNamesOf({ folders, fragment, hasTypos, hasLaterTypos, isCutOut, isReworded }) {
  const name = fragment.trim();
  if (hasTypos && !hasLaterTypos || isCutOut || isReworded) return [];
  const others = hasTypos ? [] : otherFormsOf(name);
  const ways = others.length > 0 ? [new OtherName(new PathWay(folders, others[0], AS_SPELLED), others, OTHER_FORM)] : [];
  const { folder, entries } = asEntryFiles(name);
  if (entries.length > 0) {
    const leniency = { ...AS_SPELLED, typos: Boolean(hasTypos) };
    ways.push(new OtherName(new PathWay([...folders ?? [], folder], "", leniency), entries, BY_FOLDER));
  } else if (!hasTypos && MAY_BE_FOLDER.test(name)) {
    ways.push(new ChiefEntry(folders ?? [], name));
  }
  return ways;
}
function otherFormsOf(name) {
  const [, stem, ending] = /^(\.?[^.*?]+)(\.[^*?]*|)$/.exec(name) ?? [];
  if (!stem) return [];
  const numbers = /[aeiou]/i.test(stem) ? OTHER_NUMBERS.filter(([form]) => form.test(stem)) : [];
  const others = numbers.map(([form, by]) => stem.replace(form, by) + ending);
  const twin = name.replace(/\.\w+$/, (last) => OTHER_ENDINGS.get(last.toLowerCase()) ?? last);
  return ending && twin !== name ? [...others, twin] : others;
}
function asEntryFiles(name) {
  const [, folder = "", ending] = /^(\.?[^.*?]+)(\.[\w.]{2,})$/.exec(name) ?? [];
  return { folder, entries: ending ? ENTRY_NAMES.map((entry) => entry + ending) : [] };
}
var OtherName = class {
  ceiling;
  top;
  path;
  names;
  spelledOut;
  /** `path` chooses the folders, in which any of `names` scores `band`. */
  constructor(path14, names2, band) {
    this.path = path14;
    this.top = this.path.top;
    this.ceiling = band;
    this.names = names2.map((each) => new Term(each, AS_SPELLED));
    this.spelledOut = anyOf(this.names.flatMap((term) => term.sievesFor(SPELLED_OUT).all));
  }
  enter(spot, folder) {
    return this.path.enter(spot, folder);
  }
  telling(spot) {
    return this.path.telling(spot);
  }
  sieves(spot, need) {
    return this.scoreAt(spot) >= need ? this.spelledOut : void 0;
  }
  score(spot, name) {
    const score = this.scoreAt(spot);
    return score > 0 && this.names.some((term) => term.score(name, SPELLED_OUT) >= SPELLED_OUT) ? score : 0;
  }
  /** Folders only cost, so that no path from the root lifts a guess over the name that was typed. */
  scoreAt({ gain }) {
    return this.ceiling + Math.round(FOLDER_WEIGHT * Math.min(0, gain));
  }
};
var ChiefEntry = class extends OtherName {
  keyFolder;
  constructor(folders, name) {
    super(new PathWay([...folders, name], "", AS_SPELLED), CHIEF_ENTRY_NAMES, BY_FOLDER_ALONE);
    if (folders.length === 0) this.keyFolder = { term: new Term(name, AS_SPELLED), least: SPELLED_OUT };
  }
  scoreAt(spot) {
    return spot.gain > -PART_OF_FOLDER ? super.scoreAt(spot) : 0;
  }
};

// src/core/ranking/place.ts
var MARK2 = { test: 1, dot: 2, translation: 4, build: 8, pictures: 16 };
var TEST = /(?:^|[._-])(?:tests?|specs?|testdata|fixtures?|mocks?|snapshots?)[._-]|[a-z](?:Tests?|Spec)\.|\.t$/;
var LANGUAGES = [
  /(?:ar|bg|da|de|el|es|fa|fi|fr|he|hi|hu|it|ja|ko|nl|pl|pt|ro|ru|sv|th|tr|uk|vi)(?:[-_][a-z]{2})?/,
  /(?!en|zh)[a-z]{2}(?:[-_]r?[A-Z]{2}|(?:-\w+)?\.lproj)/,
  /zh[-_]r?(?:[Hh]ant|TW|tw|HK|hk)(?:\.lproj)?/
];
var LANGUAGE = `(?:${LANGUAGES.map(({ source }) => source).join("|")})`;
var TRANSLATION = new RegExp(`^(?:(?:values-)?${LANGUAGE}|values-(?!en|zh)[a-z]{2})$`);
var TRANSLATED_FILE = new RegExp(
  `(?<=\\.|^README[-_])${LANGUAGE}\\.(?:resx|md|json|xlf)$|(?<=_)${LANGUAGE}\\.(?:properties|arb)$`
);
var BUILD = /^(?:obj\w*|out\w*|debug|release|build|mdk-arm|listings)$/i;
function marksOf(folder) {
  return (TEST.test(`${folder}.`) ? MARK2.test : 0) | (folder.startsWith(".") ? MARK2.dot : 0) | (TRANSLATION.test(folder) ? MARK2.translation : 0) | (BUILD.test(folder) ? MARK2.build : 0) | (folder.endsWith(".xcassets") ? MARK2.pictures : 0);
}
var languageOf = (name) => TRANSLATED_FILE.exec(name)?.[0].slice(0, 2);
var marksOfAll = (folders) => folders.reduce((marks, name) => marks | marksOf(name), 0);
var COMPILED = /\.(?:o|crf|pyc|class|beam|doctree|aux|bbl|bcf|blg|fls|fdb_latexmk|lo[ft]|xdv|synctex\.gz)$/i;
function isCompiled(name, marks) {
  return COMPILED.test(name) || Boolean(marks & MARK2.build) && /\.(?:d|obj|lst)$/i.test(name);
}
var GENERATED = /\.(?:min\.(?:js|css)|pb\.(?:gw\.go|go|cc|h|dart)|(?:g|freezed)\.dart|gen(?:erated)?\.(?:go|ts|cs|dart))$|_pb(?:2(?:_grpc)?\.pyi?|\.(?:d\.)?[jt]s)$/;
var BUNDLED = /\.(?:[cm]?js|css|html|d\.[cm]?ts)$/;
var isBuilt = (path14) => GENERATED.test(path14) || BUNDLED.test(path14) && /(?<![^/])dist\//.test(path14);
var isCompiledPath = (path14) => isCompiled(path14, MARK2.build) && isCompiled(path14, marksOfAll(path14.split("/").slice(0, -1)));
var REPORT = /(?<![^/])(?:target\/(?:doc|site|\w+-reports)|build\/(?:docs|reports|test-results)|(?<!-packages\/)coverage|htmlcov|\.fingerprint)\/|GlobalUsings\.g\.cs$/;
var isByproduct = (path14) => isCompiledPath(path14) || REPORT.test(path14);

// src/core/ranking/ways/inside.ts
var ACROSS = { base: 300, divisor: 5, leastPiece: 2 };
var GIVEN_BACK = 2;
var InsideWay = class {
  ceiling = BAND.inFolder;
  top;
  path;
  text;
  /** The name takes at least a piece of the text before its extension. */
  forFolders;
  rests = [];
  known = /* @__PURE__ */ new Map();
  constructor(folders, name, { abbreviations, isExhaustive }) {
    this.path = new PathWay(folders.length > 0 ? folders : void 0, name, { ...AS_SPELLED, isExhaustive });
    this.text = abbreviations && folders.length === 0 ? fold(name) : "";
    this.forFolders = this.text.replace(/\.[^.]*$/, "").length - ACROSS.leastPiece;
    this.top = { path: this.path.top, inside: 0, spelled: this.spelledUpTo([0]) };
  }
  enter(spot, folder) {
    const own = Math.min(BAND.bareName, this.path.scoreFolder(spot.path, folder));
    const inside = Math.max(spot.inside, Math.round(own * BAND.inFolder / BAND.bareName));
    const spelled = this.spelledOn(spot.spelled, folder);
    const path14 = this.path.enter(spot.path, folder);
    return path14 === spot.path && inside === spot.inside && spelled === spot.spelled ? spot : { path: path14, inside, spelled };
  }
  telling({ spelled }) {
    spelled.telling ??= anyOf([
      ...matchingAny(this.path.terms).any,
      ...this.path.terms.length > 1 ? [new Sieve(SOURCE_FOLDER, {})] : [],
      ...spelled.lengths.filter((length) => length + ACROSS.leastPiece <= this.forFolders).map((length) => new Sieve(this.text.slice(length, length + ACROSS.leastPiece), {}))
    ]);
    return spelled.telling;
  }
  sieves({ inside, spelled: { rests, sieves } }, need) {
    if (inside >= need) return ANY_NAME;
    const least = restNeed(need);
    if (!sieves.has(least)) {
      const any = rests.flatMap((rest) => least <= rest.ceiling ? rest.sievesFor(least).all : []);
      sieves.set(least, any.length > 0 ? anyOf(any) : void 0);
    }
    return sieves.get(least);
  }
  score({ inside, spelled }, name, need) {
    let best = 0;
    for (const rest of spelled.rests) best = Math.max(best, rest.score(name, restNeed(need)));
    return Math.max(inside, best >= BAND.laterWord ? ACROSS.base + Math.floor(best / ACROSS.divisor) : 0);
  }
  spelledOn(spelled, folder) {
    const start = folder.start + Number(folder.end > folder.start && isMark(folder.text.charCodeAt(folder.start)));
    let longer = spelled;
    for (const from of spelled.lengths) {
      const shared = from + sharedLength(folder, start, this.text, from);
      const most = Math.min(shared, this.forFolders);
      const least = Math.max(from + ACROSS.leastPiece, Math.min(most, shared - GIVEN_BACK));
      for (let length = least; length <= most; length++) {
        longer.withLength[length] ??= this.spelledUpTo([...longer.lengths, this.pastSeparator(length)]);
        longer = longer.withLength[length];
      }
    }
    return longer;
  }
  /** In `pr-diff`, it stands for the slash. */
  pastSeparator(length) {
    return length + Number(isSeparator(this.text.charCodeAt(length)));
  }
  spelledUpTo(given) {
    const lengths = [...new Set(given)].sort((left, right) => left - right);
    const key = String(lengths);
    const spelled = this.known.get(key) ?? {
      lengths,
      rests: lengths.slice(1).map((length) => this.restAfter(length)),
      sieves: /* @__PURE__ */ new Map(),
      withLength: []
    };
    this.known.set(key, spelled);
    return spelled;
  }
  restAfter(length) {
    this.rests[length] ??= new Term(this.text.slice(length), AS_SPELLED);
    return this.rests[length];
  }
};
function restNeed(need) {
  return Math.max(BAND.laterWord, (need - ACROSS.base) * ACROSS.divisor);
}

// src/core/ranking/ways/pattern.ts
var BY_KEY = BAND.prefix - 30;
var foldedKeyOf = ({ text: text2, start, end }) => fold(text2.slice(start, end));
function keyOfPattern(text2) {
  const isKept = text2.replace(/[*?]/g, "").length > 2 ? hasWildcard : isAscii;
  return fold(text2.replace(new RegExp("\\P{ASCII}", "gu"), (character) => isKept(keyOf(character)) ? character : keyOf(character)));
}
var PatternWay = class {
  ceiling = BAND.prefix;
  top;
  pattern;
  keys;
  literals;
  lengths;
  runs;
  constructor(pattern) {
    const { name } = pattern;
    const key = keyOfPattern(name);
    const least = key.replaceAll("*", "").length;
    this.pattern = pattern;
    this.keys = { name: key, folders: keyOfPattern(pattern.folders ?? "*") };
    this.top = this.spotAt("/", "/");
    this.literals = key.replace(/[*?]/g, "");
    this.lengths = { least, most: name.includes("*") ? NO : least };
    const [first2, ...later] = name.split(/[*?]+/);
    this.runs = allOf(
      ...first2 ? [new Sieve(first2, {})] : [],
      new Sieve(name.replace(/[*?]/g, ""), { anywhere: "letters" }),
      ...later.filter((run) => run.length > 1).map((run) => new Sieve(run, { anywhere: "run" }))
    );
  }
  enter(spot, folder) {
    if (!this.pattern.folders) return spot;
    const spelled = fold(folder.spelled);
    const path14 = `${spot.path}${spelled}/`;
    const key = !folder.wide || folder.wide === folder.text ? spelled : foldedKeyOf(folder);
    return this.spotAt(path14, key === spelled && spot.key === spot.path ? path14 : `${spot.key}${key}/`);
  }
  telling() {
    return this.pattern.folders ? ANY_NAME : void 0;
  }
  sieves({ most }, need) {
    return most > 0 && need <= most ? this.runs : void 0;
  }
  score({ most }, name, need) {
    const length = name.end - name.start;
    const mayFit = length >= this.lengths.least && length <= this.lengths.most;
    if (most === 0 || need > most || !(name.wide || mayFit && holdsInOrder(name, this.literals))) return 0;
    if (matchesWildcard(this.pattern.name, fold(name.spelled))) return most;
    const keysDiffer = name.wide || this.keys.name !== this.pattern.name;
    return keysDiffer && length >= this.lengths.least && matchesWildcard(this.keys.name, foldedKeyOf(name)) ? BY_KEY : 0;
  }
  spotAt(path14, key) {
    const { folders = "*" } = this.pattern;
    if (matchesWildcard(folders, path14)) return { path: path14, key, most: this.ceiling };
    const keysDiffer = key !== path14 || this.keys.folders !== folders;
    return { path: path14, key, most: keysDiffer && matchesWildcard(this.keys.folders, key) ? BY_KEY : 0 };
  }
};

// src/core/ranking/ways/route.ts
var SPELLED = BAND.stem + 80;
var BY_INDEX = BAND.prefix + 100;
var WITH_PARAMETERS = BAND.typoInPrefix;
var COST6 = {
  /** For each part of the address that a parameter takes. */
  parameter: 20,
  /** A page is wanted sooner than the code that loads its data. */
  loader: 40
};
var ROUTES_FOLDERS = ["app", "pages", "routes"];
var NO_ROUTES_IN = ".next .nuxt .svelte-kit build dist node_modules test tests e2e cypress".split(" ");
var DEEPEST_ROUTES = 4;
var SOURCE = /^(.+?)(?:\.server)?\.(?:[jt]sx?|vue|svelte|astro|mdx?)$/;
var ROUTE_ENTRIES = ["page", "+page", "route", "+server", "index"];
var LOADER = /^\+.*\.[jt]s$/;
var SPECIAL_NAMES = [
  [/^\(.+\)$|^@/, 0, 0],
  [/^\[\[\.{3}.+\]\]$/, 0, NO],
  [/^\[\.{3}.+\]$/, 1, NO],
  [/^\[\[.+\]\]$/, 0, 1],
  [/^\[.+\]$/, 1, 1]
];
var NOWHERE = { taken: [], levelsLeft: 0 };
var RouteWay = class {
  ceiling = SPELLED;
  top;
  parts;
  aboveRoutes = anyOf([...ROUTES_FOLDERS, ...NO_ROUTES_IN].map((name) => new Sieve(name, {})));
  constructor(parts) {
    this.parts = parts.map(fold);
    this.top = { taken: [NO, ...parts.map(() => NO)], levelsLeft: DEEPEST_ROUTES };
  }
  enter(spot, { spelled }) {
    if (spot === NOWHERE) return spot;
    const taken = this.after(spot.taken, spelled);
    const mayStart = spot.levelsLeft > 0 && !NO_ROUTES_IN.includes(spelled);
    if (mayStart && ROUTES_FOLDERS.includes(spelled)) taken[0] = 0;
    const levelsLeft = mayStart ? spot.levelsLeft - 1 : 0;
    return levelsLeft > 0 || taken.some(Number.isFinite) ? { taken, levelsLeft } : NOWHERE;
  }
  telling(spot) {
    if (spot === NOWHERE) return void 0;
    return spot.taken.some(Number.isFinite) ? ANY_NAME : this.aboveRoutes;
  }
  sieves({ taken }, need) {
    return need <= SPELLED && taken.some(Number.isFinite) ? ANY_NAME : void 0;
  }
  score({ taken }, { spelled }) {
    const [, stem] = SOURCE.exec(spelled) ?? [];
    if (!stem) return 0;
    const parameters = (ROUTE_ENTRIES.includes(stem) ? taken : this.after(taken, stem)).at(-1) ?? NO;
    if (parameters > 0 && parameters >= this.parts.length) return 0;
    const whenSpelled = stem === "index" ? BY_INDEX : SPELLED;
    const score = parameters === 0 ? whenSpelled : WITH_PARAMETERS - COST6.parameter * parameters;
    return score - (LOADER.test(spelled) ? COST6.loader : 0);
  }
  after(taken, name) {
    const key = fold(name);
    const [, least = 1, most = 0] = SPECIAL_NAMES.find(([form]) => form.test(name)) ?? [];
    return taken.map((_, count2) => {
      let fewest = this.parts[count2 - 1] === key ? taken[count2 - 1] : NO;
      for (let own = least; own <= Math.min(most, count2); own++) fewest = Math.min(fewest, taken[count2 - own] + own);
      return fewest;
    });
  }
};

// src/core/ranking/ways/words.ts
var COST7 = {
  /** Words in any order are a looser reading than the same words as one name. */
  words: 40,
  /** The name tends to be typed first. */
  laterWord: 10,
  /** `input props` is in `input` sooner than in `input-number`, unless far more work is there. */
  looseFolder: 40
};
var MAX_WORDS = 8;
var COSTLY_WORDS = 7;
var WordsWay = class {
  ceiling;
  top;
  words;
  anyWord;
  anyOrSource;
  known = /* @__PURE__ */ new Map();
  steps = /* @__PURE__ */ new Map();
  distinctSteps = /* @__PURE__ */ new Map();
  scores = new Int32Array(MAX_WORDS);
  /** What a path that has every word scores, however much they cost. */
  weakest;
  constructor(words2, leniency) {
    const distinct2 = words2.filter((word2, at) => words2.slice(0, at).filter((other) => other === word2).length < 2);
    const isExtension = (word2, at) => at > 0 && !leniency.typos && EXTENSION.test(`.${word2}`);
    this.words = distinct2.map(
      (word2, at) => new Term(word2, {
        ...leniency,
        abbreviations: leniency.abbreviations && !isExtension(word2, at),
        isFilter: true
      })
    );
    this.ceiling = Math.max(...this.words.map(({ ceiling }) => ceiling)) - COST7.words;
    this.weakest = leniency.isExhaustive || this.words.length >= COSTLY_WORDS ? 1 : 0;
    this.anyWord = matchingAny(this.words);
    this.anyOrSource = orSourceFolder(this.anyWord);
    const none = this.words.map(() => NO);
    this.top = wordsSpot(none, none, 2 ** none.length - 1);
  }
  /** A short word matches thousands of folders in a few ways, so each step is worked out once. */
  enter(spot, folder) {
    const step = this.steps.get(folder) ?? this.stepInto(folder);
    spot.below[step.number] ??= spotAfter(spot, step);
    return spot.below[step.number];
  }
  stepInto(folder) {
    const own = this.words.map((word2) => costOf(word2.scoreFolder(folder)));
    const costs2 = own.map((cost) => cost >= PART_OF_FOLDER ? cost + COST7.looseFolder : cost);
    const isSource = folder.spelled === SOURCE_FOLDER;
    const key = `${isSource} ${costs2}`;
    const step = this.distinctSteps.get(key) ?? { number: this.distinctSteps.size, costs: costs2, isSource };
    this.distinctSteps.set(key, step);
    this.steps.set(folder, step);
    return step;
  }
  telling({ above, costs: costs2 }) {
    return costs2 === above ? this.anyWord : this.anyOrSource;
  }
  sieves(spot, need) {
    const { missing } = spot;
    if (this.insideAt(spot) >= need) return ANY_NAME;
    const lead = this.leadAt(spot, need);
    const key = lead * 2 ** MAX_WORDS + missing;
    if (!this.known.has(key)) {
      const any = this.words.flatMap((word2) => word2.sievesFor(lead).all);
      const all = this.words.flatMap((word2, at) => missing & 1 << at ? word2.sievesFor(1).all : []);
      this.known.set(key, { all, any });
    }
    return this.known.get(key);
  }
  score(spot, name, need) {
    const { words: words2, scores } = this;
    const { costs: costs2 } = spot;
    const inside = this.insideAt(spot);
    const least = this.leadAt(spot, need);
    let best = 0;
    for (let at = 0; at < words2.length; at++) {
      scores[at] = words2[at].score(name, least);
      best = Math.max(best, scores[at]);
    }
    if (best < least) return inside;
    let all = 0;
    for (let at = 0; at < words2.length; at++) {
      if (scores[at] < least) scores[at] = words2[at].score(name, 1);
      all += Math.min(costs2[at], costOf(scores[at]));
      if (all === NO) return 0;
    }
    best = Math.max(inside, this.weakest);
    for (let lead = 0; lead < words2.length; lead++) {
      const others = all - Math.min(costs2[lead], costOf(scores[lead]));
      best = Math.max(best, scores[lead] - COST7.words - (lead > 0 ? COST7.laterWord : 0) - others);
    }
    return best;
  }
  insideAt({ inside, missing }) {
    return missing === 0 ? Math.max(inside, this.weakest) : inside;
  }
  leadAt(spot, need) {
    return need <= this.weakest ? 1 : leadNeed(spot, need);
  }
};
function spotAfter(spot, step) {
  let { above, missing } = spot;
  let costs2 = step.isSource ? spot.costs : above;
  for (const [at, cost] of step.costs.entries()) {
    if (cost !== NO) missing &= ~(1 << at);
    if (cost < costs2[at]) costs2 = costs2.with(at, cost);
    if (cost + HIGHER_FOLDER < above[at]) above = above.with(at, cost + HIGHER_FOLDER);
  }
  return costs2 === spot.costs && above === spot.above ? spot : wordsSpot(above, costs2, missing);
}
function wordsSpot(above, costs2, missing) {
  const inside = Math.max(
    0,
    costs2.reduce((score, cost) => score - cost, BAND.middle)
  );
  return {
    above,
    costs: costs2,
    missing,
    inside,
    others: costs2.toSorted((left, right) => left - right || 0).slice(0, -1),
    below: []
  };
}
function leadNeed({ others }, need) {
  let least = NO;
  for (let inName = others.length, sum = need + COST7.words; inName >= 0 && sum < NO; inName--) {
    least = Math.min(least, Math.floor((4 * sum + inName * (BAND.bareName - 3)) / (4 + inName)));
    if (inName > 0) sum += others[others.length - inName];
  }
  return Math.max(need + COST7.words, least) | 0;
}

// src/core/ranking/ways/index.ts
var LOOSE_FOLDERS = 4;
function waysFor(typed, isFuzzy, isExhaustive = false) {
  return [...waysOfText(typed, isFuzzy, isExhaustive), ...typed.route ? [new RouteWay(typed.route)] : []];
}
function waysOfText(typed, isFuzzy, isExhaustive) {
  const { folders, hasTypos = false, hasLaterTypos: laterTypos, isCutOut, isReworded, hasLooseStart } = typed;
  if ((isReworded || hasTypos) && !isFuzzy) return [];
  const [text2, name] = [textOf(typed), typed.fragment.trim()];
  const { pattern, text: folded } = prepareQuery(text2);
  if (pattern) return hasTypos ? [] : withChoices(pattern, folded).map((each) => new PatternWay(each));
  if (isCutOut) {
    const kept = hasLooseStart ? folders?.slice(-LOOSE_FOLDERS) : folders;
    return [new PathWay(kept, name, AS_SPELLED, { least: SPELLED_OUT, hasLooseStart })];
  }
  const hasWords = /\S\s+\S/.test(text2);
  const asOne = { abbreviations: isFuzzy && !hasWords, typos: isFuzzy, laterTypos, isExhaustive };
  const asName = isReworded ? new PathWay(folders, name, AS_SPELLED, { least: BAND.inFolder }) : new PathWay(folders, name, asOne);
  const words2 = hasWords ? text2.split(/[\s/]+/).filter(Boolean) : [];
  const leniency = { abbreviations: isFuzzy && !isReworded, typos: hasTypos, laterTypos, isExhaustive };
  const asWords = words2.length === 0 || words2.length > MAX_WORDS ? [] : [new WordsWay(words2, leniency)];
  if (isExhaustive && name === "" && folders?.length) {
    const below = new InsideWay(folders.slice(0, -1), folders[folders.length - 1], { ...AS_SPELLED, isExhaustive });
    return [asName, below, ...asWords];
  }
  if (!hasWords)
    return name === "" || isReworded || hasTypos ? [asName] : [asName, new InsideWay(folders ?? [], name, asOne)];
  return hasTypos ? asWords : [asName, ...asWords];
}

// src/core/ranking/best-order.ts
var COST8 = {
  /** Puts a stem outside the project under the project's prefixes, and over its weak matches. */
  other: 400,
  /** Its whole name means `.env`, not `.env.example`. With as much work, the project's namesake goes first. */
  namedFile: 80,
  /** `dist` may be the start of `distance.ts`, but it is hardly short for `disconnect.ts`. Also `env` for `.env`. */
  namedFolder: 250,
  /** Under every prefix of a real file, and not so far under its own file as to be cut. */
  sidecar: 200,
  /** `status` means `status.go` sooner than its folder. */
  folder: 50,
  /** After `api folder`, a file that is named so stays under a folder that starts so, whatever its work. */
  unwantedFile: 400,
  /** After a slash alone, rows are in the order of a listing, wherever the folder lies and however it is spelled. */
  listedFile: 10,
  listedDotName: 150,
  /** Tests, style sheets and tools' settings are wanted less often than the source of the same name. */
  test: 15,
  styleSheet: 15,
  dotFolder: 15,
  /** A translation is wanted less often than its original, and its bulk commits pass for work. */
  translation: 40,
  /** The code behind a page follows its markup, as in an editor's tree, unless far more work is in it. */
  codeBehind: 45,
  /** As a whole name, `dashboard` means the page or its folder sooner than its icon. */
  picture: 60,
  /** Besides: `EditEntry` is a class's name, so it starts `EditEntryWidget.cpp` sooner than it means `edit_entry.png`. */
  pictureOfClass: 130,
  /** A recipe and its photo come in one commit, and a longer ending must not decide between them. */
  partOfPicture: 20,
  /** And `form` the component sooner than its page of the manual, or a template. */
  document: 30,
  /** A form's designer writes its resources and code whenever the form changes. */
  fromDesigner: 45,
  /** A run writes its log, its PDF or its CSS just after the source was saved. */
  output: 12,
  /** `login js` and `logn.js` are no `login.json`, unless far more work is in that. */
  dataForScript: 60,
  /** What a compiler wrote: more than a use adds. */
  compiled: 140,
  /** A committed build goes after its source, though that is a style sheet that lies deeper. */
  built: 30,
  /** For each folder above. */
  depth: 3,
  /** Case and accents as typed only break ties. */
  otherSpelling: 5,
  /** Nobody types the capital of `Menu` for `menu.vue`, where there is a `Menu.vue`. Under the step to a prefix. */
  lostCapital: 30
};
var OTHER_COST = COST8.other;
var CUT = 480;
var WHOLE_PATH = 135;
var LISTED_FOLDER = 200;
var PICTURE = /\.(?:png|jpe?g|gif|svg|webp|avif|ico|bmp|mp4|webm)$/i;
var CLASS_NAME = /^[A-Z][a-z]+[A-Z]\w*$/;
var DOCUMENT = /[a-z].*\.(?:mdx?|rst|Rd)$/;
var OUTPUT = /\.(?:pdf|log|out|toc|css|wxss)$/;
var FROM_DESIGNER = /\.(?:resx|[Dd]esigner\.(?:cs|vb))$/;
var STYLE_SHEET = /\.(?:s?css|sass|less|styl|wxss)$/;
var BestOrder = class {
  ways;
  best;
  sidecarCost;
  folderCost;
  work;
  fragment;
  key;
  words;
  /** Without separators, of a text in which a word has a capital. */
  capitalised;
  isClassName;
  isScript;
  /** Of a text with folders. */
  wholePath;
  sidecars;
  codeBehind;
  fileCost;
  constructor(typed, { limit, isFuzzy, isUncut, work }) {
    this.ways = [...waysFor(typed, isFuzzy, isUncut), ...isFuzzy ? otherNamesOf(typed) : []];
    this.best = new BestRows(limit, isUncut ? void 0 : CUT);
    this.work = work;
    this.fragment = typed.fragment.trim().normalize();
    this.key = keyOf(this.fragment).toLowerCase();
    this.words = this.key.split(/[\s_-]/);
    this.capitalised = /[A-Z][a-z]/.test(this.fragment) ? withoutSeparators(this.fragment) : void 0;
    this.isClassName = CLASS_NAME.test(this.fragment);
    this.isScript = /.[. ]js$/.test(this.key);
    this.wholePath = typed.folders && { key: fold(textOf(typed).trim()), depth: typed.folders.length };
    this.sidecars = SIDECARS.filter((ending) => !typed.fragment.toLowerCase().endsWith(ending));
    this.sidecarCost = this.sidecars.length === SIDECARS.length ? COST8.sidecar : 0;
    this.folderCost = this.key === "" ? 0 : COST8.folder;
    this.codeBehind = /[. ]cs$/.test(this.key) ? [] : CODE_BEHIND;
    this.fileCost = typed.wantsFolder ? COST8.unwantedFile : 0;
  }
  lift(place) {
    return (place.work?.most ?? 0) + (place.depth === this.wholePath?.depth ? WHOLE_PATH : 0) - placeCost(place);
  }
  ceilingOf(tier, isOther) {
    const whole = Math.max(...this.ways.map(({ ceiling }) => ceiling));
    const prefix = this.key.includes(".") ? BAND.stem : BAND.prefix;
    const path14 = this.key === "" ? BAND.prefix : BAND.inFolder;
    const bands = { whole, prefix, fuzzy: BAND.words, within: BAND.title, path: path14 };
    return bands[tier] - (isOther ? COST8.other : 0);
  }
  mostFor(match, name, kind, place, least) {
    const mayBeWhole = place.depth === this.wholePath?.depth && this.wholePath.key.endsWith(fold(name.spelled));
    const most = this.plainScore(match, name, kind, place) + (mayBeWhole ? WHOLE_PATH : 0);
    return most < least ? most : most - this.roleCost(match, name.spelled, kind, place);
  }
  offer({ path: path14, kind, isOther, isBeside = false }, match) {
    const folders = path14.split("/");
    const name = folders.pop() ?? "";
    const work = this.work?.below(folders);
    const place = { depth: folders.length, isOther: isOther && !isBeside, marks: marksOfAll(folders), work };
    const isWhole = kind === "file" && folders.length === this.wholePath?.depth && fold(path14) === this.wholePath.key;
    const costs2 = this.roleCost(match, name, kind, place) + (isBeside ? this.besideCost(name, kind) : 0) + (kind === "file" && !place.isOther && isBuilt(path14) ? COST8.built : 0);
    const score = this.plainScore(match, Name.of(name), kind, place) + (isWhole ? WHOLE_PATH : 0) - costs2;
    this.best.offer({ path: path14, kind, isOther, isBeside, match, score });
  }
  plainScore(match, name, kind, place) {
    const own = this.key === "" ? listedCost(name, kind) : this.namedCost(name, kind, match);
    const costs2 = placeCost(place) + sidecarCost(name, this.sidecars) + own;
    return match + (place.work?.gainOfEntry(name.spelled) ?? 0) - costs2;
  }
  roleCost(match, name, kind, place) {
    return (!(place.marks & MARK2.test) && TEST.test(name) ? COST8.test : 0) + (STYLE_SHEET.test(name) ? COST8.styleSheet : 0) + (match > BAND.prefix && this.isPictureOfClass(name, place) ? COST8.pictureOfClass : 0) + (kind === "file" && (!place.isOther || match > BAND.prefix) ? this.twinCost(name, place, match) : 0);
  }
  namedCost(name, kind, match) {
    return (kind === "file" ? this.fileCost : COST8.folder) + (this.isSpelledOtherwise(name) ? COST8.otherSpelling : 0) + (this.capitalised && match > BAND.prefix && losesCapital(name.spelled, this.capitalised) ? COST8.lostCapital : 0);
  }
  /** For what shares its name with the file that is meant. No sieve tells these, so in the huge rest only whole stems pay. */
  twinCost(name, { marks }, match) {
    if (this.codeBehind.some((ending) => name.endsWith(ending))) return COST8.codeBehind;
    if (this.isScript && name.endsWith(".json")) return COST8.dataForScript;
    if (this.key.includes(".")) return 0;
    const designed = FROM_DESIGNER.test(name) ? COST8.fromDesigner : 0;
    const language = languageOf(name);
    if (language) return this.words.includes(language) ? 0 : COST8.translation + designed;
    if (designed) return designed;
    if (isPicture(name, marks)) return match > BAND.prefix ? COST8.picture : COST8.partOfPicture;
    if (match > BAND.prefix && (DOCUMENT.test(name) || TEMPLATES.some((end) => name.endsWith(end))))
      return COST8.document;
    if (OUTPUT.test(name)) return COST8.output;
    return isCompiled(name, marks) ? COST8.compiled : 0;
  }
  isPictureOfClass(name, { marks }) {
    return this.isClassName && isPicture(name, marks) && losesCapital(name, this.fragment);
  }
  /** A file with no dot is left out: `server` is likelier what was built from `server.go`. */
  besideCost(name, kind) {
    const key = keyOf(name).toLowerCase();
    if (key !== this.key && key !== `.${this.key}`) return COST8.other;
    if (kind === "directory" || key !== this.key) return COST8.namedFolder;
    return key.includes(".") ? COST8.namedFile : COST8.other;
  }
  isSpelledOtherwise(name) {
    if (sharedLength(name, name.start, this.key) < this.key.length) return false;
    return name.wide ? !name.wide.normalize().startsWith(this.fragment) : !name.text.startsWith(this.fragment, name.start);
  }
};
function placeCost({ depth, isOther, marks }) {
  return COST8.depth * depth + (isOther ? COST8.other : 0) + (marks & MARK2.test ? COST8.test : 0) + (marks & MARK2.dot ? COST8.dotFolder : 0) + (marks & MARK2.translation ? COST8.translation : 0);
}
var isPicture = (name, marks) => PICTURE.test(name) || (marks & MARK2.pictures) !== 0;
function losesCapital(name, typed) {
  const letters = withoutSeparators(name);
  return !letters.startsWith(typed) && letters.toLowerCase().startsWith(typed.toLowerCase());
}
function listedCost({ text: text2, start }, kind) {
  return (kind === "file" ? COST8.listedFile : 0) + (text2.charCodeAt(start) === DOT ? COST8.listedDotName : 0);
}
function sidecarCost(name, endings) {
  return endsInAny(name, endings) ? COST8.sidecar : 0;
}
function listBest(entries, { limit, work }) {
  const best = new BestRows(limit, void 0, byScoreThenNumber);
  for (const entry of entries) {
    const name = lastName(entry.path);
    if (name.startsWith(".")) continue;
    const own = entry.kind === "directory" ? LISTED_FOLDER : (work?.gainOf(entry.path) ?? 0) - sidecarCost(Name.of(name), SIDECARS);
    const score = own - (entry.isOther ? 2 * COST8.other : 0);
    best.offer({ ...entry, match: 0, score });
  }
  return best.rows;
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
var flag = (initial2) => ({ type: "flag", default: initial2 });
var count = (initial2, max) => ({ type: "count", default: initial2, max });
var text = (initial2) => ({ type: "text", default: initial2 });
var paths = () => ({ type: "paths", default: [] });
var names = (initial2 = []) => ({ type: "names", default: initial2 });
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

// src/core/ranking/dsh-order.ts
var SCORE = { equal: 1e3, prefix: 900, inName: 700, inPath: 500, subsequence: 300, folder: 25 };
var SUBSEQUENCE_BONUS = 100;
var DSH_BAND = { contiguous: 6e4, loose: 5e4, subsequence: 2e4 };
var QUIET_COST = { strong: 2e4, subsequence: 1e4 };
var TIE = { lastUsed: 0.5, folder: 1e-6 };
var DshOrder = class {
  ways = [this];
  ceiling = DSH_BAND.contiguous + SCORE.equal;
  top = "";
  sidecarCost = 0;
  folderCost = 0;
  best;
  query;
  options;
  isQuietFolder;
  known = /* @__PURE__ */ new Map();
  atStart;
  constructor(query, options) {
    this.query = query;
    this.options = options;
    this.best = new BestRows(options.limit, void 0, query.text === "" ? byScoreThenName : void 0);
    const exact = options.quietFolders.filter((name) => DSH_QUIET_FOLDERS.includes(name));
    const isAdded = nameTest(options.quietFolders.filter((name) => !exact.includes(name)));
    this.isQuietFolder = (name) => exact.includes(name) || isAdded(name);
    this.atStart = allOf(new Sieve(query.text, {}));
  }
  enter(prefix, folder) {
    return `${prefix}${fold(folder.spelled)}/`;
  }
  telling() {
    return ANY_NAME;
  }
  sieves(prefix, need) {
    if (need > DSH_BAND.contiguous + SCORE.inName) return this.atStart;
    const missing = [...this.query.text].filter(
      (character) => !prefix.includes(character) && !"*?/'".includes(character)
    );
    const letters = missing.join("").replace(/\s/g, "");
    if (!this.known.has(letters)) this.known.set(letters, allOf(new Sieve(letters, { anywhere: "letters" })));
    return this.known.get(letters);
  }
  score(prefix, name, need) {
    const { text: text2 } = this.query;
    const needsStart = need > DSH_BAND.contiguous + SCORE.inName && !name.wide;
    if (needsStart && sharedLength(name, name.start, text2) < text2.length) return 0;
    const folded = fold(name.spelled);
    const path14 = prefix + folded;
    const contiguous = nameScore(folded, text2) || (path14.includes(text2) ? SCORE.inPath : 0);
    if (contiguous) return DSH_BAND.contiguous + contiguous;
    const loose = looseScore(path14, folded, this.query);
    if (loose) return DSH_BAND.loose + loose;
    return this.options.isFuzzy ? subsequenceScore(path14, text2) : 0;
  }
  lift() {
    return SCORE.folder + 1;
  }
  ceilingOf(tier) {
    const scores = { whole: SCORE.equal, prefix: SCORE.prefix, within: SCORE.inName, path: SCORE.inPath };
    const subsequence = DSH_BAND.subsequence + SCORE.subsequence + SUBSEQUENCE_BONUS;
    return this.lift() + (tier === "fuzzy" ? subsequence : DSH_BAND.contiguous + scores[tier]);
  }
  mostFor(match) {
    return match + this.lift();
  }
  offer(candidate, match) {
    this.place(candidate, match, this.isQuiet(candidate));
  }
  isQuiet(entry) {
    const hasDotSegment = entry.path.startsWith(".") || entry.path.includes("/.");
    return hasDotSegment && !this.showsDotNames || touchesFolder(entry, this.isQuietFolder);
  }
  /** One folder's entries, ranked by the text after the last slash. Only their own names make them quiet. */
  list(entries) {
    for (const entry of entries) {
      const cut = entry.path.lastIndexOf("/") + 1;
      const name = entry.path.slice(cut);
      if (name.startsWith(".") && !this.showsDotNames) continue;
      const match = this.score(fold(entry.path.slice(0, cut)), Name.of(name), 1);
      if (match > 0) this.place(entry, match, entry.kind === "directory" && this.isQuietFolder(name));
    }
    return this.best.rows;
  }
  get showsDotNames() {
    return this.query.text.startsWith(".");
  }
  place({ path: path14, kind, isOther }, match, isQuiet) {
    const quietCost = isQuiet ? QUIET_COST[match > DSH_BAND.loose ? "strong" : "subsequence"] : 0;
    const score = match - quietCost + (kind === "directory" ? SCORE.folder + TIE.folder : 0);
    if (score + 1 < this.best.floor) return;
    const age = this.options.used.indexOf(path14);
    this.best.offer({ path: path14, kind, isOther, match, score: score + (age < 0 ? 0 : TIE.lastUsed / (1 + age)) });
  }
};
function nameScore(name, text2) {
  if (name === text2) return SCORE.equal;
  if (name.startsWith(text2)) return SCORE.prefix;
  return name.includes(text2) ? SCORE.inName : 0;
}
function looseScore(path14, name, query) {
  const { text: text2, words: words2 } = query;
  let best = 0;
  if (words2.length > 0 && words2.every((word2) => path14.includes(word2))) {
    const inName = words2.filter((word2) => name.includes(word2)).length;
    best = SCORE.inPath + Math.floor((SCORE.prefix - SCORE.inPath) * inName / words2.length);
  }
  if (matchesPattern(path14, name, query)) best = Math.max(best, SCORE.inName);
  const start = query.maySpellPinyin ? pinyinMatchStart(name, text2) : -1;
  return start < 0 ? best : Math.max(best, start === 0 ? SCORE.prefix : SCORE.inName);
}
function subsequenceScore(path14, text2) {
  let end = 0;
  for (const character of text2) {
    const found = path14.indexOf(character, end);
    if (found < 0) return 0;
    end = found + character.length;
  }
  return DSH_BAND.subsequence + SCORE.subsequence + Math.max(0, SUBSEQUENCE_BONUS - (end - text2.length));
}

// src/engines/embedded/cursor.ts
var Cursor = class {
  /** May be made stricter on the way. */
  sieves = ANY_NAME;
  /** What sidecars must pass besides; `undefined` when none can. They are half of some trees. */
  ofSidecars = ANY_NAME;
  file = 0;
  moving = new Name();
  page = EMPTY_PAGE;
  /** The files of the block that have passed and are yet to come. */
  passed = 0;
  unsifted = 0;
  end = 0;
  start(page, firstFile, endFile, sieves) {
    this.page = page;
    this.sieves = sieves;
    this.passed = 0;
    this.unsifted = firstFile;
    this.end = endFile;
  }
  next() {
    while (this.passed === 0) {
      const from = this.unsifted;
      if (from >= this.end) return false;
      this.unsifted = Math.min(this.end, (from | 31) + 1);
      this.passed = siftAll(this.sieves, this.page, from >> 5) & -1 << from & -1 >>> -this.unsifted;
      if (this.passed !== 0) this.siftSidecars(from >> 5);
    }
    this.file = (this.unsifted - 1 & ~31) + lowestOf(this.passed);
    this.passed &= this.passed - 1;
    return true;
  }
  siftSidecars(block) {
    const { page, ofSidecars } = this;
    const sidecars = this.passed & page.bits[IS_SIDECAR * page.blocks + block];
    if (sidecars !== 0) this.passed ^= sidecars & ~(ofSidecars ? siftAll(ofSidecars, page, block) : 0);
  }
  passes(sieves) {
    return (siftAll(sieves, this.page, this.file >> 5) & 1 << this.file) !== 0;
  }
  /** The same object for every file. */
  name() {
    const { page, file, moving: name } = this;
    name.text = page.keys;
    name.start = page.offsets[file];
    name.end = page.offsets[file + 1];
    name.isHash = has(page, file, IS_HASH);
    name.wide = has(page, file, IS_WIDE) ? page.spellings.get(file) ?? page.keys.slice(name.start, name.end) : void 0;
    return name;
  }
};

// src/engines/embedded/descent.ts
var import_promises3 = require("node:timers/promises");
var SLICE_MS2 = 25;
var FOLDERS_PER_CLOCK_READING = 512;
var Descent = class {
  outline;
  queue = [];
  next = 0;
  constructor(outline) {
    this.outline = outline;
  }
  /** The folders at these places are to be visited. */
  add(from, to, above) {
    if (from === to) return;
    const last = this.queue.length > this.next ? this.queue[this.queue.length - 1] : void 0;
    if (last?.to === from && last.above === above) last.to = to;
    else this.queue.push({ from, to, above });
  }
  addBelow(from, to, state) {
    this.add(this.outline.firstChildren[from], this.outline.firstChildren[to], state);
  }
  async run(visit, signal) {
    for (let sliceEnd = performance.now() + SLICE_MS2; this.visitSome(visit); ) {
      if (performance.now() < sliceEnd) continue;
      await (0, import_promises3.setImmediate)(void 0, { signal });
      sliceEnd = performance.now() + SLICE_MS2;
    }
    this.queue.length = this.next = 0;
  }
  /** Returns whether any are left. */
  visitSome(visit) {
    for (let left = FOLDERS_PER_CLOCK_READING; left > 0 && this.next < this.queue.length; ) {
      const range = this.queue[this.next];
      const { from } = range;
      range.from = Math.min(range.to, from + left);
      left -= range.from - from;
      if (range.from === range.to) this.next++;
      visit(from, range.from, range.above);
    }
    return this.next < this.queue.length;
  }
};

// src/engines/embedded/outline.ts
var FLAG = { other: 1, shut: 2, versionControl: 4 };
var Outline = class {
  folders;
  flags;
  /** Of each folder and those above it. */
  marks;
  /** Of each relative path with a closing slash. */
  prefixLengths;
  firstOtherFiles;
  /** No file of the folder has a shorter name. */
  shortestNames;
  /** The number of each folder's name. Names repeat (`src`, `lib`), and a search looks at each once. */
  labels;
  labelPage;
  pages = [];
  firstFiles;
  endFiles;
  /** One more than the folders, since a range ends where the next starts. */
  firstChildren;
  names;
  constructor(root) {
    this.folders = root.subtree();
    const { length } = this.folders;
    this.flags = new Uint8Array(length);
    this.marks = new Uint8Array(length);
    this.shortestNames = new Uint8Array(length);
    this.firstFiles = new Int32Array(length);
    this.firstOtherFiles = new Int32Array(length);
    this.endFiles = new Int32Array(length);
    this.prefixLengths = new Int32Array(length);
    this.labels = new Int32Array(length);
    this.firstChildren = new Int32Array(length + 1).fill(1);
    const labels = /* @__PURE__ */ new Map();
    const marksOfLabels = [];
    for (let place = 0; place < length; place++) {
      const folder = this.folders[place];
      folder.place = place;
      const label = labels.get(folder.spelled) ?? labels.set(folder.spelled, labels.size).size - 1;
      this.labels[place] = label;
      marksOfLabels[label] ??= marksOf(folder.spelled);
      if (folder.parent) {
        this.prefixLengths[place] = this.prefixLengths[folder.parent.place] + folder.spelled.length + 1;
        this.marks[place] = this.marks[folder.parent.place] | marksOfLabels[label];
      }
      this.firstChildren[place + 1] = this.firstChildren[place] + folder.children.length;
      this.copy(folder);
    }
    this.labelPage = pack([...labels.keys()]);
    this.names = new Array(labels.size);
  }
  /** Nothing for a folder that has left the tree. */
  placeOf(folder) {
    return this.folders[folder.place] === folder ? folder.place : void 0;
  }
  /** Follows a new reading of the folder. Returns false if its subfolders are others now, which needs a new outline. */
  follow(folder) {
    if (this.placeOf(folder) === void 0) return false;
    const subfolders = this.folders.slice(this.firstChildren[folder.place], this.firstChildren[folder.place + 1]);
    if (subfolders.length !== folder.children.length) return false;
    if (subfolders.some((known3, at) => known3 !== folder.children[at])) return false;
    for (const changed of [folder, ...subfolders]) this.copy(changed);
    return true;
  }
  /** The same object for all folders of one name. */
  nameAt(place) {
    this.names[this.labels[place]] ??= Name.of(this.folders[place].spelled);
    return this.names[this.labels[place]];
  }
  /** Starts on the files of as many of these folders as lie in one range of a page. Returns where those folders end. */
  startOnFiles(cursor, from, to, sieves) {
    const { pages, firstFiles, endFiles } = this;
    let end = from + 1;
    while (end < to && firstFiles[end] === endFiles[end - 1] && pages[end] === pages[from]) end++;
    cursor.start(pages[from], firstFiles[from], endFiles[end - 1], sieves);
    return end;
  }
  /** The folder, from this one on, that holds a file of the range. */
  holderOf(file, from) {
    let place = from;
    while (this.endFiles[place] <= file) place++;
    return place;
  }
  copy({ place, isProject, rare, page, firstFile, firstOtherFile, endFile, shortestName }) {
    this.flags[place] = (isProject ? 0 : FLAG.other) | (rare.isShut ? FLAG.shut : 0) | (rare.isVersionControl ? FLAG.versionControl : 0);
    this.pages[place] = page;
    this.firstFiles[place] = firstFile;
    this.firstOtherFiles[place] = firstOtherFile;
    this.endFiles[place] = endFile;
    this.shortestNames[place] = shortestName;
  }
};
var FolderSieve = class {
  sieves;
  outline;
  /** Inverted, so that 0 is a block that is yet to be sifted, or one that all pass. */
  stopped;
  constructor(outline, sieves) {
    this.outline = outline;
    this.sieves = sieves;
    this.stopped = new Int32Array(outline.labelPage.blocks);
  }
  /** The first of these places that passes, or `to`. */
  next(from, to) {
    const { stopped } = this;
    const { labels, labelPage } = this.outline;
    for (let place = from; place < to; place++) {
      const label = labels[place];
      stopped[label >> 5] ||= ~siftAll(this.sieves, labelPage, label >> 5);
      if ((stopped[label >> 5] & 1 << label) === 0) return place;
    }
    return to;
  }
};

// src/engines/embedded/scan.ts
var NAMELESS = Name.of("");
var latest = /* @__PURE__ */ new WeakMap();
async function scan(tree, order, reach2, signal) {
  const ways = order.ways.filter(({ keyFolder }) => !keyFolder || hasFolder(tree.outline(), keyFolder));
  const scans = ways.map((way) => new Scan(tree.outline(), order, way, reach2));
  latest.set(tree.outline(), scans);
  for (const one of scans) await one.searchProject(signal);
  if (reach2.skipsRest?.()) return;
  for (const one of scans) await one.searchRest(signal);
}
function hasFolder({ labelPage }, { term, least }) {
  const names2 = new Cursor();
  names2.start(labelPage, 0, labelPage.heads.length, term.sievesFor(least));
  while (names2.next()) if (term.score(names2.name(), least) >= least) return true;
  return false;
}
var Scan = class {
  outline;
  order;
  way;
  reach;
  files = new Cursor();
  folderSieves = /* @__PURE__ */ new Map();
  searched;
  rest;
  descent;
  spelled = { place: -1, prefix: "" };
  constructor(outline, order, way, reach2) {
    this.outline = outline;
    this.order = order;
    this.way = way;
    this.reach = reach2;
    this.searched = (reach2.searched && outline.placeOf(reach2.searched)) ?? -1;
    this.rest = new Descent(outline);
    this.descent = new Descent(outline);
  }
  async searchProject(signal) {
    const { top, work } = this.reach;
    const place = this.outline.placeOf(top);
    if (place === void 0) return;
    let level = this.levelOf(this.way.top, { depth: 0, isOther: false, marks: 0, work });
    for (const { spelled, isProject, place: at } of top.route())
      level = this.enter(level, Name.of(spelled), level.isOther || !isProject, this.outline.marks[at]);
    this.search(place, place + 1, level);
    await this.descent.run(this.visit, signal);
  }
  searchRest(signal) {
    this.descent = this.rest;
    return this.rest.run(this.visit, signal);
  }
  /** Takes the folders in runs that differ in nothing that matters. */
  visit = (from, to, above) => {
    const { flags, marks } = this.outline;
    const known3 = above.isOther ? FLAG.other : 0;
    for (let place = from, end = from; place < to; place = end) {
      const own = flags[place] | known3;
      while (end < to && (flags[end] | known3) === own && marks[end] === marks[place]) end++;
      if (own & FLAG.versionControl) continue;
      const isOther = (own & FLAG.other) !== 0;
      if (isOther !== above.isOther && this.descent !== this.rest) {
        this.rest.add(place, end, above);
        continue;
      }
      const { below, isProjectFiles } = this.reach;
      if (!isProjectFiles) this.offerFolders(place, end, above, isOther);
      if (!(own & FLAG.shut || below === "nothing" || isOther && below === "project"))
        this.enterAll(place, end, above, isOther);
    }
  };
  enterAll(from, to, above, isOther) {
    const { telling, work } = above;
    const marks = this.outline.marks[from];
    const isLikeAbove = isOther === above.isOther && marks === above.marks;
    for (let place = from; place < to; place++) {
      const end = work || !isLikeAbove ? place : telling?.next(place, to) ?? to;
      if (end > place) {
        above.plainBelow ??= this.enter(above, NAMELESS, isOther, marks);
        this.search(place, end, above.plainBelow);
      }
      place = end;
      if (place < to) this.search(place, place + 1, this.enter(above, this.outline.nameAt(place), isOther, marks));
    }
  }
  /** The files of these folders now, and their subfolders later. */
  search(from, to, level) {
    if (this.order.best.floor - level.lift > this.way.ceiling && !level.work) return;
    this.descent.addBelow(from, to, level);
    for (let place = from; place < to; ) {
      const { sieves, stricter } = this.raised(level);
      if (!sieves) return;
      const losesTies = this.losesEveryTie(place);
      let end = place + 1;
      while (end < to && this.losesEveryTie(end) === losesTies) end++;
      const needed = losesTies ? stricter : sieves;
      if (needed) this.offerFiles(place, end, level, needed);
      place = end;
    }
  }
  offerFiles(from, to, level, sieves) {
    this.files.ofSidecars = level.ofSidecars;
    for (let place = from; place < to; ) {
      const end = this.outline.startOnFiles(this.files, place, to, sieves);
      while (this.files.next()) {
        place = this.outline.holderOf(this.files.file, place);
        if (place !== this.searched) this.offerFile(place, level);
      }
      place = end;
    }
  }
  enter(above, folder, isOther, marks) {
    const spot = this.way.enter(above.spot, folder);
    const work = above.work?.folders.get(folder.spelled);
    const last = above.lastBelow;
    if (last && last.spot === spot && last.isOther === isOther && last.marks === marks && last.work === work)
      return last;
    above.lastBelow = this.levelOf(spot, { depth: above.depth + 1, isOther, marks, work });
    return above.lastBelow;
  }
  levelOf(spot, place) {
    const { depth, isOther, marks, work } = place;
    return {
      spot,
      depth,
      isOther,
      marks,
      work,
      lift: this.order.lift(place),
      floor: Number.NaN,
      sieves: void 0,
      stricter: void 0,
      ofSidecars: void 0,
      rows: null,
      telling: this.forFolders(this.way.telling(spot)),
      plainBelow: void 0,
      lastBelow: void 0
    };
  }
  raised(level) {
    const { floor } = this.order.best;
    if (level.floor === floor) return level;
    level.floor = floor;
    level.sieves = this.way.sieves(level.spot, needAt(floor, level.lift));
    level.stricter = this.way.sieves(level.spot, needAt(floor + 1, level.lift));
    level.ofSidecars = this.way.sieves(level.spot, needAt(floor + this.order.sidecarCost, level.lift));
    level.rows = null;
    return level;
  }
  forFolders(sieves) {
    if (sieves && !this.folderSieves.has(sieves)) this.folderSieves.set(sieves, new FolderSieve(this.outline, sieves));
    return sieves && this.folderSieves.get(sieves);
  }
  offerFolders(from, to, above, isOther) {
    const { order, way, outline } = this;
    const { spot, lift } = above;
    for (let place = from; place < to; place++) {
      const { floor } = order.best;
      const need = needAt(floor + order.folderCost, lift);
      if (this.raised(above).rows === null) above.rows = this.forFolders(way.sieves(spot, need));
      place = above.rows?.next(place, to) ?? to;
      if (place === to) return;
      const name = outline.nameAt(place);
      const match = way.score(spot, name, need);
      if (match < need || order.mostFor(match, name, "directory", above, floor) < floor) continue;
      const isBeside = isOther && !above.isOther;
      order.offer({ path: outline.folders[place].path(), kind: "directory", isOther, isBeside }, match);
    }
  }
  /** The file that the cursor is on. */
  offerFile(place, level) {
    const { order, files, outline } = this;
    const { floor, rival } = order.best;
    const isOtherFile = files.file >= outline.firstOtherFiles[place];
    if (isOtherFile && this.reach.isProjectFiles) return;
    const name = files.name();
    const room = (rival?.path.length ?? 0) - outline.prefixLengths[place];
    const longer = rival ? (name.wide?.length ?? name.end - name.start) - room : -1;
    const losesTie = longer > 0 || longer === 0 && this.prefixAt(place) > (rival?.path ?? "");
    if (losesTie && !(level.stricter && files.passes(level.stricter))) return;
    const least = floor + Number(losesTie);
    const need = needAt(least, level.lift);
    const match = this.way.score(level.spot, name, need);
    if (match < need || order.mostFor(match, name, "file", level, least) < least) return;
    const path14 = this.prefixAt(place) + name.spelled;
    order.offer({ path: path14, kind: "file", isOther: level.isOther || isOtherFile, isBeside: isOtherFile }, match);
    files.sieves = this.raised(level).sieves ?? files.sieves;
    files.ofSidecars = level.ofSidecars;
  }
  losesEveryTie(place) {
    const { rival } = this.order.best;
    const { prefixLengths, shortestNames } = this.outline;
    return rival !== void 0 && prefixLengths[place] + shortestNames[place] > rival.path.length;
  }
  prefixAt(place) {
    if (this.spelled.place !== place) this.spelled = { place, prefix: this.outline.folders[place].prefix() };
    return this.spelled.prefix;
  }
};
function needAt(floor, lift) {
  return Math.max(1, floor - lift) | 0;
}
function fileLike({ page, firstFile, endFile }, name) {
  const files = new Cursor();
  const key = fold(name);
  let alike;
  for (files.start(page, firstFile, endFile, allOf(new Sieve(name, {}))); files.next(); ) {
    const { spelled } = files.name();
    if (spelled === name) return name;
    if (fold(spelled) === key) alike ??= spelled;
  }
  return alike;
}
function* entriesOf(folder) {
  const prefix = folder.prefix();
  const files = new Cursor();
  for (const child of folder.children) {
    const isOther = !child.isProject && folder.isProject;
    if (!child.rare.isVersionControl) yield { path: prefix + child.spelled, kind: "directory", isOther };
  }
  for (files.start(folder.page, folder.firstFile, folder.endFile, ANY_NAME); files.next(); ) {
    yield { path: prefix + files.name().spelled, kind: "file", isOther: files.file >= folder.firstOtherFile };
  }
}

// src/core/project.ts
function rulesAt(rules, folder, flavour2) {
  const workspace = flavour2.join(rules.root, (rules.inWorkspace ?? "").replace(/[^/]+/g, ".."));
  const inWorkspace = relativeInside(workspace, folder, flavour2);
  return { ...rules, root: folder, inWorkspace, hide: inWorkspace === void 0 ? [] : rules.hide };
}
function otherGuess(otherFolders, quietFolders) {
  const prefixes = otherFolders.map((folder) => `${folder}/`);
  const isQuiet = (name) => quietFolders.includes(name);
  return (entry) => prefixes.some((prefix) => `${entry.path}/`.startsWith(prefix)) || touchesFolder(entry, isQuiet);
}

// src/search/orders.ts
function dshOrder(question, text2) {
  return new DshOrder(prepareQuery(text2), { ...question, used: question.used ?? [] });
}
function orderFor(question, work) {
  const { typed, ranking } = question;
  return ranking === "dsh" ? dshOrder(question, textOf(typed)) : new BestOrder(typed, { ...question, work });
}
function isSettled(order, { mayHurry }) {
  return Boolean(mayHurry) && order.best.rows.length > 0 && order.best.rows[0].score > order.ceilingOf("whole", true);
}
function withGuessedStanding(entries, otherFolders = [], quietFolders = []) {
  const isOther = otherGuess(otherFolders, quietFolders);
  return entries.map((entry) => ({ path: entry.path, kind: entry.kind, isOther: isOther(entry) }));
}

// src/core/ranking/work.ts
var MAX_GAIN = 130;
var WEIGHT = {
  used: 32,
  changed: 8,
  /** Besides, for the last few, so that commits seldom put an earlier edit before the last one. */
  justChanged: 6,
  commit: 1,
  commits: 4
};
var HALF_AT = { used: 2, changed: 20, commit: 6 };
var PER_DOUBLING = 10;
var LEAST = 5e-3;
var CURRENT_COMMITS = 10;
var LOCK_FILE = /(?:[.-]lock(?:b|file|\.json|\.yaml|\.hcl)?|(?:^|\/)(?:go(?:\.work)?\.sum|npm-shrinkwrap\.json|Package\.resolved))$/;
var LITTER = /(?:^|\/)(?:\.(?:idea|ipynb_checkpoints)\/.*|\.DS_Store|Thumbs\.db|desktop\.ini|(?:~\$|\.#|\._|\.~lock\.)[^/]*|[^/]*(?:~|\.orig|\.bak)|#[^/]*#|\.[^/]*\.sw[a-p])$/i;
var FOLDER_SHARE = 1 / 6;
var isSidecar = (path14) => SIDECARS.some((end) => path14.endsWith(end)) && !/(?<![^/])[^./]+\.map$/.test(path14);
var isWritten = (path14) => !LOCK_FILE.test(path14) && !LITTER.test(path14) && !isCompiledPath(path14) && !isBuilt(path14);
function gainFor(weight) {
  return Math.round(Math.min(MAX_GAIN, PER_DOUBLING * Math.log2(1 + weight / LEAST)));
}
var Work = class _Work {
  folders = /* @__PURE__ */ new Map();
  /** Of the root: what is being worked on, the latest first. How often a file has changed does not count here. */
  current = [];
  weights = /* @__PURE__ */ new Map();
  heaviest = 0;
  /** Of all that lies below. */
  total = 0;
  static of({ used, commits, ...history }) {
    const root = new _Work();
    const changed = history.changed.filter(isWritten);
    for (const [age, path14] of used.entries()) root.add(path14, WEIGHT.used / (1 + age / HALF_AT.used));
    const share = Math.min(1, HALF_AT.changed / changed.length);
    for (const [age, path14] of changed.entries())
      root.add(path14, share * (WEIGHT.changed / (1 + age / HALF_AT.changed) + WEIGHT.justChanged / (1 + age)));
    const talkAndEdits = root.paths();
    const committed = /* @__PURE__ */ new Map();
    for (const { age, paths: paths2 } of commits) {
      const weight = WEIGHT.commit / (1 + age / HALF_AT.commit) / Math.sqrt(paths2.length);
      for (const path14 of paths2) committed.set(path14, (committed.get(path14) ?? 0) + weight);
    }
    for (const [path14, weight] of committed) if (isWritten(path14)) root.add(path14, Math.min(WEIGHT.commits, weight));
    const recent = commits.filter(({ age }) => age < CURRENT_COMMITS);
    const lateness = ({ age, paths: paths2 }) => (1 + age) * Math.sqrt(paths2.length);
    const latest2 = recent.sort((left, right) => lateness(left) - lateness(right)).flatMap(({ paths: paths2 }) => paths2);
    const isShown = (path14) => !isSidecar(path14) || used.includes(path14);
    root.current = [.../* @__PURE__ */ new Set([...talkAndEdits, ...latest2.filter(isWritten)])].filter(isShown);
    return root;
  }
  /** The most that an entry of this folder gains. No subfolder holds more work than the folder does. */
  get most() {
    return Math.max(gainFor(this.heaviest), this.folders.size > 0 ? this.ownGain : 0);
  }
  gainOf(path14) {
    const names2 = path14.split("/");
    const name = names2.pop() ?? "";
    return this.below(names2)?.gainOfEntry(name) ?? 0;
  }
  below(folders) {
    return folders.reduce((above, next) => above?.folders.get(next), this);
  }
  gainOfEntry(name) {
    const weight = this.weights.get(name);
    return Math.max(weight ? gainFor(weight) : 0, this.folders.get(name)?.ownGain ?? 0);
  }
  /** Every path that gains, the likeliest first. */
  paths() {
    const found = [];
    const collect = (work, prefix) => {
      for (const [name, weight] of work.weights) found.push({ path: prefix + name, weight });
      for (const [name, below] of work.folders) collect(below, `${prefix}${name}/`);
    };
    collect(this, "");
    return found.sort((left, right) => right.weight - left.weight).map(({ path: path14 }) => path14);
  }
  get ownGain() {
    return Math.round(FOLDER_SHARE * gainFor(this.total));
  }
  add(path14, weight) {
    this.total += weight;
    const cut = path14.indexOf("/");
    if (cut >= 0) {
      const below = this.folders.get(path14.slice(0, cut)) ?? new _Work();
      this.folders.set(path14.slice(0, cut), below);
      below.add(path14.slice(cut + 1), weight);
      return;
    }
    const sum = (this.weights.get(path14) ?? 0) + weight;
    this.weights.set(path14, sum);
    this.heaviest = Math.max(this.heaviest, sum);
  }
};

// src/runtime/rounds.ts
var LEAST_INTERVAL_MS = 500;
var FRESH_MS = 2 * LEAST_INTERVAL_MS;
var LONGEST_REST_MS = 6e4;
var Rounds = class {
  running;
  /** When the last finished round started. It saw every change made before then. */
  startedAt = Number.NEGATIVE_INFINITY;
  tookMs = 0;
  /** What the next round is expected to take. */
  expectedMs = 0;
  /** Of the last round, until the next one starts. */
  error;
  runningSince = 0;
  dueAt = 0;
  run;
  pace;
  /** `run` may resolve to its own guess at the next round's length. */
  constructor(run, pace) {
    this.run = run;
    this.pace = pace;
  }
  get hasRun() {
    return this.startedAt > Number.NEGATIVE_INFINITY;
  }
  get isFresh() {
    return performance.now() - this.startedAt <= FRESH_MS;
  }
  /** Whether a round can be expected to end within this long. */
  endsWithin(ms) {
    return Math.max(this.expectedMs, this.running ? performance.now() - this.runningSince : 0) <= ms;
  }
  /** Starts a round unless one is running, and resolves when that has ended. It never rejects. */
  start() {
    if (this.running) return this.running;
    const startedAt = performance.now();
    this.runningSince = startedAt;
    this.error = void 0;
    this.dueAt = startedAt + LEAST_INTERVAL_MS;
    this.running = this.run().then((expectedMs) => this.record(startedAt, performance.now() - startedAt, expectedMs)).catch((error) => {
      this.error = error;
    }).then(() => {
      this.running = void 0;
    });
    return this.running;
  }
  startIfDue() {
    return performance.now() >= this.dueAt ? this.start() : this.running ?? Promise.resolve();
  }
  /** Counts a finished round, or work that was done elsewhere as one. */
  record(startedAt, tookMs, expectedMs = tookMs) {
    if (startedAt < this.startedAt) return;
    const { restsPerRun, everyMs = LEAST_INTERVAL_MS } = this.pace;
    const usualMs = this.hasRun ? Math.min(this.expectedMs, expectedMs) : expectedMs;
    this.startedAt = startedAt;
    this.tookMs = tookMs;
    this.expectedMs = expectedMs;
    this.dueAt = startedAt + Math.max(everyMs, Math.min(restsPerRun * usualMs, tookMs + LONGEST_REST_MS));
  }
};

// src/engines/embedded/refresh.ts
var import_node_os5 = require("node:os");
var BUILD_WIDTH = Math.max(2, Math.min(3, (0, import_node_os5.availableParallelism)()));
var AWAITED_WIDTH = 2;
var CHECKS_PER_READ = 4;
var HANDOVER_MS = 2e-3;
async function refresh(source, tops, pass) {
  const { tree, rules, readers: readers2 } = source;
  const { enters, maxEntries, rereads, givesWay, isAwaited, signal } = pass;
  const isBuild = tops.some(({ readAt }) => readAt === NEVER_READ);
  const cut = [];
  let checkMs = 0;
  function mustRead(folder) {
    const hasRoom = tree.roomIn(folder, maxEntries) > 0;
    if (hasRoom && folder.page.live * 2 < folder.page.heads.length) folder.digest = 0;
    return Boolean(rereads) || folder.digest === 0 && hasRoom;
  }
  function fits2(folder) {
    if (folder.readAt !== NEVER_READ || tree.roomIn(folder, maxEntries) > 0) return true;
    folder.note({ isCut: true });
    cut.push(folder);
    return false;
  }
  async function visit(taken) {
    if (givesWay && !isBuild) await source.urgent;
    const folders = taken.filter((folder) => folder.standing !== "excluded" && fits2(folder));
    if (folders.length === 0) return { done: taken.length, next: [] };
    const askedAt = Math.floor(performance.now());
    const batch = {
      rules,
      prefixes: prefixesOf(folders),
      standings: folders.map(({ standing }) => standing),
      contexts: folders.map(contextFor),
      stamps: folders.map((folder) => mustRead(folder) ? STALE : folder.stamp),
      digests: folders.map(({ digest }) => digest),
      watched: folders.map(({ rare }) => rare.watched)
    };
    const lane = folders[0].standing === "project" ? rules.root : restLane(rules.root);
    const { readings, page, realRoot, spentMs } = await readers2.call(lane, "readBatch", batch, signal);
    const isOnlyCheckedNext = readings[0] && readings[0].stamp !== STALE;
    checkMs += spentMs / (isOnlyCheckedNext ? CHECKS_PER_READ : 1) + readings.length * HANDOVER_MS;
    const next = [];
    let firstFile = 0;
    for (const [at, reading] of readings.entries()) {
      const folder = folders[at];
      const arrival = reading && { reading, page, firstFile, realRoot, maxEntries };
      firstFile += reading?.count ?? 0;
      if (folder.standing === "excluded") continue;
      const isOutdated = folder.standing !== batch.standings[at] || contextFor(folder)?.key !== batch.contexts[at]?.key || reading && reading.count === void 0 && folder.digest !== reading.digest;
      if (isOutdated) {
        next.push(folder);
        continue;
      }
      if (arrival && folder.readAt <= askedAt) {
        for (const link of tree.apply(folder, arrival)) if (enters(link)) next.push(link);
        folder.readAt = askedAt;
      }
      if (folder.rare.isCut) cut.push(folder);
      for (const child of folder.children) if (enters(child)) next.push(child);
    }
    return { done: readings.length === folders.length ? taken.length : taken.indexOf(folders[readings.length]), next };
  }
  const options = { width: isBuild ? BUILD_WIDTH : isAwaited ? AWAITED_WIDTH : 1, signal };
  await walk(tops, visit, options);
  const withRoom = cut.filter((folder) => folder.rare.isCut && tree.roomIn(folder, maxEntries) > 0);
  await walk(withRoom, visit, options);
  return checkMs;
}
function contextFor({ standing, parent }) {
  return standing === "project" ? parent?.context : void 0;
}
function prefixesOf(folders) {
  let above;
  let prefix = "";
  return folders.map(({ parent, spelled }) => {
    if (parent !== above) [above, prefix] = [parent, parent?.prefix() ?? ""];
    return parent ? `${prefix}${spelled}/` : "";
  });
}

// src/engines/embedded/link-targets.ts
var import_node_path10 = __toESM(require("node:path"), 1);

// src/disk/linked-folders.ts
var import_node_path9 = __toESM(require("node:path"), 1);
var PACKAGE_STORE = /(^|[\\/])node_modules([\\/]|$)/;
function followingOf({ prefix, target, isBehindLink }, realRoot) {
  const inside = relativeInside(realRoot, target, import_node_path9.default);
  if (inside === "" || inside !== void 0 && prefix.startsWith(`${inside}/`)) return "never";
  const isWoven = isBehindLink || PACKAGE_STORE.test(prefix) || PACKAGE_STORE.test(inside === void 0 ? "" : target);
  if (!isWoven) return "always";
  return inside === void 0 ? "if-new" : "never";
}

// src/engines/embedded/link-targets.ts
var LinkTargets = class {
  claims = /* @__PURE__ */ new Map();
  /** The links that are not followed because this one is. */
  heirs = /* @__PURE__ */ new WeakMap();
  follows(link, target, realRoot) {
    const isBehindLink = link.parent?.route().some(({ rare }) => rare.target) ?? false;
    const following = followingOf({ prefix: link.prefix(), target, isBehindLink }, realRoot);
    if (following === "never") return false;
    const isWoven = following === "if-new";
    const holder = this.holderOf(target, link);
    if (!holder) this.claims.set(target, link);
    else if (isWoven) this.heirs.set(holder, (this.heirs.get(holder) ?? /* @__PURE__ */ new Set()).add(link));
    return !(holder && isWoven);
  }
  /** The links to follow in place of a folder that has gone. */
  succeeding(gone, realRoot) {
    return [...this.heirs.get(gone) ?? []].filter(
      (link) => link.standing !== "excluded" && link.rare.target && this.follows(link, link.rare.target, realRoot)
    );
  }
  holderOf(target, asking) {
    const holder = this.claims.get(target);
    if (holder && holder !== asking && holder.standing !== "excluded" && holder.rare.target === target) return holder;
    return import_node_path10.default.dirname(target) === target ? void 0 : this.holderOf(import_node_path10.default.dirname(target), asking);
  }
};

// src/engines/embedded/tree.ts
var BYTES_PER_FOLDER = 170;
var UNREADABLE_SHOWN = 10;
var Tree = class {
  root = new Folder(void 0, "", "project");
  /** By the standing of the folder that holds them. `beside` are the ignored files in the project's folders. */
  counts = { project: 0, beside: 0, other: 0 };
  links = new LinkTargets();
  outlined;
  /** Made anew when a folder has come or gone. */
  outline() {
    this.outlined ??= new Outline(this.root);
    return this.outlined;
  }
  get entries() {
    return this.counts.project + this.counts.beside + this.counts.other;
  }
  get otherEntries() {
    return this.counts.other;
  }
  /** The project competes only with itself, so that what is ignored never crowds it out. */
  roomIn(folder, maxEntries) {
    return Math.max(0, maxEntries - (folder.isProject ? this.counts.project : this.entries));
  }
  /** The subfolder of that name, in any case and Unicode form. The exact name wins. */
  childOf(folder, name) {
    const { children } = folder;
    const key = fold(name);
    return children.find(({ spelled }) => spelled === name) ?? children.find(({ spelled }) => fold(spelled) === key);
  }
  /** Puts in what was read of a folder. Its new subfolders are yet to be read, and so are the links that it returns. */
  apply(folder, { reading, page, firstFile, realRoot = "", maxEntries }) {
    const { stamp, standing, digest, error, watched, isEmptySubmodule, folders = [], count: count2, otherCount = 0 } = reading;
    const before = this.entries;
    this.count(folder, -1);
    const held = Math.min(before, 2 * maxEntries) - this.entries;
    const isWorktree = standing !== folder.standing && folder.standing === "project";
    if (isWorktree || error || watched || isEmptySubmodule || folder.rare !== NO_RARITIES)
      folder.note({ isWorktree, error, watched, isEmptySubmodule, isCut: false });
    const context = folder.isProject ? reading.context ?? folder.parent?.context : void 0;
    const hasNewRules = context?.key !== folder.context?.key;
    if (hasNewRules) folder.context = context;
    folder.stamp = stamp;
    folder.digest = digest;
    const counted = Math.max(held, this.roomIn(folder, maxEntries));
    const kept = folders.filter((one) => one.standing !== "excluded" || VERSION_CONTROL_FOLDERS.includes(one.name));
    const room = counted + kept.filter((one) => one.standing === "excluded").length;
    const gone = this.replaceChildren(folder, kept.slice(0, room), hasNewRules, realRoot);
    const opened = gone.flatMap((one) => this.links.succeeding(one, realRoot));
    for (const link of opened) link.note({ isShut: false });
    const own = (count2 ?? 0) - otherCount;
    const ownRoom = Math.max(0, room - kept.length);
    const fitting = Math.min(own, ownRoom) + Math.min(otherCount, Math.max(0, ownRoom - own - this.counts.beside));
    if (count2 !== void 0) {
      setFiles(folder, page, firstFile, firstFile + fitting);
      folder.firstOtherFile = Math.min(folder.endFile, firstFile + own);
    }
    if (kept.length > room || fitting < (count2 ?? 0)) {
      folder.note({ isCut: true });
      folder.digest = 0;
    }
    this.count(folder, 1);
    if (!this.outlined?.follow(folder)) this.outlined = void 0;
    return opened;
  }
  /** A folder's standing decides which count holds its entries, so it changes only here. */
  restand(folder, standing) {
    const folders = standing === "other" ? folder.subtree((below) => below.standing === "project") : [folder];
    for (const each of folders) {
      this.count(each, -1);
      each.standing = standing;
      each.stamp = STALE;
      this.count(each, 1);
    }
    if (folders.length > 1) this.outlined = void 0;
  }
  /** Returns the folders that have gone. */
  replaceChildren(folder, found, hasNewRules, realRoot) {
    if (found.length === 0 && folder.children.length === 0) return [];
    const known3 = new Map(folder.children.map((child) => [child.spelled, child]));
    folder.children = found.map(({ name, standing, target, isClosed }) => {
      const held = known3.get(name);
      const child = held && held.rare.target === target ? held : new Folder(folder, name, standing === "excluded" ? "other" : standing);
      if (child === held) known3.delete(name);
      const wanted = standing === "excluded" ? "other" : standing;
      if (child.standing !== wanted || hasNewRules && wanted === "project") this.restand(child, wanted);
      const isShut = standing === "excluded" || isClosed || target !== void 0 && !this.links.follows(child, target, realRoot);
      if (isShut || target || child.rare !== NO_RARITIES)
        child.note({ isShut, target, isVersionControl: standing === "excluded" });
      return child;
    });
    const gone = [...known3.values()].flatMap((child) => child.subtree());
    for (const one of gone) {
      this.count(one, -1);
      setFiles(one, EMPTY_PAGE, 0, 0);
      one.children = [];
      one.standing = "excluded";
    }
    return gone;
  }
  count(folder, sign) {
    const folders = folder.children.reduce((sum, { rare }) => sum + Number(!rare.isVersionControl), 0);
    this.counts[folder.isProject ? "project" : "other"] += sign * (folders + folder.firstOtherFile - folder.firstFile);
    this.counts.beside += sign * (folder.endFile - folder.firstOtherFile);
  }
  /** Of the folders that `holds` lets in. */
  status(holds = isOpen) {
    const folders = this.root.subtree(holds);
    const unreadable = folders.filter(({ rare }) => rare.error);
    const foldersQueued = folders.filter(({ readAt, rare }) => readAt === NEVER_READ && !rare.isCut).length;
    const pages = new Set(folders.map(({ page }) => page));
    return {
      entries: this.entries,
      bytes: [...pages].reduce((sum, page) => sum + bytesOf(page), folders.length * BYTES_PER_FOLDER),
      foldersRead: folders.length - foldersQueued,
      foldersQueued,
      unreadableCount: unreadable.length,
      unreadable: unreadable.slice(0, UNREADABLE_SHOWN).map((folder) => folder.path() || "."),
      isCut: folders.some(({ rare }) => rare.isCut)
    };
  }
};
function setFiles(folder, page, firstFile, endFile) {
  folder.page.live -= folder.endFile - folder.firstFile;
  page.live += endFile - firstFile;
  folder.page = endFile > firstFile ? page : EMPTY_PAGE;
  folder.firstFile = firstFile;
  folder.firstOtherFile = folder.endFile = endFile;
  folder.shortestName = shortestIn(page, firstFile, endFile);
}

// src/engines/embedded/live-index.ts
var REREAD = { everyMs: 5e3, restsPerRun: 30 };
var QUICK_REREAD_MS = 100;
var REREAD_WAIT_MS = 500;
var LiveIndex = class {
  tree = new Tree();
  rules;
  readers;
  maxEntries;
  project;
  rest;
  urgent;
  rereads;
  life = new AbortController();
  toolPasses = 0;
  passes = 0;
  entriesBeforePasses = 0;
  wasSearched = false;
  constructor(rules, readers2, maxEntries) {
    this.rules = rules;
    this.readers = readers2;
    this.maxEntries = maxEntries;
    const { signal } = this.life;
    const { root } = this.tree;
    this.project = new Rounds(() => this.pass([root], { enters: isOpenProject, signal }), { restsPerRun: 3 });
    this.rest = new Rounds(() => this.pass(this.otherTops(root), { enters: isOpen, signal }), { restsPerRun: 10 });
    const reread = async () => void await this.pass([root], { enters: isOpenProject, rereads: true, signal });
    this.rereads = new Rounds(reread, REREAD);
  }
  /** Starts the rounds that are due. */
  tick(withRest) {
    if (!this.project.hasRun && !this.project.running) {
      void this.project.start().then(() => this.project.hasRun && this.tick(withRest));
    } else if (this.project.hasRun) {
      if (!this.rereads.hasRun) this.rereads.record(this.project.startedAt, this.project.tookMs);
      if (withRest) this.rest.startIfDue();
      if (!this.project.running && !this.rest.running) this.rereads.startIfDue();
      this.project.startIfDue();
    }
  }
  /** The folder that these names lead to, as far as the tree knows. */
  known(names2) {
    return names2.reduce((folder, name) => folder && this.tree.childOf(folder, name), this.tree.root);
  }
  /** A file's path in the case that the tree has, or as it is if the tree lacks it. */
  spellingOf(path14) {
    const names2 = path14.split("/");
    const name = names2.pop() ?? "";
    const folder = this.known(names2);
    const own = folder && fileLike(folder, name);
    return own ? folder.prefix() + own : path14;
  }
  /** As `known`, with every folder on the way as it is on disk now. `byPinyin`: a name may spell a Chinese one's start. */
  async open(names2, { byPinyin = false, readsLast = true, signal = this.life.signal } = {}) {
    let folder = this.tree.root;
    for (let at = 0; folder && (readsLast || at < names2.length); at++) {
      await refresh(this, [folder], { enters: () => false, maxEntries: Number.POSITIVE_INFINITY, signal });
      if (at === names2.length) break;
      const isSpelled = ({ spelled }) => byPinyin && pinyinMatchStart(fold(spelled), fold(names2[at])) === 0;
      folder = this.tree.childOf(folder, names2[at]) ?? folder.children.find(isSpelled);
    }
    return folder;
  }
  /** For a tool: resolves when all below `scope`, or its project alone, holds every change made before the call. */
  async catchUp(scope, withRest, signal) {
    const isWhole = scope === this.tree.root;
    const catchUpWith = async (rounds, tops, enters) => {
      if (isWhole && !rounds.hasRun && rounds.running) await abortable(rounds.running, signal);
      const startedAt = performance.now();
      const checkMs = await this.pass(tops(), { enters, isAwaited: true, signal });
      if (isWhole) rounds.record(startedAt, performance.now() - startedAt, checkMs);
    };
    this.wasSearched = true;
    this.toolPasses++;
    try {
      if (this.rereads.hasRun && this.rereads.tookMs < QUICK_REREAD_MS) {
        const reading = this.rereads.startIfDue();
        await abortable(isWhole ? reading : within(REREAD_WAIT_MS, reading), signal);
      }
      await catchUpWith(this.project, () => [scope], isOpenProject);
      if (withRest) await catchUpWith(this.rest, () => this.otherTops(scope), isOpen);
      if (isWhole && !this.rereads.hasRun) this.rereads.record(this.project.startedAt, this.project.tookMs);
    } finally {
      this.toolPasses--;
    }
    this.checkRoot();
  }
  /** The topmost folders below `scope` that are not the project's, shallowest first. */
  otherTops(scope) {
    const outline = this.tree.outline();
    const { folders, flags, firstChildren } = outline;
    const tops = [];
    const parents = outline.placeOf(scope) === void 0 ? [] : [scope.place];
    for (const parent of parents) {
      for (let place = firstChildren[parent]; place < firstChildren[parent + 1]; place++) {
        if (flags[place] & FLAG.shut) continue;
        if (flags[place] & FLAG.other && folders[place].standing === "other") tops.push(folders[place]);
        else if (firstChildren[place] < firstChildren[place + 1]) parents.push(place);
      }
    }
    return tops;
  }
  /** A pass has met a change and is not through: most of a tree that was just moved in may be unread. */
  get isChanging() {
    return this.passes > 0 && this.tree.entries !== this.entriesBeforePasses;
  }
  get failure() {
    const { error } = this.tree.root.rare;
    return error && `the folder ${oneLine(this.rules.root)} cannot be read (${error})`;
  }
  /** For a keystroke. With no reader, no rows would pass for a reading that is under way. */
  checkFirstRound() {
    if (!this.project.hasRun && this.project.error) throw this.project.error;
    this.checkRoot();
  }
  checkRoot() {
    if (this.failure) throw new SearchError("NOT_FOUND", this.failure);
  }
  /** Absent while only typed folders have been read. */
  status(withRest) {
    const { project, rest } = this;
    if (!project.hasRun && !project.running && !this.wasSearched) return void 0;
    const isBuilding = [project, rest].some(({ hasRun, running }) => !hasRun && (running || this.toolPasses > 0));
    return { state: isBuilding ? "building" : "ready", ...this.tree.status(withRest ? isOpen : isOpenProject) };
  }
  close() {
    this.life.abort();
  }
  async pass(tops, pass) {
    if (this.passes++ === 0) this.entriesBeforePasses = this.tree.entries;
    const refreshing = refresh(this, tops, { ...pass, maxEntries: this.maxEntries, givesWay: true });
    const checkMs = await refreshing.finally(() => this.passes--);
    this.tree.outline();
    return checkMs;
  }
};

// src/search/lookups.ts
var GIVE_UP_MS = 5e3;
var KEPT_MS = 3 * GIVE_UP_MS;
var Lookups = class {
  /** Only those that were late: a quick disk is asked anew each time. */
  late = new h({
    max: 64,
    ttl: KEPT_MS,
    dispose: ({ stop }) => stop.abort()
  });
  /** Gives nothing when it is worth asking again. `isNeeded`: no answer is whole without it, so it is not given up. */
  async ask(question, waitMs, work, { isNeeded = false } = {}) {
    const key = JSON.stringify(question);
    const kept = this.late.get(key);
    const lookup = kept ?? this.start(key, work, isNeeded ? KEPT_MS : GIVE_UP_MS);
    const found = await within(waitMs, lookup.found);
    if (!found && !kept) this.late.set(key, lookup);
    return found;
  }
  /** For a new menu, which must see the disk as it is now, and not queue behind the lookups of earlier keys. */
  forget() {
    this.late.clear();
  }
  start(key, work, giveUpMs) {
    const stop = new AbortController();
    const failed = (error) => {
      if (stop.signal.aborted) return void 0;
      this.late.delete(key);
      throw error;
    };
    return { stop, found: stoppedAfter(giveUpMs, work, stop.signal).then((value) => ({ value }), failed) };
  }
};

// src/search/workspace.ts
var DISK_WAIT_MS = 150;
var UNNOTICED_MS = 15;
var FIRST_READ_MS = 900;
var TYPING_MS = 5e3;
var TICK_MS = 100;
var Workspace = class {
  index;
  readers;
  holds;
  /** Rows that were looked for on disk a moment ago. The next key's are mostly the same. */
  seen = new h({ max: 512, ttl: FRESH_MS });
  standings = new h({ max: 512, ttl: FRESH_MS });
  lookups = new Lookups();
  /** Calls under way. */
  users = 0;
  history;
  life = new AbortController();
  opening = /* @__PURE__ */ new Map();
  log;
  changed = [];
  weighed;
  grown;
  firstKeyAt;
  typingSince = 0;
  typedAt = Number.NEGATIVE_INFINITY;
  usesHistory = false;
  ticker;
  constructor({ rules, maxEntries, holds }, readers2) {
    this.index = new LiveIndex(rules, readers2, maxEntries);
    this.readers = readers2;
    this.holds = holds;
    this.history = new Rounds(() => this.readHistory(), { restsPerRun: 10 });
  }
  /** Reads the project and its history, ahead of the first keystroke. */
  warm(usesHistory) {
    if (this.holds !== "nothing") this.index.tick(false);
    if (usesHistory) void this.history.startIfDue();
  }
  /** Someone is typing. Resolves when the tree is fresh, unless that would take too long. */
  async wake(usesHistory) {
    const now = performance.now();
    if (now - this.typedAt > TYPING_MS) this.typingSince = now;
    this.firstKeyAt ??= now;
    this.typedAt = now;
    this.usesHistory = usesHistory;
    this.ticker ??= setInterval(() => this.tick(), TICK_MS);
    const { project, rest } = this.index;
    const isUnread = this.holds !== "nothing" && (!project.hasRun || this.holds === "all" && !rest.hasRun);
    if (isUnread) this.index.tick(this.holds === "all");
    if (usesHistory && !this.history.hasRun) void this.history.startIfDue();
    const refreshed = async (rounds, patienceMs) => {
      for (let turn = 0; turn < 2 && rounds.startedAt < now - FRESH_MS && rounds.endsWithin(patienceMs); turn++)
        await rounds.start();
    };
    if (this.holds !== "nothing") await refreshed(project, DISK_WAIT_MS);
    if (this.holds === "all" && project.hasRun)
      await refreshed(rest, rest.hasRun ? UNNOTICED_MS : this.isNew ? DISK_WAIT_MS : -1);
  }
  /** Whether an answer that names nothing should wait for more of the first reading. */
  get isNew() {
    return performance.now() - (this.firstKeyAt ?? 0) < FIRST_READ_MS;
  }
  /** The project is being read for the first time, with no other engine to answer for it, and that has not stalled. */
  isReadingProject() {
    const { project, tree } = this.index;
    if (this.holds !== "all" || project.hasRun || !project.running) return false;
    if (this.grown?.entries !== tree.entries) this.grown = { entries: tree.entries, at: performance.now() };
    return performance.now() - this.grown.at < FIRST_READ_MS;
  }
  /** The rounds that have yet to end for the first time. */
  get building() {
    const { project, rest } = this.index;
    return project.hasRun ? rest.hasRun ? void 0 : rest.running : project.running;
  }
  /** Tells, after a search that starts now, whether it missed part of a change, or what happened before this typing. */
  watchForMissedRounds() {
    const watch = (rounds) => {
      const { startedAt } = rounds;
      const isStale = startedAt < this.typingSince - FRESH_MS;
      return () => isStale && (rounds.running !== void 0 || rounds.startedAt !== startedAt);
    };
    const { index } = this;
    const [missedProject, missedRest, missedHistory] = [index.project, index.rest, this.history].map(watch);
    const wasChanging = index.isChanging;
    const missedTree = () => wasChanging || index.isChanging || missedProject() || missedRest();
    return (ofHistoryAlone) => missedHistory() || !ofHistoryAlone && missedTree();
  }
  /** A typed folder as it is on disk now. Keystrokes share a reading that outlasts them. */
  open(names2, byPinyin = false) {
    const key = JSON.stringify([names2, byPinyin]);
    const opening = this.opening.get(key) ?? this.index.open(names2, { byPinyin }).finally(() => this.opening.delete(key));
    this.opening.set(key, opening);
    return opening;
  }
  work(used) {
    const key = used.join("\0");
    if (this.weighed?.key !== key) {
      this.weighed = { key, work: Work.of({ used, changed: this.changed, commits: this.log?.commits ?? [] }) };
    }
    return this.weighed.work;
  }
  /** For a tool, which may be called for long with nobody typing. A first or dear reading serves the next call. */
  async workForTool(used) {
    const { history } = this;
    const reading = history.startIfDue();
    if (history.hasRun && history.endsWithin(DISK_WAIT_MS)) await within(DISK_WAIT_MS, reading);
    return this.work(used);
  }
  close() {
    clearInterval(this.ticker);
    this.life.abort();
    this.index.close();
  }
  /** Starts the rounds that are due. A keystroke that does not wait for them is searched first, on a quiet machine. */
  tick() {
    if (performance.now() - this.typedAt > TYPING_MS) {
      clearInterval(this.ticker);
      this.ticker = void 0;
      return;
    }
    if (this.holds !== "nothing") this.index.tick(this.holds === "all");
    if (this.usesHistory) void this.history.startIfDue();
  }
  async readHistory() {
    const { rules, project } = this.index;
    if (project.hasRun && project.running) await within(DISK_WAIT_MS, project.running);
    const known3 = this.log && { stamp: this.log.stamp, staged: this.log.staged };
    const { log, changed } = await this.readers.call(rules.root, "readHistory", { rules, known: known3 }, this.life.signal);
    if (log || changed.join("\0") !== this.changed.join("\0")) this.weighed = void 0;
    this.log = log ?? this.log;
    this.changed = changed;
  }
};

// src/search/keystroke.ts
var CURRENT_SHARE = 0.4;
var WORK_CANDIDATES = 300;
var SHORTLIST = 4;
var OTHER_FOLDERS_NAMED = 64;
var LARGE_REST = 25e4;
var LEAST_LOOK_MS = 30;
var Keystroke = class {
  workspace;
  question;
  signal;
  hasSkippedRest = false;
  /** The answer rests on something that the disk has yet to tell. */
  isLate = false;
  until;
  constructor(workspace, question, signal) {
    this.workspace = workspace;
    this.question = question;
    this.signal = signal;
    const least = question.typed.isCutOut ? 0 : LEAST_LOOK_MS;
    this.until = performance.now() + Math.max(least, DISK_WAIT_MS - (question.spentMs ?? 0));
  }
  /** From what the workspace holds. */
  async answer() {
    const { workspace, question } = this;
    const { folders, fragment } = question.typed;
    const fresh = workspace.wake(question.used !== void 0 && question.ranking === "best");
    const typed = folders ?? (workspace.holds === "nothing" ? [] : void 0);
    if (question.startsAfresh) workspace.lookups.forget();
    let isOpen2 = typed === void 0;
    const opened = typed && workspace.open(typed).then(() => {
      isOpen2 = true;
      return true;
    });
    const lists = folders && (fragment === "" || question.ranking === "dsh");
    await this.wait(opened);
    const earlier = opened && !isOpen2 ? await workspace.lookups.ask(["open", typed], 0, () => opened, { isNeeded: true }) : void 0;
    if (!(lists && isOpen2 && workspace.index.known(folders))) await this.wait(fresh);
    for (; ; ) {
      if (workspace.holds === "all") workspace.index.checkFirstRound();
      const isTooEarly = !question.asksAgain && workspace.isReadingProject();
      const folder = typed && workspace.index.known(typed);
      const before = { isOpen: isOpen2, building: workspace.building };
      const hasMissedRound = workspace.watchForMissedRounds();
      const isTypedRead = isOpen2 || earlier?.value;
      const answering = lists && folder ? this.list(folder) : this.search(folder);
      workspace.index.urgent = answering.catch(() => {
      });
      const answer = await answering;
      workspace.tick();
      const more = before.isOpen ? answer.isListing ? void 0 : before.building ?? workspace.building : opened;
      const isEnough = answer.rows.some(({ path: path14 }) => isNamedBy(path14, question.typed));
      const isBehind = hasMissedRound(answer.isListing && folder !== workspace.index.tree.root);
      const mayWait = more && workspace.isNew || isTooEarly && !answer.isListing;
      if (isEnough || !mayWait)
        return { ...answer, isPartial: !isTypedRead || isBehind || this.hasSkippedRest || this.isLate };
      this.isLate = false;
      this.until = performance.now() + DISK_WAIT_MS;
      await this.wait(more);
    }
  }
  /** Ranks Everything's candidates with the rows that the workspace gave. */
  async join(own, found, isOnDisk) {
    const { question, work } = this;
    const current = own.holdsProject ? question.used : work?.paths();
    const worked = isOnDisk ? current?.slice(0, WORK_CANDIDATES) ?? [] : [];
    const known3 = new Set(own.rows.map(({ path: path14 }) => fold(path14)));
    const isNew = ({ path: path14 }) => !known3.has(fold(path14)) && known3.add(fold(path14));
    const lists = [[...found], worked.map((path14) => ({ path: path14, kind: "file" }))].map(
      (entries) => withGuessedStanding(this.unhidden(entries).filter(isNew), own.otherFolders, question.quietFolders)
    );
    const limit = SHORTLIST * question.limit;
    const mayShow = (row, at) => at < question.limit || row.isOther;
    const shortlist = (isUncut) => lists.map((guessed) => offerAll(orderFor({ ...question, limit, isUncut }, work), [...own.rows, ...guessed])).flatMap((rows2) => isUncut ? rows2 : rows2.filter(mayShow)).filter(({ path: path14 }) => !own.rows.some((row) => row.path === path14));
    const judge = async (rows2) => isOnDisk && own.isReadable ? this.judged(rows2) : rows2;
    const first2 = shortlist(false);
    const added = await judge(first2);
    const hasFallen = first2.some((row, at) => added[at]?.path !== row.path || added[at].isOther > row.isOther);
    const isUnjudged = ({ path: path14 }) => !first2.some((row) => row.path === path14);
    const further = hasFallen ? await judge(shortlist(true).filter(isUnjudged)) : [];
    const rows = offerAll(orderFor(question, work), [...own.rows, ...added, ...further]);
    const spelled = this.workspace.holds === "nothing" && await this.listByPinyin(rows);
    return { ...spelled || { ...own, rows }, isPartial: own.isPartial || this.isLate };
  }
  get work() {
    const { used, ranking } = this.question;
    return used && ranking === "best" ? this.workspace.work(used) : void 0;
  }
  async wait(work) {
    if (work) await abortable(within(this.until - performance.now(), work), this.signal);
  }
  async search(typedFolder) {
    const { workspace, question, work, signal } = this;
    const { index, holds } = workspace;
    const { root } = index.tree;
    const order = orderFor(question, work);
    if (typedFolder) await scan(index.tree, order, { top: typedFolder, below: "nothing", work }, signal);
    const isInShut = typedFolder?.route().some(({ rare }) => rare.isVersionControl);
    const skipsRest = () => {
      this.hasSkippedRest = index.tree.otherEntries > LARGE_REST && isSettled(order, question);
      return this.hasSkippedRest;
    };
    const below = question.typed.isReworded || question.typed.hasLaterTypos ? "project" : holds;
    if (holds !== "nothing" && !isInShut)
      await scan(index.tree, order, { top: root, below, searched: typedFolder, work, skipsRest }, signal);
    const spelled = holds !== "nothing" && await this.listByPinyin(order.best.rows);
    if (spelled) return spelled;
    const isStale = ({ isOther, isBeside }) => holds !== "nothing" && !(isOther && !isBeside && holds === "all" ? index.rest : index.project).isFresh;
    const gone = await this.goneOf(order.best.rows.filter(isStale));
    const rows = order.best.rows.filter((row) => !gone.includes(row));
    if (holds === "all" || isInShut) return { rows, isListing: Boolean(isInShut) && rows.length > 0 };
    const isReadable = !index.failure;
    const holdsProject = isReadable && index.project.hasRun && !root.subtree(isOpenProject).some(({ rare }) => rare.isCut);
    const otherFolders = index.otherTops(root).slice(0, OTHER_FOLDERS_NAMED).map((folder) => folder.path());
    return { rows, isListing: false, holdsProject, isReadable, otherFolders };
  }
  /** In DSH's order pinyin comes last, so that a folder 技术 does not take `js/app` from `web/js/app.js`. */
  async listByPinyin(found) {
    const { ranking, typed } = this.question;
    if (ranking !== "dsh" || !typed.folders || found.some(({ match }) => match > DSH_BAND.loose)) return void 0;
    const { folders } = typed;
    const folder = await this.lookUp(["pinyin", folders], () => this.workspace.open(folders, true));
    const listing = folder && await this.list(folder);
    return listing?.rows.length ? listing : void 0;
  }
  async list(folder) {
    const { question, work } = this;
    const { limit, ranking, typed } = question;
    const oneMore = { ...question, limit: limit + 1, work };
    const entries = entriesOf(folder);
    const listed = ranking === "dsh" ? dshOrder(oneMore, typed.fragment).list(entries) : listBest(entries, oneMore);
    const current = question.isBare ? await this.currentWork() : [];
    const rows = [...current, ...listed.filter(({ path: path14 }) => !current.some((row) => row.path === path14))];
    return { rows: rows.slice(0, limit), isListing: true, isListingCut: typed.fragment === "" && rows.length > limit };
  }
  async currentWork() {
    const room = Math.floor(this.question.limit * CURRENT_SHARE);
    const paths2 = this.work?.current.slice(0, WORK_CANDIDATES) ?? [];
    const rowFor = (path14) => ({ path: path14, kind: "file", isOther: false, match: 0, score: 0 });
    const shown = this.unhidden(paths2.map(rowFor));
    const first2 = await this.existing(shown.slice(0, 2 * room));
    const later = first2.length < room ? await this.existing(shown.slice(2 * room)) : [];
    const spelled = new Set([...first2, ...later].map(({ path: path14 }) => this.workspace.index.spellingOf(path14)));
    return [...spelled].slice(0, room).map(rowFor);
  }
  /** Applied before a list is cut, or what the settings hide would take its places. */
  unhidden(entries) {
    const { excludedFolders, excludedFiles, hide } = this.workspace.index.rules;
    const isExcluded = exclusionTest({
      prunedFolders: excludedFolders,
      prunedFiles: excludedFiles,
      filteredFolders: []
    });
    const isHidden = hidingTest(hide);
    return entries.filter((entry) => !isExcluded(entry) && !isHidden(entry));
  }
  /** Rows that come from no index: those that exist, each with its true standing. */
  async judged(rows) {
    const { standings } = this.workspace;
    const entries = await this.existing(rows);
    const known3 = new Map(entries.map((row) => [row, this.question.mayHurry ? standings.get(row.path) : void 0]));
    const doubted = entries.filter((row) => !known3.get(row));
    const start = performance.now();
    for (const [at, standing] of (await this.lookAt(doubted, "standings"))?.entries() ?? []) {
      known3.set(doubted[at], standing);
      standings.set(doubted[at].path, standing, { start });
    }
    return entries.map((row) => ({ ...row, ...known3.get(row) }));
  }
  /** Those that are on disk; all of them, when the disk does not answer in time. */
  async existing(rows) {
    const gone = await this.goneOf(rows);
    return rows.filter((row) => !gone.includes(row));
  }
  /** A new text does not wait for the rows that the keys before it have looked for. */
  async goneOf(rows) {
    const { seen } = this.workspace;
    const seenAs = ({ path: path14 }) => this.question.mayHurry && seen.get(path14);
    this.isLate ||= rows.some((row) => seenAs(row) === "late");
    const doubted = rows.filter((row) => seenAs(row) !== row.kind && seenAs(row) !== "late");
    const start = performance.now();
    const exist = await this.lookAt(doubted, "exist");
    const gone = doubted.filter((_, at) => exist?.[at] === false);
    for (const row of doubted) {
      if (gone.includes(row)) seen.delete(row.path);
      else seen.set(row.path, exist ? row.kind : "late", { start });
    }
    return gone;
  }
  async lookAt(rows, method) {
    if (rows.length === 0) return void 0;
    const { readers: readers2, index } = this.workspace;
    const request = { rules: index.rules, entries: rows.map(({ path: path14, kind }) => ({ path: path14, kind })) };
    return this.lookUp(
      [method, request.entries],
      (signal) => readers2.call(restLane(index.rules.root), method, request, AbortSignal.any([signal, this.signal]))
    );
  }
  async lookUp(question, work) {
    const waitMs = Math.max(this.until - performance.now(), LEAST_LOOK_MS);
    const found = await this.workspace.lookups.ask(question, waitMs, work);
    this.isLate ||= !found;
    return found?.value;
  }
};

// src/search/memory-page.ts
var import_node_path11 = __toESM(require("node:path"), 1);

// src/engines/embedded/find.ts
var DEPTHS = 2 ** 16;
async function find(tree, scope, request, signal) {
  const { query, reading, kind, offset, limit } = request;
  const outline = tree.outline();
  const shelves = /* @__PURE__ */ new Map();
  const sievesBelow = siever(outline, request);
  const descent = new Descent(outline);
  const files = new Cursor();
  let total = 0;
  function offer(spelled, own, { prefix, folded }, isOther, depth) {
    const group = findGroup(query.text === "" ? "" : (reading === "name" ? "" : folded) + fold(spelled), query, reading);
    if (group === void 0) return;
    total++;
    const place = (2 * group + Number(isOther)) * DEPTHS + depth;
    const shelf = shelves.get(place) ?? [];
    if (shelf.length === 0) shelves.set(place, shelf);
    if (shelf.length < offset + limit) shelf.push({ path: prefix + spelled, kind: own });
  }
  function visit(place, above) {
    const flags = outline.flags[place];
    if (flags & FLAG.versionControl) return;
    const { spelled } = outline.folders[place];
    const isOther = above.isOther || (flags & FLAG.other) !== 0;
    const depth = above.depth + 1;
    if (kind !== "file" && above.sieves.next(place, place + 1) === place)
      offer(spelled, "directory", above, isOther, depth);
    if (flags & FLAG.shut || isOther && request.keepsToProject) return;
    const folded = reading === "name" ? "" : `${above.folded}${fold(spelled)}/`;
    search(place, { prefix: `${above.prefix}${spelled}/`, folded, depth, isOther, sieves: sievesBelow(folded) });
  }
  function search(place, level) {
    descent.addBelow(place, place + 1, level);
    if (kind === "directory") return;
    for (outline.startOnFiles(files, place, place + 1, level.sieves.sieves); files.next(); ) {
      const isOther = level.isOther || files.file >= outline.firstOtherFiles[place];
      offer(files.name().spelled, "file", level, isOther, level.depth);
    }
  }
  const top = outline.placeOf(scope);
  if (top !== void 0) search(top, { prefix: "", folded: "", depth: 0, isOther: false, sieves: sievesBelow("") });
  await descent.run((from, to, above) => {
    for (let place = from; place < to; place++) visit(place, above);
  }, signal);
  const inOrder = [...shelves].sort(([left], [right]) => left - right).flatMap(([, shelf]) => shelf);
  return { entries: inOrder.slice(offset, offset + limit), total };
}
function siever(outline, { query, reading }) {
  const { text: text2, words: words2, pattern } = query;
  if (reading === "name" || pattern && words2.length === 0) {
    const runs = (pattern?.name ?? text2).split(/[*?]+/).filter(Boolean);
    const sieve = new FolderSieve(outline, allOf(...runs.map((run) => new Sieve(run, { anywhere: "run" }))));
    return () => sieve;
  }
  const pieces = text2.split(/[\s/*?']+/);
  const known3 = /* @__PURE__ */ new Map();
  return (folded) => {
    const missing = pieces.filter((piece) => !folded.includes(piece)).join("");
    if (!known3.has(missing))
      known3.set(missing, new FolderSieve(outline, allOf(new Sieve(missing, { anywhere: "letters" }))));
    return known3.get(missing);
  };
}

// src/search/memory-page.ts
async function memoryPage(request, read2, readers2, signal) {
  const { call, sort } = request;
  if (!sort) return matchesIn(read2, request, call, signal);
  const all = await matchesIn(read2, request, { offset: 0, limit: MAX_SORTED }, signal);
  return { ...all, ...await sortedPage({ ...call, ...all, sort }, readers2, signal) };
}
async function projectPage(request, read2, readers2, signal) {
  const { call, sort, scope } = request;
  if (!read2) return { part: { texts: [], total: 0, caveats: [], attempt: call.attempts[0] } };
  if (scope === call.scope && read2.caveats.length === 0 && read2.index.otherTops(read2.top).length === 0)
    return { whole: await memoryPage(request, read2, readers2, signal) };
  const range = { offset: 0, limit: sort ? MAX_SORTED : MAX_COMPARED, keepsToProject: true };
  return { part: await packed(await matchesIn(read2, request, range, signal), signal) };
}
async function matchesIn({ index, top, caveats, isCut, emptySubmodules }, { call, scope }, { offset, limit, keepsToProject }, signal) {
  const found = await firstFound(
    call.attempts,
    (attempt) => find(index.tree, top, { ...call, ...attempt, offset, limit, keepsToProject }, signal)
  );
  return {
    ...found,
    caveats,
    ...isCut && { isLowerBound: true },
    ...emptySubmodules.length > 0 && { emptySubmodules },
    entries: found.entries.map((entry) => ({ ...entry, path: import_node_path11.default.join(scope, entry.path) }))
  };
}

// src/search/project-ranking.ts
var import_node_path14 = __toESM(require("node:path"), 1);

// src/core/built-names.ts
var QUALIFIED_NAME = /^(?!.*(?:[a-zA-Z]-|[*?](?!;))).*\w(?:(?:::|\$)\w|\.[A-Z][a-z]|\.\w+\.\w)/;
var isQualifiedName = ({ folders, fragment }) => !folders && QUALIFIED_NAME.test(fragment);
function isUnaskedByproduct({ path: path14, kind, isOther }, typed) {
  if (!isOther || !isByproduct(path14)) return false;
  const ending = path14.slice(path14.lastIndexOf("."));
  return kind !== "file" || !(hasTypedEnding(path14, typed) || typed.fragment.split(/\b(?=\W)/).includes(ending));
}
function isNamedForPart(path14, { fragment }) {
  const parts = (fold(fragment).match(/\w+/g) ?? []).map(withoutSeparators);
  const name = withoutSeparators(fold(lastName(path14)));
  return parts.slice(parts.length > 2 ? 1 : 0).some((part) => name.startsWith(part));
}
function isClassIn(path14, { folders, fragment }, built) {
  const letters = withoutSeparators(fold(path14));
  const end = built.includes(`${fragment}.`) ? "." : "";
  const isNamed = lastName(letters).startsWith(withoutSeparators(fold(fragment)) + end);
  return /^[A-Z]/.test(fragment) && isNamed && holdsParts(letters, { folders: folders?.map(withoutSeparators), fragment: "" });
}
function hasTypedEnding(path14, { fragment }) {
  const [typed] = /\.[a-z]+$/.exec(fragment) ?? [];
  return typed !== void 0 && path14.startsWith(typed, path14.lastIndexOf("."));
}
function isImportedAs({ path: path14, isOther }, source, readings) {
  const { folders, fragment, isCutOut } = source;
  const [, dependency] = /.*(?<![^/])node_modules\/(?:@[^/]+\/)?([^/]+)\/.*\.[cm]?js$/.exec(path14) ?? [];
  if (!isOther || !dependency || !isCutOut || !folders || !fragment.endsWith(".ts")) return false;
  const keepsFolders = readings.some((each) => !each.isCutOut && each.folders?.join("/") === folders.join("/"));
  return keepsFolders && !folders.includes(dependency);
}
function isNamedAfter({ path: path14, match, isOther }, module2) {
  const { folders = [], fragment, isCutOut, isReworded, hasTypos } = module2;
  if (match > BAND.bareName || folders.length < (isOther ? 1 : 2) || isReworded || hasTypos) return false;
  const start = `${folders.join(".")}.`;
  return path14.includes(start) && (isOther || !(isCutOut || path14.includes(`${start}${fragment}.`)));
}

// src/core/best-answer.ts
var TELLING = BAND.inFolder;
var BEATS_PIECE = BAND.typoInPrefix - 60;
var isOneSlipFrom = (path14, { folders, fragment }) => !folders && Math.abs(lastName(path14).length - fragment.length) <= 1;
var idleWordIn = (reading) => wordsOf(reading).find((word2) => word2 === reading.idleWord);
function takesIdleWord(rows, reading) {
  const word2 = idleWordIn(reading);
  if (!word2) return false;
  const words2 = wordsOf(reading);
  const at = words2.indexOf(word2);
  const [before, after = ""] = [words2[at - 1], words2[at + 1]];
  const isHalf = before ? ["", "s", after].some((end) => holdsWholeWord(rows[0].path, before + word2 + end)) : holdsLetters(rows[0].path, { fragment: word2 + after });
  if (isHalf) return false;
  return !rows.some(({ path: path14, isOther }) => !isOther && (holdsWholeWord(path14, word2) || holdsWholeWord(path14, `${word2}s`)));
}
async function bestAnswer(readings, search) {
  const answerTo = once(search);
  const asBuilt = await firstAnswer(readings, answerTo);
  const unbuilt = await answerAsUnbuilt(readings, answerTo);
  const answer = unbuilt && unbuilt.rows[0].path !== asBuilt?.rows[0]?.path ? unbuilt : asBuilt;
  const first2 = answer?.rows[0];
  if (!first2) return answer;
  const hasEnding = hasTypedEnding(first2.path, readings[0]);
  const isSource = (each) => hasEnding ? isImportedAs(first2, each, readings) : isNamedAfter(first2, each);
  for (const module2 of readings.filter(isSource)) {
    const source = await answerTo(module2);
    const [row] = source.rows;
    if (!row || row.isOther) continue;
    const isSpelled = (hasEnding || module2.folders?.length !== 1) && isNamedBy(row.path, module2);
    if (first2.isOther ? isSpelled || isClassIn(row.path, module2, first2.path) : isSpelled && row.match > BAND.stem)
      return source;
  }
  return answer;
}
function once(search) {
  const answers = /* @__PURE__ */ new Map();
  return (reading) => {
    const answer = answers.get(reading) ?? search(reading);
    answers.set(reading, answer);
    return answer;
  };
}
async function answerAsUnbuilt(readings, answerTo) {
  const [literal] = readings;
  const mayGuess = readings.some(({ isLastResort }) => isLastResort);
  if (!mayGuess || !isQualifiedName(literal)) return void 0;
  const answer = await firstAnswer(readings, async (reading) => {
    const own = await answerTo(reading);
    return { ...own, rows: own.rows.filter((row) => !isUnaskedByproduct(row, literal)) };
  });
  return answer?.rows[0] && isNamedForPart(answer.rows[0].path, literal) ? answer : void 0;
}
function isChanceOutside(row, typed) {
  if (!row?.isOther || row.match > BAND.prefix) return false;
  const [start] = fold(typed.fragment).split(/[.:]/);
  return isCompiledPath(row.path) || !fold(lastName(row.path)).includes(start);
}
async function firstAnswer(readings, answerTo) {
  const choice2 = new Choice(readings[0]);
  for (const reading of readings) {
    if (!choice2.isWorthTrying(reading)) continue;
    const answer = await answerTo(reading);
    if (!choice2.admits(reading, answer)) continue;
    if (namesSomething(reading, answer)) return answer;
    choice2.weigh(reading, answer);
  }
  return choice2.answer;
}
function namesSomething(reading, { rows, isListing }) {
  if (isListing && (rows.length > 0 || reading.fragment === "")) return true;
  return rows.some(({ path: path14, isOther }) => reading.isCutOut ? !isOther : isNamedBy(path14, reading));
}
var Choice = class {
  literal;
  best;
  /** It needs an idle word, so any other answer goes first. */
  doubtful;
  /** The first row of `best` holds every word of its reading. */
  usesEveryWord = false;
  /** What some reading of the whole text has found. */
  found = { goodMatch: false, wholeWords: false, typedFolders: false };
  constructor(literal) {
    this.literal = literal;
  }
  get answer() {
    return this.best?.rows.length ? this.best : this.doubtful ?? this.best;
  }
  isWorthTrying(reading) {
    const { match, usesEveryWord, found } = this;
    const isOutdone = (reading.isCutOut || reading.hasLaterTypos) && (match >= BEATS_PIECE || usesEveryWord);
    if ((reading.isLastResort && found.goodMatch || isOutdone) && !this.mayReplaceChance(reading)) return false;
    if (reading.isReworded && (match >= TELLING || found.wholeWords)) return false;
    if (reading.dropsWord && usesEveryWord) return false;
    return !(this.doubtful && reading.hasTypos && idleWordIn(reading));
  }
  admits(reading, { rows }) {
    if (reading.isVerbatim && !rows.some(({ path: path14, isOther }) => !isOther && holdsLetters(path14, reading))) return false;
    return !this.found.typedFolders || rows.some(({ path: path14 }) => fold(path14).startsWith(fold(textOf(reading))));
  }
  weigh(reading, answer) {
    const { best, match, found } = this;
    const { rows } = answer;
    const [first2] = rows;
    if (this.mayReplaceChance(reading)) return;
    if (first2 && takesIdleWord(rows, reading)) {
      this.doubtful ??= answer;
      return;
    }
    const isSlip = best && match >= TELLING && isOneSlipFrom(best.rows[0].path, this.literal);
    if (first2 && isSlip && reading.folders && !holdsParts(first2.path, reading)) return;
    if (!best || (first2?.match ?? 0) > match) {
      this.best = answer;
      this.usesEveryWord = first2 !== void 0 && holdsWords(first2.path, reading);
    }
    if (reading.isLastResort || !first2) return;
    found.typedFolders ||= !first2.isOther && liesInFolders(first2.path, reading);
    found.goodMatch ||= rows.some((row) => row.match >= TELLING);
    found.wholeWords ||= !found.goodMatch && rows.some((row) => !row.isOther && holdsWholeWords(row.path, reading));
  }
  get match() {
    return this.best?.rows[0]?.match ?? 0;
  }
  /** Such a piece is tried in any case, but counts only if it names something. */
  mayReplaceChance({ isCutOut }) {
    return Boolean(isCutOut) && isChanceOutside(this.best?.rows[0], this.literal);
  }
};

// src/core/readings.ts
var import_node_path13 = require("node:path");
var import_node_util = require("node:util");

// src/core/address.ts
var LOCAL_HOST = /^(?:https?:\/\/|(?=\S+:\d))(?:localhost|\d+(?:\.\d+){3})(?::\d+)?(?=[/?#]|$)/;
var HOST = /^https?:\/\/[^/\s]+/;
var PATH = /^(?:\/#(?=\/))?(\/(?!\/)[^\s?#]*|)(?:[?#]\S*)?$/;
var PLACEHOLDER = /\$\{[^{}]*\}/g;
var FILE_OR_PATTERN = /\.[a-z]\w*(?::[\d:]*)?$|\*/i;
var MOST_PARTS = 12;
function routeOf(typed) {
  const text2 = typed.trim().replace(PLACEHOLDER, ":");
  const isLocal = LOCAL_HOST.test(text2);
  const [, path14] = PATH.exec(text2.replace(isLocal ? LOCAL_HOST : HOST, "")) ?? [];
  if (path14 === void 0 || REPOSITORY_URL.test(text2) || FILE_OR_PATTERN.test(path14)) return void 0;
  const parts = decodePercent(path14).split("/").filter(Boolean);
  return (isLocal || parts.length > 0) && parts.length <= MOST_PARTS ? parts : void 0;
}

// src/core/cut-text.ts
var CUT2 = /(?<![[.])\.{3,}|…+/g;
function withoutCutEnd(text2) {
  const [start, ...later] = text2.split(CUT2);
  return later.length === 1 && later[0] === "" && new RegExp("\\p{L}", "u").test(start) && !/\s\S*\/$/.test(start) ? start : text2;
}
function withCutAsWildcard(text2) {
  const mayBeCut = !/\s/.test(text2) || /[^\s.](?:\.{3}|…)[^\s\\/][^\\/]*\.\w+$/.test(text2);
  return mayBeCut && new RegExp("\\p{L}", "u").test(text2) ? text2.replace(CUT2, "*") : text2;
}
var CUT_FOLDER = /^(?:\.{3}|…)(?=.)/;
function withoutCutFolder({ folders: [top = "", ...folders] = [], fragment }) {
  return CUT_FOLDER.test(top) ? [{ folders, fragment, hasLooseStart: true }] : [];
}
function withFoldersInCut({ folders = [], fragment }) {
  const [, start, end] = /^([^\s.…]*)(?:\.{3}|…)([^\s…]+\.\w+)$/.exec(fragment) ?? [];
  return end ? [{ folders: [...folders, `${start}*`], fragment: `*${end}` }] : [];
}
function asUnfinishedAfterCut({ folders: [top = "", ...folders] = [], fragment }) {
  const ends = CUT_FOLDER.test(top) ? [".*", "*"] : [];
  return ends.map((end) => ({ folders: [top.replace(CUT_FOLDER, "*"), ...folders], fragment: fragment + end }));
}

// src/core/dotted-names.ts
var JAVA_FRAME = /^(?:\s*(?:at )?|(?:(?!\.[a-z]+:\d).)*?\sat )(?:\S*\/)?((?:[\w\p{L}]+\.)*)([\w\p{L}$]+)\.[\w\p{L}$<>-]+\((?:([\w\p{L}]+\.\w+):\d+\)|SourceFile|[DR]8\$|r8-map)/u;
function asJavaFile(text2) {
  const [, folders, type, file] = JAVA_FRAME.exec(text2) ?? [];
  if (!type) return text2;
  const outer = type.replace(/(?<=.)\$.*/, "");
  return folders.replaceAll(".", "/") + (file ?? outer.replace(/Kt$|$/, (mark) => mark ? ".kt" : ".java"));
}
function asGradleModule(text2) {
  const path14 = text2.replace(/^(?::[\w-]+)+(?=\/|$)/, (module3) => `.${module3.replaceAll(":", "/")}`);
  const [, module2] = path14 !== text2 && /^(\.\/.+)\/[a-z]+[A-Z]\w*$/.exec(path14) || [];
  return module2 ? [path14, module2] : path14;
}
function asMixTask(text2) {
  const [, name] = /^Mix\.Tasks\.([\w.]+)$/.exec(text2) ?? [];
  return name ? [`mix/tasks/${name}.ex`, text2] : text2;
}
function asAngularComponent(text2) {
  const [, name] = /^app-([a-z][a-z\d-]+[a-z\d])$/.exec(text2) ?? [];
  return name ? [`${name === "root" ? "app" : name}.component.`, text2] : text2;
}
function asModulePath(text2) {
  if (EXTENSION.test(text2)) return text2;
  return CLASS_MEMBER.test(text2) ? [withSlashes(text2), text2] : withSlashes(text2);
}
var CLASS_MEMBER = /\b[A-Z]\w*::[a-z]\w*$/;
var VERSION2 = /\d\.\d+(?!\w)/;
function withSlashes(text2) {
  if (VERSION2.test(text2) || !/^\.*[\p{L}\p{N}_-]+(?:(?:\.|::)[\p{L}\p{N}_-]+)+(?:::)?$/u.test(text2)) return text2;
  return text2.replace(/^(?:\.+|(?:crate|self|super)::)+/, "").replace(/::$/, "").replace(/\.|::/g, "/");
}
var BUILT_FROM = [
  [/(?:\$[\w$]*)?\.class$/, [".java", ".kt"]],
  [/Kt(?:\$[\w$]*)?\.class$/, [".kt"]],
  [/\.(?:[cm]?js|d\.ts)$/, [".ts", ".vue"]],
  [/\.css$/, [".scss", ".less"]],
  [/(?:\.cpython-\d+)?\.pyc$/, [".py"]],
  [/(?:\.c(?:c|pp)?)?\.o(?:bj)?$/, [".c"]],
  [/^ui_(\w+)\.h$/, ["$1.ui"]],
  [/^moc_(\w+)\.cpp$/, ["$1.h"]]
];
function asSources({ folders, fragment }) {
  const hasStem = fragment.lastIndexOf(".") > 0;
  const built = hasStem ? BUILT_FROM.filter(([ending]) => ending.test(fragment)) : [];
  return built.flatMap(
    ([ending, sources]) => sources.map((by) => ({ folders, fragment: fragment.replace(ending, by) }))
  );
}
function withoutEndings(readings, roots) {
  const dotted = readings.findLast(
    ({ fragment: fragment2 }) => new RegExp("^(?!(?:self|this|javax?\\.\\w+)\\.|\\d+\\..*\\p{Lo})[^\\s*?]+(?:\\.|::)_*\\p{L}[\\w\\p{L}]*$", "u").test(fragment2)
  );
  if (!dotted) return [];
  const { folders, fragment } = dotted;
  const module2 = folders ? [] : withSlashes(fragment).split("/");
  const hasLooseStart = /^[A-Z]|::/.test(fragment);
  const upTo = (end) => end < 0 ? [] : [{ folders: end > 0 ? module2.slice(0, end) : void 0, fragment: module2[end], hasLooseStart }];
  const last = module2.length - 1;
  const stem = { folders, fragment: fragment.replace(/(?:\.|::)[^.:]*$/, "") };
  const mayBeWhole = hasLooseStart || /\.[A-Z]+[a-z]\w*$/.test(fragment) ? last > 1 : EXTENSION.test(fragment);
  const inParts = /[a-z]\.[A-Z]\w+$/.test(fragment) && last > 0 ? [{ fragment: `${module2[last - 1]}.*.cs` }] : [];
  const alone = [...classesAlone(fragment, module2), ...inShorterCrate(fragment, module2)];
  const cuts = [...mayBeWhole ? upTo(last) : [], ...asSources(dotted), stem, ...upTo(last - 1), ...upTo(last - 2)];
  const own = inOwnPackage(fragment, module2, roots);
  const isPackage = (cut) => own.length > 0 && !cut.folders && cut.fragment === module2[0];
  return [...cuts.filter((cut) => !isPackage(cut)), ...own, ...cuts.filter(isPackage), ...alone, ...inParts];
}
function inOwnPackage(text2, [name, ...inside], roots) {
  if (!name || !/^\w+::|^[A-Z]\w*\.[A-Z]\w*[a-z]/.test(text2)) return [];
  if (!roots.some((root) => withoutSeparators(projectNameOf(root)) === withoutSeparators(fold(name)))) return [];
  const upTo = (fragment, at) => ({ folders: at > 0 ? inside.slice(0, at) : void 0, fragment });
  return inside.map(upTo).slice(-3).reverse();
}
function asUnfinishedModule({ folders, fragment }, roots) {
  if (folders || !/^\w+::[a-z]\w*$/.test(fragment)) return [];
  return inOwnPackage(fragment, fragment.split("::"), roots).map((module2) => ({ ...module2, isReworded: true }));
}
var DOTNET_FRAME = /^(?:at |在 |\S+\.(?:dll|exe)!)([A-Z\p{Lo}][\w\p{L}]*(?:\.[\w\p{L}]+)+)(?:\.<\S*|\.\.?[\w\p{L}]+)\(/u;
function asClassesOfFrame(text2) {
  const folders = DOTNET_FRAME.exec(text2)?.[1].split(".") ?? [];
  const name = folders.pop();
  const files = name ? [`${name}.cs`, `${name}.xaml.cs`, `${name.replace(/(?<=.)Model$/, "")}.cshtml.cs`] : [];
  return files.map((fragment) => ({ folders, fragment, hasLooseStart: true }));
}
function asPrefixedName(text2) {
  const [, prefix, name] = /^(?:<\/?|(?=\w+:\w+$))([a-z]\w*):([A-Z]\w+)(?![\w.])/.exec(text2) ?? [];
  return name ? [{ folders: [prefix], fragment: name }, { fragment: `${name}.xaml` }, { fragment: name }] : [];
}
function withoutTypeLetter(typed) {
  return /^[ACFITU][A-Z][a-z]/.test(typed.fragment) ? [{ ...typed, fragment: typed.fragment.slice(1) }] : [];
}
function inShorterCrate(text2, [crate, ...inside]) {
  const modules = inside.filter((name) => /^[a-z]/.test(name));
  if (!crate || !/^[a-z]+_\w+::/.test(text2)) return [];
  const folder = crate.replace(/^[a-z]+_/, "");
  const filesOf = (name, at) => [
    { folders: [folder, ...modules.slice(0, at)], fragment: `${name}.rs` },
    { folders: [folder, ...modules.slice(0, at + 1)], fragment: "mod.rs" }
  ];
  return modules.map(filesOf).slice(-2).reverse().flat();
}
function classesAlone(text2, module2) {
  if (!/^(?!System\.|Microsoft\.)[A-Z]/.test(text2)) return [];
  const lastTwo = module2.slice(2).slice(-2).reverse();
  return lastTwo.filter((name) => /^[A-Z]\w*[a-z][A-Z]/.test(name)).map((fragment) => ({ fragment }));
}

// src/core/path-ends.ts
var OWN_PATH = /^(?![^\\/]*[:=\p{sc=Han}]|.*(?:node_modules|site-packages|vendor|\.com)[\\/])\w\S*$/u;
var USUAL_TOP = /^(?:src|app|lib|web|frontend|backend|client|server|miniprogram)$/;
var NAME_OF_WORDS = /[a-z][A-Z]|[A-Z]{2}[a-z]{2}|[a-zA-Z][-_][a-zA-Z]/;
function asMoved(typed, readings) {
  const { folders: [top, ...folders] = [], fragment = "" } = readings.at(-1) ?? {};
  if (!top || !OWN_PATH.test(typed) || !/^[^*?]+\.[a-z]\w*$/.test(fragment)) return [];
  const lower2 = folders.length > 0 && USUAL_TOP.test(top) ? [{ folders, fragment }] : [];
  return NAME_OF_WORDS.test(fragment) ? [...lower2, { fragment }] : lower2;
}
var GO_PACKAGE = /(?<![^\s"])[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|dev|cn)\//;
function withoutHost(typed, readings) {
  const { folders = [], fragment } = readings.at(-1) ?? {};
  if (folders.length === 0 || !fragment) return [];
  if (REPOSITORY_URL.test(typed)) return [{ folders: folders.slice(1), fragment }];
  return folders.length > 1 && GO_PACKAGE.test(typed) ? [{ folders, fragment, hasLooseStart: true }] : [];
}
var BUILD_FOLDER = /(?<![^/])(?:build\/classes\/\w+\/\w+|target\/(?:test-)?classes|\.next\/server|(?:build\/.*?)?CMakeFiles\/[^/]+\.dir|dist(?:\/(?:esm?|cjs|types(?=\/.*\.d\.ts$)))?|build|out|__pycache__)\/(?=.+\.\w+$)/;
function withoutBuildFolder(typed) {
  const source = textOf(typed).replace(BUILD_FOLDER, "");
  return source === textOf(typed) ? [] : [{ ...typed, folders: source.split("/").slice(0, -1) }];
}
function withoutOuterPart({ folders = [], fragment }) {
  const start = folders.includes("templates") ? folders.lastIndexOf("charts") : -1;
  if (start > 0) return [{ folders: folders.slice(start + 1), fragment }];
  return folders.length > 1 && /^\$\w+$/.test(folders[0]) && fragment.includes(".") ? [{ folders: folders.slice(1), fragment }] : [];
}
var PACKAGES = ["packages", "apps", "libs"];
function withoutScope({ folders: [scope, ...folders] = [], fragment }) {
  if (!/^@\w/.test(scope ?? "")) return [];
  return folders.length > 0 ? [{ folders, fragment }] : PACKAGES.map((top) => ({ folders: [top], fragment, isVerbatim: true }));
}

// src/core/paths-in-line.ts
var firstMatches = (patterns, line) => patterns.flatMap((pattern) => pattern.exec(line)?.[0] ?? []);
var DOTLESS_FILE = /(?:[A-Z][a-z]+file|[A-Z]{6,})/.source;
var IMPORTED = /(?<=(?:\b(?:from|import(?: \w+)?|require\w*|include|render(?: partial:)?)|@use|@forward)[ (]+['"<])[^'">]+/;
var PATHS_IN_LINE = [
  /(?<![^\s，；："])[^\s，；："]*[\\/].*?\.[a-z]\w*(?![\w-]|\]*[\\/]|\.\w)/i,
  // error in src/my cart.ts today
  /(?<![^\s，；："])[^\s，；："]*[\\/][^\s\\/]*\.[a-z]\w*(?![\w\\/-]|\.\w)/i,
  // [3/9] compiling src/a.ts
  new RegExp("(?<=[\\p{scx=Han}“（])(?:[a-z]:)?[\\w.-]*(?<![\\\\/][^\\s\\\\/]*\\p{sc=Han})[\\\\/].*?\\.[a-z]\\w*(?![\\w-]|\\]*[\\\\/]|\\.\\w)", "iu"),
  // 请看src/a.ts的开头, but not the end of app/订单/a.ts
  /(?<!\S)\S+\.\w+(?=[:(]\d|::)/,
  // error in a.ts:42
  new RegExp("(?<=^(?:\\[\\d+\\] )?(?:\\[?[A-Z]+[\\]:]?|\\?\\?|\\p{S})\\s+)\\S*[./\\\\]\\w\\S*", "u"),
  // FAIL a.ts, M bin/run, [500] GET /cart
  IMPORTED,
  /(?<=^(?:import(?: static)?|package|(?:global )?using|alias|(?:pub\S* )?use) +)[\w\p{L}]+(?:(?:\.|::|\\)[\w\p{L}]+)+/u,
  // import shop.Cart;
  /(?<=^from +\.*)[\w\p{L}][\w\p{L}.]*(?= import )/u
  // from shop.cart import total
];
function lastPathInLine(line) {
  const paths2 = line.match(/(?<=\s['"]?)(?!\S*https?:)[^\s'"]+\.[a-z]\w*(?![\w\\/-])/g) ?? [];
  return paths2.filter((path14) => /[\\/]/.test(path14)).slice(-1);
}
var BARE_IMPORTS = [
  /^(?:import|export|\}|#include) [^'"<]*['"<](?:package:|\$(?:app|env)\/|(?:@[\w.-]+\/)?\w[\w.-]*['">])/,
  /\b(?:require|import)\(['"](?:@[\w.-]+\/)?\w[\w.-]*['"](?!.*['"]\.)/,
  /^from \S+ import /
];
var mayImportLibrary = (line) => BARE_IMPORTS.some((pattern) => pattern.test(line));
function pathsInLine(line) {
  if (!/[\s，；：\p{sc=Han}]|\w\(['"]/u.test(line)) return [];
  const rest = line.replace(/^.* -> (?=.*[.\\/]\S)|^[RC]\d+\t.*\t/, "");
  const paths2 = firstMatches(PATHS_IN_LINE, rest);
  return [...new Set(paths2)].filter((path14) => path14 !== line);
}
var DOUBTFUL_PATHS = [
  /^[\w.@()[\]-]+(?:\/[^\s/:]+)+(?=:)|^[\w.-]+\.[a-z]+(?=:)/i,
  // res/dimens.xml:</resources>
  /(?<=(?<!\w|\w\.[a-z]+ .*)\[[^\]]*\]\()(?!\w+:|#)[^\s()]+(?=\))/,
  // See [the guide](docs/guide.md).
  /(?<=\(r?'|>)[^\s'<>\\/]*[\\/][^\s'<>]+\.[a-z]\w*(?='[,)]|<\/)/,
  // read(r'data\a.csv'), <file>icons/a.svg</file>
  /(?<=(?<![\w/])\[|=|\w\w:(?![\\/]))(?:\.\/|[\w/])[^\s[\]=,:]*\.[a-z]\w*/i,
  // ╭─[src/a.ts:4], file=a.ts, classpath:a.yml
  /(?<=\w\(|\]\((?!\w+:))[^\s'"()/\\]*[\\/][^\s()]+\.[a-z]\w*(?=\))/,
  // Read(src/a.ts), url(../img/a.png), ](img/a.png)
  /(?<=\w ?\()(?:(?:[a-z]\w*\.){2,}|(?:[A-Z]\w*\.)+)[A-Z]\w*Tests?(?=\))/,
  // adds(com.shop.CartTest), adds (Shop.CartTest)
  /(?<!\S)[\w-]+\.[a-z]+\/[\w./-]+/,
  // ok example.com/shop/cart 0.4s
  /(?<![^\s`‘!]|, )\w+(?:::~?\w+)+/,
  // test cart::tests::adds ... FAILED, shop.exe!Cart::total() Line 9
  /(?<!\S)\w+(?:\\\w+)+(?=::)/,
  // 1) Tests\Feature\CartTest::adds
  /^[a-zA-Z][a-z]+[A-Z][\w.]+(?=\([a-zA-Z_].*\);?$)/,
  // CartService.add(item), and not List.of(item)
  /(?<=^(?:class|interface|new|extension|defmodule) )[A-Z]\w+(?:\.[A-Z]\w+)*|(?<=<class '|python3? -m )[\w\p{L}][\w\p{L}.]+/u,
  // class Cart, python -m shop.cart
  /^(?:\w+\.)*[A-Z](?:\w+(?=<T>$|`\d$)|[a-z]*[A-Z]\w+(?=<\w.*>$))/,
  // Store<T>, Store`1, IStore<Cart>, and not State<Cart>
  /(?<=[\s[(\\])[A-Z]\w+(?=::class\b)/,
  // [CartController::class, 'show']
  /(?<=\b[Mm]odule:? )[\w\p{L}]+(?:\.[\w\p{L}]+)+$/u,
  // Failed to import test module: tests.test_cart
  /(?<=^In ).+(?= line \d+:$)/,
  // In configure line 2:
  new RegExp(String.raw`^\S*?${DOTLESS_FILE}(?=-\d+-)`),
  // Makefile-3-all:, from grep -C
  new RegExp(String.raw`(?<=\s)(?!\S*://)\S*[\\/]${DOTLESS_FILE}(?![\w.\\/-])`)
  // 4.0K docs/Makefile, which is not the top folder's
];
function doubtfulPathsInLine(line) {
  return firstMatches(DOUBTFUL_PATHS, line).filter((path14) => path14 !== line);
}
var BARE_PATHS = [
  /(?<=[\s：\p{sc=Han}])[\w.-]+(?:\/[\w.-]*\w)+(?![\w/])/u,
  // cannot run bin/setup
  new RegExp("(?<=\\p{scx=Han})[\\w.-]{4,}(?=(?:\\/[\\w-]+)+(?![\\w./-]))", "u"),
  // 更新README/LICENSE
  /(?<=^[^`]*`)(?=[^\s`]*\w)[^\s`*?]+(?=`)/,
  // - `LICENSE`: the terms
  /(?<=[\s(]['"‘])(?=[\w\p{L}@~$#.-]+[./])[\w\p{L}@~$#./-]+[\w\p{L}](?=['"’]|\?\w+=)/u,
  // Cannot find module './ui/Card', No module named 'shop.cart'
  /(?<=(?:\burl: ?|(?:push|goto|navigate|fetch)\(|href=)['"`])(?:\/[\w-]+)+(?=['"`?])/,
  // navigateTo({ url: '/pages/cart?id=1' }), push('/cart')
  /(?<=^\w+\()[\w./-]+(?=\)!?:)/,
  // fix(commands/show): sort the rows
  /(?<=\s)(?:[a-z]\w*\.){2,}[A-Z]\w*|(?<=-Dtest=)\w+/,
  // [INFO] Running com.shop.CartTest
  /(?<=project\(['"]|[Tt]ask '?)(?::[\w-]+)+/,
  // > Task :core:data:compileJava FAILED
  /(?<=[\s(])R\.(?:layout|menu|drawable|xml)\.\w+/,
  // setContentView(R.layout.cart)
  /(?<=^<)(?:[A-Z]\w*|[a-z]+(?:-\w+)+)(?= )/,
  // <cart-view :items="items">
  /(?<=(?<!\S)')[a-z]+(?:-\w+)+(?=' is not a known)/
  // 'app-cart' is not a known element
];
function barePathsInLine(line) {
  return firstMatches(BARE_PATHS, line);
}
var MODULE_LINES = [
  [/^import ((?:[a-z\p{Lo}][\w\p{L}]*\.)+[A-Z\p{Lo}][\w\p{L}]*);/u, ".java"],
  [/^(?:import(?: +qualified)?|module) +([A-Z][\w.]*)(?: +(?:as|hiding|qualified|where)\b| *\(|$)/, ".hs"],
  [/^use ([A-Z]\w*)(?:;| qw)/, ".pm"],
  [/^import (\w+)::[\w*]+;/, ".sv"]
];
var namesOfModule = (file) => file.split(/\.(?=.*\.)/);
function fileOfModuleLine(line) {
  return MODULE_LINES.flatMap(([form, ending]) => form.exec(line)?.[1].concat(ending) ?? []).map(namesOfModule);
}
function filesImportedBy(line) {
  const [, from, name] = /^from +\.*([\w\p{L}.]*) import \(?([\w\p{L}]+)/u.exec(line) ?? [];
  const modules = name ? [from ? `${from}.${name}` : name, from].filter(Boolean) : [];
  const endings = /from +\.[\w\p{L}]/u.test(line) ? [".py", ".__init__.py"] : [".__init__.py", ".py"];
  return modules.flatMap((module2) => endings.map((ending) => namesOfModule(module2 + ending)));
}
function sourceImportedBy(line) {
  const imported = IMPORTED.exec(line)?.[0] ?? "";
  if (/^@(?:use|forward|import) /.test(line) && /(?:^|\/)[\w-]+$/.test(imported))
    return [imported.replace(/[\w-]+$/, "_$&.scss"), `${imported}.scss`, `${imported}/_index.scss`];
  return /^(?:import|export|\})/.test(line) && /\.[cm]?js$/.test(imported) ? [imported.replace(/js$/, "ts")] : [];
}
var MOST_NAMES = 3;
var IS_LINE = /[\t\n<>]|[:：] | \S+#\w| \(\S+\)$|(?:\S+ +){3}\S/;
var COMMAND = /^(?:[$>] )?(?:git [a-z]+|go run|python3?|pytest|node|ruby|php|(?:ba|z)?sh|source|cat|less|head|tail|type|Get-Content|n?vim?|nano|code|notepad|open|rm) /;
var isCommand = (line) => COMMAND.test(line);
var MAY_HOLD_FILE = new RegExp("^(?:\\d+\\.|-|[Aa]dd|[Cc]reate|[Dd]elete|[Ee]dit|[Ff]ix|in|[Rr]ead|[Rr]emove|[Ss]ee|[Uu]pdate) |\\.[a-z]+(?: [\\d:-]+|[?!]|'s)$|\\p{sc=Han}", "u");
var SHORT_REPORT = /^(?:[#%\\]\S*|[Cc]ompiling|[Rr]unning|Errors? [a-z]+ing) |\.\.\.$|\d%\]$| (?:failed|passed|not found)\.?$/;
var ASKING = /^(?:请|帮我)*(?:打开|[查看]?看|修改|参考|阅读)(?:一?下)?/;
var GIT_LEAD = /^(?:Add|Create|Delete|Update) |^Merge conflict in /;
var LEAD = new RegExp(`${COMMAND.source}|${ASKING.source}|${GIT_LEAD.source}`);
var UP_TO_EXTENSION = new RegExp("^[^\\\\/]+?\\.[a-z][\\w-]*(?=\\p{sc=Han}|$)", "iu");
var DOTTED_NAME = /(?<![\p{L}\p{N}_.\\/-])(?:(?:\+(?=page|layout|server))?[\p{L}\p{N}_.-]+\.[a-z]\w*|\.[a-z][\w-]{5,})(?![\w\\/-])/giu;
var BRACKETED_NAME = /(?<![^\s，：])[^\s，：\\/（【(]*(?:[（【][^\s）】]+[）】]|\(\d+\))[\p{L}\p{N}_-]*\.[a-z]\w*(?![\w\\/-])/iu;
var CAPITALISED_NAME = /(?<=(?<![\w.])_?)[A-Z](?:[a-z]+file|[A-Z\d]*[a-z][a-z\d]*(?:[A-Z]+[a-z\d]+)+)(?!\w|\.(?!$))/g;
var UNDOTTED_NAME = new RegExp(String.raw`(?<= |\.[\\/])(?:${DOTLESS_FILE}|\.[a-z][\w-]+)$`);
var BESIDE_CHINESE = new RegExp("(?<=\\p{scx=Han})(?![\\w.-]*\\/\\w)[\\w.-]{4,}|(?<![\\w.-])[\\w.-]{3,}[\\w-](?=\\p{scx=Han})", "gu");
function namesInLine(line) {
  const isLine = IS_LINE.test(line);
  const followsCommand = isCommand(line);
  const mayHoldFile = isLine || followsCommand || MAY_HOLD_FILE.test(line) || SHORT_REPORT.test(line);
  const bracketed = mayHoldFile && line.match(BRACKETED_NAME) || [];
  const dotted = mayHoldFile && line.match(DOTTED_NAME) || [];
  const names2 = [
    ...(LEAD.test(line) || /第\d+行$/.test(line)) && line.replace(LEAD, "").match(UP_TO_EXTENSION) || [],
    ...dotted.flatMap((name) => [name, name.replace(ASKING, "")]),
    ...(followsCommand || GIT_LEAD.test(line)) && line.match(UNDOTTED_NAME) || [],
    ...line.match(BESIDE_CHINESE) ?? [],
    ...isLine && line.match(CAPITALISED_NAME) || []
  ];
  const isPart = (name) => name !== line;
  return [...bracketed.filter(isPart), ...[...new Set(names2)].filter(isPart).slice(0, MOST_NAMES)];
}

// src/core/rewordings.ts
var reworded = (typed, fragment) => ({ ...typed, fragment, isReworded: true });
var KINDRED_WORDS = [
  ["test", "spec"],
  ["css", "scss", "less", "wxss"],
  ["html", "wxml"],
  ["yml", "yaml"]
];
function withKindredWord(typed) {
  const parts = typed.fragment.split(/([\s._-]+|(?<=[a-z\d])(?=Test|Spec))/);
  return KINDRED_WORDS.flatMap((words2) => {
    const at = parts.findLastIndex((part) => words2.includes(part.toLowerCase()));
    const others = at > 0 ? words2.filter((word2) => word2 !== parts[at].toLowerCase()) : [];
    return others.map((word2) => reworded(typed, parts.with(at, word2).join("")));
  });
}
var LINKING_WORDS = /(?<=\S)(?:(?:目录|文件夹|模块)?(?:[下里中]面?)?的|和|与|以?及| (?:in|of|under) )(?=\S)/g;
var CHANGE_OF_SCRIPT = new RegExp("(?<=[a-zA-Z_]|\\d(?![月号章期])|\\d[月号章期])(?=\\p{sc=Han})|(?<=\\p{sc=Han})(?=\\w)", "gu");
var CHINESE_DATE = /\d{4}年(?:度|\d\d?月(?:\d\d?[日号])?)?|\d\d?月\d\d?[日号]/;
var PAIRS2 = [/..(?=..)/gu, /...?(?=(?:..)+$)/gu];
function asSeparateWords(typed) {
  const unlinked = typed.fragment.replace(LINKING_WORDS, " ");
  const fragment = unlinked.replace(CHANGE_OF_SCRIPT, " ");
  const paired = PAIRS2.map((pair2) => fragment.replace(new RegExp("\\p{sc=Han}{4,}", "gu"), (run) => run.replace(pair2, "$& ")));
  return [.../* @__PURE__ */ new Set([typed.fragment, fragment, ...paired, ...withDateAsWord(unlinked)])].slice(1).map((words2) => reworded(typed, words2));
}
function withDateAsWord(text2) {
  const numbers = CHINESE_DATE.exec(text2)?.[0].match(/\d+/g);
  if (!numbers) return [];
  const dates = [numbers.join("-"), numbers.map((number) => number.padStart(2, "0")).join("")];
  return dates.map((date) => text2.replace(CHINESE_DATE, ` ${date} `));
}
var ROLES = "api|command|component|config|controller|factory|handler|helper|hook|layout|middleware|model|page|plugin|reducer|route|schema|serializer|service|store|type|util|view|workflow";
var WORD_GAP = new RegExp(`[-_&]+|(?<=[a-z])(?=[A-Z])|(?<=[a-z]{3})(?=(?:${ROLES})s?(?:\\.|$))`);
function asLooseWords(typed) {
  const words2 = typed.fragment.split(WORD_GAP);
  const isLastNumber = (word2, at) => at > 0 && at === words2.length - 1 && /^\d+$/.test(word2);
  const isWord = words2.some((word2) => /^[a-z]{4}/i.test(word2)) ? /^[a-z]{2}[\w.]*$/i : /^[a-z]{3}[\w.]*$/i;
  const isName = words2.length > 1 && words2.every((word2, at) => isWord.test(word2) || isLastNumber(word2, at));
  return isName ? [reworded(typed, words2.join(" ").replace(/\.\w+$/, " $&"))] : [];
}
function withPartsSwapped(typed) {
  const [, first2, last] = /^([a-z]{3,})\.([a-z]{3,})$/i.exec(typed.fragment) ?? [];
  return first2 ? [reworded(typed, `${last}.${first2}`)] : [];
}
function withWordsSwapped(typed) {
  const [, first2, last, ending] = /^([A-Z]?[a-z]+)(?:[-_]|(?=[A-Z]))([A-Z]?[a-z]+)(\.\w+)$/.exec(typed.fragment) ?? [];
  return first2 ? [reworded(typed, `${last}_${first2}${ending}`)] : [];
}
function withDotsAsDashes(typed) {
  const { fragment } = typed;
  if (!/^[a-z][\w-]*(?:\.[a-z\d_-]+)+$/.test(fragment)) return [];
  const dashed = [fragment.replace(/\.(?=.*\.)/g, "-"), fragment.replaceAll(".", "-")];
  return dashed.filter((each) => each !== fragment).map((each) => reworded(typed, each));
}
var KIND_WORD = /(?<=\S)(?:\s*(?:文件夹?|目录|文档|表格?|图片?|页面?|脚本|组件|模块)| (?:file|folder|dir|directory|page|script|doc|component|module|class))$/i;
var endsInFolderWord = (text2) => /(?:文件夹|目录| folder| dir| directory)\s*$/i.test(text2);
function withoutKindWord(typed) {
  const name = typed.fragment.trim().replace(KIND_WORD, "");
  if (name.length < 2 || name === typed.fragment.trim()) return [];
  return [{ ...reworded(typed, name.replace(/^the /i, "")), dropsWord: true }];
}
function withoutChineseEnd(typed) {
  const [, name] = new RegExp("^([a-z][\\w-]{2,}) ?\\p{sc=Han}{2,}$", "iu").exec(typed.fragment) ?? [];
  return name ? [{ ...reworded(typed, name), dropsWord: true }] : [];
}
var PROGRAM = new RegExp("(?<=\\S)(?:的|\\s+|(?<=\\p{sc=Han}))(?:(excel)|word)(?:文[件档]|表格?| file| doc)?$", "iu");
function withProgramAsEnding(typed) {
  const text2 = typed.fragment.trim();
  const fragment = text2.replace(PROGRAM, (_, excel) => excel ? " .xls" : " .doc");
  return fragment === text2 ? [] : [reworded(typed, fragment)];
}
function withoutCompanion(typed) {
  const [, name] = /^_?([A-Z]\w+?)_?(?:State|Props|Options|Impl|Factory|Builder|Binding|Model)$/.exec(typed.fragment) ?? [];
  return name ? [{ ...reworded(typed, name), isCutOut: true }] : [];
}
function withoutMember(typed) {
  const [, receiver] = /^([A-Z]?[a-z]+[A-Z]\w+)\.(?:[a-z]*[A-Z][a-z]\w*$|\w+\()/.exec(typed.fragment) ?? [];
  return receiver ? [reworded(typed, receiver), ...asLooseWords({ ...typed, fragment: receiver })] : [];
}
function withoutClosingY(typed) {
  const cut = (text2) => text2.replace(/(?<=[a-z]{3}[^aeiou\W])(?:y|ies)(?= |$)/gi, "");
  const shorter = { ...reworded(typed, cut(typed.fragment)), folders: typed.folders?.map(cut) };
  return /[ /]/.test(textOf(typed)) && textOf(shorter) !== textOf(typed) ? [shorter] : [];
}
var ENDING = /(?<=[a-z]{3})(?:(?:ur)?ation|ion|ing|ies|[ey](?=[^aeiou].{3}))/gi;
var MOST_ENDINGS = 2;
var MIN_LETTERS = 8;
function withShorterWord(typed) {
  const { fragment } = typed;
  const endings = fragment.length > MIN_LETTERS ? [...fragment.matchAll(ENDING)].slice(0, MOST_ENDINGS) : [];
  return endings.map(
    ({ 0: { length }, index }) => reworded(typed, fragment.slice(0, index) + fragment.slice(index + length))
  );
}
function bySound(text2, least) {
  const spelled = (run) => run.replace(/./g, (each) => syllablesOf(each.charCodeAt(0))[0] ?? each);
  return text2.replace(/[\u3400-\u9fff]+/g, (run) => run.length >= least ? spelled(run) : run);
}
function withShortWordsBySound(typed) {
  const spell2 = (text2) => bySound(text2, 2);
  if (spell2(textOf(typed)) === textOf(typed)) return [];
  const spelled = { ...reworded(typed, spell2(typed.fragment)), folders: typed.folders?.map(spell2) };
  const words2 = { ...spelled, fragment: spell2(typed.fragment.replace(CHANGE_OF_SCRIPT, " ")) };
  return [{ ...spelled, isCutOut: true }, .../(?<![.\w])[a-z]{3}/i.test(textOf(typed)) ? [words2] : []];
}

// src/core/last-resorts.ts
var LONG_MODULE = /(?:\.[\w\p{L}]+){3}/u;
var SLASHED_DATE = /(?<!\d)\d{4}(?:\/\d+){1,2}/;
function lastResortsOf(typed, whole, roots, read2) {
  const cutOut = (pieces) => distinct(pieces, true).map((piece) => ({ ...piece, isCutOut: true }));
  const cutsOf = (readings) => {
    const built = readings.flatMap(withoutBuildFolder);
    const ends = [
      ...withoutHost(typed, readings),
      ...readings.flatMap(withoutScope),
      ...readings.flatMap(withoutOuterPart),
      ...readings.flatMap(withoutCutFolder)
    ];
    return [...withoutEndings(readings, roots), ...ends, ...built, ...built.flatMap(asSources)];
  };
  const doubtful = doubtfulPathsInLine(typed).flatMap(read2);
  const withDoubtful = (pieces) => {
    const all = [...asClassesOfFrame(typed), ...doubtful, ...asPrefixedName(typed), ...pieces, ...cutsOf(doubtful)];
    return cutOut([...all, ...all.flatMap(withoutTypeLetter)]);
  };
  const ofPath = pathsInLine(typed).flatMap(read2);
  const imported = [...filesImportedBy(typed).map(asTyped2), ...sourceImportedBy(typed).flatMap(read2)];
  const guessed = fileOfModuleLine(typed).map(asTyped2);
  const sources = cutOut([...guessed, ...imported]).map((each) => ({ ...each, isVerbatim: true }));
  if (ofPath.length + imported.length > 0) {
    if (mayImportLibrary(typed)) return [...sources, ...cutOut(ofPath), ...withDoubtful(cutsOf(ofPath))];
    const others = [...lastPathInLine(typed), ...barePathsInLine(typed)].flatMap(read2);
    const pieces = withDoubtful([...cutsOf(ofPath), ...others]);
    return [...sources, ...ofPath, ...pieces, ...ofPath.slice(-1).flatMap(withShortWordsBySound)];
  }
  const names2 = namesInLine(typed).map((fragment) => ({ fragment }));
  const modules = names2.filter(({ fragment }) => LONG_MODULE.test(fragment));
  const ofCompiled = names2.filter(({ fragment }) => isCompiledPath(fragment)).flatMap(asSources);
  const atTop = (name) => isCommand(typed) && name.fragment.includes(".") ? { ...name, folders: [] } : name;
  const named = [...names2.map(atTop), ...barePathsInLine(typed).flatMap(read2)];
  const literal = whole.slice(0, 1);
  const respelled = [withWordsSwapped, withDotsAsDashes].flatMap((respell) => literal.flatMap(respell));
  const looseWords = literal.flatMap(asLooseWords);
  return [
    ...sources,
    ...whole.flatMap(withFoldersInCut),
    ...literal.flatMap(asUnfinishedAfterCut),
    ...[withPatternAsWord, asSeparateWords, withKindredWord, withTyposInWords].flatMap(
      (respell) => whole.flatMap(respell)
    ),
    ...whole.slice(-1).flatMap(withShortWordsBySound),
    ...literal.flatMap((each) => asUnfinishedModule(each, roots)),
    ...withDoubtful([...respelled, ...named, ...cutsOf(whole), ...withoutEndings(modules, roots), ...ofCompiled]),
    ...cutOut(asMoved(typed, whole)),
    ...literal.flatMap(withoutTypeLetter).map((each) => ({ ...each, isReworded: true })),
    ...looseWords,
    ...SLASHED_DATE.test(typed) ? read2(typed.replace(SLASHED_DATE, (date) => date.replaceAll("/", "-"))) : [],
    ...[
      withPartsSwapped,
      withShorterWord,
      withoutCompanion,
      withProgramAsEnding,
      withoutKindWord,
      withoutMember,
      withoutChineseEnd
    ].flatMap((reword) => literal.flatMap(reword)),
    ...[...literal, ...looseWords].flatMap(withoutClosingY),
    ...whole.slice(0, 2).flatMap(withLaterTypo),
    ...literal.flatMap(asUnfinishedPattern)
  ];
}
function asTyped2(names2) {
  const folders = names2.length > 1 ? names2.slice(0, -1) : void 0;
  return { folders, fragment: names2[names2.length - 1] };
}
function withPatternAsWord(typed) {
  const fragment = typed.fragment.replace(/(?<!\S)\*|\*(?!\S)/g, "").trim();
  return wordsOf(typed).length > 1 && typed.fragment.includes("*") && fragment ? [{ ...typed, fragment }] : [];
}
function asUnfinishedPattern(typed) {
  return /\*[^*\s]+$/.test(typed.fragment) ? [{ ...typed, fragment: `${typed.fragment}*` }] : [];
}
function withTyposInWords(typed) {
  const words2 = wordsOf(typed);
  const maySlip = words2.length > 1 && words2.some((word2) => word2.length >= TYPO_FROM_LENGTH.stem);
  return maySlip ? [{ ...typed, hasTypos: true }] : [];
}
function withLaterTypo(typed) {
  return typed.fragment.length >= TYPO_FROM_LENGTH.stem ? [{ ...typed, hasTypos: true, hasLaterTypos: true }] : [];
}

// src/core/tool-lines.ts
var import_node_path12 = require("node:path");
function matchOf(forms, line) {
  const firstIn = (text2) => forms.find((form) => form.test(text2))?.exec(text2);
  const unindented = line.trimStart();
  return firstIn(unindented) ?? (unindented === line ? void 0 : firstIn(line)) ?? [];
}
var GIT_LINES = [
  /^(?:(?:both )?(?:modified|added|deleted)(?: by us| by them)?|new file|typechange): +(.+)/,
  /^(?: +[MD] |[AMD] {2}(?! )|[AMD]\t|(?:[AM]M|UU|AA|\?\?) )([^"\t]+)$/,
  // A lone `M name` is as likely two words.
  /^(?:[AM]?M|A |UU|\?\?) +(\S*[./]\S*)$/,
  /^diff --git a\/(.+) b\/\1$/,
  /^diff --git "?a\/.+ "?b\/([^"]+)"?$/,
  /^diff --(?:cc|combined) (.+)/,
  /^(?:renamed: +|R {2}).* -> (.+)/,
  /^(?:(?:双方|由[他我]们)?(?:修改|删除|添加)|新文件|重命名|类型变更)： {2,}(?:.* -> )?(\S.*)/,
  /^(?:rename|copy) (.+ => .+) \(\d+%\)$/,
  /^(?:\d+\t\d+|-\t-)\t(.+)/,
  /^warning: in the working copy of '(.+)', (?:CR)?LF will/,
  /^(?:\.{3}(?!\/))?([^|]*[^|\s]) +\| +(?:\d+ [+-]*|0|Bin\b.*)$/,
  /^(?:CONFLICT .*: Merge conflict in|冲突（.*）：合并冲突于) (.+)/,
  /^(?:(?:create|delete) mode \d+|mode change \d+ => \d+|Auto-merging|自动合并|(?:rename|copy) to) (.+)/,
  /^(?:Index: |(?:Adding|Sending|Deleting) {2,}|[ACDM] {7}(?:[ *]+\d+ {3})?)(\S.*)/
];
function pathInGitLine(line) {
  const [, path14] = matchOf(GIT_LINES, line);
  return path14?.replace(/^[^{=]* => /, "").replace(/^\.?[\w-][\w.-]*$/, "./$&") ?? line;
}
function nameInGrepLine(line) {
  return line.replace(/^\s*([\w.-]*\.[a-z][\w-]*)(?::\d+:|(?<=\.[a-z]+)-\d+-(?=\s)).*\S.*$/i, "./$1").replace(/^\s*CMake [\w ()]+ at ([\w.-]+):\d.*/, "./$1");
}
var LISTINGS = [
  /^[-dl][-rwxsStTahl]{4,9}[.+@]? .*? (?:\d+:\d\d(?::\d\d)?(?: [AP]M)?(?: {2,}[\d,]+)?|\d+ {2}\d{4}) +(\S.*)/,
  // ls -l, tar, PowerShell
  /^\d[\d/.-]{7,9} {2}\d\d:\d\d(?: [AP]M)? {2,}(?:<DIR>|[\d,]+) +(\S.*)/,
  // dir
  /^[\da-f]{32,} [ *](.+)/,
  // sha256sum
  /^[\d.,]+[KMGT]\t(.+)/
  // du -h
];
function nameInListing(line) {
  return matchOf(LISTINGS, line)[1] ?? line;
}
var PACKAGE_LABELS = [
  /^(\w[\w.\\/-]*) (?:build|check|dev|lint|start|test|type-?check)[\w:-]*: (.+)/,
  // pnpm
  /^(?:@[\w.-]+\/|(?=\w+-|\w+:[a-z]))([\w-]+)(?::[a-z][\w-]*)*: (.+)/,
  // Turborepo, Lerna
  /(?<!\S)\|(?:@[\w.-]+\/)?([\w.-]+)\| +(.+)/
  // Vitest
];
var PATH_AFTER_LABEL = /^[^\s:'"/\\]+[\\/][^:'"]*?\.[a-z]\w*(?=[:(]\d)|(?<!\S)[\w\p{L}.][^\s:]*?\.[a-z]\w*(?![\w.\\/-])/iu;
function pathInPackage(line) {
  const [, name, rest] = matchOf(PACKAGE_LABELS, line);
  const [path14] = rest?.match(PATH_AFTER_LABEL) ?? [];
  if (!path14) return line;
  const folders = /* @__PURE__ */ new Set([name, name.replace(/^\w+-/, "")]);
  return [...[...folders].map((folder) => import_node_path12.posix.join(`${folder}/${path14}`.replaceAll("\\", "/"))), line];
}

// src/core/readings.ts
var CLOSERS = new Map(
  [..."\"\"''``()[]{}<>“”‘’「」《》（）【】".matchAll(/(.)(.)/g)].map(([, open, close]) => [open, close])
);
var withoutPadding = (text2) => text2.trimEnd().replace(/^\s*\n/, "");
function unwrap(text2) {
  const inner = text2.trim().replace(/[,;，；]$/, "");
  const closer = CLOSERS.get(inner[0]);
  if (closer && inner.length > 2 && inner.endsWith(closer)) return unwrap(inner.slice(1, -1));
  if (closer && !inner.includes(closer, 1)) return inner.slice(1);
  return /^[^("'`]*[)"'`]$/.test(inner) ? inner.slice(0, -1) : inner;
}
function decodeEscapes(text2) {
  const byteOf = (digits) => Number(digits.startsWith("x") ? `0${digits}` : `0o${digits}`);
  const decoded = (run) => new TextDecoder().decode(Uint8Array.from(run.slice(1).split("\\"), byteOf));
  return text2.replace(/(?:\\[23][0-7]{2}|\\x[89a-f][\da-f]){2,}/g, decoded).replace(/\\u([\da-fA-F]{4})/g, (_, digits) => String.fromCharCode(Number(`0x${digits}`)));
}
function withoutRootsEnd(text2, { roots }) {
  const names2 = text2.replace(/^\.\//, "").split("/");
  const ends = roots.map((root) => `${fold(root)}/`.replace(/[\\/]+/g, "/"));
  const endsRoot = (count3) => ends.some((end) => end.endsWith(fold(`/${names2.slice(0, count3).join("/")}/`)));
  const count2 = names2.findLastIndex((_, at) => at > 0 && endsRoot(at));
  return count2 > 0 ? `./${names2.slice(count2).join("/")}` : text2;
}
function withoutAlias(text2) {
  if (text2 === "@/") return ["./src/", "./"];
  const [, inside] = /^(?:~?@|[~#]|\/[@#])\/(.+)/.exec(text2) ?? [];
  return inside ? [`src/${inside}`, inside] : text2;
}
function asArkSource(text2) {
  const [, module2, source] = /^[^\s|]+\|([^\s|]+)\|[\d.]+\|(\S+)\.e?ts$/.exec(text2) ?? [];
  return source ? [`${module2}/${source}`, source] : text2;
}
function asBazelFile(text2) {
  const [, folder, name] = /^(?:@[\w.-]*)?\/\/([\w./-]*):([a-z_][\w./-]*)$/i.exec(text2) ?? [];
  return name ? [`./${import_node_path13.posix.join(folder, name)}`, text2] : text2;
}
function asPageOfManual(text2) {
  const [, page] = /^https?:\/\/[^/]+\/([^#?]*\w)\/$/.exec(text2) ?? [];
  return page ? [`./${page}/index`, `./${page}`] : text2;
}
var replacing = (pattern, by) => (text2) => text2.replace(pattern, by);
var unlessInside = (rewrite) => (text2, workspace) => readTyped(text2, workspace.roots, workspace.flavour) ? text2 : rewrite(text2, workspace);
var READINGS = [
  { like: "a line of a log, with its colour codes", rewrite: import_node_util.stripVTControlCharacters },
  { like: "a line between blank ones, or padded to the edge of a terminal", rewrite: withoutPadding },
  { like: "-a---- 2027/1/4 17:29 36 a.ts, from a listing", rewrite: nameInListing, guess: true },
  {
    like: "10:32:11 error in src/a.ts, after a time or a position",
    rewrite: replacing(/^\s*\[?(?:[\d/-]{8,10}[ T])?\d+:\d[\d:.,+Z-]*(?: [AP]M)?\]? +(?=\S)/, "")
  },
  { like: "1>src/A.cs(12,5), from one of several builds", rewrite: replacing(/^\s*\d+> */, "") },
  { like: "##[error]src/A.cs(12,5), from CI", rewrite: replacing(/^\s*##\[\w+\] */, "") },
  { like: "@shop/ui:build: src/a.ts(1,14), from a monorepo", rewrite: pathInPackage, guess: true },
  { like: 'File "app.py", line 3, in main', rewrite: replacing(/^\s*File "([^"]+)".*$/, "$1") },
  { like: "at shop.Cart.total(Cart.java:42)", rewrite: asJavaFile },
  {
    like: "at run (src/a.ts:42:7), at lib/Cart.pm line 42.",
    rewrite: replacing(/^\s*at (?:[^()]* \((.+)\)|.* in (.+)|(\S+)(?: line \d+\.?)?)\s*$/, "$1$2$3")
  },
  {
    like: "at Shop.Cart.Total(Int32 id), at Shop.Cart..ctor()",
    rewrite: replacing(/^\s*at ([\w\p{L}]+(?:\.[\w\p{L}]+)+)(?:[.`+[$]\S*)?\(.*\)\s*$/u, "$1")
  },
  {
    like: "12: shop::cart::total, 12: 0x55d4 - shop::cart::total::h0123456789abcdef",
    rewrite: replacing(/^\s*\d+: +(?:0x[\da-f]+ - )?(?=\w+::)|::h[\da-f]{16}\s*$/g, "")
  },
  { like: "run@http://localhost/src/a.ts:42:7", rewrite: replacing(/^[^\s@]*@(?=\w+:\/\/)/, "") },
  {
    like: "fix(cart): round in total.ts",
    rewrite: replacing(
      /^(?:feat|fix|docs|chore|style|refactor|perf|test|build|ci)(?:\([^()]*\))?!?[:：] (?=.*\w\.[a-z])/i,
      ""
    ),
    guess: true
  },
  {
    like: "{@link Cart#total the sum}",
    rewrite: replacing(/^\{@link\w* ((?:\w+\.)*[A-Z\p{Lo}][\w\p{L}]*|\w+(?=[\s}]))[^}]*\}$/u, "$1.java"),
    guess: true
  },
  { like: "[the cart](src/cart.ts)", rewrite: replacing(/^!?\[[^\]]*\]\((.+)\)$/, "$1") },
  {
    like: "pom.xml (admin), the title of a tab",
    rewrite: replacing(/^(\S+\.[a-z]+) \((?:Module )?(:?[a-z][\w:-]*)\)$/i, "$2/$1"),
    guess: true
  },
  {
    like: "MainForm.cs [Design]*, the title of a tab",
    rewrite: replacing(/(?<=^\S+\.[a-z]+) \[[A-Z][a-z]+\]\*?$/, ""),
    guess: true
  },
  {
    like: "FAIL!  : TestCart::adds(), from QtTest",
    rewrite: replacing(/^[A-Z]{4,}!? *: (?=\w+::)/, "test "),
    guess: true
  },
  {
    like: "line #12 in com.shop:layout/cart, com.shop.app-main-5:/layout/cart.xml:12: error",
    rewrite: replacing(
      /^(?:.* )?[a-z]+(?:\.[\w-]+)+:\/?(?=(?:layout|drawable|menu|navigation|values|xml)[\w-]*\/)/,
      ""
    ),
    guess: true
  },
  { like: "+++ b/src/a.ts, with a date after a tab", rewrite: replacing(/^\s*(?:\+\+\+|---|-->) +([^\t]*).*/, "$1") },
  { like: "modified: src/a.ts, ?? README.md", rewrite: pathInGitLine },
  { like: "go.mod:3:text, from grep, and CMake Error at CMakeLists.txt:5", rewrite: nameInGrepLine, guess: true },
  {
    like: "src/a.ts., `src/a.ts:4`.",
    rewrite: replacing(/(?<=\.\w+(?::[\d:-]+)?\S{0,3})[.。]$/, ""),
    guess: true
  },
  { like: "**src/a.ts**", rewrite: replacing(/^\*\*([^*/][^*]*\.\w[^*]*)\*\*$/, "$1"), guess: true },
  { like: "├── a.ts", rewrite: replacing(/^[\s│]*[├└]─+ */, "") },
  { like: "<CartView/>", rewrite: replacing(/^\s*<([\w\p{L}-]+) ?\/>\s*$/u, "$1"), guess: true },
  { like: "pub mod cart;", rewrite: replacing(/^\s*(?:pub\S* )?mod (\w+);\s*$/, "$1.rs"), guess: true },
  {
    like: "\\input{data/intro}, \\includegraphics[width=5cm]{a.pdf}",
    rewrite: replacing(
      /^[\s%{]*\\(?:\w*(?:input|include)\w*|subfile|bibliography|addbibresource)(?:\[[^\]]*\])?\{([^{}]+)\}[\s}]*(?:%.*)?$/,
      "$1"
    ),
    guess: true
  },
  { like: '"src/a.ts",', rewrite: unwrap },
  { like: "r'src/a.py', a raw string", rewrite: replacing(/^\s*r'([^']+)',?\s*$/, "$1"), guess: true },
  { like: ":core:data, :app:assembleDebug, a Gradle module", rewrite: asGradleModule, guess: true },
  { like: "//shop/cart:defs.bzl, a label of Bazel", rewrite: asBazelFile, guess: true },
  { like: "src/a.ts:42:7", rewrite: (text2) => unwrap(withoutLineSuffix(text2)) },
  { like: "entry|cart|1.0.0|src/main/ets/Cart.ts, in a frame of HarmonyOS", rewrite: asArkSource, guess: true },
  { like: "docs/\\350\\256\\276.md, docs/\\u8bbe.md", rewrite: decodeEscapes },
  { like: "release%20notes.md", rewrite: decodePercent },
  { like: "release\\ notes.md", rewrite: withoutShellEscapes },
  {
    like: ".../ui/a.ts, src/…/a.ts, 。。。、ui、a.ts",
    rewrite: replacing(/(?<![^\\/、／＼])(?:[.。．]{3}|…)[\\/、／＼]+(?=.)/g, ""),
    guess: true
  },
  { like: "UserCon…, and Go's ./cart/...", rewrite: withoutCutEnd, guess: true },
  { like: "UserCon…ller.php or ...rc/a.ts, as a window has cut them", rewrite: withCutAsWildcard, guess: true },
  { like: "src、a。ts：４２", rewrite: asHalfWidthOutsideNames },
  { like: "src\\a.ts", rewrite: replacing(/\\+/g, "/") },
  { like: "src/{old.ts => ui/a.ts}", rewrite: replacing(/\{[^{}]* => ([^{}]*)\}/, "$1"), guess: true },
  { like: "src › ui › a.ts, a.ts — src", rewrite: replacing(/ [>›»—–] /g, " "), guess: true },
  { like: "src/ui/../a.ts", rewrite: (text2) => text2.includes("/../") ? import_node_path13.posix.normalize(text2) : text2 },
  {
    like: "https://host/a/b/blob/main/src/a.ts",
    rewrite: replacing(REPOSITORY_URL, "./$1"),
    guess: true
  },
  {
    like: "rsc://React/Server/file:///shop/a.ts, turbopack:///[project]/a.ts",
    rewrite: (text2) => text2.replace(/^\w+:\/\/React\/\w+\//, "").replace(/^(?:turbopack:\/+)?\[project\]\/(?=.)/, "./"),
    guess: true
  },
  {
    like: "http://localhost:5173/@fs/shop/a.ts, vscode://file/shop/a.ts",
    rewrite: replacing(/^(?:(?:https?:\/\/[^/]*)?\/@fs|[\w-]+:\/\/file)(?=\/)/, ""),
    guess: true
  },
  {
    like: "https://shop.dev/guide/cart#total",
    rewrite: replacing(/^(https?:\/\/[^/]+\/[^#]+)#(?!\/).*/, "$1"),
    guess: true
  },
  { like: "https://shop.dev/guide/cart/", rewrite: asPageOfManual, guess: true },
  {
    like: "http://localhost:5173/src/a.ts, webpack:///./src/a.ts, weapp:///pages/a.js",
    rewrite: replacing(
      /^(?:(?:https?|webpack[\w-]*|weapp):\/\/[^/]*|(?:localhost|[\d.]+):\d+)\/(?:.*\/\.\/|#\/|appservice\/)?(?=.)/,
      "./"
    ),
    guess: true
  },
  {
    like: "github.com/me/shop/v2/pkg/cart, a Go package",
    rewrite: replacing(/^(?:git(?:hub|lab|ee)\.com|bitbucket\.org)\/[^/]+\/[^/]+\/(?:v\d+\/)?(?=.)/, "./"),
    guess: true
  },
  {
    like: "$PWD/a.ts, $env:ROOT/a.ps1, %CD%/a.ts, %~dp0a.bat, {{ role_path }}/a.yml, <rootDir>/a.ts, /_/A.cs, res://a.gd, qrc:/a.qml, HEAD~2:a.ts",
    rewrite: replacing(
      /^(?:(?:\$(?:env:|[A-Z_])\w*|\$[{(][\w.:]+[})]|\$\(dirname \S+\)|\{\{ *\w+ *\}\}|%\w+%|<\w+>|\/_|res:\/|(?:qrc)?:\/*)\/|%~dp0\/?(?:\.\.\/)*|HEAD[~^\d]*:)(?=.)/,
      "./"
    ),
    guess: true
  },
  {
    like: "ms-appx:///a.xaml, pack://application:,,,/Shop;component/a.xaml, $(SolutionDir)a.h",
    rewrite: replacing(
      /^(?:(?:ms-appx:\/\/|avares:\/\/[^/]+|.*,,,|.*;component)\/(?!.*;component)|\$\(\w+Dir\w*\)(?:\.\.\/)*)(?=.)/,
      "./"
    ),
    guess: true
  },
  { like: "@/lib/a, /@/lib/a, ~/lib/a", rewrite: withoutAlias, guess: true },
  { like: "/src/a.ts", rewrite: unlessInside(replacing(/^\/(?!\/)/, "./")), guess: true },
  { like: "../../lib/a", rewrite: replacing(/^(?:\.\.\/)+(?=.)/, ""), guess: true },
  { like: "$lib/a, #lib/a, ~lib/a", rewrite: replacing(/^[$#~](?=[a-z][\w-]*\/.)|^\$(?=lib\/?$)/, ""), guess: true },
  { like: "@src/a.ts, a mention that was copied", rewrite: replacing(/^@"?([^"]+)"?$/, "$1"), guess: true },
  { like: "b/src/a.ts", rewrite: replacing(/^[abiwc]\/(?=.)/, "./"), guess: true },
  { like: "shop/src/a.ts or code/shop/src/a.ts, in code/shop", rewrite: withoutRootsEnd, guess: true },
  { like: "package:shop/cart.dart", rewrite: replacing(/^package:\w+\/(?=.)/, "lib/"), guess: true },
  { like: "docs/设计。md", rewrite: asHalfWidth },
  {
    like: "total(), Shop.Cart.total/2",
    rewrite: replacing(
      /(?<=\w|\.[\w\p{L}]+)\(\)$|(?<=^[A-Z]\w*\.[\w.]+)\.[a-z]\w*[?!]?\/\d\d?$|(?<=^[A-Z]\w*\.[a-z]\w*)[?!]?\/\d$/u,
      ""
    ),
    guess: true
  },
  { like: "Cart::Cart, Cart::~Cart", rewrite: replacing(/\b([A-Z]\w*)::~?\1(?:\(.*\))?$/, "$1"), guess: true },
  { like: "%Shop.Cart{}", rewrite: replacing(/^%([A-Z][\w.]*)\{.*/, "$1"), guess: true },
  { like: "app-cart, for cart.component.ts", rewrite: asAngularComponent, guess: true },
  { like: "Mix.Tasks.Shop.Gen, for shop.gen.ex", rewrite: asMixTask, guess: true },
  {
    like: "com.shop/.ui.CartActivity",
    rewrite: replacing(/(?<=^[a-z]+(?:\.\w+)+)\/(?=\.[\w.]*[A-Z])/, ""),
    guess: true
  },
  { like: "::Shop::Cart, Cart::", rewrite: replacing(/^::(?=\w)|(?<=^[A-Z]\w*)::$/, ""), guess: true },
  {
    like: "$this->cartRepo->save($cart), self.cart_repo",
    rewrite: replacing(/^(?:\$this->|this\.|self\.)([a-z]+[A-Z_]\w+)(?:(?:->|\.).*)?$/, "$1"),
    guess: true
  },
  {
    like: "NoMethodError in Carts#show, from a view of Rails",
    rewrite: replacing(/^[A-Z][\w:]* in ([A-Z][\w:]*)(?<!Controller)#(\w+)$/, "$1.$2"),
    guess: true
  },
  { like: "shop:::total, in R", rewrite: replacing(/(?<=^\w+):::(?=\w)/, "::"), guess: true },
  { like: "shop.cart:total", rewrite: replacing(/(?<=\.[\w\p{L}]+):[a-z_]\w*$/iu, ""), guess: true },
  {
    like: "Cart#total(int), Cart@total, CartKt$Line$1",
    rewrite: replacing(new RegExp("(?<=\\b[A-Z]\\w+?|\\p{Lo}{2})(?:Kt)?[#$@][\\w\\p{L}$]+(?:\\(.*\\)|[?!])?$", "u"), ""),
    guess: true
  },
  {
    like: "carts#show, a route of Rails",
    rewrite: replacing(/(?<=^[a-z][a-z\d_/]*)#[a-z_]+$/, "_controller"),
    guess: true
  },
  { like: "shop.billing.invoice, crate::shop::invoice", rewrite: asModulePath, guess: true },
  {
    like: "users/:id/edit or users/{id}/edit, for users/[id]/edit",
    rewrite: replacing(/(?<=\/)(?::([a-z]\w*)|\$?\{(\w+)\})(?=\/|$)/gi, "$1$2"),
    guess: true
  },
  { like: "部暑说明, for 部署说明", rewrite: (text2) => bySound(text2, 3), guess: true }
];
var narrowed = (text2) => text2.replaceAll("、", "/").replaceAll("。", ".").replace(/[！-～]/g, keyOf);
function asHalfWidth(text2) {
  const narrow = narrowed(text2);
  return narrow === text2 ? text2 : withoutLineSuffix(narrow);
}
function asHalfWidthOutsideNames(text2) {
  if (!text2.includes("/") || !hasChinese(text2)) return asHalfWidth(text2);
  return withoutLineSuffix(text2.replace(/[^/]+/g, (part) => hasChinese(part) ? part : narrowed(part)));
}
function readingsOf(typed, workspace, mayGuess) {
  const whole = rewritten(typed, workspace, mayGuess);
  if (!mayGuess) return whole;
  const read2 = (path14) => rewritten(path14, workspace, true);
  const line = typed.trim();
  const unguessed = (line === typed ? whole : read2(line)).filter(({ isVerbatim }) => !isVerbatim);
  const lastResorts = lastResortsOf(line, unguessed, workspace.roots, read2);
  const wantsFolder = endsInFolderWord(typed);
  const all = [...whole, ...lastResorts.map((each) => ({ ...each, isLastResort: true, wantsFolder }))];
  const idleWord = (isCommand(line) ? /\w\S*(?= .*\.\w)/ : /(?<=\S )(?:in|of)(?= \S)/).exec(typed)?.[0];
  return idleWord ? all.map((each) => ({ ...each, idleWord })) : all;
}
function rewritten(typed, workspace, mayGuess) {
  const texts = [typed];
  const verbatim = /* @__PURE__ */ new Set();
  for (const { rewrite } of READINGS.filter(({ guess }) => mayGuess || !guess)) {
    const next = [rewrite(texts[texts.length - 1], workspace)].flat();
    for (const guessed of next.slice(0, -1)) verbatim.add(guessed);
    texts.push(...next);
  }
  const meant = [...new Set(texts)].filter((text2) => text2 !== "" || typed === "");
  const { roots, copies = [], flavour: flavour2 } = workspace;
  const below = (tops) => meant.flatMap((text2) => {
    const reading = readTyped(text2, tops, flavour2);
    return reading && verbatim.has(text2) ? { ...reading, isVerbatim: true } : reading ?? [];
  });
  const readings = distinct([...below(roots), ...mayGuess ? copies.flatMap((copy) => below([copy])) : []], mayGuess);
  const isOwnPath = (text2) => text2.startsWith("/") && readTyped(text2, [...roots, ...copies], flavour2);
  const route = mayGuess && !meant.some(isOwnPath) && meant.map(routeOf).find(Boolean);
  return route ? readings.map((reading) => ({ ...reading, route })) : readings;
}

// src/search/project-ranking.ts
var COUNTED_FILES = 1e3;
async function rankProjectFiles({ setup, query, question }, { index, top, caveats, isCut, emptySubmodules, work }, readers2, signal) {
  const limit = Math.max(COUNTED_FILES, question.limit);
  const roots = [index.rules.root, await readers2.call(setup.rules.root, "realPath", index.rules.root, signal) ?? ""];
  const holding2 = /* @__PURE__ */ new Set();
  const answer = await bestAnswer(
    readingsOf(query, { roots: roots.filter(Boolean), flavour: import_node_path14.default }, true),
    async (typed) => {
      const order = orderFor({ ...question, typed, limit, isUncut: true }, work);
      await scan(index.tree, order, { top, below: "project", isProjectFiles: true, work }, signal);
      const all = order.best.rows;
      const holdsQuery = (row) => !typed.isCutOut && !typed.isReworded && holdsWords(row.path, typed);
      const rows = all.filter((row) => row.score >= all[0].score - CUT || holdsQuery(row));
      for (const row of rows.filter(holdsQuery)) holding2.add(row.path);
      return { rows, isListing: false, isLowerBound: all.length === limit };
    }
  );
  const paths2 = [.../* @__PURE__ */ new Set([...(answer?.rows ?? []).map((row) => row.path), ...holding2])];
  const folders = top.subtree(isOpenProject);
  const others = [
    ...folders.filter(({ isProject }) => !isProject),
    ...index.otherTops(top).filter(({ parent }) => parent?.isProject)
  ];
  const unreadRules = [...new Set(folders.flatMap(({ context }) => context?.unread ?? []))];
  return {
    paths: paths2.slice(0, question.limit).map((each) => import_node_path14.default.relative(setup.rules.root, import_node_path14.default.join(index.rules.root, each)).replaceAll(import_node_path14.default.sep, "/")),
    total: paths2.length,
    isLowerBound: isCut || paths2.length >= limit || Boolean(answer?.isLowerBound),
    totalFiles: folders.reduce(
      (sum, folder) => sum + (folder.isProject ? folder.firstOtherFile - folder.firstFile : 0),
      0
    ),
    isExact: holding2.size > 0,
    otherFolders: others.map((folder) => folder.path().slice(top.prefix().length)),
    caveats,
    ...emptySubmodules.length > 0 && { emptySubmodules },
    ...unreadRules.length > 0 && { unreadRules }
  };
}

// src/search/scopes.ts
var import_node_path15 = __toESM(require("node:path"), 1);

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve3, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve3(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve3, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve3, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve3, reject) => {
    enqueue(function_, resolve3, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/search/scopes.ts
var WALK = { maxEntries: 2e6, maxMs: 15e3 };
var INDEX_MAX_MS = 6e4;
var WALKS_AT_ONCE = 2;
var NAMED_AT_MOST = 3;
var Scopes = class {
  workspaces;
  readers;
  turns = new h({ max: 64, memoMethod: () => pLimit(WALKS_AT_ONCE) });
  constructor(workspaces2, readers2) {
    this.workspaces = workspaces2;
    this.readers = readers2;
  }
  async read(request, signal) {
    return await this.indexed(request, signal) ?? abortable(
      this.turns.memo(request.setup.rules.root)(() => this.walked(request, signal)),
      signal
    );
  }
  /** `undefined` when the workspace's index cannot hold the scope. */
  async indexed({ setup, scope, withRest }, signal) {
    const names2 = relativeInside(setup.rules.root, scope, import_node_path15.default)?.split("/").filter(Boolean);
    const { hide, inWorkspace = "" } = rulesAt(setup.rules, scope, import_node_path15.default);
    if (!names2 || setup.holds === "nothing" || isHiddenWhole(hide, inWorkspace)) return void 0;
    return this.workspaces.use(setup, async ({ index }) => {
      const top = names2.length === 0 ? index.tree.root : await index.open(names2, { signal, readsLast: false });
      if (!top?.route().every(withRest ? isOpen : (folder) => isOpen(folder) && folder.isProject)) return void 0;
      const late = await catchUpWithin(INDEX_MAX_MS, signal, (limited) => index.catchUp(top, withRest, limited));
      const folders = top.subtree(withRest ? isOpen : isOpenProject);
      if (names2.length > 0 && folders.some(({ rare }) => rare.isCut)) return void 0;
      return scopeIn(index, folders, late, `${setup.maxEntries} entries (maxIndexEntries)`);
    });
  }
  async walked({ setup, scope, withRest }, signal) {
    const rules = rulesAt(setup.rules, scope, import_node_path15.default);
    const index = new LiveIndex(rules, this.readers, Math.min(WALK.maxEntries, setup.maxEntries));
    const top = index.tree.root;
    const late = await catchUpWithin(WALK.maxMs, signal, (limited) => index.catchUp(top, withRest, limited));
    const folders = top.subtree(withRest ? isOpen : isOpenProject);
    return scopeIn(index, folders, late, `${index.maxEntries} entries`);
  }
};
var cutAt = (bound) => `The search was cut at ${bound}, so deeper folders were not searched: pass a narrower path.`;
async function catchUpWithin(ms, signal, catchUp) {
  return await stoppedAfter(ms, (limited) => catchUp(limited).then(() => []), signal) ?? [cutAt(`${ms / 1e3} seconds`)];
}
function scopeIn(index, folders, late, bound) {
  const [top] = folders;
  const topLength = top.prefix().length;
  const naming = (start, left) => {
    const paths2 = left.map((folder) => folder.path().slice(topLength) || "the folder itself");
    return paths2.length > 0 ? [`${start}: ${some(paths2, NAMED_AT_MOST)}.`] : [];
  };
  const closed = folders.flatMap(
    ({ children }) => children.filter(({ rare }) => rare.isShut && !rare.isVersionControl && !rare.target)
  );
  const cuts = [...late, ...folders.some(({ rare }) => rare.isCut) ? [cutAt(bound)] : []];
  const caveats = [
    ...cuts,
    ...naming(
      "Not searched, because unreadable",
      folders.filter(({ rare }) => rare.error)
    ),
    ...naming("The system's own and private folders are searched only when path names one", closed)
  ];
  const emptySubmodules = folders.filter(({ rare }) => rare.isEmptySubmodule).map((folder) => import_node_path15.default.join(index.rules.root, folder.path()));
  return { index, top, caveats, isCut: cuts.length > 0, emptySubmodules };
}

// src/search/spelling.ts
var import_node_path16 = __toESM(require("node:path"), 1);
var lookups = new Lookups();
async function spellingsOf({ root, absolute, isNewMenu }, readers2) {
  if (isNewMenu) lookups.forget();
  await readers2.ready();
  const lane = laneOf(root, absolute);
  const starts = copiesIn(absolute, root);
  const isRemote = absolute.startsWith("//");
  let isLate = false;
  async function look2(disk, method, argument) {
    const found = await lookups.ask(
      [method, argument],
      DISK_WAIT_MS,
      (signal) => readers2.call(disk, method, argument, signal)
    );
    isLate ||= !found;
    return found?.value;
  }
  const [real, alias, statuses] = await Promise.all([
    look2(root, "realPath", root),
    isRemote ? void 0 : look2(lane, "aliasIn", { root, absolute }),
    isRemote ? [] : look2(lane, "statuses", starts)
  ]);
  const copies = statuses && starts.filter((_, at) => !statuses[at]);
  return { roots: [root, real, alias].filter((spelling2) => spelling2 !== void 0), copies, isLate };
}
async function pathMeantBy(text2, root, workspace) {
  const roots = [root, await workspace.readers.call(root, "realPath", root) ?? root];
  for (const form of /* @__PURE__ */ new Set([text2, withoutLineSuffix(text2)])) {
    const typed = readTyped(import_node_path16.default.posix.normalize(form), roots, import_node_path16.default);
    const names2 = [...typed?.folders ?? [], typed?.fragment ?? ""].filter(Boolean);
    const folder = names2.length > 0 ? await workspace.open(names2.slice(0, -1)) : void 0;
    if (!folder) continue;
    const name = names2[names2.length - 1];
    const child = workspace.index.tree.childOf(folder, name);
    const alike = [child?.rare.isVersionControl ? void 0 : child?.spelled, fileLike(folder, name)];
    const own = alike.includes(name) ? name : alike[0] ?? alike[1];
    if (own) return folder.prefix() + own;
  }
  return void 0;
}

// src/search/workspaces.ts
var import_node_path17 = __toESM(require("node:path"), 1);
var MAX_WORKSPACES = 64;
var keyOf2 = ({ root, inWorkspace = "" }) => `${folderKey(root, import_node_path17.default)}\0${inWorkspace}`;
var Workspaces = class {
  readers;
  held = new h({
    max: MAX_WORKSPACES,
    ttl: KEPT_IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (workspace) => workspace.users === 0 && workspace.close()
  });
  constructor(readers2) {
    this.readers = readers2;
  }
  peek(place) {
    return this.held.peek(keyOf2(place));
  }
  /** Lets go of the rest once Everything answers for it. Only a keystroke knows that: a tool may ask of a part. */
  shrink({ rules, holds }) {
    if (holds === "project" && this.peek(rules)?.holds === "all") this.held.delete(keyOf2(rules));
  }
  /** Runs `work` on the root's workspace, which is made anew when it does not fit the setup or has lost its root. */
  async use(setup, work) {
    const key = keyOf2(setup.rules);
    const known3 = this.held.get(key);
    const workspace = known3 && fits(known3, setup) ? known3 : new Workspace(setup, this.readers);
    if (workspace.holds !== "all") workspace.holds = setup.holds;
    this.held.set(key, workspace);
    workspace.users++;
    try {
      return await work(workspace);
    } finally {
      if (--workspace.users === 0 && this.held.peek(key) !== workspace) workspace.close();
      this.trim(setup.maxEntries);
    }
  }
  trim(maxEntries) {
    const entries = () => [...this.held.values()].reduce((sum, { index }) => sum + index.tree.entries, 0);
    while (this.held.size > 1 && entries() > maxEntries) this.held.pop();
  }
};
function fits({ index, holds }, setup) {
  const sameRoot = { ...setup.rules, root: index.rules.root };
  return JSON.stringify(index.rules) === JSON.stringify(sameRoot) && index.maxEntries === setup.maxEntries && (holds === "nothing" || setup.holds !== "nothing") && !index.tree.root.rare.error;
}

// src/search/search.entry.ts
var readers = new Threads("the disk reader", "reader.cjs");
var workspaces = new Workspaces(readers);
var scopes = new Scopes(workspaces, readers);
void readers.ready();
var methods = {
  async answer({ setup, question }, signal) {
    await Promise.all([(0, import_promises4.setImmediate)(), readers.ready()]);
    signal.throwIfAborted();
    workspaces.shrink(setup);
    return workspaces.use(setup, (workspace) => new Keystroke(workspace, question, signal).answer());
  },
  join(request, signal) {
    const { setup, question, own, found, isOnDisk } = request;
    return workspaces.use(setup, (workspace) => new Keystroke(workspace, question, signal).join(own, found, isOnDisk));
  },
  warm: ({ setup, usesHistory }) => workspaces.use(setup, (workspace) => workspace.warm(usesHistory)),
  spellings: (pasted) => spellingsOf(pasted, readers),
  resolve: ({ setup, text: text2 }) => workspaces.use(setup, (workspace) => pathMeantBy(text2, setup.rules.root, workspace)),
  readFindArguments: (given, signal) => readers.call(
    laneOf(given.workspace, given.args.path || given.args.query || ""),
    "readFindArguments",
    given,
    signal
  ),
  find: async (request, signal) => memoryPage(request, await scopes.read({ ...request, withRest: true }, signal), readers, signal),
  findInProject: async (request, signal) => projectPage(request, await scopes.indexed({ ...request, withRest: false }, signal), readers, signal),
  everythingPage: (listed, signal) => everythingPage(listed, readers, signal),
  async findProjectFiles(request, signal) {
    const scope = await scopes.read({ ...request, withRest: false }, signal);
    const workspace = workspaces.peek(request.setup.rules);
    const { used } = request.question;
    const work = used && workspace?.index === scope.index ? await workspace.workForTool(used) : void 0;
    return rankProjectFiles(request, { ...scope, work }, readers, signal);
  },
  async weigh(setup, signal) {
    const { index, top } = await scopes.read({ setup, scope: setup.rules.root, withRest: true }, signal);
    const folders = top.children.filter(isOpen).map((child) => ({
      name: child.spelled,
      entries: child.subtree(isOpen).reduce((sum, folder) => sum + 1 + folder.endFile - folder.firstFile, 0)
    }));
    return { total: index.tree.entries, folders: folders.sort((left, right) => right.entries - left.entries) };
  },
  countHidden: (request, signal) => readers.call(restLane(request.root), "countHidden", request, signal),
  status(root) {
    const workspace = workspaces.peek({ root });
    return { index: workspace?.index.status(workspace.holds === "all"), failure: workspace?.index.failure };
  }
};
serve(methods);
