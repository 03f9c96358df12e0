import { type Typed } from './pasted-path.ts';
/** Those of the path in the text, if it is a line with one, or else of its words and pieces. The text is trimmed. */
export declare function lastResortsOf(typed: string, whole: readonly Typed[], roots: readonly string[], read: (path: string) => Typed[]): Typed[];
