#pragma once

/* A solution on standard output, for people or for programs. */

#include "games/sf-named-problems.h"

#include <json-glib/json-glib.h>

/* "Player1", "Player2" or "Tie". For programs, so never translated. */
const char *sf_report_name_winner (const SfSolution *solution);

/* With the judge's answer, unless `problem` is NULL. */
void sf_report_print (const SfSolution *solution, const SfNamedProblem *problem);
void sf_report_print_json (const SfSolution *solution, const SfNamedProblem *problem);
/* `place` names what `number` counts, as "line". */
void sf_report_print_json_error (const GError *error, const char *place, gsize number);
/* As one line. */
void sf_report_print_object (JsonObject *object);
