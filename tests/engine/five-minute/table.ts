// Plays 5-Minute Dungeon in the words of the rulebook: cards go by their faces, and piles are written top first.
import { dungeonCard } from '../../../src/engine/five-minute/dungeon-cards.ts';
import { fiveMinute } from '../../../src/engine/five-minute/index.ts';
import { COLOUR_OF, DECKS, faceOf, faces, idsOf, words } from './rulebook.ts';

const written = (cards) => cards.map(faceOf).join(' ');

/** Takes a card of each face out of `cards`. */
const takeFrom = (cards, wanted) =>
  wanted.map((face) => {
    const place = cards.findIndex((id) => faceOf(id) === face);
    if (place < 0) throw new Error(`there is no ${face} to take`);
    return cards.splice(place, 1)[0];
  });

/** `'play S'`, `'play enrage 0 2'`, `'ability H H R 1'`, `'play S @monster-SS'`, `'hero thief'` and the like. */
function actionOf({ players, facing }, seat, move) {
  const [type, ...rest] = words(move);
  if (type === 'ready' || type === 'concede') return { type, seat };
  if (type === 'hero') return { type, seat, hero: rest[0] };
  if (type === 'extraDeck') return { type, seat, colour: rest[0] };
  const target = rest.find((word) => word.startsWith('@'))?.slice(1) ?? facing[0]?.id;
  const picked = rest.filter((word) => /^\d/.test(word)).map(Number);
  const cards = takeFrom(
    [...players[seat].hand],
    rest.filter((word) => /^[a-z]/i.test(word)),
  );
  const held = type === 'accept' ? {} : type === 'play' || type === 'toss' ? { card: cards[0] } : { cards };
  return { type, seat, target, ...held, ...(picked.length > 0 ? { players: picked } : {}) };
}

export function sitDown({ seats = 3, seed = 1, ...options } = {}) {
  return {
    state: fiveMinute.setup({ seats, seed, options }),
    /** Of the last action. */
    events: [],
    revealed: false,

    get view() {
      return fiveMinute.view(this.state, null);
    },
    get facing() {
      return this.view.facing.map(({ id }) => id);
    },
    get owed() {
      return this.view.facing[0].owed.join('');
    },
    get hands() {
      return this.view.players.map(({ hand }) => written(hand));
    },
    get handSizes() {
      return this.view.players.map(({ hand }) => hand.length);
    },
    get discards() {
      return this.view.players.map(({ discard }) => written(discard.toReversed()));
    },
    get clock() {
      return fiveMinute.clock(this.view);
    },
    get waitingOn() {
      return fiveMinute.waitingOn(this.state);
    },
    get outcome() {
      return fiveMinute.outcome(this.state);
    },

    whyNot(seat, move) {
      return fiveMinute.reduce(this.state, actionOf(this.view, seat, move)).reason ?? null;
    },
    send(action) {
      const result = fiveMinute.reduce(this.state, action);
      if (!result.ok) throw new Error(`${JSON.stringify(action)} is refused: ${result.reason}`);
      return Object.assign(this, { state: result.state, events: result.events, revealed: result.revealed });
    },
    does(seat, ...moves) {
      for (const move of moves) this.send(actionOf(this.view, seat, move));
      return this;
    },
    wait(ms) {
      return this.send({ type: 'tick', ms });
    },
    begin() {
      for (const seat of this.waitingOn) this.does(seat, 'ready');
      return this;
    },
  };
}

/**
 * Three seats, so hands of four, facing the first card of `pile`. Unless told otherwise, each holds four shields over a
 * deck of eight scrolls. Seat 0 is `hero`, and the others can always use their abilities, so the team is not stuck.
 */
export function inDungeon({
  hero = 'barbarian',
  pile = 'monster-SS person-AR',
  hands = [],
  decks = [],
  discards = [],
  ...options
} = {}) {
  const mates = ['wizard', 'thief', 'valkyrie'].filter((mate) => COLOUR_OF[mate] !== COLOUR_OF[hero]);
  const table = sitDown({ heroes: [hero, ...mates.slice(0, 2)], ...options }).begin();
  const box = Object.keys(DECKS).flatMap(idsOf);
  const [top, ...rest] = words(pile);
  table.state = {
    ...table.state,
    phase: top.startsWith('event') ? 'event' : 'play',
    facing: [{ id: top, owed: dungeonCard(top).symbols, wilds: 0 }],
    pile: rest.toReversed(),
    players: table.state.players.map((player, seat) => ({
      ...player,
      hand: takeFrom(box, faces(hands[seat] ?? 'H*4')),
      deck: takeFrom(box, faces(decks[seat] ?? 'R*8')).toReversed(),
      discard: takeFrom(box, faces(discards[seat] ?? '')).toReversed(),
    })),
  };
  return table;
}
