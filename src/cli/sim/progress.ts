import type { Stream } from '../terminal.ts';

const CLEAR_LINE = '\r\x1b[K';
const REDRAW_MS = 100;

/** One line that rewrites itself. A pipe or a file gets nothing. */
export function progressOn(stream: Stream, games: number): { show(played: number): void; clear(): void } {
  if (!stream.isTTY) return { show() {}, clear() {} };
  const started = performance.now();
  let drawn = -Infinity;
  return {
    show(played) {
      const now = performance.now();
      if (now - drawn < REDRAW_MS) return;
      drawn = now;
      const left =
        played > 0 ? `, about ${Math.ceil((((now - started) / played) * (games - played)) / 1000)} s left` : '';
      stream.write(`${CLEAR_LINE}${played} of ${games} games${left}`);
    },
    clear: () => stream.write(CLEAR_LINE),
  };
}
