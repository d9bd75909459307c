#include "config.h"

#include "ui/shell/sf-help.h"

#include "ui/shell/sf-shortcuts.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

static const struct {
  const char *title;
  const char *paragraphs[4]; /* ends with NULL */
} sections[] = {
  { N_ ("The stone game"),
    { N_ (
        "A row of stones, each with a value. The players take turns, Player 1 first. A move takes one to three stones from the front and adds their values to the mover’s score. The higher score wins. The rules button offers other counts, and taking from both ends.") } },
  { N_ ("The flip game"),
    { N_ (
        "A string of + and −. A move turns two neighbouring pluses into minuses, and who cannot move loses. The rules button offers other widths, a ring, and misère play, in which who cannot move wins.") } },
  { N_ ("Entering a position"),
    { N_ (
        "Type, paste, drop or open it; every edit is solved at once. On the board, double-click a stone to change it and click a sign to flip it. A right click inserts and removes. Undo covers the text and the board alike.") } },
  { N_ ("Reading the board"),
    { N_ (
        "Player 1 is round and blue, Player 2 square and orange. The marks show the main line: the game in which each player makes the first best move. In the flip game the small numbers give the order of the moves, and the brackets the Grundy value of each run of pluses.") } },
  { N_ ("Reading the table"),
    { N_ ("For stones, dp[i] is the lead that the player to move can force from stone i on. Each move is worth what it takes, minus the opponent’s lead afterwards, and the best one has a check mark."),
      N_ ("For flip, g(n) is the Grundy value of a run of n pluses: the smallest number that no move leads to, called the mex. The player to move wins exactly when the xor of the values of all runs is not zero."),
      N_ ("Select a cell to see the cells that it depends on, and its recurrence with the real numbers.") } },
  { N_ ("Reading the game tree"),
    { N_ (
        "Each node is a position, shaped like the player to move, and each edge a move. A node’s label is Player 1’s final lead, or the winner. Best moves are coloured and the main line is bold. The small plus unfolds a node, dragging pans, and Ctrl with the wheel zooms. Merge Repeats draws each position once, which is all that a table needs to store.") } },
  { N_ ("Step"),
    { N_ (
        "Step replays what the chosen solver really did. The code marks the current line, in pseudocode or a language of your choice, the table fills in, and the call tree grows. Click a cell or a call to jump to the step that made it. Point at a call to light up its repeats. Quiz Me asks you what comes next.") } },
  { N_ ("Play"),
    { N_ (
        "Click a cell of the board to move. Hints put the outcome of each move under it, as the final lead of the player to move. The history marks each mistake with the better move, and a click there goes back.") } },
  { N_ ("Teaching"),
    { N_ (
        "The Lessons menu holds five lessons, and makes your own from states of this window. F5 presents, Page Down and Page Up move through steps and slides, and F4 hides the answers so that the class can guess first. The main menu exports figures and makes worksheets.") } },
};

static GtkWidget *
add_label (GtkBox *box, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_box_append (box, label);
  return label;
}

static void
show_help (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SF_UI_RESOURCE ("shell/sf-help.ui"));
  GtkBox *box = GTK_BOX (gtk_builder_get_object (builder, "text"));

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++) {
    gtk_widget_add_css_class (add_label (box, _ (sections[i].title)), "title-3");
    for (const char *const *paragraph = sections[i].paragraphs; *paragraph; paragraph++)
      add_label (box, _ (*paragraph));
  }
  sf_dialog_present (gtk_builder_get_object (builder, "window"), parent);
}

/* Later versions of libadwaita replace AdwAboutWindow. */
static void
show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", "Stoneflip", "application-icon", APP_ID,
                         "version", PACKAGE_VERSION, "developer-name", _ ("The Stoneflip authors"),
                         "comments", _ ("See who wins a game, and why"), "license-type",
                         GTK_LICENSE_MIT_X11,
                         /* Translators: say here who or what made the translation. */
                         "translator-credits", _ ("translator-credits"), NULL);
}

static void
show_cb (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWindow *parent = gtk_application_get_active_window (application);
  const char *name = g_action_get_name (G_ACTION (action));

  if (!parent)
    return;

  if (g_str_equal (name, "help"))
    show_help (parent);
  else if (g_str_equal (name, "shortcuts"))
    sf_shortcuts_show (parent);
  else
    show_about (parent);
}

void
sf_help_add_actions (GtkApplication *application)
{
  static const GActionEntry entries[] = { { "help", show_cb },
                                          { "shortcuts", show_cb },
                                          { "about", show_cb } };

  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
}
