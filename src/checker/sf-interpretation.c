#include "checker/sf-interpretation.h"

#include "checker/sf-printout.h"
#include "engine/sf-dp.h"

#define MOST_VARYING 3
#define MOST_NAMES 16
#define LARGEST_NUMBER 1000
/* A wrong program is still right about the smallest subproblems. */
#define LEAST_SHARE_RIGHT 0.05

/* The fields of a line, before the arguments. */
enum {
  FIELD_KIND,
  FIELD_NAME,
  FIELD_LINE,
  FIELD_VALUE,
  N_FIELDS,
};

static void
clear_record (gpointer data)
{
  g_strfreev (((SfRecord *) data)->fields);
}

GArray *
sf_records_new (void)
{
  GArray *records = g_array_new (FALSE, FALSE, sizeof (SfRecord));

  g_array_set_clear_func (records, clear_record);
  return records;
}

void
sf_records_add (GArray *records, const SfTestCase *input, char **lines)
{
  for (; *lines; lines++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (*lines, strlen (*lines));
    g_autofree char *text = sf_printout_to_text (bytes);
    GStrv fields = g_strsplit (text, "\t", -1);

    if (g_strv_length (fields) <= N_FIELDS) {
      g_strfreev (fields);
      continue;
    }
    g_array_append_vals (records,
                         &(SfRecord){ input, g_str_equal (fields[FIELD_KIND], "cell"),
                                      fields[FIELD_NAME],
                                      (guint) g_ascii_strtoull (fields[FIELD_LINE], NULL, 10),
                                      fields[FIELD_VALUE], fields + N_FIELDS, fields },
                         1);
  }
}

static gboolean
parse_number (const char *text, gint64 *number)
{
  return g_ascii_string_to_signed (text, 10, G_MININT64 / 4, G_MAXINT64 / 4, number, NULL);
}

gboolean
sf_record_get_number (const SfRecord *self, gint64 *number)
{
  *number = g_str_equal (self->value, "true");
  return *number || g_str_equal (self->value, "false") || parse_number (self->value, number);
}

static gboolean
is_like (const SfRecord *a, const SfRecord *b)
{
  return a->is_cell == b->is_cell && g_str_equal (a->name, b->name) &&
         g_strv_length (a->arguments) == g_strv_length (b->arguments);
}

void
sf_subgame_clear (SfSubgame *self)
{
  g_clear_pointer (&self->position, sf_position_unref);
}

static SfPosition *
parse_cells (const SfJudge *judge, const char *text)
{
  const char *symbols = judge->rules->game->notation->symbols;
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (gint64));
  const char *at = text + 1;

  if (*text != (symbols ? '"' : '['))
    return NULL;
  while (*at && at[1]) {
    char *end = (char *) at;
    const char *symbol = symbols ? strchr (symbols, *at) : NULL;
    gint64 value = symbol ? symbol - symbols : g_ascii_strtoll (at, &end, 10);

    if ((!symbol && (symbols || end == at)) || value > judge->range.high ||
        value < MIN (judge->range.low, 0))
      return NULL;
    g_array_append_val (values, value);
    at = end + (*end != '\0');
  }
  return sf_position_new (judge->rules->game, (gint64 *) values->data, values->len, NULL);
}

/* Only a state that play can reach counts, as a table may leave the other cells unfilled. */
static SfKey
find_state (const SfJudge *judge, const SfTestCase *input, SfSubgame *part, gint64 carry)
{
  const SfTableShape *shape = judge->rules->game->shape;
  g_autoptr (SfPosition) whole = sf_judge_new_position (judge, input);
  g_autoptr (SfState) state = sf_state_new (&(SfProblem){ whole, judge->rules }, NULL);

  for (gboolean first = TRUE; shape->next_state (state, first); first = FALSE) {
    SfSpan span = shape->get_span (state);

    if (span.start == part->span.start && span.length == part->span.length) {
      g_autoptr (SfPosition) left = state->game->notation->from_state (state);

      if (MAX (left->carry, 1) == carry) {
        part->position = g_steal_pointer (&left);
        return sf_state_get_key (state);
      }
    }
  }
  return SF_NO_KEY;
}

static gboolean
locate_span (const SfInterpretation *self, const SfJudge *judge, const SfRecord *record,
             gint64 first, gint64 second, SfSubgame *out)
{
  gint64 length = (gint64) record->input->length;
  gint64 start = self->naming == SF_NAMES_COUNT_LEFT ? length - first : first;
  gint64 end = self->naming == SF_NAMES_FIRST_AND_LAST  ? second + 1
               : self->naming == SF_NAMES_FIRST_AND_END ? second
                                                        : length;

  if (start < 0 || start > end || end > length)
    return FALSE;
  out->span = (SfSpan){ start, end - start };
  out->key =
      find_state (judge, record->input, out, self->naming == SF_NAMES_START_AND_CARRY ? second : 1);
  if (start == end && !out->position && !record->is_cell)
    out->position = sf_position_new (judge->rules->game, NULL, 0, NULL);
  return out->position != NULL;
}

