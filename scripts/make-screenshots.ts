// Takes the pictures for the manifest, the README and chat previews from the built app.
import { chromium, type Browser, type Page } from '@playwright/test';
import { LAUNCH_OPTIONS, PHONE } from '../tests/e2e/support/browser';
import { seedPlayer, TESTER } from '../tests/e2e/support/records';
import { CODES, playedOf } from '../tests/e2e/support/reviews';
import { startServer } from '../tests/e2e/support/server';
import { simulatedCareer } from '../tests/simulated-career';
import { SCREENSHOTS } from './pwa-options';

/** Long enough for the coach. */
const SETTLE_MS = 8000;
const MOVES_MADE = 46;

const { records, career } = simulatedCareer(40, TESTER);
const { rank } = career.standing;
const played = [CODES.alive, CODES.mistake].map((code) => playedOf(code, rank));
const { deal, moves } = playedOf(CODES.won);
const current = { deal, moves: moves.split(' ').slice(0, MOVES_MADE).join(' '), undone: '' };

async function stage(page: Page, name: string): Promise<void> {
  const match = name === 'scoreboard' ? { rank, played } : { rank, played, current };
  await seedPlayer(page, { match, settings: { tips: false } }, records);
  await page.goto(name === 'home' ? '/' : '/match');
  await page.waitForTimeout(SETTLE_MS);
}

/** Home's masthead alone, at 1200 by 630. */
async function takePreview(browser: Browser): Promise<void> {
  const viewport = { width: 600, height: 315 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 2, bypassCSP: true });
  await page.goto(server.origin, { waitUntil: 'networkidle' });
  const style = `header { position: fixed; inset: 0; z-index: 9; padding-bottom: 16px !important; background: var(--baize) }
    header h1 { font-size: 60px !important }`;
  await page.screenshot({ path: 'static/preview.jpg', quality: 70, style });
}

const server = await startServer();
const browser = await chromium.launch(LAUNCH_OPTIONS);
for (const { name, width, height } of SCREENSHOTS) {
  const viewport = { width, height };
  const options = { ...PHONE, viewport, deviceScaleFactor: 2, baseURL: server.origin };
  const page = await browser.newPage(options);
  // With storage that is kept, the app has no reminder to show.
  await page.addInitScript(() => (navigator.storage.persisted = async () => true));
  await stage(page, name);
  await page.screenshot({ path: `static/screenshots/${name}.jpg`, quality: 80 });
}
await takePreview(browser);
await browser.close();
await server.stop();
