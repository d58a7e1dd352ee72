import { ALL_CARDS, type Card, type Deal } from './cards';
import { acePileFor, isLegal } from './legality';
import type { Move } from './moves';
import { ACE_ROW, DISCARDS, isAceRow, isStack, NOWHERE, STACKS, type Pile } from './piles';
import { DEAL_MODES, type Rules } from './rules';
import { flopCost } from './scoring';
import type { PlayerView } from './view';

interface LiveView extends PlayerView {
  piles: Card[][];
  pileOf: Pile[];
  undercardCounts: number[];
  deckSize: number;
  pass: number;
  up: number;
  flopFees: number;
}

export const KING_ROW_SIZE = 28;

const ALL_HIDDEN = ALL_CARDS.map(() => NOWHERE);

/** Where a stack's deepest card stands in a deal. */
export const stackStart = (stack: Pile): number => (stack * (stack + 1)) / 2;

const STACK_STARTS = STACKS.map(stackStart);

/** The whole table, hidden cards included. `play` changes it in place, for fast play-outs. */
export class Position {
  private constructor(
    readonly deal: Deal,
    private readonly live: LiveView,
    /** The next card to be drawn is the last. */
    private readonly deckCards: Card[],
    private readonly starts = STACK_STARTS,
  ) {}

  static deal(deal: Deal, rules: Rules): Position {
    const live: LiveView = {
      rules,
      piles: [[], [], [], [], [], [], [], [], [], [], [], []],
      pileOf: ALL_HIDDEN.slice(),
      undercardCounts: [1, 2, 3, 4, 5, 6, 7],
      deckSize: deal.length - KING_ROW_SIZE,
      pass: 1,
      up: 0,
      flopFees: 0,
    };
    const position = new Position(deal, live, deal.slice(KING_ROW_SIZE).reverse());
    for (const stack of STACKS) position.turn(stack);
    return position;
  }

  /** Follows the position as it changes, and leads to no hidden card. */
  get view(): PlayerView {
    return this.live;
  }

  /** The next card to be drawn is the last. */
  get deck(): readonly Card[] {
    return this.deckCards;
  }

  /** A stack's face-down cards, deepest first. */
  undercards(stack: Pile): Card[] {
    const start = this.starts[stack];
    return this.deal.slice(start, start + this.live.undercardCounts[stack]);
  }

  clone(): Position {
    const live: LiveView = {
      ...this.live,
      piles: this.live.piles.map((cards) => cards.slice()),
      pileOf: this.live.pileOf.slice(),
      undercardCounts: this.live.undercardCounts.slice(),
    };
    return new Position(this.deal, live, this.deckCards.slice(), this.starts);
  }

  /** A copy in which each card is the one that has its place in another deal. */
  redealt(deal: Deal): Position {
    const standIn: Card[] = [];
    const pileOf = ALL_HIDDEN.slice();
    this.deal.forEach((card, place) => {
      standIn[card] = deal[place];
      pileOf[deal[place]] = this.live.pileOf[card];
    });
    const replaced = (cards: Card[]): Card[] => cards.map((card) => standIn[card]);
    const live: LiveView = {
      ...this.live,
      piles: this.live.piles.map(replaced),
      pileOf,
      undercardCounts: this.live.undercardCounts.slice(),
    };
    return new Position(deal, live, replaced(this.deckCards), this.starts);
  }

  /** A copy whose stacks have changed places: `order` lists the old ones from left to right. */
  rearranged(order: readonly Pile[]): Position {
    const { live, deckCards } = this.clone();
    const moved = <T>(items: T[]): T[] => items.map((_, pile) => items[order[pile] ?? pile]);
    live.piles = moved(live.piles);
    live.undercardCounts = moved(live.undercardCounts);
    live.pileOf = live.pileOf.map((pile) => (isStack(pile) ? order.indexOf(pile) : pile));
    return new Position(this.deal, live, deckCards, moved(this.starts));
  }

  /** Makes the move, or returns false and changes nothing if it is illegal. */
  play(move: Move): boolean {
    if (!isLegal(this.live, move)) return false;
    if (move.kind === 'flop') this.flop();
    else if (move.kind === 'card') this.moveCard(move.card, move.to);
    else if (move.kind === 'turn') this.turn(move.stack);
    else this.recycle();
    return true;
  }

  private place(card: Card, pile: Pile): void {
    this.live.piles[pile].push(card);
    this.live.pileOf[card] = pile;
  }

  private turn(stack: Pile): void {
    const depth = --this.live.undercardCounts[stack];
    this.place(this.deal[this.starts[stack] + depth], stack);
  }

  private flop(): void {
    const { live, deckCards } = this;
    const { flopSize, reversed } = DEAL_MODES[live.rules.mode];
    const count = Math.min(flopSize, live.deckSize);
    for (let i = 0; i < count; i++) {
      this.place(deckCards[live.deckSize - (reversed ? count - i : i + 1)], DISCARDS);
    }
    for (let i = 0; i < count; i++) deckCards.pop();
    live.deckSize -= count;
    live.flopFees += flopCost(live.pass);
  }

  private recycle(): void {
    const { live, deckCards } = this;
    const discards = live.piles[DISCARDS];
    while (discards.length > 0) {
      const card = discards.pop() as Card;
      live.pileOf[card] = NOWHERE;
      deckCards.push(card);
    }
    live.deckSize = deckCards.length;
    live.pass++;
  }

  private moveCard(card: Card, destination: Pile): void {
    const { live } = this;
    const from = live.pileOf[card];
    const to = destination === ACE_ROW ? acePileFor(live, card) : destination;
    const source = live.piles[from];
    let start = source.length - 1;
    while (source[start] !== card) start--;
    for (let i = start; i < source.length; i++) this.place(source[i], to);
    while (source.length > start) source.pop();
    live.up += Number(isAceRow(to)) - Number(isAceRow(from));
  }
}
