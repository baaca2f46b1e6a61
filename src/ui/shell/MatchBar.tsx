import { useState } from 'react';
import AnticlockwiseRotation from '~icons/game-icons/anticlockwise-rotation';
import Cog from '~icons/game-icons/cog';
import OpenBook from '~icons/game-icons/open-book';
import { switchSeat, type Table, undo } from '../../store/match/store.ts';
import { boxOf } from '../catalogue.ts';
import { Control } from '../kit/Control.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import type { AnyGameUi } from '../kit/game-ui.ts';
import { Bar } from './Page.tsx';
import { SeatRow } from './SeatRow.tsx';
import { SettingsFields } from './Settings.tsx';

export function MatchBar({ table, ui }: { table: Table; ui: AnyGameUi }) {
  const [dialog, setDialog] = useState<'rules' | 'settings' | null>(null);
  const close = (): void => setDialog(null);
  const status = ui.status(table.playback.frame.view) + (table.assisted ? ' · Assisted' : '');
  const wouldAssist = 'assisted' in table.undo && table.undo.assisted && !table.assisted;
  return (
    <>
      <Bar title={boxOf(table.game).title} status={status}>
        <Control
          className="tool"
          why={'why' in table.undo ? table.undo.why : null}
          tip={wouldAssist && 'Something hidden has been seen since, so going back marks this match as assisted.'}
          onPress={undo}
        >
          <AnticlockwiseRotation />
          <span>Undo</span>
        </Control>
        <Control className="tool" onPress={() => setDialog('rules')}>
          <OpenBook />
          <span>Rules</span>
        </Control>
        <Control className="tool" onPress={() => setDialog('settings')}>
          <Cog />
          <span>Seats and settings</span>
        </Control>
      </Bar>
      {dialog === 'rules' && (
        <Dialog title="Rules" className="wide" onClose={close}>
          <ui.Rules />
        </Dialog>
      )}
      {dialog === 'settings' && (
        <Dialog title="Seats and settings" className="roomy" onClose={close}>
          <p className="dim">{status}</p>
          {!table.playback.frame.outcome && (
            <ol className="seat-rows" aria-label="Who plays each seat">
              {[...table.players.entries()].map(([seat, { name, control }]) => (
                <SeatRow
                  key={seat}
                  seat={seat}
                  control={control}
                  name={<bdi>{name}</bdi>}
                  onControl={(chosen) => switchSeat(seat, chosen)}
                />
              ))}
            </ol>
          )}
          <SettingsFields />
        </Dialog>
      )}
    </>
  );
}
