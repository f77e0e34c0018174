/* What a brewer presses: the jars, each with what its herb would do, and the fire's gauge. */
#include "assets.h"
#include "client/alchemy/bench.h"

enum { HOP_TICKS = 10, MOST_PULL = 11 };

#define GAUGE rp_rect(17, 70, 14, 100)

static void draw_cap(RpCanvas *canvas, int seat, int action, RpVec2 middle, bool down) {
    const char *key = rp_prompt(canvas, seat, action);
    float width = rp_max(rp_text_size(canvas, key).x + 6, 13);
    RpRect cap = {floorf(middle.x - width / 2), middle.y - 5 + (float)down, width, 11};
    if (rp_device(canvas, seat) != RP_DEVICE_TOUCH) {
        rp_box(canvas, rp_rect(cap.x, middle.y - 4, width, 11), ARC_BRONZE);
        rp_box(canvas, cap, down ? ARC_GOLD : ARC_PAPER);
        rp_text(canvas, key, rp_vec2(middle.x, cap.y + 2), ARC_INK, RP_ALIGN_CENTER);
    }
}

void draw_jar(RpCanvas *canvas, ItemRow kind, RpVec2 at, float fade) {
    const Tuning *tuning = canvas->tuning;
    const Ingredient *herb = ingredient_of(tuning, kind);
    rp_sprite(canvas, SPRITE_JAR, at, .fade = fade);
    rp_sprite(canvas, SPRITE_JAR, at, .frame = 1, .tint = herb ? herb->colour : 0, .fade = fade);
    rp_sprite(canvas, SPRITE_WARES, at, .animation = tuning->items.items[kind].name, .fade = fade);
}

/* An arrow for each channel, in the order of the lanes, as long as the herb's pull on it. */
static void draw_pulls(RpCanvas *canvas, Tint before, Tint after, RpVec2 at) {
    static const char *const letters[CHANNELS] = {"R", "G", "B"};
    for (int i = 0; i < CHANNELS; i++) {
        float pull = after.channels[i] - before.channels[i];
        float length = rp_min((float)rp_round(sqrtf(fabsf(pull)) * 1.9f), MOST_PULL);
        float way = pull > 0 ? 1 : -1;
        float x = at.x + 11 * (float)i;
        rp_text(canvas, letters[i], rp_vec2(x + 1, at.y + 13), channel_colour(i), RP_ALIGN_CENTER);
        if (length < 2) {
            rp_box(canvas, rp_rect(x - 2, at.y, 5, 1), ARC_GREY);
            continue;
        }
        if (length > 4) {
            rp_box(canvas, rp_rect(x - 1, way > 0 ? at.y - length + 2 : at.y, 3, length - 1),
                   channel_colour(i));
        }
        draw_pointer(canvas, rp_vec2(x, at.y - way * length), way, length > 3 ? 4 : 3,
                     channel_colour(i));
    }
}

static int32_t ticks_since_drop(const Brew *brew, int jar) {
    for (int i = brew->drops.count - 1; i >= 0; i--) {
        if (brew->drops.items[i].jar == jar) {
            return brew->age - brew->drops.items[i].age;
        }
    }
    return HOP_TICKS;
}

static void draw_card(RpCanvas *canvas, const Brew *brew, int jar, int seat, bool hinted) {
    const Tuning *tuning = canvas->tuning;
    RpRect card = bench_jar(jar);
    ItemRow kind = brew->jars.items[jar].kind;
    bool open = brew_can_drop(brew, tuning, jar);
    float hop = 4 * rp_sin(rp_min((float)ticks_since_drop(brew, jar) / HOP_TICKS, 1) * RP_PI);
    rp_box(canvas, card, hinted ? ARC_NIGHT : ARC_INK, .fade = open ? 0 : 0.35f);
    rp_box(canvas, card, hinted ? ARC_GOLD : ARC_BARK, .thickness = 1);
    draw_jar(canvas, kind, rp_vec2(card.x + 19, card.y + 31 - hop), open ? 0 : 0.6f);
    rp_text(canvas, tuning->items.items[kind].title, rp_vec2(card.x + card.width / 2, card.y + 3),
            !open    ? ARC_GREY
            : hinted ? ARC_CREAM
                     : ARC_SILVER,
            RP_ALIGN_CENTER);
    rp_text(canvas, rp_format(canvas, "×%d", jar_left(brew, jar)),
            rp_vec2(card.x + 58, card.y + 48), open ? ARC_WHITE : ARC_GREY, RP_ALIGN_CENTER);
    if (open) {
        draw_pulls(canvas, brew->pot.tint, pot_with(brew->pot, ingredient_of(tuning, kind)).tint,
                   rp_vec2(card.x + 46, card.y + 24));
        draw_cap(canvas, seat, jar_action(jar), rp_vec2(card.x + 19, card.y + 50),
                 brew->held >> jar_action(jar) & 1);
    }
}

