#pragma once

/* A text that the user is working on, which is kept from one start to the next. */

#include "base/sf-worker.h"

#define SF_TYPE_DRAFT (sf_draft_get_type ())
G_DECLARE_FINAL_TYPE (SfDraft, sf_draft, SF, DRAFT, GObject)

/* It is empty until the file `name` in the user's state folder has been read.
 *
 * "changed": the text did.
 * "restored": it is now that of the last start; comes before "changed".
 * "loaded" (const char *text): a file has been read. Whoever shows the draft puts it in.
 * "opened" (const char *name): follows "loaded", with the name of that file.
 * "failed" (const char *message): a file could not be read, or the text could not be kept. */
SfDraft *sf_draft_new (const char *name, gsize max_bytes);

const char *sf_draft_get_text (SfDraft *self);
gboolean sf_draft_is_blank (SfDraft *self);
void sf_draft_set_text (SfDraft *self, const char *text);
/* Fails with SF_ERROR_LIMIT if a text of this size is too long. */
gboolean sf_draft_check_size (SfDraft *self, gsize n_bytes, GError **error);
void sf_draft_load_file (SfDraft *self, GFile *file);
/* Busy until the text is on the disk. */
SfWorker *sf_draft_get_writer (SfDraft *self);
