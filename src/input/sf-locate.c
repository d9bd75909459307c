#include "input/sf-locate.h"

#include "input/sf-aside.h"
#include "input/sf-token.h"

#include <glib/gi18n.h>

/* Brackets, quotes, labels (`name:`, `name =`) and code fences cut a text into segments. A segment
 * is a list if it is mostly values: a word among them is a mistake to point out, never something to
 * skip. A pair of brackets or quotes that holds no list is one token of the segment around it. */

#define MAX_DEPTH 32

typedef struct {
  gsize n_values;
  gsize n_words;
  gsize n_groups; /* how many of both are pairs of brackets or quotes */
} Tally;

/* A place in a segment, and what came before it there. */
typedef struct {
  const char *at;
  Tally tally;
} Checkpoint;

/* The whole text or the inside of a pair, and its current segment. */
typedef struct {
  SfExtent opener;
  gunichar closer;
  gboolean follows_name;
  gboolean is_cut; /* into several segments */
  gboolean holds_list;

  const char *start;
  gsize n_tokens_before;
  Tally tally;
  gboolean wraps_list;
  Checkpoint line;
  Checkpoint label; /* the first word of the line, if there was one */
} Level;

/* What a segment can be, from the least to the most likely position. */
typedef enum {
  RANK_PROSE,
  RANK_SUBSCRIPT,
  RANK_SPOILED, /* words where values should be */
  RANK_LONE_VALUE,
  RANK_EMPTY_LIST,
  RANK_LIST,
  N_RANKS,
} Rank;

typedef struct {
  guint count;
  SfCandidate first;
  SfCandidate last;
  gsize n_tokens_at_end; /* of the last */
} Found;

typedef struct {
  SfCursor cursor;
  SfReadKind kind;
  gboolean reads_comments;
  gunichar previous;
  gboolean line_start;
  gboolean in_table_row;
  gboolean in_comment;
  gboolean has_answer;
  gsize n_tokens;
  Level levels[MAX_DEPTH];
  Level *level;
  Found found[N_RANKS];
} Scanner;

static gboolean
is_quote (gunichar c)
{
  return c == '"' || c == '\'' || c == '`';
}

static void
add_candidate (Scanner *self, Rank rank, SfCandidate candidate)
{
  Found *found = &self->found[rank];

  candidate.surrounded = self->level->n_tokens_before > 0;
  for (const Level *level = self->level; level > self->levels; level--)
    candidate.bracketed |= !is_quote (level->closer);
  if (found->count == 0)
    found->first = candidate;
  found->n_tokens_at_end = self->n_tokens;
  if (found->count < 2 || rank != RANK_LIST)
    found->last = candidate;
  found->count++;
}

static void
start_segment (Scanner *self)
{
  Level *level = self->level;

  level->start = self->cursor.at;
  level->n_tokens_before = self->n_tokens;
  level->tally = (Tally){ 0 };
  level->wraps_list = FALSE;
  level->line = (Checkpoint){ level->start };
  level->label.at = NULL;
}

/* Ranks a segment by its tokens alone. FALSE if it is no candidate. */
static gboolean
rank_tally (Tally tally, Rank *rank)
{
  gsize n_tokens = tally.n_values + tally.n_words;

  if (tally.n_values >= 2 && tally.n_values > tally.n_words)
    *rank = RANK_LIST;
  else if (tally.n_values == 0 || tally.n_groups > 0)
    *rank = RANK_PROSE;
  else
    *rank = tally.n_words > 0 ? RANK_SPOILED : RANK_LONE_VALUE;
  return *rank == RANK_LIST || n_tokens > tally.n_groups;
}

/* Ends the segment at `end`, and starts the next one at the cursor. */
static void
cut_segment (Scanner *self, Checkpoint end)
{
  Level *level = self->level;
  Rank rank;

  if (!level->wraps_list && rank_tally (end.tally, &rank)) {
    add_candidate (self, rank, (SfCandidate){ .values = { level->start, end.at } });
    level->holds_list |= rank == RANK_LIST;
  }
  level->is_cut = TRUE;
  start_segment (self);
}

static Checkpoint
get_checkpoint (const Scanner *self)
{
  return (Checkpoint){ self->cursor.at, self->level->tally };
}

static void
count_token (Scanner *self, const char *start, gsize n_values)
{
  Level *level = self->level;

  if (n_values == 0 && !level->label.at)
    level->label = (Checkpoint){ start, level->tally };
  level->tally.n_values += n_values;
  level->tally.n_words += n_values == 0;
}