void shelf_draw(RpCanvas *canvas, const Brew *brew, int seat, int hinted) {
    RpRect shelf = BENCH_SHELF;
    rp_box(canvas, shelf, RP_PALETTE(12));
    rp_box(canvas, rp_rect(0, shelf.y, shelf.width, 2), RP_PALETTE(14));
    rp_box(canvas, rp_rect(0, shelf.y, shelf.width, 1), RP_PALETTE(15));
    for (int jar = 0; jar < brew->jars.count; jar++) {
        draw_card(canvas, brew, jar, seat, jar == hinted);
    }
    for (int jar = brew->jars.count; jar < MOST_JARS; jar++) {
        rp_box(canvas, bench_jar(jar), ARC_BARK, .thickness = 1);
        rp_sprite(canvas, SPRITE_JAR, rp_vec2(bench_jar(jar).x + 38, bench_jar(jar).y + 31),
                  .silhouette = ARC_INK, .fade = 0.6f);
    }
}

static void draw_lever(RpCanvas *canvas, const Brew *brew, int seat, int way, bool urged) {
    RpRect rect = way > 0 ? BENCH_FAN : BENCH_DAMP;
    bool down = brew->tending == way;
    bool keyless = rp_device(canvas, seat) == RP_DEVICE_TOUCH;
    float x = rect.x + rect.width / 2;
    rp_box(canvas, rect, down ? ARC_BLOOD : ARC_INK);
    rp_box(canvas, rect, urged || down ? ARC_GOLD : ARC_BARK, .thickness = 1);
    rp_text(canvas, way > 0 ? "Fan" : "Damp", rp_vec2(x, rect.y + (keyless ? 10 : 3)),
            urged ? ARC_CREAM : ARC_SILVER, RP_ALIGN_CENTER);
    draw_cap(canvas, seat, way > 0 ? ACTION_UP : ACTION_DOWN, rp_vec2(x, rect.y + 18), down);
}

void gauge_draw(RpCanvas *canvas, const Brew *brew, int seat) {
    const Tuning *tuning = canvas->tuning;
    const FireRules *fire = &tuning->alchemy.fire;
    RpRect gauge = GAUGE;
    Counsel counsel = counsel_for(brew, tuning);
    float drift = heat_drift(tuning, brew->heat);
    float needle = gauge.y + gauge.height * (1 - brew->heat / MOST_HEAT);
    rp_box(canvas, rp_rect(gauge.x - 2, gauge.y - 2, gauge.width + 4, gauge.height + 4), ARC_INK);
    for (int row = 0; row < rp_to_int(gauge.height); row++) {
        float off = MOST_HEAT * (1 - (float)row / gauge.height) - fire->ideal;
        RpColor hot = off > 3 * fire->leeway ? ARC_SCARLET : ARC_BRONZE;
        RpColor cold = off < -3 * fire->leeway ? ARC_NAVY : ARC_BLUE;
        bool calm = fabsf(off) <= fire->leeway;
        float inset = calm ? 0 : 4;
        rp_box(canvas, rp_rect(gauge.x + inset, gauge.y + (float)row, gauge.width - 2 * inset, 1),
               calm      ? ARC_JADE
               : off > 0 ? hot
                         : cold);
    }
    rp_box(canvas, rp_rect(gauge.x - 5, needle - 2, gauge.width + 10, 5), ARC_INK);
    rp_box(canvas, rp_rect(gauge.x - 4, needle - 1, gauge.width + 8, 3),
           drift != 0 ? ARC_GOLD : ARC_WHITE);
    for (int i = 0; i < rp_min_int(rp_to_int(ceilf(fabsf(drift) / 6)), 3) && !brew->done; i++) {
        float way = drift > 0 ? 1 : -1;
        draw_pointer(canvas, rp_vec2(gauge.x + gauge.width + 11, needle - way * (float)(2 - 5 * i)),
                     way, 4, drift > 0 ? ARC_CORAL : ARC_SKY);
    }
    draw_lever(canvas, brew, seat, 1, counsel == COUNSEL_COLD || counsel == COUNSEL_DARK);
    draw_lever(canvas, brew, seat, -1, counsel == COUNSEL_HOT || counsel == COUNSEL_PALE);
}
