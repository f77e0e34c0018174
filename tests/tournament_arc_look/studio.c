#include "tournament_arc_look/studio.h"

#include "host/host.h"

static void close_list(void *list) {
    rp_draw_close(list);
}

Studio *open_studio(void) {
    Studio *studio = scratch(sizeof *studio);
    RpError error;
    const RpPack *pack = rp_pack_open(rp_pack_bytes, rp_pack_size, &error);
    expect(pack, "%s", error.text);
    studio->cartridge = open_game(&rp_program, pack, NULL);
    studio->tuning = studio->cartridge->tuning;
    rp_draw_open(&studio->list, studio->cartridge);
    at_test_end(close_list, &studio->list);
    studio->canvas = (RpCanvas){studio->list.screen.x, studio->list.screen.y,
                                .tuning = studio->tuning, .list_ = &studio->list};
    return studio;
}

Fight *new_fight(const Studio *studio, Kin first, Kin second) {
    const KinRules *kin = studio->tuning->fight.kin;
    Fight *fight = scratch(sizeof *fight);
    loadout_full(&fight->loadouts[0], studio->tuning, first);
    loadout_full(&fight->loadouts[1], studio->tuning, second);
    fight_start(fight, studio->tuning, &fight->loadouts[0], &fight->loadouts[1]);
    fight->fighters[0].at.x = -kin[first].size.x / 2;
    fight->fighters[1].at.x = kin[second].size.x / 2;
    return fight;
}

void play(const Studio *studio, Fight *fight, uint32_t first, uint32_t second, int ticks) {
    for (int i = 0; i < ticks; i++) {
        fight_rehearse(fight, studio->tuning, (const uint32_t[]){first, second});
    }
}

RpCanvas *begin_picture(Studio *studio) {
    rp_draw_begin(&studio->list, (int)studio->canvas.width, (int)studio->canvas.height);
    return &studio->canvas;
}

uint64_t end_picture(Studio *studio) {
    const uint8_t *bytes = RP_ITEMS(uint8_t, &studio->list.quads);
    uint64_t hash = 0;
    expect(rp_draw_finish(&studio->list), "%s", studio->list.failure.text);
    for (size_t i = 0; i < studio->list.quads.size; i++) {
        hash = (hash ^ bytes[i]) * 0x100000001b3 + 1;
    }
    return hash;
}

uint64_t picture_of(Studio *studio, const Fight *fight) {
    arena_draw(begin_picture(studio), fight, BACKDROP_DOJO);
    arena_hud(&studio->canvas, fight, &(ArenaHud){{0, 1}, 2, {0, 1}});
    return end_picture(studio);
}
