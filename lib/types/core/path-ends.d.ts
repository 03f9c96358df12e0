import { type Typed } from './pasted-path.ts';
/** A file may be named from a folder higher up. One whose name has several words may also have moved. */
export declare function asMoved(typed: string, readings: readonly Typed[]): Typed[];
/** A branch may hold a slash, and a Go module's name any number, so only the end of such a path is sure. */
export declare function withoutHost(typed: string, readings: readonly Typed[]): Typed[];
/** A window's cut may fall in the workspace's own name, or above it: `...hop/src/a.ts`. */
export declare function withoutCutFolder({ folders: [top, ...folders], fragment }: Typed): Typed[];
/** A cut in the middle may have taken folders too: `src/ma…oller.java`. */
export declare function withFoldersInCut({ folders, fragment }: Typed): Typed[];
/** `...et/soc`, on the way to `net/socket.rs`. */
export declare function asUnfinishedAfterCut({ folders: [top, ...folders], fragment }: Typed): Typed[];
/** A build that ran elsewhere names `dist/cart/total.js`, and only its source is here. */
export declare function withoutBuildFolder(typed: Typed): Typed[];
/** A monorepo names its packages after their folders: `@shop/ui/button` for `packages/ui/button.tsx`. */
export declare function withoutScope({ folders: [scope, ...folders], fragment }: Typed): Typed[];
