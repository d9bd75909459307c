#include "ui/widgets/sf-headline.h"

#include "ui/widgets/sf-widgets.h"

#define LONG_HEADLINE 25

typedef struct {
  GtkLabel *headline;
  GtkLabel *sentence;
} SfHeadlinePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SfHeadline, sf_headline, GTK_TYPE_BOX)

void
sf_headline_show (SfHeadline *self, SfPlayer player, const char *headline, const char *sentence)
{
  g_return_if_fail (SF_IS_HEADLINE (self));

  SfHeadlinePrivate *priv = sf_headline_get_instance_private (self);

  sf_label_set_whole (priv->headline, headline);
  sf_widget_set_class (priv->headline, "long", g_utf8_strlen (headline, -1) > LONG_HEADLINE);
  sf_widget_set_class (priv->headline, "player-one", player == SF_PLAYER_ONE);
  sf_widget_set_class (priv->headline, "player-two", player == SF_PLAYER_TWO);
  sf_label_set_whole (priv->sentence, sentence);
}

static void
sf_headline_class_init (SfHeadlineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("widgets/sf-headline.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, SfHeadline, headline);
  gtk_widget_class_bind_template_child_private (widget_class, SfHeadline, sentence);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
sf_headline_init (SfHeadline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
