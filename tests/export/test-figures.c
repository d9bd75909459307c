#include "exporting.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "engine/sf-random.h"
#include "game/sf-read.h"
#include "render/sf-compose.h"
#include "render/sf-writers.h"

static const char *const hostile_titles[] = {
  "</text><script>alert(1)</script> &amp; <b>",
  "\\end{document} \\input{x} 50% $x_1^2$ #{~} !` --",
  "\"]; evil -> node; \\N \\",
  "=SUM(A1),=1+1;@x",
  "a | b *c* [d](e) `f` )(",
  "stone",
  "1 2 3",
  "Output: 5 # 6 // 7",
  "Größe −1 ≤ α ∞ … 石头 \xf0\x9f\x8e\xb2",
  "bell\a tab\t \xff\xef\xbf\xbf",
};

static GBytes *
export_as (SfSlide *slide, SfFigureKind kind, SfFormat format)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = sf_figure_export (&(SfFigure){ slide, kind }, format, budget, &error);

  g_assert_no_error (error);
  return bytes;
}

static char *
export_text (SfSlide *slide, SfFigureKind kind, SfFormat format)
{
  g_autoptr (GBytes) bytes = export_as (slide, kind, format);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* The first title is its title, and all are the lines of its note. */
static SfSlide *
make_hostile_slide (void)
{
  SfSlide *slide = make_slide ("stones", NULL, "1 2 3 7 -5 4 1 1 2 8");
  GString *note = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (hostile_titles); i++)
    g_string_append_printf (note, "%s\n", hostile_titles[i]);
  g_free (slide->title);
  g_free (slide->note);
  slide->title = g_strdup (hostile_titles[2]);
  slide->note = g_string_free (note, FALSE);
  slide->plain_note = TRUE;
  return slide;
}

static void
collect_text (GMarkupParseContext *context, const char *text, gsize length, gpointer all,
              GError **error)
{
  g_string_append_len (all, text, (gssize) length);
}

static char *
read_svg (const char *svg)
{
  GString *all = g_string_new (NULL);
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&(GMarkupParser){ .text = collect_text }, 0, all, NULL);

  g_assert_true (g_markup_parse_context_parse (context, svg, -1, NULL));
  return g_string_free (all, FALSE);
}

static void
assert_titles_survive (const char *text)
{
  for (gsize i = 0; i + 1 < G_N_ELEMENTS (hostile_titles); i++)
    assert_contains (text, hostile_titles[i]);
}

static void
test_svg (void)
{
  g_autoptr (SfSlide) slide = make_hostile_slide ();
  g_autoptr (GBytes) bytes = export_as (slide, SF_FIGURE_BOARD, SF_FORMAT_SVG);
  g_autofree char *svg = export_text (slide, SF_FIGURE_BOARD, SF_FORMAT_SVG);
  g_autofree char *text = read_svg (svg);

  assert_titles_survive (text);
  g_assert_null (strstr (svg, "<script"));
  if (need_program ("rsvg-convert"))
    g_free (consume (bytes, "rsvg-convert in >out.png"));
}

static void
test_pdf_and_png (void)
{
  g_autoptr (SfSlide) slide = make_hostile_slide ();
  g_autoptr (GBytes) png = export_as (slide, SF_FIGURE_BOARD, SF_FORMAT_PNG);
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *text = NULL;
  g_autofree char *info = NULL;

  g_assert_cmpmem (g_bytes_get_data (png, NULL), 4, "\x89PNG", 4);
  if (!need_program ("pdftotext"))
    return;
  /* Cairo 1.16 leaks when it embeds a Chinese font, which would fail the sanitizer's run. */
  *strstr (slide->note, "石头") = '\0';
  pdf = export_as (slide, SF_FIGURE_BOARD, SF_FORMAT_PDF);
  text = read_pdf (pdf);
  info = consume (pdf, "pdfinfo in 2>&1");
  assert_contains (text, "</text><script>alert(1)</script>");
  assert_contains (info, hostile_titles[2]);
  g_assert_null (strstr (info, "Error"));
}

