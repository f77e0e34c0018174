/* Every struct of version 1 with its fields, and every constant with its value. Games give fields
 * by position as well as by name, so a new one may go only at the end. */
#include "support/support.h"

#include <reprise/reprise.h>

#define OFFSET(Type, field) offsetof(Type, field),
#define FIELDS(Type, ...)                                 \
    {                                                     \
#Type, RP_TALLY_(__VA_ARGS__), (const size_t[]) { \
            RP_MAP_(OFFSET, Type, __VA_ARGS__)            \
        }                                                 \
    }

static const struct {
    const char *name;
    int count;
    const size_t *offsets;
} structs[] = {
    FIELDS(RpSpaceDesc, eye, field_of_view, ambient, fog, fog_density, sky, halo, halo_toward,
           shades),
    FIELDS(RpBillboardDesc, at, texel, animation, seconds, frame, flip_x, additive, stretch, angle,
           tint, fade, flash, flash_color, morph_to, morph, shine, tilts, never_culled),
    FIELDS(RpSurfaceDesc, sprite, texel, frame, seconds, tint, fade, shine, additive),
    FIELDS(RpParticles3Desc, at, age, seed, count, seconds, speed, velocity, spread, drag, gravity,
           size, colors, sprite, stream, shine),
    FIELDS(RpBlocks, width, height, levels, highest, tile, rise),
    FIELDS(RpStack, cell, top, level, exposed),
    FIELDS(RpStackDesc, top, side, frame, side_frame, tint),
    FIELDS(RpHit3, solid, share, normal),
    FIELDS(RpBodyDesc, solids, count, size, gravity, bounce, friction),
    FIELDS(RpBox3, low, high),
    FIELDS(RpBody, at, velocity),
    FIELDS(RpBot, seat, tick, seconds, tuning, derived, memory, rng, input),
    FIELDS(RpSpriteBoxDesc, name, at, animation, seconds, frame, flip_x, flip_y, scale),
    FIELDS(RpFollowDesc, target, lag_seconds, slack, bounds, viewport),
    FIELDS(RpViewDesc, camera, parallax, viewport),
    FIELDS(RpCamera, offset, zoom, shake_pixels, shake_start, shake_seconds),
    FIELDS(RpMoveDesc, velocity, map, platforms, platform_count, drop, top_down),
    FIELDS(RpMove, box, velocity, floor, ceiling, wall, platform, crushed),
    FIELDS(RpRayDesc, to, map, platforms, platform_count),
    FIELDS(RpRay, hit, at, normal, share, platform),
    FIELDS(RpPlatform, rect, moved, one_way),
    FIELDS(RpBuild, key, tuning, data, scratch),
    FIELDS(RpDerived, key, size, build, scratch_size),
    FIELDS(RpField, name, type, offset),
    FIELDS(RpType, name, kind, traits, size, count, capacity, items_offset, fields, element, keys,
           names, source),
    FIELDS(RpDialogLine, speaker, name, text),
    FIELDS(RpDialogVariable, name, value),
    FIELDS(RpDialogMemory, variables, spent),
    FIELDS(RpDialog, talk, row, offered, memory),
    FIELDS(RpCanvas, width, height, fraction, seconds, tuning, derived, reduce_shake,
           reduce_flashes),
    FIELDS(RpSpriteDesc, at, animation, seconds, frame, flip_x, flip_y, additive, scale, stretch,
           angle, tint, fade, flash, flash_color, silhouette, palette),
    FIELDS(RpShapeDesc, color, thickness, fade, additive),
    FIELDS(RpAction, name, keys, pad, second_keys, touch),
    FIELDS(RpGame, id, title, width, height, tick_rate, players, rules, palette, profile, tuning,
           check_tuning, derived, scratch_size, save_on_quit, service, start, step, draw, curves,
           actions, scenes, bots, menu, dialog),
    FIELDS(RpReversal, age, travel),
    FIELDS(RpGestureAxis, direction, rise, fall, stalled, reversals),
    FIELDS(RpGesture, leaning, reversals, shake, nod),
    FIELDS(RpInput, held, stick_x, stick_y, look_x, look_y, pointer_x, pointer_y, menu, joined,
           text),
    FIELDS(RpConnect, wanted),
    FIELDS(RpDisconnected, retrying, text),
    FIELDS(RpGreeting, game, protocol, data, open),
    FIELDS(RpRegister, name, password),
    FIELDS(RpLogIn, name, password),
    FIELDS(RpResume, token),
    FIELDS(RpLogOut, everywhere),
    FIELDS(RpWelcome, name, token),
    FIELDS(RpRedirect, url, ticket),
    FIELDS(RpRedeem, ticket),
    FIELDS(RpPulse, seconds),
    FIELDS(RpRefusal, reason, text),
    FIELDS(RpTile, shape, tag, rect),
    FIELDS(RpMapObject, type, rect),
    FIELDS(RpMapDesc, map, at, layer, tint, fade),
    FIELDS(RpMatchRules, state, players, step),
    FIELDS(RpMatchStepDesc, rules, outer_seat, idle, also_held),
    FIELDS(RpMatch, id, seat, status, sealed_tick, predicted_tick, round_trip_ticks, missed_ticks,
           rollbacks, detail),
    FIELDS(RpMatchPlay, match, stamp, tick, count, input),
    FIELDS(RpMatchNews, match, clock, stamp, waited, offset, journal),
    FIELDS(RpVec2, x, y),
    FIELDS(RpRect, x, y, width, height),
    FIELDS(RpParticlesDesc, at, age, seed, count, seconds, speed, angle, spread, radius, drag,
           gravity, size, colors, sprite, stream, additive),
    FIELDS(RpRng, state),
    FIELDS(RpRefereeDesc, cartridge, rules, first, match, monsters, secret, journal, journal_size),
    FIELDS(RpNewsCursor, offset, clock),
    FIELDS(RpStanding, clock, sealed_tick, state, missed, ending, failure, journal, journal_size),
    FIELDS(RpRouteDesc, from, to, low, high, cost, context, diagonals, usual_cost, steps, capacity,
           scratch, scratch_size),
    FIELDS(RpRoute, reached, end, length, searched, error),
    FIELDS(RpCell, x, y),
    FIELDS(RpSceneDesc, scene, transition, seconds),
    FIELDS(RpScenes, current, ticks, phase, other, phase_ticks, phase_length),
    FIELDS(RpExchange, memory, tick, seed, folder, tuning, cartridge, message_count),
    FIELDS(RpService, memory_size, open, exchange, close),
    FIELDS(RpSoundDesc, sound, volume, pitch, pan, offset, range),
    FIELDS(RpMusicDesc, song, fade_seconds),
    FIELDS(RpVec3, x, y, z),
    FIELDS(RpEye, at, yaw, pitch),
    FIELDS(RpTextDesc, at, color, align, wrap, scale, font, outline, shadow, fade, typewriter,
           reveal, size, markup),
    FIELDS(RpTextSizeDesc, text, wrap, scale, font, size, markup),
    FIELDS(RpTick, number, seconds, seed, tuning, derived, scratch),
    FIELDS(RpEventDesc, name, detail, seat),
    FIELDS(RpTweenDesc, number, to, seconds, delay, curve, strength, mirrored),
    FIELDS(RpTweenTarget, entity, store, component, field),
    FIELDS(RpTween, from, to, target, delay_ticks, ticks, length_ticks, curve, strength, mirrored),
    FIELDS(RpTweens, running),
    FIELDS(RpSliderDesc, value, low, high, step),
    FIELDS(RpStyle, font, scale, overlay, panel, edge, text, accent),
    FIELDS(RpDialogBoxDesc, rect, seat, letters_per_second, page_letters, choice_height, voice),
    FIELDS(RpWidget, kind, rect, text, share, shown, lit),
    FIELDS(RpUi, widgets, seat, focus, engaged, first_row, pointer, pointed, push, push_ticks,
           last_tick),
    FIELDS(RpDialogBox, rect, speaker, name, page, next_page, typed, talk, row, selected, choices),
    FIELDS(RpEntity, slot, generation),
};

