import { playedOn, skipped } from './playback.ts';
import { current, update } from './table.ts';

/** The frame on show has had its time. */
export function playOn(): void {
  const playback = current()?.playback;
  if (playback && !playback.settled) update({ playback: playedOn(playback) });
}

export function skipFrames(): void {
  const playback = current()?.playback;
  if (playback && !playback.settled) update({ playback: skipped(playback) });
}
