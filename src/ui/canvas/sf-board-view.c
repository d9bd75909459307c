#include "ui/canvas/sf-board-view.h"

#include "base/sf-number.h"
#include "scene/sf-board-figure.h"
#include "session/sf-hints.h"
#include "ui/compat/sf-popovers.h"
#include "ui/widgets/sf-number-prompt.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define NO_CELL G_MAXSIZE

struct _SfBoardView {
  SfCanvas parent_instance;

  SfSession *session;
  SfHints *hints;
  SfPosition *position;
  double pitch;
  gsize cursor;
  gsize hovered;
};

G_DEFINE_FINAL_TYPE (SfBoardView, sf_board_view, SF_TYPE_CANVAS)

static gboolean
is_playing (SfBoardView *self)
{
  return sf_session_get_mode (self->session) == SF_MODE_PLAY;
}

/* Where a cell is one of a few symbols, a click changes it at once, and no number is asked for. */
static const char *
get_symbols (SfBoardView *self)
{
  return self->position->game->notation->symbols;
}

static GArray *
list_moves_at (SfBoardView *self, gsize cell)
{
  SfMatch *match = sf_session_get_match (self->session);

  if (cell >= self->position->length || !sf_match_awaits_move (match))
    return sf_moves_new ();
  return sf_problem_list_moves_at (&sf_match_get_solution (match)->problem,
                                   sf_match_get_variation (match), cell);
}

static void
add_exploration (SfBoardView *self, SfBoardFigure *figure)
{
  SfSelection *selection = sf_session_get_selection (self->session);
  SfSolution *solution = sf_analysis_get_main (sf_session_get_analysis (self->session)).solution;

  if (!solution)
    return;

  figure->variation = sf_selection_get_node (selection);
  figure->solution = sf_session_get_hide_answers (self->session) ? NULL : solution;
  if (!figure->variation || figure->variation->length > 0)
    figure->selected = sf_selection_get_explanation (selection)->span;
}

static void
add_step (SfBoardView *self, SfBoardFigure *figure)
{
  const SfNarration *narration =
      sf_playback_get_narration (sf_session_get_playback (self->session));

  if (narration) {
    figure->variation = narration->variation;
    figure->selected = narration->span;
    figure->preview = narration->move;
  }
}

static void
add_match (SfBoardView *self, SfBoardFigure *figure)
{
  SfMatch *match = sf_session_get_match (self->session);
  g_autoptr (GArray) moves = list_moves_at (
      self, self->hovered == NO_CELL && figure->has_cursor ? self->cursor : self->hovered);

  if (sf_match_get_solution (match))
    figure->variation = sf_match_get_variation (match);
  if (moves->len > 0)
    figure->preview = g_array_index (moves, SfMove, 0);
}

static SfBoardFigure
get_figure (SfBoardView *self)
{
  static void (*const add_marks[SF_N_MODES]) (
      SfBoardView *, SfBoardFigure *) = { add_exploration, add_step, add_match };
  SfBoardFigure figure = {
    .problem = sf_session_get_problem (self->session),
    .has_cursor = sf_canvas_shows_focus (SF_CANVAS (self)),
    .cursor = self->cursor,
    .can_add = !is_playing (self) && !sf_session_get_presenting (self->session),
    .has_overview = TRUE,
    .pitch = self->pitch,
  };

  add_marks[sf_session_get_mode (self->session)](self, &figure);
  return figure;
}

static SfRect
get_tile (SfBoardView *self, gsize cell)
{
  return sf_board_figure_get_tile (&(SfBoardFigure){ .pitch = self->pitch }, cell);
}

static void
reveal (SfBoardView *self, gsize cell)
{
  SfRect tile = get_tile (self, cell);

  sf_canvas_reveal (SF_CANVAS (self),
                    (SfRect){ tile.x - self->pitch, 0, tile.width + 2 * self->pitch },
                    (SfSize){ 0 }, TRUE);
}

static SfNumberText
name_value (SfBoardView *self, gint64 value)
{
  if (!get_symbols (self))
    return sf_number (value);
  return get_symbols (self)[value] == '-' ? (SfNumberText){ "−" }
                                          : (SfNumberText){ { get_symbols (self)[value] } };
}

