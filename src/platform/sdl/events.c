#include "platform/sdl/sdl.h"

#include "core/hash.h"

_Static_assert(RP_PAD_SOUTH + SDL_GAMEPAD_BUTTON_DPAD_RIGHT == RP_PAD_RIGHT &&
                   (int)SDL_GAMEPAD_AXIS_COUNT == (int)RP_AXIS_COUNT &&
                   (int)SDL_SCANCODE_UP == (int)RP_KEY_UP,
               "controls are numbered as SDL numbers them");

static int device_of(const RpSdl *sdl, SDL_JoystickID id) {
    for (int device = RP_FIRST_PAD; device < RP_LENGTH(sdl->pads); device++) {
        if (sdl->pads[device].gamepad && sdl->pads[device].id == id) {
            return device;
        }
    }
    return -1;
}

/* Its model, and its serial number where it tells one, so that twins keep their own seats. */
static uint64_t identity_of(SDL_Gamepad *gamepad) {
    SDL_GUID model = SDL_GetGamepadGUIDForID(SDL_GetGamepadID(gamepad));
    const char *serial = SDL_GetGamepadSerial(gamepad);
    return rp_hash_bytes(model.data, sizeof model.data) ^
           (serial ? rp_hash_bytes(serial, SDL_strlen(serial)) : 0);
}

static void plug(RpSdl *sdl, SDL_JoystickID id) {
    SDL_Gamepad *gamepad = device_of(sdl, id) < 0 ? SDL_OpenGamepad(id) : NULL;
    int device = gamepad ? rp_seats_plug(&sdl->host.seats, identity_of(gamepad)) : -1;
    if (device >= 0) {
        sdl->pads[device] = (RpSdlPad){gamepad, id};
    } else if (gamepad) {
        SDL_CloseGamepad(gamepad);
    }
}

static void take_pad_event(RpSdl *sdl, const SDL_Event *event) {
    int device = device_of(sdl, event->gdevice.which);
    if (device < 0) {
        return;
    }
    if (event->type == SDL_EVENT_GAMEPAD_REMOVED) {
        SDL_CloseGamepad(sdl->pads[device].gamepad);
        sdl->pads[device] = (RpSdlPad){0};
        rp_console_unplug(&sdl->console, device);
    } else if (event->type == SDL_EVENT_GAMEPAD_AXIS_MOTION) {
        rp_console_axis(&sdl->console, device, (RpAxis)event->gaxis.axis,
                        (float)event->gaxis.value / SDL_JOYSTICK_AXIS_MAX);
    } else if (event->gbutton.button <= SDL_GAMEPAD_BUTTON_DPAD_RIGHT) {
        sdl->last_pad = device;
        rp_console_control(&sdl->console, device, RP_PAD_SOUTH + event->gbutton.button,
                           event->gbutton.down);
    }
}

static void take_control(RpSdl *sdl, int control, bool down) {
    if (!sdl->dev || !rp_tools->control(sdl->dev, control, down, false)) {
        rp_console_control(&sdl->console, RP_FIRST_KEYBOARD, control, down);
    }
}

static void take_text(RpSdl *sdl, const char *text) {
    if (!sdl->dev || !rp_tools->type(sdl->dev, text)) {
        rp_seats_type(&sdl->host.seats, text);
    }
}

static void take_key(RpSdl *sdl, const SDL_KeyboardEvent *key) {
    int control = (int)key->scancode < RP_MOUSE_LEFT ? (int)key->scancode : RP_CONTROL_NONE;
    if (key->down && control == RP_KEY_BACKSPACE && SDL_TextInputActive(sdl->window)) {
        take_text(sdl, "\b");
    }
    if (key->down && key->key == SDLK_V && key->mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI) &&
        SDL_TextInputActive(sdl->window)) {
        char *pasted = SDL_GetClipboardText();
        take_text(sdl, pasted);
        SDL_free(pasted);
    }
    if (key->repeat) {
        if (!sdl->dev || !rp_tools->control(sdl->dev, control, true, true)) {
            rp_console_repeat(&sdl->console, control);
        }
        return;
    }
    if (key->down && control == RP_KEY_ENTER && key->mod & SDL_KMOD_ALT) {
        control = RP_KEY_F11;
    }
    take_control(sdl, control, key->down);
}

static void point(RpSdl *sdl, float x, float y) {
    sdl->pointer_seconds = rp_os_seconds();
    rp_console_point(&sdl->console,
                     rp_vec2_scale(rp_vec2(x, y), SDL_GetWindowPixelDensity(sdl->window)));
    if (sdl->dev) {
        rp_tools->point(sdl->dev);
    }
}

