#include "ui/widgets/sf-text-limit.h"

#include "base/sf-number.h"
#include "base/sf-signal.h"
#include "ui/shell/sf-toasts.h"

#include <glib/gi18n.h>

typedef struct {
  guint max_length;
  /* GTK deletes a selection before it inserts what replaces it. Both are one change, which ends
   * when the field notifies of its "text"; until then, this is the text that was deleted. */
  char *deleted;
} Limit;

static Limit *
get_limit (gpointer field)
{
  return g_object_get_data (field, "text-limit");
}

static void
limit_free (gpointer data)
{
  g_free (((Limit *) data)->deleted);
  g_free (data);
}

static void
set_deleted (gpointer field, char *text)
{
  g_free (get_limit (field)->deleted);
  get_limit (field)->deleted = text;
}

static void
change_ended_cb (GtkWidget *field)
{
  set_deleted (field, NULL);
}

/* If the new text is too long, it says so and returns the text to insert in its place. A field
 * that is out of sight gets its text from the program, not from the user. */
static char *
refuse_excess (GtkWidget *field, glong length, const char *text, int n_bytes)
{
  Limit *limit = get_limit (field);
  g_autofree char *message = NULL;

  if (!gtk_widget_get_mapped (field) || length + g_utf8_strlen (text, n_bytes) <= limit->max_length)
    return NULL;

  message = g_strdup_printf (
      ngettext ("Nothing was added: this field has a limit of %s character.",
                "Nothing was added: this field has a limit of %s characters.", limit->max_length),
      sf_number_grouped (limit->max_length).text);
  gtk_widget_error_bell (field);
  sf_toast (field, message);
  return limit->deleted ? g_steal_pointer (&limit->deleted) : g_strdup ("");
}

static void
entry_delete_cb (GtkWidget *field, int start, int end, GtkEditable *editable)
{
  set_deleted (field, gtk_editable_get_chars (editable, start, end));
}

static void
entry_insert_cb (GtkWidget *field, const char *text, int n_bytes, int *place, GtkText *editable)
{
  g_autofree char *kept = refuse_excess (field, gtk_text_get_text_length (editable), text, n_bytes);

  if (!kept)
    return;
  g_signal_stop_emission_by_name (editable, "insert-text");
  *place += (int) gtk_entry_buffer_insert_text (gtk_text_get_buffer (editable), *place, kept, -1);
}

static void
view_delete_cb (GtkWidget *field, GtkTextIter *start, GtkTextIter *end)
{
  set_deleted (field, gtk_text_iter_get_text (start, end));
}

static void
view_insert_cb (GtkWidget *field, GtkTextIter *place, const char *text, int n_bytes,
                GtkTextBuffer *buffer)
{
  g_autofree char *kept =
      refuse_excess (field, gtk_text_buffer_get_char_count (buffer), text, n_bytes);

  if (!kept)
    return;
  g_signal_stop_emission_by_name (buffer, "insert-text");
  if (*kept)
    gtk_text_buffer_insert (buffer, place, kept, -1);
}

void
sf_limit_text (gpointer field, guint max_length)
{
  g_return_if_fail (GTK_IS_EDITABLE (field) || GTK_IS_TEXT_VIEW (field));

  g_object_set_data_full (field, "text-limit", g_memdup2 (&(Limit){ max_length }, sizeof (Limit)),
                          limit_free);
  if (GTK_IS_TEXT_VIEW (field)) {
    GtkTextBuffer *buffer = gtk_text_view_get_buffer (field);

    /* An entry holds back its notifications like this by itself. */
    g_signal_connect (buffer, "begin-user-action", G_CALLBACK (g_object_freeze_notify), NULL);
    g_signal_connect (buffer, "end-user-action", G_CALLBACK (g_object_thaw_notify), NULL);
    sf_listen (buffer, "delete-range", view_delete_cb, field);
    sf_listen (buffer, "insert-text", view_insert_cb, field);
    sf_listen (buffer, "notify::text", change_ended_cb, field);
  } else {
    sf_listen (gtk_editable_get_delegate (field), "delete-text", entry_delete_cb, field);
    sf_listen (gtk_editable_get_delegate (field), "insert-text", entry_insert_cb, field);
    sf_listen (field, "notify::text", change_ended_cb, field);
  }
}
