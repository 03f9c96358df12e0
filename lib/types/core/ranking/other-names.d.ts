import type { Typed } from '../pasted-path.ts';
import { type Way } from './ways.ts';
export declare function otherNamesOf({ folders, fragment, hasTypos, isCutOut, isReworded }: Typed): Way[];
