#include "ui/shell/sf-workspace.h"

#include "ui/canvas/sf-board-view.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/explore/sf-result-card.h"
#include "ui/explore/sf-table-pane.h"
#include "ui/explore/sf-tree-pane.h"
#include "ui/play/sf-match-card.h"
#include "ui/play/sf-moves-pane.h"
#include "ui/shell/sf-split.h"
#include "ui/step/sf-code-pane.h"
#include "ui/step/sf-quiz-bar.h"
#include "ui/step/sf-step-card.h"
#include "ui/step/sf-transport.h"
#include "ui/widgets/sf-session-property.h"
#include "ui/widgets/sf-widgets.h"

#define EXPLORE (1U << SF_MODE_EXPLORE)
#define STEP (1U << SF_MODE_STEP)
#define PLAY (1U << SF_MODE_PLAY)

typedef enum {
  PART_RESULT,
  PART_STEP,
  PART_MATCH,
  PART_CODE,
  PART_TABLE,
  PART_TREE,
  PART_CALLS,
  PART_MOVES,
  PART_TRANSPORT,
  PART_QUIZ,
  N_PARTS,
} Part;

static const struct {
  const char *name; /* NULL unless it can be enlarged */
  const char *slot;
  GtkWidget *(*create) (SfSession *session);
  guint modes;
} parts[N_PARTS] = {
  [PART_RESULT] = { NULL, "card_slot", sf_result_card_new, EXPLORE },
  [PART_STEP] = { NULL, "card_slot", sf_step_card_new, STEP },
  [PART_MATCH] = { NULL, "card_slot", sf_match_card_new, PLAY },
  [PART_CODE] = { "code", "code_slot", sf_code_pane_new, STEP },
  [PART_TABLE] = { "table", "table_slot", sf_table_pane_new, EXPLORE | STEP },
  [PART_TREE] = { "tree", "tree_slot", sf_tree_pane_new, EXPLORE },
  [PART_CALLS] = { "calls", "tree_slot", sf_tree_pane_new_for_calls, STEP },
  [PART_MOVES] = { "moves", "tree_slot", sf_moves_pane_new, PLAY },
  [PART_TRANSPORT] = { NULL, "bar_slot", sf_transport_new, STEP },
  [PART_QUIZ] = { NULL, "bar_slot", sf_quiz_bar_new, STEP },
};

struct _SfWorkspace {
  AdwBin parent_instance;

  SfSession *session;
  char *enlarged;
  GtkWidget *parts[N_PARTS]; /* each is made when it is first shown */
  SfSplit *upper;
  SfSplit *lower;
  SfSplit *views;
  GtkWidget *board_card;
  SfBoardView *board;
};

G_DEFINE_FINAL_TYPE (SfWorkspace, sf_workspace, ADW_TYPE_BIN)

static GtkWidget *
get_named (SfWorkspace *self, const char *id)
{
  return GTK_WIDGET (gtk_widget_get_template_child (GTK_WIDGET (self), SF_TYPE_WORKSPACE, id));
}

static gboolean
belongs (SfWorkspace *self, Part part)
{
  SfMode mode = sf_session_get_mode (self->session);
  SfSolverFlags flags = sf_session_get_solver (self->session)->flags;
  gboolean quizzing = sf_quiz_get_phase (sf_session_get_quiz (self->session)) != SF_QUIZ_OFF;

  if (!(parts[part].modes & 1U << mode))
    return FALSE;
  if (part == PART_TABLE && mode == SF_MODE_STEP)
    return (flags & SF_SOLVER_STORES) != 0;
  if (part == PART_CALLS)
    return (flags & SF_SOLVER_CALLS) != 0;
  return part < PART_TRANSPORT || quizzing == (part == PART_QUIZ);
}

static void
show_part (SfWorkspace *self, Part part, gboolean shown)
{
  if (shown && !self->parts[part]) {
    self->parts[part] = parts[part].create (self->session);
    gtk_widget_set_hexpand (self->parts[part], TRUE);
    if (parts[part].name)
      sf_pane_set_id (SF_PANE (self->parts[part]), parts[part].name);
    gtk_box_append (GTK_BOX (get_named (self, parts[part].slot)), self->parts[part]);
  }
  if (self->parts[part])
    sf_widget_set_shown (self->parts[part], shown);
}

/* A slot without a visible part would still take its share of the room. */
static void
hide_if_empty (GtkWidget *slot)
{
  gboolean filled = FALSE;

  for (GtkWidget *child = gtk_widget_get_first_child (slot); child;
       child = gtk_widget_get_next_sibling (child))
    filled |= gtk_widget_get_visible (child);
  sf_widget_set_shown (slot, filled);
}

