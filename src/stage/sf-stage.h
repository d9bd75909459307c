#pragma once

/* A slide as the room sees it: one scene for each click. A click is a page of the note, a stop of
 * the replay, or an answer that is revealed. The projector, previews and the PDF all draw this. */

#include "stage/sf-script.h"

/* As a click: the slide's last. Any click past the end means that one. */
#define SF_LAST_CLICK G_MAXUINT

/* 16:9, at the scale at which it is laid out. */
#define SF_STAGE_SIZE ((SfSize){ 711, SF_STAGE_HEIGHT })

/* It belongs to one thread at a time. */
typedef struct SfStage SfStage;

/* Slow: solves all that any click needs, and in Play makes the computer's move. It fails only if it
 * is cancelled; a slide that cannot be solved says why on the stage. */
SfStage *sf_stage_new (SfSlide *slide, SfBudget *budget, GError **error);
void sf_stage_free (SfStage *self);

/* The rest is quick. `size` is that of the picture, in any unit; its shape decides the layout, and
 * so how many pages a long note takes. */

/* What it shows: the slide that it was made from, with the computer's move. */
SfSlide *sf_stage_get_slide (SfStage *self);
SfFindings *sf_stage_get_findings (SfStage *self);
/* At least 1. */
guint sf_stage_count_clicks (SfStage *self, SfSize size);
/* Takes the findings to a click, so that its views can be drawn. It lasts while `size` does. */
const SfClick *sf_stage_seek (SfStage *self, SfSize size, guint click);
/* The step of the replay that a click shows; 0 outside Step. */
guint32 sf_stage_get_step (SfStage *self, SfSize size, guint click);
/* The next click that reveals an answer, or `click` itself if there is none. */
guint sf_stage_find_reveal (SfStage *self, SfSize size, guint click);

/* The scene fills `size`, has the slide's ink, and is to be painted on SF_INK_PAPER in the family
 * SF_PAPER_FAMILY. `progress` through the lesson, up to 1, is a bar at the foot; 0 for none. */
SfScene *sf_stage_draw (SfStage *self, SfSize size, guint click, double progress);

/* What follows from pressing a hit of the scene of `click`: a selection, an unfolded node, a move
 * or an answer. Returns the slide to make the next stage from, and sets the click to show on it; or
 * returns NULL if nothing follows. */
SfSlide *sf_stage_press (SfStage *self, SfSize size, SfHit hit, guint *click);

/* A place in a lesson. */
typedef struct {
  guint slide;
  guint click;
} SfBookmark;

/* One press of the clicker, from a slide of `n_clicks`. Going back undoes going on, and so enters
 * the slide before at SF_LAST_CLICK. FALSE at either end of the lesson. */
gboolean sf_bookmark_turn (SfBookmark *self, gboolean forwards, guint n_clicks, guint n_slides);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfStage, sf_stage_free)
