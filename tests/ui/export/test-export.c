#include "driving.h"
#include "folder.h"

#include "ui/compat/sf-file-chooser.h"
#include "ui/export/sf-enum-row.h"
#include "ui/export/sf-export-job.h"
#include "ui/lessons/sf-lesson-pane.h"

/* The linker sends these calls here. */
void __wrap_sf_choose_file (gpointer parent, const SfFileRequest *request, SfFileChosen chosen,
                            gpointer owner);
gboolean __real_sf_position_equal (const SfPosition *self, const SfPosition *other);
gboolean __wrap_sf_position_equal (const SfPosition *self, const SfPosition *other);

static struct {
  SfFileChosen chosen;
  gpointer owner;
} chooser;

static gsize longest_compared;

void
__wrap_sf_choose_file (gpointer parent, const SfFileRequest *request, SfFileChosen chosen,
                       gpointer owner)
{
  chooser.chosen = chosen;
  chooser.owner = owner;
}

gboolean
__wrap_sf_position_equal (const SfPosition *self, const SfPosition *other)
{
  if (self != other)
    longest_compared = MAX (longest_compared, self->length);
  return __real_sf_position_equal (self, other);
}

static void
export_replay (SfWindow *window, const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

  activate (window, "export.replay");
  chooser.chosen (chooser.owner, file);
}

static void
test_names (void)
{
  static const struct {
    SfExportKind kind;
    const char *typed;
    const char *name;
    gboolean accepted;
    SfFormat format;
  } cases[] = {
    { SF_EXPORT_FIGURE, "fig.pdf", "fig.pdf", TRUE, SF_FORMAT_PDF },
    { SF_EXPORT_FIGURE, "fig.PNG", "fig.PNG", TRUE, SF_FORMAT_PNG },
    { SF_EXPORT_FIGURE, "fig", "fig.pdf", TRUE, SF_FORMAT_PDF },
    { SF_EXPORT_FIGURE, "fig.", "fig.pdf", TRUE, SF_FORMAT_PDF },
    { SF_EXPORT_FIGURE, "Week 3.2", "Week 3.2.pdf", TRUE, SF_FORMAT_PDF },
    { SF_EXPORT_FIGURE, "Dr. Nim", "Dr. Nim.pdf", TRUE, SF_FORMAT_PDF },
    { SF_EXPORT_FIGURE, "a.\xff", "a.\xff.pdf", TRUE, SF_FORMAT_PDF },
    { SF_EXPORT_FIGURE, "fig.jpg", "fig.pdf", FALSE, SF_FORMAT_PDF },
    { SF_EXPORT_FIGURE, "board.csv", "board.pdf", FALSE, SF_FORMAT_PDF },
    { SF_EXPORT_FIGURE, "board.tex", "board.tex", TRUE, SF_FORMAT_TIKZ },
    { SF_EXPORT_LESSON, "monday.stoneflip", "monday.pdf", FALSE, SF_FORMAT_PDF },
    { SF_EXPORT_SHEETS, "sheets", "sheets.pdf", TRUE, SF_FORMAT_PDF },
    { SF_EXPORT_KEY, "key.PDF", "key.PDF", TRUE, SF_FORMAT_PDF },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    SfExportRequest request = { cases[i].kind, .format = SF_FORMAT_PDF };
    g_autoptr (GFile) typed = g_file_new_build_filename ("/in.folder", cases[i].typed, NULL);
    g_autofree char *expected = g_build_filename ("/in.folder", cases[i].name, NULL);

    g_assert_cmpint (sf_export_request_set_file (&request, typed, NULL), ==, cases[i].accepted);
    g_assert_cmpstr (g_file_peek_path (request.file), ==, expected);
    g_assert_cmpint (request.format, ==, cases[i].format);
    g_assert_cmpint (request.may_replace, ==, g_file_equal (request.file, typed));
    g_object_unref (request.file);
  }
}

static void
test_closing_finishes_the_queue (void)
{
  g_autoptr (Folder) folder = folder_new ();
  SfWindow *window = open_window ();

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  export_replay (window, folder, "first.pdf");
  export_replay (window, folder, "second.pdf");
  gtk_window_close (GTK_WINDOW (window));
  WAIT_UNTIL (!window);
  g_assert_cmpuint (folder_count (folder), ==, 2);
}

static void
test_a_failure_keeps_the_window (void)
{
  g_autoptr (Folder) folder = folder_new ();
  SfWindow *window = open_window ();

  export_replay (window, folder, "missing/first.pdf");
  export_replay (window, folder, "second.pdf");
  gtk_window_close (GTK_WINDOW (window));
  /* The chooser is asked again once this last export has failed. */
  export_replay (window, folder, "second");
  chooser.chosen = NULL;
  WAIT_UNTIL (chooser.chosen);
  wait_for_frame (window);
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (window)));
  g_assert_cmpuint (folder_count (folder), ==, 1);
  close_window (window);
}

