#include "ui/check/sf-draft-editor.h"

#include "session/sf-property.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/shell/sf-closing.h"
#include "ui/shell/sf-toasts.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

/* GtkTextView lays out a whole line for each key. */
#define MOST_SHOWN_BYTES 200000
#define LONGEST_SHOWN_LINE 10000

struct _SfDraftEditor {
  GtkBox parent_instance;

  SfDraft *draft;
  const char *label;
  const char *placeholder;
  const SfLanguage *language;
  guint marked_line;

  GtkWidget *page;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkTextTag *mark;
  GtkLabel *placeholder_label;
  GtkWidget *summary; /* while it is visible, the buffer holds the text before the draft's */
  GtkLabel *summary_label;
  GtkWidget *undo_button;
};

G_DEFINE_FINAL_TYPE (SfDraftEditor, sf_draft_editor, GTK_TYPE_BOX)

static gboolean
can_show (const char *text, gsize length)
{
  gsize line_start = 0;

  for (gsize i = 0; i < length && length <= MOST_SHOWN_BYTES; i++) {
    if (text[i] == '\n')
      line_start = i;
    else if (i - line_start > LONGEST_SHOWN_LINE)
      return FALSE;
  }
  return length <= MOST_SHOWN_BYTES;
}

static void
show_summary (SfDraftEditor *self, gboolean shown)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  sf_widget_set_shown (self->summary, shown);
  sf_widget_set_shown (self->page, !shown);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
buffer_changed_cb (SfDraftEditor *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->placeholder_label), *text == '\0');
  if (gtk_widget_get_visible (self->summary))
    show_summary (self, FALSE);
  sf_draft_set_text (self->draft, text);
}

static void
put_aside (SfDraftEditor *self, const char *text, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *size = g_format_size (length);
  g_autofree char *copy = NULL;
  g_autofree char *summary =
      /* Translators: %s is a size, as "1.2 MB". */
      g_strdup_printf (_ ("This text of %s is too long to show, but all of it is checked."), size);

  if (!sf_draft_check_size (self->draft, length, &error)) {
    sf_toast (self, error->message);
    return;
  }
  copy = g_strndup (text, length);
  gtk_label_set_text (self->summary_label, summary);
  show_summary (self, TRUE);
  sf_draft_set_text (self->draft, copy);
}

static void
take_back_cb (SfDraftEditor *self, GObject *toast)
{
  sf_draft_editor_load_text (self, g_object_get_data (toast, "text"));
}

/* The buffer's own history never held the long text. */
static void
go_back_cb (SfDraftEditor *self)
{
  AdwToast *toast = sf_toast_with_button (self, _ ("The long text was removed"), _ ("Undo"));

  g_object_set_data_full (G_OBJECT (toast), "text", g_strdup (sf_draft_get_text (self->draft)),
                          g_free);
  sf_listen (toast, "button-clicked", take_back_cb, self);
  buffer_changed_cb (self);
}

/* Measures the text as it would be, since small insertions add up. */
static void
insert_text_cb (SfDraftEditor *self, GtkTextIter *place, const char *text, int length)
{
  g_autofree char *old = NULL;
  g_autoptr (GString) whole = NULL;

  g_object_get (self->buffer, "text", &old, NULL);
  whole = g_string_insert_len (
      g_string_new (old), g_utf8_offset_to_pointer (old, gtk_text_iter_get_offset (place)) - old,
      text, length);
  if (!can_show (whole->str, whole->len)) {
    g_signal_stop_emission_by_name (self->buffer, "insert-text");
    put_aside (self, whole->str, whole->len);
  }
}

static void
replace_selection (SfDraftEditor *self, const char *text)
{
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_delete_selection (self->buffer, TRUE, TRUE);
  gtk_text_buffer_insert_at_cursor (self->buffer, text, -1);
  gtk_text_buffer_end_user_action (self->buffer);
}

static void
go_to_start (SfDraftEditor *self)
{
  GtkTextIter start;

  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  /* A view that has no size yet would scroll the text out of sight, and starts at the top anyway.
   */
  if (gtk_widget_get_height (GTK_WIDGET (self->view)) > 0)
    gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
}

void
sf_draft_editor_load_text (SfDraftEditor *self, const char *text)
{
  GtkTextIter start;
  GtkTextIter end;

  g_return_if_fail (SF_IS_DRAFT_EDITOR (self));

  if (!can_show (text, strlen (text))) {
    put_aside (self, text, strlen (text));
    return;
  }
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_select_range (self->buffer, &start, &end);
  replace_selection (self, text);
  go_to_start (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
sf_draft_editor_load_file (SfDraftEditor *self, GFile *file)
{
  g_return_if_fail (SF_IS_DRAFT_EDITOR (self));

  sf_draft_load_file (self->draft, file);
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SfDraftEditor) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!text || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (can_show (text, strlen (text))) {
    replace_selection (self, text);
    gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
  } else {
    put_aside (self, text, strlen (text));
  }
}

/* The view's own paste would delete the selection and build a buffer, whatever the size. */
static void
paste_cb (SfDraftEditor *self)
{
  g_signal_stop_emission_by_name (self->view, "paste-clipboard");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, pasted_cb,
                                 g_object_ref (self));
}

static void
restored_cb (SfDraftEditor *self)
{
  g_autofree char *text = g_strdup (sf_draft_get_text (self->draft));

  gtk_text_buffer_set_text (self->buffer, text, -1);
  go_to_start (self);
}

