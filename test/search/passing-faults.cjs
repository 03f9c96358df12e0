// Preloaded into the plugin's threads. While the file that `FAULT_FILE` names holds a path, that file is locked, as by
// a virus scanner. While it holds `threads`, no thread of a pool starts.
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')
const { resolve } = require('node:path')
const { workerData } = require('node:worker_threads')

const { readFileSync } = fs
const fault = () => readFileSync(process.env.FAULT_FILE, 'utf8')

if (workerData?.isFirstOfPool !== undefined && fault() === 'threads') throw new Error('no room for a thread')
fs.readFileSync = (path, options) => {
  if (resolve(String(path)) === fault()) throw Object.assign(new Error('resource busy'), { code: 'EBUSY' })
  return readFileSync(path, options)
}
syncBuiltinESMExports()
