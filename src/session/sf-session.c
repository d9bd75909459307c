#include "session/sf-session.h"

#include "games/sf-games.h"
#include "session/sf-catalog.h"

/* What the session keeps for each game. */
typedef struct {
  SfEditor *editor;
  SfRules *rules;
  const SfNamedProblem *chosen; /* NULL, or one with these rules */
  const SfSolver *solver;       /* NULL for whichever is the default */
} Setup;

struct _SfSession {
  GObject parent_instance;

  GHashTable *setups; /* from a game to its Setup */
  const SfGame *game;
  SfMode mode;
  SfSubject subject;
  gboolean hide_answers;
  gboolean presenting;
  SfViews enlarged;
  const char *language;

  SfAnalysis *analysis;
  SfSelection *selection;
  SfTreeModel *tree_model;
  SfNimSumModel *nim_sum_model;
  SfPlayback *playback;
  SfQuiz *quiz;
  SfMatch *match;
};

G_DEFINE_FINAL_TYPE (SfSession, sf_session, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (SfSubject, sf_subject, G_DEFINE_ENUM_VALUE (SF_SUBJECT_PROGRAM, "program"),
                    G_DEFINE_ENUM_VALUE (SF_SUBJECT_TABLE, "table"))

enum {
  PROP_GAME = 1,
  PROP_SOLVER,
  N_PROPS,
};

enum {
  SIGNAL_PROBLEM_CHANGED,
  SIGNAL_EDITOR_CHANGED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static GParamSpec *mode_property;
static guint signals[N_SIGNALS];

static Setup *
get_setup (SfSession *self, const SfGame *game)
{
  return g_hash_table_lookup (self->setups, game);
}

static void
free_setup (gpointer data)
{
  Setup *setup = data;

  g_object_unref (setup->editor);
  sf_rules_unref (setup->rules);
  g_free (setup);
}

/* Where none is chosen, Step starts from recursion. */
static const SfSolver *
get_solver_in (SfSession *self, SfMode mode)
{
  const Setup *setup = get_setup (self, self->game);

  if (setup->solver && sf_solver_supports (setup->solver, setup->rules, NULL))
    return setup->solver;
  return mode == SF_MODE_STEP ? self->game->solvers[0] : self->game->default_solver (setup->rules);
}

/* Hands the current problem on. An edit that only changes values keeps the selection and the
 * unfolded nodes. */
static void
publish (SfSession *self)
{
  const SfSolveRequest *old = sf_analysis_get_request (self->analysis);
  SfProblem problem = sf_session_get_problem (self);
  const SfSolver *solver = sf_session_get_solver (self);
  gboolean new_problem = !sf_solve_request_has_problem (old, &problem);
  gboolean new_shape = !old || old->problem.position->length != problem.position->length ||
                       !sf_rules_equal (old->problem.rules, problem.rules);

  sf_change_begin ();
  if (new_problem) {
    g_debug ("New problem: %s, of length %zu", self->game->id, problem.position->length);
    sf_announce_signal (self, signals[SIGNAL_PROBLEM_CHANGED]);
  }
  if (!old || old->solver != solver)
    sf_announce_property (self, properties[PROP_SOLVER]);

  sf_analysis_set_problem (self->analysis, &problem, solver);
  if (new_shape) {
    sf_selection_reset (self->selection);
    sf_tree_model_reset (self->tree_model);
  }
  g_object_set (self->tree_model, "hide-answers", self->hide_answers, NULL);
  sf_playback_set_problem (self->playback, &problem, get_solver_in (self, SF_MODE_STEP),
                           self->mode == SF_MODE_STEP);
  if (new_problem)
    sf_match_restart (self->match, sf_variation_empty ());
  sf_match_set_active (self->match, self->mode == SF_MODE_PLAY);
  if (self->mode != SF_MODE_STEP)
    sf_quiz_set_active (self->quiz, FALSE);
  sf_change_end ();
}

/* The session connects to its editors before anyone else can, so the others find it up to date. */
static void
editor_changed_cb (SfSession *self, SfEditor *editor)
{
  publish (self);
  if (sf_editor_get_game (editor) == self->game)
    sf_announce_signal (self, signals[SIGNAL_EDITOR_CHANGED]);
}

static void
misdirected_cb (SfSession *self, SfEdit *edit)
{
  sf_session_set_game (self, edit->game);
  sf_editor_start (sf_session_get_editor (self, edit->game), edit);
}

const SfGame *
sf_session_get_game (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return self->game;
}

void
sf_session_set_game (SfSession *self, const SfGame *game)
{
  g_return_if_fail (SF_IS_SESSION (self));

  if (game == self->game)
    return;

  self->game = game;
  sf_change_begin ();
  sf_announce_property (self, properties[PROP_GAME]);
  publish (self);
  sf_change_end ();
  sf_announce_signal (self, signals[SIGNAL_EDITOR_CHANGED]);
}

SfProblem
sf_session_get_problem (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), (SfProblem){ 0 });

  const Setup *setup = get_setup (self, self->game);

  return (SfProblem){ sf_editor_get_position (setup->editor), setup->rules };
}

