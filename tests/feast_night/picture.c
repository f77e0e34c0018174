#include "feast_night/rig.h"

#include "host/screen.h"
#include "support/gl.h"
#include "view/view.h"

enum { WIDTH = 480, HEIGHT = 270, FOG = 0x334c60, FLAME_RGB = 0xfff0a8 };

static RpScreen screen;
static RpBillboardDesc pose;
static RpSprite subject;
static float density;

static Picture photograph(const Play *play) {
    static const RpSettings settings = {0};
    Picture picture = {WIDTH, HEIGHT, scratch((size_t)WIDTH * HEIGHT * 4)};
    RpError error;
    if (!screen.open) {
        expect(
            rp_screen_open(&screen, play->simulation->cartridge, &settings, offscreen_gl(), &error),
            "%s", error.text);
    }
    expect(
        rp_screen_draw(&screen, play->simulation, &(RpImage){WIDTH, HEIGHT, picture.rgba}, &error),
        "%s", error.text);
    assert_in_range(screen.renderer.draw_calls, 0, 2);
    return picture;
}

static void paint_subject(const World *world, RpCanvas *canvas) {
    (void)world;
    rp_space(canvas, (RpEye){{0, 1, 0}}, .fog = RP_RGB(FOG), .fog_density = density);
    rp_billboard_(canvas, subject, &pose);
}

/* One of the game's sprites, alone in the fog. */
static Picture portrait(RpSprite sprite, RpBillboardDesc desc, float fog_density) {
    Play *play = begin(SCENE_TITLE, 1, NULL, NULL);
    RpGame *game = &((RpCartridge *)play->simulation->cartridge)->game;
    game->scenes[SCENE_TITLE].draw = (void (*)(const void *, RpCanvas *))paint_subject;
    subject = sprite;
    pose = desc;
    density = fog_density;
    return photograph(play);
}

static int channel_gap(uint32_t a, uint32_t b, int shift) {
    return abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff));
}

/* How far the picture's most distinct pixel is from the fog, in any channel. */
static int contrast(Picture picture) {
    int most = 0;
    for (int i = 0; i < WIDTH * HEIGHT * 3; i++) {
        uint32_t color = pixel_at(picture, i / 3 % WIDTH, i / 3 / WIDTH);
        most = rp_max_int(most, channel_gap(color, FOG, i % 3 * 8));
    }
    return most;
}

TEST(a_far_tree_fades_into_the_fog_while_the_moon_and_every_demons_eyes_do_not) {
    const Tuning *tuning = begin(SCENE_TITLE, 1, NULL, NULL)->tuning;
    float fog = tuning->mood[MOOD_FOREST].density;
    int before = 256;
    for (int metres = 10; metres <= 40; metres += 10) {
        int now = contrast(portrait(SPRITE_OAK, (RpBillboardDesc){{0, 0, (float)metres}}, fog));
        assert_true(now < before && (metres > 10 || now > 100));
        before = now;
    }
    assert_in_range(before, 0, 2);
    RpBillboardDesc far = {{0, 0, 400}, 1, .never_culled = true};
    Picture moon = portrait(SPRITE_MOON, far, fog);
    assert_true(count_color(moon, 0xffffff) > 300);
    assert_memory_equal(moon.rgba, portrait(SPRITE_MOON, far, 0).rgba, (size_t)WIDTH * HEIGHT * 4);
    for (RevellerRow who = 0; who < tuning->revellers.count; who++) {
        Picture demon = portrait(reveller_of(tuning, who)->demon, far, fog);
        assert_true(count_color(demon, FLAME_RGB) > 0);
        assert_int_equal(count_color(demon, FLAME_RGB) + count_color(demon, FOG), WIDTH * HEIGHT);
    }
}

