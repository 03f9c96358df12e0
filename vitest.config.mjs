import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const hostPackages = fileURLToPath(new URL('scripts/dsh/node_modules/@deepseek-ai', import.meta.url))

export default defineConfig({
  resolve: { alias: [{ find: /^@deepseek-ai\/(?!schemastery$)([^/]+)$/, replacement: `${hostPackages}/$1` }] },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/live/**'],
    globalSetup: ['test/support/global-setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
})
