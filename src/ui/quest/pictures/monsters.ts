import badGnome from '~pictures/bad-gnome';
import blackKnightHelm from '~pictures/black-knight-helm';
import boar from '~pictures/boar';
import cheeseWedge from '~pictures/cheese-wedge';
import cigale from '~pictures/cigale';
import crab from '~pictures/crab';
import crownedSkull from '~pictures/crowned-skull';
import cyclops from '~pictures/cyclops';
import diabloSkull from '~pictures/diablo-skull';
import djinn from '~pictures/djinn';
import earthWorm from '~pictures/earth-worm';
import evilBat from '~pictures/evil-bat';
import eyestalk from '~pictures/eyestalk';
import frogPrince from '~pictures/frog-prince';
import gargoyle from '~pictures/gargoyle';
import ghost from '~pictures/ghost';
import giantSquid from '~pictures/giant-squid';
import goblinHead from '~pictures/goblin-head';
import goose from '~pictures/goose';
import greekSphinx from '~pictures/greek-sphinx';
import grimReaper from '~pictures/grim-reaper';
import harpy from '~pictures/harpy';
import hydra from '~pictures/hydra';
import imp from '~pictures/imp';
import jelly from '~pictures/jelly';
import medusaHead from '~pictures/medusa-head';
import mimicChest from '~pictures/mimic-chest';
import minotaur from '~pictures/minotaur';
import mummyHead from '~pictures/mummy-head';
import ogre from '~pictures/ogre';
import orcHead from '~pictures/orc-head';
import rabbit from '~pictures/rabbit';
import rat from '~pictures/rat';
import rattlesnake from '~pictures/rattlesnake';
import rockGolem from '~pictures/rock-golem';
import sasquatch from '~pictures/sasquatch';
import shamblingZombie from '~pictures/shambling-zombie';
import sharkJaws from '~pictures/shark-jaws';
import skeleton from '~pictures/skeleton';
import slime from '~pictures/slime';
import snail from '~pictures/snail';
import spectre from '~pictures/spectre';
import spiderAlt from '~pictures/spider-alt';
import spikedDragonHead from '~pictures/spiked-dragon-head';
import spottedMushroom from '~pictures/spotted-mushroom';
import vampireDracula from '~pictures/vampire-dracula';
import witchFace from '~pictures/witch-face';
import wolfHowl from '~pictures/wolf-howl';
import type { MonsterKind } from '../../../engine/quest/cards.ts';

const ASH = '#45464e';
const BLOOD = '#7a2222';
const DUSK = '#42306a';
const MOSS = '#3a5526';
const MUD = '#5e4822';
const NIGHT = '#263a62';
const PLUM = '#622a52';
const RUST = '#7a3f1e';
const SEA = '#1f5252';

export const MONSTER_ART: Record<MonsterKind, readonly [url: string, tint: string]> = {
  'dust-bunny': [rabbit, ASH],
  'intern-goblin': [goblinHead, MOSS],
  'damp-patch': [slime, SEA],
  'rude-snail': [snail, MUD],
  'lost-bat': [evilBat, DUSK],
  'pocket-rat': [rat, MUD],
  'cross-goose': [goose, NIGHT],
  'sulking-fungus': [spottedMushroom, PLUM],
  'spare-skeleton': [skeleton, ASH],
  'frog-pretender': [frogPrince, MOSS],
  'moth-of-ruin': [cigale, DUSK],
  'backward-crab': [crab, RUST],
  'monday-zombie': [shamblingZombie, MOSS],
  'feral-cheese': [cheeseWedge, MUD],
  'imp-of-errands': [imp, BLOOD],
  'obvious-mimic': [mimicChest, RUST],
  'shy-ghost': [ghost, NIGHT],
  'web-designer': [spiderAlt, PLUM],
  'middle-orc': [orcHead, MOSS],
  'hiccup-wolf': [wolfHowl, NIGHT],
  'wobbling-cube': [jelly, MOSS],
  'harpy-critic': [harpy, PLUM],
  'snake-oiler': [rattlesnake, MUD],
  'unravelled-mummy': [mummyHead, RUST],
  'boar-of-directors': [boar, MUD],
  'vacant-armour': [blackKnightHelm, ASH],
  'toll-ogre': [ogre, BLOOD],
  'side-eye': [eyestalk, DUSK],
  'pedantic-gargoyle': [gargoyle, ASH],
  'comment-troll': [badGnome, SEA],
  'retired-witch': [witchFace, DUSK],
  'lost-minotaur': [minotaur, RUST],
  'bad-hair-gorgon': [medusaHead, MOSS],
  'hold-music-banshee': [spectre, SEA],
  'count-receivable': [vampireDracula, BLOOD],
  'flat-pack-golem': [rockGolem, MUD],
  'squinting-cyclops': [cyclops, RUST],
  'land-shark': [sharkJaws, SEA],
  'smug-sphinx': [greekSphinx, MUD],
  'indoor-yeti': [sasquatch, NIGHT],
  'hydra-committee': [hydra, MOSS],
  'small-print-genie': [djinn, PLUM],
  'clingy-kraken': [giantSquid, SEA],
  'lich-landlord': [crownedSkull, DUSK],
  'late-worm': [earthWorm, RUST],
  'duke-of-paperwork': [diabloSkull, BLOOD],
  'locum-reaper': [grimReaper, ASH],
  'overdrawn-dragon': [spikedDragonHead, BLOOD],
};
