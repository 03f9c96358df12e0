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
var __copyProps = (to, from2, except, desc) => {
  if (from2 && typeof from2 === "object" || typeof from2 === "function") {
    for (let key of __getOwnPropNames(from2))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from2[key], enumerable: !(desc = __getOwnPropDesc(from2, key)) || desc.enumerable });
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

// node_modules/ignore/index.js
var require_ignore = __commonJS({
  "node_modules/ignore/index.js"(exports, module) {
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
    var scanBracket = (pattern2, start) => {
      const { length } = pattern2;
      let index = start + 1;
      let negated = EMPTY;
      const lead = pattern2[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern2[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE) {
          const escaped2 = pattern2[++index];
          body += escapeMember(escaped2);
          prev = escaped2;
        } else if (char === "-" && prev && index + 1 < length && pattern2[index + 1] !== "]") {
          index++;
          let to = pattern2[index];
          if (to === ESCAPE) {
            to = pattern2[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern2[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern2[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern2[end - 1] === ":") {
            const name2 = pattern2.slice(nameStart, end - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name2)) {
              return null;
            }
            body += POSIX_CLASSES[name2];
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
        if (pattern2[index] === "]") {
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
    var extractBrackets = (pattern2) => {
      const sources2 = [];
      const hold = (source) => `${PLACEHOLDER2}${sources2.push(source) - 1}${PLACEHOLDER2}`;
      const { length } = pattern2;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern2[index];
        if (char === ESCAPE) {
          const escaped2 = pattern2[index + 1];
          if (escaped2 === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped2 === "*" || escaped2 === "[" || escaped2 === SPACE) {
            out += pattern2.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped2) ? ESCAPE + escaped2 : isReserved(escaped2) ? `[${escaped2}]` : escaped2
            );
          }
          index += 2;
        } else if (isReserved(char)) {
          out += hold(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern2, index);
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
        sources: sources2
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
        (source, pattern2) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern2) ? "(?:^|\\/)" : "^";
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
    var makeRegexPrefix = (pattern2) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern2)) {
        pattern2 = "**";
      }
      const { source, sources: sources2 } = extractBrackets(pattern2);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher2, replacer, required2]) => {
          if (matcher2 === DIRECT) {
            return replacer(prev, pattern2);
          }
          if (required2 !== UNDEFINED && prev.indexOf(required2) < 0) {
            return prev;
          }
          return matcher2.test(prev) ? prev.replace(matcher2, replacer.bind(pattern2)) : prev;
        },
        source
      );
      return sources2.length ? replaced.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources2[index]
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
    var basenameOf = (path11) => {
      const end = path11.length - 1;
      const index = path11.lastIndexOf(
        SLASH,
        path11[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path11 : path11.slice(index + 1);
    };
    var parentOf = (path11) => {
      if (path11.charCodeAt(0) === SLASH_CODE || path11.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path11.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path11.length - 1;
      const cut = path11.lastIndexOf(
        SLASH,
        path11.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path11.slice(0, cut + 1);
    };
    var isString = (subject) => typeof subject === "string";
    var checkPattern = (pattern2) => pattern2 && isString(pattern2);
    var splitPattern = (pattern2) => (pattern2[pattern2.length - 1] === "\r" ? pattern2.slice(0, -1) : pattern2).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern2, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern2;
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
    var createRule = (pattern2, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern2[0] === BOM ? pattern2.slice(1) : pattern2;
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
        pattern2,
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
      _add(pattern2, index) {
        if (pattern2 && pattern2[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern2._rules._rules);
          this._basenameCount += pattern2._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern2);
        const raw = isStr ? pattern2 : pattern2.pattern;
        const rule = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern2.mark,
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
      add(pattern2) {
        this._added = false;
        this._split = isString(pattern2);
        this._stripBOM = !this._split || pattern2[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern2) : pattern2
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path11) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule.checkRegex.test(path11)) {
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
      test(path11, mode) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename4 = shortcut ? basenameOf(path11) : path11;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules[index];
          if (rule[mode].test(
            shortcut && rule._basenameOnly ? basename4 : path11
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
    var checkPath = (path11, originalPath, doThrow) => {
      if (!isString(path11)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path11) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path11)) {
        const r2 = "`path.relative()`d";
        return doThrow(
          `path should be a ${r2} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path11) => {
      const first2 = path11.charCodeAt(0);
      if (first2 === SLASH_CODE) {
        return true;
      }
      if (first2 !== DOT_CODE) {
        return false;
      }
      if (path11.length === 1) {
        return true;
      }
      const second = path11.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path11.length === 2 || path11.charCodeAt(2) === SLASH_CODE;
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
      add(pattern2) {
        if (this._rules.add(pattern2)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern2) {
        return this.add(pattern2);
      }
      // @returns {TestResult}
      _test(originalPath, cache, path11) {
        checkPath(
          path11,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path11 ? this._t(path11, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path11 = convertPath(target);
        if (!path11 || path11.charCodeAt(path11.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path11);
        }
        const dir = this._t(path11, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path11);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path11, cache) {
        const cached = cache[path11];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path11);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path11] = parent && parent.ignored ? parent : this._rules.test(path11, MODE_IGNORE);
      }
      ignores(path11) {
        return this._test(path11, this._ignoreCache, convertPath(path11)).ignored;
      }
      createFilter() {
        return (path11) => !this.ignores(path11);
      }
      filter(paths2) {
        return makeArray(paths2).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path11) {
        return this._test(path11, this._testCache, convertPath(path11));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path11) => checkPath(convertPath(path11), path11, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path11) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path11) || isNotRelative(path11);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module.exports = factory;
    factory.default = factory;
    module.exports.isPathValid = isPathValid;
    define(module.exports, /* @__PURE__ */ Symbol.for("setupWindows"), setupWindows);
  }
});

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

// src/core/lists.ts
var MAX_LIST_ENTRIES = 256;
var MAX_ENTRY_LENGTH = 255;
var MAX_QUOTED_LENGTH = 80;
function isAbsolutePath(path11) {
  return /^(\/|\\\\|[a-z]:[\\/])/i.test(path11);
}
function shorten(line) {
  return line.length > MAX_QUOTED_LENGTH ? `${line.slice(0, MAX_QUOTED_LENGTH)}…` : line;
}
function readLines(raw) {
  const items = [raw].flat().filter((item) => item !== null && item !== void 0);
  const isText = (item) => typeof item === "string" || typeof item === "number";
  const lines = items.filter(isText).flatMap((item) => String(item).split(/[\r\n]+/));
  return {
    entries: lines.filter((line) => line.trim()),
    refusals: items.filter((item) => !isText(item)).map((item) => ({ reason: "not-text", line: JSON.stringify(item) }))
  };
}
function readNameList(raw) {
  const { entries, refusals } = readEntries(raw, (line) => line.replace(/^[\s!]+/, "").trimEnd(), /[\\/"|<>\p{Cc}]/u);
  return capped([...new Set(entries)], refusals);
}
function readRuleList(raw) {
  const trim2 = (line) => line.trim() + (/\\ +$/.test(line) ? " " : "");
  const { entries, refusals } = readEntries(raw, trim2, new RegExp("\\p{Cc}", "u"));
  return capped(entries, refusals);
}
var READERS = { folders: readNameList, files: readNameList, rules: readRuleList };
function readWorkspaceRules(raw) {
  const entries = [];
  const refusals = [];
  for (const item of [raw].flat().filter(Boolean)) {
    const given = item;
    const workspace = typeof given.workspace === "string" ? unquote(given.workspace) : "";
    if (!isAbsolutePath(workspace) || !("hide" in given)) {
      refusals.push({ reason: "no-workspace", line: JSON.stringify(item) });
      continue;
    }
    const hide = readRuleList(given.hide);
    refusals.push(...hide.refusals);
    if (hide.entries.length > 0) entries.push({ workspace, hide: hide.entries });
  }
  return capped(entries, refusals);
}
function readEntries(raw, clean, forbidden) {
  const { entries: lines, refusals } = readLines(raw);
  const entries = [];
  for (const line of lines) {
    const entry = clean(line);
    const character = forbidden.exec(entry)?.[0];
    if (character) refusals.push({ reason: "character", line: line.trim(), character });
    else if (entry.length > MAX_ENTRY_LENGTH) refusals.push({ reason: "too-long", line: line.trim() });
    else if (entry) entries.push(entry);
  }
  return { entries, refusals };
}
function capped(entries, refusals) {
  if (entries.length > MAX_LIST_ENTRIES) refusals.push({ reason: "too-many", count: entries.length });
  return { entries: entries.slice(0, MAX_LIST_ENTRIES), refusals };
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
var MAX_REFUSALS_NAMED = 5;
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
var DEFAULT_SETTINGS = Object.fromEntries(FIELD_NAMES.map((name2) => [name2, FIELDS[name2].default]));
function readSettings(raw) {
  const values = { ...DEFAULT_SETTINGS };
  const problems = [];
  for (const field of FIELD_NAMES) {
    if (raw[field] === void 0 || raw[field] === null) continue;
    const read2 = readField(FIELDS[field], raw[field]);
    if ("value" in read2) values[field] = read2.value;
    if (!read2.problem) continue;
    problems.push({ field, message: `${field} ${read2.problem}`, ..."value" in read2 && { isPartial: true } });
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
      const option = field.options.find((known3) => typeof value === "string" && known3 === value.trim().toLowerCase());
      return option ? { value: option } : { problem: `must be one of ${field.options.join(", ")}` };
    }
    case "text":
      if (typeof value !== "string") return { problem: "must be text" };
      if (/["\p{Cc}]/u.test(unquote(value))) return { problem: "cannot hold a quote or a control character" };
      return { value: unquote(value) || field.default };
    case "paths":
      return readList(value, readFolderList);
    case "names":
      return readList(value, readNameList);
    case "rules":
      return readList([value].flat(), readWorkspaceRules);
  }
}
function readFolderList(raw) {
  const { entries, refusals } = readLines(raw);
  return { entries: entries.map(unquote).filter(Boolean), refusals };
}
function readList(value, read2) {
  if (typeof value !== "string" && !Array.isArray(value)) return { problem: "must be a list of text" };
  const { entries, refusals } = read2(value);
  const named = refusals.slice(0, MAX_REFUSALS_NAMED).map(describeRefusal);
  if (refusals.length > named.length) named.push(`has ${refusals.length - named.length} more bad lines`);
  const problem = named.join(", and ");
  return problem && entries.length === 0 ? { problem } : { value: entries, problem };
}
function describeRefusal(refusal) {
  if (refusal.reason === "too-many") return `has ${refusal.count} entries; the limit is ${MAX_LIST_ENTRIES}`;
  const line = shorten(refusal.line);
  switch (refusal.reason) {
    case "character":
      return `cannot take ${JSON.stringify(line)}, which holds ${JSON.stringify(refusal.character)}`;
    case "too-long":
      return `cannot take ${JSON.stringify(line)}, which has over ${MAX_ENTRY_LENGTH} characters`;
    case "not-text":
      return `cannot take ${line}, which is not text`;
    case "no-workspace":
      return `cannot take ${line}, which needs "workspace", an absolute path, and "hide", a list`;
  }
}

// src/host/host-lines.ts
import { resolve } from "node:path";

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
var isBadInput = (error) => error instanceof SearchError && error.code === "BAD_INPUT";

// src/host/host-lines.ts
var workingDirectoryOf = (ctx) => ctx.get("workingDirectory");
function folderOf(ctx, { session }) {
  return workingDirectoryOf(ctx)?.get(session) ?? session.header.cwd ?? process.cwd();
}
function localFolderOf(ctx, agent) {
  const folder = folderOf(ctx, agent);
  const files = fileSystemOf(ctx, agent);
  return !files || isOurDisk(files, resolve(folder)) ? folder : void 0;
}
async function workspaceOf(ctx, agent, signal) {
  if (!agent) return process.cwd();
  await workingDirectoryOf(ctx)?.ensure(agent, signal);
  const folder = localFolderOf(ctx, agent);
  if (folder !== void 0) return folder;
  throw new SearchError("ENGINE_UNAVAILABLE", "This workspace is not on this machine's disk. Use glob or grep.");
}
function fileSystemOf(ctx, agent) {
  return ctx.get("agentPresets")?.serviceFor(agent, "fs") ?? agent.ctx.get("fs");
}
function isOurDisk(files, folder) {
  let lister = files;
  while (!Object.hasOwn(lister, "listDir")) lister = Object.getPrototypeOf(lister);
  const isLocal = Object.hasOwn(lister, "constructor") && lister.constructor.name === "LocalFileSystem";
  const sharesFolder = Object.hasOwn(lister, "processPathFromHostPath") && files.processPathFromHostPath?.(folder) === folder;
  try {
    return (isLocal || sharesFolder) && files.processPath({ targetKey: folder }) === folder;
  } catch {
    return false;
  }
}
function registeredTool(tools, name2, agent) {
  const { registered = tools.get } = tools;
  return registered.call(tools, name2, agent);
}
var FIXED_ORDERS = { FILE_REFERENCE: 99, TOOL_GLOB: 103, TOOL_GREP: 104 };
function sectionOrder(systemPrompt, section) {
  const { getSectionOrder } = systemPrompt;
  return getSectionOrder?.call(systemPrompt, section) ?? FIXED_ORDERS[section];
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
  kits = /* @__PURE__ */ new Map();
  ctx;
  warn;
  constructor(ctx, warn) {
    this.ctx = ctx;
    this.warn = warn;
  }
  /** A `local` feature goes only to agents whose workspace is on our disk. */
  add(name2, feature, reach3 = "local") {
    this.features.set(name2, { feature, reach: reach3 });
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
        if (!isActive || registeredTool(scope.tools, tool.name)) return;
        scope.tools.register(tool);
        this.published.add(tool);
        for (const kit of this.kits.values()) this.release(kit, `tool ${tool.name}`);
        this.refresh();
      });
    });
  }
  /** Decides again for every live agent. */
  refresh() {
    for (const agent of this.kits.keys()) this.equip(agent);
  }
  /** Serves the host's agents for as long as it has the services for that. */
  follow() {
    this.ctx.inject(["agents", "tools", "systemPrompt"], (scope) => {
      scope.effect(() => () => {
        for (const agent of this.kits.keys()) this.strip(agent);
      });
      scope.on("agent/created", ({ agent }) => this.equip(agent));
      scope.on("agent/disposed", ({ agent }) => this.strip(agent));
      scope.on("agent-preset/selected", (sessionId) => {
        const agent = scope.agents.get(sessionId);
        if (!agent) return;
        this.strip(agent);
        this.equip(agent);
      });
      for (const agent of scope.agents.list()) this.equip(agent);
    });
  }
  equip(agent) {
    const kit = this.kits.get(agent) ?? /* @__PURE__ */ new Map();
    this.kits.set(agent, kit);
    const wanted = /* @__PURE__ */ new Set();
    const ruledOut = /* @__PURE__ */ new Set();
    const { tools, systemPrompt } = agent.ctx;
    const tool = (name2) => {
      const ours = kit.get(`tool ${name2}`);
      return ours && !wanted.has(`tool ${name2}`) ? ours.shadowed : registeredTool(tools, name2, agent);
    };
    const keep = (key, subject, register, shadowed) => {
      wanted.add(key);
      if (kit.get(key)?.subject === subject) return;
      this.release(kit, key);
      kit.set(key, { subject, shadowed, dispose: register() });
    };
    const setup = {
      agent,
      tool,
      addTool(added) {
        if (ruledOut.has(added.name)) return false;
        keep(`tool ${added.name}`, added, () => tools.register(added), tool(added.name));
        return true;
      },
      addSection({ name: name2, at, shift = 0, text: text2 }) {
        const order = sectionOrder(systemPrompt, at) + shift;
        keep(`section ${name2}`, text2, () => systemPrompt.section({ name: name2, order, text: text2 }));
      }
    };
    let isLocal = false;
    guard(this.warn, "Preparing an agent's tools", () => {
      for (const published of this.published) {
        const { name: name2 } = published;
        const inherited = kit.has(`ban ${name2}`) ? published : tool(name2);
        if (inherited === void 0) ruledOut.add(name2);
        else if (inherited === published) keep(`ban ${name2}`, published, () => tools.restrict({ deny: [name2] }));
      }
      isLocal = localFolderOf(this.ctx, agent) !== void 0;
    });
    for (const [name2, { feature, reach: reach3 }] of this.features) {
      let settled = wanted.size;
      guard(this.warn, `Giving an agent ${name2}`, () => {
        if (isLocal || reach3 === "anywhere") feature(setup);
        settled = wanted.size;
      });
      for (const key of [...wanted].slice(settled)) wanted.delete(key);
    }
    for (const key of kit.keys()) if (!wanted.has(key)) this.release(kit, key);
  }
  strip(agent) {
    const kit = this.kits.get(agent);
    if (kit) for (const key of kit.keys()) this.release(kit, key);
    this.kits.delete(agent);
  }
  release(kit, key) {
    const registration = kit.get(key);
    kit.delete(key);
    if (registration) guard(this.warn, "Removing an agent's tool", registration.dispose);
  }
};

// src/host/completion.ts
import {
  FILE_REFERENCE_PROMPT,
  FileReferenceService
} from "@deepseek-ai/dsh-file-reference";

// src/host/browse.ts
async function browse(files, cwd, typed, signal) {
  const text2 = typed.replaceAll("\\", "/");
  const folder = text2.slice(0, text2.lastIndexOf("/") + 1);
  const wanted = text2.slice(folder.length).toLowerCase();
  const [root, target] = await Promise.all([".", folder || "."].map((path11) => files.resolve(path11, { cwd, signal })));
  if (!files.contains(root, target) || (await files.stat(target, signal))?.type !== "directory") return [];
  const isLate = (name2) => Number(!name2.toLowerCase().startsWith(wanted));
  return (await files.listDir(target, signal)).filter(({ name: name2, type }) => type !== "other" && name2.toLowerCase().includes(wanted)).filter(({ name: name2 }) => !name2.startsWith(".") || wanted.startsWith(".")).sort((left, right) => isLate(left.name) - isLate(right.name) || left.type.localeCompare(right.type)).map(
    ({ name: name2, type }) => ({ path: folder + name2, kind: type === "file" ? type : "directory" })
  );
}

// src/host/completion.ts
var Provider = class extends FileReferenceService {
  // The host calls through a proxy, where a `#private` member would throw.
  plugin;
  constructor(ctx, plugin) {
    super(ctx);
    this.plugin = plugin;
  }
  async list(agent, query, signal) {
    try {
      const root = localFolderOf(this.ctx, agent);
      if (root !== void 0) return await this.complete(agent, root, query, signal);
      const files = fileSystemOf(this.ctx, agent);
      const rows = files ? await browse(files, folderOf(this.ctx, agent), query, signal) : [];
      return rows.slice(0, this.plugin.settings().maxResults);
    } catch (error) {
      if (!signal.aborted) this.plugin.warn(`@ completion failed: ${messageOf(error)}`);
      return [];
    }
  }
  async complete(agent, root, query, signal) {
    const { search } = this.plugin;
    const rows = await search.complete(root, query, signal);
    const mayBeGone = rows.length === 0 && !signal.aborted && root !== agent.session.header.cwd;
    if (!mayBeGone || !(await search.workspaceStatus(root)).failure) return rows;
    return search.complete(await workspaceOf(this.ctx, agent, signal), query, signal);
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
  const promptSection = ({ tool, addSection }) => {
    if (!plugin.settings().installPrompt) return;
    addSection({
      // Not the built-in provider's name for it, since both may be loaded.
      name: `context:${ROW_ID}`,
      at: "FILE_REFERENCE",
      text: () => provider && tool("read") ? FILE_REFERENCE_PROMPT : ""
    });
  };
  plugin.agents.add("the @ prompt section", promptSection, "anywhere");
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
function pick(source, keys2, forced) {
  if (!keys2) return { ...source };
  const result = {};
  for (const key of keys2) if (forced || source[key] !== void 0) result[key] = source[key];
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
    for (let i2 = 0; i2 < bytes.byteLength; i2++) binary += String.fromCharCode(bytes[i2]);
    return btoa(binary);
  }
  Binary2.toBase64 = toBase64;
  function fromBase64(source) {
    if (typeof Buffer !== "undefined") return fromSource(Buffer.from(source, "base64"));
    return Uint8Array.from(atob(source), (c2) => c2.charCodeAt(0));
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
    for (let i2 = 0; i2 < hex.length; i2 += 2) buffer.push(parseInt(`${hex[i2]}${hex[i2 + 1]}`, 16));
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
function deepEqual(a2, b, strict) {
  const ancestors = /* @__PURE__ */ new Set();
  function compare(a3, b2) {
    if (a3 === b2) return true;
    if (isVolatile(a3) || isVolatile(b2)) return isVolatile(a3) && isVolatile(b2);
    if (!strict && isNullable(a3) && isNullable(b2)) return true;
    if (typeof a3 !== typeof b2 || typeof a3 !== "object" || !a3 || !b2) return false;
    if (ancestors.has(a3)) return false;
    function check(test, then) {
      return test(a3) ? test(b2) ? then(a3, b2) : false : test(b2) ? false : void 0;
    }
    ancestors.add(a3);
    try {
      return check(Array.isArray, (a4, b3) => {
        if (a4.length !== b3.length) return false;
        for (let index = 0; index < a4.length; index++) if (!compare(a4[index], b3[index])) return false;
        return true;
      }) ?? check(is("Date"), (a4, b3) => a4.valueOf() === b3.valueOf()) ?? check(is("URL"), (a4, b3) => a4.href === b3.href) ?? check(is("RegExp"), (a4, b3) => a4.source === b3.source && a4.flags === b3.flags) ?? check(isArrayBufferLike, (a4, b3) => {
        if (a4.byteLength !== b3.byteLength) return false;
        const viewA = new Uint8Array(a4);
        const viewB = new Uint8Array(b3);
        for (let i2 = 0; i2 < viewA.length; i2++) if (viewA[i2] !== viewB[i2]) return false;
        return true;
      }) ?? ((!strict || [a3, b2].every((value) => Object.getPrototypeOf(value) === Object.prototype || Object.getPrototypeOf(value) === null)) && Object.keys({
        ...a3,
        ...b2
      }).every((key) => compare(a3[key], b2[key])));
    } finally {
      ancestors.delete(a3);
    }
  }
  return compare(a2, b);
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
function validateVolatileSchema(schema, path11 = [], blocked = false, seen = /* @__PURE__ */ new Map()) {
  const states = seen.get(schema) ?? /* @__PURE__ */ new Set();
  if (states.has(blocked)) return;
  states.add(blocked);
  seen.set(schema, states);
  if (schema.meta?.volatile && blocked) throw new ValidationError("volatile fields require a fixed object path without an enclosing volatile field", { path: path11 });
  const nested = blocked || !!schema.meta?.volatile;
  if (schema.dict) for (const [key, child] of Object.entries(schema.dict)) validateVolatileSchema(child, [...path11, key], nested, seen);
  if (schema.sKey) validateVolatileSchema(schema.sKey, [...path11, "<key>"], true, seen);
  if (schema.inner && (schema.type !== "lazy" || schema.inner[kSchema])) validateVolatileSchema(schema.inner, [...path11, "*"], true, seen);
  if (schema.list) for (let index = 0; index < schema.list.length; index++) validateVolatileSchema(schema.list[index], [...path11, String(index)], true, seen);
}
Schema.extend = function extend(type, resolve10) {
  resolvers[type] = resolve10;
};
Schema.resolve = function resolve2(data, schema, options = {}, strict = false) {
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
    } catch (e4) {
      throw new ValidationError(e4.message, options);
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
      } catch (e4) {
        throw new ValidationError(e4.message, options);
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
  let value = 0, keys2 = [];
  if (typeof data === "number") {
    value = data;
    for (const key in bits) if (data & bits[key]) keys2.push(key);
  } else if (Array.isArray(data)) {
    keys2 = data;
    for (const key of keys2) {
      if (typeof key !== "string") throw new ValidationError(`expected string but got ${key}`, options);
      if (key in bits) value |= bits[key];
    }
  } else throw new ValidationError(`expected number or array but got ${data}`, options);
  if (value === meta.default) return [value];
  return [value, keys2];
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
  } catch (e4) {
    if (!options?.autofix) throw e4;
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
function defineMethod(name2, keys2, format) {
  formatters[name2] = format;
  Object.assign(Schema, { [name2](...args) {
    const schema = new Schema({ type: name2 });
    keys2.forEach((key, index) => {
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
    case "rules":
      return Schema.array(Schema.object({ workspace: Schema.string(), hide: Schema.array(Schema.string()) })).default([]);
  }
}
function objectSchema(adapt) {
  return Schema.object(Object.fromEntries(FIELD_NAMES.map((name2) => [name2, adapt(fieldSchema(FIELDS[name2]))])));
}
function resolvingWith(schema, resolve10) {
  const standard = { ...schema["~standard"], validate: (raw) => ({ value: resolve10(raw) }) };
  return new Proxy(schema, {
    apply: (_schema, _this, [raw]) => resolve10(raw),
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
    scope.emit("settings/document-updated", ROW_ID, 0);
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
    for (const { message, isPartial } of readSettings(values).problems)
      this.warn(`${message}; using ${isPartial ? "the rest of the list" : "the default"}`);
    for (const name2 of Object.keys(values))
      if (!Object.hasOwn(FIELDS, name2)) this.warn(`${name2} is not a setting, and is ignored`);
  }
  announce() {
    for (const listener of this.listeners) guard(this.warn, "Applying a changed setting", listener);
  }
};
function refuseNewProblems(candidate, stored) {
  const known3 = readSettings(stored).problems.map(({ message }) => message);
  const isUnchanged = (field) => "__jsExpr" in asRecord(stored[field]) || isDeepStrictEqual(candidate[field], stored[field]);
  const refused = readSettings(candidate).problems.filter(
    ({ field, message }) => !known3.includes(message) || !isUnchanged(field)
  );
  if (refused.length > 0) throw new TypeError(refused.map(({ message }) => message).join("; "));
}

// src/core/script-tables.ts
import { createRequire } from "node:module";
var loaded = {};
function scriptTable(name2) {
  loaded[name2] ??= createRequire(import.meta.url)(`#lib/${name2}.json`);
  return loaded[name2];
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
  static of(spelled2) {
    const name2 = new _Name();
    name2.text = keyOf(spelled2);
    name2.end = name2.text.length;
    name2.wide = isAscii(spelled2) ? void 0 : spelled2;
    name2.isHash = startsWithHash(name2);
    return name2;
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
function titleStart(name2) {
  const { text: text2, start, end } = name2;
  let at = start;
  while (at < end && (isDigit(text2.charCodeAt(at)) || at > start && isMark(text2.charCodeAt(at)))) at++;
  return at > start && at < stemEnd(name2) ? at : start;
}
function endsStem(name2, at) {
  return (at === name2.end || name2.text.charCodeAt(at) === DOT) && at === stemEnd(name2);
}
function sharedLength({ text: text2, end }, at, run, from2 = 0) {
  let length = 0;
  const most = Math.min(end - at, run.length - from2);
  while (length < most && lower(text2.charCodeAt(at + length)) === run.charCodeAt(from2 + length)) length++;
  return length;
}
var SIDECARS = [".meta", ".map", ".import", ".uid"];
function startsExtension(name2, at) {
  const last = stemEnd(name2);
  return at === last || endsInAny(name2, SIDECARS) && at === stemEnd({ text: name2.text, start: name2.start, end: last });
}
function endsInAny(name2, endings) {
  for (const ending of endings) {
    const at = name2.end - ending.length;
    if (at > name2.start && sharedLength(name2, at, ending) === ending.length) return true;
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
var RULE_SYNTAX = /[\\*?]|\[(?:([a-z])\1|0-9|a-z)\]/i;
var NAME_BRACKET = /(?:^| )\[|\[\d\]|[._-]\[[a-z]{2,}\]\./i;
function spelledFromTop(rules, base) {
  const folder = base.replace(/[\\*?[\]!#]/g, "\\$&");
  const lines = rules.filter((line) => !/^(?:#|!?\/*\s*$)/.test(line));
  const moved = (line) => {
    const [, not, slash, pattern2] = /^(!?)(\/?)(.*)$/s.exec(line) ?? [];
    return `${not}/${folder}${slash || /\/\s*\S/.test(pattern2) ? "" : "**/"}${pattern2}`;
  };
  return base === "" ? lines : lines.map(moved);
}
var escapeBrackets = (text2) => text2.replace(/[[\]]/g, "\\$&");
var withPlainRoutes = (rule) => rule.replace(ROUTE_NAME, escapeBrackets);
var withPlainParameters = (pattern2) => pattern2.replace(ROUTE_PARAMETER, escapeBrackets);
var withPlainNames = (path11) => path11.replace(
  /[^/]+/g,
  (name2) => NAME_BRACKET.test(name2) && !RULE_SYNTAX.test(name2) ? escapeBrackets(name2) : withPlainRoutes(name2)
);
var withPlainFullPath = (path11) => RULE_SYNTAX.test(path11) ? withPlainNames(path11) : escapeBrackets(path11);

// src/core/wildcard.ts
var STAR = 42;
var QUESTION_MARK = 63;
var MAX_ALTERNATIVES = 256;
var GLOB_TOKEN = /\\.|\[[!^]?.[^\]]*\]|./gsu;
function hasWildcard(text2) {
  return text2.includes("*") || text2.includes("?");
}
function matchesWildcard(pattern2, text2, classes, spelled2 = text2) {
  let inPattern = 0;
  let inText = 0;
  let afterStar = -1;
  let starEnd = 0;
  while (inText < text2.length) {
    const wanted = inPattern < pattern2.length ? pattern2.charCodeAt(inPattern) : -1;
    if (wanted === STAR) {
      afterStar = ++inPattern;
      starEnd = inText;
    } else if (wanted === QUESTION_MARK && (classes?.get(inPattern)?.test(spelled2.slice(inText)) ?? true)) {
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
  while (inPattern < pattern2.length && pattern2.charCodeAt(inPattern) === STAR) inPattern++;
  return inPattern === pattern2.length;
}
function widthAt(text2, index) {
  return (text2.codePointAt(index) ?? 0) > 65535 ? 2 : 1;
}
function withPlainBrackets(pattern2) {
  return pattern2.replace(/(?<!\\)[[\]]/g, "\\$&").replace(/\{\{([^{},]*)\}\}/g, "\\{\\{$1\\}\\}");
}
function bracketSpellingsOf(pattern2) {
  return [.../* @__PURE__ */ new Set([pattern2, withPlainBrackets(pattern2), withPlainRoutes(pattern2), withPlainParameters(pattern2)])];
}
function withGroupsAsBraces(pattern2) {
  return pattern2.replace(
    /([@+?]|(?<!!)(?=\([^()]*\|))\(([^(){},]*)\)/g,
    (_, sign, choices) => `{${sign === "?" ? "," : ""}${choices.replaceAll("|", ",")}}`
  );
}
function withDeepStars(pattern2) {
  return pattern2.includes("/") ? pattern2.replace(/(?<=^|[/{,])\*\*(?=[^/\\*,}])/g, "**/*") : pattern2;
}
function withoutBraces(pattern2) {
  return alternativesOf(pattern2.match(GLOB_TOKEN) ?? [], pattern2).map((tokens) => tokens.join(""));
}
function alternativesOf(tokens, pattern2) {
  let at = 0;
  function sequence(isNested) {
    let spelled2 = [[]];
    while (at < tokens.length && !(isNested && (tokens[at] === "," || tokens[at] === "}"))) {
      const token = tokens[at++];
      if (token === "}") refuse2(pattern2, "} has nothing to open it");
      if (token !== "{") {
        for (const start of spelled2) start.push(token);
        continue;
      }
      const choices = sequence(true);
      while (tokens[at++] === ",") choices.push(...sequence(true));
      choices.push(...choices.filter((choice2) => choice2[0] === " ").map((choice2) => choice2.slice(1)));
      if (choices.length === 1) choices.push(...numbersOf(choices[0].join("")));
      if (at > tokens.length) refuse2(pattern2, "{ has nothing to close it");
      if (spelled2.length * choices.length > MAX_ALTERNATIVES) {
        refuse2(pattern2, `its braces may spell at most ${MAX_ALTERNATIVES} alternatives`);
      }
      spelled2 = spelled2.flatMap((start) => choices.map((choice2) => [...start, ...choice2]));
    }
    return spelled2;
  }
  return sequence(false);
}
function numbersOf(range) {
  const ends = /^(\d{1,15})\.\.(\d{1,15})$/.exec(range)?.slice(1);
  if (!ends) return [];
  const [from2, to] = ends.map(Number).sort((left, right) => left - right);
  const width = ends.some((end) => /^0./.test(end)) ? Math.max(...ends.map(({ length: length2 }) => length2)) : 0;
  const length = Math.min(to - from2 + 1, MAX_ALTERNATIVES);
  return Array.from({ length }, (_, at) => [...String(from2 + at).padStart(width, "0")]);
}
function refuse2(pattern2, reason) {
  throw new SearchError("BAD_INPUT", `${oneLine(pattern2)} is not a valid glob: ${oneLine(reason)}`);
}

// src/core/query.ts
var MAX_QUERY_LENGTH = 1024;
var MAX_CHOICES = 16;
function prepareQuery(typed) {
  const text2 = fold(typed.replaceAll("\\", "/"));
  const pattern2 = hasWildcard(text2) ? patternOf(text2) : void 0;
  const isPath = text2.includes("/");
  return {
    text: text2,
    words: /\s/.test(text2) ? [...new Set(text2.split(/\s+/).filter(Boolean))] : [],
    pattern: pattern2,
    isPath,
    maySpellPinyin: !pattern2 && !isPath && /[a-z]/.test(text2)
  };
}
function patternOf(text2) {
  const nameStart = text2.lastIndexOf("/") + 1;
  const name2 = text2.slice(nameStart) || "*";
  if (nameStart === 0) return { name: name2 };
  const deeper = name2.includes("**") ? "*" : "";
  return { name: name2, folders: `*${text2.slice(0, nameStart).replaceAll("**/", "*")}${deeper}` };
}
function withChoices(pattern2, text2) {
  const isOpen = text2.lastIndexOf("{") > text2.lastIndexOf("}");
  try {
    const choices = text2.includes("{") ? withoutBraces(isOpen ? text2.replace(/,? ?$/, "*}") : text2) : [];
    const areFew = choices.length <= MAX_CHOICES && choices.join("").length <= MAX_QUERY_LENGTH;
    return [pattern2, ...areFew ? choices.filter(Boolean).map(patternOf) : []];
  } catch {
    return [pattern2];
  }
}
function matchesPattern(path11, name2, { pattern: pattern2 }) {
  if (!pattern2 || !matchesWildcard(pattern2.name, name2)) return false;
  if (pattern2.segments) return endsInSegments(path11.split("/").slice(0, -1), pattern2.segments);
  return pattern2.folders === void 0 || matchesWildcard(pattern2.folders, `/${path11.slice(0, -name2.length)}`);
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

// src/host/recent-use.ts
var MAX_MENTIONS = 50;
var MENTION = /(?<=^|\s)@(?:"([^"\n]{1,1024})"?|([^\s"]{1,1024}))/g;
var SENTENCE_TAIL = /[，。、；！？].*|[.,;:!?)：）]{1,4}$/;
var CHINESE_TAIL = new RegExp("(?<=\\.\\w+)(?:[：（“]|[,:;(]?\\p{sc=Han})[^\\\\/]*$", "u");
function mentionedPaths(text2) {
  const paths2 = /* @__PURE__ */ new Set();
  let mentions = 0;
  for (const [, quoted2, bare] of text2.matchAll(MENTION)) {
    if (++mentions > MAX_MENTIONS) break;
    paths2.add(quoted2 ?? bare).add(withoutLineSuffix(quoted2 ?? bare.replace(SENTENCE_TAIL, "")));
    if (bare) paths2.add(bare.replace(CHINESE_TAIL, ""));
  }
  paths2.delete("");
  return [...paths2];
}
function installRecentUse(ctx, plugin) {
  function note(agent, pathsOf) {
    guard(plugin.warn, "Noting a used file", async () => {
      const root = agent && plugin.settings().rankRecent ? localFolderOf(ctx, agent) : void 0;
      if (root !== void 0) for (const path11 of pathsOf()) await plugin.search.noteUse(root, path11);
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
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var STATUS_PATH = `/api/${PACKAGE_NAME}/status`;
var MAX_OPEN_WORKSPACES = 3;
function serveStatus(ctx, { search, warn }, fffAbsence) {
  async function sessionStatus(query) {
    const agent = liveAgents(ctx).find(({ session }) => session.id === query.get("session"));
    if (!agent) return reply(404, "No such session");
    const root = localFolderOf(ctx, agent);
    if (root === void 0) return reply(409, "The workspace is on another machine");
    if (query.has("warm")) guard(warn, "Starting the index", () => search.warm(root));
    return reply(200, await search.workspaceStatus(root));
  }
  async function pluginStatus(query) {
    const roots = openWorkspaces(ctx, query.get("current"));
    const only = query.has("only") ? Number(query.get("only")) : void 0;
    if (only !== void 0 && !Number.isInteger(only)) return reply(400, "`only` takes the place of a workspace");
    const status = await search.status({ recheck: query.has("recheck"), weigh: query.has("weigh"), only, roots });
    return reply(200, { ...status, fffAbsence: fffAbsence?.() });
  }
  async function hiddenCounts(query, signal) {
    const [root] = openWorkspaces(ctx, query.get("current"));
    if (root === void 0) return reply(404, "No workspace is open");
    const lists = { folders: query.getAll("folders"), files: query.getAll("files"), rules: query.getAll("rules") };
    const isClean = (list) => isDeepStrictEqual2(READERS[list](lists[list]).entries, lists[list]);
    if (!["folders", "files", "rules"].every(isClean)) return reply(400, "No setting takes these entries");
    return reply(200, await search.countHidden(root, lists, signal));
  }
  const answer = (query, signal) => {
    const respond = query.has("session") ? sessionStatus : query.has("hidden") ? hiddenCounts : pluginStatus;
    return respond(query, signal).catch((error) => reply(500, messageOf(error)));
  };
  ctx.inject(["connection"], (scope) => {
    const routes = scope.get("connection").fetch;
    const keep = (owner, register) => guard(warn, "Serving the status", () => void owner.effect(register));
    if (routes) {
      const fetch = (request) => answer(new URL(request.url).searchParams, request.signal);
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
      const left = new AbortController();
      response.on("close", () => left.abort());
      const answered = await answer(new URL(request.url ?? "", "http://localhost").searchParams, left.signal);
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
function openWorkspaces(ctx, current) {
  const agents = liveAgents(ctx).toReversed();
  const inOrder = [...agents.filter(({ session }) => session.id === current), ...agents];
  return [...new Set(inOrder.flatMap((agent) => localFolderOf(ctx, agent) ?? []))].slice(0, MAX_OPEN_WORKSPACES);
}
function reply(status, body) {
  const init = { status, headers: { "cache-control": "no-store", "x-content-type-options": "nosniff" } };
  return typeof body === "string" ? new Response(body, init) : Response.json(body, init);
}

// src/ripgrep/searcher.ts
import { setImmediate as nextTurn } from "node:timers/promises";

// node_modules/lru-cache/dist/esm/node/index.min.js
import { channel as e, tracingChannel as t } from "node:diagnostics_channel";
var n = e(`lru-cache:metrics`);
var r = t(`lru-cache`);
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

// src/disk/closed-folders.ts
import { homedir } from "node:os";
import path, { dirname, posix } from "node:path";

// src/core/paths.ts
function relativeInside(root, target, flavour8) {
  const relative2 = flavour8.relative(withoutDevicePrefix(root), withoutDevicePrefix(target));
  if (relative2 === ".." || relative2.startsWith(`..${flavour8.sep}`) || flavour8.isAbsolute(relative2)) return void 0;
  return relative2.replaceAll(flavour8.sep, "/");
}
function withoutDevicePrefix(path11) {
  return path11.replace(/^\\\\[?.]\\(UNC\\)?/i, (_, share) => share ? "\\\\" : "");
}
function folderKey(folder, flavour8) {
  const resolved = flavour8.resolve(withoutDevicePrefix(folder));
  return flavour8.sep === "\\" ? resolved.toLowerCase() : resolved;
}
function lastName(path11) {
  return path11.slice(path11.lastIndexOf("/") + 1);
}
var EXTENSION = /\.(?:[jt]sx?|json|vue|s?css|html|py|go|rs|pyc|java|class|kt|cs|cpp|rb|php|sql|xml|ya?ml|toml|md|txt)$/i;

// src/disk/closed-folders.ts
function isVast(folder) {
  return dirname(folder) === folder || relativeInside(folder, homedir(), path) !== void 0;
}

// src/disk/lanes.ts
import flavour, { resolve as resolve3 } from "node:path";

// src/disk/meant-path.ts
import { homedir as homedir2 } from "node:os";
import path2 from "node:path";

// src/core/pasted-path.ts
var FILE_URL = /^file:(?:\/\/(?:localhost)?|(?=\/))/i;
var VIEWS = [
  /(?:https?:\/\/|git\w+\.com\/).*?\/(?:blob|tree|blame|raw)/,
  /https:\/\/(?:git\w+\.com|bitbucket\.org)\/[^/]+\/[^/]+(?:\/-)?\/(?:edit|src)/,
  /https:\/\/raw\.githubusercontent\.com\/[^/]+\/[^/]+(?:\/refs\/\w+)?/
];
var REPOSITORY_URL = new RegExp(`^(?:${VIEWS.map(({ source }) => source).join("|")})/[^/]+/([^?]*).*$`);
function cleanPath(pasted, flavour8) {
  let text2 = unquote(pasted);
  if (FILE_URL.test(text2)) text2 = decodePercent(text2.replace(FILE_URL, "")).replace(/^(?!\/|[a-z]:)/i, "//");
  text2 = text2.replaceAll("\\", "/");
  if (flavour8.sep === "/") return text2;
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
var ARCHIVE_ENDING = /-(?:v?\d+(?:\.\d+)+|main|master)$/;
function projectNameOf(path11) {
  return fold(path11.split(/[\\/]/).findLast(Boolean) ?? "").replace(ARCHIVE_ENDING, "");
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
    const name2 = isTrimmed && !hasWildcard(textOf(reading)) ? fragment.trim() : fragment;
    return JSON.stringify([folders, name2, folders && hasLooseStart]);
  });
  return readings.filter((_, at) => keys2.indexOf(keys2[at]) === at);
}
function readTyped(typed, roots, flavour8) {
  const text2 = typed.replace(/^[\r\n\t]+|[\r\n\t]+$/g, "");
  if (!/[\\/]/.test(text2)) return { folders: text2 === "" ? [] : void 0, fragment: withoutQuotes(text2) };
  const closingSpace = /(?<![\\/"'”`\s])\s+$/.exec(text2)?.[0] ?? "";
  const cleaned = cleanPath(text2.replace(/^\s*"([^"]*)$/, "$1"), flavour8);
  const inRoots = /^(?:[a-z]:)?\//i.test(cleaned) ? roots.map((root) => afterRoot(root, cleaned)) : [];
  const relative2 = inRoots.find((rest) => rest !== void 0) ?? (flavour8.isAbsolute(cleaned) ? void 0 : cleaned);
  if (relative2 === void 0) return void 0;
  const segments = relative2.split("/");
  const fragment = (segments.pop() ?? "") + closingSpace;
  const folders = segments.filter((segment) => segment !== "" && segment !== ".");
  return folders.includes("..") ? void 0 : { folders, fragment };
}
function withoutQuotes(text2) {
  return unquote(text2) !== text2.trim() && unquote(text2) || text2;
}

// src/disk/meant-path.ts
function meantPath(typed) {
  return cleanPath(typed, path2).replace(/^~(?=$|\/)/, () => cleanPath(homedir2(), path2));
}

// src/disk/lanes.ts
function laneOf(root, path11 = "") {
  const absolute = resolve3(root, meantPath(path11));
  return relativeInside(root, absolute, flavour) === void 0 ? `${root}\0outside` : root;
}

// src/runtime/abortable.ts
function abortable(work, signal) {
  return new Promise((resolve10, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { once: true });
    work.then(resolve10, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
function within(waitMs, work) {
  return new Promise((resolve10, reject) => {
    const timer = setTimeout(resolve10, Math.max(0, waitMs), void 0);
    work.then(resolve10, reject).finally(() => clearTimeout(timer));
  });
}
function stoppedAfter(waitMs, work, signal) {
  const late = new AbortController();
  return within(waitMs, work(signal ? AbortSignal.any([signal, late.signal]) : late.signal)).finally(() => late.abort());
}
function withDeadline(subject, deadlineMs, signals, work) {
  const deadline = new AbortController();
  const expire = () => deadline.abort(new SearchError("TIMED_OUT", `${subject} gave no answer in ${deadlineMs} ms`));
  const timer = setTimeout(expire, deadlineMs);
  return work(AbortSignal.any([deadline.signal, ...signals.filter((signal) => signal !== void 0)])).finally(
    () => clearTimeout(timer)
  );
}

// src/runtime/lib-path.ts
import { createRequire as createRequire2 } from "node:module";
function libPath(name2) {
  return createRequire2(import.meta.url).resolve(`#lib/${name2}`);
}

// src/runtime/peers.ts
import { fork } from "node:child_process";
import { tmpdir } from "node:os";
import { Worker } from "node:worker_threads";

// src/runtime/child-environment.ts
var SECRET_NAME = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|COOKIE|^DSH_|^DEEPSEEK_/i;
function childEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name2]) => !SECRET_NAME.test(name2) && name2 !== "NODE_OPTIONS")
  );
}

// src/runtime/peers.ts
var THREAD_LIMITS = { maxYoungGenerationSizeMb: 3 };
function threadPeer(file, options = {}) {
  return (events) => {
    const worker = new Worker(file, { execArgv: [], resourceLimits: THREAD_LIMITS, ...options });
    worker.on("message", (reply2) => {
      if ("error" in reply2) mendWorkingFolder(reply2.error);
      events.reply(reply2);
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
function processPeer(file, args = []) {
  return (events) => {
    const options = { cwd: tmpdir(), env: childEnvironment(), execArgv: [], windowsHide: true };
    const child = fork(file, args, { ...options, stdio: ["ignore", "ignore", "ignore", "ipc"] });
    const ended = new Promise((resolve10) => {
      child.on("error", (error) => resolve10(error.message));
      child.on("exit", (code, signal) => resolve10(signal ?? `exit code ${code}`));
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

// src/runtime/protocol.ts
var PING = "";

// src/runtime/resident.ts
var KEPT_IDLE_MS = 30 * 6e4;
var STOP_WAIT_MS = 2e3;
var DEATH_MEMORY_MS = 12e4;
var FREE_RESTARTS = 2;
var FIRST_PAUSE_MS = 1e3;
var LONGEST_PAUSE_MS = 6e4;
function residentThread(name2, file, options) {
  return new Resident({ name: name2, start: (events) => threadPeer(libPath(file), options)(events) });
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
      const value = await new Promise((resolve10, reject) => {
        this.calls.set(id, { resolve: resolve10, reject });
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
    if ("error" in reply2) this.calls.get(reply2.id)?.reject(new SearchError(reply2.code, reply2.error));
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
  }
};

// src/runtime/threads.ts
import { setTimeout as sleep } from "node:timers/promises";
import { workerData } from "node:worker_threads";
var MAX_RUNNING = 4;
var STALLED_MS = 100;
var MAX_THREADS = 32;
var GROW_AFTER_MS = 5;
var REGROW_AFTER_MS = 1e3;
var SPARE_IDLE_MS = 2e3;
var IS_FIRST_OF_POOL = workerData?.isFirstOfPool === true;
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
  constructor(name2, file) {
    this.name = name2;
    this.file = file;
  }
  /** Runs a method on a thread that does nothing else meanwhile. `lane` stands for the disk that it touches. */
  call = (lane, method, argument, signal) => {
    const work = this.run(lane, method, argument, signal);
    return signal ? abortable(work, signal) : work;
  };
  /** As `call`, but a cancelled one settles only when its thread is free again. */
  run(lane, method, argument, signal) {
    return new Promise((resolve10, fail) => {
      const start = (thread) => void thread.worker.run(method, argument, signal).finally(() => this.release(thread)).then(resolve10, fail);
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
      await sleep(REGROW_AFTER_MS, void 0, { ref: false });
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

// src/disk/stamp.ts
import { statSync } from "node:fs";
var ABSENT = 1;
var CLOCK_DRIFT_MS = 30 * 6e4;
var fields = new Float64Array(4);
var halves = new Int32Array(fields.buffer);
function mix(hash, value) {
  const product = Math.imul(hash ^ value, 2654435761);
  return product ^ product >>> 15 || ABSENT;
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
var firstSlot = (path11, stamp) => (mix(path11, stamp) & SLOTS - 1) * SLOT_WORDS;
var nextSlot = (slot) => (slot + SLOT_WORDS) % (SLOTS * SLOT_WORDS);
var spread = (trigram) => Math.imul(trigram, 2654435761);
function isUtf16(start) {
  return start.length >= 2 && [65534, 65279].includes(start.readUInt16BE(0));
}
var isBinaryContent = (content) => !isUtf16(content) && content.includes(0);
var made = 0;
function emptyIndex() {
  const memory = new SharedArrayBuffer(INDEX_BYTES);
  new Int32Array(memory)[ID] = ++made;
  return memory;
}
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
    const start = (entry >> 5) * UNIT_BYTES;
    const shift = 32 - (entry & 31);
    for (let alternative = 0; alternative < needs.length; alternative++) {
      const trigrams = needs[alternative];
      let at = 0;
      for (; at < trigrams.length; at++) {
        const bit = trigrams[at] >>> shift;
        if (!(this.bytes[start + (bit >> 3)] & 1 << (bit & 7))) break;
      }
      if (at === trigrams.length) return "maybe";
    }
    return "no";
  }
  /** `isWhole` is false when `content` is only the file's start. */
  add(path11, stamp, content, isWhole) {
    const isOpaque = () => !isWhole || isUtf16(content) || FOLDED_TO_ASCII.some((letter) => content.includes(letter));
    const entry = isBinaryContent(content) ? BINARY : isOpaque() ? OPAQUE : this.addBitmap(content);
    let slot = firstSlot(path11, stamp);
    while (this.words[slot + 2] !== 0) slot = nextSlot(slot);
    this.words.set([path11, stamp], slot);
    this.words[FILE_COUNT]++;
    Atomics.store(this.words, slot + 2, entry);
  }
  addBitmap(content) {
    const wanted = Math.round(POWER.base + POWER.growth * Math.log2(content.length + 1));
    const power = Math.min(MOST_POWER, Math.max(LEAST_POWER, wanted));
    const start = this.words[USED_BYTES];
    this.words[USED_BYTES] += 2 ** power / 8;
    const { bytes } = this;
    for (let at = 0, trigram = 0; at < content.length; at++) {
      trigram = (trigram << 8 | LOWER2[content[at]]) & 16777215;
      const bit = spread(trigram) >>> 32 - power;
      bytes[start + (bit >> 3)] |= 1 << (bit & 7);
    }
    return start / UNIT_BYTES << 5 | power;
  }
  /** 0 for a version that was not added. */
  entryOf(path11, stamp) {
    const { words: words2 } = this;
    for (let slot = firstSlot(path11, stamp); words2[slot + 2] !== 0; slot = nextSlot(slot)) {
      if (words2[slot] === path11 && words2[slot + 1] === stamp) return Atomics.load(words2, slot + 2);
    }
    return 0;
  }
};

// src/ripgrep/types.ts
var ENTRY = "tool-search.cjs";
var GREP_MODES = ["plain", "regex", "fuzzy"];
var GREP_OUTPUTS = ["lines", "files", "count"];

// src/ripgrep/searcher.ts
var NAME = "The search";
var RENEWAL_MS = 10 * 6e4;
var READ_AHEAD_MS = 2e3;
var HANDOVER_MS = 100;
var MAX_WATCHED = 4;
var ownThread = () => residentThread(NAME, ENTRY);
var Searcher = class {
  threads = new Threads(NAME, ENTRY);
  options;
  index;
  indexer;
  prepared = new h({ max: 64, ttl: KEPT_IDLE_MS });
  /** Workspaces whose files could not be indexed, such as cloud placeholders. */
  resting = new h({ max: 64, ttl: 6e4 });
  ahead;
  idle;
  isDisposed = false;
  /** Watchers live in a thread, so a watched workspace keeps one. Only one that is large enough to index gets it. */
  watched = new h({
    max: MAX_WATCHED,
    dispose: ({ thread, last }) => void Promise.resolve(last).then(() => thread.stop())
  });
  constructor(options) {
    this.options = options;
  }
  /**
   * Ahead of the first call: finds ripgrep, starts a thread and, if `lists`, has it list the project's folders. It opens
   * no file there, and gives way to any call. A call reports whatever is wrong.
   */
  prepare(rules, lists) {
    if (this.ahead || this.prepared.has(rules.root)) return;
    this.prepared.set(rules.root, true);
    const stop = new AbortController();
    const reading = lists && !isVast(rules.root) ? this.threads.run(rules.root, "readAhead", { rules }, stop.signal) : this.threads.ready();
    const done = within(READ_AHEAD_MS, Promise.allSettled([reading, this.options.ripgrep()])).then(() => {
      stop.abort();
      this.ahead = void 0;
    });
    this.ahead = { stop, done };
  }
  async call(method, request, signal) {
    this.ahead?.stop.abort();
    if (this.ahead) await within(HANDOVER_MS, this.ahead.done);
    return this.threads.call(laneOf(request.rules.root, request.path), method, request, signal);
  }
  async searchContents(request, signal) {
    const { root } = request.rules;
    const ripgrep = await this.options.ripgrep();
    const filters = this.index?.roots.has(root) ? this.index.memory : void 0;
    const asked = { ...request, ripgrep, filters, watches: false };
    clearTimeout(this.idle);
    if (!this.isDisposed) this.idle = setTimeout(() => this.forget(), KEPT_IDLE_MS).unref();
    if (!this.options.settings().enableWatch) this.watched.clear();
    else if (filters && !this.watched.has(root)) this.watched.set(root, { thread: ownThread() });
    const watcher = this.watched.get(root);
    let answer;
    if (watcher && !watcher.last) {
      answer = watcher.thread.call("searchContents", { ...asked, watches: true }, signal);
      const free = () => delete watcher.last;
      watcher.last = answer.then(free, free);
    } else {
      answer = this.call("searchContents", asked, signal);
    }
    const result = await answer;
    if (result.wantsIndex && this.idle && !isVast(root)) this.addToIndex(request);
    return result;
  }
  /** Settles when no file is being read for the index. */
  async indexed() {
    await this.indexer?.done;
  }
  /** Gives up the index and the watchers. */
  async forget() {
    clearTimeout(this.idle);
    this.idle = void 0;
    this.index = void 0;
    this.watched.clear();
    if (this.indexer) await this.indexer.thread.stop();
  }
  async dispose() {
    this.isDisposed = true;
    await Promise.all([this.forget(), this.threads.dispose()]);
  }
  /** In a thread of its own, so that searches do not wait for it. */
  addToIndex({ rules, path: path11 }) {
    if (this.indexer || this.resting.has(rules.root)) return;
    if (this.index && new Filters(this.index.memory).isFull) {
      if (Date.now() - this.index.madeAt < RENEWAL_MS) return;
      this.index = void 0;
    }
    this.index ??= { memory: emptyIndex(), madeAt: Date.now(), roots: /* @__PURE__ */ new Set() };
    const { memory, roots } = this.index;
    const filters = new Filters(memory);
    const { count: count2 } = filters;
    const thread = ownThread();
    const indexing = nextTurn().then(
      () => this.index ? thread.call("indexFiles", { rules, path: path11, filters: memory }) : void 0
    );
    const done = within(this.options.settings().scanTimeoutMs, indexing).catch((error) => this.index && this.options.warn(`Indexing contents failed: ${messageOf(error)}`)).then(() => filters.count > count2 ? roots.add(rules.root) : this.resting.set(rules.root, true)).then(() => thread.stop()).finally(() => {
      this.indexer = void 0;
    });
    this.indexer = { thread, done };
  }
};

// src/tools/fffind.ts
import flavour5, { join as join5, resolve as resolve7 } from "node:path";

// src/core/argument-names.ts
var PROJECT_PATH_ALIASES = ["directory", "dir", "folder", "filePath"];
var ALIASES = {
  glob: { query: ["query", "glob", "globPattern"], path: ["directory", "dir", "folder", "cwd"] },
  find_files: { query: ["pattern", "name", "glob"], path: ["directory", "dir", "folder", "scope"] },
  fffind: { query: ["pattern", "name", "glob"], path: PROJECT_PATH_ALIASES },
  ffgrep: { query: ["pattern", "text"], path: PROJECT_PATH_ALIASES }
};
var plainName = (name2) => name2.toLowerCase().replace(/[-_ ]/g, "");
function offersFor(names2, given) {
  return names2.flatMap((known3) => given.filter(([key]) => plainName(key) === plainName(known3)));
}

// src/ripgrep/readings.ts
import { join, parse, posix as posix2, resolve as resolve4 } from "node:path";
function rewriting(says, rewrite, asRival) {
  return [says, ({ text: text2 }) => rewrite(text2) !== text2 && { text: rewrite(text2) }, asRival];
}
var MOST_CHOICES_ALONE = 16;
var LIBERTIES = [
  rewriting("without its quotes and spaces", unquote),
  rewriting('with "\\" as "/"', (text2) => text2.replace(/\\+/g, "/")),
  rewriting('without "./"', (text2) => text2.replace(/^\.\//, "/").replace(/(?<=^\{|^\{[^{}]*,)\.\//g, "")),
  rewriting('without "//", "/./" and "/../"', (text2) => /.\/\.{0,2}\//.test(text2) ? posix2.normalize(text2) : text2),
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
var STARTS_WITH_FOLDER = /^(?![\\/!]|(?:\.\.?|~)[\\/]|\*\*|[a-z]:|file:).*[\\/]./i;
function insideFolder(pattern2) {
  return `${/\/./.test(pattern2) ? "" : "**/"}${pattern2.replace(/\/$/, "")}/**`;
}

// src/ripgrep/scope.ts
import flavour3, { basename as basename2, dirname as dirname3, isAbsolute as isAbsolute2, join as join4, sep as sep3 } from "node:path";

// src/core/exclusions.ts
var VERSION_CONTROL_FOLDERS = [".git", ".svn", ".hg", ".bzr", ".jj", ".sl"];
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
function pathTest(folders) {
  if (folders.length === 0) return () => false;
  const prefixes = folders.map((folder) => fold(`${folder}/`));
  return ({ path: path11, kind }) => {
    const key = fold(kind === "file" ? path11 : `${path11}/`);
    return prefixes.some((prefix) => key.startsWith(prefix));
  };
}
function exclusionTest(exclusions) {
  const folder = nameTest([...VERSION_CONTROL_FOLDERS, ...exclusions.prunedFolders, ...exclusions.filteredFolders]);
  const file = nameTest(exclusions.prunedFiles);
  const isPruned = pathTest(exclusions.prunedPaths ?? []);
  return (entry) => touchesFolder(entry, folder) || isPruned(entry) || entry.kind === "file" && file(lastName(entry.path));
}

// src/core/hiding.ts
var import_ignore = __toESM(require_ignore(), 1);
var NOT_PLAIN = /^#|[[\\]|\*\*|\s$/;
var NAME2 = /^[^/]+\/?$/;
var PLAIN_BACKSLASH = /(?<!\\)\\(?:[\w\P{ASCII}]|$)|[^\\/]\\\*[.*]|^[^/]*[^\\/]\\\*$/u;
var DOUBTFUL_BACKSLASH = /(?<=[^\\*!])\\(?=[.(@$+~{-])/g;
var matcherOf = (lines) => (0, import_ignore.default)({ ignorecase: true, allowRelativePaths: true }).add(lines);
var hides = (rules, path11, isFolder) => rules.ignores(path11.normalize() + (isFolder ? "/" : ""));
function rulesMeantBy(line, root) {
  const rule = ruleMeantBy(line.normalize(), root);
  const asPath = /^#|\/|(?<!\\)\[/.test(rule) ? rule : rule.replace(DOUBTFUL_BACKSLASH, "/");
  return asPath === rule ? [rule] : [rule, asPath];
}
function ruleMeantBy(line, root) {
  const [, not, given] = /^(!?)(.*)$/s.exec(line) ?? [];
  const pasted = unquote(given) === given.trim() ? given : unquote(given);
  const hasBackslashes = PLAIN_BACKSLASH.test(pasted);
  const path11 = (hasBackslashes ? pasted.replace(/\\+(?! )/g, "/") : pasted).replace(/^\.\//, "/");
  const inside = isAbsolutePath(pasted) && !/^\/[^/]*$/.test(root) && afterRoot(root, path11);
  if (inside) return `${not}/${withPlainFullPath(inside)}`;
  if (hasBackslashes) return not + withPlainNames(path11);
  return not + (path11 === pasted ? path11 : withPlainRoutes(path11));
}
function isHiddenWhole(lines, folder) {
  if (folder === "") return false;
  const [rules, entry] = [matcherOf(lines), `${folder}/any name`];
  return hides(rules, entry, false) && hides(rules, entry, true);
}
function asPlain(rule) {
  const line = rule.replace(/^\*\*\/(?=[^/]+\/?$)/, "");
  return !NOT_PLAIN.test(line) && (NAME2.test(line) || !hasWildcard(line)) ? [line] : [];
}
function withPlainRules(exclusions, lines, top = "") {
  if (isHiddenWhole(lines, top)) return exclusions;
  const sure = lines.slice(lines.findLastIndex((line) => line.startsWith("!")) + 1);
  const plain = sure.flatMap(asPlain);
  const names2 = plain.filter((line) => NAME2.test(line));
  const start = top.split("/").filter(Boolean);
  const paths2 = plain.filter((line) => !names2.includes(line)).map((line) => line.replace(/^\/|\/$/g, "").split("/")).filter((route) => !route.includes("") && start.every((name2, at) => fold(name2) === fold(route[at] ?? "")));
  return {
    ...exclusions,
    prunedFolders: [...exclusions.prunedFolders, ...names2.map((name2) => name2.replace(/\/$/, ""))],
    prunedFiles: [...exclusions.prunedFiles, ...names2.filter((name2) => !name2.endsWith("/"))],
    prunedPaths: paths2.map((route) => route.slice(start.length).join("/"))
  };
}

// src/core/project.ts
function hiddenIn(root, { workspaceRules: workspaceRules2 }, flavour8) {
  const key = folderKey(root, flavour8);
  const own = workspaceRules2.filter(({ workspace }) => folderKey(workspace, flavour8) === key);
  return own.flatMap(({ hide }) => hide.flatMap((line) => rulesMeantBy(line, root)));
}
function rulesAt(rules, folder, flavour8) {
  const workspace = flavour8.join(rules.root, (rules.inWorkspace ?? "").replace(/[^/]+/g, ".."));
  const inWorkspace = relativeInside(workspace, folder, flavour8);
  return { ...rules, root: folder, inWorkspace, hide: inWorkspace === void 0 ? [] : rules.hide };
}
function nestedRules(workspace, own, flavour8) {
  const { hide, inWorkspace } = rulesAt(workspace, own.root, flavour8);
  if (!inWorkspace || hide.length === 0 || isHiddenWhole(hide, inWorkspace)) return own;
  return { ...own, inWorkspace, hide: [...hide, ...spelledFromTop(own.hide, `${inWorkspace}/`)] };
}
function otherGuess(otherFolders, quietFolders) {
  const prefixes = otherFolders.map((folder) => `${folder}/`);
  const isQuiet = (name2) => quietFolders.includes(name2);
  return (entry) => prefixes.some((prefix) => `${entry.path}/`.startsWith(prefix)) || touchesFolder(entry, isQuiet);
}
function splitGuesses(names2, defaults) {
  return {
    guessedFolders: names2.filter((name2) => defaults.includes(name2)),
    quietFolders: names2.filter((name2) => !defaults.includes(name2))
  };
}
function projectRules(root, settings, flavour8) {
  return {
    root,
    ...splitGuesses(settings.quietDirectories, DSH_QUIET_FOLDERS),
    excludedFolders: [...settings.excludeInQuery, ...settings.excludedDirectories],
    excludedFiles: settings.excludeFilePatterns,
    hide: hiddenIn(root, settings, flavour8),
    followLinks: settings.followLinks
  };
}

// src/disk/locate.ts
import { readdirSync } from "node:fs";
import flavour2, { isAbsolute, join as join2, parse as parse2, relative, resolve as resolve5, sep } from "node:path";

// src/disk/links.ts
import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import path3 from "node:path";

// src/disk/project.ts
var import_ignore2 = __toESM(require_ignore(), 1);
import { readFileSync as readFileSync2 } from "node:fs";
import path4, { basename, dirname as dirname2, join as join3, resolve as resolve6, sep as sep2 } from "node:path";
import { crc32 as crc322 } from "node:zlib";

// src/core/guessed-folders.ts
var DEPENDENCY_FOLDERS = ["node_modules", "bower_components", "vendor", "Pods", ".yarn", ".venv", "venv"];

// src/disk/tracked.ts
import { crc32 } from "node:zlib";

// src/disk/git-index.ts
import { readFileSync } from "node:fs";

// src/disk/tracked.ts
var known = new h({ max: 16 });

// src/disk/project.ts
var GITS_OWN = [
  ...["/*HEAD", "/config", "/description", "/packed-refs", "/shallow"],
  ...["/hooks/", "/info/", "/lfs/", "/logs/", "/modules/", "/objects/", "/refs/", "/reftable/"],
  // People also check out below `worktrees`.
  ...["*HEAD", "COMMIT_EDITMSG", "commondir", "gitdir", "index", "locked", "logs/", "refs/", "reftable/"].map(
    (name2) => `/worktrees/*/${name2}`
  )
].join("\n");
var MAX_RULE_FILE_BYTES = 1024 * 1024;
var IGNORES_CASE = process.platform !== "linux";
var matcher = (ignorecase) => (0, import_ignore2.default)({ ignorecase, allowRelativePaths: true });
var compiler = (ignoresCase) => new h({ max: 512, memoMethod: (rules) => matcher(ignoresCase).add(rules) });
var compilers = { anyCase: compiler(true), exact: compiler(false) };

// src/ripgrep/scope.ts
function displayPath(root, path11) {
  const relative2 = isAbsolute2(path11) ? relativeInside(root, path11, flavour3) : void 0;
  return relative2 === void 0 ? path11 : relative2.replaceAll("/", sep3) || ".";
}

// src/tools/pager.ts
import { randomBytes } from "node:crypto";
var PAGE_MAX_BYTES = 38e3;
var DEFAULT_PAGE_SIZE = 50;
var MAX_PAGE_SIZE = 500;
var KEPT_CURSORS = 100;
var PAGING = {
  pageSize: {
    type: "integer",
    range: [1, MAX_PAGE_SIZE],
    aliases: ["limit", "maxResults", "headLimit"],
    // Those are ceilings, and 0 is none.
    fromAlias: (most) => String(most) === "0" || Number(most) > MAX_PAGE_SIZE ? MAX_PAGE_SIZE : most
  },
  cursor: { type: "string" }
};
var jsonBytes = (value) => Buffer.byteLength(JSON.stringify(value));
function fitting(items, maxBytes) {
  let room = maxBytes;
  const over = items.findIndex((item) => {
    room -= jsonBytes(item) + 1;
    return room < 0;
  });
  return items.slice(0, over < 0 ? void 0 : over);
}
function pageOf(items) {
  const page = fitting(items, PAGE_MAX_BYTES);
  return page.length > 0 ? page : items.slice(0, 1);
}
var cursors = new h({ max: KEPT_CURSORS });
var Cursor = class {
  request;
  /** How the first page read a query that can be read in several ways. The later ones keep to it. */
  reading;
  search;
  earlier;
  /** `search` is all that must stay the same from page to page. */
  constructor(search, { cursor = "", pageSize = DEFAULT_PAGE_SIZE }) {
    this.search = JSON.stringify(search);
    const earlier = unquote(cursor) === "" ? { search: this.search, delivered: [] } : cursors.get(unquote(cursor));
    if (!earlier) refuse("cursor is unknown or has expired; search again without it");
    if (earlier.search !== this.search) refuse("cursor belongs to another search; pass it with the same arguments");
    this.reading = earlier.reading;
    this.earlier = earlier;
    this.request = { delivered: earlier.delivered, pageSize };
  }
  page({
    items: waiting,
    keys: keys2,
    mayRepeat,
    total,
    isLowerBound
  }) {
    const { delivered, pageSize } = this.request;
    const items = pageOf(waiting.slice(0, pageSize));
    const last = delivered.length + items.length;
    const isLast = items.length === waiting.length;
    const addsUp = isLowerBound ? last <= total : total === (this.earlier.total ?? total) && (isLast ? last === total : last < total);
    const hasRepeated = mayRepeat || this.earlier.hasRepeated;
    const isInStep = delivered.length === 0 || addsUp && !hasRepeated;
    const shown = isInStep ? `Showing ${delivered.length + 1} to ${last}.` : `Showing ${items.length || "no"} more. Files have changed since the first page: some may have been shown before, and a new match may be missed.`;
    if (isLast) {
      return delivered.length === 0 ? { items } : { items, note: `${items.length > 0 || !isInStep ? shown : "No more results."} This is the last page.` };
    }
    const cursor = `c${randomBytes(4).toString("hex")}`;
    cursors.set(cursor, {
      search: this.search,
      reading: this.reading,
      total: this.earlier.total ?? (isLowerBound ? void 0 : total),
      hasRepeated,
      delivered: [...delivered, ...items.map(({ path: path11 }, at) => keys2?.[at] ?? path11)]
    });
    return { items, cursor, note: `${shown} For the next page, call again with cursor "${cursor}".` };
  }
};

// src/tools/meta.ts
var META_MAX_BYTES = 32 * 1024;
function pathsMeta({ paths: paths2, details, ...facts }, maxBytes = META_MAX_BYTES) {
  const meta = {
    shape: "paths",
    ...common(facts, maxBytes),
    paths: [],
    ...details && { details: [] }
  };
  const rows = details ? paths2.map((path11, at) => [path11, details[at]]) : paths2;
  const { length } = fitting(rows, maxBytes - jsonBytes(meta));
  const kept = { paths: paths2.slice(0, length), ...details && { details: details.slice(0, length) } };
  return { ...meta, ...kept, truncated: length < facts.total };
}
function matchesMeta({ matches, ...facts }, maxBytes = META_MAX_BYTES) {
  const meta = { shape: "matches", ...common(facts, maxBytes), files: [] };
  const alone = matches.map(({ path: path11, ...match }) => ({ path: path11, matches: [match] }));
  const kept = fitting(alone, maxBytes - jsonBytes(meta));
  const files = [...Map.groupBy(kept, ({ path: path11 }) => path11)];
  return {
    ...meta,
    files: files.map(([path11, group]) => ({ path: path11, matches: group.flatMap((file) => file.matches) })),
    truncated: kept.length < facts.total
  };
}
function common({ total, base, isLowerBound, notes }, maxBytes) {
  return {
    truncated: false,
    total,
    ...isLowerBound && { isLowerBound },
    ...base !== void 0 && jsonBytes(base) < maxBytes / 4 && { base },
    notes: fitting(notes, maxBytes / 4)
  };
}

// src/tools/notes.ts
var NAMED_AT_MOST = 5;
var SURELY_REGEX = /\.[*+]\\\.|^\^|\w\$$|\w\.\*\w+\.\*/;
var REACH_IN = "To search one, pass it as path.";
var excludedFiles = (paths2) => `Files excluded by the user's settings: ${paths2}. ${REACH_IN}`;
var REASONS = {
  secret: { says: (paths2) => `Matched, but not shown, as it may hold secrets: ${paths2}. It shows when path names it.` },
  binary: { says: (paths2) => `${paths2} holds the text, but is binary, so no line is shown.` },
  otherCase: { says: (paths2) => `Also matching, but in another case: ${paths2}. For both, write a letter as [Aa].` },
  fromPath: {
    says: (paths2) => `pattern counts from the workspace. From path it would also match: ${paths2}. For those, write path in front of it.`
  },
  deeper: { says: (paths2) => `Only a ** between slashes crosses folders. With **/* it would also match: ${paths2}` },
  ofChoice: {
    says: (paths2) => `A choice of the braces, asked for on its own, would also match: ${paths2}`
  },
  absentFolder: {
    says: (names2) => `The folder searched has no subfolder ${names2}, so the glob was read from any folder.`
  },
  unreadable: { says: (paths2) => `Not searched, because unreadable: ${paths2}` },
  unreadRules: { says: (paths2) => `What counts as git-ignored may be wrong, because this is unreadable: ${paths2}` },
  excluded: { says: (paths2) => `Folders excluded by the user's settings: ${paths2}. ${REACH_IN}` },
  excludedFile: { says: excludedFiles },
  anyExcludedFile: { says: excludedFiles, isUsual: true },
  worktree: { says: (paths2) => `Nested git worktrees were left out: ${paths2}. ${REACH_IN}` },
  guessed: { says: (paths2) => `Dependency and build folders were left out: ${paths2}. ${REACH_IN}` },
  named: { says: (paths2) => `Asked for, but git-ignored and so left out: ${paths2}. ${REACH_IN}` },
  versionControl: { says: (paths2) => `Version-control folders were left out: ${paths2}. ${REACH_IN}` },
  namedLink: { says: (paths2) => `Asked for, but a link and so not followed: ${paths2}. ${REACH_IN}` },
  linkedFile: { says: (paths2) => `Links to files were left out: ${paths2}. ${REACH_IN}` },
  matchedFolder: {
    says: (paths2) => `The glob matches these folders, but not all in them: ${paths2}. For that, end it with /.`,
    isUsual: true
  },
  document: {
    says: (paths2) => `Office and PDF files were not searched, unless they are plain text: ${paths2}`,
    isUsual: true
  },
  emptySubmodule: {
    says: (paths2) => `Tracked by git but empty, as submodules are until they are checked out: ${paths2}`,
    isUsual: true
  },
  sparse: { says: (path11) => `The checkout is sparse: git tracks more than is on disk, such as ${path11}`, isUsual: true },
  ignored: { says: (paths2) => `Git-ignored files and folders were left out: ${paths2}. ${REACH_IN}`, isUsual: true },
  link: { says: (paths2) => `Linked folders were not followed: ${paths2}. ${REACH_IN}`, isUsual: true }
};
function leftOutNotes(leftOut, withUsual) {
  return Object.entries(REASONS).flatMap(([reason, { says, isUsual }]) => {
    const left = leftOut[reason];
    return left && (withUsual || !isUsual) ? says(some(left.paths, NAMED_AT_MOST, left.count)) : [];
  });
}
function submodulesNote(paths2 = []) {
  return paths2.length > 0 && REASONS.emptySubmodule.says(some(paths2, NAMED_AT_MOST));
}
function hiddenNote(what, entries) {
  const reach3 = { Files: "", Folders: ` ${REACH_IN}`, Paths: " To search such a folder, pass it as path." }[what];
  return entries.length > 0 && `${what} excluded by the user's settings: ${some([...new Set(entries)], 20)}.${reach3}`;
}
function negationNote(...patterns) {
  if (patterns.some((pattern2) => /(?:\/|\{|\{[^{}]*, ?)![^(/]*\*/.test(pattern2)))
    return 'A "!" negates only at the start of a whole glob, as in "!*.test.ts". Here it was text.';
  const hasGroup = patterns.some((pattern2) => pattern2.includes("!("));
  return hasGroup && 'A glob has no "!(…)", so the brackets were text. For all files but some, write "!*.test.ts".';
}
function bracketsNote(pattern2) {
  const [name2] = /(?<!\\)\[(?:\.{3}\w+|[a-z]{2,}[A-Z][a-z]\w*|id|slug)\](?=\]?\*)/.exec(pattern2) ?? [];
  return name2 !== void 0 && `${name2} matches any one of its letters. For a name with brackets, write ${escapeBrackets(name2)}.`;
}
function otherSyntaxNote(pattern2) {
  if (SURELY_REGEX.test(pattern2)) return "A glob is no regex: write * for .*, and no ^ or $.";
  const isList = /[,;|]|\.\w+ +\S*\*/.test(pattern2.replace(/\{.*\}|\(.*\)/s, ""));
  return isList && 'A comma, semicolon, bar or space is part of a name. For several patterns, use braces: "*.{md,txt}".';
}
function positionNote(typed, found) {
  const query = unquote(typed);
  const kept = withoutLineSuffix(query);
  const end = query.slice(kept.length);
  if (/\.[a-z]\w*$/i.test(kept) && !end.startsWith("-")) return false;
  const key = (text2) => fold(text2.normalize("NFKC"));
  const [start] = end.split(/(?<=\S)[\s\\/*?]/);
  const isDropped = found.length > 0 && !found.some((path11) => key(path11).includes(key(start)));
  return isDropped && `No name holds ${some([JSON.stringify(end)], 1)}, so that was taken for a position in the file.`;
}
function notesOf(...notes) {
  return notes.flat().filter((note) => typeof note === "string");
}
function withNotes(lines, notes) {
  return [...lines, ...notes.length > 0 ? [""] : [], ...notes.map((note) => `(${note})`)].join("\n");
}
function counted(count2, one, many = `${one}s`) {
  return `${count2 || "no"} ${count2 === 1 ? one : many}`;
}

// src/tools/project-search.ts
import flavour4 from "node:path";

// src/tools/tool.ts
var TEXT = { type: "string" };
var TEXTS = { type: "array", items: TEXT };
var COUNT = { type: "integer" };
var required = (field) => ({ ...field, required: true });
var listOf = (properties) => required({ type: "array", items: { type: "object", additionalProperties: false, properties } });

// src/tools/project-search.ts
var SEARCHING_SHARE = 0.9;
var PATH = {
  type: "string",
  description: "Folder or file to keep to, even an ignored one.",
  aliases: PROJECT_PATH_ALIASES
};
var PAGE_FIELDS = {
  base: required({ ...TEXT, description: "The folder that relative paths start from." }),
  totalMatched: required(COUNT),
  isLowerBound: required({ type: "boolean", description: "Counting stopped at totalMatched." }),
  totalFiles: required(COUNT),
  cursor: { ...TEXT, description: "Absent on the last page." }
};
function toolRules(root, settings) {
  return { ...projectRules(flavour4.resolve(root), settings, flavour4), followLinks: false };
}
function placeKey({ root }, path11 = "") {
  return [root, folderKey(flavour4.resolve(root, meantPath(path11)), flavour4)];
}
function inProject({ settings, searcher }, call, work) {
  const { basePath, toolCallTimeoutMs } = settings();
  const deadline = Date.now() + Math.round(toolCallTimeoutMs * SEARCHING_SHARE);
  async function search(signal) {
    let rules = toolRules(await call.workspace(), settings());
    if (basePath !== "") {
      const base = await searcher.call("scopeOf", { rules, path: basePath }, signal).catch((error) => {
        if (error?.code !== "NOT_FOUND") throw error;
      });
      if (!base || base.file)
        throw new SearchError("NOT_FOUND", `The setting basePath is not a folder: ${oneLine(basePath)}`);
      rules = nestedRules(rules, toolRules(base.folder, settings()), flavour4);
    }
    return work({ rules, signal, deadline });
  }
  return withDeadline(
    "The search",
    toolCallTimeoutMs,
    [call.signal],
    (signal) => search(signal).catch((error) => {
      if (!signal.aborted || call.signal.aborted) throw error;
      throw new SearchError("TIMED_OUT", `No answer within ${toolCallTimeoutMs} ms; narrow path, or use glob or grep`);
    })
  );
}
var isMostlyIgnored = ({ ignoredFiles = 0, totalFiles }) => ignoredFiles > 4 * totalFiles;
function pageValue(root, cursor, found, hints) {
  const { total, isLowerBound, totalFiles, leftOut } = found;
  const { note, ...page } = cursor.page(found);
  const isEmpty = total === 0 && !leftOut.secret;
  const notes = notesOf(note, hints, leftOutNotes(leftOut, isEmpty || isMostlyIgnored(found)));
  return { base: root, totalMatched: total, isLowerBound, totalFiles, ...page, notes };
}
function headerOf({ base, totalMatched, isLowerBound, totalFiles }, what, order, isUnfinished = false) {
  const count2 = `${isLowerBound && totalMatched > 0 ? "at least " : ""}${counted(totalMatched, what)}`;
  const searched = `${counted(totalFiles, "file")} ${isUnfinished ? "partly " : ""}searched`;
  const found = `Found ${count2} (${searched} from ${oneLine(base)})`;
  return totalMatched === 0 ? `${found}.` : `${found}, ${order}:`;
}

// src/tools/fffind.ts
var PARAMETERS = {
  query: { type: "string", required: true, aliases: ALIASES.fffind.query },
  path: PATH,
  useGlob: { type: "boolean", description: "Take query as a glob." },
  ...PAGING
};
var NAMES_FILE = "path names a file, so query was not used.";
var ONLY_INSIDE = "A glob finds only what lies in the folder searched. For a place outside, pass that folder as path.";
var HAS_CHOICES = /^(?:[^\s{}]*\{(?:[^\s{},]+,[^{}]+|\d+\.\.\d+)\})+[^\s{}]*$/;
var GREP_LINE = /^[^*]*\w(?::\d+:|\(\d+,\d+\):)/;
var LOOSER_GLOBS = [
  {
    fits: /\[[\d-]*a-[fz]/,
    loosen: (glob) => [glob.replace(/(?<=\[[\d-]*)a-[fz]/g, (range) => range + range.toUpperCase())],
    hint: "Nothing matched with small letters, so the range was read in any case."
  },
  {
    fits: STARTS_WITH_FOLDER,
    loosen: (glob) => [`**/${glob}`],
    hint: "Nothing matched from the top, so the glob was read from any folder."
  },
  {
    fits: /^(?:\*\*\/)?[^\\/!.\s]*\*[^\\/.\s]*$/,
    loosen: (glob) => [insideFolder(glob), `${glob}.*`],
    hint: "No whole name matched, so the glob was read as a folder's name, or a name without its extension."
  }
];
var LOOSER_QUERIES = [
  ...LOOSER_GLOBS,
  {
    fits: /^[^!].*(?<!\*\*)[\\/][^\\/]*\*[^\\/]*$/,
    loosen: (glob) => [glob.replace(/[^\\/]+$/, "**/$&")],
    hint: "Nothing matched directly in that folder, so the glob was read at any depth below it."
  },
  {
    fits: /^[^\\/!.\s*]+(?:\.?\*[^\\/.\s*]+)+$/,
    loosen: (glob) => [`*${glob.replaceAll(".*", "*")}*`],
    hint: "No whole name matched, so the glob was read as a part of a name."
  }
];
function mayLeadOutside(glob, root) {
  const path11 = cleanPath(glob, flavour5);
  return /^(?:\.\.|~)\//.test(path11) || flavour5.isAbsolute(path11) && afterRoot(root, path11) === void 0;
}
function originalOf(found, query) {
  const name2 = lastName(cleanPath(query, flavour5));
  const own = flavour5.basename(found);
  return name2.includes(".") && fold(own).startsWith(`${fold(name2)}.`) && join5(flavour5.dirname(found), own.slice(0, name2.length));
}
function fffindTool(means) {
  const list = ({ rules, signal, path: path11, page }, include, isAsWritten = false) => means.searcher.call("listFiles", { rules, path: path11, include, exclude: [], isAsWritten, ...page }, signal);
  async function asWritten(asked, loose) {
    const found = await list(asked, [asked.query], true).catch((error) => {
      if (!isBadInput(error)) throw error;
    });
    if (!found?.total) return void 0;
    const more = loose.total - found.total;
    const reach3 = asked.query.includes("*") ? " To see all, leave out useGlob." : "";
    const hint = `Another case or a looser reading would match ${counted(more, "more file")}.${reach3}`;
    return { ...found, hints: notesOf(more > 0 && hint) };
  }
  async function glob(asked) {
    const { query, useGlob } = asked;
    let found = await list(asked, [query]);
    const strict = useGlob && !query.startsWith("!") && await asWritten(asked, found);
    if (strict) return strict;
    if (found.total === 0 && mayLeadOutside(unquote(query), asked.rules.root)) return { ...found, hints: [ONLY_INSIDE] };
    for (const { fits, loosen, hint } of useGlob ? LOOSER_GLOBS : LOOSER_QUERIES) {
      const isDone = found.total > 0 || fits === STARTS_WITH_FOLDER && found.leftOut.absentFolder;
      if (isDone || !fits.test(unquote(query))) continue;
      const looser = await list(asked, loosen(unquote(query)));
      if (looser.total > 0) return { ...looser, hints: [hint] };
      found = { ...looser, leftOut: { ...found.leftOut, ...looser.leftOut } };
    }
    return found;
  }
  async function unsearchedNote({ rules, signal }, path11) {
    if (mayLeadOutside(path11, rules.root)) return false;
    const { folder = "", file } = await means.searcher.call("scopeOf", { rules, path: path11 }, signal).catch(() => {
    }) ?? {};
    return file !== void 0 && `This file exists, but was not searched: ${oneLine(displayPath(rules.root, join5(folder, file)))}`;
  }
  async function rank(asked) {
    const { rules, signal, query, path: path11, page } = asked;
    const scope = await means.searcher.call("scopeOf", { rules, path: path11 }, signal);
    if (scope.file) return { ...await list(asked, ["*"]), hints: [NAMES_FILE] };
    const { root, hide, inWorkspace } = scope.route ? scope.rules : rules;
    const inherited = root === rules.root && inWorkspace ? { hide, inWorkspace } : void 0;
    const isWhole = scope.place.standing !== "project";
    const limit = page.delivered.length + page.pageSize + 1;
    const request = { query, scope: scope.folder, isWhole, inherited, limit };
    const found = await means.search.findProjectFiles(root, request, signal);
    const { paths: paths2, isExact, otherFolders, emptySubmodules, unreadRules, caveats, ...counts2 } = found;
    const delivered = new Set(page.delivered);
    const shown = paths2.map((each) => displayPath(rules.root, resolve7(root, each))).filter((each) => !delivered.has(each));
    const isWanting = !isExact && delivered.size === 0;
    const original = delivered.size === 0 && originalOf(shown[0] ?? "", query);
    const others = otherFolders.map((each) => displayPath(rules.root, join5(scope.folder, each)));
    const folders = others.length > 0 ? `, such as ${some(others, 5)}` : "";
    const hints = notesOf(
      !isWanting && delivered.size === 0 && positionNote(query, paths2),
      isWanting && paths2.length > 0 && "These are near matches: none holds the query as it is spelled.",
      isWanting && !path11 && await unsearchedNote(asked, query),
      !isWanting && original && !shown.includes(original) && await unsearchedNote(asked, original),
      isWanting && !isWhole && `Git-ignored files and dependency folders were left out${folders}. ${REACH_IN} find_files lists them too.`,
      isWanting && submodulesNote(emptySubmodules?.map((each) => displayPath(rules.root, each))),
      isWanting && !means.settings().followLinks && "Linked folders are searched only when path names one.",
      isWanting && hiddenNote("Folders", rules.excludedFolders),
      isWanting && notesOf(hiddenNote("Paths", rules.hide), hiddenNote("Files", rules.excludedFiles)),
      caveats
    );
    const leftOut = unreadRules ? { unreadRules: { paths: unreadRules, count: unreadRules.length } } : {};
    return { ...counts2, items: shown.map((each) => ({ path: each })), leftOut, hints };
  }
  return {
    name: "fffind",
    verb: "Find",
    description: "Find project files by words of their path, in any case and order, best match first. Typos are forgiven. Git-ignored files are left out.",
    parameters: PARAMETERS,
    fields: { ...PAGE_FIELDS, isByPath: { type: "boolean" }, items: listOf({ path: required(TEXT) }) },
    run(args, call, aliases) {
      const { query, path: path11, useGlob } = args;
      if (unquote(query) === "") refuse("query must not be empty");
      const isGlob = useGlob ?? (aliases.includes("glob") || query.includes("*") && !GREP_LINE.test(query));
      return inProject(means, call, async (project) => {
        const { rules } = project;
        const cursor = new Cursor([placeKey(rules, path11), query, isGlob], args);
        const asked = { ...project, query, path: path11, useGlob, page: cursor.request };
        const first2 = await (isGlob ? glob : rank)(asked);
        const mayBeOther = useGlob === void 0 && (isGlob ? /\S \*|\*\S* \S/ : HAS_CHOICES).test(query);
        const other = first2.total === 0 && mayBeOther ? await (isGlob ? rank : glob)(asked) : void 0;
        const found = other?.total ? other : first2;
        const hints = notesOf(
          found.hints,
          isGlob && notesOf(found.total === 0 && otherSyntaxNote(query), negationNote(query), bracketsNote(query))
        );
        const isByPath = found === first2 ? isGlob : !isGlob;
        return { ...pageValue(rules.root, cursor, found, hints), ...isByPath && { isByPath } };
      });
    },
    text(value) {
      const header = headerOf(value, "file", value.isByPath ? "by path" : "best first");
      return withNotes([header, ...value.items.map(({ path: path11 }) => oneLine(path11))], value.notes);
    },
    meta: ({ items, totalMatched: total, base, isLowerBound, notes }) => pathsMeta({ paths: items.map(({ path: path11 }) => path11), total, base, isLowerBound, notes })
  };
}

// src/core/tool-meta.ts
function isToolMeta(value) {
  const { shape, paths: paths2, files, truncated, total, notes = [], details = [], base = "" } = Object(value);
  if (typeof truncated !== "boolean" || !Number.isInteger(total) || total < 0 || !isTexts(notes)) return false;
  if (typeof base !== "string") return false;
  if (shape === "paths") return isTexts(paths2) && isTexts(details);
  const isMatch = ({ lineNumber, line, before = [], after = [], ranges = [] }) => Number.isInteger(lineNumber) && typeof line === "string" && [before, after].every(isTexts) && isListOf(ranges, Array.isArray);
  const isFile = ({ path: path11, matches }) => typeof path11 === "string" && isListOf(matches, isMatch);
  return shape === "matches" && isListOf(files, isFile);
}
var isTexts = (list) => Array.isArray(list) && list.every((item) => typeof item === "string");
var isListOf = (list, test) => Array.isArray(list) && list.every((item) => test(Object(item)));
function numberedLines(matches) {
  const lines = /* @__PURE__ */ new Map();
  const add = (texts, first2, match) => {
    for (const [at, text2] of texts.entries()) lines.set(first2 + at, { number: first2 + at, text: text2, match });
  };
  for (const { lineNumber = 0, before = [], after = [] } of matches) {
    add(before, lineNumber - before.length);
    add(after, lineNumber + 1);
  }
  for (const match of matches) add([match.line ?? ""], match.lineNumber ?? 0, match);
  return [...lines.values()].sort((left, right) => left.number - right.number);
}

// src/ripgrep/fuzzy.ts
function typosAllowed(query) {
  const { length } = [...query];
  return length < 4 ? 0 : length < 9 ? 1 : length < 16 ? 2 : 3;
}

// src/ripgrep/fuzzy-filter.ts
function abbreviationRegex(name2) {
  const [first2, ...rest] = name2.replaceAll("_", "").toLowerCase();
  const startingWord = (letter) => `(?:_${letter}|(?-i:${letter.toUpperCase()}))`;
  const step = (letter) => `(?:${/[aeiou]/.test(letter) ? "" : "[a-z]{0,3}?"}${letter}|(?-i:[a-z]*(?:[A-Z_][a-z]+)?)${startingWord(letter)})`;
  return `(?i)(?:(?-u:\\b)${first2}|${startingWord(first2)})${rest.map(step).join("")}`;
}

// src/tools/guessed-regex.ts
var LOGICAL_OR = /(?<!\\)\|\|(?!> )/g;
var ARROW_PIPE = /(?<=^|[ ^|]|(?<!\\)\(|(?: |\\s)[*+])\|>(?= [\w(.\\[])/;
var FILTER_PIPE = /\| (?=\w)(?<=\{[{%][^{}]* \| )/;
var PIPE = new RegExp(`${ARROW_PIPE.source}|${FILTER_PIPE.source}`, "g");
var OPTIONAL_MEMBER = /\w[^\Ws]\?\.[a-z]/i;
var DOLLAR = /(?<=(?<!\\)(?:\\\\)*)\$(?![)|]|\$?$|\\[snrzbB]|\(\?)[?*]?/g;
var BRACE = /(?<!\\[pPxuUb])\{(?![ ,]*\d[\d ,]*\})/;
var CLASS = /(?<!\\)\[(?:\\.|\[:\w+:\]|[^[\]\\])*\]/g;
var BRACE_OR_PART = new RegExp(String.raw`\\.|${CLASS.source}|${BRACE.source}`, "gs");
var PART = new RegExp(String.raw`\\.|${LOGICAL_OR.source}|${PIPE.source}|${CLASS.source}|.`, "gs");
var WRITTEN_AS_REGEX = /\\|\[\^|\[:|a-[fz]|A-[FZ]|\d-\d|\{\d|\(\?/;
var WORD_IN_BRACKETS = /^\[[\w.-]*[a-z]{3}[\w.-]*\]$/i;
var ALPHABET = "abcdefghijklmnopqrstuvwxyz";
var SPACES_AT_EDGE = /^\^? [*+]| [*+]\$$/g;
var IDLE_GROUP = /\([^()|*+?[]*\)(?![*+?])/;
var TEX_COMMAND = /^\^?\\[a-z]{3,}\{(?!\d)(?!.*[\\([?+])/;
var USUAL_ESCAPE = /^\^?\\[bdstw]/;
var SIGNS_ARE_SYNTAX = 'In a regex, ( ) and [ ] are syntax. To find the signs, put \\ before each, or pass mode "plain".';
var hasLogicalOr = (text2) => text2.search(LOGICAL_OR) >= 0;
var withoutClasses = (regex) => regex.replace(CLASS, "[]");
var mayBeWord = (text2) => WORD_IN_BRACKETS.test(text2) && !ALPHABET.includes(text2.slice(1, -1).toLowerCase());
var isWord = (text2) => mayBeWord(text2) && /[aeiou]/i.test(text2) && /(?![aeiouy])[a-z]/i.test(text2);
function holdsBracketedCode(text2) {
  const isCode = (brackets) => /^\[[A-Z][a-z]{3,}\]$/.test(brackets) || /[a-z]/i.test(brackets) && /([^-]).*\1/.test(brackets);
  return !WRITTEN_AS_REGEX.test(text2) && (isWord(text2) || (text2.match(CLASS) ?? []).some(isCode));
}
var isOnePiece = (pattern2) => !/\||\.[*+]|^\^|\$$/.test(pattern2);
var isPlainCode = (pattern2) => isOnePiece(pattern2.replace(PIPE, "")) && (WORD_IN_BRACKETS.test(pattern2) || holdsBracketedCode(pattern2) || holdsOperator(pattern2));
var holdsOperator = (text2) => !WRITTEN_AS_REGEX.test(text2) && (text2.search(PIPE) >= 0 || OPTIONAL_MEMBER.test(text2));
function asGuessedRegex(pattern2) {
  const choices = choicesIn(pattern2);
  const areWords = choices.every((choice2) => WORD_IN_BRACKETS.test(choice2)) && choices.some(mayBeWord);
  const meant = choices.map((choice2) => areWords || isNoRegex(choice2) ? asCode(choice2) : withSigns(choice2));
  const texts = isOnePiece(pattern2) ? [] : choices.filter(mayBeCode).map(asCode);
  const both = [.../* @__PURE__ */ new Set([...meant, ...texts])].join("|");
  return both.length <= MAX_QUERY_LENGTH ? both : meant.join("|");
}
var isTemplate = (text2) => /\{[{%]/.test(text2) && !/-\?|\(\w+\|\w/.test(text2);
function isNoRegex(choice2) {
  if (holdsBracketedCode(choice2) || TEX_COMMAND.test(choice2) && !USUAL_ESCAPE.test(choice2)) return true;
  const text2 = withoutClasses(choice2);
  return !WRITTEN_AS_REGEX.test(choice2) && (/\([^)]*$/.test(text2) || isTemplate(text2));
}
var mayBeCode = (choice2) => TEX_COMMAND.test(choice2) || !WRITTEN_AS_REGEX.test(choice2) && /[([?]|(?<!\.)[*+]/.test(choice2.replace(SPACES_AT_EDGE, ""));
var asCode = (choice2) => choice2.replace(/^\^|\.[*+]|\$$|(.)/gs, (part, text2) => text2 ? escapeRegex(text2) : part);
var withSigns = (regex) => withPlainBraces([LOGICAL_OR, PIPE, DOLLAR].reduce((text2, sign) => text2.replace(sign, escapeRegex), regex));
var withPlainBraces = (regex) => regex.replace(BRACE_OR_PART, (part) => part === "{" ? "\\{" : part);
function choicesIn(pattern2) {
  const choices = [""];
  const hasGroups = pattern2.includes(")");
  let depth = 0;
  for (const [part] of pattern2.matchAll(PART)) {
    if (hasGroups) depth += Number(part === "(") - Number(part === ")");
    if (part === "|" && depth === 0) choices.push("");
    else choices[choices.length - 1] += part;
  }
  return choices;
}
function callHint(regex) {
  return /\w\((?!\?)/.test(regex) && /\([^()]*\|/.test(regex) && !regex.includes("\\(") && SIGNS_ARE_SYNTAX;
}
function unescapedSignHint(regex, isEmpty) {
  if (hasLogicalOr(regex)) return "In a regex, || allows any empty text. To find the operator, write \\|\\|.";
  if (regex.search(PIPE) >= 0) return "In a regex, | parts two choices. To find the operator, write \\|.";
  if (withoutClasses(regex).search(DOLLAR) >= 0)
    return "In a regex, $ is the end of a line. To find the sign, write \\$.";
  const hasIdleGroup = !WRITTEN_AS_REGEX.test(regex) && IDLE_GROUP.test(regex);
  return holdsBracketedCode(regex) || isEmpty && hasIdleGroup ? SIGNS_ARE_SYNTAX : isEmpty && callHint(regex);
}

// src/tools/regex-signs.ts
var LOOKS_LIKE_REGEX = /[^| ]\|[^|=]| \|[^|= ]|\.[*+?](?!;)|\\[\w.$()[\]{}]|\[(?=[^\]]*\])(?:\^|[^\]]+-)[^\]]|^\^|\$$|\(\?|[\w)\]]\{\d/;
var MAY_BE_REGEX = /[^|]\|(?:[^|]|\|> )|\.[*+]|[^\s?]\?| [+*]\w|^\(.+\)|\[[^\]]+\]|\\[!-/:-@[-`{-~]/;
var MAY_REPEAT = /(?:[\w)\]\P{ASCII}][+*]|[#=-]\+)(?![+*])|.\{[1-9]\d*,\d*\}|(?:^ |[#\p{So}-])\{[2-9]\d*\}/u;
var ACROSS_LINES = [
  [/\[\\(?:s\\S|S\\s|w\\W|d\\D)\]|\(\?[a-z]*s[a-z]*[:)]/, Infinity],
  // [\s\S], (?s)
  [/(?<![${]\\?)\{(?:\\s[*+](?!\$)|\[\^\\?\}\][*+](?!\\?\}))/, 5],
  // \{\s*\}, \{[^}]*name
  [/ \\?\{\[\^\\?\}\][*+]/, 5],
  // struct \{[^}]*\}, and no route's /\{[^}]+\}
  [/\[(?!\^)[^\]]*\\n[^\]]*\][*+]?[\w\\]/, 1],
  // Cart[\r\n]+name
  [/\\s[*+]\\?[{}]|(?:[,;]|\\\()\\s[*+](?!\$|$)/, 1]
  // Cart\s*\{, run\(\s*name
];
var TEX = /^(?:\\[a-z]{2,}(?:\{[^{}\\|]*\}?)?|\$[^$|]+\$)$/i;
var SELDOM_TEXT = /\w(?:\\?\||\.\*)\w|(?:\\[dws]|-[^\]\s]{1,12}\])[+*{]|\\[$.(]/;
var UNESCAPED_BACKSLASH = /^(?:\.\.?|[A-Za-z]:)\\[A-Za-z]{2}|[\p{L}\p{N}]\\[a-rt-z][a-z]{2}|^\\(?:begin|ref|[ac-z][a-z]{3,})[|.\\{]/u;
function mayBeRegexPattern(pattern2) {
  if (isCondition(pattern2) || isPlainCode(pattern2)) return false;
  return hasRegexSyntax(pattern2) || pattern2.includes(".");
}
var isLikelierRegex = (pattern2) => LOOKS_LIKE_REGEX.test(pattern2) && !TEX.test(pattern2);
var isSeldomText = (query) => SELDOM_TEXT.test(query);
function hasRegexSyntax(query) {
  return [LOOKS_LIKE_REGEX, MAY_BE_REGEX, MAY_REPEAT].some((sign) => sign.test(query)) && !isCondition(query);
}
function isCondition(query) {
  return hasLogicalOr(query) && !/\\\W/.test(query);
}
function oneLineHint(regex, linesFound) {
  return ACROSS_LINES.some(([sign, under]) => linesFound < under && sign.test(regex)) && "A regex matches within one line. For text on several, search for the first, with afterContext.";
}
function backslashHint(regex) {
  return UNESCAPED_BACKSLASH.test(regex) && 'In a regex, \\ starts an escape. For a Windows path or a TeX command, write each \\ twice, or pass mode "plain".';
}
function syntaxHint(query, wasRegex) {
  if (query.includes("\\|")) return 'Here "\\|" is no alternative, as it is to grep: write "a|b", with mode "regex".';
  if (wasRegex && /\\[<>]/.test(query))
    return "In a regex, \\< and \\> are the edges of a word. For the signs, write < and >.";
  const mayBeRegex = hasRegexSyntax(query);
  return !wasRegex && mayBeRegex && 'The query was taken as text. If it is a regex, call again with mode "regex".';
}

// src/tools/grep-modes.ts
var FEW_AS_TEXT = 10;
var ABBREVIATED = "abbreviated";
var READINGS = [...GREP_MODES, ABBREVIATED];
var NAME3 = /^_*(?:[a-z\d]_*){4,32}$/i;
function finds({ total, leftOut }) {
  return Boolean(total || leftOut.secret || leftOut.binary);
}
function searchAsMeant(asked, search) {
  if (asked.given === "fuzzy") return asTyposOrAbbreviation(asked, search);
  const mayBeRegex = !asked.mode && asked.isPattern && mayBeRegexPattern(asked.query);
  return (mayBeRegex ? asTextOrRegex : inOneMode)(asked, search);
}
async function asTyposOrAbbreviation(asked, search) {
  const { query, mode, isFirstPage, ignoreCase } = asked;
  const abbreviated = async () => ({
    found: await search(abbreviationRegex(query), "regex"),
    mode: ABBREVIATED,
    hints: notesOf(isFirstPage && "No line comes near query, so it was read as an abbreviation.")
  });
  if (mode === ABBREVIATED) return abbreviated();
  const found = await search(query, "fuzzy");
  if (finds(found)) return { found, mode: "fuzzy", hints: [] };
  const loose = isFirstPage && ignoreCase !== false && !found.isLowerBound && NAME3.test(query) && await abbreviated();
  if (loose && finds(loose.found)) return loose;
  const limit = `In a query of this length, fuzzy mode forgives ${counted(typosAllowed(query), "typo")}. For more, use mode "regex", as in "inv.*Tot".`;
  return { found, mode: "fuzzy", hints: notesOf(syntaxHint(query, false), limit) };
}
async function inOneMode({ query, given, mode: known3, isFirstPage }, search) {
  const isRegex = known3 === "regex";
  const mode = isRegex ? "regex" : "plain";
  const found = await search(isRegex && !given ? asGuessedRegex(query) : query, mode);
  const isEmpty = !finds(found);
  const mayBeSameSearch = !known3 && found.matchedLines < FEW_AS_TEXT && isSeldomText(query);
  const hints = notesOf(
    given === "regex" && unescapedSignHint(query, isEmpty),
    isRegex && isFirstPage && oneLineHint(query, found.matchedLines),
    (isEmpty || mayBeSameSearch) && syntaxHint(query, isRegex),
    isEmpty && isRegex && backslashHint(query)
  );
  return { found, mode, hints };
}
async function asTextOrRegex({ query, isFirstPage }, search) {
  const regex = asGuessedRegex(query);
  let regexFault;
  const refused = (error) => {
    regexFault = messageOf(error).replace(/\. Use mode.*/, "");
    return void 0;
  };
  const asText = isLikelierRegex(query) ? void 0 : await search(query, "plain");
  const mayMissMore = !asText?.total || asText.matchedLines < FEW_AS_TEXT && hasRegexSyntax(query);
  const asRegex = mayMissMore ? await search(regex, "regex").catch(refused) : void 0;
  const likelier = asText ?? (asRegex?.total ? asRegex : await search(query, "plain"));
  const found = likelier.total === 0 && asRegex && (finds(asRegex) || asRegex.isLowerBound) ? asRegex : likelier;
  const isEmpty = !finds(found);
  const hints = notesOf(
    found === asRegex && (asText && !finds(asText) && !asText.isLowerBound ? "No line holds pattern as text, so it was read as a regex." : 'pattern was read as a regex. To find it as text, pass mode "plain".'),
    asRegex && asRegex.matchedLines > found.matchedLines && `pattern was read as text. With mode "regex" ${regex === query ? "it" : regex} matches ${counted(asRegex.matchedLines, "line")}.`,
    asRegex && isFirstPage && oneLineHint(query, found.matchedLines),
    isEmpty && regexFault && `pattern was searched for as text only. ${regexFault}.`,
    isEmpty && syntaxHint(query, true),
    isEmpty && asRegex && (backslashHint(query) || callHint(query))
  );
  return { found, mode: found === asRegex ? "regex" : "plain", hints };
}

// src/tools/ffgrep.ts
var CONTEXT = { type: "integer", range: [0, 20] };
var ENCODINGS = {
  cp936: "gbk",
  cp950: "big5",
  cp932: "shift_jis",
  cp949: "euc-kr",
  euc_kr: "euc-kr",
  euc_jp: "euc-jp",
  latin_1: "latin1",
  utf_8: "utf-8",
  utf_8_sig: "utf-8",
  utf_8_bom: "utf-8",
  utf_16: "utf-16",
  utf_16_le: "utf-16le",
  utf_16_be: "utf-16be"
};
var PARAMETERS2 = {
  query: { type: "string", required: true, aliases: ALIASES.ffgrep.query },
  path: PATH,
  mode: {
    type: "string",
    enum: GREP_MODES,
    description: "plain (default) needs no escaping; fuzzy forgives typos.",
    synonyms: { literal: "plain", text: "plain", regexp: "regex" }
  },
  include: {
    type: "string",
    description: 'Glob, such as "*.{ts,tsx}".',
    isList: true,
    aliases: ["glob", "includePattern"]
  },
  exclude: { type: "string", isList: true, aliases: ["excludePattern"] },
  output: {
    type: "string",
    enum: GREP_OUTPUTS,
    aliases: ["outputMode"],
    synonyms: { content: "lines", files_with_matches: "files" }
  },
  ignoreCase: {
    type: "boolean",
    description: "Default: unless query has a capital.",
    aliases: ["-i", "caseInsensitive"]
  },
  encoding: { type: "string", description: "Such as gbk.", synonyms: ENCODINGS },
  beforeContext: { ...CONTEXT, aliases: ["-B", "before", "context", "-C", "contextLines"] },
  afterContext: { ...CONTEXT, aliases: ["-A", "after", "context", "-C", "contextLines"] },
  classifyDefinitions: { type: "boolean" },
  ...PAGING
};
function ffgrepTool(means) {
  return {
    name: "ffgrep",
    verb: "Grep",
    description: "Search the contents of project files, line by line. Git-ignored and binary files are left out.",
    parameters: PARAMETERS2,
    fields: {
      ...PAGE_FIELDS,
      matchedLines: required(COUNT),
      isByPath: { type: "boolean" },
      items: listOf({
        path: required(TEXT),
        count: { ...COUNT, description: 'With output "count".' },
        lineNumber: { ...COUNT, description: 'With output "lines", as is the rest.' },
        line: TEXT,
        ranges: { type: "array", items: { type: "array", items: COUNT } },
        before: TEXTS,
        after: TEXTS,
        isDefinition: { type: "boolean" }
      })
    },
    run(args, call, aliases) {
      const { path: path11, include = [], exclude = [], output = "lines", ignoreCase } = args;
      const { beforeContext = 0, afterContext = 0, classifyDefinitions = false } = args;
      const [query, encoding] = [oneLineQuery(args.query), args.encoding?.trim().replace(/^auto$/i, "") || void 0];
      return inProject(means, call, async ({ rules, signal, deadline }) => {
        const search = { query, include, exclude, output, ignoreCase, encoding };
        const isFuzzy = args.mode === "fuzzy";
        const cursor = new Cursor([placeKey(rules, path11), search, isFuzzy], args);
        const mode = READINGS.find((each) => each === cursor.reading) ?? args.mode;
        if (args.mode && !isFuzzy && args.mode !== mode) refuse(`cursor belongs to another search, with mode "${mode}"`);
        const request = { ...search, ...cursor.request, beforeContext, afterContext, classifyDefinitions, rules, path: path11 };
        const isPattern = aliases.includes("pattern");
        const searched = await searchAsMeant(
          { query, given: args.mode, mode, isPattern, isFirstPage: !args.cursor, ignoreCase },
          (text2, as) => means.searcher.searchContents({ ...request, query: text2, mode: as, deadline }, signal)
        );
        const { found } = searched;
        cursor.reading = searched.mode;
        const isEmpty = !finds(found);
        const mayMissText = isEmpty ? asksBeyondAscii(query) : new RegExp("\\p{Lo}", "u").test(query) && !encoding && !args.cursor;
        const hints = notesOf(
          searched.hints,
          (mayMissText || found.items.some(isGarbled)) && encodingHint(encoding),
          isEmpty && found.totalFiles === 0 && include.length + exclude.length > 0 && !found.ignoredFiles && "No file passed include and exclude.",
          isMostlyIgnored(found) && "Most files that were asked for are git-ignored. To search those together, use grep with include.",
          !args.cursor && dependencyHint(found, [path11 ?? "", ...include]),
          negationNote(...include, ...exclude),
          found.isLowerBound && "The search ended before it had weighed every line; narrow query or path."
        );
        const value = { ...pageValue(rules.root, cursor, found, hints), matchedLines: found.matchedLines };
        return searched.mode === ABBREVIATED ? { ...value, isByPath: true } : value;
      });
    },
    text(value, { output = "lines", mode }) {
      const { items, matchedLines, isLowerBound, notes } = value;
      const order = mode === "fuzzy" && !value.isByPath ? "closest first" : "by file";
      if (output === "lines") {
        const files = [...Map.groupBy(items, ({ path: path11 }) => path11)];
        const lines = files.flatMap(([path11, matches]) => ["", oneLine(path11), ...numberedLines(matches).map(printed)]);
        return withNotes([headerOf(value, "matching line", order, isLowerBound), ...lines], notes);
      }
      const header = headerOf(value, "matching file", `with ${counted(matchedLines, "matching line")}`, isLowerBound);
      return withNotes([header, ...items.map(({ path: path11, count: count2 }) => oneLine(path11) + (count2 ? `: ${count2}` : ""))], notes);
    },
    meta({ items, totalMatched: total, base, isLowerBound, notes }, { output = "lines" }) {
      const facts = { total, base, isLowerBound, notes };
      if (output === "lines") {
        const matches = items.map(({ isDefinition, lineNumber = 0, line = "", ...rest }) => ({
          lineNumber,
          line,
          ...rest
        }));
        return matchesMeta({ ...facts, matches });
      }
      const details = output === "count" ? items.map(({ count: count2 }) => String(count2)) : void 0;
      return pathsMeta({ ...facts, paths: items.map(({ path: path11 }) => path11), details });
    }
  };
}
function dependencyHint({ items, total }, asked) {
  if (total <= items.length) return false;
  const routes = items.map(({ path: path11 }) => path11.split(/[\\/]/));
  const fills = (name3) => 2 * routes.filter((route) => route.includes(name3)).length > items.length;
  const name2 = DEPENDENCY_FOLDERS.find((each) => !asked.some((text2) => text2.includes(each)) && fills(each));
  return name2 !== void 0 && `Most of this page is in ${name2}. To leave it out, pass it as exclude.`;
}
function asksBeyondAscii(query) {
  return !isAscii(query) || /\\(?:p\{|(?:u\{?|x\{)[\da-f]{4})/i.test(query);
}
function encodingHint(encoding = "none") {
  return /^(?:utf-?8|none)$/i.test(encoding) ? 'Files were read as UTF-8. For text in another encoding, such as GBK, pass encoding: "gbk".' : "Files were read in the given encoding. For text in UTF-8, call again without it.";
}
function isGarbled({ line = "", before = [], after = [] }) {
  return [line, ...before, ...after].some((text2) => text2.includes("�"));
}
function oneLineQuery(typed) {
  const lines = typed.split(/[\r\n]+/).filter(Boolean);
  if (lines.length === 0) refuse("query must not be empty");
  if (lines.length > 1) refuse("query is matched within one line; search for one of its lines, with afterContext");
  return lines[0];
}
function printed({ number, text: text2, match }) {
  const mark = match ? `${match.isDefinition ? " [definition]" : ""}:` : "-";
  return `${number}${mark} ${printable(text2)}`;
}

// src/tools/find-files.ts
import flavour6, { basename as basename3, resolve as resolve8, sep as sep4 } from "node:path";
var LOOKS_LIKE_SYNTAX = /\{(?:[^{]*,|\d+\.\.)|[,;] ?\*|[|[]|^\^|\$$|\\\.|\.\+/;
var EVERYTHING_FUNCTION = /(?:^|[\s!<|])(ext|size|d[acm]|date\w+|(?:no)?(?:path|case)|parent|infolder|files?|folders?|regex|wfn|content|type|attrib|dupe|empty|pic|doc|audio|video|zip|exe|startwith|endwith|child\w*|len|rc|ww|wholeword):(\S*)/i;
var HAS_TERMS = /\s[*!]|\*\S*\s|^!/;
var NO_FOLDER_SIZES = "A folder's size is not known, so these are in the order of their paths.";
var ENGINE_FAULTS = ["ENGINE_UNAVAILABLE", "ENGINE_FAILED", "TIMED_OUT"];
var PARAMETERS3 = {
  query: {
    type: "string",
    description: "Part of a name, in any case, or a pattern with * or ?. Omit it to list all.",
    aliases: ALIASES.find_files.query
  },
  path: {
    type: "string",
    description: 'A folder; "." is the workspace. Default: every drive where Everything runs, else the workspace.',
    aliases: ALIASES.find_files.path
  },
  sort: {
    type: "string",
    enum: ["name", "newest", "largest"],
    aliases: ["sortBy"],
    synonyms: { modified: "newest", mtime: "newest", date: "newest", size: "largest" }
  },
  foldersOnly: { type: "boolean" },
  filesOnly: { type: "boolean" },
  limit: { ...PAGING.pageSize, aliases: ["pageSize", "maxResults", "headLimit"] },
  offset: { type: "integer" }
};
function findFilesTool({
  settings,
  search
}) {
  return {
    name: "find_files",
    verb: "Find",
    description: "Find files and folders by name, hidden and ignored ones too, from an index. Returns the total and absolute paths, exact names first.",
    parameters: PARAMETERS3,
    fields: {
      query: required(TEXT),
      scope: { ...TEXT, description: "The folder searched; absent when it was every indexed drive." },
      total: required(COUNT),
      isLowerBound: { type: "boolean", description: "The search was cut, so there may be more than total." },
      offset: required(COUNT),
      nextOffset: { ...COUNT, description: "Absent on the last page." },
      paths: required(TEXTS),
      details: { ...TEXTS, description: "For each path, the time or size that it was sorted by." }
    },
    async run(args, call) {
      const workspace = await call.workspace();
      const result = await search.find(workspace, args, call.signal).catch(withWayRound);
      const { query, scope, total, isLowerBound, offset, entries } = result;
      const rows = entries.map((entry) => {
        const { path: path11, kind } = entry;
        return [kind === "directory" && !path11.endsWith(sep4) ? path11 + sep4 : path11, detailOf(entry, args.sort)];
      });
      const page = call.isProgram ? rows : pageOf(rows);
      const nextOffset = offset + page.length + (page.length === rows.length ? result.hidden ?? 0 : 0);
      return {
        query,
        ...scope !== void 0 && { scope },
        total,
        ...isLowerBound && { isLowerBound },
        offset,
        ...nextOffset > offset && nextOffset < total && { nextOffset },
        paths: page.map(([path11]) => path11),
        ...(args.sort ?? "name") !== "name" && { details: page.map(([, detail]) => detail) },
        notes: findNotes(args, result, workspace, settings())
      };
    },
    text(value, args) {
      const { total, nextOffset, paths: paths2, details, notes } = value;
      const rows = paths2.map((path11, at) => oneLine(path11) + (details?.[at] ? `  (${details[at]})` : ""));
      const more = nextOffset === void 0 ? [] : [`${total - nextOffset} more: call again with offset ${nextOffset}.`];
      return [headerOf2(args, value), ...rows, ...more, ...notes.map(oneLine)].join("\n");
    },
    meta: ({ paths: paths2, details, total, isLowerBound, scope, notes }) => pathsMeta({ paths: paths2, details, total, isLowerBound, base: scope, notes })
  };
}
function findNotes(args, result, workspace, settings) {
  const { engine, query, scope, reading, total, exclusions, caveats } = result;
  const beyond = settings.findScope === "workspace" ? ", by the user's settings" : "; pass path for another folder";
  const links = settings.followLinks && engine === "embedded" ? "" : " and linked";
  const isInside = scope !== void 0 && relativeInside(workspace, scope, flavour6) !== void 0;
  const isAbove = scope === void 0 || relativeInside(scope, workspace, flavour6) !== void 0;
  const hasRules = isInside || isAbove && engine === "everything";
  return notesOf(
    total === 0 && syntaxHint2(args.query ?? ""),
    total === 0 && scope !== void 0 && scopeHint(query, scope),
    total === 0 && (args.filesOnly || args.sort === "largest") && /[\\/][^*?.\\/]+$/.test(args.query ?? "") && "For the files of a folder, pass it as path.",
    !args.path?.trim() && scope === resolve8(workspace) && `Only the workspace was searched${beyond}.`,
    reading === "loose" && total > 0 && !isFoundAsPath(result) && "No name holds that text, so it was read loosely: as part of a path, words in any order, or pinyin.",
    positionNote(
      args.query ?? "",
      result.entries.map(({ path: path11 }) => path11)
    ),
    total === 0 && submodulesNote(result.emptySubmodules),
    total === 0 && `Version-control${links} folders were not searched; to search one, pass it as path.`,
    args.sort === "largest" && result.entries.some(({ kind }) => kind === "directory") && NO_FOLDER_SIZES,
    hiddenNote("Folders", [...exclusions.prunedFolders, ...exclusions.filteredFolders]),
    !args.foldersOnly && hiddenNote("Files", exclusions.prunedFiles),
    hasRules && hiddenNote("Paths", hiddenIn(workspace, settings, flavour6)),
    caveats
  );
}
function isFoundAsPath({ query, entries }) {
  const { text: text2, words: words2, pattern: pattern2, isPath } = prepareQuery(query);
  const mayBeWords = words2.length > 0 && !pattern2;
  return isPath && (!mayBeWords || entries.some(({ path: path11 }) => fold(path11.replaceAll("\\", "/")).includes(text2)));
}
function syntaxHint2(query) {
  const [, name2, value] = EVERYTHING_FUNCTION.exec(query) ?? [];
  if (!name2 && HAS_TERMS.test(query) && !LOOKS_LIKE_SYNTAX.test(query))
    return 'A pattern must fit the whole name, with any space or "!". For a folder, write "docs/**/*.md"; for "or" and "not", use glob.';
  if (!name2 && LOOKS_LIKE_SYNTAX.test(query))
    return "Only * and ? are special in query; for braces or classes, use glob.";
  if (!name2)
    return /\*[^*./\\]+$/.test(query) && "A pattern must fit the whole name, extension included: end it with *.";
  const extension = /\bext:\W*(\w+)/i.exec(query)?.[1];
  const instead = extension ? `For an extension, use a pattern such as "*.${extension}".` : "Use a name or a pattern with *, and the arguments path, sort, foldersOnly and filesOnly.";
  return `Everything's syntax, such as "${name2}:${value}", is taken as part of a name. ${instead}`;
}
function scopeHint(query, scope) {
  const folders = query.split(/[\\/]/).slice(0, -1);
  const count2 = 1 + folders.map(fold).indexOf(fold(basename3(scope)));
  const start = `${folders.slice(0, count2).join("/")}/`;
  return count2 > 0 && `The folders in query count from below the one searched. If ${quoted(start)} means that one, leave it out.`;
}
function detailOf({ modified, size: size2 }, sort) {
  if (sort === "newest" && modified !== void 0) {
    const local = new Date(modified - new Date(modified).getTimezoneOffset() * 6e4);
    return local.toISOString().slice(0, 19).replace("T", " ");
  }
  if (sort !== "largest" || size2 === void 0) return "";
  const power = Math.min(4, Math.floor(Math.log2(size2 || 1) / 10));
  return power === 0 ? `${size2} B` : `${(size2 / 1024 ** power).toFixed(1)} ${" KMGT"[power]}B`;
}
function headerOf2({ foldersOnly, filesOnly, sort }, value) {
  const { query, scope, total, isLowerBound, offset, paths: paths2 } = value;
  const kind = foldersOnly ? "folder" : "file";
  const isBySize = sort === "largest" && !paths2.some((path11) => path11.endsWith(sep4));
  const isOneKind = foldersOnly || filesOnly || isBySize;
  const count2 = isOneKind ? counted(total, kind) : counted(total, "file or folder", "files or folders");
  const where = scope === void 0 ? "on the drives that Everything indexes" : `under ${quoted(scope)}`;
  const found = `Found ${isLowerBound && total > 0 ? "at least " : ""}${count2}${query === "" ? "" : ` matching ${quoted(query)}`} ${where}`;
  if (total === 0 || paths2.length === 0 && offset < total) return `${found}.`;
  if (paths2.length === 0) return `${found}, so offset ${offset} is past the end.`;
  const order = sort === "newest" || isBySize ? `, ${sort} first` : "";
  return `${found}${order}${paths2.length === total ? "" : `; showing ${offset + 1} to ${offset + paths2.length}`}:`;
}
function withWayRound(error) {
  if (!(error instanceof SearchError && ENGINE_FAULTS.includes(error.code))) throw error;
  const message = `${error.message.replace(/\.$/, "")}. The glob tool can search without an index.`;
  throw new SearchError(error.code, message, { cause: error });
}
function quoted(text2) {
  return oneLine(text2) === text2 ? `"${text2}"` : oneLine(text2);
}

// src/tools/glob.ts
import flavour7 from "node:path";
var NAMED_AT_MOST2 = 12;
var MAX_PATHS_FOR_MODEL = 2e3;
var NOT_SAVED = "The complete result could not be saved; narrow pattern or path to see more.";
var INCLUDE_ONLY_OPENS = 'include leaves nothing out. For all files but some, write a pattern such as "!*.test.ts".';
var PARAMETERS4 = {
  pattern: {
    type: "string",
    required: true,
    description: 'Such as "src/**/*.test.js". With no "/" it matches names at any depth.',
    aliases: ALIASES.glob.query
  },
  path: {
    type: "string",
    description: "Folder to search. Default: the workspace.",
    aliases: ALIASES.glob.path
  },
  include: { type: "array", description: 'Skipped folders to search too: ["dist"], or ["**"] for all. Never narrows.' }
};
function globTool({ settings, searcher }) {
  return {
    name: "glob",
    verb: "Glob",
    description: "List files whose paths match a glob, newest first. Git-ignored, dependency and build folders are skipped unless pattern, path or include names them.",
    parameters: PARAMETERS4,
    fields: { root: required(TEXT), paths: required(TEXTS), total: required(COUNT), page: TEXTS, base: TEXT },
    async run({ pattern: pattern2, path: path11, include = [] }, call) {
      if (pattern2.trim() === "") refuse("pattern must not be empty");
      const base = flavour7.resolve(await call.workspace());
      const { globMaxResults: pageSize, sampleOverCapGlobResults, rawOutputMaxBytes: maxBytes } = settings();
      const rules = globRules(base, settings());
      const sizes = {
        pageSize,
        maxBytes,
        maxPaths: call.isProgram ? Infinity : Math.max(pageSize, MAX_PATHS_FOR_MODEL)
      };
      const request = { rules, pattern: pattern2, path: path11, include, isSampled: sampleOverCapGlobResults, ...sizes };
      const result = await searcher.call("findPaths", request, call.signal);
      const { root, paths: paths2, total, liberties } = result;
      const page = pageOf(result.page);
      const order = sampleOverCapGlobResults && total > pageSize ? "sampled across top-level folders" : "newest first";
      const names2 = [pattern2, path11 ?? "", ...include].flatMap((text2) => text2.split(/[\\/]/));
      const notes = notesOf(
        page.length < total && !call.isProgram && `Showing ${page.length} of ${total} paths, ${order}. ${await call.save(result.text) ?? NOT_SAVED}`,
        liberties.length > 0 && `Nothing matched pattern as written, so it was read ${liberties.join(", and ")}.`,
        total === 0 && (versionControlNote(names2) || otherSyntaxNote(pattern2) || result.isStuckAtTop && depthNote(pattern2)),
        negationNote(pattern2),
        liberties.length === 0 && bracketsNote(pattern2),
        include.some((entry) => entry.startsWith("!")) && INCLUDE_ONLY_OPENS,
        skippedNote(result),
        leftOutNotes(result.leftOut, total === 0)
      );
      return { root, paths: paths2, total, ...page.length < total && { page }, base, notes };
    },
    text: ({ paths: paths2, page = paths2, notes }) => withNotes(page.length === 0 ? ["No files found"] : page.map(oneLine), notes),
    meta: ({ paths: paths2, page = paths2, total, base, notes }) => pathsMeta({ paths: page, total, base, notes }, settings().globMetaMaxBytes)
  };
}
function builtInGlobValue({ root, paths: paths2 }, settings) {
  const newestFirst = paths2.toReversed();
  const page = pageOf(newestFirst.slice(0, settings.globMaxResults));
  const notes = notesOf(
    page.length < paths2.length && `Showing ${page.length} of ${paths2.length} paths, newest first. ${NOT_SAVED}`,
    "DSH's built-in glob answered, and skipped no folder."
  );
  return { root, paths: newestFirst, total: paths2.length, page, notes };
}
function globRules(root, settings) {
  return {
    root,
    ...splitGuesses(settings.globExcludeDirs, GLOB_SKIPPED_FOLDERS),
    excludedFolders: settings.excludeInQuery,
    excludedFiles: [],
    hide: hiddenIn(root, settings, flavour7),
    followLinks: false,
    ignoresNothing: settings.globExcludeDirs.length === 0
  };
}
function versionControlNote(names2) {
  const isNamed = names2.some((name2) => VERSION_CONTROL_FOLDERS.includes(name2));
  return isNamed && "Version-control folders are never listed; use the shell.";
}
function depthNote(pattern2) {
  return STARTS_WITH_FOLDER.test(unquote(pattern2)) && "pattern counts from the top. To match it in any folder, start it with **/.";
}
function skippedNote({ total, skipped: { paths: paths2, count: count2, names: names2 } }) {
  if (count2 === 0) return void 0;
  if (total > 0) return `Skipped folders: ${some(names2, NAMED_AT_MOST2)}. Name one in include to search it.`;
  const include = oneLine(JSON.stringify(names2.length <= NAMED_AT_MOST2 ? names2 : ["**"]));
  return `Skipped folders: ${some(paths2, NAMED_AT_MOST2, count2)}. To search them, call again with include: ${include}.`;
}

// src/tools/prompt.ts
function searchPrompt(tools, { findScope }) {
  const uses = {
    ffgrep: "ffgrep for contents",
    glob: "glob for a path pattern",
    fffind: "fffind for a project file whose name you know only roughly",
    find_files: `find_files for a file or folder by name, ${findScope === "workspace" ? "only inside" : "also outside"} the workspace`
  };
  const present = Object.keys(uses).filter((name2) => tools.includes(name2));
  return `To search files, use these tools and not the shell: ${present.map((name2) => uses[name2]).join("; ")}.`;
}

// src/host/define-tool.ts
import { setImmediate as nextTurn2 } from "node:timers/promises";
import {
  defineTool,
  TOOL_ABORTED,
  ToolArgsError
} from "@deepseek-ai/dsh-tools";

// src/tools/arguments.ts
function schemaOf(parameters) {
  const shown = Object.entries(parameters).map(([name2, { aliases, synonyms, fromAlias, range, isList, ...schema }]) => [
    name2,
    schema.type === "array" ? { ...schema, items: { type: "string" } } : schema
  ]);
  return Object.fromEntries(shown);
}
function readArguments(parameters, raw) {
  const given = Object.entries(typeof raw === "object" ? raw ?? {} : {}).filter(([, value]) => value != null);
  const unknown = new Set(given.map(([name2]) => name2));
  const args = {};
  const aliases = [];
  for (const [name2, parameter] of Object.entries(parameters)) {
    const offers = offersFor([name2, ...parameter.aliases ?? []], given);
    const [key, value] = offers.find(([, offered]) => offered !== "") ?? [];
    for (const [other, offered] of offers) if (offered === "" || offered === value) unknown.delete(other);
    if (key === void 0) continue;
    const isAlias = plainName(key) !== plainName(name2);
    args[name2] = readValue(name2, parameter, isAlias && parameter.fromAlias ? parameter.fromAlias(value) : value);
    if (isAlias) aliases.push(plainName(key));
  }
  const missing = Object.keys(parameters).find((name2) => parameters[name2].required && !(name2 in args));
  if (missing) refuse(`${missing} must not be empty${unknownNote(parameters, unknown, ". ")}`);
  return { args, aliases, notes: unknown.size > 0 ? [unknownNote(parameters, unknown)] : [] };
}
function unknownNote(parameters, unknown, lead = "") {
  if (unknown.size === 0) return "";
  return `${lead}These arguments had no effect: ${some([...unknown], 5)}. This tool takes ${Object.keys(parameters).join(", ")}.`;
}
function readValue(name2, parameter, value) {
  if (parameter.type === "array" || parameter.isList) return readList2(name2, value);
  const word2 = typeof value === "object" ? "" : String(value).trim().toLowerCase();
  const [, meant] = Object.entries(parameter.synonyms ?? {}).find(([other]) => plainName(other) === plainName(word2)) ?? [];
  if (meant) return meant;
  if (parameter.enum) {
    return parameter.enum.includes(word2) ? word2 : refuse(`${name2} must be one of ${parameter.enum.join(", ")}`);
  }
  if (parameter.type === "string") return readText(name2, value);
  if (parameter.type === "boolean") {
    return word2 === "true" || word2 === "false" ? word2 === "true" : refuse(`${name2} must be true or false`);
  }
  const [least, most] = parameter.range ?? [0, Infinity];
  const number = word2 === "" ? Number.NaN : Number(word2);
  if (Number.isSafeInteger(number) && number >= least && number <= most) return number;
  return refuse(
    `${name2} must be a whole number${most === Infinity ? `, ${least} or more` : ` from ${least} to ${most}`}`
  );
}
function readText(name2, value) {
  if (typeof value !== "string" && typeof value !== "number") refuse(`${name2} must be text`);
  const text2 = String(value);
  if (text2.length > MAX_QUERY_LENGTH) refuse(`${name2} has ${text2.length} characters; the limit is ${MAX_QUERY_LENGTH}`);
  if (text2.includes("\0")) refuse(`${name2} cannot hold a NUL character`);
  return text2.toWellFormed();
}
function readList2(name2, value) {
  let entries = [value].flat().filter((entry) => entry != null);
  if (typeof value === "string") {
    try {
      entries = [JSON.parse(/^\s*\[\s*["\]]/.test(value) ? value : "")].flat();
    } catch {
      entries = entriesIn(readText(name2, value));
    }
  }
  if (entries.length > MAX_LIST_ENTRIES) refuse(`${name2} takes at most ${MAX_LIST_ENTRIES} entries`);
  return entries.map((entry) => readText(`An entry of ${name2}`, entry).trim());
}
var OTHER_COMMAS = /[;，；](?= ?\*)|(?<=\.[a-z]\w*|[*}])[;，；]|(?<=\*[^,]*);|(?<=\*\.\w+) (?=\*)/gi;
var DOUBTFUL_COMMAS = /[;；|]/;
function entriesIn(text2) {
  const entries = text2.replace(OTHER_COMMAS, ",").match(/(?:\{(?:[^{}]|\{[^{}]*\})*\}|[^,\r\n])+/g) ?? [];
  const mayBeOnePath = entries.length > 1 && !/[*{]/.test(entries.slice(0, -1).join()) && !/[\r\n]/.test(text2);
  if (mayBeOnePath && isAbsolutePath(unquote(text2))) return [...entries, text2];
  const partsOf = (entry) => /^\s*!|[({[]/.test(entry) ? [] : entry.split(DOUBTFUL_COMMAS).filter(Boolean);
  return entries.flatMap((entry) => [.../* @__PURE__ */ new Set([entry, ...partsOf(entry)])]);
}

// src/host/define-tool.ts
var HarnessError = Object.getPrototypeOf(ToolArgsError);
function toDshTool({ ctx, warn }, tool, { timeoutMs, rescue } = {}) {
  const read2 = (raw) => readArguments(tool.parameters, raw);
  const properties = { ...tool.fields, notes: required(TEXTS) };
  async function execute(raw, exec) {
    const { args, aliases, notes } = read2(raw);
    const { agent, signal, parent } = exec;
    const call = {
      signal,
      isProgram: parent !== void 0,
      workspace: () => workspaceOf(ctx, agent, signal),
      save: (text2) => spill(ctx, exec, text2).catch((error) => void warn(`Saving a result failed: ${messageOf(error)}`))
    };
    const value = await tool.run(args, call, aliases).catch((error) => {
      const isCallersFault = error instanceof SearchError && !error.code.startsWith("ENGINE_");
      if (!rescue || signal.aborted || isCallersFault) throw error;
      return rescue(args, exec, error);
    });
    return { ...value, notes: [...notes, ...value.notes] };
  }
  return {
    ...defineTool({
      name: tool.name,
      description: tool.description,
      parameters: schemaOf(tool.parameters),
      timeoutMs,
      output: {
        schema: { type: "object", additionalProperties: false, properties },
        render: (raw, value) => [{ type: "text", text: tool.text(value, read2(raw).args) }],
        presentationMeta: (raw, value) => tool.meta(value, read2(raw).args)
      },
      execute
    }),
    execute: (raw, exec) => execute(raw, exec).catch((error) => Promise.reject(hostError(error, exec.signal))),
    isConcurrencySafe: () => true,
    presentCall(raw) {
      try {
        const { query = "*", pattern: pattern2 = query, path: path11 } = read2(raw).args;
        const title = `${tool.verb} ${pattern2}${path11 ? ` in ${path11}` : ""}`;
        return { card: "generic", kind: "search", title, rawInput: pattern2 };
      } catch {
        return void 0;
      }
    },
    presentResult: (_raw, result) => searchCard(result)
  };
}
function hostError(error, signal) {
  if (signal.aborted) return Object.assign(new HarnessError("tool call aborted", TOOL_ABORTED), { name: "AbortError" });
  if (!(error instanceof SearchError)) return error;
  return Object.assign(new HarnessError(oneLine(error.message), error.code, { cause: error }), { name: error.name });
}
async function spill(ctx, { agent, name: name2, callId }, content) {
  const store = ctx.get("spillStore");
  if (!store || !agent) return void 0;
  await nextTurn2();
  const { locator, retrievalHint } = await store.saveText({
    owner: { sessionId: agent.session.header.id },
    // Newer hosts ask for `kind`.
    source: { kind: "tool", toolName: name2, callId, label: "result" },
    suggestedName: `${name2}-results.txt`,
    content
  });
  return `Full sorted result stored at: ${locator}. ${retrievalHint}`;
}
function searchCard({ isError, meta }) {
  if (isError || !isToolMeta(meta)) return void 0;
  const card = { card: "search", truncated: meta.truncated, total: meta.total };
  return meta.shape === "paths" ? { ...card, shape: "paths", paths: meta.paths } : { ...card, shape: "matches", files: meta.files };
}

// src/host/tools.ts
function installTools(ctx, plugin) {
  const { settings, search, agents, warn } = plugin;
  let ripgrep;
  const searcher = new Searcher({ settings, warn, ripgrep: () => ripgrep ??= bundledRipgrep() });
  ctx.effect(() => () => searcher.dispose());
  const [host, means] = [
    { ctx, warn },
    { settings, search, searcher }
  ];
  const findFiles = toDshTool(host, findFilesTool(means));
  const pair2 = [toDshTool(host, fffindTool(means)), toDshTool(host, ffgrepTool(means))];
  const shadows = /* @__PURE__ */ new WeakMap();
  const takenIn = (lookUp) => pair2.find((tool) => (lookUp(tool.name) ?? tool) !== tool)?.name;
  function shadowOf(builtIn) {
    const shadow = shadows.get(builtIn) ?? toDshTool(host, globTool(means), {
      timeoutMs: builtIn.timeoutMs,
      async rescue({ pattern: pattern2, path: path11 }, exec, error) {
        warn(`The built-in glob answers in place of ours: ${messageOf(error)}`);
        const found = await builtIn.execute(String(path11 ?? "").trim() ? { pattern: pattern2, path: path11 } : { pattern: pattern2 }, exec);
        return builtInGlobValue(found, settings());
      }
    });
    shadows.set(builtIn, shadow);
    return shadow;
  }
  let isPairPublished = false;
  const followSwitch = () => {
    if (!settings().fffTools) return guard(warn, "Dropping the index of contents", () => searcher.forget());
    if (!isPairPublished) for (const tool of pair2) agents.publish(tool);
    isPairPublished = true;
  };
  agents.publish(findFiles);
  plugin.onSettingsChange(followSwitch);
  followSwitch();
  let takenInPreset;
  agents.add("the search tools", (setup) => {
    if (!hasSearchTools(setup)) return;
    const { shadowGlob, fffTools, engine, basePath } = settings();
    const builtIn = setup.tool("glob");
    takenInPreset = takenIn(setup.tool);
    const offered = [findFiles, builtIn && shadowGlob ? shadowOf(builtIn) : [], fffTools && !takenInPreset ? pair2 : []];
    const names2 = offered.flat().filter(setup.addTool).map(({ name: name2 }) => name2);
    if (names2.length === 0) return;
    setup.addSection({ name: "tool:file-search", at: "TOOL_GLOB", shift: -0.5, text: searchPrompt(names2, settings()) });
    if (names2.includes("glob")) setup.addSection({ name: "tool:glob", at: "TOOL_GLOB", text: "" });
    if (names2.includes("ffgrep")) setup.addSection({ name: "tool:grep", at: "TOOL_GREP", text: "" });
    const lists = names2.includes("ffgrep") && engine !== "everything" && basePath === "";
    if (names2.length > 1) searcher.prepare(toolRules(folderOf(ctx, setup.agent), settings()), lists);
  });
  return () => {
    const tools = ctx.get("tools");
    const taken = settings().fffTools && (takenIn((name2) => tools && registeredTool(tools, name2)) ?? takenInPreset);
    return taken ? { reason: "name-taken", detail: taken } : void 0;
  };
}
async function bundledRipgrep() {
  try {
    return await (await import("@deepseek-ai/dsh-tool-fs-search")).resolveRgPath();
  } catch (cause) {
    throw new SearchError("ENGINE_UNAVAILABLE", `DSH's ripgrep was not found (${messageOf(cause)}); use grep`, {
      cause
    });
  }
}

// src/search/file-search.ts
import { setMaxListeners } from "node:events";
import { resolve as resolve9 } from "node:path";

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
function pinyinMatchStart(name2, typed) {
  if (!hasChinese(name2)) return -1;
  for (let start = 0; start < name2.length; start++) {
    let reached = [0];
    for (let at = start; at < name2.length && reached.length > 0; at++) {
      const next = at > start && mayBeLeftOut(name2[at]) ? [...reached] : [];
      for (const offset of reached) spell(name2.charCodeAt(at), typed, offset, next);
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

// src/core/finding.ts
var FIND_GROUP = { exact: 0, prefix: 1, rest: 2 };
function findGroup(path11, query, reading) {
  if (query.text === "") return FIND_GROUP.rest;
  const name2 = lastName(path11);
  if (reading === "loose") {
    if (query.isPath && `/${path11}`.endsWith(`/${query.text}`)) return FIND_GROUP.exact;
    const isMatch = query.isPath && path11.includes(query.text) || query.words.length > 0 && query.words.every((word2) => path11.includes(word2)) || matchesPattern(path11, name2, query) || query.maySpellPinyin && pinyinMatchStart(name2, query.text) >= 0;
    return isMatch ? FIND_GROUP.rest : void 0;
  }
  if (query.isPath) return void 0;
  if (query.pattern) return matchesPattern(path11, name2, query) ? FIND_GROUP.rest : void 0;
  if (name2.startsWith(query.text)) return name2 === query.text ? FIND_GROUP.exact : FIND_GROUP.prefix;
  return name2.includes(query.text) ? FIND_GROUP.rest : void 0;
}
function inGroups(entries, groupOf) {
  const groups = Map.groupBy(entries, groupOf);
  return Object.values(FIND_GROUP).flatMap((group) => groups.get(group) ?? []);
}
function findQuery(text2) {
  const query = prepareQuery(text2);
  if (!query.pattern || !query.isPath) return query;
  const segments = query.text.split("/").slice(0, -1).filter(Boolean);
  if (query.pattern.name.includes("**")) segments.push("**");
  return { ...query, pattern: { ...query.pattern, segments } };
}
function attemptsFor(typed) {
  const texts = [.../* @__PURE__ */ new Set([typed, withoutLineSuffix(typed)])].map((text2) => ({ text: text2, query: findQuery(text2) }));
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

// src/disk/walk.ts
import { setImmediate as nextTurn3 } from "node:timers/promises";

// src/disk/folder-reader.ts
import { readdirSync as readdirSync2 } from "node:fs";
import { homedir as homedir3 } from "node:os";
import { join as join6 } from "node:path";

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
    await nextTurn3();
    return { done: below.length, next: below.flatMap((next) => Array.isArray(next) ? next : []) };
  };
  return walk(items, visitSome, { signal });
}

// src/engines/everything/availability.ts
import { win32 } from "node:path";

// src/engines/everything/lacking.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/engines/everything/regex.ts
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
var COMBINING = `[${COMBINING_RANGES.map((range) => range.map(codeOf2).join("-")).join("")}]`;
var IN_SEGMENT = "[^\\x{5c}]";
var irregular;
function charactersIn(ranges) {
  return ranges.flatMap(
    ([first2, last]) => Array.from({ length: last - first2 + 1 }, (_, index) => String.fromCharCode(first2 + index))
  );
}
function remembered(compute) {
  const known3 = new h({ max: 1024, memoMethod: compute });
  return (character) => known3.memo(character);
}
var spellingsOf = remembered((character) => {
  irregular ??= Map.groupBy(charactersIn(IRREGULAR_RANGES), fold);
  const cases = [character, character.toUpperCase(), ...irregular.get(character) ?? []];
  const forms = cases.flatMap((form) => [form, form.normalize("NFD")]);
  return [...new Set(forms)].filter((form) => fold(form) === character);
});
function codeOf2(point) {
  return `\\x{${point.toString(16)}}`;
}
function escaped(text2) {
  return text2.replaceAll("/", "\\").replace(/[\\^$.|?*+()[\]{}-]/g, "\\$&").replace(/["\p{Cc}]/gu, (character) => codeOf2(character.charCodeAt(0)));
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
  return marks.length > 0 ? `(?![${marks.map((mark) => codeOf2(mark.charCodeAt(0))).join("")}])` : "";
});
function spelled(text2) {
  return [...text2].map(anySpelling).join("");
}
function textRegex(text2) {
  return spelled(text2) + notComposedFurther([...text2].at(-1) ?? "");
}
function wildcardRegex(pattern2, reach3) {
  const any = reach3 === "segment" ? IN_SEGMENT : ".";
  const piece = (text2, isOpen) => text2.split("?").map((part, index, parts) => isOpen || index < parts.length - 1 ? textRegex(part) : spelled(part)).join(`${any}${COMBINING}*(?!${COMBINING})`);
  const [first2, ...rest] = pattern2.split(/\*+/);
  const last = rest.pop();
  if (last === void 0) return piece(first2, false);
  const middle = rest.map((text2) => `(?>${any}*?${piece(text2, true)})`).join("");
  return `${piece(first2, true)}${middle}${any}*${piece(last, false)}`;
}
function subsequenceRegex(text2) {
  const step = (character) => {
    const starts = [...new Set(spellingsOf(character).map((form) => escaped([...form][0])))].join("");
    return `[^${starts}]*+[${starts}]`;
  };
  return [...text2].map(step).join("");
}

// src/engines/everything/terms.ts
var PLAIN = /^[^"*?\\\p{Cc}\P{ASCII}]+$/u;
var RARE_FIRST = "zqjxkvbywgfpmuhcdlnsoirate.";
var SUBSEQUENCE_FILTERS = 3;
var HAS_NON_ASCII = nameRegex("^[ -~]*+.");
function canBeInPath(text2) {
  return !new RegExp('["*?\\p{Cs}]|(?=\\p{ASCII})\\p{Cc}', "u").test(text2);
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
function anyList(lists) {
  return lists.length > 1 ? [anyOf(lists.map(allOf))] : lists[0];
}
function nameRegex(source) {
  return `case:regex:"${source}"`;
}
function nameEquals(text2) {
  return [...startFilter(text2), nameRegex(`^${textRegex(text2)}$`)];
}
function nameStarts(text2) {
  return [...startFilter(text2), nameRegex(`^${textRegex(text2)}`)];
}
function nameHolds(text2) {
  return [...runFilter(text2), nameRegex(textRegex(text2))];
}
function nameMatches(pattern2) {
  const pieces = pattern2.split(/[*?]/);
  const [start, end] = [pieces[0], pieces.at(-1) ?? ""];
  const ends = [...isPlain(start) ? startFilter(start) : [], ...isPlain(end) ? [`endwith:"${end}"`] : []];
  return [...ends.length > 0 ? ends : runFilter(pattern2), nameRegex(`^${wildcardRegex(pattern2, "path")}$`)];
}
function nameHasSubsequence(text2) {
  const rarest = [...new Set(text2)].sort((left, right) => RARE_FIRST.indexOf(left) - RARE_FIRST.indexOf(right));
  const filters = rarest.flatMap(
    (character) => isPlain(character) ? `diacritics:"${character}"` : runFilter(character)
  );
  return [...filters.slice(0, SUBSEQUENCE_FILTERS), nameRegex(`^${subsequenceRegex(text2)}`)];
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

// src/engines/everything/lacking.ts
var SECOND_LOOK_MS = 2e3;
var MAX_ROWS = 1e4;
var MAX_REPORTED = 5;
var SYSTEM_FOLDER = /^(?:\$[^/]*|System Volume Information)(?:\/|$)/;
async function lackingPaths(client, scope, read2) {
  async function look2() {
    const { paths: paths2, unentered, depth } = await read2();
    if (paths2.length === 0) return /* @__PURE__ */ new Set();
    const outside = unentered.filter(canBeInPath).map((folder) => `!${scope.below(folder)}`);
    const { hits, isCut } = await client.searchAll(scope.search([scope.noDeeperThan(depth)], outside).text, MAX_ROWS);
    const known3 = new Set(scope.entriesOf(hits).map(({ path: path11 }) => fold(path11)));
    const isLacking = (path11) => !known3.has(fold(path11)) && canBeInPath(path11) && !SYSTEM_FOLDER.test(path11);
    return new Set(isCut ? [] : paths2.filter(isLacking));
  }
  const first2 = await look2();
  if (first2.size === 0) return [];
  await sleep2(SECOND_LOOK_MS);
  const lacking = new Set([...await look2()].filter((path11) => first2.has(path11)));
  return [...lacking].filter((path11) => !lacking.has(path11.replace(/\/?[^/]*$/, ""))).slice(0, MAX_REPORTED);
}

// src/engines/everything/scope.ts
var MAX_SEARCH_LENGTH = 31500;
var SMALL_SCOPE_ENTRIES = 1e5;
var ANY_FOLDERS = "(?:.*\\\\)?";
var Scope = class {
  /** With its closing backslash; empty for the whole machine. */
  prefix;
  isSmall;
  lowerPrefix;
  /** Everything and PCRE count code points. */
  length;
  constructor(folder, entries) {
    this.prefix = folder === void 0 ? "" : `${folder}\\`;
    this.lowerPrefix = this.prefix.toLowerCase();
    this.isSmall = entries <= SMALL_SCOPE_ENTRIES;
    this.length = [...this.prefix].length;
  }
  /** The hits that lie in the scope, relative to it. */
  entriesOf(hits) {
    return hits.flatMap(({ path: path11, kind }) => {
      const inside = this.relative(path11);
      return inside ? { path: inside, kind } : [];
    });
  }
  /** A path as Everything spells it, from the scope on and with `/`; `undefined` outside it. */
  relative(path11) {
    const { length } = this.prefix;
    return path11.slice(0, length).toLowerCase() === this.lowerPrefix ? path11.slice(length).replaceAll("\\", "/") : void 0;
  }
  /** A whole search. Terms run in order, so the scope goes first only where it leaves little. */
  search(terms, optional = []) {
    const inside = this.prefix ? [this.below("")] : [];
    let text2 = (this.isSmall ? [...inside, ...terms] : [...terms, ...inside]).join(" ");
    if (text2.length > MAX_SEARCH_LENGTH) refuse("The query is too long for Everything.");
    let isLoosened = false;
    for (const term of optional) {
      if (text2.length + term.length < MAX_SEARCH_LENGTH) text2 += ` ${term}`;
      else isLoosened = true;
    }
    return { text: text2.trimStart(), isLoosened };
  }
  /** The contents of a folder, given by its relative path. */
  below(folder) {
    return `diacritics:path:"${this.spell(folder)}"`;
  }
  directlyIn(folder) {
    return `parent:"${this.spell(folder)}"`;
  }
  /** Matches from the start of the relative path. */
  pathRegex(source) {
    return `case:path:regex:"^.{${this.length}}${source}"`;
  }
  pathHolds(text2) {
    return [...this.pathFilter(text2), this.pathRegex(`.*?${textRegex(text2)}`)];
  }
  /** As `pathHolds`, but faster: it misses `ſ` for `s`, and the like. */
  mayHold(text2) {
    return isPlain(text2) ? this.pathFilter(text2, true) : this.pathHolds(text2);
  }
  /** Exact with `segments`. With `folders` alone, it only asks that the path holds their pieces. */
  matches({ name: name2, folders = "", segments }) {
    const pieces = folders.split(/[*?/]/).filter(Boolean);
    const spelled2 = segments?.map(
      (segment) => segment === "**" ? ANY_FOLDERS : `${wildcardRegex(segment, "segment")}\\\\`
    );
    const exact = spelled2 ? [this.pathRegex(`${ANY_FOLDERS}${spelled2.join("")}[^\\\\]+$`)] : [];
    return [
      ...nameMatches(name2),
      ...[...new Set(pieces)].flatMap((piece) => isPlain(piece) ? this.pathFilter(piece) : this.pathHolds(piece)),
      ...exact
    ];
  }
  /** Depth 1 is the scope's own entries. Under a share it lets deeper ones pass too. */
  noDeeperThan(depth) {
    return `parents:0..${this.prefix.split("\\").length - 2 + depth}`;
  }
  pathNoLongerThan(length) {
    return `path:len:0..${this.length + length}`;
  }
  spell(folder) {
    return folder ? `${this.prefix}${folder.replaceAll("/", "\\")}\\` : this.prefix;
  }
  /** A term that is faster than a regex. It skips the scope's own path when the text could start there. */
  pathFilter(text2, isSteady = [...text2].every((character) => spellingsOf(character).every(isPlain))) {
    if (!isPlain(text2)) return [];
    const own = fold(this.prefix.replaceAll("\\", "/").normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), ""));
    const startsInside = [...text2].some((_, index) => index > 0 && own.endsWith(text2.slice(0, index + 1)));
    const held = text2.replaceAll("/", "\\");
    const term = own.includes(text2) || startsInside ? `wfn:"${this.prefix}**${held}**"` : `"${held}"`;
    return [`${isSteady ? "diacritics:" : ""}path:${term}`];
  }
};

// src/engines/everything/transport.ts
var ADVICE = {
  "not-windows": "Everything runs only on Windows.",
  "no-client": "Everything cannot be reached, because no working es.exe was found: set esCommand to its path, or put it on PATH.",
  "not-running": 'Everything is not running: start it, or install it with "winget install voidtools.Everything".',
  loading: "Everything is still loading or rebuilding its index: try again in a moment.",
  "ipc-off": "Everything runs with IPC switched off: exit it, set ipc=1 in Everything.ini, and start it again.",
  // Clients before 1.1.0.33 get no rows, and no error, from a database that is still loading.
  "empty-index": "Everything's index is empty: unless it has only just started, include a drive or add a folder under Tools > Options > Indexes."
};
var Obstacle = class extends SearchError {
  kind;
  constructor(kind, instance = "") {
    const wrongName = `Everything's instance "${instance}" is not running: start it, or correct or clear everythingInstance.`;
    super("ENGINE_UNAVAILABLE", instance ? wrongName : ADVICE[kind]);
    this.kind = instance ? "wrong-instance" : kind;
  }
};
function unavailableBy(error) {
  if (!(error instanceof Obstacle)) {
    return { reason: "failed", message: `Everything could not be asked: ${messageOf(error)}.` };
  }
  const { kind, message } = error;
  if (kind === "wrong-instance") return { reason: "not-running", cause: kind, message };
  if (kind === "ipc-off" || kind === "empty-index") return { reason: "not-indexed", cause: kind, message };
  return { reason: kind, message };
}

// src/engines/everything/availability.ts
var FIRST_WAIT_MS = 2e3;
var COMPARISON_WAIT_MS = 6e3;
var RECHECK_AFTER_MS = { served: 3e4, unserved: 3e3 };
var PAUSE_MS = 1500;
var AFTER_FAILURE_MS = { first: 3e4, longest: 6e5 };
var Availability = class {
  client;
  machine;
  settings;
  roots = new h({
    max: 64,
    memoMethod: () => ({ checkedAt: 0 }),
    dispose: ({ timer }) => clearTimeout(timer)
  });
  failure;
  constructor(client, machine, settings) {
    this.client = client;
    this.machine = machine;
    this.settings = settings;
  }
  /** What is known, while an old verdict is checked in the background. With nothing known, it waits. */
  async of(path11, signal) {
    if (this.failure && this.isHeldOff) return { obstacle: this.failure.obstacle };
    const root = this.roots.memo(path11 ?? "");
    const hasFallback = this.settings().engine === "auto";
    const age = performance.now() - root.checkedAt;
    if (root.verdict && "obstacle" in root.verdict && age > RECHECK_AFTER_MS.unserved) {
      this.check(path11, root);
      if (!hasFallback) root.verdict = void 0;
    }
    if (!root.verdict) {
      const { judged, startedAt } = this.check(path11, root);
      const waitMs = hasFallback ? FIRST_WAIT_MS : this.settings().timeoutMs;
      await abortable(within(startedAt + waitMs - performance.now(), judged), signal);
    } else if ("scope" in root.verdict && age > RECHECK_AFTER_MS.served) {
      clearTimeout(root.timer);
      root.timer = setTimeout(() => this.check(path11, root), PAUSE_MS).unref();
    }
    if (hasFallback && root.lacking) return { obstacle: lackOf(root.lacking) };
    return root.verdict ?? { obstacle: unavailableBy(new Obstacle("loading")) };
  }
  /** Waits for a new verdict, if the one that is known is old. */
  async renewed(path11, signal) {
    const root = this.roots.memo(path11 ?? "");
    if (performance.now() - root.checkedAt > RECHECK_AFTER_MS.served)
      await abortable(this.check(path11, root).judged, signal);
    return root.verdict;
  }
  knownScope(path11) {
    const verdict = this.roots.peek(path11)?.verdict;
    return verdict && "scope" in verdict ? verdict.scope : void 0;
  }
  lacking(path11) {
    return this.roots.peek(path11)?.lacking;
  }
  /** Waits for a check that is under way or, with nothing known, for a whole new one. */
  async untilKnown(path11, signal) {
    const root = this.roots.memo(path11 ?? "");
    const check = root.verdict ? root.check : this.check(path11, root);
    if (check) await abortable(check.compared, signal);
  }
  /** Drops the verdict on the machine, or every verdict and failure, so that the next question waits for a new one. */
  forget(what) {
    if (what === "machine") return void this.roots.delete("");
    this.roots.clear();
    this.failure = void 0;
  }
  /** A search failed. A check would pass again, unless Everything or its client is gone, so the failure itself stands. */
  noteFailure(error) {
    this.roots.clear();
    if (error instanceof Obstacle && error.kind !== "loading" || this.isHeldOff) return;
    this.failure = { obstacle: unavailableBy(error), count: (this.failure?.count ?? 0) + 1, at: performance.now() };
  }
  noteSuccess() {
    this.failure = void 0;
  }
  get isHeldOff() {
    if (!this.failure) return false;
    const { count: count2, at } = this.failure;
    const withFallback = Math.min(AFTER_FAILURE_MS.longest, AFTER_FAILURE_MS.first * 2 ** (count2 - 1));
    const alone = count2 === 1 ? 0 : RECHECK_AFTER_MS.unserved;
    return performance.now() - at < (this.settings().engine === "auto" ? withFallback : alone);
  }
  check(path11, root) {
    if (root.check) return root.check;
    const judged = this.judge(path11).catch((error) => ({ obstacle: unavailableBy(error) })).then((verdict) => {
      if ("scope" in verdict) this.forgetOutages();
      Object.assign(root, { verdict, checkedAt: performance.now() });
      return verdict;
    });
    const compared = judged.then(async (verdict) => {
      const lacking = path11 && "scope" in verdict ? await this.compare(path11, verdict.scope) : [];
      if (lacking) root.lacking = lacking.length > 0 ? lacking : void 0;
      root.check = void 0;
    });
    root.check = { startedAt: performance.now(), judged, compared };
    return root.check;
  }
  /** Everything has answered for one root, so it is no longer away for any. */
  forgetOutages() {
    for (const root of this.roots.values()) {
      const obstacle = root.verdict && "obstacle" in root.verdict ? root.verdict.obstacle : void 0;
      if (obstacle && (obstacle.cause || obstacle.reason !== "not-indexed")) root.verdict = void 0;
    }
  }
  async judge(path11) {
    await this.client.detect();
    const scope = path11 === void 0 ? void 0 : await this.scopeOf(path11);
    if (scope) return { scope };
    if (!await this.hasRow("root:")) throw new Obstacle("empty-index");
    if (path11 === void 0) return { scope: new Scope(void 0, Number.POSITIVE_INFINITY) };
    const message = `Everything does not index ${oneLine(path11)}: unless it was made seconds ago, add it under Tools > Options > Indexes > Folders.`;
    return { obstacle: { reason: "not-indexed", message } };
  }
  compare(path11, scope) {
    const rules = { ...projectRules(path11, this.settings(), this.machine.path), followLinks: false };
    const read2 = () => this.machine.disk.call(path11, "sample", rules);
    return within(COMPARISON_WAIT_MS, lackingPaths(this.client, scope, read2)).catch(() => void 0);
  }
  /**
   * Everything knows a folder by its real path, not through a junction or `subst`; but a share that was added to its
   * index as a mapped drive it knows only so.
   */
  async scopeOf(path11) {
    const real = indexSpelling(await this.machine.disk.call(path11, "realPath", path11) ?? path11);
    for (const folder of new Set([real, indexSpelling(path11)].filter(canBeInPath))) {
      if (!await this.hasRow(`folder:diacritics:path:wfn:"${folder}"`)) continue;
      const entries = await this.client.count(new Scope(folder, 0).below(""));
      if (entries > 0 || folder === real) return new Scope(folder, entries);
    }
    return void 0;
  }
  async hasRow(text2) {
    return (await this.client.search({ text: text2, offset: 0, limit: 1, waits: true })).hits.length > 0;
  }
};
function lackOf(lacking) {
  const message = `Everything lacks entries that the disk has, such as ${oneLine(lacking[0])}: see its exclusions under Tools > Options > Indexes > Exclude, or rebuild its index.`;
  return { reason: "not-indexed", cause: "lacks-entries", lacking, message };
}
function indexSpelling(path11) {
  return withoutDevicePrefix(win32.normalize(path11)).replace(/\\$/, "");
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
  cost(name2, firstWord, mayDrop, budget) {
    if (this.starts.length <= name2.end - name2.start) this.starts = new Int32Array(2 * (name2.end - name2.start + 1));
    const { starts } = this;
    this.name = name2;
    this.words = findWords(name2, starts);
    this.extension = stemEnd(name2);
    this.mayDrop = mayDrop;
    this.cheapest = budget;
    this.steps = 0;
    if (this.reached.size > 0) this.reached.clear();
    const firstStart = name2.syllables ? 0 : this.firstStart;
    for (let word2 = 0; word2 < this.words; word2++) {
      const at = starts[word2];
      if (lower(name2.text.charCodeAt(at)) !== this.letters.charCodeAt(0)) continue;
      this.isLater = at > firstWord;
      const start = this.isLater ? COST.laterStart : firstStart;
      const isEnding = at > this.extension || this.isLater && name2.text.charCodeAt(at) === DOT;
      this.extend(1, at, word2, start + (isEnding ? COST.intoExtension : 0), false);
    }
    return this.cheapest;
  }
  /** `typed` letters are placed, the last of them at `from`, in this word. */
  extend(typed, from2, word2, cost, hasDropped) {
    if (cost >= this.cheapest || this.wasReached(typed, from2, cost, hasDropped)) return;
    const { starts, extension } = this;
    const { text: text2, syllables: syllables2 } = this.name;
    const isHalf = syllables2?.[from2] === SYLLABLE.half;
    const isCharacter = isHalf || syllables2?.[from2] === SYLLABLE.whole || isIdeograph(text2.charCodeAt(from2));
    if (typed === this.letters.length) {
      const unfinished = this.isLater && from2 + 1 < extension ? COST.laterUnfinished : 0;
      const untyped = (isCharacter ? COST.untypedCharacter : COST.untypedWord) * this.wordsAfter(word2);
      this.cheapest = Math.min(this.cheapest, cost + unfinished + untyped + (isHalf ? COST.halfLastSyllable : 0));
      return;
    }
    const wanted = this.letters.charCodeAt(typed);
    let step = 0;
    for (let at = from2 + 1; at < starts[word2 + 1] && cost + step < this.cheapest; at++) {
      const code = lower(text2.charCodeAt(at));
      if (code === wanted) this.extend(typed + 1, at, word2, cost + step, hasDropped || step > 0);
      if (!this.mayDrop) break;
      step ||= COST.gap + (hasDropped ? 0 : COST.abbreviation);
      if (!isVowel(code) && code !== lower(text2.charCodeAt(at - 1))) step += COST.droppedConsonant;
    }
    const jump = isHalf ? COST.halfSyllable : isDigit(text2.charCodeAt(from2)) ? COST.jumpInNumber : COST.jump;
    step = from2 + 1 < starts[word2 + 1] ? jump : 0;
    if (wanted === DOT && from2 < extension && extension < this.name.end)
      this.extend(typed + 1, extension, starts.indexOf(extension), cost + COST.skippedToExtension, hasDropped);
    const isLatinWord = step === 0 && from2 > starts[word2] && !isCharacter;
    let skipped = COST.skippedWord;
    for (let next = word2 + 1; next < this.words && cost + step < this.cheapest; next++) {
      const at = starts[next];
      const code = lower(text2.charCodeAt(at));
      const intoExtension = at > extension && from2 < extension ? COST.intoExtension : 0;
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
    const { starts, name: name2 } = this;
    let count2 = 0;
    for (let next = word2 + 1; starts[next] < this.extension && count2 < MAX_UNTYPED_WORDS; next++) {
      if (!isMark(name2.text.charCodeAt(starts[next]))) count2++;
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
  score(name2, need, isLiteral) {
    const untyped = Math.min(MAX_UNTYPED, name2.end - name2.start - this.letters.length);
    if (untyped < -1) return 0;
    if (this.follow(name2, 0, name2.start)) return this.scoreStart(name2, untyped);
    if (need > BAND.words) return 0;
    const isWorded = !name2.isHash;
    let best = isWorded && this.maySlip && need <= BAND.typo ? this.scoreTypo(name2, untyped) : 0;
    if (isWorded && this.maySlipLater && need <= BAND.typo - COST2.laterTypo)
      best = Math.max(best, this.scoreLaterTypo(name2, untyped));
    if (!isLiteral && best > BAND.typoInPrefix) best -= COST2.spelledTypo;
    if (!holdsInOrder(name2, this.letters)) return best;
    const title = isWorded ? titleStart(name2) : name2.start;
    if (title > name2.start && this.follow(name2, 0, title)) best = Math.max(best, this.scoreTitle(name2, title, untyped));
    const first2 = firstLetterOf(name2);
    const startsAlike = first2 < name2.end && lower(name2.text.charCodeAt(first2)) === this.firstLetter;
    const top = BAND.words - Math.max(0, untyped) - this.separatorCost(name2);
    const budget = top - Math.max(need - 1, best, LEAST_ALIGNED);
    if (isWorded && budget > (startsAlike ? 0 : COST.laterStart)) {
      const cost = this.aligner.cost(name2, startsAlike ? first2 : -1, isLiteral && this.mayDrop, budget);
      if (cost < budget) best = top - cost;
    }
    const middle = BAND.middle - untyped;
    const isWanted = isLiteral && this.mayBeInMiddle && middle >= need && middle > best;
    return isWanted && holdsRun(name2, this.text) ? middle : best;
  }
  separatorCost(name2) {
    if (this.lostSeparator === 0) return 0;
    const startsAlike = isSeparator(this.text.charCodeAt(0)) && isSeparator(name2.text.charCodeAt(name2.start));
    return startsAlike || holdsRun(name2, this.text) ? 0 : this.lostSeparator;
  }
  /** Follows the text along the name, through separators of any style. True when the text is used up. */
  follow(name2, typed, at) {
    const { text: text2, stop } = this;
    stop.cost = 0;
    stop.skipAt = -1;
    while (typed < text2.length && at < name2.end) {
      const wanted = text2.charCodeAt(typed);
      const found = lower(name2.text.charCodeAt(at));
      if (wanted === found) {
        typed++;
        at++;
        continue;
      }
      if (isSeparator(found) || found === DOT && !startsExtension(name2, at)) {
        stop.skipTyped = typed;
        stop.skipAt = at++;
      } else if (isSeparator(wanted) && typed > 0 && typed + 1 < text2.length && startsWord(name2, at)) typed++;
      else break;
      stop.cost = COST2.otherSeparators;
    }
    stop.typed = typed;
    stop.at = at;
    return typed === text2.length;
  }
  scoreStart(name2, untyped) {
    const { at, cost } = this.stop;
    if (at === name2.end) return this.ceiling - cost;
    if (endsStem(name2, at)) return BAND.stem - cost;
    const band = this.ceiling === BAND.whole && at > stemEnd(name2) ? BAND.stem : BAND.prefix;
    const inside = name2.syllables?.[at - 1] === SYLLABLE.half ? COST.halfLastSyllable : COST2.insideWord;
    return band - cost - untyped - (startsWord(name2, at) ? 0 : inside);
  }
  /** Nobody types the number before a title. Typed in part, the rest costs no more than a later start. */
  scoreTitle(name2, title, untyped) {
    const { at, cost } = this.stop;
    const isApart = isMark(name2.text.charCodeAt(title - 1)) || isIdeograph(name2.text.charCodeAt(title));
    const isWhole = isApart && (at === name2.end || endsStem(name2, at));
    if (isWhole && !endsInAny(name2, MIGRATIONS)) return BAND.title - cost;
    return Math.min(this.scoreStart(name2, untyped), BAND.prefix - untyped) - COST.laterStart;
  }
  /** One slip where `follow` stopped: two letters swapped, one missing, one wrong, or one too many. */
  scoreTypo(name2, untyped) {
    const { typed, at, skipTyped, skipAt } = this.stop;
    let next = at + 1;
    while (next < name2.end && isSeparator(name2.text.charCodeAt(next)) && !isSeparator(this.text.charCodeAt(typed)))
      next++;
    const isSwap = next < name2.end && typed + 1 < this.text.length && lower(name2.text.charCodeAt(at)) === this.text.charCodeAt(typed + 1) && lower(name2.text.charCodeAt(next)) === this.text.charCodeAt(typed);
    const length = typed < this.endingAt ? this.letters.length : TYPO_FROM_LENGTH.stem;
    const short = COST2.shortTypo * Math.max(0, TYPO_FROM_LENGTH.sure - length - Number(isSwap));
    const swapped = isSwap ? this.scoreAfterSlip(name2, typed + 2, next + 1, untyped, true) - short : 0;
    const isFirst = typed <= this.firstAt;
    if (isFirst && this.text.length < TYPO_FROM_LENGTH.sure) return Math.max(0, swapped);
    const asPrefix = isFirst ? void 0 : untyped;
    const missing = this.scoreAfterSlip(name2, typed, at + 1, asPrefix) - short;
    const isOtherNumber = at < name2.end && isDigit(this.text.charCodeAt(typed)) && isDigit(name2.text.charCodeAt(at));
    if (isOtherNumber) return Math.max(0, swapped - COST2.swappedDigits, missing);
    if (this.text.charCodeAt(typed) >= 13312) return Math.max(0, swapped, missing);
    const wrong = this.scoreAfterSlip(name2, typed + 1, at + 1, asPrefix) - short;
    const isNextWord = typed + 1 === this.text.length && isSeparator(this.text.charCodeAt(typed - 1));
    const extra2 = this.scoreAfterSlip(name2, typed + 1, at, asPrefix) - (isNextWord ? COST2.nextWord : short);
    const early = skipAt < 0 ? 0 : this.scoreAfterSlip(name2, skipTyped + 1, skipAt, asPrefix) - short;
    return Math.max(0, swapped, missing, wrong, extra2, early);
  }
  /** `mainfest` for `AndroidManifest.xml`. A short text must be the name's last words in full. */
  scoreLaterTypo(name2, untyped) {
    let best = 0;
    for (let at = name2.start + 1, extension = stemEnd(name2); at < extension; at++) {
      const code = lower(name2.text.charCodeAt(at));
      if (code !== this.firstLetter && code !== this.letters.charCodeAt(1) || !startsWord(name2, at)) continue;
      if (!this.follow(name2, 0, at)) best = Math.max(best, this.scoreTypo(name2, 0));
    }
    const isSure = this.isAmongWords || best > BAND.typoInPrefix || this.letters.length >= TYPO_FROM_LENGTH.sure;
    return isSure ? Math.max(0, best - COST2.laterTypo - Math.max(0, untyped)) : 0;
  }
  /** Without `untyped`, only the whole stem counts. */
  scoreAfterSlip(name2, typed, from2, untyped, isSwap = false) {
    if (from2 > name2.end || !this.follow(name2, typed, from2)) return 0;
    const { at, cost } = this.stop;
    if (endsStem(name2, at) || at === name2.end && this.ceiling === BAND.whole) return BAND.typo - cost;
    const endsPart = isSwap && at < name2.end && name2.text.charCodeAt(at) === DOT;
    if (!(this.maySlipInPrefix || endsPart) || untyped === void 0) return 0;
    const isPastStem = this.ceiling === BAND.whole && at > stemEnd(name2) && typed <= this.text.lastIndexOf(".");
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
function holdsRun(name2, run) {
  const { text: text2 } = name2;
  const first2 = run.charCodeAt(0) | CASE_BIT;
  for (let at = name2.start, last = name2.end - run.length; at <= last; at++) {
    if ((text2.charCodeAt(at) | CASE_BIT) === first2 && sharedLength(name2, at, run) === run.length) return true;
  }
  return false;
}

// src/core/ranking/numerals.ts
var WIDTHS = [3, 4, 5, 6];
var MAX_NUMBERS = 3;
var DATE = /(?<!\d)(?:(\d{4})[-_.年](\d\d?)(?:[-_.月](\d\d?))?|(\d\d?)月(\d\d?)|(20\d\d)([01]\d)([0-3]\d))[月日号]?(?!\d)/;
var NUMERAL = /[\d一二三四五六七八九十]/;
var VERSION = /[a-z]-?\d+(?:\.\d+)+/;
var COUNT2 = /(?<=第)[\d一二三四五六七八九十]+|[\d一二三四五六七八九十]+(?=[章节课讲期季月])/g;
var DATE_DIGITS = 8;
var DIGITS = ["", ..."一二三四五六七八九"];
var IN_CHINESE = Array.from({ length: 100 }, (_, number) => {
  const tens = Math.floor(number / 10);
  return (tens > 1 ? DIGITS[tens] : "") + (tens > 0 ? "十" : "") + DIGITS[number % 10];
});
var numbersIn = (text2) => text2.match(/\d+/g) ?? [];
function holdsNumbers({ text: text2, start, end }, numbers) {
  let found = 0;
  for (let at = start; at < end && found < numbers.length; at++) {
    const from2 = at;
    while (at < end && isDigit(text2.charCodeAt(at))) at++;
    const { length } = numbers[found];
    const isWhole = at - from2 === length || length >= DATE_DIGITS && at - from2 > length;
    if (isWhole && text2.startsWith(numbers[found], from2)) found++;
  }
  return found === numbers.length;
}
function withOtherNumerals(text2) {
  if (!NUMERAL.test(text2) || numbersIn(text2).length > MAX_NUMBERS) return [];
  const counts2 = [text2, text2.replace(COUNT2, inOtherScript)];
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
  const [date2, ...parts] = DATE.exec(text2) ?? [];
  if (!date2) return [];
  const dashed = parts.filter(Boolean).join("-");
  return [padded(dashed, 1), padded(dashed, 2), padded(dashed, 2).replaceAll("-", "")].map(
    (each) => text2.replace(DATE, each)
  );
}

// src/core/ranking/order.ts
function offerAll(order, candidates) {
  for (const candidate of candidates) {
    const names2 = candidate.path.split("/").map(Name.of);
    const name2 = names2.pop();
    for (const way of order.ways) {
      const spot = names2.reduce((above, folder) => way.enter(above, folder), way.top);
      const match = way.score(spot, name2, 1);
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
    const known3 = rows.findIndex(({ path: path11 }) => path11 === row.path);
    if (known3 >= 0 && rows[known3].score >= row.score) return;
    if (known3 >= 0) rows.splice(known3, 1);
    rows.splice(rows.findLastIndex((other) => this.compare(other, row) < 0) + 1, 0, row);
    const least = rows[0].score - this.cut;
    while (rows.length > this.limit || rows[rows.length - 1].score < least) rows.pop();
    this.rival = rows[this.limit - 1];
    this.floor = this.rival?.score ?? least;
  }
};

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
function has({ bits, blocks }, row, trait) {
  return (bits[trait * blocks + (row >> 5)] & 1 << row) !== 0;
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
var word = new Uint8Array(SYMBOLS);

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
  constructor(typed, reach3, others = []) {
    this.others = others;
    const { title, laterWord, anywhere: anywhere2, typo, laterTypo, wrongFirst } = reach3;
    const { untyped = LONGEST, untypedLater = LONGEST, untypedDropping = LONGEST } = reach3;
    this.reach = { title, laterWord, anywhere: anywhere2, typo, laterTypo, wrongFirst, untyped, untypedLater, untypedDropping };
    this.demands = demandsOf(anywhere2 === "letters" ? [...new Set(keyOf(typed).toLowerCase())].join("") : typed);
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
    const { held, reach: reach3 } = this;
    const { steps: steps2 } = this.demands;
    const maySlip = reach3.typo ? ~bits[IS_HASH * blocks + block] : 0;
    let holdAll = ALL;
    let lackOne = 0;
    for (let at = 0; at < held.length; at++) {
      const hold = bits[held[at] * blocks + block];
      lackOne = lackOne & hold | holdAll & maySlip;
      holdAll &= hold;
      if ((holdAll | lackOne) === 0) return 0;
    }
    if (reach3.anywhere === "letters") return holdAll;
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
    const { reach: reach3 } = this;
    const { letters, length, isSeparated } = this.demands;
    if (names2 === 0 || letters.length === 0) return names2;
    const { bits, blocks, offsets, heads } = traits;
    const asRun2 = reach3.anywhere ? names2 & (isSeparated ? bits[HAS_SEPARATOR * blocks + block] : ALL) : 0;
    const atStart2 = this.startingWith(0, traits, block);
    const atWord = bits[initial(letters[0]) * blocks + block];
    const asTitle = reach3.title ? names2 & atWord & bits[IS_NUMBERED * blocks + block] : 0;
    let kept = names2 & ~asRun2 & (reach3.laterWord ? atWord : atStart2);
    for (let left = kept; left !== 0; left &= left - 1) {
      const bit = lowestOf(left);
      const row = 32 * block + bit;
      const untyped = offsets[row + 1] - offsets[row] - length;
      if (untyped <= reach3.untypedLater && reach3.laterWord) continue;
      const fits = atStart2 & 1 << bit && (untyped <= reach3.untyped || this.mayBeStem(heads[row], 0));
      if (!fits || untyped > reach3.untypedDropping && this.mustDrop(traits, row)) kept ^= 1 << bit;
    }
    return kept | asRun2 | asTitle;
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
    const from2 = 1 + SLIPS * partsAt;
    for (let at = from2; at < from2 + SLIPS; at++) if ((head & heads[at].mask) === heads[at].letters) return true;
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
function allOf2(...all) {
  return { all, any: [] };
}
function anyOf2(any) {
  return { all: [], any };
}
var ANY_NAME = allOf2();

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
        write2(at === spelledTo && unit >= 97 && unit <= 122 ? unit - TO_CAPITAL : unit, SYLLABLE.none);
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
function write2(unit, part) {
  syllables[size] = part;
  units[size++] = unit;
}
function writeSyllable(reading) {
  if (reading.length === 1 && size > 0 && isCapital(units[size - 1])) write2(APOSTROPHE, SYLLABLE.none);
  write2(reading.charCodeAt(0) - TO_CAPITAL, SYLLABLE.initial);
  for (let at = 1; at < reading.length; at++) {
    const letter = reading.charCodeAt(at);
    write2(letter, letter === H ? SYLLABLE.initial : SYLLABLE.half);
  }
  syllables[size - 1] = SYLLABLE.whole;
}
var isCapital = (unit) => unit >= 65 && unit <= 90;
function asTyped(name2, character) {
  return name2.indexOf(character) === name2.lastIndexOf(character) ? ITSELF : null;
}
var costs = new Int32Array(0);
var steps = new Int32Array(0);
var stepOf = (reading, letters) => reading << 3 | letters;
var STRAY = -1;
var UNSPELLED = 31;
function readingsMeant(name2, typed) {
  const width = typed.length + 1;
  const size2 = (name2.length + 1) * width;
  if (costs.length < size2) [costs, steps] = [new Int32Array(2 * size2), new Int32Array(2 * size2)];
  for (let from2 = 0; from2 < width; from2++) costs[size2 - width + from2] = (typed.length - from2) * COST3.strayLetter;
  for (let at = name2.length - 1; at >= 0; at--) {
    const unit = name2.charCodeAt(at);
    const readings = syllablesOf(unit);
    const skipped = readings.length > 0 ? COST3.skippedCharacter : COST3.skippedLetter;
    costs[at * width + typed.length] = 0;
    for (let from2 = typed.length - 1, cell = at * width + from2; from2 >= 0; from2--, cell--) {
      const wanted = typed.charCodeAt(from2);
      let cost = costs[cell + width] + (from2 === 0 ? COST3.laterStart : skipped);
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
        for (let letters = 1; letters <= reading.length && from2 + letters < width; letters++) {
          if (reading.charCodeAt(letters - 1) !== typed.charCodeAt(from2 + letters - 1)) break;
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
  for (let at = 0, from2 = 0; at < name2.length && from2 < typed.length; ) {
    const step = steps[at * width + from2];
    if (step !== STRAY) meant[at] = syllablesOf(name2.charCodeAt(at++))[step >> 3] ?? ITSELF;
    from2 += step === STRAY ? 1 : step & 7;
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
      const reach3 = this.matcher.reachFor(need);
      const known3 = this.reaches.find((each) => isSameReach(each.reach, reach3));
      sieves = known3?.sieves ?? allOf2(this.sieveFor(reach3));
      if (!known3) this.reaches.push({ reach: reach3, sieves });
      this.sieves.set(need, sieves);
    }
    return sieves;
  }
  sieveFor(reach3) {
    const others = this.renumbered.map(({ matcher: matcher2 }) => new Sieve(matcher2.text, { ...reach3, typo: void 0 }));
    return new Sieve(this.matcher.text, reach3, others);
  }
  /** 0 for no match. A score under `need` may be given as lower than it is. */
  score(name2, need = 1) {
    let best = this.scoreText(name2, need);
    if (name2.isHash) return best;
    if (best >= need && !holdsNumbers(name2, this.numbers)) best -= COST4.partOfNumber;
    for (let at = 0; at < this.renumbered.length; at++) {
      const term = this.renumbered[at];
      const least = Math.max(need, best + 1, BAND.typoInPrefix) + this.renumberedCost;
      const score = term.scoreText(name2, least);
      if (score < least || !holdsNumbers(name2, term.numbers)) continue;
      best = Math.max(best, score - (score > BAND.prefix ? COST4.otherWholeName : this.renumberedCost));
    }
    return best;
  }
  scoreText(name2, need) {
    const literal = this.matcher.score(name2, need, true);
    if (name2.wide === void 0 || !this.spellers) return literal;
    if (++this.wideNames > FILTER_AFTER_NAMES && !this.soundFilterFor(need).passes(name2)) return literal;
    const spelling2 = this.spellers.meant.spell(name2);
    const meant = this.scoreSpelling(spelling2, need);
    if (meant < need) return literal;
    if (!spelling2?.hasRareReading) return Math.max(literal, meant);
    const usual = this.scoreSpelling(this.spellers.usual.spell(name2), need);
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
var orSourceFolder = ({ any }) => anyOf2([...any, new Sieve(SOURCE_FOLDER, {})]);
function matchingAny(terms) {
  return anyOf2(terms.flatMap((term) => term.sievesFor(1).all));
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
  constructor(folders, name2, leniency, { least = 1, hasLooseStart = false } = {}) {
    this.least = least;
    this.hasLooseStart = hasLooseStart;
    this.joined = folders?.map((_, at) => fold(folders.slice(0, at + 1).join("."))) ?? [];
    const typos = leniency.typos && !leniency.laterTypos;
    this.folders = (folders ?? []).map((folder) => new Term(folder, { ...leniency, typos, isFilter: true }));
    this.name = name2 === "" ? void 0 : new Term(name2, leniency);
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
  score(spot, name2, need) {
    if (spot.gain === -NO) return 0;
    const score = this.name ? this.name.score(name2, this.neededOfName(spot, need)) : BAND.prefix;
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
  const name2 = fragment.trim();
  if (hasTypos && !hasLaterTypos || isCutOut || isReworded) return [];
  const others = hasTypos ? [] : otherFormsOf(name2);
  const ways = others.length > 0 ? [new OtherName(new PathWay(folders, others[0], AS_SPELLED), others, OTHER_FORM)] : [];
  const { folder, entries } = asEntryFiles(name2);
  if (entries.length > 0) {
    const leniency = { ...AS_SPELLED, typos: Boolean(hasTypos) };
    ways.push(new OtherName(new PathWay([...folders ?? [], folder], "", leniency), entries, BY_FOLDER));
  } else if (!hasTypos && MAY_BE_FOLDER.test(name2)) {
    ways.push(new ChiefEntry(folders ?? [], name2));
  }
  return ways;
}
function otherFormsOf(name2) {
  const [, stem, ending] = /^(\.?[^.*?]+)(\.[^*?]*|)$/.exec(name2) ?? [];
  if (!stem) return [];
  const numbers = /[aeiou]/i.test(stem) ? OTHER_NUMBERS.filter(([form]) => form.test(stem)) : [];
  const others = numbers.map(([form, by]) => stem.replace(form, by) + ending);
  const twin = name2.replace(/\.\w+$/, (last) => OTHER_ENDINGS.get(last.toLowerCase()) ?? last);
  return ending && twin !== name2 ? [...others, twin] : others;
}
function asEntryFiles(name2) {
  const [, folder = "", ending] = /^(\.?[^.*?]+)(\.[\w.]{2,})$/.exec(name2) ?? [];
  return { folder, entries: ending ? ENTRY_NAMES.map((entry) => entry + ending) : [] };
}
var OtherName = class {
  ceiling;
  top;
  path;
  names;
  spelledOut;
  /** `path` chooses the folders, in which any of `names` scores `band`. */
  constructor(path11, names2, band) {
    this.path = path11;
    this.top = this.path.top;
    this.ceiling = band;
    this.names = names2.map((each) => new Term(each, AS_SPELLED));
    this.spelledOut = anyOf2(this.names.flatMap((term) => term.sievesFor(SPELLED_OUT).all));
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
  score(spot, name2) {
    const score = this.scoreAt(spot);
    return score > 0 && this.names.some((term) => term.score(name2, SPELLED_OUT) >= SPELLED_OUT) ? score : 0;
  }
  /** Folders only cost, so that no path from the root lifts a guess over the name that was typed. */
  scoreAt({ gain }) {
    return this.ceiling + Math.round(FOLDER_WEIGHT * Math.min(0, gain));
  }
};
var ChiefEntry = class extends OtherName {
  keyFolder;
  constructor(folders, name2) {
    super(new PathWay([...folders, name2], "", AS_SPELLED), CHIEF_ENTRY_NAMES, BY_FOLDER_ALONE);
    if (folders.length === 0) this.keyFolder = { term: new Term(name2, AS_SPELLED), least: SPELLED_OUT };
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
var languageOf = (name2) => TRANSLATED_FILE.exec(name2)?.[0].slice(0, 2);
var marksOfAll = (folders) => folders.reduce((marks, name2) => marks | marksOf(name2), 0);
var COMPILED = /\.(?:o|crf|pyc|class|beam|doctree|aux|bbl|bcf|blg|fls|fdb_latexmk|lo[ft]|xdv|synctex\.gz)$/i;
function isCompiled(name2, marks) {
  return COMPILED.test(name2) || Boolean(marks & MARK2.build) && /\.(?:d|obj|lst)$/i.test(name2);
}
var GENERATED = /\.(?:min\.(?:js|css)|pb\.(?:gw\.go|go|cc|h|dart)|(?:g|freezed)\.dart|gen(?:erated)?\.(?:go|ts|cs|dart))$|_pb(?:2(?:_grpc)?\.pyi?|\.(?:d\.)?[jt]s)$/;
var BUNDLED = /\.(?:[cm]?js|css|html|d\.[cm]?ts)$/;
var isBuilt = (path11) => GENERATED.test(path11) || BUNDLED.test(path11) && /(?<![^/])dist\//.test(path11);
var isCompiledPath = (path11) => isCompiled(path11, MARK2.build) && isCompiled(path11, marksOfAll(path11.split("/").slice(0, -1)));
var REPORT = /(?<![^/])(?:target\/(?:doc|site|\w+-reports)|build\/(?:docs|reports|test-results)|(?<!-packages\/)coverage|htmlcov|\.fingerprint)\/|GlobalUsings\.g\.cs$/;
var isByproduct = (path11) => isCompiledPath(path11) || REPORT.test(path11);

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
  constructor(folders, name2, { abbreviations, isExhaustive }) {
    this.path = new PathWay(folders.length > 0 ? folders : void 0, name2, { ...AS_SPELLED, isExhaustive });
    this.text = abbreviations && folders.length === 0 ? fold(name2) : "";
    this.forFolders = this.text.replace(/\.[^.]*$/, "").length - ACROSS.leastPiece;
    this.top = { path: this.path.top, inside: 0, spelled: this.spelledUpTo([0]) };
  }
  enter(spot, folder) {
    const own = Math.min(BAND.bareName, this.path.scoreFolder(spot.path, folder));
    const inside = Math.max(spot.inside, Math.round(own * BAND.inFolder / BAND.bareName));
    const spelled2 = this.spelledOn(spot.spelled, folder);
    const path11 = this.path.enter(spot.path, folder);
    return path11 === spot.path && inside === spot.inside && spelled2 === spot.spelled ? spot : { path: path11, inside, spelled: spelled2 };
  }
  telling({ spelled: spelled2 }) {
    spelled2.telling ??= anyOf2([
      ...matchingAny(this.path.terms).any,
      ...this.path.terms.length > 1 ? [new Sieve(SOURCE_FOLDER, {})] : [],
      ...spelled2.lengths.filter((length) => length + ACROSS.leastPiece <= this.forFolders).map((length) => new Sieve(this.text.slice(length, length + ACROSS.leastPiece), {}))
    ]);
    return spelled2.telling;
  }
  sieves({ inside, spelled: { rests, sieves } }, need) {
    if (inside >= need) return ANY_NAME;
    const least = restNeed(need);
    if (!sieves.has(least)) {
      const any = rests.flatMap((rest) => least <= rest.ceiling ? rest.sievesFor(least).all : []);
      sieves.set(least, any.length > 0 ? anyOf2(any) : void 0);
    }
    return sieves.get(least);
  }
  score({ inside, spelled: spelled2 }, name2, need) {
    let best = 0;
    for (const rest of spelled2.rests) best = Math.max(best, rest.score(name2, restNeed(need)));
    return Math.max(inside, best >= BAND.laterWord ? ACROSS.base + Math.floor(best / ACROSS.divisor) : 0);
  }
  spelledOn(spelled2, folder) {
    const start = folder.start + Number(folder.end > folder.start && isMark(folder.text.charCodeAt(folder.start)));
    let longer = spelled2;
    for (const from2 of spelled2.lengths) {
      const shared = from2 + sharedLength(folder, start, this.text, from2);
      const most = Math.min(shared, this.forFolders);
      const least = Math.max(from2 + ACROSS.leastPiece, Math.min(most, shared - GIVEN_BACK));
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
    const spelled2 = this.known.get(key) ?? {
      lengths,
      rests: lengths.slice(1).map((length) => this.restAfter(length)),
      sieves: /* @__PURE__ */ new Map(),
      withLength: []
    };
    this.known.set(key, spelled2);
    return spelled2;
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
  constructor(pattern2) {
    const { name: name2 } = pattern2;
    const key = keyOfPattern(name2);
    const least = key.replaceAll("*", "").length;
    this.pattern = pattern2;
    this.keys = { name: key, folders: keyOfPattern(pattern2.folders ?? "*") };
    this.top = this.spotAt("/", "/");
    this.literals = key.replace(/[*?]/g, "");
    this.lengths = { least, most: name2.includes("*") ? NO : least };
    const [first2, ...later] = name2.split(/[*?]+/);
    this.runs = allOf2(
      ...first2 ? [new Sieve(first2, {})] : [],
      new Sieve(name2.replace(/[*?]/g, ""), { anywhere: "letters" }),
      ...later.filter((run) => run.length > 1).map((run) => new Sieve(run, { anywhere: "run" }))
    );
  }
  enter(spot, folder) {
    if (!this.pattern.folders) return spot;
    const spelled2 = fold(folder.spelled);
    const path11 = `${spot.path}${spelled2}/`;
    const key = !folder.wide || folder.wide === folder.text ? spelled2 : foldedKeyOf(folder);
    return this.spotAt(path11, key === spelled2 && spot.key === spot.path ? path11 : `${spot.key}${key}/`);
  }
  telling() {
    return this.pattern.folders ? ANY_NAME : void 0;
  }
  sieves({ most }, need) {
    return most > 0 && need <= most ? this.runs : void 0;
  }
  score({ most }, name2, need) {
    const length = name2.end - name2.start;
    const mayFit = length >= this.lengths.least && length <= this.lengths.most;
    if (most === 0 || need > most || !(name2.wide || mayFit && holdsInOrder(name2, this.literals))) return 0;
    if (matchesWildcard(this.pattern.name, fold(name2.spelled))) return most;
    const keysDiffer = name2.wide || this.keys.name !== this.pattern.name;
    return keysDiffer && length >= this.lengths.least && matchesWildcard(this.keys.name, foldedKeyOf(name2)) ? BY_KEY : 0;
  }
  spotAt(path11, key) {
    const { folders = "*" } = this.pattern;
    if (matchesWildcard(folders, path11)) return { path: path11, key, most: this.ceiling };
    const keysDiffer = key !== path11 || this.keys.folders !== folders;
    return { path: path11, key, most: keysDiffer && matchesWildcard(this.keys.folders, key) ? BY_KEY : 0 };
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
  aboveRoutes = anyOf2([...ROUTES_FOLDERS, ...NO_ROUTES_IN].map((name2) => new Sieve(name2, {})));
  constructor(parts) {
    this.parts = parts.map(fold);
    this.top = { taken: [NO, ...parts.map(() => NO)], levelsLeft: DEEPEST_ROUTES };
  }
  enter(spot, { spelled: spelled2 }) {
    if (spot === NOWHERE) return spot;
    const taken = this.after(spot.taken, spelled2);
    const mayStart = spot.levelsLeft > 0 && !NO_ROUTES_IN.includes(spelled2);
    if (mayStart && ROUTES_FOLDERS.includes(spelled2)) taken[0] = 0;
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
  score({ taken }, { spelled: spelled2 }) {
    const [, stem] = SOURCE.exec(spelled2) ?? [];
    if (!stem) return 0;
    const parameters = (ROUTE_ENTRIES.includes(stem) ? taken : this.after(taken, stem)).at(-1) ?? NO;
    if (parameters > 0 && parameters >= this.parts.length) return 0;
    const whenSpelled = stem === "index" ? BY_INDEX : SPELLED;
    const score = parameters === 0 ? whenSpelled : WITH_PARAMETERS - COST6.parameter * parameters;
    return score - (LOADER.test(spelled2) ? COST6.loader : 0);
  }
  after(taken, name2) {
    const key = fold(name2);
    const [, least = 1, most = 0] = SPECIAL_NAMES.find(([form]) => form.test(name2)) ?? [];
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
  score(spot, name2, need) {
    const { words: words2, scores } = this;
    const { costs: costs2 } = spot;
    const inside = this.insideAt(spot);
    const least = this.leadAt(spot, need);
    let best = 0;
    for (let at = 0; at < words2.length; at++) {
      scores[at] = words2[at].score(name2, least);
      best = Math.max(best, scores[at]);
    }
    if (best < least) return inside;
    let all = 0;
    for (let at = 0; at < words2.length; at++) {
      if (scores[at] < least) scores[at] = words2[at].score(name2, 1);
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
  const [text2, name2] = [textOf(typed), typed.fragment.trim()];
  const { pattern: pattern2, text: folded } = prepareQuery(text2);
  if (pattern2) return hasTypos ? [] : withChoices(pattern2, folded).map((each) => new PatternWay(each));
  if (isCutOut) {
    const kept = hasLooseStart ? folders?.slice(-LOOSE_FOLDERS) : folders;
    return [new PathWay(kept, name2, AS_SPELLED, { least: SPELLED_OUT, hasLooseStart })];
  }
  const hasWords = /\S\s+\S/.test(text2);
  const asOne = { abbreviations: isFuzzy && !hasWords, typos: isFuzzy, laterTypos, isExhaustive };
  const asName = isReworded ? new PathWay(folders, name2, AS_SPELLED, { least: BAND.inFolder }) : new PathWay(folders, name2, asOne);
  const words2 = hasWords ? text2.split(/[\s/]+/).filter(Boolean) : [];
  const leniency = { abbreviations: isFuzzy && !isReworded, typos: hasTypos, laterTypos, isExhaustive };
  const asWords = words2.length === 0 || words2.length > MAX_WORDS ? [] : [new WordsWay(words2, leniency)];
  if (isExhaustive && name2 === "" && folders?.length) {
    const below = new InsideWay(folders.slice(0, -1), folders[folders.length - 1], { ...AS_SPELLED, isExhaustive });
    return [asName, below, ...asWords];
  }
  if (!hasWords)
    return name2 === "" || isReworded || hasTypos ? [asName] : [asName, new InsideWay(folders ?? [], name2, asOne)];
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
    const path11 = this.key === "" ? BAND.prefix : BAND.inFolder;
    const bands = { whole, prefix, fuzzy: BAND.words, within: BAND.title, path: path11 };
    return bands[tier] - (isOther ? COST8.other : 0);
  }
  mostFor(match, name2, kind, place, least) {
    const mayBeWhole = place.depth === this.wholePath?.depth && this.wholePath.key.endsWith(fold(name2.spelled));
    const most = this.plainScore(match, name2, kind, place) + (mayBeWhole ? WHOLE_PATH : 0);
    return most < least ? most : most - this.roleCost(match, name2.spelled, kind, place);
  }
  offer({ path: path11, kind, isOther, isBeside = false }, match) {
    const folders = path11.split("/");
    const name2 = folders.pop() ?? "";
    const work = this.work?.below(folders);
    const place = { depth: folders.length, isOther: isOther && !isBeside, marks: marksOfAll(folders), work };
    const isWhole = kind === "file" && folders.length === this.wholePath?.depth && fold(path11) === this.wholePath.key;
    const costs2 = this.roleCost(match, name2, kind, place) + (isBeside ? this.besideCost(name2, kind) : 0) + (kind === "file" && !place.isOther && isBuilt(path11) ? COST8.built : 0);
    const score = this.plainScore(match, Name.of(name2), kind, place) + (isWhole ? WHOLE_PATH : 0) - costs2;
    this.best.offer({ path: path11, kind, isOther, isBeside, match, score });
  }
  plainScore(match, name2, kind, place) {
    const own = this.key === "" ? listedCost(name2, kind) : this.namedCost(name2, kind, match);
    const costs2 = placeCost(place) + sidecarCost(name2, this.sidecars) + own;
    return match + (place.work?.gainOfEntry(name2.spelled) ?? 0) - costs2;
  }
  roleCost(match, name2, kind, place) {
    return (!(place.marks & MARK2.test) && TEST.test(name2) ? COST8.test : 0) + (STYLE_SHEET.test(name2) ? COST8.styleSheet : 0) + (match > BAND.prefix && this.isPictureOfClass(name2, place) ? COST8.pictureOfClass : 0) + (kind === "file" && (!place.isOther || match > BAND.prefix) ? this.twinCost(name2, place, match) : 0);
  }
  namedCost(name2, kind, match) {
    return (kind === "file" ? this.fileCost : COST8.folder) + (this.isSpelledOtherwise(name2) ? COST8.otherSpelling : 0) + (this.capitalised && match > BAND.prefix && losesCapital(name2.spelled, this.capitalised) ? COST8.lostCapital : 0);
  }
  /** For what shares its name with the file that is meant. No sieve tells these, so in the huge rest only whole stems pay. */
  twinCost(name2, { marks }, match) {
    if (this.codeBehind.some((ending) => name2.endsWith(ending))) return COST8.codeBehind;
    if (this.isScript && name2.endsWith(".json")) return COST8.dataForScript;
    if (this.key.includes(".")) return 0;
    const designed = FROM_DESIGNER.test(name2) ? COST8.fromDesigner : 0;
    const language = languageOf(name2);
    if (language) return this.words.includes(language) ? 0 : COST8.translation + designed;
    if (designed) return designed;
    if (isPicture(name2, marks)) return match > BAND.prefix ? COST8.picture : COST8.partOfPicture;
    if (match > BAND.prefix && (DOCUMENT.test(name2) || TEMPLATES.some((end) => name2.endsWith(end))))
      return COST8.document;
    if (OUTPUT.test(name2)) return COST8.output;
    return isCompiled(name2, marks) ? COST8.compiled : 0;
  }
  isPictureOfClass(name2, { marks }) {
    return this.isClassName && isPicture(name2, marks) && losesCapital(name2, this.fragment);
  }
  /** A file with no dot is left out: `server` is likelier what was built from `server.go`. */
  besideCost(name2, kind) {
    const key = keyOf(name2).toLowerCase();
    if (key !== this.key && key !== `.${this.key}`) return COST8.other;
    if (kind === "directory" || key !== this.key) return COST8.namedFolder;
    return key.includes(".") ? COST8.namedFile : COST8.other;
  }
  isSpelledOtherwise(name2) {
    if (sharedLength(name2, name2.start, this.key) < this.key.length) return false;
    return name2.wide ? !name2.wide.normalize().startsWith(this.fragment) : !name2.text.startsWith(this.fragment, name2.start);
  }
};
function placeCost({ depth, isOther, marks }) {
  return COST8.depth * depth + (isOther ? COST8.other : 0) + (marks & MARK2.test ? COST8.test : 0) + (marks & MARK2.dot ? COST8.dotFolder : 0) + (marks & MARK2.translation ? COST8.translation : 0);
}
var isPicture = (name2, marks) => PICTURE.test(name2) || (marks & MARK2.pictures) !== 0;
function losesCapital(name2, typed) {
  const letters = withoutSeparators(name2);
  return !letters.startsWith(typed) && letters.toLowerCase().startsWith(typed.toLowerCase());
}
function listedCost({ text: text2, start }, kind) {
  return (kind === "file" ? COST8.listedFile : 0) + (text2.charCodeAt(start) === DOT ? COST8.listedDotName : 0);
}
function sidecarCost(name2, endings) {
  return endsInAny(name2, endings) ? COST8.sidecar : 0;
}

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
    const exact = options.quietFolders.filter((name2) => DSH_QUIET_FOLDERS.includes(name2));
    const isAdded = nameTest(options.quietFolders.filter((name2) => !exact.includes(name2)));
    this.isQuietFolder = (name2) => exact.includes(name2) || isAdded(name2);
    this.atStart = allOf2(new Sieve(query.text, {}));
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
    if (!this.known.has(letters)) this.known.set(letters, allOf2(new Sieve(letters, { anywhere: "letters" })));
    return this.known.get(letters);
  }
  score(prefix, name2, need) {
    const { text: text2 } = this.query;
    const needsStart = need > DSH_BAND.contiguous + SCORE.inName && !name2.wide;
    if (needsStart && sharedLength(name2, name2.start, text2) < text2.length) return 0;
    const folded = fold(name2.spelled);
    const path11 = prefix + folded;
    const contiguous = nameScore(folded, text2) || (path11.includes(text2) ? SCORE.inPath : 0);
    if (contiguous) return DSH_BAND.contiguous + contiguous;
    const loose = looseScore(path11, folded, this.query);
    if (loose) return DSH_BAND.loose + loose;
    return this.options.isFuzzy ? subsequenceScore(path11, text2) : 0;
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
      const name2 = entry.path.slice(cut);
      if (name2.startsWith(".") && !this.showsDotNames) continue;
      const match = this.score(fold(entry.path.slice(0, cut)), Name.of(name2), 1);
      if (match > 0) this.place(entry, match, entry.kind === "directory" && this.isQuietFolder(name2));
    }
    return this.best.rows;
  }
  get showsDotNames() {
    return this.query.text.startsWith(".");
  }
  place({ path: path11, kind, isOther }, match, isQuiet) {
    const quietCost = isQuiet ? QUIET_COST[match > DSH_BAND.loose ? "strong" : "subsequence"] : 0;
    const score = match - quietCost + (kind === "directory" ? SCORE.folder + TIE.folder : 0);
    if (score + 1 < this.best.floor) return;
    const age = this.options.used.indexOf(path11);
    this.best.offer({ path: path11, kind, isOther, match, score: score + (age < 0 ? 0 : TIE.lastUsed / (1 + age)) });
  }
};
function nameScore(name2, text2) {
  if (name2 === text2) return SCORE.equal;
  if (name2.startsWith(text2)) return SCORE.prefix;
  return name2.includes(text2) ? SCORE.inName : 0;
}
function looseScore(path11, name2, query) {
  const { text: text2, words: words2 } = query;
  let best = 0;
  if (words2.length > 0 && words2.every((word2) => path11.includes(word2))) {
    const inName = words2.filter((word2) => name2.includes(word2)).length;
    best = SCORE.inPath + Math.floor((SCORE.prefix - SCORE.inPath) * inName / words2.length);
  }
  if (matchesPattern(path11, name2, query)) best = Math.max(best, SCORE.inName);
  const start = query.maySpellPinyin ? pinyinMatchStart(name2, text2) : -1;
  return start < 0 ? best : Math.max(best, start === 0 ? SCORE.prefix : SCORE.inName);
}
function subsequenceScore(path11, text2) {
  let end = 0;
  for (const character of text2) {
    const found = path11.indexOf(character, end);
    if (found < 0) return 0;
    end = found + character.length;
  }
  return DSH_BAND.subsequence + SCORE.subsequence + Math.max(0, SUBSEQUENCE_BONUS - (end - text2.length));
}

// src/core/ranking/rough.ts
var HOLDS_OTHERS = BAND.whole + OTHER_COST;
function roughRank(readings, leniency, isOther) {
  function pathTest2(text2) {
    const term = new Term(text2, leniency);
    const matches = (segment) => term.score(Name.of(segment)) > 0;
    const known3 = new h({ max: 256, memoMethod: matches });
    return (path11) => path11.split("/").some((segment) => known3.memo(segment));
  }
  const tests = readings.map(({ name: name2, others }) => ({ term: new Term(name2, leniency), others: others.map(pathTest2) }));
  return (entry, name2) => {
    let best = 0;
    for (const { term, others } of tests) {
      const match = term.score(name2);
      if (match > 0) best = Math.max(best, match + (others.every((holds) => holds(entry.path)) ? HOLDS_OTHERS : 0));
    }
    return best > 0 && !isOther(entry) ? best + OTHER_COST : best;
  };
}
function roughDshRank(query, quietFolders = []) {
  const order = new DshOrder(query, { limit: 1, isFuzzy: false, quietFolders, used: [] });
  return (entry, { spelled: spelled2 }) => {
    const start = pinyinMatchStart(fold(spelled2), query.text);
    return start < 0 ? 0 : (start === 0 ? 2 : 1) + (order.isQuiet(entry) ? 0 : 2);
  };
}

// src/engines/everything/exclusion-terms.ts
var MAX_PLAIN_TERMS = 16;
var MAX_ALTERNATION_LENGTH = 4e3;
var MAX_OTHER_FOLDERS = 16;
function excludedTerms(scope, exclusions) {
  const { prunedFolders, prunedFiles, filteredFolders, prunedPaths = [] } = exclusions;
  const folders = withoutFolders(scope, [...VERSION_CONTROL_FOLDERS, ...prunedFolders, ...filteredFolders]);
  return [...folders, ...withoutFiles(prunedFiles), ...withoutPaths(scope, prunedPaths.filter(canBeInPath))];
}
function projectTerms(scope, { order, otherFolders, quietFolders, query }) {
  const others = otherFolders.filter(canBeInPath).slice(0, MAX_OTHER_FOLDERS);
  const dots = query.text.startsWith(".") ? [] : [scope.pathRegex("(?:.*\\\\)?\\.")];
  const left = order === "dsh" ? dots : others.map((folder) => scope.below(folder));
  return [...left.map((term) => `!${term}`), ...withoutFolders(scope, quietFolders)];
}
function withoutFolders(scope, names2) {
  const plain = names2.filter((name2) => isPlain(name2) && !fold(scope.prefix).includes(`\\${fold(name2)}\\`));
  const few = plain.slice(0, MAX_PLAIN_TERMS);
  const sources2 = names2.filter((name2) => !few.includes(name2)).map((name2) => wildcardRegex(fold(name2), "segment"));
  return [
    ...few.flatMap((name2) => [`!diacritics:path:"\\${name2}\\"`, `!folder:diacritics:wfn:"${name2}"`]),
    ...alternations(sources2).flatMap((any) => [
      `!${scope.pathRegex(`(?:.*\\\\)?${any}\\\\`)}`,
      `!folder:${nameRegex(`^${any}$`)}`
    ])
  ];
}
function withoutPaths(scope, paths2) {
  const anyOf3 = (some2) => alternations(some2.map((path11) => textRegex(fold(path11))));
  return [
    ...paths2.slice(0, MAX_PLAIN_TERMS).map((path11) => `!${scope.below(path11)}`),
    ...anyOf3(paths2.slice(MAX_PLAIN_TERMS)).map((any) => `!${scope.pathRegex(`${any}\\\\`)}`),
    ...anyOf3(paths2).map((any) => `!folder:${scope.pathRegex(`${any}$`)}`)
  ];
}
function withoutFiles(patterns) {
  const plain = patterns.filter((pattern2) => isPlain(pattern2.replace(/^\*/, ""))).slice(0, MAX_PLAIN_TERMS);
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

// src/engines/everything/routes.ts
var folderOf2 = (names2) => `(?:${names2.map(textRegex).join("|")})\\\\`;
function routeSource(parts, scope) {
  const spelled2 = [...new Set(parts.map(fold))].filter((part) => canBeInPath(part) && !part.includes("\\"));
  const signs = parts.length > 0 ? spelled2.map((part) => scope.mayHold(part)) : ROUTE_ENTRIES.map((stem) => nameStarts(`${stem}.`));
  if (signs.length === 0) return void 0;
  const above = `(?:(?!${folderOf2(NO_ROUTES_IN)})[^\\\\]+\\\\){0,${DEEPEST_ROUTES - 1}}`;
  return { tier: "whole", terms: [...anyList(signs), "file:", scope.pathRegex(above + folderOf2(ROUTES_FOLDERS))] };
}

// src/engines/everything/sources.ts
var MOST = { letters: 32, guessed: 12, words: 8 };
var TYPO_FROM_LETTERS = 4;
var SEPARATORS = "[-_. ]*";
var IN_WORD = "[a-z]*?";
var ANY_WIDE = ".*[^ -~]";
var NO_HASH = "^(?![0-9a-f]{20})";
function planFor({ query, order, subsequences }, scope) {
  const { text: text2, pattern: pattern2 } = query;
  if (!canBeInPath(text2.replace(/[*?]/g, ""))) return { ladder: [], guesses: [], readings: [] };
  if (pattern2) {
    const each = (order === "dsh" ? [pattern2] : withChoices(pattern2, text2)).map((choice2) => scope.matches(choice2));
    return { ladder: [{ tier: "prefix", terms: anyList(each) }], guesses: [], readings: [] };
  }
  const readings = readingsOf(text2.trim());
  return {
    ...order === "dsh" ? dshPlan(query, subsequences, scope) : bestPlan(readings, subsequences, scope),
    readings
  };
}
function isRead({ path: path11 }, { others }, test) {
  return test(lastName(path11)) && others.every((other) => fold(path11).includes(other));
}
function readingsOf(text2) {
  const segments = text2.split("/").filter((segment) => segment.trim());
  const asPath = { name: segments.pop()?.trim() ?? " ", others: segments };
  const words2 = /\s/.test(text2) ? [...new Set(text2.split(/[\s/]+/))].filter(Boolean).slice(0, MOST.words) : [];
  return [asPath, ...words2.map((name2) => ({ name: name2, others: words2.filter((word2) => word2 !== name2) }))];
}
function bestPlan(readings, isFuzzy, scope) {
  const [plain] = readings;
  const letters = lettersOf(plain.name);
  const family = JSON.stringify([
    isFuzzy,
    plain.others,
    plain.name.replace(/\S*$/, ""),
    /[^-_]/.test(keyOf(plain.name)),
    isPlain(letters.join(""))
  ]);
  const termsFor = ({ name: name2, others }, test) => {
    const { filters, regex } = test(lettersOf(name2));
    return [...filters.toSpliced(1, 0, ...others.flatMap((other) => scope.mayHold(other))), nameRegex(regex)];
  };
  const source = (tier, test, step = tier) => {
    const each = readings.map((reading) => termsFor(reading, test));
    const regexes = readings.map(({ name: name2 }) => {
      const own = lettersOf(name2);
      return new RegExp(`^(?=${subsequenceRegex(own.join(""))})(?:${test(own).regex})`.replaceAll("*+", "*"));
    });
    return {
      tier,
      terms: anyList(each),
      family: tier === "whole" ? void 0 : step + family,
      finds: (entry) => readings.some((reading, at) => isRead(entry, reading, (name2) => regexes[at].test(name2)))
    };
  };
  const gap = isFuzzy && scope.isSmall ? IN_WORD : "";
  const anyMatch = (own) => anywhere(own, `${fromAnyWord(own, gap)}|${asRun(own)}`);
  const ladder = [
    source("whole", (own) => atStart(own, `${own.map(anySpelling).join(SEPARATORS)}(?:\\.[^.]*(?:\\.cs)?)?$`)),
    source("prefix", fromFirstWord),
    source("within", (own) => anywhere(own, fromAnyWord(own, ""))),
    source(scope.isSmall ? "fuzzy" : "within", anyMatch, "any")
  ];
  const guesses = [];
  if (isFuzzy && !gap && letters.length > 1)
    guesses.push(termsFor(plain, (own) => anywhere(own, fromAnyWord(own, IN_WORD))));
  if (isFuzzy && letters.length >= TYPO_FROM_LETTERS) {
    if (!hasChinese(plain.name)) guesses.push(termsFor(plain, withTypo));
    const across = `(?:.*\\\\)?\\W?${letters.slice(0, 2).map(anySpelling).join("")}${byWordStarts(letters.slice(2), "")}`;
    if (scope.isSmall && plain.others.length === 0) guesses.push([scope.pathRegex(across)]);
  }
  if (isFuzzy) guesses.push(...otherFormsOf(plain.name).map((name2) => termsFor({ ...plain, name: name2 }, fromFirstWord)));
  const { folder, entries } = asEntryFiles(plain.name);
  const entryNames = isFuzzy && entries.length > 0 && anyOf(entries.map((entry) => allOf(nameStarts(entry))));
  if (entryNames) guesses.push([entryNames, ...[...plain.others, folder].flatMap((other) => scope.mayHold(other))]);
  const bare = withBareNumbers(plain.name);
  for (const { name: name2, others } of readings.filter((reading) => reading.others.length > 0 || bare !== plain.name)) {
    const loosely = others.map(withBareNumbers).map((other) => `(?:${ANY_WIDE}|${subsequenceRegex(lettersOf(other).slice(0, MOST.guessed).join(""))})`);
    const own = withBareNumbers(name2);
    guesses.push([
      ...termsFor({ name: own, others: [] }, scope.isSmall || own !== name2 ? anyMatch : fromFirstWord),
      ...loosely.map((regex) => scope.pathRegex(regex))
    ]);
  }
  const guess = {
    tier: "fuzzy",
    family: guesses.length + otherFormsOf(plain.name).join() + (bare === plain.name ? "" : bare) + family,
    terms: [anyOf(guesses.map(allOf))]
  };
  const inWideFolder = entryNames ? [{ tier: "fuzzy", terms: [entryNames, scope.pathRegex(ANY_WIDE)] }] : [];
  return { ladder, guesses: guesses.length > 0 ? [guess, ...inWideFolder] : [] };
}
function dshPlan({ text: text2, words: words2, isPath }, isFuzzy, scope) {
  const ladder = isPath ? [{ tier: "path", terms: scope.pathHolds(text2) }] : [
    { tier: "whole", terms: nameEquals(text2) },
    { tier: "prefix", terms: nameStarts(text2) },
    { tier: "within", terms: nameHolds(text2) }
  ];
  if (words2.length > 0) ladder.push({ tier: "path", terms: words2.flatMap((word2) => scope.pathHolds(word2)) });
  const terms = scope.isSmall ? [scope.pathRegex(subsequenceRegex(text2))] : nameHasSubsequence(text2);
  return {
    ladder,
    guesses: isFuzzy && (scope.isSmall || !isPath) ? [{ tier: "fuzzy", terms }] : []
  };
}
function withBareNumbers(text2) {
  const size2 = (each) => lettersOf(each).length;
  return withOtherNumerals(text2).reduce((best, each) => isPlain(each) && size2(each) < size2(best) ? each : best, text2);
}
function lettersOf(name2) {
  const key = keyOf(name2).toLowerCase();
  const text2 = isPlain(key) && !key.includes("/") ? key : name2;
  return [...text2.replace(/[-_ ]/g, "").replace(/\.+/g, ".") || text2[0]].slice(0, MOST.letters);
}
function atStart(letters, regex) {
  const starts = /^[\w.]/.test(letters[0]) ? [.../* @__PURE__ */ new Set([letters[0], ".", "_"])] : [];
  const filters = starts.length > 0 ? [anyOf(starts.map((start) => `startwith:"${start}"`))] : nameHolds(letters[0]);
  return { filters, regex: `^${SEPARATORS}${regex}` };
}
function anywhere(letters, regex) {
  return { filters: nameHasSubsequence(letters.join("")), regex };
}
function fromFirstWord(letters) {
  const next = (letter) => `(?:${SEPARATORS}${anySpelling(letter)}|[a-z]+[-_ ]*${anySpelling(letter)}${startedWord(letter)})`;
  return atStart(letters, anySpelling(letters[0]) + letters.slice(1).map(next).join(""));
}
function fromAnyWord([first2, ...rest], gap) {
  return `${NO_HASH}${upTo(first2)}${startedWord(first2)}${byWordStarts(rest, gap)}`;
}
function asRun([first2, ...rest]) {
  return `^${[upTo(first2), ...rest.map(anySpelling)].join(SEPARATORS)}`;
}
function byWordStarts(letters, gap) {
  const step = (letter) => `(?:${gap}${anySpelling(letter)}|${upTo(letter)}${startedWord(letter)})`;
  return letters.map((letter) => startedWord(letter) ? step(letter) : subsequenceRegex(letter)).join("");
}
function upTo(letter) {
  return `(?:${subsequenceRegex(letter)})+?`;
}
function startedWord(letter) {
  return /[a-z]/.test(letter) ? `(?<![A-Za-z]${letter})` : "";
}
function withTypo(letters) {
  const spelled2 = letters.slice(0, MOST.guessed).map((letter) => `${anySpelling(letter)}${SEPARATORS}`);
  const slips = spelled2.map((own, at) => {
    const next = spelled2[at + 1] ?? "";
    return `${spelled2.slice(0, at).join("")}(?:.?(?:${own})?${next}|${next}${own})${spelled2.slice(at + 2).join("")}`;
  });
  const starts = [...new Set(letters.slice(0, 2))].flatMap((letter) => allOf(nameStarts(letter)));
  return { filters: [anyOf(starts)], regex: `${NO_HASH}(?:${slips.join("|")})` };
}

// src/engines/everything/candidates.ts
var RARE_FROM_LENGTH = 3;
var MAX_ROUNDS = 8;
var MAX_FOLDERS = 8;
var WIDE_NAMES = { most: 1e3, waitMs: 2e3 };
var Candidates = class {
  view;
  request;
  signal;
  ask;
  plan;
  found = /* @__PURE__ */ new Map();
  /** Those of the last second and those of this keystroke, however long it takes. */
  answers;
  constructor(view, request, signal, patienceMs) {
    this.ask = (about) => withDeadline("Everything", patienceMs, [signal], (limited) => view.ask(about, limited));
    this.view = view;
    this.request = request;
    this.signal = signal;
    this.plan = planFor(request, view.scope);
    this.answers = [...view.answers.values()];
  }
  /** All of them if that is quick and starts no process; otherwise only a whole answer that is remembered. */
  async cheap() {
    const { client, scope } = this.view;
    if (client.route?.transport.name === "ipc" && scope.isSmall) return this.all();
    const widest = this.plan.ladder.at(-1);
    return (widest && this.recall(widest, [])?.entries) ?? [];
  }
  async all() {
    const { ladder, guesses, readings } = this.plan;
    const { route, holdsProject, order } = this.request;
    const routes = route && !holdsProject && routeSource(route, this.view.scope);
    if (routes) await this.climb([routes]);
    if (ladder.length === 0) return [...this.found.values()];
    await this.climb(ladder);
    if (readings.length > 0 && this.hasRoom("whole", holdsProject)) this.add(await this.wideMatches());
    await this.openFolders();
    const fillsUp = order === "dsh" && this.view.scope.isSmall;
    if (guesses.length > 0 && (fillsUp || ![...this.found.values()].some((entry) => this.isTypedRight(entry)))) {
      for (const guess of guesses) await this.climb([guess]);
      await this.openFolders();
    }
    return [...this.found.values()];
  }
  async climb(sources2) {
    const { holdsProject } = this.request;
    const { scope } = this.view;
    const [, prefix] = sources2;
    const widest = sources2[sources2.length - 1];
    const project = holdsProject ? [] : projectTerms(scope, this.request);
    const common2 = prefix && !scope.isSmall ? await this.commonStart(prefix, project) : void 0;
    if (common2?.isComplete) this.add(common2.entries);
    if (common2?.isComplete !== false && this.hasRoom(widest.tier, holdsProject)) {
      const all = await this.page(widest, []);
      if (all.isComplete && (scope.isSmall || !widest.finds)) return this.add(all.entries);
    }
    for (const region of project.length > 0 ? [project, []] : [[]]) {
      const isOther = holdsProject || project.length > 0 && region.length === 0;
      if (prefix && this.hasRoom((holdsProject ? sources2[0] : prefix).tier, isOther)) await this.page(prefix, region);
      for (const source of sources2) {
        if (this.hasRoom(source.tier, isOther) && await this.narrow(source, region) === "crowd") break;
      }
    }
  }
  /** The first page of prefixes, if it is remembered or the text is likely to start many names. */
  async commonStart(prefix, region) {
    const { text: text2 } = this.request.query;
    const wasCommon = this.answers.some((answer) => answer.family === prefix.family && text2.startsWith(answer.text));
    const isShort = text2.length < RARE_FROM_LENGTH && isPlain(text2);
    return isShort || wasCommon && prefix.family ? this.page(prefix, region) : void 0;
  }
  async narrow(source, region) {
    let kept = [];
    let page = await this.page(source, region);
    for (let round = 0; round < MAX_ROUNDS && !page.isComplete; round++) {
      const seen = [...new Map([...kept, ...page.entries].map((entry) => [entry.path, entry])).values()];
      const kinds = ["directory", "file"].map((kind) => this.shortest(seen, kind));
      kept = kinds.flatMap(({ entries }) => entries);
      const bound = anyOf(kinds.map(({ shorter }) => shorter));
      page = await this.page({ tier: source.tier, terms: source.terms.toSpliced(1, 0, bound) }, region);
    }
    this.add([...kept, ...page.entries]);
    return kept.length > 0 ? "crowd" : "few";
  }
  /** A list's worth of the shortest names and of the shortest paths, and a term for all that are shorter still. */
  shortest(seen, kind) {
    const own = seen.filter((entry) => entry.kind === kind);
    const ofKind = kind === "file" ? "file:" : "folder:";
    const place = Math.min(this.request.limit, this.view.pageSize) - 1;
    if (own.length <= place) return { entries: own, shorter: ofKind };
    const atPlace = (lengths) => Uint32Array.from(lengths).sort()[place];
    const name2 = atPlace(own.map((entry) => lastName(entry.path).length));
    const path11 = atPlace(own.map((entry) => entry.path.length));
    return {
      entries: own.filter((entry) => lastName(entry.path).length <= name2 || entry.path.length <= path11),
      shorter: allOf([ofKind, anyOf([`len:0..${name2 - 1}`, this.view.scope.pathNoLongerThan(path11 - 1)])])
    };
  }
  /** Adds what lies in the folders whose names match the text best. */
  async openFolders() {
    const terms = this.plan.readings.map(({ name: name2 }) => new Term(name2, AS_SPELLED));
    const scoreOf = ({ path: path11 }) => Math.max(...terms.map((term) => term.score(Name.of(lastName(path11)))));
    const folders = [...this.found.values()].filter(({ kind }) => kind === "directory").map((entry) => ({ path: entry.path, score: scoreOf(entry) })).filter(({ score }) => score > 0).sort(
      (left, right) => right.score - left.score || left.path.length - right.path.length || compareCodeUnits(left.path, right.path)
    ).slice(0, MAX_FOLDERS);
    const { scope } = this.view;
    const places = folders.map(({ path: path11 }) => scope.isSmall ? scope.below(path11) : scope.directlyIn(path11));
    if (places.length > 0) await this.climb([{ tier: "path", terms: [anyOf(places)] }]);
  }
  /** A part of a folder is chance: `pwd` must not end the search for `wd/a` in 文档, nor `day10` that for `day1/a`. */
  isTypedRight(entry) {
    const { readings } = this.plan;
    if (!readings.some((reading) => isRead(entry, reading, (name2) => fold(name2).startsWith(reading.name)))) return false;
    const path11 = `/${fold(entry.path)}`;
    const key = Name.of(path11);
    return readings[0].others.every((folder) => path11.includes(`/${folder}`)) && readings.every(({ others }) => others.every((other) => holdsNumbers(key, numbersIn(other))));
  }
  async wideMatches() {
    const { query, order, subsequences, otherFolders, quietFolders } = this.request;
    const { wideNames } = this.view;
    const leniency = { abbreviations: subsequences, typos: subsequences };
    const rank = order === "dsh" ? roughDshRank(query, quietFolders) : roughRank(this.plan.readings, leniency, otherGuess(otherFolders, quietFolders));
    const refreshed = wideNames.refresh().then(() => true);
    if (!await abortable(within(WIDE_NAMES.waitMs, refreshed), this.signal)) this.request.noteLate?.();
    return wideNames.best(rank, WIDE_NAMES.most, this.signal);
  }
  /** The source's part of a whole answer that contains it. */
  recall(source, region) {
    const { ladder } = this.plan;
    const wider = ladder.includes(source) ? ladder.slice(ladder.indexOf(source)) : [source];
    const known3 = this.answers.find(
      (answer) => answer.isComplete && (answer.region === "" || answer.region === region.join(" ")) && this.request.query.text.startsWith(answer.text) && wider.some(({ family }) => family && family === answer.family)
    );
    return known3 && { ...known3, entries: known3.entries.filter((entry) => source.finds?.(entry) ?? true) };
  }
  async page(source, region) {
    const search = this.view.scope.search(source.terms, [...region, ...this.view.excluded]).text;
    const about = { search, family: source.family, text: this.request.query.text, region: region.join(" ") };
    let answer = this.recall(source, region) ?? this.answers.find((known3) => known3.search === search);
    if (!answer) {
      answer = await this.ask(about);
      this.answers.push(answer);
    }
    return answer;
  }
  add(entries) {
    for (const entry of entries) this.found.set(entry.path, entry);
  }
  hasRoom(tier, isOther) {
    return this.request.hasRoom([...this.found.values()], tier, isOther);
  }
};

// src/engines/everything/es-transport.ts
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir as tmpdir2 } from "node:os";
import { join as join7 } from "node:path";

// src/engines/everything/es-command-line.ts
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
function searchLine(target, search, how) {
  const output = how.exportFile ? `-export-efu "${how.exportFile}"` : "-cp 65001 -efu";
  const wanted = search.limit === 0 ? "-no-digit-grouping -get-result-count" : `-max-results ${search.limit} ${output}`;
  return `${reach2(target, search.waits ? how.timeoutMs : 0)} ${PLAIN_MATCHING} -offset ${search.offset} ${wanted} ${search.text}`;
}
function reach2({ version, instance }, timeoutMs) {
  const undone = LATER_UNDOING.filter(({ since }) => isAtLeast(version, since)).map(({ switches }) => switches);
  const noPipe = isAtLeast(version, 31) && !isAtLeast(version, 35) ? ["-ipc2"] : [];
  return [...undone, ...noPipe, `-instance "${instance}" -timeout ${timeoutMs}`].join(" ");
}

// src/engines/everything/es-output.ts
import { parse as parse3 } from "csv-parse/sync";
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
  const [name2, attributes] = [header.indexOf("Filename"), header.indexOf("Attributes")];
  if (name2 < 0 || attributes < 0) throw garbled("a whole list of files", text2);
  return rows.map((row) => {
    if (!row[name2] || !/^\d*$/.test(row[attributes])) throw garbled("a file", row.join());
    const isFolder = Number(row[attributes]) & FOLDER_ATTRIBUTE || row[name2].endsWith("\\");
    return { path: row[name2].replace(/\\$/, ""), kind: isFolder ? "directory" : "file" };
  });
}
function records(text2) {
  try {
    return parse3(text2);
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

// src/engines/everything/es-resolution.ts
var CLIENT_NAME = "es.exe";
var LANE = "clients";
var EVERYTHING_ITSELF = /^everything[\w.-]*\.exe$/i;
async function resolveClients(machine, settings, versionOf) {
  const locations = await locate2(machine, settings);
  const statuses = await machine.disk.call(
    LANE,
    "statuses",
    locations.map(({ path: path11 }) => path11)
  );
  const candidates = [];
  for (const [index, location] of locations.entries()) {
    if (statuses[index]?.kind !== "file") {
      if (location.source !== "path") candidates.push({ ...location, state: "missing", fault: "no-such-file" });
    } else if (candidates.some(({ state }) => state === "in-effect")) {
      candidates.push({ ...location, state: "untried" });
    } else if (EVERYTHING_ITSELF.test(machine.path.basename(location.path))) {
      candidates.push({ ...location, state: "unusable", fault: "everything-itself" });
    } else {
      const version = await versionOf(location.path).catch(() => void 0);
      const fault2 = !version ? "not-es" : isUsable(version) ? void 0 : "too-old";
      candidates.push({ ...location, state: fault2 ? "unusable" : "in-effect", fault: fault2, version });
    }
  }
  const { esCommand } = settings;
  const isBare = machine.path.basename(esCommand) === esCommand;
  const isFound = candidates.some(({ source, state }) => source !== "bundled" && state !== "missing");
  if (machine.path.isAbsolute(esCommand) || isBare && (isFound || /^es(\.exe)?$/i.test(esCommand))) return candidates;
  const fault = !isBare ? "relative" : "no-such-file";
  return [{ path: esCommand, source: "configured", state: "missing", fault }, ...candidates];
}
async function locate2({ path: path11, searchPath, bundledClient, disk }, settings) {
  const command = settings.esCommand;
  const name2 = path11.basename(command) !== command ? CLIENT_NAME : command.replace(/(\.exe)?$/i, ".exe");
  const inFolders = (folders, source) => folders.filter(path11.isAbsolute).map((folder) => ({ path: path11.join(folder, name2), source }));
  const locations = [
    ...inFolders(settings.extraPathDirectories, "extra"),
    ...inFolders(searchPath().split(path11.delimiter).map(unquote), "path"),
    { path: bundledClient(), source: "bundled" }
  ];
  if (path11.isAbsolute(command)) {
    const [status] = await disk.call(LANE, "statuses", [command]);
    locations.unshift({
      path: path11.join(command, status?.kind === "directory" ? CLIENT_NAME : ""),
      source: "configured"
    });
  }
  const keys2 = locations.map((location) => location.path.toLowerCase());
  return locations.filter((_, index) => keys2.indexOf(keys2[index]) === index);
}

// src/engines/everything/es-transport.ts
var VERSION_DEADLINE_MS = 5e3;
var MAX_PRINTED_ROWS = 50;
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
    this.resolved ??= resolveClients(this.machine, this.settings(), (path11) => this.askVersion(path11, "-version"));
    this.resolved.catch(() => this.forgetClients());
    return this.resolved;
  }
  forgetClients() {
    this.resolved = void 0;
  }
  async probe(instance) {
    const { path: path11, version } = await this.client();
    return this.askVersion(path11, versionLine({ version, instance }));
  }
  async search(instance, search, signal) {
    const { path: path11, version } = await this.client();
    const { timeoutMs, deadlineMs } = this.settings();
    const run = (exportFile) => this.run(path11, searchLine({ version, instance }, search, { timeoutMs, exportFile }), deadlineMs, signal);
    try {
      if (search.limit === 0) return { hits: [], total: readCount(await run()) };
      const isPrinted = printsUtf8(version) && search.limit <= MAX_PRINTED_ROWS;
      return { hits: readRows(await (isPrinted ? run() : throughFile(run))) };
    } catch (error) {
      throw search.waits && error instanceof Obstacle ? new Obstacle("loading") : error;
    }
  }
  /** Kills what runs, and refuses to run more. */
  async dispose() {
    this.lifetime.abort();
    await Promise.allSettled(this.runs);
    await this.machine.dispose?.();
  }
  async client() {
    const client = (await this.candidates()).find(({ state }) => state === "in-effect");
    if (client?.version) return { path: client.path, version: client.version };
    this.forgetClients();
    throw new Obstacle("no-client");
  }
  async askVersion(path11, commandLine) {
    return readVersion(await this.run(path11, commandLine, Math.min(VERSION_DEADLINE_MS, this.settings().deadlineMs)));
  }
  async run(path11, commandLine, deadlineMs, signal) {
    const signals = [signal, this.lifetime.signal];
    const run = withDeadline("es.exe", deadlineMs, signals, (limited) => this.machine.runEs(path11, commandLine, limited));
    this.runs.add(run);
    return outputOf(await run.finally(() => this.runs.delete(run)));
  }
};
async function throughFile(write3) {
  const folder = await mkdtemp(join7(tmpdir2(), "dsh-es-"));
  try {
    const printed2 = await write3(join7(folder, "rows.efu"));
    return await readFile(join7(folder, "rows.efu")).catch(() => printed2);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

// src/engines/everything/ipc-transport.ts
var IpcTransport = class {
  name = "ipc";
  helper;
  settings;
  constructor(start, settings) {
    this.helper = new Resident({ name: "the IPC helper", start });
    this.settings = settings;
  }
  probe(instance) {
    return this.call((limited) => this.helper.call("probe", instance, limited));
  }
  search(instance, search, signal) {
    const request = { instance, search, timeoutMs: this.settings().timeoutMs };
    return this.call((limited) => this.helper.call("search", request, limited), signal);
  }
  async call(work, signal) {
    const answer = await withDeadline("the IPC helper", this.settings().deadlineMs, [signal], work).catch(
      async (error) => {
        if (!signal?.aborted && error.code === "TIMED_OUT") await this.helper.stop();
        throw error;
      }
    );
    if ("obstacle" in answer) throw new Obstacle(answer.obstacle);
    return answer.value;
  }
};

// src/engines/everything/es-client.ts
var USUAL_INSTANCES = ["", "1.5a"];
var BULK_ROWS = 2e3;
var NEVER_ABORTED = new AbortController().signal;
var EsClient = class {
  /** The route that worked last. */
  route;
  es;
  machine;
  settings;
  warn;
  ipc;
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
  async search(search, signal = NEVER_ABORTED) {
    const { hits, total } = await this.send(search, signal);
    const hasMore = total === void 0 ? hits.length >= search.limit : search.offset + hits.length < total;
    return { hits, isCut: hits.length > 0 && hasMore };
  }
  /** Up to `maxRows` rows, page after page. */
  async searchAll(text2, maxRows, signal, offset = 0) {
    const rows = { hits: [], isCut: true };
    while (rows.isCut && rows.hits.length < maxRows) {
      const limit = Math.min(BULK_ROWS, maxRows - rows.hits.length);
      const page = await this.search({ text: text2, offset: offset + rows.hits.length, limit }, signal);
      rows.hits.push(...page.hits);
      rows.isCut = page.isCut;
    }
    return rows;
  }
  async count(text2, signal = NEVER_ABORTED) {
    return (await this.send({ text: text2, offset: 0, limit: 0 }, signal)).total ?? 0;
  }
  /** Ends the IPC helper unless it is the route. */
  async rest() {
    if (this.route?.transport !== this.ipc) await this.ipc.helper.stop();
  }
  async dispose() {
    this.isDisposed = true;
    this.reset();
    await Promise.all([this.ipc.helper.stop(), this.es.dispose()]);
    await this.queue;
  }
  send(search, signal) {
    const ask = ({ transport, instance }) => transport.search(instance, search, signal);
    const turn = this.queue.then(async () => {
      signal.throwIfAborted();
      const route = this.route ?? await abortable(this.detect(), signal);
      try {
        return await ask(route);
      } catch (error) {
        if (signal.aborted || this.isDisposed || error instanceof SearchError && error.code !== "ENGINE_FAILED")
          throw error;
        this.warn(`Everything did not answer through ${route.transport.name}: ${messageOf(error)}`);
        this.reset();
        return ask(await abortable(this.detect(route.transport), signal));
      }
    });
    this.queue = turn.catch(() => {
    });
    return abortable(turn, signal);
  }
  async findRoute(failed) {
    const { everythingTransport, esCommand } = this.settings();
    const chosen = this.machine.path.isAbsolute(esCommand) ? "es" : everythingTransport;
    const allowed = [this.ipc, this.es].filter(({ name: name2 }) => chosen === "auto" || chosen === name2);
    let failure;
    for (const transport of allowed[0] === failed ? allowed.reverse() : allowed) {
      try {
        return await this.findInstance(transport);
      } catch (error) {
        if (error instanceof Obstacle && error.kind !== "no-client") throw error;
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
        const version = await transport.probe(instance);
        if (version === "0.0.0.0") throw new Obstacle("ipc-off");
        return { transport, instance, version };
      } catch (error) {
        if (!(error instanceof Obstacle && error.kind === "not-running")) throw error;
      }
    }
    throw new Obstacle("not-running", chosen);
  }
};

// src/engines/everything/wide-names.ts
import { setImmediate } from "node:timers/promises";
var MAX_WIDE_NAMES = 4e4;
var LIFETIME_PER_COST = 50;
var LIFETIME_MS = { least: 950, most: 3e4 };
var SLICE_MS2 = 8;
var WideNames = class {
  isCut = false;
  view;
  /** The shortest first. A key is made once, for all the keystrokes of the list's life. */
  names = [];
  expiresAt = Number.NEGATIVE_INFINITY;
  fetching;
  constructor(view) {
    this.view = view;
  }
  /** No caller can cancel it, because the next keystroke needs the same list. */
  async refresh() {
    if (performance.now() < this.expiresAt) return;
    this.fetching ??= this.fetch().finally(() => {
      this.fetching = void 0;
    });
    await this.fetching;
  }
  /** The entries that `rank` puts highest, and of equal ones those with the shortest names and paths. 0 is no match. */
  async best(rank, most, signal) {
    let found = [];
    const highest = () => found.sort((left, right) => right.value - left.value).slice(0, most);
    let pauseAt = performance.now() + SLICE_MS2;
    for (const known3 of this.names) {
      const { entry } = known3;
      known3.key ??= Name.of(known3.name);
      const value = rank(entry, known3.key);
      if (value > 0 && found.push({ entry, value }) === 2 * most) found = highest();
      if (performance.now() < pauseAt) continue;
      await setImmediate();
      signal.throwIfAborted();
      pauseAt = performance.now() + SLICE_MS2;
    }
    return highest().map(({ entry }) => entry);
  }
  async fetch() {
    const { client, scope, excluded } = this.view;
    const start = performance.now();
    const { hits, isCut } = await client.searchAll(scope.search([HAS_NON_ASCII], excluded).text, MAX_WIDE_NAMES);
    const named = this.view.entriesOf(hits).map((entry) => ({ entry, name: entry.path.replace(/.*\//s, "") }));
    this.names = named.sort(
      (left, right) => left.name.length - right.name.length || left.entry.path.length - right.entry.path.length
    );
    this.isCut = isCut;
    const lifetime = Math.max(LIFETIME_MS.least, (performance.now() - start) * LIFETIME_PER_COST);
    this.expiresAt = performance.now() + Math.min(LIFETIME_MS.most, lifetime);
  }
};

// src/engines/everything/find.ts
var MAX_CHECKED_ROWS = 5e4;
var LAG = "Everything can lag a just-written file by a second, and never lists what its own options exclude.";
var PINYIN_CUT = `Pinyin was matched against the first ${MAX_WIDE_NAMES} names outside ASCII only; pass a narrower path.`;
var UNCOUNTED = "The exclusion lists are too long for one Everything search, so the total counts some excluded entries, and a page may be short.";
async function find(view, request, signal, home) {
  const { query, reading, kind, offset, limit } = request;
  const { client, scope } = view;
  const groupOf = (entry) => findGroup(fold(entry.path), query, reading);
  const wanted = (entries) => entries.filter((entry) => (!kind || entry.kind === kind) && groupOf(entry) !== void 0);
  const kindTerms = kind ? [kind === "file" ? "file:" : "folder:"] : [];
  const searchFor = (terms) => scope.search([...kindTerms, ...terms], view.excluded);
  const caveats = [];
  const candidates = matchTerms(scope, request);
  const page = new PageOfRuns(offset, limit);
  let held = [];
  if (candidates) {
    const { text: text2, isLoosened } = searchFor(candidates);
    const { hits, isCut } = await client.searchAll(text2, isLoosened ? MAX_CHECKED_ROWS : BULK_ROWS, signal);
    if (!isCut) {
      held = inGroups(homeFirst(wanted(view.entriesOf(hits)), home), groupOf);
    } else {
      const places = home ? [[home.below("")], [`!${home.below("")}`]] : [[]];
      const searches = groupTerms(scope, request, candidates).flatMap(
        (terms) => places.map((place) => searchFor([...terms, ...place]))
      );
      if (searches.some((search) => search.isLoosened)) caveats.push(UNCOUNTED);
      for (const search of searches) {
        const part = page.addRun(await client.count(search.text, signal));
        const rows = await client.searchAll(search.text, part.limit, signal, part.offset);
        await inSlices(rows.hits, (hit) => page.entries.push(...wanted(view.entriesOf([hit]))), signal);
      }
    }
  }
  if (reading === "loose" && query.maySpellPinyin) {
    await abortable(view.wideNames.refresh(), signal);
    const asSpelled = (_, { spelled: spelled2 }) => Number(pinyinMatchStart(fold(spelled2), query.text) >= 0);
    const entries = await view.wideNames.best(asSpelled, MAX_WIDE_NAMES, signal);
    const hasWords = ({ path: path11 }) => query.words.length > 0 && query.words.every((word2) => fold(path11).includes(word2));
    held = held.concat(homeFirst(wanted(entries), home).filter((entry) => !hasWords(entry)));
    if (view.wideNames.isCut) caveats.push(PINYIN_CUT);
  }
  const isWhole = request.mayBeWhole && page.total === 0 && held.length <= BULK_ROWS;
  page.addEntries(held);
  return {
    entries: isWhole ? held : page.entries,
    total: page.total,
    caveats: page.total === 0 ? [...caveats, LAG] : caveats
  };
}
function homeFirst(entries, home) {
  if (!home) return entries;
  const prefix = fold(home.prefix.replaceAll("\\", "/"));
  const places = Object.groupBy(entries, ({ path: path11 }) => fold(path11).startsWith(prefix) ? "inside" : "outside");
  return [...places.inside ?? [], ...places.outside ?? []];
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
    this.entries = this.entries.concat(run.slice(offset, offset + limit));
  }
};
function matchTerms(scope, { query, reading }) {
  const { text: text2, words: words2, pattern: pattern2, isPath } = query;
  if (text2 === "") return [];
  const readings = [];
  if (pattern2 && canBeInPath(text2.replace(/[*?]/g, ""))) readings.push(scope.matches(pattern2));
  if (reading === "name") return isPath ? void 0 : canBeInPath(text2) ? nameHolds(text2) : readings[0];
  if (isPath && canBeInPath(text2)) readings.push(scope.pathHolds(text2));
  if (words2.length > 0 && words2.every(canBeInPath)) readings.push(words2.flatMap((word2) => scope.pathHolds(word2)));
  return readings.length > 0 ? anyList(readings) : void 0;
}
function groupTerms(scope, { query: { text: text2, isPath }, reading }, all) {
  if (text2 === "" || !canBeInPath(text2)) return [all];
  const byEnd = isPath ? [[...all, scope.pathRegex(`${ANY_FOLDERS}${textRegex(text2)}$`)]] : [];
  const nested = [...reading === "name" ? [nameEquals(text2), nameStarts(text2)] : byEnd, all];
  return nested.map((terms, index) => index === 0 ? terms : [...terms, `!${allOf(nested[index - 1])}`]);
}

// src/engines/everything/view.ts
var LIFETIME_MS2 = 950;
var View = class {
  client;
  scope;
  pageSize;
  /** Terms for all that is excluded. */
  excluded;
  answers = new h({ max: 32, ttl: LIFETIME_MS2, ttlResolution: 0 });
  wideNames = new WideNames(this);
  isExcluded;
  constructor(client, scope, exclusions, pageSize = BULK_ROWS) {
    this.client = client;
    this.scope = scope;
    this.pageSize = Math.min(pageSize, BULK_ROWS);
    this.excluded = excludedTerms(scope, exclusions);
    this.isExcluded = exclusionTest(exclusions);
  }
  /** The hits that lie in the scope and are not excluded. */
  entriesOf(hits) {
    return this.scope.entriesOf(hits).filter((entry) => !this.isExcluded(entry));
  }
  async ask(about, signal) {
    const { hits, isCut } = await this.client.search({ text: about.search, offset: 0, limit: this.pageSize }, signal);
    const answer = { ...about, entries: this.entriesOf(hits), isComplete: !isCut };
    this.answers.set(about.search, answer);
    return answer;
  }
};

// src/engines/everything/weigh.ts
var MAX_COUNTED_FOLDERS = 24;
var SAMPLE = { pages: 16, rows: 100 };
async function weigh(view, signal) {
  const { client, scope } = view;
  const searchFor = (...terms) => scope.search(terms, view.excluded).text;
  const entriesAt = async (text2, offset, limit) => view.entriesOf((await client.search({ text: text2, offset, limit }, signal)).hits);
  const total = await client.count(searchFor(), signal);
  let names2 = (await entriesAt(searchFor("folder:", scope.directlyIn("")), 0, BULK_ROWS)).map(({ path: path11 }) => path11);
  if (names2.length > MAX_COUNTED_FOLDERS) {
    const sampled = new Map(names2.map((name2) => [name2, 0]));
    for (let page = 0; page < SAMPLE.pages; page++) {
      for (const { path: path11 } of await entriesAt(searchFor(), Math.floor(total * page / SAMPLE.pages), SAMPLE.rows)) {
        const [name2, inside] = path11.split("/");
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

// src/engines/everything/engine.ts
var SEARCH_DEADLINE_MS = 4e3;
var IDLE_MS = 6e4;
var Everything = class {
  machine;
  settings;
  client;
  availability;
  views = new h({ max: 16 });
  routeSettings = "";
  idleTimer;
  constructor({ settings, warn }, machine) {
    this.machine = machine;
    this.settings = settings;
    this.client = new EsClient(machine, settings, warn);
    this.availability = new Availability(this.client, machine, settings);
  }
  async obstacle(root, signal) {
    if (!this.machine.isWindows) return unavailableBy(new Obstacle("not-windows"));
    this.wake();
    const verdict = await this.availability.of(root, signal);
    return "obstacle" in verdict ? verdict.obstacle : void 0;
  }
  lacking(root) {
    return this.availability.lacking(root);
  }
  async complete(request, signal) {
    const { engine, deadlineMs, maxCandidates } = this.settings();
    const pageSize = Math.max(maxCandidates, 2 * request.limit);
    const candidates = (scope, limited) => {
      const key = JSON.stringify([scope.prefix, scope.isSmall, request.exclusions, pageSize]);
      const view = this.views.get(key) ?? new View(this.client, scope, request.exclusions, pageSize);
      this.views.set(key, view);
      return new Candidates(view, request, limited, engine === "auto" ? SEARCH_DEADLINE_MS : deadlineMs);
    };
    if (request.isOptional) {
      const scope = this.availability.knownScope(request.root);
      return scope ? candidates(scope, signal).cheap().catch(() => []) : [];
    }
    return this.inScope(
      request.root,
      signal,
      (scope) => withDeadline("Everything", deadlineMs, [signal], (limited) => candidates(scope, limited).all())
    );
  }
  async findFirst({ attempts, ...request }, signal) {
    const page = await firstFound(attempts, ({ query, reading }) => this.find({ ...request, query, reading }, signal));
    const verdict = page.total === 0 && await this.availability.renewed(request.scope, signal);
    if (verdict && "obstacle" in verdict) throw new SearchError("ENGINE_UNAVAILABLE", verdict.obstacle.message);
    return page;
  }
  async find(request, signal) {
    this.wake();
    const home = request.scope ?? request.workspace;
    const isAbove = request.scope === void 0 || relativeInside(request.scope, request.workspace, this.machine.path);
    const roots = [request.scope, isAbove ? request.workspace : home];
    await Promise.all(roots.map((root) => this.availability.untilKnown(root, signal)));
    const lacking = this.lacking(home);
    const lack = lacking ? [lackOf(lacking).message] : [];
    if (lacking && this.settings().engine === "auto") throw new SearchError("ENGINE_UNAVAILABLE", lack[0]);
    return this.inScope(request.scope, signal, async (scope) => {
      const view = new View(this.client, scope, request.exclusions);
      const own = isAbove ? this.availability.knownScope(request.workspace) : void 0;
      const page = await find(view, request, signal, request.scope === void 0 ? own : void 0);
      const spell2 = (path11) => {
        const inside = own?.relative(scope.prefix + path11.replaceAll("/", "\\"));
        return inside ? this.absolute(request.workspace, inside) : this.absolute(request.scope, path11);
      };
      const entries = [];
      await inSlices(page.entries, ({ path: path11, kind }) => entries.push({ path: spell2(path11), kind }), signal);
      return { ...page, entries, caveats: [...page.caveats, ...lack] };
    });
  }
  weigh(root, exclusions, signal) {
    return this.inScope(root, signal, (scope) => weigh(new View(this.client, scope, exclusions), signal));
  }
  async status(recheck) {
    if (!this.machine.isWindows) return { obstacle: unavailableBy(new Obstacle("not-windows")), candidates: [] };
    this.wake();
    if (recheck) this.forget();
    this.availability.forget("machine");
    const [verdict, candidates] = await Promise.all([
      this.availability.of(void 0, NEVER_ABORTED),
      this.client.es.candidates()
    ]);
    const route = this.client.route;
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
      const value = await work(verdict.scope);
      this.availability.noteSuccess();
      return value;
    } catch (error) {
      const isCallersFault = signal.aborted || isBadInput(error);
      if (!isCallersFault) this.availability.noteFailure(error);
      throw error;
    }
  }
  absolute(scope, relative2) {
    if (scope !== void 0) return this.machine.path.join(scope, relative2);
    return relative2.replaceAll("/", "\\").replace(/:$/, ":\\");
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
    }, IDLE_MS).unref();
    this.idleTimer.refresh();
  }
  forget() {
    this.client.reset();
    this.availability.forget("all");
    this.views.clear();
  }
};

// src/engines/everything/machine.ts
import path5 from "node:path";

// src/engines/everything/es-thread.ts
var KILL_WAIT_MS = 2e3;
function esThread() {
  const threads = new Threads("the runner of es.exe", "everything-es.cjs");
  return {
    async runEs(path11, commandLine, signal) {
      const run = threads.run("clients", "run", { path: path11, commandLine }, signal);
      try {
        const { exitCode, stdout } = await abortable(run, signal);
        return { exitCode, stdout: Buffer.from(stdout) };
      } finally {
        await within(KILL_WAIT_MS, Promise.allSettled([run]));
      }
    },
    dispose: () => threads.dispose()
  };
}

// src/engines/everything/machine.ts
function thisMachine(disk) {
  const helper = () => libPath("everything-ipc.cjs");
  return {
    isWindows: process.platform === "win32",
    path: path5,
    searchPath: () => process.env.PATH ?? "",
    bundledClient: () => path5.join(helper(), "..", "..", "bin", "es.exe"),
    disk,
    ...esThread(),
    startIpcHelper: (events) => processPeer(helper())(events)
  };
}

// src/search/completion.ts
import path7 from "node:path";

// src/core/held-text.ts
function isNamedBy(path11, { folders = [], fragment }) {
  const text2 = [...folders.length > 0 ? ["", ...folders] : [], fragment].join("/");
  return keyOf(`/${path11}`).toLowerCase().includes(keyOf(text2).toLowerCase());
}
function holdsLetters(path11, { folders, fragment }) {
  return isNamedBy(withoutSeparators(path11), {
    folders: folders?.map(withoutSeparators),
    fragment: withoutSeparators(fragment)
  });
}
function holdsWords(path11, typed) {
  return wordsOf(typed).every((fragment) => isNamedBy(path11, { fragment }));
}
function holdsWholeWords(path11, typed) {
  return wordsOf(typed).every((word2) => !/^(?:in|of)$/i.test(word2) && holdsWholeWord(path11, word2));
}
function holdsWholeWord(path11, word2) {
  const name2 = Name.of(path11);
  const text2 = name2.text.toLowerCase();
  const isEdge = (at2) => at2 === name2.end || startsWord(name2, at2);
  const key = keyOf(word2).toLowerCase();
  let at = text2.indexOf(key);
  while (at >= 0 && !(isEdge(at) && isEdge(at + key.length))) at = text2.indexOf(key, at + 1);
  return at >= 0;
}
var holdsParts = (path11, { folders = [], fragment }) => [...folders, fragment].every((part) => isNamedBy(path11, { fragment: part }));
function liesInFolders(path11, { folders = [], fragment }) {
  const hasFolder = (folder) => isNamedBy(path11, { folders: [folder], fragment: "" });
  const name2 = Name.of(lastName(path11));
  const key = keyOf(fragment).toLowerCase();
  const isWhole = [name2.end, stemEnd(name2)].some((end) => name2.text.slice(0, end).toLowerCase() === key);
  return isWhole && folders.length > 0 && folders.every(hasFolder);
}

// src/core/built-names.ts
var QUALIFIED_NAME = /^(?!.*(?:[a-zA-Z]-|[*?](?!;))).*\w(?:(?:::|\$)\w|\.[A-Z][a-z]|\.\w+\.\w)/;
var isQualifiedName = ({ folders, fragment }) => !folders && QUALIFIED_NAME.test(fragment);
function isUnaskedByproduct({ path: path11, kind, isOther }, typed) {
  if (!isOther || !isByproduct(path11)) return false;
  const ending = path11.slice(path11.lastIndexOf("."));
  return kind !== "file" || !(hasTypedEnding(path11, typed) || typed.fragment.split(/\b(?=\W)/).includes(ending));
}
function isNamedForPart(path11, { fragment }) {
  const parts = (fold(fragment).match(/\w+/g) ?? []).map(withoutSeparators);
  const name2 = withoutSeparators(fold(lastName(path11)));
  return parts.slice(parts.length > 2 ? 1 : 0).some((part) => name2.startsWith(part));
}
function isClassIn(path11, { folders, fragment }, built) {
  const letters = withoutSeparators(fold(path11));
  const end = built.includes(`${fragment}.`) ? "." : "";
  const isNamed = lastName(letters).startsWith(withoutSeparators(fold(fragment)) + end);
  return /^[A-Z]/.test(fragment) && isNamed && holdsParts(letters, { folders: folders?.map(withoutSeparators), fragment: "" });
}
function hasTypedEnding(path11, { fragment }) {
  const [typed] = /\.[a-z]+$/.exec(fragment) ?? [];
  return typed !== void 0 && path11.startsWith(typed, path11.lastIndexOf("."));
}
function isImportedAs({ path: path11, isOther }, source, readings) {
  const { folders, fragment, isCutOut } = source;
  const [, dependency] = /.*(?<![^/])node_modules\/(?:@[^/]+\/)?([^/]+)\/.*\.[cm]?js$/.exec(path11) ?? [];
  if (!isOther || !dependency || !isCutOut || !folders || !fragment.endsWith(".ts")) return false;
  const keepsFolders = readings.some((each) => !each.isCutOut && each.folders?.join("/") === folders.join("/"));
  return keepsFolders && !folders.includes(dependency);
}
function isNamedAfter({ path: path11, match, isOther }, module) {
  const { folders = [], fragment, isCutOut, isReworded, hasTypos } = module;
  if (match > BAND.bareName || folders.length < (isOther ? 1 : 2) || isReworded || hasTypos) return false;
  const start = `${folders.join(".")}.`;
  return path11.includes(start) && (isOther || !(isCutOut || path11.includes(`${start}${fragment}.`)));
}

// src/core/best-answer.ts
var TELLING = BAND.inFolder;
var BEATS_PIECE = BAND.typoInPrefix - 60;
var isOneSlipFrom = (path11, { folders, fragment }) => !folders && Math.abs(lastName(path11).length - fragment.length) <= 1;
var idleWordIn = (reading) => wordsOf(reading).find((word2) => word2 === reading.idleWord);
function takesIdleWord(rows, reading) {
  const word2 = idleWordIn(reading);
  if (!word2) return false;
  const words2 = wordsOf(reading);
  const at = words2.indexOf(word2);
  const [before, after = ""] = [words2[at - 1], words2[at + 1]];
  const isHalf = before ? ["", "s", after].some((end) => holdsWholeWord(rows[0].path, before + word2 + end)) : holdsLetters(rows[0].path, { fragment: word2 + after });
  if (isHalf) return false;
  return !rows.some(({ path: path11, isOther }) => !isOther && (holdsWholeWord(path11, word2) || holdsWholeWord(path11, `${word2}s`)));
}
async function bestAnswer(readings, search) {
  const answerTo2 = once(search);
  const asBuilt = await firstAnswer(readings, answerTo2);
  const unbuilt = await answerAsUnbuilt(readings, answerTo2);
  const answer = unbuilt && unbuilt.rows[0].path !== asBuilt?.rows[0]?.path ? unbuilt : asBuilt;
  const first2 = answer?.rows[0];
  if (!first2) return answer;
  const hasEnding = hasTypedEnding(first2.path, readings[0]);
  const isSource = (each) => hasEnding ? isImportedAs(first2, each, readings) : isNamedAfter(first2, each);
  for (const module of readings.filter(isSource)) {
    const source = await answerTo2(module);
    const [row] = source.rows;
    if (!row || row.isOther) continue;
    const isSpelled = (hasEnding || module.folders?.length !== 1) && isNamedBy(row.path, module);
    if (first2.isOther ? isSpelled || isClassIn(row.path, module, first2.path) : isSpelled && row.match > BAND.stem)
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
async function answerAsUnbuilt(readings, answerTo2) {
  const [literal] = readings;
  const mayGuess = readings.some(({ isLastResort }) => isLastResort);
  if (!mayGuess || !isQualifiedName(literal)) return void 0;
  const answer = await firstAnswer(readings, async (reading) => {
    const own = await answerTo2(reading);
    return { ...own, rows: own.rows.filter((row) => !isUnaskedByproduct(row, literal)) };
  });
  return answer?.rows[0] && isNamedForPart(answer.rows[0].path, literal) ? answer : void 0;
}
function isChanceOutside(row, typed) {
  if (!row?.isOther || row.match > BAND.prefix) return false;
  const [start] = fold(typed.fragment).split(/[.:]/);
  return isCompiledPath(row.path) || !fold(lastName(row.path)).includes(start);
}
async function firstAnswer(readings, answerTo2) {
  const choice2 = new Choice(readings[0]);
  for (const reading of readings) {
    if (!choice2.isWorthTrying(reading)) continue;
    const answer = await answerTo2(reading);
    if (!choice2.admits(reading, answer)) continue;
    if (namesSomething(reading, answer)) return answer;
    choice2.weigh(reading, answer);
  }
  return choice2.answer;
}
function namesSomething(reading, { rows, isListing }) {
  if (isListing && (rows.length > 0 || reading.fragment === "")) return true;
  return rows.some(({ path: path11, isOther }) => reading.isCutOut ? !isOther : isNamedBy(path11, reading));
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
    if (reading.isVerbatim && !rows.some(({ path: path11, isOther }) => !isOther && holdsLetters(path11, reading))) return false;
    return !this.found.typedFolders || rows.some(({ path: path11 }) => fold(path11).startsWith(fold(textOf(reading))));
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
import { posix as posix4 } from "node:path";
import { stripVTControlCharacters } from "node:util";

// src/core/address.ts
var LOCAL_HOST = /^(?:https?:\/\/|(?=\S+:\d))(?:localhost|\d+(?:\.\d+){3})(?::\d+)?(?=[/?#]|$)/;
var HOST = /^https?:\/\/[^/\s]+/;
var PATH2 = /^(?:\/#(?=\/))?(\/(?!\/)[^\s?#]*|)(?:[?#]\S*)?$/;
var PLACEHOLDER = /\$\{[^{}]*\}/g;
var FILE_OR_PATTERN = /\.[a-z]\w*(?::[\d:]*)?$|\*/i;
var MOST_PARTS = 12;
function routeOf(typed) {
  const text2 = typed.trim().replace(PLACEHOLDER, ":");
  const isLocal = LOCAL_HOST.test(text2);
  const [, path11] = PATH2.exec(text2.replace(isLocal ? LOCAL_HOST : HOST, "")) ?? [];
  if (path11 === void 0 || REPOSITORY_URL.test(text2) || FILE_OR_PATTERN.test(path11)) return void 0;
  const parts = decodePercent(path11).split("/").filter(Boolean);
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
  const path11 = text2.replace(/^(?::[\w-]+)+(?=\/|$)/, (module2) => `.${module2.replaceAll(":", "/")}`);
  const [, module] = path11 !== text2 && /^(\.\/.+)\/[a-z]+[A-Z]\w*$/.exec(path11) || [];
  return module ? [path11, module] : path11;
}
function asMixTask(text2) {
  const [, name2] = /^Mix\.Tasks\.([\w.]+)$/.exec(text2) ?? [];
  return name2 ? [`mix/tasks/${name2}.ex`, text2] : text2;
}
function asAngularComponent(text2) {
  const [, name2] = /^app-([a-z][a-z\d-]+[a-z\d])$/.exec(text2) ?? [];
  return name2 ? [`${name2 === "root" ? "app" : name2}.component.`, text2] : text2;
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
    ([ending, sources2]) => sources2.map((by) => ({ folders, fragment: fragment.replace(ending, by) }))
  );
}
function withoutEndings(readings, roots) {
  const dotted = readings.findLast(
    ({ fragment: fragment2 }) => new RegExp("^(?!(?:self|this|javax?\\.\\w+)\\.|\\d+\\..*\\p{Lo})[^\\s*?]+(?:\\.|::)_*\\p{L}[\\w\\p{L}]*$", "u").test(fragment2)
  );
  if (!dotted) return [];
  const { folders, fragment } = dotted;
  const module = folders ? [] : withSlashes(fragment).split("/");
  const hasLooseStart = /^[A-Z]|::/.test(fragment);
  const upTo2 = (end) => end < 0 ? [] : [{ folders: end > 0 ? module.slice(0, end) : void 0, fragment: module[end], hasLooseStart }];
  const last = module.length - 1;
  const stem = { folders, fragment: fragment.replace(/(?:\.|::)[^.:]*$/, "") };
  const mayBeWhole = hasLooseStart || /\.[A-Z]+[a-z]\w*$/.test(fragment) ? last > 1 : EXTENSION.test(fragment);
  const inParts = /[a-z]\.[A-Z]\w+$/.test(fragment) && last > 0 ? [{ fragment: `${module[last - 1]}.*.cs` }] : [];
  const alone = [...classesAlone(fragment, module), ...inShorterCrate(fragment, module)];
  const cuts = [...mayBeWhole ? upTo2(last) : [], ...asSources(dotted), stem, ...upTo2(last - 1), ...upTo2(last - 2)];
  const own = inOwnPackage(fragment, module, roots);
  const isPackage = (cut) => own.length > 0 && !cut.folders && cut.fragment === module[0];
  return [...cuts.filter((cut) => !isPackage(cut)), ...own, ...cuts.filter(isPackage), ...alone, ...inParts];
}
function inOwnPackage(text2, [name2, ...inside], roots) {
  if (!name2 || !/^\w+::|^[A-Z]\w*\.[A-Z]\w*[a-z]/.test(text2)) return [];
  if (!roots.some((root) => withoutSeparators(projectNameOf(root)) === withoutSeparators(fold(name2)))) return [];
  const upTo2 = (fragment, at) => ({ folders: at > 0 ? inside.slice(0, at) : void 0, fragment });
  return inside.map(upTo2).slice(-3).reverse();
}
function asUnfinishedModule({ folders, fragment }, roots) {
  if (folders || !/^\w+::[a-z]\w*$/.test(fragment)) return [];
  return inOwnPackage(fragment, fragment.split("::"), roots).map((module) => ({ ...module, isReworded: true }));
}
var DOTNET_FRAME = /^(?:at |在 |\S+\.(?:dll|exe)!)([A-Z\p{Lo}][\w\p{L}]*(?:\.[\w\p{L}]+)+)(?:\.<\S*|\.\.?[\w\p{L}]+)\(/u;
function asClassesOfFrame(text2) {
  const folders = DOTNET_FRAME.exec(text2)?.[1].split(".") ?? [];
  const name2 = folders.pop();
  const files = name2 ? [`${name2}.cs`, `${name2}.xaml.cs`, `${name2.replace(/(?<=.)Model$/, "")}.cshtml.cs`] : [];
  return files.map((fragment) => ({ folders, fragment, hasLooseStart: true }));
}
function asPrefixedName(text2) {
  const [, prefix, name2] = /^(?:<\/?|(?=\w+:\w+$))([a-z]\w*):([A-Z]\w+)(?![\w.])/.exec(text2) ?? [];
  return name2 ? [{ folders: [prefix], fragment: name2 }, { fragment: `${name2}.xaml` }, { fragment: name2 }] : [];
}
function withoutTypeLetter(typed) {
  return /^[ACFITU][A-Z][a-z]/.test(typed.fragment) ? [{ ...typed, fragment: typed.fragment.slice(1) }] : [];
}
function inShorterCrate(text2, [crate, ...inside]) {
  const modules = inside.filter((name2) => /^[a-z]/.test(name2));
  if (!crate || !/^[a-z]+_\w+::/.test(text2)) return [];
  const folder = crate.replace(/^[a-z]+_/, "");
  const filesOf = (name2, at) => [
    { folders: [folder, ...modules.slice(0, at)], fragment: `${name2}.rs` },
    { folders: [folder, ...modules.slice(0, at + 1)], fragment: "mod.rs" }
  ];
  return modules.map(filesOf).slice(-2).reverse().flat();
}
function classesAlone(text2, module) {
  if (!/^(?!System\.|Microsoft\.)[A-Z]/.test(text2)) return [];
  const lastTwo = module.slice(2).slice(-2).reverse();
  return lastTwo.filter((name2) => /^[A-Z]\w*[a-z][A-Z]/.test(name2)).map((fragment) => ({ fragment }));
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
var firstMatches = (patterns, line) => patterns.flatMap((pattern2) => pattern2.exec(line)?.[0] ?? []);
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
  return paths2.filter((path11) => /[\\/]/.test(path11)).slice(-1);
}
var BARE_IMPORTS = [
  /^(?:import|export|\}|#include) [^'"<]*['"<](?:package:|\$(?:app|env)\/|(?:@[\w.-]+\/)?\w[\w.-]*['">])/,
  /\b(?:require|import)\(['"](?:@[\w.-]+\/)?\w[\w.-]*['"](?!.*['"]\.)/,
  /^from \S+ import /
];
var mayImportLibrary = (line) => BARE_IMPORTS.some((pattern2) => pattern2.test(line));
function pathsInLine(line) {
  if (!/[\s，；：\p{sc=Han}]|\w\(['"]/u.test(line)) return [];
  const rest = line.replace(/^.* -> (?=.*[.\\/]\S)|^[RC]\d+\t.*\t/, "");
  const paths2 = firstMatches(PATHS_IN_LINE, rest);
  return [...new Set(paths2)].filter((path11) => path11 !== line);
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
  return firstMatches(DOUBTFUL_PATHS, line).filter((path11) => path11 !== line);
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
  const [, from2, name2] = /^from +\.*([\w\p{L}.]*) import \(?([\w\p{L}]+)/u.exec(line) ?? [];
  const modules = name2 ? [from2 ? `${from2}.${name2}` : name2, from2].filter(Boolean) : [];
  const endings = /from +\.[\w\p{L}]/u.test(line) ? [".py", ".__init__.py"] : [".__init__.py", ".py"];
  return modules.flatMap((module) => endings.map((ending) => namesOfModule(module + ending)));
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
    ...dotted.flatMap((name2) => [name2, name2.replace(ASKING, "")]),
    ...(followsCommand || GIT_LEAD.test(line)) && line.match(UNDOTTED_NAME) || [],
    ...line.match(BESIDE_CHINESE) ?? [],
    ...isLine && line.match(CAPITALISED_NAME) || []
  ];
  const isPart = (name2) => name2 !== line;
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
  return dates.map((date2) => text2.replace(CHINESE_DATE, ` ${date2} `));
}
var ROLES = "api|command|component|config|controller|factory|handler|helper|hook|layout|middleware|model|page|plugin|reducer|route|schema|serializer|service|store|type|util|view|workflow";
var WORD_GAP = new RegExp(`[-_&]+|(?<=[a-z])(?=[A-Z])|(?<=[a-z]{3})(?=(?:${ROLES})s?(?:\\.|$))`);
function asLooseWords(typed) {
  const words2 = typed.fragment.split(WORD_GAP);
  const isLastNumber = (word2, at) => at > 0 && at === words2.length - 1 && /^\d+$/.test(word2);
  const isWord2 = words2.some((word2) => /^[a-z]{4}/i.test(word2)) ? /^[a-z]{2}[\w.]*$/i : /^[a-z]{3}[\w.]*$/i;
  const isName = words2.length > 1 && words2.every((word2, at) => isWord2.test(word2) || isLastNumber(word2, at));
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
  const name2 = typed.fragment.trim().replace(KIND_WORD, "");
  if (name2.length < 2 || name2 === typed.fragment.trim()) return [];
  return [{ ...reworded(typed, name2.replace(/^the /i, "")), dropsWord: true }];
}
function withoutChineseEnd(typed) {
  const [, name2] = new RegExp("^([a-z][\\w-]{2,}) ?\\p{sc=Han}{2,}$", "iu").exec(typed.fragment) ?? [];
  return name2 ? [{ ...reworded(typed, name2), dropsWord: true }] : [];
}
var PROGRAM = new RegExp("(?<=\\S)(?:的|\\s+|(?<=\\p{sc=Han}))(?:(excel)|word)(?:文[件档]|表格?| file| doc)?$", "iu");
function withProgramAsEnding(typed) {
  const text2 = typed.fragment.trim();
  const fragment = text2.replace(PROGRAM, (_, excel) => excel ? " .xls" : " .doc");
  return fragment === text2 ? [] : [reworded(typed, fragment)];
}
function withoutCompanion(typed) {
  const [, name2] = /^_?([A-Z]\w+?)_?(?:State|Props|Options|Impl|Factory|Builder|Binding|Model)$/.exec(typed.fragment) ?? [];
  return name2 ? [{ ...reworded(typed, name2), isCutOut: true }] : [];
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
  const spelled2 = (run) => run.replace(/./g, (each) => syllablesOf(each.charCodeAt(0))[0] ?? each);
  return text2.replace(/[\u3400-\u9fff]+/g, (run) => run.length >= least ? spelled2(run) : run);
}
function withShortWordsBySound(typed) {
  const spell2 = (text2) => bySound(text2, 2);
  if (spell2(textOf(typed)) === textOf(typed)) return [];
  const spelled2 = { ...reworded(typed, spell2(typed.fragment)), folders: typed.folders?.map(spell2) };
  const words2 = { ...spelled2, fragment: spell2(typed.fragment.replace(CHANGE_OF_SCRIPT, " ")) };
  return [{ ...spelled2, isCutOut: true }, .../(?<![.\w])[a-z]{3}/i.test(textOf(typed)) ? [words2] : []];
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
  const sources2 = cutOut([...guessed, ...imported]).map((each) => ({ ...each, isVerbatim: true }));
  if (ofPath.length + imported.length > 0) {
    if (mayImportLibrary(typed)) return [...sources2, ...cutOut(ofPath), ...withDoubtful(cutsOf(ofPath))];
    const others = [...lastPathInLine(typed), ...barePathsInLine(typed)].flatMap(read2);
    const pieces = withDoubtful([...cutsOf(ofPath), ...others]);
    return [...sources2, ...ofPath, ...pieces, ...ofPath.slice(-1).flatMap(withShortWordsBySound)];
  }
  const names2 = namesInLine(typed).map((fragment) => ({ fragment }));
  const modules = names2.filter(({ fragment }) => LONG_MODULE.test(fragment));
  const ofCompiled = names2.filter(({ fragment }) => isCompiledPath(fragment)).flatMap(asSources);
  const atTop = (name2) => isCommand(typed) && name2.fragment.includes(".") ? { ...name2, folders: [] } : name2;
  const named = [...names2.map(atTop), ...barePathsInLine(typed).flatMap(read2)];
  const literal = whole.slice(0, 1);
  const respelled = [withWordsSwapped, withDotsAsDashes].flatMap((respell) => literal.flatMap(respell));
  const looseWords = literal.flatMap(asLooseWords);
  return [
    ...sources2,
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
    ...SLASHED_DATE.test(typed) ? read2(typed.replace(SLASHED_DATE, (date2) => date2.replaceAll("/", "-"))) : [],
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
import { posix as posix3 } from "node:path";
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
  const [, path11] = matchOf(GIT_LINES, line);
  return path11?.replace(/^[^{=]* => /, "").replace(/^\.?[\w-][\w.-]*$/, "./$&") ?? line;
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
  const [, name2, rest] = matchOf(PACKAGE_LABELS, line);
  const [path11] = rest?.match(PATH_AFTER_LABEL) ?? [];
  if (!path11) return line;
  const folders = /* @__PURE__ */ new Set([name2, name2.replace(/^\w+-/, "")]);
  return [...[...folders].map((folder) => posix3.join(`${folder}/${path11}`.replaceAll("\\", "/"))), line];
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
  const [, module, source] = /^[^\s|]+\|([^\s|]+)\|[\d.]+\|(\S+)\.e?ts$/.exec(text2) ?? [];
  return source ? [`${module}/${source}`, source] : text2;
}
function asBazelFile(text2) {
  const [, folder, name2] = /^(?:@[\w.-]*)?\/\/([\w./-]*):([a-z_][\w./-]*)$/i.exec(text2) ?? [];
  return name2 ? [`./${posix4.join(folder, name2)}`, text2] : text2;
}
function asPageOfManual(text2) {
  const [, page] = /^https?:\/\/[^/]+\/([^#?]*\w)\/$/.exec(text2) ?? [];
  return page ? [`./${page}/index`, `./${page}`] : text2;
}
var replacing = (pattern2, by) => (text2) => text2.replace(pattern2, by);
var unlessInside = (rewrite) => (text2, workspace) => readTyped(text2, workspace.roots, workspace.flavour) ? text2 : rewrite(text2, workspace);
var READINGS2 = [
  { like: "a line of a log, with its colour codes", rewrite: stripVTControlCharacters },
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
  { like: "src/ui/../a.ts", rewrite: (text2) => text2.includes("/../") ? posix4.normalize(text2) : text2 },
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
function readingsOf2(typed, workspace, mayGuess) {
  const whole = rewritten(typed, workspace, mayGuess);
  if (!mayGuess) return whole;
  const read2 = (path11) => rewritten(path11, workspace, true);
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
  for (const { rewrite } of READINGS2.filter(({ guess }) => mayGuess || !guess)) {
    const next = [rewrite(texts[texts.length - 1], workspace)].flat();
    for (const guessed of next.slice(0, -1)) verbatim.add(guessed);
    texts.push(...next);
  }
  const meant = [...new Set(texts)].filter((text2) => text2 !== "" || typed === "");
  const { roots, copies = [], flavour: flavour8 } = workspace;
  const below = (tops) => meant.flatMap((text2) => {
    const reading = readTyped(text2, tops, flavour8);
    return reading && verbatim.has(text2) ? { ...reading, isVerbatim: true } : reading ?? [];
  });
  const readings = distinct([...below(roots), ...mayGuess ? copies.flatMap((copy) => below([copy])) : []], mayGuess);
  const isOwnPath = (text2) => text2.startsWith("/") && readTyped(text2, [...roots, ...copies], flavour8);
  const route = mayGuess && !meant.some(isOwnPath) && meant.map(routeOf).find(Boolean);
  return route ? readings.map((reading) => ({ ...reading, route })) : readings;
}

// src/search/engines.ts
import path6 from "node:path";
var ROOM_TO_RANK = { resourceLimits: { maxYoungGenerationSizeMb: 12 } };
function settingAgainstEverything({ engine, followLinks }) {
  if (engine === "embedded") return "engine";
  return engine === "auto" && followLinks ? "followLinks" : void 0;
}
function choiceGiven(obstacle, settings) {
  if (settingAgainstEverything(settings)) return { engine: "embedded" };
  if (!obstacle) return { engine: "everything" };
  return { engine: settings.engine === "everything" ? "none" : "embedded", obstacle };
}
function setupFor(root, settings, engine) {
  const holds = engine === "embedded" ? "all" : settings.engine === "auto" ? "project" : "nothing";
  return { rules: projectRules(root, settings, path6), maxEntries: settings.maxIndexEntries, holds };
}
function exclusionsIn(root, settings) {
  return withPlainRules(exclusionsOf(settings), hiddenIn(root, settings, path6));
}
var Engines = class {
  everything;
  worker = residentThread("the index worker", "search.cjs", ROOM_TO_RANK);
  warn;
  idleTimer;
  isDisposed = false;
  constructor(everything, warn) {
    this.everything = everything;
    this.warn = warn;
  }
  /** The search thread. It starts with the first call, and ends when nobody has asked for a while. */
  get thread() {
    if (this.isDisposed) throw new SearchError("ENGINE_UNAVAILABLE", "the file search was disposed");
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.worker.stop(), KEPT_IDLE_MS).unref();
    return this.worker;
  }
  /** What the thread holds of a root. It starts nothing. */
  async held(root) {
    return this.worker.id === void 0 ? { failure: this.worker.pause } : this.worker.call("status", root);
  }
  /** `root` is `undefined` for the whole machine. */
  async choose(root, settings, signal) {
    const obstacle = settingAgainstEverything(settings) ? void 0 : await this.everything.obstacle(root, signal);
    return choiceGiven(obstacle, settings);
  }
  /** Asks the chosen engine. Under `auto`, the embedded index answers a call that Everything fails. */
  async ask(choice2, settings, calls, signal) {
    signal.throwIfAborted();
    if (choice2.engine === "embedded") return calls.embedded();
    if (choice2.engine === "none") throw new SearchError("ENGINE_UNAVAILABLE", choice2.obstacle.message);
    try {
      return await calls.everything();
    } catch (error) {
      if (signal.aborted || isBadInput(error) || settings.engine === "everything") throw error;
      this.warn(`Everything failed, so the embedded index answers: ${messageOf(error)}`);
      return calls.embedded();
    }
  }
  async dispose() {
    this.isDisposed = true;
    clearTimeout(this.idleTimer);
    await Promise.all([this.everything.dispose(), this.worker.stop()]);
  }
};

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

// src/search/completion.ts
var OPTIONAL_WAIT_MS = 20;
var FOLLOW_UP_MS = 3e3;
function questionFor(settings, visit) {
  const { ranking, maxResults: limit, fuzzyFallback: isFuzzy, quietDirectories: quietFolders } = settings;
  return { ranking, limit, isFuzzy, quietFolders, used: settings.rankRecent ? [...visit.used.keys()] : void 0 };
}
async function complete(parts, root, text2, signal) {
  const visit = parts.visits.use(root);
  try {
    return await rowsFor(parts, visit, text2, signal);
  } catch (error) {
    if (!signal.aborted)
      visit.lastAnswer = { isPartial: false, isListingCut: false, ...!isBadInput(error) && { isFailed: true } };
    throw error;
  }
}
async function rowsFor(parts, visit, text2, signal) {
  const { engines } = parts;
  const { root } = visit;
  const settings = parts.settings();
  if (text2.length > MAX_QUERY_LENGTH) refuse(`the text after @ is over ${MAX_QUERY_LENGTH} characters`);
  const mayHurry = text2 !== visit.lastTyped;
  const isNewMenu = mayHurry || performance.now() - (visit.partialAt ?? -Infinity) > FOLLOW_UP_MS;
  visit.lastTyped = text2;
  const absolute = pathOutside(text2, root);
  const { isLate, ...spellings } = absolute ? await engines.thread.call("spellings", { root, absolute, isNewMenu }, signal) : { roots: [root], isLate: false };
  const readings = readingsOf2(text2, { ...spellings, flavour: path7 }, settings.ranking === "best");
  const asked = { ...questionFor(settings, visit), isBare: text2 === "", mayHurry, asksAgain: parts.asksAgain };
  const start = performance.now();
  let isPartial = isLate;
  const answer = await bestAnswer(readings, async (typed) => {
    const startsAfresh = isNewMenu && typed === readings[0];
    const question = { ...asked, typed, startsAfresh, spentMs: performance.now() - start };
    const own = await answerTo({ ...parts, settings, visit, signal }, question);
    isPartial ||= own.isPartial;
    return own;
  });
  visit.lastAnswer = { isPartial, isListingCut: answer?.isListingCut ?? false };
  visit.partialAt = isPartial ? performance.now() : void 0;
  return answer?.rows.map((row) => ({ path: row.path, kind: row.kind })) ?? [];
}
function pathOutside(text2, root) {
  const [found] = /(?<![\w.])(?:[a-z]:|file:)?\/.*/is.exec(cleanPath(text2, path7)) ?? [];
  const absolute = found && cleanPath(found, path7);
  return absolute && !(path7.isAbsolute(absolute) && readTyped(absolute, [root], path7)) ? absolute : void 0;
}
async function answerTo(asking, question) {
  const { engines, isOnDisk, settings, visit, signal } = asking;
  const { root } = visit;
  const held = (engine) => engines.thread.call("answer", { setup: setupFor(root, settings, engine), question }, signal);
  const choosing = engines.choose(root, settings, signal);
  const known3 = await within(0, choosing);
  const holdsAll = known3?.engine === "embedded" || visit.isFallenBack && settings.engine === "auto";
  const own = await held(holdsAll ? "embedded" : "everything");
  if (own.isListing || known3?.engine === "embedded") return own;
  const { hasTypos, isReworded } = question.typed;
  if (hasTypos || isReworded && own.holdsProject) return own;
  let isLate = false;
  const request = { ...requestFor(asking, question, own), noteLate: () => isLate = true };
  if (!known3 && request.isOptional) return { ...own, isPartial: true };
  const embedded = async () => {
    visit.isFallenBack = true;
    return holdsAll ? own : held("embedded");
  };
  const everything = async () => {
    const finding = (until) => engines.everything.complete(request, until);
    const found = await (request.isOptional ? stoppedAfter(OPTIONAL_WAIT_MS, finding, signal) : finding(signal));
    const isPartial = own.isPartial || isLate || request.isOptional && !found?.length && request.hasRoom([], "whole", true);
    if (found) visit.isFallenBack = false;
    if (!found?.length && own.holdsProject) return { ...own, isPartial };
    const setup = setupFor(root, settings, "everything");
    return engines.thread.call(
      "join",
      { setup, question, own: { ...own, isPartial }, found: found ?? [], isOnDisk },
      signal
    );
  };
  return engines.ask(await choosing, settings, { everything, embedded }, signal);
}
function requestFor({ settings, visit }, question, own) {
  const { holdsProject = false, otherFolders = [] } = own;
  const { typed } = question;
  const order = orderFor(question);
  offerAll(order, own.rows);
  const offered = new Set(own.rows.map((row) => row.path));
  return {
    root: visit.root,
    query: prepareQuery(textOf(typed.hasLooseStart ? { ...typed, folders: typed.folders?.slice(-1) } : typed)),
    route: typed.route,
    exclusions: exclusionsIn(visit.root, settings),
    quietFolders: question.quietFolders,
    subsequences: question.isFuzzy && !typed.isCutOut,
    limit: question.limit,
    order: question.ranking,
    otherFolders,
    holdsProject,
    isOptional: holdsProject && isSettled(order, question),
    hasRoom(candidates, tier, isOther = false) {
      const unseen = candidates.filter((entry) => !offered.has(entry.path) && offered.add(entry.path));
      offerAll(order, withGuessedStanding(unseen, otherFolders, question.quietFolders));
      return order.ceilingOf(tier, isOther) >= order.best.floor;
    }
  };
}

// src/search/find.ts
import path8 from "node:path";

// src/search/packed-page.ts
var ROWS_IN_TEXT = 1e3;
async function packed({ entries, ...page }, signal) {
  const starts = Array.from({ length: Math.ceil(entries.length / ROWS_IN_TEXT) }, (_, at) => at * ROWS_IN_TEXT);
  const texts = [];
  const rowsFrom = (start) => entries.slice(start, start + ROWS_IN_TEXT).map(({ kind, path: path11 }) => kind[0] + path11);
  await inSlices(starts, (start) => texts.push(rowsFrom(start).join("\0")), signal);
  return { ...page, texts };
}

// src/search/sorting.ts
var MAX_SORTED = 2e5;

// src/search/find.ts
var MAX_SORTED_ON_DRIVES = 1e4;
var PROJECT_WAIT_MS = 1e3;
var ARGUMENTS = ["query", "path", "foldersOnly", "filesOnly", "limit", "offset", "sort"];
async function find2(parts, workspace, given, signal) {
  const { engines, isOnDisk } = parts;
  const settings = parts.settings();
  const args = Object.fromEntries(ARGUMENTS.map((name2) => [name2, given[name2]]));
  const { text: text2, scope, ...range } = await engines.thread.call(
    "readFindArguments",
    { workspace, args, findScope: settings.findScope },
    signal
  );
  const call = { workspace, scope, ...range, exclusions: exclusionsOf(settings), attempts: attemptsFor(text2) };
  const sort = args.sort === "name" ? void 0 : args.sort;
  const top = scope && relativeInside(workspace, scope, path8);
  parts.visits.use(workspace);
  const inMemory = (engine, folder) => ({
    setup: setupFor(workspace, settings, engine),
    scope: folder,
    call,
    sort
  });
  const asEmbedded = (page) => ({
    ...page,
    engine: "embedded",
    scope: scope ?? workspace,
    exclusions: call.exclusions
  });
  async function inProject2() {
    if (settings.engine !== "auto") return void 0;
    const read2 = (folder, until) => engines.thread.call("findInProject", inMemory("everything", folder), until);
    if (scope !== void 0 && top !== void 0) return read2(scope, signal);
    const isAbove = scope === void 0 || relativeInside(scope, workspace, path8) !== void 0;
    if (!isAbove || !isOnDisk || isVast(workspace)) return void 0;
    return stoppedAfter(PROJECT_WAIT_MS, (limited) => read2(workspace, limited), signal).catch(() => void 0);
  }
  const deciding = scope ?? (settings.engine === "everything" ? void 0 : workspace);
  async function everything() {
    const { whole, part } = await inProject2() ?? {};
    if (whole) return asEmbedded(whole);
    const exclusions = scope === void 0 ? sparing(workspace, call.exclusions) : call.exclusions;
    const all = sort ? { offset: 0, limit: scope === void 0 ? MAX_SORTED_ON_DRIVES : MAX_SORTED } : { mayBeWhole: true };
    const hide = hiddenIn(workspace, settings, path8);
    const told = top === void 0 ? exclusions : withPlainRules(exclusions, hide, top);
    const given2 = { call, sort, hide, isOnDisk, own: isOnDisk ? part : void 0 };
    async function firstShown(attempts) {
      const first2 = await engines.everything.findFirst({ ...call, ...all, exclusions: told, attempts }, signal);
      const later = attempts.slice(attempts.indexOf(first2.attempt) + 1 || attempts.length);
      const listed = { ...given2, listed: await packed(first2, signal), hasLater: later.length > 0 };
      return await engines.thread.call("everythingPage", listed, signal) ?? firstShown(later);
    }
    const page = await firstShown(call.attempts);
    const missing = deciding === void 0 ? await engines.everything.obstacle(workspace, signal) : void 0;
    if (missing) page.caveats = [...page.caveats, `The workspace was not searched: ${missing.message}`];
    const { emptySubmodules } = part ?? {};
    return { ...page, ...emptySubmodules && { emptySubmodules }, engine: "everything", scope, exclusions };
  }
  const embedded = async () => asEmbedded(await engines.thread.call("find", inMemory("embedded", scope ?? workspace), signal));
  const choice2 = await engines.choose(deciding, settings, signal);
  const { attempt, ...found } = await engines.ask(choice2, settings, { everything, embedded }, signal);
  return { ...found, query: attempt.text, reading: attempt.reading, offset: range.offset };
}
function sparing(workspace, exclusions) {
  const names2 = workspace.split(/[\\/]/).filter(Boolean);
  const spares = (entry) => !names2.some(nameTest([entry]));
  const { prunedFolders, filteredFolders } = exclusions;
  return { ...exclusions, prunedFolders: prunedFolders.filter(spares), filteredFolders: filteredFolders.filter(spares) };
}
async function findProjectFiles(parts, root, args, signal) {
  const { query, limit } = args;
  const scope = path8.resolve(root, args.scope ?? "");
  if (query.length > MAX_QUERY_LENGTH) refuse(`query is over ${MAX_QUERY_LENGTH} characters`);
  const { engines } = parts;
  const settings = parts.settings();
  const { engine } = await engines.choose(root, settings, signal);
  const question = { ...questionFor(settings, parts.visits.use(root)), ranking: "best", isFuzzy: true, limit };
  const own = setupFor(root, settings, engine);
  const setup = { ...own, rules: { ...own.rules, ...args.inherited } };
  const rules = { ...setup.rules, guessedFolders: [], quietFolders: [], hide: [], ignoresNothing: true };
  return engines.thread.call(
    "findProjectFiles",
    { setup: args.isWhole ? { ...setup, rules, holds: "nothing" } : setup, scope, query, question },
    signal
  );
}

// src/search/status.ts
import path9 from "node:path";
var WORKSPACES_REPORTED = 16;
async function workspaceStatus(parts, root, signal) {
  const { engines } = parts;
  const choice2 = await engines.choose(root, parts.settings(), signal);
  const { index, failure } = await engines.held(root);
  const lacking = choice2.engine === "embedded" ? void 0 : engines.everything.lacking?.(root);
  const { lastAnswer } = parts.visits.peek(root) ?? {};
  return { root, ...choice2, engine: failure ? "none" : choice2.engine, failure, lacking, index, lastAnswer };
}
async function searchStatus(parts, options, signal) {
  const settings = parts.settings();
  const everything = await parts.engines.everything.status(options.recheck ?? false);
  const named = (options.roots ?? []).map((root) => path9.resolve(root));
  const roots = new Map([...named, ...parts.visits.roots].map((root) => [folderKey(root, path9), root]));
  const workspaces = [];
  for (const root of [...roots.values()].slice(0, WORKSPACES_REPORTED)) {
    const isWanted = options.weigh && (options.only ?? workspaces.length) === workspaces.length;
    const weights = isWanted && !workspaces[0]?.index?.isCut ? await weigh2(parts, root, signal) : void 0;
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
async function weigh2(parts, root, signal) {
  const { engines } = parts;
  const settings = parts.settings();
  const everything = () => engines.everything.weigh(root, exclusionsIn(root, settings), signal);
  const embedded = () => engines.thread.call("weigh", setupFor(root, settings, "embedded"), signal);
  const choice2 = await engines.choose(root, settings, signal);
  return engines.ask(choice2, settings, { everything, embedded }, signal).catch(() => void 0);
}

// src/search/visits.ts
import path10 from "node:path";
var PATHS_KEPT = 200;
var WORKSPACES_KEPT = 64;
var Visits = class {
  known = new h({ max: WORKSPACES_KEPT });
  /** The latest first. */
  get roots() {
    return [...this.known.values()].map(({ root }) => root);
  }
  peek(root) {
    return this.known.peek(folderKey(root, path10));
  }
  use(root) {
    const key = folderKey(root, path10);
    const visit = this.known.get(key) ?? { root, used: new h({ max: PATHS_KEPT }) };
    this.known.set(key, visit);
    return visit;
  }
};

// src/search/file-search.ts
var CAUSES_REMEMBERED = 256;
function createFileSearch(options = {}) {
  const life = new AbortController();
  setMaxListeners(0, life.signal);
  const causes = new h({ max: CAUSES_REMEMBERED });
  function settings() {
    const given = Object.entries(options.settings?.() ?? {}).filter(([, value]) => value != null);
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(given) };
  }
  function warn(message) {
    if (life.signal.aborted || causes.has(message)) return;
    causes.set(message, true);
    options.warn?.(message);
  }
  const disk = new Threads("the disk reader", "reader.cjs");
  const engines = new Engines(options.everything ?? new Everything({ settings, warn }, thisMachine(disk)), warn);
  const { asksAgain = false } = options;
  const parts = { engines, visits: new Visits(), settings, isOnDisk: !options.everything, asksAgain };
  async function setupOf(root) {
    const now = settings();
    return setupFor(root, now, (await engines.choose(root, now, life.signal)).engine);
  }
  async function noteUse(given, text2) {
    if (!settings().rankRecent) return;
    const root = resolve9(given);
    const setup = await setupOf(root);
    const used = await engines.thread.call("resolve", { setup, text: text2 }, life.signal);
    if (used) parts.visits.use(root).used.set(used, true);
  }
  async function warm(given) {
    const root = resolve9(given);
    if (isVast(root)) return;
    const { rankRecent, ranking } = settings();
    const setup = await setupOf(root);
    await engines.thread.call("warm", { setup, usesHistory: rankRecent && ranking === "best" }, life.signal);
  }
  return {
    async complete(root, typed, signal = life.signal) {
      try {
        return await complete(parts, resolve9(root), typed, signal);
      } catch (error) {
        if (!signal.aborted) warn(`@ completion failed: ${messageOf(error)}`);
        return [];
      }
    },
    find: async (workspace, args, signal = life.signal) => find2(parts, resolve9(workspace), args, signal),
    findProjectFiles: async (root, args, signal = life.signal) => findProjectFiles(parts, resolve9(root), args, signal),
    // Both only prepare a keystroke, which reports what is wrong.
    noteUse: (root, used) => noteUse(root, used).catch(() => {
    }),
    warm: (root) => warm(root).catch(() => {
    }),
    countHidden: async (root, { folders = [], files = [], rules = [] }, signal = life.signal) => engines.thread.call(
      "countHidden",
      { root: resolve9(root), folders, files, rules, followLinks: settings().followLinks },
      signal
    ),
    workspaceStatus: async (root) => workspaceStatus(parts, resolve9(root), life.signal),
    status: (statusOptions = {}) => searchStatus(parts, statusOptions, life.signal),
    async dispose() {
      life.abort(new Error("the file search was disposed"));
      await Promise.all([engines.dispose(), disk.dispose()]);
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
    const search = createFileSearch({ settings, warn, asksAgain: true });
    ctx.effect(() => () => search.dispose());
    const agents = new AgentFeatures(ctx, warn);
    const plugin = { settings, onSettingsChange: (listener) => live.onChange(listener), search, agents, warn };
    live.onChange(() => agents.refresh());
    start("live settings", () => live.follow());
    start("@ completion", () => installCompletion(ctx, plugin));
    start("the history of use", () => installRecentUse(ctx, plugin));
    let fffAbsence;
    start("the tools", () => {
      fffAbsence = installTools(ctx, plugin);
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
