# Nim Game, by its Grundy value, in O(1) time.


class Solution:
    def canWinNim(self, size: int) -> bool:
        # g(n) is the smallest number missing from  @open @try @store
        # g(n - 1), g(n - 2) and g(n - 3).  @open @try @store
        # That gives 0, 1, 2, 3, 0, 1, 2, 3, ...  @period
        total = size % 4  # @sum-start @sum-term
        return total != 0  # @answer
