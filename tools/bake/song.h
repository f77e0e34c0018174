/* song.h: a .song being read. docs/sound.md describes the format. */
#pragma once

#include "bake/baker.h"

enum { MAX_INSTRUMENTS = 255, MAX_PATTERNS = 1024, MAX_NOTES = 1 << 20 };

/* One line of a pattern. It repeats to fill the pattern, and a pattern to fill its step. */
typedef struct SongLine {
    uint32_t rows;
    int first_note;
    int note_count;
    int source_line;
} SongLine;

typedef struct SongPattern {
    const char *name;
    uint32_t rows;
    int first_line;
    int line_count;
} SongPattern;

typedef struct Song {
    RpSource *source;
    RpPackSong record;
    RpBytes instruments;      /* of RpPackInstrument */
    RpBytes instrument_names; /* of char *, into the source */
    RpBytes patterns;
    RpBytes lines;
    RpBytes line_notes; /* of RpPackNote, with rows counted from the start of their line */
    RpBytes notes;      /* of RpPackNote, for the whole song */
    bool loop_marked;
    bool plays_once;
} Song;

/* song_pattern.c */
bool song_begin_pattern(Song *song, const char *name, RpError *error);
bool song_add_line(Song *song, char *line, RpError *error);
/* Appends a step of the order: pattern names joined by '+', which play together. */
bool song_add_step(Song *song, char *step, RpError *error);
