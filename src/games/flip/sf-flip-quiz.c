#include "games/flip/sf-flip-narrator.h"

#include "base/sf-number.h"
#include "games/flip/sf-flip-answers.h"
#include "games/flip/sf-flip-moves.h"
#include "games/flip/sf-flip-runs.h"
#include "games/flip/sf-flip-search.h"
#include "games/flip/sf-flip-working.h"

#include <glib/gi18n.h>

#define MOST_CHOICES 4
#define STEPS_AHEAD 10
/* Wrong moves are looked for among this many, in strings up to this long. */
#define MOVES_TRIED 200
#define LONGEST_SEARCHED 20000

typedef struct {
  const SfTrace *trace;
  guint32 step;
  GArray *questions;
} Quiz;

static const SfEvent *
get_event (const Quiz *self, guint32 step)
{
  return sf_trace_get_event (self->trace, step);
}

/* Takes over `prompt` and `worked`. Without the latter, the step explains itself. */
static SfQuestion *
add_question (const Quiz *self, guint32 step, char *prompt, gint64 answer, char *worked)
{
  if (!worked) {
    g_auto (SfNarration) narration = sf_trace_narrate (self->trace, step);

    /* Translators: joins a headline and the sentence under it. */
    worked = g_strdup_printf (_ ("%s. %s"), narration.headline, narration.sentence);
  }
  g_array_append_vals (self->questions, &(SfQuestion){ prompt, NULL, answer, worked, step }, 1);
  return &g_array_index (self->questions, SfQuestion, self->questions->len - 1);
}

static void
offer_two (SfQuestion *question, const char *first, const char *second)
{
  question->choices = g_strdupv ((char **) (const char *[]){ first, second, NULL });
}

static int
compare_moves (gconstpointer a, gconstpointer b)
{
  const SfMove *left = a;
  const SfMove *right = b;

  return left->at != right->at ? (int) left->at - (int) right->at
                               : (int) left->width - (int) right->width;
}

/* Offers `right` among some of `wrong`, in move order. */
static void
offer_moves (const Quiz *self, SfQuestion *question, SfMove right, GArray *wrong)
{
  /* Which are left out varies, or the place of the right one would give it away. */
  for (guint64 draw = question->step; wrong->len >= MOST_CHOICES;) {
    draw = sf_bits_mix (draw + 1);
    g_array_remove_index_fast (wrong, (guint) (draw % wrong->len));
  }
  g_array_append_val (wrong, right);
  g_array_sort (wrong, compare_moves);

  question->choices = g_new0 (char *, wrong->len + 1);
  for (guint i = 0; i < wrong->len; i++) {
    SfMove move = g_array_index (wrong, SfMove, i);

    question->choices[i] =
        sf_flip_name_move (&self->trace->problem, sf_variation_empty (), move, SF_WORDS_FULL);
    if (sf_move_equal (move, right))
      question->answer = i;
  }
}

static GArray *
new_moves (void)
{
  return g_array_new (FALSE, FALSE, sizeof (SfMove));
}

/* The searches */

static void
ask_next_move (const Quiz *self, guint32 entry)
{
  const SfProblem *problem = &self->trace->problem;
  const SfEvent *event = get_event (self, entry);
  g_auto (SfNarration) before = { 0 };
  g_autoptr (GArray) moves = NULL;
  SfCallLabel parent = sf_trace_label_call (self->trace, event[-1].call);

  /* The order of `runs` is not one to guess. */
  if (self->trace->solver == &sf_flip_runs_solver || problem->position->length > LONGEST_SEARCHED)
    return;

  before = sf_trace_narrate (self->trace, entry - 1);
  moves = sf_flip_list_moves (problem, before.variation, 0, MOVES_TRIED);
  for (guint i = 0; i < moves->len; i++) {
    if (sf_move_equal (g_array_index (moves, SfMove, i), event->move))
      g_array_remove_index (moves, i);
  }
  if (moves->len == 0)
    return;

  offer_moves (
      self,
      add_question (
          self, entry, g_strdup_printf (_ ("Which move does %s try next?"), parent.name), 0,
          g_strdup_printf (
              _ ("Moves are tried from the left, narrower ones first, and the first not yet tried flips %s."),
              sf_flip_move_get_name (event->move, problem->position->length).text)),
      event->move, moves);
}

