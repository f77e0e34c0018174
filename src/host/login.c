#include "host/login.h"

#include "core/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The file is read afresh for each change, since another window may have changed it. */
static void visit_file(RpLogin *login, bool stores) {
    RpKeptTokens *kept = rp_allocate(sizeof *kept);
    RpKeeper keeper = {0};
    RpError notice;
    bool fine = rp_keeper_open(&keeper, login->cartridge, login->folder, "tokens.sav",
                               RP_TYPE(RpKeptTokens), kept, &notice);
    for (int i = kept->tokens.count - 1; i >= 0; i--) {
        if (strcmp(kept->tokens.items[i].server, login->own.server) == 0) {
            login->own = stores ? login->own : kept->tokens.items[i];
            rp_list_remove(&kept->tokens, i);
        }
    }
    if (stores && *login->own.token) {
        rp_list_remove(&kept->tokens, kept->tokens.count == RP_MOST_TOKENS ? 0 : -1);
        *rp_list_add(&kept->tokens) = login->own;
    }
    if (!fine || (stores && !rp_keeper_store(&keeper, kept, &notice))) {
        fprintf(stderr, "%s: %s\n", login->cartridge->game.id, notice.text);
    }
    rp_keeper_close(&keeper);
    free(kept);
}

void rp_login_open(RpLogin *login, const RpCartridge *cartridge, const char *server,
                   const char *folder) {
    *login = (RpLogin){cartridge, *server ? folder : NULL};
    rp_text_set(login->own.server, server);
    visit_file(login, false);
}

static void keep_token(RpLogin *login, const char *token) {
    if (strcmp(login->own.token, token) != 0) {
        rp_text_set(login->own.token, token);
        visit_file(login, true);
    }
}

static void cut_password(RpLogin *login, int length) {
    const char *end = login->password;
    for (; length > 0 && *end; length--) {
        rp_utf8_next(&end);
    }
    size_t kept = (size_t)(end - login->password);
    memset(login->password + kept, 0, sizeof login->password - kept);
}

/* What does not fit gets no star, so the game's length is always the password's. */
static void mask(RpLogin *login, RpInput *input) {
    char stars[sizeof input->text] = {0};
    int count = 0;
    for (const char *at = input->text; *at;) {
        const char *start = at;
        size_t used = strlen(login->password);
        if (rp_utf8_next(&at) == '\b') {
            cut_password(login, rp_text_length(login->password) - 1);
            stars[count++] = '\b';
        } else if (used + (size_t)(at - start) < sizeof login->password) {
            memcpy(login->password + used, start, (size_t)(at - start));
            stars[count++] = '*';
        }
    }
    memcpy(input->text, stars, sizeof stars);
}

void rp_login_take_typing(RpLogin *login, const RpEffects *last_tick, RpInputs *inputs) {
    uint32_t masked = 0;
    for (int i = 0; i < rp_effect_count(last_tick); i++) {
        const RpEffect *effect = rp_effect_at(last_tick, i);
        int seat = effect->player;
        if (effect->kind == RP_EFFECT_SECRET && seat >= 0 && seat < RP_MAX_PLAYERS &&
            !(masked >> seat & 1)) {
            masked |= 1u << seat;
            cut_password(login, effect->asset);
            mask(login, &inputs->seats[seat]);
        }
    }
}

#define IS(Type, value)                  \
    (strcmp(message.type, #Type) == 0 && \
     rp_message_read(login->cartridge, message, RP_TYPE(Type), value, &unused))
#define PUT(Type, value, row) rp_message_write(login->cartridge, RP_TYPE(Type), value, row, &unused)

void rp_login_send(RpLogin *login, RpMessage message, RpBytes *outward, RpBytes *inward) {
    static const RpRefusal no_token = {RP_DENIAL_EXPIRED};
    RpError unused;
    RpRegister newcomer;
    RpLogIn member;
    RpResume resume;
    if (IS(RpRegister, &newcomer)) {
        rp_text_set(newcomer.password, login->password);
        PUT(RpRegister, &newcomer, outward);
    } else if (IS(RpLogIn, &member)) {
        rp_text_set(member.password, login->password);
        PUT(RpLogIn, &member, outward);
    } else if (IS(RpResume, &resume)) {
        rp_text_set(resume.token, login->own.token);
        *resume.token ? PUT(RpResume, &resume, outward) : PUT(RpRefusal, &no_token, inward);
    } else {
        rp_message_append(message, outward);
    }
    if (strcmp(message.type, "RpLogOut") == 0) {
        keep_token(login, "");
    }
}

void rp_login_receive(RpLogin *login, RpMessage message, RpBytes *inward) {
    RpError unused;
    RpWelcome welcome;
    RpRefusal refusal;
    if (IS(RpWelcome, &welcome)) {
        keep_token(login, *welcome.token ? welcome.token : login->own.token);
        cut_password(login, 0);
        memset(welcome.token, 0, sizeof welcome.token);
        PUT(RpWelcome, &welcome, inward);
    } else if (strcmp(message.type, "RpWelcome") != 0) {
        rp_message_append(message, inward);
    }
    if (IS(RpRefusal, &refusal) && refusal.reason == RP_DENIAL_EXPIRED) {
        keep_token(login, "");
    }
}
