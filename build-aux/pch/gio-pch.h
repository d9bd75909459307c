/* Precompiled for the libraries without GTK. */

#include <gio/gio.h>
