// Writes lib/: one bundle for each entry point, the tables of scripts, the declarations of ./pure, and others' licences.
import { execFileSync } from 'node:child_process'
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { build } from 'esbuild'
import { letterTable, pinyinTable } from './script-tables.mjs'

const PACKAGE = 'dsh-at-file-everything'
const common = { bundle: true, charset: 'utf8', logLevel: 'warning', outdir: 'lib' }

// A file named NAME.entry.ts runs in a thread or process of its own, as lib/NAME.cjs.
const helpers = globSync('src/**/*.entry.ts').map((file) => [basename(file, '.entry.ts'), file])

// The host's schemastery varies and may lack `.volatile()`. koffi has an install script, for which current pnpm fails
// the user's install; its binaries have none, and are our optional dependencies. Other packages stay external.
const BUNDLED = [
  '@deepseek-ai/schemastery',
  '@deepseek-ai/cosmokit',
  'koffi',
  'ignore',
  'lru-cache',
  'p-limit',
  'yocto-queue',
]
const externalPackages = {
  name: 'external-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      kind === 'entry-point' || BUNDLED.includes(path) ? undefined : { external: true },
    )
  },
}

rmSync('lib', { recursive: true, force: true })
mkdirSync('lib')
writeFileSync('lib/pinyin.json', `${JSON.stringify(pinyinTable())}\n`)
writeFileSync('lib/letters.json', `${JSON.stringify(letterTable())}\n`)
const licenceOf = (name) => {
  const files = globSync(`node_modules/${name}/{license,LICENSE,LICENSE-MIT,LICENSE.*,THIRD_PARTY_LICENSES.md}`).sort()
  return [name, ...files.map((file) => readFileSync(file, 'utf8'))].join('\n\n')
}
writeFileSync(
  'lib/LICENSES.txt',
  [...BUNDLED, 'pinyin-pro', 'opencc-js', 'es-hangul'].map(licenceOf).join('\n\n').replaceAll('\r', ''),
)

const forNode = { ...common, platform: 'node', target: 'node22', tsconfigRaw: {}, plugins: [externalPackages] }

await build({ ...forNode, entryPoints: { index: 'src/index.ts', pure: 'src/search/index.ts' }, format: 'esm' })

// As CommonJS a thread starts sooner, and ranks a quarter faster: V8 takes no variable of a module for a constant.
await build({
  ...forNode,
  entryPoints: Object.fromEntries(helpers),
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  banner: { js: "'use strict';" },
  define: { 'import.meta.url': '__filename', 'import.meta.dirname': '__dirname' },
})

await build({
  ...common,
  entryPoints: { client: 'src/client/index.tsx' },
  format: 'cjs',
  target: 'es2022',
  external: ['react', 'react/jsx-runtime'],
  banner: {
    js: `window.__ModuleLoader__.load({ id: '${PACKAGE}', factory(require) {\nconst module = { exports: {} };`,
  },
  footer: { js: 'return module.exports;\n} });' },
})

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/tsconfig.pure.json'], {
  stdio: 'inherit',
})