static void
describe (SfBoardView *self)
{
  SfBoardFigure figure = get_figure (self);
  g_autoptr (GString) text = g_string_new (NULL);
  gint64 value;
  SfPlayer owner;

  if (self->cursor >= self->position->length) {
    sf_canvas_describe (SF_CANVAS (self), figure.can_add ? _ ("Press Enter to add a cell.") : "");
    return;
  }

  value = sf_board_figure_get_value (&figure, self->cursor);
  owner = sf_board_figure_get_owner (&figure, self->cursor);
  g_string_printf (text, _ ("Cell %s holds %s."), sf_number ((gint64) self->cursor).text,
                   name_value (self, value).text);
  if (owner != SF_PLAYER_NONE)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("It goes to Player %d."), owner + 1);
  if (is_playing (self)) {
    g_autoptr (GArray) moves = list_moves_at (self, self->cursor);

    for (guint i = 0; i < moves->len; i++) {
      g_autofree char *name = sf_hints_name_move (self->hints, g_array_index (moves, SfMove, i));

      g_string_append_printf (g_string_append_c (text, ' '), _ ("Move: %s."), name);
    }
  }
  sf_canvas_describe (SF_CANVAS (self), text->str);
}

static gsize
get_last_stop (SfBoardView *self)
{
  return is_playing (self) || sf_session_get_presenting (self->session)
             ? MAX (self->position->length, 1) - 1
             : self->position->length;
}

static void
refresh (SfBoardView *self)
{
  SfPosition *position = sf_position_ref (sf_session_get_problem (self->session).position);

  g_clear_pointer (&self->position, sf_position_unref);
  self->position = position;
  self->cursor = MIN (self->cursor, get_last_stop (self));
  sf_canvas_invalidate (SF_CANVAS (self));
  describe (self);
}

/* Brings into view what another view, the replay or the computer has turned to. */
static void
follow (SfBoardView *self)
{
  SfBoardFigure figure;

  refresh (self);
  figure = get_figure (self);
  if (is_playing (self) && figure.variation && figure.variation->length > 0)
    reveal (self, figure.variation->moves[figure.variation->length - 1].at);
  else if (figure.selected.length > 0 && !gtk_widget_has_focus (GTK_WIDGET (self)))
    reveal (self, figure.selected.start);
}

static void
move_cursor (SfBoardView *self, gint64 cell)
{
  self->cursor = (gsize) CLAMP (cell, 0, (gint64) get_last_stop (self));
  if (self->cursor < self->position->length &&
      sf_session_get_mode (self->session) == SF_MODE_EXPLORE)
    sf_selection_pick_cell (sf_session_get_selection (self->session), self->cursor);
  reveal (self, self->cursor);
  describe (self);
}

static GdkRectangle
get_cursor_area (SfBoardView *self)
{
  return sf_canvas_to_widget (SF_CANVAS (self), get_tile (self, self->cursor));
}

static void
splice (SfBoardView *self, guint n_removed, guint n_added, gint64 value)
{
  sf_editor_splice (sf_session_get_current_editor (self->session),
                    (SfSplice){ self->cursor, n_removed, n_added, value });
}

static void
value_entered_cb (GtkWidget *widget, gint64 value)
{
  SfBoardView *self = SF_BOARD_VIEW (widget);

  splice (self, 1, 1, value);
  move_cursor (self, (gint64) self->cursor);
}

/* `typed` is the character that began the edit, or NULL. Past the last cell, this adds one. */
static void
edit (SfBoardView *self, const char *typed)
{
  const char *symbols = get_symbols (self);
  gint64 value = self->cursor < self->position->length
                     ? sf_position_get_cell (self->position, self->cursor)
                     : 0;
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, value);
  SfNumberPrompt prompt = { _ ("Value"),    typed ? typed : text, !typed,
                            G_MININT64 + 1, G_MAXINT64,           value_entered_cb };

  if (symbols)
    splice (self, 1, 1,
            typed ? strchr (symbols, *typed) - symbols : (value + 1) % (gint64) strlen (symbols));
  else
    sf_number_prompt_show (&prompt, GTK_WIDGET (self), get_cursor_area (self));
}

