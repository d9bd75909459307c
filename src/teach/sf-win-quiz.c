/* Asks what a search for a win does next. */

#include "teach/sf-narrators.h"
#include "teach/sf-question.h"

#include <glib/gi18n.h>

/* A call is asked about if it ends within this many steps. */
#define STEPS_AHEAD 10
/* Wrong moves are looked for among this many, in positions up to this long. */
#define MOVES_TRIED 200
#define LONGEST_SEARCHED 20000

static void
ask_next_move (const SfTrace *trace, guint32 step, GArray *questions)
{
  const SfProblem *problem = &trace->problem;
  const SfEvent *entry = sf_trace_get_event (trace, step);
  g_autoptr (SfVariation) variation = NULL;
  g_autoptr (SfState) state = NULL;
  g_autoptr (GArray) others = sf_moves_new ();
  SfMoveIter iter = { 0 };

  /* The order in which sorted heaps are tried is not one to guess. */
  if (trace->solver->flags & SF_SOLVER_REDUCES || problem->position->length > LONGEST_SEARCHED)
    return;
  variation = sf_trace_get_variation (trace, entry[-1].call);
  state = sf_state_new (problem, variation);
  for (guint i = 0; i < MOVES_TRIED && sf_state_next_move (state, &iter); i++) {
    if (!sf_move_equal (iter.move, entry->move))
      g_array_append_val (others, iter.move);
  }

  sf_question_offer_moves (
      sf_questions_add (
          questions, trace, step,
          g_strdup_printf (_ ("Which move does %s try next?"),
                           sf_trace_label_call (trace, entry[-1].call).name),
          0, SF_SAY (problem, SF_SAY_MOVE_ORDER, .before = variation, .move = entry->move)),
      state, entry->move, others);
  sf_questions_drop_if_obvious (questions);
}

static void
ask_outcome (const SfTrace *trace, guint32 posed, guint32 leave, GArray *questions)
{
  g_auto (SfStep) last = sf_trace_get_step (trace, leave);
  SfCallLabel label = sf_trace_label_call (trace, last.event->call);
  g_autoptr (GArray) failed = sf_moves_new ();
  /* Once the call is under way, the call tree shows which of its moves wins. */
  gboolean fresh = posed == sf_trace_get_call (trace, last.event->call)->enter;
  guint32 step = leave;
  SfQuestion *question;

  for (guint32 call; fresh && last.event->value > 0 && failed->len < MOVES_TRIED &&
                     (call = sf_trace_find_tried_call (trace, step)) != SF_NO_CALL;) {
    if (step != leave)
      g_array_append_val (failed, sf_trace_get_entry (trace, call)->move);
    step = sf_trace_get_call (trace, call)->enter;
  }

  question = sf_questions_add (
      questions, trace, leave,
      g_strdup_printf (failed->len > 0 ? _ ("Which move wins in %s?")
                                       : _ ("In %s, does the player to move win or lose?"),
                       label.name),
      last.event->value < 0, NULL);
  question->posed = posed;
  if (failed->len > 0) {
    g_autoptr (SfVariation) before = sf_trace_get_variation (trace, last.event->call);
    g_autoptr (SfState) state = sf_state_new (&trace->problem, before);

    sf_question_offer_moves (question, state, last.event->move, failed);
  } else {
    sf_question_offer (question, sf_scoring_win_or_lose.label_value (1).text);
    sf_question_offer (question, sf_scoring_win_or_lose.label_value (-1).text);
  }
}

void
sf_ask_about_wins (const SfTrace *trace, guint32 step, GArray *questions)
{
  gboolean stores = (trace->solver->flags & SF_SOLVER_STORES) != 0;
  guint32 next = step + 1;

  if (next < trace->events->len && sf_trace_get_event (trace, next)->site == SF_SITE_TRY)
    next++;
  if (next < trace->events->len && sf_trace_get_event (trace, next)->site == SF_SITE_CALL)
    ask_next_move (trace, next, questions);

  /* The outermost of the calls about to be made that is small enough to work out in the head. The
   * outcome of a repeated call is on show, in the memo or in the call tree. */
  for (; next < trace->events->len; next++) {
    guint32 index = sf_trace_get_event (trace, next)->call;
    const SfCall *call = sf_trace_get_call (trace, index);
    gboolean repeated = call->original != index;

    if (call->leave - next > STEPS_AHEAD || (repeated && !stores))
      continue;

    /* Some new calls get the same question as a look-up, or it would answer itself. */
    if (repeated || (stores && call->enter > step && index % 3 == 0))
      sf_questions_add_look_up (questions, trace, index);
    else
      ask_outcome (trace, MAX (call->enter, step), call->leave, questions);
    return;
  }
}
