import type { Entry, EntryKind } from '../core/engine.ts';
import type { ProjectRules } from '../core/project.ts';
import type { Threads } from '../runtime/threads.ts';
import { aliasIn, realPathOf } from './links.ts';
import { sample } from './sample.ts';
export interface FileStatus {
    kind: EntryKind | undefined;
    /** In milliseconds since 1970. */
    modified: number;
    size: number;
}
export interface Identity {
    /** Absent for a link, and for what is there but cannot be read. */
    kind?: EntryKind;
    /** The same under every spelling of a path. */
    id?: string;
}
export declare const diskMethods: {
    realPath: typeof realPathOf;
    aliasIn: typeof aliasIn;
    sample: typeof sample;
    /** Of absolute paths, through links. What cannot be read is not there. */
    statuses: (paths: readonly string[]) => (FileStatus | undefined)[];
    identities: (paths: readonly string[]) => (Identity | undefined)[];
    standings({ rules, entries }: {
        rules: ProjectRules;
        entries: readonly Entry[];
    }): {
        isOther: boolean;
        isBeside: boolean;
    }[];
    /** Whether each entry is there now, and is no link that the rules leave out. */
    exist({ rules, entries }: {
        rules: ProjectRules;
        entries: readonly Entry[];
    }): boolean[];
};
/** The door to the disk from a thread that must not wait: `disk.call(workspace, 'statuses', paths)`. */
export type Disk = Pick<Threads<typeof diskMethods>, 'call'>;
