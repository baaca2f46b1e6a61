// What one action costs the engine. Run it with `npx tsx tests/engine/quest/bench.ts`.
import { decide } from '../../../src/bots/index.ts';
import { range } from '../../../src/engine/core/lists.ts';
import { quest } from '../../../src/engine/quest/index.ts';
import { questRules } from '../../../src/engine/quest/rules.ts';

/** A whole game of four normal bots, as each action and the state before it. */
function played(seed) {
  const moments = [];
  let state = quest.setup({ seats: 4, seed });
  while (!quest.outcome(state)) {
    const [seat] = quest.waitingOn(state);
    const [view, legal] = [quest.view(state, seat), quest.legal(state, seat)];
    const action = decide({ game: 'quest', level: 'normal', view, legal, seed: moments.length });
    moments.push({ state, action });
    state = quest.reduce(state, action).state;
  }
  return moments;
}

/** CPU time, and the best of several runs, so that a busy machine matters little. */
function bestMs(run) {
  let best = Infinity;
  for (let attempt = 0; attempt < 15; attempt++) {
    const start = process.cpuUsage();
    run();
    const { user, system } = process.cpuUsage(start);
    best = Math.min(best, (user + system) / 1000);
  }
  return best;
}

const games = range(10).map(played);
const moments = games.flat();
const each = (run) => () => {
  for (const moment of moments) run(moment);
};
const runs = {
  reduce: each(({ state, action }) => quest.reduce(state, action)),
  'step in place': () => {
    for (const game of games) {
      const state = questRules.copy(game[0].state);
      for (const { action } of game) questRules.step(state, action, { events: [], revealed: false });
    }
  },
  view: each(({ state, action }) => quest.view(state, action.seat)),
  ask: each(({ state, action }) => quest.ask(state, action.seat)),
  legal: each(({ state, action }) => quest.legal(state, action.seat)),
};
console.log(`Quest: ${games.length} games, ${moments.length} actions`);
for (const [name, run] of Object.entries(runs)) console.log(`${name}: ${(bestMs(run) / moments.length).toFixed(4)} ms`);
