#include "games/flip/sf-flip-oracle.h"

#include "base/sf-number.h"
#include "games/flip/sf-flip-grundy.h"
#include "games/flip/sf-flip-moves.h"
#include "games/flip/sf-flip-runs.h"

#include <glib/gi18n.h>

/* How far a period is looked for when the position itself needs none. */
#define PERIOD_SEARCH 1000
/* The main line ends early after this many moves, cells passed over, or calls under misère. */
#define MAIN_LINE_MOVES 4000
#define MAIN_LINE_CELLS 500000
#define MAIN_LINE_CALLS 300000

/* Each move also counts as passing over one cell in this many: it may have to find the ends of a
 * giant run, and under misère it lists all runs anew. */
#define LENGTH_SHARE 16384
#define MISERE_LENGTH_SHARE 8

/* A solution, with a line of moves made on its board. */
typedef struct {
  SfFlipAnswers *answers;
  SfFlipBoard board;
  guint total; /* the xor of the runs, unless the rules are misère */
} Oracle;

static void
play (Oracle *self, SfMove move)
{
  if (!self->board.rules.misere)
    self->total ^=
        sf_flip_values_get_change (self->answers->values, sf_flip_board_split (&self->board, move));
  sf_flip_board_play (&self->board, move);
}

static Oracle
consult (const SfSolution *solution, const SfVariation *variation)
{
  Oracle self = { .answers = solution->data, .total = (guint) solution->grundy };

  sf_flip_board_init (&self.board, &solution->problem, sf_variation_empty ());
  self.board.index = self.answers->index;
  for (guint i = 0; i < variation->length; i++)
    play (&self, variation->moves[i]);
  return self;
}

static void
clear_oracle (Oracle *self)
{
  sf_flip_board_clear (&self->board);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Oracle, clear_oracle)

/* Takes the memo of later questions, and charges it to `budget` until end_search(). */
static gboolean
begin_search (SfFlipAnswers *answers, SfBudget *budget, SfFlipRunSearch *search, GError **error)
{
  /* Another thread may search for long, and this one must notice a cancellation meanwhile. */
  while (!g_mutex_trylock (&answers->lock)) {
    if (!sf_budget_poll (budget, error))
      return FALSE;
    g_usleep (G_TIME_SPAN_MILLISECOND);
  }

  if (sf_flip_memo_get_size (answers->later_memo) > (budget->max_memory - budget->memory) / 2) {
    sf_flip_memo_free (answers->later_memo);
    answers->later_memo = sf_flip_memo_new ();
  }
  sf_budget_reserve (budget, sf_flip_memo_get_size (answers->later_memo), NULL);
  *search = (SfFlipRunSearch){ answers, answers->later_memo, budget };
  return TRUE;
}

static void
end_search (SfFlipAnswers *answers, SfBudget *budget)
{
  sf_budget_release (budget, sf_flip_memo_get_size (answers->later_memo));
  g_mutex_unlock (&answers->lock);
}

static GArray *
list_best (Oracle *self, gsize skip, gsize max, SfBudget *budget, GError **error)
{
  SfFlipRunSearch search;
  GArray *moves;

  if (!self->board.rules.misere)
    return sf_flip_grundy_list_best (self->answers->values, &self->board, self->total, skip, max,
                                     budget, error);

  if (!begin_search (self->answers, budget, &search, error))
    return NULL;
  moves = sf_flip_runs_list_best (&search, &self->board, skip, max, error);
  end_search (self->answers, budget);
  return moves;
}

GArray *
sf_flip_list_best_moves (SfSolution *solution, const SfVariation *variation, gsize skip, gsize max,
                         SfBudget *budget, GError **error)
{
  g_auto (Oracle) self = consult (solution, variation);

  return list_best (&self, skip, max, budget, error);
}

gboolean
sf_flip_evaluate (SfSolution *solution, const SfVariation *variation, SfBudget *budget,
                  gint64 *value, GError **error)
{
  g_auto (Oracle) self = consult (solution, variation);
  gboolean wins = self.total != 0;
  gboolean known = TRUE;
  SfFlipRunSearch search;

  if (self.board.rules.misere) {
    if (!begin_search (self.answers, budget, &search, error))
      return FALSE;
    known = sf_flip_runs_evaluate (&search, &self.board, &wins, error);
    end_search (self.answers, budget);
  }
  *value = sf_flip_get_value (wins);
  return known;
}

