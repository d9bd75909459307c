#include "checker/sf-verdict-words.h"

#include "base/sf-number.h"
#include "checker/sf-printout.h"

#include <glib/gi18n.h>
#include <signal.h>

/* "3 stones" */
static SfPhrase
name_size (const SfJudge *judge, const SfTestCase *input)
{
  g_autoptr (SfPosition) position = sf_judge_new_position (judge, input);

  return judge->rules->game->wording->name_size (position);
}

/* The largest case below `bound` that got an answer, or NULL. */
static const SfTestCase *
find_largest (const SfTester *tester, guint64 bound)
{
  const SfTestCase *largest = NULL;

  for (guint i = 0; i < tester->answered->len; i++) {
    const SfTestCase *input = tester->answered->pdata[i];
    guint64 size = sf_judge_get_size (tester->judge, input);

    if (size < bound && (!largest || size > sf_judge_get_size (tester->judge, largest)))
      largest = input;
  }
  return largest;
}

/* Takes over `sentence`. */
static void
add_detail (SfCheckReport *report, char *sentence)
{
  report->detail = report->detail ? sf_join_texts (report->detail, " ", sentence) : sentence;
}

void
sf_describe_pass (SfCheckReport *report, const SfTester *tester)
{
  report->verdict = SF_VERDICT_PASSED;
  report->headline = g_strdup_printf (
      ngettext ("No failure in %s case", "No failure in %s cases", report->n_cases),
      sf_number_grouped (report->n_cases).text);
  /* Translators: %s is a size, as "50,000 stones" or "a heap of 7". */
  add_detail (report,
              g_strdup_printf (_ ("They went up to the judge’s largest size, %s."),
                               name_size (tester->judge, find_largest (tester, G_MAXUINT64)).text));
}

void
sf_describe_missing_method (SfCheckReport *report)
{
  const char *method = report->problem->method;

  report->verdict = SF_VERDICT_NOT_BUILT;
  report->headline = g_strdup (_ ("There is nothing to run"));
  add_detail (
      report,
      method
          ? g_strdup_printf (
                _ ("It has no method “%s”, and no main program that reads standard input."), method)
          : g_strdup (_ ("This problem needs a main program that reads standard input.")));
}

static void
quote_messages (SfCheckReport *report, const char *messages)
{
  g_autofree char *trimmed = sf_printout_trim_sanitizer (messages);

  report->error = sf_printout_find_error (messages, &report->line);
  report->messages = sf_printout_get_start (trimmed);
  if (report->messages && !strchr (report->messages, '\n'))
    g_clear_pointer (&report->messages, g_free);
}

/* NULL unless the checker stopped it for something other than time. */
static char *
describe_limit (SfEnd end)
{
  g_autofree char *size = g_format_size_full (
      end == SF_END_MEMORY ? SF_MAX_MEMORY_BYTES : SF_MAX_FILE_BYTES, G_FORMAT_SIZE_IEC_UNITS);

  if (end == SF_END_MEMORY)
    return g_strdup_printf (_ ("It was stopped for taking more than %s of memory."), size);
  if (end == SF_END_OUTPUT)
    return g_strdup_printf (_ ("It was stopped for printing more than %s."), size);
  if (end == SF_END_PROCESSES)
    return g_strdup (_ ("It was stopped for starting too many processes."));
  return NULL;
}

void
sf_describe_build_failure (SfCheckReport *report, const SfProgram *program)
{
  report->verdict = SF_VERDICT_NOT_BUILT;
  report->headline = g_strdup (_ ("It does not compile"));
  if (program->end == SF_END_FAILED || program->end == SF_END_EXITED) {
    quote_messages (report, program->messages);
    add_detail (report, g_strdup (_ ("No case was run.")));
    if (program->toolchain->caveat)
      add_detail (report, g_strdup (_ (program->toolchain->caveat)));
  } else {
    add_detail (report,
                g_strdup (_ ("The compiler was stopped, as it took too much time or memory.")));
  }
}

static void
describe_crash (SfCheckReport *report, const SfProgram *program, const SfTestCase *failure)
{
  int signal_number = program->status - 128;

  if (failure->end == SF_END_EXITED)
    report->error = g_strdup (_ ("It ended without giving an answer."));
  else if (failure->end != SF_END_FAILED)
    report->error = describe_limit (failure->end);
  else
    quote_messages (report, program->messages);

  if (!report->error && signal_number > 0 && signal_number < NSIG)
    report->error = g_strdup (g_strsignal (signal_number));
  if (!report->error)
    report->error = g_strdup_printf (_ ("It ended with the exit status %d."), program->status);
}

