#include "ui/lessons/sf-lesson-menu.h"

#include "base/sf-signal.h"
#include "lessons/sf-builtin-lessons.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define RECENT_KEY "recent-lessons"
#define MAX_RECENT 8

static void
list_recent (GMenu *menu, const char *key, GSettings *settings)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, key);

  g_menu_remove_all (menu);
  for (guint i = 0; uris[i] && i < MAX_RECENT; i++) {
    g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
    g_autofree char *path = g_file_get_parse_name (file);
    g_autofree char *name = g_filename_display_basename (path);

    sf_menu_append_text (menu, name, "lesson.open-uri", uris[i]);
  }
  if (!uris[0])
    g_menu_append (menu, _ ("No Recent Lessons"), "lesson.none");
}

void
sf_recent_lessons_set (GSettings *settings, GFile *file, gboolean listed)
{
  g_auto (GStrv) old = g_settings_get_strv (settings, RECENT_KEY);
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MAX_RECENT + 1] = { NULL };
  gboolean allowed;
  guint count = 0;

  g_object_get (gtk_settings_get_default (), "gtk-recent-files-enabled", &allowed, NULL);
  if (listed && allowed)
    uris[count++] = uri;
  for (char **other = old; *other && count < MAX_RECENT; other++) {
    if (!g_str_equal (*other, uri))
      uris[count++] = *other;
  }
  g_settings_set_strv (settings, RECENT_KEY, uris);
}

GMenuModel *
sf_lesson_menu_new (GSettings *settings)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) builtin = g_menu_new ();
  GMenu *files = sf_menu_add_section (menu);
  GMenu *slides = sf_menu_add_section (menu);
  g_autoptr (GMenu) recent = g_menu_new ();

  for (const char *const *name = sf_builtin_lessons; *name; name++) {
    g_autoptr (SfDeck) deck = sf_builtin_lesson_load (*name);

    sf_menu_append_text (builtin, deck->title, "lesson.open-builtin", *name);
  }

  g_menu_prepend_section (menu, _ ("Course"), G_MENU_MODEL (builtin));

  g_menu_append (files, _ ("New Lesson"), "lesson.new");
  g_menu_append (files, _ ("Open…"), "win.open");
  g_menu_append_submenu (files, _ ("Open Recent"), G_MENU_MODEL (recent));
  g_menu_append (files, _ ("Save"), "lesson.save");
  g_menu_append (files, _ ("Save As…"), "lesson.save-as");
  g_menu_append (files, _ ("Export Web Page or Slides…"), "export.lesson");
  g_menu_append (files, _ ("Export Handout…"), "export.handout");
  g_menu_append (files, _ ("Close Lesson"), "lesson.close");
  g_menu_append (slides, _ ("Add Slide"), "lesson.add");
  g_menu_append (slides, _ ("Show Slides"), "lesson.show-slides");
  g_menu_append (slides, _ ("View as a Student"), "lesson.study");

  sf_listen (settings, "changed::" RECENT_KEY, list_recent, recent);
  list_recent (recent, RECENT_KEY, settings);
  return G_MENU_MODEL (menu);
}
