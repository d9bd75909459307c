#pragma once

/* The scenes in between two scenes, whose items are paired by their ids. */

#include "scene/sf-scene.h"

/* What is seen when `share` of the way, from 0 to 1, is behind. It has the view of `to` and no
 * hits, and may be the start of another tween. Text moves and fades but keeps its final size, since
 * every new size would have its glyphs rendered afresh. */
SfScene *sf_tween (const SfScene *from, const SfScene *to, double share);

/* Scales the shapes about the corner of the view, and then shifts them. */
void sf_scene_transform (SfScene *self, double factor, SfPoint shift);
