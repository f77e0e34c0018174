/* play.h: the rules. Functions that take a Scope only read, and serve `draw` and the bot too. */
#pragma once

#include "world.h"

/* journey.c: what the hero knows and can do, and saving it. */

enum { HOUR_TICKS = 45 * TICK_RATE, HOURS = 12 };

void open_journey(World *world, RpTick *tick);
void save_journey(World *world, RpTick *tick);
/* Fills in the map around the hero, and marks the sites there. */
void survey(World *world, RpTick *tick, int radius);
void mark_site(Journey *journey, int site);
Gate opened_gate(const Scope *scope);
int opener_of(const Tuning *tuning, Gate gate);
bool has_perk(const Scope *scope, Perk perk);
int sight_of(const Scope *scope);
/* From 0 to 1. A shower passes on every second day. */
float rain_at(int32_t clock);

static inline bool is_seen(const Journey *journey, int x, int y) {
    return journey->seen[y / CELL_SIDE][x / CELL_SIDE / 32] >> (x / CELL_SIDE % 32) & 1;
}

static inline bool was_asked(const Journey *journey, int person) {
    return journey->asked[person / 32] >> (person % 32) & 1;
}

/* sight.c: where things are on the screen. */

enum { HERO_X = WIDTH / 2, HERO_Y = 152 };

Stride hero_stride(const Scope *scope, float fraction);
/* Where a walker's feet are in the picture of the land. */
RpVec2 feet_of(const Land *land, Stride stride);
/* The point of that picture which is at the screen's top left. */
RpVec2 view_corner(const Scope *scope, float fraction);
RpCell target_block(const Scope *scope, Target target);
RpVec2 target_on_screen(const Scope *scope, Target target);
bool is_in_sight(const Scope *scope, Target target);
Target target_under(const Scope *scope, RpVec2 point);
bool block_under(const Scope *scope, RpVec2 point, RpCell *block);
/* Who or what `talk` would address. */
Target target_beside(const Scope *scope);
bool shows_sign(const Scope *scope, int person);

/* walk.c */

enum { ROUTE_REACH = 40, ROUTE_CELLS = (2 * ROUTE_REACH + 1) * (2 * ROUTE_REACH + 1) };

void place_hero(World *world, RpTick *tick, RpCell at);
void step_walk(World *world, RpTick *tick);
/* Where the lead is, if it names a place that the hero has yet to reach. */
bool lead_goal(const Scope *scope, RpCell *goal);
/* Whether `go` would set off for it. */
bool can_go(const Scope *scope);
/* Walks to a block however far it is, until the land or the player says otherwise. */
void trek_to(World *world, RpTick *tick, RpCell goal);

/* arrival.c: what happens on reaching a block. */

enum { BANNER_TICKS = 180 };

void arrive(World *world, RpTick *tick);
void meet_underfoot(World *world, RpTick *tick);
void notify(World *world, const char *text, RpSprite sign);

/* rumours.c */

/* The most exact rumour of the master that the hero is following for a trade, or NULL. */
const Rumour *lead_for(const Journey *journey, int trade);
/* The last that was heard of a trade, or NULL. */
const Rumour *latest_for(const Journey *journey, int trade);
/* Whether the hero has only a direction, and has come too far to trust it. */
bool is_trail_cold(const Scope *scope);
/* Whether the way that was last pointed, within the master's town, is still worth following. */
bool is_pointed_on(const Scope *scope);
/* The master that someone at a site would speak of. */
int master_in_mind(const Scope *scope, int site, int trade);
/* False if the master is too far off for this person to have heard of. */
bool how_well_known(const Scope *scope, int teller, int master, Precision *precision);
Rumour rumour_of(const Scope *scope, int teller, int origin, int master, Precision precision);

/* What has been heard of the next master, while nobody has named the place. */
enum { MOST_CLUES = 12 };
typedef struct Clues {
    int count;
    const Rumour *rumours[MOST_CLUES];
    RpVec2 ways[MOST_CLUES];
} Clues;

Clues clues_for(const Journey *journey);
/* Whether they would all be true of a master who lived within `slack` blocks of this one. */
bool fits_clues(const Clues *clues, RpCell block, float slack);

