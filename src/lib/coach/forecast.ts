import { CARD_COUNT, type Card, type Deal } from '$lib/engine/cards';
import type { Move } from '$lib/engine/moves';
import { STACKS } from '$lib/engine/piles';
import { stackStart, type Position } from '$lib/engine/position';
import type { Board } from '$lib/solver/board';
import type { Goal } from '$lib/solver/plan';
import type { Search } from '$lib/solver/search';
import { ImaginedBoard, ImaginedDeals } from './imagined';
import { casualGain, plainGain, searchedGain } from './play-outs';

/** One imagined deal. `board` follows it, and `position` is the real one. */
interface Guess {
  readonly number: number;
  readonly deal: Deal;
  readonly board: Board;
  readonly position: Position;
}

interface Forecaster {
  /** Its share of the imagined deals. No two have the same ones, so their errors are independent. */
  readonly share: number;
  gain(guess: Guess, goal: Goal, search: Search): number;
}

/** Five ways to play on: casual, tidy, careless, with a little foresight and with much. */
const FORECASTERS: readonly Forecaster[] = [
  {
    share: 4,
    gain: ({ position, deal, number }, goal) => casualGain(position.redealt(deal), goal, number),
  },
  { share: 6, gain: ({ board, number }, goal) => plainGain(board, goal, false, number) },
  { share: 4, gain: ({ board, number }, goal) => plainGain(board, goal, true, number) },
  { share: 2, gain: ({ board }, goal, search) => searchedGain(board, goal, search, 250) },
  { share: 1, gain: ({ board }, goal, search) => searchedGain(board, goal, search, 1500) },
];

const SHARES = FORECASTERS.reduce((sum, { share }) => sum + share, 0);
const UNDERCARDS = 21;

/**
 * Each forecaster's mean gain, twice: times the share of undercards still down, and times the share
 * turned. The expected gain is a weighted sum of these.
 */
export type Terms = number[];

/** Follows a position as it is played, and forecasts from the cards that have been shown. */
export class Forecast {
  private readonly imagined: ImaginedDeals;
  private unseenInDeck: number;

  /** `position` must be as dealt. */
  constructor(
    private readonly position: Position,
    private readonly goal: Goal,
    private readonly search: Search,
    private readonly guessesPerShare: number,
  ) {
    const firstCards = STACKS.map((stack): Card => position.view.piles[stack][0]);
    this.imagined = new ImaginedDeals(firstCards, guessesPerShare * SHARES);
    this.unseenInDeck = position.view.deckSize;
  }

  terms(): Terms {
    const { position, goal, search, unseenInDeck, guessesPerShare } = this;
    const board = new ImaginedBoard(position);
    const down = board.faceDown / UNDERCARDS;
    let number = 0;
    return FORECASTERS.flatMap(({ share, gain }) => {
      const count = share * guessesPerShare;
      let sum = 0;
      for (let n = 0; n < count; n++, number++) {
        const deal = this.imagined.deals[number];
        board.imagine(deal, unseenInDeck);
        sum += gain({ number, deal, board, position }, goal, search);
      }
      return [(down * sum) / count, ((1 - down) * sum) / count];
    });
  }

  /** Whether a move would show a card for the first time. */
  isChance(move: Move): boolean {
    return move.kind === 'turn' || (move.kind === 'flop' && this.unseenInDeck > 0);
  }

  /** Takes in the cards that a move has just shown. */
  see(move: Move): void {
    const { deal, view } = this.position;
    const show = (place: number): void => this.imagined.show(place, deal[place]);
    if (move.kind === 'turn') show(stackStart(move.stack) + view.undercardCounts[move.stack]);
    else while (this.unseenInDeck > view.deckSize) show(CARD_COUNT - this.unseenInDeck--);
  }
}
