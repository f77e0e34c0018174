/* desk.h: the page that is open, and what its controls are made of. */
#pragma once

#include "client/panels.h"
#include "world/protocol.h"

// clang-format off
RP_ENUM(Page,
        PAGE_CONNECTING, PAGE_LOG_IN, PAGE_CREATE, PAGE_WORLD, PAGE_TALK,
        /* The journal's tabs. */
        PAGE_STATS, PAGE_BAG, PAGE_MOVES, PAGE_MAP, PAGE_GOALS, PAGE_SKILLS, PAGE_PARTY,
        PAGE_SHOP, PAGE_CHEST, PAGE_BOARD, PAGE_HERALD, PAGE_TRADE, PAGE_CHAT, PAGE_SLEEP,
        PAGE_WORKSHOP, PAGE_MARKET, PAGE_BOOK, PAGE_POSTING, PAGE_GUILD, PAGE_FOUNDING, PAGE_PLOT,
        PAGE_CAULDRON, PAGE_BREW, PAGE_MAT, PAGE_TECHNIQUE, PAGE_NAMING,
        PAGE_FIGHT, PAGE_RESULT);

RP_ENUM(Verb,
        VERB_NONE, VERB_OPEN, VERB_TAB, VERB_LEAF, VERB_FIELD, VERB_KEY, VERB_KEYBOARD,
        VERB_CLASS, VERB_HARDCORE, VERB_CHANNEL, VERB_LOG_IN, VERB_REGISTER, VERB_LOG_OUT,
        VERB_RECONNECT, VERB_LEAVE, VERB_HANDLE, VERB_APPROACH, VERB_GREET, VERB_CONSIDER,
        VERB_SPEAKER, VERB_MUTED, VERB_OFFER_ITEM, VERB_OFFER_GOLD,
        VERB_SUBJECT, VERB_DIAL, VERB_COUNT, VERB_TOIL, VERB_HAGGLE, VERB_DRAFT, VERB_WEIGH,
        VERB_REVIEW, VERB_MEMBER, VERB_PETITION,
        VERB_RECIPE, VERB_JAR, VERB_SLOT, VERB_COMPOSE, VERB_SHAPE, VERB_NAME,
        VERB_FOLLOW, VERB_HEAD_FOR,
        /* From here on, each is a command of world/protocol.h. */
        VERB_CREATE, VERB_SAY, VERB_MUTE, VERB_VISIT, VERB_LEARN, VERB_EQUIP, VERB_EAT,
        VERB_DISCARD, VERB_BUY, VERB_SELL, VERB_REPAIR, VERB_STOW, VERB_FETCH, VERB_LOOT, VERB_PAY,
        VERB_INVITE, VERB_ACCEPT, VERB_DECLINE, VERB_ATTACK, VERB_OFFER, VERB_CONFIRM,
        VERB_GATHER, VERB_MAKE, VERB_BROWSE, VERB_POST_BUY, VERB_POST_SELL, VERB_FILL,
        VERB_COLLECT, VERB_LEAVE_PARTY, VERB_FOUND, VERB_APPLY, VERB_APPOINT, VERB_ALLY,
        VERB_DEPOSIT, VERB_WITHDRAW, VERB_CLAIM, VERB_UNLOAD, VERB_LOAD, VERB_BESIEGE, VERB_ASSAULT,
        VERB_BREW, VERB_MEDITATE, VERB_INVENT, VERB_STUDY,
        VERB_CANCEL_TRADE, VERB_ENLIST, VERB_WATCH);
// clang-format on
RP_STRUCT(Deed, (Verb, verb), (int32_t, what), (int32_t, how), (int32_t, many),
          (RP_TEXT(NAME_BYTES), name), (ItemRow, kind), (int64_t, posting));

/* A first tap on a row, a cell or a node only shows it. A bare one is drawn by its page. */
RP_ENUM(ControlStyle, STYLE_BUTTON, STYLE_TAB, STYLE_FIELD, STYLE_BARE, STYLE_ROW, STYLE_CELL,
        STYLE_NODE);
/* With a `caution` it asks first. `dim` only greys it, so that the server can say why not. A row
 * ends with its `note`, or else its `price`. */
RP_STRUCT(Control, (ControlStyle, style), (RpRect, rect), (Deed, deed), (RP_TEXT(64), label),
          (Passage, caution), (bool, dim), (bool, lit), (Item, item), (int32_t, price),
          (RP_TEXT(40), note));

enum { MOST_REPLIES = 8, MOST_ORDERS = 8, MOST_REMARKS = 24, NO_FOCUS = -1 };

/* It is open while it has options, of which the last is the way out. */
RP_STRUCT(Question, (RP_TEXT(48), title), (RP_TEXT(280), text),
          (RP_LIST(Control, MOST_REPLIES), options), (int32_t, focus));

RP_STRUCT(Desk, (Page, page), (int32_t, ticks), (int32_t, focus), (int32_t, tab), (int32_t, leaf),
          (int32_t, focus_ticks), (RpVec2, pointer), (int32_t, held_ticks),
          (bool, steering),   /* a press on the ground is being held */
          (int32_t, subject), /* what the page is about, for now */
          (int32_t, dials, 3), (Question, question));

/* With none, no typing is asked for, and so a phone puts its keyboard away. */
RP_ENUM(Field, FIELD_NAME, FIELD_PASSWORD, FIELD_NONE);
RP_STRUCT(Form, (RP_TEXT(CHAT_BYTES), line), (Field, field), (int32_t, password_length),
          (int32_t, typist), (int32_t, typed_at), (bool, keyboard), (Kin, class), (bool, hardcore),
          (Channel, channel), (RP_TEXT(NAME_BYTES), fallen));
