/** The environment for a child of ours: no secrets, and none of the flags that DSH's own Node runs with. */
export declare function childEnvironment(): NodeJS.ProcessEnv;
