/* A game that draws a swarm of tinted sprites, against SDL's renderer drawing the same.
 * Each has a hidden window of its own, and a frame ends when the driver has finished it. */
#include "assets.h"
#include "bench.h"

#include "host/screen.h"
#include "platform/sdl/sdl.h"

#include <reprise/reprise.h>

#include <stdlib.h>

enum { WIDTH = 1280, HEIGHT = 720, SIDE = 16, SUBMITTED = 100000, DRAWN = 5000 };

typedef struct Ball {
    RpVec2 at;
    RpColor tint;
} Ball;

static Ball *balls;
static int ball_count;

RP_STRUCT(Swarm, (int32_t, unused));

static void draw(const Swarm *swarm, RpCanvas *canvas) {
    (void)swarm;
    for (int i = 0; i < ball_count; i++) {
        rp_sprite(canvas, SPRITE_BALL, balls[i].at, .tint = balls[i].tint);
    }
}

static void step(Swarm *swarm, RpTick *tick) {
    (void)swarm, (void)tick;
}

RP_GAME(Swarm, .id = "swarm", .width = WIDTH, .height = HEIGHT, .step = step, .draw = draw);

static struct {
    RpSdl sdl;
    RpSettings settings;
    RpCartridge cartridge;
    RpSimulation simulation;
    RpScreen screen;
    RpError error;
} ours;

static struct {
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Window *window;
    SDL_GLContext context;
    int drawn;
} theirs;

static bool open_ours(void) {
    RpError *error = &ours.error;
    RpGlContext context;
    const RpPack *pack = rp_pack_open(rp_pack_bytes, rp_pack_size, error);
    return pack && rp_cartridge_open(&ours.cartridge, &rp_program, pack, NULL, 0, error) &&
           rp_simulation_open(&ours.simulation, &ours.cartridge, (RpStart){0}) &&
           rp_sdl_open_graphics(&ours.sdl, &ours.cartridge.game, true, &context, error) &&
           SDL_GL_SetSwapInterval(0) &&
           rp_screen_open(&ours.screen, &ours.cartridge, &ours.settings, context, error);
}

