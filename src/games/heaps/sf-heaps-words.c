/* What the heap games call their rules, moves and results. */

#include "base/sf-number.h"
#include "engine/impartial/sf-grundy.h"
#include "games/heaps/sf-heaps-game.h"
#include "games/heaps/sf-heaps-rules.h"
#include "teach/sf-grundy-words.h"

#include <glib/gi18n.h>

#define TAKES_IN_A_SENTENCE 4
/* In a label, a number with more digits keeps only a few at each end. */
#define DIGITS_IN_FULL 7
#define DIGITS_KEPT 3
#define CAPTION_WIDTH 14
#define STATE_WIDTH 40

#define GROUPED(value) sf_number_grouped (value).text

/* One digit of an octal code, as a clause. */
static char *
describe_take (guint count, guint digit)
{
  if (count == 0)
    /* Translators: these are the kinds of move in a game, as in “A move is one of these: …; …”. */
    return g_strdup (_ ("split a heap in two without taking any"));

  switch (digit) {
  case SF_LEAVES_NOTHING:
    return g_strdup_printf (ngettext ("take %u counter if it is a whole heap",
                                      "take %u counters if they are a whole heap", count),
                            count);
  case SF_LEAVES_ONE:
    return g_strdup_printf (ngettext ("take %u counter from a larger heap",
                                      "take %u counters from a larger heap", count),
                            count);
  case SF_LEAVES_NOTHING | SF_LEAVES_ONE:
    return g_strdup_printf (
        ngettext ("take %u counter from a heap", "take %u counters from a heap", count), count);
  case SF_LEAVES_TWO:
    return g_strdup_printf (ngettext ("take %u counter and split the rest in two",
                                      "take %u counters and split the rest in two", count),
                            count);
  case SF_LEAVES_NOTHING | SF_LEAVES_TWO:
    return g_strdup_printf (ngettext ("take %u counter and split the rest in two, if any are left",
                                      "take %u counters and split the rest in two, if any are left",
                                      count),
                            count);
  case SF_LEAVES_ONE | SF_LEAVES_TWO:
    return g_strdup_printf (
        ngettext ("take %u counter from a larger heap, and split the rest if you like",
                  "take %u counters from a larger heap, and split the rest if you like", count),
        count);
  default:
    return g_strdup_printf (ngettext ("take %u counter, and split the rest if you like",
                                      "take %u counters, and split the rest if you like", count),
                            count);
  }
}

static char *
describe_code (const SfHeapRules *rules)
{
  g_autoptr (GString) clauses = g_string_new (NULL);

  if (rules->unequal)
    return g_strdup (_ ("Split one heap into two of different sizes, in turn."));
  if (rules->n_takes == 0)
    return g_strdup (_ ("This code allows no move at all."));

  for (guint i = 0; i < MIN (rules->n_takes, TAKES_IN_A_SENTENCE + 1); i++) {
    g_autofree char *clause = i < TAKES_IN_A_SENTENCE
                                  ? describe_take (rules->takes[i], rules->digits[i])
                                  : g_strdup (_ ("and more"));

    g_string_append_printf (clauses, "%s%s", i > 0 ? "; " : "", clause);
  }
  /* Translators: %s lists kinds of move, such as “take 2 counters from a heap”. */
  return g_strdup_printf (rules->n_takes == 1 ? _ ("A move is this: %s.")
                                              : _ ("A move is one of these: %s."),
                          clauses->str);
}

static char *
explain_rule (const SfRules *rules, guint rule)
{
  SfHeapRules heaps = sf_heaps_unpack_rules (rules);
  GString *lines;

  if (rule != SF_HEAPS_RULE_CODE || heaps.ranges || heaps.squares)
    return NULL;
  if (heaps.unequal || heaps.n_takes == 0)
    return describe_code (&heaps);

  lines = g_string_new (NULL);
  for (guint i = 0; i < heaps.n_takes; i++) {
    g_autofree char *clause = describe_take (heaps.takes[i], heaps.digits[i]);

    g_string_append (lines, i > 0 ? "\n" : "");
    if (heaps.takes[i] == 0)
      g_string_append_printf (lines, _ ("4 before the point: %s."), clause);
    else
      /* Translators: a digit of an octal code, its place after the point, and the move that it
       * allows. */
      g_string_append_printf (lines, _ ("%u at place %u: %s."), heaps.digits[i], heaps.takes[i],
                              clause);
  }
  return g_string_free (lines, FALSE);
}

