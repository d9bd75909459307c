#include "export/sf-format.h"

#include "base/sf-error.h"

#include <glib/gi18n.h>

#define TABLES (1U << SF_FIGURE_TABLE)
#define TREES (1U << SF_FIGURE_TREE | 1U << SF_FIGURE_CALLS)
#define REPLAYS (1U << SF_FIGURE_REPLAY)
#define PICTURES (~REPLAYS)

G_DEFINE_ENUM_TYPE (SfFormat, sf_format, G_DEFINE_ENUM_VALUE (SF_FORMAT_SVG, "svg"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_PDF, "pdf"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_PNG, "png"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_TIKZ, "tikz"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_TABULAR, "tabular"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_DOT, "dot"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_CSV, "csv"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_MARKDOWN, "markdown"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_HTML, "html"),
                    G_DEFINE_ENUM_VALUE (SF_FORMAT_BEAMER, "beamer"))

static const struct {
  const char *label;
  const char *extension;
  guint kinds;
} formats[SF_N_FORMATS] = {
  [SF_FORMAT_SVG] = { "SVG", "svg", PICTURES },
  [SF_FORMAT_PDF] = { "PDF", "pdf", PICTURES | REPLAYS },
  [SF_FORMAT_PNG] = { "PNG", "png", PICTURES },
  [SF_FORMAT_TIKZ] = { "LaTeX (TikZ)", "tex", PICTURES },
  [SF_FORMAT_TABULAR] = { "LaTeX (tabular)", "tex", TABLES },
  [SF_FORMAT_DOT] = { "Graphviz", "dot", TREES },
  [SF_FORMAT_CSV] = { "CSV", "csv", TABLES },
  [SF_FORMAT_MARKDOWN] = { "Markdown", "md", TABLES },
  [SF_FORMAT_HTML] = { N_ ("Web page"), "html", REPLAYS },
  [SF_FORMAT_BEAMER] = { "LaTeX (Beamer)", "tex", REPLAYS },
};

const char *
sf_format_get_label (SfFormat format)
{
  return _ (formats[format].label);
}

const char *
sf_format_get_extension (SfFormat format)
{
  return formats[format].extension;
}

gboolean
sf_format_suits_name (SfFormat format, const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot && g_ascii_strcasecmp (dot + 1, formats[format].extension) == 0;
}

gboolean
sf_format_applies (SfFormat format, SfFigureKind kind)
{
  return (formats[format].kinds >> kind & 1) != 0;
}

gboolean
sf_format_can_be_bare (SfFormat format, SfFigureKind kind)
{
  return kind == SF_FIGURE_REPLAY ? format == SF_FORMAT_BEAMER : format != SF_FORMAT_CSV;
}

gboolean
sf_format_for_name (const char *name, SfFigureKind kind, SfFormat *format, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  if (sf_format_applies (*format, kind) && sf_format_suits_name (*format, name))
    return TRUE;

  for (SfFormat other = 0; other < SF_N_FORMATS; other++) {
    if (sf_format_applies (other, kind) && sf_format_suits_name (other, name)) {
      *format = other;
      return TRUE;
    }
    if (sf_format_applies (other, kind) && !strstr (known->str, formats[other].extension))
      g_string_append_printf (known, "%s.%s", known->len > 0 ? ", " : "", formats[other].extension);
  }
  return sf_refuse (error, SF_ERROR_USAGE, _ ("The name of the file must end in one of these: %s."),
                    known->str);
}
