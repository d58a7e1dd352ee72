// Printed by `npm run fit-coach`. A change here needs a new REVIEWER_VERSION.

/** For each of the terms in forecast.ts: for a player who makes every obvious play, and for a choosy one. */
export const WEIGHTS = {
  eager: [0.37, 0.61, 0.49, 0.17, 0.06, 0.22, 0, 0, 0.02, 0],
  choosy: [0.38, 0.06, 0.09, 0, 0.21, 0, 0.54, 0.24, 0, 0.7],
};

/**
 * The mean forecast of a new deal: in points for an eager player and a middling one, and in chances
 * of a win with each flop size.
 */
export const STARTS = { eager: 69, paygo: 121, wins: { 1: 49, 3: 21 } };
