// A state's twin differs from it only in what one viewer must not know, so that viewer must not tell them apart.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { seenBy } from '../../../src/engine/core/events.ts';
import { range } from '../../../src/engine/core/lists.ts';
import { below, seeded } from '../../../src/engine/core/random.ts';
import { actionsPlayed } from './junk.ts';
import { checkEach, everyMoment, frozen, randomAction, someMoments, throughJson } from './matches.ts';
import { assertAllCards } from './play.ts';

const reseeded = (state, random) => ({ ...state, random: seeded(below(random, 2 ** 32)) });

/** Runs a check on a twin for each seat and for an onlooker. */
function checkTwins(adapter, moments, check) {
  const random = seeded(2);
  let different = 0;
  checkEach(moments, (moment) => {
    for (const viewer of [...moment.seats, null]) {
      const twin = adapter.disguise ? adapter.disguise(moment.state, viewer, random) : moment.state;
      assertAllCards(adapter, twin);
      if (!isDeepStrictEqual(twin, moment.state)) different++;
      check({ ...moment, viewer, twin, random });
    }
  });
  assert(different > 0 || adapter.disguise === null, '`disguise` never changes anything');
}

const withAction = (moments) => moments.filter(({ action }) => action);

/** A search steps an imagined state in place, which must leave the view that it came from alone. */
function playOn(adapter, state, random) {
  for (let count = 0; count < 8 && !adapter.game.outcome(state); count++) {
    const action = randomAction(adapter, state, random);
    assert.equal(adapter.rules.refusal(state, action), null);
    adapter.rules.step(state, action, { events: [], revealed: false });
    assertAllCards(adapter, state);
  }
}

export const SECRET_LAWS = {
  'no view shows a secret'(adapter, matches) {
    const { game } = adapter;
    checkTwins(adapter, someMoments(matches, 80), ({ config, state, viewer, twin, random }) => {
      const view = game.view(state, viewer);
      assert.deepEqual(game.view(reseeded(twin, random), viewer), view);
      assert(!JSON.stringify(view).includes(config.seed), 'the view holds the seed');
    });
  },

  'no stripped event tells more than the view does'(adapter, matches) {
    const { game } = adapter;
    checkTwins(adapter, withAction(someMoments(matches, 80)), ({ action, result, viewer, twin }) => {
      const other = game.reduce(twin, action);
      if (!other.ok || !isDeepStrictEqual(game.view(other.state, viewer), game.view(result.state, viewer))) return;
      const stripped = ({ events }) => events.map((event) => seenBy(event, viewer));
      assert.deepEqual(stripped(other), stripped(result));
    });
  },

  'no question or open list depends on a secret'(adapter, matches) {
    const { game } = adapter;
    checkTwins(adapter, someMoments(matches, 60), ({ state, seats, viewer, twin }) => {
      const asked = (world) =>
        seats.map((seat) => {
          const ask = game.ask(world, seat);
          // `next` may be a card from the hand, which only its holder sees.
          return ask && seat !== viewer ? { ...ask, next: ask.forced ? ask.next : null } : ask;
        });
      assert.deepEqual(asked(twin), asked(state));
      assert.deepEqual(game.waitingOn(twin), game.waitingOn(state));
      if (viewer !== null) assert.deepEqual(game.legal(twin, viewer), game.legal(state, viewer));
    });
  },

  'no refusal depends on what the acting seat cannot see'(adapter, matches) {
    const played = actionsPlayed(matches);
    checkTwins(adapter, someMoments(matches, 25), ({ state, index, viewer, twin }) => {
      const own = played.filter(({ seat = null }) => seat === viewer);
      for (const action of own.filter((_, n) => (n + index) % Math.ceil(own.length / 100) === 0)) {
        assert.equal(adapter.rules.refusal(twin, action), adapter.rules.refusal(state, action));
      }
    });
  },

  'revealed is true exactly when something hidden came to light'(adapter, matches) {
    const { game } = adapter;
    checkEach(withAction(everyMoment(matches)), ({ state, action, result }) => {
      assert.equal(result.revealed, adapter.reveals(state, action, result.state));
    });
    // Undo relies on this: whoever acted without a reveal has learnt nothing.
    checkTwins(adapter, withAction(someMoments(matches, 60)), ({ action, result, viewer, twin, random }) => {
      if (result.revealed || viewer !== (action.seat ?? null)) return;
      const other = game.reduce(reseeded(twin, random), action);
      assert.deepEqual(game.view(other.state, viewer), game.view(result.state, viewer));
    });
  },

  'an imagined game looks the same to its viewer, and can be played on'(adapter, matches) {
    const { game } = adapter;
    const random = seeded(3);
    checkEach(someMoments(matches, 40), ({ state, seats, index }) => {
      for (const viewer of [...seats, null]) {
        const view = frozen(throughJson(game.view(state, viewer)));
        const imagined = game.imagine(view, index);
        assert.deepEqual(game.view(imagined, viewer), view);
        assert.deepEqual(game.waitingOn(imagined), game.waitingOn(state));
        assert.deepEqual(game.outcome(imagined), game.outcome(state));
        if (viewer !== null) assert.deepEqual(game.legal(imagined, viewer), game.legal(state, viewer));
        assert.deepEqual(game.imagine(view, index), imagined);
        assertAllCards(adapter, imagined);
        playOn(adapter, imagined, random);
      }
    });
  },

  'an imagined game varies with its seed'(adapter, matches) {
    const { game } = adapter;
    checkTwins(adapter, someMoments(matches, 15), ({ state, viewer, twin }) => {
      const view = game.view(state, viewer);
      const first = game.imagine(view, 0);
      assert.notDeepEqual(game.imagine(view, 1).random, first.random);
      if (isDeepStrictEqual(twin, state)) return;
      const dealsOtherwise = (seed) => !isDeepStrictEqual({ ...game.imagine(view, seed), random: first.random }, first);
      assert(range(50).some(dealsOtherwise), 'every seed imagines the same cards');
    });
  },
};
