/* A bot that waits in town, and agrees to whatever it is asked. */
#include "client/adventure/bots/turn.h"

enum { SMALL_CHANGE = 1 };

static void keep_company(Turn *turn) {
    const Adventure *adventure = turn->view.adventure;
    const Tuning *tuning = turn->view.tuning;
    RpCell door = tuning->sites.items[site_of_kind(tuning, SITE_DOOR)].at;
    int32_t gift = rp_min_int(turn->view.hero->carried.gold, SMALL_CHANGE);
    if (adventure->desk.question.options.count) {
        bot_click(turn, VERB_ACCEPT, WHICHEVER);
    } else if (adventure->desk.page == PAGE_TRADE) {
        bool offered = adventure->dealings.offer.gold >= gift;
        bot_click(turn, offered ? VERB_CONFIRM : VERB_OFFER_GOLD,
                  offered ? WHICHEVER : SMALL_CHANGE);
    } else if (adventure->desk.page != PAGE_WORLD) {
        bot_tap(turn->bot, ACTION_CANCEL);
    } else if (reach_of(adventure, tuning).deed.verb == VERB_CONSIDER) {
        bot_tap(turn->bot, ACTION_CONFIRM);
    } else if (adventure->journey.walker.area == AREA_HOUSE) {
        bot_visit(turn, site_of_kind(tuning, SITE_EXIT));
    } else {
        bot_walk_to(turn, tile_middle(rp_cell(door.x, door.y + 4)));
    }
}

void play_companion(const State *state, RpBot *bot) {
    bot_live(state, bot, "Zhou", SKILL_EASY, keep_company);
}
