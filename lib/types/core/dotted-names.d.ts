import { type Typed } from './pasted-path.ts';
/** The frame names the file alone, and its package gives the folders. In Android's builds only the class is left. */
export declare function asJavaFile(text: string): string;
/** A last word with a capital may be a module too, but is likelier a task. */
export declare function asGradleModule(text: string): string | string[];
export declare function asMixTask(text: string): string | string[];
export declare function asAngularComponent(text: string): string | string[];
/** `pkg.json` is a file's name sooner than the start of `pkg/jsoncolor`, so its module is left to `withoutEndings`. */
export declare function asModulePath(text: string): string | string[];
/** `Policy.class` is `Policy.java`, and no `policy.ts`. */
export declare function asSources({ folders, fragment }: Typed): Typed[];
/**
 * `Cart.total` means `Cart.java`. A module's path may end in a class and its member. In C# and Rust it may also start
 * with a namespace or crate that is no folder. `1.安装` is a numbered title.
 */
export declare function withoutEndings(readings: readonly Typed[], roots: readonly string[]): Typed[];
/** `shop::ca` in `shop`, on the way to `src/cart.rs`. After a module, a name is likelier a function in it. */
export declare function asUnfinishedModule({ folders, fragment }: Typed, roots: readonly string[]): Typed[];
/** A frame of .NET is in a class's code: not in its markup, nor the folder of its name. */
export declare function asClassesOfFrame(text: string): Typed[];
/** `<views:Cart x:Name="a"/>` in XAML, whose prefix is mostly named after the folder, and `main:Makefile` in git. */
export declare function asPrefixedName(text: string): Typed[];
/** MFC, Delphi and Unreal put a letter before a class, and not before its file: `CMainFrame` in `MainFrame.cpp`. */
export declare function withoutTypeLetter(typed: Typed): Typed[];
