import type { Exclusions } from './exclusions.ts';
import { type WorkspaceRules } from './lists.ts';
export type { WorkspaceRules };
export declare const PACKAGE_NAME = "dsh-at-file-everything";
/** The row in `cordis.patch.yml`, and the settings namespace. */
export declare const ROW_ID = "file-reference-everything";
export declare const DSH_QUIET_FOLDERS: readonly string[];
export declare const GLOB_SKIPPED_FOLDERS: readonly string[];
/** Every setting. The schemas, the card and the manual's table are all held to this list. */
export declare const FIELDS: {
    engine: {
        readonly type: 'choice';
        readonly default: "auto" | "embedded" | "everything";
        readonly options: readonly ("auto" | "embedded" | "everything")[];
    };
    ranking: {
        readonly type: 'choice';
        readonly default: "best" | "dsh";
        readonly options: readonly ("best" | "dsh")[];
    };
    maxResults: {
        readonly type: 'count';
        readonly default: number;
        readonly max: number;
    };
    fuzzyFallback: {
        readonly type: 'flag';
        readonly default: boolean;
    };
    followLinks: {
        readonly type: 'flag';
        readonly default: boolean;
    };
    rankRecent: {
        readonly type: 'flag';
        readonly default: boolean;
    };
    installPrompt: {
        readonly type: 'flag';
        readonly default: boolean;
    };
    findScope: {
        readonly type: 'choice';
        readonly default: "machine" | "workspace";
        readonly options: readonly ("machine" | "workspace")[];
    };
    maxIndexEntries: {
        readonly type: 'count';
        readonly default: number;
        readonly max: number;
    };
    quietDirectories: {
        readonly type: 'names';
        readonly default: readonly string[];
    };
    excludeInQuery: {
        readonly type: 'names';
        readonly default: readonly string[];
    };
    excludeFilePatterns: {
        readonly type: 'names';
        readonly default: readonly string[];
    };
    excludedDirectories: {
        readonly type: 'names';
        readonly default: readonly string[];
    };
    workspaceRules: {
        readonly type: 'rules';
        readonly default: readonly WorkspaceRules[];
    };
    everythingTransport: {
        readonly type: 'choice';
        readonly default: "auto" | "es" | "ipc";
        readonly options: readonly ("auto" | "es" | "ipc")[];
    };
    everythingInstance: {
        readonly type: 'text';
        readonly default: string;
    };
    esCommand: {
        readonly type: 'text';
        readonly default: string;
    };
    extraPathDirectories: {
        readonly type: 'paths';
        readonly default: readonly string[];
    };
    maxCandidates: {
        readonly type: 'count';
        readonly default: number;
        readonly max: number;
    };
    timeoutMs: {
        readonly type: 'count';
        readonly default: number;
        readonly max: number;
    };
    deadlineMs: {
        readonly type: 'count';
        readonly default: number;
        readonly max: number;
    };
    shadowGlob: {
        readonly type: 'flag';
        readonly default: boolean;
    };
    globExcludeDirs: {
        readonly type: 'names';
        readonly default: readonly string[];
    };
    globMaxResults: {
        readonly type: 'count';
        readonly default: number;
        readonly max: number;
    };
    sampleOverCapGlobResults: {
        readonly type: 'flag';
        readonly default: boolean;
    };
    globMetaMaxBytes: {
        readonly type: 'count';
        readonly default: number;
        readonly max: number;
    };
    rawOutputMaxBytes: {
        readonly type: 'count';
        readonly default: number;
        readonly max: number;
    };
    fffTools: {
        readonly type: 'flag';
        readonly default: boolean;
    };
    basePath: {
        readonly type: 'text';
        readonly default: string;
    };
    enableWatch: {
        readonly type: 'flag';
        readonly default: boolean;
    };
    scanTimeoutMs: {
        readonly type: 'count';
        readonly default: number;
        readonly max: number;
    };
    toolCallTimeoutMs: {
        readonly type: 'count';
        readonly default: number;
        readonly max: number;
    };
};
export type FieldName = keyof typeof FIELDS;
export type Field = (typeof FIELDS)[FieldName];
export type Settings = {
    readonly [Name in FieldName]: (typeof FIELDS)[Name]['default'];
};
export declare const FIELD_NAMES: FieldName[];
export declare const DEFAULT_SETTINGS: Settings;
export interface SettingProblem {
    field: FieldName;
    /** A sentence that starts with the field's name. */
    message: string;
    /** Only the lines that it names are left out, and the rest of the list holds. */
    isPartial?: true;
}
/** Cleans raw values. A bad one is reported, and its field takes the default; a list with a good line only loses its bad ones. */
export declare function readSettings(raw: Readonly<Record<string, unknown>>): {
    settings: Settings;
    problems: SettingProblem[];
};
export declare function exclusionsOf(settings: Settings): Exclusions;
