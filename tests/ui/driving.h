#pragma once

#include "ui/canvas/sf-canvas.h"
#include "ui/shell/sf-window.h"
#include "waiting.h"

/* Starts the application without a window. It lasts as long as the process. */
void start_application (void);

/* These return once that has happened. Closing checks that the window and its session are gone. */
void present (GtkWindow *window);
SfWindow *open_window (void);
void close_window (SfWindow *window);

/* Has that check include the dialogs, popovers and widgets of our own that `root` now holds. */
void watch_widgets (gpointer root);

void wait_for_frame (gpointer widget);
void activate (gpointer widget, const char *detailed_action);

/* The widgets of a type that are on screen, in `root` or below. */
GPtrArray *find_widgets (gpointer root, GType type);
/* The first of those; NULL if there is none. */
gpointer find_widget (gpointer root, const char *type_name);
/* The newest visible window other than `window`, or NULL. */
GtkWindow *find_dialog (gpointer window);
const char *get_headline (gpointer card);

gboolean press_key (gpointer canvas, guint keyval);
SfScene *draw_canvas (gpointer canvas, SfRect view);
gint64 get_last_shown_row (gpointer table_view);