TEST(a_large_billboard_cut_into_pieces_looks_as_it_does_whole) {
    RpBillboardDesc near = {{0, -2, 7}, 0.04f, .angle = 0.1f};
    Picture cut_up = portrait(SPRITE_OAK, near, 0);
    assert_true(screen.list.overlay_start > 4);
    near.morph_to = SPRITE_OAK; /* a morph is never cut */
    near.morph = 0.5f;
    Picture whole = portrait(SPRITE_OAK, near, 0);
    assert_int_equal(screen.list.overlay_start, 2);
    int different = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        different +=
            pixel_at(cut_up, i % WIDTH, i / WIDTH) != pixel_at(whole, i % WIDTH, i / WIDTH);
    }
    int inked = WIDTH * HEIGHT - count_color(whole, FOG);
    assert_true(inked > 5000 && different < inked / 15);
    assert_near(count_color(cut_up, FOG), count_color(whole, FOG), inked / 100.0);
}

TEST(in_the_game_too_a_demon_past_the_last_tree_shows_its_eyes) {
    Play *play = begin(SCENE_FOREST, 1, NULL, "ground.thickness=0");
    stand_before(play, rp_vec3(30, 0, 150), 50);
    int without = count_color(photograph(play), FLAME_RGB);
    add_demon(play->world, 3, rp_vec3(30, 0, 150), DEED_RESTING);
    assert_true(count_color(photograph(play), FLAME_RGB) > without);
}

static Picture morphed(float morph) {
    return portrait(SPRITE_MILLER,
                    (RpBillboardDesc){{0, 0, 3}, 0.02f, .morph_to = SPRITE_BOAR, .morph = morph},
                    0);
}

/* The mean colour and the count of the pixels that are not fog, and the picture's difference from
 * another. */
typedef struct Measure {
    double red;
    double area;
    double apart;
} Measure;

static Measure measure(Picture picture, Picture other) {
    Measure sum = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        uint32_t color = pixel_at(picture, i % WIDTH, i / WIDTH);
        sum.red += color != FOG ? color >> 16 : 0;
        sum.area += color != FOG;
        sum.apart += channel_gap(color, pixel_at(other, i % WIDTH, i / WIDTH), 16);
    }
    return (Measure){sum.red / sum.area, sum.area, sum.apart};
}

TEST(a_morph_at_one_half_is_between_its_two_sprites_in_colour_and_shape) {
    Picture miller = morphed(0);
    Picture boar = morphed(1);
    Measure from = measure(miller, boar);
    Measure to = measure(boar, portrait(SPRITE_BOAR, (RpBillboardDesc){{0, 0, 3}, 0.02f}, 0));
    Measure half = measure(morphed(0.5f), boar);
    assert_true(to.apart < from.apart / 100);
    assert_true(from.red > to.red + 30 && to.area > from.area * 1.1);
    assert_near(half.red, (from.red + to.red) / 2, (from.red - to.red) / 5);
    assert_near(half.area, (from.area + to.area) / 2, (to.area - from.area) / 4);
    assert_true(half.apart < from.apart && measure(morphed(0.5f), miller).apart < from.apart);
}

static Play *in_wrath(void) {
    Play *play = begin(SCENE_FOREST, 1, NULL, NULL);
    play->night->wrath = true;
    play->night->next_demon = 99;
    give(play, (RpInput){0}, 120);
    return play;
}

TEST(wrath_turns_the_fog_red_and_the_cannons_flash_lights_the_forest) {
    uint32_t calm = pixel_at(photograph(begin(SCENE_FOREST, 1, NULL, NULL)), 240, 20);
    Play *play = in_wrath();
    Picture dark = photograph(play);
    uint32_t red = pixel_at(dark, 240, 20);
    assert_true(calm >> 16 < (calm & 0xff) && red >> 16 > 2 * (red & 0xff));
    press(play, ACTION_FIRE);
    Picture lit = photograph(play);
    int brighter = 0;
    for (int x = 0; x < 200; x++) {
        brighter += (pixel_at(lit, x, 250) >> 8 & 0xff) > (pixel_at(dark, x, 250) >> 8 & 0xff) + 8;
    }
    assert_true(brighter > 120);
}

