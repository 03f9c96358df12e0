/** A text once for each choice of one of its groups, or `undefined` when it has no group left. */
export type GroupReader = (text: string) => string[] | undefined

/** Every text that the braces spell. `undefined` as soon as there are more than `limit`. */
export function multiplyOut(texts: readonly string[], choicesOf: GroupReader, limit: number): string[] | undefined {
  const done: string[] = []
  const waiting = [...texts]
  for (let text = waiting.pop(); text !== undefined; text = waiting.pop()) {
    const choices = choicesOf(text)
    if (choices) waiting.push(...choices)
    else done.push(text)
    if (done.length + waiting.length > limit) return undefined
  }
  return done
}
