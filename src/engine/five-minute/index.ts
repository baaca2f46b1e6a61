import { defineGame } from '../core/define.ts';
import { fiveMinuteRules } from './rules.ts';

export const fiveMinute = defineGame(fiveMinuteRules);
