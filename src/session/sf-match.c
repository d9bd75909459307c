#include "session/sf-match.h"

#include "engine/sf-opponent.h"
#include "session/sf-property.h"

#define DEFAULT_PAUSE_MS 600

/* The input of the job that judges the moves, and picks the computer's reply. */
typedef struct {
  SfSolution *solution;
  SfVariation *variation;
  guint first;         /* the plies before this are known */
  SfOpponent opponent; /* who moves after the variation */
  guint32 seed;
} Request;

typedef struct {
  GArray *plies; /* SfPly, from `first` to the end of the variation */
  SfMove reply;  /* SF_NO_MOVE unless the computer moves */
} Judgement;

struct _SfMatch {
  SfModel parent_instance;

  SfAnalysis *analysis;
  SfWorker *worker;
  gboolean active;
  SfOpponent opponent;
  int computer;
  int pause;
  gboolean hints;

  SfSolution *solution;
  SfVariation *record;
  SfVariation *variation;
  GArray *plies;
  gint64 retried; /* the index of a move, or −1 */
  char *failure;
  SfMove reply;
  guint reply_timeout;
};

G_DEFINE_FINAL_TYPE (SfMatch, sf_match, SF_TYPE_MODEL)

static GType side_get_type (void);
G_DEFINE_ENUM_TYPE (SfSide, side, G_DEFINE_ENUM_VALUE (SF_PLAYER_ONE, "first"),
                    G_DEFINE_ENUM_VALUE (SF_PLAYER_TWO, "second"))

static void append (SfMatch *self, SfMove move);

static gboolean
is_computer (SfMatch *self, SfPlayer player)
{
  return self->opponent != SF_OPPONENT_PERSON && player == self->computer;
}

static void
reply_cb (gpointer data)
{
  SfMatch *self = data;

  self->reply_timeout = 0;
  append (self, self->reply);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  sf_solution_unref (request->solution);
  sf_variation_free (request->variation);
  g_free (request);
}

static void
free_judgement (gpointer judgement)
{
  g_array_unref (((Judgement *) judgement)->plies);
  g_free (judgement);
}

static gpointer
judge (gpointer input, SfBudget *budget, GError **error)
{
  const Request *request = input;
  SfSolution *solution = request->solution;
  g_autoptr (GArray) plies = g_array_new (FALSE, FALSE, sizeof (SfPly));
  SfMove reply = { 0 };

  for (guint length = request->first; length <= request->variation->length; length++) {
    g_autoptr (SfVariation) variation = sf_variation_new (request->variation->moves, length);
    SfPly ply = { .status = sf_problem_get_status (&solution->problem, variation) };

    if (!sf_budget_poll (budget, error) ||
        !sf_solution_get_outcome (solution, variation, budget, &ply.outcome, error) ||
        !sf_solution_get_main_move (solution, variation, budget, &ply.best, error))
      return NULL;
    g_array_append_val (plies, ply);
  }

  if (request->opponent != SF_OPPONENT_PERSON &&
      sf_problem_get_status (&solution->problem, request->variation).n_moves > 0) {
    if (request->opponent == SF_OPPONENT_WEAK)
      reply = sf_choose_weak_move (&solution->problem, request->variation, request->seed);
    else if (!sf_choose_perfect_move (solution, request->variation, budget, &reply, error))
      return NULL;
  }
  return g_memdup2 (&(Judgement){ g_steal_pointer (&plies), reply }, sizeof (Judgement));
}

static void
judged (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfMatch *self = owner;
  const Judgement *result = output;

  if (result) {
    g_array_append_vals (self->plies, result->plies->data, result->plies->len);
    self->reply = result->reply;
    if (!sf_move_is_none (self->reply))
      self->reply_timeout = g_timeout_add_once (self->pause, reply_cb, self);
  } else {
    self->failure = g_strdup (error->message);
  }
  sf_model_changed (self);
}

static const SfJob judging_job = { judge, free_request, free_judgement, judged };

/* Also starts to judge the moves that are not yet judged. The computer only adds to the end of
 * the record. */
static void
set_cursor (SfMatch *self, guint cursor)
{
  gboolean replies =
      cursor == self->record->length && is_computer (self, sf_player_at_turn (cursor));

  sf_variation_free (self->variation);
  self->variation = sf_variation_new (self->record->moves, cursor);
  g_clear_handle_id (&self->reply_timeout, g_source_remove);
  g_clear_pointer (&self->failure, g_free);
  sf_worker_cancel (self->worker);

  if (self->active && self->solution && (replies || self->plies->len <= self->record->length)) {
    Request request = { sf_solution_ref (self->solution), sf_variation_copy (self->record),
                        self->plies->len, replies ? self->opponent : SF_OPPONENT_PERSON,
                        g_random_int () };

    sf_worker_start (self->worker, &judging_job, g_memdup2 (&request, sizeof request));
  }
  sf_model_changed (self);
}

