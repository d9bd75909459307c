/* Calls METHOD of solution.c. ARGUMENT_list, ARGUMENT_number or ARGUMENT_string says with what. */

#include "serve-method.h"

#include "solution.c"

#if defined ARGUMENT_list
/* HackerRank passes the length first. */
#define STONEFLIP_ORDER(usual, other)                                                              \
  _Generic(&METHOD, int (*) (int, int *) : other, long (*) (int, int *) : other, default : usual)
#define STONEFLIP_ANSWER METHOD (STONEFLIP_ORDER (values, length), STONEFLIP_ORDER (length, values))
#elif defined ARGUMENT_number
#define STONEFLIP_ANSWER METHOD (*values)
#else
#define STONEFLIP_ANSWER METHOD (text)
#endif

/* The solution may have made a macro of "int". */
#undef int

void
stoneflip_call (char *text, int *values, int length)
{
  /* clang-format off */
  _Generic (STONEFLIP_ANSWER,
            char *: stoneflip_reply_text,
            const char *: stoneflip_reply_text,
            _Bool: stoneflip_reply_truth,
            default: stoneflip_reply_number) (STONEFLIP_ANSWER);
  /* clang-format on */
}
