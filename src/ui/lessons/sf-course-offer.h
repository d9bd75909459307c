#pragma once

/* Offers the built-in lessons to a new user, in one window only. It goes away when it is dismissed,
 * when any lesson opens, and when a presentation starts. */

#include "lessons/sf-lesson.h"
#include "session/sf-session.h"

#include <gtk/gtk.h>

#define SF_TYPE_COURSE_OFFER (sf_course_offer_get_type ())
G_DECLARE_FINAL_TYPE (SfCourseOffer, sf_course_offer, SF, COURSE_OFFER, GtkBox)

/* NULL if the offer has been made before. */
GtkWidget *sf_course_offer_new (GSettings *settings, SfSession *session, SfLesson *lesson);
