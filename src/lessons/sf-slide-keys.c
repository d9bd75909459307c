#include "lessons/sf-slide-keys.h"

#include "base/sf-enum.h"
#include "base/sf-error.h"
#include "base/sf-number.h"
#include "engine/sf-play.h"
#include "game/sf-read.h"
#include "lessons/sf-deck.h"
#include "lessons/sf-key-text.h"

#include <glib/gi18n.h>

/* Checking a variation takes time that grows with the square of its length. */
#define MAX_MOVES 1000
#define MAX_VALUE_BYTES 1000000
#define LAST_STEP "last"

typedef enum {
  KEY_TITLE,
  KEY_NOTE,
  KEY_SOLVER,
  KEY_MODE,
  KEY_HIDE_ANSWERS,
  KEY_STEP,
  KEY_TABLE,
  KEY_CELL,
  KEY_NODE,
  KEY_BEST_ONLY,
  KEY_MERGE,
  KEY_UNFOLDED,
  KEY_PLAYED,
  N_KEYS,
} Key;

static const char *const key_names[N_KEYS] = {
  [KEY_TITLE] = SF_KEY_TITLE,
  [KEY_NOTE] = "Note",
  [KEY_SOLVER] = "Solver",
  [KEY_MODE] = "Mode",
  [KEY_HIDE_ANSWERS] = "HideAnswers",
  [KEY_STEP] = "Step",
  [KEY_TABLE] = "Table",
  [KEY_CELL] = "Cell",
  [KEY_NODE] = "Node",
  [KEY_BEST_ONLY] = "BestLinesOnly",
  [KEY_MERGE] = "MergeRepeats",
  [KEY_UNFOLDED] = "Unfolded",
  [KEY_PLAYED] = "Played",
};

/* N_KEYS if there is none. */
static Key
find_key (const char *name)
{
  Key key = 0;

  while (key < N_KEYS && g_ascii_strcasecmp (key_names[key], name) != 0)
    key++;
  return key;
}

static const SfRuleSpec *
find_rule (const SfGame *game, const char *key)
{
  for (guint i = 0; i < game->n_rules; i++) {
    if (g_ascii_strcasecmp (game->rules[i].id, key) == 0)
      return &game->rules[i];
  }
  return NULL;
}

static char *
name_rule_key (const SfRuleSpec *rule)
{
  return g_strdup_printf ("%c%s", g_ascii_toupper (rule->id[0]), rule->id + 1);
}

gboolean
sf_slide_key_is_rule (const SfGame *game, const char *key)
{
  return find_rule (game, key) != NULL;
}

static gboolean
refuse_value (const char *value, const char *examples, GError **error)
{
  g_set_error (error, SF_ERROR, SF_ERROR_INPUT,
               /* Translators: the second %s is a list of examples, such as “false, true”. */
               _ ("The value cannot be “%s”. Write it like one of these: %s."), value, examples);
  return FALSE;
}

static gboolean
read_boolean (const char *value, gboolean *truth, GError **error)
{
  *truth = g_str_equal (value, "true");
  return *truth || g_str_equal (value, "false") || refuse_value (value, "false, true", error);
}

static gboolean
check_length (gsize length, gsize limit, GError **error)
{
  if (length > limit)
    g_set_error (error, SF_ERROR, SF_ERROR_LIMIT,
                 _ ("There are more characters than the limit of %s."),
                 sf_number_grouped (limit).text);
  return length <= limit;
}

gboolean
sf_check_value_size (const char *value, GError **error)
{
  return check_length (strlen (value), MAX_VALUE_BYTES, error);
}

static gboolean
check_n_moves (const SfVariation *variation, GError **error)
{
  if (!variation || variation->length <= MAX_MOVES)
    return TRUE;

  g_set_error (error, SF_ERROR, SF_ERROR_LIMIT, _ ("There are more moves than the limit of %s."),
               sf_number_grouped (MAX_MOVES).text);
  return FALSE;
}

gboolean
sf_read_text_key (const char *value, guint max_length, char **text, GError **error)
{
  g_free (*text);
  *text = sf_key_text_unescape (value);
  return check_length (g_utf8_strlen (*text, -1), max_length, error);
}

/* A file counts steps from 1, as the window does. */
static gboolean
read_step (SfSlide *self, const char *value, GError **error)
{
  guint64 number = (guint64) G_MAXUINT32 + 1;

  if (!g_str_equal (value, LAST_STEP) &&
      !g_ascii_string_to_unsigned (value, 10, 1, G_MAXUINT32, &number, NULL))
    return refuse_value (value, "1, 12, " LAST_STEP, error);
  self->step = (guint32) (number - 1);
  return TRUE;
}