SfEditor *
sf_session_get_current_editor (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return sf_session_get_editor (self, self->game);
}

SfEditor *
sf_session_get_editor (SfSession *self, const SfGame *game)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return get_setup (self, game)->editor;
}

SfRules *
sf_session_get_rules (SfSession *self, const SfGame *game)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return get_setup (self, game)->rules;
}

static void
set_named_rules (SfSession *self, SfRules *rules, const SfNamedProblem *chosen)
{
  Setup *setup = get_setup (self, rules->game);

  sf_change_begin ();
  if (setup->chosen != chosen && rules->game == self->game)
    sf_announce_signal (self, signals[SIGNAL_PROBLEM_CHANGED]);
  setup->chosen = chosen;
  if (!sf_rules_equal (setup->rules, rules)) {
    sf_rules_unref (setup->rules);
    setup->rules = sf_rules_ref (rules);
    publish (self);
  }
  sf_change_end ();
}

void
sf_session_set_rules (SfSession *self, SfRules *rules)
{
  g_return_if_fail (SF_IS_SESSION (self));

  set_named_rules (self, rules, NULL);
}

void
sf_session_choose_problem (SfSession *self, const SfNamedProblem *named)
{
  g_autoptr (SfRules) rules = NULL;

  g_return_if_fail (SF_IS_SESSION (self));
  g_return_if_fail (named != NULL);

  rules = sf_named_problem_new_rules (named);
  set_named_rules (self, rules, named);
}

const SfNamedProblem *
sf_session_get_chosen_problem (SfSession *self, const SfGame *game)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return get_setup (self, game)->chosen;
}

const SfNamedProblem *
sf_session_get_named_problem (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  const Setup *setup = get_setup (self, self->game);

  return setup->chosen ? setup->chosen : sf_catalog_find_problem (setup->rules);
}

const SfSolver *
sf_session_get_solver (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return get_solver_in (self, self->mode);
}

void
sf_session_set_solver (SfSession *self, const SfSolver *solver)
{
  g_return_if_fail (SF_IS_SESSION (self));

  get_setup (self, self->game)->solver = solver;
  publish (self);
}

SfMode
sf_session_get_mode (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), SF_MODE_EXPLORE);

  return self->mode;
}

void
sf_session_set_mode (SfSession *self, SfMode mode)
{
  g_return_if_fail (SF_IS_SESSION (self));

  g_object_set (self, "mode", mode, NULL);
}

SfSubject
sf_session_get_subject (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), SF_SUBJECT_PROGRAM);

  return self->subject;
}

gboolean
sf_session_is_checking (SfSession *self, SfSubject subject)
{
  g_return_val_if_fail (SF_IS_SESSION (self), FALSE);

  return self->mode == SF_MODE_CHECK && self->subject == subject;
}

gboolean
sf_session_get_hide_answers (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), FALSE);

  return self->hide_answers;
}

gboolean
sf_session_get_presenting (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), FALSE);

  return self->presenting;
}

const SfLanguage *
sf_session_get_language (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return sf_language_find (self->language, NULL);
}

SfAnalysis *
sf_session_get_analysis (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return self->analysis;
}

SfSelection *
sf_session_get_selection (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return self->selection;
}

SfTreeModel *
sf_session_get_tree_model (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return self->tree_model;
}

SfNimSumModel *
sf_session_get_nim_sum_model (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return self->nim_sum_model;
}

SfPlayback *
sf_session_get_playback (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return self->playback;
}

SfQuiz *
sf_session_get_quiz (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return self->quiz;
}

SfMatch *
sf_session_get_match (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  return self->match;
}

SfViews
sf_session_get_enlarged (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), 0);

  return self->enlarged;
}

SfSlide *
sf_session_capture (SfSession *self)
{
  return sf_session_capture_over (self, &(SfSlide){ 0 });
}

