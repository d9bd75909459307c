#pragma once

/* The Lessons menu and its list of recent files. */

#include <gtk/gtk.h>

/* It uses the "lesson" actions. Its recent files follow `settings`. */
GMenuModel *sf_lesson_menu_new (GSettings *settings);

/* Puts `file` first among the recent files, or takes it out. */
void sf_recent_lessons_set (GSettings *settings, GFile *file, gboolean listed);
