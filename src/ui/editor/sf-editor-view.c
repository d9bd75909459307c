#include "ui/editor/sf-editor-view.h"

#include "base/sf-number.h"
#include "session/sf-editor.h"
#include "session/sf-property.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define SUMMARY_CELLS 5

struct _SfEditorView {
  GtkEntry parent_instance;

  SfEditor *editor;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (SfEditorView, sf_editor_view, GTK_TYPE_ENTRY)

static char *
summarize (const SfPosition *position)
{
  const SfGame *game = position->game;
  gint64 values[SUMMARY_CELLS];
  gsize n_values = MIN (position->length, SUMMARY_CELLS);
  g_autoptr (SfPosition) start = NULL;
  g_autofree char *text = NULL;

  for (gsize i = 0; i < n_values; i++)
    values[i] = sf_position_get_cell (position, i);
  start = sf_position_new (game, values, n_values, NULL);
  text = sf_position_format (start);
  /* Translators: stands for a position that is too long to show: its length, and how it starts. */
  return g_strdup_printf (ngettext ("%s cell: %s…", "%s cells: %s…", position->length),
                          sf_number_grouped (position->length).text, text);
}

static void
underline (SfEditorView *self, const SfRemark *remark)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));
  gsize length = g_utf8_strlen (text, -1);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (remark->kind == SF_REMARK_INVALID) {
    PangoAttribute *marks[] = { pango_attr_underline_new (PANGO_UNDERLINE_ERROR),
                                pango_attr_weight_new (PANGO_WEIGHT_BOLD),
                                pango_attr_background_new (0xffff, 0x4000, 0x4000),
                                pango_attr_background_alpha_new (0x3000) };

    for (guint i = 0; i < G_N_ELEMENTS (marks); i++) {
      marks[i]->start_index =
          g_utf8_offset_to_pointer (text, (glong) MIN (remark->report.error_start, length)) - text;
      marks[i]->end_index =
          g_utf8_offset_to_pointer (text, (glong) MIN (remark->report.error_end, length)) - text;
      pango_attr_list_insert (attributes, marks[i]);
    }
  }
  gtk_entry_set_attributes (GTK_ENTRY (self), attributes);
  sf_widget_set_class (self, "error", remark->kind == SF_REMARK_INVALID);
}

static void
refresh (SfEditorView *self)
{
  const char *text = sf_editor_get_text (self->editor);
  g_autofree char *summary = text ? NULL : summarize (sf_editor_get_position (self->editor));
  SfRemark remark = sf_editor_get_remark (self->editor);
  const char *description = remark.message ? remark.message : summary;

  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self)), text ? text : "")) {
    self->updating = TRUE;
    gtk_editable_set_text (GTK_EDITABLE (self), text ? text : "");
    gtk_editable_set_position (GTK_EDITABLE (self),
                               gtk_widget_get_focus_child (GTK_WIDGET (self)) ? -1 : 0);
    self->updating = FALSE;
  }

  gtk_entry_set_placeholder_text (GTK_ENTRY (self),
                                  text ? sf_editor_get_game (self->editor)->example : summary);
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self),
      text
          ? NULL
          : _ ("Too long to edit as text. Edit cells on the board, or type or paste a new position here."));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description ? description : "", -1);
  sf_widget_set_class (self, "summary", !text);
  underline (self, &remark);
}

static void
changed_cb (SfEditorView *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));

  if (!self->updating && !sf_editor_is_loading (self->editor))
    sf_editor_type (self->editor, text);
}

/* Every paste and drop passes here, whole, before GtkEntry can cut it short. One that stands for a
 * position of its own goes to the reader, which may turn it down. */
static void
insert_text_cb (SfEditorView *self, const char *text, int length, int *place, GtkEditable *field)
{
  const char *old = gtk_editable_get_text (field);
  gsize n_bytes = length < 0 ? strlen (text) : (gsize) length;
  gboolean whole = *old == '\0' && g_utf8_strlen (text, (gssize) MIN (n_bytes, 8)) > 1;
  const char *split = g_utf8_offset_to_pointer (old, CLAMP (*place, 0, g_utf8_strlen (old, -1)));
  g_autoptr (GString) joined = NULL;

  if (self->updating || n_bytes == 0)
    return;
  if (!whole && strlen (old) + n_bytes <= SF_MAX_TEXT_BYTES && !memchr (text, '\n', n_bytes) &&
      !memchr (text, '\r', n_bytes)) {
    sf_editor_stop_loading (self->editor);
    return;
  }

  g_signal_stop_emission_by_name (field, "insert-text");
  joined = g_string_new_len (old, split - old);
  g_string_append (g_string_append_len (joined, text, (gssize) n_bytes), split);
  sf_editor_load_text (self->editor, joined->str);
}

static void
follow_editor (SfEditorView *self)
{
  sf_widget_set_accessible_name (self, _ (sf_editor_get_game (self->editor)->editor_name));
  sf_listen (self->editor, "changed", refresh, self);
  refresh (self);
}

static void
sf_editor_view_class_init (SfEditorViewClass *klass)
{
  sf_class_bind_object (klass, SfEditorView, editor, SF_TYPE_EDITOR, follow_editor);
}

static void
sf_editor_view_init (SfEditorView *self)
{
  GtkEditable *field = gtk_editable_get_delegate (GTK_EDITABLE (self));

  /* The editor keeps the undo stack, for the text and the board alike. */
  sf_editable_disable_undo (GTK_EDITABLE (self));
  gtk_entry_set_input_hints (GTK_ENTRY (self),
                             GTK_INPUT_HINT_NO_EMOJI | GTK_INPUT_HINT_NO_SPELLCHECK);
  gtk_widget_add_css_class (GTK_WIDGET (self), "monospace");
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (field), GTK_TEXT_DIR_LTR);
  g_signal_connect_swapped (field, "insert-text", G_CALLBACK (insert_text_cb), self);
  g_signal_connect (self, "changed", G_CALLBACK (changed_cb), NULL);
}
