#include "ui/editor/sf-board-card.h"

#include "ui/compat/sf-gtk-fixes.h"
#include "ui/editor/sf-editor-view.h"
#include "ui/editor/sf-random-popover.h"
#include "ui/widgets/sf-widgets.h"

struct _SfBoardCard {
  SfPane parent_instance;

  SfSession *session;
  SfBoardView *board;
  GtkWidget *strip;
  GtkBox *editor_slot;
  GtkWidget *die;
  GtkMenuButton *more;

  /* By game. Each is made when it is first needed. */
  GHashTable *editors;
  GHashTable *random_popovers;
  GtkWidget *editor; /* the one that is shown */
};

G_DEFINE_FINAL_TYPE (SfBoardCard, sf_board_card, SF_TYPE_PANE)

SfBoardView *
sf_board_card_get_board (SfBoardCard *self)
{
  g_return_val_if_fail (SF_IS_BOARD_CARD (self), NULL);

  return self->board;
}

void
sf_board_card_focus_editor (SfBoardCard *self)
{
  g_return_if_fail (SF_IS_BOARD_CARD (self));

  if (gtk_widget_get_visible (GTK_WIDGET (self)) && gtk_widget_get_visible (self->strip))
    gtk_widget_grab_focus (self->editor);
}

static void
show_editor (SfBoardCard *self)
{
  const SfGame *game = sf_session_get_game (self->session);
  GtkWidget *editor = g_hash_table_lookup (self->editors, game);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->editor_slot)) != NULL;

  if (!editor) {
    editor = g_object_new (SF_TYPE_EDITOR_VIEW, "editor",
                           sf_session_get_editor (self->session, game), "hexpand", TRUE, NULL);
    g_hash_table_insert (self->editors, (gpointer) game, editor);
    gtk_box_append (self->editor_slot, editor);
  }
  if (editor == self->editor)
    return;

  gtk_widget_set_visible (editor, TRUE);
  if (had_focus)
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (editor));
  if (self->editor)
    gtk_widget_set_visible (self->editor, FALSE);
  self->editor = editor;
}

static void
show_strip (SfBoardCard *self)
{
  sf_widget_set_shown (self->strip, sf_session_get_mode (self->session) != SF_MODE_PLAY);
}

static SfRandomPopover *
get_random_popover (SfBoardCard *self)
{
  const SfGame *game = sf_session_get_game (self->session);
  SfRandomPopover *popover = g_hash_table_lookup (self->random_popovers, game);

  if (!popover) {
    popover = sf_random_popover_new (self->session, game);
    gtk_widget_set_parent (GTK_WIDGET (popover), self->die);
    g_hash_table_insert (self->random_popovers, (gpointer) game, popover);
  }
  return popover;
}

void
sf_board_card_roll (SfBoardCard *self)
{
  g_return_if_fail (SF_IS_BOARD_CARD (self));

  sf_random_popover_roll (get_random_popover (self));
}

static void
choose_random_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sf_random_popover_open (get_random_popover (SF_BOARD_CARD (widget)));
}

static void
follow_session (SfBoardCard *self)
{
  sf_listen (self->session, "problem-changed", show_editor, self);
  sf_listen (self->session, "notify::mode", show_strip, self);
  show_editor (self);
  show_strip (self);
}

static void
sf_board_card_dispose (GObject *object)
{
  SfBoardCard *self = SF_BOARD_CARD (object);

  g_clear_pointer (&self->random_popovers, g_hash_table_unref);
  g_clear_pointer (&self->editors, g_hash_table_unref);

  G_OBJECT_CLASS (sf_board_card_parent_class)->dispose (object);
}

static void
sf_board_card_class_init (SfBoardCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_board_card_dispose;

  g_type_ensure (SF_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("editor/sf-board-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfBoardCard, board);
  gtk_widget_class_bind_template_child (widget_class, SfBoardCard, strip);
  gtk_widget_class_bind_template_child (widget_class, SfBoardCard, editor_slot);
  gtk_widget_class_bind_template_child (widget_class, SfBoardCard, die);
  gtk_widget_class_bind_template_child (widget_class, SfBoardCard, more);
  gtk_widget_class_install_action (widget_class, "card.choose-random", NULL, choose_random_cb);
  sf_class_bind_session (klass, SfBoardCard, follow_session);
}

static void
sf_board_card_init (SfBoardCard *self)
{
  self->editors = g_hash_table_new (NULL, NULL);
  self->random_popovers =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gtk_widget_unparent);
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_pane_attach_menu (SF_PANE (self), self->more);
}
