import StoneStairs from '~icons/game-icons/3d-stairs';
import Archer from '~icons/game-icons/archer';
import Backpack from '~icons/game-icons/backpack';
import BananaPeel from '~icons/game-icons/banana-peel';
import Bat from '~icons/game-icons/bat';
import Bee from '~icons/game-icons/bee';
import BlackKnightHelm from '~icons/game-icons/black-knight-helm';
import Boar from '~icons/game-icons/boar';
import CoffeeCup from '~icons/game-icons/coffee-cup';
import Cook from '~icons/game-icons/cook';
import Crab from '~icons/game-icons/crab';
import Cyclops from '~icons/game-icons/cyclops';
import DialPadlock from '~icons/game-icons/dial-padlock';
import DramaMasks from '~icons/game-icons/drama-masks';
import FallingBoulder from '~icons/game-icons/falling-boulder';
import Frog from '~icons/game-icons/frog';
import Ghost from '~icons/game-icons/ghost';
import Goose from '~icons/game-icons/goose';
import GreekSphinx from '~icons/game-icons/greek-sphinx';
import Guards from '~icons/game-icons/guards';
import Hidden from '~icons/game-icons/hidden';
import Hydra from '~icons/game-icons/hydra';
import JesterHat from '~icons/game-icons/jester-hat';
import JumpAcross from '~icons/game-icons/jump-across';
import Lava from '~icons/game-icons/lava';
import Lyre from '~icons/game-icons/lyre';
import MagnifyingGlass from '~icons/game-icons/magnifying-glass';
import MimicChest from '~icons/game-icons/mimic-chest';
import Minotaur from '~icons/game-icons/minotaur';
import MummyHead from '~icons/game-icons/mummy-head';
import NoseSide from '~icons/game-icons/nose-side';
import Ogre from '~icons/game-icons/ogre';
import PayMoney from '~icons/game-icons/pay-money';
import PirateCaptain from '~icons/game-icons/pirate-captain';
import PoisonGas from '~icons/game-icons/poison-gas';
import Rat from '~icons/game-icons/rat';
import ReceiveMoney from '~icons/game-icons/receive-money';
import RingingBell from '~icons/game-icons/ringing-bell';
import RopeBridge from '~icons/game-icons/rope-bridge';
import Slime from '~icons/game-icons/slime';
import SpiderAlt from '~icons/game-icons/spider-alt';
import SpiderWeb from '~icons/game-icons/spider-web';
import StoneSphere from '~icons/game-icons/stone-sphere';
import Teacher from '~icons/game-icons/teacher';
import ThornyVine from '~icons/game-icons/thorny-vine';
import Trousers from '~icons/game-icons/trousers';
import WarlockHood from '~icons/game-icons/warlock-hood';
import WaterSplash from '~icons/game-icons/water-splash';
import WitchFace from '~icons/game-icons/witch-face';
import WoodenDoor from '~icons/game-icons/wooden-door';
import type { DungeonCard } from '../../engine/five-minute/dungeon-cards.ts';
import type { Picture } from '../kit/Card.tsx';
import type { Icon } from '../kit/game-ui.ts';
import { BOSS_ICONS } from './boss-icons.ts';

export const DUNGEON_ICONS: Record<string, Icon> = {
  'monster-SS': Rat,
  'monster-SA': Bat,
  'monster-SJ': Frog,
  'monster-HR': Ghost,
  'monster-HJ': Slime,
  'monster-AJ': Goose,
  'monster-SSS': Ogre,
  'monster-SAA': SpiderAlt,
  'monster-HHH': Boar,
  'monster-HHR': MummyHead,
  'monster-HRJ': MimicChest,
  'monster-AAJ': Bee,
  'obstacle-RR': MagnifyingGlass,
  'obstacle-RJ': StoneStairs,
  'obstacle-JJ': WaterSplash,
  'obstacle-SHH': WoodenDoor,
  'obstacle-SHJ': StoneSphere,
  'obstacle-SAJ': RopeBridge,
  'obstacle-SRR': SpiderWeb,
  'obstacle-SRJ': ThornyVine,
  'obstacle-HHJ': FallingBoulder,
  'obstacle-HRR': PoisonGas,
  'obstacle-HJJ': Lava,
  'obstacle-AAR': RingingBell,
  'obstacle-AJJ': BananaPeel,
  'obstacle-RRR': DialPadlock,
  'obstacle-JJJ': JumpAcross,
  'person-HA': CoffeeCup,
  'person-AR': DramaMasks,
  'person-SSH': Guards,
  'person-SSA': PirateCaptain,
  'person-SSR': WarlockHood,
  'person-SHA': BlackKnightHelm,
  'person-SHR': ReceiveMoney,
  'person-HHA': Cook,
  'person-HAA': Archer,
  'person-HAJ': JesterHat,
  'person-ARJ': Lyre,
  'person-RRJ': WitchFace,
  'person-RJJ': Teacher,
  'mini-boss-HHHAAA': Minotaur,
  'mini-boss-SSHHAA': Hydra,
  'mini-boss-SSSJJJ': Crab,
  'mini-boss-RRRRJJ': GreekSphinx,
  'mini-boss-SHARJ': Cyclops,
  'event-discard-1': Trousers,
  'event-discard-3': PayMoney,
  'event-discard-hand': NoseSide,
  'event-pass': Backpack,
  'event-ambush': Hidden,
  ...BOSS_ICONS,
};

const BACKDROPS: Record<DungeonCard['type'], Omit<Picture, 'Icon'>> = {
  monster: { tint: '#8f2723', backdrop: 'scales' },
  obstacle: { tint: '#4b5a66', backdrop: 'bricks' },
  person: { tint: '#8a5a16', backdrop: 'rays' },
  'mini-boss': { tint: '#5d3596', backdrop: 'slashes' },
  event: { tint: '#1f6670', backdrop: 'rings' },
  boss: { tint: '#6e1020', backdrop: 'rays' },
};

export const pictureOf = ({ id, type }: DungeonCard): Picture => ({
  Icon: DUNGEON_ICONS[id] ?? WoodenDoor,
  ...BACKDROPS[type],
});
