// The suite that every game shares. A game's test hands it an adapter: see suite/adapter.ts.
import { beforeAll, describe, test } from 'vitest';
import { JUNK_LAWS } from './suite/junk.ts';
import { playMatches } from './suite/matches.ts';
import { PLAY_LAWS } from './suite/play.ts';
import { SECRET_LAWS } from './suite/secrets.ts';
import { SETUP_LAWS } from './suite/setup.ts';

/** By title. A law takes the adapter and the matches played, and throws if it is broken. */
export const LAWS = { ...SETUP_LAWS, ...PLAY_LAWS, ...JUNK_LAWS, ...SECRET_LAWS };

export function keepsTheContract(adapter, name = adapter.game.id) {
  describe(`${name} keeps the contract`, () => {
    let matches = [];
    beforeAll(() => {
      matches = playMatches(adapter);
    }, 60_000);

    test.each(Object.entries(LAWS))('%s', (_, law) => law(adapter, matches));
  });
}
