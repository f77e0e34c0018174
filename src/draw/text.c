#include "draw/layout.h"

/* An outline font's outline and shadow, as a share of its em. */
#define EDGE_PER_EM (1.0f / 18)

enum { MOST_COPIES = 48 };

/* One drawing of all the text. Outlines and shadows are more of these, underneath. */
typedef struct Pass {
    RpDrawList *list;
    const RpFace *face;
    const RpTextDesc *desc;
    RpColor color;
    RpVec2 nudge;  /* in a pixel font's own pixels, or for an outline font in the target's */
    float overlap; /* about how many copies cover a pixel, if several do */
    bool takes_spans;
} Pass;

static void draw_pixel_glyph(const Pass *pass, const RpPackGlyph *glyph, RpVec2 pen, RpColor tint) {
    const RpPackFrame *frame = &glyph->frame;
    float scale = pass->face->scale;
    RpVec2 origin = rp_vec2_scale(rp_snap_point(rp_vec2_scale(pass->desc->at, 256)), 1.0f / 256);
    RpQuad quad = rp_frame_quad(frame, tint);
    pen = rp_vec2_add(pen, pass->nudge);
    rp_draw_add_upright(pass->list, &quad,
                        rp_rect(origin.x + (pen.x + (float)frame->left) * scale,
                                origin.y + (pen.y + (float)frame->top) * scale,
                                (float)frame->width * scale, (float)frame->height * scale));
}

static float target_pixels_per_em(const RpDrawList *list, const RpFace *face) {
    return (float)face->font->units_per_em * face->scale * list->pen.transform.scale;
}

/* The baseline and the top of the capitals fall between pixels, which keeps small text crisp.
 * Across, a glyph goes exactly where the kerning puts it. */
static void draw_outline_glyph(const Pass *pass, const RpPackGlyph *glyph, RpVec2 pen,
                               RpColor tint) {
    RpDrawList *list = pass->list;
    const RpPackFont *font = pass->face->font;
    float em = target_pixels_per_em(list, pass->face);
    float unit = em / (float)font->units_per_em;
    float capitals = (float)font->capital_height * unit;
    float whole_capitals = rp_max(rp_snap(capitals), 1);
    int rung = 0;
    while (rung + 1 < RP_FONT_RUNGS && (float)rp_rung_size(rung) < em * 1.5f) {
        rung++;
    }
    const RpPackMask *mask = RP_PACK_ITEMS(RpPackMask, list->pack, font->masks) +
                             (glyph - pass->face->glyphs) * RP_FONT_RUNGS + rung;
    const RpPackFrame *sheet = RP_PACK_ITEMS(RpPackFrame, list->pack, font->sheets) + mask->sheet;
    RpVec2 texel =
        rp_vec2_scale(rp_vec2(em, em * whole_capitals / capitals), 1 / (float)rp_rung_size(rung));
    RpVec2 origin =
        rp_vec2_add(rp_snap_point(rp_transform(list->pen.transform, pass->desc->at)), pass->nudge);
    RpQuad quad = rp_frame_quad(sheet, tint);
    quad.corner =
        rp_vec2(origin.x + pen.x * unit + (float)mask->left * texel.x,
                origin.y + rp_snap(pen.y * unit) + whole_capitals + (float)mask->top * texel.y);
    quad.across = rp_vec2((float)sheet->width * texel.x, 0);
    quad.down = rp_vec2(0, (float)sheet->height * texel.y);
    quad.flags = (uint8_t)(RP_QUAD_MASK | mask->channel * RP_QUAD_CHANNEL);
    list->uses_masks[list->pen.overlay] = true;
    rp_draw_add(list, &quad);
}

/* Copies that overlap are each fainter, so that together they fade with the text. */
static RpColor tint_of(const Pass *pass) {
    RpColor tint =
        rp_color_faded(rp_draw_color(pass->list, pass->color, RP_WHITE), pass->desc->fade);
    float clear = 1 - (float)(tint & 0xff) / 255;
    return pass->overlap > 1 ? rp_color_faded(tint | 0xff, rp_pow(clear, 1 / pass->overlap)) : tint;
}

