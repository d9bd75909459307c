#include "input/sf-numbers.h"

/* Plain input is whole numbers without leading zeros, and between them spaces, line ends, and a
 * comma or tab right after a number. Square brackets may stand around it all.
 *
 * It is checked a block at a time, on masks with a bit for each byte. */

/* A block of such numbers cannot overflow the sum of magnitudes. */
#define MOST_DIGITS 17
#define LARGEST_VALUE G_GINT64_CONSTANT (99999999999999999)

typedef struct {
  SfNumbers numbers;
  guint64 max_sum;
  guint64 banned_minuses; /* all ones where no value may be negative */

  /* Of the block before, for what reaches across the border. */
  guint64 digits;
  guint64 minuses;
  guint64 commas;
  guint64 first_zeros;
  gboolean line_is_new;

  gboolean opened;
  gboolean closed;
  gboolean has_tight_commas; /* as in 1,234, which may be one number */
  gboolean has_long_cluster; /* which shows that such commas separate values */
  gboolean has_bare_gaps;    /* a space or tab right after a number */
} Plain;

/* The bytes that come right after those of `mask`. */
static inline guint64
after (guint64 mask, guint64 previous_mask)
{
  return mask << 1 | previous_mask >> 63;
}

/* The value of eight digits from 0 to 9, the leading one in the lowest byte. */
static inline guint64
combine_digits (guint64 digits)
{
  digits = (digits * (10 << 8 | 1)) >> 8 & G_GUINT64_CONSTANT (0x00FF00FF00FF00FF);
  digits = (digits * (100 << 16 | 1)) >> 16 & G_GUINT64_CONSTANT (0x0000FFFF0000FFFF);
  return (digits * (G_GUINT64_CONSTANT (10000) << 32 | 1)) >> 32;
}

/* Returns the byte before the digits that stop at `end`, or NULL if there are too many. */
static const char *
parse_long_number (const char *end, guint64 *magnitude)
{
  guint64 scale = 1;

  *magnitude = 0;
  for (const char *at = end - 1; at >= end - 1 - MOST_DIGITS; at--, scale *= 10) {
    if (!g_ascii_isdigit (*at))
      return at;
    *magnitude += (*at - '0') * scale;
  }
  return NULL;
}

/* `ends` marks the byte after each number. */
static inline gboolean
add_numbers (SfNumbers *numbers, const char *block, guint64 ends, guint64 max_sum)
{
  guint64 *out = numbers->totals + numbers->length;
  const guint64 *last = numbers->totals + numbers->capacity;
  guint64 sum = numbers->magnitude;
  guint64 total = *out;

  for (; ends && out < last; ends &= ends - 1) {
    const char *end = block + __builtin_ctzll (ends);
    guint64 word = sf_block_load_word (end - 8);
    /* Of the plain characters, only digits have this bit. */
    guint64 others = ~word & SF_EACH_BYTE (0x10);
    guint64 magnitude;
    guint64 sign;

    if (G_LIKELY (others)) {
      int mark = 63 - __builtin_clzll (others);

      magnitude = combine_digits (word & SF_EACH_BYTE (0x0F) & G_MAXUINT64 << mark);
      sign = -(guint64) (end[mark / 8 - 8] == '-');
    } else {
      const char *before = parse_long_number (end, &magnitude);

      if (!before)
        return FALSE;
      sign = -(guint64) (*before == '-');
    }

    sum += magnitude;
    total += (magnitude ^ sign) - sign;
    *++out = total;
  }
  numbers->length = out - numbers->totals;
  numbers->magnitude = sum;
  return ends == 0 && sum <= max_sum;
}

/* Turns the brackets into spaces. FALSE if `others` marks anything else. */
static gboolean
erase_brackets (Plain *self, char *block, guint64 others, guint64 filled)
{
  for (; others; others &= others - 1) {
    int at = __builtin_ctzll (others);
    guint64 before = (others - 1) & ~others;

    if (block[at] == '[' && !self->opened && self->numbers.n_lines == 0 && !(filled & before))
      self->opened = TRUE;
    else if (block[at] == ']' && self->opened && !self->closed && !(filled & ~before))
      self->closed = TRUE;
    else
      return FALSE;
    block[at] = ' ';
  }
  return TRUE;
}

/* A carry runs from each line end over the gap after it, and lands on the line's first number. */
static inline void
count_lines (Plain *self, guint64 line_ends, guint64 filled, guint64 starts)
{
  guint64 firsts;
  gboolean carry =
      __builtin_add_overflow (~filled, line_ends | (self->line_is_new & ~filled), &firsts);

  firsts = (firsts | self->line_is_new) & starts;
  self->line_is_new = carry;
  if (G_UNLIKELY (self->numbers.length < 2)) {
    gsize n_started = self->numbers.length + ((self->digits | self->minuses) >> 63);
    guint64 second = n_started == 0 ? starts & (starts - 1) : starts;

    if (n_started < 2)
      self->numbers.first_stands_alone = (second & -second & firsts) != 0;
  }
  if (firsts)
    self->numbers.n_lines += __builtin_popcountll (firsts);
}