static void take_mouse_event(RpSdl *sdl, const SDL_Event *event) {
    if (event->type == SDL_EVENT_MOUSE_MOTION && SDL_GetWindowRelativeMouseMode(sdl->window)) {
        rp_console_move_mouse(&sdl->console, rp_vec2(event->motion.xrel, event->motion.yrel));
    } else if (event->type == SDL_EVENT_MOUSE_MOTION) {
        point(sdl, event->motion.x, event->motion.y);
    } else if (event->type == SDL_EVENT_MOUSE_WHEEL) {
        int control = event->wheel.y > 0 ? RP_MOUSE_WHEEL_UP : RP_MOUSE_WHEEL_DOWN;
        take_control(sdl, control, event->wheel.y != 0);
        take_control(sdl, control, false);
    } else if (event->button.button >= SDL_BUTTON_LEFT && event->button.button <= SDL_BUTTON_X2) {
        point(sdl, event->button.x, event->button.y);
        take_control(sdl, RP_MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT,
                     event->button.down);
    }
}

static void take_finger(RpSdl *sdl, const SDL_TouchFingerEvent *finger, RpFingerPhase phase) {
    const RpScreen *screen = &sdl->host.screen;
    if (SDL_GetTouchDeviceType(finger->touchID) == SDL_TOUCH_DEVICE_DIRECT) {
        sdl->console.touch.density = SDL_GetWindowDisplayScale(sdl->window);
        rp_console_touch(
            &sdl->console, (int64_t)finger->fingerID, phase,
            rp_vec2(finger->x * (float)screen->width, finger->y * (float)screen->height));
    }
}

static void take_touch_event(RpSdl *sdl, const SDL_Event *event) {
    static const SDL_EventType types[] = {[RP_FINGER_DOWN] = SDL_EVENT_FINGER_DOWN,
                                          [RP_FINGER_MOVE] = SDL_EVENT_FINGER_MOTION,
                                          [RP_FINGER_UP] = SDL_EVENT_FINGER_UP,
                                          [RP_FINGER_CANCEL] = SDL_EVENT_FINGER_CANCELED};
    for (int phase = 0; phase < RP_LENGTH(types); phase++) {
        if (event->tfinger.type == types[phase]) {
            take_finger(sdl, &event->tfinger, (RpFingerPhase)phase);
        }
    }
}

void rp_sdl_take_event(RpSdl *sdl, const SDL_Event *event) {
    switch (event->type) {
    case SDL_EVENT_QUIT:
        sdl->host.stopped = true;
        break;
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        take_key(sdl, &event->key);
        break;
    case SDL_EVENT_TEXT_INPUT:
        take_text(sdl, event->text.text);
        break;
    case SDL_EVENT_KEYMAP_CHANGED:
        rp_host_update_prompts(&sdl->host);
        break;
    case SDL_EVENT_MOUSE_MOTION:
    case SDL_EVENT_MOUSE_WHEEL:
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        take_mouse_event(sdl, event);
        break;
    case SDL_EVENT_GAMEPAD_ADDED:
        plug(sdl, event->gdevice.which);
        break;
    case SDL_EVENT_GAMEPAD_REMOVED:
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        take_pad_event(sdl, event);
        break;
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        if (sdl->dev) {
            rp_tools->lose_focus(sdl->dev);
        } else {
            rp_console_lose_focus(&sdl->console);
        }
        break;
    case SDL_EVENT_WINDOW_MINIMIZED:
    case SDL_EVENT_WINDOW_HIDDEN:
    case SDL_EVENT_WINDOW_RESTORED:
    case SDL_EVENT_WINDOW_MAXIMIZED:
    case SDL_EVENT_WINDOW_SHOWN:
        sdl->console.hidden =
            SDL_GetWindowFlags(sdl->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
        break;
    default:
        take_touch_event(sdl, event);
        break;
    }
}

static const char *pad_label(const RpSdl *sdl, int control) {
    static const char *const faces[] = {NULL,    "A",      "B",      "X",       "Y",
                                        "Cross", "Circle", "Square", "Triangle"};
    SDL_Gamepad *gamepad = sdl->pads[sdl->last_pad].gamepad;
    if (!gamepad || control > RP_PAD_NORTH) {
        return NULL;
    }
    int face = (int)SDL_GetGamepadButtonLabel(gamepad, (SDL_GamepadButton)(control - RP_PAD_SOUTH));
    return face < RP_LENGTH(faces) ? faces[face] : NULL;
}

/* The layout's letter, if the engine's font has it. On a Cyrillic keyboard, the Latin letter that
 * shares the key is the better prompt. */
const char *rp_sdl_control_label(void *self, int control) {
    if (rp_is_pad_control(control)) {
        return pad_label(self, control);
    }
    SDL_Keycode key = control < RP_MOUSE_LEFT
                          ? SDL_GetKeyFromScancode((SDL_Scancode)control, SDL_KMOD_NONE, false)
                          : SDLK_UNKNOWN;
    return key > ' ' && key < 0xff && key != SDLK_DELETE ? SDL_GetKeyName(key) : NULL;
}
