#include "control_names.h"

#include "nearest.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

_Static_assert((int)SDL_NUM_SCANCODES <= (int)CONTROL_FIRST_MOUSE, "keys would overlap the mouse");

enum { LONGEST_NAME = 48 };

#define KEY(name) SDL_SCANCODE_##name
#define MOUSE(name) (CONTROL_FIRST_MOUSE + SDL_BUTTON_##name - SDL_BUTTON_LEFT)
#define PAD(name) (CONTROL_FIRST_PAD + SDL_CONTROLLER_BUTTON_##name)

/* A control's own name, if it is not SDL's, and its other spellings. Marks that a profile gives a meaning have words.
 */
static const struct {
    const char *name, *others;
} NAMES[CONTROL_COUNT] = {
    [KEY(COMMA)] = {"Comma", ""},
    [KEY(SEMICOLON)] = {"Semicolon", ""},
    [KEY(EQUALS)] = {"Equals", "equal plus +"},
    [KEY(MINUS)] = {"Minus", "dash hyphen"},
    [KEY(NONUSHASH)] = {"Hash", ""},
    [KEY(APOSTROPHE)] = {"Apostrophe", "quote"},
    [KEY(GRAVE)] = {"Grave", "backquote backtick tilde ~"},
    [KEY(LEFTBRACKET)] = {"Left Bracket", "bracketleft"},
    [KEY(RIGHTBRACKET)] = {"Right Bracket", "bracketright"},
    [KEY(BACKSLASH)] = {"Backslash", ""},
    [KEY(NONUSBACKSLASH)] = {"ISO Backslash", "intlbackslash oem102"},
    [KEY(SLASH)] = {"Slash", ""},
    [KEY(PERIOD)] = {"Period", "dot fullstop"},
    [KEY(KP_COMMA)] = {"Keypad Comma", ""},
    [KEY(KP_HASH)] = {"Keypad Hash", ""},
    [KEY(KP_PLUS)] = {NULL, "keypadplus keypadadd"},
    [KEY(KP_MINUS)] = {NULL, "keypadminus keypadsubtract"},
    [KEY(KP_MULTIPLY)] = {NULL, "keypadmultiply"},
    [KEY(KP_DIVIDE)] = {NULL, "keypaddivide"},
    [KEY(KP_PERIOD)] = {NULL, "keypadperiod keypaddot"},
    [KEY(SPACE)] = {NULL, "spacebar"},
    [KEY(ESCAPE)] = {NULL, "esc"},
    [KEY(RETURN)] = {NULL, "enter"},
    [KEY(DELETE)] = {NULL, "del"},
    [KEY(INSERT)] = {NULL, "ins"},
    [KEY(PAGEUP)] = {NULL, "pgup"},
    [KEY(PAGEDOWN)] = {NULL, "pgdn pgdown"},
    [KEY(CAPSLOCK)] = {NULL, "caps"},
    [KEY(UP)] = {NULL, "uparrow arrowup"},
    [KEY(DOWN)] = {NULL, "downarrow arrowdown"},
    [KEY(LEFT)] = {NULL, "leftarrow arrowleft"},
    [KEY(RIGHT)] = {NULL, "rightarrow arrowright"},
    [KEY(LSHIFT)] = {NULL, "shift lshift shiftl shiftleft"},
    [KEY(RSHIFT)] = {NULL, "rshift shiftr shiftright"},
    [KEY(LCTRL)] = {NULL, "ctrl control lctrl leftcontrol controll controlleft"},
    [KEY(RCTRL)] = {NULL, "rctrl rightcontrol controlr controlright"},
    [KEY(LALT)] = {"Left Alt", "alt option leftoption lalt altl altleft"},
    [KEY(RALT)] = {"Right Alt", "altgr rightoption ralt altr altright"},
    [KEY(LGUI)] = {"Left GUI", "super win windows cmd command meta leftcommand leftwindows"},
    [KEY(RGUI)] = {"Right GUI", "rightcommand rightwindows"},
    [MOUSE(LEFT)] = {"Left Mouse", "mouseleft mouse1 lmb leftclick leftmousebutton"},
    [MOUSE(MIDDLE)] = {"Middle Mouse", "mousemiddle mouse3 mmb middleclick middlemousebutton"},
    [MOUSE(RIGHT)] = {"Right Mouse", "mouseright mouse2 rmb rightclick rightmousebutton"},
    [MOUSE(X1)] = {"Mouse 4", "mouseback mousex1"},
    [MOUSE(X2)] = {"Mouse 5", "mouseforward mousex2"},
    [CONTROL_WHEEL_UP] = {"Wheel Up", "mousewheelup mwheelup scrollup"},
    [CONTROL_WHEEL_DOWN] = {"Wheel Down", "mousewheeldown mwheeldown scrolldown"},
    [PAD(A)] = {"Pad A", "cross south"},
    [PAD(B)] = {"Pad B", "circle east"},
    [PAD(X)] = {"Pad X", "square west"},
    [PAD(Y)] = {"Pad Y", "triangle north"},
    [PAD(BACK)] = {"Pad Back", "padselect view share"},
    [PAD(GUIDE)] = {"Pad Guide", "guide padhome"},
    [PAD(START)] = {"Pad Start", "start padmenu options"},
    [PAD(LEFTSTICK)] = {"Pad L3", "l3 ls leftstickclick leftstickpress leftstickbutton"},
    [PAD(RIGHTSTICK)] = {"Pad R3", "r3 rs rightstickclick rightstickpress rightstickbutton"},
    [PAD(LEFTSHOULDER)] = {"Pad LB", "lb l1 leftshoulder leftbumper"},
    [PAD(RIGHTSHOULDER)] = {"Pad RB", "rb r1 rightshoulder rightbumper"},
    [PAD(DPAD_UP)] = {"Pad Up", "dpadup dpup"},
    [PAD(DPAD_DOWN)] = {"Pad Down", "dpaddown dpdown"},
    [PAD(DPAD_LEFT)] = {"Pad Left", "dpadleft dpleft"},
    [PAD(DPAD_RIGHT)] = {"Pad Right", "dpadright dpright"},
    [PAD(MISC1)] = {"Pad Misc", "misc1 capture"},
    [PAD(PADDLE1)] = {"Pad P1", "paddle1"},
    [PAD(PADDLE2)] = {"Pad P2", "paddle2"},
    [PAD(PADDLE3)] = {"Pad P3", "paddle3"},
    [PAD(PADDLE4)] = {"Pad P4", "paddle4"},
    [PAD(TOUCHPAD)] = {"Pad Touchpad", "touchpad"},
    [CONTROL_LEFT_TRIGGER] = {"Pad LT", "lt l2 lefttrigger"},
    [CONTROL_RIGHT_TRIGGER] = {"Pad RT", "rt r2 righttrigger"},
    [CONTROL_LEFT_STICK] = {"Left Stick", "leftstick lstick stickleft leftthumbstick"},
    [CONTROL_RIGHT_STICK] = {"Right Stick", "rightstick rstick stickright rightthumbstick"},
};

