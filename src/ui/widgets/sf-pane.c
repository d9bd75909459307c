#include "ui/widgets/sf-pane.h"

#include "ui/widgets/sf-widgets.h"

typedef struct {
  GtkLabel *title;
  AdwBin *tools;
  GtkActionable *enlarge;
  SfCanvas *canvas;
} SfPanePrivate;

G_DEFINE_TYPE_WITH_PRIVATE (SfPane, sf_pane, GTK_TYPE_BOX)

enum {
  PROP_TITLE = 1,
  PROP_TOOLS,
  N_PROPS,
};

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
sf_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TITLE)
    gtk_label_set_text (get_private (object)->title, g_value_get_string (value));
  else
    adw_bin_set_child (get_private (object)->tools, g_value_get_object (value));
}

static void
sf_pane_class_init (SfPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sf_pane_set_property;
  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_TOOLS,
                                   g_param_spec_object ("tools", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, SF_UI_RESOURCE ("widgets/sf-pane.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, SfPane, title);
  gtk_widget_class_bind_template_child_private (widget_class, SfPane, tools);
  gtk_widget_class_bind_template_child_private (widget_class, SfPane, enlarge);
  gtk_widget_class_install_action (widget_class, "pane.fit", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "pane.zoom-in", NULL, zoom_cb);
  gtk_widget_class_install_action (widget_class, "pane.zoom-out", NULL, zoom_cb);
}

static void
sf_pane_init (SfPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
