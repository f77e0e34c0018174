/* What a load bot does with its time. */
#include "server/bots/errands.h"

static void visit(Bot *bot, SiteKind kind) {
    SiteRow row = site_of_kind(tuning_of(bot), kind);
    if (bot_reach(bot, row)) {
        BOT_ASK(bot, Visit, row);
    }
}

/* Now and then it asks for something harmless, to time the answer. A mute is stored. */
static void linger(Bot *bot) {
    if (bot_chance(bot, 0.01f)) {
        BOT_ASK(bot, Mute, "Somebody", !bot->avatar.self.hero.muted.count);
    } else if (bot_chance(bot, 0.03f)) {
        BOT_ASK(bot, Watch, 0);
    }
}

/* About the town, or if it is in the wild, about where it is. */
static void stroll(Bot *bot) {
    Avatar *avatar = &bot->avatar;
    RpVec2 near =
        rp_vec2_add(avatar->walker.at, rp_random_vec2(&avatar->rng, 8 * TILE_SIZE, 14 * TILE_SIZE));
    if (land_is_safe(avatar->land, AREA_LAND, avatar->walker.at)) {
        bot_wander(bot, 0, 19);
    } else if (!avatar_is_walking(avatar) && land_under(avatar->land, AREA_LAND, near).open) {
        avatar_head_for(avatar, near);
    }
    linger(bot);
}

/* It keeps to its own side of the town, about the border of the town's zone. */
static void roam(Bot *bot) {
    Avatar *avatar = &bot->avatar;
    RpVec2 town = tile_middle(tuning_of(bot)->landmarks.items[0].at);
    RpVec2 out = rp_vec2_add(rp_vec2_sub(avatar->walker.at, town),
                             rp_random_vec2(&avatar->rng, 0, 12 * TILE_SIZE));
    float far = rp_random_between(&avatar->rng, 0.44f, 0.58f) * ZONE_SIDE * TILE_SIZE;
    RpVec2 to = rp_vec2_advance(town, out, far / rp_max(rp_max(fabsf(out.x), fabsf(out.y)), 1));
    avatar->shy = true;
    if (!avatar_is_walking(avatar) && land_under(avatar->land, AREA_LAND, to).open) {
        avatar_head_for(avatar, to);
    }
    linger(bot);
}

static bool improve(Bot *bot) {
    const Tuning *tuning = tuning_of(bot);
    const Hero *hero = &bot->avatar.self.hero;
    MoveRow move = rp_random_int(&bot->avatar.rng, 0, tuning->moves.count - 1);
    if (hero_may_learn(tuning, hero, move) == VERDICT_DONE) {
        BOT_ASK(bot, Learn, move);
        return true;
    }
    for (int i = 0; i < hero->carried.items.count; i++) {
        const Item *item = &hero->carried.items.items[i];
        const ItemKind *kind = &tuning->items.items[item->kind];
        const Item *worn = hero_wearing(hero, item_slot(kind));
        if (kind->use == ITEM_FOOD && 4 * hero->health < 3 * hero_most_health(tuning, hero)) {
            BOT_ASK(bot, Eat, item->id);
            return true;
        }
        if (item_slot(kind) != SLOT_BAG &&
            (!worn || tuning->items.items[worn->kind].grade < kind->grade) &&
            hero_may_wear(tuning, hero, item->kind, item_slot(kind)) == VERDICT_DONE) {
            BOT_ASK(bot, Equip, item->id, item_slot(kind));
            return true;
        }
    }
    return false;
}

/* The first piece of gear that it can afford and that beats what it wears, or -1. */
static ItemRow coveted(const Bot *bot) {
    const Tuning *tuning = tuning_of(bot);
    const Hero *hero = &bot->avatar.self.hero;
    for (ItemRow row = 0; row < tuning->items.count; row++) {
        const ItemKind *kind = &tuning->items.items[row];
        const Item *worn = hero_wearing(hero, item_slot(kind));
        if (item_slot(kind) != SLOT_BAG && kind->stock && kind->price <= hero->carried.gold &&
            (!worn || tuning->items.items[worn->kind].grade < kind->grade) &&
            hero_may_wear(tuning, hero, row, item_slot(kind)) == VERDICT_DONE) {
            return hero->carried.items.count < MOST_CARRIED && !hero_debt(hero) ? row : -1;
        }
    }
    return -1;
}

