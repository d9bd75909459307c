#include "scene/sf-spacing.h"

#include <math.h>

#define MARGIN 9.0
#define NODE_GAP 14.0
#define TIGHT_GAP 7.0
#define CAPTION_DROP 4.0
#define EDGE_HEIGHT 24.0
/* For the dots under a folded node. */
#define FOOT 6.0
/* Spare room spreads a tree by up to these factors. */
#define WIDEST_SPREAD 1.7
#define TALLEST_SPREAD 1.3
#define DOTS_ZOOM 0.85
#define LARGEST_DOT 20.0
#define SMALLEST_DOT 3.0
/* What the stage saves on each. */
#define CLOSER_EDGE 17.0
#define CLOSER_CAPTION 6.0
#define CLOSER_COLUMN 11.0
#define CLOSER_PILL 3.0
#define CLOSER_MARGIN 3.0
#define SLIM_NODE 36.0

static const SfSize paper = { 720, 480 };

static SfSpacing
space (const SfTreeExtent *extent, SfDetail detail)
{
  double caption = detail.captions == SF_CAPTIONS_NONE ? 0 : extent->caption.width;
  double pill = detail.pills == SF_PILLS_NONE ? 0 : extent->pill_width;
  double half = MAX (extent->node_width, detail.captions == SF_CAPTIONS_BELOW ? caption : 0) / 2;
  double right = half + (detail.captions == SF_CAPTIONS_BESIDE ? SF_CAPTION_GAP + caption : 0);
  SfSpacing self = { detail, .node = { extent->node_width, SF_NODE_HEIGHT },
                     .caption_drop = CAPTION_DROP, .headroom = extent->headroom };

  self.caption_depth =
      detail.captions == SF_CAPTIONS_BELOW ? extent->caption.height + CAPTION_DROP + 1 : 0;
  self.pitch = half + right + (caption > 0 ? NODE_GAP : TIGHT_GAP);
  if (extent->is_chain)
    self.pitch = MAX (self.pitch, extent->node_width + pill + 2 * NODE_GAP);
  else if (detail.pills == SF_PILLS_ALL)
    self.pitch = MAX (self.pitch, pill + TIGHT_GAP);
  self.level_height = SF_NODE_HEIGHT + self.caption_depth + EDGE_HEIGHT +
                      (pill > 0 ? SF_PILL_HEIGHT + NODE_GAP : 0);

  self.origin =
      (SfPoint){ MARGIN + MAX (half, pill / 2), MARGIN + self.headroom + SF_NODE_HEIGHT / 2 };
  self.size = (SfSize){ self.origin.x + (extent->n_columns - 1) * self.pitch +
                            MAX (right, pill / 2) + MARGIN,
                        self.origin.y + (extent->n_levels - 1) * self.level_height +
                            SF_NODE_HEIGHT / 2 + self.caption_depth + FOOT + MARGIN };
  return self;
}

/* Changes the distance between `count` places so that the length comes as near to `room` as
 * `most` allows. */
static void
stretch (double *distance, double *length, double count, double room, double least, double most)
{
  double factor = count > 1 ? 1 + (room - *length) / (*distance * (count - 1)) : 1;

  factor = CLAMP (factor, least, most);
  *length += *distance * (count - 1) * (factor - 1);
  *distance *= factor;
}

static void
fill (SfSpacing *self, const SfTreeExtent *extent, SfSize room, double least)
{
  stretch (&self->pitch, &self->size.width, extent->n_columns, room.width, least, WIDEST_SPREAD);
  stretch (&self->level_height, &self->size.height, extent->n_levels, room.height, least,
           TALLEST_SPREAD);
}

/* The margins stay as wide as for a whole node, since one may be picked out among the dots. */
static SfSpacing
space_dots (const SfTreeExtent *extent, SfSize room)
{
  SfTreeExtent lower = *extent;
  SfSpacing self;
  double dot;

  lower.headroom = MIN (extent->headroom, room.height / 2);
  self = space (&lower, (SfDetail){ 0 });
  fill (&self, extent, room, 1e-12);
  dot = MIN (self.pitch * 0.8, self.level_height * 0.6);
  dot = CLAMP (dot, SMALLEST_DOT, LARGEST_DOT);
  self.has_dots = TRUE;
  self.node = (SfSize){ dot, dot };
  return self;
}

