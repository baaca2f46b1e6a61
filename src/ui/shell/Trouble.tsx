import type { ReactNode } from 'react';
import DungeonGate from '~icons/game-icons/dungeon-gate';
import { Page } from './Page.tsx';

interface Way {
  label: string;
  run(): void;
}

interface TroubleProps {
  title: string;
  retry?: Way | undefined;
  other?: Way;
  children: ReactNode;
}

/** Says what went wrong, and offers a way on. */
export function Trouble({ title, retry, other, children }: TroubleProps) {
  return (
    <Page title="Dungeon Table">
      <section className="trouble paper" role="alert">
        <DungeonGate />
        <h2>{title}</h2>
        <p>{children}</p>
        <div>
          {retry && (
            <button type="button" className="button primary" onClick={retry.run}>
              {retry.label}
            </button>
          )}
          {other && (
            <button type="button" className="button" onClick={other.run}>
              {other.label}
            </button>
          )}
          <a className={retry ? 'button' : 'button primary'} href="#/">
            Go home
          </a>
        </div>
      </section>
    </Page>
  );
}

/** For a screen whose game, match or address could not be loaded. */
export function LoadTrouble({ title, error }: { title: string; error: Error }) {
  // A browser reports code that it could not fetch as a TypeError, and fetches it again only after a reload.
  if (error instanceof TypeError) {
    return (
      <Trouble title={title} retry={{ label: 'Try again', run: () => window.location.reload() }}>
        The game did not load. Check your connection. ({error.message})
      </Trouble>
    );
  }
  return <Trouble title={title}>{error.message}</Trouble>;
}
