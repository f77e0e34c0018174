/* RP_GAME, input, effects, scenes, widgets and dialog. */
#include "world.h"

enum { SCENE_FIRST, SCENE_SECOND };

void note(World *world, const double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        KEEP(double, numbers[i]);
    }
}

static void build_hills(const RpBuild *build) {
    RpRng *rng = build->scratch;
    *rng = rp_rng(((const HillsKey *)build->key)->seed +
                  ((const Tuning *)build->tuning)->metals.count);
    for (int i = 0; i < SIDE * SIDE; i++) {
        ((Hills *)build->data)->levels[i] = (uint8_t)rp_random_int(rng, 0, 4);
    }
}

static const char *check_tuning(const void *tuning) {
    return ((const Tuning *)tuning)->pace > 0 ? NULL : "the pace must be above 0";
}

static float squared(float share, float strength) {
    return share * share + strength * share * (1 - share);
}

static void ring(World *world, RpTick *tick) {
    NOTE(tick->number);
    rp_event(tick, "rung", .seat = RP_NO_SEAT);
}

static bool is_awake(const World *world, RpTick *tick) {
    return world->profile.visits + tick->number < 400;
}

static void bow(World *world, RpTick *tick) {
    world->profile.visits++;
    rp_save(tick);
    rp_event(tick, "chosen", .detail = "bow", .seat = 1);
}

static void start(World *world, RpTick *tick) {
    world->key.seed = tick->seed;
    world->box = rp_rect(40, 18, 8, 8);
    world->body = (RpBody){.at = {0, 2, 4}, .velocity = {1, 0, 0}};
    world->sample = (Sample){true,
                             -1,
                             -2,
                             -3,
                             {{1, 2}, {3, 4}},
                             5,
                             0.25,
                             .pace = {1, 2},
                             MOOD_CROSS,
                             1,
                             RP_RGB(0x123456),
                             SPRITE_TILE,
                             SOUND_BEEP,
                             SONG_TUNE,
                             PALETTE_OTHER,
                             0,
                             MAP_YARD,
                             DIALOG_PORTER,
                             SCENE_SECOND};
    rp_music(tick, SONG_TUNE, .fade_seconds = 1);
}

static void use_input(World *world, RpTick *tick) {
    for (int seat = 0; seat < 2; seat++) {
        NOTE(rp_held(tick, seat, CONFIRM), rp_pressed(tick, seat, UP),
             rp_released(tick, seat, LEFT), rp_joined(tick, seat));
        KEEP(RpVec2, rp_stick(tick, seat));
        KEEP(RpVec2, rp_look(tick, seat));
        KEEP(RpVec2, rp_pointer(tick, seat));
    }
    if (tick->number > 500) {
        rp_type_secret(tick, 1, &world->secret_length);
    } else {
        NOTE(rp_text_length(rp_typed(tick, 1)));
    }
    rp_capture_mouse(tick);
    rp_hide_touch(tick, CONFIRM);
}

static void use_effects(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    NOTE(tick->seconds, tuning->pace, tuning->metals.items[world->sample.metal].worth,
         rp_ticks(tick, 0.26f), rp_animation_seconds(tick, SPRITE_SWORD, "cut"),
         rp_song_tempo(tick, SONG_TUNE));
    if (rp_pattern(tick, "x..x", 4)) {
        NOTE(tick->number);
        rp_play(tick, SOUND_BEEP, .volume = 0.5f, .pitch = 2, .pan = -1);
        rp_play_at(tick, world->eye, world->body.at, SOUND_BEEP, .range = 30);
    }
    rp_loop(tick, SOUND_BEEP, .offset = {10, 0}, .range = 50);
    rp_ask_before_quit(tick, "So soon?");
    if (tick->number == 590) {
        rp_print(tick, "leaving on tick %d", tick->number);
        rp_quit(tick);
    }
}

static void use_widgets(World *world, RpTick *tick) {
    static const char *const rows[] = {"one", "two", "three"};
    RpUi *ui = &world->ui;
    rp_ui_begin(tick, ui, 0);
    NOTE(rp_button(tick, ui, rp_rect(0, 0, 160, 20), "Button"));
    NOTE(rp_slider(tick, ui, rp_rect(0, 20, 160, 20), "Dial", &world->dial, .low = -2, .high = 2,
                   .step = 0.5f));
    NOTE(rp_list_box(tick, ui, rp_rect(0, 40, 160, 32), 16, rows, RP_LENGTH(rows), &world->row));
    NOTE(rp_text_field(tick, ui, rp_rect(0, 72, 160, 20), world->typed));
    KEEP(RpUi, *ui);
}

