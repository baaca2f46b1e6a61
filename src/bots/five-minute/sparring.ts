import { heroCard } from '../../engine/five-minute/hero-cards.ts';
import { pays } from '../../engine/five-minute/paying.ts';
import type { FiveMinuteAction, FiveMinuteView } from '../../engine/five-minute/types.ts';
import type { Style } from '../core/sparring.ts';
import { fiveMinuteBots } from './index.ts';

const REACTION_MS = 1500;

/** It does its part of the plan, and like a person also plays any plain symbol that is owed, planned or not. */
const standIn: Style<FiveMinuteView, FiveMinuteAction> & { humanMs: number } = {
  about: `a stand-in for a human: reacts in ${REACTION_MS / 1000} s, plays whatever helps, and bots leave it a share`,
  humanMs: REACTION_MS,
  decide(question) {
    const { view, legal } = question;
    const owed = (action: FiveMinuteAction): boolean => {
      if (action.type !== 'play') return false;
      const face = heroCard(action.card);
      return !face.action && view.facing.some((facing) => facing.id === action.target && pays(face, facing));
    };
    return fiveMinuteBots.decide({ ...question, level: 'normal' }) ?? legal.find(owed) ?? null;
  },
};

export const fiveMinuteStyles = { 'stand-in': standIn };
