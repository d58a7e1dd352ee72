import { profileOf } from '../../profile';
import { simulatedCareer } from '../../simulated-career';
import { seedPlayer, TESTER } from './records';
import { expect, test } from './test';

const { records, matches } = simulatedCareer(3, TESTER);
const { rank, played, ...finished } = matches[0];

/** Each address, with the buttons that lead on from it to a sheet. */
const SCREENS = [
  ['/'],
  ['/match'],
  ['/practice', /^(See why|Review)$/],
  ['/solitaire', 'Menu', 'Change game'],
  ['/solitaire', 'Menu', 'Settings'],
  ['/classic', /^Bank/],
  ['/classic', 'Menu'],
  ['/daily'],
  ['/challenge'],
  ['/clubs'],
  ['/train'],
  ...['solitaire', 'general', 'skill', 'form', 'match', 'ranks'].map((id) => [`/stats?page=${id}`]),
  ['/settings'],
  ['/help'],
  ['/help?topic=paygo'],
];

/** Seeds a career with a finished match and a finished Practice hand. */
export function seedCareer(page) {
  const games = {
    match: { rank, played, finished },
    practice: { rank, played: played.slice(0, 1) },
  };
  return seedPlayer(page, { profile: profileOf('Marguerite Willoughby'), ...games }, records);
}

/** Visits each screen and the sheets beyond it, and runs `check` at each. */
export async function tour(page, check, screens = SCREENS) {
  for (const [address, ...buttons] of screens) {
    await test.step([address, ...buttons].join(' '), async () => {
      await page.goto(address, { waitUntil: 'networkidle' });
      await expect(page.locator('#app main')).toBeVisible();
      for (const button of buttons) {
        await check();
        await page.getByRole('button', { name: button }).last().tap();
        await expect(page.getByRole('dialog').last().getByRole('button').first()).toBeVisible();
      }
      await check();
    });
  }
}
