#include "client/adventure/bots/turn.h"

#include "client/modes/scenes.h"

#include <string.h>

enum { BEAT_TICKS = 16, ROUTE_MARGIN = 32, REROUTE_TICKS = 30, RESTED = 60 };

void bot_tap(RpBot *bot, int action) {
    if (bot->tick % BEAT_TICKS == 0) {
        rp_bot_hold(bot, action);
    }
}

bool bot_click(Turn *turn, Verb verb, int32_t what) {
    for (int i = 0; i < turn->layout.count; i++) {
        const Control *control = &turn->layout.controls[i];
        if (control->deed.verb == verb && (what == WHICHEVER || control->deed.what == what)) {
            RpVec2 at = {floorf(control->rect.x + control->rect.width / 2),
                         floorf(control->rect.y + control->rect.height / 2)};
            if (rp_vec2_distance(at, turn->memory->pointer) == 0 &&
                !turn->view.adventure->orders.waiting.count) {
                bot_tap(turn->bot, ACTION_CLICK);
            }
            turn->memory->pointer = at;
            return true;
        }
    }
    return false;
}

/* True once the line reads as it should. */
static bool type_line(Turn *turn, const char *text) {
    const char *line = turn->view.adventure->form.line;
    size_t length = strlen(line);
    if (strcmp(line, text) != 0 && turn->bot->tick % 4 == 0) {
        turn->bot->input.text[0] = (char)(strncmp(line, text, length) == 0 ? text[length] : '\b');
    }
    return strcmp(line, text) == 0;
}

static void choose_identity(Wayfarer *memory, RpBot *bot, const char *family) {
    static const char *const syllables[] = {"an",  "bo",  "chen", "fei", "gu",   "hua",
                                            "jin", "kai", "lan",  "mei", "ning", "ping",
                                            "ren", "shu", "tao",  "wei"};
    uint32_t bits = rp_random_bits(&bot->rng);
    print_into(memory->name, "%s%s%u", family, syllables[bits % RP_LENGTH(syllables)],
               bits / 16 % 10000);
    memory->class = rp_random_int(&bot->rng, 0, CLASS_COUNT - 1);
}

static void sign_in(Turn *turn) {
    static const char password[] = "plum blossom 42";
    const Adventure *adventure = turn->view.adventure;
    const Form *form = &adventure->form;
    if (adventure->link.stage != LINK_SIGNED_OUT) {
        return;
    }
    if (form->field == FIELD_NAME) {
        if (type_line(turn, turn->memory->name)) {
            bot_tap(turn->bot, ACTION_MENU);
        }
    } else if (form->password_length >= (int)strlen(password)) {
        bot_click(turn, adventure->link.taken ? VERB_LOG_IN : VERB_REGISTER, WHICHEVER);
    } else if (turn->bot->tick % 4 == 0) {
        turn->bot->input.text[0] = password[form->password_length];
    }
}

static void make_character(Turn *turn) {
    const Adventure *adventure = turn->view.adventure;
    if (adventure->toasts.count &&
        adventure->toasts.items[adventure->toasts.count - 1].at == adventure->now) {
        choose_identity(turn->memory, turn->bot, "Xiao");
    }
    if (type_line(turn, turn->memory->name) && !bot_click(turn, VERB_CLASS, turn->memory->class)) {
        bot_click(turn, VERB_CREATE, WHICHEVER);
    }
}

/* Monsters that it does not want to meet make the ground near them dear. */
static int step_cost(const void *context, int x, int y) {
    const Turn *turn = context;
    const Journey *journey = &turn->view.adventure->journey;
    if (!land_tile(&turn->view.country->land, journey->walker.area, x, y).open) {
        return 0;
    }
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Figure *figure = &journey->surroundings.near.items[i].figure;
        RpVec2 at = journey->surroundings.near.items[i].at;
        if (figure->kind == FIGURE_MONSTER &&
            rp_vec2_distance(at, tile_middle(rp_cell(x, y))) < 2 * TILE_SIZE &&
            rp_vec2_distance(at, tile_middle(turn->memory->route_end)) > TILE_SIZE) {
            return 12;
        }
    }
    return 1;
}

static void plan_route(Turn *turn, RpCell from, RpCell to) {
    Wayfarer *memory = turn->memory;
    int farthest = ROUTE_SIDE - 2 * ROUTE_MARGIN - 1;
    memory->route_end = to;
    to = rp_cell(rp_clamp_int(to.x, from.x - farthest, from.x + farthest),
                 rp_clamp_int(to.y, from.y - farthest, from.y + farthest));
    RpRoute route = rp_route(&(RpRouteDesc){
        from, to,
        rp_cell(rp_min_int(from.x, to.x) - ROUTE_MARGIN, rp_min_int(from.y, to.y) - ROUTE_MARGIN),
        rp_cell(rp_max_int(from.x, to.x) + ROUTE_MARGIN, rp_max_int(from.y, to.y) + ROUTE_MARGIN),
        step_cost, turn, .diagonals = true, .steps = memory->route, .capacity = ROUTE_STEPS,
        .scratch = memory->scratch, .scratch_size = sizeof memory->scratch});
    memory->route_length = rp_min_int(route.length, ROUTE_STEPS);
    memory->route_at = 0;
    memory->routed_at = turn->bot->tick;
}

