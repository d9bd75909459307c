# Flip Game II, by recursion with a memo. It still takes exponential time.


class Solution:
    def canWin(self, start: str) -> bool:
        memo: dict[str, bool] = {}

        # Whether the player to move can force a win on the string s.
        def wins(s: str) -> bool:  # @call
            if s in memo:
                return memo[s]  # @hit
            for i in range(len(s) - 1):
                if s[i:i + 2] == "++":
                    after = s[:i] + "--" + s[i + 2:]
                    if not wins(after):  # @try
                        memo[s] = True  # @win
                        return True  # @win
            memo[s] = False  # @base @return
            return False  # @base @return

        return wins(start)