static void
test_tikz (void)
{
  g_autoptr (SfSlide) slide = make_hostile_slide ();
  g_autoptr (GBytes) tex = NULL;
  g_autofree char *text = NULL;

  if (!need_program ("pdflatex") || !need_program ("pdftotext"))
    return;
  choose_solver (slide, "alpha-beta");
  slide->mode = SF_MODE_STEP;
  slide->step = 40;
  tex = export_as (slide, SF_FIGURE_CALLS, SF_FORMAT_TIKZ);
  text = consume (tex, "mv in a.tex; pdflatex -halt-on-error a.tex >log </dev/null;"
                       "if grep 'Missing character' a.log >&2; then exit 1; fi; pdftotext a.pdf -");
  assert_contains (text, "\\end{document}");
  assert_contains (text, "50%");
  assert_contains (text, "≤");
  assert_contains (text, "77F3");
}

static void
test_tikz_characters (void)
{
  g_autoptr (SfSlide) slide = make_slide ("stones", NULL, "1 2");
  GString *note = g_string_new ("€ ę Ą đ Ș ț ĵ ‰ ™ № ‹›\nx₁ xⁿ 2⁻¹ λ Α Φ ∑ ⌊⌋\n");
  g_autoptr (GBytes) tex = NULL;
  g_autofree char *framed = NULL;

  for (gunichar c = U'¡'; c <= U'ÿ'; c++)
    g_string_append_unichar (note, c);
  g_free (slide->note);
  slide->note = g_string_free (g_string_append (note, "石"), FALSE);
  if (!need_program ("pdflatex"))
    return;
  tex = export_as (slide, SF_FIGURE_BOARD, SF_FORMAT_TIKZ);
  framed =
      consume (tex, "mv in a.tex; TEXMFVAR=$PWD pdflatex -halt-on-error -jobname a"
                    " '\\def\\fbox#1{\\typeout{Framed #1}x}\\input a.tex' >log 2>&1 </dev/null;"
                    "grep -E '^Framed|Missing character' a.log");
  g_assert_cmpstr (framed, ==, "Framed 77F3\n");
}

static void
test_png_resolution (void)
{
  /* The second would pass 24 million pixels at 192 dpi. */
  static const struct {
    SfSize size;
    double dpi;
  } cases[] = { { { 300, 200 }, 192 }, { { 4000, 6000 }, 96 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SfScene) scene =
        sf_scene_new ((SfRect){ 0, 0, cases[i].size.width, cases[i].size.height });
    g_autoptr (GBytes) png = sf_write_png (scene, NULL);
    const guint8 *chunk = (const guint8 *) g_bytes_get_data (png, NULL) + 33;

    g_assert_cmpmem (chunk, 8, "\0\0\0\11pHYs", 8);
    g_assert_cmpmem (chunk + 8, 4, chunk + 12, 4);
    g_assert_cmpfloat_with_epsilon ((chunk[10] << 8 | chunk[11]) * 0.0254, cases[i].dpi, 0.02);
    /* The unit and the checksum, as ImageMagick writes them for 192 dpi. */
    if (i == 0)
      g_assert_cmpmem (chunk + 16, 5, "\x01\x8f\xe5\xf1\x65", 5);
  }
}

/* The words that librsvg draws for a note, with their places. */
static char *
render_note (const char *note)
{
  g_autoptr (SfScene) scene = sf_vbox_new (400);
  g_autoptr (GBytes) svg = NULL;

  sf_vbox_add_text (scene, note, SF_FONT_BODY, 0);
  svg = sf_write_svg (scene);
  return consume (svg, "rsvg-convert -f pdf in | pdftotext -bbox - - | grep '<word'");
}

