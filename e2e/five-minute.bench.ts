import { button, start, test } from './page.ts';
import { pressPlainly, report, slowDown, watchPaints } from './paint.ts';

test('press to paint, with five seats and the CPU slowed four times', async ({ page }) => {
  await start(page, 'five-minute', 'seats=human,human,human,normal,normal&seed=2&from=5');
  await button(page, 'We are ready').click();
  await page.locator('.door').waitFor();
  await slowDown(page, 4);
  const paints = await watchPaints(page);
  for (let press = 0; press < 100; press++) await pressPlainly(page, '[data-hurried][data-play="next"]', 300);
  report('5-Minute Dungeon', await paints());
});
