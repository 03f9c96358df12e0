// Preloaded into the plugin's threads: reading a folder named `slow` blocks, as on a stalled network drive, for as long
// as a file `stalled` lies beside it. A folder named `dead` also blocks every look at what it holds, through links too.
// Below a folder named `laggy` each call takes a moment, and adds its thread to the file `calls` beside that folder.
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')
const { basename, join } = require('node:path')
const { threadId } = require('node:worker_threads')

const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)

function waitFor(folder) {
  while (fs.existsSync(join(folder, '../stalled'))) sleep(10)
}

function lag(path) {
  const laggy = /^.*[\\/]laggy(?=[\\/])/.exec(path)?.[0]
  if (!laggy) return
  fs.appendFileSync(join(laggy, '../calls'), `${threadId}\n`)
  sleep(3)
}

const { readdirSync, lstatSync } = fs
fs.readdirSync = (folder, options) => {
  lag(folder)
  if (basename(folder) === 'slow') {
    fs.writeFileSync(join(folder, '../../reached'), '')
    waitFor(folder)
  }
  return readdirSync(folder, options)
}
for (const name of ['statSync', 'lstatSync']) {
  const look = fs[name]
  fs[name] = (path, options) => {
    lag(path)
    const isLink = name === 'statSync' && fs.existsSync(path) && lstatSync(path).isSymbolicLink()
    const dead = /^.*[\\/]dead(?=[\\/])/.exec(isLink ? fs.readlinkSync(path) : path)?.[0]
    if (dead) waitFor(dead)
    return look(path, options)
  }
}
syncBuiltinESMExports()
