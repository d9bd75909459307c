#include "ui/shell/sf-workspace.h"

#include "ui/compat/sf-gtk-fixes.h"
#include "ui/editor/sf-remark-bar.h"
#include "ui/explore/sf-result-card.h"
#include "ui/explore/sf-table-pane.h"
#include "ui/explore/sf-tree-pane.h"
#include "ui/play/sf-match-pane.h"
#include "ui/play/sf-moves-pane.h"
#include "ui/shell/sf-split.h"
#include "ui/step/sf-code-pane.h"
#include "ui/step/sf-quiz-card.h"
#include "ui/step/sf-step-card.h"
#include "ui/step/sf-transport.h"
#include "ui/widgets/sf-widgets.h"

#define EXPLORE (1U << SF_MODE_EXPLORE)
#define STEP (1U << SF_MODE_STEP)
#define PLAY (1U << SF_MODE_PLAY)
#define CHECK (1U << SF_MODE_CHECK)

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
  PART_CHECK,
  N_PARTS,
} Part;

static const struct {
  const char *slot;
  GType (*get_type) (void);
  guint modes;
  SfViews view; /* as which a slide remembers that it is enlarged */
} parts[N_PARTS] = {
  [PART_RESULT] = { "card_slot", sf_result_card_get_type, EXPLORE, SF_VIEW_RESULT },
  [PART_STEP] = { "card_slot", sf_step_card_get_type, STEP },
  [PART_MATCH] = { "board_slot", sf_match_pane_get_type, PLAY, SF_VIEW_BOARD },
  [PART_CODE] = { "code_slot", sf_code_pane_get_type, STEP, SF_VIEW_CODE },
  [PART_TABLE] = { "table_slot", sf_table_pane_get_type, EXPLORE | STEP, SF_VIEW_TABLE },
  [PART_TREE] = { "tree_slot", sf_tree_pane_get_type, EXPLORE, SF_VIEW_TREE },
  [PART_CALLS] = { "tree_slot", sf_tree_pane_get_type, STEP, SF_VIEW_CALLS },
  [PART_MOVES] = { "card_slot", sf_moves_pane_get_type, PLAY },
  [PART_TRANSPORT] = { "bar_slot", sf_transport_get_type, STEP },
  [PART_QUIZ] = { "card_slot", sf_quiz_card_get_type, STEP },
  [PART_CHECK] = { "code_slot", sf_check_pane_get_type, CHECK },
};

struct _SfWorkspace {
  AdwBin parent_instance;

  SfSession *session;
  GtkWidget *enlarged;
  GtkWidget *parts[N_PARTS]; /* each is made when it is first shown */
  SfSplit *rows;
  SfSplit *upper;
  SfSplit *lower;
  SfSplit *views;
  GtkWidget *board_card;
};

G_DEFINE_FINAL_TYPE (SfWorkspace, sf_workspace, ADW_TYPE_BIN)

static void enlarged_cb (SfWorkspace *self, GParamSpec *pspec, SfPane *pane);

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
  if (part == PART_STEP || part == PART_QUIZ)
    return quizzing == (part == PART_QUIZ);
  return TRUE;
}

/* Play and Check have boards of their own. */
static gboolean
uses_board_card (SfWorkspace *self)
{
  return !belongs (self, PART_MATCH) && !belongs (self, PART_CHECK);
}

static GtkWidget *
get_board_pane (SfWorkspace *self)
{
  if (belongs (self, PART_CHECK) && self->parts[PART_CHECK])
    return self->parts[PART_CHECK];
  return belongs (self, PART_MATCH) && self->parts[PART_MATCH] ? self->parts[PART_MATCH]
                                                               : self->board_card;
}