static void
edit_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  edit (SF_BOARD_VIEW (widget), NULL);
}

static void
insert_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  splice (SF_BOARD_VIEW (widget), 0, 1, 1);
}

static void
remove_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SfBoardView *self = SF_BOARD_VIEW (widget);

  if (self->cursor < self->position->length)
    splice (self, 1, 0, 0);
}

static gboolean
press_editing_key (SfBoardView *self, guint keyval)
{
  gunichar character = gdk_keyval_to_unicode (keyval);
  const char *symbols = get_symbols (self);

  if (character != 0 && g_utf8_strchr (symbols ? symbols : "+-0123456789", -1, character)) {
    edit (self, (char[]){ (char) character, '\0' });
    if (symbols)
      move_cursor (self, (gint64) self->cursor + 1);
  } else if (keyval == GDK_KEY_Insert || keyval == GDK_KEY_Delete) {
    (keyval == GDK_KEY_Insert ? insert_cb : remove_cb) (GTK_WIDGET (self), NULL, NULL);
  } else if (keyval == GDK_KEY_BackSpace && self->cursor > 0) {
    move_cursor (self, (gint64) self->cursor - 1);
    splice (self, 1, 0, 0);
  } else {
    return FALSE;
  }
  return TRUE;
}

static void
show_menu (SfBoardView *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("_Change"), "board.edit");
  g_menu_append (menu, _ ("_Insert Before"), "board.insert");
  g_menu_append (menu, _ ("_Remove"), "board.remove");
  sf_popover_show_once (gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)), GTK_WIDGET (self),
                        get_cursor_area (self));
}

static void
offer_moves (SfBoardView *self, GArray *moves)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < moves->len; i++) {
    SfMove move = g_array_index (moves, SfMove, i);
    g_autofree char *name = sf_hints_name_move (self->hints, move);
    g_autoptr (GMenuItem) item = g_menu_item_new (name, NULL);

    g_menu_item_set_action_and_target (item, "win.move", "(utt)", move.at, move.width, move.offset);
    g_menu_append_item (menu, item);
  }
  sf_popover_show_once (gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)), GTK_WIDGET (self),
                        get_cursor_area (self));
}

/* Makes the move at the cursor, and asks where that could mean several. */
static void
play (SfBoardView *self)
{
  g_autoptr (GArray) moves = list_moves_at (self, self->cursor);

  if (moves->len == 0)
    gtk_widget_error_bell (GTK_WIDGET (self));
  else if (moves->len == 1)
    sf_match_play (sf_session_get_match (self->session), g_array_index (moves, SfMove, 0));
  else
    offer_moves (self, moves);
}

static void
activate (SfBoardView *self)
{
  if (is_playing (self)) {
    play (self);
  } else {
    gboolean adds = self->cursor == self->position->length;

    edit (self, NULL);
    if (adds && get_symbols (self))
      move_cursor (self, (gint64) self->cursor + 1);
  }
}

static gboolean
sf_board_view_press_key (SfCanvas *canvas, guint keyval)
{
  SfBoardView *self = SF_BOARD_VIEW (canvas);
  int right;
  int down;

  self->hovered = NO_CELL;
  if (sf_key_get_direction (keyval, &right, &down) && right != 0)
    move_cursor (self, (gint64) self->cursor + right);
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    move_cursor (self, keyval == GDK_KEY_Home ? 0 : (gint64) self->position->length - 1);
  else if (sf_key_activates (keyval))
    activate (self);
  else
    return !is_playing (self) && press_editing_key (self, keyval);
  return TRUE;
}

static void
sf_board_view_click (SfCanvas *canvas, SfHit hit, int n_presses)
{
  SfBoardView *self = SF_BOARD_VIEW (canvas);

  move_cursor (self, hit.item);
  if (is_playing (self) || get_symbols (self) || hit.kind == SF_HIT_ADD || n_presses == 2)
    activate (self);
}

static void
sf_board_view_open_menu (SfCanvas *canvas, SfHit hit)
{
  SfBoardView *self = SF_BOARD_VIEW (canvas);

  if (hit.kind == SF_HIT_ITEM)
    move_cursor (self, hit.item);
  if (!is_playing (self) && self->cursor < self->position->length)
    show_menu (self);
}

