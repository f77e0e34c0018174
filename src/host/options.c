#include "host/options.h"

#include "core/number.h"
#include "core/source.h"
#include "host/os.h"

#include <string.h>

typedef enum FlagKind { SWITCH, TEXT, INPUT, OUTPUT, SEED, TICKS, OVERRIDE, BOT } FlagKind;

typedef struct Flag {
    const char *name;
    FlagKind kind;
    size_t offset;
    const char *value;
    const char *help;
} Flag;

#define AT(member) offsetof(RpOptions, member)

static const Flag flags[] = {
    {"--seed", SEED, 0, "N", "seed the game (default: random in a window, 1 when headless)"},
    {"--headless", SWITCH, AT(headless), "", "no window or sound, as fast as possible"},
    {"--ticks", TICKS, 0, "N", "stop after N ticks"},
    {"--scene", TEXT, AT(scene), "NAME", "start in that scene"},
    {"--set", OVERRIDE, 0, "NAME=VALUE", "override a tuning value; repeatable"},
    {"--bot", BOT, 0, "NAME", "a built-in player takes the next seat; repeatable"},
    {"--inputs", INPUT, AT(inputs), "FILE", "play a text script of inputs"},
    {"--record", OUTPUT, AT(record), "FILE", "write a replay"},
    {"--replay", INPUT, AT(replay), "FILE", "play a replay, and exit 1 if it diverges"},
    {"--screenshot", OUTPUT, AT(screenshot), "FILE.png", "write the last frame"},
    {"--gif", OUTPUT, AT(gif), "FILE", "write the run's picture"},
    {"--wav", OUTPUT, AT(wav), "FILE", "write the run's sound"},
    {"--state", OUTPUT, AT(state), "FILE", "write the final state as JSON"},
    {"--events", OUTPUT, AT(events), "FILE", "write events, a JSON object a line"},
    {"--save-dir", TEXT, AT(save_dir), "DIR", "keep the profile and settings there"},
    {"--sync-test", SWITCH, AT(sync_test), "", "roll back and re-run every tick"},
    {"--draw-test", SWITCH, AT(draw_test), "", "call draw after every tick"},
#ifndef __EMSCRIPTEN__
    {"--dev", SWITCH, AT(dev), "", "hot reload, rewind, the inspector and a free camera"},
#endif
    {"--host", TEXT, AT(host), "[ADDRESS:]PORT", "host an online match over UDP"},
    {"--join", TEXT, AT(join), "ADDRESS:PORT", "join one"},
    {"--relay", TEXT, AT(relay), "URL", "the relay that rooms are on"},
    {"--room", TEXT, AT(room), "CODE", "host that room if it is new, and otherwise join it"},
    {"--players", TEXT, AT(players), "N", "a host starts when N have come (default: 2)"},
    {"--spectate", SWITCH, AT(spectate), "", "join to watch"},
    {"--input-delay", TEXT, AT(input_delay), "N", "ticks, from 0 to 10 (default: 2)"},
    {"--prediction", TEXT, AT(prediction), "N", "ticks to guess ahead, from 1 to 20 (default: 8)"},
    {"--server", TEXT, AT(server), "URL", "the server that the game's messages go to"},
    {"--net-sim", TEXT, AT(net_sim), "SETTINGS", "worsen the link: rtt=150,jitter=20,loss=5"},
    {"--check", SWITCH, AT(check), "", "check the game's tuning, tables and controls, and exit"},
    {"--check-display", SWITCH, AT(check_display), "", "exit 0 if a window can be opened"},
    {"--version", SWITCH, AT(version), "", "print the version"},
    {"--help", SWITCH, AT(help), "", "print this"},
};

static const char **text_of(RpOptions *options, const Flag *flag) {
    return (const char **)(void *)((char *)options + flag->offset);
}

static const Flag *find_flag(const char *argument, RpError *error) {
    char name[96];
    if (argument[0] != '-') {
        rp_fail(error, "'%.80s' is not a flag; see --help", argument);
        return NULL;
    }
    rp_text_set(name, strcmp(argument, "-h") == 0 ? "--help" : argument);
    name[strcspn(name, "=")] = '\0';
    RpNearest nearest = {.wanted = name};
    for (const Flag *flag = flags; flag < flags + RP_LENGTH(flags); flag++) {
        if (strcmp(flag->name, name) == 0) {
            return flag;
        }
        rp_nearest_offer(&nearest, flag->name);
    }
    rp_fail_unknown(error, "flag", &nearest);
    return NULL;
}

static bool append(const char **list, int *count, int room, const char *value, RpError *error) {
    if (*count == room) {
        return rp_fail(error, "it may be given %d times at most", room);
    }
    list[(*count)++] = value;
    return true;
}

static bool take_value(RpOptions *options, const Flag *flag, const char *value, RpError *error) {
    int64_t ticks = 0;
    switch (flag->kind) {
    case SEED:
        options->has_seed = true;
        return rp_parse_unsigned(value, UINT64_MAX, &options->seed, error);
    case TICKS:
        options->has_ticks = rp_parse_integer(value, 0, INT32_MAX - 1, &ticks, error);
        options->ticks = (int32_t)ticks;
        return options->has_ticks;
    case OVERRIDE:
        return append(options->overrides, &options->override_count, RP_MAX_OVERRIDES, value, error);
    case BOT:
        return append(options->bots, &options->bot_count, RP_MAX_PLAYERS, value, error);
    default:
        if (*text_of(options, flag) && flag->kind != TEXT) {
            return rp_fail(error, "it may be given once");
        }
        if (flag->kind != TEXT && strcmp(value, "-") == 0) {
            value = flag->kind == INPUT ? "/dev/stdin" : "/dev/stdout";
        }
        *text_of(options, flag) = value;
        return true;
    }
}

