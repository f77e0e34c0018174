/* site.h: a folder's files over HTTP. */
#pragma once

#include "core/error.h"

struct lws;

/* The folder's real path, to be freed; or NULL. */
char *site_open(const char *folder, RpError *error);
/* Sends a whole short answer. Close the connection after it. */
void site_reply(struct lws *connection, int status, const char *type, const char *body);
/* Answers a request for `path`, which is decoded and has no query. `root` may be NULL, for a relay
 * that serves nothing. It returns what libwebsockets' callback should. */
int site_answer(const char *root, struct lws *connection, const char *path);
