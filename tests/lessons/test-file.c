#include "decks.h"
#include "folder.h"

#include "base/sf-error.h"
#include "lessons/sf-lesson-file.h"

typedef struct {
  Folder *folder;
  GFile *file;
  SfDeck *old;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = folder_new ();
  self->file = g_file_new_build_filename (self->folder, "monday.stoneflip", NULL);
  self->old = make_deck ("a");
  g_assert_true (sf_lesson_file_write (self->file, self->old, NULL, NULL, NULL));
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  sf_deck_unref (self->old);
  g_object_unref (self->file);
  folder_free (self->folder);
}

static void
test_unreadable_is_not_written (Fixture *self, gconstpointer data)
{
  g_autofree char *title = g_strnfill (SF_MAX_TITLE_LENGTH + 1, 'x');
  g_autoptr (SfDeck) deck = sf_deck_new (title);
  g_autoptr (GError) error = NULL;

  g_assert_false (sf_lesson_file_write (self->file, deck, NULL, NULL, &error));
  g_assert_error (error, SF_ERROR, SF_ERROR_LIMIT);
  assert_file_holds (self->file, self->old);
}

static void
test_folder (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) folder = g_file_new_for_path (self->folder);
  g_autoptr (GError) error = NULL;

  g_assert_false (sf_lesson_file_write (folder, self->old, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_clear_error (&error);
  g_assert_null (sf_lesson_file_read (folder, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_assert_false (sf_lesson_file_detect (folder, NULL));
}

static gboolean
detect (Fixture *self, const char *name, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, name, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  return sf_lesson_file_detect (file, NULL);
}

static void
test_detect (Fixture *self, gconstpointer data)
{
  g_assert_true (detect (self, "A.STONEFLIP", "damaged"));
  g_assert_true (detect (self, "a.txt", "\uFEFF# Week 1\r\n\r\n" HEADER));
  g_assert_false (detect (self, "a.txt", "[1, 2, 3]"));
  g_assert_false (detect (self, "a.txt", ""));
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
  add ("/lesson/file/unreadable-is-not-written", test_unreadable_is_not_written);
  add ("/lesson/file/folder", test_folder);
  add ("/lesson/file/detect", test_detect);
  return g_test_run ();
}
