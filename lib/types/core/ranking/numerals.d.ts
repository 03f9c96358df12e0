import { type Name } from './name.ts';
export declare const numbersIn: (text: string) => string[];
/** Whether the name holds these numbers in order, each of them whole. */
export declare function holdsNumbers({ text, start, end }: Name, numbers: readonly string[]): boolean;
/** By code units, but `V2` before `V10`. A collator would cost the first `@` the loading of its tables. */
export declare function compareNumbered(left: string, right: string): number;
/** The text with its numbers written in each other way. */
export declare function withOtherNumerals(text: string): string[];
