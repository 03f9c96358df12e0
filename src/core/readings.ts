// The readings of the text after `@`, as people paste and type it. The literal text comes first; each line of the
// table rewrites what the lines before it left, and gives one more reading if that changed anything.
import { type PlatformPath, posix } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { routeOf } from './address.ts'
import { withCutAsWildcard, withoutCutEnd } from './cut-text.ts'
import { asAngularComponent, asGradleModule, asJavaFile, asMixTask, asModulePath } from './dotted-names.ts'
import { lastResortsOf } from './last-resorts.ts'
import { decodePercent, distinct, REPOSITORY_URL, readTyped, type Typed, withoutShellEscapes } from './pasted-path.ts'
import { isCommand } from './paths-in-line.ts'
import { hasChinese } from './pinyin.ts'
import { withoutLineSuffix } from './query.ts'
import { keyOf } from './ranking/name.ts'
import { bySound, endsInFolderWord } from './rewordings.ts'
import { fold } from './text.ts'
import { nameInGrepLine, nameInListing, pathInGitLine, pathInPackage } from './tool-lines.ts'

export interface Workspace {
  /** Its spellings: as it was opened, with links resolved, and through a link. */
  roots: readonly string[]
  /** Where the text says that it lies on another machine. */
  copies?: readonly string[]
  flavour: PlatformPath
}

const CLOSERS = new Map(
  [...'""\'\'``()[]{}<>“”‘’「」《》（）【】'.matchAll(/(.)(.)/g)].map(([, open, close]) => [open, close]),
)

/** An indent stays, since it tells git's ` M name` from two words. */
const withoutPadding = (text: string) => text.trimEnd().replace(/^\s*\n/, '')

