/* The meditation mat: chi, the dantian, ascending, and the slots for techniques. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/arena/arena.h"
#include "client/arena/brush.h"
#include "client/modes/modes.h"

enum { BOLT_TICKS = 30, VERDICT_TICKS = 150, WIDENING_TICKS = 40 };

#define VISTA rp_rect(12, 32, 170, 212)
#define SEAT rp_vec2(97, 208)

static RpRect slot_rect(int slot) {
    return rp_rect(188, 160 + 21 * (float)slot, 280, 20);
}

/* Ticks since an attempt at this, or a great many. */
static int32_t ticks_since(const Adventure *adventure, Aim aim) {
    const Mat *mat = &adventure->mat;
    return mat->meditated_at && mat->meditated.aim == aim ? adventure->now - mat->meditated_at
                                                          : INT32_MAX / 2;
}

static bool is_tried(const Adventure *adventure) {
    return is_ordered(adventure, VERB_MEDITATE) ||
           ticks_since(adventure, AIM_ASCEND) < TRIBULATION_TICKS;
}

static int32_t shown_ascensions(const View *view) {
    return is_tried(view->adventure) ? view->adventure->mat.ascensions : view->hero->ascensions;
}

static void add_aim(const View *view, Layout *layout, Aim aim, float y, const char *label) {
    int32_t cost = meditation_cost(view->tuning, view->hero, aim);
    Deed deed = is_tried(view->adventure) ? (Deed){0} : (Deed){VERB_MEDITATE, aim};
    Control *button = add_button(layout, rp_rect(188, y, 104, 28), deed, label);
    button->dim = !cost || cost > view->hero->chi || !deed.verb;
    button->caution = aim == AIM_ASCEND && !button->dim ? PASSAGE_ASCEND : 0;
}

static void lay_out_mat(const View *view, Layout *layout) {
    int open = rp_min_int(shown_ascensions(view), view->hero->masteries.count + 1);
    add_aim(view, layout, AIM_WIDEN, 78, "Widen the dantian");
    add_aim(view, layout, AIM_ASCEND, 111, "Try to ascend");
    for (int slot = 0; slot < rp_min_int(open, MOST_INVENTED); slot++) {
        add_control(layout, STYLE_BARE, slot_rect(slot), (Deed){VERB_SLOT, slot}, "");
    }
    add_close(layout);
}

static void step_mat(Adventure *adventure, RpTick *tick) {
    int32_t ticks = ticks_since(adventure, AIM_ASCEND);
    if (ticks < TRIBULATION_TICKS && ticks % BOLT_TICKS == BOLT_TICKS / 2) {
        rp_play(tick, SOUND_THUNDER, .pitch = 0.7f + (float)ticks / 300);
    } else if (ticks == TRIBULATION_TICKS) {
        rp_play(tick, adventure->mat.meditated.achieved ? SOUND_PILLS : SOUND_KNOCKOUT);
    }
}

/* A ring stands behind the hero for each ascension. */
static void draw_heavens(const View *view) {
    RpCanvas *canvas = view->canvas;
    RpVec2 heart = {SEAT.x, SEAT.y - 44};
    float ticks = (float)ticks_since(view->adventure, AIM_ASCEND);
    float risen = (ticks - TRIBULATION_TICKS) / VERDICT_TICKS;
    arena_backdrop(canvas, BACKDROP_PEAK, 150);
    rp_box(canvas, VISTA, ARC_INK,
           .fade = ticks < TRIBULATION_TICKS ? rp_max(0.55f - ticks / 40, 0.2f) : 0.55f);
    for (int i = 0; i < 14 && risen >= 0 && risen < 1 && view->adventure->mat.meditated.achieved;
         i++) {
        RpVec2 ray = rp_vec2_polar(canvas->seconds * 0.5f + (float)i * RP_TAU / 14, 190);
        brush_spike(canvas, heart, rp_vec2_add(heart, ray), 22,
                    (RpShapeDesc){ARC_GOLD, .fade = 0.3f + 0.7f * risen});
    }
    for (int ring = shown_ascensions(view); ring > 0; ring--) {
        float radius = 26 + 14 * (float)ring;
        rp_circle(canvas, heart, radius, ARC_GOLD, .fade = 0.88f);
        rp_circle(canvas, heart, radius, ARC_CREAM, .thickness = 1, .fade = 0.2f);
        for (int i = 0; i < 2 + 2 * ring; i++) {
            float angle =
                canvas->seconds * (ring % 2 ? 0.3f : -0.3f) + (float)i * RP_PI / (float)(1 + ring);
            rp_circle(canvas, rp_vec2_add(heart, rp_vec2_polar(angle, radius)), 2, ARC_CREAM);
        }
    }
}