/* The winner plays the first winning move, and the loser the first legal one. */
static gboolean
choose_move (Oracle *self, gboolean wins, SfBudget *budget, SfMove *move)
{
  g_autoptr (GArray) best = NULL;

  if (!wins)
    return sf_flip_move_iter_next (&(SfFlipMoveIter){ &self->board }, move);

  best = list_best (self, 0, 1, budget, NULL);
  if (!best || best->len == 0)
    return FALSE;
  *move = g_array_index (best, SfMove, 0);
  return TRUE;
}

gboolean
sf_flip_prepare (SfSolution *solution, SfBudget *budget, GError **error)
{
  g_autoptr (SfBudget) allowance = sf_flip_new_allowance (budget, MAIN_LINE_CALLS);
  g_auto (Oracle) self = consult (solution, sf_variation_empty ());
  GArray *main_line = self.answers->main_line;
  gsize share = self.board.rules.misere ? MISERE_LENGTH_SHARE : LENGTH_SHARE;
  gboolean wins = solution->value > 0;
  SfMove move = solution->best_moves[0];

  if (!self.board.rules.misere &&
      !sf_flip_values_extend (self.answers->values, PERIOD_SEARCH, budget, NULL, error))
    return FALSE;

  for (gsize cells = 0; main_line->len < MAIN_LINE_MOVES && cells < MAIN_LINE_CELLS; wins = !wins) {
    gboolean given = main_line->len == 0 && solution->n_best_moves > 0;

    if (!given && !choose_move (&self, wins, allowance, &move))
      break;
    g_array_append_val (main_line, move);
    play (&self, move);

    cells += move.at - self.board.settled + self.board.length / share;
    if (!wins)
      self.board.settled = move.at;
  }
  return !g_cancellable_set_error_if_cancelled (budget->cancellable, error);
}

static void
label_run (const Oracle *self, SfFlipRun run, SfMark *mark)
{
  SfNumberText length = sf_number_grouped (run.length);
  guint value;

  if (self->board.rules.misere) {
    /* Translators: under some pluses on the board; %s is how many. */
    g_snprintf (mark->label, sizeof mark->label, run.closed ? _ ("ring of %s") : _ ("run of %s"),
                length.text);
    return;
  }

  value = sf_flip_values_get_run (self->answers->values, run);
  if (run.closed)
    g_snprintf (mark->label, sizeof mark->label, _ ("g(ring of %s) = %u"), length.text, value);
  else
    g_snprintf (mark->label, sizeof mark->label, "g(%s) = %u", length.text, value);
}

void
sf_flip_mark_board (SfSolution *solution, const SfVariation *variation, gsize first, gsize count,
                    GArray *marks)
{
  g_auto (Oracle) self = consult (solution, variation);
  const GArray *main_line = self.answers->main_line;
  gsize length = self.board.length;
  SfFlipStretch stretch = { .end = first };
  gsize first_start = G_MAXSIZE;
  gsize limit;

  if (first >= length || count == 0)
    return;
  limit = first + MIN (count, length - first);

  while (sf_flip_board_find_stretch (&self.board, stretch.end, limit, 1, &stretch)) {
    SfMark mark = { stretch.run.start, stretch.run.length, SF_PLAYER_NONE };

    /* A run that wraps comes round a second time. */
    if (mark.start == first_start)
      break;
    if (first_start == G_MAXSIZE)
      first_start = mark.start;
    label_run (&self, stretch.run, &mark);
    g_array_append_val (marks, mark);
  }

  for (guint turn = 0; variation->length == 0 && turn < main_line->len; turn++) {
    SfMove move = g_array_index (main_line, SfMove, turn);
    SfMark mark = { move.at, move.width, sf_player_at_turn (turn), turn };

    if ((move.at >= first && move.at < limit) || sf_move_covers (move, first, length))
      g_array_append_val (marks, mark);
  }
}
