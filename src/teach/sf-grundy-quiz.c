/* Asks about the next Grundy value, the next xor, and the winning move. */

#include "base/sf-number.h"
#include "teach/sf-grundy-words.h"
#include "teach/sf-narrators.h"
#include "teach/sf-question.h"

#include <glib/gi18n.h>

/* Wrong moves are looked for among this many, in positions up to this long. */
#define MOVES_TRIED 200
#define LONGEST_SEARCHED 20000
#define PAIRS_LISTED 3

/* The values that `take` leads to if it leaves `sum`; empty if it cannot leave that. */
static SfPhrase
list_pairs (const SfHeapRules *rules, SfTake take, guint sum)
{
  SfParts parts = sf_heap_rules_get_parts (rules, sum + take.count, take);
  SfPhrase text = { "" };

  if (!(take.digit & SF_LEAVES_TWO))
    return sf_phrase ("g(%u)", sum);
  for (guint a = (guint) parts.first; a < MIN (parts.end, parts.first + PAIRS_LISTED); a++)
    sf_phrase_append (&text,
                      sf_phrase ("%sg(%u) xor g(%u)", *text.text ? ", " : "", a, sum - a).text);
  sf_phrase_append (&text, parts.end > parts.first + PAIRS_LISTED ? ", …" : "");
  return text;
}

/* The wrong choices forget what is taken, or take one too many or too few. */
static void
ask_splits (const SfTrace *trace, guint32 first_split, GArray *questions)
{
  const SfEvent *event = sf_trace_get_event (trace, first_split);
  SfHeapRules rules = trace->problem.rules->game->impartial->get_rules (trace->problem.rules);
  SfTake take = sf_heap_rules_find_take (&rules, event->move.width);
  SfFacts facts = { .size = event->key, .move = event->move };
  guint rest = (guint) (event->key - take.count);
  SfQuestion *question = sf_questions_add (questions, trace, first_split,
                                           sf_say (&trace->problem, SF_SAY_ASK_SPLITS, &facts), 0,
                                           sf_say (&trace->problem, SF_SAY_SPLITS, &facts));

  question->posed = first_split - 1;
  sf_question_offer (question, list_pairs (&rules, take, rest).text);
  sf_question_offer (question, list_pairs (&rules, take, (guint) event->key).text);
  sf_question_offer (question, list_pairs (&rules, take, rest + 1).text);
  sf_question_offer (question, list_pairs (&rules, take, MAX (rest, 1) - 1).text);
}

static void
ask_value (const SfTrace *trace, guint32 current, guint32 store, GArray *questions)
{
  const SfEvent *event = sf_trace_get_event (trace, store);
  SfHeap heap = sf_problem_get_heap (&trace->problem, event->key);
  guint32 open = store;

  while (!heap.closed && sf_trace_get_event (trace, open)->site != SF_SITE_OPEN)
    open--;
  /* The order is plain after one question. */
  if (!heap.closed && open > current && heap.size == 1)
    sf_questions_add (questions, trace, open, g_strdup (_ ("For which n is g(n) worked out next?")),
                      (gint64) heap.size,
                      SF_SAY (&trace->problem, SF_SAY_HEAP_ORDER, .size = heap.size));
  if (open >= current && open + 1 < store)
    ask_splits (trace, open + 1, questions);
  sf_questions_add (
      questions, trace, store,
      g_strdup_printf (_ ("What is %s, the smallest number missing from the values one move away?"),
                       sf_heap_name_value (heap).text),
      event->value, NULL);
  if (questions->len == 1 && !heap.closed)
    g_array_index (questions, SfQuestion, 0).posed = MAX (open, current);
}

static SfPhrase
write_binary (guint64 value, guint n_bits)
{
  SfPhrase text = { "" };

  for (guint i = 0; i < n_bits; i++)
    text.text[i] = value >> (n_bits - 1 - i) & 1 ? '1' : '0';
  return text;
}

static void
ask_xor (const SfTrace *trace, guint32 step, GArray *questions)
{
  const SfEvent *event = sf_trace_get_event (trace, step);
  gint64 value = event->extra[1];
  gint64 before = event->value ^ value;
  guint n_bits = g_bit_storage (before | value);

  sf_questions_add (
      questions, trace, step,
      SF_SAY (&trace->problem, SF_SAY_ASK_TOTAL, .value = value, .list = sf_number (before).text),
      event->value,
      g_strdup_printf (_ ("Xor keeps the binary digits that differ: %s xor %s = %s, which is %s."),
                       write_binary (before, n_bits).text, write_binary (value, n_bits).text,
                       write_binary (event->value, n_bits).text, sf_number (event->value).text));
}

static GArray *
list_losing_moves (const SfStep *step, guint64 total)
{
  g_autoptr (SfGrundyValues) values = sf_grundy_values_new_from_trace (step->trace);
  SfState *state = step->state;
  GArray *moves = sf_moves_new ();
  SfMoveIter iter = { 0 };

  if (total == 0 || step->problem->position->length > LONGEST_SEARCHED)
    return moves;
  for (guint i = 0; i < MOVES_TRIED && sf_state_next_move (state, &iter); i++) {
    if (sf_grundy_values_get_change (values, state->game->impartial->split (state, iter.move)) !=
        total)
      g_array_append_val (moves, iter.move);
  }
  return moves;
}

static void
ask_result (const SfTrace *trace, guint32 step, GArray *questions)
{
  g_auto (SfStep) last = sf_trace_get_step (trace, step);
  gint64 total = last.event->extra[0];
  gint64 change = total ^ last.event->extra[1];
  g_autoptr (GArray) losing = list_losing_moves (&last, (guint64) change);
  SfQuestion *question =
      sf_questions_add (questions, trace, step,
                        g_strdup_printf (losing->len > 0 ? _ ("The total is %s. Which move wins?")
                                                         : _ ("The total is %s. Who wins?"),
                                         sf_number (total).text),
                        change == 0, NULL);

  if (losing->len > 0) {
    sf_question_offer_moves (question, last.state, last.event->move, losing);
    return;
  }
  for (gint64 outcome = 1; outcome >= -1; outcome -= 2) {
    g_autofree char *winner = sf_outcome_describe (last.state->game, outcome);

    sf_question_offer (question, winner);
  }
}

/* An xor with 0 is not asked for, as its question would state its answer. */
void
sf_ask_about_grundy_values (const SfTrace *trace, guint32 step, GArray *questions)
{
  for (guint32 next = step + 1; next < trace->events->len && questions->len == 0; next++) {
    const SfEvent *event = sf_trace_get_event (trace, next);

    if (event->stores)
      ask_value (trace, step, next, questions);
    else if (event->site == SF_SITE_SUM_TERM && event->extra[1] != 0 &&
             event->value != event->extra[1])
      ask_xor (trace, next, questions);
    else if (event->site == SF_SITE_ANSWER)
      ask_result (trace, next, questions);
  }
}
