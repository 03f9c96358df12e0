// Preloaded into the plugin's threads: a folder named `fat` keeps its times whatever happens in it, as on FAT or exFAT.
// So does one named `share`, whose times are as fine as those of any other disk.
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')
const { basename } = require('node:path')

const TIMES = new Map([
  ['fat', 2000],
  ['share', 2000.1234],
])
const { statSync } = fs
fs.statSync = (path, options) => {
  const status = statSync(path, options)
  const time = TIMES.get(basename(path))
  return status && time ? Object.assign(status, { mtimeMs: time, ctimeMs: time, size: 0 }) : status
}
syncBuiltinESMExports()
