import type { Entry } from '../core/engine.ts';
import { type Exclusions } from '../core/exclusions.ts';
import type { Settings } from '../core/settings.ts';
import { ChineseNames } from './chinese-names.ts';
import { type EsClient } from './es-client.ts';
import type { Links } from './links.ts';
import { type Answer, RecentAnswers } from './recent-answers.ts';
import type { Scope } from './scope.ts';
import type { Source } from './sources.ts';
export interface ViewOptions {
    client: EsClient;
    scope: Scope;
    exclusions: Exclusions;
    links: Links;
    settings: () => Settings;
}
/** One scope under one set of exclusions, and the little that is kept of it between keystrokes. */
export declare class View {
    readonly scope: Scope;
    readonly links: Links;
    readonly recent: RecentAnswers;
    readonly chineseNames: ChineseNames;
    /** Terms for all that is excluded. */
    readonly excluded: string[];
    private readonly pruned;
    private readonly isExcluded;
    private readonly client;
    private readonly settings;
    constructor({ client, scope, exclusions, links, settings }: ViewOptions);
    get pageSize(): number;
    get startsProcesses(): boolean;
    shown(entries: readonly Entry[]): Entry[];
    /** All of a set or of a wider one if that is remembered, else the first page that Everything has of it. */
    firstPage(source: Pick<Source, 'sets' | 'terms'>, signal: AbortSignal): Promise<Answer>;
    /** A page of a search for part of a set. Keystrokes in one folder's name repeat such a search. */
    narrowerPage(source: Source, search: {
        text: string;
        offset: number;
    }, signal: AbortSignal): Promise<Answer>;
    private page;
}
