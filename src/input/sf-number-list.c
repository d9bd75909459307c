#include "input/sf-aside.h"
#include "input/sf-numbers.h"

#include <glib/gi18n.h>

/* Groups of three digits in the largest value. */
#define MOST_GROUPS 7
#define SEPARATORS " ,\n\t;"

/* What stands between two values. */
typedef struct {
  guint n_commas; /* and semicolons */
  guint n_tabs;
  gboolean new_line;
  gboolean has_comma;
  gunichar only;     /* its one character, if it has just one */
  gboolean joins;    /* it may be a mark inside a number: a lone comma or fixed space */
  SfExtent repeated; /* the separator that ends an empty cell */
} Gap;

/* Values with nothing but such marks between them, which may be one number: 1,5 or 1,234,567. */
typedef struct {
  SfExtent span;
  gsize n_parts;
  gunichar mark;
  gboolean thousands;
  gboolean decimal;
} Cluster;

typedef struct {
  SfNumbers *numbers;
  SfCursor cursor;
  gboolean bracketed;

  Cluster cluster;
  Cluster doubtful; /* the first cluster that may be one number */
  gsize n_doubtful;
  gboolean marks_separate; /* some cluster cannot be one number */
  gboolean has_spaced_commas;
  gboolean has_bare_gaps; /* without a comma, within a line */
  gboolean has_bare_line_ends;
} List;

/* Whether the current character is a space of the kind that also groups the digits of a number. */
static gboolean
at_fixed_space (const SfCursor *cursor)
{
  gunichar c = cursor->c == ' ' ? g_utf8_get_char (cursor->at) : 0;

  return c == 0xA0 || c == 0x2009 || c == 0x202F;
}

static Gap
read_gap (List *self)
{
  SfCursor *cursor = &self->cursor;
  Gap gap = { .only = cursor->c, .joins = cursor->c == ',' || at_fixed_space (cursor) };
  gsize length = 0;

  for (;; length++) {
    if (cursor->c == ',' || cursor->c == ';') {
      gap.has_comma |= cursor->c == ',';
      if (++gap.n_commas == (self->numbers->length > 0 ? 2 : 1))
        gap.repeated = sf_cursor_span (cursor);
    } else if (cursor->c == '\t') {
      if (++gap.n_tabs == 2 && !gap.repeated.start)
        gap.repeated = sf_cursor_span (cursor);
    } else if (cursor->c == '\n') {
      gap.new_line = TRUE;
    } else if (cursor->c != ' ') {
      if (cursor->c == '-' || sf_char_is_digit (cursor->c) ||
          !sf_skip_comment (cursor, gap.new_line))
        break;
      continue;
    }
    sf_cursor_advance (cursor);
  }
  if (length != 1) {
    gap.only = 0;
    gap.joins = FALSE;
  }
  return gap;
}

/* Tabs also indent and align, so two of them are an empty cell only in a bare line of values. */
static gboolean
is_empty_cell (const List *self, const Gap *gap)
{
  if (self->numbers->length == 0)
    return gap->n_commas > 0;
  return gap->n_commas > 1 ||
         (gap->n_tabs > 1 && gap->n_commas == 0 && !gap->new_line && !self->bracketed);
}

/* A value in quotes or parentheses. FALSE if its line does not close it. */
static gboolean
read_enclosed (SfCursor *cursor, SfToken *token)
{
  gboolean quoted = cursor->c != '(';
  gunichar closer = quoted ? cursor->c : ')';

  sf_token_start (token, cursor);
  if (quoted) {
    sf_cursor_advance (cursor);
    sf_cursor_skip (cursor, " ");
  }
  while (cursor->c != closer) {
    if (sf_cursor_at_line_end (cursor) || token->length >= sizeof token->text)
      return FALSE;
    sf_token_take (token, cursor);
  }
  if (quoted)
    sf_cursor_advance (cursor);
  else
    sf_token_take (token, cursor);
  token->span.end = cursor->at;
  g_strchomp (token->text);
  return TRUE;
}

static void
end_cluster (List *self)
{
  const Cluster *cluster = &self->cluster;

  if (cluster->n_parts < 2)
    return;
  if (!cluster->thousands && !cluster->decimal)
    self->marks_separate = TRUE;
  else if (self->n_doubtful++ == 0)
    self->doubtful = *cluster;
}

