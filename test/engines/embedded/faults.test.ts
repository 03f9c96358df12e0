import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { numbered, searchIn, soon } from '../../search/search-under-test.ts'
import { makeTree, withoutRoot, writeFiles } from '../../support/tree.ts'

const isWindows = process.platform === 'win32'
/** `@` sees every change older than this. */
const A_SECOND = 1020

/** The threads that this test starts, for as long as they run. */
function watchThreads() {
  const running = new Set()
  const track = (worker) => {
    running.add(worker)
    worker.once('exit', () => running.delete(worker))
  }
  process.on('worker', track)
  onTestFinished(() => void process.off('worker', track))
  return running
}

function inotifyWatches() {
  const texts = readdirSync('/proc/self/fdinfo').map((descriptor) => {
    try {
      return readFileSync(`/proc/self/fdinfo/${descriptor}`, 'utf8')
    } catch {
      // The listing's own descriptor is closed by now.
      return ''
    }
  })
  return texts.join('').split('inotify wd:').length - 1
}

describe('the disk changes', () => {
  it('shows @ a change that is a second old', async () => {
    const { at, root } = searchIn(['src/old.ts', 'lib/a/x.ts', 'next/a/y.ts'])
    expect(await at('old')).toEqual(['src/old.ts'])
    renameSync(join(root, 'src/old.ts'), join(root, 'src/new.ts'))
    rmSync(join(root, 'lib'), { recursive: true })
    renameSync(join(root, 'next'), join(root, 'lib'))
    await sleep(A_SECOND)
    expect(await at('.ts')).toEqual(['src/new.ts', 'lib/a/y.ts'])
  })

  it.skipIf(process.platform !== 'linux')('takes no OS watch, so a spent watch limit cannot stop it', async () => {
    const { found, root } = searchIn(['src/a.ts'])
    const before = inotifyWatches()
    await found({})
    writeFiles(root, ['src/b.ts'])
    expect(await found({ query: '*.ts' })).toEqual(['src/a.ts', 'src/b.ts'])
    expect(inotifyWatches()).toBe(before)
    const control = watch(root)
    expect(inotifyWatches()).toBe(before + 1)
    control.close()
  })

  it('recovers when the workspace is deleted, renamed and made again', async () => {
    const { at, found, root, warnings, search } = searchIn(['ws/a.ts'])
    const workspace = join(root, 'ws')
    expect(await at('a', workspace)).toEqual(['a.ts'])
    renameSync(workspace, join(root, 'moved'))
    await expect(found({}, workspace)).rejects.toThrow(/ws cannot be read \(ENOENT\)/)
    expect([await at('a', workspace), await at('a.', workspace)]).toEqual([[], []])
    expect(warnings).toHaveLength(1)
    expect(await search.workspaceStatus(workspace)).toMatchObject({
      engine: 'none',
      failure: expect.stringContaining('ENOENT'),
    })
    expect(await at('a', join(root, 'moved'))).toEqual(['a.ts'])

    writeFiles(workspace, ['again.ts'])
    expect(await at('a', workspace)).toEqual(['again.ts'])
    expect(await search.workspaceStatus(workspace)).toMatchObject({ engine: 'embedded' })
    rmSync(workspace, { recursive: true })
    writeFiles(workspace, ['anew.ts'])
    expect(await found({}, workspace)).toEqual(['ws/anew.ts'])
  })

  it('stops reporting a lost workspace once the bare @ finds it back', async () => {
    const { at, found, root, search } = searchIn(['a.ts'])
    renameSync(root, `${root}-away`)
    await expect(found({})).rejects.toThrow(/ENOENT/)
    renameSync(`${root}-away`, root)
    expect(await at('')).toEqual(['a.ts'])
    await vi.waitFor(async () => expect((await search.workspaceStatus(root)).engine).toBe('embedded'), 10_000)
  })

  it('takes in a folder of 200,000 files, and gives its memory back', { timeout: 300_000 }, async () => {
    const { at, found, root, search } = searchIn(['keep/a.ts'])
    const bytes = async () => (await search.workspaceStatus(root)).index.bytes
    await found({})
    mkdirSync(join(root, 'big'))
    for (const name of numbered(200_000, (n) => `big/f${n}.txt`)) writeFileSync(join(root, name), '')
    expect((await search.find(root, { query: '*.txt' })).total).toBe(200_000)
    expect((await at('f199999'))[0]).toBe('big/f199999.txt')
    expect(await bytes()).toBeGreaterThan(4_000_000)
    rmSync(join(root, 'big'), { recursive: true })
    expect(await found({})).toEqual(['keep', 'keep/a.ts'])
    expect(await at('f199999')).toEqual([])
    expect(await bytes()).toBeLessThan(10_000)
  })

  it.skipIf(isWindows)("notices that a link's target has gone, though the link's folder has not changed", async () => {
    const { found, root } = searchIn(['real/note.md', 'links/keep'])
    symlinkSync(join(root, 'real/note.md'), join(root, 'links/note.md'))
    await sleep(100)
    expect(await found({ query: 'note' })).toEqual(['links/note.md', 'real/note.md'])
    rmSync(join(root, 'real/note.md'))
    expect(await found({ query: 'note' })).toEqual([])
  })
})

