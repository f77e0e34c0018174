/* Bots that live in the world. They read the pages as they are laid out, and use the stick, the
 * keys and the pointer. */
#include "client/adventure/bearings.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/scene.h"
#include "client/modes/scenes.h"

#include <string.h>

enum { BEAT_TICKS = 16, ROUTE_MARGIN = 32, REROUTE_TICKS = 30, ANY = INT32_MIN, SMALL_CHANGE = 1 };

typedef struct Turn {
    View view;
    RpBot *bot;
    Wayfarer *memory;
    Layout layout;
} Turn;

/* What to do next. A page other than the world's is opened, and the deed done there. */
typedef struct Errand {
    Page page;
    Deed deed;
} Errand;

static void tap(RpBot *bot, int action) {
    if (bot->tick % BEAT_TICKS == 0) {
        rp_bot_hold(bot, action);
    }
}

/* Points at a control, and clicks once it has rested there. False if there is none. */
static bool click(Turn *turn, Verb verb, int32_t what) {
    for (int i = 0; i < turn->layout.count; i++) {
        const Control *control = &turn->layout.controls[i];
        if (control->deed.verb == verb && (what == ANY || control->deed.what == what)) {
            RpVec2 at = {floorf(control->rect.x + control->rect.width / 2),
                         floorf(control->rect.y + control->rect.height / 2)};
            if (rp_vec2_distance(at, turn->memory->pointer) == 0 &&
                !turn->view.adventure->orders.waiting.count) {
                tap(turn->bot, ACTION_CLICK);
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
            tap(turn->bot, ACTION_MENU);
        }
    } else if (form->password_length >= (int)strlen(password)) {
        click(turn, adventure->link.taken ? VERB_LOG_IN : VERB_REGISTER, ANY);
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
    if (type_line(turn, turn->memory->name) && !click(turn, VERB_CLASS, turn->memory->class)) {
        click(turn, VERB_CREATE, ANY);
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

/* False once it can get no nearer. */
static bool walk_to(Turn *turn, RpVec2 goal) {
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

static void visit(Turn *turn, SiteRow row) {
    const Tuning *tuning = turn->view.tuning;
    Area area = turn->view.adventure->journey.walker.area;
    if (tuning->sites.items[row].area != area) {
        row = site_of_kind(tuning, area == AREA_HOUSE ? SITE_EXIT : SITE_DOOR);
    }
    Deed near = reach_of(turn->view.adventure, tuning).deed;
    if (near.verb == VERB_APPROACH && near.what == row) {
        tap(turn->bot, ACTION_CONFIRM);
    } else {
        walk_to(turn, tile_middle(tuning->sites.items[row].at));
    }
}

static const Neighbour *find_prey(const View *view) {
    const Journey *journey = &view->adventure->journey;
    const Neighbour *prey = NULL;
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        int above = one->figure.level - view->hero->level;
        if (one->figure.kind == FIGURE_MONSTER && !one->figure.match && above >= 0 && above <= 1 &&
            (!prey || rp_vec2_distance(one->at, journey->walker.at) <
                          rp_vec2_distance(prey->at, journey->walker.at))) {
            prey = one;
        }
    }
    return prey;
}

/* With nothing in sight it goes round the town, at the distance that suits its level. */
static void hunt(Turn *turn) {
    const View *view = &turn->view;
    const Walker *walker = &view->adventure->journey.walker;
    const Neighbour *prey = find_prey(view);
    Wayfarer *memory = turn->memory;
    if (walker->area == AREA_HOUSE) {
        memory->haunt = (RpVec2){0};
        visit(turn, site_of_kind(view->tuning, SITE_EXIT));
    } else if (prey && !land_is_safe(&view->country->land, walker->area, walker->at)) {
        walk_to(turn, prey->at);
    } else if (memory->haunt.x == 0 || !walk_to(turn, memory->haunt)) {
        const RingRules *ring = hunting_ground(view->tuning, view->hero->level);
        RpVec2 town = tile_middle(view->tuning->landmarks.items[0].at);
        float depth = ((float)(view->hero->level - ring->lowest) + 0.7f) /
                      (float)(ring->highest - ring->lowest + 1);
        float radius = rp_lerp((float)ring[-1].radius, (float)ring->radius, depth) * TILE_SIZE;
        float angle = rp_vec2_angle(rp_vec2_sub(walker->at, town)) +
                      rp_random_between(&turn->bot->rng, 0.2f, 0.6f);
        memory->haunt = rp_vec2_add(town, rp_vec2_polar(angle, radius));
    }
}

static bool is_upgrade(const View *view, ItemRow row) {
    const ItemKind *kind = &view->tuning->items.items[row];
    const Item *worn = hero_wearing(view->hero, item_slot(kind));
    return item_slot(kind) != SLOT_BAG && kind->use != ITEM_BOW &&
           hero_may_wear(view->tuning, view->hero, row, item_slot(kind)) == VERDICT_DONE &&
           (!worn || item_is_broken(view->tuning, worn) ||
            view->tuning->items.items[worn->kind].grade < kind->grade);
}

static Errand errand_in_bag(const View *view, bool hungry) {
    const Item *items[MOST_ITEMS];
    int count = bagged_items(view->hero, items);
    for (int i = 0; i < count; i++) {
        const ItemKind *kind = &view->tuning->items.items[items[i]->kind];
        if (kind->use == ITEM_FOOD
                ? hungry
                : is_upgrade(view, items[i]->kind) && !item_is_broken(view->tuning, items[i])) {
            return (Errand){PAGE_BAG, {VERB_HANDLE, items[i]->id}};
        }
    }
    return (Errand){0};
}

/* The first move that deals damage, among the cheapest. */
static MoveRow wanted_move(const View *view) {
    MoveRow best = NO_MOVE;
    int least = INT32_MAX;
    for (MoveRow move = 0; move < view->tuning->moves.count; move++) {
        int cost = 2 * move_cost(view->tuning, view->hero->class, move) +
                   !view->tuning->moves.items[move].damage;
        if (cost < least && hero_may_learn(view->tuning, view->hero, move) == VERDICT_DONE) {
            best = move;
            least = cost;
        }
    }
    return best;
}

/* `how` is the site to go to, if there is one. */
static Errand next_errand(const View *view) {
    const Tuning *tuning = view->tuning;
    const Hero *hero = view->hero;
    const Walker *walker = &view->adventure->journey.walker;
    bool in_town = land_is_safe(&view->country->land, walker->area, walker->at);
    int health = hero->health * 100 / hero_most_health(tuning, hero);
    Errand errand = errand_in_bag(view, health < 60 && !in_town);
    if (errand.page) {
        return errand;
    }
    if (hero->quest >= QUEST_LEARN && wanted_move(view) != NO_MOVE) {
        return (Errand){PAGE_MOVES, {VERB_LEARN, wanted_move(view)}};
    }
    if (hero->quest == QUEST_MEET || hero->quest == QUEST_REPORT) {
        return (Errand){PAGE_WORLD, {VERB_VISIT, .how = site_of_kind(tuning, SITE_TEACHER)}};
    }
    if (hero->quest == QUEST_REST || health < 60) {
        return (Errand){PAGE_WORLD, {VERB_VISIT, .how = site_of_kind(tuning, SITE_BED)}};
    }
    for (ItemRow row = 0; row < tuning->items.count && in_town && !hero_debt(hero) &&
                          hero->carried.items.count < MOST_CARRIED;
         row++) {
        if (tuning->items.items[row].price <= hero->carried.gold && is_upgrade(view, row)) {
            return (Errand){PAGE_SHOP, {VERB_BUY, row, tuning->items.items[row].shop}};
        }
    }
    return (Errand){PAGE_WORLD};
}

static void run_errand(Turn *turn) {
    const Adventure *adventure = turn->view.adventure;
    Page page = adventure->desk.page;
    Errand errand = next_errand(&turn->view);
    bool in_journal = errand.page == PAGE_BAG || errand.page == PAGE_MOVES;
    if (adventure->desk.question.options.count) {
        if (!click(turn, VERB_EQUIP, ANY) && !click(turn, VERB_EAT, ANY)) {
            tap(turn->bot, ACTION_CANCEL);
        }
    } else if (page == PAGE_WORLD &&
               reach_of(adventure, turn->view.tuning).deed.verb == VERB_CONSIDER) {
        tap(turn->bot, ACTION_CONFIRM);
    } else if (page == PAGE_WORLD && in_journal) {
        tap(turn->bot, ACTION_MENU);
    } else if (page == PAGE_WORLD && errand.deed.verb) {
        visit(turn, errand.deed.how);
    } else if (page == PAGE_WORLD) {
        hunt(turn);
    } else if (page == errand.page && click(turn, errand.deed.verb, errand.deed.what)) {
        return;
    } else if (page == PAGE_MOVES && errand.page == page) {
        click(turn, VERB_TAB, turn->view.tuning->moves.items[errand.deed.what].tree);
    } else if (!in_journal || !click(turn, VERB_OPEN, errand.page)) {
        tap(turn->bot, ACTION_CANCEL);
    }
}

static void keep_company(Turn *turn) {
    const Adventure *adventure = turn->view.adventure;
    const Tuning *tuning = turn->view.tuning;
    RpCell door = tuning->sites.items[site_of_kind(tuning, SITE_DOOR)].at;
    int32_t gift = rp_min_int(turn->view.hero->carried.gold, SMALL_CHANGE);
    if (adventure->desk.question.options.count) {
        click(turn, VERB_ACCEPT, ANY);
    } else if (adventure->desk.page == PAGE_TRADE) {
        bool offered = adventure->dealings.offer.gold >= gift;
        click(turn, offered ? VERB_CONFIRM : VERB_OFFER_GOLD, offered ? ANY : SMALL_CHANGE);
    } else if (adventure->desk.page != PAGE_WORLD) {
        tap(turn->bot, ACTION_CANCEL);
    } else if (reach_of(adventure, tuning).deed.verb == VERB_CONSIDER) {
        tap(turn->bot, ACTION_CONFIRM);
    } else if (adventure->journey.walker.area == AREA_HOUSE) {
        visit(turn, site_of_kind(tuning, SITE_EXIT));
    } else {
        walk_to(turn, tile_middle(rp_cell(door.x, door.y + 4)));
    }
}

static void fight(Turn *turn, Skill skill) {
    const ClashMatch *clash = &turn->view.adventure->engaged.clash;
    Wayfarer *memory = turn->memory;
    if (memory->match != clash->match.id) {
        memory->match = clash->match.id;
        memset(&memory->brain, 0, sizeof memory->brain);
    }
    if (clash->match.seat != RP_SPECTATOR && !clash->predicted.ready_ticks) {
        turn->bot->input.held |=
            brain_think(&memory->brain, &turn->bot->rng, &clash->predicted.fight, turn->view.tuning,
                        (BrainDesc){clash->match.seat, skill});
    }
}

static void live(const State *state, RpBot *bot, const char *family, Skill skill,
                 void (*way_of_life)(Turn *)) {
    const Adventure *adventure = state->adventure.items;
    Turn turn = {{adventure, &adventure->self.hero, bot->tuning, bot->derived}, bot, bot->memory};
    Page page = adventure->desk.page;
    if (!turn.memory->name[0]) {
        choose_identity(turn.memory, bot, family);
    }
    if (!state->adventure.count) {
        if (state->scenes.current == SCENE_TITLE) {
            tap(bot, state->menu.row == TITLE_ADVENTURE ? ACTION_CONFIRM : ACTION_DOWN);
        }
        return;
    }
    lay_out_foremost(&turn.view, &turn.layout);
    if (page == PAGE_CONNECTING) {
        click(&turn, VERB_RECONNECT, ANY);
    } else if (page == PAGE_LOG_IN) {
        sign_in(&turn);
    } else if (page == PAGE_CREATE) {
        make_character(&turn);
    } else if (page == PAGE_FIGHT) {
        fight(&turn, skill);
    } else if (page == PAGE_TALK || page == PAGE_RESULT) {
        /* The last choice of a menu is the one that leaves it. */
        tap(bot, adventure->box.selected + 1 < rp_dialog_choices(&adventure->dialog)
                     ? ACTION_DOWN
                     : ACTION_CONFIRM);
    } else if (page != PAGE_SLEEP) {
        way_of_life(&turn);
    }
    bot->input.pointer_x = (int16_t)turn.memory->pointer.x;
    bot->input.pointer_y = (int16_t)turn.memory->pointer.y;
}

void play_adventurer(const State *state, RpBot *bot) {
    live(state, bot, "Li", SKILL_HARD, run_errand);
}

void play_companion(const State *state, RpBot *bot) {
    live(state, bot, "Zhou", SKILL_EASY, keep_company);
}
