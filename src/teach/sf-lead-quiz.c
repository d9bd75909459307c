/* Asks what a solver of a game for points does next. */

#include "base/sf-number.h"
#include "teach/sf-narrators.h"
#include "teach/sf-question.h"
#include "teach/sf-recurrence.h"

#include <glib/gi18n.h>

#define CELLS_IN_A_LIST 4

#define NAME(step, key) sf_trace_name_key ((step)->trace, (key)).text

/* The name of the state with this key, moved in the table; empty if that leaves the table. */
static SfPhrase
name_shifted (const SfStep *step, SfKey key, int rows, int columns)
{
  g_autoptr (SfState) state = sf_state_load (sf_state_new (step->problem, NULL), key);

  if (!state->game->shape->shift (state, rows, columns))
    return (SfPhrase){ "" };
  return sf_trace_name_key (step->trace, sf_state_get_key (state));
}

static void
ask_which_state (const SfStep *step, guint32 until, const char *prompt, char *worked,
                 GArray *questions)
{
  static const int shifts[][2] = { { -1, 0 }, { 1, 1 },  { 0, 1 }, { -1, -1 }, { 1, 0 },
                                   { 0, -1 }, { -2, 0 }, { 2, 0 }, { -3, 0 },  { 3, 0 } };
  SfQuestion *question =
      sf_questions_add (questions, step->trace, until, g_strdup (prompt), 0, worked);

  sf_question_offer (question, NAME (step, step->event->key));
  for (gsize i = 0; i < G_N_ELEMENTS (shifts); i++)
    sf_question_offer (question,
                       name_shifted (step, step->event->key, shifts[i][0], shifts[i][1]).text);
  sf_questions_drop_if_obvious (questions);
}

static void
ask_about_call (const SfStep *step, GArray *questions)
{
  const SfEvent *event = step->event;
  SfKey caller =
      sf_trace_get_entry (step->trace, sf_trace_get_call (step->trace, event->call)->parent)->key;
  SfPhrase move =
      sf_state_name_move (sf_state_load (step->state, caller), event->move, SF_WORDS_SUBJECT);

  ask_which_state (
      step, step->index, _ ("Which call is made next?"),
      /* Translators: as in "Taking 2 is the next move that lead(1) tries, so it calls lead(3)." */
      g_strdup_printf (_ ("%s is the next move that %s tries, so it calls %s."), move.text,
                       NAME (step, caller), NAME (step, event->key)),
      questions);
}

/* The cells that the first `n_terms` moves lead to, each shifted; empty if there are none. */
static SfPhrase
list_sources (const SfStep *step, const SfRecurrence *recurrence, guint n_terms, int shift)
{
  SfPhrase list = { "" };
  guint n_listed = 0;

  for (guint i = 0; i < MIN (n_terms, recurrence->n_terms) && n_listed <= CELLS_IN_A_LIST; i++) {
    SfPhrase name = name_shifted (
        step, sf_state_get_key_after (recurrence->state, recurrence->terms[i].move), shift, shift);

    if (*name.text) {
      sf_phrase_append (&list, n_listed > 0 ? ", " : "");
      sf_phrase_append (&list, n_listed++ < CELLS_IN_A_LIST ? name.text : "…");
    }
  }
  return list;
}

static void
ask_sources (const SfStep *step, const SfRecurrence *recurrence, guint32 until, GArray *questions)
{
  static const struct {
    guint n_terms;
    int shift;
  } slips[] = { { G_MAXUINT, -1 }, { 1, 0 }, { G_MAXUINT, 1 }, { G_MAXUINT, -2 }, { 2, 0 } };
  SfPhrase right = list_sources (step, recurrence, G_MAXUINT, 0);
  SfPhrase name = sf_trace_name_key (step->trace, step->event->key);
  SfQuestion *question;

  if (!*right.text)
    return;
  question = sf_questions_add (
      questions, step->trace, until, g_strdup_printf (_ ("Which cells does %s read?"), name.text),
      0, SF_SAY (step->problem, SF_SAY_SOURCES, .name = name.text, .list = right.text));
  question->posed = until;
  sf_question_offer (question, right.text);
  sf_question_offer (question, sf_phrase ("%s, %s", name.text, right.text).text);
  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    sf_question_offer (question,
                       list_sources (step, recurrence, slips[i].n_terms, slips[i].shift).text);
  sf_questions_drop_if_obvious (questions);
}

/* Only moves that are worse than the best are offered beside it. */
static gboolean
ask_best_move (const SfStep *step, const SfRecurrence *recurrence, GArray *questions)
{
  SfPhrase name = sf_trace_name_key (step->trace, step->event->key);
  g_autoptr (GArray) worse = sf_moves_new ();

  for (guint i = 0; i < recurrence->n_terms; i++) {
    SfTerm term = recurrence->terms[i];

    if (term.gain - term.reply < recurrence->value)
      g_array_append_val (worse, term.move);
  }
  if (worse->len == 0)
    return FALSE;

  sf_question_offer_moves (
      sf_questions_add (questions, step->trace, step->index,
                        g_strdup_printf (_ ("Which of these moves is best for %s?"), name.text), 0,
                        sf_recurrence_spell_out (recurrence, name.text)),
      step->state, recurrence->best.move, worse);
  return TRUE;
}

