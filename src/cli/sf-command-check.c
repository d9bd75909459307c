#include "base/sf-error.h"
#include "base/sf-file.h"
#include "base/sf-number.h"
#include "checker/sf-checker.h"
#include "checker/sf-printout.h"
#include "cli/sf-check-output.h"
#include "cli/sf-invocation.h"
#include "cli/sf-progress.h"
#include "input/sf-chunks.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

/* Each check may take a gigabyte. */
#define MOST_AT_ONCE 8
#define LONGEST_TIME_LIMIT 600

static const SfFlag check_flags[] = {
  { "--problem", N_ ("ID"), N_ ("The problem, where no method’s name tells it") },
  { "--json", NULL, N_ ("Print a JSON object for each file") },
  { "--seed", "N", N_ ("The same seed gives the same inputs") },
  { "--time-limit", N_ ("SECONDS"), N_ ("The time for one case, 5 by default") },
  { "--no-sandbox", NULL, N_ ("Let the programs reach your files and the network") },
  { NULL },
};

/* What the threads share. */
typedef struct {
  GArray *submissions;
  SfCheckOptions options;
  GCancellable *cancellable;
  SfBudget *single; /* if there is only one submission */
  _Atomic guint n_done;
  int signal; /* that has cancelled it */
} Class;

static void
clear_submission (gpointer data)
{
  SfSubmission *self = data;

  g_clear_pointer (&self->program, g_bytes_unref);
  g_free (self->name);
  g_clear_pointer (&self->report, sf_check_report_unref);
  g_clear_error (&self->error);
}

/* One byte past the limit is enough to have it refused. */
static GBytes *
read_program (const char *path, GError **error)
{
  g_autoptr (GFile) file = sf_local_file (g_str_equal (path, "-") ? "/dev/stdin" : path);
  g_autoptr (GInputStream) stream = sf_open_file (file, NULL, error);
  g_autofree char *data = g_malloc (SF_MAX_PROGRAM_BYTES + 1);
  gsize size;

  if (!stream ||
      !g_input_stream_read_all (stream, data, SF_MAX_PROGRAM_BYTES + 1, &size, NULL, error))
    return NULL;
  return g_bytes_new (data, size);
}

/* Takes over `error`, which says why there is nothing to read. */
static void
add_file (GArray *submissions, const char *path, GError *error)
{
  g_autoptr (GBytes) name = g_bytes_new_static (path, strlen (path));
  SfSubmission submission = { g_strdelimit (sf_printout_to_text (name), "\n", ' '),
                              .error = error };

  if (!error)
    submission.program = read_program (path, &submission.error);
  g_array_append_val (submissions, submission);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Links are not followed, as a student's could lead to any of the teacher's files. */
static void
add_folder (GArray *submissions, const char *folder)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  GError *error = NULL;
  g_autoptr (GDir) entries = g_dir_open (folder, 0, &error);
  const char *name;

  if (!entries)
    add_file (submissions, folder, error);
  while (entries && (name = g_dir_read_name (entries))) {
    if (*name != '.')
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  }
  g_ptr_array_sort (paths, compare_paths);

  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autofree char *shown = sf_printout_shorten (path);

    if (g_file_test (path, G_FILE_TEST_IS_SYMLINK))
      sf_console_remark (_ ("“%s” was left out, as it is a link."), shown);
    else if (g_file_test (path, G_FILE_TEST_IS_DIR))
      add_folder (submissions, path);
    else if (g_file_test (path, G_FILE_TEST_IS_REGULAR) && sf_check_get_language_of_file (path))
      add_file (submissions, path, NULL);
    else
      sf_console_remark (_ ("“%s” was left out, as its name is not that of a program."), shown);
  }
}

static void
check_submission (gpointer data, gpointer shared)
{
  SfSubmission *submission = data;
  Class *class = shared;
  SfCheckOptions options = class->options;
  g_autoptr (SfBudget) budget =
      class->single ? sf_budget_ref (class->single) : sf_budget_new (class->cancellable);

  options.language = sf_check_get_language_of_file (submission->name);
  if (submission->program)
    submission->report =
        sf_check_program (submission->program, &options, budget, &submission->error);
  class->n_done++;
  g_main_context_wakeup (NULL);
}

static char *
describe_progress (gpointer data)
{
  Class *class = data;
  guint64 n_cases = class->single ? sf_budget_get_calls (class->single) : 0;

  if (!class->single)
    /* Translators: the first number counts the programs that are done. */
    return g_strdup_printf (ngettext ("Checking… %u of %u program", "Checking… %u of %u programs",
                                      class->submissions->len),
                            class->n_done, class->submissions->len);
  if (n_cases == 0)
    return g_strdup (_ ("Checking…"));
  return g_strdup_printf (ngettext ("Checking… %s case", "Checking… %s cases", n_cases),
                          sf_number_grouped (n_cases).text);
}

typedef struct {
  Class *class;
  int number;
  guint source;
} Signal;

static gboolean
cancel (gpointer data)
{
  Signal *caught = data;

  caught->class->signal = caught->number;
  g_cancellable_cancel (caught->class->cancellable);
  return G_SOURCE_CONTINUE;
}

