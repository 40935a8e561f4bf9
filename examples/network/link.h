/* A UDP socket on 127.0.0.1 that talks to one peer, and spoils what it sends as a bad network would.
 * Its time is counted in ticks, so a test can run it at any speed. */
#ifndef LINK_H
#define LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LINK_PACKET_BYTES = 1200, LINK_QUEUE = 128 };

typedef struct link_weather {
    uint32_t delay, jitter; /* ticks, each way; jitter reorders packets */
    float loss, doubling;   /* shares of the packets */
    uint64_t seed;
} link_weather;

typedef struct packet {
    uint8_t bytes[LINK_PACKET_BYTES];
    size_t size, at;
    bool spoilt; /* it was written or read past its end */
    uint16_t from;
} packet;

typedef struct udp_link {
    int socket;
    uint16_t port, peer; /* with a peer of 0, it hears anyone */
    link_weather weather;
    packet waiting[LINK_QUEUE];
    uint32_t ticks_left[LINK_QUEUE], waiting_count;
    uint32_t sent, received;
    uint32_t expected; /* wait, rather than find nothing, until this many have been received */
} udp_link;

/* Takes any free port. On failure, errno says why. Close it either way. */
bool link_open(udp_link *link, uint16_t peer, link_weather weather);
void link_close(udp_link *link);
/* Call once a tick: queues the packet, if any, and sends those whose time has come. */
void link_send(udp_link *link, const packet *p);
bool link_receive(udp_link *link, packet *p);

void packet_put(packet *p, const void *bytes, size_t size);
void packet_put_number(packet *p, uint32_t number);
/* Null, or 0, once the packet is spoilt. */
const uint8_t *packet_take(packet *p, size_t size);
uint32_t packet_take_number(packet *p);

#endif
