import type { Typed } from '../pasted-path.ts';
import { type Way } from './ways/way.ts';
export declare function otherNamesOf({ folders, fragment, hasTypos, hasLaterTypos, isCutOut, isReworded }: Typed): Way[];
export declare function otherFormsOf(name: string): string[];
/** One letter after a dot is as likely the start of `user.controller.ts`. */
export declare function asEntryFiles(name: string): {
    folder: string;
    entries: string[];
};
