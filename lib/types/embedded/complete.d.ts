import type { Query } from '../core/query.ts';
import { type RankingRules, type Row } from '../core/ranking.ts';
import type { Tree } from './tree.ts';
/** The best rows of the tree. The passes only choose candidates: the plain ranker grades every row. */
export declare function complete(tree: Tree, query: Query, rules: RankingRules, limit: number): Row[];
