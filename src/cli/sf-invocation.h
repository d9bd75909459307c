#pragma once

/* What all commands share: their common flags, the input, the game, and running its solver. */

#include "cli/sf-console.h"
#include "cli/sf-flags.h"
#include "games/sf-options.h"

typedef struct SfInvocation SfInvocation;

/* The flags that commands share, beside those of the rules. */
typedef enum {
  SF_TAKES_POSITION = 1 << 0, /* POSITION…, --file, --column, --count-line, --no-count-line */
  SF_TAKES_SOLVER = 1 << 1,   /* --solver */
  SF_TAKES_BUDGET = 1 << 2,   /* --max-calls, --max-memory */
} SfTakes;

typedef struct {
  const char *name;
  const char *parameters; /* marked for translation, like the summary */
  const char *summary;
  SfTakes takes;
  /* Starts with sf_invocation_parse(). Whoever calls it prints the error and picks the status. */
  void (*run) (SfInvocation *invocation, GError **error);
} SfCommand;

/* One run of a command. */
struct SfInvocation {
  const SfCommand *command;
  char **arguments;    /* from the command's name on */
  SfExitStatus status; /* for a command that has printed its own errors */

  /* Set by sf_invocation_parse() */
  GStrv operands; /* what is no flag, byte for byte */
  char *file;
  char *solver_id;
  SfRuleOptions *rule_options;
  SfReadOptions read_options;

  /* Set by sf_invocation_choose_game() */
  const SfGame *game;
  SfRules *rules;
  const SfSolver *solver;

  /*< private >*/
  char *column;
  guint64 max_calls;
  guint64 max_memory;
};

/* Reads the shared flags and the command's own `entries`. FALSE with no error means that --help has
 * been answered. */
gboolean sf_invocation_parse (SfInvocation *self, const GOptionEntry *entries, GError **error);
/* Takes the first operand as the game, and works out its rules and solver. */
gboolean sf_invocation_choose_game (SfInvocation *self, GError **error);
void sf_invocation_clear (SfInvocation *self);

/* The file that the input comes from; NULL if the operands hold it. */
const char *sf_invocation_get_input_path (const SfInvocation *self);
/* The other operands, or else the file, or else standard input. */
GInputStream *sf_invocation_open_input (const SfInvocation *self, GError **error);
/* The position in that input. Prints the reader's notes. */
SfPosition *sf_invocation_read_position (const SfInvocation *self, GError **error);

SfBudget *sf_invocation_new_budget (const SfInvocation *self);
/* Runs the chosen solver within the budget, with progress on a terminal. */
SfSolution *sf_invocation_solve (const SfInvocation *self, SfPosition *position, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfInvocation, sf_invocation_clear)
