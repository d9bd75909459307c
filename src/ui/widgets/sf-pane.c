#include "ui/widgets/sf-pane.h"

#include "session/sf-property.h"
#include "ui/widgets/sf-widgets.h"

typedef struct {
  const char *title;
  GtkWidget *tools;
  GtkActionable *enlarge;
  SfCanvas *canvas;
} SfPanePrivate;

G_DEFINE_TYPE_WITH_PRIVATE (SfPane, sf_pane, GTK_TYPE_BOX)

static SfPanePrivate *
get_private (gpointer self)
{
  return sf_pane_get_instance_private (self);
}

void
sf_pane_set_id (SfPane *self, const char *id)
{
  g_return_if_fail (SF_IS_PANE (self));

  gtk_actionable_set_action_target (get_private (self)->enlarge, "s", id);
  gtk_actionable_set_action_name (get_private (self)->enlarge, "workspace.enlarge");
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
name_tools (SfPane *self)
{
  sf_name_icon_buttons (get_private (self)->tools);
}

static void
sf_pane_class_init (SfPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sf_class_bind_property (klass, G_PRIVATE_OFFSET (SfPane, title), NULL,
                          g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_READWRITE));
  sf_class_bind_property (
      klass, G_PRIVATE_OFFSET (SfPane, tools), G_CALLBACK (name_tools),
      g_param_spec_object ("tools", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_READWRITE));

  gtk_widget_class_set_template_from_resource (widget_class, SF_UI_RESOURCE ("widgets/sf-pane.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, SfPane, enlarge);
  gtk_widget_class_install_action (widget_class, "pane.fit", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "pane.zoom-in", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "pane.zoom-out", NULL, zoom_cb);
}

static void
sf_pane_init (SfPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (GTK_WIDGET (self));
}