/* Follows the clusters, and refuses at once what can only be a split number: 12,000 or 12 000. */
static gboolean
track_cluster (List *self, const Gap *gap, const SfToken *token, gboolean enclosed, GError **error)
{
  Cluster *cluster = &self->cluster;
  const char *digits = token->text + (token->text[0] == '-' || token->text[0] == '+');
  gsize n_digits = enclosed ? 0 : strspn (digits, "0123456789");
  gboolean is_group = cluster->thousands && digits == token->text && n_digits == 3;

  if (is_group && *digits == '0' && (gap->joins || gap->only == ' '))
    return sf_value_refuse (self->numbers->text, (SfExtent){ cluster->span.start, token->span.end },
                            gap->only == ',' ? SF_VALUE_UNCLEAR_COMMA : SF_VALUE_UNCLEAR_SPACE,
                            error);

  if (gap->joins) {
    cluster->span.end = token->span.end;
    cluster->n_parts++;
    cluster->mark = gap->only;
    cluster->thousands = is_group && cluster->n_parts <= MOST_GROUPS;
    cluster->decimal &=
        cluster->n_parts == 2 && gap->only == ',' && digits == token->text && n_digits > 0;
    return TRUE;
  }

  end_cluster (self);
  *cluster = (Cluster){
    .span = token->span,
    .n_parts = 1,
    .thousands = n_digits >= 1 && n_digits <= 3 && *digits != '0' && digits[n_digits] == '\0',
    .decimal = n_digits > 0 && digits[n_digits] == '\0',
  };
  if (self->numbers->length > 0) {
    self->has_spaced_commas |= gap->has_comma && !gap->new_line;
    self->has_bare_gaps |= !gap->has_comma && !gap->new_line;
    self->has_bare_line_ends |= !gap->has_comma && gap->new_line;
  }
  return TRUE;
}

/* Marks that only ever stand where they could inside a number, among separators of another kind,
 * are too doubtful to read either way. */
static gboolean
check_clusters (List *self, GError **error)
{
  const Cluster *first = &self->doubtful;
  gboolean mixed;

  end_cluster (self);
  if (self->n_doubtful == 0)
    return TRUE;

  /* A count line that adds up shows that the values under it are separate. */
  mixed = self->has_bare_gaps ||
          (self->has_bare_line_ends &&
           !(self->numbers->n_lines == 2 && sf_numbers_is_counted (self->numbers))) ||
          (self->has_spaced_commas && (first->thousands || self->n_doubtful > 1));
  if (mixed && !self->marks_separate)
    return sf_value_refuse (self->numbers->text, first->span,
                            first->mark == ',' ? SF_VALUE_UNCLEAR_COMMA : SF_VALUE_UNCLEAR_SPACE,
                            error);
  if (self->marks_separate ? self->has_bare_gaps : first->thousands && !self->bracketed)
    sf_text_add_note (self->numbers->text, _ ("“%s” was read as separate values."),
                      sf_excerpt (first->span).text);
  return TRUE;
}

static gboolean
read_value (List *self, const Gap *gap, GError **error)
{
  SfCursor *cursor = &self->cursor;
  SfNumbers *numbers = self->numbers;
  gboolean enclosed = FALSE;
  SfToken token;

  if (is_empty_cell (self, gap))
    return sf_value_refuse (numbers->text, gap->repeated, SF_VALUE_EMPTY, error);

  if (!sf_char_is_digit (cursor->c) && sf_char_in (cursor->c, "(" SF_QUOTES)) {
    SfCursor opener = *cursor;

    if (!read_enclosed (cursor, &token))
      return sf_text_refuse_unclosed (numbers->text, sf_cursor_span (&opener),
                                      opener.c == '(' ? ')' : opener.c, error);
    enclosed = cursor->c == 0 || sf_char_in (cursor->c, SEPARATORS);
    if (!enclosed)
      *cursor = opener;
  }
  if (!enclosed)
    sf_token_read (&token, cursor, SEPARATORS);

  if (!self->bracketed && (gap->new_line || numbers->length == 0)) {
    numbers->first_stands_alone |= numbers->length == 1;
    numbers->n_lines++;
  }
  return track_cluster (self, gap, &token, enclosed, error) &&
         sf_numbers_add (numbers, &token, enclosed ? SF_MARKS_COMMA_GROUPS : SF_MARKS_NONE, error);
}

gboolean
sf_number_list_read (SfNumbers *numbers, const SfLocation *location, GError **error)
{
  const SfText *text = numbers->text;
  const SfCandidate *list = &location->best;
  List self = { numbers, sf_cursor_over (text, list->values), list->bracketed };

  if (!sf_location_accept (location, text, error))
    return FALSE;

  numbers->source = list->values;
  sf_cursor_skip (&self.cursor, " \t\n");
  for (Gap gap = read_gap (&self); self.cursor.c; gap = read_gap (&self)) {
    if (!read_value (&self, &gap, error))
      return FALSE;
  }
  if (numbers->length == 0 && !list->expected)
    return sf_text_refuse (text, (SfExtent){ text->start, text->end }, SF_ERROR_INPUT, error,
                           _ ("There are no values here."));
  return check_clusters (&self, error);
}
