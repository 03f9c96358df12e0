const SAMPLES = 6

/**
 * Queries that nothing was tuned for, made from paths drawn from the tree: a name, a piece of one, an abbreviation,
 * words, a partial path and a pattern. A whole name must show a row of that name.
 */
export function unseenQueries(paths) {
  let state = Number(process.env.BENCH_SEED ?? 20261225)
  const draw = () => {
    state = (state * 48271) % 2147483647
    const segments = paths[state % paths.length].split('/')
    const name = segments.at(-1)
    return { name, stem: name.replace(/(?<=.)\..*/, ''), folder: segments.at(-2) ?? name }
  }
  const kinds = [
    ({ name }) => ({ query: name, shownName: name }),
    ({ stem }) => ({ query: stem.slice(stem.length >> 2).slice(0, 10) }),
    ({ stem }) => ({
      query: stem
        .replace(/(?<=.)[aeiou]/g, '')
        .slice(0, 10)
        .toLowerCase(),
    }),
    ({ stem, folder }) => ({ query: `${stem.slice(0, 6)} ${folder.slice(0, 5)}` }),
    ({ stem, folder }) => ({ query: `${folder.slice(-10)}/${stem.slice(0, 5)}` }),
    ({ name, stem }) => ({ query: `${stem.slice(0, 3)}*${name.slice(-4)}` }),
  ]
  return kinds.flatMap((kind) => Array.from({ length: SAMPLES }, () => kind(draw())))
}
