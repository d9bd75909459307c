#pragma once

/* The text of one game's position. A large position stays out of it, behind a summary. Property:
 * "editor". */

#include <adwaita.h>

#define SF_TYPE_EDITOR_VIEW (sf_editor_view_get_type ())
G_DECLARE_FINAL_TYPE (SfEditorView, sf_editor_view, SF, EDITOR_VIEW, GtkEntry)
