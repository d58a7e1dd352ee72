import { profileOf } from '../profile';
import { simulatedCareer } from '../simulated-career';
import { doubleTextSize, misfits } from './support/fit';
import { seedPlayer, TESTER } from './support/records';
import { expect, test } from './support/test';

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

for (const [name, viewport, largeText] of [
  ['with text at twice the size', { width: 360, height: 740 }, true],
  ['on the smallest phone', { width: 320, height: 568 }],
  ['on the smallest phone, sideways', { width: 568, height: 320 }],
]) {
  test(`nothing is cut off or out of reach ${name}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    if (largeText) await doubleTextSize(page);
    const games = {
      match: { rank, played, finished },
      practice: { rank, played: played.slice(0, 1) },
    };
    await seedPlayer(page, { profile: profileOf('Marguerite Willoughby'), ...games }, records);
    for (const [address, ...buttons] of SCREENS) {
      await test.step([address, ...buttons].join(' '), async () => {
        await page.goto(address, { waitUntil: 'networkidle' });
        await expect(page.locator('#app main')).toBeVisible();
        for (const button of buttons) {
          await expect.poll(() => misfits(page)).toEqual([]);
          await page.getByRole('button', { name: button }).last().tap();
          await expect(page.getByRole('dialog').last()).toBeVisible();
        }
        await expect.poll(() => misfits(page)).toEqual([]);
      });
    }
  });
}
