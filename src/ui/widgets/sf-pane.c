#include "ui/widgets/sf-pane.h"

#include "session/sf-property.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

typedef struct {
  const char *title;
  GMenuModel *menu;
  GtkWidget *tools;
  gboolean enlarged;
  SfCanvas *canvas;

  GtkBox *header;
  GtkLabel *title_label;
  GtkLabel *subtitle_label;
  GtkMenuButton *menu_button;
} SfPanePrivate;

G_DEFINE_TYPE_WITH_PRIVATE (SfPane, sf_pane, GTK_TYPE_BOX)

enum {
  PROP_SUBTITLE = 1,
};

static SfPanePrivate *
get_private (gpointer self)
{
  return sf_pane_get_instance_private (self);
}

void
sf_pane_set_subtitle (SfPane *self, const char *subtitle)
{
  g_return_if_fail (SF_IS_PANE (self));

  sf_label_set_whole (get_private (self)->subtitle_label, subtitle);
  gtk_widget_set_visible (GTK_WIDGET (get_private (self)->subtitle_label), subtitle && *subtitle);
}

gboolean
sf_pane_get_enlarged (SfPane *self)
{
  g_return_val_if_fail (SF_IS_PANE (self), FALSE);

  return get_private (self)->enlarged;
}

static void
create_menu_cb (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_menu_model (button))
    return;

  menu = g_menu_new ();
  if (get_private (self)->menu)
    g_menu_append_section (menu, NULL, get_private (self)->menu);
  g_menu_append (sf_menu_add_section (menu), _ ("Fill the Window"), "pane.enlarge");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
sf_pane_attach_menu (SfPane *self, GtkMenuButton *button)
{
  g_return_if_fail (SF_IS_PANE (self));
  g_return_if_fail (GTK_IS_MENU_BUTTON (button));

  gtk_menu_button_set_create_popup_func (button, create_menu_cb, self, NULL);
}

void
sf_pane_set_canvas (SfPane *self, SfCanvas *canvas)
{
  g_return_if_fail (SF_IS_PANE (self));

  get_private (self)->canvas = canvas;
}

static void
zoom_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SfCanvas *canvas = get_private (widget)->canvas;

  if (canvas && g_str_equal (action, "pane.fit"))
    sf_canvas_fit (canvas);
  else if (canvas)
    sf_canvas_zoom (canvas, g_str_equal (action, "pane.zoom-in") ? SF_ZOOM_STEP : 1 / SF_ZOOM_STEP);
}

static void
show_title (SfPane *self)
{
  SfPanePrivate *priv = get_private (self);
  /* Translators: %s is the title of a pane, such as "Game tree". */
  g_autofree char *name = g_strdup_printf (_ ("%s menu"), priv->title ? priv->title : "");

  sf_label_set_whole (priv->title_label, priv->title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (priv->menu_button), name);
  sf_widget_set_accessible_name (priv->menu_button, name);
  gtk_widget_set_visible (GTK_WIDGET (priv->header), priv->title != NULL);
}

static void
show_tools (SfPane *self)
{
  SfPanePrivate *priv = get_private (self);

  gtk_box_insert_child_after (priv->header, priv->tools, GTK_WIDGET (priv->title_label));
  sf_name_icon_buttons (priv->tools);
}

static void
show_enlarged (SfPane *self)
{
  sf_widget_set_class (self, "enlarged", get_private (self)->enlarged);
}

static void
sf_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SUBTITLE)
    sf_pane_set_subtitle (SF_PANE (object), g_value_get_string (value));
  else
    sf_bound_property_set (object, id, value, pspec);
}

static void
sf_pane_class_init (SfPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = sf_pane_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_SUBTITLE,
                                   g_param_spec_string ("subtitle", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  sf_class_bind_property (klass, G_PRIVATE_OFFSET (SfPane, title), G_CALLBACK (show_title),
                          g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_READWRITE));
  sf_class_bind_property (
      klass, G_PRIVATE_OFFSET (SfPane, menu), NULL,
      g_param_spec_object ("menu", NULL, NULL, G_TYPE_MENU_MODEL, G_PARAM_READWRITE));
  sf_class_bind_property (
      klass, G_PRIVATE_OFFSET (SfPane, tools), G_CALLBACK (show_tools),
      g_param_spec_object ("tools", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_READWRITE));
  sf_class_bind_property (klass, G_PRIVATE_OFFSET (SfPane, enlarged), G_CALLBACK (show_enlarged),
                          g_param_spec_boolean ("enlarged", NULL, NULL, FALSE, G_PARAM_READWRITE));

  gtk_widget_class_set_template_from_resource (widget_class, SF_UI_RESOURCE ("widgets/sf-pane.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, SfPane, header);
  gtk_widget_class_bind_template_child_private (widget_class, SfPane, title_label);
  gtk_widget_class_bind_template_child_private (widget_class, SfPane, subtitle_label);
  gtk_widget_class_bind_template_child_private (widget_class, SfPane, menu_button);
  gtk_widget_class_install_property_action (widget_class, "pane.enlarge", "enlarged");
  gtk_widget_class_install_action (widget_class, "pane.fit", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "pane.zoom-in", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "pane.zoom-out", NULL, zoom_cb);
}

static void
sf_pane_init (SfPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_pane_attach_menu (self, get_private (self)->menu_button);
}
