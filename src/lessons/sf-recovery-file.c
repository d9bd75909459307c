#include "lessons/sf-recovery-file.h"

#include "base/sf-file.h"
#include "lessons/sf-lesson-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* Beside each copy is the file that is locked. It holds the URI of the lesson's own file. */
#define LOCK_SUFFIX ".lock"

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
stash_new (const char *name)
{
  SfRecoveryFile *self = g_atomic_rc_box_new0 (SfRecoveryFile);
  g_autofree char *folder = get_folder ();

  g_mutex_init (&self->turn);
  self->copy = g_file_new_build_filename (folder, name, NULL);
  self->lock_path = g_strconcat (g_file_peek_path (self->copy), LOCK_SUFFIX, NULL);
  self->lock = -1;
  return self;
}

SfRecoveryFile *
sf_recovery_file_new (void)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, SF_LESSON_SUFFIX, NULL);

  return stash_new (name);
}

SfRecoveryFile *
sf_recovery_file_ref (SfRecoveryFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
unlock (SfRecoveryFile *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

static void
clear_stash (gpointer data)
{
  SfRecoveryFile *self = data;

  unlock (self);
  g_mutex_clear (&self->turn);
  g_object_unref (self->copy);
  g_free (self->lock_path);
}

void
sf_recovery_file_unref (SfRecoveryFile *self)
{
  g_atomic_rc_box_release_full (self, clear_stash);
}

/* Where the file system has no locks, recovering twice is better than never. */
static gboolean
try_lock (SfRecoveryFile *self)
{
  if (self->lock < 0)
    self->lock = g_open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  return self->lock >= 0 && (flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

gboolean
sf_recovery_file_store (SfRecoveryFile *self, const SfDeck *deck, GFile *origin,
                        GCancellable *cancellable, GError **error)
{
  g_autoptr (GMutexLocker) turn = g_mutex_locker_new (&self->turn);
  g_autofree char *folder = g_path_get_dirname (self->lock_path);
  g_autofree char *uri = origin ? g_file_get_uri (origin) : g_strdup ("");
  gssize size = (gssize) strlen (uri) + 1;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  if (g_mkdir_with_parents (folder, 0700) != 0 || !try_lock (self) ||
      pwrite (self->lock, uri, size, 0) != size) {
    sf_set_write_error (error, self->copy, errno);
    return FALSE;
  }
  return sf_lesson_file_write (self->copy, deck, cancellable, error);
}

void
sf_recovery_file_remove (SfRecoveryFile *self, GCancellable *cancellable)
{
  g_autoptr (GMutexLocker) turn = g_mutex_locker_new (&self->turn);

  if (self->lock < 0 || g_cancellable_is_cancelled (cancellable))
    return;

  g_file_delete (self->copy, NULL, NULL);
  g_unlink (self->lock_path);
  unlock (self);
}

static GFile *
read_origin (SfRecoveryFile *self)
{
  g_autofree char *uri = NULL;

  if (!g_file_get_contents (self->lock_path, &uri, NULL, NULL) ||
      !g_uri_is_valid (uri, G_URI_FLAGS_ENCODED, NULL))
    return NULL;
  return g_file_new_for_uri (uri);
}

SfRecoveryFile *
sf_recovery_file_claim (SfDeck **deck, GFile **origin, GCancellable *cancellable)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name;

  while (entries && (name = g_dir_read_name (entries))) {
    g_autoptr (SfRecoveryFile) self = stash_new (name);

    if (!g_str_has_suffix (name, SF_LESSON_SUFFIX) || !try_lock (self))
      continue;

    *deck = sf_lesson_file_read (self->copy, cancellable, NULL);
    if (*deck) {
      *origin = read_origin (self);
      return g_steal_pointer (&self);
    }
  }
  return NULL;
}
