import type { ComponentType, ReactNode, SVGProps } from 'react';
import type { AnyAction, AnyEvent, Seat } from '../../engine/core/contract.ts';
import type { Frame, Peek } from '../../store/match/frames.ts';
import type { Control, Player } from '../../store/players.ts';

export type Icon = ComponentType<SVGProps<SVGSVGElement>>;

export interface TableProps<View, Action, Event> {
  frame: Frame<View, Action, Event>;
  /** The frame has had its time on show. */
  settled: boolean;
  /** No newer frame is waiting, so what this one asks can be answered. */
  live: boolean;
  peek: Peek<View, Action> | null;
  /** The end screen, once it is time for it. The table gives it a place. */
  ending: ReactNode;
}

/** One of a game's options in plain words. Options without a field are left to addresses. */
export interface OptionField {
  readonly name: string;
  readonly label: string;
  readonly choices: readonly { value: string | number | boolean; label: string; detail?: string; Icon?: Icon }[];
}

export type Options = Record<string, unknown>;

export interface Sequel {
  readonly label: string;
  readonly options?: Options;
  readonly origin?: 'practice';
}

/** All that the shell needs from a game's folder. */
export interface GameUi<View, Action, Event> {
  readonly quickPlay: readonly Control[];
  readonly fields: readonly OptionField[];
  /** Options that do not fit a row of choices. */
  Extras?(props: { players: readonly Player[]; options: Options; onChange(change: Options): void }): ReactNode;
  /** The options as far as they suit this many seats. */
  fitOptions?(options: Options, seats: number): Options;
  /** The ways to play again, where a plain rematch is not enough. Each changes some of the match's options. */
  sequels?(view: View): readonly Sequel[];
  Table(props: TableProps<View, Action, Event>): ReactNode;
  Rules(): ReactNode;
  /** Why the match ended as it did, as a sentence. */
  Verdict(props: { view: View; winners: readonly Seat[] }): ReactNode;
  /** Where the match stands, for the bar. */
  status(view: View): string;
  /** Milliseconds at normal pace that these events need on show. */
  showTime(events: readonly Event[]): number;
}

export type AnyGameUi = GameUi<unknown, AnyAction, AnyEvent>;
