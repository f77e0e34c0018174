#include "bake/song.h"

#include "audio/sequencer.h"
#include "core/number.h"

#include <string.h>

static bool take_option(RpPackInstrument *instrument, char *option, RpError *error) {
    bool is_pan = strncmp(option, "pan=", 4) == 0;
    double value = 0;
    if (!is_pan && strncmp(option, "echo=", 5) != 0) {
        return rp_fail(error, "'%.40s' is unknown; only pan=N and echo=N follow the list", option);
    }
    bool parsed = rp_parse_between(strchr(option, '=') + 1, is_pan ? -1 : 0, 1, &value, error);
    *(is_pan ? &instrument->pan : &instrument->echo) = parsed ? (float)value : 0;
    return parsed;
}

static bool take_instrument(Song *song, char *value, RpError *error) {
    char *equals = strchr(value, '=');
    int count = RP_ITEM_COUNT(char *, &song->instrument_names);
    if (!equals || equals == value || count == MAX_INSTRUMENTS) {
        return rp_fail(error, "write 'instrument: NAME = [ZzFX list]', for up to %d",
                       MAX_INSTRUMENTS);
    }
    *equals = '\0';
    char *name = rp_trim(value);
    for (int i = 0; i < count; i++) {
        if (strcmp(RP_ITEMS(char *, &song->instrument_names)[i], name) == 0) {
            return rp_fail(error, "there is an instrument named '%s' already; rename one", name);
        }
    }
    *RP_NEW_ITEM(char *, &song->instrument_names) = name;
    RpPackInstrument *instrument = RP_NEW_ITEM(RpPackInstrument, &song->instruments);
    char *options = NULL;
    if (!zzfx_parse(equals + 1, &instrument->sound, &options, error)) {
        return false;
    }
    for (char *option = NULL; (option = rp_next_word(&options));) {
        if (!take_option(instrument, option, error)) {
            return false;
        }
    }
    return instrument->sound.parameters[RP_SYNTH_DELAY] * RP_SAMPLE_RATE <=
               RP_MAX_INSTRUMENT_DELAY ||
           rp_fail(error,
                   "an instrument's delay may be 0.25 seconds; use the song's echo for more");
}

static bool take_order(Song *song, char *steps, RpError *error) {
    for (char *step = NULL; (step = rp_next_word(&steps));) {
        bool is_loop = strcmp(step, "loop") == 0;
        if (song->plays_once || (song->loop_marked && (is_loop || strcmp(step, "end") == 0))) {
            return rp_fail(error,
                           "an order has one 'loop', or 'end' as its last word, and not both");
        }
        if (is_loop) {
            song->loop_marked = true;
            song->record.loop_row = song->record.rows;
        } else if (strcmp(step, "end") == 0) {
            song->plays_once = true;
            song->record.loop_row = song->record.rows;
        } else if (!song_add_step(song, step, error)) {
            return false;
        }
    }
    return true;
}

static bool take_number(Song *song, const char *key, const char *value, RpError *error) {
    static const char *const keys[] = {"tempo",      "rows_per_beat", "echo_rows", "echo_feedback",
                                       "instrument", "pattern",       "order"};
    RpPackSong *record = &song->record;
    double real = 0;
    int64_t whole = 0;
    bool parsed = false;
    if (rp_names_match(key, "tempo")) {
        parsed = rp_parse_between(value, 1, 1000, &real, error);
        record->tempo = parsed ? (float)real : 0;
    } else if (rp_names_match(key, "rows_per_beat")) {
        parsed = rp_parse_integer(value, 1, 32, &whole, error);
        record->rows_per_beat = (uint32_t)whole;
    } else if (rp_names_match(key, "echo_rows")) {
        parsed = rp_parse_integer(value, 0, 1000, &whole, error);
        record->echo_rows = (uint32_t)whole;
    } else if (rp_names_match(key, "echo_feedback")) {
        parsed = rp_parse_between(value, 0, 0.9, &real, error);
        record->echo_feedback = parsed ? (float)real : 0;
    } else {
        fail_unknown_setting(key, keys, RP_LENGTH(keys), error);
    }
    return parsed;
}

static bool take_line(Song *song, char *line, RpError *error) {
    char *key = NULL;
    char *value = NULL;
    char *slashes = strstr(line, "//");
    if (slashes) {
        *slashes = '\0';
    }
    line = rp_strip_comment(line);
    if (!split_setting(line, &key, &value)) {
        return !*line || song_add_line(song, line, error);
    }
    if (rp_names_match(key, "instrument")) {
        return take_instrument(song, value, error);
    }
    if (rp_names_match(key, "pattern")) {
        return song_begin_pattern(song, value, error);
    }
    return rp_names_match(key, "order") ? take_order(song, value, error)
                                        : take_number(song, key, value, error);
}

static bool check_song(const Song *song, RpError *error) {
    const RpPackSong *record = &song->record;
    double row_frames = rp_song_frames_per_row(record);
    if (!record->rows || (song->loop_marked && record->loop_row == record->rows)) {
        return rp_fail(error, "the song has nothing to play; list its patterns after 'order:'");
    }
    if (record->rows * row_frames > (double)RP_MAX_SOUND_SECONDS * RP_SAMPLE_RATE) {
        return rp_fail(error, "a song may last %d seconds before it loops; shorten it",
                       RP_MAX_SOUND_SECONDS);
    }
    return record->echo_rows * row_frames <= RP_MAX_SONG_ECHO ||
           rp_fail(error, "the echo may be 1.5 seconds; lower echo_rows");
}

static int compare_notes(const void *a, const void *b) {
    return (int)((const RpPackNote *)a)->row - (int)((const RpPackNote *)b)->row;
}

bool bake_song(Baker *baker, Asset *asset, RpSource *source, RpError *error) {
    Song song = {source, {.tempo = 120, .rows_per_beat = 4, .echo_feedback = 0.35f}};
    bool fine = true;
    for (char *line = NULL; fine && (line = rp_source_line(source));) {
        fine = take_line(&song, line, error);
    }
    fine = fine && check_song(&song, error);
    if (fine) {
        rp_sort(song.notes.data, RP_ITEM_COUNT(RpPackNote, &song.notes), sizeof(RpPackNote),
                compare_notes);
        song.record.instruments =
            pack_add_items(baker, &song.instruments, sizeof(RpPackInstrument));
        song.record.notes = pack_add_items(baker, &song.notes, sizeof(RpPackNote));
        asset->offset = pack_add(baker, &song.record, sizeof song.record);
        rp_bytes_add_string(&baker->timing, asset->constant.text);
        rp_bytes_add(&baker->timing, &song.record.tempo, sizeof song.record.tempo);
    }
    RpBytes *const lists[] = {&song.instruments, &song.instrument_names, &song.patterns,
                              &song.lines,       &song.line_notes,       &song.notes};
    for (int i = 0; i < RP_LENGTH(lists); i++) {
        rp_bytes_free(lists[i]);
    }
    return fine;
}
