#include "export/sf-worksheets.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "engine/sf-play.h"
#include "render/sf-typeset.h"
#include "render/sf-writers.h"

#include <glib/gi18n.h>

#define MAX_TRIES 300
/* For this many tries, a position must offer a real choice. */
#define CHOOSY_TRIES 100
#define CHOICE 3

gsize
sf_worksheets_suggest_length (SfRules *rules)
{
  return MIN (rules->game->notation->suggest_length (rules), SF_MAX_SHEET_LENGTH);
}

/* One line, as it can be copied from the foot of a sheet. */
static char *
tidy_label (const char *text, GError **error)
{
  g_autofree char *clean = sf_text_clean (text ? text : "");
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", clean, 0, 0);
  g_autofree char *label = g_strstrip (g_strjoinv (" ", words));

  if (g_utf8_strlen (label, -1) <= SF_MAX_SHEET_LABEL)
    return g_steal_pointer (&label);
  sf_refuse (error, SF_ERROR_LIMIT,
             _ ("The title and the label of a group have a limit of %s characters."),
             sf_number (SF_MAX_SHEET_LABEL).text);
  return NULL;
}

static gboolean
check_length (gsize length, GError **error)
{
  return length <= SF_MAX_SHEET_LENGTH ||
         sf_refuse (error, SF_ERROR_LIMIT,
                    _ ("The length of a position on a sheet has a limit of %s."),
                    sf_number (SF_MAX_SHEET_LENGTH).text);
}

/* Adds the exercise to `own`, and returns the position in its plain form. */
static char *
add_own_exercise (const SfWorksheetOptions *self, const char *text, GPtrArray *own,
                  SfBudget *budget, GError **error)
{
  g_autoptr (SfPosition) position =
      sf_read_text (self->rules->game, text, strlen (text), NULL, NULL, budget->cancellable, error);
  SfExercise *exercise =
      position && check_length (position->length, error)
          ? sf_exercise_new (&(SfProblem){ position, self->rules }, self->tasks, budget, error)
          : NULL;

  if (!exercise) {
    /* Translators: counts the positions that a teacher has typed; a message follows. */
    g_prefix_error (error, _ ("Your position %u: "), own->len + 1);
    return NULL;
  }
  g_ptr_array_add (own, exercise);
  return sf_position_format (position);
}

static gboolean
is_blank (const char *text)
{
  return g_regex_match_simple ("^\\s*$", text, G_REGEX_RAW, 0);
}

static guint
count_given (GStrv texts)
{
  guint count = 0;

  for (; texts && *texts; texts++)
    count += !is_blank (*texts);
  return count;
}

static gboolean
check_counts (const SfWorksheetOptions *self, GError **error)
{
  guint64 total = ((guint64) self->n_sheets + count_given (self->positions)) *
                  MAX (count_given (self->groups), 1);

  if (total == 0)
    return sf_refuse (
        error, SF_ERROR_USAGE,
        _ ("There are no sheets to make. Ask for some, or give positions of your own."));
  if (total > SF_MAX_SHEETS)
    return sf_refuse (error, SF_ERROR_LIMIT,
                      _ ("The number of sheets has a limit of %s, for all groups together."),
                      sf_number (SF_MAX_SHEETS).text);
  return check_length (self->random.length, error);
}

/* Leaves `self` as the imprint takes it, with an SfExercise in `own` for each of its positions. */
static gboolean
tidy (SfWorksheetOptions *self, const SfWorksheetOptions *given, GPtrArray *own, SfBudget *budget,
      GError **error)
{
  guint n_groups = 0;

  *self = *given;
  self->rules = sf_rules_ref (given->rules);
  self->tasks = given->tasks ? given->tasks : SF_ALL_TASKS;
  self->groups = g_new0 (char *, count_given (given->groups) + 1);
  self->positions = g_new0 (char *, count_given (given->positions) + 1);
  self->title = tidy_label (given->title, error);
  if (!self->title || !check_counts (given, error))
    return FALSE;

  for (char **group = given->groups; group && *group; group++) {
    if (is_blank (*group))
      continue;
    self->groups[n_groups] = tidy_label (*group, error);
    if (!self->groups[n_groups++])
      return FALSE;
  }
  for (char **text = given->positions; text && *text; text++) {
    guint index = own->len;

    if (is_blank (*text))
      continue;
    self->positions[index] = add_own_exercise (self, *text, own, budget, error);
    if (!self->positions[index])
      return FALSE;
  }
  return TRUE;
}

