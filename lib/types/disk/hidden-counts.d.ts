import type { HiddenCounts, Hiding } from '../core/status.ts';
export type CountRequest = Hiding<string> & {
    root: string;
    followLinks: boolean;
};
export declare function countHidden({ root, folders, files, rules, followLinks }: CountRequest, signal: AbortSignal): Promise<HiddenCounts>;
