#pragma once

/* What a caller tells the readers, and what it gets back. */

#include <gio/gio.h>

typedef enum {
  SF_READ_NUMBERS, /* a list of whole numbers */
  SF_READ_SIGNS,   /* a string of + and − */
} SfReadKind;

/* What to read, within which limits, and in which words to speak of it. The texts are whole
 * sentences that are marked for translation; %s stands for a number. */
typedef struct SfReader {
  SfReadKind kind;
  gsize max_length;
  const char *too_long;     /* with the limit */
  const char *lines_joined; /* for numbers, NULL if that needs no note */

  /* The rest is for numbers alone. */
  gint64 min_value;
  gint64 max_value;
  guint64 max_sum; /* of the magnitudes; 0 for no limit */
  const char *too_large;
  const char *too_small;
  const char *const *column_names; /* in lower case, the best first; ends with NULL */
  const char *count_skipped;       /* with the first line */
  const char *count_kept;          /* with the first line */
  const char *two_counts_skipped;
  /* Optional. The letter of a number from 1 up that may follow the values, as in "4, 7 (M=3)". */
  char carry_letter;
} SfReader;

/* What was read. Numbers are `length` + 1 running totals from 0 on, as gint64 that wrap around, so
 * that a value is the difference of two neighbours. Signs are `length` / 64 + 1 words of 64 bits,
 * with a set bit for each plus from the lowest bit on, and clear bits past the end. */
typedef struct {
  gpointer data; /* freed with g_free() */
  gsize n_bytes;
  gsize length;
  guint32 carry; /* 0 if it is 1, or if there is none */
} SfSequence;

typedef enum {
  SF_COUNT_LINE_GUESS,
  SF_COUNT_LINE_SKIP, /* the first value counts the others */
  SF_COUNT_LINE_KEEP, /* the first line is a value */
} SfCountLine;

typedef struct {
  const char *column; /* the header of the column to read, in UTF-8, or NULL */
  SfCountLine count_line;
  gsize n_lines_before; /* for messages, where the text is part of a file */
} SfReadOptions;

/* What the reader has to say beside the position or the error. Start with it zeroed. */
typedef struct {
  char *note;              /* NULL, or the choices that it made, in sentences that name no flag */
  SfCountLine alternative; /* the other way to read the first line; GUESS if there is none */
  gboolean joined_lines;   /* they may be a judge's cases instead */
  gboolean has_cases;      /* after a refusal: sf_cases_split() finds several */
  GStrv columns;           /* after a refusal: the columns to choose from, or NULL */
  gsize error_start;       /* after a refusal: the offending characters, counted from the start */
  gsize error_end;
} SfReadReport;

static inline void
sf_read_report_clear (SfReadReport *self)
{
  g_free (self->note);
  g_strfreev (self->columns);
  *self = (SfReadReport){ NULL };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfReadReport, sf_read_report_clear)
