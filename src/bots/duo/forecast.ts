// What a position is worth as a turn ends: the rest of the fight, played out at an average pace.
import type { Seat } from '../../engine/core/contract.ts';
import { at } from '../../engine/core/lists.ts';
import { attackDamage, isAlive, nextBlow, partnerOf, traitAmount } from '../../engine/duo/blows.ts';
import { LEVELS, REVIVED_HP, SPELLS_IN_HAND } from '../../engine/duo/cards.ts';
import { type CardId, WEAPON_DECK, weaponOf } from '../../engine/duo/decks.ts';
import { copy, type DuoState } from '../../engine/duo/state.ts';
import { keepWorth } from './hand.ts';

const USUAL_ATTACK = WEAPON_DECK.reduce((sum, card) => sum + weaponOf(card).attack, 0) / WEAPON_DECK.length;
/** What spells not yet seen add to a turn's damage, and leave of a blow. */
const SPELL_DAMAGE = 1.5;
const UNPARRIED = 0.65;
/** An extra cast, and an extra spell to choose from, as damage. */
const EXTRA_CAST = 3;
const EXTRA_SPELL = 0.5;
/** A kept spell has to wait for a cast, so only part of its worth counts. */
const KEPT = 0.35;
const HORIZON = 16;

/** The first few HP matter most. */
const health = (hp: number): number => hp + (8 * hp) / (hp + 6);

/** The worth of ending the fight like this. A loss is worth 0. */
function victory({ players, slain }: DuoState, sure: boolean): number {
  const [first, second] = [at(players, 0).hp, at(players, 1).hp];
  // After the last monster HP buys nothing, but until then it is the margin for a wrong forecast.
  if (slain.length === LEVELS - 1) return sure ? 100 : 20 + 0.6 * (health(first) + health(second));
  const revived = sure ? health(REVIVED_HP) : 0;
  return 10 + (first > 0 ? health(first) : revived) + (second > 0 ? health(second) : revived);
}

/** The chance that the monster lives, when it is expected to have this much HP left after this many more turns. */
function stillStanding(hp: number, turns: number): number {
  const margin = (hp - 0.5) / (2.5 * Math.sqrt(turns));
  return 0.5 + (0.5 * margin) / Math.sqrt(1 + margin * margin);
}

/** Plays an average turn. Of the partner's cards it reads only what everyone has seen. */
function averageTurn(world: DuoState, seat: Seat, own: boolean): number {
  const player = at(world.players, seat);
  const weapon = own && player.weapon ? weaponOf(player.weapon) : null;
  const usesLeft = weapon ? weapon.uses - player.worn : 2 - player.worn;
  const attack = (usesLeft > 0 ? (weapon ?? player.strike)?.attack : undefined) ?? USUAL_ATTACK;
  const extras = player.casts * EXTRA_CAST + Math.max(0, player.spells.length - SPELLS_IN_HAND) * EXTRA_SPELL;
  const damage = attackDamage(attack, player, world.monster) + SPELL_DAMAGE + extras;
  player.worn += 1;
  player.boost = 0;
  player.doubled = false;
  player.casts = 0;
  player.spells = [];
  return damage;
}

/** `known` are the spells that the mover has really seen: any others in their hand were drawn in imagination. */
export function forecast(position: DuoState, known: readonly CardId[]): number {
  if (position.monster.hp === 0) return victory(position, true);
  const world = copy(position);
  const { monster, players, turn: mover } = world;
  const you = at(players, mover);
  let kept = 0;
  let unseen = 0;
  for (const card of you.spells) {
    if (known.includes(card)) kept += KEPT * Math.max(0, keepWorth(position, mover, card));
    else unseen += 1;
  }
  let worth = unseen > 0 && you.casts > 0 ? EXTRA_CAST + unseen * EXTRA_SPELL : 0;
  you.casts = 0;
  you.spells = [];

  let standing = 1;
  let seat = mover;
  for (let turns = 1; turns <= HORIZON && standing > 0.02; turns++) {
    if (isAlive(at(players, seat))) {
      const blow = nextBlow(world);
      const target = at(players, blow.seat);
      if (!blow.stunned) {
        target.hp = Math.max(0, target.hp - blow.damage * (turns === 1 ? 1 : UNPARRIED));
        target.shield -= blow.soaked;
        target.ward = false;
        if (monster.weakened.length > 0) monster.weakened = monster.weakened.slice(1);
      }
      monster.stunned = false;
      monster.turns += 1;
      monster.hp += traitAmount(monster, 'regenerate');
    }
    const next = isAlive(at(players, partnerOf(seat))) ? partnerOf(seat) : seat;
    const player = at(players, next);
    if (!isAlive(player)) return worth;
    if (next <= seat) world.round += 1;
    seat = next;
    if (seat === mover) {
      worth += standing * kept;
      kept = 0;
    }
    monster.hp -= averageTurn(world, seat, seat === mover);
    const lives = Math.min(standing, stillStanding(monster.hp, turns));
    worth += (standing - lives) * victory(world, false);
    standing = lives;
    player.hp = Math.max(Math.min(1, player.hp), player.hp - traitAmount(monster, 'thorns'));
  }
  return worth + standing * victory(world, false);
}