static double
find_word (const char *words, const char *word)
{
  g_autofree char *pattern = g_strdup_printf ("xMin=\"([0-9.]+)\".*>%s<", word);
  g_auto (GStrv) parts = g_regex_split_simple (pattern, words, 0, 0);

  g_assert_cmpuint (g_strv_length (parts), ==, 3);
  return g_ascii_strtod (parts[1], NULL);
}

static void
test_svg_direction (void)
{
  g_autofree char *rtl = NULL;
  g_autofree char *ltr = NULL;

  if (!need_program ("rsvg-convert") || !need_program ("pdftotext"))
    return;
  rtl = render_note ("שלום one עולם two");
  ltr = render_note ("one שלום עולם two");
  g_assert_cmpfloat (find_word (rtl, "two"), <, find_word (rtl, "one"));
  g_assert_cmpfloat (find_word (rtl, "two"), <, 2);
  g_assert_cmpfloat (find_word (ltr, "one"), <, find_word (ltr, "two"));
}

static void
test_dot (void)
{
  g_autoptr (SfSlide) slide = make_hostile_slide ();
  g_autoptr (SfSlide) small = make_slide ("stones", NULL, "1 2 3 7");
  g_autoptr (GBytes) tree = export_as (slide, SF_FIGURE_TREE, SF_FORMAT_DOT);
  g_autofree char *calls = NULL;
  g_autofree char *svg = NULL;
  g_autofree char *text = NULL;

  choose_solver (small, "recursion");
  calls = export_text (small, SF_FIGURE_CALLS, SF_FORMAT_DOT);
  g_assert_cmpuint (count_matches (calls, " -> "), ==, 15 - 1);
  if (!need_program ("dot"))
    return;
  svg = consume (tree, "dot -Tsvg in");
  text = read_svg (svg);
  assert_titles_survive (text);
}

static void
test_markdown (void)
{
  g_autoptr (SfSlide) slide = make_hostile_slide ();
  g_autofree char *markdown = export_text (slide, SF_FIGURE_TABLE, SF_FORMAT_MARKDOWN);

  assert_contains (markdown, "a \\| b \\*c\\* \\[d\\](e) \\`f\\`");
  assert_contains (markdown, "\\<script\\>");
  assert_contains (markdown, "| 9 | 8 | **+8** |  |  | +8 |\n");
}

static gboolean
has_formula (const char *csv)
{
  g_autoptr (GRegex) quoted = g_regex_new ("\"(.)([^\"]|\"\")*\"", 0, 0, NULL);
  g_autofree char *starts = g_regex_replace (quoted, csv, -1, 0, "\\1", 0, NULL);

  return strstr (starts, ",−") ||
         g_regex_match_simple ("(^|,)([=+@]|-(?![0-9]+[,\r]))", starts, G_REGEX_MULTILINE, 0);
}

static void
test_csv_round_trip (void)
{
  g_autoptr (GRand) rand = sf_random_new ((guint32) g_test_rand_int ());
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  for (guint i = 0; i < 300; i++) {
    static const char *const rules_tried[] = { NULL, "from=ends", "take=any", "take=2,5" };
    g_autoptr (SfRules) rules = make_rules ("stones", rules_tried[i % 4]);
    gint64 size = g_rand_boolean (rand) ? 9 : 100000000000000000;
    SfRandomOptions options = { i / 4 % 13, -size, size };
    g_autoptr (SfPosition) position = sf_random_position (rules, &options, rand, budget, NULL);
    g_autoptr (SfSlide) slide = sf_slide_copy (&(SfSlide){
        .title = i % 3 ? (char *) hostile_titles[i % G_N_ELEMENTS (hostile_titles)] : NULL,
        .note = i % 7 ? NULL : (char *) "-1\n2, 3",
        .problem = { position, rules },
        .solver =
            g_rand_boolean (rand) ? rules->game->solvers[1] : rules->game->default_solver (rules),
        .mode = g_rand_int_range (rand, 0, SF_N_SLIDE_MODES),
        .step = i % 20,
        .hide_answers = g_rand_boolean (rand),
        .row = -1 });
    g_autofree char *csv = export_text (slide, SF_FIGURE_TABLE, SF_FORMAT_CSV);
    g_autoptr (GError) error = NULL;
    g_autoptr (SfPosition) read =
        sf_read_text (rules->game, csv, strlen (csv), NULL, NULL, NULL, &error);

    if (error || !sf_position_equal (read, position) || has_formula (csv)) {
      g_autofree char *text = sf_position_format (position);

      g_test_message ("Position: %s\n%s", text, csv);
    }
    g_assert_no_error (error);
    g_assert_true (sf_position_equal (read, position));
    g_assert_false (has_formula (csv));
  }
}

