// Flip Game II, by recursion. It is right, but takes exponential time.

public class Solution {
    // Whether the player to move can force a win on the string s.
    private bool wins(string s) {  // @call
        for (int i = 0; i + 1 < s.Length; i++) {
            if (s[i] != '+' || s[i + 1] != '+') continue;
            string after = s.Remove(i, 2).Insert(i, "--");
            if (!wins(after)) {  // @try
                return true;  // @win
            }
        }
        return false;  // @base @return
    }

    public bool CanWin(string start) {
        return wins(start);
    }
}
