# Stone Game III, by filling a table, in O(n) time.

from math import inf


class Solution:
    def stoneGameIII(self, row: list[int]) -> str:
        n = len(row)

        # dp[i]: how far ahead the player to move can finish, from stone i on.
        dp: list[float] = [0] * (n + 1)  # @store-base
        for i in range(n - 1, -1, -1):  # @open
            best = -inf
            for k in range(1, min(3, n - i) + 1):
                taken = sum(row[i:i + k])
                best = max(best, taken - dp[i + k])  # @try
            dp[i] = best  # @store
        result = dp[0]  # @answer

        if result == 0:
            return "Tie"
        return "Alice" if result > 0 else "Bob"
