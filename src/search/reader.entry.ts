// A reader thread: all that the search wants from a disk.
import { diskMethods } from '../disk/disk-methods.ts'
import { countHidden } from '../disk/hidden-counts.ts'
import { readHistory } from '../disk/history.ts'
import { readBatch } from '../engines/embedded/page-reader.ts'
import { serve } from '../runtime/serve.ts'
import { readFindArguments } from './find-arguments.ts'

const methods = { ...diskMethods, readBatch, readHistory, countHidden, readFindArguments }

export type ReaderMethods = typeof methods

serve(methods)
