/* A first-person walk in the fog: throw the lamp, and nod or shake your head at the owl. */
#include <reprise/reprise.h>

#include "assets.h"

enum { TREES = 120 };

RP_STRUCT(World, (RpEye, eye), (RpBody, lamp), (RpGesture, gesture), (bool, wakeful),
          (float, morph));

static const RpBox3 ground = {{-40, -1, -40}, {40, 0, 40}};
static const RpBox3 plinth = {{-0.5f, 0, 4.5f}, {0.5f, 1, 5.5f}};
static const RpVec3 perch = {0, 1, 5};

static RpVec3 tree_at(int index) {
    RpRng rng = rp_rng((uint64_t)index);
    RpVec2 place = rp_random_vec2(&rng, 10, 28);
    return rp_vec3(place.x, 0, place.y);
}

static void start(World *world, RpTick *tick) {
    (void)tick;
    world->eye.at.y = 1.5f;
    world->lamp.at = rp_vec3(1.5f, 1, 4);
}

static void step(World *world, RpTick *tick) {
    RpBox3 solids[TREES + 2] = {ground, plinth};
    for (int i = 0; i < TREES; i++) {
        solids[i + 2] = rp_box3_on(tree_at(i), 0.6f, 5);
    }
    rp_capture_mouse(tick);
    RpEye *eye = &world->eye;
    *eye = rp_eye_turned(*eye, rp_look(tick, 0));
    RpVec3 stride = rp_vec3_scale(rp_eye_walk(*eye, rp_stick(tick, 0)), 4 * tick->seconds);
    RpBox3 body = rp_box3_on(rp_vec3(eye->at.x, 0.1f, eye->at.z), 0.6f, 1.6f);
    eye->at = rp_vec3_add(eye->at, rp_slide3(body, stride, solids, RP_LENGTH(solids)));

    if (rp_pressed(tick, 0, RP_BUTTON_A)) {
        world->lamp = (RpBody){eye->at, rp_vec3_scale(rp_eye_forward(*eye), 9)};
    }
    if (rp_body_step(tick, &world->lamp, solids, RP_LENGTH(solids)) > 1) {
        rp_play_at(tick, *eye, world->lamp.at, SOUND_KNOCK);
    }

    RpAnswer answer = rp_gesture_step(tick, &world->gesture, rp_look(tick, 0));
    world->wakeful = answer ? answer == RP_ANSWER_YES : world->wakeful;
    world->morph = rp_approach(world->morph, world->wakeful, tick->seconds);
}

static void draw(const World *world, RpCanvas *canvas) {
    RpEye eye = rp_eye_turned(world->eye, rp_look_ahead(canvas, 0));
    RpVec3 moon = {-60, 70, 200};
    RpVec3 flame = rp_vec3_add(world->lamp.at, rp_vec3(0, 0.2f, 0));
    rp_space(canvas, eye, .ambient = RP_RGB(0x6070a0), .fog = RP_RGB(0x405070),
             .fog_density = 0.07f, .sky = RP_RGB(0x101830), .halo = RP_RGB(0x506070),
             .halo_toward = moon, .shades = 32);
    rp_billboard(canvas, SPRITE_ORB, moon, 2.5f, .tilts = true, .never_culled = true);
    rp_box3(canvas, ground, SPRITE_STONES, .texel = 0.08f, .tint = RP_RGB(0x70a080));
    rp_box3(canvas, plinth, SPRITE_STONES, .texel = 0.0625f);
    for (int i = 0; i < TREES; i++) {
        rp_billboard(canvas, SPRITE_FIR, tree_at(i), 0.13f);
    }
    rp_billboard(canvas, SPRITE_EGG, perch, 0.07f, .morph_to = SPRITE_OWL, .morph = world->morph);

    rp_billboard(canvas, SPRITE_ORB, flame, 0.025f, .tint = RP_RGB(0xffe0a0));
    rp_light(canvas, flame, 7, RP_RGB(0xffb060), 1.5f);
    rp_glow(canvas, flame, 1, RP_RGB(0xffb060), 0.5f);
    rp_particles3(canvas, flame, canvas->seconds, .seconds = 2, .speed = 0.3f,
                  .velocity = {0, 0.6f, 0}, .colors = {RP_RGB(0xffd080)}, .stream = true,
                  .shine = 1);

    const char *key = rp_prompt(canvas, 0, RP_BUTTON_A);
    rp_text(canvas, rp_format(canvas, "%s throws the lamp. Nod to wake the owl.", key),
            rp_vec2(160, 8), .align = RP_ALIGN_CENTER);
}

RP_GAME(World, .id = "glade", .title = "Glade", .start = start, .step = step, .draw = draw);
