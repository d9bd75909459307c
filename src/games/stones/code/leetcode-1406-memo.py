# Stone Game III, by recursion with a memo, in O(n) time.

import sys
from math import inf


class Solution:
    def stoneGameIII(self, row: list[int]) -> str:
        n = len(row)
        dp: dict[int, float] = {}
        sys.setrecursionlimit(n + 1000)

        # How far ahead the player to move can finish, from stone i on.
        def lead(i: int) -> float:  # @call
            if i == n:
                return 0  # @base
            if i in dp:
                return dp[i]  # @hit
            best = -inf
            for k in range(1, min(3, n - i) + 1):
                taken = sum(row[i:i + k])
                best = max(best, taken - lead(i + k))  # @try
            dp[i] = best  # @return
            return best  # @return

        result = lead(0)
        if result == 0:
            return "Tie"
        return "Alice" if result > 0 else "Bob"
