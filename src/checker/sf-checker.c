#include "checker/sf-checker.h"

#include "base/sf-error.h"
#include "checker/sf-generator.h"
#include "checker/sf-mistakes.h"
#include "checker/sf-shrink.h"
#include "checker/sf-subproblems.h"
#include "checker/sf-verdict-words.h"
#include "input/sf-decode.h"

#include <glib/gi18n.h>

/* The time for each part of a check, in time limits. A slow program gets fewer cases. */
#define STAGE_SHARE 0.2
#define SIZE_SHARE 0.05
#define LARGEST_SHARE 0.2
#define SHRINK_SHARE 2.0
/* The limit for small inputs once the program has stalled on one. */
#define HASTY_SHARE 0.1

/* From each stage, to tell one mistake from another. */
#define N_SAMPLES 500
#define N_PROBES 6
#define N_EARLIER_CASES 8

typedef struct {
  SfTester tester;
  guint64 seed;
  double time_limit;

  SfTestCase *failure;
  gboolean stalled_early; /* on a small input, and so not for its size */
} Check;

/* Takes over `failure`. */
static void
set_failure (Check *self, SfTestCase *failure)
{
  g_clear_pointer (&self->failure, sf_test_case_unref);
  self->failure = failure;
}

/* A judge that calls a method has no layout for a list, so the one that the program reads is used.
 */
static gboolean
choose_list_style (Check *self, GError **error)
{
  SfTester *tester = &self->tester;
  SfListStyle best = SF_LIST_COUNTED;
  guint most_right = 0;

  for (SfListStyle style = 0; style < SF_N_LIST_STYLES && most_right < N_PROBES; style++) {
    g_autoptr (SfGenerator) generator = sf_generator_new (tester->judge, self->seed);
    g_autoptr (GPtrArray) probes = sf_generator_make_small (generator, SF_STAGE_RANDOM, N_PROBES);
    g_autoptr (SfTestCase) stop = NULL;
    guint n_right = 0;

    tester->program->list_style = style;
    if (!sf_tester_run (tester, probes, SF_ANY_FAILURE & ~SF_VERDICTS (SF_VERDICT_WRONG),
                        self->time_limit, &stop, error))
      return FALSE;
    for (guint i = 0; i < tester->answered->len; i++)
      n_right += sf_test_case_get_verdict (tester->answered->pdata[i]) == SF_VERDICT_PASSED;
    if (n_right > most_right) {
      most_right = n_right;
      best = style;
    }
    g_ptr_array_set_size (tester->answered, 0);
  }
  tester->program->list_style = best;
  sf_program_restart (tester->program);
  return TRUE;
}

static gboolean
try_cases (Check *self, GPtrArray *cases, double share, GError **error)
{
  return self->failure || sf_tester_run (&self->tester, cases, SF_ANY_FAILURE,
                                         share * self->time_limit, &self->failure, error);
}

/* A wrong answer outranks slowness, so a stall does not end the search among small cases. */
static gboolean
try_cases_after_stall (Check *self, GPtrArray *cases, GError **error)
{
  SfProgram *program = self->tester.program;
  SfTestCase *found;

  self->stalled_early = TRUE;
  program->time_limit = HASTY_SHARE * self->time_limit;
  if (!sf_tester_run (&self->tester, cases, SF_VERDICTS (SF_VERDICT_WRONG), program->time_limit,
                      &found, error))
    return FALSE;
  program->time_limit = self->time_limit;
  if (found)
    set_failure (self, found);
  return TRUE;
}

static gboolean
has_stalled (const Check *self)
{
  return self->failure && self->failure->end == SF_END_TIME;
}

