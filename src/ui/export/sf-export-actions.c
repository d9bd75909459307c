#include "ui/export/sf-export-actions.h"

#include "base/sf-enum.h"
#include "ui/canvas/sf-board-view.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/explore/sf-table-pane.h"
#include "ui/explore/sf-table-view.h"
#include "ui/explore/sf-tree-pane.h"
#include "ui/export/sf-export-dialog.h"
#include "ui/export/sf-lesson-export-dialog.h"
#include "ui/export/sf-worksheet-dialog.h"
#include "ui/step/sf-call-view.h"
#include "ui/widgets/sf-widgets.h"

struct _SfExportActions {
  GSimpleActionGroup parent_instance;

  GtkWindow *window; /* weak */
  SfSession *session;
  SfLesson *lesson;
  SfExporter *exporter;
  GSettings *settings;
  SfFigureKind focused;
  gboolean has_focused; /* a view since the dialog last opened */
};

G_DEFINE_FINAL_TYPE (SfExportActions, sf_export_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void
focus_changed_cb (SfExportActions *self)
{
  const struct {
    GType type;
    SfFigureKind kind;
  } views[] = {
    { SF_TYPE_BOARD_CANVAS, SF_FIGURE_BOARD }, { SF_TYPE_TABLE_VIEW, SF_FIGURE_TABLE },
    { SF_TYPE_TABLE_PANE, SF_FIGURE_TABLE },   { SF_TYPE_TREE_PANE, SF_FIGURE_TREE },
    { SF_TYPE_CALL_VIEW, SF_FIGURE_CALLS },
  };
  GtkWidget *focus = gtk_window_get_focus (self->window);

  for (gsize i = 0; focus && i < G_N_ELEMENTS (views); i++) {
    if (gtk_widget_get_ancestor (focus, views[i].type)) {
      self->focused = views[i].kind;
      self->has_focused = TRUE;
    }
  }
}

static SfSlide *
capture (const SfExportActions *self)
{
  SfSlide *slide = sf_session_capture (self->session);
  const SfSlide *shown = sf_lesson_get_slide (self->lesson);

  /* A lesson's words hold for as long as its position does. */
  if (shown && sf_slide_has_problem (shown, &slide->problem)) {
    g_free (slide->title);
    g_free (slide->note);
    slide->title = g_strdup (shown->title);
    slide->note = g_strdup (shown->note);
    slide->plain_note = shown->plain_note;
  }

  /* A slide leaves out the selection of the starting position, which the screen does show. */
  if (slide->mode == SF_MODE_EXPLORE && !slide->node && slide->row < 0)
    slide->node = sf_variation_copy (sf_variation_empty ());
  return slide;
}

/* The view that last had the focus or, if the mode no longer shows it, the one in its place. */
static SfFigure
choose_figure (const SfExportActions *self, SfSlide *slide)
{
  SfFigure figure = { slide, self->focused };

  if (figure.kind == SF_FIGURE_TREE || figure.kind == SF_FIGURE_CALLS)
    figure.kind = slide->mode == SF_MODE_STEP ? SF_FIGURE_CALLS : SF_FIGURE_TREE;
  if (figure.kind == SF_FIGURE_TABLE && slide->nim_sum && slide->mode == SF_MODE_EXPLORE)
    figure.kind = SF_FIGURE_NIM_SUM;
  if (!sf_figure_exists (&figure, NULL))
    figure.kind = figure.kind == SF_FIGURE_CALLS ? SF_FIGURE_TABLE : SF_FIGURE_CALLS;
  if (slide->mode == SF_MODE_PLAY)
    figure.kind = SF_FIGURE_BOARD;
  return figure;
}

static void
submit (SfExportActions *self, SfExportKind kind, SfFormat format)
{
  g_autoptr (SfSlide) slide = capture (self);
  SfExportRequest request = { kind, choose_figure (self, slide), format };

  sf_exporter_submit (self->exporter, sf_export_request_copy (&request), NULL);
}

static void
open_dialog (SfExportActions *self, const SfFigure *figure, SfFormat fallback)
{
  self->has_focused = FALSE;
  sf_dialog_present (sf_export_dialog_new (self->exporter, self->settings, figure, fallback),
                     self->window);
}

/* A view that has had the focus since goes before the one that was exported last. */
static void
figure_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfExportActions *self = data;
  g_autoptr (SfSlide) slide = capture (self);
  g_autofree char *view = g_settings_get_string (self->settings, "export-view");
  SfFigure figure = { slide };

  if (self->has_focused || !sf_enum_from_id (SF_TYPE_FIGURE_KIND, view, &figure.kind) ||
      !sf_figure_exists (&figure, NULL))
    figure = choose_figure (self, slide);
  open_dialog (self, &figure, SF_FORMAT_SVG);
}

