import type { Typed } from './pasted-path.ts';
/** `Button.test.tsx` for `Button.spec.tsx`. */
export declare function withKindredWord(typed: Typed): Typed[];
/** `factory_test.py` for `test_factory.py`, and `AddCommand` for `commands/add.py`. */
export declare function asLooseWords(typed: Typed): Typed[];
/** Without its ending, a word starts its other forms: `encodehelper` for `EncodingHelper.cs`. */
export declare function withShorterWord(typed: Typed): Typed[];
