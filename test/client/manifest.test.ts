import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { copyFor } from '../../src/client/copy/index.ts'

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url))

describe('the browser half’s files', () => {
  it('require only React of the page', () => {
    const required = [...String(read('lib/client.js')).matchAll(/require\("(.*?)"\)/g)].map(([, name]) => name)
    expect(new Set(required)).toEqual(new Set(['react', 'react/jsx-runtime']))
  })

  it.each(['en', 'zh'])('give the plugin list the card’s own title and description in %s', (language) => {
    const { title, description } = copyFor(language)
    expect(JSON.parse(String(read(`locale/${language}.json`)))).toEqual({ meta: { title, description } })
  })

  it('speak Chinese for any Chinese locale, and English for a language that they lack', () => {
    expect(copyFor('zh-Hans')).toBe(copyFor('zh'))
    expect(copyFor('ja').title).toBe('Everything file search')
  })

  it.each([180, 256, 512])('hold the icon as a PNG of %i pixels', (size) => {
    const png = read(`assets/icon-${size}.png`)
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', size, size])
  })
})
