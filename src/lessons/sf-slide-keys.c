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
/* Of the format: the first with a carry in the text of a position, and with private notes. */
#define SECOND_VERSION 2U
#define KEY_NOTE "Note"
#define KEY_PRIVATE_NOTE "PrivateNote"
#define PSEUDOCODE "pseudocode"
#define MAX_STOPS 1000
#define LAST_STEP "last"

typedef struct Key Key;

typedef struct {
  gboolean (*read) (SfSlide *slide, const Key *key, const char *value, GError **error);
  char *(*format) (const SfSlide *slide, const Key *key); /* NULL or "" for no value */
} ValueType;

/* A key other than the texts, the game, the position and the rules. */
struct Key {
  const char *name;
  const ValueType *type;
  gsize offset;         /* of its member in a slide */
  const char *fallback; /* the value that is not written; NULL for none */
  GType (*get_enum_type) (void);
  guint since;        /* the version of the format that brought it; 0 for the first */
  const char *before; /* what a file of an earlier version means, if that is not the fallback */
};

#define MEMBER(Type, slide, key) G_STRUCT_MEMBER (Type, slide, (key)->offset)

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

static gboolean
read_boolean (SfSlide *self, const Key *key, const char *value, GError **error)
{
  MEMBER (gboolean, self, key) = g_str_equal (value, "true");
  return MEMBER (gboolean, self, key) || g_str_equal (value, "false") ||
         refuse_value (value, "false, true", error);
}

static char *
format_boolean (const SfSlide *self, const Key *key)
{
  return g_strdup (MEMBER (gboolean, self, key) ? "true" : "false");
}

static gboolean
read_enum (SfSlide *self, const Key *key, const char *value, GError **error)
{
  g_autofree char *known = sf_enum_list_ids (key->get_enum_type (), ", ");

  return sf_enum_from_id (key->get_enum_type (), value, &MEMBER (guint, self, key)) ||
         refuse_value (value, known, error);
}

static char *
format_enum (const SfSlide *self, const Key *key)
{
  return g_strdup (sf_enum_to_id (key->get_enum_type (), MEMBER (guint, self, key)));
}

static gboolean
read_mode (SfSlide *self, const Key *key, const char *value, GError **error)
{
  return (sf_enum_from_id (SF_TYPE_MODE, value, &self->mode) && self->mode != SF_MODE_CHECK) ||
         sf_refuse (error, SF_ERROR_USAGE, _ ("There is no mode “%s”. The modes are: %s."), value,
                    "explore, step, play");
}

static gboolean
read_flags (SfSlide *self, const Key *key, const char *value, GError **error)
{
  g_autofree char *known = sf_enum_set_to_ids (key->get_enum_type (), G_MAXUINT, ", ");
  g_autofree char *unknown =
      sf_enum_set_add_ids (key->get_enum_type (), value, &MEMBER (guint, self, key));

  return !unknown || refuse_value (unknown, known, error);
}

static char *
format_flags (const SfSlide *self, const Key *key)
{
  guint set = MEMBER (guint, self, key);

  return set ? sf_enum_set_to_ids (key->get_enum_type (), set, ", ") : NULL;
}

/* A file counts steps from 1, as the window does. */
static gboolean
parse_step (const char *value, guint32 *step, GError **error)
{
  guint64 number = (guint64) G_MAXUINT32 + 1;

  if (!g_str_equal (value, LAST_STEP) &&
      !g_ascii_string_to_unsigned (value, 10, 1, G_MAXUINT32, &number, NULL))
    return refuse_value (value, "1, 12, " LAST_STEP, error);
  *step = (guint32) (number - 1);
  return TRUE;
}

static SfPhrase
name_step (guint32 step)
{
  return step == G_MAXUINT32 ? sf_phrase (LAST_STEP) : sf_phrase ("%u", step + 1);
}

static gboolean
read_step (SfSlide *self, const Key *key, const char *value, GError **error)
{
  return parse_step (value, &self->step, error);
}

static char *
format_step (const SfSlide *self, const Key *key)
{
  return g_strdup (name_step (self->step).text);
}

static gboolean
check_n_stops (const GArray *stops, GError **error)
{
  return !stops || stops->len <= MAX_STOPS ||
         sf_refuse (error, SF_ERROR_LIMIT, _ ("There are more stops than the limit of %s."),
                    sf_number_grouped (MAX_STOPS).text);
}

