#include "checker/sf-toolchain.h"

#include "checker/sf-check-error.h"
#include "checker/sf-sandbox.h"
#include "sf-harness-resources.h"

#include <glib/gi18n.h>

/* Each runtime gets a limit on memory above the checker's own, in case that is kept from looking.
 */
#define RUN_NATIVE                                                                                 \
  "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:"                     \
  "quarantine_size_mb=16:malloc_context_size=2:hard_rss_limit_mb=2000 exec ./program"

const SfToolchain sf_toolchains[] = {
  {
      .language = "python",
      .extensions = "py3 pyw",
      .signs = { "^[ \\t]*def \\w+\\s*\\(", "^[ \\t]*(if|for|while|class|def) [^;{\\n]*: *$",
                 "^(import [\\w, ]+|from \\w+ import [^;\\n]*)$",
                 "\\b(range|input|len|map)\\(|\\blambda\\b" },
      .has_main = "\\b(input|raw_input)\\s*\\(|\\bstdin\\b|\\b(open|read)\\s*\\(\\s*0",
      .tools = { { "python3", "python3" } },
      .harness = { "harness.py" },
      .run = "ulimit -d 2000000; exec \"$1\" -B -s -W ignore harness.py",
      .start_seconds = 0.1,
      .records = TRUE,
  },
  {
      .language = "c",
      .extensions = "",
      .signs = { "#\\s*include\\s*<\\w+\\.h>|\\b(scanf|malloc|calloc)\\s*\\(",
                 "^(static |const )*(int|bool|char|long|void)\\b[\\w *]*\\(" },
      .has_main = "\\bmain\\s*\\(",
      .tools = { { "gcc", "gcc" } },
      .harness = { "build-native.sh", "prelude.h", "call.c", "serve-method.c", "serve-method.h",
                   "serve-program.c" },
      .build = "sh build-native.sh \"$1\" c -std=gnu17",
      .run = RUN_NATIVE,
      .start_seconds = 0.1,
  },
  {
      .language = "cpp",
      .extensions = "cc cxx c++ hpp",
      .signs = { "#\\s*include\\s*<(\\w+|bits/.*)>|\\bpublic:",
                 "^(static |const )*(int|bool|string|long|void|class|struct)\\b[\\w *]*[({]",
                 "<(c[a-z]+|iostream)>|\\bvector\\s*<|\\bstd::|\\busing namespace\\b|\\bpublic:|\\bstring\\s*&",
                 "\\bcin\\s*>>|\\bcout\\s*<<|\\.(size|substr)\\(.*;|\\bauto\\b|^};" },
      .has_main = "\\bmain\\s*\\(",
      .rewrites = { { "(\\[[^][\\n]*\\]\\s*\\(\\s*)this\\s+", "StoneflipRecursive () * \\1" } },
      .tools = { { "g++", "g++" } },
      .harness = { "build-native.sh", "prelude.h", "call.cpp", "serve-method.c", "serve-method.h",
                   "serve-program.c", "recursive-lambda.h" },
      .build = "sh build-native.sh \"$1\" cpp -std=gnu++20 -include recursive-lambda.h",
      .run = RUN_NATIVE,
      .start_seconds = 0.1,
  },
  {
      .language = "java",
      .extensions = "",
      .signs = { "\\bpublic\\s+(static\\s+)?\\w+\\s+[a-z]\\w*\\s*\\(", "\\b(int|long|char)\\[\\]",
                 "\\b(boolean|String|Integer|Scanner)\\b",
                 "^import java|^package |\\bSystem\\.(out|in)\\b|\\bMath\\.[a-z].*;" },
      .has_main = "\\bvoid\\s+main\\s*\\(",
      .prologue = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
                  "import java.math.*; import java.io.*; ",
      .needs_class = TRUE,
      /* A public class would need a file of its own name. */
      .rewrites = { { "^[ \\t]*package[ \\t]+[\\w.]+[ \\t]*;", "" },
                    { "\\bpublic(\\s+(final\\s+)?(class|interface|record|enum)\\b)", "\\1" } },
      .tools = { { "javac", "default-jdk-headless" }, { "java", "default-jdk-headless" } },
      .harness = { "Harness.java" },
      .build = "\"$1\" -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "
               "-encoding UTF-8 -proc:none -nowarn -d classes solution.java Harness.java && "
               "mv classes/stoneflip .",
      .run = "exec \"$2\" -XX:+UseSerialGC -XX:ActiveProcessorCount=2 -XX:-UsePerfData -Xmx700m "
             "-XX:-OmitStackTraceInFastThrow -cp . stoneflip.Harness",
      .start_seconds = 1,
  },
  {
      .language = "javascript",
      .extensions = "mjs cjs",
      .signs = { "\\bfunction\\b\\s*\\w*\\s*\\(|=\\s*\\(?[\\w, ]*\\)?\\s*=>",
                 "\\b(let|const)\\s+(\\w+\\s*=|\\[)|^var \\w+\\s*=",
                 "[=!]==|\\bInfinity\\b|\\bconsole\\.log\\b|\\brequire\\(" },
      .has_main = "\\bstdin\\b|\\breadFileSync\\b",
      .rewrites = { { "^#!.*|^export[ \\t]*\\{.*\\};?|^export[ \\t]+(default[ \\t]+)?", "" },
                    { "^import[ \\t]+(?:\\*[ \\t]*as[ \\t]+)?(.+?)[ \\t]+from[ \\t]*(['\"].+?['\"])",
                      "const \\1 = require(\\2)" } },
      .tools = { { "node", "nodejs" } },
      .harness = { "harness.js" },
      .run = "exec \"$1\" --stack-size=100000 --max-old-space-size=1500 harness.js",
      .start_seconds = 0.3,
  },
  {
      .language = "csharp",
      .extensions = "",
      .signs = { "\\b(public|static)\\s+(bool|string|int|long|void)\\s+[A-Z]\\w*\\s*\\(",
                 "\\b(int|long|char)\\[,*\\]", "\\bpublic\\s+(static\\s+)?(bool|string)\\b",
                 "^using System|\\bConsole\\.|\\.Length\\b|\\bMath\\.[A-Z][a-z]" },
      .has_main = "\\bMain\\s*\\(",
      .prologue = "using System; using System.Collections; using System.Collections.Generic; "
                  "using System.IO; using System.Linq; using System.Text; ",
      .capitalizes = TRUE,
      .needs_class = TRUE,
      .rewrites = { { "^[ \\t]*namespace[ \\t]+[\\w.]+[ \\t]*;", "" } },
      .tools = { { "mcs", "mono-mcs" }, { "mono", "mono-mcs" } },
      .harness = { "Harness.cs" },
      .build = "\"$1\" -debug -warn:0 -langversion:latest -unsafe -codepage:utf8 "
               "-main:StoneflipHarness -out:program.exe solution.cs Harness.cs",
      .run = "MONO_GC_PARAMS=max-heap-size=1500m MONO_DEBUG=no-gdb-backtrace "
             "exec \"$2\" --debug program.exe",
      .start_seconds = 0.5,
      .caveat = N_ ("Mono’s compiler lacks local functions, and all that came after C# 7."),
  },
  { NULL },
};

