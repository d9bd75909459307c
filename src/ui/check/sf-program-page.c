#include "ui/check/sf-program-page.h"

#include "session/sf-program-check-model.h"
#include "ui/check/sf-program-verdict.h"
#include "ui/compat/sf-alert.h"
#include "ui/shell/sf-shortcuts.h"
#include "ui/shell/sf-split.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfProgramPage {
  AdwBin parent_instance;

  SfSession *session;
  SfProgramCheckModel *model;
  gboolean unconfined; /* the last check was, by the user's leave */

  SfSplit *split;
  GtkMenuButton *language;
  GtkLabel *problem;
  SfDraftEditor *editor;
  GtkLabel *footer;
};

G_DEFINE_FINAL_TYPE (SfProgramPage, sf_program_page, ADW_TYPE_BIN)

static char *
describe_problem (SfProgramIdentity identity)
{
  if (!identity.problem)
    return g_strdup (_ (
        "No judge’s problem is chosen above. The name of your method can tell the problem, or choose one beside the rules."));
  return g_strdup_printf (
      identity.named_by_method
          /* Translators: a title, and a judge and a number, such as "LeetCode 1406". */
          ? _ ("Checked as %s (%s), by the name of its method.")
          : _ ("Checked as %s (%s), the problem chosen above."),
      identity.problem->title, sf_named_problem_get_source (identity.problem).text);
}

static void
refresh (SfProgramPage *self)
{
  SfProgramIdentity identity = sf_program_check_model_get_identity (self->model);
  SfProgramOutcome outcome = sf_program_check_model_get_outcome (self->model);
  g_autofree char *problem = describe_problem (identity);

  gtk_menu_button_set_label (self->language,
                             identity.language ? identity.language->name : _ ("Language"));
  gtk_label_set_text (self->problem, problem);
  gtk_label_set_text (
      self->footer, self->unconfined
                        ? _ ("Ran without the sandbox, with access to your files and the network.")
                        : _ ("Runs on this computer, without your files or the network."));
  sf_draft_editor_set_language (self->editor, identity.language);
  sf_draft_editor_mark_line (self->editor,
                             outcome.report && !outcome.stale ? outcome.report->line : 0);
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "program.check",
      !sf_draft_is_blank (sf_program_check_model_get_draft (self->model)));
}

static void
start (SfProgramPage *self, gboolean unconfined)
{
  self->unconfined = unconfined;
  sf_program_check_model_start (self->model, unconfined);
}

static void
check_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start (SF_PROGRAM_PAGE (widget), FALSE);
}

/* The agreement is for one run, of the text that the question was about. */
static void
answered_cb (gpointer owner, const char *id)
{
  SfProgramPage *self = owner;

  if (g_str_equal (id, "run") && !sf_program_check_model_get_outcome (self->model).stale)
    start (self, TRUE);
}

static void
sandbox_failed_cb (SfProgramPage *self)
{
  const SfAlertResponse responses[] = {
    { "run", _ ("_Run Without Sandbox"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autofree char *body = g_strjoin (
      "\n\n", sf_program_check_model_get_outcome (self->model).error->message,
      _ ("Without it, the program can read, change and delete your files, and use the network. Only run a program that you wrote or trust."),
      NULL);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sf_alert (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Run Without the Sandbox?"),
              body, responses, answered_cb, self);
}

static void
offer_languages (SfProgramPage *self)
{
  g_autoptr (GPropertyAction) action = g_property_action_new ("language", self->model, "language");
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *automatic = sf_menu_add_section (menu);
  GMenu *languages = sf_menu_add_section (menu);

  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (group));
  sf_menu_append_text (automatic, _ ("Automatic"), "editor.language", "");
  for (const SfLanguage *language = sf_languages; language->id; language++)
    sf_menu_append_text (languages, language->name, "editor.language", language->id);
  gtk_menu_button_set_menu_model (self->language, G_MENU_MODEL (menu));
}

SfDraftEditor *
sf_program_page_get_editor (SfProgramPage *self)
{
  g_return_val_if_fail (SF_IS_PROGRAM_PAGE (self), NULL);

  return self->editor;
}

void
sf_program_page_cancel (SfProgramPage *self)
{
  g_return_if_fail (SF_IS_PROGRAM_PAGE (self));

  sf_program_check_model_cancel (self->model);
}

static void
follow_session (SfProgramPage *self)
{
  self->model = sf_program_check_model_new (self->session);
  sf_draft_editor_set_draft (self->editor, sf_program_check_model_get_draft (self->model));
  g_object_set (self->split, "end",
                g_object_new (SF_TYPE_PROGRAM_VERDICT, "model", self->model, NULL), NULL);
  sf_split_set_share (self->split, 0.51);
  offer_languages (self);
  sf_listen (self->model, "changed", refresh, self);
  sf_listen (self->model, "sandbox-failed", sandbox_failed_cb, self);
  refresh (self);
}

/* GTK may keep the widgets of a closed window for a while, but no process may outlive it. */
static void
sf_program_page_unrealize (GtkWidget *widget)
{
  sf_program_page_cancel (SF_PROGRAM_PAGE (widget));

  GTK_WIDGET_CLASS (sf_program_page_parent_class)->unrealize (widget);
}

static void
sf_program_page_dispose (GObject *object)
{
  g_clear_object (&SF_PROGRAM_PAGE (object)->model);

  G_OBJECT_CLASS (sf_program_page_parent_class)->dispose (object);
}

static void
sf_program_page_class_init (SfProgramPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_program_page_dispose;
  widget_class->unrealize = sf_program_page_unrealize;

  g_type_ensure (SF_TYPE_DRAFT_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("check/sf-program-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfProgramPage, split);
  gtk_widget_class_bind_template_child (widget_class, SfProgramPage, language);
  gtk_widget_class_bind_template_child (widget_class, SfProgramPage, problem);
  gtk_widget_class_bind_template_child (widget_class, SfProgramPage, editor);
  gtk_widget_class_bind_template_child (widget_class, SfProgramPage, footer);
  gtk_widget_class_install_action (widget_class, "program.check", NULL, check_cb);
  sf_class_bind_session (klass, SfProgramPage, follow_session);
}

static void
sf_program_page_init (SfProgramPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_shortcut_controller_set_scope (
      GTK_SHORTCUT_CONTROLLER (sf_shortcuts_add (self, SF_KEYS_PROGRAM, GTK_PHASE_CAPTURE)),
      GTK_SHORTCUT_SCOPE_GLOBAL);
}