static void
chart_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (SfSlide) slide = capture (self);

  open_dialog (self, &(SfFigure){ slide, SF_FIGURE_CHART }, SF_FORMAT_SVG);
}

static void
replay_as_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (SfSlide) slide = capture (self);

  open_dialog (self, &(SfFigure){ slide, SF_FIGURE_REPLAY }, SF_FORMAT_HTML);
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
replay_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfExportActions *self = data;
  g_autoptr (SfSlide) slide = capture (self);
  SfExportRequest request = {
    SF_EXPORT_FIGURE, { slide, SF_FIGURE_REPLAY }, SF_FORMAT_PDF, .paper = sf_paper_get_default ()
  };

  sf_exporter_submit (self->exporter, sf_export_request_copy (&request), NULL);
}

static void
handout_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfExportActions *self = data;
  SfExportRequest request = { SF_EXPORT_LESSON, .format = SF_FORMAT_PDF,
                              .document = { sf_lesson_get_deck (self->lesson), SF_DOCUMENT_HANDOUT,
                                            sf_paper_get_default () } };

  sf_exporter_submit (self->exporter, sf_export_request_copy (&request), NULL);
}

static void
lesson_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfExportActions *self = data;

  sf_dialog_present (sf_lesson_export_dialog_new (self->exporter, self->settings,
                                                  sf_lesson_get_deck (self->lesson)),
                     self->window);
}

static void
lesson_changed_cb (SfExportActions *self)
{
  gboolean has_slides = sf_lesson_get_n_slides (self->lesson) > 0;

  sf_enable_action (self, "handout", has_slides);
  sf_enable_action (self, "lesson", has_slides);
}

static void
worksheets_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfExportActions *self = data;

  sf_dialog_present (
      sf_worksheet_dialog_new (self->exporter, sf_session_get_problem (self->session).rules),
      self->window);
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_exporter_cancel (SF_EXPORT_ACTIONS (self)->exporter);
}

static void
sf_export_actions_dispose (GObject *object)
{
  SfExportActions *self = SF_EXPORT_ACTIONS (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->exporter);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (sf_export_actions_parent_class)->dispose (object);
}

static void
sf_export_actions_class_init (SfExportActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sf_export_actions_dispose;

  sf_class_bind_session (klass, SfExportActions, NULL);
  sf_class_bind_object (klass, SfExportActions, lesson, SF_TYPE_LESSON, NULL);
}

static void
sf_export_actions_init (SfExportActions *self)
{
  static const GActionEntry entries[] = {
    { "figure", figure_cb },         { "copy", copy_cb },
    { "print", print_cb },           { "replay", replay_cb },
    { "worksheets", worksheets_cb }, { "handout", handout_cb },
    { "lesson", lesson_cb },         { "chart", chart_cb },
    { "replay-as", replay_as_cb },   { "cancel", cancel_cb },
  };

  self->focused = SF_FIGURE_TREE;
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
sf_export_actions_add (AdwApplicationWindow *window, SfSession *session, SfLesson *lesson,
                       GSettings *settings)
{
  g_autoptr (SfExportActions) self = NULL;

  g_return_if_fail (ADW_IS_APPLICATION_WINDOW (window));
  g_return_if_fail (SF_IS_SESSION (session));
  g_return_if_fail (SF_IS_LESSON (lesson));

  self = g_object_new (SF_TYPE_EXPORT_ACTIONS, "session", session, "lesson", lesson, NULL);
  g_set_weak_pointer (&self->window, GTK_WINDOW (window));
  self->settings = g_object_ref (settings);
  self->exporter = sf_exporter_new (window);
  sf_listen (window, "notify::focus-widget", focus_changed_cb, self);
  sf_listen (lesson, "changed", lesson_changed_cb, self);
  lesson_changed_cb (self);
  sf_window_insert_actions (self->window, "export", G_ACTION_GROUP (self));
}
