#include "scene/sf-call-figure.h"

#include "base/sf-number.h"
#include "teach/sf-narrator.h"

#include <glib/gi18n.h>
#include <math.h>

/* Calls that stand closer than this run together into a silhouette, made of squares this large. */
#define GRAIN 6.0
/* With more dots than this in view, only the calls under way are looked at for a caption. */
#define MOST_CAPTIONED 150

typedef enum {
  PART_NODE,
  PART_CAPTION,
  PART_BADGE,
  PART_CUT,
  PART_RING,
  PART_HALO,
  PART_EDGE,
  PART_PILL,
} Part;

static const SfPen stack_pen = { .stroke = SF_INK_LINK, .width = 2.8 };
static const SfPen edge_pen = { .stroke = SF_INK_EDGE, .width = 1.1 };

static gboolean
is_hit (const SfTrace *trace, const SfCall *call, guint32 step)
{
  return call->leave <= step && sf_trace_get_event (trace, call->leave)->site == SF_SITE_HIT;
}

SfNodeLook
sf_call_get_look (const SfTrace *trace, guint32 index, guint32 step, gboolean hide_answers)
{
  const SfCall *call = sf_trace_get_call (trace, index);
  SfNodeLook look = { sf_player_at_turn (call->depth), .dashed = is_hit (trace, call, step) };

  if (call->leave <= step && !hide_answers)
    look.fill = sf_fill_for_value (trace->problem.rules->game->scoring,
                                   sf_trace_get_event (trace, call->leave)->value);
  return look;
}

static const SfCall *
get_call (const SfCallFigure *self, guint32 index)
{
  return sf_trace_get_call (self->layout->trace, index);
}

static guint32
get_current (const SfCallFigure *self)
{
  return self->is_unmarked ? SF_NO_CALL
                           : sf_trace_get_event (self->layout->trace, self->step)->call;
}

/* A call grows out of its caller. */
static void
begin_part (const SfCallFigure *self, guint32 index, Part part, SfScene *scene)
{
  sf_scene_begin_item (scene, sf_item_id (part, index));
  if (index > 0) {
    SfPoint origin =
        sf_rect_centre (sf_call_layout_get_box (self->layout, get_call (self, index)->parent));

    sf_scene_set_entrance (scene, SF_ENTRANCE_GROW, origin, origin);
  }
}

static SfBranch
route_edge (const SfCallFigure *self, guint32 index)
{
  return sf_branch_route (&self->layout->spacing,
                          sf_call_layout_get_box (self->layout, get_call (self, index)->parent),
                          sf_call_layout_get_box (self->layout, index));
}

static void
explain_edge (const SfCallFigure *self, guint32 index, SfRect spot, SfScene *scene)
{
  SfCallLabel label = sf_trace_label_call (self->layout->trace, index);
  SfCallLabel caller = sf_trace_label_call (self->layout->trace, get_call (self, index)->parent);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text,
                   get_call (self, index)->leave >= self->step
                       ? _ ("%s is waiting for the answer of %s.")
                       : _ ("%s has called %s."),
                   caller.name, label.name);
  if (*label.move)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Move: %s."), label.move);
  sf_scene_explain (scene, spot, "%s", text->str);
}

static void
draw_edge (const SfCallFigure *self, guint32 index, SfScene *scene)
{
  SfBranch branch = route_edge (self, index);
  SfRect spot;

  begin_part (self, index, PART_EDGE, scene);
  sf_branch_draw (scene, &branch,
                  get_call (self, index)->leave >= self->step ? stack_pen : edge_pen);
  if (sf_scene_is_asked_about_curve (scene, branch.curve, &spot))
    explain_edge (self, index, spot, scene);
}

static void
draw_pill (const SfCallFigure *self, guint32 index, const char *move, SfScene *scene)
{
  SfPoint centre = route_edge (self, index).pill;

  begin_part (self, index, PART_PILL, scene);
  sf_pill_draw (scene, centre, move,
                get_call (self, index)->leave >= self->step ? SF_INK_LINK : SF_INK_NONE);
  if (sf_scene_is_asked_about (scene, sf_pill_get_box (centre, move)))
    explain_edge (self, index, sf_pill_get_box (centre, move), scene);
}

