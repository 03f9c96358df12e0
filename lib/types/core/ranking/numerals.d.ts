import { type Name } from './name.ts';
export declare const numbersIn: (text: string) => string[];
/** Whether the name holds these numbers in order, each of them whole. */
export declare function holdsNumbers({ text, start, end }: Name, numbers: readonly string[]): boolean;
/** The text with its numbers written in each other way. */
export declare function withOtherNumerals(text: string): string[];
