import { type Typed } from '../../pasted-path.ts';
import type { Way } from './way.ts';
/** In the order in which they are likely to fill the list. With `isExhaustive`, `src/` also finds what its subfolders hold. */
export declare function waysFor(typed: Typed, isFuzzy: boolean, isExhaustive?: boolean): Way[];
