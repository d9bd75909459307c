/* Calls METHOD of solution.c. ARGUMENT_list, ARGUMENT_number or ARGUMENT_string says with what. */

#include "serve-method.h"

#include "solution.c"

#if defined ARGUMENT_list
/* HackerRank passes the length first. */
#define STONEFLIP_IS(...)                                                                          \
  __builtin_types_compatible_p (__typeof__ (METHOD), __typeof__ (METHOD (0, 0)) (__VA_ARGS__))
#define STONEFLIP_STARTS_WITH(type) (STONEFLIP_IS (type, int *) || STONEFLIP_IS (type, const int *))
#define STONEFLIP_ORDER(usual, other)                                                              \
  __builtin_choose_expr(STONEFLIP_STARTS_WITH (int) || STONEFLIP_STARTS_WITH (unsigned) ||         \
                            STONEFLIP_STARTS_WITH (long) ||                                        \
                            STONEFLIP_STARTS_WITH (unsigned long) ||                               \
                            STONEFLIP_STARTS_WITH (long long),                                     \
                        other, usual)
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
