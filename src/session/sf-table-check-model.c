#include "session/sf-table-check-model.h"

typedef struct {
  SfProblem problem;
  char *text;
  SfTableConvention convention;
} Request;

struct _SfTableCheckModel {
  SfModel parent_instance;

  SfSession *session;
  SfDraft *draft;
  SfTableConvention convention;
  SfWorker *worker;
  SfTableReport *report;
  char *failure;
};

G_DEFINE_FINAL_TYPE (SfTableCheckModel, sf_table_check_model, SF_TYPE_MODEL)

static void
free_request (gpointer data)
{
  Request *request = data;

  sf_problem_clear (&request->problem);
  g_free (request->text);
  g_free (request);
}

static gpointer
check (gpointer input, SfBudget *budget, GError **error)
{
  const Request *request = input;

  return sf_check_table (&request->problem, request->text, request->convention, budget, error);
}

static void
checked_cb (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfTableCheckModel *self = owner;
  SfSelection *selection = sf_session_get_selection (self->session);

  if (output)
    self->report = sf_table_report_ref (output);
  else
    self->failure = g_strdup (error->message);
  sf_change_begin ();
  sf_selection_reset (selection);
  if (self->report && self->report->key != SF_NO_KEY)
    sf_selection_pick_key (selection, self->report->key);
  sf_model_changed (self);
  sf_change_end ();
}

static void
restart (SfTableCheckModel *self)
{
  static const SfJob job = { check, free_request, (GDestroyNotify) sf_table_report_unref,
                             checked_cb };
  SfProblem problem = sf_session_get_problem (self->session);
  Request request = { .convention = self->convention };

  g_clear_pointer (&self->report, sf_table_report_unref);
  g_clear_pointer (&self->failure, g_free);
  if (!sf_session_is_checking (self->session, SF_SUBJECT_TABLE) ||
      sf_draft_is_blank (self->draft)) {
    sf_worker_cancel (self->worker);
    sf_model_changed (self);
    return;
  }

  sf_problem_init (&request.problem, &problem);
  request.text = g_strdup (sf_draft_get_text (self->draft));
  sf_worker_start (self->worker, &job, g_memdup2 (&request, sizeof request));
  sf_model_invalidate (self);
}

SfDraft *
sf_table_check_model_get_draft (SfTableCheckModel *self)
{
  g_return_val_if_fail (SF_IS_TABLE_CHECK_MODEL (self), NULL);

  return self->draft;
}

SfTableConvention
sf_table_check_model_get_convention (SfTableCheckModel *self)
{
  g_return_val_if_fail (SF_IS_TABLE_CHECK_MODEL (self), (SfTableConvention){ SF_ANY_QUANTITY });

  return self->convention;
}

void
sf_table_check_model_set_convention (SfTableCheckModel *self, SfTableConvention convention)
{
  g_return_if_fail (SF_IS_TABLE_CHECK_MODEL (self));

  self->convention = convention;
  restart (self);
}

const SfTableReport *
sf_table_check_model_get_report (SfTableCheckModel *self)
{
  g_return_val_if_fail (SF_IS_TABLE_CHECK_MODEL (self), NULL);

  return self->report;
}

const char *
sf_table_check_model_get_failure (SfTableCheckModel *self)
{
  g_return_val_if_fail (SF_IS_TABLE_CHECK_MODEL (self), NULL);

  return self->failure;
}

static void
sf_table_check_model_finalize (GObject *object)
{
  SfTableCheckModel *self = SF_TABLE_CHECK_MODEL (object);

  sf_worker_clear (&self->worker);
  g_clear_pointer (&self->report, sf_table_report_unref);
  g_free (self->failure);
  g_object_unref (self->draft);
  g_object_unref (self->session);

  G_OBJECT_CLASS (sf_table_check_model_parent_class)->finalize (object);
}

static void
sf_table_check_model_class_init (SfTableCheckModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_table_check_model_finalize;
}

static void
sf_table_check_model_init (SfTableCheckModel *self)
{
  self->convention.quantity = SF_ANY_QUANTITY;
  self->worker = sf_worker_new (self);
  self->draft = sf_draft_new ("table.txt", SF_MAX_TABLE_BYTES);
  sf_listen (self->draft, "changed", restart, self);
}

SfTableCheckModel *
sf_table_check_model_new (SfSession *session)
{
  SfTableCheckModel *self = g_object_new (SF_TYPE_TABLE_CHECK_MODEL, NULL);

  self->session = g_object_ref (session);
  sf_listen (session, "problem-changed", restart, self);
  sf_listen (session, "notify::mode", restart, self);
  sf_listen (session, "notify::subject", restart, self);
  return self;
}
