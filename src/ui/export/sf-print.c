#include "ui/export/sf-print.h"

#include "render/sf-compose.h"
#include "render/sf-painter.h"
#include "render/sf-typeset.h"
#include "render/sf-writers.h"

#define MARGIN_IN_MM 15.0

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, SfScene *scene)
{
  g_autoptr (SfPainter) painter = sf_painter_new (SF_PAPER_FAMILY);
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  SfSize room = { gtk_print_context_get_width (context) / SF_POINTS_PER_UNIT,
                  gtk_print_context_get_height (context) / SF_POINTS_PER_UNIT };
  double scale = sf_scene_fit (scene, room);

  cairo_scale (cr, SF_POINTS_PER_UNIT, SF_POINTS_PER_UNIT);
  cairo_translate (cr, (room.width - scene->view.width * scale) / 2, 0);
  cairo_scale (cr, scale, scale);
  sf_painter_paint (painter, scene, SF_PALETTE_LIGHT, cr);
}

GtkPrintOperation *
sf_print_operation_new (SfScene *scene)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();

  if (scene->view.width > MAX (scene->view.height, 800))
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  gtk_page_setup_set_top_margin (setup, MARGIN_IN_MM, GTK_UNIT_MM);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_n_pages (operation, 1);
  gtk_print_operation_set_allow_async (operation, TRUE);
  g_object_set_data_full (G_OBJECT (operation), "scene", scene, (GDestroyNotify) sf_scene_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), scene);
  return operation;
}
