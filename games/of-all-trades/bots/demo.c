/* The bot's detective work: whom to ask, and where to go next. */
#include "bots/bots.h"

#include <string.h>

enum {
    READING_TICKS_PER_LETTER = 3,
    GLANCE_TICKS = 40,
    LEG = 70,
    PATIENCE = 4,
    WORTH_TRAVELLING = 60
};

typedef struct Demo {
    const Scope *scope;
    RpBot *bot;
    DemoMemory *memory;
    const Rumour *lead;
} Demo;

static void press(Demo *demo, int action, int wait) {
    rp_bot_hold(demo->bot, action);
    demo->memory->wait = wait;
}

/* Clicks a person, or walks toward one who is too far or is under a panel. */
static bool approach(Demo *demo, int person) {
    Target target = {TARGET_PERSON, person};
    RpCell block = target_block(demo->scope, target);
    RpVec2 point = rp_vec2_add(target_on_screen(demo->scope, target), rp_vec2(0, -11));
    if (!is_handy(demo->scope, &demo->memory->pilot, block)) {
        return false;
    }
    Target under = target_under(demo->scope, point);
    if (is_clickable(point) && under.kind == TARGET_PERSON && under.index == person) {
        click_at(demo->bot, point);
    } else if (!pilot_toward(demo->scope, demo->bot, &demo->memory->pilot, block, false)) {
        press(demo, ACTION_TALK, 1);
    }
    return true;
}

/* With only a direction it asks once wherever it passes. In the named place it asks everyone. */
static bool is_worth_asking(const Demo *demo, int person) {
    const Rumour *lead = demo->lead;
    int site = demo->scope->land->people[person].site;
    if (was_asked(demo->scope->journey, person) || demo->memory->approaches[person] >= PATIENCE) {
        return false;
    }
    if (lead && lead->precision >= PRECISION_PLACE) {
        return lead->precision == PRECISION_PLACE && lead->site == site;
    }
    return !demo->memory->tried[site];
}

static bool accost(Demo *demo) {
    const Scope *scope = demo->scope;
    int people[MOST_AROUND];
    int best = NOBODY;
    int least = INT32_MAX;
    for (int i = 0, count = people_around(scope->land, scope->journey->at, 12, people); i < count;
         i++) {
        Target target = {TARGET_PERSON, people[i]};
        RpCell block = target_block(scope, target);
        if (!is_seen(scope->journey, block.x, block.y) || !is_in_sight(scope, target)) {
            continue;
        }
        bool sought = shows_sign(scope, people[i]) &&
                      scope->land->people[people[i]].trade == scope->journey->trades;
        int apart = sought ? 0 : distance_squared(block, scope->journey->at) + 1;
        if ((sought || is_worth_asking(demo, people[i])) && apart < least) {
            least = apart;
            best = people[i];
        }
    }
    if (best == NOBODY) {
        return false;
    }
    bool reaches = approach(demo, best);
    uint8_t *approaches = &demo->memory->approaches[best];
    *approaches = (uint8_t)(reaches ? rp_min_int(*approaches + 1, PATIENCE) : PATIENCE);
    return reaches;
}

/* While it is only casting about, it looks at a curiosity that is close by. */
static bool sightsee(Demo *demo) {
    const Scope *scope = demo->scope;
    const Sector *sector = sector_at(scope->land, scope->journey->at);
    for (int i = 0; i < sector->count; i++) {
        Target target = {TARGET_SITE, sector->sites[i]};
        const Site *site = &scope->land->sites[target.index];
        if (scope->journey->known[target.index] != KNOWLEDGE_MARKED ||
            site->kind != SITE_CURIOSITY || demo->memory->looked_at[target.index] ||
            !is_within(site->at, scope->journey->at, 7)) {
            continue;
        }
        RpVec2 point = rp_vec2_add(target_on_screen(scope, target), rp_vec2(0, -11));
        if (is_clickable(point) && is_handy(scope, &demo->memory->pilot, site->landing)) {
            demo->memory->looked_at[target.index] = true;
            click_at(demo->bot, point);
            return true;
        }
    }
    return false;
}

