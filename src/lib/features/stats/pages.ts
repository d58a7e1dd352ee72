import type { PlayerData } from '$lib/session/services';

export const PAGES = [
  { id: 'solitaire', title: 'Solitaire', icon: 'cards' },
  { id: 'general', title: 'Medals', icon: 'trophy' },
  { id: 'skill', title: 'Skill', icon: 'scales' },
  { id: 'form', title: 'Charts', icon: 'stats' },
  { id: 'match', title: 'Matches', icon: 'calendar' },
  { id: 'ranks', title: 'Ranks', icon: 'standings' },
] as const;

export type StatsPage = (typeof PAGES)[number];

const [SOLITAIRE, MEDALS] = PAGES;

/** The `?page=` that opens the Medals page at its feats. */
export const FEATS = 'winner';

export const pageNamed = (name?: string): StatsPage | undefined =>
  name === FEATS ? MEDALS : PAGES.find(({ id }) => id === name);

/** Where Stats opens: at Solitaire for someone who has played only that. */
export async function firstPage({ store, player }: PlayerData): Promise<StatsPage> {
  if (player.career.lastMatchNumber > 0) return MEDALS;
  const kinds = ['solitaire', 'solitaire-stats', 'classic-bank'] as const;
  const reads = kinds.map((kind) => store.read(player.key(kind)).catch(() => undefined));
  const dailies = store.count('daily-deal-mark', player.id);
  return (await Promise.all([...reads, dailies])).some(Boolean) ? SOLITAIRE : MEDALS;
}
