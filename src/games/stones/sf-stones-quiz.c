/* Questions about what a solver does next. */

#include "games/stones/sf-stones-quiz.h"

#include "games/stones/sf-stones-calls.h"
#include "games/stones/sf-stones-working.h"

#include <glib/gi18n.h>

#define MAX_CHOICES 4
#define CELLS_IN_A_LIST 4

typedef struct {
  const SfTrace *trace;
  SfStones stones;
  GArray *questions;
} Quiz;

/* The right answer is the first to be offered. */
typedef struct {
  char *texts[MAX_CHOICES + 1];
  guint length;
} Choices;

static void
offer (Choices *self, const char *text)
{
  if (self->length < MAX_CHOICES && *text && !g_strv_contains ((const char **) self->texts, text))
    self->texts[self->length++] = g_strdup (text);
}

/* Shorter texts first puts numbers in their order. */
static int
compare_choices (const void *a, const void *b)
{
  const char *left = *(char *const *) a;
  const char *right = *(char *const *) b;
  int longer = (int) strlen (left) - (int) strlen (right);

  return longer != 0 ? longer : strcmp (left, right);
}

static void
ask_number (Quiz *self, char *prompt, gint64 answer, char *worked, guint32 step)
{
  g_array_append_vals (self->questions, &(SfQuestion){ prompt, NULL, answer, worked, step }, 1);
}

/* Takes all the texts. A single choice makes no question. */
static void
ask_choice (Quiz *self, char *prompt, Choices *choices, char *worked, guint32 step)
{
  const char *right = choices->texts[0];
  SfQuestion question = { prompt, NULL, 0, worked, step };

  qsort (choices->texts, choices->length, sizeof (char *), compare_choices);
  while (choices->texts[question.answer] != right)
    question.answer++;
  question.choices = g_memdup2 (choices->texts, sizeof choices->texts);

  if (choices->length > 1) {
    g_array_append_val (self->questions, question);
  } else {
    g_free (prompt);
    g_strfreev (question.choices);
    g_free (worked);
  }
}

static SfPhrase
name_span (const Quiz *self, SfSpan span)
{
  gboolean recursive = self->trace->solver->flags & SF_SOLVER_CALLS;

  return (recursive ? sf_stones_name_call : sf_stones_name_cell) (&self->stones, span);
}

/* Moves a span along the table, if that leaves it there. */
static gboolean
shift_span (const Quiz *self, SfSpan *span, int by_start, int by_end)
{
  gint64 start = (gint64) span->start + by_start;
  gint64 end = (gint64) span->end + (self->stones.ends ? by_end : 0);

  if (start < 0 || start > end || end > self->stones.length)
    return FALSE;
  *span = (SfSpan){ (guint32) start, (guint32) end };
  return sf_stones_has_cell (&self->stones, *span);
}

static Choices
offer_neighbours (const Quiz *self, SfSpan span)
{
  static const int shifts[][2] = { { -1, 0 }, { 1, 1 },  { 0, 1 }, { -1, -1 }, { 1, 0 },
                                   { 0, -1 }, { -2, 0 }, { 2, 0 }, { -3, 0 },  { 3, 0 } };
  Choices choices = { 0 };

  offer (&choices, name_span (self, span).text);
  for (gsize i = 0; i < G_N_ELEMENTS (shifts); i++) {
    SfSpan other = span;

    if (shift_span (self, &other, shifts[i][0], shifts[i][1]))
      offer (&choices, name_span (self, other).text);
  }
  return choices;
}

static void
ask_next_call (Quiz *self, guint32 step)
{
  const SfEvent *event = sf_trace_get_event (self->trace, step);
  SfSpan before = sf_stones_get_caller_span (self->trace, event->call);
  SfSpan span = sf_span_from_key (event->key);
  Choices choices = offer_neighbours (self, span);

  ask_choice (self, g_strdup (_ ("Which call is made next?")), &choices,
              /* Translators: as in "Taking 2 is the next move that lead(1) tries, so it calls
                 lead(3)." */
              g_strdup_printf (_ ("%s is the next move that %s tries, so it calls %s."),
                               sf_stones_name_taking (&self->stones, before, event->move).text,
                               name_span (self, before).text, name_span (self, span).text),
              step);
}

static void
ask_next_cell (Quiz *self, SfSpan span, guint32 step)
{
  Choices choices = offer_neighbours (self, span);

  ask_choice (
      self, g_strdup (_ ("Which cell is filled next?")), &choices,
      g_strdup_printf (
          self->stones.ends
              ? _ ("%s is next. A cell needs the shorter stretches, so those come first, each length from left to right.")
              : _ ("%s is next. A cell needs the cells after it, so the table fills from the end."),
          name_span (self, span).text),
      step);
}

/* The cells that the first `n_terms` moves lead to, each shifted; empty if there are none. */
static char *
list_sources (const Quiz *self, const SfWorking *working, guint n_terms, int shift)
{
  GString *text = g_string_new (NULL);
  guint n_listed = 0;

  for (guint i = 0; i < n_terms && n_listed <= CELLS_IN_A_LIST; i++) {
    SfSpan rest = sf_span_after (working->span, working->terms[i].move);

    if (!shift_span (self, &rest, shift, shift))
      continue;
    g_string_append_printf (text, "%s%s", n_listed > 0 ? ", " : "",
                            n_listed < CELLS_IN_A_LIST ? name_span (self, rest).text : "…");
    n_listed++;
  }
  return g_string_free (text, FALSE);
}

