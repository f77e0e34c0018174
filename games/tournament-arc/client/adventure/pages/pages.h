/* pages.h: each page of the adventure, and the parts that they share. */
#pragma once

#include "client/adventure/controls.h"

/* `draw` goes under the page's controls. `step` may be NULL, and waits while a question is open. */
typedef struct PageKind {
    bool opaque; /* it hides the world, or the vista that stands in for it */
    void (*lay_out)(const View *, Layout *);
    void (*draw)(const View *);
    void (*step)(Adventure *, RpTick *);
} PageKind;

extern const PageKind connecting_page, log_in_page, create_page, world_page, talk_page, stats_page,
    bag_page, moves_page, map_page, shop_page, chest_page, board_page, herald_page, trade_page,
    chat_page, sleep_page, fight_page, result_page;

/* The controls that take input now: an open question's, or else the page's. */
void lay_out_foremost(const View *view, Layout *layout);

#define SHEET rp_rect(6, 26, 468, 224)
#define ITEM_CARD rp_rect(326, 32, 142, 212)

/* The veil, the panel and the hints of a full page. The title may be NULL. */
void draw_sheet(const View *view, const char *title, const char *confirm);
void add_journal_tabs(const View *view, Layout *layout);
/* The item in focus, beside what is worn in its place. */
void draw_item_card(const View *view, RpRect rect);
/* A small stage, with a fighter on it. `move` may be NULL. */
void draw_showcase(const View *view, RpRect rect, const Loadout *loadout, const Move *move,
                   float ticks);
void draw_label(RpCanvas *canvas, const char *text, RpVec2 at);
/* What is in the bag and not worn, in order. */
int bagged_items(const Hero *hero, const Item *items[MOST_ITEMS]);

/* Letters to choose, for a player with no keyboard. They replace the page's other controls. */
void add_keyboard(Layout *layout, float top);
void step_typing(Adventure *adventure, RpTick *tick);

void draw_hud(const View *view);
void draw_minimap(const View *view, RpRect rect);
void draw_recent_chat(const View *view);
void step_journey(Adventure *adventure, RpTick *tick);
/* "3 days", "5 min 20 s" */
const char *span_text(RpCanvas *canvas, int64_t seconds);
