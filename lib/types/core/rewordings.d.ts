import { type Typed } from './pasted-path.ts';
/** `Button.test.tsx` for `Button.spec.tsx`. */
export declare function withKindredWord(typed: Typed): Typed[];
/** `api下的user.js` and `user.js in api` are the words `api user.js`. Chinese has no spaces: `llama3微调` is two too. */
export declare function asSeparateWords(typed: Typed): Typed[];
/** `factory_test.py` for `test_factory.py`, `addcommand` for `commands/add.py`, and `ADR-7` for `adr/0007-queue.md`. */
export declare function asLooseWords(typed: Typed): Typed[];
/** `dev.dockerfile` for `Dockerfile.dev`, and `local.env` for `.env.local`. */
export declare function withPartsSwapped(typed: Typed): Typed[];
/** `main_activity.xml` is `activity_main.xml` sooner than `MainActivity.kt`. */
export declare function withWordsSwapped(typed: Typed): Typed[];
/** `user.service.ts` for `user-service.ts`. With a capital it is a class and its member. */
export declare function withDotsAsDashes(typed: Typed): Typed[];
export declare const endsInFolderWord: (text: string) => boolean;
/** People say what a thing is after its name: 预算表 for `预算.xlsx`, and `login page` for `login/index.vue`. */
export declare function withoutKindWord(typed: Typed): Typed[];
/** A Chinese title often lies in a file with an English name: `HashMap源码` in `hashmap-source-code.md`. */
export declare function withoutChineseEnd(typed: Typed): Typed[];
/** An Office file goes by its program: `预算excel` for `预算.xlsx`. */
export declare function withProgramAsEnding(typed: Typed): Typed[];
/** A class's companion lies in its file: `_HomePageState` in `home_page.dart`, `ButtonProps` in `Button.tsx`. */
export declare function withoutCompanion(typed: Typed): Typed[];
/** `orderService.getById` for `OrderServiceImpl.java`. Words as these are seldom an extension. */
export declare function withoutMember(typed: Typed): Typed[];
/** Other singulars start their plurals, or differ by a typo. `entity/user` is as surely `entities/user.ts`. */
export declare function withoutClosingY(typed: Typed): Typed[];
/** Without its ending, a word starts its other forms: `encodehelper` for `EncodingHelper.cs`. */
export declare function withShorterWord(typed: Typed): Typed[];
/** An input method's usual slip is another character of the same sound. Spells the runs of `least` characters or more. */
export declare function bySound(text: string, least: number): string;
/**
 * 登陆 for 登录, and 订单 for `dingdan`. Many words of two characters sound alike, so it must be a whole name, unless a
 * Latin word narrows it down, as in `qwen3/部暑`.
 */
export declare function withShortWordsBySound(typed: Typed): Typed[];