static void
ask_sources (Quiz *self, const SfWorking *working, guint32 step)
{
  const struct {
    guint n_terms;
    int shift;
  } slips[] = {
    { working->n_terms, -1 }, { 1, 0 }, { working->n_terms, 1 }, { working->n_terms, -2 }, { 2, 0 }
  };
  g_autofree char *right = list_sources (self, working, working->n_terms, 0);
  SfPhrase name = name_span (self, working->span);
  g_autofree char *with_itself = g_strjoin (", ", name.text, right, NULL);
  Choices choices = { 0 };

  if (*right == '\0')
    return;

  offer (&choices, right);
  offer (&choices, with_itself);
  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++) {
    g_autofree char *wrong =
        list_sources (self, working, MIN (slips[i].n_terms, working->n_terms), slips[i].shift);

    offer (&choices, wrong);
  }
  ask_choice (self, g_strdup_printf (_ ("Which cells does %s read?"), name.text), &choices,
              g_strdup_printf (_ ("%s reads the cell for the stones that each move leaves: %s."),
                               name.text, right),
              step);
}

/* Only moves that are worse than the best are offered beside it. */
static void
ask_best_move (Quiz *self, const SfWorking *working, guint32 step)
{
  SfPhrase name = name_span (self, working->span);
  Choices choices = { 0 };

  offer (
      &choices,
      sf_stones_name_take (&self->stones, working->span, working->best.move, SF_WORDS_FULL).text);
  for (guint i = 0; i < working->n_terms; i++) {
    SfTerm term = working->terms[i];

    if (term.gain - term.reply < working->value)
      offer (&choices,
             sf_stones_name_take (&self->stones, working->span, term.move, SF_WORDS_FULL).text);
  }
  ask_choice (self, g_strdup_printf (_ ("Which of these moves is best for %s?"), name.text),
              &choices, sf_working_spell_out (working, &self->stones, name.text), step);
}

/* The replay stays before the cell's moves until the last question, so as to give nothing away. */
static void
ask_about_cell (Quiz *self, guint32 step, guint32 write)
{
  SfWorking working = sf_working_from_trace (self->trace, write);
  SfPhrase name = name_span (self, working.span);
  guint32 open = working.n_moves > 0 ? write - (guint32) working.n_moves - 1 : write;
  gboolean fresh = step < open && working.n_moves > 0;
  guint asked;

  if (fresh) {
    ask_next_cell (self, working.span, open);
    ask_sources (self, &working, open);
  }
  ask_number (self, g_strdup_printf (_ ("What value does %s get?"), name.text), working.value,
              sf_working_spell_out (&working, &self->stones, name.text), write);

  asked = self->questions->len;
  if (fresh)
    ask_best_move (self, &working, write);
  if (self->questions->len > asked) {
    SfQuestion *about_value = &g_array_index (self->questions, SfQuestion, asked - 1);

    about_value->step = open;
    g_free (about_value->worked);
    about_value->worked = sf_working_format (&working, name.text);
  }
}

static void
ask_about_return (Quiz *self, guint32 step)
{
  const SfEvent *event = sf_trace_get_event (self->trace, step);
  SfPhrase name = name_span (self, sf_span_from_key (event->key));
  char *worked;

  if (event->kind == SF_EVENT_HIT) {
    worked = g_strdup_printf (_ ("%s is already in the table, so it returns %s at once."),
                              name.text, sf_number_signed (event->value).text);
  } else {
    SfWorking working = sf_working_from_trace (self->trace, step);

    worked = sf_stones_get_bound (self->trace, event->call) == SF_BOUND_EXACT
                 ? sf_working_spell_out (&working, &self->stones, name.text)
                 : sf_working_format (&working, name.text);
  }
  ask_number (self, g_strdup_printf (_ ("What does %s return?"), name.text), event->value, worked,
              step);
}

static void
ask_about_cut (Quiz *self, guint32 step)
{
  const SfEvent *event = sf_trace_get_event (self->trace, step);
  g_auto (SfNarration) narration = sf_trace_narrate (self->trace, step);

  ask_number (self,
              g_strdup_printf (_ ("How many moves does %s skip?"),
                               name_span (self, sf_span_from_key (event->key)).text),
              event->value, g_strjoin ("\n", narration.headline, narration.sentence, NULL), step);
}

void
sf_stones_ask (const SfTrace *trace, guint32 step, GArray *questions)
{
  Quiz self = { trace, sf_stones_unpack (&trace->problem), questions };
  guint asked = questions->len;

  for (guint32 next = step + 1; next < trace->events->len && questions->len == asked; next++) {
    switch ((SfEventKind) sf_trace_get_event (trace, next)->kind) {
    case SF_EVENT_CALL:
      ask_next_call (&self, next);
      break;
    case SF_EVENT_BASE:
    case SF_EVENT_HIT:
    case SF_EVENT_RETURN:
      ask_about_return (&self, next);
      break;
    case SF_EVENT_CUT:
      ask_about_cut (&self, next);
      break;
    case SF_EVENT_WRITE:
      ask_about_cell (&self, step, next);
      break;
    case SF_EVENT_OPEN:
    case SF_EVENT_WEIGH:
    case SF_EVENT_OTHER:
      break;
    }
  }
}