static void
ask_outcome (const Quiz *self, guint32 leave)
{
  const SfEvent *event = get_event (self, leave);
  SfFlipText name = sf_flip_name_call (self->trace, event->call, SF_FLIP_FULL_NAME);
  g_autoptr (GArray) failed = new_moves ();
  guint32 step = leave;

  for (guint32 call; event->value > 0 && failed->len < MOVES_TRIED &&
                     (call = sf_flip_find_weighed_call (self->trace, step)) != SF_NO_CALL;) {
    if (step != leave)
      g_array_append_val (failed, sf_flip_get_entry (self->trace, call)->move);
    step = sf_trace_get_call (self->trace, call)->enter;
  }

  if (failed->len > 0)
    offer_moves (self,
                 add_question (self, leave,
                               g_strdup_printf (_ ("Which move wins in %s?"), name.text), 0, NULL),
                 event->move, failed);
  else
    offer_two (add_question (
                   self, leave,
                   g_strdup_printf (_ ("In %s, does the player to move win or lose?"), name.text),
                   event->value < 0, NULL),
               sf_flip_name_outcome (TRUE), sf_flip_name_outcome (FALSE));
}

void
sf_flip_search_ask (const SfTrace *trace, guint32 step, GArray *questions)
{
  Quiz self = { trace, step, questions };
  guint32 next = step + 1;

  if (next < trace->events->len && get_event (&self, next)->kind == SF_EVENT_WEIGH)
    next++;
  if (next < trace->events->len && get_event (&self, next)->kind == SF_EVENT_CALL)
    ask_next_move (&self, next);

  /* The outermost of the calls about to be made that is small enough to work out in the head. */
  for (; next < trace->events->len; next++) {
    guint32 leave = sf_trace_get_call (trace, get_event (&self, next)->call)->leave;

    if (leave - next <= STEPS_AHEAD) {
      ask_outcome (&self, leave);
      return;
    }
  }
}

/* Sprague–Grundy */

static char *
list_pairs (gsize sum)
{
  GString *text = g_string_new (NULL);

  for (guint a = 0; 2 * a <= sum && a < 3; a++)
    g_string_append_printf (text, "%sg(%u) xor g(%u)", a > 0 ? ", " : "", a, (guint) sum - a);
  if (sum >= 6)
    g_string_append (text, ", …");
  return g_string_free (text, FALSE);
}

/* The wrong choices forget the flipped pluses, or take away one too many or too few. */
static void
ask_splits (const Quiz *self, guint32 first_split)
{
  const SfEvent *event = get_event (self, first_split);
  guint n = (guint) event->key;
  guint width = event->move.width;
  guint lowest = n - width - MIN (n - width, n % 2 + (width == 1));
  guint count = MIN (n - lowest + 1, 3);
  SfQuestion *question = add_question (
      self, first_split,
      g_strdup_printf (_ ("Which values does flipping %u in a run of %u lead to?"), width, n),
      n - width - lowest,
      g_strdup_printf (_ ("The flip leaves two runs, of any lengths that add up to %u − %u = %u."),
                       n, width, n - width));

  question->choices = g_new0 (char *, count + 1);
  for (guint i = 0; i < count; i++)
    question->choices[i] = list_pairs (lowest + i);
}

