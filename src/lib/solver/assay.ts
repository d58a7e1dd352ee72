import { handUpTo, positionOf, type Hand } from '$lib/engine/hand';
import type { Move } from '$lib/engine/moves';
import { isWon } from '$lib/engine/view';
import { Search } from './search';
import { solve, type Verdict } from './solve';

/** The last point at which the hand is known to have been winnable. */
interface LastChance {
  readonly deal: 'winnable';
  /** How many of the hand's moves had been made. */
  readonly from: number;
  /** From there to the win. */
  readonly line: Move[];
}

export type Assay =
  | { readonly outcome: 'won'; readonly deal: 'winnable' }
  | { readonly outcome: 'unwinnable'; readonly deal: 'unwinnable' }
  | { readonly outcome: 'unknown'; readonly deal: 'unknown' }
  /** Still winnable at Done. */
  | (LastChance & { readonly outcome: 'alive' })
  /** Winnable after `from` moves. Whether it still was at Done is not known. */
  | (LastChance & { readonly outcome: 'undecided' })
  | (LastChance & {
      readonly outcome: 'lost';
      /** Counted from 1: the losing move if this is `from + 1`, or else the latest it can be. */
      readonly lostBy: number;
    });

const STATES_PER_POSITION = 1_000_000;
const STATES_IN_ALL = 4_000_000;
/** What a position gets when the rest is spent: enough for most. */
const STATES_AT_LEAST = 20_000;

/** The greatest number from `low` to `high` that passes, given that `low` does and `high` not. */
function bisect(low: number, high: number, passes: (count: number) => boolean): number {
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** Whether a finished hand could have been won, and until when. Its effort is counted in states, so every phone agrees. */
export function assay(hand: Hand): Assay {
  if (isWon(positionOf(hand).view)) return { outcome: 'won', deal: 'winnable' };
  const search = new Search();
  // Where no loss can be proved, every lost position would use up all that it was given.
  const statesInAll = hand.rules.kingsOnly && hand.rules.kingRowInOrder ? STATES_IN_ALL : 0;
  const known = new Map<number, { verdict: Verdict; maxStates: number }>();
  const verdictAfter = (count: number): Verdict => {
    const left = Math.max(statesInAll - search.work, STATES_AT_LEAST);
    const maxStates = Math.min(left, STATES_PER_POSITION);
    const verdict =
      known.get(count)?.verdict ??
      solve(positionOf(handUpTo(hand, count)), { maxStates, search, unpolished: true }).verdict;
    if (!known.has(count)) known.set(count, { verdict, maxStates });
    return verdict;
  };
  const lastChance = (from: number): LastChance => {
    const options = { maxStates: known.get(from)?.maxStates, search };
    return { deal: 'winnable', from, line: solve(positionOf(handUpTo(hand, from)), options).moves };
  };

  const end = hand.moves.length;
  if (verdictAfter(end) === 'winnable') return { outcome: 'alive', ...lastChance(end) };
  if (verdictAfter(0) === 'unwinnable') return { outcome: 'unwinnable', deal: 'unwinnable' };
  const from = bisect(0, end, (count) => verdictAfter(count) === 'winnable');
  if (verdictAfter(from) !== 'winnable') return { outcome: 'unknown', deal: 'unknown' };
  const deadCounts = [...known.keys()].filter((count) => verdictAfter(count) === 'unwinnable');
  if (deadCounts.length === 0) return { outcome: 'undecided', ...lastChance(from) };

  const lostBy =
    bisect(from, Math.min(...deadCounts), (count) => verdictAfter(count) !== 'unwinnable') + 1;
  return { outcome: 'lost', ...lastChance(from), lostBy };
}
