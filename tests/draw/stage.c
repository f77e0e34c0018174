#include "draw/stage.h"

RP_STRUCT(World, (RpScenes, scenes));

static Stage stage;
static RpSimulation *simulation;
static Painter *first;

static void draw_first(const World *world, RpCanvas *canvas) {
    (void)world;
    first(canvas);
}

static void draw_second(const World *world, RpCanvas *canvas) {
    (void)world;
    stage.second(canvas);
}

RP_PROGRAM_(staged, World, .id = "staged", .width = WIDTH, .height = HEIGHT,
            .scenes = {{"first", .draw = draw_first}, {"second", .draw = draw_second}});

/* Two images that are each too tall to share a page of the atlas, and differ at their far ends. */
static void add_towers(const char *folder) {
    enum { TALL = 1100, WIDE = 1030 };
    Picture tower = {WIDE, TALL, scratch((size_t)WIDE * TALL * 4)};
    tower.rgba[3] = 0xff;
    for (int i = 0; i < 2; i++) {
        memcpy(tower.rgba + (size_t)(WIDE * TALL - 1) * 4, i ? "\0\xff\0\xff" : "\xff\0\0\xff", 4);
        save_png(format("%s/tower%d.png", folder, i), tower);
    }
}

static const RpPack *stage_pack(void) {
    static RpPack *kept;
    if (!kept) {
        const char *folder = ASSETS(
            "main.hex", "000000\nff0000\n00ff00\n0000ff\nffffff\na0a0c0\n606080\n202040\n",
            "swapped.hex", "000000\n0000ff\nff0000\n", "quad.sprite", "palette: main\n12\n34\n",
            "flag.sprite", "palette: main\npivot: 0 0\n....\n.12.\n.3..\n", "odd.sprite",
            "palette: main\n123\n", "stray.sprite",
            "color: x = #123456\ncolor: h = #ffffff80\nxh\n", "tile.sprite",
            "palette: main\n2222\n2222\n2222\n2222\n", "walk.sprite",
            "palette: main\npivot: 0 0\nanimation: go\n1 2\n\nseconds: 0.5\n"
            "animation: fall once\n3 4\n");
        add_towers(folder);
        const RpPack *pack = bake(folder);
        kept = memcpy(rp_allocate(pack->size), pack, pack->size);
    }
    return kept;
}

static void close_screen(void *screen) {
    rp_screen_close(screen);
}

Stage *open_stage(void) {
    static RpRenderer renderer; /* its GL objects last as long as the context, so one serves all */
    RpGlContext context = offscreen_gl();
    assert_int_equal(context.embedded, getenv("REPRISE_GL") != NULL);
    simulation = start_game(&staged, stage_pack());
    ((RpCartridge *)simulation->cartridge)->game.palette = rp_asset_id("PALETTE_MAIN");
    renderer = stage.screen.renderer;
    stage = (Stage){rp_simulation_scenes(simulation), .screen.settings = &stage.settings};
    at_test_end(close_screen, &stage.screen);
    if (renderer.gl.Clear) {
        rp_draw_open(&stage.screen.list, simulation->cartridge);
        stage.screen.renderer = renderer;
        return &stage;
    }
    RpError error;
    expect(rp_screen_open(&stage.screen, simulation->cartridge, &stage.settings, context, &error),
           "%s", error.text);
    return &stage;
}

static int draw_calls;
static void (*real_draw)(uint32_t, int, int, int);

static void count_draw(uint32_t mode, int start, int count, int instances) {
    draw_calls++;
    real_draw(mode, start, count, instances);
}

static bool try_render(Painter *painter, Picture picture, RpError *error) {
    RpGl *gl = &stage.screen.renderer.gl;
    uint32_t (*get_error)(void) = (uint32_t(*)(void))offscreen_gl().load("glGetError");
    first = painter;
    draw_calls = 0;
    real_draw = gl->DrawArraysInstanced;
    gl->DrawArraysInstanced = count_draw;
    bool drawn = rp_screen_draw(&stage.screen, simulation,
                                &(RpImage){picture.width, picture.height, picture.rgba}, error);
    gl->DrawArraysInstanced = real_draw;
    assert_int_equal(get_error(), 0);
    assert_in_range(draw_calls, 0, 3);
    assert_true(!drawn || draw_calls == stage.screen.renderer.draw_calls);
    return drawn;
}

Picture render_at(Painter *painter, int width, int height) {
    Picture picture = {width, height, scratch((size_t)width * (size_t)height * 4)};
    RpError error;
    expect(try_render(painter, picture, &error), "%s", error.text);
    for (int at = 0; at < width * height; at++) {
        expect(picture.rgba[at * 4 + 3] == 0xff, "pixel %d is not opaque", at);
    }
    return picture;
}

Picture render(Painter *painter) {
    return render_at(painter, WIDTH, HEIGHT);
}

const char *render_error(Painter *painter) {
    RpError error;
    assert_false(try_render(painter, (Picture){1, 1, scratch(4)}, &error));
    return format("%s", error.text);
}

static char letter_of(uint32_t color) {
    static const uint32_t colors[] = {BLACK, RED, GREEN, BLUE, WHITE, LIGHT, DIM, DARK};
    for (int i = 0; i < RP_LENGTH(colors); i++) {
        if (colors[i] == color) {
            return ".1234567"[i];
        }
    }
    return '?';
}

void check_rows(Picture picture, int x, int y, const char *wanted, const char *file, int line) {
    char *seen = format("%s", wanted);
    int column = 0;
    for (char *at = seen; *at; at++) {
        if (*at == ' ') {
            y++;
            column = 0;
        } else {
            *at = letter_of(pixel_at(picture, x + column++, y));
        }
    }
    if (strcmp(seen, wanted) != 0) {
        fail_at(file, line, "wanted %s\nsaw    %s", wanted, seen);
    }
}

const char *rect_text(RpRect rect) {
    return format("%g,%g %gx%g", rect.x, rect.y, rect.width, rect.height);
}

bool is_about(uint32_t color, uint32_t wanted) {
    bool close = true;
    for (int shift = 0; shift < 24; shift += 8) {
        close &= abs((int)(color >> shift & 0xff) - (int)(wanted >> shift & 0xff)) <= 2;
    }
    return close;
}
