import { appended, at } from '../core/lists.ts';
import { EQUIPMENT, type EquipmentId, type MonsterId } from './cards.ts';
import { endRound } from './rounds.ts';
import { afterEnduring, afterUsing, prevails, vorpalBlade } from './runner.ts';
import type { WelcomeReport, WelcomeState } from './state.ts';
import type { Encounter } from './types.ts';

export function enterDungeon(state: WelcomeState, report: WelcomeReport): void {
  report.events.push({ type: 'entered', seat: state.turn, hp: state.runner.hp, monsters: state.pile.length });
  if (state.pile.length > 0 && vorpalBlade(state.runner)) state.phase = 'name';
  else pressOn(state, report);
}

export function name(state: WelcomeState, monster: MonsterId, report: WelcomeReport): void {
  const { adventurer, equipment, hp, pact } = state.runner;
  state.runner = { adventurer, equipment, hp, named: monster, pact };
  state.phase = 'reveal';
  report.events.push({ type: 'named', seat: state.turn, monster });
}

export function reveal(state: WelcomeState, report: WelcomeReport): void {
  const monster = turnUp(state, 'dungeon', report);
  if (!state.runner.pact) return;
  state.runner = { ...state.runner, pact: false };
  settle(state, { monster, result: 'beaten', equipment: 'demonic-pact', hp: state.runner.hp }, report);
  pressOn(state, report);
}

export function wield(state: WelcomeState, monster: MonsterId, equipment: EquipmentId, report: WelcomeReport): void {
  const { swaps } = EQUIPMENT[equipment];
  state.runner = afterUsing(state.runner, equipment, monster, state.options.equipment);
  settle(state, { monster, result: swaps ? 'swapped' : 'beaten', equipment, hp: state.runner.hp }, report);
  if (swaps) turnUp(state, 'deck', report);
  else pressOn(state, report);
}

export function endure(state: WelcomeState, monster: MonsterId, report: WelcomeReport): void {
  const before = state.runner;
  state.runner = afterEnduring(before, monster);
  const potion = before.equipment.find((piece) => !state.runner.equipment.includes(piece)) ?? null;
  settle(state, { monster, result: 'endured', equipment: potion, hp: state.runner.hp }, report);
  if (state.runner.hp > 0) pressOn(state, report);
  else endRound(state, prevails(state.runner, wholeDungeon(state)), report);
}

function turnUp(state: WelcomeState, from: 'dungeon' | 'deck', report: WelcomeReport): MonsterId {
  const seat = state.turn;
  const cards = from === 'deck' ? state.deck : state.pile;
  const monster = at(cards, cards.length - 1);
  if (from === 'deck') state.deck = cards.slice(0, -1);
  else state.pile = cards.slice(0, -1);
  state.facing = monster;
  state.phase = 'face';
  report.revealed = true;
  report.events.push({ type: 'moved', card: monster, from, to: 'facing', seat }, { type: 'met', seat, monster });
  return monster;
}

function settle(state: WelcomeState, encounter: Encounter, report: WelcomeReport): void {
  const seat = state.turn;
  const { monster, result, equipment, hp } = encounter;
  // The pact's second victim comes after a spent pact has already been discarded.
  const usedBefore = state.encounters.some((earlier) => earlier.equipment === equipment);
  if (equipment && !usedBefore && !state.runner.equipment.includes(equipment)) {
    report.events.push({ type: 'moved', card: equipment, from: 'adventurer', to: 'discard', seat });
  }
  state.facing = null;
  state.encounters = appended(state.encounters, encounter);
  report.events.push(
    { type: 'moved', card: monster, from: 'facing', to: 'met', seat },
    { type: 'settled', seat, monster, result, equipment, hp },
  );
}

function pressOn(state: WelcomeState, report: WelcomeReport): void {
  if (state.pile.length > 0) state.phase = 'reveal';
  else endRound(state, true, report);
}

/** Met or not, with a polymorph's replacement in place of the card that it replaced. */
const wholeDungeon = (state: WelcomeState): MonsterId[] => [
  ...state.encounters.filter(({ result }) => result !== 'swapped').map(({ monster }) => monster),
  ...state.pile,
];
