// Playing a card, tossing one, and using an ability.
import type { Seat } from '../core/contract.ts';
import { at, range } from '../core/lists.ts';
import { leaveBehind } from './doors.ts';
import { draw, handOver, heal, putDown, recover } from './hands.ts';
import { heroCard } from './hero-cards.ts';
import { HEROES, type Reach } from './heroes.ts';
import { afterPaying, beats, helps, missing, type Power } from './paying.ts';
import type { FiveMinuteReport, FiveMinuteState } from './state.ts';
import type { FiveMinuteAction } from './types.ts';

type Of<Type> = Extract<FiveMinuteAction, { type: Type }>;

export function play(state: FiveMinuteState, action: Of<'play' | 'toss'>, report: FiveMinuteReport): void {
  const { seat, card, target } = action;
  const face: Power = action.type === 'play' ? heroCard(card) : {};
  const players = action.type === 'play' ? [...(action.players ?? [])] : [];
  putDown(state, seat, [card], 'played', report);
  report.events.push({ type: action.type === 'play' ? 'played' : 'tossed', seat, card, players });
  if (state.frozen && !face.freezes) {
    state.frozen = false;
    report.events.push({ type: 'thawed' });
  }
  resolve(state, face, { seat, target, players }, report);
}

export function ability(state: FiveMinuteState, action: Of<'ability'>, report: FiveMinuteReport): void {
  const { seat, cards, target } = action;
  const player = at(state.players, seat);
  const players = [...(action.players ?? [])];
  player.abilities += 1;
  putDown(state, seat, cards, 'discard', report);
  report.events.push({ type: 'ability', seat, hero: player.hero, players });
  resolve(state, HEROES[player.hero].ability, { seat, target, players }, report);
}

/** The seats that an effect reaches, given those that its user picked. */
export function reached(reach: Reach | undefined, seat: Seat, picked: readonly Seat[], seats: number): readonly Seat[] {
  if (reach === 'you') return [seat];
  if (reach === 'everyone' || reach === 'others')
    return range(seats).filter((other) => reach === 'everyone' || other !== seat);
  return picked;
}

function resolve(
  state: FiveMinuteState,
  power: Power,
  { seat, target, players }: { seat: Seat; target: string; players: readonly Seat[] },
  report: FiveMinuteReport,
): void {
  if (power.freezes) {
    state.frozen = true;
    report.events.push({ type: 'froze' });
  }
  for (const other of reached(power.reach, seat, players, state.players.length)) {
    if (power.draws) draw(state, other, power.draws, report);
    if (power.recovers) recover(state, other, power.recovers, report);
    if (power.heals) heal(state, other, report);
    if (power.hand === 'take') handOver(state, other, seat, report);
    if (power.hand === 'give') handOver(state, seat, other, report);
  }

  const place = state.facing.findIndex(({ id }) => id === target);
  const facing = at(state.facing, place);
  if (!helps(power, facing)) return;
  const paid = afterPaying(power, facing);
  if (!beats(power, facing) && missing(paid) > 0) {
    state.facing = state.facing.with(place, paid);
    return;
  }
  at(state.players, seat).finished += 1;
  report.events.push({ type: 'beaten', seat, card: target });
  leaveBehind(state, target, report);
}
