/* The file is little-endian 32-bit words: a mark, the story, each snapshot after its size, and a checksum. */
#include "save.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SAVE_MARK = 0x31565347 /* "GSV1" */, BODIES = GAME_PLAYERS + GAME_GUARDS, LONGEST_PATH = 4096 };
enum { STORY_WORDS = sizeof(game_story) / sizeof(uint32_t), WORD = 4 };

typedef struct saved_game {
    uint8_t bytes[(2 + STORY_WORDS) * WORD + BODIES * (WORD + GAIT_SNAPSHOT_BYTES)];
    size_t size, at;
} saved_game;

static bool refuse(gait_error *error, gait_error_code code, const char *path, const char *cause)
{
    if (!error) return false;
    error->code = code;
    snprintf(error->message, sizeof error->message, "%.400s: %.100s", path, cause);
    return false;
}

static void put_word(saved_game *s, uint32_t word)
{
    for (int i = 0; i < WORD; i++) s->bytes[s->size++] = (uint8_t)(word >> 8 * i);
}

static uint32_t take_word(saved_game *s)
{
    uint32_t word = 0;
    for (int i = 0; i < WORD && s->at < s->size; i++) word |= (uint32_t)s->bytes[s->at++] << 8 * i;
    return word;
}

static uint32_t checksum(const uint8_t *bytes, size_t size)
{
    uint32_t sum = 1;
    for (size_t i = 0; i < size; i++) sum = sum * 65599 + bytes[i];
    return sum;
}

static bool pack_game(const game *g, saved_game *s, gait_error *error)
{
    uint32_t story[STORY_WORDS];
    memcpy(story, &g->story, sizeof story);
    s->size = 0;
    put_word(s, SAVE_MARK);
    for (int i = 0; i < STORY_WORDS; i++) put_word(s, story[i]);
    for (int i = 0; i < BODIES; i++) {
        uint8_t *to = s->bytes + s->size + WORD;
        size_t size = 0;
        if (i < GAME_PLAYERS ? !gait_player_save(g->players[i], to, GAIT_SNAPSHOT_BYTES, &size, error)
                             : !gait_character_save(g->guards[i - GAME_PLAYERS], to, GAIT_SNAPSHOT_BYTES, &size, error))
            return false;
        put_word(s, (uint32_t)size);
        s->size += size;
    }
    put_word(s, checksum(s->bytes, s->size));
    return true;
}

/* The old file stays until the new one is whole and on the disk. */
static bool replace_file(const char *path, const saved_game *s, gait_error *error)
{
    char draft[LONGEST_PATH];
    if (snprintf(draft, sizeof draft, "%s.%ld.part", path, (long)getpid()) >= LONGEST_PATH)
        return refuse(error, GAIT_ERROR_FILE, path, strerror(ENAMETOOLONG));
    FILE *file = fopen(draft, "wb");
    if (!file) return refuse(error, GAIT_ERROR_FILE, path, strerror(errno));
    bool whole = fwrite(s->bytes, 1, s->size, file) == s->size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    if (fclose(file) == 0 && whole && rename(draft, path) == 0) return true;
    refuse(error, GAIT_ERROR_FILE, path, strerror(errno));
    remove(draft);
    return false;
}

bool game_save(const game *g, const char *path, gait_error *error)
{
    saved_game s;
    return pack_game(g, &s, error) && replace_file(path, &s, error);
}

static bool read_file(const char *path, saved_game *s, gait_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file) return refuse(error, GAIT_ERROR_FILE, path, strerror(errno));
    s->size = fread(s->bytes, 1, sizeof s->bytes, file);
    int fault = ferror(file) ? errno : 0;
    fclose(file);
    if (fault) return refuse(error, GAIT_ERROR_FILE, path, strerror(fault));
    s->at = 0;
    if (take_word(s) != SAVE_MARK) return refuse(error, GAIT_ERROR_FORMAT, path, "it is not a saved game");
    s->at = s->size - WORD;
    if (take_word(s) != checksum(s->bytes, s->size - WORD))
        return refuse(error, GAIT_ERROR_FORMAT, path, "the saved game is damaged");
    s->at = WORD;
    return true;
}

static bool unpack_game(game *g, saved_game *s, gait_error *error)
{
    uint32_t story[STORY_WORDS];
    for (int i = 0; i < STORY_WORDS; i++) story[i] = take_word(s);
    memcpy(&g->story, story, sizeof story);
    /* The world comes first: a snapshot holds only the body that stands in it. */
    if (!game_place_lift(g, error)) return false;
    for (int i = 0; i < BODIES; i++) {
        size_t size = take_word(s);
        if (size > s->size - s->at) size = s->size - s->at;
        const uint8_t *from = s->bytes + s->at;
        s->at += size;
        if (i < GAME_PLAYERS ? !gait_player_restore(g->players[i], from, size, error)
                             : !gait_character_restore(g->guards[i - GAME_PLAYERS], from, size, error))
            return false;
    }
    return true;
}

/* Loads into a new game, so that a fault part of the way through spoils nothing. */
bool game_load(game *g, const char *path, gait_error *error)
{
    saved_game s;
    if (!read_file(path, &s, error)) return false;
    game loaded;
    bool good = game_open(&loaded, error) && unpack_game(&loaded, &s, error);
    game_close(good ? g : &loaded);
    if (good) *g = loaded;
    return good;
}
