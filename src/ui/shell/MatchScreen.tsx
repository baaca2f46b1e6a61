import './match.css';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { closeMatch, openMatch, playOn, skipFrames, type Table, useMatch } from '../../store/match/store.ts';
import { isOpenElsewhere, takeOver } from '../../store/match/tabs.ts';
import { isUnwritten } from '../../store/saves/keeper.ts';
import { PACE_FACTOR, paceOf, useSettings } from '../../store/settings.ts';
import { boxOf } from '../catalogue.ts';
import type { AnyGameUi } from '../kit/game-ui.ts';
import { SeatsContext } from '../kit/Seats.tsx';
import { useFocusRescue } from '../kit/useFocusRescue.ts';
import { EndScreen } from './EndScreen.tsx';
import { Unopened } from './library/Unopened.tsx';
import { MatchBar } from './MatchBar.tsx';
import { Notices } from './Notices.tsx';
import { Trouble } from './Trouble.tsx';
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
  const [takeovers, setTakeovers] = useState(0);
  const load = useCallback(async () => {
    if (takeovers > 0) await takeOver(id);
    else if (!isUnwritten(id) && (await isOpenElsewhere(id))) return 'elsewhere';
    // The player may have left while the other tabs were being asked.
    if (!window.location.hash.includes(id)) return undefined;
    await openMatch(id);
    const game = useMatch.getState().table?.game;
    return game && boxOf(game).load();
  }, [id, takeovers]);
  const { value: ui, error } = useLoaded(load);
  const table = useMatch((match) => match.table);
  useEffect(() => closeMatch, []);

  if (error) return <Unopened id={id} error={error} />;
  if (ui === 'elsewhere' || (ui && table?.outdated)) {
    return (
      <Trouble
        title="This match is in another tab"
        retry={{ label: 'Take over here', run: () => setTakeovers(takeovers + 1) }}
      >
        One tab plays a match at a time. Taking over stops the other one, and carries on from its last move.
      </Trouble>
    );
  }
  return table && ui ? <OpenMatch table={table} ui={ui} /> : null;
}
