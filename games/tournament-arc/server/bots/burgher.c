/* A bot that busies itself about the town, at random: the shops, the market and a guild. */
#include "server/bots/errands.h"

static int pick(Bot *bot, int count) {
    return rp_random_int(&bot->avatar.rng, 0, count - 1);
}

/* One that is not worn, or NULL. */
static const Item *any_item(Bot *bot, const Goods *goods) {
    const Item *item = &goods->items.items[pick(bot, goods->items.count)];
    return goods->items.count && item->slot == SLOT_BAG ? item : NULL;
}

static ItemRow any_freight(Bot *bot) {
    const Tuning *tuning = tuning_of(bot);
    return tuning->outposts.items[pick(bot, tuning->outposts.count)].produces;
}

static void haggle(Bot *bot) {
    const Avatar *avatar = &bot->avatar;
    const Item *item = any_item(bot, &avatar->self.hero.carried);
    ItemRow kind = item ? item->kind : any_freight(bot);
    int32_t price = tuning_of(bot)->items.items[kind].price * (2 + pick(bot, 4)) / 8 + 1;
    const Posting *mine = &avatar->market.mine.items[pick(bot, avatar->market.mine.count)];
    const Posting *offer = &avatar->book.sells.items[0];
    if (avatar->market.mine.count && bot_chance(bot, 0.3f)) {
        BOT_ASK(bot, Collect, mine->id, bot_chance(bot, 0.4f));
    } else if (avatar->book.sells.count && bot_chance(bot, 0.3f)) {
        BOT_ASK(bot, Fill, offer->id, 1);
    } else if (item && bot_chance(bot, 0.6f)) {
        BOT_ASK(bot, PostSell, item->id, 1 + pick(bot, item->count), price);
    } else {
        BOT_ASK(bot, PostBuy, kind, 1 + pick(bot, 2), price);
    }
}

static void join_a_guild(Bot *bot) {
    Avatar *avatar = &bot->avatar;
    const Guilds *guilds = &avatar->guilds;
    if (!bot->has_looked) {
        bot->has_looked = true;
        BOT_ASK(bot, Visit, site_of_kind(tuning_of(bot), SITE_GUILD_HALL));
    } else if (guilds->guilds.count && bot_chance(bot, 0.7f)) {
        Apply apply = {avatar_serial(avatar)};
        rp_text_set(apply.guild, guilds->guilds.items[pick(bot, guilds->guilds.count)].name);
        bot_ask(bot, RP_TYPE(Apply), &apply);
    } else {
        Found found = {avatar_serial(avatar)};
        rp_text_set(found.name, bot->name);
        bot_ask(bot, RP_TYPE(Found), &found);
    }
}

/* It takes only gold, since another might take an item first. */
static void attend_the_hall(Bot *bot) {
    Avatar *avatar = &bot->avatar;
    const Guild *guild = &avatar->membership.guild;
    const Member *last = &guild->members.items[rp_max_int(guild->members.count - 1, 0)];
    const Item *item = any_item(bot, &avatar->self.hero.carried);
    if (avatar->membership.rank == RANK_NONE) {
        join_a_guild(bot);
    } else if (avatar->membership.rank == RANK_LEADER && last->rank == RANK_APPLICANT) {
        Appoint appoint = {avatar_serial(avatar), .rank = RANK_MEMBER};
        rp_text_set(appoint.name, last->name);
        bot_ask(bot, RP_TYPE(Appoint), &appoint);
    } else if (item && bot_chance(bot, 0.1f)) {
        BOT_ASK(bot, Deposit, item->id, 1);
    } else if (bot_chance(bot, 0.5f)) {
        BOT_ASK(bot, Deposit, 0, 1 + pick(bot, 20));
    } else {
        BOT_ASK(bot, Withdraw, 0, 1 + pick(bot, 20));
    }
}

void go_about_town(Bot *bot) {
    const Tuning *tuning = tuning_of(bot);
    ItemRow freight = any_freight(bot);
    SiteRow site = bot->chore == CHORE_MARKET  ? site_of_kind(tuning, SITE_MARKET)
                   : bot->chore == CHORE_SHOPS ? tuning->items.items[freight].shop
                                               : site_of_kind(tuning, SITE_GUILD_HALL);
    if (!bot_reach(bot, site)) {
        return;
    }
    if (bot->chore == CHORE_MARKET) {
        haggle(bot);
    } else if (bot->chore == CHORE_SHOPS) {
        BOT_ASK(bot, Buy, freight, 1 + pick(bot, 2));
    } else {
        attend_the_hall(bot);
    }
    if (bot_chance(bot, bot->chore == CHORE_SHOPS ? 0.5f : 0.08f)) {
        bot->has_looked = false;
        bot->chore = bot->chore == CHORE_MARKET  ? CHORE_HALL
                     : bot->chore == CHORE_SHOPS ? CHORE_MARKET
                                                 : CHORE_SHOPS;
    }
}