static gboolean
read_cell (SfSlide *self, const char *value, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (value, ",", 2);

  if (g_strv_length (parts) != 2 ||
      !g_ascii_string_to_signed (g_strstrip (parts[0]), 10, 0, G_MAXINT64, &self->row, NULL) ||
      !g_ascii_string_to_signed (g_strstrip (parts[1]), 10, 0, G_MAXINT64, &self->column, NULL))
    return refuse_value (value, "“0, 5”, “12, 3”", error);
  return TRUE;
}

static gboolean
read_variation (const SfProblem *problem, const char *value, SfVariation **variation,
                GError **error)
{
  g_autoptr (SfVariation) moves = sf_variation_parse (value);

  if (!moves)
    return refuse_value (value, "start, 0+2, 0+2 2+1", error);

  if (!check_n_moves (moves, error))
    return FALSE;
  if (!sf_problem_is_legal_variation (problem, moves)) {
    g_set_error (error, SF_ERROR, SF_ERROR_INPUT,
                 _ ("The moves “%s” are not legal in this position under these rules."), value);
    return FALSE;
  }

  sf_variation_free (*variation);
  *variation = g_steal_pointer (&moves);
  return TRUE;
}

static gboolean
read_solver (SfSlide *self, const char *value, GError **error)
{
  self->solver = sf_solver_find (self->problem.rules->game, value, error);
  return self->solver && sf_solver_supports (self->solver, self->problem.rules, error);
}

static gboolean
read_style (SfSlide *self, const char *value, GError **error)
{
  g_autofree char *known = sf_enum_list_ids (SF_TYPE_TABLE_STYLE, ", ");

  return sf_enum_from_id (SF_TYPE_TABLE_STYLE, value, &self->table_style) ||
         refuse_value (value, known, error);
}

static gboolean
read_unfolding (SfSlide *self, const char *value, GError **error)
{
  g_auto (GStrv) entries = g_strsplit (value, ";", -1);

  self->unfolding = sf_unfolding_parse ((const char *const *) entries, error);
  return self->unfolding != NULL;
}

static gboolean
read_rule (SfSlide *self, const SfRuleSpec *rule, const char *value, GError **error)
{
  SfRules *rules = sf_rules_with (self->problem.rules, rule->id, value, error);

  if (!rules)
    return FALSE;

  sf_rules_unref (self->problem.rules);
  self->problem.rules = rules;
  self->solver = rules->game->default_solver (rules);
  return TRUE;
}

void
sf_set_unknown_key_error (GError **error, const char *key, const char *known)
{
  g_set_error (error, SF_ERROR, SF_ERROR_INPUT,
               _ ("There is no setting “%s” here. The settings are: %s."), key, known);
}

static gboolean
refuse_key (const SfGame *game, const char *key, GError **error)
{
  g_autoptr (GString) known = g_string_new (SF_KEY_GAME ", " SF_KEY_POSITION);

  for (guint i = 0; i < game->n_rules; i++) {
    g_autofree char *name = name_rule_key (&game->rules[i]);

    g_string_append_printf (known, ", %s", name);
  }
  for (Key i = 0; i < N_KEYS; i++)
    g_string_append_printf (known, ", %s", key_names[i]);
  sf_set_unknown_key_error (error, key, known->str);
  return FALSE;
}

SfSlide *
sf_slide_read_position (const SfGame *game, const char *value, GCancellable *cancellable,
                        GError **error)
{
  g_autoptr (SfRules) rules = sf_rules_new (game, NULL);
  g_autoptr (SfPosition) position =
      sf_read_text (game, value, strlen (value), NULL, NULL, cancellable, error);

  return position ? sf_slide_new (&(SfProblem){ position, rules }) : NULL;
}

