// A real-time match's clock and pauses. The engine knows time only through the ticks sent from here.
import { create } from 'zustand';
import { READY } from '../../bots/core/team.ts';
import type { Seat } from '../../engine/core/contract.ts';
import { createStopwatch, type Stopwatch } from '../clock/stopwatch.ts';
import { stayAwake } from '../clock/wake-lock.ts';
import type { Host } from './driver.ts';
import { asksOf } from './frames.ts';
import type { Move } from './match.ts';
import { callTeammates, type Teammates } from './teammates.ts';

const COUNTDOWN = { from: 3, stepMs: 800 };
const TICK_MS = 1000;

/** Apart from the match's store, so that the clock never redraws the table. */
export const useClock = create<{
  /** A number is the countdown to resuming. */
  pause: 'paused' | number | null;
  stopwatch: Stopwatch;
  /** The stopwatch's reading at which time runs out. */
  limitMs: number;
}>(() => ({ pause: null, stopwatch: createStopwatch(), limitMs: 0 }));

export type RealTime = ReturnType<typeof runRealTime>;

export function runRealTime(host: Host) {
  const stopwatch = createStopwatch(pause);
  // The game's stopwatch stands still in a freeze, so another watches for sleep.
  const watchman = createStopwatch(pause);
  let ticked = 0;
  let busy: readonly Seat[] = [];
  let teammates: Teammates | null = null;
  let letSleep: (() => void) | null = null;
  let countdown: ReturnType<typeof setTimeout> | undefined;

  const isPaused = (): boolean => useClock.getState().pause !== null;
  const isUnderWay = (): boolean => asksOf(host.match()).some(({ kind }) => kind !== READY);

  function gameClock() {
    const { bots, state } = host.match();
    return bots.game.clock?.(bots.game.view(state, null)) ?? null;
  }

  /** Sends the whole milliseconds that have passed, and carries the fraction. */
  function tick(): void {
    const ms = Math.floor(stopwatch.elapsed()) - ticked;
    if (ms <= 0) return;
    ticked += ms;
    const action = { type: 'tick', ms };
    host.submit(action);
  }

  /** Brings the stopwatches, the screen's lock and the bots into line with the match. */
  function sync(move?: Move): void {
    const clock = gameClock();
    const playing = !isPaused() && isUnderWay();
    if (playing && clock?.running) stopwatch.start();
    else stopwatch.pause();
    // What ran between the last tick and a freeze or a dungeon's end belongs to no dungeon.
    if (!clock?.running) ticked = Math.floor(stopwatch.elapsed());
    useClock.setState({ limitMs: ticked + (clock?.msLeft ?? 0) });

    if (playing) watchman.start();
    else watchman.pause();
    if (playing) letSleep ??= stayAwake();
    else release();

    if (isPaused()) dismissBots();
    else if (teammates) teammates.notice(move);
    else teammates = callTeammates({ ...host, submit: (action) => beforeMove() || host.submit(action) }, () => busy);
  }

  function release(): void {
    letSleep?.();
    letSleep = null;
  }

  function dismissBots(): void {
    teammates?.stop();
    teammates = null;
  }

  function pause(): void {
    if (!isUnderWay()) return;
    clearTimeout(countdown);
    useClock.setState({ pause: 'paused' });
    stopwatch.pause();
    tick();
    sync();
  }

  function countDown(count: number): void {
    useClock.setState({ pause: count > 0 ? count : null });
    if (count > 0) countdown = setTimeout(() => countDown(count - 1), COUNTDOWN.stepMs);
    else sync();
  }

  /** Charges the clock up to this instant. Gives the reason if no move can be made now. */
  function beforeMove(): string | null {
    watchman.beat();
    if (isPaused()) return 'The match is paused.';
    tick();
    return null;
  }

  const unsubscribe = stopwatch.subscribe(() => {
    const now = stopwatch.elapsed();
    if (stopwatch.isRunning() && (now - ticked >= TICK_MS || now >= useClock.getState().limitMs)) tick();
  });
  const onHide = (): void => {
    if (document.hidden) pause();
  };
  // Capturing, so that the last tick is in the save before it is put away for a closing tab.
  window.addEventListener('visibilitychange', onHide, true);
  window.addEventListener('pagehide', pause, true);

  useClock.setState({ stopwatch, limitMs: gameClock()?.msLeft ?? 0, pause: isUnderWay() ? 'paused' : null });
  sync();

  return {
    beforeMove,
    pause,
    resume(): void {
      if (useClock.getState().pause === 'paused') countDown(host.factor() === 0 ? 0 : COUNTDOWN.from);
    },
    afterMove(move: Move): void {
      if (!isUnderWay()) {
        clearTimeout(countdown);
        useClock.setState({ pause: null });
      }
      sync(move);
      // Bots can start a dungeon while nobody is looking.
      onHide();
    },
    setBusy(seat: Seat, choosing: boolean): void {
      if (busy.includes(seat) === choosing) return;
      busy = choosing ? [...busy, seat] : busy.filter((other) => other !== seat);
      if (!choosing) teammates?.notice();
    },
    stop(): void {
      pause();
      clearTimeout(countdown);
      dismissBots();
      unsubscribe();
      window.removeEventListener('visibilitychange', onHide, true);
      window.removeEventListener('pagehide', pause, true);
    },
  };
}
