#include "scene/sf-call-layout.h"

#include "scene/sf-node.h"
#include "scene/sf-tidy.h"
#include "teach/sf-narrator.h"

#define SAMPLES 200
#define FIRST_STAGE 4
/* The blank sides of a pair of monospaced brackets. */
#define BRACKET_BEARINGS 4.0

/* The name of a call says more than the move that leads to it. */
static const SfDetail details[] = {
  { SF_CAPTIONS_BESIDE, SF_PILLS_ALL, 0.9 },
  { SF_CAPTIONS_BESIDE, SF_PILLS_NONE, 0.8 },
  { SF_CAPTIONS_BELOW, SF_PILLS_ALL, 0.8 },
  { SF_CAPTIONS_BELOW, SF_PILLS_NONE, 0.7 },
  { SF_CAPTIONS_BESIDE, SF_PILLS_NONE, 0.7 },
  { SF_CAPTIONS_NONE, SF_PILLS_ALL, 0.7 },
  { SF_CAPTIONS_NONE, SF_PILLS_NONE, SF_TREE_MIN_ZOOM },
};

static const SfDetail dots_alone = { SF_CAPTIONS_NONE, SF_PILLS_NONE, G_MAXDOUBLE };

/* A sample is enough: a longer label than these is set smaller. */
static SfTreeExtent
measure_labels (const SfTrace *trace, guint32 n_calls, double *brief_width)
{
  SfTreeExtent extent = { details };

  for (guint32 call = 0; call < n_calls; call += n_calls / SAMPLES + 1) {
    SfCallLabel label = sf_trace_label_call (trace, call);
    double caption = MAX (sf_caption_measure (label.name), sf_caption_measure (label.detail));

    *brief_width = MAX (*brief_width, sf_caption_measure (sf_call_name_abridge (label.name)));
    extent.node_width = MAX (extent.node_width, sf_node_measure (label.result));
    extent.caption.width = MAX (extent.caption.width, caption);
    extent.caption.height = MAX (extent.caption.height, (*label.detail ? 2 : 1) * SF_CAPTION_LINE);
    if (*label.move)
      extent.pill_width =
          MAX (extent.pill_width, sf_pill_get_box ((SfPoint){ 0 }, label.move).width);
  }
  return extent;
}

static void
clear_stage (gpointer stage)
{
  g_free (((SfCallStage *) stage)->columns);
}

/* Each stage has half as many calls again, so that all together take three times as long as one. */
static SfCallLayout *
lay_out (SfTrace *trace, guint32 first_stage, guint32 n_calls)
{
  SfCallLayout *self = g_new0 (SfCallLayout, 1);
  g_autofree guint32 *parents = g_new (guint32, n_calls);
  SfCallStage stage = { .extent = measure_labels (trace, n_calls, &self->brief_width) };

  self->trace = sf_trace_ref (trace);
  self->stages = g_array_new (FALSE, FALSE, sizeof (SfCallStage));
  g_array_set_clear_func (self->stages, clear_stage);

  for (guint32 end = first_stage; stage.n_calls < n_calls; end += end / 2) {
    for (; stage.n_calls < MIN (end, n_calls); stage.n_calls++) {
      const SfCall *call = sf_trace_get_call (trace, stage.n_calls);

      parents[stage.n_calls] = call->parent;
      stage.extent.n_levels = MAX (stage.extent.n_levels, call->depth + 1.0);
    }
    stage.columns = g_new (double, stage.n_calls);
    stage.extent.n_columns = sf_tidy_tree (parents, stage.n_calls, stage.columns) + 1;
    g_array_append_val (self->stages, stage);
  }

  self->stage = &g_array_index (self->stages, SfCallStage, self->stages->len - 1);
  self->spacing = sf_spacing_for_paper (&self->stage->extent);
  return self;
}

SfCallLayout *
sf_call_layout_new (SfTrace *trace, guint32 n_calls)
{
  return lay_out (trace, n_calls, n_calls);
}

