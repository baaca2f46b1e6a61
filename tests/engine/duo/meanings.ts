// What each effect means, as a change to plain figures, well clear of the cap on healing and of death.
import { CAP, position, SWORD } from './table.ts';

const TARGETS = { you: ['you'], partner: ['partner'], both: ['you', 'partner'] };
const each = (change) => (figures, effect) => {
  for (const who of TARGETS[effect.who]) Object.assign(figures[who], change(figures[who], effect.amount));
};

const MEANINGS = {
  heal: each(({ hp }, amount) => ({ hp: Math.min(CAP, hp + amount) })),
  hurt: each(({ hp }, amount) => ({ hp: hp - amount })),
  shield: each(({ shield }, amount) => ({ shield: shield + amount })),
  boost: each(({ boost }, amount) => ({ boost: boost + amount })),
  repair: each(({ worn }, amount) => ({ worn: Math.max(0, worn - amount) })),
  draw: each(({ spellCount }, amount) => ({ spellCount: spellCount + amount })),
  ward: each(() => ({ ward: true })),
  double: each(() => ({ doubled: true })),
  extraCast: each(({ casts }) => ({ casts: casts + 1 })),
  extraAttack: each(({ attacks }) => ({ attacks: attacks + 1 })),
  damage({ you, monster }, { amount, knife = amount }) {
    monster.hp -= you.knife ? knife : amount;
  },
  stun({ monster }) {
    monster.stunned = true;
  },
  weaken({ monster }, { amount }) {
    monster.weakened = [amount, amount];
  },
  transfer(figures, { from, amount }) {
    figures[from].hp -= amount;
    figures[from === 'you' ? 'partner' : 'you'].hp += amount;
  },
  swapHp({ you, partner }) {
    [you.hp, partner.hp] = [partner.hp, you.hp];
  },
  revive: (figures, { otherwise }) => apply(figures, otherwise),
};

export const EFFECT_KINDS = Object.keys(MEANINGS);

/** Throws for an effect that has no meaning here. */
export function apply(figures, effect) {
  MEANINGS[effect.do](figures, effect);
  return figures;
}

/** From the side of the player whose turn it is. */
export function figuresOf({ state }) {
  const [you, partner] = [state.turn, 1 - state.turn].map((seat) => {
    const { weapon: _, strike: __, mostWorn: ___, spells, ...rest } = state.players[seat];
    return { ...rest, spellCount: spells.length };
  });
  return { you, partner, monster: { ...state.monster } };
}

/** Both are hurt and the partner's weapon is worn, so that every effect has something to change. */
export function midFight(own = {}, turn = 0) {
  const seats = [
    { hp: 11, ...own },
    { hp: 9, knife: false, weapon: own.weapon ? null : SWORD, worn: own.weapon ? 0 : 2 },
  ];
  return position({ first: seats[turn], second: seats[1 - turn], turn, monster: { hp: 50 } });
}
