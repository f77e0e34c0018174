/* Every call that draws, with every option. */
#include "world.h"

enum { WHITE = RP_PALETTE(1), RED = RP_PALETTE(2), BLUE = RP_PALETTE(3) };

static void draw_space(const World *world, RpCanvas *canvas) {
    RpVec3 at = world->body.at;
    RpEye eye =
        rp_eye_turned((RpEye){.at = {0, 1, 0}, .yaw = 0, .pitch = 0}, rp_look_ahead(canvas, 0));
    rp_space(canvas, eye, .field_of_view = 1, .ambient = WHITE, .fog = BLUE, .fog_density = 0.05f,
             .sky = RED, .halo = WHITE, .halo_toward = {0, 1, 1}, .shades = 16);
    rp_light(canvas, at, 4, RED, 1);
    rp_glow(canvas, at, 1, RED, 0.5f);
    rp_billboard(canvas, SPRITE_SWORD, at, .texel = 0.2f, .animation = "cut",
                 .seconds = canvas->seconds, .frame = 1, .flip_x = true, .additive = true,
                 .stretch = {1, 2}, .angle = 0.1f, .tint = WHITE, .fade = 0.1f, .flash = 0.1f,
                 .flash_color = RED, .morph_to = SPRITE_TILE, .morph = 0.5f, .shine = 0.5f,
                 .tilts = true, .never_culled = true);
    rp_panel(canvas, rp_vec3(-4, 0, 9), rp_vec3(8, 0, 0), rp_vec3(0, 0, -8), SPRITE_TILE,
             .texel = 0.2f, .frame = 1, .seconds = 1, .tint = WHITE, .fade = 0.1f, .shine = 0.1f,
             .additive = false);
    rp_box3(canvas, rp_box3_on(rp_vec3(2, 0, 4), 1, 3), SPRITE_TILE);
    rp_particles3(canvas, at, .age = canvas->seconds, .seed = 1, .count = 9, .seconds = 1,
                  .speed = 1, .velocity = {0, 1, 0}, .spread = {1, 0, 1}, .drag = 1,
                  .gravity = {0, -1, 0}, .size = 0.1f, .colors = {WHITE, RED},
                  .sprite = SPRITE_TILE, .stream = true, .shine = 1);
    RpVec2 pixel;
    if (rp_project(canvas, at, &pixel)) {
        rp_circle(canvas, pixel, 6, WHITE, .thickness = 1, .fade = 0.1f, .additive = true);
    }
}

static void draw_flat(const World *world, RpCanvas *canvas) {
    RpBlocks blocks = blocks_of(canvas->derived);
    RpVec2 at = rp_map_project(canvas, MAP_YARD, rp_rect_center(rp_map_bounds(canvas, MAP_YARD)));
    rp_view(canvas, &world->camera, .parallax = {0.1f, 0}, .viewport = {250, 0, 64, 48});
    rp_map(canvas, MAP_YARD, .at = {1, 1}, .layer = "ground", .tint = WHITE, .fade = 0.1f);
    for (RpStack stack = {0}; rp_blocks_next(&blocks, rp_view_bounds(canvas), &stack);) {
        rp_stack(canvas, &blocks, &stack, SPRITE_TILE, .side = SPRITE_TILE, .frame = 1,
                 .side_frame = 1, .tint = WHITE);
    }
    rp_sprite(canvas, SPRITE_SWORD, at, .animation = "cut", .seconds = canvas->fraction, .frame = 1,
              .flip_x = true, .flip_y = true, .additive = true, .scale = 2,
              .stretch = rp_sprite_size(canvas, SPRITE_TILE), .angle = 1, .tint = WHITE,
              .fade = 0.1f, .flash = 0.2f, .flash_color = RED, .silhouette = 0,
              .palette = PALETTE_OTHER);
    rp_particles(canvas, at, .age = canvas->seconds, .seed = 1, .count = 9, .seconds = 1,
                 .speed = ((const Tuning *)canvas->tuning)->pace, .angle = 1, .spread = 2,
                 .radius = 3, .drag = 1, .gravity = {0, 9}, .size = 2, .colors = {WHITE, RED},
                 .sprite = 0, .stream = true, .additive = true);
    rp_view(canvas, NULL);
    rp_particles_from(canvas, &(RpParticlesDesc){{200, 60}, 0.2f});
    rp_clip(canvas, rp_rect(170, 0, 60, 60));
    rp_line(canvas, rp_vec2(160, 0), rp_vec2(canvas->width, canvas->height), RED, .thickness = 2);
    rp_clip(canvas, (RpRect){0});
    rp_flash(canvas, WHITE, canvas->reduce_flashes || canvas->reduce_shake ? 0 : 0.1f);
}

static void draw_words(const World *world, RpCanvas *canvas) {
    RpStyle style = {.font = 0,
                     .scale = 1,
                     .overlay = false,
                     .panel = BLUE,
                     .edge = RED,
                     .text = WHITE,
                     .accent = RED};
    const char *text =
        rp_format(canvas, "{#ff8800}%s{} %s %d %d %s", rp_prompt(canvas, 0, CONFIRM),
                  rp_pause_prompt(canvas), rp_device(canvas, 0) == RP_DEVICE_KEYBOARD,
                  rp_is_local(canvas, 1), rp_dialog_line(canvas, &world->bare, 0).name);
    RpVec2 size =
        rp_text_size(canvas, text, .wrap = 90, .scale = 1, .font = 0, .size = 9, .markup = true);
    rp_ui_draw(canvas, &world->ui, &style);
    rp_dialog_box_draw(canvas, &world->dialog_box, SPRITE_TILE, NULL);
    rp_overlay(canvas, true);
    rp_text(canvas, text, rp_vec2(310, 100 - size.y), .color = WHITE, .align = RP_ALIGN_RIGHT,
            .wrap = 90, .scale = 1, .font = 0, .outline = BLUE, .shadow = RED, .fade = 0.1f,
            .typewriter = true, .reveal = 20, .size = 9, .markup = true);
    rp_layer(canvas, 127);
    rp_box(canvas, rp_rect(200, 100, 10, 10), RP_RGB(0x12ab34));
}

void draw(const World *world, RpCanvas *canvas) {
    draw_space(world, canvas);
    draw_flat(world, canvas);
    draw_words(world, canvas);
}