/* Other ways to begin a name. */
static const struct {
    const char *typed, *meant;
} PREFIXES[] = {{"", ""},          {"numpad", "keypad"},  {"num", "keypad"}, {"kp", "keypad"}, {"gamepad", "pad"},
                {"button", "pad"}, {"controller", "pad"}, {"joy", "pad"},    {"key", ""},      {"digit", ""}};

typedef struct squashed {
    char text[LONGEST_NAME];
} squashed;

/* Lower case, with nothing between words. A dash at the end is a key, as in "Keypad -". */
static squashed squash(const char *name)
{
    squashed plain = {{0}};
    for (size_t length = 0; *name && length < LONGEST_NAME - 1; name++)
        if (!strchr(name[1] ? " \t_-." : " ", *name)) plain.text[length++] = (char)SDL_tolower((unsigned char)*name);
    return plain;
}

bool control_names_match(const char *a, const char *b)
{
    squashed first = squash(a), second = squash(b);
    return strcmp(first.text, second.text) == 0;
}

static const char *sdl_name(int control)
{
    return control < SDL_NUM_SCANCODES ? SDL_GetScancodeName((SDL_Scancode)control) : "";
}

const char *control_name(int control)
{
    return NAMES[control].name ? NAMES[control].name : sdl_name(control);
}

static bool has_word(const char *words, const char *word)
{
    while (words && *words) {
        size_t length = strcspn(words, " ");
        if (length == strlen(word) && strncmp(words, word, length) == 0) return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

static bool is_called(int control, const char *plain)
{
    bool may_drop_pad = control_is_on_pad(control) && strncmp(plain, "pad", 3) == 0;
    return control_names_match(control_name(control), plain) || control_names_match(sdl_name(control), plain) ||
           has_word(NAMES[control].others, plain) || (may_drop_pad && has_word(NAMES[control].others, plain + 3));
}

int control_find(const char *typed)
{
    squashed plain = squash(typed);
    for (size_t i = 0; i < SDL_arraysize(PREFIXES); i++) {
        size_t length = strlen(PREFIXES[i].typed);
        if (strncmp(plain.text, PREFIXES[i].typed, length) != 0 || !plain.text[length]) continue;
        char meant[2 * LONGEST_NAME];
        (void)snprintf(meant, sizeof meant, "%s%s", PREFIXES[i].meant, plain.text + length);
        for (int control = CONTROL_NONE + 1; control < CONTROL_COUNT; control++)
            if (is_called(control, meant)) return control;
    }
    return CONTROL_NONE;
}

const char *control_suggest(const char *typed)
{
    const char *names[CONTROL_COUNT];
    size_t count = 0;
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (*control_name(control)) names[count++] = control_name(control);
    return gait_nearest_name(typed, names, count, sizeof *names);
}
