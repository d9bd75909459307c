#include "input/reading.h"
#include "game/sf-read.h"

Reading
read_text (const SfGame *game, const char *text, gsize length, const SfReadOptions *options)
{
  Reading self = { NULL };

  self.position = sf_read_text (game, text, length, options, &self.report, NULL, &self.error);
  return self;
}

Reading
read_stream (const SfGame *game, const char *text, gsize length, const SfReadOptions *options)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, length, NULL);
  Reading self = { NULL };

  self.position = sf_read_stream (game, stream, options, &self.report, NULL, &self.error);
  return self;
}

void
reading_clear (Reading *self)
{
  g_clear_pointer (&self->position, sf_position_unref);
  sf_read_report_clear (&self->report);
  g_clear_error (&self->error);
}

char *
spell_cells (const SfPosition *position)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < position->length; i++) {
    gint64 cell = sf_position_get_cell (position, i);

    if (position->game->notation->symbols)
      g_string_append_c (text, position->game->notation->symbols[cell]);
    else
      g_string_append_printf (text, "%s%" G_GINT64_FORMAT, i > 0 ? " " : "", cell);
  }
  return g_string_free (text, FALSE);
}

void
assert_same_reading (const Reading *a, const Reading *b)
{
  g_assert_cmpstr (a->error ? a->error->message : NULL, ==, b->error ? b->error->message : NULL);
  g_assert_cmpstr (a->report.note, ==, b->report.note);
  g_assert_cmpint (a->report.alternative, ==, b->report.alternative);
  if (a->position) {
    g_assert_cmpuint (a->position->length, ==, b->position->length);
    g_assert_cmpmem (a->position->cells, a->position->n_bytes, b->position->cells,
                     b->position->n_bytes);
  }
}

void
assert_contains (const char *text, const char *part)
{
  if (!text || !strstr (text, part))
    g_assert_cmpstr (text, ==, part);
}
