import { type Typed } from './pasted-path.ts';
/** Whether a path holds the reading as it is spelled, so that no later reading is wanted. */
export declare function isNamedBy(path: string, { folders, fragment }: Typed): boolean;
/** The same, with any separators: `CartItem/show` in `cart_item/show.rb`. */
export declare function holdsLetters(path: string, { folders, fragment }: Typed): boolean;
/** Whether a path holds each word of the reading as it is spelled. */
export declare function holdsWords(path: string, typed: Typed): boolean;
/** Whether each is a whole word there: `file` is none of `profile`. `in` and `of` link words, so they never count. */
export declare function holdsWholeWords(path: string, typed: Typed): boolean;
export declare function holdsWholeWord(path: string, word: string): boolean;
export declare const holdsParts: (path: string, { folders, fragment }: Typed) => boolean;
/** The path has the typed name or stem, and each typed folder in full, though others may lie between. */
export declare function liesInFolders(path: string, { folders, fragment }: Typed): boolean;
