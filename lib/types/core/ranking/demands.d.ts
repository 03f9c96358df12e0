export interface Demands {
    /** The traits for the text's symbols. */
    held: number[];
    /** How many of its characters are not ASCII. */
    wide: number;
    /** Its letters and digits, in order. */
    letters: number[];
    /** Two traits for each letter after the first: it follows the one before it inside a word, or it starts a word. */
    steps: number[];
    /** The heads that it may start: as typed, and then with each of the slips at each letter. */
    heads: Head[];
    length: number;
    /** A name that holds it as a run holds a separator too. */
    isSeparated: boolean;
    /** Of a stem that it may spell in full. With a dot, it may be more than the stem. */
    sizes: {
        least: number;
        most: number;
    };
}
/** The letters that a name must start with, in the places of `mask`. */
interface Head {
    letters: number;
    mask: number;
}
export declare const SLIPS = 4;
export declare const demandsOf: (typed: string) => Demands;
export {};
