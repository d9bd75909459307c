#include "decks.h"

#include "lessons/sf-lesson-file.h"
#include "lessons/sf-lesson-text.h"

static SfDeck *
parse_bytes (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  SfDeck *deck = sf_lesson_text_parse (bytes, NULL, &error);

  g_assert_no_error (error);
  return deck;
}

SfDeck *
parse_deck (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return parse_bytes (bytes);
}

SfDeck *
make_deck (const char *titles)
{
  g_autoptr (GString) text = g_string_new (HEADER);

  for (; *titles; titles++)
    g_string_append_printf (text, STONES_SLIDE "Title=%c\n", *titles);
  return parse_deck (text->str);
}

void
assert_line (const SfVariation *variation, const char *expected)
{
  g_autofree char *text = variation ? sf_variation_to_string (variation) : NULL;

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_same_slide (const SfSlide *slide, const SfSlide *other)
{
  g_auto (GStrv) unfolded = sf_unfolding_to_strv (slide->unfolding);
  g_auto (GStrv) other_unfolded = sf_unfolding_to_strv (other->unfolding);
  g_autofree char *node = other->node ? sf_variation_to_string (other->node) : NULL;
  g_autofree char *ink = sf_strokes_to_string (slide->strokes);
  g_autofree char *other_ink = sf_strokes_to_string (other->strokes);

  g_assert_cmpstr (slide->title, ==, other->title);
  g_assert_cmpstr (slide->note, ==, other->note);
  g_assert_true (sf_position_equal (slide->problem.position, other->problem.position));
  g_assert_true (sf_rules_equal (slide->problem.rules, other->problem.rules));
  g_assert_true (slide->solver == other->solver);
  g_assert_cmpint (slide->mode, ==, other->mode);
  g_assert_cmpint (slide->hide_answers, ==, other->hide_answers);
  g_assert_cmpuint (slide->step, ==, other->step);
  g_assert_cmpint (slide->table_style, ==, other->table_style);
  g_assert_cmpint (slide->row, ==, other->row);
  g_assert_cmpint (slide->column, ==, other->column);
  assert_line (slide->node, node);
  g_assert_cmpint (slide->best_only, ==, other->best_only);
  g_assert_cmpint (slide->merge, ==, other->merge);
  g_assert_cmpstrv (unfolded, other_unfolded);
  g_assert_true (sf_variation_equal (slide->played, other->played));
  g_assert_cmpstr (slide->private_note, ==, other->private_note);
  g_assert_cmpstr (ink, ==, other_ink);
  g_assert_true (slide->kind == other->kind && slide->asks == other->asks &&
                 slide->views == other->views && slide->enlarged == other->enlarged);
  g_assert_true (slide->opponent == other->opponent && slide->hints == other->hints &&
                 slide->computer_starts == other->computer_starts);
  g_assert_true (slide->language == other->language && slide->plain_note == other->plain_note);
  g_assert_true (!slide->stops == !other->stops);
  if (slide->stops)
    g_assert_cmpmem (slide->stops->data, slide->stops->len * sizeof (guint32), other->stops->data,
                     other->stops->len * sizeof (guint32));
}

void
assert_same_deck (const SfDeck *deck, const SfDeck *other)
{
  g_assert_cmpstr (deck->title, ==, other->title);
  g_assert_cmpuint (deck->slides->len, ==, other->slides->len);
  for (guint i = 0; i < deck->slides->len; i++)
    assert_same_slide (sf_deck_get_slide (deck, i), sf_deck_get_slide (other, i));
}

void
assert_round_trip (const SfDeck *deck)
{
  g_autoptr (GBytes) text = sf_lesson_text_format (deck);
  g_autoptr (SfDeck) again = parse_bytes (text);
  g_autoptr (GBytes) text_again = sf_lesson_text_format (again);

  assert_same_deck (deck, again);
  g_assert_true (g_bytes_equal (text, text_again));
}

void
assert_file_holds (GFile *file, const SfDeck *deck)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SfDeck) held = sf_lesson_file_read (file, NULL, &error);

  g_assert_no_error (error);
  assert_same_deck (held, deck);
}