/* The working of a value shows the best move, and that of the best move shows the value, so a cell
 * is asked for one of the two. Cells take turns in that, and in the question that leads up to it.
 */
static void
ask_about_cell (const SfStep *step, guint32 current, GArray *questions)
{
  SfRecurrence recurrence = sf_recurrence_from_trace (step->trace, step->index, step->state);
  SfPhrase name = sf_trace_name_key (step->trace, step->event->key);
  guint32 open = step->index - (guint32) recurrence.n_moves - 1;
  gboolean even = sf_trace_count (step->trace, step->index).stores % 2 == 0;
  gboolean fresh = recurrence.n_moves > 0 && current < open;

  if (fresh && even)
    ask_which_state (step, open, _ ("Which cell is filled next?"),
                     SF_SAY (step->problem, SF_SAY_FILL_ORDER, .name = name.text), questions);
  else if (fresh)
    ask_sources (step, &recurrence, open, questions);

  if (even || !ask_best_move (step, &recurrence, questions))
    sf_questions_add (questions, step->trace, step->index,
                      g_strdup_printf (_ ("What value does %s get?"), name.text), recurrence.value,
                      sf_recurrence_spell_out (&recurrence, name.text));
  g_array_index (questions, SfQuestion, questions->len - 1).posed = open;
}

static void
ask_about_return (const SfStep *step, GArray *questions)
{
  const SfEvent *event = step->event;
  SfPhrase name = sf_trace_name_key (step->trace, event->key);
  SfRecurrence recurrence = sf_recurrence_from_trace (step->trace, step->index, step->state);

  sf_questions_add (questions, step->trace, step->index,
                    g_strdup_printf (_ ("What does %s return?"), name.text), event->value,
                    sf_trace_get_bound (step->trace, event->call) == SF_BOUND_EXACT
                        ? sf_recurrence_spell_out (&recurrence, name.text)
                        : sf_recurrence_format (&recurrence, name.text));
}

static void
ask_about_cutoff (const SfStep *step, GArray *questions)
{
  g_auto (SfNarration) narration = sf_trace_narrate (step->trace, step->index);

  sf_questions_add (
      questions, step->trace, step->index,
      g_strdup_printf (_ ("How many moves does %s skip?"), NAME (step, step->event->key)),
      step->event->value, g_strjoin ("\n", narration.headline, narration.sentence, NULL));
}

static gboolean
is_repeat (const SfTrace *trace, guint32 call)
{
  return sf_trace_get_call (trace, call)->original != call;
}

/* A search opens with a descent in which each call is like the last, and two of those are enough.
 * The calls that a repeated call makes, and what it returns, can be read off the call tree. */
static void
ask_about_search (const SfStep *step, GArray *questions)
{
  const SfTrace *trace = step->trace;
  const SfEvent *event = step->event;
  gboolean stores = (trace->solver->flags & SF_SOLVER_STORES) != 0;
  gboolean descends = step->index > 2 && event[-1].site == SF_SITE_CALL &&
                      event[-2].site == SF_SITE_CALL && event[-3].site == SF_SITE_CALL;

  switch (event->site) {
  case SF_SITE_CALL:
    if (descends || is_repeat (trace, event[-1].call))
      break;
    if (stores && event[-1].site == SF_SITE_CALL && event[-1].call > 0)
      sf_questions_add_look_up (questions, trace, event[-1].call);
    else
      ask_about_call (step, questions);
    break;
  case SF_SITE_HIT:
    sf_questions_add_look_up (questions, trace, event->call);
    break;
  case SF_SITE_CUTOFF:
    ask_about_cutoff (step, questions);
    break;
  case SF_SITE_BASE:
  case SF_SITE_RETURN:
    /* The account of a cut-off has told what the call returns. */
    if (!is_repeat (trace, event->call) && event[-1].site != SF_SITE_CUTOFF)
      ask_about_return (step, questions);
    else if (stores)
      sf_questions_add_look_up (questions, trace, event->call);
    break;
  default:
    break;
  }
  if (questions->len > 0)
    g_array_index (questions, SfQuestion, 0).posed = step->index - 1;
}

void
sf_ask_about_leads (const SfTrace *trace, guint32 step, GArray *questions)
{
  g_auto (SfStep) next = sf_trace_get_step (trace, step);

  while (++next.index < trace->events->len && questions->len == 0) {
    SfSite site = (++next.event)->site;

    if (next.event->call != SF_NO_CALL)
      ask_about_search (&next, questions);
    else if (site == SF_SITE_STORE || site == SF_SITE_STORE_BASE)
      ask_about_cell (&next, step, questions);
  }
}