static void hunt(Bot *bot) {
    Avatar *avatar = &bot->avatar;
    const Hero *hero = &avatar->self.hero;
    bool at_home = land_is_safe(avatar->land, avatar->walker.area, avatar->walker.at);
    const Figure *pile = avatar_nearest(avatar, FIGURE_PILE, 0);
    ItemRow wanted = coveted(bot);
    if (improve(bot)) {
        return;
    }
    if (2 * hero->health < hero_most_health(tuning_of(bot), hero)) {
        visit(bot, SITE_BED);
    } else if (wanted >= 0 && (at_home || hero->carried.gold > 150)) {
        if (bot_reach(bot, tuning_of(bot)->items.items[wanted].shop)) {
            BOT_ASK(bot, Buy, wanted, 1);
        }
    } else if (avatar->walker.area == AREA_HOUSE) {
        visit(bot, SITE_EXIT);
    } else if (pile && rp_vec2_distance(figure_place(pile), avatar->walker.at) < REACH &&
               bot_chance(bot, 0.5f)) {
        BOT_ASK(bot, Loot, pile->id);
    } else if (!avatar_stalk(avatar, hero->level + 1)) {
        bot_wander(bot, 32, 36 + 8 * (float)hero->level);
    }
}

static void bargain(Bot *bot) {
    Avatar *avatar = &bot->avatar;
    const Goods *carried = &avatar->self.hero.carried;
    if (!bot->has_offered) {
        Offer offer = {avatar_serial(avatar), rp_random_int(&avatar->rng, 0, carried->gold / 2)};
        for (int i = 0; i < carried->items.count && offer.lots.count < 2; i++) {
            if (carried->items.items[i].slot == SLOT_BAG && bot_chance(bot, 0.7f)) {
                *rp_list_add(&offer.lots) = (Lot){carried->items.items[i].id, 1};
            }
        }
        bot->has_offered = true;
        bot_ask(bot, RP_TYPE(Offer), &offer);
    } else if (bot_chance(bot, 0.03f)) {
        bot_ask(bot, RP_TYPE(CancelTrade), &(CancelTrade){avatar_serial(avatar)});
    } else if (!avatar->trade.mine.confirmed) {
        BOT_ASK(bot, Confirm, avatar->trade.version);
    }
}

/* Takes something off to trade with, or puts something on. */
static void change_clothes(Bot *bot) {
    const Hero *hero = &bot->avatar.self.hero;
    int index = rp_random_int(&bot->avatar.rng, 0, hero->carried.items.count - 1);
    const Item *item = &hero->carried.items.items[index];
    if (item->id) {
        Slot slot = item->slot ? SLOT_BAG : item_slot(&tuning_of(bot)->items.items[item->kind]);
        BOT_ASK(bot, Equip, item->id, slot);
    }
}

static void peddle(Bot *bot) {
    Avatar *avatar = &bot->avatar;
    int count = avatar->surroundings.near.count;
    const Figure *other =
        &avatar->surroundings.near.items[rp_random_int(&avatar->rng, 0, count - 1)].figure;
    bot_wander(bot, 0, 4);
    if (bot_chance(bot, 0.3f)) {
        change_clothes(bot);
    } else if (count && other->kind == FIGURE_PLAYER &&
               rp_vec2_distance(figure_place(other), avatar->walker.at) < INVITE_REACH) {
        BOT_ASK(bot, Invite, other->id, PROPOSAL_TRADE);
    }
}

void bot_decide(Bot *bot) {
    Avatar *avatar = &bot->avatar;
    Invited invited = avatar->invited;
    avatar->invited = (Invited){0};
    bot->has_offered &= avatar->trading;
    if (avatar->trading) {
        avatar->route_length = 0;
        bargain(bot);
    } else if (invited.figure && invited.proposal == PROPOSAL_TRADE) {
        BOT_ASK(bot, Reply, invited.figure, PROPOSAL_TRADE, bot->habit == SCENARIO_TRADE);
    } else if (bot->habit == SCENARIO_HUNT) {
        hunt(bot);
    } else if (avatar->walker.area == AREA_HOUSE) {
        visit(bot, SITE_EXIT);
    } else if (bot->habit == SCENARIO_TRADE) {
        peddle(bot);
    } else if (bot->habit == SCENARIO_CRAFT) {
        ply_craft(bot);
    } else if (bot->habit == SCENARIO_TOWN) {
        go_about_town(bot);
    } else if (bot->habit == SCENARIO_ROAM) {
        roam(bot);
    } else if (bot->habit == SCENARIO_IDLE) {
        linger(bot);
    } else {
        stroll(bot);
    }
}
