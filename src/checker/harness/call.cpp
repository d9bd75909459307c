/* Calls METHOD of solution.cpp, on a fresh CLASS if there is one. ARGUMENT_list, ARGUMENT_number or
 * ARGUMENT_string says with what. All that can comes before the solution and its macros. */

#include "serve-method.h"

#include <string>
#include <vector>

namespace stoneflip
{

#if defined ARGUMENT_list
/* It becomes whichever vector the method asks for. */
struct Argument {
  std::vector<int> narrow;
  std::vector<long long> wide;

  Argument (char *, int *values, int length) : narrow (values, values + length)
  {
  }
  operator std::vector<int> & ()
  {
    return narrow;
  }
  operator std::vector<long long> & ()
  {
    return wide = std::vector<long long> (narrow.begin (), narrow.end ());
  }
};
#define STONEFLIP_ARGUMENT stoneflip::Argument argument (text, values, length)
#elif defined ARGUMENT_number
#define STONEFLIP_ARGUMENT int argument = *values
#else
#define STONEFLIP_ARGUMENT std::string argument (text)
#endif

template <typename Answer>
void
reply (const Answer &answer)
{
  if constexpr (std::is_same_v<Answer, bool>)
    stoneflip_reply_truth (answer);
  else if constexpr (std::is_arithmetic_v<Answer>)
    stoneflip_reply_number (answer);
  else
    stoneflip_reply_text (std::string (answer).c_str ());
}

} // namespace stoneflip

#include "solution.cpp"

#undef int

void
stoneflip_call (char *text, int *values, int length)
{
  STONEFLIP_ARGUMENT;
#ifdef CLASS
  auto *owner = new CLASS ();

  stoneflip::reply (owner->METHOD (argument));
  delete owner;
#else
  stoneflip::reply (METHOD (argument));
#endif
}
