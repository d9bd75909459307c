#pragma once

#include "model/sf-edit.h"
#include "model/sf-history.h"
#include "model/sf-worker.h"

#define SF_TYPE_DRAFT (sf_draft_get_type ())
G_DECLARE_FINAL_TYPE (SfDraft, sf_draft, SF, DRAFT, GObject)

typedef enum {
  SF_REMARK_NONE,
  SF_REMARK_NOTE,    /* the reader had to choose */
  SF_REMARK_INVALID, /* the text cannot be read, so the position is out of date */
  SF_REMARK_REFUSED, /* a file, a paste or an edit was turned down, and nothing changed */
} SfRemarkKind;

/* What there is to say about the last edit. It borrows from the draft. */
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
SfDraft *sf_draft_new (const SfGame *game);

const SfGame *sf_draft_get_game (SfDraft *self);
SfPosition *sf_draft_get_position (SfDraft *self);
/* NULL if the position is too large for a text field. */
const char *sf_draft_get_text (SfDraft *self);
SfRemark sf_draft_get_remark (SfDraft *self);
SfWorker *sf_draft_get_worker (SfDraft *self);

void sf_draft_type (SfDraft *self, const char *text);
void sf_draft_load_text (SfDraft *self, const char *text);
void sf_draft_load_file (SfDraft *self, GFile *file);
gboolean sf_draft_is_loading (SfDraft *self);
void sf_draft_stop_loading (SfDraft *self);
/* Reads the last text or file again, in another way that its remark offered. */
void sf_draft_reread (SfDraft *self, const SfReadOptions *options);
void sf_draft_splice (SfDraft *self, SfSplice splice);
void sf_draft_randomize (SfDraft *self, SfRules *rules, const SfRandomOptions *options,
                         guint64 seed);
/* Makes what is left after `line` the position. */
void sf_draft_follow (SfDraft *self, const SfProblem *problem, const SfLine *line);
void sf_draft_set_position (SfDraft *self, SfPosition *position);
/* Starts afresh from `position`, with nothing to undo. */
void sf_draft_reset (SfDraft *self, SfPosition *position);
void sf_draft_dismiss_remark (SfDraft *self);

/* −1 undoes and +1 redoes. */
gboolean sf_draft_can_travel (SfDraft *self, int by);
void sf_draft_travel (SfDraft *self, int by);
