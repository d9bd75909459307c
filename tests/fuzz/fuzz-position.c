/* The first byte chooses the reader's options, and the rest is read as each game and as the input
 * of each named problem. */

#include "fuzz.h"
#include "games/sf-games.h"
#include "games/sf-judge-input.h"
#include "input/reading.h"

#define LONGEST_ROUND_TRIP 100000

static void
check_round_trip (const SfPosition *position)
{
  g_autofree char *text = sf_position_format (position);
  g_auto (Reading) again = read_text (position->game, text, strlen (text), NULL);

  g_assert_no_error (again.error);
  g_assert_true (sf_position_equal (position, again.position));
}

static void
check_game (const SfGame *game, const char *text, gsize length, const SfReadOptions *options)
{
  g_auto (Reading) reading = read_text (game, text, length, options);
  g_auto (Reading) streamed = read_stream (game, text, length, options);

  assert_same_reading (&reading, &streamed);
  if (reading.position) {
    g_assert_no_error (reading.error);
    g_assert_true (!reading.report.note || g_utf8_validate (reading.report.note, -1, NULL));
    if (reading.position->length <= LONGEST_ROUND_TRIP)
      check_round_trip (reading.position);
  } else {
    g_assert_true (reading.error->domain == SF_ERROR);
    g_assert_true (g_utf8_validate (reading.error->message, -1, NULL));
    g_assert_null (strchr (reading.error->message, '\n'));
    g_assert_cmpuint (reading.report.error_start, <=, reading.report.error_end);
    g_assert_cmpuint (reading.report.error_end, <=, length);
  }
}

static void
check_problem (const SfNamedProblem *problem, const char *text, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length);
  g_auto (SfReadReport) report = { NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) cases = sf_judge_input_read (problem, bytes, &report, &error);

  g_assert_true ((cases == NULL) != (error == NULL));
  g_assert_true (!error || g_utf8_validate (error->message, -1, NULL));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  SfReadOptions options = { NULL };

  if (size == 0)
    return 0;
  options.count_line = data[0] == 's'   ? SF_COUNT_LINE_SKIP
                       : data[0] == 'k' ? SF_COUNT_LINE_KEEP
                                        : SF_COUNT_LINE_GUESS;
  options.column = data[0] == 'b' ? "b" : data[0] == '2' ? "2" : NULL;

  for (const SfGame *const *game = sf_games; *game; game++)
    check_game (*game, (const char *) data + 1, size - 1, &options);
  for (const SfNamedProblem *problem = sf_named_problems; problem->id; problem++)
    check_problem (problem, (const char *) data + 1, size - 1);
  return 0;
}
