#pragma once

/* A lesson while it is presented or studied: the click on show, and the way on and back. Without a
 * lesson, the session itself is on the stage. */

#include "lessons/sf-lesson-link.h"
#include "stage/sf-stage.h"

#define SF_TYPE_PRESENTATION (sf_presentation_get_type ())
G_DECLARE_FINAL_TYPE (SfPresentation, sf_presentation, SF, PRESENTATION, GObject)

/* It runs while `link` is staged. Property: "blank". "changed": some getter has a new answer. */
SfPresentation *sf_presentation_new (SfLessonLink *link);
SfLessonLink *sf_presentation_get_link (SfPresentation *self);

/* That of the room's picture, whose width is kept within what the stage has layouts for. */
SfSize sf_presentation_get_size (SfPresentation *self);
void sf_presentation_set_shape (SfPresentation *self, double width_by_height);

/* While the next stage is made, these still give the one before it, or NULL. */
gboolean sf_presentation_is_busy (SfPresentation *self);
const SfScene *sf_presentation_get_scene (SfPresentation *self);
/* The words of that scene, line by line. */
char *sf_presentation_describe (SfPresentation *self);
/* What going on would show; NULL at the end, and while that is not known. */
SfScene *sf_presentation_draw_next (SfPresentation *self);

guint sf_presentation_get_click (SfPresentation *self);
guint sf_presentation_count_clicks (SfPresentation *self);
/* Whether it shows the session's replay. */
gboolean sf_presentation_is_replay (SfPresentation *self);
gboolean sf_presentation_get_blank (SfPresentation *self);

/* One press of the clicker. Those that come while a stage is made are all carried out after it. */
void sf_presentation_turn (SfPresentation *self, gboolean forwards);
gboolean sf_presentation_can_turn (SfPresentation *self, gboolean forwards);
void sf_presentation_reveal (SfPresentation *self);
gboolean sf_presentation_can_reveal (SfPresentation *self);
void sf_presentation_press (SfPresentation *self, SfHit hit);

/* For a question from the class: the slide's words and ink go, until it is returned to. A change
 * of the session's position or rules steps aside by itself. */
void sf_presentation_step_aside (SfPresentation *self, SfSlideKind kind);
gboolean sf_presentation_is_aside (SfPresentation *self);
/* Whether it stepped aside for the chart of the solvers. */
gboolean sf_presentation_is_comparing (SfPresentation *self);
void sf_presentation_return (SfPresentation *self);

/* Ink belongs to the click on show, and is the one thing that goes into the lesson. */
void sf_presentation_add_stroke (SfPresentation *self, const SfPoint *points, guint n_points);
gboolean sf_presentation_has_ink (SfPresentation *self);
void sf_presentation_erase (SfPresentation *self);
