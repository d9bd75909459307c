#pragma once

/* Works out what a program means by the arguments and the values of one of its functions or tables:
 * the interpretation under which most of what it recorded is right. */

#include "checker/sf-judge.h"
#include "checker/sf-quantity.h"

/* A call that has returned, or a cell of a table as the method left it. */
typedef struct {
  const SfTestCase *input; /* with the program's answer */
  gboolean is_cell;
  const char *name;
  guint line;
  const char *value;
  char **arguments; /* or indices */
  GStrv fields;     /* holds those texts */
} SfRecord;

/* Which subproblem the arguments name. */
typedef enum {
  SF_NAMES_START,
  SF_NAMES_COUNT_LEFT,
  SF_NAMES_NUMBER, /* a position that is a single number */
  SF_NAMES_CELLS,  /* a list or a string */
  /* These take two arguments. */
  SF_NAMES_FIRST_AND_LAST,
  SF_NAMES_FIRST_AND_END,
  SF_NAMES_START_AND_CARRY,
  SF_N_NAMINGS,
} SfNaming;

typedef struct {
  const SfRecord *example; /* of the function or the table */
  SfNaming naming;
  guint places[2];        /* of the arguments that name the subproblem */
  int turn;               /* the place of one that says who is to move, or −1 */
  const char *first_turn; /* its value for Player 1 */
  SfQuantity quantity;
  gboolean for_first; /* values are Player 1's, whoever is to move */
} SfInterpretation;

/* A subproblem as a record names it. */
typedef struct {
  SfPosition *position;
  SfSpan span; /* in the input; empty if it is not a part of that */
  SfKey key;   /* in the input's table, or SF_NO_KEY */
} SfSubgame;

/* Adds the harness's lines for one input to an array from sf_records_new(). */
GArray *sf_records_new (void);
void sf_records_add (GArray *records, const SfTestCase *input, char **lines);

/* FALSE if none is convincing. */
gboolean sf_interpretation_infer (SfJudge *judge, GPtrArray *inputs, GArray *records,
                                  SfInterpretation *out);
/* FALSE for a record of something else, or one that names no subproblem. */
gboolean sf_interpretation_locate (const SfInterpretation *self, const SfJudge *judge,
                                   const SfRecord *record, SfSubgame *out);
/* What the record should be, if the player to move has this value in the subproblem. */
gint64 sf_interpretation_convert (const SfInterpretation *self, const SfRecord *record,
                                  const SfSolution *solution, gint64 value);
/* FALSE unless it is a whole number or a truth. */
gboolean sf_record_get_number (const SfRecord *self, gint64 *number);

void sf_subgame_clear (SfSubgame *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfSubgame, sf_subgame_clear)
