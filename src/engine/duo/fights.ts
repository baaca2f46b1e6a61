// The order of play: fights, turns, and the monster's move between them.
import type { Seat } from '../core/contract.ts';
import { at } from '../core/lists.ts';
import { pick, type Random, seeded, shuffled } from '../core/random.ts';
import { isAlive, nextBlow, partnerOf, traitAmount } from './blows.ts';
import { DIFFICULTIES, fullHp, LEVELS, MONSTER_KINDS, MONSTERS, REVIVED_HP } from './cards.ts';
import { SPELL_DECK, WEAPON_DECK } from './decks.ts';
import { draw, drawUp, emptyHanded, equipAfresh, wound } from './hands.ts';
import type { DuoReport, DuoState } from './state.ts';
import type { DuoOptions } from './types.ts';

/** A new monster, and every card shuffled back. */
function freshTable(random: Random, level: number, { difficulty }: DuoOptions) {
  const kind = pick(
    random,
    MONSTER_KINDS.filter((other) => MONSTERS[other].level === level),
  );
  return {
    monster: { kind, hp: fullHp(kind, difficulty), turns: 0, stunned: false, weakened: [] },
    weapons: { cards: shuffled(random, WEAPON_DECK), discards: [], reshuffled: null },
    spells: { cards: shuffled(random, SPELL_DECK), discards: [], reshuffled: null },
    round: 1,
  };
}

function beginFight(state: DuoState, report: DuoReport): void {
  report.events.push(
    { type: 'chapter', kind: 'fight', number: state.slain.length + 1 },
    { type: 'appeared', monster: state.monster.kind },
  );
  for (const [seat, { hp }] of state.players.entries()) {
    if (hp === 0) report.events.push({ type: 'revived', seat });
    equipAfresh(state, seat, hp || REVIVED_HP, report);
  }
  beginTurn(state, 0, report);
}

export function start({ seed, options, rules }: { seed: number; options: DuoOptions; rules: number }): DuoState {
  const random = seeded(seed);
  const { hp } = DIFFICULTIES[options.difficulty];
  const players = [emptyHanded(hp), emptyHanded(hp)];
  const state = {
    rules,
    options,
    ...freshTable(random, 1, options),
    random,
    slain: [],
    turn: 0,
    turns: 0,
    players,
    outcome: null,
  };
  beginFight(state, { events: [], revealed: false });
  return state;
}

function beginTurn(state: DuoState, seat: Seat, report: DuoReport): void {
  const player = at(state.players, seat);
  state.turn = seat;
  state.turns += 1;
  player.attacks += 1;
  player.casts += 1;
  player.discards += 1;
  drawUp(state, seat, report);
  if (!player.knife && !player.weapon) draw(state, seat, 'weapons', report);
}

export function slay(state: DuoState, report: DuoReport): void {
  state.slain = [...state.slain, state.monster.kind];
  report.events.push({ type: 'slain', monster: state.monster.kind });
  if (state.slain.length === LEVELS) {
    state.outcome = { winners: [0, 1], reason: 'won' };
    return;
  }
  Object.assign(state, freshTable(state.random, state.slain.length + 1, state.options));
  beginFight(state, report);
}

function monstersTurn(state: DuoState, report: DuoReport): void {
  const { monster } = state;
  const { seat, stunned, force, soaked, damage } = nextBlow(state);
  monster.turns += 1;
  monster.stunned = false;
  if (stunned) report.events.push({ type: 'dazed', monster: monster.kind });
  else {
    const target = at(state.players, seat);
    monster.weakened = monster.weakened.slice(1);
    target.ward = false;
    target.shield -= soaked;
    report.events.push({ type: 'struck', monster: monster.kind, seat, force, damage });
    wound(state, seat, damage, report);
  }
  const amount = Math.min(
    traitAmount(monster, 'regenerate'),
    fullHp(monster.kind, state.options.difficulty) - monster.hp,
  );
  monster.hp += amount;
  if (amount > 0) report.events.push({ type: 'regenerated', monster: monster.kind, amount });
}

/** The monster answers only a living player's turn, so it strikes once a round while one is dead. */
export function endTurn(state: DuoState, report: DuoReport): void {
  const seat = state.turn;
  Object.assign(at(state.players, seat), { attacks: 0, casts: 0, discards: 0 });
  if (isAlive(at(state.players, seat))) monstersTurn(state, report);
  const next = [partnerOf(seat), seat].find((other) => isAlive(at(state.players, other)));
  if (next === undefined) {
    state.outcome = { winners: [], reason: 'dead' };
    return;
  }
  if (next <= seat) state.round += 1;
  beginTurn(state, next, report);
}
