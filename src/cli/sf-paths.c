#include "cli/sf-paths.h"

#include <glib/gstdio.h>

/* The local file system is asked by name, because the default one starts a D-Bus client. */
GFile *
sf_local_file (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

static gboolean
share_inode (const char *path, const char *other)
{
  GStatBuf a;
  GStatBuf b;

  return g_stat (path, &a) == 0 && g_stat (other, &b) == 0 && a.st_dev == b.st_dev &&
         a.st_ino == b.st_ino;
}

gboolean
sf_paths_are_same_file (const char *path, const char *other)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *other_name = g_path_get_basename (other);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *other_folder = g_path_get_dirname (other);

  return share_inode (path, other) ||
         (g_str_equal (name, other_name) && share_inode (folder, other_folder));
}
