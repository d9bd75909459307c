#include "checker/sf-program.h"

#include "checker/sf-printout.h"

#define BUILD_SECONDS 30
/* What a start takes may pass between two readings of the clock. */
#define START_SECONDS 0.02
#define SHOWN_BYTES (1 << 12)
#define MESSAGE_BYTES (1 << 15)
#define LONGEST_ANSWER 64
#define ARCHIVE "built.tar"
/* An input whose cases fail together is run again in this many parts. */
#define N_PARTS 16

static const char *const argument_ids[] = {
  [SF_ARGUMENT_LIST] = "list",
  [SF_ARGUMENT_NUMBER] = "number",
  [SF_ARGUMENT_STRING] = "string",
};

static char **
make_environment (const SfProgram *self)
{
  const SfSource *source = self->source;
  char **variables = g_environ_setenv (NULL, "ARGUMENT", argument_ids[self->judge->kind], TRUE);

  variables = g_environ_setenv (variables, "METHOD", source->method ? source->method : "", TRUE);
  variables = g_environ_setenv (variables, "CLASS", source->owner ? source->owner : "", TRUE);
  /* HackerRank's templates write to this. */
  return g_environ_setenv (variables, "OUTPUT_PATH", "/dev/stdout", TRUE);
}

static gboolean
start (SfProgram *self, const char *script, const char *input, GError **error)
{
  SfCommandLine command = { script, self->tools, self->environment, self->files, self->unconfined };

  self->process = sf_process_start (&command, input, self->cancellable, error);
  self->past_seconds += START_SECONDS;
  return self->process != NULL;
}

void
sf_program_restart (SfProgram *self)
{
  self->past_seconds = sf_program_get_clock (self);
  g_clear_pointer (&self->process, sf_process_free);
}

static char *
read_text (const SfProgram *self, int stream, gssize most)
{
  g_autoptr (GBytes) bytes = sf_process_read (self->process, stream, most);

  return sf_printout_to_text (bytes);
}

/* A program's error is among its last words, unless a long list of calls has followed it. */
static char *
read_messages (const SfProgram *self)
{
  g_autofree char *first = read_text (self, SF_FD_ERRORS, MESSAGE_BYTES);
  g_autofree char *last = read_text (self, SF_FD_ERRORS, -MESSAGE_BYTES);

  return g_strjoin ("\n", first, g_str_equal (first, last) ? NULL : last, NULL);
}

static void
note_end (SfProgram *self, SfEnd end)
{
  g_free (self->messages);
  g_free (self->output);
  self->end = end;
  self->status = end == SF_END_FAILED ? sf_process_get_status (self->process) : 0;
  self->messages = read_messages (self);
  self->output = read_text (self, SF_FD_OUTPUT, SHOWN_BYTES);
  sf_program_restart (self);
}

/* What is built comes out as an archive, so that the sandbox needs no folder of the user's. */
gboolean
sf_program_build (SfProgram *self, GError **error)
{
  g_autofree char *script = NULL;
  const char *reply;
  SfEnd end;

  self->tools = sf_toolchain_find_tools (self->toolchain, error);
  if (!self->tools)
    return FALSE;
  self->environment = make_environment (self);
  self->files = sf_toolchain_list_files (self->toolchain, self->source->text);
  if (!self->toolchain->build)
    return TRUE;

  script = g_strdup_printf ("{ %s; } >&2 && tar c -- *", self->toolchain->build);
  if (!start (self, script, "", error))
    return FALSE;
  end = sf_process_wait (self->process, BUILD_SECONDS, &reply);
  g_hash_table_remove_all (self->files);
  g_hash_table_insert (self->files, g_strdup (ARCHIVE),
                       sf_process_read (self->process, SF_FD_OUTPUT, SF_MAX_FILE_BYTES));
  self->not_built = end != SF_END_EXITED;
  note_end (self, end);
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

void
sf_program_clear (SfProgram *self)
{
  g_clear_pointer (&self->process, sf_process_free);
  g_clear_pointer (&self->files, g_hash_table_unref);
  g_strfreev (self->tools);
  g_strfreev (self->environment);
  g_free (self->messages);
  g_free (self->output);
}

static gboolean
send_requests (SfProgram *self, const char *requests, const char *input, GError **error)
{
  g_autofree char *script = g_strconcat (self->toolchain->build ? "tar xof " ARCHIVE " && " : "",
                                         self->toolchain->run, NULL);

  if (self->process ? !sf_process_reset (self->process, input, error)
                    : !start (self, script, input, error))
    return FALSE;
  sf_process_send (self->process, requests);
  return TRUE;
}

/* `records` may be NULL. */
static SfEnd
await_answer (SfProgram *self, const char **answer, GStrvBuilder *records)
{
  double clock = sf_process_get_clock (self->process);
  double deadline = MAX (clock, self->toolchain->start_seconds) + self->time_limit;
  const char *reply;
  SfEnd end;

  while ((end = sf_process_wait (self->process, deadline, &reply)) == SF_END_REPLIED) {
    if (*reply == '=') {
      *answer = reply + 1;
      break;
    }
    self->not_built |= *reply == '#';
    if (*reply == '>' && records)
      g_strv_builder_add (records, reply + 1);
  }
  return end;
}

static void
set_answer (const SfProgram *self, SfTestCase *input, const char *text)
{
  const char *const *words = self->judge->problem->words;
  gint64 number;

  /* Where a method is to return a truth, its judge takes a number as one. */
  if (!sf_program_is_whole (self) && g_strcmp0 (words[0], "true") == 0 &&
      g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &number, NULL))
    text = words[number == 0];
  input->end = SF_END_REPLIED;
  input->got = sf_printout_shorten (text);
}

