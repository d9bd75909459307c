#pragma once

/* The code of a solver as it is shown, and the lines that stand for each site of its events. */

#include "game/sf-trace.h"
#include "teach/sf-language.h"

struct SfListing {
  GPtrArray *lines;           /* ends with NULL */
  GArray *sites;              /* guint: the SF_AT() of each line */
  const SfLanguage *language; /* NULL for pseudocode */
};

/* A keyword or a comment, as bytes of its line. */
typedef struct {
  guint start;
  guint end;
  gboolean is_comment;
} SfCodeToken;

#define SF_AT(site) (1U << SF_SITE_##site)

SfListing *sf_solver_new_listing (const SfSolver *solver, const SfRules *rules);
/* A line of `source` names its sites at the end of a comment, as in "return 0  # @base @return".
 * These marks are not part of the listing. */
SfListing *sf_listing_new_from_source (const char *source, const SfLanguage *language);
void sf_listing_free (SfListing *self);

/* Keeps the lines from the first site to the end of the paragraph of the last, and moves them to
 * the left margin. Returns `self`. */
SfListing *sf_listing_trim (SfListing *self);
char *sf_listing_to_string (const SfListing *self);

/* `sites` is 0, or some SF_AT() joined by |. The text is indented by `depth` levels. */
void sf_listing_add (SfListing *self, guint sites, int depth, const char *text);

/* A search for a win, with a memo if it `stores`. The game words its head, its loop over the moves,
 * and the test of one move. */
void sf_listing_add_win_search (SfListing *self, gboolean stores, gboolean misere, const char *head,
                                const char *loop, const char *test);

/* Goes on to the next token of a line. Zeroed, `token` stands before the first. */
gboolean sf_listing_next_token (const SfListing *self, guint line, SfCodeToken *token);

/* The index of the first line for an SfSite, or −1. */
int sf_listing_find (const SfListing *self, guint site);

/* Puts what sf_trace_list_variables() gives on one line. Each variable is named as the listing
 * names it, or left out if the listing has no such variable. */
char *sf_listing_name_variables (const SfListing *self, const char *variables);

static inline gboolean
sf_listing_line_has_site (const SfListing *self, guint index, guint site)
{
  return (g_array_index (self->sites, guint, index) >> site & 1) != 0;
}

static inline const char *
sf_listing_get_line (const SfListing *self, guint index)
{
  return g_ptr_array_index (self->lines, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfListing, sf_listing_free)
