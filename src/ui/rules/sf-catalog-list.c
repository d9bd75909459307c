#include "ui/rules/sf-catalog-list.h"

#include "games/sf-games.h"
#include "session/sf-catalog.h"
#include "session/sf-session.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define MAX_QUERY_LENGTH 100

struct _SfCatalogList {
  GtkBox parent_instance;

  SfSession *session;
  GtkEditable *search;
  GtkBox *groups;
  GtkWidget *nothing;
  GPtrArray *rows;
  GtkWidget *best; /* the row that Enter in the field chooses, or NULL */
};

G_DEFINE_FINAL_TYPE (SfCatalogList, sf_catalog_list, GTK_TYPE_BOX)

static guint done_signal;

static const SfCatalogEntry *
get_entry (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), "entry");
}

static void
mark_current (SfCatalogList *self)
{
  const SfNamedProblem *named = sf_session_get_named_problem (self->session);
  const SfRules *rules = sf_session_get_problem (self->session).rules;

  for (guint i = 0; i < self->rows->len; i++) {
    const SfCatalogEntry *entry = get_entry (self->rows->pdata[i]);

    gtk_toggle_button_set_active (self->rows->pdata[i],
                                  entry->named == named && sf_rules_equal (entry->rules, rules));
  }
}

static void
choose (SfCatalogList *self, GtkWidget *row)
{
  const SfCatalogEntry *entry = get_entry (row);

  g_signal_emit (self, done_signal, 0);
  if (entry->named)
    sf_session_choose_problem (self->session, entry->named);
  else
    sf_session_set_rules (self->session, entry->rules);
  sf_session_set_game (self->session, entry->rules->game);
  mark_current (self);
}

static void
search_changed_cb (SfCatalogList *self)
{
  const char *query = gtk_editable_get_text (self->search);
  SfSearchMatch best = SF_MATCHES_NOT;

  self->best = NULL;
  for (guint i = 0; i < self->rows->len; i++)
    gtk_widget_set_visible (gtk_widget_get_parent (self->rows->pdata[i]), FALSE);
  for (guint i = 0; i < self->rows->len; i++) {
    GtkWidget *row = self->rows->pdata[i];
    SfSearchMatch match = sf_catalog_entry_match (get_entry (row), query);

    gtk_widget_set_visible (row, match != SF_MATCHES_NOT);
    if (match != SF_MATCHES_NOT)
      gtk_widget_set_visible (gtk_widget_get_parent (row), TRUE);
    if (match > best && *query) {
      best = match;
      self->best = row;
    }
  }
  gtk_widget_set_visible (self->nothing, *query && !self->best);
}

static void
search_activated_cb (SfCatalogList *self)
{
  if (self->best)
    choose (self, self->best);
}

static void
search_stopped_cb (SfCatalogList *self)
{
  g_signal_emit (self, done_signal, 0);
}

static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  if (style)
    gtk_widget_add_css_class (label, style);
  return label;
}

/* Its text is cut short where the popover is too narrow. */
static GtkWidget *
new_line (const char *text, const char *style)
{
  GtkWidget *label = new_label (text, style);

  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand", TRUE,
                NULL);
  return label;
}

/* A judge's title does not tell the rules, so they stand below it. */
static GtkWidget *
new_row (const SfCatalogEntry *entry)
{
  g_autofree char *rules = sf_rules_describe (entry->rules, SF_WORDS_FULL);
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", grid, "has-frame", FALSE, NULL);
  g_autofree char *tooltip = NULL;

  gtk_grid_attach (grid, new_line (entry->title, NULL), 0, 0, 1, 1);
  if (entry->named) {
    g_autofree char *brief = sf_rules_describe (entry->rules, SF_WORDS_BRIEF);
    SfPhrase source = sf_named_problem_get_source (entry->named);

    gtk_grid_attach (grid, new_label (source.text, "quiet"), 1, 0, 1, 1);
    gtk_grid_attach (grid, new_line (brief, "quiet"), 0, 1, 2, 1);
    tooltip = g_strjoin ("\n", source.text, rules, _ (entry->named->task), NULL);
  }
  gtk_widget_set_tooltip_text (row, tooltip ? tooltip : rules);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, entry->title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, tooltip ? tooltip : rules,
                                  -1);
  g_object_set_data (G_OBJECT (row), "entry", (gpointer) entry);
  return row;
}

static void
add_group (SfCatalogList *self, const SfGame *game)
{
  GArray *entries = sf_catalog_get_entries (game);
  GtkBox *group = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  g_object_set_data_full (G_OBJECT (group), "entries", entries, (GDestroyNotify) g_array_unref);
  gtk_box_append (group, new_label (_ (game->name), "heading"));
  for (guint i = 0; i < entries->len; i++) {
    GtkWidget *row = new_row (&g_array_index (entries, SfCatalogEntry, i));

    sf_listen (row, "clicked", choose, self);
    gtk_box_append (group, row);
    g_ptr_array_add (self->rows, row);
  }
  gtk_box_append (self->groups, GTK_WIDGET (group));
}

static void
follow_session (SfCatalogList *self)
{
  add_group (self, sf_session_get_game (self->session));
  for (const SfGame *const *game = sf_games; *game; game++) {
    if (*game != sf_session_get_game (self->session))
      add_group (self, *game);
  }
  sf_listen (self->session, "problem-changed", mark_current, self);
  mark_current (self);
}

/* The arrows move among the rows. Tab leaves them, or the form below would be dozens of keys away.
 */
static gboolean
sf_catalog_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SfCatalogList *self = SF_CATALOG_LIST (widget);
  gboolean in_rows = gtk_widget_get_focus_child (GTK_WIDGET (self->groups)) != NULL;

  if (in_rows && direction == GTK_DIR_TAB_FORWARD)
    return FALSE;
  if (direction == GTK_DIR_TAB_BACKWARD && (in_rows || !gtk_widget_get_focus_child (widget)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->search));
  return GTK_WIDGET_CLASS (sf_catalog_list_parent_class)->focus (widget, direction);
}

static void
sf_catalog_list_dispose (GObject *object)
{
  g_ptr_array_set_size (SF_CATALOG_LIST (object)->rows, 0);

  G_OBJECT_CLASS (sf_catalog_list_parent_class)->dispose (object);
}

static void
sf_catalog_list_finalize (GObject *object)
{
  g_ptr_array_unref (SF_CATALOG_LIST (object)->rows);

  G_OBJECT_CLASS (sf_catalog_list_parent_class)->finalize (object);
}

static void
sf_catalog_list_class_init (SfCatalogListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_catalog_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = sf_catalog_list_finalize;
  widget_class->focus = sf_catalog_list_focus;
  done_signal = sf_signal_new (klass, "done");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("rules/sf-catalog-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfCatalogList, search);
  gtk_widget_class_bind_template_child (widget_class, SfCatalogList, groups);
  gtk_widget_class_bind_template_child (widget_class, SfCatalogList, nothing);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_stopped_cb);
  sf_class_bind_session (klass, SfCatalogList, follow_session);
}

static void
sf_catalog_list_init (SfCatalogList *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_limit_text (self->search, MAX_QUERY_LENGTH);
}
