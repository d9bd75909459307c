#include "game/sf-read.h"

#include "game/sf-game.h"
#include "game/sf-position.h"
#include "input/sf-chunks.h"
#include "input/sf-reader.h"

static SfPosition *
take_sequence (const SfGame *game, SfSequence cells)
{
  SfPosition *position = sf_position_new_take (game, cells.length, cells.data, cells.n_bytes);

  position->carry = cells.carry;
  return position;
}

SfPosition *
sf_read_text (const SfGame *game, const char *text, gsize length, const SfReadOptions *options,
              SfReadReport *report, GCancellable *cancellable, GError **error)
{
  SfSequence cells;

  if (!sf_reader_read_text (game->reader, text, length, options, &cells, report, cancellable,
                            error))
    return NULL;
  return take_sequence (game, cells);
}

SfPosition *
sf_read_stream (const SfGame *game, GInputStream *stream, const SfReadOptions *options,
                SfReadReport *report, GCancellable *cancellable, GError **error)
{
  SfSequence cells;

  if (!sf_reader_read_stream (game->reader, stream, options, &cells, report, cancellable, error))
    return NULL;
  return take_sequence (game, cells);
}

SfPosition *
sf_read_file (const SfGame *game, GFile *file, const SfReadOptions *options, SfReadReport *report,
              GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = sf_open_file (file, cancellable, error);

  return stream ? sf_read_stream (game, stream, options, report, cancellable, error) : NULL;
}
