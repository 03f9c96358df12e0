// Where a pasted line of output, code or prose has its path. The line comes trimmed.

const firstMatches = (patterns: readonly RegExp[], line: string) =>
  patterns.flatMap((pattern) => pattern.exec(line)?.[0] ?? [])

/** `Makefile` and `LICENSE`. `HEAD` is none. */
const DOTLESS_FILE = /(?:[A-Z][a-z]+file|[A-Z]{6,})/.source

/** `import { total } from './cart'` */
const IMPORTED =
  /(?<=(?:\b(?:from|import(?: \w+)?|require\w*|include|render(?: partial:)?)|@use|@forward)[ (]+['"<])[^'">]+/

/** A space may belong to the path or end it, so each is tried. */
const PATHS_IN_LINE = [
  /(?<![^\s，；："])[^\s，；："]*[\\/].*?\.[a-z]\w*(?![\w-]|\]*[\\/]|\.\w)/i, // error in src/my cart.ts today
  /(?<![^\s，；："])[^\s，；："]*[\\/][^\s\\/]*\.[a-z]\w*(?![\w\\/-]|\.\w)/i, // [3/9] compiling src/a.ts
  /(?<=[\p{scx=Han}“（])(?:[a-z]:)?[\w.-]*(?<![\\/][^\s\\/]*\p{sc=Han})[\\/].*?\.[a-z]\w*(?![\w-]|\]*[\\/]|\.\w)/iu, // 请看src/a.ts的开头, but not the end of app/订单/a.ts
  /(?<!\S)\S+\.\w+(?=[:(]\d|::)/, // error in a.ts:42
  /(?<=^(?:\[\d+\] )?(?:\[?[A-Z]+[\]:]?|\?\?|\p{S})\s+)\S*[./\\]\w\S*/u, // FAIL a.ts, M bin/run, [500] GET /cart
  IMPORTED,
  /(?<=^(?:import(?: static)?|package|(?:global )?using|alias|(?:pub\S* )?use) +)[\w\p{L}]+(?:(?:\.|::|\\)[\w\p{L}]+)+/u, // import shop.Cart;
  /(?<=^from +\.*)[\w\p{L}][\w\p{L}.]*(?= import )/u, // from shop.cart import total
]

/** The first may be just what is missing: `Cannot find module '/a/b.js' imported from /a/c.js`. */
export function lastPathInLine(line: string): string[] {
  const paths = line.match(/(?<=\s['"]?)(?!\S*https?:)[^\s'"]+\.[a-z]\w*(?![\w\\/-])/g) ?? []
  return paths.filter((path) => /[\\/]/.test(path)).slice(-1)
}

const BARE_IMPORTS = [
  /^(?:import|export|\}|#include) [^'"<]*['"<](?:package:|\$(?:app|env)\/|(?:@[\w.-]+\/)?\w[\w.-]*['">])/,
  /\b(?:require|import)\(['"](?:@[\w.-]+\/)?\w[\w.-]*['"](?!.*['"]\.)/,
  /^from \S+ import /,
]

/** A bare name is spelled in full, and the project may lack it: `'vue'` is no `md-to-vue.js`. */
export const mayImportLibrary = (line: string) => BARE_IMPORTS.some((pattern) => pattern.test(line))

export function pathsInLine(line: string): string[] {
  // Chinese is written with no spaces, so there a change of script may be the only gap.
  if (!/[\s，；：\p{sc=Han}]|\w\(['"]/u.test(line)) return []
  // Of a file that was renamed, the new name is the one that exists.
  const rest = line.replace(/^.* -> (?=.*[.\\/]\S)|^[RC]\d+\t.*\t/, '')
  const paths = firstMatches(PATHS_IN_LINE, rest)
  return [...new Set(paths)].filter((path) => path !== line)
}

/** These are as likely code or prose: `items[item.id]`, `std::vector`. */
const DOUBTFUL_PATHS = [
  /^[\w.@()[\]-]+(?:\/[^\s/:]+)+(?=:)|^[\w.-]+\.[a-z]+(?=:)/i, // res/dimens.xml:</resources>
  /(?<=(?<!\w|\w\.[a-z]+ .*)\[[^\]]*\]\()(?!\w+:|#)[^\s()]+(?=\))/, // See [the guide](docs/guide.md).
  /(?<=\(r?'|>)[^\s'<>\\/]*[\\/][^\s'<>]+\.[a-z]\w*(?='[,)]|<\/)/, // read(r'data\a.csv'), <file>icons/a.svg</file>
  /(?<=(?<![\w/])\[|=|\w\w:(?![\\/]))(?:\.\/|[\w/])[^\s[\]=,:]*\.[a-z]\w*/i, // ╭─[src/a.ts:4], file=a.ts, classpath:a.yml
  /(?<=\w\(|\]\((?!\w+:))[^\s'"()/\\]*[\\/][^\s()]+\.[a-z]\w*(?=\))/, // Read(src/a.ts), url(../img/a.png), ](img/a.png)
  /(?<=\w ?\()(?:(?:[a-z]\w*\.){2,}|(?:[A-Z]\w*\.)+)[A-Z]\w*Tests?(?=\))/, // adds(com.shop.CartTest), adds (Shop.CartTest)
  /(?<!\S)[\w-]+\.[a-z]+\/[\w./-]+/, // ok example.com/shop/cart 0.4s
  /(?<![^\s`‘!]|, )\w+(?:::~?\w+)+/, // test cart::tests::adds ... FAILED, shop.exe!Cart::total() Line 9
  /(?<!\S)\w+(?:\\\w+)+(?=::)/, // 1) Tests\Feature\CartTest::adds
  /^[a-zA-Z][a-z]+[A-Z][\w.]+(?=\([a-zA-Z_].*\);?$)/, // CartService.add(item), and not List.of(item)
  /(?<=^(?:class|interface|new|extension|defmodule) )[A-Z]\w+(?:\.[A-Z]\w+)*|(?<=<class '|python3? -m )[\w\p{L}][\w\p{L}.]+/u, // class Cart, python -m shop.cart
  /^(?:\w+\.)*[A-Z](?:\w+(?=<T>$|`\d$)|[a-z]*[A-Z]\w+(?=<\w.*>$))/, // Store<T>, Store`1, IStore<Cart>, and not State<Cart>
  /(?<=[\s[(\\])[A-Z]\w+(?=::class\b)/, // [CartController::class, 'show']
  /(?<=\b[Mm]odule:? )[\w\p{L}]+(?:\.[\w\p{L}]+)+$/u, // Failed to import test module: tests.test_cart
  /(?<=^In ).+(?= line \d+:$)/, // In configure line 2:
  new RegExp(String.raw`^\S*?${DOTLESS_FILE}(?=-\d+-)`), // Makefile-3-all:, from grep -C
  new RegExp(String.raw`(?<=\s)(?!\S*://)\S*[\\/]${DOTLESS_FILE}(?![\w.\\/-])`), // 4.0K docs/Makefile, which is not the top folder's
]

export function doubtfulPathsInLine(line: string): string[] {
  return firstMatches(DOUBTFUL_PATHS, line).filter((path) => path !== line)
}

/** These may be folders, so a file that the line names goes first. */
const BARE_PATHS = [
  /(?<=[\s：\p{sc=Han}])[\w.-]+(?:\/[\w.-]*\w)+(?![\w/])/u, // cannot run bin/setup
  /(?<=\p{scx=Han})[\w.-]{4,}(?=(?:\/[\w-]+)+(?![\w./-]))/u, // 更新README/LICENSE
  /(?<=^[^`]*`)(?=[^\s`]*\w)[^\s`*?]+(?=`)/, // - `LICENSE`: the terms
  /(?<=[\s(]['"‘])(?=[\w\p{L}@~$#.-]+[./])[\w\p{L}@~$#./-]+[\w\p{L}](?=['"’]|\?\w+=)/u, // Cannot find module './ui/Card', No module named 'shop.cart'
  /(?<=(?:\burl: ?|(?:push|goto|navigate|fetch)\(|href=)['"`])(?:\/[\w-]+)+(?=['"`?])/, // navigateTo({ url: '/pages/cart?id=1' }), push('/cart')
  /(?<=^\w+\()[\w./-]+(?=\)!?:)/, // fix(commands/show): sort the rows
  /(?<=\s)(?:[a-z]\w*\.){2,}[A-Z]\w*|(?<=-Dtest=)\w+/, // [INFO] Running com.shop.CartTest
  /(?<=project\(['"]|[Tt]ask '?)(?::[\w-]+)+/, // > Task :core:data:compileJava FAILED
  /(?<=[\s(])R\.(?:layout|menu|drawable|xml)\.\w+/, // setContentView(R.layout.cart)
  /(?<=^<)(?:[A-Z]\w*|[a-z]+(?:-\w+)+)(?= )/, // <cart-view :items="items">
  /(?<=(?<!\S)')[a-z]+(?:-\w+)+(?=' is not a known)/, // 'app-cart' is not a known element
]

export function barePathsInLine(line: string): string[] {
  return firstMatches(BARE_PATHS, line)
}

/** Lines whose form suggests the language, and so the ending of the module's file. */
const MODULE_LINES: [RegExp, string][] = [
  [/^import ((?:[a-z\p{Lo}][\w\p{L}]*\.)+[A-Z\p{Lo}][\w\p{L}]*);/u, '.java'],
  [/^(?:import(?: +qualified)?|module) +([A-Z][\w.]*)(?: +(?:as|hiding|qualified|where)\b| *\(|$)/, '.hs'],
  [/^use ([A-Z]\w*)(?:;| qw)/, '.pm'],
  [/^import (\w+)::[\w*]+;/, '.sv'],
]

const namesOfModule = (file: string) => file.split(/\.(?=.*\.)/)

/** A guess, since languages share these forms: `import Cart as C` is also Elm and Python. */
export function fileOfModuleLine(line: string): string[][] {
  return MODULE_LINES.flatMap(([form, ending]) => form.exec(line)?.[1].concat(ending) ?? []).map(namesOfModule)
}

/** The ends of the paths that Python's import can mean. What it imports may itself be a module. */
export function filesImportedBy(line: string): string[][] {
  const [, from, name] = /^from +\.*([\w\p{L}.]*) import \(?([\w\p{L}]+)/u.exec(line) ?? []
  const modules = name ? [from ? `${from}.${name}` : name, from].filter(Boolean) : []
  // What lies beside the importing file is mostly a file too.
  const endings = /from +\.[\w\p{L}]/u.test(line) ? ['.py', '.__init__.py'] : ['.__init__.py', '.py']
  return modules.flatMap((module) => endings.map((ending) => namesOfModule(module + ending)))
}

/** In TypeScript, an import of `cart.js` means `cart.ts`, and not what was built from it. In Sass, `cart` is `_cart.scss`. */
export function sourceImportedBy(line: string): string[] {
  const imported = IMPORTED.exec(line)?.[0] ?? ''
  if (/^@(?:use|forward|import) /.test(line) && /(?:^|\/)[\w-]+$/.test(imported))
    return [imported.replace(/[\w-]+$/, '_$&.scss'), `${imported}.scss`, `${imported}/_index.scss`]
  return /^(?:import|export|\})/.test(line) && /\.[cm]?js$/.test(imported) ? [imported.replace(/js$/, 'ts')] : []
}

/** Names are tried one at a time, so a long text gets only its first few. */
const MOST_NAMES = 3
/** With fewer words and no other sign of a line, the text is a query, and each word is meant. */
const IS_LINE = /[\t\n<>]|[:：] | \S+#\w| \(\S+\)$|(?:\S+ +){3}\S/
/** One that is given a file. Some are also words of a query, so what follows must look like a file's name. */
const COMMAND =
  /^(?:[$>] )?(?:git [a-z]+|go run|python3?|pytest|node|ruby|php|(?:ba|z)?sh|source|cat|less|head|tail|type|Get-Content|n?vim?|nano|code|notepad|open|rm) /
export const isCommand = (line: string) => COMMAND.test(line)
/** An item of a list, a request, a frame of Svelte, `a.ts 12`, a question, or Chinese prose, which has no spaces to count. */
const MAY_HOLD_FILE =
  /^(?:\d+\.|-|[Aa]dd|[Cc]reate|[Dd]elete|[Ee]dit|[Ff]ix|in|[Rr]ead|[Rr]emove|[Ss]ee|[Uu]pdate) |\.[a-z]+(?: [\d:-]+|[?!]|'s)$|\p{sc=Han}/u
/** No folder is meant by these: `%run a.ipynb`, `compiling a.c...`, `Migration a.sql failed`. */
const SHORT_REPORT =
  /^(?:[#%\\]\S*|[Cc]ompiling|[Rr]unning|Errors? [a-z]+ing) |\.\.\.$|\d%\]$| (?:failed|passed|not found)\.?$/
/** Nothing parts these from a Chinese name. */
const ASKING = /^(?:请|帮我)*(?:打开|[查看]?看|修改|参考|阅读)(?:一?下)?/
/** GitHub's title for a commit of one file, and git's word of a conflict. */
const GIT_LEAD = /^(?:Add|Create|Delete|Update) |^Merge conflict in /
/** Where it is known what leads up to a name, all up to its extension is the name: `请看预算 (1).xlsx`. */
const LEAD = new RegExp(`${COMMAND.source}|${ASKING.source}|${GIT_LEAD.source}`)
const UP_TO_EXTENSION = /^[^\\/]+?\.[a-z][\w-]*(?=\p{sc=Han}|$)/iu
const DOTTED_NAME =
  /(?<![\p{L}\p{N}_.\\/-])(?:(?:\+(?=page|layout|server))?[\p{L}\p{N}_.-]+\.[a-z]\w*|\.[a-z][\w-]{5,})(?![\w\\/-])/giu
/** `报告（终版）.md`, `【草稿】方案.md` and `photo(1).png`. The brackets may also be the prose's, so the rest is tried too. */
const BRACKETED_NAME =
  /(?<![^\s，：])[^\s，：\\/（【(]*(?:[（【][^\s）】]+[）】]|\(\d+\))[\p{L}\p{N}_-]*\.[a-z]\w*(?![\w\\/-])/iu
const CAPITALISED_NAME = /(?<=(?<![\w.])_?)[A-Z](?:[a-z]+file|[A-Z\d]*[a-z][a-z\d]*(?:[A-Z]+[a-z\d]+)+)(?!\w|\.(?!$))/g
/** `Makefile` or `.gitignore`, as a command's last word. */
const UNDOTTED_NAME = new RegExp(String.raw`(?<= |\.[\\/])(?:${DOTLESS_FILE}|\.[a-z][\w-]+)$`)
/** A closing dot joins it to the Chinese, as in `shop.库存`. */
const BESIDE_CHINESE = /(?<=\p{scx=Han})(?![\w.-]*\/\w)[\w.-]{4,}|(?<![\w.-])[\w.-]{3,}[\w-](?=\p{scx=Han})/gu

/** What may be a name with no folder: `Merge conflict in go.mod`, `请看Makefile`, `CartTest > adds`. */
export function namesInLine(line: string): string[] {
  const isLine = IS_LINE.test(line)
  const followsCommand = isCommand(line)
  const mayHoldFile = isLine || followsCommand || MAY_HOLD_FILE.test(line) || SHORT_REPORT.test(line)
  const bracketed = (mayHoldFile && line.match(BRACKETED_NAME)) || []
  const dotted = (mayHoldFile && line.match(DOTTED_NAME)) || []
  const names = [
    ...(((LEAD.test(line) || /第\d+行$/.test(line)) && line.replace(LEAD, '').match(UP_TO_EXTENSION)) || []),
    ...dotted.flatMap((name) => [name, name.replace(ASKING, '')]),
    ...(((followsCommand || GIT_LEAD.test(line)) && line.match(UNDOTTED_NAME)) || []),
    ...(line.match(BESIDE_CHINESE) ?? []),
    ...((isLine && line.match(CAPITALISED_NAME)) || []),
  ]
  const isPart = (name: string) => name !== line
  return [...bracketed.filter(isPart), ...[...new Set(names)].filter(isPart).slice(0, MOST_NAMES)]
}
