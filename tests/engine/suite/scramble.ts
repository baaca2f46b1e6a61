// A toy with what Welcome lacks: seats that act at once, a seatless tick, and a compound action that `legal` only samples.
// Everyone holds secret cards and sheds one or two at a time, until a hand is empty or the time is up.
import { defineGame } from '../../../src/engine/core/define.ts';
import { isWhole, range, without } from '../../../src/engine/core/lists.ts';
import { below, seeded, shuffled } from '../../../src/engine/core/random.ts';

const CARDS = range(15).map((n) => `card-${n}`);

function outcome({ hands, msLeft }) {
  const winner = hands.findIndex((hand) => hand.length === 0);
  if (winner >= 0) return { winners: [winner], reason: 'empty-hand' };
  return msLeft === 0 ? { winners: [], reason: 'time' } : null;
}

const legal = (state, seat) =>
  outcome(state) ? [] : (state.hands[seat] ?? []).map((card) => ({ type: 'shed', seat, cards: [card] }));

const rules = {
  id: 'scramble',
  rules: 1,
  seats: { min: 2, max: 3 },
  options: { hand: { kind: 'number', min: 2, max: 4, default: 4 }, hurry: { kind: 'flag', default: false } },
  start({ seats, seed, options }) {
    const random = seeded(seed);
    const deck = shuffled(random, CARDS);
    const hands = range(seats).map(() => deck.splice(0, options.hand));
    return { random, deck, hands, shed: [], msLeft: options.hurry ? 100 : 1000 };
  },
  waitingOn: (state) => (outcome(state) ? [] : range(state.hands.length)),
  legal,
  ask(state, seat) {
    const [next] = legal(state, seat);
    return next ? { kind: 'shed', open: [], next, forced: false } : null;
  },
  refusal(state, { type, seat, cards, ms }) {
    if (outcome(state)) return 'It is over.';
    if (type === 'tick') return isWhole(ms, 1, 60_000) ? null : 'That is not a time.';
    if (type !== 'shed' || !isWhole(seat, 0, state.hands.length - 1)) return 'That is not a move.';
    if (!Array.isArray(cards) || !isWhole(cards.length, 1, 2)) return 'Shed one or two cards.';
    const hand = state.hands[seat];
    return without(hand, cards).length === hand.length - cards.length ? null : 'You do not hold that.';
  },
  copy: (state) => ({ ...state }),
  step(state, { type, seat, cards, ms }, report) {
    if (type === 'tick') {
      state.msLeft = Math.max(0, state.msLeft - ms);
      return;
    }
    state.hands = state.hands.with(seat, without(state.hands[seat], cards));
    state.shed = [...state.shed, ...cards];
    report.events.push(...cards.map((card) => ({ type: 'moved', card, from: 'hand', to: 'shed', seat })));
  },
  view: ({ hands, shed, msLeft }, viewer) => ({
    hands: hands.map((hand, seat) => (viewer === seat || viewer === 'all' ? hand : hand.map(() => null))),
    shed,
    msLeft,
  }),
  imagine({ hands, shed, msLeft }, seed) {
    const random = seeded(seed);
    const deck = shuffled(random, without(CARDS, [...hands.flat(), ...shed]));
    return { random, deck, hands: hands.map((hand) => hand.map((card) => card ?? deck.pop())), shed, msLeft };
  },
  outcome,
};

export const scramble = {
  game: defineGame(rules),
  rules,
  setups: [{ seats: 2 }, { seats: 3, options: { hand: 3, hurry: true } }],
  matches: 5,
  types: ['shed', 'tick'],
  unlisted: {
    types: ['shed', 'tick'],
    actions: ({ hands }, random) => [
      { type: 'tick', ms: 1 + below(random, 200) },
      ...hands.map((hand, seat) => ({ type: 'shed', seat, cards: shuffled(random, hand).slice(0, 2) })),
    ],
  },
  cards: ({ deck, hands, shed }) => ({ found: [...deck, ...hands.flat(), ...shed], expected: CARDS }),
  disguise(state, viewer, random) {
    const deck = shuffled(random, [...state.deck, ...state.hands.filter((_, seat) => seat !== viewer).flat()]);
    const hands = state.hands.map((hand, seat) => (seat === viewer ? hand : deck.splice(0, hand.length)));
    return { ...state, deck, hands };
  },
  reveals: () => false,
};
