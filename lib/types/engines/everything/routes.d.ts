import type { Scope } from './scope.ts';
import type { Source } from './sources.ts';
/** A route spells at least one part of its address, unless that has none. */
export declare function routeSource(parts: readonly string[], scope: Scope): Source | undefined;
