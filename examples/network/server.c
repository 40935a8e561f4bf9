#include "server.h"

#include <string.h>

#define GUARD_SPEED 1.5f

bool server_open(server *s, udp_link *link, gait_error *error)
{
    memset(s, 0, sizeof *s);
    s->link = link;
    s->guard_mark.x = s->guard_mark.z = 8;
    if (!arena_open(&s->level, error)) return false;
    gait_character_def def = gait_character_defaults();
    def.key = ARENA_PLAYER_KEY;
    def.settings = s->level.settings;
    s->player = gait_character_create(s->level.world, &def, error);
    return s->player != NULL;
}

void server_close(server *s)
{
    gait_character_destroy(s->player);
    arena_close(&s->level);
}

/* Nothing is kept from a packet unless all of it is sound. */
static bool take_commands(server *s, packet *p)
{
    if (packet_take_number(p) != arena_protocol()) return false;
    uint32_t age = packet_take_number(p), first = packet_take_number(p), count = packet_take_number(p);
    if (p->spoilt || count > ARENA_REPEATS || p->size - p->at != count * GAIT_COMMAND_BYTES) return false;
    gait_command commands[ARENA_REPEATS];
    for (uint32_t i = 0; i < count; i++)
        if (!gait_command_unpack(packet_take(p, GAIT_COMMAND_BYTES), GAIT_COMMAND_BYTES, &commands[i], NULL))
            return false;

    s->link->peer = p->from;
    s->client_age = age;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t tick = first + i;
        if (tick <= s->level.tick || tick - s->level.tick > ARENA_HISTORY) continue;
        s->commands[tick % ARENA_HISTORY] = commands[i];
        s->command_ticks[tick % ARENA_HISTORY] = tick;
    }
    return true;
}

static bool step_player(server *s, gait_error *error)
{
    uint32_t slot = s->level.tick % ARENA_HISTORY;
    /* The best guess at a missing command is that nothing has changed. */
    if (s->command_ticks[slot] == s->level.tick)
        s->latest = s->commands[slot];
    else
        s->guessed++;
    gait_intent intent = gait_intent_defaults();
    intent.command = s->latest;
    intent.impulse = s->knock;
    memset(&s->knock, 0, sizeof s->knock);
    return gait_character_step(s->player, &intent, error);
}

static bool step_guard(server *s, gait_error *error)
{
    gait_intent intent = gait_intent_defaults();
    return gait_character_walk_to(s->level.guard, s->guard_mark, GUARD_SPEED, &intent, error) &&
           gait_character_step(s->level.guard, &intent, error);
}

static bool put_snapshot(packet *p, const gait_character *character, gait_error *error)
{
    uint8_t bytes[GAIT_SNAPSHOT_BYTES];
    size_t size = 0;
    if (!gait_character_save(character, bytes, sizeof bytes, &size, error)) return false;
    packet_put_number(p, (uint32_t)size);
    packet_put(p, bytes, size);
    return true;
}

bool server_tick(server *s, gait_error *error)
{
    /* Or a gap in the client's packets would look to it like a longer round trip. */
    s->client_age++;
    packet p;
    for (int i = 0; i < LINK_QUEUE && link_receive(s->link, &p); i++) s->refused += !take_commands(s, &p);
    if (!arena_step(&s->level, error) || !step_player(s, error) || !step_guard(s, error)) return false;

    memset(&p, 0, sizeof p);
    packet_put_number(&p, arena_protocol());
    packet_put_number(&p, s->client_age);
    packet_put_number(&p, s->level.tick);
    if (!put_snapshot(&p, s->player, error) || !put_snapshot(&p, s->level.guard, error)) return false;
    link_send(s->link, s->link->peer && !p.spoilt ? &p : NULL);
    return true;
}
