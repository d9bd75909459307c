# Stone Game III, by alpha-beta search. It is right, but takes exponential time.

from math import inf


class Solution:
    def stoneGameIII(self, row: list[int]) -> str:
        n = len(row)

        # How far ahead the player to move can finish, from stone i on.
        # Only a lead between alpha and beta is exact.
        def lead(i: int, alpha: float, beta: float) -> float:  # @call
            if i == n:
                return 0  # @base
            best = -inf
            for k in range(1, min(3, n - i) + 1):
                taken = sum(row[i:i + k])
                reply = lead(i + k, taken - beta, taken - alpha)
                best = max(best, taken - reply)  # @try
                alpha = max(alpha, best)
                if alpha >= beta:
                    break  # @cutoff
            return best  # @return

        result = lead(0, -inf, inf)
        if result == 0:
            return "Tie"
        return "Alice" if result > 0 else "Bob"