/* A cut comes just before the return. */
static void
draw_cut (const SfCallFigure *self, guint32 index, SfRect box, SfScene *scene)
{
  guint32 leave = get_call (self, index)->leave;
  const SfEvent *cut =
      leave != SF_NO_STEP ? sf_trace_get_event (self->layout->trace, leave - 1) : NULL;
  SfRect badge;

  if (!cut || cut->site != SF_SITE_CUTOFF || leave - 1 > self->step)
    return;

  begin_part (self, index, PART_CUT, scene);
  badge = sf_node_draw_badge (
      scene, (SfPoint){ box.x + box.width - 10, box.y - 1 },
      /* Translators: a very short badge on a call that skipped this many moves. */
      sf_phrase (ngettext ("%d cut", "%d cut", cut->value), (int) cut->value).text, SF_INK_BAD);
  sf_scene_explain (
      scene, badge,
      ngettext ("%s move was never tried: the opponent would not let the game get here.",
                "%s moves were never tried: the opponent would not let the game get here.",
                cut->value),
      sf_number_grouped ((guint64) cut->value).text);
}

static void
draw_captions (const SfCallFigure *self, guint32 index, const SfCallLabel *label, SfRect box,
               SfScene *scene)
{
  const SfCallLayout *layout = self->layout;
  SfRect line = sf_node_get_caption_box (&layout->spacing, box, layout->stage->extent.caption);

  begin_part (self, index, PART_CAPTION, scene);
  line.height = SF_CAPTION_LINE;
  sf_caption_draw (scene, &layout->spacing, line,
                   layout->is_brief && index > 0 ? sf_call_name_abridge (label->name)
                                                 : label->name);
  sf_scene_explain (scene, line, _ ("The call at this node: %s"), label->name);
  if (self->hide_answers || layout->is_brief || *label->detail == '\0')
    return;

  line.y += SF_CAPTION_LINE;
  sf_caption_draw (scene, &layout->spacing, line, label->detail);
  sf_scene_explain (scene, line, "%s",
                    _ ("The player to move is already sure of α, and the opponent can hold them to "
                       "β. Only a result in between must be exact."));
}

static void
explain_call (const SfCallFigure *self, guint32 index, SfRect box, SfScene *scene)
{
  const SfCall *call = get_call (self, index);
  SfCallLabel label = sf_trace_label_call (self->layout->trace, index);
  int player = sf_player_at_turn (call->depth) + 1;
  g_autoptr (GString) text = g_string_new (NULL);

  if (call->leave > self->step)
    g_string_printf (text, _ ("The call %s is under way."), label.name);
  else if (self->hide_answers)
    g_string_printf (text, _ ("The call at this node: %s"), label.name);
  else
    g_string_printf (text, _ ("The call %s returns %s."), label.name, label.result);

  g_string_append_printf (g_string_append_c (text, '\n'),
                          _ ("Player %d is to move, and the result is theirs."), player);
  if (is_hit (self->layout->trace, call, self->step))
    g_string_append_printf (text, "\n%s", _ ("Dashed: the answer was already in the table."));
  if (index == get_current (self))
    g_string_append_printf (text, "\n%s", _ ("The yellow ring marks the current call."));
  else
    g_string_append_printf (text, "\n%s", _ ("Purple rings mark calls on the same subproblem."));
  sf_scene_explain (scene, box, "%s", text->str);
}

static void
draw_labels (const SfCallFigure *self, guint32 index, const SfCallLabel *label, SfRect box,
             SfScene *scene)
{
  const SfCallLayout *layout = self->layout;

  if (index > 0 && layout->spacing.detail.pills == SF_PILLS_ALL)
    draw_pill (self, index, label->move, scene);
  if (layout->spacing.detail.captions != SF_CAPTIONS_NONE)
    draw_captions (self, index, label, box, scene);
  if (!(layout->trace->solver->flags & SF_SOLVER_STORES) &&
      get_call (self, index)->original != index) {
    begin_part (self, index, PART_BADGE, scene);
    sf_scene_explain (
        scene, sf_node_draw_badge (scene, (SfPoint){ box.x + 2, box.y + 2 }, "=", SF_INK_LINK),
        "%s", _ ("This subproblem was solved before, and is worked out again."));
  }
  draw_cut (self, index, box, scene);
}

/* Among dots, the current call keeps its size and its label, unless each has room for a caption. */
static gboolean
is_enlarged (const SfCallFigure *self, guint32 index)
{
  const SfCallLayout *layout = self->layout;

  return index == get_current (self) && (layout->spacing.level_height < SF_CAPTION_LINE ||
                                         layout->spacing.pitch < layout->dot_caption);
}

static SfRect
get_box (const SfCallFigure *self, guint32 index)
{
  SfRect box = sf_call_layout_get_box (self->layout, index);

  if (!is_enlarged (self, index))
    return box;
  return sf_rect_around (sf_rect_centre (box), self->layout->stage->extent.node_width,
                         SF_NODE_HEIGHT);
}

