#include "host/renderer.h"

#include "core/scan.h"
#include "core/sort.h"
#include "draw/palettes.h"
#include "host/simple_quads.h"

#include <stdlib.h>
#include <string.h>

enum { SPARE_UNIT = RP_UNIT_PICTURE + 1, QUAD_ATTRIBUTES = 6 };
/* One frame in 30 may be late for ever, and a few in a row, as when a shader is compiled. */
enum { LATE_FRAME = 30, TOO_LATE = 6 * LATE_FRAME };

#define LATE_SECONDS 0.0175

static const struct {
    int count;
    uint32_t type;
    bool normalized;
    size_t offset;
} attributes[] = {
    {2, GL_FLOAT, false, offsetof(RpQuad, corner)},
    {4, GL_FLOAT, false, offsetof(RpQuad, across)},
    {4, GL_UNSIGNED_SHORT, false, offsetof(RpQuad, texels)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(RpQuad, tint)},
    {4, GL_UNSIGNED_BYTE, true, offsetof(RpQuad, flash)},
    {4, GL_UNSIGNED_BYTE, false, offsetof(RpQuad, page)},
    {4, GL_FLOAT, false, offsetof(RpDepth, anchor)},
    {4, GL_FLOAT, false, offsetof(RpDepth, repeats)},
    {4, GL_UNSIGNED_SHORT, false, offsetof(RpDepth, morph_texels)},
    {2, GL_UNSIGNED_BYTE, false, offsetof(RpDepth, morph_page)},
};

static uint32_t new_texture(const RpGl *gl, int unit, uint32_t kind, int filter) {
    uint32_t texture = 0;
    gl->GenTextures(1, &texture);
    gl->ActiveTexture(GL_TEXTURE0 + (uint32_t)unit);
    gl->BindTexture(kind, texture);
    gl->TexParameteri(kind, GL_TEXTURE_MIN_FILTER, filter);
    gl->TexParameteri(kind, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

/* Each target's texture stays bound to a unit of its own. */
static void size_target(const RpRenderer *renderer, RpTarget *target, int unit, int width,
                        int height) {
    const RpGl *gl = &renderer->gl;
    /* That fast path also needs blue to come first. */
    bool blue_first = renderer->software && !gl->embedded;
    if (!target->texture) {
        target->texture = new_texture(gl, unit, GL_TEXTURE_2D, GL_LINEAR);
        gl->GenFramebuffers(1, &target->framebuffer);
    }
    if (target->width != width || target->height != height) {
        target->width = width;
        target->height = height;
        gl->ActiveTexture(GL_TEXTURE0 + (uint32_t)unit);
        gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, blue_first ? GL_BGRA : GL_RGBA,
                       GL_UNSIGNED_BYTE, NULL);
        gl->BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                 target->texture, 0);
    }
}

static void choose_texture(const RpGl *gl, int unit, uint32_t kind, bool is_new) {
    if (is_new) {
        new_texture(gl, unit, kind, GL_NEAREST);
    } else {
        gl->ActiveTexture(GL_TEXTURE0 + (uint32_t)unit);
    }
}

static void upload_textures(RpRenderer *renderer, const RpDrawList *list, bool first) {
    const RpGl *gl = &renderer->gl;
    const RpPack *pack = list->pack;
    choose_texture(gl, RP_UNIT_ATLAS, GL_TEXTURE_2D_ARRAY, first);
    gl->TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, (int)pack->atlas_width,
                   (int)pack->atlas_height, (int)pack->atlas_pages, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   rp_pack_at(pack, pack->atlas.offset));
    RpPaletteTable *table = rp_allocate(sizeof *table);
    rp_palette_table_build(table, pack, list->palette);
    choose_texture(gl, RP_UNIT_PALETTES, GL_TEXTURE_2D, first);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, RP_PALETTE_TABLE_SIDE, RP_PALETTE_TABLE_SIDE, 0,
                   GL_RGBA, GL_UNSIGNED_BYTE, table->texels);
    renderer->palette_multiplier = table->multiplier;
    renderer->darkest = table->darkest;
    free(table);
}

static void upload_simple_page(RpRenderer *renderer, const RpPack *pack) {
    const RpGl *gl = &renderer->gl;
    uint8_t *page = rp_simple_page(pack);
    choose_texture(gl, RP_UNIT_SIMPLE_PAGE, GL_TEXTURE_2D, !renderer->simple_page);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, (int)pack->atlas_width, (int)pack->atlas_height, 0,
                   GL_BGRA, GL_UNSIGNED_BYTE, page);
    renderer->simple_page = true;
    free(page);
}

