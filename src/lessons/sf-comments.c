#include "lessons/sf-comments.h"

#include <string.h>

typedef struct {
  char *line_start; /* how the line after it begins */
  char *text;
} Comment;

static void
comment_free (gpointer data)
{
  Comment *comment = data;

  g_free (comment->line_start);
  g_free (comment->text);
  g_free (comment);
}

void
sf_comments_add (GPtrArray **comments, const char *place, char *text)
{
  Comment *comment;

  if (!text)
    return;
  if (!*comments)
    *comments = g_ptr_array_new_with_free_func (comment_free);

  comment = g_new (Comment, 1);
  comment->line_start =
      g_strconcat (place, g_str_equal (place, SF_COMMENT_BEFORE_HEADING) ? "" : "=", NULL);
  comment->text = text;
  g_ptr_array_add (*comments, comment);
}

void
sf_comments_write (const GPtrArray *comments, GString *out, gsize start)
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