describe('odd trees', () => {
  it.skipIf(process.platform !== 'linux')(
    'skips and counts a folder that cannot be read, and keeps odd names whole',
    async () => {
      const deep = `${'long-folder-name/'.repeat(20)}odd.txt`
      const names = ['odd\nline', 'odd\u0007', 'odd{{x}}', 'odd<b>', deep]
      const { search, root, found } = searchIn(names)
      // Not UTF-8: no string names this folder, so not even root can read it.
      mkdirSync(Buffer.concat([Buffer.from(`${root}/bad`), Buffer.from([0xff])]))
      expect((await found({ query: 'odd' })).sort()).toEqual(names.sort())
      expect((await search.find(root, { query: 'zz' })).caveats).toEqual([
        'Not searched, because unreadable: bad\ufffd.',
      ])
      expect((await search.workspaceStatus(root)).index).toMatchObject({
        unreadableCount: 1,
        unreadable: ['bad\ufffd'],
      })
    },
  )

  it.skipIf(isWindows)('says that a workspace is unreadable, and reads it once its permissions allow', async () => {
    const { at, found, root } = searchIn(['a.ts'])
    expect(await at('a')).toEqual(['a.ts'])
    chmodSync(root, 0)
    await expect(withoutRoot(() => found({}))).rejects.toThrow(/EACCES/)
    chmodSync(root, 0o755)
    expect(await at('a')).toEqual(['a.ts'])
  })

  it('does not unfold a web of links into exponentially many paths', async () => {
    const { search, root } = searchIn(
      numbered(25, (n) => `p${n}/leaf.ts`),
      { followLinks: true },
    )
    for (let from = 0; from < 25; from++) {
      for (const step of [1, 2, 3])
        symlinkSync(join(root, `p${(from + step) % 25}`), join(root, `p${from}/to${step}`), 'junction')
    }
    expect(await search.find(root, { query: 'leaf' })).toMatchObject({ total: 25 + 75, caveats: [] })
  })

  it.skipIf(isWindows)("follows a package manager's links without multiplying its store", async () => {
    const store = (n) => `node_modules/.pnpm/p${n}/node_modules`
    const { search, root } = searchIn(
      numbered(6, (n) => `${store(n)}/p${n}/index.js`),
      { followLinks: true },
    )
    for (let from = 0; from < 6; from++) {
      symlinkSync(join(root, store(from), `p${from}`), join(root, `node_modules/p${from}`))
      for (let to = 0; to < from; to++) symlinkSync(join(root, store(to), `p${to}`), join(root, store(from), `p${to}`))
    }
    expect((await search.find(root, { query: 'index.js' })).total).toBe(6)
    expect(await search.complete(root, 'node_modules/p2/')).toEqual([
      { path: 'node_modules/p2/index.js', kind: 'file' },
    ])
    expect((await search.find(root, { path: 'node_modules/p2' })).total).toBe(1)
  })

  it('follows another link to a package once the first has gone', async () => {
    const store = makeTree(['left-pad/index.js'])
    const { found, root } = searchIn(['a/node_modules/.bin/x', 'b/c/node_modules/.bin/x'], { followLinks: true })
    for (const user of ['a', 'b/c'])
      symlinkSync(join(store, 'left-pad'), join(root, user, 'node_modules/pad'), 'junction')
    await sleep(100)
    expect(await found({ query: 'index.js' })).toEqual(['a/node_modules/pad/index.js'])
    rmSync(join(root, 'a'), { recursive: true })
    expect(await found({ query: 'index.js' })).toEqual(['b/c/node_modules/pad/index.js'])
  })

  it('follows a link anew when it is pointed elsewhere', async () => {
    const { found, root } = searchIn([], { followLinks: true })
    for (const name of ['old.ts', 'new.ts']) {
      rmSync(join(root, 'current'), { force: true })
      symlinkSync(makeTree([name]), join(root, 'current'), 'junction')
      expect(await found({ query: '*.ts' })).toEqual([`current/${name}`])
    }
  })

  it.runIf(process.platform === 'linux')('tells apart two folders whose names differ only in case', async () => {
    const { found } = searchIn(['Docs/a.md', 'docs/b.md'])
    expect([await found({ path: 'Docs' }), await found({ path: 'docs' })]).toEqual([['Docs/a.md'], ['docs/b.md']])
  })

  it.runIf(process.platform === 'linux')('counts every unreadable folder, and names ten', async () => {
    const { search, root, found } = searchIn([])
    for (const name of numbered(12, (n) => `${root}/${n}`))
      mkdirSync(Buffer.concat([Buffer.from(name), Buffer.from([0xff])]))
    await found({})
    const { unreadableCount, unreadable } = (await search.workspaceStatus(root)).index
    expect([unreadableCount, unreadable.length]).toEqual([12, 10])
  })

  it('reads a tree wide enough for several reader threads whole', async () => {
    const { search, root } = searchIn(numbered(12_000, (n) => `a${n % 110}/b${n}/leaf.ts`))
    expect((await search.find(root, { query: 'leaf.ts' })).total).toBe(12_000)
  })
})

