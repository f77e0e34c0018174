/* world.h: a program that uses the whole API of version 1. It is never edited, so that it stands
 * for the games that were written then. Every answer that `step` gets goes into the state. */
#pragma once

#include <reprise/reprise.h>

#include "assets.h"

enum { LEFT, RIGHT, UP, DOWN, CONFIRM, CLICK, ACTIONS };
enum { SIDE = 8 };

RP_ENUM(Mood, MOOD_CALM, MOOD_CROSS);
RP_STRUCT(Metal, (RP_TEXT(8), name), (int32_t, worth));
RP_STRUCT(Tuning, (float, pace), (RP_LIST(Metal, 4), metals));
RP_ROW(MetalRow, metals);
RP_STRUCT(Profile, (int32_t, visits));
RP_STRUCT(HillsKey, (uint64_t, seed));

typedef struct Hills {
    uint8_t levels[SIDE * SIDE];
} Hills;

RP_STRUCT(Sample, (bool, flag), (int8_t, tiny), (int16_t, small), (int64_t, large),
          (uint8_t, bytes, 2, 2), (uint16_t, word), (double, fine), (RP_TEXT(8), name),
          (RP_LIST(int32_t, 4), list), (RP_PER(Mood, float), pace), (Mood, mood), (MetalRow, metal),
          (RpColor, color), (RpSprite, sprite), (RpSound, sound), (RpSong, song),
          (RpPalette, palette), (RpFont, font), (RpMap, map), (RpTalk, talk), (RpScene, scene));
RP_ENTITIES(Things, 16, (RpVec2, position), (float, size));
RP_STRUCT(Tug, (int32_t, rope));
RP_MATCH(Contest, Tug);

RP_STRUCT(World, (uint64_t, trail), (RpRng, rng), (Profile, profile), (HillsKey, key),
          (RpScenes, scenes), (RpTweens, tweens), (Things, things), (RpEntity, newest),
          (Sample, sample), (float, eased, 6), (RpCamera, camera), (RpRect, box), (RpEye, eye),
          (RpBody, body), (RpGesture, gesture), (RpUi, ui), (float, dial), (int32_t, row),
          (RP_TEXT(12), typed), (int32_t, secret_length), (RpDialog, boxed),
          (RpDialogBox, dialog_box), (RpDialog, bare), (Contest, contest));

/* Folds numbers into `trail`. C fixes no order for them, so at most one may change anything. */
#define NOTE(...) note(world, (double[]){__VA_ARGS__}, RP_LENGTH(((double[]){__VA_ARGS__})))
/* The same, for a described value. */
#define KEEP(Type, ...) \
    (world->trail = world->trail * 31 + rp_hash(RP_TYPE(Type), (Type[]){__VA_ARGS__}))

/* game.c */
void note(World *world, const double *numbers, int count);

/* parts.c */
RpBlocks blocks_of(const Hills *hills);
void use_parts(World *world, RpTick *tick);

/* online.c */
extern const RpService tavern;
void use_server(World *world, RpTick *tick);

/* picture.c */
void draw(const World *world, RpCanvas *canvas);
