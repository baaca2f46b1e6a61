// What may be done now, and why not.
import type { Ask, Seat } from '../core/contract.ts';
import { at, isOneOf, isWhole } from '../core/lists.ts';
import { ADVENTURER_IDS, EQUIPMENT, type EquipmentId, MONSTER_IDS, MONSTERS, type MonsterId } from './cards.ts';
import { canUse, lasts, unfailing } from './runner.ts';
import type { WelcomeState } from './state.ts';
import type { Phase, WelcomeAction } from './types.ts';

const PHASE_OF = new Map<string, Phase>([
  ['draw', 'bid'],
  ['pass', 'bid'],
  ['add', 'place'],
  ['setAside', 'place'],
  ['name', 'name'],
  ['reveal', 'reveal'],
  ['use', 'face'],
  ['endure', 'face'],
  ['choose', 'choose'],
]);

const FIRST: Record<Phase, string> = {
  bid: 'First draw a monster, or pass.',
  place: 'First add the drawn monster to the dungeon, or set it aside with a piece of equipment.',
  name: 'First name a monster for the vorpal blade.',
  reveal: 'First turn the next dungeon card.',
  face: 'First deal with the revealed monster.',
  choose: 'First choose the next adventurer.',
  over: 'The match is over.',
};

export function refusal(state: WelcomeState, action: WelcomeAction): string | null {
  const phase = PHASE_OF.get(action.type);
  if (!phase) return 'This game has no such action.';
  if (state.phase === 'over') return FIRST.over;
  if (!isWhole(action.seat, 0, state.players.length - 1)) return 'There is no such seat.';
  if (action.seat !== state.turn) return 'It is not your turn.';
  if (phase !== state.phase) return FIRST[state.phase];

  switch (action.type) {
    case 'draw':
      return state.deck.length > 0 ? null : 'The monster deck is empty, so you must pass.';
    case 'setAside':
    case 'use':
      if (!isOneOf(state.runner.equipment, action.equipment)) return 'The adventurer does not have that piece.';
      return state.facing && whyNotUse(state, action.equipment, state.facing);
    case 'endure':
      return state.facing && whyNotEndure(state, state.facing);
    case 'name':
      return isOneOf(MONSTER_IDS, action.monster) ? null : 'There is no such monster.';
    case 'choose':
      return isOneOf(ADVENTURER_IDS, action.adventurer) ? null : 'There is no such adventurer.';
    default:
      return null;
  }
}

function whyNotUse(state: WelcomeState, piece: EquipmentId, monster: MonsterId): string | null {
  if (canUse(state.runner, piece, monster, state.deck.length)) return null;
  const { name, armour, onDeath, swaps } = EQUIPMENT[piece];
  if (armour) return `The ${name} is already counted in the adventurer's HP.`;
  if (onDeath) return 'It acts by itself, when HP runs out.';
  if (swaps) return 'The monster deck has no card to swap in.';
  return `The ${name} does not beat the ${MONSTERS[monster].name}.`;
}

function whyNotEndure(state: WelcomeState, monster: MonsterId): string | null {
  const piece = unfailing(state.runner, monster, state.options.equipment);
  return piece ? `The ${EQUIPMENT[piece].name} beats it, and lasting equipment always works.` : null;
}

export function legal(state: WelcomeState, seat: Seat): WelcomeAction[] {
  if (seat !== state.turn) return [];
  switch (state.phase) {
    case 'bid': {
      const pass = { type: 'pass', seat } as const;
      return state.deck.length > 0 ? [{ type: 'draw', seat }, pass] : [pass];
    }
    case 'place': {
      const actions: WelcomeAction[] = [{ type: 'add', seat }];
      for (const equipment of state.runner.equipment) actions.push({ type: 'setAside', seat, equipment });
      return actions;
    }
    case 'name':
      return MONSTER_IDS.map((monster) => ({ type: 'name', seat, monster }));
    case 'reveal':
      return [{ type: 'reveal', seat }];
    case 'face':
      return state.facing ? answers(state, seat, state.facing) : [];
    case 'choose':
      return ADVENTURER_IDS.map((adventurer) => ({ type: 'choose', seat, adventurer }));
    case 'over':
      return [];
  }
}

function answers({ runner, deck, options }: WelcomeState, seat: Seat, monster: MonsterId): WelcomeAction[] {
  const actions: WelcomeAction[] = [];
  for (const equipment of runner.equipment) {
    if (canUse(runner, equipment, monster, deck.length)) actions.push({ type: 'use', seat, equipment });
  }
  if (!unfailing(runner, monster, options.equipment)) actions.push({ type: 'endure', seat });
  return actions;
}

export function ask(state: WelcomeState, seat: Seat): Ask<WelcomeAction> | null {
  const open = legal(state, seat);
  if (open.length === 0) return null;
  // Adding waits so that the player can look, and revealing because turning the cards is the fun.
  const forced = open.length === 1 && state.phase !== 'place' && state.phase !== 'reveal';
  const free = open.find((action) => action.type === 'use' && lasts(action.equipment, state.options.equipment));
  return { kind: state.phase, open, next: free ?? at(open, 0), forced };
}
