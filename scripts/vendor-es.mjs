// Puts the es.exe of bin/es.json, and voidtools' licence notice, into bin/ for a release.
//
//   npm run vendor:es                download the official archive
//   npm run vendor:es -- ES_EXE      take this file
//   npm run vendor:es -- --check     fail unless both are in place, as publishing does
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'

const DOWNLOAD_DEADLINE_MS = 120_000
const CLIENT = new URL('../bin/es.exe', import.meta.url)
const NOTICE = new URL('../bin/es.LICENSE.txt', import.meta.url)
const pin = JSON.parse(readFileSync(new URL('../bin/es.json', import.meta.url), 'utf8'))

function checked(bytes, subject, { sha256 }) {
  const found = createHash('sha256').update(bytes).digest('hex')
  if (found === sha256) return bytes
  throw new Error(`${subject} is not that of ES ${pin.version}: its SHA-256 is ${found}, and the pin is ${sha256}.`)
}

async function download() {
  const { url } = pin.archive
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_DEADLINE_MS) }).catch((error) => {
    throw new Error(`${url} could not be reached: ${(error.cause ?? error).message}`)
  })
  if (!response.ok) throw new Error(`${url} answered with HTTP ${response.status}.`)
  const archive = checked(new Uint8Array(await response.arrayBuffer()), `The archive at ${url}`, pin.archive)
  // Loaded here, so that the check works in a clone with nothing installed.
  const { unzipSync } = await import('fflate')
  const client = unzipSync(archive)['es.exe']
  if (!client) throw new Error(`The archive at ${url} holds no es.exe.`)
  return checked(client, "The archive's es.exe", pin.client)
}

function readLocal(file) {
  // npm starts scripts in the package's folder, not in the one where the user typed the path.
  return checked(readFileSync(resolve(process.env.INIT_CWD ?? '', file)), `The file ${file}`, pin.client)
}

async function vendor(localFile) {
  writeFileSync(CLIENT, localFile ? readLocal(localFile) : await download())
  // ES has the MIT licence, as this package does.
  const licence = readFileSync(new URL('../LICENSE', import.meta.url), 'utf8')
  writeFileSync(NOTICE, licence.replace(/^Copyright .*/m, pin.copyright))
}

function check() {
  if (![CLIENT, NOTICE].every(existsSync)) {
    throw new Error('A release must ship bin/es.exe and its licence notice: run "npm run vendor:es" first.')
  }
  checked(readFileSync(CLIENT), 'bin/es.exe', pin.client)
}

try {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { check: { type: 'boolean' } } })
  if (!values.check) await vendor(positionals[0])
  check()
  console.log(`bin/es.exe is ES ${pin.version}.`)
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
