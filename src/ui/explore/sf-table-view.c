#include "ui/explore/sf-table-view.h"

#include "scene/sf-table-figure.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfTableView {
  SfCanvas parent_instance;

  SfSession *session;
  SfTableFigure figure; /* holds a reference on its table */
  SfDependency dependencies[SF_MAX_DEPENDENCIES];
};

G_DEFINE_FINAL_TYPE (SfTableView, sf_table_view, SF_TYPE_CANVAS)

static gboolean
is_stepping (SfSession *session)
{
  return sf_session_get_mode (session) == SF_MODE_STEP;
}

SfTable *
sf_session_get_shown_table (SfSession *session)
{
  if (is_stepping (session))
    return sf_playback_get_table (sf_session_get_playback (session));
  return sf_analysis_get_table (sf_session_get_analysis (session));
}

static void
take_selection (SfTableView *self)
{
  SfSelection *selection = sf_session_get_selection (self->session);
  const SfExplanation *explanation = sf_selection_get_explanation (selection);

  self->figure.selected = sf_selection_get_key (selection);
  self->figure.n_dependencies = explanation->n_dependencies;
  memcpy (self->dependencies, explanation->dependencies, sizeof self->dependencies);
}

static void
take_step (SfTableView *self)
{
  SfPlayback *playback = sf_session_get_playback (self->session);
  const SfNarration *narration = sf_playback_get_narration (playback);

  self->figure.is_replay = TRUE;
  self->figure.step = sf_playback_get_step (playback);
  self->figure.selected = narration->subject;
  self->figure.n_dependencies = narration->n_read;
  for (guint i = 0; i < narration->n_read; i++)
    self->dependencies[i] = (SfDependency){ narration->read[i], narration->n_read <= 2 };
}

static void
describe (SfTableView *self, gint64 row, gint64 column)
{
  SfTable *table = self->figure.table;
  SfCell cell = sf_table_get_cell (table, row, column);
  gboolean known = sf_table_figure_shows_value (&self->figure, &cell);
  const SfExplanation *explanation =
      sf_selection_get_explanation (sf_session_get_selection (self->session));
  /* Translators: a cell of the table for a screen reader: its row, its column and its value. */
  g_autofree char *place = g_strdup_printf (
      _ ("Row %s, column %s: %s."), sf_table_get_cell (table, row, 0).text,
      sf_table_get_column (table, column).title, known ? cell.text : _ ("not known"));
  g_autofree char *text =
      g_strjoin (" ", place, table->caption,
                 known && !is_stepping (self->session) ? explanation->sentence : NULL, NULL);

  sf_canvas_describe (SF_CANVAS (self), text);
}

/* The cells that it reads come into view with it, as far as they are near. */
static void
reveal (SfTableView *self, gint64 row, gint64 column, gboolean animate)
{
  SfTableFigure *figure = &self->figure;
  gboolean jumps = sf_row_window_seek (&figure->window, figure->table->n_rows, row);
  SfRect box = sf_table_figure_get_cell (figure, row, column);
  SfSize headers = sf_table_figure_get_headers (figure);
  double room = sf_canvas_get_view (SF_CANVAS (self)).height - headers.height;

  for (guint i = 0; i < figure->n_dependencies; i++) {
    SfRect other = sf_table_locate (figure->table, self->dependencies[i].key, &row, &column)
                       ? sf_table_figure_get_cell (figure, row, column)
                       : box;
    double top = MIN (box.y, other.y);
    double height = MAX (box.y + box.height, other.y + other.height) - top;

    if (height <= room)
      box = (SfRect){ box.x, top, box.width, height };
  }
  sf_canvas_reveal (SF_CANVAS (self), box, headers, animate && !jumps);
}

static gboolean
locate_selected (SfTableView *self, gint64 *row, gint64 *column)
{
  SfTable *table = self->figure.table;

  return table && sf_table_locate (table, self->figure.selected, row, column) &&
         (!table->grows || sf_table_get_cell (table, *row, *column).step <= self->figure.step);
}

static void
follow (SfTableView *self, gboolean animate)
{
  SfTable *table = self->figure.table;
  SfTrace *trace = sf_playback_get_trace (sf_session_get_playback (self->session));
  gint64 row;
  gint64 column;

  if (locate_selected (self, &row, &column))
    reveal (self, row, column, animate);
  else if (table && table->grows && trace)
    reveal (self, sf_trace_count (trace, self->figure.step).stores, table->n_columns - 1, animate);
}

static void
refresh (SfTableView *self)
{
  SfTable *table = sf_session_get_shown_table (self->session);
  g_autoptr (SfTable) old = self->figure.table;
  SfRowWindow window = table == old ? self->figure.window : (SfRowWindow){ 0 };
  gint64 row;
  gint64 column;

  self->figure =
      (SfTableFigure){ table ? sf_table_ref (table) : NULL, SF_NO_KEY, self->dependencies,
                       .hide_answers = sf_session_get_hide_answers (self->session),
                       .window = window };
  if (table && is_stepping (self->session))
    take_step (self);
  else if (table)
    take_selection (self);
  if (table == old)
    sf_canvas_animate (SF_CANVAS (self));
  else
    sf_canvas_invalidate (SF_CANVAS (self));
  follow (self, table == old);

  if (locate_selected (self, &row, &column))
    describe (self, row, column);
  else
    sf_canvas_describe (SF_CANVAS (self), table ? table->caption : "");
}

