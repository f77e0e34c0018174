/* reprise.h: the whole engine. A game is two functions over one plain struct; start at game.h. */
#pragma once

#include <reprise/asset.h>
#include <reprise/bot.h>
#include <reprise/boxes.h>
#include <reprise/camera.h>
#include <reprise/collide.h>
#include <reprise/derived.h>
#include <reprise/describe.h>
#include <reprise/dialog.h>
#include <reprise/draw.h>
#include <reprise/entities.h>
#include <reprise/game.h>
#include <reprise/input.h>
#include <reprise/maps.h>
#include <reprise/math.h>
#include <reprise/overlap.h>
#include <reprise/particles.h>
#include <reprise/random.h>
#include <reprise/routes.h>
#include <reprise/scenes.h>
#include <reprise/sound.h>
#include <reprise/state.h>
#include <reprise/text.h>
#include <reprise/tick.h>
#include <reprise/tween.h>
#include <reprise/widgets.h>
