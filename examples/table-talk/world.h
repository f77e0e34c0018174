/* world.h: the whole state of Table Talk, and the shape of its tuning. */
#pragma once

#include <reprise/reprise.h>

#include "assets.h"

enum { SCENE_TITLE, SCENE_ROOM, SCENE_DUEL, SCENE_ENDING };
enum { ACTION_LEFT, ACTION_RIGHT, ACTION_UP, ACTION_DOWN, ACTION_CONFIRM, ACTION_CLICK };
enum { WIDTH = 480, HEIGHT = 270, HAND = 4, BEATS_PER_BAR = 4, BARS_PER_TURN = 4 };
enum { KINDNESSES = 3, STORM_SECONDS = 23 };
enum {
    INK = RP_PALETTE(0),
    SHADE = RP_PALETTE(1),
    WOOD = RP_PALETTE(3),
    TAN = RP_PALETTE(5),
    CREAM = RP_PALETTE(6),
    GOLD = RP_PALETTE(7),
    ORANGE = RP_PALETTE(8),
    RED = RP_PALETTE(9),
    GREEN = RP_PALETTE(12),
    BLUE = RP_PALETTE(15)
};

RP_ENUM(Thing, THING_WIZARD, THING_LADYBIRD, THING_TABLE, THING_FLOWER, THING_CAT, THING_BOOKS,
        THING_PORTRAIT);
RP_ENUM(Side, SIDE_HERO, SIDE_TABLE);
RP_ENUM(Ending, ENDING_FRIENDS, ENDING_WON, ENDING_LOST);
/* In the order that they resolve when two cards end together. */
RP_ENUM(Effect, EFFECT_GUARD, EFFECT_HEAL, EFFECT_HURRY, EFFECT_INTERRUPT, EFFECT_STRIKE);
RP_ENUM(Deck, DECK_HERO, DECK_ANSWER, DECK_TABLE, DECK_FLOWER, DECK_CAT);
RP_ENUM(Pile, PILE_HAND, PILE_NEXT, PILE_CASTING, PILE_SPENT);

RP_STRUCT(Spot, (RP_TEXT(24), name), (RpVec2, at), (RpSprite, sprite), (RpTalk, talk),
          (float, radius), (float, height));
RP_STRUCT(CardKind, (RP_TEXT(24), name), (Deck, deck), (int32_t, copies), (Effect, effect),
          (int32_t, bars), (int32_t, power), (RP_TEXT(48), text));
RP_STRUCT(Remark, (int32_t, health), (RP_TEXT(48), text));
RP_STRUCT(Tuning, (float, walk_speed), (float, reach), (RpVec2, door), (RpRect, floor),
          (int32_t, health), (RP_PER(Thing, Spot), thing), (RP_LIST(CardKind, 32), cards),
          (RP_LIST(Remark, 16), remarks));
RP_ROW(CardRow, cards);

RP_STRUCT(Room, (RpVec2, hero), (bool, faces_left), (bool, walking), (RpVec2, goal),
          (bool, has_goal), (float, hush), (RP_PER(Thing, bool), met), (RP_PER(Thing, bool), taken),
          (RP_PER(Thing, bool), given), (RP_PER(Thing, Thing), given_to));

RP_STRUCT(Card, (CardRow, kind), (Side, side), (Pile, pile), (int32_t, place),
          (int32_t, bars_left));
/* Tweens move all of this. `face` goes from -1, face down, to 1. */
RP_STRUCT(Pose, (float, x), (float, y), (float, size), (float, face), (float, tilt));
RP_ENTITIES(Cards, 32, (Card, card), (Pose, pose));

RP_STRUCT(Fighter, (int32_t, health), (int32_t, guard), (int32_t, hurry), (float, bar),
          (float, shock), (float, lunge), (RP_TEXT(32), news), (int32_t, change),
          (float, news_rise));
RP_STRUCT(Duel, (Cards, cards), (RP_PER(Side, Fighter), fighters), (int32_t, beat),
          (int32_t, selected), (RpVec2, pointer), (float, pulse), (int32_t, beats_since_end),
          (RpCamera, camera));

RP_STRUCT(World, (RpRng, rng), (RpScenes, scenes), (RpTweens, tweens), (RpUi, ui),
          (RpDialog, dialog), (RpDialogBox, box), (Room, room), (Duel, duel), (Ending, ending));

DIALOG_PROTOTYPES(World);

/* game.c */
bool talking(World *world, RpTick *tick);
void draw_talk(const World *world, RpCanvas *canvas);
void draw_words(RpCanvas *canvas, const char *text, RpVec2 at, float size, RpColor color);
void end_game(World *world, RpTick *tick, Ending ending);

/* room.c */
void room_enter(World *world, RpTick *tick);
void room_step(World *world, RpTick *tick);
void play_weather(RpTick *tick);
bool carries(const World *world, Thing thing);
/* The thing that the hero is near enough to talk to, or -1. */
int thing_in_reach(const Room *room, const Tuning *tuning);

/* room_view.c */
void room_draw(const World *world, RpCanvas *canvas);
/* The empty room, with its fire and its rain. */
void draw_parlour(RpCanvas *canvas, bool dimmed);
/* A thing, with whatever it has been given. */
void draw_thing(const World *world, RpCanvas *canvas, Thing thing, RpVec2 at, float scale);

/* duel.c and duel_view.c */
void duel_enter(World *world, RpTick *tick);
void duel_step(World *world, RpTick *tick);
void duel_draw(const World *world, RpCanvas *canvas);
/* A side's card in a pile, or RP_NO_ENTITY. `place` matters only in the hand. */
RpEntity card_in(const Duel *duel, Side side, Pile pile, int place);

/* bots.c */
void play_kindly(const World *world, RpBot *bot);
void play_rudely(const World *world, RpBot *bot);
