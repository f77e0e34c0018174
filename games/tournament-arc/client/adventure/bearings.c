#include "client/adventure/bearings.h"

#include <string.h>

/* Short of the server's reach, so that a prompt is never refused as too far. */
#define PROMPT_REACH (REACH - 8.0f)

static Reach site_reach(const Site *site, SiteRow row) {
    static const char *const phrases[SITE_TEACHER] = {[SITE_DOOR] = "Go home",
                                                      [SITE_EXIT] = "Go outside",
                                                      [SITE_BED] = "Sleep",
                                                      [SITE_CHEST] = "Open your chest",
                                                      [SITE_BOARD] = "Read the bounties"};
    Reach reach = {{VERB_APPROACH, row}};
    if (site->kind == SITE_PLOT) {
        print_into(reach.label, "Look over %s", site->title);
    } else if (site->kind < SITE_TEACHER) {
        rp_text_set(reach.label, phrases[site->kind]);
    } else {
        print_into(reach.label, "%s %s", site->kind == SITE_SHOP ? "Shop with" : "Talk to",
                   site->title);
    }
    return reach;
}

const CraftLook *node_craft(const Tuning *tuning, const Figure *node) {
    const Growth *growth = growth_of(tuning, node->item);
    return &tuning->craft_looks.items[growth ? growth->craft : CRAFT_HERBALISM];
}

static Reach figure_reach(const Adventure *adventure, const Tuning *tuning, const Figure *figure) {
    bool pile = figure->kind == FIGURE_PILE;
    Reach reach = {{figure->kind == FIGURE_NODE ? VERB_TOIL
                    : pile                      ? VERB_LOOT
                                                : VERB_GREET,
                    figure->id}};
    if (figure->kind != FIGURE_NODE) {
        print_into(reach.label, "%s %s", pile ? "Loot" : "Greet", figure->name);
    } else if (adventure->toil.node == figure->id) {
        rp_text_set(reach.label, "Stop");
    } else {
        print_into(reach.label, "%s: %s", node_craft(tuning, figure)->verb,
                   tuning->items.items[figure->item].title);
    }
    return reach;
}

Reach reach_of(const Adventure *adventure, const Tuning *tuning) {
    const Journey *journey = &adventure->journey;
    const Invited *invited = &adventure->dealings.invited;
    Reach reach = {0};
    float least = PROMPT_REACH;
    if (adventure->now < adventure->dealings.invited_until) {
        reach.deed.verb = VERB_CONSIDER;
        print_into(reach.label, "%s asks you to %s", invited->name,
                   proposal_word(invited->proposal));
        return reach;
    }
    for (SiteRow row = 0; row < tuning->sites.count; row++) {
        const Site *site = &tuning->sites.items[row];
        float far = rp_vec2_distance(tile_middle(site->at), journey->walker.at);
        if (site->area == journey->walker.area && far < least) {
            least = far;
            reach = site_reach(site, row);
        }
    }
    /* A crowd cannot keep anyone from a site that they stand close to. */
    least = least < 1.5f * TILE_SIZE ? 0 : least;
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        float far = rp_vec2_distance(one->at, journey->walker.at);
        if (one->figure.kind != FIGURE_MONSTER && !one->figure.spent && far < least) {
            least = one->figure.kind == FIGURE_PILE ? 0 : far;
            reach = figure_reach(adventure, tuning, &one->figure);
        }
    }
    return reach;
}

RpVec2 view_corner(const Adventure *adventure) {
    const Walker *walker = &adventure->journey.walker;
    RpVec2 middle = {HOUSE_WIDTH * TILE_SIZE / 2.0f, HOUSE_HEIGHT * TILE_SIZE / 2.0f};
    if (walker->area == AREA_HOUSE) {
        return rp_vec2_sub(middle, rp_vec2(SCREEN_WIDTH / 2.0f, SCREEN_HEIGHT / 2.0f));
    }
    return rp_vec2(rp_clamp(floorf(walker->at.x) - SCREEN_WIDTH / 2.0f, 0,
                            LAND_SIDE * TILE_SIZE - SCREEN_WIDTH),
                   rp_clamp(floorf(walker->at.y) - 148, 0, LAND_SIDE * TILE_SIZE - SCREEN_HEIGHT));
}

