import { type Batch } from './folder-reader.ts';
declare const methods: {
    read: (batch: Batch) => import("./folder-reader.ts").BatchResult;
};
export type FolderReaderMethods = typeof methods;
export {};
