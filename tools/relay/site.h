/* site.h: a folder's files over HTTP. */
#pragma once

#include "core/error.h"

struct lws;

/* The folder's real path, to be freed; or NULL. */
char *site_open(const char *folder, RpError *error);
/* Answers a request for `path`, which is decoded and has no query. `root` may be NULL, for a relay
 * that serves nothing. It returns what libwebsockets' callback should. */
int site_answer(const char *root, struct lws *connection, const char *path);
