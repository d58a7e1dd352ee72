// Printed by `npm run fit-coach`. A change here needs a new REVIEWER_VERSION.

/** For each of the terms in forecast.ts: for a player who takes every discard, and for a choosy one. */
export const WEIGHTS = {
  eager: [0.64, 0.24, 0.15, 0.62, 0.05, 0.06, 0.02, 0.08],
  choosy: [0, 0, 0.18, 0, 0.59, 0, 0.23, 1],
};

/**
 * The mean forecast of a new deal: in points for an eager player and a middling one, and in chances
 * of a win with each flop size.
 */
export const STARTS = { eager: 60, paygo: 90, wins: { 1: 39, 3: 10 } };
