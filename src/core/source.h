/* source.h: text files as people save them.
 * Every text format is read through here, so each takes a byte-order mark, UTF-16, Windows-1252,
 * any line ending and no final newline. */
#pragma once

#include "core/bytes.h"
#include "core/error.h"

enum { RP_MAX_SOURCE_BYTES = 16 << 20 };

typedef struct RpSource {
    const char *name; /* for messages; not owned */
    RpBytes text;     /* UTF-8, with '\n' between lines */
    size_t at;
    int line; /* the one last read, from 1 */
} RpSource;

bool rp_source_open(RpSource *source, const char *name, const RpBytes *file, RpError *error);
/* The same, for a reader that reports bad UTF-8 itself: each bad byte becomes U+FFFD. */
bool rp_source_open_unicode(RpSource *source, const char *name, const RpBytes *file,
                            RpError *error);
void rp_source_close(RpSource *source);
/* The next line, trimmed, or NULL at the end. The caller may write into it. */
char *rp_source_line(RpSource *source);
/* Puts "name:line: " before the message. Returns false. */
bool rp_source_blame(const RpSource *source, RpError *error);

/* These three cut their argument in place. */
char *rp_trim(char *text);
/* Cuts at a '#' that starts a word, unless the word is a colour such as #ff8800. */
char *rp_strip_comment(char *line);
/* The next word between spaces, or NULL. */
char *rp_next_word(char **cursor);

/* Equal but for ASCII case, and with ' ' and '-' read as '_'. */
bool rp_names_match(const char *a, const char *b);