static void
arrange (SfWorkspace *self)
{
  gboolean board_enlarged = g_str_equal (self->enlarged, "board");
  gboolean one = board_enlarged;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean had_focus = root && gtk_root_get_focus (root);

  for (Part part = 0; part < N_PARTS; part++)
    one |= g_strcmp0 (parts[part].name, self->enlarged) == 0 && belongs (self, part);

  for (Part part = 0; part < N_PARTS; part++) {
    gboolean kept = part >= PART_TRANSPORT || g_strcmp0 (parts[part].name, self->enlarged) == 0;

    show_part (self, part, belongs (self, part) && (!one || kept));
  }
  sf_widget_set_shown (self->board_card, !one || board_enlarged);
  for (Part part = 0; part < N_PARTS; part++)
    hide_if_empty (get_named (self, parts[part].slot));
  if (had_focus && !gtk_root_get_focus (root))
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
mode_changed_cb (SfWorkspace *self)
{
  gboolean stepping = sf_session_get_mode (self->session) == SF_MODE_STEP;

  sf_split_set_share (self->upper, stepping ? 0.42 : 0.6);
  sf_split_set_share (self->lower, 0.36);
  sf_split_set_share (self->views, stepping ? 0.33 : 0.39);
  arrange (self);
}

static void
editor_changed_cb (SfWorkspace *self)
{
  sf_widget_set_class (self, "stale",
                       sf_editor_get_remark (sf_session_get_current_editor (self->session)).kind ==
                           SF_REMARK_INVALID);
}

void
sf_workspace_ask_index (SfWorkspace *self)
{
  g_return_if_fail (SF_IS_WORKSPACE (self));

  sf_board_view_ask_index (self->board);
}

void
sf_workspace_focus_board (SfWorkspace *self)
{
  g_return_if_fail (SF_IS_WORKSPACE (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

void
sf_workspace_toggle_enlarged (SfWorkspace *self)
{
  g_return_if_fail (SF_IS_WORKSPACE (self));

  const char *name = "board";

  for (Part part = 0; part < N_PARTS; part++) {
    if (parts[part].name && self->parts[part] &&
        gtk_widget_get_state_flags (self->parts[part]) & GTK_STATE_FLAG_FOCUS_WITHIN)
      name = parts[part].name;
  }
  g_object_set (self, "enlarged", *self->enlarged ? "" : name, NULL);
}

static void
sf_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == SF_PROP_SESSION)
    sf_session_property_get (object, id, value, pspec);
  else
    g_value_set_string (value, SF_WORKSPACE (object)->enlarged);
}

/* Asking for the enlarged pane again, as its button does, brings the others back. */
static void
enlarge (SfWorkspace *self, const char *name)
{
  g_autofree char *old = self->enlarged;

  self->enlarged = g_strdup (g_str_equal (old, name) ? "" : name);
  arrange (self);
}

static void
sf_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == SF_PROP_SESSION)
    sf_session_property_set (object, id, value, pspec);
  else
    enlarge (SF_WORKSPACE (object), g_value_get_string (value));
}

static void
sf_workspace_finalize (GObject *object)
{
  g_free (SF_WORKSPACE (object)->enlarged);

  G_OBJECT_CLASS (sf_workspace_parent_class)->finalize (object);
}

static void
follow_session (SfWorkspace *self)
{
  /* Explore's panes follow the models from the start, whichever mode comes first. */
  for (Part part = 0; part < N_PARTS; part++)
    show_part (self, part, (parts[part].modes & EXPLORE) != 0);

  sf_listen (self->session, "notify::mode", mode_changed_cb, self);
  sf_listen (self->session, "notify::solver", arrange, self);
  sf_listen (sf_session_get_quiz (self->session), "changed", arrange, self);
  sf_listen (self->session, "editor-changed", editor_changed_cb, self);
  mode_changed_cb (self);
}

static void
sf_workspace_class_init (SfWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sf_workspace_get_property;
  object_class->set_property = sf_workspace_set_property;
  object_class->finalize = sf_workspace_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("enlarged", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (SF_TYPE_BOARD_VIEW);
  g_type_ensure (SF_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("shell/sf-workspace.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfWorkspace, board_card);
  gtk_widget_class_bind_template_child (widget_class, SfWorkspace, board);
  gtk_widget_class_bind_template_child (widget_class, SfWorkspace, upper);
  gtk_widget_class_bind_template_child (widget_class, SfWorkspace, lower);
  gtk_widget_class_bind_template_child (widget_class, SfWorkspace, views);
  for (Part part = 0; part < N_PARTS; part++)
    gtk_widget_class_bind_template_child_full (widget_class, parts[part].slot, FALSE, 0);
  gtk_widget_class_install_property_action (widget_class, "workspace.enlarge", "enlarged");
  sf_class_bind_session (klass, SfWorkspace, follow_session);
}

static void
sf_workspace_init (SfWorkspace *self)
{
  self->enlarged = g_strdup ("");
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sf_workspace_new (SfSession *session)
{
  return g_object_new (SF_TYPE_WORKSPACE, "session", session, NULL);
}
