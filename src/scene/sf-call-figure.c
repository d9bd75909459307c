#include "scene/sf-call-figure.h"

#include "game/sf-solver.h"
#include "scene/sf-node.h"
#include "scene/sf-tidy.h"
#include "teach/sf-narrator.h"

#include <glib/gi18n.h>

#define EDGE_HEIGHT 32.0
/* Of the pane that it is usually shown in. */
#define USUAL_ASPECT 1.5
#define CAPTION_HEIGHT 14.0
#define CAPTION_GAP 9.0
#define SAMPLES 200
#define BADGE 14.0

static const SfFont caption_font = { SF_INK_DIM, SF_TEXT_SMALL, .monospace = TRUE };

static double
get_caption_depth (const SfCallLayout *self)
{
  return self->captions_beside ? 0 : self->n_captions * CAPTION_HEIGHT + 4;
}

/* Returns how large a pane it would need. */
static double
arrange (SfCallLayout *self, gboolean captions_beside, double n_columns, double n_levels)
{
  self->captions_beside = captions_beside;
  self->pitch = captions_beside ? self->node_width + self->caption_width + SF_NODE_GAP + CAPTION_GAP
                                : MAX (self->node_width + 4, self->caption_width) + SF_NODE_GAP;
  self->level_height = SF_NODE_HEIGHT + get_caption_depth (self) + EDGE_HEIGHT;
  self->size = (SfSize){ n_columns * self->pitch + 2 * SF_TREE_MARGIN,
                         n_levels * self->level_height - EDGE_HEIGHT + 2 * SF_TREE_MARGIN };
  return MAX (self->size.width / USUAL_ASPECT, self->size.height);
}

SfCallLayout *
sf_call_layout_new (SfTrace *trace)
{
  SfCallLayout *self = g_new0 (SfCallLayout, 1);
  guint32 n_calls = trace->calls->len;
  g_autofree guint32 *parents = g_new (guint32, n_calls);
  guint32 deepest = 0;
  double n_columns;
  double below;

  self->trace = sf_trace_ref (trace);
  self->columns = g_new (double, n_calls);

  /* A sample is enough: a longer label than these is set smaller. */
  for (guint32 call = 0; call < n_calls; call += n_calls / SAMPLES + 1) {
    SfCallLabel label = sf_trace_label_call (trace, call);

    self->node_width = MAX (self->node_width, sf_node_measure (label.result));
    self->caption_width =
        MAX (self->caption_width, MAX (sf_text_width (label.name, caption_font),
                                       sf_text_width (label.detail, caption_font)));
    self->caption_width = MAX (self->caption_width, sf_text_width (label.move, caption_font));
    self->n_captions = MAX (self->n_captions, *label.detail ? 2U : 1U);
  }

  for (guint32 call = 0; call < n_calls; call++) {
    parents[call] = sf_trace_get_call (trace, call)->parent;
    deepest = MAX (deepest, sf_trace_get_call (trace, call)->depth);
  }
  n_columns = sf_tidy_tree (parents, n_calls, self->columns) + 1;

  below = arrange (self, FALSE, n_columns, deepest + 1.0);
  if (arrange (self, TRUE, n_columns, deepest + 1.0) > below)
    arrange (self, FALSE, n_columns, deepest + 1.0);
  return self;
}

void
sf_call_layout_free (SfCallLayout *self)
{
  sf_trace_unref (self->trace);
  g_free (self->columns);
  g_free (self);
}

SfRect
sf_call_layout_get_box (const SfCallLayout *self, guint32 call)
{
  SfPoint centre = { SF_TREE_MARGIN + (self->columns[call] + 0.5) * self->pitch,
                     SF_TREE_MARGIN + SF_NODE_HEIGHT / 2 +
                         sf_trace_get_call (self->trace, call)->depth * self->level_height };

  if (self->captions_beside)
    centre.x -= (self->caption_width + CAPTION_GAP) / 2;
  return sf_rect_around (centre, self->node_width, SF_NODE_HEIGHT);
}

/* Where the edges to its own calls start: under its captions. */
static SfPoint
get_foot (const SfCallLayout *layout, guint32 call)
{
  SfPoint centre = sf_rect_centre (sf_call_layout_get_box (layout, call));

  return (SfPoint){ centre.x, centre.y + SF_NODE_HEIGHT / 2 + get_caption_depth (layout) };
}

static void
draw_edge (const SfCallFigure *self, guint32 index, SfScene *scene)
{
  const SfCall *call = sf_trace_get_call (self->layout->trace, index);
  SfRect box = sf_call_layout_get_box (self->layout, index);
  gboolean on_stack = call->leave >= self->step;

  sf_node_draw_branch (
      scene, get_foot (self->layout, call->parent), (SfPoint){ sf_rect_centre (box).x, box.y },
      (SfPen){ .stroke = on_stack ? SF_INK_LINK : SF_INK_EDGE, .width = on_stack ? 2.6 : 1.1 });
}

static void
draw_badge (SfScene *scene, SfRect box, const char *text, SfInk ink)
{
  SfFont font = { SF_INK_PAPER, SF_TEXT_SMALL - 1, TRUE };
  double width = MAX (BADGE, sf_text_width (text, font) + 7);
  SfPoint centre = { box.x + box.width + width / 2 - 10, box.y + 1 };

  sf_scene_add_box (scene, sf_rect_around (centre, width, BADGE), BADGE,
                    (SfPen){ ink, SF_INK_PAPER, 1 });
  sf_scene_add_text (scene, centre, text, font);
}

