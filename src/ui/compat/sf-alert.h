#pragma once

/* Asks a question in an AdwMessageDialog, which later versions of libadwaita replace. */

#include <adwaita.h>

typedef struct {
  const char *id;
  const char *label;
  AdwResponseAppearance appearance; /* the suggested one is the default */
} SfAlertResponse;

typedef void (*SfAlertAnswered) (gpointer owner, const char *id);

/* `responses` ends with an empty one, and Cancel comes before them with the id "cancel". `answered`
 * is not called once `owner`, a GObject, is gone. */
void sf_alert (GtkWindow *parent, const char *heading, const char *body,
               const SfAlertResponse *responses, SfAlertAnswered answered, gpointer owner);
