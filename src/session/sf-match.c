#include "session/sf-match.h"

#define DEFAULT_PAUSE_MS 600

struct _SfMatch {
  SfModel parent_instance;

  SfAnalysis *analysis;
  SfWorker *worker;
  gboolean active;
  int opponent;
  int computer;
  int pause;
  gboolean hints;

  SfSolution *solution;
  SfVariation *record;
  SfVariation *variation;
  GArray *plies;
  char *failure;
  SfMove reply;
  guint reply_timeout;
};

G_DEFINE_FINAL_TYPE (SfMatch, sf_match, SF_TYPE_MODEL)

static GType side_get_type (void);
G_DEFINE_ENUM_TYPE (SfSide, side, G_DEFINE_ENUM_VALUE (SF_PLAYER_ONE, "first"),
                    G_DEFINE_ENUM_VALUE (SF_PLAYER_TWO, "second"))

enum {
  PROP_OPPONENT = 1,
  PROP_COMPUTER,
  PROP_PAUSE,
  PROP_HINTS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void append (SfMatch *self, SfMove move);

static void
reply_cb (gpointer data)
{
  SfMatch *self = data;

  self->reply_timeout = 0;
  append (self, self->reply);
}

static gpointer
review (gpointer request, SfBudget *budget, GError **error)
{
  return sf_review_new (request, budget, error);
}

static void
reviewed (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfMatch *self = owner;
  const SfReview *result = output;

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

static const SfJob review_job = { review, (GDestroyNotify) sf_review_request_free,
                                  (GDestroyNotify) sf_review_free, reviewed };

/* Also starts the review of the moves that are not yet judged. The computer only adds to the end of
 * the record. */
static void
set_cursor (SfMatch *self, guint cursor)
{
  gboolean replies =
      cursor == self->record->length && sf_match_is_computer (self, sf_player_at_turn (cursor));

  sf_variation_free (self->variation);
  self->variation = sf_variation_new (self->record->moves, cursor);
  g_clear_handle_id (&self->reply_timeout, g_source_remove);
  g_clear_pointer (&self->failure, g_free);
  sf_worker_cancel (self->worker);

  if (self->active && self->solution && (replies || self->plies->len <= self->record->length)) {
    SfReviewRequest request = { sf_solution_ref (self->solution), sf_variation_copy (self->record),
                                self->plies->len,
                                replies ? (SfOpponent) self->opponent : SF_OPPONENT_PERSON,
                                g_random_int () };

    sf_worker_start (self->worker, &review_job, g_memdup2 (&request, sizeof request));
  }
  sf_model_changed (self);
}

static void
append (SfMatch *self, SfMove move)
{
  sf_variation_free (self->record);
  self->record = sf_variation_extend (self->variation, move);
  g_array_set_size (self->plies, MIN (self->plies->len, self->record->length));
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

gboolean
sf_match_is_computer (SfMatch *self, SfPlayer player)
{
  g_return_val_if_fail (SF_IS_MATCH (self), FALSE);

  return self->opponent != SF_OPPONENT_PERSON && player == self->computer;
}

gboolean
sf_match_awaits_move (SfMatch *self)
{
  g_return_val_if_fail (SF_IS_MATCH (self), FALSE);

  const SfPly *ply = sf_match_get_ply (self, self->variation->length);

  return self->solution &&
         !sf_match_is_computer (self, sf_player_at_turn (self->variation->length)) &&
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
      sf_match_is_computer (self, sf_player_at_turn (cursor)))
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

static int *
get_setting (SfMatch *self, guint id)
{
  int *settings[] = { [PROP_OPPONENT] = &self->opponent,
                      [PROP_COMPUTER] = &self->computer,
                      [PROP_PAUSE] = &self->pause,
                      [PROP_HINTS] = &self->hints };

  return settings[id];
}

static void
sf_match_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HINTS)
    g_value_set_boolean (value, SF_MATCH (object)->hints);
  else if (id == PROP_PAUSE)
    g_value_set_int (value, SF_MATCH (object)->pause);
  else
    g_value_set_enum (value, *get_setting (SF_MATCH (object), id));
}

static void
sf_match_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SfMatch *self = SF_MATCH (object);
  int wanted = id == PROP_HINTS   ? g_value_get_boolean (value)
               : id == PROP_PAUSE ? g_value_get_int (value)
                                  : g_value_get_enum (value);

  if (*get_setting (self, id) == wanted)
    return;

  *get_setting (self, id) = wanted;
  set_cursor (self, self->variation->length);
  sf_announce_property (object, pspec);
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sf_match_get_property;
  object_class->set_property = sf_match_set_property;
  object_class->finalize = sf_match_finalize;
  SF_MODEL_CLASS (klass)->update = sf_match_update;

  properties[PROP_OPPONENT] = g_param_spec_enum ("opponent", NULL, NULL, SF_TYPE_OPPONENT,
                                                 SF_OPPONENT_PERFECT, SF_PARAM_READWRITE);
  properties[PROP_COMPUTER] = g_param_spec_enum ("computer", NULL, NULL, side_get_type (),
                                                 SF_PLAYER_TWO, SF_PARAM_READWRITE);
  properties[PROP_PAUSE] =
      g_param_spec_int ("pause", NULL, NULL, 0, G_MAXINT, DEFAULT_PAUSE_MS, SF_PARAM_READWRITE);
  properties[PROP_HINTS] = g_param_spec_boolean ("hints", NULL, NULL, FALSE, SF_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sf_match_init (SfMatch *self)
{
  self->worker = sf_worker_new (self);
  self->computer = SF_PLAYER_TWO;
  self->pause = DEFAULT_PAUSE_MS;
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