/* Its texture is the sprite's own texels. */
static bool open_theirs(void) {
    const RpPack *pack = ours.cartridge.pack;
    const RpPackSprite *sprite = rp_pack_asset(pack, RP_ASSET_SPRITE, SPRITE_BALL);
    const RpPackFrame *frame = RP_PACK_ITEMS(RpPackFrame, pack, sprite->frames);
    const uint32_t *atlas = rp_pack_at(pack, pack->atlas.offset);
    SDL_SetHint("SDL_INVALID_PARAM_CHECKS", "1"); /* the quick checks only */
    SDL_GL_ResetAttributes();
    theirs.window = SDL_CreateWindow("", WIDTH, HEIGHT, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
    theirs.renderer = SDL_CreateRenderer(theirs.window, "opengl");
    theirs.context = SDL_GL_GetCurrentContext();
    theirs.texture = SDL_CreateTexture(theirs.renderer, SDL_PIXELFORMAT_RGBA32,
                                       SDL_TEXTUREACCESS_STATIC, SIDE, SIDE);
    return SDL_UpdateTexture(theirs.texture, NULL,
                             atlas + (size_t)frame->y * pack->atlas_width + frame->x,
                             (int)pack->atlas_width * 4) &&
           SDL_SetTextureBlendMode(theirs.texture, SDL_BLENDMODE_BLEND) &&
           SDL_SetTextureScaleMode(theirs.texture, SDL_SCALEMODE_NEAREST);
}

static bool open_both(void) {
    RpRng rng = rp_rng(1);
    balls = rp_allocate(10 * (size_t)SUBMITTED * sizeof *balls);
    for (int i = 0; i < 10 * SUBMITTED; i++) {
        balls[i].at.x = (float)rp_random_int(&rng, SIDE / 2, WIDTH - SIDE / 2);
        balls[i].at.y = (float)rp_random_int(&rng, SIDE / 2, HEIGHT - SIDE / 2);
        balls[i].tint = rp_random_bits(&rng) | 0x404040ff;
    }
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    return open_ours() && ours.screen.renderer.software == !getenv("GALLIUM_NOOP") && open_theirs();
}

static void finish_frame(void) {
    SDL_GL_GetProcAddress("glFinish")();
}

static void draw_ours(void) {
    SDL_GL_MakeCurrent(ours.sdl.window, ours.sdl.context);
    rp_screen_draw(&ours.screen, &ours.simulation, NULL, &ours.error);
    SDL_GL_SwapWindow(ours.sdl.window);
    finish_frame();
}

static void queue_theirs(void) {
    SDL_GL_MakeCurrent(theirs.window, theirs.context);
    SDL_SetRenderDrawColor(theirs.renderer, 0, 0, 0, 255);
    SDL_RenderClear(theirs.renderer);
    theirs.drawn = 0;
    for (int i = 0; i < ball_count; i++) {
        RpColor tint = balls[i].tint;
        SDL_FRect to = {balls[i].at.x - SIDE / 2.0f, balls[i].at.y - SIDE / 2.0f, SIDE, SIDE};
        SDL_SetTextureColorMod(theirs.texture, tint >> 24, tint >> 16 & 0xff, tint >> 8 & 0xff);
        theirs.drawn += SDL_RenderTexture(theirs.renderer, theirs.texture, NULL, &to);
    }
}

static void draw_theirs(void) {
    queue_theirs();
    SDL_RenderPresent(theirs.renderer);
    finish_frame();
}

static int draw_so_many(int count) {
    ball_count = count;
    draw_ours();
    return RP_ITEM_COUNT(RpQuad, &ours.screen.list.quads);
}

/* The driver draws nothing, so there are only counts to compare. */
static bool counts_agree(void) {
    return theirs.drawn == SUBMITTED && draw_so_many(SUBMITTED) == SUBMITTED;
}

static bool pictures_agree(void) {
    RpImage image = {WIDTH, HEIGHT, rp_allocate((size_t)WIDTH * HEIGHT * 4)};
    queue_theirs();
    SDL_Surface *picture =
        SDL_ConvertSurface(SDL_RenderReadPixels(theirs.renderer, NULL), SDL_PIXELFORMAT_RGBA32);
    SDL_GL_MakeCurrent(ours.sdl.window, ours.sdl.context);
    bool agree = picture && rp_screen_draw(&ours.screen, &ours.simulation, &image, &ours.error);
    int lit = 0;
    for (int i = 0; agree && i < WIDTH * HEIGHT * 4; i++) {
        agree = i % 4 == 3 || abs(image.rgba[i] - ((const uint8_t *)picture->pixels)[i]) <= 2;
        lit += i % 4 == 0 && image.rgba[i];
    }
    free(image.rgba);
    return agree && lit > WIDTH * HEIGHT / 2;
}

/* Mesa's driver that does nothing crashes on a thread. */
static void race_submitting(void) {
    setenv("GALLIUM_NOOP", "1", 1);
    setenv("GALLIUM_THREAD", "0", 1);
    if (!open_both()) {
        skip_race("sprites_sdl", "Mesa");
        return;
    }
    ball_count = SUBMITTED;
    run_race(&(Race){"sprites_sdl", "", 0.17, 1, draw_ours, draw_theirs, counts_agree, 50});
    run_growth("sprites_growth", draw_so_many, SUBMITTED, 10);
}

static void race_drawing(void) {
    if (!open_both()) {
        skip_race("frame_sdl", "Mesa's llvmpipe");
        return;
    }
    ball_count = DRAWN;
    run_race(&(Race){"frame_sdl", "", 1, 1, draw_ours, draw_theirs, pictures_agree, 50});
}

void race_sprites(void) {
    if (is_wanted("sprites_sdl") || is_wanted("sprites_growth")) {
        run_apart(race_submitting);
    }
    if (is_wanted("frame_sdl")) {
        run_apart(race_drawing);
    }
}