static void draw_pass(const Pass *pass, const char *text) {
    const RpFace *face = pass->face;
    const RpTextDesc *desc = pass->desc;
    bool is_pixels = !face->font->units_per_em;
    RpColor tint = tint_of(pass);
    RpColor span = 0;
    int left = desc->typewriter ? desc->reveal : INT32_MAX;
    for (RpVec2 pen = {0}; text; pen.y += (float)face->font->line_height) {
        RpLine line = rp_face_line(face, text);
        const RpPackGlyph *previous = NULL;
        pen.x = -floorf(line.width * (float)desc->align / 2);
        for (const char *stop = line.next ? line.next : line.end; text < stop && left > 0; left--) {
            bool shown = text < line.end;
            const RpPackGlyph *glyph = rp_face_glyph(face, rp_face_read(face, &text, &span));
            RpColor color = span && pass->takes_spans ? (span & ~0xffu) | (tint & 0xff) : tint;
            pen.x += rp_face_kerning(face, previous, glyph);
            (is_pixels ? draw_pixel_glyph : draw_outline_glyph)(pass, glyph, pen,
                                                                shown ? color : 0);
            pen.x += (float)glyph->advance;
            previous = glyph;
        }
        text = line.next;
    }
}

static void draw_pixel_edges(Pass pass, const char *text) {
    static const RpVec2 around[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                    {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    if (pass.desc->shadow) {
        pass.color = pass.desc->shadow;
        pass.nudge = rp_vec2(0, pass.desc->outline ? 2 : 1);
        draw_pass(&pass, text);
    }
    for (int i = 0; pass.desc->outline && i < RP_LENGTH(around); i++) {
        pass.color = pass.desc->outline;
        pass.nudge = around[i];
        draw_pass(&pass, text);
    }
}

/* Copies on a circle thicken the text. A wider circle needs more, or its corners show steps. */
static void draw_thickened(Pass pass, const char *text, float radius) {
    RpVec2 center = pass.nudge;
    int count = rp_round(rp_clamp(radius, 2, MOST_COPIES / 4.0f)) * 4;
    pass.overlap = (float)count / 3;
    for (int i = 0; i < count; i++) {
        float angle = RP_TAU * (float)i / (float)count;
        pass.nudge = rp_vec2_advance(center, rp_vec2(rp_cos(angle), rp_sin(angle)), radius);
        draw_pass(&pass, text);
    }
}

static void draw_smooth_edges(Pass pass, const char *text) {
    float edge = rp_max(rp_snap(target_pixels_per_em(pass.list, pass.face) * EDGE_PER_EM), 1);
    Pass shadow = {pass.list, pass.face, pass.desc, pass.desc->shadow, {0, edge}};
    pass.color = pass.desc->outline;
    if (shadow.color && pass.color) {
        draw_thickened(shadow, text, edge);
    } else if (shadow.color) {
        draw_pass(&shadow, text);
    }
    if (pass.color) {
        draw_thickened(pass, text, edge);
    }
}

void rp_text_(RpCanvas *canvas, const char *text, const RpTextDesc *desc) {
    RpDrawList *list = canvas->list_;
    RpFace face;
    RpTextSizeDesc shape = {text, desc->wrap, desc->scale, desc->font, desc->size, desc->markup};
    if (!rp_face_open(&face, list, &shape)) {
        return;
    }
    (face.font->units_per_em ? draw_smooth_edges : draw_pixel_edges)((Pass){list, &face, desc},
                                                                     text);
    draw_pass(&(Pass){list, &face, desc, desc->color, .takes_spans = true}, text);
}

static const RpPrompts *prompts_for(const RpCanvas *canvas, int seat) {
    return seat >= 0 && seat < RP_MAX_PLAYERS ? canvas->list_->prompts : NULL;
}

RpDevice rp_device(const RpCanvas *canvas, int seat) {
    const RpPrompts *prompts = prompts_for(canvas, seat);
    return prompts ? prompts->devices[seat] : RP_DEVICE_KEYBOARD;
}

bool rp_is_local(const RpCanvas *canvas, int seat) {
    const RpPrompts *prompts = prompts_for(canvas, seat);
    return !prompts || !prompts->remote[seat];
}

RpVec2 rp_look_ahead(const RpCanvas *canvas, int seat) {
    const RpPrompts *prompts = prompts_for(canvas, seat);
    return prompts ? prompts->looks[seat] : rp_vec2(0, 0);
}

const char *rp_prompt(const RpCanvas *canvas, int seat, int action) {
    const RpPrompts *prompts = prompts_for(canvas, seat);
    return prompts && action >= 0 && action < RP_MAX_ACTIONS ? prompts->actions[seat][action] : "";
}

const char *rp_pause_prompt(const RpCanvas *canvas) {
    return canvas->list_->prompts ? canvas->list_->prompts->pause : "";
}
