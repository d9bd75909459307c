// Flip Game II, by recursion. It is right, but takes exponential time.

#include <string>
using namespace std;

class Solution {
    // Whether the player to move can force a win on the string s.
    bool wins(const string& s) {  // @call
        for (size_t i = 0; i + 1 < s.size(); i++) {
            if (s[i] != '+' || s[i + 1] != '+') continue;
            string after = s;
            after[i] = after[i + 1] = '-';
            if (!wins(after)) {  // @try
                return true;  // @win
            }
        }
        return false;  // @base @return
    }

public:
    bool canWin(string start) {
        return wins(start);
    }
};
