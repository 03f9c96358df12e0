import type { FindPage, FindRequest } from '../../core/engine.ts';
import { type Scope } from './scope.ts';
import type { View } from './view.ts';
/** With paths relative to the scope. In a search of whole drives, each group starts with what lies in `home`. */
export declare function find(view: View, request: FindRequest, signal: AbortSignal, home?: Scope): Promise<FindPage>;