static void
ask_value (const Quiz *self, guint32 write)
{
  SfKey key = get_event (self, write)->key;
  guint32 open = write;

  while (get_event (self, open)->kind != SF_EVENT_OPEN)
    open--;

  if (key != SF_FLIP_RING_KEY && open > self->step)
    add_question (
        self, open, g_strdup (_ ("For which n is g(n) worked out next?")), (gint64) key,
        g_strdup_printf (
            _ ("g(%u) is next: the table is filled from short runs to long ones, as a flip only leaves shorter runs."),
            (guint) key));
  if (key != SF_FLIP_RING_KEY && open >= self->step && open + 1 < write)
    ask_splits (self, open + 1);
  add_question (self, write,
                g_strdup_printf (_ ("What is %s, the mex of the values one move away?"),
                                 sf_flip_name_value (key).text),
                get_event (self, write)->value, NULL);
}

static char *
write_binary (guint value, guint n_bits)
{
  char *text = g_malloc0 (n_bits + 1);

  for (guint i = 0; i < n_bits; i++)
    text[i] = value >> (n_bits - 1 - i) & 1 ? '1' : '0';
  return text;
}

static void
ask_xor (const Quiz *self, guint32 step)
{
  const SfEvent *event = get_event (self, step);
  guint value = (guint) event->extra[1];
  guint total = (guint) event->value;
  guint n_bits = g_bit_storage (total | value);
  g_autofree char *old_bits = write_binary (total ^ value, n_bits);
  g_autofree char *value_bits = write_binary (value, n_bits);
  g_autofree char *new_bits = write_binary (total, n_bits);

  add_question (
      self, step,
      g_strdup_printf (
          _ ("The total is %u, and the next run has the value %u. What is the new total?"),
          total ^ value, value),
      total,
      g_strdup_printf (_ ("Xor keeps the binary digits that differ: %s xor %s = %s, which is %u."),
                       old_bits, value_bits, new_bits, total));
}

static GArray *
list_losing_moves (const SfTrace *trace, guint total)
{
  g_autoptr (SfFlipValues) values = sf_flip_values_new_from_trace (trace);
  g_auto (SfFlipBoard) board = { 0 };
  SfFlipMoveIter iter = { &board };
  GArray *moves = new_moves ();
  SfMove move;

  sf_flip_board_init (&board, &trace->problem, sf_variation_empty ());
  for (guint i = 0; total != 0 && board.length <= LONGEST_SEARCHED && i < MOVES_TRIED &&
                    sf_flip_move_iter_next (&iter, &move);
       i++) {
    if (sf_flip_values_get_change (values, sf_flip_board_split (&board, move)) != total)
      g_array_append_val (moves, move);
  }
  return moves;
}

static void
ask_result (const Quiz *self, guint32 step)
{
  const SfEvent *event = get_event (self, step);
  const SfGame *game = self->trace->problem.position->game;
  guint total = (guint) event->extra[0];
  g_autoptr (GArray) losing = list_losing_moves (self->trace, total);
  g_autofree char *first = sf_value_describe (game, 1);
  g_autofree char *second = sf_value_describe (game, -1);

  if (losing->len > 0)
    offer_moves (self,
                 add_question (self, step,
                               g_strdup_printf (_ ("The total is %u. Which move wins?"), total), 0,
                               NULL),
                 event->move, losing);
  else
    offer_two (add_question (self, step, g_strdup_printf (_ ("The total is %u. Who wins?"), total),
                             total == 0, NULL),
               first, second);
}

void
sf_flip_grundy_ask (const SfTrace *trace, guint32 step, GArray *questions)
{
  Quiz self = { trace, step, questions };

  for (guint32 next = step + 1; next < trace->events->len && questions->len == 0; next++) {
    if (get_event (&self, next)->kind == SF_EVENT_WRITE)
      ask_value (&self, next);
    else if (get_event (&self, next)->line == SF_GRUNDY_RUN)
      ask_xor (&self, next);
    else if (trace->complete && next + 1 == trace->events->len)
      ask_result (&self, next);
  }
}
