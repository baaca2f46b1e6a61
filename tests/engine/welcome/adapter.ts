import { shuffled } from '../../../src/engine/core/random.ts';
import { welcome } from '../../../src/engine/welcome/index.ts';
import { welcomeRules } from '../../../src/engine/welcome/rules.ts';
import { EQUIPMENT_RULES, KIT, ONCE, THIRTEEN } from './rulebook.ts';

const roundIsOver = (state) => state.history.length === state.round;

/** The bids whose monster still lies face down. The run takes cards off the top, so the first added stay longest. */
function faceDown(state) {
  if (roundIsOver(state)) return [];
  const inPile = state.bids.filter(({ did }) => did === 'add').slice(0, state.pile.length);
  return state.bids.filter((bid) => bid.did === 'setAside' || inPile.includes(bid));
}

function cards({ deck, pile, drawn, facing, bids, encounters, runner, options }) {
  const aside = bids.filter(({ did }) => did === 'setAside');
  const used = new Set(encounters.flatMap(({ equipment }) => equipment ?? []));
  const found = [
    ...[...deck, ...pile, drawn ?? [], facing ?? []].flat(),
    ...[...aside, ...encounters].map(({ monster }) => monster),
    ...runner.equipment,
    ...aside.map(({ equipment }) => equipment),
    ...[...used].filter((piece) => options.equipment === 'spent' || ONCE.includes(piece)),
  ];
  return { found, expected: [...THIRTEEN, ...KIT[runner.adventurer]] };
}

function disguise(state, viewer, random) {
  const unseen = faceDown(state).filter(({ seat }) => seat !== viewer);
  const inOtherHand = state.drawn && state.turn !== viewer ? [state.drawn] : [];
  const deck = shuffled(random, [...state.deck, ...inOtherHand, ...unseen.map(({ monster }) => monster)]);
  const drawn = inOtherHand.length > 0 ? deck.pop() : state.drawn;
  const bids = state.bids.map((bid) => (unseen.includes(bid) ? { ...bid, monster: deck.pop() } : bid));
  const added = bids.filter(({ did }) => did === 'add').map(({ monster }) => monster);
  return { ...state, deck, drawn, bids, pile: added.slice(0, state.pile.length) };
}

const hiddenCards = (state) => state.deck.length + faceDown(state).length;

export const adapter = {
  game: welcome,
  rules: welcomeRules,
  setups: [2, 3, 4].flatMap((seats) =>
    EQUIPMENT_RULES.flatMap((equipment) => [
      ...['random', ...Object.keys(KIT)].map((adventurer) => ({ seats, options: { equipment, adventurer } })),
      { seats, options: { equipment, first: seats - 1, deck: THIRTEEN } },
    ]),
  ),
  matches: 2,
  types: ['draw', 'pass', 'add', 'setAside', 'name', 'reveal', 'use', 'endure', 'choose'],
  // Even chances would end most bidding before a third card is drawn.
  weight: ({ type }) => ({ draw: 4, add: 10, use: 3 })[type] ?? 1,
  cards,
  disguise,
  reveals: (before, _, after) => hiddenCards(after) < hiddenCards(before),
};
