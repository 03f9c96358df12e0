import { type Typed } from './pasted-path.ts';
/** A file may be named from a folder higher up. One whose name has several words may also have moved. */
export declare function asMoved(typed: string, readings: readonly Typed[]): Typed[];
/** A branch may hold a slash, and a Go module's name any number, so only the end of such a path is sure. */
export declare function withoutHost(typed: string, readings: readonly Typed[]): Typed[];
/** A build that ran elsewhere names `dist/cart/total.js`, and only its source is here. */
export declare function withoutBuildFolder(typed: Typed): Typed[];
/** A script starts a path with a variable, and Helm with the chart that includes this one. */
export declare function withoutOuterPart({ folders, fragment }: Typed): Typed[];
/** A monorepo names its packages after their folders: `@shop/ui/button` for `packages/ui/button.tsx`. */
export declare function withoutScope({ folders: [scope, ...folders], fragment }: Typed): Typed[];
