import { without } from '../../../src/engine/core/lists.ts';
import { below, shuffled } from '../../../src/engine/core/random.ts';
import { fiveMinute } from '../../../src/engine/five-minute/index.ts';
import { fiveMinuteRules } from '../../../src/engine/five-minute/rules.ts';
import { BOSS_DOORS, CHALLENGE_IDS, COLOUR_OF, DOOR_IDS, idsOf } from './rulebook.ts';

const IDS = Object.fromEntries(Object.values(COLOUR_OF).map((colour) => [colour, idsOf(colour)]));

const turnedUp = ({ behind, facing }) => [...behind, ...facing.map(({ id }) => id)];

/** Which doors and challenges were dealt is chance, so they are only counted. One dealt twice keeps its id. */
function cards(state) {
  const { players, boss, pile } = state;
  const dungeon = [...pile, ...turnedUp(state)].filter((id) => id !== `boss-${boss}`);
  const kindOf = (id) => (DOOR_IDS.includes(id) ? 'door' : CHALLENGE_IDS.includes(id) ? 'challenge' : id);
  const found = [
    ...players.flatMap(({ hand, deck, discard, played }) => [...hand, ...deck, ...discard, ...played]),
    ...dungeon.map((id, place) => (dungeon.indexOf(id) === place ? kindOf(id) : id)),
  ];
  if (!players.every(({ ready }) => ready)) return { found, expected: [] };
  const expected = [
    ...players.flatMap(({ hero, extraDeck }) => [...IDS[COLOUR_OF[hero]], ...(IDS[extraDeck] ?? [])]),
    ...Array(BOSS_DOORS[boss - 1]).fill('door'),
    ...Array(2 * players.length).fill('challenge'),
  ];
  return { found, expected };
}

/** Hands are open, so the secrets are the same for all: the decks' order, and the dungeon's face-down cards. */
function disguise(state, _viewer, random) {
  const players = state.players.map((player) => {
    const cut = player.deck.length - player.healed;
    return { ...player, deck: [...shuffled(random, player.deck.slice(0, cut)), ...player.deck.slice(cut)] };
  });
  const pile = [DOOR_IDS, CHALLENGE_IDS].flatMap((ids) =>
    shuffled(random, without(ids, turnedUp(state))).slice(0, state.pile.filter((id) => ids.includes(id)).length),
  );
  return { ...state, players, pile: shuffled(random, pile) };
}

const hiddenCards = ({ pile, players }) =>
  players.reduce((sum, { deck, healed }) => sum + deck.length - healed, pile.length);

function reveals(before, _, after) {
  if (after.boss !== before.boss) return false;
  return before.phase === 'ready' ? after.facing.length > 0 : hiddenCards(after) < hiddenCards(before);
}

function unlistedActions(state, random) {
  const compound = state.players.flatMap(({ hand }, seat) => {
    const sample = fiveMinute.legal(state, seat).find((action) => 'cards' in action);
    return sample ? [{ ...sample, cards: shuffled(random, hand).slice(0, sample.cards.length) }] : [];
  });
  // Conceding is common only deep in the longest dungeon, so that it cuts few matches short.
  const chances = state.behind.length > 35 ? 25 : 1;
  const concede = below(random, 25) < chances ? [{ type: 'concede', seat: below(random, state.players.length) }] : [];
  return [{ type: 'tick', ms: below(random, 9000) }, ...compound, ...concede];
}

export const adapter = {
  game: fiveMinute,
  rules: fiveMinuteRules,
  setups: [
    { seats: 2, options: { to: 2 } },
    { seats: 2, options: { heroes: ['barbarian', 'ninja'], extraDecks: [null, null], toss: true } },
    { seats: 3, options: { extraDecks: [null, 'yellow', null], from: 2, to: 2, seconds: 0 } },
    { seats: 4, options: { seconds: 20, toss: true } },
    { seats: 5, options: { from: 5 } },
  ],
  matches: 2,
  types: ['hero', 'extraDeck', 'ready', 'play', 'toss', 'ability', 'accept', 'discard', 'tick', 'concede'],
  // Even chances would spend every deck on abilities long before the boss.
  weight: ({ type }) => ({ ready: 6, play: 12, accept: 3, tick: 3, concede: 3 })[type] ?? 1,
  unlisted: { types: ['ability', 'discard', 'tick', 'concede'], actions: unlistedActions },
  cards,
  disguise,
  reveals,
};