/* The dantian is a ring at the belly, and the chi an orb that fills it. */
static void draw_sitter(const View *view) {
    static const Move sitting = {.kind = MOVE_CROUCH, .active = 1, .pose = "meditate"};
    RpCanvas *canvas = view->canvas;
    float full = (float)view->hero->chi / (float)hero_most_chi(view->tuning, view->hero);
    float swell = rp_min((float)ticks_since(view->adventure, AIM_WIDEN) / WIDENING_TICKS, 1);
    float lift =
        floorf((float)shown_ascensions(view) * 3 * (1 + 0.3f * rp_sin(canvas->seconds * 1.5f)));
    float radius = 6 + rp_min((float)view->hero->dantian, 9) * 0.7f;
    RpVec2 belly = {SEAT.x + 5, SEAT.y - 22 - lift};
    Loadout loadout;
    hero_loadout(&loadout, view->tuning, view->hero);
    loadout.outfit = (Outfit){.body_grade = loadout.outfit.body_grade};
    loadout.charms.count = 0;
    brush_ellipse(canvas, rp_vec2(SEAT.x, SEAT.y + 3), rp_vec2(46, 10), (RpShapeDesc){ARC_BARK});
    brush_ellipse(canvas, SEAT, rp_vec2(46, 10), (RpShapeDesc){ARC_BRASS});
    brush_trigrams(canvas, SEAT, rp_vec2(42, 9), canvas->seconds * 0.2f, ARC_BLOOD);
    arena_figure(canvas, &loadout, rp_vec2(SEAT.x, SEAT.y - lift), 1, &sitting, TICK_RATE);
    for (int i = 0; i < rp_round(3 + 12 * full); i++) {
        float left = 1 - fmodf(canvas->seconds * 0.4f + brush_noise(8, i), 1);
        RpVec2 mote = rp_vec2_polar(brush_noise(9, i) * RP_TAU + left * 2, radius + 70 * left);
        rp_circle(canvas, rp_vec2_add(belly, mote), 1.5f, ARC_MINT, .fade = left * left);
    }
    rp_circle(canvas, belly, radius, ARC_DEEP, .fade = 0.25f);
    rp_circle(canvas, belly, radius * sqrtf(full), ARC_MINT);
    rp_circle(canvas, belly, radius * sqrtf(full) * (0.5f + 0.1f * rp_sin(canvas->seconds * 3)),
              ARC_WHITE);
    rp_circle(canvas, belly, radius + 1, ARC_MINT, .thickness = 1);
    rp_circle(canvas, belly, radius + 90 * swell, ARC_MINT, .thickness = 3, .fade = swell);
}

static void draw_tribulation(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Mat *mat = &view->adventure->mat;
    int32_t ticks = ticks_since(view->adventure, AIM_ASCEND);
    float bolt = (float)((ticks + BOLT_TICKS / 2) % BOLT_TICKS) / 14;
    RpVec2 sky = {SEAT.x, VISTA.y + 14};
    if (ticks < TRIBULATION_TICKS) {
        if (bolt < 1) {
            brush_lightning(canvas, sky, rp_vec2(SEAT.x, SEAT.y - 64),
                            (4 + (float)ticks / 16) * (1 - bolt), ticks / 2,
                            hues_of(ELEMENT_LIGHTNING));
        }
        rp_sprite(canvas, SPRITE_FX_STORM, sky, .frame = bolt < 0.5f, .scale = 2);
    } else if (ticks < TRIBULATION_TICKS + VERDICT_TICKS) {
        bool rose = mat->meditated.achieved;
        const PassageWords *words =
            &view->tuning->passages.items[rose ? PASSAGE_ASCENDED : PASSAGE_REBUFFED];
        rp_particles(canvas, rp_vec2(SEAT.x, SEAT.y - 40),
                     .age = (float)(ticks - TRIBULATION_TICKS) / TICK_RATE, .count = 18,
                     .seconds = 1.4f, .speed = 110, .drag = 2, .gravity = {0, -40},
                     .sprite = rose ? SPRITE_FX_TWINKLE : SPRITE_FX_SMOKE);
        rp_text(canvas, words->title, rp_vec2(SEAT.x, 46), rose ? ARC_CREAM : ARC_CORAL,
                RP_ALIGN_CENTER, .font = FONT_ARC, .outline = ARC_INK);
        rp_text(canvas, words->text, rp_vec2(SEAT.x, 68), ARC_WHITE, RP_ALIGN_CENTER, .wrap = 156,
                .outline = ARC_INK);
    }
}

