#pragma once

/* A table with less to see: without its columns of working, or with one answer left open. */

#include "game/sf-table.h"

/* `open` may be SF_NO_KEY. */
SfTable *sf_masked_table_new (SfTable *table, gboolean with_working, SfKey open);
