import './match.css';
import { useCallback, useEffect, useMemo } from 'react';
import { closeMatch, openMatch, playOn, skipFrames, type Table, useMatch } from '../../store/match/store.ts';
import { PACE_FACTOR, paceOf, useSettings } from '../../store/settings.ts';
import { boxOf } from '../catalogue.ts';
import type { AnyGameUi } from '../kit/game-ui.ts';
import { SeatsContext } from '../kit/Seats.tsx';
import { useFocusRescue } from '../kit/useFocusRescue.ts';
import { EndScreen } from './EndScreen.tsx';
import { MatchBar } from './MatchBar.tsx';
import { Notices } from './Notices.tsx';
import { LoadTrouble, Trouble } from './Trouble.tsx';
import { useLoaded } from './useLoaded.ts';

function OpenMatch({ table, ui }: { table: Table; ui: AnyGameUi }) {
  const { players, you, playback } = table;
  const { frame, settled, queue } = playback;
  const factor = useSettings((settings) => PACE_FACTOR[paceOf(settings)]);
  const seats = useMemo(() => ({ players, you }), [players, you]);

  useEffect(() => {
    if (settled) return undefined;
    const timer = setTimeout(playOn, factor * ui.showTime(frame.events));
    return () => clearTimeout(timer);
  }, [frame, settled, factor, ui]);

  useFocusRescue();

  return (
    <SeatsContext value={seats}>
      <div className="match" data-game={table.game}>
        <MatchBar table={table} ui={ui} />
        <Notices notice={table.notice} />
        <main onClickCapture={skipFrames}>
          <ui.Table
            frame={frame}
            settled={settled}
            live={queue.length === 0}
            peek={table.peek}
            ending={frame.outcome && settled ? <EndScreen table={table} outcome={frame.outcome} ui={ui} /> : null}
          />
        </main>
      </div>
    </SeatsContext>
  );
}

export function MatchScreen({ id }: { id: string }) {
  const load = useCallback(async () => {
    await openMatch(id);
    const game = useMatch.getState().table?.game;
    return game && boxOf(game).load();
  }, [id]);
  const { value: ui, error } = useLoaded(load);
  const table = useMatch((match) => match.table);
  useEffect(() => closeMatch, []);

  if (error) return <LoadTrouble title="This match cannot be opened" error={error} />;
  if (table?.outdated) {
    return (
      <Trouble title="This match has moved on" retry={{ label: 'Continue here', run: () => openMatch(id) }}>
        It has been played in another tab since this one opened it, and that tab’s moves are the ones kept.
      </Trouble>
    );
  }
  return table && ui ? <OpenMatch table={table} ui={ui} /> : null;
}
