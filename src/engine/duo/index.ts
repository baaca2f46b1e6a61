import { defineGame } from '../core/define.ts';
import { duoRules } from './rules.ts';

export const duo = defineGame(duoRules);
