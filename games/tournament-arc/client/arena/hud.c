/* The bars, the clock, the combo count and the banners. */
#include "assets.h"
#include "client/arena/arena.h"
#include "client/arena/shot.h"

enum { TRAIL_WAIT_TICKS = 34, TRAIL_DRAIN_TICKS = 20, COMBO_SHOW_TICKS = 80, CAPITALS = 14 };
enum { OPENING_SHOW_TICKS = 56, DAMAGE_SHOW_TICKS = 40 };

#define BAR_START 43.0f /* from the side of the screen */
#define HEALTH_WIDTH 170.0f
#define LOW_SHARE 0.25f

/* One fighter's half of the screen. It is laid out for the left, and mirrored for the right. */
typedef struct Side {
    RpCanvas *canvas;
    const Fight *fight;
    const Fighter *fighter;
    const Loadout *loadout;
    int seat;
    bool pulse;
} Side;

typedef struct Paint {
    RpColor light;
    RpColor body;
    RpColor shade;
} Paint;

static RpVec2 point_on(const Side *side, float x, float y) {
    return rp_vec2(side->seat ? side->canvas->width - x : x, y);
}

static RpAlign outer_align(const Side *side) {
    return side->seat ? RP_ALIGN_RIGHT : RP_ALIGN_LEFT;
}

/* A bar that leans toward the middle, a pixel for every two rows. */
static void draw_bar(const Side *side, RpRect bar, Paint paint) {
    int rows = rp_to_int(bar.height);
    float width = ceilf(bar.width);
    for (int row = 0; row < rows; row++) {
        float x = floorf(bar.x) + floorf((bar.y + (float)row) / 2) - 4;
        RpColor color = row * 4 < rows - 1 ? paint.light : paint.body;
        color = row * 3 >= rows * 2 ? paint.shade : color;
        rp_box(
            side->canvas,
            rp_rect(side->seat ? side->canvas->width - x - width : x, bar.y + (float)row, width, 1),
            color);
    }
}

static RpRect filled(RpRect bar, float share) {
    bar.width *= rp_clamp(share, 0, 1);
    return bar;
}

/* Health drains toward the clock. */
static RpRect left_of(RpRect bar, float share) {
    float width = ceilf(filled(bar, share).width);
    return rp_rect(bar.x + bar.width - width, bar.y, width, bar.height);
}

static void draw_health(const Side *side) {
    const Combo *combo = &side->fighter->combo;
    RpRect bar = {BAR_START, 10, HEALTH_WIDTH, 10};
    float most = rp_max((float)side->loadout->most_health, 1);
    float share = (float)side->fighter->health / most;
    int since = side->fight->tick - combo->last_tick;
    float drained = rp_clamp((float)(since - TRAIL_WAIT_TICKS) / TRAIL_DRAIN_TICKS, 0, 1);
    float trail = rp_lerp((float)combo->health_before / most, share, drained);
    Paint paint = {ARC_CREAM, ARC_GOLD, ARC_ORANGE};
    if (share < LOW_SHARE) {
        paint = side->pulse ? (Paint){ARC_CREAM, ARC_CORAL, ARC_SCARLET}
                            : (Paint){ARC_GOLD, ARC_ORANGE, ARC_SCARLET};
    }
    draw_bar(side, rp_rect_grow(bar, 3, 3), (Paint){ARC_INK, ARC_INK, ARC_INK});
    draw_bar(side, rp_rect_grow(bar, 2, 2), (Paint){ARC_PAPER, ARC_BRASS, ARC_BRONZE});
    draw_bar(side, rp_rect_grow(bar, 1, 1), (Paint){ARC_INK, ARC_INK, ARC_INK});
    draw_bar(side, bar, (Paint){ARC_INK, ARC_NIGHT, ARC_NIGHT});
    draw_bar(side, left_of(bar, trail),
             since < 4 && combo->hits ? (Paint){ARC_WHITE, ARC_WHITE, ARC_WHITE}
                                      : (Paint){ARC_SCARLET, ARC_RED, ARC_BLOOD});
    draw_bar(side, left_of(bar, share), paint);
}