static gsize
call_method (SfProgram *self, SfTestCase *const *cases, gsize n_cases, GStrvBuilder *records,
             GError **error)
{
  g_autoptr (GString) requests = g_string_new (records ? "?" : "");

  for (gsize i = 0; i < n_cases; i++)
    sf_judge_write_case (self->judge, cases[i], SF_LIST_BARE, requests);
  if (!send_requests (self, requests->str, "", error))
    return 0;

  for (gsize i = 0; i < n_cases; i++) {
    const char *answer = NULL;

    cases[i]->end = await_answer (self, &answer, records);
    if (!answer) {
      note_end (self, cases[i]->end);
      return i + 1;
    }
    set_answer (self, cases[i], answer);
  }
  return n_cases;
}

/* Gives each case a word of the output, if there is just one for each. */
static gboolean
deal_answers (const SfProgram *self, SfTestCase *const *cases, gsize n_cases, char *output)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  char *rest;

  for (char *word = strtok_r (output, " \t\n", &rest); word; word = strtok_r (NULL, " \t\n", &rest))
    g_ptr_array_add (words, word);
  for (gsize i = 0; words->len == n_cases && i < n_cases; i++)
    set_answer (self, cases[i], words->pdata[i]);
  return words->len == n_cases;
}

static gboolean
has_one_word (const SfTestCase *input)
{
  return input->end == SF_END_REPLIED && *input->got && !strchr (input->got, ' ');
}

static gsize run_together (SfProgram *self, SfTestCase *const *cases, gsize n_cases,
                           GError **error);

/* Looks for the one case that is to blame. Returns how many cases got to an end in that time. */
static gsize
run_in_parts (SfProgram *self, SfTestCase *const *cases, gsize n_cases, GError **error)
{
  double deadline = sf_program_get_clock (self) + 2 * self->time_limit;
  gsize part = (n_cases + N_PARTS - 1) / N_PARTS;
  gsize done = 0;

  do {
    gsize count = run_together (self, cases + done, MIN (part, n_cases - done), error);

    if (count == 0)
      return 0;
    done += count;
  } while (done < n_cases && has_one_word (cases[done - 1]) &&
           sf_program_get_clock (self) < deadline);
  return done;
}

/* Runs a whole program on one input. `output` is NULL unless it ends well. */
static SfEnd
run_input (SfProgram *self, SfTestCase *const *cases, gsize n_cases, char **output, GError **error)
{
  g_autofree char *input = sf_judge_write_input (self->judge, cases, n_cases, self->list_style);
  const char *answer;
  SfEnd end;

  if (self->isolated)
    sf_program_restart (self);
  if (!send_requests (self, "\n", input, error))
    return SF_END_NONE;
  end = await_answer (self, &answer, NULL);
  if (end == SF_END_REPLIED || end == SF_END_EXITED)
    *output = read_text (self, SF_FD_OUTPUT, SHOWN_BYTES + LONGEST_ANSWER * (gssize) n_cases);
  if (end != SF_END_REPLIED)
    note_end (self, end);
  return *output && !self->not_built ? SF_END_REPLIED : end;
}

static gsize
run_together (SfProgram *self, SfTestCase *const *cases, gsize n_cases, GError **error)
{
  g_autofree char *output = NULL;
  SfEnd end = run_input (self, cases, n_cases, &output, error);
  g_autofree char *words = g_strdup (output);
  gsize done = 1;
  SfTestCase *last;

  if (end == SF_END_NONE)
    return 0;
  if (end == SF_END_REPLIED && deal_answers (self, cases, n_cases, words))
    return n_cases;

  if (n_cases > 1 && end != SF_END_CANCELLED) {
    done = run_in_parts (self, cases, n_cases, error);
    if (done == 0 || !has_one_word (cases[done - 1]))
      return done;
    cases[done - 1]->n_together = n_cases;
  }
  last = cases[done - 1];
  g_clear_pointer (&last->got, g_free);
  last->end = end;
  if (end == SF_END_REPLIED)
    set_answer (self, last, output);
  return done;
}

gsize
sf_program_run (SfProgram *self, SfTestCase *const *cases, gsize n_cases, GError **error)
{
  gsize done =
      sf_program_is_whole (self)
          ? run_together (self, cases, sf_judge_count_together (self->judge, cases, n_cases), error)
          : call_method (self, cases, n_cases, NULL, error);

  return done > 0 && !g_cancellable_set_error_if_cancelled (self->cancellable, error) ? done : 0;
}

GStrv
sf_program_record (SfProgram *self, SfTestCase *input, GError **error)
{
  g_autoptr (GStrvBuilder) records = g_strv_builder_new ();

  if (call_method (self, &input, 1, records, error) == 0 ||
      g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return NULL;
  return g_strv_builder_end (records);
}

double
sf_program_get_clock (const SfProgram *self)
{
  return self->past_seconds + (self->process ? sf_process_get_clock (self->process) : 0);
}

char *
sf_program_get_output (const SfProgram *self)
{
  g_autofree char *text =
      self->process ? read_text (self, SF_FD_OUTPUT, SHOWN_BYTES) : g_strdup (self->output);

  return text ? sf_printout_get_start (text) : NULL;
}
