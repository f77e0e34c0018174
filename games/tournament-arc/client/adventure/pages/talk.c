/* Talking to townsfolk, and what their talks may ask about the hero. */
#include "assets.h"
#include "client/adventure/bearings.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/scenery/scenery.h"
#include "client/state.h"

#define BOX rp_rect(50, 198, 380, 64)

enum { SEASONED_LEVEL = 5, MASTER_LEVEL = 12 };

DIALOG_PROTOTYPES(State);

#define PREDICATE(name, test)                                    \
    bool name(const State *state, RpTick *tick) {                \
        const Hero *hero = &state->adventure.items[0].self.hero; \
        (void)tick;                                              \
        return test;                                             \
    }

PREDICATE(must_meet, hero->quest == QUEST_MEET)
PREDICATE(must_fight, hero->quest == QUEST_FIGHT)
PREDICATE(must_learn, hero->quest == QUEST_LEARN)
PREDICATE(must_rest, hero->quest == QUEST_REST)
PREDICATE(must_report, hero->quest == QUEST_REPORT)
PREDICATE(is_seasoned, hero->level >= SEASONED_LEVEL)
PREDICATE(is_master, hero->level >= MASTER_LEVEL)
PREDICATE(is_hurt, hero->health * 2 < hero_most_health(tick->tuning, hero))
PREDICATE(is_wanted, hero->bounty > 0)
PREDICATE(has_died, hero->deaths > 0)
PREDICATE(is_wizard, hero->class == KIN_WIZARD)
PREDICATE(is_thief, hero->class == KIN_THIEF)
PREDICATE(has_gathered, has_ever_gathered(hero))
PREDICATE(has_smithed, hero->practice[CRAFT_SMITHING] > 0)
PREDICATE(has_enchanted, hero->practice[CRAFT_ENCHANTING] > 0)
PREDICATE(has_brewed, hero->practice[CRAFT_ALCHEMY] > 0)
PREDICATE(has_cultivated, hero->dantian || hero->ascensions)
PREDICATE(is_hauling, hero_is_hauling(tick->tuning, hero))

bool in_guild(const State *state, RpTick *tick) {
    (void)tick;
    return state->adventure.items[0].fellows.membership.rank >= RANK_RECRUIT;
}

void start_talk(Adventure *adventure, RpTick *tick, SiteRow site) {
    open_page(adventure, PAGE_TALK);
    rp_dialog_start(tick, &adventure->dialog, townsman_at(tick->tuning, site)->talk);
}

static void lay_out_talk(const View *view, Layout *layout) {
    (void)view;
    layout->pointer_only = true;
}

/* However a talk ends, the business that it leads to is done. */
static void step_talk(Adventure *adventure, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    SiteRow site = adventure->dealings.site;
    rp_dialog_box(tick, &adventure->box, &adventure->dialog, BOX, adventure->seat,
                  .letters_per_second = 70, .page_letters = 170, .voice = SOUND_MURMUR);
    if (adventure->dialog.talk && !cancelled(tick, adventure->seat)) {
        return;
    }
    open_page(adventure, PAGE_WORLD);
    if (tuning->sites.items[site].kind != SITE_FOLK) {
        give_order(adventure, tick, (Deed){VERB_VISIT, site});
    }
}

static void draw_talk(const View *view) {
    RpCanvas *canvas = view->canvas;
    const RpDialogBox *box = &view->adventure->box;
    SiteRow site = view->adventure->dealings.site;
    draw_panel(canvas, BOX);
    draw_townsman_face(view, site, rp_rect(BOX.x + 9, BOX.y + 10, 44, 44));
    rp_text(canvas, box->name, rp_vec2(BOX.x + 62, BOX.y + 9), ARC_GOLD);
    rp_text(canvas, box->page, rp_vec2(BOX.x + 62, BOX.y + 22),
            box->speaker ? ARC_WHITE : ARC_PAPER, .wrap = 304, .typewriter = true,
            .reveal = rp_to_int(box->typed));
    if (rp_dialog_choices(&view->adventure->dialog)) {
        rp_ui_draw(
            canvas, &box->choices,
            &(RpStyle){
                .panel = ARC_INK, .edge = ARC_BLOOD, .text = ARC_SILVER, .accent = ARC_GOLD});
    } else if (box->typed >= (float)rp_text_length(box->page)) {
        rp_sprite(canvas, SPRITE_BADGES,
                  rp_vec2(BOX.x + BOX.width - 13, BOX.y + 53 + rp_sin(canvas->seconds * 7)),
                  .animation = "goal");
        draw_hints(canvas, view->adventure->seat, rp_vec2(BOX.x + BOX.width - 44, BOX.y + 8),
                   HINTS({ACTION_CONFIRM, "Next"}), 0);
    }
}

const PageKind talk_page = {false, lay_out_talk, draw_talk, step_talk};
