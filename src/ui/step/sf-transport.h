#pragma once

/* The buttons and the slider that move a replay. */

#include "session/sf-session.h"

#include <gtk/gtk.h>

#define SF_TYPE_TRANSPORT (sf_transport_get_type ())
G_DECLARE_FINAL_TYPE (SfTransport, sf_transport, SF, TRANSPORT, GtkBox)

GtkWidget *sf_transport_new (SfSession *session);
