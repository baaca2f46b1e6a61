// What the network is told of a position. Of the partner's cards it reads only what everyone has seen.
// The weights belong to these signs in this order, so any change here needs a fresh fit.
import type { Seat } from '../../engine/core/contract.ts';
import { at } from '../../engine/core/lists.ts';
import { attackDamage, type Fight, isAlive, nextBlow, partnerOf } from '../../engine/duo/blows.ts';
import {
  LEVELS,
  MONSTER_KINDS,
  MONSTERS,
  REVIVED_HP,
  SPELLS,
  SPELLS_IN_HAND,
  WEAPONS,
} from '../../engine/duo/cards.ts';
import { type CardId, spellOf, WEAPON_DECK, weaponOf } from '../../engine/duo/decks.ts';
import type { DuoState, Player } from '../../engine/duo/state.ts';
import type { Standing } from '../../engine/duo/types.ts';

/** Only those that are not 0. */
export interface Signs {
  readonly places: number[];
  readonly amounts: number[];
}

const SPELL_KINDS = Object.keys(SPELLS);
const WEAPON_KINDS = Object.keys(WEAPONS);
const ARMOURY = WEAPON_DECK.map(weaponOf);
const HP_MARKS = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 24];
const MONSTER_MARKS = [1, 3, 5, 7, 10, 14, 19, 25, 33, 45, 60];
const MARGIN_MARKS = [-6, -3, 0, 1, 4, 8];
const RAGE_MARKS = [-7, -3, -1, 0, 1, 4];

export const SIGNS = 152;

/** Fills the places in order. Those for the hand come first. */
class Sheet implements Signs {
  readonly places: number[] = [];
  readonly amounts: number[] = [];
  private next = SPELL_KINDS.length;

  private set(offset: number, amount: number): void {
    if (amount === 0) return;
    this.places.push(this.next + offset);
    this.amounts.push(amount);
  }

  amount(amount: number): void {
    this.set(0, amount);
    this.next += 1;
  }

  flag(raised: boolean): void {
    this.amount(raised ? 1 : 0);
  }

  /** None of them, below 0. */
  oneOf(count: number, which: number): void {
    if (which >= 0) this.set(which, 1);
    this.next += count;
  }

  /** Shared between the marks on either side, so that each stretch of the scale has its own slope. */
  scale(marks: readonly number[], value: number): void {
    let upper = 1;
    while (upper < marks.length - 1 && at(marks, upper) < value) upper += 1;
    const low = at(marks, upper - 1);
    const share = Math.min(1, Math.max(0, (value - low) / (at(marks, upper) - low)));
    this.set(upper - 1, 1 - share);
    this.set(upper, share);
    this.next += marks.length;
  }
}

export const handSigns = (hand: readonly CardId[]): Signs => ({
  places: hand.map((card) => SPELL_KINDS.indexOf(spellOf(card).kind)),
  amounts: hand.map(() => 1),
});

function healthSheet({ slain, options }: DuoState, level: number, hps: readonly [number, number]): Sheet {
  const sheet = new Sheet();
  sheet.amount(1);
  sheet.oneOf(LEVELS, level);
  sheet.flag(level > slain.length);
  sheet.flag(options.difficulty === 'gentle');
  sheet.flag(options.difficulty === 'grim');
  for (const hp of hps) {
    sheet.flag(hp === 0);
    sheet.amount((hp - 10) / 8);
    if (hp > 0) sheet.scale(HP_MARKS, hp);
    else sheet.oneOf(HP_MARKS.length, -1);
  }
  sheet.amount(Math.abs(hps[0] - hps[1]) / 8);
  return sheet;
}

/** Once a monster has fallen, only HP carries over. */
export function restSigns(world: DuoState): Signs {
  const { players, slain } = world;
  return healthSheet(world, slain.length + 1, [at(players, 0).hp || REVIVED_HP, at(players, 1).hp || REVIVED_HP]);
}

interface Arms {
  readonly attack: number;
  readonly uses: number;
}

/** The average of the weapons that strike like this one and last this long: of all, if it has not struck. */
function likelyArms({ strike, mostWorn }: Standing): Arms {
  let [count, attack, uses] = [0, 0, 0];
  for (const weapon of ARMOURY) {
    if (weapon.uses <= mostWorn) continue;
    if (strike && (weapon.attack !== strike.attack || weapon.rider?.do !== strike.rider?.do)) continue;
    count += 1;
    attack += weapon.attack;
    uses += weapon.uses;
  }
  return { attack: attack / (count || 1), uses: uses / (count || 1) };
}

