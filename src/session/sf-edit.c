#include "session/sf-edit.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "base/sf-shared.h"
#include "game/sf-read.h"
#include "games/sf-games.h"
#include "input/sf-cases.h"
#include "input/sf-chunks.h"

#include <glib/gi18n.h>

#define MAX_EXAMPLE_BYTES 100000

SfEdit *
sf_edit_new (SfEditKind kind, const SfGame *game)
{
  SfEdit *self = g_atomic_rc_box_new0 (SfEdit);

  self->kind = kind;
  self->game = game;
  return self;
}

SfEdit *
sf_edit_new_rereading (const SfEdit *source, const SfGame *game, GBytes *bytes)
{
  SfEdit *self = sf_edit_new (source->kind, game);

  bytes = bytes ? bytes : source->bytes;
  self->redirected = game != source->game;
  self->text = g_strdup (source->text);
  self->bytes = bytes ? g_bytes_ref (bytes) : NULL;
  self->column = g_strdup (source->column);
  if (!bytes)
    g_set_object (&self->file, source->file);
  return self;
}

static void
clear_edit (SfEdit *self)
{
  g_free (self->text);
  g_clear_object (&self->file);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self->column);
  sf_problem_clear (&self->problem);
  g_clear_pointer (&self->splices, g_array_unref);
  sf_variation_free (self->variation);
}

SF_DEFINE_SHARED_TYPE (SfEdit, sf_edit, clear_edit)

/* Whether one splice can do the work of `last` and then `next`, as with a key that is held. */
static gboolean
merge_splice (SfSplice *last, SfSplice next)
{
  gsize end = last->at + last->n_added;

  if (next.at == last->at && next.n_removed >= last->n_added) {
    next.n_removed += last->n_removed - last->n_added;
    *last = next;
  } else if (next.n_added == 0 && next.at + next.n_removed == last->at) {
    last->at = next.at;
    last->n_removed += next.n_removed;
  } else if (next.value == last->value && next.n_removed == 0 && next.at >= last->at &&
             next.at <= end) {
    last->n_added += next.n_added;
  } else if (next.at == end && (next.n_added == 0 || next.value == last->value)) {
    last->n_removed += next.n_removed;
    last->n_added += next.n_added;
  } else {
    return FALSE;
  }
  return TRUE;
}

void
sf_edit_add_splice (SfEdit *self, SfSplice splice)
{
  gsize length = self->problem.position->length;
  GArray *splices = self->splices;

  for (guint i = 0; i < splices->len; i++)
    length = length - g_array_index (splices, SfSplice, i).n_removed +
             g_array_index (splices, SfSplice, i).n_added;
  splice.at = MIN (splice.at, length);
  splice.n_removed = MIN (splice.n_removed, length - splice.at);
  if (splices->len == 0 ||
      !merge_splice (&g_array_index (splices, SfSplice, splices->len - 1), splice))
    g_array_append_val (splices, splice);
}

static SfPosition *
make_splices (const SfEdit *self, GCancellable *cancellable, GError **error)
{
  SfPosition *position = sf_position_ref (self->problem.position);

  for (guint i = 0; position && i < self->splices->len; i++) {
    const SfSplice *splice = &g_array_index (self->splices, SfSplice, i);
    g_autoptr (SfPosition) before = position;
    g_autofree gint64 *added = g_new (gint64, splice->n_added);

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    for (guint n = 0; n < splice->n_added; n++)
      added[n] = splice->value;
    position =
        sf_position_splice (before, splice->at, splice->n_removed, added, splice->n_added, error);
  }
  return position;
}

static GBytes *
load_bytes (const SfEdit *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;

  if (self->bytes)
    return g_bytes_ref (self->bytes);
  if (!self->file)
    return g_bytes_new_static (self->text, strlen (self->text));
  stream = sf_open_file (self->file, cancellable, error);
  return stream ? sf_read_bytes (stream, cancellable, error) : NULL;
}

static SfPosition *
read_whole (const SfEdit *self, const SfGame *game, SfReadReport *report, GCancellable *cancellable,
            GError **error)
{
  SfReadOptions options = { self->column, self->count_line };
  g_autoptr (GBytes) bytes = NULL;

  if (self->file)
    return sf_read_file (game, self->file, &options, report, cancellable, error);
  bytes = load_bytes (self, cancellable, error);
  return sf_read_text (game, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &options,
                       report, cancellable, error);
}

static GStrv
label_cases (GArray *cases)
{
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  for (guint i = 0; i < MIN (cases->len, SF_MAX_LISTED_CASES); i++) {
    /* Translators: a case of a judge’s file: its number, and how its values start. */
    g_autofree char *label = g_strdup_printf (
        _ ("Case %u: %s"), i + 1, sf_excerpt (g_array_index (cases, SfCase, i).values).text);

    g_strv_builder_add (labels, g_strchomp (label));
  }
  return g_strv_builder_end (labels);
}

