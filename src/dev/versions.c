#include "dev/versions.h"

#include "core/encoding.h"

#include <stdlib.h>
#include <string.h>

void *rp_versions_keep(RpVersions *versions, void *memory) {
    return *RP_NEW_ITEM(void *, &versions->kept) = memory;
}

static RpCartridge copy_of(const RpCartridge *cartridge) {
    RpCartridge copy = *cartridge;
    size_t size = cartridge->tuning ? cartridge->game.tuning->size : 0;
    copy.tuning = size ? memcpy(rp_allocate(size), cartridge->tuning, size) : NULL;
    return copy;
}

static void append(RpVersions *versions, RpCartridge cartridge, const char *const *overrides,
                   int count) {
    RpVersion *version = rp_allocate(sizeof *version);
    const char **copies =
        rp_versions_keep(versions, rp_allocate(sizeof *copies * (size_t)(count + 1)));
    for (int i = 0; i < count; i++) {
        copies[i] = rp_versions_keep(versions, rp_duplicate(overrides[i]));
    }
    *version = (RpVersion){cartridge, copies, count, versions->latest};
    versions->latest = version;
}

void rp_versions_adopt(RpVersions *versions, RpHost *host) {
    append(versions, copy_of(&host->cartridge), host->options.overrides,
           host->options.override_count);
    versions->host = host;
    versions->active = versions->latest;
}

void rp_versions_close(RpVersions *versions) {
    while (versions->latest) {
        RpVersion *version = versions->latest;
        versions->latest = version->earlier;
        rp_cartridge_close(&version->cartridge);
        free(version);
    }
    for (int i = 0; i < RP_ITEM_COUNT(void *, &versions->kept); i++) {
        free(RP_ITEMS(void *, &versions->kept)[i]);
    }
    rp_bytes_free(&versions->kept);
}

static bool check_same_frame(const RpGame *old, const RpGame *game, RpError *error) {
    const struct {
        const char *name;
        bool same;
    } fields[] = {{"id", strcmp(old->id, game->id) == 0},
                  {"width", old->width == game->width},
                  {"height", old->height == game->height},
                  {"tick_rate", old->tick_rate == game->tick_rate},
                  {"players", old->players == game->players},
                  {"profile", !old->profile == !game->profile},
                  {"service", old->service.driver_ == game->service.driver_}};
    for (int i = 0; i < RP_LENGTH(fields); i++) {
        if (!fields[i].same) {
            return rp_fail(error, "RP_GAME: .%s cannot change while the game runs; start it again",
                           fields[i].name);
        }
    }
    return true;
}

bool rp_versions_add(RpVersions *versions, const RpProgram *program, const RpPack *pack,
                     const char *const *overrides, int override_count, RpError *error) {
    RpCartridge cartridge;
    if (!rp_cartridge_open(&cartridge, program, pack, overrides, override_count, error)) {
        return false;
    }
    if (!check_same_frame(&versions->host->cartridge.game, &cartridge.game, error) ||
        !rp_bindings_defaults(&(RpBindings){0}, &cartridge, error)) {
        rp_cartridge_close(&cartridge);
        return false;
    }
    append(versions, cartridge, overrides, override_count);
    return true;
}

static void bind_code(RpHost *host) {
    const RpCartridge *cartridge = &host->cartridge;
    RpError checked;
    rp_bindings_defaults(&host->bindings, cartridge, &checked);
    rp_bindings_load(&host->bindings, cartridge, &host->settings);
    rp_host_update_prompts(host);
    host->first_scene = host->first_scene < cartridge->scene_count ? host->first_scene : 0;
    if (cartridge->game.profile) {
        free(host->profile);
        host->profile = rp_allocate(cartridge->game.profile->size);
        host->profile_keeper.type = cartridge->game.profile;
    }
    for (int i = 0; i < host->options.bot_count; i++) {
        RpSeatedBot *seated = &host->bots[i];
        int seat = seated->bot.seat;
        rp_bot_close(seated);
        if (!rp_bot_open(seated, cartridge, host->options.bots[i], seat, host->simulation.seed,
                         &checked)) {
            rp_bot_open(seated, cartridge, "idle", seat, 0, &checked);
        }
    }
}

static void bind_pictures(RpScreen *screen, const RpCartridge *cartridge) {
    RpDrawList *list = &screen->list;
    const RpPackPalette *palette =
        rp_pack_asset(cartridge->pack, RP_ASSET_PALETTE, cartridge->game.palette);
    if (screen->open && (list->pack != cartridge->pack || list->palette != palette)) {
        list->pack = cartridge->pack;
        list->palette = palette;
        list->last_id = 0;
        list->last_sprite = NULL;
        rp_bytes_free(&list->cuts);
        rp_renderer_reload(&screen->renderer, list);
    }
}

