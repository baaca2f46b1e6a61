import { type Remote, wrap } from 'comlink';
import type { Question } from '../../bots/core/contract.ts';
import type { AnyAction, GameId } from '../../engine/core/contract.ts';
import type { BotService } from './bot-worker.ts';
import script from './bot-worker.ts?entry';

/** Many times what a decision should take, with room for the worker to load on a slow line. */
export const THINKING_LIMIT_MS = 4000;

let thinker: { worker: Worker; service: Remote<BotService> } | undefined;

/** Asks a bot in the worker. Rejects if it fails or takes too long, and the next question gets a fresh worker. */
export function think(game: GameId, question: Question<unknown, AnyAction>): Promise<AnyAction | null> {
  return new Promise((resolve, reject) => {
    if (!thinker) {
      const worker = new Worker(script, { type: 'module' });
      thinker = { worker, service: wrap<BotService>(worker) };
    }
    const { worker, service } = thinker;
    const finish = (): void => {
      clearTimeout(timer);
      worker.removeEventListener('error', giveUp);
    };
    const giveUp = (): void => {
      finish();
      worker.terminate();
      if (thinker?.worker === worker) thinker = undefined;
      reject(new Error('The bot did not answer.'));
    };
    const timer = setTimeout(giveUp, THINKING_LIMIT_MS);
    worker.addEventListener('error', giveUp);
    service.decide(game, question).then((action) => {
      finish();
      resolve(action);
    }, giveUp);
  });
}
