#include "render/sf-markdown.h"

#include "render/sf-typeset.h"

#include <md4c.h>

#define MAX_DEPTH 6
#define TAB "    "

typedef struct {
  GPtrArray *blocks;
  SfTextBlock *open;
  guint depth;
  guint numbers[MAX_DEPTH + 1]; /* of the next item at each depth; G_MAXUINT for bullets */
  guint n_bold;
  guint n_accent;
  guint n_quotes;
  GString *code; /* of the block of code that is open */
} Reader;

static void
block_free (gpointer data)
{
  SfTextBlock *block = data;

  g_string_free (block->text, TRUE);
  g_string_free (block->styles, TRUE);
  g_free (block);
}

GPtrArray *
sf_text_blocks_new (void)
{
  return g_ptr_array_new_with_free_func (block_free);
}

static SfTextBlock *
add_block (GPtrArray *blocks, SfTextBlockKind kind, guint depth)
{
  SfTextBlock *block = g_new (SfTextBlock, 1);

  *block = (SfTextBlock){ kind, g_string_new (NULL), g_string_new (NULL), MIN (depth, MAX_DEPTH) };
  g_ptr_array_add (blocks, block);
  return block;
}

void
sf_text_blocks_add_part (GPtrArray *blocks, const SfTextBlock *block, gsize start, gsize end)
{
  SfTextBlock *part = add_block (blocks, block->kind, block->depth);

  g_string_append_len (part->text, block->text->str + start, (gssize) (end - start));
  g_string_append_len (part->styles, block->styles->str + start, (gssize) (end - start));
  part->joins = block->joins;
  if (start == 0)
    memcpy (part->marker, block->marker, sizeof part->marker);
}

static void
append (SfTextBlock *block, const char *text, gsize length, SfStyle style)
{
  g_string_append_len (block->text, text, (gssize) length);
  while (block->styles->len < block->text->len)
    g_string_append_c (block->styles, (char) style);
}

static SfTextBlock *
add_code (GPtrArray *blocks, const SfListing *listing, guint line, gboolean marked)
{
  SfTextBlock *block = add_block (blocks, SF_BLOCK_CODE, 0);
  const char *text = sf_listing_get_line (listing, line);
  SfCodeToken token = { 0 };

  append (block, text, strlen (text), SF_STYLE_MONOSPACE);
  while (marked && sf_listing_next_token (listing, line, &token))
    memset (block->styles->str + token.start,
            SF_STYLE_MONOSPACE |
                (token.is_comment ? SF_STYLE_DIM : SF_STYLE_ACCENT | SF_STYLE_BOLD),
            token.end - token.start);
  return block;
}

static void
finish_code (Reader *self, const MD_BLOCK_CODE_DETAIL *detail)
{
  g_autofree char *name = g_strndup (detail->lang.text, detail->lang.size);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (self->code->str), "\n", -1);
  g_autoptr (GPtrArray) borrowed = g_ptr_array_new ();
  SfListing listing = { borrowed, .language = name ? sf_language_find (name, NULL) : NULL };

  for (guint i = 0; lines[i]; i++) {
    g_ptr_array_add (borrowed, lines[i]);
    add_code (self->blocks, &listing, i, listing.language != NULL)->joins = i > 0;
  }
  g_string_free (g_steal_pointer (&self->code), TRUE);
}

