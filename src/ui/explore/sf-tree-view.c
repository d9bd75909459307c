#include "ui/explore/sf-tree-view.h"

#include "scene/sf-tree-figure.h"
#include "session/sf-session.h"
#include "ui/compat/sf-popovers.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SfTreeView {
  SfCanvas parent_instance;

  SfSession *session;
  SfTreeLayout *layout;
  guint32 cursor;
  guint32 pointed;
  SfVariation *toggled; /* the node that is being folded or unfolded */
};

G_DEFINE_FINAL_TYPE (SfTreeView, sf_tree_view, SF_TYPE_CANVAS)

/* For a moment after an edit, the last tree is still on show. */
static gboolean
is_current (SfTreeView *self)
{
  return self->layout &&
         self->layout->tree == sf_tree_model_get_tree (sf_session_get_tree_model (self->session));
}

static void
describe (SfTreeView *self)
{
  const SfTree *tree = self->layout->tree;
  const SfTreeNode *node = sf_tree_get_node (tree, self->cursor);
  const SfProblem *problem = &tree->solution->problem;
  g_autofree char *meaning = sf_tree_explain_node (tree, self->cursor);
  g_autoptr (GString) text = g_string_new (NULL);

  if (node->variation->length > 0 && !node->pager) {
    g_autofree char *move =
        sf_problem_name_move (problem, sf_tree_get_node (tree, node->parent)->variation,
                              node->variation->moves[node->variation->length - 1], SF_WORDS_FULL);

    g_string_printf (text, _ ("Move: %s."), move);
    g_string_append_c (text, ' ');
  }
  g_string_append (text, meaning);
  if (node->status.n_moves > 0 && node->page == SF_PAGE_FOLDED)
    g_string_append (g_string_append_c (text, ' '), _ ("Press Enter to unfold its moves."));
  sf_canvas_describe (SF_CANVAS (self), text->str);
}

/* Where the main line goes from a node, or the node itself. */
static guint32
find_main_child (const SfTree *tree, guint32 node)
{
  for (guint i = 0; i < tree->edges->len; i++) {
    if (sf_tree_get_edge (tree, i)->from == node && sf_tree_get_edge (tree, i)->on_main_line)
      return sf_tree_get_edge (tree, i)->to;
  }
  return node;
}

/* The node at the cursor with the level below it, and its best move if there is room for both. */
static void
reveal (SfTreeView *self, gboolean animate)
{
  const SfTreeLayout *layout = self->layout;
  SfRect box = sf_tree_layout_get_box (layout, self->cursor);
  SfRect best = sf_tree_layout_get_box (layout, find_main_child (layout->tree, self->cursor));
  double margin = layout->spacing.pitch / 2;
  double width = fabs (best.x - box.x) + box.width;

  if (width + 2 * margin <= sf_canvas_get_view (SF_CANVAS (self)).width) {
    box.x = MIN (box.x, best.x);
    box.width = width;
  }
  sf_canvas_reveal (SF_CANVAS (self),
                    (SfRect){ box.x - margin, box.y - SF_NODE_HEIGHT, box.width + 2 * margin,
                              layout->spacing.level_height + 2.5 * SF_NODE_HEIGHT },
                    (SfSize){ 0 }, animate);
}

static void
selection_changed_cb (SfTreeView *self)
{
  const SfVariation *variation = sf_selection_get_node (sf_session_get_selection (self->session));
  guint32 node =
      variation && is_current (self) ? sf_tree_find (self->layout->tree, variation) : SF_NO_NODE;

  if (node != SF_NO_NODE && node != self->cursor) {
    self->cursor = node;
    reveal (self, TRUE);
    describe (self);
  }
  sf_canvas_animate (SF_CANVAS (self));
}

static guint32
find_or_root (const SfTree *tree, const SfVariation *variation)
{
  guint32 node = variation ? sf_tree_find (tree, variation) : SF_NO_NODE;

  return node == SF_NO_NODE ? 0 : node;
}

static void
tree_changed_cb (SfTreeView *self)
{
  SfTree *tree = sf_tree_model_get_tree (sf_session_get_tree_model (self->session));
  g_autoptr (SfVariation) toggled = g_steal_pointer (&self->toggled);
  gboolean had_tree = self->layout != NULL;

  g_clear_pointer (&self->layout, sf_tree_layout_free);
  self->layout = tree ? sf_tree_layout_new (tree) : NULL;
  self->pointed = SF_NO_NODE;
  if (had_tree && tree)
    sf_canvas_animate (SF_CANVAS (self));
  else
    sf_canvas_invalidate (SF_CANVAS (self));
  if (!tree) {
    sf_canvas_describe (SF_CANVAS (self), "");
    return;
  }

  self->cursor = find_or_root (
      tree, toggled ? toggled : sf_selection_get_node (sf_session_get_selection (self->session)));
  reveal (self, FALSE);
  describe (self);
}

static void
move_cursor (SfTreeView *self, guint32 index)
{
  const SfTreeNode *node = sf_tree_get_node (self->layout->tree, index);

  self->cursor = index;
  if (!node->pager)
    sf_selection_pick_node (sf_session_get_selection (self->session), node->variation);
  describe (self);
}

static void
toggle (SfTreeView *self, guint32 node)
{
  sf_variation_free (self->toggled);
  self->toggled = sf_variation_copy (sf_tree_get_node (self->layout->tree, node)->variation);
  sf_tree_model_toggle (sf_session_get_tree_model (self->session), node);
}

