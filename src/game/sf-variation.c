#include "game/sf-variation.h"

#define EMPTY_NAME "start"

const SfVariation *
sf_variation_empty (void)
{
  static const SfVariation empty = { 0 };

  return &empty;
}

static SfVariation *
allocate (const SfMove *moves, guint n_moves, guint length)
{
  SfVariation *self = g_malloc (sizeof (SfVariation) + length * sizeof (SfMove));

  self->length = length;
  if (n_moves > 0)
    memcpy (self->moves, moves, n_moves * sizeof (SfMove));
  return self;
}

SfVariation *
sf_variation_new (const SfMove *moves, guint length)
{
  return allocate (moves, length, length);
}

SfVariation *
sf_variation_copy (const SfVariation *self)
{
  return sf_variation_new (self->moves, self->length);
}

SfVariation *
sf_variation_extend (const SfVariation *self, SfMove move)
{
  SfVariation *longer = allocate (self->moves, self->length, self->length + 1);

  longer->moves[self->length] = move;
  return longer;
}

void
sf_variation_free (SfVariation *self)
{
  g_free (self);
}

gboolean
sf_variation_equal (const SfVariation *self, const SfVariation *other)
{
  return self->length == other->length &&
         memcmp (self->moves, other->moves, self->length * sizeof (SfMove)) == 0;
}

char *
sf_variation_to_string (const SfVariation *self)
{
  GString *text = g_string_new (self->length == 0 ? EMPTY_NAME : "");

  for (guint i = 0; i < self->length; i++)
    g_string_append_printf (text, "%s%u+%u", i > 0 ? " " : "", self->moves[i].at,
                            self->moves[i].width);
  return g_string_free (text, FALSE);
}

SfVariation *
sf_variation_parse (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (SfMove));

  if (g_str_equal (text, EMPTY_NAME))
    return sf_variation_new (NULL, 0);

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
  return sf_variation_new ((SfMove *) moves->data, moves->len);
}
