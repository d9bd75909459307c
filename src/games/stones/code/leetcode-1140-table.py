# Stone Game II, by filling a table, in O(n^3) time.

from math import inf


class Solution:
    def stoneGameII(self, row: list[int]) -> int:
        n = len(row)

        # dp[i][M]: how far ahead the player to move can finish, from stone i on,
        # if they may take up to 2M stones.
        dp = [[0.0] * (n + 1) for _ in range(n + 1)]  # @store-base
        for i in range(n - 1, -1, -1):
            for M in range(1, n + 1):  # @open
                best, taken = -inf, 0
                for k in range(1, min(2 * M, n - i) + 1):
                    taken += row[i + k - 1]
                    reply = dp[i + k][max(M, k)]
                    best = max(best, taken - reply)  # @try
                dp[i][M] = best  # @store
        lead = int(dp[0][1])  # @answer

        # The two scores add up to the whole row, and differ by the lead.
        return (sum(row) + lead) // 2
