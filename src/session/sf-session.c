#include "session/sf-session.h"

#include "games/sf-games.h"
#include "session/sf-task.h"

typedef struct {
  SfEditor *editor;
  SfRules *rules;
  const SfSolver *solver; /* NULL for whichever is the default */
} Desk;

struct _SfSession {
  GObject parent_instance;

  GHashTable *desks; /* from a game to its Desk */
  const SfGame *game;
  SfMode mode;
  gboolean hide_answers;
  gboolean presenting;
  gboolean restoring;
  SfTask *published;

  SfAnalysis *analysis;
  SfSelection *selection;
  SfOutline *outline;
  SfPlayback *playback;
  SfQuiz *quiz;
  SfMatch *match;
};

G_DEFINE_FINAL_TYPE (SfSession, sf_session, G_TYPE_OBJECT)

enum {
  PROP_GAME = 1,
  PROP_SOLVER,
  PROP_MODE,
  PROP_HIDE_ANSWERS,
  PROP_PRESENTING,
  N_PROPS,
};

enum {
  SIGNAL_PROBLEM_CHANGED,
  SIGNAL_EDITOR_CHANGED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static Desk *
get_desk (SfSession *self, const SfGame *game)
{
  return g_hash_table_lookup (self->desks, game);
}

static void
free_desk (gpointer data)
{
  Desk *desk = data;

  g_object_unref (desk->editor);
  sf_rules_unref (desk->rules);
  g_free (desk);
}

/* Hands the current problem on. An edit that only changes values keeps the selection and the
 * unfolded nodes. */
static void
publish (SfSession *self)
{
  SfTask *old = self->published;
  SfProblem problem = sf_session_get_problem (self);
  const SfSolver *solver = sf_session_get_solver (self);
  gboolean new_problem = !sf_task_has_problem (old, &problem);
  gboolean new_solver = !old || old->solver != solver;

  if (self->restoring)
    return;

  if (!old || old->problem.position->length != problem.position->length ||
      !sf_rules_equal (old->problem.rules, problem.rules)) {
    sf_selection_forget (self->selection);
    sf_outline_forget (self->outline);
  }
  self->published = sf_task_new (&problem, solver);
  g_clear_pointer (&old, sf_task_free);

  sf_analysis_set_problem (self->analysis, &problem, solver);
  sf_playback_set_problem (self->playback, &problem, solver, self->mode == SF_MODE_STEP);
  if (new_problem)
    sf_match_restart (self->match, sf_variation_empty ());
  sf_match_set_active (self->match, self->mode == SF_MODE_PLAY);
  if (self->mode != SF_MODE_STEP)
    sf_quiz_set_active (self->quiz, FALSE);

  if (new_problem)
    g_signal_emit (self, signals[SIGNAL_PROBLEM_CHANGED], 0);
  if (new_solver)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SOLVER]);
}

static void
editor_changed_cb (SfSession *self, SfEditor *editor)
{
  if (sf_editor_get_game (editor) == self->game && !self->restoring)
    g_signal_emit (self, signals[SIGNAL_EDITOR_CHANGED], 0);
}

static void
misdirected_cb (SfSession *self, const SfGame *game, GFile *file)
{
  sf_session_set_game (self, game);
  sf_editor_load_file (sf_session_get_editor (self, game), file);
}

const SfGame *
sf_session_get_game (SfSession *self)
{
  return self->game;
}

void
sf_session_set_game (SfSession *self, const SfGame *game)
{
  if (game == self->game)
    return;

  self->game = game;
  publish (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
  editor_changed_cb (self, get_desk (self, game)->editor);
}

SfProblem
sf_session_get_problem (SfSession *self)
{
  const Desk *desk = get_desk (self, self->game);

  return (SfProblem){ sf_editor_get_position (desk->editor), desk->rules };
}

SfEditor *
sf_session_get_current_editor (SfSession *self)
{
  return sf_session_get_editor (self, self->game);
}

SfEditor *
sf_session_get_editor (SfSession *self, const SfGame *game)
{
  return get_desk (self, game)->editor;
}

SfRules *
sf_session_get_rules (SfSession *self, const SfGame *game)
{
  return get_desk (self, game)->rules;
}

void
sf_session_set_rules (SfSession *self, SfRules *rules)
{
  Desk *desk = get_desk (self, rules->game);

  if (sf_rules_equal (desk->rules, rules))
    return;

  sf_rules_unref (desk->rules);
  desk->rules = sf_rules_ref (rules);
  publish (self);
}

const SfSolver *
sf_session_get_solver (SfSession *self)
{
  const Desk *desk = get_desk (self, self->game);

  if (desk->solver && sf_solver_supports (desk->solver, desk->rules, NULL))
    return desk->solver;
  return self->game->default_solver (desk->rules);
}

void
sf_session_set_solver (SfSession *self, const SfSolver *solver)
{
  get_desk (self, self->game)->solver = solver;
  publish (self);
}

SfMode
sf_session_get_mode (SfSession *self)
{
  return self->mode;
}

void
sf_session_set_mode (SfSession *self, SfMode mode)
{
  if (mode == self->mode)
    return;

  self->mode = mode;
  publish (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE]);
}

gboolean
sf_session_get_hide_answers (SfSession *self)
{
  return self->hide_answers;
}

gboolean
sf_session_get_presenting (SfSession *self)
{
  return self->presenting;
}

SfAnalysis *
sf_session_get_analysis (SfSession *self)
{
  return self->analysis;
}

SfSelection *
sf_session_get_selection (SfSession *self)
{
  return self->selection;
}

SfOutline *
sf_session_get_outline (SfSession *self)
{
  return self->outline;
}

SfPlayback *
sf_session_get_playback (SfSession *self)
{
  return self->playback;
}

