// Printed by `npm run fit-coach`. A change here needs a new REVIEWER_VERSION.

/** For each of the terms in forecast.ts: for a player who takes every discard, and for a choosy one. */
export const WEIGHTS = {
  eager: [0.55, 0.24, 0.18, 0.71, 0.08, 0.01, 0.01, 0.05],
  choosy: [0.23, 0, 0.17, 0, 0.25, 0.07, 0.35, 0.93],
};

/**
 * The mean forecast of a new deal: in points for an eager player and a middling one, and in chances
 * of a win with each flop size.
 */
export const STARTS = { eager: 75, paygo: 111, wins: { 1: 41, 3: 16 } };
