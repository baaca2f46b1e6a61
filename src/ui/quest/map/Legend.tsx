import './marks.css';
import { EXIT_COST } from '../../../engine/quest/figures.ts';
import { Arrow, DealMark, ExitMark, RoleMark } from './marks.tsx';

export function Legend() {
  return (
    <ul className="legend panel" aria-label="Key to the map">
      <li>
        <ExitMark exit="hall" /> Hall {EXIT_COST.hall}
      </li>
      <li>
        <ExitMark exit="locked" /> Locked {EXIT_COST.locked}
      </li>
      <li>
        <ExitMark exit="wall" /> Wall
      </li>
      <li>
        <ExitMark exit="hidden" /> Hidden {EXIT_COST.hidden}
      </li>
      <li>
        <DealMark /> Deal
      </li>
      <li>
        <Arrow colour="red" /> Monster path
      </li>
      <li>
        <RoleMark folk="wizard" good /> +1 die
      </li>
      <li>
        <RoleMark folk="wizard" good={false} /> −1 die
      </li>
    </ul>
  );
}
