#include "config.h"

#include "ui/shell/sf-application.h"

#include "ui/compat/sf-gtk-fixes.h"
#include "ui/compat/sf-popovers.h"
#include "ui/sf-resources.h"
#include "ui/shell/sf-help.h"
#include "ui/shell/sf-launch.h"
#include "ui/shell/sf-shortcuts.h"
#include "ui/shell/sf-window.h"

#define EXIT_USAGE 2

struct _SfApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (SfApplication, sf_application, ADW_TYPE_APPLICATION)

/* Each window is asked, as it may have unsaved work. */
static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *window = windows; window; window = window->next)
    gtk_window_close (window->data);
}

static void
switch_style_cb (AdwStyleManager *manager, GParamSpec *pspec, GtkStyleProvider *provider)
{
  GdkDisplay *display = gdk_display_get_default ();
  gboolean wanted;

  g_object_get (manager, pspec->name, &wanted, NULL);
  gtk_style_context_remove_provider_for_display (display, provider);
  if (wanted)
    gtk_style_context_add_provider_for_display (display, provider,
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION +
                                                    (g_str_equal (pspec->name, "dark") ? 1 : 2));
}

/* Applies NAME.css while the style manager's property NAME is set. New versions of libadwaita warn
 * about style-dark.css, and old versions of GTK lack the media queries that replace it. */
static void
follow_style (const char *name)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  GtkCssProvider *provider = gtk_css_provider_new ();
  g_autofree char *path = g_strdup_printf ("/org/stoneflip/Stoneflip/%s.css", name);
  g_autofree char *signal = g_strconcat ("notify::", name, NULL);

  gtk_css_provider_load_from_resource (provider, path);
  g_object_set_data_full (G_OBJECT (manager), path, provider, g_object_unref);
  g_signal_connect (manager, signal, G_CALLBACK (switch_style_cb), provider);
  switch_style_cb (manager, g_object_class_find_property (G_OBJECT_GET_CLASS (manager), name),
                   GTK_STYLE_PROVIDER (provider));
}

static void
load_icons_in_thread (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APP_ID));
}

/* The first lookup reads the theme's index, which can be done while the window is being built. */
static void
preload_icon_theme (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, load_icons_in_thread);
}

static void
sf_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "quit", quit_cb } };
  GtkApplication *self = GTK_APPLICATION (application);

  G_APPLICATION_CLASS (sf_application_parent_class)->startup (application);

  sf_mend_font_metrics ();
  sf_keep_frame_memory ();
  preload_icon_theme ();
  gtk_window_set_default_icon_name (APP_ID);
  sf_mend_popovers ();
  follow_style ("dark");
  follow_style ("high-contrast");
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  sf_help_add_actions (self);
  sf_shortcuts_set_accels (self);
}

static void
sf_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (sf_window_new (GTK_APPLICATION (application))));
}

static int
sf_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autoptr (GVariant) request =
      g_variant_dict_lookup_value (options, "request", G_VARIANT_TYPE_VARDICT);

  if (request)
    sf_launch_run (request, command_line, sf_window_new (GTK_APPLICATION (application)));
  else
    g_application_activate (application);
  return EXIT_SUCCESS;
}

static void
sf_application_class_init (SfApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = sf_application_startup;
  application_class->activate = sf_application_activate;
  application_class->command_line = sf_application_command_line;

  /* Nothing else would make the linker take the resources out of the static library. */
  sf_get_resource ();
}

static void
sf_application_init (SfApplication *self)
{
}

SfApplication *
sf_application_new (void)
{
  return g_object_new (SF_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}

static int
pass_request_cb (GApplication *application, GVariantDict *options, GVariant *request)
{
  g_variant_dict_insert_value (options, "request", request);
  return -1;
}

int
sf_application_main (char **arguments)
{
  g_autoptr (GError) error = NULL;
  gboolean wants_version = FALSE;
  g_autoptr (GVariant) request = sf_launch_parse (arguments, &wants_version, &error);
  g_autoptr (SfApplication) self = NULL;

  if (!request) {
    g_printerr ("stoneflip: %s\n", error->message);
    return EXIT_USAGE;
  }
  if (wants_version) {
    g_print ("stoneflip %s\n", PACKAGE_VERSION);
    return EXIT_SUCCESS;
  }

  self = sf_application_new ();
  g_signal_connect (self, "handle-local-options", G_CALLBACK (pass_request_cb), request);
  return g_application_run (G_APPLICATION (self), 1, (char *[]){ arguments[0], NULL });
}
