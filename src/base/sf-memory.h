#pragma once

/* Allocates the large blocks that tables and positions take. */

#include <glib.h>

/* As g_malloc(), for a block that is about to be filled from its start. A large one gets huge
 * pages where the system has them: taking memory page by page costs more than filling it. */
gpointer sf_alloc_large (gsize size);
/* The same, as g_try_malloc0(). */
gpointer sf_try_alloc0_large (gsize size);
