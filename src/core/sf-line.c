#include "core/sf-line.h"

#define EMPTY_NAME "start"

const SfLine *
sf_line_empty (void)
{
  static const SfLine empty = { 0 };

  return &empty;
}

static SfLine *
allocate (const SfMove *moves, guint n_moves, guint length)
{
  SfLine *self = g_malloc (sizeof (SfLine) + length * sizeof (SfMove));

  self->length = length;
  if (n_moves > 0)
    memcpy (self->moves, moves, n_moves * sizeof (SfMove));
  return self;
}

SfLine *
sf_line_new (const SfMove *moves, guint length)
{
  return allocate (moves, length, length);
}

SfLine *
sf_line_copy (const SfLine *self)
{
  return sf_line_new (self->moves, self->length);
}

SfLine *
sf_line_extend (const SfLine *self, SfMove move)
{
  SfLine *longer = allocate (self->moves, self->length, self->length + 1);

  longer->moves[self->length] = move;
  return longer;
}

void
sf_line_free (SfLine *self)
{
  g_free (self);
}

gboolean
sf_line_equal (const SfLine *self, const SfLine *other)
{
  return self->length == other->length &&
         memcmp (self->moves, other->moves, self->length * sizeof (SfMove)) == 0;
}

char *
sf_line_to_string (const SfLine *self)
{
  GString *text = g_string_new (self->length == 0 ? EMPTY_NAME : "");

  for (guint i = 0; i < self->length; i++)
    g_string_append_printf (text, "%s%u+%u", i > 0 ? " " : "", self->moves[i].at,
                            self->moves[i].width);
  return g_string_free (text, FALSE);
}

SfLine *
sf_line_parse (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (SfMove));

  if (g_str_equal (text, EMPTY_NAME))
    return sf_line_new (NULL, 0);

  for (char **word = words; *word; word++) {
    g_auto (GStrv) parts = g_strsplit (*word, "+", -1);
    guint64 at;
    guint64 width;

    if (**word == '\0')
      continue;
    if (g_strv_length (parts) != 2 ||
        !g_ascii_string_to_unsigned (parts[0], 10, 0, G_MAXINT32, &at, NULL) ||
        !g_ascii_string_to_unsigned (parts[1], 10, 1, G_MAXINT32, &width, NULL))
      return NULL;
    g_array_append_vals (moves, &(SfMove){ (guint32) at, (guint32) width }, 1);
  }
  return sf_line_new ((SfMove *) moves->data, moves->len);
}
