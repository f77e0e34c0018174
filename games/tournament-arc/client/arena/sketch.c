#include "client/arena/arena.h"

#define WEAK __attribute__((weak))

WEAK void arena_draw(RpCanvas *canvas, const Fight *fight, Backdrop backdrop) {
    (void)backdrop;
    for (int seat = 0; seat < 2; seat++) {
        RpRect box = fighter_body(fight, canvas->tuning, seat);
        rp_box(canvas, rp_rect(box.x + 240 - fight->view_x, box.y + 236, box.width, box.height), 0);
    }
}
WEAK void arena_hud(RpCanvas *canvas, const Fight *fight, const ArenaHud *hud) {
    (void)canvas, (void)fight, (void)hud;
}
WEAK void arena_banner(RpCanvas *canvas, const char *text, int ticks) {
    (void)canvas, (void)text, (void)ticks;
}
WEAK RpSong arena_song(Backdrop backdrop) {
    return backdrop * 0;
}
