#include "driving.h"

#include "ui/shell/sf-toasts.h"
#include "ui/widgets/sf-text-limit.h"

#define LIMIT 10

static gboolean
shows_label (gpointer root, const char *part)
{
  g_autoptr (GPtrArray) labels = find_widgets (root, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++) {
    if (strstr (gtk_label_get_text (labels->pdata[i]), part))
      return TRUE;
  }
  return FALSE;
}

static char *
dup_text (gpointer field)
{
  char *text;

  g_object_get (GTK_IS_TEXT_VIEW (field) ? gtk_text_view_get_buffer (field) : field, "text", &text,
                NULL);
  return text;
}

static void
select_range (gpointer field, int from, int to)
{
  GtkTextIter ends[2];

  if (!GTK_IS_TEXT_VIEW (field)) {
    gtk_editable_select_region (field, from, to);
    return;
  }
  gtk_text_buffer_get_iter_at_offset (gtk_text_view_get_buffer (field), &ends[0], from);
  gtk_text_buffer_get_iter_at_offset (gtk_text_view_get_buffer (field), &ends[1], to);
  gtk_text_buffer_select_range (gtk_text_view_get_buffer (field), &ends[0], &ends[1]);
}

static void
paste (gpointer field, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (field), text);
  g_signal_emit_by_name (field, "paste-clipboard");
  run_main_loop_for (GRACE_MS);
}

static void
assert_paste (gpointer field, int from, int to, const char *text, const char *expected)
{
  g_autofree char *found = NULL;

  select_range (field, from, to);
  paste (field, text);
  found = dup_text (field);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_refused_whole (gconstpointer multiline)
{
  GtkWidget *field = multiline ? gtk_text_view_new () : gtk_entry_new ();
  GtkWidget *overlay = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", field, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", overlay, NULL);
  gpointer inner = multiline ? field : (gpointer) gtk_editable_get_delegate (GTK_EDITABLE (field));

  sf_limit_text (field, LIMIT);
  present (window);
  gtk_widget_grab_focus (field);
  assert_paste (inner, 0, 0, "één twee", "één twee");
  g_assert_false (shows_label (window, "limit"));

  assert_paste (inner, 0, 0, "abc", "één twee");
  g_assert_true (shows_label (window, "limit of 10 characters"));
  assert_paste (inner, 4, 8, "seventy", "één twee");
  assert_paste (inner, 4, 8, "twelve", "één twelve");
  assert_paste (inner, 10, 10, "!", "één twelve");
  gtk_window_destroy (window);
}

/* All but the position editor, which hands a large paste to the reader. */
static guint
check_fields (gpointer root)
{
  g_autoptr (GPtrArray) fields = find_widgets (root, GTK_TYPE_TEXT);
  g_autofree char *flood = g_strnfill (200000, '1');
  guint count = 0;

  g_ptr_array_extend_and_steal (fields, find_widgets (root, GTK_TYPE_TEXT_VIEW));
  for (guint i = 0; i < fields->len; i++) {
    if (gtk_widget_get_ancestor (fields->pdata[i], g_type_from_name ("SfEditorView")))
      continue;
    assert_paste (fields->pdata[i], 0, -1, "12", "12");
    assert_paste (fields->pdata[i], 0, 0, flood, "12");
    assert_paste (fields->pdata[i], 0, 1, flood, "12");
    count++;
  }
  g_assert_true (shows_label (root, "Nothing was added"));
  return count;
}

static void
check_dialog (SfWindow *window, guint n_fields)
{
  GtkWindow *dialog;

  WAIT_UNTIL ((dialog = find_dialog (window)));
  present (dialog);
  g_assert_cmpuint (check_fields (dialog), ==, n_fields);
  gtk_window_destroy (dialog);
}

static void
test_fields (void)
{
  SfWindow *window = open_window ();

  wait_for_solution (sf_window_get_session (window));
  activate (window, "export.figure");
  check_dialog (window, 1);
  activate (window, "export.worksheets");
  check_dialog (window, 8);

  activate (window, "lesson.add");
  WAIT_UNTIL (find_widget (window, "GtkTextView"));
  g_assert_cmpuint (check_fields (window), ==, 4);
  close_window (window);
}

static void
test_newest_toast_first (void)
{
  SfWindow *window = open_window ();

  sf_toast (window, "First message");
  for (int i = 0; i < 20; i++)
    sf_toast (window, "Second message");
  g_assert_true (shows_label (window, "Second message"));
  WAIT_UNTIL (!shows_label (window, "First message"));
  WAIT_UNTIL (!shows_label (window, "Second message"));
  g_assert_true (shows_label (window, "First message"));
  close_window (window);
}

/* The message repeats, and is closed while the toast that it pushed aside is still fading. */
static void
test_repeated_toast_closed_at_once (void)
{
  SfWindow *window = open_window ();
  g_autoptr (GPtrArray) toasts = NULL;

  sf_toast (window, "First message");
  sf_toast (window, "Second message");
  sf_toast (window, "Second message");
  toasts = find_widgets (window, g_type_from_name ("AdwToastWidget"));
  g_signal_emit_by_name (gtk_widget_get_last_child (toasts->pdata[toasts->len - 1]), "clicked");
  WAIT_UNTIL (!shows_label (window, "Second message"));
  g_assert_true (shows_label (window, "First message"));
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  start_application ();
  g_test_add_data_func ("/text-limits/entry", NULL, test_refused_whole);
  g_test_add_data_func ("/text-limits/text-view", "", test_refused_whole);
  g_test_add_func ("/text-limits/newest-toast-first", test_newest_toast_first);
  g_test_add_func ("/text-limits/repeated-toast", test_repeated_toast_closed_at_once);
  g_test_add_func ("/text-limits/fields", test_fields);
  return g_test_run ();
}
