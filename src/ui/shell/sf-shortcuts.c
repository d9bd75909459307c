#include "ui/shell/sf-shortcuts.h"

#include "games/sf-games.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

static const struct {
  const char *title;  /* NULL if it is not listed */
  const char *keys;   /* of several, the first is listed; NULL for the heading of a group */
  const char *action; /* NULL if it is only listed, as a canvas or other entries take its keys */
  SfKeyScope scope;
} shortcuts[] = {
  { N_ ("General") },
  { N_ ("Help"), "F1", "app.help" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "app.shortcuts" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Close the window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { N_ ("Choose the game"), "<Alt>1...3" },
  { N_ ("Choose a problem or the rules"), "<Control>f", "win.rules" },
  { N_ ("Choose the mode"), "<Control>1...4" },
  { NULL, "<Control>1", "win.mode::explore" },
  { NULL, "<Control>2", "win.mode::step" },
  { NULL, "<Control>3", "win.mode::play" },
  { NULL, "<Control>4", "win.mode::check" },
  { N_ ("Fill the Window"), "<Control>m", "win.enlarge" },
  { N_ ("Cancel"), "Escape", "win.escape", SF_KEYS_WINDOW },

  { N_ ("Position") },
  { N_ ("Go to the text"), "<Control>l", "win.edit-text" },
  { N_ ("Go to the board"), "<Control>b", "win.edit-board" },
  { N_ ("Go to Index"), "<Control>g", "win.go-to" },
  { N_ ("New Position"), "<Control>r", "win.random" },
  { N_ ("Undo"), "<Control>z", "win.undo", SF_KEYS_WINDOW },
  { N_ ("Redo"), "<Control><Shift>z|<Control>y", "win.redo", SF_KEYS_WINDOW },
  { NULL, "<Control>v", "win.paste", SF_KEYS_WINDOW },
  { N_ ("Compare Solvers"), "<Control>k", "win.compare" },

  { N_ ("Board") },
  { N_ ("Change a cell, or make a move"), "Return" },
  { N_ ("Insert a cell"), "Insert" },
  { N_ ("Remove a cell"), "Delete" },

  { N_ ("Trees") },
  { N_ ("Fold or unfold"), "Return" },
  { N_ ("Zoom"), "plus minus" },
  { N_ ("Fit"), "0" },
  { N_ ("Explore From Here"), "<Control>Return", "win.explore-from-here" },

  { N_ ("Step") },
  { N_ ("Next"), "Right space" },
  { NULL, "<Alt>Right", "win.step-next" },
  { NULL, "Right|KP_Right", "win.step-next", SF_KEYS_WINDOW },
  { NULL, "space", "win.step-next", SF_KEYS_TRANSPORT },
  { N_ ("Back"), "Left|KP_Left", "win.step-back", SF_KEYS_WINDOW },
  { NULL, "<Alt>Left", "win.step-back" },
  { N_ ("Over"), "<Alt>Down", "win.step-over" },
  { N_ ("Out"), "<Alt>Up", "win.step-out" },
  { N_ ("Start"), "<Alt>Home", "win.step-start" },
  { N_ ("End"), "<Alt>End", "win.step-end" },
  { N_ ("Run"), "<Alt>Return", "win.run" },
  { NULL, "Page_Down|KP_Page_Down", "lesson.page-down", SF_KEYS_TRANSPORT },
  { NULL, "Page_Up|KP_Page_Up", "lesson.page-up", SF_KEYS_TRANSPORT },

  { N_ ("Check") },
  { N_ ("Check the Program"), "<Control>Return|<Control>KP_Enter", "program.check",
    SF_KEYS_PROGRAM },
  { N_ ("Leave the editor"), "<Control>Tab" },

  { N_ ("Lessons") },
  { N_ ("New Lesson"), "<Control>n", "lesson.new", SF_KEYS_LESSON },
  { N_ ("Save"), "<Control>s", "lesson.save", SF_KEYS_LESSON },
  { N_ ("Save As…"), "<Control><Shift>s", "lesson.save-as", SF_KEYS_LESSON },
  { N_ ("Add Slide"), "<Control>d", "lesson.add", SF_KEYS_LESSON },
  { N_ ("Show Slides"), "F9", "lesson.show-slides", SF_KEYS_LESSON },
  { N_ ("Next Slide"), "<Control>Page_Down", "lesson.next", SF_KEYS_LESSON },
  { N_ ("Previous Slide"), "<Control>Page_Up", "lesson.previous", SF_KEYS_LESSON },
  { N_ ("Move Slide Up"), "<Control><Shift>Up", "lesson.move-up", SF_KEYS_SLIDES },
  { N_ ("Move Slide Down"), "<Control><Shift>Down", "lesson.move-down", SF_KEYS_SLIDES },
  { NULL, "<Control>Page_Down", "lesson.next", SF_KEYS_EDITING },
  { NULL, "<Control>Page_Up", "lesson.previous", SF_KEYS_EDITING },
  { NULL, "<Control>c", "slides.copy", SF_KEYS_SLIDES },
  { NULL, "<Control>v", "slides.paste", SF_KEYS_SLIDES },
  { NULL, "Delete|KP_Delete", "lesson.delete", SF_KEYS_SLIDES },
  { NULL, "<Control>z", "lesson.undo", SF_KEYS_EDITING },
  { NULL, "<Control><Shift>z|<Control>y", "lesson.redo", SF_KEYS_EDITING },

  { N_ ("Presenting") },
  { N_ ("Present"), "F5|<Shift>F5", "win.present" },
  { N_ ("Go On"), "Page_Down Right space" },
  { N_ ("Go Back"), "Page_Up Left" },
  { NULL, "Right|KP_Right|space", "lesson.page-down", SF_KEYS_STAGE },
  { NULL, "Left|KP_Left", "lesson.page-up", SF_KEYS_STAGE },
  { NULL, "Page_Down|KP_Page_Down", "lesson.page-down", SF_KEYS_LESSON },
  { NULL, "Page_Up|KP_Page_Up", "lesson.page-up", SF_KEYS_LESSON },
  { N_ ("Blank"), "b|<Shift>b|period|KP_Decimal", "stage.blank", SF_KEYS_STAGE },
  { N_ ("Reveal"), "r", "stage.reveal", SF_KEYS_STAGE },
  { N_ ("Pointer"), "l", "stage.pointer", SF_KEYS_STAGE },
  { N_ ("Pen"), "p", "stage.pen", SF_KEYS_STAGE },
  { N_ ("Erase"), "e", "stage.erase", SF_KEYS_STAGE },
  { N_ ("Change the rules"), "F9", "stage.rules", SF_KEYS_STAGE },
  { N_ ("Back to the Slide"), "Escape", "stage.return", SF_KEYS_STAGE },

  { N_ ("View") },
  { N_ ("Hide Answers"), "F4 h" },
  { NULL, "F4", "win.hide-answers" },
  { NULL, "h", "win.hide-answers", SF_KEYS_WINDOW },
  { N_ ("Larger Text"), "<Control>plus|<Control>equal|<Control>KP_Add", "win.scale(1)" },
  { N_ ("Smaller Text"), "<Control>minus|<Control>KP_Subtract", "win.scale(-1)" },
  { N_ ("Normal Text"), "<Control>0|<Control>KP_0", "win.scale(0)" },

  { N_ ("Figures") },
  { N_ ("Export Figure…"), "<Control>e", "export.figure" },
  { N_ ("Copy Figure"), "<Control><Shift>c", "export.copy" },
  { N_ ("Print Figure…"), "<Control>p", "export.print" },
};

void
sf_shortcuts_set_accels (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].action && shortcuts[i].scope == SF_KEYS_ANYWHERE) {
      g_auto (GStrv) keys = g_strsplit (shortcuts[i].keys, "|", -1);

      gtk_application_set_accels_for_action (application, shortcuts[i].action,
                                             (const char *const *) keys);
    }
  }

  for (guint i = 0; sf_games[i]; i++) {
    g_autofree char *action = g_strconcat ("win.game::", sf_games[i]->id, NULL);
    g_autofree char *key = g_strdup_printf ("<Alt>%u", i + 1);

    gtk_application_set_accels_for_action (application, action, (const char *[]){ key, NULL });
  }
}

