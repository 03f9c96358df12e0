// Preloaded into the plugin's threads. As exFAT does on Linux: below a folder named `drive`, any case finds a name, and
// the real path keeps the typed one.
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')
const { join } = require('node:path')

const { existsSync, readdirSync } = fs
const { native } = fs.realpathSync

function step(folder, name) {
  const names = existsSync(folder) ? readdirSync(folder) : []
  return join(folder, names.find((each) => each.toLowerCase() === name.toLowerCase()) ?? name)
}

function onDisk(path) {
  const [, drive, below] = /^(.*\/drive)\/(.+)$/.exec(path) ?? []
  return drive ? below.split('/').filter(Boolean).reduce(step, drive) : path
}

for (const name of ['statSync', 'lstatSync', 'readdirSync']) {
  const call = fs[name]
  fs[name] = (path, options) => call(onDisk(path), options)
}
fs.realpathSync.native = (path) => (onDisk(path) !== path && existsSync(onDisk(path)) ? path : native(path))
syncBuiltinESMExports()
