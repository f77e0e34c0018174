#include "bake/song.h"

#include "core/number.h"

#include <string.h>

static int find_pattern(const Song *song, const char *name, RpError *error) {
    const SongPattern *patterns = RP_ITEMS(SongPattern, &song->patterns);
    int count = RP_ITEM_COUNT(SongPattern, &song->patterns);
    RpNearest nearest = {.wanted = name};
    for (int i = 0; i < count; i++) {
        if (strcmp(patterns[i].name, name) == 0) {
            return i;
        }
    }
    for (int i = 0; error && i < count; i++) {
        rp_nearest_offer(&nearest, patterns[i].name);
    }
    if (error) {
        rp_fail_unknown(error, "pattern above this line", &nearest);
    }
    return -1;
}

bool song_begin_pattern(Song *song, const char *name, RpError *error) {
    if (!*name || name[strcspn(name, " \t+")] || strcmp(name, "loop") == 0 ||
        strcmp(name, "end") == 0) {
        return rp_fail(error, "a pattern's name is one word with no '+', other than loop and end");
    }
    if (find_pattern(song, name, NULL) >= 0) {
        return rp_fail(error, "there is a pattern named '%s' already; rename one", name);
    }
    if (RP_ITEM_COUNT(SongPattern, &song->patterns) == MAX_PATTERNS) {
        return rp_fail(error, "a song may have %d patterns", MAX_PATTERNS);
    }
    *RP_NEW_ITEM(SongPattern, &song->patterns) =
        (SongPattern){name, .first_line = RP_ITEM_COUNT(SongLine, &song->lines)};
    return true;
}

static int find_instrument(const Song *song, const char *name, RpError *error) {
    char *const *names = RP_ITEMS(char *, &song->instrument_names);
    int count = RP_ITEM_COUNT(char *, &song->instrument_names);
    RpNearest nearest = {.wanted = name};
    for (int i = 0; i < count; i++) {
        if (strcmp(names[i], name) == 0) {
            return i;
        }
    }
    for (int i = 0; i < count; i++) {
        rp_nearest_offer(&nearest, names[i]);
    }
    rp_fail_unknown(error, "instrument above this line", &nearest);
    return -1;
}

/* "C4", "F#2" or "Bb5"; "x" is the instrument's own pitch. */
static bool parse_key(const char *text, uint8_t *key, RpError *error) {
    static const char scale[] = "C.D.EF.G.A.B";
    int upper = *text >= 'a' ? *text - 'a' + 'A' : *text;
    const char *step = upper >= 'A' && upper <= 'G' ? strchr(scale, upper) : NULL;
    int accidental = step ? (text[1] == '#') - (text[1] == 'b') : 0;
    const char *octave = step ? text + 1 + (accidental != 0) : "";
    *key = 0;
    if (*octave >= '0' && *octave <= '9' && !octave[1]) {
        *key = (uint8_t)(12 * (*octave - '0' + 1) + (int)(step - scale) + accidental);
    }
    return *key || (upper == 'X' && !text[1]) ||
           rp_fail(error,
                   "'%.40s' is not a note; write C4, F#2, Bb5 or x, or - to hold, or . to rest",
                   text);
}

/* Keys joined by '+' sound together, and "@0.5" after them sets their volume. */
static bool add_chord(Song *song, char *cell, RpPackNote note, RpError *error) {
    char *at = strchr(cell, '@');
    double volume = 1;
    if (at) {
        *at = '\0';
    }
    if (at && !rp_parse_between(at + 1, 0, 4, &volume, error)) {
        return false;
    }
    note.volume = (float)volume;
    for (char *next = NULL; cell; cell = next) {
        next = strchr(cell, '+');
        if (next) {
            *next++ = '\0';
        }
        if (!parse_key(cell, &note.key, error)) {
            return false;
        }
        *RP_NEW_ITEM(RpPackNote, &song->line_notes) = note;
    }
    return true;
}

static void hold_chord(Song *song, int first_note) {
    for (int i = first_note; i < RP_ITEM_COUNT(RpPackNote, &song->line_notes); i++) {
        RpPackNote *note = &RP_ITEMS(RpPackNote, &song->line_notes)[i];
        note->held_rows += note->held_rows < UINT16_MAX;
    }
}

