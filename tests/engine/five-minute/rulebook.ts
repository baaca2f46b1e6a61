// The game's figures, written out apart from the engine's data so that each checks the other.

export const words = (text) => text.split(' ').filter(Boolean);

/** `'S*2 heal'` is `['S', 'S', 'heal']`. */
export const faces = (text) =>
  words(text).flatMap((word) => {
    const [face, count = 1] = word.split('*');
    return Array(Number(count)).fill(face);
  });

export const DECKS = {
  red: faces('S*5 H*7 A*5 R*3 J*6 SS*2 SH*2 SA*2 SR*2 SJ*2 mighty-leap*2 enrage*2'),
  yellow: faces('S*6 H*9 A*6 R*8 J*3 HH*2 divine-shield*2 holy-hand-grenade smite heal health-potion'),
  green: faces('S*4 H*3 A*9 R*4 J*7 AA*2 wild-card*8 healing-herbs*2 snipe'),
  blue: faces('S*3 H*5 A*7 R*9 J*6 RR*2 fireball*4 magic-bomb*3 cancel'),
  purple: faces('S*7 H*5 A*3 R*6 J*7 JJ*3 backstab*3 sprint*3 steal*2 donation'),
};

export const idsOf = (colour) =>
  DECKS[colour].map((face, place, deck) => `${colour}-${face}-${place - deck.indexOf(face) + 1}`);

export const faceOf = (id) => id.slice(id.indexOf('-') + 1, id.lastIndexOf('-'));

export const COLOUR_OF = {
  barbarian: 'red',
  gladiator: 'red',
  paladin: 'yellow',
  valkyrie: 'yellow',
  ranger: 'green',
  huntress: 'green',
  sorceress: 'blue',
  wizard: 'blue',
  ninja: 'purple',
  thief: 'purple',
};

/** The heroes whose ability beats nothing. */
export const SUPPORTERS = ['valkyrie', 'huntress', 'wizard', 'thief'];

export const SYMBOLS = {
  monster: words('SS SA SJ HR HJ AJ SSS SAA HHH HHR HRJ AAJ'),
  obstacle: words('RR RJ JJ SHH SHJ SAJ SRR SRJ HHJ HRR HJJ AAR AJJ RRR JJJ'),
  person: words('HA AR SSH SSA SSR SHA SHR HHA HAA HAJ ARJ RRJ RJJ'),
  'mini-boss': words('HHHAAA SSHHAA SSSJJJ RRRRJJ SHARJ'),
};

const ofType = (type) => SYMBOLS[type].map((letters) => `${type}-${letters}`);

export const DOOR_IDS = ['monster', 'obstacle', 'person'].flatMap(ofType);
export const EVENT_IDS = words('discard-1 discard-3 discard-hand pass ambush').map((name) => `event-${name}`);
export const CHALLENGE_IDS = [...ofType('mini-boss'), ...EVENT_IDS];

export const BOSS_DOORS = [20, 25, 30, 35, 40];
export const BOSS_SYMBOLS = ['S*2 A*2 J*3', 'H*3 R*7', 'S*4 H*3 J*3', 'S H A*5 J*4', 'S*3 H*3 A*3 R*3'].map(faces);

/** One dungeon card of each type. */
export const ONE_OF_EACH = words('monster-SS obstacle-JJ person-HA mini-boss-SHARJ event-pass boss-1');
