/* hero.h: a player's character, and the sums about it that the server and a client both do. */
#pragma once

#include "fight/technique.h"

enum {
    NAME_BYTES = 24, /* a name has 3 to 16 letters, digits, and single spaces between them */
    MOST_CARRIED = 24,
    MOST_ITEMS = 48, /* in a chest or a pile */
    MOST_IN_STACK = 99,
    MOST_GOLD = 1000000000,
    MOST_MUTED = 32,
    MOST_DEBTS = 8,
    MOST_BOONS = 4,
    FULL_QUALITY = 100,
};

/* `id` names it for as long as it stays where it is. Gear does not stack, and starter gear has no
 * sale value. A pill's `quality` is its brew's, up to FULL_QUALITY. Gear's is the percentage that
 * its smith added to its life and its numbers, and `charm_quality` is the same for its enchantment.
 */
RP_STRUCT(Item, (int32_t, id), (ItemRow, kind), (int32_t, count), (int32_t, wear), (bool, starter),
          (Slot, slot), (int32_t, quality), (CharmRow, charm), (int32_t, charm_quality));
RP_STRUCT(Goods, (int32_t, gold), (int32_t, last_id), (RP_LIST(Item, MOST_ITEMS), items));

/* What the first quest asks for next. */
RP_ENUM(Quest, QUEST_MEET, /* walk to the teacher, and visit */
        QUEST_FIGHT,       /* beat a monster */
        QUEST_LEARN,       /* learn a move */
        QUEST_REST,        /* sleep in the bed */
        QUEST_REPORT,      /* visit the teacher, for the reward */
        QUEST_DONE);

RP_STRUCT(HeroName, (RP_TEXT(NAME_BYTES), name));
RP_STRUCT(Debt, (int64_t, creditor), (int32_t, gold));

RP_STRUCT(Drill, (MoveRow, move), (int32_t, uses));
RP_STRUCT(Mastery, (Technique, technique), (int32_t, uses));
/* A pill at work, for so many more fights. One with `insight` waits for an ascension instead. */
RP_STRUCT(Boon, (ItemRow, pill), (int32_t, quality), (int32_t, fights));

RP_STRUCT(Hero, (int64_t, id), (RP_TEXT(NAME_BYTES), name), (Kin, class), (bool, hardcore),
          (bool, dead),        /* for good */
          (int64_t, revision), /* counts its stored changes */
          (int32_t, serial),   /* of the last command that changed it */
          (int32_t, level), (int32_t, xp), (int32_t, health), (int32_t, action),
          (int64_t, action_at), /* when `action` was right, in seconds from 1970 */
          (RP_LIST(MoveRow, MOST_KNOWN), learnt), /* oldest first; no starting move is here */
          (Goods, carried),                       /* what is worn too */
          (Goods, chest), (Quest, quest),
          (bool, aggressor), /* has attacked or hauled, so is not protected by a low level */
          (int32_t, bounty), (RP_LIST(Debt, MOST_DEBTS), debts),
          (RP_LIST(HeroName, MOST_MUTED), muted), (int32_t, wins), (int32_t, deaths), (Area, area),
          (RpVec2, at), (RP_PER(Craft, int32_t), practice), (RP_LIST(Drill, MOST_KNOWN), drills),
          (RP_LIST(Boon, MOST_BOONS), boons), (int32_t, chi),
          (int32_t, dantian), /* times widened */
          (int32_t, ascensions), (RP_LIST(Mastery, MOST_INVENTED), masteries),
          (int32_t, entered)); /* the number of the tournament that it is in */

bool name_is_fit(const char *name);
/* Whatever the case. */
bool is_same_name(const char *first, const char *second);

/* What it takes to leave a level; 0 at the highest. */
int32_t xp_to_leave(const Tuning *tuning, int level);
int32_t xp_for(const Tuning *tuning, int level, int monster_level);
/* What its ascensions multiply its bars and its damage by. */
float hero_ascendancy(const Tuning *tuning, const Hero *hero);
int32_t hero_most_health(const Tuning *tuning, const Hero *hero);
/* By a share of its most health. Returns whether there was anything to heal. */
bool hero_heal(const Tuning *tuning, Hero *hero, float share);
int32_t hero_action(const Tuning *tuning, const Hero *hero, int64_t now_seconds);
int32_t hero_debt(const Hero *hero);

int32_t hero_points(const Tuning *tuning, const Hero *hero);
int32_t move_cost(const Tuning *tuning, Kin class, MoveRow move);
bool hero_knows(const Tuning *tuning, const Hero *hero, MoveRow move);
/* What the server would say to Learn. */
Verdict hero_may_learn(const Tuning *tuning, const Hero *hero, MoveRow move);

/* These two return NULL if there is none. */
const Item *goods_item(const Goods *goods, int32_t id);
const Item *hero_wearing(const Hero *hero, Slot slot);
/* What the server would say to Equip. */
Verdict hero_may_wear(const Tuning *tuning, const Hero *hero, ItemRow kind, Slot slot);
/* Where it is usually worn; the bag for all but gear. */
Slot item_slot(const ItemKind *kind);
int32_t item_stack_size(const ItemKind *kind);
/* The wear at which it breaks; 0 if it never does. */
int32_t item_life(const Tuning *tuning, const Item *item);
bool item_is_broken(const Tuning *tuning, const Item *item);
/* The listed price of one, less for wear or a poor brew. */
float item_worth(const Tuning *tuning, const Item *item);
/* For one of it, at a shop's usual stock. */
int32_t item_sale_price(const Tuning *tuning, const Item *item);
int32_t item_repair_price(const Tuning *tuning, const Item *item);

/* The share of its listed effect that a pill has. */
float pill_potency(const Tuning *tuning, int32_t quality);

/* How many of a kind there are that are not worn. */
int32_t goods_count(const Goods *goods, ItemRow kind);
/* Up to `most` from the first stack of those. Its count is 0 if there is none. */
Item goods_first(const Goods *goods, ItemRow kind, int32_t most);
void goods_remove(Goods *goods, const Item *lot);
/* The stack that all of a lot could join, or NULL. */
const Item *goods_stack_for(const Tuning *tuning, const Goods *goods, const Item *lot);
bool hero_is_hauling(const Tuning *tuning, const Hero *hero);

Outfit hero_outfit(const Tuning *tuning, const Hero *hero);
/* As it would fight now. */
void hero_loadout(Loadout *loadout, const Tuning *tuning, const Hero *hero);
/* Raises a level 1 loadout's bars and damage, and fills its health. */
void loadout_raise(Loadout *loadout, const Tuning *tuning, int level);
