// The files whose lines a search shows only when it names them.
import native, { type PlatformPath } from 'node:path'

/** Unless the name starts with `.env`, only a stage may follow: `vite.env.ts` is source. */
const SECRET_NAME =
  /^#?\.(env(rc)?|flaskenv|dev\.vars)(?![a-z])|.\.env~?$|(^|\.)env(\.(local|dev(elopment)?|prod(uction)?|stag(e|ing)|test|qa|uat|bak|backup|old))+~?$/i
/** cookiecutter-django's `.envs/.production/.postgres`. Other names there may be a virtual environment's source. */
const SECRET_PLACE = /(^|[\\/])\.envs[\\/](\.?[\w-]+[\\/])?\.[^\\/]+$/i
const TEMPLATE_NAME = /(^|[._-])(example|sample|template|tpl|dist|schema)s?($|[._-])|\.(md|d\.ts)$/i

/** `path` may be spelled as it is shown, so with backslashes on Windows. */
export function isSecret(path: string, flavour: PlatformPath = native): boolean {
  const name = flavour.basename(path)
  return (SECRET_NAME.test(name) || SECRET_PLACE.test(path)) && !TEMPLATE_NAME.test(name)
}
