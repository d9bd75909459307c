#include "ui/editor/sf-remark-bar.h"

#include "games/sf-games.h"
#include "session/sf-session.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

/* Text is often invalid while it is being typed, and most work ends sooner than this. */
#define PATIENCE_MS 350
#define MAX_COLUMNS 40

struct _SfRemarkBar {
  AdwBin parent_instance;

  SfSession *session;
  GtkRevealer *revealer;
  GtkWidget *bar;
  GtkSpinner *spinner;
  GtkLabel *message;
  GtkButton *alternative;
  GtkMenuButton *columns;
  GtkMenuButton *cases;
  GtkStringList *case_list;
  GtkWidget *dismiss;
  guint patience;
};

G_DEFINE_FINAL_TYPE (SfRemarkBar, sf_remark_bar, ADW_TYPE_BIN)

static SfEditor *
get_editor (SfRemarkBar *self)
{
  return sf_session_get_current_editor (self->session);
}

static void
offer_columns (SfRemarkBar *self, GStrv columns)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; columns[i] && i < MAX_COLUMNS; i++)
    sf_menu_append_text (menu, columns[i], "remark.column", columns[i]);
  gtk_menu_button_set_menu_model (self->columns, G_MENU_MODEL (menu));
}

static void
show (SfRemarkBar *self)
{
  gboolean busy = sf_worker_is_busy (sf_editor_get_worker (get_editor (self)));
  SfRemark remark = busy ? (SfRemark){ SF_REMARK_NOTE, _ ("Working on the new position…") }
                         : sf_editor_get_remark (get_editor (self));
  g_autofree char *refusal =
      remark.kind == SF_REMARK_REFUSED
          ? g_strjoin (" ", remark.message, _ ("The position stays as it was."), NULL)
          : NULL;

  gtk_revealer_set_reveal_child (self->revealer, remark.kind != SF_REMARK_NONE);
  gtk_spinner_set_spinning (self->spinner, busy);
  if (remark.kind == SF_REMARK_NONE)
    return;

  sf_label_set_whole (self->message, refusal ? refusal : remark.message);
  sf_widget_set_class (self->bar, "problem", remark.kind != SF_REMARK_NOTE);
  gtk_button_set_label (self->alternative, remark.report.alternative == SF_COUNT_LINE_SKIP
                                               ? _ ("Skip the First Line")
                                               : _ ("Keep the First Line"));
  gtk_widget_set_visible (GTK_WIDGET (self->alternative),
                          remark.report.alternative != SF_COUNT_LINE_GUESS);
  gtk_widget_set_visible (GTK_WIDGET (self->columns), remark.report.columns != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->cases), remark.cases != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), busy);
  gtk_widget_set_visible (self->dismiss, !busy && remark.kind != SF_REMARK_INVALID);
  if (remark.report.columns)
    offer_columns (self, remark.report.columns);
  /* The same cases keep their list, and so the place that it was scrolled to. */
  if (remark.cases)
    sf_string_list_assign (self->case_list, (const char *const *) remark.cases);
}

static void
lose_patience_cb (gpointer data)
{
  SfRemarkBar *self = data;

  self->patience = 0;
  show (self);
}

static void
refresh (SfRemarkBar *self)
{
  gboolean invalid = sf_editor_get_remark (get_editor (self)).kind == SF_REMARK_INVALID;

  g_clear_handle_id (&self->patience, g_source_remove);
  if (sf_worker_is_busy (sf_editor_get_worker (get_editor (self))) ||
      (invalid && !gtk_revealer_get_reveal_child (self->revealer)))
    self->patience = g_timeout_add_once (PATIENCE_MS, lose_patience_cb, self);
  else
    show (self);
}

static void
alternative_cb (SfRemarkBar *self)
{
  sf_editor_reread (
      get_editor (self),
      &(SfReadOptions){ .count_line =
                            sf_editor_get_remark (get_editor (self)).report.alternative });
}

static void
column_cb (GtkWidget *widget, const char *action, GVariant *column)
{
  sf_editor_reread (get_editor (SF_REMARK_BAR (widget)),
                    &(SfReadOptions){ g_variant_get_string (column, NULL) });
}

static void
case_cb (SfRemarkBar *self, guint index)
{
  gtk_menu_button_popdown (self->cases);
  sf_editor_choose_case (get_editor (self), index);
}

static void
follow_session (SfRemarkBar *self)
{
  sf_listen (self->session, "editor-changed", refresh, self);
  for (const SfGame *const *game = sf_games; *game; game++)
    sf_listen (sf_editor_get_worker (sf_session_get_editor (self->session, *game)), "notify::busy",
               refresh, self);
}

static void
dismiss_cb (SfRemarkBar *self)
{
  sf_editor_dismiss_remark (get_editor (self));
}

static void
sf_remark_bar_dispose (GObject *object)
{
  g_clear_handle_id (&SF_REMARK_BAR (object)->patience, g_source_remove);

  G_OBJECT_CLASS (sf_remark_bar_parent_class)->dispose (object);
}

static void
sf_remark_bar_class_init (SfRemarkBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_remark_bar_dispose;
  sf_class_bind_session (klass, SfRemarkBar, follow_session);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("editor/sf-remark-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfRemarkBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, SfRemarkBar, bar);
  gtk_widget_class_bind_template_child (widget_class, SfRemarkBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, SfRemarkBar, message);
  gtk_widget_class_bind_template_child (widget_class, SfRemarkBar, alternative);
  gtk_widget_class_bind_template_child (widget_class, SfRemarkBar, columns);
  gtk_widget_class_bind_template_child (widget_class, SfRemarkBar, cases);
  gtk_widget_class_bind_template_child (widget_class, SfRemarkBar, case_list);
  gtk_widget_class_bind_template_child (widget_class, SfRemarkBar, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, alternative_cb);
  gtk_widget_class_bind_template_callback (widget_class, case_cb);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_cb);
  gtk_widget_class_install_action (widget_class, "remark.column", "s", column_cb);
}

static void
sf_remark_bar_init (SfRemarkBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (GTK_WIDGET (self));
}