static void
sf_board_view_hover (SfCanvas *canvas, SfHit hit)
{
  SfBoardView *self = SF_BOARD_VIEW (canvas);
  gsize hovered = hit.kind == SF_HIT_ITEM ? (gsize) hit.item : NO_CELL;

  if (hovered != self->hovered && is_playing (self))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = hovered;
}

static SfSize
sf_board_view_measure_figure (SfCanvas *canvas, SfSize room)
{
  SfBoardView *self = SF_BOARD_VIEW (canvas);
  SfBoardFigure figure = get_figure (self);
  SfSize size = sf_board_figure_measure (&figure, room.width);

  self->pitch = figure.pitch;
  return size;
}

static void
sf_board_view_draw (SfCanvas *canvas, SfScene *scene)
{
  SfBoardView *self = SF_BOARD_VIEW (canvas);
  SfBoardFigure figure = get_figure (self);
  gsize first;
  gsize count;

  if (is_playing (self) && !sf_session_get_hide_answers (self->session)) {
    sf_board_figure_get_range (&figure, scene->view, &first, &count);
    figure.hints = sf_hints_look_up (self->hints, first, count, &figure.n_hints);
  }
  sf_board_figure_draw (&figure, scene);
}

static void
index_entered_cb (GtkWidget *widget, gint64 index)
{
  gtk_widget_grab_focus (widget);
  move_cursor (SF_BOARD_VIEW (widget), index);
}

void
sf_board_view_ask_index (SfBoardView *self)
{
  SfNumberPrompt prompt = {
    _ ("Go to Index"), "", FALSE, 0, (gint64) MAX (self->position->length, 1) - 1, index_entered_cb
  };
  GtkWidget *widget = GTK_WIDGET (self);
  GdkRectangle tile = get_cursor_area (self);

  /* Around the whole of an enlarged board, there would be no room for it. */
  if (gtk_widget_get_mapped (widget))
    sf_number_prompt_show (&prompt, widget,
                           (GdkRectangle){ 0, tile.y, gtk_widget_get_width (widget), tile.height });
}

static void
sf_board_view_dispose (GObject *object)
{
  g_clear_object (&SF_BOARD_VIEW (object)->hints);

  G_OBJECT_CLASS (sf_board_view_parent_class)->dispose (object);
}

static void
sf_board_view_finalize (GObject *object)
{
  sf_position_unref (SF_BOARD_VIEW (object)->position);

  G_OBJECT_CLASS (sf_board_view_parent_class)->finalize (object);
}

static void
follow_session (SfBoardView *self)
{
  self->hints = sf_hints_new (sf_session_get_match (self->session));
  sf_listen (self->session, "problem-changed", refresh, self);
  sf_listen (self->session, "notify", refresh, self);
  sf_listen (self->hints, "changed", refresh, self);
  sf_listen (sf_session_get_selection (self->session), "changed", follow, self);
  sf_listen (sf_session_get_playback (self->session), "changed", follow, self);
  sf_listen (sf_session_get_match (self->session), "changed", follow, self);
  refresh (self);
}

static void
sf_board_view_class_init (SfBoardViewClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_board_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = sf_board_view_finalize;
  canvas_class->min_zoom = 0.8;
  canvas_class->max_zoom = 3;
  canvas_class->overflow_zoom = 1;
  canvas_class->align = (SfPoint){ 0, 0.5 };
  canvas_class->minimum = (SfSize){ 120, SF_BOARD_HEIGHT };
  canvas_class->measure_figure = sf_board_view_measure_figure;
  canvas_class->draw = sf_board_view_draw;
  canvas_class->click = sf_board_view_click;
  canvas_class->press_key = sf_board_view_press_key;
  canvas_class->open_menu = sf_board_view_open_menu;
  canvas_class->hover = sf_board_view_hover;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "board.edit", NULL, edit_cb);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "board.insert", NULL, insert_cb);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "board.remove", NULL, remove_cb);
  sf_class_bind_session (klass, SfBoardView, follow_session);
}

static void
sf_board_view_init (SfBoardView *self)
{
  self->hovered = NO_CELL;
  sf_widget_set_accessible_name (self, _ ("Board"));
}
