import type { SavedHand } from '$lib/engine/saved-hand';
import { attempt, recall, retain } from '$lib/platform/web-storage';
import type { OverlayName } from '$lib/ui/overlays';

/** "Try from here" is not stored, but its tab keeps it through a reload. */
interface Trial {
  /** Those that were open, its own last. */
  overlays: readonly OverlayName[];
  /** How many moves had been made at its start. */
  floor: number;
  saved: SavedHand;
}

/** A reload keeps both the address and the key of its entry in the history. */
const place = (): string => `${location.href} ${window.navigation?.currentEntry?.key}`;

export const keepTrial = (trial: Trial | undefined): void =>
  void retain('trial', JSON.stringify({ place: place(), trial }));

export function keptTrial(): Trial | undefined {
  const kept = attempt(() => JSON.parse(recall('trial') ?? ''));
  return kept?.place === place() ? kept.trial : undefined;
}

export function trialUnder(name: OverlayName): Trial | undefined {
  const trial = keptTrial();
  return trial?.overlays.at(-1) === name ? trial : undefined;
}
