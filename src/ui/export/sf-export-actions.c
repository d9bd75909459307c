#include "ui/export/sf-export-actions.h"

#include "ui/canvas/sf-board-view.h"
#include "ui/explore/sf-table-pane.h"
#include "ui/explore/sf-table-view.h"
#include "ui/explore/sf-tree-pane.h"
#include "ui/export/sf-export-dialog.h"
#include "ui/export/sf-worksheet-dialog.h"
#include "ui/step/sf-call-view.h"
#include "ui/widgets/sf-widgets.h"

typedef struct {
  GtkWindow *window;
  SfSession *session;
  SfLesson *lesson;
  SfExporter *exporter;
  SfFigureKind focused;
} Actions;

static void
actions_free (gpointer data)
{
  Actions *self = data;

  g_object_unref (self->exporter);
  g_free (self);
}

static void
focus_changed_cb (Actions *self)
{
  const struct {
    GType type;
    SfFigureKind kind;
  } views[] = {
    { SF_TYPE_BOARD_VIEW, SF_FIGURE_BOARD }, { SF_TYPE_TABLE_VIEW, SF_FIGURE_TABLE },
    { SF_TYPE_TABLE_PANE, SF_FIGURE_TABLE }, { SF_TYPE_TREE_PANE, SF_FIGURE_TREE },
    { SF_TYPE_CALL_VIEW, SF_FIGURE_CALLS },
  };
  GtkWidget *focus = gtk_window_get_focus (self->window);

  for (gsize i = 0; focus && i < G_N_ELEMENTS (views); i++) {
    if (gtk_widget_get_ancestor (focus, views[i].type))
      self->focused = views[i].kind;
  }
}

static SfSlide *
capture (const Actions *self)
{
  SfSlide *slide = sf_session_capture (self->session);
  const SfSlide *shown = sf_lesson_get_slide (self->lesson);

  /* A lesson's words hold for as long as its position does. */
  if (shown && sf_rules_equal (shown->problem.rules, slide->problem.rules) &&
      sf_position_equal (shown->problem.position, slide->problem.position)) {
    g_free (slide->title);
    g_free (slide->note);
    slide->title = g_strdup (shown->title);
    slide->note = g_strdup (shown->note);
  }
  /* A slide leaves out the selection of the starting position, which the screen does show. */

  if (slide->mode == SF_MODE_EXPLORE && !slide->node && slide->row < 0)
    slide->node = sf_variation_copy (sf_variation_empty ());
  return slide;
}

/* The view that last had the focus or, if the mode no longer shows it, the one in its place. */
static SfFigure
choose_figure (const Actions *self, SfSlide *slide)
{
  SfFigure figure = { slide, self->focused };

  if (figure.kind == SF_FIGURE_TREE || figure.kind == SF_FIGURE_CALLS)
    figure.kind = slide->mode == SF_MODE_STEP ? SF_FIGURE_CALLS : SF_FIGURE_TREE;
  if (!sf_figure_exists (&figure, NULL))
    figure.kind = figure.kind == SF_FIGURE_CALLS ? SF_FIGURE_TABLE : SF_FIGURE_CALLS;
  if (slide->mode == SF_MODE_PLAY)
    figure.kind = SF_FIGURE_BOARD;
  return figure;
}

static void
submit (Actions *self, SfExportKind kind, SfFormat format)
{
  g_autoptr (SfSlide) slide = capture (self);
  SfExportRequest request = { kind, choose_figure (self, slide), format,
                              .paper = sf_paper_get_default () };

  sf_exporter_submit (self->exporter, sf_export_request_copy (&request), NULL);
}

static void
figure_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  g_autoptr (SfSlide) slide = capture (self);
  SfFigure figure = choose_figure (self, slide);

  sf_dialog_present (sf_export_dialog_new (self->exporter, &figure), self->window);
}

static void
copy_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  submit (self, SF_EXPORT_COPY, SF_FORMAT_PNG);
}

static void
print_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  submit (self, SF_EXPORT_PRINT, SF_FORMAT_PDF);
}

static void
replay_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  submit (self, SF_EXPORT_REPLAY, SF_FORMAT_PDF);
}

static void
handout_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;
  SfExportRequest request = { SF_EXPORT_HANDOUT, .format = SF_FORMAT_PDF,
                              .deck = sf_lesson_get_deck (self->lesson),
                              .paper = sf_paper_get_default () };

  sf_exporter_submit (self->exporter, sf_export_request_copy (&request), NULL);
}

static void
lesson_changed_cb (GActionMap *group, SfLesson *lesson)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (group, "handout")),
                               sf_lesson_get_n_slides (lesson) > 0);
}

static void
worksheets_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *self = data;

  sf_dialog_present (
      sf_worksheet_dialog_new (self->exporter, sf_session_get_problem (self->session).rules),
      self->window);
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_exporter_cancel (((Actions *) self)->exporter);
}

void
sf_export_actions_add (AdwApplicationWindow *window, SfSession *session, SfLesson *lesson)
{
  static const GActionEntry entries[] = {
    { "figure", figure_cb },         { "copy", copy_cb },
    { "print", print_cb },           { "replay", replay_cb },
    { "worksheets", worksheets_cb }, { "handout", handout_cb },
    { "cancel", cancel_cb },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  Actions *self = g_new (Actions, 1);

  *self =
      (Actions){ GTK_WINDOW (window), session, lesson, sf_exporter_new (window), SF_FIGURE_TREE };
  g_object_set_data_full (G_OBJECT (window), "export-actions", self, actions_free);
  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "export", G_ACTION_GROUP (group));
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), self);
  sf_listen (lesson, "changed", lesson_changed_cb, group);
  lesson_changed_cb (G_ACTION_MAP (group), lesson);
}
