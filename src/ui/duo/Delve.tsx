import { range } from '../../engine/core/lists.ts';
import { LEVELS, MONSTERS } from '../../engine/duo/cards.ts';
import type { DuoView } from '../../engine/duo/types.ts';

export function Delve({ view: { slain, monster } }: { view: DuoView }) {
  return (
    <ol className="delve panel" aria-label="The delve">
      {range(LEVELS).map((level) => {
        const kind = slain[level] ?? (level === slain.length ? monster.kind : null);
        const fate =
          level < slain.length ? 'Slain' : kind ? 'Fighting now' : level === LEVELS - 1 ? 'Slay it to win' : 'Ahead';
        return (
          <li key={level} data-at={Math.sign(level - slain.length)}>
            <b>{level + 1}</b>
            <span>
              <span className="title">{kind ? MONSTERS[kind].name : 'Unknown'}</span>
              <small>{fate}</small>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
