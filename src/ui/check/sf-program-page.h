#pragma once

/* The side of Check for a program: its editor beside the verdict. Property: "session". */

#include "ui/check/sf-draft-editor.h"

#include <adwaita.h>

#define SF_TYPE_PROGRAM_PAGE (sf_program_page_get_type ())
G_DECLARE_FINAL_TYPE (SfProgramPage, sf_program_page, SF, PROGRAM_PAGE, AdwBin)

SfDraftEditor *sf_program_page_get_editor (SfProgramPage *self);
void sf_program_page_cancel (SfProgramPage *self);
