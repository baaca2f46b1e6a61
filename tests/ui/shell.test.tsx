import { fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { useSettings } from '../../src/store/settings.ts';
import { welcomeUi } from '../../src/ui/welcome/index.ts';
import { newest, table } from '../store/table.ts';
import { atTable, button, press, SLOW, start, visit } from './app.tsx';

async function setUp() {
  const page = visit('#/new/welcome');
  await screen.findByRole('button', { name: 'Start the match' }, SLOW);
  return page;
}

describe('setup', () => {
  it('seats any mix, keeps a name as text, and remembers the choices', async () => {
    const page = await setUp();
    fireEvent.change(screen.getByLabelText('Name of seat 1'), { target: { value: '<img src=x>' } });
    fireEvent.click(screen.getAllByLabelText('Human')[1]);
    press('+ Add a player');
    fireEvent.click(screen.getAllByLabelText('Hard bot')[3]);
    fireEvent.click(screen.getByLabelText(/It lasts/));
    press('Start the match');
    await atTable();
    expect(table().players.map(({ control }) => control)).toEqual(['human', 'human', 'normal', 'hard']);
    expect(table().options.equipment).toBe('lasting');
    expect(screen.getAllByText('<img src=x>').length).toBeGreaterThan(0);
    expect(document.querySelector('img')).toBeNull();

    page.unmount();
    await setUp();
    expect(screen.getByLabelText('Name of seat 1')).toHaveValue('<img src=x>');
    expect(screen.getAllByLabelText('Hard bot')[3]).toBeChecked();
    expect(screen.getByLabelText(/It lasts/)).toBeChecked();
  });

  it('says why a seat cannot be added or removed', async () => {
    await setUp();
    press('Remove seat 3', 'Remove seat 2');
    expect(screen.getByRole('tooltip')).toHaveTextContent('needs at least 2 players');
    expect(screen.getAllByRole('textbox')).toHaveLength(2);
  });
});

describe('the end screen', () => {
  async function finish() {
    await start('welcome', 'seats=human,human&first=0&pace=instant&equipment=lasting');
    press(/^Pass/, /^Mage/, /^Draw/, /Set aside with Bracelet/, /^Pass/);
  }

  it('says who won and why, and deals a rematch to the same players', async () => {
    await finish();
    expect(screen.getByRole('region', { name: 'Result' })).toHaveTextContent(
      'Player 2 wins!Player 2 beat the dungeon twice.',
    );
    const { id, players } = table();
    press('Rematch');
    await waitFor(() => expect(table()?.id ?? id).not.toBe(id), SLOW);
    expect(table()).toMatchObject({ players, options: { equipment: 'lasting' } });
  });

  it('takes the same players to another game', async () => {
    await finish();
    const { players } = table();
    press('Another game');
    expect(useSettings.getState().company).toEqual(players);
    fireEvent.click(await screen.findByRole('link', { name: 'Play Welcome to the Dungeon' }, SLOW));
    expect(await screen.findByLabelText('Name of seat 2', {}, SLOW)).toHaveValue('Player 2');
  });
});

describe('trouble', () => {
  it.each([
    ['#/nowhere', 'There is no page at "#/nowhere"'],
    ['#/play/missing', 'no such match'],
    ['#/start/welcome?seed=x', 'seed must be a whole number'],
  ])('names what is wrong with %s, and offers a way home', async (hash, message) => {
    visit(hash);
    expect(await screen.findByRole('alert', {}, SLOW)).toHaveTextContent(message);
    expect(screen.getByRole('link', { name: 'Go home' })).toHaveAttribute('href', '#/');
  });

  it('offers to resume after a table crashes, with no move lost', async () => {
    await start('welcome', 'seats=human,human&first=0');
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const broken = vi.spyOn(welcomeUi, 'Table').mockImplementation(() => {
      throw new Error('splinter');
    });
    press(/^Draw/);
    expect(screen.getByRole('alert')).toHaveTextContent('splinter');
    broken.mockRestore();
    press('Resume');
    await atTable();
    expect(newest().at).toBe(1);
    expect(button('Add to dungeon')).toHaveAttribute('data-play', 'next');
  });
});
