#include "ui/canvas/sf-board-editing.h"

#include "ui/compat/sf-popovers.h"
#include "ui/widgets/sf-number-prompt.h"

#include <glib/gi18n.h>

static const SfPosition *
get_position (SfBoardView *board)
{
  return sf_session_get_problem (sf_board_view_get_session (board)).position;
}

static gboolean
has_signs (SfBoardView *board)
{
  return get_position (board)->game->cell_type == SF_CELLS_SIGNS;
}

static gboolean
is_on_cell (SfBoardView *board)
{
  return sf_board_view_get_cursor (board) < get_position (board)->length;
}

static void
step_cursor (SfBoardView *board, int by)
{
  sf_board_view_move_cursor (board, (gint64) sf_board_view_get_cursor (board) + by);
}

static void
splice (SfBoardView *board, guint n_removed, guint n_added, gint64 value)
{
  sf_editor_splice (sf_session_get_current_editor (sf_board_view_get_session (board)),
                    (SfSplice){ sf_board_view_get_cursor (board), n_removed, n_added, value });
}

static void
value_entered_cb (GtkWidget *board, gint64 value)
{
  splice (SF_BOARD_VIEW (board), 1, 1, value);
  step_cursor (SF_BOARD_VIEW (board), 0);
}

/* `typed` is the character that began the edit, or NULL. Past the last cell, this adds one. */
static void
edit (SfBoardView *board, const char *typed)
{
  const SfPosition *position = get_position (board);
  gint64 value = is_on_cell (board)
                     ? position->game->get_cell (position, sf_board_view_get_cursor (board))
                     : 0;
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, value);
  SfNumberPrompt prompt = { _ ("Value"),    typed ? typed : text, !typed,
                            G_MININT64 + 1, G_MAXINT64,           value_entered_cb };

  if (has_signs (board))
    splice (board, 1, 1, typed ? *typed == '+' : !value);
  else
    sf_number_prompt_show (&prompt, GTK_WIDGET (board), sf_board_view_get_cursor_area (board));
}

static void
action_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SfBoardView *board = SF_BOARD_VIEW (widget);

  if (g_str_equal (action, "board.edit"))
    edit (board, NULL);
  else if (g_str_equal (action, "board.insert"))
    splice (board, 0, 1, 1);
  else if (is_on_cell (board))
    splice (board, 1, 0, 0);
}

void
sf_board_editing_install (GtkWidgetClass *board_class)
{
  gtk_widget_class_install_action (board_class, "board.edit", NULL, action_cb);
  gtk_widget_class_install_action (board_class, "board.insert", NULL, action_cb);
  gtk_widget_class_install_action (board_class, "board.remove", NULL, action_cb);
}

void
sf_board_editing_activate (SfBoardView *board)
{
  gboolean adds = !is_on_cell (board);

  edit (board, NULL);
  if (adds && has_signs (board))
    step_cursor (board, 1);
}

gboolean
sf_board_editing_press_key (SfBoardView *board, guint keyval)
{
  gunichar character = gdk_keyval_to_unicode (keyval);

  if (character == '+' || character == '-' ||
      (!has_signs (board) && character >= '0' && character <= '9')) {
    edit (board, (char[]){ (char) character, '\0' });
    if (has_signs (board))
      step_cursor (board, 1);
  } else if (keyval == GDK_KEY_Insert || keyval == GDK_KEY_Delete) {
    action_cb (GTK_WIDGET (board), keyval == GDK_KEY_Insert ? "board.insert" : "board.remove",
               NULL);
  } else if (keyval == GDK_KEY_BackSpace && sf_board_view_get_cursor (board) > 0) {
    step_cursor (board, -1);
    splice (board, 1, 0, 0);
  } else {
    return FALSE;
  }
  return TRUE;
}

void
sf_board_editing_show_menu (SfBoardView *board)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("_Change"), "board.edit");
  g_menu_append (menu, _ ("_Insert Before"), "board.insert");
  g_menu_append (menu, _ ("_Remove"), "board.remove");
  sf_popover_show_once (gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)), GTK_WIDGET (board),
                        sf_board_view_get_cursor_area (board));
}
