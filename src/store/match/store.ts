// The open match. Its state stays in this module, and the zustand store holds only what a table may see.
import { create } from 'zustand';
import type { Position } from '../../bots/core/coach.ts';
import type { AnyAction, GameId, Seat } from '../../engine/core/contract.ts';
import { isChapter } from '../../engine/core/events.ts';
import { at } from '../../engine/core/lists.ts';
import { loadGame } from '../catalogue.ts';
import { type Control, loneHuman, type Player } from '../players.ts';
import { playersAt, type Save } from '../saves/format.ts';
import { type Claim, findMatch, keep, useKeeper } from '../saves/keeper.ts';
import { PACE_FACTOR, paceOf, useSettings } from '../settings.ts';
import { seedFor } from './bot-move.ts';
import { type Drive, drive } from './driver.ts';
import { eventsSeenBy, frameOf, type Peek, peekOf } from './frames.ts';
import { advanced, isTick, type Match, replay, rewound, summarise, switched, withAssistance } from './match.ts';
import { newestOf, type Playback, playedOn, queued, showing, skipped } from './playback.ts';
import { type RealTime, runRealTime, useClock } from './real-time.ts';
import { cueOf, driveScript, isSameMove, OFF_SCRIPT, type Script } from './script.ts';
import { type Undo, undoOf } from './undo.ts';

export type Notice = { kind: 'standIn'; seat: Seat };

export interface Table {
  readonly id: string;
  readonly game: GameId;
  readonly origin: Save['origin'];
  readonly options: Record<string, unknown>;
  readonly players: readonly Player[];
  /** The lone human, whose view is shown. With none or several, the table is an onlooker's. */
  readonly you: Seat | null;
  readonly assisted: boolean;
  /** How many moves humans have made since it was laid out. */
  readonly presses: number;
  readonly playback: Playback;
  readonly realTime: boolean;
  readonly peek: Peek | null;
  readonly undo: Undo;
  readonly skipping: boolean;
  /** Bots move without waiting, and nothing is animated. */
  readonly racing: boolean;
  /** Another tab has the match, so this one has stopped. */
  readonly outdated: boolean;
  readonly notice: Notice | null;
  /** A lesson's moves. */
  readonly script: Script | null;
}

export const useMatch = create<{ table: Table | null; holds: number }>(() => ({ table: null, holds: 0 }));

let open: { match: Match; claim: Claim } | null = null;
let driving: Drive | null = null;
let realTime: RealTime | null = null;
let openings = 0;

const current = (): Table | null => useMatch.getState().table;
const paceFactor = (): number =>
  current()?.skipping || current()?.racing ? 0 : PACE_FACTOR[paceOf(useSettings.getState())];

function update(change: Partial<Table>): void {
  const table = current();
  if (table) useMatch.setState({ table: { ...table, ...change } });
}

function dueCue(): AnyAction | undefined {
  const script = current()?.script;
  return open && script ? cueOf(script, open.match.save) : undefined;
}

function whyOffScript(action: AnyAction): string | null {
  const cue = dueCue();
  return cue && !isSameMove(action, cue) ? OFF_SCRIPT : null;
}

function stopDriving(): void {
  driving?.stop();
  driving = null;
  realTime?.stop();
  realTime = null;
}

/** Sets bots and the clock going afresh. A real-time match comes back paused. */
function redrive(): void {
  stopDriving();
  const table = current();
  if (!open || !table || table.outdated || useMatch.getState().holds > 0) return;
  // A lesson's last words wait to be read.
  if (table.script?.length === open.match.moves.length) return;
  const opened = open;
  const host = {
    match: () => opened.match,
    factor: paceFactor,
    submit: (action: AnyAction) => submit(action, false),
    onStandIn: (seat: Seat) => update({ notice: { kind: 'standIn', seat } }),
  };
  const cue = dueCue();
  if (cue) driving = driveScript(host, cue);
  else if (table.realTime) realTime = runRealTime(host);
  else driving = drive(host, table.skipping);
}

/** Draws the match from scratch, with every curtain closed. */
function layOut(match: Match): void {
  const { id, game, origin, options, assisted } = match.save;
  const players = playersAt(match.save);
  const you = loneHuman(players);
  const log = match.moves.flatMap((move) => eventsSeenBy(move, you));
  const playback = showing(frameOf(match, you, log, []), true);
  const fresh = {
    presses: 0,
    peek: null,
    undo: undoOf(match),
    skipping: false,
    racing: false,
    outdated: false,
    notice: null,
    script: current()?.script ?? null,
  };
  useMatch.setState({
    table: { id, game, origin, options, players, you, assisted, playback, realTime: !!match.bots.game.clock, ...fresh },
  });
  redrive();
}

function commit(match: Match): void {
  if (!open) return;
  open.match = match;
  keep({ save: match.save, summary: summarise(match), claim: open.claim });
}

function submit(action: AnyAction, pressed: boolean): string | null {
  const table = current();
  if (!open || !table || table.outdated) return 'This match is not open here.';
  const before = open.match;
  const match = advanced(before, action);
  if (typeof match === 'string') return match;
  commit(match);

  const move = at(match.moves, match.moves.length - 1);
  // The clock draws itself, so time passing is no frame.
  if (isTick(action) && move.events.length === 0) return null;
  const events = eventsSeenBy(move, table.you);
  const frame = frameOf(match, table.you, newestOf(table.playback).log, events);
  const instant = table.realTime || paceFactor() === 0;
  const seat = table.peek?.seat;
  const asked = (of: Match) => (seat === undefined ? undefined : of.bots.game.ask(of.state, seat)?.kind);
  const sameChoice = asked(match) !== undefined && asked(match) === asked(before) && !events.some(isChapter);
  update({
    playback: pressed || instant ? showing(frame, instant) : queued(table.playback, frame),
    peek: seat !== undefined && sameChoice ? peekOf(match, seat) : null,
    undo: undoOf(match),
    presses: table.presses + Number(pressed),
  });
  if (realTime) realTime.afterMove(move);
  else redrive();
  // With no wait to show it in, a forced move would only flash a control.
  if (instant && frame.asks.some(({ forced }) => forced)) driving?.hurry();
  return null;
}

