/* desk.h: a game under the developer tools in this process, on a clock that only frames move.
 * Places are in the pixels of a window of the tools' own size. */
#pragma once

#include "dev/dev.h"
#include "support/gl.h"

extern RpHost host;
extern RpDev *dev;

#define OPEN_FIXTURE(...)                                 \
    open_desk(&rp_program, (const RpPack *)rp_pack_bytes, \
              ARGUMENTS("game", "--seed=1", __VA_ARGS__))

void open_desk(const RpProgram *program, const RpPack *pack, const char *const *arguments);
/* Runs ticks as the reel's motion says, and draws nothing. */
void advance(int ticks);
/* Each is a sixtieth of a second. Only the last is drawn. */
void frames(int count);
void command(RpCommand command);
void mark_stretch(int32_t from, int32_t to);
void edit(const char *path, const char *value);

/* A key, or F1 to F10 by its number. */
void key(int control, bool down);
void function_key(int number);
void point_at(float x, float y);
void click(float x, float y);
/* Types into the open field, and presses Enter. */
void enter(const char *text);

int32_t now(void);
uint64_t hash(void);
/* A part of the state as the inspector shows it. */
const char *shown(const char *path);
Picture look(void);
