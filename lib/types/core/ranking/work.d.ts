export interface History {
    /** Mentioned, read or written in a conversation; the latest first. */
    used: readonly string[];
    /** Changed and not committed; the latest first. */
    changed: readonly string[];
    /** The paths of each recent commit, and its place in its repository's history: 0 for the latest. */
    commits: readonly {
        age: number;
        paths: readonly string[];
    }[];
}
/** What editors and systems leave about. People hide it in git's global ignore file, which is not read. */
export declare const LITTER: RegExp;
/** By a person or an agent, and not by a program that they ran. */
export declare const isWritten: (path: string) => boolean;
/** The work in one folder. */
export declare class Work {
    readonly folders: Map<string, Work>;
    /** Of the root: what is being worked on, the latest first. How often a file has changed does not count here. */
    current: string[];
    private readonly weights;
    private heaviest;
    /** Of all that lies below. */
    private total;
    static of({ used, commits, ...history }: History): Work;
    /** The most that an entry of this folder gains. No subfolder holds more work than the folder does. */
    get most(): number;
    gainOf(path: string): number;
    below(folders: readonly string[]): Work | undefined;
    gainOfEntry(name: string): number;
    /** Every path that gains, the likeliest first. */
    paths(): string[];
    private get ownGain();
    private add;
}
