import type { Damage } from '$lib/storage/backup-damage';
import type { KeptCopy } from '$lib/storage/backups';
import type { Kind } from '$lib/storage/kinds';
import type { PlayerSummary } from '$lib/storage/summary';
import { displayName } from '$lib/session/player.svelte';
import { rankName } from '$lib/words/career';
import { counted, grouped, isolated, listed } from '$lib/words/format';
import type { PlayLost } from './further-on';

const PLAYERS_NAMED = 3;

/** What a player would call a kind of record: one of them, and several where there can be. */
const RECORDS: Partial<Record<Kind, [one: string, many?: string]>> = {
  profile: ['the name'],
  settings: ['the settings'],
  'card-back': ['the card back'],
  career: ['the rank and totals'],
  practice: ['the Practice hand'],
  match: ['the match in progress'],
  'finished-match': ['finished match', 'finished matches'],
  challenge: ['challenge', 'challenges'],
  'past-hands': ['removed challenge', 'removed challenges'],
  club: ['club', 'clubs'],
  'club-hand': ['hand in a club', 'hands in clubs'],
  daily: ['daily match', 'daily matches'],
  'daily-mark': ['day on the daily calendar', 'days on the daily calendar'],
  'daily-deal': ['deal of the day', 'deals of the day'],
  'daily-deal-mark': ['result of a deal of the day', 'results of deals of the day'],
  solitaire: ['the Solitaire game in progress'],
  'solitaire-stats': ['the Solitaire stats'],
  'solitaire-options': ['the Solitaire settings'],
  classic: ['the Classic game in progress'],
  'classic-bank': ['the Classic bank'],
  'classic-options': ['the Classic rules'],
  review: ['review of a hand', 'reviews of hands'],
  drill: ['drill', 'drills'],
  train: ['the round of drills'],
};

const PLACES: Partial<Record<Kind, string>> = {
  match: 'the match in progress',
  practice: 'Practice',
  daily: 'the daily',
  'daily-deal': 'the deal of the day',
  challenge: 'a challenge',
  'club-hand': 'a club',
  solitaire: 'Solitaire',
  classic: 'Classic',
};

function nameAmong(players: readonly PlayerSummary[], id: string): string {
  const player = players.find((each) => each.id === id);
  return player ? isolated(displayName(player)) : 'Another player';
}

function recordWords({ kind, count, of }: Extract<Damage, { code: 'missing' }>): string {
  const [one, many] = RECORDS[kind] ?? ['other record', 'other records'];
  if (!many) return one;
  return count < of ? `${grouped(count)} of ${counted(of, one, many)}` : counted(of, one, many);
}

/** A sentence for each thing that a salvage would lose or change. */
export function damageWords(
  damaged: readonly Damage[],
  players: readonly PlayerSummary[],
): string[] {
  const missing = damaged.filter((damage) => damage.code === 'missing');
  const losses = [...new Set(missing.map(({ player }) => player))].map((id) => {
    const own = missing.filter(({ player }) => player === id);
    return `${nameAmong(players, id)} would lose ${listed(own.map(recordWords))}.`;
  });
  const others = damaged.flatMap((damage) => {
    switch (damage.code) {
      case 'missing':
        return [];
      case 'career':
        return `The rank and totals of ${nameAmong(players, damage.player)} would be worked out again from the matches.`;
      case 'unreadable':
        return 'Part of the file cannot be read. Any games in that part would be lost.';
      case 'broken':
        return 'The file is cut short or garbled, so more may be missing or wrong.';
      case 'altered':
        return 'The file has changed since it was made, so a score or a setting may be wrong.';
    }
  });
  return [...losses, ...others];
}

export function playLostWords(lost: PlayLost, players: readonly PlayerSummary[]): string {
  const place = (kind: string): string => PLACES[kind as Kind] ?? 'other games';
  const parts = [
    lost.matches && counted(lost.matches, 'match', 'matches'),
    lost.solitaireGames && counted(lost.solitaireGames, 'Solitaire game'),
    lost.classicGames && counted(lost.classicGames, 'Classic game'),
    ...Object.entries(lost.hands).map(([kind, n]) =>
      kind === 'match' ? `${counted(n, 'hand')} of ${place(kind)}` : counted(n, `${kind} hand`),
    ),
    lost.moves.length && `the latest moves in ${listed(lost.moves.map(place))}`,
  ].filter((part) => typeof part === 'string');
  return `${nameAmong(players, lost.player)} would lose ${listed(parts)}.`;
}

/** "Ann (Prospector, 12 matches) and Bob (Green Rookie, 0 matches)". */
export function copyWords({ players }: KeptCopy): string {
  if (players.length === 0) return 'A copy that cannot be read';
  const named = players.slice(0, PLAYERS_NAMED).map((player) => {
    const matches = counted(player.matches, 'match', 'matches');
    return `${isolated(displayName(player))} (${rankName(player.standing.rank)}, ${matches})`;
  });
  const more = players.length - named.length;
  return listed(more > 0 ? [...named, `${more} more`] : named);
}
