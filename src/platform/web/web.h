/* web.h: the browser platform, on Emscripten.
 * The scripts in page/ listen to the browser, and call the rp_web_ functions. They supply the
 * rp_page_ functions through imports.js. */
#pragma once

#include "host/console.h"

#include <emscripten/emscripten.h>

typedef struct RpWeb {
    RpBackend platform;
    RpHost host;
    RpConsole console;
    intptr_t context;
    void *pack;
} RpWeb;

/* A page runs one game. */
extern RpWeb rp_web;

/* graphics.c */
bool rp_web_open_graphics(void *self, const RpGame *game, bool hidden, RpGlContext *context,
                          RpError *error);
bool rp_web_has_lost_graphics(void *self);

/* events.c */
const char *rp_web_control_label(void *self, int control);

/* Returns the size of the game's assets, and copies them if `bytes` is not NULL. */
int rp_page_pack(void *bytes);
double rp_page_read_decimal(const char *text);
void rp_page_start(const char *title, int sample_rate);
int rp_page_gl_number(uint32_t name);
void rp_page_gl_text(uint32_t name, char *text, int room);
bool rp_page_can_fill_screen(void);
void rp_page_fill_screen(bool on);
/* The character on a key, or 0 if the browser has not told. */
uint32_t rp_page_key_character(int control);
bool rp_page_can_store(void);
/* Returns the size of what is stored under a name, or -1, and copies it if it fits. */
int rp_page_load(const char *name, void *bytes, int room);
/* False if the browser refuses. */
bool rp_page_store(const char *name, const void *bytes, int size);
void rp_page_remove(const char *name);
/* Offers a file for download, in the message that ends the run. */
void rp_page_offer(const char *name, const void *bytes, int size);

/* The one WebSocket. Receiving returns the message's size, or -1. */
bool rp_page_connect(const char *url);
int rp_page_socket_state(void);
bool rp_page_send(const void *bytes, int size);
int rp_page_receive(void *bytes, int room);
void rp_page_disconnect(void);
void rp_page_random(void *bytes, int size);
/* The URL in the page's data-KIND, or else that of the page's own host. */
void rp_page_address(const char *kind, char *url, int room);
void rp_page_show_room(const char *relay, const char *room);
void rp_page_share_room(void);
