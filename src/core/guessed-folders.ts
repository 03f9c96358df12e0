// Where a folder with a default quiet name, such as `out` or `vendor`, holds the project's sources all the same.
// Each `path` is a folder's, from the top of its repository or else of the workspace.

/** Other people's code, even when it is committed. */
export const DEPENDENCY_FOLDERS = ['node_modules', 'bower_components', 'vendor', 'Pods', '.yarn', '.venv', 'venv']

/** `port/out` is a usual package, and no build writes among the sources. */
export const isJvmPackage = (path: string) =>
  /(?<![^/])src\/\w+\/(?:java|kotlin|scala|groovy)\/(?:\w+\/)*[a-z]+$/.test(path)

/** Below one of these, folders are named after what the program is about, and that may be its vendors. */
const OWN_CODE =
  /(?<![^/])(?:views|pages|controllers|(?:src|app)\/(?:api|(?:view|page|component|controller|service|model|module|route|feature)s?))\//i
/** Libraries are copied into these by hand. */
const FOR_COPIES = /(?<![^/])(?:js|javascripts|s?css|stylesheets|libs?|assets|static|public|wwwroot|webapp)\//
/** Their tools fill a `vendor` beside them. */
const MANIFESTS = ['go.mod', 'composer.json', 'Gemfile', 'Cargo.toml']

export function holdsDependencies(path: string, isTracked: (file: string) => boolean): boolean {
  const parent = path.slice(0, path.lastIndexOf('/') + 1)
  const name = path.slice(parent.length)
  if (name !== 'vendor') return DEPENDENCY_FOLDERS.includes(name)
  return !OWN_CODE.test(parent) || FOR_COPIES.test(parent) || MANIFESTS.some((file) => isTracked(parent + file))
}