static void
start_item (Reader *self)
{
  guint *number = &self->numbers[MIN (self->depth, MAX_DEPTH)];

  self->open = add_block (self->blocks, SF_BLOCK_PARAGRAPH, self->depth);
  if (*number == G_MAXUINT)
    g_strlcpy (self->open->marker, "•", sizeof self->open->marker);
  else
    g_snprintf (self->open->marker, sizeof self->open->marker, "%u.", (*number)++);
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *self = data;

  /* The first paragraph of an item stands beside its marker. */
  if (type != MD_BLOCK_P || (self->open && self->open->text->len > 0))
    self->open = NULL;

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL || type == MD_BLOCK_QUOTE) {
    self->depth++;
    self->n_quotes += type == MD_BLOCK_QUOTE;
    self->numbers[MIN (self->depth, MAX_DEPTH)] =
        type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *) detail)->start : G_MAXUINT;
  } else if (type == MD_BLOCK_LI) {
    start_item (self);
  } else if (type == MD_BLOCK_H) {
    self->open = add_block (self->blocks, SF_BLOCK_HEADING, self->depth);
  } else if (type == MD_BLOCK_HR) {
    add_block (self->blocks, SF_BLOCK_RULE, 0);
  } else if (type == MD_BLOCK_CODE) {
    self->code = g_string_new (NULL);
  }
  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *self = data;

  self->open = NULL;
  self->depth -= type == MD_BLOCK_UL || type == MD_BLOCK_OL || type == MD_BLOCK_QUOTE;
  self->n_quotes -= type == MD_BLOCK_QUOTE;
  if (type == MD_BLOCK_CODE)
    finish_code (self, detail);
  return 0;
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *self = data;

  self->n_bold += type == MD_SPAN_STRONG;
  self->n_accent += type == MD_SPAN_EM;
  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *self = data;

  self->n_bold -= type == MD_SPAN_STRONG;
  self->n_accent -= type == MD_SPAN_EM;
  return 0;
}

static int
add_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  Reader *self = data;
  SfStyle style = (self->n_accent > 0 ? SF_STYLE_ACCENT : 0) |
                  (self->n_quotes > 0 ? SF_STYLE_DIM : 0) |
                  (type == MD_TEXT_CODE ? SF_STYLE_MONOSPACE : 0);

  if (self->code) {
    g_string_append_len (self->code, text, size);
    return 0;
  }
  if (!self->open)
    self->open = add_block (self->blocks, SF_BLOCK_PARAGRAPH, self->depth);
  if (self->n_bold > 0 || self->open->kind == SF_BLOCK_HEADING)
    style |= SF_STYLE_BOLD;
  append (self->open, text, size, style);
  return 0;
}

static char *
clean (const char *text)
{
  g_autoptr (GString) spaced = g_string_new (text);

  g_string_replace (spaced, "\t", TAB, 0);
  /* Word processors end lines with these. */
  g_string_replace (spaced, "\u2028", "\n", 0);
  g_string_replace (spaced, "\u2029", "\n", 0);
  return g_strchomp (sf_text_clean (spaced->str));
}

GPtrArray *
sf_markdown_parse (const char *text)
{
  static const MD_PARSER parser = { .flags = MD_FLAG_NOHTML,
                                    .enter_block = enter_block,
                                    .leave_block = leave_block,
                                    .enter_span = enter_span,
                                    .leave_span = leave_span,
                                    .text = add_text };
  /* Right under a line of text, dashes would make a heading of it, and not end its page. */
  g_autoptr (GRegex) rule = g_regex_new ("^ {0,3}-{3,} *$", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *cleaned = clean (text);
  g_autofree char *source = g_regex_replace (rule, cleaned, -1, 0, "\n\\0", 0, NULL);
  Reader reader = { sf_text_blocks_new () };

  md_parse (source, (MD_SIZE) strlen (source), &parser, &reader);
  return reader.blocks;
}

GPtrArray *
sf_markdown_from_plain (const char *text)
{
  GPtrArray *blocks = sf_text_blocks_new ();
  g_autofree char *source = clean (text);

  if (*source)
    append (add_block (blocks, SF_BLOCK_PARAGRAPH, 0), source, strlen (source), 0);
  return blocks;
}

GPtrArray *
sf_markdown_from_code (const SfListing *listing, guint line)
{
  GPtrArray *blocks = sf_text_blocks_new ();

  add_code (blocks, listing, line, TRUE);
  return blocks;
}

char *
sf_markdown_strip (const char *text)
{
  g_autoptr (GPtrArray) blocks = sf_markdown_parse (text);
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < blocks->len; i++) {
    const SfTextBlock *block = blocks->pdata[i];

    g_string_append_printf (words, "%s%s%s%s", i > 0 ? "\n" : "", block->marker,
                            *block->marker ? " " : "", block->text->str);
  }
  return g_string_free (words, FALSE);
}
