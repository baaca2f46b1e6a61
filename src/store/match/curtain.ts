import type { Seat } from '../../engine/core/contract.ts';
import { peekOf } from './frames.ts';
import { skipped } from './playback.ts';
import { inPlay } from './state.ts';
import { current, isHuman, update } from './table.ts';

export function openCurtain(seat: Seat): void {
  const table = current();
  const { open } = inPlay;
  if (!open || !table || !isHuman(seat)) return;
  const { playback } = table;
  update({ peek: peekOf(open.match, seat), playback: playback.queue.length > 0 ? skipped(playback) : playback });
}

export function closeCurtain(): void {
  if (current()?.peek) update({ peek: null });
}

window.addEventListener('blur', closeCurtain);
window.addEventListener('keydown', ({ key }) => key === 'Escape' && closeCurtain());
document.addEventListener('visibilitychange', closeCurtain);