static bool check_files(RpOptions *options, RpError *error) {
    for (const Flag *output = flags; output < flags + RP_LENGTH(flags); output++) {
        const char *path = output->kind == OUTPUT ? *text_of(options, output) : NULL;
        for (const Flag *other = flags; path && other < flags + RP_LENGTH(flags); other++) {
            bool is_file = other != output && (other->kind == INPUT || other->kind == OUTPUT);
            const char *other_path = is_file ? *text_of(options, other) : NULL;
            if (other_path && rp_os_same_file(path, other_path)) {
                return rp_fail(error, "%s and %s both name %s; give each its own file",
                               output->name, other->name, path);
            }
        }
    }
    return true;
}

static bool check_screenshot(const char *path, RpError *error) {
    static const char *const others[] = {".jpg", ".jpeg", ".gif", ".bmp", ".webp"};
    const char *ending = path ? strrchr(path, '.') : NULL;
    for (int i = 0; ending && i < RP_LENGTH(others); i++) {
        if (rp_names_match(ending, others[i])) {
            return rp_fail(error, "%s: a screenshot is a PNG; end its name in .png", path);
        }
    }
    return true;
}

static bool check_online(const RpOptions *options, RpError *error) {
    if (!!options->host + !!options->join + !!options->room + !!options->server +
            !!options->replay >
        1) {
        return rp_fail(error, "give one of --host, --join, --room, --server and --replay");
    }
    if (options->spectate && !options->join && !options->room) {
        return rp_fail(error, "--spectate needs a match to watch; add --join or --room");
    }
    bool shapes = options->relay || options->players || (options->net_sim && !options->server);
    return !shapes || !options->headless || rp_options_go_online(options) ||
           rp_fail(
               error,
               "--relay, --players and --net-sim are for a match; add --host, --join or --room");
}

static bool check_dev(const RpOptions *options, RpError *error) {
    bool writes_run = options->record || options->gif || options->wav || options->sync_test;
    return !options->dev || options->headless || !writes_run ||
           rp_fail(error, "--dev can change the past, so drop --record, --gif, --wav and "
                          "--sync-test; its timeline exports replays and GIFs");
}

static bool check_together(RpOptions *options, RpError *error) {
    if (options->replay &&
        (options->has_seed || options->scene || options->inputs || options->bot_count)) {
        return rp_fail(error, "a replay has its own seed, scene and inputs; drop --seed, --scene, "
                              "--inputs and --bot");
    }
    if (!check_online(options, error)) {
        return false;
    }
    bool informs = options->spectate || options->help || options->version || options->check;
    if (options->headless && !informs && !options->has_ticks && !options->bot_count &&
        !options->replay && !options->inputs) {
        return rp_fail(error, "this headless run would never stop; add --ticks, --bot, --replay or "
                              "--inputs");
    }
    return !rp_os_has_files ||
           (check_dev(options, error) && check_screenshot(options->screenshot, error) &&
            check_files(options, error));
}

bool rp_options_parse(RpOptions *options, int count, const char *const *arguments, RpError *error) {
    *options = (RpOptions){0};
    for (int i = 1; i < count; i++) {
        const Flag *flag = find_flag(arguments[i], error);
        const char *value = strchr(arguments[i], '=');
        if (!flag) {
            return false;
        }
        if (flag->kind == SWITCH) {
            if (value) {
                return rp_fail(error, "%s takes no value", flag->name);
            }
            *((bool *)options + flag->offset) = true;
            continue;
        }
        if (value) {
            value++;
        } else if (i + 1 < count && strncmp(arguments[i + 1], "--", 2) != 0) {
            value = arguments[++i];
        }
        if (!value || !*value) {
            return rp_fail(error, "%s needs a value: %s %s", flag->name, flag->name, flag->value);
        }
        if (!take_value(options, flag, value, error)) {
            return rp_fail_within(error, "%s: ", flag->name);
        }
    }
    return check_together(options, error);
}

void rp_options_help(const RpCartridge *cartridge, RpBytes *text) {
    const RpGame *game = &cartridge->game;
    rp_bytes_print(text, "%s\n\nUsage: %s [FLAGS]\n\n", game->title, game->id);
    for (const Flag *flag = flags; flag < flags + RP_LENGTH(flags); flag++) {
        rp_bytes_print(text, "  %s %-*s %s\n", flag->name, 22 - (int)strlen(flag->name),
                       flag->value, flag->help);
    }
    rp_bytes_print(text, "\nActions:");
    for (int i = 0; i < cartridge->action_count; i++) {
        rp_bytes_print(text, " %s", game->actions[i].name);
    }
    for (int i = 0; i < cartridge->scene_count; i++) {
        rp_bytes_print(text, "%s %s", i ? "" : "\nScenes:", game->scenes[i].name);
    }
    bool has_demo = false;
    rp_bytes_print(text, "\nBots:");
    for (int i = 0; i < cartridge->bot_count; i++) {
        rp_bytes_print(text, " %s", game->bots[i].name);
        has_demo |= strcmp(game->bots[i].name, "demo") == 0;
    }
    rp_bytes_print(text, "%s random idle\n", has_demo ? "" : " demo");
    rp_bytes_print(text, "\nExit codes: 0 success, 1 a check failed, 2 bad usage or a bad file.\n");
}
