import { useSyncExternalStore } from 'react';

function onHashChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

export const useHash = (): string => useSyncExternalStore(onHashChange, () => window.location.hash);

export const go = (hash: string): void => window.location.assign(hash);

/** Goes there in place of this address, so that Back and reload do not come here again. */
export const redirect = (hash: string): void => window.location.replace(hash);
