#include "host/script.h"

#include "core/input.h"
#include "core/number.h"
#include "core/source.h"

#include <string.h>

static bool parse_pair(char *text, double limit, RpVec2 *pair, RpError *error) {
    char *comma = strchr(text, ',');
    double x = 0;
    double y = 0;
    if (!comma || !comma[1] || strchr(comma + 1, ',')) {
        return rp_fail(error, "'%.80s' is not a pair; write one like 64,90 with no space", text);
    }
    *comma = '\0';
    bool parsed = rp_parse_between(text, -limit, limit, &x, error) &&
                  rp_parse_between(comma + 1, -limit, limit, &y, error);
    *pair = rp_vec2((float)x, (float)y);
    return parsed;
}

static bool parse_setting(const RpCartridge *cartridge, RpScriptLine *line, int seat,
                          const char *name, char *value, RpError *error) {
    RpInput *input = &line->inputs.seats[seat];
    RpVec2 pair = {0};
    bool parsed = false;
    if (strcmp(name, "look") == 0) {
        return parse_pair(value, 300.0 * cartridge->game.tick_rate, &line->look[seat], error);
    }
    if (strcmp(name, "pointer") == 0) {
        parsed = parse_pair(value, INT16_MAX, &pair, error);
        input->pointer_x = (int16_t)rp_round(pair.x);
        input->pointer_y = (int16_t)rp_round(pair.y);
    } else if (strcmp(name, "stick") == 0) {
        parsed = parse_pair(value, 1, &pair, error);
        input->stick_x = (int8_t)rp_round(parsed ? pair.x * RP_STICK_UNITS : 0);
        input->stick_y = (int8_t)rp_round(parsed ? pair.y * RP_STICK_UNITS : 0);
        rp_tilt_directions(cartridge, input);
    } else if (strcmp(name, "menu") == 0) {
        input->menu = (uint8_t)(rp_find_menu_entry(cartridge, value, error) + 1);
        parsed = input->menu;
    } else if (strcmp(name, "text") == 0) {
        rp_text_set(input->text, value);
        parsed = strlen(value) < sizeof input->text ||
                 rp_fail(error, "a tick takes %zu bytes of text; split it", sizeof input->text - 1);
    } else {
        rp_fail(error, "'%.80s=' is unknown; use look=, pointer=, stick=, menu= or text=", name);
    }
    return parsed;
}

static bool parse_word(RpScript *script, const RpCartridge *cartridge, RpScriptLine *line,
                       char *word, RpError *error) {
    int seat = 0;
    if (word[0] == 'p' && word[1] >= '0' && word[1] <= '9' && word[2] == ':') {
        seat = word[1] - '1';
        if (seat < 0 || seat >= cartridge->game.players) {
            return rp_fail(error, "there is no player %c; this game seats %d", word[1],
                           cartridge->game.players);
        }
        word += 3;
        line->inputs.seats[seat].joined = true;
        script->seats = rp_max_int(script->seats, seat + 1);
    }
    char *equals = strchr(word, '=');
    if (equals) {
        *equals = '\0';
        return parse_setting(cartridge, line, seat, word, equals + 1, error);
    }
    int action = *word ? rp_find_action(cartridge, word, error) : -1;
    line->inputs.seats[seat].held |= action >= 0 ? 1u << action : 0;
    return action >= 0 || !*word;
}

/* A line keeps only the pointers and who has joined from the one before. */
static bool parse_line(RpScript *script, const RpCartridge *cartridge, RpScriptLine *line,
                       char *text, RpError *error) {
    int64_t tick = 0;
    const char *first = rp_next_word(&text);
    if (!rp_parse_integer(first, 0, INT32_MAX - 1, &tick, error)) {
        return rp_fail(error, "a line starts with its tick, a whole number from 0, and not '%.80s'",
                       first);
    }
    if (script->lines.size && tick <= line->tick) {
        return rp_fail(error, "tick %d follows tick %d; each line's must be later than the last",
                       (int)tick, (int)line->tick);
    }
    line->tick = script->last_tick = (int32_t)tick;
    for (int seat = 0; seat < RP_MAX_PLAYERS; seat++) {
        RpInput *input = &line->inputs.seats[seat];
        *input = (RpInput){.pointer_x = input->pointer_x,
                           .pointer_y = input->pointer_y,
                           .joined = input->joined || seat == 0};
        line->look[seat] = rp_vec2(0, 0);
    }
    for (char *word = NULL; (word = rp_next_word(&text));) {
        if (!parse_word(script, cartridge, line, word, error)) {
            return false;
        }
    }
    rp_bytes_add(&script->lines, line, sizeof *line);
    return true;
}

bool rp_script_open(RpScript *script, const RpCartridge *cartridge, const char *name,
                    const RpBytes *file, RpError *error) {
    *script = (RpScript){.seats = 1, .tick_rate = cartridge->game.tick_rate};
    RpSource source;
    RpScriptLine line = {0};
    bool fine = rp_source_open(&source, name, file, error);
    for (char *text = NULL; fine && (text = rp_source_line(&source));) {
        text[strcspn(text, "#")] = '\0';
        fine = !*text || parse_line(script, cartridge, &line, text, error) ||
               rp_source_blame(&source, error);
    }
    rp_source_close(&source);
    return fine;
}

/* The units turned during the nth tick of a line, so that rounding never adds up. */
static int16_t look_during(const RpScript *script, float degrees_per_second, int32_t nth) {
    double units = (double)degrees_per_second * RP_LOOK_UNITS_PER_DEGREE / script->tick_rate;
    return (int16_t)(floor(units * (nth + 1) + 0.5) - floor(units * nth + 0.5));
}

void rp_script_seek(RpScript *script, int32_t tick) {
    const RpScriptLine *lines = RP_ITEMS(RpScriptLine, &script->lines);
    while (script->next && lines[script->next - 1].tick > tick) {
        script->next--;
    }
    while (script->next < RP_ITEM_COUNT(RpScriptLine, &script->lines) &&
           lines[script->next].tick <= tick) {
        script->next++;
    }
}

void rp_script_play(RpScript *script, int32_t tick, RpInputs *inputs) {
    const RpScriptLine *lines = RP_ITEMS(RpScriptLine, &script->lines);
    int before = script->next;
    rp_script_seek(script, tick);
    const RpScriptLine *line = script->next ? &lines[script->next - 1] : &(RpScriptLine){0};
    for (int seat = 0; seat < script->seats; seat++) {
        RpInput *input = &inputs->seats[seat];
        *input = line->inputs.seats[seat];
        input->look_x = look_during(script, line->look[seat].x, tick - line->tick);
        input->look_y = look_during(script, line->look[seat].y, tick - line->tick);
        if (script->next == before) {
            input->menu = 0;
            rp_text_set(input->text, "");
        }
    }
}

void rp_script_close(RpScript *script) {
    rp_bytes_free(&script->lines);
}