gboolean
sf_interpretation_locate (const SfInterpretation *self, const SfJudge *judge,
                          const SfRecord *record, SfSubgame *out)
{
  gint64 first;
  gint64 second;

  *out = (SfSubgame){ .key = SF_NO_KEY };
  if (!is_like (record, self->example))
    return FALSE;
  if (self->naming == SF_NAMES_CELLS)
    return (out->position = parse_cells (judge, record->arguments[self->places[0]])) != NULL;
  if (!parse_number (record->arguments[self->places[0]], &first) ||
      !parse_number (record->arguments[self->places[1]], &second))
    return FALSE;
  if (self->naming != SF_NAMES_NUMBER)
    return judge->rules->game->shape && locate_span (self, judge, record, first, second, out);

  if (judge->kind == SF_ARGUMENT_NUMBER && first >= 0 &&
      first <= MIN (record->input->values[0], LARGEST_NUMBER))
    out->position = sf_position_new (judge->rules->game, &first, 1, NULL);
  return out->position != NULL;
}

static gboolean
is_first_to_move (const SfInterpretation *self, const SfRecord *record)
{
  return self->turn < 0 || g_str_equal (record->arguments[self->turn], self->first_turn);
}

gint64
sf_interpretation_convert (const SfInterpretation *self, const SfRecord *record,
                           const SfSolution *solution, gint64 value)
{
  if (self->for_first && !is_first_to_move (self, record))
    value = -value;
  switch (self->quantity) {
  case SF_MEANS_TOTAL:
    return (solution->scores[0] + solution->scores[1] + value) / 2;
  case SF_MEANS_WIN:
    return value > 0;
  case SF_MEANS_GRUNDY:
    return solution->grundy;
  default:
    return value;
  }
}

/* The answer that follows from a value for the whole input. */
static SfPhrase
get_answer (const SfInterpretation *self, const SfJudge *judge, const SfSolution *solution,
            gint64 number)
{
  gint64 total = solution->scores[0] + solution->scores[1];

  if (self->quantity == SF_MEANS_LEAD)
    return sf_judge_name_answer (judge, number, (total + number) / 2);
  if (self->quantity == SF_MEANS_TOTAL)
    return sf_judge_name_answer (judge, 2 * number - total, number);
  return sf_judge_name_answer (judge, number != 0 ? 1 : -1, 0);
}

/* How well an interpretation fits the records. */
typedef struct {
  guint n_counted;
  guint n_right;
  guint n_wholes;    /* inputs with a record that is about all of them */
  guint n_explained; /* those whose answer follows from that record */
} Fit;

#define N_CONVENTIONS (2 * SF_N_QUANTITIES)

static SfInterpretation
with_convention (SfInterpretation meaning, guint convention)
{
  meaning.quantity = convention % SF_N_QUANTITIES;
  meaning.for_first = convention >= SF_N_QUANTITIES;
  return meaning;
}

static void
count_record (const SfInterpretation *meaning, SfJudge *judge, const SfRecord *record,
              Fit fits[N_CONVENTIONS])
{
  g_autoptr (SfPosition) whole = NULL;
  g_autoptr (SfSolution) solution = NULL;
  g_auto (SfSubgame) part = { NULL };
  gboolean is_whole;
  gboolean is_number;
  gint64 number;

  if (!sf_interpretation_locate (meaning, judge, record, &part) || part.position->length == 0 ||
      !(solution = sf_judge_solve (judge, judge->rules, part.position, NULL)))
    return;
  whole = sf_judge_new_position (judge, record->input);
  is_whole = sf_position_equal (whole, part.position) && is_first_to_move (meaning, record);
  is_number = sf_record_get_number (record, &number);

  for (guint i = 0; i < N_CONVENTIONS; i++) {
    SfInterpretation variant = with_convention (*meaning, i);

    fits[i].n_counted++;
    fits[i].n_right += is_number && number == sf_interpretation_convert (&variant, record, solution,
                                                                         solution->value);
    fits[i].n_wholes += is_whole;
    fits[i].n_explained +=
        is_whole && (!is_number || g_str_equal (get_answer (&variant, judge, solution, number).text,
                                                record->input->got));
  }
}

