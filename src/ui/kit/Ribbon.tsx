import './ribbon.css';
import type { ReactNode } from 'react';
import type { Seat } from '../../engine/core/contract.ts';
import { seatColour } from './Avatar.tsx';
import { Name } from './Seats.tsx';
import { vars } from './style.ts';

/** Says what is asked, and of whom: a seat, or words such as "Everyone". */
export function Ribbon({ who, children }: { who: Seat | string; children: ReactNode }) {
  return (
    <div className="ribbon" role="status">
      <p>
        {typeof who === 'string' ? (
          <b className="who">{who}</b>
        ) : (
          <span className="who" style={vars({ who: seatColour(who) })}>
            <Name seat={who} />
          </span>
        )}{' '}
        <span>{children}</span>
      </p>
    </div>
  );
}
