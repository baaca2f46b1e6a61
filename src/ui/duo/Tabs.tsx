import './tabs.css';
import { range } from '../../engine/core/lists.ts';
import { vars } from '../kit/style.ts';

interface TabsProps {
  left: number;
  total: number;
  /** How many would be left after the move that is being considered. */
  after?: number | undefined;
  numbered?: boolean;
}

/** Paper tabs, one torn off for each point lost. The figure always stands beside them too. */
export function Tabs({ left, total, after = left, numbered }: TabsProps) {
  return (
    <span className="tabs" aria-hidden="true" style={vars({ columns: total > 30 ? Math.ceil(total / 2) : total })}>
      {range(total).map((tab) => (
        <span key={tab} data-torn={tab >= left} data-due={tab < left && tab >= after}>
          <i>{numbered && tab + 1}</i>
        </span>
      ))}
    </span>
  );
}