static gboolean
read_stops (SfSlide *self, const Key *key, const char *value, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (value, ", \t", -1);

  self->stops = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (char **word = words; *word && !g_str_equal (value, "none"); word++) {
    guint32 step = 0;

    if (**word == '\0')
      continue;
    if (!parse_step (*word, &step, error))
      return FALSE;
    if (self->stops->len > 0 && step <= g_array_index (self->stops, guint32, self->stops->len - 1))
      return sf_refuse (error, SF_ERROR_INPUT,
                        _ ("The stop “%s” must be later than the one before it."), *word);
    g_array_append_val (self->stops, step);
  }
  return check_n_stops (self->stops, error);
}

static char *
format_stops (const SfSlide *self, const Key *key)
{
  GString *text = g_string_new (self->stops && self->stops->len == 0 ? "none" : NULL);

  for (guint i = 0; self->stops && i < self->stops->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                            name_step (g_array_index (self->stops, guint32, i)).text);
  return g_string_free (text, text->len == 0);
}

static gboolean
read_language (SfSlide *self, const Key *key, const char *value, GError **error)
{
  if (g_str_equal (value, PSEUDOCODE))
    return TRUE;
  self->language = sf_language_find (value, error);
  return self->language != NULL;
}

static char *
format_language (const SfSlide *self, const Key *key)
{
  return self->language ? g_strdup (self->language->id) : NULL;
}

static gboolean
read_ink (SfSlide *self, const Key *key, const char *value, GError **error)
{
  self->strokes = sf_strokes_parse (value);
  return self->strokes || refuse_value (value, "“1: 120,455 130,460; 2: 500,500”", error);
}

static char *
format_ink (const SfSlide *self, const Key *key)
{
  return self->strokes && self->strokes->len > 0 ? sf_strokes_to_string (self->strokes) : NULL;
}

static gboolean
read_cell (SfSlide *self, const Key *key, const char *value, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (value, ",", 2);

  if (g_strv_length (parts) != 2 ||
      !g_ascii_string_to_signed (g_strstrip (parts[0]), 10, 0, G_MAXINT64, &self->row, NULL) ||
      !g_ascii_string_to_signed (g_strstrip (parts[1]), 10, 0, G_MAXINT64, &self->column, NULL))
    return refuse_value (value, "“0, 5”, “12, 3”", error);
  return TRUE;
}

static char *
format_cell (const SfSlide *self, const Key *key)
{
  if (self->row < 0)
    return NULL;
  return g_strdup_printf ("%" G_GINT64_FORMAT ", %" G_GINT64_FORMAT, self->row,
                          MAX (self->column, 0));
}

static gboolean
read_variation (SfSlide *self, const Key *key, const char *value, GError **error)
{
  g_autoptr (SfVariation) moves = sf_variation_parse (value);

  if (!moves)
    return refuse_value (value, "start, 0+2, 0+2 2+1", error);

  if (!check_n_moves (moves, error))
    return FALSE;
  if (!sf_problem_is_legal_variation (&self->problem, moves))
    return sf_refuse (error, SF_ERROR_INPUT,
                      _ ("The moves “%s” are not legal in this position under these rules."),
                      value);

  sf_variation_free (MEMBER (SfVariation *, self, key));
  MEMBER (SfVariation *, self, key) = g_steal_pointer (&moves);
  return TRUE;
}

static char *
format_variation (const SfSlide *self, const Key *key)
{
  const SfVariation *variation = MEMBER (SfVariation *, self, key);

  return variation ? sf_variation_to_string (variation) : NULL;
}

static gboolean
read_solver (SfSlide *self, const Key *key, const char *value, GError **error)
{
  self->solver = sf_solver_find (self->problem.rules->game, value, error);
  return self->solver && sf_solver_supports (self->solver, self->problem.rules, error);
}

static char *
format_solver (const SfSlide *self, const Key *key)
{
  const SfRules *rules = self->problem.rules;

  return self->solver == rules->game->default_solver (rules) ? NULL : g_strdup (self->solver->id);
}