SfSlide *
sf_session_capture_over (SfSession *self, const SfSlide *base)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  gboolean replayed = sf_session_get_solver (self) == get_solver_in (self, SF_MODE_STEP);
  SfSlide shown = *base;
  SfPlayer computer;
  SfSlide *slide;

  shown.problem = sf_session_get_problem (self);
  shown.named = sf_session_get_chosen_problem (self, self->game);
  shown.solver = sf_session_get_solver (self);
  shown.mode = self->mode == SF_MODE_CHECK ? SF_MODE_EXPLORE : self->mode;
  shown.hide_answers = self->hide_answers;
  shown.enlarged = self->enlarged;
  shown.language = sf_session_get_language (self);
  shown.step = replayed ? sf_playback_get_step (self->playback) : 0;
  shown.table_style = sf_analysis_get_table_style (self->analysis);
  shown.nim_sum = sf_nim_sum_model_get_chosen (self->nim_sum_model);
  shown.played = (SfVariation *) sf_match_get_variation (self->match);
  g_object_get (self->match, "opponent", &shown.opponent, "computer", &computer, "hints",
                &shown.hints, NULL);
  shown.computer_starts = computer == SF_PLAYER_ONE;
  shown.row = -1;
  shown.column = 0;
  shown.node = NULL;
  shown.unfolding = NULL;

  slide = sf_slide_copy (&shown);
  sf_selection_capture (self->selection, slide);
  sf_tree_model_capture (self->tree_model, slide);
  return slide;
}

void
sf_session_restore (SfSession *self, const SfSlide *slide)
{
  g_return_if_fail (SF_IS_SESSION (self));

  const SfGame *game = slide->problem.position->game;
  Setup *setup = get_setup (self, game);
  g_autoptr (SfRules) old_rules = setup->rules;

  /* Not through the setters, each of which would start to solve a problem that is half restored. */
  sf_change_begin ();
  if (self->game != game)
    sf_announce_property (self, properties[PROP_GAME]);
  if (self->mode != slide->mode)
    sf_announce_property (self, mode_property);
  if (setup->chosen != slide->named)
    sf_announce_signal (self, signals[SIGNAL_PROBLEM_CHANGED]);
  sf_quiz_set_active (self->quiz, FALSE);
  self->game = game;
  self->mode = slide->mode;
  setup->chosen = slide->named;
  setup->rules = sf_rules_ref (slide->problem.rules);
  setup->solver = slide->solver;
  sf_editor_set_position (setup->editor, slide->problem.position);
  g_object_set (self, "hide-answers", slide->hide_answers, "enlarged", slide->enlarged, "language",
                slide->language ? slide->language->id : "", NULL);
  g_object_set (self->match, "opponent", slide->opponent, "computer",
                slide->computer_starts ? SF_PLAYER_ONE : SF_PLAYER_TWO, "hints", slide->hints,
                NULL);
  publish (self);

  sf_analysis_set_table_style (self->analysis, slide->table_style);
  sf_nim_sum_model_set_chosen (self->nim_sum_model, slide->nim_sum);
  sf_selection_restore (self->selection, slide);
  sf_tree_model_restore (self->tree_model, slide);
  sf_playback_set_running (self->playback, FALSE);
  sf_playback_set_step (self->playback, slide->step);
  sf_match_restart (self->match, slide->played);
  sf_announce_signal (self, signals[SIGNAL_EDITOR_CHANGED]);
  sf_change_end ();
}

struct SfSessionState {
  SfMode mode;
  GPtrArray *slides;    /* for each game its problem, and lastly the whole of the current one */
  GPtrArray *histories; /* of each game's editor */
};

SfSessionState *
sf_session_save_state (SfSession *self)
{
  g_return_val_if_fail (SF_IS_SESSION (self), NULL);

  SfSessionState *state = g_new (SfSessionState, 1);

  state->mode = self->mode;
  state->histories = g_ptr_array_new_with_free_func ((GDestroyNotify) sf_undo_stack_free);
  state->slides = g_ptr_array_new_with_free_func ((GDestroyNotify) sf_slide_unref);
  for (const SfGame *const *game = sf_games; *game; game++) {
    const Setup *setup = get_setup (self, *game);

    g_ptr_array_add (state->slides,
                     sf_slide_copy (&(SfSlide){
                         .problem = { sf_editor_get_position (setup->editor), setup->rules },
                         .named = setup->chosen,
                         .solver = setup->solver }));
    g_ptr_array_add (state->histories, sf_editor_take_history (setup->editor));
  }
  g_ptr_array_add (state->slides, sf_session_capture (self));
  return state;
}

void
sf_session_restore_state (SfSession *self, SfSessionState *state)
{
  g_return_if_fail (SF_IS_SESSION (self));

  sf_change_begin ();
  sf_session_restore (self, state->slides->pdata[state->slides->len - 1]);
  sf_session_set_mode (self, state->mode);
  for (guint i = 0; sf_games[i]; i++) {
    const SfSlide *slide = state->slides->pdata[i];
    Setup *setup = get_setup (self, sf_games[i]);

    setup->solver = slide->solver;
    set_named_rules (self, slide->problem.rules, slide->named);
    sf_editor_restore_history (setup->editor, g_ptr_array_steal_index (state->histories, 0));
  }
  sf_change_end ();
}

