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
        (_, run2, space) => space ? run2.slice(0, run2.length - run2.length % 2) + SPACE : run2,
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
    var separatorAfter = (run2, at) => {
      let separator = EMPTY;
      for (let index = at + 1; index < run2.length && !run2[index].wildcard; index++) {
        separator += run2[index].single;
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
      let run2 = [];
      const flush = () => {
        let lastWildcard;
        run2.forEach((token, at) => {
          if (token.wildcard) {
            lastWildcard = at;
          }
        });
        run2.forEach((token, at) => {
          if (!token.wildcard) {
            out += token.single;
            return;
          }
          out += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run2, at)})[^\\/])*`;
        });
        run2 = [];
      };
      tokens.forEach((token) => {
        if (token.boundary === void 0) {
          run2.push(token);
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
    var basenameOf = (path8) => {
      const end = path8.length - 1;
      const index = path8.lastIndexOf(
        SLASH,
        path8[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path8 : path8.slice(index + 1);
    };
    var parentOf = (path8) => {
      if (path8.charCodeAt(0) === SLASH_CODE || path8.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path8.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path8.length - 1;
      const cut = path8.lastIndexOf(
        SLASH,
        path8.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path8.slice(0, cut + 1);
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
      let count = 0;
      while (str[str.length - count - 1] === ESCAPE) {
        count++;
      }
      return count % 2 === 1;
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
      testLiteral(path8) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule.checkRegex.test(path8)) {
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
      test(path8, mode) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename2 = shortcut ? basenameOf(path8) : path8;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule[mode].test(
            shortcut && rule._basenameOnly ? basename2 : path8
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
    var checkPath = (path8, originalPath, doThrow) => {
      if (!isString(path8)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path8) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path8)) {
        const r2 = "`path.relative()`d";
        return doThrow(
          `path should be a ${r2} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path8) => {
      const first2 = path8.charCodeAt(0);
      if (first2 === SLASH_CODE) {
        return true;
      }
      if (first2 !== DOT_CODE) {
        return false;
      }
      if (path8.length === 1) {
        return true;
      }
      const second = path8.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path8.length === 2 || path8.charCodeAt(2) === SLASH_CODE;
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
      _test(originalPath, cache, path8) {
        checkPath(
          path8,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path8 ? this._t(path8, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path8 = convertPath(target);
        if (!path8 || path8.charCodeAt(path8.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path8);
        }
        const dir = this._t(path8, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path8);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path8, cache) {
        const cached = cache[path8];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path8);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path8] = parent && parent.ignored ? parent : this._rules.test(path8, MODE_IGNORE);
      }
      ignores(path8) {
        return this._test(path8, this._ignoreCache, convertPath(path8)).ignored;
      }
      createFilter() {
        return (path8) => !this.ignores(path8);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path8) {
        return this._test(path8, this._testCache, convertPath(path8));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path8) => checkPath(convertPath(path8), path8, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path8) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path8) || isNotRelative(path8);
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

// src/search/reader.entry.ts
var reader_entry_exports = {};
module.exports = __toCommonJS(reader_entry_exports);

// src/disk/disk-methods.ts
var import_node_fs6 = require("node:fs");

// src/disk/folder-reader.ts
var import_node_fs5 = require("node:fs");
var import_node_os2 = require("node:os");
var import_node_path4 = require("node:path");

// src/disk/closed-folders.ts
var import_node_os = require("node:os");
var import_node_path = __toESM(require("node:path"), 1);

