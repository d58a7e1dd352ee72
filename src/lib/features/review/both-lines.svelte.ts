import type { Fault } from '$lib/coach/types';
import type { Move } from '$lib/engine/moves';
import { parseMoves } from '$lib/engine/notation';
import type { Position } from '$lib/engine/position';
import { Stepper, type Steps } from '$lib/platform/stepper.svelte';
import { Disguise } from '$lib/train/disguise';
import { moveWordsOn } from '$lib/words/cards';
import { reasonSentence } from '$lib/words/reasons';
import type { Caption } from './caption-words';
import { longestStripIn } from './frames';

export type Side = 'better' | 'played';

interface Step {
  position: Position;
  next?: Move;
}

const CARD_MS = 1100;
const DRAW_MS = 450;

function stepsOf(start: Position, moves: readonly Move[]): Step[] {
  const position = start.clone();
  return [...moves, undefined].map((next) => {
    const step = { position: position.clone(), next };
    if (next) position.play(next);
    return step;
  });
}

/** A fault's two lines, to be played out on a table in turn. */
export class BothLines {
  side: Side = $state('better');
  private at = $state(0);
  private readonly steps: Record<Side, Step[]>;
  private readonly stepper = new Stepper();

  /** `start` is in the `disguise` already. */
  constructor(
    start: Position,
    readonly fault: Fault,
    private readonly disguise = Disguise.NONE,
  ) {
    const stepsOn = (side: Side): Step[] =>
      stepsOf(start, parseMoves(fault[side]).map(disguise.move));
    this.steps = { better: stepsOn('better'), played: stepsOn('played') };
  }

  get table(): { position: Position; marked?: Move[]; longestStrip: number } {
    const { position, next } = this.steps[this.side][this.at];
    const positions = Object.values(this.steps).flatMap((steps) => steps.map((s) => s.position));
    return { position, marked: next && [next], longestStrip: longestStripIn(positions) };
  }

  /** `lead` names each side: "Better", "You". The headline keeps to the line's first move. */
  caption(lead: Record<Side, string>): Caption {
    const [{ position, next }] = this.steps[this.side];
    return {
      headline: `${lead[this.side]}: ${next ? moveWordsOn(position.view, next) : 'stop here'}`,
      detail: reasonSentence(this.disguise.reason(this.fault.reason)),
    };
  }

  play(side: Side): void {
    this.side = side;
    this.stepper.run(this.stepping());
  }

  stop(): void {
    this.stepper.stop();
  }

  private *stepping(): Steps {
    const steps = this.steps[this.side];
    for (this.at = 0; this.at < steps.length - 1; this.at++)
      yield this.at === 0 || steps[this.at].next?.kind === 'card' ? CARD_MS : DRAW_MS;
  }
}
