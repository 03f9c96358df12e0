import { Threads } from '../runtime/threads.ts'
import type { DiskMethods } from './disk-methods.ts'

/** The door to the disk from a thread that must not wait: `disk.call(workspace, 'statuses', paths)`. */
export class Disk extends Threads<DiskMethods> {
  constructor() {
    super('the disk reader', 'disk.cjs')
  }
}
