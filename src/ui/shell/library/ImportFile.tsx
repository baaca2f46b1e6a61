import { type ChangeEvent, useRef, useState } from 'react';
import { counted } from '../../../engine/core/words.ts';
import { examineFile, type Finding } from '../../../store/transfer/examine.ts';
import { type Arrival, importAll } from '../../../store/transfer/import.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { Problems, recovery } from './Problems.tsx';

const FATES: Record<Arrival['fate'], string> = {
  added: 'added',
  extended: 'brought up to date',
  copied: 'kept beside a different game with the same id',
  known: 'here already, as long or longer',
};

function account(arrivals: readonly Arrival[]): string {
  const lines = Object.entries(FATES).flatMap(([fate, words]) => {
    const count = arrivals.filter((arrival) => arrival.fate === fate).length;
    return count > 0 ? [`${counted(count, 'match', 'matches')} ${words}.`] : [];
  });
  return lines.join(' ') || 'The file holds no matches.';
}

export function ImportFile({ onNews }: { onNews(news: string): void }) {
  const input = useRef<HTMLInputElement>(null);
  const [flawed, setFlawed] = useState<Finding | null>(null);
  const [busy, setBusy] = useState(false);

  async function take(finding: Finding): Promise<void> {
    setFlawed(null);
    setBusy(true);
    onNews(account(await importAll(finding)));
    setBusy(false);
  }

  async function onChange({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const [file] = target.files ?? [];
    if (!file) return;
    setBusy(true);
    const finding = await examineFile(file);
    // Or else choosing the same file again would be no change.
    target.value = '';
    setBusy(false);
    if (finding.problems.length > 0) setFlawed(finding);
    else await take(finding);
  }

  return (
    <>
      <input ref={input} type="file" hidden onChange={onChange} />
      <button type="button" className="button" aria-disabled={busy} onClick={() => busy || input.current?.click()}>
        {busy ? 'Importing…' : 'Import a file'}
      </button>
      {flawed && (
        <Dialog title="This file was not imported" onClose={() => setFlawed(null)}>
          <p role="alert">
            <Problems finding={flawed} />
          </p>
          {recovery(flawed) && (
            <button type="button" className="button primary" onClick={() => take(flawed)}>
              {recovery(flawed)}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}
