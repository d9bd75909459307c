#include "render/sf-typeset.h"

#include "input/sf-decode.h"

/* Whoever opens an SVG may have a wider font than the one that was measured. */
#define WRAP_SLACK 0.95
#define LEFT_TO_RIGHT_MARK "\u200e"
#define RIGHT_TO_LEFT_MARK "\u200f"

char *
sf_text_clean (const char *text)
{
  g_autofree char *valid = sf_decode_string (text);
  GString *clean = g_string_new (NULL);

  for (const char *at = valid; *at; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);
    gboolean forbidden_in_xml = c == 0xfffe || c == 0xffff;

    g_string_append_unichar (clean,
                             (g_unichar_iscntrl (c) && c != '\n') || forbidden_in_xml ? ' ' : c);
  }
  return g_string_free (clean, FALSE);
}

void
sf_layout_set_font (PangoLayout *layout, SfFont font, const char *family)
{
  PangoFontDescription *description = pango_font_description_new ();

  pango_font_description_set_family (description, font.monospace ? "Monospace" : family);
  pango_font_description_set_weight (description,
                                     font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (description, font.size * PANGO_SCALE);
  pango_layout_set_font_description (layout, description);
  pango_font_description_free (description);
}

PangoContext *
sf_text_context_new (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Unhinted metrics scale evenly, so one layout serves every zoom. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_base_dir (context, PANGO_DIRECTION_LTR);
  cairo_font_options_destroy (options);
  return context;
}

static PangoLayout *
new_layout (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout;

  pango_context_set_round_glyph_positions (context, FALSE);
  layout = pango_layout_new (context);
  g_object_unref (context);
  return layout;
}

gboolean
sf_text_is_rtl (const char *line)
{
  PangoLayout *layout;
  gboolean rtl;

  if (g_str_is_ascii (line))
    return FALSE;

  layout = new_layout ();
  pango_layout_set_text (layout, line, -1);
  rtl = pango_layout_get_line_readonly (layout, 0)->resolved_dir == PANGO_DIRECTION_RTL;
  g_object_unref (layout);
  return rtl;
}

GStrv
sf_text_wrap (const char *text, SfFont font, double width)
{
  PangoLayout *layout = new_layout ();
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  g_autofree char *clean = sf_text_clean (text);
  gboolean rtl = FALSE;

  sf_layout_set_font (layout, font, SF_PAPER_FAMILY);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, pango_units_from_double (width * WRAP_SLACK));
  pango_layout_set_text (layout, clean, -1);

  for (GSList *link = pango_layout_get_lines_readonly (layout); link && *clean; link = link->next) {
    const PangoLayoutLine *line = link->data;
    const char *start = clean + line->start_index;
    g_autofree char *part = g_strchomp (g_strndup (start, line->length));
    g_autofree char *marked = NULL;

    if (line->is_paragraph_start) {
      g_autofree char *paragraph = g_strndup (start, strcspn (start, "\n"));

      rtl = sf_text_is_rtl (paragraph);
    }
    /* Each line is set by itself, so it must state its paragraph's direction if it hides it. */
    if (sf_text_is_rtl (part) != rtl)
      marked = g_strconcat (rtl ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK, part, NULL);
    g_strv_builder_add (lines, marked ? marked : part);
  }
  g_object_unref (layout);
  return g_strv_builder_end (lines);
}

double
sf_shape_get_font_size (const SfShape *self)
{
  double width = sf_text_width (self->text, self->font);

  if (self->font.max_width > 0 && width > self->font.max_width)
    return self->font.size * self->font.max_width / width;
  return self->font.size;
}