static void use_dialog(World *world, RpTick *tick) {
    if (!rp_dialog_box(tick, &world->dialog_box, &world->boxed, rp_rect(10, 130, 300, 44),
                       .seat = 1, .letters_per_second = 90, .page_letters = 50, .choice_height = 14,
                       .voice = SOUND_BEEP)) {
        rp_dialog_start(tick, &world->boxed, DIALOG_PORTER);
    }
    KEEP(RpDialogBox, world->dialog_box);
    RpDialog *bare = &world->bare;
    RpDialogLine line = rp_dialog_line(tick, bare, 0);
    NOTE(line.speaker == SPEAKER_PORTER, rp_text_length(line.name), rp_text_length(line.text),
         rp_dialog_get(bare, "rings"), rp_dialog_choices(bare));
    if (tick->number % 50 == 0) {
        rp_dialog_stop(bare);
        NOTE(rp_dialog_set(bare, "rings", tick->number));
    } else if (!bare->talk) {
        rp_dialog_start(tick, bare, DIALOG_PORTER);
    } else if (rp_dialog_choices(bare)) {
        rp_dialog_choose(tick, bare, 0);
    } else {
        rp_dialog_next(tick, bare);
    }
}

static void step(World *world, RpTick *tick) {
    use_input(world, tick);
    use_effects(world, tick);
    use_widgets(world, tick);
    use_dialog(world, tick);
    use_parts(world, tick);
    use_server(world, tick);
    KEEP(RpScenes, world->scenes);
}

static void mark_scene(World *world, RpTick *tick) {
    NOTE(tick->number, world->scenes.current);
}

static void step_scene(World *world, RpTick *tick) {
    static const RpTransition transitions[] = {RP_TRANSITION_FADE, RP_TRANSITION_CROSS,
                                               RP_TRANSITION_CUT};
    if (tick->number % 140 == 0) {
        world->key.seed++;
        rp_scene_go(tick, !world->scenes.current, .transition = transitions[tick->number / 140 % 3],
                    .seconds = 0.3f);
    }
}

static void draw_scene(const World *world, RpCanvas *canvas) {
    rp_background(canvas, RP_PALETTE(world->scenes.current));
}

static void play_busily(const World *world, RpBot *bot) {
    int *action = bot->memory;
    if (rp_random_chance(&bot->rng, 12 * bot->seconds)) {
        *action = rp_random_int(&bot->rng, -1, ACTIONS - 1);
    }
    rp_bot_hold(bot, *action);
    rp_bot_stick(bot, bot->seat ? rp_random_vec2(&bot->rng, 0, 1) : rp_vec2(0, 0));
    bot->input.look_x =
        (int16_t)(((const Tuning *)bot->tuning)->pace + rp_map_bounds(bot, MAP_YARD).width);
    bot->input.look_y = (int16_t)((bot->tick / 8 % 2 ? 2 : -2) * RP_LOOK_UNITS_PER_DEGREE);
    bot->input.pointer_x = (int16_t)(world->row * 40 + ((const Hills *)bot->derived)->levels[0]);
    bot->input.pointer_y = (int16_t)(bot->tick / 30 * 11 % 90);
    bot->input.menu = bot->tick == 100 && bot->seat == 0;
    rp_text_set(bot->input.text, bot->tick % 9 ? "" : "é");
}

RP_GAME(
    World, .id = "version-1", .title = "Reprise " RP_VERSION, .width = 320, .height = 180,
    .tick_rate = 50, .players = 2, .rules = 1, .palette = PALETTE_MAIN, .profile = RP_TYPE(Profile),
    .tuning = RP_TYPE(Tuning), .check_tuning = check_tuning,
    .derived = RP_DERIVED(HillsKey, Hills, build_hills, .scratch_size = sizeof(RpRng)),
    .scratch_size = RP_ROUTE_SCRATCH(SIDE * SIDE), .save_on_quit = true,
    .service = RP_SERVICE(tavern), .start = start, .step = step, .draw = draw, .curves = {squared},
    .actions =
        {{"left"},
         {"right"},
         {"up"},
         {"down"},
         {.name = "confirm", .keys = "Space", .pad = "South", .second_keys = "M", .touch = "Go"},
         {"click"}},
    .scenes = {{"first", mark_scene, step_scene, draw_scene, mark_scene},
               {.name = "second",
                .enter = mark_scene,
                .step = step_scene,
                .draw = draw_scene,
                .leave = mark_scene}},
    .bots = {{"busy", play_busily, sizeof(int)},
             {.name = "other", .play = play_busily, .memory_size = sizeof(int)}},
    .menu = {{"bow", "Bow", "Really?", bow},
             {.name = "nod", .label = "Nod", .question = "Sure?", .choose = bow}},
    .dialog = DIALOG_FUNCTIONS);
