/* What a fight has won or cost. */
#include "assets.h"
#include "client/adventure/bearings.h"
#include "client/adventure/pages/pages.h"
#include "client/arena/arena.h"
#include "client/arena/brush.h"

#include <string.h>

/* A button that is still being pressed from the fight does not skip the page. */
enum { COUNTING_TICKS = 40 };

static bool is_final(const View *view) {
    return view->adventure->engaged.ended.died && view->hero->hardcore;
}

static void lay_out_result(const View *view, Layout *layout) {
    if (view->adventure->desk.ticks > COUNTING_TICKS) {
        const char *label = is_final(view)                        ? "Begin anew"
                            : view->adventure->engaged.ended.died ? "Wake at home"
                                                                  : "Walk on";
        add_button(layout, rp_rect(190, 196, 100, 18), (Deed){VERB_OPEN, PAGE_WORLD}, label);
    }
}

static void step_result(Adventure *adventure, RpTick *tick) {
    const FightEnded *ended = &adventure->engaged.ended;
    int ticks = adventure->desk.ticks;
    if (ticks == 1 && ended->died) {
        rp_play(tick, SOUND_GONG, .pitch = 0.5f);
    } else if (ticks == COUNTING_TICKS && (ended->levels > 0 || ended->gold > 0)) {
        rp_play(tick, ended->levels > 0 ? SOUND_INSIGHT : SOUND_COINS);
    } else if (ticks < COUNTING_TICKS && ticks % 4 == 0 && ended->xp > 0) {
        rp_play(tick, SOUND_MENU_MOVE, .volume = 0.5f, .pitch = 1 + (float)ticks / COUNTING_TICKS);
    }
}

static const char *losses_of(const View *view) {
    RpCanvas *canvas = view->canvas;
    const FightEnded *ended = &view->adventure->engaged.ended;
    const char *text = "";
    if (is_final(view)) {
        return rp_format(canvas, "Here lies %s, of level %d.\nFights won: %d", view->hero->name,
                         view->hero->level, view->hero->wins);
    }
    if (ended->levels < 0) {
        text = rp_format(canvas, "You fall to level %d.\n", view->hero->level);
    }
    if (ended->gold < 0) {
        text = rp_format(canvas, "%sYou drop %lld gold.\n", text, -(long long)ended->gold);
    }
    for (int i = 0; i < ended->forgotten.count; i++) {
        text = rp_format(canvas, "%s%s%s%s", text, i ? ", " : "You forget ",
                         view->tuning->moves.items[ended->forgotten.items[i]].title,
                         i + 1 == ended->forgotten.count ? ".\n" : "");
    }
    return ended->bounty
               ? rp_format(canvas, "%sA bounty of %d gold is on your head.", text, ended->bounty)
               : text;
}

static void draw_spoils(const View *view) {
    RpCanvas *canvas = view->canvas;
    const FightEnded *ended = &view->adventure->engaged.ended;
    const Hero *hero = view->hero;
    float share = rp_min((float)view->adventure->desk.ticks / COUNTING_TICKS, 1);
    float needed = (float)xp_to_leave(view->tuning, hero->level);
    float xp = (float)hero->xp - (float)ended->xp * (1 - share);
    bool risen = ended->levels > 0 && xp >= 0;
    float filled = xp < 0       ? 1 + xp / (float)xp_to_leave(view->tuning, hero->level - 1)
                   : needed > 0 ? xp / needed
                                : 1;
    rp_text(canvas, rp_format(canvas, "+%d XP", rp_round((float)ended->xp * share)),
            rp_vec2(150, 124), ARC_MINT, .font = FONT_ARC);
    rp_text(canvas, rp_format(canvas, "+%d", rp_round((float)ended->gold * share)),
            rp_vec2(318, 124), ARC_GOLD, RP_ALIGN_RIGHT, .font = FONT_ARC);
    rp_sprite(canvas, SPRITE_BADGES, rp_vec2(326, 131), .animation = "coin");
    draw_meter(canvas, rp_rect(150, 144, 180, 8), filled, ARC_JADE);
    if (risen) {
        brush_trigrams(canvas, rp_vec2(240, 173), rp_vec2(100, 17), canvas->seconds, ARC_BLOOD);
        draw_heading(canvas, rp_format(canvas, "Level %d!", hero->level), rp_vec2(240, 160));
        rp_text(
            canvas,
            rp_format(canvas, "+%d skill points", ended->levels * view->tuning->world.level.points),
            rp_vec2(240, 178), ARC_CREAM, RP_ALIGN_CENTER, .outline = ARC_INK);
    } else {
        const char *note =
            ended->xp ? rp_format(canvas, "%d XP to the next level", rp_round(needed) - hero->xp)
                      : "It was too weak to teach you anything.";
        rp_text(canvas, needed > 0 && ended->levels <= 0 ? note : "", rp_vec2(240, 158), ARC_STEEL,
                RP_ALIGN_CENTER);
        rp_text(
            canvas,
            rp_format(canvas, "Health %d / %d", hero->health, hero_most_health(view->tuning, hero)),
            rp_vec2(240, 174), ARC_CORAL, RP_ALIGN_CENTER);
    }
}

