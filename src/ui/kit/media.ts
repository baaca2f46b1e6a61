import { useSyncExternalStore } from 'react';

/** A media query, asked once because every move reads it. `otherwise` is for a page that has none. */
function watched(query: string, otherwise = false) {
  const list = globalThis.matchMedia?.(query);
  const matches = (): boolean => list?.matches ?? otherwise;
  function subscribe(onChange: () => void): () => void {
    list?.addEventListener('change', onChange);
    return () => list?.removeEventListener('change', onChange);
  }
  return { matches, useMatches: (): boolean => useSyncExternalStore(subscribe, matches) };
}

/** Whether tables are in their phone layout. */
export const useNarrow = watched('(width < 900px), (orientation: portrait)').useMatches;

/** Whether there is room for a hand along each edge and a card between them. */
export const useRoomToSitRound = watched('(width >= 640px) and (height >= 640px)', true).useMatches;

export const isTouchScreen = watched('(pointer: coarse)').matches;

export const wantsLessMotion = watched('(prefers-reduced-motion: reduce)').matches;