static void
test_flip_csv (void)
{
  g_autoptr (SfSlide) slide = make_slide ("flip", NULL, "++++-++");
  g_autofree char *folded = NULL;
  g_autofree char *memo = NULL;

  slide->table_style = SF_TABLE_FOLDED;
  folded = export_text (slide, SF_FIGURE_TABLE, SF_FORMAT_CSV);
  choose_solver (slide, "memo");
  memo = export_text (slide, SF_FIGURE_TABLE, SF_FORMAT_CSV);
  assert_contains (memo, "'--++-++,loses");
  g_assert_false (has_formula (memo));
  g_assert_false (has_formula (folded));
}

static void
test_hidden_answers (void)
{
  g_autoptr (SfSlide) slide = make_slide ("stones", NULL, "100 200 300 731");

  choose_solver (slide, "memo");
  for (guint i = 0; i < 2 * SF_FIGURE_CHART * SF_N_FORMATS; i++) {
    SfFigureKind kind = i / 2 % SF_FIGURE_CHART;
    SfFormat format = i / 2 / SF_FIGURE_CHART;
    g_autofree char *text = NULL;

    if (!sf_format_applies (format, kind) || format == SF_FORMAT_PDF || format == SF_FORMAT_PNG ||
        !sf_figure_exists (&(SfFigure){ slide, kind }, NULL))
      continue;
    slide->hide_answers = i % 2;
    text = export_text (slide, kind, format);
    g_assert_cmpint (g_regex_match_simple ("(by |−|-|\\$-\\$)131\\b", text, 0, 0), ==,
                     !slide->hide_answers);
  }
}

static void
test_bare (void)
{
  g_autoptr (SfSlide) slide = make_slide ("stones", NULL, "1 2 3 7");
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  choose_solver (slide, "memo");
  slide->node = sf_variation_parse ("0+1");
  for (guint i = 0; i < 2 * SF_FIGURE_REPLAY * SF_N_FORMATS; i++) {
    SfFigure figure = { slide, i / 2 % SF_FIGURE_REPLAY, .bare = i % 2 };
    SfFormat format = i / 2 / SF_FIGURE_REPLAY;
    g_autoptr (GBytes) bytes = NULL;
    g_autofree char *text = NULL;

    if (!sf_format_applies (format, figure.kind) || !sf_format_can_be_bare (format, figure.kind) ||
        format == SF_FORMAT_PDF || format == SF_FORMAT_PNG || !sf_figure_exists (&figure, NULL))
      continue;
    bytes = sf_figure_export (&figure, format, budget, NULL);
    text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
    g_assert_cmpint (strstr (text, "from the front") == NULL, ==, figure.bare);
    if (figure.bare) {
      assert_lacks (text, "Player");
      assert_lacks (text, "=highlight");
      assert_lacks (text, "=halo");
      assert_lacks (text, "\\unicodechar{");
    }
    if (format == SF_FORMAT_TIKZ && figure.kind == SF_FIGURE_TREE)
      assert_contains (text, figure.bare ? "fill=player-two-fill" : "=halo");
  }
}