/* The two who fought, the loser in shadow. */
static void draw_faces(const View *view) {
    const Fight *fight = &view->adventure->engaged.clash.sealed.fight;
    for (int seat = 0; seat < 2; seat++) {
        RpRect frame = rp_rect_around(rp_vec2(seat ? 280 : 200, 156), rp_vec2(34, 34));
        bool lost = fight->outcome == (seat ? OUTCOME_P1 : OUTCOME_P2);
        rp_box(view->canvas, frame, ARC_DUSK);
        arena_portrait(view->canvas, &fight->loadouts[seat], rp_vec2(frame.x + 17, frame.y + 17),
                       seat ? -1 : 1);
        rp_box(view->canvas, frame, ARC_INK, .fade = lost ? 0.45f : 1);
        rp_box(view->canvas, frame, lost ? ARC_SLATE : ARC_GOLD, .thickness = 1);
    }
    rp_sprite(view->canvas, SPRITE_BADGES, rp_vec2(240, 156), .animation = "swords", .scale = 2);
}

/* A passage may have several wordings between bars, which take turns. */
static const char *wording(RpCanvas *canvas, const char *text, int32_t turn) {
    int count = 1;
    for (const char *at = text; *at; at++) {
        count += *at == '|';
    }
    for (int skipped = 0; skipped < turn % count; skipped++) {
        text += strcspn(text, "|") + 1;
    }
    return rp_format(canvas, "%.*s", (int)strcspn(text, "|"), text);
}

/* The outpost that a siege's fight was over, or NULL. */
static const Holding *prize_of(const View *view) {
    const Adventure *adventure = view->adventure;
    return adventure->engaged.ended.stakes == STAKES_SIEGE &&
                   adventure->engaged.ended.fate != FATE_WATCHED
               ? holding_at(&adventure->fellows,
                            plot_near(view->tuning, adventure->journey.walker.at))
               : NULL;
}

static Passage passage_for(const View *view) {
    const FightEnded *ended = &view->adventure->engaged.ended;
    const Holding *prize = prize_of(view);
    if (prize && ended->fate == FATE_WON) {
        bool ours = is_own_guild(&view->adventure->fellows, prize->guild, true);
        return !ours                ? PASSAGE_SIEGE_WON
               : prize->besieger[0] ? PASSAGE_SIEGE_HELD
                                    : PASSAGE_SIEGE_OURS;
    }
    return is_final(view)                      ? PASSAGE_DIED_FOR_GOOD
           : ended->died                       ? PASSAGE_DIED
           : prize && ended->fate == FATE_LOST ? PASSAGE_SIEGE_LOST
                                               : PASSAGE_WON + ended->fate;
}

/* On a strip of its own, under the panel. */
static void draw_footnote(const View *view) {
    RpCanvas *canvas = view->canvas;
    const FightEnded *ended = &view->adventure->engaged.ended;
    const Holding *prize = prize_of(view);
    const char *text = ended->chi
                           ? rp_format(canvas, "+%d chi: %d of %d", ended->chi, view->hero->chi,
                                       hero_most_chi(view->tuning, view->hero))
                           : "";
    for (int i = 0; i < ended->found.count; i++) {
        text = rp_format(canvas, "%s   You find: %s!", text,
                         view->tuning->items.items[ended->found.items[i]].title);
    }
    if (prize) {
        text = rp_format(
            canvas, prize->besieger[0] ? "%s is held by %s. Guards left: %d." : "%s is held by %s.",
            view->tuning->sites.items[prize->plot].title, prize->guild, prize->guards);
    }
    if (*text) {
        draw_panel(canvas,
                   rp_rect_around(rp_vec2(240, 236),
                                  rp_vec2(rp_max(248, rp_text_size(canvas, text).x + 16), 22)));
        rp_text(canvas, text, rp_vec2(240, 232), ended->found.count ? ARC_GOLD : ARC_SKY,
                RP_ALIGN_CENTER);
    }
}

static void draw_result(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Engaged *engaged = &view->adventure->engaged;
    const FightEnded *ended = &engaged->ended;
    const PassageWords *words = &view->tuning->passages.items[passage_for(view)];
    const char *who =
        ended->fate == FATE_WATCHED
            ? rp_format(canvas, "The winner: %s", ended->winner[0] ? ended->winner : "nobody")
            : rp_format(canvas, "Against %s", ended->opponent);
    bool was_seen =
        engaged->clash.match.status != RP_MATCH_NONE && engaged->clash.match.id == ended->match;
    if (was_seen) {
        arena_draw(canvas, &engaged->clash.predicted.fight, engaged->backdrop);
    } else {
        arena_backdrop(canvas, BACKDROP_COURTYARD, 0);
    }
    draw_veil(canvas, rp_min((float)view->adventure->desk.ticks / COUNTING_TICKS, 1) *
                          (ended->died ? 0.85f : 0.3f));
    draw_panel(canvas, rp_rect(116, 46, 248, 178));
    rp_text(canvas, words->title, rp_vec2(240, 57), ended->died ? ARC_SCARLET : ARC_GOLD,
            RP_ALIGN_CENTER, .font = FONT_ARC);
    rp_text(canvas, who, rp_vec2(240, 77), ARC_STEEL, RP_ALIGN_CENTER);
    rp_text(canvas, wording(canvas, words->text, view->hero->wins), rp_vec2(240, 93), ARC_PAPER,
            RP_ALIGN_CENTER, .wrap = 228);
    draw_footnote(view);
    if (ended->fate == FATE_WON && (ended->stakes == STAKES_HUNT || ended->xp > 0)) {
        draw_spoils(view);
    } else if (was_seen && !*losses_of(view)) {
        draw_faces(view);
    } else {
        rp_text(canvas, losses_of(view), rp_vec2(240, 142), ARC_CORAL, RP_ALIGN_CENTER,
                .wrap = 228);
    }
}

const PageKind result_page = {true, lay_out_result, draw_result, step_result};
