// How code names a file: by its package, its module, or one of its members.
import { projectNameOf, type Typed } from './pasted-path.ts'
import { EXTENSION } from './paths.ts'
import { withoutSeparators } from './ranking/name.ts'
import { fold } from './text.ts'

/** A log may put anything before it, but no other place in a file. */
const JAVA_FRAME =
  /^(?:\s*(?:at )?|(?:(?!\.[a-z]+:\d).)*?\sat )(?:\S*\/)?((?:[\w\p{L}]+\.)*)([\w\p{L}$]+)\.[\w\p{L}$<>-]+\((?:([\w\p{L}]+\.\w+):\d+\)|SourceFile|[DR]8\$|r8-map)/u

/** The frame names the file alone, and its package gives the folders. In Android's builds only the class is left. */
export function asJavaFile(text: string): string {
  const [, folders, type, file] = JAVA_FRAME.exec(text) ?? []
  if (!type) return text
  const outer = type.replace(/(?<=.)\$.*/, '')
  return folders.replaceAll('.', '/') + (file ?? outer.replace(/Kt$|$/, (mark) => (mark ? '.kt' : '.java')))
}

/** A last word with a capital may be a module too, but is likelier a task. */
export function asGradleModule(text: string): string | string[] {
  const path = text.replace(/^(?::[\w-]+)+(?=\/|$)/, (module) => `.${module.replaceAll(':', '/')}`)
  const [, module] = (path !== text && /^(\.\/.+)\/[a-z]+[A-Z]\w*$/.exec(path)) || []
  return module ? [path, module] : path
}

export function asMixTask(text: string): string | string[] {
  const [, name] = /^Mix\.Tasks\.([\w.]+)$/.exec(text) ?? []
  return name ? [`mix/tasks/${name}.ex`, text] : text
}

export function asAngularComponent(text: string): string | string[] {
  const [, name] = /^app-([a-z][a-z\d-]+[a-z\d])$/.exec(text) ?? []
  return name ? [`${name === 'root' ? 'app' : name}.component.`, text] : text
}

/** `pkg.json` is a file's name sooner than the start of `pkg/jsoncolor`, so its module is left to `withoutEndings`. */
export function asModulePath(text: string): string | string[] {
  if (EXTENSION.test(text)) return text
  return CLASS_MEMBER.test(text) ? [withSlashes(text), text] : withSlashes(text)
}

/** `Cart::open` is no `cart/folder_open.svg`. */
const CLASS_MEMBER = /\b[A-Z]\w*::[a-z]\w*$/

/** `llama3.1` is no `llama3/01-intro.md`. */
const VERSION = /\d\.\d+(?!\w)/

function withSlashes(text: string): string {
  if (VERSION.test(text) || !/^\.*[\p{L}\p{N}_-]+(?:(?:\.|::)[\p{L}\p{N}_-]+)+(?:::)?$/u.test(text)) return text
  return text
    .replace(/^(?:\.+|(?:crate|self|super)::)+/, '')
    .replace(/::$/, '')
    .replace(/\.|::/g, '/')
}

/** What a compiler writes, and the endings of what it read. An ending also finds longer ones: `.tsx`, `.cpp`. */
const BUILT_FROM: [RegExp, string[]][] = [
  [/(?:\$[\w$]*)?\.class$/, ['.java', '.kt']],
  [/Kt(?:\$[\w$]*)?\.class$/, ['.kt']],
  [/\.(?:[cm]?js|d\.ts)$/, ['.ts', '.vue']],
  [/\.css$/, ['.scss', '.less']],
  [/(?:\.cpython-\d+)?\.pyc$/, ['.py']],
  [/(?:\.c(?:c|pp)?)?\.o(?:bj)?$/, ['.c']],
  [/^ui_(\w+)\.h$/, ['$1.ui']],
  [/^moc_(\w+)\.cpp$/, ['$1.h']],
]

/** `Policy.class` is `Policy.java`, and no `policy.ts`. */
export function asSources({ folders, fragment }: Typed): Typed[] {
  const hasStem = fragment.lastIndexOf('.') > 0
  const built = hasStem ? BUILT_FROM.filter(([ending]) => ending.test(fragment)) : []
  return built.flatMap(([ending, sources]) =>
    sources.map((by) => ({ folders, fragment: fragment.replace(ending, by) })),
  )
}

/**
 * `Cart.total` means `Cart.java`. A module's path may end in a class and its member. In C# and Rust it may also start
 * with a namespace or crate that is no folder. `1.安装` is a numbered title.
 */