/* An answer that came first would be stale if the lesson were edited during the wait. */
static void
test_a_lesson_asks_after_the_exports (void)
{
  g_autoptr (Folder) folder = folder_new ();
  SfWindow *window = open_window ();

  g_object_set (sf_lesson_pane_get_lesson (find_widget (window, "SfLessonPane")), "title", "Monday",
                NULL);
  export_replay (window, folder, "first.pdf");
  gtk_window_close (GTK_WINDOW (window));
  g_assert_null (find_dialog (window));
  WAIT_UNTIL (find_dialog (window));
  g_assert_cmpuint (folder_count (folder), ==, 1);
  wait_for_frame (find_dialog (window));
  close_window (window);
}

static void
assert_dialog_title (SfWindow *window, const char *title)
{
  activate (window, "export.figure");
  wait_for_frame (find_dialog (window));
  g_assert_cmpstr (gtk_editable_get_text (find_widget (find_dialog (window), "AdwEntryRow")), ==,
                   title);
  gtk_window_destroy (find_dialog (window));
}

static void
test_long_positions_are_not_compared (void)
{
  g_auto (SfProblem) problem = parse_problem (FLIP, "+{100000}");
  g_auto (SfProblem) other = parse_problem (FLIP, "+{99999}-");
  g_autoptr (SfSlide) slide = sf_slide_new (&problem);
  SfWindow *window = open_window ();
  SfLesson *lesson = sf_lesson_pane_get_lesson (find_widget (window, "SfLessonPane"));

  sf_lesson_add_slide (lesson, slide);
  g_object_set (lesson, "slide-title", "Long", NULL);
  sf_lesson_choose (lesson, 0);
  activate (window, "lesson.study");
  assert_dialog_title (window, "Long");
  set_problem (sf_window_get_session (window), &other);
  assert_dialog_title (window, "");
  g_assert_cmpuint (longest_compared, <, problem.position->length);
  close_window (window);
}

static void
test_formats_follow_the_view (void)
{
  SfWindow *window = open_window ();
  g_autoptr (GPtrArray) rows = NULL;
  AdwComboRow *view;
  AdwComboRow *format;

  activate (window, "export.figure");
  wait_for_frame (find_dialog (window));
  rows = find_widgets (find_dialog (window), ADW_TYPE_COMBO_ROW);
  view = rows->pdata[0];
  format = rows->pdata[1];

  sf_enum_row_set_value (format, SF_FORMAT_TIKZ);
  sf_enum_row_set_value (view, SF_FIGURE_TABLE);
  g_assert_cmpint (sf_enum_row_get_value (format), ==, SF_FORMAT_TIKZ);
  g_assert_cmpuint (g_list_model_get_n_items (adw_combo_row_get_model (format)), ==, 7);

  sf_enum_row_set_value (format, SF_FORMAT_CSV);
  sf_enum_row_set_value (view, SF_FIGURE_BOARD);
  g_assert_cmpint (sf_enum_row_get_value (format), ==, SF_FORMAT_SVG);
  g_assert_cmpuint (g_list_model_get_n_items (adw_combo_row_get_model (format)), ==, 4);

  sf_enum_row_set_value (view, SF_FIGURE_REPLAY);
  sf_enum_row_set_value (format, SF_FORMAT_BEAMER);
  g_assert_cmpuint (g_list_model_get_n_items (adw_combo_row_get_model (format)), ==, 3);
  close_window (window);
}

static GtkWindow *
open_dialog (SfWindow *window, const char *action)
{
  GtkPicture *preview;

  activate (window, action);
  wait_for_frame (find_dialog (window));
  preview = find_widget (find_dialog (window), "GtkPicture");
  WAIT_UNTIL (gtk_picture_get_paintable (preview));
  return find_dialog (window);
}

static gpointer
get_nth (gpointer root, GType type, guint index)
{
  g_autoptr (GPtrArray) found = find_widgets (root, type);

  return found->pdata[index];
}