/** Rejects with an error that says why the match cannot be opened. */
export async function openMatch(id: string): Promise<void> {
  closeMatch();
  const opening = openings;
  const { save, claim } = await findMatch(id);
  const match = replay(await loadGame(save.game), save);
  if (opening !== openings) return;
  open = { match, claim };
  layOut(match);
}

export function closeMatch(): void {
  stopDriving();
  openings += 1;
  open = null;
  useMatch.setState({ table: null });
}

const isHuman = (seat: Seat | undefined): boolean =>
  seat !== undefined && current()?.players[seat]?.control === 'human';

/** A human's move. Gives the reason if it is refused. */
export function act<Action extends AnyAction>(action: Action): string | null {
  if (!isHuman(action.seat)) return 'That seat is played by a bot.';
  const paused = action.type === 'concede' ? null : realTime?.beforeMove();
  return paused ?? whyOffScript(action) ?? submit(action, true);
}

/** A move that the table makes on a human's standing instruction. Undo goes back through it. */
export const actUnasked = (action: AnyAction): string | null => act({ ...action, unasked: true });

export const pause = (): void => realTime?.pause();

export const resume = (): void => realTime?.resume();

/** A human is in the middle of a choice, or no longer is. Bots leave their hand alone meanwhile. */
export const setBusy = (seat: Seat, choosing: boolean): void => realTime?.setBusy(seat, choosing);

/** Why the rules would refuse this action now, or null. */
export function whyNot(action: AnyAction): string | null {
  const result = open?.match.bots.game.reduce(open.match.state, action);
  if (!result) return 'This match is not open here.';
  return result.ok ? whyOffScript(action) : result.reason;
}

export function undo(): void {
  const table = current();
  if (!open || !table || table.outdated || 'why' in table.undo) return;
  const { to, assisted } = table.undo;
  commit(rewound(open.match, to, assisted));
  layOut(open.match);
}

/** Hands each seat to this control. */
export function switchSeats(controls: readonly Control[]): void {
  const table = current();
  const changes = [...controls.entries()].filter(([seat, control]) => table?.players[seat]?.control !== control);
  if (!open || !table || table.outdated || changes.length === 0) return;
  commit(changes.reduce((match, [seat, control]) => switched(match, seat, control), open.match));
  layOut(open.match);
}

/** What the coach may know for a human: what a bot in that seat would. */
export function coachingPosition(seat: Seat): { game: GameId; position: Position<unknown, AnyAction> } | null {
  if (!open || !isHuman(seat)) return null;
  const { view, legal } = peekOf(open.match, seat);
  return { game: open.match.save.game, position: { view, legal, seed: seedFor(open.match, seat) } };
}

export function markAssisted(): void {
  if (!open || open.match.save.assisted || current()?.outdated) return;
  commit(withAssistance(open.match));
  update({ assisted: true });
}

export function openCurtain(seat: Seat): void {
  const table = current();
  if (!open || !table || !isHuman(seat)) return;
  const { playback } = table;
  update({ peek: peekOf(open.match, seat), playback: playback.queue.length > 0 ? skipped(playback) : playback });
}

export function closeCurtain(): void {
  if (current()?.peek) update({ peek: null });
}

/** The frame on show has had its time. */
export function playOn(): void {
  const playback = current()?.playback;
  if (playback && !playback.settled) update({ playback: playedOn(playback) });
}

export function skipFrames(): void {
  const playback = current()?.playback;
  if (playback && !playback.settled) update({ playback: skipped(playback) });
}

export const hurry = (): void => driving?.hurry();

export function skipToResult(): void {
  update({ skipping: true });
  redrive();
}

export function race(racing: boolean): void {
  if (current()?.racing === racing) return;
  update({ racing });
  if (racing) skipFrames();
  redrive();
}

/** Holds the match to a lesson's moves, unless it has left them already. Null lets it go. */
export function followScript(script: Script | null): void {
  update({ script: open && script && cueOf(script, open.match.save) ? script : null });
  if (current()?.script) useClock.setState({ pause: null });
  if (!realTime) redrive();
}

export const dismissNotice = (): void => update({ notice: null });

/** Stops bots and forced moves, as while a dialog covers the table, until the returned function is called. */
export function holdPlay(): () => void {
  const change = (by: number): void => {
    useMatch.setState(({ holds }) => ({ holds: holds + by }));
    redrive();
  };
  change(1);
  return () => change(-1);
}

useSettings.subscribe((settings, before) => {
  if (paceOf(settings) !== paceOf(before)) redrive();
});

/** Stops for good, because another tab has the match now. */
export function giveWay(): void {
  // Pausing first sends the clock's last tick.
  pause();
  update({ outdated: true, peek: null });
  redrive();
}

useKeeper.subscribe(({ outdated }) => {
  if (outdated !== null && outdated === open?.claim.writer && !current()?.outdated) giveWay();
});

window.addEventListener('blur', closeCurtain);
window.addEventListener('keydown', ({ key }) => key === 'Escape' && closeCurtain());
document.addEventListener('visibilitychange', closeCurtain);
