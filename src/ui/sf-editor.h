#pragma once

#include "model/sf-draft.h"

#include <adwaita.h>

#define SF_TYPE_EDITOR (sf_editor_get_type ())
G_DECLARE_FINAL_TYPE (SfEditor, sf_editor, SF, EDITOR, GtkEntry)

/* The text of one game's position. A large position stays out of it, behind a summary. */
GtkWidget *sf_editor_new (SfDraft *draft);