/* The `[4]` of `a[4]`, `int a [4] =`, `[4]int{` and `[4] 8 5`. The cursor is after it. */
static gboolean
is_subscript (const Level *level, SfCursor cursor)
{
  if (level->closer != ']' || level->tally.n_values + level->tally.n_words > 1)
    return FALSE;
  if (level->follows_name || g_unichar_isalpha (cursor.c))
    return TRUE;
  sf_cursor_skip (&cursor, " ");
  if (cursor.c == '-')
    sf_cursor_advance (&cursor);
  return sf_char_is_digit (cursor.c) || cursor.c == '{' ||
         (cursor.c == '=' && sf_cursor_peek (&cursor) != '=');
}

/* Whether quotes hold one member of a list, as in ["1,200", "5"] and ['+', '-']. */
static gboolean
is_quoted_member (const Scanner *self, SfExtent values)
{
  SfCursor cursor = sf_cursor_over (self->cursor.text, values);
  SfCursor after = self->cursor;
  gboolean has_neighbour;
  gint64 value;
  SfToken token;

  if (!is_quote (self->level->closer))
    return FALSE;
  sf_cursor_skip (&after, ",; \t\n");
  has_neighbour = is_quote (after.c) || self->level[-1].tally.n_values > 0;
  sf_token_start (&token, &cursor);
  while (cursor.c && token.length < sizeof token.text)
    sf_token_take (&token, &cursor);

  switch (sf_token_parse (&token, SF_MARKS_COMMA_GROUPS, &value)) {
  case SF_VALUE_WHOLE:
    return self->kind == SF_READ_NUMBERS;
  case SF_VALUE_LONE_SIGN:
    return self->kind == SF_READ_SIGNS && has_neighbour;
  default:
    return self->kind == SF_READ_NUMBERS && has_neighbour && sf_token_is_numeric (&token);
  }
}

/* Brackets that programs write lists in, and quotes around signs, need no second value. */
static gboolean
rank_pair (const Scanner *self, SfCandidate *pair, gboolean ends_in_comma, Rank *rank)
{
  const Level *level = self->level;
  Tally tally = level->tally;
  gboolean quoted = is_quote (level->closer);
  gboolean is_call = level->closer == ')' && level->follows_name;
  gboolean is_candidate = rank_tally (tally, rank);
  gboolean needs_no_second =
      self->kind == SF_READ_SIGNS || ends_in_comma || level->closer == ']' || level->closer == '}';

  if (level->is_cut)
    return is_candidate;

  if (is_subscript (level, self->cursor)) {
    *rank = RANK_SUBSCRIPT;
  } else if (is_quoted_member (self, pair->values) ||
             (*rank == RANK_LONE_VALUE && !needs_no_second && !quoted && !is_call &&
              g_ascii_isdigit (*pair->values.start))) {
    /* The reader of values has to see these quotes and parentheses: "1,200", (8). */
    if (level->closer != '`' && pair->closer.start)
      pair->values = (SfExtent){ pair->opener.start, pair->closer.end };
    *rank = RANK_LONE_VALUE;
  } else if (tally.n_words == 0 && tally.n_values == 0) {
    *rank = is_call ? RANK_LONE_VALUE : RANK_EMPTY_LIST;
    return pair->closer.start || level[-1].tally.n_words == 0;
  } else if (tally.n_words == 0 && needs_no_second) {
    *rank = RANK_LIST;
  } else {
    if (*rank == RANK_PROSE && !quoted)
      *rank = RANK_SPOILED;
    return is_candidate;
  }
  return TRUE;
}

/* The pair ends at `end`, where `closer` stands unless it is empty. */
static void
close_level (Scanner *self, const char *end, SfExtent closer)
{
  Level *inner = self->level;
  Level *outer = inner - 1;
  SfCandidate pair = { { inner->start, end }, inner->opener, closer, inner->closer };
  Rank rank = RANK_PROSE;

  if (!inner->wraps_list && rank_pair (self, &pair, self->previous == ',', &rank)) {
    add_candidate (self, rank, pair);
    inner->holds_list |= rank == RANK_LIST;
  }

  self->level = outer;
  if (!inner->holds_list) {
    count_token (self, inner->opener.start,
                 !inner->is_cut && inner->tally.n_values > 0 && inner->tally.n_words == 0);
    outer->tally.n_groups++;
    return;
  }

  /* The values before it are a list too, unless they are the arguments of a call. */
  if (!outer->wraps_list && outer->closer != ')' && outer->tally.n_words == 0 &&
      outer->tally.n_values >= 2)
    add_candidate (self, RANK_LIST,
                   (SfCandidate){ .values = { outer->start, inner->opener.start } });
  outer->wraps_list = outer->holds_list = TRUE;
}

