// Flip Game II, by recursion with a memo. It still takes exponential time.

using System.Collections.Generic;

public class Solution {
    private readonly Dictionary<string, bool> memo = new Dictionary<string, bool>();

    // Whether the player to move can force a win on the string s.
    private bool wins(string s) {  // @call
        if (memo.ContainsKey(s)) return memo[s];  // @hit
        for (int i = 0; i + 1 < s.Length; i++) {
            if (s[i] != '+' || s[i + 1] != '+') continue;
            string after = s.Remove(i, 2).Insert(i, "--");
            if (!wins(after)) {  // @try
                memo[s] = true;  // @win
                return true;  // @win
            }
        }
        memo[s] = false;  // @base @return
        return false;  // @base @return
    }

    public bool CanWin(string start) {
        return wins(start);
    }
}
