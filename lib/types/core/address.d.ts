/** The parts of its path. One that ends in a file's name is left to the other readings. */
export declare function routeOf(typed: string): string[] | undefined;
