// Preloaded into the plugin's threads: reading a folder named `slow` blocks, as on a stalled network drive, for as long
// as a file `stalled` lies beside it. A folder named `dead` also blocks every look at what it holds, through links too.
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')
const { basename, join } = require('node:path')

function waitFor(folder) {
  while (fs.existsSync(join(folder, '../stalled'))) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
}

const { readdirSync, lstatSync } = fs
fs.readdirSync = (folder, options) => {
  if (basename(folder) === 'slow') {
    fs.writeFileSync(join(folder, '../../reached'), '')
    waitFor(folder)
  }
  return readdirSync(folder, options)
}
for (const name of ['statSync', 'lstatSync']) {
  const look = fs[name]
  fs[name] = (path, options) => {
    const isLink = name === 'statSync' && fs.existsSync(path) && lstatSync(path).isSymbolicLink()
    const dead = /^.*[\\/]dead(?=[\\/])/.exec(isLink ? fs.readlinkSync(path) : path)?.[0]
    if (dead) waitFor(dead)
    return look(path, options)
  }
}
syncBuiltinESMExports()
