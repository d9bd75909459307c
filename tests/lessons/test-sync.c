#include "decks.h"
#include "folder.h"
#include "waiting.h"

#include "base/sf-file.h"
#include "lessons/sf-lesson-file.h"
#include "lessons/sf-lesson-sync.h"

typedef struct {
  Folder *folder;
  GFile *file;
  SfLesson *lesson;
  SfLessonSync *sync;
  GString *events;
} Fixture;

static void
saved_cb (GString *events, const GError *error)
{
  g_string_append (events, error ? "failed " : "saved ");
}

static void
reloaded_cb (GString *events)
{
  g_string_append (events, "reloaded ");
}

static void
conflict_cb (GString *events, gboolean saving)
{
  g_string_append (events, saving ? "refused " : "conflict ");
}

static void
lost_cb (GString *events)
{
  g_string_append (events, "lost ");
}

/* Each write gets a time of its own, however coarse the file system's clock is. */
static void
write_elsewhere (Fixture *self, const char *titles)
{
  static guint64 time = 1000;
  g_autoptr (SfDeck) deck = make_deck (titles);

  g_assert_true (sf_lesson_file_write (self->file, deck, NULL, NULL, NULL));
  g_file_set_attribute_uint64 (self->file, G_FILE_ATTRIBUTE_TIME_MODIFIED, time++, 0, NULL, NULL);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (SfDeck) deck = make_deck ("ab");
  g_autofree char *etag = NULL;

  self->folder = folder_new ();
  self->file = g_file_new_build_filename (self->folder, "monday.stoneflip", NULL);
  self->lesson = sf_lesson_new ();
  self->sync = sf_lesson_sync_new (self->lesson);
  self->events = g_string_new (NULL);
  g_signal_connect_swapped (self->sync, "saved", G_CALLBACK (saved_cb), self->events);
  g_signal_connect_swapped (self->sync, "reloaded", G_CALLBACK (reloaded_cb), self->events);
  g_signal_connect_swapped (self->sync, "conflict", G_CALLBACK (conflict_cb), self->events);
  g_signal_connect_swapped (self->sync, "lost", G_CALLBACK (lost_cb), self->events);

  write_elsewhere (self, "ab");
  etag = sf_file_query_etag (self->file);
  sf_lesson_load (self->lesson, deck, self->file, etag, FALSE);
  sf_lesson_choose (self->lesson, 1);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  assert_last_unref (self->sync);
  assert_last_unref (self->lesson);
  g_string_free (self->events, TRUE);
  g_object_unref (self->file);
  folder_free (self->folder);
}

static void
expect (Fixture *self, const char *events, gboolean modified)
{
  WAIT_UNTIL (self->events->len >= strlen (events) &&
              !sf_worker_is_busy (sf_lesson_sync_get_worker (self->sync)));
  g_assert_cmpstr (self->events->str, ==, events);
  g_assert_cmpint (sf_lesson_is_modified (self->lesson), ==, modified);
  g_string_truncate (self->events, 0);
}

static void
set_title (Fixture *self, const char *title)
{
  g_object_set (self->lesson, "title", title, NULL);
}

static void
test_failed (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) nowhere = g_file_new_build_filename (self->folder, "missing", "a", NULL);

  set_title (self, "M");
  sf_lesson_sync_save (self->sync, nowhere);
  expect (self, "failed ", TRUE);
  g_assert_true (sf_lesson_get_file (self->lesson) == self->file);
}

/* Saves keep their order and do not conflict, and an edit made meanwhile stays unsaved. */
static void
test_queued (Fixture *self, gconstpointer data)
{
  g_autofree char *name = NULL;

  sf_lesson_sync_save (self->sync, self->file);
  set_title (self, "M");
  sf_lesson_sync_save (self->sync, self->file);
  set_title (self, "");
  expect (self, "saved saved ", TRUE);
  name = sf_lesson_dup_name (self->lesson);
  g_assert_cmpstr (name, ==, "monday");

  sf_lesson_undo (self->lesson);
  sf_lesson_sync_check (self->sync);
  expect (self, "", FALSE);
  assert_file_holds (self->file, sf_lesson_get_deck (self->lesson));
}

