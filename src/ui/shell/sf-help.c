#include "config.h"

#include "ui/shell/sf-help.h"

#include "ui/shell/sf-shortcuts.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

static const struct {
  const char *title;
  const char *paragraphs[4]; /* ends with NULL */
} sections[] = {
  { N_ ("The games"),
    { N_ ("Stones: a row of stones, each with a value. The players take turns, Player 1 first. A move takes one to three stones from the front and adds their values to the mover’s score. The higher score wins."),
      N_ ("Flip: a string of + and −. A move turns two neighbouring pluses into minuses, and whoever cannot move loses."),
      N_ ("Heaps: heaps of counters. In Nim a move takes any number of counters from one heap, and whoever takes the last counter of all wins.") } },
  { N_ ("Problems and rules"),
    { N_ (
        "The sentence above the board states the rules. The button beside it lists problems, which you can search by name or by a judge’s number, and below them you can set rules of your own. Misère means that whoever cannot move wins.") } },
  { N_ ("Entering a position"),
    { N_ (
        "Type, paste, drop or open it; every edit is solved at once. A paste never changes the rules. You can also click the board to change it, and a right click inserts and removes. Undo covers the text and the board alike.") } },
  { N_ ("Reading the board"),
    { N_ (
        "Player 1 is round and blue, Player 2 square and orange. The marks show one game in which both play perfectly. Rest the pointer on any number or mark, here or in another view, to have it explained.") } },
  { N_ ("Reading the table"),
    { N_ ("For stones, dp[i] is how far ahead the player to move can finish, from stone i on. Each move is worth what it scores, minus the opponent’s lead afterwards, and the best one has a tick."),
      N_ ("For flip and heaps, g(n) is the Grundy value of a run or a heap of size n: the smallest number that no move leads to, called the mex. The Nim-sum writes these values in binary. The player to move wins exactly when a column holds an odd number of ones, that is, when their xor is not zero."),
      N_ ("Select a cell to see the cells that it reads, and its formula with the real numbers.") } },
  { N_ ("Reading the game tree"), { N_ ("Each node is a position, shaped like the player to move, and each edge a move. A node shows what that player can force, as the table does. Best moves are coloured. Click the dots under a node to unfold it, drag to pan, and hold Ctrl to zoom with the wheel."), N_ ("The tree’s menu switches to classic minimax numbers, which give Player 1’s final result. Merge Repeats draws each position once, which is all that a table needs to store.") } },
  { N_ ("Step"),
    { N_ (
        "Step replays what a solver really did: the code marks the current line, the table fills in, and the call tree grows. The arrow keys step, and a click on a cell or a call goes to the step that made it. Quiz Me asks you what comes next.") } },
  { N_ ("Play"),
    { N_ (
        "Point at the board to preview a move, and click to make it. Nothing is judged until you ask for a hint or the game is over. Then Find a Better Move takes you back to the move on which the game turned.") } },
  { N_ ("Check"),
    { N_ ("Paste or open your own program, and press Check. It runs in a sandbox on thousands of inputs, and you see the smallest one that was found to fail, and the likely cause."),
      N_ ("Under Table, paste the table that your program printed for the position on show. You see its first wrong cell, and the formula for it.") } },
  { N_ ("Teaching"),
    { N_ (
        "The Lessons menu holds a short course, and makes your own lessons from states of this window. F5 presents, Page Down and Page Up go on and back, B blanks the screen, and Ctrl+L takes a position from the class. F4 hides the answers so that the class can guess first.") } },
  { N_ ("Taking it home"),
    { N_ (
        "The Lessons menu exports a lesson as one web page, which students can page through, answer and play on any phone or computer, offline. It also exports slides and a handout. The main menu exports figures and replays for slides of your own, and makes worksheets with their key.") } },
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
