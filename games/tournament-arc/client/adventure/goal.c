#include "client/adventure/goal.h"

#include "client/adventure/ambitions.h"
#include "client/adventure/bearings.h"

typedef struct Finder {
    Goal goal;
    const Adventure *adventure;
    const Walker *walker;
    const Country *country;
    const Tuning *tuning;
} Finder;

static RpVec2 town_middle(const Tuning *tuning) {
    return tile_middle(tuning->landmarks.items[0].at);
}

static RpVec2 outside_nearest_gate(const Finder *finder) {
    const Country *country = finder->country;
    RpVec2 from = finder->walker->at;
    RpVec2 nearest = country->gates[0];
    for (int i = 1; i < country->gate_count; i++) {
        if (rp_vec2_distance(country->gates[i], from) < rp_vec2_distance(nearest, from)) {
            nearest = country->gates[i];
        }
    }
    return rp_vec2_advance(nearest,
                           rp_vec2_normalize(rp_vec2_sub(nearest, town_middle(finder->tuning))),
                           2 * TILE_SIZE);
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

static bool is_in_town(const Finder *finder) {
    return land_is_safe(&finder->country->land, finder->walker->area, finder->walker->at);
}

static RpVec2 place_of_kind(const Finder *finder, SiteKind kind) {
    return tile_middle(finder->tuning->sites.items[site_of_kind(finder->tuning, kind)].at);
}

/* A place on the land. From the house, the way to any is the door. */
static void point_at(Finder *finder, RpVec2 at, bool marked) {
    bool indoors = finder->walker->area == AREA_HOUSE;
    finder->goal.placed = true;
    finder->goal.marked = marked || indoors;
    finder->goal.at = indoors ? place_of_kind(finder, SITE_EXIT) : at;
}

static void point_at_site(Finder *finder, SiteRow row) {
    const Site *site = &finder->tuning->sites.items[row];
    if (!is_in_town(finder)) {
        point_at(finder, homeward(&finder->country->land, finder->walker->at), false);
        return;
    }
    point_at(finder, place_of_kind(finder, SITE_DOOR), true);
    if (site->area == finder->walker->area) {
        finder->goal.at = tile_middle(site->at);
    }
}

/* How ill a figure suits the search, in pixels of walking; INFINITY if it will not do. */
static float unfitness(const Finder *finder, const Ambition *ambition, const Figure *figure) {
    int above = figure->level - finder->adventure->self.hero.level;
    if (ambition->seek == SEEK_NODE) {
        return figure->kind == FIGURE_NODE && !figure->spent &&
                       node_craft(finder->tuning, figure)->craft == ambition->measure
                   ? 0
                   : INFINITY;
    }
    bool suits = ambition->measure == MEASURE_QUEST ? above <= 1 : above == 0 || above == 1;
    return figure->kind == FIGURE_MONSTER && !figure->match && suits ? (float)above * SCREEN_WIDTH
                                                                     : INFINITY;
}

/* With nothing in sight, the way leads round the town at the distance that suits the hero. */
static void point_into_the_wild(Finder *finder, const Ambition *ambition) {
    const Surroundings *around = &finder->adventure->journey.surroundings;
    RpVec2 town = town_middle(finder->tuning);
    int level = ambition->seek == SEEK_NODE ? 2 : finder->adventure->self.hero.level;
    float radius = rp_min(hunting_radius(finder->tuning, level), 0.45f * LAND_SIDE * TILE_SIZE);
    float angle = rp_vec2_angle(rp_vec2_sub(finder->walker->at, town)) + 8 * TILE_SIZE / radius;
    float least = INFINITY;
    if (is_in_town(finder)) {
        point_at(finder, outside_nearest_gate(finder), false);
        return;
    }
    point_at(finder, rp_vec2_add(town, rp_vec2_polar(angle, radius)), false);
    for (int i = 0; i < around->near.count; i++) {
        const Neighbour *one = &around->near.items[i];
        float far = rp_vec2_distance(one->at, finder->walker->at) +
                    unfitness(finder, ambition, &one->figure);
        if (far < least) {
            least = far;
            point_at(finder, one->at, true);
        }
    }
}

static void point_at_free_plot(Finder *finder) {
    float least = INFINITY;
    for (SiteRow row = 0; row < finder->tuning->sites.count; row++) {
        const Site *site = &finder->tuning->sites.items[row];
        float far = rp_vec2_distance(tile_middle(site->at), finder->walker->at);
        if (site->kind == SITE_PLOT && !holding_at(&finder->adventure->fellows, row) &&
            far < least) {
            least = far;
            point_at(finder, tile_middle(site->at), true);
        }
    }
}

static SiteRow armourer(const Finder *finder) {
    const Tuning *tuning = finder->tuning;
    for (ItemRow row = 0; row < tuning->items.count; row++) {
        if (hero_may_wear(tuning, &finder->adventure->self.hero, row, SLOT_WEAPON) ==
            VERDICT_DONE) {
            return tuning->items.items[row].shop;
        }
    }
    return 0;
}

static void pursue(Finder *finder, int row) {
    const Ambition *ambition = &finder->tuning->ambitions.items[row];
    const Hero *hero = &finder->adventure->self.hero;
    finder->goal.ambition = row;
    finder->goal.title = ambition->title;
    rp_text_set(finder->goal.text, ambition->text);
    bool is_ready = hero->carried.gold + hero->chest.gold >= ambition->gold &&
                    (hero->chi >= ambition->chi || hero->ascensions);
    if (is_ready && ambition->seek <= SEEK_ARMOURER) {
        point_at_site(finder, ambition->seek == SEEK_SITE ? ambition->site : armourer(finder));
    } else if (is_ready && ambition->seek == SEEK_PLOT) {
        point_at_free_plot(finder);
    } else {
        point_into_the_wild(finder, ambition);
    }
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
    if (adventure->journey.bound[0]) {
        return PASSAGE_BOUND;
    }
    if (siege) {
        return is_own_guild(&adventure->fellows, siege->besieger, false) ? PASSAGE_ATTACK_OUTPOST
                                                                         : PASSAGE_DEFEND;
    }
    return ambition_followed(adventure, tuning) ? PASSAGE_AMBITION : PASSAGE_MEET + hero->quest;
}

Goal goal_of(const Adventure *adventure, const Country *country, const Tuning *tuning) {
    static const SiteKind sites[RP_COUNT(Passage)] = {
        [PASSAGE_MEET] = SITE_TEACHER,   [PASSAGE_REST] = SITE_BED,
        [PASSAGE_REPORT] = SITE_TEACHER, [PASSAGE_WOUNDED] = SITE_BED,
        [PASSAGE_CALLED] = SITE_HERALD,  [PASSAGE_WEARY] = SITE_BED};
    Passage passage = next_step(adventure, tuning);
    const PassageWords *words = &tuning->passages.items[passage];
    Finder finder = {
        {passage, -1, words->title}, adventure, &adventure->journey.walker, country, tuning};
    rp_text_set(finder.goal.text, words->text);
    if (passage == PASSAGE_AMBITION && ambition_followed(adventure, tuning) >= 0) {
        pursue(&finder, ambition_followed(adventure, tuning));
    } else if (passage == PASSAGE_BOUND) {
        print_into(finder.goal.text, "%s. %s", adventure->journey.bound, words->text);
        point_at(&finder, tile_middle(adventure->journey.bound_for), true);
    } else if (passage == PASSAGE_DEFEND || passage == PASSAGE_ATTACK_OUTPOST) {
        const Site *plot = &tuning->sites.items[own_siege(adventure)->plot];
        print_into(finder.goal.text, "%s. %s", plot->title, words->text);
        point_at(&finder, tile_middle(plot->at), true);
    } else if (passage == PASSAGE_FIGHT) {
        point_into_the_wild(&finder, tuning->ambitions.items);
    } else if (sites[passage]) {
        point_at_site(&finder, site_of_kind(tuning, sites[passage]));
    }
    return finder.goal;
}