const RingRules *hunting_ground(const Tuning *tuning, int level) {
    Ring ring = RING_MEADOW;
    while (ring < RING_PEAKS && tuning->rings.items[ring].highest < level) {
        ring++;
    }
    return &tuning->rings.items[ring];
}

bool has_ever_gathered(const Hero *hero) {
    return hero->practice[CRAFT_WOODCUTTING] || hero->practice[CRAFT_MINING] ||
           hero->practice[CRAFT_HERBALISM];
}

SiteRow plot_near(const Tuning *tuning, RpVec2 at) {
    SiteRow nearest = 0;
    float least = INFINITY;
    for (SiteRow row = 0; row < tuning->sites.count; row++) {
        float far = rp_vec2_distance(tile_middle(tuning->sites.items[row].at), at);
        if (tuning->sites.items[row].kind == SITE_PLOT && far < least) {
            nearest = row;
            least = far;
        }
    }
    return nearest;
}

bool can_learn(const Tuning *tuning, const Hero *hero) {
    for (MoveRow move = 0; move < tuning->moves.count; move++) {
        if (hero_may_learn(tuning, hero, move) == VERDICT_DONE) {
            return true;
        }
    }
    return false;
}

const Contender *own_entry(const Adventure *adventure) {
    const Bracket *bracket = &adventure->dealings.bracket;
    for (int i = 0; i < bracket->contenders.count; i++) {
        if (strcmp(bracket->contenders.items[i].name, adventure->self.hero.name) == 0) {
            return &bracket->contenders.items[i];
        }
    }
    return NULL;
}

void country_build(const RpBuild *build) {
    const Tuning *tuning = build->tuning;
    Country *country = build->data;
    if (!((const CountryKey *)build->key)->wanted) {
        return;
    }
    land_build(&country->land, tuning);
    for (int i = 0; i < LAND_SIDE * LAND_SIDE && country->gate_count < RP_LENGTH(country->gates);
         i++) {
        RpCell tile = rp_cell(i % LAND_SIDE, i / LAND_SIDE);
        Prop prop = country->land.tiles[tile.y][tile.x].prop;
        if (prop == PROP_GATE || prop == PROP_SIDE_GATE) {
            const PropRules *size = &tuning->props.items[prop];
            country->gates[country->gate_count++] =
                tile_middle(rp_cell(tile.x + size->width / 2, tile.y - size->height / 2));
        }
    }
}

/* A point `beyond` pixels outside the nearest gate. */
static RpVec2 by_gate(const Country *country, const Tuning *tuning, RpVec2 from, float beyond) {
    RpVec2 middle = tile_middle(tuning->landmarks.items[0].at);
    RpVec2 nearest = country->gates[0];
    for (int i = 1; i < country->gate_count; i++) {
        if (rp_vec2_distance(country->gates[i], from) < rp_vec2_distance(nearest, from)) {
            nearest = country->gates[i];
        }
    }
    return rp_vec2_advance(nearest, rp_vec2_normalize(rp_vec2_sub(nearest, middle)), beyond);
}

static RpVec2 way_to(const Walker *walker, const Country *country, const Tuning *tuning,
                     SiteKind kind) {
    Area area = tuning->sites.items[site_of_kind(tuning, kind)].area;
    if (!land_is_safe(&country->land, walker->area, walker->at)) {
        return by_gate(country, tuning, walker->at, -TILE_SIZE);
    }
    kind = area == walker->area ? kind : area == AREA_HOUSE ? SITE_DOOR : SITE_EXIT;
    return tile_middle(tuning->sites.items[site_of_kind(tuning, kind)].at);
}

static void point_at_prey(Goal *goal, const Journey *journey, const Country *country,
                          const Tuning *tuning) {
    const Walker *walker = &journey->walker;
    float least = INFINITY;
    goal->placed = land_is_safe(&country->land, walker->area, walker->at);
    if (goal->placed) {
        goal->at = walker->area == AREA_HOUSE ? way_to(walker, country, tuning, SITE_TEACHER)
                                              : by_gate(country, tuning, walker->at, 2 * TILE_SIZE);
        return;
    }
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        float far = rp_vec2_distance(one->at, walker->at) + (float)one->figure.level * SCREEN_WIDTH;
        if (one->figure.kind == FIGURE_MONSTER && !one->figure.match && far < least) {
            least = far;
            goal->placed = true;
            goal->at = one->at;
        }
    }
}