bool bot_walk_to(Turn *turn, RpVec2 goal) {
    Wayfarer *memory = turn->memory;
    RpVec2 at = turn->view.adventure->journey.walker.at;
    if (!rp_cell_equal(tile_of(goal), memory->route_end) ||
        turn->bot->tick > memory->routed_at + REROUTE_TICKS) {
        plan_route(turn, tile_of(at), tile_of(goal));
    }
    while (memory->route_at < memory->route_length &&
           rp_vec2_distance(at, tile_middle(memory->route[memory->route_at])) < 4) {
        memory->route_at++;
    }
    bool on_the_way = memory->route_at < memory->route_length;
    RpVec2 way = rp_vec2_sub(on_the_way ? tile_middle(memory->route[memory->route_at]) : goal, at);
    if (rp_vec2_length(way) > 2) {
        way = rp_vec2_scale(rp_vec2_normalize(way), RP_STICK_UNITS);
        turn->bot->input.stick_x = (int8_t)way.x;
        turn->bot->input.stick_y = (int8_t)way.y;
    }
    return on_the_way;
}

void bot_visit(Turn *turn, SiteRow row) {
    const Tuning *tuning = turn->view.tuning;
    Area area = turn->view.adventure->journey.walker.area;
    if (tuning->sites.items[row].area != area) {
        row = site_of_kind(tuning, area == AREA_HOUSE ? SITE_EXIT : SITE_DOOR);
    }
    Deed near = reach_of(turn->view.adventure, tuning).deed;
    if (near.verb == VERB_APPROACH && near.what == row) {
        bot_tap(turn->bot, ACTION_CONFIRM);
    } else {
        bot_walk_to(turn, tile_middle(tuning->sites.items[row].at));
    }
}

void bot_roam(Turn *turn) {
    const View *view = &turn->view;
    const Walker *walker = &view->adventure->journey.walker;
    Wayfarer *memory = turn->memory;
    if (walker->area == AREA_HOUSE) {
        memory->haunt = (RpVec2){0};
        bot_visit(turn, site_of_kind(view->tuning, SITE_EXIT));
    } else if (memory->haunt.x == 0 || !bot_walk_to(turn, memory->haunt)) {
        RpVec2 town = tile_middle(view->tuning->landmarks.items[0].at);
        float radius = hunting_radius(view->tuning, view->hero->level);
        float angle = rp_vec2_angle(rp_vec2_sub(walker->at, town)) +
                      rp_random_between(&turn->bot->rng, 0.2f, 0.6f);
        memory->haunt = rp_vec2_add(town, rp_vec2_polar(angle, radius));
    }
}

bool bot_rests(Turn *turn) {
    const Adventure *adventure = turn->view.adventure;
    const Tuning *tuning = turn->view.tuning;
    int32_t points = action_points(adventure, tuning);
    bool *rests = &turn->memory->rests;
    *rests = points < rp_min_int(*rests ? RESTED : 2 * tuning->world.action.fight,
                                 tuning->world.action.most);
    if (*rests && adventure->journey.walker.area == AREA_LAND) {
        bot_walk_to(turn, tile_middle(tuning->landmarks.items[0].at));
    }
    return *rests;
}

static void fight(Turn *turn, Skill skill) {
    const ClashMatch *clash = &turn->view.adventure->engaged.clash;
    Wayfarer *memory = turn->memory;
    if (memory->match != clash->match.id) {
        memory->match = clash->match.id;
        memset(&memory->brain, 0, sizeof memory->brain);
    }
    if (clash->match.seat != RP_NO_SEAT && !clash->predicted.ready_ticks) {
        turn->bot->input.held |=
            brain_think(&memory->brain, &turn->bot->rng, &clash->predicted.fight, turn->view.tuning,
                        (BrainDesc){clash->match.seat, skill});
    }
}

void bot_live(const State *state, RpBot *bot, const char *family, Skill skill,
              void (*way_of_life)(Turn *)) {
    const Adventure *adventure = state->adventure.items;
    Turn turn = {{adventure, &adventure->self.hero, bot->tuning, bot->derived}, bot, bot->memory};
    Page page = adventure->desk.page;
    if (!turn.memory->name[0]) {
        choose_identity(turn.memory, bot, family);
    }
    if (!state->adventure.count) {
        if (state->scenes.current == SCENE_TITLE) {
            bot_tap(bot, state->menu.row == TITLE_ADVENTURE ? ACTION_CONFIRM : ACTION_DOWN);
        }
        return;
    }
    lay_out_foremost(&turn.view, &turn.layout);
    if (page == PAGE_CONNECTING) {
        bot_click(&turn, VERB_RECONNECT, WHICHEVER);
    } else if (page == PAGE_LOG_IN) {
        sign_in(&turn);
    } else if (page == PAGE_CREATE) {
        make_character(&turn);
    } else if (page == PAGE_FIGHT) {
        fight(&turn, skill);
    } else if (page == PAGE_BREW && !adventure->cauldron.settled) {
        bot->input.held = brew_advise(&adventure->cauldron.brew.predicted, bot->tuning);
    } else if (page == PAGE_TALK || page == PAGE_RESULT) {
        bot_tap(bot, rp_dialog_choices(&adventure->dialog) ? ACTION_CANCEL : ACTION_CONFIRM);
    } else if (page != PAGE_SLEEP) {
        way_of_life(&turn);
    }
    bot->input.pointer_x = (int16_t)turn.memory->pointer.x;
    bot->input.pointer_y = (int16_t)turn.memory->pointer.y;
}
