#include "games/flip/sf-flip-narrator.h"

#include "games/flip/sf-flip-grundy.h"
#include "games/flip/sf-flip-tables.h"

static gboolean
is_grundy (const SfTrace *trace)
{
  return trace->solver == &sf_flip_grundy_solver;
}

static SfTable *
new_table (SfTrace *trace)
{
  if (is_grundy (trace))
    return sf_flip_grundy_table_new_for_replay (trace);
  return trace->solver->flags & SF_SOLVER_STORES ? sf_flip_memo_table_new_for_replay (trace) : NULL;
}

static void
narrate (const SfTrace *trace, guint32 step, SfNarration *out)
{
  if (is_grundy (trace))
    sf_flip_grundy_narrate (trace, step, out);
  else
    sf_flip_search_narrate (trace, step, out);
}

static char *
list_variables (const SfTrace *trace, guint32 call, guint32 step)
{
  if (is_grundy (trace))
    return sf_flip_grundy_list_variables (trace, step);
  return sf_flip_search_list_variables (trace, call, step);
}

static void
ask (const SfTrace *trace, guint32 step, GArray *questions)
{
  if (is_grundy (trace))
    sf_flip_grundy_ask (trace, step, questions);
  else
    sf_flip_search_ask (trace, step, questions);
}

const SfNarrator sf_flip_narrator = {
  .new_table = new_table,
  .narrate = narrate,
  .label_call = sf_flip_search_label_call,
  .list_variables = list_variables,
  .ask = ask,
};
