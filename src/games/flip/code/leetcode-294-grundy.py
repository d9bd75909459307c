# Flip Game II, by the Sprague-Grundy theorem, in O(n^2) time.


class Solution:
    def canWin(self, s: str) -> bool:
        sizes = [len(run) for run in s.split("-")]

        # g[n]: the Grundy value of a run of n pluses, the smallest number that no flip
        # leads to. A flip leaves two runs, of a and b pluses.
        g = [0] * (max(sizes) + 1)
        for n in range(len(g)):  # @open
            seen = set()
            for a in range(n // 2):
                b = n - 2 - a
                seen.add(g[a] ^ g[b])  # @try
            while g[n] in seen:  # @store
                g[n] += 1  # @store

        total = 0  # @sum-start
        for size in sizes:
            total ^= g[size]  # @sum-term
        return total != 0  # @answer