static char *
save_from (GtkWindow *dialog, const char *action, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  char *text;

  activate (dialog, action);
  chooser.chosen (chooser.owner, file);
  WAIT_UNTIL (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_a_figure_remembers_its_choices (void)
{
  g_autoptr (Folder) folder = folder_new ();
  SfWindow *window = open_window ();
  GtkWindow *dialog = open_dialog (window, "export.figure");
  g_autofree char *text = NULL;

  sf_enum_row_set_value (get_nth (dialog, ADW_TYPE_COMBO_ROW, 0), SF_FIGURE_TABLE);
  sf_enum_row_set_value (get_nth (dialog, ADW_TYPE_COMBO_ROW, 1), SF_FORMAT_TABULAR);
  gtk_switch_set_active (get_nth (dialog, GTK_TYPE_SWITCH, 1), TRUE);
  close_window (window);

  window = open_window ();
  text = save_from (open_dialog (window, "export.figure"), "figure.save", folder, "a.tex");
  g_assert_nonnull (strstr (text, "\\begin{tabular}"));
  g_assert_null (strstr (text, "wins"));
  close_window (window);
}

static void
test_a_lesson_becomes_a_web_page (void)
{
  g_autoptr (Folder) folder = folder_new ();
  SfWindow *window = open_window ();

  activate (window, "lesson.open-builtin::greedy");
  for (guint with_notes = 2; with_notes-- > 0;) {
    GtkWindow *dialog = open_dialog (window, "export.lesson");
    g_autofree char *text = NULL;

    if (with_notes)
      gtk_switch_set_active (get_nth (dialog, GTK_TYPE_SWITCH, 1), TRUE);
    text = save_from (dialog, "lesson-export.save", folder, with_notes ? "a.html" : "b.html");
    g_assert_nonnull (strstr (text, "<title>Why Greedy Fails"));
    g_assert_cmpint (strstr (text, "<aside") != NULL, ==, with_notes);
  }
  close_window (window);
}

/* The numbers, the kind and the texts of the dialog. */
static char *
describe_homework (GtkWindow *dialog)
{
  g_autoptr (GPtrArray) fields = find_widgets (dialog, GTK_TYPE_TEXT);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < fields->len; i++)
    g_string_append_printf (text, "%s|", gtk_editable_get_text (fields->pdata[i]));
  g_string_append_printf (text, "%d",
                          sf_enum_row_get_value (get_nth (dialog, ADW_TYPE_COMBO_ROW, 0)));
  return g_string_free (text, FALSE);
}

static void
test_homework_is_remembered_and_saved_with_its_key (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autofree char *key = g_build_filename (folder, "b-key.pdf", NULL);
  g_autoptr (GFile) beside_key = g_file_new_build_filename (folder, "b.pdf", NULL);
  SfWindow *window = open_window ();
  GtkWindow *dialog = open_dialog (window, "export.worksheets");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_autofree char *kept = NULL;

  gtk_editable_set_text (get_nth (dialog, ADW_TYPE_ENTRY_ROW, 1), "A, B");
  gtk_spin_button_set_value (get_nth (dialog, GTK_TYPE_SPIN_BUTTON, 0), 2);
  sf_enum_row_set_value (get_nth (dialog, ADW_TYPE_COMBO_ROW, 0), SF_FILTER_FIRST_WINS);
  before = describe_homework (dialog);
  close_window (window);

  window = open_window ();
  dialog = open_dialog (window, "export.worksheets");
  after = describe_homework (dialog);
  g_assert_cmpstr (after, ==, before);
  g_free (save_from (dialog, "worksheets.save-sheets", folder, "a.pdf"));
  WAIT_UNTIL (folder_count (folder) == 2);

  /* Nobody was asked about this file, so the chooser comes again. */
  g_file_set_contents (key, "mine", -1, NULL);
  activate (dialog, "worksheets.save-sheets");
  chooser.chosen (chooser.owner, beside_key);
  chooser.chosen = NULL;
  WAIT_UNTIL (chooser.chosen);
  g_file_get_contents (key, &kept, NULL, NULL);
  g_assert_cmpstr (kept, ==, "mine");
  g_assert_cmpuint (folder_count (folder), ==, 3);
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  start_application ();
  g_test_add_func ("/export/names", test_names);
  g_test_add_func ("/export/closing-finishes-the-queue", test_closing_finishes_the_queue);
  g_test_add_func ("/export/a-failure-keeps-the-window", test_a_failure_keeps_the_window);
  g_test_add_func ("/export/a-lesson-asks-after-the-exports", test_a_lesson_asks_after_the_exports);
  g_test_add_func ("/export/long-positions-are-not-compared", test_long_positions_are_not_compared);
  g_test_add_func ("/export/formats-follow-the-view", test_formats_follow_the_view);
  g_test_add_func ("/export/a-figure-remembers", test_a_figure_remembers_its_choices);
  g_test_add_func ("/export/web-page", test_a_lesson_becomes_a_web_page);
  g_test_add_func ("/export/homework", test_homework_is_remembered_and_saved_with_its_key);
  return g_test_run ();
}
