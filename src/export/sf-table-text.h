#pragma once

#include "export/sf-stage.h"

/* The table as text. The stage must be prepared for it. */

/* A table of stones opens again as the same position. */
GBytes *sf_csv_write (const SfStage *stage, GError **error);
GBytes *sf_markdown_write (const SfStage *stage, GError **error);
