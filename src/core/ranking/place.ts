// What a path's folders say of it, whatever the query. An index records this once, so that its scan foresees the costs.
import type { Work } from './work.ts'

/** A folder, as seen by its entries. */
export interface Place {
  depth: number
  isOther: boolean
  /** Each `MARK` of the folder and of those above it. */
  marks: number
  work: Work | undefined
}

export const MARK = { test: 1, dot: 2, translation: 4, build: 8, pictures: 16 } as const

export const TEST = /(?:^|[._-])(?:tests?|specs?|testdata|fixtures?|mocks?|snapshots?)[._-]|[a-z](?:Tests?|Spec)\.|\.t$/

const LANGUAGES = [
  /(?:ar|bg|da|de|el|es|fa|fi|fr|he|hi|hu|it|ja|ko|nl|pl|pt|ro|ru|sv|th|tr|uk|vi)(?:[-_][a-z]{2})?/,
  /(?!en|zh)[a-z]{2}(?:[-_]r?[A-Z]{2}|(?:-\w+)?\.lproj)/,
  /zh[-_]r?(?:[Hh]ant|TW|tw|HK|hk)(?:\.lproj)?/,
]
const LANGUAGE = `(?:${LANGUAGES.map(({ source }) => source).join('|')})`
/** `de`, `pt-BR`, `fr.lproj`, `values-ja`. The original is mostly in English or simplified Chinese. */
const TRANSLATION = new RegExp(`^(?:(?:values-)?${LANGUAGE}|values-(?!en|zh)[a-z]{2})$`)
const TRANSLATED_FILE = new RegExp(
  `(?<=\\.|^README[-_])${LANGUAGE}\\.(?:resx|md|json|xlf)$|(?<=_)${LANGUAGE}\\.(?:properties|arb)$`,
)
const BUILD = /^(?:obj\w*|out\w*|debug|release|build|mdk-arm|listings)$/i

export function marksOf(folder: string): number {
  return (
    (TEST.test(`${folder}.`) ? MARK.test : 0) |
    (folder.startsWith('.') ? MARK.dot : 0) |
    (TRANSLATION.test(folder) ? MARK.translation : 0) |
    (BUILD.test(folder) ? MARK.build : 0) |
    (folder.endsWith('.xcassets') ? MARK.pictures : 0)
  )
}

/** Of a translation such as `Form.de.resx`, `messages_pt_BR.properties` or `README.ja.md`. */
export const languageOf = (name: string) => TRANSLATED_FILE.exec(name)?.[0].slice(0, 2)

export const marksOfAll = (folders: readonly string[]) => folders.reduce((marks, name) => marks | marksOf(name), 0)

/** By compilers, Sphinx and TeX. */
const COMPILED = /\.(?:o|crf|pyc|class|beam|doctree|aux|bbl|bcf|blg|fls|fdb_latexmk|lo[ft]|xdv|synctex\.gz)$/i

/** Outside a build's folder, `.d` is a language, `.obj` a model and `.lst` any list. */
export function isCompiled(name: string, marks: number): boolean {
  return COMPILED.test(name) || (Boolean(marks & MARK.build) && /\.(?:d|obj|lst)$/i.test(name))
}

/** By minifiers, `protoc`, Dart's builders and whatever says so. `code_gen.go` may be written by hand. */
const GENERATED =
  /\.(?:min\.(?:js|css)|pb\.(?:gw\.go|go|cc|h|dart)|(?:g|freezed)\.dart|gen(?:erated)?\.(?:go|ts|cs|dart))$|_pb(?:2(?:_grpc)?\.pyi?|\.(?:d\.)?[jt]s)$/
/** Other files in a `dist` may be sources, as in Rust and Go. */
const BUNDLED = /\.(?:[cm]?js|css|html|d\.[cm]?ts)$/

/** What a build writes, and many projects commit. It changes whenever its source does. */
export const isBuilt = (path: string) => GENERATED.test(path) || (BUNDLED.test(path) && /(?<![^/])dist\//.test(path))

/** The ending is tried first, since a history has thousands of paths and few need their folders read. */
export const isCompiledPath = (path: string) =>
  isCompiled(path, MARK.build) && isCompiled(path, marksOfAll(path.split('/').slice(0, -1)))

const REPORT =
  /(?<![^/])(?:target\/(?:doc|site|\w+-reports)|build\/(?:docs|reports|test-results)|(?<!-packages\/)coverage|htmlcov|\.fingerprint)\/|GlobalUsings\.g\.cs$/

/** What a build writes about a class or module. It is seldom read, unlike a dependency or a generated source. */
export const isByproduct = (path: string) => isCompiledPath(path) || REPORT.test(path)
