#include "games/flip/sf-flip-names.h"

#include "games/flip/sf-flip-runs.h"
#include "games/flip/sf-flip-search.h"

#include <glib/gi18n.h>

#define ELLIPSIS "…"
/* Cells before the last move that an abridged string shows. */
#define MARGIN 4

static void
append (SfFlipText *self, const char *text)
{
  g_strlcat (self->text, text, sizeof self->text);
}

/* Adds an item to a list in braces, unless that would leave no room to end it within `width`. */
static gboolean
append_item (SfFlipText *self, const char *item, gsize width)
{
  gboolean first = self->text[1] == '\0';

  if (!first && strlen (self->text) + strlen (item) + strlen (", }") > width)
    return FALSE;
  append (self, first ? "" : ", ");
  append (self, item);
  return TRUE;
}

static SfFlipText
close_list (SfFlipText list, gboolean complete)
{
  if (!complete)
    append_item (&list, ELLIPSIS, G_MAXSIZE);
  append (&list, "}");
  return list;
}

SfFlipText
sf_flip_name_string (guint64 cells, gsize start, gsize length, gsize width)
{
  SfFlipText name = { "" };
  gsize count = MIN (length - start, width);

  if (length == 0)
    append (&name, "\"\"");
  if (start > 0)
    append (&name, ELLIPSIS);
  for (gsize i = 0; i < count; i++)
    append (&name, cells >> i & 1 ? "+" : "-");
  if (start + count < length)
    append (&name, ELLIPSIS);
  return name;
}

SfFlipText
sf_flip_name_runs (const guint64 *key, gsize n_words, gsize width)
{
  SfFlipRun runs[SF_FLIP_FULL_NAME];
  SfFlipRunList list = sf_flip_run_list_decode (key, n_words, runs, G_N_ELEMENTS (runs));
  SfFlipText name = { "{" };
  /* A whole key ends with a zero byte. */
  gboolean complete = key[n_words - 1] >> (SF_WORD_BITS - 8) == 0;

  for (gsize i = 0; i < list.count; i++) {
    g_autofree char *length = g_strdup_printf ("%u", (guint) runs[i].length);
    g_autofree char *ring = runs[i].closed ? g_strdup_printf (_ ("ring of %s"), length) : NULL;

    if (!append_item (&name, ring ? ring : length, width))
      return close_list (name, FALSE);
  }
  return close_list (name, complete);
}

SfFlipText
sf_flip_name_call (const SfTrace *trace, guint32 call, gsize width)
{
  const SfEvent *entry = sf_flip_get_entry (trace, call);
  gsize length = trace->problem.position->length;
  gsize start = (gsize) entry->extra[1];
  gsize skipped = 0;

  if (trace->solver == &sf_flip_runs_solver)
    return sf_flip_name_runs ((const guint64 *) entry->extra, G_N_ELEMENTS (entry->extra), width);

  if (length - start > width && entry->move.at > start + MARGIN)
    skipped = MIN (entry->move.at - MARGIN, length - width) - start;
  return sf_flip_name_string ((guint64) entry->extra[0] >> skipped, start + skipped, length, width);
}

SfFlipText
sf_flip_name_value (SfKey key)
{
  SfFlipText name = { "" };

  if (key == SF_FLIP_RING_KEY)
    /* Translators: the Grundy value of a whole ring of pluses. */
    append (&name, _ ("g(ring)"));
  else
    g_snprintf (name.text, sizeof name.text, "g(%u)", (guint) key);
  return name;
}

const char *
sf_flip_name_outcome (gboolean wins)
{
  /* Translators: said of the player to move. */
  return wins ? _ ("wins") : _ ("loses");
}

const char *
sf_flip_name_truth (gboolean wins)
{
  /* Translators: as in the pseudocode. */
  return wins ? _ ("true") : _ ("false");
}

void
sf_flip_set_add (SfFlipSet *self, guint value)
{
  if (value < G_N_ELEMENTS (self->has))
    self->has[value] = TRUE;
  else
    self->has_more = TRUE;
}

static gboolean
list_set (const SfFlipSet *set, gboolean in_ranges, SfFlipText *list)
{
  *list = (SfFlipText){ "{" };
  for (guint low = 0; low < G_N_ELEMENTS (set->has); low++) {
    guint high = low;
    char item[24];

    if (!set->has[low])
      continue;
    while (in_ranges && high + 1 < G_N_ELEMENTS (set->has) && set->has[high + 1])
      high++;

    if (high > low + 1) {
      g_snprintf (item, sizeof item, "%u–%u", low, high);
      low = high;
    } else {
      g_snprintf (item, sizeof item, "%u", low);
    }
    if (!append_item (list, item, SF_FLIP_SET_WIDTH - strlen (", .")))
      return FALSE;
  }
  return TRUE;
}

SfFlipText
sf_flip_name_set (const SfFlipSet *set)
{
  SfFlipText list;
  gboolean fits = list_set (set, FALSE, &list) || list_set (set, TRUE, &list);

  return close_list (list, fits && !set->has_more);
}
