import type { Reason } from '$lib/coach/types';
import { makeCard, rankOf, suitOf, type Card } from '$lib/engine/cards';
import { positionOf, type Hand } from '$lib/engine/hand';
import type { Move } from '$lib/engine/moves';
import { STACKS, type Pile } from '$lib/engine/piles';
import type { Position } from '$lib/engine/position';
import { seededRandom, shuffled } from '$lib/engine/random';

const inverse = (order: readonly number[]): number[] => order.map((_, i) => order.indexOf(i));

/** The same position in other suits, with its stacks in another order. It plays just the same. */
export class Disguise {
  static readonly NONE = new Disguise(0, STACKS);

  /**
   * A suit's number is changed by exclusive or with `suitMask`, which keeps the two of a colour
   * together and is its own inverse. `stacks` gives what each stack becomes.
   */
  private constructor(
    private readonly suitMask: number,
    private readonly stacks: readonly Pile[],
  ) {}

  /** For a position that has been seen so many `times`. */
  static of(id: string, times: number): Disguise {
    if (times === 0) return Disguise.NONE;
    return new Disguise(1 + (times % 3), shuffled(STACKS, seededRandom(`${id} ${times}`)));
  }

  get undone(): Disguise {
    return new Disguise(this.suitMask, inverse(this.stacks));
  }

  readonly card = (card: Card): Card => makeCard(rankOf(card), suitOf(card) ^ this.suitMask);

  readonly move = (move: Move): Move => {
    if (move.kind === 'turn') return { ...move, stack: this.stacks[move.stack] };
    if (move.kind !== 'card') return move;
    return { ...move, card: this.card(move.card), to: this.stacks[move.to] ?? move.to };
  };

  reason<R extends Reason>(reason: R): R {
    const { cards, frees } = reason;
    const freed = frees && { frees: { ...frees, card: this.card(frees.card) } };
    return { ...reason, cards: cards.map(this.card), ...freed };
  }

  position({ deal, rules, moves }: Hand): Position {
    const suited = new Disguise(this.suitMask, STACKS);
    const hand = { deal: deal.map(this.card), rules, moves: moves.map(suited.move) };
    return positionOf(hand).rearranged(inverse(this.stacks));
  }
}
