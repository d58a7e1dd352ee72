import type { MistakeKind, Reason, ReasonKind } from '$lib/coach/types';
import { cardName } from './cards';
import { capitalised, counted, plural } from './format';

/** A short name for each kind of mistake, and the id of its section in the manual's Tactics. */
const MISTAKE_WORDS: Record<MistakeKind, { name: string; tactic: string }> = {
  'play-on': { name: 'Stopping too soon', tactic: 'quitting' },
  stop: { name: 'Paying for a bad pass', tactic: 'quitting' },
  uncover: { name: 'Not uncovering', tactic: 'order' },
  'dig-deeper': { name: 'Digging the short stack', tactic: 'devils-choice' },
  'keep-place': { name: 'Taking a needed place', tactic: 'order' },
  'keep-space': { name: 'The wrong king', tactic: 'waiting' },
  'make-space': { name: 'Not making a space', tactic: 'devils-choice' },
  'keep-down': { name: 'Going up too soon', tactic: 'lowest' },
  'take-card': { name: 'Drawing past a card', tactic: 'memory' },
  'leave-card': { name: 'A move with no purpose', tactic: 'skipping' },
  'no-king': { name: 'A space with no king', tactic: 'skipping' },
  'deck-order': { name: 'Forgetting the deck', tactic: 'memory' },
  'split-run': { name: 'Not splitting a run', tactic: 'doodle' },
  'take-back': { name: 'Not taking a card back', tactic: 'ace-off' },
  'save-draws': { name: 'Extra draws', tactic: 'memory' },
  odds: { name: 'Against the odds', tactic: 'odds' },
};

/** A drill from a later version may be of a kind that this one lacks. */
export const mistakeWords = (kind: MistakeKind): (typeof MISTAKE_WORDS)[MistakeKind] =>
  Object.hasOwn(MISTAKE_WORDS, kind) ? MISTAKE_WORDS[kind] : MISTAKE_WORDS.odds;

const NUMBERS = 'no one two three four five six'.split(' ');

const faceDown = (count: number): string => `${NUMBERS[count]} face-down ${plural(count, 'card')}`;

/** Each takes the reason's cards by name, its counts, and ": it frees…" where something is freed. */
type Sentence = (cards: string[], counts: readonly number[], frees: string) => string;

const SENTENCES: Record<ReasonKind, Sentence> = {
  'play-on': ([card], _, frees) =>
    card
      ? `play on, with ${card}${frees || ': it can still be played'}`
      : 'play on: the deck has cards that you have not seen, and they are free to draw',
  stop: (_, [fees, fits]) =>
    `stop drawing: the draws cost ${counted(fees, 'point')}, ${fits === 0 ? 'and no card that they turn up fits' : 'more than they are likely to bring back'}`,
  uncover: ([card], _, frees) => `play ${card}${frees}`,
  'dig-deeper': ([card, other], [more, fewer]) =>
    `move ${card}, not ${other}: it covers ${faceDown(more)}, against ${fewer ? NUMBERS[fewer] : 'none'}`,
  'keep-place': ([card, other], _, frees) =>
    `keep the place for ${card}, not ${other}${frees || ': there is room for only one'}`,
  'keep-space': ([king, other], _, frees) =>
    `keep the space for ${king}, not ${other}${frees || ': there is room for only one'}`,
  'make-space': ([card, king], _, frees) => `move ${card} to make a space for ${king}${frees}`,
  'keep-down': ([card, rider], _, frees) =>
    `keep ${card} off the ace row, to hold ${rider}${frees}`,
  'take-card': ([card], [goesUp], frees) =>
    `play ${card} before you draw${frees || (goesUp ? ': it can go up now' : ': a draw would bury it')}`,
  'leave-card': ([card, twin]) =>
    `leave ${card}: no run is waiting for it${twin ? `, and ${twin} may need its place` : ''}`,
  'no-king': ([card]) => `leave ${card} where it is: no king is waiting for the space`,
  'deck-order': ([card, next], [takes], frees) =>
    `${takes ? 'take' : 'leave'} ${card}, so that the deck turns up ${next}${frees}`,
  'split-run': ([card, riser], _, frees) =>
    `move ${card} across, so that ${riser} can go up${frees}`,
  'take-back': ([card, rider], _, frees) =>
    `take ${card} back from the ace row, to hold ${rider}${frees}`,
  'save-draws': ([card], [saved]) =>
    `play ${card} next: that way saves ${counted(saved, 'point')} in draws`,
  odds: (_, [better, played]) =>
    better > played
      ? `the better play wins about ${better} times in 100, and this one ${played}`
      : 'the better play wins no more often, but scores more on average',
  fetch: ([card], [goesUp], frees) =>
    `draw on to ${card}${frees || (goesUp ? ': it can go up' : ': there is a place for it')}`,
  'safe-up': ([card]) => `${card} can go up: no card needs it on the stacks`,
};

/** One sentence of advice about these cards. It names no stack and no unseen card's place. */
export function reasonSentence({ kind, cards, counts, frees }: Reason): string {
  if (!Object.hasOwn(SENTENCES, kind)) return '';
  const the = (card: number): string => `the ${cardName(card)}`;
  const gain = !frees
    ? ''
    : cards.includes(frees.card)
      ? `: ${cards.length > 1 ? the(frees.card) : 'it'} covers ${faceDown(frees.hidden)}`
      : `: that frees ${the(frees.card)}, which covers ${faceDown(frees.hidden)}`;
  return `${capitalised(SENTENCES[kind](cards.map(the), counts, gain))}.`;
}
