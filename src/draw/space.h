/* space.h: a frame's 3D scene, as it is gathered and as the back end reads it.
 * The list reaches this code only through pointers that rp_space sets, so a 2D game links none of
 * it, nor its part of the shader. */
#pragma once

#include "draw/list.h"

#include <reprise/billboards.h>

/* How the shader places a quad. Billboards have their corner and edges in metres from the anchor,
 * right and down. A panel starts at the anchor, and keeps its edges' z in `corner`. */
typedef enum RpPlacing {
    RP_PLACED_FLAT,
    RP_PLACED_SKY,
    RP_PLACED_PANEL,
    RP_PLACED_UPRIGHT,
    RP_PLACED_TILTED,
    RP_PLACED_GLOW,
} RpPlacing;

/* What a quad has in 3D, beside its RpQuad. */
typedef struct RpDepth {
    RpVec3 anchor; /* from the eye */
    float placing;
    RpVec2 repeats;
    float morph;
    float shine;
    uint16_t morph_texels[4];
    uint8_t morph_page;
    uint8_t lights; /* a bit for each that reaches it */
    uint16_t spare;
} RpDepth;

typedef struct RpVec4 {
    RpVec3 xyz;
    float w;
} RpVec4;

/* The shader's uniforms for one picture. */
typedef struct RpView3 {
    RpVec4 right;       /* w: from the tangent of an angle to clip space */
    RpVec4 up;          /* w: the same */
    RpVec4 forward;     /* w: the dither's steps, or 0 */
    RpVec4 halo_toward; /* w: the fog's density, squared */
    RpVec4 grid;        /* from the nearest point of the lights' grid to the eye */
} RpView3;

/* What each pixel needs, packed tight. A software renderer reads a uniform at the cost of some 25
 * sums, so the vertex stage hands these on. */
typedef struct RpAir {
    RpColor fog;
    RpColor sky;
    RpColor halo;
    RpColor ambient;
    uint32_t places[RP_MAX_LIGHTS]; /* x, y and z in 11, 10 and 11 bits, in 1/16 m from the eye */
    uint32_t lights[RP_MAX_LIGHTS]; /* red, green, blue and 511 / sqrt(2 * radius) in 8, 8, 7, 9 */
} RpAir;

/* Placed from the eye. */
typedef struct RpBall {
    RpVec3 center;
    float radius;
} RpBall;

typedef struct RpLamp {
    RpVec3 at;
    float radius;
    RpVec3 color;
    float gap; /* from the eye to where it reaches */
} RpLamp;

typedef struct RpStage3 {
    bool open;
    RpVec3 eye;
    float sight; /* past this, fog hides everything */
    int lamp_count;
    RpLamp lamps[RP_MAX_LIGHTS + 1]; /* nearest first */
} RpStage3;

typedef struct RpSpace {
    RpView3 views[2];
    RpAir airs[2];
    RpStage3 stages[2];
    const char *vertex_source;
    const char *fragment_source;
} RpSpace;

extern const char rp_space_vertex_source[];
extern const char rp_space_fragment_source[];

static inline bool rp_quad_blends(const RpQuad *quad) {
    return quad->flags & RP_QUAD_ADDITIVE || (quad->tint & 0xff) != 0xff;
}

/* The stage of the picture being drawn. NULL, and a failed frame, before rp_space. */
const RpStage3 *rp_space_stage(RpDrawList *list);
/* How far ahead of the eye a point is, when it is placed from the eye. */
float rp_space_ahead(const RpDrawList *list, RpVec3 point);
/* Whether any of a ball, placed from the eye, is in the field of view. */
bool rp_space_sees(const RpDrawList *list, RpVec3 center, float radius);
/* Solid quads are drawn from near to far by `distance`, and then the others from far to near. */
void rp_space_add(RpDrawList *list, const RpQuad *quad, const RpDepth *depth, float distance,
                  RpBall bounds);
/* As rp_billboard, for a plain square. */
void rp_space_square(RpCanvas *canvas, RpVec3 at, float size, RpColor color, float shine);
