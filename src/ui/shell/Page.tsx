import './page.css';
import type { ReactNode } from 'react';
import House from '~icons/game-icons/house';
import type { GameId } from '../../engine/core/contract.ts';
import { StorageWarning } from './StorageWarning.tsx';

interface BarProps {
  title: string;
  status?: ReactNode;
  children?: ReactNode;
}

export function Bar({ title, status, children }: BarProps) {
  return (
    <header className="bar">
      <title>{title === 'Dungeon Table' ? title : `${title} · Dungeon Table`}</title>
      <a className="tool" href="#/">
        <House />
        <span>Home</span>
      </a>
      <h1>{title}</h1>
      <p>{status}</p>
      {children}
    </header>
  );
}

/** Any screen but the home screen and a table. */
export function Page({ game, tools, children, ...bar }: BarProps & { game?: GameId; tools?: ReactNode }) {
  return (
    <div data-game={game}>
      <Bar {...bar}>{tools}</Bar>
      <StorageWarning />
      <main className="page">{children}</main>
    </div>
  );
}