static void
test_tabular (void)
{
  g_autoptr (SfSlide) slide = make_hostile_slide ();
  g_autoptr (GBytes) tex = export_as (slide, SF_FIGURE_TABLE, SF_FORMAT_TABULAR);
  g_autofree char *text = NULL;

  if (!need_program ("pdflatex") || !need_program ("pdftotext"))
    return;
  text = consume (tex, "mv in a.tex; pdflatex -halt-on-error a.tex >log </dev/null &&"
                       " pdftotext -layout a.pdf -");
  assert_contains (text, "\\end{document}");
  g_assert_true (g_regex_match_simple ("^ *9 +8 +\\+8 +\\+8$", text, G_REGEX_MULTILINE, 0));
}

static void
test_long_board_wraps (void)
{
  g_autoptr (SfSlide) slide = make_slide ("flip", NULL, "+{300}");
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfScene) scene = sf_figure_draw (&(SfFigure){ slide, SF_FIGURE_BOARD }, budget, NULL);
  guint n_tiles = 0;

  g_assert_cmpfloat (scene->view.width, <, 1100);
  for (guint i = 0; i < scene->shapes->len; i++) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);

    n_tiles += shape->pen.fill == SF_INK_TILE;
    g_assert_cmpfloat (shape->box.x + shape->box.width, <=, scene->view.width);
  }
  g_assert_cmpuint (n_tiles, ==, 300);
}

/* The manual states these. */
static void
test_board_limit (void)
{
  static const struct {
    gint64 value;
    gsize length;
    gboolean fits;
  } cases[] = {
    { 1, 2000, TRUE },
    { 1, 2001, FALSE },
    { -1000, 2000, TRUE },
    { -999999, 2000, TRUE },
    { -100000000000000, 2000, FALSE },
    { -100000000000000, 1000, TRUE },
  };
  g_autoptr (SfRules) rules = make_rules ("stones", NULL);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    SfRandomOptions options = { cases[i].length, cases[i].value, cases[i].value };
    g_autoptr (GRand) rand = sf_random_new (0);
    g_autoptr (SfPosition) position = sf_random_position (rules, &options, rand, budget, NULL);
    g_autoptr (SfSlide) slide = sf_slide_new (&(SfProblem){ position, rules });
    g_autoptr (SfScene) scene = sf_figure_draw (&(SfFigure){ slide }, budget, NULL);
    SfNumberText value = sf_number (cases[i].value);
    gsize n_shown = 0;

    g_assert_cmpint (scene != NULL, ==, cases[i].fits);
    for (guint shape = 0; scene && shape < scene->shapes->len; shape++) {
      const SfShape *text = &g_array_index (scene->shapes, SfShape, shape);

      n_shown += text->font.ink == SF_INK_TEXT && g_strcmp0 (text->text, value.text) == 0;
    }
    g_assert_cmpuint (n_shown, ==, cases[i].fits ? cases[i].length : 0);
  }
}

static void
test_refusals (void)
{
  static const struct {
    const char *position;
    const char *solver;
    SfFigureKind kind;
    SfFormat format;
    SfError code;
    const char *advice;
  } cases[] = {
    { "+{100000}", "grundy", SF_FIGURE_BOARD, SF_FORMAT_PNG, SF_ERROR_LIMIT, "shorter position" },
    { "+{1900}", "grundy", SF_FIGURE_BOARD, SF_FORMAT_TIKZ, SF_ERROR_LIMIT, "as PDF" },
    { "+{100000}", "grundy", SF_FIGURE_TABLE, SF_FORMAT_SVG, SF_ERROR_LIMIT, "as CSV" },
    { "+{2000000}", "grundy", SF_FIGURE_TABLE, SF_FORMAT_CSV, SF_ERROR_LIMIT, "3,000,000" },
    { "+{40}", "grundy", SF_FIGURE_TREE, SF_FORMAT_DOT, SF_ERROR_LIMIT, "Unfold less" },
    { "+{17}", "recursion", SF_FIGURE_CALLS, SF_FORMAT_PDF, SF_ERROR_LIMIT, "earlier step" },
    { "++++", "grundy", SF_FIGURE_CALLS, SF_FORMAT_PDF, SF_ERROR_USAGE, "no call tree" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SfSlide) slide = make_slide ("flip", NULL, cases[i].position);
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    g_autoptr (GError) error = NULL;

    choose_solver (slide, cases[i].solver);
    g_assert_null (
        sf_figure_export (&(SfFigure){ slide, cases[i].kind, 4 }, cases[i].format, budget, &error));
    g_assert_error (error, SF_ERROR, (int) cases[i].code);
    assert_contains (error->message, cases[i].advice);
  }
}

