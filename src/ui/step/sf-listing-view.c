#include "ui/step/sf-listing-view.h"

#include "base/sf-number.h"
#include "base/sf-signal.h"
#include "session/sf-property.h"
#include "ui/canvas/sf-canvas.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfListingView {
  GtkBox parent_instance;

  SfListing *listing;
  guint site;
  GtkWidget *current; /* its last row; may be NULL */
  GtkAdjustment *adjustment;
  gboolean scrolling;
};

G_DEFINE_FINAL_TYPE (SfListingView, sf_listing_view, GTK_TYPE_BOX)

static void
add_attribute (PangoAttrList *attributes, PangoAttribute *attribute, const SfCodeToken *token)
{
  attribute->start_index = token->start;
  attribute->end_index = token->end;
  pango_attr_list_insert (attributes, attribute);
}

static PangoAttrList *
highlight (const SfListing *listing, guint line)
{
  PangoAttrList *attributes = pango_attr_list_new ();
  SfCodeToken token = { 0 };

  while (sf_listing_next_token (listing, line, &token)) {
    guint32 rgb =
        sf_palette_get_rgb (sf_get_system_palette (), token.is_comment ? SF_INK_DIM : SF_INK_LINK);

    add_attribute (attributes,
                   pango_attr_foreground_new ((rgb >> 16 & 0xff) * 0x101, (rgb >> 8 & 0xff) * 0x101,
                                              (rgb & 0xff) * 0x101),
                   &token);
    if (!token.is_comment)
      add_attribute (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD), &token);
  }
  return attributes;
}

static GtkWidget *
create_row (const SfListing *listing, guint line)
{
  g_autoptr (PangoAttrList) attributes = highlight (listing, line);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *number =
      g_object_new (GTK_TYPE_LABEL, "label", sf_number (line + 1).text, "xalign", 1.0,
                    "width-chars", (int) strlen (sf_number (listing->lines->len).text), NULL);
  GtkWidget *code = g_object_new (GTK_TYPE_LABEL, "label", sf_listing_get_line (listing, line),
                                  "attributes", attributes, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (number, "line-number");
  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (number, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (code, GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (row), number);
  gtk_box_append (GTK_BOX (row), code);
  return row;
}

/* A new row has no place until it is laid out. Some context stays in view on either side. */
static gboolean
scroll_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SfListingView *self = SF_LISTING_VIEW (widget);
  graphene_rect_t row;

  if (self->current && gtk_widget_get_mapped (widget)) {
    if (gtk_widget_get_height (self->current) == 0 ||
        !gtk_widget_compute_bounds (self->current, widget, &row))
      return G_SOURCE_CONTINUE;
    gtk_adjustment_clamp_page (self->adjustment, row.origin.y - row.size.height,
                               row.origin.y + 2.5 * row.size.height);
  }
  self->scrolling = FALSE;
  return G_SOURCE_REMOVE;
}

static void
queue_scroll (SfListingView *self)
{
  if (self->adjustment && !self->scrolling) {
    self->scrolling = TRUE;
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);
  }
}

static void
adjustment_set_cb (SfListingView *self)
{
  sf_listen (self->adjustment, "changed", queue_scroll, self);
}

void
sf_listing_view_set_site (SfListingView *self, guint site)
{
  g_return_if_fail (SF_IS_LISTING_VIEW (self));

  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self));

  self->site = site;
  self->current = NULL;
  for (guint line = 0; row; line++, row = gtk_widget_get_next_sibling (row)) {
    gboolean lit = sf_listing_line_has_site (self->listing, line, site);

    sf_widget_set_class (row, "current", lit);
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_last_child (row)),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    lit ? _ ("The current line") : "", -1);
    if (lit)
      self->current = row;
  }
  queue_scroll (self);
}

static void
rebuild (SfListingView *self)
{
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self))))
    gtk_box_remove (GTK_BOX (self), row);
  for (guint line = 0; self->listing && line < self->listing->lines->len; line++)
    gtk_box_append (GTK_BOX (self), create_row (self->listing, line));
  sf_listing_view_set_site (self, self->site);
}

void
sf_listing_view_set_listing (SfListingView *self, SfListing *listing)
{
  g_return_if_fail (SF_IS_LISTING_VIEW (self));
  g_return_if_fail (listing != NULL);

  g_autoptr (SfListing) old = self->listing;

  self->listing = listing;
  if (!old || !g_strv_equal ((const char *const *) old->lines->pdata,
                             (const char *const *) listing->lines->pdata))
    rebuild (self);
}

const SfListing *
sf_listing_view_get_listing (SfListingView *self)
{
  g_return_val_if_fail (SF_IS_LISTING_VIEW (self), NULL);

  return self->listing;
}

static void
sf_listing_view_finalize (GObject *object)
{
  g_clear_pointer (&SF_LISTING_VIEW (object)->listing, sf_listing_free);

  G_OBJECT_CLASS (sf_listing_view_parent_class)->finalize (object);
}

static void
sf_listing_view_class_init (SfListingViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_listing_view_finalize;
  sf_class_bind_object (klass, SfListingView, adjustment, GTK_TYPE_ADJUSTMENT, adjustment_set_cb);
}

static void
sf_listing_view_init (SfListingView *self)
{
  self->site = SF_N_SITES;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "listing");
  sf_listen (self, "map", queue_scroll, self);
  sf_listen (adw_style_manager_get_default (), "notify::dark", rebuild, self);
  sf_listen (adw_style_manager_get_default (), "notify::high-contrast", rebuild, self);
}
