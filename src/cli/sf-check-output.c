#include "cli/sf-check-output.h"

#include "base/sf-enum.h"
#include "cli/sf-console.h"
#include "cli/sf-report.h"

#include <glib/gi18n.h>

#define LONGEST_INPUT 300
#define LONGEST_INPUT_IN_A_GROUP 40

static JsonNode *
export_input (const SfCheckReport *report)
{
  const SfPosition *position = report->failing.position;
  const char *symbols = position->game->notation->symbols;
  g_autoptr (JsonArray) values = json_array_new ();
  g_autoptr (GString) string = g_string_new (NULL);

  if (report->problem->limits.max_length == 1)
    return json_node_init_int (json_node_alloc (), sf_position_get_cell (position, 0));
  for (gsize i = 0; i < position->length; i++) {
    if (symbols)
      g_string_append_c (string, symbols[sf_position_get_cell (position, i)]);
    else
      json_array_add_int_element (values, sf_position_get_cell (position, i));
  }
  return symbols ? json_node_init_string (json_node_alloc (), string->str)
                 : json_node_init_array (json_node_alloc (), values);
}

static void
set_text (JsonObject *object, const char *name, const char *text)
{
  if (text)
    json_object_set_string_member (object, name, text);
}

static const SfSubproblem *
get_wrong_subproblem (const SfCheckReport *report)
{
  return &g_array_index (report->subproblems, SfSubproblem, report->subproblems->len - 1);
}

static void
export_report (JsonObject *object, const SfCheckReport *report)
{
  set_text (object, "problem", report->problem->id);
  set_text (object, "language", report->language->id);
  set_text (object, "verdict", sf_enum_to_id (SF_TYPE_VERDICT, (int) report->verdict));
  json_object_set_int_member (object, "cases", (gint64) report->n_cases);
  if (report->failing.position)
    json_object_set_member (object, "input", export_input (report));
  set_text (object, "expected", report->expected);
  set_text (object, "got", report->got);
  set_text (object, "mistake", report->mistake);
  if (report->line > 0)
    json_object_set_int_member (object, "line", report->line);
  set_text (object, "message", report->error);
  if (report->subproblems) {
    JsonObject *subproblem = json_object_new ();

    set_text (subproblem, "name", get_wrong_subproblem (report)->name);
    set_text (subproblem, "expected", get_wrong_subproblem (report)->expected);
    set_text (subproblem, "got", get_wrong_subproblem (report)->returned);
    json_object_set_object_member (object, "subproblem", subproblem);
  }
}

void
sf_submission_print_json (const SfSubmission *self)
{
  g_autoptr (JsonObject) object = json_object_new ();

  set_text (object, "file", self->name);
  if (self->report)
    export_report (object, self->report);
  else
    set_text (object, "error", self->error->message);
  sf_report_print_object (object);
}

/* The input is ASCII. */
static char *
abridge (const char *input, int longest)
{
  return strlen (input) > (gsize) longest ? g_strdup_printf ("%.*s…", longest, input)
                                          : g_strdup (input);
}

static void
print_paragraph (const char *heading, const char *text)
{
  g_auto (GStrv) lines = text ? g_strsplit (text, "\n", -1) : NULL;

  if (!text)
    return;
  if (g_strv_length (lines) <= 1) {
    sf_console_print ("%s %s\n", heading, *text ? text : _ ("(nothing)"));
    return;
  }
  sf_console_print ("%s\n", heading);
  for (char **line = lines; *line; line++)
    sf_console_print ("  %s\n", *line);
}

static void
print_sentence (const char *sentence)
{
  if (sentence)
    sf_console_print ("%s\n", sentence);
}

static char *
describe_error (const SfCheckReport *report)
{
  if (report->line == 0)
    return g_strdup (report->error);
  return g_strdup_printf (_ ("Line %u: %s"), report->line, report->error);
}

static void
print_subproblems (const SfCheckReport *report)
{
  sf_console_print ("\n");
  if (report->line > 0)
    sf_console_print (_ ("It first goes wrong at line %u.\n"), report->line);
  print_sentence (report->convention);
  for (guint i = 0; i < report->subproblems->len; i++) {
    const SfSubproblem *it = &g_array_index (report->subproblems, SfSubproblem, i);

    if (it->right)
      /* Translators: a call such as "go(2)", and its value. */
      sf_console_print (_ ("  %s is %s, which is right.\n"), it->name, it->returned);
    else
      sf_console_print (_ ("  %s is %s, and should be %s.\n"), it->name, it->returned,
                        it->expected);
  }
  print_sentence (report->formula);
}