/* A run of back-ticks is one quote. */
static SfExtent
take_delimiter (SfCursor *cursor)
{
  SfExtent span = sf_cursor_span (cursor);
  gboolean ticks = cursor->c == '`';

  do
    sf_cursor_advance (cursor);
  while (ticks && cursor->c == '`' && sf_cursor_peek (cursor) != 0);
  span.end = cursor->at;
  return span;
}

static void
open_pair (Scanner *self)
{
  gunichar opener = self->cursor.c;

  *++self->level = (Level){
    .opener = take_delimiter (&self->cursor),
    .closer = opener == '['   ? ']'
              : opener == '{' ? '}'
              : opener == '(' ? ')'
                              : opener,
    .follows_name = g_unichar_isalnum (self->previous) || self->previous == '_',
  };
  start_segment (self);
}

static gboolean
closes_pair (const Scanner *self)
{
  gunichar c = self->cursor.c;

  return c == self->level->closer || (self->level->closer && !is_quote (self->level->closer) &&
                                      sf_char_in (c, SF_CLOSING_BRACKETS));
}

static void
close_pair (Scanner *self)
{
  SfExtent closer = take_delimiter (&self->cursor);

  if (self->level->closer == '`' && closer.end - closer.start > 1)
    sf_cursor_skip (&self->cursor, "`");
  close_level (self, closer.start, closer);
}

static gboolean
is_label_end (const SfCursor *cursor)
{
  return cursor->c == ':' || cursor->c == '=' || cursor->c == U'→' ||
         (cursor->c == '<' && sf_cursor_peek (cursor) == '-') ||
         (cursor->c == '-' && sf_cursor_peek (cursor) == '>');
}

/* Steps over what ends a label, or an arrow from a line of values to their answer. */
static gboolean
skip_label_end (Scanner *self)
{
  const Level *level = self->level;
  Checkpoint end = level->label.at ? level->label : get_checkpoint (self);
  gboolean follows_values = end.tally.n_values >= level->line.tally.n_values + 2;
  gboolean is_arrow;

  if (!is_label_end (&self->cursor))
    return FALSE;
  is_arrow =
      !sf_char_in (self->cursor.c, ":=") || sf_char_in (sf_cursor_peek (&self->cursor), "=>");
  if (!level->label.at && !level->wraps_list &&
      !(follows_values && is_arrow && self->previous == ' '))
    return FALSE;

  if (!follows_values && level->line.at != level->start)
    end = level->line;
  if (!sf_cursor_accept (&self->cursor, "<-"))
    sf_cursor_advance (&self->cursor);
  sf_cursor_skip (&self->cursor, ":=>*/");
  cut_segment (self, end);
  return TRUE;
}

static gboolean
ends_token (const Scanner *self)
{
  gunichar c = self->cursor.c;

  return c == 0 || sf_char_in (c, " ,\n\t;\"`" SF_OPENING_BRACKETS) || closes_pair (self) ||
         (c == '|' && self->in_table_row) || is_label_end (&self->cursor);
}

/* How many values a token counts as. A few signs are a string in themselves, but a row of minuses
 * may be a rule under a heading. */
static gsize
take_token (Scanner *self)
{
  SfCursor *cursor = &self->cursor;
  gunichar first = cursor->c;
  gsize n_digits = 0;
  gsize n_letters = 0;
  gsize n_signs = 0;
  gsize n_pluses = 0;
  gsize length = 0;

  do {
    gunichar c = self->previous = cursor->c;

    length++;
    sf_cursor_advance (cursor);
    if (sf_char_is_digit (c)) {
      n_digits++;
    } else if (c == '+' || c == '-') {
      n_signs++;
      n_pluses += c == '+';
      if (cursor->c == '{') {
        sf_cursor_skip_to (cursor, "}\n");
        sf_cursor_accept (cursor, "}");
      }
    } else {
      n_letters += c != 'e' && c != 'E' && g_unichar_isalpha (c);
    }
  } while (sf_char_is_digit (cursor->c) || cursor->c == '+' || !ends_token (self));

  if (self->kind == SF_READ_NUMBERS)
    return n_digits > 0 && n_letters == 0 &&
           (sf_char_is_digit (first) || sf_char_in (first, "+-."));
  if (n_signs < length && (n_signs < 3 || 2 * n_signs <= length))
    return 0;
  return n_pluses > 0 ? MIN (n_signs, 2) : 1;
}

