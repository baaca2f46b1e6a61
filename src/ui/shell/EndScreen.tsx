import DeathSkull from '~icons/game-icons/death-skull';
import LaurelCrown from '~icons/game-icons/laurel-crown';
import type { Outcome } from '../../engine/core/contract.ts';
import type { Table } from '../../store/match/store.ts';
import { keepCompany } from '../../store/settings.ts';
import { createMatch } from '../../store/start.ts';
import type { AnyGameUi, Sequel } from '../kit/game-ui.ts';
import { useSeats } from '../kit/Seats.tsx';
import { listed } from '../kit/words.ts';
import { go } from './navigation.ts';

export function EndScreen({ table, outcome, ui }: { table: Table; outcome: Outcome; ui: AnyGameUi }) {
  const { game, players, you, options } = table;
  const { winners } = outcome;
  const { nameOf } = useSeats();

  function headline(): string {
    if (winners.length === 0) return 'The dungeon wins';
    if (winners.length === players.length) return players.length === 2 ? 'You both win!' : 'You all win!';
    const plural = winners.length > 1 || winners[0] === you;
    return `${listed(winners.map((seat) => nameOf(seat)))} ${plural ? 'win' : 'wins'}!`;
  }

  const { view } = table.playback.frame;
  const sequels = ui.sequels?.(view) ?? [{ label: 'Rematch' }];

  async function playAgain({ options: changes, origin }: Sequel): Promise<void> {
    go(`#/play/${await createMatch({ game, players, options: { ...options, ...changes }, origin })}`);
  }

  function anotherGame(): void {
    keepCompany(players);
    go('#/');
  }

  return (
    <section className="end-screen paper" aria-label="Result" tabIndex={-1} data-outcome={outcome.reason}>
      {winners.length > 0 ? <LaurelCrown /> : <DeathSkull />}
      <div role="alert">
        <h2>{headline()}</h2>
        <p>
          <ui.Verdict view={view} winners={winners} />
          {table.assisted && ' This match was assisted.'}
        </p>
      </div>
      <div className="ways">
        {sequels.map((sequel, place) => (
          <button
            key={sequel.label}
            type="button"
            className={place === 0 ? 'button primary' : 'button'}
            onClick={() => playAgain(sequel)}
          >
            {sequel.label}
          </button>
        ))}
        <button type="button" className="button" onClick={anotherGame}>
          Another game
        </button>
      </div>
    </section>
  );
}
