#include "game/sf-variation.h"

#define EMPTY_NAME "start"

int
sf_move_compare (gconstpointer a, gconstpointer b)
{
  const SfMove *left = a;
  const SfMove *right = b;

  if (left->at != right->at)
    return left->at < right->at ? -1 : 1;
  if (left->width != right->width)
    return left->width < right->width ? -1 : 1;
  return (left->offset > right->offset) - (left->offset < right->offset);
}

const SfVariation *
sf_variation_empty (void)
{
  static const SfVariation empty = { 0 };

  return &empty;
}

SfVariation *
sf_variation_allocate (guint length)
{
  SfVariation *self = g_malloc (sizeof (SfVariation) + length * sizeof (SfMove));

  self->length = length;
  return self;
}

SfVariation *
sf_variation_new (const SfMove *moves, guint length)
{
  SfVariation *self = sf_variation_allocate (length);

  if (length > 0)
    memcpy (self->moves, moves, length * sizeof (SfMove));
  return self;
}

SfVariation *
sf_variation_copy (const SfVariation *self)
{
  return sf_variation_new (self->moves, self->length);
}

SfVariation *
sf_variation_extend (const SfVariation *self, SfMove move)
{
  SfVariation *longer = sf_variation_allocate (self->length + 1);

  memcpy (longer->moves, self->moves, self->length * sizeof (SfMove));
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
  gboolean equal = self->length == other->length;

  for (guint i = 0; equal && i < self->length; i++)
    equal = sf_move_equal (self->moves[i], other->moves[i]);
  return equal;
}

char *
sf_variation_to_string (const SfVariation *self)
{
  GString *text = g_string_new (self->length == 0 ? EMPTY_NAME : "");

  for (guint i = 0; i < self->length; i++) {
    SfMove move = self->moves[i];

    g_string_append_printf (text, "%s%u+%" G_GUINT64_FORMAT, i > 0 ? " " : "", move.at, move.width);
    if (move.offset > 0)
      g_string_append_printf (text, "/%" G_GUINT64_FORMAT, move.offset);
  }
  return g_string_free (text, FALSE);
}

static gboolean
parse_move (const char *text, SfMove *move)
{
  g_auto (GStrv) halves = g_strsplit (text, "+", 2);
  g_auto (GStrv) sizes = g_strsplit (halves[1] ? halves[1] : "", "/", 2);
  guint64 at;

  if (!sizes[0] || !g_ascii_string_to_unsigned (halves[0], 10, 0, G_MAXINT32, &at, NULL) ||
      !g_ascii_string_to_unsigned (sizes[0], 10, 0, G_MAXINT64, &move->width, NULL) ||
      (sizes[1] && !g_ascii_string_to_unsigned (sizes[1], 10, 1, G_MAXINT64, &move->offset, NULL)))
    return FALSE;
  move->at = (guint32) at;
  return !sf_move_is_none (*move);
}

SfVariation *
sf_variation_parse (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GArray) moves = sf_moves_new ();

  if (g_str_equal (text, EMPTY_NAME))
    return sf_variation_new (NULL, 0);

  for (char **word = words; *word; word++) {
    SfMove move = SF_NO_MOVE;

    if (**word == '\0')
      continue;
    if (!parse_move (*word, &move))
      return NULL;
    g_array_append_val (moves, move);
  }
  return sf_variation_new ((SfMove *) moves->data, moves->len);
}
