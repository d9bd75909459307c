#include "render/sf-tex.h"

/* LaTeX has a command \u8:CHARACTER for each character of its text fonts. */
const char sf_tex_definitions[] =
    "% A character that pdflatex has no font for appears as its number in a frame. With a font\n"
    "% that has it, under LuaLaTeX or XeLaTeX, define this as {#2}.\n"
    "\\providecommand{\\unicodechar}[2]{\\ifcsname u8:\\detokenize{#2}\\endcsname\n"
    "  {\\fontencoding{T1}\\selectfont#2}\\else\\resizebox{1em}{0.75em}{\\fbox{#1}}\\fi}\n";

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
  { U'¿', "?`" }, { U'Α', "A" }, { U'Β', "B" }, { U'Ε', "E" }, { U'Ζ', "Z" }, { U'Η', "H" },
  { U'Ι', "I" }, { U'Κ', "K" }, { U'Μ', "M" }, { U'Ν', "N" }, { U'Ο', "O" }, { U'Ρ', "P" },
  { U'Τ', "T" }, { U'Χ', "X" }, { U'\u2003', "\\quad{}" }, { 0 },
};

static const Spelling in_math[] = {
  { '\\', "\\backslash" }, { '{', "\\{" }, { '}', "\\}" }, { '<', "<" }, { '>', ">" }, { '|', "|" },
  { U'−', "-" }, { U'±', "\\pm" }, { U'×', "\\times" }, { U'÷', "\\div" }, { U'·', "\\cdot" },
  { U'•', "\\bullet" }, { U'≤', "\\leq" }, { U'≥', "\\geq" }, { U'≠', "\\neq" },
  { U'≈', "\\approx" }, { U'∞', "\\infty" }, { U'⊕', "\\oplus" }, { U'←', "\\leftarrow" },
  { U'→', "\\rightarrow" }, { U'⇒', "\\Rightarrow" }, { U'∈', "\\in" }, { U'∅', "\\emptyset" },
  { U'°', "^\\circ" }, { U'²', "^2" }, { U'³', "^3" }, { U'′', "'" }, { U'∑', "\\sum" },
  { U'∏', "\\prod" }, { U'√', "\\surd" }, { U'∀', "\\forall" }, { U'∃', "\\exists" },
  { U'∧', "\\wedge" }, { U'∨', "\\vee" }, { U'∩', "\\cap" }, { U'∪', "\\cup" }, { U'∉', "\\notin" },
  { U'⊂', "\\subset" }, { U'⊆', "\\subseteq" }, { U'≡', "\\equiv" }, { U'∗', "\\ast" },
  { U'⋅', "\\cdot" }, { U'⊗', "\\otimes" }, { U'↔', "\\leftrightarrow" }, { U'↦', "\\mapsto" },
  { U'⇐', "\\Leftarrow" }, { U'⇔', "\\Leftrightarrow" }, { U'⌊', "\\lfloor" }, { U'⌋', "\\rfloor" },
  { U'⌈', "\\lceil" }, { U'⌉', "\\rceil" }, { U'○', "\\circ" }, { U'✕', "\\times" },
  { U'α', "\\alpha" }, { U'β', "\\beta" }, { U'γ', "\\gamma" }, { U'δ', "\\delta" },
  { U'ε', "\\varepsilon" }, { U'ζ', "\\zeta" }, { U'η', "\\eta" }, { U'θ', "\\theta" },
  { U'ι', "\\iota" }, { U'κ', "\\kappa" }, { U'λ', "\\lambda" }, { U'μ', "\\mu" }, { U'ν', "\\nu" },
  { U'ξ', "\\xi" }, { U'ο', "o" }, { U'π', "\\pi" }, { U'ρ', "\\rho" }, { U'ς', "\\varsigma" },
  { U'σ', "\\sigma" }, { U'τ', "\\tau" }, { U'υ', "\\upsilon" }, { U'φ', "\\varphi" },
  { U'χ', "\\chi" }, { U'ψ', "\\psi" }, { U'ω', "\\omega" }, { U'Γ', "\\Gamma" },
  { U'Δ', "\\Delta" }, { U'Θ', "\\Theta" }, { U'Λ', "\\Lambda" }, { U'Ξ', "\\Xi" }, { U'Π', "\\Pi" },
  { U'Σ', "\\Sigma" }, { U'Υ', "\\Upsilon" }, { U'Φ', "\\Phi" }, { U'Ψ', "\\Psi" },
  { U'Ω', "\\Omega" }, { 0 },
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
  gunichar plain;

  if (look_up (in_text, c)) {
    g_string_append (tex, look_up (in_text, c));
  } else if (look_up (in_math, c)) {
    g_string_append_printf (tex, "$%s$", look_up (in_math, c));
  } else if (c < 0x80) {
    g_string_append_c (tex, (char) c);
  } else if (g_unichar_decompose (c, &letter, &accent) && letter < 0x80 &&
             g_ascii_isalpha (letter) && look_up (accents, accent)) {
    g_string_append_printf (tex, "\\%s{%s%c}", look_up (accents, accent),
                            letter == 'i' || letter == 'j' ? "\\" : "", (char) letter);
  } else if (g_unichar_isspace (c)) {
    g_string_append (tex, "\\ ");
  } else if (c >= U'⁰' && c <= U'ₜ' && g_unichar_fully_decompose (c, TRUE, &plain, 1) == 1 &&
             (plain < 0x80 || plain == U'−')) {
    /* Superscripts and subscripts. */
    g_string_append_printf (tex, "$%c{%c}$", c < U'₀' ? '^' : '_', plain < 0x80 ? plain : '-');
  } else if (!g_unichar_iszerowidth (c)) {
    g_string_append_printf (tex, "\\unicodechar{%04X}{", c);
    g_string_append_unichar (tex, c);
    g_string_append_c (tex, '}');
  }
}

void
sf_tex_add_text (GString *tex, const char *text)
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