static void
append (SfMatch *self, SfMove move)
{
  sf_variation_free (self->record);
  self->record = sf_variation_extend (self->variation, move);
  g_array_set_size (self->plies, MIN (self->plies->len, self->record->length));
  if (self->variation->length < self->retried)
    self->retried = -1;
  set_cursor (self, self->record->length);
}

void
sf_match_restart (SfMatch *self, const SfVariation *played)
{
  g_return_if_fail (SF_IS_MATCH (self));

  SfSolution *solution = self->solution;
  SfVariation *record =
      sf_variation_copy (!solution || sf_problem_is_legal_variation (&solution->problem, played)
                             ? played
                             : sf_variation_empty ());

  sf_variation_free (self->record);
  self->record = record;
  self->retried = -1;
  g_array_set_size (self->plies, 0);
  set_cursor (self, record->length);
}

static void
sf_match_update (SfModel *model)
{
  SfMatch *self = SF_MATCH (model);
  SfSolution *solution = sf_analysis_get_main (self->analysis).solution;

  if (solution == self->solution)
    return;

  g_clear_pointer (&self->solution, sf_solution_unref);
  self->solution = solution ? sf_solution_ref (solution) : NULL;
  sf_match_restart (self, self->record);
}

void
sf_match_set_active (SfMatch *self, gboolean active)
{
  g_return_if_fail (SF_IS_MATCH (self));

  if (active == self->active)
    return;

  self->active = active;
  set_cursor (self, self->variation->length);
}

SfSolution *
sf_match_get_solution (SfMatch *self)
{
  g_return_val_if_fail (SF_IS_MATCH (self), NULL);

  return self->solution;
}

const char *
sf_match_get_failure (SfMatch *self)
{
  g_return_val_if_fail (SF_IS_MATCH (self), NULL);

  return self->failure ? self->failure : sf_analysis_get_main (self->analysis).failure;
}

const SfVariation *
sf_match_get_variation (SfMatch *self)
{
  g_return_val_if_fail (SF_IS_MATCH (self), NULL);

  return self->variation;
}

const SfVariation *
sf_match_get_record (SfMatch *self)
{
  g_return_val_if_fail (SF_IS_MATCH (self), NULL);

  return self->record;
}

const SfPly *
sf_match_get_ply (SfMatch *self, guint n_moves)
{
  g_return_val_if_fail (SF_IS_MATCH (self), NULL);

  return n_moves < self->plies->len ? &g_array_index (self->plies, SfPly, n_moves) : NULL;
}

gint64
sf_match_get_cost (SfMatch *self, guint index)
{
  g_return_val_if_fail (SF_IS_MATCH (self), 0);

  const SfPly *after = sf_match_get_ply (self, index + 1);

  return after ? sf_value_for (sf_player_at_turn (index), after[-1].outcome - after->outcome) : 0;
}

SfPlayer
sf_match_get_person (SfMatch *self)
{
  g_return_val_if_fail (SF_IS_MATCH (self), SF_PLAYER_NONE);

  if (self->opponent == SF_OPPONENT_PERSON)
    return SF_PLAYER_NONE;
  return self->computer == SF_PLAYER_ONE ? SF_PLAYER_TWO : SF_PLAYER_ONE;
}

gboolean
sf_match_get_hints (SfMatch *self)
{
  g_return_val_if_fail (SF_IS_MATCH (self), FALSE);

  return self->hints;
}

gboolean
sf_match_is_finished (SfMatch *self)
{
  g_return_val_if_fail (SF_IS_MATCH (self), FALSE);

  const SfPly *last = sf_match_get_ply (self, self->record->length);

  return last && last->status.n_moves == 0;
}

gboolean
sf_match_awaits_move (SfMatch *self)
{
  g_return_val_if_fail (SF_IS_MATCH (self), FALSE);

  const SfPly *ply = sf_match_get_ply (self, self->variation->length);

  return self->solution && !is_computer (self, sf_player_at_turn (self->variation->length)) &&
         (!ply || ply->status.n_moves > 0);
}

void
sf_match_play (SfMatch *self, SfMove move)
{
  g_return_if_fail (SF_IS_MATCH (self));

  if (sf_match_awaits_move (self) &&
      sf_problem_is_legal_move (&self->solution->problem, self->variation, move))
    append (self, move);
}

