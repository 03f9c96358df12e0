// Which committed folders hold other people's code.

export const DEPENDENCY_FOLDERS = ['node_modules', 'bower_components', 'vendor', 'Pods', '.yarn', '.venv', 'venv']

/** Below one of these, folders are named after what the program is about, and that may be its vendors. */
const OWN_CODE =
  /(?<![^/])(?:java|kotlin|scala|api|(?:view|page|component|controller|service|model|module|route|feature)s?)\//i
/** Libraries are copied into these by hand. */
const FOR_COPIES = /(?<![^/])(?:js|javascripts|s?css|stylesheets|libs?|assets|static|public)\/$/
/** Their tools fill a `vendor` beside them. */
const MANIFESTS = ['go.mod', 'composer.json', 'Gemfile', 'Cargo.toml']

/** `path` is a folder's, from the top of its repository. */
export function holdsDependencies(path: string, isTracked: (file: string) => boolean): boolean {
  const parent = path.slice(0, path.lastIndexOf('/') + 1)
  const name = path.slice(parent.length)
  if (name !== 'vendor') return DEPENDENCY_FOLDERS.includes(name)
  return !OWN_CODE.test(parent) || FOR_COPIES.test(parent) || MANIFESTS.some((file) => isTracked(parent + file))
}