describe('maxIndexEntries', () => {
  const files = [...numbered(30, (n) => `node_modules/m${n}.js`), ...numbered(30, (n) => `src/s${n}.ts`)]

  it('keeps ordinary folders, reaches the rest through path, and fills up when raised', async () => {
    const { search, root, settings } = searchIn(files, { maxIndexEntries: 40 })
    expect(await search.find(root, { query: '*.ts' })).toMatchObject({
      total: 30,
      caveats: [expect.stringContaining('maxIndexEntries')],
    })
    expect(await search.find(root, { path: 'node_modules' })).toMatchObject({ total: 30, caveats: [] })
    settings.maxIndexEntries = 100
    expect(await search.find(root, {})).toMatchObject({ total: 62, caveats: [] })
    settings.maxIndexEntries = 10
    expect((await search.find(root, {})).total).toBe(10)
  })

  it('loses no file beside .git as a cut index is read again', async () => {
    const { root, found } = searchIn(['.git/HEAD', 'top1.md', 'top2.md', ...files], { maxIndexEntries: 20 })
    for (const turn of [1, 2, 3]) {
      expect(await found({ query: 'top' })).toHaveLength(2)
      renameSync(join(root, `top${turn}.md`), join(root, `top${turn + 2}.md`))
    }
  })

  it('fills the room that a deeper folder has given up, in the same call', async () => {
    const { search, root } = searchIn([...numbered(30, (n) => `gen/x/${n}`), 'src/a.md'], { maxIndexEntries: 40 })
    await search.find(root, {})
    writeFiles(root, files.slice(30))
    expect(await search.find(root, { query: '*.ts' })).toMatchObject({ isLowerBound: true })
    for (const name of readdirSync(join(root, 'gen/x'))) rmSync(join(root, 'gen/x', name))
    expect(await search.find(root, { query: '*.ts' })).toMatchObject({ total: 30, caveats: [] })
  })

  it('lists a typed folder that the index has no room for', async () => {
    const { at, found } = searchIn(files, { maxIndexEntries: 20 })
    await found({})
    await expect.poll(() => at('node_modules/'), { timeout: 30_000 }).toHaveLength(20)
  })

  it('bounds the walk of a folder outside the workspace too', async () => {
    const { search, root } = searchIn([], { maxIndexEntries: 10 })
    expect(await search.find(root, { path: makeTree(files) })).toMatchObject({
      total: 10,
      caveats: [expect.stringContaining('cut at 10 entries')],
    })
  })

  it('drops the least recently used index first', async () => {
    const { search, at } = searchIn([], { maxIndexEntries: 130 })
    const roots = numbered(3, () => makeTree(files))
    for (const turn of [0, 1, 0, 2]) await at('s1', roots[turn])
    const held = await Promise.all(roots.map(async (root) => (await search.workspaceStatus(root)).index?.entries))
    expect(held).toEqual([62, undefined, 62])
  })

  it('drops an index that is idle for 30 minutes', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    const { search, at, root } = searchIn(files)
    await at('s1')
    vi.advanceTimersByTime(29 * 60_000)
    expect((await search.workspaceStatus(root)).index).toBeDefined()
    vi.advanceTimersByTime(60_000)
    expect((await search.workspaceStatus(root)).index).toBeUndefined()
  })
})

