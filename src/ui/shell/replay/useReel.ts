import { useEffect, useMemo, useState } from 'react';
import type { Viewer } from '../../../engine/core/contract.ts';
import type { Reel } from '../../../store/replay.ts';
import { PACE_FACTOR, paceOf, useSettings } from '../../../store/settings.ts';
import type { AnyGameUi } from '../../kit/game-ui.ts';

/** The rest between two moves, and the most that a silence against the clock is given. */
const BEAT_MS = 350;
const LONGEST_SILENCE_MS = 1500;

export type Deck = ReturnType<typeof useReel>;

/** Where a replay stands, and the ways to move it. */
export function useReel(reel: Reel, ui: AnyGameUi) {
  const [{ move, settled }, setPlace] = useState({ move: 0, settled: true });
  const [viewer, setViewer] = useState<Viewer>(reel.viewers[0] ?? null);
  const [wished, setPlaying] = useState(false);
  const factor = useSettings((settings) => PACE_FACTOR[paceOf(settings)]);
  const frame = useMemo(() => reel.frameAt(move, viewer), [reel, move, viewer]);
  const playing = wished && move < reel.length;

  useEffect(() => {
    if (settled && !playing) return undefined;
    const rest = Math.min(reel.tickAt(move) ?? (reel.tickAt(move - 1) === null ? BEAT_MS : 0), LONGEST_SILENCE_MS);
    const next = settled ? { move: move + 1, settled: false } : { move, settled: true };
    const timer = setTimeout(setPlace, factor * (settled ? rest : ui.showTime(frame.events)), next);
    return () => clearTimeout(timer);
  }, [reel, ui, frame, move, settled, playing, factor]);

  function jumpTo(to: number): void {
    setPlace({ move: Math.min(Math.max(to, 0), reel.length), settled: true });
  }

  /** Time passing is no step of its own. */
  function step(by: 1 | -1): void {
    setPlaying(false);
    const to = move + by * (reel.tickAt(move + by - 1) === null ? 1 : 2);
    if (by === 1 && move < reel.length) setPlace({ move: Math.min(to, reel.length), settled: false });
    else jumpTo(to);
  }

  function toggle(): void {
    if (move === reel.length) jumpTo(0);
    setPlaying(!playing);
  }

  function skip(by: 1 | -1): void {
    const starts = [0, ...reel.chapters.map(({ at }) => at), reel.length];
    jumpTo((by === 1 ? starts.find((at) => at > move) : starts.findLast((at) => at < move)) ?? move);
  }

  return { frame, move, settled, viewer, playing, setViewer, jumpTo, step, skip, toggle };
}
