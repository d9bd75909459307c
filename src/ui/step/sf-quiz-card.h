#pragma once

/* A question of the quiz with its choices and its number, then the right answer beside the one that
 * was given, and at last how the round went. Property: "session". */

#include <gtk/gtk.h>

#define SF_TYPE_QUIZ_CARD (sf_quiz_card_get_type ())
G_DECLARE_FINAL_TYPE (SfQuizCard, sf_quiz_card, SF, QUIZ_CARD, GtkBox)
