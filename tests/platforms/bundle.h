/* Scenarios in a file that needs no parser, for the targets that have no cJSON or Assimp. Structs with
 * no pointers go as they lie in memory, which is the same on all of those targets. */
#ifndef PLATFORMS_BUNDLE_H
#define PLATFORMS_BUNDLE_H

#include "scenario/rows.h"

#include <stdio.h>

typedef struct bundle {
    FILE *file;
    bool reading;
    struct bundle_block *blocks; /* all that reading has allocated */
} bundle;

typedef struct bundle_entry {
    char name[128];
    uint32_t source; /* a hash of the scenario's file */
    gait_scenario scenario;
} bundle_entry;

/* These end the program if the file cannot be read or written. */
bundle bundle_open(const char *path, bool reading);
/* Writes an entry, or reads one into zeroed memory. False when there are no more to read. */
bool bundle_transfer(bundle *b, bundle_entry *entry);
void bundle_close(bundle *b);

#endif