/* The nearest turn of a person, or the end, before or after the cursor; −1 if there is none. */
static gint64
find_turn (SfMatch *self, int by)
{
  gint64 cursor = (gint64) self->variation->length + by;

  if (cursor >= 0 && cursor < self->record->length &&
      is_computer (self, sf_player_at_turn (cursor)))
    cursor += by;
  return cursor <= self->record->length ? cursor : -1;
}

gboolean
sf_match_can_undo (SfMatch *self)
{
  g_return_val_if_fail (SF_IS_MATCH (self), FALSE);

  return find_turn (self, -1) >= 0;
}

gboolean
sf_match_can_redo (SfMatch *self)
{
  g_return_val_if_fail (SF_IS_MATCH (self), FALSE);

  return find_turn (self, 1) >= 0;
}

void
sf_match_undo (SfMatch *self)
{
  g_return_if_fail (SF_IS_MATCH (self));

  if (sf_match_can_undo (self))
    set_cursor (self, (guint) find_turn (self, -1));
}

void
sf_match_redo (SfMatch *self)
{
  g_return_if_fail (SF_IS_MATCH (self));

  if (sf_match_can_redo (self))
    set_cursor (self, (guint) find_turn (self, 1));
}

void
sf_match_jump (SfMatch *self, guint n_moves)
{
  g_return_if_fail (SF_IS_MATCH (self));

  if (n_moves <= self->record->length && n_moves != self->variation->length)
    set_cursor (self, n_moves);
}

void
sf_match_retry (SfMatch *self, guint index)
{
  g_return_if_fail (SF_IS_MATCH (self));

  self->retried = index;
  sf_match_jump (self, index);
}

gboolean
sf_match_is_retried (SfMatch *self, guint index)
{
  g_return_val_if_fail (SF_IS_MATCH (self), FALSE);

  return index == self->retried;
}

gboolean
sf_match_reveals_cost (SfMatch *self, guint index)
{
  g_return_val_if_fail (SF_IS_MATCH (self), FALSE);

  return sf_match_get_ply (self, index + 1) &&
         (self->hints || index == self->retried || sf_match_is_finished (self));
}

static void
setting_changed (SfMatch *self)
{
  set_cursor (self, self->variation->length);
}

static void
sf_match_finalize (GObject *object)
{
  SfMatch *self = SF_MATCH (object);

  g_clear_handle_id (&self->reply_timeout, g_source_remove);
  sf_worker_clear (&self->worker);
  g_clear_pointer (&self->solution, sf_solution_unref);
  sf_variation_free (self->record);
  sf_variation_free (self->variation);
  g_array_unref (self->plies);
  g_free (self->failure);

  G_OBJECT_CLASS (sf_match_parent_class)->finalize (object);
}

static void
sf_match_class_init (SfMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_match_finalize;
  SF_MODEL_CLASS (klass)->update = sf_match_update;

  sf_class_bind_property (klass, G_STRUCT_OFFSET (SfMatch, opponent), G_CALLBACK (setting_changed),
                          g_param_spec_enum ("opponent", NULL, NULL, SF_TYPE_OPPONENT,
                                             SF_OPPONENT_PERFECT, SF_PARAM_READWRITE));
  sf_class_bind_property (klass, G_STRUCT_OFFSET (SfMatch, computer), G_CALLBACK (setting_changed),
                          g_param_spec_enum ("computer", NULL, NULL, side_get_type (),
                                             SF_PLAYER_TWO, SF_PARAM_READWRITE));
  sf_class_bind_property (
      klass, G_STRUCT_OFFSET (SfMatch, pause), G_CALLBACK (setting_changed),
      g_param_spec_int ("pause", NULL, NULL, 0, G_MAXINT, DEFAULT_PAUSE_MS, SF_PARAM_READWRITE));
  sf_class_bind_flag (klass, "hints", SfMatch, hints, setting_changed);
}

static void
sf_match_init (SfMatch *self)
{
  self->worker = sf_worker_new (self);
  self->computer = SF_PLAYER_TWO;
  self->pause = DEFAULT_PAUSE_MS;
  self->retried = -1;
  self->record = sf_variation_new (NULL, 0);
  self->variation = sf_variation_new (NULL, 0);
  self->plies = g_array_new (FALSE, FALSE, sizeof (SfPly));
}

SfMatch *
sf_match_new (SfAnalysis *analysis)
{
  SfMatch *self = g_object_new (SF_TYPE_MATCH, NULL);

  self->analysis = analysis;
  sf_model_follow (self, analysis);
  return self;
}