TEST(the_fields_of_version_1_keep_their_order) {
    for (int i = 0; i < RP_LENGTH(structs); i++) {
        const size_t *offsets = structs[i].offsets;
        expect(offsets[0] == 0, "%s has a new first field", structs[i].name);
        for (int field = 1; field < structs[i].count; field++) {
            expect(offsets[field - 1] < offsets[field], "%s's fields have moved", structs[i].name);
        }
    }
}

#define IS(constant, value) _Static_assert((constant) == (value), #constant " has changed")
/* A limit may rise. */
#define HOLDS(constant, value) _Static_assert((constant) >= (value), #constant " has fallen")

HOLDS(RP_MAX_LIGHTS, 8);
IS(RP_KIND_BOOL, 0);
IS(RP_KIND_INT, 1);
IS(RP_KIND_UINT, 2);
IS(RP_KIND_FLOAT, 3);
IS(RP_KIND_COLOR, 4);
IS(RP_KIND_ENUM, 5);
IS(RP_KIND_ASSET, 6);
IS(RP_KIND_SCENE, 7);
IS(RP_KIND_ROW, 8);
IS(RP_KIND_TEXT, 9);
IS(RP_KIND_STRUCT, 10);
IS(RP_KIND_ARRAY, 11);
IS(RP_KIND_LIST, 12);
IS(RP_KIND_ENTITIES, 13);
IS(RP_TRAIT_PADDED, 1);
IS(RP_TRAIT_VARIABLE, 2);
IS(RP_TRAIT_FLOAT, 4);
HOLDS(RP_MAX_DIALOG_FUNCTIONS, 256);
HOLDS(RP_MAX_DIALOG_VARIABLES, 256);
HOLDS(RP_MAX_DIALOG_ONCES, 2048);
HOLDS(RP_MAX_CHOICES, 32);
HOLDS(RP_MAX_DIALOG_TEXT, 2048);
HOLDS(RP_MAX_BOTS, 16);
HOLDS(RP_MAX_MENU_ENTRIES, 8);
IS(RP_GESTURE_REVERSALS, 3);
IS(RP_ANSWER_NONE, 0);
IS(RP_ANSWER_YES, 1);
IS(RP_ANSWER_NO, 2);
HOLDS(RP_MAX_PLAYERS, 4);
HOLDS(RP_MAX_ACTIONS, 32);
IS(RP_BUTTON_LEFT, 0);
IS(RP_BUTTON_RIGHT, 1);
IS(RP_BUTTON_UP, 2);
IS(RP_BUTTON_DOWN, 3);
IS(RP_BUTTON_A, 4);
IS(RP_BUTTON_B, 5);
IS(RP_BUTTON_X, 6);
IS(RP_BUTTON_Y, 7);
IS(RP_BUTTON_CLICK, 8);
IS(RP_STICK_UNITS, 127);
IS(RP_LOOK_UNITS_PER_DEGREE, 100);
IS(RP_DEVICE_KEYBOARD, 0);
IS(RP_DEVICE_GAMEPAD, 1);
IS(RP_DEVICE_TOUCH, 2);
HOLDS(RP_ACCOUNT_BYTES, 32);
HOLDS(RP_PASSWORD_BYTES, 128);
HOLDS(RP_TOKEN_BYTES, 72);
HOLDS(RP_SERVER_URL_BYTES, 256);
IS(RP_DENIAL_WRONG, 0);
IS(RP_DENIAL_TAKEN, 1);
IS(RP_DENIAL_BAD_NAME, 2);
IS(RP_DENIAL_WEAK_PASSWORD, 3);
IS(RP_DENIAL_EXPIRED, 4);
IS(RP_DENIAL_BANNED, 5);
IS(RP_DENIAL_IN_USE, 6);
IS(RP_DENIAL_BUSY, 7);
IS(RP_DENIAL_MALFORMED, 8);
IS(RP_TILE_OPEN, 0);
IS(RP_TILE_SOLID, 1);
IS(RP_TILE_ONE_WAY, 2);
IS(RP_TILE_SLOPE, 3);
IS(RP_MATCH_NONE, 0);
IS(RP_MATCH_WAITING, 1);
IS(RP_MATCH_PLAYING, 2);
IS(RP_MATCH_OVER, 3);
IS(RP_MATCH_BROKEN, 4);
HOLDS(RP_MAX_MESSAGE_BYTES, 16384);
IS(RP_REFEREE_DEADLINE_TICKS, 12);
IS(RP_REFEREE_REPEAT_TICKS, 6);
IS(RP_REFEREE_MONSTER_TICKS, 12);
IS(RP_VERDICT_TAKEN, 0);
IS(RP_VERDICT_LATE, 1);
IS(RP_VERDICT_REPEATED, 2);
IS(RP_VERDICT_TOO_EARLY, 3);
IS(RP_VERDICT_WRONG_MATCH, 4);
IS(RP_VERDICT_WRONG_SEAT, 5);
IS(RP_VERDICT_MALFORMED, 6);
HOLDS(RP_ROUTE_MAX_COST, 250);
HOLDS(RP_ROUTE_MAX_SIDE, 1024);
HOLDS(RP_MAX_SCENES, 32);
IS(RP_TRANSITION_FADE, 0);
IS(RP_TRANSITION_CROSS, 1);
IS(RP_TRANSITION_CUT, 2);
IS(RP_SCENE_STEADY, 0);
IS(RP_SCENE_FADING_OUT, 1);
IS(RP_SCENE_FADING_IN, 2);
IS(RP_SCENE_CUTTING, 3);
IS(RP_SCENE_CROSS_STARTING, 4);
IS(RP_SCENE_CROSSING, 5);
IS(RP_ALIGN_LEFT, 0);
IS(RP_ALIGN_CENTER, 1);
IS(RP_ALIGN_RIGHT, 2);
IS(RP_NO_SEAT, -1);
HOLDS(RP_MAX_TWEENS, 256);
HOLDS(RP_MAX_CURVES, 16);
IS(RP_CURVE_LINEAR, 0);
IS(RP_CURVE_SMOOTH, 1);
IS(RP_CURVE_EXPONENTIAL, 2);
IS(RP_CURVE_BACK, 3);
IS(RP_CURVE_BOUNCE, 4);
HOLDS(RP_MAX_WIDGETS, 64);
IS(RP_WIDGET_BUTTON, 0);
IS(RP_WIDGET_SLIDER, 1);
IS(RP_WIDGET_LIST, 2);
IS(RP_WIDGET_ROW, 3);
IS(RP_WIDGET_FIELD, 4);
