/* Table Talk: a walk-and-talk in one room, which ends in a drink or a duel. */
#include "world.h"

static const RpStyle style = {FONT_SERIF,   .overlay = true, .panel = INK,
                              .edge = WOOD, .text = CREAM,   .accent = GOLD};

/* Centred, and at the window's resolution. */
void draw_words(RpCanvas *canvas, const char *text, RpVec2 at, float size, RpColor color) {
    rp_overlay(canvas, true);
    rp_text(canvas, text, at, color, RP_ALIGN_CENTER, .font = FONT_SERIF, .size = size,
            .shadow = INK);
    rp_overlay(canvas, false);
}

bool talking(World *world, RpTick *tick) {
    return rp_dialog_box(tick, &world->box, &world->dialog, rp_rect(24, 200, 432, 64),
                         .choice_height = 18, .voice = SOUND_VOICE);
}

void draw_talk(const World *world, RpCanvas *canvas) {
    static const int32_t portraits[][2] = {{SPEAKER_WIZARD, SPRITE_WIZARD},
                                           {SPEAKER_LADYBIRD, SPRITE_LADYBIRD},
                                           {SPEAKER_TABLE, SPRITE_TABLE},
                                           {SPEAKER_CAT, SPRITE_CAT}};
    RpSprite portrait = 0;
    for (int i = 0; i < RP_LENGTH(portraits); i++) {
        portrait = portraits[i][0] == world->box.speaker ? portraits[i][1] : portrait;
    }
    bool close_up = world->scenes.current == SCENE_ROOM && world->dialog.talk != DIALOG_ARRIVAL &&
                    portrait != SPRITE_CAT;
    rp_dialog_box_draw(canvas, &world->box, close_up ? 0 : portrait, &style);
}

static void title_enter(World *world, RpTick *tick) {
    /* A new visit: everything goes but the dice and the scene change that is under way. */
    *world = (World){.rng = world->rng, .scenes = world->scenes};
    rp_music(tick, SONG_PARLOUR);
}

static void offer_button(World *world, RpTick *tick, const char *label, RpScene scene) {
    rp_ui_begin(tick, &world->ui, 0);
    if (rp_button(tick, &world->ui, rp_rect(170, 226, 140, 24), label)) {
        rp_play(tick, SOUND_CHOOSE);
        rp_scene_go(tick, scene);
    }
}

static void title_step(World *world, RpTick *tick) {
    play_weather(tick);
    offer_button(world, tick, "Come in from the rain", SCENE_ROOM);
}

/* The table, lit, in the room, dimmed. */
static void draw_stage(RpCanvas *canvas, const char *mood, const char *heading) {
    draw_parlour(canvas, true);
    rp_sprite(canvas, SPRITE_TABLE, rp_vec2(WIDTH / 2.0f, 196), mood, canvas->seconds, .scale = 4);
    draw_words(canvas, heading, rp_vec2(WIDTH / 2.0f, 28), 40, GOLD);
}

static void title_draw(const World *world, RpCanvas *canvas) {
    draw_stage(canvas, "proud", "Table Talk");
    draw_words(canvas, "Mind your manners. The furniture does.", rp_vec2(WIDTH / 2.0f, 70), 12,
               CREAM);
    if (rp_device(canvas, 0) != RP_DEVICE_TOUCH) {
        draw_words(canvas, rp_format(canvas, "Press %s", rp_prompt(canvas, 0, ACTION_CONFIRM)),
                   rp_vec2(WIDTH / 2.0f, 256), 9, TAN);
    }
    rp_ui_draw(canvas, &world->ui, &style);
}

void end_game(World *world, RpTick *tick, Ending ending) {
    static const char *const names[] = {"friends", "won", "lost"};
    world->ending = ending;
    rp_event(tick, "ending", .detail = names[ending], .seat = 0);
    rp_scene_go(tick, SCENE_ENDING, .seconds = 1.2f);
}

static void ending_enter(World *world, RpTick *tick) {
    static const RpTalk talks[] = {DIALOG_FRIENDS, DIALOG_WON, DIALOG_LOST};
    world->ui = (RpUi){0};
    rp_dialog_start(tick, &world->dialog, talks[world->ending]);
    rp_music(tick, SONG_PARLOUR);
}

static void ending_step(World *world, RpTick *tick) {
    if (!talking(world, tick)) {
        offer_button(world, tick, "Visit again", SCENE_TITLE);
    }
}

static void ending_draw(const World *world, RpCanvas *canvas) {
    static const char *const headings[] = {"A Place at the Table", "The Table Is Turned",
                                           "Under the Table"};
    static const char *const moods[] = {"glad", "beaten", "proud"};
    bool lost = world->ending == ENDING_LOST;
    draw_stage(canvas, moods[world->ending], headings[world->ending]);
    rp_sprite(canvas, SPRITE_HERO, lost ? rp_vec2(205, 182) : rp_vec2(120, 196), "idle",
              canvas->seconds, .scale = 4, .angle = lost ? RP_PI / 2 : 0);
    draw_thing(world, canvas, THING_WIZARD, rp_vec2(388, 196), 4);
    draw_thing(world, canvas, THING_LADYBIRD, rp_vec2(lost ? 292 : 52, 196), 3);
    for (int i = 0; world->ending == ENDING_FRIENDS && i < 2; i++) {
        RpVec2 mug = {205 + 70 * (float)i, 108};
        rp_particles(canvas, rp_vec2(mug.x - 3, mug.y - 24), canvas->seconds, (uint32_t)i,
                     .count = 6, .seconds = 2, .speed = 12, .angle = -RP_PI / 2, .spread = 0.8f,
                     .stream = true, .size = 3, .colors = {CREAM, TAN, WOOD});
        rp_sprite(canvas, SPRITE_MUG, mug, .scale = 3);
    }
    draw_talk(world, canvas);
    rp_ui_draw(canvas, &world->ui, &style);
}

RP_GAME(World, .id = "table-talk", .title = "Table Talk", .width = WIDTH, .height = HEIGHT,
        .tuning = RP_TYPE(Tuning), .dialog = DIALOG_FUNCTIONS,
        /* A tap does everything, so a touch screen needs no stick or button. */
        .actions = {{"left", .touch = ""},
                    {"right", .touch = ""},
                    {"up", .touch = ""},
                    {"down", .touch = ""},
                    {"confirm", .touch = ""},
                    {"click"}},
        .scenes = {[SCENE_TITLE] = {"title", title_enter, title_step, title_draw},
                   [SCENE_ROOM] = {"room", room_enter, room_step, room_draw},
                   [SCENE_DUEL] = {"duel", duel_enter, duel_step, duel_draw},
                   [SCENE_ENDING] = {"ending", ending_enter, ending_step, ending_draw}},
        .bots = {{"demo", play_kindly, sizeof(int)}, {"brawler", play_rudely, sizeof(int)}});