static gboolean
read_named_problem (SfSlide *self, const Key *key, const char *value, GError **error)
{
  self->named = sf_named_problem_find (value, error);
  if (self->named && !sf_named_problem_has_rules (self->named, self->problem.rules))
    return sf_refuse (error, SF_ERROR_INPUT,
                      _ ("The problem “%s” has another game or other rules than this slide."),
                      value);
  return self->named != NULL;
}

static char *
format_named_problem (const SfSlide *self, const Key *key)
{
  return self->named ? g_strdup (self->named->id) : NULL;
}

static gboolean
read_unfolding (SfSlide *self, const Key *key, const char *value, GError **error)
{
  g_auto (GStrv) entries = g_strsplit (value, ";", -1);

  self->unfolding = sf_unfolding_parse ((const char *const *) entries, error);
  return self->unfolding != NULL;
}

static char *
format_unfolding (const SfSlide *self, const Key *key)
{
  g_auto (GStrv) entries = sf_unfolding_to_strv (self->unfolding);

  return g_strjoinv ("; ", entries);
}

static const ValueType boolean_type = { read_boolean, format_boolean };
static const ValueType enum_type = { read_enum, format_enum };
static const ValueType mode_type = { read_mode, format_enum };
static const ValueType step_type = { read_step, format_step };
static const ValueType flags_type = { read_flags, format_flags };
static const ValueType stops_type = { read_stops, format_stops };
static const ValueType language_type = { read_language, format_language };
static const ValueType ink_type = { read_ink, format_ink };
static const ValueType cell_type = { read_cell, format_cell };
static const ValueType variation_type = { read_variation, format_variation };
static const ValueType solver_type = { read_solver, format_solver };
static const ValueType named_problem_type = { read_named_problem, format_named_problem };
static const ValueType unfolding_type = { read_unfolding, format_unfolding };

#define AT(member) G_STRUCT_OFFSET (SfSlide, member)

/* In the order in which they are written. */
static const Key keys[] = {
  { SF_KEY_PROBLEM, &named_problem_type, .since = 2 },
  { SF_KEY_KIND, &enum_type, AT (kind), "position", sf_slide_kind_get_type, 2 },
  { "PlainNote", &boolean_type, AT (plain_note), "false", NULL, 2, "true" },
  { "Ask", &flags_type, AT (asks), NULL, sf_asks_get_type, 2 },
  { "Views", &flags_type, AT (views), NULL, sf_views_get_type, 2 },
  { "Enlarged", &flags_type, AT (enlarged), NULL, sf_views_get_type, 2 },
  { "Language", &language_type, .since = 2 },
  { "Solver", &solver_type },
  { "Mode", &mode_type, AT (mode), "explore", sf_mode_get_type },
  { "HideAnswers", &boolean_type, AT (hide_answers), "false" },
  { "Step", &step_type, AT (step), "1" },
  { "Stops", &stops_type, .since = 2 },
  { "Table", &enum_type, AT (table_style), "plain", sf_table_style_get_type },
  { "NimSum", &boolean_type, AT (nim_sum), "false", .since = 2 },
  { "Cell", &cell_type },
  { "Node", &variation_type, AT (node) },
  { "BestLinesOnly", &boolean_type, AT (best_only), "false" },
  { "MergeRepeats", &boolean_type, AT (merge), "false" },
  { "Numbers", &enum_type, AT (numbers), "mover", sf_numbers_get_type, 2, "final" },
  { "CompactTree", &boolean_type, AT (compact_tree), "true", NULL, 2, "false" },
  { "Unfolded", &unfolding_type },
  { "Played", &variation_type, AT (played), "start" },
  { "Opponent", &enum_type, AT (opponent), "perfect", sf_opponent_get_type, 2 },
  { "ComputerStarts", &boolean_type, AT (computer_starts), "false", .since = 2 },
  { "Hints", &boolean_type, AT (hints), "false", .since = 2 },
  { "Ink", &ink_type, .since = 2 },
};

static const char *
get_fallback (const Key *key, guint version)
{
  return version < key->since && key->before ? key->before : key->fallback;
}

/* NULL if a file of this version leaves the key out. */
static char *
format_key (const SfSlide *self, const Key *key, guint version)
{
  g_autofree char *value = key->type->format (self, key);

  return g_strcmp0 (value, get_fallback (key, version)) != 0 ? g_steal_pointer (&value) : NULL;
}