/* The visited settlement that is nearest to a block. */
static int nearest_visited(const Scope *scope, RpCell to) {
    const Site *sites = scope->land->sites;
    int best = scope->land->home;
    for (int i = 0; i < scope->land->site_count; i++) {
        if (scope->journey->known[i] == KNOWLEDGE_VISITED && is_settlement(&sites[i]) &&
            distance_squared(sites[i].at, to) < distance_squared(sites[best].at, to)) {
            best = i;
        }
    }
    return best;
}

static bool go(Demo *demo, RpCell goal, bool sure) {
    const Scope *scope = demo->scope;
    if (can_set_out(scope)) {
        int site = nearest_visited(scope, goal);
        int saved = distance_between(scope->journey->at, goal) -
                    distance_between(scope->land->sites[site].at, goal);
        if (saved > WORTH_TRAVELLING && can_travel_to(scope, site) &&
            demo->memory->destination != site + 1) {
            demo->memory->destination = site + 1;
            press(demo, ACTION_MAP, GLANCE_TICKS);
            return true;
        }
    }
    return pilot_toward(scope, demo->bot, &demo->memory->pilot, goal, sure);
}

/* Where its destination is on the map: in the grid, until that fiefdom is shown. */
static RpVec2 place_on_map(const Scope *scope, int site) {
    RpCell at = scope->land->sites[site].at;
    int fiefdom = fiefdom_of(at);
    RpCell middle = fiefdom_middle(fiefdom);
    bool shown = fiefdom_of(scope->world->play.map_cursor) == fiefdom;
    /* A little toward the middle, so that a place on the border is not missed. */
    at = rp_cell(at.x + 2 * sign_of(middle.x - at.x), at.y + 2 * sign_of(middle.y - at.y));
    return shown ? chart_point(fiefdom_chart(fiefdom), at) : chart_point(country_chart(), middle);
}

static void use_map(Demo *demo) {
    int site = demo->memory->destination - 1;
    if (!can_travel_to(demo->scope, site)) {
        press(demo, ACTION_MAP, 1);
        return;
    }
    click_at(demo->bot, place_on_map(demo->scope, site));
    demo->memory->wait = GLANCE_TICKS;
}

/* It goes to the named place, and then casts about it until the master comes into view. */
static void visit(Demo *demo) {
    const Scope *scope = demo->scope;
    DemoMemory *memory = demo->memory;
    const Site *site = &scope->land->sites[demo->lead->site];
    bool house = demo->lead->precision == PRECISION_HOUSE;
    RpCell place = house ? scope->land->people[demo->lead->named].house : site->at;
    if (memory->has_waypoint && is_within(memory->waypoint, place, site->radius + 4)) {
        memory->has_waypoint = go(demo, memory->waypoint, false);
    } else if (is_within(scope->journey->at, place, 3) || !go(demo, place, true)) {
        RpVec2 out = rp_random_vec2(&demo->bot->rng, 3, (float)site->radius + 3);
        memory->waypoint = block_near(rp_vec2_add(rp_vec2(place.x, place.y), out));
        memory->has_waypoint = true;
        memset(memory->approaches, 0, sizeof memory->approaches);
    }
}

/* The marked settlement, not yet tried, that is nearest to a block. */
static int next_to_try(const Demo *demo, RpCell near) {
    const Scope *scope = demo->scope;
    int best = NOBODY;
    int least = INT32_MAX;
    for (int i = 0; i < scope->land->site_count; i++) {
        const Site *site = &scope->land->sites[i];
        if (scope->journey->known[i] && is_settlement(site) && !demo->memory->tried[i] &&
            distance_squared(site->at, near) < least) {
            least = distance_squared(site->at, near);
            best = i;
        }
    }
    return best;
}

/* It follows a direction for a few legs. If nobody turns up, it goes to ask somewhere that it
 * knows of, or strikes out at random. */
