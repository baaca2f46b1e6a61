import stairs from '~pictures/3d-stairs';
import abacus from '~pictures/abacus';
import anvil from '~pictures/anvil';
import bathtub from '~pictures/bathtub';
import battleGear from '~pictures/battle-gear';
import beet from '~pictures/beet';
import bookshelf from '~pictures/bookshelf';
import broom from '~pictures/broom';
import cauldron from '~pictures/cauldron';
import caveEntrance from '~pictures/cave-entrance';
import cellarBarrels from '~pictures/cellar-barrels';
import church from '~pictures/church';
import coffin from '~pictures/coffin';
import crossedBones from '~pictures/crossed-bones';
import crystalBall from '~pictures/crystal-ball';
import crystalCluster from '~pictures/crystal-cluster';
import emptyHourglass from '~pictures/empty-hourglass';
import graduateCap from '~pictures/graduate-cap';
import imprisoned from '~pictures/imprisoned';
import lockedChest from '~pictures/locked-chest';
import mineWagon from '~pictures/mine-wagon';
import mirrorMirror from '~pictures/mirror-mirror';
import moonBats from '~pictures/moon-bats';
import mushroomGills from '~pictures/mushroom-gills';
import present from '~pictures/present';
import rollingDices from '~pictures/rolling-dices';
import ropeBridge from '~pictures/rope-bridge';
import shouting from '~pictures/shouting';
import stoneThrone from '~pictures/stone-throne';
import targetDummy from '~pictures/target-dummy';
import teapot from '~pictures/teapot';
import transfuse from '~pictures/transfuse';
import well from '~pictures/well';
import type { RoomKind } from '../../../engine/quest/cards.ts';

export const ROOM_ART: Record<RoomKind, readonly [url: string, floor: string]> = {
  entrance: [stairs, '#7a6238'],
  'damp-library': [bookshelf, '#6b5138'],
  'spore-garden': [mushroomGills, '#4c6638'],
  'spare-throne': [stoneThrone, '#4a3358'],
  'wishless-well': [well, '#41586a'],
  'cold-forge': [anvil, '#7d4f36'],
  'snug-crypt': [coffin, '#55525a'],
  'glitter-cave': [crystalCluster, '#24465a'],
  'grim-kitchen': [cauldron, '#77533a'],
  'guest-cells': [imprisoned, '#54544f'],
  'wine-cellar': [cellarBarrels, '#542c38'],
  'leaky-chapel': [church, '#505a78'],
  'night-school': [graduateCap, '#353c62'],
  'lost-property': [lockedChest, '#6a5c44'],
  'blood-bank': [transfuse, '#6e3232'],
  'tea-room': [teapot, '#7a5658'],
  'dice-den': [rollingDices, '#2f5a44'],
  'hot-spring': [bathtub, '#38686a'],
  'bored-oracle': [crystalBall, '#5a4470'],
  'gift-shop': [present, '#74465e'],
  'sparring-pit': [targetDummy, '#80643c'],
  'low-tunnel': [caveEntrance, '#4f4336'],
  'hall-of-mirrors': [mirrorMirror, '#546c78'],
  'broom-cupboard': [broom, '#62583a'],
  'bone-pantry': [crossedBones, '#6c6654'],
  'rope-bridge': [ropeBridge, '#3c4c48'],
  'empty-armoury': [battleGear, '#4a5260'],
  'tax-office': [abacus, '#5a6048'],
  'echo-chamber': [shouting, '#444868'],
  'bat-loft': [moonBats, '#3e3448'],
  'waiting-room': [emptyHourglass, '#5e6658'],
  'root-cellar': [beet, '#5c5a2e'],
  'abandoned-mine': [mineWagon, '#5a4230'],
};
