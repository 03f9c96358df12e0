import type { Typed } from './pasted-path.ts';
/** The words of `go vet ./...` are a command's, and start no name. */
export declare function withoutCutEnd(text: string): string;
/** Among words, dots are a sentence's own unless they lie inside a file's name: `Tax Re…final.docx`. */
export declare function withCutAsWildcard(text: string): string;
/** A window's cut may fall in the workspace's own name, or above it: `...hop/src/a.ts`. */
export declare function withoutCutFolder({ folders: [top, ...folders], fragment }: Typed): Typed[];
/** A cut in the middle may have taken folders too: `src/ma…oller.java`. */
export declare function withFoldersInCut({ folders, fragment }: Typed): Typed[];
/** `...et/socket`, and then `...et/soc`, on the way to `net/socket.rs`. */
export declare function asUnfinishedAfterCut({ folders: [top, ...folders], fragment }: Typed): Typed[];
