/* land.h: the country, which is derived from a seed and never changes.
 * Even its people are here: each walks a fixed round by the journey's clock, so the state need not
 * hold them. North is the top of the screen, toward lower x and y together. */
#pragma once

#include "tuning.h"

/* Raise it with any change that moves a block, a site or a person, tables included. */
enum { GENERATOR_VERSION = 1 };

enum {
    SIDE = 1000,
    FIEFDOM_SIDE = 200,
    FIEFDOMS_ACROSS = SIDE / FIEFDOM_SIDE,
    FIEFDOMS = FIEFDOMS_ACROSS * FIEFDOMS_ACROSS,
    CELL_SIDE = 4,
    CELLS_ACROSS = SIDE / CELL_SIDE,
    SECTOR_SIDE = 25,
    SECTORS_ACROSS = SIDE / SECTOR_SIDE,
    SECTOR_SITES = 15,
    HIGHEST_LEVEL = 30,
    MOST_SITES = 896,
    MOST_PEOPLE = 2048,
    ROUND_STOPS = 16,
    STOP_TICKS = 40,
    WANDER_RANGE = 7,
    NOBODY = -1,
};

RP_STRUCT(LandKey, (uint64_t, seed), (int32_t, generator));

typedef struct Site {
    SiteKind kind;
    Gate behind; /* what surrounds it, if it is a hideaway */
    RpCell at;
    RpCell landing; /* an open block beside its middle */
    int16_t radius;
    int16_t name;
    int16_t curiosity;
    int16_t first_person; /* who always knows something */
    int16_t people;
    int16_t masters;
    uint8_t trades[5];
} Site;

typedef struct Person {
    int16_t site;
    int16_t trade; /* NOBODY unless a master */
    uint8_t name;
    uint8_t age;
    uint8_t trait;
    uint8_t face;
    int16_t cloth;
    int16_t phase;
    RpCell house;              /* a wanderer's is the middle of the range */
    RpCell round[ROUND_STOPS]; /* walked there and back; it starts at the door */
} Person;

/* The sites that could show on screen from somewhere in one square of the land. */
typedef struct Sector {
    int16_t count;
    int16_t sites[SECTOR_SITES];
} Sector;

typedef struct Land {
    uint8_t levels[SIDE][SIDE];
    uint8_t grounds[SIDE][SIDE];
    uint8_t things[SIDE][SIDE];
    uint8_t gates[SIDE][SIDE];
    Sector sectors[SECTORS_ACROSS][SECTORS_ACROSS];
    Site sites[MOST_SITES];
    Person people[MOST_PEOPLE];
    int site_count;
    int person_count;
    uint8_t fiefdom_names[FIEFDOMS];
    int home; /* sites */
    int city;
    int repairs; /* trails that the proof had to cut */
    bool proven;
} Land;

/* Someone on the way from one block to the next, or standing if they are the same. */
typedef struct Stride {
    RpCell from;
    RpCell to;
    float share;
} Stride;

static inline bool in_land(int x, int y) {
    return x >= 0 && y >= 0 && x < SIDE && y < SIDE;
}

static inline Gate gate_at(const Land *land, int x, int y) {
    return in_land(x, y) ? land->gates[y][x] : GATE_SOLID;
}

static inline int fiefdom_of(RpCell at) {
    return at.y / FIEFDOM_SIDE * FIEFDOMS_ACROSS + at.x / FIEFDOM_SIDE;
}

static inline int distance_squared(RpCell a, RpCell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline bool is_within(RpCell a, RpCell b, int distance) {
    return distance_squared(a, b) <= distance * distance;
}

static inline int sign_of(int value) {
    return (value > 0) - (value < 0);
}

static inline bool is_settlement(const Site *site) {
    return site->kind <= SITE_CITY;
}

static inline const Sector *sector_at(const Land *land, RpCell at) {
    return &land->sectors[at.y / SECTOR_SIDE][at.x / SECTOR_SIDE];
}

/* Random bits that belong to a block. */
static inline uint32_t block_hash(int x, int y) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1u + (uint32_t)y * 0x85ebca77u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    return bits ^ bits >> 13;
}

RpBlocks blocks_of(const Land *land);
int distance_between(RpCell a, RpCell b);
/* Eighths of a turn, clockwise from north. */
int bearing_to(RpCell from, RpCell to);
/* The direction of a bearing, which may be a fraction, in blocks. */
RpVec2 bearing_vector(float bearing);
/* The nearest block of the land to a point. */
RpCell block_near(RpVec2 point);
Stride stride_of(const Person *person, int32_t clock, float fraction);
/* The site that a block is part of, or NOBODY. */
int site_at(const Land *land, RpCell at);
/* Fills `people` with those of the sites around a block, and returns how many. */
enum { MOST_AROUND = 128 };
int people_around(const Land *land, RpCell at, int reach, int people[MOST_AROUND]);
