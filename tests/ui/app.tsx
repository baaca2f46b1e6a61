import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { expect } from 'vitest';
import { randomId } from '../../src/store/saves/random.ts';
import { App } from '../../src/ui/shell/App.tsx';
import { stashOf } from '../saves.ts';
import '../store/table.ts';

export const SLOW = { timeout: 20_000 };

export function visit(hash) {
  window.location.hash = hash;
  return render(<App />);
}

export async function atTable() {
  await waitFor(() => expect(document.querySelector('.match')).not.toBeNull(), SLOW);
  // The table's effects, which listen for keys, run after it appears.
  await act(async () => {});
}

export async function start(game, query) {
  visit(`#/start/${game}?${query}`);
  await atTable();
}

export const button = (name) => screen.getByRole('button', { name });

export function press(...names) {
  for (const name of names) fireEvent.click(button(name));
}

/** Opens a match that the engine has played so far. Each gets an id of its own, since tests share a database. */
export async function resume(save) {
  const id = randomId();
  localStorage.setItem(...stashOf({ ...save, id }));
  visit(`#/play/${id}`);
  await atTable();
}
