// Draws assets/icon.svg as PNG files, in the browser that the tests use.
import { readFileSync } from 'node:fs'
import { launchBrowser } from '../test/support/browser.ts'

const SIZES = [180, 256, 512]

const browser = await launchBrowser()
try {
  const page = await browser.newPage()
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${readFileSync('assets/icon.svg')}`)
  for (const size of SIZES) {
    await page.setViewportSize({ width: size, height: size })
    await page.screenshot({ path: `assets/icon-${size}.png`, omitBackground: true })
  }
} finally {
  await browser.close()
}