GtkEventController *
sf_shortcuts_add (gpointer widget, SfKeyScope scope, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].scope == scope)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                            gtk_named_action_new (shortcuts[i].action)));
  }
  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (widget, controller);
  return controller;
}

static void
append_property (GString *xml, const char *name, const char *value)
{
  g_autofree char *escaped = g_markup_escape_text (value, -1);

  g_string_append_printf (xml, "<property name='%s'>%s</property>", name, escaped);
}

/* Only GtkBuilder can fill a GtkShortcutsWindow, which later versions of GTK replace. */
void
sf_shortcuts_show (GtkWindow *parent)
{
  g_autoptr (GString) xml =
      g_string_new ("<interface><object class='GtkShortcutsWindow' id='window'>"
                    "<property name='modal'>True</property>"
                    "<child><object class='GtkShortcutsSection'>"
                    "<property name='max-height'>10</property>");
  g_autoptr (GtkBuilder) builder = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (!shortcuts[i].keys) {
      g_string_append (xml, i > 0 ? "</object></child>" : "");
      g_string_append (xml, "<child><object class='GtkShortcutsGroup'>");
      append_property (xml, "title", _ (shortcuts[i].title));
    } else if (shortcuts[i].title) {
      g_auto (GStrv) keys = g_strsplit (shortcuts[i].keys, "|", -1);

      g_string_append (xml, "<child><object class='GtkShortcutsShortcut'>");
      append_property (xml, "accelerator", keys[0]);
      append_property (xml, "title", _ (shortcuts[i].title));
      g_string_append (xml, "</object></child>");
    }
  }
  g_string_append (xml, "</object></child></object></child></object></interface>");

  builder = gtk_builder_new_from_string (xml->str, -1);
  sf_dialog_present (gtk_builder_get_object (builder, "window"), parent);
}