static RpCell choose_waypoint(Demo *demo) {
    const Scope *scope = demo->scope;
    DemoMemory *memory = demo->memory;
    const Rumour *latest = latest_for(scope->journey, scope->journey->trades);
    int legs = ++memory->legs;
    if (latest && legs <= 2) {
        return block_near(rp_vec2_advance(rp_vec2(latest->heard_at.x, latest->heard_at.y),
                                          bearing_vector(latest->bearing), (float)(legs * LEG)));
    }
    RpCell at = scope->journey->at;
    int site = next_to_try(demo, at);
    if (site != NOBODY && legs % 2 && is_within(scope->land->sites[site].at, at, 3 * LEG)) {
        memory->heading_for = site + 1;
        return scope->land->sites[site].at;
    }
    RpVec2 out = rp_random_vec2(&demo->bot->rng, LEG / 2.0f, LEG);
    return block_near(rp_vec2_add(rp_vec2(at.x, at.y), out));
}

static void cast_about(Demo *demo) {
    DemoMemory *memory = demo->memory;
    if (!memory->has_waypoint) {
        memory->waypoint = choose_waypoint(demo);
    }
    memory->has_waypoint = go(demo, memory->waypoint, false);
    if (!memory->has_waypoint && memory->heading_for) {
        memory->tried[memory->heading_for - 1] = true;
        memory->heading_for = 0;
    }
}

/* A new trade or a new rumour makes it think again. */
static void take_stock(Demo *demo) {
    const Journey *journey = demo->scope->journey;
    DemoMemory *memory = demo->memory;
    if (memory->trade != journey->trades) {
        memory->trade = journey->trades;
        memory->destination = 0;
        memset(memory->tried, 0, sizeof memory->tried);
        memset(memory->approaches, 0, sizeof memory->approaches);
    }
    for (int i = 0; i < journey->journal.count; i++) {
        const Rumour *rumour = &journey->journal.items[i];
        memory->tried[rumour->origin] |= rumour->trade == journey->trades;
    }
    const Rumour *latest = latest_for(journey, journey->trades);
    if (latest && !rp_cell_equal(latest->heard_at, memory->heard_at)) {
        memory->heard_at = latest->heard_at;
        memory->legs = memory->heading_for = 0;
        memory->has_waypoint = false;
    }
}

static void think(Demo *demo) {
    const Journey *journey = demo->scope->journey;
    demo->lead = lead_for(journey, journey->trades);
    take_stock(demo);
    if (accost(demo)) {
        return;
    }
    if (demo->lead && demo->lead->precision >= PRECISION_PLACE) {
        visit(demo);
    } else if (!sightsee(demo)) {
        cast_about(demo);
    }
}

static void read_page(Demo *demo) {
    const Speech *speech = &demo->scope->world->speech;
    DemoMemory *memory = demo->memory;
    if (speech->ticks < 2 || speech->letters) {
        return;
    }
    int left = letters_in(&speech->pages.items[0]) * READING_TICKS_PER_LETTER + GLANCE_TICKS -
               speech->ticks;
    if (left > 0) {
        memory->wait = left;
    } else {
        press(demo, ACTION_TALK, 1);
    }
}

void play_demo(const World *world, RpBot *bot) {
    Demo demo = {SCOPE(world, bot), bot, bot->memory};
    const Walk *walk = &world->play.walk;
    if (demo.memory->wait > 0) {
        demo.memory->wait--;
        if (world->play.mode == MODE_MAP && demo.memory->destination && !demo.memory->wait) {
            point_at(bot, place_on_map(demo.scope, demo.memory->destination - 1));
        }
    } else if (world->speech.pages.count) {
        read_page(&demo);
    } else if (world->scenes.current != SCENE_LAND) {
        bool looks = world->scenes.ticks < 2 * GLANCE_TICKS ||
                     (world->scenes.current == SCENE_COURT && world->court.ending_ticks < 600);
        if (!looks) {
            press(&demo, ACTION_TALK, GLANCE_TICKS);
        }
    } else if (world->play.mode == MODE_MAP) {
        use_map(&demo);
    } else if (world->play.ready && !walk->step_ticks && !walk->bound) {
        think(&demo);
        demo.memory->wait = rp_max_int(demo.memory->wait, 1);
    }
}
