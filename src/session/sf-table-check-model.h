#pragma once

/* A student's table, and the verdict on it for the session's position. While it is on show, it is
 * checked anew after every change. */

#include "checker/sf-table-check.h"
#include "session/sf-draft.h"
#include "session/sf-session.h"

#define SF_TYPE_TABLE_CHECK_MODEL (sf_table_check_model_get_type ())
G_DECLARE_FINAL_TYPE (SfTableCheckModel, sf_table_check_model, SF, TABLE_CHECK_MODEL, SfModel)

/* A first wrong cell becomes the session's selection. */
SfTableCheckModel *sf_table_check_model_new (SfSession *session);

SfDraft *sf_table_check_model_get_draft (SfTableCheckModel *self);
SfTableConvention sf_table_check_model_get_convention (SfTableCheckModel *self);
void sf_table_check_model_set_convention (SfTableCheckModel *self, SfTableConvention convention);

/* Both are NULL while the text is blank, or is being checked. */
const SfTableReport *sf_table_check_model_get_report (SfTableCheckModel *self);
const char *sf_table_check_model_get_failure (SfTableCheckModel *self);
