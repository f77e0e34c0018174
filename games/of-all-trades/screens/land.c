#include "screens/screens.h"
#include "view/view.h"

#include <string.h>

void start_afresh(World *world, RpTick *tick) {
    world->title.starts_afresh = true;
    rp_scene_go(tick, SCENE_LAND);
}

/* A new key takes effect between ticks, so the journey itself opens on the first step. */
void land_enter(World *world, RpTick *tick) {
    (void)tick;
    if (world->title.starts_afresh) {
        world->title.starts_afresh = false;
        world->key.seed = rp_random_bits(&world->rng);
        memset(&world->profile.journey, 0, sizeof(Journey));
    }
    memset(&world->play, 0, sizeof world->play);
    memset(&world->speech, 0, sizeof world->speech);
}

static void count_down(int32_t *ticks) {
    *ticks -= *ticks > 0;
}

static void play_ambience(World *world, RpTick *tick) {
    if (tick->number % TICK_RATE == 0 && rp_random_chance(&world->rng, 0.22f)) {
        const Scope *scope = SCOPE(world, tick);
        Ground ground = scope->land->grounds[scope->journey->at.y][scope->journey->at.x];
        rp_play(tick, scope->tuning->grounds.items[ground].ambience,
                .pan = rp_random_between(&world->rng, -0.8f, 0.8f));
    }
}

/* True if a press opened or closed the map or the journal. */
static bool switch_mode(World *world, RpTick *tick) {
    Mode mode = world->play.mode;
    bool walking = mode == MODE_WALK;
    bool goes = is_clicked(world, tick, GO_BUTTON) && can_go(SCOPE(world, tick));
    if (rp_pressed(tick, 0, ACTION_MAP) || (walking && is_clicked(world, tick, MINIMAP_PANEL))) {
        open_mode(world, tick, mode == MODE_MAP ? MODE_WALK : MODE_MAP);
    } else if (rp_pressed(tick, 0, ACTION_JOURNAL) ||
               (walking && !goes && is_clicked(world, tick, TRADES_PANEL))) {
        open_mode(world, tick, mode == MODE_JOURNAL ? MODE_WALK : MODE_JOURNAL);
    } else if (!walking && is_clicked(world, tick, reach_of(CLOSE_BUTTON))) {
        open_mode(world, tick, MODE_WALK);
    }
    return world->play.mode != mode;
}

/* A save waits for the disk, so it comes each few seconds on the move, and soon after a halt. */
static void save_when_due(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Play *play = &world->play;
    bool moving = play->walk.step_ticks && play->mode == MODE_WALK;
    play->unsaved_ticks = rp_min_int(play->unsaved_ticks + 1, INT32_MAX - 1);
    if (play->unsaved &&
        play->unsaved_ticks >= (moving ? tuning->pace.save_seconds : 1) * TICK_RATE) {
        save_journey(world, tick);
    }
}

void land_step(World *world, RpTick *tick) {
    Journey *journey = &world->profile.journey;
    Play *play = &world->play;
    if (!play->ready) {
        open_journey(world, tick);
        return;
    }
    journey->tally.ticks++;
    count_down(&play->arrival_ticks);
    if (play->in_prologue && (world->pointer.push.x || world->pointer.push.y)) {
        /* Whoever wants to be off need not hear their mother out. */
        memset(&world->speech, 0, sizeof world->speech);
    }
    play->in_prologue &= world->speech.pages.count > 0;
    if (rain_at(journey->clock) > 0) {
        rp_loop(tick, SOUND_RAIN, .volume = rain_at(journey->clock));
    }
    if (world->speech.pages.count) {
        step_speech(world, tick);
    } else if (switch_mode(world, tick)) {
        play->walk.held_ticks = 0;
    } else if (play->mode == MODE_MAP) {
        step_map(world, tick);
    } else if (play->mode == MODE_JOURNAL) {
        step_journal(world, tick);
    } else {
        journey->clock++;
        count_down(&journey->haste_ticks);
        count_down(&play->notice_ticks);
        count_down(play->fiefdom_ticks ? &play->fiefdom_ticks : &play->site_ticks);
        count_down(&play->rumour_ticks);
        step_walk(world, tick);
        play_ambience(world, tick);
    }
    save_when_due(world, tick);
}

void land_draw(const World *world, RpCanvas *canvas) {
    const Scope *scope = SCOPE(world, canvas);
    const Play *play = &world->play;
    rp_background(canvas, INK);
    if (!play->ready) {
        return;
    }
    if (play->mode == MODE_MAP) {
        draw_map(scope, canvas);
        return;
    }
    if (play->mode == MODE_JOURNAL) {
        draw_journal(scope, canvas);
        return;
    }
    float fraction = world->speech.pages.count ? 0 : canvas->fraction;
    Vista vista = {view_corner(scope, fraction), scope->journey->at, sight_of(scope),
                   scope->journey->clock,        fraction,           .scope = scope};
    vista.hero = feet_of(scope->land, hero_stride(scope, fraction));
    draw_country(scope, canvas, &vista);
    draw_hero(scope, canvas, &vista);
    draw_markers(scope, canvas, &vista);
    draw_weather(scope, canvas, &vista);
    draw_hud(scope, canvas);
    draw_speech(scope, canvas);
    rp_flash(canvas, PARCHMENT, (float)play->arrival_ticks / 40);
}
