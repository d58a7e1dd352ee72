import { MATCH_RULES, type Rules } from '$lib/engine/rules';
import { SOLITAIRE_RULES } from '$lib/solitaire/rules';
import type { Goal } from '$lib/solver/plan';

/** The games that the coach knows. */
export const GAMES = {
  match: { rules: MATCH_RULES, goal: 'paygo' },
  'draw-1': { rules: SOLITAIRE_RULES[1], goal: 'wins' },
  'draw-3': { rules: SOLITAIRE_RULES[3], goal: 'wins' },
} satisfies Record<string, { rules: Rules; goal: Goal }>;

export type GameId = keyof typeof GAMES;
