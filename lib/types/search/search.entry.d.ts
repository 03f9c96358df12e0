import type { Entry } from '../core/engine.ts';
import type { FolderWeights } from '../core/status.ts';
import type { CountRequest } from '../disk/hidden-counts.ts';
import { type Listed } from './everything-page.ts';
import type { readFindArguments } from './find-arguments.ts';
import { type Answer } from './keystroke.ts';
import { type MemoryRequest } from './memory-page.ts';
import type { Question } from './orders.ts';
import { type ProjectFilesRequest } from './project-ranking.ts';
import { type Pasted } from './spelling.ts';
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
    spellings: (pasted: Pasted) => Promise<{
        roots: string[];
        copies: string[] | undefined;
        isLate: boolean;
    }>;
    resolve: ({ setup, text }: {
        setup: Setup;
        text: string;
    }) => Promise<string | undefined>;
    readFindArguments: (given: Parameters<typeof readFindArguments>[0], signal: AbortSignal) => Promise<import("./find-arguments.ts").ReadFindArguments>;
    find: (request: MemoryRequest, signal: AbortSignal) => Promise<{
        total: number;
        isLowerBound?: boolean;
        emptySubmodules?: string[];
        attempt: import("../core/finding.ts").Attempt;
        entries: import("../core/engine.ts").FoundEntry[];
        caveats: string[];
    }>;
    findInProject: (request: MemoryRequest, signal: AbortSignal) => Promise<{
        whole?: import("./packed-page.ts").Page;
        part?: import("./packed-page.ts").PackedPage;
    }>;
    everythingPage: (listed: Listed, signal: AbortSignal) => Promise<import("./everything-page.ts").Shown | undefined>;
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
