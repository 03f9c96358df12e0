import { serve } from '../../runtime/serve.ts'
import { runEs } from './es-process.ts'

const methods = {
  run: ({ path, commandLine }: { path: string; commandLine: string }, signal: AbortSignal) =>
    runEs(path, commandLine, signal),
}

export type EsMethods = typeof methods

serve(methods)