/* Draws until a position is new, has a move to find, and fits the page. */
static SfExercise *
find_exercise (const SfWorksheetOptions *options, GRand *rand, GHashTable *seen, SfBudget *budget,
               GError **error)
{
  gboolean too_large = FALSE;

  for (guint i = 0; i < MAX_TRIES; i++) {
    g_autoptr (SfPosition) position =
        sf_random_position (options->rules, &options->random, rand, budget, error);
    SfProblem problem = { position, options->rules };
    gboolean suits;

    if (!position)
      return NULL;
    if (sf_problem_get_status (&problem, sf_variation_empty ()).n_moves <
            (i < CHOOSY_TRIES ? CHOICE : 1) ||
        !g_hash_table_add (seen, sf_position_format (position)))
      continue;

    if (!sf_exercise_suits (&problem, options->tasks, budget, &suits, error))
      return NULL;
    if (suits)
      return sf_exercise_new (&problem, options->tasks, budget, error);
    too_large = TRUE;
  }

  if (too_large)
    sf_exercise_refuse (error);
  else
    sf_refuse (error, SF_ERROR_LIMIT,
               _ ("There are too few different positions of this kind. Choose "
                  "a greater length, or fewer sheets."));
  return NULL;
}

static char *
make_footer (const SfWorksheetOptions *self, SfSheetHead head)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, self->seed);

  if (self->n_sheets == 0)
    return g_strdup_printf (_ ("Sheet %u"), head.number);
  /* Translators: the foot of a worksheet. The seed is the number that makes it again. */
  return g_strdup_printf (_ ("Sheet %u, seed %s"), head.number, seed);
}

/* Lays out at most `limit` sheets. */
static gboolean
lay_out (const SfWorksheetOptions *given, guint limit, SfPages *sheets, SfPages *key,
         SfBudget *budget, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) own = g_ptr_array_new_with_free_func ((GDestroyNotify) sf_exercise_free);
  g_autoptr (GRand) rand = sf_random_new (given->seed);
  g_auto (SfWorksheetOptions) self = { NULL };
  g_autoptr (SfScene) imprint = tidy (&self, given, own, budget, error)
                                    ? sf_worksheet_options_draw_imprint (&self, error)
                                    : NULL;
  guint per_group = own->len + given->n_sheets;

  if (!imprint)
    return FALSE;
  sf_pages_set_imprint (sheets, imprint);
  sf_pages_set_imprint (key, imprint);
  for (char **position = self.positions; *position; position++)
    g_hash_table_add (seen, g_strdup (*position));

  for (guint i = 0; i < MIN (per_group * MAX (g_strv_length (self.groups), 1), limit); i++) {
    SfSheetHead head = { i + 1, self.title, *self.groups ? self.groups[i / per_group] : "" };
    gboolean is_own = i % per_group < own->len;
    g_autoptr (SfExercise) drawn = is_own ? NULL : find_exercise (&self, rand, seen, budget, error);
    const SfExercise *exercise = is_own ? own->pdata[i % per_group] : drawn;
    g_autofree char *footer = make_footer (&self, head);

    if (!exercise)
      return FALSE;
    sf_pages_turn (sheets, footer);
    sf_exercise_add_tasks (exercise, head, sheets);
    sf_pages_turn (key, footer);
    if (!sf_exercise_add_answers (exercise, head, key, error))
      return FALSE;
  }
  return TRUE;
}

static GBytes *
write_pages (const SfPages *pages, const char *title, SfBudget *budget, GError **error)
{
  g_autoptr (GPtrArray) scenes = sf_pages_draw (pages, FALSE);

  return sf_write_pdf (scenes, title, budget->cancellable, error);
}

gboolean
sf_worksheets_make (const SfWorksheetOptions *self, SfBudget *budget, GBytes **sheets, GBytes **key,
                    GError **error)
{
  g_autoptr (SfPages) task_pages = sf_pages_new (self->paper, FALSE);
  g_autoptr (SfPages) key_pages = sf_pages_new (self->paper, FALSE);

  if (!lay_out (self, SF_MAX_SHEETS, task_pages, key_pages, budget, error))
    return FALSE;
  *sheets = write_pages (task_pages, self->title && *self->title ? self->title : _ ("Worksheets"),
                         budget, error);
  *key = *sheets ? write_pages (key_pages, _ ("Answer key"), budget, error) : NULL;
  if (!*key)
    g_clear_pointer (sheets, g_bytes_unref);
  return *key != NULL;
}

SfScene *
sf_worksheets_draw_preview (const SfWorksheetOptions *self, SfBudget *budget, GError **error)
{
  g_autoptr (SfPages) task_pages = sf_pages_new (self->paper, FALSE);
  g_autoptr (SfPages) key_pages = sf_pages_new (self->paper, FALSE);
  g_autoptr (GPtrArray) scenes = lay_out (self, 1, task_pages, key_pages, budget, error)
                                     ? sf_pages_draw (task_pages, FALSE)
                                     : NULL;

  return scenes ? g_ptr_array_steal_index (scenes, 0) : NULL;
}
