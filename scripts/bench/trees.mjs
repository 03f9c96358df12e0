// The benchmark's trees. Each is made once, under the folder `trees`, and is the same every time.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'

const CHINESE_WORDS =
  `项目 报告 会议 记录 需求 分析 测试 用例 产品 说明 用户 手册 年度 总结 财务 预算 合同 附件 客户 资料 培训
  计划 系统 架构 数据 统计 市场 调研 技术 方案 部署 指南 发票 清单 招聘 简历 周报 草稿 图纸 规范 重庆 银行 长期 音乐`.split(
    /\s+/,
  )

function tree(trees, name, make) {
  const root = resolve(trees, name)
  if (!existsSync(`${root}.complete`)) {
    console.log(`Making ${root}`)
    make(root)
    writeFileSync(`${root}.complete`, '')
  }
  return root
}

function writeEmpty(root, count, pathOf) {
  let lastFolder
  for (let index = 0; index < count; index++) {
    const file = join(root, pathOf(index))
    if (dirname(file) !== lastFolder) mkdirSync(dirname(file), { recursive: true })
    lastFolder = dirname(file)
    writeFileSync(file, '')
  }
}

function commit(root, ignored) {
  writeFileSync(join(root, '.gitignore'), ignored.map((name) => `/${name}/\n`).join(''))
  const settings = ['user.name=Benchmark', 'user.email=benchmark@example.invalid', 'commit.gpgsign=false']
  for (const args of [['init'], ['add', '.'], ['commit', '--allow-empty', '-m', 'Tree']])
    execFileSync('git', [...settings.flatMap((each) => ['-c', each]), ...args, ...(args[0] === 'add' ? [] : ['-q'])], {
      cwd: root,
    })
}

const makeStandard = (root, files) =>
  execFileSync(process.execPath, [join(import.meta.dirname, 'make-tree.mjs'), root, files])

export const standardTree = (trees, files) => tree(trees, files, (root) => makeStandard(root, files))

/** The standard tree as a git repository that ignores 98% of it. */
export const repositoryTree = (trees, files) =>
  tree(trees, `${files}-repository`, (root) => {
    makeStandard(root, files)
    commit(root, ['Library', 'Output'])
  })

/** A repository of 60 folders beside 5,000 ignored ones. */
export const slowTree = (trees) =>
  tree(trees, 'slow', (root) => {
    writeEmpty(root, 300, (index) => `src/module${Math.floor(index / 5)}/Widget${index}.ts`)
    writeEmpty(root, 5000, (index) => `Library/cache${index % 50}/entry${index}/data.bin`)
    commit(root, ['Library'])
  })

/** A repository of 2,000 files in 500 folders, with nothing to ignore. */
export const sourceTree = (trees) =>
  tree(trees, 'source', (root) => {
    writeEmpty(root, 2000, (index) => `src/area${Math.floor(index / 80)}/part${index >> 2}/Widget${index}.ts`)
    commit(root, [])
  })

/** 100,000 different names of four Chinese words, and one that holds none of those words. */
export const chineseTree = (trees) =>
  tree(trees, 'chinese', (root) => {
    const { length } = CHINESE_WORDS
    const words = (number, count) =>
      Array.from({ length: count }, (_, place) => CHINESE_WORDS[Math.floor(number / length ** place) % length]).join('')
    writeEmpty(root, 100_000, (index) => `${words(Math.floor(index / 100), 2)}/${words(index * 37, 4)}.docx`)
    writeEmpty(root, 1, () => '资料/设计文档.md')
  })

/** One folder, `big`, of 500,000 files. */
export const flatTree = (trees) =>
  tree(trees, 'flat', (root) => writeEmpty(root, 500_000, (index) => `big/frame${index}.png`))
