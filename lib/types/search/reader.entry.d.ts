import { countHidden } from '../disk/hidden-counts.ts';
import { readHistory } from '../disk/history.ts';
import { readBatch } from '../engines/embedded/page-reader.ts';
import { readFindArguments } from './find-arguments.ts';
declare const methods: {
    realPath: typeof import("../disk/links.ts").realPathOf;
    aliasIn: typeof import("../disk/links.ts").aliasIn;
    sample: typeof import("../disk/sample.ts").sample;
    statuses: (paths: readonly string[]) => (import("../disk/disk-methods.ts").FileStatus | undefined)[];
    identities: (paths: readonly string[]) => (import("../disk/disk-methods.ts").Identity | undefined)[];
    standings({ rules, entries }: {
        rules: import("../core/project.ts").ProjectRules;
        entries: readonly import("./index.ts").Entry[];
    }): {
        isOther: boolean;
        isBeside: boolean;
    }[];
    exist({ rules, entries }: {
        rules: import("../core/project.ts").ProjectRules;
        entries: readonly import("./index.ts").Entry[];
    }): boolean[];
    readBatch: typeof readBatch;
    readHistory: typeof readHistory;
    countHidden: typeof countHidden;
    readFindArguments: typeof readFindArguments;
};
export type ReaderMethods = typeof methods;
export {};
