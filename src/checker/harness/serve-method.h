#pragma once

/* What joins serve-method.c to a solution in C or C++. */

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* Gets one request, as text and as numbers, and makes one reply. */
void stoneflip_call (char *text, int *values, int length);

void stoneflip_reply_text (const char *answer);
void stoneflip_reply_truth (int answer);
void stoneflip_reply_number (long long answer);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif
