#include "input/sf-signs.h"

#include "base/sf-memory.h"
#include "input/sf-aside.h"
#include "input/sf-locate.h"

#include <glib/gi18n.h>

/* A string that is being read. Only the words up to that of `length` are set. */
typedef struct {
  guint64 *words;
  gsize length;
  gsize capacity;
  gsize max_length;
  gsize first_line_length; /* 0 until a line with signs has ended */
} Signs;

static void
signs_clear (Signs *self)
{
  g_free (self->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Signs, signs_clear)

static gsize
count_bytes (gsize length)
{
  return (length / 64 + 1) * sizeof (guint64);
}

static Signs
signs_new (const SfText *text, gsize capacity)
{
  Signs self = { .capacity = MIN (capacity, text->reader->max_length),
                 .max_length = text->reader->max_length };

  self.words = sf_alloc_large (count_bytes (self.capacity));
  self.words[0] = 0;
  return self;
}

/* `bits` holds `count` signs, up to 64, and nothing above them. */
static inline void
signs_append (Signs *self, guint64 bits, guint count)
{
  guint64 *word = self->words + self->length / 64;
  guint used = self->length % 64;

  word[0] |= bits << used;
  if (used + count >= 64)
    word[1] = used > 0 ? bits >> (64 - used) : 0;
  self->length += count;
}

static void
signs_repeat (Signs *self, gboolean plus, gsize count)
{
  if (self->length + count > self->capacity) {
    self->capacity = MIN (2 * (self->length + count), self->max_length);
    self->words = g_realloc (self->words, count_bytes (self->capacity));
  }
  while (count > 0) {
    guint part = MIN (count, 64);

    signs_append (self, plus ? G_MAXUINT64 >> (64 - part) : 0, part);
    count -= part;
  }
}

static gboolean
signs_finish (Signs *self, const SfText *text, SfSequence *out)
{
  gsize n_bytes = count_bytes (self->length);

  if (self->first_line_length > 0 && self->first_line_length < self->length)
    sf_text_add_note (text, "%s", _ (text->reader->lines_joined));
  *out = (SfSequence){ g_realloc (g_steal_pointer (&self->words), n_bytes), n_bytes, self->length };
  return TRUE;
}

/* The `{34}` after a sign. A count past the limit stays just past it. */
static gboolean
read_count (SfCursor *cursor, gsize *count, GError **error)
{
  SfExtent span = sf_cursor_span (cursor);
  gboolean has_digits;

  sf_cursor_advance (cursor);
  sf_cursor_skip (cursor, " ");
  has_digits = sf_char_is_digit (cursor->c);
  for (*count = 0; sf_char_is_digit (cursor->c); sf_cursor_advance (cursor))
    *count = MIN (*count * 10 + (cursor->c - '0'), cursor->text->reader->max_length + 1);
  sf_cursor_skip (cursor, " ");
  if (has_digits && sf_cursor_accept (cursor, "}"))
    return TRUE;

  sf_cursor_skip_to (cursor, "}\n");
  sf_cursor_accept (cursor, "}");
  span.end = cursor->at;
  return sf_text_refuse (cursor->text, span, SF_ERROR_INPUT, error,
                         _ ("“%s” is not a count in braces. Write +{5} for five pluses."),
                         sf_excerpt (span).text);
}

static gboolean
read_sign (Signs *signs, SfCursor *cursor, GError **error)
{
  const char *start = cursor->at;
  gboolean plus = cursor->c == '+';
  gsize count = 1;

  sf_cursor_advance (cursor);
  if (cursor->c == '{' && !read_count (cursor, &count, error))
    return FALSE;
  if (count > signs->max_length - signs->length)
    return sf_text_refuse_length (cursor->text, &(SfExtent){ start, cursor->at }, error);
  signs_repeat (signs, plus, count);
  return TRUE;
}

/* One member of a list such as ['+', '-']. */
static gboolean
is_quoted_sign (SfCursor cursor)
{
  gunichar quote = cursor.c;

  sf_cursor_advance (&cursor);
  return sf_char_in (quote, SF_QUOTES) && sf_char_in (cursor.c, "+-") &&
         sf_cursor_peek (&cursor) == quote;
}

static gboolean
read_signs (Signs *signs, gboolean bracketed, SfCursor *cursor, GError **error)
{
  gboolean line_start = TRUE;
  gboolean spaced = TRUE;

  for (;;) {
    if (cursor->c == '+' || cursor->c == '-') {
      if (!read_sign (signs, cursor, error))
        return FALSE;
      line_start = spaced = FALSE;
    } else if (sf_char_in (cursor->c, " \t\n,;")) {
      line_start |= cursor->c == '\n';
      if (line_start && !bracketed && signs->first_line_length == 0)
        signs->first_line_length = signs->length;
      spaced = TRUE;
      sf_cursor_advance (cursor);
    } else if (spaced && sf_skip_comment (cursor, line_start)) {
      continue;
    } else if (cursor->c == 0) {
      return TRUE;
    } else if (is_quoted_sign (*cursor)) {
      sf_cursor_advance (cursor);
      if (!read_sign (signs, cursor, error))
        return FALSE;
      sf_cursor_advance (cursor);
      line_start = spaced = FALSE;
    } else {
      return sf_text_refuse (cursor->text, sf_cursor_span (cursor), SF_ERROR_INPUT, error,
                             _ ("“%s” is neither + nor −."),
                             sf_excerpt (sf_cursor_span (cursor)).text);
    }
  }
}

gboolean
sf_signs_read (const SfText *text, SfSequence *out, GError **error)
{
  g_auto (Signs) signs = signs_new (text, text->end - text->start);
  SfLocation location = sf_locate (text, text->start);
  SfCursor cursor = sf_cursor_over (text, location.best.values);
  gboolean has_sign;

  if (!sf_location_accept (&location, text, error))
    return FALSE;
  sf_cursor_skip (&cursor, " \t\n");
  has_sign = sf_char_in (cursor.c, "+-");
  if (!read_signs (&signs, location.best.bracketed, &cursor, error))
    return FALSE;
  if (signs.length == 0 && !has_sign && !location.best.expected)
    return sf_text_refuse (text, (SfExtent){ text->start, text->end }, SF_ERROR_INPUT, error,
                           _ ("There is no + or − here."));
  return signs_finish (&signs, text, out);
}

/* Appends the signs of a block that also holds other characters, a stretch at a time. */
static void
append_stretches (Signs *signs, guint64 pluses, guint64 symbols)
{
  while (symbols) {
    guint64 stretch = symbols & ~(symbols + (symbols & -symbols));
    int first = __builtin_ctzll (stretch);

    signs_append (signs, (pluses & stretch) >> first, 64 - __builtin_clzll (stretch) - first);
    symbols ^= stretch;
  }
}

/* How many bits of `mask` lie below the lowest bit of `marks`. */
static inline guint
count_before_first (guint64 mask, guint64 marks)
{
  return __builtin_popcountll (mask & (marks - 1) & ~marks);
}

/* Plain input is signs, spaces and line ends, with or without one pair of quotes around it. */
gboolean
sf_signs_read_plain (const SfText *text, SfChunks *chunks, SfSequence *out, GError **error)
{
  g_auto (Signs) signs = signs_new (text, sf_chunks_get_size (chunks));
  gsize quoted_length = 0;
  guint n_quotes = 0;
  char *chunk;
  gssize size;

  while ((size = sf_chunks_next (chunks, &chunk)) > 0) {
    for (const char *block = chunk; block < chunk + size; block += SF_BLOCK_SIZE) {
      guint64 pluses = sf_block_match (block, '+');
      guint64 symbols = pluses | sf_block_match (block, '-');
      guint64 line_ends;
      guint64 others;
      gsize length;

      if (G_LIKELY (symbols == G_MAXUINT64 && signs.length + SF_BLOCK_SIZE <= signs.capacity)) {
        signs_append (&signs, pluses, SF_BLOCK_SIZE);
        continue;
      }

      line_ends = sf_block_match_line_ends (block);
      others = ~(symbols | sf_block_match (block, ' ') | line_ends);
      for (; line_ends && signs.first_line_length == 0; line_ends &= line_ends - 1)
        signs.first_line_length = signs.length + count_before_first (symbols, line_ends);
      for (; others; others &= others - 1) {
        gsize before = signs.length + count_before_first (symbols, others);

        if (block[__builtin_ctzll (others)] != '"' || ++n_quotes > 2 ||
            (n_quotes == 1 && before > 0))
          return FALSE;
        quoted_length = before;
      }
      length = signs.length + __builtin_popcountll (symbols);
      if (length > signs.max_length)
        return sf_text_refuse_length (text, NULL, error);
      if (length > signs.capacity)
        return FALSE;
      append_stretches (&signs, pluses, symbols);
    }
  }

  if (size < 0 || signs.length == 0 || (n_quotes > 0 && quoted_length != signs.length))
    return FALSE;
  return signs_finish (&signs, text, out);
}