/* A cell is a row, but for a run of '-' and '.', in which each character is one. */
static bool read_cells(Song *song, SongLine *line, int instrument, char *cells, RpError *error) {
    int chord = INT32_MAX;
    for (char *cell = NULL; (cell = rp_next_word(&cells));) {
        if (cell[strspn(cell, "-.|")]) {
            chord = RP_ITEM_COUNT(RpPackNote, &song->line_notes);
            if (!add_chord(song, cell, (RpPackNote){line->rows++, 0, (uint8_t)instrument}, error)) {
                return false;
            }
            continue;
        }
        for (; *cell; cell++) {
            line->rows += *cell != '|';
            chord = *cell == '.' ? INT32_MAX : chord;
            hold_chord(song, *cell == '-' ? chord : INT32_MAX);
        }
    }
    return line->rows || rp_fail(error, "the line has no rows; follow the instrument with notes");
}

bool song_add_line(Song *song, char *line, RpError *error) {
    int patterns = RP_ITEM_COUNT(SongPattern, &song->patterns);
    if (!patterns) {
        return rp_fail(error, "notes go in a pattern; start one with 'pattern: NAME'");
    }
    SongLine read = {.first_note = RP_ITEM_COUNT(RpPackNote, &song->line_notes),
                     .source_line = song->source->line};
    int instrument = find_instrument(song, rp_next_word(&line), error);
    if (instrument < 0 || !read_cells(song, &read, instrument, line, error)) {
        return false;
    }
    SongPattern *pattern = &RP_ITEMS(SongPattern, &song->patterns)[patterns - 1];
    read.note_count = RP_ITEM_COUNT(RpPackNote, &song->line_notes) - read.first_note;
    *RP_NEW_ITEM(SongLine, &song->lines) = read;
    pattern->rows = read.rows > pattern->rows ? read.rows : pattern->rows;
    pattern->line_count++;
    return true;
}

static bool play_line(Song *song, const SongLine *line, uint32_t rows, RpError *error) {
    if (rows % line->rows) {
        song->source->line = line->source_line;
        return rp_fail(error,
                       "this line has %u rows, which do not divide the %u that it must fill; "
                       "count them again",
                       line->rows, rows);
    }
    if (song->notes.size / sizeof(RpPackNote) +
            (uint64_t)(rows / line->rows) * (uint64_t)line->note_count >
        MAX_NOTES) {
        return rp_fail(error, "a song may have %d notes; shorten it", MAX_NOTES);
    }
    for (uint32_t start = 0; line->note_count && start < rows; start += line->rows) {
        for (int i = 0; i < line->note_count; i++) {
            RpPackNote note = RP_ITEMS(RpPackNote, &song->line_notes)[line->first_note + i];
            note.row += song->record.rows + start;
            *RP_NEW_ITEM(RpPackNote, &song->notes) = note;
        }
    }
    return true;
}

bool song_add_step(Song *song, char *step, RpError *error) {
    enum { MAX_LAYERS = 32 };
    const SongPattern *layers[MAX_LAYERS];
    int count = 0;
    uint32_t rows = 0;
    for (char *plus = strchr(step, '+'); plus; plus = strchr(plus, '+')) {
        *plus = ' ';
    }
    for (const char *name = NULL; (name = rp_next_word(&step)); count++) {
        int index = find_pattern(song, name, error);
        if (index < 0 || count == MAX_LAYERS) {
            return index >= 0 && rp_fail(error, "%d patterns may play together", MAX_LAYERS);
        }
        layers[count] = &RP_ITEMS(SongPattern, &song->patterns)[index];
        rows = layers[count]->rows > rows ? layers[count]->rows : rows;
    }
    for (int layer = 0; layer < count; layer++) {
        for (int i = 0; i < layers[layer]->line_count; i++) {
            const SongLine *line = &RP_ITEMS(SongLine, &song->lines)[layers[layer]->first_line + i];
            if (!play_line(song, line, rows, error)) {
                return false;
            }
        }
    }
    song->record.rows += rows;
    return song->record.rows <= MAX_NOTES || rp_fail(error, "the song is too long; shorten it");
}
