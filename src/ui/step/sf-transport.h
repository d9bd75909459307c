#pragma once

/* The buttons and the slider that move a replay, and the switch of the quiz. It takes the focus as
 * it appears, so that the arrow keys and Space step. Property: "session". */

#include <gtk/gtk.h>

#define SF_TYPE_TRANSPORT (sf_transport_get_type ())
G_DECLARE_FINAL_TYPE (SfTransport, sf_transport, SF, TRANSPORT, GtkBox)