static inline gboolean
read_block (Plain *self, char *block)
{
  guint64 digits = sf_block_match_range (block, '0', '9');
  guint64 minuses = sf_block_match (block, '-');
  guint64 commas = sf_block_match (block, ',');
  guint64 stops = commas | sf_block_match (block, '\t');
  guint64 line_ends = sf_block_match_line_ends (block);
  guint64 filled = digits | minuses;
  guint64 others = ~(filled | stops | line_ends | sf_block_match (block, ' '));
  guint64 after_digit = after (digits, self->digits);
  guint64 after_minus = after (minuses, self->minuses);
  guint64 first_zeros = sf_block_match (block, '0') & ~after_digit;

  if ((after_minus & ~digits) || (minuses & (after_digit | self->banned_minuses)) ||
      (stops & ~after_digit) || (after (first_zeros, self->first_zeros) & digits) ||
      (self->closed && (filled | stops)) ||
      (others && !erase_brackets (self, block, others, filled | stops)))
    return FALSE;

  self->has_tight_commas |= (after (commas, self->commas) & filled) != 0;
  self->has_bare_gaps |= (after_digit & ~(digits | commas | line_ends | others)) != 0;
  self->has_long_cluster |= (filled | commas) == G_MAXUINT64;
  count_lines (self, line_ends, filled, filled & ~after_digit & ~after_minus);

  self->digits = digits;
  self->minuses = minuses;
  self->commas = commas;
  self->first_zeros = first_zeros;
  return add_numbers (&self->numbers, block, after_digit & ~digits, self->max_sum);
}

/* Whether sf_numbers_finish() can do without the places of values and lines, which only refusals
 * and files of several cases need. */
static gboolean
can_finish (const Plain *self)
{
  const SfNumbers *numbers = &self->numbers;
  SfCountLine count_line = numbers->text->options.count_line;

  if (numbers->length == 0 || self->opened != self->closed ||
      (self->has_tight_commas && (!self->has_long_cluster || self->has_bare_gaps)))
    return FALSE;
  if (count_line == SF_COUNT_LINE_SKIP
          ? numbers->totals[1] == numbers->length - 1
          : count_line == SF_COUNT_LINE_GUESS && sf_numbers_is_counted (numbers) &&
                numbers->n_lines < numbers->length)
    return numbers->length - 1 <= numbers->text->reader->max_length;
  return numbers->length <= numbers->text->reader->max_length && count_line != SF_COUNT_LINE_SKIP &&
         (count_line == SF_COUNT_LINE_KEEP || !numbers->first_stands_alone ||
          numbers->n_lines == numbers->length);
}

static gboolean
read_chunks (Plain *self, SfChunks *chunks)
{
  char *chunk;
  gssize size;

  while ((size = sf_chunks_next (chunks, &chunk)) > 0) {
    for (char *block = chunk; block < chunk + size; block += SF_BLOCK_SIZE) {
      if (!read_block (self, block))
        return FALSE;
    }
  }
  if (self->opened) {
    self->numbers.n_lines = 0;
    self->numbers.first_stands_alone = FALSE;
  }
  return size == 0;
}

gboolean
sf_plain_numbers_read (const SfText *text, SfChunks *chunks, SfSequence *out, GError **error)
{
  const SfReader *reader = text->reader;
  Plain self = { .line_is_new = TRUE };
  gboolean may_be_counted;
  gboolean read;

  /* Single values are not held against the limits here. */
  if (text->options.column || reader->min_value > 0 || reader->max_value < LARGEST_VALUE)
    return FALSE;

  self.numbers = sf_numbers_new (text, sf_chunks_get_size (chunks));
  self.max_sum = reader->max_sum > 0 ? reader->max_sum : G_MAXUINT64;
  self.banned_minuses = reader->min_value > -LARGEST_VALUE ? G_MAXUINT64 : 0;
  read = read_chunks (&self, chunks);
  may_be_counted = text->options.count_line == SF_COUNT_LINE_SKIP ||
                   (self.numbers.first_stands_alone && self.numbers.n_lines < self.numbers.length);
  if (self.numbers.length > reader->max_length + (may_be_counted ? SF_MOST_COUNT_LINES : 0))
    read = sf_text_refuse_length (text, NULL, error);
  read = read && can_finish (&self) && sf_numbers_finish (&self.numbers, out, NULL);
  sf_numbers_clear (&self.numbers);
  return read;
}