TEST(looking_moves_the_picture_between_ticks_just_as_the_next_tick_will) {
    Play *play = begin(SCENE_CHURCH, 1, NULL, NULL);
    Picture still = photograph(play);
    screen.prompts.looks[0] = rp_vec2(4, 2);
    Picture early = photograph(play);
    screen.prompts.looks[0] = rp_vec2(0, 0);
    give(play, (RpInput){.look_x = 400, .look_y = 200}, 1);
    assert_true(measure(early, photograph(play)).apart < measure(early, still).apart / 10);
}

TEST(the_walking_prompt_names_w_a_s_d) {
    const RpAction *actions =
        begin(SCENE_TITLE, 1, NULL, NULL)->simulation->cartridge->game.actions;
    assert_memory_equal(actions[ACTION_LEFT].keys, "A ", 2);
    assert_memory_equal(actions[ACTION_RIGHT].keys, "D ", 2);
}

/* Where the waymark's white begins, or -1. */
static int waymark_x(const Play *play) {
    Picture picture = photograph(play);
    for (int x = 0; x < WIDTH; x++) {
        if (pixel_at(picture, x, 82) == 0xffffff) {
            return x;
        }
    }
    return -1;
}

TEST(once_five_are_saved_a_mark_shows_the_way_to_the_door) {
    Play *play = begin(SCENE_FOREST, 1, NULL, "ground.thickness=0");
    assert_int_equal(waymark_x(play), -1);
    play->night->saved = 5;
    assert_near(waymark_x(play), WIDTH / 2.0, 8);
    give(play, (RpInput){.look_x = 1000}, 12);
    assert_in_range(waymark_x(play), 1, 24);
}

TEST(purgatory_is_black_until_one_faint_line_after_ten_seconds) {
    Play *play = begin(SCENE_CHURCH, 1, &(Profile){NIGHTS}, NULL);
    give(play, (RpInput){0}, 595);
    assert_int_equal(count_color(photograph(play), 0), WIDTH * HEIGHT);
    give(play, (RpInput){0}, 90);
    Picture picture = photograph(play);
    assert_in_range(color_bounds(picture, 0x485068).height, 7, 9);
    assert_int_equal(count_color(picture, 0) + count_color(picture, 0x485068), WIDTH * HEIGHT);
}

TEST(every_scene_and_ending_draws_in_two_calls) {
    static void (*const bots[])(const World *, RpBot *) = {play_demo, play_slayer, play_silent};
    for (int i = 0; i < RP_LENGTH(bots); i++) {
        Play *play = begin(SCENE_TITLE, 1, NULL, NULL);
        while (!play->world->judgement.told) {
            let_bot(play, bots[i]);
            if (play->simulation->clock.tick % 900 == 1 || play->world->judgement.told) {
                assert_true(count_color(photograph(play), 0) < WIDTH * HEIGHT / 2 ||
                            play->world->scenes.phase != RP_SCENE_STEADY);
            }
        }
    }
}

TEST(the_glade_example_draws_its_wood_and_answers_a_nod) {
    const char *nod = "1 look=0,60\n9 look=0,-60\n17 look=0,60\n25 look=0,-60\n33 a\n90\n";
    Result result = RUN(PROGRAM_GLADE, "--headless", "--inputs", write_text(temp_path("nod"), nod),
                        "--state", temp_path("state"), "--screenshot", temp_path("glade.png"));
    json_t *state = load_json(temp_path("state"));
    assert_near(number_at(summary_of(result), "draw_calls"), 2, 0);
    assert_true(number_at(state, "morph") > 0.5);
    assert_true(number_at(state, "lamp.at.z") > 2);
    assert_true(count_color(load_png(temp_path("glade.png")), 0xffffff) > 100);
}
