/* view.h: everything that draws. */
#pragma once

#include "play/play.h"

/* Colours of country.hex. */
#define INK RP_PALETTE(0)
#define DUSK RP_PALETTE(1)
#define SLATE RP_PALETTE(2)
#define ASH RP_PALETTE(4)
#define WHITE RP_PALETTE(6)
#define MOSS RP_PALETTE(9)
#define BARK RP_PALETTE(21)
#define EARTH RP_PALETTE(22)
#define CLAY RP_PALETTE(23)
#define TAN RP_PALETTE(24)
#define SAND RP_PALETTE(25)
#define PARCHMENT RP_PALETTE(26)
#define WINE RP_PALETTE(27)
#define RED RP_PALETTE(28)
#define GOLD RP_PALETTE(31)
#define YELLOW RP_PALETTE(32)

/* Each row of blocks has two layers below these: its ground, and what stands on it. */
enum { LAYER_HERO = 120, LAYER_MARKS, LAYER_SKY, LAYER_HUD };

/* A look at the land. */
typedef struct Vista {
    RpVec2 corner; /* of the screen, in the land's picture */
    RpCell middle;
    int sight;
    int32_t clock;
    float fraction;
    RpVec2 hero;        /* whatever would hide this point is drawn faint */
    const Scope *scope; /* for the light of hearths; may be NULL */
} Vista;

typedef struct Figure {
    RpSprite head;
    int cloth;
    bool walking;
    bool faces_left;
    float phase; /* seconds added to its animation */
    RpColor tint;
    RpColor silhouette;
} Figure;

/* country.c */
void draw_country(const Scope *scope, RpCanvas *canvas, const Vista *vista);
void look_from(RpCanvas *canvas, RpVec2 corner);
void stand_in_row(RpCanvas *canvas, const Vista *vista, int row);

/* light.c */
RpColor light_at(const Vista *vista, RpCell at);
RpColor multiplied(RpColor a, RpColor b);
bool is_night(int32_t clock);

/* figures.c */
void draw_figure(RpCanvas *canvas, RpVec2 feet, Figure figure);
void draw_jack(RpCanvas *canvas, RpVec2 feet, Figure figure);
Figure figure_of(const Scope *scope, const Person *person);
void draw_people(const Scope *scope, RpCanvas *canvas, const Vista *vista);
void draw_hero(const Scope *scope, RpCanvas *canvas, const Vista *vista);

/* `way` is in blocks. */
void draw_needle(RpCanvas *canvas, RpVec2 at, RpVec2 way, RpColor color);
void draw_markers(const Scope *scope, RpCanvas *canvas, const Vista *vista);
void draw_weather(const Scope *scope, RpCanvas *canvas, const Vista *vista);
void draw_hud(const Scope *scope, RpCanvas *canvas);
void draw_speech(const Scope *scope, RpCanvas *canvas);
void draw_journal(const Scope *scope, RpCanvas *canvas);
void draw_hall(const Scope *scope, RpCanvas *canvas);

/* charts.c and map.c */
void draw_terrain(const Scope *scope, RpCanvas *canvas, Chart chart);
void draw_leads(const Scope *scope, RpCanvas *canvas, Chart chart);
void draw_fiefdoms(const Scope *scope, RpCanvas *canvas, Chart chart, int shown);
void draw_you(const Scope *scope, RpCanvas *canvas, Chart chart);
bool is_on_chart(Chart chart, RpCell block);
void draw_map(const Scope *scope, RpCanvas *canvas);

/* panels.c */
void draw_scroll(RpCanvas *canvas, RpRect rect);
void draw_button(RpCanvas *canvas, RpRect rect, const char *label, bool lit);
void draw_close_button(const Scope *scope, RpCanvas *canvas, int action);
/* A line on a dark strip, centred on a point, perhaps after a sign. */
void draw_caption(RpCanvas *canvas, const char *text, RpVec2 at, RpSprite sign);
const char *press_hint(RpCanvas *canvas);
const char *duration_text(RpCanvas *canvas, int32_t ticks);
/* A rumour as the journal has it. */
const char *note_text(const Scope *scope, RpCanvas *canvas, const Rumour *rumour);
const char *capitalised(RpCanvas *canvas, const char *text);