static char *
label_rules (const SfRules *rules, const SfHeapRules *heaps, const char *counts)
{
  g_autofree char *label = NULL;

  if (sf_heap_rules_are_nim (heaps))
    label = g_strdup (_ ("Nim"));
  else if (heaps->squares)
    label = g_strdup (_ ("Subtract a square"));
  else if (heaps->ranges)
    /* Translators: %s is a number or several, such as “2” or “1, 3 or 4”. */
    label = g_strdup_printf (_ ("Take %s"), counts);
  else if (heaps->unequal)
    label = g_strdup (_ ("Grundy’s game"));
  else
    label = g_strdup_printf (_ ("Octal game %s"), rules->values[SF_HEAPS_RULE_CODE].text);
  /* Translators: %s names a game, such as “Nim”. */
  return heaps->misere ? g_strdup_printf (_ ("%s, misère"), label) : g_steal_pointer (&label);
}

static char *
describe_rules (const SfRules *rules, SfWords words)
{
  SfHeapRules heaps = sf_heaps_unpack_rules (rules);
  g_autofree char *counts = sf_rule_name_counts (&rules->values[SF_HEAPS_RULE_TAKE]);
  /* Where one counter may be taken, play ends only with the last of them. */
  gboolean takes_all = heaps.n_takes == 0 && heaps.fewest == 1;
  char *move;

  if (words == SF_WORDS_BRIEF)
    return label_rules (rules, &heaps, counts);

  if (sf_heap_rules_are_nim (&heaps))
    move = g_strdup (_ ("Take any number of counters from one heap, in turn."));
  else if (heaps.squares)
    move =
        g_strdup (_ ("Take 1, 4, 9 or another square number of counters from one heap, in turn."));
  else if (heaps.ranges)
    /* Translators: %s is a number or several, such as “2” or “1, 3 or 4”. */
    move = g_strdup_printf (ngettext ("Take %s counter from one heap, in turn.",
                                      "Take %s counters from one heap, in turn.", heaps.most),
                            counts);
  else
    move = describe_code (&heaps);

  if (takes_all)
    return sf_join_texts (move, " ",
                          g_strdup (heaps.misere
                                        ? _ ("Whoever takes the last counter of all loses.")
                                        : _ ("Whoever takes the last counter of all wins.")));
  return sf_join_texts (
      move, " ",
      g_strdup (heaps.misere ? _ ("Whoever cannot move wins.") : _ ("Whoever cannot move loses.")));
}

static SfPhrase
abridge (guint64 size)
{
  SfNumberText digits = sf_number ((gint64) size);
  gsize length = strlen (digits.text);

  if (length <= DIGITS_IN_FULL)
    return sf_phrase ("%s", digits.text);
  return sf_phrase ("%.*s…%s", DIGITS_KEPT, digits.text, digits.text + length - DIGITS_KEPT);
}

static SfPhrase
label_move (SfHeapSplit made, guint64 taken)
{
  if (made.left > 0)
    return sf_phrase ("%s → %s + %s", abridge (made.heap.size).text, abridge (made.left).text,
                      abridge (made.right).text);
  /* Translators: a short label for a move: how many counters it takes, and the size of their heap.
   */
  return sf_phrase (_ ("%s from the %s"), abridge (taken).text, abridge (made.heap.size).text);
}

static SfPhrase
name_move (const SfState *state, SfMove move, SfWords words)
{
  SfHeapSplit made = sf_heaps_impartial.split (state, move);
  gboolean subject = words == SF_WORDS_SUBJECT;
  SfNumberText size = sf_number_grouped (made.heap.size);

  if (words == SF_WORDS_BRIEF)
    return label_move (made, move.width);
  /* Translators: these are moves. Those with a capital letter open a sentence, as in “Taking 2 from
   * the heap of 5 wins”. */
  if (move.width == 0)
    return sf_phrase (subject ? _ ("Splitting the heap of %s into %s and %s")
                              : _ ("split the heap of %s into %s and %s"),
                      size.text, GROUPED (made.left), GROUPED (made.right));
  if (made.left > 0)
    return sf_phrase (subject ? _ ("Taking %s from the heap of %s to leave %s and %s")
                              : _ ("take %s from the heap of %s to leave %s and %s"),
                      GROUPED (move.width), size.text, GROUPED (made.left), GROUPED (made.right));
  if (made.right == 0)
    return sf_phrase (subject ? _ ("Taking the whole heap of %s") : _ ("take the whole heap of %s"),
                      size.text);
  return sf_phrase (subject ? _ ("Taking %s from the heap of %s")
                            : _ ("take %s from the heap of %s"),
                    GROUPED (move.width), size.text);
}

