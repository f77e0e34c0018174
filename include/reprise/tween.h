/* tween.h: animate any number in the state, or in a component.
 * Put an RpTweens in the state. Tweens live there, so they rewind and roll back with it. They move
 * after `step` on each tick, and one ends with its entity or component. In a list it keeps to its
 * index, whichever item is there, so make entities of things that are removed while they move. */
#pragma once

#include <reprise/entities.h>
#include <reprise/tick.h>

enum { RP_MAX_TWEENS = 256, RP_MAX_CURVES = 16 };

/* Each but the first two starts fast and settles. What `strength` means, and its default: */
RP_ENUM(RpCurve, RP_CURVE_LINEAR, /* nothing */
        RP_CURVE_SMOOTH,          /* how many times smoothstep is applied: 1 */
        RP_CURVE_EXPONENTIAL,     /* how many times the distance left is halved: 10 */
        RP_CURVE_BACK,            /* how hard it overshoots: 1.7, which is a tenth of the way */
        RP_CURVE_BOUNCE);         /* how many times it bounces: 3 */

/* One of RP_GAME's `curves`. */
#define RP_CURVE_OWN(index) (RP_COUNT(RpCurve) + (index))

typedef struct RpTweenDesc {
    const void *number;
    double to;
    float seconds;
    float delay;
    RpCurve curve;  /* default: linear */
    float strength; /* the curve's parameter; default: its usual shape */
    bool mirrored;  /* the curve back to front: it starts gently and arrives fast */
} RpTweenDesc;

/* rp_tween(tick, &card->width, .to = 48, .seconds = 0.06f, .curve = RP_CURVE_SMOOTH)
 *
 * It starts from whatever the number is when its delay is over, and then takes over from any other
 * tween of that number. With no delay it cancels waiting ones too. Asking for where the number is
 * already going changes nothing, so it may be called on every tick; but if the game has set the
 * number meanwhile, it starts again from there. Whole numbers are rounded. */
#define rp_tween(tick, address, ...) \
    rp_tween_(tick, &(RpTweenDesc){.number = RP_ONE_NUMBER_(address), __VA_ARGS__})
/* A vector would pass for its first member, so it is refused: tween x and y in turn. */
#define RP_ONE_NUMBER_(address) ((void)sizeof(*(address) + 0), address)

/* Whether a number has a tween, running or waiting. */
bool rp_tweening(RpTick *tick, const void *number);
/* Ends a number's tweens, and leaves it where it is. */
void rp_tween_stop(RpTick *tick, const void *number);

/* One of the engine's curves, from 0 to 1 as `share` goes from 0 to 1. */
float rp_curve(RpCurve curve, float share, float strength);

/* What a tween moves. `field` counts bytes from the start of the component, or of the state if
 * `entity` is RP_NO_ENTITY. */
RP_STRUCT(RpTweenTarget, (RpEntity, entity), (uint32_t, store), (uint32_t, component),
          (uint32_t, field));

RP_STRUCT(RpTween, (double, from), (double, to), (RpTweenTarget, target), (int32_t, delay_ticks),
          (int32_t, ticks), (int32_t, length_ticks), (RpCurve, curve), (float, strength),
          (bool, mirrored));

RP_STRUCT(RpTweens, (RP_LIST(RpTween, RP_MAX_TWEENS), running));

void rp_tween_(RpTick *tick, const RpTweenDesc *desc);
