#include "lessons/sf-recovery-file.h"

#include "base/sf-file.h"
#include "lessons/sf-lesson-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* Beside each copy is the file that is locked. It holds the URI of the lesson's own file and,
 * unless an early release wrote it, that file's entity tag. Each ends with a zero byte. */
#define LOCK_SUFFIX ".lock"
#define UNREADABLE_SUFFIX ".unreadable"
#define UNKNOWN_ETAG "unknown"

struct SfRecoveryFile {
  GMutex turn;
  GFile *copy;
  char *lock_path;
  int lock; /* −1 while there is no copy */
};

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "stoneflip", "unsaved", NULL);
}

static SfRecoveryFile *
open_named (const char *name)
{
  SfRecoveryFile *self = g_atomic_rc_box_new0 (SfRecoveryFile);
  g_autofree char *folder = get_folder ();

  g_mutex_init (&self->turn);
  self->copy = g_file_new_build_filename (folder, name, NULL);
  self->lock_path = g_strconcat (g_file_peek_path (self->copy), LOCK_SUFFIX, NULL);
  self->lock = -1;
  return self;
}

SfRecovery *
sf_recovery_new (SfRecoveryFile *file, SfDeck *deck, GFile *origin, const char *etag)
{
  SfRecovery *self = g_new0 (SfRecovery, 1);
  g_autofree char *id = file ? NULL : g_uuid_string_random ();
  g_autofree char *name = file ? NULL : g_strconcat (id, SF_LESSON_SUFFIX, NULL);

  self->file = file ? g_atomic_rc_box_acquire (file) : open_named (name);
  self->deck = deck ? sf_deck_ref (deck) : NULL;
  self->etag = g_strdup (etag);
  g_set_object (&self->origin, origin);
  return self;
}

static void
unlock (SfRecoveryFile *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

static void
clear_recovery_file (gpointer data)
{
  SfRecoveryFile *self = data;

  unlock (self);
  g_mutex_clear (&self->turn);
  g_object_unref (self->copy);
  g_free (self->lock_path);
}

void
sf_recovery_free (SfRecovery *self)
{
  g_atomic_rc_box_release_full (self->file, clear_recovery_file);
  g_clear_pointer (&self->deck, sf_deck_unref);
  g_clear_object (&self->origin);
  g_free (self->etag);
  g_free (self);
}

/* Where the file system has no locks, recovering twice is better than never. */
static gboolean
try_lock (SfRecoveryFile *self)
{
  if (self->lock < 0)
    self->lock = g_open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  return self->lock >= 0 && (flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

static gboolean
remove_copy (SfRecoveryFile *self, GError **error)
{
  if (g_unlink (g_file_peek_path (self->copy)) != 0 && errno != ENOENT) {
    sf_set_write_error (error, self->copy, errno);
    return FALSE;
  }
  g_unlink (self->lock_path);
  unlock (self);
  return TRUE;
}

gboolean
sf_recovery_store (const SfRecovery *data, GCancellable *cancellable, GError **error)
{
  SfRecoveryFile *self = data->file;
  g_autoptr (GMutexLocker) turn = g_mutex_locker_new (&self->turn);
  g_autofree char *folder = g_path_get_dirname (self->lock_path);
  g_autofree char *uri = data->origin ? g_file_get_uri (data->origin) : g_strdup ("");
  g_autoptr (GString) fields = g_string_new (uri);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (!data->deck)
    return self->lock < 0 || remove_copy (self, error);

  g_string_append (g_string_append_c (fields, '\0'), data->etag ? data->etag : "");
  if (g_mkdir_with_parents (folder, 0700) != 0 || !try_lock (self) ||
      pwrite (self->lock, fields->str, fields->len + 1, 0) != (gssize) fields->len + 1) {
    sf_set_write_error (error, self->copy, errno);
    return FALSE;
  }
  return sf_lesson_file_write (self->copy, data->deck, NULL, NULL, error);
}

static void
read_origin (SfRecovery *data)
{
  g_autofree char *uri = NULL;
  gsize size;

  if (!g_file_get_contents (data->file->lock_path, &uri, &size, NULL) ||
      !g_uri_is_valid (uri, G_URI_FLAGS_ENCODED, NULL))
    return;
  data->origin = g_file_new_for_uri (uri);
  data->etag = g_strdup (strlen (uri) + 2 < size ? uri + strlen (uri) + 1 : UNKNOWN_ETAG);
}

static void
set_aside (SfRecoveryFile *self, GError **error)
{
  const char *path = g_file_peek_path (self->copy);
  g_autofree char *aside = g_strconcat (path, UNREADABLE_SUFFIX, NULL);
  gboolean renamed = g_rename (path, aside) == 0;
  g_autofree char *name = g_filename_display_name (renamed ? aside : path);
  g_autofree char *cause = (*error)->message;

  if (renamed)
    g_unlink (self->lock_path);
  (*error)->message = g_strdup_printf (
      /* Translators: a file, then a sentence that gives the reason. */
      _ ("An unsaved lesson could not be recovered, and is kept as “%s”. %s"), name, cause);
}

SfRecovery *
sf_recovery_claim (GFile *origin, GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) entries = NULL;
  g_autoptr (GError) cause = NULL;
  const char *name;

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    entries = g_dir_open (folder, 0, error);

  while (entries && (name = g_dir_read_name (entries))) {
    g_autoptr (SfRecovery) data = g_new0 (SfRecovery, 1);
    SfRecoveryFile *self = data->file = open_named (name);

    /* A lock that cannot even be opened is not one that a window holds. */
    if (!g_str_has_suffix (name, SF_LESSON_SUFFIX) || (!try_lock (self) && self->lock >= 0))
      continue;

    read_origin (data);
    if (origin && !(data->origin && g_file_equal (origin, data->origin)))
      continue;

    data->deck = sf_lesson_file_read (self->copy, cancellable, &cause);
    if (data->deck)
      return g_steal_pointer (&data);
    if (!g_cancellable_is_cancelled (cancellable))
      set_aside (self, &cause);
    g_propagate_error (error, g_steal_pointer (&cause));
    break;
  }
  return NULL;
}
