import { STORES } from '$lib/storage/database';
import { change, keyOf, NO_PLAYER } from '$lib/storage/kinds';
import { FORMAT_VERSION } from '$lib/storage/migrate';
import { profileOf } from '../../profile';

export const TESTER = 'tester';

/** A page of the app's origin that runs no code, and that the service worker keeps too. */
export const BLANK_PAGE = '/licences/rye-OFL.txt';

/** Every row of the records, as `{ key, stored }`, once the writes that have begun have ended. */
export const storedRows = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const open = indexedDB.open('paydirt');
        open.onerror = () => reject(open.error);
        open.onsuccess = () => {
          const store = open.result.transaction('records').objectStore('records');
          const keys = store.getAllKeys();
          const records = store.getAll();
          records.onsuccess = () => {
            open.result.close();
            resolve(keys.result.map((key, i) => ({ key, stored: records.result[i] })));
          };
        };
      }),
  );

export const storedRecords = async (page) =>
  (await storedRows(page)).map(({ key, stored }) => ({ key, value: stored.value }));

/** What the app writes of its own accord, at no set time, while a scoreboard or a reminder shows. */
const BACKGROUND_KINDS = ['review', 'deal-verdicts', 'advice'];

/** The records to compare before and after something that must change nothing. */
export const playersRecords = async (page) =>
  (await storedRecords(page)).filter(({ key }) => !BACKGROUND_KINDS.includes(key[0]));

export const storedValue = async (page, kind) =>
  (await storedRecords(page)).find(({ key }) => key[0] === kind)?.value;

/** Writes `{ key, value }` records straight into the app's database. */
export const putRecords = (page, records) =>
  page.evaluate(
    (json) =>
      new Promise((resolve, reject) => {
        const open = indexedDB.open('paydirt');
        open.onerror = () => reject(open.error);
        open.onsuccess = () => {
          const transaction = open.result.transaction('records', 'readwrite');
          for (const { key, value } of JSON.parse(json)) {
            transaction.objectStore('records').put({ revision: 'seeded', value }, key);
          }
          transaction.onabort = () => reject(transaction.error);
          transaction.oncomplete = () => resolve(open.result.close());
        };
      }),
    JSON.stringify(records),
  );

/** Runs in the page. Leaves the device with an empty database of today's format. */
function emptyDevice({ version, stores }) {
  localStorage.clear();
  return new Promise((resolve, reject) => {
    const open = indexedDB.open('paydirt', version);
    open.onerror = () => reject(open.error);
    open.onupgradeneeded = () => stores.forEach((name) => open.result.createObjectStore(name));
    open.onsuccess = () => {
      const transaction = open.result.transaction('records', 'readwrite');
      transaction.objectStore('records').clear();
      transaction.oncomplete = () => resolve(open.result.close());
    };
  });
}

/**
 * Makes TESTER, who has practised, the only player, without starting the app. `byKind` holds their
 * single records, such as `{ settings, match }`, and `more` any others. Go to a page afterwards.
 */
export async function seedPlayer(page, byKind = {}, more = []) {
  await page.goto(BLANK_PAGE);
  await page.evaluate(emptyDevice, { version: FORMAT_VERSION, stores: STORES });
  const profile = profileOf('');
  await putRecords(page, [
    change(keyOf('device', NO_PLAYER), { currentPlayer: TESTER }),
    ...Object.entries({ profile, ...byKind }).map(([kind, value]) =>
      change(keyOf(kind, TESTER), value),
    ),
    ...more,
  ]);
}

/** Closes the app, passes the record of that `kind` through `edit`, and opens the page again. */
export async function rewrite(page, kind, edit) {
  const address = page.url();
  await page.goto(BLANK_PAGE);
  const { key, value } = (await storedRecords(page)).find(({ key }) => key[0] === kind);
  await putRecords(page, [{ key, value: edit(value) }]);
  await page.goto(address);
}
