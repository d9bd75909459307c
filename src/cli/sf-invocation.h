#pragma once

/* The commands, and what they share: their common flags, the game and the input. */

#include "cli/sf-console.h"
#include "cli/sf-flags.h"
#include "engine/sf-random.h"
#include "games/sf-options.h"

/* One run of a command. */
typedef struct {
  SfExitStatus status; /* for a command that has printed its own errors */

  /* Set by sf_invocation_parse() */
  gboolean takes_position;
  GStrv operands; /* what is no flag, byte for byte */
  SfFlags *flags;
  SfRuleOptions *rule_options;
  SfReadOptions read_options;
  guint64 max_calls;
  guint64 max_memory;

  /* Set by sf_invocation_choose_game() */
  const SfGame *game;
  SfRules *rules;
  const SfSolver *solver;
  const SfNamedProblem *problem; /* may be NULL */
  gboolean names_game;           /* with a problem, the operands need not */
  char **position_words;         /* the operands after the game */
} SfInvocation;

/* Where a command gets its positions, which decides the flags that it shares with others. */
typedef enum {
  SF_INPUT_NONE,
  SF_INPUT_RANDOM,
  SF_INPUT_POSITION, /* with a solver and its budget */
} SfCommandInput;

typedef struct {
  const char *name;
  const char *parameters; /* marked for translation, like the summary */
  const char *summary;
  const SfFlag *flags;
  SfCommandInput input;
  /* Whoever calls it prints the error and picks the status. */
  void (*run) (SfInvocation *invocation, GError **error);
} SfCommand;

extern const SfCommand sf_solve_command;
extern const SfCommand sf_problems_command;
extern const SfCommand sf_code_command;
extern const SfCommand sf_check_command;
extern const SfCommand sf_export_command;
extern const SfCommand sf_random_command;
extern const SfCommand sf_worksheet_command;

/* Takes the arguments from the command's name on. FALSE with no error means that --help has been
 * answered. */
gboolean sf_invocation_parse (SfInvocation *self, const SfCommand *command, char **arguments,
                              GError **error);
/* Takes the first operand as the game, unless --problem stands in for it, and works out the rules
 * and the solver. */
gboolean sf_invocation_choose_game (SfInvocation *self, GError **error);
void sf_invocation_clear (SfInvocation *self);

/* These come after the game is chosen. */

/* The file that the input comes from; NULL if the operands hold it. */
const char *sf_invocation_get_input_path (const SfInvocation *self);
/* The other operands, or else the file, or else standard input. */
GInputStream *sf_invocation_open_input (const SfInvocation *self, GError **error);
/* The position in that input. Prints the reader's notes. */
SfPosition *sf_invocation_read_position (const SfInvocation *self, GError **error);
/* The same for the cases in it, as the judge of the problem lays them out. */
GPtrArray *sf_invocation_read_judges_input (const SfInvocation *self, GError **error);
SfBudget *sf_invocation_new_budget (const SfInvocation *self);

/* `length` is the default. Without --seed, the seed is itself random. */
gboolean sf_invocation_get_random (const SfInvocation *self, gsize length, SfRandomOptions *options,
                                   guint64 *seed, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfInvocation, sf_invocation_clear)
