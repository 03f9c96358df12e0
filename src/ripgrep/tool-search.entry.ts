import { serve } from '../runtime/serve.ts'
import { searchContents } from './contents.ts'
import { helperMethods } from './helpers.ts'
import { indexFiles } from './indexing.ts'
import { findPaths } from './paths.ts'
import { listFiles, readAhead } from './project-files.ts'
import { scopeOf } from './scope.ts'

const methods = { ...helperMethods, findPaths, indexFiles, listFiles, readAhead, scopeOf, searchContents }

export type SearchMethods = typeof methods

serve(methods)
