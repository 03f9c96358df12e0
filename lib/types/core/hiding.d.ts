import type { Entry } from './engine.ts';
import type { Exclusions } from './exclusions.ts';
/** Tests paths below `top`, a folder of the workspace. A hidden folder is searched whole when it is the top. */
export declare function hidingTest(lines: readonly string[], top?: string): (entry: Entry) => boolean;
/** Adds the rules that Everything can be told, so that a heavy hidden folder does not fill its pages. */
export declare function withPlainRules(exclusions: Exclusions, lines: readonly string[], top?: string): Exclusions;