void
sf_slide_set_fallbacks (SfSlide *self, guint version)
{
  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++) {
    if (key->fallback)
      key->type->read (self, key, get_fallback (key, version), NULL);
  }
}

static guint
get_rules_version (const SfRules *rules)
{
  const SfGame *game = rules->game;
  guint version = game->since;

  for (guint i = 0; i < game->n_rules; i++) {
    const SfRuleSpec *rule = &game->rules[i];

    if (g_str_equal (rules->values[i].text, rule->fallback))
      continue;
    version = MAX (version, rule->since);
    for (const SfRuleChoice *choice = rule->choices; choice && choice->id; choice++) {
      if (g_str_equal (rules->values[i].text, choice->id))
        version = MAX (version, choice->since);
    }
  }
  return version;
}

guint
sf_slide_get_version (const SfSlide *self)
{
  gboolean is_newer = self->problem.position->carry > 0 || *self->private_note;
  guint version = MAX (get_rules_version (self->problem.rules), is_newer ? SECOND_VERSION : 1);

  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++) {
    g_autofree char *value = key->since > version ? format_key (self, key, version) : NULL;

    if (value)
      version = key->since;
  }
  return version;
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
  g_string_append (known, ", " SF_KEY_TITLE ", " KEY_NOTE ", " KEY_PRIVATE_NOTE);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    g_string_append_printf (known, ", %s", keys[i].name);
  return sf_refuse_key (key, known->str, error);
}

gboolean
sf_slide_read_key (SfSlide *self, const char *key, const char *text, GError **error)
{
  const SfGame *game = self->problem.rules->game;
  const SfRuleSpec *rule = find_rule (game, key);
  /* Only in a title and a note does case matter. */
  g_autofree char *value = g_ascii_strdown (text, -1);

  if (g_ascii_strcasecmp (key, SF_KEY_TITLE) == 0)
    return sf_read_text_key (text, SF_MAX_TITLE_LENGTH, &self->title, error);
  if (g_ascii_strcasecmp (key, KEY_NOTE) == 0)
    return sf_read_text_key (text, SF_MAX_NOTE_LENGTH, &self->note, error);
  if (g_ascii_strcasecmp (key, KEY_PRIVATE_NOTE) == 0)
    return sf_read_text_key (text, SF_MAX_NOTE_LENGTH, &self->private_note, error);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (g_ascii_strcasecmp (key, keys[i].name) == 0)
      return keys[i].type->read (self, &keys[i], value, error);
  }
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
write_problem (const SfProblem *problem, SfSlideKind kind, GString *out)
{
  const SfGame *game = problem->rules->game;
  g_autoptr (SfRules) defaults = sf_rules_new (game, NULL);
  g_autofree char *position = sf_position_format (problem->position);

  if (kind != SF_SLIDE_TEXT || game != SF_TEXT_SLIDE_GAME ||
      !g_str_equal (position, game->example)) {
    write_key (out, SF_KEY_GAME, game->id);
    write_key (out, SF_KEY_POSITION, position);
  }
  for (guint i = 0; i < game->n_rules; i++) {
    g_autofree char *key = name_rule_key (&game->rules[i]);

    if (!g_str_equal (problem->rules->values[i].text, defaults->values[i].text))
      write_key (out, key, problem->rules->values[i].text);
  }
}

gboolean
sf_slide_check_keys (const SfSlide *self, GError **error)
{
  g_autofree char *unfolded = format_unfolding (self, NULL);
  g_autofree char *ink = sf_strokes_to_string (self->strokes);

  for (guint i = 0; i < self->problem.rules->game->n_rules; i++) {
    if (!sf_check_value_size (self->problem.rules->values[i].text, error))
      return FALSE;
  }
  return check_n_moves (self->played, error) && check_n_moves (self->node, error) &&
         check_n_stops (self->stops, error) && sf_check_value_size (unfolded, error) &&
         sf_check_value_size (ink, error);
}

void
sf_slide_write_keys (const SfSlide *self, guint version, GString *out)
{
  sf_write_text_key (out, SF_KEY_TITLE, self->title);
  sf_write_text_key (out, KEY_NOTE, self->note);
  sf_write_text_key (out, KEY_PRIVATE_NOTE, self->private_note);
  write_problem (&self->problem, self->kind, out);
  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++) {
    g_autofree char *value = format_key (self, key, version);

    write_key (out, key->name, value);
  }
}
