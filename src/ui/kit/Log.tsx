import './log.css';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Seat } from '../../engine/core/contract.ts';
import { Dialog } from './Dialog.tsx';
import type { Icon } from './game-ui.ts';
import { Name } from './Seats.tsx';

export interface LogLine {
  readonly Icon?: Icon;
  readonly words: ReactNode;
  /** A chapter's title. */
  readonly heading?: boolean;
}

/** A line that begins with a player's name. */
export const did = (Icon: Icon, seat: Seat, words: ReactNode): LogLine => ({
  Icon,
  words: (
    <>
      <Name seat={seat} /> {words}
    </>
  ),
});

/** Enough to fill the panel; the whole log is a press away. */
const RECENT = 16;

function Lines({ lines, from }: { lines: readonly LogLine[]; from: number }) {
  return lines.slice(from).map(({ Icon, words, heading }, index) => {
    const place = from + index;
    return (
      <p key={place} className={heading ? 'label' : undefined}>
        {Icon && <Icon />}
        <span>{words}</span>
      </p>
    );
  });
}

function WholeLog({ lines }: { lines: readonly LogLine[] }) {
  const end = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => end.current?.scrollIntoView({ block: 'end' }));
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <div ref={end} className="log-lines">
      <Lines lines={lines} from={0} />
    </div>
  );
}

/** What has happened, in words: the newest lines that fit, and all of it in a dialog. */
export function Log({ lines }: { lines: readonly LogLine[] }) {
  const [open, setOpen] = useState(false);
  return (
    <section className="log panel" aria-label="Log">
      <button
        type="button"
        className="label"
        aria-label="Open the whole log"
        aria-keyshortcuts="V"
        onClick={() => setOpen(true)}
      >
        Log <span aria-hidden="true">All</span>
      </button>
      <div className="log-lines" role="log">
        <Lines lines={lines} from={Math.max(0, lines.length - RECENT)} />
      </div>
      {open && (
        <Dialog title="Log" onClose={() => setOpen(false)}>
          <WholeLog lines={lines} />
        </Dialog>
      )}
    </section>
  );
}
