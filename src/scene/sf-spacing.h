#pragma once

/* How far apart the nodes of a tree stand, and which labels it has room for. As a tree shrinks to
 * fit, it sheds its labels one kind after another, until its nodes are mere dots. */

#include "scene/sf-scene.h"

#define SF_NODE_HEIGHT 34.0
#define SF_LOW_NODE_HEIGHT 25.0
#define SF_NARROWEST_NODE 48.0
#define SF_PILL_HEIGHT 20.0
#define SF_CAPTION_GAP 9.0
#define SF_CAPTION_LINE 14.0
/* Below the first, the label of a node is no longer legible. A tree grows up to the second. */
#define SF_TREE_MIN_ZOOM 0.55
#define SF_TREE_MAX_ZOOM 1.3

typedef enum {
  SF_CAPTIONS_NONE,
  SF_CAPTIONS_BESIDE,
  SF_CAPTIONS_BELOW,
} SfCaptions;

/* Which edges carry the name of their move. */
typedef enum {
  SF_PILLS_NONE,
  SF_PILLS_MAIN_LINE,
  SF_PILLS_ALL,
} SfPills;

typedef struct {
  SfCaptions captions;
  SfPills pills;
  double least_zoom; /* at which it is used */
} SfDetail;

/* What a tree has to show. The widths are those of the widest of each kind. */
typedef struct {
  const SfDetail *details; /* from the richest down to one without captions and pills */
  double n_columns;
  double n_levels;
  double node_width;
  double pill_width;
  SfSize caption;
  double headroom;   /* above the first level, for the arches of a chain */
  gboolean is_chain; /* its pills stand between its nodes */
} SfTreeExtent;

typedef struct {
  SfDetail detail;
  gboolean has_dots; /* in place of nodes with labels */
  SfSize node;
  double caption_drop;  /* from a node to a caption below it */
  double caption_depth; /* between a node and the edges that leave it */
  double headroom;
  double pitch;
  double level_height;
  SfPoint origin; /* the centre of the first column on the first level */
  SfSize size;
} SfSpacing;

/* With all labels, at whatever size that takes. */
SfSpacing sf_spacing_for_paper (const SfTreeExtent *extent);
/* At a `zoom` of 0, all of the tree fits `room`, which is measured at a zoom of 1; the zoom that
 * this takes is stored. */
SfSpacing sf_spacing_for_room (const SfTreeExtent *extent, SfSize room, double *zoom);
/* Never at a zoom below 1, but as close as nodes can stand: with the richest labels that fit
 * `room`, or else larger than that. */
SfSpacing sf_spacing_for_stage (const SfTreeExtent *extent, SfSize room);

static inline SfRect
sf_spacing_get_box (const SfSpacing *self, double column, double level)
{
  return sf_rect_around ((SfPoint){ self->origin.x + column * self->pitch,
                                    self->origin.y + level * self->level_height },
                         self->node.width, self->node.height);
}
