import './offline-note.css';
import { acceptUpdate, install, storageMayBeErased, useOffline } from '../../store/offline.ts';

/** For the home screen, where no match is open, so that an update never interrupts one. */
export function OfflineNote() {
  const { ready, update, installPrompt } = useOffline();
  return (
    <p className="offline-note" aria-live="polite">
      {ready && <span>All the games work offline.</span>}
      {installPrompt && (
        <button type="button" onClick={install}>
          Install
        </button>
      )}
      {storageMayBeErased() && (
        <span>
          Safari may erase the matches of a site unvisited for a week. Install this one (Share, then Add to Home Screen
          or Dock), or <a href="#/matches">keep a backup</a>.
        </span>
      )}
      {update && (
        <span>
          <b>Update ready.</b>{' '}
          {update === 'unsaved' && 'Some moves are not saved, so export your matches and then reload. '}
          <button type="button" onClick={acceptUpdate}>
            Update now
          </button>
        </span>
      )}
    </p>
  );
}
