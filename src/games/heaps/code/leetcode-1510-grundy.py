# Stone Game IV, by Grundy values, in O(n sqrt(n)) time.

from math import isqrt


class Solution:
    def winnerSquareGame(self, size: int) -> bool:
        squares = [k * k for k in range(1, isqrt(size) + 1)]

        # g[n]: the Grundy value of a heap of n, the smallest number that no move leads to.
        g = [0] * (size + 1)
        for n in range(size + 1):  # @open
            takes = squares[:isqrt(n)]
            seen = {g[n - take] for take in takes}  # @try
            while g[n] in seen:  # @store
                g[n] += 1  # @store
        total = g[size]  # @sum-start @sum-term
        return total != 0  # @answer
