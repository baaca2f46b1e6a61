// The type checker names the other lists that lack a game. See docs/adding-a-game.md.
import { describe, expect, it } from 'vitest';
import { decide } from '../../src/bots/index.ts';
import { ENTRIES } from '../../src/cli/sim/games.ts';
import { games } from '../../src/engine/index.ts';
import { loadGame } from '../../src/store/catalogue.ts';
import { loadCoach } from '../../src/store/coach/catalogue.ts';
import { boxes, boxOf } from '../../src/ui/catalogue.ts';

describe.each(Object.entries(games))('%s', (id, game) => {
  it('is in src/bots/index.ts', () => {
    const state = game.setup({ seats: game.seats.min, seed: 1 });
    const [seat] = game.waitingOn(state);
    const question = { level: 'easy', view: game.view(state, seat), legal: game.legal(state, seat), seed: 1 };
    expect(() => decide({ game: id, ...question })).not.toThrow();
  });

  it('is in src/cli/sim/games.ts', () => expect(ENTRIES.map(({ bots }) => bots.game.id)).toContain(id));

  it('is in src/store/catalogue.ts', async () => expect((await loadGame(id)).game.id).toBe(id));

  it('is in src/ui/catalogue.ts', () => expect(boxes.map((box) => box.id)).toContain(id));

  // With neither, the review would find nothing to weigh, and praise any match.
  it('has a judge in its coach or a Story in its GameUi', async () => {
    expect((await loadCoach(id)).judge ?? (await boxOf(id).load()).Story).toBeDefined();
  });
});
