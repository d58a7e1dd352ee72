// Method: each deal of verdicts.tsv gets one second of processor time, on one core, to reach a
// verdict and, if it is winnable, a line checked by the engine. Memory is the typed arrays that one
// solver holds after a search that fills them. The hands assayed are those that Joe, at rank 0, loses on seeded
// deals. Lines are scored from the deal, before and after shortening.
import { positionOf } from '$lib/engine/hand';
import { parseDeal } from '$lib/engine/notation';
import { Position } from '$lib/engine/position';
import { MATCH_RULES } from '$lib/engine/rules';
import { paygoScore } from '$lib/engine/scoring';
import { isWon } from '$lib/engine/view';
import { assay } from '$lib/solver/assay';
import { Search } from '$lib/solver/search';
import { solve } from '$lib/solver/solve';
import { MAX_STATES } from '$lib/solver/visited';
import { houseHand } from '../solver-positions';
import { seededDeal } from '../unit/arbitraries';
import { tsvRows } from '../vectors';
import { cpuStopwatch, timed } from './cpu-time';
import { mean, percentile, report } from './report';

const ASSAYS = 60;
const LINES = 60;
const MEGABYTE = 1e6;

const sum = (values) => mean(values) * values.length;
const share = (items, test) => 100 * mean(items.map((item) => Number(test(item))));
const rows = tsvRows('verdicts.tsv').map((row) => ({
  ...row,
  deal: parseDeal(row.deal),
  rules: { ...MATCH_RULES, mode: row.mode },
}));
const arraysAtFirst = process.memoryUsage().arrayBuffers;
const search = new Search();

function measureMemory() {
  // With whole strips and proven pruning alone, the hardest losses have more positions than fit.
  const options = { search, unpolished: true, provenOnly: true };
  const fills = ({ deal, rules }) => {
    const { verdict, states } = solve(
      Position.deal(deal, { ...rules, wholeStrips: true }),
      options,
    );
    return verdict === 'unknown' && states >= MAX_STATES;
  };
  const losses = rows.filter(({ verdict }) => verdict === 'unwinnable');
  if (!losses.sort((a, b) => b.states - a.states).some(fills))
    throw new Error('No deal fills memory');
  report('Memory at the cap', (process.memoryUsage().arrayBuffers - arraysAtFirst) / MEGABYTE, {
    unit: 'MB',
    atMost: 64,
    note: `unknown after ${MAX_STATES.toLocaleString('en')} states`,
  });
}

function measureVerdicts() {
  const runs = rows.map((row) => {
    const elapsed = cpuStopwatch();
    const options = { search, unpolished: true, shouldStop: () => elapsed() > 1000 };
    return { row, ...solve(Position.deal(row.deal, row.rules), options), ms: elapsed() };
  });
  const decided = runs.filter(({ verdict }) => verdict !== 'unknown');
  const wrong = decided.filter(({ row, verdict }) => verdict !== row.verdict);
  const within = (ms) => share(runs, (run) => run.verdict !== 'unknown' && run.ms <= ms);
  report(`Verdicts that contradict the ${rows.length} vectors`, wrong.length, { atMost: 0 });
  report('Decided within 1 s', within(1000), { unit: '%', atLeast: 95, note: 'lonelybot: 98' });
  report('Decided within 0.1 s', within(100), { unit: '%', note: 'lonelybot: 95' });
  const ours = decided.map(({ states }) => states);
  const theirs = decided.map(({ row }) => Number(row.states));
  for (const [name, figure] of [
    ['median', (states) => percentile(states, 50)],
    ['mean', (states) => Math.round(mean(states))],
  ]) {
    const note = `lonelybot on the same deals: ${figure(theirs).toLocaleString('en')}`;
    report(`States for a decided deal, ${name}`, figure(ours), { note });
  }
  const perMs = sum(runs.map(({ states }) => states)) / sum(runs.map(({ ms }) => ms));
  report('States a second', perMs / 1000, { unit: 'million', note: 'lonelybot: about 3' });
}

function measureLines() {
  const easy = rows.filter(
    (row) => row.mode === '3xN' && row.verdict === 'winnable' && row.states < 100_000,
  );
  for (const unpolished of [true, false]) {
    const views = easy.slice(0, LINES).map(({ deal, rules }) => {
      const { moves } = solve(Position.deal(deal, rules), { search, unpolished });
      return { moves, paygo: paygoScore(positionOf({ deal, rules, moves }).view) };
    });
    const name = `${LINES} ${unpolished ? 'raw' : 'shortened'} lines`;
    const note = unpolished ? "lonelybot's: 225" : undefined;
    report(`${name}, mean PayGo`, mean(views.map(({ paygo }) => paygo)), { note });
    report(`${name}, mean length`, mean(views.map(({ moves }) => moves.length)), { unit: 'moves' });
  }
}

function measureAssays() {
  const runs = [];
  for (let seed = 0; runs.length < ASSAYS; seed++) {
    const hand = houseHand(seededDeal(`assay bench ${seed}`), MATCH_RULES);
    if (!isWon(positionOf(hand).view)) runs.push(timed(() => assay(hand)));
  }
  const times = runs.map(({ ms }) => ms);
  report(`An assay, median of ${ASSAYS}`, percentile(times, 50), { unit: 'ms', atMost: 1000 });
  report('An assay, 95th percentile', percentile(times, 95), { unit: 'ms' });
  const isSettled = ({ result: { outcome, from, lostBy } }) =>
    outcome === 'lost' ? lostBy === from + 1 : outcome === 'alive' || outcome === 'unwinnable';
  report('Assays that leave nothing open', share(runs, isSettled), { unit: '%' });
}

measureMemory();
measureVerdicts();
measureLines();
measureAssays();
