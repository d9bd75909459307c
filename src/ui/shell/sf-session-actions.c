#include "ui/shell/sf-session-actions.h"

#include "ui/widgets/sf-widgets.h"

static const char *const seek_names[] = {
  [SF_SEEK_START] = "step-start", [SF_SEEK_BACK] = "step-back", [SF_SEEK_NEXT] = "step-next",
  [SF_SEEK_OVER] = "step-over",   [SF_SEEK_OUT] = "step-out",   [SF_SEEK_END] = "step-end",
};

static gboolean
is_in_mode (SfSession *session, SfMode mode)
{
  return sf_session_get_mode (session) == mode;
}

/* In Play, undo and redo are about the moves, and about the position only while its text is wrong.
 */
static gboolean
edits_position (SfSession *session)
{
  if (sf_session_is_checking (session, SF_SUBJECT_PROGRAM))
    return FALSE;
  return !is_in_mode (session, SF_MODE_PLAY) ||
         sf_editor_get_remark (sf_session_get_current_editor (session)).kind == SF_REMARK_INVALID;
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  if (is_in_mode (session, SF_MODE_PLAY) && sf_match_can_undo (sf_session_get_match (session)))
    sf_match_undo (sf_session_get_match (session));
  else
    sf_editor_undo (sf_session_get_current_editor (session));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  if (is_in_mode (session, SF_MODE_PLAY) && sf_match_can_redo (sf_session_get_match (session)))
    sf_match_redo (sf_session_get_match (session));
  else
    sf_editor_redo (sf_session_get_current_editor (session));
}

static void
seek_cb (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  for (SfSeek seek = 0; seek < G_N_ELEMENTS (seek_names); seek++) {
    if (g_str_equal (g_action_get_name (G_ACTION (action)), seek_names[seek]))
      sf_playback_seek (sf_session_get_playback (session), seek);
  }
}

static void
move_cb (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  SfMove move;

  g_variant_get (parameter, "(utt)", &move.at, &move.width, &move.offset);
  sf_match_play (sf_session_get_match (session), move);
}

static void
rematch_cb (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  sf_match_restart (sf_session_get_match (session), sf_variation_empty ());
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  sf_analysis_cancel (sf_session_get_analysis (session));
}

static void
explore_from_here_cb (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  SfProblem problem = sf_session_get_problem (session);
  const SfVariation *variation = sf_selection_get_node (sf_session_get_selection (session));

  if (variation) {
    sf_editor_follow (sf_session_get_current_editor (session), &problem, variation);
    sf_selection_reset (sf_session_get_selection (session));
    sf_tree_model_reset (sf_session_get_tree_model (session));
  }
}

static void
update (GActionMap *map)
{
  SfSession *session = g_object_get_data (G_OBJECT (map), "session");
  const SfVariation *node = sf_selection_get_node (sf_session_get_selection (session));
  SfEditor *editor = sf_session_get_current_editor (session);
  SfMatch *match = sf_session_get_match (session);
  gboolean playing = is_in_mode (session, SF_MODE_PLAY);

  sf_enable_action (map, "undo",
                    (playing && sf_match_can_undo (match)) ||
                        (edits_position (session) && sf_editor_can_undo (editor)));
  sf_enable_action (map, "redo",
                    (playing && sf_match_can_redo (match)) ||
                        (edits_position (session) && sf_editor_can_redo (editor)));
  sf_enable_action (map, "move", playing);
  sf_enable_action (map, "rematch", playing && sf_match_get_record (match)->length > 0);
  sf_enable_action (map, "explore-from-here",
                    is_in_mode (session, SF_MODE_EXPLORE) && node && node->length > 0);
  for (SfSeek seek = 0; seek < G_N_ELEMENTS (seek_names); seek++)
    sf_enable_action (map, seek_names[seek],
                      is_in_mode (session, SF_MODE_STEP) &&
                          sf_playback_can_seek (sf_session_get_playback (session), seek));
}

static void
add_property (GActionMap *map, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (map, G_ACTION (action));
}

void
sf_session_add_actions (SfSession *session, GActionMap *map)
{
  static const GActionEntry entries[] = {
    { "undo", undo_cb },          { "redo", redo_cb },
    { "move", move_cb, "(utt)" }, { "rematch", rematch_cb },
    { "cancel", cancel_cb },      { "explore-from-here", explore_from_here_cb },
  };
  SfMatch *match = sf_session_get_match (session);
  SfPlayback *playback = sf_session_get_playback (session);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), session);
  for (SfSeek seek = 0; seek < G_N_ELEMENTS (seek_names); seek++)
    g_action_map_add_action_entries (map, &(GActionEntry){ seek_names[seek], seek_cb }, 1, session);

  add_property (map, "game", session, "game");
  add_property (map, "solver", session, "solver");
  add_property (map, "mode", session, "mode");
  add_property (map, "subject", session, "subject");
  add_property (map, "language", session, "language");
  add_property (map, "hide-answers", session, "hide-answers");
  add_property (map, "present", session, "presenting");
  add_property (map, "table-style", sf_session_get_analysis (session), "table-style");
  add_property (map, "merge", sf_session_get_tree_model (session), "merge");
  add_property (map, "numbers", sf_session_get_tree_model (session), "numbers");
  add_property (map, "best-only", sf_session_get_tree_model (session), "best-only");
  add_property (map, "run", playback, "running");
  add_property (map, "speed", playback, "speed");
  add_property (map, "opponent", match, "opponent");
  add_property (map, "computer", match, "computer");
  add_property (map, "hints", match, "hints");

  g_object_set_data_full (G_OBJECT (map), "session", g_object_ref (session), g_object_unref);
  sf_listen (session, "notify::mode", update, map);
  sf_listen (session, "notify::subject", update, map);
  sf_listen (session, "editor-changed", update, map);
  sf_listen (sf_session_get_selection (session), "changed", update, map);
  sf_listen (playback, "changed", update, map);
  sf_listen (match, "changed", update, map);
  update (map);
}