static void
describe_stall (SfCheckReport *report, const SfTester *tester, const SfTestCase *failure)
{
  guint64 size = sf_judge_get_size (tester->judge, failure);
  const SfTestCase *smaller = find_largest (tester, size);
  const SfTestCase *largest = find_largest (tester, G_MAXUINT64);
  guint n_answers = tester->answered->len;

  /* Translators: %g is a number of seconds. */
  add_detail (report,
              g_strdup_printf (_ ("It gave no answer within %g s."), tester->program->time_limit));
  if (n_answers > 0)
    add_detail (report, g_strdup_printf (ngettext ("Its %s other answer was right.",
                                                   "Its %s other answers were right.", n_answers),
                                         sf_number_grouped (n_answers).text));
  if (failure->n_together > 0 || !largest)
    return;
  if (largest != smaller)
    add_detail (report,
                g_strdup (_ ("It answered other inputs as large, so these values matter.")));
  else
    /* Translators: the first %s is a size, as "28 stones", and the second a number. */
    add_detail (report, g_strdup_printf (
                            _ ("It got as far as %s, and the judge goes up to %s."),
                            name_size (tester->judge, smaller).text,
                            sf_number_grouped (sf_judge_get_largest_size (tester->judge)).text));
}

static gboolean
prints_more_than_the_answer (const SfTestCase *failure)
{
  g_auto (GStrv) words = g_strsplit_set (failure->got, " :=", -1);

  return g_strv_length (words) > 1 &&
         g_strv_contains ((const char *const *) words, failure->expected);
}

/* As the judge's statement would write the arguments, a line for each case. */
static char *
write_arguments (const SfJudge *judge, SfTestCase *const *cases, gsize n_cases)
{
  const char *quote = judge->kind == SF_ARGUMENT_STRING ? "\"" : "";
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < n_cases; i++) {
    sf_judge_write_case (judge, cases[i], SF_LIST_BRACKETED, g_string_append (text, quote));
    g_string_insert (text, (gssize) text->len - 1, quote);
  }
  return g_string_free (text, FALSE);
}

static void
describe_input (SfCheckReport *report, const SfTester *tester, SfTestCase *failure,
                SfTestCase *earlier)
{
  const SfJudge *judge = tester->judge;
  SfTestCase *cases[] = { earlier ? earlier : failure, failure };
  gsize n_cases = earlier ? 2 : 1;

  report->failing =
      (SfProblem){ sf_judge_new_position (judge, failure), sf_rules_ref (judge->rules) };
  if (sf_program_is_whole (tester->program) || report->problem->layout != SF_LAYOUT_ARGUMENT)
    report->input = sf_judge_write_input (judge, cases, n_cases, tester->program->list_style);
  else
    report->input = write_arguments (judge, cases, n_cases);
  g_strchomp (report->input);
  report->expected = g_strdup (failure->expected);
  report->got = g_strdup (failure->got);
}

void
sf_describe_failure (SfCheckReport *report, const SfTester *tester, SfTestCase *failure,
                     gboolean after_others, SfTestCase *earlier)
{
  SfVerdict verdict = report->verdict = sf_test_case_get_verdict (failure);
  gboolean whole = sf_program_is_whole (tester->program);

  /* Translators: %s is a size, as "3 stones" or "a heap of 7". */
  report->headline = g_strdup_printf (verdict == SF_VERDICT_WRONG  ? _ ("Wrong answer on %s")
                                      : verdict == SF_VERDICT_SLOW ? _ ("Too slow on %s")
                                                                   : _ ("Crashed on %s"),
                                      name_size (tester->judge, failure).text);
  describe_input (report, tester, failure, earlier);
  if (verdict == SF_VERDICT_CRASHED)
    describe_crash (report, tester->program, failure);
  if (verdict == SF_VERDICT_SLOW)
    describe_stall (report, tester, failure);

  if (failure->n_together > 0)
    add_detail (
        report,
        g_strdup_printf (ngettext ("This happened with %s case in one input, and not with fewer.",
                                   "This happened with %s cases in one input, and not with fewer.",
                                   failure->n_together),
                         sf_number_grouped (failure->n_together).text));
  else if (earlier)
    add_detail (
        report,
        g_strdup (_ (
            "The second of these cases fails after the first, and not alone. Look for a variable that is never reset.")));
  else if (after_others)
    add_detail (
        report,
        g_strdup (_ (
            "This input fails after other cases, and not alone. Look for a variable that is never reset.")));
  else if (verdict != SF_VERDICT_SLOW)
    add_detail (report, g_strdup (tester->judge->kind == SF_ARGUMENT_NUMBER
                                      ? _ ("No smaller input that was tried fails.")
                                      : _ ("No shorter input that was tried fails.")));

  if (whole && verdict == SF_VERDICT_WRONG && prints_more_than_the_answer (failure))
    add_detail (report,
                g_strdup (_ ("It prints more than the answer, and the judge reads all of it.")));
  if (!after_others && !(whole && verdict == SF_VERDICT_WRONG))
    report->output = sf_program_get_output (tester->program);
}
