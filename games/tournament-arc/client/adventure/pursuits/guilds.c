/* The player's party and guild. */
#include "assets.h"
#include "client/adventure/pursuits.h"

#include <string.h>

const char *rank_title(Rank rank) {
    static const char *const titles[RP_COUNT(Rank)] = {"",       "Applicant", "Recruit",
                                                       "Member", "Officer",   "Leader"};
    return titles[rank];
}

bool is_own_guild(const Fellows *fellows, const char *name, bool allies) {
    const Guild *guild = &fellows->membership.guild;
    return fellows->membership.rank >= RANK_RECRUIT &&
           (strcmp(guild->name, name) == 0 || (allies && guild_is_allied(guild, name)));
}

bool is_companion(const Fellows *fellows, int32_t figure) {
    for (int i = 0; i < fellows->party.members.count; i++) {
        if (fellows->party.members.items[i].figure == figure) {
            return true;
        }
    }
    return false;
}

Deed named_deed(Verb verb, int32_t what, const char *name) {
    Deed deed = {verb, what};
    rp_text_set(deed.name, name);
    return deed;
}

static void ask_about_member(Adventure *adventure, const char *name, Rank rank) {
    Rank mine = adventure->fellows.membership.rank;
    Question *question = ask(adventure, name, rank_title(rank));
    for (Rank to = RANK_RECRUIT; to <= RANK_LEADER; to++) {
        if (rank_may_appoint(mine, rank, to) == VERDICT_DONE) {
            Control *option = add_option(question, named_deed(VERB_APPOINT, to, name), "");
            print_into(option->label, "%s: %s",
                       rank == RANK_APPLICANT ? "Admit"
                       : to > rank            ? "Promote"
                                              : "Demote",
                       rank_title(to));
            option->caution = to == RANK_LEADER ? PASSAGE_ABDICATE : PASSAGE_NONE;
        }
    }
    if (rank_may_appoint(mine, rank, RANK_NONE) == VERDICT_DONE) {
        add_option(question, named_deed(VERB_APPOINT, RANK_NONE, name),
                   rank == RANK_APPLICANT ? "Turn away" : "Expel")
            ->caution = rank == RANK_APPLICANT ? PASSAGE_NONE : PASSAGE_EXPEL;
    }
    add_option(question, (Deed){0}, "Back");
}

const Pact *pact_with(const Guild *guild, const char *name) {
    for (int i = 0; i < guild->pacts.count; i++) {
        if (strcmp(guild->pacts.items[i].guild, name) == 0) {
            return &guild->pacts.items[i];
        }
    }
    return NULL;
}

static void ask_about_guild(Adventure *adventure, const char *name) {
    const Membership *membership = &adventure->fellows.membership;
    const Pact *pact = pact_with(&membership->guild, name);
    Question *question = ask(adventure, name, "");
    if (membership->rank < RANK_RECRUIT) {
        add_option(question, named_deed(VERB_APPLY, 0, name), "Apply to join");
    } else if (!pact || !pact->ours) {
        add_option(question, named_deed(VERB_ALLY, true, name),
                   pact ? "Accept their offer" : "Offer an alliance")
            ->dim = membership->rank < RANK_OFFICER;
    }
    if (pact) {
        add_option(question, named_deed(VERB_ALLY, false, name),
                   !pact->ours    ? "Turn it down"
                   : pact->theirs ? "End the alliance"
                                  : "Take back the offer")
            ->dim = membership->rank < RANK_OFFICER;
    }
    add_option(question, (Deed){0}, "Back");
}

static void begin(Adventure *adventure, RpTick *tick, Deed deed) {
    (void)tick;
    if (deed.verb == VERB_MEMBER) {
        ask_about_member(adventure, deed.name, deed.what);
    } else if (deed.verb == VERB_PETITION) {
        ask_about_guild(adventure, deed.name);
    }
}

#define SEND_NAMED(Type, field, ...)                           \
    do {                                                       \
        Type command = {.serial = order->serial, __VA_ARGS__}; \
        rp_text_set(command.field, deed->name);                \
        rp_send(tick, Type, &command);                         \
    } while (0)

static void send(const Adventure *adventure, RpTick *tick, const Order *order) {
    const Deed *deed = &order->deed;
    (void)adventure;
    // clang-format off
    switch (deed->verb) {
    case VERB_LEAVE_PARTY: rp_send(tick, LeaveParty, &(LeaveParty){order->serial}); break;
    case VERB_FOUND: SEND_NAMED(Found, name, .name = ""); break;
    case VERB_APPLY: SEND_NAMED(Apply, guild, .guild = ""); break;
    case VERB_APPOINT: SEND_NAMED(Appoint, name, .rank = deed->what); break;
    case VERB_ALLY: SEND_NAMED(Ally, guild, .allied = deed->what); break;
    case VERB_DEPOSIT: SEND(Deposit, deed->what, deed->how); break;
    case VERB_WITHDRAW: SEND(Withdraw, deed->what, deed->how); break;
    default: break;
    }
    // clang-format on
}

/* The register of guilds comes only with a visit. */
static void done(Adventure *adventure, RpTick *tick, const Order *order) {
    Verb verb = order->deed.verb;
    if (verb == VERB_FOUND && adventure->desk.page == PAGE_FOUNDING) {
        open_page(adventure, PAGE_GUILD);
    }
    if ((verb == VERB_FOUND || verb == VERB_APPOINT) && adventure->desk.page == PAGE_GUILD) {
        give_order(adventure, tick, (Deed){VERB_VISIT, adventure->dealings.site});
    }
}

static int applicants_to(const Guild *guild) {
    int count = 0;
    for (int i = 0; i < guild->members.count; i++) {
        count += guild->members.items[i].rank == RANK_APPLICANT;
    }
    return count;
}

static void hear_membership(Adventure *adventure, RpTick *tick, const Membership *fresh) {
    Membership *known = &adventure->fellows.membership;
    if (fresh->rank != known->rank) {
        if (fresh->rank) {
            toast(adventure, false, "Your rank in %s: %s.", fresh->guild.name,
                  rank_title(fresh->rank));
        } else {
            toast(adventure, false, "Your name is off the roll of %s.", known->guild.name);
        }
        rp_event(tick, "rank", .detail = rank_title(fresh->rank));
    }
    if (fresh->rank >= RANK_OFFICER &&
        applicants_to(&fresh->guild) > applicants_to(&known->guild)) {
        toast(adventure, false, "An applicant waits at the guild hall.");
    }
    *known = *fresh;
}

static void hear_party(Adventure *adventure, RpTick *tick, const Party *party) {
    char size[12];
    if (party->members.count != adventure->fellows.party.members.count) {
        print_into(size, "%d", party->members.count);
        toast(adventure, false,
              party->members.count ? "Your party is %s strong." : "You travel alone again.", size);
        rp_play(tick, SOUND_CHIME);
        rp_event(tick, "party", .detail = size);
    }
    adventure->fellows.party = *party;
}

static void hear(Adventure *adventure, RpTick *tick, int i) {
    HEAR(Party, hear_party);
    HEAR(Membership, hear_membership);
    KEEP(Guilds, adventure->fellows.guilds);
}

const Pursuit guild_pursuit = {begin, send, done, hear};
