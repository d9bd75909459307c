#include "ui/step/sf-listing-view.h"

#include "base/sf-number.h"
#include "base/sf-signal.h"
#include "ui/canvas/sf-canvas.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfListingView {
  GtkBox parent_instance;

  SfListing *listing;
  int current;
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

static void
scroll_to (SfListingView *self, GtkWidget *row)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport && gtk_widget_compute_bounds (row, GTK_WIDGET (self), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
}

void
sf_listing_view_set_current (SfListingView *self, int current)
{
  g_return_if_fail (SF_IS_LISTING_VIEW (self));

  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self));

  self->current = current;
  for (int line = 0; row; line++, row = gtk_widget_get_next_sibling (row)) {
    sf_widget_set_class (row, "current", line == current);
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_last_child (row)),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    line == current ? _ ("The current line") : "", -1);
    if (line == current)
      scroll_to (self, row);
  }
}

static void
rebuild (SfListingView *self)
{
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self))))
    gtk_box_remove (GTK_BOX (self), row);
  for (guint line = 0; self->listing && line < self->listing->lines->len; line++)
    gtk_box_append (GTK_BOX (self), create_row (self->listing, line));
  sf_listing_view_set_current (self, self->current);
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
}

static void
sf_listing_view_init (SfListingView *self)
{
  self->current = -1;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "listing");
  sf_listen (adw_style_manager_get_default (), "notify::dark", rebuild, self);
  sf_listen (adw_style_manager_get_default (), "notify::high-contrast", rebuild, self);
}