static void
check_all_formats (SfSlide *slide, SfFigureKind kind)
{
  for (SfFormat format = 0; format < SF_N_FORMATS; format++) {
    g_autofree char *text = NULL;

    /* These two paint the same scene as the others write, and are slow. */
    if (!sf_format_applies (format, kind) || format == SF_FORMAT_PDF || format == SF_FORMAT_PNG)
      continue;
    text = export_text (slide, kind, format);
    g_assert_true (g_utf8_validate (text, -1, NULL));
    g_assert_false (g_regex_match_simple ("[\"(,]-?(nan|inf|[0-9.]+e[-+])|\\(null\\)", text, 0, 0));
    if (format == SF_FORMAT_SVG) {
      g_autofree char *words = read_svg (text);

      assert_contains (words, slide->problem.rules->game->name);
    }
    if (format == SF_FORMAT_TIKZ)
      g_assert_cmpuint (count_matches (text, "\\unicodechar{"), ==, 0);
  }
}

/* Every figure of every solver in every mode, down to the empty position. */
static void
test_all_figures (SfRules *rules)
{
  const gsize lengths[] = { 0, 1, MIN (4, rules->game->notation->suggest_length (rules) - 1) };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++) {
    g_autoptr (SfSlide) slide = draw_slide (rules, lengths[i]);

    for (const SfSolver *const *solver = rules->game->solvers; *solver; solver++) {
      for (guint n = 0; n < SF_N_SLIDE_MODES * SF_FIGURE_CHART; n++) {
        SfFigure figure = { slide, n % SF_FIGURE_CHART };

        slide->solver = *solver;
        slide->mode = n / SF_FIGURE_CHART;
        slide->step = n;
        slide->row = slide->column = 1;
        if (sf_solver_supports (*solver, rules, NULL) && sf_figure_exists (&figure, NULL))
          check_all_formats (slide, figure.kind);
      }
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/svg", test_svg);
  g_test_add_func ("/export/pdf-and-png", test_pdf_and_png);
  g_test_add_func ("/export/tikz", test_tikz);
  g_test_add_func ("/export/tikz-characters", test_tikz_characters);
  g_test_add_func ("/export/png-resolution", test_png_resolution);
  g_test_add_func ("/export/svg-direction", test_svg_direction);
  g_test_add_func ("/export/board-limit", test_board_limit);
  g_test_add_func ("/export/bare", test_bare);
  g_test_add_func ("/export/tabular", test_tabular);
  g_test_add_func ("/export/dot", test_dot);
  g_test_add_func ("/export/markdown", test_markdown);
  g_test_add_func ("/export/flip-csv", test_flip_csv);
  g_test_add_func ("/export/hidden-answers", test_hidden_answers);
  g_test_add_func ("/export/long-board-wraps", test_long_board_wraps);
  g_test_add_func ("/export/refusals", test_refusals);
  add_for_each_preset ("/export/all-figures", test_all_figures);
  g_test_add_func ("/export/csv-round-trip", test_csv_round_trip);
  return g_test_run ();
}
