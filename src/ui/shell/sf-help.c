#include "config.h"

#include "ui/shell/sf-help.h"

#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

static void
show_built (const char *resource, GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = parent ? gtk_builder_new_from_resource (resource) : NULL;

  if (builder)
    sf_dialog_present (gtk_builder_get_object (builder, "window"), parent);
}

void
sf_show_help (GtkWindow *parent)
{
  show_built (SF_UI_RESOURCE ("shell/sf-help.ui"), parent);
}

void
sf_show_shortcuts (GtkWindow *parent)
{
  show_built (SF_UI_RESOURCE ("shell/sf-shortcuts.ui"), parent);
}

void
sf_show_about (GtkWindow *parent)
{
  if (parent)
    adw_show_about_window (parent, "application-name", "Stoneflip", "application-icon", APP_ID,
                           "version", PACKAGE_VERSION, "developer-name",
                           _ ("The Stoneflip authors"), "comments",
                           _ ("See who wins a game, and why"), "license-type", GTK_LICENSE_MIT_X11,
                           /* Translators: say here who or what made the translation. */
                           "translator-credits", _ ("translator-credits"), NULL);
}
