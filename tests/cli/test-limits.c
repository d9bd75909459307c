/* Each limit is refused by name, under a cap on memory and on CPU time. */

#include "running.h"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED TRUE
#elif defined(__has_feature)
#define SANITIZED (__has_feature (address_sanitizer) || __has_feature (thread_sanitizer))
#else
#define SANITIZED FALSE
#endif

typedef struct {
  const char *name;
  const char *script;
  const char *message;
  guint mebibytes; /* of address space, which the libraries share */
} Limit;

static const Limit limits[] = {
  { "file-size", "dd if=/dev/null of=big bs=1 seek=268435457 2>log; cli solve stones --file big",
    "limit of 256 MiB", 128 },
  { "endless-stones", "yes 1 | cli solve stones", "limit of 20,000,000", 320 },
  { "endless-signs", "yes +++++++- | cli solve flip", "limit of 200,000,000", 400 },
  { "endless-lines", "yes 1 | cli solve stones --each-line", "limit of 256 MiB", 400 },
  { "endless-device", "cli solve flip --file /dev/zero", "limit of 256 MiB", 400 },
  { "stones", "yes 1 | head -n 20000001 >row; cli solve stones --file row", "limit of 20,000,000",
    256 },
  { "stones-from-ends", "yes 1 | head -n 10001 | cli solve stones --from ends", "10,000", 256 },
  { "magnitudes", "cli solve stones 2000000000000000000 -2000000000000000001", "4 × 10^18", 128 },
  { "one-value", "cli solve stones 1e999999999999", "4 × 10^18", 128 },
  { "repeat", "cli solve flip '+{999999999999}'", "limit of 200,000,000", 128 },
  { "symbols", "cli solve flip '+{200000000}-'", "limit of 200,000,000", 128 },
  { "widths", "cli solve flip ++ --width 1-17", "limit of 16", 128 },
  { "width", "cli solve flip ++ --width 1001", "limit of 1,000", 128 },
  { "run", "cli solve flip '+{200001}' --width 3", "200,000", 128 },
  { "calls", "cli solve flip '+{41}' --solver recursion --max-calls 2k", "2,000 calls", 128 },
  { "memory", "cli solve flip '+{60}' --solver memo --max-memory 1M", "MiB", 128 },
};

static void
test_limit (gconstpointer data)
{
  const Limit *limit = data;
  /* A sanitizer reserves terabytes of addresses, and is several times slower. */
  g_autofree char *script = SANITIZED ? g_strdup_printf ("ulimit -t 120; %s", limit->script)
                                      : g_strdup_printf ("ulimit -t 20; ulimit -v %u; %s",
                                                         limit->mebibytes << 10, limit->script);
  g_auto (Run) run = run_script (script);

  assert_contains (run.err, limit->message);
  g_assert_cmpint (run.status, ==, 3);
  g_assert_cmpstr (run.out, ==, "");
}

static void
test_just_within (void)
{
  g_auto (Run) run = run_script (
      "(echo 20000000; yes 1 1 | head -n 10000000) >row; cli solve stones --json --file row &&"
      "cli solve flip --json '+{200000000}' &&"
      "printf '2\\n3000000000000000000 -1000000000000000000' | cli solve stones --json");

  g_assert_cmpint (run.status, ==, 0);
  assert_contains (run.out, "\"length\":20000000,");
  assert_contains (run.out, "\"length\":200000000,");
  assert_contains (run.out, "\"margin\":4000000000000000000,");
}

/* The stack of a deep search grows past what the system gives, while it is within the budget. */
static void
test_memory_of_the_system (void)
{
  if (SANITIZED)
    g_test_skip ("A sanitizer does not run under a cap on memory");
  else
    test_limit (&(Limit){
        .script = "yes 1 | head -n 5000000 >row; cli solve stones --file row --solver memo",
        .message = "no more memory",
        .mebibytes = 192 });
}

/* A twentieth of the longest row, in a twentieth of the default budget. */
static void
test_deepest_search (void)
{
  g_auto (Run) run =
      run_script ("yes 1 | head -n 1000000 >row;"
                  "cli solve stones --file row --max-memory 51M --solver memo &&"
                  "cli solve stones --file row --max-memory 51M --solver recursion --take 1");

  g_assert_cmpint (run.status, ==, 0);
  assert_contains (run.out, "States: 1,000,000");
  assert_contains (run.out, "Calls: 1,000,001");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++) {
    g_autofree char *path = g_strconcat ("/limits/", limits[i].name, NULL);

    g_test_add_data_func (path, &limits[i], test_limit);
  }
  g_test_add_func ("/limits/just-within", test_just_within);
  g_test_add_func ("/limits/memory-of-the-system", test_memory_of_the_system);
  g_test_add_func ("/limits/deepest-search", test_deepest_search);
  return g_test_run ();
}
