import type { Viewer } from '../core/contract.ts';
import { without } from '../core/lists.ts';
import { pick, type Random, seeded, shuffled } from '../core/random.ts';
import { type CardId, SPELL_DECK, WEAPON_DECK, weaponOf } from './decks.ts';
import type { DuoState, Pile, Player } from './state.ts';
import { strikeOf } from './turn.ts';
import type { DuoView, PileView, PlayerView } from './types.ts';

const pileView = ({ cards, discards, reshuffled }: Pile): PileView => ({ size: cards.length, discards, reshuffled });

const wasKept = ({ reshuffled }: Pick<Pile, 'reshuffled'>, card: CardId): boolean =>
  reshuffled !== null && !reshuffled.includes(card);

function playerView(state: DuoState, { weapon, spells, ...standing }: Player, own: boolean): PlayerView {
  return {
    ...standing,
    armed: weapon !== null,
    weapon: own ? weapon : null,
    spellCount: spells.length,
    spells: own ? spells : null,
    kept: {
      weapons: weapon && wasKept(state.weapons, weapon) ? 1 : 0,
      spells: spells.filter((card) => wasKept(state.spells, card)).length,
    },
  };
}

export function view(state: DuoState, viewer: Viewer): DuoView {
  return {
    seat: viewer,
    rules: state.rules,
    options: state.options,
    slain: state.slain,
    monster: { ...state.monster },
    round: state.round,
    turn: state.turn,
    turns: state.turns,
    players: state.players.map((player, seat) => playerView(state, player, viewer === 'all' || viewer === seat)),
    weapons: pileView(state.weapons),
    spells: pileView(state.spells),
    outcome: state.outcome,
  };
}

const unseenWeapons = ({ weapons, players }: DuoView): CardId[] =>
  without(WEAPON_DECK, [...weapons.discards, ...players.flatMap(({ weapon }) => weapon ?? [])]);

const unseenSpells = ({ spells, players }: DuoView): CardId[] =>
  without(SPELL_DECK, [...spells.discards, ...players.flatMap((player) => player.spells ?? [])]);

/** The weapons that this player could be holding, from how it has struck and how long it has lasted. */
function possibleWeapons(seen: DuoView, { weapon, armed, strike, mostWorn, kept }: PlayerView): CardId[] {
  if (weapon || !armed) return weapon ? [weapon] : [];
  return unseenWeapons(seen).filter(
    (card) =>
      weaponOf(card).uses > mostWorn &&
      wasKept(seen.weapons, card) === kept.weapons > 0 &&
      (!strike || JSON.stringify(strikeOf(card)) === JSON.stringify(strike)),
  );
}

function imagineWeapons(seen: DuoView, random: Random): (CardId | null)[] {
  const [firsts = [], seconds = []] = seen.players.map((player) =>
    player.armed ? possibleWeapons(seen, player) : [null],
  );
  const pairs = firsts.flatMap((first) =>
    seconds.flatMap((second) => (first && first === second ? [] : [[first, second]])),
  );
  return pick(random, pairs);
}

export function imagine(seen: DuoView, seed: number): DuoState {
  const random = seeded(seed);
  const weapons = imagineWeapons(seen, random);
  const unseen = shuffled(random, unseenSpells(seen));
  const old = unseen.filter((card) => wasKept(seen.spells, card));
  const fresh = without(unseen, old);
  const players = seen.players.map(({ armed: _, spellCount, spells, kept, ...standing }, seat) => ({
    ...standing,
    weapon: weapons[seat] ?? null,
    spells: spells ?? [...old.splice(0, kept.spells), ...fresh.splice(0, spellCount - kept.spells)],
  }));
  const pile = ({ discards, reshuffled }: PileView, cards: CardId[]): Pile => ({ cards, discards, reshuffled });
  const { seat: _, ...open } = seen;
  return {
    ...open,
    monster: { ...seen.monster },
    players,
    weapons: pile(
      seen.weapons,
      shuffled(
        random,
        unseenWeapons(seen).filter((card) => !weapons.includes(card)),
      ),
    ),
    spells: pile(seen.spells, fresh),
    random,
  };
}
