#include "games/flip/sf-flip-working.h"

#include "base/sf-number.h"

#include <glib/gi18n.h>

/* With more splits than this, the set of their values shows only what the mex itself tells. */
#define MOST_SPLITS 4096
/* A list in a formula ends once it has this many characters. */
#define TERMS_WIDTH 24
#define VALUES_WIDTH 24

/* Goes through what a move can leave, up to mirror images. Start with all but `values`, `length`
 * and `closed` zeroed. */
typedef struct {
  const SfFlipValues *values;
  gsize length;
  gboolean closed;
  guint width_index;
  gsize next_left;
  gsize left;
  gsize right;
} Splits;

static Splits
begin_splits (const SfFlipValues *values, SfKey key, gsize ring_length)
{
  gboolean closed = key == SF_FLIP_RING_KEY;

  return (Splits){ values, closed ? ring_length : key, closed };
}

static gboolean
next_split (Splits *self)
{
  const SfFlipValues *values = self->values;
  gsize rest;

  if (self->width_index == values->rules.n_widths ||
      values->rules.widths[self->width_index] > self->length)
    return FALSE;

  rest = self->length - values->rules.widths[self->width_index];
  self->left = self->next_left++;
  self->right = rest - self->left;

  /* Past its first period, the left part brings no new pair of values. */
  if (self->closed || 2 * self->next_left > rest ||
      (values->period > 0 && self->next_left == values->period_start + values->period)) {
    self->width_index++;
    self->next_left = 0;
  }
  return TRUE;
}

static guint
get_split_value (const Splits *self)
{
  return sf_flip_values_get (self->values, self->left) ^
         sf_flip_values_get (self->values, self->right);
}

guint
sf_flip_working_get_value (const SfFlipValues *values, SfKey key, gsize ring_length)
{
  return key == SF_FLIP_RING_KEY ? sf_flip_values_close_ring (values, ring_length, NULL)
                                 : sf_flip_values_get (values, key);
}

SfFlipText
sf_flip_working_name_options (const SfFlipValues *values, SfKey key, gsize ring_length)
{
  Splits splits = begin_splits (values, key, ring_length);
  SfFlipSet set = { 0 };

  for (gsize count = 0; next_split (&splits); count++) {
    if (count == MOST_SPLITS) {
      set = (SfFlipSet){ .has_more = TRUE };
      memset (set.has, TRUE, MIN (sf_flip_values_get (values, key), sizeof set.has));
      break;
    }
    sf_flip_set_add (&set, get_split_value (&splits));
  }
  return sf_flip_name_set (&set);
}

/* Says whether the item still had room. */
static gboolean
append_item (GString *list, const char *item, glong width)
{
  gboolean fits = g_utf8_strlen (list->str, -1) < width;

  if (!g_str_has_suffix (list->str, "…"))
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", fits ? item : "…");
  return fits;
}

static char *
write_mex (const SfFlipValues *values, SfKey key, gsize ring_length, SfExplanation *out)
{
  g_autoptr (GString) terms = g_string_new (NULL);
  g_autoptr (GString) numbers = g_string_new (NULL);
  Splits splits = begin_splits (values, key, ring_length);
  SfFlipText name = sf_flip_name_value (key);
  guint value = sf_flip_working_get_value (values, key, ring_length);
  gboolean all_shown = TRUE;

  for (guint count = 0; count < SF_MAX_DEPENDENCIES && next_split (&splits); count++) {
    g_autofree char *term =
        splits.closed ? g_strdup_printf ("g%u", (guint) splits.right)
                      : g_strdup_printf ("g%u ⊕ g%u", (guint) splits.left, (guint) splits.right);

    append_item (terms, term, TERMS_WIDTH);
    all_shown = append_item (numbers, sf_number (get_split_value (&splits)).text, VALUES_WIDTH);
    if (!splits.closed)
      sf_explanation_add_dependency (out, splits.left, FALSE);
    sf_explanation_add_dependency (out, splits.right, FALSE);
  }

  if (terms->len == 0)
    return g_strdup_printf ("%s = mex{} = 0", name.text);

  if (all_shown)
    g_string_append_c (g_string_prepend_c (numbers, '('), ')');
  else
    g_string_assign (numbers, sf_flip_working_name_options (values, key, ring_length).text);
  return g_strdup_printf ("%s = mex(%s)\n%*s = mex%s = %u", name.text, terms->str,
                          (int) g_utf8_strlen (name.text, -1), "", numbers->str, value);
}

static char *
describe_splits (const SfFlipRules *rules, SfKey key, gsize ring_length)
{
  gsize length = key == SF_FLIP_RING_KEY ? ring_length : key;
  g_autoptr (GString) sums = g_string_new (NULL);
  g_autofree char *how = NULL;

  if (length < rules->narrowest)
    return g_strdup (
        _ ("There is no room for a flip, and a position without a move has the value 0."));

  for (guint i = 0; i < rules->n_widths && rules->widths[i] <= length; i++) {
    g_autofree char *before = g_strdup (sums->str);
    SfNumberText sum = sf_number_grouped (length - rules->widths[i]);

    if (i > 0 && i < 4 && (i + 1 == rules->n_widths || rules->widths[i + 1] > length))
      g_string_printf (sums, _ ("%s or %s"), before, sum.text);
    else
      append_item (sums, sum.text, i < 3 ? G_MAXLONG : 0);
  }

  if (key == SF_FLIP_RING_KEY)
    how = g_strdup_printf (_ ("Wherever it is made, a flip opens a ring of %s into one run of %s."),
                           sf_number_grouped (length).text, sums->str);
  else
    how = g_strdup_printf (_ ("A flip splits a run of %s into two runs that add up to %s."),
                           sf_number_grouped (length).text, sums->str);
  return g_strjoin (" ", how, _ ("The mex is the smallest value that no flip reaches."), NULL);
}

void
sf_flip_working_explain (const SfFlipValues *values, SfKey key, gsize ring_length,
                         SfExplanation *out)
{
  gsize same;

  if (key == SF_FLIP_RING_KEY || key < values->n_known) {
    out->formula = write_mex (values, key, ring_length, out);
    out->sentence = describe_splits (&values->rules, key, ring_length);
    return;
  }

  same = sf_flip_values_fold (values, key);
  out->formula = g_strdup_printf (
      "g(%u) = g(%u − %u × %u)\n%*s = g(%u) = %u", (guint) key, (guint) key,
      (guint) ((key - same) / values->period), (guint) values->period,
      (int) strlen (sf_flip_name_value (key).text), "", (guint) same, values->known[same]);
  out->sentence = g_strdup_printf (
      _ ("The values repeat with period %u from n = %u on, so a run of %s is worth the same as a run of %u."),
      (guint) values->period, (guint) values->period_start, sf_number_grouped (key).text,
      (guint) same);
  sf_explanation_add_dependency (out, same, TRUE);
}
