import { button, expect, start, test } from './page.ts';

const HOT_SEAT = 'seats=human,human&seed=7&first=0&pace=instant';
const dungeon = (page, cards) => button(page, new RegExp(`^Dungeon: ${cards} card`));

async function addOne(page) {
  await button(page, 'Draw and look').click();
  await button(page, 'Add to dungeon').click();
}

test('a reload in the same instant as a move loses nothing', async ({ page }) => {
  await start(page, 'welcome', HOT_SEAT);
  await expect(page).toHaveURL(/#\/play\/\w+$/);
  for (const cards of [1, 2, 3]) {
    await button(page, 'Draw and look').click();
    await Promise.all([
      page.waitForEvent('load'),
      button(page, 'Add to dungeon').evaluate((add) => {
        add.click();
        location.reload();
      }),
    ]);
    await expect(dungeon(page, cards)).toBeVisible();
  }
  await expect(page.locator('[data-pace="instant"]')).toBeVisible();
});

test('after the tab is closed, the home screen offers to continue', async ({ page, context }) => {
  await start(page, 'welcome', HOT_SEAT);
  await addOne(page);
  await page.close({ runBeforeUnload: true });
  const later = await context.newPage();
  await later.goto('./');
  await later.getByRole('link', { name: 'Continue Welcome to the Dungeon' }).click();
  await expect(dungeon(later, 1)).toBeVisible();
});

test('with all storage blocked, play goes on under a warning', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await start(page, 'welcome', HOT_SEAT);
  await addOne(page);
  await expect(dungeon(page, 1)).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('blocking storage');
});
