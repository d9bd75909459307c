#pragma once

/* The animation of a canvas from the scene that it showed to the one that it draws now. */

#include "scene/sf-scene.h"

#include <adwaita.h>

typedef struct {
  /*< private >*/
  AdwAnimation *animation;
  SfScene *shown; /* in the last frame */
  SfScene *from;  /* NULL at rest */
  double scale;   /* of both, in pixels to a unit */
  gboolean is_under_way;
} SfTransition;

void sf_transition_init (SfTransition *self, GtkWidget *widget);
void sf_transition_clear (SfTransition *self);

/* Sets out from the last frame, even if that was halfway through another transition. */
void sf_transition_start (SfTransition *self);
/* The last frame is no longer on screen. */
void sf_transition_forget (SfTransition *self);
/* Takes the scene as it is to be in the end, and returns what to paint in this frame. */
const SfScene *sf_transition_show (SfTransition *self, SfScene *scene, double scale);