static void
sf_tree_view_open_menu (SfCanvas *canvas, SfHit hit)
{
  SfTreeView *self = SF_TREE_VIEW (canvas);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (!is_current (self))
    return;
  if (hit.kind == SF_HIT_ITEM)
    move_cursor (self, (guint32) hit.item);

  g_menu_append (menu, _ ("Explore From Here"), "win.explore-from-here");
  sf_popover_show_once (
      gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)), GTK_WIDGET (self),
      sf_canvas_to_widget (canvas, sf_tree_layout_get_box (self->layout, self->cursor)));
}

static void
sf_tree_view_click (SfCanvas *canvas, SfHit hit, int n_presses)
{
  SfTreeView *self = SF_TREE_VIEW (canvas);

  if (!is_current (self))
    return;
  if (hit.kind == SF_HIT_ITEM)
    move_cursor (self, (guint32) hit.item);
  if (hit.kind == SF_HIT_TOGGLE || n_presses == 2)
    toggle (self, (guint32) hit.item);
}

static gboolean
sf_tree_view_press_key (SfCanvas *canvas, guint keyval)
{
  SfTreeView *self = SF_TREE_VIEW (canvas);
  int right;
  int down;

  if (!is_current (self))
    return FALSE;

  if (sf_key_get_direction (keyval, &right, &down) || keyval == GDK_KEY_Home) {
    guint32 next = keyval == GDK_KEY_Home
                       ? 0
                       : sf_tree_layout_get_neighbour (self->layout, self->cursor, right, down);

    if (next != SF_NO_NODE) {
      move_cursor (self, next);
      reveal (self, TRUE);
    }
  } else if (sf_key_activates (keyval)) {
    toggle (self, self->cursor);
  } else {
    return FALSE;
  }
  return TRUE;
}

static void
sf_tree_view_hover (SfCanvas *canvas, SfHit hit)
{
  SfTreeView *self = SF_TREE_VIEW (canvas);
  guint32 pointed = hit.kind == SF_HIT_NONE ? SF_NO_NODE : (guint32) hit.item;

  if (pointed != self->pointed)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->pointed = pointed;
}

static void
sf_tree_view_refocus (SfCanvas *canvas)
{
  if (SF_TREE_VIEW (canvas)->layout)
    reveal (SF_TREE_VIEW (canvas), FALSE);
}

static double
sf_tree_view_fit (SfCanvas *canvas, SfSize room, double zoom)
{
  SfTreeLayout *layout = SF_TREE_VIEW (canvas)->layout;

  if (!layout)
    return 1;
  layout->spacing = sf_spacing_for_room (&layout->extent, room, &zoom);
  return zoom;
}

static SfSize
sf_tree_view_measure_figure (SfCanvas *canvas, SfSize room)
{
  SfTreeView *self = SF_TREE_VIEW (canvas);

  return self->layout ? self->layout->spacing.size : room;
}

static void
sf_tree_view_draw (SfCanvas *canvas, SfScene *scene)
{
  SfTreeView *self = SF_TREE_VIEW (canvas);
  SfSelection *selection = sf_session_get_selection (self->session);
  SfTreeFigure figure = { self->layout, .has_cursor = sf_canvas_shows_focus (canvas),
                          .cursor = self->cursor, .has_pointed = self->pointed != SF_NO_NODE,
                          .pointed = self->pointed };

  if (is_current (self)) {
    figure.selected = sf_selection_get_node (selection);
    figure.table = sf_analysis_get_plain_table (sf_session_get_analysis (self->session));
    figure.key = sf_selection_get_key (selection);
  }
  if (self->layout)
    sf_tree_figure_draw (&figure, scene);
}

static void
sf_tree_view_finalize (GObject *object)
{
  SfTreeView *self = SF_TREE_VIEW (object);

  g_clear_pointer (&self->layout, sf_tree_layout_free);
  sf_variation_free (self->toggled);

  G_OBJECT_CLASS (sf_tree_view_parent_class)->finalize (object);
}

static void
follow_session (SfTreeView *self)
{
  sf_listen (sf_session_get_tree_model (self->session), "changed", tree_changed_cb, self);
  sf_listen (sf_session_get_selection (self->session), "changed", selection_changed_cb, self);
}

static void
sf_tree_view_class_init (SfTreeViewClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_tree_view_finalize;
  canvas_class->min_zoom = SF_TREE_MIN_ZOOM;
  canvas_class->align = (SfPoint){ 0.5, 0.3 };
  canvas_class->measure_figure = sf_tree_view_measure_figure;
  canvas_class->fit = sf_tree_view_fit;
  canvas_class->refocus = sf_tree_view_refocus;
  canvas_class->hover = sf_tree_view_hover;
  canvas_class->draw = sf_tree_view_draw;
  canvas_class->open_menu = sf_tree_view_open_menu;
  canvas_class->click = sf_tree_view_click;
  canvas_class->press_key = sf_tree_view_press_key;
  sf_class_bind_session (klass, SfTreeView, follow_session);
}

static void
sf_tree_view_init (SfTreeView *self)
{
  sf_canvas_allow_zoom (SF_CANVAS (self));
  sf_widget_set_accessible_name (self, _ ("Game tree"));
}