static void
start_line (Scanner *self)
{
  /* Only values are quoted over several lines. Any other open quote was an apostrophe. */
  while (is_quote (self->level->closer) && self->level->tally.n_words > 0)
    close_level (self, self->cursor.at, (SfExtent){ NULL });
  /* A title above numbers is left to the reader of tables, which can tell it from a bad value. */
  if (self->kind == SF_READ_SIGNS && self->level == self->levels &&
      self->level->tally.n_values == 0 && self->level->label.at &&
      g_unichar_isalpha (g_utf8_get_char (self->level->label.at)))
    cut_segment (self, get_checkpoint (self));
  sf_cursor_advance (&self->cursor);
  self->level->line = get_checkpoint (self);
  self->level->label.at = NULL;
  self->line_start = TRUE;
  self->in_table_row = self->in_comment = FALSE;
}

/* Steps over what parts segments without being a token. */
static gboolean
skip_border (Scanner *self, gboolean line_start)
{
  SfCursor *cursor = &self->cursor;
  SfCursor comment = *cursor;
  Checkpoint end = get_checkpoint (self);

  if (cursor->c == '|' && (line_start || self->in_table_row)) {
    self->in_table_row = TRUE;
    sf_cursor_advance (cursor);
  } else if (!self->in_comment && sf_skip_comment (&comment, line_start)) {
    if (!self->reads_comments) {
      *cursor = comment;
      return TRUE;
    }
    self->in_comment = TRUE;
    sf_cursor_skip (cursor, "#/");
  } else if (self->level == self->levels &&
             ((end.tally.n_values == 0 && sf_cursor_accept (cursor, "/*")) ||
              sf_cursor_accept (cursor, "*/"))) {
    sf_cursor_skip (cursor, "*");
  } else if (sf_skip_answer (cursor)) {
    self->has_answer = TRUE;
  } else if (!line_start || !sf_skip_fence (cursor)) {
    return FALSE;
  }
  cut_segment (self, end);
  return TRUE;
}

static void
scan_next (Scanner *self)
{
  gunichar c = self->cursor.c;
  const char *start = self->cursor.at;
  gboolean line_start = self->line_start;
  gboolean is_digit = sf_char_is_digit (c);

  self->line_start &= c == ' ' || c == '\t';
  if (c == ' ' || c == '\t' || c == ',' || c == ';' ||
      (c == '.' && sf_char_in (self->previous, SF_CLOSING_BRACKETS))) {
    sf_cursor_advance (&self->cursor);
  } else if (c == '\n') {
    start_line (self);
  } else if (!is_digit && (skip_border (self, line_start) || skip_label_end (self))) {
    c = ' ';
  } else if (!is_digit && closes_pair (self)) {
    close_pair (self);
  } else if (!is_digit && sf_char_in (c, SF_OPENING_BRACKETS SF_QUOTES) &&
             self->level < self->levels + MAX_DEPTH - 1) {
    open_pair (self);
  } else {
    count_token (self, start, take_token (self));
    self->n_tokens++;
    return;
  }
  self->previous = c;
}

static void
scan (Scanner *self, SfCursor cursor, SfReadKind kind, gboolean reads_comments)
{
  *self = (Scanner){ cursor, kind, reads_comments, .line_start = TRUE, .level = self->levels };
  start_segment (self);
  while (self->cursor.c)
    scan_next (self);
  while (self->level > self->levels)
    close_level (self, self->cursor.at, (SfExtent){ NULL });
  cut_segment (self, get_checkpoint (self));
}

static SfCandidate
get_first (const Scanner *self, Rank rank)
{
  SfCandidate candidate = self->found[rank].first;

  candidate.surrounded |= self->found[rank].n_tokens_at_end < self->n_tokens || self->has_answer;
  return candidate;
}

static SfLocation
get_lists (const Scanner *self)
{
  const Found *lists = &self->found[RANK_LIST];

  return (SfLocation){ lists->count, get_first (self, RANK_LIST), lists->last };
}