static double
get_fit (const SfSpacing *self, SfSize room)
{
  return MIN (room.width / self->size.width, room.height / self->size.height);
}

static gboolean
is_barest (const SfDetail *detail)
{
  return detail->captions == SF_CAPTIONS_NONE && detail->pills == SF_PILLS_NONE;
}

SfSpacing
sf_spacing_for_paper (const SfTreeExtent *extent)
{
  SfSpacing beside = space (extent, (SfDetail){ SF_CAPTIONS_BESIDE, SF_PILLS_ALL });
  SfSpacing below = space (extent, (SfDetail){ SF_CAPTIONS_BELOW, SF_PILLS_ALL });

  return !extent->is_chain && get_fit (&beside, paper) >= MIN (get_fit (&below, paper), 1) ? beside
                                                                                           : below;
}

SfSpacing
sf_spacing_for_room (const SfTreeExtent *extent, SfSize room, double *zoom)
{
  const SfDetail *detail = extent->details;
  SfSpacing self = space (extent, *detail);
  gboolean fits;
  double fit;

  while (!(fits = get_fit (&self, room) >= detail->least_zoom) && !is_barest (detail))
    self = space (extent, *++detail);
  fit = fits ? MIN (get_fit (&self, room), SF_TREE_MAX_ZOOM) : DOTS_ZOOM;
  if (*zoom == 0)
    *zoom = fit;

  /* Zooming in gives up on fitting, and brings back the labels that are then legible. */
  for (const SfDetail *richer = extent->details; *zoom > fit * 1.01 && richer < detail + !fits;
       richer++) {
    if (richer->least_zoom <= *zoom)
      return space (extent, *richer);
  }

  room = (SfSize){ room.width / fit, room.height / fit };
  if (!fits)
    return space_dots (extent, room);
  fill (&self, extent, room, 1);
  return self;
}

static SfSpacing
space_closely (const SfTreeExtent *extent, SfDetail detail)
{
  SfSpacing self = space (extent, detail);
  double lower = SF_NODE_HEIGHT - SF_LOW_NODE_HEIGHT;
  double caption = detail.captions == SF_CAPTIONS_BELOW ? CLOSER_CAPTION : 0;
  double level = self.level_height - lower - caption - CLOSER_EDGE -
                 (detail.pills == SF_PILLS_NONE ? 0 : CLOSER_PILL);
  double pitch = self.pitch - (detail.captions == SF_CAPTIONS_NONE || extent->is_chain ||
                                       detail.pills == SF_PILLS_ALL
                                   ? 0
                                   : CLOSER_COLUMN);

  self.node.height = SF_LOW_NODE_HEIGHT;
  self.origin.y -= lower / 2 + CLOSER_MARGIN;
  self.origin.x -= CLOSER_MARGIN;
  self.size.width -= 4 * CLOSER_MARGIN;
  self.caption_drop = 1;
  self.caption_depth -= caption;
  self.size.height -= lower + caption + 3 * CLOSER_MARGIN;
  stretch (&self.level_height, &self.size.height, extent->n_levels, 0, level / self.level_height,
           1);
  stretch (&self.pitch, &self.size.width, extent->n_columns, 0, pitch / self.pitch, 1);
  return self;
}

SfSpacing
sf_spacing_for_stage (const SfTreeExtent *extent, SfSize room)
{
  SfTreeExtent slim = *extent;
  const SfDetail *detail = extent->details;
  SfSpacing self;
  double zoom;

  if (slim.node_width <= SF_NARROWEST_NODE)
    slim.node_width = SLIM_NODE;
  self = space_closely (&slim, *detail);
  while (get_fit (&self, room) < 1 && !is_barest (detail))
    self = space_closely (&slim, *++detail);
  /* A part of a tree means nothing without its labels. */
  if (get_fit (&self, room) < 1)
    return space_closely (&slim, extent->details[1]);

  zoom = MIN (get_fit (&self, room), SF_TREE_MAX_ZOOM);
  zoom = (1 + zoom) / 2;
  fill (&self, &slim, (SfSize){ room.width / zoom, room.height / zoom }, 1);
  return self;
}