export function withoutEndings(readings: readonly Typed[], roots: readonly string[]): Typed[] {
  const dotted = readings.findLast(({ fragment }) =>
    /^(?!(?:self|this|javax?\.\w+)\.|\d+\..*\p{Lo})[^\s*?]+(?:\.|::)_*\p{L}[\w\p{L}]*$/u.test(fragment),
  )
  if (!dotted) return []
  const { folders, fragment } = dotted
  const module = folders ? [] : withSlashes(fragment).split('/')
  const hasLooseStart = /^[A-Z]|::/.test(fragment)
  const upTo = (end: number): Typed[] =>
    end < 0 ? [] : [{ folders: end > 0 ? module.slice(0, end) : undefined, fragment: module[end], hasLooseStart }]
  const last = module.length - 1
  const stem = { folders, fragment: fragment.replace(/(?:\.|::)[^.:]*$/, '') }
  const mayBeWhole = hasLooseStart || /\.[A-Z]+[a-z]\w*$/.test(fragment) ? last > 1 : EXTENSION.test(fragment)
  // A partial class of C# may have no file of its bare name.
  const inParts = /[a-z]\.[A-Z]\w+$/.test(fragment) && last > 0 ? [{ fragment: `${module[last - 1]}.*.cs` }] : []
  const alone = [...classesAlone(fragment, module), ...inShorterCrate(fragment, module)]
  const cuts = [...(mayBeWhole ? upTo(last) : []), ...asSources(dotted), stem, ...upTo(last - 1), ...upTo(last - 2)]
  const own = inOwnPackage(fragment, module, roots)
  // The package's own name fits many files, and says least.
  const isPackage = (cut: Typed) => own.length > 0 && !cut.folders && cut.fragment === module[0]
  return [...cuts.filter((cut) => !isPackage(cut)), ...own, ...cuts.filter(isPackage), ...alone, ...inParts]
}

/** A project's own crate, package or namespace is mostly no folder in it: `shop::cart` in `shop` is `src/cart.rs`. */
function inOwnPackage(text: string, [name, ...inside]: readonly string[], roots: readonly string[]): Typed[] {
  if (!name || !/^\w+::|^[A-Z]\w*\.[A-Z]\w*[a-z]/.test(text)) return []
  if (!roots.some((root) => withoutSeparators(projectNameOf(root)) === withoutSeparators(fold(name)))) return []
  const upTo = (fragment: string, at: number) => ({ folders: at > 0 ? inside.slice(0, at) : undefined, fragment })
  return inside.map(upTo).slice(-3).reverse()
}

/** `shop::ca` in `shop`, on the way to `src/cart.rs`. After a module, a name is likelier a function in it. */
export function asUnfinishedModule({ folders, fragment }: Typed, roots: readonly string[]): Typed[] {
  if (folders || !/^\w+::[a-z]\w*$/.test(fragment)) return []
  return inOwnPackage(fragment, fragment.split('::'), roots).map((module) => ({ ...module, isReworded: true }))
}

const DOTNET_FRAME =
  /^(?:at |在 |\S+\.(?:dll|exe)!)([A-Z\p{Lo}][\w\p{L}]*(?:\.[\w\p{L}]+)+)(?:\.<\S*|\.\.?[\w\p{L}]+)\(/u

/** A frame of .NET is in a class's code: not in its markup, nor the folder of its name. */
export function asClassesOfFrame(text: string): Typed[] {
  const folders = DOTNET_FRAME.exec(text)?.[1].split('.') ?? []
  const name = folders.pop()
  const files = name ? [`${name}.cs`, `${name}.xaml.cs`, `${name.replace(/(?<=.)Model$/, '')}.cshtml.cs`] : []
  return files.map((fragment) => ({ folders, fragment, hasLooseStart: true }))
}

/** `<views:Cart x:Name="a"/>` in XAML, whose prefix is mostly named after the folder, and `main:Makefile` in git. */
export function asPrefixedName(text: string): Typed[] {
  const [, prefix, name] = /^(?:<\/?|(?=\w+:\w+$))([a-z]\w*):([A-Z]\w+)(?![\w.])/.exec(text) ?? []
  return name ? [{ folders: [prefix], fragment: name }, { fragment: `${name}.xaml` }, { fragment: name }] : []
}

/** MFC, Delphi and Unreal put a letter before a class, and not before its file: `CMainFrame` in `MainFrame.cpp`. */
export function withoutTypeLetter(typed: Typed): Typed[] {
  return /^[ACFITU][A-Z][a-z]/.test(typed.fragment) ? [{ ...typed, fragment: typed.fragment.slice(1) }] : []
}

/** A workspace's crates share a first word, which their folders leave out: `shop_cart::total` in `crates/cart`. */
function inShorterCrate(text: string, [crate, ...inside]: readonly string[]): Typed[] {
  const modules = inside.filter((name) => /^[a-z]/.test(name))
  if (!crate || !/^[a-z]+_\w+::/.test(text)) return []
  const folder = crate.replace(/^[a-z]+_/, '')
  const filesOf = (name: string, at: number) => [
    { folders: [folder, ...modules.slice(0, at)], fragment: `${name}.rs` },
    { folders: [folder, ...modules.slice(0, at + 1)], fragment: 'mod.rs' },
  ]
  return modules.map(filesOf).slice(-2).reverse().flat()
}

/** In C# a project's namespace need not spell its folders, and a class of several words is seldom another's. */
function classesAlone(text: string, module: readonly string[]): Typed[] {
  if (!/^(?!System\.|Microsoft\.)[A-Z]/.test(text)) return []
  const lastTwo = module.slice(2).slice(-2).reverse()
  return lastTwo.filter((name) => /^[A-Z]\w*[a-z][A-Z]/.test(name)).map((fragment) => ({ fragment }))
}
