#pragma once

/* One click of the stage as HTML. It holds the projector's picture, and for a narrow screen or a
 * screen reader the same words and views one under the other; the style sheet shows one of them. */

#include "stage/sf-stage.h"

/* An answer or a move that the reader can choose, and the frame that follows. */
typedef struct {
  SfPhrase label;
  guint frame;
  SfMove move;
} SfLink;

/* `links` are SfLink: the answers of the click's question in their order, or else moves. They and
 * `remark` may be NULL. What frames may have in common stands on lines of its own. */
char *sf_frame_write (SfStage *stage, guint click, const GArray *links, const char *remark);

/* Appends any text at all, so that it stays text. */
void sf_html_add_text (GString *html, const char *text);
