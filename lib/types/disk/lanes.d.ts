/** For work that may touch what the workspace ignores. */
export declare const restLane: (root: string) => string;
/** For a tool's `path`, as it was given. */
export declare function laneOf(root: string, path?: string): string;
