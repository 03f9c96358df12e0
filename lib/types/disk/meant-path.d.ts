/** Without quotes, with `/`, and with `~` spelled out. It asks no disk. */
export declare function meantPath(typed: string): string;
