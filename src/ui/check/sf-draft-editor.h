#pragma once

/* Edits a draft in a GtkSourceView. A text that would make the view slow stands behind a summary.
 * Properties: "label", its accessible name, and "placeholder". */

#include "session/sf-draft.h"
#include "teach/sf-language.h"

#include <gtk/gtk.h>

#define SF_TYPE_DRAFT_EDITOR (sf_draft_editor_get_type ())
G_DECLARE_FINAL_TYPE (SfDraftEditor, sf_draft_editor, SF, DRAFT_EDITOR, GtkBox)

/* Call it once. */
void sf_draft_editor_set_draft (SfDraftEditor *self, SfDraft *draft);
/* NULL for plain text, which wraps, has no line numbers, and leaves Tab to move the focus. */
void sf_draft_editor_set_language (SfDraftEditor *self, const SfLanguage *language);
/* Lights a line, counted from 1, and brings it into view; 0 for none. */
void sf_draft_editor_mark_line (SfDraftEditor *self, guint line);
/* Undo brings back the text that these two replace. */
void sf_draft_editor_load_text (SfDraftEditor *self, const char *text);
void sf_draft_editor_load_file (SfDraftEditor *self, GFile *file);
