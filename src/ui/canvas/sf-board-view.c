#include "ui/canvas/sf-board-view.h"

#include "ui/compat/sf-popovers.h"
#include "ui/widgets/sf-number-prompt.h"

#include <glib/gi18n.h>

/* The board asks for the height that it would take on paper of this width, up to a limit. Its own
 * width is left out of this, so that dragging one divider does not move another. */
#define USUAL_WIDTH 700.0
#define LEAST_HEIGHT 104.0
#define MOST_HEIGHT 244.0

struct _SfBoardView {
  SfBoardCanvas parent_instance;

  SfSplice pending; /* it waits for its value */
};

G_DEFINE_FINAL_TYPE (SfBoardView, sf_board_view, SF_TYPE_BOARD_CANVAS)

static void
add_exploration (SfSession *session, SfBoardFigure *figure)
{
  SfSelection *selection = sf_session_get_selection (session);
  SfSolution *solution = sf_analysis_get_main (sf_session_get_analysis (session)).solution;

  if (!solution)
    return;

  figure->variation = sf_selection_get_node (selection);
  figure->solution = sf_session_get_hide_answers (session) ? NULL : solution;
  /* What is selected in a memo is its winning move, and so an answer too. */
  if (figure->solution && (!figure->variation || figure->variation->length > 0))
    figure->selected = sf_selection_get_explanation (selection)->span;
}

static void
add_step (SfSession *session, SfBoardFigure *figure)
{
  const SfNarration *narration = sf_playback_get_narration (sf_session_get_playback (session));

  if (narration) {
    figure->variation = narration->variation;
    figure->selected = narration->span;
    figure->preview = narration->move;
  }
}

static void
sf_board_view_set_up (SfBoardCanvas *board, SfBoardFigure *figure)
{
  SfSession *session = sf_board_canvas_get_session (board);

  figure->can_add = TRUE;
  if (sf_session_get_mode (session) == SF_MODE_STEP) {
    add_step (session, figure);
  } else {
    figure->solver = sf_session_get_solver (session);
    add_exploration (session, figure);
  }
}

static void
sf_board_view_complete (SfBoardCanvas *board, SfBoardFigure *figure, SfRect view)
{
  SfHints *hints = sf_board_canvas_get_hints (board);
  const SfHint *best;
  guint n_hints;

  if (!figure->solution || figure->variation->length == 0)
    return;

  sf_hints_request (hints, figure->solution, figure->variation, NULL);
  best = sf_hints_get (hints, figure->solution, figure->variation, &n_hints);
  if (best)
    figure->best = best->move;
}

static void
sf_board_view_cursor_moved (SfBoardCanvas *board)
{
  SfSession *session = sf_board_canvas_get_session (board);
  gsize cell = sf_board_canvas_get_cursor (board).cell;

  if (sf_session_get_mode (session) == SF_MODE_EXPLORE &&
      cell < sf_session_get_problem (session).position->length)
    sf_selection_pick_cell (sf_session_get_selection (session), cell);
}

/* Brings into view what another view or the replay has turned to. */
static void
marks_changed_cb (SfBoardCanvas *board)
{
  g_auto (SfBoardFigure) figure = sf_board_canvas_get_figure (board);

  sf_board_canvas_refresh (board);
  if (figure.selected.length > 0 && !gtk_widget_has_focus (GTK_WIDGET (board)))
    sf_board_canvas_reveal (board, (SfPlace){ figure.selected.start });
}

static void
sf_board_view_follow (SfBoardCanvas *board, SfSession *session)
{
  sf_listen (sf_session_get_selection (session), "changed", marks_changed_cb, board);
  sf_listen (sf_session_get_playback (session), "changed", marks_changed_cb, board);
  sf_listen (session, "problem-changed", gtk_widget_queue_resize, board);
  sf_listen (session, "notify", gtk_widget_queue_resize, board);
}

static void
splice (SfBoardCanvas *board, SfSplice splice, gboolean advances)
{
  SfPlace cursor = { sf_board_canvas_get_cursor (board).cell + (advances ? 1 : 0) };

  sf_editor_splice (sf_session_get_current_editor (sf_board_canvas_get_session (board)), splice);
  sf_board_canvas_move_cursor (board, cursor);
}

static void
value_entered_cb (GtkWidget *widget, gint64 value)
{
  SfBoardView *self = SF_BOARD_VIEW (widget);

  self->pending.value = value;
  splice (SF_BOARD_CANVAS (self), self->pending, FALSE);
}

static SfBoardEdit
interpret (SfBoardCanvas *board, SfPlace place, SfBoardVerb verb, gunichar typed)
{
  g_auto (SfBoardFigure) figure = sf_board_canvas_get_figure (board);

  return figure.state->game->board->edit (figure.state, figure.variation, place, verb, typed);
}

/* Returns whether there was anything to do. `typed` may be the first digit of a value. */
static gboolean
carry_out (SfBoardCanvas *board, SfBoardEdit edit, gunichar typed)
{
  g_autofree char *text = typed ? g_ucs4_to_utf8 (&typed, 1, NULL, NULL, NULL)
                                : g_strdup_printf ("%" G_GINT64_FORMAT, edit.splice.value);
  SfNumberPrompt prompt = { edit.question,   text, !typed, edit.range.low, edit.range.high,
                            value_entered_cb };

  if (edit.splice.n_removed == 0 && edit.splice.n_added == 0)
    return FALSE;

  SF_BOARD_VIEW (board)->pending = edit.splice;
  if (edit.question)
    sf_number_prompt_show (&prompt, GTK_WIDGET (board), sf_board_canvas_get_cursor_area (board));
  else
    splice (board, edit.splice, edit.advances);
  return TRUE;
}

