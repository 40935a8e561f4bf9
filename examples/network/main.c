/* A server and a client, in two processes, for ten seconds. The player rides the lift and walks to
 * the turntable, where the server knocks it back. */
#include "client.h"
#include "server.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { TICKS = 10 * ARENA_TICK_RATE, KNOCK_TICK = 7 * ARENA_TICK_RATE, LONGEST_DELAY_MS = 500 };

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void wait_for_tick(double start, int tick)
{
    double seconds = start + (double)tick / ARENA_TICK_RATE - seconds_now();
    if (seconds > 0) poll(NULL, 0, (int)(seconds * 1000) + 1);
}

static bool run_server(udp_link *link, gait_error *error)
{
    const gait_vec3 knock = {6, 5, 0};
    server s;
    bool good = server_open(&s, link, error);
    double start = seconds_now();
    for (int tick = 1; good && tick <= TICKS; tick++) {
        wait_for_tick(start, tick);
        if (tick == KNOCK_TICK) s.knock = knock;
        good = server_tick(&s, error);
    }
    server_close(&s);
    return good;
}

static void report(const client *c)
{
    gait_pose pose = gait_pose_empty();
    gait_player_pose(c->player, &pose);
    printf("%4.1f s  at %5.2f %5.2f %5.2f  %2u ticks ahead of the news  %u corrections\n",
           (double)c->age / ARENA_TICK_RATE, pose.feet.x, pose.feet.y, pose.feet.z,
           (unsigned)(c->level.tick - c->heard), (unsigned)c->corrections);
    fflush(stdout);
}

static bool run_client(udp_link *link, gait_error *error)
{
    client c;
    bool good = client_open(&c, link, error);
    gait_input input = gait_input_defaults();
    double start = seconds_now();
    for (int tick = 1; good && tick <= TICKS; tick++) {
        wait_for_tick(start, tick);
        input.keys_forward = tick > 3 * ARENA_TICK_RATE && tick < 4.5 * ARENA_TICK_RATE;
        good = client_tick(&c, &input, error);
        if (tick % (ARENA_TICK_RATE / 2) == 0) report(&c);
    }
    client_close(&c);
    return good;
}

static bool read_number(const char *text, double most, double *number)
{
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && !*end && *number >= 0 && *number <= most;
}

int main(int count, char **arguments)
{
    double delay = 150, loss = 5;
    if (count > 3 || (count > 1 && !read_number(arguments[1], LONGEST_DELAY_MS, &delay)) ||
        (count > 2 && !read_number(arguments[2], 100, &loss))) {
        fprintf(stderr,
                "Usage: network [DELAY [LOSS]]\n  DELAY  milliseconds each way, 0 to %d; 150\n"
                "  LOSS   percent of packets, 0 to 100; 5\n",
                LONGEST_DELAY_MS);
        return 2;
    }
    link_weather down = {(uint32_t)(delay * ARENA_TICK_RATE / 1000), 2, (float)loss / 100, 0.02f, 1}, up = down;
    up.seed = 2;
    static udp_link server_link, client_link;
    pid_t child = link_open(&server_link, 0, down) && link_open(&client_link, server_link.port, up) ? fork() : -1;
    if (child < 0) {
        perror("Cannot start the server");
        return 1;
    }
    gait_error error;
    bool good = child ? run_client(&client_link, &error) : run_server(&server_link, &error);
    if (!good) fprintf(stderr, "%s: %s\n", child ? "client" : "server", error.message);
    link_close(&server_link);
    link_close(&client_link);
    int status = 0;
    if (child) waitpid(child, &status, 0);
    return good && status == 0 ? 0 : 1;
}
