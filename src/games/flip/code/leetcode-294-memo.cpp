// Flip Game II, by recursion with a memo. It still takes exponential time.

#include <string>
#include <unordered_map>
using namespace std;

class Solution {
    unordered_map<string, bool> memo;

    // Whether the player to move can force a win on the string s.
    bool wins(const string& s) {  // @call
        if (memo.count(s)) return memo[s];  // @hit
        for (size_t i = 0; i + 1 < s.size(); i++) {
            if (s[i] != '+' || s[i + 1] != '+') continue;
            string after = s;
            after[i] = after[i + 1] = '-';
            if (!wins(after)) {  // @try
                memo[s] = true;  // @win
                return true;  // @win
            }
        }
        memo[s] = false;  // @base @return
        return false;  // @base @return
    }

public:
    bool canWin(string start) {
        return wins(start);
    }
};