bool is_news(const Journey *journey, const Rumour *rumour);
void note_rumour(World *world, RpTick *tick, Rumour rumour);
Topic topic_of(const Scope *scope, const Rumour *rumour);

/* talk.c and wonders.c */

void meet(World *world, RpTick *tick, int index);
/* Notes a rumour, and adds its telling to a page. */
void tell_rumour(World *world, RpTick *tick, Page *page, Rumour rumour, Topic topic);
void note_master(World *world, RpTick *tick, int master);
void examine(World *world, RpTick *tick, int index);

/* words.c: names, and lines with their blanks filled. */

typedef struct Name {
    char text[48];
} Name;

typedef struct Blanks {
    const char *sought;
    const char *trade;
    const char *who;
    const char *way;
    const char *fiefdom;
    Name place;
    Name origin;
    Name paces;
} Blanks;

Name site_name(const Scope *scope, int index);
const char *fiefdom_name(const Scope *scope, int fiefdom);
const char *person_name(const Scope *scope, int index);
const char *bearing_name(const Tuning *tuning, int bearing);
Blanks blanks_of(const Scope *scope, const Rumour *rumour);
/* A topic's lines in turn, round and round. The trait counts only for chatter. */
const char *line_of(const Tuning *tuning, Topic topic, int trait, int turn);
const char *next_line(World *world, RpTick *tick, Topic topic);
/* Appends a line to `text`, with each filled blank between `before` and "{}" if that is given. */
void append_line(char *text, size_t capacity, const char *line, const Blanks *blanks,
                 const char *before);

/* speech.c: the box that people speak in. */

#define SPEECH_BOX ((RpRect){62, 198, 356, 68})

enum { STROKE_TICKS = 32 }; /* of the hero's work, in a lesson */
enum { SPEECH_WRAP = 284 }; /* beside a portrait */

Page *add_page(World *world, RpSprite picture, const char *title);
void add_words(Page *page, const char *line, const Blanks *blanks);
/* True on the tick that the last page is dismissed. */
bool step_speech(World *world, RpTick *tick);
/* The trades learnt, but for one whose award is still to be shown. */
int trades_shown(const World *world);
int letters_in(const Page *page);
RpRect choice_rect(const Speech *speech, int choice);

/* controls.c */

void read_pointer(World *world, RpTick *tick);
RpVec2 pointer_point(const World *world);
bool is_clicked(const World *world, const RpTick *tick, RpRect rect);
/* The least height of anything that is tapped: 42 points on a phone that is held sideways. */
#define FINGER_PIXELS 30.0f
/* What a button answers to, which is as tall as a finger even where the button is not. */
RpRect reach_of(RpRect button);
/* Moves a selection by the stick and the pointer. True when it is chosen. */
bool step_menu(World *world, RpTick *tick, const RpRect *rects, int count, int32_t *chosen);

/* atlas.c: the map and the journal. */

#define MINIMAP_PANEL ((RpRect){3, 3, 108, 80})
#define TRADES_PANEL ((RpRect){114, 3, 318, 33})
#define GO_BUTTON ((RpRect){382, 21, 38, 14})
#define CLOSE_BUTTON ((RpRect){200, 249, 80, 19})
#define NOTES_UP ((RpRect){348, 10, 38, 20})
#define NOTES_DOWN ((RpRect){390, 10, 38, 20})

enum { NOTES_SHOWN = 6 };

/* A diamond on the screen that shows a square of the land, as the view does. */
typedef struct Chart {
    RpVec2 top;
    float scale; /* pixels across for each block */
    RpCell first;
    int side;
} Chart;

Chart fiefdom_chart(int fiefdom);
RpCell fiefdom_middle(int fiefdom);
Chart country_chart(void);
RpVec2 chart_point(Chart chart, RpCell block);
bool chart_block(Chart chart, RpVec2 point, RpCell *block);
/* The known site that the map's cursor is on, or NOBODY. */
int site_at_cursor(const Scope *scope);
bool can_set_out(const Scope *scope);
bool can_travel_to(const Scope *scope, int site);
/* Where choosing the cursor would walk to: its site, or else its block. False if that is here. */
bool map_goal(const Scope *scope, RpCell *goal);
void open_mode(World *world, RpTick *tick, Mode mode);
void step_map(World *world, RpTick *tick);
void step_journal(World *world, RpTick *tick);