static void
draw_call (const SfCallFigure *self, guint32 index, SfScene *scene)
{
  const SfTrace *trace = self->layout->trace;
  const SfCall *call = get_call (self, index);
  guint32 current = get_current (self);
  guint32 lit = self->has_pointed ? self->pointed : current;
  gboolean has_dots = self->layout->spacing.has_dots;
  SfCallLabel label = { "" };
  SfNodeLook look = sf_call_get_look (trace, index, self->step, self->hide_answers);
  SfRect box = get_box (self, index);

  if (index == current) {
    sf_scene_begin_item (scene, sf_item_id (PART_HALO, 0));
    sf_node_draw_halo (scene, box, look.mover);
  } else if (lit != SF_NO_CALL && call->original == get_call (self, lit)->original) {
    sf_scene_begin_item (scene, sf_item_id (PART_RING, index));
    sf_node_draw_ring (scene, box, look.mover);
  }

  if (!has_dots || is_enlarged (self, index))
    label = sf_trace_label_call (trace, index);
  begin_part (self, index, PART_NODE, scene);
  sf_node_draw (scene, box, look,
                call->leave <= self->step && !self->hide_answers ? label.result : "?");
  sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, index, .box = box });
  if (sf_scene_is_asked_about (scene, box))
    explain_call (self, index, box, scene);
  if (!has_dots)
    draw_labels (self, index, &label, box, scene);

  sf_scene_begin_item (scene, SF_NO_ITEM);
  if (index == current && self->has_cursor)
    sf_node_draw_focus (scene, box);
}

/* Adds to `taken`, unless the caption would run into one of those boxes. A dot's fill already tells
 * who wins, but not by how much. */
static void
caption_dot (const SfCallFigure *self, guint32 index, GArray *taken, SfScene *scene)
{
  const SfCallLayout *layout = self->layout;
  SfRect dot = get_box (self, index);
  SfRect line = { dot.x + dot.width + SF_CAPTION_GAP,
                  sf_rect_centre (dot).y - SF_CAPTION_LINE / 2 + 1,
                  layout->dot_caption - SF_CAPTION_GAP, SF_CAPTION_LINE - 2 };
  SfFont font = SF_FONT_NODE_CAPTION;
  SfCallLabel label;

  if (line.x + line.width > layout->spacing.size.width)
    return;
  for (guint i = 0; i < taken->len; i++) {
    if (sf_rect_overlaps (line, g_array_index (taken, SfRect, i)))
      return;
  }
  g_array_append_val (taken, line);

  label = sf_trace_label_call (layout->trace, index);
  if (get_call (self, index)->leave > self->step || self->hide_answers ||
      is_enlarged (self, index) ||
      sf_scoring_is_win_or_lose (layout->trace->problem.rules->game->scoring))
    *label.result = '\0';
  font.ink = SF_INK_TEXT;
  font.bold = index == get_current (self);
  font.align = SF_ALIGN_LEFT;
  font.max_width = line.width;
  begin_part (self, index, PART_CAPTION, scene);
  sf_scene_add_text (scene, (SfPoint){ line.x, sf_rect_centre (dot).y },
                     sf_phrase ("%s%s%s", label.name, *label.result ? ": " : "", label.result).text,
                     font);
}

/* Where not all have room, the current call comes first, and then the latest. */
static void
caption_dots (const SfCallFigure *self, const GArray *others, SfScene *scene)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (SfRect));
  guint32 current = get_current (self);

  g_array_set_size (taken, others->len + 1);
  for (guint i = 0; i <= others->len; i++)
    g_array_index (taken, SfRect, i) =
        get_box (self, i < others->len ? g_array_index (others, guint32, i) : current);

  caption_dot (self, current, taken, scene);
  for (guint i = others->len; i-- > 0;) {
    guint32 index = g_array_index (others, guint32, i);

    if (others->len <= MOST_CAPTIONED || get_call (self, index)->leave > self->step)
      caption_dot (self, index, taken, scene);
  }
}

/* All but the current call. */
static void
draw_calls (const SfCallFigure *self, guint32 n_made, SfScene *scene)
{
  const SfSpacing *spacing = &self->layout->spacing;
  const double *columns = self->layout->stage->columns;
  SfRect view = scene->view;
  double first_column = (view.x - spacing->origin.x) / spacing->pitch - 1;
  double last_column = (view.x + view.width - spacing->origin.x) / spacing->pitch + 1;
  double first_depth = (view.y - spacing->origin.y) / spacing->level_height - 1;
  double last_depth = (view.y + view.height - spacing->origin.y) / spacing->level_height + 1;
  g_autoptr (GArray) visible = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 i = 0; i < n_made; i++) {
    const SfCall *call = get_call (self, i);
    double above = i > 0 ? columns[call->parent] : columns[i];

    if (call->depth < first_depth || call->depth > last_depth ||
        MAX (columns[i], above) < first_column || MIN (columns[i], above) > last_column)
      continue;
    if (i > 0)
      draw_edge (self, i, scene);
    if (columns[i] >= first_column && columns[i] <= last_column && i != get_current (self))
      g_array_append_val (visible, i);
  }
  for (guint i = 0; i < visible->len; i++)
    draw_call (self, g_array_index (visible, guint32, i), scene);
  if (spacing->has_dots && get_current (self) != SF_NO_CALL)
    caption_dots (self, visible, scene);
}

