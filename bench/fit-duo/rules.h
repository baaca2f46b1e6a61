// The rules of src/engine/duo on bit sets, because fitting needs far more matches than the engine can play.
// The cards come from the engine itself: main.ts writes them to cards.h.
typedef uint64_t Cards;
#define ONE(card) ((Cards)1 << (card))
#define COUNT __builtin_popcountll
#define EACH(card, cards) \
  for (Cards left_##card = (cards), card; left_##card && (card = __builtin_ctzll(left_##card), 1); left_##card &= left_##card - 1)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define NONE (-1)

typedef struct { Cards cards, discards; } Pile;
typedef struct {
  Cards spells;
  int8_t hp, knife, weapon, struck, worn, mostWorn, shield, ward, boost, doubled, attacks, casts, discards;
} Player;
typedef struct {
  Player players[2];
  Pile spells, weapons;
  int16_t difficulty, slain, kind, hp, turns, stunned, weakened[2], round, turn, lost;
} World;
typedef struct { int seat, stunned, force, soaked, damage; } Blow;

static uint64_t luck;
static uint32_t below(uint32_t count) {
  luck = luck * 6364136223846793005ULL + 1442695040888963407ULL;
  return (luck >> 32) * count >> 32;
}
static float fraction(void) { return below(1 << 24) / (float)(1 << 24); }

static int trait(const World *w, int is) { return MONSTERS[w->kind].trait == is ? MONSTERS[w->kind].amount : 0; }
static int fullHp(const World *w) { return MONSTERS[w->kind].hp + (w->slain + 1) * MONSTER_HP_PER_LEVEL[w->difficulty]; }
static Player emptyHanded(int hp) { return (Player){.hp = hp, .weapon = NONE, .struck = NONE}; }
static float attackDamage(const World *w, const Player *p, float attack) {
  return MAX(0, attack * (p->doubled ? 2 : 1) + p->boost - trait(w, ARMOUR));
}

static int draw(Pile *pile) {
  if (!pile->cards) *pile = (Pile){pile->discards, 0};
  if (!pile->cards) return NONE;
  Cards left = pile->cards;
  for (int skipped = below(COUNT(left)); skipped > 0; skipped--) left &= left - 1;
  pile->cards ^= left & -left;
  return __builtin_ctzll(left);
}

static void drawSpells(World *w, Player *p, int count) {
  for (int card; count-- > 0 && (card = draw(&w->spells)) != NONE;) p->spells |= ONE(card);
}

static void letGo(World *w, Player *p, Cards cards) {
  p->spells &= ~cards;
  w->spells.discards |= cards & (ONE(SPELL_CARDS) - 1);
}

static void equipAfresh(World *w, Player *p, int hp) {
  *p = emptyHanded(hp);
  p->knife = 1;
  p->weapon = draw(&w->weapons);
  drawSpells(w, p, SPELLS_IN_HAND);
}

static void wound(World *w, Player *p, int damage) {
  if ((p->hp -= damage) > 0) return;
  if (p->weapon != NONE) w->weapons.discards |= ONE(p->weapon);
  letGo(w, p, p->spells);
  *p = emptyHanded(0);
}

static void affect(World *w, Player *p, Effect e) {
  if (p->hp == 0) return;
  switch (e.does) {
    case HEAL: p->hp = MIN(PLAYER_HP[w->difficulty], p->hp + e.amount); break;
    case HURT: wound(w, p, e.amount); break;
    case SHIELD: p->shield += e.amount; break;
    case BOOST: p->boost += e.amount; break;
    case REPAIR: p->worn = MAX(0, p->worn - e.amount); break;
    case DRAW: drawSpells(w, p, e.amount); break;
    case WARD: p->ward = 1; break;
    case DOUBLE: p->doubled = 1; break;
    case EXTRACAST: p->casts++; break;
    case EXTRAATTACK: p->attacks++; break;
  }
}

static void resolve(World *w, Effect e) {
  Player *you = &w->players[w->turn], *partner = &w->players[!w->turn];
  int both = you->hp && partner->hp;
  if (e.does == DAMAGE) w->hp = MAX(0, w->hp - MAX(0, (you->knife ? e.knife : e.amount) - trait(w, RESIST)));
  else if (e.does == STUN) w->stunned = 1;
  else if (e.does == WEAKEN) w->weakened[0] += e.amount, w->weakened[1] += e.amount;
  else if (e.does == TRANSFER || e.does == SWAPHP) {
    Player *giver = e.who == PARTNER ? partner : you, *taker = e.who == PARTNER ? you : partner;
    int most = MIN(giver->hp - 1, PLAYER_HP[w->difficulty] - taker->hp);
    int moved = !both ? 0 : e.does == SWAPHP ? giver->hp - taker->hp : MIN(e.amount, most);
    giver->hp -= moved, taker->hp += moved;
  } else {
    if (e.who & YOU) affect(w, you, e);
    if (e.who & PARTNER) affect(w, partner, e);
  }
}

/** A revival is followed in its list by what happens otherwise. */
static void cast(World *w, int card) {
  Player *you = &w->players[w->turn], *partner = &w->players[!w->turn];
  you->casts--;
  letGo(w, you, ONE(card));
  for (const Effect *e = SPELLS[card].effects; e->does && w->hp > 0; e++) {
    if (e->does != REVIVE) resolve(w, *e);
    else if (partner->hp == 0) {
      equipAfresh(w, partner, REVIVED_HP);
      partner->ward = e->amount;
      return;
    }
  }
}

static void attack(World *w) {
  Player *you = &w->players[w->turn];
  int card = you->knife ? NONE : you->weapon;
  w->hp = MAX(0, w->hp - attackDamage(w, you, card == NONE ? KNIFE_ATTACK : WEAPONS[card].attack));
  you->attacks--, you->boost = 0, you->doubled = 0;
  if (w->hp == 0) return;
  if (card != NONE) {
    you->struck = card;
    you->worn++;
    you->mostWorn = MAX(you->mostWorn, you->worn);
    if (you->worn == WEAPONS[card].uses) {
      w->weapons.discards |= ONE(card);
      you->weapon = you->struck = NONE, you->worn = you->mostWorn = 0;
    }
    resolve(w, WEAPONS[card].rider);
  }
  if (you->hp) wound(w, you, trait(w, THORNS));
}

static Blow nextBlow(const World *w) {
  const Monster *m = &MONSTERS[w->kind];
  const Player *p = w->players;
  int seat = p[1].hp && (!p[0].hp || p[1].hp < p[0].hp), rage = MAX(0, w->round - m->rage);
  if (w->stunned && !rage) return (Blow){seat, 1, 0, 0, 0};
  int woundUp = m->trait == WINDUP && (w->turns + 1) % m->every == 0 ? m->amount : 0;
  int force = MAX(0, m->attack + woundUp + (w->hp * 2 <= fullHp(w) ? trait(w, FRENZY) : 0) + rage - w->weakened[0]);
  int soaked = p[seat].ward || m->trait == PIERCING ? 0 : MIN(p[seat].shield, force);
  return (Blow){seat, 0, force, soaked, p[seat].ward ? 0 : force - soaked};
}

/** All but the draws, which `drawUp` makes. */
static void beginTurn(World *w, int seat) {
  Player *p = &w->players[w->turn = seat];
  p->attacks++, p->casts++, p->discards++;
}

static void drawUp(World *w) {
  Player *p = &w->players[w->turn];
  drawSpells(w, p, SPELLS_IN_HAND - COUNT(p->spells));
  if (!p->knife && p->weapon == NONE) p->weapon = draw(&w->weapons);
}

static void endTurn(World *w) {
  int seat = w->turn;
  Player *you = &w->players[seat];
  you->attacks = you->casts = you->discards = 0;
  if (you->hp) {
    Blow blow = nextBlow(w);
    w->turns++, w->stunned = 0;
    if (!blow.stunned) {
      Player *target = &w->players[blow.seat];
      w->weakened[0] = w->weakened[1], w->weakened[1] = 0;
      target->ward = 0, target->shield -= blow.soaked;
      wound(w, target, blow.damage);
    }
    w->hp = MIN(fullHp(w), w->hp + trait(w, REGENERATE));
  }
  int next = w->players[!seat].hp ? !seat : seat;
  w->lost = !w->players[next].hp;
  if (next <= seat) w->round++;
  beginTurn(w, next);
}

static void beginFight(World *w) {
  do w->kind = below(MONSTER_KINDS);
  while (MONSTERS[w->kind].level != w->slain + 1);
  w->hp = fullHp(w), w->round = 1;
  w->turns = w->stunned = w->weakened[0] = w->weakened[1] = 0;
  w->spells = (Pile){ONE(SPELL_CARDS) - 1, 0};
  w->weapons = (Pile){ONE(WEAPON_CARDS) - 1, 0};
  for (Player *p = w->players; p < w->players + 2; p++) equipAfresh(w, p, p->hp ? p->hp : REVIVED_HP);
  beginTurn(w, 0);
}