SfQuiz *
sf_session_get_quiz (SfSession *self)
{
  return self->quiz;
}

SfMatch *
sf_session_get_match (SfSession *self)
{
  return self->match;
}

SfSlide *
sf_session_capture (SfSession *self)
{
  SfSlide *slide = sf_slide_copy (&(SfSlide){
      .problem = sf_session_get_problem (self),
      .solver = sf_session_get_solver (self),
      .mode = self->mode,
      .hide_answers = self->hide_answers,
      .step = sf_playback_get_step (self->playback),
      .table_style = sf_analysis_get_table_style (self->analysis),
      .row = -1,
      .played = (SfVariation *) sf_match_get_variation (self->match),
  });

  sf_selection_capture (self->selection, slide);
  sf_outline_capture (self->outline, slide);
  return slide;
}

void
sf_session_restore (SfSession *self, const SfSlide *slide)
{
  const SfGame *game = slide->problem.position->game;

  /* Nothing is solved or announced until the whole state is in place. */
  g_object_freeze_notify (G_OBJECT (self));
  self->restoring = TRUE;
  sf_session_set_game (self, game);
  sf_session_set_rules (self, slide->problem.rules);
  sf_session_set_solver (self, slide->solver);
  sf_session_set_mode (self, slide->mode);
  sf_editor_set_position (sf_session_get_editor (self, game), slide->problem.position);
  g_object_set (self, "hide-answers", slide->hide_answers, NULL);
  self->restoring = FALSE;
  publish (self);

  sf_analysis_set_table_style (self->analysis, slide->table_style);
  sf_selection_restore (self->selection, slide);
  sf_outline_restore (self->outline, slide);
  sf_playback_set_running (self->playback, FALSE);
  sf_playback_set_step (self->playback, slide->step);
  sf_match_restart (self->match, slide->played);
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, signals[SIGNAL_EDITOR_CHANGED], 0);
}

static void
sf_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SfSession *self = SF_SESSION (object);

  if (id == PROP_GAME)
    g_value_set_static_string (value, self->game->id);
  else if (id == PROP_SOLVER)
    g_value_set_static_string (value, sf_session_get_solver (self)->id);
  else if (id == PROP_MODE)
    g_value_set_enum (value, self->mode);
  else
    g_value_set_boolean (value, id == PROP_PRESENTING ? self->presenting : self->hide_answers);
}

/* Ids also arrive over D-Bus, so an unknown one is ignored. */
static void
set_by_id (SfSession *self, guint property, const char *id)
{
  const SfGame *game = property == PROP_GAME ? sf_games_find (id, NULL) : NULL;
  const SfSolver *solver = property == PROP_SOLVER ? sf_solver_find (self->game, id, NULL) : NULL;

  if (game)
    sf_session_set_game (self, game);
  else if (solver)
    sf_session_set_solver (self, solver);
}

static void
sf_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SfSession *self = SF_SESSION (object);
  gboolean *flag = id == PROP_PRESENTING ? &self->presenting : &self->hide_answers;

  if (id == PROP_MODE) {
    sf_session_set_mode (self, g_value_get_enum (value));
  } else if (G_VALUE_HOLDS_STRING (value)) {
    set_by_id (self, id, g_value_get_string (value));
  } else if (*flag != g_value_get_boolean (value)) {
    *flag = g_value_get_boolean (value);
    g_object_notify_by_pspec (object, pspec);
  }
}

static void
sf_session_finalize (GObject *object)
{
  SfSession *self = SF_SESSION (object);

  g_object_unref (self->match);
  g_object_unref (self->quiz);
  g_object_unref (self->playback);
  g_object_unref (self->outline);
  g_object_unref (self->selection);
  g_object_unref (self->analysis);
  g_hash_table_unref (self->desks);
  sf_task_free (self->published);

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
  properties[PROP_MODE] =
      g_param_spec_enum ("mode", NULL, NULL, SF_TYPE_MODE, SF_MODE_EXPLORE, SF_PARAM_READWRITE);
  properties[PROP_HIDE_ANSWERS] =
      g_param_spec_boolean ("hide-answers", NULL, NULL, FALSE, SF_PARAM_READWRITE);
  properties[PROP_PRESENTING] =
      g_param_spec_boolean ("presenting", NULL, NULL, FALSE, SF_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_PROBLEM_CHANGED] = sf_signal_new (klass, "problem-changed");
  signals[SIGNAL_EDITOR_CHANGED] = sf_signal_new (klass, "editor-changed");
}

static void
sf_session_init (SfSession *self)
{
  self->desks = g_hash_table_new_full (NULL, NULL, NULL, free_desk);
  for (const SfGame *const *game = sf_games; *game; game++) {
    Desk desk = { sf_editor_new (*game), sf_rules_new (*game, NULL) };

    sf_listen (desk.editor, "position-changed", publish, self);
    sf_listen (desk.editor, "changed", editor_changed_cb, self);
    sf_listen (desk.editor, "misdirected", misdirected_cb, self);
    g_hash_table_insert (self->desks, (gpointer) *game, g_memdup2 (&desk, sizeof desk));
  }
  self->game = sf_games[0];

  self->analysis = sf_analysis_new ();
  self->selection = sf_selection_new (self->analysis);
  self->outline = sf_outline_new (self->analysis);
  self->playback = sf_playback_new ();
  self->quiz = sf_quiz_new (self->playback);
  self->match = sf_match_new (self->analysis);
  g_object_bind_property (self, "hide-answers", self->outline, "hide-answers", G_BINDING_DEFAULT);
  publish (self);
}

SfSession *
sf_session_new (void)
{
  return g_object_new (SF_TYPE_SESSION, NULL);
}