bool rp_renderer_open(RpRenderer *renderer, RpGlContext context, const RpDrawList *list,
                      RpError *error) {
    const RpGl *gl = &renderer->gl;
    *renderer = (RpRenderer){0};
    if (!rp_gl_load(&renderer->gl, context, error)) {
        return false;
    }
    int largest = 0;
    int needed = rp_max_int(rp_max_int((int)list->pack->atlas_width, (int)list->pack->atlas_height),
                            (int)rp_max(list->screen.x, 2 * list->screen.y));
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (needed > largest) {
        return rp_fail(error, "the game needs textures of %d pixels, and this graphics card has %d",
                       needed, largest);
    }
    const char *driver = gl->GetString(GL_RENDERER);
    renderer->software =
        driver && (rp_contains(driver, "llvmpipe") || rp_contains(driver, "SwiftShader"));
    upload_textures(renderer, list, true);
    size_target(renderer, &renderer->picture, RP_UNIT_PICTURE, (int)list->screen.x,
                2 * (int)list->screen.y);
    uint32_t name = 0;
    gl->GenVertexArrays(1, &name);
    gl->BindVertexArray(name);
    gl->GenBuffers(RP_LENGTH(renderer->buffers), renderer->buffers);
    for (uint32_t i = 0; i < (uint32_t)RP_LENGTH(attributes); i++) {
        gl->VertexAttribDivisor(i, 1);
    }
    gl->Disable(GL_DITHER);
    gl->DepthFunc(GL_LEQUAL);
    gl->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return true;
}

void rp_renderer_reload(RpRenderer *renderer, const RpDrawList *list) {
    uint32_t multiplier = renderer->palette_multiplier;
    upload_textures(renderer, list, false);
    if (renderer->simple_page) {
        upload_simple_page(renderer, list->pack);
    }
    /* A shader learns it when it is compiled. */
    if (multiplier != renderer->palette_multiplier) {
        memset(renderer->shaders, 0, sizeof renderer->shaders);
    }
}

static float channel(RpColor color, int shift) {
    return (float)(color >> shift & 0xff) / 255;
}

static void clear(const RpGl *gl, RpColor color) {
    gl->ClearColor(channel(color, 24), channel(color, 16), channel(color, 8), 1);
    gl->Clear(GL_COLOR_BUFFER_BIT);
}

typedef struct Pass {
    int features;
    float target[4];
    int first;
    int count;
} Pass;

static int fade_step(const RpDrawList *list) {
    return rp_round(list->darkness * RP_FADE_STEPS);
}

static void set_uniforms(const RpRenderer *renderer, const RpShader *shader, const RpDrawList *list,
                         const Pass *pass) {
    const RpGl *gl = &renderer->gl;
    RpTransform place = list->placement;
    RpVec2 size = rp_snap_point(rp_vec2_scale(list->screen, place.scale));
    RpColor dark = renderer->darkest;
    gl->UseProgram(shader->program);
    gl->Uniform4fv(shader->target, 1, pass->target);
    gl->Uniform4fv(shader->screen, 1,
                   (float[]){list->screen.x, list->screen.y, place.scale, list->cross});
    gl->Uniform4fv(shader->placement, 1, (float[]){place.offset.x, place.offset.y, size.x, size.y});
    gl->Uniform4fv(shader->darkest, 1,
                   (float[]){channel(dark, 24), channel(dark, 16), channel(dark, 8),
                             (float)rp_fade_row(fade_step(list))});
    gl->Uniform4fv(shader->clips, list->clip_count, &list->clips[0].x);
    if (pass->features & RP_SHADER_SPACE) {
        const RpSpace *space = RP_ITEMS(RpSpace, &list->space);
        gl->Uniform4fv(shader->view, sizeof space->views / (sizeof(RpVec4)),
                       &space->views[0].right.xyz.x);
        gl->Uniform4uiv(shader->air, sizeof space->airs / (sizeof(RpVec4)), &space->airs[0].fog);
    }
}