typedef struct {
  SfJudge *judge;
  GArray *records;
  guint n_inputs;
  guint64 total_size; /* of those */
  SfInterpretation best;
  double best_score;
} Search;

/* It must account for the program's answers, or else hold without an exception. */
static double
get_score (const Search *search, gboolean is_table, Fit fit)
{
  double share = fit.n_counted > 0 ? (double) fit.n_right / fit.n_counted : 0;

  /* A short list, such as the two players' scores, is no table of subproblems. */
  if (2 * fit.n_wholes < search->n_inputs || share < LEAST_SHARE_RIGHT ||
      (is_table && fit.n_counted < search->total_size))
    return 0;
  if (fit.n_explained == fit.n_wholes)
    return 1 + share;
  return fit.n_right == fit.n_counted;
}

static void
try_meaning (Search *search, SfInterpretation meaning)
{
  gboolean for_points = !sf_scoring_is_win_or_lose (search->judge->rules->game->scoring);
  Fit fits[N_CONVENTIONS] = { 0 };

  for (guint i = 0; i < search->records->len; i++)
    count_record (&meaning, search->judge, &g_array_index (search->records, SfRecord, i), fits);
  for (guint i = 0; i < N_CONVENTIONS; i++) {
    SfInterpretation variant = with_convention (meaning, i);
    double score = get_score (search, meaning.example->is_cell, fits[i]);

    if (for_points == (variant.quantity <= SF_MEANS_TOTAL) && score > search->best_score) {
      search->best = variant;
      search->best_score = score;
    }
  }
}

static void
try_namings (Search *search, SfInterpretation meaning, const guint *places, guint n_places)
{
  for (meaning.naming = 0; meaning.naming < SF_N_NAMINGS; meaning.naming++) {
    if (n_places != (meaning.naming >= SF_NAMES_FIRST_AND_LAST ? 2 : 1))
      continue;
    for (guint i = 0; i < n_places; i++) {
      meaning.places[0] = places[i];
      meaning.places[1] = places[n_places - 1 - i];
      try_meaning (search, meaning);
    }
  }
}

/* An argument that stays the same through each run, such as the row itself, names nothing. */
static gboolean
varies (GArray *records, const SfRecord *example, guint place)
{
  const SfRecord *previous = NULL;

  for (guint i = 0; i < records->len; i++) {
    const SfRecord *record = &g_array_index (records, SfRecord, i);

    if (!is_like (record, example))
      continue;
    if (previous && previous->input == record->input &&
        !g_str_equal (previous->arguments[place], record->arguments[place]))
      return TRUE;
    previous = record;
  }
  return FALSE;
}

/* `example` is the last of its kind, and so as a call the outermost, in which Player 1 moves. */
static void
try_function (Search *search, const SfRecord *example)
{
  guint places[MOST_VARYING];
  guint n_places = 0;

  for (guint i = 0; example->arguments[i]; i++) {
    if (!varies (search->records, example, i))
      continue;
    if (n_places == MOST_VARYING)
      return;
    places[n_places++] = i;
  }
  try_namings (search, (SfInterpretation){ example, .turn = -1 }, places, n_places);

  for (guint turn = 0; turn < n_places && !example->is_cell; turn++) {
    guint others[MOST_VARYING];
    gint64 number;

    if (parse_number (example->arguments[places[turn]], &number) && ABS (number) > 1)
      continue;
    for (guint i = 0; i + 1 < n_places; i++)
      others[i] = places[i + (i >= turn)];
    try_namings (search,
                 (SfInterpretation){ example, .turn = (int) places[turn],
                                     .first_turn = example->arguments[places[turn]] },
                 others, n_places - 1);
  }
}

gboolean
sf_interpretation_infer (SfJudge *judge, GPtrArray *inputs, GArray *records, SfInterpretation *out)
{
  g_autoptr (GPtrArray) examples = g_ptr_array_new ();
  Search search = { judge, records, inputs->len };

  for (guint i = 0; i < inputs->len; i++)
    search.total_size += sf_judge_get_size (judge, inputs->pdata[i]);

  /* Calls come first, as they have a line and an order. */
  for (int cells = FALSE; cells <= TRUE; cells++) {
    for (guint i = records->len; i > 0 && examples->len < MOST_NAMES; i--) {
      SfRecord *record = &g_array_index (records, SfRecord, i - 1);

      if (record->is_cell == cells &&
          !g_ptr_array_find_with_equal_func (examples, record, (GEqualFunc) is_like, NULL)) {
        g_ptr_array_add (examples, record);
        try_function (&search, record);
      }
    }
  }
  *out = search.best;
  return search.best_score > 0;
}
