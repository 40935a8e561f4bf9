/* The sound device. Without one, everything here works and nothing is heard. */
#ifndef AUDIO_SPEAKER_H
#define AUDIO_SPEAKER_H

#include "mixer.h"

enum { SPEAKER_DEFAULT_VOLUME = 80, SPEAKER_FULL_VOLUME = 100 };

typedef struct speaker speaker;

/* The device is not opened until there is some volume. Null if memory is short; a null speaker is a silent one. */
speaker *speaker_open(int volume, bool muted);
void speaker_close(speaker *s);

/* Also ends a mute. */
void speaker_change_volume(speaker *s, int change);
void speaker_toggle_mute(speaker *s);
/* What is heard: 0 when muted, or with no device. */
int speaker_volume(const speaker *s);

/* Chooses the seed itself, so that no two are alike. */
void speaker_play(speaker *s, footfall fall, mixer_place place);

#endif