static void point_attributes(const RpRenderer *renderer, const Pass *pass) {
    const RpGl *gl = &renderer->gl;
    for (int i = 0; i < RP_LENGTH(attributes); i++) {
        bool deep = i >= QUAD_ATTRIBUTES;
        size_t stride = deep ? sizeof(RpDepth) : sizeof(RpQuad);
        uintptr_t offset = (size_t)pass->first * stride + attributes[i].offset;
        if (deep && !(pass->features & RP_SHADER_SPACE)) {
            gl->DisableVertexAttribArray((uint32_t)i);
            continue;
        }
        gl->BindBuffer(GL_ARRAY_BUFFER, renderer->buffers[deep]);
        gl->EnableVertexAttribArray((uint32_t)i);
        gl->VertexAttribPointer(
            (uint32_t)i, attributes[i].count, attributes[i].type, attributes[i].normalized,
            (int)stride,
            (const void *)offset); // NOLINT(performance-no-int-to-ptr): GL's way
    }
}

static bool draw(RpRenderer *renderer, const RpDrawList *list, const Pass *pass, RpError *error) {
    const RpGl *gl = &renderer->gl;
    RpShader *shader = &renderer->shaders[pass->features];
    if (!pass->count) {
        return true;
    }
    if (!shader->program &&
        !rp_shader_compile(shader, gl, pass->features, renderer->palette_multiplier,
                           RP_ITEMS(RpSpace, &list->space), error)) {
        return false;
    }
    set_uniforms(renderer, shader, list, pass);
    point_attributes(renderer, pass);
    (pass->features & RP_SHADER_SPACE ? gl->Enable : gl->Disable)(GL_DEPTH_TEST);
    (pass->features & RP_SHADER_PRESENT ? gl->Disable : gl->Enable)(GL_BLEND);
    gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, pass->count);
    renderer->draw_calls++;
    return true;
}

/* Readies the bound picture for a 3D scene, and gives the features that it needs. */
static int open_space(RpRenderer *renderer, const RpDrawList *list) {
    const RpGl *gl = &renderer->gl;
    /* The first frame takes the variant with morphs, so that the first morph does not stutter. */
    bool morphs = list->uses_morphs || !renderer->depth;
    if (!renderer->depth) {
        gl->GenRenderbuffers(1, &renderer->depth);
        gl->BindRenderbuffer(GL_RENDERBUFFER, renderer->depth);
        gl->RenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, renderer->picture.width,
                                renderer->picture.height);
        gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                                    renderer->depth);
    }
    gl->Clear(GL_DEPTH_BUFFER_BIT);
    gl->BindBuffer(GL_ARRAY_BUFFER, renderer->buffers[1]);
    gl->BufferData(GL_ARRAY_BUFFER, (ptrdiff_t)list->depths.size, list->depths.data,
                   GL_STREAM_DRAW);
    return RP_SHADER_SPACE | (morphs ? RP_SHADER_MORPHS : 0) |
           (list->cross > 0 ? RP_SHADER_CROSS : 0);
}

static bool can_be_simple(RpRenderer *renderer, const RpDrawList *list) {
#ifdef __EMSCRIPTEN__ /* a page never has that renderer, and so is spared the code */
    return false;
#endif
    if (!renderer->software || renderer->gl.embedded || !rp_picture_is_simple(list)) {
        return false;
    }
    if (!renderer->simple_page) {
        upload_simple_page(renderer, list->pack);
    }
    return true;
}

/* Whether the picture is just what the window should show. */
static bool needs_no_scaling(const RpDrawList *list) {
    RpTransform place = list->placement;
    return list->window.x == list->screen.x && list->window.y == list->screen.y &&
           place.scale == 1 && place.offset.x == 0 && place.offset.y == 0 && !list->finish_space &&
           !fade_step(list) && !(list->cross > 0);
}

/* Into the bound target. The window's rows run up, and the picture's down. */
static bool draw_picture(RpRenderer *renderer, const RpDrawList *list, bool to_window,
                         RpError *error) {
    const RpGl *gl = &renderer->gl;
    int width = (int)list->screen.x;
    int height = (int)list->screen.y;
    int pictures = list->cross > 0 ? 2 : 1;
    float up = to_window ? -1 : 1;
    (to_window ? gl->Disable : gl->Enable)(GL_SCISSOR_TEST);
    for (int i = 0; i < pictures; i++) {
        gl->Scissor(0, i * height, width, height);
        clear(gl, list->backgrounds[i]);
    }
    gl->Disable(GL_SCISSOR_TEST);
    gl->Viewport(0, 0, width, height * pictures);
    Pass pass = {(list->uses_palettes ? RP_SHADER_PALETTES : 0) |
                     (list->uses_masks[0] ? RP_SHADER_MASKS : 0) |
                     (list->uses_clips || pictures == 2 ? RP_SHADER_CLIPS : 0),
                 {2 / list->screen.x, up * 2 / (float)(height * pictures), -1, -up},
                 .count = list->overlay_start};
    pass.features |= list->finish_space ? open_space(renderer, list) : 0;
    pass.features = can_be_simple(renderer, list) ? RP_SHADER_SIMPLE : pass.features;
    return draw(renderer, list, &pass, error);
}

