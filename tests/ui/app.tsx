import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { expect } from 'vitest';
import { App } from '../../src/ui/shell/App.tsx';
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
