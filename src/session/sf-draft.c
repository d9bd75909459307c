#include "session/sf-draft.h"

#include "base/sf-error.h"
#include "base/sf-file.h"
#include "base/sf-signal.h"
#include "input/sf-chunks.h"
#include "input/sf-decode.h"

#include <glib/gi18n.h>

typedef struct {
  GFile *file;
  gsize max_bytes;
  GBytes *text; /* to write */
} Transfer;

struct _SfDraft {
  GObject parent_instance;

  char *text;
  gsize max_bytes;
  GFile *file;
  SfWorker *reader;
  SfWorker *writer;
  gboolean edited;
  gboolean save_waits;
  gboolean save_failed;
};

G_DEFINE_FINAL_TYPE (SfDraft, sf_draft, G_TYPE_OBJECT)

enum {
  SIGNAL_CHANGED,
  SIGNAL_RESTORED,
  SIGNAL_LOADED,
  SIGNAL_OPENED,
  SIGNAL_FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static Transfer *
new_transfer (SfDraft *self, GFile *file)
{
  return g_memdup2 (&(Transfer){ g_object_ref (file), self->max_bytes }, sizeof (Transfer));
}

static void
free_transfer (gpointer data)
{
  Transfer *transfer = data;

  g_object_unref (transfer->file);
  g_bytes_unref (transfer->text);
  g_free (transfer);
}

static gboolean
check_size (gsize n_bytes, gsize max_bytes, GError **error)
{
  g_autofree char *limit = g_format_size_full (max_bytes, G_FORMAT_SIZE_IEC_UNITS);

  return n_bytes <= max_bytes ||
         sf_refuse (error, SF_ERROR_LIMIT, _ ("Nothing was added: this text has a limit of %s."),
                    limit);
}

static gpointer
read_text (gpointer input, SfBudget *budget, GError **error)
{
  const Transfer *transfer = input;
  g_autoptr (GInputStream) stream = sf_open_file (transfer->file, budget->cancellable, error);
  g_autofree char *data = g_malloc (transfer->max_bytes + 1);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) text = NULL;
  gsize size;

  if (!stream ||
      !g_input_stream_read_all (stream, data, transfer->max_bytes + 1, &size, budget->cancellable,
                                error) ||
      !check_size (size, transfer->max_bytes, error))
    return NULL;
  bytes = g_bytes_new_static (data, size);
  text = sf_decode_text (bytes, SF_DECODE_LENIENT, budget->cancellable, error);
  if (!text)
    return NULL;
  size = g_bytes_get_size (text);
  return g_strndup (size > 0 ? g_bytes_get_data (text, NULL) : "", size);
}

static void
restored_cb (gpointer owner, gpointer input, gpointer text, const GError *error)
{
  SfDraft *self = owner;

  if (!text || self->edited)
    return;
  g_free (self->text);
  self->text = g_strdup (text);
  g_signal_emit (self, signals[SIGNAL_RESTORED], 0);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
loaded_cb (gpointer self, gpointer input, gpointer text, const GError *error)
{
  g_autofree char *name = g_file_get_basename (((Transfer *) input)->file);

  if (!text) {
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, error->message);
    return;
  }
  g_signal_emit (self, signals[SIGNAL_LOADED], 0, text);
  g_signal_emit (self, signals[SIGNAL_OPENED], 0, name ? name : "");
}

void
sf_draft_load_file (SfDraft *self, GFile *file)
{
  static const SfJob job = { read_text, free_transfer, g_free, loaded_cb };

  g_return_if_fail (SF_IS_DRAFT (self));

  sf_worker_enqueue (self->reader, &job, new_transfer (self, file));
}

static void
prepare_save (gpointer owner, gpointer input)
{
  SfDraft *self = owner;

  ((Transfer *) input)->text = g_bytes_new (self->text, strlen (self->text));
  self->save_waits = FALSE;
}

static gpointer
save (gpointer input, SfBudget *budget, GError **error)
{
  const Transfer *transfer = input;
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (transfer->file));

  g_mkdir_with_parents (folder, 0700);
  return sf_file_replace (transfer->file, transfer->text, NULL, NULL, error) ? input : NULL;
}

/* A full disk is mentioned once, and not for each key. */
static void
saved_cb (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfDraft *self = owner;

  if (error && !self->save_failed)
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, error->message);
  self->save_failed = error != NULL;
}

void
sf_draft_set_text (SfDraft *self, const char *text)
{
  static const SfJob job = { save, free_transfer, NULL, saved_cb, prepare_save };

  g_return_if_fail (SF_IS_DRAFT (self));

  if (g_str_equal (self->text, text))
    return;
  g_free (self->text);
  self->text = g_strdup (text);
  self->edited = TRUE;
  if (!self->save_waits) {
    self->save_waits = TRUE;
    sf_worker_enqueue (self->writer, &job, new_transfer (self, self->file));
  }
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

const char *
sf_draft_get_text (SfDraft *self)
{
  g_return_val_if_fail (SF_IS_DRAFT (self), "");

  return self->text;
}

gboolean
sf_draft_is_blank (SfDraft *self)
{
  g_return_val_if_fail (SF_IS_DRAFT (self), TRUE);

  return self->text[strspn (self->text, " \t\r\n")] == '\0';
}

gboolean
sf_draft_check_size (SfDraft *self, gsize n_bytes, GError **error)
{
  g_return_val_if_fail (SF_IS_DRAFT (self), FALSE);

  return check_size (n_bytes, self->max_bytes, error);
}

SfWorker *
sf_draft_get_writer (SfDraft *self)
{
  g_return_val_if_fail (SF_IS_DRAFT (self), NULL);

  return self->writer;
}

static void
sf_draft_finalize (GObject *object)
{
  SfDraft *self = SF_DRAFT (object);

  sf_worker_clear (&self->reader);
  sf_worker_clear (&self->writer);
  g_object_unref (self->file);
  g_free (self->text);

  G_OBJECT_CLASS (sf_draft_parent_class)->finalize (object);
}

static void
sf_draft_class_init (SfDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_draft_finalize;

  signals[SIGNAL_CHANGED] = sf_signal_new (klass, "changed");
  signals[SIGNAL_RESTORED] = sf_signal_new (klass, "restored");
  signals[SIGNAL_LOADED] = sf_signal_new_with (klass, "loaded", G_TYPE_STRING);
  signals[SIGNAL_OPENED] = sf_signal_new_with (klass, "opened", G_TYPE_STRING);
  signals[SIGNAL_FAILED] = sf_signal_new_with (klass, "failed", G_TYPE_STRING);
}

static void
sf_draft_init (SfDraft *self)
{
  self->text = g_strdup ("");
  self->reader = sf_worker_new (self);
  self->writer = sf_worker_new (self);
}

SfDraft *
sf_draft_new (const char *name, gsize max_bytes)
{
  static const SfJob job = { read_text, free_transfer, g_free, restored_cb };
  SfDraft *self = g_object_new (SF_TYPE_DRAFT, NULL);

  self->max_bytes = max_bytes;
  self->file = g_file_new_build_filename (g_get_user_state_dir (), "stoneflip", name, NULL);
  sf_worker_enqueue (self->reader, &job, new_transfer (self, self->file));
  return self;
}
