// What one action costs the engine.
import { decide } from '../src/bots/index.ts';
import { at, range } from '../src/engine/core/lists.ts';
import { quest } from '../src/engine/quest/index.ts';
import { questRules } from '../src/engine/quest/rules.ts';
import { cpuMs } from './cpu.ts';

/** A whole game of four normal bots, as each action and the state before it. */
function played(seed: number) {
  const moments = [];
  let state = quest.setup({ seats: 4, seed });
  while (!quest.outcome(state)) {
    const seat = at(quest.waitingOn(state), 0);
    const [view, legal] = [quest.view(state, seat), quest.legal(state, seat)];
    const action = decide({ game: 'quest', level: 'normal', view, legal, seed: moments.length });
    const result = action && quest.reduce(state, action);
    if (!action || !result?.ok) throw new Error(`a bot is stuck with seed ${seed}`);
    moments.push({ state, action });
    state = result.state;
  }
  return moments;
}

/** CPU time, and the best of several runs, so that a busy machine matters little. */
function bestMs(run: () => void): number {
  let best = Infinity;
  for (let attempt = 0; attempt < 15; attempt++) {
    const start = cpuMs();
    run();
    best = Math.min(best, cpuMs() - start);
  }
  return best;
}

const games = range(10).map(played);
const moments = games.flat();
const each = (run: (moment: (typeof moments)[number]) => unknown) => () => {
  for (const moment of moments) run(moment);
};
const runs = {
  reduce: each(({ state, action }) => quest.reduce(state, action)),
  'step in place': () => {
    for (const game of games) {
      const state = questRules.copy(at(game, 0).state);
      for (const { action } of game) questRules.step(state, action, { events: [], revealed: false });
    }
  },
  view: each(({ state, action }) => quest.view(state, action.seat)),
  ask: each(({ state, action }) => quest.ask(state, action.seat)),
  legal: each(({ state, action }) => quest.legal(state, action.seat)),
};
console.log(`Quest: ${games.length} games, ${moments.length} actions`);
for (const [name, run] of Object.entries(runs)) console.log(`${name}: ${(bestMs(run) / moments.length).toFixed(4)} ms`);
