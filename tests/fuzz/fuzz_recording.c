#include "fuzz.h"

#include "replay/replay.h"
#include "replay/reseal.h"

#include <stdlib.h>
#include <string.h>

/* A recording that opens can be read to its end from anywhere, and has the ticks that it claims. */
static void require_readable_from(const replay *r, uint64_t tick)
{
    replay_cursor cursor = replay_cursor_near(r, tick);
    REQUIRE(cursor.ticks_read <= tick);
    while (replay_next(&cursor) != RECORD_END) continue;
    REQUIRE(cursor.ticks_read == r->last_tick + 1);
    replay_cursor_free(&cursor);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    uint8_t *sealed = size ? malloc(size) : NULL;
    if (!sealed) return 0;
    memcpy(sealed, bytes, size);
    replay_reseal(sealed, size);
    replay r;
    gait_error error = {0};
    if (replay_open(&r, sealed, size, &error)) {
        require_readable_from(&r, 0);
        require_readable_from(&r, r.last_tick);
    } else {
        REQUIRE(error.code != GAIT_OK);
    }
    replay_close(&r);
    free(sealed);
    return 0;
}
