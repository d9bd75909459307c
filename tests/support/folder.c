#include "folder.h"

#include <glib/gstdio.h>

Folder *
folder_new (void)
{
  Folder *path = g_dir_make_tmp ("stoneflip-XXXXXX", NULL);

  g_assert_nonnull (path);
  return path;
}

guint
folder_count (const char *path)
{
  g_autoptr (GDir) entries = g_dir_open (path, 0, NULL);
  guint count = 0;

  while (entries && g_dir_read_name (entries))
    count++;
  return count;
}

void
folder_free (Folder *path)
{
  const char *argv[] = { "rm", "-r", "-f", path, NULL };

  g_chmod (path, 0700);
  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, NULL, NULL));
  g_free (path);
}
