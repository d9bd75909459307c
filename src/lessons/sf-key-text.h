#pragma once

/* Scans text in the style of a key file. Unlike GKeyFile this knows the line of everything, keeps
 * groups of the same name apart, and never lets a repeated key hide the first. */

#include <gio/gio.h>

typedef struct {
  const char *group; /* the name in a line such as "[Slide]"; otherwise NULL */
  const char *key;   /* NULL in a line that starts a group */
  const char *value; /* still escaped */
  guint number;      /* counted from 1; 0 past the end of the text */
} SfKeyLine;

typedef struct {
  char *text;
  char *next;
  guint n_lines;
  GString *comment; /* the comments and blank lines that the last step skipped */
} SfKeyScanner;

/* Takes what sf_decode_text() gives, with any kind of line end. */
void sf_key_scanner_init (SfKeyScanner *self, GBytes *text);
void sf_key_scanner_clear (SfKeyScanner *self);
/* Skips comments and blank lines. The line points into the scanner, and has its number even after
 * a failure. */
gboolean sf_key_scanner_next (SfKeyScanner *self, SfKeyLine *line, GError **error);

char *sf_key_text_escape (const char *text);
char *sf_key_text_unescape (const char *value);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfKeyScanner, sf_key_scanner_clear)
