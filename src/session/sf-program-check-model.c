#include "session/sf-program-check-model.h"

#include "session/sf-catalog.h"

typedef struct {
  char *text;
  const SfLanguage *language;    /* unless the text is to tell it */
  const SfNamedProblem *problem; /* the session's */
  gboolean no_sandbox;
} Request;

typedef struct {
  SfCheckReport *report;
  SfSolution *solution;
} Result;

/* What the text alone tells. */
typedef struct {
  const SfLanguage *language;
  const SfNamedProblem *problem;
  gboolean has_main;
} Guess;

struct _SfProgramCheckModel {
  SfModel parent_instance;

  SfSession *session;
  SfDraft *draft;
  const char *language;
  SfWorker *guesser;
  Guess guess;
  const SfLanguage *file_language; /* by the name of the opened file */
  gboolean just_opened;

  SfWorker *worker;
  Request checked;
  Result result;
  GError *error;
  gboolean cancelled;
};

G_DEFINE_FINAL_TYPE (SfProgramCheckModel, sf_program_check_model, SF_TYPE_MODEL)

static guint sandbox_failed_signal;

static Guess
make_guess (const char *text)
{
  return (Guess){ sf_check_guess_language (text), sf_check_guess_problem (text),
                  sf_check_has_main (text) };
}

static gpointer
guess (gpointer text, SfBudget *budget, GError **error)
{
  Guess made = make_guess (text);

  return g_memdup2 (&made, sizeof made);
}

static void
guessed_cb (gpointer owner, gpointer text, gpointer output, const GError *error)
{
  SfProgramCheckModel *self = owner;
  const Guess *made = output;

  /* A text that has come to look like another language is no longer the file's. */
  if (!self->just_opened && made->language != self->guess.language)
    self->file_language = NULL;
  self->just_opened = FALSE;
  self->guess = *made;
  sf_model_changed (self);
}

static void
text_changed_cb (SfProgramCheckModel *self)
{
  static const SfJob job = { guess, g_free, g_free, guessed_cb };

  sf_worker_start (self->guesser, &job, g_strdup (sf_draft_get_text (self->draft)));
  sf_model_changed (self);
}

static void
opened_cb (SfProgramCheckModel *self, const char *name)
{
  self->file_language = sf_check_get_language_of_file (name);
  self->just_opened = TRUE;
  text_changed_cb (self);
}

/* NULL if it is left to the text. */
static const SfLanguage *
get_given_language (SfProgramCheckModel *self)
{
  const SfLanguage *chosen = sf_language_find (self->language, NULL);

  return chosen ? chosen : self->file_language;
}

/* In a whole program for a problem without a method, a method's name is that of a helper. */
static gboolean
is_named_by_method (Guess made, const SfNamedProblem *of_session)
{
  return made.problem && !(made.has_main && of_session && !of_session->method);
}

SfProgramIdentity
sf_program_check_model_get_identity (SfProgramCheckModel *self)
{
  g_return_val_if_fail (SF_IS_PROGRAM_CHECK_MODEL (self), (SfProgramIdentity){ NULL });

  const SfLanguage *given = get_given_language (self);
  const SfNamedProblem *of_session = sf_session_get_named_problem (self->session);
  gboolean by_method = is_named_by_method (self->guess, of_session);

  return (SfProgramIdentity){ given ? given : self->guess.language,
                              by_method ? self->guess.problem : of_session, by_method };
}

static void
free_request (gpointer request)
{
  g_free (((Request *) request)->text);
  g_free (request);
}

static void
clear_result (Result *result)
{
  g_clear_pointer (&result->report, sf_check_report_unref);
  g_clear_pointer (&result->solution, sf_solution_unref);
}

static void
free_result (gpointer result)
{
  clear_result (result);
  g_free (result);
}

static gpointer
check (gpointer input, SfBudget *budget, GError **error)
{
  const Request *request = input;
  g_autoptr (GBytes) program = g_bytes_new_static (request->text, strlen (request->text));
  g_autoptr (SfBudget) solving = sf_budget_new (budget->cancellable);
  Guess made = make_guess (request->text);
  SfCheckOptions options = {
    request->language,
    is_named_by_method (made, request->problem) ? made.problem : request->problem,
    .no_sandbox = request->no_sandbox,
  };
  Result result = { sf_check_program (program, &options, budget, error) };

  if (!result.report)
    return NULL;
  if (result.report->failing.position)
    result.solution = sf_solve_for_views (&result.report->failing, solving, NULL);
  return g_memdup2 (&result, sizeof result);
}

/* The rules on screen should be those of the verdict, but custom ones are not given up for it. */
static void
show_problem (SfProgramCheckModel *self, const SfNamedProblem *problem)
{
  const SfGame *game = sf_named_problem_get_game (problem);
  const SfRules *rules = sf_session_get_rules (self->session, game);

  if (sf_session_is_checking (self->session, SF_SUBJECT_PROGRAM) &&
      (sf_rules_find_preset (rules) || sf_catalog_find_problem (rules))) {
    sf_session_choose_problem (self->session, problem);
    sf_session_set_game (self->session, game);
  }
}

