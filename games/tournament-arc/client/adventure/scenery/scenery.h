/* scenery.h: the world as it is seen from above. It reads the adventure, and keeps nothing. */
#pragma once

#include "client/adventure/controls.h"

/* Where a figure's feet are, and how it is going. `seed` keeps a crowd out of step. */
typedef struct Pace {
    RpVec2 at;
    Heading heading;
    bool moving;
    int32_t seed;
    bool laden;
} Pace;

void draw_world(const View *view);
void draw_ground(const View *view, RpVec2 corner);
/* Under whoever is in the house. */
void draw_home_floor(const View *view);
void draw_weather(const View *view, RpVec2 corner);
void draw_tags(const View *view);

void draw_walker(const View *view, Kin kin, Outfit outfit, Pace pace);
void draw_neighbour(const View *view, const Neighbour *neighbour);
void draw_own_figure(const View *view);
const Townsman *townsman_at(const Tuning *tuning, SiteRow site);
Pace townsman_pace(const View *view, const Townsman *townsman);
void draw_townsman(const View *view, const Townsman *townsman);
void draw_townsman_face(const View *view, SiteRow site, RpRect rect);
/* Grey for what is worth nothing, through white for an even match, to red. */
RpColor danger_color(const Hero *hero, int level);

void draw_node(const View *view, const Neighbour *node);

/* Over everything, so that it shows through a thicket. */
void draw_twinkle(const View *view, const Neighbour *node);
/* In the hand of the hero, who is at work on the node. */
void draw_tool(const View *view, const Figure *node, Pace pace);
/* What work has brought, floating over the hero. */
void draw_gains(const View *view);

/* With no holding, the bare plot. */
void draw_outpost(const View *view, const Holding *holding, RpVec2 foot, float fade);
void draw_plot_tags(const View *view);
RpColor guild_color(const char *name);

/* Always the same for a tile, and unlike its neighbours'. */
static inline uint32_t tile_hash(int x, int y) {
    uint32_t hash = (uint32_t)x * 0x9e3779b1u ^ (uint32_t)y * 0x85ebca6bu;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6du;
    return (hash ^ hash >> 13) & 0xffffffu;
}
