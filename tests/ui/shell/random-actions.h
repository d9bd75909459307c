#pragma once

#include "driving.h"

/* Does one thing that a user could do now, and prints it if tests are verbose. The window may be
 * closed, and another opened in its place. */
void act_at_random (SfWindow **window, GRand *rand);
