// Addresses, imports and errors of frameworks whose folders are routes, and of Angular.
import { expect, it } from 'vitest'
import { searchIn } from './search-under-test.ts'

const KIT = 'apps/chat/src/routes'
const FILES = [
  ...['app/(site)/page.tsx', 'app/(site)/[...slug]/page.tsx', 'app/(site)/blog/[...slug]/page.tsx', 'blog/hello.mdx'],
  ...['app/(admin)/@modal/dashboard/page.tsx', 'config/dashboard.ts', 'app/docs/[[...slug]]/page.tsx', 'docs.json'],
  ...['', '/[postId]', '/drafts', '/[postId]/likes'].map((route) => `app/api/posts${route}/route.ts`),
  ...[
    'content/docs/code-blocks.mdx',
    'kit/dialog/dialog.ts',
    'demo/pages/dialog/index.js',
    'node_modules/@a/b/dist/index.js',
  ],
  ...['app/商品/[id]/page.tsx', 'pages/orders/[id].vue', 'pages/About.tsx', 'lib/about.ts'],
  ...['+page.svelte', '+page.ts', '+page.server.ts'].map((name) => `${KIT}/[[lang]]/room/[id]/${name}`),
  ...[`${KIT}/v2/user/+server.ts`, `${KIT}/v2/user/settings/+server.ts`, `${KIT}/+layout.svelte`],
  ...['tests/pages/cart.ts', 'store/cart.ts', '.next/server/app/shelf/[id]/page.js', 'node_modules/app/kit/[id].js'],
  ...['src/lib/audio.ts', 'node_modules/sound/lib/audio.js', 'node_modules/sound/index.js', 'src/sound/index.ts'],
  ...['app.component.ts', 'app.routes.ts', 'ui/cart-line.component.ts', 'user.service.ts'].map((name) => `ng/${name}`),
]
const tree = () =>
  searchIn({ '.gitignore': '.next\nnode_modules', ...Object.fromEntries(FILES.map((each) => [each, ''])) })

it.each([
  ['http://localhost:3000', 'app/(site)/page.tsx'],
  ['127.0.0.1:3000/', 'app/(site)/page.tsx'],
  ['http://localhost:3000/dashboard?tab=1#top', 'app/(admin)/@modal/dashboard/page.tsx'],
  ['GET /dashboard 200 in 120ms', 'app/(admin)/@modal/dashboard/page.tsx'],
  ["router.push('/dashboard')", 'app/(admin)/@modal/dashboard/page.tsx'],
  ['dashboard', 'config/dashboard.ts'],
  ['/about', 'pages/About.tsx'],
  ['https://example.com', undefined],
  ['localhost', undefined],
  ['/docs/blocks', 'content/docs/code-blocks.mdx'],
  ['/dialog', 'kit/dialog/dialog.ts'],
  ["redirect('/dashboard');", undefined],
  ['/api/posts/12', 'app/api/posts/[postId]/route.ts'],
  ['/api/posts/dra', 'app/api/posts/drafts'],
  [`\`/api/posts/\${post?.id}/likes\``, 'app/api/posts/[postId]/likes/route.ts'],
  ['PATCH /api/posts/clx123 403', 'app/api/posts/[postId]/route.ts'],
  ['/api/posts/12/13', undefined],
  ['/blog/2024/spring', 'app/(site)/blog/[...slug]/page.tsx'],
  ['/blog/hello', 'blog/hello.mdx'],
  ['/blog/logo.png', undefined],
  ['https://shop.dev/docs/intro/', 'app/docs/[[...slug]]/page.tsx'],
  ['https://shop.dev/%E5%95%86%E5%93%81/7', 'app/商品/[id]/page.tsx'],
  ['http://localhost:8080/#/orders/7', 'pages/orders/[id].vue'],
  ['/room/7', `${KIT}/[[lang]]/room/[id]/+page.svelte`],
  ['/de/room/7', `${KIT}/[[lang]]/room/[id]/+page.svelte`],
  ['/cart', 'store/cart.ts'],
  ['/shelf/7', undefined],
  ['/kit/7', undefined],
  ['/nothing/here', undefined],
  ['12:30', undefined],
  ['[project]/config/dashboard.ts [app-rsc] (ecmascript)', 'config/dashboard.ts'],
  ['at Page (turbopack:///[project]/config/dashboard.ts:25:20)', 'config/dashboard.ts'],
  ['rsc://React/Server/webpack-internal:///(rsc)/./app/(site)/page.tsx?12:25:20', 'app/(site)/page.tsx'],
  ['/vercel/path0/config/dashboard.ts', 'config/dashboard.ts'],
  ['in +layout.svelte', `${KIT}/+layout.svelte`],
  ['@/', 'src/lib'],
  ['$lib/', 'lib/about.ts'],
  ['./audio.js', 'src/lib/audio.ts'],
  ['../lib/audio.js', 'src/lib/audio.ts'],
  ['audio.js', 'node_modules/sound/lib/audio.js'],
  ['sound/index.js', 'node_modules/sound/index.js'],
  ['dist/index.js', 'node_modules/@a/b/dist/index.js'],
  ['Crash in CartLineComponent. UserService gave none', 'ng/user.service.ts'],
  ['<app-root>', 'ng/app.component.ts'],
  ['<app-cart-line [line]=', 'ng/ui/cart-line.component.ts'],
  ["NG8001: 'app-cart-line' is not a known element:", 'ng/ui/cart-line.component.ts'],
  ['NullInjectorError: No provider for _UserService!', 'ng/user.service.ts'],
  ['Error occurs in the template of component CartLineComponent.', 'ng/ui/cart-line.component.ts'],
])('answers %j with %s', async (text, path) => {
  const { at, found } = tree()
  await found({})
  expect((await at(text))[0]).toBe(path)
})

it('puts a spelled route before one with a parameter', async () => {
  const { at, found } = tree()
  await found({})
  expect((await at('/api/posts/drafts')).slice(0, 2)).toContain('app/api/posts/drafts/route.ts')
  expect(await at('/api/posts')).toContain('app/api/posts/drafts/route.ts')
})

it("puts a route's own handler right after its folder", async () => {
  const { at, found } = tree()
  await found({})
  expect((await at('v2/user')).slice(0, 2)).toEqual([`${KIT}/v2/user`, `${KIT}/v2/user/+server.ts`])
})
