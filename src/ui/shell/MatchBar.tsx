import { useState } from 'react';
import AnticlockwiseRotation from '~icons/game-icons/anticlockwise-rotation';
import Cog from '~icons/game-icons/cog';
import OpenBook from '~icons/game-icons/open-book';
import { type Table, undo } from '../../store/match/store.ts';
import { boxOf } from '../catalogue.ts';
import { Control } from '../kit/Control.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import type { AnyGameUi } from '../kit/game-ui.ts';
import { SoundToggle } from '../kit/SoundToggle.tsx';
import { Bar } from './Page.tsx';
import { SeatsDialog } from './SeatsDialog.tsx';

export function MatchBar({ table, ui }: { table: Table; ui: AnyGameUi }) {
  const [dialog, setDialog] = useState<'rules' | 'settings' | 'undo' | null>(null);
  const close = (): void => setDialog(null);
  const status = ui.status(table.playback.frame.view) + (table.assisted ? ' · Assisted' : '');
  const wouldAssist = 'assisted' in table.undo && table.undo.assisted && !table.assisted;
  return (
    <>
      <Bar title={boxOf(table.game).title} status={status}>
        {table.realTime ? (
          <SoundToggle />
        ) : (
          <Control
            className="tool"
            why={'why' in table.undo ? table.undo.why : null}
            onPress={wouldAssist ? () => setDialog('undo') : undo}
          >
            <AnticlockwiseRotation />
            <span>Undo</span>
          </Control>
        )}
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
      {dialog === 'settings' && <SeatsDialog table={table} status={status} onClose={close} />}
      {dialog === 'undo' && (
        <Dialog title="Go back anyway?" onClose={close}>
          <p>Something hidden has been seen since your last move, so taking it back marks this match as assisted.</p>
          <button
            type="button"
            className="button primary"
            onClick={() => {
              undo();
              close();
            }}
          >
            Undo, and mark it assisted
          </button>
        </Dialog>
      )}
    </>
  );
}