gboolean
sf_slide_read_key (SfSlide *self, const char *key, const char *text, GError **error)
{
  const SfGame *game = self->problem.rules->game;
  const SfRuleSpec *rule = find_rule (game, key);
  /* Only in a title and a note does case matter. */
  g_autofree char *value = g_ascii_strdown (text, -1);

  switch (find_key (key)) {
  case KEY_TITLE:
    return sf_read_text_key (text, SF_MAX_TITLE_LENGTH, &self->title, error);
  case KEY_NOTE:
    return sf_read_text_key (text, SF_MAX_NOTE_LENGTH, &self->note, error);
  case KEY_SOLVER:
    return read_solver (self, value, error);
  case KEY_MODE:
    return sf_mode_parse (value, &self->mode, error);
  case KEY_HIDE_ANSWERS:
    return read_boolean (value, &self->hide_answers, error);
  case KEY_STEP:
    return read_step (self, value, error);
  case KEY_TABLE:
    return read_style (self, value, error);
  case KEY_CELL:
    return read_cell (self, value, error);
  case KEY_NODE:
    return read_variation (&self->problem, value, &self->node, error);
  case KEY_BEST_ONLY:
    return read_boolean (value, &self->best_only, error);
  case KEY_MERGE:
    return read_boolean (value, &self->merge, error);
  case KEY_UNFOLDED:
    return read_unfolding (self, value, error);
  case KEY_PLAYED:
    return read_variation (&self->problem, value, &self->played, error);
  default:
    return rule ? read_rule (self, rule, value, error) : refuse_key (game, key, error);
  }
}

static void
write_key (GString *out, const char *key, const char *value)
{
  if (value && *value)
    g_string_append_printf (out, "%s=%s\n", key, value);
}

void
sf_write_text_key (GString *out, const char *key, const char *text)
{
  g_autofree char *value = sf_key_text_escape (text);

  write_key (out, key, value);
}

static void
write_problem (const SfProblem *problem, GString *out)
{
  const SfGame *game = problem->rules->game;
  g_autoptr (SfRules) defaults = sf_rules_new (game, NULL);
  g_autofree char *position = sf_position_format (problem->position);

  write_key (out, SF_KEY_GAME, game->id);
  write_key (out, SF_KEY_POSITION, position);
  for (guint i = 0; i < game->n_rules; i++) {
    g_autofree char *key = name_rule_key (&game->rules[i]);

    if (!g_str_equal (problem->rules->values[i].text, defaults->values[i].text))
      write_key (out, key, problem->rules->values[i].text);
  }
}

static char *
format_unfolding (const SfSlide *self)
{
  g_auto (GStrv) entries = sf_unfolding_to_strv (self->unfolding);

  return g_strjoinv ("; ", entries);
}

gboolean
sf_slide_check_keys (const SfSlide *self, GError **error)
{
  g_autofree char *unfolded = format_unfolding (self);

  for (guint i = 0; i < self->problem.rules->game->n_rules; i++) {
    if (!sf_check_value_size (self->problem.rules->values[i].text, error))
      return FALSE;
  }
  return check_n_moves (self->played, error) && check_n_moves (self->node, error) &&
         sf_check_value_size (unfolded, error);
}

void
sf_slide_write_keys (const SfSlide *self, GString *out)
{
  const SfRules *rules = self->problem.rules;
  g_autofree char *unfolded = format_unfolding (self);
  g_autofree char *step = g_strdup_printf ("%u", self->step + 1);
  g_autofree char *cell =
      g_strdup_printf ("%" G_GINT64_FORMAT ", %" G_GINT64_FORMAT, self->row, MAX (self->column, 0));
  g_autofree char *node = self->node ? sf_variation_to_string (self->node) : NULL;
  g_autofree char *played = sf_variation_to_string (self->played);
  const char *values[N_KEYS] = {
    [KEY_SOLVER] = self->solver != rules->game->default_solver (rules) ? self->solver->id : NULL,
    [KEY_MODE] = self->mode != SF_MODE_EXPLORE ? sf_enum_to_id (SF_TYPE_MODE, self->mode) : NULL,
    [KEY_HIDE_ANSWERS] = self->hide_answers ? "true" : NULL,
    [KEY_STEP] = self->step > 0 ? step : NULL,
    [KEY_TABLE] = self->table_style != SF_TABLE_PLAIN
                      ? sf_enum_to_id (SF_TYPE_TABLE_STYLE, self->table_style)
                      : NULL,
    [KEY_CELL] = self->row >= 0 ? cell : NULL,
    [KEY_NODE] = node,
    [KEY_BEST_ONLY] = self->best_only ? "true" : NULL,
    [KEY_MERGE] = self->merge ? "true" : NULL,
    [KEY_UNFOLDED] = unfolded,
    [KEY_PLAYED] = self->played->length > 0 ? played : NULL,
  };

  if (self->step == G_MAXUINT32)
    values[KEY_STEP] = LAST_STEP;

  sf_write_text_key (out, key_names[KEY_TITLE], self->title);
  sf_write_text_key (out, key_names[KEY_NOTE], self->note);
  write_problem (&self->problem, out);
  for (Key key = 0; key < N_KEYS; key++)
    write_key (out, key_names[key], values[key]);
}
