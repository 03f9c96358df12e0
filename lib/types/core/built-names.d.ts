import type { Typed } from './pasted-path.ts';
import type { Row } from './ranking/order.ts';
export declare const isQualifiedName: ({ folders, fragment }: Typed) => boolean;
/** A file whose ending was typed is meant. */
export declare function isUnaskedByproduct({ path, kind, isOther }: Row, typed: Typed): boolean;
/** The first of three parts says too little: `com.shop.Cart` is no `com.shop.Logger`. */
export declare function isNamedForPart(path: string, { fragment }: Typed): boolean;
/** A namespace need not spell every folder, and `ShopWeb` may be `shop_web`. With no capital it may be any name. */
export declare function isClassIn(path: string, { folders, fragment }: Typed, built: string): boolean;
export declare function hasTypedEnding(path: string, { fragment }: Typed): boolean;
/** TypeScript imports `cart.ts` as `./cart.js`, which a dependency's `cart.js` only happens to end in. */
export declare function isImportedAs({ path, isOther }: Row, source: Typed, readings: readonly Typed[]): boolean;
/** A report such as `shop.cart.CartTest.txt`, typed in part, is wanted less than the module that it is named after. */
export declare function isNamedAfter({ path, match, isOther }: Row, module: Typed): boolean;
