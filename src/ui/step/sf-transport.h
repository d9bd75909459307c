#pragma once

/* The buttons and the slider that move a replay. Property: "session". */

#include <gtk/gtk.h>

#define SF_TYPE_TRANSPORT (sf_transport_get_type ())
G_DECLARE_FINAL_TYPE (SfTransport, sf_transport, SF, TRANSPORT, GtkBox)
