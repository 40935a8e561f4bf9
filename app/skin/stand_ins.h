#ifndef SKIN_STAND_INS_H
#define SKIN_STAND_INS_H

#include "repertoire.h"

/* Makes a motion for each role that has no clip, out of those that have. */
void stand_ins_fill(repertoire *set);

#endif
