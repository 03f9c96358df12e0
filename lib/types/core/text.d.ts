export declare function isAscii(text: string): boolean;
/** As a regex of JavaScript or ripgrep that matches just this text. */
export declare const escapeRegex: (text: string) => string;
/** The form in which text is compared: composed, and in one case. Accents stay. */
export declare function fold(text: string): string;
export declare function compareCodeUnits(left: string, right: string): number;
/** Drops what pasting adds: surrounding space, and the quotes of Explorer's "Copy as path" or of a shell. */
export declare function unquote(text: string): string;
/** Text for one line of a tool's answer. With a control character it becomes a JSON string, so it forges no line. */
export declare function oneLine(text: string): string;
/** A line of a file, as the model sees it. Tabs stay, so that it can be copied into an edit. */
export declare function printable(line: string): string;
/** The first few, and how many more there are. */
export declare function some(items: readonly string[], atMost: number, count?: number): string;
