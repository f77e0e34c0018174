/* A life with no fighting in it. */
#include "server/bots/bot.h"
#include "tournament_arc_world/rig.h"

static void stop_bot(void *bot) {
    bot_stop(bot);
    rp_bytes_free(&((Bot *)bot)->tally->seconds);
}

static bool wields_the_finest(const Tuning *tuning, const Hero *hero) {
    const Item *weapon = hero_wearing(hero, SLOT_WEAPON);
    return weapon && strncmp(tuning->items.items[weapon->kind].name, "steel_", 6) == 0;
}

static int64_t gold_from(const Stage *stage, const Hero *hero, const char *reasons) {
    return query_number(stage, format("SELECT SUM(amount) FROM ledger WHERE good = 'gold' AND "
                                      "to_id = %lld AND reason IN (%s)",
                                      (long long)hero->id, reasons));
}

/* The tables are the game's own, with its monsters. A patron bids for six iron blades, at three
 * quarters of the shop's price. */
TEST(a_bot_that_never_fights_reaches_level_5_and_buys_a_steel_weapon) {
    Stage *stage = PLAIN_STAGE();
    Visitor *patron = ARRIVE(stage, "Patron", .site = "market", .gold = 540);
    DO(patron, PostBuy, item_row(stage, "iron_sword"), 3, 90);
    DO(patron, PostBuy, item_row(stage, "iron_dagger"), 3, 90);
    drop(patron);

    Bot *bot = scratch(sizeof *bot);
    *bot = (Bot){{.cartridge = &stage->settings.cartridge,
                  .land = the_land(stage->tuning),
                  .rng = rp_rng(2),
                  .dialer = stage->dialer},
                 scratch(sizeof(Tally)),
                 SCENARIO_CRAFT,
                 "Artisan",
                 PASSWORD};
    bot_start(at_test_end(stop_bot, bot));
    const Hero *hero = &bot->avatar.self.hero;
    while (hero->level < 5 || !wields_the_finest(stage->tuning, hero)) {
        expect(stage->ticks < 7200LL * TICK_RATE, "after two hours it is of level %d, with %d gold",
               hero->level, hero->carried.gold);
        bot_tick(bot);
        PUMP_UNTIL(stage, !bot->unanswered.size && (bot->avatar.placed || !bot->avatar.wire.state));
        run_ticks(stage, 1);
    }
    print_message("It took %d minutes, and ended at level %d with %d action points.\n",
                  (int)(stage->ticks / TICK_RATE / 60), hero->level, hero->action);
    assert_true(!bot->avatar.begins.match && !bot->tally->errors && !bot->tally->lost);
    assert_true(gold_from(stage, hero, "'market', 'escrow'") > 0);
    assert_true(hero->practice[CRAFT_MINING] > 0 && hero->practice[CRAFT_SMITHING] > 0);
    assert_int_equal(gold_from(stage, hero, "'hunt', 'quest', 'starter', 'loot'"), 0);
}
