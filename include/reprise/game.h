/* game.h: RP_GAME, which hands a game to the host.
 *
 *     RP_GAME(World, .id = "hello", .width = 320, .height = 180, .step = step, .draw = draw);
 *
 * The state starts zeroed. The host then seeds each RpRng member, fills the member of the profile's
 * type from the save, calls `start`, and enters the first scene. */
#pragma once

#include <reprise/bot.h>
#include <reprise/derived.h>
#include <reprise/dialog.h>
#include <reprise/draw.h>
#include <reprise/scenes.h>
#include <reprise/service.h>
#include <reprise/tween.h>

#define RP_VERSION "0.1.0"

enum { RP_MAX_BOTS = 16, RP_MAX_MENU_ENTRIES = 8 };

/* Controls are names with spaces between; docs/input.md lists them. An action named left, right,
 * up, down, forward, back or click has the usual ones unless it gives its own. */
typedef struct RpAction {
    const char *name;
    const char *keys;        /* keys by position, and mouse buttons: "Z Space MouseLeft" */
    const char *pad;         /* "South RightTrigger" */
    const char *second_keys; /* for a second player at the same keyboard */
    const char *touch;       /* its on-screen button's label; default: its name; "" for none */
} RpAction;

/* The fields of RP_GAME, whose functions take the game's own state type. */
#define RP_GAME_FIELDS_(State)                                                                    \
    const char *id;    /* names the save folder: lower-case letters, digits, '-' and '_' */       \
    const char *title; /* default: the id */                                                      \
    int width;         /* default: 320 by 180 */                                                  \
    int height;                                                                                   \
    int tick_rate;         /* default: 60 */                                                      \
    int players;           /* seats; default: 1 */                                                \
    int rules;             /* raise it when a code change makes old replays play differently */   \
    RpPalette palette;     /* for RP_PALETTE, swaps and the fade; default: the only one baked */  \
    const RpType *profile; /* what is saved; the state has one member of this type */             \
    const RpType *tuning;  /* filled from tuning.ini, and its lists of structs from NAME.csv */   \
    const char *(*check_tuning)(const void *tuning); /* says what is wrong, or returns NULL */    \
    RpDerived derived;       /* large data that follows from a key in the state: see derived.h */ \
    size_t scratch_size;     /* bytes lent to each tick as tick->scratch */                       \
    bool save_on_quit;       /* the host also stores the profile when the run ends */             \
    RpLinkedService service; /* a server that runs in this process: see service.h */              \
    void (*start)(State *, RpTick *);                                                             \
    void (*step)(State *, RpTick *);                                                              \
    void (*draw)(const State *, RpCanvas *);                                                      \
    float (*curves[RP_MAX_CURVES])(float share, float strength); /* for RP_CURVE_OWN */           \
    RpAction actions[RP_MAX_ACTIONS];                            /* default: the RP_BUTTON set */ \
    struct {                                                                                      \
        const char *name;                                                                         \
        void (*enter)(State *, RpTick *);                                                         \
        void (*step)(State *, RpTick *);                                                          \
        void (*draw)(const State *, RpCanvas *);                                                  \
        void (*leave)(State *, RpTick *);                                                         \
    } scenes[RP_MAX_SCENES];                                                                      \
    struct {                                                                                      \
        const char *name;                                                                         \
        void (*play)(const State *, RpBot *);                                                     \
        size_t memory_size;                                                                       \
    } bots[RP_MAX_BOTS];                                                                          \
    struct {                                                                                      \
        const char *name;                  /* for input scripts and replays */                    \
        const char *label;                 /* what the pause menu shows */                        \
        const char *question;              /* asked first, if there is one */                     \
        void (*choose)(State *, RpTick *); /* runs before `step`, as recorded input */            \
    } menu[RP_MAX_MENU_ENTRIES];                                                                  \
    struct {                                                                                      \
        const char *name;                                                                         \
        void (*action)(State *, RpTick *);                                                        \
        bool (*predicate)(const State *, RpTick *);                                               \
    } dialog[RP_MAX_DIALOG_FUNCTIONS]; /* DIALOG_FUNCTIONS, from assets.h */

typedef struct RpGame {
    RP_GAME_FIELDS_(void)
} RpGame;

/* A game as the host sees it, and no part of the API. C lets a function be called only through its
 * own type, so the host calls the game's functions through these adapters. */
typedef struct RpProgram {
    const RpGame *game;
    const RpType *state;
    void (*call_step)(void (*function)(void *, RpTick *), void *state, RpTick *tick);
    void (*call_draw)(void (*function)(const void *, RpCanvas *), const void *state, RpCanvas *);
    void (*call_bot)(void (*function)(const void *, RpBot *), const void *state, RpBot *bot);
    bool (*call_test)(bool (*function)(const void *, RpTick *), const void *state, RpTick *tick);
    const struct RpNetplay *(*netplay)(void); /* it, or what it returns, is NULL for one player */
} RpProgram;

extern const RpProgram rp_program;

extern const struct RpNetplay rp_netplay_;

/* Names the state's type, and then any of the fields above. A program has one. The compiler knows
 * the number of players, so a game of one links no network code. */
// clang-format off
#define RP_GAME(State, ...) \
    RP_PARTS_(rp_program, State, __VA_ARGS__); \
    static const struct RpNetplay *rp_program_netplay_(void) { \
        return rp_program_game_.typed.players > 1 ? &rp_netplay_ : NULL; \
    } \
    RP_WHOLE_(rp_program, State, rp_program_netplay_)

#define RP_PROGRAM_(symbol, State, ...) \
    RP_PARTS_(symbol, State, __VA_ARGS__); \
    RP_WHOLE_(symbol, State, NULL)

#define RP_PARTS_(symbol, State, ...) \
    static void symbol##_step(void (*function)(void *, RpTick *), void *state, RpTick *tick) { \
        ((void (*)(State *, RpTick *))function)(state, tick); \
    } \
    static void symbol##_draw(void (*function)(const void *, RpCanvas *), const void *state, \
                              RpCanvas *canvas) { \
        ((void (*)(const State *, RpCanvas *))function)(state, canvas); \
    } \
    static void symbol##_bot(void (*function)(const void *, RpBot *), const void *state, \
                             RpBot *bot) { \
        ((void (*)(const State *, RpBot *))function)(state, bot); \
    } \
    static bool symbol##_test(bool (*function)(const void *, RpTick *), const void *state, \
                              RpTick *tick) { \
        return ((bool (*)(const State *, RpTick *))function)(state, tick); \
    } \
    static const union { struct { RP_GAME_FIELDS_(State) } typed; RpGame plain; } symbol##_game_ = { \
        .typed = {__VA_ARGS__}}

#define RP_WHOLE_(symbol, State, netplay) \
    const RpProgram symbol = {&symbol##_game_.plain, &rp_type_##State, symbol##_step, \
                              symbol##_draw, symbol##_bot, symbol##_test, netplay}
// clang-format on
