#include "roles.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *const ROLE_NAMES[ROLE_COUNT] = {
    "idle",      "walk",        "run",    "walk_back", "run_back", "walk_left", "run_left", "walk_right",
    "run_right", "crouch_walk", "crouch", "jump",      "fall",     "land",      "dodge",    "mantle"};

/* What a word can mean. */
enum {
    IDLE = 1 << 0,
    STAND = 1 << 1,
    WALK = 1 << 2,
    RUN = 1 << 3,
    SPRINT = 1 << 4,
    CROUCH = 1 << 5,
    SNEAK = 1 << 6,
    JUMP = 1 << 7,
    FALL = 1 << 8,
    LAND = 1 << 9,
    AIR = 1 << 10,
    DODGE = 1 << 11,
    MANTLE = 1 << 12,
    FORWARD = 1 << 13,
    BACK = 1 << 14,
    LEFT = 1 << 15,
    RIGHT = 1 << 16,
    STRAFE = 1 << 17,
    START = 1 << 18,
    END = 1 << 19,
    LOOP = 1 << 20,
    INTO = 1 << 21,
    FILLER = 1 << 22,
    OTHER_ACTION = 1 << 23
};

static const struct {
    unsigned meaning;
    const char *words;
} VOCABULARY[] = {
    {IDLE, "idle idling breathe breathing"},
    {STAND, "stand standing wait waiting"},
    {WALK, "walk walking stroll move moving"},
    {RUN, "run running jog jogging"},
    {SPRINT, "sprint sprinting gallop"},
    {CROUCH, "crouch crouching crouched duck ducking squat"},
    {SNEAK, "sneak sneaking creep"},
    {JUMP, "jump jumping leap hop"},
    {FALL, "fall falling freefall"},
    {LAND, "land landing"},
    {AIR, "air airborne midair"},
    {DODGE, "dodge dodging roll rolling dash evade"},
    {MANTLE, "mantle vault climb climbing"},
    {FORWARD, "forward forwards fwd front"},
    {BACK, "back backward backwards bwd reverse backpedal"},
    {LEFT, "left"},
    {RIGHT, "right"},
    {STRAFE, "strafe strafing sidestep"},
    {START, "start begin takeoff up enter"},
    {END, "end stop exit"},
    {LOOP, "loop cycle"},
    {INTO, "to"},
    {FILLER, "anim animation action armature rig root take layer base mixamo com in place normal default"},
    {OTHER_ACTION, "attack punch kick hit hurt death die dying dead sit sitting lie lying swim swimming turn turning "
                   "ladder crawl dance"},
};

/* A name suits a role if it has all that a rule `needs`, and nothing more than it `allows`. */
static const struct rule {
    clip_role role;
    unsigned needs, allows;
    int cost;
} RULES[] = {
    {ROLE_IDLE, IDLE, STAND, 0},
    {ROLE_IDLE, STAND, 0, 15},
    {ROLE_WALK, WALK, STAND | FORWARD, 0},
    {ROLE_RUN, RUN, STAND | FORWARD, 0},
    {ROLE_RUN, SPRINT, RUN | STAND | FORWARD, 5},
    {ROLE_WALK_BACK, BACK, WALK | STAND | STRAFE, 0},
    {ROLE_RUN_BACK, RUN | BACK, STAND | STRAFE, 0},
    {ROLE_WALK_LEFT, WALK | LEFT, STAND | STRAFE, 0},
    {ROLE_WALK_LEFT, STRAFE | LEFT, 0, 1},
    {ROLE_RUN_LEFT, RUN | LEFT, STAND | STRAFE, 0},
    {ROLE_WALK_RIGHT, WALK | RIGHT, STAND | STRAFE, 0},
    {ROLE_WALK_RIGHT, STRAFE | RIGHT, 0, 1},
    {ROLE_RUN_RIGHT, RUN | RIGHT, STAND | STRAFE, 0},
    {ROLE_CROUCH_WALK, CROUCH | WALK, FORWARD | SNEAK, 0},
    {ROLE_CROUCH_WALK, CROUCH | FORWARD, RUN, 1},
    {ROLE_CROUCH_WALK, SNEAK, CROUCH | WALK | FORWARD, 5},
    {ROLE_CROUCH, CROUCH | IDLE, 0, 0},
    {ROLE_CROUCH, CROUCH, 0, 2},
    {ROLE_CROUCH, SNEAK | IDLE, 0, 5},
    {ROLE_JUMP, JUMP | START, AIR, 0},
    {ROLE_JUMP, JUMP, AIR | STAND, 2},
    {ROLE_JUMP, JUMP, WALK | RUN | FORWARD, 15},
    {ROLE_FALL, FALL, IDLE | JUMP | AIR, 0},
    {ROLE_FALL, JUMP | IDLE, AIR, 2},
    {ROLE_FALL, JUMP | LOOP, AIR, 2},
    {ROLE_FALL, AIR, IDLE, 3},
    {ROLE_LAND, LAND, JUMP | AIR | FALL | INTO, 0},
    {ROLE_LAND, JUMP | END, 0, 2},
    {ROLE_DODGE, DODGE, FORWARD, 0},
    {ROLE_MANTLE, MANTLE, START, 0},
};

