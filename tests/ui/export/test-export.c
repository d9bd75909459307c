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
    { SF_EXPORT_REPLAY, "steps.svg", "steps.pdf", FALSE, SF_FORMAT_PDF },
    { SF_EXPORT_HANDOUT, "monday.stoneflip", "monday.pdf", FALSE, SF_FORMAT_PDF },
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
  g_assert_cmpuint (g_list_model_get_n_items (adw_combo_row_get_model (format)), ==, 6);

  sf_enum_row_set_value (format, SF_FORMAT_CSV);
  sf_enum_row_set_value (view, SF_FIGURE_BOARD);
  g_assert_cmpint (sf_enum_row_get_value (format), ==, SF_FORMAT_SVG);
  g_assert_cmpuint (g_list_model_get_n_items (adw_combo_row_get_model (format)), ==, 4);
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
  return g_test_run ();
}