static SfPhrase
name_state (const SfState *state, gboolean as_call)
{
  SfPhrase sizes = { "" };

  for (gsize i = 0; i < sf_heaps_count (state); i++) {
    sf_phrase_append (&sizes, i > 0 ? ", " : "");
    sf_phrase_append (&sizes, sf_number ((gint64) sf_heaps_get (state, i)).text);
    if (strlen (sizes.text) > STATE_WIDTH)
      return (SfPhrase){ "" };
  }
  return sizes;
}

static void
make_thumbnail (SfState *state, guint64 n_moves, SfThumbnail *out)
{
  SfPhrase caption = { "" };

  for (gsize i = 0; i < sf_heaps_count (state) && !g_str_has_suffix (caption.text, "…"); i++) {
    SfPhrase size = abridge (sf_heaps_get (state, i));
    gboolean fits =
        g_utf8_strlen (caption.text, -1) + g_utf8_strlen (size.text, -1) < CAPTION_WIDTH;

    sf_phrase_append (&caption, i > 0 ? " " : "");
    sf_phrase_append (&caption, fits ? size.text : "…");
  }
  g_strlcpy (out->caption, caption.text, sizeof out->caption);
}

/* Nim has a reason that needs no theory. `move` is the winning one, or NULL. */
static char *
explain_nim (const SfGrundySum *sum, const char *move)
{
  if (sum->goal != 0 && move)
    /* Translators: %s is a move, such as “Taking 2 from the heap of 5”. */
    return g_strdup_printf (
        _ ("%s leaves an odd number of single counters. They go one by one, so Player 2 must take the last."),
        move);
  if (sum->goal != 0)
    return g_strdup (_ (
        "There is an odd number of single counters. They go one by one, so Player 1 must take the last."));
  if (move)
    /* Translators: %s is a move, such as “Taking 2 from the heap of 5”. */
    return g_strdup_printf (
        sum->values->rules.misere
            ? _ ("%s balances the heaps: in binary, every column then holds an even number of ones. Player 1 can keep that up, and at the end leave Player 2 the last counter.")
            : _ ("%s balances the heaps: in binary, every column then holds an even number of ones. Any move breaks the balance, and Player 1 can always restore it, down to the empty board."),
        move);
  return g_strdup (
      sum->values->rules.misere
          ? _ ("The heaps are balanced: in binary, every column holds an even number of ones. Player 2 can keep that up, and at the end leave Player 1 the last counter.")
          : _ ("The heaps are balanced: in binary, every column holds an even number of ones. Any move breaks the balance, and Player 2 can always restore it, down to the empty board."));
}

static char *
summarize (const SfSolution *solution)
{
  g_autoptr (SfState) start = sf_state_new (&solution->problem, NULL);
  const SfGrundySum *sum = sf_solution_get_grundy_sum (solution);
  SfPhrase move = { "" };

  if (solution->n_best_moves > 0)
    move = name_move (start, solution->best_moves[0], SF_WORDS_SUBJECT);
  if (sum && sf_heap_rules_are_nim (&sum->values->rules) && sum->largest.size > 0)
    return explain_nim (sum, *move.text ? move.text : NULL);
  return sf_solution_explain_winner (solution, sf_state_has_move (start), move.text);
}

static SfPhrase
name_size (const SfPosition *position)
{
  if (position->length == 1)
    /* Translators: %s is a number of counters. */
    return sf_phrase (_ ("a heap of %s"), sf_number_grouped (sf_heaps_get_cell (position, 0)).text);
  return sf_phrase (ngettext ("%s heap", "%s heaps", position->length),
                    sf_number_grouped (position->length).text);
}

const SfWording sf_heaps_wording = {
  .edge_legend = N_ ("Beside it are the heaps that are left."),
  .describe_rules = describe_rules,
  .explain_rule = explain_rule,
  .summarize = summarize,
  .name_size = name_size,
  .name_move = name_move,
  .name_state = name_state,
  .make_thumbnail = make_thumbnail,
  .say = sf_heaps_say,
};
