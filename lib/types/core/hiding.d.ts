import { type Ignore } from 'ignore';
import type { Entry } from './engine.ts';
import type { Exclusions } from './exclusions.ts';
export declare const matcherOf: (lines: readonly string[] | Ignore) => Ignore;
/** Composed, as `rulesMeantBy` gives the rules. */
export declare const hides: (rules: Ignore, path: string, isFolder: boolean) => boolean;
/** One rule, or both that the line may mean. */
export declare function rulesMeantBy(line: string, root: string): string[];
/** A folder that is hidden, or all of whose entries are, as by `logs/*`. A search that names it takes it whole. */
export declare function isHiddenWhole(lines: readonly string[], folder: string): boolean;
/** Tests paths below `top`, a folder of the workspace. */
export declare function hidingTest(lines: readonly string[], top?: string): (entry: Entry) => boolean;
/** Whether Everything can be told all that they hide. It is told a path only as a folder's. */
export declare function arePlain(lines: readonly string[]): boolean;
/** Adds the rules that Everything can be told, so that a heavy hidden folder does not fill its pages. */
export declare function withPlainRules(exclusions: Exclusions, lines: readonly string[], top?: string): Exclusions;
