import { useEffect, useState } from 'react';
import type { Seat } from '../../../engine/core/contract.ts';
import { advise } from '../../../store/coach/advice.ts';
import type { Advice } from '../../../store/coach/service.ts';
import { newestOf } from '../../../store/match/playback.ts';
import { skipFrames } from '../../../store/match/showing.ts';
import type { Table } from '../../../store/match/table.ts';
import { humansOf } from '../../../store/players.ts';
import { useSettings } from '../../../store/settings.ts';

export type Coaching = ReturnType<typeof useCoach>;

/** The coach of the open match. A hint lasts until a human moves, and keeps up with the bots meanwhile. */
export function useCoach({ players, you, playback, presses, realTime }: Table) {
  const showOdds = useSettings(({ odds }) => odds) && (you !== null || realTime);
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const [answer, setAnswer] = useState<{ at: number; advice: readonly Advice[]; problem?: string } | null>(null);
  const { at, asks, outcome } = newestOf(playback);
  const humans = humansOf(players);
  const asked = humans.filter((seat) => asks.some((ask) => ask.seat === seat));
  const hinting = askedAt === presses && asked.length > 0;
  const seats: readonly Seat[] = outcome ? [] : hinting ? asked : showOdds ? humans.slice(0, 1) : [];
  const question = `${seats.join()}/${hinting}/${at}`;
  // The table may be some moves behind, and the odds must not run ahead of it.
  const live = playback.queue.length === 0;

  useEffect(() => {
    if (seats.length === 0 || !live) return undefined;
    let wanted = true;
    Promise.all(seats.map((seat) => advise(seat, hinting))).then(
      (advice) => wanted && setAnswer({ at, advice }),
      ({ message }: Error) => wanted && setAnswer({ at, advice: [], problem: message }),
    );
    return () => {
      wanted = false;
    };
  }, [question, live]);

  return {
    asked,
    hinting,
    /** Null until the coach has answered about this very position. */
    advice: hinting && answer?.at === at && answer.advice.some(({ hint }) => hint) ? answer.advice : null,
    problem: answer?.at === at ? answer.problem : undefined,
    odds: showOdds && !outcome ? (answer?.advice[0]?.odds ?? []) : null,
    whyNoHint: outcome
      ? 'The match is over.'
      : asked.length === 0
        ? 'There is nothing for you to choose just now.'
        : null,
    toggle(): void {
      skipFrames();
      setAskedAt(hinting ? null : presses);
    },
    dismiss: (): void => setAskedAt(null),
  };
}