void
sf_session_state_free (SfSessionState *state)
{
  g_ptr_array_unref (state->histories);
  g_ptr_array_unref (state->slides);
  g_free (state);
}

static void
sf_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SfSession *self = SF_SESSION (object);

  if (id == PROP_GAME)
    g_value_set_static_string (value, self->game->id);
  else if (id == PROP_SOLVER)
    g_value_set_static_string (value, sf_session_get_solver (self)->id);
  else
    sf_bound_property_get (object, id, value, pspec);
}

/* The ids of games and solvers also arrive over D-Bus, so an unknown one is ignored. */
static void
sf_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SfSession *self = SF_SESSION (object);
  const SfSolver *solver;
  const SfGame *game;

  if (id >= N_PROPS)
    sf_bound_property_set (object, id, value, pspec);
  else if (id == PROP_GAME && (game = sf_games_find (g_value_get_string (value), NULL)))
    sf_session_set_game (self, game);
  else if (id == PROP_SOLVER &&
           (solver = sf_solver_find (self->game, g_value_get_string (value), NULL)))
    sf_session_set_solver (self, solver);
}

static void
sf_session_finalize (GObject *object)
{
  SfSession *self = SF_SESSION (object);

  g_object_unref (self->match);
  g_object_unref (self->quiz);
  g_object_unref (self->playback);
  g_object_unref (self->nim_sum_model);
  g_object_unref (self->tree_model);
  g_object_unref (self->selection);
  g_object_unref (self->analysis);
  g_hash_table_unref (self->setups);

  G_OBJECT_CLASS (sf_session_parent_class)->finalize (object);
}

static void
sf_session_class_init (SfSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sf_session_get_property;
  object_class->set_property = sf_session_set_property;
  object_class->finalize = sf_session_finalize;

  properties[PROP_GAME] = g_param_spec_string ("game", NULL, NULL, NULL, SF_PARAM_READWRITE);
  properties[PROP_SOLVER] = g_param_spec_string ("solver", NULL, NULL, NULL, SF_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  mode_property = sf_class_bind_property (
      klass, G_STRUCT_OFFSET (SfSession, mode), G_CALLBACK (publish),
      g_param_spec_enum ("mode", NULL, NULL, SF_TYPE_MODE, SF_MODE_EXPLORE, SF_PARAM_READWRITE));
  sf_class_bind_property (klass, G_STRUCT_OFFSET (SfSession, subject), NULL,
                          g_param_spec_enum ("subject", NULL, NULL, SF_TYPE_SUBJECT,
                                             SF_SUBJECT_PROGRAM, SF_PARAM_READWRITE));
  sf_class_bind_flag (klass, "hide-answers", SfSession, hide_answers, publish);
  sf_class_bind_flag (klass, "presenting", SfSession, presenting, NULL);
  sf_class_bind_property (
      klass, G_STRUCT_OFFSET (SfSession, enlarged), NULL,
      g_param_spec_int ("enlarged", NULL, NULL, 0, G_MAXINT, 0, SF_PARAM_READWRITE));
  sf_class_bind_property (klass, G_STRUCT_OFFSET (SfSession, language), NULL,
                          g_param_spec_string ("language", NULL, NULL, "", SF_PARAM_READWRITE));

  signals[SIGNAL_PROBLEM_CHANGED] = sf_signal_new (klass, "problem-changed");
  signals[SIGNAL_EDITOR_CHANGED] = sf_signal_new (klass, "editor-changed");
}

static void
sf_session_init (SfSession *self)
{
  self->setups = g_hash_table_new_full (NULL, NULL, NULL, free_setup);
  for (const SfGame *const *game = sf_games; *game; game++) {
    Setup setup = { sf_editor_new (*game), sf_rules_new (*game, NULL) };

    sf_listen (setup.editor, "position-changed", publish, self);
    sf_listen (setup.editor, "changed", editor_changed_cb, self);
    sf_listen (setup.editor, "misdirected", misdirected_cb, self);
    g_hash_table_insert (self->setups, (gpointer) *game, g_memdup2 (&setup, sizeof setup));
  }
  self->language = g_intern_static_string ("");
  self->game = sf_games[0];
  g_assert (self->game != NULL);

  self->analysis = sf_analysis_new ();
  self->selection = sf_selection_new (self->analysis);
  self->tree_model = sf_tree_model_new (self->analysis);
  self->nim_sum_model = sf_nim_sum_model_new (self->analysis, self->selection);
  self->playback = sf_playback_new ();
  self->quiz = sf_quiz_new (self->playback);
  self->match = sf_match_new (self->analysis);
  publish (self);
}

SfSession *
sf_session_new (void)
{
  return g_object_new (SF_TYPE_SESSION, NULL);
}
