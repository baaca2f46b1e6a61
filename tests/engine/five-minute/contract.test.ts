import { keepsTheContract } from '../suite.ts';
import { adapter } from './adapter.ts';

keepsTheContract(adapter);
