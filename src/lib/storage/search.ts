import { rangeOf, type Transaction } from './database';
import { nameOf, type Change, type Key, type Kind } from './kinds';
import type { Store } from './store';

const PAGE_SIZE = 250;

/** Finds in the database, or else in memory, and adds what is waiting to be written. */
async function gather(
  store: Store,
  wanted: (record: Change) => boolean,
  read: (transaction: Transaction<'readonly'>) => Promise<Change[]>,
): Promise<Change[]> {
  await store.flush();
  const stored = await store.inspect(read).catch(() => store.copies().filter(wanted));
  const found = [...stored, ...store.waiting().filter(wanted)];
  return [...new Map(found.map((record) => [nameOf(record.key), record])).values()];
}

/**
 * A player's records of one kind whose values pass `test`, among the `last` so many by id. They come
 * as stored, since checking each against its schema would replay every hand of a career.
 */
export function findRecords(
  store: Store,
  [kind, player]: [Kind, string],
  test: (value: unknown) => boolean,
  last = Infinity,
): Promise<Change[]> {
  const wanted = ({ key, value }: Change): boolean =>
    key[0] === kind && key[1] === player && test(value);
  return gather(store, wanted, async (transaction) => {
    const records = transaction.objectStore('records');
    const keys = (await records.getAllKeys(rangeOf([kind, player]))).slice(-last);
    const found: Change[] = [];
    for (let done = 0; done < keys.length; done += PAGE_SIZE) {
      const page = keys.slice(done, done + PAGE_SIZE);
      const stored = await records.getAll(IDBKeyRange.lowerBound(page[0]), page.length);
      found.push(...page.map((key, i) => ({ key, value: stored[i]?.value })).filter(wanted));
    }
    return found;
  });
}

export async function findKeys<K extends Kind>(
  store: Store,
  player: string,
  kinds: readonly K[],
  test: (value: unknown) => boolean,
): Promise<Key<K>[]> {
  const found = await Promise.all(kinds.map((kind) => findRecords(store, [kind, player], test)));
  return found.flat().map(({ key }) => key as Key<K>);
}

/** The ids of a player's records of one kind, without reading them. */
export async function findIds(store: Store, kind: Kind, player: string): Promise<Set<Key[2]>> {
  const found = await gather(
    store,
    ({ key }) => key[0] === kind && key[1] === player,
    async (transaction) => {
      const keys = await transaction.objectStore('records').getAllKeys(rangeOf([kind, player]));
      return keys.map((key) => ({ key, value: undefined }));
    },
  );
  return new Set(found.map(({ key }) => key[2]));
}