static void
show_part (SfWorkspace *self, Part part, gboolean shown)
{
  if (shown && !self->parts[part]) {
    self->parts[part] = g_object_new (parts[part].get_type (), "session", self->session, NULL);
    if (part == PART_TREE || part == PART_CALLS)
      sf_tree_pane_choose_tree (SF_TREE_PANE (self->parts[part]), part == PART_CALLS);
    gtk_widget_set_hexpand (self->parts[part], TRUE);
    if (SF_IS_PANE (self->parts[part]))
      sf_listen (self->parts[part], "notify::enlarged", enlarged_cb, self);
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
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean had_focus = root && gtk_root_get_focus (root);

  for (Part part = 0; part < N_PARTS; part++) {
    if (self->parts[part] == self->enlarged && !belongs (self, part))
      sf_workspace_restore_panes (self);
  }
  if (self->enlarged == self->board_card && !uses_board_card (self))
    sf_workspace_restore_panes (self);

  for (Part part = 0; part < N_PARTS; part++) {
    gboolean kept = !self->enlarged || self->enlarged == self->parts[part] ||
                    g_str_equal (parts[part].slot, "bar_slot") || part == PART_QUIZ;

    show_part (self, part, kept && belongs (self, part));
  }
  sf_widget_set_shown (self->board_card,
                       uses_board_card (self) &&
                           (!self->enlarged || self->enlarged == self->board_card));
  for (Part part = 0; part < N_PARTS; part++)
    hide_if_empty (get_named (self, parts[part].slot));
  if (had_focus && !gtk_root_get_focus (root) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static SfViews
get_view (SfWorkspace *self, gpointer pane)
{
  for (Part part = 0; pane && part < N_PARTS; part++) {
    if (self->parts[part] == pane)
      return parts[part].view;
  }
  return pane == self->board_card ? SF_VIEW_BOARD : 0;
}

static void
enlarged_cb (SfWorkspace *self, GParamSpec *pspec, SfPane *pane)
{
  self->enlarged = sf_pane_get_enlarged (pane) ? GTK_WIDGET (pane) : NULL;
  if (self->enlarged || sf_session_get_enlarged (self->session) == get_view (self, pane))
    g_object_set (self->session, "enlarged", get_view (self, self->enlarged), NULL);
  arrange (self);
}

static void
follow_enlarged (SfWorkspace *self)
{
  SfViews view = sf_session_get_enlarged (self->session);
  GtkWidget *pane = view == SF_VIEW_BOARD ? get_board_pane (self) : NULL;

  if (view == get_view (self, self->enlarged))
    return;
  sf_workspace_restore_panes (self);
  for (Part part = 0; view && part < N_PARTS; part++) {
    if (parts[part].view == view && belongs (self, part))
      pane = self->parts[part];
  }
  if (SF_IS_PANE (pane))
    g_object_set (pane, "enlarged", TRUE, NULL);
}

static void
fit_rows (SfWorkspace *self)
{
  sf_split_set_share (self->rows, 0);
}

static void
mode_changed_cb (SfWorkspace *self)
{
  gboolean stepping = sf_session_get_mode (self->session) == SF_MODE_STEP;
  gboolean playing = belongs (self, PART_MATCH);

  fit_rows (self);
  sf_split_set_share (self->upper, playing ? 0.76 : stepping ? 0.42 : 0.6);
  sf_split_set_share (self->lower, stepping ? 0.42 : 0.36);
  sf_split_set_share (self->views, stepping ? 0.33 : 0.39);
  arrange (self);
  follow_enlarged (self);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (playing)
    gtk_widget_grab_focus (GTK_WIDGET (sf_workspace_reveal_board (self)));
  if (sf_workspace_get_check_pane (self))
    gtk_widget_grab_focus (
        GTK_WIDGET (sf_check_pane_get_editor (sf_workspace_get_check_pane (self))));
}

static void
editor_changed_cb (SfWorkspace *self)
{
  SfRemark remark = sf_editor_get_remark (sf_session_get_current_editor (self->session));

  sf_widget_set_class (self, "stale", remark.kind == SF_REMARK_INVALID);
  /* Remarks stand below the board. */
  if (remark.kind != SF_REMARK_NONE && !belongs (self, PART_CHECK))
    sf_workspace_reveal_board (self);
}

SfBoardCard *
sf_workspace_get_board_card (SfWorkspace *self)
{
  g_return_val_if_fail (SF_IS_WORKSPACE (self), NULL);

  if (sf_workspace_get_check_pane (self))
    return sf_check_pane_get_board_card (sf_workspace_get_check_pane (self));
  return SF_BOARD_CARD (self->board_card);
}

SfCheckPane *
sf_workspace_get_check_pane (SfWorkspace *self)
{
  g_return_val_if_fail (SF_IS_WORKSPACE (self), NULL);

  return belongs (self, PART_CHECK) ? SF_CHECK_PANE (self->parts[PART_CHECK]) : NULL;
}

SfBoardCanvas *
sf_workspace_reveal_board (SfWorkspace *self)
{
  g_return_val_if_fail (SF_IS_WORKSPACE (self), NULL);

  if (self->enlarged != get_board_pane (self))
    sf_workspace_restore_panes (self);
  if (belongs (self, PART_CHECK))
    g_object_set (self->session, "subject", SF_SUBJECT_TABLE, NULL);
  else if (get_board_pane (self) != self->board_card)
    return sf_match_pane_get_board (SF_MATCH_PANE (get_board_pane (self)));
  return SF_BOARD_CANVAS (sf_board_card_get_board (sf_workspace_get_board_card (self)));
}

gboolean
sf_workspace_restore_panes (SfWorkspace *self)
{
  g_return_val_if_fail (SF_IS_WORKSPACE (self), FALSE);

  if (!self->enlarged)
    return FALSE;
  g_object_set (self->enlarged, "enlarged", FALSE, NULL);
  return TRUE;
}

void
sf_workspace_toggle_enlarged (SfWorkspace *self)
{
  GtkWidget *focus;
  GtkWidget *pane;

  g_return_if_fail (SF_IS_WORKSPACE (self));

  if (sf_workspace_restore_panes (self))
    return;
  focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  pane = focus ? gtk_widget_get_ancestor (focus, SF_TYPE_PANE) : NULL;
  g_object_set (pane ? pane : get_board_pane (self), "enlarged", TRUE, NULL);
}

static void
focus_transport_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (SF_WORKSPACE (widget)->parts[PART_TRANSPORT]);
}

static void
follow_session (SfWorkspace *self)
{
  /* Explore's panes follow the models from the start, whichever mode comes first. */
  for (Part part = 0; part < N_PARTS; part++)
    show_part (self, part, (parts[part].modes & EXPLORE) != 0);

  sf_listen (self->session, "notify::mode", mode_changed_cb, self);
  sf_listen (self->session, "notify::game", fit_rows, self);
  sf_listen (self->session, "notify::enlarged", follow_enlarged, self);
  sf_listen (self->session, "notify::solver", arrange, self);
  sf_listen (sf_session_get_quiz (self->session), "changed", arrange, self);
  sf_listen (self->session, "editor-changed", editor_changed_cb, self);
  mode_changed_cb (self);
}

static void
sf_workspace_class_init (SfWorkspaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SF_TYPE_BOARD_CARD);
  g_type_ensure (SF_TYPE_REMARK_BAR);
  g_type_ensure (SF_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("shell/sf-workspace.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfWorkspace, board_card);
  gtk_widget_class_bind_template_child (widget_class, SfWorkspace, rows);
  gtk_widget_class_bind_template_child (widget_class, SfWorkspace, upper);
  gtk_widget_class_bind_template_child (widget_class, SfWorkspace, lower);
  gtk_widget_class_bind_template_child (widget_class, SfWorkspace, views);
  for (Part part = 0; part < N_PARTS; part++)
    gtk_widget_class_bind_template_child_full (widget_class, parts[part].slot, FALSE, 0);
  gtk_widget_class_install_action (widget_class, "workspace.focus-transport", NULL,
                                   focus_transport_cb);
  sf_class_bind_session (klass, SfWorkspace, follow_session);
}

static void
sf_workspace_init (SfWorkspace *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_listen (self->board_card, "notify::enlarged", enlarged_cb, self);
}
