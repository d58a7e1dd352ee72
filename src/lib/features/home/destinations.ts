import { readDay } from '$lib/daily/days';
import { shortDay } from '$lib/features/daily/day-words';
import { capitalised } from '$lib/words/format';

/** A way in from Home. */
export interface Way {
  id: 'match' | 'solitaire' | 'daily' | 'friends' | 'train';
  label: string;
  detail: string;
  path: string;
  /** Whether a game is in progress there. */
  waiting: boolean;
  /** Whether today's game there is won or finished. */
  done?: boolean;
  /** In days. */
  streak?: number;
}

export interface Resumable {
  path: string;
  label: string;
}

interface Place extends Omit<Way, 'waiting'> {
  /** The other route whose games are reached this way. */
  leadsTo?: string;
  /** Whether it opens on a list of games, and not on a game. */
  lists?: boolean;
}

const PLACES: readonly Place[] = [
  {
    id: 'match',
    label: 'Match',
    detail: 'Against nine rivals',
    path: '/match',
    leadsTo: '/practice',
  },
  {
    id: 'solitaire',
    label: 'Solitaire',
    detail: 'The game you know',
    path: '/solitaire',
    leadsTo: '/classic',
  },
  { id: 'daily', label: 'Daily', detail: 'Today’s deal', path: '/daily', lists: true },
  { id: 'friends', label: 'Friends', detail: 'Play by link', path: '/challenge', lists: true },
  { id: 'train', label: 'Train', detail: 'Five puzzles', path: '/train' },
];

const routeOf = (path: string): string => path.split('?')[0];

function gameAt(path: string): string {
  const route = routeOf(path);
  const day = route === '/daily' && readDay(path);
  return day ? `Daily, ${shortDay(day)}` : capitalised(route.slice(1));
}

/** The ways in, always in one order, and the games in progress that none of them opens directly. */
export function destinations(unfinished: readonly string[]): { ways: Way[]; others: Resumable[] } {
  const ways = PLACES.map(({ leadsTo, lists, ...way }): Way => {
    const own = unfinished.find((path) => routeOf(path) === way.path);
    if (own && !lists) return { ...way, path: own, detail: 'Resume', waiting: true };
    const behind = own ?? unfinished.find((path) => routeOf(path) === leadsTo);
    if (!behind) return { ...way, waiting: false };
    return { ...way, detail: own ? 'In progress' : `${gameAt(behind)} waits`, waiting: true };
  });
  const rest = unfinished.filter((path) => !ways.some((way) => way.path === path));
  const names = rest.map(gameAt);
  const others = rest.map((path, i) => {
    const earlier = names.slice(0, i).filter((name) => name === names[i]).length;
    return { path, label: earlier > 0 ? `${names[i]} ${earlier + 1}` : names[i] };
  });
  return { ways, others };
}
