import { type Exclusions } from '../core/exclusions.ts';
import type { FolderWeights } from '../core/status.ts';
import { type EsClient } from './es-client.ts';
import type { Scope } from './scope.ts';
export declare function weigh(client: EsClient, scope: Scope, exclusions: Exclusions, signal: AbortSignal): Promise<FolderWeights>;
