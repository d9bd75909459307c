# Predict the Winner, by filling a table, in O(n^2) time.


class Solution:
    def predictTheWinner(self, row: list[int]) -> bool:
        n = len(row)

        # dp[i][j]: how far ahead the player to move can finish, on stones i to j.
        # Where i > j no stones are left, and it stays 0.
        dp = [[0] * n for _ in range(n + 1)]  # @store-base
        for length in range(1, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1  # @open
                front = row[i] - dp[i + 1][j]  # @try
                back = row[j] - (dp[i][j - 1] if i < j else 0)  # @try
                dp[i][j] = max(front, back)  # @store
        return dp[0][n - 1] >= 0  # @answer