/** Quotes and brackets, the punctuation of a list, and a half of a pair that the token has lost. */
function unwrap(text: string): string {
  const inner = text.trim().replace(/[,;，；]$/, '')
  const closer = CLOSERS.get(inner[0])
  if (closer && inner.length > 2 && inner.endsWith(closer)) return unwrap(inner.slice(1, -1))
  if (closer && !inner.includes(closer, 1)) return inner.slice(1)
  return /^[^("'`]*[)"'`]$/.test(inner) ? inner.slice(0, -1) : inner
}

/** Bytes as git and Python print them, and characters as JSON does. */
function decodeEscapes(text: string): string {
  const byteOf = (digits: string) => Number(digits.startsWith('x') ? `0${digits}` : `0o${digits}`)
  const decoded = (run: string) => new TextDecoder().decode(Uint8Array.from(run.slice(1).split('\\'), byteOf))
  return text
    .replace(/(?:\\[23][0-7]{2}|\\x[89a-f][\da-f]){2,}/g, decoded)
    .replace(/\\u([\da-fA-F]{4})/g, (_, digits) => String.fromCharCode(Number(`0x${digits}`)))
}

/** A path from the home folder, or from the top of a repository, starts with the last folders of the root. */
function withoutRootsEnd(text: string, { roots }: Workspace): string {
  const names = text.replace(/^\.\//, '').split('/')
  const ends = roots.map((root) => `${fold(root)}/`.replace(/[\\/]+/g, '/'))
  const endsRoot = (count: number) => ends.some((end) => end.endsWith(fold(`/${names.slice(0, count).join('/')}/`)))
  const count = names.findLastIndex((_, at) => at > 0 && endsRoot(at))
  return count > 0 ? `./${names.slice(count).join('/')}` : text
}

/** An import's alias mostly stands for `src`. */
function withoutAlias(text: string): string | string[] {
  if (text === '@/') return ['./src/', './']
  const [, inside] = /^(?:~?@|[~#]|\/[@#])\/(.+)/.exec(text) ?? []
  return inside ? [`src/${inside}`, inside] : text
}

/** The frame names what was built from an `.ets` or a `.ts`, in a module that is mostly named after its folder. */
function asArkSource(text: string): string | string[] {
  const [, module, source] = /^[^\s|]+\|([^\s|]+)\|[\d.]+\|(\S+)\.e?ts$/.exec(text) ?? []
  return source ? [`${module}/${source}`, source] : text
}

/** A label may also name a rule, or a file of another repository. */
function asBazelFile(text: string): string | string[] {
  const [, folder, name] = /^(?:@[\w.-]*)?\/\/([\w./-]*):([a-z_][\w./-]*)$/i.exec(text) ?? []
  return name ? [`./${posix.join(folder, name)}`, text] : text
}

function asPageOfManual(text: string): string | string[] {
  const [, page] = /^https?:\/\/[^/]+\/([^#?]*\w)\/$/.exec(text) ?? []
  return page ? [`./${page}/index`, `./${page}`] : text
}

/** Of several texts, the next line takes the last. The others are guesses that the project must hold as they are. */
type Rewrite = (text: string, workspace: Workspace) => string | string[]
const replacing = (pattern: RegExp, by: string) => (text: string) => text.replace(pattern, by)
const unlessInside =
  (rewrite: Rewrite): Rewrite =>
  (text, workspace) =>
    readTyped(text, workspace.roots, workspace.flavour) ? text : rewrite(text, workspace)

/** A `guess` changes what the text says, and not only how. `ranking: dsh` makes none. */
const READINGS: { like: string; rewrite: Rewrite; guess?: true }[] = [
  { like: 'a line of a log, with its colour codes', rewrite: stripVTControlCharacters },
  { like: 'a line between blank ones, or padded to the edge of a terminal', rewrite: withoutPadding },
  { like: '-a---- 2027/1/4 17:29 36 a.ts, from a listing', rewrite: nameInListing, guess: true },
  {
    like: '10:32:11 error in src/a.ts, after a time or a position',
    rewrite: replacing(/^\s*\[?(?:[\d/-]{8,10}[ T])?\d+:\d[\d:.,+Z-]*(?: [AP]M)?\]? +(?=\S)/, ''),
  },
  { like: '1>src/A.cs(12,5), from one of several builds', rewrite: replacing(/^\s*\d+> */, '') },
  { like: '##[error]src/A.cs(12,5), from CI', rewrite: replacing(/^\s*##\[\w+\] */, '') },
  { like: '@shop/ui:build: src/a.ts(1,14), from a monorepo', rewrite: pathInPackage, guess: true },
  { like: 'File "app.py", line 3, in main', rewrite: replacing(/^\s*File "([^"]+)".*$/, '$1') },
  { like: 'at shop.Cart.total(Cart.java:42)', rewrite: asJavaFile },
  {
    like: 'at run (src/a.ts:42:7), at lib/Cart.pm line 42.',
    rewrite: replacing(/^\s*at (?:[^()]* \((.+)\)|.* in (.+)|(\S+)(?: line \d+\.?)?)\s*$/, '$1$2$3'),
  },
  {
    like: 'at Shop.Cart.Total(Int32 id), at Shop.Cart..ctor()',
    rewrite: replacing(/^\s*at ([\w\p{L}]+(?:\.[\w\p{L}]+)+)(?:[.`+[$]\S*)?\(.*\)\s*$/u, '$1'),
  },
  {
    like: '12: shop::cart::total, 12: 0x55d4 - shop::cart::total::h0123456789abcdef',
    rewrite: replacing(/^\s*\d+: +(?:0x[\da-f]+ - )?(?=\w+::)|::h[\da-f]{16}\s*$/g, ''),
  },
  { like: 'run@http://localhost/src/a.ts:42:7', rewrite: replacing(/^[^\s@]*@(?=\w+:\/\/)/, '') },
  {
    like: 'fix(cart): round in total.ts',
    rewrite: replacing(
      /^(?:feat|fix|docs|chore|style|refactor|perf|test|build|ci)(?:\([^()]*\))?!?[:：] (?=.*\w\.[a-z])/i,
      '',
    ),
    guess: true,
  },
  {
    like: '{@link Cart#total the sum}',
    rewrite: replacing(/^\{@link\w* ((?:\w+\.)*[A-Z\p{Lo}][\w\p{L}]*|\w+(?=[\s}]))[^}]*\}$/u, '$1.java'),
    guess: true,
  },
  { like: '[the cart](src/cart.ts)', rewrite: replacing(/^!?\[[^\]]*\]\((.+)\)$/, '$1') },
  {
    like: 'pom.xml (admin), the title of a tab',
    rewrite: replacing(/^(\S+\.[a-z]+) \((?:Module )?(:?[a-z][\w:-]*)\)$/i, '$2/$1'),
    guess: true,
  },
  {
    like: 'MainForm.cs [Design]*, the title of a tab',
    rewrite: replacing(/(?<=^\S+\.[a-z]+) \[[A-Z][a-z]+\]\*?$/, ''),
    guess: true,
  },
  {
    like: 'FAIL!  : TestCart::adds(), from QtTest',
    rewrite: replacing(/^[A-Z]{4,}!? *: (?=\w+::)/, 'test '),
    guess: true,
  },
  {
    like: 'line #12 in com.shop:layout/cart, com.shop.app-main-5:/layout/cart.xml:12: error',
    rewrite: replacing(
      /^(?:.* )?[a-z]+(?:\.[\w-]+)+:\/?(?=(?:layout|drawable|menu|navigation|values|xml)[\w-]*\/)/,
      '',
    ),
    guess: true,
  },
  { like: '+++ b/src/a.ts, with a date after a tab', rewrite: replacing(/^\s*(?:\+\+\+|---|-->) +([^\t]*).*/, '$1') },
  { like: 'modified: src/a.ts, ?? README.md', rewrite: pathInGitLine },
  { like: 'go.mod:3:text, from grep, and CMake Error at CMakeLists.txt:5', rewrite: nameInGrepLine, guess: true },
  {
    like: 'src/a.ts., `src/a.ts:4`.',
    rewrite: replacing(/(?<=\.\w+(?::[\d:-]+)?\S{0,3})[.。]$/, ''),
    guess: true,
  },
  { like: '**src/a.ts**', rewrite: replacing(/^\*\*([^*/][^*]*\.\w[^*]*)\*\*$/, '$1'), guess: true },
  { like: '├── a.ts', rewrite: replacing(/^[\s│]*[├└]─+ */, '') },
  { like: '<CartView/>', rewrite: replacing(/^\s*<([\w\p{L}-]+) ?\/>\s*$/u, '$1'), guess: true },
  { like: 'pub mod cart;', rewrite: replacing(/^\s*(?:pub\S* )?mod (\w+);\s*$/, '$1.rs'), guess: true },
  {
    like: '\\input{data/intro}, \\includegraphics[width=5cm]{a.pdf}',
    rewrite: replacing(
      /^[\s%{]*\\(?:\w*(?:input|include)\w*|subfile|bibliography|addbibresource)(?:\[[^\]]*\])?\{([^{}]+)\}[\s}]*(?:%.*)?$/,
      '$1',
    ),
    guess: true,
  },
  { like: '"src/a.ts",', rewrite: unwrap },
  { like: "r'src/a.py', a raw string", rewrite: replacing(/^\s*r'([^']+)',?\s*$/, '$1'), guess: true },
  { like: ':core:data, :app:assembleDebug, a Gradle module', rewrite: asGradleModule, guess: true },
  { like: '//shop/cart:defs.bzl, a label of Bazel', rewrite: asBazelFile, guess: true },
  { like: 'src/a.ts:42:7', rewrite: (text) => unwrap(withoutLineSuffix(text)) },
  { like: 'entry|cart|1.0.0|src/main/ets/Cart.ts, in a frame of HarmonyOS', rewrite: asArkSource, guess: true },
  { like: 'docs/\\350\\256\\276.md, docs/\\u8bbe.md', rewrite: decodeEscapes },
  { like: 'release%20notes.md', rewrite: decodePercent },
  { like: 'release\\ notes.md', rewrite: withoutShellEscapes },
  {
    like: '.../ui/a.ts, src/…/a.ts, 。。。、ui、a.ts',
    rewrite: replacing(/(?<![^\\/、／＼])(?:[.。．]{3}|…)[\\/、／＼]+(?=.)/g, ''),
    guess: true,
  },
  { like: "UserCon…, and Go's ./cart/...", rewrite: withoutCutEnd, guess: true },
  { like: 'UserCon…ller.php or ...rc/a.ts, as a window has cut them', rewrite: withCutAsWildcard, guess: true },
  { like: 'src、a。ts：４２', rewrite: asHalfWidthOutsideNames },
  { like: 'src\\a.ts', rewrite: replacing(/\\+/g, '/') },
  { like: 'src/{old.ts => ui/a.ts}', rewrite: replacing(/\{[^{}]* => ([^{}]*)\}/, '$1'), guess: true },
  { like: 'src › ui › a.ts, a.ts — src', rewrite: replacing(/ [>›»—–] /g, ' '), guess: true },
  { like: 'src/ui/../a.ts', rewrite: (text) => (text.includes('/../') ? posix.normalize(text) : text) },
  {
    like: 'https://host/a/b/blob/main/src/a.ts',
    rewrite: replacing(REPOSITORY_URL, './$1'),
    guess: true,
  },
  {
    like: 'rsc://React/Server/file:///shop/a.ts, turbopack:///[project]/a.ts',
    rewrite: (text) => text.replace(/^\w+:\/\/React\/\w+\//, '').replace(/^(?:turbopack:\/+)?\[project\]\/(?=.)/, './'),
    guess: true,
  },
  {
    like: 'http://localhost:5173/@fs/shop/a.ts, vscode://file/shop/a.ts',
    rewrite: replacing(/^(?:(?:https?:\/\/[^/]*)?\/@fs|[\w-]+:\/\/file)(?=\/)/, ''),
    guess: true,
  },
  {
    like: 'https://shop.dev/guide/cart#total',
    rewrite: replacing(/^(https?:\/\/[^/]+\/[^#]+)#(?!\/).*/, '$1'),
    guess: true,
  },
  { like: 'https://shop.dev/guide/cart/', rewrite: asPageOfManual, guess: true },
  {
    like: 'http://localhost:5173/src/a.ts, webpack:///./src/a.ts, weapp:///pages/a.js',
    rewrite: replacing(
      /^(?:(?:https?|webpack[\w-]*|weapp):\/\/[^/]*|(?:localhost|[\d.]+):\d+)\/(?:.*\/\.\/|#\/|appservice\/)?(?=.)/,
      './',
    ),
    guess: true,
  },
  {
    like: 'github.com/me/shop/v2/pkg/cart, a Go package',
    rewrite: replacing(/^(?:git(?:hub|lab|ee)\.com|bitbucket\.org)\/[^/]+\/[^/]+\/(?:v\d+\/)?(?=.)/, './'),
    guess: true,
  },
  {
    like: '$PWD/a.ts, $env:ROOT/a.ps1, %CD%/a.ts, %~dp0a.bat, {{ role_path }}/a.yml, <rootDir>/a.ts, /_/A.cs, res://a.gd, qrc:/a.qml, HEAD~2:a.ts',
    rewrite: replacing(
      /^(?:(?:\$(?:env:|[A-Z_])\w*|\$[{(][\w.:]+[})]|\$\(dirname \S+\)|\{\{ *\w+ *\}\}|%\w+%|<\w+>|\/_|res:\/|(?:qrc)?:\/*)\/|%~dp0\/?(?:\.\.\/)*|HEAD[~^\d]*:)(?=.)/,
      './',
    ),
    guess: true,
  },
  {
    like: 'ms-appx:///a.xaml, pack://application:,,,/Shop;component/a.xaml, $(SolutionDir)a.h',
    rewrite: replacing(
      /^(?:(?:ms-appx:\/\/|avares:\/\/[^/]+|.*,,,|.*;component)\/(?!.*;component)|\$\(\w+Dir\w*\)(?:\.\.\/)*)(?=.)/,
      './',
    ),
    guess: true,
  },
  { like: '@/lib/a, /@/lib/a, ~/lib/a', rewrite: withoutAlias, guess: true },
  { like: '/src/a.ts', rewrite: unlessInside(replacing(/^\/(?!\/)/, './')), guess: true },
  { like: '../../lib/a', rewrite: replacing(/^(?:\.\.\/)+(?=.)/, ''), guess: true },
  { like: '$lib/a, #lib/a, ~lib/a', rewrite: replacing(/^[$#~](?=[a-z][\w-]*\/.)|^\$(?=lib\/?$)/, ''), guess: true },
  { like: '@src/a.ts, a mention that was copied', rewrite: replacing(/^@"?([^"]+)"?$/, '$1'), guess: true },
  { like: 'b/src/a.ts', rewrite: replacing(/^[abiwc]\/(?=.)/, './'), guess: true },
  { like: 'shop/src/a.ts or code/shop/src/a.ts, in code/shop', rewrite: withoutRootsEnd, guess: true },
  { like: 'package:shop/cart.dart', rewrite: replacing(/^package:\w+\/(?=.)/, 'lib/'), guess: true },
  { like: 'docs/设计。md', rewrite: asHalfWidth },
  {
    like: 'total(), Shop.Cart.total/2',
    rewrite: replacing(
      /(?<=\w|\.[\w\p{L}]+)\(\)$|(?<=^[A-Z]\w*\.[\w.]+)\.[a-z]\w*[?!]?\/\d\d?$|(?<=^[A-Z]\w*\.[a-z]\w*)[?!]?\/\d$/u,
      '',
    ),
    guess: true,
  },
  { like: 'Cart::Cart, Cart::~Cart', rewrite: replacing(/\b([A-Z]\w*)::~?\1(?:\(.*\))?$/, '$1'), guess: true },
  { like: '%Shop.Cart{}', rewrite: replacing(/^%([A-Z][\w.]*)\{.*/, '$1'), guess: true },
  { like: 'app-cart, for cart.component.ts', rewrite: asAngularComponent, guess: true },
  { like: 'Mix.Tasks.Shop.Gen, for shop.gen.ex', rewrite: asMixTask, guess: true },
  {
    like: 'com.shop/.ui.CartActivity',
    rewrite: replacing(/(?<=^[a-z]+(?:\.\w+)+)\/(?=\.[\w.]*[A-Z])/, ''),
    guess: true,
  },
  { like: '::Shop::Cart, Cart::', rewrite: replacing(/^::(?=\w)|(?<=^[A-Z]\w*)::$/, ''), guess: true },
  {
    like: '$this->cartRepo->save($cart), self.cart_repo',
    rewrite: replacing(/^(?:\$this->|this\.|self\.)([a-z]+[A-Z_]\w+)(?:(?:->|\.).*)?$/, '$1'),
    guess: true,
  },
  {
    like: 'NoMethodError in Carts#show, from a view of Rails',
    rewrite: replacing(/^[A-Z][\w:]* in ([A-Z][\w:]*)(?<!Controller)#(\w+)$/, '$1.$2'),
    guess: true,
  },
  { like: 'shop:::total, in R', rewrite: replacing(/(?<=^\w+):::(?=\w)/, '::'), guess: true },
  { like: 'shop.cart:total', rewrite: replacing(/(?<=\.[\w\p{L}]+):[a-z_]\w*$/iu, ''), guess: true },
  {
    like: 'Cart#total(int), Cart@total, CartKt$Line$1',
    rewrite: replacing(/(?<=\b[A-Z]\w+?|\p{Lo}{2})(?:Kt)?[#$@][\w\p{L}$]+(?:\(.*\)|[?!])?$/u, ''),
    guess: true,
  },
  {
    like: 'carts#show, a route of Rails',
    rewrite: replacing(/(?<=^[a-z][a-z\d_/]*)#[a-z_]+$/, '_controller'),
    guess: true,
  },
  { like: 'shop.billing.invoice, crate::shop::invoice', rewrite: asModulePath, guess: true },
  {
    like: 'users/:id/edit or users/{id}/edit, for users/[id]/edit',
    rewrite: replacing(/(?<=\/)(?::([a-z]\w*)|\$?\{(\w+)\})(?=\/|$)/gi, '$1$2'),
    guess: true,
  },
  { like: '部暑说明, for 部署说明', rewrite: (text) => bySound(text, 3), guess: true },
]

const narrowed = (text: string) =>
  text
    .replaceAll('、', '/')
    .replaceAll('。', '.')
    .replace(/[！-～]/g, keyOf)

function asHalfWidth(text: string): string {
  const narrow = narrowed(text)
  return narrow === text ? text : withoutLineSuffix(narrow)
}

/** Beside a true slash, the marks in a Chinese name are likelier its own, so they wait for a later reading. */
function asHalfWidthOutsideNames(text: string): string {
  if (!text.includes('/') || !hasChinese(text)) return asHalfWidth(text)
  return withoutLineSuffix(text.replace(/[^/]+/g, (part) => (hasChinese(part) ? part : narrowed(part))))
}

export interface Reading extends Typed {
  /** It drops or respells words, so it counts only when the whole text finds nothing good. */
  isLastResort?: true
  /** A command before a file's name, or a word that links two others. */
  idleWord?: string
}

/** The readings of the whole text, and then its last resorts. */
export function readingsOf(typed: string, workspace: Workspace, mayGuess: boolean): Reading[] {
  const whole = rewritten(typed, workspace, mayGuess)
  if (!mayGuess) return whole
  const read = (path: string) => rewritten(path, workspace, true)
  const line = typed.trim()
  const unguessed = (line === typed ? whole : read(line)).filter(({ isVerbatim }) => !isVerbatim)
  const lastResorts = lastResortsOf(line, unguessed, workspace.roots, read)
  const wantsFolder = endsInFolderWord(typed)
  const all = [...whole, ...lastResorts.map((each): Reading => ({ ...each, isLastResort: true, wantsFolder }))]
  const idleWord = (isCommand(line) ? /\w\S*(?= .*\.\w)/ : /(?<=\S )(?:in|of)(?= \S)/).exec(typed)?.[0]
  return idleWord ? all.map((each) => ({ ...each, idleWord })) : all
}

/** The distinct readings that stay inside the workspace, in order. */
function rewritten(typed: string, workspace: Workspace, mayGuess: boolean): Typed[] {
  const texts = [typed]
  const verbatim = new Set<string>()
  for (const { rewrite } of READINGS.filter(({ guess }) => mayGuess || !guess)) {
    const next = [rewrite(texts[texts.length - 1], workspace)].flat()
    for (const guessed of next.slice(0, -1)) verbatim.add(guessed)
    texts.push(...next)
  }
  // A text that is all wrapping does not mean the bare `@`.
  const meant = [...new Set(texts)].filter((text) => text !== '' || typed === '')
  const { roots, copies = [], flavour } = workspace
  const below = (tops: readonly string[]) =>
    meant.flatMap((text): Typed | [] => {
      const reading = readTyped(text, tops, flavour)
      return reading && verbatim.has(text) ? { ...reading, isVerbatim: true } : (reading ?? [])
    })
  const readings = distinct([...below(roots), ...(mayGuess ? copies.flatMap((copy) => below([copy])) : [])], mayGuess)
  const isOwnPath = (text: string) => text.startsWith('/') && readTyped(text, [...roots, ...copies], flavour)
  const route = mayGuess && !meant.some(isOwnPath) && meant.map(routeOf).find(Boolean)
  return route ? readings.map((reading) => ({ ...reading, route })) : readings
}
