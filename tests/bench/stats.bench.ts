// The time from a tap to the frame that shows each stats page in full, after a fresh load of home.
import { putRecords, seedPlayer } from '../e2e/support/records';
import { drawnMatches, scriptedCareer } from '../scripted-career';
import { withPhone } from './phone';
import { percentile, report } from './report';

const RUNS = 7;
const RECORDS_A_WRITE = 500;
const TARGET = { unit: 'ms', atMost: 300 };

/** For each page, the last thing that it draws. */
const DRAWN = {
  Medals: '[aria-label="Feats"]',
  Skill: '[aria-label="Winnable hands"]',
  Charts: 'figure svg',
  Matches: '[aria-label="Every match"] li',
  Ranks: '.ladder',
};

const msToDraw = (control, selector) =>
  control.evaluate(async (element, drawn) => {
    const started = performance.now();
    element.click();
    while (!document.querySelector(drawn)) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - started;
  }, selector);

for (const size of [1000, 10_000]) {
  await withPhone(async (page) => {
    const { records } = scriptedCareer(drawnMatches(size));
    // The oldest matches are left for the Skill page to assay in the background.
    const verdicts = Array(size)
      .fill('WLLU?L')
      .fill('', 0, size / 10);
    await seedPlayer(page, { 'deal-verdicts': verdicts });
    while (records.length > 0) await putRecords(page, records.splice(0, RECORDS_A_WRITE));

    const times = Object.fromEntries(Object.keys(DRAWN).map((name) => [name, []]));
    for (let run = 0; run < RUNS; run++) {
      await page.goto('/');
      for (const [name, selector] of Object.entries(DRAWN)) {
        const control =
          name === 'Medals'
            ? page.getByRole('link', { name: 'Stats', exact: true })
            : page.getByRole('navigation').getByRole('button', { name });
        times[name].push(await msToDraw(control, selector));
      }
    }
    for (const [name, samples] of Object.entries(times)) {
      const measure = name === 'Medals' ? 'Open the stats from home' : `Turn to ${name}`;
      report(`${measure}, ${size.toLocaleString('en')} matches`, percentile(samples, 50), {
        ...TARGET,
        note: `median of ${RUNS}`,
      });
    }
  });
}
