#include "speaker.h"

#include <SDL.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* 11 ms a buffer; and time for the mixer's fade to be played. */
enum { BUFFER_FRAMES = 512, FADE_OUT_MS = 50 };

struct speaker {
    SDL_AudioDeviceID device;
    int volume;
    bool muted;
    uint32_t takes;
    synth_clip clip;
    mixer mix; /* shared with SDL's thread: lock the device */
};

static void fill(void *mix, Uint8 *stream, int bytes)
{
    mixer_read(mix, (int16_t *)(void *)stream, bytes / (int)sizeof(int16_t[2]));
}

static SDL_AudioDeviceID open_device(mixer *mix)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return 0;
    SDL_AudioSpec wanted = {.freq = SYNTH_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = fill,
                            .userdata = mix};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device)
        SDL_PauseAudioDevice(device, 0);
    else
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return device;
}

/* With no card or server, ALSA and JACK each print a screenful to standard error. */
static SDL_AudioDeviceID open_device_quietly(mixer *mix)
{
    int saved = dup(STDERR_FILENO), sink = saved < 0 ? -1 : open("/dev/null", O_WRONLY);
    if (sink >= 0) dup2(sink, STDERR_FILENO);
    SDL_AudioDeviceID device = open_device(mix);
    if (sink >= 0) {
        dup2(saved, STDERR_FILENO);
        close(sink);
    }
    if (saved >= 0) close(saved);
    return device;
}

static void set_volume(speaker *s, int volume, bool muted)
{
    s->volume = SDL_clamp(volume, 0, SPEAKER_FULL_VOLUME);
    s->muted = muted;
    if (!s->device && s->volume > 0 && !muted) s->device = open_device_quietly(&s->mix);
    if (!s->device) return;
    /* Squared, so that equal steps sound about equal. */
    float share = (float)speaker_volume(s) / SPEAKER_FULL_VOLUME;
    SDL_LockAudioDevice(s->device);
    s->mix.volume = share * share;
    SDL_UnlockAudioDevice(s->device);
}

speaker *speaker_open(int volume, bool muted)
{
    speaker *s = calloc(1, sizeof *s);
    if (s) set_volume(s, volume, muted);
    return s;
}

void speaker_close(speaker *s)
{
    if (s && s->device) {
        set_volume(s, 0, true);
        SDL_Delay(FADE_OUT_MS);
        SDL_CloseAudioDevice(s->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(s);
}

void speaker_change_volume(speaker *s, int change)
{
    if (s) set_volume(s, s->volume + change, false);
}

void speaker_toggle_mute(speaker *s)
{
    if (s) set_volume(s, s->volume, !s->muted);
}

int speaker_volume(const speaker *s)
{
    return s && s->device && !s->muted ? s->volume : 0;
}

void speaker_play(speaker *s, footfall fall, mixer_place place)
{
    if (speaker_volume(s) == 0) return;
    fall.seed = s->takes++;
    synth_render(&fall, &s->clip);
    SDL_LockAudioDevice(s->device);
    mixer_add(&s->mix, &s->clip, place);
    SDL_UnlockAudioDevice(s->device);
}
