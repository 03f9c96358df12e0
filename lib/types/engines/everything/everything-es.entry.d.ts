declare const methods: {
    run: ({ path, commandLine }: {
        path: string;
        commandLine: string;
    }, signal: AbortSignal) => Promise<import("./es-process.ts").EsRun>;
};
export type EsMethods = typeof methods;
export {};