/* Its calls are named where they stand clear of what is `taken`. */
static void
draw_stack (const SfCallFigure *self, GArray *taken, SfScene *scene)
{
  guint32 call = get_current (self);
  SfPoint last;

  if (call == SF_NO_CALL)
    return;

  last = sf_rect_centre (sf_call_layout_get_box (self->layout, call));
  g_array_append_vals (taken, (SfRect[]){ get_box (self, call) }, 1);
  caption_dot (self, call, taken, scene);
  while ((call = get_call (self, call)->parent) != SF_NO_CALL) {
    SfPoint at = sf_rect_centre (sf_call_layout_get_box (self->layout, call));

    if (call == 0 || fabs (at.x - last.x) + fabs (at.y - last.y) > 2 * GRAIN) {
      sf_scene_begin_item (scene, SF_NO_ITEM);
      sf_scene_add_line (scene, last, at, stack_pen);
      caption_dot (self, call, taken, scene);
      last = at;
    }
  }
}

/* The calls from `first` on that cover a bar of the silhouette. */
static void
draw_bar (const SfCallFigure *self, guint32 first, SfRect bar, SfScene *scene)
{
  gboolean is_one_level = self->layout->spacing.level_height >= GRAIN;
  SfPlayer mover = sf_player_at_turn (get_call (self, first)->depth);

  if (is_one_level)
    bar = sf_rect_around (
        (SfPoint){ sf_rect_centre (bar).x,
                   sf_rect_centre (sf_call_layout_get_box (self->layout, first)).y },
        bar.width - 1.5, GRAIN - 1.5);
  sf_scene_add_box (scene, bar, 0,
                    (SfPen){ sf_player_ink (is_one_level ? mover : SF_PLAYER_NONE) });
  sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, first, .box = bar });
  sf_scene_explain (scene, sf_rect_grow (bar, 2), "%s",
                    _ ("Calls that stand too close to tell apart. Zoom in to see them."));
}

/* However many calls there are, it has no more shapes than the figure has room for. */
static void
draw_silhouette (const SfCallFigure *self, guint32 n_made, SfScene *scene)
{
  const SfSpacing *spacing = &self->layout->spacing;
  const double *columns = self->layout->stage->columns;
  gsize width = (gsize) (spacing->size.width / GRAIN) + 2;
  gsize height = (gsize) (spacing->size.height / GRAIN) + 1;
  g_autofree guint32 *squares = g_new0 (guint32, width * height); /* 1 + the first call in each */
  g_autoptr (GArray) bars = g_array_new (FALSE, FALSE, sizeof (SfRect));
  SfPoint origin = { spacing->origin.x / GRAIN, spacing->origin.y / GRAIN };
  SfPoint pace = { spacing->pitch / GRAIN, spacing->level_height / GRAIN };

  for (guint32 i = n_made; i-- > 0;)
    squares[(guint32) (origin.y + get_call (self, i)->depth * pace.y) * width +
            (guint32) (origin.x + columns[i] * pace.x)] = i + 1;

  for (gsize start = 0, end = 0; start < width * height; start = MAX (end, start + 1)) {
    gsize row = start / width;

    for (end = start; squares[end];)
      end++;
    if (end > start) {
      SfRect bar = { (double) (start % width) * GRAIN, (double) row * GRAIN,
                     (double) (end - start) * GRAIN, GRAIN };

      draw_bar (self, squares[start] - 1, bar, scene);
      g_array_append_val (bars, bar);
    }
  }
  draw_stack (self, bars, scene);
}

void
sf_call_figure_draw (const SfCallFigure *self, SfScene *scene)
{
  const SfSpacing *spacing = &self->layout->spacing;
  guint32 n_made = sf_trace_count (self->layout->trace, self->step).calls;

  if (MIN (spacing->pitch, spacing->level_height) < GRAIN)
    draw_silhouette (self, n_made, scene);
  else
    draw_calls (self, n_made, scene);
  if (get_current (self) != SF_NO_CALL)
    draw_call (self, get_current (self), scene);
}

char *
sf_call_tree_describe (const SfGame *game, const SfSolver *solver)
{
  return g_strjoin (" ", _ (game->scoring->value_legend),
                    solver->flags & SF_SOLVER_STORES ? _ ("Dashed: answered from the table.")
                                                     : _ ("A repeated call gets “=”."),
                    NULL);
}
