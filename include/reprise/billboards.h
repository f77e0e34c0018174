/* billboards.h: sprites and textured boxes in three dimensions, in fog and lamplight.
 * rp_space opens the scene, and the rest add to it in any order. It fills the screen, under all
 * that is drawn in 2D, and shares that drawing's one draw call. Texels are solid or cut out. Very
 * bright ones, with a luma over 0.88, ignore fog and light. */
#pragma once

#include <reprise/bodies.h>
#include <reprise/draw.h>

/* Of a frame's lights, this many shine: those that reach nearest to the eye. */
enum { RP_MAX_LIGHTS = 8 };

typedef struct RpSpaceDesc {
    RpEye eye;
    float field_of_view; /* from top to bottom, in radians; default: 60 degrees */
    RpColor ambient;     /* the light that is everywhere; default: white */
    RpColor fog;         /* default: black */
    float fog_density;   /* at distance d, exp(-(density * d)^2) of a thing shows; default: none */
    RpColor sky;         /* the fog's colour overhead; default: the same */
    RpColor halo;        /* added to the fog around one direction, as by a moon; default: none */
    RpVec3 halo_toward;
    int shades; /* dithers each channel to this many levels; default: no dithering */
} RpSpaceDesc;

/* rp_space(canvas, world->eye, .fog = RP_RGB(0x304050), .fog_density = 0.05f) */
#define rp_space(canvas, ...) rp_space_(canvas, &(RpSpaceDesc){.eye = __VA_ARGS__})

/* A point light, which fades to nothing at `radius`. A strength of 1 shows a texel as painted. */
void rp_light(RpCanvas *canvas, RpVec3 at, float radius, RpColor color, float strength);
/* A soft ball of added light, as a lamp makes in mist. Fog does not hide it. */
void rp_glow(RpCanvas *canvas, RpVec3 at, float radius, RpColor color, float strength);

typedef struct RpBillboardDesc {
    RpVec3 at;             /* where its pivot goes */
    float texel;           /* the side of one, in metres; default: 1/32 */
    const char *animation; /* these are as for rp_sprite */
    float seconds;
    int frame;
    bool flip_x;
    bool additive;
    RpVec2 stretch;
    float angle;
    RpColor tint;
    float fade;
    float flash;
    RpColor flash_color;
    RpSprite morph_to; /* it takes this sprite's shape and colours by `morph`, from 0 to 1 */
    float morph;
    float shine;       /* 0 to 1: how far all of it ignores fog and light */
    bool tilts;        /* faces an eye above or below it too; default: stays upright */
    bool never_culled; /* drawn however deep in the fog, for its bright texels */
} RpBillboardDesc;

/* A sprite that faces the eye: rp_billboard(canvas, SPRITE_OAK, at, .texel = 0.05f) */
#define rp_billboard(canvas, sprite, ...) \
    rp_billboard_(canvas, sprite, &(RpBillboardDesc){.at = __VA_ARGS__})

typedef struct RpSurfaceDesc {
    RpSprite sprite;
    float texel; /* the sprite repeats at this many metres a texel; default: it is stretched */
    int frame;
    float seconds;
    RpColor tint;
    float fade;
    float shine;
    bool additive;
} RpSurfaceDesc;

/* A parallelogram with two sides, from the sprite's top left corner along its two edges:
 * rp_panel(canvas, corner, across, down, SPRITE_GRASS, .texel = 0.06f) */
#define rp_panel(canvas, corner, across, down, ...) \
    rp_panel_(canvas, corner, across, down, &(RpSurfaceDesc){.sprite = __VA_ARGS__})
/* A box, seen from outside, with its sides shaded: rp_box3(canvas, wall, SPRITE_STONE) */
#define rp_box3(canvas, box, ...) rp_box3_(canvas, box, &(RpSurfaceDesc){.sprite = __VA_ARGS__})

typedef struct RpParticles3Desc {
    RpVec3 at;
    float age; /* these are as for rp_particles, in metres */
    uint32_t seed;
    int count;
    float seconds;
    float speed;     /* the fastest, in any direction; default: none */
    RpVec3 velocity; /* that all of them share */
    RpVec3 spread;   /* how far from `at` they may start, along each axis */
    float drag;
    RpVec3 gravity;
    float size; /* of a square at birth, which shrinks; or of the sprite's texel; default: 0.05 */
    RpColor colors[6];
    RpSprite sprite; /* drawn in place of a square, playing as it lives */
    bool stream;
    float shine;
} RpParticles3Desc;

/* rp_particles3(canvas, at, .age = burst->age, .speed = 4, .gravity = {0, -9, 0}) */
#define rp_particles3(canvas, ...) rp_particles3_(canvas, &(RpParticles3Desc){.at = __VA_ARGS__})

/* Where a point is on the screen. False if it is behind the eye. */
bool rp_project(RpCanvas *canvas, RpVec3 point, RpVec2 *pixel);

void rp_space_(RpCanvas *canvas, const RpSpaceDesc *desc);
void rp_billboard_(RpCanvas *canvas, RpSprite sprite, const RpBillboardDesc *desc);
void rp_panel_(RpCanvas *canvas, RpVec3 corner, RpVec3 across, RpVec3 down,
               const RpSurfaceDesc *desc);
void rp_box3_(RpCanvas *canvas, RpBox3 box, const RpSurfaceDesc *desc);
void rp_particles3_(RpCanvas *canvas, const RpParticles3Desc *desc);
