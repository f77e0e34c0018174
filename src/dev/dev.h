/* dev.h: what the parts of the developer tools share.
 * A panel may not change the game while a frame is being drawn, so it leaves a request, which is
 * carried out when the frame is done. */
#pragma once

#include "dev/camera.h"
#include "dev/parts.h"
#include "dev/reload.h"
#include "dev/tools.h"
#include "dev/ui.h"

typedef enum RpCommand {
    RP_DO_NOTHING,
    RP_DO_HIDE, /* from here to RP_DO_LOOP, they are the keys F1 to F10 */
    RP_DO_HITBOXES,
    RP_DO_CAMERA,
    RP_DO_NEXT_TAB,
    RP_DO_PLAY,
    RP_DO_BACK,
    RP_DO_STEP,
    RP_DO_MARK_FROM,
    RP_DO_MARK_TO,
    RP_DO_LOOP,
    RP_DO_REVIEW,
    RP_DO_SLOWER,
    RP_DO_FASTER,
    RP_DO_GIF,
    RP_DO_REPLAY,
    RP_DO_SEEK,
    RP_DO_EDIT,
    RP_DO_TRY_TUNING,
    RP_DO_STORE_TUNING,
} RpCommand;

typedef struct RpRequest {
    RpCommand command;
    int32_t tick;
    char name[RP_UI_PATH_BYTES];
    char value[RP_UI_PATH_BYTES];
} RpRequest;

typedef enum RpTab { RP_TAB_STATE, RP_TAB_TUNING, RP_TAB_GRAPHS, RP_TAB_COUNT } RpTab;

typedef enum RpGauge {
    RP_GAUGE_STEP,
    RP_GAUGE_DRAW,
    RP_GAUGE_DRAW_CALLS,
    RP_GAUGE_STATE,
    RP_GAUGE_ROLLBACK,
    RP_GAUGE_COUNT,
} RpGauge;

enum { RP_GRAPH_SAMPLES = 180, RP_MOST_SPEED_STEPS = 3 };

typedef struct RpInspector {
    RpBytes opened; /* of the hashes of paths */
    char selected[RP_UI_PATH_BYTES];
    bool reveals;   /* the selection, by scrolling to it */
    bool is_astray; /* the selection is not drawn at its coordinates, so it gets no frame */
    int first_row;
} RpInspector;

typedef struct RpSliders {
    int first_row;
    RpRequest held; /* the value under a slider that is being dragged */
    double middle;  /* what it had when the drag began */
    double next_try;
} RpSliders;

struct RpDev {
    RpConsole *console;
    RpHost *host;
    void (*draw_console)(void *controls, RpDrawList *list);
    RpReel reel;
    RpReloader reloader;
    RpFreeCamera camera;
    bool was_shared; /* with other players or a remote server, in the last frame */
    int speed_steps; /* each doubles it */
    double game_seconds;
    double last_seconds;
    int frames_owed;

    RpToolUi ui;
    RpRequest request;
    bool hidden;
    bool shows_hitboxes;
    bool turning; /* the camera, with the right button */
    bool picks;   /* in the next frame, where the button was pressed */
    RpTab tab;
    RpInspector inspector;
    RpSliders sliders;
    float graphs[RP_GAUGE_COUNT][RP_GRAPH_SAMPLES]; /* oldest first */
    double own_seconds; /* that the last frame spent laying the tools out */
    RpError draw_failure;
    bool shows_notice; /* the host's, which the tools keep clear of their panels */
};

static inline RpStatePart rp_dev_state(const RpDev *dev) {
    return (RpStatePart){dev->host->cartridge.program->state, dev->host->shown->state};
}

/* commands.c */
void rp_dev_carry_out(RpDev *dev, const RpRequest *request);

/* panels.c */
/* The part of a window that the panels leave to the game. */
RpRect rp_dev_room(const RpDev *dev, RpVec2 window);
void rp_dev_draw(RpDev *dev, RpDrawList *list);

void rp_draw_transport(RpDev *dev, RpRect area);
void rp_draw_inspector(RpDev *dev, RpRect area);
/* Opens the tree down to a path, and shows it. */
void rp_inspector_select(RpInspector *inspector, const char *path);
void rp_draw_sliders(RpDev *dev, RpRect area);
void rp_draw_graphs(RpDev *dev, RpRect area);
void rp_graphs_add(RpDev *dev, RpGauge gauge, double value);
/* marks.c: hitboxes and the selection, over the game. It also picks. */
void rp_draw_marks(RpDev *dev, RpDrawList *list);

typedef struct RpPlaceFound {
    RpVec2 *at;                  /* in the state */
    char path[RP_UI_PATH_BYTES]; /* of the thing that it belongs to */
} RpPlaceFound;

/* probe.c: the one that moves what is drawn at a point of the game's screen, or NULL. */
const RpPlaceFound *rp_probe(const RpDev *dev, const RpPlaceFound *places, int count, RpVec2 point);