static void
failed_cb (SfDraftEditor *self, const char *message)
{
  sf_toast (self, message);
}

void
sf_draft_editor_set_draft (SfDraftEditor *self, SfDraft *draft)
{
  g_return_if_fail (SF_IS_DRAFT_EDITOR (self) && self->draft == NULL);

  self->draft = g_object_ref (draft);
  sf_listen (draft, "restored", restored_cb, self);
  sf_listen (draft, "loaded", sf_draft_editor_load_text, self);
  sf_listen (draft, "failed", failed_cb, self);
}

void
sf_draft_editor_set_language (SfDraftEditor *self, const SfLanguage *language)
{
  g_autofree char *name = language ? g_strconcat ("program.", language->extension, NULL) : NULL;

  g_return_if_fail (SF_IS_DRAFT_EDITOR (self));

  if (language == self->language)
    return;
  self->language = language;
  gtk_text_view_set_accepts_tab (self->view, language != NULL);
  gtk_source_view_set_show_line_numbers (GTK_SOURCE_VIEW (self->view), language != NULL);
  gtk_text_view_set_wrap_mode (self->view, language ? GTK_WRAP_NONE : GTK_WRAP_WORD_CHAR);
  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (self->buffer),
                                  name ? gtk_source_language_manager_guess_language (
                                             gtk_source_language_manager_get_default (), name, NULL)
                                       : NULL);
}

void
sf_draft_editor_mark_line (SfDraftEditor *self, guint line)
{
  GtkTextIter start;
  GtkTextIter end;

  g_return_if_fail (SF_IS_DRAFT_EDITOR (self));

  if (line == self->marked_line)
    return;
  self->marked_line = line;
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->mark, &start, &end);
  if (line == 0)
    return;
  gtk_text_buffer_get_iter_at_line (self->buffer, &start, (int) line - 1);
  gtk_text_buffer_get_iter_at_line (self->buffer, &end, (int) line);
  gtk_text_buffer_apply_tag (self->buffer, self->mark, &start, &end);
  gtk_text_view_scroll_to_iter (self->view, &start, 0.1, FALSE, 0, 0);
}

static void
show_style (SfDraftEditor *self)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_source_buffer_set_style_scheme (
      GTK_SOURCE_BUFFER (self->buffer),
      gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                  dark ? "Adwaita-dark" : "Adwaita"));
}

static void
show_texts (SfDraftEditor *self)
{
  sf_widget_set_accessible_name (self->view, self->label ? self->label : "");
  gtk_label_set_text (self->placeholder_label, self->placeholder);
}

static gboolean
sf_draft_editor_grab_focus (GtkWidget *widget)
{
  SfDraftEditor *self = SF_DRAFT_EDITOR (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->summary) ? self->undo_button
                                                                       : GTK_WIDGET (self->view));
}

static void
sf_draft_editor_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sf_draft_editor_parent_class)->root (widget);

  sf_finish_before_closing (GTK_WINDOW (gtk_widget_get_root (widget)),
                            sf_draft_get_writer (SF_DRAFT_EDITOR (widget)->draft));
}

static void
sf_draft_editor_finalize (GObject *object)
{
  g_clear_object (&SF_DRAFT_EDITOR (object)->draft);

  G_OBJECT_CLASS (sf_draft_editor_parent_class)->finalize (object);
}

static void
sf_draft_editor_class_init (SfDraftEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_draft_editor_finalize;
  widget_class->grab_focus = sf_draft_editor_grab_focus;
  widget_class->root = sf_draft_editor_root;

  gtk_source_init ();
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("check/sf-draft-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfDraftEditor, page);
  gtk_widget_class_bind_template_child (widget_class, SfDraftEditor, view);
  gtk_widget_class_bind_template_child (widget_class, SfDraftEditor, buffer);
  gtk_widget_class_bind_template_child (widget_class, SfDraftEditor, placeholder_label);
  gtk_widget_class_bind_template_child (widget_class, SfDraftEditor, summary);
  gtk_widget_class_bind_template_child (widget_class, SfDraftEditor, summary_label);
  gtk_widget_class_bind_template_child (widget_class, SfDraftEditor, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, buffer_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, go_back_cb);
  gtk_widget_class_bind_template_callback (widget_class, insert_text_cb);
  gtk_widget_class_bind_template_callback (widget_class, paste_cb);
  sf_class_bind_property (klass, G_STRUCT_OFFSET (SfDraftEditor, label), G_CALLBACK (show_texts),
                          g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_READWRITE));
  sf_class_bind_property (klass, G_STRUCT_OFFSET (SfDraftEditor, placeholder),
                          G_CALLBACK (show_texts),
                          g_param_spec_string ("placeholder", NULL, NULL, NULL, G_PARAM_READWRITE));
}

static void
sf_draft_editor_init (SfDraftEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->view), GTK_TEXT_DIR_LTR);
  sf_text_view_measure_early (self->view);
  sf_text_view_mend_hiding (self->view);
  /* Translucent, so that it suits both styles. */
  self->mark = gtk_text_buffer_create_tag (self->buffer, NULL, "paragraph-background",
                                           "rgba(237, 51, 59, 0.18)", NULL);
  sf_listen (adw_style_manager_get_default (), "notify::dark", show_style, self);
  show_style (self);
}
