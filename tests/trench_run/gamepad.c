/* SDL's virtual pads exist only inside one process, so this one runs the real platform itself, in a
 * real window. */
#include "trench_run/rig.h"

#include "platform/sdl/sdl.h"

typedef struct Pad {
    SDL_JoystickID id;
    SDL_Joystick *joystick;
} Pad;

static void close_platform(void *sdl) {
    rp_sdl_close(sdl);
}

static RpSdl *open_platform(void) {
    const char *const arguments[] = {"trench-run", "--set", "run.first_wave=999", "--set",
                                     "rocks.first=999"};
    RpSdl *sdl = scratch(sizeof *sdl);
    display_start(1024, 900);
    /* With no window manager, nothing gives the window the focus. */
    set_environment("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    at_test_end(close_platform, sdl);
    assert_true(rp_sdl_open(sdl, RP_LENGTH(arguments), arguments));
    return sdl;
}

static Pad plug_in(RpSdl *sdl, uint16_t product) {
    SDL_VirtualJoystickDesc desc;
    SDL_INIT_INTERFACE(&desc);
    desc.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    desc.vendor_id = 0x1209;
    desc.product_id = product;
    desc.naxes = SDL_GAMEPAD_AXIS_COUNT;
    desc.nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1;
    desc.name = "Test pad";
    Pad pad = {SDL_AttachVirtualJoystick(&desc)};
    pad.joystick = SDL_OpenJoystick(pad.id);
    expect(pad.joystick, "%s", SDL_GetError());
    rp_sdl_frame(sdl);
    return pad;
}

static void unplug(RpSdl *sdl, Pad pad) {
    SDL_CloseJoystick(pad.joystick);
    assert_true(SDL_DetachVirtualJoystick(pad.id));
    rp_sdl_frame(sdl);
}

static void tap(RpSdl *sdl, Pad pad, SDL_GamepadButton button) {
    for (int frame = 0; frame < 4; frame++) {
        SDL_SetJoystickVirtualButton(pad.joystick, button, frame < 2);
        rp_sdl_frame(sdl);
    }
}

#define PLAY_UNTIL(sdl, condition) WAIT_UNTIL((rp_sdl_frame(sdl), (condition)))

static Game view_of(const RpSdl *sdl) {
    World *world = sdl->host.simulation.state;
    return (Game){.world = world, .things = &world->flight.things};
}

static void launch(RpSdl *sdl, Pad pad) {
    const World *world = sdl->host.simulation.state;
    WAIT_UNTIL((tap(sdl, pad, SDL_GAMEPAD_BUTTON_SOUTH), world->campaign.launched == 1));
    PLAY_UNTIL(sdl, world->flight.ticks > 30);
}

TEST(a_pad_launches_moves_and_fires_and_carries_on_after_being_unplugged) {
    RpSdl *sdl = open_platform();
    Game game = view_of(sdl);
    Pad pad = plug_in(sdl, 1);
    launch(sdl, pad);
    assert_string_equal(sdl->host.screen.prompts.actions[LEAD][ACTION_FIRE], "A");
    SDL_SetJoystickVirtualAxis(pad.joystick, SDL_GAMEPAD_AXIS_LEFTX, -12000);
    PLAY_UNTIL(sdl, position_of(&game, LEAD)->x < 55);

    unplug(sdl, pad);
    assert_true(sdl->console.menu.open);
    float stopped_at = position_of(&game, LEAD)->x;
    pad = plug_in(sdl, 1);
    tap(sdl, pad, SDL_GAMEPAD_BUTTON_START);
    int32_t resumed = game.world->flight.ticks;
    PLAY_UNTIL(sdl, game.world->flight.ticks > resumed + 10);
    assert_near(position_of(&game, LEAD)->x, stopped_at, 0.001);

    int rounds = ship_of(&game, LEAD)->rounds;
    tap(sdl, pad, SDL_GAMEPAD_BUTTON_SOUTH);
    PLAY_UNTIL(sdl, ship_of(&game, LEAD)->rounds < rounds);
    SDL_SetJoystickVirtualButton(pad.joystick, SDL_GAMEPAD_BUTTON_DPAD_RIGHT, true);
    PLAY_UNTIL(sdl, position_of(&game, LEAD)->x > 100);
    assert_false(game.world->wingman_joined);
    assert_in_range(sdl->host.screen.most_draw_calls, 3, 3);
}

TEST(a_second_pad_joins_as_wingman_and_each_keeps_its_seat_when_replugged) {
    RpSdl *sdl = open_platform();
    Game game = view_of(sdl);
    Pad lead = plug_in(sdl, 1);
    Pad wingman = plug_in(sdl, 2);
    launch(sdl, lead);
    assert_false(game.world->wingman_joined);
    tap(sdl, wingman, SDL_GAMEPAD_BUTTON_SOUTH);
    PLAY_UNTIL(sdl, rp_alive(game.things, ship_in(&game, WINGMAN)));

    unplug(sdl, lead);
    unplug(sdl, wingman);
    wingman = plug_in(sdl, 2);
    tap(sdl, wingman, SDL_GAMEPAD_BUTTON_START);
    SDL_SetJoystickVirtualButton(wingman.joystick, SDL_GAMEPAD_BUTTON_DPAD_UP, true);
    PLAY_UNTIL(sdl, position_of(&game, WINGMAN)->y < 60);
    assert_near(position_of(&game, LEAD)->y, 104, 0.001);
}
