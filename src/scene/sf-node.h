#pragma once

/* The look that stones, the game tree and the call tree share. */

#include "scene/sf-scene.h"

#define SF_NODE_HEIGHT 34.0
#define SF_NODE_MIN_WIDTH 42.0
#define SF_NODE_GAP 14.0
#define SF_TREE_MARGIN 14.0
/* Below the first, labels are no longer legible; a small tree grows no further than the second. */
#define SF_TREE_MIN_ZOOM 0.8
#define SF_TREE_MAX_ZOOM 1.5
/* From the middle of a node to the middle of the line under it. */
#define SF_CAPTION_DROP 27.0

double sf_node_measure (const char *label);

/* Round for Player 1, square for Player 2, and in between for nobody. */
void sf_node_draw_shape (SfScene *scene, SfRect box, SfPlayer player, gboolean hollow);
void sf_node_draw_halo (SfScene *scene, SfRect box, SfPlayer player);
void sf_node_draw_focus (SfScene *scene, SfRect box);
void sf_node_draw_label (SfScene *scene, SfRect box, const char *label);

/* An edge that arrives upright, so that its label stands clear above its own node. */
void sf_node_draw_branch (SfScene *scene, SfPoint from, SfPoint to, SfPen pen);
void sf_node_draw_branch_label (SfScene *scene, SfPoint to, const char *label, SfInk ink);

SfRect sf_edge_label_get_box (SfPoint centre, const char *label);
void sf_edge_label_draw (SfScene *scene, SfPoint centre, const char *label, SfInk ink);
