/* pages.h: each page of the adventure, and the parts that they share. */
#pragma once

#include "client/adventure/controls.h"

/* `draw` goes under the page's controls. `step` may be NULL, and waits while a question is open. */
typedef struct PageKind {
    bool opaque; /* it hides the world, or the vista that stands in for it */
    void (*lay_out)(const View *, Layout *);
    void (*draw)(const View *);
    void (*step)(Adventure *, RpTick *);
    void (*draw_over)(const View *); /* the controls; may be NULL */
} PageKind;

extern const PageKind connecting_page, log_in_page, create_page, world_page, talk_page, stats_page,
    bag_page, moves_page, map_page, shop_page, chest_page, board_page, herald_page, trade_page,
    chat_page, sleep_page, fight_page, result_page;
extern const PageKind goals_page, skills_page, party_page, workshop_page, market_page, book_page,
    posting_page, guild_page, founding_page, plot_page;
extern const PageKind cauldron_page, brew_page, mat_page, technique_page, naming_page;

/* The controls that take input now: an open question's, or else the page's. */
void lay_out_foremost(const View *view, Layout *layout);

#define MINIMAP rp_rect(405, 7, 68, 52)
#define SHEET rp_rect(6, 26, 468, 224)
#define MIDDLE_LIST rp_rect(120, 32, 200, 212)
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
/* The face, name and trade of whoever keeps the site, at the top of the sheet. */
void draw_keeper(const View *view, float middle);
/* A passage's text, in the middle of a list, if the page has no rows. */
void draw_lack(const View *view, Passage passage, RpRect rect);

/* These four return the y below what they draw. */
float draw_card(const View *view, RpRect rect, const Item *item);
float draw_card_head(const View *view, RpRect rect, ItemRow icon, const char *title,
                     const char *note);
/* `icon` is an item's name, "coin" or "action". */
float draw_need(const View *view, RpRect rect, const char *icon, const char *title, int32_t have,
                int32_t need);
float draw_needs(const View *view, RpRect rect, const ItemRow *inputs, const int32_t *amounts,
                 int count, int32_t action);
/* "Damage +20%", for as long as it lasts. */
const char *pill_effects(const View *view, ItemRow pill, int32_t quality);
/* One of a kind, as a shop would price it. */
Item sample_of(const Tuning *tuning, ItemRow kind);

/* The bag beside a chest or a store, and the verbs that move things in and out. */
void add_hoard(const View *view, Layout *layout, const Goods *hoard, Verb in, Verb out);
void draw_hoard(const View *view, const Goods *hoard, const char *title, Passage passage);
/* What is in the bag and not worn, in order. */
int bagged_items(const Hero *hero, const Item *items[MOST_ITEMS]);

/* Letters to choose, for a player with no keyboard. They replace the page's other controls. */
void add_keyboard(Layout *layout, float top);
void step_typing(Adventure *adventure, RpTick *tick);

void draw_vitals(const View *view);
void draw_companions(const View *view);
void draw_hud(const View *view);
void draw_minimap(const View *view, RpRect rect);
void draw_recent_chat(const View *view);
void step_journey(Adventure *adventure, RpTick *tick);
/* What is happening at an outpost, in a few words. */
const char *holding_news(const View *view, const Holding *holding);
/* "3 days", "5 min 20 s" */
const char *span_text(RpCanvas *canvas, int64_t seconds);
