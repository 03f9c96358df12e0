import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { makeTree } from '../support/tree.ts'
import { filled, toolsForSuite } from './support.ts'

const fff = toolsForSuite()

describe('include and exclude', () => {
  const [a, test, page, chart, md] = ['src/a.ts', 'src/test/a.ts', 'src/[id]/p.tsx', 'lib/chart.ts/x.css', 'R.MD']
  const root = makeTree(filled([a, test, page, chart, md]))

  it.each([
    [{ include: '*.ts' }, [a, test]],
    [{ include: '*.{tsx,md}' }, [page, md]],
    [{ include: 'src\\*.ts' }, [a]],
    [{ include: join(root, 'src', '*.ts') }, [a]],
    [{ include: 'src/[id]/*' }, [page]],
    [{ include: 'lib/' }, [chart]],
    [{ include: 'src/*/' }, [test, page]],
    [{ include: '*.ts/' }, [chart]],
    [{ include: '{l*/,src\\t*/}' }, [chart, test]],
    [{ exclude: '*.ts/' }, [a, test, page, md]],
    [{ include: '*.@(tsx|md)' }, [page, md]],
    [{ include: '{./lib,./src//test}' }, [chart, test]],
    [{ include: 'test/*.ts', path: 'src' }, [test]],
    [{ include: 'src/test/*.ts', path: 'src' }, [test]],
    [{ include: '*.ts', exclude: 'test' }, [a]],
    [{ include: ['*.ts', '!**/test/**'] }, [a]],
    [{ exclude: 'src/**,*.css' }, [md]],
    ...['.', './', '.\\', root, `${root}/`].map((include) => [{ include }, [a, test, page, chart, md]]),
    [{ include: join(root, 'src'), path: 'src' }, [a, test, page]],
  ])('%j keeps what it means', async (args, paths) => {
    expect(await fff.places(root, 'needle', args)).toEqual(paths.map((path) => `${path}:1`).sort())
  })

  it.each(['app/[user-id]/*.tsx', 'app/\\[user-id\\]/*.tsx', '**/[user-id]'])('take %s for a name', async (include) => {
    const root = makeTree(filled(['app/[user-id]/page.tsx', 'app/u/page.tsx']))
    expect(await fff.places(root, 'needle', { include })).toEqual(['app/[user-id]/page.tsx:1'])
    expect((await fff.glob(root, '!app/[user-id]/*.tsx')).paths).toEqual([join('app', 'u', 'page.tsx')])
  })

  it.each([
    ['*Test*', ['LatestNews.java', 'UpdateStatus.java']],
    ['*test*', ['UpdateStatus.java']],
    ['*[Tt]est*', ['UpdateStatus.java']],
    ['*Test.java,*tests/', ['LatestNews.java', 'TEST_ALL.sql', 'UpdateStatus.java', 'cart_test.go']],
  ])('leave out by %s no name that holds it by chance, in another case', async (exclude, kept) => {
    const tests = ['CartTest.java', 'cart_test.go', 'TEST_ALL.sql', 'UnitTests/OneTest.java', '購物车test.java']
    const root = makeTree(filled([...tests, 'LatestNews.java', 'UpdateStatus.java']))
    expect(await fff.places(root, 'needle', { exclude })).toEqual(kept.map((path) => `${path}:1`))
  })

  it.each([
    ['java,xml', ['main/java/A.java', 'main/resources/A.xml']],
    ['dart,xml', ['main/a.dart', 'main/resources/A.xml']],
    ['h', ['main/a.h']],
    ['java,sql', ['main/a.sql', 'main/java/A.java', 'sql/a.txt']],
    ['sql', ['sql/a.txt']],
  ])('take %s for extensions too, unless the top has each as a folder', async (include, paths) => {
    const inMain = ['java/A.java', 'resources/A.xml', 'a.sql', 'a.dart', 'a.h']
    const root = makeTree(filled([...inMain.map((path) => `main/${path}`), 'sql/a.txt']))
    expect(await fff.places(root, 'needle', { include })).toEqual(paths.map((path) => `${path}:1`))
  })

  it('say that they have no negated group', async () => {
    expect((await fff.grep(root, 'needle', { include: '!(*.test).ts' })).text).toContain('A glob has no "!(…)"')
  })

  it('say when they left no file', async () => {
    expect((await fff.grep(root, 'needle', { include: '*.py' })).text).toContain('No file passed include')
  })
})

it.each(['src,*.md', '{src,*.md}', '{src/**,*.md}'])(
  'reads each choice of the include %j by itself',
  async (include) => {
    const root = makeTree(filled(['src/a.ts', 'docs/x.md', 'b.ts']))
    expect(await fff.places(root, 'needle', { include })).toEqual(['docs/x.md:1', 'src/a.ts:1'])
  },
)

it('takes a backslash before braces for a slash', async () => {
  const root = makeTree({ 'src/a/x.py': 'needle', 'src/b/x.py': 'needle', 'src/c/x.py': 'needle' })
  expect(await fff.places(root, 'needle', { include: 'src\\{a,b}\\*.py' })).toEqual(['src/a/x.py:1', 'src/b/x.py:1'])
})

it('takes an anchored glob with a one-letter folder for no drive', async () => {
  const root = makeTree(filled(['R/model.R', 'lib/R/other.R']))
  expect(await fff.places(root, 'needle', { include: '/R/*.R' })).toEqual(['R/model.R:1'])
})

it('takes an ending with several dots in include', async () => {
  const root = makeTree(filled(['A.cs', 'A.Designer.cs', 'A.zh-CN.resx', 'A.resx'], 'needle'))
  const { items } = await fff.grep(root, 'needle', { include: '.Designer.cs,.zh-CN.resx' })
  expect(items.map(({ path }) => path)).toEqual(['A.Designer.cs', 'A.zh-CN.resx'])
  expect((await fff.grep(root, 'needle', { include: '.{cs,resx}' })).totalMatched).toBe(4)
})