/** Gives the damage of their next attack. */
function notePlayer(sheet: Sheet, { monster }: Fight, player: Player, { attack, uses }: Arms, up: boolean): number {
  const alive = isAlive(player);
  const damage = alive ? attackDamage(attack, player, monster) : 0;
  sheet.amount(damage / 5);
  sheet.amount(alive ? ((attack - 3.3) * (uses - player.worn)) / 4 : 0);
  sheet.amount(alive ? (uses - player.worn) / 3 : 0);
  sheet.amount(player.shield / 4);
  sheet.amount(player.boost / 4);
  sheet.amount(player.casts - (up ? 1 : 0));
  sheet.flag(player.ward);
  sheet.flag(player.doubled);
  sheet.flag(player.knife);
  sheet.flag(damage >= monster.hp);
  return damage;
}

function noteMonster(sheet: Sheet, fight: Fight, seat: Seat): void {
  const { monster, round, players } = fight;
  const { trait, rage } = MONSTERS[monster.kind];
  const blow = nextBlow(fight);
  const margin = at(players, blow.seat).hp - blow.damage;
  sheet.oneOf(MONSTER_KINDS.length, MONSTER_KINDS.indexOf(monster.kind));
  sheet.amount((monster.hp - 20) / 12);
  sheet.scale(MONSTER_MARKS, monster.hp);
  sheet.scale(RAGE_MARKS, round - rage);
  sheet.oneOf(3, trait?.is === 'windUp' ? monster.turns % trait.every : -1);
  sheet.amount((monster.weakened[0] ?? 0) / 2);
  sheet.amount(blow.force / 5);
  sheet.amount(blow.damage / 5);
  sheet.flag(blow.seat === seat);
  sheet.scale(MARGIN_MARKS, margin);
  sheet.flag(margin <= 0 && blow.seat === seat);
  sheet.scale(MARGIN_MARKS, at(players, partnerOf(blow.seat)).hp - blow.force);
}

/** How rich the spells not yet seen are in revivals, damage and protection. */
export function richness(unseen: readonly CardId[]): readonly number[] {
  let [revivals, damage, protection] = [0, 0, 0];
  for (const card of unseen) {
    const [effect] = spellOf(card).effects;
    if (effect?.do === 'revive') revivals += 1;
    else if (effect?.do === 'damage') damage += 1;
    else if (effect && ['heal', 'shield', 'stun', 'weaken'].includes(effect.do)) protection += 1;
  }
  const count = unseen.length || 1;
  return [(8 * revivals) / count - 0.85, (6 * damage) / count - 1.3, (5 * protection) / count - 2];
}

/** The table once the monster has answered a turn. Cards are read from `before`, so that no new draw is seen. */
export function tableSigns(before: DuoState, after: DuoState, rich: readonly number[]): Signs {
  const seat = before.turn;
  const [you, partner] = [at(after.players, seat), at(after.players, partnerOf(seat))];
  const card = isAlive(you) ? at(before.players, seat).weapon : null;
  const weapon = card ? weaponOf(card) : null;
  const held = isAlive(partner) ? at(before.players, partnerOf(seat)).spells.length : -1;
  const sheet = healthSheet(after, after.slain.length, [you.hp, partner.hp]);
  sheet.flag(seat === 0);
  noteMonster(sheet, after, seat);
  const yours = notePlayer(sheet, after, you, weapon ?? likelyArms(you), after.turn === seat);
  const theirs = notePlayer(sheet, after, partner, likelyArms(partner), after.turn !== seat);
  sheet.amount(Math.min(1, Math.max(0, 1 + (yours + theirs - after.monster.hp) / 6)));
  sheet.oneOf(WEAPON_KINDS.length, weapon ? WEAPON_KINDS.indexOf(weapon.kind) : -1);
  sheet.flag(partner.strike !== null);
  sheet.flag(Boolean(partner.strike?.rider));
  sheet.oneOf(SPELLS_IN_HAND + 2, Math.min(held, SPELLS_IN_HAND + 1));
  // The race: both players' HP against the monster's.
  sheet.amount(Math.log((you.hp + partner.hp + you.shield + partner.shield + 4) / (after.monster.hp + 4)));
  for (const share of rich) sheet.amount(share);
  return sheet;
}
