#include "checker/sf-usage.h"

#include <unistd.h>

/* The fields of /proc/PID/stat, counted from the one after the name. */
enum {
  FIELD_STATE = 0,
  FIELD_FIRST_TIME = 11,
  FIELD_LAST_TIME = 14,
  FIELD_RESIDENT_PAGES = 21,
};

/* A tree that keeps growing is not followed for ever. */
#define MOST_PROCESSES 1000

/* The words of a file after its last bracket; none if the thread has ended. */
static GStrv
read_words (const char *tasks, const char *thread, const char *name)
{
  g_autofree char *path = g_build_filename (tasks, thread, name, NULL);
  g_autofree char *text = NULL;
  char *bracket;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return g_new0 (char *, 1);
  bracket = strrchr (text, ')');
  return g_strsplit (g_strstrip (bracket ? bracket + 1 : text), " ", -1);
}

static void
add_process (SfUsage *usage, const char *pid)
{
  g_autofree char *tasks = g_build_filename ("/proc", pid, "task", NULL);
  g_autoptr (GDir) threads = g_dir_open (tasks, 0, NULL);
  g_auto (GStrv) fields = read_words ("/proc", pid, "stat");
  guint64 pages = 0;
  const char *thread;

  if (!threads || g_strv_length (fields) <= FIELD_RESIDENT_PAGES ||
      ++usage->n_processes > MOST_PROCESSES)
    return;
  for (int i = FIELD_FIRST_TIME; i <= FIELD_LAST_TIME; i++)
    usage->seconds += g_ascii_strtod (fields[i], NULL) / (double) sysconf (_SC_CLK_TCK);

  while ((thread = g_dir_read_name (threads))) {
    g_auto (GStrv) own = read_words (tasks, thread, "stat");
    g_auto (GStrv) children = read_words (tasks, thread, "children");

    /* Threads share their memory, but one that has ended shows none. */
    if (g_strv_length (own) > FIELD_RESIDENT_PAGES) {
      usage->runnable |= strpbrk (own[FIELD_STATE], "RD") != NULL;
      pages = MAX (pages, g_ascii_strtoull (own[FIELD_RESIDENT_PAGES], NULL, 10));
    }
    for (char **child = children; *child; child++)
      add_process (usage, *child);
  }
  usage->memory += pages * (guint64) sysconf (_SC_PAGESIZE);
}

SfUsage
sf_usage_measure (GPid root)
{
  g_autofree char *pid = g_strdup_printf ("%d", root);
  SfUsage usage = { 0 };

  add_process (&usage, pid);
  return usage;
}
