#include "lessons/sf-lesson-text.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "game/sf-read.h"
#include "games/sf-games.h"
#include "input/sf-chunks.h"
#include "input/sf-decode.h"
#include "lessons/sf-slide-keys.h"

#include <glib/gi18n.h>

#define LESSON_GROUP "Stoneflip Lesson"
#define SLIDE_GROUP "Slide"
#define KEY_VERSION "Version"
#define NEWEST_VERSION 2
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BLANKS " \t"

/* A few characters can stand for a huge position, so the size of the file bounds nothing. */
#define MAX_POSITION_BYTES ((gsize) 256 << 20)
/* A 64-bit number with its sign and its separator. */
#define MAX_CELL_BYTES 22
/* A new slide must leave room in the file for every title and note to reach its limit. */
#define ROOM_FOR_TEXT ((gsize) SF_MAX_SLIDES * (SF_MAX_TITLE_LENGTH + 2 * SF_MAX_NOTE_LENGTH) * 4)
/* Far more than there are, so that the one that does not exist is the one that gets refused. */
#define MAX_KEYS 100
/* A message may quote a value, which can be of any length. */
#define MAX_MESSAGE_LENGTH 400

/* Places for a comment, beside the name of the key that follows it. */
#define BEFORE_HEADING "["
#define AT_END ""

typedef struct {
  char *line_start; /* how the line after it begins */
  char *text;
} Comment;

typedef struct {
  const char *group; /* the name in a line such as "[Slide]"; otherwise NULL */
  const char *key;   /* NULL in a line that starts a group */
  const char *value; /* still escaped */
  guint number;      /* counted from 1; 0 past the end of the text */
} Line;

/* Unlike GKeyFile it knows the line of everything, keeps groups of the same name apart, and never
 * lets a repeated key hide the first. */
typedef struct {
  char *text; /* which the lines point into */
  char *next;
  guint n_lines;
  GString *skipped; /* the comments and blank lines above the last line */
  GCancellable *cancellable;
  Line heading; /* of the group that comes next */
  Line keys[MAX_KEYS];
  guint n_keys;
  guint line; /* where a failure is reported */
  guint version;
  gsize position_bytes;
  GPtrArray *comments; /* of the group that is being read */
  char *next_comment;  /* above the heading that comes next */
} Parser;

/* `text` is what sf_decode_text() gives. */
static Parser
parser_new (GBytes *text, GCancellable *cancellable)
{
  gsize length = g_bytes_get_size (text);
  char *copy = g_strndup (length > 0 ? g_bytes_get_data (text, NULL) : "", length);

  return (Parser){ copy, copy, .skipped = g_string_new (NULL), .cancellable = cancellable };
}

static void
parser_clear (Parser *self)
{
  g_free (self->text);
  g_string_free (self->skipped, TRUE);
  g_clear_pointer (&self->comments, g_ptr_array_unref);
  g_free (self->next_comment);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parser, parser_clear)

static char *
trim (char *start, char *end)
{
  while (end > start && strchr (BLANKS, end[-1]))
    end--;
  *end = '\0';
  return start + strspn (start, BLANKS);
}

