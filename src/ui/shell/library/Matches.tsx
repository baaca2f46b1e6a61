import './library.css';
import { useCallback, useEffect, useState } from 'react';
import type { Summary } from '../../../store/saves/format.ts';
import { deleteMatch, type Library, listMatches } from '../../../store/saves/library.ts';
import { exportEverything, exportMatch } from '../../../store/transfer/export.ts';
import { Choices } from '../../kit/Choices.tsx';
import { Page } from '../Page.tsx';
import { download } from './download.ts';
import { ImportFile } from './ImportFile.tsx';
import { MatchCard } from './MatchCard.tsx';
import { Share } from './Share.tsx';

const PAGE = 30;
const isOver = ({ waitingOn }: Summary): boolean => waitingOn.length === 0;
const FILTERS = { All: () => true, Unfinished: (match: Summary) => !isOver(match), Finished: isOver };
type Filter = keyof typeof FILTERS;

export function Matches() {
  const [library, setLibrary] = useState<Library | null>(null);
  const [filter, setFilter] = useState<Filter>('All');
  const [most, setMost] = useState(PAGE);
  const [shared, setShared] = useState<string | null>(null);
  const [news, setNews] = useState('');
  /** One for each deletion, the latest last. */
  const [undos, setUndos] = useState<(() => Promise<void>)[]>([]);
  const refresh = useCallback(() => void listMatches().then(setLibrary), []);
  useEffect(refresh, [refresh]);

  function tell(words: string): void {
    setNews(words);
    refresh();
  }

  async function remove(id: string): Promise<void> {
    const undo = await deleteMatch(id);
    setUndos((earlier) => [...earlier, undo]);
    tell('Match deleted.');
  }

  async function undoLast(): Promise<void> {
    setUndos(undos.slice(0, -1));
    await undos.at(-1)?.();
    tell('Match restored.');
  }

  const exportAndDelete = (id: string) => (
    <>
      <button type="button" className="button" onClick={() => exportMatch(id).then(download)}>
        Export
      </button>
      <button type="button" className="button" onClick={() => remove(id)}>
        Delete
      </button>
    </>
  );
  const matches = library?.matches.filter(FILTERS[filter]) ?? [];

  return (
    <Page title="Matches">
      <div className="button-row">
        <ImportFile onNews={tell} />
        <button type="button" className="button" onClick={() => exportEverything().then(download)}>
          Export everything
        </button>
        <a className="button" href="#/records">
          Records
        </a>
      </div>
      <Choices<Filter>
        label="Show"
        quiet
        choices={(Object.keys(FILTERS) as Filter[]).map((value) => ({ value, label: value }))}
        value={filter}
        onChange={setFilter}
      />
      <h2 className="unseen">{filter} matches</h2>
      {library && matches.length === 0 && (
        <p className="form panel">No matches here yet. Every one that you play is kept.</p>
      )}
      <ul className="match-list">
        {library?.damaged.map((id) => (
          <li key={id} className="match-card panel">
            <div className="about">
              <h3>A damaged match</h3>
            </div>
            <div className="button-row">
              <a className="button" href={`#/play/${id}`}>
                Try it
              </a>
              {exportAndDelete(id)}
            </div>
          </li>
        ))}
        {matches.slice(0, most).map((match) => (
          <MatchCard key={match.id} summary={match}>
            <div className="button-row">
              <a className={isOver(match) ? 'button' : 'button primary'} href={`#/play/${match.id}`}>
                {isOver(match) ? 'Result' : 'Continue'}
              </a>
              <a className="button" href={`#/replay/${match.id}`}>
                Replay
              </a>
              <button type="button" className="button" onClick={() => setShared(match.id)}>
                Share
              </button>
              {exportAndDelete(match.id)}
            </div>
          </MatchCard>
        ))}
      </ul>
      {matches.length > most && (
        <button type="button" className="button" onClick={() => setMost(most + PAGE)}>
          Show more of {matches.length - most}
        </button>
      )}
      <div className={news ? 'news panel' : 'unseen'}>
        <p role="status">{news}</p>
        {undos.length > 0 && (
          <button type="button" className="button primary" onClick={undoLast}>
            Undo delete
          </button>
        )}
      </div>
      {shared && <Share id={shared} onClose={() => setShared(null)} />}
    </Page>
  );
}