static gboolean
edit_at_cursor (SfBoardCanvas *board, SfBoardVerb verb, gunichar typed)
{
  return carry_out (board, interpret (board, sf_board_canvas_get_cursor (board), verb, typed),
                    typed);
}

static void
edit_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  edit_at_cursor (SF_BOARD_CANVAS (widget),
                  g_str_equal (action, "board.insert")   ? SF_BOARD_INSERT
                  : g_str_equal (action, "board.remove") ? SF_BOARD_REMOVE
                                                         : SF_BOARD_CHANGE,
                  0);
}

static gboolean
sf_board_view_press_key (SfCanvas *canvas, guint keyval)
{
  SfBoardCanvas *board = SF_BOARD_CANVAS (canvas);
  gsize cell = sf_board_canvas_get_cursor (board).cell;
  gunichar character = gdk_keyval_to_unicode (keyval);

  if (SF_CANVAS_CLASS (sf_board_view_parent_class)->press_key (canvas, keyval))
    return TRUE;
  if (sf_key_activates (keyval))
    return edit_at_cursor (board, SF_BOARD_CHANGE, 0);
  if (keyval == GDK_KEY_Insert || keyval == GDK_KEY_Delete)
    return edit_at_cursor (board, keyval == GDK_KEY_Insert ? SF_BOARD_INSERT : SF_BOARD_REMOVE, 0);
  if (keyval == GDK_KEY_BackSpace && cell > 0) {
    sf_board_canvas_set_cursor (board, (SfPlace){ cell - 1 });
    return edit_at_cursor (board, SF_BOARD_REMOVE, 0);
  }
  return g_unichar_isgraph (character) && edit_at_cursor (board, SF_BOARD_TYPE, character);
}

/* Moving the cursor changes the selection, and with it what the board shows, so that comes last. */
static void
sf_board_view_click (SfCanvas *canvas, SfHit hit, int n_presses)
{
  SfBoardCanvas *board = SF_BOARD_CANVAS (canvas);
  SfPlace place = sf_hit_get_place (hit);
  SfBoardEdit edit = interpret (board, place, n_presses == 2 ? SF_BOARD_CHANGE : SF_BOARD_CLICK, 0);

  sf_board_canvas_move_cursor (board, place);
  carry_out (board, edit, 0);
}

static void
sf_board_view_open_menu (SfCanvas *canvas, SfHit hit)
{
  SfBoardCanvas *board = SF_BOARD_CANVAS (canvas);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (hit.kind == SF_HIT_ITEM)
    sf_board_canvas_move_cursor (board, sf_hit_get_place (hit));
  if (interpret (board, sf_board_canvas_get_cursor (board), SF_BOARD_REMOVE, 0).splice.n_removed ==
      0)
    return;

  g_menu_append (menu, _ ("_Change"), "board.edit");
  g_menu_append (menu, _ ("_Insert Before"), "board.insert");
  g_menu_append (menu, _ ("_Remove"), "board.remove");
  sf_popover_show_once (gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)), GTK_WIDGET (board),
                        sf_board_canvas_get_cursor_area (board));
}

/* It is that of the start, so that the panes hold still while moves are selected. */
static double
get_natural_height (SfBoardCanvas *board)
{
  g_auto (SfBoardFigure) figure = { sf_session_get_problem (sf_board_canvas_get_session (board)) };

  sf_board_view_set_up (board, &figure);
  figure.variation = NULL;
  return CLAMP (sf_board_figure_measure (&figure, (SfSize){ USUAL_WIDTH }).height + SF_GRID_MARGIN,
                LEAST_HEIGHT, MOST_HEIGHT);
}

static void
sf_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  SfBoardCanvas *board = SF_BOARD_CANVAS (widget);

  GTK_WIDGET_CLASS (sf_board_view_parent_class)
      ->measure (widget, orientation, for_size, minimum, natural, minimum_baseline,
                 natural_baseline);
  /* The minimum has been scaled with the font. */
  if (orientation == GTK_ORIENTATION_VERTICAL && sf_board_canvas_get_session (board))
    *natural = (int) (get_natural_height (board) / LEAST_HEIGHT * *minimum);
}

static void
sf_board_view_class_init (SfBoardViewClass *klass)
{
  SfCanvasClass *canvas_class = SF_CANVAS_CLASS (klass);
  SfBoardCanvasClass *board_class = SF_BOARD_CANVAS_CLASS (klass);

  GTK_WIDGET_CLASS (klass)->measure = sf_board_view_measure;
  canvas_class->minimum = (SfSize){ 120, LEAST_HEIGHT };
  canvas_class->click = sf_board_view_click;
  canvas_class->press_key = sf_board_view_press_key;
  canvas_class->open_menu = sf_board_view_open_menu;
  board_class->follow = sf_board_view_follow;
  board_class->set_up = sf_board_view_set_up;
  board_class->complete = sf_board_view_complete;
  board_class->cursor_moved = sf_board_view_cursor_moved;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "board.edit", NULL, edit_cb);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "board.insert", NULL, edit_cb);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "board.remove", NULL, edit_cb);
}

static void
sf_board_view_init (SfBoardView *self)
{
}
