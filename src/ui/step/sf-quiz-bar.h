#pragma once

/* The question, the ways to answer it, and the tally. Property: "session". */

#include <gtk/gtk.h>

#define SF_TYPE_QUIZ_BAR (sf_quiz_bar_get_type ())
G_DECLARE_FINAL_TYPE (SfQuizBar, sf_quiz_bar, SF, QUIZ_BAR, GtkBox)