static void draw_gauge(const Side *side, RpRect bar, float share, Paint paint, RpColor rim) {
    draw_bar(side, rp_rect_grow(bar, 1, 1), (Paint){rim, rim, rim});
    draw_bar(side, bar, (Paint){ARC_NIGHT, ARC_SLATE, ARC_SLATE});
    draw_bar(side, filled(bar, share), paint);
}

static void draw_gauges(const Side *side) {
    const Fighter *fighter = side->fighter;
    float stamina = fighter->stamina / rp_max(side->loadout->stamina, 1);
    bool heaving = fighter->stance == STANCE_HEAVING;
    bool alarm = (heaving || stamina < LOW_SHARE) && side->pulse;
    Paint paint = {ARC_LIME, ARC_GREEN, ARC_MOSS};
    if (heaving || stamina < LOW_SHARE) {
        paint = (Paint){ARC_CORAL, ARC_SCARLET, ARC_RED};
    } else if (stamina < 2 * LOW_SHARE) {
        paint = (Paint){ARC_CREAM, ARC_LIME, ARC_GREEN};
    }
    draw_gauge(side, rp_rect(BAR_START - 2, 31, 84, 4),
               fighter->mana / rp_max(side->loadout->mana, 1),
               (Paint){ARC_SKY, ARC_AZURE, ARC_BLUE}, fighter->dud ? ARC_SKY : ARC_INK);
    draw_gauge(side, rp_rect(BAR_START - 2, 24, 116, 6), stamina, paint,
               alarm ? ARC_SCARLET : ARC_INK);
    rp_sprite(side->canvas, SPRITE_HUD_ICONS, point_on(side, BAR_START + 2, 27));
    rp_sprite(side->canvas, SPRITE_HUD_ICONS, point_on(side, BAR_START + 5, 35), .frame = 1);
    if (heaving) {
        rp_text(side->canvas, "Heaving", point_on(side, BAR_START + 102, 33),
                alarm ? ARC_WHITE : ARC_CORAL, outer_align(side), .outline = ARC_INK);
    }
}

static void draw_portrait(const Side *side) {
    const Fighter *fighter = side->fighter;
    RpVec2 at = point_on(side, 22, 23);
    bool suffers = fighter->combo.running || fighter->health <= 0;
    Puppet puppet = {side->loadout,
                     {.face = suffers ? FACE_HURT : fighter->stance == STANCE_WON},
                     at,
                     .facing = side->seat ? -1 : 1,
                     .rival = side->seat && side->fight->loadouts[0].kin == side->loadout->kin};
    rp_box(side->canvas, rp_rect_around(at, rp_vec2(32, 32)), side->seat ? ARC_NAVY : ARC_BLOOD);
    rp_circle(side->canvas, at, 13, side->seat ? ARC_BLUE : ARC_RED);
    portrait_draw(side->canvas, puppet);
    rp_sprite(side->canvas, SPRITE_HUD_FRAME, at);
}

static void draw_name(const Side *side, bool figures) {
    RpCanvas *canvas = side->canvas;
    const Loadout *loadout = side->loadout;
    rp_text(canvas,
            figures ? rp_format(canvas, "%s  {#fbc740}Lv %d{}", loadout->name, loadout->level)
                    : loadout->name,
            point_on(side, 5, 46), ARC_WHITE, outer_align(side), .outline = ARC_INK,
            .markup = true);
    if (figures) {
        rp_text(canvas, rp_format(canvas, "%d", side->fighter->health), point_on(side, 208, 12),
                ARC_WHITE, side->seat ? RP_ALIGN_LEFT : RP_ALIGN_RIGHT, .outline = ARC_INK);
    }
}

