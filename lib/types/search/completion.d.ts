import type { Entry } from '../core/engine.ts';
import type { Settings } from '../core/settings.ts';
import { type Engines } from './engines.ts';
import { type Question } from './orders.ts';
import type { Visit, Visits } from './visits.ts';
export interface SearchParts {
    engines: Engines;
    visits: Visits;
    /** Everything's rows are checked on disk. Those of a caller's own engine are taken at their word. */
    isOnDisk: boolean;
    asksAgain: boolean;
    settings(): Settings;
}
export declare function questionFor(settings: Settings, visit: Visit): Omit<Question, 'typed'>;
export declare function complete(parts: SearchParts, root: string, text: string, signal: AbortSignal): Promise<Entry[]>;
