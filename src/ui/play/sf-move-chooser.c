#include "ui/play/sf-move-chooser.h"

#include "ui/compat/sf-popovers.h"

static void
show_menu (SfHints *hints, GArray *moves, GtkWidget *parent, GdkRectangle area)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < moves->len; i++) {
    SfMove move = g_array_index (moves, SfMove, i);
    g_autofree char *name = sf_hints_name_move (hints, move);
    g_autoptr (GMenuItem) item = g_menu_item_new (name, NULL);

    g_menu_item_set_action_and_target (item, "win.move", "(utt)", move.at, move.width, move.offset);
    g_menu_append_item (menu, item);
  }
  sf_popover_show_once (gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)), parent, area);
}

void
sf_choose_move (SfSession *session, SfHints *hints, GArray *moves, GtkWidget *parent,
                GdkRectangle area)
{
  if (moves->len == 0)
    gtk_widget_error_bell (parent);
  else if (moves->len == 1)
    sf_match_play (sf_session_get_match (session), g_array_index (moves, SfMove, 0));
  else
    show_menu (hints, moves, parent, area);
}