/* A word for how this side's latest hit got in, so that the other learns why. */
static void draw_opening(const Side *side) {
    static const char *const words[RP_COUNT(Opening)] = {"", "Low!", "Overhead!", "Counter!",
                                                         "Punish!"};
    static const RpColor colors[RP_COUNT(Opening)] = {0, ARC_SKY, ARC_GOLD, ARC_CORAL, ARC_LILAC};
    const Fight *fight = side->fight;
    for (int i = fight->marks.count - 1; i >= 0 && !fight->outcome; i--) {
        const Mark *mark = &fight->marks.items[i];
        int since = fight->tick - mark->tick;
        if (mark->opening && mark->seat == side->seat && since < OPENING_SHOW_TICKS) {
            rp_text(side->canvas, words[mark->opening],
                    point_on(side, 10 - (float)rp_max_int(4 - since, 0) * 16, 103),
                    colors[mark->opening], outer_align(side), .font = FONT_ARC, .outline = ARC_INK);
            return;
        }
    }
}

/* Each leaps from its blow, and away from whoever struck it. */
static void draw_damage(RpCanvas *canvas, const Fight *fight) {
    for (int i = 0; i < fight->marks.count; i++) {
        const Mark *mark = &fight->marks.items[i];
        float since = (float)(fight->tick - mark->tick);
        if (mark->kind <= MARK_ARMOUR && mark->damage > 0 && since < DAMAGE_SHOW_TICKS) {
            RpVec2 at = arena_to_screen(canvas, fight, mark->at);
            at = rp_vec2(floorf(at.x + (float)mark->facing * (14 + since * 0.5f)),
                         floorf(at.y - 56 + 30 * rp_exp(-since / 7)));
            rp_text(canvas, rp_format(canvas, "%d", mark->damage), at,
                    mark->kind == MARK_BLOCK ? ARC_SKY
                    : mark->seat             ? ARC_CORAL
                                             : ARC_CREAM,
                    RP_ALIGN_CENTER, .font = mark->kind == MARK_HIT ? FONT_ARC : 0,
                    .outline = ARC_INK, .fade = rp_max(1 - (DAMAGE_SHOW_TICKS - since) / 8, 0));
        }
    }
}

/* Display lettering, pale above and gold below. */
static void letter(RpCanvas *canvas, const char *text, RpVec2 at, float scale, RpAlign align,
                   Paint paint) {
    RpTextDesc desc = {at, ARC_INK, align, .scale = scale, .font = FONT_ARC, .outline = ARC_INK};
    desc.at.y += scale;
    rp_text_(canvas, text, &desc);
    desc.at = at;
    desc.color = paint.light;
    rp_text_(canvas, text, &desc);
    desc.outline = 0;
    for (int band = 0; band < 2; band++) {
        float top = at.y + CAPITALS * scale * (band ? 0.72f : 0.36f);
        desc.color = band ? paint.shade : paint.body;
        rp_clip(canvas, rp_rect(0, top, canvas->width, CAPITALS * scale));
        rp_text_(canvas, text, &desc);
    }
    rp_clip(canvas, (RpRect){0});
}

/* It counts the hits that the other fighter has taken. */
static void draw_combo(const Side *side) {
    RpCanvas *canvas = side->canvas;
    const Combo *combo = &side->fight->fighters[!side->seat].combo;
    int since = side->fight->tick - combo->last_tick;
    if (combo->hits < 2 || (!combo->running && since > COMBO_SHOW_TICKS) ||
        since > 2 * COMBO_SHOW_TICKS) {
        return;
    }
    const char *count = rp_format(canvas, "%d", (int)combo->hits);
    float width = rp_text_size(canvas, count, .font = FONT_ARC, .scale = 2).x;
    float x = 10 + rp_max(6 - (float)since * 1.5f, 0);
    letter(canvas, count, point_on(side, x, 66), 2, outer_align(side),
           since < 4 ? (Paint){ARC_WHITE, ARC_WHITE, ARC_CREAM}
                     : (Paint){ARC_CREAM, ARC_GOLD, ARC_SCARLET});
    rp_text(canvas, "hits", point_on(side, width + 16, 68), ARC_WHITE, outer_align(side),
            .font = FONT_ARC, .outline = ARC_INK);
    rp_text(canvas, rp_format(canvas, "%d damage", (int)combo->damage),
            point_on(side, width + 16, 87), ARC_GOLD, outer_align(side), .outline = ARC_INK);
}

