#include "render/sf-tex.h"

const char sf_tex_preamble[] =
    "% A character that pdflatex has no font for appears as its number in a frame. With a font\n"
    "% that has it, under LuaLaTeX or XeLaTeX, define this as {#2}.\n"
    "\\providecommand{\\unicodechar}[2]{\\resizebox{1em}{0.75em}{\\fbox{#1}}}\n";

typedef struct {
  gunichar character;
  const char *tex;
} Spelling;

/* clang-format off */
static const Spelling in_text[] = {
  { ' ', "\\ " }, { '#', "\\#" }, { '%', "\\%" }, { '&', "\\&" }, { '_', "\\_" }, { '-', "-{}" },
  { '$', "{\\char36}" }, { '\'', "'{}" }, { '`', "{}`{}" }, { '"', "{\\ttfamily\\char34}" },
  { '^', "\\^{}" }, { '~', "\\~{}" }, { U'\u00a0', "~" }, { U'\u202f', "\\," }, { U'–', "--{}" },
  { U'—', "---{}" }, { U'‘', "{}`{}" }, { U'’', "'{}" }, { U'“', "{}``{}" }, { U'”', "''{}" },
  { U'„', ",\\kern-0.1em," }, { U'‚', "," }, { U'…', "\\dots{}" }, { U'ß', "\\ss{}" },
  { U'æ', "\\ae{}" }, { U'Æ', "\\AE{}" }, { U'œ', "\\oe{}" }, { U'Œ', "\\OE{}" }, { U'ø', "\\o{}" },
  { U'Ø', "\\O{}" }, { U'ł', "\\l{}" }, { U'Ł', "\\L{}" }, { U'ı', "\\i{}" }, { U'¡', "!`" },
  { U'¿', "?`" }, { 0 },
};

static const Spelling in_math[] = {
  { '\\', "\\backslash" }, { '{', "\\{" }, { '}', "\\}" }, { '<', "<" }, { '>', ">" }, { '|', "|" },
  { U'−', "-" }, { U'±', "\\pm" }, { U'×', "\\times" }, { U'÷', "\\div" }, { U'·', "\\cdot" },
  { U'•', "\\bullet" }, { U'≤', "\\leq" }, { U'≥', "\\geq" }, { U'≠', "\\neq" },
  { U'≈', "\\approx" }, { U'∞', "\\infty" }, { U'⊕', "\\oplus" }, { U'←', "\\leftarrow" },
  { U'→', "\\rightarrow" }, { U'⇒', "\\Rightarrow" }, { U'∈', "\\in" }, { U'∅', "\\emptyset" },
  { U'α', "\\alpha" }, { U'β', "\\beta" }, { U'γ', "\\gamma" }, { U'δ', "\\delta" },
  { U'π', "\\pi" }, { U'Δ', "\\Delta" }, { U'Θ', "\\Theta" }, { U'Σ', "\\Sigma" },
  { U'Ω', "\\Omega" }, { U'°', "^\\circ" }, { U'²', "^2" }, { U'³', "^3" }, { U'«', "\\ll" },
  { U'»', "\\gg" }, { 0 },
};

static const Spelling accents[] = {
  { 0x300, "`" }, { 0x301, "'" }, { 0x302, "^" }, { 0x303, "~" }, { 0x304, "=" }, { 0x306, "u" },
  { 0x307, "." }, { 0x308, "\"" }, { 0x30a, "r" }, { 0x30b, "H" }, { 0x30c, "v" }, { 0x327, "c" },
  { 0 },
};
/* clang-format on */

static const char *
look_up (const Spelling *spellings, gunichar character)
{
  while (spellings->character && spellings->character != character)
    spellings++;
  return spellings->tex;
}

static void
append_character (GString *tex, gunichar c)
{
  gunichar letter;
  gunichar accent;

  if (look_up (in_text, c)) {
    g_string_append (tex, look_up (in_text, c));
  } else if (look_up (in_math, c)) {
    g_string_append_printf (tex, "$%s$", look_up (in_math, c));
  } else if (c < 0x80) {
    g_string_append_c (tex, (char) c);
  } else if (g_unichar_decompose (c, &letter, &accent) && letter < 0x80 &&
             g_ascii_isalpha (letter) && look_up (accents, accent)) {
    g_string_append_printf (tex, "\\%s{%s%c}", look_up (accents, accent), letter == 'i' ? "\\" : "",
                            (char) letter);
  } else if (!g_unichar_iszerowidth (c)) {
    g_string_append_printf (tex, "\\unicodechar{%04X}{", c);
    g_string_append_unichar (tex, c);
    g_string_append_c (tex, '}');
  }
}

void
sf_tex_append (GString *tex, const char *text)
{
  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);

  for (const char *at = composed; *at; at = g_utf8_next_char (at)) {
    /* TeX keeps a lone space, and the source is easier to edit with it. */
    if (*at == ' ' && at > composed && at[-1] != ' ')
      g_string_append_c (tex, ' ');
    else
      append_character (tex, g_utf8_get_char (at));
  }
}