// src/core/paths.ts
function relativeInside(root, target, flavour2) {
  const relative2 = flavour2.relative(withoutDevicePrefix(root), withoutDevicePrefix(target));
  if (relative2 === ".." || relative2.startsWith(`..${flavour2.sep}`) || flavour2.isAbsolute(relative2)) return void 0;
  return relative2.replaceAll(flavour2.sep, "/");
}
function withoutDevicePrefix(path8) {
  return path8.replace(/^\\\\[?.]\\(UNC\\)?/i, (_, share) => share ? "\\\\" : "");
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

// src/disk/stamp.ts
var STALE = 0;
var ABSENT = 1;
var FINE_TICK_MS = 50;
var COARSE_TICK_MS = 2100;
var FAT_TICK_MS = 10;
var CLOCK_DRIFT_MS = 30 * 6e4;
var NOT_THERE = ["ENOENT", "ENOTDIR"];
var fields = new Float64Array(4);
var halves = new Int32Array(fields.buffer);
function statusOf(path8) {
  try {
    return (0, import_node_fs.statSync)(path8, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
var codeOf = (error) => error.code ?? messageOf(error);
var saysNotThere = (error) => NOT_THERE.includes(codeOf(error));
function writtenAt({ mtimeMs, ctimeMs }) {
  return mtimeMs > Date.now() + CLOCK_DRIFT_MS && ctimeMs > 0 ? Math.min(mtimeMs, ctimeMs) : mtimeMs;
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
function isUnchanged(stamp, path8, others = []) {
  if (stamp === STALE) return false;
  return stamp === others.reduce((all, other) => joinStamps(all, stampOf(statusOf(other))), stampOf(statusOf(path8)));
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
  let start = import_node_path2.default.parse(whole).root;
  for (const name of ["", ...whole.slice(start.length).split(import_node_path2.default.sep)]) {
    start = import_node_path2.default.join(start, name);
    const real = realPathOf(start);
    if (!real || !realRoot) return void 0;
    if (relativeInside(realRoot, real, import_node_path2.default) === "") return start;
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
    const names = target.split(import_node_path2.default.sep);
    return roots.every(
      (root) => !names.includes(import_node_path2.default.basename(root)) && relativeInside(root, target, import_node_path2.default) === void 0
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

// src/core/text.ts
var NON_ASCII = /[\u0080-\uffff]/;
var NON_ASCII_WITH_CASE = new RegExp("(?!\\p{ASCII})\\p{Changes_When_Casemapped}", "gu");
function isAscii(text) {
  return !NON_ASCII.test(text);
}
function fold(text) {
  if (isAscii(text)) return text.toLowerCase();
  return text.normalize("NFC").replace(NON_ASCII_WITH_CASE, foldCharacter).toLowerCase();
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
var trim = (text) => text.trim().replace(UNSEEN_ENDS, "").trim();
function unquote(text) {
  const trimmed = trim(text);
  return /^(".*"|'.*'|“.*”|`.*`)$/s.test(trimmed) ? trim(trimmed.slice(1, -1)) : trimmed;
}
var LINE_BREAKING = /[\p{Cc}\u2028\u2029]/gu;
function oneLine(text) {
  if (text.search(LINE_BREAKING) < 0) return text;
  return JSON.stringify(text).replace(LINE_BREAKING, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
var MAX_NAME_LENGTH = 300;
function some(items, atMost, count = items.length) {
  const half = MAX_NAME_LENGTH / 2;
  const named = items.slice(0, atMost).map((item) => oneLine(item.length > MAX_NAME_LENGTH ? `${item.slice(0, half)}…${item.slice(-half)}` : item));
  return named.join(", ").toWellFormed() + (count > named.length ? ` and ${count - named.length} more` : "");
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
var keys = /* @__PURE__ */ new Map();
function keyOf(text) {
  return isAscii(text) ? text : text.replace(new RegExp("\\P{ASCII}", "gu"), keyOfCharacter);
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
var NEIGHBOURS = 511;
var STARTS_WORD = Uint8Array.from({ length: NEIGHBOURS + 1 }, (_, classes) => {
  const [before, own, next] = [classes >> 6, classes >> 3 & 7, classes & 7];
  if (own === LOWER) return Number(before !== LOWER && before !== UPPER);
  return Number(own !== before || own === MARK || own === IDEOGRAPH || own === UPPER && next === LOWER);
});
function startsWord({ text, start, end }, at) {
  if (at === start) return true;
  const next = at + 1 < end ? classOf(text.charCodeAt(at + 1)) : MARK;
  return STARTS_WORD[classOf(text.charCodeAt(at - 1)) << 6 | classOf(text.charCodeAt(at)) << 3 | next] === 1;
}
function firstLetterOf({ text, start, end }) {
  let at = start;
  while (at < end && isMark(text.charCodeAt(at))) at++;
  return at;
}
var isDigit = (code) => code >= 48 && code <= 57;
var CODE_BEHIND = [".xaml.cs", ".axaml.cs", ".razor.cs", ".cshtml.cs", ".aspx.cs"];
var TEMPLATES = [".blade.php", ".html.erb", ".html.haml", ".html.slim", ".html.twig", ".html.heex"];
var DOUBLE_EXTENSIONS = [...CODE_BEHIND, ...TEMPLATES];
var shapeOf = (text, dot, end) => end - dot << 16 | text.charCodeAt(dot + 1);
var LAST_SHAPES = new Set(DOUBLE_EXTENSIONS.map((ending) => shapeOf(ending, ending.lastIndexOf("."), ending.length)));
function stemEnd({ text, start, end }) {
  let at = end - 1;
  while (at > start && text.charCodeAt(at) !== DOT) at--;
  const isVersion = at + 1 < end && isDigit(text.charCodeAt(at + 1)) && isDigit(text.charCodeAt(at - 1));
  if (at <= start || isVersion) return end;
  if (!LAST_SHAPES.has(shapeOf(text, at, end))) return at;
  let before = at - 1;
  while (before > start && text.charCodeAt(before) !== DOT) before--;
  return before > start && DOUBLE_EXTENSIONS.includes(text.slice(before, end)) ? before : at;
}
function titleStart(name) {
  const { text, start, end } = name;
  let at = start;
  while (at < end && (isDigit(text.charCodeAt(at)) || at > start && isMark(text.charCodeAt(at)))) at++;
  return at > start && at < stemEnd(name) ? at : start;
}
function sharedLength({ text, end }, at, run2, from = 0) {
  let length = 0;
  const most = Math.min(end - at, run2.length - from);
  while (length < most && lower(text.charCodeAt(at + length)) === run2.charCodeAt(from + length)) length++;
  return length;
}
var SIDECARS = [".meta", ".map", ".import", ".uid"];
function endsInAny(name, endings) {
  for (const ending of endings) {
    const at = name.end - ending.length;
    if (at > name.start && sharedLength(name, at, ending) === ending.length) return true;
  }
  return false;
}
function startsWithHash({ text, start, end, wide }) {
  if (wide !== void 0 || end - start < HASH_LENGTH) return false;
  let hasLetter = false;
  for (let at = start; at < start + HASH_LENGTH; at++) {
    const code = text.charCodeAt(at);
    if (code >= 97 && code <= 102) hasLetter = true;
    else if (!isDigit(code)) return false;
  }
  return hasLetter;
}

// src/core/rule-escapes.ts
var routeBrackets = ({ before, inside, after }) => new RegExp(String.raw`(?<=^|[${before}])\[\[?(?:\.{3})?(?!(\w)\1\])[a-z]\w[\w${inside}]*\]\]?(?=[${after}]|$)`, "gi");
var ROUTE_NAME = routeBrackets({ before: "/", inside: "-", after: "/." });
var ROUTE_PARAMETER = routeBrackets({ before: "/_{,-", inside: "=-", after: "/._,}-" });
var RULE_SYNTAX = /[\\*?]|\[(?:([a-z])\1|0-9|a-z)\]/i;
var NAME_BRACKET = /(?:^| )\[|\[\d\]|[._-]\[[a-z]{2,}\]\./i;
function spelledFromTop(rules, base) {
  const folder = base.replace(/[\\*?[\]!#]/g, "\\$&");
  const lines = rules.filter((line) => !/^(?:#|!?\/*\s*$)/.test(line));
  const moved = (line) => {
    const [, not, slash, pattern] = /^(!?)(\/?)(.*)$/s.exec(line) ?? [];
    return `${not}/${folder}${slash || /\/\s*\S/.test(pattern) ? "" : "**/"}${pattern}`;
  };
  return base === "" ? lines : lines.map(moved);
}
var escapeBrackets = (text) => text.replace(/[[\]]/g, "\\$&");
var withPlainRoutes = (rule) => rule.replace(ROUTE_NAME, escapeBrackets);
var withPlainNames = (path8) => path8.replace(
  /[^/]+/g,
  (name) => NAME_BRACKET.test(name) && !RULE_SYNTAX.test(name) ? escapeBrackets(name) : withPlainRoutes(name)
);
var withPlainFullPath = (path8) => RULE_SYNTAX.test(path8) ? withPlainNames(path8) : escapeBrackets(path8);

// src/core/wildcard.ts
var STAR = 42;
var QUESTION_MARK = 63;
function hasWildcard(text) {
  return text.includes("*") || text.includes("?");
}
function matchesWildcard(pattern, text, classes, spelled = text) {
  let inPattern = 0;
  let inText = 0;
  let afterStar = -1;
  let starEnd = 0;
  while (inText < text.length) {
    const wanted = inPattern < pattern.length ? pattern.charCodeAt(inPattern) : -1;
    if (wanted === STAR) {
      afterStar = ++inPattern;
      starEnd = inText;
    } else if (wanted === QUESTION_MARK && (classes?.get(inPattern)?.test(spelled.slice(inText)) ?? true)) {
      inPattern++;
      inText += widthAt(text, inText);
    } else if (wanted !== QUESTION_MARK && wanted === text.charCodeAt(inText)) {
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

// src/core/guessed-folders.ts
var DEPENDENCY_FOLDERS = ["node_modules", "bower_components", "vendor", "Pods", ".yarn", ".venv", "venv"];
var isJvmPackage = (path8) => /(?<![^/])src\/\w+\/(?:java|kotlin|scala|groovy)\/(?:\w+\/)*[a-z]+$/.test(path8);
var OWN_CODE = /(?<![^/])(?:views|pages|controllers|(?:src|app)\/(?:api|(?:view|page|component|controller|service|model|module|route|feature)s?))\//i;
var FOR_COPIES = /(?<![^/])(?:js|javascripts|s?css|stylesheets|libs?|assets|static|public|wwwroot|webapp)\//;
var MANIFESTS = ["go.mod", "composer.json", "Gemfile", "Cargo.toml"];
function holdsDependencies(path8, isTracked) {
  const parent = path8.slice(0, path8.lastIndexOf("/") + 1);
  const name = path8.slice(parent.length);
  if (name !== "vendor") return DEPENDENCY_FOLDERS.includes(name);
  return !OWN_CODE.test(parent) || FOR_COPIES.test(parent) || MANIFESTS.some((file) => isTracked(parent + file));
}

// src/core/hiding.ts
var import_ignore = __toESM(require_ignore(), 1);

// src/core/lists.ts
function isAbsolutePath(path8) {
  return /^(\/|\\\\|[a-z]:[\\/])/i.test(path8);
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
  let text = unquote(pasted);
  if (FILE_URL.test(text)) text = decodePercent(text.replace(FILE_URL, "")).replace(/^(?!\/|[a-z]:)/i, "//");
  text = text.replaceAll("\\", "/");
  if (flavour2.sep === "/") return text;
  return text.replace(/^\/\/\?\/UNC\//i, "//").replace(/^(\/\/\?)?\/(?=[a-z]:)/i, "").replace(/^(?:\/mnt|\/cygdrive)?\/([a-z])\//i, "$1:/");
}
function withoutShellEscapes(text) {
  return /\\[\p{L}\p{N}_.]/u.test(text) ? text : text.replace(/\\(?=[ ()[\]&'])/g, "");
}
function decodePercent(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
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
var PLAIN_BACKSLASH = /(?<!\\)\\(?:[\w\P{ASCII}]|$)|[^\\/]\\\*[.*]|^[^/]*[^\\/]\\\*$/u;
var DOUBTFUL_BACKSLASH = /(?<=[^\\*!])\\(?=[.(@$+~{-])/g;
var matcherOf = (lines) => (0, import_ignore.default)({ ignorecase: true, allowRelativePaths: true }).add(lines);
var hides = (rules, path8, isFolder) => rules.ignores(path8.normalize() + (isFolder ? "/" : ""));
function rulesMeantBy(line, root) {
  const rule = ruleMeantBy(line.normalize(), root);
  const asPath = /^#|\/|(?<!\\)\[/.test(rule) ? rule : rule.replace(DOUBTFUL_BACKSLASH, "/");
  return asPath === rule ? [rule] : [rule, asPath];
}
function ruleMeantBy(line, root) {
  const [, not, given] = /^(!?)(.*)$/s.exec(line) ?? [];
  const pasted = unquote(given) === given.trim() ? given : unquote(given);
  const hasBackslashes = PLAIN_BACKSLASH.test(pasted);
  const path8 = (hasBackslashes ? pasted.replace(/\\+(?! )/g, "/") : pasted).replace(/^\.\//, "/");
  const inside = isAbsolutePath(pasted) && !/^\/[^/]*$/.test(root) && afterRoot(root, path8);
  if (inside) return `${not}/${withPlainFullPath(inside)}`;
  if (hasBackslashes) return not + withPlainNames(path8);
  return not + (path8 === pasted ? path8 : withPlainRoutes(path8));
}
function isHiddenWhole(lines, folder) {
  if (folder === "") return false;
  const [rules, entry] = [matcherOf(lines), `${folder}/any name`];
  return hides(rules, entry, false) && hides(rules, entry, true);
}
function hidingTest(lines, top = "") {
  if (lines.length === 0 || isHiddenWhole(lines, top)) return () => false;
  const [rules, lead] = [matcherOf(lines), top && `${top}/`];
  return ({ path: path8, kind }) => hides(rules, lead + path8, kind === "directory");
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
  const paths = [];
  const seen = [];
  const skips = [];
  let start = HEADER_BYTES;
  for (let left = index.readUInt32BE(8), path8 = ""; left > 0; left--) {
    const flagsAt = start + STAT_BYTES + hashBytes;
    const hasMoreFlags = index.readUInt16BE(flagsAt) & HAS_MORE_FLAGS;
    let at = flagsAt + (hasMoreFlags ? 4 : 2);
    let dropped = path8.length;
    if (version === 4) {
      for (dropped = index[at] & 127; index[at++] & 128; ) dropped = dropped + 1 << 7 | index[at] & 127;
    }
    const end = index.indexOf(0, at);
    if (end < 0) throw new RangeError("the index is cut short");
    path8 = path8.slice(0, path8.length - dropped) + index.toString("latin1", at, end);
    paths.push(path8);
    skips.push(Boolean(hasMoreFlags && index.readUInt16BE(flagsAt + 2) & SKIPS_WORKTREE));
    const milliseconds = Math.ceil(index.readUInt32BE(start + MTIME_AT + 4) / 1e6);
    seen.push(index.readUInt32BE(start + MTIME_AT), milliseconds, index.readUInt32BE(start + SIZE_AT));
    start = version === 4 ? end + 1 : start + (end - start + 8 & ~7);
  }
  return { paths, seen, skips, end: start };
}
function joined(shared, own, bitmaps) {
  const deleted = bitmapAt(bitmaps, 0, shared.paths.length);
  const replaced = bitmapAt(bitmaps, deleted.end, shared.paths.length);
  const entry = (path8, { seen, skips }, at) => ({
    path: path8,
    seen: seen.slice(3 * at, 3 * at + 3),
    skip: skips[at]
  });
  let taken = 0;
  const kept = shared.paths.map((path8, at) => replaced.bits[at] ? entry(path8, own, taken++) : entry(path8, shared, at)).filter((_, at) => !deleted.bits[at]);
  const added = own.paths.map((path8, at) => entry(path8, own, at)).slice(taken);
  const all = [...kept, ...added].sort((left, right) => compareCodeUnits(left.path, right.path));
  return {
    paths: all.map(({ path: path8 }) => path8),
    seen: all.flatMap(({ seen }) => seen),
    skips: all.map(({ skip }) => skip)
  };
}
function bitmapAt(bytes, start, size) {
  const bits = new Uint8Array(size);
  const end = start + 8 + 8 * bytes.readUInt32BE(start + 4);
  for (let at = start + 8, place = 0, plain = 0; at < end; at += 8) {
    const word2 = bytes.readBigUInt64BE(at);
    if (plain-- > 0) {
      for (let bit = 0n; bit < 64n; bit++) bits[place++] = Number(word2 >> bit & 1n);
      continue;
    }
    const run2 = 64 * Number(word2 >> 1n & 0xffffffffn);
    bits.fill(Number(word2 & 1n), place, place + run2);
    place += run2;
    plain = Number(word2 >> 33n);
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
    const { paths, seen } = spelling.ignoresCase ? inLowerCase(entries) : entries;
    this.spelling = spelling;
    this.paths = paths;
    this.seen = seen;
    this.skipped = entries.paths.filter((_, at) => entries.skips[at]);
    this.digest = (0, import_node_zlib.crc32)(paths.join("\0"));
  }
  get count() {
    return this.paths.length;
  }
  /** A tracked file, or a submodule. */
  has(path8) {
    const key = this.keyOf(path8);
    return this.paths[firstFrom(this.paths, key)] === key;
  }
  hasBelow(folder) {
    const key = this.keyOf(`${folder}/`);
    return this.paths[firstFrom(this.paths, key)]?.startsWith(key) ?? false;
  }
  /** The first few paths, counted from this prefix, that git does not look for on disk. */
  skippedBelow(prefix) {
    const start = Buffer.from(prefix).toString("latin1");
    const at = firstFrom(this.skipped, start);
    const first2 = this.skipped.slice(at, at + FEW_SKIPPED).filter((path8) => path8.startsWith(start));
    return first2.map((path8) => Buffer.from(path8.slice(start.length), "latin1").toString());
  }
  /** Contents are not compared, since that would run filters. */
  differenceOf(path8, { mtimeMs, size }) {
    const at = 3 * firstFrom(this.paths, this.keyOf(path8));
    const [seconds, milliseconds, seenSize] = this.seen.slice(at, at + 3);
    if (seconds === 0 && seenSize === 0) return "unseen";
    if (seenSize !== 0 && seenSize !== size % 2 ** 32) return "size";
    const isSameTime = milliseconds === 0 ? Math.floor(mtimeMs / 1e3) === seconds : Math.abs(mtimeMs - seconds * 1e3 - milliseconds) < 2;
    return isSameTime && (seenSize !== 0 || size === 0) ? void 0 : "time";
  }
  keyOf(path8) {
    const { composes, ignoresCase } = this.spelling;
    const bytes = isAscii(path8) ? path8 : Buffer.from(composes ? path8.normalize() : path8).toString("latin1");
    return ignoresCase ? bytes.toLowerCase() : bytes;
  }
};
function firstFrom(paths, key) {
  let [low, high] = [0, paths.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (paths[middle] < key) low = middle + 1;
    else high = middle;
  }
  return low;
}
function inLowerCase({ paths, seen }) {
  const lower2 = paths.map((path8) => path8.toLowerCase());
  const order = [...lower2.keys()].sort((left, right) => compareCodeUnits(lower2[left], lower2[right]));
  return { paths: order.map((at) => lower2[at]), seen: seen.map((_, at) => seen[3 * order[at / 3 | 0] + at % 3]) };
}
var known = new h({ max: 16 });
function trackedIn({ gitFolder, commonFolder, ...spelling }) {
  const key = JSON.stringify([gitFolder, spelling]);
  const status = statusOf(`${gitFolder}/index`);
  const stamp = stampBeforeReading(status);
  const kept = known.get(key);
  if (stamp !== STALE && kept?.stamp === stamp) return kept.tracked;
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
  enter(place, has, watch = () => {
  }) {
    const failed = [];
    const inside = this.withOwnRules(place, has, (file, hasFailed) => hasFailed ? failed.push(file) : watch(file));
    const { context } = inside;
    if (!context || failed.length === 0) return inside;
    const unread = [...context.unread ?? [], ...failed];
    return { ...inside, context: { ...context, key: (0, import_node_zlib2.crc32)(failed.join("\0"), context.key), unread } };
  }
  withOwnRules(place, has, watch) {
    const { prefix, standing } = place;
    if (standing !== "project" || this.rules.ignoresNothing) return place;
    const repository = has(".git") ? repositoryAt(this.absolute(prefix), watch) : void 0;
    let context = place.context ?? NO_RULES;
    if (repository) {
      const isWorktree = repository.gitFolder !== repository.commonFolder;
      if (isWorktree && this.tracksRoot(context)) return { prefix, standing: "other" };
      context = this.inRepository(repository, { strip: prefix.length, lead: "" }, watch);
    } else if (prefix === "") {
      context = this.aboveRoot(watch);
    }
    const base = fromTop(context, prefix);
    if (!repository && !this.trackedBy(context)?.hasBelow(base.slice(0, -1))) {
      const mayBeCopy = prefix !== "" && this.tracksRoot(context) && has(".jj");
      if (mayBeCopy && isFurtherJjWorkspace(this.absolute(prefix), watch)) return { prefix, standing: "other" };
      if (BARE_REPOSITORY.every(has) && statusOf(this.absolute(`${prefix}HEAD`))?.isFile())
        context = withRules(context, [GITS_OWN], base);
    }
    const files = IGNORE_FILES.filter(has).map((name) => this.absolute(prefix + name));
    return { prefix, standing, context: withLayers(context, files, base, watch) };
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
  inRepository(repository, top, watch) {
    watch((0, import_node_path3.join)(repository.gitFolder, "index"));
    watch((0, import_node_path3.join)(repository.commonFolder, "config"));
    const { digest: trackedDigest, isUnread } = this.trackedBy({ repository }) ?? {};
    if (isUnread) watch((0, import_node_path3.join)(repository.gitFolder, "index"), true);
    const key = (0, import_node_zlib2.crc32)(JSON.stringify([top, repository]), trackedDigest);
    const context = { ...top, key, layers: [], repository, trackedDigest };
    return withLayers(context, [(0, import_node_path3.join)(repository.commonFolder, "info", "exclude")], "", watch);
  }
  /** The rules of a repository that holds the root. A root that those ignore is a project of its own. */
  aboveRoot(watch) {
    const root = realPathOf(this.rules.root) ?? this.rules.root;
    const route = [];
    for (let folder = root; folder !== (0, import_node_path3.dirname)(folder); folder = (0, import_node_path3.dirname)(folder)) {
      route.unshift((0, import_node_path3.basename)(folder));
      const top = (0, import_node_path3.dirname)(folder);
      const repository = repositoryAt(top, watch);
      if (!repository) continue;
      const relative2 = relativeInside(top, root, import_node_path3.default) ?? "";
      let context = this.inRepository(repository, { strip: 0, lead: `${relative2}/` }, watch);
      for (const depth of route.keys()) {
        const above = route.slice(0, depth);
        const files = IGNORE_FILES.map((name) => (0, import_node_path3.join)(top, ...above, name));
        context = withLayers(context, files, above.map((name) => `${name}/`).join(""), watch);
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
function withLayers(context, files, base, watch) {
  for (const file of files) watch(file);
  return withRules(
    context,
    files.map((file) => readText(file, watch)),
    base
  );
}
function withRules(context, texts, base) {
  const added = texts.map((rules) => spelledFromTop(rules.split(/\r?\n/), base).join("\n")).filter(Boolean);
  if (added.length === 0) return context;
  return { ...context, key: (0, import_node_zlib2.crc32)(added.join("\0"), context.key), layers: [...context.layers, ...added] };
}
function repositoryAt(folder, watch = () => {
}) {
  const marker = (0, import_node_path3.join)(folder, ".git");
  const status = statusOf(marker);
  if (status?.isDirectory()) {
    const head = (0, import_node_path3.join)(marker, "HEAD");
    watch(head);
    return statusOf(head) && repositoryIn(marker, marker, watch);
  }
  watch(marker);
  const named = status && /^gitdir: (.+)/.exec(readText(marker, watch))?.[1];
  if (!named) return void 0;
  const gitFolder = (0, import_node_path3.resolve)(folder, import_node_path3.sep === "/" ? named.trim() : cleanPath(named, import_node_path3.default));
  const usual = (0, import_node_path3.basename)((0, import_node_path3.dirname)(gitFolder)) === "worktrees" && !statusOf(gitFolder) ? "../.." : "";
  const common = readText((0, import_node_path3.join)(gitFolder, "commondir"), watch).trim() || usual;
  return repositoryIn(gitFolder, (0, import_node_path3.resolve)(gitFolder, common), watch);
}
function isFurtherJjWorkspace(folder, watch = () => {
}) {
  const marker = (0, import_node_path3.join)(folder, ".jj", "repo");
  watch(marker);
  return Boolean(statusOf(marker)?.isFile());
}
function tipFileOf(gitFolder, commonFolder) {
  const head = (0, import_node_path3.join)(gitFolder, "HEAD");
  const [, branch] = /^ref: (refs\/\S+)/.exec(readText(head, () => {
  })) ?? [];
  return branch ? (0, import_node_path3.join)(commonFolder, branch) : head;
}
function repositoryIn(gitFolder, commonFolder, watch) {
  const config = readText((0, import_node_path3.join)(commonFolder, "config"), watch);
  const isOn = (name) => {
    const settings = config.matchAll(new RegExp(`^[ \\t]*${name}\\b(?:[ \\t]*=[ \\t"]*(\\w*))?`, "gim"));
    const [, value = "true"] = [...settings].at(-1) ?? ["", "false"];
    return /^(?:true|yes|on|1)$/i.test(value);
  };
  return { gitFolder, commonFolder, ignoresCase: isOn("ignorecase"), composes: isOn("precomposeunicode") };
}
function readText(file, watch) {
  const status = statusOf(file);
  if (!status?.isFile()) return "";
  try {
    if (status.size <= MAX_RULE_FILE_BYTES) return new TextDecoder().decode((0, import_node_fs4.readFileSync)(file));
  } catch (error) {
    if (saysNotThere(error)) return "";
  }
  watch(file, true);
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
    const watch = (file) => {
      listing.watched.push(file);
      if (isKept) listing.stamp = joinStamps(listing.stamp, stampBeforeReading(statusOf(file)));
    };
    try {
      const entries = this.entriesOf(folder);
      const inside = project.enter(place, (name) => entries.some((entry) => entry.name === name), watch);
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
        if (seen.kind ? seen.target : !seen.leadsToFolder) watch(folder + entry.name);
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

// src/disk/sample.ts
var MAX_ENTRIES = 4e3;
var MAX_MS = 500;
function sample(rules) {
  const reader = new FolderReader(rules);
  const stopAt = performance.now() + MAX_MS;
  const taken = { paths: [], unentered: [], depth: 0 };
  for (let level = [ROOT_PLACE], entries = 0; level.length > 0; taken.depth++) {
    const listings = [];
    for (const place of level) {
      const listing = reader.read(place);
      entries += listing.files.length + listing.otherFiles.length + listing.folders.length;
      if (entries > MAX_ENTRIES || taken.depth > 0 && performance.now() > stopAt) return taken;
      listings.push(listing);
    }
    level = [];
    for (const listing of listings) {
      for (const folder of listing.folders) {
        if (folder.standing !== "excluded") taken.paths.push(listing.prefix + folder.name);
        if (folder.standing === "project") level.push(placeBelow(listing, folder));
        else taken.unentered.push(listing.prefix + folder.name);
      }
      taken.paths.push(...[...listing.files, ...listing.otherFiles].map((name) => listing.prefix + name));
    }
  }
  return taken;
}

// src/disk/disk-methods.ts
function identityOf(path8) {
  try {
    const status = (0, import_node_fs6.lstatSync)(path8, { bigint: true });
    return { kind: kindOf(status), id: `${status.dev}/${status.ino}` };
  } catch (error) {
    return saysNotThere(error) ? void 0 : {};
  }
}
var diskMethods = {
  realPath: realPathOf,
  aliasIn,
  sample,
  /** Of absolute paths, through links. What cannot be read is not there. */
  statuses: (paths) => paths.map((path8) => {
    const status = statusOf(path8);
    return status && { kind: kindOf(status), modified: status.mtimeMs, size: status.size };
  }),
  identities: (paths) => paths.map(identityOf),
  standings({ rules, entries }) {
    const project = new Project(rules);
    return entries.map((entry) => {
      const isOther = project.standingOf(entry) === "other";
      const above = { path: entry.path.replace(/\/?[^/]*$/, ""), kind: "directory" };
      return { isOther, isBeside: isOther && project.standingOf(above) === "project" };
    });
  },
  /** Whether each entry is there now, and is no link that the rules leave out. */
  exist({ rules, entries }) {
    const reader = new FolderReader(rules);
    return entries.map(({ path: path8, kind }) => reader.look(path8).kind === kind);
  }
};

// src/disk/hidden-counts.ts
var import_node_path6 = __toESM(require("node:path"), 1);

// src/disk/linked-folders.ts
var import_node_path5 = __toESM(require("node:path"), 1);
var PACKAGE_STORE = /(^|[\\/])node_modules([\\/]|$)/;
function followingOf({ prefix, target, isBehindLink }, realRoot) {
  const inside = relativeInside(realRoot, target, import_node_path5.default);
  if (inside === "" || inside !== void 0 && prefix.startsWith(`${inside}/`)) return "never";
  const isWoven = isBehindLink || PACKAGE_STORE.test(prefix) || PACKAGE_STORE.test(inside === void 0 ? "" : target);
  if (!isWoven) return "always";
  return inside === void 0 ? "if-new" : "never";
}

// src/disk/walk.ts
var import_promises = require("node:timers/promises");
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

// src/disk/hidden-counts.ts
var COUNT_MS = 2500;
var NO_LISTS = { guessedFolders: [], quietFolders: [], excludedFolders: [], excludedFiles: [], hide: [] };
async function countHidden({ root, folders, files, rules, followLinks }, signal) {
  const byName = (entry, wantsFolder) => {
    const test = nameTest([entry]);
    return (_, name, isFolder) => isFolder === wantsFolder && test(name);
  };
  const meant = rules.map((line) => rulesMeantBy(line, root));
  const mayMatch = byLastNames(meant.flat().filter(endsInName));
  const needsName = [...[...folders, ...files].map(() => false), ...meant.map((lines) => lines.every(endsInName))];
  const tests = [
    ...folders.map((entry) => byName(entry, true)),
    ...files.map((entry) => byName(entry, false)),
    ...meant.map((lines, at) => byRule(lines, meant.slice(at + 1).flat()))
  ];
  const counts2 = tests.map(() => 0);
  const hiddenBy = /* @__PURE__ */ new Map();
  const stopAt = performance.now() + COUNT_MS;
  let [total, isLowerBound] = [0, false];
  const reader = new FolderReader({ root, ...NO_LISTS, followLinks });
  const follows = linkRule(reader);
  const take = ({ prefix, files: names, folders: found }) => {
    const inherited = hiddenBy.get(prefix);
    const subfolders = found.filter(({ standing }) => standing !== "excluded");
    const count = (name, isFolder) => {
      const isNamed = mayMatch(prefix, name, isFolder);
      const hits = tests.map(
        (test, at) => inherited?.[at] || (isNamed || !needsName[at]) && test(prefix, name, isFolder)
      );
      for (const [at, hit] of hits.entries()) counts2[at] += Number(hit);
      total++;
      return hits;
    };
    for (const { name } of subfolders) hiddenBy.set(`${prefix}${name}/`, count(name, true));
    hiddenBy.delete(prefix);
    isLowerBound = !names.every((name) => performance.now() < stopAt && count(name, false)) || performance.now() > stopAt;
    if (isLowerBound) late.abort();
    return subfolders.filter(
      ({ name, isClosed, target }) => !isClosed && (!target || follows(`${prefix}${name}/`, target))
    );
  };
  const late = new AbortController();
  await walkHere(reader, { prefix: "", standing: "other" }, take, AbortSignal.any([signal, late.signal])).catch(
    (error) => {
      if (!isLowerBound) throw error;
    }
  );
  const part = (list) => counts2.splice(0, list.length);
  return { folders: part(folders), files: part(files), rules: part(rules), total, isLowerBound };
}
function linkRule(reader) {
  const followed = /* @__PURE__ */ new Map();
  return (prefix, target) => {
    const isBehindLink = [...followed.keys()].some((link) => prefix.startsWith(link));
    const following = followingOf({ prefix, target, isBehindLink }, reader.realRoot);
    const isNew = () => [...followed.values()].every((folder) => relativeInside(folder, target, import_node_path6.default) === void 0);
    const follows = following === "always" || following === "if-new" && isNew();
    if (follows) followed.set(prefix, target);
    return follows;
  };
}
function byRule(lines, later) {
  const isNegated = (line) => line.startsWith("!");
  return byLines(isNegated(lines[0]) ? lines.map((line) => line.slice(1)) : [...lines, ...later.filter(isNegated)]);
}
var endsInName = (line) => !/(?:^!?|\/)\*+\/?\s*$|\[[^[\]]*\//.test(line);
function byLastNames(lines) {
  return byLines(
    lines.map((line) => line.replace(/^!?(?:.*\/(?=\s*\S))?/, "**/")),
    { bareNames: true }
  );
}
function byLines(lines, { bareNames = false } = {}) {
  const compiled = matcherOf(lines);
  let [folder, matcher2] = ["", compiled];
  return (prefix, name, isFolder) => {
    if (prefix !== folder) [folder, matcher2] = [prefix, matcherOf(compiled)];
    return hides(matcher2, bareNames ? name : prefix + name, isFolder);
  };
}

// src/disk/history.ts
var import_node_path9 = require("node:path");
var import_node_zlib3 = require("node:zlib");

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
var marksOfAll = (folders) => folders.reduce((marks, name) => marks | marksOf(name), 0);
var COMPILED = /\.(?:o|crf|pyc|class|beam|doctree|aux|bbl|bcf|blg|fls|fdb_latexmk|lo[ft]|xdv|synctex\.gz)$/i;
function isCompiled(name, marks) {
  return COMPILED.test(name) || Boolean(marks & MARK2.build) && /\.(?:d|obj|lst)$/i.test(name);
}
var GENERATED = /\.(?:min\.(?:js|css)|pb\.(?:gw\.go|go|cc|h|dart)|(?:g|freezed)\.dart|gen(?:erated)?\.(?:go|ts|cs|dart))$|_pb(?:2(?:_grpc)?\.pyi?|\.(?:d\.)?[jt]s)$/;
var BUNDLED = /\.(?:[cm]?js|css|html|d\.[cm]?ts)$/;
var isBuilt = (path8) => GENERATED.test(path8) || BUNDLED.test(path8) && /(?<![^/])dist\//.test(path8);
var isCompiledPath = (path8) => isCompiled(path8, MARK2.build) && isCompiled(path8, marksOfAll(path8.split("/").slice(0, -1)));

// src/core/ranking/work.ts
var LOCK_FILE = /(?:[.-]lock(?:b|file|\.json|\.yaml|\.hcl)?|(?:^|\/)(?:go(?:\.work)?\.sum|npm-shrinkwrap\.json|Package\.resolved))$/;
var LITTER = /(?:^|\/)(?:\.(?:idea|ipynb_checkpoints)\/.*|\.DS_Store|Thumbs\.db|desktop\.ini|(?:~\$|\.#|\._|\.~lock\.)[^/]*|[^/]*(?:~|\.orig|\.bak)|#[^/]*#|\.[^/]*\.sw[a-p])$/i;
var FOLDER_SHARE = 1 / 6;
var isWritten = (path8) => !LOCK_FILE.test(path8) && !LITTER.test(path8) && !isCompiledPath(path8) && !isBuilt(path8);

// src/disk/changes.ts
var import_node_path7 = require("node:path");
var LOOK_MS = 1e4;
var MAX_WRITTEN_TOGETHER = 50;
var MAX_SAME_SIZE_EDITS = 2;
var MAX_UNSEEN_SHARE = 0.9;
var CHECKOUT_MS = 3e3;
async function uncommittedChanges(reader, repositories, { staged, movedAt }, signal) {
  const stopAt = performance.now() + LOOK_MS;
  const found = [];
  for (const top of repositories) {
    const changes = new Changes(reader, staged);
    await walkHere(reader, top, (listing) => performance.now() < stopAt ? changes.take(listing) : [], signal);
    found.push(changes.all(movedAt));
  }
  return found.flat();
}
var Changes = class {
  reader;
  staged;
  edited = [];
  /** Only their times differ. */
  touched = [];
  unseen = [];
  /** The new files of each folder. New folders share one list with the new folder above them. */
  added = /* @__PURE__ */ new Map();
  stagedNew = [];
  looked = 0;
  lookedTracked = 0;
  constructor(reader, staged) {
    this.reader = reader;
    this.staged = staged;
  }
  /** Returns the subfolders to go on with. Nothing counts in a repository that tracks nothing yet. */
  take({ prefix, standing, context, files, folders }) {
    const { project } = this.reader;
    const tracked = context && project.trackedBy(context);
    if (standing !== "project" || !context || !tracked?.count) return [];
    const folder = fromTop(context, prefix).slice(0, -1);
    const isNewFolder = folder !== "" && !tracked.hasBelow(folder);
    const above = this.added.get(`${import_node_path7.posix.dirname(prefix)}/`);
    const added = isNewFolder && above?.isNewFolder ? above : { files: [], isNewFolder };
    this.added.set(prefix, added);
    const isFlooded = () => added.files.length > MAX_WRITTEN_TOGETHER;
    for (const name of files) {
      const path8 = prefix + name;
      const own2 = fromTop(context, path8);
      const isNew = !tracked.has(own2);
      const status = isNew && (isFlooded() || LITTER.test(name)) ? void 0 : ownStatusOf(project.absolute(path8));
      if (!status) continue;
      if (!isNew) this.lookedTracked++;
      const list = isNew ? added.files : this.listFor(path8, tracked.differenceOf(own2, status));
      const placedAt = Math.max(writtenAt(status), status.ctimeMs);
      list?.push({ path: path8, time: list === this.stagedNew ? placedAt : writtenAt(status), placedAt });
    }
    this.looked += files.length;
    const own = folders.filter((one) => one.standing === "project" && !one.isClosed && !one.target);
    return own.filter(({ name }) => !LITTER.test(`${name}/`));
  }
  /** `movedAt` is the time of the last commit or checkout. */
  all(movedAt) {
    const several = this.touched.length <= this.looked / 2 ? this.touched : [];
    const doubted = several.map((change) => ({ ...change, isDoubtful: true }));
    const touched = this.touched.length <= MAX_SAME_SIZE_EDITS ? this.touched : doubted;
    const isAllUnseen = this.unseen.length > Math.max(MAX_SAME_SIZE_EDITS, MAX_UNSEEN_SHARE * this.lookedTracked);
    const unseen = isAllUnseen ? this.unseen.filter(({ time }) => time > movedAt + CHECKOUT_MS) : this.unseen;
    const groups = [touched, unseen, this.stagedNew, ...[...new Set(this.added.values())].map(({ files }) => files)];
    return [this.edited, ...groups.filter(({ length }) => length <= MAX_WRITTEN_TOGETHER)].flat();
  }
  listFor(path8, sinceStaged) {
    const staged = this.staged.get(path8);
    if (staged === "new" && sinceStaged !== "size") return this.stagedNew;
    if (staged || sinceStaged === "size") return this.edited;
    return sinceStaged === "unseen" ? this.unseen : sinceStaged && this.touched;
  }
};

// src/disk/git.ts
var import_node_child_process = require("node:child_process");
var import_node_path8 = require("node:path");

// src/runtime/child-environment.ts
var SECRET_NAME = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|COOKIE|^DSH_|^DEEPSEEK_/i;
function childEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !SECRET_NAME.test(name) && name !== "NODE_OPTIONS")
  );
}

// src/disk/git.ts
var COMMITS = 2e3;
var LIMITS = { timeout: 2e4, maxBuffer: 32 * 1024 * 1024 };
var CONFIG = ["core.fsmonitor=false", "log.diffMerges=separate", "log.showRoot=false"];
var INERT = ["--no-pager", "--no-optional-locks", ...CONFIG.flatMap((setting) => ["-c", setting])];
var NO_CONTENTS = ["--no-renames", "--no-ext-diff", "--no-textconv", "--ignore-submodules"];
var UNDELETED_PATHS = ["--diff-filter=d", "-z", "-O/dev/null", ...NO_CONTENTS];
var LASTING_FAILURES = ["ENOENT", "EACCES", "ERR_CHILD_PROCESS_STDIO_MAXBUFFER"];
var interrupted = ({ code }) => typeof code !== "number" && !LASTING_FAILURES.includes(code ?? "");
function run(gitFolder, args, signal) {
  const inherited = Object.entries(childEnvironment()).filter(([name]) => !/^GIT_/i.test(name));
  const env = { ...Object.fromEntries(inherited), GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" };
  const options = { ...LIMITS, env, cwd: (0, import_node_path8.dirname)(process.execPath), windowsHide: true, signal };
  return new Promise((resolve3) => {
    (0, import_node_child_process.execFile)(
      "git",
      [...INERT, `--git-dir=${gitFolder}`, ...args],
      options,
      (error, value) => resolve3({ value, wasInterrupted: error !== null && interrupted(error) })
    );
  });
}
async function recentCommits(gitFolder, signal) {
  const plain = ["--no-show-signature", "--no-notes", "--no-color", "--encoding=UTF-8", "--format=%x01", "--name-only"];
  const log = await run(gitFolder, ["log", "--first-parent", "-m", `-${COMMITS}`, ...plain, ...UNDELETED_PATHS], signal);
  const commits = log.value.split("\0").slice(1);
  return { ...log, value: commits.map((commit) => commit.replace(/^\n/, "").split("\0").slice(0, -1)) };
}
async function stagedPaths(gitFolder, signal) {
  const args = ["diff-index", "--cached", "--name-status", ...UNDELETED_PATHS, "HEAD", "--"];
  const listed = await run(gitFolder, args, signal);
  const value = Array.from(
    listed.value.matchAll(/(.)\0([^\0]+)\0/g),
    ([, status, path8]) => [path8, status === "A" ? "new" : status === "U" ? "conflict" : "edited"]
  );
  return { ...listed, value };
}

// src/disk/history.ts
var MAX_REPOSITORIES = 8;
var MAX_COMMIT_PATHS = 200;
var MAX_LOGGED_PATHS = 5e4;
var MAX_CHANGED = 500;
var LEFT_BEHIND_MS = 30 * 24 * 60 * 60 * 1e3;
var HEAD_FILES = ["HEAD", "logs/HEAD", "reftable"];
async function readHistory({ rules, known: known2 }, signal) {
  const reader = new FolderReader(rules);
  const tops = repositoryTops(reader);
  const logged = tops.slice(0, MAX_REPOSITORIES);
  const stamp = stampOfLog(logged);
  const log = stamp !== STALE && stamp === known2?.stamp ? void 0 : await readLog(logged, stamp, signal);
  const staged = new Map((log ?? known2)?.staged);
  const places2 = trackedAtRoot(reader)?.count ? [ROOT_PLACE] : tops.map(({ place }) => place);
  const moves = logged.flatMap(({ gitFolder }) => HEAD_FILES.map((name) => statusOf((0, import_node_path9.join)(gitFolder, name))));
  const movedAt = Math.max(0, ...moves.map((status) => status ? writtenAt(status) : 0));
  const all = await uncommittedChanges(reader, places2, { staged, movedAt }, signal);
  const changes = all.filter(({ path: path8, placedAt }) => isWritten(path8) && placedAt > movedAt - LEFT_BEHIND_MS);
  const weight = ({ path: path8, isDoubtful }) => staged.get(path8) === "conflict" ? 1 : isDoubtful ? -1 : 0;
  changes.sort((left, right) => weight(right) - weight(left) || right.time - left.time);
  return { log, changed: changes.slice(0, MAX_CHANGED).map(({ path: path8 }) => path8) };
}
function stampOfLog(tops) {
  const files = tops.flatMap(({ gitFolder, commonFolder }) => [
    ...[...HEAD_FILES, "index"].map((name) => (0, import_node_path9.join)(gitFolder, name)),
    // Another worktree can move the branch, and write nothing of this one's.
    tipFileOf(gitFolder, commonFolder),
    // Git says nothing while its config is broken.
    ...["shallow", "config"].map((name) => (0, import_node_path9.join)(commonFolder, name))
  ]);
  const places2 = (0, import_node_zlib3.crc32)(JSON.stringify(tops.map(({ place, lead }) => [place.prefix, lead]))) | 1;
  return files.reduce((all, file) => joinStamps(all, stampBeforeReading(statusOf(file))), places2);
}
var trackedAtRoot = ({ project }) => project.trackedBy(project.entering(ROOT_PLACE).context ?? {});
function repositoryTops(reader) {
  const { project } = reader;
  const topAt = (place) => {
    const { repository, lead = "" } = project.entering(place).context ?? {};
    return repository ? [{ place, gitFolder: repository.gitFolder, commonFolder: repository.commonFolder, lead }] : [];
  };
  const own = topAt(ROOT_PLACE);
  const tracked = trackedAtRoot(reader);
  if (own.some(({ lead }) => lead ? tracked?.hasBelow(lead.slice(0, -1)) : tracked?.count)) return own;
  const folders = reader.read(ROOT_PLACE).folders.filter(({ standing, isClosed }) => standing === "project" && !isClosed);
  const inner = folders.flatMap(({ name }) => topAt(project.placeOf(name))).filter(({ gitFolder }) => gitFolder !== own[0]?.gitFolder).map((top) => ({ ...top, usedAt: statusOf((0, import_node_path9.join)(top.gitFolder, "index"))?.mtimeMs ?? 0 })).sort((left, right) => right.usedAt - left.usedAt);
  return inner.length > 0 ? inner : own;
}
async function readLog(tops, stamp, signal) {
  const commits = [];
  const staged = [];
  let wasInterrupted = false;
  for (const { place, gitFolder, lead } of tops) {
    const isInside = (path8) => path8.startsWith(lead);
    const fromRoot = (path8) => place.prefix + path8.slice(lead.length);
    const [logged, added] = await Promise.all([recentCommits(gitFolder, signal), stagedPaths(gitFolder, signal)]);
    wasInterrupted ||= logged.wasInterrupted || added.wasInterrupted;
    const own = logged.value.map((paths) => paths.filter(isInside).map(fromRoot)).filter((paths) => paths.length > 0);
    let room = MAX_LOGGED_PATHS;
    for (const [age, paths] of own.entries()) {
      if (paths.length > Math.min(room, MAX_COMMIT_PATHS)) continue;
      commits.push({ age, paths });
      room -= paths.length;
    }
    for (const [path8, as] of added.value) if (isInside(path8)) staged.push([fromRoot(path8), as]);
  }
  return { stamp: wasInterrupted ? STALE : stamp, commits, staged };
}

// src/engines/embedded/page-reader.ts
var import_node_zlib4 = require("node:zlib");

// src/core/pinyin.ts
var CHINESE = /[\u3400-\u9fff]/;
var NO_READINGS = [];
var table;
var splitReadings;
function hasChinese(text) {
  return CHINESE.test(text);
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
function traitsFor(count) {
  const blocks = count + 31 >> 5;
  const buffer = new ArrayBuffer(4 * TRAITS * blocks + 8 * count + 4);
  const bits = new Int32Array(buffer, 0, TRAITS * blocks);
  const offsets = new Int32Array(buffer, bits.byteLength, count + 1);
  return { bits, blocks, offsets, heads: new Int32Array(buffer, bits.byteLength + offsets.byteLength) };
}
function set({ bits, blocks }, row, trait) {
  bits[trait * blocks + (row >> 5)] |= 1 << row;
}
var counts = new Int32Array(SYMBOLS);
function recordLetter(traits, row, symbol) {
  if (++counts[symbol] >= REPEATS_FROM) set(traits, row, repeating(symbol, counts[symbol]));
}
var word = new Uint8Array(SYMBOLS);
function record(traits, row, name) {
  const { text, start, end, isHash } = name;
  const extension = stemEnd(name);
  let size = 0;
  let head = 0;
  let headSize = 0;
  let wordSize = 0;
  counts.fill(0);
  for (let at = start, followsLetter = false; at < end; at++) {
    const code = text.charCodeAt(at);
    const symbol = symbolOf(code);
    set(traits, row, holding(code));
    if (at < extension && symbol !== DOT_SYMBOL && symbol !== SEPARATOR_SYMBOL) size++;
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
  const isSpelled = name.wide !== void 0 && hasChinese(name.wide + text.slice(start, end));
  if (isSpelled) size += recordReadings(traits, row, name);
  traits.heads[row] = (isSpelled || size > MAX_SIZE ? 0 : head) | Math.min(size, MAX_SIZE) << SIZE_SHIFT;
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
function pack(names) {
  const joined2 = names.join("");
  const isPlain = isAscii(joined2);
  const keys2 = isPlain ? names : names.map(keyOf);
  const { bits, blocks, offsets, heads } = traitsFor(names.length);
  const spellings = /* @__PURE__ */ new Map();
  const page = { bits, blocks, offsets, heads, keys: isPlain ? joined2 : keys2.join(""), spellings, live: 0 };
  const name = new Name();
  name.text = page.keys;
  for (let file = 0; file < names.length; file++) {
    name.start = offsets[file];
    name.end = offsets[file + 1] = name.start + keys2[file].length;
    name.wide = isPlain || isAscii(names[file]) ? void 0 : names[file];
    name.isHash = startsWithHash(name);
    if (name.wide && keys2[file] !== name.wide) spellings.set(file, name.wide);
    record(page, file, name);
  }
  return page;
}
var EMPTY_PAGE = pack([]);

// src/engines/embedded/page-reader.ts
function readBatch({ rules, prefixes, standings, contexts, stamps, digests, watched }) {
  const startedAt = performance.now();
  const reader = new FolderReader(rules);
  const names = [];
  const readings = mapSlice([...prefixes.keys()], (at) => {
    if (isUnchanged(stamps[at], reader.project.absolute(prefixes[at]), watched[at])) return void 0;
    const place = { prefix: prefixes[at], standing: standings[at], context: contexts[at] };
    const listing = reader.read(place, { isKept: true });
    const { stamp, standing, files, otherFiles } = listing;
    const reading = { stamp, standing, digest: (0, import_node_zlib4.crc32)(`${files.join("/")}//${otherFiles.join("/")}`) | 1 };
    if (listing.context !== contexts[at]) reading.context = listing.context;
    if (listing.folders.length > 0) reading.folders = listing.folders;
    if (listing.watched.length > 0) reading.watched = listing.watched;
    if (listing.error) reading.error = listing.error;
    else if (standing === "project" && reader.project.isEmptySubmodule(listing)) reading.isEmptySubmodule = true;
    if (reading.digest === digests[at]) return reading;
    for (const group of [files, otherFiles]) for (const name of group) names.push(name);
    reading.count = files.length + otherFiles.length;
    reading.otherCount = otherFiles.length;
    return reading;
  });
  const realRoot = rules.followLinks ? reader.realRoot : void 0;
  const page = pack(names);
  return { readings, page, moved: [page.bits.buffer], realRoot, spentMs: performance.now() - startedAt };
}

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

// src/search/find-arguments.ts
var import_node_path12 = __toESM(require("node:path"), 1);

// src/core/query.ts
var MAX_QUERY_LENGTH = 1024;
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

// src/disk/locate.ts
var import_node_fs7 = require("node:fs");
var import_node_path11 = __toESM(require("node:path"), 1);

// src/disk/meant-path.ts
var import_node_os3 = require("node:os");
var import_node_path10 = __toESM(require("node:path"), 1);
function meantPath(typed) {
  return cleanPath(typed, import_node_path10.default).replace(/^~(?=$|\/)/, () => cleanPath((0, import_node_os3.homedir)(), import_node_path10.default));
}

// src/disk/locate.ts
var SURELY_ESCAPED = /\\[ )\]]/;
function locate(root, typed, wanted) {
  const at = (text) => {
    const spelling = text.replace(/^[a-z]:$/i, `$&${import_node_path11.sep}`);
    const absolute = (0, import_node_path11.resolve)(root, spelling);
    const kind = kindOf(statusOf(absolute));
    const inside = relativeInside(root, absolute, import_node_path11.default);
    const alias = kind && inside === void 0 && aliasIn({ absolute, root });
    if (alias) return at((0, import_node_path11.join)(root, (0, import_node_path11.relative)(alias, absolute)));
    const own = kind && inside && respelled(root, inside);
    if (!own) return { absolute, kind, spelling };
    return { absolute: (0, import_node_path11.join)(root, own), kind, spelling: (0, import_node_path11.isAbsolute)(spelling) ? (0, import_node_path11.join)(root, own) : (0, import_node_path11.join)(own) };
  };
  const meant = meantPath(SURELY_ESCAPED.test(typed) ? withoutShellEscapes(typed) : typed).replaceAll("/", import_node_path11.sep);
  for (const text of new Set(import_node_path11.sep === "/" ? [typed, unquote(typed), meant] : [meant, typed])) {
    const located = at(text);
    if (located.kind) return located;
  }
  const alike = pathsLike((0, import_node_path11.resolve)(root, meant)).map((path8) => at((0, import_node_path11.isAbsolute)(meant) ? path8 : (0, import_node_path11.relative)(root, path8))).filter(({ kind }) => kind === (wanted ?? kind));
  const spellings = alike.map(({ spelling }) => spelling);
  if (alike.length > 1) refuse(`path may mean ${some(spellings, 3)}; pass one as it is spelled`);
  return alike[0] ?? at(meant);
}
function respelled(root, inside) {
  const real = relativeInside(realPathOf(root) ?? root, realPathOf((0, import_node_path11.join)(root, inside)) ?? root, import_node_path11.default);
  const own = real === inside && process.platform === "linux" ? asListed(root, inside) : real;
  return own && own !== inside && fold(own) === fold(inside) ? own : void 0;
}
function asListed(root, inside) {
  return inside.split("/").reduce((above, name) => {
    const other = name === name.toLowerCase() ? name.toUpperCase() : name.toLowerCase();
    const names = other !== name && ownStatusOf((0, import_node_path11.join)(root, above, other)) ? namesIn((0, import_node_path11.join)(root, above)) : [name];
    return (0, import_node_path11.join)(above, names.includes(name) ? name : names.find((each) => fold(each) === fold(name)) ?? name);
  }, "");
}
function pathsLike(absolute) {
  const { root } = (0, import_node_path11.parse)(absolute);
  const entriesLike = (folder, name) => {
    if (statusOf((0, import_node_path11.join)(folder, name))) return [(0, import_node_path11.join)(folder, name)];
    return namesIn(folder).flatMap((each) => fold(each) === fold(name) ? (0, import_node_path11.join)(folder, each) : []);
  };
  const names = absolute.slice(root.length).split(import_node_path11.sep);
  return names.reduce((folders, name) => folders.flatMap((folder) => entriesLike(folder, name)), [root]);
}
function namesIn(folder) {
  try {
    return (0, import_node_fs7.readdirSync)(folder);
  } catch {
    return [];
  }
}

// src/search/find-arguments.ts
var DEFAULT_FIND_LIMIT = 50;
var MAX_FIND_LIMIT = 500;
var FIND_SORTS = ["name", "newest", "largest"];
function readFindArguments({ workspace, args, findScope }) {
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
  if (!FIND_SORTS.includes(args.sort ?? "name")) refuse(`sort must be one of ${FIND_SORTS.join(", ")}`);
  if ((args.path ?? "").length > MAX_QUERY_LENGTH) refuse(`path is over ${MAX_QUERY_LENGTH} characters`);
  const given = unquote(args.path ?? "");
  const named = given === "" ? void 0 : existingFolder(workspace, given);
  const { text, scope } = splitPath(unquote(args.query ?? ""), named, workspace);
  if (findScope === "workspace" && scope !== void 0) confine(scope, workspace);
  const tidied = text.replace(/([\\/])(?:\.?[\\/])+/g, "$1");
  const name = tidied.replace(/^(\*\*[\\/]|\.[\\/])+/, "").replace(/[\\/]$/, "");
  const namesFolder = name !== "" && /[\\/]$/.test(text);
  return {
    text: /^\**$/.test(name) ? "" : namesFolder && filesOnly ? `${name}/**` : name,
    scope: scope ?? (findScope === "workspace" ? workspace : void 0),
    kind: filesOnly ? "file" : foldersOnly || namesFolder ? "directory" : args.sort === "largest" ? "file" : void 0,
    offset,
    limit
  };
}
function existingFolder(workspace, given) {
  const { absolute, kind } = locate(workspace, given, "directory");
  if (kind === "file") refuse(`path ${oneLine(absolute)} is a file; pass its folder`);
  if (!kind) throw new SearchError("NOT_FOUND", `the folder ${oneLine(absolute)} does not exist, or cannot be read`);
  return absolute;
}
function splitPath(text, scope, workspace) {
  const cleaned = text === "~" ? text : meantPath(text);
  const isAbsolute2 = import_node_path12.default.isAbsolute(cleaned);
  const absolute = isAbsolute2 ? cleaned : cleanPath(import_node_path12.default.join(workspace, cleaned), import_node_path12.default);
  const unsplit = { text: isAbsolute2 ? cleanPath(text, import_node_path12.default.posix).replace(/^\/+/, "") : text, scope };
  if (!/\/./.test(cleaned)) return unsplit;
  if (scope !== void 0) {
    const spellsScope = isAbsolute2 || relativeInside(scope, workspace, import_node_path12.default) === void 0;
    const rest = spellsScope ? afterRoot(scope, absolute) : void 0;
    return rest === void 0 ? unsplit : { text: rest, scope };
  }
  if (!isAbsolute2 && !cleaned.startsWith("../")) return unsplit;
  const folder = import_node_path12.default.dirname(absolute.replace(/([*?]).*/s, "$1"));
  const mayBeThere = folder !== "/" && (afterRoot(workspace, folder) !== void 0 || statusOf(folder));
  const located = mayBeThere ? locate(workspace, folder, "directory") : void 0;
  if (located?.kind !== "directory") return unsplit;
  return { text: absolute.slice(folder.length).replace(/^\/+/, ""), scope: located.absolute };
}
function confine(scope, workspace) {
  const [top, folder] = [workspace, scope].map(realPathOf);
  if (top && folder && relativeInside(top, folder, import_node_path12.default) !== void 0) return;
  throw new SearchError(
    "OUTSIDE_WORKSPACE",
    `${oneLine(scope)} is outside the workspace, and the setting findScope confines the search to ${oneLine(workspace)}`
  );
}

// src/search/reader.entry.ts
var methods = { ...diskMethods, readBatch, readHistory, countHidden, readFindArguments };
serve(methods);
