/**
 * When a linked folder at `prefix` is followed. A link that a person made is, unless it leads round in a circle. One in
 * a package manager's web, or behind another link, only leads to what is not reached otherwise.
 */
export declare function followingOf({ prefix, target, isBehindLink }: {
    prefix: string;
    target: string;
    isBehindLink: boolean;
}, realRoot: string): 'always' | 'if-new' | 'never';
