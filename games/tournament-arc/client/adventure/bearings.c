#include "client/adventure/bearings.h"

#include <string.h>

/* Short of the server's reach, so that a prompt is never refused as too far. */
#define PROMPT_REACH (REACH - 8.0f)

enum { SETTLING_TICKS = 45 };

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

/* While no monster can start a fight, the player may. A button that is still being pressed from the
 * last does not, and nobody who has just fled is asked. */
static Reach prey_reach(const Adventure *adventure) {
    const Journey *journey = &adventure->journey;
    bool may = adventure->now < journey->peace_until && adventure->desk.ticks > SETTLING_TICKS &&
               adventure->engaged.ended.fate != FATE_FLED && journey->ring != RING_TOWN;
    float least = may ? PROMPT_REACH : 0;
    Reach reach = {0};
    for (int i = 0; i < journey->surroundings.near.count; i++) {
        const Neighbour *one = &journey->surroundings.near.items[i];
        float far = rp_vec2_distance(one->at, journey->walker.at);
        if (one->figure.kind == FIGURE_MONSTER && !one->figure.match && far < least) {
            least = far;
            reach.deed = (Deed){VERB_ATTACK, one->figure.id};
            print_into(reach.label, "Fight: %s %d", one->figure.name, one->figure.level);
        }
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
    return reach.deed.verb ? reach : prey_reach(adventure);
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

static const RingRules *hunting_ground(const Tuning *tuning, int level) {
    Ring ring = RING_MEADOW;
    while (ring < RING_PEAKS && tuning->rings.items[ring].highest < level) {
        ring++;
    }
    return &tuning->rings.items[ring];
}

float hunting_radius(const Tuning *tuning, int level) {
    const RingRules *ring = hunting_ground(tuning, level);
    float depth =
        ((float)(level - ring->lowest) + 0.7f) / (float)(ring->highest - ring->lowest + 1);
    return rp_lerp((float)ring[-1].radius, (float)ring->radius, depth) * TILE_SIZE;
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

bool would_upgrade(const Tuning *tuning, const Hero *hero, ItemRow row) {
    const ItemKind *kind = &tuning->items.items[row];
    const Item *worn = hero_wearing(hero, item_slot(kind));
    return item_slot(kind) != SLOT_BAG && kind->use != ITEM_BOW &&
           hero_may_wear(tuning, hero, row, item_slot(kind)) == VERDICT_DONE &&
           (!worn || item_is_broken(tuning, worn) ||
            tuning->items.items[worn->kind].grade < kind->grade);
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
