import './table.css';
import './side/side.css';
import { useEffect, useMemo, useState } from 'react';
import type { CardId } from '../../engine/quest/cards.ts';
import { routes, sameCell } from '../../engine/quest/map.ts';
import { sheetOf } from '../../engine/quest/sheet.ts';
import type { QuestAction, QuestEvent, QuestView } from '../../engine/quest/types.ts';
import { race } from '../../store/match/store.ts';
import type { TableProps } from '../kit/game-ui.ts';
import { Log } from '../kit/Log.tsx';
import { useSeats } from '../kit/Seats.tsx';
import { useNarrow } from '../kit/useNarrow.ts';
import { useOffer } from '../kit/useOffer.ts';
import { Answers } from './Answers.tsx';
import { Forms } from './forms/Forms.tsx';
import { Hand } from './Hand.tsx';
import { logLines } from './log.tsx';
import { RoomMoves, TurnMoves } from './Moves.tsx';
import { DungeonMap } from './map/DungeonMap.tsx';
import { Legend } from './map/Legend.tsx';
import { Prompt } from './Prompt.tsx';
import { Rivals } from './Rivals.tsx';
import { Sheet, SheetLine } from './Sheet.tsx';
import { type Form, type Scene, SceneContext } from './scene.ts';
import { Details } from './side/Details.tsx';
import { useGaze } from './useGaze.ts';
import { useNearSeat } from './useNearSeat.ts';
import { usePassing } from './usePassing.ts';

export function Table({ frame, settled, live, peek, ending }: TableProps<QuestView, QuestAction, QuestEvent>) {
  const { view } = frame;
  const { turn, phase } = view;
  const { isHuman } = useSeats();
  const narrow = useNarrow();
  const offer = useOffer(frame, live);
  const [seat, turnTo] = useNearSeat(view, peek?.seat);
  const [form, open] = useState<Form | null>(null);
  const [lifted, setLifted] = useState<{ card: CardId; turn: number } | null>(null);
  const gaze = useGaze([turn.number, turn.moves, phase.kind].join());
  const lines = useMemo(() => logLines(view.rooms, frame.log), [view.rooms, frame.log]);

  const own = peek?.view ?? view;
  const asked = live ? frame.asks.map((ask) => ask.seat).filter(isHuman) : [];
  const moving = phase.kind === 'turn' && asked.length > 0;
  const ways = useMemo(() => (moving ? routes(view) : []), [moving, view]);
  const { hand, pack, worn } = sheetOf(own, seat);
  // A card from the hand goes back when its curtain closes.
  const held = lifted?.turn === turn.number && [...(hand ?? []), ...pack, ...worn].includes(lifted.card);
  const chosen = held ? lifted.card : null;
  if (lifted && !held) setLifted(null);
  const passing = usePassing({ view, asked, settled, busy: peek !== null || chosen !== null });

  const humansTurn = isHuman(turn.seat) && phase.kind !== 'prepare';
  useEffect(() => {
    if (humansTurn) race(false);
  }, [humansTurn]);

  function choose(card: CardId | null): void {
    setLifted(card === null ? null : { card, turn: turn.number });
    open(null);
  }

  const scene: Scene = { view, seat, own, asked, form, offer, open, choose, turnTo };
  const details = (brief: boolean) => <Details cell={gaze.cell} log={frame.log} brief={brief} />;
  const pinned = gaze.pinned ? ways.find((way) => gaze.cell && sameCell(way, gaze.cell)) : undefined;

  return (
    <SceneContext value={scene}>
      <div className="quest">
        <Prompt passing={passing} />
        {ending}
        <DungeonMap ways={ways} gaze={gaze} events={frame.events} move={frame.at} settled={settled} />
        <section className="side panel" aria-label="Details">
          {narrow ? (
            <button type="button" className="details" onClick={() => open('details')}>
              {details(true)}
            </button>
          ) : (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
            <div className="details" tabIndex={0}>
              {details(false)}
            </div>
          )}
          <div className="answers">
            {moving ? <RoomMoves way={pinned} /> : <Answers passing={passing} />}
            {moving && narrow && !pinned && <TurnMoves />}
            {pinned && (
              <button type="button" className="button" onClick={() => gaze.pin(null)}>
                Not now
              </button>
            )}
          </div>
        </section>
        {narrow ? <SheetLine /> : <Sheet seat={seat} onSpread={() => open(seat)} />}
        <Hand chosen={chosen} />
        {!narrow && (
          <div className="moves">
            <TurnMoves />
          </div>
        )}
        <div className="margin">
          <Rivals />
          <Log lines={lines} />
          <Legend />
        </div>
        {form !== null && <Forms form={form} details={details(false)} />}
      </div>
    </SceneContext>
  );
}