void
sf_submission_print (const SfSubmission *self)
{
  const SfCheckReport *report = self->report;
  g_autofree char *input = report->input ? abridge (report->input, LONGEST_INPUT) : NULL;
  g_autofree char *error = report->error ? describe_error (report) : NULL;

  sf_console_print ("%s: %s (%s), %s\n\n%s\n%s\n", self->name, report->problem->title,
                    sf_named_problem_get_source (report->problem).text, report->language->name,
                    report->headline, report->detail);
  print_paragraph (_ ("Input:"), input);
  if (input && !g_str_equal (input, report->input))
    print_sentence (_ ("--json prints all of the input."));
  print_paragraph (_ ("Your answer:"), report->got);
  print_paragraph (_ ("Right answer:"), report->expected);
  print_sentence (report->cause);
  print_sentence (error);
  if (report->subproblems)
    print_subproblems (report);
  print_sentence (report->remark);
  print_paragraph (_ ("Its output:"), report->output);
  print_paragraph (_ ("Messages:"), report->messages);
}

static const char *
name_group (const SfCheckReport *report)
{
  static const char *const names[] = {
    [SF_VERDICT_PASSED] = N_ ("No failure was found."),
    [SF_VERDICT_WRONG] = N_ ("Wrong, for no known cause."),
    [SF_VERDICT_CRASHED] = N_ ("Crashed."),
    [SF_VERDICT_SLOW] = N_ ("Too slow, with no wrong answer."),
    [SF_VERDICT_NOT_BUILT] = N_ ("Not built."),
  };

  return report->cause ? report->cause : _ (names[report->verdict]);
}

static char *
summarize (const SfCheckReport *report)
{
  g_autofree char *input = NULL;

  if (report->error)
    return describe_error (report);
  if (!report->got)
    return g_strdup (report->headline);
  input = sf_position_format (report->failing.position);
  if (strlen (input) > LONGEST_INPUT_IN_A_GROUP)
    return g_strdup (report->headline);
  /* Translators: an input, the program's answer, and the right one. */
  return g_strdup_printf (_ ("%s gives %s, not %s"), input,
                          *report->got ? report->got : _ ("(nothing)"), report->expected);
}

static const SfCheckReport *
get_first_report (const GPtrArray *group)
{
  return ((const SfSubmission *) group->pdata[0])->report;
}

/* By verdict, with the commonest mistake first and those of no known cause last. */
static int
compare_groups (gconstpointer a, gconstpointer b)
{
  const GPtrArray *groups[] = { *(GPtrArray *const *) a, *(GPtrArray *const *) b };
  const SfCheckReport *reports[] = { get_first_report (groups[0]), get_first_report (groups[1]) };

  if (reports[0]->verdict != reports[1]->verdict)
    return (int) reports[0]->verdict - (int) reports[1]->verdict;
  if (!reports[0]->cause != !reports[1]->cause)
    return reports[0]->cause ? -1 : 1;
  return (int) groups[1]->len - (int) groups[0]->len;
}

void
sf_submissions_print_groups (const SfSubmission *submissions, guint n_submissions)
{
  g_autoptr (GPtrArray) groups =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  guint n_passed = 0;

  for (const SfSubmission *it = submissions; it < submissions + n_submissions; it++) {
    guint i = 0;

    if (!it->report)
      continue;
    while (i < groups->len &&
           !g_str_equal (name_group (get_first_report (groups->pdata[i])), name_group (it->report)))
      i++;
    if (i == groups->len)
      g_ptr_array_add (groups, g_ptr_array_new ());
    g_ptr_array_add (groups->pdata[i], (gpointer) it);
    n_passed += it->report->verdict == SF_VERDICT_PASSED;
  }
  g_ptr_array_sort (groups, compare_groups);

  for (guint i = 0; i < groups->len; i++) {
    const GPtrArray *group = groups->pdata[i];

    /* Translators: %s is a sentence, such as "Crashed." */
    sf_console_print (ngettext ("%s (%u program)\n", "%s (%u programs)\n", group->len),
                      name_group (get_first_report (group)), group->len);
    for (guint j = 0; j < group->len; j++) {
      const SfSubmission *it = group->pdata[j];
      g_autofree char *summary = summarize (it->report);

      sf_console_print ("  %s: %s\n", it->name, summary);
    }
    sf_console_print ("\n");
  }
  sf_console_print (
      ngettext ("%u of %u program passed.\n", "%u of %u programs passed.\n", n_submissions),
      n_passed, n_submissions);
}