static void
checked_cb (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfProgramCheckModel *self = owner;
  Result *result = output;

  sf_change_begin ();
  if (result) {
    self->result = *result;
    *result = (Result){ NULL };
    if (!sf_program_check_model_get_outcome (self).stale)
      show_problem (self, self->result.report->problem);
  } else {
    self->error = g_error_copy (error);
  }
  sf_model_changed (self);
  if (g_error_matches (error, SF_CHECK_ERROR, SF_CHECK_ERROR_NO_SANDBOX) &&
      !sf_program_check_model_get_outcome (self).stale)
    sf_announce_signal (self, sandbox_failed_signal);
  sf_change_end ();
}

static void
forget_check (SfProgramCheckModel *self)
{
  g_clear_pointer (&self->checked.text, g_free);
  clear_result (&self->result);
  g_clear_error (&self->error);
  self->cancelled = FALSE;
}

void
sf_program_check_model_start (SfProgramCheckModel *self, gboolean no_sandbox)
{
  static const SfJob job = { check, free_request, free_result, checked_cb };
  Request *request;

  g_return_if_fail (SF_IS_PROGRAM_CHECK_MODEL (self));

  forget_check (self);
  self->checked = (Request){ g_strdup (sf_draft_get_text (self->draft)), get_given_language (self),
                             sf_session_get_named_problem (self->session), no_sandbox };
  request = g_memdup2 (&self->checked, sizeof *request);
  request->text = g_strdup (request->text);
  sf_worker_start (self->worker, &job, request);
  sf_model_changed (self);
}

void
sf_program_check_model_cancel (SfProgramCheckModel *self)
{
  g_return_if_fail (SF_IS_PROGRAM_CHECK_MODEL (self));

  if (!sf_worker_get_budget (self->worker))
    return;
  sf_worker_cancel (self->worker);
  self->cancelled = TRUE;
  sf_model_changed (self);
}

static gboolean
is_stale (SfProgramCheckModel *self)
{
  SfProgramIdentity now = sf_program_check_model_get_identity (self);
  const SfCheckReport *report = self->result.report;

  if (!self->checked.text)
    return FALSE;
  if (!g_str_equal (self->checked.text, sf_draft_get_text (self->draft)))
    return TRUE;
  if (report && !sf_worker_is_busy (self->guesser))
    return report->language != now.language || report->problem != now.problem;
  return self->checked.language != get_given_language (self) ||
         (!report && self->checked.problem != sf_session_get_named_problem (self->session));
}

SfProgramOutcome
sf_program_check_model_get_outcome (SfProgramCheckModel *self)
{
  g_return_val_if_fail (SF_IS_PROGRAM_CHECK_MODEL (self), (SfProgramOutcome){ NULL });

  return (SfProgramOutcome){ sf_worker_get_budget (self->worker),
                             self->cancelled,
                             self->error,
                             self->result.report,
                             self->result.solution,
                             is_stale (self) };
}

void
sf_program_check_model_open_failure (SfProgramCheckModel *self, SfMode mode)
{
  g_return_if_fail (SF_IS_PROGRAM_CHECK_MODEL (self));
  g_return_if_fail (self->result.solution != NULL);

  SfSolution *solution = self->result.solution;
  g_autoptr (SfSlide) slide = sf_slide_new (&solution->problem);

  slide->named = self->result.report->problem;
  slide->mode = mode;
  slide->hide_answers = sf_session_get_hide_answers (self->session);
  slide->language = sf_session_get_language (self->session);
  /* The doubter gets the side that cannot win. */
  slide->computer_starts = mode == SF_MODE_PLAY && solution->value > 0;
  sf_session_restore (self->session, slide);
}

SfDraft *
sf_program_check_model_get_draft (SfProgramCheckModel *self)
{
  g_return_val_if_fail (SF_IS_PROGRAM_CHECK_MODEL (self), NULL);

  return self->draft;
}

static void
sf_program_check_model_finalize (GObject *object)
{
  SfProgramCheckModel *self = SF_PROGRAM_CHECK_MODEL (object);

  sf_worker_clear (&self->worker);
  sf_worker_clear (&self->guesser);
  forget_check (self);
  g_object_unref (self->draft);
  g_object_unref (self->session);

  G_OBJECT_CLASS (sf_program_check_model_parent_class)->finalize (object);
}

static void
sf_program_check_model_class_init (SfProgramCheckModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_program_check_model_finalize;

  sf_class_bind_property (klass, G_STRUCT_OFFSET (SfProgramCheckModel, language),
                          G_CALLBACK (sf_model_changed),
                          g_param_spec_string ("language", NULL, NULL, "", SF_PARAM_READWRITE));
  sandbox_failed_signal = sf_signal_new (klass, "sandbox-failed");
}

static void
sf_program_check_model_init (SfProgramCheckModel *self)
{
  self->language = g_intern_static_string ("");
  self->guesser = sf_worker_new (self);
  self->worker = sf_worker_new (self);
  self->draft = sf_draft_new ("program.txt", SF_MAX_PROGRAM_BYTES);
  sf_listen (self->draft, "changed", text_changed_cb, self);
  sf_listen (self->draft, "opened", opened_cb, self);
}

SfProgramCheckModel *
sf_program_check_model_new (SfSession *session)
{
  SfProgramCheckModel *self = g_object_new (SF_TYPE_PROGRAM_CHECK_MODEL, NULL);

  self->session = g_object_ref (session);
  sf_listen (session, "problem-changed", sf_model_changed, self);
  return self;
}
