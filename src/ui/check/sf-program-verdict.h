#pragma once

/* The outcome of checking a program: the verdict, the failing input and where it goes wrong.
 * Property: "model", an SfProgramCheckModel. */

#include <adwaita.h>

#define SF_TYPE_PROGRAM_VERDICT (sf_program_verdict_get_type ())
G_DECLARE_FINAL_TYPE (SfProgramVerdict, sf_program_verdict, SF, PROGRAM_VERDICT, AdwBin)