static const char *terms_of(const View *view, Aim aim) {
    RpCanvas *canvas = view->canvas;
    const Tuning *tuning = view->tuning;
    const CultivationRules *rules = &tuning->life.cultivation;
    int32_t cost = meditation_cost(tuning, view->hero, aim);
    int32_t most = hero_most_chi(tuning, view->hero);
    const char *price =
        rp_format(canvas, "{#%s}%d chi{}", cost > view->hero->chi ? "f98f6b" : "7ed6b4", cost);
    if (!cost) {
        return tuning->passages.items[PASSAGE_SUMMIT].text;
    }
    if (aim == AIM_WIDEN) {
        return rp_format(canvas, "%s\nIt will then hold %d.", price, most + rules->dantian_step);
    }
    return rp_format(canvas, "%s, with a chance of {#fbc740}%d%%{}\n%s", price,
                     rp_round(100 * ascension_chance(tuning, view->hero)),
                     cost > most ? "Your dantian is too small for it."
                                 : rp_format(canvas, "For %d%% more strength, and a slot",
                                             rp_round(100 * rules->growth)));
}

static void draw_slot(const View *view, int slot) {
    RpCanvas *canvas = view->canvas;
    const Tuning *tuning = view->tuning;
    const Mastery *mastery = &view->hero->masteries.items[slot];
    RpRect rect = slot_rect(slot);
    RpVec2 at = {rect.x + 20, rect.y + 7};
    bool open = slot < shown_ascensions(view);
    Move move;
    rp_box(canvas, rect, open ? ARC_NIGHT : ARC_INK);
    if (view->focus->deed.verb == VERB_SLOT && view->focus->deed.what == slot) {
        draw_focus(canvas, rect);
    }
    rp_circle(canvas, rp_vec2(rect.x + 10, rect.y + 10), 5, open ? ARC_BRASS : ARC_SLATE,
              .thickness = 1);
    if (slot >= view->hero->masteries.count || !technique_is_sound(tuning, &mastery->technique)) {
        rp_text(canvas,
                open ? "Empty"
                     : rp_format(canvas, "Opens at %s", tuning->ascensions.items[slot].title),
                at, open ? ARC_SILVER : ARC_GREY);
        return;
    }
    technique_move(&move, tuning, &mastery->technique);
    rp_circle(canvas, rp_vec2(rect.x + 10, rect.y + 10), 4, hues_of(move.element).body);
    rp_text(canvas, move.title, at, ARC_WHITE);
    rp_text(canvas, move_notation(canvas, &move), rp_vec2(rect.x + rect.width - 5, at.y), ARC_GOLD,
            RP_ALIGN_RIGHT);
}

static void draw_mat(const View *view) {
    RpCanvas *canvas = view->canvas;
    const Tuning *tuning = view->tuning;
    int32_t most = hero_most_chi(tuning, view->hero);
    int32_t realm = rp_min_int(shown_ascensions(view), tuning->ascensions.count);
    draw_sheet(view, "Cultivation", "Choose");
    rp_clip(canvas, VISTA);
    draw_heavens(view);
    draw_sitter(view);
    draw_tribulation(view);
    rp_text(canvas, realm ? tuning->ascensions.items[realm - 1].title : "Mortal",
            rp_vec2(SEAT.x, 230), ARC_CREAM, RP_ALIGN_CENTER, .outline = ARC_INK);
    rp_clip(canvas, (RpRect){0});
    draw_label(canvas, "Chi", rp_vec2(189, 37));
    draw_meter(canvas, rp_rect(210, 34, 258, 13), (float)view->hero->chi / (float)most, ARC_JADE);
    rp_text(canvas, rp_format(canvas, "%d / %d", view->hero->chi, most), rp_vec2(339, 37),
            ARC_WHITE, RP_ALIGN_CENTER, .outline = ARC_INK);
    rp_text(canvas, tuning->passages.items[PASSAGE_CHI].text, rp_vec2(189, 52), ARC_STEEL,
            .wrap = 280);
    for (Aim aim = 0;
         aim < RP_COUNT(Aim) && ticks_since(view->adventure, AIM_ASCEND) >= TRIBULATION_TICKS;
         aim++) {
        rp_text(canvas, terms_of(view, aim), rp_vec2(299, 83 + 33 * (float)aim), ARC_SILVER,
                .markup = true);
    }
    draw_label(canvas, "Techniques", rp_vec2(189, 148));
    for (int slot = 0; slot < rp_min_int(tuning->ascensions.count, MOST_INVENTED); slot++) {
        draw_slot(view, slot);
    }
}

const PageKind mat_page = {false, lay_out_mat, draw_mat, step_mat};
