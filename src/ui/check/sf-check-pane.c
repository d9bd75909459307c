#include "ui/check/sf-check-pane.h"

#include "ui/check/sf-program-page.h"
#include "ui/check/sf-table-page.h"
#include "ui/compat/sf-gtk-fixes.h"

struct _SfCheckPane {
  SfPane parent_instance;

  SfSession *session;
  GtkWidget *pages[SF_N_SUBJECTS];
};

G_DEFINE_FINAL_TYPE (SfCheckPane, sf_check_pane, SF_TYPE_PANE)

/* The workspace knows only this pane, so the board fills the window by way of it. */
static void
board_enlarged_cb (SfCheckPane *self, GParamSpec *pspec, SfPane *board)
{
  g_object_set (self, "enlarged", sf_pane_get_enlarged (board), NULL);
}

static void
enlarged_cb (SfCheckPane *self)
{
  if (self->pages[SF_SUBJECT_TABLE] && !sf_pane_get_enlarged (SF_PANE (self)) &&
      sf_pane_get_enlarged (SF_PANE (sf_check_pane_get_board_card (self))))
    g_object_set (sf_check_pane_get_board_card (self), "enlarged", FALSE, NULL);
}

static GtkWidget *
get_page (SfCheckPane *self, SfSubject subject)
{
  if (self->pages[subject])
    return self->pages[subject];

  self->pages[subject] =
      g_object_new (subject == SF_SUBJECT_TABLE ? SF_TYPE_TABLE_PAGE : SF_TYPE_PROGRAM_PAGE,
                    "session", self->session, "vexpand", TRUE, "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (self), self->pages[subject]);
  if (subject == SF_SUBJECT_TABLE)
    sf_listen (sf_check_pane_get_board_card (self), "notify::enlarged", board_enlarged_cb, self);
  return self->pages[subject];
}

static void
show_page (SfCheckPane *self)
{
  SfSubject shown = sf_session_get_subject (self->session);

  for (SfSubject subject = 0; subject < SF_N_SUBJECTS; subject++) {
    if (subject == shown || self->pages[subject])
      sf_widget_set_shown (get_page (self, subject), subject == shown);
  }
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (sf_check_pane_get_editor (self)));
}

SfDraftEditor *
sf_check_pane_get_editor (SfCheckPane *self)
{
  g_return_val_if_fail (SF_IS_CHECK_PANE (self), NULL);

  if (sf_session_get_subject (self->session) == SF_SUBJECT_TABLE)
    return sf_table_page_get_editor (SF_TABLE_PAGE (get_page (self, SF_SUBJECT_TABLE)));
  return sf_program_page_get_editor (SF_PROGRAM_PAGE (get_page (self, SF_SUBJECT_PROGRAM)));
}

SfBoardCard *
sf_check_pane_get_board_card (SfCheckPane *self)
{
  g_return_val_if_fail (SF_IS_CHECK_PANE (self), NULL);

  return sf_table_page_get_board_card (SF_TABLE_PAGE (get_page (self, SF_SUBJECT_TABLE)));
}

void
sf_check_pane_cancel (SfCheckPane *self)
{
  g_return_if_fail (SF_IS_CHECK_PANE (self));

  if (self->pages[SF_SUBJECT_PROGRAM])
    sf_program_page_cancel (SF_PROGRAM_PAGE (self->pages[SF_SUBJECT_PROGRAM]));
}

static void
follow_session (SfCheckPane *self)
{
  sf_listen (self->session, "notify::subject", show_page, self);
  show_page (self);
}

static void
sf_check_pane_class_init (SfCheckPaneClass *klass)
{
  sf_class_bind_session (klass, SfCheckPane, follow_session);
}

static void
sf_check_pane_init (SfCheckPane *self)
{
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "check", NULL });
  g_signal_connect (self, "notify::enlarged", G_CALLBACK (enlarged_cb), NULL);
}
