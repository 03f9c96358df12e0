// Opens the pinned DSH with the built plugin. Its home is .dsh/, so a DSH that is installed here is left alone.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { addPlugin, DSH, PACKAGE_NAME, packPlugin } from './dsh-home.mjs'
import { ROOT, runNode, toolEnvironment } from './toolchain.mjs'

const home = join(ROOT, '.dsh')
const builds = join(home, 'builds')
const profile = join(home, 'profiles', 'web')

function isInstalled(name) {
  if (!existsSync(join(profile, 'node_modules', PACKAGE_NAME))) return false
  return readFileSync(join(profile, 'package.json'), 'utf8').includes(name)
}

mkdirSync(builds, { recursive: true })
// A tarball is named after its contents, so that a changed build is installed and an unchanged one is not.
const packed = await packPlugin(builds)
const name = `${createHash('sha256').update(readFileSync(packed)).digest('hex').slice(0, 16)}.tgz`
renameSync(packed, join(builds, name))
if (!isInstalled(name)) {
  console.log(`Adding ${PACKAGE_NAME} to the DSH in ${home}`)
  await addPlugin(home, 'web', join(builds, name))
}
for (const old of readdirSync(builds)) if (old !== name) rmSync(join(builds, old))

runNode([DSH, 'web', ...process.argv.slice(2)], { env: { ...toolEnvironment(), DSH_HOME: home } })
