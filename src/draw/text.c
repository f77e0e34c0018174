#include "core/utf8.h"
#include "draw/list.h"

typedef struct Face {
    const RpPackFont *font;
    const RpPackGlyph *glyphs;
    float scale;
    float wrap; /* in the font's own pixels */
} Face;

typedef struct Line {
    const char *end;  /* of what is drawn */
    const char *next; /* NULL after the last line */
    float width;
} Line;

static bool open_face(Face *face, RpDrawList *list, RpFont id, float scale, float wrap) {
    face->font = rp_draw_asset(list, RP_ASSET_FONT, id ? id : rp_asset_id(RP_ENGINE_FONT_NAME));
    face->glyphs = face->font ? RP_PACK_ITEMS(RpPackGlyph, list->pack, face->font->glyphs) : NULL;
    face->scale = scale;
    face->wrap = wrap > 0 && scale > 0 ? wrap / scale : INFINITY;
    return face->font && scale > 0;
}

static const RpPackGlyph *search(const Face *face, uint32_t code) {
    uint32_t low = 0;
    uint32_t high = face->font->glyphs.count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        *(face->glyphs[middle].code <= code ? &low : &high) = middle;
    }
    return face->glyphs[low].code == code ? &face->glyphs[low] : NULL;
}

/* A font of capitals serves lower case too. What is still missing shows, so that it gets fixed. */
static const RpPackGlyph *glyph_for(const Face *face, uint32_t code) {
    const uint32_t choices[] = {code, code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code,
                                code == '\t' ? ' ' : RP_REPLACEMENT_CHARACTER, '?'};
    const RpPackGlyph *glyph = NULL;
    for (int i = 0; !glyph && i < RP_LENGTH(choices); i++) {
        glyph = search(face, choices[i]);
    }
    return glyph ? glyph : face->glyphs;
}

/* Takes as many words as fit. A word that is too long by itself breaks where it must. */
static Line measure_line(const Face *face, const char *text) {
    Line line = {.end = text};
    Line at_space = {0};
    float pen = 0;
    for (const char *at = text;;) {
        const char *start = at;
        uint32_t code = rp_utf8_next(&at);
        if (!code || code == '\n') {
            line.next = code ? at : NULL;
            return line;
        }
        pen += (float)glyph_for(face, code)->advance;
        if (code == ' ') {
            at_space = (Line){line.end, line.end > text ? at : NULL, line.width};
            continue;
        }
        /* An advance ends in a pixel of space, which is not part of the width. */
        if (pen - 1 > face->wrap && start > text) {
            line.next = start;
            return at_space.next ? at_space : line;
        }
        line.end = at;
        line.width = pen - 1;
    }
}

RpVec2 rp_text_size_(RpCanvas *canvas, const RpTextSizeDesc *desc) {
    Face face;
    if (!desc->text || !open_face(&face, canvas->list_, desc->font, desc->scale, desc->wrap)) {
        return rp_vec2(0, 0);
    }
    RpVec2 size = {0, (float)(face.font->capital_height - face.font->line_height)};
    for (Line line = {.next = desc->text}; line.next;) {
        line = measure_line(&face, line.next);
        size = rp_vec2(rp_max(size.x, line.width), size.y + (float)face.font->line_height);
    }
    return rp_vec2_scale(size, face.scale);
}

/* Draws all the text once, in one colour, moved by `nudge` of the font's pixels. */
static void draw_pass(RpDrawList *list, const Face *face, const char *text, const RpTextDesc *desc,
                      RpColor color, RpVec2 nudge) {
    RpColor tint = rp_color_faded(rp_draw_color(list, color, RP_WHITE), desc->fade);
    float scale = face->scale;
    RpVec2 origin = rp_vec2_scale(rp_snap_point(rp_vec2_scale(desc->at, 256)), 1.0f / 256);
    int left = desc->typewriter ? desc->reveal : INT32_MAX;
    for (RpVec2 pen = nudge; text; pen.y += (float)face->font->line_height) {
        Line line = measure_line(face, text);
        pen.x = nudge.x - floorf(line.width * (float)desc->align / 2);
        for (const char *stop = line.next ? line.next : line.end; text < stop && left > 0; left--) {
            bool shown = text < line.end;
            const RpPackGlyph *glyph = glyph_for(face, rp_utf8_next(&text));
            const RpPackFrame *frame = &glyph->frame;
            RpQuad quad = rp_frame_quad(frame, shown ? tint : 0);
            rp_draw_add_upright(list, &quad,
                                rp_rect(origin.x + (pen.x + (float)frame->left) * scale,
                                        origin.y + (pen.y + (float)frame->top) * scale,
                                        (float)frame->width * scale, (float)frame->height * scale));
            pen.x += (float)glyph->advance;
        }
        text = line.next;
    }
}

void rp_text_(RpCanvas *canvas, const char *text, const RpTextDesc *desc) {
    static const RpVec2 around[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                    {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    RpDrawList *list = canvas->list_;
    Face face;
    if (!open_face(&face, list, desc->font, desc->scale, desc->wrap)) {
        return;
    }
    if (desc->shadow) {
        draw_pass(list, &face, text, desc, desc->shadow, rp_vec2(0, desc->outline ? 2 : 1));
    }
    for (int i = 0; desc->outline && i < RP_LENGTH(around); i++) {
        draw_pass(list, &face, text, desc, desc->outline, around[i]);
    }
    draw_pass(list, &face, text, desc, desc->color, rp_vec2(0, 0));
}

static const RpPrompts *prompts_for(const RpCanvas *canvas, int seat) {
    return seat >= 0 && seat < RP_MAX_PLAYERS ? canvas->list_->prompts : NULL;
}

RpDevice rp_device(const RpCanvas *canvas, int seat) {
    const RpPrompts *prompts = prompts_for(canvas, seat);
    return prompts ? prompts->devices[seat] : RP_DEVICE_KEYBOARD;
}

const char *rp_prompt(const RpCanvas *canvas, int seat, int action) {
    const RpPrompts *prompts = prompts_for(canvas, seat);
    return prompts && action >= 0 && action < RP_MAX_ACTIONS ? prompts->actions[seat][action] : "";
}

const char *rp_pause_prompt(const RpCanvas *canvas) {
    return canvas->list_->prompts ? canvas->list_->prompts->pause : "";
}
