#include "export/sf-worksheet-options.h"

#include "base/sf-enum.h"
#include "base/sf-error.h"

#include <glib/gi18n.h>

#define FONT ((SfFont){ SF_INK_DIM, 8.5, .monospace = TRUE, .max_width = SF_PAGE_ROOM.width })
#define MAX_LINES 14
/* The shell takes these as they are. */
#define PLAIN G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+,-./"

void
sf_worksheet_options_init (SfWorksheetOptions *self, const SfWorksheetOptions *other)
{
  *self = *other;
  self->rules = other->rules ? sf_rules_ref (other->rules) : NULL;
  self->title = g_strdup (other->title);
  self->groups = g_strdupv (other->groups);
  self->positions = g_strdupv (other->positions);
}

void
sf_worksheet_options_clear (SfWorksheetOptions *self)
{
  g_clear_pointer (&self->rules, sf_rules_unref);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->groups, g_strfreev);
  g_clear_pointer (&self->positions, g_strfreev);
}

static void
add_flag (GPtrArray *words, const char *name, const char *value)
{
  g_autofree char *quoted = g_shell_quote (value);

  g_ptr_array_add (
      words,
      g_strdup_printf ("--%s=%s", name, *value && !value[strspn (value, PLAIN)] ? value : quoted));
}

static void
add_number (GPtrArray *words, const char *name, gint64 value)
{
  g_ptr_array_add (words, g_strdup_printf ("--%s=%" G_GINT64_FORMAT, name, value));
}

static void
add_rules (GPtrArray *words, const SfRules *rules)
{
  g_autoptr (SfRules) defaults = sf_rules_new (rules->game, NULL);

  for (guint i = 0; i < rules->game->n_rules; i++) {
    const SfRuleSpec *spec = &rules->game->rules[i];

    if (g_str_equal (rules->values[i].text, defaults->values[i].text))
      continue;
    if (spec->kind == SF_RULE_FLAG)
      g_ptr_array_add (words, g_strconcat ("--", spec->id, NULL));
    else
      add_flag (words, spec->id, rules->values[i].text);
  }
}

static GPtrArray *
list_words (const SfWorksheetOptions *sheets)
{
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (words, g_strconcat ("stoneflip-cli worksheet ", sheets->rules->game->id, NULL));
  add_rules (words, sheets->rules);
  add_number (words, "sheets", sheets->n_sheets);
  if (sheets->n_sheets > 0) {
    add_number (words, "seed", (gint64) sheets->seed);
    add_number (words, "length", (gint64) sheets->random.length);
    if (sheets->rules->game->notation->random_range) {
      add_number (words, "min", sheets->random.low);
      add_number (words, "max", sheets->random.high);
    }
    add_flag (words, "such-that", sf_enum_to_id (SF_TYPE_POSITION_FILTER, sheets->random.filter));
  }
  if (sheets->tasks != SF_ALL_TASKS) {
    g_autofree char *tasks = sf_enum_set_to_ids (SF_TYPE_TASKS, sheets->tasks, ",");

    add_flag (words, "tasks", tasks);
  }
  if (*sheets->title)
    add_flag (words, "title", sheets->title);
  for (char **group = sheets->groups; *group; group++)
    add_flag (words, "group", *group);
  for (char **position = sheets->positions; *position; position++)
    add_flag (words, "position", *position);
  return words;
}

/* Lines end as the shell has it, so that they can be pasted. */
SfScene *
sf_worksheet_options_draw_imprint (const SfWorksheetOptions *sheets, GError **error)
{
  g_autoptr (GPtrArray) words = list_words (sheets);
  g_autoptr (SfScene) vbox = sf_vbox_new (SF_PAGE_ROOM.width);
  g_autoptr (GString) line = g_string_new (words->pdata[0]);
  guint n_lines = 1;

  for (guint i = 1; i < words->len; i++) {
    g_autofree char *longer = g_strdup_printf ("%s %s \\", line->str, (char *) words->pdata[i]);

    if (sf_text_width (longer, FONT) > vbox->view.width) {
      sf_vbox_add_line (vbox, g_string_append (line, " \\")->str, FONT, 0);
      g_string_assign (line, words->pdata[i]);
      n_lines++;
    } else {
      g_string_append_printf (line, " %s", (char *) words->pdata[i]);
    }
  }
  sf_vbox_add_line (vbox, line->str, FONT, 0);
  if (n_lines <= MAX_LINES)
    return g_steal_pointer (&vbox);

  sf_refuse (error, SF_ERROR_LIMIT,
             _ ("The foot of a sheet lists your groups and positions, and has no room for so many. "
                "Make two sets of sheets."));
  return NULL;
}