/* Some tiles along the shortest walk to the town. */
static RpVec2 homeward(const Land *land, RpVec2 from) {
    RpCell at = tile_of(from);
    for (int step = 0; step < 12; step++) {
        RpCell here = at;
        for (int i = 0; i < 9; i++) {
            RpCell next = rp_cell(here.x + i % 3 - 1, here.y + i / 3 - 1);
            Tile tile = land_tile(land, AREA_LAND, next.x, next.y);
            at = tile.open && tile.way < land_tile(land, AREA_LAND, at.x, at.y).way ? next : at;
        }
    }
    return tile_middle(at);
}

const Holding *own_siege(const Adventure *adventure) {
    const Fellows *fellows = &adventure->fellows;
    const Holding *soonest = NULL;
    for (int i = 0; i < fellows->territory.holdings.count; i++) {
        const Holding *one = &fellows->territory.holdings.items[i];
        bool ours =
            is_own_guild(fellows, one->besieger, false) || is_own_guild(fellows, one->guild, true);
        soonest = one->besieger[0] && ours && (!soonest || one->opens_at < soonest->opens_at)
                      ? one
                      : soonest;
    }
    return soonest;
}

static Passage next_step(const Adventure *adventure, const Tuning *tuning) {
    const Hero *hero = &adventure->self.hero;
    const Contender *entry = own_entry(adventure);
    const Holding *siege = own_siege(adventure);
    if (entry && !entry->out && adventure->dealings.bracket.stage != TOURNAMENT_OPEN) {
        return PASSAGE_CALLED;
    }
    if (adventure->journey.walker.weary && adventure->journey.ring != RING_TOWN) {
        return PASSAGE_WEARY;
    }
    if (hero->quest != QUEST_REST && hero->health * 3 < hero_most_health(tuning, hero)) {
        return PASSAGE_WOUNDED;
    }
    if (siege) {
        return is_own_guild(&adventure->fellows, siege->besieger, false) ? PASSAGE_ATTACK_OUTPOST
                                                                         : PASSAGE_DEFEND;
    }
    return PASSAGE_MEET + hero->quest;
}

Goal goal_of(const Adventure *adventure, const Country *country, const Tuning *tuning) {
    static const SiteKind sites[RP_COUNT(Passage)] = {[PASSAGE_MEET] = SITE_TEACHER,
                                                      [PASSAGE_REST] = SITE_BED,
                                                      [PASSAGE_REPORT] = SITE_TEACHER,
                                                      [PASSAGE_WOUNDED] = SITE_BED,
                                                      [PASSAGE_CALLED] = SITE_HERALD};
    const RingRules *ring = hunting_ground(tuning, adventure->self.hero.level);
    Goal goal = {next_step(adventure, tuning)};
    const char *text = tuning->passages.items[goal.passage].text;
    rp_text_set(goal.text, text);
    if (goal.passage == PASSAGE_HUNT) {
        bool untried = !has_ever_gathered(&adventure->self.hero);
        print_into(goal.text, "%s %s, levels %d to %d.%s%s", text, ring->title, ring->lowest,
                   ring->highest, untried ? " " : "",
                   untried ? tuning->passages.items[PASSAGE_OTHER_ROAD].text : "");
    } else if (goal.passage == PASSAGE_WEARY) {
        goal.placed = true;
        goal.at = homeward(&country->land, adventure->journey.walker.at);
    } else if (goal.passage == PASSAGE_DEFEND || goal.passage == PASSAGE_ATTACK_OUTPOST) {
        const Site *plot = &tuning->sites.items[own_siege(adventure)->plot];
        print_into(goal.text, "%s. %s", plot->title, text);
        goal.placed = adventure->journey.walker.area == AREA_LAND;
        goal.at = tile_middle(plot->at);
    } else if (goal.passage == PASSAGE_FIGHT) {
        point_at_prey(&goal, &adventure->journey, country, tuning);
    } else if (goal.passage != PASSAGE_LEARN) {
        goal.placed = true;
        goal.at = way_to(&adventure->journey.walker, country, tuning, sites[goal.passage]);
    }
    return goal;
}