static void filter_picture(const RpRenderer *renderer, int filter) {
    const RpGl *gl = &renderer->gl;
    gl->ActiveTexture(GL_TEXTURE0 + RP_UNIT_PICTURE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

void rp_renderer_note_interval(RpRenderer *renderer, RpVec2 window, double seconds) {
    if (window.x != renderer->timed_window.x || window.y != renderer->timed_window.y) {
        renderer->timed_window = window;
        renderer->lateness = 0;
    } else if (renderer->software && renderer->lateness < TOO_LATE) {
        renderer->lateness =
            rp_max_int(renderer->lateness + (seconds > LATE_SECONDS ? LATE_FRAME : -1), 0);
    }
}

static bool scale_picture(RpRenderer *renderer, const RpDrawList *list, RpError *error) {
    Pass pass = {RP_SHADER_PRESENT, {2 / list->window.x, -2 / list->window.y, -1, 1}, .count = 1};
    /* The fade needs exact palette colours, so it goes without smoothing. */
    if (fade_step(list)) {
        pass.features |= RP_SHADER_PALETTES;
    } else if (list->placement.scale != floorf(list->placement.scale) &&
               renderer->lateness < TOO_LATE) {
        pass.features |= RP_SHADER_SMOOTH;
    }
    pass.features |= list->cross > 0 ? RP_SHADER_CROSS : 0;
    filter_picture(renderer, pass.features & RP_SHADER_SMOOTH ? GL_LINEAR : GL_NEAREST);
    renderer->gl.Viewport(0, 0, (int)list->window.x, (int)list->window.y);
    if (list->screen.x * list->placement.scale < list->window.x - 0.4f ||
        list->screen.y * list->placement.scale < list->window.y - 0.4f) {
        clear(&renderer->gl, RP_RGB(0));
    }
    return draw(renderer, list, &pass, error);
}

static bool draw_overlay(RpRenderer *renderer, const RpDrawList *list, RpError *error) {
    Pass pass = {RP_SHADER_CLIPS | (list->uses_palettes ? RP_SHADER_PALETTES : 0) |
                     (list->uses_masks[1] ? RP_SHADER_MASKS : 0),
                 {2 / list->window.x, -2 / list->window.y, -1, 1},
                 list->overlay_start,
                 RP_ITEM_COUNT(RpQuad, &list->quads) - list->overlay_start};
    return draw(renderer, list, &pass, error);
}

static void read_back(const RpGl *gl, RpImage *image) {
    gl->ReadPixels(0, 0, image->width, image->height, GL_RGBA, GL_UNSIGNED_BYTE, image->rgba);
    for (int row = 0; row < image->height / 2; row++) {
        rp_swap_items(image->rgba, (size_t)image->width * 4, row, image->height - 1 - row);
    }
}

bool rp_renderer_submit(RpRenderer *renderer, const RpDrawList *list, RpImage *image,
                        RpError *error) {
    static const RpQuad nothing = {0};
    const RpGl *gl = &renderer->gl;
    renderer->draw_calls = 0;
    /* The scaling pass has the attributes bound too, so the buffer is never empty. */
    gl->BindBuffer(GL_ARRAY_BUFFER, renderer->buffers[0]);
    gl->BufferData(GL_ARRAY_BUFFER,
                   (ptrdiff_t)(list->quads.size ? list->quads.size : sizeof nothing),
                   list->quads.size ? (const void *)list->quads.data : &nothing, GL_STREAM_DRAW);
    bool is_direct = needs_no_scaling(list);
    gl->BindFramebuffer(GL_FRAMEBUFFER, renderer->picture.framebuffer);
    if (!is_direct && !draw_picture(renderer, list, false, error)) {
        return false;
    }
    if (image) {
        size_target(renderer, &renderer->capture, SPARE_UNIT, image->width, image->height);
    }
    gl->BindFramebuffer(GL_FRAMEBUFFER, image ? renderer->capture.framebuffer : 0);
    if (!(is_direct ? draw_picture(renderer, list, true, error)
                    : scale_picture(renderer, list, error)) ||
        !draw_overlay(renderer, list, error)) {
        return false;
    }
    if (image) {
        read_back(gl, image);
    }
    return true;
}
