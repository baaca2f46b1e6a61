import { type ComponentType, useCallback } from 'react';
import { openReel, type Reel } from '../../../store/replay.ts';
import { boxOf } from '../../catalogue.ts';
import type { AnyGameUi } from '../../kit/game-ui.ts';
import { Unopened } from '../library/Unopened.tsx';
import { useLoaded } from '../useLoaded.ts';

/** Loads a stored match and its game for a screen that looks back at it. */
export function WithReel({ id, Screen }: { id: string; Screen: ComponentType<{ reel: Reel; ui: AnyGameUi }> }) {
  const load = useCallback(async () => {
    const reel = await openReel(id);
    return { reel, ui: await boxOf(reel.save.game).load() };
  }, [id]);
  const { value, error } = useLoaded(load);
  if (error) return <Unopened id={id} error={error} />;
  return value && <Screen {...value} />;
}
