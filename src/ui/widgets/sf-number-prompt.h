#pragma once

/* A popover that asks for one whole number. */

#include <gtk/gtk.h>

typedef struct {
  const char *title;
  const char *text;
  gboolean select; /* typing replaces the text */
  gint64 low;
  gint64 high;
  void (*entered) (GtkWidget *parent, gint64 value);
} SfNumberPrompt;

void sf_number_prompt_show (const SfNumberPrompt *prompt, GtkWidget *parent, GdkRectangle area);

/* Reads a whole number as people type it. The error is for them to read. */
gboolean sf_parse_typed_number (const char *text, gint64 low, gint64 high, gint64 *value,
                                GError **error);
