/* The input is read as a lesson. One that is accepted must survive being written and read again. */

#include "base/sf-error.h"
#include "fuzz.h"
#include "lessons/decks.h"
#include "lessons/sf-lesson-text.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (SfDeck) deck = sf_lesson_text_parse (bytes, NULL, &error);
  gboolean looks_like_one = sf_lesson_text_sniff (bytes);

  if (deck) {
    g_assert_true (looks_like_one);
    assert_round_trip (deck);
  } else {
    g_assert_true (error->domain == SF_ERROR);
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
  }
  return 0;
}
