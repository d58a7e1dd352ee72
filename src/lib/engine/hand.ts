import type { Deal } from './cards';
import { InputError } from './input-error';
import { isAcePlay, type Move } from './moves';
import { formatDeal, formatMove, formatMoves, parseDeal, parseMoves } from './notation';
import { Position } from './position';
import type { Rules } from './rules';
import type { PlayerView } from './view';

/** Position, score, undo, resume, replays and links all derive from these three. */
export interface Hand {
  readonly deal: Deal;
  readonly rules: Rules;
  readonly moves: readonly Move[];
}

/** In the notation. */
export interface HandText {
  readonly deal: string;
  readonly moves: string;
}

export const parseHand = (text: HandText, rules: Rules): Hand => ({
  deal: parseDeal(text.deal),
  rules,
  moves: parseMoves(text.moves),
});

export const textOf = ({ deal, moves }: Hand): HandText => ({
  deal: formatDeal(deal),
  moves: formatMoves(moves),
});

/**
 * Plays the hand's moves, calling `afterMove` with the live view after each.
 * Throws an `InputError` at an illegal one.
 */
export function positionOf(
  hand: Hand,
  afterMove?: (view: PlayerView, move: Move, index: number) => void,
): Position {
  const position = Position.deal(hand.deal, hand.rules);
  hand.moves.forEach((move, index) => {
    if (!position.play(move)) {
      throw new InputError({ code: 'illegal-move', number: index + 1, move });
    }
    afterMove?.(position.view, move, index);
  });
  return position;
}

/** The hand as it stood after its first `count` moves. */
export const handUpTo = (hand: Hand, count: number): Hand => ({
  ...hand,
  moves: hand.moves.slice(0, count),
});

/** Which ace-row pile takes a card makes no difference. */
const gist = (move: Move): string =>
  move.kind === 'card' && isAcePlay(move) ? `${move.card} up` : formatMove(move);

/** How many moves two lines share from their start. */
export function sharedMoves(one: readonly Move[], other: readonly Move[]): number {
  const differs = one.findIndex((move, i) => i >= other.length || gist(move) !== gist(other[i]));
  return differs < 0 ? one.length : differs;
}
