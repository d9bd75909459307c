#pragma once

/* The look that the game tree and the call tree share: nodes, branches, pills and captions. */

#include "game/sf-scoring.h"
#include "scene/sf-spacing.h"

#define SF_FONT_NODE_CAPTION ((SfFont){ SF_INK_DIM, SF_TEXT_SMALL, .monospace = TRUE })

typedef enum {
  SF_FILL_TINT,
  SF_FILL_SOLID,
  SF_FILL_HOLLOW,
} SfFill;

/* Round and blue for Player 1, square and orange for Player 2, and in between for nobody. */
typedef struct {
  SfPlayer mover;
  SfFill fill;
  gboolean dashed;
  gboolean colourless; /* for a label that names a player, who need not be the mover */
} SfNodeLook;

/* In a game that is won or lost, solid for a win and hollow for a loss. */
SfFill sf_fill_for_value (const SfScoring *scoring, gint64 value);
SfPen sf_node_look_get_pen (SfNodeLook look);
SfInk sf_node_look_get_label_ink (SfNodeLook look);

double sf_node_measure (const char *label);
/* A node that is lower than SF_LOW_NODE_HEIGHT is a dot, which has no label. */
void sf_node_draw (SfScene *scene, SfRect box, SfNodeLook look, const char *label);
void sf_node_draw_halo (SfScene *scene, SfRect box, SfPlayer player);
/* Marks a node that is akin to the one with the halo. */
void sf_node_draw_ring (SfScene *scene, SfRect box, SfPlayer player);
void sf_node_draw_focus (SfScene *scene, SfRect box);
/* The mark under a node whose moves are folded away. */
void sf_node_draw_ellipsis (SfScene *scene, SfPoint centre);
/* A note on a node, such as “=”. Returns the room that it takes. */
SfRect sf_node_draw_badge (SfScene *scene, SfPoint centre, const char *text, SfInk ink);

/* Where the edges that leave a node start. */
SfPoint sf_node_get_foot (const SfSpacing *spacing, SfRect box);
/* The room for a caption that is `size` large; beside its node, it starts at the left. */
SfRect sf_node_get_caption_box (const SfSpacing *spacing, SfRect box, SfSize size);
/* A line of a caption. One that is too long loses its middle. */
double sf_caption_measure (const char *text);
void sf_caption_draw (SfScene *scene, const SfSpacing *spacing, SfRect line, const char *text);

/* An edge that arrives upright, so that its pill stands clear above its own node. */
typedef struct {
  SfPoint curve[4];
  SfPoint end;
  SfPoint pill;
} SfBranch;

SfBranch sf_branch_route (const SfSpacing *spacing, SfRect parent, SfRect child);
void sf_branch_draw (SfScene *scene, const SfBranch *branch, SfPen pen);

SfRect sf_pill_get_box (SfPoint centre, const char *label);
/* With SF_INK_NONE it stays in the background. */
void sf_pill_draw (SfScene *scene, SfPoint centre, const char *label, SfInk ink);
