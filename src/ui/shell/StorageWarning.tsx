import HazardSign from '~icons/game-icons/hazard-sign';
import { useKeeper } from '../../store/saves/keeper.ts';

const CAUSES = { blocked: 'This browser is blocking storage', full: 'Storage on this device is full' };

export function StorageWarning() {
  const trouble = useKeeper((keeper) => keeper.trouble);
  if (!trouble) return null;
  return (
    <p className="banner" role="alert">
      <HazardSign />
      <span>
        {CAUSES[trouble]}. You can play on, but <a href="#/matches">export your matches</a> before this tab closes.
      </span>
    </p>
  );
}
