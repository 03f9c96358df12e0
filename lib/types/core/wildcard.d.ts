export declare function hasWildcard(text: string): boolean;
/**
 * Whether `pattern` matches all of `text`. It returns only to the last `*`, so it costs pattern × text at worst.
 * A `?` whose offset is in `classes` takes only the characters of that class, as `spelled` has them.
 */
export declare function matchesWildcard(pattern: string, text: string, classes?: ReadonlyMap<number, RegExp>, spelled?: string): boolean;
interface Segment {
    /** `**`: any number of folders. */
    isDeep: boolean;
    isLast: boolean;
    /** It has no wildcard, so it names what it matches. */
    isPlain: boolean;
    /** `spelled` is the name before it was normalised. */
    test(name: string, spelled: string): boolean;
}
/** The segments of a glob that can match next, in one folder. With none, nothing below that folder can match. */
export type GlobState = readonly Segment[];
/**
 * A glob as ripgrep reads it: `*`, `?`, `**`, classes, braces and `\` to escape. Without a `/` it matches a name at any
 * depth. It is matched one folder at a time, so that a walk can stop where it cannot match. Unicode forms are alike.
 */
export declare class Glob {
    readonly start: GlobState;
    private readonly next;
    private readonly normalize;
    private readonly keepsCase;
    /**
     * `keepsWords`: the letters after a `*` match in another case only from a word's start.
     * `keepsRanges`: a range or a negated class matches in no other case.
     */
    constructor(patterns: string | readonly string[], { anyCase, keepsWords, keepsRanges }?: {
        anyCase?: boolean | undefined;
        keepsRanges?: boolean | undefined;
        keepsWords?: boolean | undefined;
    });
    /** The state inside a folder. `by` can rule out passing it by `**`, or by any wildcard. */
    enter(state: GlobState, folder: string, by?: 'any' | 'segment' | 'name'): GlobState;
    /** Whether the pattern ends with this entry of the folder. */
    accepts(state: GlobState, entry: string, by?: 'any' | 'name'): boolean;
    /** Whether the pattern spells out this folder's name, on its way to a file. */
    names(state: GlobState, folder: string): boolean;
    /** Tests a relative path with `/`. */
    matches(path: string): boolean;
    after(folders: readonly string[]): GlobState;
    private link;
}
/** The pattern with its brackets as text, as in `app/[id]` and a template's `{{name}}`. */
export declare function withPlainBrackets(pattern: string): string;
/** Each way to mean the brackets of a pattern, the strict one first. `app/[id]/*.[jt]s` has brackets of both kinds. */
export declare function bracketSpellingsOf(pattern: string): string[];
/** As a class `[user-id]` would be refused, for `r-i` runs backwards. With a word in it, it is a name. */
export declare function withNamesInBrackets(pattern: string): string;
/** A shell's or a regex's `@(a|b)`, `+(a|b)`, `?(a)` and `(a|b)` as braces. */
export declare function withGroupsAsBraces(pattern: string): string;
/** To ripgrep `src/**.ts` is `src/*.ts`. This is the pattern as other tools read it: at any depth. */
export declare function withDeepStars(pattern: string): string;
/** The pattern once for each choice of its braces. */
export declare function withoutBraces(pattern: string): string[];
export {};