/* Lists the cases of a judge's file, and reads the one that was chosen. */
static void
read_cases (const SfEdit *self, SfEditResult *result, GCancellable *cancellable)
{
  g_autoptr (GBytes) bytes = load_bytes (self, cancellable, NULL);
  g_autoptr (GBytes) text =
      bytes ? sf_decode_text (bytes, SF_DECODE_LENIENT, cancellable, NULL) : NULL;
  g_autoptr (GArray) cases = text ? sf_cases_split_text (text, cancellable, NULL) : NULL;
  const SfCase *chosen;
  SfReadOptions options;
  g_autofree char *note = NULL;

  if (!cases || cases->len < 2)
    return;
  result->cases = label_cases (cases);
  if (self->case_number == 0 || self->case_number > cases->len)
    return;

  chosen = &g_array_index (cases, SfCase, self->case_number - 1);
  options = sf_case_get_options (chosen);
  result->position =
      sf_read_text (self->game, chosen->text.start, chosen->text.end - chosen->text.start, &options,
                    &result->report, cancellable, &result->error);
  note = g_strdup_printf (_ ("Case %u of %s was read."), self->case_number,
                          sf_number_grouped (cases->len).text);
  if (result->position) {
    g_autofree char *earlier = result->report.note;

    result->report.note = g_strjoin (" ", note, earlier, NULL);
  }
}

static const SfGame *
find_other_game (const SfEdit *self, GCancellable *cancellable)
{
  for (const SfGame *const *game = sf_games; *game; game++) {
    g_auto (SfReadReport) report = { 0 };
    g_autoptr (SfPosition) position = (*game)->reader->kind != self->game->reader->kind
                                          ? read_whole (self, *game, &report, cancellable, NULL)
                                          : NULL;

    if (position || report.columns || report.has_cases)
      return *game;
  }
  return NULL;
}

/* The heading may be "Output:", "**Output:**", or "Sample Output 1" alone on its line. */
static char *
find_stated_answer (const char *text)
{
  g_autoptr (GRegex) regex = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (!text || strlen (text) > MAX_EXAMPLE_BYTES || !strpbrk (text, "uU"))
    return NULL;

  regex = g_regex_new ("\\boutput[ *_0-9]{0,9}[:\\r\\n][\\s*`\"]{0,20}(-?\\w{1,20})",
                       G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  if (g_regex_match (regex, text, 0, &match)) {
    g_autofree char *answer = g_match_info_fetch (match, 1);

    return g_utf8_make_valid (answer, -1);
  }
  return NULL;
}

static void
note_redirection (const SfEdit *self, SfReadReport *report)
{
  g_autofree char *earlier = report->note;
  g_autofree char *note = g_strdup_printf (
      /* Translators: %s is the name of a game, such as "Flip". */
      _ ("This is a position of another game, so the window changed to %s and its rules."),
      _ (self->game->name));

  report->note = g_strjoin (" ", note, earlier, NULL);
}

static void
read_position (const SfEdit *self, SfEditResult *result, GCancellable *cancellable)
{
  const SfReadReport *report = &result->report;

  if (self->case_number > 0)
    read_cases (self, result, cancellable);
  if (result->position || result->error)
    return;

  result->position = read_whole (self, self->game, &result->report, cancellable, &result->error);
  if (self->case_number == 0 && (report->has_cases || report->joined_lines ||
                                 g_error_matches (result->error, SF_ERROR, SF_ERROR_LIMIT)))
    read_cases (self, result, cancellable);
  if (self->kind == SF_EDIT_LOAD && !report->columns && !result->cases &&
      g_error_matches (result->error, SF_ERROR, SF_ERROR_INPUT))
    result->other_game = find_other_game (self, cancellable);
}

static void
read_pipe (const SfEdit *self, SfEditResult *result, GCancellable *cancellable)
{
  g_autoptr (SfEdit) buffered = NULL;

  result->bytes = load_bytes (self, cancellable, &result->error);
  if (result->bytes) {
    buffered = sf_edit_new_rereading (self, self->game, result->bytes);
    read_position (buffered, result, cancellable);
  }
}

SfEditResult *
sf_edit_apply (const SfEdit *self, SfBudget *budget)
{
  SfEditResult *result = g_new0 (SfEditResult, 1);
  GCancellable *cancellable = budget ? budget->cancellable : NULL;

  if (self->kind == SF_EDIT_SPLICE) {
    result->position = make_splices (self, cancellable, &result->error);
  } else if (self->kind == SF_EDIT_FOLLOW) {
    result->position = sf_problem_get_position_after (&self->problem, self->variation);
  } else if (self->kind == SF_EDIT_RANDOM) {
    g_autoptr (GRand) rand = sf_random_new (self->seed);

    result->position =
        sf_random_position (self->problem.rules, &self->random, rand, budget, &result->error);
  } else if (self->file && g_file_query_file_type (self->file, G_FILE_QUERY_INFO_NONE,
                                                   cancellable) != G_FILE_TYPE_REGULAR) {
    read_pipe (self, result, cancellable);
  } else {
    read_position (self, result, cancellable);
  }

  if (result->position && !result->cases)
    result->stated_answer = find_stated_answer (self->text);
  if (result->position && self->redirected)
    note_redirection (self, &result->report);
  return result;
}

void
sf_edit_result_free (SfEditResult *self)
{
  g_clear_pointer (&self->position, sf_position_unref);
  g_clear_error (&self->error);
  sf_read_report_clear (&self->report);
  g_strfreev (self->cases);
  g_free (self->stated_answer);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self);
}