/* It leaves the state zeroed. */
static void activate(RpVersions *versions, const RpVersion *version) {
    RpHost *host = versions->host;
    RpSimulation *simulation = &host->simulation;
    RpCartridge old = host->cartridge;
    const RpCartridge *cartridge = &host->cartridge;
    host->cartridge = copy_of(&version->cartridge);
    versions->active = version;
    if (host->service.open) {
        rp_versions_keep(versions, old.tuning); /* a service may have kept its address */
    } else {
        rp_cartridge_close(&old);
    }
    free(simulation->state);
    free(simulation->scratch);
    simulation->state = rp_allocate(cartridge->program->state->size);
    simulation->scratch =
        cartridge->game.scratch_size ? rp_allocate(cartridge->game.scratch_size) : NULL;
    if (old.program != cartridge->program || old.data_hash != cartridge->data_hash) {
        free(simulation->derived);
        free(simulation->derived_key);
        simulation->derived = simulation->derived_key = NULL;
    }
    if (old.program != cartridge->program) {
        bind_code(host);
    }
    for (int i = 0; i < host->options.bot_count; i++) {
        host->bots[i].bot.tuning = cartridge->tuning;
    }
    bind_pictures(&host->screen, cartridge);
}

static void refresh_derived(RpSimulation *simulation) {
    if (simulation->cartridge->game.derived.refresh_) {
        simulation->cartridge->game.derived.refresh_(simulation);
    }
}

void rp_versions_restore(RpVersions *versions, const RpVersion *version, const void *snapshot) {
    RpSimulation *simulation = &versions->host->simulation;
    /* A tick that failed may have left a state that is not safe to restore over. */
    if (version != versions->active || simulation->failed) {
        activate(versions, version);
    }
    rp_simulation_restore(simulation, snapshot);
    refresh_derived(simulation);
    simulation->failed = false;
    rp_bytes_cut(&simulation->effects.items, 0);
}

/* The device holds on to the mixer, so the speaker stays and only its sounds change. */
static void bind_sounds(RpHost *host) {
    RpSpeaker *speaker = host->speaker;
    const RpPack *pack = host->cartridge.pack;
    if (!speaker || speaker->pack == pack) {
        return;
    }
    const RpPack *old = speaker->pack;
    RpSamples *old_sounds = speaker->sounds;
    RpSpeaker *fresh = rp_speaker_open(pack, &host->settings);
    rp_host_lock_audio(host, true);
    speaker->pack = pack;
    speaker->sounds = fresh->sounds;
    memset(speaker->mixer.voices, 0, sizeof speaker->mixer.voices);
    memset(speaker->loops, 0, sizeof speaker->loops);
    for (uint32_t i = 0; i < old->entries.count; i++) {
        RpPackEntry entry = RP_PACK_ITEMS(RpPackEntry, old, old->entries)[i];
        if (entry.kind == RP_ASSET_SONG && rp_pack_at(old, entry.offset) == speaker->mixer.song) {
            rp_mixer_music(&speaker->mixer, pack, rp_pack_asset(pack, RP_ASSET_SONG, entry.id),
                           0.2f);
        }
    }
    rp_host_lock_audio(host, false);
    fresh->pack = old;
    fresh->sounds = old_sounds;
    rp_speaker_close(fresh);
}

void rp_versions_upgrade(RpVersions *versions) {
    RpHost *host = versions->host;
    RpSimulation *simulation = &host->simulation;
    const RpCartridge *cartridge = &host->cartridge;
    const RpType *old_state = cartridge->program->state;
    const RpPack *old_pack = cartridge->pack;
    RpBytes named = {0};
    rp_encode(cartridge, old_state, simulation->state, &named);
    activate(versions, versions->latest);
    const RpType *state = cartridge->program->state;
    rp_decode(cartridge, state, simulation->state, &(RpReader){named.data, named.size});
    rp_bytes_free(&named);
    if (cartridge->tweens) {
        rp_migrate_tweens(old_state, state, rp_field_at(cartridge->tweens, simulation->state));
    }
    if (cartridge->pack != old_pack) {
        rp_migrate_talks(old_pack, cartridge->pack, (RpStatePart){state, simulation->state});
    }
    refresh_derived(simulation);
    bind_sounds(host);
}