static gboolean
try_small_cases (Check *self, SfGenerator *generator, GError **error)
{
  for (SfStage stage = 0; stage < SF_N_STAGES && (!self->failure || has_stalled (self)); stage++) {
    g_autoptr (GPtrArray) cases = sf_generator_make_small (generator, stage, G_MAXUINT);

    sf_budget_set_fraction (self->tester.budget, 0.1 * (stage + 1));
    if (!try_cases (self, cases, STAGE_SHARE, error) ||
        (has_stalled (self) && !try_cases_after_stall (self, cases, error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
try_large_cases (Check *self, SfGenerator *generator, GError **error)
{
  double largest_bits = g_bit_storage (sf_judge_get_largest_size (self->tester.judge));
  g_autoptr (GPtrArray) crowd = NULL;
  guint64 size = 0;

  while (!self->failure && (size = sf_generator_get_next_size (generator, size)) > 0) {
    g_autoptr (GPtrArray) cases = sf_generator_make_sized (generator, size);

    sf_budget_set_fraction (self->tester.budget, 0.3 + 0.5 * g_bit_storage (size) / largest_bits);
    if (!try_cases (self, cases,
                    size == sf_judge_get_largest_size (self->tester.judge) ? LARGEST_SHARE
                                                                           : SIZE_SHARE,
                    error))
      return FALSE;
  }
  if (self->failure)
    return TRUE;
  crowd = sf_generator_make_crowd (generator);
  return try_cases (self, crowd, SIZE_SHARE, error);
}

static gboolean
search (Check *self, GError **error)
{
  g_autoptr (SfGenerator) generator = sf_generator_new (self->tester.judge, self->seed);

  g_clear_pointer (&self->failure, sf_test_case_unref);
  g_ptr_array_set_size (self->tester.answered, 0);
  self->tester.budget->calls = 0;
  return try_small_cases (self, generator, error) && try_large_cases (self, generator, error);
}

/* A stall on a large input is for its size, which the steps up to it have already narrowed down. */
static SfTestCase *
shrink (Check *self, GError **error)
{
  SfProgram *program = self->tester.program;
  SfTestCase *smallest;

  if (!has_stalled (self))
    return sf_shrink (&self->tester, self->failure, SHRINK_SHARE * self->time_limit, error);
  if (!self->stalled_early)
    return sf_test_case_ref (self->failure);
  program->time_limit = HASTY_SHARE * self->time_limit;
  smallest = sf_shrink (&self->tester, self->failure, self->time_limit, error);
  program->time_limit = self->time_limit;
  return smallest;
}

static gboolean
is_wrong (gconstpointer input, gconstpointer unused)
{
  return sf_test_case_get_verdict (input) == SF_VERDICT_WRONG;
}

/* Shrinks the failure, and sees whether it also happens as the first case of a process. If so, that
 * is the program's last run. */
static gboolean
narrow_down (Check *self, gboolean *fails_alone, GError **error)
{
  SfTester *tester = &self->tester;
  g_autoptr (SfTestCase) smallest = shrink (self, error);
  SfTestCase *suspects[] = { smallest, self->failure };
  guint wrong;

  if (!smallest)
    return FALSE;
  if (has_stalled (self) &&
      g_ptr_array_find_with_equal_func (tester->answered, NULL, is_wrong, &wrong)) {
    set_failure (self, sf_test_case_ref (tester->answered->pdata[wrong]));
    return narrow_down (self, fails_alone, error);
  }

  *fails_alone = tester->budget->calls == 1;
  for (guint i = smallest == self->failure; i < G_N_ELEMENTS (suspects) && !*fails_alone; i++) {
    g_autoptr (SfTestCase) alone = NULL;

    /* A stall is not waited for twice. */
    if (suspects[i] == self->failure && has_stalled (self)) {
      *fails_alone = TRUE;
      break;
    }
    alone = sf_tester_run_alone (tester, suspects[i], error);
    if (!alone)
      return FALSE;
    *fails_alone = sf_test_case_get_verdict (alone) == sf_test_case_get_verdict (self->failure);
    if (*fails_alone)
      set_failure (self, g_steal_pointer (&alone));
  }
  return TRUE;
}

static gboolean
explain_wrong_answer (Check *self, SfCheckReport *report, GError **error)
{
  SfTester *tester = &self->tester;
  g_autoptr (SfGenerator) generator = sf_generator_new (tester->judge, self->seed);
  g_autoptr (SfTestCase) unanswered = NULL;

  tester->program->time_limit = STAGE_SHARE * self->time_limit;
  for (SfStage stage = 0; stage < SF_N_STAGES && !unanswered; stage++) {
    g_autoptr (GPtrArray) cases = sf_generator_make_small (generator, stage, N_SAMPLES);

    if (!sf_tester_run (tester, cases, SF_ANY_FAILURE & ~SF_VERDICTS (SF_VERDICT_WRONG),
                        SIZE_SHARE * self->time_limit, &unanswered, error))
      return FALSE;
  }
  /* A stall says nothing against a mistake, but a crash is another answer than its solver's. */
  if (!unanswered || unanswered->end == SF_END_TIME)
    sf_mistakes_identify (tester->judge, self->failure, tester->answered, report);
  return !tester->program->toolchain->records || sf_program_is_whole (tester->program) ||
         sf_subproblems_find (tester, self->failure, report, error);
}

/* For a failure that does not happen alone, looks for one case after which it does. */
static gboolean
find_earlier_case (Check *self, SfTestCase **earlier, GError **error)
{
  SfTester *tester = &self->tester;

  for (guint i = 0; i < MIN (tester->answered->len, N_EARLIER_CASES) && !*earlier; i++) {
    SfTestCase *candidate = tester->answered->pdata[i];
    g_autoptr (SfTestCase) first = sf_test_case_new (candidate->values, candidate->length);
    g_autoptr (SfTestCase) second = sf_test_case_new (self->failure->values, self->failure->length);

    sf_program_restart (tester->program);
    if (sf_program_run (tester->program, (SfTestCase *[]){ first, second }, 2, error) == 0)
      return FALSE;
    if (second->end == self->failure->end && g_strcmp0 (second->got, self->failure->got) == 0)
      *earlier = candidate;
  }
  return TRUE;
}

static gboolean
run_check (Check *self, SfCheckReport *report, GError **error)
{
  SfTester *tester = &self->tester;
  SfProgram *program = tester->program;
  gboolean fails_alone = FALSE;
  SfTestCase *earlier = NULL;

  if (sf_program_is_whole (program) && report->problem->layout == SF_LAYOUT_ARGUMENT &&
      tester->judge->kind == SF_ARGUMENT_LIST && !choose_list_style (self, error))
    return FALSE;
  while (TRUE) {
    if (!search (self, error))
      return FALSE;
    if (program->not_built) {
      sf_describe_build_failure (report, program);
      return TRUE;
    }
    report->n_cases = tester->budget->calls;
    if (!self->failure) {
      sf_describe_pass (report, tester);
      return TRUE;
    }
    sf_budget_set_fraction (tester->budget, 0.9);
    if (self->failure->n_together == 0 && !narrow_down (self, &fails_alone, error))
      return FALSE;
    /* The judge starts a whole program anew for each input, so sharing a process must not count. */
    if (fails_alone || !sf_program_is_whole (program) || program->isolated || has_stalled (self))
      break;
    program->isolated = TRUE;
  }

  if (!fails_alone && self->failure->n_together == 0 && !find_earlier_case (self, &earlier, error))
    return FALSE;
  sf_describe_failure (report, tester, self->failure, !fails_alone, earlier);
  return report->verdict != SF_VERDICT_WRONG || !fails_alone ||
         explain_wrong_answer (self, report, error);
}

static gboolean
check_source (SfCheckReport *report, const SfSource *source, const SfCheckOptions *options,
              SfBudget *budget, GError **error)
{
  double time_limit = options->time_limit > 0 ? options->time_limit : SF_DEFAULT_TIME_LIMIT;
  g_auto (SfJudge) judge = { NULL };
  g_auto (SfProgram) program = { sf_toolchain_find (report->language),
                                 source,
                                 &judge,
                                 budget->cancellable,
                                 options->no_sandbox,
                                 time_limit };
  Check self = { { &judge, &program, budget }, options->seed, time_limit };
  gboolean done;

  sf_judge_init (&judge, report->problem, budget->cancellable);
  sf_budget_set_fraction (budget, 0);
  if (!sf_program_build (&program, error))
    return FALSE;
  if (program.not_built) {
    sf_describe_build_failure (report, &program);
    return TRUE;
  }

  self.tester.answered = sf_test_cases_new ();
  done = run_check (&self, report, error);
  g_clear_pointer (&self.failure, sf_test_case_unref);
  g_ptr_array_unref (self.tester.answered);
  return done && sf_budget_poll (budget, error);
}

static char *
read_code (GBytes *program, GError **error)
{
  g_autoptr (GBytes) decoded = NULL;
  g_autofree char *text = NULL;
  g_autofree char *limit = g_format_size_full (SF_MAX_PROGRAM_BYTES, G_FORMAT_SIZE_IEC_UNITS);
  g_autofree char *code = NULL;

  if (g_bytes_get_size (program) > SF_MAX_PROGRAM_BYTES) {
    sf_refuse (error, SF_ERROR_LIMIT, _ ("The program is longer than the limit of %s."), limit);
    return NULL;
  }
  decoded = sf_decode_text (program, SF_DECODE_LENIENT, NULL, NULL);
  if (!decoded) {
    sf_refuse (error, SF_ERROR_INPUT,
               _ ("This is not a program’s text. Save it as plain text, in UTF-8."));
    return NULL;
  }
  text = g_strndup (g_bytes_get_size (decoded) ? g_bytes_get_data (decoded, NULL) : "",
                    g_bytes_get_size (decoded));
  code = sf_source_clean (text);
  if (code[strspn (code, " \t\n")] != '\0')
    return g_steal_pointer (&code);
  sf_refuse (error, SF_ERROR_INPUT, _ ("The program is empty."));
  return NULL;
}

static guint
count_lines (const char *code)
{
  guint count = 1;

  for (; *code; code++)
    count += *code == '\n' && code[1];
  return count;
}

SfCheckReport *
sf_check_program (GBytes *program, const SfCheckOptions *options, SfBudget *budget, GError **error)
{
  g_autofree char *code = read_code (program, error);
  g_autoptr (SfCheckReport) report = NULL;
  g_auto (SfSource) source = { NULL };
  const SfToolchain *toolchain;
  const SfNamedProblem *problem;

  if (!code)
    return NULL;
  toolchain =
      options->language ? sf_toolchain_find (options->language) : sf_source_guess_toolchain (code);
  if (!toolchain) {
    g_set_error_literal (
        error, SF_CHECK_ERROR, SF_CHECK_ERROR_NO_LANGUAGE,
        _ ("This does not look like a program in any language that can be checked."));
    return NULL;
  }
  problem = options->problem ? options->problem : sf_source_guess_problem (code, toolchain);
  if (!problem) {
    g_set_error_literal (
        error, SF_CHECK_ERROR, SF_CHECK_ERROR_NO_PROBLEM,
        _ ("No method has a name that tells the problem, as “stoneGameIII” would."));
    return NULL;
  }

  report = sf_check_report_new (problem, sf_toolchain_get_language (toolchain));
  if (!sf_source_init (&source, code, toolchain, problem))
    sf_describe_missing_method (report);
  else if (!check_source (report, &source, options, budget, error))
    return NULL;
  /* An error at the end of the text may be laid to a line that was added there. */
  report->line = MIN (report->line, count_lines (code));
  return g_steal_pointer (&report);
}

const SfLanguage *
sf_check_guess_language (const char *text)
{
  g_autofree char *code = sf_source_clean (text);
  const SfToolchain *toolchain = sf_source_guess_toolchain (code);

  return toolchain ? sf_toolchain_get_language (toolchain) : NULL;
}

const SfNamedProblem *
sf_check_guess_problem (const char *text)
{
  g_autofree char *code = sf_source_clean (text);
  const SfToolchain *toolchain = sf_source_guess_toolchain (code);

  return toolchain ? sf_source_guess_problem (code, toolchain) : NULL;
}

gboolean
sf_check_has_main (const char *text)
{
  g_autofree char *code = sf_source_clean (text);
  const SfToolchain *toolchain = sf_source_guess_toolchain (code);

  return toolchain && sf_source_has_main (code, toolchain);
}

const SfLanguage *
sf_check_get_language_of_file (const char *name)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *extension = g_ascii_strdown (dot ? dot + 1 : "", -1);

  for (const SfToolchain *toolchain = sf_toolchains; toolchain->language; toolchain++) {
    const SfLanguage *language = sf_toolchain_get_language (toolchain);
    g_auto (GStrv) others = g_strsplit (toolchain->extensions, " ", -1);

    if (g_str_equal (extension, language->extension) ||
        g_strv_contains ((const char *const *) others, extension))
      return language;
  }
  return NULL;
}