static void draw_clock(RpCanvas *canvas, const Fight *fight) {
    int seconds = rp_max_int(fight->clock + TICK_RATE - 1, 0) / TICK_RATE;
    RpVec2 at = {canvas->width / 2, 21};
    rp_sprite(canvas, SPRITE_HUD_CLOCK, at);
    letter(canvas, fight->timed ? rp_format(canvas, "%02d", seconds) : "∞", rp_vec2(at.x, at.y - 7),
           1, RP_ALIGN_CENTER,
           fight->timed && seconds <= 10 ? (Paint){ARC_CORAL, ARC_SCARLET, ARC_RED}
                                         : (Paint){ARC_WHITE, ARC_CREAM, ARC_GOLD});
}

void arena_hud(RpCanvas *canvas, const Fight *fight, const ArenaHud *hud) {
    for (int seat = 0; seat < 2; seat++) {
        Side side = {canvas,
                     fight,
                     &fight->fighters[seat],
                     &fight->loadouts[seat],
                     seat,
                     canvas->reduce_flashes || fight->tick / 12 % 2};
        draw_health(&side);
        draw_gauges(&side);
        draw_portrait(&side);
        draw_name(&side, hud->figures);
        for (int round = 0; round < hud->wins_needed; round++) {
            rp_sprite(canvas, SPRITE_HUD_ROUND, point_on(&side, 211 - 12 * (float)round, 30),
                      .frame = round < hud->wins[seat]);
        }
        draw_combo(&side);
        draw_opening(&side);
    }
    if (hud->figures) {
        draw_damage(canvas, fight);
    }
    draw_clock(canvas, fight);
    grapple_prompts_draw(canvas, fight, hud->seats);
}

/* A stroke of ink sweeps across, and the words land on it. */
void arena_banner(RpCanvas *canvas, const char *text, int ticks) {
    enum { BRISTLES = 20 };
    float width = rp_text_size(canvas, text, .font = FONT_ARC).x;
    float scale = rp_clamp(floorf(canvas->width * 0.62f / rp_max(width, 1)), 1, 3);
    scale = scale < 2 && width * 2 < canvas->width - 16 ? 2 : scale;
    float height = CAPITALS * scale + 18;
    float swept = rp_min((float)(ticks + 1) / 6, 1);
    RpVec2 middle = {canvas->width / 2, canvas->height * 0.36f};
    for (int i = 0; i < BRISTLES; i++) {
        float share = ((float)i + 0.5f) / BRISTLES;
        float half = width * scale / 2 + 10 + 36 * rp_sin(share * RP_PI);
        float left = middle.x - half - brush_noise(8, i) * 12;
        float length = 2 * half + brush_noise(9, i) * 52;
        bool rim = i == 1 || i == BRISTLES - 2;
        rp_box(canvas,
               rp_rect(left, middle.y + height * ((float)i / BRISTLES - 0.5f), length * swept,
                       height / BRISTLES),
               rim ? ARC_RED : ARC_WINE, .fade = 0.15f);
    }
    scale += (float)rp_max_int(4 - ticks, 0) / 2;
    letter(canvas, text, rp_vec2(middle.x, floorf(middle.y - CAPITALS * scale / 2)), scale,
           RP_ALIGN_CENTER,
           ticks < 7 && !canvas->reduce_flashes ? (Paint){ARC_WHITE, ARC_WHITE, ARC_WHITE}
                                                : (Paint){ARC_CREAM, ARC_GOLD, ARC_ORANGE});
}
