#pragma once

/* The position of one game while it is edited, with its text and its undo stack. */

#include "base/sf-undo-stack.h"
#include "base/sf-worker.h"
#include "session/sf-edit.h"

/* Positions with more than this never enter a text field. */
#define SF_MAX_TEXT_CELLS 1000
#define SF_MAX_TEXT_BYTES 8000

#define SF_TYPE_EDITOR (sf_editor_get_type ())
G_DECLARE_FINAL_TYPE (SfEditor, sf_editor, SF, EDITOR, GObject)

typedef enum {
  SF_REMARK_NONE,
  SF_REMARK_NOTE,    /* the reader had to choose */
  SF_REMARK_INVALID, /* the text cannot be read, so the position is out of date */
  SF_REMARK_REFUSED, /* a file, a paste or an edit was turned down, and nothing changed */
} SfRemarkKind;

/* What there is to say about the last edit. It borrows from the editor. */
typedef struct {
  SfRemarkKind kind;
  const char *message;
  SfReadReport report;
  GStrv cases;               /* a label for each case of a judge's file, or NULL */
  const char *stated_answer; /* the output that a statement's example gave, or NULL */
} SfRemark;

/* It starts with the game's example.
 *
 * "changed": the text, the remark or the undo stack did.
 * "position-changed": the position did; it comes first.
 * "misdirected" (SfEdit *edit): what was loaded is a position of the game of `edit`, which reads
 * it. */
SfEditor *sf_editor_new (const SfGame *game);

const SfGame *sf_editor_get_game (SfEditor *self);
SfPosition *sf_editor_get_position (SfEditor *self);
/* NULL if the position is too large for a text field. */
const char *sf_editor_get_text (SfEditor *self);
SfRemark sf_editor_get_remark (SfEditor *self);
SfWorker *sf_editor_get_worker (SfEditor *self);

void sf_editor_type (SfEditor *self, const char *text);
void sf_editor_load_text (SfEditor *self, const char *text);
void sf_editor_load_file (SfEditor *self, GFile *file);
gboolean sf_editor_is_loading (SfEditor *self);
void sf_editor_stop_loading (SfEditor *self);
/* Reads the last text or file again, in another way that its remark offered. */
void sf_editor_reread (SfEditor *self, const SfReadOptions *options);
/* The same, for one of the remark's cases. */
void sf_editor_choose_case (SfEditor *self, guint index);
void sf_editor_start (SfEditor *self, SfEdit *edit);
void sf_editor_splice (SfEditor *self, SfSplice splice);
void sf_editor_randomize (SfEditor *self, SfRules *rules, const SfRandomOptions *options,
                          guint64 seed);
/* Makes what is left after `variation` the position. */
void sf_editor_follow (SfEditor *self, const SfProblem *problem, const SfVariation *variation);
void sf_editor_set_position (SfEditor *self, SfPosition *position);
/* Starts afresh from `position`, with nothing to undo. */
void sf_editor_reset (SfEditor *self, SfPosition *position);
/* Hands over all that can be undone and redone, and keeps the position. It emits no signal. */
SfUndoStack *sf_editor_take_history (SfEditor *self);
/* Takes that back, with the position that it ends in. */
void sf_editor_restore_history (SfEditor *self, SfUndoStack *history);
void sf_editor_dismiss_remark (SfEditor *self);

/* Undo first takes back an edit that has not become a position. */
gboolean sf_editor_can_undo (SfEditor *self);
gboolean sf_editor_can_redo (SfEditor *self);
void sf_editor_undo (SfEditor *self);
void sf_editor_redo (SfEditor *self);
