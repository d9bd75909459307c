#include "render/sf-prose.h"

#include "render/sf-typeset.h"

#include <math.h>

/* Text is measured at one size, as the painter sets it. */
#define LAYOUT_SIZE SF_TEXT_NORMAL
#define HEADING_SCALE 1.12
#define CODE_SCALE 0.85
/* In ems. */
#define INDENT 1.5
#define BLOCK_GAP 0.55
#define CODE_PADDING 0.45
#define DIGIT 0.6

static PangoLayout *
new_layout (const char *text, SfFont font)
{
  static GPrivate own = G_PRIVATE_INIT (g_object_unref);
  PangoContext *context = g_private_get (&own);
  PangoLayout *layout;

  if (!context) {
    context = sf_text_context_new ();
    g_private_set (&own, context);
  }
  layout = pango_layout_new (context);
  font.size = LAYOUT_SIZE;
  sf_layout_set_font (layout, font, SF_PAPER_FAMILY);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

double
sf_prose_measure (const char *line, SfFont font)
{
  g_autoptr (PangoLayout) layout = new_layout (line, font);
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width) * font.size / LAYOUT_SIZE;
}

static SfFont
apply_style (SfFont font, SfStyle style)
{
  font.bold |= (style & SF_STYLE_BOLD) != 0;
  font.monospace |= (style & SF_STYLE_MONOSPACE) != 0;
  font.ink = style & SF_STYLE_ACCENT ? SF_INK_LINK : style & SF_STYLE_DIM ? SF_INK_DIM : font.ink;
  font.align = SF_ALIGN_LEFT;
  return font;
}

static void
mark (PangoAttrList *list, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) end;
  pango_attr_list_insert (list, attribute);
}

/* The bytes from `start` to `end`, with a run for each style. */
static PangoLayout *
lay_out (const SfTextBlock *block, gsize start, gsize end, SfFont font, double width)
{
  g_autofree char *text = g_strchomp (g_strndup (block->text->str + start, end - start));
  const char *styles = block->styles->str + start;
  PangoLayout *layout = new_layout (text, font);
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  double units = LAYOUT_SIZE / font.size;

  for (gsize from = 0, to = 0; from < end - start; from = to) {
    while (to < end - start && styles[to] == styles[from])
      to++;
    if (styles[from] & SF_STYLE_BOLD)
      mark (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), from, to);
    if (styles[from] & SF_STYLE_MONOSPACE)
      mark (list, pango_attr_family_new ("Monospace"), from, to);
    mark (list, pango_attr_foreground_new ((guint16) styles[from], 0, 0), from, to);
  }
  mark (list, pango_attr_insert_hyphens_new (FALSE), 0, end - start);
  pango_layout_set_attributes (layout, list);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, pango_units_from_double (MAX (width, font.size) * units));
  if (block->kind == SF_BLOCK_CODE)
    pango_layout_set_indent (
        layout, -pango_units_from_double (
                    MIN ((strspn (text, " ") + 4.0) * DIGIT * font.size, width / 2) * units));
  return layout;
}

/* Adds the lines at the foot of a page. */
static void
add_lines (SfScene *page, PangoLayout *layout, const char *styles, SfFont font, double left)
{
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);
  const char *text = pango_layout_get_text (layout);
  double pitch = font.size * SF_PROSE_SPACING;
  double top = page->view.height;

  page->view.height += pitch * pango_layout_get_line_count (layout);
  do {
    PangoLayoutRun *run = pango_layout_iter_get_run_readonly (iter);
    g_autofree char *part = NULL;
    PangoRectangle box;

    if (!run) {
      top += pitch;
      continue;
    }
    pango_layout_iter_get_run_extents (iter, NULL, &box);
    part = g_strndup (text + run->item->offset, run->item->length);
    sf_scene_add_text (page,
                       (SfPoint){ left + pango_units_to_double (box.x) * font.size / LAYOUT_SIZE,
                                  top + pitch / 2 },
                       part, apply_style (font, (SfStyle) styles[run->item->offset]));
  } while (pango_layout_iter_next_run (iter));
}

/* Where to end a page that has room for `n_lines`, as an offset into the layout's text. With no
 * sentence that ends in time, 0 if the block may wait for the next page. */
static gsize
find_break (PangoLayout *layout, int n_lines, gboolean may_wait)
{
  const char *text = pango_layout_get_text (layout);
  const char *limit = text + pango_layout_get_line_readonly (layout, n_lines)->start_index;
  const PangoLogAttr *marks = pango_layout_get_log_attrs_readonly (layout, &(int){ 0 });
  gsize found = may_wait ? 0 : limit - text;

  for (const char *at = text; at <= limit && *at; at = g_utf8_next_char (at), marks++) {
    if (at > text && marks->is_sentence_start && marks->is_line_break)
      found = at - text;
  }
  return found;
}

typedef struct {
  GPtrArray *pages;
  SfProsePage *page; /* NULL once it is full */
  SfFont font;
  SfSize room;
} Setter;

static void
add_shade (SfScene *page, double height)
{
  /* It overlaps the shade above, so that no seam shows. */
  SfRect box = { 0, page->view.height - 0.3, page->view.width, height + 0.3 };

  page->view.height += height;
  sf_scene_add_box (page, box, 0, (SfPen){ SF_INK_SHADE });
}

