import angelOutfit from '~pictures/angel-outfit';
import anvilImpact from '~pictures/anvil-impact';
import bagpipes from '~pictures/bagpipes';
import bananaPeel from '~pictures/banana-peel';
import barrel from '~pictures/barrel';
import battleAxe from '~pictures/battle-axe';
import bee from '~pictures/bee';
import bigEgg from '~pictures/big-egg';
import bo from '~pictures/bo';
import bookPile from '~pictures/book-pile';
import bootKick from '~pictures/boot-kick';
import bottledBolt from '~pictures/bottled-bolt';
import bread from '~pictures/bread';
import breastplate from '~pictures/breastplate';
import broadsword from '~pictures/broadsword';
import bull from '~pictures/bull';
import bunnySlippers from '~pictures/bunny-slippers';
import calendar from '~pictures/calendar';
import caltrops from '~pictures/caltrops';
import chainMail from '~pictures/chain-mail';
import chiliPepper from '~pictures/chili-pepper';
import coffeeCup from '~pictures/coffee-cup';
import cookingPot from '~pictures/cooking-pot';
import crown from '~pictures/crown';
import diamondRing from '~pictures/diamond-ring';
import fairyWand from '~pictures/fairy-wand';
import flangedMace from '~pictures/flanged-mace';
import fly from '~pictures/fly';
import grapes from '~pictures/grapes';
import hedgehog from '~pictures/hedgehog';
import hoodedFigure from '~pictures/hooded-figure';
import hotMeal from '~pictures/hot-meal';
import leatherBoot from '~pictures/leather-boot';
import leatherVest from '~pictures/leather-vest';
import loveLetter from '~pictures/love-letter';
import miningHelmet from '~pictures/mining-helmet';
import mustache from '~pictures/mustache';
import oakLeaf from '~pictures/oak-leaf';
import pieSlice from '~pictures/pie-slice';
import pillow from '~pictures/pillow';
import pirateCoat from '~pictures/pirate-coat';
import plasticDuck from '~pictures/plastic-duck';
import pocketBow from '~pictures/pocket-bow';
import potato from '~pictures/potato';
import potionBall from '~pictures/potion-ball';
import powder from '~pictures/powder';
import rake from '~pictures/rake';
import rock from '~pictures/rock';
import rollerSkate from '~pictures/roller-skate';
import roundShield from '~pictures/round-shield';
import rubberBoot from '~pictures/rubber-boot';
import salmon from '~pictures/salmon';
import scrollUnfurled from '~pictures/scroll-unfurled';
import shiningSword from '~pictures/shining-sword';
import smokeBomb from '~pictures/smoke-bomb';
import soap from '~pictures/soap';
import socks from '~pictures/socks';
import spectacles from '~pictures/spectacles';
import spikedBat from '~pictures/spiked-bat';
import squirrel from '~pictures/squirrel';
import stethoscope from '~pictures/stethoscope';
import stickingPlaster from '~pictures/sticking-plaster';
import swordman from '~pictures/swordman';
import treasureMap from '~pictures/treasure-map';
import trident from '~pictures/trident';
import twoHandedSword from '~pictures/two-handed-sword';
import unlitBomb from '~pictures/unlit-bomb';
import vikingHelmet from '~pictures/viking-helmet';
import warhammer from '~pictures/warhammer';
import wizardFace from '~pictures/wizard-face';
import wok from '~pictures/wok';
import woodenClogs from '~pictures/wooden-clogs';
import type { TREASURES } from '../../../engine/quest/cards/treasures.ts';

export const TREASURE_ART: Record<keyof typeof TREASURES, string> = {
  'stew-pot': cookingPot,
  'paper-crown': crown,
  'horned-bucket': vikingHelmet,
  'pointier-hat': wizardFace,
  'wise-specs': spectacles,
  'miners-lamp': miningHelmet,
  'clip-on-halo': angelOutfit,
  'bull-mask': bull,
  'itchy-mail': chainMail,
  barrel: barrel,
  'padded-memoirs': bookPile,
  'very-full-plate': breastplate,
  'leaf-suit': oakLeaf,
  'stretchy-waistcoat': leatherVest,
  'suspicious-cloak': hoodedFigure,
  oilskin: pirateCoat,
  'odd-socks': socks,
  'six-league-boots': leatherBoot,
  'cowards-slippers': bunnySlippers,
  'door-kickers': bootKick,
  'iron-clogs': woodenClogs,
  'garden-wellies': rubberBoot,
  'roller-sandals': rollerSkate,
  'stale-baguette': bread,
  'stick-with-a-nail': spikedBat,
  'frying-pan': wok,
  'adequate-sword': broadsword,
  'bin-lid': roundShield,
  'wet-haddock': salmon,
  'fly-swatter': fly,
  'grape-crusher': grapes,
  'back-scratcher': rake,
  'wonky-wand': fairyWand,
  'mace-of-mercy': flangedMace,
  'bragging-blade': shiningSword,
  'toasting-fork': trident,
  'family-hammer': warhammer,
  'sofa-cushion': pillow,
  'blunt-axe': battleAxe,
  'elf-bow': pocketBow,
  'eleven-foot-pole': bo,
  'battle-bagpipes': bagpipes,
  'excessive-sword': twoHandedSword,
  'portable-anvil': anvilImpact,
  'ferret-on-a-stick': squirrel,
  'lucky-potato': potato,
  'fake-moustache': mustache,
  'pet-rock': rock,
  'mood-ring': diamondRing,
  'second-opinion': stethoscope,
  'upside-down-map': treasureMap,
  'tiny-squire': swordman,
  'fizzy-courage': potionBall,
  'pocket-sand': powder,
  'jar-of-bees': bee,
  'banana-skin': bananaPeel,
  'short-fuse-bomb': unlitBomb,
  'bottled-thunder': bottledBolt,
  'custard-pie': pieSlice,
  'angry-hedgehog': hedgehog,
  'last-years-egg': bigEgg,
  'caltrop-bricks': caltrops,
  'dragon-chilli': chiliPepper,
  'scroll-of-shouting': scrollUnfurled,
  'chicken-soup': hotMeal,
  'big-plaster': stickingPlaster,
  'triple-espresso': coffeeCup,
  'holy-soap': soap,
  'squeaky-toy': plasticDuck,
  'forged-day-off': calendar,
  'smoke-pellet': smokeBomb,
  'note-from-mum': loveLetter,
};
