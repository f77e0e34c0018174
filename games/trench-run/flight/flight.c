#include "flight/flight.h"

#define SECONDS_TO_FLY_OUT 2.4f
#define SECONDS_OF_LAST_WORDS 4.2f
#define SECONDS_BEFORE_SKIP 1.5f
#define SECONDS_OF_CALM 0.6f

static const RpSong songs[] = {SONG_CUT, SONG_GLASS, SONG_FURNACE};

void flight_enter(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Flight *flight = &world->flight;
    if (world->campaign.arrived) {
        campaign_begin_anew(&world->campaign, tick);
    }
    if (!ships_left(&world->campaign, tuning)) {
        rp_scene_go(tick, SCENE_MENU, RP_TRANSITION_CUT);
        return;
    }
    campaign_launch(&world->campaign, tick);
    flight->ship = world->campaign.launched;
    flight->next_wave = tuning->run.first_wave;
    flight->next_rock = tuning->rocks.first;
    flight->wingman_hull = tuning->ship.hull;
    flight->wingman_rounds = tuning->ship.rounds;
    launch_ship(flight, tick, LEAD, tuning->ship.hull, tuning->ship.rounds);
    place_wrecks(world, tuning);
    rp_music(tick, songs[STRETCH_CUT], .fade_seconds = 0.3f);
}

void flight_leave(World *world, RpTick *tick) {
    (void)tick;
    world->wingman_taught |= world->flight.wingman_launched;
    world->flight = (Flight){0};
}

static void follow_trench(Flight *flight, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Stretch stretch = stretch_at(tuning, flight_seconds(flight));
    if (stretch != flight->stretch) {
        flight->stretch = stretch;
        rp_play(tick, SOUND_STRETCH);
        rp_music(tick, songs[stretch], .fade_seconds = 1.2f);
    }
    if (flight->ticks == rp_max_int(rp_ticks(tick, blockade_start(tuning)), 1)) {
        raise_blockade(flight, tick);
    }
}

static bool anyone_flies(const Flight *flight) {
    RP_EACH (&flight->things, entity, ship) {
        return true;
    }
    return false;
}

static void tell_ending(World *world, RpTick *tick, const char *ending) {
    rp_event(tick, "ending", .detail = ending);
    world->ending_told = true;
}

static void judge(World *world, RpTick *tick) {
    const Tuning *tuning = tick->tuning;
    Flight *flight = &world->flight;
    if (!anyone_flies(flight)) {
        close_score(world, tick, false);
        flight->outcome = OUTCOME_LOST;
        rp_music(tick, 0, .fade_seconds = 0.15f);
        if (all_lost(&world->campaign, tuning)) {
            tell_ending(world, tick, "all_lost");
        }
    } else if (flight->ticks >= rp_ticks(tick, tuning->run.seconds)) {
        close_score(world, tick, true);
        flight->outcome = OUTCOME_ARRIVED;
        campaign_arrive(&world->campaign, tick, !flight->lead_lost);
        tell_ending(world, tick, "arrived");
        clear_bullets(flight, rp_vec2(0, 0), INFINITY);
        rp_play(tick, SOUND_BOOST);
        rp_music(tick, 0, .fade_seconds = 1.5f);
    }
}

static void move_on(World *world, RpTick *tick) {
    Flight *flight = &world->flight;
    bool lost = flight->outcome == OUTCOME_LOST;
    /* Someone who is still hammering the trigger does not mean to skip, or to spend the next ship.
     */
    bool skips = lost && confirmed(tick) && flight->since_outcome > SECONDS_BEFORE_SKIP &&
                 flight->since_fire > SECONDS_OF_CALM;
    flight->since_fire = confirmed(tick) ? 0 : flight->since_fire + tick->seconds;
    flight->since_outcome += tick->seconds;
    if (skips || flight->since_outcome > (lost ? SECONDS_OF_LAST_WORDS : SECONDS_TO_FLY_OUT)) {
        bool has_outro = !lost || all_lost(&world->campaign, tick->tuning);
        rp_scene_go(tick, has_outro ? SCENE_CAPTION : SCENE_MENU,
                    .seconds = has_outro ? 1.4f : 0.6f);
    }
}

void flight_step(World *world, RpTick *tick) {
    Flight *flight = &world->flight;
    if (!flight->ship) {
        return;
    }
    flight->ticks++;
    pass_time(flight, tick);
    if (flight->outcome == OUTCOME_FLYING) {
        rp_ask_before_quit(tick, story_line(tick->tuning, PASSAGE_QUITTING, 0));
        follow_trench(flight, tick);
        take_calls(world, tick);
        keep_score(flight, tick);
        seat_wingman(flight, tick);
        steer_ships(flight, tick);
        fire_ships(flight, tick);
        send_waves(world, tick);
        send_rocks(world, tick);
        bring_enemies_in(flight, tick);
        fire_guns(flight, tick);
        move_blockade(flight, tick);
        fire_barrages(world, tick);
    } else {
        fly_ships_out(flight, tick);
        move_on(world, tick);
    }
    move_things(flight, tick);
    burn_fuses(world, tick);
    hit_with_shots(world, tick);
    stop_bullets(world, tick);
    if (flight->outcome == OUTCOME_FLYING) {
        hit_ships(world, tick);
        harvest_rocks(flight, tick);
        salvage_wrecks(flight, tick);
        judge(world, tick);
    }
    remove_strays(flight);
}
