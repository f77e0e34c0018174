/* A bot that walks through all nine zones of the land, and back, for ever. */
#include "client/adventure/bots/turn.h"

#include <stdlib.h>

/* A route is planned near the straight line, so the list has the bridges too. */
static const RpCell stations[] = {{192, 192}, {130, 192}, {116, 160}, {118, 118}, {136, 123},
                                  {118, 140}, {120, 192}, {108, 266}, {120, 196}, {166, 196},
                                  {192, 230}, {192, 262}, {264, 272}, {278, 240}, {270, 116}};

static void walk_on(Turn *turn) {
    const Tuning *tuning = turn->view.tuning;
    int last = RP_LENGTH(stations) - 1;
    int next = last - abs(turn->memory->stations_passed % (2 * last) - last);
    if (turn->view.adventure->desk.page != PAGE_WORLD) {
        bot_tap(turn->bot, ACTION_CANCEL);
    } else if (turn->view.adventure->journey.walker.area == AREA_HOUSE) {
        bot_visit(turn, site_of_kind(tuning, SITE_EXIT));
    } else if (!bot_rests(turn) && !bot_walk_to(turn, tile_middle(stations[next]))) {
        turn->memory->stations_passed++;
    }
}

void play_pilgrim(const State *state, RpBot *bot) {
    bot_live(state, bot, "Tang", SKILL_HARD, walk_on);
}
