/* dialog.h: runs the talks that .dialog files describe.
 * An RpDialog in the state is the cursor, and all zeroes is closed. It stops on each line and each
 * menu, and calls the game's actions and predicates on the way. docs/dialog.md has the language. */
#pragma once

#include <reprise/draw.h>
#include <reprise/tick.h>

enum {
    RP_MAX_DIALOG_FUNCTIONS = 256,
    RP_MAX_DIALOG_VARIABLES = 256,
    RP_MAX_DIALOG_ONCES = 2048,
    RP_MAX_CHOICES = 32,
    RP_MAX_DIALOG_TEXT = 2048,
};

/* A DIALOG_ constant from assets.h. */
typedef int32_t RpTalk;
RP_SCALAR_(RpTalk, 0, .kind = RP_KIND_ASSET, .source = "DIALOG");

RP_STRUCT(RpDialogVariable, (RP_TEXT(32), name), (int32_t, value));

/* What all the talks remember. It outlives edits to them, so it may be copied into the profile. */
RP_STRUCT(RpDialogMemory, (RP_LIST(RpDialogVariable, RP_MAX_DIALOG_VARIABLES), variables),
          (RP_LIST(uint32_t, RP_MAX_DIALOG_ONCES), spent));

RP_STRUCT(RpDialog, (RpTalk, talk), /* 0 while it is closed */
          (int32_t, row),           /* of the talk's table, from 1 */
          (uint32_t, offered),      /* on a menu, a bit for each of its choices that is shown */
          (RpDialogMemory, memory));

typedef struct RpDialogLine {
    int32_t speaker;  /* a SPEAKER_ constant, or 0 for narration */
    const char *name; /* the speaker's, or "" */
    char text[RP_MAX_DIALOG_TEXT];
} RpDialogLine;

/* Opens a talk. This and the next two run on to a line, a menu or the end. */
void rp_dialog_start(RpTick *tick, RpDialog *dialog, RpTalk talk);
/* Leaves a line. It does nothing on a menu. */
void rp_dialog_next(RpTick *tick, RpDialog *dialog);
/* Takes one of the choices on offer, counted from 0. It does nothing if there is no such choice. */
void rp_dialog_choose(RpTick *tick, RpDialog *dialog, int choice);
/* Closes the talk. What it has set is kept. */
void rp_dialog_stop(RpDialog *dialog);

/* How many are on offer; 0 unless it is on a menu. */
int rp_dialog_choices(const RpDialog *dialog);

/* The line that it is on, or on a menu that choice, with its variables filled in. It is empty if
 * there is none. `context` is the tick or the canvas. */
#define rp_dialog_line(context, dialog, choice) \
    _Generic((context), RpTick *                \
             : rp_dialog_line_step_, RpCanvas * \
             : rp_dialog_line_draw_)(context, dialog, choice)

/* Reads a talk's variable. One that has never been set is 0. */
int32_t rp_dialog_get(const RpDialog *dialog, const char *variable);
/* Writes one. False if the name is too long, or the memory is full. */
bool rp_dialog_set(RpDialog *dialog, const char *variable, int32_t value);

RpDialogLine rp_dialog_line_step_(RpTick *tick, const RpDialog *dialog, int choice);
RpDialogLine rp_dialog_line_draw_(RpCanvas *canvas, const RpDialog *dialog, int choice);
