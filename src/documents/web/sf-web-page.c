#include "documents/web/sf-web-page.h"

#include "base/sf-error.h"
#include "documents/sf-web-resources.h"
#include "documents/web/sf-frame.h"
#include "documents/web/sf-frames.h"
#include "export/sf-captions.h"
#include "render/sf-typeset.h"

#include <glib/gi18n.h>

/* The resource is part of the program, so its text lasts. */
static const char *
get_source (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/stoneflip/Stoneflip/web/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (sf_web_get_resource (), path, 0, NULL);

  return g_bytes_get_data (bytes, NULL);
}

/* The browser then loads nothing, and runs no script but this one. */
static void
add_policy (GString *html, const char *script)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *hash = NULL;
  guint8 digest[32];

  g_checksum_update (checksum, (const guint8 *) script, -1);
  g_checksum_get_digest (checksum, digest, &(gsize){ sizeof digest });
  hash = g_base64_encode (digest, sizeof digest);
  g_string_append_printf (html,
                          "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
                          "style-src 'unsafe-inline'; script-src 'sha256-%s'\">\n",
                          hash);
}

static void
add_style (GString *html)
{
  static const char *const media[SF_N_PALETTES] = {
    [SF_PALETTE_LIGHT] = "all",
    [SF_PALETTE_DARK] = "(prefers-color-scheme: dark)",
    [SF_PALETTE_CONTRAST_LIGHT] = "(prefers-contrast: more)",
    [SF_PALETTE_CONTRAST_DARK] = "(prefers-contrast: more) and (prefers-color-scheme: dark)",
  };

  g_string_append (html, "<style>\n");
  for (SfPalette palette = 0; palette < SF_N_PALETTES; palette++) {
    g_string_append_printf (html, "@media %s { :root {", media[palette]);
    for (SfInk ink = SF_INK_PAPER; ink < SF_N_INKS; ink++)
      g_string_append_printf (html, " --%s: #%06x;", sf_ink_get_name (ink),
                              sf_palette_get_rgb (palette, ink));
    g_string_append (html, " } }\n");
  }
  g_string_append_printf (html, "body { font-family: " SF_PAPER_FAMILY "; }\n%s</style>\n",
                          get_source ("page.css"));
}

static void
add_between (GString *html, const char *before, const char *text, const char *after)
{
  g_string_append (html, before);
  sf_html_add_text (html, text);
  g_string_append (html, after);
}

static void
add_controls (GString *html, const SfDeck *deck)
{
  g_string_append (html, "<nav>\n<div id=stepper hidden>\n");
  add_between (html, "<button id=step-back aria-label=\"", _ ("Previous step"), "\">‹</button>\n");
  add_between (html, "<label><span id=step></span><input id=slider type=range min=0 aria-label=\"",
               _ ("Step"), "\"></label>\n");
  add_between (html, "<button id=step-on aria-label=\"", _ ("Next step"), "\">›</button>\n");
  add_between (html, "</div>\n<button id=back>", _ ("Go Back"), "</button>\n");
  add_between (html, "<select id=contents aria-label=\"", _ ("Slides"),
               deck->slides->len > 1 ? "\">\n" : "\" hidden>\n");
  for (guint i = 0; i < deck->slides->len; i++)
    add_between (html, sf_phrase ("<option>%u. ", i + 1).text,
                 sf_slide_get_name (sf_deck_get_slide (deck, i)), "</option>\n");
  add_between (html, "</select>\n<button id=on>", _ ("Go On"), "</button>\n");
  g_string_append (html, "<div id=progress></div>\n</nav>\n<p id=spoken aria-live=polite></p>\n");
}

/* Names the lesson in the browser's storage, and outlasts changes that leave its outline alone. */
static char *
name_lesson (const SfDeck *deck)
{
  g_autoptr (GString) outline = g_string_new (deck->title);

  for (guint i = 0; i < deck->slides->len; i++) {
    const SfSlide *slide = sf_deck_get_slide (deck, i);
    g_autofree char *setting = sf_caption_setting (&slide->problem, TRUE);

    g_string_append_printf (outline, "\n%s\n%s", slide->title, setting);
  }
  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, outline->str, -1);
}

static void
add_data (GString *html, const SfDeck *deck, JsonNode *lesson)
{
  g_autofree char *name = name_lesson (deck);
  g_autofree char *json = NULL;

  json_object_set_string_member (json_node_get_object (lesson), "name", name);
  json = json_to_string (lesson, FALSE);
  /* Its markup has no comment and no script, so nothing in it can end the element. */
  g_string_append_printf (html, "<script id=lesson type=application/json>%s</script>\n", json);
}

GBytes *
sf_web_page_write (const SfDeck *deck, GPtrArray *remarks, SfBudget *budget, GError **error)
{
  g_autofree char *first = NULL;
  g_autoptr (JsonNode) lesson = sf_frames_collect (deck, &first, remarks, budget, error);
  const char *script = get_source ("page.js");
  GString *html;

  if (!lesson)
    return NULL;
  if (!first) {
    sf_refuse (error, SF_ERROR_INPUT, _ ("The lesson has no slides."));
    return NULL;
  }

  html = g_string_new (NULL);
  /* Translators: the code of your language for HTML, such as "de" or "zh-CN". */
  add_between (html, "<!DOCTYPE html>\n<html lang=\"", C_ ("language code", "en"), "\">\n");
  g_string_append (html, "<meta charset=utf-8>\n"
                         "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n");
  add_policy (html, script);
  add_between (html, "<title>", *deck->title ? deck->title : "Stoneflip", "</title>\n");
  add_style (html);
  g_string_append_printf (html, "<body>\n<main tabindex=-1>\n%s</main>\n", first);
  add_between (html, "<noscript>",
               _ ("To go on, open this file in a web browser that runs JavaScript."),
               "</noscript>\n");
  add_controls (html, deck);
  add_data (html, deck, lesson);
  g_string_append_printf (html, "<script>%s</script>\n</body>\n</html>\n", script);
  return g_string_free_to_bytes (html);
}
