import { describe, expect, test } from 'vitest';
import { handUpTo, parseHand, positionOf } from '$lib/engine/hand';
import { parseDeal } from '$lib/engine/notation';
import { DEAL_MODE_IDS, HOYLE, MATCH_RULES } from '$lib/engine/rules';
import { assay } from '$lib/solver/assay';
import { Search } from '$lib/solver/search';
import { solve } from '$lib/solver/solve';
import { houseHand, upAfter } from '../solver-positions';
import { tsvRows } from '../vectors';
import { seededDeal } from './arbitraries';

const search = new Search();
const verdictAfter = (hand, count, maxStates = Infinity) =>
  solve(positionOf(handUpTo(hand, count)), {
    search,
    maxStates,
    provenOnly: true,
    unpolished: true,
  }).verdict;

/** Hands that the house lost from a winnable deal, and that are quick to decide throughout. */
function lostHands(rules, count) {
  const hands = [];
  for (let seed = 0; hands.length < count; seed++) {
    const hand = houseHand(seededDeal(`assay ${seed}`), rules);
    const verdict = (moves) => verdictAfter(hand, moves, 3000);
    if (verdict(hand.moves.length) !== 'unwinnable' || verdict(0) !== 'winnable') continue;
    if (hand.moves.every((_, moves) => verdict(moves) !== 'unknown')) hands.push(hand);
  }
  return hands;
}

function expectLosingMove(hand, result) {
  expect(result).toMatchObject({ outcome: 'lost', deal: 'winnable', lostBy: result.from + 1 });
  const before = handUpTo(hand, result.from);
  expect(upAfter(before, result.line)).toBe(52);
  expect(verdictAfter(hand, result.lostBy)).toBe('unwinnable');
}

describe('the Assay', () => {
  const [win] = tsvRows('wins.tsv');
  const won = parseHand(win, MATCH_RULES);

  test('has nothing to add to a win', () => {
    expect(assay(won)).toEqual({ outcome: 'won', deal: 'winnable' });
  });

  test.each([0, 60])('shows the win that was still there at Done, after %i moves', (count) => {
    const hand = handUpTo(won, count);
    const result = assay(hand);
    expect(result).toMatchObject({ outcome: 'alive', deal: 'winnable', from: count });
    expect(upAfter(hand, result.line)).toBe(52);
  });

  test('blames an unwinnable deal', () => {
    const row = tsvRows('verdicts.tsv').find(({ verdict }) => verdict === 'unwinnable');
    const hand = houseHand(parseDeal(row.deal), MATCH_RULES);
    expect(assay(hand)).toEqual({ outcome: 'unwinnable', deal: 'unwinnable' });
  });

  test.each(DEAL_MODE_IDS)('finds the losing move in Classic: %s', (mode) => {
    // Under Hoyle rules, few deals in 1x1 are winnable.
    const [hand] = lostHands({ ...(mode === '1x1' ? MATCH_RULES : HOYLE), mode }, 1);
    expectLosingMove(hand, assay(hand));
  });

  test('finds the losing move under Match rules', () => {
    for (const hand of lostHands(MATCH_RULES, 12)) expectLosingMove(hand, assay(hand));
  });

  test('names no losing move under rules beyond the solver', () => {
    const rules = { ...HOYLE, mode: '1x1', kingsOnly: false };
    const outcomes = [0, 1, 2].map((seed) => assay(houseHand(seededDeal(seed), rules)).outcome);
    expect(outcomes).toContain('undecided');
    expect(outcomes.filter((each) => each === 'lost' || each === 'unwinnable')).toEqual([]);
  });
});