static void
test_next_lesson (Fixture *self, gconstpointer data)
{
  g_autoptr (SfDeck) next = make_deck ("z");

  sf_lesson_sync_save (self->sync, self->file);
  sf_lesson_load (self->lesson, next, NULL, NULL, FALSE);
  expect (self, "saved ", FALSE);
  g_assert_null (sf_lesson_get_file (self->lesson));
}

static void
test_reloaded (Fixture *self, gconstpointer data)
{
  SfSlide *shown = sf_lesson_get_slide (self->lesson);

  for (int round = 0; round < 2; round++) {
    write_elsewhere (self, round == 0 ? "zab" : "yzab");
    expect (self, "reloaded ", FALSE);
    assert_file_holds (self->file, sf_lesson_get_deck (self->lesson));
    g_assert_true (sf_lesson_get_slide (self->lesson) == shown);
  }
}

static void
test_touched (Fixture *self, gconstpointer data)
{
  set_title (self, "Mine");
  write_elsewhere (self, "ab");
  sf_lesson_sync_check (self->sync);
  sf_lesson_sync_save (self->sync, self->file);
  expect (self, "saved ", FALSE);
}

static void
start_conflict (Fixture *self)
{
  g_autoptr (SfDeck) theirs = make_deck ("abc");

  set_title (self, "Mine");
  write_elsewhere (self, "abc");
  expect (self, "conflict ", TRUE);
  sf_lesson_sync_check (self->sync);
  sf_lesson_sync_save (self->sync, self->file);
  expect (self, "refused ", TRUE);
  assert_file_holds (self->file, theirs);
}

static void
test_overwrite (Fixture *self, gconstpointer data)
{
  start_conflict (self);
  sf_lesson_sync_overwrite (self->sync);
  expect (self, "saved ", FALSE);
  assert_file_holds (self->file, sf_lesson_get_deck (self->lesson));
}

static void
test_reload (Fixture *self, gconstpointer data)
{
  start_conflict (self);
  sf_lesson_sync_reload (self->sync);
  expect (self, "reloaded ", FALSE);
  g_assert_cmpuint (sf_lesson_get_n_slides (self->lesson), ==, 3);
  sf_lesson_undo (self->lesson);
  g_assert_cmpstr (sf_lesson_get_deck (self->lesson)->title, ==, "Mine");
}

static void
test_deleted (Fixture *self, gconstpointer data)
{
  g_assert_true (g_file_delete (self->file, NULL, NULL));
  expect (self, "lost ", TRUE);
  sf_lesson_sync_check (self->sync);
  sf_lesson_sync_save (self->sync, self->file);
  expect (self, "saved ", FALSE);
  assert_file_holds (self->file, sf_lesson_get_deck (self->lesson));
}

static void
test_damaged (Fixture *self, gconstpointer data)
{
  g_assert_true (g_file_set_contents (g_file_peek_path (self->file), HEADER "[Sli", -1, NULL));
  expect (self, "lost ", TRUE);
  sf_lesson_sync_save (self->sync, self->file);
  expect (self, "refused ", TRUE);
  write_elsewhere (self, "abc");
  expect (self, "reloaded ", FALSE);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/lesson/sync/failed", test_failed);
  add ("/lesson/sync/queued", test_queued);
  add ("/lesson/sync/next-lesson", test_next_lesson);
  add ("/lesson/sync/reloaded", test_reloaded);
  add ("/lesson/sync/touched", test_touched);
  add ("/lesson/sync/overwrite", test_overwrite);
  add ("/lesson/sync/reload", test_reload);
  add ("/lesson/sync/deleted", test_deleted);
  add ("/lesson/sync/damaged", test_damaged);
  return g_test_run ();
}
