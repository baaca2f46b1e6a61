import { useState } from 'react';
import { humansOf, loneHuman } from '../../store/players.ts';
import type { Summary } from '../../store/saves/format.ts';
import { unfinishedMatches } from '../../store/saves/keeper.ts';
import { boxOf } from '../catalogue.ts';
import { Medallion } from '../kit/Medallion.tsx';
import { capitalised, fenced, listed } from '../kit/words.ts';
import { useLoaded } from './useLoaded.ts';

const AT_FIRST = 3;

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

function ago(time: number): string {
  const elapsed = Date.now() - time;
  const [unit, length] = UNITS.find(([, ms]) => elapsed >= ms) ?? [];
  if (!unit) return 'Just now';
  return capitalised(
    new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-Math.floor(elapsed / length), unit),
  );
}

function whoseTurn({ players, waitingOn }: Summary): string {
  const [seat, other] = waitingOn;
  if (seat === undefined || other !== undefined) return 'Everyone to play';
  return seat === loneHuman(players) ? 'Your turn' : `${fenced(players[seat]?.name ?? '')} to play`;
}

function SavedMatch({ summary }: { summary: Summary }) {
  const { id, game, chapter, players, updatedAt } = summary;
  const box = boxOf(game);
  const others = humansOf(players).length === 1 ? players.filter(({ control }) => control !== 'human') : players;
  return (
    <li className="panel" data-game={game}>
      <Medallion Icon={box.art[0]} tint="var(--accent-deep)" />
      <div>
        <h3>{box.title}</h3>
        <p>
          <b>
            {chapter ? `${capitalised(chapter.kind)} ${chapter.number}` : box.opening} · {whoseTurn(summary)}
          </b>
        </p>
        <p className="dim">
          {ago(updatedAt)} · with {listed(others.map(({ name }) => fenced(name)))}
        </p>
      </div>
      <a className="button" href={`#/play/${id}`} aria-label={`Continue ${box.title}`}>
        Continue
      </a>
    </li>
  );
}

export function Continue() {
  const { value: matches = [] } = useLoaded(unfinishedMatches);
  const [all, setAll] = useState(false);
  if (matches.length === 0) return null;
  return (
    <section className="continue">
      <h2>In progress</h2>
      <ul className="saved">
        {(all ? matches : matches.slice(0, AT_FIRST)).map((summary) => (
          <SavedMatch key={summary.id} summary={summary} />
        ))}
      </ul>
      {!all && matches.length > AT_FIRST && (
        <button type="button" className="button" onClick={() => setAll(true)}>
          Show {matches.length - AT_FIRST} more
        </button>
      )}
    </section>
  );
}
