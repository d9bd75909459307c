#pragma once

#include "base/sf-worker.h"
#include "session/sf-edit.h"
#include "session/sf-history.h"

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
} SfRemark;

/* The position of one game while it is edited, with its text and its history. It starts with the
 * game's example.
 *
 * "changed": the text, the remark or the history did.
 * "position-changed": the position did; it comes first.
 * "misdirected" (const SfGame *game, GFile *file): the file holds a position of that other game. */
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
void sf_editor_splice (SfEditor *self, SfSplice splice);
void sf_editor_randomize (SfEditor *self, SfRules *rules, const SfRandomOptions *options,
                          guint64 seed);
/* Makes what is left after `variation` the position. */
void sf_editor_follow (SfEditor *self, const SfProblem *problem, const SfVariation *variation);
void sf_editor_set_position (SfEditor *self, SfPosition *position);
/* Starts afresh from `position`, with nothing to undo. */
void sf_editor_reset (SfEditor *self, SfPosition *position);
void sf_editor_dismiss_remark (SfEditor *self);

/* −1 undoes and +1 redoes. */
gboolean sf_editor_can_travel (SfEditor *self, int by);
void sf_editor_travel (SfEditor *self, int by);