SfCallLayout *
sf_call_layout_new_growing (SfTrace *trace)
{
  return lay_out (trace, FIRST_STAGE, trace->calls->len);
}

void
sf_call_layout_free (SfCallLayout *self)
{
  sf_trace_unref (self->trace);
  g_array_unref (self->stages);
  g_free (self);
}

static gboolean
keeps_captions (const SfCallStage *stage, SfSize room)
{
  return sf_spacing_for_room (&stage->extent, room, &(double){ 0 }).detail.captions !=
         SF_CAPTIONS_NONE;
}

/* A tree that is deep and thin says more as dots with names than as bare nodes. */
static gboolean
prefers_dots (const SfCallStage *stage, SfSize room)
{
  const SfTreeExtent *extent = &stage->extent;

  return !keeps_captions (stage, room) &&
         extent->n_columns * (extent->caption.width + extent->node_width) < room.width;
}

/* A deep tree is dots for its height alone, and has width to spare for their captions. */
static void
spread_dots (SfCallLayout *self, double width)
{
  const SfTreeExtent *extent = &self->stage->extent;
  SfSpacing *spacing = &self->spacing;
  double gaps = extent->n_columns - 1;
  double margins = spacing->size.width - gaps * spacing->pitch;
  double caption = extent->caption.width + SF_CAPTION_GAP;
  double pitch;

  if (!sf_scoring_is_win_or_lose (self->trace->problem.rules->game->scoring))
    caption += extent->node_width;
  self->dot_caption = caption;
  pitch = MIN (caption + spacing->node.width + SF_CAPTION_GAP,
               (width - margins - caption) / MAX (gaps, 1));
  if (pitch < spacing->node.width + SF_CAPTION_GAP)
    return;
  spacing->pitch = pitch;
  spacing->size.width = margins + gaps * pitch + caption;
}

void
sf_call_layout_fit (SfCallLayout *self, guint32 step, SfSize room, double *zoom)
{
  guint32 n_made = sf_trace_count (self->trace, step).calls;
  const SfCallStage *stage = &g_array_index (self->stages, SfCallStage, 0);
  const SfCallStage *last = stage + self->stages->len - 1;
  SfTreeExtent extent;

  while (stage < last && (stage->n_calls < n_made || keeps_captions (stage + 1, room)))
    stage++;
  self->stage = stage;
  extent = stage->extent;
  if (*zoom == 0 && prefers_dots (stage, room))
    extent.details = &dots_alone;
  self->spacing = sf_spacing_for_room (&extent, room, zoom);
  self->dot_caption = 0;
  if (self->spacing.has_dots)
    spread_dots (self, MAX (room.width / *zoom, self->spacing.size.width));
}

/* Returns whether the stage fits with a name beside each call. */
static gboolean
space_closely (SfCallLayout *self, SfSize room)
{
  SfTreeExtent extent = self->stage->extent;

  for (self->is_brief = FALSE;; self->is_brief = TRUE) {
    gboolean fits;

    self->spacing = sf_spacing_for_stage (&extent, room);
    fits = self->spacing.detail.captions == SF_CAPTIONS_BESIDE &&
           self->spacing.size.width <= room.width + 0.5 &&
           self->spacing.size.height <= room.height + 0.5;
    if (fits || self->is_brief)
      return fits;
    extent.caption = (SfSize){ self->brief_width - BRACKET_BEARINGS, SF_CAPTION_LINE };
  }
}

void
sf_call_layout_fit_closely (SfCallLayout *self, guint32 step, SfSize room)
{
  guint32 n_made = sf_trace_count (self->trace, step).calls;
  const SfCallStage *first = &g_array_index (self->stages, SfCallStage, 0);

  self->stage = first + self->stages->len - 1;
  while (!space_closely (self, room) && self->stage > first && self->stage[-1].n_calls >= n_made)
    self->stage--;
}