/* A strange word makes a clip a special case of its role. A letter or a number only makes it a variant. */
enum { STRANGE_WORD_COST = 10, VARIANT_COST = 1, LONGEST_WORD = 32 };

static unsigned look_up(const char *word, size_t length)
{
    for (size_t i = 0; i < sizeof VOCABULARY / sizeof *VOCABULARY; i++) {
        for (const char *known = VOCABULARY[i].words; *known;) {
            size_t size = strcspn(known, " ");
            if (size == length && strncasecmp(known, word, length) == 0) return VOCABULARY[i].meaning;
            known += size + (known[size] == ' ');
        }
    }
    return 0;
}

/* Also of known words run together, as in "crouchwalk". */
static unsigned meaning_of(const char *word, size_t length)
{
    if (length > LONGEST_WORD) return 0;
    unsigned so_far[LONGEST_WORD + 1] = {FILLER};
    for (size_t end = 1; end <= length; end++) {
        for (size_t start = 0; start < end && !so_far[end]; start++) {
            unsigned last = so_far[start] ? look_up(word + start, end - start) : 0;
            if (last) so_far[end] = so_far[start] | last;
        }
    }
    return so_far[length];
}

/* A word ends with its letters, or where camelCase starts another: "FPSWalk" is two. */
static size_t word_length(const unsigned char *text)
{
    size_t length = 1;
    for (; isalpha(text[length]); length++)
        if (isupper(text[length]) && (islower(text[length - 1]) || islower(text[length + 1]))) break;
    return length;
}

/* Returns the cost of the words that mean nothing. */
static int read_name(const char *name, unsigned *meanings)
{
    int cost = 0;
    for (const char *at = name; *at;) {
        if (!isalpha((unsigned char)*at)) {
            cost += isdigit((unsigned char)*at++) ? VARIANT_COST : 0;
            continue;
        }
        size_t length = word_length((const unsigned char *)at);
        unsigned meaning = meaning_of(at, length);
        if (length == 1 && strchr("Ll", *at)) meaning = LEFT;
        if (length == 1 && strchr("Rr", *at)) meaning = RIGHT;
        if (!meaning) cost += length == 1 ? VARIANT_COST : STRANGE_WORD_COST;
        *meanings |= meaning;
        at += length;
    }
    return cost;
}

int role_misfit(clip_role role, const char *name)
{
    unsigned meanings = 0;
    int cost = read_name(name, &meanings), best = ROLE_UNSUITED;
    for (size_t i = 0; i < sizeof RULES / sizeof *RULES; i++) {
        const struct rule *rule = &RULES[i];
        bool fits = rule->role == role && (meanings & rule->needs) == rule->needs &&
                    !(meanings & ~(rule->needs | rule->allows | LOOP | FILLER));
        if (fits && cost + rule->cost < best) best = cost + rule->cost;
    }
    return best;
}

/* An FBX take is "Object|Action", and the object may be called anything: "Duck|Walk". */
static int take_misfit(clip_role role, const char *name)
{
    const char *bar = strchr(name, '|');
    unsigned meanings = 0;
    if (bar) read_name(bar + 1, &meanings);
    return role_misfit(role, meanings & ~(unsigned)FILLER ? bar + 1 : name);
}

const gait_rig_clip *role_find_clip(clip_role role, const gait_rig *rig)
{
    const gait_rig_clip *found = NULL;
    int best = ROLE_UNSUITED;
    for (uint32_t i = 0; i < rig->clip_count; i++) {
        const gait_rig_clip *clip = gait_rig_clip_at(rig, i);
        int misfit = role_has_strides(role) && clip->seconds == 0 ? ROLE_UNSUITED : take_misfit(role, clip->name);
        if (misfit > best || misfit == ROLE_UNSUITED ||
            (found && misfit == best && strcmp(clip->name, found->name) >= 0))
            continue;
        best = misfit;
        found = clip;
    }
    return found;
}
