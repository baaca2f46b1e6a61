import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { button, expect, sidewaysScroll, test } from './page.ts';

test('quick play is two presses from the home screen', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Play Welcome to the Dungeon' }).click();
  await button(page, 'Quick play').click();
  await expect(button(page, 'Draw a monster')).toBeVisible();
});

test('the first screen loads at most 130 kB of gzipped script and style, and no game', async ({ page }) => {
  const bodies = [];
  page.on('response', (response) => /\.(js|css)$/.test(response.url()) && bodies.push(response.body()));
  await page.goto('./', { waitUntil: 'networkidle' });
  await expect(page.getByRole('heading', { name: 'Dungeon Table' })).toBeVisible();
  const loaded = await Promise.all(bodies);
  const bytes = loaded.reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`First screen: ${(bytes / 1000).toFixed(1)} kB gzipped`);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(130_000);
  expect(loaded.join('')).not.toContain('vorpal');
});

const PAGES = ['', 'settings', 'credits', 'timer', 'matches', 'records', 'open/1cut', 'nowhere'];
const GAME_PAGES = ['welcome', 'five-minute', 'quest', 'duo'].flatMap((game) => [
  `new/${game}`,
  `rules/${game}`,
  `start/${game}?seats=human,human&seed=1`,
]);

for (const hash of [...PAGES, ...GAME_PAGES]) {
  test(`#/${hash} fits 360 px and has no accessibility violation`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`./#/${hash}`, { waitUntil: 'networkidle' });
    await expect(page.locator('main > *').first()).toBeVisible();
    expect(await sidewaysScroll(page)).toBe(0);
    const { violations } = await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa', 'wcag21aa']).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
}
