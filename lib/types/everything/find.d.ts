import type { FindPage, FindRequest } from '../core/engine.ts';
import { type EsClient } from './es-client.ts';
import type { View } from './view.ts';
/** With paths relative to the scope. */
export declare function find(client: EsClient, view: View, request: FindRequest, signal: AbortSignal): Promise<FindPage>;
