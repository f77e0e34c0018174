/* Plots, and the outposts and flags that guilds raise on them. */
#include "assets.h"
#include "client/adventure/scenery/scenery.h"

RpColor guild_color(const char *name) {
    static const RpColor colors[] = {ARC_SCARLET, ARC_ORANGE, ARC_GOLD,   ARC_LIME,
                                     ARC_MINT,    ARC_SKY,    ARC_VIOLET, ARC_CORAL};
    uint32_t hash = 0;
    for (; *name; name++) {
        hash = tile_hash((int)hash, (uint8_t)*name);
    }
    return colors[hash % RP_LENGTH(colors)];
}

static void draw_flag(RpCanvas *canvas, const char *guild, RpVec2 foot) {
    if (guild[0]) {
        rp_sprite(canvas, SPRITE_GUILD_FLAG, foot, .seconds = canvas->seconds,
                  .tint = guild_color(guild));
    }
}

void draw_outpost(const View *view, const Holding *holding, RpVec2 foot, float fade) {
    static const char *const pictures[RP_COUNT(OutpostKind)] = {"farm", "lumber_camp", "foundry"};
    RpCanvas *canvas = view->canvas;
    rp_sprite(canvas, SPRITE_OUTPOSTS, foot,
              .animation = holding ? pictures[holding->kind] : "bare", .seconds = canvas->seconds,
              .fade = fade);
    if (holding) {
        draw_flag(canvas, holding->guild, rp_vec2(foot.x - 72, foot.y));
        draw_flag(canvas, holding->besieger, rp_vec2(foot.x + 44, foot.y + 8));
    }
}

void draw_plot_tags(const View *view) {
    RpCanvas *canvas = view->canvas;
    for (SiteRow row = 0; row < view->tuning->sites.count; row++) {
        const Site *site = &view->tuning->sites.items[row];
        const Holding *holding = holding_at(&view->adventure->fellows, row);
        RpVec2 at = tile_middle(site->at);
        if (site->kind != SITE_PLOT ||
            rp_vec2_distance(at, view->adventure->journey.walker.at) > SCREEN_WIDTH) {
            continue;
        }
        at.y -= holding ? 100 : 78;
        rp_text(canvas, site->title, at, ARC_CREAM, RP_ALIGN_CENTER, .outline = ARC_INK);
        rp_text(canvas,
                !holding ? "Unclaimed"
                : holding->besieger[0]
                    ? rp_format(canvas, "%s, besieged by %s", holding->guild, holding->besieger)
                    : holding->guild,
                rp_vec2(at.x, at.y + 11), holding ? guild_color(holding->guild) : ARC_SILVER,
                RP_ALIGN_CENTER, .outline = ARC_INK);
    }
}