describe('the index worker', () => {
  function killNextThreads(count) {
    let left = count
    const kill = (worker) => left-- > 0 && worker.terminate()
    process.on('worker', kill)
    onTestFinished(() => void process.off('worker', kill))
  }

  it('is started again after it is killed during a query', async () => {
    killNextThreads(1)
    const { at, warnings } = searchIn(['a.ts'])
    expect([await at('a'), await at('a')]).toEqual([[], ['a.ts']])
    expect(warnings).toEqual([expect.stringContaining('the index worker stopped')])
  })

  it('is backed off when it keeps dying, and then recovers', async () => {
    killNextThreads(3)
    const { at, found } = searchIn(['a.ts'])
    for (const _ of [1, 2, 3]) await at('a')
    await expect(found({})).rejects.toThrow(/keeps stopping/)
    await vi.waitFor(async () => expect(await at('a')).toEqual(['a.ts']), 10_000)
  })

  it('is reported as down while it is backed off', async () => {
    vi.setSystemTime(Date.now())
    onTestFinished(() => void vi.useRealTimers())
    killNextThreads(3)
    const { at, search, root } = searchIn(['a.ts'])
    for (const _ of [1, 2, 3]) await at('a')
    expect(await search.workspaceStatus(root)).toMatchObject({
      engine: 'none',
      failure: expect.stringContaining('keeps stopping'),
    })
  })

  it('answers a query under way by its own settings, and the next by the new ones', async () => {
    const { at, settings } = searchIn(['Library/a.ts'])
    const before = at('a.ts')
    settings.excludeInQuery = ['Library']
    expect(await Promise.all([before, at('a.ts')])).toEqual([['Library/a.ts'], []])
  })

  it('answers 300 queries at once over 10 workspaces, and leaves no thread', async () => {
    const threads = watchThreads()
    const { at, search, warnings } = searchIn([])
    const roots = numbered(10, (workspace) => makeTree(numbered(30, (n) => `w${workspace}/file${n}.ts`)))
    // On a busy machine, the first answers come before the folders are read.
    await soon(async () => {
      const firsts = numbered(300, async (n) => (await at(`file${n % 30}.ts`, roots[Math.floor(n / 30)]))[0])
      expect(await Promise.all(firsts)).toEqual(numbered(300, (n) => `w${Math.floor(n / 30)}/file${n % 30}.ts`))
    })
    expect(warnings).toEqual([])
    expect(threads.size).toBe(1)
    await search.dispose()
    expect(threads.size).toBe(0)
    expect(await at('file1', roots[0])).toEqual([])
  })
})
