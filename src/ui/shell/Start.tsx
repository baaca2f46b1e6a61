import { useCallback, useEffect } from 'react';
import type { GameId } from '../../engine/core/contract.ts';
import { createMatchFrom } from '../../store/start.ts';
import { redirect } from './navigation.ts';
import { LoadTrouble } from './Trouble.tsx';
import { useLoaded } from './useLoaded.ts';

/** `#/start`: creates the match that the address describes, and gives way to its table. */
export function Start({ game, query }: { game: GameId; query: string }) {
  const { value: id, error } = useLoaded(useCallback(() => createMatchFrom(game, query), [game, query]));
  useEffect(() => {
    if (id) redirect(`#/play/${id}`);
  }, [id]);
  return error ? <LoadTrouble title="This address cannot start a match" error={error} /> : null;
}
