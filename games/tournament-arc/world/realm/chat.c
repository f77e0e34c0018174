#include "world/realm/life.h"

#include <string.h>

enum { TICKS_PER_LINE = 2 * TICK_RATE, LINES_AT_ONCE = 5 };

static int find_muted(const Hero *hero, const char *name) {
    for (int i = 0; i < hero->muted.count; i++) {
        if (is_same_name(hero->muted.items[i].name, name)) {
            return i;
        }
    }
    return -1;
}

bool has_muted(const Hero *hero, const char *name) {
    return find_muted(hero, name) >= 0;
}

Verdict obey_mute(Realm *realm, Resident *resident, const Mute *mute) {
    Hero *hero = &resident->hero;
    int index = find_muted(hero, mute->name);
    if (!name_is_fit(mute->name) || mute->muted == (index >= 0)) {
        return name_is_fit(mute->name) ? VERDICT_NO_NEED : VERDICT_BAD_NAME;
    }
    HeroName *added = mute->muted ? rp_list_add(&hero->muted) : NULL;
    if (added) {
        rp_text_set(added->name, mute->name);
    } else if (mute->muted) {
        return VERDICT_MUTES_FULL;
    }
    rp_list_remove(&hero->muted, index);
    hero_changed(realm, resident);
    return VERDICT_DONE;
}

bool is_sayable(const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < ' ' || *at == 0x7f || (at[0] == 0xc2 && at[1] < 0xa0)) {
            return false;
        }
    }
    return text[strspn(text, " ")];
}

static bool is_in_earshot(const Resident *speaker, const Resident *listener) {
    return speaker == listener ||
           (speaker->hero.area == AREA_LAND && listener->hero.area == AREA_LAND &&
            is_in_sight(speaker->hero.at, listener->hero.at));
}

static bool hears(const Resident *listener, Channel channel, int64_t audience) {
    if (channel == CHANNEL_GUILD) {
        return guild_of(listener) && listener->guild->id == audience;
    }
    return channel != CHANNEL_PARTY || (listener->band && listener->band->id == audience);
}

static void tell_line(Realm *realm, Resident *listener, const Heard *heard) {
    if (!has_muted(&listener->hero, heard->name)) {
        TELL(realm, listener, heard->channel == CHANNEL_HERALD ? AFTER_STORING : AT_ONCE, Heard,
             heard);
    }
}

void spread_line(Realm *realm, int64_t audience, const Heard *heard) {
    for (Resident *listener = realm->residents; listener; listener = listener->next) {
        if (hears(listener, heard->channel, audience)) {
            tell_line(realm, listener, heard);
        }
    }
}

/* A figure means nothing on another server. */
static void say_afar(Realm *realm, int64_t audience, Heard heard) {
    spread_line(realm, audience, &heard);
    heard.figure = 0;
    realm_spread(realm, RECORD_CHAT, audience, &heard);
}

Verdict obey_say(Realm *realm, Resident *resident, const Say *say) {
    if (say->channel == CHANNEL_HERALD || !is_sayable(say->text)) {
        return VERDICT_MALFORMED;
    }
    if (say->channel == CHANNEL_GUILD ? !guild_of(resident)
                                      : say->channel == CHANNEL_PARTY && !resident->band) {
        return say->channel == CHANNEL_GUILD ? VERDICT_NO_GUILD : VERDICT_NO_PARTY;
    }
    if (realm->now < resident->silenced_until) {
        return VERDICT_MUTED;
    }
    int64_t from = resident->chat_until > realm->tick ? resident->chat_until : realm->tick;
    if (from - realm->tick > (int64_t)(LINES_AT_ONCE - 1) * TICKS_PER_LINE) {
        return VERDICT_TOO_FAST;
    }
    resident->chat_until = from + TICKS_PER_LINE;
    Heard heard = {say->channel, .figure = resident->presence.figure.id};
    rp_text_set(heard.name, resident->hero.name);
    rp_text_set(heard.text, say->text);
    if (say->channel != CHANNEL_NEAR) {
        int64_t party = say->channel == CHANNEL_PARTY ? resident->band->id : 0;
        say_afar(realm, say->channel == CHANNEL_GUILD ? resident->guild->id : party, heard);
        return VERDICT_DONE;
    }
    for (Resident *listener = realm->residents; listener; listener = listener->next) {
        if (is_in_earshot(resident, listener)) {
            tell_line(realm, listener, &heard);
        }
    }
    return VERDICT_DONE;
}

void realm_silence(Resident *resident, int64_t until) {
    resident->silenced_until = until;
}

void realm_announce(Realm *realm, const char *text) {
    Heard heard = {CHANNEL_HERALD};
    rp_text_set(heard.text, text);
    spread_line(realm, 0, &heard);
}

void realm_cry(Realm *realm, Cry which, const char *const names[3]) {
    Heard heard = {CHANNEL_HERALD};
    size_t length = 0;
    for (const char *at = realm->tuning->cries.items[which].text; *at; at++) {
        bool named = at[0] == '$' && at[1] >= '1' && at[1] <= '3' && names[at[1] - '1'];
        const char *part = named ? names[*++at - '1'] : at;
        for (size_t i = 0; (named ? part[i] : !i) && length + 1 < sizeof heard.text; i++) {
            heard.text[length++] = part[i];
        }
    }
    say_afar(realm, 0, heard);
}
