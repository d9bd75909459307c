#include "lessons/sf-slide-keys.h"

#include "base/sf-enum.h"
#include "base/sf-error.h"
#include "base/sf-number.h"
#include "engine/sf-play.h"
#include "lessons/sf-deck.h"

#include <glib/gi18n.h>

/* Checking a variation takes time that grows with the square of its length. */
#define MAX_MOVES 1000
#define MAX_VALUE_BYTES 1000000
#define LAST_STEP "last"
#define OPTIONAL_KEYS                                                                              \
  "Title, Note, Solver, Mode, HideAnswers, Step, Table, Cell, Node, BestLinesOnly, MergeRepeats, " \
  "Unfolded, Played"

/* A backslash and a letter stand for the character at the same index. */
static const char escape_letters[] = "\\nrts";
static const char escaped_characters[] = "\\\n\r\t ";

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
  return sf_refuse (error, SF_ERROR_INPUT,
                    /* Translators: the second %s is a list of examples, such as “false, true”. */
                    _ ("The value cannot be “%s”. Write it like one of these: %s."), value,
                    examples);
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
    sf_refuse (error, SF_ERROR_LIMIT, _ ("There are more characters than the limit of %s."),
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

  return sf_refuse (error, SF_ERROR_LIMIT, _ ("There are more moves than the limit of %s."),
                    sf_number_grouped (MAX_MOVES).text);
}

gboolean
sf_read_text_key (const char *value, guint max_length, char **text, GError **error)
{
  GString *plain = g_string_new (NULL);

  for (const char *c = value; *c; c++) {
    const char *letter = c[0] == '\\' && c[1] ? strchr (escape_letters, c[1]) : NULL;

    if (letter) {
      g_string_append_c (plain, escaped_characters[letter - escape_letters]);
      c++;
    } else {
      g_string_append_c (plain, *c);
    }
  }
  g_free (*text);
  *text = g_string_free (plain, FALSE);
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
  if (!sf_problem_is_legal_variation (problem, moves))
    return sf_refuse (error, SF_ERROR_INPUT,
                      _ ("The moves “%s” are not legal in this position under these rules."),
                      value);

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

gboolean
sf_refuse_key (const char *key, const char *known, GError **error)
{
  return sf_refuse (error, SF_ERROR_INPUT,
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
  g_string_append (known, ", " OPTIONAL_KEYS);
  return sf_refuse_key (key, known->str, error);
}

gboolean
sf_slide_read_key (SfSlide *self, const char *key, const char *text, GError **error)
{
  const SfGame *game = self->problem.rules->game;
  const SfRuleSpec *rule = find_rule (game, key);
  /* Only in a title and a note does case matter. */
  g_autofree char *value = g_ascii_strdown (text, -1);
  g_autofree char *name = g_ascii_strdown (key, -1);

  if (g_str_equal (name, "title"))
    return sf_read_text_key (text, SF_MAX_TITLE_LENGTH, &self->title, error);
  if (g_str_equal (name, "note"))
    return sf_read_text_key (text, SF_MAX_NOTE_LENGTH, &self->note, error);
  if (g_str_equal (name, "solver"))
    return read_solver (self, value, error);
  if (g_str_equal (name, "mode"))
    return sf_mode_parse (value, &self->mode, error);
  if (g_str_equal (name, "hideanswers"))
    return read_boolean (value, &self->hide_answers, error);
  if (g_str_equal (name, "step"))
    return read_step (self, value, error);
  if (g_str_equal (name, "table"))
    return read_style (self, value, error);
  if (g_str_equal (name, "cell"))
    return read_cell (self, value, error);
  if (g_str_equal (name, "node"))
    return read_variation (&self->problem, value, &self->node, error);
  if (g_str_equal (name, "bestlinesonly"))
    return read_boolean (value, &self->best_only, error);
  if (g_str_equal (name, "mergerepeats"))
    return read_boolean (value, &self->merge, error);
  if (g_str_equal (name, "unfolded"))
    return read_unfolding (self, value, error);
  if (g_str_equal (name, "played"))
    return read_variation (&self->problem, value, &self->played, error);
  return rule ? read_rule (self, rule, value, error) : refuse_key (game, key, error);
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
  g_autoptr (GString) value = g_string_new (NULL);

  for (const char *c = text; *c; c++) {
    const char *special = strchr (escaped_characters, *c);
    gboolean inner_space = *c == ' ' && c > text && c[1] != '\0';

    if (special && !inner_space)
      g_string_append_printf (value, "\\%c", escape_letters[special - escaped_characters]);
    else
      g_string_append_c (value, *c);
  }
  write_key (out, key, value->str);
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

  sf_write_text_key (out, SF_KEY_TITLE, self->title);
  sf_write_text_key (out, "Note", self->note);
  write_problem (&self->problem, out);
  if (self->solver != rules->game->default_solver (rules))
    write_key (out, "Solver", self->solver->id);
  if (self->mode != SF_MODE_EXPLORE)
    write_key (out, "Mode", sf_enum_to_id (SF_TYPE_MODE, self->mode));
  write_key (out, "HideAnswers", self->hide_answers ? "true" : NULL);
  if (self->step > 0)
    write_key (out, "Step", self->step == G_MAXUINT32 ? LAST_STEP : step);
  if (self->table_style != SF_TABLE_PLAIN)
    write_key (out, "Table", sf_enum_to_id (SF_TYPE_TABLE_STYLE, self->table_style));
  write_key (out, "Cell", self->row >= 0 ? cell : NULL);
  write_key (out, "Node", node);
  write_key (out, "BestLinesOnly", self->best_only ? "true" : NULL);
  write_key (out, "MergeRepeats", self->merge ? "true" : NULL);
  write_key (out, "Unfolded", unfolded);
  write_key (out, "Played", self->played->length > 0 ? played : NULL);
}
