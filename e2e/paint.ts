/** Records, for each press, the time from the input event to the end of the frame that shows its result. */
export async function watchPaints(page) {
  await page.evaluate(() => {
    window.paints = [];
    const measure = ({ timeStamp, type, target }) => {
      if ((type === 'pointerdown') !== (target.closest('[data-hurried]') !== null)) return;
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.paints.push(performance.now() - timeStamp);
        port2.postMessage(null);
      });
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
    const box = document.querySelector(wanted)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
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

export function report(title, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  console.log(`${title}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, over ${sorted.length} presses`);
}
