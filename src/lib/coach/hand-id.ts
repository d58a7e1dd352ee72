import type { HandText } from '$lib/engine/hand';
import { seededRandom } from '$lib/engine/random';

/** A 64-bit name for a deal and its moves. Stored reviews and drills are filed under it. */
export function handId({ deal, moves }: HandText): string {
  const random = seededRandom(`${deal} ${moves}`);
  return `${random().toString(36)}-${random().toString(36)}`;
}