static char *
cut_line (Parser *self)
{
  char *start = self->next;
  char *end = start;

  while (*end && *end != '\n' && *end != '\r')
    end++;
  self->next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
  self->n_lines++;

  *end = '\0';
  /* Joining two files leaves a mark in the middle. */
  while (strncmp (start, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    start += strlen (BYTE_ORDER_MARK);
  return trim (start, end);
}

/* Skips comments and blank lines. The line has its number even after a failure. */
static gboolean
scan_line (Parser *self, Line *line, GError **error)
{
  *line = (Line){ NULL };
  g_string_truncate (self->skipped, 0);

  while (*self->next) {
    char *text = cut_line (self);
    char *end = text + strlen (text);
    char *equals = strchr (text, '=');

    if (*text == '\0' || *text == '#') {
      g_string_append_c (g_string_append (self->skipped, text), '\n');
      continue;
    }

    line->number = self->n_lines;
    if (text[0] == '[' && end[-1] == ']') {
      line->group = trim (text + 1, end - 1);
    } else if (equals && equals > text) {
      line->value = trim (equals + 1, end);
      line->key = trim (text, equals);
    } else {
      return sf_refuse (
          error, SF_ERROR_INPUT,
          /* Translators: leave “[Slide]” and “Mode=step” as they are. */
          _ ("A line must be a heading such as “[Slide]”, a setting such as “Mode=step”, or a comment that starts with “#”."));
    }
    break;
  }
  return TRUE;
}

static gboolean
is_named (const char *name, const char *wanted)
{
  return name && g_ascii_strcasecmp (name, wanted) == 0;
}

static const Line *
find_key (const Parser *self, const char *key)
{
  for (guint i = 0; i < self->n_keys; i++) {
    if (is_named (self->keys[i].key, key))
      return &self->keys[i];
  }
  return NULL;
}

static const char *
require_key (Parser *self, guint heading, const char *key, GError **error)
{
  const Line *line = find_key (self, key);

  self->line = line ? line->number : heading;
  if (!line)
    sf_refuse (error, SF_ERROR_INPUT, _ ("The setting “%s” is missing under this heading."), key);
  return line ? line->value : NULL;
}

static void
comment_free (gpointer data)
{
  Comment *comment = data;

  g_free (comment->line_start);
  g_free (comment->text);
  g_free (comment);
}

/* `place` is the key that follows `text`, which is whole lines or NULL and is taken over. */
static void
add_comment (GPtrArray **comments, const char *place, char *text)
{
  Comment *comment;

  if (!text)
    return;
  if (!*comments)
    *comments = g_ptr_array_new_with_free_func (comment_free);

  comment = g_new (Comment, 1);
  comment->line_start = g_strconcat (place, g_str_equal (place, BEFORE_HEADING) ? "" : "=", NULL);
  comment->text = text;
  g_ptr_array_add (*comments, comment);
}

/* Without blank lines at its start, or with `compact`, anywhere. NULL if nothing is left. */
static char *
dup_comment (const char *text, gsize length, gboolean compact)
{
  GString *kept = g_string_new (NULL);

  for (gsize i = 0; i < length; i++) {
    if (text[i] != '\n' || (kept->len > 0 && (!compact || text[i - 1] != '\n')))
      g_string_append_c (kept, text[i]);
  }
  return g_string_free (kept, kept->len == 0);
}

/* A comment goes with the line below it. Only one that is set off from the next heading by a blank
 * line, and not from the keys above it, stays with those. */
static void
keep_comment (Parser *self, const Line *line)
{
  const GString *text = self->skipped;
  const char *gap = text->str[0] == '#' ? strstr (text->str, "\n\n") : NULL;
  gsize own = line->group ? 0 : text->len;

  if (line->group && gap)
    own = gap + 1 - text->str;
  add_comment (&self->comments, line->key ? line->key : AT_END, dup_comment (text->str, own, TRUE));
  self->next_comment = dup_comment (text->str + own, text->len - own, FALSE);
}

/* Collects the keys up to the next heading. */
static gboolean
scan_group (Parser *self, GError **error)
{
  add_comment (&self->comments, BEFORE_HEADING, g_steal_pointer (&self->next_comment));

  for (self->n_keys = 0; self->n_keys < MAX_KEYS; self->n_keys++) {
    gboolean scanned = scan_line (self, &self->heading, error);
    const Line *line = &self->heading;

    self->line = line->number;
    keep_comment (self, line);
    if (!scanned || !line->key)
      return scanned;

    if (find_key (self, line->key))
      return sf_refuse (error, SF_ERROR_INPUT, _ ("The setting “%s” was already given in line %u."),
                        line->key, find_key (self, line->key)->number);
    if (!is_named (line->key, SF_KEY_POSITION) && !sf_check_value_size (line->value, error))
      return FALSE;
    self->keys[self->n_keys] = *line;
  }
  return TRUE;
}

static gboolean
read_version (Parser *self, const char *value, GError **error)
{
  guint64 version;

  if (!g_ascii_string_to_unsigned (value, 10, 1, G_MAXUINT64, &version, NULL))
    return sf_refuse (error, SF_ERROR_INPUT, _ ("“%s” is not a version number."), value);
  if (version > NEWEST_VERSION)
    return sf_refuse (
        error, SF_ERROR_INPUT,
        _ ("This lesson has version %s of the format, and needs a newer Stoneflip. This one reads version %d."),
        value, NEWEST_VERSION);
  self->version = (guint) version;
  return TRUE;
}

static gboolean
read_header (Parser *self, SfDeck *deck, GError **error)
{
  guint heading = self->heading.number;
  g_autoptr (GError) damage = NULL;
  gboolean scanned = scan_group (self, &damage);
  guint damaged_line = self->line;

  /* A newer format may look damaged, so its version speaks first. */
  if (scanned || find_key (self, KEY_VERSION)) {
    const char *version = require_key (self, heading, KEY_VERSION, error);

    if (!version || !read_version (self, version, error))
      return FALSE;
  }
  if (!scanned) {
    self->line = damaged_line;
    g_propagate_error (error, g_steal_pointer (&damage));
    return FALSE;
  }

  deck->comments = g_steal_pointer (&self->comments);
  for (const Line *line = self->keys; line < self->keys + self->n_keys; line++) {
    self->line = line->number;
    if (is_named (line->key, KEY_VERSION))
      continue;
    if (!is_named (line->key, SF_KEY_TITLE))
      return sf_refuse_key (line->key, KEY_VERSION ", " SF_KEY_TITLE, error);
    if (!sf_read_text_key (line->value, SF_MAX_TITLE_LENGTH, &deck->title, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_keys (Parser *self, SfSlide *slide, gboolean rules, GError **error)
{
  for (const Line *line = self->keys; line < self->keys + self->n_keys; line++) {
    if (is_named (line->key, SF_KEY_GAME) || is_named (line->key, SF_KEY_POSITION) ||
        sf_slide_key_is_rule (slide->problem.rules->game, line->key) != rules)
      continue;

    self->line = line->number;
    if (!sf_slide_read_key (slide, line->key, line->value, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_n_slides (guint n_slides, GError **error)
{
  if (n_slides > SF_MAX_SLIDES)
    sf_refuse (error, SF_ERROR_LIMIT, _ ("There are more slides than the limit of %s."),
               sf_number_grouped (SF_MAX_SLIDES).text);
  return n_slides <= SF_MAX_SLIDES;
}

static gboolean
check_position_bytes (gsize n_bytes, GError **error)
{
  g_autofree char *limit = NULL;

  if (n_bytes <= MAX_POSITION_BYTES)
    return TRUE;

  limit = g_format_size_full (MAX_POSITION_BYTES, G_FORMAT_SIZE_IEC_UNITS);
  return sf_refuse (error, SF_ERROR_LIMIT,
                    /* Translators: %s is an amount of memory, such as “256.0 MiB”. */
                    _ ("Together, the positions of this lesson pass the limit of %s."), limit);
}

/* A named problem brings its rules. One that does not fit is refused with its own line. */
static SfRules *
start_rules (Parser *self, const SfGame *game)
{
  const Line *line = find_key (self, SF_KEY_PROBLEM);
  const SfNamedProblem *named = line ? sf_named_problem_find (line->value, NULL) : NULL;

  if (named && sf_named_problem_get_game (named) == game)
    return sf_named_problem_new_rules (named);
  return sf_rules_new (game, NULL);
}

static SfSlide *
start_slide (Parser *self, guint heading, GError **error)
{
  const Line *kind = find_key (self, SF_KEY_KIND);
  gboolean is_bare = kind && is_named (kind->value, "text") && !find_key (self, SF_KEY_GAME) &&
                     !find_key (self, SF_KEY_POSITION);
  const char *written =
      is_bare ? SF_TEXT_SLIDE_GAME->id : require_key (self, heading, SF_KEY_GAME, error);
  g_autofree char *id = written ? g_ascii_strdown (written, -1) : NULL;
  const SfGame *game = id ? sf_games_find (id, error) : NULL;
  const char *text = !game     ? NULL
                     : is_bare ? game->example
                               : require_key (self, heading, SF_KEY_POSITION, error);
  g_autoptr (SfRules) rules = game ? start_rules (self, game) : NULL;
  g_autoptr (SfPosition) position =
      text ? sf_read_text (game, text, strlen (text), NULL, NULL, self->cancellable, error) : NULL;

  if (!position)
    return NULL;

  self->position_bytes += position->n_bytes;
  return check_position_bytes (self->position_bytes, error)
             ? sf_slide_new (&(SfProblem){ position, rules })
             : NULL;
}

static gboolean
read_slide (Parser *self, SfDeck *deck, GError **error)
{
  guint heading = self->heading.number;
  g_autoptr (SfSlide) slide = NULL;

  self->line = heading;
  if (!is_named (self->heading.group, SLIDE_GROUP))
    return sf_refuse (error, SF_ERROR_INPUT, _ ("Every heading after the first must be “%s”."),
                      "[" SLIDE_GROUP "]");
  if (!check_n_slides (deck->slides->len + 1, error))
    return FALSE;

  slide = scan_group (self, error) ? start_slide (self, heading, error) : NULL;
  if (!slide)
    return FALSE;

  sf_slide_set_fallbacks (slide, self->version);
  if (!read_keys (self, slide, TRUE, error) || !read_keys (self, slide, FALSE, error))
    return FALSE;

  slide->comments = g_steal_pointer (&self->comments);
  g_ptr_array_add (deck->slides, g_steal_pointer (&slide));
  return TRUE;
}

static void
name_the_line (GError *error, guint line)
{
  g_autofree char *cause = g_strdup (error->message);

  if (g_utf8_strlen (cause, -1) > MAX_MESSAGE_LENGTH)
    g_strlcpy (g_utf8_offset_to_pointer (cause, MAX_MESSAGE_LENGTH - sizeof "…"), "…", sizeof "…");
  g_free (error->message);
  /* Translators: a line of a lesson file, then a sentence that says what is wrong with it. */
  error->message = g_strdup_printf (_ ("Line %u of the lesson: %s"), line, cause);
}

static gboolean
scan_heading (Parser *self)
{
  return scan_line (self, &self->heading, NULL) && is_named (self->heading.group, LESSON_GROUP);
}

static SfDeck *
read_deck (GBytes *text, GCancellable *cancellable, GError **error)
{
  g_auto (Parser) parser = parser_new (text, cancellable);
  g_autoptr (SfDeck) deck = sf_deck_new ("");
  g_autoptr (GError) refusal = NULL;
  gboolean valid;

  if (!scan_heading (&parser)) {
    sf_refuse (error, SF_ERROR_INPUT,
               _ ("This is not a lesson: it does not start with the line “%s”."),
               "[" LESSON_GROUP "]");
    return NULL;
  }

  parser.next_comment = dup_comment (parser.skipped->str, parser.skipped->len, FALSE);
  valid = read_header (&parser, deck, &refusal);
  while (valid && parser.heading.number > 0 && !g_cancellable_is_cancelled (cancellable))
    valid = read_slide (&parser, deck, &refusal);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (!valid) {
    name_the_line (refusal, parser.line);
    g_propagate_error (error, g_steal_pointer (&refusal));
    return NULL;
  }
  return g_steal_pointer (&deck);
}

SfDeck *
sf_lesson_text_parse (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) text = sf_decode_text (bytes, SF_DECODE_STRICT, NULL, error);

  return text ? read_deck (text, cancellable, error) : NULL;
}

gboolean
sf_lesson_text_sniff (GBytes *start)
{
  g_autoptr (GBytes) text = sf_decode_text (start, SF_DECODE_LENIENT, NULL, NULL);

  if (text) {
    g_auto (Parser) parser = parser_new (text, NULL);

    return scan_heading (&parser);
  }
  return FALSE;
}

/* Puts the comments among the lines that `out` has from `start` on, the first of which is the
 * heading. One whose key is not there goes at the end. */
static void
write_comments (const GPtrArray *comments, GString *out, gsize start)
{
  for (guint i = 0; comments && i < comments->len; i++) {
    const Comment *comment = comments->pdata[i];
    const char *line = out->str + start;

    while (*line &&
           g_ascii_strncasecmp (line, comment->line_start, strlen (comment->line_start)) != 0)
      line = strchr (line, '\n') + 1;
    g_string_insert (out, line - out->str, comment->text);
  }
}

static GString *
format_header (const SfDeck *deck, guint version)
{
  GString *out = g_string_new (NULL);

  g_string_printf (out, "[" LESSON_GROUP "]\n" KEY_VERSION "=%u\n", version);
  sf_write_text_key (out, SF_KEY_TITLE, deck->title);
  write_comments (deck->comments, out, 0);
  return out;
}

static GString *
append_slide (GString *out, const SfSlide *slide, guint version)
{
  gsize start = out->len + 1;

  g_string_append (out, "\n[" SLIDE_GROUP "]\n");
  sf_slide_write_keys (slide, version, out);
  write_comments (slide->comments, out, start);
  return out;
}

/* The earliest that will do, so that older programs can read whatever they could show. */
static guint
choose_version (const SfDeck *deck)
{
  guint version = 1;

  for (guint i = 0; i < deck->slides->len; i++) {
    guint needed = sf_slide_get_version (sf_deck_get_slide (deck, i));

    version = MAX (version, needed);
  }
  return version;
}

GBytes *
sf_lesson_text_format (const SfDeck *deck)
{
  guint version = choose_version (deck);
  GString *out = format_header (deck, version);

  for (guint i = 0; i < deck->slides->len; i++)
    append_slide (out, sf_deck_get_slide (deck, i), version);
  return g_string_free_to_bytes (out);
}

static char *
format_slide (const SfSlide *slide)
{
  return g_string_free (append_slide (g_string_new (NULL), slide, NEWEST_VERSION), FALSE);
}

SfDeck *
sf_lesson_text_reuse (SfDeck *deck, SfDeck *old)
{
  g_autoptr (GPtrArray) unused = g_ptr_array_new_with_free_func (g_free); /* NULL once reused */
  g_autoptr (GString) header = format_header (deck, NEWEST_VERSION);
  g_autoptr (GString) old_header = format_header (old, NEWEST_VERSION);
  gboolean equal = g_string_equal (header, old_header) && deck->slides->len == old->slides->len;

  for (guint i = 0; i < old->slides->len; i++)
    g_ptr_array_add (unused, format_slide (sf_deck_get_slide (old, i)));

  for (guint i = 0; i < deck->slides->len; i++) {
    g_autofree char *text = format_slide (sf_deck_get_slide (deck, i));
    guint same = 0;

    while (same < unused->len && g_strcmp0 (unused->pdata[same], text) != 0)
      same++;
    equal = equal && same == i;
    if (same < unused->len) {
      g_clear_pointer (&unused->pdata[same], g_free);
      sf_slide_unref (sf_deck_get_slide (deck, i));
      deck->slides->pdata[i] = sf_slide_ref (sf_deck_get_slide (old, same));
    }
  }
  return sf_deck_ref (equal ? old : deck);
}

gboolean
sf_lesson_text_check_slide (const SfDeck *deck, guint index, GError **error)
{
  gsize n_bytes = 0;

  for (guint i = 0; i < deck->slides->len; i++)
    n_bytes += sf_deck_get_slide (deck, i)->problem.position->n_bytes;
  return check_n_slides (deck->slides->len, error) && check_position_bytes (n_bytes, error) &&
         sf_slide_check_keys (sf_deck_get_slide (deck, index), error);
}

gboolean
sf_lesson_text_is_small (const SfDeck *deck)
{
  guint64 n_cells = 0;

  for (guint i = 0; i < deck->slides->len; i++)
    n_cells += sf_deck_get_slide (deck, i)->problem.position->length;
  /* The other half is for all that is not a position. */
  return n_cells <= SF_MAX_INPUT_BYTES / 2 / MAX_CELL_BYTES;
}

gboolean
sf_lesson_text_check_size (const SfDeck *deck, GError **error)
{
  g_autoptr (GBytes) text = sf_lesson_text_format (deck);
  g_autofree char *limit = g_format_size_full (SF_MAX_INPUT_BYTES, G_FORMAT_SIZE_IEC_UNITS);

  if (g_bytes_get_size (text) + ROOM_FOR_TEXT <= SF_MAX_INPUT_BYTES)
    return TRUE;

  return sf_refuse (error, SF_ERROR_LIMIT,
                    /* Translators: %s is the size of a file, such as “256.0 MiB”. */
                    _ ("The lesson’s file would pass the limit of %s."), limit);
}