const SfToolchain *
sf_toolchain_find (const SfLanguage *language)
{
  for (const SfToolchain *self = sf_toolchains; self->language; self++) {
    if (g_str_equal (self->language, language->id))
      return self;
  }
  return NULL;
}

const SfLanguage *
sf_toolchain_get_language (const SfToolchain *self)
{
  return sf_language_find (self->language, NULL);
}

GStrv
sf_toolchain_find_tools (const SfToolchain *self, GError **error)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (self->tools) && self->tools[i].name; i++) {
    g_autofree char *path = sf_sandbox_find_program (self->tools[i].name);

    if (!path) {
      g_set_error (
          error, SF_CHECK_ERROR, SF_CHECK_ERROR_NO_COMPILER,
          /* Translators: a language, a program such as "g++", and its package. */
          _ ("Checking %s needs “%s”, which was not found under /usr. Install the package %s."),
          sf_toolchain_get_language (self)->name, self->tools[i].name, self->tools[i].package);
      return NULL;
    }
    g_strv_builder_add (paths, path);
  }
  return g_strv_builder_end (paths);
}

GHashTable *
sf_toolchain_list_files (const SfToolchain *self, const char *source)
{
  GHashTable *files = sf_sandbox_new_files ();

  /* This has the linker keep the harnesses. Its result may be NULL while another thread registers
   * them, which the global lookup waits for. */
  sf_harness_get_resource ();
  for (gsize i = 0; i < G_N_ELEMENTS (self->harness) && self->harness[i]; i++) {
    g_autofree char *path =
        g_strconcat ("/org/stoneflip/Stoneflip/harness/", self->harness[i], NULL);

    g_hash_table_insert (files, g_strdup (self->harness[i]),
                         g_resources_lookup_data (path, 0, NULL));
  }
  g_hash_table_insert (files,
                       g_strconcat ("solution.", sf_toolchain_get_language (self)->extension, NULL),
                       g_bytes_new (source, strlen (source)));
  return files;
}