static void
sf_table_view_refocus (SfCanvas *canvas)
{
  follow (SF_TABLE_VIEW (canvas), FALSE);
}

static gboolean
choose (SfTableView *self, gint64 row, gint64 column)
{
  SfTable *table = self->figure.table;
  SfCell cell = sf_table_get_cell (table, row, table->grid ? column : table->n_columns - 1);

  if (cell.kind != SF_CELL_VALUE || table != sf_session_get_shown_table (self->session))
    return FALSE;

  if (!is_stepping (self->session)) {
    sf_selection_pick_key (sf_session_get_selection (self->session), cell.key);
  } else if (cell.step != SF_NO_STEP) {
    sf_playback_set_running (sf_session_get_playback (self->session), FALSE);
    sf_playback_set_step (sf_session_get_playback (self->session), cell.step);
  }
  return TRUE;
}

static void
sf_table_view_click (SfCanvas *canvas, SfHit hit, int n_presses)
{
  choose (SF_TABLE_VIEW (canvas), hit.item, hit.column);
}

static gboolean
sf_table_view_press_key (SfCanvas *canvas, guint keyval)
{
  SfTableView *self = SF_TABLE_VIEW (canvas);
  SfTable *table = self->figure.table;
  gint64 page = (gint64) MAX (sf_canvas_get_view (canvas).height / SF_TABLE_ROW_HEIGHT - 2, 1);
  gint64 row = 0;
  gint64 column = 1;
  int right;
  int down;

  if (!table || table->n_rows == 0)
    return FALSE;

  sf_table_locate (table, self->figure.selected, &row, &column);
  if (sf_key_get_direction (keyval, &right, &down)) {
    row += table->style == SF_TABLE_PLOT ? right : down;
    column += right;
    if (!table->grid && table->style != SF_TABLE_PLOT && right != 0)
      g_signal_emit_by_name (gtk_widget_get_parent (GTK_WIDGET (self)), "scroll-child",
                             right > 0 ? GTK_SCROLL_STEP_FORWARD : GTK_SCROLL_STEP_BACKWARD, TRUE,
                             &down);
  } else if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down) {
    row += keyval == GDK_KEY_Page_Up ? -page : page;
  } else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End) {
    row = keyval == GDK_KEY_Home ? 0 : table->n_rows;
  } else {
    return FALSE;
  }

  /* Where a grid has a gap, the nearest cell of that row stands in. */
  row = CLAMP (row, 0, table->n_rows - 1);
  column = CLAMP (column, 1, table->n_columns - 1);
  for (gint64 off = 0; off < table->n_columns; off++) {
    if (choose (self, row, MIN (column + off, table->n_columns - 1)) ||
        choose (self, row, MAX (column - off, 1)))
      break;
  }
  return TRUE;
}

static SfSize
sf_table_view_measure_figure (SfCanvas *canvas, SfSize room)
{
  SfTableView *self = SF_TABLE_VIEW (canvas);
  SfTable *table = self->figure.table;
  SfSize size = table ? sf_table_figure_measure (&self->figure, room) : room;

  if (room.width > 0)
    return size;

  /* In Explore it never grows to fit: the explanation under it changes height with every selection.
   */
  return (SfSize){ table && table->style == SF_TABLE_PLOT ? 0 : size.width,
                   is_stepping (self->session) ? size.height : G_MAXDOUBLE };
}

static void
sf_table_view_draw (SfCanvas *canvas, SfScene *scene)
{
  SfTableView *self = SF_TABLE_VIEW (canvas);

  self->figure.has_cursor = sf_canvas_shows_focus (canvas);
  if (!self->figure.table)
    return;

  sf_table_figure_follow (&self->figure, scene->view);
  sf_table_figure_draw (&self->figure, scene);
}

static void
sf_table_view_finalize (GObject *object)
{
  g_clear_pointer (&SF_TABLE_VIEW (object)->figure.table, sf_table_unref);

  G_OBJECT_CLASS (sf_table_view_parent_class)->finalize (object);
}

static void
follow_session (SfTableView *self)
{
  sf_listen (self->session, "notify::mode", refresh, self);
  sf_listen (self->session, "notify::hide-answers", refresh, self);
  sf_listen (sf_session_get_selection (self->session), "changed", refresh, self);
  sf_listen (sf_session_get_playback (self->session), "changed", refresh, self);
}

static void
sf_table_view_class_init (SfTableViewClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_table_view_finalize;
  canvas_class->measure_figure = sf_table_view_measure_figure;
  canvas_class->draw = sf_table_view_draw;
  canvas_class->min_zoom = 0.75;
  canvas_class->max_zoom = 1.4;
  canvas_class->overflow_zoom = 1;
  canvas_class->scrolls_down = TRUE;
  canvas_class->align = (SfPoint){ 0.5, 0 };
  canvas_class->refocus = sf_table_view_refocus;
  canvas_class->click = sf_table_view_click;
  canvas_class->press_key = sf_table_view_press_key;
  sf_class_bind_session (klass, SfTableView, follow_session);
}

static void
sf_table_view_init (SfTableView *self)
{
  sf_widget_set_accessible_name (self, _ ("DP table"));
}
