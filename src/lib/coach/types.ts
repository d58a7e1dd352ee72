// What the coach says, as plain data. This file loads no search, so any screen may import it.
import type { Card } from '$lib/engine/cards';
import type { Rules } from '$lib/engine/rules';

/** Goes up whenever the same hand would get a different review. */
export const REVIEWER_VERSION = 1;

/** The kinds that a mistake can have. docs/coach.md says what each one's cards and counts are. */
export const MISTAKE_KINDS = [
  'play-on',
  'stop',
  'uncover',
  'dig-deeper',
  'keep-place',
  'keep-space',
  'make-space',
  'keep-down',
  'take-card',
  'leave-card',
  'no-king',
  'deck-order',
  'split-run',
  'take-back',
  'save-draws',
  'odds',
] as const;

export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** The others explain only good moves. */
export type ReasonKind = MistakeKind | 'fetch' | 'safe-up';

/** It names cards and never stacks, so it stays true when the stacks change places. */
export interface Reason<Kind extends ReasonKind = ReasonKind> {
  readonly kind: Kind;
  readonly cards: readonly Card[];
  readonly counts: readonly number[];
  /** The card that the advice lets move, and how many face-down cards lie under it. */
  readonly frees?: { readonly card: Card; readonly hidden: number };
}

/** Figures are whole numbers: points for the goal `paygo`, and chances in 100 for `wins`. */
export interface Fault {
  /** What the better line gains, on average, with strong play after both. */
  readonly cost: number;
  /** In the notation, as far as the next unseen card. Empty means: stop. */
  readonly better: string;
  /** The move chosen, and then the best that could be made of it. Empty means that it was to stop. */
  readonly played: string;
  /** The chances in 100 of a win after `better`, and after `played`. */
  readonly chances: readonly [number, number];
  readonly reason: Reason<MistakeKind>;
}

export interface Mistake extends Fault {
  /** Counted from 1. Stopping is the move after the last. */
  readonly move: number;
}

/** How a hand's expected result moved. `start` and all the steps add up to `result`. */
export interface Course {
  /** The score or, for the goal `wins`, 100 or 0. */
  readonly result: number;
  /** `result` less `luck`. */
  readonly skill: number;
  /** It allows for the player's style, whereas `luckSteps` are a middling player's. */
  readonly luck: number;
  /** What is expected of a deal before any card is seen. */
  readonly start: number;
  /** One for the deal, one for each move, and one for stopping. */
  readonly luckSteps: readonly number[];
  /** The same for decisions: below 0 where they did worse than middling play, and above for better. */
  readonly playSteps: readonly number[];
}

export interface Review extends Course {
  readonly version: number;
  /** In the order made. */
  readonly mistakes: readonly Mistake[];
}

export type Judgement =
  /** A `harmless` move leaves the choice still to be made. */
  | { readonly right: true; readonly harmless: boolean; readonly reason?: Reason }
  | ({ readonly right: false } & Fault);

/** Match rules, and Solitaire's. */
export const canReview = (rules: Rules): boolean =>
  (rules.mode === '3xN' || rules.mode === '1xN') &&
  !rules.wholeStrips &&
  !rules.aceRowFinal &&
  rules.kingsOnly &&
  rules.aceRowInOrder &&
  rules.kingRowInOrder;

/** The expected result after the deal, after each move, and after stopping. */
export function expectedResults({ start, luckSteps, playSteps }: Course): number[] {
  let expected = start;
  return luckSteps.map((luck, i) => (expected += luck + playSteps[i]));
}