/* Returns where the rest of the block starts. */
static gsize
add_part (Setter *self, const SfTextBlock *block, gsize start, gboolean ends_code)
{
  SfScene *page = self->page->scene;
  GPtrArray *said = self->page->blocks;
  gboolean is_code = block->kind == SF_BLOCK_CODE;
  gboolean is_first = page->view.height == 0;
  SfFont font = self->font;
  double padding = is_code ? CODE_PADDING * font.size : 0;
  double left = block->depth * INDENT * font.size + 1.5 * padding;
  double width = self->room.width - left - padding;
  double gap = is_first || block->joins ? 0 : BLOCK_GAP * font.size;
  double head = is_first || !block->joins ? padding : 0;
  gsize end = block->text->len;
  g_autoptr (PangoLayout) layout = NULL;
  double pitch;
  double n_lines;

  if (block->kind == SF_BLOCK_HEADING)
    font.size *= HEADING_SCALE;
  if (is_code)
    font.size *= CODE_SCALE;
  pitch = font.size * SF_PROSE_SPACING;
  n_lines = floor ((self->room.height - page->view.height - gap - head - padding) / pitch + 0.01);
  n_lines = MAX (n_lines, is_first);

  layout = lay_out (block, start, end, font, width);
  if (pango_layout_get_line_count (layout) > n_lines) {
    end = start + (n_lines > 0 ? find_break (layout, (int) n_lines, !is_first) : 0);
    self->page = NULL;
    if (end == start)
      return start;
    g_object_unref (layout);
    layout = lay_out (block, start, end, font, width);
  }

  sf_text_blocks_add_part (said, block, start, end);
  page->view.height += gap;
  if (is_code) {
    double top = page->view.height + head;

    add_shade (page, head + pitch * pango_layout_get_line_count (layout));
    page->view.height = top;
  }
  add_lines (page, layout, block->styles->str + start, font, left);
  if (start == 0 && *block->marker)
    sf_scene_add_text (
        page,
        (SfPoint){ left - DIGIT * font.size,
                   page->view.height - pitch * (pango_layout_get_line_count (layout) - 0.5) },
        block->marker, (SfFont){ SF_INK_ONE, font.size, TRUE, .align = SF_ALIGN_RIGHT });
  if (ends_code)
    add_shade (page, padding);
  return end + strspn (block->text->str + end, "\n");
}

static void
page_free (gpointer data)
{
  SfProsePage *page = data;

  sf_scene_free (page->scene);
  g_ptr_array_unref (page->blocks);
  g_free (page);
}

GPtrArray *
sf_prose_paginate (const char *text, gboolean is_markdown, SfFont font, SfSize room)
{
  g_autoptr (GPtrArray) blocks =
      is_markdown ? sf_markdown_parse (text) : sf_markdown_from_plain (text);
  Setter setter = { g_ptr_array_new_with_free_func (page_free), NULL, font, room };

  for (guint i = 0; i < blocks->len; i++) {
    const SfTextBlock *block = blocks->pdata[i];
    gboolean ends_code = block->kind == SF_BLOCK_CODE &&
                         (i + 1 == blocks->len || !((SfTextBlock *) blocks->pdata[i + 1])->joins);
    gsize start = 0;

    if (block->kind == SF_BLOCK_RULE) {
      setter.page = NULL;
      continue;
    }
    do {
      if (!setter.page) {
        setter.page = g_new (SfProsePage, 1);
        *setter.page =
            (SfProsePage){ sf_scene_new ((SfRect){ .width = room.width }), sf_text_blocks_new () };
        g_ptr_array_add (setter.pages, setter.page);
      }
      start = add_part (&setter, block, start, ends_code);
    } while (!setter.page);
  }
  return setter.pages;
}

double
sf_prose_measure_code (const char *markdown)
{
  g_autoptr (GPtrArray) blocks = sf_markdown_parse (markdown);
  SfFont font = { .size = CODE_SCALE, .monospace = TRUE };
  double widest = 0;

  for (guint i = 0; i < blocks->len; i++) {
    const SfTextBlock *block = blocks->pdata[i];

    if (block->kind == SF_BLOCK_CODE)
      widest = MAX (widest, sf_text_width (block->text->str, font) + 3 * CODE_PADDING);
  }
  return widest;
}

static SfScene *
set_block (const GPtrArray *blocks, SfFont font, double width)
{
  SfScene *scene = sf_scene_new ((SfRect){ .width = width });

  if (blocks->len > 0) {
    const SfTextBlock *block = blocks->pdata[0];
    g_autoptr (PangoLayout) layout = lay_out (block, 0, block->text->len, font, width);

    add_lines (scene, layout, block->styles->str, font, 0);
  }
  return scene;
}

SfScene *
sf_prose_set (const char *text, SfFont font, double width)
{
  g_autoptr (GPtrArray) blocks = sf_markdown_from_plain (text);

  return set_block (blocks, font, width);
}

SfScene *
sf_prose_set_code (const SfListing *listing, guint line, double size, double width)
{
  g_autoptr (GPtrArray) blocks = sf_markdown_from_code (listing, line);

  return set_block (blocks, (SfFont){ SF_INK_TEXT, size, .monospace = TRUE }, width);
}
