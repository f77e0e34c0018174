/* The guild hall: the register for an outsider, and for a member the guild's own affairs. */
#include "assets.h"
#include "client/adventure/pages/pages.h"
#include "client/adventure/scenery/scenery.h"

#include <string.h>

#define ROLL rp_rect(150, 32, 318, 212)

enum { TAB_MEMBERS, TAB_STORE, TAB_ALLIANCES, TAB_OUTPOSTS };

static void add_members(const View *view, Column *column) {
    const Membership *membership = &view->adventure->fellows.membership;
    for (int i = 0; i < 2 * membership->guild.members.count; i++) {
        const Member *member =
            &membership->guild.members.items[i % membership->guild.members.count];
        bool waits = member->rank == RANK_APPLICANT;
        if (waits == (i < membership->guild.members.count)) {
            Control *row =
                add_row(column, named_deed(VERB_MEMBER, member->rank, member->name), "", NULL);
            print_into(row->label, "%s, %s of level %d", member->name,
                       view->tuning->fight.kin[member->class].title, member->level);
            rp_text_set(row->note, rank_title(member->rank));
            row->lit = waits;
        }
    }
}

/* Those with a pact or an offer come first. */
static void add_guilds(const View *view, Column *column) {
    const Fellows *fellows = &view->adventure->fellows;
    const Guild *own = &fellows->membership.guild;
    for (int i = 0; i < own->pacts.count; i++) {
        const Pact *pact = &own->pacts.items[i];
        Control *row =
            add_row(column, named_deed(VERB_PETITION, 0, pact->guild), pact->guild, NULL);
        rp_text_set(row->note, !pact->ours    ? "They offer an alliance"
                               : pact->theirs ? "Allies"
                                              : "You have offered");
        row->lit = pact->theirs;
    }
    for (int i = 0; i < fellows->guilds.guilds.count; i++) {
        const GuildSummary *guild = &fellows->guilds.guilds.items[i];
        if (!pact_with(own, guild->name) && !is_own_guild(fellows, guild->name, false)) {
            Control *row = add_row(column, named_deed(VERB_PETITION, 0, guild->name), "", NULL);
            print_into(row->label, "%s, under %s", guild->name, guild->leader);
            row->lit = strcmp(guild->name, own->name) == 0;
            print_into(row->note, row->lit ? "You have applied" : "Members %d   Outposts %d",
                       guild->members, guild->outposts);
        }
    }
}

static void add_holdings(const View *view, Column *column) {
    const Fellows *fellows = &view->adventure->fellows;
    for (int i = 0; i < 2 * fellows->territory.holdings.count; i++) {
        const Holding *holding =
            &fellows->territory.holdings.items[i % fellows->territory.holdings.count];
        bool own = is_own_guild(fellows, holding->guild, false);
        if (own == (i < fellows->territory.holdings.count)) {
            Item produce = {.kind = view->tuning->outposts.items[holding->kind].produces,
                            .count = 1};
            Control *row = add_row(column, (Deed){VERB_NONE, holding->plot},
                                   view->tuning->sites.items[holding->plot].title, &produce);
            print_into(row->note, "Supplies %d   Produce %d", holding->supplies, holding->produce);
            if (!own || holding->besieger[0]) {
                print_into(row->note, "%s%s", holding->guild,
                           holding->besieger[0] ? ", besieged" : "");
            }
            row->lit = own;
        }
    }
}

static void lay_out_guild(const View *view, Layout *layout) {
    static const char *const labels[] = {"Members", "Store", "Alliances", "Outposts"};
    static void (*const lists[])(const View *, Column *) = {add_members, NULL, add_guilds,
                                                            add_holdings};
    const Membership *membership = &view->adventure->fellows.membership;
    bool belongs = membership->rank >= RANK_RECRUIT;
    int tab = belongs ? view->adventure->desk.tab : TAB_ALLIANCES;
    RpRect button = rp_rect(12, 223, 132, 21);
    Deed leave = named_deed(VERB_APPOINT, RANK_NONE, view->hero->name);
    if (belongs) {
        add_tabs(layout, labels, RP_LENGTH(labels), (Deed){VERB_TAB}, tab);
    }
    if (tab == TAB_STORE) {
        add_hoard(view, layout, &membership->guild.store, VERB_DEPOSIT, VERB_WITHDRAW);
    } else if (!membership->rank) {
        print_into(add_button(layout, button, (Deed){VERB_OPEN, PAGE_FOUNDING}, "")->label,
                   "Found one, for %d gold", view->tuning->life.guilds.fee);
    } else if (!belongs) {
        add_button(layout, button, leave, "Withdraw the application");
    } else if (tab == TAB_MEMBERS) {
        add_button(layout, button, leave, "Leave the guild")->caution = PASSAGE_LEAVE_GUILD;
    }
    add_close(layout);
    if (lists[tab]) {
        Column column = begin_column(view, layout, ROLL);
        lists[tab](view, &column);
        end_column(&column);
    }
}

