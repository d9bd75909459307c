#pragma once

/* A hash table of who wins, for states that have no place in an array. */

#include "base/sf-buffer.h"
#include "game/sf-types.h"

#define SF_NO_ENTRY G_MAXUINT32

/* A key is some words, and is always compared whole. Entries are numbered in the order in which
 * they are added. A value is +1, −1, or 0 while it is not known. */
typedef struct {
  guint32 n_entries;

  /*< private >*/
  gsize key_words; /* of every key, until two differ in length; then 0 */
  gsize n_words;
  SfBuffer words;
  SfBuffer ends; /* gsize: where each key ends, once they differ in length */
  SfBuffer values;
  SfBuffer slots;
  guint32 n_indexed;
} SfMemo;

SfMemo *sf_memo_new (void);
void sf_memo_free (SfMemo *self);
/* Makes an empty memo the store of `solution`. */
SfMemo *sf_memo_attach (SfSolution *solution);
/* The bytes that it has charged to budgets. */
gsize sf_memo_get_size (const SfMemo *self);

/* The entry with this key, or SF_NO_ENTRY. */
guint32 sf_memo_find (const SfMemo *self, const guint64 *key, gsize n_words);
/* The same, but a new key is added. SF_NO_ENTRY on an error. */
guint32 sf_memo_enter (SfMemo *self, const guint64 *key, gsize n_words, SfBudget *budget,
                       GError **error);
/* Adds a key that is known to be new. It cannot be found until sf_memo_index() is called. */
guint32 sf_memo_append (SfMemo *self, const guint64 *key, gsize n_words, SfBudget *budget,
                        GError **error);
gboolean sf_memo_index (SfMemo *self, SfBudget *budget, GError **error);
const guint64 *sf_memo_get_key (const SfMemo *self, guint32 entry, gsize *n_words);

static inline gint64
sf_memo_get (const SfMemo *self, guint32 entry)
{
  return entry == SF_NO_ENTRY ? 0 : ((const gint8 *) self->values.data)[entry];
}

static inline void
sf_memo_set (SfMemo *self, guint32 entry, gint64 value)
{
  ((gint8 *) self->values.data)[entry] = (gint8) value;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfMemo, sf_memo_free)
