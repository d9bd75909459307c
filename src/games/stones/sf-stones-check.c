/* Holds a student's table against the true one. */

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "games/stones/sf-stones-printout.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"
#include "teach/sf-recurrence.h"

#include <glib/gi18n.h>

/* Programs for judges often print a whole array of fixed size. */
#define MAX_SPARE_CELLS 1000000
#define CELLS_TO_RECOGNISE 64

typedef enum {
  CONVENTION_LEAD,
  CONVENTION_TOTAL, /* the mover's own score, which is well defined where no stone is left over */
} Convention;

typedef struct {
  const SfDp *dp;
  const SfProblem *problem;
  SfStones stones;
  const gint64 *theirs;
  guint n_theirs;
} Check;

gboolean
sf_stones_can_check_table (const SfRules *rules)
{
  SfStones row = sf_stones_unpack_rules (rules);

  return !row.ends && !row.growing && !row.scores_rest;
}

static SfInterval
interval_from (const Check *self, guint i)
{
  return (SfInterval){ MIN (i, self->stones.length), self->stones.length };
}

static gint64
get_true_value (const Check *self, Convention convention, guint i)
{
  SfInterval interval = interval_from (self, i);
  gint64 lead = sf_dp_read (self->dp, interval.start);

  return convention == CONVENTION_LEAD ? lead
                                       : (sf_stones_sum (&self->stones, interval) + lead) / 2;
}

/* What the next cell is subtracted from: the stones taken, or all that are left. */
static gint64
get_stake (const Check *self, Convention convention, SfInterval interval, SfMove move)
{
  const SfStones *stones = &self->stones;

  return convention == CONVENTION_LEAD ? sf_stones_gain (stones, interval, move)
                                       : sf_stones_sum (stones, interval);
}

/* Whether some move explains their cell by their own later cells, right or wrong as those are. */
static gboolean
follows_recurrence (const Check *self, Convention convention, guint i)
{
  SfInterval interval = interval_from (self, i);

  for (SfMoveIter iter = { 0 }; sf_stones_next_move (&self->stones, interval, &iter);) {
    guint64 j = i + iter.move.width;
    guint64 reply = j < self->n_theirs ? (guint64) self->theirs[j] : 0;

    /* Unsigned, as their numbers may be of any size. */
    if ((guint64) self->theirs[i] + reply ==
        (guint64) get_stake (self, convention, interval, iter.move))
      return TRUE;
  }
  return FALSE;
}

/* One early mistake spoils the values after it, but not the recurrence that they follow. */
static guint
count_evidence (const Check *self, Convention convention)
{
  guint length = self->stones.length;
  guint evidence = 0;

  for (guint i = 0; i < length; i++) {
    evidence += self->theirs[i] == get_true_value (self, convention, i);
    evidence += length - i <= CELLS_TO_RECOGNISE && follows_recurrence (self, convention, i);
  }
  return evidence;
}

static Convention
recognise (const Check *self)
{
  if (sf_stones_smallest_take (&self->stones) == 1 &&
      count_evidence (self, CONVENTION_TOTAL) > count_evidence (self, CONVENTION_LEAD))
    return CONVENTION_TOTAL;
  return CONVENTION_LEAD;
}

static void
restate_as_total (const Check *self, SfInterval interval, SfTerm *term)
{
  term->gain = get_stake (self, CONVENTION_TOTAL, interval, term->move);
  term->reply = get_true_value (self, CONVENTION_TOTAL, interval.start + term->move.width);
}

static char *
work_out (const Check *self, Convention convention, guint i)
{
  SfInterval interval = interval_from (self, i);
  g_autoptr (SfState) state = sf_state_load (sf_state_new (self->problem, NULL),
                                             sf_stones_make_key (&self->stones, interval, 1));
  SfRecurrence recurrence = sf_recurrence_from_table (self->dp, state);
  SfPhrase name = sf_phrase ("dp[%u]", i);
  g_autofree char *formula = NULL;
  g_autofree char *sentence = NULL;

  if (convention == CONVENTION_LEAD)
    return sf_recurrence_spell_out (&recurrence, name.text);

  recurrence.value = get_true_value (self, convention, i);
  restate_as_total (self, interval, &recurrence.best);
  for (guint term = 0; term < recurrence.n_terms; term++)
    restate_as_total (self, interval, &recurrence.terms[term]);

  formula = sf_recurrence_format (&recurrence, name.text);
  if (recurrence.n_moves == 0)
    sentence = g_strdup (_ ("No stones are left to score."));
  else
    /* Translators: the second %s is a move, as "Taking 2 stones (4, 7)". */
    sentence = g_strdup_printf (
        _ ("The stones that are left add up to %s. %s lets the opponent score %s of that, and the mover gets the rest."),
        sf_number (recurrence.best.gain).text,
        sf_state_name_move (state, recurrence.best.move, SF_WORDS_SUBJECT).text,
        sf_number (recurrence.best.reply).text);
  return g_strjoin ("\n", formula, sentence, NULL);
}

static SfTableVerdict
judge (const Check *self)
{
  Convention convention = recognise (self);
  const char *reading = convention == CONVENTION_LEAD
                            ? _ ("Your table is read as the mover’s lead from stone i on.")
                            : _ ("Your table is read as the mover’s total from stone i on.");

  for (guint i = self->n_theirs; i-- > 0;) {
    gint64 value = get_true_value (self, convention, i);

    if (self->theirs[i] != value) {
      g_autofree char *working = work_out (self, convention, i);

      return (SfTableVerdict){
        .key = sf_stones_make_key (&self->stones, interval_from (self, i), 1),
        .headline = g_strdup_printf (_ ("dp[%u] should be %s, not %s"), i, sf_number (value).text,
                                     sf_number (self->theirs[i]).text),
        .detail = g_strjoin ("\n", reading, working, NULL),
      };
    }
  }
  return (SfTableVerdict){ TRUE, SF_NO_KEY, g_strdup (_ ("Every cell is right")),
                           g_strdup (reading) };
}

gboolean
sf_stones_check_table (SfSolution *solution, const char *text, SfTableVerdict *out,
                       GCancellable *cancellable, GError **error)
{
  guint needed = (guint) MAX (solution->problem.position->length, 1);
  g_autoptr (GArray) theirs = NULL;

  if (!sf_stones_can_check_table (solution->problem.rules)) {
    g_set_error_literal (
        error, SF_ERROR, SF_ERROR_USAGE,
        _ ("A table can only be checked when a move takes from the front, by fixed counts, and scores what it takes."));
    return FALSE;
  }

  theirs = sf_stones_read_printout (text, needed + MAX_SPARE_CELLS, cancellable, error);
  if (!theirs)
    return FALSE;
  if (theirs->len < needed) {
    g_set_error (error, SF_ERROR, SF_ERROR_INPUT,
                 ngettext ("The table has %u value, but it must go from dp[0] to dp[%u] at least.",
                           "The table has %u values, but it must go from dp[0] to dp[%u] at least.",
                           theirs->len),
                 theirs->len, needed - 1);
    return FALSE;
  }

  *out =
      judge (&(Check){ solution->store, &solution->problem, sf_stones_unpack (&solution->problem),
                       (const gint64 *) theirs->data, theirs->len });
  return TRUE;
}
