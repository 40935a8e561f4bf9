#include "gamepads.h"

#include <math.h>

/* Apart, so that a trembling finger is one press. */
#define TRIGGER_PRESSED 0.35f
#define TRIGGER_RELEASED 0.25f

void gamepads_start(void)
{
    /* Pad A is the bottom button on every make. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    (void)SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static gamepad *slot_holding(gamepads *pads, const SDL_GameController *handle)
{
    for (int i = 0; i < MAX_GAMEPADS; i++)
        if (pads->slots[i].handle == handle) return &pads->slots[i];
    return NULL;
}

static gamepad *find_pad(gamepads *pads, SDL_JoystickID id)
{
    SDL_GameController *handle = SDL_GameControllerFromInstanceID(id);
    return handle ? slot_holding(pads, handle) : NULL;
}

static void plug_in(gamepads *pads, int device)
{
    gamepad *free_slot = slot_holding(pads, NULL);
    if (free_slot && !find_pad(pads, SDL_JoystickGetDeviceInstanceID(device)))
        free_slot->handle = SDL_GameControllerOpen(device);
}

static void unplug(gamepad *pad)
{
    if (!pad) return;
    SDL_GameControllerClose(pad->handle);
    *pad = (gamepad){0};
}

static uint32_t bit_of(int control)
{
    return 1u << (control - CONTROL_FIRST_PAD);
}

static void set_button(pad_state *state, int control, bool down)
{
    state->buttons = down ? state->buttons | bit_of(control) : state->buttons & ~bit_of(control);
}

static void pull_trigger(pad_state *state, int control, float pull)
{
    set_button(state, control, pull > (state->buttons & bit_of(control) ? TRIGGER_RELEASED : TRIGGER_PRESSED));
}

static void note_button(gamepad *pad, const SDL_ControllerButtonEvent *event)
{
    int control = CONTROL_FIRST_PAD + event->button;
    if (pad && control < CONTROL_LEFT_TRIGGER) set_button(&pad->state, control, event->state == SDL_PRESSED);
}

static void note_axis(gamepad *pad, const SDL_ControllerAxisEvent *event)
{
    if (!pad) return;
    float value = fmaxf((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1);
    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX: pad->state.sticks[0][0] = value; break;
    case SDL_CONTROLLER_AXIS_LEFTY: pad->state.sticks[0][1] = -value; break;
    case SDL_CONTROLLER_AXIS_RIGHTX: pad->state.sticks[1][0] = value; break;
    case SDL_CONTROLLER_AXIS_RIGHTY: pad->state.sticks[1][1] = -value; break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: pull_trigger(&pad->state, CONTROL_LEFT_TRIGGER, value); break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: pull_trigger(&pad->state, CONTROL_RIGHT_TRIGGER, value); break;
    default: break;
    }
}

void gamepads_note(gamepads *pads, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: plug_in(pads, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(find_pad(pads, event->cdevice.which)); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: note_button(find_pad(pads, event->cbutton.which), &event->cbutton); break;
    case SDL_CONTROLLERAXISMOTION: note_axis(find_pad(pads, event->caxis.which), &event->caxis); break;
    default: break;
    }
}

/* The stick that is pushed furthest wins, so that an idle pad's drift adds nothing. */
static pad_state merge(const gamepads *pads)
{
    pad_state all = {0};
    for (const gamepad *pad = pads->slots; pad < pads->slots + MAX_GAMEPADS; pad++) {
        if (!pad->handle) continue;
        all.buttons |= pad->state.buttons;
        for (int side = 0; side < 2; side++) {
            const float *stick = pad->state.sticks[side];
            if (hypotf(stick[0], stick[1]) > hypotf(all.sticks[side][0], all.sticks[side][1]))
                SDL_memcpy(all.sticks[side], stick, sizeof all.sticks[side]);
        }
    }
    return all;
}

bool gamepads_poll(gamepads *pads, window_event *event)
{
    pad_state now = merge(pads);
    for (int control = CONTROL_FIRST_PAD; control < CONTROL_LEFT_STICK; control++) {
        if (!((now.buttons ^ pads->reported.buttons) & bit_of(control))) continue;
        pads->reported.buttons ^= bit_of(control);
        *event = (window_event){.kind = WINDOW_BUTTON, .control = control, .on = now.buttons & bit_of(control)};
        return true;
    }
    for (int side = 0; side < 2; side++) {
        float *was = pads->reported.sticks[side], *is = now.sticks[side];
        if (was[0] == is[0] && was[1] == is[1]) continue;
        SDL_memcpy(was, is, sizeof now.sticks[side]);
        *event =
            (window_event){.kind = WINDOW_STICK, .control = CONTROL_LEFT_STICK + side, .right = is[0], .up = is[1]};
        return true;
    }
    return false;
}
