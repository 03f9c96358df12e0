import type { Entry, FindCall } from '../core/engine.ts';
import type { FolderWeights } from '../core/status.ts';
import type { CountRequest } from '../disk/hidden-counts.ts';
import type { readFindArguments } from './find-arguments.ts';
import { type Answer } from './keystroke.ts';
import type { Question } from './orders.ts';
import { type ProjectFilesRequest } from './project-ranking.ts';
import { type ScopeRequest } from './scopes.ts';
import { type SortRequest } from './sorting.ts';
import type { ProjectFiles } from './types.ts';
import type { Setup } from './workspace.ts';
declare const methods: {
    answer({ setup, question }: {
        setup: Setup;
        question: Question;
    }, signal: AbortSignal): Promise<Answer>;
    join(request: {
        setup: Setup;
        question: Question;
        own: Answer;
        found: Entry[];
        isOnDisk: boolean;
    }, signal: AbortSignal): Promise<Answer>;
    warm: ({ setup, usesHistory }: {
        setup: Setup;
        usesHistory: boolean;
    }) => Promise<void>;
    spellings: ({ root, absolute }: {
        root: string;
        absolute: string;
    }) => Promise<{
        roots: string[];
        copies: string[] | undefined;
    }>;
    resolve: ({ setup, text }: {
        setup: Setup;
        text: string;
    }) => Promise<string | undefined>;
    readFindArguments: (given: Parameters<typeof readFindArguments>[0], signal: AbortSignal) => Promise<import("./find-arguments.ts").ReadFindArguments>;
    /** With `isProjectOnly`, it reads only the project, and `isWhole` says that the scope holds no more. */
    find(request: Omit<ScopeRequest, 'withRest'> & {
        call: FindCall;
        sort?: SortRequest['sort'];
        isProjectOnly?: boolean;
    }, signal: AbortSignal): Promise<{
        page: {
            attempt: import("../core/finding.ts").Attempt;
            total: number;
            entries: {
                kind: import("./index.ts").EntryKind;
                path: string;
            }[];
            caveats: string[];
        };
        isWhole: boolean;
    } | undefined>;
    exist: ({ root, paths }: {
        root: string;
        paths: string[];
    }, signal: AbortSignal) => Promise<boolean[]>;
    sort: (request: SortRequest, signal: AbortSignal) => Promise<{
        entries: import("../core/engine.ts").FoundEntry[];
        caveats: string[];
    }>;
    findProjectFiles(request: ProjectFilesRequest, signal: AbortSignal): Promise<ProjectFiles>;
    weigh(setup: Setup, signal: AbortSignal): Promise<FolderWeights>;
    countHidden: (request: CountRequest, signal: AbortSignal) => Promise<import("../core/status.ts").HiddenCounts>;
    status(root: string): {
        index: import("../core/status.ts").IndexStatus | undefined;
        failure: string | undefined;
    };
};
export type SearchMethods = typeof methods;
export {};