static void draw_banner(const View *view, const char *name, RpRect rect) {
    RpCanvas *canvas = view->canvas;
    rp_box(canvas, rect, ARC_DUSK);
    rp_clip(canvas, rect);
    rp_circle(canvas, rp_vec2(rect.x + rect.width / 2, rect.y + 34), 30, ARC_HAZE);
    rp_sprite(canvas, SPRITE_GUILD_FLAG, rp_vec2(rect.x + rect.width / 2 - 18, rect.y + 106),
              .seconds = canvas->seconds, .scale = 2, .tint = guild_color(name));
    rp_clip(canvas, (RpRect){0});
    rp_box(canvas, rp_rect(rect.x, rect.y + rect.height - 16, rect.width, 16), ARC_NIGHT);
    rp_text(canvas, name, rp_vec2(rect.x + rect.width / 2, rect.y + rect.height - 12),
            guild_color(name), RP_ALIGN_CENTER);
}

static void draw_guild(const View *view) {
    static const Passage lacks[] = {PASSAGE_NONE, PASSAGE_NONE, PASSAGE_NO_GUILDS,
                                    PASSAGE_NO_OUTPOSTS};
    RpCanvas *canvas = view->canvas;
    const Membership *membership = &view->adventure->fellows.membership;
    const PassageWords *passages = view->tuning->passages.items;
    bool belongs = membership->rank >= RANK_RECRUIT;
    int tab = belongs ? view->adventure->desk.tab : TAB_ALLIANCES;
    const Holding *holding = tab == TAB_OUTPOSTS && view->focus->style == STYLE_ROW
                                 ? holding_at(&view->adventure->fellows, view->focus->deed.what)
                                 : NULL;
    draw_sheet(view, belongs ? NULL : passages[PASSAGE_GUILDS].title, "Choose");
    if (tab == TAB_STORE) {
        draw_hoard(view, &membership->guild.store, "The guild's store", PASSAGE_STORE);
        return;
    }
    const char *text =
        !belongs  ? passages[PASSAGE_GUILDS].text
        : holding ? holding_news(view, holding)
        : tab == TAB_MEMBERS
            ? rp_format(canvas, "Your rank: %s\n%s", rank_title(membership->rank),
                        passages[PASSAGE_RECRUIT + membership->rank - RANK_RECRUIT].text)
        : tab == TAB_ALLIANCES ? passages[PASSAGE_ALLIANCES].text
                               : passages[PASSAGE_SIEGES].text;
    if (belongs) {
        draw_banner(view, holding ? holding->guild : membership->guild.name,
                    rp_rect(12, 32, 132, 88));
    } else {
        draw_keeper(view, 78);
    }
    rp_text(canvas, text, rp_vec2(15, belongs ? 127 : 110), ARC_PAPER, .wrap = 128);
    draw_lack(view, lacks[tab], ROLL);
}

const PageKind guild_page = {false, lay_out_guild, draw_guild};

static void lay_out_founding(const View *view, Layout *layout) {
    const Form *form = &view->adventure->form;
    Deed found = named_deed(VERB_FOUND, 0, form->line);
    add_control(layout, STYLE_FIELD, rp_rect(165, 40, 150, 18),
                form->line[0] ? found : (Deed){VERB_KEYBOARD}, "")
        ->lit = true;
    if (form->keyboard) {
        add_keyboard(layout, 92);
        return;
    }
    layout->typing = true;
    add_button(layout, rp_rect(320, 40, 100, 18), (Deed){VERB_KEYBOARD}, "On-screen letters");
    Control *button = add_button(layout, rp_rect(165, 216, 150, 22), found, "");
    print_into(button->label, "Found it, for %d gold", view->tuning->life.guilds.fee);
    button->dim = !name_is_fit(form->line);
    add_close(layout);
    add_back(layout, (Deed){VERB_OPEN, PAGE_GUILD});
}

static void draw_founding(const View *view) {
    const PassageWords *words = &view->tuning->passages.items[PASSAGE_FOUNDING];
    draw_sheet(view, words->title, "Choose");
    draw_label(view->canvas, "Name", rp_vec2(134, 45));
    rp_text(view->canvas, words->text, rp_vec2(240, 68), ARC_STEEL, RP_ALIGN_CENTER);
    if (!view->adventure->form.keyboard) {
        draw_banner(view, view->adventure->form.line, rp_rect(165, 92, 150, 110));
    }
}

const PageKind founding_page = {false, lay_out_founding, draw_founding, step_typing};
