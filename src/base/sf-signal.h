#pragma once

/* Shorthands for the signals and properties of GObjects. */

#include <glib-object.h>

#define SF_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

/* A signal without arguments. Models say only that something changed, and views then ask. */
static inline guint
sf_signal_new (gpointer klass, const char *name)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static inline guint
sf_signal_new_with (gpointer klass, const char *name, GType argument)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, argument);
}

/* Calls `callback (listener)` on that signal, for as long as the listener lives. */
#define sf_listen(source, name, callback, listener)                                                \
  g_signal_connect_object ((source), (name), G_CALLBACK (callback), (listener), G_CONNECT_SWAPPED)