/* The moves that were never tried hang beside the node as a stump. A cut comes just before the
 * return. */
static void
draw_cut (const SfCallFigure *self, const SfCall *call, SfRect box, SfScene *scene)
{
  const SfTrace *trace = self->layout->trace;
  const SfEvent *cut =
      call->leave != SF_NO_STEP ? sf_trace_get_event (trace, call->leave - 1) : NULL;
  SfPoint start = { box.x + 2, box.y + box.height - 8 };
  SfPoint end = { start.x - 12, start.y + 7 };
  g_autofree char *text = NULL;

  if (!cut || cut->site != SF_SITE_CUTOFF || call->leave - 1 > self->step)
    return;

  sf_scene_add_line (scene, start, end, (SfPen){ .stroke = SF_INK_BAD, .width = 2 });
  sf_scene_add_line (scene, (SfPoint){ end.x - 3, end.y - 5 }, (SfPoint){ end.x + 3, end.y + 4 },
                     (SfPen){ .stroke = SF_INK_BAD, .width = 2 });
  /* Translators: a very short badge on a call that skipped this many moves. */
  text = g_strdup_printf (ngettext ("%d cut", "%d cut", cut->value), (int) cut->value);
  draw_badge (scene, box, text, SF_INK_BAD);
}

static void
draw_captions (const SfCallFigure *self, const SfCallLabel *label, SfRect box, SfScene *scene)
{
  const SfCallLayout *layout = self->layout;
  SfFont font = caption_font;
  SfPoint at = sf_rect_centre (box);

  font.max_width = layout->caption_width + 4;
  if (layout->captions_beside) {
    font.align = SF_ALIGN_LEFT;
    at = (SfPoint){ box.x + box.width + CAPTION_GAP,
                    at.y + 2 - (layout->n_captions - 1) * CAPTION_HEIGHT / 4 };
  } else {
    at.y += SF_CAPTION_DROP + 1;
  }

  sf_scene_add_text (scene, at, label->name, font);
  if (!self->hide_answers)
    sf_scene_add_text (scene, (SfPoint){ at.x, at.y + CAPTION_HEIGHT }, label->detail, font);
}

static void
draw_call (const SfCallFigure *self, guint32 index, guint32 current, SfScene *scene)
{
  const SfCallLayout *layout = self->layout;
  const SfTrace *trace = layout->trace;
  const SfCall *call = sf_trace_get_call (trace, index);
  SfCallLabel label = sf_trace_label_call (trace, index);
  SfRect box = sf_call_layout_get_box (layout, index);
  SfPoint centre = sf_rect_centre (box);
  SfPlayer mover = sf_player_at_turn (call->depth);
  gboolean ended = call->leave <= self->step;
  gboolean marks_repeats = !(trace->solver->flags & SF_SOLVER_STORES);
  guint32 lit = self->has_pointed ? self->pointed : current;

  if (index == current)
    sf_node_draw_halo (scene, box, mover);
  else if (lit != SF_NO_CALL && call->original == sf_trace_get_call (trace, lit)->original)
    sf_scene_add_box (scene, sf_rect_grow (box, 4), 12,
                      (SfPen){ SF_INK_HIGHLIGHT, SF_INK_LINK, 1.5 });

  sf_node_draw_shape (scene, box, mover,
                      ended && sf_trace_get_event (trace, call->leave)->site == SF_SITE_HIT);
  sf_node_draw_label (scene, box, ended && !self->hide_answers ? label.result : "?");
  if (call->parent != SF_NO_CALL)
    sf_node_draw_branch_label (scene, (SfPoint){ centre.x, box.y }, label.move, SF_INK_DIM);

  draw_captions (self, &label, box, scene);
  if (marks_repeats && call->original != index)
    draw_badge (scene, (SfRect){ box.x + 4, box.y }, "=", SF_INK_LINK);
  draw_cut (self, call, box, scene);
  if (index == current && self->has_cursor)
    sf_node_draw_focus (scene, box);
  sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, index, .box = box });
}

void
sf_call_figure_draw (const SfCallFigure *self, SfScene *scene)
{
  const SfCallLayout *layout = self->layout;
  guint32 n_made = sf_trace_count (layout->trace, self->step).calls;
  guint32 current = sf_trace_get_event (layout->trace, self->step)->call;
  SfRect near = sf_rect_grow (scene->view, MAX (layout->pitch, layout->level_height));
  double first_column = near.x / layout->pitch - 1;
  double last_column = (near.x + near.width) / layout->pitch;
  double first_depth = near.y / layout->level_height - 1;
  double last_depth = (near.y + near.height) / layout->level_height;
  g_autoptr (GArray) visible = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 i = 0; i < n_made; i++) {
    const SfCall *call = sf_trace_get_call (layout->trace, i);
    double column = layout->columns[i];
    double above = i > 0 ? layout->columns[call->parent] : column;

    if (call->depth < first_depth || call->depth > last_depth ||
        MAX (column, above) < first_column || MIN (column, above) > last_column)
      continue;
    if (i > 0)
      draw_edge (self, i, scene);
    if (column >= first_column && column <= last_column)
      g_array_append_val (visible, i);
  }
  for (guint i = 0; i < visible->len; i++)
    draw_call (self, g_array_index (visible, guint32, i), current, scene);
}

const char *
sf_call_figure_get_legend (const SfSolver *solver)
{
  if (solver->flags & SF_SOLVER_STORES)
    return _ ("label: what the call returns    dashed: answered from the table");
  return _ ("label: what the call returns    “=”: a subproblem solved before");
}
