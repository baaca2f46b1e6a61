/** Times each press from its input event: to the end of its `first` frame, and of the one with the `whole` table. */
export async function watchPaints(page) {
  await page.evaluate(() => {
    window.paints = [];
    const timeOfTask = (priority) => scheduler.postTask(() => performance.now(), { priority });
    const endOfFrame = () => new Promise(requestAnimationFrame).then(() => timeOfTask('user-blocking'));
    const measure = async ({ timeStamp, type, target }) => {
      if ((type === 'pointerdown') !== (target.closest('[data-hurried]') !== null)) return;
      const first = await endOfFrame();
      // This waits behind the timer and the render that the first frame left to do.
      await timeOfTask('background');
      window.paints.push({ first: first - timeStamp, whole: (await endOfFrame()) - timeStamp });
    };
    for (const type of ['pointerdown', 'click']) window.addEventListener(type, measure, true);
  });
  return () => page.evaluate(() => window.paints.splice(0));
}

export async function slowDown(page, rate) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
}

const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Presses with the bare mouse, so that the test's own checks do not run on the page while it is being timed. */
export async function pressPlainly(page, selector, restMs) {
  const point = await page.evaluate((wanted) => {
    for (const control of document.querySelectorAll(wanted)) {
      const box = control.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      // A room may lie beyond the map's frame.
      if (control.contains(document.elementFromPoint(x, y))) return { x, y };
    }
    return undefined;
  }, selector);
  // As a hand does, it arrives, presses and lets go, with a moment between each.
  if (point) await page.mouse.move(point.x, point.y);
  await rest(restMs / 2);
  if (point) await page.mouse.down();
  await rest(80);
  if (point) await page.mouse.up();
  await rest(restMs / 2);
  return Boolean(point);
}

export function report(title, paints) {
  const figures = ['first', 'whole'].map((frame) => {
    const sorted = paints.map((paint) => paint[frame]).sort((a, b) => a - b);
    const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
    return `${frame} frame ${at(0.5)} and ${at(0.95)} ms`;
  });
  console.log(`${title}, median and 95th percentile of ${paints.length} presses: ${figures.join('; ')}`);
}
