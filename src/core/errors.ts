export type SearchErrorCode =
  'BAD_INPUT' | 'NOT_FOUND' | 'OUTSIDE_WORKSPACE' | 'ENGINE_UNAVAILABLE' | 'ENGINE_FAILED' | 'TIMED_OUT'

/** A failure whose message names the cause and, where there is one, the way out. */
export class SearchError extends Error {
  override readonly name = 'SearchError'
  readonly code: SearchErrorCode

  constructor(code: SearchErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

export function refuse(message: string): never {
  throw new SearchError('BAD_INPUT', message)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export const isBadInput = (error: unknown) => error instanceof SearchError && error.code === 'BAD_INPUT'