/* A lone value is the position only at the end of a text, in quotes or as its only value. Anything
 * else that is chosen here is text that the reader refuses, at a telling place. */
static SfCandidate
choose_without_list (const Scanner *self, SfExtent whole)
{
  const Found *found = self->found;
  const Found *lone = &found[RANK_LONE_VALUE];

  if (found[RANK_EMPTY_LIST].count > 0 && found[RANK_SPOILED].count == 0)
    return get_first (self, RANK_EMPTY_LIST);
  if (found[RANK_SPOILED].count > 0)
    return found[RANK_SPOILED].last;
  if (lone->count == 1 && lone->n_tokens_at_end == self->n_tokens)
    return get_first (self, RANK_LONE_VALUE);
  if (lone->count > 0 && lone->n_tokens_at_end == self->n_tokens && is_quote (lone->last.expected))
    return lone->last;
  if (lone->count > 0 && lone->first.values.start < lone->first.values.end)
    return (SfCandidate){ .values = { lone->first.values.start, whole.end } };
  if (found[RANK_SUBSCRIPT].count > 0 && found[RANK_SUBSCRIPT].n_tokens_at_end == self->n_tokens)
    return found[RANK_SUBSCRIPT].last;
  if (found[RANK_PROSE].count > 0)
    return found[RANK_PROSE].last;
  return (SfCandidate){ .values = { whole.end, whole.end } };
}

SfLocation
sf_locate (const SfText *text, const char *from)
{
  SfCursor cursor = sf_cursor_at (text, from);
  SfReadKind kind = text->reader->kind;
  SfLocation location = { 0 };
  Scanner scanner;

  scan (&scanner, cursor, kind, FALSE);
  if (scanner.found[RANK_LIST].count > 0)
    return get_lists (&scanner);

  location.best = choose_without_list (&scanner, (SfExtent){ from, text->end });
  location.is_empty = scanner.n_tokens == 0 && !location.best.expected;
  if (location.is_empty) {
    scan (&scanner, cursor, kind, TRUE);
    return scanner.found[RANK_LIST].count > 0 ? get_lists (&scanner) : location;
  }

  /* A value beside a list of the other kind is that list's length or answer. */
  if (location.best.surrounded) {
    scan (&scanner, cursor, kind == SF_READ_SIGNS ? SF_READ_NUMBERS : SF_READ_SIGNS, FALSE);
    if (scanner.found[RANK_LIST].count > 0)
      location.best = get_first (&scanner, RANK_LIST);
  }
  return location;
}

/* With its brackets or quotes, and without the spaces around it. */
static SfExtent
get_whole (const SfCandidate *self)
{
  SfExtent span = self->values;

  if (self->opener.end == span.start && self->closer.start)
    return (SfExtent){ self->opener.start, self->closer.end };
  while (span.start < span.end && g_ascii_isspace (*span.start))
    span.start++;
  while (span.start < span.end && g_ascii_isspace (span.end[-1]))
    span.end--;
  return span;
}

gboolean
sf_location_accept (const SfLocation *self, const SfText *text, GError **error)
{
  const SfCandidate *best = &self->best;

  if (self->is_empty)
    return sf_refuse (error, SF_ERROR_INPUT, _ ("The input is empty."));
  if (self->n_lists > 1) {
    SfExtent one = get_whole (best);
    SfExtent other = get_whole (&self->second);
    gboolean in_order = one.start < other.start;

    return sf_text_refuse (
        text, in_order ? other : one, SF_ERROR_INPUT, error,
        _ ("“%s” and “%s” could both be the position. Give one position at a time."),
        sf_excerpt (in_order ? one : other).text, sf_excerpt (in_order ? other : one).text);
  }
  if (best->expected && !best->closer.start)
    return sf_text_refuse_unclosed (text, best->opener, best->expected, error);
  if (best->expected && sf_cursor_over (text, best->closer).c != best->expected)
    return sf_text_refuse (text, best->closer, SF_ERROR_INPUT, error,
                           _ ("“%s” does not match the “%s” before it."),
                           sf_excerpt (best->closer).text, sf_excerpt (best->opener).text);

  if (best->surrounded)
    sf_text_add_note (text, _ ("Only “%s” was read, not the text around it."),
                      sf_excerpt (get_whole (best)).text);
  return TRUE;
}
