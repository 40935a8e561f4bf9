#include "client.h"

#include <string.h>

/* Ticks by which a command aims to be early, so that a later packet can make up for a lost one. */
enum { SAFETY_MARGIN = 6 };

typedef struct news {
    uint32_t round_trip, tick, player_size, guard_size;
    const uint8_t *player, *guard;
} news;

bool client_open(client *c, udp_link *link, gait_error *error)
{
    memset(c, 0, sizeof *c);
    c->link = link;
    if (!arena_open(&c->level, error)) return false;
    gait_player_def def = gait_player_defaults();
    def.key = ARENA_PLAYER_KEY;
    def.settings = c->level.settings;
    gait_predictor_def prediction = gait_predictor_defaults();
    prediction.history = ARENA_HISTORY;
    c->player = gait_player_create(c->level.world, &def, error);
    if (c->player) c->predictor = gait_predictor_create_for_player(c->player, &prediction, error);
    return c->predictor != NULL;
}

void client_close(client *c)
{
    gait_predictor_destroy(c->predictor);
    gait_player_destroy(c->player);
    arena_close(&c->level);
}

static bool read_news(const client *c, packet *p, news *n)
{
    if (packet_take_number(p) != arena_protocol()) return false;
    n->round_trip = c->age - packet_take_number(p);
    n->tick = packet_take_number(p);
    n->player_size = packet_take_number(p);
    n->player = packet_take(p, n->player_size);
    n->guard_size = packet_take_number(p);
    n->guard = packet_take(p, n->guard_size);
    return !p->spoilt && n->round_trip < ARENA_HISTORY - SAFETY_MARGIN;
}

/* On joining, and after a stall that has left nothing to replay. */
static bool start_from(client *c, const news *n)
{
    if (!gait_predictor_restart(c->predictor, n->tick, n->player, n->player_size, NULL)) return false;
    c->command_count = 0;
    c->due_tick = n->tick;
    return arena_skip_to(&c->level, n->tick, NULL);
}

static bool take_news(client *c, packet *p)
{
    news n;
    if (!read_news(c, p, &n)) return false;
    if (n.tick <= c->heard) return true;
    gait_correction correction = gait_correction_empty();
    gait_error error;
    if (!gait_predictor_correct(c->predictor, n.tick, n.player, n.player_size, &correction, &error) &&
        (error.code != GAIT_ERROR_NOT_FOUND || !start_from(c, &n)))
        return false;
    c->corrections += correction.corrected;
    c->heard = n.tick;
    /* A game that runs for hours would also fall back, by slowing its clock a little. */
    uint32_t wanted = n.tick + n.round_trip + SAFETY_MARGIN;
    if (c->due_tick < wanted) c->due_tick = wanted;
    /* The guard is not predicted: it stands where it was last heard of. */
    return gait_character_restore(c->level.guard, n.guard, n.guard_size, NULL);
}

static bool predict_tick(client *c, gait_error *error)
{
    gait_intent intent = gait_intent_defaults();
    if (!arena_step(&c->level, error) || !gait_player_step(c->player, error) ||
        !gait_player_intent(c->player, &intent, error))
        return false;
    c->commands[c->level.tick % ARENA_REPEATS] = intent.command;
    if (c->command_count < ARENA_REPEATS) c->command_count++;
    return gait_predictor_record(c->predictor, c->level.tick, &intent, error);
}

/* With no commands yet, this is the request to join. */
static bool send_commands(client *c, gait_error *error)
{
    packet p;
    memset(&p, 0, sizeof p);
    uint32_t first = c->level.tick + 1 - c->command_count;
    packet_put_number(&p, arena_protocol());
    packet_put_number(&p, c->age);
    packet_put_number(&p, first);
    packet_put_number(&p, c->command_count);
    for (uint32_t i = 0; i < c->command_count; i++) {
        uint8_t bytes[GAIT_COMMAND_BYTES];
        if (!gait_command_pack(&c->commands[(first + i) % ARENA_REPEATS], bytes, error)) return false;
        packet_put(&p, bytes, sizeof bytes);
    }
    link_send(c->link, &p);
    return true;
}

bool client_tick(client *c, const gait_input *input, gait_error *error)
{
    c->age++;
    if (c->heard) c->due_tick++;
    packet p;
    for (int i = 0; i < LINK_QUEUE && link_receive(c->link, &p); i++) c->refused += !take_news(c, &p);

    if (!gait_player_begin_frame(c->player, input, NULL, error)) return false;
    while (c->level.tick < c->due_tick)
        if (!predict_tick(c, error)) return false;
    return gait_player_end_frame(c->player, 1, error) && send_commands(c, error);
}
