import fc from 'fast-check'
import { expect, it } from 'vitest'
import { syllablesOf } from '../../src/core/pinyin.ts'
import { PinyinSpeller } from '../../src/core/pinyin-spelling.ts'
import { BAND } from '../../src/core/ranking/key-matcher.ts'
import { Name } from '../../src/core/ranking/name.ts'
import { Term } from '../../src/core/ranking/term.ts'

const scoreOf = (typed: string, name: string) =>
  new Term(typed, { abbreviations: true, typos: true }).score(Name.of(name))

it.each([
  ['产品清单', 'chanpinqingdan', 'ChanPinQingDan'],
  ['产品清单', 'chanpinqingdna', 'ChanPinQingDan'],
  ['身份信息', 'shenfenxinxi', 'ShenFenXinXi'],
  ['为什么', 'weishenme', 'WeiShenMe'],
  ['执行计划', 'zhix', 'ZhiXingJiHua'],
  ['执行银行', 'zhixingyinhang', 'ZhiXingYinHang'],
  ['执行银行', 'yinhang', 'ZhiXingYinHang'],
  ['重庆重点', 'cqzd', 'ChongQingZhongDian'],
  ['v2单点', 'v2dd', 'v2DanDian'],
  ['产品清单', '产pinqingdan', '产PinQingDan'],
  ['数据库数据字典', '数据库sjzd', '数据库ShuJuZiDian'],
  ['数据库数据字典', 'sjk数据zd', 'ShuJuKu数据ZiDian'],
])('reads each character of %s by its place in %s', (name, typed, spelled) => {
  expect(new PinyinSpeller(typed).spell(Name.of(name))?.text).toBe(spelled)
})

it.each([
  ['weishenme', '为什么'],
  ['weishenme', '為什麼'],
  ['為什麼', '为什么'],
  ['为什么', '為什麼'],
  ['zhuzuoquan', '著作权'],
  ['qianlong', '乾隆'],
])('takes %s for the whole of %s, though a character has two forms', (typed, stem) => {
  expect(scoreOf(typed, `${stem}.md`)).toBeGreaterThan(BAND.prefix)
})

it.each([
  ['xqwdv2', '需求文档v2.docx'],
  ['gslogo', '公司logo.png'],
  ['edu', 'API额度.md'],
  ['apied', 'API额度.md'],
  ['apiesm', 'API额说明.md'],
  ['eluosi', '阿俄罗斯.md'],
  ['pptmb', '项目ppt模板.pptx'],
  ['redisrm', '01、redis入门.md'],
  ['javabcsx', '《java编程思想》笔记.md'],
  ['【tz】fj', '【通知】放假安排.pdf'],
  ['[tz]fj', '【通知】放假安排.pdf'],
  ['lstd·nz', '绿色通道·女装.png'],
  ['erlingersi', '二〇二四年总结.md'],
])('finds by %s the words of %s, among Latin letters and marks', (typed, name) => {
  expect(scoreOf(typed, name)).toBeGreaterThan(BAND.typoInPrefix)
})

it('finds a name at every key of any choice of its readings, in full, by initials or among its characters', () => {
  const characters = fc.constantFrom(...'产品单信身行银重长参数什么会计调传的地和大系乐率差说省都额阿')
  const names = fc.array(fc.tuple(characters, fc.nat()), { minLength: 2, maxLength: 14 })
  const property = fc.property(names, (picks) => {
    const name = `${picks.map(([character]) => character).join('')}.md`
    const syllables = picks.map(([character, pick]) => {
      const readings = syllablesOf(character.charCodeAt(0))
      return readings[pick % readings.length]
    })
    const full = syllables.join('')
    expect(scoreOf(full, name), `${full} ${name}`).toBeGreaterThan(BAND.prefix)
    const starts = [...full].map((_, at) => full.slice(0, at + 1))
    const mixed = picks.map(([character, pick], at) => (pick % 3 === 0 ? character : syllables[at])).join('')
    const isUsual = picks.every(([character], at) => syllables[at] === syllablesOf(character.charCodeAt(0))[0])
    // The weakest is half a rare syllable in a long name, with a separator before it.
    const floor = isUsual ? BAND.inFolder : BAND.typoInPrefix - 15
    for (const typed of [...starts, mixed, syllables.map((each) => each[0]).join('')]) {
      expect(scoreOf(typed, name), `${typed} ${name}`).toBeGreaterThan(floor)
    }
  })
  fc.assert(property, { seed: 20261229, numRuns: 500 })
})

it.each(['tanxinwenti', '贪心问题'])('finds by %s two words that stand far apart in a name', (typed) => {
  expect(scoreOf(typed, '贪心算法之区间调度问题.md')).toBeGreaterThan(BAND.middle)
})

it('does not let initials reach that far, where any letters would match', () => {
  expect(scoreOf('txwt', '贪心算法之区间调度问题.md')).toBe(0)
})

it.each([
  ['zhwsm', 'zwsm', '中文说明.md'],
  ['cshsm', 'cssm', '测试说明.md'],
])('takes the two letters in %s for an initial, as in %s', (long, short, name) => {
  expect(scoreOf(long, name)).toBeGreaterThanOrEqual(scoreOf(short, name))
})
