#pragma once

/* Prints a scene. */

#include "scene/sf-scene.h"

#include <gtk/gtk.h>

/* Once it is run, it prints the scene on one page. Takes over `scene`. */
GtkPrintOperation *sf_print_operation_new (SfScene *scene);
