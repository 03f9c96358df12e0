/** The text with its numbers written in each other way. */
export declare function withOtherNumerals(text: string): string[];
