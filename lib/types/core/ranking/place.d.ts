import type { Work } from './work.ts';
/** A folder, as seen by its entries. */
export interface Place {
    depth: number;
    isOther: boolean;
    /** Each `MARK` of the folder and of those above it. */
    marks: number;
    work: Work | undefined;
}
export declare const MARK: {
    readonly test: 1;
    readonly dot: 2;
    readonly translation: 4;
    readonly build: 8;
    readonly pictures: 16;
};
export declare const TEST: RegExp;
export declare function marksOf(folder: string): number;
/** Of a translation such as `Form.de.resx`, `messages_pt_BR.properties` or `README.ja.md`. */
export declare const languageOf: (name: string) => string | undefined;
export declare const marksOfAll: (folders: readonly string[]) => number;
/** Outside a build's folder, `.d` is a language, `.obj` a model and `.lst` any list. */
export declare function isCompiled(name: string, marks: number): boolean;
/** What a build writes, and many projects commit. It changes whenever its source does. */
export declare const isBuilt: (path: string) => boolean;
/** The ending is tried first, since a history has thousands of paths and few need their folders read. */
export declare const isCompiledPath: (path: string) => boolean;
/** What a build writes about a class or module. It is seldom read, unlike a dependency or a generated source. */
export declare const isByproduct: (path: string) => boolean;
