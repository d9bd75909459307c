#include "games/sf-options.h"

#include "base/sf-error.h"
#include "games/sf-games.h"
#include "input/sf-decode.h"

#include <glib/gi18n.h>

typedef struct {
  const char *id; /* games share the flag of rules with one id */
  char *help;
  char *placeholder;
  char *text;
  gboolean set;
} Flag;

struct SfRuleOptions {
  Flag *flags;
  GOptionEntry *entries;
  guint n_flags;
  char *problem_id;
};

static char *
name_values (const SfRuleSpec *spec)
{
  GString *names;

  if (spec->kind == SF_RULE_FLAG)
    return NULL;
  if (spec->kind != SF_RULE_CHOICE)
    /* Translators: these stand for the value of a flag in --help, as in --take=COUNTS. */
    return g_strdup (spec->kind == SF_RULE_COUNTS ? _ ("COUNTS") : _ ("TEXT"));

  names = g_string_new (NULL);
  for (const SfRuleChoice *choice = spec->choices; choice->id; choice++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? "|" : "", choice->id);
  return g_string_free (names, FALSE);
}

static void
add_flag (SfRuleOptions *self, const SfGame *game, const SfRuleSpec *spec)
{
  char *help = g_strdup_printf ("%s: %s", game->id, _ (spec->help));
  gboolean bare = spec->kind == SF_RULE_FLAG;
  Flag *flag;

  for (guint i = 0; i < self->n_flags; i++) {
    if (g_str_equal (self->flags[i].id, spec->id)) {
      self->entries[i].description = self->flags[i].help =
          sf_join_texts (self->flags[i].help, "; ", help);
      return;
    }
  }

  flag = &self->flags[self->n_flags];
  *flag = (Flag){ spec->id, help, name_values (spec) };
  /* As file names the values arrive byte for byte, where strings would fail in the C locale. */
  self->entries[self->n_flags++] = (GOptionEntry){
    .long_name = spec->id,
    .arg = bare ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
    .arg_data = bare ? (gpointer) &flag->set : (gpointer) &flag->text,
    .description = flag->help,
    .arg_description = flag->placeholder,
  };
}

SfRuleOptions *
sf_rule_options_new (void)
{
  SfRuleOptions *self = g_new0 (SfRuleOptions, 1);
  guint n_rules = 0;

  for (const SfGame *const *game = sf_games; *game; game++)
    n_rules += (*game)->n_rules;
  self->flags = g_new0 (Flag, n_rules);
  self->entries = g_new0 (GOptionEntry, n_rules + 2);

  for (const SfGame *const *game = sf_games; *game; game++) {
    for (guint i = 0; i < (*game)->n_rules; i++)
      add_flag (self, *game, &(*game)->rules[i]);
  }
  self->entries[self->n_flags] = (GOptionEntry){
    .long_name = "problem",
    .arg = G_OPTION_ARG_FILENAME,
    .arg_data = &self->problem_id,
    .description = _ ("The game and the rules of a judge’s problem, such as leetcode-1406"),
    /* Translators: stands for the value of a flag in --help, as in --problem=ID. */
    .arg_description = _ ("ID"),
  };
  return self;
}

void
sf_rule_options_free (SfRuleOptions *self)
{
  for (guint i = 0; i < self->n_flags; i++) {
    g_free (self->flags[i].help);
    g_free (self->flags[i].placeholder);
    g_free (self->flags[i].text);
  }
  g_free (self->flags);
  g_free (self->entries);
  g_free (self->problem_id);
  g_free (self);
}

const GOptionEntry *
sf_rule_options_get_entries (const SfRuleOptions *self)
{
  return self->entries;
}

static const char *
get_value (const Flag *flag)
{
  return flag->set ? "true" : flag->text;
}

gboolean
sf_rule_options_get_problem (const SfRuleOptions *self, const SfNamedProblem **problem,
                             GError **error)
{
  g_autofree char *id = self->problem_id ? sf_decode_string (self->problem_id) : NULL;

  *problem = id ? sf_named_problem_find (id, error) : NULL;
  return *problem || !id;
}

const SfGame *
sf_rule_options_get_game (const SfRuleOptions *self)
{
  const SfGame *closest = NULL;
  const SfNamedProblem *problem;
  guint most = 0;

  /* Asking for the rules then reports the problem that does not exist. */
  if (!sf_rule_options_get_problem (self, &problem, NULL))
    return sf_games[0];
  if (problem)
    return sf_named_problem_get_game (problem);

  for (const SfGame *const *game = sf_games; *game; game++) {
    g_autoptr (SfRules) rules = sf_rule_options_get_rules (self, *game, NULL);
    guint fit = 0;

    for (guint i = 0; i < self->n_flags; i++) {
      for (guint rule = 0; get_value (&self->flags[i]) && rule < (*game)->n_rules; rule++)
        fit += g_str_equal ((*game)->rules[rule].id, self->flags[i].id);
    }
    if (rules && fit > 0)
      return *game;
    if (fit > most) {
      most = fit;
      closest = *game;
    }
  }
  return closest;
}

/* A flag may repeat what the problem says. */
static SfRules *
get_rules_of_problem (const SfRuleOptions *self, const SfNamedProblem *problem, const SfGame *game,
                      GError **error)
{
  g_autoptr (SfRules) rules = sf_named_problem_new_rules (problem);

  if (game != rules->game) {
    sf_refuse (error, SF_ERROR_USAGE, _ ("The problem “%s” is one of the game “%s”, not of “%s”."),
               problem->id, rules->game->id, game->id);
    return NULL;
  }
  for (guint i = 0; i < self->n_flags; i++) {
    const char *value = get_value (&self->flags[i]);
    g_autoptr (SfRules) changed =
        value ? sf_rules_with (rules, self->flags[i].id, value, NULL) : NULL;

    if (value && !(changed && sf_rules_equal (changed, rules))) {
      sf_refuse (
          error, SF_ERROR_USAGE,
          /* Translators: the second %s is the name of a flag, as in --take. */
          _ ("The problem “%s” has its own rules, and --%s would change them. Leave out one of the two."),
          problem->id, self->flags[i].id);
      return NULL;
    }
  }
  return g_steal_pointer (&rules);
}

SfRules *
sf_rule_options_get_rules (const SfRuleOptions *self, const SfGame *game, GError **error)
{
  const SfNamedProblem *problem;
  SfRules *rules;

  if (!sf_rule_options_get_problem (self, &problem, error))
    return NULL;
  if (problem)
    return get_rules_of_problem (self, problem, game, error);

  rules = sf_rules_new (game, NULL);
  for (guint i = 0; rules && i < self->n_flags; i++) {
    const Flag *flag = &self->flags[i];

    if (get_value (flag)) {
      g_autoptr (SfRules) before = rules;

      rules = sf_rules_with (before, flag->id, get_value (flag), error);
    }
  }
  return rules;
}
