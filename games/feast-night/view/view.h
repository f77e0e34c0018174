/* view.h: everything that draws. */
#pragma once

#include "night/night.h"

#define INK RP_PALETTE(0)
#define PINE RP_PALETTE(1)
#define STONE RP_PALETTE(2)
#define UMBER RP_PALETTE(3)
#define BLOOD RP_PALETTE(4)
#define OCHRE RP_PALETTE(5)
#define BONE RP_PALETTE(6)
#define FLAME RP_PALETTE(7)
#define MOON RP_PALETTE(8)
#define MIST RP_RGB(0xa8b8d0)
#define LAMPLIGHT RP_RGB(0xffb868)

#define PERSON_TEXEL 0.021f
#define DEMON_TEXEL 0.025f

/* A picture being drawn. */
typedef struct Shot {
    RpCanvas *canvas;
    const World *world;
    const Tuning *tuning;
    RpEye eye;
    RpVec3 moon; /* its direction */
    float sight; /* how far the fog lets one see */
    float lag;   /* seconds since the last tick */
} Shot;

static inline Shot shot_of(const World *world, RpCanvas *canvas) {
    const Tuning *tuning = canvas->tuning;
    return (Shot){canvas, world, tuning, .moon = tuning->ground.moon, .lag = canvas->fraction / 60};
}

/* From 0 at `from` to 1 at `to`, gently at both ends. */
static inline float ease(float value, float from, float to) {
    float share = rp_clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

/* Scenes */
void title_draw(const World *world, RpCanvas *canvas);
void night_draw(const World *world, RpCanvas *canvas);
void judgement_draw(const World *world, RpCanvas *canvas);

/* place.c */
RpColor mix_colors(RpColor from, RpColor to, float amount);
MoodTuning mix_moods(MoodTuning from, MoodTuning to, float amount);
void open_shot(Shot *shot, MoodTuning mood, float degrees);
float flicker(const Shot *shot, float phase);
/* A place's rows of the tables. */
void draw_place(const Shot *shot, Place place);
void draw_candles(const Shot *shot);

/* forest.c */
void draw_forest(const Shot *shot, float wrath);
void draw_clouds(const Shot *shot, RpColor tint);

/* figures.c */
/* Listening, speaking or blinking. */
int face_frame(const Shot *shot, bool has_the_floor, int phase);
void draw_shadow(const Shot *shot, RpVec3 feet, float width);
void draw_souls(const Shot *shot);
void draw_demons(const Shot *shot);

/* ghosts.c */
/* Those saved on earlier nights, at the back of the church. */
void draw_congregation(const Shot *shot);
/* The dance still goes round on the mere, until one comes near. */
void draw_dancers(const Shot *shot);
/* Eyes between the far trees: more of them as the candles run out. */
void draw_watchers(const Shot *shot);

/* effects.c */
void draw_things(const Shot *shot);
void draw_effects(const Shot *shot);

/* hands.c */
void draw_hands(const Shot *shot);

/* omens.c */
void draw_omens(const Shot *shot);

/* waymark.c */
void draw_waymark(const Shot *shot);

/* speech.c */
void draw_speech(const Shot *shot);

/* signs.c */
void draw_signs(const Shot *shot);
void draw_caption(RpCanvas *canvas, const char *text, float y, RpColor color, float fade);
/* A caption on a dark strip. */
void draw_label(RpCanvas *canvas, const char *text, float y, float fade);
void draw_heading(RpCanvas *canvas, const char *text, float y, float fade);
/* The endings seen, in a row. */
void draw_seals(const Shot *shot, float y, float fade);
const char *nights_left(RpCanvas *canvas, const Profile *profile);
/* "E to take", on the device in use. */
const char *prompted(RpCanvas *canvas, int action, const char *deed);
