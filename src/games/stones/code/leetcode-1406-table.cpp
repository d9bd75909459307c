// Stone Game III, by filling a table, in O(n) time.

#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
    static constexpr int INF = 1'000'000'000;

public:
    string stoneGameIII(vector<int>& row) {
        int n = row.size();

        // dp[i]: how far ahead the player to move can finish, from stone i on.
        vector<int> dp(n + 1, 0);  // @store-base
        for (int i = n - 1; i >= 0; i--) {  // @open
            int best = -INF;
            int taken = 0;
            for (int k = 1; k <= 3 && i + k <= n; k++) {
                taken += row[i + k - 1];
                best = max(best, taken - dp[i + k]);  // @try
            }
            dp[i] = best;  // @store
        }
        int result = dp[0];  // @answer

        if (result == 0) return "Tie";
        return result > 0 ? "Alice" : "Bob";
    }
};
