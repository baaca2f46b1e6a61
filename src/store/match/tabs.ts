// One tab plays a match at a time. Should two both think that they have it, the stored revision still stops a fork.
import { flush } from '../saves/keeper.ts';
import { giveWay } from './store.ts';
import { useMatch } from './table.ts';

interface Call {
  readonly says: 'who has' | 'I have' | 'hand over' | 'handed over';
  readonly id: string;
}

const ROLL_CALL_MS = 120;
const HAND_OVER_MS = 1500;

// Unlike Web Locks, this works over plain HTTP.
const channel = window.BroadcastChannel && new window.BroadcastChannel('dungeon-table');

channel?.addEventListener('message', async ({ data: { says, id } }: MessageEvent<Call>) => {
  const { table } = useMatch.getState();
  if (table?.id !== id || table.outdated || table.playback.frame.outcome) return;
  if (says === 'who has') channel.postMessage({ says: 'I have', id });
  if (says !== 'hand over') return;
  giveWay();
  await flush();
  channel.postMessage({ says: 'handed over', id });
});

/** Whether another tab gives this answer in time. */
function call(question: Call, answer: Call['says'], patience: number): Promise<boolean> {
  if (!channel) return Promise.resolve(false);
  return new Promise((resolve) => {
    const finish = (answered: boolean): void => {
      clearTimeout(timer);
      channel.removeEventListener('message', listen);
      resolve(answered);
    };
    const listen = ({ data }: MessageEvent<Call>) => data.says === answer && data.id === question.id && finish(true);
    const timer = setTimeout(finish, patience, false);
    channel.addEventListener('message', listen);
    channel.postMessage(question);
  });
}

export const isOpenElsewhere = (id: string): Promise<boolean> => call({ says: 'who has', id }, 'I have', ROLL_CALL_MS);

/** Has the other tab stop and write its last moves. */
export async function takeOver(id: string): Promise<void> {
  if (await isOpenElsewhere(id)) await call({ says: 'hand over', id }, 'handed over', HAND_OVER_MS);
}
