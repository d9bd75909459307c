/* A string as it is stored, written and edited, and as a search holds and names it. */

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "engine/sf-random.h"
#include "engine/sf-search.h"
#include "games/flip/sf-flip-bits.h"
#include "games/flip/sf-flip-rules.h"
#include "games/flip/sf-flip.h"

#include <glib/gi18n.h>

#define LONGEST_SPELLED_OUT 64
/* Cells before the last move that the sketch of a long string holds, and that its name shows. */
#define SKETCH_MARGIN 6
#define NAME_MARGIN 4

static SfPosition *
take_words (guint64 *words, gsize length)
{
  return sf_position_new_take (&sf_flip_game, length, words,
                               sf_bits_count_words (length) * sizeof (guint64));
}

static char *
format (const SfPosition *position)
{
  const guint64 *words = position->cells;
  GString *text = g_string_new (position->length == 0 ? "\"\"" : "");
  gsize end;

  for (gsize start = 0; start < position->length; start = end) {
    gboolean plus = sf_bits_get (words, start);
    char symbol = plus ? '+' : '-';

    end = sf_bits_find (words, start, position->length, !plus);
    if (end - start > LONGEST_SPELLED_OUT) {
      g_string_append_printf (text, "%c{%" G_GSIZE_FORMAT "}", symbol, end - start);
    } else {
      for (gsize i = start; i < end; i++)
        g_string_append_c (text, symbol);
    }
  }
  return g_string_free (text, FALSE);
}

static gint64
get_cell (const SfPosition *position, gsize index)
{
  return sf_bits_get (position->cells, index);
}

static SfPosition *
splice (const SfPosition *position, gsize at, gsize n_removed, const gint64 *added, gsize n_added,
        GError **error)
{
  gsize kept = position ? position->length - n_removed : 0;
  guint64 *words;

  if (n_added > SF_FLIP_MAX_LENGTH - kept) {
    g_set_error (error, SF_ERROR, SF_ERROR_LIMIT,
                 _ ("The string is longer than the limit of %s symbols."),
                 sf_number_grouped (SF_FLIP_MAX_LENGTH).text);
    return NULL;
  }

  words = g_new0 (guint64, sf_bits_count_words (kept + n_added));
  for (gsize i = 0; i < n_added; i++) {
    if (added[i] > 0)
      sf_bits_invert (words, at + i, 1);
  }
  if (position) {
    sf_bits_copy (words, 0, position->cells, 0, at);
    sf_bits_copy (words, at + n_added, position->cells, at + n_removed, position->length);
  }
  return take_words (words, kept + n_added);
}

static SfPosition *
from_state (SfState *state)
{
  const SfFlipString *string = &SF_FLIP_STATE (state)->string;

  return take_words (sf_flip_string_copy_words (string), string->length);
}

static GVariant *
export_move (const SfProblem *problem, SfMove move)
{
  return g_variant_new_parsed ("{'at': <%x>, 'width': <%x>}", (gint64) move.at,
                               (gint64) move.width);
}

/* Four in five are pluses. */
static gint64
draw_cell (GRand *rand, SfValueRange range)
{
  return sf_random_in_range (rand, (SfValueRange){ 0, 4 }) > 0;
}

static gsize
suggest_length (const SfRules *rules)
{
  return 2 * (gsize) sf_flip_unpack_rules (rules).fewest + 6;
}

/* As many nodes as stand side by side on a sheet, each over a small picture of the string. */
static guint
limit_sheet_moves (gsize length)
{
  double picture = CLAMP (62, 3.5 * (double) length, 8 * (double) length);

  return (guint) (1031 / (MAX (picture, 46) + 12));
}

const SfNotation sf_flip_notation = {
  .symbols = "-+",
  .get_cell = get_cell,
  .splice = splice,
  .from_state = from_state,
  .format = format,
  .export_move = export_move,
  .draw_cell = draw_cell,
  .random_length = 12,
  .suggest_length = suggest_length,
  .limit_sheet_moves = limit_sheet_moves,
};

static SfState *
decode (const SfSolution *solution, const guint64 *words, gsize n_words)
{
  SfState *state = sf_state_new (&solution->problem, NULL);

  SF_FLIP_STATE (state)->string.words = words;
  SF_FLIP_STATE (state)->string.index = NULL;
  return state;
}

/* "++--++", from up to 64 `cells` that begin at `start`. */
static SfPhrase
name_cells (guint64 cells, gsize start, gsize length, gsize width)
{
  SfPhrase name = sf_phrase ("%s", length == 0 ? "\"\"" : start > 0 ? "…" : "");
  gsize count = MIN (length - start, width);

  for (gsize i = 0; i < count; i++)
    sf_phrase_append (&name, cells >> i & 1 ? "+" : "-");
  sf_phrase_append (&name, start + count < length ? "…" : "");
  return name;
}

/* A long string is shown from the position's first plus on. */
static SfPhrase
name (const SfProblem *problem, const guint64 *words, gsize n_words)
{
  gsize length = problem->position->length;
  gsize start =
      sf_bits_find (problem->position->cells, 0, MAX (length, SF_FULL_NAME) - SF_FULL_NAME, TRUE);

  return name_cells (sf_bits_read (words, length, start), start, length, SF_FULL_NAME);
}

/* 64 cells around the last move, and where they start. */
static void
make_sketch (const SfProblem *problem, const guint64 *words, gsize n_words, SfMove last_move,
             guint64 sketch[2])
{
  gsize length = problem->position->length;

  sketch[1] = length > SF_WORD_BITS ? MAX (last_move.at, SKETCH_MARGIN) - SKETCH_MARGIN : 0;
  sketch[0] = sf_bits_read (words, length, sketch[1]);
}

static SfPhrase
name_sketch (const SfProblem *problem, const guint64 sketch[2], SfMove last_move, gsize width)
{
  gsize length = problem->position->length;
  gsize start = sketch[1];
  gsize skipped = 0;

  if (length - start > width && last_move.at > start + NAME_MARGIN)
    skipped = MIN (last_move.at - NAME_MARGIN, length - width) - start;
  return name_cells (sketch[0] >> skipped, start + skipped, length, width);
}

static void
describe_column (const SfProblem *problem, SfColumn *column, char **note)
{
  g_strlcpy (column->title, _ ("position"), sizeof column->title);
  column->width = (guint) MAX (problem->position->length, 2);
  column->monospace = TRUE;
}

const SfEncoding sf_flip_encoding = {
  decode, NULL, name, make_sketch, name_sketch, describe_column
};