/* A signal is held back until every process has ended and its files are gone. */
static void
check_all (Class *class)
{
  Signal signals[] = { { class, SIGINT }, { class, SIGTERM } };
  GThreadPool *pool = g_thread_pool_new (
      check_submission, class, (int) MIN (g_get_num_processors (), MOST_AT_ONCE), FALSE, NULL);
  g_autoptr (SfProgress) progress = sf_progress_start_with (describe_progress, class);

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    signals[i].source = g_unix_signal_add (signals[i].number, cancel, &signals[i]);
  for (guint i = 0; i < class->submissions->len; i++)
    g_thread_pool_push (pool, &g_array_index (class->submissions, SfSubmission, i), NULL);
  while (class->n_done < class->submissions->len)
    g_main_context_iteration (NULL, TRUE);
  g_thread_pool_free (pool, FALSE, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_source_remove (signals[i].source);
}

static gboolean
read_options (SfFlags *flags, SfCheckOptions *options, GError **error)
{
  const char *problem = sf_flags_get_text (flags, "--problem", NULL);
  const char *seconds = sf_flags_get_text (flags, "--time-limit", NULL);
  gint64 seed = 0;
  char *end;

  if (!sf_flags_get_integer (flags, "--seed", 0, &seed, error) ||
      (problem && !(options->problem = sf_named_problem_find (problem, error))))
    return FALSE;
  options->seed = (guint64) seed;
  options->no_sandbox = sf_flags_has (flags, "--no-sandbox");
  if (!seconds)
    return TRUE;
  options->time_limit = g_strtod (seconds, &end);
  return (*end == '\0' && options->time_limit > 0 && options->time_limit <= LONGEST_TIME_LIMIT) ||
         sf_refuse (error, SF_ERROR_USAGE,
                    _ ("--time-limit takes a number of seconds above 0 and up to %d, not “%s”."),
                    LONGEST_TIME_LIMIT, seconds);
}

static void
print_error (const SfSubmission *submission)
{
  const GError *error = submission->error;
  const char *hint = NULL;
  g_autofree char *message = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (g_error_matches (error, SF_CHECK_ERROR, SF_CHECK_ERROR_NO_PROBLEM))
    hint = _ ("--problem ID names it, and “stoneflip-cli problems” lists them.");
  if (g_error_matches (error, SF_CHECK_ERROR, SF_CHECK_ERROR_NO_SANDBOX))
    hint = _ ("--no-sandbox runs a program that you trust without it.");
  /* The system's messages quote the name of the file. */
  bytes = g_bytes_new_static (error->message, strlen (error->message));
  message = sf_printout_to_text (bytes);
  sf_console_remark ("%s: %s%s%s", submission->name, message, hint ? " " : "", hint ? hint : "");
}

static SfExitStatus
print_results (const Class *class, gboolean json)
{
  SfExitStatus status = SF_EXIT_SUCCESS;

  for (guint i = 0; i < class->submissions->len; i++) {
    const SfSubmission *submission = &g_array_index (class->submissions, SfSubmission, i);

    if (submission->error) {
      print_error (submission);
      status = SF_EXIT_FAILURE;
    } else if (submission->report->verdict != SF_VERDICT_PASSED && status == SF_EXIT_SUCCESS) {
      status = SF_EXIT_NOT_PASSED;
    }
    if (json)
      sf_submission_print_json (submission);
    else if (class->single && submission->report)
      sf_submission_print (submission);
  }
  if (!json && !class->single)
    sf_submissions_print_groups ((SfSubmission *) class->submissions->data,
                                 class->submissions->len);
  return status;
}

static void
run (SfInvocation *invocation, GError **error)
{
  g_autoptr (GArray) submissions = g_array_new (FALSE, FALSE, sizeof (SfSubmission));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SfBudget) budget = sf_budget_new (cancellable);
  Class class = { submissions, .cancellable = cancellable };

  g_array_set_clear_func (submissions, clear_submission);
  if (!read_options (invocation->flags, &class.options, error))
    return;
  if (!invocation->operands[0]) {
    sf_refuse (error, SF_ERROR_USAGE, _ ("The name of a file or a folder is missing."));
    return;
  }
  for (char **path = invocation->operands; *path; path++) {
    guint before = submissions->len;

    if (g_file_test (*path, G_FILE_TEST_IS_DIR))
      add_folder (submissions, *path);
    else
      add_file (submissions, *path, NULL);
    if (submissions->len == before)
      add_file (
          submissions, *path,
          g_error_new_literal (SF_ERROR, SF_ERROR_INPUT, _ ("This folder holds no program.")));
  }

  class.single = submissions->len == 1 ? budget : NULL;
  check_all (&class);
  if (class.signal) {
    signal (class.signal, SIG_DFL);
    raise (class.signal);
  }
  invocation->status = print_results (&class, sf_flags_has (invocation->flags, "--json"));
}

const SfCommand sf_check_command = {
  .name = "check",
  .parameters = N_ ("FILE… [OPTION…]"),
  .summary = N_ ("Find an input on which a program fails, or check a class’s folder"),
  .flags = check_flags,
  .run = run,
};
