#include "link.h"

#include <arpa/inet.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LONGEST_WAIT_MS = 30000 };

static struct sockaddr_in loopback(uint16_t port)
{
    struct sockaddr_in address;
    memset(&address, 0, sizeof address);
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons(port);
    return address;
}

bool link_open(udp_link *link, uint16_t peer, link_weather weather)
{
    memset(link, 0, sizeof *link);
    link->peer = peer;
    link->weather = weather;
    link->socket = socket(AF_INET, SOCK_DGRAM, 0);
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    if (link->socket < 0 || bind(link->socket, (struct sockaddr *)&address, size) != 0 ||
        getsockname(link->socket, (struct sockaddr *)&address, &size) != 0)
        return false;
    link->port = ntohs(address.sin_port);
    return true;
}

void link_close(udp_link *link)
{
    if (link->socket >= 0) close(link->socket);
}

/* From 0 to just under 1. */
static float roll(link_weather *weather)
{
    weather->seed = weather->seed * 6364136223846793005u + 1442695040888963407u;
    return (float)(weather->seed >> 40) / (float)(1 << 24);
}

static void enqueue(udp_link *link, const packet *p)
{
    link_weather *weather = &link->weather;
    if (link->waiting_count == LINK_QUEUE || roll(weather) < weather->loss) return;
    link->ticks_left[link->waiting_count] = weather->delay + (uint32_t)(roll(weather) * (float)(weather->jitter + 1));
    link->waiting[link->waiting_count++] = *p;
}

void link_send(udp_link *link, const packet *p)
{
    if (p) enqueue(link, p);
    if (p && roll(&link->weather) < link->weather.doubling) enqueue(link, p);
    struct sockaddr_in to = loopback(link->peer);
    for (uint32_t i = link->waiting_count; i-- > 0;) {
        if (link->ticks_left[i]-- > 0) continue;
        const packet *due = &link->waiting[i];
        /* A send that fails is one more lost packet. */
        link->sent += sendto(link->socket, due->bytes, due->size, 0, (struct sockaddr *)&to, sizeof to) >= 0;
        link->waiting[i] = link->waiting[--link->waiting_count];
        link->ticks_left[i] = link->ticks_left[link->waiting_count];
    }
}

bool link_receive(udp_link *link, packet *p)
{
    struct pollfd ready = {link->socket, POLLIN, 0};
    /* Bounded, so that a flood from strangers cannot stop the game. */
    for (int i = 0; i < LINK_QUEUE; i++) {
        if (poll(&ready, 1, link->received < link->expected ? LONGEST_WAIT_MS : 0) <= 0) return false;
        struct sockaddr_in from = loopback(0);
        socklen_t from_size = sizeof from;
        memset(p, 0, sizeof *p);
        ssize_t size = recvfrom(link->socket, p->bytes, sizeof p->bytes, 0, (struct sockaddr *)&from, &from_size);
        if (size < 0) return false;
        link->received++;
        p->size = (size_t)size;
        p->from = ntohs(from.sin_port);
        if (!link->peer || p->from == link->peer) return true;
    }
    return false;
}

void packet_put(packet *p, const void *bytes, size_t size)
{
    p->spoilt |= size > sizeof p->bytes - p->size;
    if (p->spoilt) return;
    memcpy(p->bytes + p->size, bytes, size);
    p->size += size;
}

void packet_put_number(packet *p, uint32_t number)
{
    number = htonl(number);
    packet_put(p, &number, sizeof number);
}

const uint8_t *packet_take(packet *p, size_t size)
{
    p->spoilt |= size > p->size - p->at;
    if (p->spoilt) return NULL;
    p->at += size;
    return p->bytes + p->at - size;
}

uint32_t packet_take_number(packet *p)
{
    uint32_t number = 0;
    const uint8_t *bytes = packet_take(p, sizeof number);
    if (bytes) memcpy(&number, bytes, sizeof number);
    return ntohl(number);
}
